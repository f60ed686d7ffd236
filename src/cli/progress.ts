// Progress on stderr: one line that is rewritten in a terminal, and a line for each step in a log.
import { clip, oneLine } from '../model/text.ts';
import { logSafe } from '../report/text.ts';

const CLEAR_LINE = '\r\x1b[K';

export class Progress {
  private done = 0;
  private readonly rewrites = process.stderr.isTTY && process.env.TERM !== 'dumb';

  constructor(private readonly total: number) {
    if (this.rewrites) this.show('');
  }

  /** One more part is finished. */
  step(outcome: string): void {
    this.done++;
    this.show(outcome);
  }

  /** Call it before anything else is printed. */
  end(): void {
    if (this.rewrites) process.stderr.write(CLEAR_LINE);
  }

  private show(outcome: string): void {
    const line = logSafe(`[${this.done}/${this.total}] ${oneLine(outcome)}`);
    // A line that wraps cannot be rewritten.
    process.stderr.write(this.rewrites ? CLEAR_LINE + clip(line, (process.stderr.columns || 80) - 1) : `${line}\n`);
  }
}
