"use strict";

// src/entries/action.ts
var import_engine = require("./engine.cjs");
void (0, import_engine.action)();
