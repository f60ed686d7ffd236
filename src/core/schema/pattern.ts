// Regular expressions as automata that are built while they run. A state is a formula over "the next character is
// in this set", so a lookahead is a plain `and`, and matching never backtracks.
import { CharBase, CharSet, JS, Words, type Concatenation, type Element, type NoParent, type Quantifier } from 'refa';
import type { Budget } from './budget.ts';
import { Logic, type Formula } from './logic.ts';
import { remember } from './memo.ts';

type State = Formula<{ characters: CharSet; then: Rest }>;
/** What the rest of the text must be like, given the character before it. */
type Rest = (previous: number | undefined) => State;
type Alternatives = NoParent<Concatenation>[];

interface TextGoal {
  matching: string[];
  avoiding: string[];
  excluded: string[];
  shortest: number;
  longest: number;
}

const LAST_CHARACTER = 0x10ffff;
const MATCH_STEPS = 150_000;
const READABLE = Array.from('xa1A0-_.+ ', (character) => character.charCodeAt(0));

// Without the `u` flag a set ends at U+FFFF, which then stands for all that lies beyond.
const has = (set: CharSet, character: number): boolean => set.has(Math.min(character, set.maximum));

/** Validators read patterns with the `u` flag. One that only parses without it, such as `\_`, is read without. */
export const flagsOf = (source: string): string | undefined =>
  ['u', ''].find((flags) => {
    try {
      return new RegExp(source, flags);
    } catch {
      return false;
    }
  });

export class Patterns {
  readonly #logic: Logic<NonNullable<State['atom']>>;
  readonly #automata = new Map<string, { start: State; sets: CharSet[] } | undefined>();
  readonly #moves = new Map<number, State>();

  constructor(readonly budget: Budget) {
    this.#logic = new Logic(budget);
  }

  /** `undefined` where that cannot be told: a backreference, a long lookbehind, too much work. */
  test(source: string, text: string): boolean | undefined {
    const run = (): boolean | undefined => {
      let state = this.#automaton(source)?.start;
      if (!state) return undefined;
      for (const character of Words.fromStringToUnicode(text)) state = this.#move(state, character);
      return this.#accepts(state);
    };
    return this.budget.attempt(MATCH_STEPS, run, undefined);
  }

