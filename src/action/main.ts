import { check } from '../check/check.ts';
import { loadConfig } from '../config/load.ts';
import { UsageError } from '../core/model/errors.ts';
import { exitCode, type Report } from '../core/model/report.ts';
import '../features/register.ts';
import { trustCheckout } from '../io/git/run-git.ts';
import { secretsOf, watchSecrets } from '../io/probe/secrets.ts';
import { Api } from './api.ts';
import { findBase } from './base.ts';
import { History } from './commits.ts';
import { readTrigger, type Trigger } from './event.ts';
import { readInputs, type Inputs } from './inputs.ts';
import { post, postRefusal, type Destination } from './post.ts';
import { program } from './program.ts';
import { ACCEPT_LABEL, LivePull } from './pull.ts';
import { mask, showRefusal, showReport } from './step.ts';

async function runCheck(api: Api, trigger: Trigger, inputs: Inputs, pull: LivePull | undefined): Promise<Report> {
  const { options, updateSnapshot, key } = inputs;
  const config = await loadConfig(options);
  const startsCommand = config.servers.some(({ target, claims }) => target.command ?? target.package ?? claims.control);
  if (trigger.kind === 'relay' && startsCommand) {
    throw new UsageError(
      "On `workflow_run` menulock starts no command, since the job holds secrets that a pull request's code must not reach. " +
        'Set the `report` input to post a saved report, or check a `url` that has no `control`.',
    );
  }
  mask(config.servers.flatMap(({ target }) => secretsOf(target)));
  watchSecrets(mask);
  const history = new History(config.workspace, api, inputs.token);
  const report = await check(config, {
    findBase: () => findBase(history, { trigger, pull, servers: config.servers, ref: inputs.base }),
    program: program(options),
    options,
    updateSnapshot,
    label: pull && ACCEPT_LABEL,
  });
  return { ...(pull ? await pull.withLabel(report) : report), key };
}

function destinationOf(api: Api, trigger: Trigger, inputs: Inputs): Destination | undefined {
  if (trigger.kind !== 'pull-request') return undefined;
  const { number, head, readOnlyAs } = trigger.pull;
  return {
    ...inputs,
    api,
    pull: new LivePull(api, number),
    head,
    readOnlyAs,
    runId: Number(process.env.GITHUB_RUN_ID ?? 0),
  };
}

async function main(): Promise<void> {
  const trigger = readTrigger();
  const inputs = readInputs();
  const api = new Api(inputs.token);
  if (inputs.options.workspace) trustCheckout(inputs.options.workspace);
  if (inputs.report !== undefined) {
    // Anywhere else it would make a required check pass without checking.
    if (trigger.kind !== 'relay')
      throw new UsageError('The `report` input is for `workflow_run` alone. Remove it from this job.');
    process.exitCode = await (await import('./relay.ts')).relay(api, trigger.run, inputs.report, inputs);
    return;
  }

  const destination = destinationOf(api, trigger, inputs);
  const queued =
    trigger.kind === 'queue' && trigger.number !== undefined ? new LivePull(api, trigger.number) : undefined;
  let report;
  try {
    report = await runCheck(api, trigger, inputs, destination?.pull ?? queued);
  } catch (error) {
    const markdown = refuse(error);
    if (destination) await postRefusal(markdown, destination);
    return;
  }
  process.exitCode = exitCode(report);
  showReport(report);
  if (destination) await post(report, destination);
}

/** Returns what it put in the summary. */
function refuse(error: unknown): string {
  // Node's own exit code for a crash is 1, which would say that something was shown to be wrong.
  process.exitCode = 2;
  return showRefusal(error);
}

process.on('uncaughtException', (error) => {
  refuse(error);
  process.exit();
});
main().catch(refuse);
