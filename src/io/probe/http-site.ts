import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cause, Target } from '../../core/model/evidence.ts';
import { Bearer } from '../oauth/bearer.ts';
import { tokenSourceOf } from '../oauth/tokens.ts';
import type { Site } from './connection.ts';
import { RECORDED_SEED } from './copy.ts';
import { HttpChannel, systemCode, type Host } from './http.ts';
import { ServerProcess, type Runnable } from './server-process.ts';
import { Latch, within } from './time.ts';

const POLL_MS = 25;
/** How long after dropping a connection a process may be seen to exit. */
const EXIT_LAG_MS = 500;
const CONNECT_MS = 1000;
// A container's port accepts connections, and drops them or answers for a gateway, before the server in it is up.
const BOOTING_CODES = ['ECONNREFUSED', 'ECONNRESET', 'UND_ERR_SOCKET', 'EPIPE'];
const BOOTING_STATUSES = [502, 503];

/** A server at a URL. With a command, every connection goes to one process, started again if it dies. */
export function httpSite(target: Target, url: string): Site {
  const { command } = target;
  const started: LocalHost[] = [];
  const channels: HttpChannel[] = [];
  const closing = new AbortController();
  const tokens = tokenSourceOf(target, url, closing.signal);
  const bearer = tokens && new Bearer(tokens, new URL(url).origin);

  function host(): Host {
    if (command === undefined) return REMOTE;
    const last = started.at(-1);
    if (last && !last.gone.isOpen) return last;
    const next = new LocalHost({ ...target, command }, url, last);
    started.push(next);
    return next;
  }

  return {
    seeded: false,
    dial(receiver) {
      const earlier = Promise.all(channels.map(({ closed }) => closed.opened));
      const channel = new HttpChannel(
        { url, headers: target.headers, host: bearer?.on(host()) ?? host(), earlier },
        receiver,
      );
      channels.push(channel);
      return channel;
    },
    async close() {
      closing.abort();
      await started.at(-1)?.stop();
    },
  };
}

const REMOTE: Host = {
  fetch: (url, init) => fetch(url, init),
  watch: () => undefined,
  explain: (cause) => Promise.resolve(cause),
  log: () => '',
};

class LocalHost implements Host {
  readonly gone = new Latch();
  private cause?: Cause;
  private server?: ServerProcess;
  private isUp = false;
  private readonly launched: Promise<void>;

  constructor(target: Runnable, url: string, previous?: LocalHost) {
    this.launched = this.launch(target, url, previous);
  }

  private async launch(target: Runnable, url: string, previous?: LocalHost): Promise<void> {
    await previous?.stop();
    if (await isListening(url)) {
      this.end({ kind: 'port-taken' });
      return;
    }
    this.server = new ServerProcess(target, RECORDED_SEED);
    void this.server.ended.then((cause) => {
      // A command that succeeds may have left the server running in the background.
      if (cause.kind !== 'exited' || cause.code !== 0) this.end(cause);
    });
  }

  private end(cause: Cause): void {
    this.cause = cause;
    this.gone.open();
  }

  /** Until the server has answered once, a request is repeated for as long as the server seems to be booting. */
  async fetch(url: string | URL, init?: RequestInit): Promise<Response> {
    await this.launched;
    while (!this.gone.isOpen) {
      const wasUp = this.isUp;
      try {
        const response = await fetch(url, init);
        this.isUp ||= !BOOTING_STATUSES.includes(response.status);
        if (wasUp || !BOOTING_STATUSES.includes(response.status)) return response;
        await response.body?.cancel();
      } catch (error) {
        if (wasUp || !BOOTING_CODES.includes(systemCode(error))) throw error;
      }
      await sleep(POLL_MS, undefined, { signal: init?.signal ?? undefined });
    }
    throw new Error('The server is not running.');
  }

  watch(onGone: (cause: Cause) => void): void {
    void this.gone.opened.then(() => this.cause && onGone(this.cause));
  }

  async explain(cause: Cause): Promise<Cause> {
    await within(EXIT_LAG_MS, this.gone.opened);
    return this.cause ?? cause;
  }

  log(): string {
    return this.server?.log ?? '';
  }

  async stop(): Promise<void> {
    await this.launched;
    await this.server?.stop();
  }
}

async function isListening(url: string): Promise<boolean> {
  if (!URL.canParse(url)) return false;
  const { hostname, port, protocol } = new URL(url);
  const socket = net.connect(Number(port || (protocol === 'https:' ? 443 : 80)), hostname.replace(/^\[|\]$/g, ''));
  const connected = new Promise<boolean>((resolve) => {
    socket.on('connect', () => resolve(true)).on('error', () => resolve(false));
  });
  const answer = await within(CONNECT_MS, connected);
  socket.destroy();
  return answer ?? false;
}
