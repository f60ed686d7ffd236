import type { Owner } from '../model/config.ts';
import { loadConfig, type Options } from './load.ts';

export async function listServers(options: Options): Promise<Owner[]> {
  return loadConfig(options).then(
    ({ servers }) => servers,
    (error: unknown) => {
      if (String(error).includes('No server to check')) return [];
      throw error;
    },
  );
}
