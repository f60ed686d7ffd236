// Decides whether a property can be checked without looking at its siblings.
import type { JsonObject } from '../../model/json.ts';
import type { SchemaPosition } from '../compiled-schema.ts';
import type { DiffLocation } from './types.ts';

/** Keywords that let one property constrain or forbid another. */
const CROSS_PROPERTY_KEYWORD =
  /^(anyOf|oneOf|not|if|enum|const|depend\w+|propertyNames|(max|pattern|unevaluated)Properties|\$\w+Ref)$/;

const linksProperties = (part: JsonObject) => Object.keys(part).some((keyword) => CROSS_PROPERTY_KEYWORD.test(keyword));

const isPlainObject = ({ options }: SchemaPosition) =>
  options.length === 1 && options.every(({ isWellFormed, parts }) => isWellFormed && !parts.some(linksProperties));

/** True if a break in one property here breaks the whole schema, whatever values the other properties have. */
export const hasIndependentProperties = (location: DiffLocation): boolean =>
  location.isIndependent && isPlainObject(location.before) && isPlainObject(location.after);
