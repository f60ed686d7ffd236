// What a project says of its server, and what became of it.
import type { Location } from '../../core/model/finding.ts';
import type { ListName } from '../../core/model/menu.ts';

export const CLAIM_KINDS = [
  'count',
  'includes',
  'classes',
  'order',
  'cache',
  'protocol',
  'stateless',
  'headers',
  'install',
  'mentions',
] as const;

/** `file` is absolute. A `pattern` is a regular expression whose first group holds the number or the name. */
export type Assertion =
  | { kind: 'count'; list: ListName; file: string; pattern: string }
  | { kind: 'includes' | 'order'; tools: string[] }
  | { kind: 'classes'; classes: Record<string, string[]> }
  | { kind: 'cache'; minTtlMs?: number; maxTtlMs?: number; scope?: 'public' | 'private' }
  | { kind: 'protocol'; revision: string }
  | { kind: 'stateless' }
  /** `true` is any value, and `false` is none. */
  | { kind: 'headers'; headers: Record<string, string | boolean> }
  | { kind: 'install' | 'mentions'; file: string; pattern?: string; ignore: string[] };

export type Claim = Assertion & {
  /** Its place in the server's `claims`. */
  index: number;
  /** The server's other profiles whose tools bear on it. */
  peers: string[];
};

export type ClaimOf<Kind extends Claim['kind']> = Claim & { kind: Kind };

export interface ClaimSettings {
  /** Those that apply to this profile. */
  list: Claim[];
  /** A server that must fail them all. */
  control?: { command: string | string[]; url?: string };
}

/** What a menu does not record. Each part is there only if a claim asked for it. */
export interface Conduct {
  /** Each page of `tools/list`. Header names are in lower case. */
  pages?: { ttlMs?: number; cacheScope?: string; headers?: Record<string, string> }[];
  /** Whether the opening request was answered with a session id. */
  hasSession?: boolean;
  /** The tools that a new connection lists with no opening request, or the server's words of refusal. */
  cold?: { tools: string[] } | { refusal: string };
  /** For each revision offered to `initialize`, whether the server agreed on it. */
  agrees?: Record<string, boolean>;
}

/** `unproven` holds, and so it does of the control. */
export const CLAIM_STATES = ['holds', 'false', 'unproven', 'unchecked'] as const;

export interface ClaimReport {
  kind: Claim['kind'];
  /** A message, as in `text.ts`. */
  claim: string;
  state: (typeof CLAIM_STATES)[number];
  /** The control failed it, so it can fail. */
  controlled?: true;
  /** In the config. */
  location: Location;
}
