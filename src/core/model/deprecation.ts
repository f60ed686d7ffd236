// Detects deprecated entries and properties. Deprecation allows removal, so unclear wording does not count.
import { field, isObject, textField, type Json } from './json.ts';

/** What a text describes. */
interface DescribedItem {
  /** An entry is a tool, prompt or resource. A member is an argument or a property. */
  level: 'entry' | 'member';
  /** The names of its own arguments or properties. A notice next to one of these names may refer to that member. */
  members: string[];
}

const MAX_TEXT_LENGTH = 10_000;
const NOUNS = {
  entry: 'tool|prompt|resource|template|endpoint|entry point|function|method|command|operation|alias',
  member: 'parameter|argument|field|property|option|alias',
};
const MEMBER_NOUN = /^(?:param|parameter|arg|argument|field|property|option|flag|value)s?$/;
/** After these words, a label may refer to something else, as in "Replaces search (deprecated)". */
const REFERENCE =
  /^(?:replaces?|replacement|supersedes|successor|instead|unlike|like|than|over|not|see|use|or|and|with)$/;

const toWords = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*/gu) ?? [];

/** Splits text into sentences and lines, and strips leading Markdown, emoji and "Note:". */
const toSentences = (text: string): string[] =>
  text
    .split(/(?<=[.!?])\s+|\n/)
    .map((sentence) => sentence.replace(/^[^\p{L}\p{N}`'"[(@]+/u, '').replace(/^(?:note|warning)\W+?(?=[\w[(])/i, ''))
    .filter(Boolean);

/** Matches "This tool is deprecated". It names its subject, so it counts anywhere in the text. */
const isExplicitNotice = (sentence: string, { level }: DescribedItem): boolean =>
  new RegExp(`^this (?:${NOUNS[level]}) (?:is|has been) (?:now )?deprecated\\b`, 'i').test(sentence);

/** Matches "Deprecated: use X", "[Deprecated]" or "@deprecated", unless one of its members is named next. */
function startsWithNotice(sentence: string, { level, members }: DescribedItem): boolean {
  const next = `[.:;,!\\])(—–]|-\\s|$|(?:in favou?r|in v?\\d|since|as of|use|compatibility|${NOUNS[level]})\\b`;
  const notice = new RegExp(`^(?:@deprecated\\b|[[(]?(?:this is )?deprecated[*_]*\\s*(?=${next}))`, 'i').exec(sentence);
  if (!notice) return false;
  const rest = sentence.slice(notice[0].length);
  if (/^[\])]/.test(rest)) return true;
  // `deprecated: Whether to…` and `deprecated (bool): …` document an argument of that name.
  if (members.includes('deprecated') && sentence.startsWith('deprecated')) return false;
  const [first = '', second = ''] = toWords(rest).filter((word) => word !== 'the');
  if (first === 'use') return true;
  // In "Deprecated: Query the index", the capitalized word starts the description. It is not the argument `query`.
  if (/^: (?!The )\p{Lu}\p{Ll}+ /u.test(rest) && !MEMBER_NOUN.test(first)) return true;
  return !members.includes(first) && (level === 'member' || ![first, second].some((word) => MEMBER_NOUN.test(word)));
}

/** Matches a few words followed by the notice, as in "Read file (deprecated)". */
function isDeprecatedLabel(sentence: string, { members }: DescribedItem): boolean {
  const label = /^((?:[\p{L}\p{N}-]+ ){1,5})[[(]deprecated(?:[\])]|\s*[:,;.—–-]| (?:in|since|use)\b)/iu.exec(sentence);
  const before = toWords(label?.[1] ?? '');
  const last = before.at(-1);
  return last !== undefined && !members.includes(last) && !before.some((word) => REFERENCE.test(word));
}

export function hasDeprecationNotice(
  text: string | undefined,
  item: DescribedItem = { level: 'entry', members: [] },
): boolean {
  if (!text || !/deprecated/i.test(text)) return false;
  const described = { ...item, members: item.members.map((name) => name.toLowerCase()) };
  const all = toSentences(text.slice(0, MAX_TEXT_LENGTH));
  if (all.some((sentence) => isExplicitNotice(sentence, described))) return true;
  if (isDeprecatedLabel(all[0] ?? '', described)) return true;

  // A notice without a subject counts only before the first section, list or mention of a member.
  const [opening = ''] = text
    .slice(0, MAX_TEXT_LENGTH)
    .trim()
    .split(/\n[ \t]*(?:[-*+|#]+\s|\d+[.)]\s|[-=]{3})/);
  for (const [index, sentence] of toSentences(opening).entries()) {
    if (startsWithNotice(sentence, described)) return true;
    const namesMember = toWords(sentence).some((word) => MEMBER_NOUN.test(word) || described.members.includes(word));
    if (/:(?!\/\/)|^@/.test(sentence) || (index > 0 && (namesMember || sentence.includes('`')))) return false;
  }
  return false;
}

function listMemberNames(entry: Json): string[] {
  const properties = field(field(entry, 'inputSchema'), 'properties');
  const promptArguments = field(entry, 'arguments');
  return [
    ...(isObject(properties) ? Object.keys(properties) : []),
    ...(Array.isArray(promptArguments) ? promptArguments.flatMap((each) => textField(each, 'name') ?? []) : []),
  ];
}

/** MCP has no field for this, so servers use prose, or a `deprecated` flag on the entry, `annotations` or `_meta`. */
export function isDeprecated(entry: Json, level: DescribedItem['level'] = 'entry'): boolean {
  const item = { level, members: listMemberNames(entry) };
  return [entry, field(entry, 'annotations'), field(entry, '_meta')].some(
    (container) =>
      field(container, 'deprecated') === true ||
      ['title', 'description'].some((key) => hasDeprecationNotice(textField(container, key), item)),
  );
}
