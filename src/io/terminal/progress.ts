// Progress on stderr: one line that is rewritten in a terminal.
import { oneLine, truncate } from '../../core/model/text.ts';
import { logSafe } from '../../core/report/log.ts';
import { currentActivity } from '../process/activity.ts';

const CLEAR_LINE = '\r\x1b[K';
const SECOND_MS = 1000;

const rewrites = () => process.stderr.isTTY && process.env.TERM !== 'dumb';

// A line that wraps cannot be rewritten.
const rewrite = (line: string) => process.stderr.write(CLEAR_LINE + truncate(line, (process.stderr.columns || 80) - 1));

/** Once `work` has taken a second, says in a terminal what it waits for. */
export async function withProgress<T>(work: Promise<T>): Promise<T> {
  const started = Date.now();
  const line = { isShown: false };
  const timer = setInterval(() => {
    const activity = currentActivity();
    if (activity === undefined || !rewrites()) return;
    line.isShown = true;
    rewrite(`${Math.round((Date.now() - started) / SECOND_MS)} s  ${oneLine(activity)}`);
  }, SECOND_MS).unref();
  try {
    return await work;
  } finally {
    clearInterval(timer);
    if (line.isShown) rewrite('');
  }
}

/** For work with a known number of steps. A log gets a line for each. */
export class Progress {
  private done = 0;

  constructor(private readonly total: number) {
    if (rewrites()) this.show('');
  }

  /** One more part is finished. */
  step(outcome: string): void {
    this.done++;
    this.show(outcome);
  }

  /** Call it before anything else is printed. */
  end(): void {
    if (rewrites()) rewrite('');
  }

  private show(outcome: string): void {
    const line = logSafe(`[${this.done}/${this.total}] ${oneLine(outcome)}`);
    if (rewrites()) rewrite(line);
    else process.stderr.write(`${line}\n`);
  }
}
