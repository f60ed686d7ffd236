// Plays a scenario, and reports how the menu and the results held up.
import fs from 'node:fs';
import path from 'node:path';
import { buildReport } from '../../check/build-report.ts';
import { probeServer } from '../../check/probe-servers.ts';
import type { ServerResult } from '../../check/types.ts';
import { measure } from '../../core/menu/tokens.ts';
import type { Config, Server } from '../../core/model/config.ts';
import { UsageError } from '../../core/model/errors.ts';
import type { Menu } from '../../core/model/menu.ts';
import type { Report } from '../../core/model/report.ts';
import { code } from '../../core/model/text.ts';
import { isOrderUnstable } from '../../core/rules/faults.ts';
import { relativePath, writeAtomically } from '../../io/files.ts';
import { AutoPlanner } from './auto.ts';
import { plan, play, readScript, type Played } from './play.ts';
import { AUTO } from './types.ts';

interface Flags {
  scenario?: string;
  auto?: boolean;
  init?: boolean;
  plan?: boolean;
  'open-world'?: boolean;
  'assume-read-only'?: string[];
}

/** What to do with a server once its menu is known. */
type Task = (menu: Menu, ignoresOrder: boolean) => Promise<Played>;

function withFlags(server: Server, flags: Flags, cwd: string): Server {
  const { scenario, assumeReadOnly, openWorld } = server.session;
  const given = flags.scenario === undefined ? scenario : path.resolve(cwd, flags.scenario);
  const session = {
    scenario: flags.auto ? AUTO : given,
    assumeReadOnly: [...assumeReadOnly, ...(flags['assume-read-only'] ?? [])],
    openWorld: flags['open-world'] ?? openWorld,
  };
  return { ...server, session };
}

/** Writes what `auto` would start with, and calls nothing. */
function starter(server: Server, config: Config): Task {
  const { scenario = AUTO, assumeReadOnly } = server.session;
  const folder = path.dirname(config.file);
  const file = scenario === AUTO ? path.join(folder, 'scenarios', `${server.name}.yml`) : scenario;
  const shownAs = relativePath(config.cwd, file);
  const refuseToReplace = () => {
    if (fs.existsSync(file))
      throw new UsageError(
        `${shownAs} exists, so it was left alone. Delete it, or name another file with \`--scenario\`.`,
      );
  };
  refuseToReplace();
  return async (menu) => {
    const { starterScenario } = await import('./scenario-file.ts');
    const planner = new AutoPlanner(server.session);
    const text = starterScenario(planner.calls(menu.tools ?? []), planner.skipped(), assumeReadOnly);
    // Profiles may share a file.
    refuseToReplace();
    writeAtomically(file, text, shownAs);
    const setting = code(`scenario: ${relativePath(folder, file)}`);
    const note = `Wrote ${code(shownAs)}. Edit it, and put ${setting} in the config to have it checked.`;
    return { ...plan(server, AUTO, menu), sightings: [], notes: [note] };
  };
}

async function performer(server: Server, scenario: string, isPlan = false): Promise<Task> {
  const script = await readScript(scenario);
  return async (menu, ignoresOrder) => (isPlan ? plan(server, script, menu) : play(server, script, menu, ignoresOrder));
}

async function outcomeOf(server: Server, task: Task): Promise<ServerResult> {
  const { menu, artifact, diagnostics: wire } = await probeServer(server);
  const sizes = { name: server.name, artifact, ...measure(undefined, menu), tokensByTool: [] };
  // Wire faults are `lint`'s business, unless they left no menu.
  if (!menu) return { ...sizes, diagnostics: wire };
  const { turns, skipped, sightings, notes } = await task(menu, isOrderUnstable(wire));
  const session = {
    steps: turns.map(({ tool, ...step }) => step),
    skipped: skipped.map(({ tool, reason }) => ({ tool, reason })),
  };
  return { ...sizes, session, notes, diagnostics: sightings.map(({ varies, ...observation }) => observation) };
}

export async function session(config: Config, flags: Flags): Promise<Report> {
  if (flags.auto && flags.scenario !== undefined) throw new UsageError('Give `--auto` or `--scenario`, not both.');
  if (flags.init && flags.plan) throw new UsageError('`--init` calls nothing either. Leave out `--plan`.');
  if (flags.scenario !== undefined && config.servers.length > 1)
    throw new UsageError('A scenario is for one server, and the config has several. Choose one with `--server`.');

  // Every file is read before any server runs.
  const tasks = new Map<Server, Task>();
  const idle: string[] = [];
  for (const server of config.servers.map((entry) => withFlags(entry, flags, config.cwd))) {
    const { scenario } = server.session;
    if (flags.init) tasks.set(server, starter(server, config));
    else if (scenario) tasks.set(server, await performer(server, scenario, flags.plan));
    else idle.push(`${code(server.name)} has no scenario, so it was left out.`);
  }
  if (!tasks.size)
    throw new UsageError(
      'Nothing to play. Give `--scenario FILE`, `--auto` or `--init`, or set `scenario` in the config.',
    );

  const outcomes: ServerResult[] = [];
  for (const [server, task] of tasks) outcomes.push(await outcomeOf(server, task));
  const report = buildReport('session', config.policy, outcomes);
  return { ...report, notes: [...report.notes, ...idle] };
}
