// A server whose snapshot is not at the same path in the base: moved, copied, or really new.
import fs from 'node:fs';
import { Repository } from '../support/github-repository.js';
import { brokenIn, SERVER, serverFile, serving } from '../support/github-scenario.js';
import { CLI, getRuleIds, runNode } from '../support/project.js';

/** Writes a server into `folder` and records it. */
async function record(project, tools, { folder = '.', args = ['--', 'node', 'server.mjs'] } = {}) {
  project.write({ [`${folder}/server.mjs`]: serverFile(), [`${folder}/tools.json`]: serving(...tools)['tools.json'] });
  const { code, stderr } = await runNode([CLI, 'snapshot', ...args], { cwd: project.path(folder), env: project.env });
  if (code !== 0) throw new Error(stderr);
}

const at = (snapshot) => ({ args: ['--snapshot', snapshot, '--', 'node', 'server.mjs'] });

/** Resolves to a function that runs the Action on the pull request. */
async function pullRequest(onMain, onBranch) {
  const repository = await Repository.create();
  await onMain(repository.author);
  await repository.push('main', {});
  await onBranch(repository.author);
  await repository.push('feature', {});
  const event = repository.pullRequest('feature');
  return (inputs, checkout) =>
    repository.run(event, { comment: 'false', ...inputs }, { workspace: repository.checkout(event.sha, checkout) });
}

const expectCompared = (run) => expect(run).toMatchObject({ code: 0, report: { servers: [{ baseline: 'base' }] } });
const expectNew = (run) => expect(run).toMatchObject({ code: 0, report: { servers: [{ baseline: 'none' }] } });

function expectUnknown(run, file) {
  expect(run).toMatchObject({ code: 2, report: { servers: [{ baseline: 'unreadable' }] } });
  expect(run.report.findings).toMatchObject([{ rule: 'base/unreadable', message: expect.stringContaining(file) }]);
}

describe('a snapshot that moved', () => {
  test.each([
    ['test/contract.json', 'snapshots/menu.json'],
    ['snapshots/menu.json', 'api/mcp.snap'],
  ])('from %s to %s keeps its baseline', async (from, to) => {
    const run = await pullRequest(
      (main) => record(main, ['search', 'archive'], at(from)),
      (branch) => (branch.remove(from), record(branch, ['search'], at(to))),
    );
    for (const checkout of [{}, { git: false }])
      expect(brokenIn(await run({ ...SERVER, snapshot: to }, checkout))).toEqual(['archive']);
  });

  test('fails when every tool was renamed too', async () => {
    const run = await pullRequest(
      (main) => record(main, ['search'], at('test/contract.json')),
      (branch) => (branch.remove('test'), record(branch, ['find'])),
    );
    expect(getRuleIds((await run(SERVER)).report)).toContain('server/removed');
  });

  test('passes when nothing else changed', async () => {
    const run = await pullRequest(
      (main) => record(main, ['search'], at('test/mcp.json')),
      (branch) => branch.git('mv', 'test/mcp.json', 'contract.json'),
    );
    expectCompared(await run({ ...SERVER, snapshot: 'contract.json' }));
  });

  test('passes when the change also adds a config', async () => {
    const run = await pullRequest(
      (main) => record(main, ['search']),
      (branch) => {
        branch.write({ 'menulock.yml': { servers: { notes: SERVER } } });
        branch.git('mv', 'snapshots/menu.json', 'snapshots/notes.json');
      },
    );
    expectCompared(await run({}));
  });

  test("with its package still counts the package's version bump", async () => {
    const run = await pullRequest(
      (main) => {
        main.write({ 'old/package.json': { name: 'notes', version: '1.0.0' } });
        return record(main, ['search', 'archive'], { folder: 'old' });
      },
      (branch) => {
        branch.git('mv', 'old', 'new');
        branch.write({
          'new/package.json': { name: 'notes', version: '2.0.0' },
          'new/pnpm-workspace.yaml': 'allowBuilds: {}',
        });
        return record(branch, ['search'], { folder: 'new' });
      },
    );
    const { report } = await run({ ...SERVER, 'working-directory': 'new' });
    expect(report.findings).toMatchObject([{ rule: 'tool/removed', accepted: { by: 'release' } }]);
  });

  test('is matched with its own server in a matrix', async () => {
    const run = await pullRequest(
      async (main) => {
        await record(main, ['search', 'send'], { folder: 'packages/mail' });
        await record(main, ['search', 'send', 'edit'], { folder: 'packages/wiki' });
      },
      async (branch) => {
        branch.git('mv', 'packages', 'servers');
        await record(branch, ['search', 'send'], { folder: 'servers/wiki' });
      },
    );
    expectCompared(await run({ ...SERVER, 'working-directory': 'servers/mail' }));
    expect(brokenIn(await run({ ...SERVER, 'working-directory': 'servers/wiki' }))).toEqual(['edit']);
  });

  test('is not reported as removed by the job whose snapshot was next to it', async () => {
    const run = await pullRequest(
      async (main) => {
        await record(main, ['send'], at('snapshots/mail.json'));
        await record(main, ['search']);
      },
      (branch) => branch.git('mv', 'snapshots/mail.json', 'mail.json'),
    );
    expectCompared(await run(SERVER));
  });

  test('to an unused path does not make its server new', async () => {
    const run = await pullRequest(
      (main) => record(main, ['search', 'archive']),
      (branch) => {
        fs.mkdirSync(branch.path('old'));
        branch.git('mv', 'snapshots', 'old/snapshots');
        return record(branch, ['search'], at('api.json'));
      },
    );
    expectUnknown(await run({ ...SERVER, snapshot: 'api.json' }), 'snapshots/menu.json');
  });

  test('with its config keeps its baseline, though the old snapshot is still there', async () => {
    const config = (cwd) => ({ servers: { notes: { ...SERVER, cwd } } });
    const run = await pullRequest(
      (main) => (main.write({ 'menulock.yml': config('.') }), record(main, ['search', 'archive'], { args: [] })),
      (branch) => {
        branch.remove('menulock.yml');
        branch.write({ '.github/menulock.yml': config('..') });
        return record(branch, ['search'], { args: ['--config', '.github/menulock.yml'] });
      },
    );
    expect(brokenIn(await run({ config: '.github/menulock.yml' }))).toEqual(['archive']);
  });
});

