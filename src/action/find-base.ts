import { asTagBase } from '../check/past-releases.ts';
import { isOtherPackageRelease } from '../check/release.ts';
import type { Base, CommitBase } from '../core/model/base.ts';
import type { Server } from '../core/model/config.ts';
import { errorMessage } from '../core/model/errors.ts';
import { code } from '../core/model/text.ts';
import { findPreviousRelease, listNewestReleases, parseReleaseTags, parseTag } from '../core/rules/release/tags.ts';
import { unreadableBase, workingTreeBase } from '../io/git/local-base.ts';
import type { CommitReader } from './commit-reader.ts';
import type { EventPullRequest, Trigger } from './event.ts';
import { getForge } from './gitea.ts';
import { ApiError, isTransient } from './github-api.ts';
import type { PullRequestClient } from './pull-request.ts';

const REMOVE_REF_FIX = 'Remove `ref` from the `actions/checkout` step.';
const REBUILD_MERGE_FIX = 'Push a commit, or close and reopen the pull request, to have it built again.';
/** Each release costs API requests, and is only used for a hint. */
const MAX_RELEASES = 3;

const formatCommit = (commit: string): string => code(commit.slice(0, 7));

interface BaseRequest {
  trigger: Trigger;
  pull: PullRequestClient | undefined;
  servers: Server[];
  /** The `base` input. */
  ref: string | undefined;
}

/** Finds the base that this run is compared with. Never rejects. */
export async function findBase(commits: CommitReader, request: BaseRequest): Promise<Base> {
  const { trigger, ref } = request;
  try {
    // Without .git, assume that the files are from the commit that actions/checkout uses by default.
    const head = (await commits.getHead()) ?? trigger.commit;
    if (!(await containsChange(commits, trigger, head))) {
      const change =
        trigger.kind === 'pull-request' ? 'pull request' : trigger.kind === 'queue' ? 'merge group' : 'push';
      return unreadableBase(`The checkout, ${formatCommit(head)}, does not contain this ${change}.`, REMOVE_REF_FIX);
    }
    return await (ref ? findInputBase(commits, trigger, ref, head) : findEventBase(commits, request, head));
  } catch (error) {
    const reason = `Reading ${ref ? code(ref) : 'it'} failed with ${code(errorMessage(error), 400)}.`;
    return unreadableBase(reason, suggestFix(error, ref));
  }
}

/** A checkout of some other commit would pass without checking the change. */
async function containsChange(commits: CommitReader, trigger: Trigger, head: string): Promise<boolean> {
  if (head === trigger.commit || !['pull-request', 'queue', 'branch'].includes(trigger.kind)) return true;
  const change = trigger.kind === 'pull-request' ? trigger.pull.head : trigger.commit;
  if (head === change || (await commits.listParents(head)).includes(change)) return true;
  return ((await commits.findLocalMergeBase(change)) ?? (await commits.findRemoteMergeBase(change, head))) === change;
}

/** Rejects a `base` input that names the change itself, because that comparison would always pass. */
async function findInputBase(commits: CommitReader, trigger: Trigger, ref: string, head: string): Promise<Base> {
  const base = await findRefBase(commits, ref, head);
  const ownCommits =
    trigger.kind === 'pull-request' ? [head, trigger.pull.head] : trigger.kind === 'queue' ? [head] : [];
  if (!ownCommits.includes(base.commit)) return base;
  return unreadableBase(`The \`base\` input, ${code(ref)}, already contains this change.`, 'Remove that input.');
}

async function findEventBase(
  commits: CommitReader,
  { trigger, pull, servers }: BaseRequest,
  head: string,
): Promise<Base> {
  switch (trigger.kind) {
    case 'pull-request':
      return findPullRequestBase(
        commits,
        (await pull?.withCurrentBase(trigger.pull)) ?? trigger.pull,
        head,
        trigger.commit,
      );
    case 'queue':
      return openCommitBase(commits, trigger.baseBranch, trigger.baseCommit);
    case 'merged':
      return findDefaultBranchBase(commits, trigger);
    case 'branch':
      return findRefBase(commits, `origin/${trigger.defaultBranch}`, head);
    case 'tag':
      return findTagBase(commits, trigger.tag, servers);
    case 'workflow-run':
      return workingTreeBase('A `workflow_run` event has no base');
    case 'no-base':
      return workingTreeBase(trigger.cause);
  }
}

async function findDefaultBranchBase(
  commits: CommitReader,
  { branch, before, isForced }: Extract<Trigger, { kind: 'merged' }>,
): Promise<Base> {
  if (!before) return workingTreeBase('This push created the default branch');
  try {
    return { ...(await openCommitBase(commits, branch, before)), isMerged: true };
  } catch (error) {
    // A force push can remove the previous commit. That is safe, because a merged break never fails the run.
    if (isForced && error instanceof ApiError && error.status === 404)
      return workingTreeBase(`The commit that this push replaced, ${formatCommit(before)}, is gone`);
    throw error;
  }
}

