// The feature's part in a check of a server at a URL.
import type { AfterProbeStep, Inspection } from '../../check/hooks.ts';
import type { CheckContext } from '../../check/types.ts';
import type { Server } from '../../core/model/config.ts';
import type { ProbeEvidence } from '../../core/model/evidence.ts';
import { createScrubbers } from '../../io/probe/scrub.ts';
import { findSecrets } from '../../io/probe/secrets.ts';
import { addDiscovery } from './add-discovery.ts';
import { isHttpUrl } from './addresses.ts';
import { anonymousLost } from './compare-server.ts';
import { discoverSignIn } from './discover.ts';
import { readRecord } from './record.ts';

declare module '../../check/types.ts' {
  interface ProbedServer {
    /** True if a client with no credential gets a 401. */
    isChallenged?: boolean;
  }
}

const SECRET_PATH_NOTE = "Sign-in was not checked, because the URL's path holds a credential.";

export async function checkSignIn(server: Server, evidence: ProbeEvidence): Promise<AfterProbeStep | undefined> {
  const { target } = server;
  const { menu, failure } = evidence;
  const isUnauthorized = failure?.kind === 'no-token' || (failure?.kind === 'http' && failure.status === 401);
  // After any other failure the run is already incomplete, and more requests would only repeat it.
  if (!isHttpUrl(target.url) || !(menu ?? isUnauthorized)) return undefined;
  const { pathname } = new URL(target.url);
  const isInPath = (value: string) => [value, encodeURIComponent(value)].some((text) => pathname.includes(text));
  if (findSecrets(target).some(({ kind, value }) => kind !== 'word' && isInPath(value))) {
    return (probed) => Promise.resolve({ ...probed, notes: [...probed.notes, SECRET_PATH_NOTE] });
  }
  const discovery = createScrubbers(target).menu(await discoverSignIn(server, evidence));
  return async (probed, { committed, base }) => {
    const baseline = base && ((await base()) ?? committed);
    return addDiscovery(probed, discovery, { committed, baseline });
  };
}

/** A new 401 leaves no menu to compare, so this break is reported here. */
export function findLockedServers(context: CheckContext): Map<string, Inspection> {
  const { servers, baselines, committed, unchangedExternalServers, base } = context;
  const locked = servers.filter(({ server: { name }, menu, isChallenged }) => {
    if (menu || !isChallenged || unchangedExternalServers.includes(name)) return false;
    // With no menu, the committed snapshot is compared instead, and may already show the break.
    const isCompared = base.kind === 'commit' && !base.withoutSnapshot.has(name);
    const isReported = isCompared && readRecord(committed.get(name)).anonymous === false;
    return readRecord(baselines.get(name)).anonymous === true && !isReported;
  });
  return new Map(
    locked.map(({ server: { name } }) => [
      name,
      { diagnostics: [{ subject: { kind: 'server', name }, ...anonymousLost() }] },
    ]),
  );
}
