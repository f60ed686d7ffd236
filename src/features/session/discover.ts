// What the config's scenario adds to a live menu.
import type { ProbedServer } from '../../check/types.ts';
import { sortEntries } from '../../core/menu/canonical.ts';
import { looksLikeUnlock } from '../../core/menu/tool-safety.ts';
import type { Server } from '../../core/model/config.ts';
import { code, count, formatList } from '../../core/model/text.ts';
import { isOrderUnstable, recordFaults } from '../../core/rules/faults.ts';
import { getRule } from '../../core/rules/table.ts';
import { byName } from './edits.ts';
import type { SessionDiagnostic } from './observe.ts';
import { play, readScript, type Script } from './play.ts';

const isIncomplete = ({ rule }: SessionDiagnostic) => getRule(rule).kind === 'incomplete';

async function withUnlocks(live: ProbedServer, script: Script): Promise<ProbedServer> {
  const { server, menu, diagnostics: wire, notes } = live;
  if (!menu) return live;
  const { sightings, skipped, unlocked } = await play(server, script, menu, isOrderUnstable(wire));
  const obstacles = sightings.filter(isIncomplete);
  // A step whose tool is gone hides nothing: the rest was played, and the removal must show.
  const wasPlayed = obstacles.every(({ rule }) => rule === 'session/tool-missing');
  // To find nothing behind an unlock that was never called is no sign that its tools are gone.
  const tools = byName(menu.tools ?? []);
  const untried = unlocked.length ? [] : skipped.filter(({ tool }) => looksLikeUnlock(tools.get(tool)));
  const isKnown = wasPlayed && !untried.length;
  // What varies by itself is shown, but neither recorded nor laid at a change's door.
  const passing = (sighting: SessionDiagnostic) => sighting.varies === true && !isIncomplete(sighting);
  const diagnostics = sightings.map((sighting) => {
    const { varies, ...diagnostic } = sighting;
    return passing(sighting) ? { ...diagnostic, existing: true as const } : diagnostic;
  });
  const blind = untried.length
    ? `, so what ${formatList(untried.map(({ tool }) => code(tool)))} may unlock was not checked`
    : '';
  const skips = `\`auto\` skipped ${count(skipped.length, 'tool')}${blind}. \`menulock session\` says why.`;
  return {
    ...live,
    menu: {
      ...menu,
      unlocked: isKnown ? sortEntries('tools', unlocked) : undefined,
      faults: [...(menu.faults ?? []), ...recordFaults(sightings.filter((sighting) => !passing(sighting)))],
    },
    isPartial: obstacles.length > 0 || live.isPartial,
    diagnostics: [...wire, ...diagnostics],
    notes: skipped.length ? [...notes, skips] : notes,
  };
}

/** Reads every scenario at once, so that a bad one costs no boot. Resolves to the function that plays them. */
export async function scenarioPlayer(servers: Server[]): Promise<(live: ProbedServer) => Promise<ProbedServer>> {
  const scripts = new Map<Server, Script>();
  for (const server of servers) {
    if (server.session.scenario) scripts.set(server, await readScript(server.session.scenario));
  }
  return async (live) => {
    const script = scripts.get(live.server);
    return script ? withUnlocks(live, script) : live;
  };
}
