import { inDocument } from '../../../src/features/claims/evaluate/documents.ts';
import { menu } from './support.js';

const doubts = (kind, text, facts) =>
  inDocument({ kind, ignore: [], peers: [] }, { peers: new Map(), ...facts }, { file: 'README.md', text });
const namesIn = (found) => found.map(({ rule, values }) => values?.[1] ?? rule);

describe('mentions', () => {
  const served = menu('find_notes', 'add_note', 'ping');
  const strangers = (text, facts) => namesIn(doubts('mentions', text, { menu: served, ...facts }));
  const beside = (text, facts) => strangers(`Start with \`find_notes\`.\n\n${text}`, facts);

  test.each([
    ['a list', (name) => `- \`${name}\`: does it\n  - More on it`],
    ['a numbered list of links', (name) => `1. [**${name}**](#more)\n\n<!-- generated -->`],
    ['a column', (name) => `| Notes | <code>${name}</code> | \`yes\` |`],
    ['headings', (name) => `## Doing it (\`${name}\`)\n\n\`\`\`sh\n# a comment\n\`\`\``],
    ['bold paragraphs', (name) => `**${name}** does it.\n`],
    ['a plain list', (name) => `- ${name} - does it`],
    ['plain cells', (name) => `| ${name} | does it |`],
  ])('a name among served tools in %s is a tool, whatever it looks like', (_, item) => {
    const page = (...names) => ['# Notes', '| a | b | c |', ...names.map(item)].join('\r\n');
    expect(strangers(page('find_notes', 'add_note'))).toEqual([]);
    expect(strangers(page('find_notes', 'tidy_up', 'add_note'))).toEqual(['tidy_up']);
  });

  test.each([
    ['a variable', 'Override the `ADD_NOTE_TEXT` tool description.'],
    ['a label among tools', '- **find_notes**\n- **Caution**: slow\n- **add_note**'],
    ['a program beside one tool', '- `add_note` is slow: wait\n- `npx` is not found: install Node'],
    ['a proper name after tools', '### add_note\n### ping\n### macOS'],
    ['the next list', '- `add_note`\n- `ping`\n\nThemes:\n\n- `dark`'],
    ['a toolset', '| Set |\n| - |\n| `admin` |\n| `billing` |\n| `find_replace` |'],
    ['a toolset in plain text', '- admin\n- find_replace'],
    ["a tool's result", '- **add_note**\n  - `add_time`: when\n  - `delete_note_url`: where'],
    ["a tool's mode, beside one that is named like a tool", '- **add_note**\n  - `ping`\n  - `silent`'],
    ['a name that is called something else', 'It needs the `delete_notes` scope.\n**Scopes**: `all`, `delete_notes`'],
    ['the program', 'Install `find_notes_mcp` first.'],
    ['a hyphenated word', 'It is the real-time tool, and the find-only tool.'],
  ])('%s is no tool', (_, text) => expect(beside(text)).toEqual([]));

  test.each([
    '**Removed tools (1):**\n\n- `find_tags`',
    '## Changelog\n### 1.1\nAdded `find_tags`.',
    '## Upgrading from 1.x\nStop calling `find_tags`.',
    '| Old name | New name |\n| - | - |\n| `find_tags` | `find_notes` |',
    '- `find_tags` - replaced by `find_notes`',
    '- `find_tags`: lists every tag (removed in 2.0)',
    '`find_notes` replaces `find_tags`.',
    '<details><summary>Tags (opt-in)</summary>\n\n- `find_tags`\n</details>',
    '### Tags (requires `--tags`)\n- `find_tags`',
    '- `add_note`\n- `find_tags`: only available with a paid plan',
  ])('a document may say that a tool is gone or optional: %j', (text) => {
    expect(beside(text, { toolNames: ['find_tags'] })).toEqual([]);
  });

  test.each([
    '## Changelog\n## Usage\nCall `find_tags`.',
    '# Legacy notes server\nCall `find_tags`.',
    '<details><summary>Opt-in</summary>\n</details>\n\nCall `find_tags`.',
    '| Old name | New name |\n| - | - |\n| `find_labels` | `find_tags` |',
    'Results are cached if enabled:\n- `add_note`\n- `find_tags`',
    '## Tools\n- `tag`\n- `untag`\n- `find_tags`',
    'Ask for the find_tags tool.',
    '## Migrating from 1.x\nUse the `find_tags` tool now.',
  ])('and such words excuse no more than that: %j', (text) => expect(beside(text)).toEqual(['find_tags']));

  test.each(['lists tags, even those that were removed', 'replaces the cached list'])(
    'a tool that %s is not gone',
    (does) => expect(strangers(`- \`add_note\`\n- \`find_tags\`: ${does}`)).toEqual(['find_tags']),
  );

  test('a tool of the base is one wherever it stands', () => {
    expect(beside('- `add_note`\n  - `purge`\n  - `a`\n  - `b`', { toolNames: ['purge'] })).toEqual(['purge']);
  });

  test('a finding points to a tool that is spelled otherwise, or has a prefix', () => {
    const found = doubts('mentions', 'Try the acme-find tool, or the `find` tool.', { menu: menu('acme_find') });
    expect(found.map(({ message }) => message)).toEqual(
      ['acme-find', 'find'].map(
        (name) => `\`README.md:1\` names \`${name}\`, which the server does not serve. It serves \`acme_find\`.`,
      ),
    );
  });
});

