// Implements `schema/not-additive`, which compares the text of schemas rather than their meaning.
import { validateSchemaCompatibility } from 'json-schema-diff-validator';
import { errorMessage } from '../../model/errors.ts';
import { field, isObject, isSameJson, textField, type Json } from '../../model/json.ts';
import { getEntryName } from '../../model/menu.ts';
import { code, formatList } from '../../model/text.ts';
import { omitKeywords } from '../../schema/subschemas.ts';
import { matchEntries } from '../change/match-entries.ts';
import type { Diagnostic } from '../diagnostic.ts';

const DOC_KEYWORDS = ['title', 'description', '$comment', 'examples'];

/** Returns the paths that the library rejects. It reports them only as a JSON patch in its error message. */
function findRejectedPaths(before: Json, after: Json): string[] {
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

export function findNonAdditiveChanges(before: Json[], after: Json[]): Diagnostic[] {
  return matchEntries(before, after, (tool) => getEntryName('tools', tool)).changed.flatMap((versions) =>
    ['inputSchema', 'outputSchema'].flatMap((path): Diagnostic[] => {
      const [oldSchema = null, newSchema = null] = versions.map((tool) =>
        omitKeywords(field(tool, path) ?? null, DOC_KEYWORDS),
      );
      const pointers =
        oldSchema === null || isSameJson(oldSchema, newSchema) ? [] : findRejectedPaths(oldSchema, newSchema);
      if (!pointers.length) return [];
      return [
        {
          rule: 'schema/not-additive',
          subject: { kind: 'tool', name: getEntryName('tools', versions[0]) },
          path,
          message: `${code(path)} was edited at ${formatList(
            pointers.map((pointer) => code(pointer)),
            3,
          )}.`,
          fix: 'The contract is frozen: add an optional property or a new tool instead.',
          values: [oldSchema, newSchema],
        },
      ];
    }),
  );
}
