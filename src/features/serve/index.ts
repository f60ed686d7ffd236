// `menulock serve`: menulock as an MCP server.
import { defineCommand } from '../../commands/command.ts';
import { pickOptions, SERVER_OPTIONS } from '../../commands/options.ts';
import type { Feature } from '../feature.ts';

export const serve: Feature = {
  commands: [
    defineCommand({
      name: 'serve',
      usage: '[SERVER]',
      summary: 'offer diff, lint, tokens, audit and explain as MCP tools',
      options: { ...pickOptions('config', 'snapshot'), ...SERVER_OPTIONS },
      examples: ['-- node dist/server.js'],
      printsItself: true,
      async run({ options }) {
        (await import('./server.ts')).serve(options);
        return 0;
      },
    }),
  ],
};
