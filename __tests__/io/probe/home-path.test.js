import { serverFile, serving } from '../../support/github-scenario.js';
import { Project, getRuleIds, tool } from '../../support/project.js';

const SERVER = ['--', 'node', 'server.mjs'];
const SNAPSHOT = 'snapshots/menu.json';
const EXAMPLE = 'Reads a file, such as /home/user/notes.txt.';

async function recordWithHome(home) {
  const project = new Project({
    'server.mjs': serverFile('').replace("'utf8')", "'utf8').replace('HOME', process.env.HOME)"),
    ...serving(tool('read', {}, { description: EXAMPLE }), tool('save', {}, { description: 'Saves to HOME/notes.' })),
  });
  project.env.HOME = home;
  await project.run('snapshot', ...SERVER);
  return project;
}

test("a path that the author wrote is kept, and the machine's own home is replaced", async () => {
  const [here, elsewhere] = [await recordWithHome('/home/user'), await recordWithHome('/Users/dev')];
  expect(here.readJson(SNAPSHOT).tools.map(({ description }) => description)).toEqual([EXAMPLE, 'Saves to ~/notes.']);
  expect(here.read(SNAPSHOT)).toBe(elsewhere.read(SNAPSHOT));
});

test('a snapshot that has the literal path as `~` is not stale', async () => {
  const project = await recordWithHome('/home/user');
  project.write({ [SNAPSHOT]: project.read(SNAPSHOT).replace('/home/user', '~') });
  project.commit();
  const report = await project.report('check', ...SERVER);
  expect(report.code).toBe(0);
  expect(getRuleIds(report)).not.toContain('snapshot/stale');
});
