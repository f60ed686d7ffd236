import type { Release } from './report.ts';

/** The files of one commit. Paths start at the repository's root and use `/`. Its methods throw when they cannot tell. */
export interface Tree {
  /** The path of every regular file. */
  readonly files: string[];
  /** The path of the file after following symbolic links; `undefined` only when the commit does not have it. */
  resolve(path: string): Promise<string | undefined>;
  /** `undefined` only when the commit does not have the file. */
  read(path: string): Promise<Uint8Array | undefined>;
}

/** Why a baseline is unknown, and what to do about it. Both are messages, as in `text.ts`. */
export interface BaseProblem {
  reason: string;
  fix: string;
}

/** What a check compares with. */
export type Base =
  | {
      kind: 'commit';
      name: string;
      commit: string;
      tree: Tree;
      /** The changes since then were already checked in their pull requests. */
      isMerged?: boolean;
      /** The run is for a release tag with this prefix, and the base is the release before it. */
      tagged?: { prefix: string; release: Release };
      /** The newest release under each tag prefix. */
      releases?: () => Promise<{ tag: string; tree: Tree }[]>;
      note?: string;
    }
  | { kind: 'committed'; note?: string }
  | ({ kind: 'unreadable' } & BaseProblem);
