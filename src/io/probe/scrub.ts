import fs from 'node:fs';
import os from 'node:os';
import { pathToFileURL } from 'node:url';
import type { ProbeEvidence, ProbeFailure } from '../../core/model/evidence.ts';
import { isObject, type Json } from '../../core/model/json.ts';
import type { Menu } from '../../core/model/menu.ts';
import { findPrivateTokens, findPrivateValues } from './arguments.ts';
import { isLiteralPath } from './home.ts';
import { CUT } from './limits.ts';
import { findSecrets, learnedCount, type Secret } from './secrets.ts';
import type { Startable } from './startable.ts';

type Clean = (text: string) => string;

interface Replacement {
  text: string;
  by: string;
  /** Patterns for what must not stand on either side. */
  before?: string;
  after?: string;
  /** Whether to leave the match at `offset` of `whole` as it is. */
  keep?: (whole: string, offset: number) => boolean;
}

// The letter that ends an escape (`\n`, `%20`, a colour) is not part of the word that follows it.
const WORD_START = '(?:(?<!\\w)|(?<=\\\\[nrt]|%[\\dA-F]{2}|\\[[\\d;]{0,12}m))';
const WORD = { before: `(?<!\\w-)${WORD_START}`, after: '(?!-?\\w)' };
const PATH = { before: `(?<![.~-])${WORD_START}`, after: '(?![\\w-]|\\.\\w)' };

function logCleaner(secrets: Secret[], places: Replacement[]): Clean {
  const replacements = secrets.flatMap(spellings);
  const clean = cleaner([...replacements, ...places]);
  return (text) => replacements.reduce(withoutStumps, clean(text));
}

function cleanersOf(target: Startable) {
  const secrets = findSecrets(target);
  const places = placesOf(target);
  const inMenus = [...secrets.filter(({ look }) => look !== 'word'), ...findPrivateTokens(target)];
  const forMenus = cleaner([...inMenus.flatMap(spellings), ...places]);
  // Built on first use: it searches the repository, and most runs quote no log.
  let forLogs: Clean | undefined;
  const log = (text: string) => (forLogs ??= logCleaner([...secrets, ...findPrivateValues(target)], places))(text);
  return { forMenus, log, learned: learnedCount() };
}

/** Each takes secrets and this machine's paths out of one kind of thing that a server sent. */
export function scrubbers(target: Startable) {
  let cleaners = cleanersOf(target);
  // A token may be issued in the middle of a conversation.
  const current = () => (cleaners.learned === learnedCount() ? cleaners : (cleaners = cleanersOf(target)));
  const log = (text: string) => current().log(text);
  return {
    /** Also for any other JSON whose ordinary words must survive. */
    menu: <T>(value: T): T => cleanJson(value as Json, current().forMenus) as T,
    log,
    failure: (failure: ProbeFailure) => cleanFailure(failure, log),
  };
}

export type Scrubbers = ReturnType<typeof scrubbers>;

export function scrub(
  { menu, repeats, faults, failure, reportedName: ownName, notes }: ProbeEvidence,
  target: Startable,
): ProbeEvidence {
  const clean = scrubbers(target);
  return {
    menu: clean.menu(menu),
    repeats: repeats.map(({ by, menu }) => ({ by, menu: clean.menu(menu) })),
    faults: faults.map((fault) => cleanText(fault, clean.log)),
    failure: failure && clean.failure(failure),
    reportedName: clean.menu(ownName),
    notes,
  };
}

/**
 * Writes the home directory as `~` in each text of `menu` that `recorded` has only in that form. Which paths are
 * literal can change with the project's files and with menulock's version, and must not make a snapshot stale.
 */
export function keepRecordedHome(menu: Menu, recorded: Menu): Menu {
  const shorten = cleaner(pathForms(os.homedir(), '~'));
  const snapshot = JSON.stringify(recorded);
  if (!snapshot.includes('~')) return menu;
  const isRecorded = (text: string) => snapshot.includes(JSON.stringify(text));
  return cleanJson(menu as Json, (text) => {
    const short = shorten(text);
    return short !== text && isRecorded(short) && !isRecorded(text) ? short : text;
  }) as Menu;
}

