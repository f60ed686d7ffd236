import { parse } from 'yaml';
import { fillVariables } from '../../../src/config/variables.ts';
import { findCredentials, buildCredentialInputs } from '../../../src/features/init/credentials.ts';
import { addSettings } from '../../../src/features/init/edit-config.ts';
import { buildEntry } from '../../../src/features/init/server-entry.ts';
import { omitCmd, toForwardSlashes, toPortableCommand } from '../../../src/features/init/portable-paths.ts';
import { renderWorkflow } from '../../../src/features/init/workflow.ts';
import { Project } from '../../support/project.js';

const TOKEN = 'sk-live-a1b2c3d4e5f6g7h8';

/** The config's entry and the Action's `env` when every credential is a repository secret. */
function describeServer(flags) {
  const options = { cwd: '/app', ...flags };
  const credentials = findCredentials(options, {});
  const inputs = buildCredentialInputs(credentials, [], true);
  const { steps } = parse(renderWorkflow({ defaultBranch: 'main', steps: [], uses: './', inputs })).jobs.menulock;
  return { entry: buildEntry(options, '/app', credentials, []), env: steps.at(-1).with?.env };
}

describe('the entry and the inputs', () => {
  test('keep a command as it is', () => {
    const command = ['node', "it's: #1", '', '$HOME', '${HOME}', '${{ github.token }}', 'a\nb\u2028c'];
    const { servers } = parse(addSettings('', { servers: { menu: describeServer({ command }).entry } }));
    expect(fillVariables(servers.menu, { HOME: '/home' }).settings.command).toEqual(command);
  });

  test('reject a GitHub expression in a path', () =>
    expect(() => renderWorkflow({ steps: [], uses: './', inputs: { config: '${{ a }}' } })).toThrow(/expression/));

  test('refer to secrets by unique names that GitHub allows', () => {
    const options = { env: ['GITHUB_TOKEN=a', 'my.key=b', 'MY_KEY=c'], headers: ['Authorization: Bearer d'] };
    expect(describeServer(options)).toEqual({
      entry: {
        env: { GITHUB_TOKEN: '${GITHUB_TOKEN}', 'my.key': '${MY_KEY}', MY_KEY: '${MY_KEY_2}' },
        headers: { Authorization: 'Bearer ${AUTHORIZATION}' },
      },
      env: 'GITHUB_TOKEN=${{ secrets.MCP_GITHUB_TOKEN }}\nMY_KEY=${{ secrets.MY_KEY }}\nMY_KEY_2=${{ secrets.MY_KEY_2 }}\nAUTHORIZATION=${{ secrets.AUTHORIZATION }}\n',
    });
  });

  test.each([
    [
      ['serve', `--api-key=${TOKEN}`],
      ['serve', '--api-key=${API_KEY}'],
    ],
    [`serve --api-key '${TOKEN}'`, `serve --api-key ''"\${API_KEY}"''`],
  ])('pass the secret in %j through a variable', (command, written) => {
    expect(describeServer({ command })).toMatchObject({
      entry: { command: written },
      env: 'API_KEY=${{ secrets.API_KEY }}\n',
    });
  });

  test('take a secret out of the URL', () => {
    expect(describeServer({ url: `https://notes.invalid/mcp?key=${TOKEN}` })).toMatchObject({
      entry: { url: 'https://notes.invalid/mcp?key=${URL_SECRET}' },
      env: 'URL_SECRET=${{ secrets.URL_SECRET }}\n',
    });
  });
});

test.each([
  ['', 'servers:\n  b:\n    command: x\n'],
  ['# Ours', '# Ours\nservers:\n  b:\n    command: x\n'],
  ['servers: # None\r\nfailOn:   never', 'servers: # None\r\n  b:\r\n    command: x\r\nfailOn:   never'],
  ['servers: {}\n', 'servers:\n  b:\n    command: x\n'],
  ['servers: { a: { url: u } }\n', 'servers: { a: { url: u }, b: {command: x} }\n'],
  [
    'servers:\n    a:\n        url: u # U\n\n# End\n',
    'servers:\n    a:\n        url: u # U\n    b:\n        command: x\n\n# End\n',
  ],
  [
    'servers:\n  a:\n    command: |\n      y\ntimeout: 5\n',
    'servers:\n  a:\n    command: |\n      y\n  b:\n    command: x\ntimeout: 5\n',
  ],
  ['servers:\n  a:\n', 'servers:\n  a:\n  b:\n    command: x\n'],
  ['servers:\n  b:\n    timeout: 5\n', 'servers:\n  b:\n    timeout: 5\n    command: x\n'],
  ['timeout: 5\r', 'timeout: 5\rservers:\r  b:\r    command: x\r'],
])('a server is added to %j without changing the rest', (before, after) =>
  expect(addSettings(before, { servers: { b: { command: 'x' } } })).toBe(after),
);

test('a Windows command gets forward slashes', () => {
  const command = ['.venv\\Scripts\\python.exe', '.\\src\\a.py', '--data=my data\\a', '^\\d+$'];
  expect(toForwardSlashes(command)).toEqual(['.venv/Scripts/python', './src/a.py', '--data=my data/a', '^\\d+$']);
  expect(toForwardSlashes('node dist\\a.js "b\\c d\\e"')).toBe('node dist/a.js "b/c d/e"');
});

test('a Windows command does not go through `cmd /c`', () => {
  expect(omitCmd(['cmd', '/c', 'npx', 'tsx', 'a.ts'])).toEqual(['npx', 'tsx', 'a.ts']);
  expect(omitCmd(['CMD.exe', '/C', 'npx tsx a.ts'])).toBe('npx tsx a.ts');
  expect(omitCmd('cmd /c npx tsx a.ts')).toBe('npx tsx a.ts');
  expect(omitCmd(['node', '/c', 'a.js'])).toEqual(['node', '/c', 'a.js']);
});

describe('paths in the command', () => {
  const { dir, path } = new Project({ 'app/server.js': '' });
  const portable = (command) => toPortableCommand(command, { cwd: path('app'), workspace: dir });

  test('become relative, or a program on PATH', () => {
    const command = [process.execPath, path('app/server.js'), `--data=${path('data')}`, '--route', '/mcp'];
    expect(portable(command)).toEqual(['node', 'server.js', '--data=../data', '--route', '/mcp']);
    expect(portable(`${path('app/run')} "${path('a b')}" 2> /dev/null`)).toBe('./run "../a b" 2> /dev/null');
  });

  test.each([[['node', `${dir}-other/server.js`]], [['node', '../../server.js']], ['node ~/server.js']])(
    'are rejected outside the repository (%#)',
    (command) => expect(() => portable(command)).toThrow(/outside this repository/),
  );
});
