// Parses package specs: `npm:NAME@SPEC` and `npm:./path`.
import { UsageError } from '../../core/model/errors.ts';
import { code } from '../../core/model/text.ts';

const PREFIX = 'npm:';
const PATH = /^(\.\.?([\\/]|$)|\/|[a-z]:[\\/])/i;
// No `:` or `/` may follow the name, because npm would treat it as a URL, a git repository or an alias.
const RELEASE = /^((?:@[\w~][\w.~-]*\/)?[a-z\d~][\w.~-]*)(?:@([\w^~<>=*][\w.^~<>=*|+ -]*))?$/i;
const TARBALL = /\.(tgz|tar(\.gz)?)$/i;

export const isPackageSpec = (text: string): boolean => text.startsWith(PREFIX);

export const isTarball = (file: string): boolean => TARBALL.test(file);

/** `range` is a version, a range or a tag. It is empty if the spec has none. */
export function parseSpec(text: string): { name: string; range: string } | { path: string } {
  const rest = isPackageSpec(text) ? text.slice(PREFIX.length) : '';
  if (PATH.test(rest)) return { path: rest };
  const [, name, range = ''] = RELEASE.exec(rest) ?? [];
  if (name !== undefined && !isTarball(rest)) return { name, range };
  // A URL may contain a password.
  const shown = code(text.replace(/\/\/[^/]*@/, '//'));
  throw new UsageError(
    `${shown} is not a package. Write \`npm:NAME\`, \`npm:NAME@VERSION\` with a version, range or tag, or \`npm:./path\`.`,
  );
}
