// Reads release tags for the command line, which never fetches.
import type { TagSource } from '../../core/model/base.ts';
import * as git from './git.ts';
import { queryGit } from './run-git.ts';

async function listTags(root: string): Promise<Map<string, string>> {
  // Such a clone may lack any tag, so only its origin can show that there is no release.
  const mayLackTags =
    (await git.isShallow(root)) || (await queryGit(root, 'config', 'remote.origin.tagOpt')) === '--no-tags';
  return git.listRemoteTags(root, [], mayLackTags ? 'origin' : '.');
}

export const getLocalTags = (root: string): TagSource => ({
  listTags: () => listTags(root),
  async openTree(commit) {
    if (await git.resolveCommit(root, commit)) return git.openLocalTree(root, commit);
    throw new Error(`this clone does not have its commit, ${commit.slice(0, 7)}`);
  },
});
