// The places where a feature takes part in a check.
import type { Config, Server } from '../core/model/config.ts';
import type { Menu } from '../core/model/menu.ts';
import type { Diagnostic } from '../core/rules/diagnostic.ts';
import type { ProbeEvidence } from '../core/model/evidence.ts';
import type { CheckContext, KnownSnapshots, ProbedServer, ServerResult } from './types.ts';

/** Adds what a feature found, such as hidden tools, to the result of a probe. */
export type AfterProbeStep = (probed: ProbedServer, snapshots: KnownSnapshots) => Promise<ProbedServer>;

/** Diagnostics and notes are added to the server's own. Any other field becomes a field of its report. */
export interface Inspection extends Partial<ServerResult> {
  /** True for an earlier diagnostic that this inspection makes redundant. */
  replaces?: (diagnostic: Diagnostic) => boolean;
}

/** A committed file, other than the snapshot, that is partly generated from a server's menu. */
export interface FileGenerator {
  /** An absolute path. */
  file: string;
  /** Does no I/O, because `current` may come from another commit. Throws a `UsageError` if it cannot be updated. */
  update(current: Uint8Array, menu: Menu): Uint8Array;
}

export type FileGeneratorConfig = Config & Partial<Pick<CheckContext, 'configFile'>>;

export interface CheckHooks {
  /** The hooks run only if this is true for at least one server. */
  isEnabled(server: Server): boolean;
  /** True if the feature may start a command of its own for this server. The Action refuses that on `workflow_run`. */
  startsCommand?(server: Server): boolean;
  /** Runs before any server starts, so that it can reject a bad file early. Returns a function to run after each probe. */
  discoverTools?(servers: Server[]): Promise<AfterProbeStep>;
  /** Runs before a probe stops its server. `evidence` may contain secrets. Returns a function to run after the probe. */
  whileRunning?(server: Server, evidence: ProbeEvidence): Promise<AfterProbeStep | undefined>;
  /** The files to refresh together with the server's snapshot. Throws for one that is missing or cannot be updated. */
  listGenerators?(server: Server, config: FileGeneratorConfig): Promise<FileGenerator[]>;
  /** Runs after the menus are compared. The result is keyed by server name. */
  inspect?(context: CheckContext): Promise<Map<string, Inspection>>;
}

const registered: CheckHooks[] = [];

export function registerCheckHooks(hooks: CheckHooks): void {
  registered.push(hooks);
}

const enabledHooks = (servers: Server[]) => registered.filter((hooks) => servers.some((each) => hooks.isEnabled(each)));

export async function prepareToolDiscovery(servers: Server[]): Promise<AfterProbeStep[]> {
  const steps: AfterProbeStep[] = [];
  for (const hooks of enabledHooks(servers)) if (hooks.discoverTools) steps.push(await hooks.discoverTools(servers));
  return steps;
}

/** Calls `probe` with a copy of the server that runs the `whileRunning` hooks, and adds what they found. */
export async function probeWithHooks(
  server: Server,
  snapshots: KnownSnapshots,
  probe: (server: Server) => Promise<ProbedServer>,
): Promise<ProbedServer> {
  const hooks = enabledHooks([server]).filter((each) => each.whileRunning !== undefined);
  if (server.listsOnly || !hooks.length) return probe(server);
  let steps: (AfterProbeStep | undefined)[] = [];
  const whileRunning = async (evidence: ProbeEvidence) => {
    steps = await Promise.all(hooks.map(async (each) => each.whileRunning?.(server, evidence)));
  };
  let probed = { ...(await probe({ ...server, target: { ...server.target, whileRunning } })), server };
  for (const step of steps) if (step) probed = await step(probed, snapshots);
  return probed;
}

export async function runInspections(context: CheckContext, results: ServerResult[]): Promise<ServerResult[]> {
  for (const hooks of enabledHooks(context.config.servers)) {
    const inspections = await hooks.inspect?.(context);
    results = results.map((result) => {
      const { diagnostics = [], notes = [], replaces, ...fields } = inspections?.get(result.name) ?? {};
      return {
        ...result,
        ...fields,
        diagnostics: [...result.diagnostics.filter((each) => !replaces?.(each)), ...diagnostics],
        notes: [...(result.notes ?? []), ...notes],
      };
    });
  }
  return results;
}

export async function listFileGenerators(server: Server, config: FileGeneratorConfig): Promise<FileGenerator[]> {
  const lists = enabledHooks([server]).map(async (hooks) => (await hooks.listGenerators?.(server, config)) ?? []);
  return (await Promise.all(lists)).flat();
}

/** True if checking this server runs code on this machine. */
export const startsCommand = (server: Server): boolean =>
  Boolean(server.target.command ?? server.target.package ?? server.target.build) ||
  registered.some((hooks) => hooks.startsCommand?.(server));
