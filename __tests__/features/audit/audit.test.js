import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { serveHttp } from '../../servers/raw.js';
import { RECORD, repositoryWith } from '../../support/github-scenario.js';
import { CLEAN_ENV, CLI, fromRoot, Project, getRuleIds, runNode, tool } from '../../support/project.js';
import { ServerProject, SERVER } from '../../support/served.js';

const INSTRUCTIONS = 'Keeps meeting notes for a team. Start with list_notes. It does not send mail.';
const TOOLS = ['list_notes', 'get_note', 'purge_notes', 'search'].map((name) => tool(name));
const MENU = { instructions: INSTRUCTIONS, tools: TOOLS };
const CAVEAT = '`purge_notes` never asks for confirmation.\n';

const listOffWire = ({ findings }) =>
  findings.filter(({ rule }) => rule.endsWith('-off-wire')).map(({ location }) => `${location.file}:${location.line}`);
const listDocuments = (server) => server.audit.documents.map(({ file }) => file).sort();

/** Returns the source of a `raw.js` server. `options` is JavaScript source too. */
const rawServer = (options) => `
import { serve, error, SILENCE } from '${pathToFileURL(fromRoot('__tests__/servers/raw.js'))}';
serve({ ...${JSON.stringify(MENU)}, ${options} });`;

test('the opaque and the legible example give different audits', async () => {
  const audit = (name, ...args) =>
    runNode([CLI, 'audit', ...args, '--', 'node', 'server.js'], {
      cwd: fromRoot('examples/depot', name),
      env: CLEAN_ENV,
    });
  const [opaque, legible] = await Promise.all(
    ['opaque', 'legible'].map(async (name) => JSON.parse((await audit(name, '--format', 'json')).stdout)),
  );
  expect(new Set(getRuleIds(opaque))).toEqual(
    new Set(['input/id-unobtainable', 'audit/instructions-missing', 'audit/order-off-wire', 'audit/caveat-off-wire']),
  );
  expect(listOffWire(opaque).map((place) => place.split('/').at(-1))).toEqual([
    'README.md:5',
    'server.js:2',
    'README.md:6',
  ]);
  expect(opaque.servers[0].audit).toMatchObject({
    ownName: 'depot',
    instructions: null,
    draft: expect.stringContaining('Start with find_items'),
    tools: [{ name: 'get_stock', summary: 'Gets stock.' }, { name: 'reserve' }, { name: 'find_items' }],
    documents: [
      { lines: 5, reachable: 0 },
      { kind: 'header', lines: 3, reachable: 0 },
    ],
  });
  expect(legible.findings).toEqual([]);
  expect(legible.servers[0].audit).toMatchObject({
    gives: { purpose: true, entryPoint: true, limits: true },
    resources: [{ uri: 'depot://guide', read: true }],
    documents: [{ lines: 4, reachable: 4 }],
    guidance: [{ wire: 'on' }, { wire: 'on' }],
  });

  for (const format of ['text', 'markdown']) {
    const { code, stdout } = await audit('opaque', '--format', format, '--fail-on', 'warning');
    expect(code).toBe(1);
    for (const part of ['Instructions: none', '0% sent to agents', 'README.md:6', 'no agent tried the server'])
      expect(stdout).toContain(part);
  }
  expect((await audit('opaque', '--format', 'sarif')).stdout).toContain('examples/depot/opaque/README.md');
  expect((await audit('opaque', '--format', 'junit', '--fail-on', 'warning')).stdout).toContain('audit/order-off-wire');
});

