import { diffArrays } from 'diff';
import { truncate } from '../model/text.ts';

export interface Run {
  text: string;
  state: 'kept' | 'removed' | 'added';
}

const CONTEXT_WORDS = 8;
const MOST_EDITS = 600;

/** Words, the white space between them and closing punctuation, so that joining them gives the text back. */
const wordsOf = (text: string) => text.match(/\s+|[.,:;!?]|[^\s.,:;!?]+(?:[.:]+[^\s.,:;!?]+)*/g) ?? [];

function inContext(words: string[], isFirst: boolean, isLast: boolean): string {
  const [head, tail] = [isFirst ? 0 : CONTEXT_WORDS * 2, isLast ? 0 : CONTEXT_WORDS * 2];
  if (words.length <= head + tail + 4) return words.join('');
  return [
    words.slice(0, head).join('').trimEnd(),
    '…',
    words
      .slice(words.length - tail)
      .join('')
      .trimStart(),
  ]
    .filter(Boolean)
    .join(' ');
}

/** An edit as runs of words, with long unchanged stretches left out. */
export function wordDiff(before: string, after: string, longestRun = 2000): Run[] {
  const [old, now] = [wordsOf(before), wordsOf(after)];
  const parts = (before && after ? diffArrays(old, now, { maxEditLength: MOST_EDITS }) : undefined) ?? [
    { value: old, removed: true, added: false },
    { value: now, removed: false, added: true },
  ];
  const runs: Run[] = [];
  let edit = { removed: '', added: '' };
  const closeEdit = () => {
    const sharesSpace = edit.removed.endsWith(' ') && edit.added.endsWith(' ');
    for (const state of ['removed', 'added'] as const) {
      const text = sharesSpace ? edit[state].slice(0, -1) : edit[state];
      if (text) runs.push({ state, text });
    }
    if (sharesSpace) runs.push({ state: 'kept', text: ' ' });
    edit = { removed: '', added: '' };
  };
  parts.forEach(({ value, removed, added }, index) => {
    const text = value.join('');
    const [isFirst, isLast] = [index === 0, index === parts.length - 1];
    // A space or a short word that happens to survive would chop one rewritten phrase into many.
    const isAccident = !removed && !added && !isFirst && !isLast && text.trim().length <= 3;
    if (removed || isAccident) edit.removed += text;
    if (added || isAccident) edit.added += text;
    if (removed || added || isAccident) return;
    closeEdit();
    runs.push({ state: 'kept', text: inContext(value, isFirst, isLast) });
  });
  closeEdit();
  return runs.map(({ state, text }) => ({ state, text: truncate(text, longestRun) }));
}
