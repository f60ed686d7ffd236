import { isAnothersRelease } from '../check/release.ts';
import type { Base } from '../core/model/base.ts';
import type { Server } from '../core/model/config.ts';
import { errorMessage } from '../core/model/errors.ts';
import { code } from '../core/model/text.ts';
import { newestReleases, parseTag, releaseBefore, releaseTags } from '../core/rules/release/tags.ts';
import { committedBase, unreadable } from '../io/git/local-base.ts';
import { ApiError, isTransient } from './api.ts';
import type { History } from './commits.ts';
import type { PullRequest, Trigger } from './event.ts';
import type { LivePull } from './pull.ts';

type CommitBase = Extract<Base, { kind: 'commit' }>;

const NO_REF = 'Remove `ref` from the `actions/checkout` step.';
const REBUILD_MERGE = 'Push a commit, or close and reopen the pull request, to have it built again.';
/** Each costs requests, for no more than a hint. */
const MOST_RELEASES = 3;

const short = (commit: string): string => code(commit.slice(0, 7));

interface BaseRequest {
  trigger: Trigger;
  pull: LivePull | undefined;
  servers: Server[];
  /** The `base` input. */
  ref: string | undefined;
}

/** What this run compares with. Never rejects. */
export async function findBase(history: History, request: BaseRequest): Promise<Base> {
  const { trigger, ref } = request;
  try {
    // With no .git, the files are those that a checkout takes by default.
    const head = (await history.head()) ?? trigger.commit;
    if (!(await containsChange(history, trigger, head))) {
      const change =
        trigger.kind === 'pull-request' ? 'pull request' : trigger.kind === 'queue' ? 'merge group' : 'push';
      return unreadable(`The checkout, ${short(head)}, does not contain this ${change}.`, NO_REF);
    }
    return await (ref ? chosenBase(history, trigger, ref, head) : eventBase(history, request, head));
  } catch (error) {
    const reason = `Reading ${ref ? code(ref) : 'it'} failed with ${code(errorMessage(error), 400)}.`;
    return unreadable(reason, fixFor(error, ref));
  }
}

/** A checkout of some other commit would pass without checking the change. */
async function containsChange(history: History, trigger: Trigger, head: string): Promise<boolean> {
  if (head === trigger.commit || !['pull-request', 'queue', 'branch'].includes(trigger.kind)) return true;
  const change = trigger.kind === 'pull-request' ? trigger.pull.head : trigger.commit;
  if (head === change || (await history.parents(head)).includes(change)) return true;
  return ((await history.localMergeBase(change)) ?? (await history.remoteMergeBase(change, head))) === change;
}

/** A change that is compared with itself would always pass. */
async function chosenBase(history: History, trigger: Trigger, ref: string, head: string): Promise<Base> {
  const base = await namedBase(history, ref, head);
  const own = trigger.kind === 'pull-request' ? [head, trigger.pull.head] : trigger.kind === 'queue' ? [head] : [];
  if (!own.includes(base.commit)) return base;
  return unreadable(`The \`base\` input, ${code(ref)}, already holds this change.`, 'Remove that input.');
}

async function eventBase(history: History, { trigger, pull, servers }: BaseRequest, head: string): Promise<Base> {
  switch (trigger.kind) {
    case 'pull-request':
      return pullRequestBase(
        history,
        (await pull?.withCurrentBase(trigger.pull)) ?? trigger.pull,
        head,
        trigger.commit,
      );
    case 'queue':
      return commitBase(history, trigger.baseBranch, trigger.baseCommit);
    case 'merged':
      return mergedBase(history, trigger);
    case 'branch':
      return namedBase(history, `origin/${trigger.defaultBranch}`, head);
    case 'tag':
      return tagBase(history, trigger.tag, servers);
    case 'relay':
      return committedBase('A `workflow_run` event has no base');
    case 'baseless':
      return committedBase(trigger.cause);
  }
}

