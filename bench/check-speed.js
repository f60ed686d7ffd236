// A whole check in a git repository, beside a script that only lists the same server's tools, and beside a release.
import fs from 'node:fs';
import path from 'node:path';
import {
  CLI,
  createGit,
  formatRow,
  fromRoot,
  getRatio,
  getServerCommand,
  race,
  RELEASE,
  run,
  scratch,
  unpackRelease,
} from './support.js';

const ROUNDS = 41;
const LIMITS = { unchanged: 1.7, changed: 2.2, version: 1.5 };
/** Against the release, which checks less. */
const MAX_SLOWDOWN = 1.04;

const SERVER = getServerCommand('filesystem-2026');

/** A branch that has recorded today's server, off a main that recorded `oldServer`. */
async function prepareCheck(cli, oldServer, expected) {
  const cwd = fs.mkdtempSync(path.join(scratch, 'check-'));
  const git = createGit(cwd);
  const record = async (server) => {
    await run([cli, 'snapshot', '--', ...server], cwd);
    git('add', '.');
    git('commit', '--quiet', '--allow-empty', '--no-gpg-sign', '--message=Record');
  };
  git('init', '--quiet', '--initial-branch=main');
  await record(getServerCommand(oldServer));
  git('switch', '--quiet', '--create', 'change');
  await record(SERVER);
  const args = [cli, 'check', '--', ...SERVER];
  const { stdout } = await run(args, cwd);
  if (!expected.test(stdout)) throw new Error(stdout);
  return { cwd, args };
}

/** Returns whether each ratio is within its limit. */
export async function checkSpeed() {
  const checks = [];
  for (const cli of [CLI, unpackRelease()]) {
    checks.push(await prepareCheck(cli, 'filesystem-2026', /^✓/));
    checks.push(await prepareCheck(cli, 'filesystem-2025', /\d breaking change/));
  }
  const contenders = [[fromRoot('bench/floor.js'), ...SERVER], ...checks];
  const [floor, unchanged, changed, oldUnchanged, oldChanged] = await race(contenders, ROUNDS);
  const [node, version] = await race([{ args: ['-e', '0'] }, { args: [CLI, '--version'] }], ROUNDS);

  console.log('A check of server-filesystem 2026.8.31');
  console.table({
    'start, list, exit': formatRow(floor, floor),
    'check, unchanged': formatRow(unchanged, floor),
    [`${RELEASE}, unchanged`]: formatRow(oldUnchanged, floor),
    'check, changed': formatRow(changed, floor),
    [`${RELEASE}, changed`]: formatRow(oldChanged, floor),
    'node -e 0': formatRow(node, node),
    '--version': formatRow(version, node),
  });
  const slowdowns = [getRatio(unchanged, oldUnchanged), getRatio(changed, oldChanged)];
  console.log(`Against ${RELEASE}: ${slowdowns[0].toFixed(2)} unchanged, ${slowdowns[1].toFixed(2)} changed`);
  return (
    getRatio(unchanged, floor) < LIMITS.unchanged &&
    getRatio(changed, floor) < LIMITS.changed &&
    Math.max(...slowdowns) < MAX_SLOWDOWN &&
    getRatio(version, node) < LIMITS.version
  );
}
