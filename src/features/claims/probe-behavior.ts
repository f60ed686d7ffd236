// Probes behavior that the menu does not show, such as caching and sessions. It runs only if a claim needs it.
import type { ProbeFailure, ServerTarget } from '../../core/model/evidence.ts';
import { field, textField, type Json, type JsonObject } from '../../core/model/json.ts';
import { getEntryName, getProtocolEra, type Era } from '../../core/model/menu.ts';
import { describeError, ProbeError, type Connection } from '../../io/probe/connection.ts';
import { handshakeOrThrow, requestHandshake } from '../../io/probe/handshake.ts';
import { keepHead } from '../../io/probe/limits.ts';
import { readPages } from '../../io/probe/pages.ts';
import { withServer, type OpenConnection } from '../../io/probe/with-server.ts';
import type { Claim, ServerBehavior } from './types.ts';

const METHOD = 'tools/list';

interface Page {
  result: Json;
  headers?: Record<string, string>;
}

async function readToolPages(connection: Connection, commonParams: JsonObject): Promise<Page[] | { refusal: string }> {
  const pages: Page[] = [];
  const list = await readPages('tools', async (paging) => {
    const reply = await connection.request(METHOD, { ...commonParams, ...paging });
    if (reply.error === undefined) pages.push({ result: reply.result, headers: connection.headers });
    return reply;
  });
  if (!('invalid' in list)) return pages;
  const reply = list.invalid;
  return { refusal: reply.error === undefined ? keepHead(JSON.stringify(reply.result)) : describeError(reply.error) };
}

/** Each test uses its own connection. They run one at a time, because a server may hold a port or a lock. */
class BehaviorProbe {
  constructor(
    private readonly openConnection: OpenConnection,
    private readonly target: ServerTarget,
  ) {}

  private async withConnection<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const connection = this.openConnection();
    return work(connection).finally(() => connection.close());
  }

  listTools = (era: Era) =>
    this.withConnection(async (connection) => {
      const { commonParams, hasSession } = await handshakeOrThrow(connection, era, this.target.clientCapabilities);
      const pages = await readToolPages(connection, commonParams);
      if ('refusal' in pages) throw new ProbeError({ kind: 'bad-answer', text: pages.refusal }, METHOD);
      return { pages, hasSession, commonParams };
    });

  listToolsWithoutHandshake = (commonParams: JsonObject) =>
    this.withConnection(async (connection): Promise<ServerBehavior['withoutHandshake']> => {
      const pages = await readToolPages(connection, commonParams);
      if ('refusal' in pages) return pages;
      const tools = pages.flatMap(({ result }) => field(result, 'tools') ?? []);
      return { tools: tools.map((tool) => getEntryName('tools', tool)) };
    });

  acceptsRevision = (revision: string) =>
    this.withConnection(async (connection) => {
      const handshake = await requestHandshake(connection, 'legacy', this.target.clientCapabilities, revision);
      return 'era' in handshake && handshake.revisions.includes(revision);
    });
}

function summarizePage({ result, headers }: Page) {
  const ttlMs = field(result, 'ttlMs');
  return { ttlMs: typeof ttlMs === 'number' ? ttlMs : undefined, cacheScope: textField(result, 'cacheScope'), headers };
}

interface BehaviorProbeResult {
  behavior: ServerBehavior;
  failure?: ProbeFailure;
}

/** `protocols` are the revisions that the menu probe found. Results collected before a failure are kept. */
export async function probeBehavior(
  target: ServerTarget,
  protocols: string[],
  claims: Claim[],
): Promise<BehaviorProbeResult> {
  const hasClaim = (...kinds: Claim['kind'][]) => claims.some(({ kind }) => kinds.includes(kind));
  const needsListing = hasClaim('cache', 'stateless') || (hasClaim('headers') && target.url !== undefined);
  // `initialize` returns only one revision, so each claimed revision is offered separately.
  const revisions = claims
    .flatMap((claim) => (claim.kind === 'protocol' ? claim.revision : []))
    .filter(
      (revision) =>
        getProtocolEra(revision) === 'legacy' && protocols.some((served) => getProtocolEra(served) === 'legacy'),
    );
  if (!needsListing && !revisions.length) return { behavior: {} };

  const behavior: ServerBehavior = {};
  const result = await withServer(target, async (openConnection, scrub) => {
    const probe = new BehaviorProbe(openConnection, target);
    for (const revision of new Set(revisions))
      behavior.acceptedRevisions = { ...behavior.acceptedRevisions, [revision]: await probe.acceptsRevision(revision) };
    if (needsListing) {
      const { pages, hasSession, commonParams } = await probe.listTools(getProtocolEra(protocols[0] ?? ''));
      behavior.pages = scrub.menu(pages.map(summarizePage));
      behavior.hasSession = hasSession;
      const listing =
        hasClaim('stateless') && !hasSession ? await probe.listToolsWithoutHandshake(commonParams) : undefined;
      behavior.withoutHandshake =
        listing && 'refusal' in listing ? { refusal: scrub.log(listing.refusal) } : scrub.menu(listing);
    }
  });
  return 'failure' in result ? { behavior, failure: result.failure } : { behavior };
}
