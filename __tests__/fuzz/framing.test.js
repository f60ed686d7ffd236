import fc from 'fast-check';
import { ValueCounter } from '../../src/core/model/limits.ts';
import { Framer } from '../../src/io/probe/framing.ts';
import { fuzz, textOf } from './support.js';

const cuts = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
const value = fc.jsonValue({ stringUnit: 'binary', maxDepth: 3 });

function* chunksOf(bytes, sizes) {
  for (let at = 0, turn = 0; at < bytes.length; turn++) yield bytes.subarray(at, (at += sizes[turn % sizes.length]));
}

function read(bytes, sizes) {
  const seen = { messages: [], stray: '' };
  const framer = new Framer({
    onMessage: (message) => seen.messages.push(JSON.stringify(message)),
    onStray: (text) => (seen.stray += text),
  });
  for (const chunk of chunksOf(bytes, sizes)) framer.push(chunk);
  framer.flush();
  return seen;
}

test('every message and all the noise between them come out, wherever the chunks end', () => {
  const noise = textOf(['\n', '\r\n', ' ', '{', '}', '[', '"', '\\', 'é', '😀', 'Listening']);
  const message = value.map((result) => JSON.stringify({ jsonrpc: '2.0', id: 1, result }));
  fuzz(fc.array(fc.tuple(noise, message, fc.constantFrom('\n', '\r\n')), { maxLength: 5 }), cuts, (lines, sizes) => {
    const { messages, stray } = read(Buffer.from(lines.flat().join('')), sizes);
    expect(messages).toEqual(lines.map(([, sent]) => sent));
    // White space before a message belongs to it.
    const squeezed = (text) => text.replace(/\s/g, '');
    expect(squeezed(stray)).toBe(squeezed(lines.map(([text]) => text).join('')));
  });
});

test('any bytes read the same in chunks as whole', () => {
  const pieces = ['{"jsonrpc":"2.0",', '"id":1,', '"result":', '"method":"a"', '{}', 'null', ...'{}[],"\n\n'];
  const part = fc.oneof(textOf(pieces).map(Buffer.from), fc.uint8Array({ maxLength: 3 }));
  fuzz(fc.array(part).map(Buffer.concat), cuts, (bytes, sizes) => {
    expect(read(bytes, sizes)).toEqual(read(bytes, [Infinity]));
  });
});

test('values are counted as a parser would find them, whatever strings hold', () => {
  const inside = (item) =>
    typeof item === 'object' && item ? Object.values(item).reduce((sum, each) => sum + 1 + inside(each), 0) || 1 : 0;
  fuzz(fc.tuple(value, textOf([...'"\\,[{\n'])), cuts, fc.nat(2), (json, sizes, indent) => {
    const counter = new ValueCounter();
    const chunks = [...chunksOf(Buffer.from(JSON.stringify(json, null, indent)), sizes)];
    expect(chunks.reduce((sum, chunk) => sum + counter.count(chunk), 0)).toBe(inside(json));
  });
});
