import type { Acceptance, FindingContent, Severity } from '../model/finding.ts';
import type { Json } from '../model/json.ts';
import type { RuleId } from './table.ts';

/** What a rule reports. `applyPolicy` turns it into a finding, which has an id and may fail the run. */
export interface Diagnostic extends FindingContent {
  rule: RuleId;
  /** Part of the finding's id, with the rule, subject and path. For a change, these are the old and new values. */
  values?: (Json | undefined)[];
  /** The rule that earlier releases reported this under. An id that was accepted under that rule still matches. */
  formerRule?: RuleId;
  /** True if what this change removes was marked deprecated. */
  deprecated?: true;
  /** True for a fault that the change did not introduce. */
  existing?: true;
  /** Overrides the rule's default severity. The config overrides both. */
  severity?: Severity;
  /** Why this change is allowed. */
  accepted?: Acceptance;
}

/** A diagnostic whose subject the caller adds. */
export type DiagnosticDetails = Omit<Diagnostic, 'subject'>;
