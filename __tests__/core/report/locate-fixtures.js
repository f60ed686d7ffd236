// Builders for the menus in the tests that locate findings.
import { tool } from '../../support/project.js';

export const text = { type: 'string' };
export const object = (properties, rest) => ({ type: 'object', properties, ...rest });
export const taking = (properties, rest) => ({
  tools: [tool('a', { zip: text }), { ...tool('t'), inputSchema: object(properties, rest) }],
});
export const returning = (outputSchema) => ({ tools: [tool('t', { id: text }, { outputSchema })] });
export const address = (...required) => object({ street: text, zip: text }, { required });
export const fields = (target) => taking({ fields: { type: 'array', items: object({ target }) } });

export const getLine = (content, line) => content.split('\n')[line - 1].trim().replace(/,$/, '');