describe('install', () => {
  const strangers = (text) => namesIn(doubts('install', text, { packageName: '@acme/notes-mcp' }));
  const beside = (text) => strangers(`npx @acme/notes-mcp\n${text}`);

  test.each([
    'npx --prefix ./here --loglevel silent NAME',
    'bun x NAME',
    '{ "command": "npx.cmd", "args": ["NAME"] }',
    '{ "command": "npx", "args": [ // Flags\n "-y", // The server\n "NAME" ] }',
    String.raw`edit --add "{\"command\":\"npx\",\"args\":[\"-y\",\"NAME\"]}"`,
    `edit --add '{"""command""":"""npx""","""args""":["""NAME"""]}'`,
    '{ "args": ["-y", "NAME"], "command": "npx" }',
    'command: npx\nargs:\n  - -y\n  - NAME',
    'agent mcp add notes -- npx -y NAME',
  ])('what a client starts is read from %j', (form) => {
    expect(strangers(form.replace('NAME', '@acme/notes-mcp'))).toEqual([]);
    expect(strangers(form.replace('NAME', 'jotter'))).toEqual(['jotter']);
  });

  test.each([
    'npm i -g pnpm',
    'npx @acme/login',
    'npm install --prefix server',
    'On spawn npx ENOENT, check the path',
    '[{ "command": "ffmpeg", "args": ["-y", "in.wav"] }, { "command": "npx" }]',
  ])('beside the right name, %j is about something else', (text) => expect(beside(text)).toEqual([]));

  test.each([
    ['npx notes-mcp', 'notes-mcp'],
    ['npx @acne/notes', '@acne/notes'],
    ['npx -y jotter', 'jotter'],
    ['npx notesmcp', 'notesmcp'],
    ['npm i jotter-server', 'jotter-server'],
    ['{ "command": "npx", "args": ["jotter"] }', 'jotter'],
    ['{ "command": "npx -y jotter" }', 'jotter'],
    ['command: npx\nargs:\n  - jotter', 'jotter'],
    ['agent mcp add notes -- npx jotter', 'jotter'],
  ])('but %j is meant as the server', (text, name) => expect(beside(text)).toEqual([name]));
});

test.each(['`a_b` ', '| a_b ', '- `-`', ' ', 'npx -y ', '"args":["', 'a-', '<b>', '- **a_b**\n '])(
  'a document of %j over and over is read to its end',
  (piece) => {
    const facts = { menu: menu('a_c'), packageName: 'notes' };
    const text = `Scopes: ${piece.repeat(5000)}\n\nThe \`last_one\` tool:\n\n$ npx -y last-mcp\n`;
    expect(namesIn(doubts('mentions', text, facts))).toContain('last_one');
    expect(namesIn(doubts('install', text, facts))).toContain('last-mcp');
  },
);
