import fs from 'node:fs';
import { UsageError } from '../model/errors.ts';
import { field, textField } from '../model/json.ts';
import { code } from '../model/text.ts';

export interface PullRequest {
  number: number;
  head: string;
  baseBranch: string;
  /** May be older than the base branch's tip, and than the test merge's first parent. */
  baseCommit: string;
}

/** What started this run. */
export interface Trigger {
  name: string;
  /** On `pull_request`, GitHub's test merge. */
  commit: string;
  pullRequest?: PullRequest;
}

export function runnerVariable(name: string): string {
  const value = process.env[name];
  if (value) return value;
  throw new UsageError(`${code(name)} is not set. Outside a workflow, run \`menulock check\` instead of the Action.`);
}

function readPullRequest(): PullRequest {
  const pull = field(JSON.parse(fs.readFileSync(runnerVariable('GITHUB_EVENT_PATH'), 'utf8')), 'pull_request');
  const number = field(pull, 'number');
  const head = textField(field(pull, 'head'), 'sha');
  const baseBranch = textField(field(pull, 'base'), 'ref');
  const baseCommit = textField(field(pull, 'base'), 'sha');
  if (typeof number === 'number' && head && baseBranch && baseCommit) return { number, head, baseBranch, baseCommit };
  throw new UsageError('The event file names no pull request. Give it the number, head and base of `pull_request`.');
}

export function readTrigger(): Trigger {
  const name = runnerVariable('GITHUB_EVENT_NAME');
  if (name === 'pull_request_target') {
    throw new UsageError(
      'menulock does not run on `pull_request_target`: it would either check the default branch and pass, ' +
        "or run a pull request's code with this repository's secrets. Use `on: pull_request`.",
    );
  }
  const commit = runnerVariable('GITHUB_SHA');
  return { name, commit, pullRequest: name === 'pull_request' ? readPullRequest() : undefined };
}
