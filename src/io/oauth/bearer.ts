import type { FailureCause } from '../../core/model/evidence.ts';
import type { HttpHost } from '../probe/http-channel.ts';
import { keepHead } from '../probe/limits.ts';
import { describeOAuthError } from './flow.ts';
import type { TokenSource } from './token-source.ts';

/** Shares one access token among all connections to a server. It is renewed once, even if several of them get a 401. */
export class BearerAuth {
  private token?: Promise<string>;

  constructor(
    private readonly source: TokenSource,
    private readonly origin: string,
  ) {}

  /** Returns a host that adds the token to every request to the server's origin. */
  wrap(host: HttpHost): HttpHost {
    let failure: FailureCause | undefined;
    const fail = (error: unknown): never => {
      failure = { kind: 'no-token', grant: this.source.grant, text: keepHead(describeOAuthError(error)) };
      throw new Error('There is no token.');
    };
    return {
      fetch: (url, init) =>
        new URL(url).origin === this.origin ? this.fetch(host, url, init, fail) : host.fetch(url, init),
      watchExit: (onExit) => host.watchExit(onExit),
      refineCause: (cause) => host.refineCause(failure ?? cause),
      log: () => host.log(),
    };
  }

  private async fetch(host: HttpHost, url: string | URL, init: RequestInit = {}, fail: (error: unknown) => never) {
    const get = (rejectedToken?: string) => this.source.get((...request) => host.fetch(...request), rejectedToken);
    const send = (token: string) => {
      const headers = new Headers(init.headers);
      headers.set('authorization', `Bearer ${token}`);
      return host.fetch(url, { ...init, headers, redirect: 'manual' });
    };
    const tokenPromise = (this.token ??= get());
    const token = await tokenPromise.catch(fail);
    const response = await send(token);
    if (response.status !== 401) return response;
    await response.body?.cancel();
    if (this.token === tokenPromise) this.token = get(token);
    const retry = await send(await this.token.catch(fail));
    if (retry.status !== 401) return retry;
    await retry.body?.cancel();
    return fail(`The server answered a new token with HTTP 401. ${retry.headers.get('www-authenticate') ?? ''}`);
  }
}
