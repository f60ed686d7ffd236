// The types that describe an edit to a schema and where it was made.
import type { Json, JsonObject } from '../../model/json.ts';
import type { AdditionalPropertiesMode, CompiledSchema, SchemaPosition } from '../compiled-schema.ts';
import type { Term, TermFactory } from '../terms.ts';
import type { UnionOption } from '../union-option.ts';

export interface BeforeAfter<T> {
  before: T;
  after: T;
}
export type SchemaVersion = keyof BeforeAfter<unknown>;

export const otherVersion = (version: SchemaVersion): SchemaVersion => (version === 'before' ? 'after' : 'before');

export const mapVersions = <T>(create: (version: SchemaVersion) => T): BeforeAfter<T> => ({
  before: create('before'),
  after: create('after'),
});

/** Describes an edit. Its keys and values are hashed into finding ids, so renaming any of them changes the ids. */
export type SchemaChange =
  | ({ is: 'type' } & BeforeAfter<string[]>)
  | { is: 'values'; removed: Json[]; added: Json[] }
  /** A constraint changed. `before` and `after` contain its keywords and their values. */
  | ({ is: 'limit'; keyword: string } & BeforeAfter<JsonObject>)
  | { is: 'required'; required: boolean; hasDefault: boolean }
  | { is: 'added'; required: boolean; hasDefault: boolean }
  | { is: 'removed'; name: string; required: boolean; deprecated: boolean; renamedTo?: string }
  /** All parameters were removed. */
  | { is: 'emptied'; names: string[] }
  /** A union option was added or removed. `ownNames` are its properties that no option of the other version has. */
  | { is: 'option'; added: boolean; label: string | undefined; kind: string; ownNames: string[]; deprecated: boolean }
  /** The handling of undeclared properties changed. */
  | ({ is: 'others'; declaresNothing: boolean } & BeforeAfter<AdditionalPropertiesMode>)
  /**
   * An annotation changed, which is a keyword that does not affect validation. `fitsValues` marks a numeric
   * `format` that holds every number in use.
   */
  | ({ is: 'note'; keyword: string; fitsValues?: true } & BeforeAfter<Json | undefined>)
  /** Any other difference at a location. */
  | ({ is: 'other' } & BeforeAfter<Json[]>);

/** Facts that a message needs. Unlike `SchemaChange`, they are not part of the finding's id. */
export interface ChangeContext {
  /** Beside an enum, the types that the other options of its union allow. */
  otherTypes?: string[];
  /** True if the new object takes a removed property as an entry of a map. */
  isMapEntry?: boolean;
  /** True if the new object declares keys by pattern. */
  hasKeyPatterns?: boolean;
  /** True if the change only affects keys that the object does not declare. */
  isUndeclaredOnly?: boolean;
}

/** The same position in both versions of the schema. */
export interface DiffLocation extends BeforeAfter<SchemaPosition> {
  terms: TermFactory;
  path: string;
  /** The locations that contain this one. A shared definition has several. */
  parents: DiffLocation[];
  /** True if validity here does not depend on any other part of the root value. */
  isIndependent: boolean;
  /** Turns a term for values here into a term for the root values that contain one, as intended for that version. */
  embed(term: Term, version: SchemaVersion): Term;
}

/** The old and new versions of one union option. */
export interface OptionPair extends BeforeAfter<UnionOption> {
  location: DiffLocation;
  path: string;
  compiled: BeforeAfter<CompiledSchema>;
}

export interface SchemaEdit {
  change: SchemaChange;
  context?: ChangeContext;
  location: DiffLocation;
  path: string;
  /** For each version, the values at this location that the edit could make the other version reject. */
  affected: BeforeAfter<Term>;
  /** The schemas that contain the edited keywords. */
  owners: BeforeAfter<JsonObject | undefined>;
  /** The name of the edited property, if the edit is about one. */
  name?: string;
  /** The option that contains the edit, unless `affected` is already limited to it. */
  pair?: OptionPair;
}

/** Narrows `values` to those that are intended for one version and rejected by the other. */
export function rejectedByOtherVersion(
  location: DiffLocation,
  version: SchemaVersion,
  values: Term,
  pair?: OptionPair,
): Term {
  const { terms } = location;
  const chosen = pair ? pair.compiled[version].getIntendedValues(pair[version]) : terms.always;
  return terms.and([values, chosen, location[version].intended, location[otherVersion(version)].accepted.not]);
}
