// What the base commit holds for a check: a snapshot for each server, those that nobody claims, and its config.
import fs from 'node:fs';
import path from 'node:path';
import { entriesOf, snapshotOf } from '../config/entries.ts';
import { CONFIG_NAMES, readConfig } from '../config/load.ts';
import type { ConfigFile } from '../config/shape.ts';
import { looksLikeSnapshot, parseMenu } from '../menu/parse.ts';
import type { Base, Tree } from '../model/base.ts';
import { DEFAULT_SERVER, type Config, type Owner } from '../model/config.ts';
import { decode } from '../model/decode.ts';
import { messageOf, UsageError } from '../model/errors.ts';
import type { Menu } from '../model/menu.ts';
import { code } from '../model/text.ts';
import { committedBase, unreadable } from '../repo/base.ts';
import { isInside, pathFrom, readIfPresent } from '../repo/files.ts';
import { isKeptOut } from '../repo/git.ts';
import type { ReadFile } from '../repo/manifest.ts';

const MOST_MOVED = 20;
const MEND =
  'Nothing can be compared with that file. Record it again, and set `on-incomplete: warn` until that is merged.';

export interface Baseline {
  /** By server name. A server with no snapshot at the base is absent. */
  menus: Map<string, Menu>;
  removed: (Owner & { menu: Menu })[];
  /** Other snapshots beside ours, where a server has no baseline. They may be other jobs'. */
  unclaimed: string[];
  config: ConfigFile;
  /** Its config could not be read, and stands as an empty one. */
  isConfigBroken: boolean;
  read: ReadFile;
}

export type OpenBase = Exclude<Base, { kind: 'commit' }> | (Extract<Base, { kind: 'commit' }> & Baseline);

/** A tree that is asked with absolute paths, and only for files that it lists: a listing serves many questions. */
function filesOf(tree: Tree, workspace: string) {
  const listings = new Map<string, Promise<string[]>>();
  function list(folder: string): Promise<string[]> {
    const relative = pathFrom(workspace, folder);
    const listing = listings.get(relative) ?? (isInside(workspace, folder) ? tree.list(relative) : Promise.resolve([]));
    listings.set(relative, listing);
    return listing;
  }
  const read = async (file: string) =>
    (await list(path.dirname(file))).includes(path.basename(file)) ? tree.read(pathFrom(workspace, file)) : undefined;
  return { list, read };
}

type Files = ReturnType<typeof filesOf>;

async function configAt(files: Files, file: string): Promise<ConfigFile | undefined> {
  const usual = CONFIG_NAMES.map((name) => path.join(path.dirname(file), name));
  for (const candidate of usual.includes(file) ? usual : [file]) {
    const bytes = await files.read(candidate);
    if (!bytes) continue;
    // A broken config at the base must not block the change that mends it. A stray byte of Latin-1 hides no setting.
    return readConfig(Buffer.from(decode(bytes)), candidate).catch((error: unknown) => {
      if (error instanceof UsageError) return undefined;
      throw error;
    });
  }
  return {};
}

const ownerOf = (snapshot: string): Owner => ({ name: path.basename(snapshot, '.json'), snapshot });

async function jsonFilesIn(files: Files, folders: string[]): Promise<string[]> {
  const inFolder = async (folder: string) => (await files.list(folder)).map((name) => path.join(folder, name));
  return (await Promise.all([...new Set(folders)].map(inFolder))).flat().filter((file) => file.endsWith('.json'));
}

/** Likely snapshots anywhere in the base that the working tree lacks: a server may have moved with its folder. */
async function movedSnapshots(tree: Tree, { workspace, servers }: Config): Promise<Owner[]> {
  const names = servers.map(({ snapshot }) => path.basename(snapshot));
  const isLikely = (file: string) => /(^|\/)snapshots\/[^/]+\.json$/.test(file) || names.includes(path.basename(file));
  // The search is a second line of defence, and a large repository may refuse it.
  const gone = (await tree.all().catch(() => [])).filter(
    (file) => isLikely(file) && !fs.existsSync(path.join(workspace, file)),
  );
  const owners: Owner[] = [];
  for (const file of gone.slice(0, MOST_MOVED)) {
    if (!(await isKeptOut(workspace, file))) owners.push(ownerOf(path.join(workspace, file)));
  }
  return owners;
}

