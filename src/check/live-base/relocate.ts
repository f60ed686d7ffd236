// Points a server's settings and environment at another folder, so that it runs the files there.
import fs from 'node:fs';
import path from 'node:path';
import type { Build, ServerTarget } from '../../core/model/evidence.ts';
import { splitShellWords } from '../../core/model/shell.ts';
import { isRepositoryVariable } from '../../io/git/repository-variables.ts';
import { getInheritedEnvironment } from '../../io/probe/environment.ts';
import { isInside } from '../../io/files.ts';
import { getBuildEnvironment } from '../../io/process/run-build.ts';

type Command = Build['command'];
type Variables = Record<string, string>;
type MapText = (text: string) => string;

/** Folders that a build fills with the project's own code, and that two checkouts must therefore not share. */
const OUTPUT_VARIABLES = ['UV_PROJECT_ENVIRONMENT', 'CARGO_TARGET_DIR'];

const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export const listWords = (command: Command = []): string[] =>
  typeof command === 'string' ? splitShellWords(command) : command;

const mapCommand = (command: Command, map: MapText): Command =>
  typeof command === 'string' ? map(command) : command.map(map);

const mapValues = (variables: Variables, map: MapText): Variables =>
  Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, map(value)]));

/** Replaces the folder `from` with `to`, wherever a text has it as a whole path or as the start of one. */
export function createPathMapper(from: string, to: string): MapText {
  const forms = [from, fs.realpathSync(from)].flatMap((form) => [form, form.replaceAll('\\', '/')]);
  const pattern = new RegExp(`(?<![\\w.~}-])(?:${forms.map(escapeRegExp).join('|')})(?![\\w.-])`, 'g');
  return (text) => text.replace(pattern, () => to);
}

function moveVariables(variables: Variables, folder: string, map: MapText): Variables {
  const moved = mapValues(variables, map);
  for (const name of OUTPUT_VARIABLES) {
    const value = moved[name];
    if (value && path.isAbsolute(value) && !isInside(folder, value)) moved[name] = path.join(`${folder}.output`, name);
  }
  return moved;
}

export function relocateBuild(build: Build, folder: string, map: MapText): Build {
  const cwd = map(build.cwd);
  // With `VIRTUAL_ENV`, uv and Poetry would install the base over the head, in an environment that both share.
  const isKept = ([name, value]: [string, string]) =>
    !isRepositoryVariable(name) && (name !== 'VIRTUAL_ENV' || isInside(folder, value));
  const env = Object.entries(moveVariables(getBuildEnvironment(), folder, map)).filter(isKept);
  return { ...build, command: mapCommand(build.command, map), cwd, env: Object.fromEntries(env) };
}

/** The result has no build. */
export function relocateTarget(target: ServerTarget, folder: string, map: MapText): ServerTarget {
  const { command, package: request } = target;
  const inherited = getInheritedEnvironment();
  const changed = Object.entries(moveVariables(inherited, folder, map)).filter(
    ([name, value]) => value !== inherited[name],
  );
  return {
    ...target,
    build: undefined,
    command: command && mapCommand(command, map),
    package: request && { ...request, spec: map(request.spec), from: map(request.from), args: request.args.map(map) },
    cwd: map(target.cwd),
    workspace: folder,
    env: { ...Object.fromEntries(changed), ...moveVariables(target.env, folder, map) },
    variables: mapValues(target.variables, map),
  };
}

/** If the build makes the image that the command runs, returns a function that gives the image a tag of its own. */
export function createImageMapper({ build, command }: ServerTarget, commit: string): MapText | undefined {
  const words = listWords(build?.command);
  if (!words.some((word) => /^(docker|podman)$/.test(word))) return undefined;
  const image = /(?:^| )(?:-t|--tag)[ =](\S+)/.exec(words.join(' '))?.[1];
  if (!image || listWords(command).filter((word) => word === image).length !== 1) return undefined;
  if (words.filter((word) => word === image || word.endsWith(`=${image}`)).length !== 1) return undefined;
  const tagged = `${image.replace(/:[\w.-]+$/, '')}:menulock-base-${commit.slice(0, 12)}`;
  const pattern = new RegExp(`(?<=^|[\\s'"]|--tag=)${escapeRegExp(image)}(?=$|[\\s'";&])`, 'g');
  return (text) => text.replace(pattern, () => tagged);
}
