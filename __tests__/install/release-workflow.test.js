// Runs the shell steps of release.yml with the real git and npm, against a bare repository and a loopback registry.
import { execFile, execSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import semver from 'semver';
import { parse } from 'yaml';
import { fromRoot, Project } from '../support/project.js';

const WORKFLOW = parse(fs.readFileSync(fromRoot('.github/workflows/release.yml'), 'utf8'));
const findStep = (name) =>
  Object.values(WORKFLOW.jobs)
    .flatMap(({ steps }) => steps)
    .find((step) => step.name === name);

const run = ({ dir, env }, program, ...args) =>
  new Promise((resolve) => {
    execFile(program, args, { cwd: dir, env }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, log: stdout + stderr }),
    );
  });

// The steps use bash and GNU sort, as on the Ubuntu runner.
const testOnLinux = process.platform === 'linux' ? test : test.skip;
const npmVersion = execSync('npm --version', { encoding: 'utf8', stdio: 'pipe' }).trim();
const hasTrustedPublishing = semver.gte(npmVersion, '11.5.1');

let author, origin;
beforeEach(() => {
  [author, origin] = [new Project({ 'dist/cli.cjs': 'built', source: 'built' }), new Project()];
  origin.git('init', '--bare');
});

/** Pushes a commit of that version with an annotated tag, and returns the commit. */
function pushRelease(version, tag = `v${version}`) {
  const scripts = { bundle: 'rm -rf dist && mkdir dist && cp source dist/cli.cjs' };
  author.write({ 'package.json': { name: 'notes', version, type: 'module', files: ['dist'], scripts } });
  const commit = author.commit();
  author.git('tag', '--force', '--annotate', '--message', tag, tag);
  author.git('push', '--force', origin.dir, 'main', tag);
  return commit;
}

/** Runs a step in a depth-1 checkout of the tag. */
function runStep(name, tag, env) {
  const [checkout, home] = [new Project(), new Project()];
  checkout.git('clone', '--depth=1', '--no-tags', `--branch=${tag}`, pathToFileURL(origin.dir).href, '.');
  Object.assign(checkout.env, findStep(name).env, {
    HOME: home.dir,
    GITHUB_ACTIONS: 'true',
    GITHUB_REF_NAME: tag,
    GITHUB_REPOSITORY: 'acme/notes',
    GITHUB_SERVER_URL: 'https://github.test',
    npm_config_update_notifier: 'false',
    ...env,
  });
  return run(checkout, 'bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', findStep(name).run);
}

const failure = (text) => ({ code: 1, log: expect.stringContaining(`::error::${text}`) });

test('nothing is released before it is verified, and a job that can write installs no packages', () => {
  const { verify, publish, 'major-tag': majorTag } = WORKFLOW.jobs;
  expect([publish.needs, majorTag.needs, verify.permissions]).toEqual(['verify', 'publish', { contents: 'read' }]);
  expect(JSON.stringify([publish, majorTag])).not.toMatch(/npm (ci|install|run)|npx/);
  expect([publish.permissions['id-token'], findStep('Publish to npm').env.NPM_CONFIG_PROVENANCE]).toEqual([
    'write',
    'true',
  ]);
});

testOnLinux("the tag must be package.json's version", async () => {
  const step = 'Compare the tag with package.json';
  pushRelease('1.0.0');
  expect(await runStep(step, 'v1.0.0')).toMatchObject({ code: 0 });
  pushRelease('1.0.0', 'v1.0.1');
  expect(await runStep(step, 'v1.0.1')).toEqual(failure('The tag is v1.0.1, but package.json has 1.0.0'));
});

testOnLinux.each([
  ['is up to date', () => {}, { code: 0 }],
  ['is stale', () => author.write({ source: 'changed' }), failure('dist/ differs')],
  ['has an extra file', () => author.write({ 'dist/old.cjs': '' }), failure('dist/ differs')],
  ['is missing', () => author.remove('dist'), failure('dist/ differs')],
])('a dist/ that %s', async (_, change, expected) => {
  change();
  pushRelease('1.0.0');
  expect(await runStep('Compare dist/ with a fresh build', 'v1.0.0')).toMatchObject(expected);
});

