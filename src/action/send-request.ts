// Sends the Action's HTTP requests. It does not use `fetch`, whose first call takes longer than comparing two menus.
import { HttpClient } from '@actions/http-client';
import type { IncomingHttpHeaders, OutgoingHttpHeaders, RequestOptions } from 'node:http';
import { errorMessage } from '../core/model/errors.ts';

const TIMEOUT_MS = 10_000;

export interface HttpResponse {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** The client's own timeout applies only while a connection is idle. This one also covers a slow body. */
const TIME_LIMIT = {
  prepareRequest: (options: RequestOptions) => void (options.signal = AbortSignal.timeout(TIMEOUT_MS)),
  canHandleAuthentication: () => false,
  handleAuthentication: () => Promise.reject(new Error('not supported')),
};

/**
 * Returns a function that sends `json`, follows redirects and uses the runner's proxy. It resolves for any status, and
 * rejects if the response is missing or truncated.
 */
export function createSender() {
  const client = new HttpClient('menulock', [TIME_LIMIT], { keepAlive: true });
  return async (method: string, url: string, headers: OutgoingHttpHeaders, json: unknown): Promise<HttpResponse> => {
    try {
      const { message } = await client.request(method, url, json ? JSON.stringify(json) : null, headers);
      return {
        status: message.statusCode ?? 0,
        headers: message.headers,
        body: Buffer.concat(await message.toArray()),
      };
    } catch (error) {
      const isTimeout = error instanceof Error && error.name === 'AbortError';
      throw new Error(isTimeout ? `no response within ${TIMEOUT_MS / 1000} s` : errorMessage(error), { cause: error });
    }
  };
}
