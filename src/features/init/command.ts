// Records the first snapshots, and writes a workflow that checks them.
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { commandFor } from '../../check/printed-commands.ts';
import { localProgram } from '../../check/program.ts';
import type { ProbedServer } from '../../check/types.ts';
import { snapshot } from '../../check/write-snapshot.ts';
import { probeAllOrThrow } from '../../commands/probe-or-throw.ts';
import { loadConfig, type Options } from '../../config/load.ts';
import { parseMenu } from '../../core/menu/parse.ts';
import type { Config } from '../../core/model/config.ts';
import { UsageError } from '../../core/model/errors.ts';
import { code } from '../../core/model/text.ts';
import { renderText } from '../../core/report/text.ts';
import { isInside, readIfPresent, relativePath, writeAtomically } from '../../io/files.ts';
import { inheritedEnvironment } from '../../io/probe/environment.ts';
import { defaultBranch, futureCheckout } from '../../io/project/project.ts';
import { advice } from './advice.ts';
import { credentialsOf, serverInputs, withPlaceholders } from './credentials.ts';
import { launchOf, packCommand, portableCommand } from './paths.ts';
import { setUp } from './toolchains.ts';
import { fakeable, isSameMenu } from './try-command.ts';
import { usesOf } from './uses.ts';
import { workflowText } from './workflow.ts';

const WORKFLOW = '.github/workflows/menulock.yml';
/** With a placeholder a server may wait for ever, so it gets this long, plus a few times what it took without. */
const LEAST_PATIENCE_MS = 10_000;

/** The options with no path of this machine in them. Such a path in the config is the user's to change. */
function portable(options: Options, { cwd, workspace, file, servers }: Config): Options {
  const places = [file, ...servers.flatMap(({ snapshot, target }) => [snapshot, target.cwd])];
  const outside = places.find((place) => !isInside(workspace, place));
  if (outside)
    throw new UsageError(`${code(outside)} is outside this repository, so a job would not find it. Move it in.`);
  const commands = servers.map(({ name, target }) => {
    const words = target.package && [...(packCommand(target) ?? ['npm']), ...target.package.args];
    if (words && !isDeepStrictEqual(portableCommand(words, target), words))
      throw new UsageError(`The package of ${code(name)} is given a path of this machine. Make it relative.`);
    const command = target.command && portableCommand(target.command, target);
    if (options.command || isDeepStrictEqual(command, target.command)) return command;
    throw new UsageError(`The command of ${code(name)} names a path of this machine. Make it relative in the config.`);
  });
  const near = (given: string | undefined) => given && relativePath(cwd, path.resolve(cwd, given));
  return {
    ...options,
    command: options.command && commands[0],
    config: near(options.config),
    snapshot: near(options.snapshot),
  };
}

/** What the config reads from this shell, and a job will not have. */
function shellVariables({ environment }: Options, { servers }: Config): Record<string, string> {
  const everywhere = { ...inheritedEnvironment(), PWD: '' };
  const read = servers.flatMap(({ target }) => Object.entries(target.variables));
  return Object.fromEntries(read.filter(([name, value]) => environment[name] === value && !(name in everywhere)));
}

function isRecorded({ server, menu }: ProbedServer): boolean {
  try {
    return isSameMenu(menu, parseMenu(fs.readFileSync(server.snapshot), server.snapshot));
  } catch {
    return false;
  }
}

/** Returns what it did with each snapshot, as notes. */
async function recordMissing(config: Config, probedServers: ProbedServer[], refresh: string): Promise<string[]> {
  const kept = probedServers.filter(({ server }) => fs.existsSync(server.snapshot));
  const notes = kept.map((live) => {
    const state = isRecorded(live) ? 'It is up to date.' : `It is not what the server serves, so run: ${refresh}`;
    return `Kept ${code(relativePath(config.cwd, live.server.snapshot))}, which was already there. ${state}`;
  });
  const servers = config.servers.filter((server) => !kept.some((live) => live.server === server));
  if (!servers.length) return notes;
  const report = await snapshot({ ...config, servers });
  const text = renderText(report).trimEnd();
  if (report.verdict === 'pass') return [text, ...notes];
  throw new UsageError(`The workflow was not written: a second boot failed.\n\n${text}`);
}

/** Returns what it did, as a note. */
function writeWorkflow(file: string, shownAs: string, text: string): string {
  const present = readIfPresent(file, shownAs)?.toString();
  if (present === undefined) {
    writeAtomically(file, text, shownAs);
    return `Wrote ${code(shownAs)}.`;
  }
  const kept = `Kept ${code(shownAs)}, which was already there.`;
  return present === text
    ? kept
    : `${kept} A new one would have these steps:\n\n${text.replace(/^.*? {4}steps:\n/s, '')}`;
}

/** Returns what it did and what to do next. `home` is the folder of this copy of menulock. */
export async function init(given: Options, { uses, home }: { uses?: string; home: string }): Promise<string> {
  const asGiven = await loadConfig(given);
  const { cwd, workspace } = asGiven;
  const checkout = await futureCheckout(workspace);
  const action = await usesOf(uses, home, workspace, checkout);
  const options = portable(given, asGiven);
  const credentials = credentialsOf(options, shellVariables(given, asGiven));

  // From here on the server is started as the job will start it.
  const config = await loadConfig(withPlaceholders(options, credentials, []));
  for (const { target } of config.servers) target.isUnpublished = true;
  const started = Date.now();
  const probedServers = await probeAllOrThrow(config, 'Nothing was written: there is no whole menu.');
  const faked = await fakeable(options, credentials, probedServers, LEAST_PATIENCE_MS + 3 * (Date.now() - started));

  const launches = config.servers.flatMap(({ target }) => {
    const command = target.command ?? packCommand(target);
    return command ? [launchOf({ ...target, command }, checkout.has)] : [];
  });
  const { steps, gaps } = setUp(checkout, launches);
  const inputs = {
    'working-directory': relativePath(workspace, cwd) || undefined,
    ...serverInputs(options, credentials, faked),
    config: options.config,
    snapshot: options.snapshot,
    timeout: options.timeout,
  };
  const text = workflowText({ defaultBranch: await defaultBranch(workspace), steps, uses: action, inputs });

  const workflow = path.join(workspace, WORKFLOW);
  const program = localProgram(cwd, home);
  const notes = await recordMissing(config, probedServers, commandFor(program, ['snapshot'], options, true));
  notes.push(writeWorkflow(workflow, relativePath(cwd, workflow), text));

  const ours = [workflow, ...config.servers.map((server) => server.snapshot), config.file].filter(fs.existsSync);
  const { has } = await futureCheckout(workspace);
  const needsForce = !ours.every((file) => has(relativePath(workspace, file)));
  if (action.startsWith('./')) ours.push(path.join(workspace, action));
  const files = ours.map((file) => relativePath(cwd, file) || '.');
  const check = commandFor(program, ['check'], options, true);
  return advice({ notes, gaps, credentials, faked, files, needsForce, check });
}
