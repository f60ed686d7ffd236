import {
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type JSONRPCMessage,
  type Transport,
} from '@modelcontextprotocol/client';
import { unescape } from 'node:querystring';
import { errorMessage } from '../../core/model/errors.ts';
import type { Cause } from '../../core/model/evidence.ts';
import { field, isObject, parseStructure, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { ValueCounter } from '../../core/model/limits.ts';
import type { Channel, Receiver } from './connection.ts';
import { head } from './limits.ts';
import { Latch, within } from './time.ts';

/** How a server of the old HTTP+SSE kind answers a POST to its URL. */
const MAYBE_SSE = [400, 404, 405];
/** Client errors that say nothing about the request itself, and so nothing about eras. */
const NOT_AN_ANSWER = [401, 402, 403, 407, 408, 429];
const GOODBYE_MS = 1000;

/** The machine or process behind a URL. */
export interface Host {
  fetch(url: string | URL, init?: RequestInit): Promise<Response>;
  watch(onGone: (cause: Cause) => void): void;
  /** The cause behind a network error, where a better one is known. */
  explain(cause: Cause): Promise<Cause>;
  log(): string;
}

interface Endpoint {
  url: string;
  headers: Record<string, string>;
  host: Host;
  /** Settles once the channels before this one have closed. Many HTTP+SSE servers can keep only one stream. */
  earlier: Promise<unknown>;
}

/** Streamable HTTP, or HTTP+SSE where the server turns out to speak that. The transports keep redirects in one origin. */
export class HttpChannel implements Channel {
  readonly closed = new Latch();
  private transport?: Promise<Transport>;
  private readonly started: Transport[] = [];
  private readonly unanswered = new Map<Json | undefined, Json | undefined>();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly receiver: Receiver,
  ) {
    endpoint.host.watch((cause) => receiver.fail(cause));
  }

  async send(message: JsonObject, headers?: Record<string, string>): Promise<void> {
    const id = message.method === undefined ? undefined : message.id;
    if (id !== undefined) this.unanswered.set(id, message.method);
    // A request that was cancelled is owed no answer.
    if (message.method === 'notifications/cancelled') this.unanswered.delete(field(message.params, 'requestId'));
    const onRequestStreamEnd = () => {
      if (this.unanswered.has(id)) void this.lose('The response ended with no valid answer in it.');
    };
    try {
      const transport = await (this.transport ??= this.start(StreamableHTTPClientTransport));
      await transport.send(message as JSONRPCMessage, { onRequestStreamEnd, headers });
    } catch (error) {
      const mayBeSse = message.method === 'initialize' && MAYBE_SSE.includes(responseOf(error)?.status ?? 0);
      if (mayBeSse && !rpcErrorOf(error, -32022) && this.started.length === 1) await this.sendBySse(message, error);
      else await this.report(error, id);
    }
  }

  private async sendBySse(message: JsonObject, postError: unknown): Promise<void> {
    try {
      await this.endpoint.earlier;
      if (this.closed.isOpen) return;
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Servers of 2024-11-05 speak nothing else.
      const transport = await this.start(SSEClientTransport);
      transport.onerror = (error) => {
        if ('event' in error) void this.lose('The event stream ended.');
      };
      this.transport = Promise.resolve(transport);
    } catch (error) {
      const status = responseOf(error)?.status ?? 0;
      return this.report(NOT_AN_ANSWER.includes(status) || status >= 500 ? error : postError, message.id);
    }
    await this.send(message);
  }

  private async start(Kind: new (url: URL, options: object) => Transport): Promise<Transport> {
    const { url, headers } = withoutUserInfo(this.endpoint);
    const transport = new Kind(url, { requestInit: { headers }, fetch: this.fetch });
    this.started.push(transport);
    transport.onmessage = (raw) => {
      const message = raw as JsonObject;
      const isReply = message.method === undefined;
      const agreed = textField(message.result, 'protocolVersion');
      if (agreed && this.unanswered.get(message.id) === 'initialize') transport.setProtocolVersion?.(agreed);
      if (isReply) this.unanswered.delete(message.id);
      this.receiver.onMessage(message);
    };
    await transport.start();
    return transport;
  }

  /** Counts each body as it arrives, so that an endless one is cut off. */
  private readonly fetch = async (url: string | URL, init?: RequestInit): Promise<Response> => {
    const response = await this.endpoint.host.fetch(url, init);
    if (init?.method === 'POST') this.receiver.headers = Object.fromEntries(response.headers);
    const values = new ValueCounter();
    const admits = (chunk: Uint8Array) =>
      this.receiver.admits(chunk.length) && this.receiver.admitsValues?.(values.count(chunk)) !== false;
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, stream) => (admits(chunk) ? stream.enqueue(chunk) : stream.terminate()),
    });
    return response.body ? new Response(response.body.pipeThrough(meter), response) : response;
  };

  /** Passes on what went wrong with one message: as the server's answer where it is one, or else as a failure. */
  private async report(error: unknown, id: Json | undefined): Promise<void> {
    const response = responseOf(error);
    if (!response && !isUnreadable(error)) return this.lose(withCauses(error));
    const { status, text } = response ?? { status: 400, text: '' };
    if (status < 400 || status >= 500 || NOT_AN_ANSWER.includes(status)) {
      const retryAfter = this.receiver.headers?.['retry-after'];
      this.receiver.fail({ kind: 'http', status, text: head(status < 400 ? errorMessage(error) : text), retryAfter });
      return;
    }
    const message = response ? `HTTP ${status} ${text}`.trim() : 'The response is not a JSON-RPC message.';
    if (id !== undefined) this.receiver.onMessage({ id, error: rpcErrorOf(error) ?? { message } });
  }

  private async lose(text: string): Promise<void> {
    if (this.closed.isOpen) return;
    this.receiver.fail(await this.endpoint.host.explain({ kind: 'unreachable', text: head(text) }));
  }

  log(): string {
    return this.endpoint.host.log();
  }

  async close(): Promise<void> {
    const [first] = this.started;
    const goodbye = first instanceof StreamableHTTPClientTransport ? first.terminateSession() : Promise.resolve();
    await within(
      GOODBYE_MS,
      goodbye.catch(() => undefined),
    );
    this.closed.open();
    await Promise.all(this.started.map((transport) => transport.close()));
  }
}

