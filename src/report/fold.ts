// Reports for people give one line to one cause, however many tools it touches.
import type { Finding } from '../model/finding.ts';
import { code, count, listed } from '../model/text.ts';
import { splitHeadline } from './spans.ts';

export interface Line {
  /** The finding that speaks for the others. */
  lead: Finding;
  findings: Finding[];
  /** One sentence that names the subject and what happened to it. */
  headline: string;
  /** The rest of the message, and the subjects if the headline only counts them. */
  detail: string;
}

const NAMED_IN_HEADLINE = 3;
const PLURAL_VERBS = Object.entries({ was: 'were', is: 'are', has: 'have', claims: 'claim', costs: 'cost' });
const ENTRIES = new Set(['tool', 'prompt', 'resource', 'template']);

/** What the message says of its subject when it starts with the subject's name. */
function predicateOf({ subject, path, message }: Finding): string | undefined {
  const name = `${code(subject.name)} `;
  // A parameter may have its tool's name.
  return message.startsWith(name) && path !== subject.name ? message.slice(name.length) : undefined;
}

/** The message, told from the shared definition where there is one. */
const sharedMessage = ({ message, path, definition }: Finding) =>
  path && definition ? message.replaceAll(code(path), () => code(definition)) : message;

function causeOf(finding: Finding): string {
  const { server, rule, subject, severity, existing, accepted, wording, quote } = finding;
  const what = predicateOf(finding) ?? sharedMessage(finding);
  return JSON.stringify([server, rule, subject.kind, severity, existing, accepted, wording, quote, what]);
}

function inPlural(predicate: string): string {
  return PLURAL_VERBS.reduce(
    (text, [one, many]) => text.replace(new RegExp(`^(now )?${one}\\b`), `$1${many}`),
    predicate,
  );
}

function lineOf(lead: Finding, findings: Finding[]): Line {
  const { kind } = lead.subject;
  const names = [...new Set(findings.map(({ subject }) => code(subject.name)))];
  const counted = names.length > NAMED_IN_HEADLINE;
  const who = counted ? count(names.length, kind, kind === 'capability' ? 'capabilities' : undefined) : listed(names);
  const predicate = predicateOf(lead);
  const message = findings.length > 1 ? sharedMessage(lead) : lead.message;

  let whole = ENTRIES.has(kind) || kind === 'capability' ? `${who}: ${message}` : message;
  if (predicate !== undefined) whole = `${who} ${names.length > 1 ? inPlural(predicate) : predicate}`;
  const [headline, rest] = splitHeadline(whole);
  return {
    lead,
    findings,
    headline,
    detail: [rest, counted ? `They are ${listed(names, 30)}.` : ''].filter(Boolean).join(' '),
  };
}

export function fold(findings: readonly Finding[]): Line[] {
  const causes = new Map<string, [Finding, ...Finding[]]>();
  for (const finding of findings) {
    const cause = causeOf(finding);
    if (!causes.get(cause)?.push(finding)) causes.set(cause, [finding]);
  }
  return [...causes.values()].map((group) => lineOf(group[0], group));
}
