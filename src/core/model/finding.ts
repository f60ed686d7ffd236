import type { Json } from './json.ts';

export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const IMPACTS = ['breaking', 'risky', 'additive', 'cosmetic'] as const;
export type Impact = (typeof IMPACTS)[number];

export interface Subject {
  kind: 'server' | 'tool' | 'prompt' | 'resource' | 'template' | 'capability' | 'instructions' | 'snapshot' | 'config';
  name: string;
}

/** In the working tree, from the repository's root. */
export interface Location {
  file: string;
  line: number;
}

/** What a rule says about one subject. Messages follow the convention in `text.ts`. */
export interface FindingContent {
  subject: Subject;
  /** The place inside the subject, as a person would name it: `ship_to.zip`, `fields[].target`. */
  path?: string;
  /**
   * The first sentence is the headline. It either starts with the subject's name or leaves the name out,
   * so that one cause across many subjects can fold into one line.
   */
  message: string;
  /** What to do next. */
  fix: string;
  /** The comparison could not decide, or the finding was read from words. */
  unsure?: boolean;
  /** Arguments that the old input schema accepts and the new one refuses; for outputs, a result the other way round. */
  witness?: Json;
  /** A value at `path` that shows the break, where no whole call could be built. */
  partialWitness?: Json;
  /** The same place, named from the shared definition that was edited: `Address.zip`. */
  definition?: string;
  /** Prose that changed, shown as a word diff. */
  wording?: { before: string; after: string };
  /** Text to show as it is: stray output, the end of stderr. */
  quote?: string;
  /** What a caller should do instead, where that is more than the rule's general advice. */
  migration?: string;
  /** A shell command that carries out the fix. */
  command?: string;
  /** For something that is gone, the nearest line that is not. */
  location?: Location;
}

export interface Finding extends FindingContent {
  id: string;
  rule: string;
  severity: Severity;
  /** Only changes have one. */
  impact?: Impact;
  unsure: boolean;
  server: string;
  /** Whether this finding fails the run. */
  fails: boolean;
  /** Something could not be checked. */
  incomplete?: true;
  /** A fault that this change did not bring. */
  existing?: true;
  /** Why it does not fail the run, whatever its severity. */
  accepted?: Acceptance;
}

export interface Acceptance {
  by: 'config' | 'label' | 'release' | 'deprecation' | 'unstable' | 'merged';
  reason: string;
}
