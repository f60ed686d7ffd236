// Presents one version of a schema as a tree of positions (the root, its properties, their items, and so on), each with
// the terms for its values. Positions are compiled on demand.
import { field, isObject, type Json, type JsonObject } from '../model/json.ts';
import { isFalseSchema } from './keywords.ts';
import { getOrCreate } from './memo.ts';
import { getNumberRange, hasNumberFormat } from './number-formats.ts';
import type { SchemaDocument } from './schema-document.ts';
import { getStringFormat, type StringFormat } from './string-formats.ts';
import { TermCompiler } from './term-compiler.ts';
import type { Term, TermFactory } from './terms.ts';
import { expandOptions, type UnionOption } from './union-option.ts';
import { buildAnyOfTerm } from './union-terms.ts';

/** A position in a value, with all the schemas that apply there. */
export class SchemaPosition {
  readonly #expand: () => UnionOption[];
  #options: UnionOption[] | undefined;

  constructor(
    readonly schemas: Json[],
    expand: () => UnionOption[],
    /** The values that pass validation. */
    readonly accepted: Term,
    /** The accepted values that a client following the schema would send: only declared properties, and valid formats. */
    readonly intended: Term,
  ) {
    this.#expand = expand;
  }

  get options(): UnionOption[] {
    return (this.#options ??= this.#expand());
  }
}

/**
 * How an object treats undeclared properties. `closed` rejects them, `open` merely allows them, and `free-form` expects
 * them. These strings are part of finding ids.
 */
export type AdditionalPropertiesMode = 'closed' | 'open' | 'free-form';

interface CompileOptions {
  /** True for outputs, where clients ignore the properties that they do not know. */
  isTolerant: boolean;
  /** Returns the patterns that every string in this format is assumed to match. */
  impliedPatterns(format: StringFormat): string[];
}

export class CompiledSchema {
  readonly root: SchemaPosition;
  readonly strictCompiler: TermCompiler;
  readonly compiler: TermCompiler;
  readonly #positions = new Map<string, SchemaPosition>();
  readonly #intended = new Map<UnionOption, Term>();
  /** The undeclared keys that an object may have. See `expectKeys`. */
  readonly #expectedKeys = new Map<string, Term>();
  readonly #ids = new Map<Json, number>();

  constructor(
    readonly document: SchemaDocument,
    readonly terms: TermFactory,
    readonly compileOptions: CompileOptions,
  ) {
    this.strictCompiler = new TermCompiler(document, terms);
    this.compiler = compileOptions.isTolerant
      ? new TermCompiler(document, terms, this.strictCompiler)
      : this.strictCompiler;
    // Tool arguments are always an object, even if the schema does not say so.
    this.root = this.#getPosition(
      compileOptions.isTolerant ? [document.root] : [document.root, { type: 'object' }],
      [],
    );
  }

  /** Returns a cache key for a list of schemas, based on object identity. */
  getCacheKey(schemas: Json[]): string {
    return schemas.map((schema) => getOrCreate(this.#ids, schema, () => this.#ids.size)).join();
  }

  getProperty(option: UnionOption, name: string): SchemaPosition {
    const listMatching = (part: JsonObject): Json[] => {
      const matching = toList(field(this.document.read(part, 'properties'), name));
      for (const [pattern, schema] of this.document.entries(part, 'patternProperties'))
        if (this.terms.patterns.test(pattern, name)) matching.push(schema);
      return matching;
    };
    if (!option.declaringParts.some((part) => listMatching(part).length)) return this.getAdditionalProperties(option);
    return this.#getChild(option, (part) => {
      const matching = listMatching(part);
      return matching.length ? matching : this.#readAdditional(part, 'additionalProperties');
    });
  }

  getPatternProperties(option: UnionOption, pattern: string): SchemaPosition {
    return this.#getChild(option, (part) => toList(field(this.document.read(part, 'patternProperties'), pattern)));
  }

  getAdditionalProperties(option: UnionOption): SchemaPosition {
    return this.#getChild(option, (part) =>
      ADDITIONAL_KEYWORDS.flatMap((keyword) => this.#readAdditional(part, keyword)),
    );
  }

