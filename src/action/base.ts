import type { Base } from '../model/base.ts';
import { messageOf } from '../model/errors.ts';
import { code } from '../model/text.ts';
import { committedBase, unreadable } from '../repo/base.ts';
import { ApiError } from './api.ts';
import type { PullRequest, Trigger } from './event.ts';
import type { History } from './history.ts';

const short = (commit: string): string => code(commit.slice(0, 7));

/** What this run compares with. `ref` is the `base` input. Never rejects. */
export async function findBase(history: History, trigger: Trigger, ref: string | undefined): Promise<Base> {
  const { pullRequest } = trigger;
  try {
    // With no .git, the files are those that a checkout takes by default.
    const head = (await history.local('HEAD')) ?? trigger.commit;
    if (ref) return await namedBase(history, ref, head);
    if (pullRequest) return await pullRequestBase(history, pullRequest, head, trigger.commit);
    return committedBase(`A ${code(trigger.name)} event has no base`);
  } catch (error) {
    const name = code(ref ?? pullRequest?.baseBranch ?? '');
    return unreadable(`The base, ${name}, could not be read: ${code(messageOf(error))}.`, fixFor(error, ref));
  }
}

function fixFor(error: unknown, ref: string | undefined): string {
  if (error instanceof ApiError && error.waitMs !== undefined) return 'Run the job again.';
  const access = 'the job has `contents: read` and a `github-token`, or check out with `fetch-depth: 0`';
  return `Make sure that ${ref ? `${code(ref)} exists and that ` : ''}${access}.`;
}

async function commitBase(history: History, name: string, commit: string): Promise<Base> {
  return { kind: 'commit', name, commit, tree: await history.tree(commit) };
}

async function namedBase(history: History, ref: string, head: string): Promise<Base> {
  const commit =
    (await history.localMergeBase(ref)) ??
    (await history.localMergeBase(`origin/${ref}`)) ??
    (await history.remoteMergeBase(ref.replace(/^origin\//, ''), head));
  return commitBase(history, ref, commit);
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
    'Remove `ref` from the `actions/checkout` step.',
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
