// All that a caller can reach: the servers of the config, and the JSON files of the project.
import fs from 'node:fs';
import path from 'node:path';
import { findWorkspace, listServers, loadConfig, loadFileConfig, type LoadedConfig, type Options } from '../../config/load.ts';
import { namesServer } from '../../config/servers.ts';
import { looksLikeSnapshot } from '../../core/menu/parse.ts';
import { DEFAULT_SERVER, withoutProfile, type FileConfig } from '../../core/model/config.ts';
import { UsageError } from '../../core/model/errors.ts';
import { suggest } from '../../core/model/suggest.ts';
import { code } from '../../core/model/text.ts';
import { foldersUp, isFile, isInside, relativePath } from '../../io/files.ts';
import { isPackageSpec } from '../../io/npm/spec.ts';

/** Through every link, whether or not the file itself exists. */
function realPath(file: string): string {
  const existing = foldersUp(file).find((each) => fs.existsSync(each));
  return existing ? path.join(fs.realpathSync(existing), path.relative(existing, file)) : file;
}

/** The config is read anew for each call, since the caller may just have edited it. */
export class Project {
  private readonly root: string;

  /** `options` are those of whoever started `serve`. */
  constructor(private readonly options: Options) {
    this.root = realPath(findWorkspace(options.cwd));
  }

  /** The options for one call. `server` must be one that `menus` lists, or have its profiles there. */
  async optionsFor(server: string | undefined): Promise<Options> {
    if (server === undefined) return this.options;
    const names = (await listServers(this.options)).map(({ name }) => name);
    if (!names.some((name) => name === server || withoutProfile(name) === server)) {
      const advice = names.length
        ? suggest(server, names)
        : 'Leave `server` out, or add the server under `servers` in menulock.yml.';
      throw new UsageError(`This project has no server ${code(server)}. ${advice}`);
    }
    // A server that is given by flags has this name, which the config need not know.
    return server === DEFAULT_SERVER && namesServer(this.options) ? this.options : { ...this.options, server };
  }

  async servers(name?: string): Promise<LoadedConfig> {
    if ((await listServers(this.options)).length) return loadConfig(await this.optionsFor(name));
    throw new UsageError(
      'This project names no server. Give a snapshot from `list_menus` instead, or add the server under `servers` in menulock.yml.',
    );
  }

  async settings(server?: string): Promise<FileConfig> {
    return loadFileConfig(await this.optionsFor(server));
  }

  /** Returns `source`, a file or `REF:FILE`, once it is known to stay in the project. Git keeps the second kind in. */
  admit(source: string): string {
    const refuse = (why: string) =>
      new UsageError(`${code(source)} ${why}. Call \`list_menus\` for the snapshots and servers that can be used.`);
    if (isPackageSpec(source)) throw refuse('is a package, and only those in menulock.yml are installed');
    if (source.includes('\0') || /[\r\n]/.test(source)) throw refuse('is not a path');
    const file = realPath(path.resolve(this.options.cwd, source));
    if (!isInside(this.root, file)) throw refuse('is outside the project');
    if (!/\.json$/i.test(file)) throw refuse('is not a JSON file');
    if (!isFile(file) && (fs.existsSync(file) || !source.includes(':'))) throw refuse('is not a file');
    return source;
  }

  /** The servers, and the snapshots that are theirs or lie in `snapshots/`. */
  async menus(): Promise<{ servers: { server: string; snapshot: string | null }[]; snapshots: string[] }> {
    const { cwd } = this.options;
    const servers = await listServers(this.options);
    const folder = path.join(cwd, 'snapshots');
    const beside = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder) : [];
    const files = [...servers.map(({ snapshot }) => snapshot), ...beside.map((name) => path.join(folder, name))];
    const snapshots = [...new Set(files)].filter(
      (file) => isInside(this.root, realPath(file)) && isFile(file) && looksLikeSnapshot(fs.readFileSync(file)),
    );
    return {
      servers: servers.map(({ name, snapshot }) => ({
        server: name,
        snapshot: snapshots.includes(snapshot) ? relativePath(cwd, snapshot) : null,
      })),
      snapshots: snapshots.map((file) => relativePath(cwd, file)),
    };
  }
}
