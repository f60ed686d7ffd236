// Each library becomes a file of its own under dist/vendor/, loaded when it is first used: source files import
// normally, a run pays only for what it touches, and file names never change.
import { build } from 'esbuild';
import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';

export const COMMON = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  logLevel: 'warning',
  // A bundle names its sources, and the real path of a linked node_modules differs from one checkout to the next.
  preserveSymlinks: true,
};
// These know each other's classes by `instanceof`, so they must share a bundle.
const TOGETHER = [['@modelcontextprotocol/server', '@modelcontextprotocol/server/stdio']];
// Other libraries import these, and seldom use them.
const LAZY_IN_LIBRARIES = /^(undici|@actions\/(http-client|exec))$/;
const bundledFiles = new Set();

/** Bundles one library, and returns a module whose exports load it on first use. */
async function vendor([library, ...others], outdir) {
  const required = [library, ...others].map((name) => `require(${JSON.stringify(name)})`);
  const contents = `module.exports = ${others.length ? `{ ...${required.join(', ...')} }` : required[0]};`;
  const file = `vendor/${library.replace(/^@|\.js$/g, '').replaceAll('/', '-')}.cjs`;
  const outfile = path.join(outdir, file);
  const { metafile } = await build({
    ...COMMON,
    stdin: { contents, resolveDir: '.' },
    // Some libraries export only for `import`, and some ship a UMD `main` that cannot be bundled.
    conditions: ['import'],
    mainFields: ['module', 'main'],
    outfile,
    metafile: true,
    plugins: [
      {
        name: 'lazy-in-libraries',
        setup(plugin) {
          plugin.onResolve({ filter: LAZY_IN_LIBRARIES }, ({ path }) =>
            path === library ? undefined : { path, namespace: 'lazy' },
          );
          plugin.onResolve({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
            path: `../${path.slice(2)}`,
            external: true,
          }));
          plugin.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => loadStub(path, outdir));
        },
      },
    ],
  });
  Object.keys(metafile.inputs).forEach((input) => bundledFiles.add(input));
  return createStub(`./${file}`);
}

// For each import esbuild copies a module's own properties, and keeps its prototype. This way it copies none.
const createStub = (specifier) => `let library;
  function get(_, name) {
    library ??= require("${specifier}");
    return name === 'default' && !(name in library) ? library : library[name];
  }
  module.exports = { __proto__: new Proxy({}, { get }), __esModule: true };`;

const stubs = new Map();
async function loadStub(library, outdir) {
  if (isBuiltin(library)) return { contents: createStub(library) };
  const libraries = TOGETHER.find((group) => group.includes(library)) ?? [library];
  if (!stubs.has(libraries[0])) stubs.set(libraries[0], vendor(libraries, outdir));
  return { contents: await stubs.get(libraries[0]) };
}

export const lazyLibraries = (outdir) => ({
  name: 'lazy-libraries',
  setup(plugin) {
    plugin.onResolve({ filter: /^\.\/vendor\// }, () => ({ external: true }));
    // This includes Node's built-in modules, some of which are slow to load.
    plugin.onResolve({ filter: /^[^.]/ }, ({ path, kind, namespace }) =>
      kind === 'entry-point' || namespace === 'lazy' ? undefined : { path, namespace: 'lazy' },
    );
    plugin.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => loadStub(path, outdir));
    // Resolved here, a source file is not marked as a Node ES module, for which `default` would be the whole stub.
    plugin.onResolve({ filter: /\.ts$/ }, (args) => ({ path: path.resolve(args.resolveDir, args.path) }));
  },
});

/** Of every library that was bundled, and of those that `otherFiles` belong to. */
export function licences(otherFiles) {
  const folders = [...bundledFiles, ...otherFiles]
    .map((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0])
    .filter(Boolean);
  const texts = [...new Set(folders)].map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const file = fs.readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    const text = file ? fs.readFileSync(path.join(folder, file), 'utf8').trim() : '';
    return `${name} ${version} (${license})\n\n${text}\n`;
  });
  return [...new Set(texts)]
    .sort()
    .join(`\n${'-'.repeat(80)}\n\n`)
    .replaceAll('\r\n', '\n');
}
