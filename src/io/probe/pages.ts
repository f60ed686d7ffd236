import { field, type Json } from '../../core/model/json.ts';
import { MAX_ENTRIES } from '../../core/model/limits.ts';
import { LISTS, type ListName } from '../../core/model/menu.ts';
import { number } from '../../core/model/text.ts';
import { Halt } from './connection.ts';
import { head, MAX_PAGES } from './limits.ts';

/** Collects the pages of one list. Every paging loop uses this, so that each ends whatever the server sends. */
export class Pages {
  readonly entries: Json[] = [];
  count = 0;
  private readonly cursors = new Set<string>();

  constructor(private readonly list: ListName) {}

  /** Returns the cursor of the next page, or null after the last. Throws a `Halt` for a list that does not end. */
  add(entries: Json[], result: Json | undefined): Json {
    if (this.entries.length + entries.length > MAX_ENTRIES) throw this.tooLarge(`${number(MAX_ENTRIES)} entries`);
    for (const entry of entries) this.entries.push(entry);
    this.count++;

    const cursor = field(result, 'nextCursor') ?? null;
    if (cursor === null) return null;
    const text = JSON.stringify(cursor);
    if (this.cursors.has(text)) throw new Halt({ kind: 'cursor-loop', list: this.list, text: head(text) });
    if (this.count >= MAX_PAGES) throw this.tooLarge(`${number(MAX_PAGES)} pages`);
    this.cursors.add(text);
    return cursor;
  }

  private tooLarge(limit: string): Halt {
    return new Halt({ kind: 'too-large', limit }, LISTS[this.list].method);
  }
}
