// Posts saved reports from a `workflow_run` job. That job's token can write, so it runs no code and distrusts the
// reports.
import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../core/model/errors.ts';
import { textField } from '../core/model/json.ts';
import type { Report } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import type { ActionInputs } from './action-inputs.ts';
import { getCliCommand } from './cli-command.ts';
import type { TriggeringRun } from './event.ts';
import { isGitea, paginateGitea } from './gitea.ts';
import { paginate, type GitHubApi } from './github-api.ts';
import { postReport } from './post.ts';
import { PullRequestClient } from './pull-request.ts';
import { parseSavedReport } from './saved-report.ts';
import { annotate } from './step-output.ts';

const MAX_REPORTS = 20;
const MAX_REPORT_BYTES = 64 * 1024 * 1024;
const MAX_FOLDER_DEPTH = 3;

/** Symlinks are not followed, because an artifact could point one at any file on the runner. */
function findReportFiles(reportPath: string, depth = 0): string[] {
  const stats = fs.lstatSync(reportPath, { throwIfNoEntry: false });
  if (stats?.isFile()) return depth === 0 || path.basename(reportPath) === 'report.json' ? [reportPath] : [];
  if (!stats?.isDirectory() || depth === MAX_FOLDER_DEPTH) return [];
  return fs.readdirSync(reportPath).flatMap((name) => findReportFiles(path.join(reportPath, name), depth + 1));
}

function readReports(reportPath: string, { hasFailed }: TriggeringRun, { options }: ActionInputs): Report[] {
  const files = findReportFiles(path.resolve(options.cwd, reportPath)).sort();
  // The run may have failed before the check, for example in its build step.
  if (!files.length && hasFailed) return [];
  if (!files.length || files.length > MAX_REPORTS) {
    throw new UsageError(
      `${code(reportPath)} must contain 1 to ${MAX_REPORTS} reports, but contains ${files.length}. Check the step that downloads them.`,
    );
  }
  return files.map((file) => {
    if (fs.statSync(file).size > MAX_REPORT_BYTES)
      throw new UsageError(`${code(file)} is over 64 MB, too large to be a report.`);
    return parseSavedReport(fs.readFileSync(file, 'utf8'), file, getCliCommand(options.cwd));
  });
}

/** Asks the API, because the event's own list is empty for forks and a report could name any pull request. */
async function findPullRequests(api: GitHubApi, { head, headLabel }: TriggeringRun) {
  const found = [];
  const list = isGitea() ? paginateGitea : paginate;
  for await (const pull of list(api.rest.pulls.list, { ...api.repo, state: 'open', head: headLabel })) {
    if (textField(pull.head, 'sha') === head) found.push({ number: pull.number, base: textField(pull.base, 'ref') });
  }
  return found;
}

/** Resolves to the exit code. The first workflow reports the verdict, so this one fails only if it cannot post. */
export async function postSavedReports(
  api: GitHubApi,
  run: TriggeringRun,
  reportPath: string,
  inputs: ActionInputs,
): Promise<number> {
  const pulls = run.event === 'pull_request' ? await findPullRequests(api, run) : [];
  if (!pulls[0]) {
    annotate({
      level: 'notice',
      message: `No open pull request has ${run.head.slice(0, 7)} as its head, so nothing was posted.`,
    });
    return 0;
  }
  const note = `Posted from the report of this pull request's own run, for ${code(run.head.slice(0, 7))}. The check's status is what counts.`;
  const reports = readReports(reportPath, run, inputs);
  if (!reports.length)
    annotate({ level: 'notice', message: 'That run failed and saved no report, so nothing was posted.' });
  let exitCode = 0;
  for (const report of reports) {
    const { number } = pulls.find(({ base }) => base === report.base?.name) ?? pulls[0];
    const target = {
      ...inputs,
      api,
      pull: new PullRequestClient(api, number),
      runId: run.id,
      head: run.head,
      key: inputs.key || (report.key ?? ''),
    };
    if (!(await postReport({ ...report, notes: [note, ...report.notes] }, target))) exitCode = 2;
  }
  return exitCode;
}
