// The code for Gitea, without a server. __tests__/runners/gitea.test.js runs it against a real one.
import { getCliCommand } from '../../src/action/cli-command.ts';
import { findGiteaMergeBase, getForge, isGitea, listGiteaTree } from '../../src/action/gitea.ts';
import { StickyComment } from '../../src/action/sticky-comment.ts';
import { Project } from '../support/project.js';

test.each([
  [{ GITEA_ACTIONS: 'true' }, true],
  [{ GITHUB_API_URL: 'https://forge.test/git/api/v1' }, true],
  [{ GITHUB_API_URL: 'https://api.github.com' }, false],
  [{ GITHUB_API_URL: 'https://github.acme.test/api/v3' }, false],
])('%j is Gitea: %s', (env, expected) => {
  expect(isGitea(env)).toBe(expected);
  expect(getForge(env)).toMatchObject({ hasReviewApi: !expected, hasJobSummary: !expected });
});

test('a Gitea that announces job summaries has them', () => {
  expect(getForge({ GITEA_ACTIONS: 'true', GITEA_ACTIONS_CAPABILITIES: 'a,job-summary' }).hasJobSummary).toBe(true);
});

describe('the merge base', () => {
  /** main is m1 to m4. The others are branches, with each commit's parents. */
  const PARENTS = {
    ...{ m1: [], m2: ['m1'], m3: ['m2'], m4: ['m3'] },
    ...{ a1: ['m1'], a2: ['a1'], a3: ['a2'], synced: ['a3', 'm3'], joined: ['m2', 'synced'], unrelated: [] },
  };
  const listHistory = (sha) => [...new Set([sha, ...PARENTS[sha].flatMap(listHistory)])];
  async function listCommits({ sha, not, limit, page = 1 }) {
    const size = Math.min(limit, 2);
    const commits = listHistory(sha === 'main' ? 'm4' : sha).filter((id) => !not || !listHistory(not).includes(id));
    const data = commits.map((id) => ({ sha: id, parents: PARENTS[id].map((parent) => ({ sha: parent })) }));
    return { data: data.slice((page - 1) * size, page * size) };
  }
  const find = (head) => findGiteaMergeBase({ rest: { repos: { listCommits } } }, 'main', head);

  test.each([
    ['a3', 'm1'],
    ['synced', 'm3'],
    ['joined', 'm3'],
    ['m2', 'm2'],
  ])('of %s is %s', (head, sha) => expect(find(head)).resolves.toEqual({ sha }));

  test('of unrelated histories is an error', () => expect(find('unrelated')).rejects.toThrow('no commit in common'));
});

describe('a tree', () => {
  const list = (pages, total) => {
    const getTree = async ({ page }) => ({ data: { tree: pages[page - 1] ?? null, total_count: total } });
    return listGiteaTree({ rest: { git: { getTree } } }, 'commit');
  };

  test('has all its pages', () => expect(list([['a', 'b'], ['c']], 3)).resolves.toEqual(['a', 'b', 'c']));
  test('may be empty', () => expect(list([], 0)).resolves.toEqual([]));
  test.each([3, undefined])('is an error if it has two entries and a total of %s', (total) =>
    expect(list([['a', 'b']], total)).rejects.toThrow('truncated'),
  );
});

test('the comment survives when someone comments between two pages, each of which has the whole list', async () => {
  const own = { id: 1, user: { login: 'gitea-actions' }, body: '<!-- menulock -->\nOld' };
  const comments = [own, ...Array.from({ length: 100 }, (_, index) => ({ id: index + 2, body: 'Hello' }))];
  const writes = [];
  const issues = {
    listComments: async ({ page }) => ({ data: page === 1 ? comments : [...comments, { id: 200, body: 'New' }] }),
    updateComment: async ({ comment_id: id }) => ({ data: writes.push(`update ${id}`) }),
    deleteComment: async ({ comment_id: id }) => writes.push(`delete ${id}`),
  };
  const api = { rest: { issues, users: { getAuthenticated: async () => ({ data: own.user }) } } };
  const comment = new StickyComment(api, { getHead: async () => 'a' }, { runId: 1, head: 'a' }, '');
  await comment.publish({ render: () => 'New', createIfMissing: true });
  expect(writes).toEqual(['update 1']);
});

test.each([
  ['acme/menulock@v1', 'github:acme/menulock#v1'],
  ['"https://github.com/acme/menulock@v1"', 'github:acme/menulock#v1'],
  ['https://other.test:3000/git/acme/menulock@v1', 'git+https://other.test:3000/git/acme/menulock.git#v1'],
  ['${{ github.server_url }}/acme/menulock@v1', 'git+https://forge.test/acme/menulock.git#v1'],
])('with `uses: %s`, printed commands install %s', (uses, source) => {
  const steps = ['https://wrong.test/acme/menulock-extras@v1', uses].map((line) => `  - uses: ${line}\r\n`);
  const { dir } = new Project({ '.gitea/workflows/ci.yml': `steps:\r\n${steps.join('')}` });
  const env = {
    GITEA_ACTIONS: 'true',
    GITHUB_ACTION_REPOSITORY: 'acme/menulock',
    GITHUB_ACTION_REF: 'v1',
    GITHUB_SERVER_URL: 'https://forge.test',
    GITHUB_WORKSPACE: dir,
  };
  expect(getCliCommand(dir, '/run/act/actions/0123abcd', env)).toContain(source);
});
