import { renderJunit } from '../../../src/core/report/junit.ts';
import { renderSarif } from '../../../src/core/report/sarif.ts';
import '../../../src/features/register.ts';
import { listElements } from './xml.js';

const finding = (rest) => ({
  id: '0123abcd',
  rule: 'tool/removed',
  severity: 'error',
  server: 'notes',
  subject: { kind: 'tool', name: 'archive' },
  message: '`archive` was removed.',
  fix: 'Keep it.',
  fails: true,
  ...rest,
});
const createReport = (findings, names = ['notes'], gate = {}) => ({
  command: 'check',
  gate: { failOn: 'error', onIncomplete: 'fail', ...gate },
  servers: names.map((name) => ({ name, snapshot: `snapshots/${name}.json` })),
  findings,
});
const ACCEPTED = finding({ fails: false, accepted: { by: 'config', reason: 'Nobody calls it.' } });
const CRASHED = finding({ rule: 'probe/crashed', server: 'mail', fails: false, incomplete: true, message: 'It died.' });
const HOSTILE = `]]></failure><a b="&amp;'\0\x1b[2J\ud800\uffff\r\n::error::x ##[error]x {0} [click](https://example.com)`;

describe('SARIF', () => {
  const renderRuns = (...args) => JSON.parse(renderSarif(createReport(...args))).runs;

  test('gives each server a run, suppresses what is accepted, and fails the run that could not check', () => {
    const [notes, mail] = renderRuns([ACCEPTED, CRASHED], ['notes', 'mail']);
    expect(notes).toMatchObject({
      automationDetails: { id: 'menulock/snapshots/notes.json/' },
      invocations: [{ executionSuccessful: true }],
      results: [{ level: 'note', suppressions: [{ kind: 'external', justification: 'Nobody calls it.' }] }],
    });
    expect(mail).toMatchObject({
      invocations: [{ executionSuccessful: false, toolExecutionNotifications: [{ level: 'error' }] }],
      results: [{ locations: [{ physicalLocation: { region: { startLine: 1 } } }] }],
    });
  });

  test.each([{ onIncomplete: 'warn' }, { failOn: 'never' }])('an incomplete run under %j is successful', (gate) => {
    expect(renderRuns([CRASHED], ['mail'], gate)[0]).toMatchObject({
      invocations: [{ executionSuccessful: true, toolExecutionNotifications: [{ level: 'warning' }] }],
      results: [{ level: 'warning' }],
    });
  });

  test('leaves the line hash to the upload', () => {
    expect(renderSarif(createReport([finding()]))).not.toContain('primaryLocationLineHash');
  });

  test('stays within 20 runs and 5,000 results', () => {
    const names = ['notes', ...Array.from({ length: 20 }, (_, index) => `server${index}`)];
    const runs = renderRuns(Array(5002).fill(finding()), names);
    expect(runs.map(({ results }) => results.length)).toEqual([5000]);
    expect(runs[0].invocations[0].toolExecutionNotifications[0].message.text).toMatch(/^2 more findings/);
  });

  test("escapes links and placeholders in a server's text", () => {
    const { text } = renderRuns([finding({ quote: HOSTILE })])[0].results[0].message;
    expect(text).toContain('{{0}} [click]');
    expect(text).not.toContain('](');
  });
});

describe('JUnit', () => {
  test('a server that passes has a passing case, and one that could not be checked an error', () => {
    const xml = renderJunit(createReport([ACCEPTED, finding({ fails: false }), CRASHED], ['notes', 'mail']));
    expect(listElements(xml).join(' ')).toBe('testsuites testsuite testcase testcase skipped testsuite testcase error');
    expect(xml).toContain('<testsuites name="menulock" tests="3" failures="0" errors="1">');
    expect(xml).toContain('<testcase classname="menulock.notes" name="check"/>');
  });

  test('is well-formed, and safe in a log, with any text from a server', () => {
    const hostile = { server: HOSTILE, subject: { kind: 'tool', name: HOSTILE }, message: HOSTILE, quote: HOSTILE };
    const xml = renderJunit(createReport([finding(hostile)], [HOSTILE]));
    expect(listElements(xml)).toEqual(['testsuites', 'testsuite', 'testcase', 'failure']);
    expect(xml).not.toMatch(/^\s*::|##\[/m);
  });
});
