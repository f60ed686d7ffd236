import { Repository } from '../support/github-repository.js';
import { fromRoot, Project } from '../support/project.js';

test('an upgrade of the filesystem server fails on move_file, in one comment, recorded or not', async () => {
  const served = new Project().dir;
  const release = (name) => ({
    'server.cjs': `import(${JSON.stringify(fromRoot('node_modules', name, 'dist/index.js'))});`,
  });
  const record = ['--', 'node', 'server.cjs', served];
  const inputs = { command: `node server.cjs "${served}"` };
  const repository = await Repository.create();
  const { comments, requests } = repository.github;
  const main = await repository.push('main', release('filesystem-2025'), { record });

  await repository.push('upgrade', release('filesystem-2026'));
  const first = await repository.run(repository.pullRequest('upgrade'), inputs);
  expect(first.code).toBe(1);
  expect(first.outputs).toMatchObject({ verdict: 'fail', breaking: '1', bump: 'major' });
  const { before, after } = first.report.servers[0].tokens;
  expect(after).toBeGreaterThan(before);
  expect(first.outputs['token-delta']).toBe(String(after - before));

  expect(comments).toHaveLength(1);
  const [{ id, body }] = comments;
  const [, heading] = body.split('\n');
  expect(heading).toContain('1 breaking change');
  expect(heading).toContain(`+${after - before} tokens`);
  expect(body).toContain(main.sha.slice(0, 7));
  expect(/^\*\*.*/m.exec(body)[0]).toMatch(/move_file.*destructive/);
  expect(body).toContain('/acme/menulock.git#v1 snapshot');
  expect(first.summary).toContain(heading);

  await repository.push('upgrade', {}, { record });
  requests.length = 0;
  const second = await repository.run(repository.pullRequest('upgrade'), inputs);
  expect(second.code).toBe(1);
  expect(second.errors).toEqual([
    expect.objectContaining({ file: 'snapshots/menu.json', message: expect.stringContaining('move_file') }),
  ]);
  expect(comments).toEqual([expect.objectContaining({ id, body: expect.stringContaining('move_file') })]);
  expect(comments[0].body).not.toContain('/acme/menulock.git#v1 snapshot');
  expect(requests.length).toBeLessThanOrEqual(10);
});
