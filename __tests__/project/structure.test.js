// The layout that CONTRIBUTING.md describes.
import { Linter } from 'eslint';
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import importLayers from '../../scripts/import-layers.js';
import noImportCycles from '../../scripts/no-import-cycles.js';
import { fromRoot, Project } from '../support/project.js';

function lint(rule, cwd, file, source) {
  const config = { files: ['**/*.ts'], plugins: { local: { rules: { rule } } }, rules: { 'local/rule': 'error' } };
  return new Linter({ cwd }).verify(source, config, path.join(cwd, file)).map(({ message }) => message);
}

test.each([
  ['src/check/a.ts', '../features/audit/index.ts', /Only features\/index.ts/],
  ['src/features/trial/a.ts', '../session/types.ts', /Only features\/index.ts/],
  ['src/core/rules/a.ts', '../../io/files.ts', /may not import io/],
  ['src/core/menu/a.ts', 'node:fs', /no I\/O/],
  ['src/cli/a.ts', '@actions/core', /Only action/],
])('%s may not import %s', (file, specifier, message) => {
  expect(lint(importLayers, fromRoot(), file, `import('${specifier}');`)).toEqual([expect.stringMatching(message)]);
});

test('an import cycle is an error, even through a type import', () => {
  const { dir } = new Project({ 'a.ts': "import './b.ts';", 'b.ts': "import type { A } from './a.ts';", 'c.ts': '' });
  expect(lint(noImportCycles, dir, 'a.ts', "import './b.ts'; import './c.ts';")).toEqual(['Import cycle: b.ts → a.ts']);
});

// Features extend the core's types with `declare module`, so code could depend on one without importing it.
describe('type checking', () => {
  const { options } = ts.parseJsonConfigFileContent(
    JSON.parse(fs.readFileSync(fromRoot('tsconfig.json'))),
    ts.sys,
    fromRoot(),
  );
  const sources = fs.readdirSync(fromRoot('src'), { recursive: true }).filter((file) => file.endsWith('.ts'));
  const featureOf = (file) => /^features\/([^/]+)\//.exec(file.replaceAll(path.sep, '/'))?.[1];
  const host = ts.createCompilerHost(options);
  const parsed = new Map([
    [fromRoot('src/features/index.ts'), ts.createSourceFile(fromRoot('src/features/index.ts'), 'export {};', 99)],
  ]);
  const parse = host.getSourceFile;
  host.getSourceFile = (file, ...rest) => parsed.get(file) ?? parsed.set(file, parse(file, ...rest)).get(file);

  function findErrors(feature) {
    const files = sources.filter((file) => featureOf(file) === feature).map((file) => fromRoot('src', file));
    const program = ts.createProgram(files, options, host);
    return files
      .flatMap((file) => program.getSemanticDiagnostics(program.getSourceFile(file)))
      .map(({ file, messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
  }

  test('the project compiles with no features', () => expect(findErrors(undefined)).toEqual([]));

  test.each([...new Set(sources.map(featureOf))].filter(Boolean))(
    '%s compiles without the other features',
    (feature) => {
      expect(findErrors(feature)).toEqual([]);
    },
  );
});
