// Reads release tags for the command line, which never fetches.
import type { TagSource } from '../../core/model/base.ts';
import * as git from './git.ts';
import { queryGit } from './run-git.ts';

async function listTags(root: string): Promise<Map<string, string>> {
  const remotes = await git.listRemotes(root);
  const remote = remotes.includes('origin') ? 'origin' : remotes[0];
  const local = await git.listRemoteTags(root, [], '.');
  if (remote === undefined) return local;
  // Such a clone may lack any tag, so only its remote can show that there is no release.
  const mayLackTags =
    (Boolean(process.env.CI) && !local.size) ||
    (await git.isShallow(root)) ||
    (await queryGit(root, 'config', `remote.${remote}.tagOpt`)) === '--no-tags';
  return mayLackTags ? git.listRemoteTags(root, [], remote) : local;
}

export const getLocalTags = (root: string): TagSource => ({
  listTags: () => listTags(root),
  async openTree(commit) {
    if (await git.resolveCommit(root, commit)) return git.openLocalTree(root, commit);
    throw new Error(`this clone does not have its commit, ${commit.slice(0, 7)}`);
  },
});
