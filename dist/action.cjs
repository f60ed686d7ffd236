"use strict";

// scripts/v8-flags.js
function setFlag(flag) {
  if (require.main?.path !== __dirname) return;
  if (process.execArgv.some((option) => /^--freeze.flags.after.init/.test(option))) return;
  require("node:v8").setFlagsFromString(flag);
}
function compileEagerly(load) {
  setFlag("--no-lazy");
  try {
    return load();
  } finally {
    setFlag("--lazy");
  }
}

// load-part:engine
var loaded;
var engine_default = () => loaded ??= compileEagerly(() => require("./engine.cjs"));

// other-part:entries/engine
var { action, cli, library } = engine_default()["src/entries/engine.ts"]();

// src/entries/action.ts
void action();
