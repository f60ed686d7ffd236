// Adds the generated files to a pull request's branch as one commit, for `update-snapshot: commit`.
import { errorMessage } from '../core/model/errors.ts';
import type { GeneratedFile } from '../core/model/generated-file.ts';
import { field, textField } from '../core/model/json.ts';
import { code } from '../core/model/text.ts';
import { hasDefaultToken } from './comment-author.ts';
import type { EventPullRequest } from './event.ts';
import { ApiError, paginate, requestGraphql, type GitHubApi, type PullRequestData } from './github-api.ts';
import { hasLabel } from './labels.ts';
import type { PullRequestClient } from './pull-request.ts';

const REFRESH_LABEL = 'menulock:refresh';
/** Ends a loop in which another bot answers each commit with one of its own. */
const MAX_COMMITS_PER_FILE = 10;
const HEAD_MOVED = 'the branch has a newer commit, which needs a run of its own.';
/** GitHub checks `expectedHeadOid` and moves the branch in one step. This call cannot force, and its commit is signed. */
const MUTATION =
  'mutation ($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }';

export interface CommitOutcome {
  /** `offered` means that the label is all that is missing. */
  state: 'committed' | 'offered' | 'refused';
  message: string;
}

const refuse = (cause: string): CommitOutcome => ({ state: 'refused', message: `Nothing was committed: ${cause}` });

const getTrailer = ({ path }: GeneratedFile) => `Menulock-Refreshed: ${JSON.stringify(path)}`;

/** Returns why the branch must not get this commit, if there is a reason. */
async function checkHistory(api: GitHubApi, { number, head }: EventPullRequest, files: GeneratedFile[]) {
  const messages: string[] = [];
  let last;
  for await (const { sha, commit } of paginate(api.rest.pulls.listCommits, { ...api.repo, pull_number: number })) {
    messages.push(textField(commit, 'message') ?? '');
    last = sha;
  }
  if (messages.length >= 250) return 'GitHub lists only 250 commits of a pull request, so a loop cannot be ruled out.';
  if (last !== head) return HEAD_MOVED;
  // The jobs of a matrix take turns, so this job's last commit may be followed by those of the others.
  const latest = messages.slice(messages.findLastIndex((message) => !/^Menulock-Refreshed: /m.test(message)) + 1);
  for (const file of files) {
    const isRefresh = (message: string) => message.includes(getTrailer(file));
    if (latest.some(isRefresh))
      return `${code(file.path)} was just refreshed and differs again. Check whether the menu changes on every run.`;
    if (messages.filter(isRefresh).length >= MAX_COMMITS_PER_FILE)
      return `${code(file.path)} was already refreshed ${MAX_COMMITS_PER_FILE} times in this pull request.`;
  }
  return undefined;
}

async function createCommit(api: GitHubApi, head: string, pull: PullRequestData, files: GeneratedFile[]) {
  // Without this marker, Dependabot stops rebasing a branch that has someone else's commit.
  const marker = textField(pull.user, 'login') === 'dependabot[bot]' ? '[dependabot skip]\n\n' : '';
  const additions = files.map(({ path, fresh }) => ({ path, contents: Buffer.from(fresh).toString('base64') }));
  const result = await requestGraphql(api, MUTATION, {
    input: {
      branch: { repositoryNameWithOwner: `${api.repo.owner}/${api.repo.repo}`, branchName: pull.head.ref },
      expectedHeadOid: head,
      message: { headline: 'Record the menu', body: marker + files.map(getTrailer).join('\n') },
      fileChanges: { additions },
    },
  });
  const commit = textField(field(field(field(result, 'data'), 'createCommitOnBranch'), 'commit'), 'oid');
  if (commit) return commit;
  const [error] = [field(result, 'errors')].flat();
  const status = { STALE_DATA: 409, FORBIDDEN: 403 }[textField(error, 'type') ?? ''];
  throw new ApiError(textField(error, 'message') ?? 'the response has no commit', status);
}

function describeError(error: unknown): CommitOutcome {
  if (error instanceof ApiError && error.status === 409) return refuse(HEAD_MOVED);
  const cause = code(errorMessage(error), 400);
  if (error instanceof ApiError && error.waitMs !== undefined)
    return { state: 'refused', message: `The commit failed (${cause}). If the branch lacks it, run the job again.` };
  return refuse(`GitHub answered ${cause}. The token needs \`contents: write\`, and the branch's rules must allow it.`);
}

async function describeCommit(api: GitHubApi, commit: string, isLabeled: boolean): Promise<string> {
  const done = `Commit ${code(commit.slice(0, 7))} records it`;
  if (!(await hasDefaultToken(api))) return `${done}, and the run for that commit gives the verdict.`;
  const action = isLabeled ? `remove the label ${code(REFRESH_LABEL)}` : 'close and reopen the pull request';
  return `${done}, but a commit by the default token starts no workflow by itself. To check it, approve its runs if GitHub offers that, or ${action}.`;
}

/**
 * Never rejects, because the verdict does not depend on the commit. Unless `isRequired`, a bot needs the label too: the
 * commit would leave a passing pull request waiting for new runs.
 */
export async function commitFiles(
  api: GitHubApi,
  client: PullRequestClient,
  event: EventPullRequest,
  files: GeneratedFile[],
  isRequired: boolean,
): Promise<CommitOutcome> {
  try {
    const pull = await client.read();
    if (pull.state === 'closed') return refuse('the pull request is closed.');
    if (pull.head.ref === textField(field(pull.base, 'repo'), 'default_branch'))
      return refuse("the pull request's branch is the default branch.");
    const obstacle = await checkHistory(api, event, files);
    if (obstacle) return refuse(obstacle);
    const isLabeled = hasLabel(pull, REFRESH_LABEL);
    if (!isLabeled && !(isRequired && textField(pull.user, 'type') === 'Bot'))
      return { state: 'offered', message: `Add the label ${code(REFRESH_LABEL)}, and this check commits it for you.` };
    const commit = await createCommit(api, event.head, pull, files);
    return { state: 'committed', message: await describeCommit(api, commit, isLabeled) };
  } catch (error) {
    return describeError(error);
  }
}
