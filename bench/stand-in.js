// Lets a benchmark use the tests' runner and their stand-in for GitHub's API.
import { run } from './support.js';

// The tests' helpers register their cleanup with Jest.
const cleanups = [];
globalThis.afterAll = globalThis.afterEach = (cleanup) => cleanups.push(cleanup);
const { Repository } = await import('../__tests__/support/github-repository.js');
const { CLEAN_ENV } = await import('../__tests__/support/project.js');

const cached = new WeakSet();

/** The stand-in runs git to answer a request. That is not the Action's time, and its repository does not change. */
function cacheGitOutput(origin) {
  if (cached.has(origin)) return;
  cached.add(origin);
  const [git, outputs] = [origin.git, {}];
  origin.git = (...args) => (outputs[args.join(' ')] ??= git(...args));
}

/** Times a pull request's first run: the depth-1 checkout is new, and there is no comment yet. */
async function timeAction(repository, event, command, breaking) {
  let timed;
  const start = async (args, { cwd, env }) => ({ stderr: '', ...(timed = await run(args, cwd, env)) });
  repository.github.reset();
  cacheGitOutput(repository.github.origin);
  const inputs = { command: command.map((word) => JSON.stringify(word)).join(' ') };
  const { outputs, log } = await repository.run(event, inputs, { start });
  const isRight = outputs.verdict === (breaking ? 'fail' : 'pass') && Number(outputs.breaking) === breaking;
  if (!isRight || repository.github.comments.length !== Math.sign(breaking)) throw new Error(log);
  return timed;
}

export async function withStandIn(measure) {
  try {
    return await measure({ Repository, CLEAN_ENV, timeAction });
  } finally {
    for (const cleanup of cleanups) await cleanup();
  }
}
