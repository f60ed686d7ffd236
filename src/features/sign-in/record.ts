// Converts between a discovery and its record in a snapshot.
import { field, isObject, mapValues, pickStrings, type Json } from '../../core/model/json.ts';
import type { Menu } from '../../core/model/menu.ts';
import { isHttpUrl, toStableUrl } from './addresses.ts';
import type { Discovery, Lookup, SignInRecord } from './types.ts';

export const toSortedSet = (items: string[]): string[] => [...new Set(items)].sort();

/** OAuth metadata has only lists, so a single string does not count. */
export const listStrings = (value: Json | undefined): string[] => (Array.isArray(value) ? pickStrings(value) : []);

export const getField = (lookup: Lookup | undefined, key: string): Json | undefined =>
  lookup?.kind === 'found' ? field(lookup.document, key) : undefined;

const wasAnswered = (lookup?: Lookup) => lookup?.kind === 'found' || lookup?.kind === 'missing';

const listRegistrationFields = (metadata: Lookup): string[] => [
  ...(getField(metadata, 'client_id_metadata_document_supported') === true
    ? ['client_id_metadata_document_supported']
    : []),
  ...(isHttpUrl(getField(metadata, 'registration_endpoint')) ? ['registration_endpoint'] : []),
];

export function toRecord({ url, access, challenge, resource, authorizationServers }: Discovery): SignInRecord {
  if (typeof access === 'object') return {};
  const anonymous = access === 'open';
  if (!wasAnswered(resource)) return { anonymous };
  if (!authorizationServers.length) return { anonymous, issuers: [] };
  const registration: Record<string, string[]> = {};
  for (const { issuer, metadata } of authorizationServers) {
    if (wasAnswered(metadata)) registration[toStableUrl(issuer, url)] ??= listRegistrationFields(metadata);
  }
  return {
    anonymous,
    // The order is kept, because most clients use the first.
    issuers: [...new Set(authorizationServers.map(({ issuer }) => toStableUrl(issuer, url)))],
    requiredScopes: toSortedSet(challenge.scope?.match(/\S+/g) ?? []),
    supportedScopes: toSortedSet(listStrings(getField(resource, 'scopes_supported'))),
    registration,
  };
}

export function readRecord(menu: Menu | undefined): SignInRecord {
  const get = (key: string) => field(menu?.extensions?.signIn, key);
  const getList = (key: string) => (Array.isArray(get(key)) ? listStrings(get(key)) : undefined);
  const [anonymous, registration] = [get('anonymous'), get('registration')];
  return {
    anonymous: typeof anonymous === 'boolean' ? anonymous : undefined,
    issuers: getList('issuers'),
    requiredScopes: getList('requiredScopes'),
    supportedScopes: getList('supportedScopes'),
    registration: isObject(registration)
      ? (mapValues(registration, listStrings) as SignInRecord['registration'])
      : undefined,
  };
}

/** Undefined if that issuer's metadata was not read. */
export const getRegistration = ({ registration }: SignInRecord, issuer: string): string[] | undefined =>
  field(registration, issuer) as string[] | undefined;
