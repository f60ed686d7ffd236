// Checks a tool's input or output schema.
import type { Severity } from '../../model/finding.ts';
import { isObject, type Json, type JsonObject } from '../../model/json.ts';
import { code, jsonLiteral } from '../../model/text.ts';
import type { SchemaSide } from '../../schema/compare-schemas.ts';
import { ASSERTIONS, isSchema, KEYWORD_SPECS } from '../../schema/keywords.ts';
import { findAjvProblems } from '../../schema/lint/ajv-problems.ts';
import { getDraft, isValidKeywordValue, type SchemaDraft } from '../../schema/lint/meta-schema.ts';
import { findPatternProblem, type PatternProblem } from '../../schema/lint/pattern-problems.ts';
import { findUndefinedRequired } from '../../schema/lint/undefined-required.ts';
import { ValueChecker } from '../../schema/lint/value-checker.ts';
import { getOrCreate, LimitedCache, toCacheKey } from '../../schema/memo.ts';
import { propertyPath } from '../../schema/path.ts';
import { describesValue, getOutline, type OutlineEntry, type SchemaOutline } from '../../schema/schema-outline.ts';
import type { DiagnosticDetails } from '../diagnostic.ts';

const COMPILE_FAILURE_EFFECTS: Record<SchemaSide, string> = {
  input: 'Clients that validate arguments cannot call the tool.',
  output: 'Clients on the 1.x SDK lose every tool, and on 2.x the call fails.',
};

const PATTERN_MESSAGES: Record<PatternProblem, [problem: string, fix: string]> = {
  loose: [
    'JavaScript validators, which set the `u` flag, cannot compile',
    'Escape only what has a meaning in a pattern (`:`, not `\\:`), and write `^` and `$` for `\\A` and `\\Z`.',
  ],
  foreign: [
    'JavaScript cannot compile',
    'Write it in ECMA-262 syntax: `(?<name>…)` for `(?P<name>…)`, and no inline flags.',
  ],
  broken: ['is not a valid regular expression', 'Fix its brackets, ranges and quantifiers.'],
};

/** Validators bundle the meta-schemas, so references to them always resolve. */
const META_SCHEMA = /^https?:\/\/json-schema\.org\//;

/** The checks that search for a proof get this many times the work budget of the others. */
const PROOF_FACTOR = 4;

const warnIf = (isMinor: boolean): Severity | undefined => (isMinor ? 'warning' : undefined);

/** A map of schemas is too long to quote, so this quotes only the invalid member. */
function describeInvalidValue(keyword: string, value: Json): string {
  const isMap = isObject(value) && KEYWORD_SPECS.get(keyword)?.expected === 'an object of schemas';
  const member = isMap ? Object.entries(value).find(([, schema]) => !isSchema(schema)) : undefined;
  return member ? `gives ${code(member[0])} the schema ${jsonLiteral(member[1])}` : `is ${jsonLiteral(value)}`;
}

class SchemaChecker {
  readonly #values: ValueChecker;
  /** Subschemas that may accept no value because of a fault that was already reported. */
  readonly #explained = new Set<OutlineEntry>();

  constructor(
    readonly side: SchemaSide,
    readonly outline: SchemaOutline,
    readonly draft: SchemaDraft | undefined,
  ) {
    this.#values = new ValueChecker(outline.document);
  }

