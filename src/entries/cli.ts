#!/usr/bin/env node
import { version } from '../../package.json';

// This answer needs none of the engine.
if (process.argv.length === 3 && process.argv[2] === '--version') console.log(version);
else void import('./engine.ts').then((engine) => engine.cli());
