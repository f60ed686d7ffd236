import { distance } from 'fastest-levenshtein';
import { code, formatList } from './text.ts';

const normalize = (word: string) => word.toLowerCase().replace(/[-_]/g, '');

/** A rule id also matches without its prefix: `name-length` suggests `client/name-length`. */
const listSpellings = (word: string) => [normalize(word), normalize(word.replace(/^.*\//, ''))];

/** Returns a sentence that suggests the closest known word, or lists the known words if none is close. */
export function suggest(word: string, known: readonly string[]): string {
  const typed = normalize(word.slice(0, 100));
  const [nearest] = known
    .map((candidate) => ({
      candidate,
      edits: Math.min(...listSpellings(candidate).map((known) => distance(typed, known))),
    }))
    .sort((a, b) => a.edits - b.edits);
  if (nearest && nearest.edits <= Math.max(2, typed.length / 3)) return `Did you mean ${code(nearest.candidate)}?`;
  return `Use ${formatList(
    known.map((candidate) => code(candidate)),
    16,
    'or',
  )}.`;
}
