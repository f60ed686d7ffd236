import { Project, tool } from '../support/project.js';

const address = {
  type: 'object',
  properties: Object.fromEntries(
    ['street', 'city', 'country'].map((name) => [name, { type: 'string', description: `The ${name} to deliver to.` }]),
  ),
};
const order = (schema) => [tool('order', {}, { inputSchema: { type: 'object', ...schema } })];
const costsOf = async (menu) => {
  const [{ costs, tokens }] = (await new Project({ menu }).report('tokens', 'menu')).servers;
  return { ...costs, total: tokens.after };
};

test('each saving is what making the edit saves', async () => {
  const properties = { from: { ...address, description: 'Sender.' }, to: address };
  const wasteful = await costsOf(order({ properties, $defs: { Unused: { enum: ['a', 'b'] } } }));
  const pruned = await costsOf(order({ properties }));
  const $ref = '#/$defs/Block0';
  const shared = await costsOf(
    order({ properties: { from: { $ref, description: 'Sender.' }, to: { $ref } }, $defs: { Block0: address } }),
  );
  expect(wasteful.savings).toEqual([
    { tool: 'order', kind: 'repeated-block', paths: ['from', 'to'], saves: pruned.total - shared.total },
    { tool: 'order', kind: 'unused-definitions', names: ['Unused'], saves: wasteful.total - pruned.total },
  ]);
  expect(shared.savings).toEqual([]);
});

test('an edit that would change the meaning is no saving', async () => {
  const pointedInto = order({
    properties: { from: address, to: address, city: { $ref: '#/properties/to/properties/city' } },
  });
  const partlyUsed = order({
    properties: { city: { $ref: '#/$defs/Address/properties/city' } },
    $defs: { Address: address },
  });
  expect((await costsOf([...pointedInto, ...partlyUsed, null])).savings).toEqual([]);
});

test('the chart splits each tool, the largest first, and names the largest enum', async () => {
  const colours = Array.from({ length: 50 }, (_, index) => `colour-${index}`);
  const tools = [
    tool('wordy', {}, { description: 'Words and words. '.repeat(20) }),
    tool('paint', { coats: { items: { enum: colours } } }),
  ];
  const menu = { instructions: 'Paint first.', tools };
  const { stdout, code } = await new Project({ menu }).run('tokens', 'menu');
  expect(code).toBe(0);
  expect(stdout).toMatch(/^paint +~\d+ █{1,3}▒{30,} .*\nwordy +~\d+ █{10,}▒{1,3} /m);
  expect(stdout).toContain('`paint`: `coats[]`, 50 values');
  const { deferred, instructions, total } = await costsOf(menu);
  expect([instructions < deferred, deferred < total / 10]).toEqual([true, true]);
});

test('a server that does not boot is incomplete', async () => {
  expect(await new Project().report('tokens', '--', 'node', 'missing.js')).toMatchObject({
    code: 2,
    findings: [{ rule: 'probe/crashed' }],
  });
});
