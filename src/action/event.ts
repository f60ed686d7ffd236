// What started this run, from the runner's variables and its event file.
import fs from 'node:fs';
import { UsageError } from '../core/model/errors.ts';
import { field, textField, type Json } from '../core/model/json.ts';
import { code } from '../core/model/text.ts';

export interface PullRequest {
  number: number;
  head: string;
  baseBranch: string;
  /** May be older than the base branch's tip, and than the test merge's first parent. */
  baseCommit?: string;
  /** Why its token may only read, where that is how GitHub works and no mistake. */
  readOnlyAs?: 'fork' | 'dependabot';
}

/** The run whose report a `workflow_run` job posts. */
export interface EarlierRun {
  id: number;
  event: string;
  hasFailed: boolean;
  head: string;
  /** `owner:branch` */
  headLabel: string;
}

export type Trigger = { /** On `pull_request`, GitHub's test merge. */ commit: string } & (
  | { kind: 'pull-request'; pull: PullRequest }
  /** `number` is that of the pull request that the group adds. */
  | { kind: 'queue'; baseBranch: string; baseCommit: string; number?: number }
  | { kind: 'merged'; branch: string; before?: string; isForced: boolean }
  | { kind: 'branch'; defaultBranch: string }
  | { kind: 'tag'; tag: string }
  | { kind: 'relay'; run: EarlierRun }
  /** `cause` starts a sentence. */
  | { kind: 'baseless'; cause: string }
);

export function runnerVariable(name: string): string {
  const value = process.env[name];
  if (value) return value;
  throw new UsageError(`${code(name)} is not set. Outside a workflow, run \`menulock check\` instead of the Action.`);
}

class Payload {
  private readonly json = JSON.parse(fs.readFileSync(runnerVariable('GITHUB_EVENT_PATH'), 'utf8')) as Json;

  at = (path: string) => path.split('.').reduce<Json | undefined>(field, this.json);

  text(path: string): string {
    const value = this.at(path);
    if ((typeof value === 'string' && value) || typeof value === 'number') return String(value);
    throw new UsageError(`The event file has no ${code(path)}. Give the Action the event as GitHub sends it.`);
  }
}

function pullRequestOf(payload: Payload): PullRequest {
  const headRepository = payload.at('pull_request.head.repo');
  const home = runnerVariable('GITHUB_REPOSITORY');
  // A fork that was deleted has no repository.
  const isFork = headRepository === null || (textField(headRepository, 'full_name') ?? home) !== home;
  return {
    number: Number(payload.text('pull_request.number')),
    head: payload.text('pull_request.head.sha'),
    baseBranch: payload.text('pull_request.base.ref'),
    baseCommit: payload.text('pull_request.base.sha'),
    readOnlyAs: isFork ? 'fork' : process.env.GITHUB_ACTOR === 'dependabot[bot]' ? 'dependabot' : undefined,
  };
}

const branchOf = (ref: string) => ref.replace(/^refs\/heads\//, '');

/** No event names the pull request that a merge group adds, but the queue's branch does. */
const QUEUE_BRANCH = /^gh-readonly-queue\/(.+)\/pr-(\d+)-(\w+)$/;

function pushOf(payload: Payload, commit: string): Trigger {
  const ref = runnerVariable('GITHUB_REF');
  // What is checked out after a deletion is the default branch.
  if (payload.at('deleted') === true) return { commit, kind: 'baseless', cause: `This push deleted ${code(ref)}` };
  if (ref.startsWith('refs/tags/')) return { commit, kind: 'tag', tag: ref.slice('refs/tags/'.length) };
  // A workflow with no branch filter also runs on the queue's own push, and that run can block the group too.
  const [, baseBranch, number, baseCommit] = QUEUE_BRANCH.exec(branchOf(ref)) ?? [];
  if (baseBranch && baseCommit) return { commit, kind: 'queue', baseBranch, baseCommit, number: Number(number) };
  const defaultBranch = payload.text('repository.default_branch');
  if (branchOf(ref) !== defaultBranch) return { commit, kind: 'branch', defaultBranch };
  const before = /^0*$/.test(payload.text('before')) ? undefined : payload.text('before');
  return { commit, kind: 'merged', branch: defaultBranch, before, isForced: payload.at('forced') === true };
}

export function readTrigger(): Trigger {
  const name = runnerVariable('GITHUB_EVENT_NAME');
  const commit = runnerVariable('GITHUB_SHA');
  switch (name) {
    case 'pull_request_target':
      throw new UsageError(
        'menulock does not run on `pull_request_target`: it would either check the default branch and pass, ' +
          "or run a pull request's code with this repository's secrets. Use `on: pull_request`.",
      );
    case 'pull_request':
    case 'pull_request_review':
    case 'pull_request_review_comment': {
      const payload = new Payload();
      // A label or an edit still starts a run after the merge, on a commit of the base branch.
      if (payload.at('pull_request.merged') || payload.at('pull_request.merged_at'))
        return { commit, kind: 'baseless', cause: 'This pull request is already merged' };
      return { commit, kind: 'pull-request', pull: pullRequestOf(payload) };
    }
    case 'merge_group': {
      const payload = new Payload();
      const number = QUEUE_BRANCH.exec(branchOf(payload.text('merge_group.head_ref')))?.[2];
      const baseBranch = branchOf(payload.text('merge_group.base_ref'));
      return {
        commit,
        kind: 'queue',
        baseBranch,
        baseCommit: payload.text('merge_group.base_sha'),
        number: number ? Number(number) : undefined,
      };
    }
    case 'push':
      return pushOf(new Payload(), commit);
    case 'release':
      return { commit, kind: 'tag', tag: new Payload().text('release.tag_name') };
    case 'workflow_run': {
      const payload = new Payload();
      const text = (path: string) => payload.text(`workflow_run.${path}`);
      const [owner = ''] = (textField(payload.at('workflow_run.head_repository'), 'full_name') ?? '').split('/');
      const hasFailed = payload.at('workflow_run.conclusion') === 'failure';
      const headLabel = `${owner}:${textField(payload.at('workflow_run'), 'head_branch') ?? ''}`;
      return {
        commit,
        kind: 'relay',
        run: { id: Number(text('id')), event: text('event'), hasFailed, head: text('head_sha'), headLabel },
      };
    }
    default:
      return { commit, kind: 'baseless', cause: `A ${code(name)} event has no base` };
  }
}
