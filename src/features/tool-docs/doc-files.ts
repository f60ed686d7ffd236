// Reads the files in a server's `docs`.
import fs from 'node:fs';
import path from 'node:path';
import type { FileGenerator, FileGeneratorConfig } from '../../check/hooks.ts';
import { listEntries } from '../../config/server-entries.ts';
import type { Server } from '../../core/model/config.ts';
import { readIfPresent, relativePath } from '../../io/files.ts';
import { fillBlocks, findStaleBlocks, type DocTarget } from './document.ts';

const resolveLink = (file: string) => (fs.existsSync(file) ? fs.realpathSync(file) : file);

export function readDocFiles(server: Server, { cwd, file: configPath, configFile = {}, servers }: FileGeneratorConfig) {
  // This includes the servers that `--server` leaves out, whose blocks may be in the same file.
  const all = [...listEntries(configFile), ...servers];
  return [...new Map(server.docs.map((file) => [resolveLink(file), file]))].map(([real, file]) => {
    const isSameFile = (other: string) => resolveLink(path.resolve(path.dirname(configPath), other)) === real;
    const owners = [...new Set(all.filter(({ docs }) => docs?.some(isSameFile)).map(({ name }) => name))];
    const target: DocTarget = { shownAs: relativePath(cwd, file), server: server.name, owners };
    return { file, target, bytes: readIfPresent(file, target.shownAs) };
  });
}

export const listGenerators = (server: Server, config: FileGeneratorConfig): FileGenerator[] =>
  readDocFiles(server, config).map(({ file, target, bytes }) => {
    findStaleBlocks(bytes, target);
    return { file, update: (current, menu) => fillBlocks(current, target, menu) };
  });