  /** The shortest such text, or `undefined` when there is none. Patterns that have no automaton are left out. */
  find({ matching, avoiding, excluded, shortest, longest }: TextGoal): string | undefined {
    const starts = (sources: string[]) => sources.flatMap((source) => this.#automaton(source)?.start ?? []);
    const start = this.#logic.and([...starts(matching), this.#logic.or(starts(avoiding)).not]);
    const alphabet = this.#alphabet([...matching, ...avoiding], excluded);
    const queue = [{ state: start, text: '', length: 0, near: excluded }];
    const seen = new Set<string>();
    for (const { state, text, length, near } of queue) {
      if (length >= shortest && this.#accepts(state) && !near.includes(text)) return text;
      for (const character of length < longest ? alphabet : []) {
        this.budget.spend(4 + near.length);
        const next = { state: this.#move(state, character), text: text + String.fromCodePoint(character) };
        const stillNear = near.filter((word) => word.startsWith(next.text));
        const key = `${next.state.id} ${Math.min(length + 1, shortest)} ${stillNear.length ? next.text : ''}`;
        if (next.state === this.#logic.never || seen.has(key)) continue;
        seen.add(key);
        queue.push({ ...next, length: length + 1, near: stillNear });
      }
    }
    return undefined;
  }

  /** One character from each class of characters that the patterns and words treat alike, readable ones first. */
  #alphabet(sources: string[], words: string[]): number[] {
    const letters = new Set(Words.fromStringToUnicode(words.join('')));
    const sets = [
      CharSet.all(LAST_CHARACTER),
      ...sources.flatMap((source) => this.#automaton(source)?.sets ?? []).map((set) => set.resize(LAST_CHARACTER)),
      ...[...letters].map((letter) => CharSet.fromCharacter(LAST_CHARACTER, letter)),
    ];
    this.budget.spend(sets.length * 10);
    const rank = (character: number) =>
      READABLE.includes(character) ? READABLE.indexOf(character) : character + (character < 32 ? LAST_CHARACTER : 0);
    return new CharBase(sets).sets
      .flatMap((set) => READABLE.find((character) => set.has(character)) ?? Words.pickMostReadableCharacter(set) ?? [])
      .sort((a, b) => rank(a) - rank(b));
  }

  #accepts(state: State): boolean {
    return this.#move(state, -1) === this.#logic.always;
  }

  /** The state after one more character; -1 is the end of the text. */
  #move(state: State, character: number): State {
    if (state.negated) return this.#move(state.not, character).not;
    return remember(this.#moves, state.id * (LAST_CHARACTER + 2) + character, () => {
      if (!state.atom) return this.#logic.and(state.parts.map((part) => this.#move(part, character)));
      return character >= 0 && has(state.atom.characters, character) ? state.atom.then(character) : this.#logic.never;
    });
  }

  #automaton(source: string) {
    return remember(this.#automata, source, () => {
      this.budget.spend(source.length * 10);
      const parsed = parse(source);
      if (!parsed) return undefined;
      const match = this.#either(parsed.alternatives, () => this.#logic.always);
      // A pattern may match anywhere: here, or after one more character.
      const anywhere: Rest = (previous) => this.#logic.or([match(previous), skip]);
      const skip = this.#logic.atom({ characters: CharSet.all(LAST_CHARACTER), then: anywhere });
      return { start: anywhere(undefined), sets: parsed.sets };
    });
  }

  #either(alternatives: Alternatives, rest: Rest): Rest {
    const options = alternatives.map(({ elements }) =>
      elements.reduceRight((then, element) => this.#element(element, then), rest),
    );
    return (previous) => this.#logic.or(options.map((option) => option(previous)));
  }

  #element(element: NoParent<Element>, rest: Rest): Rest {
    this.budget.spend();
    if (element.type === 'Alternation') return this.#either(element.alternatives, rest);
    if (element.type === 'Quantifier') return this.#repeat(element, 0, rest);
    if (element.type === 'CharacterClass') {
      const state = this.#logic.atom({ characters: element.characters, then: rest });
      return () => state;
    }
    if (element.type === 'Unknown') throw new Error('A pattern with an unknown part has no automaton.');
    const { always, never } = this.#logic;
    const behind = singleCharacter(element.alternatives);
    const look: Rest =
      element.kind === 'behind'
        ? (previous) => (behind && previous !== undefined && has(behind, previous) ? always : never)
        : this.#either(element.alternatives, () => always);
    return (previous) => this.#logic.and([element.negate ? look(previous).not : look(previous), rest(previous)]);
  }

  #repeat(quantifier: NoParent<Quantifier>, done: number, rest: Rest): Rest {
    const { min, max, alternatives } = quantifier;
    if (done >= max) return rest;
    let body: Rest | undefined;
    let entered = false;
    const loop: Rest = (previous) => {
      // Back here without having read a character: going round again adds nothing.
      if (entered) return this.#logic.never;
      body ??= this.#either(
        alternatives,
        done >= min && max === Infinity ? loop : this.#repeat(quantifier, done + 1, rest),
      );
      entered = true;
      try {
        return this.#logic.or([body(previous), done >= min ? rest(previous) : this.#logic.never]);
      } finally {
        entered = false;
      }
    };
    return loop;
  }
}

function singleCharacter([first, ...others]: Alternatives): CharSet | undefined {
  const only = first?.elements.length === 1 && !others.length ? first.elements[0] : undefined;
  return only?.type === 'CharacterClass' ? only.characters : undefined;
}

const elementsOf = (alternatives: Alternatives): NoParent<Element>[] =>
  alternatives
    .flatMap(({ elements }) => elements)
    .flatMap((element) => [element, ...('alternatives' in element ? elementsOf(element.alternatives) : [])]);

/** `^` and `\b` come out as lookbehinds of one character, which is all that a state remembers. */
function parse(source: string): { alternatives: Alternatives; sets: CharSet[] } | undefined {
  try {
    const parser = JS.Parser.fromLiteral({ source, flags: flagsOf(source) ?? 'u' });
    const { alternatives } = parser.parse({ backreferences: 'throw', simplify: false }).expression;
    const elements = elementsOf(alternatives);
    if (elements.some((e) => e.type === 'Assertion' && e.kind === 'behind' && !singleCharacter(e.alternatives))) return;
    return { alternatives, sets: elements.flatMap((e) => (e.type === 'CharacterClass' ? [e.characters] : [])) };
  } catch {
    return undefined;
  }
}
