// A server as a cold caller sees it, beside what its repository holds for agents.
import { buildReport } from '../../check/build-report.ts';
import { addLocationsInFile } from '../../check/locate.ts';
import { probeServers } from '../../check/probe-servers.ts';
import type { ServerResult } from '../../check/types.ts';
import { readMenuFile } from '../../commands/menu-file.ts';
import { findWorkspace } from '../../config/load.ts';
import { measure } from '../../core/menu/tokens.ts';
import type { Config, FileConfig, Server } from '../../core/model/config.ts';
import type { Menu } from '../../core/model/menu.ts';
import type { Report } from '../../core/model/report.ts';
import { unobtainableIds } from '../../core/rules/agents/ids.ts';
import { unknownTools } from '../../core/rules/agents/mentions.ts';
import { toolsOf } from '../../core/rules/agents/tool.ts';
import { getRule } from '../../core/rules/table.ts';
import { auditMenu, gapsOf, resourceUnread } from './analysis/audit.ts';
import { findPapers, papersFor, type Shelf } from './find-docs.ts';
import { readResources, withoutServer } from './resources.ts';
import type { Readings } from './types.ts';

const NO_EVIDENCE =
  'Without a trial, this is a lint and not evidence: it reads words, and no agent tried the server. `menulock trial` runs one.';
const NOT_IN_FILE =
  'The file lacks the instructions or the text of the resources, so no rule is called off the wire. Audit the running server.';

function outcomeOf(
  menu: Menu,
  readings: Readings,
  shelf: Shelf,
  { name, lint }: Pick<Server, 'name' | 'lint'>,
): ServerResult {
  const audit = auditMenu(menu, readings, shelf.papers);
  // The two rules of `lint` that stop a cold caller: an ID with no source, and a tool that is named and not there.
  const hurdles = [unobtainableIds, unknownTools].flatMap((check) =>
    check(toolsOf(menu), { ...lint, menu, server: name }),
  );
  return { name, ...measure(undefined, menu), audit, diagnostics: [...gapsOf(audit), ...hurdles], notes: shelf.notes };
}

const withCaveat = (report: Report): Report => ({ ...report, notes: [...report.notes, NO_EVIDENCE] });

export async function reportFile(file: string, config: FileConfig): Promise<Report> {
  const { cwd, policy } = config;
  const menu = await readMenuFile(file, cwd);
  const shelf = await findPapers({ home: cwd, entries: [] }, [], { cwd, workspace: findWorkspace(cwd) });
  const outcome = outcomeOf(menu, withoutServer(menu), shelf, config);
  if (outcome.audit?.guidance.some(({ wire }) => wire === 'unknown')) outcome.notes?.push(NOT_IN_FILE);
  return withCaveat(addLocationsInFile(buildReport('audit', policy, [outcome]), file, cwd));
}

export async function reportServers(config: Config): Promise<Report> {
  const { servers, policy } = config;
  const [probedServers, shelves] = await Promise.all([probeServers(servers), papersFor(servers, config)]);
  const outcomes: ServerResult[] = [];
  // One at a time, since several may start a command for the same port.
  for (const { server, menu, artifact, diagnostics: wire, notes } of probedServers) {
    const shelf = shelves.get(server.name);
    if (!menu || !shelf) {
      outcomes.push({ name: server.name, ...measure(undefined, undefined), artifact, diagnostics: wire, notes });
      continue;
    }
    const readings = await readResources(server.target, menu);
    const outcome = outcomeOf(menu, readings, shelf, server);
    // Wire faults are for `lint`.
    const obstacles = wire.filter(({ rule }) => getRule(rule).kind === 'incomplete');
    outcomes.push({
      ...outcome,
      artifact,
      diagnostics: [...obstacles, ...outcome.diagnostics, ...readings.unread.map(resourceUnread)],
      notes: [...notes, ...shelf.notes, ...readings.notes],
    });
  }
  return withCaveat(buildReport('audit', policy, outcomes));
}
