import { getOctokit } from '@actions/github';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorMessage } from '../core/model/errors.ts';
import { field, textField, type Json } from '../core/model/json.ts';
import { runnerVariable } from './event.ts';

const TIMEOUT_MS = 10_000;
const ATTEMPTS = 3;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;
const PAGE_SIZE = 100;
const MAX_PAGES = 100;
export const LONGEST_COMMENT = 65_536;
const CONTENTS = 'GET /repos/{owner}/{repo}/contents/{path}';
/** The only media type that serves a file of more than 1 MB. */
const RAW = { accept: 'application/vnd.github.raw+json' };

type Parameters = Record<string, unknown>;

export class ApiError extends Error {
  constructor(
    message: string,
    /** Absent when no answer came. */
    readonly status?: number,
    /** The least time to wait before another try; absent when another try cannot help. */
    readonly waitMs?: number,
  ) {
    super(message);
  }

  /** A rate limit also answers 403, but says nothing about permissions. */
  get isForbidden(): boolean {
    return this.status === 403 && this.waitMs === undefined;
  }
}

/** Whether a later run may do better with nothing changed. */
export const isTransient = (error: unknown): boolean => error instanceof ApiError && error.waitMs !== undefined;

function rateLimitWaitMs(headers: Json | undefined, message: string): number | undefined {
  const header = (name: string): number => Number(field(headers, name));
  if (header('retry-after') >= 0) return header('retry-after') * 1000;
  if (header('x-ratelimit-remaining') === 0) return header('x-ratelimit-reset') * 1000 - Date.now();
  return /rate limit/i.test(message) ? LONGEST_WAIT_MS : undefined;
}

function toApiError(error: unknown): ApiError {
  const response = field(error, 'response');
  const status = field(response, 'status');
  if (typeof status !== 'number') return new ApiError(errorMessage(error), undefined, 0);
  const message = `${status} ${textField(field(response, 'data'), 'message') ?? ''}`.trim();
  if (status >= 500) return new ApiError(message, status, 0);
  const mayBeLimit = status === 403 || status === 429;
  return new ApiError(message, status, mayBeLimit ? rateLimitWaitMs(field(response, 'headers'), message) : undefined);
}

/** Tries again after a server error, a lost connection or a short rate limit. */
export async function retrying<T>(attempt: (isRetry: boolean) => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(failures > 0);
    } catch (error) {
      const waitMs = error instanceof ApiError ? error.waitMs : undefined;
      if (waitMs === undefined || waitMs > LONGEST_WAIT_MS || failures + 1 === ATTEMPTS) throw error;
      await sleep(Math.max(waitMs, FIRST_WAIT_MS * 2 ** failures));
    }
  }
}

/** Resolves to `undefined` on a 404. */
export const unlessMissing = <T>(request: Promise<T>): Promise<T | undefined> =>
  request.catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 404) return undefined;
    throw error;
  });

/** GitHub's API. A route is Octokit's, with `{owner}` and `{repo}` filled in. */
export class Api {
  private octokit?: ReturnType<typeof getOctokit>;

  constructor(private readonly token: string | undefined) {}

  /** One try, for a request that is not safe to repeat. */
  async once(route: string, parameters: Parameters = {}): Promise<Buffer> {
    if (!this.token) throw new ApiError('the github-token input is empty');
    this.octokit ??= getOctokit(this.token);
    const [owner, repo] = runnerVariable('GITHUB_REPOSITORY').split('/');
    const repository = route.includes('{repo}') ? { owner, repo } : {};
    // Octokit would decode the body by its content type, and take one that was cut short for an empty one.
    const request = { parseSuccessResponseBody: false, signal: AbortSignal.timeout(TIMEOUT_MS) };
    try {
      const response = await this.octokit.request(route, { ...repository, ...parameters, request });
      return await buffer(response.data as AsyncIterable<Uint8Array>);
    } catch (error) {
      throw toApiError(error);
    }
  }

  bytes(route: string, parameters?: Parameters): Promise<Buffer> {
    return retrying(() => this.once(route, parameters));
  }

  async json(route: string, parameters?: Parameters): Promise<Json> {
    return JSON.parse((await this.bytes(route, parameters)).toString()) as Json;
  }

  /** `undefined` where the commit has no such file. */
  file(path: string, ref: string): Promise<Buffer | undefined> {
    return unlessMissing(this.bytes(CONTENTS, { path, ref, headers: RAW }));
  }

  /** The entries of a list, read no further than the caller goes. */
  async *list(route: string, parameters: Parameters): AsyncGenerator<Json> {
    let previous;
    for (let page = 1; page <= MAX_PAGES; page++) {
      const text = (await this.bytes(route, { ...parameters, per_page: PAGE_SIZE, page })).toString();
      // Some forges ignore paging and send the whole list every time.
      if (text === previous) return;
      previous = text;
      const entries = JSON.parse(text) as Json;
      if (!Array.isArray(entries)) throw new ApiError('the answer is not a list');
      yield* entries;
      if (entries.length < PAGE_SIZE) return;
    }
    throw new ApiError(`the list has more than ${MAX_PAGES} pages`);
  }
}
