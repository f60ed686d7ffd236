// Posts a report on its pull request. The job summary has the whole report, so a failure here never changes the verdict.
import { errorMessage } from '../core/model/errors.ts';
import type { Report } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import { renderComment } from '../core/report/comment.ts';
import { renderInline } from '../core/report/gfm.ts';
import { needsComment } from '../core/report/needs-comment.ts';
import type { ActionInputs } from './action-inputs.ts';
import type { EventPullRequest } from './event.ts';
import { getForge } from './gitea.ts';
import { ApiError, type GitHubApi } from './github-api.ts';
import type { PullRequestClient } from './pull-request.ts';
import { publishReview } from './review.ts';
import { annotate } from './step-output.ts';
import { StickyComment, type CommentSource } from './sticky-comment.ts';
import type { Annotation } from './workflow-annotations.ts';

export interface PostTarget
  extends
    CommentSource,
    Pick<EventPullRequest, 'readOnlyReason'>,
    Pick<ActionInputs, 'key' | 'comment' | 'reviewComments'> {
  api: GitHubApi;
  pull: PullRequestClient;
}

const READ_ONLY_NOTICES = {
  fork: 'This pull request comes from a fork, whose token can only read. A second workflow on `workflow_run` can post the report.',
  dependabot: "Dependabot's token can only read, unless the workflow sets `pull-requests: write`.",
};

const getSummaryName = () => (getForge().hasJobSummary ? 'job summary' : 'job log');

function describePostError(error: unknown, { readOnlyReason }: PostTarget): Annotation {
  const cause = `A comment was not posted (${errorMessage(error)}). The report is in the ${getSummaryName()}.`;
  if (!(error instanceof ApiError && error.isForbidden)) return { level: 'warning', message: cause };
  if (readOnlyReason) return { level: 'notice', message: `${READ_ONLY_NOTICES[readOnlyReason]} ${cause}` };
  return { level: 'warning', message: `${cause} Give the job \`pull-requests: write\`.` };
}

const createStickyComment = (target: PostTarget) => new StickyComment(target.api, target.pull, target, target.key);

/** The page of the run that made the report. It shows the summary of each job. */
function getSummaryUrl({ api: { repo }, runId }: PostTarget): string | undefined {
  const server = process.env.GITHUB_SERVER_URL?.replace(/\/+$/, '');
  return server && runId && getForge().hasJobSummary
    ? `${server}/${repo.owner}/${repo.repo}/actions/runs/${runId}`
    : undefined;
}

/** The jobs of a matrix may all call their server `menu`, so the heading ends with the job's key. */
function renderBody(report: Report, target: PostTarget, maxLength: number): string {
  const { key } = target;
  const suffix = key && ` · ${renderInline(code(key))}`;
  const options = {
    maxLength: maxLength - Buffer.byteLength(suffix),
    summaryName: getSummaryName(),
    summaryUrl: getSummaryUrl(target),
  };
  return renderComment(report, options).replace(/$/m, () => suffix);
}

/** Resolves to true if there was no error. */
export async function postReport(report: Report, target: PostTarget): Promise<boolean> {
  try {
    const render = (maxLength: number) => renderBody(report, target, maxLength);
    const result =
      target.comment && (await createStickyComment(target).publish({ render, createIfMissing: needsComment(report) }));
    // Skip the review if a later run superseded this one, or if there is nothing to report and no earlier comment.
    const needsReview = getForge().hasReviewApi && (result ? result === 'created' || result === 'updated' : true);
    if (target.reviewComments && needsReview && ((await target.pull.getHead()) ?? target.head) === target.head) {
      await publishReview(target.api, { number: target.pull.number, head: target.head }, report, target.key);
    }
    return true;
  } catch (error) {
    annotate(describePostError(error, target));
    return false;
  }
}

/** Replaces an earlier run's comment, which would otherwise seem to describe a commit that could not be checked. */
export async function postFailure(markdown: string, target: PostTarget): Promise<void> {
  if (target.comment)
    await createStickyComment(target)
      .publish({ render: () => markdown, createIfMissing: false })
      .catch(() => undefined);
}
