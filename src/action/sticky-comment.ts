import { isOwnComment, rememberLogin } from './comment-author.ts';
import {
  ignoreNotFound,
  MAX_COMMENT_LENGTH,
  paginate,
  withRetries,
  type GitHubApi,
  type IssueComment,
} from './github-api.ts';
import type { PullRequestClient } from './pull-request.ts';

const RUN_MARKER = /\n<!-- run (\d+) of (\w+) -->$/;

/** The run that a comment reports on. Later runs have higher ids. */
export interface CommentSource {
  runId: number;
  head: string;
}

interface CommentContent {
  render: (maxLength: number) => string;
  /** If false, an earlier run's comment is updated but no new comment is created. */
  createIfMissing: boolean;
}

type PublishResult = 'created' | 'updated' | 'skipped' | 'superseded';

/** The one comment that a job keeps on a pull request. */
export class StickyComment {
  private readonly marker: string;

  constructor(
    private readonly api: GitHubApi,
    private readonly pull: PullRequestClient,
    private readonly source: CommentSource,
    key: string,
  ) {
    this.marker = `<!-- menulock${key && `:${encodeURIComponent(key)}`} -->`;
  }

  async publish({ render, createIfMissing }: CommentContent): Promise<PublishResult> {
    const [heading, runMarker] = [`${this.marker}\n`, `\n<!-- run ${this.source.runId} of ${this.source.head} -->`];
    const body = heading + render(MAX_COMMENT_LENGTH - heading.length - runMarker.length) + runMarker;

    let existing = await this.listOwnComments();
    if (!existing.length && !createIfMissing) return 'skipped';
    if (await this.isSuperseded(existing)) return 'superseded';
    if (await this.updateAndDeduplicate(existing, body)) return 'updated';

    await withRetries(async (isRetry) => {
      // A request that seemed to fail may still have created the comment.
      if (isRetry && (await this.listOwnComments()).length) return;
      const { rest, repo } = this.api;
      const { data } = await rest.issues.createComment({ ...repo, issue_number: this.pull.number, body });
      rememberLogin(this.api, data);
    });
    // Another run may have created one at the same moment. Both then keep the older comment, with the newer text.
    existing = await this.listOwnComments().catch(() => []);
    const newer = existing.find((comment) => this.isFromLaterRun(comment));
    await this.updateAndDeduplicate(existing, newer?.body ?? body);
    return 'created';
  }

  private async listOwnComments(): Promise<IssueComment[]> {
    const { rest, repo } = this.api;
    // A comment can be on two pages, and must not be deleted as a duplicate of itself.
    const own = new Map<number, IssueComment>();
    for await (const comment of paginate(rest.issues.listComments, { ...repo, issue_number: this.pull.number })) {
      if (await isOwnComment(this.api, comment, this.marker)) own.set(comment.id, comment);
    }
    return [...own.values()];
  }

  private isFromLaterRun(comment: IssueComment, head?: string): boolean {
    const [, runId, commentHead] = RUN_MARKER.exec(comment.body ?? '') ?? [];
    return Number(runId) > this.source.runId && (head === undefined || commentHead === head);
  }

  private async isSuperseded(existing: IssueComment[]): Promise<boolean> {
    const head = await this.pull.getHead();
    if (head !== undefined && head !== this.source.head) return true;
    return existing.some((comment) => this.isFromLaterRun(comment, head));
  }

  /** Updates the oldest comment and deletes the others. Resolves to false if there is no comment to update. */
  private async updateAndDeduplicate([oldest, ...duplicates]: IssueComment[], body: string): Promise<boolean> {
    if (oldest === undefined) return false;
    const { rest, repo } = this.api;
    if (oldest.body !== body) {
      const updated = await ignoreNotFound(rest.issues.updateComment({ ...repo, comment_id: oldest.id, body }));
      if (!updated?.data) return this.updateAndDeduplicate(duplicates, body);
    }
    for (const { id } of duplicates) await ignoreNotFound(rest.issues.deleteComment({ ...repo, comment_id: id }));
    return true;
  }
}
