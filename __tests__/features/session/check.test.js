import { Repository } from '../../support/github-repository.js';
import { brokenIn, RECORD, SERVER as INPUTS } from '../../support/github-scenario.js';
import { getRuleIds } from '../../support/project.js';
import { calling, failing, createFiles, createSessionProject, reader, SERVER } from './support.js';

const unlocking = (...hidden) => ({ tools: [reader('unlock')], unlocks: { unlock: hidden } });

async function createBranch(served, scenario) {
  const project = createSessionProject(served, scenario);
  expect((await project.run('snapshot', ...SERVER)).code).toBe(0);
  project.commit();
  project.git('switch', '--create', 'change');
  const check = (next) => {
    project.write({ 'served.json': next });
    return project.report('check', ...SERVER);
  };
  return { project, check };
}

test('an unlock gets no comment until a pull request breaks a tool behind it', async () => {
  const repository = await Repository.create();
  await repository.push(
    'main',
    createFiles({ eras: ['modern'], ...unlocking(reader('refund')) }, calling('unlock')),
    RECORD,
  );
  await repository.push('feature', { 'README.md': 'Shop' });
  expect((await repository.run(repository.pullRequest('feature'), INPUTS)).code).toBe(0);
  expect(repository.github.comments).toEqual([]);

  const served = { eras: ['modern'], ...unlocking(reader('refund', { reason: { type: 'string' } })) };
  await repository.push('feature', { 'served.json': served }, RECORD);
  const run = await repository.run(repository.pullRequest('feature'), INPUTS);
  expect([run.code, brokenIn(run)]).toEqual([1, ['refund']]);
  expect(repository.github.comments[0].body).toMatch(/`refund`.*`reason` is new and required/);
});

test('a step that names a removed tool does not hide the removal', async () => {
  const { check } = await createBranch(unlocking(reader('refund')), calling('unlock', 'refund'));
  const report = await check(unlocking(reader('other')));
  expect(getRuleIds(report)).toEqual(expect.arrayContaining(['session/tool-missing']));
  expect([report.code, brokenIn({ report })]).toEqual([1, ['refund']]);
});

test('an unlock that does not get through is incomplete, removes nothing and records nothing', async () => {
  const { project, check } = await createBranch(unlocking(reader('refund')), calling('unlock', 'wait', 'refund'));
  const report = await check({ tools: [reader('unlock')], results: { unlock: failing('fetch failed') } });
  expect([report.code, brokenIn({ report })]).toEqual([2, []]);
  expect((await project.run('snapshot', ...SERVER)).code).toBe(2);
  expect(project.readJson('snapshots/menu.json').unlocked).toMatchObject([{ name: 'refund' }]);
});

test('a check fails only for a new fault in a tool that uses no external system', async () => {
  const tools = [reader('old'), reader('local'), reader('weather', {}, { annotations: { readOnlyHint: true } })];
  const results = { old: failing('') };
  const { check } = await createBranch({ tools, results }, calling('old', 'local', 'weather'));
  const outside = await check({ tools, results: { ...results, weather: failing('The station is closed today.') } });
  expect(outside.code).toBe(0);
  expect(outside.findings).toContainEqual(expect.objectContaining({ rule: 'session/tool-error', existing: true }));
  const inside = await check({ tools, results: { ...results, local: failing('') } });
  expect(inside.findings.filter(({ fails }) => fails).map(({ rule, path }) => [rule, path])).toEqual([
    ['session/error-unhelpful', 'local'],
    ['snapshot/stale', undefined],
  ]);
});

test('an unlock that auto may no longer call removes nothing, and does not pass silently', async () => {
  const served = unlocking(reader('refund'));
  served.tools.push(reader('find'));
  const { check } = await createBranch(served, 'auto');
  served.tools[0].annotations = { readOnlyHint: true };
  const report = await check(served);
  expect([report.code, brokenIn({ report })]).toEqual([1, []]);
  expect(getRuleIds(report)).toContain('snapshot/stale');
  expect(JSON.stringify(report)).toContain('what `unlock` may unlock was not checked');
});
