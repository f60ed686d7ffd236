/** The options that only `trial` has. */
export const TRIAL_FLAGS = {
  task: { type: 'string' },
  run: { type: 'boolean' },
  agent: { type: 'string' },
  transcript: { type: 'string', multiple: true },
} as const;
