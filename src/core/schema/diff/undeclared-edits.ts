// Finds edits that only affect keys which an object does not declare. No client of the old schema sends or reads those
// keys, but the schemas do not mean the same either.
import { isSameJson } from '../../model/json.ts';
import type { Solver } from '../solver/solver.ts';
import type { SchemaDifference } from './difference.ts';
import { mapVersions, otherVersion, type OptionPair, type SchemaEdit, type SchemaVersion } from './types.ts';

const KEY_LIMITS = /^(m(in|ax)Properties|propertyNames|patternProperties|depend\w+)$/;

/** Lists the key patterns that only one version has. A break among them is found at the values that they match. */
export function findKeyPatternEdits(pair: OptionPair): SchemaEdit[] {
  const { location, path } = pair;
  const patterns = mapVersions((version) => pair[version].listKeys('patternProperties'));
  const unique = mapVersions((version) =>
    patterns[version].filter((pattern) => !patterns[otherVersion(version)].includes(pattern)),
  );
  if (!unique.before.length && !unique.after.length) return [];
  const values = mapVersions((version) => ({ patternProperties: unique[version] }));
  return [
    {
      change: { is: 'limit', keyword: 'patternProperties', ...values },
      location,
      path,
      affected: mapVersions(() => location.terms.never),
      owners: mapVersions((version) => pair[version].findPartWith(['patternProperties'])),
    },
  ];
}

/** Call this only after it is proved that no edit affects the declared keys. */
export function findUndeclaredDifferences(
  edits: SchemaEdit[],
  solver: Solver,
  writer: SchemaVersion,
): SchemaDifference[] {
  const { terms } = solver;
  return edits.flatMap(({ change, location, path }) => {
    if (change.is !== 'limit' || !KEY_LIMITS.test(change.keyword)) return [];
    const acceptsMore = (version: SchemaVersion) =>
      solver.find(() =>
        terms.and([terms.kind('object'), location[version].accepted, location[otherVersion(version)].accepted.not]),
      ) !== undefined;
    const hasSafeEffect = !acceptsMore(writer);
    if (hasSafeEffect && !acceptsMore(otherVersion(writer))) return [];
    // The pattern was restated as `additionalProperties`, which also covers the keys that it did not match.
    if (!hasSafeEffect && isSameJson(change[otherVersion(writer)].patternProperties, [])) return [];
    return [{ change, path, hasSafeEffect, context: { isUndeclaredOnly: true } }];
  });
}
