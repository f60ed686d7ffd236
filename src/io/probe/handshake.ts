import manifest from '../../../package.json' with { type: 'json' };
import type { WireFault } from '../../core/model/evidence.ts';
import { compareText, field, isObject, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { FIRST_MODERN_REVISION, protocolEra, type Era } from '../../core/model/menu.ts';
import { describeError, Halt, type Connection } from './connection.ts';
import { head } from './limits.ts';
import { resultFaults } from './result-faults.ts';

export const OPENERS = { modern: 'server/discover', legacy: 'initialize' } as const;
const NEWEST = { modern: FIRST_MODERN_REVISION, legacy: '2025-11-25' };
const OLDER_LEGACY = ['2025-06-18', '2025-03-26', '2024-11-05'];
/** A header or a client capability is missing. Only a modern server says so, and it is no reason to fall back. */
const MODERN_OBJECTIONS: (Json | undefined)[] = [-32020, -32021];
export const META = 'io.modelcontextprotocol/';

/** How a server answered an opening request that it accepted. */
export interface Greeting {
  era: Era;
  revisions: string[];
  capabilities: JsonObject;
  instructions: Json;
  ownName?: string;
  /** What every later request carries in its `params`. */
  envelope: JsonObject;
  faults: WireFault[];
}

export interface Refusal {
  refusal: string;
}

export const newestFirst = (revisions: string[]): string[] => [...new Set(revisions)].sort((a, b) => compareText(b, a));

const revisionsIn = (value: Json | undefined): string[] =>
  newestFirst(
    [value].flat().filter((item): item is string => typeof item === 'string' && /^\d{4}-\d\d-\d\d$/.test(item)),
  );

function openingParams(era: Era, capabilities: JsonObject, protocolVersion: string): JsonObject {
  const clientInfo = { name: manifest.name, version: manifest.version };
  if (era === 'legacy') return { protocolVersion, capabilities, clientInfo };
  return {
    _meta: {
      [`${META}protocolVersion`]: protocolVersion,
      [`${META}clientCapabilities`]: capabilities,
      [`${META}clientInfo`]: clientInfo,
    },
  };
}

/** Opens a connection as a client of one era would. */
export async function handshake(
  connection: Connection,
  era: Era,
  capabilities: JsonObject,
  revision = NEWEST[era],
): Promise<Greeting | Refusal> {
  const method = OPENERS[era];
  const params = openingParams(era, capabilities, revision);
  const reply = await connection.request(method, params);
  if (reply.error === undefined) {
    const greeting = era === 'modern' ? discovered(reply.result, params) : initialized(reply.result);
    return greeting ?? { refusal: head(`${method}: no protocol revision in ${JSON.stringify(reply.result)}`) };
  }
  const text = describeError(reply.error);
  if (era === 'modern' && MODERN_OBJECTIONS.includes(field(reply.error, 'code'))) {
    throw new Halt({ kind: 'bad-answer', text }, method);
  }
  const next = nextRevision(era, revision, reply.error);
  return next ? handshake(connection, era, capabilities, next) : { refusal: `${method}: ${text}` };
}

/** Another revision to offer, where the error is about the one offered. After the first, each is older than the last. */
function nextRevision(era: Era, offered: string, error: Json): string | undefined {
  const named = revisionsIn(field(field(error, 'data'), 'supported'));
  const guessed = /version/i.test(textField(error, 'message') ?? '') ? OLDER_LEGACY : [];
  const usable = (named.length > 0 ? named : guessed).filter((revision) => protocolEra(revision) === era);
  if (era === 'legacy') return usable.find((revision) => revision < offered);
  return offered === NEWEST.modern ? usable.findLast((revision) => revision > offered) : undefined;
}

function discovered(result: Json, envelope: JsonObject): Greeting | undefined {
  const revisions = revisionsIn(field(result, 'supportedVersions'));
  if (!revisions.some((revision) => protocolEra(revision) === 'modern')) return undefined;
  const ownName = textField(field(field(result, '_meta'), `${META}serverInfo`), 'name');
  const faults = resultFaults('modern', OPENERS.modern, result);
  return { era: 'modern', revisions, ...offerOf(result), ownName, envelope, faults };
}

function initialized(result: Json): Greeting | undefined {
  const revisions = revisionsIn(textField(result, 'protocolVersion'));
  if (revisions.length === 0) return undefined;
  const ownName = textField(field(result, 'serverInfo'), 'name');
  return { era: 'legacy', revisions, ...offerOf(result), ownName, envelope: {}, faults: [] };
}

function offerOf(result: Json): Pick<Greeting, 'capabilities' | 'instructions'> {
  const capabilities = field(result, 'capabilities');
  return {
    capabilities: isObject(capabilities) ? capabilities : {},
    instructions: field(result, 'instructions') ?? null,
  };
}
