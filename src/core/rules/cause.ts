// Decides which findings have the same cause. A report shows them as one line, and one id accepts them.
import { withoutProfile } from '../model/config.ts';
import type { Finding } from '../model/finding.ts';
import { code } from '../model/text.ts';

/** The rest of the message, if it starts with the subject's name. */
export function getPredicate({ subject, path, message }: Finding): string | undefined {
  const name = `${code(subject.name)} `;
  // A parameter may have the same name as its tool.
  return message.startsWith(name) && path !== subject.name ? message.slice(name.length) : undefined;
}

/** The message with its path replaced by the shared definition, if there is one. */
export const getSharedMessage = ({ message, path, definition }: Finding): string =>
  path && definition ? message.replaceAll(code(path), () => code(definition)) : message;

export function getCauseKey(finding: Finding): string {
  const { server, rule, subject, severity, existing, accepted, wording, quote } = finding;
  const description = getPredicate(finding) ?? getSharedMessage(finding);
  return JSON.stringify([
    withoutProfile(server),
    rule,
    subject.kind,
    severity,
    existing,
    accepted,
    wording,
    quote,
    description,
  ]);
}

export const UNRELEASED_SENTENCE = ' No release has shipped what this changes.';

/** The key for a group id, which must not depend on the tags that a clone happens to have. */
export const getGroupKey = (finding: Finding): string =>
  getCauseKey({ ...finding, message: finding.message.replace(UNRELEASED_SENTENCE, '') });
