// The output of `init`: what it did, and what the user still has to do.
import { quoteShellWord } from '../../core/model/shell.ts';
import { code, formatList } from '../../core/model/text.ts';
import type { Credential } from './credentials.ts';

interface InitResult {
  /** What happened to each file. */
  notes: string[];
  /** What the user has to add to the workflow. */
  manualSteps: string[];
  credentials: Credential[];
  placeholders: Credential[];
  /** The files to commit, relative to the working directory. */
  files: string[];
  /** Whether git ignores any of them. */
  needsForce: boolean;
  /** The command that runs the same check locally. */
  checkCommand: string;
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
  credentials,
  placeholders,
  files,
  needsForce,
  checkCommand,
}: InitResult): string {
  const secrets = credentials.filter((credential) => !placeholders.includes(credential));
  const add = ['git', 'add', ...(needsForce ? ['--force'] : []), ...files].map(quoteShellWord).join(' ');
  const steps = [
    ...manualSteps,
    ...secrets.map(describeSecretStep),
    `Commit, then push: ${add} && git commit -m "Check the MCP menu with menulock"`,
    'Once it has run, make `menulock` a required status check of the default branch.',
    `To check a change before you push it: ${checkCommand}`,
  ];
  const names = formatList(placeholders.map(({ name }) => code(name)));
  const lines = [
    ...notes,
    ...(placeholders.length ? [`The menu is the same with a placeholder for ${names}, so the workflow uses one.`] : []),
    ...(secrets.length ? ['A pull request from a fork gets no secrets, so its check will be incomplete.'] : []),
    '',
    'Next steps',
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
  ];
  return `${lines.join('\n')}\n`;
}
