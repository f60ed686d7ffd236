// Gathers what the claims of a run are held against: from the servers, their controls and the working tree.
import fs from 'node:fs';
import path from 'node:path';
import { menusByName } from '../../check/lint-servers.ts';
import { listsOnly, probeServers } from '../../check/probe-servers.ts';
import type { ProbedServer } from '../../check/types.ts';
import { withoutProfile, type Server } from '../../core/model/config.ts';
import { decode } from '../../core/model/decode.ts';
import type { FindingContent } from '../../core/model/finding.ts';
import { parseStructure, textField } from '../../core/model/json.ts';
import { describeFailure } from '../../core/rules/wire/failure.ts';
import { readIfPresent, relativePath } from '../../io/files.ts';
import { openDocument } from '../../io/project/document.ts';
import type { Facts, Source } from './evaluate/facts.ts';
import { readsDocument } from './evaluate/passages.ts';
import { observeConduct } from './probe-behavior.ts';
import type { Claim } from './types.ts';

export interface Hearing {
  /** Absent with no whole menu. */
  facts?: Facts;
  /** Why some or all of them are missing. */
  trouble?: Pick<FindingContent, 'message' | 'fix' | 'quote'>;
}

export function sourceOf(claim: Claim, workspace: string): Source {
  if (!readsDocument(claim)) return { file: '' };
  const file = relativePath(workspace, claim.file);
  const bytes = readIfPresent(claim.file, file);
  return { file, text: bytes && openDocument(bytes).text };
}

function packageNameOf({ artifact, server: { target } }: ProbedServer): string | undefined {
  const manifest = path.join(target.cwd, 'package.json');
  if (artifact || target.command === undefined || !fs.existsSync(manifest)) return artifact?.name;
  return textField(parseStructure(decode(fs.readFileSync(manifest))), 'name');
}

async function hear(live: ProbedServer, probedServers: ProbedServer[]): Promise<Hearing> {
  const { server, menu, evidence, isPartial } = live;
  if (!menu) return { trouble: live.diagnostics[0] };
  const { conduct, failure } = await observeConduct(server.target, menu.protocols ?? [], server.claims.list);
  return {
    facts: {
      menu,
      repeats: evidence?.repeats.map((repeat) => repeat.menu),
      isPartial: isPartial === true || probedServers.some((other) => other.isPartial && isPeer(other.server, server)),
      peers: menusByName(probedServers),
      conduct,
      isHttp: server.target.url !== undefined,
      packageName: server.claims.list.some(({ kind }) => kind === 'install') ? packageNameOf(live) : undefined,
    },
    trouble: failure && describeFailure(failure),
  };
}

/** By server name. One at a time, since several may start a command for the same port. */
export async function hearAll(probedServers: ProbedServer[]): Promise<Map<string, Hearing>> {
  const hearings = new Map<string, Hearing>();
  for (const live of probedServers)
    if (live.server.claims.list.length) hearings.set(live.server.name, await hear(live, probedServers));
  return hearings;
}

const isPeer = (other: Server, { claims }: Server) => claims.list.some(({ peers }) => peers.includes(other.name));

/** The servers that have claims, and the profiles that those claims speak of. */
export const involved = (servers: Server[]): Server[] =>
  servers.filter((server) => server.claims.list.length || servers.some((other) => isPeer(server, other)));

/** The control takes the server's place under each profile. It gets no login, and never the server's remote address. */
function controlOf(server: Server): Server[] {
  const { target, claims } = server;
  if (!claims.control) return [];
  const isLocal = target.command !== undefined || target.package !== undefined;
  const { command, url = isLocal ? target.url : undefined } = claims.control;
  const base = claims.list.some(({ kind }) => kind === 'mentions') ? server : listsOnly(server);
  return [{ ...base, target: { ...target, command, url, package: undefined, oauth: undefined } }];
}

/** `wanted` are the names of the servers for which a control has something to show. */
export async function hearControls(servers: Server[], wanted: string[]): Promise<Map<string, Hearing>> {
  const families = wanted.map(withoutProfile);
  const controls = involved(servers).filter(({ name }) => families.includes(withoutProfile(name)));
  return hearAll(await probeServers(controls.flatMap(controlOf)));
}
