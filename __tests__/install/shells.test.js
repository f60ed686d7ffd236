// Each word of a printed command reaches the program unchanged, in real shells.
import { detectShell, rewriteCommand } from '../../src/core/model/shell-dialects.ts';
import { quoteShellWord } from '../../src/core/model/shell.ts';
import { Project } from '../support/project.js';
import { SHELL_ENV, testEachShell } from '../support/shells.js';

/** All shells have one spelling for these. */
const COMMON = [
  ...['--', '-Da.b=1', '-a:b', '--a=b.c', '@a', '@a/b', 'a,b', '#a', 'a#b', '1e3', '007d', '0x10', '1.10'],
  ...['a b', "it's", 'a & b | c > d', '(a); {b}', '^ a', 'dist\\a b.js', 'é ’ 字'],
];
const SPECIAL = ['$HOME', '$(exit 3)', '`exit 3`', '%PATH%', '50%', '!a', '“a”; b', '\\\\host\\a'];
/** Windows PowerShell 5 passes these on without the escapes that a program needs. */
const NOT_IN_POWERSHELL_5 = ['', 'say "a & b"', 'a b\\', 'a\\"%'];

const project = new Project({
  'print args.js': 'console.log(encodeURIComponent(JSON.stringify(process.argv.slice(2))))',
  // Like npm's shims, which get their arguments after PowerShell has parsed them.
  'shim.ps1': 'node "print args.js" $args',
  'env.js': 'console.log(encodeURIComponent(JSON.stringify(process.env)))',
});

testEachShell('every word arrives as it was', (run, name) => {
  const read = (line) => {
    const { stdout, stderr } = run(line, { cwd: project.dir, env: { ...SHELL_ENV, KEY: 'a $b & c' } });
    expect(stderr).toBe('');
    return JSON.parse(decodeURIComponent(stdout));
  };
  const { PSModulePath, PSMODULEPATH, MSYSTEM } = read('node env.js');
  const shell = detectShell({ PSModulePath: PSModulePath ?? PSMODULEPATH, MSYSTEM }, process.platform);
  const quote = (words) => words.map(quoteShellWord).join(' ');

  // PowerShell expands `~` and `*` when a script passes them on, however they were quoted.
  const common = [...COMMON, '~', '*'];
  expect(read(rewriteCommand(quote(['node', 'print args.js', ...common]), 'unknown'))).toEqual(common);

  const words = [...COMMON, ...SPECIAL, ...(name === 'powershell' ? [] : NOT_IN_POWERSHELL_5)];
  const programs = [[process.execPath, 'print args.js'], ...(shell === 'powershell' ? [['./shim.ps1']] : [])];
  for (const program of programs) {
    const line = `cd . && ${quote([...program, ...words])} 'Key: '"\${KEY}"`;
    expect(read(rewriteCommand(line, shell))).toEqual([...words, 'Key: a $b & c']);
  }
});
