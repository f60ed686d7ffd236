// Repositories in which a base that is read incorrectly would look like one with no snapshot.
import fs from 'node:fs';
import { findLocalBase } from '../../../src/io/git/local-base.ts';
import { readAtRef } from '../../../src/io/git/git.ts';
import { fromRoot, Project } from '../../support/project.js';

const openTree = async (project) => (await findLocalBase(project.dir, 'HEAD', {})).tree;

test.each(['sha1', 'sha256'])(
  'a %s repository can read unusual file names, and large files in parallel',
  async (format) => {
    const large = Buffer.alloc(3_000_000, 'abc blob 3\n\0');
    const files = { 'a b/large': large, 'a b/empty': '', 'a b/ü missing': 'x\n', 'a b/line\nbreak': '', 'a b/c/d': '' };
    const project = new Project(files);
    project.git('init', `--object-format=${format}`);
    project.commit();
    const tree = await openTree(project);

    expect(tree.files).toEqual(Object.keys(files).sort());
    const names = ['large', 'absent', 'empty', 'no/such/folder', 'large', 'empty/below', 'ü missing'];
    const read = await Promise.all(names.map((name) => tree.read(`a b/${name}`)));
    expect(read.map((bytes) => bytes?.length)).toEqual([3e6, undefined, 0, undefined, 3e6, undefined, 2]);
    expect(large.equals(read[4])).toBe(true);
    for (const file of ['./absent', '../absent', '../../absent'])
      await expect(readAtRef(project.path('a b/c'), 'HEAD', file)).rejects.toThrow('has no file');
  },
);

test.each([
  ['a file behind a linked folder', 'HEAD:contracts/menu.json'],
  ['a linked folder', 'HEAD:contracts'],
  ['the root', 'HEAD^{tree}'],
])('when the clone has lost %s, the snapshot is not treated as absent', async (_, name) => {
  const project = new Project({ 'contracts/menu.json': 'linked' });
  fs.symlinkSync('contracts', project.path('snapshots'));
  project.commit();
  project.remove(`.git/objects/${project.git('rev-parse', name).replace(/^../, '$&/')}`);
  project.write({ 'contracts/menu.json': 'changed' });
  const base = await findLocalBase(project.dir, 'HEAD', {});
  if (name.endsWith('.json')) await expect(base.tree.read('snapshots/menu.json')).rejects.toThrow('fatal');
  else expect(base.kind).toBe('unreadable');
});

test('a snapshot in a submodule is not treated as a first snapshot', async () => {
  const project = new Project({ 'README.md': '' });
  const server = ['--', process.execPath, fromRoot('node_modules/memory-2026/dist/index.js')];
  const args = ['--snapshot', 'inner/snapshots/menu.json', ...server];
  await project.run('snapshot', ...args);
  for (const command of [['init'], ['add', '.'], ['commit', '--message=Record']])
    project.git('-C', 'inner', ...command);
  project.commit();

  const report = await project.report('check', ...args);
  expect(report).toMatchObject({ code: 2, verdict: 'incomplete' });
  expect(JSON.stringify(report.findings)).toContain('`inner`, which is a separate repository');
  await expect((await openTree(project)).read('inner/snapshots/menu.json')).rejects.toThrow('inner is a submodule');
});
