// The second workflow: it holds a token that can write, so it runs nothing and believes as little as it can.
import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../core/model/errors.ts';
import { field, textField } from '../core/model/json.ts';
import type { Report } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import type { Api } from './api.ts';
import type { EarlierRun } from './event.ts';
import type { Inputs } from './inputs.ts';
import { post } from './post.ts';
import { programIn } from './program.ts';
import { LivePull } from './pull.ts';
import { parseSavedReport } from './saved-report.ts';
import { annotate } from './step.ts';

const MOST_REPORTS = 20;
const LARGEST_REPORT = 64 * 1024 * 1024;
const DEEPEST_FOLDER = 3;

/** Links are not followed: an artifact could point one at any file on the runner. */
function reportsIn(place: string, depth = 0): string[] {
  const stats = fs.lstatSync(place, { throwIfNoEntry: false });
  if (stats?.isFile()) return depth === 0 || path.basename(place) === 'report.json' ? [place] : [];
  if (!stats?.isDirectory() || depth === DEEPEST_FOLDER) return [];
  return fs.readdirSync(place).flatMap((name) => reportsIn(path.join(place, name), depth + 1));
}

function readReports(place: string, { hasFailed }: EarlierRun, { options }: Inputs): Report[] {
  const files = reportsIn(path.resolve(options.cwd, place)).sort();
  // It may have stopped before the check, as on a build that fails.
  if (!files.length && hasFailed) return [];
  if (!files.length || files.length > MOST_REPORTS) {
    throw new UsageError(
      `${code(place)} must hold from 1 to ${MOST_REPORTS} reports, and holds ${files.length}. Check the step that downloads them.`,
    );
  }
  return files.map((file) => {
    if (fs.statSync(file).size > LARGEST_REPORT)
      throw new UsageError(`${code(file)} is over 64 MB, too large to be a report.`);
    return parseSavedReport(fs.readFileSync(file, 'utf8'), file, programIn(options.cwd));
  });
}

/** From the event and the API alone. The event's own list is empty for forks, and a report could name any. */
async function pullRequestsAt(api: Api, { head, headLabel }: EarlierRun) {
  const found = [];
  for await (const pull of api.list('GET /repos/{owner}/{repo}/pulls', { state: 'open', head: headLabel })) {
    if (textField(field(pull, 'head'), 'sha') !== head) continue;
    found.push({ number: Number(field(pull, 'number')), base: textField(field(pull, 'base'), 'ref') });
  }
  return found;
}

/** Resolves to the exit code. The verdict belongs to the first workflow: this one fails only when it cannot post. */
export async function relay(api: Api, run: EarlierRun, place: string, inputs: Inputs): Promise<number> {
  const pulls = run.event === 'pull_request' ? await pullRequestsAt(api, run) : [];
  if (!pulls[0]) {
    annotate({
      level: 'notice',
      message: `No open pull request has ${run.head.slice(0, 7)} as its head, so nothing was posted.`,
    });
    return 0;
  }
  const note = `Posted from the report of this pull request's own run, for ${code(run.head.slice(0, 7))}. The check's status is what counts.`;
  const reports = readReports(place, run, inputs);
  if (!reports.length)
    annotate({ level: 'notice', message: 'That run failed and saved no report, so nothing was posted.' });
  let exitCode = 0;
  for (const report of reports) {
    const { number } = pulls.find(({ base }) => base === report.base?.name) ?? pulls[0];
    const to = {
      ...inputs,
      api,
      pull: new LivePull(api, number),
      runId: run.id,
      head: run.head,
      key: inputs.key || (report.key ?? ''),
    };
    if (!(await post({ ...report, notes: [note, ...report.notes] }, to))) exitCode = 2;
  }
  return exitCode;
}
