import { calling, failing, createSessionProject, reader, SERVER } from '../features/session/support.js';
import { getRuleIds } from '../support/project.js';

test('the change that adds a scenario must record it, and does not fail on the faults that it reveals', async () => {
  const project = createSessionProject({ tools: [reader('local')], results: { local: failing('') } }, calling('local'));
  const config = project.read('menulock.yml');
  project.remove('menulock.yml');
  await project.run('snapshot', ...SERVER);
  project.commit();

  project.write({ 'menulock.yml': config });
  expect(getRuleIds(await project.report('check', ...SERVER))).toContain('snapshot/stale');
  await project.run('snapshot', ...SERVER);
  const { code, findings } = await project.report('check', ...SERVER);
  expect(code).toBe(0);
  expect(findings).toContainEqual(expect.objectContaining({ rule: 'session/error-unhelpful', existing: true }));
});
