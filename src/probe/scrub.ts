import fs from 'node:fs';
import os from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Evidence, ProbeFailure } from '../model/evidence.ts';
import { isObject, type Json } from '../model/json.ts';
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
}

// The letter that ends an escape (`\n`, `%20`, a colour) is not part of the word that follows it.
const WORD_START = '(?:(?<!\\w)|(?<=\\\\[nrt]|%[\\dA-F]{2}|\\[[\\d;]{0,12}m))';
const WORD = { before: `(?<!\\w-)${WORD_START}`, after: '(?!-?\\w)' };
const PATH = { before: `(?<![.~-])${WORD_START}`, after: '(?![\\w-]|\\.\\w)' };

function cleanersOf(target: Startable) {
  const secrets = findSecrets(target);
  const places = placesOf(target);
  const forMenus = cleaner([...secrets.filter(({ look }) => look !== 'word').flatMap(spellings), ...places]);
  const inLogs = secrets.flatMap(spellings);
  const cleanWhole = cleaner([...inLogs, ...places]);
  const log = (text: string) => inLogs.reduce(withoutStumps, cleanWhole(text));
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

export function scrub({ menu, repeats, faults, failure, ownName, notes }: Evidence, target: Startable): Evidence {
  const clean = scrubbers(target);
  return {
    menu: clean.menu(menu),
    repeats: repeats.map(({ by, menu }) => ({ by, menu: clean.menu(menu) })),
    faults: faults.map((fault) => cleanText(fault, clean.log)),
    failure: failure && clean.failure(failure),
    ownName: clean.menu(ownName),
    notes,
  };
}

const jsonEscaped = (text: string): string => JSON.stringify(text).slice(1, -1);

function spellings({ name, value, look }: Secret): Replacement[] {
  const json = jsonEscaped(value);
  const encoded = encodeURIComponent(Buffer.from(value).toString());
  const texts = [value, json, jsonEscaped(json), json.replaceAll('/', '\\/'), encoded];
  return texts.map((text) => ({ text, by: `\${${name}}`, ...(look !== 'token' && WORD) }));
}

function placesOf({ workspace, installed }: Startable): Replacement[] {
  const depth = (folder: string) => folder.split(/[\\/]/).filter((part) => part && !part.endsWith(':')).length;
  const forms = (folder: string, by: string) =>
    [folder, fs.existsSync(folder) ? fs.realpathSync(folder) : folder]
      .flatMap((form) => [form, jsonEscaped(form), form.replaceAll('\\', '/'), pathToFileURL(form).pathname])
      .map((text) => ({ text, by, ...PATH }));
  const home = os.homedir();
  // `/root` is as likely to be an example in a description as anyone's home.
  return [
    ...(installed ? forms(installed.folder, '${install}') : []),
    ...(depth(workspace) > 0 ? forms(workspace, '${workspace}') : []),
    ...(depth(home) > 1 ? forms(home, '~') : []),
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
  return (text) =>
    texts.some((found) => text.includes(found)) ? text.replace(pattern, (found) => byText.get(found)?.by ?? '') : text;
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
