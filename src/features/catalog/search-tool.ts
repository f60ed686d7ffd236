// Finds the tool that searches a server's catalog, and builds its arguments.
import { field, isObject, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { getEntryName } from '../../core/model/menu.ts';
import { suggest } from '../../core/model/suggest.ts';
import { code, formatList } from '../../core/model/text.ts';
import { splitIntoWords } from './search-terms.ts';
import type { CatalogSettings } from './types.ts';

const SEARCH_VERB = /\b(search|find|discover|retrieve|lookup|list)\b/;
const RUN_VERB = /\b(execute|exec|call|run|invoke|use|dispatch)\b/;
const SECOND_RUN_VERB = new RegExp(`\\b(and|or) ${RUN_VERB.source}`);
const OPERATION_NOUN = /\b(tool|operation|action|endpoint|function|command|api)s?\b|\b(catalog|capabilities)\b/;
/** Matches a description such as "Searches the available tools". */
const SEARCH_DESCRIPTION = /^\W*(search|find|discover)\w*( \w+){0,4} (tools|operations|actions|endpoints)\b/i;
/** These three match the words of a parameter's name, so `pageSize` and `page_size` are treated alike. */
const QUERY_PARAMETER = /^(q|(search )?(query|queries|keywords?|terms?|text)|search|pattern|intent|use case)$/;
const LIMIT_PARAMETER = /^(limit|(top )?[kn]|(max|num) (results|tools)|page size|per page)$/;
const OPERATION_PARAMETER = /^(name|id|(tool|operation|action|endpoint|function|command)( (name|id|slug))?)$/;

export interface SearchTool {
  name: string;
  buildArguments: (query: string) => JsonObject;
}

interface NoSearchTool {
  problem: string;
}

const toSpacedWords = (name: string) => splitIntoWords(name).join(' ');
const getAnnotation = (tool: Json, name: string) => field(field(tool, 'annotations'), name);
const isReadOnly = (tool: Json) => getAnnotation(tool, 'readOnlyHint') === true;
const listNames = (tools: Json[]) => tools.map((tool) => getEntryName('tools', tool));

function getParameters(tool: Json): JsonObject {
  const properties = field(field(tool, 'inputSchema'), 'properties');
  return isObject(properties) ? properties : {};
}

const findParameter = (tool: Json, pattern: RegExp) =>
  Object.keys(getParameters(tool)).find((name) => pattern.test(toSpacedWords(name)));

/** Also looks in the schema's alternatives, because an optional parameter is often "this or null". */
const listKeywordValues = (schema: Json | undefined, name: string) =>
  [schema, field(schema, 'anyOf'), field(schema, 'oneOf')].flat().flatMap((branch) => field(branch, name) ?? []);

function runsOperations(tool: Json): boolean {
  const name = toSpacedWords(getEntryName('tools', tool));
  if (!RUN_VERB.test(name) || SEARCH_VERB.test(name)) return false;
  return OPERATION_NOUN.test(name) || findParameter(tool, OPERATION_PARAMETER) !== undefined || !name.includes(' ');
}

function searchesOperations(tool: Json): boolean {
  const name = toSpacedWords(getEntryName('tools', tool));
  if (!SEARCH_VERB.test(name) || RUN_VERB.test(name) || findParameter(tool, QUERY_PARAMETER) === undefined)
    return false;
  return OPERATION_NOUN.test(name) || SEARCH_DESCRIPTION.test(textField(tool, 'description') ?? '');
}

function guessSearchTool(tools: Json[]): { tool: Json } | NoSearchTool {
  const candidates = tools.some(runsOperations) ? tools.filter(searchesOperations) : [];
  const [tool, secondTool] = candidates.filter(isReadOnly);
  if (tool && !secondTool) return { tool };
  if (!candidates.length)
    return { problem: 'The menu has no tool that searches operations together with a tool that runs them.' };
  const shown = listNames(candidates).map((name) => code(name));
  const reason = secondTool
    ? 'and only one can be crawled'
    : 'but a tool is guessed only if it is marked `readOnlyHint`';
  return { problem: `${formatList(shown, 4, 'or')} may search the catalog, ${reason}.` };
}

/** The config may name a tool that has no annotations, but not one that is destructive or runs operations. */
function findConfiguredTool(tools: Json[], name: string): { tool: Json } | NoSearchTool {
  const tool = tools.find((entry) => getEntryName('tools', entry) === name);
  if (!tool) return { problem: `The menu has no tool ${code(name)}. ${suggest(name, listNames(tools))}` };
  if (runsOperations(tool) || SECOND_RUN_VERB.test(toSpacedWords(name)))
    return { problem: `${code(name)} looks like the tool that runs operations.` };
  const isDestructive = !isReadOnly(tool) && getAnnotation(tool, 'destructiveHint') === true;
  return isDestructive ? { problem: `${code(name)} is marked destructive.` } : { tool };
}

/** Requests as many results as the schema allows. If it has no maximum, the server's default applies. */
function getLimitArgument(tool: Json): JsonObject {
  const name = findParameter(tool, LIMIT_PARAMETER);
  const [maximum] = name === undefined ? [] : listKeywordValues(getParameters(tool)[name], 'maximum');
  // Some generators write the largest safe integer where the author set no bound.
  return name && typeof maximum === 'number' && maximum < 2 ** 31 - 1 ? { [name]: maximum } : {};
}

export function findSearchTool(tools: Json[], settings: Omit<CatalogSettings, 'budget'>): SearchTool | NoSearchTool {
  const choice = settings.search === undefined ? guessSearchTool(tools) : findConfiguredTool(tools, settings.search);
  if ('problem' in choice) return choice;
  const name = getEntryName('tools', choice.tool);
  const query = settings.query ?? findParameter(choice.tool, QUERY_PARAMETER);
  if (query === undefined) return { problem: `No parameter of ${code(name)} looks like a query.` };
  const schema = field(getParameters(choice.tool), query);
  // A server may ignore an unknown argument, and return the same results for every search.
  if (schema === undefined) return { problem: `${code(name)} has no parameter ${code(query)}.` };
  const types = listKeywordValues(schema, 'type');
  const takesList = types.includes('array') && !types.includes('string');
  const fixed = { ...getLimitArgument(choice.tool), ...settings.arguments };
  return { name, buildArguments: (text) => ({ ...fixed, [query]: takesList ? [text] : text }) };
}
