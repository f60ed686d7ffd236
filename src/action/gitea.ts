// How Gitea differs from GitHub. It runs the same workflows, and the rest of the Action uses the API that they share.
import fs from 'node:fs';
import path from 'node:path';
import { decode } from '../core/model/decode.ts';
import { field } from '../core/model/json.ts';
import { isFile } from '../io/files.ts';
// Types only, because this file loads before the servers start.
import type { GitHubApi, paginate } from './github-api.ts';

/** Gitea's default limit. A server may be set to send fewer. */
const PAGE_SIZE = 50;
const MAX_PAGES = 200;

const GITHUB = {
  /** The owner of the job's own token. */
  jobLogin: 'github-actions[bot]',
  hasGraphql: true,
  /** Whether a pull request's job runs on a merge with the base branch, instead of on the head. */
  hasTestMerge: true,
  /** Whether the API lists a pull request's review comments, and the patch of each file. */
  hasReviewApi: true,
  hasJobSummary: true,
};

/** The address also identifies Gitea when act runs the job, which sets no `GITEA_ACTIONS`. */
export const isGitea = (env = process.env): boolean =>
  env.GITEA_ACTIONS === 'true' || /\/api\/v1\/?$/.test(env.GITHUB_API_URL ?? '');

export function getForge(env = process.env): typeof GITHUB {
  if (!isGitea(env)) return GITHUB;
  return {
    jobLogin: 'gitea-actions',
    hasGraphql: false,
    hasTestMerge: false,
    hasReviewApi: false,
    hasJobSummary: /\bjob-summary\b/.test(env.GITEA_ACTIONS_CAPABILITIES ?? ''),
  };
}

/**
 * Gitea reads `limit` instead of `per_page` and may lower it, so only an empty page ends a list. This is not for
 * comments, which it sends in full on every page.
 */
export const paginateGitea: typeof paginate = async function* (method, params) {
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { data: items } = await method({ ...params, limit: PAGE_SIZE, page });
    if (!Array.isArray(items)) throw new Error('the response is not a list');
    if (!items.length) return;
    yield* items;
  }
  throw new Error(`the list has more than ${MAX_PAGES} pages`);
};

/** Gitea sends a tree in pages that may all say `truncated`, so the total shows when it is complete. */
export async function listGiteaTree({ rest, repo }: GitHubApi, commit: string): Promise<unknown[]> {
  const entries: unknown[] = [];
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { data } = await rest.git.getTree({ ...repo, tree_sha: commit, recursive: '1', page });
    const [items, total] = [field(data, 'tree') ?? [], field(data, 'total_count')];
    if (!Array.isArray(items)) throw new Error('the response is not a file listing');
    for (const item of items) entries.push(item);
    if (entries.length === total) return entries;
    if (!items.length) break;
  }
  throw new Error('the file listing is truncated');
}

/**
 * Gitea's `compare` names no merge base, and refuses a job's token in a private repository. So this lists the commits
 * that only `head` has. Their other parents are common ancestors, and the latest of those is the merge base.
 */
export async function findGiteaMergeBase({ rest, repo }: GitHubApi, ref: string, head: string) {
  const log = (sha: string, not?: string) => ({ ...repo, sha, not, stat: false, files: false, verification: false });
  const findNewest = async (sha: string, not?: string) =>
    (await rest.repos.listCommits({ ...log(sha, not), limit: 1 })).data[0]?.sha;
  // The branch may move between two requests.
  const tip = await findNewest(ref);
  if (!tip) throw new Error('the response has no commit id');
  const own = new Set<string>();
  const ancestors = new Set([head]);
  for await (const { sha, parents } of paginateGitea(rest.repos.listCommits, log(head, tip))) {
    own.add(sha);
    for (const parent of parents) ancestors.add(parent.sha);
  }
  let latest;
  for (const sha of ancestors) if (!own.has(sha) && (!latest || !(await findNewest(latest, sha)))) latest = sha;
  if (!latest) throw new Error(`${ref} has no commit in common with ${head}`);
  return { sha: latest };
}

/**
 * The server that a workflow takes an Action from, which no variable names. A `uses` line may start with any address,
 * and without one Gitea's default is github.com. Returns `undefined` if no workflow has the line as plain text.
 */
export function findGiteaActionServer(workspace: string, repository: string): string | undefined {
  const files = ['.gitea/workflows', '.github/workflows']
    .map((folder) => path.join(workspace, folder))
    .flatMap((folder) => (fs.existsSync(folder) ? fs.readdirSync(folder).map((name) => path.join(folder, name)) : []));
  for (const file of files.filter(isFile)) {
    const lines = decode(fs.readFileSync(file)).matchAll(/^[ -]*uses: +['"]?([\w.:/-]+)@/gm);
    for (const [, source = ''] of lines) {
      if (`${source}/`.startsWith(`${repository}/`)) return 'https://github.com';
      const end = `${source}/`.indexOf(`/${repository}/`);
      if (end > 0 && /^https?:\/\//.test(source)) return source.slice(0, end);
    }
  }
  return undefined;
}
