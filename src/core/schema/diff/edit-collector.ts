// Walks two versions of a schema together and lists the edits. `ChangeClassifier` decides which of them matter.
import { field, isSameJson, type Json, type JsonObject } from '../../model/json.ts';
import type { CompiledSchema, SchemaPosition } from '../compiled-schema.ts';
import { itemPath, optionPath, propertyPath } from '../path.ts';
import type { Solver } from '../solver/solver.ts';
import { StepScheduler } from '../step-scheduler.ts';
import { JSON_KINDS, type JsonKind, type Term } from '../terms.ts';
import type { UnionOption } from '../union-option.ts';
import { findAnnotationEdits } from './annotation-edits.ts';
import { hasIndependentProperties } from './independence.ts';
import { labelOptions, matchOptions } from './pairing.ts';
import {
  findAdditionalPropertiesEdits,
  findPropertyEdits,
  getUndeclaredKeys,
  listPropertyNames,
} from './property-edits.ts';
import {
  mapVersions,
  rejectedByOtherVersion,
  type BeforeAfter,
  type DiffLocation,
  type OptionPair,
  type SchemaEdit,
  type SchemaVersion,
} from './types.ts';
import { findKeyPatternEdits } from './undeclared-edits.ts';
import { createFallbackEdit, createOptionEdit, findEnumEdits, findLimitEdits, findTypeEdits } from './value-edits.ts';

const MAX_STEPS_PER_LOCATION = 600_000;

/** A union whose options all have labels and exist in both versions. */
export interface LabeledUnion {
  path: string;
  optionPaths: string[];
}

export class EditCollector {
  readonly root: DiffLocation;
  readonly #queue: DiffLocation[] = [];
  readonly edits: SchemaEdit[] = [];
  /** Outermost first. */
  readonly unions: LabeledUnion[] = [];
  /** False if some location was too complex to visit. */
  readonly isComplete: boolean;
  /** A catch-all edit at the root, for anything that the specific edits miss. */
  readonly rootEdit: SchemaEdit;
  /** Innermost first. Each gets a catch-all edit, unless a specific one explains it. */
  readonly nestedLocations: DiffLocation[] = [];
  /** The members of each option pair are walked once, however often the pair is used. */
  readonly #entered = new Map<string, DiffLocation>();

  constructor(
    readonly compiled: BeforeAfter<CompiledSchema>,
    readonly solver: Solver,
  ) {
    this.root = {
      ...mapVersions((version) => compiled[version].root),
      terms: solver.terms,
      path: '',
      parents: [],
      isIndependent: true,
      embed: (term) => term,
    };
    this.rootEdit = createFallbackEdit(this.root);
    // Breadth first, so that a shared definition gets its shortest path.
    this.#queue.push(this.root);
    const scheduler = new StepScheduler(solver.terms.budget, MAX_STEPS_PER_LOCATION);
    let isComplete = true;
    for (const location of this.#queue) {
      const visit = () => {
        this.#visit(location);
        return true;
      };
      if (!scheduler.run(visit)) isComplete = false;
    }
    this.isComplete = isComplete;
  }

  #visit(location: DiffLocation): void {
    location.terms.budget.spend(200);
    const isWellFormed = [...location.before.options, ...location.after.options].every((option) => option.isWellFormed);
    const isOutput = this.compiled.after.compileOptions.isTolerant;
    const typeEdits = isWellFormed ? findTypeEdits(location) : [];
    const hasDetails = isWellFormed && !(typeEdits.length && isOnlyTypeChange(location, isOutput));
    this.edits.push(...typeEdits, ...(hasDetails ? findEnumEdits(location, this.solver) : []));
    const pairs = hasDetails ? this.#pairOptions(location) : [];

    const [before, after] = [location.before.options[0], location.after.options[0]];
    const annotated = pairs.filter(({ kinds }) => kinds.join() !== 'null').map(({ pair }) => pair);
    // A format belongs to its type, so it is not reported when the whole type is replaced.
    const isReplaced = !annotated.length && typeEdits.length > 0;
    if (!annotated.length && before && after)
      annotated.push({ before, after, location, path: location.path, compiled: this.compiled });
    this.edits.push(...annotated.flatMap(findAnnotationEdits).filter((edit) => !isReplaced || !isFormatEdit(edit)));

