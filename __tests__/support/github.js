// A fake GitHub API on loopback. It keeps state, serves one real bare repository, and rejects what GitHub rejects.
// github-openapi.js checks its requests and replies.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import { checkRequest, completeReply } from './github-openapi.js';
import { REVIEW_ROUTES, Reviews, toReply } from './github-reviews.js';
import { Project } from './project.js';

export const REPOSITORY = 'acme/notes';

const MAX_COMMENT_LENGTH = 65_536;
const MAX_ENCODED_FILE_BYTES = 1024 * 1024;
const BOT = { login: 'github-actions[bot]', type: 'Bot' };
const WRITER = { contents: 'read', 'pull-requests': 'write' };
const PUSHER = { ...WRITER, contents: 'write' };

/** The owner and permissions of each token. */
const TOKENS = {
  ghs_job: { user: BOT, permissions: WRITER },
  ghs_push: { user: BOT, permissions: PUSHER },
  ghs_app_push: { user: { login: 'release-app[bot]', type: 'Bot' }, permissions: PUSHER },
  ghs_fork: { user: BOT, permissions: { contents: 'read', 'pull-requests': 'read' } },
  ghs_no_contents: { user: BOT, permissions: { 'pull-requests': 'write' } },
  ghs_app: { user: { login: 'release-app[bot]', type: 'Bot' }, permissions: WRITER },
  ghp_person: { user: { login: 'maintainer', type: 'User' }, permissions: WRITER },
};

/** [method and path, permission, handler]; `~` is the repository's own path. */
const ROUTES = [
  ['GET /user', undefined, 'getUser'],
  ['POST /graphql', undefined, 'graphql'],
  ['GET ~/git/commits/([0-9a-f]+)', 'contents', 'getCommit'],
  ['GET ~/git/trees/([0-9a-f]+)', 'contents', 'getTree'],
  ['GET ~/git/blobs/([0-9a-f]+)', 'contents', 'getBlob'],
  ['GET ~/compare/(.+)\\.\\.\\.(.+)', 'contents', 'compare'],
  ['GET ~/contents/?(.*)', 'contents', 'getContent'],
  ['GET ~/issues/(\\d+)/comments', 'pull-requests', 'listComments'],
  ['POST ~/issues/(\\d+)/comments', 'pull-requests', 'createComment'],
  ['PATCH ~/issues/comments/(\\d+)', 'pull-requests', 'updateComment'],
  ['DELETE ~/issues/comments/(\\d+)', 'pull-requests', 'deleteComment'],
  ['GET ~/pulls', 'pull-requests', 'listPulls'],
  ['GET ~/pulls/(\\d+)', 'pull-requests', 'getPull'],
  ['GET ~/pulls/(\\d+)/commits', 'pull-requests', 'listPullCommits'],
  ['GET ~/tags', 'contents', 'listTags'],
  ...REVIEW_ROUTES,
].map(([route, ...rest]) => [new RegExp(`^${route.replace('~', `/repos/${REPOSITORY}`)}$`), ...rest]);

const errorResponse = (status, message, headers) => ({ status, body: { message }, headers });
const NOT_FOUND = errorResponse(404, 'Not Found');
const FORBIDDEN = errorResponse(403, 'Resource not accessible by integration');

