import { Ajv, _ as code07, type Options } from 'ajv';
import { Ajv2020, _ as code2020 } from 'ajv/dist/2020.js';
import { field, isObject, omit, type Json, type JsonObject } from '../model/json.ts';
import { Budget } from './budget.ts';
import { SchemaDocument } from './document.ts';
import { HOLDING, subschemas, widthOf, type Dialect } from './keywords.ts';
import { remember } from './memo.ts';
import { Patterns } from './pattern.ts';

const STEPS = 500_000;
const MOST_NESTED = 200;
/** Ajv writes code for every property. Past this many, it is given only those that a value has. */
const WIDE = 1_000;
/** A reference that may lead into a property, which must then stay. */
const INNER_REFERENCE = /"\$(ref|dynamicRef)":"(?!#(\/(\$defs|definitions)\/[^/"%]+)?")/;
/** Put where each `$ref` leads, to count the references that Ajv follows. */
const METER = 'menulock:meter';

/** An instance keeps all that it has compiled, even after `removeSchema`, so it is replaced after this many. */
const SCHEMAS_PER_INSTANCE = 200;

let compilations = 0;
const instances = new Map<Dialect, Ajv | Ajv2020>();
/** Ajv instances are shared, since they are slow to make. This is the validation that they now work for. */
let current: Patterns;

/** A native regular expression cannot be interrupted. */
const regExp = Object.assign(
  (source: string) => ({
    toString: () => source,
    test(text: string): boolean {
      const matches = current.test(source, text);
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
    code: { optimize: false, regExp },
  };
  const meter = () => current.budget.spend(100);
  // Each dialect is bundled apart, and knows only code written with its own tag.
  const [ajv, code] = dialect === 'draft-07' ? [new Ajv(options), code07] : [new Ajv2020(options), code2020];
  ajv.addKeyword({
    keyword: METER,
    before: '$ref',
    code: ({ gen }) => gen.code(code`${gen.scopeValue('func', { ref: meter })}()`),
  });
  return ajv;
}

const PROTO = '__proto__';

/** Ajv passes over this name under two keywords. Says the same of it under keywords where Ajv does not. */
function restateProto(node: JsonObject, document: SchemaDocument): void {
  const declared = field(node.properties, PROTO);
  if (declared !== undefined) {
    const patterns = Object.fromEntries(document.entries(node, 'patternProperties'));
    const pattern = `^${PROTO}$`;
    node.patternProperties = { ...patterns, [pattern]: { allOf: [declared, patterns[pattern] ?? true] } };
  }
  const needed = field(node.dependencies, PROTO);
  if (needed !== undefined) {
    const then = Array.isArray(needed) ? { required: needed } : needed;
    node.allOf = [...document.list(node, 'allOf'), { if: { type: 'object', required: [PROTO] }, then }];
  }
}

const CONSTANT_KEYS = ['const', 'type', 'title', 'description'];

/** The one value that a union option accepts, if it is a plain string or number. */
function onlyValue(option: Json): string | number | undefined {
  if (!isObject(option) || Object.keys(option).some((key) => !CONSTANT_KEYS.includes(key))) return undefined;
  const { const: value, type = typeof value } = option;
  const hasType = type === typeof value || (type === 'integer' && Number.isInteger(value));
  return hasType && (typeof value === 'string' || typeof value === 'number') ? value : undefined;
}

/** Ajv nests the code of each union option in that of the one before, which is slow for a long list of constants. */
function restateConstantUnion(node: JsonObject): void {
  const options = node.oneOf ?? node.anyOf;
  if (!Array.isArray(options) || options.length <= MOST_NESTED || 'enum' in node) return;
  const values = [...new Set(options.map(onlyValue))].filter((value) => value !== undefined);
  if (values.length < options.length) return;
  node.enum = values;
  if (node.oneOf) delete node.oneOf;
  else delete node.anyOf;
}

function compile(schema: JsonObject): ((value: Json) => unknown) | undefined {
  const text = JSON.stringify(schema);
  const document = new SchemaDocument(JSON.parse(text) as JsonObject, new Budget());
  const used = document.used();
  const ends = used.flatMap((node) => ('$ref' in node ? (document.target(node)?.schema ?? node) : []));
  // Ajv skips a definition that is only another reference, unless something is put beside it.
  for (const end of ends.filter(isObject)) if (Object.keys(end).join() !== '$ref') end[METER] = true;
  for (const node of used) restateProto(node, document);
  if (!INNER_REFERENCE.test(text)) used.forEach(restateConstantUnion);
  if (++compilations % SCHEMAS_PER_INSTANCE === 0) instances.clear();
  const ajv = remember(instances, document.dialect, () => createAjv(document.dialect));
  // Tracking what was evaluated makes Ajv's code slower, and in some unions makes it throw.
  ajv.opts.unevaluated = /"unevaluated(Items|Properties)"/.test(text);
  // To stop at the first error, Ajv nests each property's code in that of the last. Thousands overflow the stack.
  ajv.opts.allErrors = used.some(
    ({ properties }) => isObject(properties) && Object.keys(properties).length > MOST_NESTED,
  );
  return ajv.removeSchema().compile(omit(document.root, ['$schema', '$async']));
}

function keysIn(value: Json, keys = new Set<string>()): Set<string> {
  if (typeof value === 'object' && value !== null)
    for (const [key, member] of Object.entries(value)) keysIn(member, keys.add(key));
  return keys;
}

/** The schema without the declared properties that the value has nowhere. Its verdict on that value is the same. */
function trimmedFor(value: Json, schema: JsonObject): JsonObject {
  const keys = keysIn(value);
  const trimmed = structuredClone(schema);
  const queue = [trimmed];
  for (const node of queue) {
    const { properties } = node;
    if (isObject(properties))
      node.properties = omit(
        properties,
        Object.keys(properties).filter((name) => !keys.has(name)),
      );
    for (const inner of subschemas(node, HOLDING)) queue.push(inner.schema);
  }
  return trimmed;
}

/** Ajv's verdict on values, with formats not asserted; `undefined` where it cannot compile or run the schema. */
export function validator(schema: JsonObject): (value: Json) => boolean | undefined {
  let isTrimmable: boolean | undefined;
  const whole = compiledOnce(schema);
  return (value) => {
    isTrimmable ??= widthOf(schema) > WIDE && !INNER_REFERENCE.test(JSON.stringify(schema));
    return (isTrimmable ? compiledOnce(trimmedFor(value, schema)) : whole)(value);
  };
}

function compiledOnce(schema: JsonObject): (value: Json) => boolean | undefined {
  const patterns = new Patterns(new Budget());
  let compiled: ReturnType<typeof compile> | 'not yet' = 'not yet';
  return (value) => {
    current = patterns;
    try {
      if (compiled === 'not yet') {
        compiled = undefined;
        compiled = compile(schema);
      }
      const validate = compiled;
      return validate && patterns.budget.attempt(STEPS, () => validate(value) === true, undefined);
    } catch {
      return undefined;
    }
  };
}
