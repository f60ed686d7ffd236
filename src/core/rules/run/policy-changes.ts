import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';

export const policyLoosened = (file: string, path: string, description: string): Diagnostic => ({
  rule: 'policy/loosened',
  subject: { kind: 'config', name: file },
  path,
  message: `This change loosens ${code(file)}: ${code(path)} ${description}.`,
  fix: 'Check that this is intended.',
  values: [description],
});

export const acceptObsolete = (file: string, id: string, release: string): Diagnostic => ({
  rule: 'policy/accept-obsolete',
  subject: { kind: 'config', name: file },
  path: id,
  message: `The \`accept\` entry ${code(id)} is no longer needed: ${code(release)} contains it.`,
  fix: `Remove it from ${code(file)}.`,
});
