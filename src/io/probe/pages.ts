import { field, type Json, type JsonObject } from '../../core/model/json.ts';
import { MAX_ENTRIES } from '../../core/model/limits.ts';
import { LISTS, type ListName } from '../../core/model/menu.ts';
import { number } from '../../core/model/text.ts';
import { Halt, type Reply } from './connection.ts';
import { head, MAX_PAGES } from './limits.ts';

/**
 * Requests every page of a list. `paging` is the `cursor` parameter, or empty for the first page.
 * Stops at the first reply that is an error or has no list, and returns it as `invalid`.
 * Throws a `ProbeError` if the list never ends.
 */
export async function readPages(
  list: ListName,
  requestPage: (paging: JsonObject) => Promise<Reply>,
): Promise<{ entries: Json[]; pageCount: number } | { invalid: Reply }> {
  const tooLarge = (limit: string) => new Halt({ kind: 'too-large', limit }, LISTS[list].method);
  const entries: Json[] = [];
  const cursors = new Set<string>();
  let paging: JsonObject = {};
  for (let pageCount = 1; pageCount <= MAX_PAGES; pageCount++) {
    const reply = await requestPage(paging);
    const result = reply.error === undefined ? reply.result : null;
    const page = field(result, list);
    if (!Array.isArray(page)) return { invalid: reply };
    if (entries.length + page.length > MAX_ENTRIES) throw tooLarge(`${number(MAX_ENTRIES)} entries`);
    for (const entry of page) entries.push(entry);

    const cursor = field(result, 'nextCursor') ?? null;
    if (cursor === null) return { entries, pageCount };
    const text = JSON.stringify(cursor);
    if (cursors.has(text)) throw new Halt({ kind: 'cursor-loop', list, text: head(text) });
    cursors.add(text);
    paging = { cursor };
  }
  throw tooLarge(`${number(MAX_PAGES)} pages`);
}
