// Reads commits with git, and falls back to the API when git fails or the checkout has no .git.
import type { Tree } from '../core/model/base.ts';
import { errorMessage } from '../core/model/errors.ts';
import { textField } from '../core/model/json.ts';
import { CommitTree, getEmptyTreeId, SYMLINK_MODE, type TreeEntry } from '../io/git/commit-tree.ts';
import * as git from '../io/git/git.ts';
import type { GitConfig } from '../io/git/run-git.ts';
import { findGiteaMergeBase, isGitea, listGiteaTree, paginateGitea } from './gitea.ts';
import { ApiError, paginate, type GitHubApi } from './github-api.ts';

/** A job's token may make only 1,000 requests an hour. */
const MAX_API_FILES = 200;

/** Octokit's types are not checked at runtime, so every response that decides the baseline is validated. */
function readCommitId(object: unknown): string {
  const id = textField(object, 'sha');
  if (git.isObjectId(id)) return id;
  throw new ApiError('the response has no commit id');
}

/** Sends the token to the workflow's own server and to no other. */
function getTokenConfig(token: string | undefined): GitConfig {
  const server = process.env.GITHUB_SERVER_URL;
  if (!token || !server) return [];
  const key = `http.${new URL(server).origin}/.extraheader`;
  // The empty value drops the header that actions/checkout stored, since GitHub rejects a request that has two.
  const values = ['', `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`];
  return values.map((value) => [key, value]);
}

export class CommitReader {
  private readonly hasGit: boolean;
  private filesRequested = 0;

  constructor(
    private readonly root: string,
    private readonly api: GitHubApi,
    private readonly token: string | undefined,
  ) {
    this.hasGit = git.hasRepository(root);
  }

  /** The checked-out commit, or `undefined` for a checkout with no .git. */
  async getHead(): Promise<string | undefined> {
    if (!this.hasGit) return undefined;
    const head = await git.resolveCommit(this.root, 'HEAD');
    if (!head) throw new Error('the checkout has no HEAD commit');
    return head;
  }

  async listParents(commit: string): Promise<string[]> {
    if (this.hasGit) return (await git.readCommit(this.root, commit)).parents;
    const { parents } = await this.requestCommit(commit);
    if (!Array.isArray(parents)) throw new ApiError('the response has no list of parents');
    return parents.map(readCommitId);
  }

  /** The merge base of `ref` and the checkout, if the clone has both and enough history. */
  async findLocalMergeBase(ref: string): Promise<string | undefined> {
    const tip = this.hasGit ? await git.resolveCommit(this.root, ref) : undefined;
    return tip && git.findMergeBaseWithHead(this.root, tip);
  }

  async findRemoteMergeBase(ref: string, head: string): Promise<string> {
    if (isGitea()) return readCommitId(await findGiteaMergeBase(this.api, ref, head));
    const { rest, repo } = this.api;
    const { data } = await rest.repos.compareCommitsWithBasehead({
      ...repo,
      basehead: `${ref}...${head}`,
      per_page: 1,
    });
    return readCommitId(data.merge_base_commit);
  }

  async findRemoteBranchTip(branch: string): Promise<string | undefined> {
    const ref = `refs/heads/${branch}`;
    return (await this.withCredentials((config) => git.listRemoteRefs(this.root, ref, config))).get(ref);
  }

  /** Every tag, with its commit. A default checkout has none of them. */
  listTags(): Promise<Map<string, string>> {
    return this.gitOrApi(
      (config) => git.listRemoteTags(this.root, config),
      async () => {
        const tags = new Map<string, string>();
        const list = isGitea() ? paginateGitea : paginate;
        for await (const tag of list(this.api.rest.repos.listTags, this.api.repo))
          tags.set(textField(tag, 'name') ?? '', readCommitId(tag.commit));
        return tags;
      },
    );
  }

  /** Rejects unless it has the commit's complete listing, since only then does a missing file mean "no baseline". */
  async openTree(commit: string): Promise<Tree> {
    const entries = await this.gitOrApi(
      async (config) => {
        if (!(await git.resolveCommit(this.root, commit))) await git.fetchCommit(this.root, commit, config);
        return git.listCommit(this.root, commit, config);
      },
      () => this.requestListing(commit),
    );
    return new CommitTree(entries, this.root, (entry) =>
      this.gitOrApi(
        (config) => git.readBlob(this.root, entry.id ?? `${commit}:${entry.path}`, config),
        () => this.requestFile(commit, entry),
      ),
    );
  }

  /** The checkout's own credential may be able to read what the `github-token` cannot. */
  private async withCredentials<T>(run: (config: GitConfig) => Promise<T>): Promise<T> {
    const config = getTokenConfig(this.token);
    return config.length ? run(config).catch(() => run([])) : run([]);
  }

  private async gitOrApi<T>(withGit: (config: GitConfig) => Promise<T>, withApi: () => Promise<T>): Promise<T> {
    if (!this.hasGit) return withApi();
    return this.withCredentials(withGit).catch((gitError: unknown) =>
      withApi().catch((error: unknown) => {
        const { status, waitMs } = error instanceof ApiError ? error : {};
        throw new ApiError(`API: ${errorMessage(error)}; git: ${errorMessage(gitError)}`, status, waitMs);
      }),
    );
  }

  private async requestCommit(commit: string) {
    return (await this.api.rest.git.getCommit({ ...this.api.repo, commit_sha: commit })).data;
  }

  private async requestTree(commit: string): Promise<unknown[]> {
    if (isGitea()) return listGiteaTree(this.api, commit);
    const { data } = await this.api.rest.git.getTree({ ...this.api.repo, tree_sha: commit, recursive: '1' });
    const { tree: entries, truncated } = data;
    if (!Array.isArray(entries)) throw new ApiError('the response is not a file listing');
    if (truncated) throw new ApiError('the file listing is truncated');
    if (!entries.length && readCommitId((await this.requestCommit(commit)).tree) !== getEmptyTreeId(commit.length))
      throw new ApiError('the file listing is empty');
    return entries;
  }

  private async requestListing(commit: string): Promise<TreeEntry[]> {
    return (await this.requestTree(commit)).flatMap((entry) => {
      const path = textField(entry, 'path');
      if (path === undefined) throw new ApiError('the response is not a file listing');
      return textField(entry, 'type') === 'tree'
        ? []
        : { path, mode: textField(entry, 'mode'), id: textField(entry, 'sha') };
    });
  }

  private async requestFile(commit: string, { path, mode, id = '' }: TreeEntry): Promise<Buffer> {
    if (++this.filesRequested > MAX_API_FILES) throw new ApiError(`more than ${MAX_API_FILES} files are needed`);
    if (mode === SYMLINK_MODE || isGitea()) {
      // The contents API would follow the link, and Gitea's does not send a file's bytes.
      const { data: blob } = await this.api.rest.git.getBlob({ ...this.api.repo, file_sha: id });
      return Buffer.from(textField(blob, 'content') ?? '', 'base64');
    }
    const content = await this.api.readFile(path, commit);
    if (content) return content;
    throw new ApiError(`404 for ${path}, which the commit lists`);
  }
}