async function mergedBase(
  history: History,
  { branch, before, isForced }: Extract<Trigger, { kind: 'merged' }>,
): Promise<Base> {
  if (!before) return committedBase('This push created the default branch');
  try {
    return { ...(await commitBase(history, branch, before)), isMerged: true };
  } catch (error) {
    // No break could fail this run anyway.
    if (isForced && error instanceof ApiError && error.status === 404)
      return committedBase(`The commit that this push replaced, ${short(before)}, is gone`);
    throw error;
  }
}

async function tagBase(history: History, tag: string, servers: Server[]): Promise<Base> {
  const release = parseTag(tag);
  if (!release) return committedBase(`${code(tag)} is not a release tag`);
  const tags = await history.tags();
  if (!tags.has(tag)) throw new Error(`the repository's list of tags does not include ${tag}`);
  const releases = releaseTags([...tags.keys()]);
  if (await isAnothersRelease(release, releases, servers))
    return committedBase(`${code(tag)} releases another package`);
  const previous = releaseBefore(release, releases);
  if (!previous) return committedBase(`There is no release before ${code(tag)}`);
  const tagged = { prefix: release.prefix, release: { before: previous.text, after: release.text, source: 'tags' } };
  return { ...(await commitBase(history, previous.tag, tags.get(previous.tag) ?? '')), isMerged: true, tagged };
}

function fixFor(error: unknown, ref: string | undefined): string {
  if (isTransient(error)) return 'Run the job again.';
  const access = 'the job has `contents: read`, `pull-requests: read` and a `github-token`';
  return `Make sure that ${ref ? `${code(ref)} exists and that ` : ''}${access}.`;
}

async function commitBase(history: History, name: string, commit: string): Promise<CommitBase> {
  async function releases() {
    const tags = await history.tags();
    const newest = newestReleases(releaseTags([...tags.keys()]));
    if (newest.length > MOST_RELEASES) return [];
    const trees = [];
    // One at a time, because a fetch locks a shallow clone.
    for (const { tag } of newest) trees.push({ tag, tree: await history.tree(tags.get(tag) ?? '') });
    return trees;
  }
  return { kind: 'commit', name, commit, tree: await history.tree(commit), releases };
}

async function namedBase(history: History, ref: string, head: string): Promise<CommitBase> {
  const commit =
    (await history.localMergeBase(ref)) ??
    (await history.localMergeBase(`origin/${ref}`)) ??
    (await history.remoteMergeBase(ref.replace(/^origin\//, ''), head));
  return commitBase(history, ref.replace(/^origin\//, ''), commit);
}

async function pullRequestBase(history: History, pull: PullRequest, head: string, testMerge: string): Promise<Base> {
  const [first, second] = head === pull.head ? [] : await history.parents(head);
  if (head === testMerge && second && second !== pull.head) {
    return unreadable(
      `GitHub's test merge was built from ${short(second)}, not from this pull request's head, ${short(pull.head)}.`,
      REBUILD_MERGE,
    );
  }
  const mergedInto = second === pull.head ? first : undefined;
  // GitHub keeps the old test merge when a pull request is retargeted, so its first parent must be shown to be on the base branch.
  const isOnBaseBranch = mergedInto !== undefined && mergedInto === pull.baseCommit;
  const commit = isOnBaseBranch ? mergedInto : await findMergeBase(history, pull, head, mergedInto);
  const base = await commitBase(history, pull.baseBranch, commit);
  if (mergedInto === undefined || mergedInto === commit) return base;
  const note = `GitHub's test merge was not built on ${code(pull.baseBranch)}, so it may include changes from another branch.`;
  return { ...base, note: `${note} ${REBUILD_MERGE}` };
}

/** The API is asked first: the clone is usually shallow, and its `origin` may be a fork with a branch of the same name. */
async function findMergeBase(history: History, pull: PullRequest, head: string, mergedInto?: string): Promise<string> {
  try {
    return await history.remoteMergeBase(pull.baseBranch, head);
  } catch (apiError) {
    const ref = mergedInto ? `refs/remotes/origin/${pull.baseBranch}` : pull.baseCommit;
    const commit = ref && (await history.localMergeBase(ref));
    if (commit) return commit;
    const tip = mergedInto && (await history.remoteBranchTip(pull.baseBranch).catch(() => undefined));
    if (tip && tip === mergedInto) return tip;
    throw apiError;
  }
}
