// Finds the base commit for the command line.
import type { Base } from '../../core/model/base.ts';
import { errorMessage } from '../../core/model/errors.ts';
import { quoteShellWord } from '../../core/model/shell.ts';
import { code } from '../../core/model/text.ts';
import { listNewestReleases, parseReleaseTags } from '../../core/rules/release/tags.ts';
import { forUserShell } from '../terminal/user-shell.ts';
import * as git from './git.ts';
import { getLocalTags } from './local-tags.ts';
import { queryGit } from './run-git.ts';

const DEFAULT_BRANCHES = ['main', 'master', 'develop', 'trunk'];
/** GitLab sets the first only in merged results pipelines, where the checkout is a merge into that commit. */
const BASE_COMMIT_VARIABLES = ['CI_MERGE_REQUEST_TARGET_BRANCH_SHA', 'CI_MERGE_REQUEST_DIFF_BASE_SHA'];
const BASE_BRANCH_VARIABLES = ['CI_MERGE_REQUEST_TARGET_BRANCH_NAME', 'GITHUB_BASE_REF', 'CI_DEFAULT_BRANCH'];
/** Jenkins, Azure Pipelines and TeamCity do not always set `CI`. */
const CI_VARIABLES = ['CI', 'GITHUB_ACTIONS', 'GITLAB_CI', 'JENKINS_URL', 'TF_BUILD', 'TEAMCITY_VERSION'];
const FIX_NO_BASE = 'Name the base with `--base REF`.';

/** For a run that has no commit to compare with. `cause` starts the sentence. */
export const workingTreeBase = (cause: string): Extract<Base, { kind: 'committed' }> => ({
  kind: 'committed',
  note: `${cause}, so the menu is compared with the snapshot in the working tree.`,
});

export const unreadableBase = (reason: string, fix: string): Extract<Base, { kind: 'unreadable' }> => ({
  kind: 'unreadable',
  reason,
  fix,
});

/** The merge base of HEAD and `ref`, or of HEAD and the branch that it will be merged into. Never rejects. */
export async function findLocalBase(workspace: string, ref: string | undefined, env: NodeJS.ProcessEnv): Promise<Base> {
  try {
    return await new BaseFinder(workspace, env).find(ref);
  } catch (error) {
    const reason = `Git could not read this repository: ${code(errorMessage(error))}.`;
    return unreadableBase(reason, `Make sure that ${code('git status')} works here.`);
  }
}

class BaseFinder {
  private remotes?: Promise<string[]>;

