import type { ResultField, WireFault } from '../../core/model/evidence.ts';
import { field, type Json } from '../../core/model/json.ts';
import type { Era } from '../../core/model/menu.ts';
import { keepHead } from './limits.ts';

const IS_VALID: Record<ResultField, (value: Json | undefined) => boolean> = {
  resultType: (value) => value === 'complete',
  ttlMs: (value) => typeof value === 'number' && Number.isInteger(value) && value >= 0,
  cacheScope: (value) => value === 'public' || value === 'private',
  nextCursor: (value) => value === undefined || typeof value === 'string',
};

const FIELDS_BY_ERA: Record<Era, ResultField[]> = {
  modern: ['resultType', 'ttlMs', 'cacheScope', 'nextCursor'],
  legacy: ['nextCursor'],
};

/** Finds the missing or invalid fields in the result of `server/discover` or of a list request. */
export const findResultFaults = (era: Era, method: string, result: Json): WireFault[] =>
  FIELDS_BY_ERA[era].flatMap((name) => {
    const value = field(result, name);
    if (IS_VALID[name](value)) return [];
    return { kind: 'bad-field', method, field: name, text: value === undefined ? '' : keepHead(JSON.stringify(value)) };
  });
