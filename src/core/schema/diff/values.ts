// Edits to what a value itself may be: its types, its listed values, its limits.
import { stableText, type Json, type JsonObject } from '../../model/json.ts';
import type { Evaluator } from '../evaluate.ts';
import { isChoiceOfNames, type Option } from '../option.ts';
import type { Place, Reading } from '../reading.ts';
import { kindOf, KINDS, type Kind } from '../terms.ts';
import { both, opposite, type Edit, type Pair, type Site, type When } from './edit.ts';
import { isDeprecated, namesOf } from './properties.ts';

const CHOICE = 'anyOf oneOf';
/** Keywords that make one limit together, by the kind of value that they limit. */
const LIMITS: Partial<Record<Kind, string[]>> = {
  number: ['minimum exclusiveMinimum', 'maximum exclusiveMaximum', 'multipleOf'],
  string: ['minLength', 'maxLength', 'pattern'],
  array: ['minItems', 'maxItems', 'uniqueItems', 'unevaluatedItems', 'contains minContains maxContains'],
  object: [
    'minProperties',
    'maxProperties',
    'propertyNames',
    'dependentRequired dependentSchemas dependencies',
    CHOICE,
  ],
};
const GENERAL_LIMITS = ['not', 'if then else'];

function typesOf({ options }: Place): string[] {
  return KINDS.flatMap((kind) => {
    const admitting = options.filter(({ kinds }) => kinds.includes(kind));
    if (!admitting.length) return [];
    return kind === 'number' && admitting.every(({ isWhole }) => isWhole) ? 'integer' : kind;
  });
}

const ownerAt = ({ options }: Place, keywords: string[]): JsonObject | undefined =>
  options.length > 1 ? options[0]?.owner(['anyOf', 'oneOf']) : options[0]?.owner(keywords);

const listedAt = ({ options }: Place): Json[] => [
  ...new Map(options.flatMap(({ listed = [] }) => listed).map((value) => [stableText(value), value])).values(),
];

export function typeEdits(site: Site): Edit[] {
  const { terms } = site;
  const types = both((when) => typesOf(site[when]));
  if (types.before.join() === types.after.join()) return [];
  // "Now limited to these values" says which types are left.
  const isToldByList = (when: When) =>
    site[when].options.length > 0 &&
    site[when].options.every(({ listed }) => listed) &&
    site[opposite(when)].options.every(({ listed }) => !listed) &&
    types[when].every((type) => types[opposite(when)].includes(type));
  if (isToldByList('before') || isToldByList('after')) return [];
  const only = both((when) => terms.or(types[opposite(when)].map((type) => terms.type(type))).not);
  const owners = both((when) => ownerAt(site[when], ['type', 'enum', 'const']));
  return [{ change: { is: 'type', ...types }, site, path: site.path, only, owners }];
}

/** Values of a type that only one version has are left to the edit of the type. */
export function listEdits(site: Site, evaluator: Evaluator): Edit[] {
  const own = both((when) => {
    const other = site[opposite(when)];
    return listedAt(site[when]).filter(
      (value) =>
        other.options.some(({ kinds }) => kinds.includes(kindOf(value))) &&
        evaluator.holds(other.accepted, value) !== true &&
        evaluator.holds(site[when].accepted, value) !== false,
    );
  });
  if (!own.before.length && !own.after.length) return [];
  const only = both((when) => evaluator.terms.among(own[when]));
  const owners = both((when) => site[when].options.find(({ listed }) => listed)?.owner(['enum', 'const']));
  return [{ change: { is: 'values', removed: own.before, added: own.after }, site, path: site.path, only, owners }];
}

/** The parts of an option that state a limit, each with what it asks. */
function statementsOf(limit: string, { parts }: Option, { terms, accepting }: Reading) {
  const keywords = limit.split(' ');
  const states = (value: Json | undefined) => (limit === CHOICE ? isChoiceOfNames(value) : value !== undefined);
  return parts
    .filter((part) => keywords.some((key) => states(part[key])))
    .map((part) => ({ part, term: terms.and(keywords.map((key) => accepting.keyword(part, key))) }));
}

