// Claims about how the server answers.
import { sameJson, textField } from '../../../core/model/json.ts';
import { protocolEra } from '../../../core/model/menu.ts';
import { code, literal, number } from '../../../core/model/text.ts';
import type { DiagnosticDetails } from '../../../core/rules/diagnostic.ts';
import type { ClaimOf } from '../types.ts';
import { named, namesOf, UNANSWERED, unchecked, type Facts } from './facts.ts';

/** Headers whose values may be credentials that the server has just issued. */
const UNSHOWN = /cookie|session|token|secret|key|authorization/;

export function cache({ minTtlMs, maxTtlMs, scope }: ClaimOf<'cache'>, { conduct, menu }: Facts): DiagnosticDetails[] {
  if (!conduct.pages) return [UNANSWERED];
  const isModern = menu.protocols?.some((revision) => protocolEra(revision) === 'modern');
  const fix = isModern
    ? 'Set it on every page of the list, or change the claim.'
    : 'Serve revision 2026-07-28, which brought these fields, or remove the claim.';
  const has = (field: string, value: string | number | undefined, claimed: string) =>
    `\`tools/list\` has ${value === undefined ? 'no' : `${literal(value)} as its`} ${code(field)}, and the claim is ${claimed}.`;
  const messages = conduct.pages.flatMap(({ ttlMs, cacheScope }) => [
    minTtlMs !== undefined && (ttlMs ?? -1) < minTtlMs && has('ttlMs', ttlMs, `at least ${number(minTtlMs)}`),
    maxTtlMs !== undefined && (ttlMs ?? Infinity) > maxTtlMs && has('ttlMs', ttlMs, `at most ${number(maxTtlMs)}`),
    scope !== undefined && cacheScope !== scope && has('cacheScope', cacheScope, code(scope)),
  ]);
  return [...new Set(messages)].flatMap((message) =>
    message ? { rule: 'claim/cache' as const, message, fix, values: [message] } : [],
  );
}

export function protocol(
  { revision }: ClaimOf<'protocol'>,
  { menu: { protocols = [] }, conduct }: Facts,
): DiagnosticDetails[] {
  const wasOffered = protocolEra(revision) === 'legacy' && protocols.some((served) => protocolEra(served) === 'legacy');
  const isServed = wasOffered ? conduct.agrees?.[revision] : protocols.includes(revision);
  if (isServed === undefined) return [UNANSWERED];
  if (isServed) return [];
  const others = protocols.filter((served) => served !== revision);
  const message = `The server does not serve revision ${code(revision)}.${others.length ? ` It names ${named(others)}.` : ''}`;
  return [{ rule: 'claim/protocol', message, fix: 'Use an SDK that serves it, or change the claim.' }];
}

export function stateless({ menu, conduct: { hasSession, cold } }: Facts): DiagnosticDetails[] {
  const doubt = (cause: string, quote?: string): DiagnosticDetails[] => [
    {
      rule: 'claim/stateless',
      message: `The server is not stateless: ${cause}.`,
      quote,
      fix: 'Answer each request from what it carries, or remove the claim.',
    },
  ];
  if (hasSession) return doubt('it hands out an `Mcp-Session-Id`');
  if (!cold) return [UNANSWERED];
  if ('refusal' in cold) return doubt('it refuses `tools/list` as the first request of a connection', cold.refusal);
  return sameJson(cold.tools.toSorted(), namesOf(menu).toSorted())
    ? []
    : doubt(`with no opening request it serves ${named(cold.tools) || 'no tools'}, which is not its menu`);
}

export function headers(claim: ClaimOf<'headers'>, { conduct: { pages }, isHttp }: Facts): DiagnosticDetails[] {
  if (!isHttp) return unchecked('A server on stdio sends no headers.', 'Give it a `url`.');
  if (!pages) return [UNANSWERED];
  return Object.entries(claim.headers).flatMap(([name, claimed]) => {
    const values = pages.map((page) => textField(page.headers, name.toLowerCase()));
    const wrong = values.findIndex((value) => (typeof claimed === 'string' ? value : value !== undefined) !== claimed);
    if (wrong < 0) return [];
    const value = values[wrong];
    const shown = value === undefined || UNSHOWN.test(name.toLowerCase()) ? undefined : value;
    const seen = shown === undefined ? `${value === undefined ? 'no' : 'a'} ${code(name)}` : code(`${name}: ${shown}`);
    const wanted = typeof claimed === 'string' ? `, and the claim is ${code(claimed)}` : ', against the claim';
    return {
      rule: 'claim/headers' as const,
      message: `The response to \`tools/list\` has ${seen} among its headers${wanted}.`,
      fix: 'Correct the server, or the proxy before it, or change the claim.',
      values: [name, claimed],
    };
  });
}
