import { Pages } from '../../../src/io/probe/pages.ts';

test.each([
  ['one cursor', () => '', [], { kind: 'cursor-loop' }],
  ['a cycle of cursors', (page) => ({ at: page % 3 }), [], { kind: 'cursor-loop' }],
  ['fresh cursors', String, [], { limit: expect.stringContaining('pages') }],
  ['full pages', String, Array(1000).fill({}), { limit: expect.stringContaining('entries') }],
])('a list that sends %s for ever is stopped', (_, cursorAt, entries, reason) => {
  const pages = new Pages('tools');
  const follow = () => {
    while (pages.add(entries, { nextCursor: cursorAt(pages.count) }) !== null);
  };
  expect(follow).toThrow(expect.objectContaining({ reason: expect.objectContaining(reason) }));
});
