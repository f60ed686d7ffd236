// Finds edits to an object's properties: added, removed, renamed, or made required or optional.
import { hasDeprecationNotice } from '../../model/deprecation.ts';
import { field } from '../../model/json.ts';
import type { SchemaPosition } from '../compiled-schema.ts';
import { propertyPath } from '../path.ts';
import type { Term } from '../terms.ts';
import type { UnionOption } from '../union-option.ts';
import { getAnnotation, matchRenames, type PropertyInfo } from './pairing.ts';
import {
  mapVersions,
  otherVersion,
  type BeforeAfter,
  type OptionPair,
  type SchemaChange,
  type SchemaEdit,
  type SchemaVersion,
} from './types.ts';

/** Above this many pairs of old and new names, a rename is reported as a removal and an addition. */
const MAX_RENAME_CANDIDATES = 100_000;

/** A union is deprecated only if all its options are, apart from `null`. */
export function isDeprecated({ options }: Pick<SchemaPosition, 'options'>): boolean {
  const isMarked = (option: UnionOption) => {
    const read = (keyword: string) => getAnnotation({ options: [option] }, keyword);
    const description = read('description');
    const about = { level: 'member', members: option.listKeys('properties') } as const;
    return read('deprecated') === true || (typeof description === 'string' && hasDeprecationNotice(description, about));
  };
  const nonNull = options.filter(({ kinds }) => kinds.join() !== 'null');
  return options.length > 0 && (nonNull.length ? nonNull : options).every(isMarked);
}

export const listPropertyNames = (option: UnionOption): string[] => [
  ...new Set([...option.listKeys('properties'), ...option.required]),
];

/** A property that moved to or from one of the `unpaired` options does not count as removed or added. */
export function findPropertyEdits(pair: OptionPair, unpaired: BeforeAfter<UnionOption[]>): SchemaEdit[] {
  const declared = (option: UnionOption) => option.listKeys('properties', option.declaringParts);
  const names = mapVersions((version) => [
    ...new Set([...listPropertyNames(pair[version]), ...declared(pair[version])]),
  ]);
  const unique = mapVersions((version) => {
    const other = otherVersion(version);
    const known = new Set([...names[other], ...unpaired[other].flatMap(declared)]);
    return names[version].filter((name) => !known.has(name)).map((name) => getPropertyInfo(pair, version, name));
  });
  const candidates = unique.before.length * unique.after.length;
  const detectsRenames = candidates <= MAX_RENAME_CANDIDATES;
  if (detectsRenames) pair.compiled.before.terms.budget.spend(candidates * 5);
  const {
    pairs: renamed,
    before: removed,
    after: added,
  } = detectsRenames ? matchRenames(unique) : { ...unique, pairs: [] };
  const addedOrRemoved = new Set([...unique.before, ...unique.after].map(({ name }) => name));
  const required = mapVersions((version) => new Set(pair[version].required));
  const requiredChanged = [...new Set([...required.before, ...required.after])]
    .filter((name) => !addedOrRemoved.has(name) && required.before.has(name) !== required.after.has(name))
    .map((name) => getPropertyInfo(pair, 'after', name));

  const nestedPaths = removed.length ? mapNestedPaths(added) : undefined;
  const describeRemoval = ({ name, required, position }: PropertyInfo) =>
    ({ is: 'removed', name, required, deprecated: isDeprecated(position) }) as const;
  const describeRequirement = ({ required, position }: PropertyInfo) => ({
    required,
    hasDefault: getAnnotation(position, 'default') !== undefined,
  });
  return [
    ...renamed.map(({ before, after }) =>
      createPropertyEdit(pair, { ...describeRemoval(before), renamedTo: after.name }, before.name, after.name),
    ),
    ...removed.map((property) =>
      createPropertyEdit(
        pair,
        { ...describeRemoval(property), renamedTo: nestedPaths?.get(property.name) },
        property.name,
      ),
    ),
    ...added.map((property) =>
      createPropertyEdit(pair, { is: 'added', ...describeRequirement(property) }, property.name),
    ),
    ...requiredChanged.map((property) =>
      createPropertyEdit(pair, { is: 'required', ...describeRequirement(property) }, property.name),
    ),
  ];
}

