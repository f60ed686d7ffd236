// One connection of an agent, passed on to the server message by message, with each request recorded.
import { randomUUID } from 'node:crypto';
import type { Cause } from '../../core/model/evidence.ts';
import { deeperThan, field, isObject, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { MEGABYTE } from '../../core/model/limits.ts';
import { entryName, MAX_DEPTH } from '../../core/model/menu.ts';
import { mirrored } from '../../io/probe/call.ts';
import { Halt, type Channel, type Receiver, type Site } from '../../io/probe/connection.ts';
import { RECORDED_SEED } from '../../io/probe/copy.ts';
import { META } from '../../io/probe/handshake.ts';
import { MAX_MEGABYTES } from '../../io/probe/limits.ts';
import { Pages } from '../../io/probe/pages.ts';
import { Latch } from '../../io/probe/time.ts';
import type { Exchange } from './types.ts';

const INVALID_REQUEST = -32600;
const INTERNAL_ERROR = -32603;

export interface Recorder {
  /** Starts the record of a request. Gives nothing once the agent may ask no more. */
  begin(method: string, params: JsonObject): Exchange | undefined;
  /** Why a tool may not be called, given what the server lists now. Absent where every call is allowed. */
  objection?: (name: string, tools: Json[]) => string | undefined;
  lost(cause: Cause, log: string): void;
}

export interface AgentEnd {
  send(message: JsonObject): void;
  end(): void;
}

export class ProxyLink implements Receiver {
  private readonly channel: Channel;
  private readonly open = new Map<Json, { exchange: Exchange; done: Latch }>();
  private readonly own = new Map<Json, (result: Json | undefined) => void>();
  private calls = Promise.resolve();
  private tools: Json[] = [];
  private greeted = Promise.resolve();
  private isInUse = false;
  private bytes = 0;
  private closing?: Promise<void>;

  constructor(
    site: Site,
    private readonly agent: AgentEnd,
    private readonly recorder: Recorder,
  ) {
    this.channel = site.dial(this, RECORDED_SEED);
  }

  fromAgent(message: JsonObject): void {
    const { id, method, params } = message;
    if (this.closing) return;
    if (deeperThan(message, MAX_DEPTH)) this.reject(id, INVALID_REQUEST, 'The message is nested too deeply.');
    else if (method === undefined) this.forward(message);
    else if (typeof method !== 'string') this.reject(id, INVALID_REQUEST, 'The method must be a string.');
    else if (id === undefined) this.notify(method, message);
    else if (this.open.has(id)) this.reject(id, INVALID_REQUEST, 'A request with this id is still open.');
    else this.request(id, message, this.recorder.begin(method, isObject(params) ? params : {}));
  }

  private notify(method: string, message: JsonObject): void {
    if (method === 'notifications/cancelled') this.release(field(message.params, 'requestId') ?? null);
    // Over HTTP the next request could overtake this one, and be refused for coming too early.
    if (method === 'notifications/initialized') this.greeted = this.greeted.then(() => this.channel.send(message));
    // A call with no id would be neither guarded nor recorded, and some servers would still run it.
    else if (method.startsWith('notifications/')) this.forward(message);
  }

  private forward(message: JsonObject, headers?: Record<string, string>): void {
    void this.greeted.then(() => this.channel.send(message, headers));
  }

  private request(id: Json, message: JsonObject, exchange: Exchange | undefined): void {
    if (!exchange) return;
    const { method } = exchange;
    this.isInUse ||= method !== 'server/discover';
    const done = new Latch();
    this.open.set(id, { exchange, done });
    if (method !== 'tools/call') this.forward(message);
    else if (!this.recorder.objection) this.call(message, exchange);
    // One at a time, since a call may change what the next tool does.
    else this.calls = this.calls.then(() => this.guard(message, exchange, done));
  }

  private async guard(message: JsonObject, exchange: Exchange, done: Latch): Promise<void> {
    const tools = await this.listTools(exchange.params).catch((error: unknown) => {
      // With no list, no tool is known to be read-only, so the call is refused.
      if (error instanceof Halt) return [];
      throw error;
    });
    if (done.isOpen) return;
    const refused = this.recorder.objection?.(textField(exchange.params, 'name') ?? '', tools);
    if (refused === undefined) {
      this.tools = tools;
      this.call(message, exchange);
      return done.opened;
    }
    const { id = null } = message;
    exchange.refused = refused;
    this.release(id);
    const result = { content: [{ type: 'text', text: refused }], isError: true };
    const complete = isModern(exchange.params) && { resultType: 'complete' };
    this.agent.send({ jsonrpc: '2.0', id, result: { ...result, ...complete } });
  }

  private call(message: JsonObject, { params }: Exchange): void {
    const tool = this.tools.findLast((entry) => entryName('tools', entry) === params.name);
    // The agent speaks stdio, so it cannot send these itself.
    const headers = isModern(params) ? mirrored(field(tool, 'inputSchema'), params.arguments) : [];
    this.forward(message, Object.fromEntries(headers));
  }

  /** Asked afresh for each call: not every server announces a change. A list that is not whole counts as empty. */
  private async listTools({ _meta: meta }: JsonObject): Promise<Json[]> {
    const protocol = Object.entries(isObject(meta) ? meta : {}).filter(([key]) => key.startsWith(META));
    const envelope: JsonObject = protocol.length ? { _meta: Object.fromEntries(protocol) } : {};
    const pages = new Pages('tools');
    // All pages share one allowance.
    this.bytes = 0;
    for (let params = envelope; !this.closing;) {
      const id = `menulock-${randomUUID()}`;
      const answered = new Promise<Json | undefined>((resolve) => this.own.set(id, resolve));
      this.forward({ jsonrpc: '2.0', id, method: 'tools/list', params });
      const result = await answered;
      this.own.delete(id);
      const tools = field(result, 'tools');
      if (!Array.isArray(tools)) break;
      const cursor = pages.add(tools, result);
      if (cursor === null) return pages.entries;
      params = { ...envelope, cursor };
    }
    return [];
  }

  onMessage(message: JsonObject): void {
    const { id = null, method, result = null, error = null } = message;
    if (deeperThan(message, MAX_DEPTH)) {
      this.fail({ kind: 'too-large', limit: `${MAX_DEPTH} levels of nesting` });
      return;
    }
    if (method === undefined) {
      const own = this.own.get(id);
      if (own) {
        own(result);
        return;
      }
      const exchange = this.open.get(id)?.exchange;
      if (exchange) {
        this.bytes = 0;
        Object.assign(exchange, error === null ? { result } : { error });
      }
      const tools = exchange?.method === 'tools/list' && field(result, 'tools');
      if (Array.isArray(tools)) this.tools = this.tools.concat(tools);
      this.release(id);
    }
    this.agent.send({ jsonrpc: '2.0', ...message });
  }

  onStray(): void {
    // `lint` reports stray output. An agent's client would skip it.
  }

  admits(bytes: number): boolean {
    if ((this.bytes += bytes) > MAX_MEGABYTES * MEGABYTE)
      this.fail({ kind: 'too-large', limit: `${MAX_MEGABYTES} MB` });
    return !this.closing;
  }

  fail(cause: Cause): void {
    if (this.closing) return;
    // An older server may die of the request that finds out its era. The client then connects again.
    if (this.isInUse) this.recorder.lost(cause, this.channel.log());
    for (const id of this.open.keys()) this.reject(id, INTERNAL_ERROR, 'The connection to the server was lost.');
    void this.close();
  }

  private reject(id: Json | undefined, code: number, message: string): void {
    if (typeof id === 'string' || typeof id === 'number')
      this.agent.send({ jsonrpc: '2.0', id, error: { code, message } });
  }

  private release(id: Json): void {
    this.open.get(id)?.done.open();
    this.open.delete(id);
  }

  close(): Promise<void> {
    for (const id of this.open.keys()) this.release(id);
    for (const settle of this.own.values()) settle(undefined);
    this.agent.end();
    return (this.closing ??= this.channel.close());
  }
}

const isModern = (params: JsonObject): boolean => field(params._meta, `${META}protocolVersion`) !== undefined;
