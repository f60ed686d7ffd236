import { addAcceptEntry } from '../../src/config/add-accept-entry.ts';

const ENTRY = { id: 'abcd1234', reason: 'Unused' };
const ITEM = '  - id: abcd1234\n    reason: Unused\n';
const FLOW = '{ id: abcd1234, reason: Unused }';
const OTHER = '{id: aaaaaaaa, reason: x}';

test.each([
  ['an empty file', '', `accept:\n${ITEM}`],
  ['comments only', '# Ours', `# Ours\naccept:\n${ITEM}`],
  ['no list', 'timeout:   5 # slow\n\n# End\n', `timeout:   5 # slow\n\n# End\naccept:\n${ITEM}`],
  ['document markers', '---\ntimeout: 5\n...\n', `---\ntimeout: 5\naccept:\n${ITEM}...\n`],
  ['an empty key', 'accept: # none\ntimeout: 5\n', `accept: # none\n${ITEM}timeout: 5\n`],
  ['an empty key at the end', 'accept:', `accept:\n${ITEM}`],
  ['null', 'accept: ~ # none\n', `accept: # none\n${ITEM}`],
  ['empty brackets', 'accept: [] # none\n', `accept: [${FLOW}] # none\n`],
  ['a flow list', `accept: [\n  ${OTHER}, # why\n]\n`, `accept: [\n  ${OTHER}, ${FLOW}, # why\n]\n`],
  ['a flow map', '{"timeout": 5}', `{"timeout": 5, accept: [${FLOW}]}`],
  [
    'a list that is not indented, with CRLF',
    'accept:\r\n- id: aaaaaaaa\r\n  reason: x # old\r\n\r\n# Slow\r\ntimeout: 5\r\n',
    'accept:\r\n- id: aaaaaaaa\r\n  reason: x # old\r\n- id: abcd1234\r\n  reason: Unused\r\n\r\n# Slow\r\ntimeout: 5\r\n',
  ],
  [
    'a folded reason last',
    'accept:\n  - id: aaaaaaaa\n    reason: >\n      a\n      b\ntimeout: 5\n',
    `accept:\n  - id: aaaaaaaa\n    reason: >\n      a\n      b\n${ITEM}timeout: 5\n`,
  ],
  ['the same id', 'accept:\n  - id: abcd1234\n    reason: |\n      Old\ntimeout: 5\n', `accept:\n${ITEM}timeout: 5\n`],
  ['the same id in brackets', "accept: [{ id: abcd1234, reason: 'Old' }] # x", `accept: [${FLOW}] # x`],
])('only the entry is added to %s', (_, before, after) => {
  expect(addAcceptEntry(before, ENTRY)).toBe(after);
});

test.each(['12345678', '00000123', '1234e567', '0b101010'])('the id %s is quoted, and found again unquoted', (id) => {
  expect(addAcceptEntry('', { id, reason: 'no' })).toBe(`accept:\n  - id: "${id}"\n    reason: "no"\n`);
  expect(addAcceptEntry(`accept: [{id: ${id}, reason: a}]`, { id, reason: 'b' })).toBe(
    `accept: [{id: ${id}, reason: b}]`,
  );
});
