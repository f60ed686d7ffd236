import fs from 'node:fs';
import net from 'node:net';
import { pathToFileURL } from 'node:url';
import { fromRoot, Project } from '../../support/project.js';

const RAW = pathToFileURL(fromRoot('__tests__/servers/raw.js'));
export const SNAPSHOT = 'snapshots/menu.json';
export const RUN_SERVER = ['--', process.execPath, 'server.mjs'];

/**
 * A project whose server.mjs calls `main` with the exports of raw.js, `fs`, `spawn` and `data`. `main` runs in another
 * process, so it cannot use the test's variables. Each start appends its pid to the file `pids`.
 */
export function projectServing(main, data = {}) {
  return new Project({
    'server.mjs': `import * as raw from ${JSON.stringify(RAW)};
      import fs from 'node:fs';
      import { spawn } from 'node:child_process';
      fs.appendFileSync('pids', process.pid + '\\n');
      await (${main})({ ...raw, fs, spawn, data: ${JSON.stringify(data)} });`,
  });
}

/** Runs `snapshot`. Returns the report, with the snapshot as `menu` and the wire and probe findings as `wire`. */
export async function record(project, ...args) {
  const report = await project.report('snapshot', ...args);
  const wire = report.findings.filter(({ rule }) => /^(wire|probe)\//.test(rule));
  return { ...report, wire, project, menu: project.has(SNAPSHOT) ? project.readJson(SNAPSHOT) : undefined };
}

export const recordRaw = (main, data, ...flags) => record(projectServing(main, data), ...flags, ...RUN_SERVER);

export const getEntryNames = (entries) => entries.map(({ name }) => name);
export const readPids = (project) => (project.has('pids') ? project.read('pids').trim().split('\n').map(Number) : []);

export async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 20));
}

function isRunning(pid) {
  try {
    // In a container with no init, an orphan that was killed stays listed as a zombie.
    return process.platform === 'linux'
      ? !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'))
      : process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Returns and kills the project's processes that are still running, after giving them a few seconds to exit. */
export async function findSurvivors(project) {
  let tries = 0;
  await until(() => !readPids(project).some(isRunning) || ++tries > 250);
  const survivors = readPids(project).filter(isRunning);
  for (const pid of survivors) process.kill(pid, 'SIGKILL');
  return survivors;
}

export async function freePort() {
  const server = net.createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** The flags for a command that serves HTTP on $PORT. */
export async function onFreePort() {
  const port = await freePort();
  return ['--env', `PORT=${port}`, '--url', `http://127.0.0.1:${port}/mcp`];
}
