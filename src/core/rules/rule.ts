import type { Level } from '../model/config.ts';
import type { Impact, Severity } from '../model/finding.ts';

interface Reason {
  /** What the rule finds, in one sentence. */
  summary: string;
  /** What goes wrong, and for whom. */
  why: string;
  /** The specification page or the reported failure behind it. */
  source?: string;
}

export type Rule = Reason &
  (
    | {
        kind: 'change';
        impact: Impact;
        /** Where it is not the impact's default. */
        severity?: Severity;
        /** For release notes: what a caller should do about it. */
        migration?: string;
      }
    /** Wrong in one menu. In a check it fails only when the change brought it. */
    | { kind: 'fault'; severity: Severity }
    /** Wrong about this run, whatever the base was like. */
    | { kind: 'gate'; severity: Level }
    /** Something could not be checked. Cannot be switched off or accepted. */
    | { kind: 'incomplete' }
  );

export type Rules = Record<string, Rule>;

export const spec = (page: string): string => `https://modelcontextprotocol.io/specification/2026-07-28/${page}`;
