// Tools that the prose sends an agent to, and the menu does not have.
import { field, type Json } from '../../model/json.ts';
import type { Menu } from '../../model/menu.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import { proseOf, type Tool } from './tool.ts';
import { isVerb } from './verbs.ts';
import { FILLERS, sentencesOf, wordsOf } from './words.ts';

/** A name of several words that is no part of a path, an address, a glob or an assignment. */
const IDENTIFIER =
  /(?<![\w./:@$<{=-])[A-Za-z][a-zA-Z\d]{0,40}(?:[_-][a-zA-Z\d]{1,40}|(?<=[a-z])[A-Z][a-z\d]{1,40})[\w-]{0,100}(?![\w/=-]|\.\w|(?<=[_-])\*)/g;
/** The sentence itself says that the tool may not be there. */
const EXCUSED =
  /\b(?:deprecated|removed|renamed|replaces|formerly|no longer|(?:if|when|where) (?:it is )?(?:available|enabled|present)|not available|requires? .{0,40}capability|(?:another|other) server)\b/i;
const ENDS_CLAUSE = /^[`'"]?(?:[.,;:(]|\s*$| (?:to|and|or|then|which|first)\b)/;

const styleOf = (name: string) => /[_-]/.exec(name)?.[0] ?? (/^[a-z]{1,64}[A-Z]/.test(name) ? 'camel' : undefined);
const familyOf = (name: string) => `${styleOf(name) ?? ''} ${wordsOf(name)[0] ?? ''}`;

/** Every key and every whole string: parameters, their values, result fields, and the names of prompts and resources. */
function collectNames(value: Json | undefined, names: Set<string>): void {
  if (typeof value === 'string') names.add(value);
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) collectNames(inner, names.add(key));
}

function namesIn(tools: Tool[], { prompts, resources, resourceTemplates, unlocked, catalog }: Menu): Set<string> {
  const names = new Set(tools.map(({ name }) => name));
  const schemas = tools.flatMap(({ entry }) => [field(entry, 'inputSchema'), field(entry, 'outputSchema')]);
  for (const part of [...schemas, prompts, resources, resourceTemplates, unlocked, catalog]) collectNames(part, names);
  return names;
}

/** Tells whether an identifier is meant as a tool of this menu, from its looks and the words around it. */
function toolSpotter(tools: Tool[]): (name: string, before: string, after: string) => boolean {
  const styles = new Set(tools.map(({ name }) => styleOf(name)));
  const families = new Set(tools.map(({ name }) => familyOf(name)));
  const vocabulary = new Set(tools.flatMap(({ name }) => wordsOf(name)).filter((word) => !FILLERS.has(word)));
  return (name, before, after) => {
    const style = styleOf(name);
    const isQuoted = /[`'"]$/.test(before);
    // Hyphens join ordinary words too: "read-only tool".
    if (!style || !/[a-z]/.test(name) || (style === '-' && !isQuoted)) return false;
    if (/^[`'"]? tool\b/.test(after) || /\b(?:call|invoke|tool) [`'"]?$/i.test(before)) return true;
    if (/^[`'"]? (?:param|arg|field|option|flag|propert|value|method|function|key|event)/.test(after)) return false;
    // One starts with values, modes and prefixes too, so the name must resemble the menu's and end its clause.
    const isStart = /\b(?:start|begin) with [`'"]?$/i.test(before) && ENDS_CLAUSE.test(after);
    if (isStart && styles.has(style) && wordsOf(name).some((word) => vocabulary.has(word))) return true;
    const isUsed = /\b(?:use|using|run|with|via|see|try|prefer|then) [`'"]?$/i.test(before);
    if (families.has(familyOf(name))) return isUsed || isQuoted || style === '_';
    return isUsed && (styles.has(style) || style === '_') && isVerb(wordsOf(name)[0] ?? '');
  };
}

export function unknownTools(tools: Tool[], { menu }: LintContext): Diagnostic[] {
  if (!menu.tools) return [];
  const known = namesIn(tools, menu);
  const isTool = toolSpotter(tools);
  const unknownIn = (sentence: string) =>
    Array.from(sentence.matchAll(IDENTIFIER)).flatMap(({ 0: written, index }) => {
      // A client's own spelling, `mcp__notes__find_notes`, is not the menu's to answer for.
      if (known.has(written) || written.includes('__')) return [];
      const end = index + written.length;
      return isTool(written, sentence.slice(Math.max(0, index - 12), index), sentence.slice(end, end + 12))
        ? written
        : [];
    });

  return proseOf(tools, menu).flatMap(({ subject, text, label }) => {
    if (!unknownIn(text).length) return [];
    const names = sentencesOf(text).flatMap((sentence) => (EXCUSED.test(sentence) ? [] : unknownIn(sentence)));
    return [...new Set(names)].map((name) => ({
      rule: 'text/tool-unknown',
      subject,
      path: name,
      message: `${label} names ${code(name)}, which is not a tool here. An agent that tries to call it will fail.`,
      fix: 'Name a tool that the menu has. If this one is not always served, say when it is.',
      unsure: true,
    }));
  });
}
