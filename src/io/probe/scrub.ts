import fs from 'node:fs';
import os from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Explanation, PreparedTarget, ProbeEvidence, ProbeFailure, Violation } from '../../core/model/evidence.ts';
import { isObject, type Json } from '../../core/model/json.ts';
import type { Menu } from '../../core/model/menu.ts';
import { isLiteralPath } from './home-path.ts';
import { TRUNCATION_MARK } from './limits.ts';
import { findPrivateTokens, findPrivateValues } from './private-arguments.ts';
import { countRuntimeSecrets, findSecrets, type Secret } from './secrets.ts';

type ScrubText = (text: string) => string;

interface Replacement {
  text: string;
  placeholder: string;
  /** Lookaround patterns that must match before and after `text`. */
  before?: string;
  after?: string;
  /** Returns true to leave the match at `offset` unchanged. */
  keep?: (input: string, offset: number) => boolean;
}

// The last character of an escape sequence (`\n`, `%20`, an ANSI color) is not part of the next word.
const WORD_START = '(?:(?<!\\w)|(?<=\\\\[nrt]|%[\\dA-F]{2}|\\[[\\d;]{0,12}m))';
const WORD = { before: `(?<!\\w-)${WORD_START}`, after: '(?!-?\\w)' };
const PATH = { before: `(?<![.~-])${WORD_START}`, after: '(?![\\w-]|\\.\\w)' };

function createLogScrubber(secrets: Secret[], paths: Replacement[]): ScrubText {
  const replacements = secrets.flatMap(listEncodings);
  const scrub = createReplacer([...replacements, ...paths]);
  return (text) => replacements.reduce(removePartialSecret, scrub(text));
}

function createTextScrubbers(target: PreparedTarget) {
  const secrets = findSecrets(target);
  const paths = listPathReplacements(target);
  const menuSecrets = [...secrets.filter((secret) => secret.kind !== 'word'), ...findPrivateTokens(target)];
  const scrubMenu = createJsonReplacer([...menuSecrets.flatMap(listEncodings), ...paths]);
  // Built on first use: it searches the repository, and most runs quote no log.
  let scrubLog: ScrubText | undefined;
  const log = (text: string) =>
    (scrubLog ??= createLogScrubber([...secrets, ...findPrivateValues(target)], paths))(text);
  return { scrubMenu, log, runtimeSecretCount: countRuntimeSecrets() };
}

/** Functions that remove secrets and this machine's paths from a server's menus, logs and failures. */
export function createScrubbers(target: PreparedTarget) {
  let textScrubbers = createTextScrubbers(target);
  // A token may be issued while a connection is open, so rebuild when there are new secrets.
  const getCurrent = () =>
    textScrubbers.runtimeSecretCount === countRuntimeSecrets()
      ? textScrubbers
      : (textScrubbers = createTextScrubbers(target));
  const log = (text: string) => getCurrent().log(text);
  return {
    /** Leaves ordinary words alone, so it also suits JSON other than menus. */
    menu: <T>(value: T): T => getCurrent().scrubMenu(value),
    log,
    violation: (found: Violation): Violation => ({
      ...scrubExplanation(found, log),
      path: getCurrent().scrubMenu(found.path),
    }),
    failure: (failure: ProbeFailure) => scrubFailure(failure, log),
  };
}

export type Scrubbers = ReturnType<typeof createScrubbers>;

export function scrubEvidence(
  { menu, repeats, faults, failure, reportedName, notes }: ProbeEvidence,
  target: PreparedTarget,
): ProbeEvidence {
  const scrub = createScrubbers(target);
  return {
    menu: scrub.menu(menu),
    repeats: repeats.map(({ by, menu }) => ({ by, menu: scrub.menu(menu) })),
    faults: faults.map((fault) =>
      fault.kind === 'violation' ? { ...fault, ...scrub.violation(fault) } : scrubTextField(fault, scrub.log),
    ),
    failure: failure && scrub.failure(failure),
    reportedName: scrub.menu(reportedName),
    notes,
  };
}

/**
 * Replaces the home directory with `~` in each string that `recorded` has only in that form. Which paths count as
 * literal can change with the project's files and menulock's version, and that must not make a snapshot stale.
 */
export function matchSnapshotHomePaths(menu: Menu, recorded: Menu): Menu {
  const snapshot = JSON.stringify(recorded);
  if (!snapshot.includes('~')) return menu;
  const shorten = createReplacer(listPathForms(os.homedir(), '~'));
  const isRecorded = (text: string) => snapshot.includes(JSON.stringify(text));
  return scrubJson(menu as Json, (text) => {
    const short = shorten(text);
    return short !== text && isRecorded(short) && !isRecorded(text) ? short : text;
  }) as Menu;
}

const escapeForJson = (text: string): string => JSON.stringify(text).slice(1, -1);

