// Describes changes to keywords that do not affect validation.
import { code, jsonLiteral } from '../../model/text.ts';
import type { SchemaSide } from '../../schema/compare-schemas.ts';
import { describePath, NOTHING_TO_DO, type ChangeByKind, type SchemaChangeText } from './phrases.ts';

/** The annotation keywords of JSON Schema, plus the OpenAPI ones that generators emit. Any other is an extension. */
const ANNOTATIONS = new Set([
  ...['title', 'description', 'default', 'format', 'examples', 'deprecated', 'readOnly', 'writeOnly', '$comment'],
  ...['contentEncoding', 'contentMediaType', 'contentSchema', 'example', 'discriminator', 'externalDocs'],
]);

export function describeAnnotationChange(
  side: SchemaSide,
  path: string,
  change: ChangeByKind<'note'>,
): SchemaChangeText {
  const { keyword, before, after } = change;
  const where = describePath(side, path);
  const wasSuffix = before === undefined ? '' : ` (was ${jsonLiteral(before)})`;
  const message =
    after === undefined
      ? `${where} no longer has ${code(keyword)}${wasSuffix}.`
      : `${where} now has ${code(keyword)} ${jsonLiteral(after)}${wasSuffix}.`;

  if (keyword === 'description' && typeof after === 'string' && after) {
    const wording = { before: typeof before === 'string' ? before : '', after };
    const message = `${where} has ${wording.before ? 'a new description' : 'a description now'}.`;
    return {
      rule: 'schema/description-changed',
      message,
      fix: 'Check that it still tells a model what it needs.',
      wording,
    };
  }
  if (keyword === 'default' && side === 'input') {
    const phrase = after === undefined ? 'no longer has a default' : `now defaults to ${jsonLiteral(after)}`;
    const fix = 'Check that calls which leave it out still behave as intended.';
    return { rule: 'input/default-changed', message: `${where} ${phrase}${wasSuffix}.`, fix };
  }
  if (keyword === 'format' && !change.fitsValues && (side === 'input' ? after : before) !== undefined)
    return { rule: 'schema/format-changed', message, fix: 'Check that the values in use today fit both versions.' };
  if (!ANNOTATIONS.has(keyword) && after !== undefined)
    return {
      rule: 'schema/extension-changed',
      message,
      fix: 'Check what the clients that know this keyword do with it.',
    };
  if (keyword === 'deprecated' && after === true)
    return { rule: 'schema/annotation-changed', message: `${where} is now deprecated.`, fix: NOTHING_TO_DO };
  return { rule: 'schema/annotation-changed', message, fix: NOTHING_TO_DO };
}