function page(entries, { query, url }) {
  const size = Math.min(Number(query.per_page ?? 30), 100);
  const number = Number(query.page ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', number + 1);
  const headers = number * size < entries.length ? { link: `<${next}>; rel="next"` } : {};
  return { body: entries.slice((number - 1) * size, number * size), headers };
}

function validateComment(body) {
  if (typeof body !== 'string' || !body.trim()) return errorResponse(422, 'Body cannot be blank');
  if (body.length > MAX_COMMENT_LENGTH) return errorResponse(422, 'Body is too long (maximum is 65536 characters)');
}

const running = [];
afterAll(() => running.forEach((server) => server.close().closeAllConnections()));

export class GitHub extends Reviews {
  /** Issue comments, oldest first: { id, number, user, body }. */
  comments = [];
  /** Every request so far, as "METHOD /path". */
  requests = [];
  /** Pull requests by number: { branch, base, head, baseCommit, merge, owner, labels, title, user, state, … }. */
  pulls = new Map();
  /** Branches that take no commit. */
  protectedBranches = [];
  #faults = [];
  #lastId = 1000;

  /** `prefix` is `/api/v3` on GitHub Enterprise Server. */
  static async start({ prefix = '' } = {}) {
    const github = new GitHub();
    const server = http.createServer((request, response) => github.#serve(request, response));
    running.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const address = `http://127.0.0.1:${server.address().port}`;
    const graphqlUrl = `${address}${prefix.replace('/v3', '')}/graphql`;
    const origin = new Project();
    origin.git('init', '--bare', '--initial-branch=main');
    origin.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
    origin.git('config', 'uploadpack.allowFilter', 'true');
    return Object.assign(github, { origin, address, apiUrl: address + prefix, graphqlUrl });
  }

  /**
   * Makes the next matching requests fail. `fault` is one of:
   * - { status, message, headers }, an error response
   * - { rewrite }, which changes the bytes of the normal response
   * - 'hang', which never responds
   * - 'cut', which drops the connection halfway through the response, after the request has taken effect
   * - a function to await before responding
   *
   * An error response and rewritten bytes are not checked against GitHub's description. The request still is.
   */
  fail(pattern, fault, times = Infinity) {
    this.#faults.push({ pattern, fault, times });
  }

  /** Clears the comments, the request log and the planned faults. */
  reset() {
    for (const list of [this.comments, this.reviewComments, this.reviews, this.requests, this.#faults]) list.length = 0;
  }

  addComment(number, user, body) {
    this.comments.push({ id: ++this.#lastId, number, user, body });
    return this.comments.at(-1);
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.address);
    const path = url.pathname.replace(/^\/api(\/v3|(?=\/graphql))/, '');
    const line = `${request.method} ${decodeURIComponent(path)}`;
    if (path.startsWith(`/${REPOSITORY}/`)) return this.#serveGit(request, response, url);
    this.requests.push(line);
    const body = await text(request);
    const received = { method: request.method, path, query: url.searchParams, headers: request.headers, body };
    checkRequest(received);
    const planned = this.#faults.find(({ pattern, times }) => times > 0 && pattern.test(line));
    if (planned) planned.times--;
    const fault = planned?.fault;
    if (fault === 'hang') return;
    if (typeof fault === 'function') await fault();

    const call = { url, query: Object.fromEntries(url.searchParams), headers: request.headers };
    const reply = fault?.status
      ? errorResponse(fault.status, fault.message ?? 'Server Error', fault.headers)
      : completeReply(received, this.#route(line, { ...call, input: body && JSON.parse(body) }));
    const normal = Buffer.isBuffer(reply.body) ? reply.body : Buffer.from(JSON.stringify(reply.body) ?? '');
    const bytes = fault?.rewrite ? Buffer.from(fault.rewrite(normal)) : normal;
    const headers = { 'content-type': 'application/json; charset=utf-8', 'content-length': bytes.length };
    response.writeHead(reply.status ?? 200, { ...headers, ...reply.headers });
    if (fault === 'cut') response.write(bytes.subarray(0, bytes.length >> 1), () => response.destroy());
    else response.end(bytes);
  }

  /** Git over HTTP, as for a private repository. */
  async #serveGit(request, response, url) {
    const [, token] = atob(request.headers.authorization?.replace(/^basic /i, '') ?? '').split(':');
    if (!TOKENS[token]?.permissions.contents) return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    const env = {
      ...this.origin.env,
      GIT_PROJECT_ROOT: this.origin.dir,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'],
      REQUEST_METHOD: request.method,
      PATH_INFO: url.pathname.replace(`/${REPOSITORY}`, ''),
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: request.headers['content-type'],
    };
    const { stdout } = spawnSync('git', ['http-backend'], { env, input: await buffer(request) });
    const end = stdout.indexOf('\r\n\r\n');
    const [, type] = /content-type: (.*)/i.exec(stdout.subarray(0, end).toString());
    response.writeHead(200, { 'content-type': type }).end(stdout.subarray(end + 4));
  }

  #route(line, call) {
    if (!call.url.href.startsWith(line === 'POST /graphql' ? this.graphqlUrl : this.apiUrl)) return NOT_FOUND;
    const token = TOKENS[call.headers.authorization?.replace(/^(token|bearer) /i, '')];
    if (!token) return errorResponse(401, 'Bad credentials');
    const [pattern, permission, handler] = ROUTES.find(([route]) => route.test(line)) ?? [];
    if (!pattern) return NOT_FOUND;
    const sufficient = line.startsWith('GET') ? ['read', 'write'] : ['write'];
    if (permission && !sufficient.includes(token.permissions[permission])) return FORBIDDEN;
    return this[handler]({ ...call, ...token, page: (entries) => page(entries, call) }, ...pattern.exec(line).slice(1));
  }

  #git(...args) {
    const { status, stdout } = spawnSync('git', args, { cwd: this.origin.dir, env: this.origin.env, maxBuffer: 1e9 });
    return status === 0 ? stdout : undefined;
  }

  #gitText = (...args) =>
    this.#git(...args)
      ?.toString()
      .trim();

  getUser({ user }) {
    return user.type === 'Bot' ? FORBIDDEN : { body: user };
  }

  graphql({ user, permissions, input }) {
    if (input.query.includes('createCommitOnBranch(input: $input)'))
      return { body: this.#createCommitOnBranch(input.variables.input, permissions) };
    if (/^\s*(query)?\s*{\s*viewer\s*{\s*login\s*}\s*}\s*$/.test(input.query))
      return { body: { data: { viewer: { login: user.login } } } };
    return { body: { errors: [{ message: 'The fake GitHub does not support this query.' }] } };
  }

  #createCommitOnBranch({ branch, expectedHeadOid, message, fileChanges }, permissions) {
    const refuse = (type, text) => ({ data: { createCommitOnBranch: null }, errors: [{ type, message: text }] });
    if (permissions.contents !== 'write') return refuse('FORBIDDEN', FORBIDDEN.body.message);
    const ref = `refs/heads/${branch.branchName}`;
    const tip = branch.repositoryNameWithOwner === REPOSITORY && this.#gitText('rev-parse', '--verify', ref);
    if (!tip) return refuse('NOT_FOUND', 'Branch not found');
    if (tip !== expectedHeadOid)
      return refuse('STALE_DATA', `Expected branch to point to "${expectedHeadOid}" but it did not.`);
    if (this.protectedBranches.includes(branch.branchName))
      return refuse('BRANCH_PROTECTION_RULE_VIOLATION', 'Changes must be made through a pull request.');
    const files = new Project();
    this.#git('read-tree', tip);
    for (const { path, contents } of fileChanges.additions) {
      fs.writeFileSync(files.path('blob'), Buffer.from(contents, 'base64'));
      const blob = this.#gitText('hash-object', '-w', files.path('blob'));
      this.#git('update-index', '--add', '--cacheinfo', '100644', blob, path);
    }
    const text = `${message.headline}\n\n${message.body}`;
    const oid = this.origin.git('commit-tree', this.#gitText('write-tree'), '-p', tip, '-m', text);
    this.origin.git('update-ref', ref, oid, tip);
    return { data: { createCommitOnBranch: { commit: { oid } } } };
  }

  listPullCommits(call, number) {
    const { base, head, earlierMessages = [] } = this.pulls.get(Number(number));
    const log = this.#gitText('log', '--reverse', '-z', '--format=%H %B', `${base}..${head}`);
    const earlier = earlierMessages.map((message, index) => [String(index), message]);
    const commits = [...earlier, ...[...log.matchAll(/(\w+) ([^\0]*)/g)].map((match) => match.slice(1))];
    return call.page(commits.slice(0, 250).map(([sha, message]) => ({ sha, commit: { message } })));
  }

  getCommit(_, commit) {
    const [sha, ...parents] = this.#gitText('rev-list', '--parents', '-1', `${commit}^{commit}`)?.split(' ') ?? [];
    if (!sha) return NOT_FOUND;
    const tree = { sha: this.#gitText('rev-parse', `${sha}^{tree}`) };
    return { body: { sha, tree, parents: parents.map((parent) => ({ sha: parent })) } };
  }

  getTree({ query }, commit) {
    const listing = this.#gitText('ls-tree', '-z', ...(query.recursive ? ['-r', '-t'] : []), commit);
    if (listing === undefined) return NOT_FOUND;
    const entries = [...listing.matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)/g)];
    return {
      body: { tree: entries.map(([, mode, type, sha, path]) => ({ path, mode, type, sha })), truncated: false },
    };
  }

  getBlob(_, sha) {
    const bytes = this.#git('cat-file', 'blob', sha);
    return bytes ? { body: { sha, encoding: 'base64', content: bytes.toString('base64') } } : NOT_FOUND;
  }

  compare(_, base, head) {
    const sha = this.#gitText('merge-base', '--', base, head);
    return sha ? { body: { merge_base_commit: { sha } } } : NOT_FOUND;
  }

  getContent({ query, headers }, path) {
    const object = `${query.ref ?? 'HEAD'}:${path}`;
    const type = this.#gitText('cat-file', '-t', object);
    if (type === 'tree') {
      const entries = [...this.#gitText('ls-tree', '-z', object).matchAll(/\d+ (\w+) (\w+)\t([^\0]+)/g)].slice(0, 1000);
      return {
        body: entries.map(([, kind, sha, name]) => ({
          name,
          sha,
          path: path ? `${path}/${name}` : name,
          type: kind === 'tree' ? 'dir' : 'file',
        })),
      };
    }
    if (type !== 'blob') return NOT_FOUND;
    const bytes = this.#git('cat-file', 'blob', object);
    const isLink = this.#gitText('ls-tree', query.ref ?? 'HEAD', '--', path).startsWith('120000');
    if (isLink) return { body: { type: 'symlink', target: bytes.toString() } };
    if (/vnd\.github(\.v3)?\.raw/.test(headers.accept))
      return { body: bytes, headers: { 'content-type': headers.accept } };
    if (bytes.length > MAX_ENCODED_FILE_BYTES) return { body: { type: 'file', encoding: 'none', content: '' } };
    return { body: { type: 'file', encoding: 'base64', content: bytes.toString('base64') } };
  }

  listTags(call) {
    const names = this.#gitText('tag', '--list').split('\n').filter(Boolean);
    return page(
      names.map((name) => ({ name, commit: { sha: this.#gitText('rev-parse', `refs/tags/${name}^{commit}`) } })),
      call,
    );
  }

  getPull(_, number) {
    const pull = this.pulls.get(Number(number));
    if (!pull) return NOT_FOUND;
    const head = { sha: pull.head, ref: pull.branch, label: `${pull.owner}:${pull.branch}` };
    head.repo = { full_name: `${pull.owner}/notes` };
    const base = { ref: pull.base, sha: this.#gitText('rev-parse', '--verify', `refs/heads/${pull.base}`) };
    base.repo = { full_name: REPOSITORY, default_branch: pull.defaultBranch ?? 'main' };
    const { title = 'Change the server', state = 'open', user = TOKENS.ghp_person.user } = pull;
    const labels = pull.labels.map((name) => ({ name }));
    return { body: { number: Number(number), title, state, user, head, base, labels } };
  }

  listPulls(call) {
    const pulls = [...this.pulls.keys()].map((number) => this.getPull(call, number).body);
    return page(
      pulls.filter(({ head }) => !call.query.head || head.label === call.query.head),
      call,
    );
  }

  deleteComment(_, id) {
    const index = this.comments.findIndex((candidate) => candidate.id === Number(id));
    return index < 0 ? NOT_FOUND : this.comments.splice(index, 1) && { status: 204 };
  }

  listComments(call, number) {
    if (!this.pulls.has(Number(number))) return NOT_FOUND;
    const comments = this.comments.filter((comment) => comment.number === Number(number));
    return page(comments.map(toReply), call);
  }

  createComment({ user, input }, number) {
    if (!this.pulls.has(Number(number))) return NOT_FOUND;
    return (
      validateComment(input.body) ?? { status: 201, body: toReply(this.addComment(Number(number), user, input.body)) }
    );
  }

  /** As on GitHub, whoever may write can edit anyone's comment. */
  updateComment({ input }, id) {
    const comment = this.comments.find((candidate) => candidate.id === Number(id));
    if (!comment) return NOT_FOUND;
    return validateComment(input.body) ?? { body: toReply(Object.assign(comment, { body: input.body })) };
  }
}
