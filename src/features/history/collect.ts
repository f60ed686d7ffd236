// What each published version of a package serves, and what changed from one to the next.
import os from 'node:os';
import path from 'node:path';
import type { Options } from '../../config/options.ts';
import { packageTarget } from '../../config/package.ts';
import { UsageError } from '../../core/model/errors.ts';
import type { Target } from '../../core/model/evidence.ts';
import { code, count, formatList } from '../../core/model/text.ts';
import { InstallError } from '../../io/npm/npm.ts';
import { isPackageSpec, parseSpec } from '../../io/npm/spec.ts';
import { digestsOf, publishedVersions, type Published } from '../../io/npm/versions.ts';
import { Cache, keyOf, usualFolder } from './cache.ts';
import { isLasting, isRegistryFailure, readVersion } from './read.ts';
import { selectionOf, selectVersions, type Selection } from './select.ts';
import { timelineOf, type Stop } from './timeline.ts';
import type { History } from './types.ts';

export interface HistoryFlags {
  last?: string;
  range?: string;
  'as-published'?: boolean;
  cache?: string;
  fresh?: boolean;
}

/** Hears of the versions that are not in the cache. */
export interface Watcher {
  /** Before any of them is installed. */
  start(total: number): void;
  step(outcome: string): void;
}

interface Task extends Published {
  target: Target;
  /** Absent where the registry gives no digest, and so nothing shows that a cached version is the same. */
  key?: string;
}

/** Packages that are released together reach the registry some minutes apart. */
const GRACE_MS = 3_600_000;
/** npm waits long before it gives up on a registry, so after this many failures in a row the run does. */
const MOST_OUTAGES = 3;

async function lookUp(name: string, selection: Selection, from: string) {
  try {
    const { chosen, notes } = selectVersions(name, await publishedVersions(name, from), selection);
    const versions = chosen.map(({ version }) => version);
    return { chosen, notes, digests: await digestsOf(name, versions, from) };
  } catch (error) {
    if (!(error instanceof InstallError)) throw error;
    const next = error.reason === 'not-found' ? 'Check the name' : 'Check that npm runs and reaches its registry';
    throw new UsageError(`Cannot list the versions of ${code(name)}: ${code(error.message, 400)}. ${next}.`);
  }
}

function pinned(target: Target, spec: string, published: string | undefined): Target {
  const before = published && new Date(Date.parse(published) + GRACE_MS).toISOString();
  return { ...target, package: target.package && { ...target.package, spec, before } };
}

/** A few at a time. Each is cached as soon as it is read. */
async function readAll(tasks: Task[], cache: Cache, watcher: Watcher | undefined) {
  const stops: Stop[] = [];
  const outages = { all: 0, inARow: 0 };
  const waiting = tasks.values();
  const work = async () => {
    for (const { target, key, ...release } of waiting) {
      if (outages.inARow >= MOST_OUTAGES) return;
      const { reading, failure } = await readVersion(target);
      if (key && (!failure || isLasting(failure))) cache.write(key, reading);
      outages.inARow = isRegistryFailure(failure) ? outages.inARow + 1 : 0;
      if (outages.inARow) outages.all++;
      stops.push({ ...release, ...reading, cached: false });
      watcher?.step(`${release.version}: ${reading.menu ? count(reading.menu.tools?.length ?? 0, 'tool') : 'failed'}`);
    }
  };
  if (tasks.length) watcher?.start(tasks.length);
  await Promise.all(Array.from({ length: Math.min(4, Math.max(2, os.availableParallelism())) }, work));
  return { stops, outages: outages.all };
}

export async function history(
  spec: string,
  options: Options,
  flags: HistoryFlags,
  watcher?: Watcher,
): Promise<History> {
  const parsed = isPackageSpec(spec) ? parseSpec(spec) : undefined;
  if (!parsed || !('name' in parsed))
    throw new UsageError(`${code(spec)} names no published package. Write \`menulock history npm:NAME\`.`);
  const { name } = parsed;
  const selection = selectionOf(parsed.range, flags);
  const asPublished = flags['as-published'] ?? false;
  const anyVersion = packageTarget(spec, options);
  const cache = new Cache(path.resolve(options.cwd, flags.cache ?? usualFolder(options.environment)));
  const { chosen, notes, digests } = await lookUp(name, selection, options.cwd);

  const tasks = chosen.map((release): Task => {
    const target = pinned(anyVersion, `npm:${name}@${release.version}`, asPublished ? release.published : undefined);
    const digest = digests.get(release.version);
    return { ...release, target, key: digest && keyOf(target, digest) };
  });
  const known = tasks.flatMap(({ target, key, ...release }): Stop[] => {
    const reading = key && !flags.fresh && cache.read(key);
    return reading ? [{ ...release, ...reading, cached: true }] : [];
  });
  const isAmong = (stops: Stop[], { version }: Published) => stops.some((stop) => stop.version === version);
  const unknown = tasks.filter((task) => !isAmong(known, task));
  const { stops: fresh, outages } = await readAll(unknown, cache, watcher);
  const stops = chosen.flatMap(({ version }) => [...known, ...fresh].filter((stop) => stop.version === version));

  const names = (releases: Published[]) => formatList(releases.map(({ version }) => code(version)));
  const undated = asPublished ? chosen.filter(({ published }) => !published) : [];
  const untried = unknown.filter((task) => !isAmong(fresh, task));
  if (undated.length) notes.push(`The registry gives no date for ${names(undated)}: today's dependencies were used.`);
  if (outages) notes.push(`The registry failed for ${count(outages, 'version')}. Run again to read what is missing.`);
  if (untried.length) notes.push(`Not tried, as it kept failing: ${names(untried)}.`);
  if (cache.trouble) notes.push(cache.trouble);
  const complete = !outages && stops.some(({ menu }) => menu);
  return { report: 1, command: 'history', package: name, asPublished, complete, versions: timelineOf(stops), notes };
}
