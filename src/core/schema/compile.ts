import { field, isObject, stableText, type Json, type JsonObject } from '../model/json.ts';
import type { SchemaDocument } from './document.ts';
import { ASSERTIONS, isFalse } from './keywords.ts';
import { remember } from './memo.ts';
import type { Kind, Term, Terms } from './terms.ts';
import { anyOf, oneOf } from './union.ts';

const SIZED: Record<string, Kind> = { Length: 'string', Items: 'array', Properties: 'object' };

/** Turns the schemas of one document into terms. */
export class Compiler {
  readonly #compiled = new Map<JsonObject, Term>();
  readonly #underWay = new Map<JsonObject, Term | undefined>();
  readonly #strict: Compiler;

  /**
   * Given a `strict` compiler, this one is tolerant: it reads schemas as someone who picks known fields out of a
   * value, and minds neither other fields nor a value that fits two options.
   */
  constructor(
    readonly document: SchemaDocument,
    readonly terms: Terms,
    strict?: Compiler,
  ) {
    this.#strict = strict ?? this;
  }

  get tolerant(): boolean {
    return this.#strict !== this;
  }

  /** The values that all these schemas accept. */
  all(schemas: Json[]): Term {
    return this.terms.and(schemas.map((schema) => this.term(schema)));
  }

