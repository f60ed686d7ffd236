// The Action. It imports only what is needed to start the servers, and loads the rest while they start.
import * as core from '@actions/core';
import { checkWithContext } from '../check/check.ts';
import { startsCommand } from '../check/hooks.ts';
import { loadConfig, type LoadedConfig } from '../config/load.ts';
import { UsageError } from '../core/model/errors.ts';
import '../features/register.ts';
import { trustCheckout } from '../io/git/run-git.ts';
import { listSecretValues, watchSecrets } from '../io/probe/secrets.ts';
import { handleCrashes } from '../io/process/crashes.ts';
import { readInputs, type ActionInputs } from './action-inputs.ts';
import { getCliCommandFromRoot } from './cli-command.ts';
import { readTrigger, type Trigger } from './event.ts';
import type { Job } from './job.ts';
import { ACCEPT_LABEL } from './labels.ts';
import { showFailure } from './step-output.ts';

const maskSecrets = (secrets: string[]): void => secrets.forEach((secret) => core.setSecret(secret));

async function loadSafeConfig(trigger: Trigger, inputs: ActionInputs): Promise<LoadedConfig> {
  const config = await loadConfig(inputs.options);
  if (trigger.kind === 'workflow-run' && config.servers.some(startsCommand)) {
    throw new UsageError(
      "On `workflow_run` menulock starts no command, since the job has secrets that a pull request's code must not reach. " +
        'Set the `report` input to post a saved report, or check a `url` that has no `control`.',
    );
  }
  maskSecrets(config.servers.flatMap(({ target }) => listSecretValues(target)));
  watchSecrets(maskSecrets);
  return config;
}

async function runCheck(trigger: Trigger, inputs: ActionInputs): Promise<void> {
  const { options } = inputs;
  const number =
    trigger.kind === 'pull-request' ? trigger.pull.number : trigger.kind === 'queue' ? trigger.number : undefined;
  let job: Promise<Job> | undefined;
  const getJob = () => (job ??= import('./job.ts').then(({ Job }) => new Job(trigger, inputs, number)));
  let result;
  try {
    const config = await loadSafeConfig(trigger, inputs);
    const { report, context } = await checkWithContext(config, {
      findBase: async () => (await getJob()).findBase(config),
      program: getCliCommandFromRoot(options),
      options,
      ...(number !== undefined && { label: ACCEPT_LABEL, readTitle: async () => (await getJob()).pull?.getTitle() }),
    });
    result = await (await getJob()).completeReport(report, context);
  } catch (error) {
    const markdown = reportFailure(error);
    return (await getJob()).publishFailure(markdown);
  }
  await (await getJob()).publish(result);
}

async function main(): Promise<void> {
  const trigger = readTrigger();
  const inputs = readInputs();
  if (inputs.options.workspace) trustCheckout(inputs.options.workspace);
  if (inputs.report === undefined) return runCheck(trigger, inputs);

  // On any other event, this would let a required check pass without checking anything.
  if (trigger.kind !== 'workflow-run')
    throw new UsageError('The `report` input only works on `workflow_run`. Remove it from this job.');
  const [{ postSavedReports }, { GitHubApi }] = await Promise.all([
    import('./post-saved-reports.ts'),
    import('./github-api.ts'),
  ]);
  process.exitCode = await postSavedReports(new GitHubApi(inputs.token), trigger.run, inputs.report, inputs);
}

/** Returns the Markdown that it wrote to the job summary. */
function reportFailure(error: unknown): string {
  // Node exits with 1 on a crash, but 1 means that the check found a problem.
  process.exitCode = 2;
  return showFailure(error);
}

handleCrashes(reportFailure);
main().catch(reportFailure);
