import { detectShell, hasOnlyWords, listVariables, rewriteCommand } from '../../src/core/model/shell-dialects.ts';

const LINE = `git add 'a b' && menulock check --env KEY="\${KEY}" -- node '$a 5%.js'`;

test.each([
  ['posix', LINE],
  ['unknown', `git add "a b" && menulock check --env KEY="\${KEY}" -- node '$a 5%.js'`],
  ['cmd', 'git add "a b" && menulock check --env "KEY=%KEY%" "--" node "$a 5"^%".js"'],
  ['powershell', 'git add "a b"; if ($?) { menulock check --env "KEY=${env:KEY}" "--" node "`$a 5%.js" }'],
])('a command for %s', (shell, expected) => {
  expect(rewriteCommand(LINE, shell)).toBe(expected);
  expect(listVariables(expected)).toEqual(['KEY']);
});

test('text that only looks like a variable or an operator stays text', () => {
  const line = `a '"\${A}" %B% \${env:C}' '&&'`;
  for (const shell of ['posix', 'unknown', 'powershell'])
    expect(listVariables(rewriteCommand(line, shell))).toEqual([]);
  expect(rewriteCommand(line, 'powershell')).toBe('a "`"`${A}`" `%B% `${env:C}" "&&"');
  expect(rewriteCommand("a 'b\r\nc'", 'cmd')).toBe('a "b c"');
});

test('a line with other shell syntax is not rewritten', () => {
  const line = `node "$(cd 'a b' && pwd)"/cli.cjs 'c d'`;
  expect(rewriteCommand(line, 'unknown')).toBe(line);
});

test.each(['a; b', 'a && b', '"$(id)"', '"`id`"', "'a", String.raw`"a\" '"; id #'`, "#'\nid #'", 'a\nb'])(
  '%j is more than words',
  (text) => expect(hasOnlyWords(text)).toBe(false),
);

const MACHINE = String.raw`C:\Program Files\WindowsPowerShell\Modules;C:\Windows\system32\WindowsPowerShell\v1.0\Modules`;
const USER = String.raw`D:\Dokumente\WindowsPowerShell\Modules;${MACHINE}`;

test.each([
  ['linux', { SHELL: '/bin/bash' }, 'posix'],
  [
    'darwin',
    { SHELL: '/bin/zsh', PSModulePath: '/Users/a/.local/share/powershell/Modules:/opt/Modules' },
    'powershell',
  ],
  ['win32', { PSModulePath: MACHINE }, 'cmd'],
  ['win32', { PSModulePath: USER }, 'powershell'],
  ['win32', { PSModulePath: USER, MSYSTEM: 'MINGW64' }, 'unknown'],
  ['win32', { PSModulePath: USER, CI: 'true' }, 'unknown'],
  ['linux', { GITHUB_ACTIONS: 'true' }, 'unknown'],
])('on %s, %j is %s', (platform, env, shell) => expect(detectShell(env, platform)).toBe(shell));
