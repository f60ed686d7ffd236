// The recording proxy. The agent only starts a pipe to it, so the server's command and secrets stay in this process.
import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { errorMessage, UsageError } from '../../core/model/errors.ts';
import type { ServerTarget } from '../../core/model/evidence.ts';
import { MEGABYTE } from '../../core/model/menu-limits.ts';
import { Framer } from '../../io/probe/framing.ts';
import { MAX_MEGABYTES } from '../../io/probe/limits.ts';
import { createTransportFactory } from '../../io/probe/probe.ts';
import { ProxyLink, type Recorder } from './proxy-link.ts';

/** `folder` must be private: whoever can open the socket can use the server. */
export const getProxyAddress = (folder: string): string =>
  process.platform === 'win32' ? `\\\\.\\pipe\\${path.basename(folder)}` : path.join(folder, 'proxy');

/** Returns a function that closes the proxy and stops every process of the server. */
export async function openProxy(
  target: ServerTarget,
  address: string,
  recorder: Recorder,
): Promise<() => Promise<void>> {
  const transport = await createTransportFactory(target);
  const links = new Map<net.Socket, ProxyLink>();
  const listener = net.createServer((socket) => {
    const send = (message: object) => socket.writable && socket.write(`${JSON.stringify(message)}\n`);
    const link = new ProxyLink(transport, { send, end: () => socket.end() }, recorder);
    const framer = new Framer({ onMessage: (message) => link.fromAgent(message), onStray: () => undefined });
    links.set(socket, link);
    socket.on('data', (chunk) => (socket.bytesRead > MAX_MEGABYTES * MEGABYTE ? socket.destroy() : framer.push(chunk)));
    socket.on('error', () => undefined).on('close', () => void link.close());
  });
  await once(listener.listen(address), 'listening').catch((error: unknown) => {
    throw new UsageError(`Cannot open the proxy (${errorMessage(error)}). Set TMPDIR to a folder with a short path.`);
  });
  return async () => {
    listener.close();
    for (const socket of links.keys()) socket.destroy();
    await Promise.all([...links.values()].map((link) => link.close()));
    await transport.close();
  };
}

/** Connects stdin and stdout to the proxy. The agent starts this as its MCP server. */
export async function pipeToProxy(address: string): Promise<void> {
  const socket = net.connect(address);
  process.stdin.pipe(socket).pipe(process.stdout);
  try {
    await once(socket, 'close');
  } catch (error) {
    throw new UsageError(`No trial is listening (${errorMessage(error)}). Start one with \`menulock trial --run\`.`);
  } finally {
    process.stdin.destroy();
  }
}