describe('a snapshot that is recorded at a new path while the old file stays', () => {
  const inputs = { ...SERVER, snapshot: 'api/mcp.json' };
  const changeTo = (tools) =>
    pullRequest(
      (main) => record(main, ['search', 'archive']),
      (branch) => record(branch, tools, at('api/mcp.json')),
    );

  test('is compared with the old file when it has all of its tools', async () => {
    expectCompared(await (await changeTo(['search', 'archive', 'list']))(inputs));
  });

  test('is incomplete until `previous-snapshot` says which it is', async () => {
    const run = await changeTo(['search']);
    expectUnknown(await run(inputs), 'snapshots/menu.json');
    expect(brokenIn(await run({ ...inputs, 'previous-snapshot': 'snapshots/menu.json' }))).toEqual(['archive']);
    expectUnknown(await run({ ...inputs, 'previous-snapshot': 'snapshots/typo.json' }), 'snapshots/typo.json');
    expectNew(await run({ ...inputs, 'previous-snapshot': 'none' }));
  });

  test('is incomplete when a new entry file starts the old program', async () => {
    const run = await pullRequest(
      (main) => record(main, ['search', 'archive']),
      (branch) => (
        branch.write({ 'cli.mjs': "import './server.mjs';" }),
        record(branch, ['search'], at('api/mcp.json'))
      ),
    );
    expectUnknown(await run({ ...inputs, command: 'node cli.mjs' }), 'snapshots/menu.json');
  });

  test('is incomplete when the same program renamed every tool', async () => {
    expectUnknown(await (await changeTo(['find', 'store']))(inputs), 'snapshots/menu.json');
  });
});

test('a new package passes, though it shares tool names with another', async () => {
  const run = await pullRequest(
    (main) => record(main, ['search', 'fetch', 'send'], { folder: 'packages/mail' }),
    (branch) => record(branch, ['search', 'fetch'], { folder: 'packages/wiki' }),
  );
  expectNew(await run({ ...SERVER, 'working-directory': 'packages/wiki' }));
});

test('`previous-snapshot: none` does not hide a deleted snapshot', async () => {
  const run = await pullRequest(
    (main) => record(main, ['search', 'archive'], at('test/mcp.json')),
    (branch) => (branch.remove('test'), record(branch, ['search'])),
  );
  expect(getRuleIds((await run({ ...SERVER, 'previous-snapshot': 'none' })).report)).toEqual(['server/removed']);
});

test('a symbolic link anywhere in the path of a snapshot is followed', async () => {
  const run = await pullRequest(
    (main) => {
      main.write({ 'contracts/README.md': 'Snapshots' });
      fs.symlinkSync('contracts', main.path('api'));
      return record(main, ['search', 'archive'], at('api/v1/mcp.json'));
    },
    (branch) => record(branch, ['search'], at('api/v1/mcp.json')),
  );
  for (const checkout of [{}, { credentials: false }, { git: false }])
    expect(brokenIn(await run({ ...SERVER, snapshot: 'api/v1/mcp.json' }, checkout))).toEqual(['archive']);
});
