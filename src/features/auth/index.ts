// `menulock auth`: logs in to servers that use OAuth.
import { defineCommand } from '../../commands/command.ts';
import { pickOptions } from '../../commands/options.ts';
import type { Feature } from '../feature.ts';

export const auth: Feature = {
  commands: [
    defineCommand({
      name: 'auth',
      operands: '<ACTION>',
      usage: 'login|list|logout',
      summary: 'manage logins to servers that use OAuth',
      options: {
        'client-id': { value: 'ID', description: 'the OAuth client to log in as' },
        'client-metadata': { value: 'URL', description: 'a client ID metadata document to log in with' },
        scope: { value: 'SCOPE', description: 'the scope to request (default: what the server asks for)' },
        port: { value: 'PORT', description: 'the local port for the redirect (default: any free port)' },
        timeout: { value: 'SECONDS', description: 'how long to wait for you to log in (default: 300)' },
        ...pickOptions('url', 'config', 'server'),
      },
      examples: ['login --url https://example.com/mcp'],
      run: async ({ operands: [action], options, flags }) =>
        (await import('./command.ts')).manageLogins(action, options, flags),
    }),
  ],
};
