// What the Action does with GitHub before and after a check.
import type { CheckContext } from '../check/types.ts';
import type { Base } from '../core/model/base.ts';
import type { Config } from '../core/model/config.ts';
import { needsRefresh } from '../core/model/finding.ts';
import { getExitCode, type Report } from '../core/model/report.ts';
import type { ActionInputs } from './action-inputs.ts';
import { CommitReader } from './commit-reader.ts';
import type { Trigger } from './event.ts';
import { findBase } from './find-base.ts';
import { GitHubApi } from './github-api.ts';
import { postFailure, postReport, type PostTarget } from './post.ts';
import { PullRequestClient } from './pull-request.ts';
import { preloadOutput, showReport, type ShownPatch } from './step-output.ts';

interface JobResult {
  report: Report;
  patch?: ShownPatch;
}

export class Job {
  readonly pull?: PullRequestClient;
  private readonly api: GitHubApi;
  /** Only a pull request's own run posts on it, and not the merge queue's. */
  private readonly target?: PostTarget;
  private commits?: CommitReader;

  constructor(
    private readonly trigger: Trigger,
    private readonly inputs: ActionInputs,
    pullNumber: number | undefined,
  ) {
    preloadOutput();
    this.api = new GitHubApi(inputs.token);
    if (pullNumber !== undefined) this.pull = new PullRequestClient(this.api, pullNumber);
    if (this.pull && trigger.kind === 'pull-request') {
      const { head, readOnlyReason } = trigger.pull;
      const runId = Number(process.env.GITHUB_RUN_ID ?? 0);
      this.target = { ...inputs, api: this.api, pull: this.pull, head, readOnlyReason, runId };
    }
  }

  findBase(config: Config): Promise<Base> {
    const { trigger, pull } = this;
    return findBase(this.getCommits(config), { trigger, pull, servers: config.servers, ref: this.inputs.base });
  }

  /** Applies the accept label, and refreshes stale snapshots or makes the patch that does. */
  async completeReport(checked: Report, context: CheckContext): Promise<JobResult> {
    const { api, trigger, pull } = this;
    const { key, updateSnapshot } = this.inputs;
    const report = { ...(pull ? await pull.applyAcceptLabel(checked) : checked), key };
    const commits = this.getCommits(context.config);
    const request = { api, commits, trigger, pull, mayCommit: updateSnapshot === 'commit' };
    const result = report.findings.some(needsRefresh)
      ? await (await import('./refresh.ts')).offerRefresh(context, report, request)
      : { report };
    // This comes last, because the patch is made from the files as they were checked out.
    if (updateSnapshot === true) {
      const { rewriteSnapshot } = await import('../check/write-snapshot.ts');
      for (const probed of context.servers)
        result.report.notes.push(...(await rewriteSnapshot(probed, context.config)));
    }
    return result;
  }

  async publish({ report, patch }: JobResult): Promise<void> {
    process.exitCode = getExitCode(report);
    showReport(report, patch);
    if (this.target) await postReport(report, this.target);
  }

  async publishFailure(markdown: string): Promise<void> {
    if (this.target) await postFailure(markdown, this.target);
  }

  private getCommits({ workspace }: Config): CommitReader {
    return (this.commits ??= new CommitReader(workspace, this.api, this.inputs.token));
  }
}
