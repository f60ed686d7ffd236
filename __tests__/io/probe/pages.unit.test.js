import { readPages } from '../../../src/io/probe/pages.ts';

test.each([
  ['one cursor', () => '', [], { kind: 'cursor-loop' }],
  ['a cycle of cursors', (page) => ({ at: page % 3 }), [], { kind: 'cursor-loop' }],
  ['fresh cursors', String, [], { limit: expect.stringContaining('pages') }],
  ['full pages', String, Array(1000).fill({}), { limit: expect.stringContaining('entries') }],
])('a list that sends %s forever is stopped', async (_, cursorAt, entries, reason) => {
  let page = 0;
  const requestPage = async () => ({ result: { tools: entries, nextCursor: cursorAt(page++) } });
  await expect(readPages('tools', requestPage)).rejects.toMatchObject({ reason });
});
