// Writes into the config that some findings are meant.
import { isDeepStrictEqual } from 'node:util';
import { encoderOf, withAcceptance, type Acceptance } from '../config/edit.ts';
import { locateConfig, readConfig, type Options } from '../config/load.ts';
import type { ConfigFile } from '../config/schema.ts';
import { decode } from '../core/model/decode.ts';
import { UsageError } from '../core/model/errors.ts';
import { code, formatList } from '../core/model/text.ts';
import { withFileLock } from '../io/file-lock.ts';
import { readIfPresent, writeAtomically } from '../io/files.ts';

function entriesOf(ids: string[], reason: string): Acceptance[] {
  const bad = ids.find((id) => !/^[\da-f]{8}$/.test(id));
  if (bad !== undefined)
    throw new UsageError(`${code(bad)} is not a finding's id. Copy the 8 characters that the report gives.`);
  // Reports print the command with `WHY` in it, to be filled in.
  if (/^(why)?$/i.test(reason))
    throw new UsageError('Say why this is meant, as in `--reason "Nobody has called it since 2.0"`.');
  return [...new Set(ids)].map((id) => ({ id, reason }));
}

const meaningOf = ({ accept = [], ...rest }: ConfigFile, added: Acceptance[] = []) => ({
  rest,
  reasons: new Map([...accept.toReversed(), ...added].map(({ id, reason }) => [id, reason])),
});

/** Returns what it did. */
export async function accept(ids: string[], reason: string, options: Options): Promise<string> {
  const entries = entriesOf(ids, reason.trim());
  const { name, file } = locateConfig(options);
  return withFileLock(file, name, () => addEntries(entries, file, name));
}

async function addEntries(entries: Acceptance[], file: string, name: string): Promise<string> {
  const bytes = readIfPresent(file, name) ?? Buffer.alloc(0);
  const wanted = meaningOf(await readConfig(bytes, name), entries);
  const encode = encoderOf(bytes);
  if (!encode) throw new UsageError(`${name} is neither UTF-8 nor UTF-16, so it was left alone. Save it as UTF-8.`);

  const edited = encode(entries.reduce(withAcceptance, decode(bytes)));
  const result = await readConfig(edited, name).catch(() => undefined);
  if (!result || !isDeepStrictEqual(meaningOf(result), wanted)) {
    throw new UsageError(
      `${name} was left alone: an edit would change more than these entries (does \`accept\` use anchors?). Add the \`id\` and \`reason\` by hand.`,
    );
  }
  const accepted = formatList(entries.map(({ id }) => code(id)));
  if (edited.equals(bytes)) return `${code(name)} already accepts ${accepted} for that reason.\n`;
  writeAtomically(file, edited, name);
  return `Accepted ${accepted} in ${code(name)}. Commit it.\n`;
}
