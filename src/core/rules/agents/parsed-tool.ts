// Parses a menu's tools once for all the rules in this folder.
import type { Subject } from '../../model/finding.ts';
import { field, textField, type Json } from '../../model/json.ts';
import type { Menu } from '../../model/menu.ts';
import { listParameters, type ToolParameter } from './parameters.ts';

export interface ParsedTool {
  /** The tool as the server listed it. */
  json: Json;
  name: string;
  subject: Subject;
  description: string;
  parameters: ToolParameter[];
  /** The size of the fields that a client sends to the model. */
  bytes: number;
}

/** A tool's description, or the instructions. */
export interface Prose {
  subject: Subject;
  path?: string;
  text: string;
  /** How messages refer to it. */
  label: 'The description' | 'The text of the instructions';
}

/** Skips entries with no name, because a client cannot offer them to an agent. */
export const parseMenuTools = ({ tools = [] }: Menu): ParsedTool[] =>
  tools.flatMap((json) => {
    const name = textField(json, 'name');
    if (name === undefined) return [];
    const description = textField(json, 'description');
    const inputSchema = field(json, 'inputSchema');
    const bytes = Buffer.byteLength(JSON.stringify({ name, description, inputSchema }));
    const parameters = listParameters(inputSchema, bytes);
    return { json, name, subject: { kind: 'tool', name }, description: description ?? '', parameters, bytes };
  });

export function listProse(tools: ParsedTool[], { instructions }: Menu): Prose[] {
  const descriptions = tools.map(({ subject, description }): Prose => ({
    subject,
    path: 'description',
    text: description,
    label: 'The description',
  }));
  if (typeof instructions !== 'string') return descriptions;
  const subject: Subject = { kind: 'instructions', name: 'instructions' };
  return [{ subject, text: instructions, label: 'The text of the instructions' }, ...descriptions];
}
