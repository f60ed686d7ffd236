// Every rule runs on every fixture. A rule's entry has menus that it `fires` on and `near` misses that it must pass;
// `also` names the other rules that may fire on them.
import { AGENT_RULES } from '../../../../src/core/rules/agents/rules.ts';
import { BROKEN_RULES } from '../../../../src/core/rules/validity/rules.ts';
import { CLIENT_RULES } from '../../../../src/core/rules/clients/rules.ts';
import { FIXTURES as AGENTS } from './agents.fixtures.js';
import { FIXTURES as BROKEN } from './broken.fixtures.js';
import { FIXTURES as CLIENTS } from './clients.fixtures.js';
import { lint, sound } from './support.js';

const RULES = { ...BROKEN_RULES, ...CLIENT_RULES, ...AGENT_RULES };
const FIXTURES = { ...BROKEN, ...CLIENTS, ...AGENTS };

test('a sound menu has no fault', () => expect(lint({ tools: [sound()], capabilities: { tools: {} } })).toEqual([]));

test('every rule cites its source, and has a fixture and a near miss', () => {
  const isCovered = (id) => RULES[id].source && FIXTURES[id]?.fires.length && FIXTURES[id].near.length;
  expect(Object.keys(RULES).filter((id) => !isCovered(id))).toEqual([]);
});

for (const [id, { fires, near, also = [] }] of Object.entries(FIXTURES)) {
  const rulesOn = (menu) => [...new Set(lint(menu).map(({ rule }) => rule))].filter((rule) => !also.includes(rule));
  test(`${id} fires on its fixtures, and not on its near misses`, () => {
    expect(fires.map(rulesOn)).toEqual(fires.map(() => [id]));
    expect(near.map(rulesOn)).toEqual(near.map(() => []));
  });
}
