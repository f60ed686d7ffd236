// Decides from a tool's annotations and description whether it is safe to call.
import { matchesGlob } from '../model/glob.ts';
import { field, textField, type Json } from '../model/json.ts';
import { getEntryName } from '../model/menu.ts';

const VERBS = /\b(unlocks?|enables?|activates?|loads?|reveals?|expands?|switch(es)?)\b/i;
const NOUNS = /\b(tools|tool ?sets?|tool groups?|toolkits?|domains?|modules?|capabilit(y|ies))\b/i;

export const getToolHint = (tool: Json | undefined, hint: string): Json | undefined =>
  field(field(tool, 'annotations'), hint);

/** A glob applies only if `readOnlyHint` is missing. It never overrides a tool that declares that it writes. */
export const isAssumedReadOnly = (tool: Json, globs: string[]): boolean =>
  getToolHint(tool, 'readOnlyHint') === undefined &&
  getToolHint(tool, 'destructiveHint') !== true &&
  globs.some((glob) => matchesGlob(getEntryName('tools', tool), glob));

export const isReadOnly = (tool: Json, globs: string[]): boolean =>
  getToolHint(tool, 'readOnlyHint') === true || isAssumedReadOnly(tool, globs);

/** Returns true if the tool with this name may be called. */
export type ToolCallFilter = (name: string, tools: Json[]) => boolean;

/** If several tools share a name, all of them must be read-only, because any of them could run. */
export function createReadOnlyFilter(globs: string[]): ToolCallFilter {
  return (name, tools) => tools.every((tool) => getEntryName('tools', tool) !== name || isReadOnly(tool, globs));
}

/** The specification defaults `openWorldHint` to true. */
export const isOpenWorld = (tool: Json | undefined): boolean => getToolHint(tool, 'openWorldHint') !== false;

/** True if the name or the first sentence of the description suggests that the tool enables more tools. */
export function looksLikeUnlock(tool: Json | undefined): boolean {
  const name = (textField(tool, 'name') ?? '').replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_.-]/g, ' ');
  const [sentence = ''] = (textField(tool, 'description') ?? '').slice(0, 300).split(/\.\s|\n/);
  return /\bunlock\b/i.test(name) || [name, sentence].some((words) => VERBS.test(words) && NOUNS.test(words));
}
