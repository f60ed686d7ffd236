import { fromRoot, runNode, tool } from '../support/project.js';
import { ServerProject } from '../support/served.js';

test('a misspelled option is rejected with a suggestion, and every function accepts the same options', async () => {
  const { dir: cwd, env } = new ServerProject({ tools: [tool('find')] });
  const script = `const { diff, lint, probe } = require(${JSON.stringify(fromRoot('dist/library.cjs'))});
    const options = { command: 'node server.mjs', timeout: 30 };
    Promise.allSettled([
      probe({ ...options, timout: 5 }),
      lint([], { confg: 'strict.yml' }),
      diff([], [], { sever: 'notes' }),
      probe('node server.mjs'),
      probe(options).then((menu) => diff(menu, menu, options)),
    ]).then((all) => console.log(JSON.stringify(all.map(({ reason, value }) => reason?.message ?? value.verdict))));`;
  expect(JSON.parse((await runNode(['-e', script], { cwd, env })).stdout)).toEqual([
    'Unknown option `timout`. Did you mean `timeout`?',
    'Unknown option `confg`. Did you mean `config`?',
    'Unknown option `sever`. Did you mean `server`?',
    expect.stringContaining('must be an object'),
    'pass',
  ]);
});
