import { buildReport } from '../../../src/check/build-report.ts';
import { renderComment } from '../../../src/core/report/comment.ts';
import { renderMarkdown } from '../../../src/core/report/markdown.ts';
import { describeFinding } from '../../../src/core/report/plain-text.ts';

const POLICY = { failOn: 'error', onIncomplete: 'fail', rules: {}, accept: [] };
const SIZES = { tools: { before: 1, after: 2 }, tokens: { before: 1, after: 9 }, tokensByTool: [] };
const summaryUrl = 'https://example.com/runs/1';
const diagnostic = (rule, rest) => ({
  rule,
  subject: { kind: 'tool', name: 'find' },
  message: 'It changed.',
  fix: 'Undo it.',
  ...rest,
});
const faults = (length, rest) =>
  Array.from({ length }, (_, index) =>
    diagnostic('wire/order-unstable', { path: `p${index}`, message: `Fault ${index}.`, severity: 'warning', ...rest }),
  );
const check = (diagnostics, policy) => ({
  ...buildReport('check', { ...POLICY, ...policy }, [{ name: 'menu', ...SIZES, diagnostics }]),
  howToAccept: { command: 'menulock accept', config: 'menulock.yml', label: 'menulock:accept' },
});

test('old faults are one line in the comment, accepted or not, and are listed in the full report', () => {
  const old = faults(80, { existing: true });
  const report = check(old, { accept: [{ id: check(old).findings[0].id, reason: 'Known.' }] });
  const comment = renderComment(report, { summaryUrl });
  expect(comment).toContain(`[job summary](${summaryUrl}): 80 faults that this change did not introduce.`);
  expect(comment).not.toContain('Fault');
  expect(renderMarkdown(report).match(/Fault \d+/g)).toHaveLength(80);
});

test('many new warnings are counted, and never displace a change', () => {
  const comment = renderComment(check([...faults(200), diagnostic('tool/removed', { severity: 'warning' })]));
  expect(comment.length).toBeLessThan(2000);
  expect(comment).toContain('It changed.');
  expect(comment).toContain(`job summary: ${200 - comment.match(/Fault \d+/g).length} new warnings.`);
});

test('among many servers, only those that changed are listed', () => {
  const servers = [...'abcdef'].map((name) => ({
    name,
    baseline: 'base',
    ...SIZES,
    diagnostics: name === 'c' ? [diagnostic('tool/added')] : faults(1, { existing: true }),
  }));
  const comment = renderComment(buildReport('check', POLICY, servers));
  expect(new Set(comment.match(/`[a-f]`/g))).toEqual(new Set(['`c`']));
  expect(comment).toContain('5 unchanged servers, 5 faults');
});

test('a fault that fails the check is always listed', () => {
  expect(renderComment(check(faults(60), { failOn: 'warning' })).match(/Fault \d+/g)).toHaveLength(60);
});

test('the ways to accept come before any fold, the label first', () => {
  const [visible] = renderComment(check([diagnostic('tool/removed'), diagnostic('tool/added')])).split('<details>');
  expect(visible).toMatch(/Add the label `menulock:accept`[^]*major version[^]*menulock accept [\da-f]{8} --reason/);
});

test.each([
  ['input/required-added', { witness: {} }, 'The old schema allowed this call, and the new one rejects it:'],
  ['input/required-added', { partialWitness: 0, path: 'n' }, 'The old schema allowed this value for `n`, and the new'],
  ['output/removed', { witness: {} }, 'The new schema allows this result, and the old one did not:'],
])('the witness of %s is described as a fact about the schemas (%#)', (rule, rest, sentence) => {
  expect(describeFinding(diagnostic(rule, { server: 'menu', ...rest }))).toContain(sentence);
});
