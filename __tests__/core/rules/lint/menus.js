// Small menus that differ from a valid one in one place.
import { validTool } from './support.js';

export const DRAFT_04 = 'http://json-schema.org/draft-04/schema#';
export const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';
export const MODERN = { protocols: ['2026-07-28'] };

export const text = (rest) => ({ type: 'string', description: 'Some words.', ...rest });
export const typed = (type, rest) => text({ type, ...rest });
export const object = (properties, rest) => typed('object', { properties, ...rest });

export const withTool = (fields, rest) => ({ tools: [validTool('find_notes', fields)], ...rest });
export const withInput = (properties, root, rest) => withTool({ inputSchema: object(properties, root) }, rest);
export const withParameter = (query, root, rest) => withInput({ query }, root, rest);
export const withOutput = (note, root, rest) => withTool({ outputSchema: object({ note }, root) }, rest);
export const named = (...names) => ({ tools: names.map((name) => validTool(name)) });
export const many = (count) => named(...Array.from({ length: count }, (_, index) => `find_notes_${index}`));
