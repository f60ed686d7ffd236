// Most unions are lists of constants, or objects that one property tells apart. Seeing that keeps large ones cheap.
import type { Json } from '../model/json.ts';
import { remember } from './memo.ts';
import { kindOf, type Term, type Terms } from './terms.ts';

const conjuncts = (term: Term): Term[] => (term.atom || term.negated ? [term] : term.parts);

/** Values among which all of the term's lie, if it lists any. */
function listOf(term: Term): Json[] | undefined {
  const lists = conjuncts(term).flatMap(({ atom, negated }) => (atom?.is === 'among' && !negated ? [atom.values] : []));
  const [shortest] = lists.sort((a, b) => a.size - b.size);
  return shortest && [...shortest];
}

/** The term's values, if it is no more than a list of them. */
function constantsOf(term: Term): Json[] | undefined {
  const atoms = conjuncts(term).map(({ atom, negated }) => (negated ? undefined : atom));
  if (!atoms.every((atom) => atom?.is === 'among' || atom?.is === 'kind' || atom?.is === 'multiple')) return undefined;
  return listOf(term)?.filter((value) =>
    atoms.every((atom) => {
      if (atom.is === 'multiple') return typeof value === 'number' && Number.isInteger(value / atom.of);
      return atom.is === 'kind' ? atom.kind === kindOf(value) : atom.values.has(value);
    }),
  );
}

export function anyOf(terms: Terms, options: Term[]): Term {
  const constants = options.map(constantsOf);
  return terms.or([
    terms.among(constants.flatMap((values) => values ?? [])),
    ...options.filter((_, index) => !constants[index]),
  ]);
}

/** The lists that tell an option apart: of its own values (no name), or of a property that it always has. */
function marksOf(terms: Terms, option: Term): { name?: string; values: Json[] }[] {
  const parts = conjuncts(option);
  const own = listOf(option);
  if (own || !parts.includes(terms.kind('object'))) return own ? [{ values: own }] : [];
  return parts.flatMap(({ atom, negated }) => {
    if (atom?.is !== 'property' || !negated) return [];
    const values = listOf(atom.value.not);
    return values && parts.includes(terms.when('object', terms.property(atom.name)))
      ? [{ name: atom.name, values }]
      : [];
  });
}

/** Options that cannot overlap are first joined, and count as one. */
export function oneOf(terms: Terms, options: Term[]): Term {
  const groups = new Map<string | undefined, { taken: Set<Json>; members: Term[] }>();
  const others = options.filter((option) => {
    for (const { name, values } of marksOf(terms, option)) {
      const { taken, members } = remember(groups, name, () => ({ taken: new Set<Json>(), members: [] }));
      if (values.some((value) => taken.has(value))) continue;
      for (const value of values) taken.add(value);
      members.push(option);
      return false;
    }
    return true;
  });
  return terms.exactlyOne([...[...groups.values()].map(({ members }) => anyOf(terms, members)), ...others]);
}
