// Puts a report on its pull request. The summary holds the same report, so no failure here changes the verdict.
import { errorMessage } from '../core/model/errors.ts';
import type { Report } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import { inline } from '../core/report/gfm.ts';
import { renderMarkdown } from '../core/report/markdown.ts';
import { isNewsworthy } from '../core/report/newsworthy.ts';
import type { Annotation } from './annotations.ts';
import { ApiError, type Api } from './api.ts';
import { StickyComment, type Source } from './comment.ts';
import type { PullRequest } from './event.ts';
import type { Inputs } from './inputs.ts';
import type { LivePull } from './pull.ts';
import { publishReview } from './review.ts';
import { annotate } from './step.ts';

export interface Destination
  extends Source, Pick<PullRequest, 'readOnlyAs'>, Pick<Inputs, 'key' | 'comment' | 'reviewComments'> {
  api: Api;
  pull: LivePull;
}

const READ_ONLY = {
  fork: 'This pull request comes from a fork, whose token can only read. A second workflow on `workflow_run` can post the report.',
  dependabot: "Dependabot's token can only read, unless the workflow sets `pull-requests: write`.",
};

function explain(error: unknown, { readOnlyAs }: Destination): Annotation {
  const cause = `A comment was not posted (${errorMessage(error)}). The report is in the job summary.`;
  if (!(error instanceof ApiError && error.isForbidden)) return { level: 'warning', message: cause };
  if (readOnlyAs) return { level: 'notice', message: `${READ_ONLY[readOnlyAs]} ${cause}` };
  return { level: 'warning', message: `${cause} Give the job \`pull-requests: write\`.` };
}

const commentAt = (to: Destination) => new StickyComment(to.api, to.pull, to, to.key);

/** The jobs of a matrix may all call their server `menu`, so the heading ends with the job's key. */
function commentText(report: Report, key: string, maxLength: number): string {
  const tag = key && ` · ${inline(code(key))}`;
  return renderMarkdown(report, { maxLength: maxLength - Buffer.byteLength(tag) }).replace(/$/m, () => tag);
}

/** Resolves to whether all went well. */
export async function post(report: Report, to: Destination): Promise<boolean> {
  try {
    const render = (maxLength: number) => commentText(report, to.key, maxLength);
    const delivery = to.comment && (await commentAt(to).publish({ render, isNews: isNewsworthy(report) }));
    // With no news and no earlier comment, there are no review comments to add or to take back.
    const isDue = delivery ? delivery === 'created' || delivery === 'replaced' : true;
    if (to.reviewComments && isDue && ((await to.pull.head()) ?? to.head) === to.head) {
      await publishReview(to.api, { number: to.pull.number, head: to.head }, report, to.key);
    }
    return true;
  } catch (error) {
    annotate(explain(error, to));
    return false;
  }
}

/** An earlier run's comment must not stand for a commit that could not be checked. */
export async function postRefusal(markdown: string, to: Destination): Promise<void> {
  if (to.comment)
    await commentAt(to)
      .publish({ render: () => markdown, isNews: false })
      .catch(() => undefined);
}
