import { DEFAULT_THRESHOLDS } from '../../../../src/core/model/config.ts';
import { lintAgentUsability } from '../../../../src/core/rules/agents/lint.ts';
import { validTool } from './support.js';

const lint = (menu, routes = []) =>
  lintAgentUsability({ menu, server: 'notes', clients: [], thresholds: DEFAULT_THRESHOLDS, routes });

// A superlinear algorithm would exceed the test's timeout.
test.each(['a', 'a_', ' ', ', ', '\n', '~/'])('a megabyte of %j is read', (unit) => {
  const description = `${unit.repeat(2 ** 20 / unit.length)}!`;
  const found = lint({ tools: [validTool('find_notes', { description })] }, [{ query: 'notes', first: 'find_notes' }]);
  expect(found.map(({ rule }) => rule)).toEqual(['text/cut', 'menu/too-large']);
});
