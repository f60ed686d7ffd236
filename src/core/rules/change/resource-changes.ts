import { field, isSameJson, textField } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { describeDifference, diffOtherFields, diffWording, type EntryVersions } from './field-changes.ts';

/**
 * Replaces variable names with `_`, so that templates that match the same URIs are equal. Names after `?`, `&` and `;`
 * are kept, because they appear in the URI.
 */
export const normalizeTemplate = (template: string): string =>
  template.replace(/\{[^?&;{}][^{}]*\}/g, (expression) => expression.replace(/\w[\w.%]*/g, '_'));

/** Compares two versions of a resource or a resource template. */
export function diffResource(entry: EntryVersions): Diagnostic[] {
  const { subject, before, after } = entry;
  const changes = diffWording(entry);
  const handled = ['uriTemplate'];

  const [oldType, newType] = [field(before, 'mimeType'), field(after, 'mimeType')];
  if (oldType !== undefined && !isSameJson(oldType, newType)) {
    handled.push('mimeType');
    const message = describeDifference('The MIME type', oldType, newType);
    const fix = 'Serve the new format at a new URI if readers parse it.';
    changes.push({
      rule: 'resource/type-changed',
      subject,
      path: 'mimeType',
      message,
      fix,
      values: [oldType, newType],
    });
  }

  const template = textField(after, 'uriTemplate');
  if (subject.kind === 'template' && template !== undefined && template !== subject.name) {
    const message = `${code(subject.name)} is now ${code(template)}. It matches the same URIs.`;
    const fix = 'Keep the old variable names if clients ask to complete them.';
    changes.push({ rule: 'template/variable-renamed', subject, message, fix, values: [template] });
  }
  return [...changes, ...diffOtherFields(entry, handled)];
}
