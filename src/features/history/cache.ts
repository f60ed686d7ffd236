// What each version served, on disk, so that a later or interrupted run does not install it again.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { version } from '../../../package.json';
import { errorMessage, UsageError } from '../../core/model/errors.ts';
import type { Target } from '../../core/model/evidence.ts';
import { sortKeys } from '../../core/model/json.ts';
import { code } from '../../core/model/text.ts';
import { writeAtomically } from '../../io/files.ts';
import type { Reading } from './timeline.ts';

/** The field names are part of the cache's file format. */
type StoredReading = Omit<Reading, 'diagnostics'> & { observations: Reading['diagnostics'] };

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

export function usualFolder({ XDG_CACHE_HOME = '', LOCALAPPDATA }: NodeJS.ProcessEnv): string {
  const usual = (process.platform === 'win32' && LOCALAPPDATA) || path.join(os.homedir(), '.cache');
  return path.join(path.isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : usual, 'menulock', 'history');
}

/** All that may change what a version serves. Arguments and variables may be secret, so only this digest is kept. */
export function keyOf({ package: request, env, cwd }: Target, tarball: string): string {
  const { spec, args = [], bin, installScripts, before } = request ?? {};
  const runtime = [version, process.platform, process.arch, process.versions.node.split('.')[0]];
  // An argument may be a relative path.
  const start = [bin, args, args.length ? cwd : '', sortKeys(env)];
  return sha256(JSON.stringify([runtime, spec, tarball, installScripts, before, start]));
}

/** One file for each key: a line with a checksum, then the reading as JSON. */
export class Cache {
  /** Why an entry could not be written. The run goes on without it. */
  trouble?: string;

  constructor(private readonly folder: string) {
    try {
      fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    } catch (error) {
      throw new UsageError(
        `${code(folder)} cannot hold the cache (${errorMessage(error)}). Name another folder with \`--cache\`.`,
      );
    }
  }

  /** An entry that is missing, unreadable or damaged is no entry. */
  read(key: string): Reading | undefined {
    try {
      const [checksum, json = ''] = fs.readFileSync(path.join(this.folder, key), 'utf8').split('\n');
      if (checksum !== sha256(key + json)) return undefined;
      const { observations, ...reading } = JSON.parse(json) as StoredReading;
      return { ...reading, diagnostics: observations };
    } catch {
      return undefined;
    }
  }

  write(key: string, { diagnostics, ...reading }: Reading): void {
    const json = JSON.stringify({ ...reading, observations: diagnostics } satisfies StoredReading);
    try {
      writeAtomically(path.join(this.folder, key), `${sha256(key + json)}\n${json}\n`, 'cache');
    } catch (error) {
      this.trouble = `Not every version was cached: ${code(errorMessage(error), 400)}`;
    }
  }
}
