// The least that any checker must do: start a server, initialize, list its tools and exit.
import { spawn } from 'node:child_process';

const [file, ...args] = process.argv.slice(2);
const server = spawn(file, args, { stdio: ['pipe', 'pipe', 'ignore'] });
const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

let pending = '';
server.stdout.setEncoding('utf8').on('data', (text) => {
  const lines = (pending + text).split('\n');
  pending = lines.pop();
  for (const { id, result } of lines.map((line) => JSON.parse(line))) {
    if (id === 1) {
      send({ method: 'notifications/initialized' });
      send({ id: 2, method: 'tools/list' });
    } else if (id === 2) {
      server.kill();
      process.exit(result.tools.length ? 0 : 2);
    }
  }
});
const clientInfo = { name: 'floor', version: '1' };
send({ id: 1, method: 'initialize', params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo } });
