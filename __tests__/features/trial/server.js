// A server on SDK 2, for both eras: node server.js stdio|http, listening on $PORT.
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import http from 'node:http';
import { z } from 'zod';

function depot() {
  const server = new McpServer({ name: 'depot', version: '1.0.0' });
  // Over HTTP the SDK refuses a call that does not mirror this argument in a header.
  const inputSchema = z.object({ item: z.string(), city: z.string().meta({ 'x-mcp-header': 'City' }) });
  server.registerTool('get_stock', { inputSchema, annotations: { readOnlyHint: true } }, ({ city }) => ({
    content: [{ type: 'text', text: `17 at ${city}` }],
  }));
  return server;
}

if (process.argv[2] === 'stdio') serveStdio(depot);
else http.createServer(toNodeHandler(createMcpHandler(depot))).listen(process.env.PORT, '127.0.0.1');
