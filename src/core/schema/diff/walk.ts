// Walks two schemas side by side and names what was edited. Whether an edit matters is for the solver to say.
import { sameJson, type JsonObject } from '../../model/json.ts';
import type { Option } from '../option.ts';
import { itemPath, optionPath, propertyPath } from '../path.ts';
import type { Place, Reading } from '../reading.ts';
import { Scheduler } from '../scheduler.ts';
import type { Solver } from '../search/solver.ts';
import { KINDS, type Kind, type Term } from '../terms.ts';
import { apart, both, type Both, type Edit, type Pair, type Site, type When } from './edit.ts';
import { hasIndependentProperties } from './independence.ts';
import { noteEdits } from './notes.ts';
import { labelsOf, matchOptions } from './pairing.ts';
import { namesOf, propertyEdits, stanceEdits, undeclaredKeys } from './properties.ts';
import { leftoverEdit, limitEdits, listEdits, optionEdit, typeEdits } from './values.ts';

const STEPS_PER_SITE = 600_000;

/** A union whose options all have a name, and are all still there. */
export interface Union {
  path: string;
  optionPaths: string[];
}

export class Walk {
  readonly root: Site;
  readonly #queue: Site[] = [];
  readonly edits: Edit[] = [];
  /** Outermost first. */
  readonly unions: Union[] = [];
  /** False when some site was too complex to visit. */
  readonly isComplete: boolean;
  /** An edit that stands for anything which the others miss. */
  readonly whole: Edit;
  /** The same for each site inside, innermost first. */
  readonly leftovers: Edit[] = [];
  /** The inside of a pair of options is walked once, however often it is used. */
  readonly #entered = new Map<string, Site>();

  constructor(
    readonly readings: Both<Reading>,
    readonly solver: Solver,
  ) {
    this.root = {
      ...both((when) => readings[when].root),
      terms: solver.terms,
      path: '',
      holders: [],
      isIndependent: true,
      embed: (term) => term,
    };
    this.whole = leftoverEdit(this.root);
    // Breadth first, so that a shared definition is named by its shortest path.
    this.#queue.push(this.root);
    const scheduler = new Scheduler(solver.terms.budget, STEPS_PER_SITE);
    let isComplete = true;
    for (const site of this.#queue) {
      const visit = () => {
        this.#visit(site);
        return true;
      };
      if (!scheduler.run(visit)) isComplete = false;
    }
    this.isComplete = isComplete;
  }

  #visit(site: Site): void {
    site.terms.budget.spend(200);
    const isLegible = [...site.before.options, ...site.after.options].every((option) => option.isLegible);
    if (isLegible) this.edits.push(...typeEdits(site), ...listEdits(site, this.solver));
    const pairs = isLegible ? this.#pairs(site) : [];

    const [before, after] = [site.before.options[0], site.after.options[0]];
    const noted = pairs.filter(({ kinds }) => kinds.join() !== 'null').map(({ pair }) => pair);
    if (!noted.length && before && after) noted.push({ before, after, site, path: site.path, readings: this.readings });
    this.edits.push(...noted.flatMap(noteEdits));

