// Keeps one review comment on each failing change. A change with no line in the diff appears only in the sticky
// comment.
import type { Finding } from '../core/model/finding.ts';
import type { Report } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import { groupFindings, type FindingGroup } from '../core/report/group-findings.ts';
import { isOwnComment } from './comment-author.ts';
import { ApiError, ignoreNotFound, paginate, withRetries, type GitHubApi } from './github-api.ts';
import {
  getFindingMarker,
  getKeyMarker,
  getServerMarker,
  markResolved,
  readMarker,
  renderReviewComment,
} from './review-body.ts';
import { openDiff, type DiffPosition, type PullRequestHead } from './review-positions.ts';

const MAX_COMMENTS = 10;

interface Thread {
  id: number;
  body: string;
  hasReplies: boolean;
}

interface DraftComment extends DiffPosition {
  path: string;
  body: string;
}

class ReviewPublisher {
  /** The failing groups that have no comment yet, most serious first. */
  private readonly uncommented: Set<FindingGroup>;
  private readonly failing = new Map<string, [Finding, FindingGroup]>();

  constructor(
    private readonly api: GitHubApi,
    private readonly pull: PullRequestHead,
    private readonly report: Report,
    private readonly key: string,
  ) {
    this.uncommented = new Set(groupFindings(report.findings.filter(({ fails, impact }) => fails && impact)));
    for (const group of this.uncommented)
      for (const finding of group.findings) this.failing.set(getFindingMarker(key, finding), [finding, group]);
  }

  async publish(): Promise<void> {
    const { rest, repo } = this.api;
    let remaining = MAX_COMMENTS;
    for (const thread of await this.listThreads()) {
      const body = this.getUpdatedBody(thread);
      const comment = { ...repo, comment_id: thread.id };
      if (body === undefined) await ignoreNotFound(rest.pulls.deleteReviewComment(comment));
      else if (body !== thread.body) await ignoreNotFound(rest.pulls.updateReviewComment({ ...comment, body }));
      if (body !== undefined) remaining--;
    }
    if (remaining > 0) await this.submit(await this.createDrafts(remaining));
  }

  /** This job's threads, oldest first, including those that GitHub marks as outdated. */
  private async listThreads(): Promise<Thread[]> {
    const { rest, repo } = this.api;
    const own = [];
    const repliedTo = new Set<number>();
    for await (const comment of paginate(rest.pulls.listReviewComments, { ...repo, pull_number: this.pull.number })) {
      if (comment.in_reply_to_id) repliedTo.add(comment.in_reply_to_id);
      else if (await isOwnComment(this.api, comment, getKeyMarker(this.key))) own.push(comment);
    }
    return own.map(({ id, body }) => ({ id, body, hasReplies: repliedTo.has(id) }));
  }

  /** Returns `undefined` if the comment should be deleted. A comment with replies is kept, so that they make sense. */
  private getUpdatedBody({ body, hasReplies }: Thread): string | undefined {
    const cause = this.failing.get(readMarker(body));
    if (cause) {
      const isFirst = this.uncommented.delete(cause[1]);
      return isFirst || hasReplies ? renderReviewComment(this.key, ...cause) : undefined;
    }
    if (this.mayStillFail(readMarker(body))) return body;
    return hasReplies ? markResolved(body) : undefined;
  }

  /** If a server was not completely checked, a missing finding does not mean that it was fixed. */
  private mayStillFail(marker: string): boolean {
    const { findings } = this.report;
    const isIncomplete = findings.some(
      ({ incomplete, server }) => incomplete && marker.startsWith(getServerMarker(this.key, server)),
    );
    return (
      isIncomplete && !findings.some((finding) => finding.accepted && getFindingMarker(this.key, finding) === marker)
    );
  }

  private async createDrafts(remaining: number): Promise<DraftComment[]> {
    const snapshots = new Map(this.report.servers.map(({ name, snapshot }) => [name, snapshot]));
    const causes = [...this.uncommented].flatMap((group) => {
      const path = snapshots.get(group.representative.server);
      return path ? [{ group, path }] : [];
    });
    if (!causes.length) return [];
    const findPosition = await openDiff(this.api, this.pull, new Set(causes.map(({ path }) => path)));
    const drafts: DraftComment[] = [];
    for (const { group, path } of causes) {
      for (const finding of group.findings) {
        const position = await findPosition(path, finding);
        if (!position) continue;
        drafts.push({ path, ...position, body: renderReviewComment(this.key, finding, group) });
        break;
      }
      if (drafts.length === remaining) break;
    }
    return drafts;
  }

  /**
   * Posts one review, so that there is one request and one notification. A review's body cannot be deleted, so its text
   * must stay true after the findings are fixed.
   */
  private async submit(drafts: DraftComment[]): Promise<void> {
    const { number, head } = this.pull;
    const body = `menulock marked the changes that failed its check at ${code(head.slice(0, 7))}.`;
    await withRetries(async (isRetry) => {
      // A request that seemed to fail may still have created the review.
      const posted = new Set(isRetry ? (await this.listThreads()).map((thread) => readMarker(thread.body)) : []);
      const comments = drafts.filter((draft) => !posted.has(readMarker(draft.body)));
      const review = { ...this.api.repo, pull_number: number, commit_id: head, body, comments };
      if (comments.length) await this.api.rest.pulls.createReview({ ...review, event: 'COMMENT' });
    });
  }
}

/** Needs no checkout, and does not trust the line numbers in the report. */
export async function publishReview(api: GitHubApi, pull: PullRequestHead, report: Report, key: string): Promise<void> {
  try {
    await new ReviewPublisher(api, pull, report, key).publish();
  } catch (error) {
    // A 422 means that GitHub rejected a line or could not produce the diff.
    if (!(error instanceof ApiError && error.status === 422)) throw error;
  }
}
