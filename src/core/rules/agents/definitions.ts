// What a tool's own definition leaves the agent to guess.
import { field } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { Parameter } from './parameters.ts';
import type { Tool } from './tool.ts';

const isBlank = (text: string) => !/[^\s\u200b-\u200d\u2060]/.test(text);

function missingDescription({ entry, name, subject }: Tool): Diagnostic[] {
  // One that is not text is a fault of another kind.
  const description = field(entry, 'description') ?? '';
  if (typeof description !== 'string' || !isBlank(description)) return [];
  return [
    {
      rule: 'tool/description-missing',
      subject,
      path: 'description',
      message: `${code(name)} has no description. An agent has only the name to choose by.`,
      fix: 'Say what the tool does, when to use it, and what it returns.',
    },
  ];
}

/** A docstring's `limit: how many` or `limit (int): how many`, a `:param limit:`, or a name in backticks. */
const EXPLAINED = /^[ \t*-]{0,16}(?::param )?([\w-]{1,64})(?: \(.{1,64}\))?:|`([\w-]{1,64})`/gm;

/** The outermost ones, where nothing is said of them, of their fields, or in the tool's description. */
function undescribed({ description, parameters }: Tool): Parameter[] {
  const explained = new Set(Array.from(description.matchAll(EXPLAINED), (match) => match[1] ?? match[2]));
  const described = new Set<Parameter>();
  for (const parameter of parameters.toReversed()) {
    if (!isBlank(parameter.description) || explained.has(parameter.name)) described.add(parameter);
    if (parameter.parent && described.has(parameter)) described.add(parameter.parent);
  }
  return parameters.filter(
    (parameter) =>
      parameter.describable && !described.has(parameter) && (!parameter.parent || described.has(parameter.parent)),
  );
}

function parameterHurdles(tool: Tool): Diagnostic[] {
  const at = ({ path }: Parameter, what: string) => ({ subject: tool.subject, path, message: `${code(path)} ${what}` });
  const untyped = tool.parameters.filter(({ typed }) => !typed);
  const bare = tool.parameters.filter(({ path }) => /^ids?$/i.test(path));
  return [
    ...untyped.map((parameter): Diagnostic => ({
      rule: 'input/untyped',
      // Inside an object, a value is written as JSON and keeps its type.
      ...(parameter.parent
        ? { ...at(parameter, 'has no type, so an agent must guess one.'), severity: 'info' }
        : at(parameter, 'has no type, so clients may send numbers, booleans and objects as strings.')),
      fix: 'Add `type`. If several types are allowed, list them in `anyOf`.',
    })),
    ...undescribed(tool).map((parameter): Diagnostic => ({
      rule: 'input/description-missing',
      ...at(parameter, 'has no description, so an agent must guess what to send.'),
      fix: 'Add a `description` with the meaning, and any format or unit.',
    })),
    ...bare.map((parameter): Diagnostic => ({
      rule: 'input/id-bare',
      ...at(parameter, 'does not say what it identifies, so an agent may send another ID.'),
      fix: 'Name the thing, as in `note_id`. A rename breaks callers: in a released tool, say it in the description.',
    })),
  ];
}

export const definitionHurdles = (tools: Tool[]): Diagnostic[] =>
  tools.flatMap((tool) => [...missingDescription(tool), ...parameterHurdles(tool)]);
