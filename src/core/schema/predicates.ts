// Predicates for the shape of a JSON value.
import { isObject, type Json } from '../model/json.ts';

export type JsonPredicate = (value: Json) => boolean;

export const isString = (value: Json): value is string => typeof value === 'string';
export const isBoolean: JsonPredicate = (value) => typeof value === 'boolean';

export function everyItem(predicate: JsonPredicate): JsonPredicate {
  return (value) => Array.isArray(value) && value.every(predicate);
}

export function everyValue(predicate: JsonPredicate): JsonPredicate {
  return (value) => isObject(value) && Object.values(value).every(predicate);
}
