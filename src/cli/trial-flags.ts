/** The options that only `trial` has. */
export const TRIAL_FLAGS = {
  task: { type: 'string' },
  run: { type: 'boolean' },
  agent: { type: 'string' },
  model: { type: 'string' },
  'max-turns': { type: 'string' },
  'max-seconds': { type: 'string' },
  'max-dollars': { type: 'string' },
  'allow-writes': { type: 'boolean' },
  save: { type: 'string' },
  transcript: { type: 'string', multiple: true },
  prior: { type: 'string' },
} as const;