const jsonEscaped = (text: string): string => JSON.stringify(text).slice(1, -1);

function spellings({ name, value, look }: Secret): Replacement[] {
  const json = jsonEscaped(value);
  const encoded = encodeURIComponent(Buffer.from(value).toString());
  const texts = [value, json, jsonEscaped(json), json.replaceAll('/', '\\/'), encoded];
  return texts.map((text) => ({ text, by: `\${${name}}`, ...(look !== 'token' && WORD) }));
}

const pathForms = (folder: string, by: string): Replacement[] =>
  [folder, fs.existsSync(folder) ? fs.realpathSync(folder) : folder]
    .flatMap((form) => [form, jsonEscaped(form), form.replaceAll('\\', '/'), pathToFileURL(form).pathname])
    .map((text) => ({ text, by, ...PATH }));

function placesOf({ workspace, installed }: Startable): Replacement[] {
  const depth = (folder: string) => folder.split(/[\\/]/).filter((part) => part && !part.endsWith(':')).length;
  const home = os.homedir();
  const sources = installed ? [workspace, installed.folder] : [workspace];
  const isLiteral = (form: string) => (whole: string, offset: number) => isLiteralPath(sources, form, whole, offset);
  // `/root` is as likely to be an example in a description as anyone's home.
  return [
    ...(installed ? pathForms(installed.folder, '${install}') : []),
    ...(depth(workspace) > 0 ? pathForms(workspace, '${workspace}') : []),
    ...(depth(home) > 1 ? pathForms(home, '~').map((form) => ({ ...form, keep: isLiteral(form.text) })) : []),
  ];
}

/** One pass, longest first, so that no placeholder is rewritten and no part of a longer secret is left. */
function cleaner(replacements: Replacement[]): Clean {
  const byText = new Map(replacements.toReversed().map((replacement) => [replacement.text, replacement]));
  if (byText.size === 0) return (text) => text;
  const patterns = [...byText.values()]
    .sort((a, b) => b.text.length - a.text.length)
    .map(({ text, before = '', after = '' }) => before + text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') + after);
  const pattern = new RegExp(patterns.join('|'), 'g');
  const texts = [...byText.keys()];
  const replace = (found: string, offset: number, whole: string) => {
    const { by = '', keep } = byText.get(found) ?? {};
    return keep?.(whole, offset) ? found : by;
  };
  return (text) => (texts.some((found) => text.includes(found)) ? text.replace(pattern, replace) : text);
}

/** Takes out the part of a secret that stands next to a cut. */
function withoutStumps(log: string, { text }: Replacement): string {
  if (!log.startsWith(CUT) && !log.endsWith(CUT)) return log;
  const lengths = Array.from({ length: text.length - 1 }, (_, index) => index + 1);
  const first = lengths.findLast((length) => log.startsWith(CUT + text.slice(-length)));
  const last = lengths.findLast((length) => log.endsWith(text.slice(0, length) + CUT));
  const rest = first ? CUT + log.slice(CUT.length + first) : log;
  return last ? rest.slice(0, -last - CUT.length) + CUT : rest;
}

function cleanJson(value: Json, clean: Clean): Json {
  if (typeof value === 'string') return clean(value);
  if (Array.isArray(value)) return value.map((item) => cleanJson(item, clean));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [clean(key), cleanJson(item, clean)]));
}

const cleanText = <T extends { kind: string; text?: string }>(holder: T, clean: Clean): T =>
  holder.text === undefined ? holder : { ...holder, text: clean(holder.text) };

const cleanFailure = (failure: ProbeFailure, clean: Clean): ProbeFailure => ({
  ...cleanText(failure, clean),
  command: failure.command && clean(failure.command),
  // Credentials too short to be recognised elsewhere are still known by their place here.
  url: failure.url && clean(failure.url.replace(/\/\/[^/]*@/, '//').replace(/\?.*/s, '?…')),
  stderr: clean(failure.stderr),
});
