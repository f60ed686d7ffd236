// Walks a witness and replaces its values, one at a time, with ones that a caller might send.
import { field, isObject, type Json, type JsonObject } from '../../model/json.ts';
import type { UnionOption } from '../union-option.ts';
import { canGrow, listCandidates, listStatedValues } from './candidates.ts';
import type { Draft } from './draft.ts';
import { listKnownValues } from './name-values.ts';
import { Slot, type Place, type Versions } from './slot.ts';
import { numberText, stretch } from './text-variants.ts';

/** Each try evaluates the whole witness. */
const MAX_TRIES = 6;
/** Empty arrays and objects below this depth stay empty, so that a recursive schema ends. */
const MAX_FILLED_DEPTH = 5;
const MAX_RANKED_PROPERTIES = 30;
const KEYS = ['key', 'name', 'label', 'note'];

const isEmpty = (value: Json): boolean =>
  value === '' || (typeof value === 'object' && !Object.keys(value ?? {}).length);

export class Rewriter {
  constructor(
    readonly versions: Versions,
    readonly draft: Draft,
  ) {}

  rewrite(place: Place): void {
    const value = this.draft.get(place.path);
    const slot = new Slot(this.versions, place, value);
    const { option } = slot;
    if (!option) return;
    if (option.enumValues || typeof value !== 'object') this.#replace(slot, value);
    else if (Array.isArray(value)) this.#rewriteArray(slot, option, value);
    else if (isObject(value)) this.#rewriteObject(slot, option, value);
  }

  /**
   * Values that both versions accept come first, so that the witness shows one break only. Those fail for the edited
   * value itself, which gets the most plausible refused one.
   */
  #replace(slot: Slot, value: Json, candidates = listCandidates(slot, value, slot.stated)): boolean {
    const attempt = (isWanted: (candidate: Json) => boolean, tries: number) => {
      let remaining = tries;
      return candidates.some(
        (candidate) =>
          remaining > 0 &&
          isWanted(candidate) &&
          slot.isIntended(candidate) &&
          remaining-- &&
          this.draft.tryValues(slot.place.path, [candidate]),
      );
    };
    const isRefused = !slot.isAcceptedByOther(value);
    if (attempt((each) => !isEmpty(each) && slot.isAcceptedByOther(each), isRefused ? 1 : MAX_TRIES)) return true;
    const isUsable = (each: Json) => each === '' || !isEmpty(each);
    return isRefused && attempt((each) => isUsable(each) && !slot.isAcceptedByOther(each), MAX_TRIES);
  }

  #rewriteArray(slot: Slot, option: UnionOption, value: Json[]): void {
    const { path } = slot.place;
    if (this.#replace(slot, value)) return;
    if (value.length > 1 && !this.versions.own.getTupleLength(option) && this.#replaceTexts(slot, option, value))
      return;
    const isFilled = !value.length && this.#add(slot, slot.getItem(option, 0), (item) => [item]);
    const { length } = isFilled ? (this.draft.get(path) as Json[]) : value;
    for (let index = 0; index < length; index++) this.rewrite(slot.getItem(option, index));
  }

  /** Replaces all items at once. That is faster for a long list, and the only way to keep a duplicate. */
  #replaceTexts(slot: Slot, option: UnionOption, value: Json[]): boolean {
    const [first] = value;
    if (typeof first !== 'string' || value.some((item) => typeof item !== 'string')) return false;
    const item = new Slot(this.versions, slot.getItem(option, 0), first);
    const text = listCandidates(item, first, item.stated).find((each) => each && item.isIntended(each));
    if (typeof text !== 'string') return false;
    const numbered = canGrow(item) ? [value.map((_, index) => numberText(text, index))] : [];
    return this.#replace(slot, value, [...numbered, value.map(() => text)]);
  }

  #rewriteObject(slot: Slot, option: UnionOption, value: JsonObject): void {
    const { path } = slot.place;
    const declared = option.listKeys('properties', option.declaringParts);
    if (!declared.length && this.#replace(slot, value)) return;
    if (isEmpty(value))
      this.#rankProperties(slot, option, declared).some((property) =>
        this.#add(slot, property, (member) => ({ [property.name]: member })),
      );
    const known = new Set([...declared, ...slot.otherOptions.flatMap((other) => other.listKeys('properties'))]);
    for (const key of Object.keys(value)) if (!known.has(key) && !option.requires(key)) this.#rename(slot, key, known);
    for (const key of Object.keys(this.draft.get(path) as JsonObject)) {
      // A map's key is made up, so the map's name says more about the value.
      this.rewrite({
        ...slot.getProperty(option, key),
        name: known.has(key) || option.requires(key) ? key : slot.name,
      });
    }
  }

  /** Replaces a key that the solver made up. A key that matches a pattern is usually the pattern's prefix. */
  #rename({ place: { path } }: Slot, key: string, known: Set<string>): void {
    const object = this.draft.get(path) as JsonObject;
    const isFree = (name: string) => name === key || (!known.has(name) && field(object, name) === undefined);
    const [plain = numberText('key', Object.keys(object).indexOf(key))] = KEYS.filter(isFree);
    const names = [plain, ...stretch('long-key', key.length), `${key}name`].filter(isFree);
    const rename = (name: string) =>
      Object.fromEntries(Object.entries(object).map(([each, member]) => [each === key ? name : each, member]));
    this.draft.tryValues(path, names.map(rename));
  }

  /** Lists the optional properties that are most likely to be sent. One that the other version dropped is left out. */
  #rankProperties(slot: Slot, option: UnionOption, declared: string[]): Place[] {
    const { otherOptions } = slot;
    const kept = new Set(otherOptions.flatMap((other) => other.listKeys('properties', other.declaringParts)));
    const score = (place: Place) => {
      const parts = place.position.options[0]?.parts ?? [];
      if (parts.some(({ deprecated }) => deprecated === true)) return -1;
      const isRequired = otherOptions.some((other) => other.requires(place.name));
      const isStated = listStatedValues({ ...place, parts }).some((value) => !isEmpty(value));
      return Number(isRequired) * 4 + Number(listKnownValues(place.name).length > 0) * 2 + Number(isStated);
    };
    return declared
      .filter((name) => !kept.size || kept.has(name))
      .slice(0, MAX_RANKED_PROPERTIES)
      .map((name) => slot.getProperty(option, name))
      .map((place) => ({ place, score: score(place) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_TRIES)
      .map(({ place }) => place);
  }

  /** Puts a member into an empty array or object, unless that would show a second break. */
  #add(parent: Slot, { path, position, otherPositions }: Place, wrap: (member: Json) => Json): boolean {
    if (path.length > MAX_FILLED_DEPTH) return false;
    const { solver } = this.versions;
    const { terms } = solver;
    const accepted = otherPositions.length ? terms.or(otherPositions.map((other) => other.accepted)) : terms.always;
    const found = solver.find(() => terms.and([position.intended, accepted, terms.kind('null').not]));
    return !!found && !found.undecided && this.draft.tryValues(parent.place.path, [wrap(found.value)]);
  }
}
