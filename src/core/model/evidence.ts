import type { Artifact, InstallFailure, PackageRequest } from './artifact.ts';
import type { JsonObject } from './json.ts';
import type { ListName, Menu } from './menu.ts';

/** A client that the authorization server already knows. With a secret, it needs no login. */
export interface OAuthClient {
  clientId: string;
  clientSecret?: string;
  scope?: string;
  /** The only authorization server that the secret may go to. */
  issuer?: string;
}

/** Where a token comes from: a stored login, or client credentials. */
export type Grant = 'login' | 'client';

/** How to start or reach one server. */
export interface Target {
  /** A string is read by a shell; a list is a program and its arguments. With `url`, it starts an HTTP server. */
  command?: string | string[];
  url?: string;
  /** In place of `command`: a package to install, whose program is the server. */
  package?: PackageRequest;
  /** Absolute. */
  cwd: string;
  /** The repository's root, or the working directory outside one. It never reaches a snapshot. */
  workspace: string;
  env: Record<string, string>;
  headers: Record<string, string>;
  oauth?: OAuthClient;
  /** Variables that the config filled in through `${NAME}`, anywhere, by name. */
  variables: Record<string, string>;
  timeoutMs: number;
  clientCapabilities: JsonObject;
  /** Lists that are data rather than contract: never asked for. */
  skip: ListName[];
  /**
   * What the server is known to have served. Silence or a failure is never taken to mean that part of it is gone.
   * Called only when needed, so the menus may still be loading when the server starts.
   */
  knownMenus?: () => Promise<Menu[]>;
  /** Output goes only to the user who typed the command, so it may repeat the command's arguments. */
  isUnpublished?: boolean;
}

/** Something that crossed the wire and should not have. `text` is always the server's own. */
export type WireFault =
  | { kind: 'stray-output'; text: string }
  /** `text` is the value as JSON, or empty when the field is missing. */
  | { kind: 'bad-field'; method: string; field: ResultField; text: string }
  | { kind: 'list-missing'; list: ListName }
  | { kind: 'cursor-loop'; list: ListName; text: string };

export type ResultField = 'resultType' | 'ttlMs' | 'cacheScope' | 'nextCursor';

/** What ended a connection early. `text` comes from the server or the system. */
export type Cause =
  | { kind: 'not-started'; text: string }
  | { kind: 'not-installed'; spec: string; reason: InstallFailure; text: string }
  | { kind: 'port-taken' }
  | { kind: 'exited'; code: number | null; signal: string | null }
  | { kind: 'timeout'; seconds: number }
  | { kind: 'unreachable'; text: string }
  | { kind: 'http'; status: number; text: string; retryAfter?: string }
  | { kind: 'no-token'; grant: Grant; text: string }
  /** Neither way of opening a connection was accepted. */
  | { kind: 'refused'; text: string }
  /** A request was answered with an error, or with a result that cannot be used. */
  | { kind: 'bad-answer'; text: string }
  | { kind: 'too-large'; limit: string };

/** Why there is no whole menu. */
export type ProbeFailure = Cause & {
  /** The request that was under way. */
  method?: string;
  /** That request opens an era which one of `knownMenus` has. The other era works. */
  wasServed?: boolean;
  command?: string;
  url?: string;
  /** The last lines. */
  stderr: string;
};

/** What one probe saw, with secrets and machine paths already taken out. */
export interface ProbeEvidence {
  /** Present only when it is whole. */
  menu?: Menu;
  /** The menu as it was served again, on the same connection or by a second copy. */
  repeats: { by: 'same-connection' | 'second-copy'; menu: Menu }[];
  faults: WireFault[];
  failure?: ProbeFailure;
  /** The name that the server gives itself. */
  reportedName?: string;
  /** The package that was installed for it. */
  artifact?: Artifact;
  /** Messages, as in `text.ts`. */
  notes: string[];
}
