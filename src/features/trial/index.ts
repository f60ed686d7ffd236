// `menulock trial`: has a headless agent try a task with only this server, and analyses the transcript.
import { defineCommand } from '../../commands/command.ts';
import type { Feature } from '../feature.ts';
import { TRIAL_OPTIONS } from './options.ts';

export const trial: Feature = {
  commands: [
    defineCommand({
      name: 'trial',
      usage: '[SERVER]',
      summary: 'have a headless agent try a task with only this server',
      options: TRIAL_OPTIONS,
      formats: ['text', 'markdown', 'json'],
      examples: [
        '--task "Find my notes on Lisbon" -- node dist/server.js',
        '--transcript before.json --transcript after.json',
      ],
      printsItself: true,
      run: async (input) => (await import('./command.ts')).runTrial(input),
    }),
    defineCommand({
      name: 'trial-proxy',
      operands: '<ADDRESS>',
      summary: 'connect an agent to a running trial; the agent starts this as its MCP server',
      hidden: true,
      options: {},
      examples: [],
      async run({ operands: [address = ''] }) {
        await (await import('./proxy.ts')).pipeToProxy(address);
        return 0;
      },
    }),
  ],
};
