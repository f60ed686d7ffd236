// What the config's scenario adds to a live menu.
import { sortEntries } from '../../core/menu/canonical.ts';
import type { Server } from '../../core/model/config.ts';
import { code, count, listed } from '../../core/model/text.ts';
import { isOrderUnstable, recordFaults } from '../../core/rules/faults.ts';
import { byName } from './edits.ts';
import type { Sighting } from './observe.ts';
import { looksLikeUnlock } from '../../core/menu/tool-safety.ts';
import { RULES } from '../../core/rules/table.ts';
import type { Live } from '../../check/probe-servers.ts';
import { play, readScript, type Script } from './play.ts';

const isIncomplete = ({ rule }: Sighting) => RULES[rule].kind === 'incomplete';

async function withUnlocks(live: Live, script: Script): Promise<Live> {
  const { server, menu, wire, notes } = live;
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
  const passing = (sighting: Sighting) => sighting.varies === true && !isIncomplete(sighting);
  const observations = sightings.map((sighting) => {
    const { varies, ...observation } = sighting;
    return passing(sighting) ? { ...observation, existing: true as const } : observation;
  });
  const blind = untried.length
    ? `, so what ${listed(untried.map(({ tool }) => code(tool)))} may unlock was not checked`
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
    wire: [...wire, ...observations],
    notes: skipped.length ? [...notes, skips] : notes,
  };
}

/** Reads every scenario at once, so that a bad one costs no boot. Resolves to the function that plays them. */
export async function scenarioPlayer(servers: Server[]): Promise<(live: Live) => Promise<Live>> {
  const scripts = new Map<Server, Script>();
  for (const server of servers) {
    if (server.session.scenario) scripts.set(server, await readScript(server.session.scenario));
  }
  return async (live) => {
    const script = scripts.get(live.server);
    return script ? withUnlocks(live, script) : live;
  };
}
