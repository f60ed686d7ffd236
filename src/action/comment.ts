import { field, textField, type Json } from '../core/model/json.ts';
import { LONGEST_COMMENT, retrying, unlessMissing, type Api } from './api.ts';
import { isOurs, learnLogin } from './identity.ts';
import type { LivePull } from './pull.ts';

const COMMENTS = '/repos/{owner}/{repo}/issues/{number}/comments';
const COMMENT = '/repos/{owner}/{repo}/issues/comments/{id}';
const STAMP = /\n<!-- run (\d+) of (\w+) -->$/;

/** The run that a comment speaks for. Later runs have higher ids. */
export interface Source {
  runId: number;
  head: string;
}

export interface Content {
  render: (maxLength: number) => string;
  /** What is no news starts no comment, but does replace the news of an earlier run. */
  isNews: boolean;
}

export type Delivery = 'created' | 'replaced' | 'nothing-to-say' | 'superseded';

/** The one comment that a job keeps on a pull request. */
export class StickyComment {
  private readonly marker: string;

  constructor(
    private readonly api: Api,
    private readonly pull: LivePull,
    private readonly source: Source,
    key: string,
  ) {
    this.marker = `<!-- menulock${key && `:${encodeURIComponent(key)}`} -->`;
  }

  async publish({ render, isNews }: Content): Promise<Delivery> {
    const [heading, stamp] = [`${this.marker}\n`, `\n<!-- run ${this.source.runId} of ${this.source.head} -->`];
    const body = heading + render(LONGEST_COMMENT - heading.length - stamp.length) + stamp;

    let existing = await this.find();
    if (!existing.length && !isNews) return 'nothing-to-say';
    if (await this.isSuperseded(existing)) return 'superseded';
    if (await this.keepOne(existing, body)) return 'replaced';

    await retrying(async (isRetry) => {
      // A create that seemed to fail may have gone through.
      if (isRetry && (await this.find()).length) return;
      const created = await this.api.once(`POST ${COMMENTS}`, { number: this.pull.number, body });
      learnLogin(this.api, JSON.parse(created.toString()) as Json);
    });
    // Another run may have created one at the same moment. Both then keep the older comment, with the newer text.
    existing = await this.find().catch(() => []);
    const newer = existing.find((comment) => this.isFromLaterRun(comment));
    await this.keepOne(existing, textField(newer, 'body') ?? body);
    return 'created';
  }

  private async find(): Promise<Json[]> {
    const ours: Json[] = [];
    for await (const comment of this.api.list(`GET ${COMMENTS}`, { number: this.pull.number })) {
      if (await isOurs(this.api, comment, this.marker)) ours.push(comment);
    }
    return ours;
  }

  private isFromLaterRun(comment: Json, head?: string): boolean {
    const [, runId, itsHead] = STAMP.exec(textField(comment, 'body') ?? '') ?? [];
    return Number(runId) > this.source.runId && (head === undefined || itsHead === head);
  }

  private async isSuperseded(existing: Json[]): Promise<boolean> {
    const head = await this.pull.head();
    if (head !== undefined && head !== this.source.head) return true;
    return existing.some((comment) => this.isFromLaterRun(comment, head));
  }

  /** Leaves the oldest comment, with this text. Returns whether there was one. */
  private async keepOne([oldest, ...doubles]: Json[], body: string): Promise<boolean> {
    if (oldest === undefined) return false;
    const isCurrent = field(oldest, 'body') === body;
    if (!isCurrent && !(await unlessMissing(this.api.json(`PATCH ${COMMENT}`, { id: field(oldest, 'id'), body })))) {
      return this.keepOne(doubles, body);
    }
    for (const double of doubles) await unlessMissing(this.api.bytes(`DELETE ${COMMENT}`, { id: field(double, 'id') }));
    return true;
  }
}
