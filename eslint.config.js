import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports point down only: a folder may import from itself and from the rows below it.
const LAYERS = [
  ['entries'],
  ['cli', 'action', 'library'],
  ['serve'],
  ['jobs'],
  ['config', 'probe', 'report'],
  ['npm', 'repo'],
  ['process'],
  ['rules'],
  ['menu', 'schema'],
  ['model'],
];
const PURE = ['report', 'rules', 'menu', 'schema', 'model'];

function importLimits(folder, row) {
  const forbidden = LAYERS.slice(0, row + 1)
    .flat()
    .filter((other) => other !== folder);
  const patterns = [{ regex: `^(\\.\\./)+(${forbidden.join('|')})/`, message: 'Imports point down only.' }];
  if (PURE.includes(folder)) patterns.push({ regex: '^node:(?!crypto$)', message: 'This folder is pure: no I/O.' });
  if (folder !== 'action') patterns.push({ regex: '^@actions/', message: 'Only action/ knows GitHub.' });
  return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  LAYERS.flatMap((folders, row) => folders.map((folder) => importLimits(folder, row))),
);