  term(schema: Json): Term {
    const t = this.terms;
    if (typeof schema === 'boolean') return schema ? t.always : t.never;
    if (!isObject(schema)) return t.opaque({ problem: 'invalid', value: schema });
    if (this.#underWay.has(schema)) {
      const recursion = this.#underWay.get(schema) ?? t.deferred(() => this.term(schema));
      this.#underWay.set(schema, recursion);
      return recursion;
    }
    return remember(this.#compiled, schema, () => {
      this.#underWay.set(schema, undefined);
      try {
        return t.and(Object.keys(schema).map((keyword) => this.keyword(schema, keyword)));
      } finally {
        this.#underWay.delete(schema);
      }
    });
  }

  /** What one keyword asks. One that modifies another, as `then` does `if`, counts as part of that other. */
  keyword(node: JsonObject, keyword: string): Term {
    const t = this.terms;
    const value = field(node, keyword);
    const isWellFormed = ASSERTIONS[this.document.dialect].get(keyword);
    if (value === undefined || !isWellFormed) return t.always;
    if (!isWellFormed(value)) return t.opaque({ problem: 'invalid', keyword, value });
    return (
      this.#scalar(node, keyword, value) ??
      this.#array(node, keyword, value) ??
      this.#object(node, keyword, value) ??
      this.#combined(node, keyword, value) ??
      t.always
    );
  }

  /** The keys that these schemas name, or match with a pattern. */
  declaredKeys(nodes: JsonObject[]): Term {
    const keys = (keyword: string) => nodes.flatMap((node) => this.document.entries(node, keyword)).map(([key]) => key);
    const t = this.terms;
    return t.or([t.among(keys('properties')), ...keys('patternProperties').map((pattern) => t.match(pattern))]);
  }

  #scalar(node: JsonObject, keyword: string, value: Json): Term | undefined {
    const t = this.terms;
    const limit = Number(typeof value === 'number' && value);
    switch (keyword) {
      case 'type': {
        const types = [value, node.nullable === true ? 'null' : []].flat();
        return t.or(types.map((type) => t.type(type as string)));
      }
      case 'enum':
        return t.among(value as Json[]);
      case 'const':
        return t.among([value]);
      // Generators write the safe range of a double on every integer. It is not a limit that anyone chose.
      case 'minimum':
        return limit === Number.MIN_SAFE_INTEGER ? t.always : t.when('number', t.above(limit, true));
      case 'maximum':
        return limit === Number.MAX_SAFE_INTEGER ? t.always : t.above(limit, false).not;
      case 'exclusiveMinimum':
        return t.when('number', t.above(limit, false));
      case 'exclusiveMaximum':
        return t.above(limit, true).not;
      case 'multipleOf':
        return t.when('number', t.multiple(limit));
      case 'pattern':
        return t.when('string', t.match(value as string));
    }
    const sized = /^m(in|ax)[A-Z]/.test(keyword) && SIZED[keyword.slice(3)];
    if (!sized) return undefined;
    return keyword.startsWith('min') ? t.when(sized, t.size(sized, limit)) : t.size(sized, limit + 1).not;
  }

  #array(node: JsonObject, keyword: string, value: Json): Term | undefined {
    const { terms: t, document } = this;
    switch (keyword) {
      case 'items':
      case 'prefixItems': {
        const { first, others = true } = document.itemsOf(node);
        const leading = first.map((schema, index) => t.item(index, this.term(schema).not).not);
        return t.and([...leading, t.items(first.length, this.term(others).not).not]);
      }
      case 'contains': {
        const atLeast = (count: Json) => t.items(0, this.#strict.term(value), Number(count));
        const most = document.read(node, 'maxContains');
        const enough = t.when('array', atLeast(document.read(node, 'minContains') ?? 1));
        return most === undefined ? enough : t.and([enough, atLeast(Number(most) + 1).not]);
      }
      case 'uniqueItems':
        return value ? t.repeats().not : t.always;
      case 'unevaluatedItems':
        return this.#unevaluated(node, keyword, 'array', this.term(value));
    }
    return undefined;
  }

  #object(node: JsonObject, keyword: string, value: Json): Term | undefined {
    const t = this.terms;
    const each = (rule: (key: string, item: Json) => Term) =>
      t.and(this.document.entries(node, keyword).map(([key, item]) => rule(key, item)));
    const present = (names: Json[]) => t.and(names.map((name) => t.property(name as string)));
    const others = () => (this.tolerant && isFalse(value) ? t.always : this.term(value));
    switch (keyword) {
      case 'required':
        return t.and((value as Json[]).map((name) => t.when('object', present([name]))));
      case 'properties':
        return each((name, schema) => t.property(name, this.term(schema).not).not);
      case 'patternProperties':
        return each((pattern, schema) => t.entry(t.match(pattern), this.term(schema).not).not);
      case 'additionalProperties':
        return t.entry(this.declaredKeys([node]).not, others().not).not;
      case 'unevaluatedProperties':
        return this.#unevaluated(node, keyword, 'object', others());
      case 'propertyNames':
        return this.term(value) === t.kind('string') ? t.always : t.entry(this.term(value).not).not;
      case 'dependencies':
      case 'dependentRequired':
      case 'dependentSchemas':
        return each((name, then) => t.implies(t.property(name), Array.isArray(then) ? present(then) : this.term(then)));
    }
    return undefined;
  }

  #combined(node: JsonObject, keyword: string, value: Json): Term | undefined {
    const { terms: t, document } = this;
    const options = () => (value as Json[]).map((schema) => this.term(schema));
    switch (keyword) {
      case 'allOf':
        return t.and(options());
      case 'anyOf':
        return anyOf(t, options());
      case 'oneOf':
        return (this.tolerant ? anyOf : oneOf)(t, options());
      case 'not':
        return this.#strict.term(value).not;
      case 'if': {
        const condition = this.#strict.term(value);
        const branch = (name: string) => this.term(document.read(node, name) ?? true);
        return t.and([t.implies(condition, branch('then')), t.implies(condition.not, branch('else'))]);
      }
      case '$ref': {
        const target = document.target(node);
        return target && (target.doubt ? t.opaque(target.doubt) : this.term(target.schema));
      }
      case '$dynamicRef':
      case '$recursiveRef':
        return t.opaque({ problem: 'unsupported', keyword }, [value, stableText(document.root)]);
    }
    return undefined;
  }

  /** Exact where the same members count as evaluated whatever the value. Otherwise opaque. */
  #unevaluated(node: JsonObject, keyword: string, kind: Kind, others: Term): Term {
    const { terms: t, document } = this;
    if (others === t.always) return others;
    const parts = [...document.inPlace(node)];
    const keywordsOf = (part: JsonObject) =>
      Object.keys(part).filter((key) => document.read(part, key) !== undefined && (part !== node || key !== keyword));
    const uses = (pattern: RegExp) => parts.some((part) => keywordsOf(part).some((key) => pattern.test(key)));
    if (!uses(/^(anyOf|oneOf|not|if|contains|depend(encies|entSchemas)|\$dynamicRef|\$recursiveRef)$/)) {
      if (uses(kind === 'object' ? /^(additional|unevaluated)Properties$/ : /^(items|unevaluatedItems)$/))
        return t.always;
      const evaluated = Math.max(...parts.map((part) => document.itemsOf(part).first.length));
      return (kind === 'object' ? t.entry(this.declaredKeys(parts).not, others.not) : t.items(evaluated, others.not))
        .not;
    }
    const context = parts.map((part) => [
      this.declaredKeys([part]).id,
      document.itemsOf(part).first.length,
      keywordsOf(part).map((key) => [
        key,
        key.startsWith('unevaluated') ? stableText(part) : this.#strict.keyword(part, key).id,
      ]),
    ]);
    return t.when(kind, t.opaque({ problem: 'unsupported', keyword }, [others.id, context]));
  }
}
