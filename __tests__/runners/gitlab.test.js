// Runs the script of the manual's GitLab job, in clones that are made as GitLab's runner makes them.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { listElements } from '../core/report/xml.js';
import { serving } from '../support/github-scenario.js';
import { CLI, fromRoot, Project } from '../support/project.js';
import { Registry } from '../support/registry.js';
import { NPM_SERVER, runOrThrow, runProgram, setUpNpmProject } from './projects.js';

const PAGE = fs.readFileSync(fromRoot('docs/other-ci.md'), 'utf8');
const JOB = parse(/```yaml\n(# \.gitlab-ci\.yml\n[^]*?)```/.exec(PAGE)[1]).menulock;

const origin = new Project(serving('search', 'archive'));
const commits = {};
let registry, script;

async function commitTools(parent, tools, { record = true } = {}) {
  origin.git('switch', '--detach', parent);
  origin.write(serving(...tools));
  if (record) await runOrThrow([process.execPath, CLI, 'snapshot', '--', ...NPM_SERVER], origin);
  return origin.commit();
}

beforeAll(async () => {
  const source = new Project();
  for (const file of ['dist', 'package.json']) fs.cpSync(fromRoot(file), source.path(file), { recursive: true });
  source.commit();
  script = JOB.script.join('\n').replace('github:OWNER/menulock#REF', `git+${pathToFileURL(source.dir)}`);

  registry = await Registry.start();
  await setUpNpmProject(origin, registry);
  commits.start = await commitTools(origin.commit(), ['search', 'archive']);
  commits.breaking = await commitTools(commits.start, ['search']);
  origin.git('switch', '--detach', commits.start);
  origin.write({ 'NOTES.md': 'No change to the menu.' });
  commits.harmless = origin.commit();
  // main gains a tool after both branches have left it. Comparing them with its tip would report a removal.
  commits.main = await commitTools(commits.start, ['search', 'archive', 'share']);
  origin.git('branch', '--force', 'main', commits.main);
});
afterAll(() => registry.stop());

/** Evaluates the one form of `rules:if` that the job uses. */
function isScheduled(variables) {
  const getValue = (term) => (term.startsWith('$') ? variables[term.slice(1)] : JSON.parse(term));
  return JOB.rules.some((rule) => {
    const [, left, right] = /^(\S+) == (\S+)$/.exec(rule.if);
    return getValue(left) === getValue(right);
  });
}

/** Resolves to the job's exit code, its JUnit report, and the results of the test cases that did not pass. */
async function runPipeline(commit, pipelineVariables) {
  const variables = {
    CI: 'true',
    GITLAB_CI: 'true',
    CI_DEFAULT_BRANCH: 'main',
    ...JOB.variables,
    ...pipelineVariables,
  };
  expect(isScheduled(variables)).toBe(true);

  // GitLab's default depth is 20. A shallow job gets only its pipeline's ref, and its branch if it has one.
  const { GIT_DEPTH = '20', CI_COMMIT_BRANCH: branch } = variables;
  const toRefspec = (name) => `+refs/heads/${name}:refs/remotes/origin/${name}`;
  const fetched = Number(GIT_DEPTH)
    ? [`--depth=${GIT_DEPTH}`, ...(branch ? [toRefspec(branch)] : [])]
    : [toRefspec('*'), '+refs/tags/*:refs/tags/*'];
  origin.git('update-ref', 'refs/pipelines/1', commit);
  const clone = new Project();
  clone.git('init');
  clone.git('remote', 'add', 'origin', pathToFileURL(origin.dir).href);
  clone.git('fetch', 'origin', '+refs/pipelines/1:refs/pipelines/1', ...fetched);
  clone.git('checkout', '--force', commit);

  Object.assign(clone.env, registry.env, variables);
  const { code, log } = await runProgram(['sh', '-ec', script], clone);
  if (!clone.has(JOB.artifacts.reports.junit)) throw new Error(`The job wrote no report:\n${log}`);
  const xml = clone.read(JOB.artifacts.reports.junit);
  const elements = listElements(xml);
  expect(elements.slice(0, 3)).toEqual(['testsuites', 'testsuite', 'testcase']);
  return { code, xml, results: elements.filter((name) => !name.startsWith('test')) };
}

const runDetached = (commit, variables) =>
  runPipeline(commit, {
    CI_PIPELINE_SOURCE: 'merge_request_event',
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main',
    CI_MERGE_REQUEST_TARGET_BRANCH_SHA: '',
    CI_MERGE_REQUEST_DIFF_BASE_SHA: commits.start,
    ...variables,
  });

const runMergedResults = (merge, variables) =>
  runDetached(merge, { CI_MERGE_REQUEST_TARGET_BRANCH_SHA: commits.main, ...variables });

const runDefaultBranch = (commit) => runPipeline(commit, { CI_PIPELINE_SOURCE: 'push', CI_COMMIT_BRANCH: 'main' });

function mergeIntoMain(commit) {
  origin.git('switch', '--detach', commits.main);
  origin.git('merge', '--no-ff', '--no-edit', commit);
  return origin.git('rev-parse', 'HEAD');
}

const PASSED = { code: 0, results: [] };
const removed = (name) => ({
  code: 1,
  results: ['failure'],
  xml: expect.stringMatching(new RegExp(`name="tool/removed ${name} .* file="snapshots/menu.json" line="\\d+"`)),
});

test('a merge request pipeline fails a break, and passes a branch that is only behind', async () => {
  expect(await runDetached(commits.breaking)).toMatchObject(removed('archive'));
  expect(await runDetached(commits.harmless)).toMatchObject(PASSED);
});

test("a merged results pipeline is compared with the target's commit", async () => {
  expect(await runMergedResults(mergeIntoMain(commits.harmless))).toMatchObject(PASSED);

  // The merge base never had `share`, so only the target shows that this merge loses it.
  const withoutShare = origin.git(
    'commit-tree',
    `${commits.harmless}^{tree}`,
    '-p',
    commits.main,
    '-p',
    commits.harmless,
    '-m',
    'Merge',
  );
  expect(await runMergedResults(withoutShare)).toMatchObject(removed('share'));
});

test('the default branch passes unless its snapshot is stale, even after it has moved on', async () => {
  expect(await runDefaultBranch(commits.start)).toMatchObject(PASSED);

  const stale = await commitTools(commits.main, ['search', 'archive', 'share', 'print'], { record: false });
  origin.git('branch', '--force', 'main', stale);
  expect(await runDefaultBranch(stale)).toMatchObject({
    code: 1,
    xml: expect.stringContaining('type="snapshot/stale"'),
  });
  origin.git('branch', '--force', 'main', commits.main);
});

test("a project's own GIT_DEPTH gives the same result if it reaches the base, and an error if it does not", async () => {
  expect(await runDetached(commits.breaking, { GIT_DEPTH: '2' })).toMatchObject(removed('archive'));
  expect(await runDetached(commits.breaking, { GIT_DEPTH: '1' })).toMatchObject({
    code: 2,
    results: ['error'],
    xml: expect.stringContaining(`git fetch origin ${commits.start}`),
  });
});
