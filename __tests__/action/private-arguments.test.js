// No argument of the server's command is published unless it is known to be harmless.
import { execSync } from 'node:child_process';
import { repositoryWith, serving } from '../support/github-scenario.js';
import { CLI } from '../support/project.js';

const TOKEN = 'q7Zp2Lx9Vb4Nc8Rt1Ym6';
const PLAIN = 'swordfish';

let repository, event, workspace;
beforeAll(async () => {
  repository = await repositoryWith(['search']);
  await repository.push('feature', {
    ...serving('search', 'pin'),
    'crash.mjs':
      'console.error(process.argv.slice(2), JSON.stringify(process.argv), process.env.LOGIN); process.exit(1);',
    'README.md': 'Start it with `--mode readonly`.',
  });
  event = repository.pullRequest('feature');
  workspace = repository.checkout(event.sha);
});

async function run(inputs, options = { workspace }) {
  repository.github.reset();
  const result = await repository.run(event, inputs, options);
  const { commands, ...shown } = result;
  const masked = commands.filter(({ command }) => command === 'add-mask').map(({ message }) => message);
  return { ...result, masked, published: JSON.stringify([shown, repository.github.comments]) };
}

const findStaleFinding = ({ report }) => report.findings.find(({ rule }) => rule === 'snapshot/stale');

test.each([
  `node FILE ${PLAIN}`,
  `node FILE -p${PLAIN} --login=${PLAIN}`,
  `node FILE -u admin:${PLAIN} -e DB=${PLAIN}`,
  `node FILE --options '{"login":{"phrase":"${PLAIN}"}}'`,
  `node FILE --header "X-Team: ${PLAIN}" https://example.com/${PLAIN}/mcp`,
  `LOGIN=${PLAIN} node FILE`,
  `sh -c 'node FILE ${PLAIN}'`,
  `true && node FILE \\\n  "${PLAIN} and more"`,
])('%s', async (command) => {
  const stale = await run({ command: command.replace('FILE', 'server.mjs') });
  expect(findStaleFinding(stale)).toBeDefined();
  expect(stale.published).not.toContain(PLAIN);
  const crashed = await run({ command: command.replace('FILE', 'crash.mjs') });
  expect(crashed.published).toContain('probe/crashed');
  expect(crashed.published).not.toContain(PLAIN);
});

test('recognized secrets are masked', async () => {
  const secrets = ['a', 'b', 'c', '/d', 'ghp_e'].map((start) => start + TOKEN);
  const [a, b, c, d, e] = secrets;
  const command = `node crash.mjs -e TOKEN=${a} -H "Authorization: Bearer ${b}" '{"apiKey":"${c}"}' --secret ${d} ${e}`;
  const { masked, published } = await run({ command });
  expect(masked).toEqual(expect.arrayContaining(secrets));
  expect(published).not.toContain(TOKEN);
});

test('a value in `env` is shown only if it is committed', async () => {
  const env = `DB_LOGIN=${PLAIN}\nMODE=readonly`;
  const result = await run({ command: 'node server.mjs -- 2>/dev/null', env });
  expect(result.published).not.toContain(PLAIN);
  expect(findStaleFinding(result).command).toContain(`--env MODE=readonly -- "node server.mjs -- 2>/dev/null"`);
});

test('committed text and paths in the repository are shown', async () => {
  const { command, fix } = findStaleFinding(await run({ command: 'node server.mjs --mode readonly ./tools.json' }));
  expect(command).toMatch(/ snapshot -- node server\.mjs --mode readonly \.\/tools\.json$/);
  expect(fix).toMatch(/record it again and commit it\.$/);
});

test.each(['node server.mjs VALUE', 'test VALUE = VALUE && node server.mjs'])(
  'the refresh command for `%s` works once the variables that it names are set',
  async (line) => {
    const job = { workspace: repository.checkout(event.sha) };
    const inputs = { command: line.replaceAll('VALUE', `'${PLAIN}; $x'`) };
    const { command, fix } = findStaleFinding(await run(inputs, job));
    const variables = Object.fromEntries(fix.match(/ARG_\d+/g).map((name) => [name, `${PLAIN}; $x`]));
    const { dir, env } = job.workspace;
    execSync(command.replace(/^.*#v1/, `node '${CLI}'`), { cwd: dir, env: { ...env, ...variables }, stdio: 'pipe' });
    expect(findStaleFinding(await run(inputs, job))).toBeUndefined();
  },
);
