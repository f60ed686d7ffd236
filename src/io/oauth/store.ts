// Logins on disk: one file for each server, which only its owner can read.
import type { OAuthDiscoveryState, StoredOAuthClientInformation } from '@modelcontextprotocol/client';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorMessage, UsageError } from '../../core/model/errors.ts';
import { field, parseStructure, textField } from '../../core/model/json.ts';
import { readIfPresent } from '../files.ts';

/** The longest that work under the lock may take. A lock twice as old was left by a process that died. */
export const LOCK_MS = 15_000;
const POLL_MS = 25;

export interface Login {
  /** The URL, without the parts that may be secret. */
  server: string;
  accessToken: string;
  refreshToken?: string;
  resource?: string;
  client: StoredOAuthClientInformation;
  /** Kept, so that the server cannot later send the refresh token elsewhere. */
  discovery: OAuthDiscoveryState;
}

function folder(): string {
  const { XDG_CONFIG_HOME = '', APPDATA } = process.env;
  const usual = (process.platform === 'win32' && APPDATA) || path.join(os.homedir(), '.config');
  return path.join(path.isAbsolute(XDG_CONFIG_HOME) ? XDG_CONFIG_HOME : usual, 'menulock', 'auth');
}

function fileOf(url: string): string {
  const { origin, pathname, search } = new URL(url);
  const address = origin + pathname.replace(/\/$/, '') + search;
  return path.join(folder(), `${createHash('sha256').update(address).digest('hex').slice(0, 32)}.json`);
}

function read(file: string): Login {
  const login = parseStructure(readIfPresent(file, file)?.toString() ?? '');
  const needed = [
    textField(login, 'server'),
    textField(login, 'accessToken'),
    textField(field(login, 'client'), 'client_id'),
    textField(field(login, 'discovery'), 'authorizationServerUrl'),
  ];
  if (needed.every(Boolean)) return login as unknown as Login;
  throw new UsageError(`${file} is not a login. Delete it, and log in again.`);
}

export const hasLogin = (url: string): boolean => fs.existsSync(fileOf(url));

export const readLogin = (url: string): Login => read(fileOf(url));

export function allLogins(): Login[] {
  const names = fs.existsSync(folder()) ? fs.readdirSync(folder()) : [];
  return names.filter((name) => name.endsWith('.json')).map((name) => read(path.join(folder(), name)));
}

/** Call it under the lock. A reader, or a crash, finds the old login or the new one. */
export function writeLogin(url: string, login: Login): void {
  const file = fileOf(url);
  const draft = `${file}.tmp`;
  fs.rmSync(draft, { force: true });
  fs.writeFileSync(draft, `${JSON.stringify(login, null, 2)}\n`, { mode: 0o600, flag: 'wx', flush: true });
  fs.renameSync(draft, file);
}

export const removeLogin = (url: string): void => fs.rmSync(fileOf(url), { force: true });

function takeLock(lock: string): boolean {
  try {
    fs.mkdirSync(folder(), { recursive: true, mode: 0o700 });
    fs.chmodSync(folder(), 0o700);
    const held = fs.statSync(lock, { throwIfNoEntry: false });
    if (held && Math.abs(Date.now() - held.mtimeMs) > 2 * LOCK_MS) fs.rmSync(lock, { force: true });
    fs.writeFileSync(lock, '', { flag: 'wx', mode: 0o600 });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    throw new UsageError(`${folder()}: cannot write there (${errorMessage(error)}). Check it, or set XDG_CONFIG_HOME.`);
  }
}

/** One change to a login at a time, across processes: a refresh token that is used twice may end the login. */
export async function withLock<T>(url: string, work: () => T | Promise<T>): Promise<T> {
  const lock = `${fileOf(url)}.lock`;
  while (!takeLock(lock)) await sleep(POLL_MS);
  try {
    return await work();
  } finally {
    fs.rmSync(lock, { force: true });
  }
}