test('guidance is read from wrapped prose and tool sections, and matched even if the server rewords it', async () => {
  const readme = [
    '# Notes',
    'Some words first. You should call',
    '`list_notes` before you',
    'call `purge_notes`.',
    '',
    'Use `list_notes`, then `get_note`.',
    '',
    '## `purge_notes`',
    '- Deletion is irreversible, and cannot be undone.',
    '- Silently skips pinned entries.',
    '## Usage',
    'The search never ends. `search` returns at most 20 hits.',
    'Use `get_note` when the list does not show enough.',
    '```',
    'Never call purge_notes twice.',
    '```',
    '<!-- Never call purge_notes twice. -->',
    '## Changelog',
    '`get_note` does not crash any more.',
  ];
  const tools = [
    tool('list_notes'),
    tool('get_note', { id: { type: 'string', description: 'From list_notes.' } }),
    tool('purge_notes', {}, { description: "Removes notes permanently: a deletion can't be reverted." }),
    tool('search'),
  ];
  const project = new ServerProject({ instructions: 'Call `search`.', tools }, { 'README.md': readme.join('\r\n') });
  const report = await project.report('audit', ...SERVER);
  expect(
    report.servers[0].audit.guidance.map(({ location, kind, wire }) => `${location.line} ${kind} ${wire}`),
  ).toEqual(['2 order off', '6 order on', '9 caveat on', '10 caveat off', '12 caveat off']);
  expect(report.findings.every(({ unsure, severity }) => unsure && severity !== 'error')).toBe(true);
  expect(getRuleIds(report).slice(3)).toEqual(['audit/purpose-missing', 'audit/limits-missing']);

  project.serve({ instructions: 'Keeps meeting notes. Start with open_notes. It cannot send mail.', tools });
  expect(getRuleIds(await project.report('audit', ...SERVER))).toEqual(
    expect.arrayContaining(['text/tool-unknown', 'audit/entry-point-missing']),
  );
});

test.each(['in', 'outside'])(
  '%s a repository, the audit reads the documents for agents that git does not ignore',
  async (where) => {
    const elsewhere = new Project({ 'private.md': CAVEAT });
    const project = new ServerProject(MENU, {
      '.gitignore': 'boots.log\ndocs/*.md\n!docs/use.md\n',
      'README.md': 'Notes.\n',
      'AGENTS.md': 'Be brief.\n',
      'llms.txt': Buffer.from(`\ufeffNotes\n\n${CAVEAT}`, 'utf16le'),
      '.claude/skills/notes/SKILL.md': Buffer.from('Café notes.\n', 'latin1'),
      'docs/use.md': 'Use it.\n',
      'docs/ignored.md': CAVEAT,
      'docs/a/binary.md': Buffer.from([0x89, 0x50, 0, 0, 1]),
      'docs/a/huge.md': 'word '.repeat(500_000),
      'misc/unrelated.md': 'Never mind.\n',
      ...Object.fromEntries(
        ['CHANGELOG.md', 'CONTRIBUTING.md', 'LICENSE.md', 'README.fr.md', 'node_modules/a/README.md'].map((file) => [
          file,
          CAVEAT,
        ]),
      ),
    });
    fs.symlinkSync('AGENTS.md', project.path('CLAUDE.md'));
    fs.symlinkSync(elsewhere.path('private.md'), project.path('docs/a/link.md'));
    fs.symlinkSync('..', project.path('docs/a/loop'));
    if (where === 'in') project.commit();
    const report = await project.report('audit', ...SERVER);
    expect(listDocuments(report.servers[0])).toEqual([
      '.claude/skills/notes/SKILL.md',
      'AGENTS.md',
      'README.md',
      'docs/use.md',
      'llms.txt',
    ]);
    expect(listOffWire(report)).toEqual(['llms.txt:3']);
    expect(report.notes[0]).toMatch(/binary.md.*not text.*huge.md.*over 2 MB.*link.md.*outside the project/);
    expect(project.has('.git')).toBe(where === 'in');
  },
);

