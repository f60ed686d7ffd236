import type { Flag } from './arguments.ts';
import { REACH, type Command } from './command.ts';
import { TRIAL_FLAGS } from './trial-flags.ts';

export const TRIAL_COMMANDS: Record<string, Command> = {
  trial: {
    usage: 'trial --task TEXT [--run] -- COMMAND` or `menulock trial --transcript FILE',
    operands: [0],
    flags: [
      'format',
      'verbose',
      'config',
      'server',
      'assume-read-only',
      ...REACH,
      ...(Object.keys(TRIAL_FLAGS) as Flag[]),
    ],
    formats: 'its own',
    run: async (args) => (await import('./trial.ts')).runTrial(args),
  },
  // Not for people: it is the server in a trial's MCP config.
  'trial-proxy': {
    usage: 'trial-proxy ADDRESS',
    operands: [1],
    flags: [],
    async run({ operands: [address = ''] }) {
      await (await import('../probe/proxy.ts')).pipeToProxy(address);
      return 0;
    },
  },
};
