import { many, text, withParameter } from './menus.js';
import { validTool, validityFaults, validityLevels } from './support.js';

describe('work is bounded', () => {
  const chain = (length, link) =>
    Object.fromEntries(Array.from({ length }, (_, i) => [`d${i}`, link({ $ref: `#/$defs/d${i + 1}` })]));

  test('a long chain of references is reported as unchecked', () => {
    const $defs = { ...chain(10_000, (next) => next), d10000: text() };
    expect(validityFaults(withParameter({ $ref: '#/$defs/d0' }, { $defs })).map(({ rule }) => rule)).toEqual([
      'schema/unchecked',
    ]);
  });

  test('references that double at each step, and a pattern that backtracks, cause no false error', () => {
    const $defs = { ...chain(60, (next) => ({ allOf: [next, { ...next }] })), d60: text({ pattern: '^(a+)+$' }) };
    expect(validityLevels(withParameter({ $ref: '#/$defs/d0', default: 'a'.repeat(80) }, { $defs }))).not.toContain(
      'error',
    );
    expect(validityLevels(withParameter(text({ pattern: '^(a+)+$', default: `${'a'.repeat(80)}!` })))).toEqual([
      'error',
    ]);
  });

  test('one bad tool is found among 10,000', () => {
    const tools = [...many(10_000).tools, validTool('bad', { inputSchema: null })];
    expect(validityFaults({ tools }).map(({ subject }) => subject.name)).toEqual(['bad']);
  });
});
