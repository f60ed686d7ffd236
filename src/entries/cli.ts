#!/usr/bin/env node
import { version } from '../../package.json';

// Parsing the engine takes half as long as Node's own start, and this answer needs none of it.
if (process.argv.length === 3 && process.argv[2] === '--version') console.log(version);
else void import('./engine.ts').then((engine) => engine.cli());
