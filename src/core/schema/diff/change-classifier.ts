// Classifies each collected edit as breaking, safe, undecided or without effect. It then compares the complete schemas,
// to catch any change that the edits do not account for.
import { createValidator } from '../ajv-validator.ts';
import { propertyPath } from '../path.ts';
import { StepScheduler } from '../step-scheduler.ts';
import { findRemainingAnnotationChanges } from './annotation-edits.ts';
import type { SchemaDifference } from './difference.ts';
import type { EditCollector } from './edit-collector.ts';
import { mergeAcrossOptions, mergeEmptied, omitNarrowingOptions } from './merge-edits.ts';
import { Prover } from './prover.ts';
import {
  mapVersions,
  otherVersion,
  type DiffLocation,
  type SchemaChange,
  type SchemaEdit,
  type SchemaVersion,
} from './types.ts';
import { findUndeclaredDifferences } from './undeclared-edits.ts';
import { createFallbackEdit } from './value-edits.ts';

/**
 * Limits the work after the first proved break. That break decides the result, and proofs in a large schema are slow.
 */
const MAX_STEPS_AFTER_BREAK = 2_000_000;

/** Changes to declarations and annotations are reported even if the same values are accepted. */
const isAlwaysReported = (change: SchemaChange): boolean =>
  change.is === 'option'
    ? change.ownNames.length > 0
    : ['note', 'added', 'removed', 'emptied', 'others'].includes(change.is);

export class ChangeClassifier {
  readonly #prover: Prover;
  /** Locations that already have a reported break, at or below them. */
  readonly #explained = new Set<DiffLocation>();
  /** Locations that only have an undecided edit. It must not hide a break at the same location. */
  readonly #undecided = new Set<DiffLocation>();
  readonly #reported = new Set<string>();

  /** Values are produced for the `writer` version, and the other version must accept them. */
  constructor(
    readonly collector: EditCollector,
    readonly writer: SchemaVersion,
  ) {
    const validators = mapVersions((version) => createValidator(collector.compiled[version].document.root));
    this.#prover = new Prover(collector.solver, collector.root, validators);
  }

  classify(): SchemaDifference[] {
    return this.#prover.improveWitnesses(this.#findDifferences(), this.collector.compiled);
  }

  #findDifferences(): SchemaDifference[] {
    const { root, edits, unions } = this.collector;
    const { budget } = root.terms;
    const all = this.writer === 'before' ? mergeEmptied(root, edits) : edits;
    const results = new Map<SchemaEdit, SchemaDifference[]>();
    const specific = () =>
      omitNarrowingOptions(
        all.flatMap((edit) => results.get(edit) ?? []),
        this.writer,
      );
    const classifyAll = () => {
      const ordered = this.#prover.sortLikelyBreaksFirst(all, this.writer);
      const scheduler = new StepScheduler(budget, Infinity);
      for (const edit of ordered) {
        budget.spend();
        const found = scheduler.run(() => this.#classifyEdit(edit));
        if (found) results.set(edit, found);
        if (found?.some(({ breakage }) => breakage && !('undecided' in breakage)))
          budget.limitRemaining(MAX_STEPS_AFTER_BREAK);
      }
      return results.size === all.length ? this.#addMissed(specific()) : undefined;
    };
    // If the budget runs out, keep the results so far and add one undecided difference for the rest.
    return (
      budget.attempt(Infinity, classifyAll, undefined) ?? [
        ...unions.reduceRight(mergeAcrossOptions, specific()),
        this.#tooComplex,
      ]
    );
  }

