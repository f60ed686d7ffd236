// A conversation that calls tools: what is to be played, and what happened.
import type { Json, JsonObject } from '../../core/model/json.ts';

export interface Call {
  call: string;
  args: JsonObject;
}

export type Step = Call | { waitFor: 'tools-changed' };

export interface Scenario {
  allowWrites: boolean;
  assumeReadOnly: string[];
  steps: Step[];
}

export const AUTO = 'auto';

export interface SessionSettings {
  /** `auto`, or an absolute path. */
  scenario?: string;
  /** Globs of tools that only read, and do not say so. */
  assumeReadOnly: string[];
  /** Whether `auto` may call tools that reach the outside world. */
  openWorld: boolean;
}

/** How a step ended. `text` is the server's own. */
export type StepResult =
  | { kind: 'planned' | 'ok' | 'no-change' | 'not-listed' | 'refused' | 'declined' | 'skipped' | 'cut-off' }
  | { kind: 'tool-error' | 'protocol-error' | 'blocked'; text: string }
  | { kind: 'output-missing' }
  | { kind: 'output-invalid'; property?: string };

export const EDITS = ['added', 'inserted', 'removed', 'edited', 'reordered'] as const;

/** The names of the tools that each kind of edit touched. `added` ones follow all that stayed; `inserted` ones do not. */
export type Edits = Record<(typeof EDITS)[number], string[]>;

/** Who else sees a change. A new stdio process that lacks it leaves `connection-or-process`. */
export type Scope = 'connection' | 'server' | 'connection-or-process' | 'unknown';

export interface ListChange extends Edits {
  /** `resent` is the size of the whole new list. */
  tokens: { added: number; resent: number };
  scope: Scope;
  /** Absent where the server does not declare `listChanged`. */
  announced?: boolean;
}

export interface PlayedStep {
  step: Step;
  result: StepResult;
  change?: ListChange;
}

/** A played step, with the definition of the tool that it called or waited on. */
export interface Turn extends PlayedStep {
  tool?: Json;
}

export interface Skip {
  tool: string;
  /** A message, as in `text.ts`. */
  reason: string;
}

export interface SessionReport {
  steps: PlayedStep[];
  skipped: Skip[];
}

export const isCall = (step: Step): step is Call => 'call' in step;
