import { jest } from '@jest/globals';

const [spawn, crossSpawn] = [jest.fn(), jest.fn()];
jest.unstable_mockModule('node:child_process', () => ({ spawn }));
jest.unstable_mockModule('cross-spawn', () => ({ default: crossSpawn }));
const { spawnCommand } = await import('../../../src/io/process/spawn.ts');

const realPlatform = process.platform;
const setPlatform = (value) => Object.defineProperty(process, 'platform', { value });

afterEach(() => {
  setPlatform(realPlatform);
  jest.clearAllMocks();
});

test.each([
  ['win32', ['npx', 'a&b'], 'cross-spawn', ['npx', ['a&b'], { shell: false, detached: false }]],
  ['win32', 'npx a\n', 'Node', ['npx a', [], { shell: true, detached: false }]],
  ['linux', ['npx', 'a&b'], 'Node', ['npx', ['a&b'], { shell: false, detached: true }]],
])('on %s, %j is started by %s', (platform, command, starter, call) => {
  setPlatform(platform);
  spawnCommand(command, { cwd: '.', env: {}, stdin: 'pipe' });
  const [used, unused] = starter === 'Node' ? [spawn, crossSpawn] : [crossSpawn, spawn];
  expect(used.mock.calls).toMatchObject([call]);
  expect(unused).not.toHaveBeenCalled();
});
