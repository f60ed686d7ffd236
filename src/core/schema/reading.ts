import { field, isObject, type Json, type JsonObject } from '../model/json.ts';
import { Compiler } from './compile.ts';
import type { SchemaDocument } from './document.ts';
import { formatOf, type Format } from './formats.ts';
import { isFalse } from './keywords.ts';
import { remember } from './memo.ts';
import { optionsOf, type Option } from './option.ts';
import type { Term, Terms } from './terms.ts';
import { anyOf } from './union.ts';

/** A position in a value, with all the schemas that apply there. */
export interface Place {
  schemas: Json[];
  options: Option[];
  /** The values that get through. */
  accepted: Term;
  /** The values that someone who goes by the schema would write: declared properties only, formats respected. */
  written: Term;
}

/** What an object says of the properties that it does not name. */
export type Stance = 'closed' | 'open' | 'free-form';

interface Habits {
  /** Whether values are only read, by someone who ignores what they do not know. */
  tolerant: boolean;
  /** Patterns that are taken to be true of any string in this format. */
  impliedPatterns(format: Format): string[];
}

/** One document, as the places that a value has. */
export class Reading {
  readonly root: Place;
  readonly strict: Compiler;
  readonly accepting: Compiler;
  readonly #places = new Map<string, Place>();
  readonly #written = new Map<Option, Term>();
  readonly #ids = new Map<Json, number>();

  constructor(
    readonly document: SchemaDocument,
    readonly terms: Terms,
    readonly habits: Habits,
  ) {
    this.strict = new Compiler(document, terms);
    this.accepting = habits.tolerant ? new Compiler(document, terms, this.strict) : this.strict;
    // Arguments are an object, whether or not the schema says so.
    this.root = this.#place(habits.tolerant ? [document.root] : [document.root, { type: 'object' }], []);
  }

