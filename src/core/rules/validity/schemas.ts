// Faults inside a tool's input or output schema.
import type { Severity } from '../../model/finding.ts';
import { isObject, type Json, type JsonObject } from '../../model/json.ts';
import { code, literal } from '../../model/text.ts';
import type { Side } from '../../schema/compare.ts';
import { snagsOf } from '../../schema/flaws/ajv.ts';
import { flawOfPattern, type PatternFlaw } from '../../schema/flaws/regex.ts';
import { undefinedNames } from '../../schema/flaws/required.ts';
import { draftOf, FORMS, isWellFormed, type Draft } from '../../schema/flaws/syntax.ts';
import { Values } from '../../schema/flaws/values.ts';
import { ASSERTIONS, isSchema } from '../../schema/keywords.ts';
import { describes, outlineOf, type Outline, type Site } from '../../schema/outline.ts';
import { propertyPath } from '../../schema/path.ts';
import type { DiagnosticDetails } from '../diagnostic.ts';

const UNREADABLE: Record<Side, string> = {
  input: 'Clients that validate arguments cannot call the tool.',
  output: 'Clients on the 1.x SDK lose every tool, and on 2.x the call fails.',
};

const PATTERN_WORDS: Record<PatternFlaw, [problem: string, fix: string]> = {
  loose: [
    'JavaScript validators, which set the `u` flag, cannot compile',
    'Escape only what has a meaning in a pattern (`:`, not `\\:`), and write `^` and `$` for `\\A` and `\\Z`.',
  ],
  foreign: [
    'JavaScript cannot compile',
    'Write it in ECMA-262 syntax: `(?<name>…)` for `(?P<name>…)`, and no inline flags.',
  ],
  broken: ['is no regular expression', 'Mend its brackets, ranges and quantifiers.'],
};

/** Validators carry the meta-schemas with them. */
const META_SCHEMA = /^https?:\/\/json-schema\.org\//;

/** How much more work a proof may take than a reading. */
const PROOF_FACTOR = 4;

const warnIf = (isMild: boolean): Severity | undefined => (isMild ? 'warning' : undefined);

/** A map of schemas is too long to quote, so this picks the member at fault. */
function culpritIn(keyword: string, value: Json): string {
  const isMap = isObject(value) && FORMS.get(keyword)?.wanted === 'an object of schemas';
  const member = isMap ? Object.entries(value).find(([, schema]) => !isSchema(schema)) : undefined;
  return member ? `gives ${code(member[0])} as ${literal(member[1])}` : `is ${literal(value)}`;
}

class Inspection {
  readonly #values: Values;
  /** Sites whose lack of values is already accounted for. */
  readonly #explained = new Set<Site>();

  constructor(
    readonly side: Side,
    readonly outline: Outline,
    readonly draft: Draft | undefined,
  ) {
    this.#values = new Values(outline.document);
  }

