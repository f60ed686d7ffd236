// What a tool says of itself, which decides whether and how it is called.
import { matchesGlob } from '../model/glob.ts';
import { field, textField, type Json } from '../model/json.ts';
import { entryName } from '../model/menu.ts';

const VERBS = /\b(unlocks?|enables?|activates?|loads?|reveals?|expands?|switch(es)?)\b/i;
const NOUNS = /\b(tools|tool ?sets?|tool groups?|toolkits?|domains?|modules?|capabilit(y|ies))\b/i;

export const hintOf = (tool: Json | undefined, hint: string): Json | undefined =>
  field(field(tool, 'annotations'), hint);

/** A glob fills in for missing annotations. It never overrules a tool that says that it writes. */
export const isAssumedReadOnly = (tool: Json, globs: string[]): boolean =>
  hintOf(tool, 'readOnlyHint') === undefined &&
  hintOf(tool, 'destructiveHint') !== true &&
  globs.some((glob) => matchesGlob(entryName('tools', tool), glob));

export const isReadOnly = (tool: Json, globs: string[]): boolean =>
  hintOf(tool, 'readOnlyHint') === true || isAssumedReadOnly(tool, globs);

/** Whether the tool of that name in a listing may be called. */
export type Permit = (name: string, tools: Json[]) => boolean;

/** Where a name is listed twice, either tool may be the one that runs. */
export function readOnlyPermit(globs: string[]): Permit {
  return (name, tools) => tools.every((tool) => entryName('tools', tool) !== name || isReadOnly(tool, globs));
}

/** The specification's default is that a tool reaches the outside world. */
export const isOpenWorld = (tool: Json | undefined): boolean => hintOf(tool, 'openWorldHint') !== false;

/** Whether its name, or the first sentence of its description, speaks of making more tools available. */
export function looksLikeUnlock(tool: Json | undefined): boolean {
  const name = (textField(tool, 'name') ?? '').replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_.-]/g, ' ');
  const [sentence = ''] = (textField(tool, 'description') ?? '').slice(0, 300).split(/\.\s|\n/);
  return /\bunlock\b/i.test(name) || [name, sentence].some((words) => VERBS.test(words) && NOUNS.test(words));
}
