// Matches regular expressions without backtracking, and generates strings that match them. Each pattern becomes a
// lazily built automaton. A state is a formula over "the next character is in this set", so a lookahead is an `and`.
import { CharBase, CharSet, JS, Words, type Concatenation, type Element, type NoParent, type Quantifier } from 'refa';
import { FormulaFactory, type Formula } from './formula.ts';
import { getOrCreate, LimitedCache } from './memo.ts';
import type { StepBudget } from './step-budget.ts';

type State = Formula<{ characters: CharSet; then: Continuation }>;
/** Returns the state that matches the rest of the text, given the previous character. */
type Continuation = (previous: number | undefined) => State;
type Alternatives = NoParent<Concatenation>[];

interface StringGoal {
  matching: string[];
  avoiding: string[];
  excluded: string[];
  minLength: number;
  maxLength: number;
}

const MAX_CODE_POINT = 0x10ffff;
const MAX_MATCH_STEPS = 150_000;
const PREFERRED_CHARACTERS = Array.from('xa1A0-_.+ ', (character) => character.charCodeAt(0));

/** Many tools use the same patterns. */
const parsedPatterns = new LimitedCache<string, ReturnType<typeof parsePattern>>(1000);

// Without the `u` flag a set ends at U+FFFF, so that character stands in for all higher ones.
const has = (set: CharSet, character: number): boolean => set.has(Math.min(character, set.maximum));

/**
 * Validators use the `u` flag. Returns `''` if the pattern only parses without it, like `\_`, and `undefined` if it
 * never does.
 */
export const getRegExpFlags = (source: string): string | undefined =>
  ['u', ''].find((flags) => {
    try {
      return new RegExp(source, flags);
    } catch {
      return false;
    }
  });

export class PatternMatcher {
  readonly #formulas: FormulaFactory<NonNullable<State['atom']>>;
  readonly #automata = new Map<string, { start: State; sets: CharSet[] } | undefined>();
  readonly #transitions = new Map<number, State>();

  constructor(readonly budget: StepBudget) {
    this.#formulas = new FormulaFactory(budget);
  }

  /** Returns `undefined` for a backreference, a lookbehind of several characters, or too many steps. */
  test(source: string, text: string): boolean | undefined {
    const run = (): boolean | undefined => {
      let state = this.#getAutomaton(source)?.start;
      if (!state) return undefined;
      for (const character of Words.fromStringToUnicode(text)) state = this.#advance(state, character);
      return this.#accepts(state);
    };
    return this.budget.attempt(MAX_MATCH_STEPS, run, undefined);
  }

