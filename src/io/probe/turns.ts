// Servers on one machine may need the same port or lock. This decides which of them may run at the same time.
import type { Target } from '../../core/model/evidence.ts';

interface SharedRun {
  overlapped: boolean;
}

const running = new Set<SharedRun>();
/** Settles once the exclusive work queued so far has ended. */
let exclusiveDone: Promise<unknown> = Promise.resolve();
/** Settles once all work queued so far has ended. */
let allDone: Promise<unknown> = Promise.resolve();

/** Waits for `result` to settle, without keeping its value or its error: the caller gets those. */
const settled = (...results: Promise<unknown>[]) => Promise.allSettled(results).then(() => undefined);

/** Runs `work` while no other server started by this process is running. `work` must not ask for another turn. */
export function runExclusively<T>({ command }: Target, work: () => Promise<T>): Promise<T> {
  if (command === undefined) return work();
  const result = allDone.then(work);
  allDone = exclusiveDone = settled(result);
  return result;
}

/** Runs `work` alongside other servers, and once more exclusively if one of them may have disturbed it. */
export async function runConcurrently<T>(
  target: Target,
  work: () => Promise<T>,
  mayBeDisturbed: (result: T) => boolean,
): Promise<T> {
  if (target.command === undefined) return work();
  const run: SharedRun = { overlapped: false };
  const attempt = exclusiveDone.then(() => {
    running.add(run);
    if (running.size > 1) for (const each of running) each.overlapped = true;
    return work().finally(() => running.delete(run));
  });
  allDone = settled(allDone, attempt);
  const result = await attempt;
  return run.overlapped && mayBeDisturbed(result) ? runExclusively(target, work) : result;
}
