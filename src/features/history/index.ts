// `menulock history`: installs the published versions of a package and shows how its menu changed.
import { defineCommand } from '../../commands/command.ts';
import { PACKAGE_OPTIONS, pickOptions } from '../../commands/options.ts';
import type { Feature } from '../feature.ts';

export const history: Feature = {
  commands: [
    defineCommand({
      name: 'history',
      operands: '<PACKAGE>',
      usage: 'npm:NAME',
      summary: 'install the published versions, and show how the menu changed',
      options: {
        last: { value: 'N', description: 'read the last N versions (default: 10)' },
        range: { value: 'RANGE', description: 'read the versions in an npm range' },
        'as-published': { description: 'resolve dependencies as of the date of each release' },
        cache: { value: 'DIR', description: 'the folder for cached menus' },
        fresh: { description: 'install every version again, and replace its cached menu' },
        ...pickOptions('verbose'),
        ...PACKAGE_OPTIONS,
      },
      formats: ['text', 'markdown', 'json', 'csv'],
      examples: ['npm:@acme/notes --last 5'],
      printsItself: true,
      run: async (input) => (await import('./command.ts')).runHistory(input),
    }),
  ],
};
