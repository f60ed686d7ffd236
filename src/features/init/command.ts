// Adds a server to the config, records its first snapshot, and writes a workflow that checks it.
import fs from 'node:fs';
import path from 'node:path';
import { getMenulockCommand } from '../../check/menulock-command.ts';
import { renderCommand } from '../../check/printed-commands.ts';
import { probeAllOrThrow } from '../../commands/probe-or-throw.ts';
import { findWorkspace, type Options } from '../../config/load.ts';
import { listEntries } from '../../config/server-entries.ts';
import { hasServerOption } from '../../config/servers.ts';
import type { Config } from '../../core/model/config.ts';
import { UsageError } from '../../core/model/errors.ts';
import { code } from '../../core/model/text.ts';
import { relativePath } from '../../io/files.ts';
import { findDefaultBranch, predictCheckout } from '../../io/project/checkout.ts';
import { resolveActionReference } from './action-reference.ts';
import { loadDraft, openConfigDraft, type ConfigDraft } from './config-file.ts';
import { buildCredentialInputs, type Credential } from './credentials.ts';
import { listDeclaredServers } from './declared-servers.ts';
import { findJobs, listInputsToRemove, listWorkflowEdits, WORKFLOW, type ExistingJob } from './existing-workflow.ts';
import { addManifestClaims } from './manifest-claims.ts';
import { chooseOffer, toOfferedOptions } from './offer.ts';
import { findReplaceableCredentials } from './placeholders.ts';
import { rejectLocalPaths, rejectOwnReleases, rejectSecretInBuild, toPortableOptions } from './portable-options.ts';
import { getPackCommand, toServerCommand } from './portable-paths.ts';
import { findPythonVersion } from './python-version.ts';
import { renderInitCommand, renderSummary } from './render.ts';
import { planScheduledWorkflow } from './scheduled-workflow.ts';
import { hasConnection } from './server-entry.ts';
import { planGivenServer, planListedServers, type ServerSetup } from './server-setup.ts';
import { planBuild, planInstall, planSetupSteps } from './setup-steps.ts';
import type { ServerCommand } from './toolchain.ts';
import { omitEmptyInputs, renderWorkflow } from './workflow.ts';
import { recordMissing, writeConfig, writeWorkflow } from './write-files.ts';

/** A server may hang when it is given a placeholder. It gets this long, plus three times its normal startup time. */
const MIN_PLACEHOLDER_TIMEOUT_MS = 10_000;

interface Project {
  workspace: string;
  /** The working directory, from the repository's root. */
  folder: string;
  checkout: Awaited<ReturnType<typeof predictCheckout>>;
  draft: ConfigDraft;
  renderInit: (options: Options) => string;
}

const listCommands = ({ servers }: Config, { checkout }: Project, isBuilt: boolean): ServerCommand[] =>
  servers.flatMap(({ target }) => {
    const words = target.command ?? getPackCommand(target);
    if (!words) return [];
    const command = toServerCommand({ ...target, command: words }, checkout.has, isBuilt);
    return { ...command, hasBuild: Boolean(target.build), findPython: () => findPythonVersion(command, target) };
  });

/** The project's own install and build for the server that flags give. */
async function findSteps(options: Options, project: Project) {
  const config = await loadDraft({ ...project.draft, content: {} }, project.workspace, options);
  const [command] = listCommands(config, project, false);
  return command
    ? { install: planInstall(project.checkout, command), build: planBuild(project.checkout, command) }
    : {};
}

async function offerServers(given: Options, project: Project): Promise<Options> {
  const problems: string[] = [];
  const offers = listDeclaredServers(project.checkout, project.folder, problems).map(async (declared) => {
    try {
      const offered = toOfferedOptions(declared, given);
      const options = { ...offered, build: given.build ?? (await findSteps(offered, project)).build?.line };
      return [{ source: declared.source, options, line: project.renderInit(options) }];
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      problems.push(`A server of ${declared.source} is left out: ${error.message}`);
      return [];
    }
  });
  return chooseOffer((await Promise.all(offers)).flat(), problems);
}

/** Also decides whether `init` itself may run the build: only if the user gave it, or the command needs it. */
async function planServers(
  options: Options,
  project: Project,
  action: string,
  job?: ExistingJob,
): Promise<{ setup: ServerSetup; notes: string[]; skipsBuild?: boolean }> {
  const { draft, workspace } = project;
  if (!hasServerOption(options)) return { setup: await planListedServers(draft, workspace, options), notes: [] };
  const found = await findSteps(options, project);
  const build = options.build === undefined ? found.build : undefined;
  // An earlier release rejects a config that has `install` or `build`.
  const mayBeOld = job?.action && job.action.uses !== action && !listEntries(draft.content).some((each) => each.build);
  const steps = mayBeOld ? {} : { install: found.install, build: build?.line };
  const setup = await planGivenServer(draft, workspace, options, { ...steps, job });
  const getBuild = ({ content }: ConfigDraft) =>
    listEntries(content).find(({ server }) => server === setup.name)?.build;
  if (!build || getBuild(draft)) return { setup, notes: [] };
  const line = code(build.line);
  if (mayBeOld)
    return { setup, notes: [`Once ${code(job.file)} uses ${code(action)}, set the server's \`build\` to ${line}.`] };
  if (!getBuild(setup.finish([]).draft)) return { setup, notes: [] };
  const note = build.isImplied
    ? `Ran ${line}. It is the server's \`build\`, so \`check\` and \`snapshot\` run it too.`
    : `Did not run ${line}. It is the server's \`build\`, so \`check\` and \`snapshot\` will. Remove it if the server does not need it.`;
  return { setup, notes: [note], skipsBuild: !build.isImplied };
}