  /** Tells lists of schemas apart by identity. */
  keyOf(schemas: Json[]): string {
    return schemas.map((schema) => remember(this.#ids, schema, () => this.#ids.size)).join();
  }

  property(option: Option, name: string): Place {
    const named = (part: JsonObject): Json[] => [
      ...defined(field(this.document.read(part, 'properties'), name)),
      ...this.document
        .entries(part, 'patternProperties')
        .flatMap(([pattern, schema]) => (this.terms.patterns.test(pattern, name) ? [schema] : [])),
    ];
    if (!option.declaring.some((part) => named(part).length)) return this.otherProperties(option);
    return this.#member(option, (part) =>
      named(part).length ? named(part) : this.#others(part, 'additionalProperties'),
    );
  }

  matchingProperties(option: Option, pattern: string): Place {
    return this.#member(option, (part) => defined(field(this.document.read(part, 'patternProperties'), pattern)));
  }

  otherProperties(option: Option): Place {
    return this.#member(option, (part) => OTHERS.flatMap((keyword) => this.#others(part, keyword)));
  }

  /** The item at this index; `Infinity` stands for those after a tuple's own. */
  item(option: Option, index: number): Place {
    return this.#member(option, (part) => {
      const { first, others } = this.document.itemsOf(part);
      return defined(index < first.length ? first[index] : others);
    });
  }

  tupleLength(option: Option): number {
    return Math.max(0, ...option.parts.map((part) => this.document.itemsOf(part).first.length));
  }

  /** Free-form is a map, or a nested object that declares nothing. Merely allowing other properties is open. */
  stance(option: Option): Stance {
    const others = OTHERS.flatMap((keyword) => option.values(keyword));
    if (others.some(isFalse)) return 'closed';
    if (this.strict.all(others) !== this.terms.always) return 'free-form';
    if (option.keys('properties', option.declaring).length) return 'open';
    const isMap = option.owner(['propertyNames', 'patternProperties', 'minProperties']);
    return isMap || !this.root.options.includes(option) ? 'free-form' : 'open';
  }

  /** The values that someone who has chosen this option would write. */
  written(option: Option): Term {
    return remember(this.#written, option, () =>
      this.terms.and([
        this.strict.all(option.schemas),
        ...(option.kinds.includes('string') ? this.#formatted(option) : []),
        ...(option.kinds.includes('array') && !option.listed ? this.#writtenItems(option) : []),
        ...(option.kinds.includes('object') && !option.listed ? this.#writtenProperties(option) : []),
      ]),
    );
  }

  #others(part: JsonObject, keyword: string): Json[] {
    return defined(this.document.read(part, keyword)).filter((schema) => !isFalse(schema) || !this.habits.tolerant);
  }

  #member(option: Option, pick: (part: JsonObject) => Json[]): Place {
    this.terms.budget.spend(10 + option.declaring.length * 5);
    return this.#place(option.parts.flatMap(pick), option.declaring.slice(option.parts.length).flatMap(pick));
  }

  #place(all: Json[], sometimes: Json[]): Place {
    const [schemas, conditional] = [[...new Set(all)], [...new Set(sometimes)]];
    return remember(this.#places, `${this.keyOf(schemas)} ${this.keyOf(conditional)}`, () => {
      const t = this.terms;
      let options: Option[] | undefined;
      const expand = () => (options ??= optionsOf(this.document, schemas, conditional));
      const written = () =>
        t.and([
          this.strict.all(schemas),
          t.hint(expand().flatMap(examplesOf)),
          anyOf(
            t,
            expand().map((o) => this.written(o)),
          ),
        ]);
      // All uses of a definition share one term, so that a search sees when it has come round to it again.
      const bare = schemas.map((schema) => this.document.bare(schema));
      const shared = bare.some((schema, index) => schema !== schemas[index])
        ? this.#place(bare, conditional)
        : undefined;
      return {
        schemas,
        get options() {
          return expand();
        },
        accepted: this.accepting.all(schemas),
        written: shared?.written ?? (schemas.length || conditional.length ? t.deferred(written) : t.always),
      };
    });
  }

  #formatted(option: Option): Term[] {
    const t = this.terms;
    return option.parts.flatMap((part) => {
      const format = formatOf(part);
      if (!format || option.listed) return [];
      const patterns = this.habits.impliedPatterns(format).map((pattern) => t.match(pattern));
      const tooLong = format.longest ? t.size('string', format.longest + 1) : t.never;
      // A schema with a pattern of its own says for itself which variants it takes.
      const variants = option.owner(['pattern']) ? t.among(format.variants ?? []) : t.never;
      return t.when('string', t.or([t.and([t.size('string', format.shortest), tooLong.not, ...patterns]), variants]));
    });
  }

  #writtenItems(option: Option): Term[] {
    const t = this.terms;
    const length = this.tupleLength(option);
    const leading = Array.from({ length }, (_, index) => t.item(index, this.item(option, index).written.not).not);
    return [...leading, t.items(length, this.item(option, Infinity).written.not).not];
  }

  #writtenProperties(option: Option): Term[] {
    const t = this.terms;
    const names = option.keys('properties', option.declaring);
    const unnamed = t.among(names).not;
    const undeclared = this.strict.declaredKeys(option.declaring).not;
    const demanded = t.among(option.declaring.flatMap((part) => demandedNames(part, this.document)));
    return [
      ...names.map((name) => t.property(name, this.property(option, name).written.not).not),
      ...option
        .keys('patternProperties')
        .map((key) => t.entry(t.and([unnamed, t.match(key)]), this.matchingProperties(option, key).written.not).not),
      this.stance(option) === 'free-form'
        ? t.entry(undeclared, this.otherProperties(option).written.not).not
        : t.entry(t.and([undeclared, demanded.not])).not,
    ];
  }
}

const OTHERS = ['additionalProperties', 'unevaluatedProperties'];

const defined = (value: Json | undefined): Json[] => (value === undefined ? [] : [value]);

/** A name that a schema asks for counts as declared, even if it is not under `properties`. */
const demandedNames = (part: JsonObject, document: SchemaDocument): Json[] => [
  ...document.list(part, 'required'),
  ...['dependencies', 'dependentRequired', 'dependentSchemas']
    .flatMap((keyword) => document.entries(part, keyword))
    .flatMap(([name, then]) => [name, ...(Array.isArray(then) ? then : [])]),
];

/** Objects are left out: the smallest one says more. */
const examplesOf = ({ parts }: Option): Json[] =>
  [
    ...parts.flatMap(({ examples }) => (Array.isArray(examples) ? examples : [])),
    ...parts.flatMap((part) => defined(part.default)),
    ...parts.map(formatOf).flatMap((format) => [...(format?.samples ?? []), ...(format?.variants ?? [])]),
  ].filter((value) => !isObject(value));