    for (const { pair, kinds, unpaired } of pairs) {
      // Code that reads a map reads all its entries, whether or not the new schema still declares them.
      if (isOutput && kinds.includes('object'))
        this.compiled.after.expectKeys(pair.after, this.compiled.before.getMapKeys(pair.before));
      this.edits.push(...findLimitEdits(pair, kinds));
      this.#enter(pair, kinds, unpaired);
    }
    if (location !== this.root) this.nestedLocations.unshift(location);
  }

  /** Pairs the options of each kind, and records an edit for each one that was added or removed. */
  #pairOptions(
    location: DiffLocation,
  ): { pair: OptionPair; kinds: JsonKind[]; unpaired: BeforeAfter<UnionOption[]> }[] {
    const found: { pair: OptionPair; kinds: JsonKind[]; unpaired: BeforeAfter<UnionOption[]> }[] = [];
    for (const kind of JSON_KINDS) {
      const options = mapVersions((version) => location[version].options.filter(({ kinds }) => kinds.includes(kind)));
      if (!options.before.length || !options.after.length) continue;
      const { pairs, ...unpaired } = matchOptions(kind, options, this.compiled);
      const labels = mapVersions((version) =>
        labelOptions(kind === 'object' ? options[version] : [], this.compiled[version]),
      );
      for (const version of ['before', 'after'] as const)
        for (const option of unpaired[version].filter(({ enumValues }) => !enumValues))
          this.edits.push(
            createOptionEdit(location, this.compiled, {
              version,
              option,
              kind,
              label: labels[version].get(option),
            }),
          );
      const optionPaths = [...labels.before.values()].map((label) => optionPath(location.path, label));
      if (
        optionPaths.length &&
        !optionPaths.includes(location.path) &&
        !unpaired.before.length &&
        !unpaired.after.length
      )
        this.unions.push({ path: location.path, optionPaths });
      for (const { before, after } of pairs) {
        const same = found.find(({ pair }) => pair.before === before && pair.after === after);
        const path = optionPath(location.path, labels.before.get(before) ?? labels.after.get(after));
        if (same) same.kinds.push(kind);
        else found.push({ pair: { before, after, location, path, compiled: this.compiled }, kinds: [kind], unpaired });
      }
    }
    return found;
  }

  #enter(pair: OptionPair, kinds: JsonKind[], unpaired: BeforeAfter<UnionOption[]>): void {
    const { compiled, location } = pair;
    const memberParts = mapVersions((version) => pair[version].parts.filter((part) => describesMembers(part)));
    if (pair.before.enumValues ?? pair.after.enumValues) return;
    const key = `${compiled.before.getCacheKey(memberParts.before)} ${compiled.after.getCacheKey(memberParts.after)} ${kinds.join()}`;
    const known = this.#entered.get(key);
    if (known) return void known.parents.push(location);

    const inner = { ...pair, location: { ...location, parents: [location] } };
    this.#entered.set(key, inner.location);
    if (kinds.includes('object')) this.#enterObject(inner, unpaired);
    if (kinds.includes('array')) this.#enterArray(inner);
  }

  #enterObject(pair: OptionPair, unpaired: BeforeAfter<UnionOption[]>): void {
    const { terms } = this.solver;
    const { compiled, path } = pair;
    this.edits.push(
      ...findPropertyEdits(pair, unpaired),
      ...findAdditionalPropertiesEdits(pair),
      ...findKeyPatternEdits(pair),
    );
    const shared = (keys: (option: UnionOption) => string[]) => {
      const kept = new Set(keys(pair.after));
      return keys(pair.before).filter((key) => kept.has(key));
    };
    const declarations = mapVersions((version) => getSoleProperties(pair[version]));
    for (const name of shared(listPropertyNames)) {
      const declared = field(declarations.before, name);
      if (declared !== undefined && isUnchanged(declared, field(declarations.after, name))) continue;
      const positions = mapVersions((version) => compiled[version].getProperty(pair[version], name));
      this.#descend(pair, propertyPath(path, name), positions, (term) => terms.property(name, term), true);
    }
    for (const pattern of shared((option) => option.listKeys('patternProperties'))) {
      const positions = mapVersions((version) => compiled[version].getPatternProperties(pair[version], pattern));
      this.#descend(pair, propertyPath(path, `/${pattern}/`), positions, (term) =>
        terms.entry(terms.match(pattern), term),
      );
    }
    if (
      compiled.before.getAdditionalPropertiesMode(pair.before) === 'closed' ||
      compiled.after.getAdditionalPropertiesMode(pair.after) === 'closed'
    )
      return;
    const others = mapVersions((version) => compiled[version].getAdditionalProperties(pair[version]));
    this.#descend(pair, propertyPath(path, '*'), others, (term) => terms.entry(getUndeclaredKeys(pair), term));
    if (pair.after.listKeys('patternProperties').length) return;
    // The keys of a dropped pattern now fall under `additionalProperties`.
    for (const pattern of pair.before.listKeys('patternProperties')) {
      const positions = { ...others, before: compiled.before.getPatternProperties(pair.before, pattern) };
      const named = terms.enum([...listPropertyNames(pair.before), ...listPropertyNames(pair.after)]);
      const keys = terms.and([terms.match(pattern), named.not]);
      this.#descend(pair, propertyPath(path, `/${pattern}/`), positions, (term) => terms.entry(keys, term));
    }
  }

  #enterArray(pair: OptionPair): void {
    const { terms } = this.solver;
    const { compiled, path } = pair;
    const length = Math.max(compiled.before.getTupleLength(pair.before), compiled.after.getTupleLength(pair.after));
    const at = (index: number) => mapVersions((version) => compiled[version].getItem(pair[version], index));
    // An item beyond `maxItems` exists in only one version, which the edit to that limit covers.
    const maxItems = [pair.before, pair.after].flatMap((option) => option.getValues('maxItems')).map(Number);
    for (let index = 0; index < Math.min(length, ...maxItems); index++)
      this.#descend(pair, itemPath(path, index), at(index), (term) => terms.item(index, term));
    this.#descend(pair, itemPath(path), at(Infinity), (term) => terms.items(length, term));
  }

  #descend(
    pair: OptionPair,
    path: string,
    positions: BeforeAfter<SchemaPosition>,
    wrap: (term: Term) => Term,
    isProperty = false,
  ): void {
    if (isUnchanged(positions.before.schemas, positions.after.schemas)) return;
    const { location } = pair;
    const embed = (term: Term, version: SchemaVersion) =>
      location.embed(rejectedByOtherVersion(location, version, wrap(term), pair), version);
    const isIndependent = isProperty && hasIndependentProperties(location);
    this.#queue.push({ ...positions, terms: location.terms, path, parents: [location], isIndependent, embed });
  }
}

/**
 * True if an output may now be anything, or an input that took anything is now a union. The change of type is then the
 * whole break, because the properties and options have no counterparts to be compared with.
 */
function isOnlyTypeChange({ before, after, terms }: DiffLocation, isOutput: boolean): boolean {
  if (isOutput) return after.accepted === terms.always;
  return before.accepted === terms.always && after.options.filter(({ kinds }) => kinds.join() !== 'null').length > 1;
}

/** A schema with a reference may have changed where that leads. */
const isUnchanged = (before: Json, after: Json | undefined): boolean =>
  isSameJson(before, after) && !JSON.stringify(before).includes('"$ref"');

/** Returns `properties` if no other keyword or schema applies to the properties that it declares. */
const getSoleProperties = ({ declaringParts, parts: [part] }: UnionOption): Json | undefined =>
  declaringParts.length === 1 && part?.patternProperties === undefined ? part?.properties : undefined;

const isFormatEdit = ({ change }: SchemaEdit): boolean => change.is === 'note' && change.keyword === 'format';

const MEMBER_KEYWORDS = /^(required|type)$|properties|items/i;
const describesMembers = (part: JsonObject): boolean => Object.keys(part).some((key) => MEMBER_KEYWORDS.test(key));
