import { Project } from '../../support/project.js';
import { DRAFT_07, withA } from './support.js';

test('the bundled CLI confirms a witness behind a reference, in both dialects', async () => {
  const menu = (type) =>
    [{}, { $schema: DRAFT_07 }].map((dialect, index) => ({
      name: `tool_${index}`,
      inputSchema: withA({ $ref: '#/$defs/A' }, { ...dialect, $defs: { A: { type } } }),
    }));
  const project = new Project({ before: menu('string'), after: menu('integer') });
  const { stdout } = await project.run('diff', 'before', 'after', '--format', 'json');
  expect(JSON.parse(stdout).findings.map(({ witness }) => witness)).toEqual([{ a: 'x' }, { a: 'x' }]);
});
