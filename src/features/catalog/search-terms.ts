/** `getHTTPStatus` and `get_http_status` both give get, http and status. */
export const splitIntoWords = (text: string): string[] =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

const STOP_WORDS = new Set(
  `about also and any are but can does each for from has have how into its may more must need not one only should than
  that the their them then these this use used uses using was what when where which will with you your`.split(/\s+/),
);

/** Lists the distinct words that are worth searching for, in order of appearance. */
export const listSearchTerms = (texts: string[]): string[] =>
  [...new Set(texts.flatMap(splitIntoWords))].filter(
    (word) => word.length > 2 && word.length < 30 && !STOP_WORDS.has(word),
  );
