import { isAnothersRelease } from '../jobs/release.ts';
import type { Base } from '../model/base.ts';
import type { Server } from '../model/config.ts';
import { messageOf } from '../model/errors.ts';
import { code } from '../model/text.ts';
import { committedBase, unreadable } from '../repo/base.ts';
import { newestReleases, parseTag, releaseBefore, releaseTags } from '../rules/release/tags.ts';
import { ApiError, isTransient } from './api.ts';
import type { PullRequest, Trigger } from './event.ts';
import type { History } from './history.ts';

type CommitBase = Extract<Base, { kind: 'commit' }>;

const NO_REF = 'Remove `ref` from the `actions/checkout` step.';
/** Each costs requests, for no more than a hint. */
const MOST_RELEASES = 3;

const short = (commit: string): string => code(commit.slice(0, 7));

/** What this run compares with. `ref` is the `base` input. Never rejects. */
export async function findBase(history: History, trigger: Trigger, servers: Server[], ref?: string): Promise<Base> {
  try {
    // With no .git, the files are those that a checkout takes by default.
    const head = (await history.local('HEAD')) ?? trigger.commit;
    return await (ref ? chosenBase(history, trigger, ref, head) : eventBase(history, trigger, servers, head));
  } catch (error) {
    return unreadable(`Reading ${ref ? code(ref) : 'it'} failed with ${code(messageOf(error))}.`, fixFor(error, ref));
  }
}

/** A change that is compared with itself would always pass. */
async function chosenBase(history: History, trigger: Trigger, ref: string, head: string): Promise<Base> {
  const base = await namedBase(history, ref, head);
  const own = trigger.kind === 'pull-request' ? [head, trigger.pull.head] : trigger.kind === 'queue' ? [head] : [];
  if (!own.includes(base.commit)) return base;
  return unreadable(`The \`base\` input, ${code(ref)}, already holds this change.`, 'Remove that input.');
}

async function eventBase(history: History, trigger: Trigger, servers: Server[], head: string): Promise<Base> {
  switch (trigger.kind) {
    case 'pull-request':
      return pullRequestBase(history, trigger.pull, head, trigger.commit);
    case 'queue':
      if (head !== trigger.baseCommit) return commitBase(history, trigger.baseBranch, trigger.baseCommit);
      return unreadable(`The checkout, ${short(head)}, holds nothing of this merge group.`, NO_REF);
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
  const access = 'the job has `contents: read` and a `github-token`, or check out with `fetch-depth: 0`';
  return `Make sure that ${ref ? `${code(ref)} exists and that ` : ''}${access}.`;
}

async function commitBase(history: History, name: string, commit: string): Promise<CommitBase> {
  async function releases() {
    const tags = await history.tags();
    const newest = newestReleases(releaseTags([...tags.keys()]));
    if (newest.length > MOST_RELEASES) return [];
    return Promise.all(newest.map(async ({ tag }) => ({ tag, tree: await history.tree(tags.get(tag) ?? '') })));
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
  if (head !== pull.head) {
    const [first, second] = await history.parents(head);
    if (first && second === pull.head) return commitBase(history, pull.baseBranch, first);
    if (second && head === testMerge) {
      return unreadable(
        `GitHub's test merge was built from ${short(second)}, not from this pull request's head, ${short(pull.head)}.`,
        'Push a commit, or close and reopen the pull request, to have it built again.',
      );
    }
  }
  const commit = await forkPoint(history, pull, head);
  if (commit !== head || head === pull.head) return commitBase(history, pull.baseBranch, commit);
  return unreadable(
    `The checkout, ${short(head)}, is a commit of ${code(pull.baseBranch)} and holds nothing of this pull request.`,
    NO_REF,
  );
}

/** GitHub is asked first: a branch of the same name in the checkout may be the fork's. */
async function forkPoint(history: History, pull: PullRequest, head: string): Promise<string> {
  try {
    return await history.remoteMergeBase(pull.baseBranch, head);
  } catch (refusal) {
    const commit = await history.localMergeBase(pull.baseCommit);
    if (commit) return commit;
    throw refusal;
  }
}
