// Measures the built bundle on the menus of the published servers that the tests install.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { accuracy } from './accuracy.js';
import { actionSpeed } from './action-speed.js';
import { auditSpeed } from './audit-speed.js';
import { baseBuildSpeed } from './base-build-speed.js';
import { checkSpeed } from './check-speed.js';
import { diffScale } from './diff-scale.js';
import { manyBreaks } from './many-breaks.js';
import { proofSpeed } from './proof-speed.js';
import { CLI, fromRoot, scratch } from './support.js';

function toolsOf(name) {
  const snapshot = path.join(scratch, `${name}.json`);
  const server = [process.execPath, fromRoot('node_modules', name, 'dist/index.js')];
  const folder = name.startsWith('filesystem') ? [scratch] : [];
  execFileSync(process.execPath, [CLI, 'snapshot', '--snapshot', snapshot, '--', ...server, ...folder], {
    cwd: scratch,
  });
  return JSON.parse(fs.readFileSync(snapshot, 'utf8')).tools;
}

const tools = ['filesystem-2025', 'filesystem-2026', 'everything-2026', 'memory-2026'].flatMap(toolsOf);
const schemas = [...new Map(tools.map(({ inputSchema }) => [JSON.stringify(inputSchema), inputSchema])).values()];

console.log(`Node ${process.versions.node}, ${os.availableParallelism()} cores, ${os.cpus()[0]?.model}\n`);
const BENCHMARKS = {
  accuracy: () => accuracy(schemas),
  action: actionSpeed,
  check: checkSpeed,
  build: baseBuildSpeed,
  size: () => diffScale(tools),
  proof: () => proofSpeed(tools),
  breaks: () => manyBreaks(tools),
  audit: () => auditSpeed(tools),
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHMARKS).join(', ')}.`);
for (const name of names) {
  if (await BENCHMARKS[name]()) continue;
  console.log(`The benchmark "${name}" is over a limit.`);
  process.exitCode = 1;
}