function listEncodings(secret: Secret): Replacement[] {
  const { name, value } = secret;
  const json = escapeForJson(value);
  const encoded = encodeURIComponent(Buffer.from(value).toString());
  const texts = [value, json, escapeForJson(json), json.replaceAll('/', '\\/'), encoded];
  return texts.map((text) => ({ text, placeholder: `\${${name}}`, ...(secret.kind !== 'token' && WORD) }));
}

const listPathForms = (folder: string, placeholder: string): Replacement[] =>
  [folder, fs.existsSync(folder) ? fs.realpathSync(folder) : folder]
    .flatMap((form) => [form, escapeForJson(form), form.replaceAll('\\', '/'), pathToFileURL(form).pathname])
    .map((text) => ({ text, placeholder, ...PATH }));

function listPathReplacements({ workspace, installed }: PreparedTarget): Replacement[] {
  const depth = (folder: string) => folder.split(/[\\/]/).filter((part) => part && !part.endsWith(':')).length;
  const home = os.homedir();
  const sources = installed ? [workspace, installed.folder] : [workspace];
  const isLiteral = (form: string) => (input: string, offset: number) => isLiteralPath(sources, form, input, offset);
  // A one-segment home such as `/root` is not replaced, because it is just as likely to be an example in a description.
  return [
    ...(installed ? listPathForms(installed.folder, '${install}') : []),
    ...(depth(workspace) > 0 ? listPathForms(workspace, '${workspace}') : []),
    ...(depth(home) > 1 ? listPathForms(home, '~').map((form) => ({ ...form, keep: isLiteral(form.text) })) : []),
  ];
}

/**
 * Replaces in one pass, longest text first, so that no placeholder is rewritten and no part of a longer secret remains.
 */
function createReplacer(replacements: Replacement[]): ScrubText {
  const byText = new Map(replacements.toReversed().map((replacement) => [replacement.text, replacement]));
  if (byText.size === 0) return (text) => text;
  const patterns = [...byText.values()]
    .sort((a, b) => b.text.length - a.text.length)
    .map(({ text, before = '', after = '' }) => before + text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') + after);
  const pattern = new RegExp(patterns.join('|'), 'g');
  const texts = [...byText.keys()];
  const replace = (found: string, offset: number, input: string) => {
    const { placeholder = '', keep } = byText.get(found) ?? {};
    return keep?.(input, offset) ? found : placeholder;
  };
  return (text) => (texts.some((found) => text.includes(found)) ? text.replace(pattern, replace) : text);
}

/** Most menus contain nothing to replace. One search of their JSON is much faster than a visit to each string. */
function createJsonReplacer(replacements: Replacement[]): <T>(value: T) => T {
  let replace: ScrubText | undefined;
  return <T>(value: T) => {
    const json = JSON.stringify(value ?? null);
    // JSON escapes half a surrogate pair, but not the whole pair that it may match.
    if (!replacements.some(({ text }) => !text.isWellFormed() || json.includes(escapeForJson(text)))) return value;
    return scrubJson(value as Json, (replace ??= createReplacer(replacements))) as T;
  };
}

/** Removes the part of a secret that is left where a log was truncated. */
function removePartialSecret(log: string, { text }: Replacement): string {
  if (!log.startsWith(TRUNCATION_MARK) && !log.endsWith(TRUNCATION_MARK)) return log;
  const lengths = Array.from({ length: text.length - 1 }, (_, index) => index + 1);
  const first = lengths.findLast((length) => log.startsWith(TRUNCATION_MARK + text.slice(-length)));
  const last = lengths.findLast((length) => log.endsWith(text.slice(0, length) + TRUNCATION_MARK));
  const rest = first ? TRUNCATION_MARK + log.slice(TRUNCATION_MARK.length + first) : log;
  return last ? rest.slice(0, -last - TRUNCATION_MARK.length) + TRUNCATION_MARK : rest;
}

function scrubJson(value: Json, scrub: ScrubText): Json {
  if (typeof value === 'string') return scrub(value);
  if (Array.isArray(value)) return value.map((item) => scrubJson(item, scrub));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [scrub(key), scrubJson(item, scrub)]));
}

const scrubTextField = <T extends { kind: string; text?: string }>(item: T, scrub: ScrubText): T =>
  item.text === undefined ? item : { ...item, text: scrub(item.text) };

const scrubExplanation = <T extends Explanation>(item: T, scrub: ScrubText): T => ({
  ...item,
  message: scrub(item.message),
  text: item.text && scrub(item.text),
});

const scrubFailure = (failure: ProbeFailure, scrub: ScrubText): ProbeFailure => ({
  ...scrubTextField(failure, scrub),
  explanation: failure.explanation && scrubExplanation(failure.explanation, scrub),
  command: failure.command && scrub(failure.command),
  // Credentials that are too short to recognize by value are removed by their position in the URL.
  url: failure.url && scrub(failure.url.replace(/\/\/[^/]*@/, '//').replace(/\?.*/s, '?…')),
  stderr: scrub(failure.stderr),
});
