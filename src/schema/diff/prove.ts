import type { Json } from '../../model/json.ts';
import type { Answer, Solver } from '../search/solver.ts';
import type { Doubt } from '../terms.ts';
import { apart, opposite, type Both, type Edit, type Site, type When } from './edit.ts';

/** A whole value that the validator confirmed; or one for the edited place alone; or why there is no telling. */
export type Proof = { witness: Json } | { partialWitness: Json } | { doubt: Doubt };

export class Prover {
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
    if (value === undefined) return { doubt: doubt ?? { problem: 'too-complex' } };
    const verdicts = [this.validators[when](value), this.validators[opposite(when)](value)];
    if (verdicts[0] === true && verdicts[1] === false) return { witness: value };

    const isDefeated = doubt ? this.#isBeside(doubt, value, when) : verdicts[0] !== false && verdicts[1] !== true;
    const part = isDefeated ? this.#part(edit, when, found.inner) : undefined;
    return part === undefined ? { doubt: doubt ?? { problem: 'unconfirmed' } } : { partialWitness: part };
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
