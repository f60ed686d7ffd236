// Each command: which arguments it takes, and the job that it runs.
import path from 'node:path';
import { loadConfig, loadFileConfig } from '../config/load.ts';
import { namesServer } from '../config/servers.ts';
import { check } from '../check/check.ts';
import { localProgram } from '../check/program.ts';
import type { Config, FileConfig } from '../core/model/config.ts';
import { UsageError } from '../core/model/errors.ts';
import type { Report } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import { isPackageSpec } from '../io/npm/spec.ts';
import { TRIAL_FLAGS, type Arguments, type Flag } from './arguments.ts';
import { GATE, PACKAGE, REACH, SERVER, type Command } from '../commands/command.ts';

function withoutServer({ name = '', options }: Arguments): void {
  if (namesServer(options)) throw new UsageError(`${code(name)} was given both a file and a server. Leave one out.`);
}

interface MenuJob {
  ofFile: (file: string, config: FileConfig) => Promise<Report>;
  ofServers: (config: Config) => Promise<Report>;
}

const forFileOrServer = (name: string, load: () => Promise<MenuJob>): Command => ({
  usage: `${name} FILE\` or \`menulock ${name} -- COMMAND`,
  operands: [0, 1],
  flags: SERVER,
  async run(args) {
    const [file] = args.operands;
    const { ofFile, ofServers } = await load();
    if (file === undefined) return ofServers(await loadConfig(args.options));
    withoutServer(args);
    if (isPackageSpec(file)) return ofServers(await loadConfig({ ...args.options, package: file }));
    return ofFile(file, await loadFileConfig(args.options));
  },
});

export const COMMANDS: Record<string, Command> = {
  check: {
    usage: 'check [--base REF] -- COMMAND',
    operands: [0],
    flags: [...SERVER, 'catalog', 'base', 'previous-snapshot'],
    async run({ options, flags }) {
      const config = await loadConfig(options);
      return check(config, {
        findBase: async () =>
          (await import('../io/git/local-base.ts')).localBase(config.workspace, flags.base, options.environment),
        program: localProgram(config.cwd),
        withoutLines: (flags.format ?? 'text') === 'text',
        options,
      });
    },
  },
  snapshot: {
    usage: 'snapshot -- COMMAND',
    operands: [0],
    flags: [...SERVER, 'catalog', 'reorder'],
    run: async ({ options, flags }) => (await import('../check/record.ts')).snapshot(await loadConfig(options), flags),
  },
  diff: {
    usage: 'diff OLD NEW',
    operands: [2],
    flags: [...GATE, ...PACKAGE],
    async run(args) {
      const {
        operands: [old = '', now = ''],
        options,
      } = args;
      withoutServer(args);
      const stray = PACKAGE.find((flag) => flag in args.flags);
      if (stray && !args.operands.some(isPackageSpec))
        throw new UsageError(`${code(`--${stray}`)} is for a package, and both menus are files. Leave it out.`);
      const { diff } = await import('../commands/diff.ts');
      return diff(old, now, await loadFileConfig(options), options);
    },
  },
  lint: { ...forFileOrServer('lint', () => import('../commands/lint.ts')), flags: [...SERVER, 'catalog'] },
  tokens: { ...forFileOrServer('tokens', () => import('../commands/tokens.ts')), formats: ['text', 'json'] },
  session: {
    usage: 'session --scenario FILE | --auto | --init -- COMMAND',
    operands: [0],
    flags: [...GATE, ...REACH, 'scenario', 'auto', 'init', 'plan', 'open-world', 'assume-read-only'],
    async run({ options, flags }) {
      const { session } = await import('../features/session/command.ts');
      return session(await loadConfig(options), flags);
    },
  },
  claims: {
    usage: 'claims [--fix]',
    operands: [0],
    flags: [...GATE, ...REACH, 'fix'],
    async run({ options, flags }) {
      const { claims } = await import('../features/claims/command.ts');
      return claims(await loadConfig(options), flags);
    },
  },
  history: {
    usage: 'history npm:NAME [--last N | --range RANGE]',
    operands: [1],
    flags: ['format', 'verbose', ...PACKAGE, 'last', 'range', 'as-published', 'cache', 'fresh'],
    formats: ['text', 'markdown', 'json', 'csv'],
    prints: true,
    run: async (args) => (await import('../features/history/command.ts')).runHistory(args),
  },
  audit: forFileOrServer('audit', () => import('../features/audit/command.ts')),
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
    formats: ['text', 'markdown', 'json'],
    prints: true,
    run: async (args) => (await import('../features/trial/command.ts')).runTrial(args),
  },
  // Not for people: it is the server in a trial's MCP config.
  'trial-proxy': {
    usage: 'trial-proxy ADDRESS',
    operands: [1],
    flags: [],
    async run({ operands: [address = ''] }) {
      await (await import('../features/trial/proxy.ts')).pipeToProxy(address);
      return 0;
    },
  },
  serve: {
    usage: 'serve',
    operands: [0],
    flags: ['config', ...REACH, 'snapshot'],
    prints: true,
    async run({ options }) {
      (await import('../features/serve/server.ts')).serve(options);
      return 0;
    },
  },
  explain: {
    usage: 'explain RULE',
    operands: [0, 1],
    flags: ['format'],
    formats: ['text', 'markdown'],
    async run({ operands: [id], flags }) {
      const { explainRule, listRules, ruleReference } = await import('../core/report/rules.ts');
      return id !== undefined ? explainRule(id) : flags.format === 'markdown' ? ruleReference() : listRules();
    },
  },
  init: {
    usage: 'init [--uses OWNER/REPO@REF] -- COMMAND',
    operands: [0],
    flags: ['uses', 'config', ...REACH, 'snapshot'],
    async run({ options, flags }) {
      const { init } = await import('../features/init/command.ts');
      return init(options, { uses: flags.uses, home: path.dirname(__dirname) });
    },
  },
  auth: {
    usage: 'auth login|list|logout [--url URL]',
    operands: [1],
    flags: ['url', 'config', 'server', 'timeout', 'client-id', 'scope', 'port'],
    async run({ operands: [action], options, flags }) {
      const { manageLogins } = await import('../features/auth/command.ts');
      return manageLogins(action, options, flags);
    },
  },
  accept: {
    usage: 'accept ID… --reason TEXT',
    operands: 'one or more',
    flags: ['reason', 'config'],
    async run({ operands, flags, options }) {
      if (namesServer(options)) throw new UsageError('`accept` starts no server. Leave out `--` and what follows it.');
      const { accept } = await import('../commands/accept.ts');
      return accept(operands, flags.reason ?? '', options);
    },
  },
};
