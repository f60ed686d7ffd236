// Tests of a JSON value's shape.
import { isObject, type Json } from '../model/json.ts';

export type Check = (value: Json) => boolean;

export const isText = (value: Json): value is string => typeof value === 'string';
export const isFlag: Check = (value) => typeof value === 'boolean';

export function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

export function mapOf(check: Check): Check {
  return (value) => isObject(value) && Object.values(value).every(check);
}
