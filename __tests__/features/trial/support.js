import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../support/project.js';

export const TASK = 'How much stock of "pallet jack" is in Rotterdam?';
export const exampleAgent = (sdk = '') => `node "${fromRoot('examples/depot/agent.js')}" {config} ${sdk}`;
export const depot = (kind) => ['--', process.execPath, fromRoot('examples/depot', kind, 'server.js')];
export const summarizeSignals = ({ tells }) =>
  tells.map(({ tell, turn, unsure }) => `${turn} ${tell}${unsure ? '?' : ''}`);

/** The source of an agent that runs `main` in a process of its own, given the exports of agent-kit.js. */
export const agentSource = (main) => `#!${process.execPath}
  import(${JSON.stringify(pathToFileURL(fromRoot('__tests__/features/trial/agent-kit.js')))}).then(${main});`;

/** Runs a trial with `main` as the agent. The agent adds its pid to the project's `pids`. */
export function startAgent(project, main, ...args) {
  project.write({ 'agent.cjs': agentSource(main) });
  project.env.PIDS = project.path('pids');
  const agent = ['--agent', 'node agent.cjs {config}'];
  return project.run('trial', '--format', 'json', '--task', 'Do it.', ...agent, '--run', ...args);
}

export async function runAgent(...args) {
  const { code, stdout, stderr } = await startAgent(...args);
  if (!stdout) throw new Error(`No report (exit ${code}): ${stderr}`);
  return { ...JSON.parse(stdout).runs[0], code, stdout };
}
