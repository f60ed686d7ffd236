// What the base commit holds for a check: a snapshot for each server, those that nobody claims, and its config.
import fs from 'node:fs';
import path from 'node:path';
import { entriesOf, snapshotOf } from '../config/entries.ts';
import { CONFIG_NAMES, readConfig } from '../config/load.ts';
import type { ConfigFile } from '../config/shape.ts';
import { looksLikeSnapshot, parseMenu } from '../menu/parse.ts';
import type { Base, Tree } from '../model/base.ts';
import type { Config, Owner } from '../model/config.ts';
import { messageOf, UsageError } from '../model/errors.ts';
import type { Menu } from '../model/menu.ts';
import { code } from '../model/text.ts';
import { pathFrom } from '../repo/files.ts';
import type { ReadFile } from '../repo/manifest.ts';

export interface Baseline {
  /** By server name. A server with no snapshot at the base is absent. */
  menus: Map<string, Menu>;
  removed: (Owner & { menu: Menu })[];
  config: ConfigFile;
  read: ReadFile;
}

export type OpenBase = Exclude<Base, { kind: 'commit' }> | (Extract<Base, { kind: 'commit' }> & Baseline);

/** A tree that is asked with absolute paths, and only for files that it lists: a listing serves many questions. */
function filesOf(tree: Tree, workspace: string) {
  const listings = new Map<string, Promise<string[]>>();
  function list(folder: string): Promise<string[]> {
    const relative = pathFrom(workspace, folder);
    const isOutside = relative.split('/')[0] === '..' || path.isAbsolute(relative);
    const listing = listings.get(relative) ?? (isOutside ? Promise.resolve([]) : tree.list(relative));
    listings.set(relative, listing);
    return listing;
  }
  const read = async (file: string) =>
    (await list(path.dirname(file))).includes(path.basename(file)) ? tree.read(pathFrom(workspace, file)) : undefined;
  return { list, read };
}

type Files = ReturnType<typeof filesOf>;

async function configAt(files: Files, file: string): Promise<ConfigFile> {
  const usual = CONFIG_NAMES.map((name) => path.join(path.dirname(file), name));
  for (const candidate of usual.includes(file) ? usual : [file]) {
    const bytes = await files.read(candidate);
    if (!bytes) continue;
    // A broken config at the base must not block the change that mends it.
    return readConfig(bytes, candidate).catch((error: unknown) => {
      if (error instanceof UsageError) return {};
      throw error;
    });
  }
  return {};
}

/** Snapshots that the base has beside ours and that the working tree lacks. */
async function deletedSnapshots(files: Files, folders: string[]): Promise<Owner[]> {
  const listings = await Promise.all(
    [...new Set(folders)].map(async (folder) => (await files.list(folder)).map((name) => path.join(folder, name))),
  );
  return listings
    .flat()
    .filter((file) => file.endsWith('.json') && !fs.existsSync(file))
    .map((snapshot) => ({ name: path.basename(snapshot, '.json'), snapshot }));
}

async function readBaseline(tree: Tree, { workspace, file, servers, others }: Config): Promise<Baseline> {
  const files = filesOf(tree, workspace);
  const folder = path.dirname(file);
  const folders = [path.join(folder, 'snapshots'), ...servers.map(({ snapshot }) => path.dirname(snapshot))];
  const [config, deleted] = await Promise.all([configAt(files, file), deletedSnapshots(files, folders)]);
  const configured = entriesOf(config).map((entry) => ({ name: entry.name, snapshot: snapshotOf(entry, folder) }));
  const former = [
    ...configured,
    ...deleted.filter(({ snapshot }) => !configured.some((owner) => owner.snapshot === snapshot)),
  ];

  const parse = (bytes: Uint8Array, snapshot: string) => parseMenu(bytes, pathFrom(workspace, snapshot));
  const named = (name: string) => former.find((owner) => owner.name === name)?.snapshot ?? snapshotOf({ name }, folder);
  /** Where the base may keep a server's snapshot, the likeliest place first. */
  const placesOf = ({ name, snapshot, renamedFrom }: Owner) => [
    snapshot,
    ...former.filter((owner) => owner.name === name).map((owner) => owner.snapshot),
    ...(renamedFrom === undefined ? [] : [named(renamedFrom)]),
  ];

  const menus = new Map<string, Menu>();
  const claimed = new Set(others.flatMap(placesOf));
  for (const server of servers) {
    for (const place of placesOf(server)) {
      const bytes = await files.read(place);
      if (!bytes) continue;
      menus.set(server.name, parse(bytes, place));
      claimed.add(place);
      break;
    }
  }

  const removed: Baseline['removed'] = [];
  for (const owner of former.filter(({ snapshot }) => !claimed.has(snapshot))) {
    const bytes = await files.read(owner.snapshot);
    if (bytes && looksLikeSnapshot(bytes)) removed.push({ ...owner, menu: parse(bytes, owner.snapshot) });
  }
  return { menus, removed, config, read: files.read };
}

export async function openBase(pending: Promise<Base>, config: Config): Promise<OpenBase> {
  const base = await pending;
  if (base.kind !== 'commit') return base;
  try {
    return { ...base, ...(await readBaseline(base.tree, config)) };
  } catch (error) {
    const fix = error instanceof UsageError ? `Mend the snapshot on ${code(base.name)} first.` : 'Run the check again.';
    return { kind: 'unreadable', reason: `At ${code(base.commit.slice(0, 7))}: ${code(messageOf(error), 400)}`, fix };
  }
}
