// Uses the solver to find schemas that accept no value, and schemas that reject their own default.
import { field, isObject, type Json, type JsonObject } from '../../model/json.ts';
import { createValidator } from '../ajv-validator.ts';
import { ASSERTIONS } from '../keywords.ts';
import { getOrCreate } from '../memo.ts';
import type { SchemaDocument } from '../schema-document.ts';
import { Solver } from '../solver/solver.ts';
import { TermCompiler } from '../term-compiler.ts';
import { TermFactory } from '../terms.ts';

/** Keywords that can rule out every value, alone or together with `type`. */
const CONFLICT_KEYWORDS = [
  'allOf',
  'oneOf',
  'not',
  'if',
  'const',
  'enum',
  'contains',
  'minProperties',
  'dependentRequired',
];
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'pattern'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'uniqueItems'];
const RANGES = [
  ['minimum', 'maximum'],
  ['minLength', 'maxLength'],
  ['minItems', 'maxItems'],
] as const;

/** Generators write "never" as `{ "not": {} }`. */
const isNever = ({ not }: JsonObject) => not === true || (isObject(not) && !Object.keys(not).length);

export class ValueChecker {
  readonly #compiler: TermCompiler;
  readonly #solver: Solver;

  constructor(readonly document: SchemaDocument) {
    const terms = new TermFactory(document.budget);
    this.#compiler = new TermCompiler(document, terms);
    this.#solver = new Solver(terms);
  }

  /** True if the schema provably accepts no value, and is not an intentional "never". */
  isUnsatisfiable(node: JsonObject): boolean {
    const resolved = this.document.resolveAlias(node);
    if (resolved !== node || isNever(node) || !this.#mayConflict(node)) return false;
    return this.#solver.find(() => this.#compiler.compile(node)) === undefined;
  }

  /** Ajv is slow to load, so it only confirms rejections. Rejecting `null` is common and needs no confirmation. */
  rejects(node: JsonObject, value: Json): boolean {
    if (this.#solver.evaluate(this.#compiler.compile(node), value) !== false) return false;
    // In floating point, 0.3 is not a multiple of 0.1.
    const isInexact = (part: JsonObject) => typeof part.multipleOf === 'number' && !Number.isInteger(part.multipleOf);
    if (typeof value === 'number' && [...this.document.listInPlace(node)].some(isInexact)) return false;
    return value === null || createValidator(this.#toStandalone(node))(value) === false;
  }

  /** False for ordinary schemas, which are satisfiable if their subschemas are. Those skip the solver. */
  #mayConflict(node: JsonObject): boolean {
    const keywords = Object.keys(node).filter((keyword) => ASSERTIONS[this.document.dialect].has(keyword));
    const has = (names: readonly string[]) => keywords.some((keyword) => names.includes(keyword));
    const hasOnly = (names: readonly string[]) =>
      keywords.every((keyword) => keyword === 'type' || names.includes(keyword));
    const [first] = this.document.list(node, 'enum');
    if (hasOnly(['enum']) && first !== undefined && typeof first === node.type) return false;
    if (has(CONFLICT_KEYWORDS) || (has(['$ref', 'anyOf']) && keywords.length > 1)) return true;
    if (has(LOWER_BOUNDS) && has(UPPER_BOUNDS))
      return !RANGES.some(([min, max]) => hasOnly([min, max]) && Number(node[min]) + 1 <= Number(node[max]));
    return this.document.list(node, 'required').some((name) => {
      const property = field(node.properties, name as string);
      return !isObject(property) || '$ref' in property || 'not' in property || 'maxProperties' in node;
    });
  }

  /** Copies the node, and everything that it refers to, into a standalone schema. */
  #toStandalone(node: JsonObject): JsonObject {
    const { document } = this;
    const indexes = new Map<Json, number>([[node, 0]]);
    function rewriteRef(this: JsonObject, key: string, value: Json): Json | undefined {
      document.budget.spend();
      if (key === '$id' && typeof value === 'string') return undefined;
      const target = key === '$ref' ? document.resolveRef(this)?.schema : undefined;
      return target === undefined ? value : `#/$defs/${getOrCreate(indexes, target, () => indexes.size)}`;
    }
    const $defs: JsonObject = {};
    for (const [schema, index] of indexes) $defs[index] = JSON.parse(JSON.stringify(schema, rewriteRef)) as Json;
    return { $schema: document.root.$schema ?? '', $ref: '#/$defs/0', $defs };
  }
}
