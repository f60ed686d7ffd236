// The servers of a config file, one entry for each profile, with what they inherit filled in.
import path from 'node:path';
import { NO_PREVIOUS_SNAPSHOT, THRESHOLDS, type LintSettings } from '../core/model/config.ts';
import type { ConfigFile, Profile } from './schema.ts';

export interface ServerEntry extends Profile {
  /** `notes`, or `notes.keyed` for a profile. */
  name: string;
  /** The server that it is a profile of; its own name otherwise. */
  server: string;
  profileNames?: string[];
}

/** Those of `outer` that `inner` does not replace. A header's name has no case. */
export function headersBesides(outer: Profile['headers'] = {}, inner: Profile['headers'] = {}): Record<string, string> {
  const replaced = Object.keys(inner).map((name) => name.toLowerCase());
  return Object.fromEntries(Object.entries(outer).filter(([name]) => !replaced.includes(name.toLowerCase())));
}

/** `inner` wins, key by key inside the maps. */
export function overlay<T extends Profile>(outer: T, inner: Profile): T {
  const set = Object.fromEntries(
    Object.entries(inner as Record<string, unknown>).filter(([, value]) => value !== undefined),
  );
  return {
    ...outer,
    ...set,
    env: { ...outer.env, ...inner.env },
    headers: { ...headersBesides(outer.headers, inner.headers), ...inner.headers },
    budget: { ...outer.budget, ...inner.budget },
    thresholds: { ...outer.thresholds, ...inner.thresholds },
  };
}

/** A server with nothing but the settings at the top of the file. */
export function bareEntry(name: string, file: ConfigFile): ServerEntry {
  const { $schema, servers, failOn, onIncomplete, rules, accept, ...settings } = file;
  return { ...settings, name, server: name };
}

export const getLintSettings = ({ clients = [], thresholds, routes = [] }: Profile): LintSettings => ({
  clients,
  thresholds: { ...THRESHOLDS, ...thresholds },
  routes,
});

/** What the profiles of a server inherit. */
export function serverEntry(name: string, file: ConfigFile): ServerEntry {
  const { profiles, ...settings } = file.servers?.[name] ?? {};
  return overlay(bareEntry(name, file), settings);
}

export function listEntries(file: ConfigFile): ServerEntry[] {
  return Object.entries(file.servers ?? {}).flatMap(([server, { profiles = {} }]) => {
    const entry = serverEntry(server, file);
    if (!Object.keys(profiles).length) return [entry];
    return Object.entries(profiles).map(([profile, overrides]) => {
      const renamedFrom = entry.renamedFrom && `${entry.renamedFrom}.${profile}`;
      return overlay(
        { ...entry, name: `${server}.${profile}`, renamedFrom, profileNames: Object.keys(profiles) },
        overrides,
      );
    });
  });
}

export const findEntry = (file: ConfigFile, ...names: (string | undefined)[]): ServerEntry | undefined =>
  listEntries(file).find(({ name }) => names.includes(name));

/** `folder` is the config file's. */
export const snapshotPath = ({ name, snapshot }: Pick<ServerEntry, 'name' | 'snapshot'>, folder: string): string =>
  path.resolve(folder, snapshot ?? `snapshots/${name}.json`);

export const resolvePreviousSnapshot = (setting: string | undefined, folder: string): string | undefined =>
  setting === undefined || setting === NO_PREVIOUS_SNAPSHOT ? setting : path.resolve(folder, setting);
