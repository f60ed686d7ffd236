import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { beforeEnding } from './ending.ts';

const LAST_WORDS_MS = 200;
const alive = new Set<ProcessTree>();
let withdraw: (() => void) | undefined;

/** A process that leads its own group, and all that it starts. None of them outlives this process. */
export class ProcessTree {
  private readonly members = new Set<number>();
  /** Processes older than this one cannot be among them, and not reading those saves most of a trace. */
  private readonly elders = new Set(procEntries().filter((entry) => Number(entry) <= process.pid));

  constructor(private readonly root: number) {
    // Ids have wrapped around, so they no longer tell age.
    if (root < process.pid) this.elders.clear();
    if (alive.size === 0) withdraw = beforeEnding('processes', endAll);
    alive.add(this);
  }

  /** Notes the descendants, some of which may have left the group. They cannot be traced once their parent is gone. */
  trace(): void {
    if (process.platform === 'win32') return;
    const table = processTable(this.elders);
    for (const { pid, group } of table) if (group === this.root) this.members.add(pid);
    for (const member of this.members)
      for (const { pid, parent } of table) if (parent === member) this.members.add(pid);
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

function procRow(entry: string): string {
  try {
    // The name and state that follow the id are left out. The name may hold anything.
    return /^\d+$/.test(entry) ? fs.readFileSync(`/proc/${entry}/stat`, 'utf8').replace(/\(.*\) \S/s, '') : '';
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
