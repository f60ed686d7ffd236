// `menulock audit`: compares what an agent receives from a server with the documents in its repository.
import { buildReport } from '../../check/build-report.ts';
import { probeServers } from '../../check/probe-servers.ts';
import type { ServerResult } from '../../check/types.ts';
import { readMenuFile } from '../../commands/menu-file.ts';
import { findWorkspace } from '../../config/load.ts';
import { measureMenus } from '../../core/menu/measure.ts';
import type { Config, FileConfig, Server } from '../../core/model/config.ts';
import type { Menu } from '../../core/model/menu.ts';
import type { Report } from '../../core/model/report.ts';
import { findUnobtainableIds } from '../../core/rules/agents/ids.ts';
import { parseMenuTools } from '../../core/rules/agents/parsed-tool.ts';
import { findUnknownTools } from '../../core/rules/agents/unknown-tools.ts';
import { getRule } from '../../core/rules/table.ts';
import { auditMenu, diagnoseAudit, resourceUnread } from './analysis/audit-menu.ts';
import { findDocs, findDocsByServer, type DocSet } from './find-docs.ts';
import { markResourcesUnread, readResources } from './resources.ts';
import type { ResourceTexts } from './types.ts';

const TEXT_ONLY_NOTE =
  'This audit only analyzes text: no agent tried the server. Run `menulock trial` to test it with one.';
const INCOMPLETE_FILE_NOTE =
  'The file lacks the instructions or the text of the resources, so no guidance is reported as missing from the server. Audit the running server.';

function auditServer(
  menu: Menu,
  resourceTexts: ResourceTexts,
  docSet: DocSet,
  { name, lint }: Pick<Server, 'name' | 'lint'>,
): ServerResult {
  const audit = auditMenu(menu, resourceTexts, docSet.docs);
  // Two `lint` rules find problems that block an agent: an ID that no tool returns, and a named tool that is missing.
  const tools = parseMenuTools(menu);
  const lintDiagnostics = [findUnobtainableIds, findUnknownTools].flatMap((check) =>
    check(tools, { ...lint, menu, server: name }),
  );
  return {
    name,
    ...measureMenus(undefined, menu),
    audit,
    diagnostics: [...diagnoseAudit(audit), ...lintDiagnostics],
    notes: docSet.notes,
  };
}

const addTextOnlyNote = (report: Report): Report => ({ ...report, notes: [...report.notes, TEXT_ONLY_NOTE] });

export async function reportFile(file: string, config: FileConfig): Promise<Report> {
  const { cwd, policy } = config;
  const menu = await readMenuFile(file, cwd);
  const docSet = await findDocs({ home: cwd, entries: [] }, [], { cwd, workspace: findWorkspace(cwd) });
  const result = auditServer(menu, markResourcesUnread(menu), docSet, config);
  if (result.audit?.guidance.some(({ wire }) => wire === 'unknown')) result.notes?.push(INCOMPLETE_FILE_NOTE);
  const { addLocationsInFile } = await import('../../check/add-locations.ts');
  return addTextOnlyNote(addLocationsInFile(buildReport('audit', policy, [result]), file, cwd));
}

export async function reportServers(config: Config): Promise<Report> {
  const { servers, policy } = config;
  const [probedServers, docSets] = await Promise.all([probeServers(servers), findDocsByServer(servers, config)]);
  const results: ServerResult[] = [];
  // Servers run one at a time, because several may listen on the same port.
  for (const { server, menu, artifact, diagnostics, notes } of probedServers) {
    const docSet = docSets.get(server.name);
    if (!menu || !docSet) {
      results.push({ name: server.name, ...measureMenus(undefined, undefined), artifact, diagnostics, notes });
      continue;
    }
    const resourceTexts = await readResources(server.target, menu);
    const result = auditServer(menu, resourceTexts, docSet, server);
    // Protocol faults are left to `lint`.
    const incomplete = diagnostics.filter(({ rule }) => getRule(rule).kind === 'incomplete');
    results.push({
      ...result,
      artifact,
      diagnostics: [...incomplete, ...result.diagnostics, ...resourceTexts.unread.map(resourceUnread)],
      notes: [...notes, ...docSet.notes, ...resourceTexts.notes],
    });
  }
  return addTextOnlyNote(buildReport('audit', policy, results));
}