  faults(): DiagnosticDetails[] {
    const { sites, steps, isWhole } = this.outline;
    // Where references could not all be followed, nothing that rests on them is sure.
    if (!isWhole)
      return [...sites.flatMap((site) => [...this.#syntax(site), ...this.#patterns(site)]), ...this.#gaps(false)];
    // The innermost first, so that a contradiction is not reported again for each schema around it.
    const inward = sites.filter(describes).reverse();
    const read = [
      this.#each(sites, steps, (site) => [...this.#syntax(site), ...this.#snags(site)]),
      this.#each(sites, steps, (site) => [...this.#reference(site), ...this.#patterns(site)]),
      this.#each(inward, steps, (site) => this.#required(site)),
    ];
    // These report only what they prove, and a proof that is not found says nothing against the schema.
    const proven = [
      this.#each(inward, PROOF_FACTOR * steps, (site) => this.#contradiction(site)),
      this.#each(inward, PROOF_FACTOR * steps, (site) => this.#default(site)),
    ];
    const isChecked = read.every(({ isDone }) => isDone);
    return [...[...read, ...proven].flatMap(({ faults }) => faults), ...this.#gaps(isChecked)];
  }

  #each(
    sites: Site[],
    steps: number,
    inspect: (site: Site) => DiagnosticDetails[],
  ): { faults: DiagnosticDetails[]; isDone: boolean } {
    const faults: DiagnosticDetails[][] = [];
    const work = () => (sites.forEach((site) => faults.push(inspect(site))), true);
    const isDone = this.outline.document.budget.attempt(steps, work, false);
    return { faults: faults.flat(), isDone };
  }

  /** A result's places start with `result`, to tell them from parameters of the same name. */
  #at(path: string): { path: string } {
    return { path: this.side === 'input' ? path : `result${/^(\[|$)/.test(path) ? '' : '.'}${path}` };
  }

  #place(path: string): string {
    if (!path) return `the ${this.side} schema`;
    return this.side === 'input' ? code(path) : `${code(path)} in the output schema`;
  }

  #explain(site: Site): void {
    for (let at: Site | undefined = site; at && !this.#explained.has(at); at = at.outer) this.#explained.add(at);
  }

  #syntax({ node, path, outer }: Site): DiagnosticDetails[] {
    const { draft, side } = this;
    // The root's type has a rule of its own.
    const isOurs = (keyword: string) => outer !== undefined || side === 'output' || keyword !== 'type';
    const isAllowed = (keyword: string, value: Json) =>
      isWellFormed(draft ?? 'draft-04', keyword, value) || (!draft && isWellFormed('2020-12', keyword, value));
    return Object.entries(node)
      .filter(([keyword, value]) => isOurs(keyword) && !isAllowed(keyword, value))
      .map(([keyword, value]) => ({
        rule: 'schema/invalid',
        ...this.#at(propertyPath(path, keyword)),
        message: `In ${this.#place(path)}, ${code(keyword)} ${culpritIn(keyword, value)}, which JSON Schema${draft ? ` ${draft}` : ''} does not allow. Clients that check schemas drop the tool, or all of them.`,
        fix:
          keyword === 'items' && Array.isArray(value) && value.length
            ? 'Write a tuple with `prefixItems`, and make `items` one schema.'
            : `Make it ${FORMS.get(keyword)?.wanted ?? 'valid'}.`,
      }));
  }

