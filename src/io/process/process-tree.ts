import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { beforeEnding } from './ending.ts';

const LAST_WORDS_MS = 200;
const POLL_MS = 200;
/** Set to a unique value in a process's environment. Descendants inherit it, so it identifies them without a parent. */
export const MARKER_VARIABLE = 'MENULOCK_PROCESS_ID';
const alive = new Set<ProcessTree>();
let withdraw: (() => void) | undefined;

/** A process that leads its own group, and all that it starts. None of them outlives this process. */
export class ProcessTree {
  private readonly members = new Set<number>();
  /** Processes older than the root cannot be among them, and not reading those saves most of a trace. */
  private readonly elders: Set<string>;
  private readonly poll?: NodeJS.Timeout;

  /** `marker` is the value of `MARKER_VARIABLE` that the root was started with. */
  constructor(
    private readonly root: number,
    private readonly marker?: string,
  ) {
    // Once ids have wrapped around, they no longer tell age.
    this.elders = new Set(root < process.pid ? [] : procEntries().filter((entry) => Number(entry) < root));
    // A descendant with an environment of its own can be found only while its parent lives.
    if (process.platform === 'linux') this.poll = setInterval(() => this.trace(), POLL_MS).unref();
    if (alive.size === 0) withdraw = beforeEnding('processes', endAll);
    alive.add(this);
  }

  /** Notes the descendants, some of which may have left the group or lost their parent. */
  trace(): void {
    if (process.platform === 'win32') return;
    const table = processTable(this.elders);
    // The id of a process that has ended may be given to an unrelated one.
    for (const member of this.members) if (!send(member, 0)) this.members.delete(member);
    for (const { pid, group } of table)
      if (!this.members.has(pid) && (group === this.root || this.isMarked(pid))) this.members.add(pid);
    for (const member of this.members)
      for (const { pid, parent } of table) if (parent === member) this.members.add(pid);
  }

  private isMarked(pid: number): boolean {
    if (this.marker === undefined || process.platform !== 'linux') return false;
    return readProc(pid, 'environ').includes(`${MARKER_VARIABLE}=${this.marker}`);
  }

  signal(signal: 'SIGTERM' | 'SIGKILL'): void {
    if (process.platform === 'win32') {
      if (send(this.root, 0)) spawnSync('taskkill', ['/pid', String(this.root), '/t', '/f'], { windowsHide: true });
      return;
    }
    send(-this.root, signal);
    // Many servers take a second SIGTERM as an order to skip their clean-up.
    const outsiders = signal === 'SIGKILL' ? [...this.members] : this.outsiders();
    for (const pid of outsiders) send(pid, signal);
  }

  private outsiders(): number[] {
    if (![...this.members].some((pid) => send(pid, 0))) return [];
    return processTable(this.elders).flatMap(({ pid, group }) =>
      this.members.has(pid) && group !== this.root ? [pid] : [],
    );
  }

  kill(): void {
    clearInterval(this.poll);
    // A process may have started another while it was shutting down.
    this.trace();
    this.signal('SIGKILL');
    alive.delete(this);
    if (alive.size === 0) withdraw?.();
  }
}

/** False when there is no such process. */
function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

const procEntries = () => (process.platform === 'linux' ? fs.readdirSync('/proc') : []);

function processTable(without: Set<string>): { pid: number; parent: number; group: number }[] {
  const rows =
    process.platform === 'linux'
      ? procEntries()
          .filter((entry) => !without.has(entry))
          .map(procRow)
      : psRows();
  return rows.flatMap((row) => {
    const [pid, parent = 0, group = 0] = row.trim().split(/\s+/, 3).map(Number);
    return pid ? [{ pid, parent, group }] : [];
  });
}

/** The name and state that follow the id are left out. The name may hold anything. */
const procRow = (entry: string): string =>
  /^\d+$/.test(entry) ? readProc(Number(entry), 'stat').replace(/\(.*\) \S/s, '') : '';

/** Empty for a process that has ended, or that belongs to another user. */
function readProc(pid: number, file: 'stat' | 'environ'): string {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function psRows(): string[] {
  const { error, stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='], { encoding: 'utf8' });
  return error ? [] : stdout.split('\n');
}

/** Blocks, so that no probe can start another copy or report the interruption as a crash. */
function endAll(): void {
  for (const tree of alive) {
    tree.trace();
    tree.signal('SIGTERM');
  }
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LAST_WORDS_MS);
  for (const tree of alive) tree.kill();
}
