import { CLI, runNode } from '../support/project.js';
import { onFreePort, RUN_SERVER } from '../io/probe/support.js';

export const TRANSPORTS = ['stdio', 'HTTP'];

/** The flags that start server.mjs, which is to serve HTTP when it is given a PORT. */
export const over = async (transport) => [...(transport === 'HTTP' ? await onFreePort() : []), ...RUN_SERVER];

/** Runs the CLI with a heap of that size. Outgrowing it is an abort, and a hang is stopped by a signal. */
export const capped = (megabytes, project, ...args) =>
  runNode([`--max-old-space-size=${megabytes}`, CLI, ...args], {
    cwd: project.dir,
    env: project.env,
    timeout: 110_000,
  });
