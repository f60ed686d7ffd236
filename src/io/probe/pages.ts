import { field, type Json, type JsonObject } from '../../core/model/json.ts';
import { MAX_ENTRIES } from '../../core/model/menu-limits.ts';
import { LISTS, type ListName } from '../../core/model/menu.ts';
import { formatNumber } from '../../core/model/text.ts';
import { ProbeError, type Reply } from './connection.ts';
import { keepHead, MAX_PAGES } from './limits.ts';

/**
 * Requests every page of a list. `paging` is the `cursor` parameter, or empty for the first page.
 * Stops at the first reply that is an error or has no list, and returns it as `invalid`.
 * Throws a `ProbeError` if the list never ends.
 */
export async function readPages(
  list: ListName,
  requestPage: (paging: JsonObject) => Promise<Reply>,
): Promise<{ entries: Json[]; pageCount: number } | { invalid: Reply }> {
  const tooLarge = (limit: string) => new ProbeError({ kind: 'too-large', limit }, LISTS[list].method);
  const entries: Json[] = [];
  const cursors = new Set<string>();
  let paging: JsonObject = {};
  for (let pageCount = 1; pageCount <= MAX_PAGES; pageCount++) {
    const reply = await requestPage(paging);
    const result = reply.error === undefined ? reply.result : null;
    const page = field(result, list);
    if (!Array.isArray(page)) return { invalid: reply };
    if (entries.length + page.length > MAX_ENTRIES) throw tooLarge(`${formatNumber(MAX_ENTRIES)} entries`);
    for (const entry of page) entries.push(entry);

    const cursor = field(result, 'nextCursor') ?? null;
    if (cursor === null) return { entries, pageCount };
    const text = JSON.stringify(cursor);
    if (cursors.has(text)) throw new ProbeError({ kind: 'cursor-loop', list, text: keepHead(text) });
    cursors.add(text);
    paging = { cursor };
  }
  throw tooLarge(`${formatNumber(MAX_PAGES)} pages`);
}