  /** The SDKs compile only output schemas, and only the parts in use. */
  #snags({ node, path, role }: Site): DiagnosticDetails[] {
    return (this.side === 'output' && role !== 'unused' ? snagsOf(node) : []).map(({ keyword, problem, fix }) => ({
      rule: 'schema/uncompilable',
      ...this.#at(propertyPath(path, keyword)),
      message: `In ${this.#place(path)}, ${code(keyword)} ${problem}. ${UNREADABLE.output}`,
      fix,
    }));
  }

  #reference({ node, path, role }: Site): DiagnosticDetails[] {
    const target = this.outline.document.target(node);
    if (!target || (!target.doubt && isSchema(target.schema)) || META_SCHEMA.test(node.$ref as string)) return [];
    const problem = target.doubt?.problem;
    const [where, fix] =
      problem === 'circular'
        ? ['leads back to itself for the same value', 'Let it recur only through a property or an item.']
        : [
            problem === 'remote' ? 'is outside the schema' : 'is not there',
            'Put what it refers to under `$defs`, or inline it.',
          ];
    const message = `The \`$ref\` of ${this.#place(path)} points at ${literal(node.$ref)}, which ${where}.`;
    return [{ rule: 'schema/ref-unresolved', ...this.#at(path), ...this.#unreadable(message, role), fix }];
  }

  #unreadable(message: string, role: Site['role'], isMild = false): Pick<DiagnosticDetails, 'message' | 'severity'> {
    const effect = role === 'unused' ? 'Nothing uses this definition yet.' : UNREADABLE[this.side];
    return { message: `${message} ${effect}`, severity: warnIf(isMild || role === 'unused') };
  }

  #patterns({ node: { pattern, patternProperties }, path, role }: Site): DiagnosticDetails[] {
    const sources = Object.keys(isObject(patternProperties) ? patternProperties : {});
    return (typeof pattern === 'string' ? [pattern, ...sources] : sources).flatMap((source): DiagnosticDetails[] => {
      const flaw = flawOfPattern(source);
      if (!flaw) return [];
      const [problem, fix] = PATTERN_WORDS[flaw];
      const message = `The pattern of ${this.#place(path)} is ${code(source, 80)}, which ${problem}.`;
      const isMild = this.side === 'input' && flaw !== 'broken';
      return [{ rule: 'schema/pattern-invalid', ...this.#at(path), ...this.#unreadable(message, role, isMild), fix }];
    });
  }

  #required(site: Site): DiagnosticDetails[] {
    const names = undefinedNames(this.outline.document, site);
    if (names.length) this.#explain(site);
    const { properties, additionalProperties } = site.node;
    const isClosed = additionalProperties === false;
    const isMild = site.role !== 'binding' || (!isClosed && (this.side === 'output' || (!properties && !!site.path)));
    const open =
      this.side === 'input'
        ? 'The model must guess what to send, and Gemini refuses the request.'
        : 'Readers cannot tell what it holds.';
    return names.map((name) => ({
      rule: 'schema/required-undefined',
      ...this.#at(propertyPath(site.path, name)),
      severity: warnIf(isMild),
      message: `${this.#place(propertyPath(site.path, name))} is required and never defined. ${isClosed ? 'Other properties are forbidden, so nothing fits.' : open}`,
      fix: 'Define it under `properties`, or take it out of `required`.',
    }));
  }

  #contradiction(site: Site): DiagnosticDetails[] {
    const { node, path, role } = site;
    if (this.#explained.has(site) || !this.#values.isContradictory(node)) return [];
    this.#explain(site);
    const isBranch = role !== 'binding';
    return [
      {
        rule: 'schema/unsatisfiable',
        ...this.#at(path),
        severity: warnIf(isBranch),
        message: `No value fits ${isBranch ? 'one branch of ' : ''}${this.#place(path)}. It asks for ${literal(this.#demands(node))}.`,
        fix: 'Loosen or remove the keywords that rule each other out.',
      },
    ];
  }

  #demands(node: JsonObject): JsonObject {
    const keywords = ASSERTIONS[this.outline.document.dialect];
    return Object.fromEntries(Object.entries(node).filter(([keyword]) => keywords.has(keyword)));
  }

  #default(site: Site): DiagnosticDetails[] {
    const { node, path } = site;
    const value = node.default;
    if (value === undefined || this.#explained.has(site) || !this.#values.refuses(node, value)) return [];
    const effect = this.side === 'input' ? ' A call that sends the default is refused.' : '';
    const fault = { rule: 'schema/default-invalid' as const, ...this.#at(path) };
    const message = `${this.#place(path)} has the default ${literal(value)}, which it does not accept.`.replace(
      /^t/,
      'T',
    );
    if (value === null)
      return [{ ...fault, severity: 'info', message: message + effect, fix: 'Drop the default, or allow `null`.' }];
    const fix = `Choose a default that fits ${literal(this.#demands(node))}, or drop it.`;
    return [{ ...fault, severity: warnIf(this.side === 'output'), message: message + effect, fix }];
  }

  #gaps(isChecked: boolean): DiagnosticDetails[] {
    const gap = (path: string, message: string, fix: string): DiagnosticDetails[] => [
      { rule: 'schema/unchecked', ...this.#at(path), unsure: true, message: `The ${this.side} schema ${message}`, fix },
    ];
    if (!isChecked)
      return gap('', 'is too tangled to check in full.', 'Shorten its chains of `$ref`, and simplify its unions.');
    if (this.draft) return [];
    const declared = literal(this.outline.document.root.$schema);
    return gap(
      '$schema',
      `declares the unknown dialect ${declared}. Clients may refuse it.`,
      'Drop `$schema`, which then means 2020-12.',
    );
  }
}

export function schemaFaults(side: Side, schema: Json | undefined, assumed: Draft): DiagnosticDetails[] {
  return isObject(schema) ? new Inspection(side, outlineOf(schema), draftOf(schema, assumed)).faults() : [];
}
