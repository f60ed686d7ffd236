// Runs the searches of a crawl plan. No tool but the search tool is ever called.
import { setTimeout as sleep } from 'node:timers/promises';
import { ProbeError } from '../../io/probe/connection.ts';
import type { ConnectClient, McpClient } from '../../io/probe/mcp-client.ts';
import type { CrawlPlan, CrawlResult } from './crawl-plan.ts';
import { parseSearchReply, toRateLimited, type SearchReply } from './search-reply.ts';
import type { SearchTool } from './search-tool.ts';
import type { FailedSearch } from './types.ts';

const FIRST_WAIT_MS = 250;
/** How long one search may wait, as a multiple of the timeout. By default this outlasts a per-minute rate limit. */
const MAX_WAIT_IN_TIMEOUTS = 2;

export async function crawl(
  connect: ConnectClient,
  tool: SearchTool,
  plan: CrawlPlan,
  timeoutMs: number,
): Promise<CrawlResult | FailedSearch> {
  let conversation: McpClient | undefined;

  async function search(query: string): Promise<SearchReply> {
    try {
      conversation ??= await connect();
      return parseSearchReply(await conversation.call(tool.name, tool.buildArguments(query)));
    } catch (error) {
      if (!(error instanceof ProbeError && error.reason.kind === 'http' && error.reason.status === 429)) throw error;
      // HTTP 429 closes the connection.
      conversation = undefined;
      return toRateLimited(`HTTP 429 ${error.reason.text}`, error.reason.retryAfter);
    }
  }

  async function searchWithRetries(query: string): Promise<SearchReply> {
    for (let waited = 0, backoff = FIRST_WAIT_MS; ; backoff *= 2) {
      const reply = await search(query);
      if (reply.kind !== 'rate-limited' || waited >= MAX_WAIT_IN_TIMEOUTS * timeoutMs) return reply;
      // A connection closes if it is idle for a full timeout.
      const wait = Math.min(Math.max(reply.waitMs ?? 0, backoff), timeoutMs / 2);
      await sleep(wait);
      waited += wait;
    }
  }

  /**
   * Repeats a search that worked. A server that is out of quota or has lost its index may return empty lists, which
   * would look like removals.
   */
  async function checkStillFinds(query: string): Promise<FailedSearch | undefined> {
    const reply = await searchWithRetries(query);
    if (reply.kind !== 'found') return { ...reply, query };
    return reply.operations.length ? undefined : { kind: 'empty-on-repeat', query };
  }

  /** An outage may have ended by now, so each missed name is retried between two searches that are known to work. */
  async function confirmMisses(workingQuery: string, missed: string[]): Promise<FailedSearch | undefined> {
    const failure = await checkStillFinds(workingQuery);
    if (failure || !missed.length) return failure;
    for (const query of missed) {
      const reply = await searchWithRetries(query);
      if (reply.kind !== 'found') return { ...reply, query };
      if (reply.operations.some(({ name }) => name === query)) return { kind: 'inconsistent', query };
    }
    return checkStillFinds(workingQuery);
  }

  let workingQuery: string | undefined;
  let step = plan.next();
  while (!step.done) {
    const reply = await searchWithRetries(step.value);
    if (reply.kind !== 'found') return { ...reply, query: step.value };
    if (reply.operations.length) workingQuery = step.value;
    step = plan.next(reply.operations);
  }
  const failure = workingQuery === undefined ? undefined : await confirmMisses(workingQuery, step.value.missed);
  return failure ?? step.value;
}
