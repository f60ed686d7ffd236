// This file is bundled into dist/. V8 normally scans each function when its file loads, and parses it again when it is
// first called. A check calls most of the functions in the parts that it loads, so it is faster to compile them at once.

/** Returns the result of `load`, which requires one part. */
export function compileEagerly(load) {
  // The flag applies to the whole process, so it is left alone in a program that uses menulock as a library.
  if (require.main?.path !== __dirname) return load();
  // With this option, changing a flag aborts the process.
  if (process.execArgv.some((option) => /^--freeze.flags.after.init/.test(option))) return load();
  const { setFlagsFromString } = require('node:v8');
  setFlagsFromString('--no-lazy');
  try {
    return load();
  } finally {
    // Node rejects the code cache of its built-in modules while the flag differs.
    setFlagsFromString('--lazy');
  }
}
