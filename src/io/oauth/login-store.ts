// Stores logins on disk, in one file per server that only its owner can read.
import type { OAuthDiscoveryState, StoredOAuthClientInformation } from '@modelcontextprotocol/client';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorMessage, UsageError } from '../../core/model/errors.ts';
import { field, parseObjectOrArray, textField } from '../../core/model/json.ts';
import { readIfPresent } from '../files.ts';

/** The time limit for work under the lock. A lock twice this old is stale. */
export const LOCK_TIMEOUT_MS = 15_000;
const POLL_MS = 25;

export interface Login {
  /** The URL, without the parts that may be secret. */
  server: string;
  accessToken: string;
  refreshToken?: string;
  resource?: string;
  client: StoredOAuthClientInformation;
  /** Stored so that the server cannot later redirect the refresh token to another endpoint. */
  discovery: OAuthDiscoveryState;
}

function getStoreFolder(): string {
  const { XDG_CONFIG_HOME = '', APPDATA } = process.env;
  const defaultFolder = (process.platform === 'win32' && APPDATA) || path.join(os.homedir(), '.config');
  return path.join(path.isAbsolute(XDG_CONFIG_HOME) ? XDG_CONFIG_HOME : defaultFolder, 'menulock', 'auth');
}

function getLoginPath(url: string): string {
  const { origin, pathname, search } = new URL(url);
  const address = origin + pathname.replace(/\/$/, '') + search;
  return path.join(getStoreFolder(), `${createHash('sha256').update(address).digest('hex').slice(0, 32)}.json`);
}

function readLoginFile(file: string): Login {
  const login = parseObjectOrArray(readIfPresent(file, file)?.toString() ?? '');
  const required = [
    textField(login, 'server'),
    textField(login, 'accessToken'),
    textField(field(login, 'client'), 'client_id'),
    textField(field(login, 'discovery'), 'authorizationServerUrl'),
  ];
  if (required.every(Boolean)) return login as unknown as Login;
  throw new UsageError(`${file} is not a valid login file. Delete it and log in again.`);
}

export const hasLogin = (url: string): boolean => fs.existsSync(getLoginPath(url));

export const readLogin = (url: string): Login => readLoginFile(getLoginPath(url));

export function listLogins(): Login[] {
  const names = fs.existsSync(getStoreFolder()) ? fs.readdirSync(getStoreFolder()) : [];
  return names.filter((name) => name.endsWith('.json')).map((name) => readLoginFile(path.join(getStoreFolder(), name)));
}

/** Writes atomically, so a reader never sees a partial file. Call it inside `withLock`. */
export function writeLogin(url: string, login: Login): void {
  const file = getLoginPath(url);
  const tempFile = `${file}.tmp`;
  fs.rmSync(tempFile, { force: true });
  fs.writeFileSync(tempFile, `${JSON.stringify(login, null, 2)}\n`, { mode: 0o600, flag: 'wx', flush: true });
  fs.renameSync(tempFile, file);
}

export const removeLogin = (url: string): void => fs.rmSync(getLoginPath(url), { force: true });

function tryLock(lock: string): boolean {
  try {
    fs.mkdirSync(getStoreFolder(), { recursive: true, mode: 0o700 });
    fs.chmodSync(getStoreFolder(), 0o700);
    const existing = fs.statSync(lock, { throwIfNoEntry: false });
    if (existing && Math.abs(Date.now() - existing.mtimeMs) > 2 * LOCK_TIMEOUT_MS) fs.rmSync(lock, { force: true });
    fs.writeFileSync(lock, '', { flag: 'wx', mode: 0o600 });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    throw new UsageError(
      `${getStoreFolder()}: cannot write to this folder (${errorMessage(error)}). Check that it is writable, or set XDG_CONFIG_HOME.`,
    );
  }
}

/** Serializes changes to a login across processes, because using a refresh token twice may revoke the login. */
export async function withLock<T>(url: string, work: () => T | Promise<T>): Promise<T> {
  const lock = `${getLoginPath(url)}.lock`;
  while (!tryLock(lock)) await sleep(POLL_MS);
  try {
    return await work();
  } finally {
    fs.rmSync(lock, { force: true });
  }
}