  run(): DiagnosticDetails[] {
    const { steps } = this.outline;
    const all = this.outline.entries;
    // If some references could not be followed, skip the checks that depend on them.
    if (!this.outline.isComplete)
      return [
        ...all.flatMap((subschema) => [...this.#checkSyntax(subschema), ...this.#checkPatterns(subschema)]),
        ...this.#reportUnchecked(false),
      ];
    // Start with the innermost, so that a contradiction is not reported again for each schema around it.
    const innermostFirst = all.filter(describesValue).reverse();
    const basicResults = [
      this.#checkEach(all, steps, (subschema) => [
        ...this.#checkSyntax(subschema),
        ...this.#checkCompilable(subschema),
      ]),
      this.#checkEach(all, steps, (subschema) => [
        ...this.#checkReference(subschema),
        ...this.#checkPatterns(subschema),
      ]),
      this.#checkEach(innermostFirst, steps, (subschema) => this.#checkRequired(subschema)),
    ];
    // These checks report only what they can prove, so running out of budget here is not reported.
    const proofResults = [
      this.#checkEach(innermostFirst, PROOF_FACTOR * steps, (subschema) => this.#checkSatisfiable(subschema)),
      this.#checkEach(innermostFirst, PROOF_FACTOR * steps, (subschema) => this.#checkDefault(subschema)),
    ];
    const isChecked = basicResults.every(({ isDone }) => isDone);
    return [...[...basicResults, ...proofResults].flatMap(({ faults }) => faults), ...this.#reportUnchecked(isChecked)];
  }

  #checkEach(
    targets: OutlineEntry[],
    steps: number,
    check: (subschema: OutlineEntry) => DiagnosticDetails[],
  ): { faults: DiagnosticDetails[]; isDone: boolean } {
    const faults: DiagnosticDetails[][] = [];
    const work = () => (targets.forEach((subschema) => faults.push(check(subschema))), true);
    const isDone = this.outline.document.budget.attempt(steps, work, false);
    return { faults: faults.flat(), isDone };
  }

  /** Paths in an output schema start with `result`, to distinguish them from parameters of the same name. */
  #locate(path: string): { path: string } {
    return { path: this.side === 'input' ? path : `result${/^(\[|$)/.test(path) ? '' : '.'}${path}` };
  }

  #describeLocation(path: string): string {
    if (!path) return `the ${this.side} schema`;
    return this.side === 'input' ? code(path) : `${code(path)} in the output schema`;
  }

  #markExplained(subschema: OutlineEntry): void {
    for (let at: OutlineEntry | undefined = subschema; at && !this.#explained.has(at); at = at.parent)
      this.#explained.add(at);
  }

  #checkSyntax({ node, path, parent }: OutlineEntry): DiagnosticDetails[] {
    const { draft, side } = this;
    // The root's type has a rule of its own.
    const shouldCheck = (keyword: string) => parent !== undefined || side === 'output' || keyword !== 'type';
    const isAllowed = (keyword: string, value: Json) =>
      isValidKeywordValue(draft ?? 'draft-04', keyword, value) ||
      (!draft && isValidKeywordValue('2020-12', keyword, value));
    return Object.entries(node)
      .filter(([keyword, value]) => shouldCheck(keyword) && !isAllowed(keyword, value))
      .map(([keyword, value]) => ({
        rule: 'schema/invalid',
        ...this.#locate(propertyPath(path, keyword)),
        message: `In ${this.#describeLocation(path)}, ${code(keyword)} ${describeInvalidValue(keyword, value)}, which JSON Schema${draft ? ` ${draft}` : ''} does not allow. Clients that check schemas drop the tool, or all of them.`,
        fix:
          keyword === 'items' && Array.isArray(value) && value.length
            ? 'Write a tuple with `prefixItems`, and make `items` one schema.'
            : `Make it ${KEYWORD_SPECS.get(keyword)?.expected ?? 'valid'}.`,
      }));
  }

  /** The SDKs compile only output schemas, and only the parts in use. */
  #checkCompilable({ node, path, role }: OutlineEntry): DiagnosticDetails[] {
    return (this.side === 'output' && role !== 'unused' ? findAjvProblems(node) : []).map(
      ({ keyword, problem, fix }) => ({
        rule: 'schema/uncompilable',
        ...this.#locate(propertyPath(path, keyword)),
        message: `In ${this.#describeLocation(path)}, ${code(keyword)} ${problem}. ${COMPILE_FAILURE_EFFECTS.output}`,
        fix,
      }),
    );
  }

  #checkReference({ node, path, role }: OutlineEntry): DiagnosticDetails[] {
    const target = this.outline.document.resolveRef(node);
    if (!target || (!target.error && isSchema(target.schema)) || META_SCHEMA.test(node.$ref as string)) return [];
    const problem = target.error?.problem;
    const [where, fix] =
      problem === 'circular'
        ? ['leads back to itself for the same value', 'Use recursion only inside a property or an array item.']
        : [
            problem === 'remote' ? 'is outside the schema' : 'does not exist',
            'Put what it refers to under `$defs`, or inline it.',
          ];
    const message = `The \`$ref\` of ${this.#describeLocation(path)} points at ${jsonLiteral(node.$ref)}, which ${where}.`;
    return [
      { rule: 'schema/ref-unresolved', ...this.#locate(path), ...this.#describeCompileFailure(message, role), fix },
    ];
  }

  #describeCompileFailure(
    message: string,
    role: OutlineEntry['role'],
    isMinor = false,
  ): Pick<DiagnosticDetails, 'message' | 'severity'> {
    const effect = role === 'unused' ? 'Nothing uses this definition yet.' : COMPILE_FAILURE_EFFECTS[this.side];
    return { message: `${message} ${effect}`, severity: warnIf(isMinor || role === 'unused') };
  }

  #checkPatterns({ node: { pattern, patternProperties }, path, role }: OutlineEntry): DiagnosticDetails[] {
    const sources = Object.keys(isObject(patternProperties) ? patternProperties : {});
    return (typeof pattern === 'string' ? [pattern, ...sources] : sources).flatMap((source): DiagnosticDetails[] => {
      const flaw = findPatternProblem(source);
      if (!flaw) return [];
      const [problem, fix] = PATTERN_MESSAGES[flaw];
      const message = `The pattern of ${this.#describeLocation(path)} is ${code(source, 80)}, which ${problem}.`;
      const isMinor = this.side === 'input' && flaw !== 'broken';
      return [
        {
          rule: 'schema/pattern-invalid',
          ...this.#locate(path),
          ...this.#describeCompileFailure(message, role, isMinor),
          fix,
        },
      ];
    });
  }

  #checkRequired(subschema: OutlineEntry): DiagnosticDetails[] {
    const names = findUndefinedRequired(this.outline.document, subschema);
    if (names.length) this.#markExplained(subschema);
    const { properties, additionalProperties } = subschema.node;
    const isClosed = additionalProperties === false;
    const isMinor =
      subschema.role !== 'binding' || (!isClosed && (this.side === 'output' || (!properties && !!subschema.path)));
    const openObjectEffect =
      this.side === 'input'
        ? 'The model must guess what to send, and Gemini rejects the request.'
        : 'Clients cannot tell what it contains.';
    return names.map((name) => ({
      rule: 'schema/required-undefined',
      ...this.#locate(propertyPath(subschema.path, name)),
      severity: warnIf(isMinor),
      message: `${this.#describeLocation(propertyPath(subschema.path, name))} is required and never defined. ${isClosed ? 'Other properties are forbidden, so no value is valid.' : openObjectEffect}`,
      fix: 'Define it under `properties`, or remove it from `required`.',
    }));
  }

  #checkSatisfiable(subschema: OutlineEntry): DiagnosticDetails[] {
    const { node, path, role } = subschema;
    if (this.#explained.has(subschema) || !this.#values.isUnsatisfiable(node)) return [];
    this.#markExplained(subschema);
    const isBranch = role !== 'binding';
    return [
      {
        rule: 'schema/unsatisfiable',
        ...this.#locate(path),
        severity: warnIf(isBranch),
        message: `No value can satisfy ${isBranch ? 'one branch of ' : ''}${this.#describeLocation(path)}. It requires ${jsonLiteral(this.#getConstraints(node))}.`,
        fix: 'Loosen or remove the keywords that contradict each other.',
      },
    ];
  }

  #getConstraints(node: JsonObject): JsonObject {
    const keywords = ASSERTIONS[this.outline.document.dialect];
    return Object.fromEntries(Object.entries(node).filter(([keyword]) => keywords.has(keyword)));
  }

  #checkDefault(subschema: OutlineEntry): DiagnosticDetails[] {
    const { node, path } = subschema;
    const value = node.default;
    if (value === undefined || this.#explained.has(subschema) || !this.#values.rejects(node, value)) return [];
    const effect = this.side === 'input' ? ' A call that sends the default is rejected.' : '';
    const fault = { rule: 'schema/default-invalid' as const, ...this.#locate(path) };
    const message =
      `${this.#describeLocation(path)} has the default ${jsonLiteral(value)}, which it does not accept.`.replace(
        /^t/,
        'T',
      );
    if (value === null)
      return [{ ...fault, severity: 'info', message: message + effect, fix: 'Drop the default, or allow `null`.' }];
    const fix = `Choose a default that matches ${jsonLiteral(this.#getConstraints(node))}, or drop it.`;
    return [{ ...fault, severity: warnIf(this.side === 'output'), message: message + effect, fix }];
  }

  #reportUnchecked(isChecked: boolean): DiagnosticDetails[] {
    const unchecked = (path: string, message: string, fix: string): DiagnosticDetails[] => [
      {
        rule: 'schema/unchecked',
        ...this.#locate(path),
        unsure: true,
        message: `The ${this.side} schema ${message}`,
        fix,
      },
    ];
    if (!isChecked)
      return unchecked(
        '',
        'is too complex to check in full.',
        'Shorten its chains of `$ref`, and simplify its unions.',
      );
    if (this.draft) return [];
    const declared = jsonLiteral(this.outline.document.root.$schema);
    return unchecked(
      '$schema',
      `declares the unknown dialect ${declared}. Clients may reject it.`,
      'Drop `$schema`, which then means 2020-12.',
    );
  }
}

/** A menu and its baseline have most of their schemas in common. */
const results = new LimitedCache<string, DiagnosticDetails[]>(10_000);

export function checkSchema(side: SchemaSide, schema: Json | undefined, assumed: SchemaDraft): DiagnosticDetails[] {
  if (!isObject(schema)) return [];
  const check = () => new SchemaChecker(side, getOutline(schema), getDraft(schema, assumed)).run();
  return getOrCreate(results, toCacheKey([side, assumed, schema]), check);
}