  get #tooComplex(): SchemaDifference {
    return {
      change: this.collector.rootEdit.change,
      path: '',
      breakage: { undecided: { problem: 'too-complex' } },
      hasSafeEffect: false,
    };
  }

  /** Adds the differences that the specific edits missed. */
  #addMissed(specific: SchemaDifference[]): SchemaDifference[] {
    const { nestedLocations, rootEdit, compiled, unions, isComplete } = this.collector;
    // Safety is proved by this search over the complete schemas. It does not follow from each edit being safe.
    const isSafe = !this.#explained.size && !this.#undecided.size && !this.#prover.search(rootEdit, this.writer);
    const scheduler = new StepScheduler(rootEdit.location.terms.budget, Infinity);
    const results = isSafe
      ? []
      : [...nestedLocations, rootEdit.location].map((location) =>
          scheduler.run(() => this.#classifyFallback(location)),
        );
    const unspecific = results.flatMap((differences) => differences ?? []);
    const found = unions.reduceRight(mergeAcrossOptions, [...specific, ...unspecific]);

    const isPartial = !isComplete || results.includes(undefined);
    if (isPartial && !found.some(({ breakage }) => breakage && 'undecided' in breakage))
      return [...found, this.#tooComplex];
    const hasStructuralChange = found.some(
      ({ change, breakage, hasSafeEffect }) => breakage ?? (hasSafeEffect || !['note', 'others'].includes(change.is)),
    );
    if (hasStructuralChange) return found;
    if (this.#prover.search(rootEdit, otherVersion(this.writer)))
      return [...found, { change: rootEdit.change, path: '', hasSafeEffect: true }];
    const undeclared = findUndeclaredDifferences(this.collector.edits, this.collector.solver, this.writer);
    if (undeclared.length || found.some(({ change }) => change.is === 'note')) return [...found, ...undeclared];
    const annotations = findRemainingAnnotationChanges(mapVersions((version) => compiled[version].document));
    return [...found, ...annotations.map((annotation) => ({ ...annotation, hasSafeEffect: false }))];
  }

  #classifyEdit(edit: SchemaEdit): SchemaDifference[] {
    const { change, context, path, owners } = edit;
    const breakage = this.#prover.prove(edit, this.writer);
    // An edit that is too complex here would also be too complex at the parents, so they are skipped.
    if (breakage)
      markWithAncestors(
        edit.location,
        'undecided' in breakage && breakage.undecided.problem !== 'too-complex' ? this.#undecided : this.#explained,
      );
    // Removals are reported either way, so skip the search, which would be slow for thousands of them.
    const hasSafeEffect =
      !breakage &&
      !['other', 'removed'].includes(change.is) &&
      this.#prover.search(edit, otherVersion(this.writer)) !== undefined;
    if (!breakage && !hasSafeEffect && !isAlwaysReported(change)) return [];

    // An edit to a schema that is used in many places is reported once.
    const ownerKeys = mapVersions(
      (version) => owners[version] && this.collector.compiled[version].getCacheKey([owners[version]]),
    );
    const key = JSON.stringify([change, edit.name, ownerKeys, !breakage, (owners.before ?? owners.after) ? '' : path]);
    if (this.#reported.has(key)) return [];
    this.#reported.add(key);
    return [{ change, context, path, definition: this.#getDefinitionPath(edit), breakage, hasSafeEffect }];
  }

  #classifyFallback(location: DiffLocation): SchemaDifference[] {
    if (this.#explained.has(location)) return [];
    const isUndecided = this.#undecided.has(location);
    const edit = createFallbackEdit(location);
    return this.#classifyEdit(edit).filter(({ breakage }) => !isUndecided || (breakage && !('undecided' in breakage)));
  }

  /** Returns `undefined` if the location switched to another definition, because neither definition was edited. */
  #getDefinitionPath({ owners, name }: SchemaEdit): string | undefined {
    const { before, after } = mapVersions(
      (version) => owners[version] && this.collector.compiled[version].document.getDefinitionPath(owners[version]),
    );
    const definition = owners.after ? after : before;
    if (definition === undefined || (before ?? definition) !== definition) return undefined;
    return name === undefined ? definition : propertyPath(definition, name);
  }
}

/** Marks a location and all its ancestors. */
function markWithAncestors(location: DiffLocation, marked: Set<DiffLocation>): void {
  if (marked.has(location)) return;
  marked.add(location);
  for (const parent of location.parents) markWithAncestors(parent, marked);
}
