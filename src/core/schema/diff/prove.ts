import type { Json } from '../../model/json.ts';
import { Scheduler } from '../scheduler.ts';
import type { Answer, Solver } from '../search/solver.ts';
import type { Doubt } from '../terms.ts';
import { apart, opposite, type Both, type Edit, type Site, type When } from './edit.ts';
import { hasIndependentProperties } from './independence.ts';

/** A whole value that the validator confirmed; or one for the edited place alone; or why there is no telling. */
export type Proof = { witness: Json } | { partialWitness: Json } | { doubt: Doubt };

const LOCAL_STEPS = 5000;

/** Whether the edit is about an optional property that only the other version has, and that nobody writes for this one. */
const declaresOptional = ({ change }: Edit, when: When): boolean =>
  change.is === (when === 'before' ? 'added' : 'removed') && !change.required;

export class Prover {
  readonly #examples = new Map<Edit, Json>();

  constructor(
    readonly solver: Solver,
    readonly root: Site,
    readonly validators: Both<(value: Json) => boolean | undefined>,
  ) {}

  /** A whole value, written for one version, that the other refuses at the edit. `undefined` proves there is none. */
  search(edit: Edit, when: When): { inner: Answer; whole: Answer } | undefined {
    const { site, only, pair } = edit;
    if (only[when] === site.terms.never || site.before.accepted === site.after.accepted) return undefined;
    const inner = this.solver.find(() => apart(site, when, only[when], pair));
    const whole = inner && this.solver.find(() => site.embed(apart(site, when, only[when], pair), when));
    return whole && { inner, whole };
  }

  prove(edit: Edit, when: When): Proof | undefined {
    const found = this.search(edit, when);
    if (!found) return undefined;
    const { value, doubt } = found.whole;
    if (value === undefined) {
      const part = this.#independentPart(edit);
      return part === undefined ? { doubt: doubt ?? { problem: 'too-complex' } } : { partialWitness: part };
    }
    const verdicts = [this.validators[when](value), this.validators[opposite(when)](value)];
    if (verdicts[0] === true && verdicts[1] === false) return { witness: value };

    const isDefeated = doubt ? this.#isBeside(doubt, value, when) : verdicts[0] !== false && verdicts[1] !== true;
    const part = isDefeated ? this.#part(edit, when, found.inner) : undefined;
    return part === undefined ? { doubt: doubt ?? { problem: 'unconfirmed' } } : { partialWitness: part };
  }

  /** A value that shows the edit at its own place, if a short search finds one. The rest of the schema is not read. */
  #localExample({ site, only, pair, name }: Edit, when: When): Json | undefined {
    const { terms } = site;
    if (only[when] === terms.never) return undefined;
    const goal = () =>
      name === undefined ? apart(site, when, only[when], pair) : terms.and([terms.kind('object'), only[when]]);
    const search = () => {
      terms.budget.cutTo(LOCAL_STEPS);
      return this.solver.find(goal);
    };
    const answer = terms.budget.attempt(LOCAL_STEPS, search, undefined);
    return answer?.doubt ? undefined : answer?.value;
  }

  /** Where a sibling is too complex to build a whole value, an edit that no sibling can affect is shown on its own. */
  #independentPart(edit: Edit): Json | undefined {
    const { site, name } = edit;
    const isIndependent = name === undefined ? site.isIndependent : hasIndependentProperties(site);
    return isIndependent ? this.#examples.get(edit) : undefined;
  }

  /** Searches each edit on its own, and puts first those that show a break there. */
  likelyBreaksFirst(edits: Edit[], when: When): Edit[] {
    const scheduler = new Scheduler(this.solver.terms.budget, LOCAL_STEPS);
    for (const edit of edits) {
      const example = declaresOptional(edit, when) ? undefined : scheduler.run(() => this.#localExample(edit, when));
      if (example !== undefined) this.#examples.set(edit, example);
    }
    const rank = (edit: Edit) => (this.#examples.has(edit) ? 0 : edit.only[when] === edit.site.terms.never ? 1 : 2);
    return edits.toSorted((a, b) => rank(a) - rank(b));
  }

  /** Whether the value is surely refused, and all that is in doubt is whether some other part of it is right. */
  #isBeside(doubt: Doubt, value: Json, when: When): boolean {
    const isLocal = doubt.keyword === 'pattern' || !['unsupported', 'too-complex'].includes(doubt.problem);
    const isRefused = () => this.solver.holds(this.root[opposite(when)].accepted, value) === false;
    return isLocal && this.solver.terms.budget.attempt(Infinity, isRefused, false);
  }

  /** For an edit to an object's properties, the object may have to do without its other ones. */
  #part({ name, only, site }: Edit, when: When, inner: Answer): Json | undefined {
    const alone = () => site.terms.and([site.terms.kind('object'), only[when]]);
    const answer = inner.doubt && name !== undefined ? this.solver.find(alone) : inner;
    return answer?.doubt ? undefined : answer?.value;
  }
}
