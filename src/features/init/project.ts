// What the toolchains are told of a repository and a server, and what they answer with. Paths are from the root.
import { posix } from 'node:path';

export interface Checkout {
  /** Every file that a job will find, once the working tree is committed. */
  files: string[];
  /** Nothing for a file that git ignores. */
  read: (file: string) => string | undefined;
}

export interface Launch {
  /** Where the server starts. */
  cwd: string;
  words: string[];
  /** The files and folders that the command names. */
  paths: string[];
  /** Those of them that a checkout lacks. */
  ignored: string[];
}

export interface Step {
  uses?: string;
  run?: string;
  'working-directory'?: string;
  with?: Record<string, string | number | boolean | undefined>;
}

export interface Recipe {
  steps: Step[];
  /** The ignored paths that the steps bring back. */
  makes: string[];
  /** What the steps leave to the user. */
  gap?: string;
}

export interface Toolchain {
  programs: RegExp;
  manifests: string[];
  /** `folder` holds the nearest manifest, if there is one. */
  recipe: (checkout: Checkout, launch: Launch, folder: string | undefined) => Recipe;
}

/** The first of `names` in the first of `folders` that has one. */
export const findFile = ({ read }: Checkout, folders: string[], names: string[]): string | undefined =>
  folders.flatMap((folder) => names.map((name) => posix.join(folder, name))).find((file) => read(file) !== undefined);

export const runIn = (folder: string, run: string): Step =>
  folder === '.' ? { run } : { run, 'working-directory': folder };

export const relative = (from: string, to: string): string => posix.relative(`/${from}`, `/${to}`) || '.';
