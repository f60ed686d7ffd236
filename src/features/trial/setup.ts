// Builds the agent's command and MCP config, and scrubs secrets from what is shown.
import path from 'node:path';
import type { Server } from '../../core/model/config.ts';
import type { PreparedTarget } from '../../io/probe/prepare-target.ts';
import { createScrubbers } from '../../io/probe/scrub.ts';
import { isSecretName, listSecretValues } from '../../io/probe/secrets.ts';
import { fillTemplate, SERVER_KEY, type Agent } from './agent.ts';
import { getProxyAddress } from './proxy.ts';
import type { TrialLimits, TrialPlan } from './types.ts';

export interface TrialSetup {
  server: Server;
  agent: Agent;
  task: string;
  limits: TrialLimits;
  assumeReadOnly: string[];
  /** The command that pipes to the proxy, without the proxy's address. */
  proxyCommand: [string, ...string[]];
}

export function buildLaunch(folder: string, { agent, task, limits, proxyCommand: [program, ...words] }: TrialSetup) {
  const [address, config] = [getProxyAddress(folder), path.join(folder, 'mcp.json')];
  const args = [...words, address];
  return {
    address,
    config,
    mcpConfig: { mcpServers: { [SERVER_KEY]: { type: 'stdio', command: program, args } } },
    command: fillTemplate(agent.template, { task, config, turns: limits.turns, proxy: [program, ...args] }),
  };
}

export const getProcessEnv = (): Record<string, string> =>
  Object.fromEntries(Object.entries(process.env).map(([name, value = '']) => [name, value]));

/** Scrubs the server's secrets, and those in the agent's command and environment. */
export function createTrialScrubber(target: PreparedTarget, { template }: Agent) {
  // `PWD` looks like the name of a password, but it is the working directory.
  const { PWD, ...inherited } = getProcessEnv();
  const env = Object.fromEntries(Object.entries(inherited).filter(([name]) => isSecretName(name)));
  const agent = { ...target, command: template, env };
  const [first, second] = [createScrubbers(target), createScrubbers(agent)];
  const json = <T>(value: T): T => second.menu(first.menu(value));
  const secrets = [target, agent].flatMap(listSecretValues);
  return {
    json,
    log: (text: string) => second.log(first.log(text)),
    /** Scrubs a word only if it contains a secret, so that the paths in a command stay exact. */
    word: (word: string) => (secrets.some((secret) => word.includes(secret)) ? json(word) : word),
  };
}

export function buildTrialPlan(setup: TrialSetup): TrialPlan {
  const { server, agent, task, limits } = setup;
  const { command, mcpConfig } = buildLaunch('SCRATCH', setup);
  const { word } = createTrialScrubber(server.target, agent);
  return { server: server.name, task: word(task), command: command.map(word), env: agent.env, mcpConfig, limits };
}
