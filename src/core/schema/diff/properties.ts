// Edits to which properties an object has, and which of them it requires.
import { saysDeprecated } from '../../model/deprecation.ts';
import { field } from '../../model/json.ts';
import type { Option } from '../option.ts';
import { propertyPath } from '../path.ts';
import type { Place } from '../reading.ts';
import type { Term } from '../terms.ts';
import { both, opposite, type Both, type Change, type Edit, type Pair, type When } from './edit.ts';
import { matchRenames, noteAt, type Property } from './pairing.ts';

/** With more pairs of an old and a new name than this, a rename is told as a removal and an addition. */
const MOST_CANDIDATES = 100_000;

/** One deprecated option of a union does not deprecate the others. */
export function isDeprecated({ options }: Pick<Place, 'options'>): boolean {
  const isMarked = (option: Option) => {
    const note = (keyword: string) => noteAt({ options: [option] }, keyword);
    const description = note('description');
    const about = { level: 'member', members: option.keys('properties') } as const;
    return note('deprecated') === true || (typeof description === 'string' && saysDeprecated(description, about));
  };
  const nonNull = options.filter(({ kinds }) => kinds.join() !== 'null');
  return options.length > 0 && (nonNull.length ? nonNull : options).every(isMarked);
}

export const namesOf = (option: Option): string[] => [...new Set([...option.keys('properties'), ...option.required])];

/** `elsewhere` holds the options that found no partner: a property that moved to or from one is not gone or new. */
export function propertyEdits(pair: Pair, elsewhere: Both<Option[]>): Edit[] {
  const declared = (option: Option) => option.keys('properties', option.declaring);
  const names = both((when) => [...new Set([...namesOf(pair[when]), ...declared(pair[when])])]);
  const own = both((when) => {
    const other = opposite(when);
    const known = new Set([...names[other], ...elsewhere[other].flatMap(declared)]);
    return names[when].filter((name) => !known.has(name)).map((name) => propertyOf(pair, when, name));
  });
  const candidates = own.before.length * own.after.length;
  const seeksRenames = candidates <= MOST_CANDIDATES;
  if (seeksRenames) pair.readings.before.terms.budget.spend(candidates * 5);
  const { pairs: renamed, before: removed, after: added } = seeksRenames ? matchRenames(own) : { ...own, pairs: [] };
  const moved = new Set([...own.before, ...own.after].map(({ name }) => name));
  const required = both((when) => new Set(pair[when].required));
  const switched = [...new Set([...required.before, ...required.after])]
    .filter((name) => !moved.has(name) && required.before.has(name) !== required.after.has(name))
    .map((name) => propertyOf(pair, 'after', name));

  const holders = removed.length ? holdersOf(added) : undefined;
  const gone = ({ name, required, place }: Property) =>
    ({ is: 'removed', name, required, deprecated: isDeprecated(place) }) as const;
  const wanted = ({ required, place }: Property) => ({ required, hasDefault: noteAt(place, 'default') !== undefined });
  return [
    ...renamed.map(({ before, after }) =>
      edit(pair, { ...gone(before), renamedTo: after.name }, before.name, after.name),
    ),
    ...removed.map((property) =>
      edit(pair, { ...gone(property), renamedTo: holders?.get(property.name) }, property.name),
    ),
    ...added.map((property) => edit(pair, { is: 'added', ...wanted(property) }, property.name)),
    ...switched.map((property) => edit(pair, { is: 'required', ...wanted(property) }, property.name)),
  ];
}

/** Where a property went, by its name, if a new object beside it declares that name: `params.query`. */
const holdersOf = (added: Property[]): Map<string, string> =>
  new Map(
    added
      .toReversed()
      .flatMap((holder) =>
        holder.place.options
          .flatMap((option) => option.keys('properties'))
          .map((name) => [name, propertyPath(holder.name, name)] as const),
      ),
  );

const propertyOf = (pair: Pair, when: When, name: string): Property => ({
  name,
  place: pair.readings[when].property(pair[when], name),
  required: pair[when].requires(name),
});

function edit(pair: Pair, change: Change, name: string, newName = name): Edit {
  const { terms } = pair.readings.before;
  const only = both((when): Term => {
    const [mine, theirs] = when === 'before' ? [name, newName] : [newName, name];
    const [here, there] = [propertyOf(pair, when, mine), propertyOf(pair, opposite(when), mine)];
    const lacking = pair[opposite(when)].requires(theirs)
      ? terms.when('object', terms.property(theirs)).not
      : terms.never;
    const refused = terms.property(mine, terms.and([here.place.written, there.place.accepted.not]));
    if (change.is === 'required') return lacking;
    // The value that shows a rename is one that uses the name.
    return terms.and([mine === theirs ? terms.always : terms.property(mine), terms.or([lacking, refused])]);
  });
  const declares = (when: When) => pair[when].parts.find((part) => field(part.properties, name) !== undefined);
  const owners = both((when) => declares(when) ?? pair[when].owner(['properties', 'required']));
  return { change, site: pair.site, path: propertyPath(pair.path, name), only, owners, name, pair };
}

/** An object that was closed or opened, or that began to limit the properties that it does not name. */
export function stanceEdits(pair: Pair): Edit[] {
  const { site, path, readings } = pair;
  const { terms } = readings.before;
  const stances = both((when) => readings[when].stance(pair[when]));
  const limitsOthers = readings.after.otherProperties(pair.after).accepted !== terms.always;
  const isEdited =
    stances.before === 'open'
      ? stances.after === 'closed' || limitsOthers
      : [stances.before, stances.after].includes('closed');
  if (!isEdited || stances.before === stances.after) return [];
  const only = both((when) => {
    const other = opposite(when);
    const refused = readings[other].otherProperties(pair[other]).accepted.not;
    return stances[other] === 'closed' ? terms.entry(undeclaredKeys(pair), refused) : terms.never;
  });
  const owners = both((when) => pair[when].owner(['additionalProperties', 'unevaluatedProperties', 'type']));
  return [
    {
      change: { is: 'others', declaresNothing: !namesOf(pair.after).length, ...stances },
      site,
      path,
      only,
      owners,
      pair,
    },
  ];
}

/** The keys that neither version declares. */
export function undeclaredKeys(pair: Pair): Term {
  const declared = both((when) => pair.readings[when].strict.declaredKeys(pair[when].parts));
  return pair.readings.before.terms.or([declared.before, declared.after]).not;
}