  constructor(
    private readonly root: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  async find(ref: string | undefined): Promise<Base> {
    if (!git.hasRepository(this.root)) {
      const [cause, fix] = ['This is not a git repository', 'Run the check in a clone of the repository.'];
      return ref === undefined ? this.withoutBase(cause, fix) : unreadableBase(`${cause}.`, fix);
    }
    if (ref !== undefined) return this.fromRef(ref);

    const [commit, target] = [BASE_COMMIT_VARIABLES, BASE_BRANCH_VARIABLES].map((names) =>
      names.map((name) => this.env[name]).find(Boolean),
    );
    if (commit) return this.fromMergeRequest(target ?? commit, commit);
    const branches = await git.listBranches(this.root);
    const branch = await (target ? this.findBranch(branches, [target]) : this.findDefaultBranch(branches));
    if (!branch) {
      const cause = target ? `This clone does not have ${code(target)}` : 'This repository has no default branch';
      return this.withoutBase(cause, await this.describeFetch());
    }
    if (!branches.some(({ isCheckedOut }) => isCheckedOut) && !(await git.resolveCommit(this.root, 'HEAD')))
      return this.withoutBase('This branch has no commits', 'Commit first, or check out a branch.');
    const name = (branch.target ?? branch.ref).replace(/^refs\/(remotes|heads)\//, '');
    const base = await this.fromMergeBase(name, branch.commit);
    return base ?? this.withoutBase(`This branch shares no history with ${code(name)}`, FIX_NO_BASE);
  }

  /** `origin` comes first. Most runs do not need this list, which saves a process. */
  private async listRemotes(): Promise<string[]> {
    if (!git.hasRepository(this.root)) return [];
    const remotes = await (this.remotes ??= git.listRemotes(this.root));
    return remotes.toSorted((a, b) => Number(b === 'origin') - Number(a === 'origin'));
  }

  /** A change can rewrite the working tree's snapshot, so it is a baseline only in a local project with no remote. */
  private async withoutBase(cause: string, fix: string): Promise<Base> {
    return (await this.isLocalProject()) ? workingTreeBase(cause) : unreadableBase(`${cause}.`, fix);
  }

  private async isLocalProject(): Promise<boolean> {
    const isInCi = CI_VARIABLES.some((name) => !/^(|0|false)$/i.test(this.env[name] ?? ''));
    return !isInCi && !(await this.listRemotes()).length;
  }

  private async findBranch(branches: git.Branch[], names: string[]): Promise<git.Branch | undefined> {
    const hasOtherRemote = branches.some(({ ref }) => /^refs\/remotes\/(?!origin\/)/.test(ref));
    const remotes = hasOtherRemote ? await this.listRemotes() : ['origin'];
    const prefixes = [...remotes.map((remote) => `refs/remotes/${remote}`), 'refs/heads'];
    const refs = prefixes.flatMap((prefix) => names.map((name) => `${prefix}/${name}`));
    for (const branch of refs.flatMap((wanted) => branches.filter(({ ref }) => ref === wanted)))
      // CI systems often check a change out on a local `master`, which would then be compared with itself.
      if (!branch.isCheckedOut || (await this.isLocalProject())) return branch;
    return undefined;
  }

  private async findDefaultBranch(branches: git.Branch[]): Promise<git.Branch | undefined> {
    const usual = await this.findBranch(branches, ['HEAD', ...DEFAULT_BRANCHES]);
    const configured = usual ? undefined : await queryGit(this.root, 'config', 'init.defaultBranch');
    return configured ? this.findBranch(branches, [configured]) : usual;
  }

  private async fromRef(ref: string): Promise<Base> {
    const tip = await git.resolveCommit(this.root, ref);
    if (!tip)
      return unreadableBase(
        `${code(ref)} is not a commit in this clone.`,
        (await this.listRemotes()).length ? `Check the name. ${await this.describeFetch()}` : 'Check the name.',
      );
    return (
      (await this.fromMergeBase(ref, tip)) ??
      unreadableBase(`${code(ref)} shares no history with this commit.`, 'Name a branch that this one started from.')
    );
  }

  private async fromMergeRequest(name: string, sha: string): Promise<Base> {
    const commit = await git.resolveCommit(this.root, sha);
    if (commit) return this.openCommit(name, commit);
    const fetch = `git fetch ${quoteShellWord((await this.listRemotes())[0] ?? 'origin')} ${quoteShellWord(sha)}`;
    return unreadableBase(
      `This clone does not have the merge request's base, ${code(sha)}.`,
      `Run ${code(forUserShell(fetch), 200)}.`,
    );
  }

  /** `undefined` when the two histories are known to be unrelated. */
  private async fromMergeBase(name: string, tip: string): Promise<Base | undefined> {
    const commit = await git.findMergeBaseWithHead(this.root, tip);
    if (commit) return this.openCommit(name, commit);
    if (!(await git.isShallow(this.root))) return undefined;
    const reason = `This shallow clone does not reach the commit that it shares with ${code(name)}.`;
    return unreadableBase(reason, await this.describeFetch());
  }

  private async openCommit(name: string, commit: string): Promise<Base> {
    const { root } = this;
    async function releases() {
      const newest = listNewestReleases(parseReleaseTags(await git.listTags(root, '--merged', 'HEAD')));
      const openTag = async (tag: string) => git.openLocalTree(root, (await git.resolveCommit(root, tag)) ?? tag);
      return Promise.all(newest.map(async ({ tag }) => ({ tag, tree: await openTag(`refs/tags/${tag}`) })));
    }
    return {
      kind: 'commit',
      name,
      commit,
      tree: await git.openLocalTree(root, commit),
      releases,
      tags: getLocalTags(root),
    };
  }

  private async describeFetch(): Promise<string> {
    const [remote] = await this.listRemotes();
    if (!remote) return FIX_NO_BASE;
    const unshallow = (await git.isShallow(this.root)) ? ' --unshallow' : '';
    const [name, refspec] = [quoteShellWord(remote), quoteShellWord(`+refs/heads/*:refs/remotes/${remote}/*`)];
    const fetch = `git fetch${unshallow} ${name} ${refspec} && git remote set-head ${name} --auto`;
    return `Run ${code(forUserShell(fetch), 400)}, or name the base with \`--base REF\`.`;
  }
}
