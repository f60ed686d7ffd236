// Whether an entry or a property says that it is itself deprecated. A yes excuses its removal, so unclear wording is a no.
import { field, isObject, textField, type Json } from './json.ts';

export interface Described {
  /** An entry is a tool, prompt or resource. A member is an argument or a property. */
  level: 'entry' | 'member';
  /** The names of its own arguments or properties. A notice beside one of them may be about that one. */
  members: string[];
}

const LONGEST_TEXT = 10_000;
const NOUNS = {
  entry: 'tool|prompt|resource|template|endpoint|entry point|function|method|command|operation|alias',
  member: 'parameter|argument|field|property|option|alias',
};
const MEMBER_NOUN = /^(?:param|parameter|arg|argument|field|property|option|flag|value)s?$/;
/** Words after which a label may be naming something else, as in "Replaces search (deprecated)". */
const REFERENCE =
  /^(?:replaces?|replacement|supersedes|successor|instead|unlike|like|than|over|not|see|use|or|and|with)$/;

const words = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*/gu) ?? [];

/** Sentences and lines, without the Markdown, emoji or "Note:" in front of them. */
const sentences = (text: string): string[] =>
  text
    .split(/(?<=[.!?])\s+|\n/)
    .map((sentence) => sentence.replace(/^[^\p{L}\p{N}`'"[(@]+/u, '').replace(/^(?:note|warning)\W+?(?=[\w[(])/i, ''))
    .filter(Boolean);

/** "This tool is deprecated", which names its subject and so counts anywhere. */
const namesItself = (sentence: string, { level }: Described): boolean =>
  new RegExp(`^this (?:${NOUNS[level]}) (?:is|has been) (?:now )?deprecated\\b`, 'i').test(sentence);

/** "Deprecated: use X", "[Deprecated]" or "@deprecated", unless one of its members is named next. */
function startsWithNotice(sentence: string, { level, members }: Described): boolean {
  const next = `[.:;,!\\])(—–]|-\\s|$|(?:in favou?r|in v?\\d|since|as of|use|compatibility|${NOUNS[level]})\\b`;
  const notice = new RegExp(`^(?:@deprecated\\b|[[(]?(?:this is )?deprecated[*_]*\\s*(?=${next}))`, 'i').exec(sentence);
  if (!notice) return false;
  const rest = sentence.slice(notice[0].length);
  if (/^[\])]/.test(rest)) return true;
  // `deprecated: Whether to…` and `deprecated (bool): …` document an argument of that name.
  if (members.includes('deprecated') && sentence.startsWith('deprecated')) return false;
  const [first = '', second = ''] = words(rest).filter((word) => word !== 'the');
  if (first === 'use') return true;
  // In "Deprecated: Query the index", the capital starts the old description and names no argument `query`.
  if (/^: (?!The )\p{Lu}\p{Ll}+ /u.test(rest) && !MEMBER_NOUN.test(first)) return true;
  return !members.includes(first) && (level === 'member' || ![first, second].some((word) => MEMBER_NOUN.test(word)));
}

/** "Read file (deprecated)": a few plain words, and then the notice. */
function isMarkedLabel(sentence: string, { members }: Described): boolean {
  const label = /^((?:[\p{L}\p{N}-]+ ){1,5})[[(]deprecated(?:[\])]|\s*[:,;.—–-]| (?:in|since|use)\b)/iu.exec(sentence);
  const before = words(label?.[1] ?? '');
  const last = before.at(-1);
  return last !== undefined && !members.includes(last) && !before.some((word) => REFERENCE.test(word));
}

export function saysDeprecated(text: string | undefined, about: Described = { level: 'entry', members: [] }): boolean {
  if (!text || !/deprecated/i.test(text)) return false;
  const described = { ...about, members: about.members.map((name) => name.toLowerCase()) };
  const all = sentences(text.slice(0, LONGEST_TEXT));
  if (all.some((sentence) => namesItself(sentence, described))) return true;
  if (isMarkedLabel(all[0] ?? '', described)) return true;

  // A notice without a subject counts only until the text turns to a section, a list or a member.
  const [opening = ''] = text
    .slice(0, LONGEST_TEXT)
    .trim()
    .split(/\n[ \t]*(?:[-*+|#]+\s|\d+[.)]\s|[-=]{3})/);
  for (const [index, sentence] of sentences(opening).entries()) {
    if (startsWithNotice(sentence, described)) return true;
    const namesMember = words(sentence).some((word) => MEMBER_NOUN.test(word) || described.members.includes(word));
    if (/:(?!\/\/)|^@/.test(sentence) || (index > 0 && (namesMember || sentence.includes('`')))) return false;
  }
  return false;
}

function memberNames(entry: Json): string[] {
  const properties = field(field(entry, 'inputSchema'), 'properties');
  const promptArguments = field(entry, 'arguments');
  return [
    ...(isObject(properties) ? Object.keys(properties) : []),
    ...(Array.isArray(promptArguments) ? promptArguments.flatMap((each) => textField(each, 'name') ?? []) : []),
  ];
}

/** MCP has no field for this, so servers say it in words, or with a flag wherever there is room for one. */
export function isDeprecated(entry: Json, level: Described['level'] = 'entry'): boolean {
  const about = { level, members: memberNames(entry) };
  return [entry, field(entry, 'annotations'), field(entry, '_meta')].some(
    (holder) =>
      field(holder, 'deprecated') === true ||
      ['title', 'description'].some((key) => saysDeprecated(textField(holder, key), about)),
  );
}
