import { _ as code07, Ajv, type Options } from 'ajv';
import { _ as code2020, Ajv2020 } from 'ajv/dist/2020.js';
import { isObject, omit, type Json, type JsonObject } from '../model/json.ts';
import { Budget } from './budget.ts';
import { SchemaDocument } from './document.ts';
import type { Dialect } from './keywords.ts';
import { remember } from './memo.ts';
import { Patterns } from './pattern.ts';

const STEPS = 500_000;
const MOST_NESTED = 200;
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

function compile(schema: JsonObject): ((value: Json) => unknown) | undefined {
  const text = JSON.stringify(schema);
  const document = new SchemaDocument(JSON.parse(text) as JsonObject, new Budget());
  const used = document.used();
  const ends = used.flatMap((node) => ('$ref' in node ? (document.target(node)?.schema ?? node) : []));
  // Ajv skips a definition that is only another reference, unless something is put beside it.
  for (const end of ends.filter(isObject)) if (Object.keys(end).join() !== '$ref') end[METER] = true;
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

/** Ajv's verdict on values, with formats not asserted; `undefined` where it cannot compile or run the schema. */
export function validator(schema: JsonObject): (value: Json) => boolean | undefined {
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
