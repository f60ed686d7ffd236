// Validates values with Ajv, within a step limit. Ajv confirms the solver's witnesses independently of the solver.
import { Ajv, _ as code07, type Options } from 'ajv';
import { Ajv2020, _ as code2020 } from 'ajv/dist/2020.js';
import { field, isObject, omit, type Json, type JsonObject } from '../model/json.ts';
import { rewriteForAjv } from './ajv-rewrites.ts';
import { getDialect, type Dialect } from './keywords.ts';
import { getOrCreate } from './memo.ts';
import { PatternMatcher } from './pattern-matcher.ts';
import { SchemaDocument } from './schema-document.ts';
import { splitValidation, type Validation } from './split-validation.ts';
import { StepBudget } from './step-budget.ts';
import { countMembers } from './subschemas.ts';
import { isOrdinarySchema, trimSchema } from './trim-schema.ts';

const MAX_VALIDATION_STEPS = 500_000;
const MAX_NESTING = 200;
/** Ajv generates code for every property. Above this count, it gets only the properties that the value has. */
const MAX_UNTRIMMED_MEMBERS = 1_000;
/** A smaller schema is compiled in parts for this many values. For more, it is faster to compile all of it once. */
const MAX_SPLIT_VALUES = 10;
/** Matches a reference that may point into a property. Such a schema cannot be trimmed. */
const INNER_REFERENCE = /"\$(ref|dynamicRef)":"(?!#(\/(\$defs|definitions)\/[^/"%]+)?")/;
/** A custom keyword that is added to each `$ref` target, to count the references that Ajv follows. */
const STEP_COUNTER_KEYWORD = 'menulock:meter';

/** An Ajv instance retains compiled schemas even after `removeSchema`, so it is replaced after this many. */
const SCHEMAS_PER_INSTANCE = 500;

type Validate = (value: Json) => boolean | undefined;

/** By the schema's text. Many tools have parts in common. */
const compiledSchemas = new Map<string, Validate>();
const instances = new Map<Dialect, Ajv | Ajv2020>();
/**
 * Ajv instances are slow to create, so they are shared. This is the matcher, and the budget, of the running validation.
 */
let currentMatcher: PatternMatcher;

/** Replaces Ajv's regular expression engine, because a native match cannot be interrupted. */
const boundedRegExp = Object.assign(
  (source: string) => ({
    toString: () => source,
    test(text: string): boolean {
      const matches = currentMatcher.test(source, text);
      if (matches === undefined) throw new Error('The pattern cannot be run in bounded time.');
      return matches;
    },
  }),
  { code: 'bounded' },
);

function createAjv(dialect: Dialect): Ajv | Ajv2020 {
  const options: Options = {
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    ownProperties: true,
    messages: false,
    logger: false,
    code: { optimize: false, regExp: boundedRegExp },
  };
  const countSteps = () => currentMatcher.budget.spend(100);
  // Each dialect's Ajv is bundled separately, and only accepts code built with its own template tag.
  const [ajv, code] = dialect === 'draft-07' ? [new Ajv(options), code07] : [new Ajv2020(options), code2020];
  ajv.addKeyword({
    keyword: STEP_COUNTER_KEYWORD,
    before: '$ref',
    code: ({ gen }) => gen.code(code`${gen.scopeValue('func', { ref: countSteps })}()`),
  });
  return ajv;
}

const PROTO = '__proto__';

/** Ajv ignores `__proto__` under `properties` and `dependencies`, so this restates it with other keywords. */
function rewriteProtoProperty(node: JsonObject, document: SchemaDocument): void {
  const declared = field(node.properties, PROTO);
  if (declared !== undefined) {
    const patterns = Object.fromEntries(document.entries(node, 'patternProperties'));
    const pattern = `^${PROTO}$`;
    node.patternProperties = { ...patterns, [pattern]: { allOf: [declared, patterns[pattern] ?? true] } };
  }
  const dependency = field(node.dependencies, PROTO);
  if (dependency !== undefined) {
    const then = Array.isArray(dependency) ? { required: dependency } : dependency;
    node.allOf = [...document.list(node, 'allOf'), { if: { type: 'object', required: [PROTO] }, then }];
  }
}

const CONSTANT_KEYS = ['const', 'type', 'title', 'description'];

