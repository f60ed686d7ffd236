// Plays one server's scenario, for `session` and for the jobs that record or check its menu.
import { readOnlyPermit, type Permit } from '../../core/menu/tool-safety.ts';
import type { Server } from '../../core/model/config.ts';
import type { Json } from '../../core/model/json.ts';
import { protocolEra, type Menu } from '../../core/model/menu.ts';
import { code, formatList } from '../../core/model/text.ts';
import { readIfPresent, relativePath } from '../../io/files.ts';
import { converse } from '../../io/probe/conversation.ts';
import { AutoPlanner } from './auto.ts';
import { byName } from './edits.ts';
import { sightingsOf, type Play, type SessionDiagnostic } from './observe.ts';
import { Player } from './player.ts';
import { AUTO, isCall, type Scenario, type Skip, type Turn } from './types.ts';

const MOST_AUTO_CALLS = 500;

export type Script = Scenario | typeof AUTO;

export interface Played {
  turns: Turn[];
  skipped: Skip[];
  sightings: SessionDiagnostic[];
  /** The tools that were not in the menu, and appeared. */
  unlocked: Json[];
  notes?: string[];
}

export async function readScript(scenario: string): Promise<Script> {
  if (scenario === AUTO) return AUTO;
  const shownAs = relativePath(process.cwd(), scenario);
  const { parseScenario } = await import('./scenario-file.ts');
  return parseScenario(readIfPresent(scenario, shownAs), shownAs);
}

function permitOf(script: Script, { session }: Server): Permit {
  if (script === AUTO) return readOnlyPermit(session.assumeReadOnly);
  return script.allowWrites ? () => true : readOnlyPermit([...session.assumeReadOnly, ...script.assumeReadOnly]);
}

function playOf(server: Server, script: Script, { protocols = [] }: Menu, turns: Turn[]): Play {
  const era = protocols.some((revision) => protocolEra(revision) === 'modern') ? 'modern' : 'legacy';
  return { server: server.name, era, isAuto: script === AUTO, turns };
}

/** The steps as far as the menu shows them. A tool that it lacks may yet be unlocked. */
export function plan(server: Server, script: Script, menu: Menu): Played {
  const { tools = [] } = menu;
  const planner = new AutoPlanner(server.session);
  const [known, mayCall] = [byName(tools), permitOf(script, server)];
  const turns = (script === AUTO ? planner.calls(tools) : script.steps).map((step): Turn => {
    if (!isCall(step)) return { step, result: { kind: 'planned' } };
    return { step, tool: known.get(step.call), result: { kind: mayCall(step.call, tools) ? 'planned' : 'refused' } };
  });
  const unknown = new Set(turns.flatMap(({ step, tool }) => (isCall(step) && !tool ? [code(step.call)] : [])));
  const note = `Not in the first listing: ${formatList([...unknown])}. Check the spelling, unless an earlier step unlocks it.`;
  const sightings = sightingsOf(playOf(server, script, menu, turns));
  return { turns, skipped: planner.skipped(), sightings, unlocked: [], notes: unknown.size ? [note] : [] };
}

async function follow(player: Player, { steps }: Scenario, turns: Turn[]): Promise<void> {
  for (const step of steps) {
    await (isCall(step) ? player.call(step) : player.wait(step));
    if (turns.at(-1)?.result.kind === 'refused') return;
  }
}

/** Resolves to whether it had to stop short. */
async function improvise(player: Player, planner: AutoPlanner, turns: Turn[]): Promise<boolean> {
  for (;;) {
    const next = planner.next(player.tools, turns);
    if (!next || turns.length >= MOST_AUTO_CALLS) return next !== undefined;
    await player.call(next);
  }
}

export async function play(server: Server, script: Script, menu: Menu, ignoresOrder: boolean): Promise<Played> {
  // Half of a scenario may leave things in a state that its author never meant.
  const planned = script === AUTO ? undefined : plan(server, script, menu);
  if (planned?.turns.some(({ result }) => result.kind === 'refused')) return planned;

  const { target } = server;
  const turns: Turn[] = [];
  const record = playOf(server, script, menu, turns);
  const planner = new AutoPlanner(server.session);
  const stage = { turns, ignoresOrder, isStdio: target.url === undefined, timeoutMs: target.timeoutMs };
  const outcome = await converse(target, record.era, async (connect) => {
    const player = await Player.enter({ ...stage, connect, mayCall: permitOf(script, server) });
    try {
      if (script === AUTO) record.isTooLong = await improvise(player, planner, turns);
      else await follow(player, script, turns);
      return player.appeared;
    } finally {
      await player.leave();
    }
  });
  if ('failure' in outcome) record.failure = outcome.failure;
  const known = byName(menu.tools ?? []);
  const unlocked =
    'value' in outcome ? [...outcome.value].flatMap(([name, tool]) => (known.has(name) ? [] : [tool])) : [];
  const skipped = [...planner.skipped(), ...(record.failure || record.isTooLong ? [] : planner.missed(turns))];
  return { turns, skipped, sightings: sightingsOf(record), unlocked };
}
