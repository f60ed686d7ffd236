import type { Json, JsonObject } from '../../model/json.ts';
import type { Option } from '../option.ts';
import type { Place, Reading, Stance } from '../reading.ts';
import type { Term, Terms } from '../terms.ts';

export interface Both<T> {
  before: T;
  after: T;
}
export type When = keyof Both<unknown>;

export const opposite = (when: When): When => (when === 'before' ? 'after' : 'before');

export const both = <T>(make: (when: When) => T): Both<T> => ({ before: make('before'), after: make('after') });

/** What was edited, as a person would tell it. */
export type Change =
  | ({ is: 'type' } & Both<string[]>)
  | { is: 'values'; removed: Json[]; added: Json[] }
  /** Keywords that limit a value, with their values. */
  | ({ is: 'limit'; keyword: string } & Both<JsonObject>)
  | { is: 'required'; required: boolean; hasDefault: boolean }
  | { is: 'added'; required: boolean; hasDefault: boolean }
  | { is: 'removed'; name: string; required: boolean; deprecated: boolean; renamedTo?: string }
  | { is: 'emptied'; names: string[] }
  /** `ownNames` are its properties that no option of the other version has. */
  | { is: 'option'; added: boolean; label: string | undefined; kind: string; ownNames: string[]; deprecated: boolean }
  | ({ is: 'others'; declaresNothing: boolean } & Both<Stance>)
  /** A keyword that does not decide what is valid. */
  | ({ is: 'note'; keyword: string } & Both<Json | undefined>)
  /** Whatever differs at a place and has no other name. */
  | ({ is: 'other' } & Both<Json[]>);

/** The same place in the two schemas. */
export interface Site extends Both<Place> {
  terms: Terms;
  path: string;
  /** The sites that hold this one. A shared definition has several. */
  holders: Site[];
  /** Whether what is valid here depends on nothing else in the whole value. */
  isIndependent: boolean;
  /** From values here to whole values that hold one here, as written for that version. */
  embed(term: Term, when: When): Term;
}

/** Two options of a site that are the same option, edited. */
export interface Pair extends Both<Option> {
  site: Site;
  path: string;
  readings: Both<Reading>;
}

export interface Edit {
  change: Change;
  site: Site;
  path: string;
  /** For each version, the values at the site that this edit could keep out of the other version. */
  only: Both<Term>;
  /** The schemas that hold the edited keywords. */
  owners: Both<JsonObject | undefined>;
  /** The property of the owners that the edit is about. */
  name?: string;
  /** The options that it is in, where `only` does not say so itself. */
  pair?: Pair;
}

/** Those of the values that are written at the site for one version, and that the other version refuses. */
export function apart(site: Site, when: When, values: Term, pair?: Pair): Term {
  const { terms } = site;
  const chosen = pair ? pair.readings[when].written(pair[when]) : terms.always;
  return terms.and([values, chosen, site[when].written, site[opposite(when)].accepted.not]);
}
