"use strict";

// scripts/compile-eagerly.js
function compileEagerly(load) {
  if (require.main?.path !== __dirname) return load();
  if (process.execArgv.some((option) => /^--freeze.flags.after.init/.test(option))) return load();
  const { setFlagsFromString } = require("node:v8");
  setFlagsFromString("--no-lazy");
  try {
    return load();
  } finally {
    setFlagsFromString("--lazy");
  }
}

// load-part:engine
var loaded;
var engine_default = () => loaded ??= compileEagerly(() => require("./engine.cjs"));

// other-part:entries/engine
var { action, cli, library } = engine_default()["src/entries/engine.ts"]();

// src/entries/action.ts
void action();
