#!/usr/bin/env node
import { version } from '../../package.json';

// `--version` does not need to load the engine.
if (process.argv.length === 3 && process.argv[2] === '--version') console.log(version);
else void import('./engine.ts').then((engine) => engine.cli());
