// `menulock init`: records the first snapshot and writes a workflow.
import path from 'node:path';
import { defineCommand } from '../../commands/command.ts';
import { pickOptions, SERVER_OPTIONS } from '../../commands/options.ts';
import type { Feature } from '../feature.ts';

export const init: Feature = {
  commands: [
    defineCommand({
      name: 'init',
      usage: '[SERVER]',
      summary: 'record the menu, and write a GitHub workflow that checks it',
      options: {
        uses: {
          value: 'OWNER/REPO@REF',
          description: 'the Action to use (default: where menulock was installed from)',
        },
        ...pickOptions('config', 'snapshot'),
        ...SERVER_OPTIONS,
      },
      examples: ['-- node dist/server.js'],
      run: async ({ options, flags }) =>
        (await import('./command.ts')).init(options, { uses: flags.uses, installDir: path.dirname(__dirname) }),
    }),
  ],
};
