import type { Flags, OptionSpecs } from '../../commands/command.ts';
import { pickOptions, SERVER_OPTIONS } from '../../commands/options.ts';

export const TRIAL_OPTIONS = {
  task: { value: 'TEXT', description: 'the task to give the agent' },
  run: { description: 'start the agent, which costs money; without this, only its command is printed' },
  agent: { value: 'TEMPLATE', description: "the agent's command (default: claude)" },
  model: { value: 'NAME', description: 'the model for the claude preset' },
  'max-turns': { value: 'N', description: 'stop the agent after this many turns (default: 20)' },
  'max-seconds': { value: 'N', description: 'stop the agent after this many seconds (default: 300)' },
  'max-dollars': { value: 'N', description: 'the spending limit for the claude preset (default: 1)' },
  'allow-writes': { description: 'let the agent call tools that are not read-only' },
  save: { value: 'FILE', description: 'where to write the transcript (default: a file in .menulock/trials/)' },
  transcript: { value: 'FILE', repeatable: true, description: 'show a saved run; give it twice to compare two' },
  prior: {
    value: '0-4',
    description: 'save in that transcript your score for how much the agent had to know already',
  },
  ...pickOptions('assume-read-only', 'verbose', 'config', 'server'),
  ...SERVER_OPTIONS,
} as const satisfies OptionSpecs;

export type TrialFlags = Flags<typeof TRIAL_OPTIONS>;
