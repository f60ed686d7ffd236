// `--fix`: writes the numbers that the servers serve into the documents.
import fs from 'node:fs';
import type { ProbedServer } from '../../check/types.ts';
import type { Config } from '../../core/model/config.ts';
import { code } from '../../core/model/text.ts';
import { readIfPresent, relativePath, writeAtomically } from '../../io/files.ts';
import { openDocument } from '../../io/project/document.ts';
import { mend, type Tally } from './evaluate/mend.ts';

/** Returns what it did, and what it would not do, as messages. */
export function fixCounts(probedServers: ProbedServer[], { workspace }: Config): string[] {
  const byFile = new Map<string, Tally[]>();
  for (const { server, menu } of probedServers) {
    for (const claim of server.claims.list) {
      if (claim.kind !== 'count' || !fs.existsSync(claim.file)) continue;
      const file = fs.realpathSync(claim.file);
      byFile.set(file, [...(byFile.get(file) ?? []), { claim, served: menu?.[claim.list]?.length }]);
    }
  }
  return [...byFile].flatMap(([file, tallies]) => {
    const shownAs = relativePath(workspace, tallies[0]?.claim.file ?? file);
    const { text, encode } = openDocument(readIfPresent(file, shownAs) ?? Buffer.of());
    const mended = mend(text, tallies);
    if ('refusal' in mended) return `${code(shownAs)} was not changed: on line ${mended.line}, ${mended.refusal}.`;
    if (mended.edits.length) writeAtomically(file, encode(mended.text), shownAs);
    return mended.edits.map(
      ({ line, from, to }) => `Fixed ${code(`${shownAs}:${line}`)}: ${code(from)} is now ${code(to)}.`,
    );
  });
}
