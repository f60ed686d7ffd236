// Keywords that do not decide what is valid: descriptions, defaults, formats, extensions.
import { field, isObject, omit, sameJson, stableText, type Json, type JsonObject } from '../../model/json.ts';
import type { SchemaDocument } from '../document.ts';
import { ASSERTIONS, LAYOUT } from '../keywords.ts';
import { both, opposite, type Both, type Change, type Edit, type Pair } from './edit.ts';

interface Note {
  owner: JsonObject;
  keyword: string;
  value: Json;
}

const notesOf = (nodes: JsonObject[], { dialect }: SchemaDocument): Note[] =>
  nodes.flatMap((owner) =>
    Object.entries(owner)
      .filter(([keyword]) => !ASSERTIONS[dialect].has(keyword) && !LAYOUT.includes(keyword))
      // To a caller, a default of null is the same as none.
      .filter(([keyword, value]) => keyword !== 'default' || value !== null)
      .map(([keyword, value]) => ({ owner, keyword, value: keyword === 'discriminator' ? unmapped(value) : value })),
  );

/** A discriminator's mapping only repeats the options, and where their definitions are kept. */
const unmapped = (value: Json): Json => (isObject(value) ? omit(value, ['mapping']) : value);

/** For each keyword, the first note of each version that the other version lacks. */
function differing(notes: Both<Note[]>): (Both<Note | undefined> & { change: Change })[] {
  const key = ({ keyword, value }: Note) => stableText([keyword, value]);
  const known = both((when) => new Set(notes[when].map(key)));
  const own = both((when) => notes[when].filter((note) => !known[opposite(when)].has(key(note))));
  return [...new Set([...own.before, ...own.after].map(({ keyword }) => keyword))].map((keyword) => {
    const found = both((when) => [...own[when], ...notes[when]].find((note) => note.keyword === keyword));
    return { ...found, change: { is: 'note', keyword, ...both((when) => found[when]?.value) } };
  });
}

export function noteEdits(pair: Pair): Edit[] {
  const { site, readings } = pair;
  // Only the outermost default counts.
  const notes = both((when) =>
    notesOf(pair[when].parts, readings[when].document).filter(
      ({ keyword, value }) => keyword !== 'default' || sameJson(value, field(pair[when].owner([keyword]), keyword)),
    ),
  );
  return differing(notes).map(({ change, ...found }) => {
    const owners = both((when) => found[when]?.owner);
    const when = owners.after ? 'after' : 'before';
    const isOnAll = site[when].options.every(({ parts }) => parts.some((part) => part === owners[when]));
    const path = isOnAll ? site.path : pair.path;
    return { change, site, path, owners, only: both(() => readings.before.terms.never) };
  });
}

/** Notes that only one version has, wherever they stand: under `not`, say, or on an option that was merged. */
export const strayNotes = (documents: Both<SchemaDocument>): { change: Change; path: string }[] =>
  differing(both((when) => notesOf(documents[when].used(), documents[when]))).map(({ change, ...found }) => {
    const paths = both((when) => found[when] && documents[when].pathOf(found[when].owner));
    return { change, path: paths.after ?? paths.before ?? '' };
  });