  /** Pass `Infinity` for the items that follow a tuple's fixed items. */
  getItem(option: UnionOption, index: number): SchemaPosition {
    return this.#getChild(option, (part) => {
      const { first, others } = this.document.getItemSchemas(part);
      return toList(index < first.length ? first[index] : others);
    });
  }

  getTupleLength(option: UnionOption): number {
    return Math.max(0, ...option.parts.map((part) => this.document.getItemSchemas(part).first.length));
  }

  /** An object is free-form if it is a map, or if it is nested and declares no properties. */
  getAdditionalPropertiesMode(option: UnionOption): AdditionalPropertiesMode {
    const others = ADDITIONAL_KEYWORDS.flatMap((keyword) => option.getValues(keyword));
    if (others.some(isFalseSchema)) return 'closed';
    if (this.strictCompiler.compileAll(others) !== this.terms.always) return 'free-form';
    if (option.listKeys('properties', option.declaringParts).length) return 'open';
    const isMap = option.findPartWith(['propertyNames', 'patternProperties', 'minProperties']);
    return isMap || !this.root.options.includes(option) ? 'free-form' : 'open';
  }

  /** True if the object takes this key, or any key, as an entry of a map and not as a stray property. */
  takesAsEntry(option: UnionOption, name?: string): boolean {
    const patterns = option.listKeys('patternProperties');
    if (name !== undefined && patterns.some((pattern) => this.terms.patterns.test(pattern, name))) return true;
    const mode = this.getAdditionalPropertiesMode(option);
    if (option.findPartWith(ADDITIONAL_KEYWORDS))
      return mode === 'free-form' || (mode === 'open' && !option.listKeys('properties').length);
    return mode === 'free-form' && !option.findPartWith(['properties', 'patternProperties']);
  }

  /** Returns the keys whose values the object constrains as a map, without naming them. */
  getMapKeys(option: UnionOption): Term {
    const t = this.terms;
    const patterns = option.listKeys('patternProperties').map((pattern) => t.match(pattern));
    const limitsOthers = this.getAdditionalProperties(option).accepted !== t.always;
    if (!limitsOthers && !patterns.length) return t.never;
    // Generators write "any key" as `^.*$` or `^.+$`, so an empty key or one with a line break does not count.
    const others = limitsOthers ? t.match('^.+$') : t.never;
    return t.and([t.enum(option.listKeys('properties')).not, t.or([others, ...patterns])]);
  }

  /** Counts these keys as intended, although the object does not declare them. Call it before any search. */
  expectKeys(option: UnionOption, keys: Term): void {
    if (keys === this.terms.never) return;
    this.#expectedKeys.set(this.#getOptionKey(option), this.terms.or([this.#getExpectedKeys(option), keys]));
    this.#intended.delete(option);
  }

  #getExpectedKeys(option: UnionOption): Term {
    const keys = this.#expectedKeys.size ? this.#expectedKeys.get(this.#getOptionKey(option)) : undefined;
    return keys ?? this.terms.never;
  }

  /** A definition and the references to it have separate options, which get the same key. */
  #getOptionKey({ parts }: UnionOption): string {
    return this.getCacheKey(parts.filter((part) => this.document.resolveAlias(part) === part));
  }

  /** Like `SchemaPosition.intended`, for a single option. */
  getIntendedValues(option: UnionOption): Term {
    return getOrCreate(this.#intended, option, () =>
      this.terms.and([
        this.strictCompiler.compileAll(option.schemas),
        ...(option.kinds.includes('string') ? this.#compileFormats(option) : []),
        ...(hasNumberFormat(option) && !option.enumValues ? this.#compileNumberRange(option) : []),
        ...(option.kinds.includes('array') && !option.enumValues ? this.#compileIntendedItems(option) : []),
        ...(option.kinds.includes('object') && !option.enumValues ? this.#compileIntendedProperties(option) : []),
      ]),
    );
  }

  #readAdditional(part: JsonObject, keyword: string): Json[] {
    return toList(this.document.read(part, keyword)).filter(
      (schema) => !isFalseSchema(schema) || !this.compileOptions.isTolerant,
    );
  }

  #getChild(option: UnionOption, pick: (part: JsonObject) => Json[]): SchemaPosition {
    this.terms.budget.spend(10 + option.declaringParts.length * 5);
    const schemas: Json[] = [];
    const conditional: Json[] = [];
    option.declaringParts.forEach((part, index) =>
      (index < option.parts.length ? schemas : conditional).push(...pick(part)),
    );
    return this.#getPosition(schemas, conditional);
  }

  #getPosition(allSchemas: Json[], allConditional: Json[]): SchemaPosition {
    const schemas = withoutDuplicates(allSchemas);
    const conditional = withoutDuplicates(allConditional);
    return getOrCreate(this.#positions, `${this.getCacheKey(schemas)} ${this.getCacheKey(conditional)}`, () => {
      const t = this.terms;
      const intended = () =>
        t.and([
          this.strictCompiler.compileAll(schemas),
          t.hint(position.options.flatMap(listExamples)),
          buildAnyOfTerm(
            t,
            position.options.map((option) => this.getIntendedValues(option)),
          ),
        ]);
      // All references to a definition share one term, so that the solver can detect recursion.
      const resolved = schemas.map((schema) => this.document.resolveAlias(schema));
      const shared = resolved.some((schema, index) => schema !== schemas[index])
        ? this.#getPosition(resolved, conditional)
        : undefined;
      const position: SchemaPosition = new SchemaPosition(
        schemas,
        () => expandOptions(this.document, schemas, conditional),
        this.compiler.compileAll(schemas),
        shared?.intended ?? (schemas.length || conditional.length ? t.lazy(intended) : t.always),
      );
      return position;
    });
  }

  #compileFormats(option: UnionOption): Term[] {
    const t = this.terms;
    return option.parts.flatMap((part) => {
      const format = getStringFormat(part);
      if (!format || option.enumValues) return [];
      const patterns = this.compileOptions.impliedPatterns(format).map((pattern) => t.match(pattern));
      const usualMax = this.compileOptions.isTolerant ? undefined : USUAL_MAX_LENGTHS.get(part.format);
      const maxLength = format.maxLength ?? usualMax;
      const tooLong = maxLength ? t.size('string', maxLength + 1) : t.never;
      // If the schema has its own pattern, that pattern decides which variants are accepted.
      const variants = option.findPartWith(['pattern']) ? t.enum(format.variants ?? []) : t.never;
      return t.ifKind(
        'string',
        t.or([t.and([t.size('string', format.minLength), tooLong.not, ...patterns]), variants]),
      );
    });
  }

  #compileNumberRange(option: UnionOption): Term[] {
    const t = this.terms;
    const { min, max } = getNumberRange(option);
    // If the bounds contradict the format, only the bounds count.
    if (min > max) return [];
    return [
      min === -Infinity ? t.always : t.ifKind('number', t.greaterThan(min, true)),
      max === Infinity ? t.always : t.greaterThan(max, false).not,
    ];
  }

  #compileIntendedItems(option: UnionOption): Term[] {
    const t = this.terms;
    const length = this.getTupleLength(option);
    const leading = Array.from({ length }, (_, index) => t.item(index, this.getItem(option, index).intended.not).not);
    return [...leading, t.items(length, this.getItem(option, Infinity).intended.not).not];
  }

  #compileIntendedProperties(option: UnionOption): Term[] {
    const t = this.terms;
    const names = option.listKeys('properties', option.declaringParts);
    const unnamed = t.enum(names).not;
    const undeclared = this.strictCompiler.compileDeclaredKeys(option.declaringParts).not;
    const required = t.enum(option.declaringParts.flatMap((part) => listRequiredNames(part, this.document)));
    // Key patterns declare an object's keys, as `properties` does, unless it also describes other keys.
    const hasOnlyPatterns =
      option.listKeys('patternProperties').length > 0 &&
      !option.findPartWith([...ADDITIONAL_KEYWORDS, 'propertyNames']);
    return [
      ...names.map((name) => t.property(name, this.getProperty(option, name).intended.not).not),
      ...option
        .listKeys('patternProperties')
        .map((key) => t.entry(t.and([unnamed, t.match(key)]), this.getPatternProperties(option, key).intended.not).not),
      this.getAdditionalPropertiesMode(option) === 'free-form' && !hasOnlyPatterns
        ? t.entry(undeclared, this.getAdditionalProperties(option).intended.not).not
        : t.entry(t.and([undeclared, required.not, this.#getExpectedKeys(option).not])).not,
    ];
  }
}

/**
 * Lengths that real values keep to, although the format's grammar allows more: SMTP's limit, and a time with nanoseconds
 * and an offset. They are assumed of callers only. An output that drops its `maxLength` has withdrawn a guarantee.
 */
const USUAL_MAX_LENGTHS = new Map<Json | undefined, number>([
  ['email', 254],
  ['idn-email', 254],
  ['date-time', 35],
  ['time', 24],
]);

const ADDITIONAL_KEYWORDS = ['additionalProperties', 'unevaluatedProperties'];

const withoutDuplicates = (schemas: Json[]): Json[] => (schemas.length > 1 ? [...new Set(schemas)] : schemas);

const toList = (value: Json | undefined): Json[] => (value === undefined ? [] : [value]);

/** A required or dependent property counts as declared, even if it is not under `properties`. */
const listRequiredNames = (part: JsonObject, document: SchemaDocument): Json[] => [
  ...document.list(part, 'required'),
  ...['dependencies', 'dependentRequired', 'dependentSchemas']
    .flatMap((keyword) => document.entries(part, keyword))
    .flatMap(([name, then]) => [name, ...(Array.isArray(then) ? then : [])]),
];

/** Example objects are skipped, because a minimal object makes a clearer witness. */
function listExamples({ parts }: UnionOption): Json[] {
  const values: Json[] = [];
  for (const { examples } of parts) for (const example of Array.isArray(examples) ? examples : []) values.push(example);
  for (const part of parts) values.push(...toList(part.default));
  for (const format of parts.map(getStringFormat))
    if (format) values.push(...format.samples, ...(format.variants ?? []));
  return values.filter((value) => !isObject(value));
}
