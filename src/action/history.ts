// Questions about commits, answered by the checkout where it can and by the API where it cannot:
// a default checkout holds one commit, may have no credential, and may have no .git at all.
import fs from 'node:fs';
import type { Tree } from '../model/base.ts';
import { field, textField, type Json } from '../model/json.ts';
import {
  blobId,
  remoteTags,
  fetchCommit,
  hasRepository,
  localTree,
  mergeBaseWithHead,
  parentsOf,
  resolveCommit,
} from '../repo/git.ts';
import { CONTENTS, unlessMissing, type Api } from './api.ts';

const LONGEST_LISTING = 1000;

const entriesOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);

function filesIn(folder: string, listing: Json | undefined): string[] {
  const entries = entriesOf(listing);
  if (field(listing, 'type') === 'symlink' || entries.length >= LONGEST_LISTING) {
    throw new Error(`the API cannot list all of ${folder}/: check out with fetch-depth: 0`);
  }
  return entries.flatMap((entry) => (field(entry, 'type') === 'dir' ? [] : (textField(entry, 'name') ?? [])));
}

export class History {
  constructor(
    private readonly root: string,
    private readonly api: Api,
  ) {}

  /** The commit that `ref` names in the checkout. One that git cannot read is as good as none. */
  async local(ref: string): Promise<string | undefined> {
    return hasRepository(this.root) ? resolveCommit(this.root, ref).catch(() => undefined) : undefined;
  }

  async parents(commit: string): Promise<string[]> {
    if (await this.local(commit)) return parentsOf(this.root, commit);
    const parents = field(await this.remoteCommit(commit), 'parents');
    return entriesOf(parents).flatMap((parent) => textField(parent, 'sha') ?? []);
  }

  async localMergeBase(ref: string): Promise<string | undefined> {
    const tip = await this.local(ref);
    return tip && mergeBaseWithHead(this.root, tip);
  }

  async remoteMergeBase(ref: string, head: string): Promise<string> {
    const route = 'GET /repos/{owner}/{repo}/compare/{base}...{head}';
    const comparison = await this.api.json(route, { base: ref, head, per_page: 1 });
    const commit = textField(field(comparison, 'merge_base_commit'), 'sha');
    if (!commit) throw new Error('the comparison names no merge base');
    return commit;
  }

  /** Every tag, with its commit. A default checkout has none of them, and git needs one request where the API pages. */
  async tags(): Promise<Map<string, string>> {
    const tags = hasRepository(this.root) ? await remoteTags(this.root).catch(() => undefined) : undefined;
    if (tags) return tags;
    const listed = new Map<string, string>();
    for await (const tag of this.api.list('GET /repos/{owner}/{repo}/tags', {})) {
      listed.set(textField(tag, 'name') ?? '', textField(field(tag, 'commit'), 'sha') ?? '');
    }
    return listed;
  }

  /** Rejects unless the commit is shown to exist, since only then does a missing file mean "no baseline". */
  async tree(commit: string): Promise<Tree> {
    if (await this.local(commit)) return this.cloneTree(commit);
    try {
      return await this.remoteTree(commit);
    } catch (refusal) {
      // The checkout's own credential may read what the token cannot.
      if (hasRepository(this.root)) await fetchCommit(this.root, commit).catch(() => undefined);
      if (await this.local(commit)) return this.cloneTree(commit);
      throw refusal;
    }
  }

  private remoteCommit(commit: string): Promise<Json> {
    return this.api.json('GET /repos/{owner}/{repo}/git/commits/{commit}', { commit });
  }

  /** A partial clone holds a commit without its files, and cannot fetch them once its credential is gone. */
  private cloneTree(commit: string): Tree {
    const tree = localTree(this.root, commit);
    return {
      read: (path) => tree.read(path).catch(async () => (await this.remoteTree(commit)).read(path)),
      list: (path) => tree.list(path).catch(async () => (await this.remoteTree(commit)).list(path)),
      all: () => tree.all(),
    };
  }

  private async remoteTree(ref: string): Promise<Tree> {
    const listing = (path: string) => unlessMissing(this.api.json(CONTENTS, { path, ref }));
    // Every check looks at the root, and a listing of it also proves the commit.
    const root = await listing('');
    if (!root) await this.remoteCommit(ref);

    const ids = new Map<string | undefined, string | undefined>();
    /** Most files of the base are in the checkout too, which saves a request. */
    const sameHere = (path: string) => {
      const file = `${this.root}/${path}`;
      const content = ids.has(path) && fs.statSync(file, { throwIfNoEntry: false })?.isFile() && fs.readFileSync(file);
      return content && blobId(content) === ids.get(path) ? content : undefined;
    };
    return {
      read: async (path) => sameHere(path) ?? this.api.file(path, ref),
      list: async (path) => {
        const entries = path ? await listing(path) : root;
        for (const entry of entriesOf(entries)) ids.set(textField(entry, 'path'), textField(entry, 'sha'));
        return filesIn(path, entries);
      },
      all: async () => {
        const tree = await this.api.json('GET /repos/{owner}/{repo}/git/trees/{ref}', { ref, recursive: 1 });
        return entriesOf(field(tree, 'tree')).flatMap((entry) => textField(entry, 'path') ?? []);
      },
    };
  }
}
