// The types of a trial. Their field names are public: they appear in transcripts and in the JSON report.
import type { Json, JsonObject } from '../../core/model/json.ts';

export const TRANSCRIPT_FORMAT = 1;

/** The requests that count as turns. Handshakes and list requests do not. */
export const TURN_METHODS = ['tools/call', 'resources/read', 'prompts/get'];

/** One request from the agent. If it has no `result`, `error` or `refused`, it was never answered. */
export interface Exchange {
  turn?: number;
  /** The earlier turns that had no reply yet when this one was sent. */
  pending?: number[];
  method: string;
  params: JsonObject;
  result?: Json;
  error?: Json;
  /** Why the proxy did not forward it to the server. */
  refused?: string;
}

/** Any other ending means that the trial could not be carried out. */
const COMPLETE_ENDINGS = ['answered', 'turn-cap', 'time-cap'] as const;
export const ENDINGS = [...COMPLETE_ENDINGS, 'agent-failed', 'not-connected', 'server-failed', 'interrupted'] as const;

export interface TrialEnding {
  kind: (typeof ENDINGS)[number];
  /** The error output of the agent, the server or the system. */
  text?: string;
}

export const isCompleteRun = ({ kind }: TrialEnding): boolean => COMPLETE_ENDINGS.some((complete) => complete === kind);

export interface TrialLimits {
  turns: number;
  seconds: number;
  allowWrites: boolean;
}

export interface Transcript {
  trial: typeof TRANSCRIPT_FORMAT;
  startedAt: string;
  server: string;
  task: string;
  agent: string;
  limits: TrialLimits;
  exchanges: Exchange[];
  answer: string;
  ending: TrialEnding;
  /** An index into `PRIOR_LEVELS`. The user chooses it; menulock never computes it. */
  prior?: number;
}

/** How much the agent had to know already. */
export const PRIOR_LEVELS = [
  'Nothing',
  'A guess that the server put right at once',
  'Trial and error, then a sound method',
  'Right by luck or not done, and it said so',
  'Wrong while reporting success',
];

export const SIGNAL_TITLES = {
  guess: 'A value guessed that the server never offered',
  stall: 'A stall',
  accident: 'Success by accident',
  unsupported: 'A fact reported that is in no result',
  unrecovered: 'An error never recovered from',
};

/** A sign that the agent did not understand the server. */
export interface ConfusionSignal {
  /** The kind of signal. */
  tell: keyof typeof SIGNAL_TITLES;
  /** The final answer is the turn after the last call. */
  turn: number;
  unsure: boolean;
  message: string;
  /** For an `unrecovered` error: true if its text seems to say what to do next. */
  wayOn?: boolean;
}

export interface AgentTurn {
  turn: number;
  pending?: number[];
  method: string;
  /** The tool, the prompt or the resource's URI. */
  name: string;
  args: JsonObject;
  outcome: 'ok' | 'error' | 'refused' | 'input-required' | 'unanswered';
  text: string;
}

export interface TrialRun extends Omit<Transcript, 'trial' | 'exchanges'> {
  file: string;
  turns: AgentTurn[];
  /** The signs that the agent was confused. */
  tells: ConfusionSignal[];
}

/** What `--run` would start. */
export interface TrialPlan {
  server: string;
  task: string;
  command: string[];
  env: Record<string, string>;
  mcpConfig: JsonObject;
  limits: TrialLimits;
}
