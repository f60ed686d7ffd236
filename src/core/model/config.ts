import type { Target } from './evidence.ts';
import type { Severity } from './finding.ts';
import type { Gate } from './report.ts';

/** The name of a server that is given by flags or inputs alone. */
export const DEFAULT_SERVER = 'menu';

export const NO_PREVIOUS_SNAPSHOT = 'none';

/** `notes` for `notes.keyed`. */
export const withoutProfile = (name: string): string => name.split('.')[0] ?? name;

export const CLIENTS = [
  'claude-code',
  'claude-desktop',
  'anthropic',
  'openai',
  'codex',
  'gemini',
  'vscode',
  'cursor',
  'windsurf',
  'bedrock',
] as const;
export type Client = (typeof CLIENTS)[number];

/** Heuristics: where a menu starts to be hard for an agent. `description` and `instructions` are in characters. */
export const THRESHOLDS = { tools: 40, bytes: 16_384, description: 4096, instructions: 4096 };

/** What a keyword search over the tools must and must not find. */
export interface Route {
  query: string;
  first?: string;
  never?: string[];
}

export interface LintSettings {
  /** The clients that the server must work in. */
  clients: Client[];
  thresholds: typeof THRESHOLDS;
  routes: Route[];
}

export interface Budget {
  total?: number;
  growth?: number;
  tool?: number;
}

export type Level = Severity | 'off';

/** What decides whether a finding fails a run. */
export interface Policy extends Gate {
  /** By rule id: one level, or a level for each glob of tool names. */
  rules: Record<string, Level | Record<string, Level>>;
  accept: { id: string; reason: string }[];
}

/** Which snapshot is whose. */
export interface SnapshotOwner {
  /** `notes`, or `notes.keyed` for a profile. */
  name: string;
  /** Absolute. */
  snapshot: string;
  /** The name that the base may know it by. */
  renamedFrom?: string;
  /** The absolute path of its snapshot in the base, or `NO_PREVIOUS_SNAPSHOT` for a new server. */
  previousSnapshot?: string;
}

/** One server under one profile. Features add their own settings with `declare module`. */
export interface Server extends SnapshotOwner {
  target: Target;
  /** It changes outside this repository, as a published package does. */
  external: boolean;
  budget: Budget;
  /** Globs of tools that are read-only but have no annotation that says so. */
  assumeReadOnly: string[];
  /** Globs of tools that promise nothing. */
  unstable: string[];
  /** The file that holds its release version, where the config names one. Absolute. */
  manifest?: string;
  lint: LintSettings;
  /** Set to read only its lists, without the `discoverTools` hooks. */
  listsOnly?: true;
  /** Variables that the server needs and that are empty here. It is not started without them. */
  missingVariables: string[];
}

export interface Config {
  /** Absolute. */
  cwd: string;
  /** The repository's root, or the working directory outside one. */
  workspace: string;
  /** Where the config file is, or would be. Absolute. */
  file: string;
  servers: Server[];
  /** The servers of the config that this run leaves to others. */
  others: SnapshotOwner[];
  policy: Policy;
}

/** For a menu that comes from a file. */
export type FileConfig = Pick<Config, 'cwd' | 'policy'> & Pick<Server, 'name' | 'unstable' | 'lint'>;
