// An ESLint rule that keeps imports pointing down the layers of src/, and features apart from each other.
import path from 'node:path';

/** A folder may import from itself and from the rows below it. */
const LAYERS = [
  ['entries'],
  ['cli', 'action', 'library'],
  ['features'],
  ['commands'],
  ['check'],
  ['config'],
  ['io'],
  ['core/report'],
  ['core/rules'],
  ['core/menu'],
  ['core/schema'],
  ['core/model'],
];

function locate(file) {
  const folder = LAYERS.flat().find((name) => file.startsWith(`src/${name}/`));
  const feature = /^src\/features\/([^/]+)\//.exec(file)?.[1];
  return { file, folder, feature, row: LAYERS.findIndex((row) => row.includes(folder)) };
}

function findProblem(from, specifier) {
  if (from.file.startsWith('src/core/') && /^node:(?!(crypto|zlib)$)/.test(specifier)) return 'core/ does no I/O.';
  if (from.folder !== 'action' && /^@(actions|octokit)\//.test(specifier))
    return 'Only action/ may use @actions and @octokit packages.';
  if (!specifier.startsWith('.')) return undefined;
  const to = locate(path.posix.join(path.posix.dirname(from.file), specifier));
  if (to.feature && to.feature !== from.feature && from.file !== 'src/features/index.ts')
    return `Only features/index.ts may import the feature "${to.feature}". Move shared code to a lower layer.`;
  if (to.folder && to.folder !== from.folder && to.row <= from.row)
    return `${from.folder}/ may not import ${to.folder}/. See the layers in CONTRIBUTING.md.`;
  return undefined;
}

export default {
  meta: { type: 'problem' },
  create(context) {
    const from = locate(path.relative(context.cwd, context.filename).replaceAll(path.sep, '/'));
    function check({ source }) {
      const message = typeof source?.value === 'string' && findProblem(from, source.value);
      if (message) context.report({ node: source, message });
    }
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};
