// Predicates for the shape of a JSON value.
import { isObject, type Json } from '../model/json.ts';

export type Check = (value: Json) => boolean;

export const isText = (value: Json): value is string => typeof value === 'string';
export const isFlag: Check = (value) => typeof value === 'boolean';

export function listOf(predicate: Check): Check {
  return (value) => Array.isArray(value) && value.every(predicate);
}

export function mapOf(predicate: Check): Check {
  return (value) => isObject(value) && Object.values(value).every(predicate);
}
