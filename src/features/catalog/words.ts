/** `getHTTPStatus` and `get_http_status` both give get, http and status. */
export const wordsOf = (text: string): string[] =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

const FILLERS = new Set(
  `about also and any are but can does each for from has have how into its may more must need not one only should than
  that the their them then these this use used uses using was what when where which will with you your`.split(/\s+/),
);

/** The words that are worth a search, each once, in order of appearance. */
export const keywordsOf = (texts: string[]): string[] =>
  [...new Set(texts.flatMap(wordsOf))].filter((word) => word.length > 2 && word.length < 30 && !FILLERS.has(word));