test('in a monorepo each server has its own documents and header, and the shared ones that name its tools', async () => {
  const project = new Project({
    'menulock.yml': `servers:
      built: { command: npm start --silent, cwd: packages/built }
      python: { command: node packages/python/launch --directory packages/python -m notes }`,
    'README.md': 'Several servers.\n',
    'docs/notes.md': 'See `get_note`.\n',
    'packages/built/package.json': { scripts: { start: 'node dist/server.mjs' } },
    'packages/built/README.md': 'Built.\n',
    'packages/built/dist/server.mjs': rawServer(''),
    'packages/built/src/server.ts': `#!/usr/bin/env node\n// Copyright: you must not copy purge_notes.\n\n/**\n * ${CAVEAT} */\nrun();\n// \`search\` never ends.`,
    'packages/python/pyproject.toml': '',
    'packages/python/launch': "import('../built/dist/server.mjs');",
    'packages/python/src/notes/__init__.py': `"""Notes.\n\n${CAVEAT}"""\nimport os\n`,
    'packages/other/package.json': {},
    'packages/other/README.md': CAVEAT,
  });
  const report = await project.report('audit');
  expect(report.servers.map(listDocuments)).toEqual([
    ['docs/notes.md', 'packages/built/README.md', 'packages/built/src/server.ts'],
    ['docs/notes.md', 'packages/python/src/notes/__init__.py'],
  ]);
  expect(listOffWire(report)).toEqual(['packages/built/src/server.ts:5', 'packages/python/src/notes/__init__.py:3']);
});

test('guidance in a resource counts as sent, and an unread resource makes it unknown', async () => {
  const project = new Project({ 'README.md': CAVEAT });
  const audit = (read, era = 'legacy') => {
    project.write({
      'server.mjs': rawServer(`eras: ['${era}'], capabilities: { tools: {}, resources: {} },
        'resources/list': () => ({ resources: [{ uri: 'file://' + process.cwd() + '/guide', name: 'guide' }] }),
        'resources/templates/list': () => ({ resourceTemplates: [] }),
        'resources/read': ({ uri }) => uri.includes(process.cwd()) ? ${read} : error(-32002)`),
    });
    return project.report('audit', '--timeout', '4', ...SERVER);
  };
  const contentsWith = (text) => `{ contents: [{ uri, text: ${JSON.stringify(text)} }] }`;
  expect(getRuleIds(await audit(contentsWith(CAVEAT), 'modern'))).toEqual([]);
  expect(getRuleIds(await audit(contentsWith('Other words.')))).toEqual(['audit/caveat-off-wire']);
  for (const read of ['error(-32603)', 'SILENCE', 'process.exit(1)']) {
    const report = await audit(read);
    expect(getRuleIds(report)).toEqual(['audit/resource-unread']);
    expect(report.servers[0].audit.guidance).toMatchObject([{ wire: 'unknown' }]);
  }

  project.write({ 'whole.json': MENU, 'part.json': { ...MENU, resources: [{ uri: 'notes://guide', name: 'guide' }] } });
  expect(listOffWire(await project.report('audit', 'whole.json'))).toEqual(['README.md:1']);
  expect(await project.report('audit', 'part.json')).toMatchObject({
    findings: [],
    notes: [expect.stringContaining('Audit the running server'), expect.anything()],
  });
  expect(await project.report('audit', '--', 'node', 'missing.js')).toMatchObject({ verdict: 'incomplete', code: 2 });
});

