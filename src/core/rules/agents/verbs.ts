// Whether a tool reads or writes, going by its words.
import type { Tool } from './tool.ts';
import { sentencesOf, stem, wordSet, wordsOf } from './words.ts';

export const LISTS = wordSet('list search find query lookup browse');

const READS = new Set([
  ...LISTS,
  ...wordSet(`get read fetch retrieve show view describe inspect check count preview validate verify estimate calculate
    compute simulate explain analyze compare diff resolve look return can is has should how dry`),
]);

const WRITES = wordSet(`create update delete remove write insert upsert edit modify rename replace append overwrite
  destroy purge erase wipe truncate send publish unpublish submit save upload install uninstall revoke cancel approve
  reject assign unassign dismiss enable disable subscribe unsubscribe unstar restart terminate kill deploy`);

/** These are nouns too, or as often change nothing: they count only in a name, and before what they act on. */
const WRITES_IF_FIRST = wordSet(`add set post put patch push merge move mark commit fork star close reopen reset clear
  drop archive restore transfer pay buy refund invite grant reply schedule book store`);

/** After one of those, these show that it was a noun or an HTTP method: `post_search`, `commit_history`. */
const VIEWS = wordSet('history status info details log logs stats summary');

const HARMLESS =
  /\bread-only (?:tool|operation)|\b(?:does not|doesn't|never|without) (?:actually )?(?:modif|chang|writ|sav|send|stor|persist|appl)|\bno side effects|\b(?:two|the) (?:numbers|integers)\b/i;

export const isVerb = (word: string): boolean => READS.has(word) || WRITES.has(word) || WRITES_IF_FIRST.has(word);

/** The word that makes a tool a write. In a name the first verb decides: `get_post` reads, `post_comment` writes. */
export function writingVerb({ name, description }: Tool): string | undefined {
  const [opening = ''] = wordsOf(description.slice(0, 80));
  const isOpeningIn = (verbs: Set<string>) =>
    [opening, opening.replace(/s$/, ''), stem(opening)].some((form) => verbs.has(form));
  // After "Updates…", a later "without applying it" is about an option.
  const [claim = ''] = isOpeningIn(WRITES) ? sentencesOf(description) : [description];
  if (isOpeningIn(READS) || HARMLESS.test(claim)) return undefined;

  const words = wordsOf(name);
  const verb = words.find(isVerb);
  if (verb === undefined) return isOpeningIn(WRITES) ? opening : undefined;
  if (WRITES.has(verb)) return verb;
  if (READS.has(verb)) return undefined;
  if (isOpeningIn(WRITES)) return verb;
  const after = words.slice(words.indexOf(verb) + 1);
  const [next] = after;
  const isPostedQuery = verb === 'post' && after.some((word) => LISTS.has(word));
  return next === undefined || READS.has(next) || VIEWS.has(next) || isPostedQuery ? undefined : verb;
}
