import { propertyPath } from '../path.ts';
import { Scheduler } from '../scheduler.ts';
import { validator } from '../validate.ts';
import type { Difference } from './difference.ts';
import { both, opposite, type Change, type Edit, type Site, type When } from './edit.ts';
import { foldEmptied, foldOptions } from './fold.ts';
import { strayNotes } from './notes.ts';
import { Prover } from './prove.ts';
import type { Walk } from './walk.ts';

/** Each proof costs as much as the schema is wide, and the first one settles the verdict. */
const STEPS_AFTER_A_BREAK = 2_000_000;

/** Changes to what is declared or said count even when the same values get through. */
const standsAlone = (change: Change): boolean =>
  change.is === 'option'
    ? change.ownNames.length > 0
    : ['note', 'added', 'removed', 'emptied', 'others'].includes(change.is);

/** Keeps the edits that matter, each with its proof. */
export class Judge {
  readonly #prover: Prover;
  /** Sites at or inside which some harm is already told. */
  readonly #explained = new Set<Site>();
  /** Those with only a doubt, which must not hide a break beside it. */
  readonly #doubted = new Set<Site>();
  readonly #told = new Set<string>();

  /** Values are written for the `writer` version, and must get through the other. */
  constructor(
    readonly walk: Walk,
    readonly writer: When,
  ) {
    const validators = both((when) => validator(walk.readings[when].document.root));
    this.#prover = new Prover(walk.solver, walk.root, validators);
  }

  differences(): Difference[] {
    const { root, edits, unions } = this.walk;
    const { budget } = root.terms;
    const all = this.writer === 'before' ? foldEmptied(root, edits) : edits;
    const weighed = new Map<Edit, Difference[]>();
    const named = () => all.flatMap((edit) => weighed.get(edit) ?? []);
    const judge = () => {
      const ordered = this.#prover.likelyBreaksFirst(all, this.writer);
      const scheduler = new Scheduler(budget, Infinity);
      for (const edit of ordered) {
        budget.spend();
        const found = scheduler.run(() => this.#weigh(edit));
        if (found) weighed.set(edit, found);
        if (found?.some(({ harm }) => harm && !('doubt' in harm))) budget.cutTo(STEPS_AFTER_A_BREAK);
      }
      return weighed.size === all.length ? this.#complete(named()) : undefined;
    };
    // When the budget runs out, what is proved by then stands, and one doubt speaks for the rest.
    return (
      budget.attempt(Infinity, judge, undefined) ?? [...unions.reduceRight(foldOptions, named()), this.#tooComplex]
    );
  }

  get #tooComplex(): Difference {
    return { change: this.walk.whole.change, path: '', harm: { doubt: { problem: 'too-complex' } }, eases: false };
  }

  /** The named differences, and whatever they miss. */
  #complete(named: Difference[]): Difference[] {
    const { leftovers, whole, readings, unions, isComplete } = this.walk;
    // What makes a change safe is this search over the whole schemas, not that each named edit is harmless.
    const isSafe = !this.#explained.size && !this.#doubted.size && !this.#prover.search(whole, this.writer);
    const scheduler = new Scheduler(whole.site.terms.budget, Infinity);
    const weighed = isSafe ? [] : [...leftovers, whole].map((edit) => scheduler.run(() => this.#weighLeftover(edit)));
    const unnamed = weighed.flatMap((differences) => differences ?? []);
    const found = unions.reduceRight(foldOptions, [...named, ...unnamed]);

    const isPartial = !isComplete || weighed.includes(undefined);
    if (isPartial && !found.some(({ harm }) => harm && 'doubt' in harm)) return [...found, this.#tooComplex];
    const isReshaped = found.some(
      ({ change, harm, eases }) => harm ?? (eases || !['note', 'others'].includes(change.is)),
    );
    if (isReshaped) return found;
    if (this.#prover.search(whole, opposite(this.writer)))
      return [...found, { change: whole.change, path: '', eases: true }];
    if (found.some(({ change }) => change.is === 'note')) return found;
    const stray = strayNotes(both((when) => readings[when].document));
    return [...found, ...stray.map((note) => ({ ...note, eases: false }))];
  }

  #weigh(edit: Edit): Difference[] {
    const { change, path, owners } = edit;
    const harm = this.#prover.prove(edit, this.writer);
    // What was too complex at one site would be so at its holders too.
    if (harm)
      mark(edit.site, 'doubt' in harm && harm.doubt.problem !== 'too-complex' ? this.#doubted : this.#explained);
    // A removal is told whether or not it eases, and thousands of them would each cost a search.
    const eases =
      !harm &&
      !['other', 'removed'].includes(change.is) &&
      this.#prover.search(edit, opposite(this.writer)) !== undefined;
    if (!harm && !eases && !standsAlone(change)) return [];

    // One edit of a schema that is used at many places is told once.
    const where = both((when) => owners[when] && this.walk.readings[when].keyOf([owners[when]]));
    const key = JSON.stringify([change, edit.name, where, !harm, (owners.before ?? owners.after) ? '' : path]);
    if (this.#told.has(key)) return [];
    this.#told.add(key);
    return [{ change, path, definition: this.#definitionOf(edit), harm, eases }];
  }

  #weighLeftover(edit: Edit): Difference[] {
    if (this.#explained.has(edit.site)) return [];
    const isDoubted = this.#doubted.has(edit.site);
    return this.#weigh(edit).filter(({ harm }) => !isDoubted || (harm && !('doubt' in harm)));
  }

  /** A place that went over from one definition to another was not edited in either. */
  #definitionOf({ owners, name }: Edit): string | undefined {
    const { before, after } = both(
      (when) => owners[when] && this.walk.readings[when].document.definitionOf(owners[when]),
    );
    const definition = owners.after ? after : before;
    if (definition === undefined || (before ?? definition) !== definition) return undefined;
    return name === undefined ? definition : propertyPath(definition, name);
  }
}

/** Marks a site and all that hold it. */
function mark(site: Site, marked: Set<Site>): void {
  if (marked.has(site)) return;
  marked.add(site);
  for (const holder of site.holders) mark(holder, marked);
}