test('a check with `audit: true` fails only for findings that the change introduces', async () => {
  const config = (audit) => `failOn: warning\nservers: { notes: { command: node server.mjs, audit: ${audit} } }`;
  const toolNeedingId = tool(
    'get_page',
    {},
    { inputSchema: { type: 'object', properties: { book_id: { type: 'string' } }, required: ['book_id'] } },
  );
  const limit = '`find_notes` returns at most 20 hits.\n';
  const menu = (description) => ({
    tools: [...TOOLS.slice(0, 3), toolNeedingId, tool('find_notes', {}, { description })],
  });
  const project = await new ServerProject(menu('Searches, for a maximum of 20 hits.'), {
    'menulock.yml': config(true),
    'README.md': `${CAVEAT}\n${limit}`,
  }).branch();
  const newFindings = ({ findings }) => findings.filter(({ existing }) => !existing);

  project.remove('README.md');
  project.write({ 'docs/moved.md': `# Notes\n\n${CAVEAT.replace(' asks', '\nasks')}\n${limit}` });
  const moved = await project.report('check');
  expect([moved.code, newFindings(moved), listOffWire(moved)]).toEqual([0, [], ['docs/moved.md:3']]);
  expect(getRuleIds(moved).filter((rule) => rule === 'input/id-unobtainable')).toHaveLength(1);
  expect(getRuleIds(moved)).toContain('audit/instructions-missing');

  project.write({ 'AGENTS.md': 'Call `list_notes` before `get_note`.\n' });
  project.serve(menu('Searches.'));
  await project.record();
  const worse = await project.report('check');
  expect([worse.code, listOffWire({ findings: newFindings(worse) })]).toEqual([1, ['AGENTS.md:1', 'docs/moved.md:6']]);

  project.write({ 'menulock.yml': config(false) });
  const off = await project.report('check');
  expect(listOffWire(off)).toEqual([]);
  expect(off.findings).toContainEqual(expect.objectContaining({ rule: 'policy/loosened', path: 'notes.audit' }));
});

test('the instructions are quoted as they were written, with control characters and fences escaped', async () => {
  const lines = ['Keeps notes.', '', '- Call `list_notes`.\u001b[2J', '```', 'word '.repeat(30).trim()];
  const instructions = [...lines, ...Array(30).fill('Some more words.'), 'The end.'].join('\r\n');
  const project = new Project({ 'menu.json': { instructions, tools: TOOLS } });
  const [text, verbose, markdown] = await Promise.all(
    [[], ['--verbose'], ['--format', 'markdown']].map(
      async (args) => (await project.run('audit', 'menu.json', ...args)).stdout,
    ),
  );
  const words = (times) => 'word '.repeat(times).trim();
  const shown = ['Keeps notes.', '', '- Call `list_notes`.\\u001b[2J', '```', words(19), words(11)];
  expect(text).toContain(['(the first 25 of 37 lines)', ...shown.map((line) => `    │ ${line}`.trimEnd())].join('\n'));
  expect([text, verbose].map((output) => output.includes('│ The end.'))).toEqual([false, true]);
  expect(markdown).toContain(['', '````text', ...shown].join('\n  '));
});

test('"Start with" names a tool only where the name resembles those of the menu', async () => {
  const instructions = `Start with page_size 10. Start with camelCase names. Begin with \`dry-run\`. Start with us_east_1.
    Start with iPhone models. Keys start with sk_live. Start with notes_v2 as the folder. Start with open_notes.`;
  const project = new Project({ 'menu.json': { instructions, tools: TOOLS } });
  const { findings } = await project.report('audit', 'menu.json');
  expect(findings.filter(({ rule }) => rule === 'text/tool-unknown').map(({ path }) => path)).toEqual(['open_notes']);
});

