import { field, textField, type Json } from '../model/json.ts';
import type { Report } from '../model/report.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { isNewsworthy } from '../report/newsworthy.ts';
import { retrying, unlessMissing, type Api } from './api.ts';

const LONGEST_COMMENT = 65_536;
const COMMENTS = '/repos/{owner}/{repo}/issues/{number}/comments';
const JOB_LOGIN = 'github-actions[bot]';

/** Whose token this is. GraphQL answers for every kind of token, `/user` only for a person's. */
async function ownLogin(api: Api): Promise<string> {
  const ask = (route: string, parameters = {}) => api.json(route, parameters).catch(() => undefined);
  // On GitHub Enterprise Server it is not under the REST address.
  const graphql = process.env.GITHUB_GRAPHQL_URL || '/graphql';
  const answer = await ask(`POST ${graphql}`, { query: '{ viewer { login } }' });
  const viewer = field(field(answer, 'data'), 'viewer') ?? (await ask('GET /user'));
  return textField(viewer, 'login') ?? JOB_LOGIN;
}

/** The one comment that a job keeps on a pull request. */
export class StickyComment {
  private readonly marker: string;
  private login?: string;

  constructor(
    private readonly api: Api,
    private readonly number: number,
    key: string,
  ) {
    this.marker = `<!-- menulock${key && `:${encodeURIComponent(key)}`} -->`;
  }

  /** A report with no news starts no comment, but does replace the news of an earlier run. */
  async publish(report: Report): Promise<void> {
    const heading = `${this.marker}\n`;
    const body = heading + renderMarkdown(report, { maxLength: LONGEST_COMMENT - heading.length });
    if ((await this.replace(body)) || !isNewsworthy(report)) return;
    await retrying(async (isRetry) => {
      // A create that seemed to fail may have gone through.
      if (isRetry && (await this.replace(body))) return;
      await this.api.once(`POST ${COMMENTS}`, { number: this.number, body });
    });
  }

  /** Whether there was a comment to replace. */
  private async replace(body: string): Promise<boolean> {
    for await (const comment of this.api.list(`GET ${COMMENTS}`, { number: this.number })) {
      if (!(await this.isOurs(comment))) continue;
      if (field(comment, 'body') === body) return true;
      const route = 'PATCH /repos/{owner}/{repo}/issues/comments/{id}';
      if (await unlessMissing(this.api.json(route, { id: field(comment, 'id'), body }))) return true;
    }
    return false;
  }

  /** Anyone can write the marker, so the author counts too. GraphQL may name an app without its `[bot]`. */
  private async isOurs(comment: Json): Promise<boolean> {
    if (!textField(comment, 'body')?.startsWith(this.marker)) return false;
    this.login ??= await ownLogin(this.api);
    const author = textField(field(comment, 'user'), 'login');
    return author === this.login || author === `${this.login}[bot]`;
  }
}
