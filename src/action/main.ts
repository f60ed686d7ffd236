import { loadConfig } from '../config/load.ts';
import { check } from '../jobs/check.ts';
import { refreshCommand } from '../jobs/refresh.ts';
import { messageOf } from '../model/errors.ts';
import { exitCode } from '../model/report.ts';
import { secretsOf } from '../probe/secrets.ts';
import { Api, ApiError } from './api.ts';
import { findBase } from './base.ts';
import { StickyComment } from './comment.ts';
import { readTrigger } from './event.ts';
import { History } from './history.ts';
import { readInputs } from './inputs.ts';
import { program } from './program.ts';
import { annotate, mask, showRefusal, showReport } from './step.ts';

async function main(): Promise<void> {
  const trigger = readTrigger();
  const { options, base: ref, comment, key, token } = readInputs();
  const config = await loadConfig(options);
  mask(config.servers.flatMap(({ target }) => secretsOf(target)));

  const api = new Api(token);
  const refresh = refreshCommand(program(options), options);
  const report = await check(config, { base: findBase(new History(config.workspace, api), trigger, ref), refresh });
  process.exitCode = exitCode(report);
  showReport(report);

  if (comment && trigger.pullRequest) {
    await new StickyComment(api, trigger.pullRequest.number, key).publish(report).catch(warnOfNoComment);
  }
}

/** The summary holds the same report, so the verdict stands. */
function warnOfNoComment(error: unknown): void {
  const cause = `The comment was not posted (${messageOf(error)}). The report is in the job summary.`;
  const advice = ' Give the job `pull-requests: write`; on a pull request from a fork its token can only read.';
  annotate({ level: 'warning', message: error instanceof ApiError && error.isForbidden ? cause + advice : cause });
}

function refuse(error: unknown): void {
  // Node's own exit code for a crash is 1, which would say that something was shown to be wrong.
  process.exitCode = 2;
  showRefusal(error);
}

process.on('uncaughtException', (error) => {
  refuse(error);
  process.exit();
});
main().catch(refuse);
