import type { Severity } from '../../model/finding.ts';
import { formatList, number } from '../../model/text.ts';
import type { Rule } from '../rule.ts';
import { CLIENT_NAMES, EFFECTS, LIMITS, type Limit, type LimitId } from './limits.ts';

const SUMMARIES: Record<LimitId, string> = {
  'client/name-characters': "A tool's name has characters that a client refuses.",
  'client/name-length': "A tool's name is too long for a client, with the prefix that the client adds.",
  'client/property-key': "A top-level parameter's name has characters, or a length, that a client refuses.",
  'client/root-combinator': 'An input schema has a union or a condition at its root.',
  'client/properties-missing': 'An input schema has no `properties` at its root.',
  'client/items-missing': 'An array parameter has no `items`.',
  'client/older-spelling': 'An input schema has a tuple or a bound that its own dialect allows and 2020-12 does not.',
  'client/enum-duplicate': 'An `enum` lists a value twice.',
  'client/boolean-schema': "A top-level parameter's schema is `true` or `false`.",
  'client/pattern-syntax': 'A pattern has a lookaround or a Unicode property.',
  'client/not-strict': 'An input schema has an optional property, or an object that allows others.',
  'client/keyword-unsupported': "An input schema goes beyond the OpenAPI subset of Gemini's `parameters`.",
  'client/schema-size': 'An input schema has more bytes than a client passes on.',
  'client/output-dialect': 'An output schema declares draft-07.',
  'client/description-length': "A tool's description has more characters than a client takes.",
  'client/parameter-description-length': "A parameter's description has more characters than a client takes.",
  'client/description-empty': "A tool's description is the empty string.",
  'client/instructions-length': 'The instructions have more characters than a client takes.',
  'client/tool-count': 'The server alone has more tools than a client takes.',
  'client/paging': 'The list of tools comes in pages, and a client reads only the first.',
};

/** For clients that the config does not name. */
export const severityOf = (limits: Limit[]): Severity => (limits.every(({ caveat }) => caveat) ? 'info' : 'warning');

function clientWithTerms({ client, most, prefix, caveat }: Limit): string {
  const terms = [most && `over ${number(most)}${prefix ? ' with its prefix' : ''}`, caveat].filter(Boolean);
  return CLIENT_NAMES[client] + (terms.length ? ` (${terms.join(', ')})` : '');
}

/** What happens in each client, as a sentence. A client with several limits is told by its surest. */
export function harmOf(limits: Limit[]): string {
  const ranked = limits.toSorted((a, b) => Number(Boolean(a.caveat)) - Number(Boolean(b.caveat)));
  const surest = ranked.filter((limit) => limit === ranked.find(({ client }) => client === limit.client));
  const clauses = Object.entries(EFFECTS).flatMap(([effect, words]) => {
    const names = surest.filter((limit) => limit.effect === effect).map(clientWithTerms);
    return names.length ? `${words} in ${formatList(names)}` : [];
  });
  return `${clauses.join('; ').replace(/^./, (first) => first.toUpperCase())}.`;
}

function ruleOf(id: LimitId): Rule {
  const limits = LIMITS[id];
  const level = limits[0].optIn
    ? 'Reported only for a client named in `clients`; make it an error if you use that mode.'
    : 'An error for the clients named in `clients`.';
  const why = `${harmOf(limits)} ${level}`;
  return { kind: 'fault', severity: severityOf(limits), summary: SUMMARIES[id], why, source: limits[0].source };
}

const IDS = Object.keys(LIMITS) as LimitId[];

export const CLIENT_RULES = Object.fromEntries(IDS.map((id) => [id, ruleOf(id)])) as Record<LimitId, Rule>;
