// Finds edits to annotations: keywords that do not affect validation, such as descriptions, defaults, formats and
// extensions.
import {
  field,
  isObject,
  isSameJson,
  omit,
  stableStringify,
  textField,
  type Json,
  type JsonObject,
} from '../../model/json.ts';
import { ASSERTIONS, STRUCTURE_KEYWORDS } from '../keywords.ts';
import { fitsNumberFormat } from '../number-formats.ts';
import type { SchemaDocument } from '../schema-document.ts';
import {
  mapVersions,
  otherVersion,
  type BeforeAfter,
  type OptionPair,
  type SchemaChange,
  type SchemaEdit,
} from './types.ts';

interface SchemaAnnotation {
  owner: JsonObject;
  keyword: string;
  value: Json;
}

const listAnnotations = (nodes: JsonObject[], { dialect, root }: SchemaDocument): SchemaAnnotation[] =>
  nodes.flatMap((owner) =>
    Object.entries(owner)
      .filter(([keyword]) => !ASSERTIONS[dialect].has(keyword) && !STRUCTURE_KEYWORDS.includes(keyword))
      // Draft-04 writes `$id` as `id`.
      .filter(([keyword]) => keyword !== 'id' || !textField(root, '$schema')?.includes('draft-04'))
      // To a caller, a default of null is the same as none.
      .filter(([keyword, value]) => keyword !== 'default' || value !== null)
      .map(([keyword, value]) => ({ owner, keyword, value: keyword === 'discriminator' ? omitMapping(value) : value })),
  );

/** A discriminator's `mapping` only repeats the options and the paths of their definitions, so it is ignored. */
const omitMapping = (value: Json): Json => (isObject(value) ? omit(value, ['mapping']) : value);

/** For each keyword, finds the first annotation in each version that the other version lacks. */
function diffAnnotations(
  annotations: BeforeAfter<SchemaAnnotation[]>,
): (BeforeAfter<SchemaAnnotation | undefined> & { change: Extract<SchemaChange, { is: 'note' }> })[] {
  const key = ({ keyword, value }: SchemaAnnotation) => stableStringify([keyword, value]);
  const known = mapVersions((version) => new Set(annotations[version].map(key)));
  const unique = mapVersions((version) =>
    annotations[version].filter((annotation) => !known[otherVersion(version)].has(key(annotation))),
  );
  return [...new Set([...unique.before, ...unique.after].map(({ keyword }) => keyword))].map((keyword) => {
    const found = mapVersions((version) =>
      [...unique[version], ...annotations[version]].find((annotation) => annotation.keyword === keyword),
    );
    return { ...found, change: { is: 'note', keyword, ...mapVersions((version) => found[version]?.value) } };
  });
}

export function findAnnotationEdits(pair: OptionPair): SchemaEdit[] {
  const { location, compiled } = pair;
  // Only the outermost default counts.
  const annotations = mapVersions((version) =>
    listAnnotations(pair[version].parts, compiled[version].document).filter(
      ({ keyword, value }) =>
        keyword !== 'default' || isSameJson(value, field(pair[version].findPartWith([keyword]), keyword)),
    ),
  );
  const isOutput = compiled.before.compileOptions.isTolerant;
  const [writer, reader] = isOutput ? [pair.after, pair.before] : [pair.before, pair.after];
  return diffAnnotations(annotations).map(({ change, ...found }) => {
    const owners = mapVersions((version) => found[version]?.owner);
    const version = owners.after ? 'after' : 'before';
    const isOnAll = location[version].options.every(({ parts }) => parts.some((part) => part === owners[version]));
    const path = isOnAll ? location.path : pair.path;
    const fitsValues = change.keyword === 'format' && fitsNumberFormat(writer, reader);
    return {
      change: fitsValues ? { ...change, fitsValues } : change,
      location,
      path,
      owners,
      affected: mapVersions(() => compiled.before.terms.never),
    };
  });
}

/** Finds annotation changes anywhere in the documents, for example under `not` or on an option that was merged. */
export const findRemainingAnnotationChanges = (
  documents: BeforeAfter<SchemaDocument>,
): { change: SchemaChange; path: string }[] =>
  diffAnnotations(
    mapVersions((version) => listAnnotations(documents[version].listReachable(), documents[version])),
  ).map(({ change, ...found }) => {
    const paths = mapVersions((version) => found[version] && documents[version].getPath(found[version].owner));
    return { change, path: paths.after ?? paths.before ?? '' };
  });
