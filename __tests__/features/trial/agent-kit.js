// Helpers for a scripted agent, which runs in its own process.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import readline from 'node:readline';
import { text } from 'node:stream/consumers';

export { fs, spawn };
export const notePid = (pid) => fs.appendFileSync(process.env.PIDS, `${pid}\n`);
notePid(process.pid);

export const task = await text(process.stdin);
const configFile = process.argv.find((word) => word.endsWith('mcp.json'));
export const config = fs.readFileSync(configFile, 'utf8');
const { server } = JSON.parse(config).mcpServers;

export async function connect() {
  const client = new Client({ name: 'scripted', version: '1' }, { versionNegotiation: { mode: 'auto' } });
  const transport = new StdioClientTransport(server);
  await client.connect(transport);
  notePid(transport.pid);
  const call = async (name, args = {}) => (await client.callTool({ name, arguments: args })).content[0].text;
  return { client, call };
}

/** For messages that no SDK would send. Resolves once `replies` lines have come back. */
export async function sendRaw(lines, replies) {
  const child = spawn(server.command, server.args);
  child.stdin.write(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const received = [];
  for await (const line of readline.createInterface({ input: child.stdout }))
    if (received.push(JSON.parse(line)) === replies) break;
  child.stdin.end();
  return received;
}
