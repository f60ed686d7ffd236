import { isRepointed } from '../config/external.ts';
import { readConfig } from '../config/load.ts';
import type { Config, Server } from '../model/config.ts';
import { pathFrom, readIfPresent } from '../repo/files.ts';
import type { OpenBase } from './baseline.ts';

/** Whether what the server now serves is no doing of the change under review. */
export async function changesElsewhere(server: Server, base: OpenBase, { file, workspace }: Config): Promise<boolean> {
  if (!server.external || base.kind !== 'commit') return false;
  const shownAs = pathFrom(workspace, file);
  const bytes = readIfPresent(file, shownAs);
  return !isRepointed(server, base.config, bytes ? await readConfig(bytes, shownAs) : {});
}
