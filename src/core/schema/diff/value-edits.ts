// Finds edits to the value at one location: its types, enum values, constraints and union options.
import { stableStringify, type Json, type JsonObject } from '../../model/json.ts';
import type { CompiledSchema, SchemaPosition } from '../compiled-schema.ts';
import type { Evaluator } from '../evaluator.ts';
import { getKind, JSON_KINDS, type JsonKind } from '../terms.ts';
import { isRequiredChoice, type UnionOption } from '../union-option.ts';
import { isDeprecated, listPropertyNames } from './property-edits.ts';
import {
  mapVersions,
  otherVersion,
  type BeforeAfter,
  type DiffLocation,
  type OptionPair,
  type SchemaEdit,
  type SchemaVersion,
} from './types.ts';

const REQUIRED_CHOICE = 'anyOf oneOf';
/** The constraints for each kind of value. Keywords in the same string form one constraint. */
const LIMITS: Partial<Record<JsonKind, string[]>> = {
  number: ['minimum exclusiveMinimum', 'maximum exclusiveMaximum', 'multipleOf'],
  string: ['minLength', 'maxLength', 'pattern'],
  array: ['minItems', 'maxItems', 'uniqueItems', 'unevaluatedItems', 'contains minContains maxContains'],
  object: [
    'minProperties',
    'maxProperties',
    'propertyNames',
    'dependentRequired dependentSchemas dependencies',
    REQUIRED_CHOICE,
  ],
};
const GENERAL_LIMITS = ['not', 'if then else'];
const LIMIT_BY_KEYWORD = new Map(
  [...Object.values(LIMITS).flat(), ...GENERAL_LIMITS].flatMap((limit) =>
    limit.split(' ').map((keyword) => [keyword, limit] as const),
  ),
);

function listTypes({ options }: Pick<SchemaPosition, 'options'>): string[] {
  const isInteger = (option: UnionOption) => !option.kinds.includes('number') || option.isIntegerOnly;
  return JSON_KINDS.filter((kind) => options.some(({ kinds }) => kinds.includes(kind))).map((kind) =>
    kind === 'number' && options.every(isInteger) ? 'integer' : kind,
  );
}

const findOwner = ({ options }: SchemaPosition, keywords: string[]): JsonObject | undefined =>
  options.length > 1 ? options[0]?.findPartWith(['anyOf', 'oneOf']) : options[0]?.findPartWith(keywords);

const listEnumValues = ({ options }: SchemaPosition): Json[] => [
  ...new Map(
    options.flatMap(({ enumValues = [] }) => enumValues).map((value) => [stableStringify(value), value]),
  ).values(),
];

export function findTypeEdits(location: DiffLocation): SchemaEdit[] {
  const { terms } = location;
  const types = mapVersions((version) => listTypes(location[version]));
  if (types.before.join() === types.after.join()) return [];
  // If the value became an enum or stopped being one, that edit already explains the change of type.
  const isCoveredByEnum = (version: SchemaVersion) =>
    location[version].options.length > 0 &&
    location[version].options.every(({ enumValues }) => enumValues) &&
    location[otherVersion(version)].options.every(({ enumValues }) => !enumValues) &&
    types[version].every((type) => types[otherVersion(version)].includes(type));
  if (isCoveredByEnum('before') || isCoveredByEnum('after')) return [];
  const affected = mapVersions((version) => terms.or(types[otherVersion(version)].map((type) => terms.type(type))).not);
  const owners = mapVersions((version) => findOwner(location[version], ['type', 'enum', 'const']));
  return [{ change: { is: 'type', ...types }, location, path: location.path, affected, owners }];
}

/** Values of a type that only one version has are covered by the type edit. */
export function findEnumEdits(location: DiffLocation, evaluator: Evaluator): SchemaEdit[] {
  const unique = mapVersions((version) => {
    const other = location[otherVersion(version)];
    return listEnumValues(location[version]).filter(
      (value) =>
        other.options.some(({ kinds }) => kinds.includes(getKind(value))) &&
        evaluator.evaluate(other.accepted, value) !== true &&
        evaluator.evaluate(location[version].accepted, value) !== false,
    );
  });
  if (!unique.before.length && !unique.after.length) return [];
  const affected = mapVersions((version) => evaluator.terms.enum(unique[version]));
  const owners = mapVersions((version) =>
    location[version].options.find(({ enumValues }) => enumValues)?.findPartWith(['enum', 'const']),
  );
  return [
    {
      change: { is: 'values', removed: unique.before, added: unique.after },
      location,
      path: location.path,
      affected,
      owners,
    },
  ];
}

/** Returns the parts of an option that set this constraint, each with its term. */
function findLimitParts(limit: string, { parts }: UnionOption, { terms, compiler }: CompiledSchema) {
  const keywords = limit.split(' ');
  const setsLimit = (value: Json | undefined) =>
    limit === REQUIRED_CHOICE ? isRequiredChoice(value) : value !== undefined;
  return parts
    .filter((part) => keywords.some((key) => setsLimit(part[key])))
    .map((part) => ({ part, term: terms.and(keywords.map((key) => compiler.compileKeyword(part, key))) }));
}

