// Reads the current state of a pull request. The event has its state at the time, and a re-run replays that event.
import { errorMessage } from '../core/model/errors.ts';
import { textField } from '../core/model/json.ts';
import type { Report } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import { acceptBreaks } from '../core/rules/policy.ts';
import type { EventPullRequest } from './event.ts';
import { ApiError, isTransient, type GitHubApi, type PullRequestData } from './github-api.ts';
import { ACCEPT_LABEL, hasLabel } from './labels.ts';

export class PullRequestClient {
  private response?: Promise<{ data: PullRequestData }>;

  constructor(
    private readonly api: GitHubApi,
    readonly number: number,
  ) {}

  async read(): Promise<PullRequestData> {
    this.response ??= this.api.rest.pulls.get({ ...this.api.repo, pull_number: this.number });
    return (await this.response).data;
  }

  /** Resolves to `undefined` if the head commit cannot be read. */
  async getHead(): Promise<string | undefined> {
    return textField((await this.read().catch(() => undefined))?.head, 'sha');
  }

  /** Resolves to `undefined` if the title cannot be read. */
  async getTitle(): Promise<string | undefined> {
    return textField(await this.read().catch(() => undefined), 'title');
  }

  /** Updates the event's base branch, in case the pull request was retargeted. */
  async withCurrentBase(fromEvent: EventPullRequest): Promise<EventPullRequest> {
    try {
      const { base } = await this.read();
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

  /** Accepts the report's breaking changes if the pull request has the accept label, and the report offers it. */
  async applyAcceptLabel(report: Report): Promise<Report> {
    if (!report.howToAccept?.label) return report;
    if (!report.findings.some(({ accepted, impact }) => impact === 'breaking' && !accepted)) return report;
    try {
      if (!hasLabel(await this.read(), ACCEPT_LABEL)) return report;
      return acceptBreaks(report, { by: 'label', reason: `The pull request has the label ${code(ACCEPT_LABEL)}.` });
    } catch (error) {
      const fix = isTransient(error) ? 'Run the job again.' : 'The job needs `pull-requests: read`.';
      const note = `The labels could not be read (${code(errorMessage(error))}), so no label was used to accept breaks. ${fix}`;
      return { ...report, notes: [...report.notes, note] };
    }
  }
}
