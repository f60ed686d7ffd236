import { field, isObject, parseObjectOrArray, type Json, type JsonObject } from '../../core/model/json.ts';
import { ValueCounter } from '../../core/model/menu-limits.ts';

const NEWLINE = 0x0a;
const MESSAGE_START = /\{\s*"(?:jsonrpc|id|result|error|method)"/g;
/** Limits the work per line, since each attempt parses the rest of the line. */
const MAX_PARSE_ATTEMPTS = 16;

export interface MessageHandler {
  onMessage(message: JsonObject): void;
  onStray(text: string): void;
  /** Counts JSON values before they are parsed. Returns false once the limit is exceeded. */
  acceptValues?(values: number): boolean;
}

/** Splits a server's stdout into protocol messages and everything else. */
export class Framer {
  /** The current line. It is kept as bytes, because a chunk may end inside a character. */
  private partial: Buffer[] = [];
  private readonly values = new ValueCounter();

  constructor(private readonly handler: MessageHandler) {}

  push(chunk: Buffer): void {
    if (this.handler.acceptValues?.(this.values.count(chunk)) === false) {
      this.partial = [];
      return;
    }
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start) + 1) > 0; start = end) {
      this.partial.push(chunk.subarray(start, end));
      this.handleLine(this.takeLine());
    }
    if (start < chunk.length) this.partial.push(chunk.subarray(start));
  }

  /** Handles a last line with no newline. A truncated message is caused by the exit, so it is not stray output. */
  flush(): void {
    const rest = this.takeLine();
    if (rest && rest.search(MESSAGE_START) !== 0) this.handler.onStray(rest);
  }

  private takeLine(): string {
    return Buffer.concat(this.partial.splice(0)).toString();
  }

  private handleLine(line: string): void {
    const { stray, messages } = splitLine(line);
    if (stray) this.handler.onStray(stray);
    for (const message of messages) this.handler.onMessage(message);
  }
}

function splitLine(line: string): { stray: string; messages: JsonObject[] } {
  const parsed = parseObjectOrArray(line);
  const batch = Array.isArray(parsed) ? parsed : [parsed];
  if (batch.length > 0 && batch.every(isMessage)) return { stray: '', messages: batch };
  // A reply without `jsonrpc` is reported as stray output but still used, since no valid one will follow.
  if (isObject(parsed) && 'id' in parsed && 'result' in parsed) return { stray: line, messages: [parsed] };

  // Output that does not end in a newline shares a line with the next message.
  let attempts = 0;
  for (const { index } of line.matchAll(MESSAGE_START)) {
    const rest = parseObjectOrArray(line.slice(index));
    if (isMessage(rest)) return { stray: line.slice(0, index), messages: [rest] };
    if (++attempts === MAX_PARSE_ATTEMPTS) break;
  }
  return { stray: line, messages: [] };
}

const isMessage = (value: Json | undefined): value is JsonObject =>
  field(value, 'jsonrpc') === '2.0' && ['method', 'result', 'error'].some((key) => field(value, key) !== undefined);
