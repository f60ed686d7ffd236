import type { Target } from './evidence.ts';
import type { Severity } from './finding.ts';
import type { Gate } from './report.ts';

/** The name of a server that is given by flags or inputs alone. */
export const DEFAULT_SERVER = 'menu';

export interface Budget {
  total?: number;
  growth?: number;
  tool?: number;
}

export type Level = Severity | 'off';

/** What decides whether a finding fails a run. */
export interface Policy extends Gate {
  rules: Record<string, Level>;
  accept: { id: string; reason: string }[];
}

/** One server under one profile. */
export interface Server {
  /** `notes`, or `notes.keyed` for a profile. */
  name: string;
  target: Target;
  /** Absolute. */
  snapshot: string;
  /** Where the base may keep this server's snapshot instead, by `renamedFrom`. Absolute. */
  formerSnapshot?: string;
  budget: Budget;
  /** Variables that the server needs and that are empty here. It is not started without them. */
  missing: string[];
}

export interface Config {
  /** Absolute. */
  cwd: string;
  /** The repository's root, or the working directory outside one. */
  workspace: string;
  /** Where the config file is, or would be. Absolute. */
  file: string;
  servers: Server[];
  /** Whether flags or inputs named the server, so that other snapshots are not this run's business. */
  single: boolean;
  policy: Policy;
}
