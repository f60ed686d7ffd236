// Records the first snapshots, and writes a workflow that checks them.
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { getMenulockCommand } from '../../check/menulock-command.ts';
import { renderCommand } from '../../check/printed-commands.ts';
import type { ProbedServer } from '../../check/types.ts';
import { writeSnapshots } from '../../check/write-snapshot.ts';
import { probeAllOrThrow } from '../../commands/probe-or-throw.ts';
import { loadConfig, type Options } from '../../config/load.ts';
import { parseMenu } from '../../core/menu/parse-menu.ts';
import type { Config } from '../../core/model/config.ts';
import { UsageError } from '../../core/model/errors.ts';
import { code } from '../../core/model/text.ts';
import { renderText } from '../../core/report/text-report.ts';
import { isInside, readIfPresent, relativePath, writeAtomically } from '../../io/files.ts';
import { getInheritedEnvironment } from '../../io/probe/environment.ts';
import { findDefaultBranch, predictCheckout } from '../../io/project/checkout.ts';
import { resolveActionReference } from './action-reference.ts';
import { buildServerInputs, findCredentials, withPlaceholders } from './credentials.ts';
import { findReplaceableCredentials, isSameMenu } from './placeholders.ts';
import { getPackCommand, toPortableCommand, toServerCommand } from './portable-paths.ts';
import { renderSummary } from './render.ts';
import { planSetupSteps } from './setup-steps.ts';
import { renderWorkflow } from './workflow.ts';

const WORKFLOW = '.github/workflows/menulock.yml';
/** A server may hang when it is given a placeholder. It gets this long, plus three times its normal startup time. */
const MIN_PLACEHOLDER_TIMEOUT_MS = 10_000;

/** Removes machine-specific paths from the options. Throws for one in the config, which the user has to change. */
function toPortableOptions(options: Options, { cwd, workspace, file, servers }: Config): Options {
  const paths = [file, ...servers.flatMap(({ snapshot: writeSnapshots, target }) => [writeSnapshots, target.cwd])];
  const outside = paths.find((each) => !isInside(workspace, each));
  if (outside)
    throw new UsageError(
      `${code(outside)} is outside this repository, so a CI job would not find it. Move it into the repository.`,
    );
  const commands = servers.map(({ name, target }) => {
    const words = target.package && [...(getPackCommand(target) ?? ['npm']), ...target.package.args];
    if (words && !isDeepStrictEqual(toPortableCommand(words, target), words))
      throw new UsageError(`The package of ${code(name)} is given a machine-specific path. Make it relative.`);
    const command = target.command && toPortableCommand(target.command, target);
    if (options.command || isDeepStrictEqual(command, target.command)) return command;
    throw new UsageError(
      `The command of ${code(name)} contains a machine-specific path. Make it relative in the config.`,
    );
  });
  const toRelative = (given: string | undefined) => given && relativePath(cwd, path.resolve(cwd, given));
  return {
    ...options,
    command: options.command && commands[0],
    config: toRelative(options.config),
    snapshot: toRelative(options.snapshot),
  };
}

/** The variables that the config reads from this shell, which a CI job will not have. */
function findShellVariables({ environment }: Options, { servers }: Config): Record<string, string> {
  const inherited = { ...getInheritedEnvironment(), PWD: '' };
  const read = servers.flatMap(({ target }) => Object.entries(target.variables));
  return Object.fromEntries(read.filter(([name, value]) => environment[name] === value && !(name in inherited)));
}

function isRecorded({ server, menu }: ProbedServer): boolean {
  try {
    return isSameMenu(menu, parseMenu(fs.readFileSync(server.snapshot), server.snapshot));
  } catch {
    return false;
  }
}

