// Progress on stderr: one line that is rewritten in a terminal.
import { toOneLine, truncate } from '../../core/model/text.ts';
import { escapeForLog } from '../../core/report/escape-log.ts';
import { getCurrentActivity } from '../process/activity.ts';

const CLEAR_LINE = '\r\x1b[K';
const SECOND_MS = 1000;

const canRewriteLine = () => process.stderr.isTTY && process.env.TERM !== 'dumb';

// A line that wraps cannot be rewritten.
const rewriteLine = (line: string) =>
  process.stderr.write(CLEAR_LINE + truncate(line, (process.stderr.columns || 80) - 1));

/** If `work` takes more than a second, shows the current activity in the terminal. */
export async function withProgress<T>(work: Promise<T>): Promise<T> {
  const started = Date.now();
  const line = { isShown: false };
  const timer = setInterval(() => {
    const activity = getCurrentActivity();
    if (activity === undefined || !canRewriteLine()) return;
    line.isShown = true;
    rewriteLine(`${Math.round((Date.now() - started) / SECOND_MS)} s  ${toOneLine(activity)}`);
  }, SECOND_MS).unref();
  try {
    return await work;
  } finally {
    clearInterval(timer);
    if (line.isShown) rewriteLine('');
  }
}

/** Progress for a known number of steps. Outside a terminal, each step prints its own line. */
export class Progress {
  private done = 0;

  constructor(private readonly total: number) {
    if (canRewriteLine()) this.show('');
  }

  /** Reports that one more step has finished. */
  step(message: string): void {
    this.done++;
    this.show(message);
  }

  /** Clears the progress line. Call it before printing anything else. */
  end(): void {
    if (canRewriteLine()) rewriteLine('');
  }

  private show(message: string): void {
    const line = escapeForLog(`[${this.done}/${this.total}] ${toOneLine(message)}`);
    if (canRewriteLine()) rewriteLine(line);
    else process.stderr.write(`${line}\n`);
  }
}
