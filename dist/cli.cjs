#!/usr/bin/env node
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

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
var init_v8_flags = __esm({
  "scripts/v8-flags.js"() {
    "use strict";
  }
});

// load-part:engine
var loaded, engine_default;
var init_engine = __esm({
  "load-part:engine"() {
    init_v8_flags();
    engine_default = () => loaded ??= compileEagerly(() => require("./engine.cjs"));
  }
});

// other-part:entries/engine
var engine_exports = {};
__export(engine_exports, {
  action: () => action,
  cli: () => cli,
  library: () => library
});
var action, cli, library;
var init_engine2 = __esm({
  "other-part:entries/engine"() {
    init_engine();
    ({ action, cli, library } = engine_default()["src/entries/engine.ts"]());
  }
});

// package.json
var version = "0.1.0";

// src/entries/cli.ts
if (process.argv.length === 3 && process.argv[2] === "--version") console.log(version);
else void Promise.resolve().then(() => (init_engine2(), engine_exports)).then((engine) => engine.cli());
