import { parse } from 'yaml';
import { findCredentials, buildServerInputs } from '../../../src/features/init/credentials.ts';
import { toPortableCommand } from '../../../src/features/init/portable-paths.ts';
import { renderWorkflow } from '../../../src/features/init/workflow.ts';
import { Project } from '../../support/project.js';

const TOKEN = 'sk-live-a1b2c3d4e5f6g7h8';

/** The Action's inputs when every credential is a repository secret. */
function getInputs(options) {
  const inputs = buildServerInputs(options, findCredentials(options, {}), []);
  return parse(renderWorkflow({ defaultBranch: 'main', steps: [], uses: './', inputs })).jobs.menulock.steps.at(-1)
    .with;
}

describe('the inputs', () => {
  test('keep a command as it is', () => {
    const command = ['node', "it's: #1", '', '$HOME', 'a\nb\u2028c'];
    expect(getInputs({ command })).toEqual({ command: `node 'it'\\''s: #1' '' '$HOME' 'a\nb\u2028c'` });
  });

  test.each([{ command: ['node', '${{ github.token }}'] }, { url: 'http://localhost/${{ secrets.A }}' }])(
    'reject the GitHub expression in %j',
    (options) => expect(() => getInputs(options)).toThrow(/expression/),
  );

  test('refer to secrets by unique names that GitHub allows', () => {
    const options = { env: ['GITHUB_TOKEN=a', 'my.key=b', 'MY_KEY=c'], headers: ['Authorization: Bearer d'] };
    expect(getInputs(options)).toEqual({
      env: 'GITHUB_TOKEN=${{ secrets.MCP_GITHUB_TOKEN }}\nmy.key=${{ secrets.MY_KEY }}\nMY_KEY=${{ secrets.MY_KEY_2 }}\n',
      headers: 'Authorization: Bearer ${{ secrets.AUTHORIZATION }}\n',
    });
  });

  test.each([
    [['serve', `--api-key=${TOKEN}`], 'serve --api-key="${API_KEY}"'],
    [`serve --api-key '${TOKEN}'`, `serve --api-key ''"\${API_KEY}"''`],
  ])('pass the secret in %j through a variable', (command, line) => {
    expect(getInputs({ command })).toEqual({ command: line, env: 'API_KEY=${{ secrets.API_KEY }}\n' });
  });

  test('take a secret out of the URL', () => {
    expect(getInputs({ url: `https://notes.invalid/mcp?key=${TOKEN}` })).toEqual({
      url: 'https://notes.invalid/mcp?key=${{ secrets.URL_SECRET }}',
      env: 'URL_SECRET=${{ secrets.URL_SECRET }}\n',
    });
  });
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
