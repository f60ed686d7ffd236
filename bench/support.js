import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const fromRoot = (...parts) => path.join(fileURLToPath(new URL('..', import.meta.url)), ...parts);
export const CLI = fromRoot('dist/cli.cjs');
/** The release that today's bundle is timed against. */
export const RELEASE = '52d6560';

// Extra certificates or options slow every start of Node alike, which would flatter each ratio.
delete process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_OPTIONS;

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'menulock-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));

export function save(name, content) {
  fs.writeFileSync(path.join(scratch, name), typeof content === 'string' ? content : JSON.stringify(content));
  return path.join(scratch, name);
}

/** Returns the command line of `RELEASE`. A shallow clone needs `git fetch --unshallow` first. */
export function unpackRelease() {
  const folder = fs.mkdtempSync(path.join(scratch, 'release-'));
  const input = execFileSync('git', ['archive', RELEASE, 'dist'], { cwd: fromRoot(), maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  return path.join(folder, 'dist/cli.cjs');
}

/** The command that starts one of the published servers that the tests install. */
export const getServerCommand = (name) => [process.execPath, fromRoot('node_modules', name, 'dist/index.js'), scratch];

export const createGit =
  (cwd) =>
  (...args) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], { cwd });

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Compares two results of one race round by round, because a shared machine's speed changes from minute to minute. */
export const getRatio = (result, other) => median(result.times.map((ms, round) => ms / other.times[round]));

export const formatRow = (result, floor) => ({
  'median ms': Math.round(result.ms),
  ratio: Number(getRatio(result, floor).toFixed(2)),
  'peak MB': Math.round(result.megabytes),
});

const REPORT_PEAK = save(
  'peak.cjs',
  "process.on('exit', () => require('fs').writeSync(3, `${process.resourceUsage().maxRSS}`));",
);

/** Runs Node to its end: the output, the wall time and the peak memory of that one process. */
export async function run(args, cwd = scratch, env = process.env) {
  const started = performance.now();
  const stdio = ['ignore', 'pipe', 'inherit', 'pipe'];
  const child = spawn(process.execPath, ['--require', REPORT_PEAK, ...args], { cwd, env, stdio });
  const [[code], stdout, peak] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stdio[3])]);
  if (code !== 0 && code !== 1) throw new Error(`node ${args.join(' ')} exited with ${code}: ${stdout}`);
  return { code, stdout, ms: performance.now() - started, megabytes: Number(peak) / 1024 };
}

/**
 * Takes turns, so that a busy moment slows every contender alike. A contender is Node's arguments, `{ args, cwd }`, or
 * a function that resolves to the result of `run`.
 */
export async function race(contenders, rounds = 11, cwd = scratch) {
  const runs = contenders.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, each] of contenders.entries())
      runs[index].push(await (typeof each === 'function' ? each() : run(each.args ?? each, each.cwd ?? cwd)));
  return runs.map((results) => {
    const times = results.map(({ ms }) => ms);
    return { times, ms: median(times), megabytes: Math.max(...results.map(({ megabytes }) => megabytes)) };
  });
}