test('the header comes from the Go package, the Rust binary or the Python module that the command runs', async () => {
  const cases = {
    'go run .': 'main.go',
    'go run -tags x ./cmd/notes': 'cmd/notes/notes.go',
    'go run example.com/notes/cmd/other': 'cmd/other/doc.go',
    'cargo run -- --bin other': 'src/main.rs',
    'cargo run --release --bin=other': 'src/bin/other.rs',
    'cargo run -p member': 'crates/member/src/main.rs',
    'cargo run --manifest-path crates/member/Cargo.toml': 'crates/member/src/main.rs',
    'python server.py': 'server.py',
  };
  const headers = {
    go: `//go:build x\n\n// ${CAVEAT}package main\n`,
    rs: `#![deny(warnings)]\n\n//! ${CAVEAT}fn main() {}\n`,
    py: `#!/usr/bin/env python\n# -*- coding: utf-8 -*-\nr"""${CAVEAT}"""\nimport os\n`,
  };
  const project = new Project({
    ...Object.fromEntries(Object.values(cases).map((file) => [file, headers[file.split('.')[1]]])),
    'go.mod': 'module example.com/notes\n',
    'Cargo.toml': '[package]\nname = "notes"\n',
    'crates/member/Cargo.toml': '[package]\nname = "member"\n',
    'tools/stand-in.mjs': rawServer(''),
    'menulock.yml': { servers: Object.fromEntries(Object.keys(cases).map((command, at) => [`s${at}`, { command }])) },
  });
  for (const program of ['go', 'cargo', 'python'])
    fs.writeFileSync(project.path(`tools/${program}`), '#!/bin/sh\nexec node tools/stand-in.mjs\n', { mode: 0o755 });
  project.env.PATH = `${project.path('tools')}:${project.env.PATH}`;
  const { servers } = await project.report('audit');
  expect(servers.map(({ audit }) => audit.guidance.map(({ location }) => location))).toEqual(
    Object.values(cases).map((file) => [{ file, line: 3 }]),
  );
});

test.each(['legacy', 'modern'])(
  'over %s HTTP and without git, the audit reads 50 resources, guides first',
  async (era) => {
    const entries = (name) => Array.from({ length: 60 }, (_, at) => ({ uri: `notes://${name}/${at}`, name }));
    let resources = [...entries('row'), { uri: 'notes://guide', name: 'guide' }];
    const read = [];
    const server = await serveHttp({
      ...MENU,
      eras: [era],
      capabilities: { tools: {}, resources: {} },
      intercept: ({ headers }, response, { method, params }) =>
        era === 'modern' &&
        method === 'resources/read' &&
        headers['mcp-name'] !== params.uri &&
        response.writeHead(400).end(),
      'resources/list': () => ({ resources }),
      'resources/templates/list': () => ({ resourceTemplates: [] }),
      'resources/read': ({ uri }) => {
        read.push(uri);
        return { contents: [{ uri, text: uri === 'notes://guide' ? CAVEAT : 'A row.' }] };
      },
    });
    const project = new Project({ 'README.md': CAVEAT });
    project.env.PATH = project.dir;
    const audit = () => project.report('audit', '--url', `http://127.0.0.1:${server.address().port}/mcp`);
    try {
      const report = await audit();
      expect([report.code, report.findings, read.length]).toEqual([0, [], 50]);
      expect(report.servers[0].audit.guidance).toMatchObject([{ wire: 'on' }]);
      expect(report.notes.join('\n')).toMatch(/`.gitignore` was not applied[^]*skipped 11/);

      resources = entries('manual');
      const capped = await audit();
      expect(capped.servers[0].audit.guidance).toMatchObject([{ wire: 'unknown' }]);
      expect(new Set(getRuleIds(capped))).toEqual(new Set(['audit/resource-unread']));
    } finally {
      server.close();
    }
  },
);

test('the Action fails for new guidance that is only in the docs, and not for existing guidance', async () => {
  const repository = await repositoryWith(['list_notes', 'purge_notes']);
  const config = 'failOn: warning\nservers: { menu: { command: node server.mjs, audit: true } }';
  await repository.push('main', { 'menulock.yml': config, 'README.md': CAVEAT }, RECORD);
  await repository.push('feature', { 'README.md': `Notes.\n\n${CAVEAT}` });
  const same = await repository.run(repository.pullRequest('feature'), {});
  expect([same.code, listOffWire(same.report)]).toEqual([0, ['README.md:3']]);

  await repository.push('feature', { 'AGENTS.md': '\nCall `list_notes` before `purge_notes`.\n' });
  const worse = await repository.run(repository.pullRequest('feature'), {});
  expect(worse.code).toBe(1);
  expect([...worse.errors, ...worse.warnings]).toContainEqual(
    expect.objectContaining({ file: 'AGENTS.md', line: '2' }),
  );
  expect(worse.summary).toContain('AGENTS.md:2');
});
