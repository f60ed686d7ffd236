// IDs that an agent must send and has no way to learn.
import { field } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import type { Parameter } from './parameters.ts';
import type { Tool } from './tool.ts';
import { isVerb, LISTS } from './verbs.ts';
import { FILLERS, stem, stemsOf, wordSet, wordsOf } from './words.ts';

/** The description says where the ID comes from, or that the caller may choose it. */
const ORIGIN =
  /\b(?:from|returned|obtain\w{0,4}|found|use|via|see|call|url|choose|chosen|generated?|new|any|user-\w{1,16})\b/i;
/** These name a role, or an ID that the caller makes up: not a thing that a tool could list. */
const NOT_THINGS = wordSet(
  'parent child source target from to seed resource object external request correlation unique',
);

interface Need {
  parameter: Parameter;
  /** The stems that may name what it identifies. */
  things: string[];
}

const nounsOf = (words: string[]) => words.filter((word) => !FILLERS.has(word)).map(stem);

function needsOf({ name, parameters }: Tool): Need[] {
  const own = nounsOf(wordsOf(name.slice(0, 128)).filter((word) => !isVerb(word)));
  return parameters.flatMap((parameter) => {
    const words = parameter.required && !parameter.parent ? wordsOf(parameter.name) : [];
    if (!/^(?:uu)?ids?$/.test(words.pop() ?? '') || NOT_THINGS.has(words.at(-1) ?? '')) return [];
    const things = words.length ? nounsOf(words) : own;
    return things.length ? { parameter, things } : [];
  });
}

/** What a tool may return: whatever it speaks of, unless it needs that thing's ID to begin with. */
function offersOf(tool: Tool, needs: Need[]): string[] {
  const needed = new Set(needs.flatMap(({ things }) => things));
  const spoken = stemsOf(`${tool.name} ${tool.description} ${JSON.stringify(field(tool.entry, 'outputSchema') ?? '')}`);
  const words = wordsOf(tool.name);
  const isSource = words.some((word) => LISTS.has(word) || word === 'create');
  // A list can return what it can be filtered by.
  const filters = tool.parameters.flatMap(({ name, required }) => (isSource && !required ? stemsOf(name) : []));
  const named = isSource ? nounsOf(words).slice(-1) : [];
  return [...spoken, ...filters].filter((thing) => !needed.has(thing)).concat(named);
}

/** A search that names no kind of thing, beyond the prefix that all the tools share, may return any. */
function hasGeneralSearch(tools: Tool[]): boolean {
  const names = tools.map(({ name }) => wordsOf(name));
  const [prefix, ...others] = new Set(names.map(([first]) => first));
  const isNoThing = (word: string) => isVerb(word) || FILLERS.has(word) || (word === prefix && !others.length);
  return names.some((words) => words.includes('search') && words.every(isNoThing));
}

export function unobtainableIds(tools: Tool[], { menu }: LintContext): Diagnostic[] {
  const needy = tools.map((tool) => ({ tool, needs: needsOf(tool) }));
  if (!needy.some(({ needs }) => needs.length) || hasGeneralSearch(tools)) return [];
  const offered = new Set([
    ...needy.flatMap(({ tool, needs }) => offersOf(tool, needs)),
    ...stemsOf(JSON.stringify([menu.instructions ?? '', menu.resources ?? []])),
  ]);
  const isUnmet = ({ parameter, things }: Need) =>
    !parameter.values.length && !ORIGIN.test(parameter.description) && !things.some((thing) => offered.has(thing));

  return needy.flatMap(({ tool, needs }) =>
    needs.filter(isUnmet).map(({ parameter: { path } }) => ({
      rule: 'input/id-unobtainable',
      subject: tool.subject,
      path,
      message: `${code(path)} is required, and no tool seems to return it. An agent must guess it or ask the user.`,
      fix: "Add a tool that lists or finds these, or say in the parameter's description where the ID comes from.",
      unsure: true,
    })),
  );
}
