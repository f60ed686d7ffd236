// The usual starting point of the Action's tests: main has a server that serves tools.json, and its snapshot.
import { pathToFileURL } from 'node:url';
import { Repository } from './github-repository.js';
import { fromRoot, tool } from './project.js';

export const SERVER = { command: 'node server.mjs' };
export const RECORD = { record: ['--', 'node', 'server.mjs'] };

export const serverFile = (prelude = '') => `
  import fs from 'node:fs';
  import { serve } from '${pathToFileURL(fromRoot('examples/notes/serve.js'))}';
  ${prelude}
  serve({ version: '1.0.0', tools: JSON.parse(fs.readFileSync('tools.json', 'utf8')) });`;

/** Each tool is a name or a complete definition. */
export const serving = (...tools) => ({
  'tools.json': tools.map((entry) => (typeof entry === 'string' ? tool(entry) : entry)),
});

export async function repositoryWith(tools, options) {
  const repository = await Repository.create(options);
  const { sha } = await repository.push('main', { 'server.mjs': serverFile(), ...serving(...tools) }, RECORD);
  return Object.assign(repository, { main: sha });
}

/** A pull request that removes the tool `archive`, and records the snapshot. */
export async function breakingPullRequest(options) {
  const repository = await repositoryWith(['search', 'archive'], options);
  await repository.push('feature', serving('search'), RECORD);
  return { repository, github: repository.github, event: repository.pullRequest('feature') };
}

export const brokenIn = ({ report }) =>
  report.findings.filter(({ impact }) => impact === 'breaking').map(({ subject }) => subject.name);
