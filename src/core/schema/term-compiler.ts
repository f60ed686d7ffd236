// Translates JSON Schema keywords into terms for the solver.
import { field, isObject, stableStringify, type Json, type JsonObject } from '../model/json.ts';
import { ASSERTIONS, isFalseSchema } from './keywords.ts';
import { getOrCreate } from './memo.ts';
import { isTypeLimit } from './number-formats.ts';
import type { SchemaDocument } from './schema-document.ts';
import type { JsonKind, Term, TermFactory } from './terms.ts';
import { buildAnyOfTerm, buildOneOfTerm } from './union-terms.ts';

const KIND_BY_SIZE_SUFFIX: Record<string, JsonKind> = { Length: 'string', Items: 'array', Properties: 'object' };

/** Compiles the schemas of one document. */
export class TermCompiler {
  readonly #compiled = new Map<JsonObject, Term>();
  readonly #inProgress = new Map<JsonObject, Term | undefined>();
  readonly #strict: TermCompiler;

  /**
   * Passing a `strict` compiler makes this one tolerant. A tolerant compiler models a client that reads only the fields
   * it knows: it ignores `additionalProperties: false` and treats `oneOf` as `anyOf`.
   */
  constructor(
    readonly document: SchemaDocument,
    readonly terms: TermFactory,
    strict?: TermCompiler,
  ) {
    this.#strict = strict ?? this;
  }

  get isTolerant(): boolean {
    return this.#strict !== this;
  }

  /** Returns the values that all these schemas accept. */
  compileAll(schemas: Json[]): Term {
    return this.terms.and(schemas.map((schema) => this.compile(schema)));
  }

