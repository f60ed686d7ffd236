// What the schemas of one document say about values: that there is none, or that their own default is not one.
import { field, isObject, type Json, type JsonObject } from '../../model/json.ts';
import { Compiler } from '../compile.ts';
import type { SchemaDocument } from '../document.ts';
import { ASSERTIONS } from '../keywords.ts';
import { remember } from '../memo.ts';
import { Solver } from '../search/solver.ts';
import { Terms } from '../terms.ts';
import { validator } from '../validate.ts';

/** Keywords that can leave no value, alone or beside `type`. */
const EXCLUDING = ['allOf', 'oneOf', 'not', 'if', 'const', 'enum', 'contains', 'minProperties', 'dependentRequired'];
const LOWER = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'pattern'];
const UPPER = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'uniqueItems'];
const RANGES = [
  ['minimum', 'maximum'],
  ['minLength', 'maxLength'],
  ['minItems', 'maxItems'],
] as const;

/** `{ "not": {} }` is how generators write "never". */
const isNever = ({ not }: JsonObject) => not === true || (isObject(not) && !Object.keys(not).length);

export class Values {
  readonly #compiler: Compiler;
  readonly #solver: Solver;

  constructor(readonly document: SchemaDocument) {
    const terms = new Terms(document.budget);
    this.#compiler = new Compiler(document, terms);
    this.#solver = new Solver(terms);
  }

  /** Proven, and not on purpose. */
  isContradictory(node: JsonObject): boolean {
    const stoodFor = this.document.bare(node);
    if (stoodFor !== node || isNever(node) || !this.#mayConflict(node)) return false;
    return this.#solver.find(() => this.#compiler.term(node)) === undefined;
  }

  /** Ajv is slow to load, so it only confirms a refusal; and that of `null`, which is common, needs no confirming. */
  refuses(node: JsonObject, value: Json): boolean {
    if (this.#solver.holds(this.#compiler.term(node), value) !== false) return false;
    // In binary, 0.3 is no multiple of 0.1.
    const isInexact = (part: JsonObject) => typeof part.multipleOf === 'number' && !Number.isInteger(part.multipleOf);
    if (typeof value === 'number' && [...this.document.inPlace(node)].some(isInexact)) return false;
    return value === null || validator(this.#standalone(node))(value) === false;
  }

  /** Spares the solver the ordinary schemas, which have a value if their parts do. */
  #mayConflict(node: JsonObject): boolean {
    const keywords = Object.keys(node).filter((keyword) => ASSERTIONS[this.document.dialect].has(keyword));
    const has = (some: readonly string[]) => keywords.some((keyword) => some.includes(keyword));
    const hasOnly = (some: readonly string[]) =>
      keywords.every((keyword) => keyword === 'type' || some.includes(keyword));
    const [first] = this.document.list(node, 'enum');
    if (hasOnly(['enum']) && first !== undefined && typeof first === node.type) return false;
    if (has(EXCLUDING) || (has(['$ref', 'anyOf']) && keywords.length > 1)) return true;
    if (has(LOWER) && has(UPPER))
      return !RANGES.some(([least, most]) => hasOnly([least, most]) && Number(node[least]) + 1 <= Number(node[most]));
    return this.document.list(node, 'required').some((name) => {
      const property = field(node.properties, name as string);
      return !isObject(property) || '$ref' in property || 'not' in property || 'maxProperties' in node;
    });
  }

  /** The node as a schema of its own, with all that it refers to. */
  #standalone(node: JsonObject): JsonObject {
    const { document } = this;
    const numbers = new Map<Json, number>([[node, 0]]);
    function relink(this: JsonObject, key: string, value: Json): Json | undefined {
      document.budget.spend();
      if (key === '$id' && typeof value === 'string') return undefined;
      const target = key === '$ref' ? document.target(this)?.schema : undefined;
      return target === undefined ? value : `#/$defs/${remember(numbers, target, () => numbers.size)}`;
    }
    const $defs: JsonObject = {};
    for (const [schema, number] of numbers) $defs[number] = JSON.parse(JSON.stringify(schema, relink)) as Json;
    return { $schema: document.root.$schema ?? '', $ref: '#/$defs/0', $defs };
  }
}
