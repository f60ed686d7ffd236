// A server on a real SDK whose `enable_toolset` adds a tool: node unlocking.js legacy|modern stdio|http connection|global|never
import { randomUUID } from 'node:crypto';
import http from 'node:http';
import { z } from 'zod';

const [era, transport, scope] = process.argv.slice(2);
const annotations = { readOnlyHint: true, openWorldHint: false };
const textResult = (text) => ({ content: [{ type: 'text', text }] });
const globalToolsets = new Set();

function createShop(McpServer, announce) {
  const server = new McpServer({ name: 'shop', version: '1.0.0' });
  const enabled = scope === 'global' ? globalToolsets : new Set();
  const registerListTool = (name) => server.registerTool(`list_${name}`, { annotations }, () => textResult('None.'));
  const name = z.enum(['invoices', 'orders']).meta({ 'x-mcp-header': 'Toolset' });
  server.registerTool('enable_toolset', { annotations, inputSchema: z.object({ name }) }, (args) => {
    if (scope !== 'never' && !enabled.has(args.name)) {
      enabled.add(args.name);
      registerListTool(args.name);
      announce?.();
    }
    return textResult('Enabled.');
  });
  enabled.forEach(registerListTool);
  return server;
}

const listen = (handler) => http.createServer(handler).listen(process.env.PORT, '127.0.0.1');

async function serveModern() {
  const { createMcpHandler, McpServer } = await import('@modelcontextprotocol/server');
  if (transport === 'stdio')
    return (await import('@modelcontextprotocol/server/stdio')).serveStdio(() => createShop(McpServer));
  const { toNodeHandler } = await import('@modelcontextprotocol/node');
  const handler = createMcpHandler(() => createShop(McpServer, () => handler.notify.toolsChanged()));
  listen(toNodeHandler(handler));
}

async function serveLegacy() {
  const { McpServer } = await import('@modelcontextprotocol/sdk/server/mcp.js');
  const { StdioServerTransport } = await import('@modelcontextprotocol/sdk/server/stdio.js');
  if (transport === 'stdio') return createShop(McpServer).connect(new StdioServerTransport());
  const { StreamableHTTPServerTransport } = await import('@modelcontextprotocol/sdk/server/streamableHttp.js');
  const sessions = new Map();
  listen(async (request, response) => {
    let session = sessions.get(request.headers['mcp-session-id']);
    if (!session) {
      const onsessioninitialized = (id) => sessions.set(id, session);
      session = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID, onsessioninitialized });
      await createShop(McpServer).connect(session);
    }
    await session.handleRequest(request, response);
  });
}

await (era === 'modern' ? serveModern() : serveLegacy());
