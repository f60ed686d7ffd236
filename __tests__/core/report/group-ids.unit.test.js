import { buildReport } from '../../../src/check/build-report.ts';
import { parseSavedReport } from '../../../src/action/saved-report.ts';
import { renderMarkdown } from '../../../src/core/report/markdown.ts';
import { renderText } from '../../../src/core/report/text-report.ts';
import { applyPolicyToServers } from '../../../src/core/rules/policy.ts';

const SIZES = { tools: { before: 1, after: 1 }, tokens: { before: 1, after: 1 }, tokensByTool: [] };
const required = (tools, path = 'page') =>
  [...tools].map((name) => ({
    rule: 'input/required-added',
    subject: { kind: 'tool', name },
    path,
    message: `\`${path}\` is now required.`,
    fix: 'Keep it optional.',
  }));
const accepting = (ids) => ({
  failOn: 'error',
  onIncomplete: 'fail',
  rules: {},
  accept: ids.map((id) => ({ id, reason: `Because of ${id}.` })),
});
const check = (diagnostics, ids = [], servers = ['menu']) =>
  buildReport(
    'check',
    accepting(ids),
    servers.map((name) => ({ name, ...SIZES, diagnostics })),
  );
const idOf = (tools) => {
  const [{ id, groupId }] = check(required(tools)).findings;
  return groupId ?? id;
};
const failing = ({ findings }) => findings.flatMap(({ fails, subject }) => (fails ? subject.name : [])).join('');

test.each([
  ['its own findings, in any order', ['abc'], 'cab', ''],
  ['nothing once another tool has the break', ['abc'], 'abcd', 'abcd'],
  ['nothing once a tool is swapped for another', ['abc'], 'abd', 'abd'],
  ['nothing once a tool no longer has the break', ['abc'], 'ab', 'ab'],
  ['its findings beside a single id', ['abc', 'd'], 'abcd', ''],
  ['its findings if one of them also has an entry', ['abc', 'a'], 'abc', ''],
  ['a cause that several pull requests accepted in parts', ['ab', 'xy', 'cd', 'e', 'fg'], 'abcdefg', ''],
  ['nothing if the parts leave a tool out', ['ab', 'cd'], 'abcde', 'abcde'],
])('a group id accepts %s', (_, entries, tools, expected) => {
  expect(failing(check(required(tools), entries.map(idOf)))).toBe(expected);
});

test('another cause on the same tools still fails', () => {
  const { findings } = check([...required('ab'), ...required('ab', 'size')], [idOf('ab')]);
  expect(findings.filter(({ fails }) => fails).map(({ path }) => path)).toEqual(['size', 'size']);
});

test('a single id accepts one finding, and the rest get an id of their own', () => {
  const { findings } = check(required('abc'), [idOf('a')]);
  expect(findings.map(({ fails, groupId }) => [fails, groupId])).toEqual([
    [true, idOf('bc')],
    [true, idOf('bc')],
    [false, undefined],
  ]);
});

test('one id covers the profiles of a server, and no other server', () => {
  const servers = ['notes.free', 'notes.paid', 'mail'];
  const [{ groupId }] = check(required('a'), [], servers).findings;
  expect(check(required('a'), [groupId], servers).findings.filter(({ fails }) => fails)).toMatchObject([
    { server: 'mail' },
  ]);
});

test('only entries that matched count as used', () => {
  const ids = ['ab', 'cd', 'xy'].map(idOf);
  const { usedIds } = applyPolicyToServers([{ name: 'menu', diagnostics: required('abcd') }], accepting(ids));
  expect([...usedIds]).toEqual(ids.slice(0, 2));
});

test('text, Markdown and a saved report give the one id', () => {
  const report = check(required('abcdef'));
  const saved = parseSavedReport(JSON.stringify(report), 'report.json', 'menulock');
  for (const output of [renderText(report), renderMarkdown(report), renderMarkdown(saved)]) {
    expect(output).toContain(`menulock accept ${idOf('abcdef')} --reason`);
    expect(new Set(output.match(/\b[\da-f]{8}\b/g)).size).toBe(1);
  }
});

test.each([
  ['does not state a hint.', 'do not state a hint.'],
  ['no longer states a hint.', 'no longer state a hint.'],
  ['now has two names.', 'now have two names.'],
  ['relies on others.', 'rely on others.'],
  ['matches others.', 'match others.'],
  ['moved to other lists.', 'moved to other lists.'],
])('a headline for several tools agrees with its verb: %s', (singular, plural) => {
  const diagnostics = required('ab').map((each) => ({ ...each, message: `\`${each.subject.name}\` ${singular}` }));
  expect(renderText(check(diagnostics))).toContain(`\`a\` and \`b\` ${plural}`);
});
