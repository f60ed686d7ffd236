// Keeps one inline review comment on each failing change. Whatever has no line in the diff is left to the sticky comment.
import type { Finding } from '../core/model/finding.ts';
import { field, textField, type Json } from '../core/model/json.ts';
import type { Report } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import { fold, type Line } from '../core/report/fold.ts';
import { ApiError, retrying, unlessMissing, type Api } from './api.ts';
import { isOurs } from './identity.ts';
import { openDiff, type Anchor, type Pull } from './review-anchors.ts';
import { bodyOf, findingMarker, keyMarker, markerIn, serverMarker, settled } from './review-body.ts';

const MOST_COMMENTS = 10;
const PULLS = '/repos/{owner}/{repo}/pulls';

interface Thread {
  id: Json | undefined;
  body: string;
  hasReplies: boolean;
}

interface Draft extends Anchor {
  path: string;
  body: string;
}

class Review {
  /** The causes that fail the run and have no comment yet, the most serious first. */
  private readonly untold: Set<Line>;
  private readonly failing = new Map<string, [Finding, Line]>();

  constructor(
    private readonly api: Api,
    private readonly pull: Pull,
    private readonly report: Report,
    private readonly key: string,
  ) {
    this.untold = new Set(fold(report.findings.filter(({ fails, impact }) => fails && impact)));
    for (const line of this.untold)
      for (const finding of line.findings) this.failing.set(findingMarker(key, finding), [finding, line]);
  }

  async publish(): Promise<void> {
    let room = MOST_COMMENTS;
    for (const thread of await this.threads()) {
      const body = this.nextBody(thread);
      const route = `${PULLS}/comments/{id}`;
      if (body === undefined) await unlessMissing(this.api.bytes(`DELETE ${route}`, { id: thread.id }));
      else if (body !== thread.body) await unlessMissing(this.api.bytes(`PATCH ${route}`, { id: thread.id, body }));
      if (body !== undefined) room--;
    }
    if (room > 0) await this.submit(await this.drafts(room));
  }

  /** This job's own, oldest first. Those that GitHub marks as outdated are among them. */
  private async threads(): Promise<Thread[]> {
    const own: Json[] = [];
    const answered = new Set<Json | undefined>();
    for await (const comment of this.api.list(`GET ${PULLS}/{number}/comments`, { number: this.pull.number })) {
      const parent = field(comment, 'in_reply_to_id');
      if (parent) answered.add(parent);
      else if (await isOurs(this.api, comment, keyMarker(this.key))) own.push(comment);
    }
    return own.map((comment) => {
      const id = field(comment, 'id');
      return { id, body: textField(comment, 'body') ?? '', hasReplies: answered.has(id) };
    });
  }

  /** `undefined` to delete it. Deleting one that has replies would leave them answering nothing. */
  private nextBody({ body, hasReplies }: Thread): string | undefined {
    const cause = this.failing.get(markerIn(body));
    if (cause) {
      const isFirst = this.untold.delete(cause[1]);
      return isFirst || hasReplies ? bodyOf(this.key, ...cause) : undefined;
    }
    if (this.isUnproven(markerIn(body))) return body;
    return hasReplies ? settled(body) : undefined;
  }

  /** Where a server was not wholly checked, a finding's absence does not show that it is fixed. */
  private isUnproven(marker: string): boolean {
    const { findings } = this.report;
    const isBlind = findings.some(
      ({ incomplete, server }) => incomplete && marker.startsWith(serverMarker(this.key, server)),
    );
    return isBlind && !findings.some((finding) => finding.accepted && findingMarker(this.key, finding) === marker);
  }

  private async drafts(room: number): Promise<Draft[]> {
    const snapshots = new Map(this.report.servers.map(({ name, snapshot }) => [name, snapshot]));
    const causes = [...this.untold].flatMap((line) => {
      const path = snapshots.get(line.lead.server);
      return path ? [{ line, path }] : [];
    });
    if (!causes.length) return [];
    const anchorOf = await openDiff(this.api, this.pull, new Set(causes.map(({ path }) => path)));
    const drafts: Draft[] = [];
    for (const { line, path } of causes) {
      for (const finding of line.findings) {
        const anchor = await anchorOf(path, finding);
        if (!anchor) continue;
        drafts.push({ path, ...anchor, body: bodyOf(this.key, finding, line) });
        break;
      }
      if (drafts.length === room) break;
    }
    return drafts;
  }

  /** As one review, which is one request and one notification. Its own text can never be deleted, so it must stay true. */
  private async submit(drafts: Draft[]): Promise<void> {
    const { number, head } = this.pull;
    const body = `menulock marked the changes that failed its check at ${code(head.slice(0, 7))}.`;
    await retrying(async (isRetry) => {
      // A create that seemed to fail may have gone through.
      const posted = new Set(isRetry ? (await this.threads()).map((thread) => markerIn(thread.body)) : []);
      const comments = drafts.filter((draft) => !posted.has(markerIn(draft.body)));
      const review = { number, commit_id: head, event: 'COMMENT', body, comments };
      if (comments.length) await this.api.once(`POST ${PULLS}/{number}/reviews`, review);
    });
  }
}

/** Needs no checkout, and takes no line from the report. */
export async function publishReview(api: Api, pull: Pull, report: Report, key: string): Promise<void> {
  try {
    await new Review(api, pull, report, key).publish();
  } catch (error) {
    // GitHub refused a line, or could not produce the diff.
    if (!(error instanceof ApiError && error.status === 422)) throw error;
  }
}
