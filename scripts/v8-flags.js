// This file is bundled into dist/. Each function takes `load`, which requires one part, and returns its result.

function setFlag(flag) {
  // A flag applies to the whole process, so it is left alone in a program that uses menulock as a library.
  if (require.main?.path !== __dirname) return;
  // With this option, changing a flag aborts the process.
  if (process.execArgv.some((option) => /^--freeze.flags.after.init/.test(option))) return;
  require('node:v8').setFlagsFromString(flag);
}

/**
 * V8 normally scans each function when its file loads, and parses it again when it is first called. If a run calls most
 * of a part's functions, it is faster to compile them at once.
 */
export function compileEagerly(load) {
  setFlag('--no-lazy');
  try {
    return load();
  } finally {
    // Node rejects the code cache of its built-in modules while a flag differs.
    setFlag('--lazy');
  }
}

/** Comparing schemas makes many small functions hot. Inlining them costs V8's optimizer more time than it saves. */
export function compileWithoutInlining(load) {
  const loaded = compileEagerly(load);
  setFlag('--no-turbo-inlining');
  return loaded;
}
