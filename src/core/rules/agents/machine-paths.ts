// Finds paths that exist on only one machine.
import type { Subject } from '../../model/finding.ts';
import { textField, type Json } from '../../model/json.ts';
import { getEntryName, type Menu } from '../../model/menu.ts';
import { code } from '../../model/text.ts';
import { getOrCreate } from '../../schema/memo.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import { listProse, type ParsedTool } from './parsed-tool.ts';
import { splitIntoSentences } from './split-text.ts';

const PLACEHOLDER_USER = String.raw`(?:user|username|me|you|your\w{0,16}|name|example|shared|public)\b`;
const ROOTS = [
  String.raw`(?:(?<![\w.:/])|(?<=file://))/(?:home|Users)/(?!${PLACEHOLDER_USER})\w`,
  String.raw`\b[A-Z]:[\\/]{1,2}Users[\\/]{1,2}(?!${PLACEHOLDER_USER})\w`,
  String.raw`/var/folders/\w`,
  // The probe replaces the home directory with `~`.
  String.raw`(?<![\w~])~[\\/][\w.]|(?<=(?:directory|directories|folder|home)(?: is|:) )~(?![\w~])`,
];
const PATH_TAIL = String.raw`[^\s"'\x60,;)]{0,200}`;
const LOCAL_PATH = new RegExp(`(?:${ROOTS.join('|')})${PATH_TAIL}`, 'i');
/** The probe replaces the repository's path with this placeholder, so it is never just an example. */
const WORKSPACE = new RegExp(String.raw`\$\{workspace\}${PATH_TAIL}`);
const EXAMPLE = /\be\.g\.|\b(?:examples?|such as|like|for instance)\b/i;

interface TextLocation {
  subject: Subject;
  path?: string;
  text: string;
  label: string;
}

function findMachinePath(text: string): string | undefined {
  const hasRealPath = (sentence: string) => LOCAL_PATH.test(sentence) && !EXAMPLE.test(sentence);
  const found =
    WORKSPACE.exec(text) ??
    (LOCAL_PATH.test(text) ? LOCAL_PATH.exec(splitIntoSentences(text).find(hasRealPath) ?? '') : null);
  return found?.[0].replace(/\.$/, '');
}

function listTexts(tools: ParsedTool[], menu: Menu): TextLocation[] {
  const texts = new Map<Json[], string[]>();
  /** Many parameters may share one long list of values, so it is included only if it might contain a path. */
  const joinValues = (values: Json[]) =>
    getOrCreate(texts, values, () => {
      const text = values.filter((value) => typeof value === 'string').join('\n');
      return /[\\/~]|\$\{/.test(text) ? [text] : [];
    });
  const parameters = tools.flatMap(({ subject, parameters }) =>
    parameters.map(({ path, description, values }) => {
      const text = [description, ...values.flatMap(joinValues)].join('\n');
      return { subject, path, text, label: code(path) };
    }),
  );
  const prompts = (menu.prompts ?? []).map((prompt): TextLocation => ({
    subject: { kind: 'prompt', name: getEntryName('prompts', prompt) },
    path: 'description',
    text: textField(prompt, 'description') ?? '',
    label: 'The description',
  }));
  return [...listProse(tools, menu), ...parameters, ...prompts];
}

export const findMachinePaths = (tools: ParsedTool[], { menu }: LintContext): Diagnostic[] =>
  listTexts(tools, menu).flatMap(({ subject, path, text, label }) => {
    const found = findMachinePath(text);
    if (found === undefined) return [];
    return {
      rule: 'text/machine-specific',
      subject,
      path,
      message: `${label} contains ${code(found)}, a machine-specific path. On other machines, either the path is wrong or the menu differs and misses the prompt cache.`,
      fix: 'Describe the location in words, and let a tool or a resource return the path.',
      unsure: true,
      // A path such as `~/.config` is often written by hand, and is valid on every machine.
      ...(/^~.\./.test(found) && { severity: 'info' as const }),
    };
  });
