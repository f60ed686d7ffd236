// Every rule runs on every fixture. For each rule, `fires` lists menus that it must report and `doesNotFire` lists near misses
// that it must not. `also` lists the other rules that may fire on them.
import { AGENT_RULES } from '../../../../src/core/rules/agents/rules.ts';
import { VALIDITY_RULES } from '../../../../src/core/rules/validity/rules.ts';
import { CLIENT_RULES } from '../../../../src/core/rules/clients/rules.ts';
import { FIXTURES as AGENTS } from './agents.fixtures.js';
import { FIXTURES as VALIDITY } from './validity.fixtures.js';
import { FIXTURES as CLIENTS } from './clients.fixtures.js';
import { lint, validTool } from './support.js';

const RULES = { ...VALIDITY_RULES, ...CLIENT_RULES, ...AGENT_RULES };
const FIXTURES = { ...VALIDITY, ...CLIENTS, ...AGENTS };

test('a valid menu has no findings', () =>
  expect(lint({ tools: [validTool()], capabilities: { tools: {} } })).toEqual([]));

test.each([
  ['a `source`', (id) => RULES[id].source],
  ['a menu in `fires`', (id) => FIXTURES[id]?.fires.length],
  ['a menu in `doesNotFire`', (id) => FIXTURES[id]?.doesNotFire.length],
])('every lint rule has %s', (_, hasIt) => expect(Object.keys(RULES).filter((id) => !hasIt(id))).toEqual([]));

for (const [id, { fires, doesNotFire, also = [] }] of Object.entries(FIXTURES)) {
  const rulesOn = (menu) => [...new Set(lint(menu).map(({ rule }) => rule))].filter((rule) => !also.includes(rule));
  test(`${id} fires on its fixtures, and not on its near misses`, () => {
    expect(fires.map(rulesOn)).toEqual(fires.map(() => [id]));
    expect(doesNotFire.map(rulesOn)).toEqual(doesNotFire.map(() => []));
  });
}
