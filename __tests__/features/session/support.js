import { pathToFileURL } from 'node:url';
import { fromRoot, Project, tool } from '../../support/project.js';

export const SERVER = ['--', 'node', 'server.mjs'];

export const reader = (name, properties = {}, rest = {}) =>
  tool(
    name,
    {},
    {
      inputSchema: { type: 'object', properties, required: Object.keys(properties) },
      annotations: { readOnlyHint: true, openWorldHint: false },
      ...rest,
    },
  );

export const unmarked = (name) => tool(name, {}, { annotations: undefined });

export const failing = (text) => ({ isError: true, content: [{ type: 'text', text }] });

/** Serves `served.json`, whose `unlocks` and `results` are keyed by tool name. Logs each call to `calls.log`. */
const SOURCE = `
import fs from 'node:fs';
import { serve } from '${pathToFileURL(fromRoot('__tests__/servers/raw.js'))}';
const { tools, unlocks = {}, results = {}, delay, ...rest } = JSON.parse(fs.readFileSync('served.json', 'utf8'));
serve({
  ...rest,
  'tools/list': () => ({ tools }),
  'tools/call'(params) {
    fs.appendFileSync('calls.log', JSON.stringify(params) + '\\n');
    const unlock = () => tools.push(...(unlocks[params.name]?.splice(0) ?? []));
    if (delay) setTimeout(unlock, delay);
    else unlock();
    const result = params.inputResponses ? undefined : results[params.name];
    return result === 'crash' ? process.exit(1) : (result ?? { content: [] });
  },
});`;

export const calling = (...names) => ({
  steps: names.map((call) => (call === 'wait' ? { waitFor: 'tools-changed' } : { call })),
});

export const createFiles = (served, scenario = 'auto') => ({
  'server.mjs': SOURCE,
  'served.json': served,
  '.gitignore': 'calls.log\n',
  'menulock.yml': `scenario: ${scenario === 'auto' ? 'auto' : 'scenario.yml'}\n`,
  ...(scenario !== 'auto' && { 'scenario.yml': scenario }),
});

export const createSessionProject = (served, scenario) => new Project(createFiles(served, scenario));

export const readCalls = (project) =>
  project.has('calls.log')
    ? project
        .read('calls.log')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : [];

export const listSessionFindings = ({ findings }) =>
  findings
    .filter(({ rule }) => rule.startsWith('session/'))
    .map(({ rule, subject }) => `${rule} ${subject.name}`)
    .sort();
