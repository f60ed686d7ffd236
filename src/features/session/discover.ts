// Runs the configured scenario during a check, and adds the tools and faults that it finds to the probed menu.
import type { ProbedServer } from '../../check/types.ts';
import { sortEntries } from '../../core/menu/canonical.ts';
import { looksLikeUnlock } from '../../core/menu/tool-safety.ts';
import type { Server } from '../../core/model/config.ts';
import { code, count, formatList } from '../../core/model/text.ts';
import { isOrderUnstable, recordFaults } from '../../core/rules/existing-faults.ts';
import { getRule } from '../../core/rules/table.ts';
import type { SessionDiagnostic } from './diagnostics.ts';
import { loadScenario, runScenario, type ScenarioOrAuto } from './run-scenario.ts';
import { indexByName } from './tool-list-edits.ts';

const isIncomplete = ({ rule }: SessionDiagnostic) => getRule(rule).kind === 'incomplete';

async function addUnlockedTools(probed: ProbedServer, scenario: ScenarioOrAuto): Promise<ProbedServer> {
  const { server, menu, diagnostics: probeDiagnostics, notes } = probed;
  if (!menu) return probed;
  const { diagnostics, skipped, unlocked } = await runScenario(
    server,
    scenario,
    menu,
    isOrderUnstable(probeDiagnostics),
  );
  const incomplete = diagnostics.filter(isIncomplete);
  // If a step's tool is gone, the other steps still ran, and the removal must be reported.
  const didFinish = incomplete.every(({ rule }) => rule === 'session/tool-missing');
  // If an unlock was never called, finding no new tools does not mean that its tools were removed.
  const tools = indexByName(menu.tools ?? []);
  const untried = unlocked.length ? [] : skipped.filter(({ tool }) => looksLikeUnlock(tools.get(tool)));
  const isKnown = didFinish && !untried.length;
  // A fault that can vary between runs is reported, but it is neither recorded nor blamed on the change.
  const isTransient = (diagnostic: SessionDiagnostic) => diagnostic.mayVary === true && !isIncomplete(diagnostic);
  const reported = diagnostics.map((diagnostic) => {
    const { mayVary, ...rest } = diagnostic;
    return isTransient(diagnostic) ? { ...rest, existing: true as const } : rest;
  });
  const unchecked = untried.length
    ? `, so what ${formatList(untried.map(({ tool }) => code(tool)))} may unlock was not checked`
    : '';
  const skipNote = `\`auto\` skipped ${count(skipped.length, 'tool')}${unchecked}. \`menulock session\` says why.`;
  return {
    ...probed,
    menu: {
      ...menu,
      unlocked: isKnown ? sortEntries('tools', unlocked) : undefined,
      faults: [...(menu.faults ?? []), ...recordFaults(diagnostics.filter((diagnostic) => !isTransient(diagnostic)))],
    },
    isPartial: incomplete.length > 0 || probed.isPartial,
    diagnostics: [...probeDiagnostics, ...reported],
    notes: skipped.length ? [...notes, skipNote] : notes,
  };
}

/** Reads all scenarios first, so that an invalid one fails before any server starts. The hook runs them. */
export async function createScenarioHook(servers: Server[]): Promise<(probed: ProbedServer) => Promise<ProbedServer>> {
  // Keyed by the setting, because the hook may receive a copy of the server.
  const scenarios = new Map<string | undefined, ScenarioOrAuto>();
  for (const { session } of servers) {
    if (session.scenario) scenarios.set(session.scenario, await loadScenario(session.scenario));
  }
  return async (probed) => {
    const scenario = scenarios.get(probed.server.session.scenario);
    return scenario ? addUnlockedTools(probed, scenario) : probed;
  };
}
