import { field, textField, type Json } from '../core/model/json.ts';
import type { Api } from './api.ts';

const JOB_LOGIN = 'github-actions[bot]';
const logins = new WeakMap<Api, Promise<string>>();

/** Whose token this is. GraphQL answers for every kind of token, `/user` only for a person's. */
async function ownLogin(api: Api): Promise<string> {
  const ask = (route: string, parameters = {}) => api.json(route, parameters).catch(() => undefined);
  // On GitHub Enterprise Server it is not under the REST address.
  const graphql = process.env.GITHUB_GRAPHQL_URL || '/graphql';
  const answer = await ask(`POST ${graphql}`, { query: '{ viewer { login } }' });
  const viewer = field(field(answer, 'data'), 'viewer') ?? (await ask('GET /user'));
  return textField(viewer, 'login') ?? JOB_LOGIN;
}

/** GitHub's answer to a create names the token's owner, which saves asking. */
export function learnLogin(api: Api, created: Json): void {
  const login = textField(field(created, 'user'), 'login');
  if (login) logins.set(api, Promise.resolve(login));
}

/** Anyone can write a marker, so the author counts too. GraphQL may name an app without its `[bot]`. */
export async function isOurs(api: Api, comment: Json, marker: string): Promise<boolean> {
  if (!textField(comment, 'body')?.startsWith(marker)) return false;
  const asked = logins.get(api) ?? ownLogin(api);
  logins.set(api, asked);
  const login = await asked;
  const author = textField(field(comment, 'user'), 'login');
  return author === login || author === `${login}[bot]`;
}
