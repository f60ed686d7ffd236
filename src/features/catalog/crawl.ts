// Makes a plan's searches. The search tool is the only one that is ever called.
import { setTimeout as sleep } from 'node:timers/promises';
import { Halt } from '../../io/probe/connection.ts';
import type { Connect, Conversation } from '../../io/probe/conversation.ts';
import { limited, readAnswer, type Answer } from './answer.ts';
import type { Crawl, Plan } from './plan.ts';
import type { SearchTool } from './search-tool.ts';
import type { FailedSearch } from './types.ts';

const FIRST_WAIT_MS = 250;
/** In time-outs, for one search. At the default, that outlasts a limit that is counted by the minute. */
const PATIENCE = 2;

export async function crawl(
  connect: Connect,
  tool: SearchTool,
  plan: Plan,
  timeoutMs: number,
): Promise<Crawl | FailedSearch> {
  let conversation: Conversation | undefined;

  async function search(query: string): Promise<Answer> {
    try {
      conversation ??= await connect();
      return readAnswer(await conversation.call(tool.name, tool.argumentsFor(query)));
    } catch (error) {
      if (!(error instanceof Halt && error.reason.kind === 'http' && error.reason.status === 429)) throw error;
      // That status ends the connection.
      conversation = undefined;
      return limited(`HTTP 429 ${error.reason.text}`, error.reason.retryAfter);
    }
  }

  async function searchPatiently(query: string): Promise<Answer> {
    for (let waited = 0, backoff = FIRST_WAIT_MS; ; backoff *= 2) {
      const answer = await search(query);
      if (answer.kind !== 'limited' || waited >= PATIENCE * timeoutMs) return answer;
      // A connection that is idle for a whole time-out ends.
      const wait = Math.min(Math.max(answer.waitMs ?? 0, backoff), timeoutMs / 2);
      await sleep(wait);
      waited += wait;
    }
  }

  /** A server that is out of quota, or has lost its index, may answer with empty lists. They would read as removals. */
  async function repeat(query: string): Promise<FailedSearch | undefined> {
    const answer = await searchPatiently(query);
    if (answer.kind !== 'found') return { ...answer, query };
    return answer.operations.length ? undefined : { kind: 'dried-up', query };
  }

  /** Such an outage may be over by now, so each miss is tried again between two searches that show the server well. */
  async function verify(fruitful: string, missed: string[]): Promise<FailedSearch | undefined> {
    const failure = await repeat(fruitful);
    if (failure || !missed.length) return failure;
    for (const query of missed) {
      const answer = await searchPatiently(query);
      if (answer.kind !== 'found') return { ...answer, query };
      if (answer.operations.some(({ name }) => name === query)) return { kind: 'unsteady', query };
    }
    return repeat(fruitful);
  }

  let fruitful: string | undefined;
  let step = plan.next();
  while (!step.done) {
    const answer = await searchPatiently(step.value);
    if (answer.kind !== 'found') return { ...answer, query: step.value };
    if (answer.operations.length) fruitful = step.value;
    step = plan.next(answer.operations);
  }
  const failure = fruitful === undefined ? undefined : await verify(fruitful, step.value.missed);
  return failure ?? step.value;
}
