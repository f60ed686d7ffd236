// Work on connections of its own, beyond a probe: from the server's install to its end.
import type { ProbeFailure, Target } from '../../core/model/evidence.ts';
import { Connection, Halt } from './connection.ts';
import { RECORDED_SEED } from './copy.ts';
import { siteOf } from './probe.ts';
import { scrubbers, type Scrubbers } from './scrub.ts';
import { startable, whereabouts, type Startable } from './startable.ts';
import { runExclusively } from './turns.ts';

/** A new connection over HTTP, a new process over stdio. Nothing has been sent on it. */
export type Dial = () => Connection;

export type Visited<T> = { value: T } | { failure: ProbeFailure };

type Work<T> = (dial: Dial, clean: Scrubbers) => Promise<T>;

/** A `Halt` in `work` becomes a scrubbed failure. By the time that this resolves, all that it started has ended. */
export async function visit<T>(given: Target, work: Work<T>): Promise<Visited<T>> {
  const target = await startable(given);
  if ('cause' in target) return { failure: scrubbers(given).failure({ ...target.cause, stderr: '' }) };
  // Tool calls may have effects, so this cannot be repeated after a clash with another server, as a probe can.
  return runExclusively(target, () => runWork(target, work));
}

async function runWork<T>(target: Startable, work: Work<T>): Promise<Visited<T>> {
  const site = await siteOf(target);
  const clean = scrubbers(target);
  const connections: Connection[] = [];

  function dial(): Connection {
    const connection = new Connection(site, RECORDED_SEED, target.timeoutMs);
    connections.push(connection);
    return connection;
  }

  try {
    return { value: await work(dial, clean) };
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    const { reason, method } = error;
    const cause =
      reason.kind === 'cursor-loop' ? ({ kind: 'bad-answer', text: 'Its cursor repeats.' } as const) : reason;
    const stderr = (connections.find(({ ended }) => ended === reason) ?? connections.at(-1))?.log() ?? '';
    return { failure: clean.failure({ ...cause, method, ...whereabouts(target), stderr }) };
  } finally {
    await Promise.all(connections.map((connection) => connection.close()));
    await site.close();
  }
}