/** Loads the servers so that the build, which ran before the first start, does not run again. */
const loadBuilt = (setup: ServerSetup) => async (placeholders: Credential[]) => {
  const config = await setup.load(placeholders);
  for (const { target } of config.servers) Object.assign(target, { build: undefined, isUnpublished: true });
  return config;
};

/** Returns the text to print. `installDir` is the folder of this copy of menulock. */
export async function init(
  given: Options,
  { uses, scheduled = false, installDir }: { uses?: string; scheduled?: boolean; installDir: string },
): Promise<string> {
  const { cwd } = given;
  const workspace = findWorkspace(cwd);
  const program = getMenulockCommand(cwd, installDir);
  const project: Project = {
    workspace,
    folder: relativePath(workspace, cwd) || '.',
    checkout: await predictCheckout(workspace),
    draft: openConfigDraft(given),
    renderInit: (options) => renderInitCommand(program, options, uses),
  };
  const { folder, checkout, draft } = project;
  const hasServer = hasServerOption(given) || listEntries(draft.content).some(hasConnection);
  const options = toPortableOptions(hasServer ? given : await offerServers(given, project), workspace);
  rejectSecretInBuild(options);
  const isGiven = hasServerOption(options);
  rejectOwnReleases(
    await loadDraft(isGiven ? { ...draft, content: {} } : draft, workspace, options),
    checkout,
    (command, name) =>
      isGiven
        ? `Run this instead:\n\n  ${project.renderInit({ ...options, command })}`
        : `Change the command of ${code(name)} to the one in ${code(project.renderInit({ ...options, command }))}, or mark it \`external: true\`.`,
  );

  const action = await resolveActionReference(uses, installDir, workspace, checkout);
  const jobs = findJobs(checkout, action, folder, relativePath(cwd, draft.file));
  const job = jobs.find((each) => each.action) ?? jobs[0];
  const { setup, notes: buildNotes, skipsBuild } = await planServers(options, project, action, job);
  const config = await setup.load([]);
  rejectLocalPaths(config);
  for (const { target } of config.servers) target.isUnpublished = true;
  const load = loadBuilt(setup);
  const started = Date.now();
  const probedServers = await probeAllOrThrow(
    skipsBuild ? await load([]) : config,
    'Nothing was written: the complete menu could not be read.',
  );
  const timeoutMs = MIN_PLACEHOLDER_TIMEOUT_MS + 3 * (Date.now() - started);
  const placeholders = await findReplaceableCredentials({ ...setup, load }, probedServers, timeoutMs);
  const { draft: serverDraft, supplied } = setup.finish(placeholders);
  const canAdd = !job?.action || job.action.uses === action;
  const claims = await addManifestClaims(serverDraft, probedServers, { checkout, workspace, canAdd });

  const { steps, gaps } = planSetupSteps(checkout, listCommands(config, project, true));
  // Flags that have no server to be written into stay flags.
  const kept: Options = isGiven ? { cwd, environment: given.environment, config: options.config } : options;
  const inputs = {
    'working-directory': folder === '.' ? undefined : folder,
    ...buildCredentialInputs(supplied, placeholders, isGiven),
    config: kept.config,
    build: kept.build,
    snapshot: kept.snapshot,
    timeout: kept.timeout,
  };
  const text = renderWorkflow({ defaultBranch: await findDefaultBranch(workspace), steps, uses: action, inputs });
  const edits = job ? listWorkflowEdits(job, steps, omitEmptyInputs({ uses: action, with: inputs })) : [];
  if (job && isGiven) edits.push(...listInputsToRemove(job));

  const daily = planScheduledWorkflow(
    { checkout, config, content: serverDraft.content, steps, uses: action, inputs },
    scheduled,
    project.renderInit({ cwd, environment: given.environment, config: kept.config }),
  );

  const workflow = path.join(workspace, job?.file ?? WORKFLOW);
  const shownAs = relativePath(cwd, workflow);
  const snapshotCommand = renderCommand(program, ['snapshot'], kept, true);
  const notes = [
    ...(await recordMissing(await load([]), probedServers, snapshotCommand)),
    ...writeConfig(claims.draft, draft, setup.name),
    ...claims.notes,
    job ? `Kept ${code(shownAs)}, which was already there.` : writeWorkflow(workflow, shownAs, text),
    ...buildNotes,
    ...daily.write(),
  ];

  const ownFiles = [workflow, ...config.servers.map((server) => server.snapshot), config.file].filter(fs.existsSync);
  ownFiles.push(...daily.files);
  const { has } = await predictCheckout(workspace);
  const needsForce = !ownFiles.every((file) => has(relativePath(workspace, file)));
  if (action.startsWith('./')) ownFiles.push(path.join(workspace, action));
  return renderSummary({
    notes,
    manualSteps: [...edits, ...gaps],
    secrets: supplied.filter((credential) => !placeholders.includes(credential)),
    placeholders,
    files: ownFiles.map((file) => relativePath(cwd, file) || '.'),
    needsForce,
    checkCommand: renderCommand(program, ['check'], kept, true),
    snapshotCommand,
  });
}
