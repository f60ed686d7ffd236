// Runs the built Action as GitHub's runner does, and parses its log, outputs and summary.
import fs from 'node:fs';
import { parse } from 'yaml';
import { REPOSITORY } from './github.js';
import { CLEAN_ENV, fromRoot, Project, runNode } from './project.js';

export const MANIFEST = parse(fs.readFileSync(fromRoot('action.yml'), 'utf8'));

const MAX_SUMMARY_BYTES = 1024 * 1024;
const MAX_ANNOTATIONS_PER_LEVEL = 10;
const MAX_ANNOTATION_LENGTH = 4096;

function toInputVariables(inputs) {
  const unknown = Object.keys(inputs).find((name) => !(name in MANIFEST.inputs));
  if (unknown) throw new Error(`action.yml has no input ${unknown}`);
  const getValue = (name, fallback = '') => inputs[name] ?? fallback.replace('${{ github.token }}', 'ghs_job');
  return Object.fromEntries(
    Object.entries(MANIFEST.inputs).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      getValue(name, input.default),
    ]),
  );
}

const decode = (text) => text.replace(/%(0A|0D|25|3A|2C)/g, decodeURIComponent);

/** `::name::` counts at the start of a line, after any whitespace; `##[name]` counts anywhere in one. */
function readCommand(line) {
  const match = /^\s*::([\w-]+) ?(.*?)::(.*)$/s.exec(line) ?? /##\[([\w-]+) ?(.*?)\](.*)$/s.exec(line);
  if (!match) return undefined;
  const [, name, properties, message] = match;
  const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [key, decode(value)]);
  return { command: name.toLowerCase(), ...Object.fromEntries(pairs), message: decode(message) };
}

function readOutputs(text) {
  const entries = [...text.matchAll(/^([\w-]+)<<(.+)\n([^]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]);
  const unknown = entries.find(([name]) => !(name in MANIFEST.outputs));
  if (unknown) throw new Error(`action.yml has no output ${unknown[0]}`);
  return Object.fromEntries(entries);
}

/** The real runner silently drops anything over a limit. Here that fails the test. */
function enforceLimits({ summary, errors, warnings, notices }) {
  if (Buffer.byteLength(summary) > MAX_SUMMARY_BYTES) throw new Error('The summary is over 1 MiB');
  for (const level of [errors, warnings, notices]) {
    if (level.length > MAX_ANNOTATIONS_PER_LEVEL) throw new Error(`${level.length} annotations of one level`);
    if (level.some(({ message }) => message.length > MAX_ANNOTATION_LENGTH))
      throw new Error('An annotation is too long');
  }
}

/** `temp` is the job's RUNNER_TEMP, `action` the folder that the Action was downloaded to, and `start` runs Node. */
export async function runAction({
  github,
  event,
  workspace,
  inputs = {},
  env,
  temp = new Project(),
  action = fromRoot(),
  start = runNode,
}) {
  const step = new Project({ 'event.json': event.payload, output: '', summary: '' });
  const { code, stdout, stderr } = await start([`${action}/${MANIFEST.runs.main}`], {
    cwd: workspace.dir,
    env: {
      ...CLEAN_ENV,
      ...toInputVariables(inputs),
      ACTIONS_RUNTIME_TOKEN: 'runtime-token',
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_ACTION_REF: 'v1',
      GITHUB_ACTION_REPOSITORY: 'acme/menulock',
      GITHUB_API_URL: github.apiUrl,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: step.path('event.json'),
      GITHUB_GRAPHQL_URL: github.graphqlUrl,
      GITHUB_OUTPUT: step.path('output'),
      GITHUB_REF: event.ref,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_SERVER_URL: github.address,
      GITHUB_SHA: event.sha,
      GITHUB_STEP_SUMMARY: step.path('summary'),
      GITHUB_WORKSPACE: workspace.dir,
      RUNNER_TEMP: temp.dir,
      ...env,
    },
  });
  const lines = `${stdout}\n${stderr}`.split(/\r\n|\r|\n/);
  const commands = lines.flatMap((line) => readCommand(line) ?? []);
  const listCommands = (name) => commands.filter(({ command }) => command === name);
  const outputs = readOutputs(step.read('output'));
  const result = {
    code,
    log: lines.filter((line) => !readCommand(line)).join('\n'),
    commands,
    errors: listCommands('error'),
    warnings: listCommands('warning'),
    notices: listCommands('notice'),
    outputs,
    summary: step.read('summary'),
    report: outputs.report && JSON.parse(fs.readFileSync(outputs.report, 'utf8')),
  };
  enforceLimits(result);
  return result;
}
