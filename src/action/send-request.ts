// Sends the Action's HTTP requests. It does not use `fetch`, whose first call takes longer than comparing two menus.
// @actions/http-client only supplies the proxy: its own requests fail on IPv6 addresses and on relative redirects.
import { getProxyUrl, HttpClient } from '@actions/http-client';
import http from 'node:http';
import https from 'node:https';
import { errorMessage } from '../core/model/errors.ts';
import { findProxy } from '../io/proxy-settings.ts';

const TIMEOUT_MS = 10_000;
const MAX_REDIRECTS = 20;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

interface HttpRequest {
  method: string;
  url: string;
  headers: http.OutgoingHttpHeaders;
  body?: string;
}

export interface HttpResponse {
  status: number;
  headers: http.IncomingHttpHeaders;
  body: Buffer;
}

/** With no proxy, Node's own agent is used. It reuses a connection, but not one that was idle during a build. */
function createProxyAgent(url: string, signal: AbortSignal): http.Agent | undefined {
  // The first test saves loading the library.
  if (!findProxy(new URL(url), process.env) || !getProxyUrl(url)) return undefined;
  const agent = new HttpClient().getAgent(url) as http.Agent & { proxyOptions: http.RequestOptions };
  // The agent makes its own request to the proxy, which has no time limit.
  agent.proxyOptions.signal = signal;
  return agent;
}

async function sendOnce({ method, url, headers, body }: HttpRequest, signal: AbortSignal): Promise<HttpResponse> {
  const { request } = new URL(url).protocol === 'https:' ? https : http;
  const options = { method, headers, signal, agent: createProxyAgent(url, signal) };
  const message = await new Promise<http.IncomingMessage>((resolve, reject) => {
    request(url, options, resolve).on('error', reject).end(body);
  });
  return { status: message.statusCode ?? 0, headers: message.headers, body: Buffer.concat(await message.toArray()) };
}

/** Keeps the method and the body, because a renamed repository redirects writes too. The token stays on its origin. */
function redirect(request: HttpRequest, location: string): HttpRequest {
  const [from, to] = [new URL(request.url), new URL(location, request.url)];
  if (from.protocol === 'https:' && to.protocol !== 'https:') throw new Error('a redirect leads away from HTTPS');
  const headers = { ...request.headers };
  if (to.origin !== from.origin) delete headers.authorization;
  return { ...request, url: to.href, headers };
}

/** Follows redirects and uses the runner's proxy. Resolves for any status, and rejects if the response is incomplete. */
export async function sendRequest(request: HttpRequest, timeoutMs = TIMEOUT_MS): Promise<HttpResponse> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const response = await sendOnce(request, signal);
      const { location } = response.headers;
      if (!location || !REDIRECT_STATUSES.includes(response.status)) return response;
      request = redirect(request, location);
    }
  } catch (error) {
    throw new Error(signal.aborted ? `no response within ${timeoutMs / 1000} s` : errorMessage(error), {
      cause: error,
    });
  }
  throw new Error(`more than ${MAX_REDIRECTS} redirects`);
}
