import type { Flags, OptionSpecs } from '../../commands/command.ts';
import { pickOptions, REPORT_OPTIONS, SERVER_OPTIONS } from '../../commands/options.ts';

export const SESSION_OPTIONS = {
  scenario: { value: 'FILE', description: 'the file that lists the calls to make' },
  auto: { description: 'choose read-only calls from the menu' },
  init: { description: 'write a scenario file to start from' },
  plan: { description: 'show the calls without making them' },
  'open-world': { description: 'let --auto call tools that use external systems' },
  ...pickOptions('assume-read-only'),
  ...REPORT_OPTIONS,
  ...SERVER_OPTIONS,
} as const satisfies OptionSpecs;

export type SessionFlags = Flags<typeof SESSION_OPTIONS>;
