// An MCP server without an SDK, so that a test can make it misbehave in any way.
import http from 'node:http';
import readline from 'node:readline';

/** What a handler returns to leave a request unanswered. */
export const SILENCE = Symbol('silence');
export const tool = (name, rest) => ({ name, description: `Does ${name}.`, inputSchema: { type: 'object' }, ...rest });
export const error = (code, message = 'It failed.', data = undefined) => ({ error: { code, message, data } });
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const stayAlive = () => setInterval(() => {}, 1000);

/** Every option that is a function handles the method of that name, and `unknown` handles the rest. */
function createResponder({
  eras = ['legacy'],
  tools = [tool('ping')],
  capabilities = { tools: {} },
  instructions,
  ...overrides
}) {
  const commonFields = { capabilities, instructions };
  const handlers = {
    ...(eras.includes('modern') && {
      'server/discover': () => ({ supportedVersions: ['2026-07-28'], ...commonFields }),
    }),
    ...(eras.includes('legacy') && {
      initialize: () => ({ protocolVersion: '2025-06-18', serverInfo: { name: 'raw', version: '1' }, ...commonFields }),
    }),
    'tools/list': () => ({ tools }),
    unknown: () => error(-32601, 'Method not found'),
    ...overrides,
  };
  return async ({ id, method, params = {} }) => {
    if (id === undefined || method === undefined) return undefined;
    const answer = await (handlers[method] ?? handlers.unknown)(params);
    if (answer === SILENCE) return undefined;
    const modernFields = params._meta && { resultType: 'complete', ttlMs: 0, cacheScope: 'public' };
    return { jsonrpc: '2.0', id, ...(answer.error ? answer : { result: { ...modernFields, ...answer } }) };
  };
}

export function serve({ write = (line) => process.stdout.write(line), ...options } = {}) {
  const respond = createResponder(options);
  return readline.createInterface({ input: process.stdin }).on('line', async (line) => {
    const reply = await respond(JSON.parse(line));
    if (reply) write(`${JSON.stringify(reply)}\n`);
  });
}

/** `intercept(request, response, message)` returns something truthy when it has dealt with the request. */
export function serveHttp({ port = process.env.PORT ?? 0, intercept, ...options } = {}) {
  const respond = createResponder(options);
  const server = http.createServer(async (request, response) => {
    const message = JSON.parse(Buffer.concat(await request.toArray()).toString() || '{}');
    if (intercept?.(request, response, message)) return;
    if (request.method !== 'POST') return response.writeHead(405).end();
    if (message.id === undefined) return response.writeHead(202).end();
    const reply = await respond(message);
    const status = reply?.error?.code === -32601 && message.params?._meta ? 404 : 200;
    if (reply) response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  });
  return new Promise((resolve) => server.listen(port, '127.0.0.1', () => resolve(server)));
}
