import type { RuleLevel } from '../model/config.ts';
import type { Impact, Severity } from '../model/finding.ts';

interface RuleDocs {
  /** What the rule finds, in one sentence. */
  summary: string;
  /** What goes wrong, and for whom. */
  why: string;
  /** A link to the specification page or bug report that the rule is based on. */
  source?: string;
}

export type Rule = RuleDocs &
  (
    | {
        kind: 'change';
        impact: Impact;
        /** Overrides the impact's default severity. */
        severity?: Severity;
        /** For release notes: what a caller should do about it. */
        migration?: string;
      }
    /** A problem in a single menu. It fails a check only if the change introduced it. */
    | {
        kind: 'fault';
        severity: Severity;
        /**
         * For a fault that only a running server shows, and that older snapshots therefore lack. When you add such a
         * rule, increase `FAULTS_VERSION` in `model/menu.ts` once for the release, and use its new value here.
         */
        since?: number;
      }
    /** A problem with this run. It applies even if the baseline has it too. */
    | { kind: 'gate'; severity: RuleLevel }
    /** Something could not be checked. The rule cannot be turned off or accepted. */
    | { kind: 'incomplete' }
  );

export type Rules = Record<string, Rule>;

export const specUrl = (page: string): string => `https://modelcontextprotocol.io/specification/2026-07-28/${page}`;
