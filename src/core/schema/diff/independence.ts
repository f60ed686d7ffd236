import type { JsonObject } from '../../model/json.ts';
import type { Place } from '../reading.ts';
import type { Site } from './edit.ts';

/** Keywords by which one property can limit another, or keep it out. */
const LINKING =
  /^(anyOf|oneOf|not|if|enum|const|depend\w+|propertyNames|(max|pattern|unevaluated)Properties|\$\w+Ref)$/;

const linksProperties = (part: JsonObject) => Object.keys(part).some((keyword) => LINKING.test(keyword));

const isPlainObject = ({ options }: Place) =>
  options.length === 1 && options.every(({ isLegible, parts }) => isLegible && !parts.some(linksProperties));

/** Whether a break in one property of this site is a break of the whole schema, whatever the other properties hold. */
export const hasIndependentProperties = (site: Site): boolean =>
  site.isIndependent && isPlainObject(site.before) && isPlainObject(site.after);
