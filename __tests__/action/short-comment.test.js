import { RECORD, repositoryWith, SERVER, serving } from '../support/github-scenario.js';
import { tool } from '../support/project.js';

const many = (length, make) => Array.from({ length }, (_, index) => make(index));

test('one new tool on a menu with many faults gets a short comment that links to the rest', async () => {
  const faulty = (index) =>
    tool(`tool_${index}`, Object.fromEntries(many(12, (key) => [`list_${index}_${key}`, { type: 'array' }])), {
      description: '',
    });
  const repository = await repositoryWith(many(20, faulty));
  await repository.push('feature', serving(...many(21, faulty)), RECORD);
  const env = { GITHUB_RUN_ID: '42' };
  const { summary } = await repository.run(repository.pullRequest('feature'), SERVER, { env });
  const [{ body }] = repository.github.comments;
  expect(body.length).toBeLessThan(2000);
  expect(body).toMatch(/\[job summary\]\(http:\S+\/acme\/notes\/actions\/runs\/42\): .*\d+ faults that this change/);
  expect(body).not.toContain('list_3_');
  expect(summary).toContain('list_3_');
});

test('a group id holds through the tag, and is obsolete only after it', async () => {
  const repository = await repositoryWith(['search', 'archive', 'export', 'import']);
  repository.tag('v1.0.0');
  await repository.push('feature', serving('search'), RECORD);
  const { report } = await repository.run(repository.pullRequest('feature'), SERVER);
  const [{ groupId }] = report.findings;
  expect(repository.github.comments[0].body).toContain(`accept ${groupId} --reason`);
  const accept = `accept: [{ id: '${groupId}', reason: Unused. }]`;
  repository.land((await repository.push('feature', { 'menulock.yml': accept })).sha);

  await repository.push('next', { 'README.md': 'Notes' });
  const next = repository.pullRequest('next');
  expect((await repository.run(next, SERVER)).report.findings).toEqual([]);
  expect((await repository.run(repository.tag('v1.1.0'), SERVER)).code).toBe(0);
  expect((await repository.run(next, SERVER)).report.findings).toMatchObject([{ rule: 'policy/accept-obsolete' }]);
});