/** `fetch` refuses a URL with credentials in it. They mean Basic authentication. */
function withoutUserInfo(endpoint: Endpoint): { url: URL; headers: Record<string, string> } {
  const url = new URL(endpoint.url);
  const credentials = unescape(`${url.username}:${url.password}`);
  url.username = url.password = '';
  const headers = new Headers(endpoint.headers);
  if (credentials !== ':' && !headers.has('authorization')) {
    headers.set('authorization', `Basic ${Buffer.from(credentials).toString('base64')}`);
  }
  return { url, headers: Object.fromEntries(headers) };
}

/** The HTTP response behind an error of either transport. */
function responseOf(error: unknown): { status: number; text: string } | undefined {
  const data = field(error, 'data');
  const status = field(data, 'status') ?? (field(error, 'event') ? field(error, 'code') : undefined);
  if (typeof status === 'number') return { status, text: textField(data, 'text') ?? '' };
  // A challenge for a wider scope has an error of its own.
  return textField(error, 'name') === 'InsufficientScopeError' ? { status: 403, text: errorMessage(error) } : undefined;
}

function rpcErrorOf(error: unknown, code?: number): JsonObject | undefined {
  const found = field(parseStructure(responseOf(error)?.text ?? ''), 'error');
  return isObject(found) && (code === undefined || found.code === code) ? found : undefined;
}

/** A successful response whose body is not JSON, not JSON-RPC, or of another content type. */
const isUnreadable = (error: unknown): boolean =>
  error instanceof SyntaxError ||
  (error instanceof Error && error.name === 'ZodError') ||
  field(field(error, 'data'), 'contentType') !== undefined;

export const systemCode = (error: unknown): string => textField(field(error, 'cause'), 'code') ?? '';

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
const withCauses = (error: unknown): string =>
  error instanceof Error && error.cause ? errorMessage(error.cause) || systemCode(error) : errorMessage(error);
