// What the registry says of a package's versions.
import { field, isObject, textField, type Json } from '../../core/model/json.ts';
import { InstallError, runNpm } from './npm.ts';

/** One version, as the registry lists it. */
export interface Published {
  version: string;
  /** An ISO time, where the registry gives one. */
  published?: string;
}

/** Short enough for any system's command line. */
const VERSIONS_A_CALL = 200;

/** npm answers with one record or a list, and with a bare value where one field alone is there: hence `name`. */
export async function view(spec: string, fields: string[], from: string): Promise<Json[]> {
  const answer = await runNpm(['view', spec, 'name', ...fields, '--json'], from);
  return [JSON.parse(answer.trim() || '[]') as Json].flat().filter(isObject);
}

function timeOf(text = ''): string | undefined {
  const time = Date.parse(text);
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}

export async function publishedVersions(name: string, from: string): Promise<Published[]> {
  const [record] = await view(name, ['versions', 'time'], from);
  if (!record) throw new InstallError('registry', 'npm gave an empty answer.');
  return [field(record, 'versions')]
    .flat()
    .filter((version) => typeof version === 'string')
    .map((version) => ({ version, published: timeOf(textField(field(record, 'time'), version)) }));
}

/** The digest of each version's tarball, by version. */
export async function digestsOf(name: string, versions: string[], from: string): Promise<Map<string, string>> {
  const digests = new Map<string, string>();
  for (let start = 0; start < versions.length; start += VERSIONS_A_CALL) {
    const spec = `${name}@${versions.slice(start, start + VERSIONS_A_CALL).join('||')}`;
    for (const record of await view(spec, ['version', 'dist.integrity', 'dist.shasum'], from)) {
      const digest = textField(record, 'dist.integrity') ?? textField(record, 'dist.shasum');
      if (digest) digests.set(textField(record, 'version') ?? '', digest);
    }
  }
  return digests;
}
