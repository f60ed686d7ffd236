import fs from 'node:fs';
import { errorMessage } from '../../core/model/errors.ts';
import type { FailureCause, ServerTarget } from '../../core/model/evidence.ts';
import { relativePath } from '../files.ts';
import { MARKER_VARIABLE, ProcessTree } from '../process/process-tree.ts';
import { spawnCommand, type PipedProcess } from '../process/spawn.ts';
import { getInheritedEnvironment } from './environment.ts';
import { keepTail } from './limits.ts';
import { Latch, waitAtMost } from './wait.ts';

const EXIT_ON_EOF_MS = 500;
const EXIT_ON_SIGNAL_MS = 1000;
/** How long to keep reading output after an exit. A grandchild may keep the pipes open forever. */
const DRAIN_MS = 200;
/** The exit codes of `sh` for a command that cannot be run or found. */
const SHELL_START_FAILURE_CODES = [126, 127];
/** Also from a list of arguments: a batch file and the stub for a missing `python` exit with it. */
const NOT_FOUND_ON_WINDOWS = 9009;

export type CommandTarget = ServerTarget & Required<Pick<ServerTarget, 'command'>>;

/** One run of a server's command. */
export class ServerProcess {
  /** Resolves once the process has exited or failed to start, and its remaining output has been read. */
  readonly ended: Promise<FailureCause>;
  /** The tail of its log output. */
  log = '';
  private child?: PipedProcess;
  private tree?: ProcessTree;
  // Not `randomUUID`, because loading node:crypto would delay the start.
  private readonly marker = `${process.pid}-${Math.random()}`;
  private readonly closed = new Latch();

  /** With no `onOutput`, stdout is part of the log. */
  constructor(target: CommandTarget, hashSeed: number, onOutput?: (chunk: Buffer) => void) {
    this.ended = this.run(target, hashSeed, onOutput).catch((error: unknown) => {
      this.closed.open();
      const folder = relativePath(target.workspace, target.cwd) || target.cwd;
      const text = fs.existsSync(target.cwd) ? errorMessage(error) : `The folder ${folder} does not exist`;
      return { kind: 'not-started', text };
    });
  }

  private async run(
    target: CommandTarget,
    hashSeed: number,
    onOutput?: (chunk: Buffer) => void,
  ): Promise<FailureCause> {
    const env = {
      ...getInheritedEnvironment(),
      PYTHONHASHSEED: String(hashSeed),
      ...target.env,
      [MARKER_VARIABLE]: this.marker,
    };
    const child = spawnCommand(target.command, { cwd: target.cwd, env, stdin: 'pipe' });
    const exited = new Promise<[number | null, string | null]>((resolve, reject) => {
      child.on('error', reject).on('exit', (...status) => resolve(status));
    });
    if (child.pid !== undefined) this.attach(child, child.pid, onOutput);

    const [code, signal] = await exited;
    await waitAtMost(DRAIN_MS, this.closed.opened);
    const failedToStart =
      code === NOT_FOUND_ON_WINDOWS ||
      (typeof target.command === 'string' && code !== null && SHELL_START_FAILURE_CODES.includes(code));
    return failedToStart ? { kind: 'not-started', text: `exit code ${code}` } : { kind: 'exited', code, signal };
  }

  private attach(child: PipedProcess, pid: number, onOutput?: (chunk: Buffer) => void): void {
    this.child = child;
    this.tree = new ProcessTree(pid, this.marker);
    child.on('close', () => this.closed.open());
    // A broken pipe means that the process has exited, and the exit is reported instead.
    child.stdin?.on('error', () => undefined);
    if (onOutput) child.stdout.on('data', onOutput);
    for (const stream of onOutput ? [child.stderr] : [child.stderr, child.stdout]) {
      stream.setEncoding('utf8').on('data', (text: string) => (this.log = keepTail(this.log + text)));
    }
  }

  write(text: string): void {
    this.child?.stdin?.write(text);
  }

  /** Closes stdin and waits briefly, so that the server can exit by itself and release its locks. */
  async closeStdin(): Promise<void> {
    this.tree?.findDescendants();
    this.child?.stdin?.end();
    await waitAtMost(EXIT_ON_EOF_MS, this.ended);
  }

  /** Kills the process and its descendants. */
  async stop(): Promise<void> {
    this.tree?.findDescendants();
    this.tree?.signal('SIGTERM');
    await waitAtMost(EXIT_ON_SIGNAL_MS, this.closed.opened);
    this.tree?.kill();
    await waitAtMost(EXIT_ON_SIGNAL_MS, this.ended);
    for (const stream of this.child?.stdio ?? []) stream?.destroy();
    this.child?.unref();
  }
}
