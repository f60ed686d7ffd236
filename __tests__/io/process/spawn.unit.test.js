import { jest } from '@jest/globals';
import { EventEmitter } from 'node:events';

const createChild = () => Object.assign(new EventEmitter(), { pid: 7, exitCode: null, signalCode: null });
const [spawn, crossSpawn] = [jest.fn(createChild), jest.fn(createChild)];
jest.unstable_mockModule('node:child_process', () => ({ spawn }));
jest.unstable_mockModule('cross-spawn', () => ({ default: crossSpawn }));
const { findRunningChild, spawnCommand } = await import('../../../src/io/process/spawn.ts');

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

test('the id of a process that has exited is not found, although its output is still open', () => {
  const child = Object.assign(spawnCommand('a', { cwd: '.', env: {}, stdin: 'pipe' }), { pid: 8 });
  expect(findRunningChild(8)).toBe(child);
  child.exitCode = 0;
  expect(findRunningChild(8)).toBeUndefined();
});
