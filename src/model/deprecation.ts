import { field, textField, type Json } from './json.ts';

/** Words that mark their own subject, unlike "lists deprecated APIs" or "Deprecated packages are skipped". */
const MARKS = [
  /(^\W*|[.!]\s+|\n\W*)deprecated\s*([^\s\w]|$|(in|since|as|use|and|alias|compatibility|tool|parameter|field|option)\b)/i,
  /(^\W*|[.!]\s+|\n\W*)DEPRECATED\b/,
  /[[(]deprecated\s*([\]):,;.—–-]|(in|since|use)\b)|@deprecated\b/i,
  /\bthis( \w+){0,2} (is|has been) (now )?deprecated\b/i,
];

export const saysDeprecated = (text: string | undefined): boolean =>
  MARKS.some((mark) => mark.test(text?.slice(0, 10_000) ?? ''));

/** MCP has no field for this, so servers say it in words, or with a flag wherever there is room for one. */
export function isDeprecated(entry: Json): boolean {
  const holders = [entry, field(entry, 'annotations'), field(entry, '_meta')];
  return holders.some(
    (holder) =>
      field(holder, 'deprecated') === true ||
      ['title', 'description'].some((key) => saysDeprecated(textField(holder, key))),
  );
}
