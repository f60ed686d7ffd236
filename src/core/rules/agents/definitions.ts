// Finds missing descriptions, missing types and vague names in a tool's definition.
import { field } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { ToolParameter } from './parameters.ts';
import type { ParsedTool } from './parsed-tool.ts';

const isBlank = (text: string) => !/[^\s\u200b-\u200d\u2060]/.test(text);

function checkDescription({ json, name, subject }: ParsedTool): Diagnostic[] {
  // A description that is not a string is reported by the validity rules.
  const description = field(json, 'description') ?? '';
  if (typeof description !== 'string' || !isBlank(description)) return [];
  return [
    {
      rule: 'tool/description-missing',
      subject,
      path: 'description',
      message: `${code(name)} has no description. An agent can choose it only by its name.`,
      fix: 'Say what the tool does, when to use it, and what it returns.',
    },
  ];
}

/** Matches `limit: how many`, `limit (int): how many`, `:param limit:` or a name in backticks. */
const DOCUMENTED_PARAMETER = /^[ \t*-]{0,16}(?::param )?([\w-]{1,64})(?: \(.{1,64}\))?:|`([\w-]{1,64})`/gm;

/** Returns the outermost parameters that are not described in their schema, their fields or the tool's description. */
function findUndescribedParameters({ description, parameters }: ParsedTool): ToolParameter[] {
  const documented = new Set(Array.from(description.matchAll(DOCUMENTED_PARAMETER), (match) => match[1] ?? match[2]));
  const described = new Set<ToolParameter>();
  for (const parameter of parameters.toReversed()) {
    if (!isBlank(parameter.description) || documented.has(parameter.name)) described.add(parameter);
    if (parameter.parent && described.has(parameter)) described.add(parameter.parent);
  }
  return parameters.filter(
    (parameter) =>
      parameter.describable && !described.has(parameter) && (!parameter.parent || described.has(parameter.parent)),
  );
}

function checkParameters(tool: ParsedTool): Diagnostic[] {
  const describe = ({ path }: ToolParameter, problem: string) => ({
    subject: tool.subject,
    path,
    message: `${code(path)} ${problem}`,
  });
  const untyped = tool.parameters.filter(({ typed }) => !typed);
  const bareIds = tool.parameters.filter(({ path }) => /^ids?$/i.test(path));
  return [
    ...untyped.map((parameter): Diagnostic => ({
      rule: 'input/untyped',
      // Inside an object, a value is written as JSON and keeps its type.
      ...(parameter.parent
        ? { ...describe(parameter, 'has no type, so an agent must guess one.'), severity: 'info' }
        : describe(parameter, 'has no type, so clients may send numbers, booleans and objects as strings.')),
      fix: 'Add `type`. If several types are allowed, list them in `anyOf`.',
    })),
    ...findUndescribedParameters(tool).map((parameter): Diagnostic => ({
      rule: 'input/description-missing',
      ...describe(parameter, 'has no description, so an agent must guess what to send.'),
      fix: 'Add a `description` with the meaning, and any format or unit.',
    })),
    ...bareIds.map((parameter): Diagnostic => ({
      rule: 'input/id-bare',
      ...describe(parameter, 'does not say what it identifies, so an agent may send the wrong ID.'),
      fix: 'Use a specific name, such as `note_id`. If the tool is already released, a rename breaks callers, so explain it in the description instead.',
    })),
  ];
}

export const checkDefinitions = (tools: ParsedTool[]): Diagnostic[] =>
  tools.flatMap((tool) => [...checkDescription(tool), ...checkParameters(tool)]);
