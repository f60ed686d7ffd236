import { field, isObject, parseStructure, type Json, type JsonObject } from '../../core/model/json.ts';
import { ValueCounter } from '../../core/model/limits.ts';

const NEWLINE = 0x0a;
const MESSAGE_START = /\{\s*"(?:jsonrpc|id|result|error|method)"/g;
/** Each try parses the rest of the line. */
const MAX_TRIES = 16;

export interface Reader {
  onMessage(message: JsonObject): void;
  onStray(text: string): void;
  /** Counts JSON values before they are parsed. False once there have been too many. */
  admitsValues?(values: number): boolean;
}

/** Splits a server's stdout into protocol messages and everything else. */
export class Framer {
  /** Bytes, since a chunk may end inside a character. */
  private partial: Buffer[] = [];
  private readonly values = new ValueCounter();

  constructor(private readonly reader: Reader) {}

  push(chunk: Buffer): void {
    if (this.reader.admitsValues?.(this.values.count(chunk)) === false) {
      this.partial = [];
      return;
    }
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start) + 1) > 0; start = end) {
      this.partial.push(chunk.subarray(start, end));
      this.read(this.take());
    }
    if (start < chunk.length) this.partial.push(chunk.subarray(start));
  }

  /** Reads what no newline has ended. A message that was cut short is the exit's fault, and not stray output. */
  flush(): void {
    const rest = this.take();
    if (rest && rest.search(MESSAGE_START) !== 0) this.reader.onStray(rest);
  }

  private take(): string {
    return Buffer.concat(this.partial.splice(0)).toString();
  }

  private read(line: string): void {
    const { stray, messages } = splitLine(line);
    if (stray) this.reader.onStray(stray);
    for (const message of messages) this.reader.onMessage(message);
  }
}

function splitLine(line: string): { stray: string; messages: JsonObject[] } {
  const whole = parseStructure(line);
  const batch = Array.isArray(whole) ? whole : [whole];
  if (batch.length > 0 && batch.every(isMessage)) return { stray: '', messages: batch };
  // A reply that only lacks `jsonrpc` is wrong, but there is no need to wait for a better one.
  if (isObject(whole) && 'id' in whole && 'result' in whole) return { stray: line, messages: [whole] };

  // Output with no newline of its own runs into the next message.
  let tries = 0;
  for (const { index } of line.matchAll(MESSAGE_START)) {
    const rest = parseStructure(line.slice(index));
    if (isMessage(rest)) return { stray: line.slice(0, index), messages: [rest] };
    if (++tries === MAX_TRIES) break;
  }
  return { stray: line, messages: [] };
}

const isMessage = (value: Json | undefined): value is JsonObject =>
  field(value, 'jsonrpc') === '2.0' && ['method', 'result', 'error'].some((key) => field(value, key) !== undefined);
