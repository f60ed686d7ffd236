import { field, sameJson, textField } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { describeDifference, otherChanges, wordingChanges, type Versions } from './fields.ts';

/** The URIs that a template matches. Names are part of the URI only after `?`, `&` and `;`. */
export const templateShape = (template: string): string =>
  template.replace(/\{[^?&;{}][^{}]*\}/g, (expression) => expression.replace(/\w[\w.%]*/g, '_'));

/** For resources and templates alike. */
export function resourceChanges(entry: Versions): Diagnostic[] {
  const { subject, before, after } = entry;
  const changes = wordingChanges(entry);
  const judged = ['uriTemplate'];

  const [oldType, newType] = [field(before, 'mimeType'), field(after, 'mimeType')];
  if (oldType !== undefined && !sameJson(oldType, newType)) {
    judged.push('mimeType');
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
  return [...changes, ...otherChanges(entry, judged)];
}
