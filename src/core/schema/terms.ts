// A term is a set of JSON values. Every keyword comes down to a few atoms, joined by `and` and `not`.
import { isObject, stableText, type Json } from '../model/json.ts';
import { Logic, type Formula } from './logic.ts';
import { Patterns } from './pattern.ts';

/** In the order in which they make a natural example. */
export const KINDS = ['string', 'number', 'boolean', 'object', 'array', 'null'] as const;
export type Kind = (typeof KINDS)[number];

export const kindOf = (value: Json): Kind =>
  value === null ? 'null' : Array.isArray(value) ? 'array' : (typeof value as Kind);

export const isScalar = (value: Json): boolean => value === null || typeof value !== 'object';

/** Why something could not be decided. */
export interface Doubt {
  problem: 'invalid' | 'dangling' | 'remote' | 'circular' | 'unsupported' | 'too-complex' | 'unconfirmed' | 'fault';
  keyword?: string;
  value?: Json;
}

/** An atom with a `kind` is false for a value of any other kind. */
export type Atom =
  | { is: 'kind'; kind: Kind }
  | { is: 'among'; kind?: undefined; values: Set<Json> }
  | { is: 'above'; kind: 'number'; limit: number; orEqual: boolean }
  | { is: 'multiple'; kind: 'number'; of: number }
  | { is: 'size'; kind: Kind; least: number }
  | { is: 'match'; kind: 'string'; pattern: string }
  | { is: 'property'; kind: 'object'; name: string; value: Term }
  | { is: 'entry'; kind: 'object'; key: Term; value: Term }
  | { is: 'item'; kind: 'array'; index: number; value: Term }
  | { is: 'items'; kind: 'array'; from: number; least: number; value: Term }
  | { is: 'repeats'; kind: 'array' }
  | { is: 'hint'; kind?: undefined; values: Json[] }
  | { is: 'deferred'; kind?: undefined; term: () => Term }
  | { is: 'opaque'; kind?: undefined; doubt: Doubt };

export type Term = Formula<Atom>;

export class Terms extends Logic<Atom> {
  readonly patterns = new Patterns(this.budget);

  kind(kind: Kind): Term {
    return this.atom({ is: 'kind', kind }, kind);
  }

  /** A name that `type` may have. */
  type(name: string): Term {
    return name === 'integer' ? this.and([this.kind('number'), this.multiple(1)]) : this.kind(name as Kind);
  }

  among(values: Json[]): Term {
    const scalars = new Set(values.filter(isScalar));
    const key = `among ${[...scalars].map(stableText).sort().join()}`;
    const listed = scalars.size ? this.atom({ is: 'among', values: scalars }, key) : this.never;
    return this.or([listed, ...values.filter((value) => !isScalar(value)).map((value) => this.#shaped(value))]);
  }

  above(limit: number, orEqual: boolean): Term {
    return this.atom({ is: 'above', kind: 'number', limit, orEqual }, `${orEqual ? '>=' : '>'} ${limit}`);
  }

  multiple(of: number): Term {
    return this.atom({ is: 'multiple', kind: 'number', of }, `multiple ${of}`);
  }

  /** At least this many characters, items or properties. */
  size(kind: Kind, least: number): Term {
    return least > 0 ? this.atom({ is: 'size', kind, least }, `size ${kind} ${least}`) : this.kind(kind);
  }

  match(pattern: string): Term {
    return this.atom({ is: 'match', kind: 'string', pattern }, `match ${pattern}`);
  }

  /** The property is there, with such a value. */
  property(name: string, value = this.always): Term {
    return this.#holding({ is: 'property', kind: 'object', name, value }, name);
  }

  /** Some property has such a key and such a value. */
  entry(key: Term, value = this.always): Term {
    return key === this.never ? key : this.#holding({ is: 'entry', kind: 'object', key, value }, key.id);
  }

  /** The item is there, with such a value. */
  item(index: number, value: Term): Term {
    return this.#holding({ is: 'item', kind: 'array', index, value }, index);
  }

  /** At least `least` of the items from this index on have such a value. */
  items(from: number, value: Term, least = 1): Term {
    if (least <= 0) return this.kind('array');
    return this.#holding({ is: 'items', kind: 'array', from, least, value }, `${from} ${least}`);
  }

  /** Two items are equal. */
  repeats(): Term {
    return this.atom({ is: 'repeats', kind: 'array' }, 'repeats');
  }

  /** True of everything; tells a search which values to try first. */
  hint(values: Json[]): Term {
    return values.length ? this.atom({ is: 'hint', values }, `hint ${JSON.stringify(values)}`) : this.always;
  }

  /** Built on first use, which lets a term contain itself. */
  deferred(build: () => Term): Term {
    let built: Term | undefined;
    return this.atom({ is: 'deferred', term: () => (built ??= build()) });
  }

  /** Not understood, except that it means the same as another with the same doubt and context. */
  opaque(doubt: Doubt, context: Json = null): Term {
    return this.atom({ is: 'opaque', doubt }, `opaque ${JSON.stringify([doubt, context])}`);
  }

  /** Asks something of one kind of value, and nothing of the others. */
  when(kind: Kind, term: Term): Term {
    return this.implies(this.kind(kind), term);
  }

  #holding(atom: Atom & { value: Term }, where: string | number): Term {
    return atom.value === this.never ? this.never : this.atom(atom, `${atom.is} ${atom.value.id} ${where}`);
  }

  #shaped(value: Json): Term {
    const members = isObject(value)
      ? Object.entries(value).map(([name, item]) => this.property(name, this.among([item])))
      : (value as Json[]).map((item, index) => this.item(index, this.among([item])));
    return this.and([this.kind(kindOf(value)), ...members, this.size(kindOf(value), members.length + 1).not]);
  }
}