    for (const { pair, kinds, unpaired } of pairs) {
      this.edits.push(...limitEdits(pair, kinds));
      this.#enter(pair, kinds, unpaired);
    }
    if (site !== this.root) this.leftovers.unshift(leftoverEdit(site));
  }

  /** Pairs the options of each kind, and records those that came or went. */
  #pairs(site: Site): { pair: Pair; kinds: Kind[]; unpaired: Both<Option[]> }[] {
    const found: { pair: Pair; kinds: Kind[]; unpaired: Both<Option[]> }[] = [];
    for (const kind of KINDS) {
      const options = both((when) => site[when].options.filter(({ kinds }) => kinds.includes(kind)));
      if (!options.before.length || !options.after.length) continue;
      const { pairs, ...unpaired } = matchOptions(kind, options, this.readings);
      const labels = both((when) => labelsOf(kind === 'object' ? options[when] : [], this.readings[when]));
      for (const when of ['before', 'after'] as const)
        for (const option of unpaired[when].filter(({ listed }) => !listed))
          this.edits.push(
            optionEdit(site, this.readings[when], { when, option, kind, label: labels[when].get(option) }),
          );
      const optionPaths = [...labels.before.values()].map((label) => optionPath(site.path, label));
      if (optionPaths.length && !optionPaths.includes(site.path) && !unpaired.before.length && !unpaired.after.length)
        this.unions.push({ path: site.path, optionPaths });
      for (const { before, after } of pairs) {
        const same = found.find(({ pair }) => pair.before === before && pair.after === after);
        const path = optionPath(site.path, labels.before.get(before) ?? labels.after.get(after));
        if (same) same.kinds.push(kind);
        else found.push({ pair: { before, after, site, path, readings: this.readings }, kinds: [kind], unpaired });
      }
    }
    return found;
  }

  #enter(pair: Pair, kinds: Kind[], unpaired: Both<Option[]>): void {
    const { readings, site } = pair;
    const shaping = both((when) => pair[when].parts.filter((part) => shapesMembers(part)));
    if (pair.before.listed ?? pair.after.listed) return;
    const key = `${readings.before.keyOf(shaping.before)} ${readings.after.keyOf(shaping.after)} ${kinds.join()}`;
    const known = this.#entered.get(key);
    if (known) return void known.holders.push(site);

    const inner = { ...pair, site: { ...site, holders: [site] } };
    this.#entered.set(key, inner.site);
    if (kinds.includes('object')) this.#enterObject(inner, unpaired);
    if (kinds.includes('array')) this.#enterArray(inner);
  }

  #enterObject(pair: Pair, unpaired: Both<Option[]>): void {
    const { terms } = this.solver;
    const { readings, path } = pair;
    this.edits.push(...propertyEdits(pair, unpaired), ...stanceEdits(pair));
    const shared = (keys: (option: Option) => string[]) => {
      const kept = new Set(keys(pair.after));
      return keys(pair.before).filter((key) => kept.has(key));
    };
    for (const name of shared(namesOf)) {
      const places = both((when) => readings[when].property(pair[when], name));
      this.#descend(pair, propertyPath(path, name), places, (term) => terms.property(name, term), true);
    }
    for (const pattern of shared((option) => option.keys('patternProperties'))) {
      const places = both((when) => readings[when].matchingProperties(pair[when], pattern));
      this.#descend(pair, propertyPath(path, `/${pattern}/`), places, (term) =>
        terms.entry(terms.match(pattern), term),
      );
    }
    if (readings.before.stance(pair.before) === 'closed' || readings.after.stance(pair.after) === 'closed') return;
    const others = both((when) => readings[when].otherProperties(pair[when]));
    this.#descend(pair, propertyPath(path, '*'), others, (term) => terms.entry(undeclaredKeys(pair), term));
  }

  #enterArray(pair: Pair): void {
    const { terms } = this.solver;
    const { readings, path } = pair;
    const length = Math.max(readings.before.tupleLength(pair.before), readings.after.tupleLength(pair.after));
    const at = (index: number) => both((when) => readings[when].item(pair[when], index));
    for (let index = 0; index < length; index++)
      this.#descend(pair, itemPath(path, index), at(index), (term) => terms.item(index, term));
    this.#descend(pair, itemPath(path), at(Infinity), (term) => terms.items(length, term));
  }

  #descend(pair: Pair, path: string, places: Both<Place>, hold: (term: Term) => Term, isProperty = false): void {
    const { schemas } = places.before;
    if (sameJson(schemas, places.after.schemas) && !JSON.stringify(schemas).includes('"$ref"')) return;
    const { site } = pair;
    const embed = (term: Term, when: When) => site.embed(apart(site, when, hold(term), pair), when);
    const isIndependent = isProperty && hasIndependentProperties(site);
    this.#queue.push({ ...places, terms: site.terms, path, holders: [site], isIndependent, embed });
  }
}

const MEMBER_KEYWORDS = /^(required|type)$|properties|items/i;
const shapesMembers = (part: JsonObject): boolean => Object.keys(part).some((key) => MEMBER_KEYWORDS.test(key));
