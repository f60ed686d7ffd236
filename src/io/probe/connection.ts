import type { Cause, WireFault } from '../../core/model/evidence.ts';
import { deeperThan, field, isObject, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { MAX_VALUES, MEGABYTE } from '../../core/model/limits.ts';
import { MAX_DEPTH } from '../../core/model/menu.ts';
import { number } from '../../core/model/text.ts';
import type { Reader } from './framing.ts';
import { head, KEPT_CHARACTERS, MAX_MEGABYTES, MAX_REQUESTS, MAX_STRAY_LINES } from './limits.ts';
import { Latch } from './time.ts';

export const METHOD_NOT_FOUND = -32601;
const USER_REJECTED = -1;

/** Where connections to one server come from. */
export interface Site {
  /** Whether each connection has a process, and so a hash seed, of its own. */
  seeded: boolean;
  dial(receiver: Receiver, hashSeed: number): Channel;
  close(): Promise<void>;
}

/** Carries messages to a server. Trouble goes to the receiver: no method rejects. */
export interface Channel {
  /** `headers` go with this message alone, where the channel has such a thing. */
  send(message: JsonObject, headers?: Record<string, string>): Promise<void>;
  /** The end of what the server has logged. */
  log(): string;
  close(): Promise<void>;
}

export interface Receiver extends Reader {
  /** Those of the latest response to a message, where the channel has such a thing. */
  headers?: Record<string, string>;
  /** Counts bytes as they arrive. False once there have been too many. */
  admits(bytes: number): boolean;
  fail(cause: Cause): void;
}

export type Reply = { result: Json; error?: undefined } | { error: Json };

/** Thrown where a connection can give no whole menu. */
export class Halt extends Error {
  constructor(
    readonly reason: Cause | Extract<WireFault, { kind: 'cursor-loop' }>,
    readonly method?: string,
  ) {
    super(reason.kind);
  }
}

export const isServerError = (halt: Halt | undefined): boolean =>
  halt?.reason.kind === 'http' && halt.reason.status >= 500;

export function describeError(error: Json): string {
  const code = field(error, 'code');
  const message = textField(error, 'message') ?? JSON.stringify(error);
  return head(typeof code === 'number' ? `${code} ${message}` : message);
}

/** JSON-RPC over one channel, with nothing validated away, within one time limit. */
export class Connection implements Receiver {
  /** Set once nothing more can be asked. */
  ended?: Cause;
  /** How often the server has asked for input from a user or a model. */
  inputRequests = 0;
  headers?: Record<string, string>;
  onNotification?: (method: string, params: Json | undefined) => void;
  private readonly channel: Channel;
  private readonly pending = new Map<number, (outcome: Reply | Cause) => void>();
  private readonly streams = new Map<number, () => void>();
  private readonly timer: NodeJS.Timeout;
  private readonly stray = { text: '', lines: 0 };
  private readonly failed = new Latch();
  private lastId = 0;
  private used = { bytes: 0, values: 0, requests: 0 };
  private mayIdle = false;
  private closing?: Promise<void>;

  constructor(site: Site, hashSeed: number, timeoutMs: number) {
    this.channel = site.dial(this, hashSeed);
    const timeUp = () => {
      if (!this.mayIdle || this.pending.size) this.fail({ kind: 'timeout', seconds: timeoutMs / 1000 });
    };
    this.timer = setTimeout(timeUp, Math.min(timeoutMs, 2 ** 31 - 1));
  }

  /** Resolves to a result or an error, as the server chose. Rejects with a `Halt` when the connection ends. */
  request(method: string, params: JsonObject, headers?: Record<string, string>): Promise<Reply> {
    if (this.ended) return Promise.reject(new Halt(this.ended, method));
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.pending.set(id, (outcome) => {
        this.pending.delete(id);
        if ('kind' in outcome) reject(new Halt(outcome, method));
        else resolve(outcome);
      });
      void this.channel.send({ jsonrpc: '2.0', id, method, params }, headers);
    });
  }

  /** Sends a request that is answered only when it ends, and so has no time limit. Returns its id. */
  stream(method: string, params: JsonObject, onEnd: () => void): number {
    const id = ++this.lastId;
    this.streams.set(id, onEnd);
    void this.channel.send({ jsonrpc: '2.0', id, method, params });
    return id;
  }

  /** Over HTTP this waits for a response, but no longer than the connection lasts. */
  notify(method: string): Promise<void> {
    return Promise.race([this.channel.send({ jsonrpc: '2.0', method }), this.failed.opened]);
  }

  onMessage(message: JsonObject): void {
    const { id, method, result = null, error = null } = message;
    if (id === undefined && typeof method === 'string') this.onNotification?.(method, message.params);
    if (typeof id !== 'number' && typeof id !== 'string') return;
    if (method === 'elicitation/create' || method === 'sampling/createMessage') this.inputRequests++;
    if (typeof method === 'string') this.answer(id, method);
    else if (deeperThan(isObject(result) && error === null ? result : message, MAX_DEPTH)) {
      this.fail({ kind: 'too-large', limit: `${MAX_DEPTH} levels of nesting` });
    } else (this.pending.get(Number(id)) ?? this.streams.get(Number(id)))?.(error === null ? { result } : { error });
  }

  private answer(id: string | number, method: string): void {
    if (++this.used.requests > MAX_REQUESTS) this.cutOff(`${number(MAX_REQUESTS)} requests of its own`);
    else void this.channel.send({ jsonrpc: '2.0', id, ...answerTo(method) });
  }

  onStray(text: string): void {
    if (this.stray.text.length <= KEPT_CHARACTERS) this.stray.text += text.slice(0, KEPT_CHARACTERS + 1);
    if (++this.stray.lines > MAX_STRAY_LINES) this.cutOff(`${number(MAX_STRAY_LINES)} lines of stray output`);
  }

  admits(bytes: number): boolean {
    return (this.used.bytes += bytes) <= MAX_MEGABYTES * MEGABYTE || this.cutOff(`${MAX_MEGABYTES} MB`);
  }

  admitsValues(values: number): boolean {
    return (this.used.values += values) <= MAX_VALUES || this.cutOff(`${number(MAX_VALUES)} JSON values`);
  }

  /** Ends the connection, and admits nothing more from it. */
  private cutOff(limit: string): false {
    this.used.bytes = Infinity;
    this.fail({ kind: 'too-large', limit });
    return false;
  }

  /** Each reading of the menu may take the whole allowance. */
  renewAllowance(): void {
    if (!this.ended) this.used = { bytes: 0, values: 0, requests: 0 };
  }

  /** Starts the time limit and the allowance afresh. From now on, time spent with nothing asked is free. */
  renew(): void {
    this.mayIdle = true;
    this.timer.refresh();
    this.renewAllowance();
  }

  fail(cause: Cause): void {
    this.ended ??= cause;
    this.failed.open();
    for (const settle of this.pending.values()) settle(this.ended);
  }

  strayOutput(): string {
    return head(this.stray.text);
  }

  log(): string {
    return this.channel.log();
  }

  close(): Promise<void> {
    clearTimeout(this.timer);
    return (this.closing ??= this.channel.close());
  }
}

/** What a client with no user answers to a request for input. Sampling has no way to say no, short of an error. */
export function declined(method: string | undefined): JsonObject | undefined {
  if (method === 'elicitation/create') return { action: 'decline' };
  return method === 'roots/list' ? { roots: [] } : undefined;
}

/** Servers of the legacy era may send requests of their own, and wait for the answer. */
function answerTo(method: string): JsonObject {
  const result = method === 'ping' ? {} : declined(method);
  if (result) return { result };
  if (method === 'sampling/createMessage') return { error: { code: USER_REJECTED, message: 'Sampling was declined' } };
  return { error: { code: METHOD_NOT_FOUND, message: 'Method not found' } };
}
