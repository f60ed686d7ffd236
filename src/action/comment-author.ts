// Recognizes the comments that this job's token wrote.
import { field, textField } from '../core/model/json.ts';
import { withRetries, type GitHubApi, type IssueComment } from './github-api.ts';

type Comment = Pick<IssueComment, 'body' | 'user'>;

const DEFAULT_LOGIN = 'github-actions[bot]';
const logins = new WeakMap<GitHubApi, Promise<string>>();

const readOrIgnore = (request: Promise<{ data: unknown }>) => request.then(({ data }) => data).catch(() => undefined);

/** Finds the token's owner. GraphQL works for every kind of token, and `/user` only for a personal one. */
async function requestLogin({ octokit }: GitHubApi): Promise<string> {
  // On GitHub Enterprise Server, the GraphQL URL is not under the REST URL.
  const url = process.env.GITHUB_GRAPHQL_URL || '/graphql';
  const result = await readOrIgnore(
    withRetries(() => octokit.request(`POST ${url}`, { query: '{ viewer { login } }' })),
  );
  const viewer = field(field(result, 'data'), 'viewer') ?? (await readOrIgnore(octokit.rest.users.getAuthenticated()));
  return textField(viewer, 'login') ?? DEFAULT_LOGIN;
}

/** A comment that was just created names the token's owner, which saves a request. */
export function rememberLogin(api: GitHubApi, { user }: Comment): void {
  if (user?.login) logins.set(api, Promise.resolve(user.login));
}

/** Anyone can write a marker, so the author must match too. GraphQL may return an app's login without `[bot]`. */
export async function isOwnComment(api: GitHubApi, { body, user }: Comment, marker: string): Promise<boolean> {
  if (!body?.startsWith(marker)) return false;
  const request = logins.get(api) ?? requestLogin(api);
  logins.set(api, request);
  const login = await request;
  return user?.login === login || user?.login === `${login}[bot]`;
}
