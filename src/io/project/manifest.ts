// The release version that a project's manifest states.
import path from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { decode } from '../../core/model/decode.ts';
import { UsageError } from '../../core/model/errors.ts';
import { field, textField } from '../../core/model/json.ts';
import { foldersUp } from '../files.ts';

export const MANIFESTS = ['package.json', 'pyproject.toml', 'Cargo.toml'] as const;

/** Takes an absolute path. */
export type ReadFile = (file: string) => Promise<Uint8Array | undefined>;

export interface Manifest {
  file: string;
  name?: string;
  version?: string;
  /** It is the root of an npm or uv workspace. */
  hasMembers: boolean;
}

const at = (value: unknown, ...keys: string[]) => keys.reduce(field, value);

async function load(read: ReadFile, file: string): Promise<unknown> {
  const bytes = await read(file);
  try {
    return bytes && (file.endsWith('.json') ? JSON.parse(decode(bytes)) : parseToml(decode(bytes)));
  } catch {
    // Skipping it would put the version of a package further up in its place.
    throw new UsageError(`${path.basename(path.dirname(file))}/${path.basename(file)} does not parse. Fix its syntax.`);
  }
}

async function workspaceVersion(read: ReadFile, folder: string, root: string): Promise<string | undefined> {
  for (const above of foldersUp(folder, root)) {
    const version = textField(at(await load(read, path.join(above, 'Cargo.toml')), 'workspace', 'package'), 'version');
    if (version) return version;
  }
  return undefined;
}

export async function readManifest(read: ReadFile, file: string, root: string): Promise<Manifest | undefined> {
  const content = await load(read, file);
  if (content === undefined) return undefined;
  const tables = [
    content,
    at(content, 'project'),
    at(content, 'tool', 'poetry'),
    at(content, 'package'),
    at(content, 'workspace', 'package'),
  ];
  const first = (key: string) => tables.map((table) => textField(table, key)).find(Boolean);
  const inherits = at(content, 'package', 'version', 'workspace') === true;
  const version = inherits ? await workspaceVersion(read, path.dirname(file), root) : first('version');
  // Projects that release from tags leave a placeholder here.
  const isPlaceholder = version !== undefined && /^0\.0\.0($|[-+.])/.test(version);
  const hasMembers = Boolean(at(content, 'workspaces') ?? at(content, 'tool', 'uv', 'workspace'));
  return { file, name: first('name'), version: isPlaceholder ? undefined : version, hasMembers };
}
