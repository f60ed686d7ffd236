// Lets tests import the TypeScript source.
import { transformSync } from 'esbuild';

export default {
  process: (source, sourcefile) => transformSync(source, { loader: 'ts', format: 'esm', sourcemap: true, sourcefile }),
};
