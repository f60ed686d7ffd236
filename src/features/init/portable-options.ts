// Makes sure that a CI job can start a server, and that what it starts is the pull request's code.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseEnv, parseHeaders, type Options } from '../../config/run-options.ts';
import type { Config } from '../../core/model/config.ts';
import { UsageError } from '../../core/model/errors.ts';
import { splitShellWords } from '../../core/model/shell.ts';
import { code } from '../../core/model/text.ts';
import { isInside, relativePath } from '../../io/files.ts';
import { findSecrets } from '../../io/probe/secrets.ts';
import { findOwnRelease } from './own-packages.ts';
import { getPackCommand, omitCmd, toForwardSlashes, toPortableCommand } from './portable-paths.ts';
import type { Checkout } from './toolchain.ts';

/** Removes machine-specific paths from the flags. */
export function toPortableOptions(options: Options, workspace: string): Options {
  const { cwd, command } = options;
  const toRelative = (given: string | undefined) => given && relativePath(cwd, path.resolve(cwd, given));
  const isWindows = process.platform === 'win32';
  const portable = command && toPortableCommand(isWindows ? omitCmd(command) : command, { cwd, workspace });
  return {
    ...options,
    command: portable && isWindows ? toForwardSlashes(portable) : portable,
    build: options.build && isWindows ? toForwardSlashes(options.build) : options.build,
    package: isWindows ? options.package?.replaceAll('\\', '/') : options.package,
    config: toRelative(options.config),
    snapshot: toRelative(options.snapshot),
  };
}

/** Throws for a machine-specific path in the config, which the user has to change. */
export function rejectLocalPaths({ workspace, file, servers }: Config): void {
  const paths = [file, ...servers.flatMap(({ snapshot, target }) => [snapshot, target.cwd])];
  const outside = paths.find((each) => !isInside(workspace, each));
  if (outside)
    throw new UsageError(
      `${code(outside)} is outside this repository, so a CI job would not find it. Move it into the repository.`,
    );
  for (const { name, target } of servers) {
    const words = target.package && [...(getPackCommand(target) ?? ['npm']), ...target.package.args];
    if (words && !isDeepStrictEqual(toPortableCommand(words, target), words))
      throw new UsageError(`The package of ${code(name)} is given a machine-specific path. Make it relative.`);
    if (target.command && !isDeepStrictEqual(toPortableCommand(target.command, target), target.command))
      throw new UsageError(
        `The command of ${code(name)} contains a machine-specific path. Make it relative in the config.`,
      );
  }
}

/** The build is written as it is, into the config or the workflow. */
export function rejectSecretInBuild({ build = '', env, headers }: Options): void {
  const given = { command: build, env: parseEnv(env), headers: parseHeaders(headers), variables: {} };
  const secret = findSecrets(given).find(({ kind, value }) => kind !== 'word' && build.includes(value));
  if (secret)
    throw new UsageError(
      `\`--build\` contains a secret (${code(secret.name)}), which would be committed. Nothing was written. Let the build read it from a variable.`,
    );
}

/** `advise` says how to use the right command. */
export function rejectOwnReleases(
  { workspace, servers }: Config,
  checkout: Checkout,
  advise: (command: string[], server: string) => string,
): void {
  for (const { name, target, external } of servers) {
    const { command = [], cwd } = target;
    const words = typeof command === 'string' ? splitShellWords(command) : command;
    const own = external ? undefined : findOwnRelease(checkout, relativePath(workspace, cwd) || '.', words);
    if (!own) continue;
    const advice = own.command ? advise(own.command, name) : 'Give the command that starts it from the checkout.';
    throw new UsageError(
      `${code(own.name)} is this repository's own package (${own.manifest}), so this command would check its published release and not the pull request. Nothing was started. ${advice}`,
    );
  }
}
