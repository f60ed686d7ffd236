import type { Release } from './report.ts';

/** The files of one commit. Paths start at the repository's root and use `/`. Its methods throw when they cannot tell. */
export interface Tree {
  /** `undefined` only when the commit is known to lack the file. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** The names of the files directly in a folder; none when the commit lacks it. */
  list(folder: string): Promise<string[]>;
  /** The path of every file. */
  all(): Promise<string[]>;
}

/** What a check compares with. `reason`, `fix` and `note` are messages, as in `text.ts`. */
export type Base =
  | {
      kind: 'commit';
      name: string;
      commit: string;
      tree: Tree;
      /** The changes since then have had their pull requests. */
      isMerged?: boolean;
      /** The run is for a release tag with this prefix, and the base is the release before it. */
      tagged?: { prefix: string; release: Release };
      /** The newest release under each tag prefix. */
      releases?: () => Promise<{ tag: string; tree: Tree }[]>;
    }
  | { kind: 'committed'; note?: string }
  | { kind: 'unreadable'; reason: string; fix: string };
