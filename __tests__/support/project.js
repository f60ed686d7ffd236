// A scratch folder in which tests run the built CLI and real git.
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const fromRoot = (...parts) => path.join(fileURLToPath(new URL('../..', import.meta.url)), ...parts);
export const CLI = fromRoot('dist/cli.cjs');

/** Enough to run node and git, and nothing from the developer's shell or from a surrounding CI job. */
export const CLEAN_ENV = {
  PATH: process.env.PATH,
  HOME: os.homedir(),
  XDG_CONFIG_HOME: path.join(os.tmpdir(), 'menulock-no-logins'),
  GIT_CONFIG_GLOBAL: os.devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

const scratch = [];
afterAll(() => scratch.forEach((dir) => fs.rmSync(dir, { recursive: true, force: true })));

/** Resolves to { code, signal, stdout, stderr }; the promise's `child` is the running process. */
export function runNode(args, options) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const done = new Promise((resolve) => child.on('close', (code, signal) => resolve({ code, signal, ...output })));
  return Object.assign(done, { child });
}

export class Project {
  /** `files` maps relative paths to text, bytes, or a value to write as JSON. */
  constructor(files = {}) {
    this.dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'menulock-')));
    this.env = { ...CLEAN_ENV };
    scratch.push(this.dir);
    this.write(files);
  }

  path = (file) => path.join(this.dir, file);
  read = (file) => fs.readFileSync(this.path(file), 'utf8');
  readJson = (file) => JSON.parse(this.read(file));
  has = (file) => fs.existsSync(this.path(file));
  remove = (file) => fs.rmSync(this.path(file), { recursive: true });

  write(files) {
    for (const [file, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(file)), { recursive: true });
      const isRaw = typeof content === 'string' || ArrayBuffer.isView(content);
      fs.writeFileSync(this.path(file), isRaw ? content : JSON.stringify(content, null, 2));
    }
  }

  git = (...args) =>
    execFileSync('git', args, { cwd: this.dir, env: this.env, encoding: 'utf8', stdio: 'pipe' }).trim();

  /** Commits everything, in a new repository if needed, and returns the commit. */
  commit(message = 'Change') {
    if (!this.has('.git')) this.git('init', '--initial-branch=main');
    this.git('add', '--all');
    this.git('commit', '--allow-empty', '--message', message);
    return this.git('rev-parse', 'HEAD');
  }

  run = (...args) => runNode([CLI, ...args], { cwd: this.dir, env: this.env });

  /** Runs a command with `--format json`, and returns the report with `code` and `stderr` added. */
  async report(command, ...args) {
    const { code, stdout, stderr } = await this.run(command, '--format', 'json', ...args);
    if (!stdout) throw new Error(`No report (exit ${code}): ${stderr}`);
    return { ...JSON.parse(stdout), code, stderr };
  }
}

export const getRuleIds = (report) => report.findings.map((finding) => finding.rule);

export const tool = (name, properties = {}, rest = {}) => ({
  name,
  description: `Does ${name}.${Object.keys(properties)
    .map((key) => ` Takes \`${key}\`.`)
    .join('')}`,
  inputSchema: { type: 'object', properties },
  annotations: { readOnlyHint: false },
  ...rest,
});
