// Reports for people give one line to one cause, however many tools it touches.
import { withoutProfile } from '../model/config.ts';
import type { Finding } from '../model/finding.ts';
import { groupBy } from '../model/group.ts';
import { code, count, formatList } from '../model/text.ts';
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
const PLURAL_VERBS = Object.entries({ was: 'were', is: 'are', has: 'have', claims: 'claim', costs: 'cost' }).map(
  ([one, many]) => [new RegExp(`^(now )?${one}\\b`), `$1${many}`] as const,
);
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

/** One server, or several of its profiles. */
export const serversOf = ({ findings }: Line): string[] => [...new Set(findings.map(({ server }) => server))];

function causeOf(finding: Finding): string {
  const { server, rule, subject, severity, existing, accepted, wording, quote } = finding;
  const what = predicateOf(finding) ?? sharedMessage(finding);
  return JSON.stringify([
    withoutProfile(server),
    rule,
    subject.kind,
    severity,
    existing,
    accepted,
    wording,
    quote,
    what,
  ]);
}

function inPlural(predicate: string): string {
  return PLURAL_VERBS.reduce((text, [one, many]) => text.replace(one, many), predicate);
}

function lineOf(lead: Finding, findings: Finding[]): Line {
  const { kind } = lead.subject;
  const names = [...new Set(findings.map(({ subject }) => code(subject.name)))];
  const counted = names.length > NAMED_IN_HEADLINE;
  const who = counted
    ? count(names.length, kind, kind === 'capability' ? 'capabilities' : undefined)
    : formatList(names);
  const predicate = predicateOf(lead);
  const message = names.length > 1 ? sharedMessage(lead) : lead.message;

  let whole = ENTRIES.has(kind) || kind === 'capability' ? `${who}: ${message}` : message;
  if (predicate !== undefined) whole = `${who} ${names.length > 1 ? inPlural(predicate) : predicate}`;
  const [headline, rest] = splitHeadline(whole);
  return {
    lead,
    findings,
    headline,
    detail: [counted ? `They are ${formatList(names, lead.impact ? 30 : 6)}.` : '', rest].filter(Boolean).join(' '),
  };
}

/** A line's words around its path, where they are all that it has to say. */
function frameOf({ lead, headline }: Line): string[] | undefined {
  const isPlain = lead.path !== undefined && !lead.fails && !lead.wording && lead.impact !== 'breaking';
  const frame = isPlain ? headline.split(`: ${code(lead.path ?? '')} `) : [];
  return frame.length === 2 && lead.witness === undefined ? frame : undefined;
}

/** "`a` was added" and "`b` was added", said of the same tools, become one line. */
function joinPaths([first, ...rest]: [Line, ...Line[]]): Line {
  const [who, predicate] = frameOf(first) ?? [];
  if (!rest.length || who === undefined || predicate === undefined) return first;
  const lines = [first, ...rest];
  const paths = lines.map(({ lead }) => code(lead.path ?? ''));
  const findings = lines.flatMap((line) => line.findings);
  return { ...first, findings, headline: `${who}: ${formatList(paths, 30)} ${inPlural(predicate)}` };
}

export function fold(findings: readonly Finding[]): Line[] {
  const lines = groupBy(findings, causeOf).map((group) => lineOf(group[0], group));
  return groupBy(lines, (line, index) => {
    const { rule, severity, existing, accepted } = line.lead;
    const frame = frameOf(line);
    const joins = frame && line.detail === '' && inPlural(frame[1] ?? '') !== frame[1];
    return JSON.stringify(joins ? [serversOf(line), rule, severity, existing, accepted, frame] : index);
  }).map(joinPaths);
}
