import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { errorMessage } from '../../core/model/errors.ts';
import type { Cause, Target } from '../../core/model/evidence.ts';
import { relativePath } from '../files.ts';
import { invocationOf } from '../process/command.ts';
import { MARKER_VARIABLE, ProcessTree } from '../process/process-tree.ts';
import { inheritedEnvironment } from './environment.ts';
import { tail } from './limits.ts';
import { Latch, within } from './time.ts';

const EXIT_ON_EOF_MS = 500;
const EXIT_ON_SIGNAL_MS = 1000;
/** How long output may trail an exit. A grandchild can hold the pipes open for ever. */
const DRAIN_MS = 200;
/** How `sh` says that a command cannot be run or found, and how `cmd.exe` does. */
const SHELL_COULD_NOT_START = [126, 127, 9009];

export type Runnable = Target & Required<Pick<Target, 'command'>>;

/** One run of a server's command. */
export class ServerProcess {
  /** Settles once the process is gone, or could not start, and its last output has been read. */
  readonly ended: Promise<Cause>;
  /** The end of what it has logged. */
  log = '';
  private child?: ChildProcessWithoutNullStreams;
  private tree?: ProcessTree;
  private readonly marker = randomUUID();
  private readonly closed = new Latch();

  /** With no `onOutput`, stdout is part of the log. */
  constructor(target: Runnable, hashSeed: number, onOutput?: (chunk: Buffer) => void) {
    this.ended = this.run(target, hashSeed, onOutput).catch((error: unknown) => {
      this.closed.open();
      const folder = relativePath(target.workspace, target.cwd) || target.cwd;
      const text = fs.existsSync(target.cwd) ? errorMessage(error) : `The folder ${folder} does not exist`;
      return { kind: 'not-started', text };
    });
  }

  private async run(target: Runnable, hashSeed: number, onOutput?: (chunk: Buffer) => void): Promise<Cause> {
    const env = {
      ...inheritedEnvironment(),
      PYTHONHASHSEED: String(hashSeed),
      ...target.env,
      [MARKER_VARIABLE]: this.marker,
    };
    const { file, args, shell } = invocationOf(target.command, target.cwd, env);
    const detached = process.platform !== 'win32';
    const child = spawn(file, args, { cwd: target.cwd, env, shell, detached, windowsHide: true });
    const exited = new Promise<[number | null, string | null]>((resolve, reject) => {
      child.on('error', reject).on('exit', (...status) => resolve(status));
    });
    if (child.pid !== undefined) this.attach(child, child.pid, onOutput);

    const [code, signal] = await exited;
    await within(DRAIN_MS, this.closed.opened);
    const missing = shell && code !== null && SHELL_COULD_NOT_START.includes(code);
    return missing ? { kind: 'not-started', text: `exit code ${code}` } : { kind: 'exited', code, signal };
  }

  private attach(child: ChildProcessWithoutNullStreams, pid: number, onOutput?: (chunk: Buffer) => void): void {
    this.child = child;
    this.tree = new ProcessTree(pid, this.marker);
    child.on('close', () => this.closed.open());
    // A broken pipe means that the process has gone, and its exit says more.
    child.stdin.on('error', () => undefined);
    if (onOutput) child.stdout.on('data', onOutput);
    for (const stream of onOutput ? [child.stderr] : [child.stderr, child.stdout]) {
      stream.setEncoding('utf8').on('data', (text: string) => (this.log = tail(this.log + text)));
    }
  }

  write(text: string): void {
    this.child?.stdin.write(text);
  }

  /** Closes stdin and waits a moment, so that the server can leave by itself and release its locks. */
  async dismiss(): Promise<void> {
    this.tree?.trace();
    this.child?.stdin.end();
    await within(EXIT_ON_EOF_MS, this.ended);
  }

  /** Ends the process and all that it started. */
  async stop(): Promise<void> {
    this.tree?.trace();
    this.tree?.signal('SIGTERM');
    await within(EXIT_ON_SIGNAL_MS, this.closed.opened);
    this.tree?.kill();
    await within(EXIT_ON_SIGNAL_MS, this.ended);
    for (const stream of this.child?.stdio ?? []) stream?.destroy();
    this.child?.unref();
  }
}
