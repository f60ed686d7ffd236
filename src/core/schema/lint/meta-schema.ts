// Checks a keyword's value against the meta-schema of its draft.
import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { textField, type Json } from '../../model/json.ts';
import { isSchemaList, KEYWORD_SPECS, type Dialect } from '../keywords.ts';
import { getOrCreate } from '../memo.ts';

const DRAFTS = ['draft-04', 'draft-06', 'draft-07', '2019-09', '2020-12'] as const;
export type SchemaDraft = (typeof DRAFTS)[number];

/** Returns `undefined` if `$schema` is not a standard JSON Schema draft. */
export function getDraft(schema: Json, assumed: SchemaDraft = '2020-12'): SchemaDraft | undefined {
  const declared = textField(schema, '$schema');
  return declared === undefined ? assumed : DRAFTS.find((draft) => declared.includes(draft));
}

/** Whether the value uses syntax that this draft allows and 2020-12 does not. */
export function isLegacySyntax(draft: SchemaDraft, keyword: string, value: Json | undefined): boolean {
  if (keyword === 'items') return draft !== '2020-12' && isSchemaList(value ?? null);
  if (keyword === '$recursiveAnchor') return draft === '2019-09' && typeof value === 'boolean';
  return draft === 'draft-04' && /^exclusiveM(in|ax)imum$/.test(keyword) && typeof value === 'boolean';
}

const metaValidators = new Map<Dialect, Ajv | Ajv2020>();

/** Ajv is slow to load, so it only checks values that fail the quick check. */
export function isValidKeywordValue(draft: SchemaDraft, keyword: string, value: Json): boolean {
  if ((KEYWORD_SPECS.get(keyword)?.isClearlyValid(value) ?? true) || isLegacySyntax(draft, keyword, value)) return true;
  // Ajv reads `$schema` to choose the meta-schema, and throws if it is not a string.
  if (keyword === '$schema') return false;
  const dialect = draft.startsWith('draft') ? 'draft-07' : '2020-12';
  const options = { validateFormats: false, code: { optimize: false } };
  const ajv = getOrCreate(metaValidators, dialect, () =>
    dialect === 'draft-07' ? new Ajv(options) : new Ajv2020(options),
  );
  return ajv.validateSchema({ [keyword]: value }) === true;
}
