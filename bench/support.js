import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const fromRoot = (...parts) => path.join(fileURLToPath(new URL('..', import.meta.url)), ...parts);
export const CLI = fromRoot('dist/cli.cjs');

// Extra certificates or options slow every start of Node alike, which would flatter each ratio.
delete process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_OPTIONS;

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'menulock-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));

export function save(name, content) {
  fs.writeFileSync(path.join(scratch, name), typeof content === 'string' ? content : JSON.stringify(content));
  return path.join(scratch, name);
}

const REPORT_PEAK = save(
  'peak.cjs',
  "process.on('exit', () => require('fs').writeSync(3, `${process.resourceUsage().maxRSS}`));",
);

/** Runs Node to its end: the output, the wall time and the peak memory of that one process. */
export function run(args, cwd = scratch) {
  const started = performance.now();
  const options = { cwd, encoding: 'utf8', maxBuffer: Infinity, stdio: ['ignore', 'pipe', 'inherit', 'pipe'] };
  const { status, stdout, output } = spawnSync(process.execPath, ['--require', REPORT_PEAK, ...args], options);
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(' ')} exited with ${status}`);
  return { stdout, ms: performance.now() - started, megabytes: Number(output[3]) / 1024 };
}

/** Takes turns, so that a busy moment slows every contender alike. A contender is Node's arguments, or `{ args, cwd }`. */
export function race(contenders, rounds = 11, cwd = scratch) {
  const runs = Array.from({ length: rounds }, () => contenders.map((each) => run(each.args ?? each, each.cwd ?? cwd)));
  return contenders.map((_, index) => ({
    ms: runs.map((round) => round[index].ms).sort((a, b) => a - b)[Math.floor(rounds / 2)],
    megabytes: Math.max(...runs.map((round) => round[index].megabytes)),
  }));
}
