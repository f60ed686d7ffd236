// Paths that are true of one machine only.
import type { Subject } from '../../model/finding.ts';
import { textField, type Json } from '../../model/json.ts';
import { entryName, type Menu } from '../../model/menu.ts';
import { code } from '../../model/text.ts';
import { remember } from '../../schema/memo.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import { proseOf, type Tool } from './tool.ts';
import { sentencesOf } from './words.ts';

const ANYONE = String.raw`(?:user|username|me|you|your\w{0,16}|name|example|shared|public)\b`;
const ROOTS = [
  String.raw`(?:(?<![\w.:/])|(?<=file://))/(?:home|Users)/(?!${ANYONE})\w`,
  String.raw`\b[A-Z]:[\\/]{1,2}Users[\\/]{1,2}(?!${ANYONE})\w`,
  String.raw`/var/folders/\w`,
  // What the probe puts in place of the home directory.
  String.raw`(?<![\w~])~[\\/][\w.]|(?<=(?:directory|directories|folder|home)(?: is|:) )~(?![\w~])`,
];
const REST = String.raw`[^\s"'\x60,;)]{0,200}`;
const LOCAL_PATH = new RegExp(`(?:${ROOTS.join('|')})${REST}`, 'i');
/** What the probe puts in place of the repository's path. It is never just an example. */
const WORKSPACE = new RegExp(String.raw`\$\{workspace\}${REST}`);
const EXAMPLE = /\be\.g\.|\b(?:examples?|such as|like|for instance)\b/i;

interface Place {
  subject: Subject;
  path?: string;
  text: string;
  label: string;
}

function pathIn(text: string): string | undefined {
  const isFact = (sentence: string) => LOCAL_PATH.test(sentence) && !EXAMPLE.test(sentence);
  const found =
    WORKSPACE.exec(text) ?? (LOCAL_PATH.test(text) ? LOCAL_PATH.exec(sentencesOf(text).find(isFact) ?? '') : null);
  return found?.[0].replace(/\.$/, '');
}

function placesOf(tools: Tool[], menu: Menu): Place[] {
  const texts = new Map<Json[], string[]>();
  /** Only a list with a path in it is worth joining to the description of each parameter that shares it. */
  const textOf = (values: Json[]) =>
    remember(texts, values, () => {
      const text = values.filter((value) => typeof value === 'string').join('\n');
      return /[\\/~]|\$\{/.test(text) ? [text] : [];
    });
  const parameters = tools.flatMap(({ subject, parameters }) =>
    parameters.map(({ path, description, values }) => {
      const text = [description, ...values.flatMap(textOf)].join('\n');
      return { subject, path, text, label: code(path) };
    }),
  );
  const prompts = (menu.prompts ?? []).map((prompt): Place => ({
    subject: { kind: 'prompt', name: entryName('prompts', prompt) },
    path: 'description',
    text: textField(prompt, 'description') ?? '',
    label: 'The description',
  }));
  return [...proseOf(tools, menu), ...parameters, ...prompts];
}

export const machinePaths = (tools: Tool[], { menu }: LintContext): Diagnostic[] =>
  placesOf(tools, menu).flatMap(({ subject, path, text, label }) => {
    const found = pathIn(text);
    if (found === undefined) return [];
    return {
      rule: 'text/machine-specific',
      subject,
      path,
      message: `${label} holds ${code(found)}, a path on one machine. Elsewhere it is wrong, or the menu differs and misses the prompt cache.`,
      fix: 'Describe the place in words, and let a tool or a resource return the path.',
      unsure: true,
      // People write `~/.config` themselves, and it is true everywhere.
      ...(/^~.\./.test(found) && { severity: 'info' as const }),
    };
  });