  compile(schema: Json): Term {
    const t = this.terms;
    if (typeof schema === 'boolean') return schema ? t.always : t.never;
    if (!isObject(schema)) return t.opaque({ problem: 'invalid', value: schema });
    if (this.#inProgress.has(schema)) {
      const recursion = this.#inProgress.get(schema) ?? t.lazy(() => this.compile(schema));
      this.#inProgress.set(schema, recursion);
      return recursion;
    }
    return getOrCreate(this.#compiled, schema, () => {
      this.#inProgress.set(schema, undefined);
      try {
        return t.and(Object.keys(schema).map((keyword) => this.compileKeyword(schema, keyword)));
      } finally {
        this.#inProgress.delete(schema);
      }
    });
  }

  /** Compiles one keyword. A keyword that modifies another is compiled with it, as `then` is with `if`. */
  compileKeyword(node: JsonObject, keyword: string): Term {
    const t = this.terms;
    const value = field(node, keyword);
    const isUsable = ASSERTIONS[this.document.dialect].get(keyword);
    if (value === undefined || !isUsable) return t.always;
    if (!isUsable(value)) return t.opaque({ problem: 'invalid', keyword, value });
    return (
      this.#compileScalar(node, keyword, value) ??
      this.#compileArray(node, keyword, value) ??
      this.#compileObject(node, keyword, value) ??
      this.#compileCombinator(node, keyword, value) ??
      t.always
    );
  }

  /** Returns the keys that these schemas list in `properties` or match in `patternProperties`. */
  compileDeclaredKeys(nodes: JsonObject[]): Term {
    const keys = (keyword: string) => nodes.flatMap((node) => Object.keys(this.document.read(node, keyword) ?? {}));
    const t = this.terms;
    return t.or([t.enum(keys('properties')), ...keys('patternProperties').map((pattern) => t.match(pattern))]);
  }

  #compileScalar(node: JsonObject, keyword: string, value: Json): Term | undefined {
    const t = this.terms;
    const limit = Number(typeof value === 'number' && value);
    switch (keyword) {
      case 'type': {
        const types = Array.isArray(value) ? [...value] : [value];
        if (node.nullable === true) types.push('null');
        return t.or(types.map((type) => t.type(type as string)));
      }
      case 'enum':
        return t.enum(value as Json[]);
      case 'const':
        return t.enum([value]);
      // Generators add the range of a wide type, such as int64, to every number, so it is not treated as a constraint.
      case 'minimum':
      case 'exclusiveMinimum': {
        if (typeof value === 'boolean' || isTypeLimit(-limit)) return t.always;
        return t.ifKind('number', t.greaterThan(limit, keyword === 'minimum' && node.exclusiveMinimum !== true));
      }
      case 'maximum':
      case 'exclusiveMaximum':
        if (typeof value === 'boolean' || isTypeLimit(limit)) return t.always;
        return t.greaterThan(limit, keyword !== 'maximum' || node.exclusiveMaximum === true).not;
      case 'multipleOf':
        return t.ifKind('number', t.multiple(limit));
      case 'pattern':
        return t.ifKind('string', t.match(value as string));
    }
    const sizedKind = /^m(in|ax)[A-Z]/.test(keyword) && KIND_BY_SIZE_SUFFIX[keyword.slice(3)];
    if (!sizedKind) return undefined;
    return keyword.startsWith('min') ? t.ifKind(sizedKind, t.size(sizedKind, limit)) : t.size(sizedKind, limit + 1).not;
  }

  #compileArray(node: JsonObject, keyword: string, value: Json): Term | undefined {
    const { terms: t, document } = this;
    switch (keyword) {
      case 'items':
      case 'prefixItems': {
        // A tuple that is written in both ways has no single meaning.
        if (Array.isArray(node.items) && document.read(node, 'prefixItems'))
          return t.opaque({ problem: 'invalid', keyword, value });
        const { first, others = true } = document.getItemSchemas(node);
        const leading = first.map((schema, index) => t.item(index, this.compile(schema).not).not);
        return t.and([...leading, t.items(first.length, this.compile(others).not).not]);
      }
      case 'contains': {
        const atLeast = (count: Json) => t.items(0, this.#strict.compile(value), Number(count));
        const max = document.read(node, 'maxContains');
        const hasMinimum = t.ifKind('array', atLeast(document.read(node, 'minContains') ?? 1));
        return max === undefined ? hasMinimum : t.and([hasMinimum, atLeast(Number(max) + 1).not]);
      }
      case 'uniqueItems':
        return value ? t.duplicates().not : t.always;
      case 'unevaluatedItems':
        return this.#compileUnevaluated(node, keyword, 'array', this.compile(value));
    }
    return undefined;
  }

  #compileObject(node: JsonObject, keyword: string, value: Json): Term | undefined {
    const t = this.terms;
    const compileEntries = (compileEntry: (key: string, item: Json) => Term) =>
      t.and(this.document.entries(node, keyword).map(([key, item]) => compileEntry(key, item)));
    const requireAll = (names: Json[]) => t.and(names.map((name) => t.property(name as string)));
    const others = () => (this.isTolerant && isFalseSchema(value) ? t.always : this.compile(value));
    switch (keyword) {
      case 'required':
        return t.and((value as Json[]).map((name) => t.ifKind('object', requireAll([name]))));
      case 'properties':
        return compileEntries((name, schema) => t.property(name, this.compile(schema).not).not);
      case 'patternProperties':
        return compileEntries((pattern, schema) => t.entry(t.match(pattern), this.compile(schema).not).not);
      case 'additionalProperties':
        return t.entry(this.compileDeclaredKeys([node]).not, others().not).not;
      case 'unevaluatedProperties':
        return this.#compileUnevaluated(node, keyword, 'object', others());
      case 'propertyNames':
        return this.compile(value) === t.kind('string') ? t.always : t.entry(this.compile(value).not).not;
      case 'dependencies':
      case 'dependentRequired':
      case 'dependentSchemas':
        return compileEntries((name, then) =>
          t.implies(t.property(name), Array.isArray(then) ? requireAll(then) : this.compile(then)),
        );
    }
    return undefined;
  }

  #compileCombinator(node: JsonObject, keyword: string, value: Json): Term | undefined {
    const { terms: t, document } = this;
    const options = () => (value as Json[]).map((schema) => this.compile(schema));
    switch (keyword) {
      case 'allOf':
        return t.and(options());
      case 'anyOf':
        return buildAnyOfTerm(t, options());
      case 'oneOf':
        return (this.isTolerant ? buildAnyOfTerm : buildOneOfTerm)(t, options());
      case 'not':
        return this.#strict.compile(value).not;
      case 'if': {
        const condition = this.#strict.compile(value);
        const branch = (name: string) => this.compile(document.read(node, name) ?? true);
        return t.and([t.implies(condition, branch('then')), t.implies(condition.not, branch('else'))]);
      }
      case '$ref': {
        const target = document.resolveRef(node);
        return target && (target.error ? t.opaque(target.error) : this.compile(target.schema));
      }
      case '$dynamicRef':
      case '$recursiveRef':
        return t.opaque({ problem: 'unsupported', keyword }, [value, stableStringify(document.root)]);
    }
    return undefined;
  }

  /** The result is exact if the evaluated properties or items do not depend on the value. Otherwise it is opaque. */
  #compileUnevaluated(node: JsonObject, keyword: string, kind: JsonKind, others: Term): Term {
    const { terms: t, document } = this;
    if (others === t.always) return others;
    const parts = [...document.listInPlace(node)];
    const listKeywords = (part: JsonObject) =>
      Object.keys(part).filter((key) => document.read(part, key) !== undefined && (part !== node || key !== keyword));
    const uses = (pattern: RegExp) => parts.some((part) => listKeywords(part).some((key) => pattern.test(key)));
    if (!uses(/^(anyOf|oneOf|not|if|contains|depend(encies|entSchemas)|\$dynamicRef|\$recursiveRef)$/)) {
      const evaluatesAll =
        kind === 'object'
          ? uses(/^(additional|unevaluated)Properties$/)
          : uses(/^unevaluatedItems$/) || parts.some((part) => document.getItemSchemas(part).others !== undefined);
      if (evaluatesAll) return t.always;
      const evaluated = Math.max(...parts.map((part) => document.getItemSchemas(part).first.length));
      return (
        kind === 'object' ? t.entry(this.compileDeclaredKeys(parts).not, others.not) : t.items(evaluated, others.not)
      ).not;
    }
    const context = parts.map((part) => [
      this.compileDeclaredKeys([part]).id,
      document.getItemSchemas(part).first.length,
      listKeywords(part).map((key) => [
        key,
        key.startsWith('unevaluated') ? stableStringify(part) : this.#strict.compileKeyword(part, key).id,
      ]),
    ]);
    return t.ifKind(kind, t.opaque({ problem: 'unsupported', keyword }, [others.id, context]));
  }
}
