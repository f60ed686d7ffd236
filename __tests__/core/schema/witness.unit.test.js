import { suggestText } from '../../../src/core/schema/witness/candidates.ts';
import { changes, object, separates } from './support.js';

const string = { type: 'string' };
const integer = { type: 'integer' };
const list = (items, rest) => ({ type: 'array', items, ...rest });
const described = (description, schema = string) => ({ ...schema, description });

function getWitness(before, after, side = 'input') {
  const [{ witness }] = changes(before, after, side).filter((found) => 'witness' in found);
  expect(side === 'input' ? separates(before, after, witness) : separates(after, before, witness)).toBe(true);
  return witness;
}

/** Returns the value that a required parameter gets in the witness of an unrelated break. */
function getSibling(name, schema) {
  const tool = (required) => object({ [name]: schema, added: string }, { required });
  return getWitness(tool([name]), tool([name, 'added']))[name];
}

const getRefused = (name, before, after) => getWitness(object({ [name]: before }), object({ [name]: after }))[name];

// prettier-ignore
test.each([
  ['a default', 'url', { ...string, default: 'https://a.test/', examples: ['https://b.test/'] }, 'https://a.test/'],
  ['an example', 'url', { ...described('Such as "https://c.test/".'), examples: ['https://b.test/'] }, 'https://b.test/'],
  ['a quoted value', 'url', { ...described('Such as "https://c.test/".'), format: 'uri' }, 'https://c.test/'],
  ['the format', 'url', { ...string, format: 'email' }, 'user@example.com'],
  ['the name', 'callbackUrl', string, 'https://example.com/'],
  ['an unknown name', 'flavour', string, 'example-flavour'],
  ['not an empty default', 'branch', { ...string, default: '' }, 'main'],
  ['not an invalid default', 'limit', { ...integer, default: 0, minimum: 1 }, 10],
  ['not a template', 'date', described('As "YYYY-MM-DD".'), '2026-01-02'],
  ['not a value outside the format', 'start', { ...described('Not "today".'), format: 'date' }, '2026-01-02'],
  ['not the name of a tool or a sibling', 'id', described("From `list_notes`. Don't send the note's `added`."), 'abc123'],
  ['an unquoted example', 'zone', described('A zone (e.g. Asia/Tokyo).'), 'Asia/Tokyo'],
  ['an unquoted date and time', 'start', described('Such as 2030-05-06 07:00.'), '2030-05-06 07:00'],
  ['a number in the description', 'retries', described('Defaults to 3.', integer), 3],
  ['a spelling that fits the pattern', 'flavour', { ...string, pattern: '^[a-z]+$' }, 'example'],
  ['a long enough text', 'title', { ...string, minLength: 20 }, 'Weekly report Weekly'],
  ['an item', 'urls', list(string), ['https://example.com/']],
  ['an item that the array describes', 'tags', described('Such as "bug".', list(string)), ['bug']],
  ['distinct items', 'files', list(string, { minItems: 2, uniqueItems: true }), ['docs/notes.txt', 'docs/notes2.txt']],
  ['no item if none is allowed', 'urls', list(string, { maxItems: 0 }), []],
  ["the object's example", 'to', object({ city: string }, { required: ['city'], examples: [{ city: 'Oslo' }] }), { city: 'Oslo' }],
  ['an entry of a map', 'headers', { type: 'object', additionalProperties: string }, { 'Accept-Language': 'en' }],
  ['short keys', 'a', { type: 'object', additionalProperties: integer, minProperties: 3 }, { key: 1, name: 1, label: 1 }],
])('a required parameter gets %s', (_, name, schema, expected) => {
  expect(getSibling(name, schema)).toEqual(expected);
});

// prettier-ignore
test.each([
  ['a round number', 'limit', integer, { ...integer, maximum: 50 }, 100],
  ['the old bound', 'limit', { ...integer, maximum: 80 }, { ...integer, maximum: 50 }, 80],
  ['a documented number', 'depth', described('-1 means all.', integer), { ...integer, minimum: 1 }, -1],
  ['a fraction', 'width', { type: 'number' }, integer, 1280.5],
  ['the default among removed values', 'sort', { enum: ['a', 'b', 'c'], default: 'b' }, { enum: ['c'] }, 'b'],
  ['a long text', 'title', string, { ...string, maxLength: 19 }, 'Weekly report Weekly'],
  ['a duplicate', 'tags', list(string), list(string, { uniqueItems: true }), ['urgent', 'urgent']],
  ['the empty string if nothing else is', 'query', string, { ...string, minLength: 1 }, ''],
  ['the empty array if nothing else is', 'urls', list(string), list(string, { minItems: 1 }), []],
])('the refused value is %s', (_, name, before, after, expected) => {
  expect(getRefused(name, before, after)).toEqual(expected);
});

test('a call that lacks a newly required parameter sends another one that both versions have', () => {
  const kept = { verbose: { type: 'boolean' }, query: string, owner: string };
  const after = object(kept, { required: ['owner'] });
  expect(getWitness(object({ url: string, ...kept }), after)).toEqual({ query: 'release notes' });
});

test('each witness shows only its own break', () => {
  const tool = (limit, title) => object({ limit, title }, { required: ['limit', 'title'] });
  const found = changes(tool(integer, string), tool({ ...integer, maximum: 5 }, { ...string, minLength: 1 }));
  expect(found.map(({ witness }) => witness)).toEqual([
    { limit: 10, title: 'Weekly report' },
    { limit: 1, title: '' },
  ]);
});

test('a recursive schema gets a finite value', () => {
  const node = object({ children: list({ $ref: '#/properties/tree' }) }, { required: ['children'] });
  expect(JSON.stringify(getSibling('tree', node)).length).toBeLessThan(100);
});

test('a result and a partial witness are improved too', () => {
  const result = (required) => object({ url: string, title: string }, { required });
  expect(getWitness(result(['url', 'title']), result(['url']), 'output')).toEqual({ url: 'https://example.com/' });
  const tool = (email) => object({ email, twice: { ...string, pattern: '^(\\w+) \\1$' } }, { required: ['twice'] });
  expect(changes(tool(string), tool(integer))).toMatchObject([{ partialWitness: 'user@example.com' }]);
});

test('an argument of a prompt gets its value from its description or its name', () => {
  expect([suggestText('city', 'Such as "Oslo".'), suggestText('city'), suggestText('a')]).toEqual([
    'Oslo',
    'London',
    'x',
  ]);
});
