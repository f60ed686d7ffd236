// Lists the servers of a config file, with one entry for each profile and inherited settings filled in.
import path from 'node:path';
import { DEFAULT_THRESHOLDS, NO_PREVIOUS_SNAPSHOT, type LintSettings } from '../core/model/config.ts';
import type { ConfigFile, Profile } from './schema.ts';

export interface ServerEntry extends Profile {
  /** `notes`, or `notes.keyed` for a profile. */
  name: string;
  /** The name of the server, without the profile. */
  server: string;
  profileNames?: string[];
}

/** The headers of `outer` that `inner` does not override. Header names are case-insensitive. */
export function omitOverriddenHeaders(
  outer: Profile['headers'] = {},
  inner: Profile['headers'] = {},
): Record<string, string> {
  const replaced = Object.keys(inner).map((name) => name.toLowerCase());
  return Object.fromEntries(Object.entries(outer).filter(([name]) => !replaced.includes(name.toLowerCase())));
}

/** Settings in `inner` override those in `outer`. Maps such as `env` are merged key by key. */
export function mergeSettings<T extends Profile>(outer: T, inner: Profile): T {
  const defined = Object.fromEntries(
    Object.entries(inner as Record<string, unknown>).filter(([, value]) => value !== undefined),
  );
  return {
    ...outer,
    ...defined,
    env: { ...outer.env, ...inner.env },
    headers: { ...omitOverriddenHeaders(outer.headers, inner.headers), ...inner.headers },
    budget: { ...outer.budget, ...inner.budget },
    thresholds: { ...outer.thresholds, ...inner.thresholds },
  };
}

/** An entry that has only the top-level settings of the file. */
export function getDefaultEntry(name: string, file: ConfigFile): ServerEntry {
  const { $schema, servers, failOn, onIncomplete, rules, accept, ...settings } = file;
  return { ...settings, name, server: name };
}

export const getLintSettings = ({ clients = [], thresholds, routes = [] }: Profile): LintSettings => ({
  clients,
  thresholds: { ...DEFAULT_THRESHOLDS, ...thresholds },
  routes,
});

/** A server's own settings, which its profiles inherit. */
export function getServerEntry(name: string, file: ConfigFile): ServerEntry {
  const { profiles, ...settings } = file.servers?.[name] ?? {};
  return mergeSettings(getDefaultEntry(name, file), settings);
}

export function listEntries(file: ConfigFile): ServerEntry[] {
  return Object.entries(file.servers ?? {}).flatMap(([server, { profiles = {} }]) => {
    const entry = getServerEntry(server, file);
    if (!Object.keys(profiles).length) return [entry];
    return Object.entries(profiles).map(([profile, overrides]) => {
      const renamedFrom = entry.renamedFrom && `${entry.renamedFrom}.${profile}`;
      return mergeSettings(
        { ...entry, name: `${server}.${profile}`, renamedFrom, profileNames: Object.keys(profiles) },
        overrides,
      );
    });
  });
}

export const findEntry = (file: ConfigFile, ...names: (string | undefined)[]): ServerEntry | undefined =>
  listEntries(file).find(({ name }) => names.includes(name));

/** `folder` is the folder of the config file. */
export const getSnapshotPath = ({ name, snapshot }: Pick<ServerEntry, 'name' | 'snapshot'>, folder: string): string =>
  path.resolve(folder, snapshot ?? `snapshots/${name}.json`);

export const resolvePreviousSnapshot = (setting: string | undefined, folder: string): string | undefined =>
  setting === undefined || setting === NO_PREVIOUS_SNAPSHOT ? setting : path.resolve(folder, setting);
