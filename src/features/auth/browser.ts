// Opens the login page in the user's browser, and receives the redirect.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';

const OPEN_COMMANDS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

export function openLoginPage({ href, protocol }: URL): void {
  // The server chose this URL, and any other scheme could launch an arbitrary program.
  if (!/^https?:$/.test(protocol)) throw new Error('The authorization endpoint is not an HTTP address.');
  process.stderr.write(`Open this page to log in:\n\n${href}\n\n`);
  if (!process.stderr.isTTY) return;
  const { BROWSER } = process.env;
  const [program = 'xdg-open', ...args] = BROWSER ? [BROWSER] : (OPEN_COMMANDS[process.platform] ?? []);
  // If no browser opens, the user can still use the printed URL.
  spawn(program, [...args, href], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}

/** Listens on the loopback interface for the redirect that ends a login. */
export async function listenForRedirect(port: number) {
  const server = http.createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`;

  /** Any web page can make the browser send a request here, so requests without this login's `state` are rejected. */
  const waitForCallback = (state: string) =>
    new Promise<URLSearchParams>((resolve) => {
      server.on('request', (request: http.IncomingMessage, response: http.ServerResponse) => {
        const query = new URLSearchParams(/^\/callback\?(.*)/.exec(request.url ?? '')?.[1]);
        response.setHeader('content-type', 'text/plain');
        if (query.get('state') !== state)
          response.writeHead(400).end('This request does not match the login that menulock started.\n');
        else response.on('close', () => resolve(query)).end('Close this page, and go back to the terminal.\n');
      });
    });

  return { url, waitForCallback, close: () => server.close().closeAllConnections() };
}
