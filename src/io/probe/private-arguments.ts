// Decides which parts of a server's command and URL may be published. Any part could be a secret that no pattern
// recognizes, so a part is private unless it is known to be harmless.
import fs from 'node:fs';
import path from 'node:path';
import { unescape } from 'node:querystring';
import type { ServerTarget } from '../../core/model/evidence.ts';
import { replaceShellWords } from '../../core/model/shell.ts';
import { isFile, isInside } from '../files.ts';
import { findCommitted } from '../git/grep.ts';
import { findSecrets, listCommandWords, looksRandom, type Secret } from './secrets.ts';

export type ServerInvocation = Parameters<typeof findSecrets>[0] &
  Pick<ServerTarget, 'cwd' | 'workspace' | 'isUnpublished'>;

export interface PrivateArgument {
  /** Its position in the command. The program is 0. */
  index: number;
  /** The part that may be shown, such as `--token=`. */
  prefix: string;
  value: string;
  /** The shell variable that is printed in its place. */
  name: string;
}

const FLAG = /^(--|-[a-zA-Z]|--[a-z]{1,15}(-[a-z]{1,15})*)$/;
const PREFIX = /^(--[a-z]{1,15}(-[a-z]{1,15})*|[A-Z]{1,15}(_[A-Z]{1,15})*)=(?=[^=])/;
const SOURCE_FILE = /^[\w@./\\-]+\.([cm]?[jt]s|py|rb|php|sh|jar|dll|exe)$/;
const SHELL_BUILTIN = /^(cd|exec|exit|export|source|\/dev\/(null|stderr))$/;
const ROUTE = /^([a-z]{1,8}|v\d+)$/;
/** Shorter values would match too much unrelated text in logs. */
const MIN_VALUE_LENGTH = 4;

export const toVariableName = (name: string): string => name.toUpperCase().replace(/\W/g, '_');

const isOnPath = (word: string): boolean =>
  /^[\w.-]+$/.test(word) && (process.env.PATH ?? '').split(path.delimiter).some((dir) => isFile(path.join(dir, word)));

function isHarmless(text: string, index: number, { cwd, workspace, env }: ServerInvocation): boolean {
  if (text.length < 2 || FLAG.test(text) || SHELL_BUILTIN.test(text)) return true;
  if (/^\$\{\w+\}$/.test(text) || (text.startsWith('$') && Object.hasOwn(env, text.slice(1)))) return true;
  const file = path.resolve(cwd, text);
  const [isLocal, exists] = [isInside(workspace, file), fs.existsSync(file)];
  if (exists && (isLocal || index === 0)) return true;
  if (looksRandom(text)) return false;
  // A script that was not built and a program that is not installed are the usual reasons for a failed start.
  if (SOURCE_FILE.test(text)) return isLocal || exists;
  return index === 0 ? /^[\w@:./\\~^+-]+$/.test(text) : isOnPath(text);
}

/** If the output is not published, only an argument that contains a recognized secret is private. */
export function findPrivateArguments(launch: ServerInvocation): PrivateArgument[] {
  const secrets = findSecrets(launch);
  const containsSecret = (text: string) => secrets.some(({ value }) => text.includes(value));
  const candidates = listCommandWords(launch).flatMap((word, index) => {
    const prefix = PREFIX.exec(word)?.[0] ?? '';
    const value = word.slice(prefix.length);
    const isShown =
      !containsSecret(word) && (launch.isUnpublished === true || isHarmless(value, prefix ? -1 : index, launch));
    return isShown
      ? []
      : [{ index, word, ...(containsSecret(prefix) ? { prefix: '', value: word } : { prefix, value }) }];
  });
  const unknown = candidates.filter(({ word }) => !containsSecret(word)).flatMap(({ word, value }) => [word, value]);
  const committed = findCommitted(launch.workspace, unknown);
  return candidates
    .filter(({ word, value }) => containsSecret(word) || !(committed.has(word) || committed.has(value)))
    .map(({ index, prefix, value }) => {
      const known = secrets.find((secret) => secret.value === value)?.name;
      const isAmbiguous = secrets.some(
        (other) => other.name === known && other.value !== value && candidates.some((c) => c.value === other.value),
      );
      return { index, prefix, value, name: known && !isAmbiguous ? toVariableName(known) : `ARG_${index}` };
    });
}

/** The command with a variable in place of each private argument. */
export function hideArguments(command: string | string[], hidden: PrivateArgument[]): string | string[] {
  const replace = (index: number, quote = '') => {
    const argument = hidden.find((candidate) => candidate.index === index);
    return argument && `${argument.prefix}${quote}\${${argument.name}}${quote}`;
  };
  return typeof command === 'string'
    ? replaceShellWords(command, (index) => replace(index, '"'))
    : command.map((word, index) => replace(index) ?? word);
}

/** The credentials, path segments, query values and random host labels of the URL that no committed file contains. */
export function findPrivateUrlParts({ url = '', workspace }: ServerInvocation): string[] {
  const [, user = '', host = '', route = '', query = ''] =
    /^(?:\w+:\/\/)?(?:([^/]*)@)?([^/?#]*)([^?#]*)(.*)$/s.exec(url) ?? [];
  const parts = [
    ...user.split(':'),
    ...host.split(/[.:]/).filter(looksRandom),
    ...route.split('/').filter((segment) => !ROUTE.test(segment)),
    ...query.split(/[?&#]/).map((pair) => pair.replace(/^[a-z_-]+=(?!=)/i, '')),
  ].filter(Boolean);
  const committed = findCommitted(workspace, parts);
  return parts.filter((part) => !committed.has(part));
}

/** What to replace in a server's output: each private value, and its parts, since a server may print only one. */
export function findPrivateValues(launch: ServerInvocation): Secret[] {
  const fullValues = [
    ...findPrivateArguments(launch),
    ...findPrivateUrlParts(launch).map((value) => ({ name: 'URL_SECRET', value })),
  ].map(({ name, value }) => ({ name, value }));
  const parts = fullValues.flatMap(({ name, value }) =>
    [
      unescape(value),
      value.replace(/^-[a-z]|^[\w.-]+[=:] */i, ''),
      ...value.split(/[\s"',;]+/),
      ...value.split(/[^\w.+~-]+/),
    ]
      .filter((part) => part !== value && part.length > MIN_VALUE_LENGTH + 1 && !isHarmless(part, -1, launch))
      .map((part) => ({ name, value: part })),
  );
  const committed = findCommitted(
    launch.workspace,
    parts.map(({ value }) => value),
  );
  return [...fullValues, ...parts.filter(({ value }) => !committed.has(value))]
    .filter(({ value }) => value.length >= MIN_VALUE_LENGTH)
    .map((found): Secret => ({ ...found, kind: looksRandom(found.value) ? 'token' : 'word' }));
}

/** The private values that look like tokens, which are also replaced in menus. Most commands need no search. */
export const findPrivateTokens = (launch: ServerInvocation): Secret[] =>
  [...listCommandWords(launch), launch.url ?? ''].some((word) => word.split(/[^\w-]+/).some(looksRandom))
    ? findPrivateValues(launch).filter((found) => found.kind === 'token' && /^[\w.+/=~-]+$/.test(found.value))
    : [];
