// The main job. The servers start first, and the rules are loaded and the base is read while they boot.
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { findWorkspace, readConfig } from '../config/load.ts';
import type { Options } from '../config/options.ts';
import type { ConfigFile } from '../config/schema.ts';
import { parseMenu } from '../core/menu/parse.ts';
import type { Base } from '../core/model/base.ts';
import type { Config, Server } from '../core/model/config.ts';
import type { Menu } from '../core/model/menu.ts';
import type { Report } from '../core/model/report.ts';
import { code } from '../core/model/text.ts';
import { pathFrom, readIfPresent } from '../io/files.ts';
import { observeExpecting } from './expected.ts';
import type { Recorded } from './recorded.ts';

export interface CheckOptions {
  findBase: () => Promise<Base>;
  /** How the reader starts menulock, and with what: for the commands that the report prints. */
  program: string;
  options: Options;
  /** The label that accepts breaks, where there is a pull request to put it on. */
  label?: string;
  /** Writes the fresh snapshots, after the committed ones have been judged. */
  updateSnapshot?: boolean;
  /** For a report that does not show on which line of a snapshot a finding is. */
  withoutLines?: boolean;
}

function readCommitted({ snapshot }: Server, { cwd }: Config): Menu | undefined {
  const shownAs = pathFrom(cwd, snapshot);
  const bytes = readIfPresent(snapshot, shownAs);
  return bytes && parseMenu(bytes, shownAs);
}

async function configAsWritten({ workspace, file }: Config): Promise<ConfigFile> {
  const shownAs = pathFrom(workspace, file);
  const bytes = readIfPresent(file, shownAs);
  return bytes ? readConfig(bytes, shownAs) : {};
}

/** No commit of this repository holds a submodule's snapshot, so each run would pass as if it were the first. */
function holdingAll(base: Base, { servers, workspace }: Config): Base {
  if (base.kind !== 'commit') return base;
  for (const { snapshot } of servers) {
    const home = findWorkspace(path.dirname(snapshot), workspace);
    if (!home.startsWith(workspace + path.sep)) continue;
    const [file, folder] = [pathFrom(workspace, snapshot), pathFrom(workspace, home)];
    return {
      kind: 'unreadable',
      reason: `${code(file)} belongs to ${code(folder)}, which is a repository of its own.`,
      fix: `Run the check in ${code(folder)}, or keep the snapshot outside it.`,
    };
  }
  return base;
}

export async function check(config: Config, run: CheckOptions): Promise<Report> {
  // Read before any server runs: a bad file then costs no boot, and no server can rewrite its own snapshot.
  const committed = config.servers.map((server) => readCommitted(server, config));
  const written = await configAsWritten(config);

  const opening = setImmediate().then(async () =>
    (await import('./baseline.ts')).openBase(
      run.findBase().then((base) => holdingAll(base, config)),
      config,
    ),
  );
  const recordedFor = (server: Server): Recorded => ({
    committed: committed[config.servers.indexOf(server)],
    base: () => opening.then((opened) => (opened.kind === 'commit' ? opened.menus.get(server.name) : undefined)),
  });
  const [lives, base] = await Promise.all([observeExpecting(config.servers, recordedFor), opening]);
  const { judgeCheck } = await import('./check-judge.ts');
  return judgeCheck({ lives, base, committed, written }, config, run);
}
