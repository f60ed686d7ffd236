// Single edits to a real input schema, each with the right answer.
import { Ajv } from 'ajv';

const ajv = new Ajv({ strict: false, validateFormats: false });
export const accepts = (schema, call) => ajv.compile(schema)(call);

function sample(schema) {
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'object')
    return Object.fromEntries((schema.required ?? []).map((key) => [key, sample(schema.properties[key])]));
  if (schema.type === 'array') return [sample(schema.items)];
  return { boolean: false, number: schema.minimum ?? 2, integer: schema.minimum ?? 2 }[schema.type] ?? 'some text';
}

/** Every property at any depth: the keys that lead to the object that declares it, and a whole call around that object. */
function* properties(schema, keys = [], wrap = (value) => value) {
  if (schema.items) yield* properties(schema.items, [...keys, 'items'], (item) => wrap([item]));
  for (const [name, inner] of Object.entries(schema.properties ?? {})) {
    const callWith = (value) => wrap({ ...sample(schema), [name]: value });
    yield { keys, name, callWith, bareCall: wrap(sample(schema)) };
    yield* properties(inner, [...keys, 'properties', name], callWith);
  }
}

const isPlain = (property, type) => property.type === type && !property.enum && !property.format;
const set = (target, keywords) => Object.assign(target, keywords);

// Each edits in place, and returns a call that should now fail, or nothing where it does not apply.
const BREAKING = {
  required: ({ parent, name, bareCall }) =>
    set(parent, { required: [...new Set([...(parent.required ?? []), name])] }) && bareCall,
  type: ({ property, callWith }, value = sample(property)) => set(property, { type: 'null' }) && callWith(value),
  enum: ({ property, callWith }) => property.enum?.length > 1 && callWith(property.enum.pop()),
  length: ({ property, callWith }) =>
    isPlain(property, 'string') && set(property, { minLength: 12 }) && callWith('short'),
  pattern: ({ property, callWith }) =>
    isPlain(property, 'string') && set(property, { pattern: '^\\S+$' }) && callWith('a b'),
  emptyDefault: ({ property, callWith }) =>
    property.items && property.default?.length === 0 && set(property, { minItems: 1 }) && callWith([]),
  bound: ({ property, callWith }) =>
    isPlain(property, 'number') && set(property, { exclusiveMaximum: 3 }) && callWith(3),
  size: ({ property, callWith }) =>
    property.items && set(property, { maxItems: 1 }) && callWith([property.items, property.items].map(sample)),
};

/** True if the property has no default, example, lower bound or literal that could point to an edge value. */
const isBare = (property, type) =>
  isPlain(property, type) &&
  !Object.keys(property).some((keyword) => /^(default|examples|min|exclusiveMin)/.test(keyword)) &&
  !/\d|""|''|\[]/.test(property.description ?? '');

// Like BREAKING, but each refuses only edge values, so the right answer is a warning.
const TIGHTENING = {
  emptyString: ({ property, callWith }) =>
    isBare(property, 'string') && set(property, { minLength: 1 }) && callWith(''),
  emptyArray: ({ property, callWith }) => isBare(property, 'array') && set(property, { minItems: 1 }) && callWith([]),
  positive: ({ property, callWith }) =>
    isBare(property, 'number') && set(property, { exclusiveMinimum: 0 }) && callWith(0),
  fraction: ({ property, callWith }) =>
    isBare(property, 'number') && set(property, { type: 'integer' }) && callWith(2.5),
};

// Each edits in place, and returns whether it applied. The new schema allows every call that the old one did.
const HARMLESS = {
  sibling: ({ parent, name }) => set(parent.properties, { [`${name}Note`]: { type: 'string' } }),
  optional: ({ parent, name }) =>
    parent.required?.includes(name) && set(parent, { required: parent.required.filter((other) => other !== name) }),
  value: ({ property }) => property.enum?.push('another'),
  nullable: ({ property }) =>
    property.type && !property.enum && set(property, { type: [property.type, 'null'].flat() }),
  unbounded: ({ property }) =>
    ['minimum', 'minItems'].some((keyword) => keyword in property && delete property[keyword]),
  reworded: ({ property }) => set(property, { description: 'In other words.' }),
  shared: ({ root, parent, name, property }) =>
    set(root, { definitions: { Shared: property } }) &&
    set(parent.properties, { [name]: { $ref: '#/definitions/Shared' } }),
  union: ({ parent, name, property: { enum: values, ...rest } }) =>
    values && set(parent.properties, { [name]: { ...rest, anyOf: values.map((value) => ({ const: value })) } }),
};

/** A break or a tightening counts only where Ajv confirms it. */
export function editsOf(before) {
  const apply = (edit, place) => {
    const root = structuredClone(before);
    const parent = place.keys.reduce((schema, key) => schema[key], root);
    return { after: root, result: edit({ ...place, root, parent, property: parent.properties[place.name] }) };
  };
  const all = (table) =>
    [...properties(before)].flatMap((place) => Object.values(table).map((edit) => apply(edit, place)));
  const confirmed = (table) =>
    all(table).filter(({ after, result }) => result && accepts(before, result) && !accepts(after, result));
  return [
    ...confirmed(BREAKING).map(({ after }) => ({ before, after, breaks: true })),
    ...confirmed(TIGHTENING).map(({ after }) => ({ before, after, breaks: false, tightens: true })),
    ...all(HARMLESS)
      .filter(({ result }) => result)
      .map(({ after }) => ({ before, after, breaks: false })),
  ];
}
