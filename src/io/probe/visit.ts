// Runs work other than a probe against a server: installs it, opens connections on demand, and stops it.
import type { ProbeFailure, Target } from '../../core/model/evidence.ts';
import { Connection, Halt } from './connection.ts';
import { RECORDED_SEED } from './copy.ts';
import { siteOf } from './probe.ts';
import { scrubbers, type Scrubbers } from './scrub.ts';
import { startable, whereabouts, type Startable } from './startable.ts';
import { runExclusively } from './turns.ts';

/** Opens a new HTTP connection or starts a new stdio process, without a handshake. */
export type OpenConnection = () => Connection;

export type ValueOrFailure<T> = { value: T } | { failure: ProbeFailure };

type Work<T> = (openConnection: OpenConnection, scrub: Scrubbers) => Promise<T>;

/** Returns a `ProbeError` from `work` as a scrubbed failure. Every process has exited by the time this resolves. */
export async function withServer<T>(original: Target, work: Work<T>): Promise<ValueOrFailure<T>> {
  const target = await startable(original);
  if ('cause' in target) return { failure: scrubbers(original).failure({ ...target.cause, stderr: '' }) };
  // Unlike a probe, this cannot be retried after a conflict with another server, because tool calls may have side
  // effects.
  return runExclusively(target, () => runWork(target, work));
}

async function runWork<T>(target: Startable, work: Work<T>): Promise<ValueOrFailure<T>> {
  const transports = await siteOf(target);
  const scrub = scrubbers(target);
  const connections: Connection[] = [];

  function openConnection(): Connection {
    const connection = new Connection(transports, RECORDED_SEED, target.timeoutMs);
    connections.push(connection);
    return connection;
  }

  try {
    return { value: await work(openConnection, scrub) };
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    const { reason, method } = error;
    const cause =
      reason.kind === 'cursor-loop'
        ? ({ kind: 'bad-answer', text: 'The server repeated a pagination cursor.' } as const)
        : reason;
    const stderr = (connections.find(({ ended }) => ended === reason) ?? connections.at(-1))?.log() ?? '';
    return { failure: scrub.failure({ ...cause, method, ...whereabouts(target), stderr }) };
  } finally {
    await Promise.all(connections.map((connection) => connection.close()));
    await transports.close();
  }
}
