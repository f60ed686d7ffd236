// `menulock accept`: adds the ids of findings, or of groups of findings, to the config's `accept` list.
import { isDeepStrictEqual } from 'node:util';
import { addAcceptEntry, detectEncoder, type AcceptEntry } from '../config/add-accept-entry.ts';
import { locateConfig, readConfig, type Options } from '../config/load.ts';
import type { ConfigFile } from '../config/schema.ts';
import { decode } from '../core/model/decode.ts';
import { UsageError } from '../core/model/errors.ts';
import { code, formatList } from '../core/model/text.ts';
import { withFileLock } from '../io/file-lock.ts';
import { readIfPresent, writeAtomically } from '../io/files.ts';

function toEntries(ids: string[], reason: string): AcceptEntry[] {
  const invalid = ids.find((id) => !/^[\da-f]{8}$/.test(id));
  if (invalid !== undefined)
    throw new UsageError(`${code(invalid)} is not a finding's id. Copy the 8 characters that the report gives.`);
  // Reports print this command with the placeholder `WHY`, which the user must replace.
  if (/^(why)?$/i.test(reason))
    throw new UsageError('Say why this is intended, as in `--reason "Nobody has called it since 2.0"`.');
  return [...new Set(ids)].map((id) => ({ id, reason }));
}

/** What a config means after adding `added`, in a form that can be compared. */
const normalizeConfig = ({ accept = [], ...rest }: ConfigFile, added: AcceptEntry[] = []) => ({
  rest,
  reasons: new Map([...accept.toReversed(), ...added].map(({ id, reason }) => [id, reason])),
});

/** Returns the text to print. */
export async function accept(ids: string[], reason: string, options: Options): Promise<string> {
  const entries = toEntries(ids, reason.trim());
  const { name, file } = locateConfig(options);
  return withFileLock(file, name, () => addEntries(entries, file, name));
}

async function addEntries(entries: AcceptEntry[], file: string, name: string): Promise<string> {
  const bytes = readIfPresent(file, name) ?? Buffer.alloc(0);
  const expected = normalizeConfig(await readConfig(bytes, name), entries);
  const encode = detectEncoder(bytes);
  if (!encode) throw new UsageError(`${name} is neither UTF-8 nor UTF-16, so it was not changed. Save it as UTF-8.`);

  const edited = encode(entries.reduce(addAcceptEntry, decode(bytes)));
  const result = await readConfig(edited, name).catch(() => undefined);
  if (!result || !isDeepStrictEqual(normalizeConfig(result), expected)) {
    throw new UsageError(
      `${name} was not changed: an edit would affect more than these entries (does \`accept\` use anchors?). Add the \`id\` and \`reason\` by hand.`,
    );
  }
  const accepted = formatList(entries.map(({ id }) => code(id)));
  if (edited.equals(bytes)) return `${code(name)} already accepts ${accepted} for that reason.\n`;
  writeAtomically(file, edited, name);
  return `Accepted ${accepted} in ${code(name)}. Commit it.\n`;
}