async function readBaseline(tree: Tree, config: Config): Promise<Baseline> {
  const { workspace, file, servers, others } = config;
  const files = filesOf(tree, workspace);
  const folder = path.dirname(file);
  const usual = snapshotOf({ name: DEFAULT_SERVER }, folder);
  const folders = [usual, ...servers.map(({ snapshot }) => snapshot)].map((snapshot) => path.dirname(snapshot));
  const [oldConfig, beside] = await Promise.all([configAt(files, file), jsonFilesIn(files, folders)]);

  // The base's servers: those in its config, and those whose snapshots are gone.
  const former = entriesOf(oldConfig ?? {}).map((entry): Owner => ({
    name: entry.name,
    snapshot: snapshotOf(entry, folder),
  }));
  const adoptsConfig = !former.length && servers.some(({ name }) => name !== DEFAULT_SERVER);
  const remember = (owners: Owner[]) =>
    former.push(...owners.filter((owner) => !former.some(({ snapshot }) => snapshot === owner.snapshot)));
  remember(beside.filter((snapshot) => !fs.existsSync(snapshot) || (adoptsConfig && snapshot === usual)).map(ownerOf));

  const known = (name: string) => former.filter((owner) => owner.name === name).map(({ snapshot }) => snapshot);
  /** Where the base may keep a server's snapshot, the likeliest place first. */
  const placesOf = ({ name, snapshot, renamedFrom }: Owner) => [
    snapshot,
    ...known(name),
    ...(renamedFrom === undefined ? [] : [...known(renamedFrom), snapshotOf({ name: renamedFrom }, folder)]),
  ];

  const parse = (bytes: Uint8Array, snapshot: string) => parseMenu(bytes, pathFrom(workspace, snapshot));
  const menus = new Map<string, Menu>();
  const claimed = new Set<string>();
  async function findMenus(): Promise<void> {
    for (const server of servers) {
      for (const place of placesOf(server)) {
        const bytes = menus.has(server.name) ? undefined : await files.read(place);
        if (!bytes || (place !== server.snapshot && !looksLikeSnapshot(bytes))) continue;
        menus.set(server.name, parse(bytes, place));
        claimed.add(place);
      }
    }
  }
  await findMenus();
  if (menus.size < servers.length) {
    remember(await movedSnapshots(tree, config));
    await findMenus();
  }

  for (const place of others.flatMap(placesOf)) claimed.add(place);
  const removed: Baseline['removed'] = [];
  for (const owner of former.filter(({ snapshot }) => !claimed.has(snapshot))) {
    const bytes = await files.read(owner.snapshot);
    if (bytes && looksLikeSnapshot(bytes)) removed.push({ ...owner, menu: parse(bytes, owner.snapshot) });
  }
  const isSnapshotHere = (snapshot: string) => looksLikeSnapshot(readIfPresent(snapshot, snapshot) ?? Buffer.of());
  const unclaimed = (menus.size < servers.length && !removed.length ? beside : []).filter(
    (snapshot) => !claimed.has(snapshot) && isSnapshotHere(snapshot),
  );
  return {
    menus,
    removed,
    unclaimed: unclaimed.map((snapshot) => pathFrom(workspace, snapshot)),
    config: oldConfig ?? {},
    isConfigBroken: !oldConfig,
    read: files.read,
  };
}

export async function openBase(pending: Promise<Base>, config: Config): Promise<OpenBase> {
  const base = await pending;
  if (base.kind !== 'commit') return base;
  try {
    return { ...base, ...(await readBaseline(base.tree, config)) };
  } catch (error) {
    const commit = code(base.commit.slice(0, 7));
    const isDamaged = error instanceof UsageError;
    // No break could fail this push anyway, and it may be the one that mends the file.
    if (isDamaged && base.isMerged && !base.tagged) return committedBase(`A snapshot at ${commit} is damaged`);
    return unreadable(
      `At ${commit}: ${code(messageOf(error), 400)}`,
      isDamaged ? MEND : 'Mend what that names, or run the check again if it was a passing fault.',
    );
  }
}
