// `--fix`: replaces wrong counts in the documents with the actual ones.
import fs from 'node:fs';
import type { ProbedServer } from '../../check/types.ts';
import type { Config } from '../../core/model/config.ts';
import { code } from '../../core/model/text.ts';
import { readIfPresent, relativePath, writeAtomically } from '../../io/files.ts';
import { decodeTextFile } from '../../io/project/text-file.ts';
import { planCountEdits, type ClaimedCount } from './evaluate/count-edits.ts';

/** Returns a message for each edit, and for each file that could not be fixed. */
export function fixCounts(probedServers: ProbedServer[], { workspace }: Config): string[] {
  const byFile = new Map<string, ClaimedCount[]>();
  for (const { server, menu } of probedServers) {
    for (const claim of server.claims.list) {
      if (claim.kind !== 'count' || !fs.existsSync(claim.file)) continue;
      const file = fs.realpathSync(claim.file);
      byFile.set(file, [...(byFile.get(file) ?? []), { claim, actual: menu?.[claim.list]?.length }]);
    }
  }
  return [...byFile].flatMap(([file, counts]) => {
    const shownAs = relativePath(workspace, counts[0]?.claim.file ?? file);
    const { text, encode } = decodeTextFile(readIfPresent(file, shownAs) ?? Buffer.of());
    const plan = planCountEdits(text, counts);
    if ('reason' in plan) return `${code(shownAs)} was not changed: on line ${plan.line}, ${plan.reason}.`;
    if (plan.edits.length) writeAtomically(file, encode(plan.text), shownAs);
    return plan.edits.map(
      ({ line, from, to }) => `Fixed ${code(`${shownAs}:${line}`)}: ${code(from)} is now ${code(to)}.`,
    );
  });
}
