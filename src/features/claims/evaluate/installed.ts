// Which of the packages that a document installs are meant as the server.
import { distance } from 'fastest-levenshtein';
import { stemsOf } from '../../../core/rules/agents/words.ts';
import { placesOf } from './outline.ts';
import type { Passage } from './passages.ts';

/** Programs that documents run beside a server, or to start it from its source. */
export const COMPANIONS = [
  '@modelcontextprotocol/inspector',
  '@smithery/cli',
  'mcp-remote',
  'mcp-proxy',
  'supergateway',
  'menulock',
  'tsx',
  'ts-node',
];

/** Before a name that a client is told to start, or that npx is to run unasked, as it does for a client. */
const CONFIGURED = /["']$|\bnpx (?:-y|--yes) $|^\s*- $|\bmcp add\b|\b(?:command|cmd)\W{0,3}[:=]/i;

const unscoped = (name: string) => name.replace(/^@.*\//, '');

/** Beside the right name, a command for an unlike one, such as `npm i -g pnpm`, is about another program. */
export function meantAsServer(passages: Passage[], document: string, packageName: string): Passage[] {
  if (!passages.some(({ text }) => text === packageName)) return passages;
  const own = unscoped(packageName);
  const words = ['mcp', 'server', ...stemsOf(own)];
  const isAlike = (name: string) => stemsOf(name).some((word) => words.includes(word)) || distance(name, own) <= 2;
  return placesOf(passages, document).filter(({ text, before }) => CONFIGURED.test(before) || isAlike(unscoped(text)));
}
