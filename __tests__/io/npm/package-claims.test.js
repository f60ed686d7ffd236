import { Project, tool } from '../../support/project.js';
import { Registry, serverFiles } from '../../support/registry.js';

let registry;
beforeEach(async () => (registry = await Registry.start()));
afterEach(() => registry.stop());

test('claims in a README are checked against the published package', async () => {
  const publish = (version, ...keyless) =>
    registry.publish({
      name: 'notes',
      version,
      ...serverFiles(
        keyless.map((name) => tool(name)),
        { keyed: [tool('buy')] },
      ),
    });
  const project = new Project({
    'README.md': '# Notes\n\nTwo of its tools need no key.\n',
    'menulock.yml': String.raw`servers:
  notes:
    package: npm:notes@latest
    profiles: { keyless: {}, keyed: { env: { NOTES_KEY: not-a-real-key } } }
    claims:
      - { profile: keyless, count: tools, file: README.md, pattern: '(\w+) of its tools need no key' }
      - { profile: keyed, includes: [buy] }`,
  });
  // The developer's own key must not reach the keyless profile.
  Object.assign(project.env, registry.env, { NOTES_KEY: 'from-the-shell' });

  publish('1.0.0', 'search', 'reputation');
  expect((await project.report('claims')).code).toBe(0);

  publish('1.1.0', 'search', 'reputation', 'trending');
  const outdated = await project.report('claims');
  expect(outdated.code).toBe(1);
  expect(outdated.findings.filter(({ fails }) => fails)).toMatchObject([
    { location: { file: 'README.md', line: 3 }, message: expect.stringContaining('`trending`') },
  ]);
  expect(outdated.servers[0].artifact.version).toBe('1.1.0');

  await project.run('claims', '--fix');
  expect(project.read('README.md')).toBe('# Notes\n\nThree of its tools need no key.\n');
  expect((await project.report('claims')).code).toBe(0);

  // npm's cache still has the package, but must not be used.
  await registry.stop();
  const down = await project.report('claims');
  expect([down.code, down.findings.some(({ fails }) => fails)]).toEqual([2, false]);
  expect(down.findings[0].message).toContain('could not be fetched from the registry');
});
