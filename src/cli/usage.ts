// The text of `--help`: an overview, and a page for each command.
import type { Flag } from './arguments.ts';

const COMMANDS: Record<string, [operands: string, summary: string, ...examples: string[]]> = {
  init: ['[SERVER]', 'record the menu, and write a GitHub workflow that checks it', '-- node dist/server.js'],
  check: [
    '[SERVER]',
    'compare the server with the base branch and its snapshot',
    '-- node dist/server.js',
    '--base origin/main --format markdown',
  ],
  snapshot: [
    '[SERVER]',
    'record the menu',
    '-- node dist/server.js',
    '--env API_KEY=not-a-real-key -- python -m notes',
  ],
  diff: [
    'OLD NEW',
    'changes between two menus, each a FILE, REF:FILE or npm:NAME@VERSION',
    'v1.0.0:snapshots/menu.json snapshots/menu.json',
    'npm:@acme/notes@1.4.0 npm:.',
  ],
  lint: ['FILE | SERVER', 'faults in one menu', '--url http://localhost:3000/mcp', 'snapshots/menu.json'],
  tokens: ['FILE | SERVER', 'where its tokens go, and which can be saved', 'snapshots/menu.json'],
  session: [
    '[SERVER]',
    'call tools, and watch whether the menu holds',
    '--auto --plan',
    '--scenario scenarios/notes.yml',
  ],
  claims: ['[SERVER]', 'hold what the docs say to what the server serves', '--fix', '--package npm:@acme/notes@next'],
  history: ['npm:NAME', 'install the published versions, and show how the menu changed', 'npm:@acme/notes --last 5'],
  audit: ['FILE | SERVER', 'what a remote agent is told, and what only the docs say', '-- node dist/server.js'],
  trial: [
    '[SERVER]',
    'have a headless agent try a task with only this server',
    '--task "Find my notes on Lisbon" -- node dist/server.js',
    '--transcript before.json --transcript after.json',
  ],
  serve: ['[SERVER]', 'offer diff, lint, tokens, audit and explain over MCP', '-- node dist/server.js'],
  explain: ['[RULE]', 'what a rule finds, and why', 'input/required-added'],
  accept: [
    'ID…',
    'note in menulock.yml that these findings are meant',
    '3f9a1c2e --reason "Needed for tax from 3.0 on."',
  ],
  auth: ['login|list|logout', 'logins to servers behind OAuth', 'login --url https://example.com/mcp'],
};

/** What follows each option, and what it does, with its default in brackets. */
const OPTIONS: Record<Exclude<Flag, 'help' | 'version'>, [value: string, meaning: string]> = {
  base: ['REF', 'the branch, tag or commit to compare with (the default branch)'],
  reorder: ['', 'record the order of the tools, even if nothing else changed'],
  catalog: ['', 'also crawl the operations behind its search tool'],
  fix: ['', 'rewrite each wrong number, in the spelling that it had'],
  last: ['N', 'read the last N versions (10)'],
  range: ['RANGE', 'read the versions in an npm range'],
  'as-published': ['', 'resolve dependencies as of each release'],
  cache: ['DIR', 'where what was read is kept'],
  fresh: ['', 'install again, and replace what is kept'],
  scenario: ['FILE', 'the calls to make'],
  auto: ['', 'make safe calls, chosen from the menu'],
  init: ['', 'write a scenario to start from'],
  plan: ['', 'show the calls, and make none'],
  'open-world': ['', 'let --auto call tools that reach the outside world'],
  task: ['TEXT', 'what the agent is asked'],
  run: ['', 'start the agent, which costs money; otherwise its command is printed'],
  agent: ['TEMPLATE', "the agent's command (claude)"],
  model: ['NAME', 'the model for the claude preset'],
  'max-turns': ['N', 'stop the agent after this many turns (20)'],
  'max-seconds': ['N', 'stop the agent after this long (300)'],
  'max-dollars': ['N', 'the budget for the claude preset (1)'],
  'allow-writes': ['', 'let it call tools that are not read-only'],
  save: ['FILE', 'where the transcript goes (.menulock/trials/)'],
  transcript: ['FILE', 'read a saved run; twice for two side by side'],
  prior: ['0-4', 'record your score in that transcript'],
  'assume-read-only': ['GLOB', 'tools that only read, though they do not say so'],
  uses: ['OWNER/REPO@REF', 'the Action to name (where menulock was installed from)'],
  reason: ['TEXT', 'why they are meant'],
  'client-id': ['ID', 'who to log in as'],
  scope: ['SCOPE', "what to ask for (the server's own choice)"],
  port: ['PORT', 'where to wait for the browser (any free port)'],
  format: ['FORMAT', ''],
  verbose: ['', 'leave nothing out of a text report'],
  'fail-on': ['LEVEL', 'error, warning or never: what makes the exit code 1 (error)'],
  'on-incomplete': ['fail|warn', 'whether a run that could not check passes (fail)'],
  config: ['FILE', 'the config (menulock.yml)'],
  server: ['NAME', 'only this server of the config'],
  snapshot: ['FILE', 'the snapshot (snapshots/menu.json)'],
  'previous-snapshot': ['FILE|none', 'where the base has the snapshot, or none for a new server'],
  url: ['URL', 'the address of an HTTP server'],
  header: ["'Name: value'", 'a header for it; repeat for more'],
  package: ['npm:NAME@VERSION', 'a package to install and start, or npm:./path'],
  bin: ['NAME', 'which program of a package to start'],
  'install-scripts': ['', 'let npm run install scripts'],
  env: ['KEY=VALUE', 'a variable for the server; repeat for more'],
  timeout: ['SECONDS', 'how long a server may take (60)'],
};

const SERVER = `SERVER is "-- COMMAND ARGS…", "--url URL", or both for an HTTP server that menulock starts.
It may be "--package npm:NAME@VERSION", with its arguments after "--". Left out, it is every server in menulock.yml.`;

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

const examplesOf = (name: string) => (COMMANDS[name]?.slice(2) ?? []).map((words) => `  menulock ${name} ${words}`);

export const overview = (): string => `menulock records what an MCP server offers, and tells you what a change breaks.

Usage
${columns(Object.entries(COMMANDS).map(([name, [operands, summary]]) => [`menulock ${name.padEnd(8)} ${operands}`, summary]))}

${SERVER}

Examples
${['init', 'check', 'diff', 'lint'].flatMap(examplesOf).join('\n')}

"menulock COMMAND --help" gives its options. Exit code: 0 pass, 1 something is wrong, 2 could not check.
`;

export const hasHelp = (name: string): boolean => Object.hasOwn(COMMANDS, name);

export function helpFor(name: string, flags: readonly string[], formats: readonly string[]): string {
  const [operands = '', summary = ''] = COMMANDS[name] ?? [];
  const options = Object.entries(OPTIONS)
    .filter(([flag]) => flags.includes(flag))
    .map(([flag, [value, meaning]]): [string, string] => [
      `--${flag} ${value}`,
      meaning || `${formats.join(', ')} (text)`,
    ]);
  const parts = [
    `menulock ${name} ${operands}\n  ${summary}`,
    operands.includes('SERVER') ? SERVER : [],
    `Options\n${columns(options)}`,
    `Examples\n${examplesOf(name).join('\n')}`,
  ];
  return `${parts.flat().join('\n\n')}\n`;
}
