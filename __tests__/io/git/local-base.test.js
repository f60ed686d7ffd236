import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { UsageError } from '../../../src/core/model/errors.ts';
import { findLocalBase } from '../../../src/io/git/local-base.ts';
import { readAtRef } from '../../../src/io/git/git.ts';
import { Project } from '../../support/project.js';

const findBase = (folder, ref, env = {}) => findLocalBase(folder, ref, env);
const text = async (bytes) => Buffer.from(await bytes).toString();

let origin, forkPoint;
beforeAll(() => {
  origin = new Project({ 'snapshots/menu.json': 'first', 'snapshots/older/menu.json': '', 'café *.json': 'odd' });
  forkPoint = origin.commit();
  origin.git('switch', '--create', 'feature');
  origin.write({ 'snapshots/menu.json': 'feature' });
  origin.commit();
  origin.git('switch', 'main');
  origin.write({ 'snapshots/menu.json': 'later' });
  origin.commit();
});

function clone(...options) {
  const project = new Project();
  project.git('clone', '--branch=feature', ...options, pathToFileURL(origin.dir).href, '.');
  return project;
}

test('the base is the merge base with the default branch, or with the ref given', async () => {
  const { dir } = clone();
  const base = await findBase(dir, undefined);
  expect(base).toMatchObject({ kind: 'commit', name: 'origin/main', commit: forkPoint });
  expect(await findBase(dir, 'HEAD~1')).toMatchObject({ name: 'HEAD~1', commit: forkPoint });

  expect(await text(base.tree.read('snapshots/menu.json'))).toBe('first');
  expect(await base.tree.read('snapshots/*.json')).toBeUndefined();
  expect(base.tree.files).toEqual(['café *.json', 'snapshots/menu.json', 'snapshots/older/menu.json']);
});

test.each([
  ['a shallow clone of one branch', ['--depth=1'], undefined, /no default branch/],
  ['a shallow history', ['--depth=1', '--no-single-branch'], undefined, /does not reach/],
  ['an unknown ref', [], 'mian', /not a commit/],
  ['a ref that looks like an option', [], '--all', /not a commit/],
])('%s is unreadable', async (_, options, ref, reason) => {
  const base = await findBase(clone(...options).dir, ref);
  expect(base).toEqual({ kind: 'unreadable', reason: expect.stringMatching(reason), fix: expect.any(String) });
});

test('with no history to compare with, the base is the committed snapshot and a note says why', async () => {
  const project = new Project();
  const expectNote = async (note) =>
    expect(await findBase(project.dir, undefined)).toEqual({ kind: 'committed', note: expect.stringContaining(note) });
  await expectNote('not a git repository');
  expect(await findBase(project.dir, 'main')).toMatchObject({ kind: 'unreadable' });
  project.git('init', '--initial-branch=work');
  await expectNote('no default branch');
  const commit = project.commit();
  await expectNote('no default branch');
  project.git('config', 'init.defaultBranch', 'work');
  expect(await findBase(project.dir, undefined)).toMatchObject({ name: 'work', commit });
});

test('a linked folder is followed, as it is in the working tree', async () => {
  const project = new Project({ 'contracts/menu.json': 'linked' });
  fs.symlinkSync('contracts', project.path('snapshots'));
  project.commit();
  const { tree } = await findBase(project.dir, undefined);
  expect(await tree.resolve('snapshots/menu.json')).toBe('contracts/menu.json');
  expect(await text(tree.read('snapshots/menu.json'))).toBe('linked');
});

test('a repository that git cannot read is not treated as no repository', async () => {
  expect(await findBase(new Project({ '.git': 'gitdir: absent' }).dir, undefined)).toMatchObject({
    kind: 'unreadable',
  });
});

test('a file that a partial clone cannot fetch is not treated as absent', async () => {
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const project = clone('--filter=blob:none');
  project.git('remote', 'set-url', 'origin', project.path('out-of-reach'));
  const { tree } = await findBase(project.dir, undefined);
  await expect(tree.read('snapshots/menu.json')).rejects.toThrow();
});

test('REF:FILE is read from the root, or from the working directory after ./', async () => {
  const cwd = origin.path('snapshots');
  expect(await text(readAtRef(cwd, 'feature', 'snapshots/menu.json'))).toBe('feature');
  expect(await text(readAtRef(cwd, 'main', './menu.json'))).toBe('later');
  await expect(readAtRef(cwd, 'main', 'menu.json')).rejects.toThrow('has no file');
  await expect(readAtRef(cwd, '--output=x', 'menu.json')).rejects.toThrow(UsageError);
  await expect(readAtRef(new Project().dir, 'main', 'menu.json')).rejects.toThrow('not a git repository');
});

test('the working tree is never the base in CI', async () => {
  const project = new Project();
  expect(await findBase(project.dir, undefined, { CI: 'true' })).toMatchObject({ kind: 'unreadable' });
  project.git('init', '--initial-branch=work');
  project.commit();
  expect(await findBase(project.dir, undefined, { JENKINS_URL: 'x' })).toMatchObject({ kind: 'unreadable' });
  expect(await findBase(project.dir, undefined, { CI: 'false' })).toMatchObject({ kind: 'committed' });
  project.git('switch', '--create', 'master');
  expect(await findBase(project.dir, undefined, { CI: 'true' })).toMatchObject({ kind: 'unreadable' });
});

test.each([[['--single-branch']], [['--depth=1']], [['--depth=1', '--origin=upstream']]])(
  'a clone made with %j prints the command that fetches its base',
  async (options) => {
    const { dir, env } = clone(...options);
    const { kind, fix } = await findBase(dir, undefined);
    expect(kind).toBe('unreadable');
    execSync(/`(git fetch.*?)`/.exec(fix)[1], { cwd: dir, env, stdio: 'pipe' });
    expect(await findBase(dir, undefined)).toMatchObject({ kind: 'commit', commit: forkPoint });
  },
);

test('the default branch may be `develop`, on a remote of any name', async () => {
  const project = clone('--single-branch', '--origin=upstream');
  project.git('fetch', 'upstream', 'main:refs/remotes/upstream/develop');
  expect(await findBase(project.dir, undefined)).toMatchObject({ name: 'upstream/develop', commit: forkPoint });
});

test('a change that is checked out on a local `master` is not compared with itself', async () => {
  const project = clone('--single-branch');
  project.git('switch', '--create', 'master');
  expect(await findBase(project.dir, undefined)).toMatchObject({ kind: 'unreadable' });
});

test('a GitLab merge request is compared with the base in its variables', async () => {
  const env = { CI_MERGE_REQUEST_DIFF_BASE_SHA: forkPoint, CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main' };
  expect(await findBase(clone('--depth=20').dir, undefined, env)).toMatchObject({ name: 'main', commit: forkPoint });
  expect(await findBase(clone('--depth=1').dir, undefined, env)).toMatchObject({
    kind: 'unreadable',
    fix: expect.stringContaining(`git fetch origin ${forkPoint}`),
  });
});
