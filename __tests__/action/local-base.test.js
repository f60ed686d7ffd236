import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { UsageError } from '../../src/model/errors.ts';
import { localBase } from '../../src/repo/base.ts';
import { readAtRef } from '../../src/repo/git.ts';
import { Project } from '../support/project.js';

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
  const base = await localBase(dir, undefined);
  expect(base).toMatchObject({ kind: 'commit', name: 'origin/main', commit: forkPoint });
  expect(await localBase(dir, 'HEAD~1')).toMatchObject({ name: 'HEAD~1', commit: forkPoint });

  expect(await text(base.tree.read('snapshots/menu.json'))).toBe('first');
  expect(await base.tree.read('snapshots/*.json')).toBeUndefined();
  expect(await base.tree.list('snapshots')).toEqual(['menu.json']);
  expect(await base.tree.list('')).toEqual(['café *.json']);
  expect(await base.tree.list('absent')).toEqual([]);
  await expect(base.tree.read('snapshots')).rejects.toThrow('not a file');
});

test.each([
  ['a shallow clone of one branch', ['--depth=1'], undefined, /lacks the default branch/],
  ['a shallow history', ['--depth=1', '--no-single-branch'], undefined, /does not reach/],
  ['an unknown ref', [], 'mian', /not a commit/],
  ['a ref that looks like an option', [], '--all', /not a commit/],
])('%s is unreadable', async (_, options, ref, reason) => {
  const base = await localBase(clone(...options).dir, ref);
  expect(base).toEqual({ kind: 'unreadable', reason: expect.stringMatching(reason), fix: expect.any(String) });
});

test('with no history to compare with, the base is the committed snapshot and a note says why', async () => {
  const project = new Project();
  const expectNote = async (note) =>
    expect(await localBase(project.dir, undefined)).toEqual({ kind: 'committed', note: expect.stringContaining(note) });
  await expectNote('not a git repository');
  expect(await localBase(project.dir, 'main')).toMatchObject({ kind: 'unreadable' });
  project.git('init', '--initial-branch=work');
  await expectNote('no commits');
  const commit = project.commit();
  await expectNote('no default branch');
  project.git('config', 'init.defaultBranch', 'work');
  expect(await localBase(project.dir, undefined)).toMatchObject({ name: 'work', commit });
});

test('a linked folder is followed, as it is in the working tree', async () => {
  const project = new Project({ 'contracts/menu.json': 'linked' });
  fs.symlinkSync('contracts', project.path('snapshots'));
  project.commit();
  const { tree } = await localBase(project.dir, undefined);
  expect(await tree.list('snapshots')).toEqual(['menu.json']);
  expect(await text(tree.read('snapshots/menu.json'))).toBe('linked');
});

test('a repository that git cannot read is not taken for none', async () => {
  expect(await localBase(new Project({ '.git': 'gitdir: absent' }).dir, undefined)).toMatchObject({
    kind: 'unreadable',
  });
});

test('a file that a partial clone cannot fetch is not taken for absent', async () => {
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const project = clone('--filter=blob:none');
  project.git('remote', 'set-url', 'origin', project.path('out-of-reach'));
  const { tree } = await localBase(project.dir, undefined);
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
