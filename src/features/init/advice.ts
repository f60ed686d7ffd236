// What `init` says of its work, and of what is left to do.
import { shellWord } from '../../core/model/shell.ts';
import { code, formatList } from '../../core/model/text.ts';
import type { Credential } from './credentials.ts';

export interface Done {
  /** What became of each file. */
  notes: string[];
  /** What the workflow lacks. */
  gaps: string[];
  credentials: Credential[];
  faked: Credential[];
  /** From the working directory. */
  files: string[];
  /** Whether git ignores any of them. */
  needsForce: boolean;
  /** The command that runs the same check here. */
  check: string;
}

function secretStep({ secret, input, name, lead, isInline }: Credential): string {
  const header = `what follows ${code(lead.trim())} in the header`;
  const what = isInline
    ? 'the secret that was in the command or the URL'
    : input === 'env'
      ? `the value of ${code(name)}`
      : header;
  return `Add the repository secret ${code(secret)}, with ${what}: gh secret set ${secret}`;
}

export function advice({ notes, gaps, credentials, faked, files, needsForce, check }: Done): string {
  const secrets = credentials.filter((credential) => !faked.includes(credential));
  const add = ['git', 'add', ...(needsForce ? ['--force'] : []), ...files].map(shellWord).join(' ');
  const steps = [
    ...gaps,
    ...secrets.map(secretStep),
    `Commit, then push: ${add} && git commit -m "Check the MCP menu with menulock"`,
    'Once it has run, make `menulock` a required status check of the default branch.',
    `To check a change before you push it: ${check}`,
  ];
  const names = formatList(faked.map(({ name }) => code(name)));
  const lines = [
    ...notes,
    ...(faked.length ? [`The menu is the same with a placeholder for ${names}, so the workflow uses one.`] : []),
    ...(secrets.length ? ['A pull request from a fork gets no secrets, so its check will be incomplete.'] : []),
    '',
    'Next steps',
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
  ];
  return `${lines.join('\n')}\n`;
}
