// An ESLint rule. Unlike the one in eslint-plugin-import, it also counts type imports.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const importsByFile = new Map();

/** The project's own files that `file` imports. `declare module` is not an import. */
function listImports(file) {
  const modified = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (modified === undefined) return [];
  if (importsByFile.get(file)?.modified !== modified) {
    const source = fs.readFileSync(file, 'utf8').replace(/^declare module '.*'/gm, '');
    const names = ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName);
    const imports = names.filter((name) => name.startsWith('.')).map((name) => path.resolve(path.dirname(file), name));
    importsByFile.set(file, { modified, imports });
  }
  return importsByFile.get(file).imports;
}

/** The chain of imports that leads from `file` to `goal`, if there is one. */
function findChain(file, goal, visited) {
  if (file === goal) return [file];
  if (visited.has(file)) return undefined;
  visited.add(file);
  for (const next of listImports(file)) {
    const chain = findChain(next, goal, visited);
    if (chain) return [file, ...chain];
  }
  return undefined;
}

export default {
  meta: { type: 'problem', messages: { cycle: 'Import cycle: {{chain}}' } },
  create(context) {
    const visited = new Set();
    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const chain = findChain(path.resolve(path.dirname(context.filename), source.value), context.filename, visited);
      const names = chain?.map((file) => path.relative(context.cwd, file));
      if (names) context.report({ node: source, messageId: 'cycle', data: { chain: names.join(' → ') } });
    }
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};
