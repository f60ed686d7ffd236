// Caches each version's probe on disk, so that a later or resumed run does not install it again.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { version } from '../../../package.json';
import { errorMessage, UsageError } from '../../core/model/errors.ts';
import type { ServerTarget } from '../../core/model/evidence.ts';
import { sortKeys } from '../../core/model/json.ts';
import { code } from '../../core/model/text.ts';
import { writeAtomically } from '../../io/files.ts';
import type { VersionProbe } from './timeline.ts';

/** The field names are part of the cache's file format. */
type CacheEntry = Omit<VersionProbe, 'diagnostics'> & { observations: VersionProbe['diagnostics'] };

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

export function getDefaultCacheFolder({ XDG_CACHE_HOME = '', LOCALAPPDATA }: NodeJS.ProcessEnv): string {
  const fallback = (process.platform === 'win32' && LOCALAPPDATA) || path.join(os.homedir(), '.cache');
  return path.join(path.isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : fallback, 'menulock', 'history');
}

/**
 * Hashes everything that can affect a version's menu. Arguments and variables may be secret, so only the hash is
 * stored.
 */
export function getCacheKey({ package: request, env, cwd }: ServerTarget, tarball: string): string {
  const { spec, args = [], bin, installScripts, before } = request ?? {};
  const runtime = [version, process.platform, process.arch, process.versions.node.split('.')[0]];
  // An argument may be a relative path.
  const launch = [bin, args, args.length ? cwd : '', sortKeys(env)];
  return sha256(JSON.stringify([runtime, spec, tarball, installScripts, before, launch]));
}

/** Each key has one file, which contains a checksum line and then the entry as JSON. */
export class VersionCache {
  /** Why an entry could not be written. This does not stop the run. */
  writeError?: string;

  constructor(private readonly folder: string) {
    try {
      fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    } catch (error) {
      throw new UsageError(
        `Cannot create the cache folder ${code(folder)} (${errorMessage(error)}). Name another folder with \`--cache\`.`,
      );
    }
  }

  /** Returns `undefined` if the entry is missing, unreadable or corrupt. */
  read(key: string): VersionProbe | undefined {
    try {
      const [checksum, json = ''] = fs.readFileSync(path.join(this.folder, key), 'utf8').split('\n');
      if (checksum !== sha256(key + json)) return undefined;
      const { observations, ...result } = JSON.parse(json) as CacheEntry;
      return { ...result, diagnostics: observations };
    } catch {
      return undefined;
    }
  }

  write(key: string, { diagnostics, ...result }: VersionProbe): void {
    const json = JSON.stringify({ ...result, observations: diagnostics } satisfies CacheEntry);
    try {
      writeAtomically(path.join(this.folder, key), `${sha256(key + json)}\n${json}\n`, 'cache');
    } catch (error) {
      this.writeError = `Not every version was cached: ${code(errorMessage(error), 400)}`;
    }
  }
}