export function limitEdits(pair: Pair, kinds: Kind[]): Edit[] {
  const { site, path, readings } = pair;
  const { terms } = readings.before;
  const startsOrStopsListing = !pair.before.listed !== !pair.after.listed;
  const limits = [...kinds.flatMap((kind) => LIMITS[kind] ?? []), ...GENERAL_LIMITS];
  return [...limits, ...(startsOrStopsListing ? ['enum const'] : [])].flatMap((limit): Edit[] => {
    const keywords = limit.split(' ');
    const stated = both((when) => statementsOf(limit, pair[when], readings[when]));
    if (!stated.before.length && !stated.after.length) return [];
    const asked = both((when) => terms.and(stated[when].map(({ term }) => term)));
    if (asked.before === asked.after) return [];
    // Of several conditions under `allOf`, say, only the edited one is quoted.
    const owners = both((when) => {
      const kept = new Set(stated[opposite(when)].map(({ term }) => term));
      return stated[when].filter(({ term }) => !kept.has(term)).map(({ part }) => part);
    });
    // What a limit does to listed values is told by the edit of the list.
    const only = both((when) =>
      pair[when].listed
        ? terms.never
        : terms.and([
            readings[when].written(pair[when]),
            terms.or(
              kinds.map((kind) => terms.type(kind === 'number' && pair[opposite(when)].isWhole ? 'integer' : kind)),
            ),
            asked[opposite(when)].not,
          ]),
    );
    const values = both((when): JsonObject => {
      if (limit === 'enum const') return pair[when].listed ? { enum: listedAt(site[when]) } : {};
      const entries = owners[when].flatMap((part) => Object.entries(part)).reverse();
      return Object.fromEntries(keywords.flatMap((keyword) => entries.filter(([key]) => key === keyword)));
    });
    const keyword = keywords.find((key) => key in values.after || key in values.before) ?? limit;
    return [{ change: { is: 'limit', keyword, ...values }, site, path, only, owners: both((when) => owners[when][0]) }];
  });
}

interface Unpaired {
  when: When;
  option: Option;
  kind: Kind;
  label: string | undefined;
}

/** An option that only one version has. */
export function optionEdit(site: Site, reading: Reading, { when, option, kind, label }: Unpaired): Edit {
  const { terms } = site;
  const names = kind === 'object' ? namesOf(option) : [];
  const known = new Set(site[opposite(when)].options.flatMap(namesOf));
  const hasSiblings = site[when].options.filter(({ kinds }) => kinds.includes(kind)).length > 1;
  const change = {
    is: 'option',
    added: when === 'after',
    kind,
    label: label ?? (hasSiblings && names.length ? `{${names.join(', ')}}` : undefined),
    ownNames: names.filter((name) => !known.has(name)),
    deprecated: isDeprecated({ options: [option] }),
  } as const;
  const only = both((version) =>
    version === when ? terms.and([terms.kind(kind), reading.written(option)]) : terms.never,
  );
  const owners = both((version) => site[version].options[0]?.owner(['anyOf', 'oneOf']));
  return { change, site, path: site.path, only, owners };
}

/** Stands for whatever differs at the site. It is identified by the limits there, without prose or members. */
export function leftoverEdit(site: Site): Edit {
  const outlines = both((when) =>
    site[when].options.map(({ parts, document }) =>
      parts.map((part) =>
        Object.keys(part).flatMap((keyword) => {
          const value = document.read(part, keyword);
          if (value === undefined || ['allOf', 'anyOf', 'oneOf', 'items'].includes(keyword)) return [];
          return [[keyword, keyword === 'properties' ? Object.keys(value ?? {}) : value]];
        }),
      ),
    ),
  );
  const owners = both((when) => site[when].options[0]?.owner(['type', 'anyOf', 'oneOf']));
  return { change: { is: 'other', ...outlines }, site, path: site.path, only: both(() => site.terms.always), owners };
}
