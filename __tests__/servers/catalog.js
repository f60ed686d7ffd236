// A search-and-execute server. Usage: node catalog.js stdio|http modern|legacy, listening on $PORT. It serves the
// contents of catalog.json, and logs each call to calls.log.
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { McpServer as LegacyServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import fs from 'node:fs';
import http from 'node:http';
import { z } from 'zod';

/**
 * `unlisted` operations are found only by exact name. `limited` lists which searches (1 is the first) hit the rate
 * limit.
 */
const {
  menu = [],
  operations,
  unlisted = [],
  limited = [],
  broken,
  retryAfter,
} = JSON.parse(fs.readFileSync('catalog.json'));
const [transport, era] = process.argv.slice(2);
const textResult = (text, rest) => ({ content: [{ type: 'text', text }], ...rest });
let searches = 0;
let limitedUntil = 0;

function isRateLimited() {
  if (limited.includes(++searches)) limitedUntil = Date.now() + (retryAfter ?? 0) * 900;
  else if (Date.now() >= limitedUntil) return false;
  fs.appendFileSync('refusals.log', '.');
  return true;
}

function search({ query, limit = 1 }) {
  if (transport === 'stdio' && isRateLimited())
    return textResult('Rate limit exceeded. Retry after 20 ms.', { isError: true });
  if (query === broken) return textResult('The index is offline.', { isError: true });
  const exact = [...operations, ...unlisted].filter(({ name }) => name === query);
  const loose = operations.filter(({ name, description }) => `${name} ${description}`.includes(query));
  const results = [...new Set([...exact, ...loose])].slice(0, limit).map((hit) => ({ ...hit, score: Math.random() }));
  return era === 'modern'
    ? textResult('', { structuredContent: { query, results } })
    : textResult(JSON.stringify(results));
}

function create() {
  const server = new (era === 'modern' ? McpServer : LegacyServer)({ name: 'notes', version: '1.0.0' });
  const register = (name, description, shape, readOnlyHint, run) =>
    server.registerTool(name, { description, inputSchema: z.object(shape), annotations: { readOnlyHint } }, (args) => {
      fs.appendFileSync('calls.log', `${name}\n`);
      return run(args);
    });
  const query = { query: z.string().describe('Words.'), limit: z.int().max(3).optional().describe('The most hits.') };
  register('search_tools', 'Searches the operations on notes.', query, true, search);
  register('execute_tool', 'Runs an operation.', { name: z.string().describe('Its name.') }, false, () =>
    textResult('Done.'),
  );
  for (const name of menu) register(name, `Does ${name}.`, {}, true, () => textResult('Done.'));
  return server;
}

async function handleLegacy(request, response, body) {
  const stateless = new StreamableHTTPServerTransport({});
  await create().connect(stateless);
  await stateless.handleRequest(request, response, body);
}

if (transport === 'http') {
  const handle = era === 'modern' ? toNodeHandler(createMcpHandler(create)) : handleLegacy;
  const listener = async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString() || '{}');
    const headers = retryAfter ? { 'Retry-After': retryAfter } : {};
    if (body.method === 'tools/call' && isRateLimited()) response.writeHead(429, headers).end('Too Many Requests');
    else await handle(request, response, body);
  };
  http.createServer(listener).listen(process.env.PORT, '127.0.0.1');
} else if (era === 'modern') serveStdio(create);
else await create().connect(new StdioServerTransport());
