// Recognizes the comments that this job's token wrote.
import { field, textField } from '../core/model/json.ts';
import { getForge } from './gitea.ts';
import { requestGraphql, withRetries, type GitHubApi, type IssueComment } from './github-api.ts';

type Comment = Pick<IssueComment, 'body' | 'user'>;

const logins = new WeakMap<GitHubApi, Promise<string>>();

const readOrIgnore = (request: Promise<{ data: unknown }>) => request.then(({ data }) => data).catch(() => undefined);

/** Finds the token's owner. On GitHub, GraphQL works for every kind of token, and `/user` only for a personal one. */
async function requestLogin(api: GitHubApi): Promise<string> {
  const { hasGraphql, jobLogin } = getForge();
  const result =
    hasGraphql && (await withRetries(() => requestGraphql(api, '{ viewer { login } }')).catch(() => undefined));
  const viewer = field(field(result, 'data'), 'viewer') ?? (await readOrIgnore(api.rest.users.getAuthenticated()));
  return textField(viewer, 'login') ?? jobLogin;
}

function getLogin(api: GitHubApi): Promise<string> {
  const request = logins.get(api) ?? requestLogin(api);
  logins.set(api, request);
  return request;
}

export const hasDefaultToken = async (api: GitHubApi): Promise<boolean> =>
  [getForge().jobLogin, 'github-actions'].includes(await getLogin(api));

/** A comment that was just created names the token's owner, which saves a request. */
export function rememberLogin(api: GitHubApi, { user }: Comment): void {
  if (user?.login) logins.set(api, Promise.resolve(user.login));
}

/** Anyone can write a marker, so the author must match too. GraphQL may return an app's login without `[bot]`. */
export async function isOwnComment(api: GitHubApi, { body, user }: Comment, marker: string): Promise<boolean> {
  if (!body?.startsWith(marker)) return false;
  const login = await getLogin(api);
  return user?.login === login || user?.login === `${login}[bot]`;
}
