import fs from 'node:fs';
import { CLIENTS } from '../../../../src/core/model/config.ts';
import { CLIENT_LIMITS } from '../../../../src/core/rules/clients/client-limits.ts';
import { many, named, text, typed, withInput, withParameter, withTool } from './menus.js';
import { lint } from './support.js';

const clientFindings = (menu) => lint(menu).filter(({ rule }) => rule in CLIENT_LIMITS);
const levels = (menu, ...clients) => clientFindings({ ...menu, clients }).map(({ severity }) => severity);

test('a limit is a warning, and an error when an affected client is named', () => {
  const menu = withParameter(typed('array'));
  expect([levels(menu), levels(menu, 'cursor'), levels(menu, 'vscode')]).toEqual([['warning'], ['warning'], ['error']]);
});

test('a limit with a caveat is info until its client is named', () => {
  const menu = withInput({ 'page-size': text() });
  expect([levels(menu), levels(menu, 'gemini')]).toEqual([['info'], ['error']]);
  expect([levels(many(100)), levels(many(101))]).toEqual([['info'], ['warning']]);
});

test('truncation that a threshold covers is reported only for a named client', () => {
  const menu = withTool({ description: 'Finds. '.repeat(600) });
  expect([levels(menu), levels(menu, 'claude-code')]).toEqual([[], ['error']]);
});

test("a named client's error replaces the general rule, and shows where the text is truncated", () => {
  const long = `${'Finds. '.repeat(584)}The end. Of it.`;
  const faults = (menu, ...clients) => lint({ ...menu, clients }).map(({ rule, message }) => [rule, message]);
  const cut = expect.stringMatching(/It is truncated after .*The end\.\W+$/);
  expect(faults(withTool({ description: long }), 'claude-code')).toEqual([['client/description-length', cut]]);
  expect(faults(withTool({}, { instructions: long }), 'claude-code')).toEqual([['client/instructions-length', cut]]);
  expect(faults(withTool({ description: '' }))).toEqual([['tool/description-missing', expect.any(String)]]);
});

test('naming OpenAI does not make its strict mode an error', () => {
  expect([levels(withTool()), levels(withTool(), 'openai')]).toEqual([[], ['info']]);
});

test("zod's schema for an optional parameter counts as typed", () => {
  expect(lint(withParameter({ anyOf: [{ not: {} }, text()] }))).toEqual([]);
});

test('one cause is one finding that lists the affected clients', () => {
  expect(clientFindings(named('notes.find')).map(({ message }) => message)).toEqual([
    '`notes.find` has a name that some clients reject. The whole request fails in the Anthropic API, OpenAI and Bedrock; every tool is lost in Claude Desktop.',
  ]);
});

test("the server's name counts toward the length of a tool's name", () => {
  const menu = named('find_'.padEnd(53, 'n'));
  expect(clientFindings({ ...menu, prefix: 'n' })).toEqual([]);
  expect(clientFindings({ ...menu, prefix: 'notebook' })).toMatchObject([
    {
      message: expect.stringContaining('Cursor (over 59 with its prefix)'),
      fix: expect.stringContaining('49 characters'),
    },
  ]);
});

test('a schema that is invalid for every client is not reported as a client limit', () => {
  const menus = [
    withParameter(true),
    withParameter(typed('array', { items: [text()] })),
    withTool({ inputSchema: {} }),
    withInput([]),
  ];
  expect(menus.flatMap(clientFindings)).toEqual([]);
});

test('every client has a limit', () => {
  expect(new Set(Object.values(CLIENT_LIMITS).flatMap((limits) => limits.map(({ client }) => client)))).toEqual(
    new Set(CLIENTS),
  );
});

// UPDATE_DOCS=1 rewrites the table.
test('docs/lint.md shows every limit that has a value', () => {
  const quoted = (value) => `\`${value}\``;
  const describeValue = ({ max, prefix, pattern, keywords = [] }) =>
    [max, prefix && `with ${quoted(prefix)}`, pattern && quoted(pattern.source), keywords.map(quoted).join(', ')]
      .filter(Boolean)
      .join(' ');
  const describeClient = ({ client, caveat, onlyIfNamed }) => {
    const notes = [caveat, onlyIfNamed && 'only if named'].filter(Boolean).join('; ');
    return notes ? `${quoted(client)} (${notes})` : quoted(client);
  };
  const unique = (values) => [...new Set(values)];
  // Clients with the same value share a row, as do the values of one client.
  const rows = Object.entries(CLIENT_LIMITS).flatMap(([rule, limits]) => {
    const values = unique(limits.map(describeValue)).filter(Boolean);
    const listClients = (value) =>
      unique(limits.filter((limit) => describeValue(limit) === value).map(describeClient)).join(', ');
    return unique(values.map(listClients)).map((clients) => [
      quoted(rule.replace('client/', '')),
      values.filter((value) => listClients(value) === clients).join(', '),
      clients,
    ]);
  });
  const head = ['Rule', 'Limit', 'Clients'];
  const table = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
  const file = new URL('../../../../docs/lint.md', import.meta.url);
  const page = fs.readFileSync(file, 'utf8').replace(/(?<=<!-- prettier-ignore -->\n)(\|.*\n)*/, () => table);
  if (process.env.UPDATE_DOCS) fs.writeFileSync(file, page);
  expect(fs.readFileSync(file, 'utf8')).toContain(table);
  expect(fs.readFileSync(file, 'utf8')).toBe(page);
});
