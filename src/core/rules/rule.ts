import type { Level } from '../model/config.ts';
import type { Acceptance, Impact, Severity, Statement } from '../model/finding.ts';
import type { Json } from '../model/json.ts';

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

/** A statement by one rule, before policy makes it a finding. */
export interface Observation<Id extends string = string> extends Statement {
  rule: Id;
  /** What else tells this finding from a later one at the same place: the old and new values. Goes into the id. */
  values?: (Json | undefined)[];
  /** What this change removes was marked deprecated before. */
  deprecated?: true;
  /** A fault that the change did not bring. */
  existing?: true;
  /** Where this one differs from its rule's default. The config still has the last word. */
  severity?: Severity;
  /** Why this change is allowed. */
  accepted?: Acceptance;
}

export const spec = (page: string): string => `https://modelcontextprotocol.io/specification/2026-07-28/${page}`;
