// Node parses all of a file before it runs any of it, so the engine comes in parts, each loaded when it is needed.
// A module is in one part only, so no state and no class exists twice.
import { build } from 'esbuild';
import path from 'node:path';
import { COMMON } from './vendor.js';

const ENTRY = 'src/entries/engine.ts';
/** A part holds what these import statically, less what an earlier part holds. All else goes into `extras`. */
const PARTS = {
  // Enough to start a server.
  engine: [ENTRY, 'src/cli/main.ts'],
  // The rest of a plain check.
  rules: ['jobs/check-judge', 'jobs/baseline', 'jobs/seen', 'jobs/diff', 'report/text'].map((name) => `src/${name}.ts`),
  config: ['src/config/parse.ts'],
  schemas: ['src/core/rules/schemas/changes.ts'],
};
/** It exports only functions, and its part is loaded at the first call: an unchanged schema is never compared. */
const ON_CALL = PARTS.schemas[0];

const nameOf = (file) => path.relative('.', file).replaceAll('\\', '/');

/** Takes each import of a module in another part from that part's file. */
const bridge = (part, homeOf) => ({
  name: 'bridge',
  setup(plugin) {
    plugin.onResolve({ filter: /\.cjs$/ }, () => ({ external: true }));
    plugin.onResolve({ filter: /\.ts$/ }, (args) => {
      const file = nameOf(path.resolve(args.resolveDir, args.path));
      return homeOf(file) === part ? undefined : { path: file.replace(/\.ts$/, ''), namespace: 'elsewhere' };
    });
    plugin.onLoad({ filter: /./, namespace: 'elsewhere' }, async (args) => {
      const file = `${args.path}.ts`;
      const { metafile } = await build({ entryPoints: [file], format: 'esm', metafile: true, write: false });
      const loaded = `require('./${homeOf(file)}.cjs')['${file}']()`;
      const { exports } = Object.values(metafile.outputs)[0];
      if (file !== ON_CALL) return { contents: `export const { ${exports.join(', ')} } = ${loaded};` };
      return {
        contents: exports.map((name) => `export const ${name} = (...args) => ${loaded}.${name}(...args);`).join(''),
      };
    });
  },
});

/** Returns each part's name, entry and plugin. */
export async function splitEngine() {
  const options = { ...COMMON, entryPoints: [ENTRY], packages: 'external', metafile: true, write: false };
  const { inputs } = (await build(options)).metafile;
  const importsOf = (file) => inputs[file].imports.filter((imported) => imported.path.endsWith('.ts'));
  const homes = new Map();
  function settle(file, part) {
    if (homes.has(file)) return;
    homes.set(file, part);
    for (const imported of importsOf(file))
      if (imported.kind !== 'dynamic-import' && imported.path !== ON_CALL) settle(imported.path, part);
  }
  for (const [part, roots] of Object.entries(PARTS)) for (const root of roots) settle(root, part);
  const homeOf = (file) => homes.get(file) ?? 'extras';

  return [...Object.keys(PARTS), 'extras'].map((part) => {
    const outsiders = Object.keys(inputs).filter((file) => homeOf(file) !== part);
    const wanted = new Set(outsiders.flatMap(importsOf).map((imported) => imported.path));
    const offers = [...wanted].filter((file) => homeOf(file) === part).sort();
    const contents = [
      homeOf(ENTRY) === part ? `Object.assign(exports, require('./${ENTRY}'));` : '',
      ...offers.map((file) => `exports['${file}'] = () => require('./${file}');`),
    ].join('\n');
    return { name: part, stdin: { contents, resolveDir: '.', sourcefile: part }, bridge: bridge(part, homeOf) };
  });
}
