// Compiles `anyOf` and `oneOf`. Most unions are lists of constants or objects with a discriminator property, and
// recognizing those two forms keeps large unions fast.
import type { Json } from '../model/json.ts';
import { getOrCreate } from './memo.ts';
import { getKind, type Term, type TermFactory } from './terms.ts';

const listConjuncts = (term: Term): Term[] => (term.atom || term.negated ? [term] : term.parts);

/** Returns the shortest enum that the term requires, if any. The term may reject some of its values. */
function findEnumValues(term: Term): Json[] | undefined {
  const lists = listConjuncts(term).flatMap(({ atom, negated }) =>
    atom?.is === 'enum' && !negated ? [atom.values] : [],
  );
  const [smallest] = lists.sort((a, b) => a.size - b.size);
  return smallest && [...smallest];
}

/** Returns the term's exact values, if it is just a list of constants. */
function getConstants(term: Term): Json[] | undefined {
  if (!listConjuncts(term).some(({ atom }) => atom?.is === 'enum')) return undefined;
  const atoms = listConjuncts(term).map(({ atom, negated }) => (negated ? undefined : atom));
  if (!atoms.every((atom) => atom?.is === 'enum' || atom?.is === 'kind' || atom?.is === 'multiple')) return undefined;
  return findEnumValues(term)?.filter((value) =>
    atoms.every((atom) => {
      if (atom.is === 'multiple') return typeof value === 'number' && Number.isInteger(value / atom.divisor);
      return atom.is === 'kind' ? atom.kind === getKind(value) : atom.values.has(value);
    }),
  );
}

export function buildAnyOfTerm(terms: TermFactory, options: Term[]): Term {
  const constants = options.map(getConstants);
  return terms.or([
    terms.enum(constants.flatMap((values) => values ?? [])),
    ...options.filter((_, index) => !constants[index]),
  ]);
}

/** Lists the enums that identify an option: its own (without `name`), or those of its required properties. */
function listDiscriminators(terms: TermFactory, option: Term): { name?: string; values: Json[] }[] {
  const parts = listConjuncts(option);
  const own = findEnumValues(option);
  if (own || !parts.includes(terms.kind('object'))) return own ? [{ values: own }] : [];
  return parts.flatMap(({ atom, negated }) => {
    if (atom?.is !== 'property' || !negated) return [];
    const values = findEnumValues(atom.value.not);
    return values && parts.includes(terms.ifKind('object', terms.property(atom.name)))
      ? [{ name: atom.name, values }]
      : [];
  });
}

/** Options that cannot overlap are merged with `anyOf` first, which keeps the formula small. */
export function buildOneOfTerm(terms: TermFactory, options: Term[]): Term {
  const groups = new Map<string | undefined, { taken: Set<Json>; members: Term[] }>();
  const others = options.filter((option) => {
    for (const { name, values } of listDiscriminators(terms, option)) {
      const { taken, members } = getOrCreate(groups, name, () => ({ taken: new Set<Json>(), members: [] }));
      if (values.some((value) => taken.has(value))) continue;
      for (const value of values) taken.add(value);
      members.push(option);
      return false;
    }
    return true;
  });
  return terms.exactlyOne([...[...groups.values()].map(({ members }) => buildAnyOfTerm(terms, members)), ...others]);
}
