// Finds required IDs that an agent has no way to obtain.
import { field } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import type { ToolParameter } from './parameters.ts';
import type { ParsedTool } from './parsed-tool.ts';
import { FILLER_WORDS, parseWordList, stem, toLowercaseWords, toWordStems } from './split-text.ts';
import { isVerb, LIST_VERBS } from './verbs.ts';

/** Matches a description that says where the ID comes from, or that the caller may choose it. */
const ID_SOURCE =
  /\b(?:from|returned|obtain\w{0,4}|found|use|via|see|call|url|choose|chosen|generated?|new|any|user-\w{1,16})\b/i;
/** These words name a role or an ID that the caller generates, not an entity that a tool could list. */
const NON_ENTITY_WORDS = parseWordList(
  'parent child source target from to seed resource object external request correlation unique',
);

interface RequiredId {
  parameter: ToolParameter;
  /** The word stems that may name the entity it identifies. */
  entities: string[];
}

const toNounStems = (words: string[]) => words.filter((word) => !FILLER_WORDS.has(word)).map(stem);

function listRequiredIds({ name, parameters }: ParsedTool): RequiredId[] {
  const toolNouns = toNounStems(toLowercaseWords(name.slice(0, 128)).filter((word) => !isVerb(word)));
  return parameters.flatMap((parameter) => {
    const words = parameter.required && !parameter.parent ? toLowercaseWords(parameter.name) : [];
    if (!/^(?:uu)?ids?$/.test(words.pop() ?? '') || NON_ENTITY_WORDS.has(words.at(-1) ?? '')) return [];
    const entities = words.length ? toNounStems(words) : toolNouns;
    return entities.length ? { parameter, entities } : [];
  });
}

/** A tool may return any entity that it mentions, unless it requires that entity's ID as input. */
function listReturnedEntities(tool: ParsedTool, requiredIds: RequiredId[]): string[] {
  const requiredEntities = new Set(requiredIds.flatMap(({ entities }) => entities));
  const mentioned = toWordStems(
    `${tool.name} ${tool.description} ${JSON.stringify(field(tool.json, 'outputSchema') ?? '')}`,
  );
  const words = toLowercaseWords(tool.name);
  const isSource = words.some((word) => LIST_VERBS.has(word) || word === 'create');
  // A list tool can return the entities that it can be filtered by.
  const filters = tool.parameters.flatMap(({ name, required }) => (isSource && !required ? toWordStems(name) : []));
  const named = isSource ? toNounStems(words).slice(-1) : [];
  return [...mentioned, ...filters].filter((entity) => !requiredEntities.has(entity)).concat(named);
}

/** A search tool whose name has no entity (apart from a prefix that all tools share) may return any entity. */
function hasGeneralSearch(tools: ParsedTool[]): boolean {
  const names = tools.map(({ name }) => toLowercaseWords(name));
  const [prefix, ...others] = new Set(names.map(([first]) => first));
  const isGenericWord = (word: string) => isVerb(word) || FILLER_WORDS.has(word) || (word === prefix && !others.length);
  return names.some((words) => words.includes('search') && words.every(isGenericWord));
}

export function findUnobtainableIds(tools: ParsedTool[], { menu }: LintContext): Diagnostic[] {
  const toolsWithIds = tools.map((tool) => ({ tool, requiredIds: listRequiredIds(tool) }));
  const isUnexplained = ({ parameter }: RequiredId) =>
    !parameter.values.length && !ID_SOURCE.test(parameter.description);
  const unexplained = toolsWithIds.flatMap(({ requiredIds }) => requiredIds.filter(isUnexplained));
  if (!unexplained.length || hasGeneralSearch(tools)) return [];
  const available = new Set(toWordStems(JSON.stringify([menu.instructions ?? '', menu.resources ?? []])));
  for (const { tool, requiredIds } of toolsWithIds)
    for (const entity of listReturnedEntities(tool, requiredIds)) available.add(entity);
  const isUnobtainable = (id: RequiredId) => isUnexplained(id) && !id.entities.some((entity) => available.has(entity));

  return toolsWithIds.flatMap(({ tool, requiredIds }) =>
    requiredIds.filter(isUnobtainable).map(({ parameter: { path } }) => ({
      rule: 'input/id-unobtainable',
      subject: tool.subject,
      path,
      message: `${code(path)} is required, and no tool seems to return it. An agent must guess it or ask the user.`,
      fix: "Add a tool that lists or finds these, or say in the parameter's description where the ID comes from.",
      unsure: true,
    })),
  );
}
