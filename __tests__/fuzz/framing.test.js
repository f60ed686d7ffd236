import fc from 'fast-check';
import { ValueCounter } from '../../src/core/model/menu-limits.ts';
import { Framer } from '../../src/io/probe/framing.ts';
import { fuzz, arbitraryText } from './support.js';

const chunkSizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
const value = fc.jsonValue({ stringUnit: 'binary', maxDepth: 3 });

function* splitChunks(bytes, sizes) {
  for (let at = 0, turn = 0; at < bytes.length; turn++) yield bytes.subarray(at, (at += sizes[turn % sizes.length]));
}

function read(bytes, sizes) {
  const received = { messages: [], stray: '' };
  const framer = new Framer({
    onMessage: (message) => received.messages.push(JSON.stringify(message)),
    onStray: (text) => (received.stray += text),
  });
  for (const chunk of splitChunks(bytes, sizes)) framer.push(chunk);
  framer.flush();
  return received;
}

test('all messages and the stray output between them are recovered, wherever the chunks end', () => {
  const noise = arbitraryText(['\n', '\r\n', ' ', '{', '}', '[', '"', '\\', 'é', '😀', 'Listening']);
  const message = value.map((result) => JSON.stringify({ jsonrpc: '2.0', id: 1, result }));
  fuzz(
    fc.array(fc.tuple(noise, message, fc.constantFrom('\n', '\r\n')), { maxLength: 5 }),
    chunkSizes,
    (lines, sizes) => {
      const { messages, stray } = read(Buffer.from(lines.flat().join('')), sizes);
      expect(messages).toEqual(lines.map(([, sent]) => sent));
      // White space before a message belongs to it.
      const stripSpace = (text) => text.replace(/\s/g, '');
      expect(stripSpace(stray)).toBe(stripSpace(lines.map(([text]) => text).join('')));
    },
  );
});

test('reading bytes in chunks gives the same result as reading them at once', () => {
  const pieces = ['{"jsonrpc":"2.0",', '"id":1,', '"result":', '"method":"a"', '{}', 'null', ...'{}[],"\n\n'];
  const part = fc.oneof(arbitraryText(pieces).map(Buffer.from), fc.uint8Array({ maxLength: 3 }));
  fuzz(fc.array(part).map(Buffer.concat), chunkSizes, (bytes, sizes) => {
    expect(read(bytes, sizes)).toEqual(read(bytes, [Infinity]));
  });
});

test('values are counted as a parser would find them, whatever the strings contain', () => {
  const inside = (item) =>
    typeof item === 'object' && item ? Object.values(item).reduce((sum, each) => sum + 1 + inside(each), 0) || 1 : 0;
  fuzz(fc.tuple(value, arbitraryText([...'"\\,[{\n'])), chunkSizes, fc.nat(2), (json, sizes, indent) => {
    const counter = new ValueCounter();
    const chunks = [...splitChunks(Buffer.from(JSON.stringify(json, null, indent)), sizes)];
    expect(chunks.reduce((sum, chunk) => sum + counter.count(chunk), 0)).toBe(inside(json));
  });
});
