import type { Cause } from '../../core/model/evidence.ts';
import type { Host } from '../probe/http.ts';
import { head } from '../probe/limits.ts';
import { reasonOf } from './flow.ts';
import type { TokenSource } from './tokens.ts';

/** One access token for all the connections to a server, renewed once however many of them find it refused. */
export class Bearer {
  private token?: Promise<string>;

  constructor(
    private readonly source: TokenSource,
    private readonly origin: string,
  ) {}

  /** The same host, with the token on every request to its origin. */
  on(host: Host): Host {
    let failure: Cause | undefined;
    const fail = (error: unknown): never => {
      failure = { kind: 'no-token', grant: this.source.grant, text: head(reasonOf(error)) };
      throw new Error('There is no token.');
    };
    return {
      fetch: (url, init) =>
        new URL(url).origin === this.origin ? this.fetch(host, url, init, fail) : host.fetch(url, init),
      watch: (onGone) => host.watch(onGone),
      explain: (cause) => host.explain(failure ?? cause),
      log: () => host.log(),
    };
  }

  private async fetch(host: Host, url: string | URL, init: RequestInit = {}, fail: (error: unknown) => never) {
    const get = (refused?: string) => this.source.get((...request) => host.fetch(...request), refused);
    const send = (token: string) => {
      const headers = new Headers(init.headers);
      headers.set('authorization', `Bearer ${token}`);
      return host.fetch(url, { ...init, headers, redirect: 'manual' });
    };
    const used = (this.token ??= get());
    const token = await used.catch(fail);
    const response = await send(token);
    if (response.status !== 401) return response;
    await response.body?.cancel();
    if (this.token === used) this.token = get(token);
    const again = await send(await this.token.catch(fail));
    if (again.status !== 401) return again;
    await again.body?.cancel();
    return fail(`The server answered a new token with HTTP 401. ${again.headers.get('www-authenticate') ?? ''}`);
  }
}
