// A server on SDK 2: node sdk2.js stdio|http [modern-only], listening on $PORT.
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import http from 'node:http';
import { z } from 'zod';

function notes() {
  const server = new McpServer({ name: 'notes', version: '2.0.0' }, { instructions: 'Search before you write.' });
  const inputSchema = z.object({ query: z.string() });
  server.registerTool('find_notes', { description: 'Finds notes.', inputSchema }, () => ({}));
  server.registerPrompt('summarise', { description: 'Summarises a note.' }, () => ({}));
  server.registerResource('index', 'notes://index', {}, () => ({}));
  return server;
}

const [mode, modernOnly] = process.argv.slice(2);
const options = modernOnly ? { legacy: 'reject' } : {};
if (mode === 'stdio') serveStdio(notes, options);
else http.createServer(toNodeHandler(createMcpHandler(notes, options))).listen(process.env.PORT, '127.0.0.1');
