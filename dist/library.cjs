"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/entries/library.ts
var library_exports = {};
__export(library_exports, {
  diff: () => diff,
  lint: () => lint,
  probe: () => probe
});
module.exports = __toCommonJS(library_exports);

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

// src/entries/library.ts
var probe = async (...args) => (await library()).probe(...args);
var diff = async (...args) => (await library()).diff(...args);
var lint = async (...args) => (await library()).lint(...args);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  diff,
  lint,
  probe
});
