// The output of `init`: what it did, and what the user still has to do.
import { PLACEHOLDER } from '../../check/printed-commands.ts';
import { parseEnv, type Options } from '../../config/run-options.ts';
import { quoteShellWord } from '../../core/model/shell.ts';
import { code, formatList } from '../../core/model/text.ts';
import { forUserShell } from '../../io/terminal/user-shell.ts';
import { findCredentials, isSetting, replaceInline, type Credential } from './credentials.ts';

interface InitResult {
  /** What happened to each file. */
  notes: string[];
  /** What the user has to add to the workflow. */
  manualSteps: string[];
  /** The values that the workflow reads from repository secrets. */
  secrets: Credential[];
  placeholders: Credential[];
  /** The files to commit, relative to the working directory. */
  files: string[];
  /** Whether git ignores any of them. */
  needsForce: boolean;
  /** The command that runs the same check locally. */
  checkCommand: string;
  snapshotCommand: string;
}

function describeSecretStep({ secret, input, name, prefix, isInline }: Credential): string {
  const header = `what follows ${code(prefix.trim())} in the header`;
  const description = isInline
    ? 'the secret that was in the command or the URL'
    : input === 'env'
      ? `the value of ${code(name)}`
      : header;
  return `Add the repository secret ${code(secret)}, with ${description}: gh secret set ${secret}`;
}

export function renderSummary({
  notes,
  manualSteps,
  secrets,
  placeholders,
  files,
  needsForce,
  checkCommand,
  snapshotCommand,
}: InitResult): string {
  const add = ['git', 'add', ...(needsForce ? ['--force'] : []), ...files].map(quoteShellWord).join(' ');
  const steps = [
    ...manualSteps,
    ...secrets.map(describeSecretStep),
    `Commit, then push: ${forUserShell(`${add} && git commit -m "Check the MCP menu with menulock"`)}`,
    'Once it has run, make `menulock` a required status check of the default branch.',
    `To check a change before you push it: ${checkCommand}`,
    `After a change to the menu, record it and commit the snapshot: ${snapshotCommand}`,
  ];
  const names = formatList(placeholders.map(({ name }) => code(name)));
  const lines = [
    ...notes,
    ...(placeholders.length
      ? [
          `The menu is the same with a placeholder for ${names}, so CI needs no secret for ${placeholders.length > 1 ? 'them' : 'it'}.`,
        ]
      : []),
    ...(secrets.length ? ['A pull request from a fork gets no secrets, so its check will be incomplete.'] : []),
    ...secrets.map(({ variable }) => `On your machine, set ${code(variable)} in the shell before a check.`),
    '',
    'Next steps',
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
  ];
  return `${lines.join('\n')}\n`;
}

/** The `init` command for these options. A value that may be secret is printed as a variable. */
export function renderInitCommand(program: string, options: Options, uses: string | undefined): string {
  const { config, snapshot, timeout, build, url, command = [] } = options;
  const credentials = findCredentials(options, {});
  const hide = (each: Credential) =>
    isSetting(each) || each.value.includes(PLACEHOLDER) ? quoteShellWord(each.value) : `"\${${each.variable}}"`;
  const quote = (text: string) => replaceInline(text, credentials, hide, quoteShellWord);
  const flags = Object.entries({ uses, config, snapshot, timeout, build, url }).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, quote(value)],
  );
  const values = credentials
    .filter(({ input, name }) => input === 'headers' || Object.hasOwn(parseEnv(options.env), name))
    .flatMap((each) => [each.input === 'env' ? '--env' : '--header', quoteShellWord(each.prefix) + hide(each)]);
  const words = [command].flat().map(quote);
  const line = [program, 'init', ...flags, ...values, ...(words.length ? ['--', ...words] : [])].join(' ');
  return forUserShell(line, options.environment);
}
