// For frozen contracts: compares the text of schemas, not their meaning.
import { validateSchemaCompatibility } from 'json-schema-diff-validator';
import { mapSubschemas } from '../../menu/subschemas.ts';
import { errorMessage } from '../../model/errors.ts';
import { field, isObject, omit, sameJson, textField, type Json } from '../../model/json.ts';
import { entryName } from '../../model/menu.ts';
import { code, formatList } from '../../model/text.ts';
import { pair } from '../change/pair.ts';
import type { Diagnostic } from '../diagnostic.ts';

const PROSE = ['title', 'description', '$comment', 'examples'];

/** The places that the library objects to. It tells them only in its error, as a JSON patch. */
function objections(before: Json, after: Json): string[] {
  if (!isObject(before) || !isObject(after)) return ['/'];
  try {
    validateSchemaCompatibility(before, after);
    return [];
  } catch (error) {
    const patch = /\[.*\]/.exec(errorMessage(error))?.[0];
    const edits = patch === undefined ? [{}] : (JSON.parse(patch) as Json[]);
    return [...new Set(edits.map((edit) => textField(edit, 'path') ?? '/'))];
  }
}

export function notAdditive(before: Json[], after: Json[]): Diagnostic[] {
  return pair(before, after, (tool) => entryName('tools', tool)).changed.flatMap((versions) =>
    ['inputSchema', 'outputSchema'].flatMap((path): Diagnostic[] => {
      const [old = null, now = null] = versions.map((tool) =>
        mapSubschemas(field(tool, path) ?? null, (schema) => omit(schema, PROSE)),
      );
      const places = old === null || sameJson(old, now) ? [] : objections(old, now);
      if (!places.length) return [];
      return [
        {
          rule: 'schema/not-additive',
          subject: { kind: 'tool', name: entryName('tools', versions[0]) },
          path,
          message: `${code(path)} was edited at ${formatList(
            places.map((place) => code(place)),
            3,
          )}.`,
          fix: 'The contract is frozen: add an optional property or a new tool instead.',
          values: [old, now],
        },
      ];
    }),
  );
}
