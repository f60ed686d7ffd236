import { Repository } from '../support/github-repository.js';
import { Project, tool } from '../support/project.js';
import { Registry, serverFiles } from '../support/registry.js';

let registry;
beforeAll(async () => (registry = await Registry.start()));
afterAll(() => registry.stop());

test("a package's drift is a warning on a pull request, with the command that records it", async () => {
  const prelude = 'tools[0].description = process.argv.slice(2).join("|");';
  const publish = (version, ...names) =>
    registry.publish({
      name: 'notes',
      version,
      ...serverFiles(
        names.map((name) => tool(name)),
        { prelude },
      ),
    });
  publish('1.0.0', 'search', 'archive');
  const author = new Project();
  Object.assign(author.env, registry.env);
  await author.run('snapshot', '--package', 'npm:notes', '--', 'my notes', '--quiet');
  const repository = await Repository.create();
  await repository.push('main', { 'snapshots/menu.json': author.read('snapshots/menu.json') });
  await repository.push('typo', { 'README.md': 'Notes.' });

  publish('1.1.0', 'search');
  const inputs = { package: 'npm:notes', args: 'my notes\n--quiet' };
  const run = await repository.run(repository.pullRequest('typo'), inputs, { env: registry.env });
  expect(run.code).toBe(0);
  expect(run.report.findings.filter(({ existing }) => !existing)).toMatchObject([
    { rule: 'snapshot/stale', severity: 'warning', message: expect.stringContaining('differs from it in `archive`.') },
  ]);
  expect(run.summary).toContain('snapshot --package npm:notes -- "my notes" --quiet');
  expect(run.summary).toContain('notes@1.1.0');
});
