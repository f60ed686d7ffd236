// A real Gitea on loopback. The tests register as its runner, so each job has Gitea's own event, variables and token.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLEAN_ENV, Project } from './project.js';
import { runAction } from './runner.js';

const PROGRAM = process.env.PATH.split(path.delimiter)
  .map((folder) => path.join(folder, 'gitea'))
  .find(fs.existsSync);
export const hasGitea = PROGRAM !== undefined;

const OWNER = 'acme';
const NOBODY = 65534;
/** Gitea refuses to run as root. */
const ACCOUNT = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

const renderConfig = (dir, port) => `
WORK_PATH = ${dir}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
LOCAL_ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
[api]
; Small pages, so that short lists take several.
MAX_RESPONSE_ITEMS = 3
DEFAULT_PAGING_NUM = 3
DEFAULT_GIT_TREES_PER_PAGE = 3
[picture]
DISABLE_GRAVATAR = true
[cron.update_checker]
ENABLED = false
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
BATCH_LENGTH = 1
[log]
LEVEL = Warn
`;

async function findFreePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Gitea does much of its work in queues, after it has responded. */
export async function waitFor(attempt) {
  for (const deadline = Date.now() + 60_000; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function requestJson(method, url, headers, body) {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json', ...headers },
    body: body && JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${url}: ${response.status} ${text}`);
  return text && JSON.parse(text);
}

export class Gitea {
  #home = new Project();
  #runnerHeaders = {};
  #process;
  #jobs = [];

  async start() {
    const [{ dir }, port] = [this.#home, await findFreePort()];
    this.address = `http://127.0.0.1:${port}`;
    this.#home.write({ 'app.ini': renderConfig(dir, port) });
    // The other account may have no access to the folder that Gitea is installed in.
    const program = ACCOUNT.uid ? this.#home.path('gitea') : PROGRAM;
    if (ACCOUNT.uid) {
      fs.copyFileSync(PROGRAM, program);
      for (const file of [dir, program, `${dir}/app.ini`]) fs.chownSync(file, NOBODY, NOBODY);
    }
    const options = { ...ACCOUNT, cwd: dir, env: { PATH: CLEAN_ENV.PATH, HOME: dir, USER: 'gitea' } };
    const toArgs = (command) => [...command.split(' '), '--config', `${dir}/app.ini`];
    const run = (command) => execFileSync(program, toArgs(command), { ...options, encoding: 'utf8' });
    run('migrate');
    const account = `--username ${OWNER} --password ${randomUUID()} --email acme@example.com`;
    [this.token] = /\b[\da-f]{40}\b/.exec(run(`admin user create --admin --access-token ${account}`));
    const log = fs.openSync(this.#home.path('web.log'), 'w');
    this.#process = spawn(program, toArgs('web'), { ...options, stdio: ['ignore', log, log] });
    fs.closeSync(log);
    const { token } = await waitFor(() => this.request('POST /admin/actions/runners/registration-token')).catch(
      (cause) => Promise.reject(new Error(`Gitea did not start: ${this.#home.read('web.log')}`, { cause })),
    );
    const { runner } = await this.#callAsRunner('Register', { name: 'tests', token, labels: ['ubuntu-latest'] });
    this.#runnerHeaders = { 'x-runner-uuid': runner.uuid, 'x-runner-token': runner.token };
  }

  async stop() {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }

  /** Calls the API as the repositories' owner. */
  request(route, body) {
    const [method, endpoint] = route.split(' ');
    return requestJson(method, `${this.address}/api/v1${endpoint}`, { authorization: `token ${this.token}` }, body);
  }

  #callAsRunner = (method, body) =>
    requestJson('POST', `${this.address}/api/actions/runner.v1.RunnerService/${method}`, this.#runnerHeaders, body);

  /** Resolves to the `github` context of the first job that matches and was not taken before. */
  takeJob(matches) {
    return waitFor(async () => {
      while (!this.#jobs.some(matches)) {
        const { task } = await this.#callAsRunner('FetchTask', {});
        if (!task) throw new Error('Gitea has no such job');
        this.#jobs.push(task.context);
      }
      return this.#jobs.splice(this.#jobs.findIndex(matches), 1)[0];
    });
  }
}

const WORKFLOW = `
on:
  push:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled, edited]
jobs:
  menulock:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: acme/menulock@v1
`;

/** A private repository. */
export class GiteaRepository {
  /** The developer's clone. */
  author = new Project({ '.gitea/workflows/menulock.yml': WORKFLOW });

  constructor(gitea, name) {
    Object.assign(this, { gitea, name, fullName: `${OWNER}/${name}` });
  }

  async create() {
    await this.gitea.request('POST /user/repos', { name: this.name, private: true, default_branch: 'main' });
    this.author.git('init', '--initial-branch=main');
    this.#connect(this.author, this.gitea.token);
    return this;
  }

  request = (route, body) => this.gitea.request(route.replace(' ', ` /repos/${this.fullName}`), body);

  #connect(clone, token) {
    clone.git('remote', 'add', 'origin', `${this.gitea.address}/${this.fullName}`);
    const header = `AUTHORIZATION: basic ${btoa(`x-access-token:${token}`)}`;
    clone.git('config', `http.${this.gitea.address}/.extraheader`, header);
  }

  /** Commits to the developer's current branch and pushes it. `record` is the arguments of `menulock snapshot`. */
  async push(files, { record } = {}) {
    this.author.write(files);
    if (record) expect(await this.author.run('snapshot', ...record)).toMatchObject({ code: 0 });
    const sha = this.author.commit();
    this.author.git('push', '--force', 'origin', 'HEAD');
    return sha;
  }

  takeJob = (event, sha, action) =>
    this.gitea.takeJob(
      (job) =>
        job.repository === this.fullName &&
        job.event_name === event &&
        job.sha === sha &&
        (!action || job.event.action === action),
    );

  /** Forks the repository into a new organization, and sends the developer's pushes there. */
  async fork(organization) {
    await this.gitea.request('POST /orgs', { username: organization });
    const { clone_url: url } = await this.request('POST /forks', { organization });
    this.author.git('remote', 'set-url', 'origin', url);
  }

  /** Opens a pull request for the developer's current branch, and resolves to its job. `fromFork` is the fork's owner. */
  async openPullRequest({ fromFork } = {}) {
    const [sha, branch] = this.author.git('rev-parse', 'HEAD', '--abbrev-ref', 'HEAD').split('\n');
    const head = fromFork ? `${fromFork}:${branch}` : branch;
    await waitFor(() => this.request('POST /pulls', { base: 'main', head, title: 'Change the server' }));
    return this.takeJob('pull_request', sha);
  }

  async addLabel(job, name) {
    const { id } = await this.request('POST /labels', { name, color: '#cccccc' });
    await this.request(`POST /issues/${job.event.number}/labels`, { labels: [id] });
    return this.takeJob('pull_request', job.sha, 'label_updated');
  }

  /** As actions/checkout does, with `persist-credentials: false`. Without git, it leaves no .git. */
  checkout({ sha, ref, token }, { git = true } = {}) {
    const workspace = new Project();
    workspace.git('init', '--initial-branch=master');
    this.#connect(workspace, token);
    const local = ref.replace(/^refs\/heads\//, 'refs/remotes/origin/').replace(/^refs\/pull/, 'refs/remotes/pull');
    workspace.git('fetch', '--no-tags', '--depth=1', 'origin', `+${sha}:${local}`);
    workspace.git('checkout', '--detach', local);
    workspace.git('config', '--remove-section', `http.${this.gitea.address}/`);
    if (!git) workspace.remove('.git');
    return workspace;
  }

  /** Runs the Action with the variables that Gitea's runner makes of a job's context. */
  run(job, inputs, { workspace = this.checkout(job), env } = {}) {
    return runAction({
      github: { address: this.gitea.address, apiUrl: job.api_url, graphqlUrl: job.graphql_url },
      event: { name: job.event_name, ref: job.ref, sha: job.sha, payload: job.event },
      inputs: { 'github-token': job.token, ...inputs },
      workspace,
      env: {
        GITEA_ACTIONS: 'true',
        GITHUB_ACTOR: job.actor,
        GITHUB_REPOSITORY: job.repository,
        GITHUB_RUN_ATTEMPT: job.run_attempt,
        GITHUB_RUN_ID: job.run_id,
        GITHUB_RUN_NUMBER: job.run_number,
        ...env,
      },
    });
  }
}
