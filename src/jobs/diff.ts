// The changes between two menus, each from a file or a package.
import type { Options } from '../config/options.ts';
import { packageTarget } from '../config/package.ts';
import { measure } from '../menu/tokens.ts';
import type { FileConfig } from '../model/config.ts';
import type { Report } from '../model/report.ts';
import { isPackageSpec } from '../npm/spec.ts';
import { menuChanges } from '../rules/change/compare.ts';
import { underContract } from '../rules/release/contract.ts';
import { conclude } from './conclude.ts';
import { observeTarget, type Seen } from './live.ts';
import { locateInFile } from './locate.ts';
import { readMenuFile } from './menu-file.ts';

export async function diff(old: string, now: string, config: FileConfig, options: Options): Promise<Report> {
  const { cwd, policy, name, unstable } = config;
  /** Reads a file at once, so that a bad one costs no install. */
  async function prepare(source: string): Promise<() => Promise<Seen>> {
    const target = isPackageSpec(source) && packageTarget(source, options);
    if (target) return () => observeTarget(name, target);
    const menu = await readMenuFile(source, cwd);
    return () => Promise.resolve({ menu, wire: [], notes: [] });
  }
  const [readOld, readNew] = [await prepare(old), await prepare(now)];
  const [before, after] = await Promise.all([readOld(), readNew()]);

  // Faults are `lint`'s business, unless they left no menu to compare.
  const observations =
    before.menu && after.menu
      ? underContract(menuChanges(name, before.menu, after.menu), before.menu, after.menu, unstable, policy)
      : [before, after].flatMap(({ menu, wire }, side) =>
          menu ? [] : wire.map((why) => ({ ...why, values: [side] })),
        );
  const outcome = {
    name,
    baseline: before.menu ? ('file' as const) : ('unreadable' as const),
    ...measure(before.menu, after.menu),
    oldArtifact: before.artifact,
    artifact: after.artifact,
    observations,
  };
  return locateInFile(conclude('diff', policy, [outcome], { name: old }), now, cwd);
}
