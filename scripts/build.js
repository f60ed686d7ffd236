// Bundles src/ into dist/. Its npm script is not called `build`: for a package that has one, npm installs every
// dev dependency before it installs from git.
import { build } from 'esbuild';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { linkEntries, listParts } from './parts.js';
import { COMMON, lazyLibraries, licences } from './vendor.js';

const outdir = path.resolve(process.argv[2] ?? 'dist');
const write = (file, content) => fs.writeFileSync(path.join(outdir, file), content);

/** The exports of a source file. */
async function evaluate(file) {
  const { outputFiles } = await build({ ...COMMON, entryPoints: [file], packages: 'external', write: false });
  const module = {};
  new Function('module', 'require', outputFiles[0].text)(module, createRequire(import.meta.url));
  return module.exports;
}

const { wordPattern, readTable } = await evaluate('src/core/menu/o200k-table.ts');

/** Makes the bundle read the token table that this script writes, instead of computing it. */
const tokenTablePlugin = {
  name: 'token-table',
  setup(plugin) {
    plugin.onLoad({ filter: /o200k-table\.ts$/ }, () => ({
      contents: `import fs from 'node:fs';
        export const wordPattern = ${JSON.stringify(wordPattern)};
        export const readTable = () => fs.readFileSync(__dirname + '/vendor/o200k.bin');`,
    }));
  },
};

fs.rmSync(outdir, { recursive: true, force: true });
const libraries = lazyLibraries(outdir);
// A real `import()` would start Node's loader for ES modules.
const options = { ...COMMON, supported: { 'dynamic-import': false } };
// Node loads an ASCII file much faster. esbuild escapes other characters everywhere but in regular expressions.
const escapeCharacter = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
for (const { name, stdin, plugin } of await listParts()) {
  const { outputFiles } = await build({
    ...options,
    stdin,
    plugins: [plugin, tokenTablePlugin, libraries],
    write: false,
  });
  write(`${name}.cjs`, outputFiles[0].text.replace(/[\u0080-\uffff]/g, escapeCharacter));
}
await build({
  ...options,
  entryPoints: ['cli', 'action', 'library'].map((name) => `src/entries/${name}.ts`),
  outdir,
  outExtension: { '.js': '.cjs' },
  plugins: [linkEntries],
});
write('vendor/o200k.bin', readTable());
write('library.d.cts', fs.readFileSync('src/library/api.d.ts'));
const { configSchema } = await evaluate('src/entries/config-schema.ts');
write('menulock.schema.json', `${JSON.stringify(configSchema(), null, 2)}\n`);
write('licenses.txt', licences(['node_modules/js-tiktoken']));
