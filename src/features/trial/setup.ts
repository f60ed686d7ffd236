// What a trial starts, and how its secrets are kept out of all that is shown.
import path from 'node:path';
import type { Server } from '../../core/model/config.ts';
import { scrubbers } from '../../io/probe/scrub.ts';
import { isSecretName, secretsOf } from '../../io/probe/secrets.ts';
import type { Startable } from '../../io/probe/startable.ts';
import { fillIn, SERVER_KEY, type Agent } from './agent.ts';
import { proxyAddress } from './proxy.ts';
import type { Limits, TrialPlan } from './types.ts';

export interface Setup {
  server: Server;
  agent: Agent;
  task: string;
  limits: Limits;
  assumeReadOnly: string[];
  /** The command that pipes to the proxy, less its address. */
  pipe: [string, ...string[]];
}

export function launchIn(folder: string, { agent, task, limits, pipe: [program, ...words] }: Setup) {
  const [address, config] = [proxyAddress(folder), path.join(folder, 'mcp.json')];
  const args = [...words, address];
  return {
    address,
    config,
    mcpConfig: { mcpServers: { [SERVER_KEY]: { type: 'stdio', command: program, args } } },
    command: fillIn(agent.template, { task, config, turns: limits.turns, proxy: [program, ...args] }),
  };
}

export const ownEnvironment = (): Record<string, string> =>
  Object.fromEntries(Object.entries(process.env).map(([name, value = '']) => [name, value]));

/** Knows the server's secrets, and those in the agent's command and environment. */
export function cleanerOf(target: Startable, { template }: Agent) {
  // A shell's `PWD` is a folder.
  const { PWD, ...own } = ownEnvironment();
  const env = Object.fromEntries(Object.entries(own).filter(([name]) => isSecretName(name)));
  const agent = { ...target, command: template, env };
  const [first, second] = [scrubbers(target), scrubbers(agent)];
  const json = <T>(value: T): T => second.menu(first.menu(value));
  const secrets = [target, agent].flatMap(secretsOf);
  return {
    json,
    log: (text: string) => second.log(first.log(text)),
    /** Leaves paths as they are, so that a command stays exact. */
    word: (word: string) => (secrets.some((secret) => word.includes(secret)) ? json(word) : word),
  };
}

export function planOf(setup: Setup): TrialPlan {
  const { server, agent, task, limits } = setup;
  const { command, mcpConfig } = launchIn('SCRATCH', setup);
  const { word } = cleanerOf(server.target, agent);
  return { server: server.name, task: word(task), command: command.map(word), env: agent.env, mcpConfig, limits };
}
