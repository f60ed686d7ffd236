import type { Option } from '../option.ts';
import { propertyPath } from '../path.ts';
import { validator } from '../validate.ts';
import { both, opposite, type Change, type Edit, type Site, type When } from './edit.ts';
import { strayNotes } from './notes.ts';
import { namesOf } from './properties.ts';
import { Prover, type Proof } from './prove.ts';
import type { Walk } from './walk.ts';

export interface Difference {
  change: Change;
  path: string;
  /** The same place, named from the shared definition that holds it. */
  definition?: string;
  /** That it hurts someone who goes by the old schema. Without one, it is shown not to. */
  harm?: Proof;
  /** Whether it goes the harmless way: more inputs are accepted, or fewer outputs occur. */
  eases: boolean;
}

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
    const { edits, leftovers, whole, readings, isComplete } = this.walk;
    const named = (this.writer === 'before' ? foldEmptied(this.walk.root, edits) : edits).flatMap((edit) =>
      this.#weigh(edit),
    );
    // What makes a change safe is this search over the whole schemas, not that each named edit is harmless.

    const isSafe = !this.#explained.size && !this.#prover.search(whole, this.writer);
    const unnamed = isSafe
      ? []
      : [...leftovers, whole].flatMap((edit) => (this.#explained.has(edit.site) ? [] : this.#weigh(edit)));
    const found = [...named, ...unnamed];

    if (!isComplete && !found.some(({ harm }) => harm))
      return [...found, { change: whole.change, path: '', harm: { doubt: { problem: 'too-complex' } }, eases: false }];
    const isReshaped = found.some(
      ({ change, harm, eases }) => harm ?? (eases || !['note', 'others'].includes(change.is)),
    );
    if (isReshaped) return found;
    if (this.#prover.search(whole, opposite(this.writer)))
      return [...found, { change: whole.change, path: '', eases: true }];
    if (found.some(({ change }) => change.is === 'note')) return found;
    const stray = strayNotes(both((when) => readings[when].document));
    return [...found, ...stray.map((change) => ({ change, path: '', eases: false }))];
  }

  #weigh(edit: Edit): Difference[] {
    const { change, path, owners } = edit;
    const harm = this.#prover.prove(edit, this.writer);
    if (harm) this.#explain(edit.site);
    const eases = !harm && change.is !== 'other' && this.#prover.search(edit, opposite(this.writer)) !== undefined;
    if (!harm && !eases && !standsAlone(change)) return [];

    // One edit of a schema that is used at many places is told once.
    const where = both((when) => owners[when] && this.walk.readings[when].keyOf([owners[when]]));
    const key = JSON.stringify([change, edit.name, where, !harm, (owners.before ?? owners.after) ? '' : path]);
    if (this.#told.has(key)) return [];
    this.#told.add(key);
    return [{ change, path, definition: this.#definitionOf(edit), harm, eases }];
  }

  #explain(site: Site): void {
    if (this.#explained.has(site)) return;
    this.#explained.add(site);
    for (const holder of site.holders) this.#explain(holder);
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

/** Losing every parameter, a required one among them, is one edit. */
function foldEmptied(root: Site, edits: Edit[]): Edit[] {
  const { options } = root.after;
  const declares = (option: Option) => option.required.length + option.keys('properties', option.declaring).length > 0;
  const isEmpty = options.length > 0 && options.every((option) => option.isLegible && !declares(option));
  if (!isEmpty || !root.before.options.some(({ required }) => required.length)) return edits;
  const change: Change = { is: 'emptied', names: [...new Set(root.before.options.flatMap(namesOf))] };
  const emptied = { change, site: root, path: '', only: both(() => root.terms.always), owners: both(() => undefined) };
  return [emptied, ...edits.filter(({ change }) => change.is === 'note')];
}