/** Returns the only value that a union option accepts, if that is a string or a number. */
function getConstant(option: Json): string | number | undefined {
  if (!isObject(option) || Object.keys(option).some((key) => !CONSTANT_KEYS.includes(key))) return undefined;
  const { const: value, type = typeof value } = option;
  const hasType = type === typeof value || (type === 'integer' && Number.isInteger(value));
  return hasType && (typeof value === 'string' || typeof value === 'number') ? value : undefined;
}

/**
 * Rewrites a long union of constants as an `enum`. Ajv nests the code for each option in the previous one, which is
 * slow.
 */
function rewriteConstantUnion(node: JsonObject): void {
  const options = node.oneOf ?? node.anyOf;
  if (!Array.isArray(options) || options.length <= MAX_NESTING || 'enum' in node) return;
  const values = [...new Set(options.map(getConstant))].filter((value) => value !== undefined);
  if (values.length < options.length) return;
  node.enum = values;
  if (node.oneOf) delete node.oneOf;
  else delete node.anyOf;
}

function compile(text: string): Validate {
  const document = new SchemaDocument(JSON.parse(text) as JsonObject, new StepBudget());
  const used = document.listReachable();
  const refTargets = used.flatMap((node) => ('$ref' in node ? (document.resolveRef(node)?.schema ?? node) : []));
  // Ajv skips a definition that has nothing but `$ref`. Adding the keyword there would prevent that.
  for (const target of refTargets.filter(isObject))
    if (Object.keys(target).join() !== '$ref') target[STEP_COUNTER_KEYWORD] = true;
  rewriteForAjv(document, used);
  for (const node of used) rewriteProtoProperty(node, document);
  if (!INNER_REFERENCE.test(text)) used.forEach(rewriteConstantUnion);
  const ajv = getOrCreate(instances, document.dialect, () => createAjv(document.dialect));
  // Tracking evaluated properties and items slows Ajv down, and makes it throw on some unions.
  ajv.opts.unevaluated = /"unevaluated(Items|Properties)"/.test(text);
  // Without `allErrors`, Ajv nests the code for each property in the previous one. Thousands overflow the stack.
  ajv.opts.allErrors = used.some(
    ({ properties }) => isObject(properties) && Object.keys(properties).length > MAX_NESTING,
  );
  return ajv.removeSchema().compile(omit(document.root, ['$schema']));
}

function getCompiled(text: string): Validate {
  if (compiledSchemas.size >= SCHEMAS_PER_INSTANCE) {
    compiledSchemas.clear();
    instances.clear();
  }
  return getOrCreate(compiledSchemas, text, () => compile(text));
}

/** The part gets the dialect of the root, and its definitions if it refers to any. */
function compilePart({ schema, value }: Validation, root: JsonObject): Validate {
  const trimmed = isObject(schema) ? trimSchema(schema, value) : { allOf: [schema] };
  trimmed.$schema = getDialect(root);
  const text = JSON.stringify(trimmed);
  if (!text.includes('"$ref"')) return getCompiled(text);
  const { $defs = {}, definitions = {} } = root;
  return getCompiled(JSON.stringify({ ...trimmed, ...trimSchema({ $defs, definitions }, value) }));
}

/** Compiles as little of the schema as the values need. */
function compileOnDemand(schema: JsonObject): Validate {
  if (countMembers(schema) > MAX_UNTRIMMED_MEMBERS && !INNER_REFERENCE.test(JSON.stringify(schema)))
    return (value) => getCompiled(JSON.stringify(trimSchema(schema, value)))(value);
  let valuesToSplit = isOrdinarySchema(schema) ? MAX_SPLIT_VALUES : 0;
  let validate: Validate | undefined;
  return (value) => {
    if (valuesToSplit-- > 0)
      return splitValidation(schema, value).every((part) => compilePart(part, schema)(part.value));
    if (!validate) {
      // If compiling throws, it is not tried again.
      validate = () => undefined;
      validate = getCompiled(JSON.stringify(schema));
    }
    return validate(value);
  };
}

/** The validator ignores `format`. It returns `undefined` if Ajv cannot compile or run the schema. */
export function createValidator(schema: JsonObject): (value: Json) => boolean | undefined {
  let patterns: PatternMatcher | undefined;
  let validate: Validate | undefined;
  return (value) => {
    currentMatcher = patterns ??= new PatternMatcher(new StepBudget());
    const run = () => (validate ??= compileOnDemand(schema))(value);
    try {
      return patterns.budget.attempt(MAX_VALIDATION_STEPS, run, undefined);
    } catch {
      return undefined;
    }
  };
}