describe('the major tag', () => {
  const move = (tag) => runStep('Move the major tag', tag);
  const readVersion = (tag) => JSON.parse(origin.git('show', `refs/tags/${tag}:package.json`)).version;

  testOnLinux('follows the newest release of its major version', async () => {
    // A tag that someone made by hand.
    pushRelease('1.9.0-rc.1', 'v1');
    for (const [version, expected] of [
      ['1.9.0', '1.9.0'],
      ['1.10.0', '1.10.0'],
      ['1.9.1', '1.10.0'],
      ['1.11.0-rc.1', '1.10.0'],
      ['2.0.0', '1.10.0'],
      ['1.10.1', '1.10.1'],
    ]) {
      pushRelease(version);
      expect([version, (await move(`v${version}`)).code, readVersion('v1')]).toEqual([version, 0, expected]);
    }
    for (const tag of ['v1.10.1', 'v1.9.0']) expect(await move(tag)).toMatchObject({ code: 0 });
    expect([readVersion('v1'), readVersion('v2')]).toEqual(['1.10.1', '2.0.0']);
  });

  testOnLinux('can be moved with the printed command when the push is refused', async () => {
    const commit = pushRelease('1.0.0');
    fs.writeFileSync(origin.path('hooks/pre-receive'), '#!/bin/sh\nexit 1', { mode: 0o755 });
    const result = await move('v1.0.0');
    expect(result).toEqual(failure('Could not move v1.'));
    origin.remove('hooks/pre-receive');
    author.git('remote', 'add', 'origin', origin.dir);
    await run(author, 'bash', '-c', /run: (git push .*)/.exec(result.log)[1]);
    expect(origin.git('rev-parse', 'refs/tags/v1')).toBe(commit);
  });
});

(hasTrustedPublishing ? describe : describe.skip)('publishing', () => {
  /** The registry's record of the package. */
  let document;
  // Plays both the runner's OIDC endpoint and a registry that accepts only the token it gave in exchange.
  const server = http.createServer(async (request, response) => {
    const reply = (status, body = {}) => response.writeHead(status).end(JSON.stringify(body));
    const { method, url, headers } = request;
    if (url.startsWith('/oidc')) return reply(200, { value: 'identity' });
    if (url.includes('/token/exchange/') && headers.authorization === 'Bearer identity')
      return reply(200, { token: 'exchanged' });
    if (url !== '/notes' || !document) return reply(404);
    if (method === 'GET') return reply(200, document);
    if (headers.authorization !== 'Bearer exchanged') return reply(401);
    const upload = await json(request);
    for (const key of ['versions', 'dist-tags']) Object.assign(document[key], upload[key]);
    reply(200);
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => server.close().closeAllConnections());
  beforeEach(() => {
    const versions = { '0.0.0': { name: 'notes', version: '0.0.0', dist: {} } };
    document = { name: 'notes', versions, 'dist-tags': { latest: '0.0.0' } };
  });

  function publish(version) {
    const address = `http://127.0.0.1:${server.address().port}`;
    return runStep('Publish to npm', `v${version}`, {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${address}/oidc`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'runner',
      // Signing would write to Sigstore's public log.
      NPM_CONFIG_PROVENANCE: 'false',
      npm_config_registry: address,
    });
  }

  testOnLinux('a version is published once, and names its repository', async () => {
    const gitHead = pushRelease('1.10.0');
    expect(await publish('1.10.0')).toMatchObject({ code: 0 });
    const repository = { type: 'git', url: 'git+https://github.test/acme/notes.git' };
    expect(document).toMatchObject({
      'dist-tags': { latest: '1.10.0' },
      versions: { '1.10.0': { gitHead, repository } },
    });
    expect(await publish('1.10.0')).toEqual({ code: 0, log: expect.stringContaining('already published') });
    pushRelease('1.10.0');
    expect(await publish('1.10.0')).toEqual(failure('npm has notes@1.10.0 from another commit'));
  });

  testOnLinux('neither a prerelease nor an older version becomes `latest`', async () => {
    document.versions['1.10.0'] = { name: 'notes', version: '1.10.0', dist: {} };
    document['dist-tags'].latest = '1.10.0';
    for (const version of ['2.0.0-rc.1', '1.9.1']) {
      pushRelease(version);
      expect(await publish(version)).toMatchObject({ code: 0 });
    }
    expect(document['dist-tags']).toEqual({ latest: '1.10.0', next: '2.0.0-rc.1', backport: '1.9.1' });
  });

  testOnLinux('a package that does not exist yet gets the next step', async () => {
    document = undefined;
    pushRelease('1.0.0');
    expect(await publish('1.0.0')).toEqual(failure('Could not read notes from npm'));
  });
});
