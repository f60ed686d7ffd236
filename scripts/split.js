// Node parses all of a file before it runs any of it. So the engine holds only what a plain check imports, and
// dist/extras.cjs holds the rest. Each module is in one of the two, so no state and no class exists twice.
import { build } from 'esbuild';
import path from 'node:path';
import { COMMON } from './vendor.js';

const ENGINE = 'src/entries/engine.ts';
/** Imported lazily, but by most runs. */
const ALSO_IN_ENGINE = ['src/cli/main.ts', 'src/config/parse.ts', 'src/jobs/diff.ts'];

const nameOf = (file) => path.relative('.', file).replaceAll('\\', '/');

/** Returns the options for a build of each file. */
export async function splitEngine() {
  const options = { ...COMMON, entryPoints: [ENGINE], packages: 'external', metafile: true, write: false };
  const { inputs } = (await build(options)).metafile;
  const importsOf = (file) => inputs[file].imports.filter(({ path }) => path.endsWith('.ts'));
  const inEngine = new Set([ENGINE, ...ALSO_IN_ENGINE]);
  for (const file of inEngine)
    for (const { path, kind } of importsOf(file)) if (kind !== 'dynamic-import') inEngine.add(path);
  const homeOf = (file) => (inEngine.has(file) ? 'engine' : 'extras');

  return ['engine', 'extras'].map((home) => {
    const outsiders = Object.keys(inputs).filter((file) => homeOf(file) !== home);
    const wanted = new Set(outsiders.flatMap(importsOf).map(({ path }) => path));
    const offers = [...wanted].filter((file) => homeOf(file) === home).sort();
    const contents = [
      home === 'engine' ? `Object.assign(exports, require('./${ENGINE}'));` : '',
      ...offers.map((file) => `exports['${file}'] = () => require('./${file}');`),
    ].join('\n');
    const bridge = {
      name: 'bridge',
      setup(plugin) {
        plugin.onResolve({ filter: /\.cjs$/ }, () => ({ external: true }));
        plugin.onResolve({ filter: /\.ts$/ }, (args) => {
          const file = nameOf(path.resolve(args.resolveDir, args.path));
          return homeOf(file) === home ? undefined : { path: file.replace(/\.ts$/, ''), namespace: homeOf(file) };
        });
        plugin.onLoad({ filter: /./, namespace: home === 'engine' ? 'extras' : 'engine' }, (args) => ({
          contents: `module.exports = require('./${args.namespace}.cjs')['${args.path}.ts']();`,
        }));
      },
    };
    return { name: home, stdin: { contents, resolveDir: '.', sourcefile: home }, bridge };
  });
}
