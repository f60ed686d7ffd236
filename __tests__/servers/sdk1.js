// A server of the legacy era on SDK 1: node sdk1.js stdio|http|sse, listening on $PORT.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { randomUUID } from 'node:crypto';
import http from 'node:http';
import { z } from 'zod';

function notes() {
  const server = new McpServer({ name: 'notes', version: '1.0.0' }, { instructions: 'Search before you write.' });
  server.registerTool('find_notes', { description: 'Finds notes.', inputSchema: { query: z.string() } }, () => ({}));
  server.registerPrompt('summarise', { description: 'Summarises a note.' }, () => ({}));
  server.registerResource('index', 'notes://index', {}, () => ({}));
  return server;
}

const sessions = new Map();
async function withSessions(request, response) {
  let transport = sessions.get(request.headers['mcp-session-id']);
  if (!transport) {
    const onsessioninitialized = (id) => sessions.set(id, transport);
    transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID, onsessioninitialized });
    await notes().connect(transport);
  }
  await transport.handleRequest(request, response);
}

// Like many old HTTP+SSE servers, this one keeps only its latest stream.
let stream;
async function withOneStream(request, response) {
  if (request.method === 'GET') await notes().connect((stream = new SSEServerTransport('/messages', response)));
  else if (request.url.startsWith('/messages')) await stream.handlePostMessage(request, response);
  else response.writeHead(404).end('Cannot POST');
}

const mode = process.argv[2];
if (mode === 'stdio') await notes().connect(new StdioServerTransport());
else http.createServer(mode === 'sse' ? withOneStream : withSessions).listen(process.env.PORT, '127.0.0.1');
