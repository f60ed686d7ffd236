import { tool } from '../support/project.js';
import { ServerProject, SERVER } from '../support/served.js';

// A pattern in another regex dialect is a warning. One that is invalid in every dialect is an error.
const [FOREIGN, BROKEN] = ['(?P<word>a)', '(a'];
const menuWith = (pattern) => ({ tools: [tool('find_notes', { q: { type: 'string', pattern } })] });

test.each([
  ['becomes an error is new', FOREIGN, BROKEN, { severity: 'error', existing: false, fails: true }],
  ['stays an error is existing', BROKEN, `${BROKEN}b`, { severity: 'error', existing: true, fails: false }],
  ['becomes a warning is existing', BROKEN, FOREIGN, { severity: 'warning', existing: true, fails: false }],
])('a fault of the base that %s', async (_, before, after, expected) => {
  const project = await new ServerProject(menuWith(before)).branch(...SERVER);
  project.serve(menuWith(after));
  await project.record(...SERVER);
  const { findings, code } = await project.report('check', ...SERVER);
  const fault = findings.find(({ rule }) => rule === 'schema/pattern-invalid');
  expect({ existing: false, ...fault }).toMatchObject(expected);
  expect(code).toBe(expected.fails ? 1 : 0);
});
