// Node parses all of a file before it runs any of it, and a server cannot start until then. So the source is bundled in
// parts, and each is loaded when it is first needed. A module is in only one part, so no state or class exists twice.
import { build } from 'esbuild';
import path from 'node:path';
import { COMMON } from './vendor.js';

const toFile = (name) => `src/${name}.ts`;
const toName = (file) => file.slice('src/'.length, -'.ts'.length);
const ENTRY = toFile('entries/engine');
/**
 * A part has its modules and their static imports, unless an earlier part has them. The rest is in `extras`.
 * A module under `onCall` must export only functions. It is loaded at the first call, instead of with its importer.
 */
const PARTS = {
  // Enough to start a server.
  engine: { modules: ['entries/engine', 'cli/main', 'check/check', 'core/model/shell-dialects'] },
  'action-main': { modules: ['action/main'] },
  // The rest of a check.
  rules: {
    modules: ['io/git/local-base', 'check/baseline', 'check/steps', 'check/precompute', 'core/report/text-report'],
    onCall: ['io/probe/scrub', 'core/rules/wire/diagnose-probe', 'core/rules/existing-faults'],
  },
  locations: { modules: ['check/add-locations'] },
  'action-job': { modules: ['action/job'], onCall: ['action/step-output'] },
  config: { modules: ['config/parse'], onCall: ['config/schema', 'features/claims/config-schema'] },
  changes: {
    onCall: [
      'core/rules/change/tool-changes',
      'core/rules/change/prompt-changes',
      'core/rules/schemas/schema-changes',
      'core/schema/ajv-validator',
    ],
  },
  apps: { onCall: ['features/apps/compare', 'features/apps/lint'] },
  audit: { modules: ['features/audit/command'] },
  extras: { onCall: ['core/rules/wire/failure', 'features/sign-in/compare'] },
};
export const LOADED_ON_CALL = Object.values(PARTS).flatMap(({ onCall = [] }) => onCall.map(toFile));

async function listExports(file) {
  const { metafile } = await build({ entryPoints: [file], format: 'esm', metafile: true, write: false });
  return Object.values(metafile.outputs)[0].exports;
}

/** The source of a module whose default export loads `part`. A run uses little of `extras`, so V8 compiles it lazily. */
function createLoader(part) {
  const load = `() => require('./${part}.cjs')`;
  if (part === 'extras') return `export default ${load};`;
  const compile = part === 'changes' ? 'compileWithoutInlining' : 'compileEagerly';
  return `import { ${compile} } from './scripts/v8-flags.js';
    let loaded;
    export default () => (loaded ??= ${compile}(${load}));`;
}

/**
 * The source of what a part exports for one module. A plain object is faster to create than esbuild's getters. It copies
 * the values, so an export must not be reassigned, and modules must not import each other in a cycle.
 */
async function createExport(name) {
  const names = (await listExports(toFile(name))).join(', ');
  return `import { ${names} } from './${toFile(name)}'; module.exports = { ${names} };`;
}

/** The source of a module that stands in for one in another part. */
async function createImport(name, part) {
  const module = `loadPart()['${toFile(name)}']()`;
  const names = await listExports(toFile(name));
  const exports = LOADED_ON_CALL.includes(toFile(name))
    ? names.map((name) => `export const ${name} = (...args) => ${module}.${name}(...args);`).join('\n')
    : `export const { ${names.join(', ')} } = ${module};`;
  return `import loadPart from 'load-part:${part}';\n${exports}`;
}

/** Replaces each import of a module in another part with a `require` of that part. */
const linkParts = (part, getPart) => ({
  name: 'link-parts',
  setup(plugin) {
    plugin.onResolve({ filter: /\.cjs$/ }, () => ({ external: true }));
    plugin.onResolve({ filter: /^(load-part|export):/ }, (args) => {
      const [namespace, path] = args.path.split(':');
      return { namespace, path };
    });
    plugin.onResolve({ filter: /\.ts$/ }, (args) => {
      const file = path.relative('.', path.resolve(args.resolveDir, args.path)).replaceAll('\\', '/');
      const isInThisPart = args.kind === 'entry-point' || getPart(file) === part;
      return isInThisPart ? undefined : { path: toName(file), namespace: 'other-part' };
    });
    const generate = (namespace, create) =>
      plugin.onLoad({ filter: /./, namespace }, async ({ path }) => ({
        contents: await create(path),
        resolveDir: '.',
      }));
    generate('load-part', createLoader);
    generate('export', createExport);
    generate('other-part', (name) => createImport(name, getPart(toFile(name))));
  },
});

/** The esbuild plugin for the entry points, which import nothing but `ENTRY`. */
export const linkEntries = linkParts(undefined, () => 'engine');

/** Returns the name, the entry point and the esbuild plugin of each part. */
export async function listParts() {
  const options = { ...COMMON, entryPoints: [ENTRY], packages: 'external', metafile: true, write: false };
  const { inputs } = (await build(options)).metafile;
  const listImports = (file) => inputs[file].imports.filter((imported) => imported.path.endsWith('.ts'));
  const partByFile = new Map();
  function assign(file, part) {
    if (partByFile.has(file)) return;
    partByFile.set(file, part);
    for (const imported of listImports(file))
      if (imported.kind !== 'dynamic-import' && !LOADED_ON_CALL.includes(imported.path)) assign(imported.path, part);
  }
  for (const [part, { modules = [], onCall = [] }] of Object.entries(PARTS))
    // The modules of a feature that was deleted are skipped.
    for (const file of [...modules, ...onCall].map(toFile)) if (file in inputs) assign(file, part);
  const getPart = (file) => partByFile.get(file) ?? 'extras';

  return Object.keys(PARTS).map((part) => {
    const outside = Object.keys(inputs).filter((file) => getPart(file) !== part);
    const imported = new Set([ENTRY, ...outside.flatMap(listImports).map(({ path }) => path)]);
    const contents = [...imported]
      .filter((file) => getPart(file) === part)
      .sort()
      .map((file) => `exports['${file}'] = () => require('export:${toName(file)}');`)
      .join('\n');
    return { name: part, stdin: { contents, resolveDir: '.', sourcefile: part }, plugin: linkParts(part, getPart) };
  });
}
