import type { Builder } from './facts.ts';

const LONGEST = 1 << 20;
/** Lengths just past those at which patterns often cap a text. */
const STRETCHES = [65, 257, 2049];
const PATTERN_STEPS = 300_000;

export const buildString: Builder = (facts, search) => {
  const { least, most } = facts.sizes();
  if (least > most) return undefined;
  if (least > LONGEST) return search.guess('maxLength', 'x');
  if (most === 0) return facts.allow('', search) ? '' : undefined;
  search.terms.budget.spend(least >> 4);

  const excluded = facts.excluded().filter((value) => typeof value === 'string');
  const plain = plainText(Math.max(1, least), new Set(excluded));
  // An example that is only too short keeps its form when it is made longer.
  const hints = facts.asserted('hint').flatMap(({ values }) => values.filter((value) => typeof value === 'string'));
  const stretched = [least, ...STRETCHES.filter((length) => length > least)].flatMap((length) =>
    hints.map((hint) => hint.padEnd(length, 'x')),
  );
  const easy = [...stretched, plain].find((text) => facts.allow(text, search));
  if (easy !== undefined) return easy;

  const goal = {
    matching: facts.asserted('match').map(({ pattern }) => pattern),
    avoiding: facts.denied('match').map(({ pattern }) => pattern),
    excluded,
    shortest: Math.max(1, least),
    longest: most,
  };
  const { budget, patterns } = search.terms;
  const found = budget.attempt<string | undefined | null>(PATTERN_STEPS, () => patterns.find(goal), null);
  if (found === null) return search.guess('pattern', plain);
  return found ?? (facts.allow('', search) ? '' : undefined);
};

function plainText(length: number, excluded: Set<string>): string {
  for (let attempt = 0; ; attempt++) {
    const last = 'xyzabcdefghijklmnopqrstuvw'[attempt] ?? String.fromCodePoint(0x10000 + attempt);
    const text = last.padStart(length - 1 + last.length, 'x');
    if (!excluded.has(text)) return text;
  }
}
