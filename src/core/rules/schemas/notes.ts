// Keywords that do not decide what is valid, and what their edits mean.
import { code, literal } from '../../model/text.ts';
import type { Side } from '../../schema/compare.ts';
import { NOTHING_TO_DO, placeOf, type ChangeOf, type Wording } from './wording.ts';

/** Those of JSON Schema, and those of OpenAPI that generators emit. Any other is an extension. */
const ANNOTATIONS = new Set([
  ...['title', 'description', 'default', 'format', 'examples', 'deprecated', 'readOnly', 'writeOnly', '$comment'],
  ...['contentEncoding', 'contentMediaType', 'contentSchema', 'example', 'discriminator', 'externalDocs'],
]);

export function noteWording(side: Side, path: string, change: ChangeOf<'note'>): Wording {
  const { keyword, before, after } = change;
  const place = placeOf(side, path);
  const was = before === undefined ? '' : ` (was ${literal(before)})`;
  const message =
    after === undefined
      ? `${place} no longer has ${code(keyword)}${was}.`
      : `${place} now has ${code(keyword)} ${literal(after)}${was}.`;

  if (keyword === 'description' && typeof after === 'string' && after) {
    const wording = { before: typeof before === 'string' ? before : '', after };
    const message = `${place} has ${wording.before ? 'a new description' : 'a description now'}.`;
    return {
      rule: 'schema/description-changed',
      message,
      fix: 'Check that it still tells a model what it needs.',
      wording,
    };
  }
  if (keyword === 'default' && side === 'input') {
    const phrase = after === undefined ? 'no longer has a default' : `now defaults to ${literal(after)}`;
    const fix = 'Check that calls which leave it out still do what their authors meant.';
    return { rule: 'input/default-changed', message: `${place} ${phrase}${was}.`, fix };
  }
  if (keyword === 'format' && (side === 'input' ? after : before) !== undefined)
    return { rule: 'schema/format-changed', message, fix: 'Check that the values in use today fit both versions.' };
  if (!ANNOTATIONS.has(keyword) && after !== undefined)
    return {
      rule: 'schema/extension-changed',
      message,
      fix: 'Check what the clients that know this keyword do with it.',
    };
  if (keyword === 'deprecated' && after === true)
    return { rule: 'schema/annotation-changed', message: `${place} is now deprecated.`, fix: NOTHING_TO_DO };
  return { rule: 'schema/annotation-changed', message, fix: NOTHING_TO_DO };
}
