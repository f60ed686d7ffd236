// Which tool of a menu searches its catalog, and how to call it.
import { field, isObject, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { entryName } from '../../core/model/menu.ts';
import { suggest } from '../../core/model/suggest.ts';
import { code, formatList } from '../../core/model/text.ts';
import type { CatalogSettings } from './types.ts';
import { wordsOf } from './words.ts';

const SEARCHES = /\b(search|find|discover|retrieve|lookup|list)\b/;
const RUNS = /\b(execute|exec|call|run|invoke|use|dispatch)\b/;
const ALSO_RUNS = new RegExp(`\\b(and|or) ${RUNS.source}`);
const OPERATIONS = /\b(tool|operation|action|endpoint|function|command|api)s?\b|\b(catalog|capabilities)\b/;
/** In a description, as "Searches the available tools". */
const SEARCHES_OPERATIONS = /^\W*(search|find|discover)\w*( \w+){0,4} (tools|operations|actions|endpoints)\b/i;
/** These three match a parameter's words, so that any spelling will do. */
const QUERY = /^(q|(search )?(query|queries|keywords?|terms?|text)|search|pattern|intent|use case)$/;
const LIMIT = /^(limit|(top )?[kn]|(max|num) (results|tools)|page size|per page)$/;
const NAMES_OPERATION = /^(name|id|(tool|operation|action|endpoint|function|command)( (name|id|slug))?)$/;

export interface SearchTool {
  name: string;
  argumentsFor: (query: string) => JsonObject;
}

/** Why there is none. */
export interface NoSearchTool {
  problem: string;
}

const spaced = (name: string) => wordsOf(name).join(' ');
const hint = (tool: Json, name: string) => field(field(tool, 'annotations'), name);
const isReadOnly = (tool: Json) => hint(tool, 'readOnlyHint') === true;
const names = (tools: Json[]) => tools.map((tool) => entryName('tools', tool));

function parametersOf(tool: Json): JsonObject {
  const properties = field(field(tool, 'inputSchema'), 'properties');
  return isObject(properties) ? properties : {};
}

const parameterLike = (tool: Json, pattern: RegExp) =>
  Object.keys(parametersOf(tool)).find((name) => pattern.test(spaced(name)));

/** A keyword's values in a schema and in its alternatives, since optional parameters are often "this or null". */
const keyword = (schema: Json | undefined, name: string) =>
  [schema, field(schema, 'anyOf'), field(schema, 'oneOf')].flat().flatMap((branch) => field(branch, name) ?? []);

function runsOperations(tool: Json): boolean {
  const name = spaced(entryName('tools', tool));
  if (!RUNS.test(name) || SEARCHES.test(name)) return false;
  return OPERATIONS.test(name) || parameterLike(tool, NAMES_OPERATION) !== undefined || !name.includes(' ');
}

function searchesOperations(tool: Json): boolean {
  const name = spaced(entryName('tools', tool));
  if (!SEARCHES.test(name) || RUNS.test(name) || parameterLike(tool, QUERY) === undefined) return false;
  return OPERATIONS.test(name) || SEARCHES_OPERATIONS.test(textField(tool, 'description') ?? '');
}

function guessed(tools: Json[]): { tool: Json } | NoSearchTool {
  const likely = tools.some(runsOperations) ? tools.filter(searchesOperations) : [];
  const [tool, rival] = likely.filter(isReadOnly);
  if (tool && !rival) return { tool };
  if (!likely.length) return { problem: 'The menu has no tool that searches operations beside one that runs them.' };
  const shown = names(likely).map((name) => code(name));
  const doubt = rival ? 'and only one can be crawled' : 'but a tool is guessed only if it is marked `readOnlyHint`';
  return { problem: `${formatList(shown, 4, 'or')} may search the catalog, ${doubt}.` };
}

/** The config may vouch for a tool that has no annotations, but not for one that says or shows that it writes. */
function named(tools: Json[], name: string): { tool: Json } | NoSearchTool {
  const tool = tools.find((entry) => entryName('tools', entry) === name);
  if (!tool) return { problem: `The menu has no tool ${code(name)}. ${suggest(name, names(tools))}` };
  if (runsOperations(tool) || ALSO_RUNS.test(spaced(name)))
    return { problem: `${code(name)} looks like the tool that runs operations.` };
  const isDestructive = !isReadOnly(tool) && hint(tool, 'destructiveHint') === true;
  return isDestructive ? { problem: `${code(name)} is marked destructive.` } : { tool };
}

/** Asks for as many results as the schema allows. With no stated maximum, the server's default stands. */
function widestLimit(tool: Json): JsonObject {
  const name = parameterLike(tool, LIMIT);
  const [maximum] = name === undefined ? [] : keyword(parametersOf(tool)[name], 'maximum');
  // Some generators write the largest safe integer where the author set no bound.
  return name && typeof maximum === 'number' && maximum < 2 ** 31 - 1 ? { [name]: maximum } : {};
}

export function searchToolOf(tools: Json[], settings: Omit<CatalogSettings, 'budget'>): SearchTool | NoSearchTool {
  const choice = settings.search === undefined ? guessed(tools) : named(tools, settings.search);
  if ('problem' in choice) return choice;
  const name = entryName('tools', choice.tool);
  const query = settings.query ?? parameterLike(choice.tool, QUERY);
  if (query === undefined) return { problem: `No parameter of ${code(name)} looks like a query.` };
  const schema = field(parametersOf(choice.tool), query);
  // A server may ignore an unknown argument, and answer every search alike.
  if (schema === undefined) return { problem: `${code(name)} has no parameter ${code(query)}.` };
  const types = keyword(schema, 'type');
  const takesList = types.includes('array') && !types.includes('string');
  const fixed = { ...widestLimit(choice.tool), ...settings.arguments };
  return { name, argumentsFor: (text) => ({ ...fixed, [query]: takesList ? [text] : text }) };
}
