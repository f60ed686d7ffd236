import { listRuleIds } from '../../../src/core/rules/table.ts';
import '../../../src/features/register.ts';
import { Project, tool } from '../../support/project.js';
import { listElements } from './xml.js';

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

test('SARIF has everything that code scanning requires', async () => {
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
      message: { text: expect.stringContaining('The old schema allowed') },
      locations: [{ physicalLocation }],
      partialFingerprints: { 'menulockFindingId/v1': expect.stringMatching(/^[\da-f]{8}$/) },
      suppressions: [],
    },
  ]);
});

test('in JUnit, a break is a failure at its line', async () => {
  const { code, stdout } = await diff('junit');
  expect([code, ...listElements(stdout)]).toEqual([1, 'testsuites', 'testsuite', 'testcase', 'failure']);
  expect(stdout).toContain(`file="my menus/new#1.json" line="${limitLine}"><failure type="input/narrowed"`);
});
