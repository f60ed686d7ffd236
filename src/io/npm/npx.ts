import { quoteShellWord } from '../../core/model/shell.ts';

/**
 * The command that runs the package at `source` without installing it. npm 12 refuses git and tarball addresses
 * unless they are allowed. `--force` is for projects whose `devEngines` names another package manager.
 */
export function buildNpxCommand(source: string): string {
  const kind = /^https?:.*\.(tgz|tar\.gz)$/.test(source) ? 'remote' : 'git';
  const allow = source.startsWith('file:') ? [] : [`--allow-${kind}=root`];
  return ['npx', '--force', ...allow, quoteShellWord(source)].join(' ');
}
