// How a server behaves, beyond its menu. Only a claim asks for this, so no other run pays for it.
import type { ProbeFailure, Target } from '../../core/model/evidence.ts';
import { field, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { entryName, protocolEra, type Era } from '../../core/model/menu.ts';
import { describeError, Halt, type Connection } from '../../io/probe/connection.ts';
import { handshake } from '../../io/probe/handshake.ts';
import { head } from '../../io/probe/limits.ts';
import { Pages } from '../../io/probe/pages.ts';
import { visit, type Dial } from '../../io/probe/visit.ts';
import type { Claim, Conduct } from './types.ts';

const METHOD = 'tools/list';

interface Page {
  result: Json;
  headers?: Record<string, string>;
}

async function toolPages(connection: Connection, envelope: JsonObject): Promise<Page[] | { refusal: string }> {
  const pages: Page[] = [];
  const list = new Pages('tools');
  for (let params = envelope; ;) {
    const reply = await connection.request(METHOD, params);
    if (reply.error !== undefined) return { refusal: describeError(reply.error) };
    const tools = field(reply.result, 'tools');
    if (!Array.isArray(tools)) return { refusal: head(JSON.stringify(reply.result)) };
    pages.push({ result: reply.result, headers: connection.headers });
    const cursor = list.add(tools, reply.result);
    if (cursor === null) return pages;
    params = { ...envelope, cursor };
  }
}

/** Each question has a connection of its own, and they take turns, since a server may hold a port or a lock. */
class Interview {
  constructor(
    private readonly dial: Dial,
    private readonly target: Target,
  ) {}

  private async ask<T>(question: (connection: Connection) => Promise<T>): Promise<T> {
    const connection = this.dial();
    return question(connection).finally(() => connection.close());
  }

  listing = (era: Era) =>
    this.ask(async (connection) => {
      const greeting = await handshake(connection, era, this.target.clientCapabilities);
      if ('refusal' in greeting) throw new Halt({ kind: 'refused', text: greeting.refusal });
      const hasSession = connection.headers?.['mcp-session-id'] !== undefined;
      if (era === 'legacy') await connection.notify('notifications/initialized');
      const pages = await toolPages(connection, greeting.envelope);
      if ('refusal' in pages) throw new Halt({ kind: 'bad-answer', text: pages.refusal }, METHOD);
      return { pages, hasSession, envelope: greeting.envelope };
    });

  cold = (envelope: JsonObject) =>
    this.ask(async (connection): Promise<Conduct['cold']> => {
      const pages = await toolPages(connection, envelope);
      if ('refusal' in pages) return pages;
      const tools = pages.flatMap(({ result }) => field(result, 'tools') ?? []);
      return { tools: tools.map((tool) => entryName('tools', tool)) };
    });

  agrees = (revision: string) =>
    this.ask(async (connection) => {
      const greeting = await handshake(connection, 'legacy', this.target.clientCapabilities, revision);
      return 'era' in greeting && greeting.revisions.includes(revision);
    });
}

function pageOf({ result, headers }: Page) {
  const ttlMs = field(result, 'ttlMs');
  return { ttlMs: typeof ttlMs === 'number' ? ttlMs : undefined, cacheScope: textField(result, 'cacheScope'), headers };
}

/** `protocols` are those that the probe found. What was learned before a failure is kept. */
export async function observeConduct(
  target: Target,
  protocols: string[],
  claims: Claim[],
): Promise<{ conduct: Conduct; failure?: ProbeFailure }> {
  const asks = (...kinds: Claim['kind'][]) => claims.some(({ kind }) => kinds.includes(kind));
  const needsListing = asks('cache', 'stateless') || (asks('headers') && target.url !== undefined);
  // `initialize` names one revision only: the one that it was offered, if it serves that.
  const revisions = claims
    .flatMap((claim) => (claim.kind === 'protocol' ? claim.revision : []))
    .filter(
      (revision) => protocolEra(revision) === 'legacy' && protocols.some((served) => protocolEra(served) === 'legacy'),
    );
  if (!needsListing && !revisions.length) return { conduct: {} };

  const conduct: Conduct = {};
  const outcome = await visit(target, async (dial, clean) => {
    const interview = new Interview(dial, target);
    for (const revision of new Set(revisions))
      conduct.agrees = { ...conduct.agrees, [revision]: await interview.agrees(revision) };
    if (needsListing) {
      const { pages, hasSession, envelope } = await interview.listing(protocolEra(protocols[0] ?? ''));
      conduct.pages = clean.menu(pages.map(pageOf));
      conduct.hasSession = hasSession;
      const cold = asks('stateless') && !hasSession ? await interview.cold(envelope) : undefined;
      conduct.cold = cold && 'refusal' in cold ? { refusal: clean.log(cold.refusal) } : clean.menu(cold);
    }
  });
  return 'failure' in outcome ? { conduct, failure: outcome.failure } : { conduct };
}
