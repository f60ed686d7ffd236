// The real shells that a user may paste a printed command into.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { CLEAN_ENV, Project } from './project.js';

export const IS_WINDOWS = process.platform === 'win32';
const WINDOWS_VARIABLES = 'SystemRoot ComSpec PATHEXT USERPROFILE APPDATA LOCALAPPDATA TEMP ProgramFiles'.split(' ');
const scratch = new Project({ gitconfig: '' });

/** Has none of the variables from which menulock tells the shell, so each shell has to set its own. */
export const SHELL_ENV = {
  ...CLEAN_ENV,
  ...(IS_WINDOWS && Object.fromEntries(WINDOWS_VARIABLES.map((name) => [name, process.env[name]]))),
  GIT_CONFIG_GLOBAL: scratch.path('gitconfig'),
  POWERSHELL_TELEMETRY_OPTOUT: '1',
  POWERSHELL_UPDATECHECK: 'Off',
  npm_config_update_notifier: 'false',
};

const posix = (program) => (line, options) => spawnSync(program, ['-c', line], options);
const powerShell = (program) => (line, options) => {
  // Windows PowerShell 5 needs the BOM to read UTF-8.
  scratch.write({ 'line.ps1': `\uFEFF$ErrorActionPreference = 'Stop'\n${line}\nexit $LASTEXITCODE\n` });
  const flags = ['-NoProfile', '-NonInteractive', '-ExecutionPolicy', 'Bypass'];
  return spawnSync(program, [...flags, '-File', scratch.path('line.ps1')], options);
};

const SHELLS = IS_WINDOWS
  ? {
      cmd: (line, options) => spawnSync(line, { ...options, shell: true }),
      powershell: powerShell('powershell'),
      pwsh: powerShell('pwsh'),
      bash: posix(path.join(process.env.ProgramFiles, 'Git/bin/bash.exe')),
    }
  : { sh: posix('sh'), bash: posix('bash'), zsh: posix('zsh'), pwsh: powerShell('pwsh') };

/** Declares a test for each shell of this platform. `body` gets `run(line, { cwd, env })` and the shell's name. */
export function testEachShell(title, body, omitted = []) {
  for (const [name, start] of Object.entries(SHELLS).filter(([each]) => !omitted.includes(each))) {
    const run = (line, options) => start(line, { env: SHELL_ENV, ...options, encoding: 'utf8' });
    (run('exit 0').error ? test.skip : test)(`${name}: ${title}`, () => body(run, name));
  }
}
