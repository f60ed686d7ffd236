// Finds tools that a description or the instructions mention but that are not in the menu.
import { field, type Json } from '../../model/json.ts';
import type { Menu } from '../../model/menu.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import { listProse, type ParsedTool } from './parsed-tool.ts';
import { FILLER_WORDS, splitIntoSentences, toLowercaseWords } from './split-text.ts';
import { isVerb } from './verbs.ts';

/** Matches a multi-word name that is not part of a path, an address, a glob or an assignment. */
const IDENTIFIER =
  /(?<![\w./:@$<{=-])[A-Za-z][a-zA-Z\d]{0,40}(?:[_-][a-zA-Z\d]{1,40}|(?<=[a-z])[A-Z][a-z\d]{1,40})[\w-]{0,100}(?![\w/=-]|\.\w|(?<=[_-])\*)/g;
/** Matches a sentence that says the tool may be unavailable. */
const MAY_BE_UNAVAILABLE =
  /\b(?:deprecated|removed|renamed|replaces|formerly|no longer|(?:if|when|where) (?:it is )?(?:available|enabled|present)|not available|requires? .{0,40}capability|(?:another|other) server)\b/i;
const ENDS_CLAUSE = /^[`'"]?(?:[.,;:(]|\s*$| (?:to|and|or|then|which|first)\b)/;

const getNamingStyle = (name: string) =>
  /[_-]/.exec(name)?.[0] ?? (/^[a-z]{1,64}[A-Z]/.test(name) ? 'camel' : undefined);
const getNameFamily = (name: string) => `${getNamingStyle(name) ?? ''} ${toLowercaseWords(name)[0] ?? ''}`;

/** Collects every key and string value, which covers parameters, their values, result fields, prompts and resources. */
function collectNames(value: Json | undefined, names: Set<string>): void {
  if (typeof value === 'string') names.add(value);
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) collectNames(inner, names.add(key));
}

function listKnownNames(
  tools: ParsedTool[],
  { prompts, resources, resourceTemplates, unlocked, catalog }: Menu,
): Set<string> {
  const names = new Set(tools.map(({ name }) => name));
  const schemas = tools.flatMap(({ json }) => [field(json, 'inputSchema'), field(json, 'outputSchema')]);
  for (const part of [...schemas, prompts, resources, resourceTemplates, unlocked, catalog]) collectNames(part, names);
  return names;
}

/** The returned function guesses whether an identifier refers to a tool, from its style and the nearby words. */
function createToolMatcher(tools: ParsedTool[]): (name: string, before: string, after: string) => boolean {
  const styles = new Set(tools.map(({ name }) => getNamingStyle(name)));
  const families = new Set(tools.map(({ name }) => getNameFamily(name)));
  const vocabulary = new Set(
    tools.flatMap(({ name }) => toLowercaseWords(name)).filter((word) => !FILLER_WORDS.has(word)),
  );
  return (name, before, after) => {
    const style = getNamingStyle(name);
    const isQuoted = /[`'"]$/.test(before);
    // Hyphens join ordinary words too: "read-only tool".
    if (!style || !/[a-z]/.test(name) || (style === '-' && !isQuoted)) return false;
    if (/^[`'"]? tool\b/.test(after) || /\b(?:call|invoke|tool) [`'"]?$/i.test(before)) return true;
    if (/^[`'"]? (?:param|arg|field|option|flag|propert|value|method|function|key|event)/.test(after)) return false;
    // "Start with" also precedes values, modes and prefixes, so the name must look like a tool's and end its clause.
    const isStart = /\b(?:start|begin) with [`'"]?$/i.test(before) && ENDS_CLAUSE.test(after);
    if (isStart && styles.has(style) && toLowercaseWords(name).some((word) => vocabulary.has(word))) return true;
    const isUsed = /\b(?:use|using|run|with|via|see|try|prefer|then) [`'"]?$/i.test(before);
    if (families.has(getNameFamily(name))) return isUsed || isQuoted || style === '_';
    return isUsed && (styles.has(style) || style === '_') && isVerb(toLowercaseWords(name)[0] ?? '');
  };
}

export function findUnknownTools(tools: ParsedTool[], { menu }: LintContext): Diagnostic[] {
  if (!menu.tools) return [];
  let known: Set<string> | undefined;
  const isKnown = (name: string) => (known ??= listKnownNames(tools, menu)).has(name);
  const isTool = createToolMatcher(tools);
  const findUnknownNames = (sentence: string) =>
    Array.from(sentence.matchAll(IDENTIFIER)).flatMap(({ 0: identifier, index }) => {
      // A name with a client's prefix, such as `mcp__notes__find_notes`, is not expected to be in the menu.
      if (identifier.includes('__')) return [];
      const end = index + identifier.length;
      const [before, after] = [sentence.slice(Math.max(0, index - 12), index), sentence.slice(end, end + 12)];
      return isTool(identifier, before, after) && !isKnown(identifier) ? identifier : [];
    });

  return listProse(tools, menu).flatMap(({ subject, text, label }) => {
    if (!findUnknownNames(text).length) return [];
    const names = splitIntoSentences(text).flatMap((sentence) =>
      MAY_BE_UNAVAILABLE.test(sentence) ? [] : findUnknownNames(sentence),
    );
    return [...new Set(names)].map((name) => ({
      rule: 'text/tool-unknown',
      subject,
      path: name,
      message: `${label} mentions ${code(name)}, which is not a tool on this server. An agent that tries to call it will fail.`,
      fix: 'Refer to a tool that is in the menu. If this tool is only sometimes available, say when.',
      unsure: true,
    }));
  });
}
