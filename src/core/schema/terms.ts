// A term is a formula that stands for a set of JSON values. Every keyword compiles to a few basic tests (atoms),
// combined with `and` and `not`.
import { isObject, type Json } from '../model/json.ts';
import { FormulaFactory, type Formula } from './formula.ts';
import { PatternMatcher } from './pattern-matcher.ts';

/** The JSON types, without `integer`. The solver tries them in this order, which gives the most natural examples. */
export const JSON_KINDS = ['string', 'number', 'boolean', 'object', 'array', 'null'] as const;
export type JsonKind = (typeof JSON_KINDS)[number];

export const getKind = (value: Json): JsonKind =>
  value === null ? 'null' : Array.isArray(value) ? 'array' : (typeof value as JsonKind);

const isScalar = (value: Json): boolean => value === null || typeof value !== 'object';

/** Why something could not be decided. */
export interface UndecidedReason {
  problem:
    'invalid' | 'dangling' | 'remote' | 'circular' | 'unsupported' | 'too-complex' | 'unconfirmed' | 'internal-error';
  keyword?: string;
  value?: Json;
}

/** An atom with a `kind` is false for a value of any other kind. */
export type Atom =
  | { is: 'kind'; kind: JsonKind }
  | { is: 'enum'; kind?: undefined; values: Set<Json> }
  | { is: 'greaterThan'; kind: 'number'; limit: number; orEqual: boolean }
  | { is: 'multiple'; kind: 'number'; divisor: number }
  | { is: 'size'; kind: JsonKind; min: number }
  | { is: 'match'; kind: 'string'; pattern: string }
  | { is: 'property'; kind: 'object'; name: string; value: Term }
  | { is: 'entry'; kind: 'object'; key: Term; value: Term }
  | { is: 'item'; kind: 'array'; index: number; value: Term }
  | { is: 'items'; kind: 'array'; from: number; min: number; value: Term }
  | { is: 'duplicates'; kind: 'array' }
  | { is: 'hint'; kind?: undefined; values: Json[] }
  | { is: 'lazy'; kind?: undefined; term: () => Term }
  | { is: 'opaque'; kind?: undefined; undecided: UndecidedReason };

export type Term = Formula<Atom>;

export class TermFactory extends FormulaFactory<Atom> {
  readonly patterns = new PatternMatcher(this.budget);

  kind(kind: JsonKind): Term {
    return this.atom({ is: 'kind', kind }, kind);
  }

  /** Takes a value of the `type` keyword: a kind, or `integer`. */
  type(name: string): Term {
    return name === 'integer' ? this.and([this.kind('number'), this.multiple(1)]) : this.kind(name as JsonKind);
  }

  enum(values: Json[]): Term {
    const scalars = new Set(values.filter(isScalar));
    const key = `enum ${[...scalars]
      .map((scalar) => JSON.stringify(scalar))
      .sort()
      .join()}`;
    const scalarTerm = scalars.size ? this.atom({ is: 'enum', values: scalars }, key) : this.never;
    return this.or([scalarTerm, ...values.filter((value) => !isScalar(value)).map((value) => this.#deepEqual(value))]);
  }

  greaterThan(limit: number, orEqual: boolean): Term {
    return this.atom({ is: 'greaterThan', kind: 'number', limit, orEqual }, `${orEqual ? '>=' : '>'} ${limit}`);
  }

  multiple(divisor: number): Term {
    return this.atom({ is: 'multiple', kind: 'number', divisor }, `multiple ${divisor}`);
  }

  /** At least this many characters, items or properties. */
  size(kind: JsonKind, min: number): Term {
    return min > 0 ? this.atom({ is: 'size', kind, min }, `size ${kind} ${min}`) : this.kind(kind);
  }

  match(pattern: string): Term {
    return this.atom({ is: 'match', kind: 'string', pattern }, `match ${pattern}`);
  }

  /** An object that has this property, with a value in `value`. */
  property(name: string, value = this.always): Term {
    return this.#memberAtom({ is: 'property', kind: 'object', name, value }, name);
  }

  /** An object that has some property with a key in `key` and a value in `value`. */
  entry(key: Term, value = this.always): Term {
    return key === this.never ? key : this.#memberAtom({ is: 'entry', kind: 'object', key, value }, key.id);
  }

  /** An array that has an item at this index, with a value in `value`. */
  item(index: number, value: Term): Term {
    return this.#memberAtom({ is: 'item', kind: 'array', index, value }, index);
  }

  /** An array in which at least `min` items, from index `from` on, are in `value`. */
  items(from: number, value: Term, min = 1): Term {
    if (min <= 0) return this.kind('array');
    return this.#memberAtom({ is: 'items', kind: 'array', from, min, value }, `${from} ${min}`);
  }

  /** An array with two equal items. */
  duplicates(): Term {
    return this.atom({ is: 'duplicates', kind: 'array' }, 'duplicates');
  }

  /** Matches every value. It tells the solver which values to try first. */
  hint(values: Json[]): Term {
    return values.length ? this.atom({ is: 'hint', values }, `hint ${JSON.stringify(values)}`) : this.always;
  }

  /** A term that is built on first use, which allows recursion. */
  lazy(build: () => Term): Term {
    let built: Term | undefined;
    return this.atom({ is: 'lazy', term: () => (built ??= build()) });
  }

  /** A term whose meaning is unknown. It equals any other with the same reason and context. */
  opaque(undecided: UndecidedReason, context: Json = null): Term {
    return this.atom({ is: 'opaque', undecided }, `opaque ${JSON.stringify([undecided, context])}`);
  }

  /** Applies `term` to values of one kind, and accepts all other kinds. */
  ifKind(kind: JsonKind, term: Term): Term {
    return this.implies(this.kind(kind), term);
  }

  #memberAtom(atom: Atom & { value: Term }, key: string | number): Term {
    return atom.value === this.never ? this.never : this.atom(atom, `${atom.is} ${atom.value.id} ${key}`);
  }

  #deepEqual(value: Json): Term {
    const members = isObject(value)
      ? Object.entries(value).map(([name, item]) => this.property(name, this.enum([item])))
      : (value as Json[]).map((item, index) => this.item(index, this.enum([item])));
    return this.and([this.kind(getKind(value)), ...members, this.size(getKind(value), members.length + 1).not]);
  }
}
