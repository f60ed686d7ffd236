import fc from 'fast-check';
import { parse, stringify } from 'yaml';
import { parseConfig } from '../../src/config/parse.ts';
import { parseScenario, renderStarterScenario } from '../../src/features/session/scenario-file.ts';
import { parseMenu } from '../../src/core/menu/parse-menu.ts';
import { serializeSnapshot } from '../../src/core/menu/snapshot.ts';
import { UsageError } from '../../src/core/model/errors.ts';
import { escapeInvisible } from '../../src/core/model/text.ts';
import { ANY_HIDDEN, fuzz, HIDDEN, arbitraryText } from './support.js';

const MENU = JSON.stringify({
  menulock: 1,
  protocols: ['2025-06-18'],
  capabilities: { tools: {} },
  tools: [{ name: 'a', icons: [{ src: 'data:,' }], inputSchema: { properties: { b: { enum: [2, 1] } } } }],
  resources: [{ uri: 'a:b', annotations: {} }],
  catalog: [{ name: 'c' }],
  order: ['a'],
  faults: [{ rule: 'wire/stray-output', path: '' }],
});
const CONFIG = `servers:
  notes:
    command: [node, server.js]
    env: &env { PORT: 8080 }
    profiles:
      admin: { env: *env }
failOn: error
rules:
  tool/removed: warning
accept:
  - id: abcdef12
    reason: Meant
`;
const SCENARIO = 'allowWrites: true\nsteps:\n  - call: a\n    args: { b: [1] }\n  - waitFor: tools-changed\n';

const ODD_KEYS = ['__proto__', 'constructor', 'toString', 'valueOf', '../x', '', '1'];
const key = fc.oneof(fc.constantFrom(...ODD_KEYS, 'name', 'tools', 'type', 'enum'), arbitraryText(HIDDEN, 2));
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(key, fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.array(fc.tuple(key, tie('json')), { maxLength: 3 }).map(Object.fromEntries),
  ),
}));

/** Generates the sample with random bytes removed and inserted. */
function damaged(sample) {
  const syntax = [...'{}[]:,"\'\n\t#|>?-', ': ', '  ', '&env ', '*env ', '<<: ', '---\n', '.inf', '1e999'];
  const tags = ['!!set ', '!!binary ', '!!omap ', '!!timestamp ', '%YAML 1.1\n---\n'];
  const insert = fc.oneof(
    arbitraryText([...syntax, ...tags, ...ODD_KEYS], 3).map(Buffer.from),
    fc.uint8Array({ maxLength: 2 }),
  );
  const splice = (bytes, [at, cut, added]) => Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
  return fc
    .array(fc.tuple(fc.nat(sample.length), fc.nat(6), insert), { maxLength: 3 })
    .map((edits) => edits.reduce(splice, Buffer.from(sample)));
}

/** Generates well-formed variants of the sample, with one value replaced at random. */
function reshaped(sample, write) {
  const replaceAt = (value, [step, ...steps], by) => {
    const entries = typeof value === 'object' && step !== undefined ? Object.entries(value) : [];
    if (!entries.length) return by;
    const next = entries.map(([name, item], at) => [
      name,
      at === step % entries.length ? replaceAt(item, steps, by) : item,
    ]);
    return Array.isArray(value) ? next.map(([, item]) => item) : Object.fromEntries(next);
  };
  return fc
    .tuple(fc.array(fc.nat(20), { maxLength: 6 }), json)
    .map(([steps, by]) => Buffer.from(write(replaceAt(parse(sample), steps, by))));
}

test.each([
  ['menu', parseMenu, MENU, JSON.stringify],
  ['config', parseConfig, CONFIG, stringify],
  ['scenario', parseScenario, SCENARIO, stringify],
])('a %s is parsed, or rejected with an error that names the file', (_, read, sample, write) => {
  expect(read(Buffer.from(sample), 'file')).toBeDefined();
  fuzz(fc.oneof(damaged(sample), reshaped(sample, write)), (bytes) => {
    try {
      read(bytes, 'file');
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      expect(error.message).toMatch(/^file(:\d+)?: \S/);
      expect(error.message).not.toMatch(/call stack|Cannot (read|convert)|is not a function/);
    }
  });
});

test.each(['\r', '\r\n'])('lines of YAML may end in %j', (ending) => {
  const read = (text) => parseConfig(Buffer.from(text), 'file');
  expect(read(`# Ours\n${CONFIG}`.replaceAll('\n', ending))).toEqual(read(CONFIG));
});

test('a snapshot contains no invisible characters, and round-trips', () => {
  const committed = (text) => escapeInvisible(serializeSnapshot(parseMenu(Buffer.from(text), 'file')));
  fuzz(fc.array(fc.record({ name: key, inputSchema: json }), { maxLength: 3 }), (tools) => {
    const text = committed(JSON.stringify({ menulock: 1, tools }));
    expect(text).not.toMatch(ANY_HIDDEN);
    expect(JSON.parse(text).order).toEqual(tools.map(({ name }) => name));
    expect(committed(text)).toBe(text);
  });
});

test('a generated scenario parses back to the same calls', () => {
  const args = fc.array(fc.tuple(key, json), { maxLength: 3 }).map(Object.fromEntries);
  fuzz(
    fc.record({ call: key.filter(Boolean), args }),
    arbitraryText([...HIDDEN, '\n', '- call: b']),
    (step, reason) => {
      const text = renderStarterScenario([step], [{ reason, drafts: [step] }], []);
      expect(JSON.stringify(parseScenario(Buffer.from(text), 'file').steps)).toBe(JSON.stringify([step]));
    },
  );
});