function listTypesBesideEnum({ location, after }: OptionPair): string[] {
  const { options } = after.enumValues ? location.after : location.before;
  return listTypes({ options: options.filter(({ enumValues }) => !enumValues) });
}

export function findLimitEdits(pair: OptionPair, kinds: JsonKind[]): SchemaEdit[] {
  const { location, path, compiled } = pair;
  const { terms } = compiled.before;
  const isEnumToggled = !pair.before.enumValues !== !pair.after.enumValues;
  const limits = [...kinds.flatMap((kind) => LIMITS[kind] ?? []), ...GENERAL_LIMITS];
  const parts = [...pair.before.parts, ...pair.after.parts];
  const present = new Set(parts.flatMap((part) => Object.keys(part).map((keyword) => LIMIT_BY_KEYWORD.get(keyword))));
  const used = limits.filter((limit) => present.has(limit));
  return [...used, ...(isEnumToggled ? ['enum const'] : [])].flatMap((limit): SchemaEdit[] => {
    const keywords = limit.split(' ');
    const limitParts = mapVersions((version) => findLimitParts(limit, pair[version], compiled[version]));
    if (!limitParts.before.length && !limitParts.after.length) return [];
    const limitTerms = mapVersions((version) => terms.and(limitParts[version].map(({ term }) => term)));
    if (limitTerms.before === limitTerms.after) return [];
    // If several parts set the constraint, for example under `allOf`, only the edited ones are quoted.
    const owners = mapVersions((version) => {
      const kept = new Set(limitParts[otherVersion(version)].map(({ term }) => term));
      return limitParts[version].filter(({ term }) => !kept.has(term)).map(({ part }) => part);
    });
    // A constraint's effect on enum values is covered by the enum edit.
    const affected = mapVersions((version) =>
      pair[version].enumValues
        ? terms.never
        : terms.and([
            compiled[version].getIntendedValues(pair[version]),
            terms.or(
              kinds.map((kind) =>
                terms.type(kind === 'number' && pair[otherVersion(version)].isIntegerOnly ? 'integer' : kind),
              ),
            ),
            limitTerms[otherVersion(version)].not,
          ]),
    );
    const values = mapVersions((version): JsonObject => {
      if (limit === 'enum const') return pair[version].enumValues ? { enum: listEnumValues(location[version]) } : {};
      const entries = owners[version].flatMap((part) => Object.entries(part)).reverse();
      return Object.fromEntries(keywords.flatMap((keyword) => entries.filter(([key]) => key === keyword)));
    });
    const keyword = keywords.find((key) => key in values.after || key in values.before) ?? limit;
    return [
      {
        change: { is: 'limit', keyword, ...values },
        ...(limit === 'enum const' && { context: { otherTypes: listTypesBesideEnum(pair) } }),
        location,
        path,
        affected,
        owners: mapVersions((version) => owners[version][0]),
      },
    ];
  });
}

interface UnpairedOption {
  version: SchemaVersion;
  option: UnionOption;
  kind: JsonKind;
  label: string | undefined;
}

/** Creates the edit for an option that only one version has. */
export function createOptionEdit(
  location: DiffLocation,
  compiled: BeforeAfter<CompiledSchema>,
  { version, option, kind, label }: UnpairedOption,
): SchemaEdit {
  const { terms } = location;
  const names = kind === 'object' ? listPropertyNames(option) : [];
  const known = new Set(location[otherVersion(version)].options.flatMap(listPropertyNames));
  const hasSiblings = location[version].options.filter(({ kinds }) => kinds.includes(kind)).length > 1;
  const change = {
    is: 'option',
    added: version === 'after',
    kind,
    label: label ?? (hasSiblings && names.length ? `{${names.join(', ')}}` : undefined),
    ownNames: names.filter((name) => !known.has(name)),
    deprecated: isDeprecated({ options: [option] }),
  } as const;
  const affected = mapVersions((each) =>
    each === version ? terms.and([terms.kind(kind), compiled[version].getIntendedValues(option)]) : terms.never,
  );
  const owners = mapVersions((each) => location[each].options[0]?.findPartWith(['anyOf', 'oneOf']));
  const isMapEntry = location.after.options.some(
    (each) => each.kinds.includes('object') && compiled.after.takesAsEntry(each),
  );
  return { change, context: { isMapEntry }, location, path: location.path, affected, owners };
}

/**
 * Creates a catch-all edit for any difference at the location. Its id depends on the constraints there, but not on
 * annotations or on the schemas of properties and items.
 */
export function createFallbackEdit(location: DiffLocation): SchemaEdit {
  const summaries = mapVersions((version) =>
    location[version].options.map(({ parts, document }) =>
      parts.map((part) =>
        Object.keys(part).flatMap((keyword) => {
          const value = document.read(part, keyword);
          if (value === undefined || ['allOf', 'anyOf', 'oneOf', 'items'].includes(keyword)) return [];
          return [[keyword, keyword === 'properties' ? Object.keys(value ?? {}) : value]];
        }),
      ),
    ),
  );
  const owners = mapVersions((version) => location[version].options[0]?.findPartWith(['type', 'anyOf', 'oneOf']));
  return {
    change: { is: 'other', ...summaries },
    location,
    path: location.path,
    affected: mapVersions(() => location.terms.always),
    owners,
  };
}
