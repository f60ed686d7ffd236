// Wraps Octokit with retries and protection against truncated responses.
import { Octokit } from '@octokit/core';
import { restEndpointMethods, type Api } from '@octokit/plugin-rest-endpoint-methods';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorMessage } from '../core/model/errors.ts';
import { textField, type Json } from '../core/model/json.ts';
import { getRunnerVariable } from './event.ts';
import { sendRequest, type HttpResponse } from './send-request.ts';

const MAX_ATTEMPTS = 3;
const FIRST_WAIT_MS = 500;
const MAX_WAIT_MS = 60_000;
const PAGE_SIZE = 100;
const MAX_PAGES = 100;
export const MAX_COMMENT_LENGTH = 65_536;
/** The only media type that serves a file of more than 1 MB. */
const RAW_MEDIA_TYPE = 'application/vnd.github.raw+json';

type Rest = Api['rest'];
type ResponseData<Method extends (...args: never[]) => Promise<{ data: unknown }>> = Awaited<
  ReturnType<Method>
>['data'];

export type IssueComment = ResponseData<Rest['issues']['getComment']>;
export type PullRequestData = ResponseData<Rest['pulls']['get']>;
export type ChangedFile = ResponseData<Rest['pulls']['listFiles']>[number];

export class ApiError extends Error {
  constructor(
    message: string,
    /** Absent if there was no response. */
    readonly status?: number,
    /** The minimum wait before a retry. Absent if retrying cannot help. */
    readonly waitMs?: number,
  ) {
    super(message);
  }

  /** True if a permission is missing. A rate limit also returns 403, but does not count. */
  get isForbidden(): boolean {
    return this.status === 403 && this.waitMs === undefined;
  }
}

/** True if rerunning the job may be enough to fix the error. */
export const isTransient = (error: unknown): boolean => error instanceof ApiError && error.waitMs !== undefined;

function getRateLimitWaitMs(headers: HttpResponse['headers'], message: string): number | undefined {
  const header = (name: string): number => Number(headers[name]);
  if (header('retry-after') >= 0) return header('retry-after') * 1000;
  if (header('x-ratelimit-remaining') === 0) return header('x-ratelimit-reset') * 1000 - Date.now();
  return /rate limit/i.test(message) ? MAX_WAIT_MS : undefined;
}

/** The body of an error may come from a proxy, and then is not JSON. */
function readErrorMessage(body: Buffer): string {
  try {
    return textField(JSON.parse(body.toString()), 'message') ?? '';
  } catch {
    return '';
  }
}

function toApiError({ status, headers, body }: HttpResponse): ApiError {
  const message = `${status} ${readErrorMessage(body)}`.trim();
  if (status >= 500) return new ApiError(message, status, 0);
  const mayBeRateLimit = status === 403 || status === 429;
  return new ApiError(message, status, mayBeRateLimit ? getRateLimitWaitMs(headers, message) : undefined);
}

/** Retries after a server error, a lost connection or a short rate limit. */
export async function withRetries<T>(attempt: (isRetry: boolean) => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(failures > 0);
    } catch (error) {
      const waitMs = error instanceof ApiError ? error.waitMs : undefined;
      if (waitMs === undefined || waitMs > MAX_WAIT_MS || failures + 1 === MAX_ATTEMPTS) throw error;
      await sleep(Math.max(waitMs, FIRST_WAIT_MS * 2 ** failures));
    }
  }
}

/** Resolves to `undefined` on a 404. */
export const ignoreNotFound = <T>(request: Promise<T>): Promise<T | undefined> =>
  request.catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 404) return undefined;
    throw error;
  });

function createOctokit(token: string): Octokit & Api {
  const baseUrl = process.env.GITHUB_API_URL?.replace(/\/+$/, '');
  const octokit = new (Octokit.plugin(restEndpointMethods))({ ...(baseUrl && { baseUrl }), userAgent: 'menulock' });
  // Octokit only builds the request. It would treat a truncated body as an empty one, and invalid JSON as text.
  octokit.hook.wrap('request', (_, options) => {
    const { method, url, headers, ...parsed } = octokit.request.endpoint.parse(options);
    const request = {
      method,
      url,
      headers: { ...headers, authorization: `token ${token}` },
      ...(parsed.body !== undefined && { body: JSON.stringify(parsed.body) }),
    };
    async function send() {
      const response = await sendRequest(request).catch((error: unknown) =>
        Promise.reject(new ApiError(errorMessage(error), undefined, 0)),
      );
      if (response.status >= 300) throw toApiError(response);
      return {
        url,
        status: response.status,
        headers: {},
        // Parsed on access, because the response to a write may have no body.
        get data(): unknown {
          return headers.accept === RAW_MEDIA_TYPE ? response.body : (JSON.parse(response.body.toString()) as unknown);
        },
      };
    }
    // Repeating a POST could create a duplicate, so its caller decides whether to retry.
    return options.method === 'POST' ? send() : withRetries(send);
  });
  return octokit;
}

/**
 * Yields the items of a list, and requests each page only when it is needed. Octokit's `paginate` is not used because
 * it needs a Link header, which some forges omit, and because it treats a 409 response as an empty list.
 */
export async function* paginate<Params, Item>(
  method: (params?: Params) => Promise<{ data: Item[] }>,
  params: NoInfer<Params>,
): AsyncGenerator<Item> {
  let previous;
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { data: items } = await method({ ...params, per_page: PAGE_SIZE, page });
    if (!Array.isArray(items)) throw new ApiError('the response is not a list');
    // Some forges ignore paging and send the complete list every time.
    const text = JSON.stringify(items);
    if (text === previous) return;
    previous = text;
    yield* items;
    if (items.length < PAGE_SIZE) return;
  }
  throw new ApiError(`the list has more than ${MAX_PAGES} pages`);
}

/** Resolves to the whole response, since GraphQL reports most errors with status 200. */
export async function requestGraphql({ octokit }: GitHubApi, query: string, variables?: Json): Promise<unknown> {
  // On GitHub Enterprise Server, the GraphQL URL is not under the REST URL.
  const url = process.env.GITHUB_GRAPHQL_URL || '/graphql';
  return (await octokit.request(`POST ${url}`, { query, variables })).data as unknown;
}

export class GitHubApi {
  private client?: Octokit & Api;

  constructor(private readonly token: string | undefined) {}

  /** Created on first use, so that a run that makes no request does not load Octokit. */
  get octokit(): Octokit & Api {
    if (!this.token) throw new ApiError('the github-token input is empty');
    return (this.client ??= createOctokit(this.token));
  }

  get rest(): Rest {
    return this.octokit.rest;
  }

  /** The request parameters that name the workflow's repository. */
  get repo(): { owner: string; repo: string } {
    const [owner = '', repo = ''] = getRunnerVariable('GITHUB_REPOSITORY').split('/');
    return { owner, repo };
  }

  /** Resolves to `undefined` if the commit has no such file. */
  async readFile(path: string, ref: string): Promise<Buffer | undefined> {
    const request = this.rest.repos.getContent({ ...this.repo, path, ref, headers: { accept: RAW_MEDIA_TYPE } });
    return (await ignoreNotFound(request))?.data as Buffer | undefined;
  }
}
