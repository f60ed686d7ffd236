import { distance } from 'fastest-levenshtein';
import { code, formatList } from './text.ts';

const plain = (word: string) => word.toLowerCase().replace(/[-_]/g, '');

/** A rule is also known without its family. */
const spellings = (word: string) => [plain(word), plain(word.replace(/^.*\//, ''))];

/** A sentence that points from a mistyped word to the nearest known one, or else lists them. */
export function suggest(word: string, known: readonly string[]): string {
  const typed = plain(word.slice(0, 100));
  const [nearest] = known
    .map((candidate) => ({
      candidate,
      edits: Math.min(...spellings(candidate).map((known) => distance(typed, known))),
    }))
    .sort((a, b) => a.edits - b.edits);
  if (nearest && nearest.edits <= Math.max(2, typed.length / 3)) return `Did you mean ${code(nearest.candidate)}?`;
  return `Use ${formatList(
    known.map((candidate) => code(candidate)),
    16,
    'or',
  )}.`;
}
