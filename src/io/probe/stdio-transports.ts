import type { TransportFactory } from './connection.ts';
import { Framer } from './framing.ts';
import { ServerProcess, type CommandTarget } from './server-process.ts';

/** Connects to a server over stdin and stdout. Each connection starts its own process. */
export const createStdioTransports = (target: CommandTarget): TransportFactory => ({
  hasProcessPerConnection: true,
  close: () => Promise.resolve(),

  connect(receiver, hashSeed) {
    const framer = new Framer(receiver);
    let listening = true;
    const server = new ServerProcess(target, hashSeed, (chunk) => {
      if (listening && receiver.acceptBytes(chunk.length)) framer.push(chunk);
    });
    void server.ended.then((cause) => receiver.fail(cause));

    return {
      send(message) {
        server.write(`${JSON.stringify(message)}\n`);
        return Promise.resolve();
      },
      log: () => server.log,
      async close() {
        await server.closeStdin();
        // Ignore output from here on. It may be a reaction to a signal, and whether one is sent depends on timing.
        listening = false;
        framer.flush();
        await server.stop();
      },
    };
  },
});
