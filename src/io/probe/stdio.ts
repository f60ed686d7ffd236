import type { Site } from './connection.ts';
import { Framer } from './framing.ts';
import { ServerProcess, type Runnable } from './server-process.ts';

/** A server that speaks on its stdin and stdout. Each connection is a process of its own. */
export const stdioSite = (target: Runnable): Site => ({
  seeded: true,
  close: () => Promise.resolve(),

  dial(receiver, hashSeed) {
    const framer = new Framer(receiver);
    let listening = true;
    const server = new ServerProcess(target, hashSeed, (chunk) => {
      if (listening && receiver.admits(chunk.length)) framer.push(chunk);
    });
    void server.ended.then((cause) => receiver.fail(cause));

    return {
      send(message) {
        server.write(`${JSON.stringify(message)}\n`);
        return Promise.resolve();
      },
      log: () => server.log,
      async close() {
        await server.dismiss();
        // Whether a signal is needed depends on timing, so what the server prints in answer to one cannot count.
        listening = false;
        framer.flush();
        await server.stop();
      },
    };
  },
});
