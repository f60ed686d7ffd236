import { tool } from '../support/project.js';
import { Served, SERVER } from '../support/served.js';

// A pattern for another engine is a warning, and one for no engine an error.
const [FOREIGN, BROKEN] = ['(?P<word>a)', '(a'];
const menuWith = (pattern) => ({ tools: [tool('find_notes', { q: { type: 'string', pattern } })] });

test.each([
  ['grows into an error is new', FOREIGN, BROKEN, { severity: 'error', existing: false, fails: true }],
  ['stays an error is old', BROKEN, `${BROKEN}b`, { severity: 'error', existing: true, fails: false }],
  ['eases into a warning is old', BROKEN, FOREIGN, { severity: 'warning', existing: true, fails: false }],
])('a fault of the base that %s', async (_, before, after, expected) => {
  const project = await new Served(menuWith(before)).branch(...SERVER);
  project.serve(menuWith(after));
  await project.record(...SERVER);
  const { findings, code } = await project.report('check', ...SERVER);
  const fault = findings.find(({ rule }) => rule === 'schema/pattern-invalid');
  expect({ existing: false, ...fault }).toMatchObject(expected);
  expect(code).toBe(expected.fails ? 1 : 0);
});
