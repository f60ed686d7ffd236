import { Project, tool } from '../support/project.js';

const getCosts = async (menu) => {
  const [{ costs, tokens }] = (await new Project({ menu }).report('tokens', 'menu')).servers;
  return { ...costs, total: tokens.after };
};

test('the chart breaks down each tool, largest first, and names the largest enum', async () => {
  const colors = Array.from({ length: 50 }, (_, index) => `colour-${index}`);
  const tools = [
    tool('wordy', {}, { description: 'Words and words. '.repeat(20) }),
    tool('paint', { coats: { items: { enum: colors } } }),
  ];
  const menu = { instructions: 'Paint first.', tools };
  const { stdout, code } = await new Project({ menu }).run('tokens', 'menu');
  expect(code).toBe(0);
  expect(stdout).toMatch(/^paint +~\d+ █{1,3}▒{30,} .*\nwordy +~\d+ █{10,}▒{1,3} /m);
  expect(stdout).toContain('`paint`: `coats[]`, 50 values');
  const { deferred, instructions, total } = await getCosts(menu);
  expect([instructions < deferred, deferred < total / 10]).toEqual([true, true]);
});

test('the run is incomplete if the server crashes at startup', async () => {
  expect(await new Project().report('tokens', '--', 'node', 'missing.js')).toMatchObject({
    code: 2,
    findings: [{ rule: 'probe/crashed' }],
  });
});
