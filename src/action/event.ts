// Reads the event that triggered this run from the runner's variables and event file.
import fs from 'node:fs';
import { UsageError } from '../core/model/errors.ts';
import { field, textField, type Json } from '../core/model/json.ts';
import { code } from '../core/model/text.ts';

export interface EventPullRequest {
  number: number;
  head: string;
  baseBranch: string;
  /** May be older than the base branch's tip, and than the test merge's first parent. */
  baseCommit?: string;
  /** Set when GitHub gives the job a read-only token by design, so that it is not a mistake in the workflow. */
  readOnlyReason?: 'fork' | 'dependabot';
}

/** The run whose report a `workflow_run` job posts. */
export interface TriggeringRun {
  id: number;
  event: string;
  hasFailed: boolean;
  head: string;
  /** `owner:branch` */
  headLabel: string;
}

export type Trigger = { /** On `pull_request`, GitHub's test merge. */ commit: string } & (
  | { kind: 'pull-request'; pull: EventPullRequest }
  /** A merge queue run. `number` is the pull request that the merge group adds. */
  | { kind: 'queue'; baseBranch: string; baseCommit: string; number?: number }
  /** A push to the default branch. */
  | { kind: 'merged'; branch: string; before?: string; isForced: boolean }
  | { kind: 'branch'; defaultBranch: string }
  | { kind: 'tag'; tag: string }
  | { kind: 'workflow-run'; run: TriggeringRun }
  /** `cause` is the start of a sentence that explains why there is no base. */
  | { kind: 'no-base'; cause: string }
);

export function getRunnerVariable(name: string): string {
  const value = process.env[name];
  if (value) return value;
  throw new UsageError(`${code(name)} is not set. Outside a workflow, run \`menulock check\` instead of the Action.`);
}

class EventPayload {
  private readonly json = JSON.parse(fs.readFileSync(getRunnerVariable('GITHUB_EVENT_PATH'), 'utf8')) as Json;

  get = (path: string) => path.split('.').reduce<Json | undefined>(field, this.json);

  getString(path: string): string {
    const value = this.get(path);
    if ((typeof value === 'string' && value) || typeof value === 'number') return String(value);
    throw new UsageError(`The event file has no ${code(path)}. Give the Action the event as GitHub sends it.`);
  }
}

function readPullRequest(payload: EventPayload): EventPullRequest {
  const headRepository = payload.get('pull_request.head.repo');
  const repository = getRunnerVariable('GITHUB_REPOSITORY');
  // A fork that was deleted has no repository.
  const isFork = headRepository === null || (textField(headRepository, 'full_name') ?? repository) !== repository;
  return {
    number: Number(payload.getString('pull_request.number')),
    head: payload.getString('pull_request.head.sha'),
    baseBranch: payload.getString('pull_request.base.ref'),
    baseCommit: payload.getString('pull_request.base.sha'),
    readOnlyReason: isFork ? 'fork' : process.env.GITHUB_ACTOR === 'dependabot[bot]' ? 'dependabot' : undefined,
  };
}

const toBranchName = (ref: string) => ref.replace(/^refs\/heads\//, '');

/** No event names the pull request that a merge group adds, but the queue's branch does. */
const QUEUE_BRANCH = /^gh-readonly-queue\/(.+)\/pr-(\d+)-(\w+)$/;

function readPushTrigger(payload: EventPayload, commit: string): Trigger {
  const ref = getRunnerVariable('GITHUB_REF');
  // After a ref is deleted, the default branch is checked out.
  if (payload.get('deleted') === true) return { commit, kind: 'no-base', cause: `This push deleted ${code(ref)}` };
  if (ref.startsWith('refs/tags/')) return { commit, kind: 'tag', tag: ref.slice('refs/tags/'.length) };
  // A workflow with no branch filter also runs on the queue's own push, and that run can block the group too.
  const [, baseBranch, number, baseCommit] = QUEUE_BRANCH.exec(toBranchName(ref)) ?? [];
  if (baseBranch && baseCommit) return { commit, kind: 'queue', baseBranch, baseCommit, number: Number(number) };
  const defaultBranch = payload.getString('repository.default_branch');
  if (toBranchName(ref) !== defaultBranch) return { commit, kind: 'branch', defaultBranch };
  const before = /^0*$/.test(payload.getString('before')) ? undefined : payload.getString('before');
  return { commit, kind: 'merged', branch: defaultBranch, before, isForced: payload.get('forced') === true };
}

export function readTrigger(): Trigger {
  const name = getRunnerVariable('GITHUB_EVENT_NAME');
  const commit = getRunnerVariable('GITHUB_SHA');
  switch (name) {
    case 'pull_request_target':
      throw new UsageError(
        'menulock does not run on `pull_request_target`: it would either check the default branch and pass, ' +
          "or run a pull request's code with this repository's secrets. Use `on: pull_request`.",
      );
    case 'pull_request':
    case 'pull_request_review':
    case 'pull_request_review_comment': {
      const payload = new EventPayload();
      // Labeling or editing a merged pull request still starts a run, on a commit of the base branch.
      if (payload.get('pull_request.merged') || payload.get('pull_request.merged_at'))
        return { commit, kind: 'no-base', cause: 'This pull request is already merged' };
      return { commit, kind: 'pull-request', pull: readPullRequest(payload) };
    }
    case 'merge_group': {
      const payload = new EventPayload();
      const number = QUEUE_BRANCH.exec(toBranchName(payload.getString('merge_group.head_ref')))?.[2];
      const baseBranch = toBranchName(payload.getString('merge_group.base_ref'));
      return {
        commit,
        kind: 'queue',
        baseBranch,
        baseCommit: payload.getString('merge_group.base_sha'),
        number: number ? Number(number) : undefined,
      };
    }
    case 'push':
      return readPushTrigger(new EventPayload(), commit);
    case 'release':
      return { commit, kind: 'tag', tag: new EventPayload().getString('release.tag_name') };
    case 'workflow_run': {
      const payload = new EventPayload();
      const getString = (path: string) => payload.getString(`workflow_run.${path}`);
      const [owner = ''] = (textField(payload.get('workflow_run.head_repository'), 'full_name') ?? '').split('/');
      const hasFailed = payload.get('workflow_run.conclusion') === 'failure';
      const headLabel = `${owner}:${textField(payload.get('workflow_run'), 'head_branch') ?? ''}`;
      return {
        commit,
        kind: 'workflow-run',
        run: {
          id: Number(getString('id')),
          event: getString('event'),
          hasFailed,
          head: getString('head_sha'),
          headLabel,
        },
      };
    }
    default:
      return { commit, kind: 'no-base', cause: `A ${code(name)} event has no base` };
  }
}
