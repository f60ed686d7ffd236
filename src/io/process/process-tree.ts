import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { registerCleanup } from './cleanup.ts';
import { findRunningChild } from './spawn.ts';

const GRACE_PERIOD_MS = 200;
const POLL_MS = 200;
/** Set to a unique value in a process's environment. Descendants inherit it, so it identifies them without a parent. */
export const MARKER_VARIABLE = 'MENULOCK_PROCESS_ID';
const activeTrees = new Set<ProcessTree>();
let unregisterCleanup: (() => void) | undefined;

/** A process group leader and all its descendants. They are killed when this process exits. */
export class ProcessTree {
  private readonly members = new Set<number>();
  /** Processes older than the root cannot be its descendants. Skipping them makes each scan much faster. */
  private readonly olderPids: Set<string>;
  private readonly poll?: NodeJS.Timeout;

  /** `marker` is the value of `MARKER_VARIABLE` that the root was started with. */
  constructor(
    private readonly root: number,
    private readonly marker?: string,
  ) {
    // After process ids wrap around, a lower id no longer means an older process.
    this.olderPids = new Set(root < process.pid ? [] : listProcEntries().filter((entry) => Number(entry) < root));
    // Poll, because a descendant that clears its environment can be found only while its parent is running.
    if (process.platform === 'linux') this.poll = setInterval(() => this.findDescendants(), POLL_MS).unref();
    if (activeTrees.size === 0) unregisterCleanup = registerCleanup('processes', killAll);
    activeTrees.add(this);
  }

  /** Records the descendants, including those that left the process group or lost their parent. */
  findDescendants(): void {
    if (process.platform === 'win32') return;
    const table = readProcessTable(this.olderPids);
    // The id of an exited process may be reused by an unrelated one.
    for (const member of this.members) if (!sendSignal(member, 0)) this.members.delete(member);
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
      killOnWindows(this.root);
      return;
    }
    sendSignal(-this.root, signal);
    // Signal each process only once, because many servers skip their cleanup on a second SIGTERM.
    const pids = signal === 'SIGKILL' ? [...this.members] : this.listOutsideGroup();
    for (const pid of pids) sendSignal(pid, signal);
  }

  private listOutsideGroup(): number[] {
    if (![...this.members].some((pid) => sendSignal(pid, 0))) return [];
    return readProcessTable(this.olderPids).flatMap(({ pid, group }) =>
      this.members.has(pid) && group !== this.root ? [pid] : [],
    );
  }

  kill(): void {
    clearInterval(this.poll);
    // A process may have started another while it was shutting down.
    this.findDescendants();
    this.signal('SIGKILL');
    activeTrees.delete(this);
    if (activeTrees.size === 0) unregisterCleanup?.();
  }
}

/** Windows soon reuses the id of a process that has exited, so only a running child is killed. */
function killOnWindows(pid: number): void {
  const child = findRunningChild(pid);
  if (!child) return;
  // Without a folder, Windows would look for the program in the checkout first.
  const taskkill = `${process.env.SystemRoot ?? 'C:\\Windows'}\\System32\\taskkill.exe`;
  if (spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true }).status !== 0) child.kill();
}

/** False when there is no such process. */
function sendSignal(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

const listProcEntries = () => (process.platform === 'linux' ? fs.readdirSync('/proc') : []);

function readProcessTable(excluded: Set<string>): { pid: number; parent: number; group: number }[] {
  const rows =
    process.platform === 'linux'
      ? listProcEntries()
          .filter((entry) => !excluded.has(entry))
          .map(readProcRow)
      : readPsRows();
  return rows.flatMap((row) => {
    const [pid, parent = 0, group = 0] = row.trim().split(/\s+/, 3).map(Number);
    return pid ? [{ pid, parent, group }] : [];
  });
}

/** Removes the name and state that follow the id. The name may contain any character. */
const readProcRow = (entry: string): string =>
  /^\d+$/.test(entry) ? readProc(Number(entry), 'stat').replace(/\(.*\) \S/s, '') : '';

/** Empty for a process that has ended, or that belongs to another user. */
function readProc(pid: number, file: 'stat' | 'environ'): string {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function readPsRows(): string[] {
  const { error, stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='], { encoding: 'utf8' });
  return error ? [] : stdout.split('\n');
}

/** Blocks the event loop, so that no probe can start another process or report the interruption as a crash. */
function killAll(): void {
  for (const tree of activeTrees) {
    tree.findDescendants();
    tree.signal('SIGTERM');
  }
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, GRACE_PERIOD_MS);
  for (const tree of activeTrees) tree.kill();
}
