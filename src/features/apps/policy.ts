// What a UI may reach and use. This is all that a snapshot records of it.
import { field, isObject, pickStrings, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { LOCALHOST } from '../../core/model/loopback.ts';
import { getEntryName, type Menu } from '../../core/model/menu.ts';

/** Each list of origins by its standard key: ChatGPT's older key, and what the list allows. */
export const ORIGIN_LISTS = {
  connectDomains: { older: 'connect_domains', action: 'connect to' },
  resourceDomains: { older: 'resource_domains', action: 'load scripts and other files from' },
  frameDomains: { older: 'frame_domains', action: 'embed pages from' },
  baseUriDomains: { older: 'base_uri_domains', action: 'set its base URI to' },
  redirectDomains: { older: 'redirect_domains', action: 'send the user to' },
};

/** Lists are sorted, and left out if they are empty. `csp` is absent only if the UI declares none. */
export type UiPolicy = { csp?: Record<string, string[]>; permissions?: string[]; domain?: string };

const listTexts = (...values: (Json | undefined)[]) => [...new Set(values.flatMap(pickStrings))].sort();

/** A local port often differs from one run or machine to the next. */
const withoutLocalPort = (origin: string) =>
  origin.replace(new RegExp(String.raw`^((?:\w+://)?(?:${LOCALHOST})):\d+`), '$1:*');

function createPolicy(csps: (Json | undefined)[], permissions: string[], domain: string | undefined): UiPolicy {
  const lists = Object.entries(ORIGIN_LISTS).map(([key, { older }]) => {
    const origins = listTexts(field(csps[0], key), field(csps[1], older));
    return [key, listTexts(origins.map(withoutLocalPort))] as const;
  });
  return {
    ...(csps.some(isObject) && { csp: Object.fromEntries(lists.filter(([, origins]) => origins.length)) }),
    ...(permissions.length > 0 && { permissions }),
    ...(domain && { domain: withoutLocalPort(domain) }),
  };
}

/** Reads `_meta`. A key of the content takes precedence over the same key of the resource's entry in the list. */
export function readPolicy(listed: Json | undefined, content?: Json): UiPolicy {
  const meta = Object.assign(
    {},
    ...[listed, content].map((each) => field(each, '_meta')).filter(isObject),
  ) as JsonObject;
  const permissions = field(meta.ui, 'permissions');
  return createPolicy(
    [field(meta.ui, 'csp'), meta['openai/widgetCSP']],
    listTexts(isObject(permissions) ? Object.keys(permissions).filter((name) => permissions[name]) : permissions),
    textField(meta.ui, 'domain') ?? textField(meta, 'openai/widgetDomain'),
  );
}

/** Null if the resource could not be read, and undefined if the menu does not say. */
export function getRecordedPolicy({ extensions }: Menu, uri: string): UiPolicy | null | undefined {
  const record = field(extensions?.apps, uri);
  if (!isObject(record)) return record === null ? null : undefined;
  return createPolicy([record.csp], listTexts(record.permissions), textField(record, 'domain'));
}

export const findListedResource = ({ resources }: Menu, uri: string): Json | undefined =>
  resources?.find((entry) => getEntryName('resources', entry) === uri);
