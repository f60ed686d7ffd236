import { renderJunit } from '../../../src/core/report/junit.ts';
import { renderSarif } from '../../../src/core/report/sarif.ts';
import { listRuleIds } from '../../../src/core/rules/table.ts';
import '../../../src/features/register.ts';
import { Project, tool } from '../../support/project.js';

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
const reportOf = (findings, names = ['notes'], gate = {}) => ({
  command: 'check',
  gate: { failOn: 'error', onIncomplete: 'fail', ...gate },
  servers: names.map((name) => ({ name, snapshot: `snapshots/${name}.json` })),
  findings,
});
const ACCEPTED = finding({ fails: false, accepted: { by: 'config', reason: 'Nobody calls it.' } });
const CRASHED = finding({ rule: 'probe/crashed', server: 'mail', fails: false, incomplete: true, message: 'It died.' });
const HOSTILE = `]]></failure><a b="&amp;'\0\x1b[2J\ud800\uffff\r\n::error::x ##[error]x {0} [click](https://example.com)`;

const project = new Project({
  'old.json': [tool('search', { limit: { type: 'number' } })],
  'my menus/new#1.json': [tool('search', { limit: { type: 'number', maximum: 5 } })],
});
const diff = (format) => project.run('diff', '--format', format, 'old.json', 'my menus/new#1.json');
const limitLine =
  project
    .read('my menus/new#1.json')
    .split('\n')
    .findIndex((line) => line.includes('maximum')) + 1;

describe('SARIF', () => {
  const runsOf = (...args) => JSON.parse(renderSarif(reportOf(...args))).runs;

  test('has all that code scanning requires', async () => {
    const { code, stdout } = await diff('sarif');
    const { version, runs } = JSON.parse(stdout);
    expect([code, version, runs.length]).toEqual([1, '2.1.0', 1]);
    const [{ tool, results, invocations }] = runs;
    expect(tool.driver.rules.map(({ id }) => id)).toEqual(listRuleIds());
    for (const { shortDescription, fullDescription, help } of tool.driver.rules)
      for (const { text } of [shortDescription, fullDescription, help]) expect(text).toMatch(/^[^]{1,1024}$/);
    expect(invocations).toMatchObject([{ executionSuccessful: true }]);
    const physicalLocation = { artifactLocation: { uri: 'my%20menus/new%231.json' }, region: { startLine: limitLine } };
    expect(results).toMatchObject([
      {
        ruleId: 'input/narrowed',
        level: 'error',
        message: { text: expect.stringContaining('worked and now fails') },
        locations: [{ physicalLocation }],
        partialFingerprints: { 'menulockFindingId/v1': expect.stringMatching(/^[\da-f]{8}$/) },
        suppressions: [],
      },
    ]);
  });

  test('gives each server a run, suppresses what is accepted, and fails the run that could not check', () => {
    const [notes, mail] = runsOf([ACCEPTED, CRASHED], ['notes', 'mail']);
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
    expect(runsOf([CRASHED], ['mail'], gate)[0]).toMatchObject({
      invocations: [{ executionSuccessful: true, toolExecutionNotifications: [{ level: 'warning' }] }],
      results: [{ level: 'warning' }],
    });
  });

  test('leaves the line hash to the upload', () => {
    expect(renderSarif(reportOf([finding()]))).not.toContain('primaryLocationLineHash');
  });

  test('stays within 20 runs and 5,000 results', () => {
    const names = ['notes', ...Array.from({ length: 20 }, (_, index) => `server${index}`)];
    const runs = runsOf(Array(5002).fill(finding()), names);
    expect(runs.map(({ results }) => results.length)).toEqual([5000]);
    expect(runs[0].invocations[0].toolExecutionNotifications[0].message.text).toMatch(/^2 more findings/);
  });

  test("makes no link or placeholder of a server's text", () => {
    const { text } = runsOf([finding({ quote: HOSTILE })])[0].results[0].message;
    expect(text).toContain('{{0}} [click]');
    expect(text).not.toContain('](');
  });
});

describe('JUnit', () => {
  /** The names of the elements, by XML's own grammar for the part of it that the report uses. */
  function elementsOf(xml) {
    expect(xml).toMatch(/^[\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]*$/u);
    const [open, names] = [[], []];
    const token = /<(\/?)(\w+)(?: \w+="(?:[^<&"]|&#\d+;)*")*(\/?)>|[^<>&]+|&#\d+;/gy;
    const rest = xml.replace('<?xml version="1.0" encoding="UTF-8"?>', '').replace(token, (_, closes, name, empty) => {
      if (closes) expect(open.pop()).toBe(name);
      else if (name) names.push(name);
      if (name && !closes && !empty) open.push(name);
      return '';
    });
    expect([rest, open]).toEqual(['', []]);
    return names;
  }

  test('a break is a failure at its line', async () => {
    const { code, stdout } = await diff('junit');
    expect([code, ...elementsOf(stdout)]).toEqual([1, 'testsuites', 'testsuite', 'testcase', 'failure']);
    expect(stdout).toContain(`file="my menus/new#1.json" line="${limitLine}"><failure type="input/narrowed"`);
  });

  test('a server that passes has a passing case, and one that could not be checked an error', () => {
    const xml = renderJunit(reportOf([ACCEPTED, finding({ fails: false }), CRASHED], ['notes', 'mail']));
    expect(elementsOf(xml).join(' ')).toBe('testsuites testsuite testcase testcase skipped testsuite testcase error');
    expect(xml).toContain('<testsuites name="menulock" tests="3" failures="0" errors="1">');
    expect(xml).toContain('<testcase classname="menulock.notes" name="check"/>');
  });

  test("is well-formed, and safe in a log, whatever a server's text", () => {
    const hostile = { server: HOSTILE, subject: { kind: 'tool', name: HOSTILE }, message: HOSTILE, quote: HOSTILE };
    const xml = renderJunit(reportOf([finding(hostile)], [HOSTILE]));
    expect(elementsOf(xml)).toEqual(['testsuites', 'testsuite', 'testcase', 'failure']);
    expect(xml).not.toMatch(/^\s*::|##\[/m);
  });
});
