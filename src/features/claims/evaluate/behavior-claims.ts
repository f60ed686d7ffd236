// Checks claims about how the server responds.
import { isSameJson, textField } from '../../../core/model/json.ts';
import { getProtocolEra } from '../../../core/model/menu.ts';
import { code, formatNumber, jsonLiteral } from '../../../core/model/text.ts';
import type { DiagnosticDetails } from '../../../core/rules/diagnostic.ts';
import type { ClaimByKind } from '../types.ts';
import { claimUnchecked, formatCodeList, listEntryNames, NO_RESPONSE, type ServerFacts } from './server-facts.ts';

/** The values of these headers are never shown, because they may be credentials. */
const SENSITIVE_HEADER = /cookie|session|token|secret|key|authorization/;

export function checkCache(
  { minTtlMs, maxTtlMs, scope }: ClaimByKind<'cache'>,
  { behavior, menu }: ServerFacts,
): DiagnosticDetails[] {
  if (!behavior.pages) return [NO_RESPONSE];
  const isModern = menu.protocols?.some((revision) => getProtocolEra(revision) === 'modern');
  const fix = isModern
    ? 'Set it on every page of the list, or change the claim.'
    : 'Serve revision 2026-07-28, which introduced these fields, or remove the claim.';
  // These messages are part of finding ids, so rewording them changes the ids.
  const describeMismatch = (field: string, value: string | number | undefined, claimed: string) =>
    `\`tools/list\` has ${value === undefined ? 'no' : `${jsonLiteral(value)} as its`} ${code(field)}, and the claim is ${claimed}.`;
  const messages = behavior.pages.flatMap(({ ttlMs, cacheScope }) => [
    minTtlMs !== undefined &&
      (ttlMs ?? -1) < minTtlMs &&
      describeMismatch('ttlMs', ttlMs, `at least ${formatNumber(minTtlMs)}`),
    maxTtlMs !== undefined &&
      (ttlMs ?? Infinity) > maxTtlMs &&
      describeMismatch('ttlMs', ttlMs, `at most ${formatNumber(maxTtlMs)}`),
    scope !== undefined && cacheScope !== scope && describeMismatch('cacheScope', cacheScope, code(scope)),
  ]);
  return [...new Set(messages)].flatMap((message) =>
    message ? { rule: 'claim/cache' as const, message, fix, values: [message] } : [],
  );
}

export function checkProtocol(
  { revision }: ClaimByKind<'protocol'>,
  { menu: { protocols = [] }, behavior }: ServerFacts,
): DiagnosticDetails[] {
  const wasOffered =
    getProtocolEra(revision) === 'legacy' && protocols.some((served) => getProtocolEra(served) === 'legacy');
  const isServed = wasOffered ? behavior.acceptedRevisions?.[revision] : protocols.includes(revision);
  if (isServed === undefined) return [NO_RESPONSE];
  if (isServed) return [];
  const others = protocols.filter((served) => served !== revision);
  const message = `The server does not serve revision ${code(revision)}.${others.length ? ` It serves ${formatCodeList(others)}.` : ''}`;
  return [{ rule: 'claim/protocol', message, fix: 'Use an SDK that serves it, or change the claim.' }];
}

export function checkStateless({
  menu,
  behavior: { hasSession, withoutHandshake: cold },
}: ServerFacts): DiagnosticDetails[] {
  const notStateless = (cause: string, quote?: string): DiagnosticDetails[] => [
    {
      rule: 'claim/stateless',
      message: `The server is not stateless: ${cause}.`,
      quote,
      fix: 'Handle each request without relying on earlier ones, or remove the claim.',
    },
  ];
  if (hasSession) return notStateless('it returns an `Mcp-Session-Id`');
  if (!cold) return [NO_RESPONSE];
  if ('refusal' in cold)
    return notStateless('it rejects `tools/list` as the first request of a connection', cold.refusal);
  return isSameJson(cold.tools.toSorted(), listEntryNames(menu).toSorted())
    ? []
    : notStateless(
        `without a handshake it serves ${formatCodeList(cold.tools) || 'no tools'}, which differs from its menu`,
      );
}

export function checkHeaders(
  claim: ClaimByKind<'headers'>,
  { behavior: { pages }, isHttp }: ServerFacts,
): DiagnosticDetails[] {
  if (!isHttp) return claimUnchecked('A server on stdio sends no headers.', 'Give it a `url`.');
  if (!pages) return [NO_RESPONSE];
  return Object.entries(claim.headers).flatMap(([name, claimed]) => {
    const values = pages.map((page) => textField(page.headers, name.toLowerCase()));
    const wrongPage = values.findIndex(
      (value) => (typeof claimed === 'string' ? value : value !== undefined) !== claimed,
    );
    if (wrongPage < 0) return [];
    const value = values[wrongPage];
    const shown = value === undefined || SENSITIVE_HEADER.test(name.toLowerCase()) ? undefined : value;
    const actual =
      shown === undefined ? `${value === undefined ? 'no' : 'a'} ${code(name)}` : code(`${name}: ${shown}`);
    const expected =
      typeof claimed === 'string' ? `, and the claim is ${code(claimed)}` : ', which contradicts the claim';
    return {
      rule: 'claim/headers' as const,
      message: `The response to \`tools/list\` has ${actual} among its headers${expected}.`,
      fix: 'Fix the server or the proxy in front of it, or change the claim.',
      values: [name, claimed],
    };
  });
}
