import { projectServing, recordRaw } from './support.js';

async function locking({ serve, sleep, tool, fs, data }) {
  fs.mkdirSync('lock');
  process.on('exit', () => fs.rmdirSync('lock'));
  await sleep(data.bootMs);
  serve({
    eras: ['modern', 'legacy'],
    tools: [tool('ping', { annotations: { readOnlyHint: true, openWorldHint: false } })],
    'tools/call': () => ({ content: [] }),
  });
}

const command = 'node server.mjs';
const profiles = { one: {}, two: { env: { MODE: 'two' } }, three: { env: { MODE: 'three' } } };

test.each([
  ['profiles', { notes: { command, profiles } }],
  ['servers', { notes: { command }, mail: { command: `${command} --mail` } }],
  ['profiles with a scenario', { notes: { command, profiles, scenario: 'auto' } }],
])('%s that need the same lock run one at a time', async (_, servers) => {
  const project = projectServing(locking, { bootMs: 200 });
  project.write({ 'menulock.yml': { servers } });
  expect(await project.report('snapshot')).toMatchObject({ code: 0, findings: [] });
  const { servers: checked, findings } = await project.report('check');
  expect(findings.filter(({ rule }) => /^(probe|protocol|session|snapshot)\//.test(rule))).toEqual([]);
  for (const { snapshot } of checked) expect(project.readJson(snapshot).protocols).toHaveLength(2);
});

test('a process that starts slowly while holding the lock is not killed', async () => {
  const { code, menu } = await recordRaw(locking, { bootMs: 2600 });
  expect([code, menu?.protocols.length]).toEqual([0, 2]);
});
