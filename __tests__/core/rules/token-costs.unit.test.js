import { canonicalizeMenu } from '../../../src/core/menu/canonical.ts';
import { measureMenus } from '../../../src/core/menu/measure.ts';
import { getTokenCosts } from '../../../src/core/rules/token-costs.ts';
import { tool } from '../../support/project.js';

const address = {
  type: 'object',
  properties: Object.fromEntries(
    ['street', 'city', 'country'].map((name) => [name, { type: 'string', description: `The ${name} to deliver to.` }]),
  ),
};
const order = (schema) => [tool('order', {}, { inputSchema: { type: 'object', ...schema } })];

function getCosts(tools) {
  const menu = canonicalizeMenu({ tools });
  return { ...getTokenCosts(menu), total: measureMenus(undefined, menu).tokens.after };
}

test('each reported saving equals the tokens that the edit saves', () => {
  const properties = { from: { ...address, description: 'Sender.' }, to: address };
  const wasteful = getCosts(order({ properties, $defs: { Unused: { enum: ['a', 'b'] } } }));
  const pruned = getCosts(order({ properties }));
  const $ref = '#/$defs/Block0';
  const shared = getCosts(
    order({ properties: { from: { $ref, description: 'Sender.' }, to: { $ref } }, $defs: { Block0: address } }),
  );
  expect(wasteful.savings).toEqual([
    { tool: 'order', kind: 'repeated-block', paths: ['from', 'to'], saves: pruned.total - shared.total },
    { tool: 'order', kind: 'unused-definitions', names: ['Unused'], saves: wasteful.total - pruned.total },
  ]);
  expect(shared.savings).toEqual([]);
});

test('an edit that would change the meaning is not suggested', () => {
  const pointedInto = order({
    properties: { from: address, to: address, city: { $ref: '#/properties/to/properties/city' } },
  });
  const partlyUsed = order({
    properties: { city: { $ref: '#/$defs/Address/properties/city' } },
    $defs: { Address: address },
  });
  expect(getCosts([...pointedInto, ...partlyUsed, null]).savings).toEqual([]);
});