/** Maps the properties of newly added objects to their paths, to detect a move from `query` to `params.query`. */
const mapNestedPaths = (added: PropertyInfo[]): Map<string, string> =>
  new Map(
    added
      .toReversed()
      .flatMap((parent) =>
        parent.position.options
          .flatMap((option) => option.listKeys('properties'))
          .map((name) => [name, propertyPath(parent.name, name)] as const),
      ),
  );

const getPropertyInfo = (pair: OptionPair, version: SchemaVersion, name: string): PropertyInfo => ({
  name,
  position: pair.compiled[version].getProperty(pair[version], name),
  required: pair[version].requires(name),
});

function createPropertyEdit(pair: OptionPair, change: SchemaChange, name: string, newName = name): SchemaEdit {
  const { terms } = pair.compiled.before;
  const affected = mapVersions((version): Term => {
    const [ownName, otherName] = version === 'before' ? [name, newName] : [newName, name];
    const [own, other] = [
      getPropertyInfo(pair, version, ownName),
      getPropertyInfo(pair, otherVersion(version), ownName),
    ];
    const missing = pair[otherVersion(version)].requires(otherName)
      ? terms.ifKind('object', terms.property(otherName)).not
      : terms.never;
    const rejected = terms.property(ownName, terms.and([own.position.intended, other.position.accepted.not]));
    if (change.is === 'required') return missing;
    // The witness of a rename must use the renamed property.
    return terms.and([ownName === otherName ? terms.always : terms.property(ownName), terms.or([missing, rejected])]);
  });
  const declares = (version: SchemaVersion) =>
    pair[version].parts.find((part) => field(part.properties, name) !== undefined);
  const owners = mapVersions((version) => declares(version) ?? pair[version].findPartWith(['properties', 'required']));
  const isMapEntry = change.is === 'removed' && pair.compiled.after.takesAsEntry(pair.after, name);
  return {
    change,
    context: { isMapEntry },
    location: pair.location,
    path: propertyPath(pair.path, name),
    affected,
    owners,
    name,
    pair,
  };
}

/** Detects an object that was closed or opened, or that now constrains its undeclared properties. */
export function findAdditionalPropertiesEdits(pair: OptionPair): SchemaEdit[] {
  const { location, path, compiled } = pair;
  const { terms } = compiled.before;
  const modes = mapVersions((version) => compiled[version].getAdditionalPropertiesMode(pair[version]));
  const limitsAdditional = compiled.after.getAdditionalProperties(pair.after).accepted !== terms.always;
  const isEdited =
    modes.before === 'open'
      ? modes.after === 'closed' || limitsAdditional
      : [modes.before, modes.after].includes('closed');
  if (!isEdited || modes.before === modes.after) return [];
  const affected = mapVersions((version) => {
    const other = otherVersion(version);
    const rejected = compiled[other].getAdditionalProperties(pair[other]).accepted.not;
    if (modes[other] !== 'closed') return terms.never;
    // A named property has its own edit, but a key that only matched a pattern does not.
    const named = terms.enum(pair[version].listKeys('properties'));
    const declared = compiled[other].strictCompiler.compileDeclaredKeys(pair[other].parts);
    return terms.entry(terms.or([named, declared]).not, rejected);
  });
  const owners = mapVersions((version) =>
    pair[version].findPartWith(['additionalProperties', 'unevaluatedProperties', 'type']),
  );
  return [
    {
      change: { is: 'others', declaresNothing: !listPropertyNames(pair.after).length, ...modes },
      context: { hasKeyPatterns: pair.after.listKeys('patternProperties').length > 0 },
      location,
      path,
      affected,
      owners,
      pair,
    },
  ];
}

/** Returns the keys that neither version declares. */
export function getUndeclaredKeys(pair: OptionPair): Term {
  const declared = mapVersions((version) =>
    pair.compiled[version].strictCompiler.compileDeclaredKeys(pair[version].parts),
  );
  return pair.compiled.before.terms.or([declared.before, declared.after]).not;
}
