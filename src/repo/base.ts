import type { Base } from '../model/base.ts';
import { messageOf } from '../model/errors.ts';
import { code } from '../model/text.ts';
import { newestReleases, releaseTags } from '../rules/release/tags.ts';
import { branchTips, hasRepository, isShallow, localTree, mergeBaseWithHead, resolveCommit, tagsOf } from './git.ts';
import { ask } from './run-git.ts';

const DEFAULT_BRANCHES = [
  ...['HEAD', 'main', 'master'].map((name) => `refs/remotes/origin/${name}`),
  ...['main', 'master'].map((name) => `refs/heads/${name}`),
];
const DEEPEN = 'Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.';
const WIDEN = 'Fetch it with its history (`fetch-depth: 0` in a workflow), or name the base with `--base REF`.';

/** For a run that has no commit to compare with. `cause` starts the sentence. */
export const committedBase = (cause: string): Extract<Base, { kind: 'committed' }> => ({
  kind: 'committed',
  note: `${cause}, so the menu is compared with the snapshot in the working tree.`,
});

export const unreadable = (reason: string, fix: string): Extract<Base, { kind: 'unreadable' }> => ({
  kind: 'unreadable',
  reason,
  fix,
});

/** The merge base of HEAD and `ref`, or of HEAD and the default branch. Never rejects. */
export async function localBase(workspace: string, ref: string | undefined): Promise<Base> {
  function withoutHistory(cause: string): Base {
    if (ref === undefined) return committedBase(cause);
    return unreadable(`${cause}, so ${code(ref)} cannot be read.`, `Run it in a clone, or drop ${code('--base')}.`);
  }
  function broken(error: unknown): Base {
    const reason = `Git could not read this repository: ${code(messageOf(error))}.`;
    return unreadable(reason, `Make sure that ${code('git status')} works here.`);
  }

  if (!hasRepository(workspace)) return withoutHistory('This is not a git repository');
  const base = await (ref === undefined ? defaultBase(workspace) : namedBase(workspace, ref)).catch(broken);
  if (base.kind === 'commit') return base;
  return resolveCommit(workspace, 'HEAD').then(
    (head) => (head ? base : withoutHistory('This repository has no commits')),
    broken,
  );
}

async function namedBase(workspace: string, ref: string): Promise<Base> {
  const tip = await resolveCommit(workspace, ref);
  if (!tip) return unreadable(`${code(ref)} is not a commit in this clone.`, 'Check the name, or fetch it.');
  return (
    (await forkPoint(workspace, ref, tip)) ??
    unreadable(`${code(ref)} shares no history with this commit.`, 'Name a branch that this one started from.')
  );
}

async function defaultBase(workspace: string): Promise<Base> {
  const [tip = await configuredTip(workspace)] = await branchTips(workspace, DEFAULT_BRANCHES);
  if (tip) {
    const name = tip.branch.replace(/^refs\/(remotes|heads)\//, '');
    const base = await forkPoint(workspace, name, tip.commit);
    return base ?? committedBase(`This branch shares no history with ${code(name)}`);
  }
  if (!(await isShallow(workspace))) return committedBase('This repository has no default branch');
  return unreadable('This shallow clone lacks the default branch.', WIDEN);
}

async function configuredTip(workspace: string) {
  const name = await ask(workspace, 'config', 'init.defaultBranch');
  return name ? (await branchTips(workspace, [`refs/heads/${name}`]))[0] : undefined;
}

/** `undefined` when the two histories are known to be unrelated. */
async function forkPoint(workspace: string, name: string, tip: string): Promise<Base | undefined> {
  const commit = await mergeBaseWithHead(workspace, tip);
  const releases = async () =>
    newestReleases(releaseTags(await tagsOf(workspace, '--merged', 'HEAD'))).map(({ tag }) => ({
      tag,
      tree: localTree(workspace, `refs/tags/${tag}`),
    }));
  if (commit) return { kind: 'commit', name, commit, tree: localTree(workspace, commit), releases };
  if (!(await isShallow(workspace))) return undefined;
  return unreadable(`This shallow clone does not reach the commit that it shares with ${code(name)}.`, DEEPEN);
}
