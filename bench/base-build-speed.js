// A check with `baseline: build`, beside one build and boot. The build sleeps, so that it needs no free core.
import fs from 'node:fs';
import path from 'node:path';
import { CLI, createGit, fromRoot, race, run, scratch } from './support.js';

const BUILD_SECONDS = 5;
const LIMIT = 1.3;

/** Returns whether the ratio is within its limit. */
export async function baseBuildSpeed() {
  const cwd = path.join(scratch, 'base-build');
  fs.mkdirSync(cwd);
  const server = fromRoot('node_modules/memory-2026/dist/index.js');
  fs.writeFileSync(path.join(cwd, 'server.mjs'), `import ${JSON.stringify(server)};`);
  const git = createGit(cwd);
  git('init', '--quiet', '--initial-branch=main');
  git('add', '.');
  git('commit', '--quiet', '--no-gpg-sign', '--message=Add');
  git('switch', '--quiet', '--create', 'change');

  const command = [process.execPath, 'server.mjs'];
  const check = [CLI, 'check', '--baseline', 'build', '--build', `sleep ${BUILD_SECONDS}`, '--', ...command];
  const { stdout } = await run(check, cwd);
  if (!stdout.includes('built and started')) throw new Error(stdout);
  const [boot, both] = await race([[fromRoot('bench/floor.js'), ...command], check], 3, cwd);
  const alone = BUILD_SECONDS * 1000 + boot.ms;
  console.log(`A check that builds the base, with a build of ${BUILD_SECONDS} s`);
  console.table({
    'one build and boot': { 'median ms': Math.round(alone), ratio: 1 },
    'check, baseline: build': { 'median ms': Math.round(both.ms), ratio: Number((both.ms / alone).toFixed(2)) },
  });
  return both.ms / alone < LIMIT;
}