/** Records the snapshots that do not exist yet. Returns notes that say what happened to each snapshot. */
async function recordMissing(config: Config, probedServers: ProbedServer[], refresh: string): Promise<string[]> {
  const kept = probedServers.filter(({ server }) => fs.existsSync(server.snapshot));
  const notes = kept.map((probed) => {
    const state = isRecorded(probed) ? 'It is up to date.' : `It does not match the server, so run: ${refresh}`;
    return `Kept ${code(relativePath(config.cwd, probed.server.snapshot))}, which was already there. ${state}`;
  });
  const servers = config.servers.filter((server) => !kept.some((probed) => probed.server === server));
  if (!servers.length) return notes;
  const report = await writeSnapshots({ ...config, servers });
  const text = renderText(report).trimEnd();
  if (report.verdict === 'pass') return [text, ...notes];
  throw new UsageError(`The workflow was not written: the server failed when it was started again.\n\n${text}`);
}

/** Writes the workflow unless it exists. Returns a note that says what happened. */
function writeWorkflow(file: string, shownAs: string, text: string): string {
  const existing = readIfPresent(file, shownAs)?.toString();
  if (existing === undefined) {
    writeAtomically(file, text, shownAs);
    return `Wrote ${code(shownAs)}.`;
  }
  const kept = `Kept ${code(shownAs)}, which was already there.`;
  return existing === text
    ? kept
    : `${kept} A new one would have these steps:\n\n${text.replace(/^.*? {4}steps:\n/s, '')}`;
}

/** Returns the text to print. `installDir` is the folder of this copy of menulock. */
export async function init(
  given: Options,
  { uses, installDir }: { uses?: string; installDir: string },
): Promise<string> {
  const givenConfig = await loadConfig(given);
  const { cwd, workspace } = givenConfig;
  const checkout = await predictCheckout(workspace);
  const action = await resolveActionReference(uses, installDir, workspace, checkout);
  const options = toPortableOptions(given, givenConfig);
  const credentials = findCredentials(options, findShellVariables(given, givenConfig));

  // From here on, the server is started the way the CI job will start it.
  const config = await loadConfig(withPlaceholders(options, credentials, []));
  for (const { target } of config.servers) target.isUnpublished = true;
  const started = Date.now();
  const probedServers = await probeAllOrThrow(config, 'Nothing was written: the complete menu could not be read.');
  const placeholders = await findReplaceableCredentials(
    options,
    credentials,
    probedServers,
    MIN_PLACEHOLDER_TIMEOUT_MS + 3 * (Date.now() - started),
  );

  const serverCommands = config.servers.flatMap(({ target }) => {
    const command = target.command ?? getPackCommand(target);
    return command ? [toServerCommand({ ...target, command }, checkout.has)] : [];
  });
  const { steps, gaps: manualSteps } = planSetupSteps(checkout, serverCommands);
  const inputs = {
    'working-directory': relativePath(workspace, cwd) || undefined,
    ...buildServerInputs(options, credentials, placeholders),
    config: options.config,
    snapshot: options.snapshot,
    timeout: options.timeout,
  };
  const text = renderWorkflow({ defaultBranch: await findDefaultBranch(workspace), steps, uses: action, inputs });

  const workflow = path.join(workspace, WORKFLOW);
  const program = getMenulockCommand(cwd, installDir);
  const notes = await recordMissing(config, probedServers, renderCommand(program, ['snapshot'], options, true));
  notes.push(writeWorkflow(workflow, relativePath(cwd, workflow), text));

  const ownFiles = [workflow, ...config.servers.map((server) => server.snapshot), config.file].filter(fs.existsSync);
  const { has } = await predictCheckout(workspace);
  const needsForce = !ownFiles.every((file) => has(relativePath(workspace, file)));
  if (action.startsWith('./')) ownFiles.push(path.join(workspace, action));
  const files = ownFiles.map((file) => relativePath(cwd, file) || '.');
  const checkCommand = renderCommand(program, ['check'], options, true);
  return renderSummary({ notes, manualSteps, credentials, placeholders, files, needsForce, checkCommand });
}
