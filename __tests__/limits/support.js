import { CLI, runNode } from '../support/project.js';
import { onFreePort, RUN_SERVER } from '../io/probe/support.js';

export const TRANSPORTS = ['stdio', 'HTTP'];

/** The flags that start server.mjs, which must serve HTTP when it is given a PORT. */
export const over = async (transport) => [...(transport === 'HTTP' ? await onFreePort() : []), ...RUN_SERVER];

/** Runs the CLI with a heap limit. It aborts if it exceeds the limit, and is killed if it hangs. */
export const capped = (megabytes, project, ...args) =>
  runNode([`--max-old-space-size=${megabytes}`, CLI, ...args], {
    cwd: project.dir,
    env: project.env,
    timeout: 110_000,
  });
