// The user's own npm, so that their registry, scopes, proxy and login apply.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { InstallFailure } from '../../core/model/artifact.ts';
import { invocationOf } from '../process/command.ts';
import { ProcessTree } from '../process/process-tree.ts';
import { scratchFolder } from '../process/scratch.ts';
import { projectSettings } from './settings.ts';

const LONGEST_MINUTES = 10;
const KEPT_LOG = 16_384;
const FLAGS = [
  // Both, or neither: with `location=global` left on, npm takes the global folder for the project and empties it.
  ...['--global=false', '--location=project'],
  ...['--dry-run=false', '--audit=false', '--fund=false', '--update-notifier=false'],
  ...['--loglevel=error', '--color=false', '--progress=false'],
  // By default npm takes over a minute to give up on a registry that refuses connections.
  ...['--fetch-retry-mintimeout=500', '--fetch-retry-maxtimeout=4000'],
];
/** The tokens that only an action is handed, and the workspace that an outer npm was told to work in. */
const WITHHELD = /^(INPUT_|ACTIONS_|npm_config_workspaces?$)/i;
/** What `npxCommand` sets in order to start menulock. It would change how the checked package is installed. */
const FROM_NPX = /^npm_config_(force=true|allow_(git|remote)=root)$/;
const NOT_FOUND = /^(E404|ETARGET|ENOVERSIONS)$/;
const REGISTRY =
  /^(E[45]\d\d|ECONN|ETIMEDOUT|ENOTFOUND|EAI_|E(NET|HOST)|EPROTO|ENOTCACHED|FETCH_)|SOCKET|TIMEOUT|CERT|SSL/;

export class InstallError extends Error {
  constructor(
    readonly reason: InstallFailure,
    message: string,
  ) {
    super(message);
  }
}

function errorOf(log: string): InstallError {
  const lines = log
    .replace(/\/\/[^\s/]*@/g, '//')
    .split(/\r?\n/)
    .map((line) => line.replace(/^npm (error|ERR!) ?/, ''))
    .filter((line) => line.trim() && !line.startsWith('A complete log'));
  const code = lines.find((line) => line.startsWith('code '))?.slice('code '.length) ?? '';
  return new InstallError(
    NOT_FOUND.test(code) ? 'not-found' : REGISTRY.test(code) ? 'registry' : 'npm',
    lines.join('\n'),
  );
}

/** Resolves to npm's stdout. */
export async function npmIn(cwd: string, words: string[]): Promise<string> {
  // A setting may name any variable.
  const env = Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value = '']) =>
      WITHHELD.test(name) || FROM_NPX.test(`${name}=${value}`) ? [] : [[name, value]],
    ),
  );
  const { file, args, shell } = invocationOf(['npm', ...FLAGS, ...words], cwd, env);
  const detached = process.platform !== 'win32';
  const child = spawn(file, args, { cwd, env, shell, detached, windowsHide: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const tree = child.pid === undefined ? undefined : new ProcessTree(child.pid);
  let [output, log] = ['', ''];
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (log = (log + text).slice(0, KEPT_LOG)));

  let timer: NodeJS.Timeout | undefined;
  return new Promise<string>((resolve, reject) => {
    const late = new InstallError('registry', `npm did not finish within ${LONGEST_MINUTES} minutes.`);
    timer = setTimeout(reject, LONGEST_MINUTES * 60_000, late);
    child.on('error', ({ message }) => reject(new InstallError('no-npm', message)));
    child.on('close', (code) => (code === 0 ? resolve(output) : reject(errorOf(log))));
  }).finally(() => {
    clearTimeout(timer);
    tree?.kill();
  });
}

/** Runs npm in `folder` as an empty project that has the settings of the one at `from`. */
export async function npmApart(folder: string, args: string[], from: string): Promise<string> {
  const copy = path.join(folder, '.npmrc');
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "private": true }\n');
  fs.writeFileSync(copy, projectSettings(from));
  return npmIn(folder, [...args, '--workspaces=false']).finally(() => fs.rmSync(copy, { force: true }));
}

/** Asks the registry itself. With its own cache at hand, npm would answer from that while the registry is down. */
export async function runNpm(args: string[], from: string): Promise<string> {
  const { folder, remove } = scratchFolder();
  return npmApart(folder, [...args, `--cache=${path.join(folder, 'cache')}`], from).finally(remove);
}