async function findTagBase(commits: CommitReader, tag: string, servers: Server[]): Promise<Base> {
  const release = parseTag(tag);
  if (!release) return workingTreeBase(`${code(tag)} is not a release tag`);
  const tags = await commits.listTags();
  if (!tags.has(tag)) throw new Error(`the repository's list of tags does not include ${tag}`);
  const releases = parseReleaseTags([...tags.keys()]);
  if (await isOtherPackageRelease(release, releases, servers))
    return workingTreeBase(`${code(tag)} releases another package`);
  const previous = findPreviousRelease(release, releases);
  if (!previous) return workingTreeBase(`There is no release before ${code(tag)}`);
  const base = await openCommitBase(commits, previous.tag, tags.get(previous.tag) ?? '');
  return asTagBase(base, previous, release.text, 'tags');
}

function suggestFix(error: unknown, ref: string | undefined): string {
  if (isTransient(error)) return 'Run the job again.';
  if (!(error instanceof ApiError)) return 'Fix the error above, or run the job again if it was temporary.';
  const access = 'the job has `contents: read`, `pull-requests: read` and a `github-token`';
  return `Make sure that ${ref ? `${code(ref)} exists and that ` : ''}${access}.`;
}

async function openCommitBase(commits: CommitReader, name: string, commit: string): Promise<CommitBase> {
  async function releases() {
    const tags = await commits.listTags();
    const newest = listNewestReleases(parseReleaseTags([...tags.keys()]));
    if (newest.length > MAX_RELEASES) return [];
    const trees = [];
    // One at a time, because a fetch locks a shallow clone.
    for (const { tag } of newest) trees.push({ tag, tree: await commits.openTree(tags.get(tag) ?? '') });
    return trees;
  }
  return { kind: 'commit', name, commit, tree: await commits.openTree(commit), releases, tags: commits };
}

async function findRefBase(commits: CommitReader, ref: string, head: string): Promise<CommitBase> {
  const commit =
    (await commits.findLocalMergeBase(ref)) ??
    (await commits.findLocalMergeBase(`origin/${ref}`)) ??
    (await commits.findRemoteMergeBase(ref.replace(/^origin\//, ''), head));
  return openCommitBase(commits, ref.replace(/^origin\//, ''), commit);
}

async function findPullRequestBase(
  commits: CommitReader,
  pull: EventPullRequest,
  head: string,
  testMerge: string,
): Promise<Base> {
  // Gitea reads the job's commit and the event's head at different moments, and reports the result on the head.
  if (!getForge().hasTestMerge && head === testMerge && head !== pull.head) {
    return unreadableBase(
      `This job runs on ${formatCommit(head)}, not on this pull request's head, ${formatCommit(pull.head)}.`,
      'Wait for the run of the latest push.',
    );
  }
  const [first, second] = head === pull.head ? [] : await commits.listParents(head);
  if (head === testMerge && second && second !== pull.head) {
    return unreadableBase(
      `GitHub's test merge was built from ${formatCommit(second)}, not from this pull request's head, ${formatCommit(pull.head)}.`,
      REBUILD_MERGE_FIX,
    );
  }
  const mergedInto = second === pull.head ? first : undefined;
  // GitHub keeps the old test merge when a pull request is retargeted, so its first parent may not be on the base
  // branch.
  const isOnBaseBranch = mergedInto !== undefined && mergedInto === pull.baseCommit;
  const commit = isOnBaseBranch ? mergedInto : await findMergeBase(commits, pull, head, mergedInto);
  const base = await openCommitBase(commits, pull.baseBranch, commit);
  if (mergedInto === undefined || mergedInto === commit) return base;
  const note = `GitHub's test merge was not built on ${code(pull.baseBranch)}, so it may include changes from another branch.`;
  return { ...base, note: `${note} ${REBUILD_MERGE_FIX}` };
}

/** Tries the API first, because the clone is usually shallow and `origin` may be a fork with the same branch name. */
async function findMergeBase(
  commits: CommitReader,
  pull: EventPullRequest,
  head: string,
  mergedInto?: string,
): Promise<string> {
  try {
    return await commits.findRemoteMergeBase(pull.baseBranch, head);
  } catch (apiError) {
    const ref = mergedInto ? `refs/remotes/origin/${pull.baseBranch}` : pull.baseCommit;
    const commit = ref && (await commits.findLocalMergeBase(ref));
    if (commit) return commit;
    const tip = mergedInto && (await commits.findRemoteBranchTip(pull.baseBranch).catch(() => undefined));
    if (tip && tip === mergedInto) return tip;
    throw apiError;
  }
}
