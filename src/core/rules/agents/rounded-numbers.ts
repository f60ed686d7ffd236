// Finds integers that clients round. `client/number-too-large` reports those that they reject.
import { field, isObject } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import { findLargeNumbers } from '../../schema/lint/large-numbers.ts';
import { getOutline } from '../../schema/schema-outline.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { ParsedTool } from './parsed-tool.ts';

export const findRoundedNumbers = (tools: ParsedTool[]): Diagnostic[] =>
  tools.flatMap(({ subject, json }) => {
    const schema = field(json, 'inputSchema');
    const byPath = new Map<string, Diagnostic>();
    for (const { node, path } of isObject(schema) ? getOutline(schema).entries : []) {
      const found = findLargeNumbers(node).find(({ overflows }) => !overflows);
      if (!found) continue;
      byPath.set(path, {
        rule: 'input/number-inexact',
        subject,
        path,
        message: `${path ? code(path) : 'The input schema'} has an integer in ${code(found.keyword)} that JavaScript clients may round. They read it as ${code(String(found.value))}.`,
        fix: 'Keep integers within ±9007199254740991, or take the value as a string.',
      });
    }
    return [...byPath.values()];
  });
