// Guesses from a tool's name and description whether it reads or writes.
import type { ParsedTool } from './parsed-tool.ts';
import { parseWordList, splitIntoSentences, stem, toLowercaseWords } from './split-text.ts';

export const LIST_VERBS = parseWordList('list search find query lookup browse');

const READ_VERBS = new Set([
  ...LIST_VERBS,
  ...parseWordList(`get read fetch retrieve show view describe inspect check count preview validate verify estimate calculate
    compute simulate explain analyze compare diff resolve look return can is has should how dry`),
]);

const WRITE_VERBS =
  parseWordList(`create update delete remove write insert upsert edit modify rename replace append overwrite
  destroy purge erase wipe truncate send publish unpublish submit save upload install uninstall revoke cancel approve
  reject assign unassign dismiss enable disable subscribe unsubscribe unstar restart terminate kill deploy`);

/** These can also be nouns, or often change nothing. They count only in a tool's name, when an object follows them. */
const AMBIGUOUS_WRITE_VERBS =
  parseWordList(`add set post put patch push merge move mark commit fork star close reopen reset clear
  drop archive restore transfer pay buy refund invite grant reply schedule book store`);

/** These words show that an ambiguous verb before them is really a noun, as in `commit_history`. */
const VIEW_NOUNS = parseWordList('history status info details log logs stats summary');

const NO_SIDE_EFFECTS =
  /\bread-only (?:tool|operation)|\b(?:does not|doesn't|never|without) (?:actually )?(?:modif|chang|writ|sav|send|stor|persist|appl)|\bno side effects|\b(?:two|the) (?:numbers|integers)\b/i;

export const isVerb = (word: string): boolean =>
  READ_VERBS.has(word) || WRITE_VERBS.has(word) || AMBIGUOUS_WRITE_VERBS.has(word);

/** Returns the verb that suggests a write. A name's first verb decides: `get_post` reads, `post_comment` writes. */
export function findWriteVerb({ name, description }: ParsedTool): string | undefined {
  const [firstWord = ''] = toLowercaseWords(description.slice(0, 80));
  const startsWithVerb = (verbs: Set<string>) =>
    [firstWord, firstWord.replace(/s$/, ''), stem(firstWord)].some((form) => verbs.has(form));
  // After "Updates…", a later "without applying it" is about an option.
  const [relevantText = ''] = startsWithVerb(WRITE_VERBS) ? splitIntoSentences(description) : [description];
  if (startsWithVerb(READ_VERBS) || NO_SIDE_EFFECTS.test(relevantText)) return undefined;

  const words = toLowercaseWords(name);
  const verb = words.find(isVerb);
  if (verb === undefined) return startsWithVerb(WRITE_VERBS) ? firstWord : undefined;
  if (WRITE_VERBS.has(verb)) return verb;
  if (READ_VERBS.has(verb)) return undefined;
  if (startsWithVerb(WRITE_VERBS)) return verb;
  const after = words.slice(words.indexOf(verb) + 1);
  const [next] = after;
  const isPostedQuery = verb === 'post' && after.some((word) => LIST_VERBS.has(word));
  return next === undefined || READ_VERBS.has(next) || VIEW_NOUNS.has(next) || isPostedQuery ? undefined : verb;
}
