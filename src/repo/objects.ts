// Reads objects from git. Starting a process costs more than a read, so reads that follow each other share one.
import { spawn } from 'node:child_process';
import { gitError, TIMEOUT_MS, unattended } from './run-git.ts';

export interface GitObject {
  /** Git's line about it: its id, type and size, or why there is none. */
  header: string;
  content: Buffer;
}

interface Request {
  resolve: (object: GitObject) => void;
  reject: (error: Error) => void;
}

/** Headers that end in the length of what follows. The others end in `missing` or `ambiguous`. */
const SIZED = /^(?:\w+ (?:blob|tree|commit|tag)|symlink|dangling|loop|notdir) (\d+)$/;
const readers = new Map<string, Reader>();

class Reader {
  private readonly waiting: Request[] = [];
  private readonly child;
  private chunks: Buffer[] = [];
  private lacking = 0;
  /** For each answer: a partial clone fetches objects one by one. */
  private readonly deadline = setTimeout(() => this.child.kill(), TIMEOUT_MS).unref();

  constructor(private readonly cwd: string) {
    const options = { cwd, env: unattended(), windowsHide: true };
    this.child = spawn('git', ['cat-file', '--batch', '--follow-symlinks'], options);
    let said = '';
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => (said += text));
    this.child.stdout.on('data', (chunk: Buffer) => this.take(chunk));
    // A git that has already exited is reported below.
    this.child.stdin.on('error', () => undefined);
    this.child.on('error', (error) => this.end(gitError(error, said)));
    this.child.on('close', () => this.end(gitError({ message: 'git ended early', killed: this.child.killed }, said)));
  }

  read(name: string): Promise<GitObject> {
    this.child.stdin.write(`${name}\n`);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private take(chunk: Buffer): void {
    this.deadline.refresh();
    this.chunks.push(chunk);
    if ((this.lacking -= chunk.length) > 0) return;
    let rest = Buffer.concat(this.chunks);
    for (let lineEnd; (lineEnd = rest.indexOf('\n')) >= 0;) {
      const header = rest.toString('utf8', 0, lineEnd);
      const size = SIZED.exec(header)?.[1];
      const end = size === undefined ? lineEnd : lineEnd + 1 + Number(size);
      if ((this.lacking = end + 1 - rest.length) > 0) break;
      this.waiting.shift()?.resolve({ header, content: rest.subarray(lineEnd + 1, end) });
      rest = rest.subarray(end + 1);
    }
    this.chunks = [rest];
    // By then, whoever needed this answer to ask for more has asked.
    setImmediate(() => this.waiting.length || this.end());
  }

  private end(error?: Error): void {
    if (readers.get(this.cwd) === this) readers.delete(this.cwd);
    clearTimeout(this.deadline);
    this.child.stdin.end();
    if (error) for (const { reject } of this.waiting.splice(0)) reject(error);
  }
}

/** `name` is `COMMIT:PATH`. Symbolic links inside the repository are followed. */
export async function readObject(cwd: string, name: string): Promise<GitObject> {
  // Each line is a request, so a line break would hand one file's content to the next reader.
  if (/[\r\n]/.test(name)) throw new Error('the path holds a line break');
  const reader = readers.get(cwd) ?? new Reader(cwd);
  readers.set(cwd, reader);
  return reader.read(name);
}
