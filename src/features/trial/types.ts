// One run of an agent that has only a server: what crossed the wire, and what can be read from it.
import type { Json, JsonObject } from '../../core/model/json.ts';

export const TRANSCRIPT_FORMAT = 1;

/** The requests that use a server, and so count as turns. Handshakes and lists do not. */
export const TURN_METHODS = ['tools/call', 'resources/read', 'prompts/get'];

/** One request of the agent. With no result, error or refusal, it was never answered. */
export interface Exchange {
  turn?: number;
  /** The earlier turns that had no reply yet when this one was sent. */
  pending?: number[];
  method: string;
  params: JsonObject;
  result?: Json;
  error?: Json;
  /** Why the proxy kept it from the server. */
  refused?: string;
}

/** With any other ending there was no trial to read. */
const WHOLE_ENDINGS = ['answered', 'turn-cap', 'time-cap'] as const;
export const ENDINGS = [...WHOLE_ENDINGS, 'agent-failed', 'not-connected', 'server-failed', 'interrupted'] as const;

export interface Ending {
  kind: (typeof ENDINGS)[number];
  /** What the agent or the system said of it. */
  text?: string;
}

export const isWhole = ({ kind }: Ending): boolean => WHOLE_ENDINGS.some((whole) => whole === kind);

export interface Limits {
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
  limits: Limits;
  exchanges: Exchange[];
  answer: string;
  ending: Ending;
  /** An index of `PRIOR_LEVELS`. Only a person sets it. */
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

export const TELLS = {
  guess: 'A value guessed that the server never offered',
  stall: 'A stall',
  accident: 'Success by accident',
  unsupported: 'A fact reported that no result holds',
  unrecovered: 'An error never recovered from',
};

export interface Tell {
  tell: keyof typeof TELLS;
  /** The final answer is the turn after the last call. */
  turn: number;
  unsure: boolean;
  message: string;
  /** Of an error: whether its text seems to say what to do next. */
  wayOn?: boolean;
}

export interface Turn {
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
  turns: Turn[];
  tells: Tell[];
}

/** What `--run` would start. */
export interface TrialPlan {
  server: string;
  task: string;
  command: string[];
  env: Record<string, string>;
  mcpConfig: JsonObject;
  limits: Limits;
}
