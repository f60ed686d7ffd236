// The servers of a config file, one entry for each profile, with what they inherit filled in.
import path from 'node:path';
import { THRESHOLDS, type LintSettings } from '../model/config.ts';
import type { ClaimEntry } from './claim-shape.ts';
import type { ConfigFile, Profile } from './shape.ts';

export interface Entry extends Profile {
  /** `notes`, or `notes.keyed` for a profile. */
  name: string;
  /** The server that it is a profile of; its own name otherwise. */
  server: string;
  /** The server's, for any of its profiles. */
  claims?: ClaimEntry[];
  profileNames?: string[];
}

/** `inner` wins, key by key inside the maps. */
export function overlay<T extends Profile>(outer: T, inner: Profile): T {
  const set = Object.fromEntries(Object.entries<unknown>(inner).filter(([, value]) => value !== undefined));
  const innerHeaders = Object.keys(inner.headers ?? {}).map((name) => name.toLowerCase());
  const outerHeaders = Object.entries(outer.headers ?? {}).filter(
    ([name]) => !innerHeaders.includes(name.toLowerCase()),
  );
  return {
    ...outer,
    ...set,
    env: { ...outer.env, ...inner.env },
    headers: { ...Object.fromEntries(outerHeaders), ...inner.headers },
    budget: { ...outer.budget, ...inner.budget },
    thresholds: { ...outer.thresholds, ...inner.thresholds },
  };
}

/** A server with nothing but the settings at the top of the file. */
export function bareEntry(name: string, file: ConfigFile): Entry {
  const { $schema, servers, failOn, onIncomplete, rules, accept, ...settings } = file;
  return { ...settings, name, server: name };
}

export const lintSettingsOf = ({ clients = [], thresholds, routes = [] }: Profile): LintSettings => ({
  clients,
  thresholds: { ...THRESHOLDS, ...thresholds },
  routes,
});

export function entriesOf(file: ConfigFile): Entry[] {
  return Object.entries(file.servers ?? {}).flatMap(([server, { profiles = {}, ...settings }]) => {
    const entry = overlay(bareEntry(server, file), settings);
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

export const entryNamed = (file: ConfigFile, ...names: (string | undefined)[]): Entry | undefined =>
  entriesOf(file).find(({ name }) => names.includes(name));

/** `folder` is the config file's. */
export const snapshotOf = ({ name, snapshot }: Pick<Entry, 'name' | 'snapshot'>, folder: string): string =>
  path.resolve(folder, snapshot ?? `snapshots/${name}.json`);
