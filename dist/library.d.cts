// The library's public types. The build ships this file as it is, and `tsc` holds the code to it.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** As in menulock.yml, which is read from `cwd` where there is one. */
export interface Settings {
  /** The process's own by default. */
  cwd?: string;
  config?: string;
  /** A server or profile of the config. */
  server?: string;
}

/** With no `command`, `url` or `package`, it is the config's server. */
export interface ProbeOptions extends Settings {
  /** A command line for a shell, or a program and its arguments. */
  command?: string | string[];
  url?: string;
  /** `npm:NAME@VERSION` or `npm:./path`. */
  package?: string;
  args?: string[];
  /** Which program of the package to start. */
  bin?: string;
  installScripts?: boolean;
  /** The server does not inherit this process's variables. */
  env?: Record<string, string>;
  headers?: Record<string, string>;
  /** In seconds. */
  timeout?: number;
}

/** Entries are as the server sent them, so a faulty server's may not fit. `lint` says so. */
export interface Tool {
  name: string;
  description?: string;
  inputSchema: Record<string, Json>;
  outputSchema?: Record<string, Json>;
  annotations?: Record<string, Json>;
}

/** What `menulock snapshot` would write. Lists are sorted by name. */
export interface Snapshot {
  menulock: 1;
  protocols: string[];
  instructions?: string;
  capabilities: Record<string, Json>;
  tools: Tool[];
  prompts?: Record<string, Json>[];
  resources?: Record<string, Json>[];
  resourceTemplates?: Record<string, Json>[];
  /** The tools' names in served order. */
  order: string[];
}

/** A snapshot, an object with `tools`, a `tools/list` response or a list of tools; or a `FILE` or `REF:FILE` that holds one. */
export type MenuSource = string | object;

export interface Finding {
  id: string;
  rule: string;
  severity: 'error' | 'warning' | 'info';
  impact?: 'breaking' | 'risky' | 'additive' | 'cosmetic';
  unsure: boolean;
  /** Whether it makes the verdict `fail`. */
  fails: boolean;
  server: string;
  subject: { kind: string; name: string };
  path?: string;
  message: string;
  fix: string;
  /** Arguments that the old schema accepts and the new one refuses. */
  witness?: Json;
}

/** The report of `--format json`. */
export interface Report {
  report: 1;
  verdict: 'pass' | 'fail' | 'incomplete';
  servers: {
    name: string;
    tools: { before: number | null; after: number | null };
    tokens: { before: number | null; after: number | null };
    bump: 'none' | 'patch' | 'minor' | 'major';
  }[];
  findings: Finding[];
  notes: string[];
}

/** Starts or reaches one server, reads its menu and stops it. Rejects, with the reason, unless the menu is whole. */
export function probe(options?: ProbeOptions): Promise<Snapshot>;

/** The changes from one menu to another. */
export function diff(before: MenuSource, after: MenuSource, settings?: Settings): Promise<Report>;

/** The faults in one menu. */
export function lint(menu: MenuSource, settings?: Settings): Promise<Report>;
