// The Action as the runner starts it, on a pull request, beside a script that only lists the same server's tools.
import { formatRow, fromRoot, getRatio, getServerCommand, race, run } from './support.js';
import { withStandIn } from './stand-in.js';

const ROUNDS = 41;
const LIMITS = { unchanged: 1.7, changed: 1.9, megabytes: 120 };
/** The limits are for the version of Node that runners start the Action with. */
const RUNNER_NODE = '24';

const SERVER = getServerCommand('filesystem-2026');

/** Returns a contender: the first run of a pull request that has today's server, to a main that has `oldServer`. */
async function prepareRun({ Repository, timeAction }, oldServer, breaking) {
  const repository = await Repository.create();
  await repository.push('main', {}, { record: ['--', ...getServerCommand(oldServer)] });
  await repository.push('change', { 'README.md': 'A server.' }, { record: ['--', ...SERVER] });
  const event = repository.pullRequest('change');
  return () => timeAction(repository, event, SERVER, breaking);
}

/** Returns whether time and memory are within their limits. */
export const actionSpeed = () =>
  withStandIn(async (standIn) => {
    const [floor, unchanged, changed] = await race(
      [
        () => run([fromRoot('bench/floor.js'), ...SERVER], undefined, standIn.CLEAN_ENV),
        await prepareRun(standIn, 'filesystem-2026', 0),
        await prepareRun(standIn, 'filesystem-2025', 1),
      ],
      ROUNDS,
    );
    console.log('The Action on a pull request to server-filesystem 2026.8.31');
    console.table({
      'start, list, exit': formatRow(floor, floor),
      'Action, unchanged': formatRow(unchanged, floor),
      'Action, changed': formatRow(changed, floor),
    });
    const isSmall = Math.max(unchanged.megabytes, changed.megabytes) < LIMITS.megabytes;
    if (process.versions.node.startsWith(`${RUNNER_NODE}.`))
      return isSmall && getRatio(unchanged, floor) < LIMITS.unchanged && getRatio(changed, floor) < LIMITS.changed;
    console.log(`The time limits were skipped, because they are for Node ${RUNNER_NODE}.`);
    return isSmall;
  });