  /** Finds the shortest string that meets the goal, if there is one. Unsupported patterns are ignored. */
  find({ matching, avoiding, excluded, minLength, maxLength }: StringGoal): string | undefined {
    const starts = (sources: string[]) => sources.flatMap((source) => this.#getAutomaton(source)?.start ?? []);
    const start = this.#formulas.and([...starts(matching), this.#formulas.or(starts(avoiding)).not]);
    const alphabet = this.#pickAlphabet([...matching, ...avoiding], excluded);
    const queue = [{ state: start, text: '', length: 0, excludedAhead: excluded }];
    const visited = new Set<string>();
    for (const { state, text, length, excludedAhead } of queue) {
      if (length >= minLength && this.#accepts(state) && !excludedAhead.includes(text)) return text;
      for (const character of length < maxLength ? alphabet : []) {
        this.budget.spend(4 + excludedAhead.length);
        const next = { state: this.#advance(state, character), text: text + String.fromCodePoint(character) };
        const stillAhead = excludedAhead.filter((word) => word.startsWith(next.text));
        const key = `${next.state.id} ${Math.min(length + 1, minLength)} ${stillAhead.length ? next.text : ''}`;
        if (next.state === this.#formulas.never || visited.has(key)) continue;
        visited.add(key);
        queue.push({ ...next, length: length + 1, excludedAhead: stillAhead });
      }
    }
    return undefined;
  }

  /** Picks one character from each group that the patterns and words treat alike, readable ones first. */
  #pickAlphabet(sources: string[], words: string[]): number[] {
    const letters = new Set(Words.fromStringToUnicode(words.join('')));
    const sets = [
      CharSet.all(MAX_CODE_POINT),
      ...sources.flatMap((source) => this.#getAutomaton(source)?.sets ?? []).map((set) => set.resize(MAX_CODE_POINT)),
      ...[...letters].map((letter) => CharSet.fromCharacter(MAX_CODE_POINT, letter)),
    ];
    this.budget.spend(sets.length * 10);
    const rank = (character: number) =>
      PREFERRED_CHARACTERS.includes(character)
        ? PREFERRED_CHARACTERS.indexOf(character)
        : character + (character < 32 ? MAX_CODE_POINT : 0);
    return new CharBase(sets).sets
      .flatMap(
        (set) =>
          PREFERRED_CHARACTERS.find((character) => set.has(character)) ?? Words.pickMostReadableCharacter(set) ?? [],
      )
      .sort((a, b) => rank(a) - rank(b));
  }

  #accepts(state: State): boolean {
    return this.#advance(state, -1) === this.#formulas.always;
  }

  /** Returns the state after one more character. The character -1 marks the end of the text. */
  #advance(state: State, character: number): State {
    if (state.negated) return this.#advance(state.not, character).not;
    return getOrCreate(this.#transitions, state.id * (MAX_CODE_POINT + 2) + character, () => {
      if (!state.atom) return this.#formulas.and(state.parts.map((part) => this.#advance(part, character)));
      return character >= 0 && has(state.atom.characters, character)
        ? state.atom.then(character)
        : this.#formulas.never;
    });
  }

  #getAutomaton(source: string) {
    return getOrCreate(this.#automata, source, () => {
      this.budget.spend(source.length * 10);
      const parsed = getOrCreate(parsedPatterns, source, () => parsePattern(source));
      if (!parsed) return undefined;
      const match = this.#compileAlternatives(parsed.alternatives, () => this.#formulas.always);
      // Patterns are not anchored, so a match can start here or at any later character.
      const anywhere: Continuation = (previous) => this.#formulas.or([match(previous), skip]);
      const skip = this.#formulas.atom({ characters: CharSet.all(MAX_CODE_POINT), then: anywhere });
      return { start: anywhere(undefined), sets: parsed.sets };
    });
  }

  #compileAlternatives(alternatives: Alternatives, rest: Continuation): Continuation {
    const options = alternatives.map(({ elements }) =>
      elements.reduceRight((then, element) => this.#compileElement(element, then), rest),
    );
    return (previous) => this.#formulas.or(options.map((option) => option(previous)));
  }

  #compileElement(element: NoParent<Element>, rest: Continuation): Continuation {
    this.budget.spend();
    if (element.type === 'Alternation') return this.#compileAlternatives(element.alternatives, rest);
    if (element.type === 'Quantifier') return this.#compileQuantifier(element, 0, rest);
    if (element.type === 'CharacterClass') {
      const state = this.#formulas.atom({ characters: element.characters, then: rest });
      return () => state;
    }
    if (element.type === 'Unknown') throw new Error('A pattern with an unknown part has no automaton.');
    const { always, never } = this.#formulas;
    const behind = getSingleCharacterSet(element.alternatives);
    const lookaround: Continuation =
      element.kind === 'behind'
        ? (previous) => (behind && previous !== undefined && has(behind, previous) ? always : never)
        : this.#compileAlternatives(element.alternatives, () => always);
    return (previous) =>
      this.#formulas.and([element.negate ? lookaround(previous).not : lookaround(previous), rest(previous)]);
  }

  #compileQuantifier(quantifier: NoParent<Quantifier>, count: number, rest: Continuation): Continuation {
    const { min, max, alternatives } = quantifier;
    if (count >= max) return rest;
    let body: Continuation | undefined;
    let entered = false;
    const loop: Continuation = (previous) => {
      // The loop was re-entered without consuming a character, so another iteration cannot match anything new.
      if (entered) return this.#formulas.never;
      body ??= this.#compileAlternatives(
        alternatives,
        count >= min && max === Infinity ? loop : this.#compileQuantifier(quantifier, count + 1, rest),
      );
      entered = true;
      try {
        return this.#formulas.or([body(previous), count >= min ? rest(previous) : this.#formulas.never]);
      } finally {
        entered = false;
      }
    };
    return loop;
  }
}

function getSingleCharacterSet([first, ...others]: Alternatives): CharSet | undefined {
  const only = first?.elements.length === 1 && !others.length ? first.elements[0] : undefined;
  return only?.type === 'CharacterClass' ? only.characters : undefined;
}

const flattenElements = (alternatives: Alternatives): NoParent<Element>[] =>
  alternatives
    .flatMap(({ elements }) => elements)
    .flatMap((element) => [element, ...('alternatives' in element ? flattenElements(element.alternatives) : [])]);

/**
 * `^` and `\b` parse as one-character lookbehinds. Longer ones are unsupported: a state knows only the last character.
 */
function parsePattern(source: string): { alternatives: Alternatives; sets: CharSet[] } | undefined {
  try {
    const parser = JS.Parser.fromLiteral({ source, flags: getRegExpFlags(source) ?? 'u' });
    const { alternatives } = parser.parse({ backreferences: 'throw', simplify: false }).expression;
    const elements = flattenElements(alternatives);
    if (elements.some((e) => e.type === 'Assertion' && e.kind === 'behind' && !getSingleCharacterSet(e.alternatives)))
      return;
    return { alternatives, sets: elements.flatMap((e) => (e.type === 'CharacterClass' ? [e.characters] : [])) };
  } catch {
    return undefined;
  }
}
