// Gives every command line in the manual to the CLI's own parser. Nothing is run.
import { jest } from '@jest/globals';
import fs from 'node:fs';
import { splitShellWords } from '../../src/core/model/shell.ts';

// Only the bundler can import a name from a JSON file.
jest.unstable_mockModule('../../package.json', () => ({ version: '0.0.0', default: { version: '0.0.0' } }));
jest.unstable_mockModule('../../src/io/terminal/print.ts', () => ({ print: () => {} }));
await import('../../src/features/register.ts');
const { parseCommandLine } = await import('../../src/cli/parse.ts');
const { COMMANDS } = await import('../../src/commands/command.ts');

const root = new URL('../../', import.meta.url);
const topics = fs.readdirSync(new URL('docs', root)).filter((file) => file.endsWith('.md'));
const pages = ['README.md', 'CONTRIBUTING.md', 'SECURITY.md', ...topics.map((file) => `docs/${file}`)];

const FENCE = /^```(\w*)\n([^]*?)^```/gm;
/** The program, in each way that the manual starts it, and its arguments up to a comment or a redirection. */
const COMMAND_LINE = /(?:(?:^ *|\$ |npx )menulock|npx .*#REF|node \S*cli\.cjs) (.*?)(?: +#| >|$)/gm;

function listCommandLines(page) {
  const text = fs.readFileSync(new URL(page, root), 'utf8');
  const blocks = [...text.matchAll(FENCE)].filter(([, language]) => ['sh', 'console', 'yaml'].includes(language));
  // Prose may also just name a command, as in `menulock diff`.
  const spans = (text.replace(FENCE, '').match(/`[^`]+`/g) ?? [])
    .map((span) => span.slice(1, -1).replaceAll('\n', ' '))
    .filter((span) => !COMMANDS.some(({ name }) => span === `menulock ${name}`));
  const code = [...blocks.map(([, , body]) => body.replaceAll('\\\n', '')), ...spans].join('\n');
  return [...code.matchAll(COMMAND_LINE)].map(([, line]) => [page, line.replace(/^COMMAND /, 'check ')]);
}

/** Returns the parser's objection, if it has one. */
function findError(line) {
  try {
    const parsed = parseCommandLine(splitShellWords(line));
    if (typeof parsed === 'number') return parsed === 0 ? undefined : 'No command.';
    const { format } = parsed.input.flags;
    return format && !parsed.command.formats.includes(format) ? `No format ${format}.` : undefined;
  } catch (error) {
    return error.message;
  }
}

test("the CLI's parser accepts every command line in the manual", () => {
  const lines = pages.flatMap(listCommandLines);
  expect(lines.length).toBeGreaterThan(50);
  expect(lines.map(([page, line]) => [page, line, findError(line)]).filter(([, , error]) => error)).toEqual([]);
});

test.each(['chek', 'check --bse main', 'tokens --base main', 'diff one.json', 'tokens --format junit'])(
  '`menulock %s` would be reported',
  (line) => expect(findError(line)).toEqual(expect.any(String)),
);
