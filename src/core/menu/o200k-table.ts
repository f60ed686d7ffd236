// Packs js-tiktoken's o200k_base vocabulary. The build runs this once, and the bundle reads the result from a file.
import encoding from 'js-tiktoken/ranks/o200k_base';
import { packVocabulary } from './vocabulary.ts';

/** The regular expression that splits text into words before byte-pair encoding. */
export const wordPattern: string = encoding.pat_str;

export function readTable(): Uint8Array {
  // Each line is a marker, the first rank, and then tokens in base64. Only the order of ranks matters to a count.
  const tokens = encoding.bpe_ranks.split('\n').flatMap((line) => line.split(' ').slice(2));
  return packVocabulary(tokens.map((token) => Buffer.from(token, 'base64')));
}
