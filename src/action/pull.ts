// A pull request as it is now. The event tells how it was, and a re-run replays that.
import { errorMessage } from '../core/model/errors.ts';
import { field, textField, type Json } from '../core/model/json.ts';
import type { Report } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import { acceptBreaks } from '../core/rules/policy.ts';
import { ApiError, isTransient, type Api } from './api.ts';
import type { PullRequest } from './event.ts';

export const ACCEPT_LABEL = 'menulock:accept';

export class LivePull {
  private state?: Promise<Json>;

  constructor(
    private readonly api: Api,
    readonly number: number,
  ) {}

  private read(): Promise<Json> {
    return (this.state ??= this.api.json('GET /repos/{owner}/{repo}/pulls/{number}', { number: this.number }));
  }

  /** `undefined` when GitHub does not say. */
  async head(): Promise<string | undefined> {
    return textField(field(await this.read().catch(() => null), 'head'), 'sha');
  }

  /** The pull request with the base branch that it has now. */
  async withCurrentBase(fromEvent: PullRequest): Promise<PullRequest> {
    try {
      const base = field(await this.read(), 'base');
      const baseBranch = textField(base, 'ref');
      if (!baseBranch) throw new ApiError('the response has no base branch');
      if (baseBranch === fromEvent.baseBranch) return fromEvent;
      return { ...fromEvent, baseBranch, baseCommit: textField(base, 'sha') };
    } catch (error) {
      // On a first attempt the event is current. A re-run replays it, and the base may have changed since.
      if (Number(process.env.GITHUB_RUN_ATTEMPT ?? 1) === 1) return fromEvent;
      throw error;
    }
  }

  /** The report, with its breaks accepted if the pull request has the label. */
  async withLabel(report: Report): Promise<Report> {
    if (!report.findings.some(({ accepted, impact }) => impact === 'breaking' && !accepted)) return report;
    try {
      const labels = field(await this.read(), 'labels');
      const names = Array.isArray(labels) ? labels.map((label) => textField(label, 'name')?.toLowerCase()) : [];
      if (!names.includes(ACCEPT_LABEL)) return report;
      return acceptBreaks(report, { by: 'label', reason: `The pull request has the label ${code(ACCEPT_LABEL)}.` });
    } catch (error) {
      const fix = isTransient(error) ? 'Run the job again.' : 'The job needs `pull-requests: read`.';
      const note = `The labels could not be read (${code(errorMessage(error))}), so none accepts a break. ${fix}`;
      return { ...report, notes: [...report.notes, note] };
    }
  }
}
