// Finds out which values a server can do without, so that a fork, which has no secrets, can be checked.
import { probeServers } from '../../check/probe-servers.ts';
import type { ProbedServer } from '../../check/types.ts';
import { loadConfig, type Options } from '../../config/load.ts';
import { snapshotText, withRecordedOrder } from '../../core/menu/snapshot.ts';
import { UsageError } from '../../core/model/errors.ts';
import type { Menu } from '../../core/model/menu.ts';
import { withPlaceholders, type Credential } from './credentials.ts';

export const isSameMenu = (menu: Menu | undefined, recorded: Menu | undefined): boolean =>
  Boolean(menu && recorded && snapshotText(withRecordedOrder(menu, recorded)) === snapshotText(recorded));

/** The credentials that, all faked at once, leave every snapshot as it is. A boot gets `patienceMs` at most. */
export async function fakeable(options: Options, credentials: Credential[], real: ProbedServer[], patienceMs: number) {
  async function serves(faked: Credential[]): Promise<boolean> {
    // A placeholder in the place of a config's `url` is refused before any boot.
    const config = await loadConfig(withPlaceholders(options, credentials, faked)).catch((error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
    });
    if (!config) return false;
    for (const { target } of config.servers) target.timeoutMs = Math.min(target.timeoutMs, patienceMs);
    return (await probeServers(config.servers)).every(({ menu }, index) => isSameMenu(menu, real[index]?.menu));
  }

  if (credentials.length > 1 && (await serves(credentials))) return credentials;
  const faked: Credential[] = [];
  for (const credential of credentials) if (await serves([...faked, credential])) faked.push(credential);
  return faked;
}
