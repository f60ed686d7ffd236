var __getOwnPropNames = Object.getOwnPropertyNames;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};

// src/core/model/loopback.ts
var LOCALHOST, LOOPBACK, THIS_MACHINE;
var init_loopback = __esm({
  "src/core/model/loopback.ts"() {
    LOCALHOST = String.raw`localhost|127\.0\.0\.1|\[::1\]`;
    LOOPBACK = String.raw`${LOCALHOST}|127(?:\.\d+){3}`;
    THIS_MACHINE = String.raw`${LOOPBACK}|0\.0\.0\.0|.*\.localhost`;
  }
});

// export:core/model/loopback
var require_loopback = __commonJS({
  "export:core/model/loopback"(exports2, module2) {
    init_loopback();
    module2.exports = { LOCALHOST, LOOPBACK, THIS_MACHINE };
  }
});

// lazy:node:v8
var require_node_v8 = __commonJS({
  "lazy:node:v8"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("node:v8");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// scripts/v8-flags.js
function setFlag(flag) {
  if (require.main?.path !== __dirname) return;
  if (process.execArgv.some((option) => /^--freeze.flags.after.init/.test(option))) return;
  require_node_v8().setFlagsFromString(flag);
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

// other-part:core/model/json
var compareText, field, isDeeperThan, isObject, isSameJson, listJsonDifferences, mapFields, mapValues, omit, parseObjectOrArray, pickStrings, sortKeys, stableStringify, textField;
var init_json = __esm({
  "other-part:core/model/json"() {
    init_engine();
    ({ compareText, field, isDeeperThan, isObject, isSameJson, listJsonDifferences, mapFields, mapValues, omit, parseObjectOrArray, pickStrings, sortKeys, stableStringify, textField } = engine_default()["src/core/model/json.ts"]());
  }
});

// other-part:core/menu/tool-ui
var getMeta, isVisibleToModel, listStandardUiUris, listStatedAccess, listUiUris;
var init_tool_ui = __esm({
  "other-part:core/menu/tool-ui"() {
    init_engine();
    ({ getMeta, isVisibleToModel, listStandardUiUris, listStatedAccess, listUiUris } = engine_default()["src/core/menu/tool-ui.ts"]());
  }
});

// load-part:rules
var loaded2, rules_default;
var init_rules = __esm({
  "load-part:rules"() {
    init_v8_flags();
    rules_default = () => loaded2 ??= compileEagerly(() => require("./rules.cjs"));
  }
});

// other-part:core/model/deprecation
var hasDeprecationNotice, isDeprecated;
var init_deprecation = __esm({
  "other-part:core/model/deprecation"() {
    init_rules();
    ({ hasDeprecationNotice, isDeprecated } = rules_default()["src/core/model/deprecation.ts"]());
  }
});

// other-part:core/model/menu
var FAULTS_VERSION, FIRST_MODERN_REVISION, HIDDEN_TOOL_SOURCES, LISTS, LIST_NAMES, MAX_DEPTH, TOOL_SOURCES, UNNAMED, getEntryName, getProtocolEra;
var init_menu = __esm({
  "other-part:core/model/menu"() {
    init_engine();
    ({ FAULTS_VERSION, FIRST_MODERN_REVISION, HIDDEN_TOOL_SOURCES, LISTS, LIST_NAMES, MAX_DEPTH, TOOL_SOURCES, UNNAMED, getEntryName, getProtocolEra } = engine_default()["src/core/model/menu.ts"]());
  }
});

// other-part:core/model/text
var code, count, escapeInvisible, exactCode, formatList, formatNumber, formatSigned, jsonLiteral, toOneLine, truncate;
var init_text = __esm({
  "other-part:core/model/text"() {
    init_engine();
    ({ code, count, escapeInvisible, exactCode, formatList, formatNumber, formatSigned, jsonLiteral, toOneLine, truncate } = engine_default()["src/core/model/text.ts"]());
  }
});

// other-part:core/rules/change/rules
var CHANGE_RULES, NOTHING_TO_DO;
var init_rules2 = __esm({
  "other-part:core/rules/change/rules"() {
    init_engine();
    ({ CHANGE_RULES, NOTHING_TO_DO } = engine_default()["src/core/rules/change/rules.ts"]());
  }
});

// other-part:features/apps/links
var OLDER_UI_TYPE, UI_TYPE, findLinks, usesApps;
var init_links = __esm({
  "other-part:features/apps/links"() {
    init_engine();
    ({ OLDER_UI_TYPE, UI_TYPE, findLinks, usesApps } = engine_default()["src/features/apps/links.ts"]());
  }
});

// src/features/apps/tool-changes.ts
function diffModelAccess(name, before, after) {
  const [was, is] = [before, after].map((tool) => rateAccess(listStatedAccess(tool, "model"), true));
  if (was === is) return [];
  const common = { path: PATHS.visibility, values: [was, is] };
  const where = is === 0 || is === 1 ? "" : " in some hosts";
  if (is > was) {
    const fix = "Check that an agent should be able to call it.";
    return [{ ...common, rule: "apps/tool-shown", message: `${name} is now visible to the model${where}.`, fix }];
  }
  return [
    {
      ...common,
      rule: "apps/tool-hidden",
      message: `${name} is now hidden from the model${where}.`,
      fix: "Keep `model` in `_meta.ui.visibility`, and do not set `openai/visibility` to `private`. Or deprecate the tool first.",
      ...isDeprecated(before) && { deprecated: true }
    }
  ];
}
function allowsCallsByDefault({ tools = [] }) {
  const linking = tools.filter((tool) => listUiUris(tool).length);
  return !linking.length || linking.some((tool) => listStandardUiUris(tool).length);
}
function diffAppAccess(name, before, after, defaults) {
  const [old, now] = [listStatedAccess(before, "app"), listStatedAccess(after, "app")];
  const [was, is] = [rateAccess(old, defaults[0]), rateAccess(now, defaults[1])];
  if (was === is || !old.length && !now.length) return [];
  const common = { path: PATHS.visibility, values: [was, is] };
  if (is > was) {
    const fix2 = "Check that it is safe to call without the model.";
    return [{ ...common, rule: "apps/call-allowed", message: `${name} can now be called by a UI.`, fix: fix2 }];
  }
  const fix = "Check that no UI calls it, including versions that hosts have cached.";
  return [{ ...common, rule: "apps/call-denied", message: `${name} can no longer be called by a UI.`, fix }];
}
function diffLinks(name, before, after) {
  const [old, now] = [listUiUris(before), listUiUris(after)];
  if (isSameJson(old, now)) return [];
  const common = { path: PATHS.link, values: [old, now], fix: NOTHING_TO_DO };
  const format = (uris) => formatList(uris.map((uri) => code(uri)));
  if (!old.length) return [{ ...common, rule: "apps/ui-added", message: `${name} now has the UI ${format(now)}.` }];
  if (!now.length) {
    const fix = "Check that its result is useful as text.";
    return [{ ...common, rule: "apps/ui-removed", message: `${name} is no longer linked to ${format(old)}.`, fix }];
  }
  return [
    { ...common, rule: "apps/ui-changed", message: `${name} now has the UI ${format(now)}, not ${format(old)}.` }
  ];
}
function diffTools(before, after) {
  const oldTools = indexTools(before);
  const defaults = [allowsCallsByDefault(before), allowsCallsByDefault(after)];
  const hadUi = findLinks(before).size > 0;
  return [...indexTools(after)].reverse().flatMap(([name, tool]) => {
    const old = oldTools.get(name);
    if (old === void 0) return [];
    return [
      ...diffModelAccess(code(name), old, tool),
      ...hadUi ? diffAppAccess(code(name), old, tool, defaults) : [],
      ...diffLinks(code(name), old, tool)
    ].map((details) => ({ ...details, subject: { kind: "tool", name } }));
  });
}
var PATHS, rateAccess, indexTools;
var init_tool_changes = __esm({
  "src/features/apps/tool-changes.ts"() {
    init_tool_ui();
    init_deprecation();
    init_json();
    init_menu();
    init_text();
    init_rules2();
    init_links();
    PATHS = { visibility: "_meta.ui.visibility", link: "_meta.ui.resourceUri" };
    rateAccess = (stated, byDefault) => stated.length ? stated.filter(Boolean).length / stated.length : Number(byDefault);
    indexTools = (menu) => new Map(
      TOOL_SOURCES.flatMap((source) => menu[source] ?? []).map((tool) => [getEntryName("tools", tool), tool]).reverse()
    );
  }
});

// src/features/apps/policy.ts
function createPolicy(csps, permissions, domain) {
  const lists = Object.entries(ORIGIN_LISTS).map(([key, { older }]) => {
    const origins = listTexts(field(csps[0], key), field(csps[1], older));
    return [key, listTexts(origins.map(withoutLocalPort))];
  });
  return {
    ...csps.some(isObject) && { csp: Object.fromEntries(lists.filter(([, origins]) => origins.length)) },
    ...permissions.length > 0 && { permissions },
    ...domain && { domain: withoutLocalPort(domain) }
  };
}
function readPolicy(listed, content) {
  const meta = Object.assign(
    {},
    ...[listed, content].map((each) => field(each, "_meta")).filter(isObject)
  );
  const permissions = field(meta.ui, "permissions");
  return createPolicy(
    [field(meta.ui, "csp"), meta["openai/widgetCSP"]],
    listTexts(isObject(permissions) ? Object.keys(permissions).filter((name) => permissions[name]) : permissions),
    textField(meta.ui, "domain") ?? textField(meta, "openai/widgetDomain")
  );
}
function getRecordedPolicy({ extensions }, uri) {
  const record = field(extensions?.apps, uri);
  if (!isObject(record)) return record === null ? null : void 0;
  return createPolicy([record.csp], listTexts(record.permissions), textField(record, "domain"));
}
var ORIGIN_LISTS, listTexts, withoutLocalPort, findListedResource;
var init_policy = __esm({
  "src/features/apps/policy.ts"() {
    init_json();
    init_loopback();
    init_menu();
    ORIGIN_LISTS = {
      connectDomains: { older: "connect_domains", action: "connect to" },
      resourceDomains: { older: "resource_domains", action: "load scripts and other files from" },
      frameDomains: { older: "frame_domains", action: "embed pages from" },
      baseUriDomains: { older: "base_uri_domains", action: "set its base URI to" },
      redirectDomains: { older: "redirect_domains", action: "send the user to" }
    };
    listTexts = (...values) => [...new Set(values.flatMap(pickStrings))].sort();
    withoutLocalPort = (origin) => origin.replace(new RegExp(String.raw`^((?:\w+://)?(?:${LOCALHOST})):\d+`), "$1:*");
    findListedResource = ({ resources }, uri) => resources?.find((entry) => getEntryName("resources", entry) === uri);
  }
});

// src/features/apps/ui-changes.ts
function subtract(items = [], others = []) {
  const known = new Set(others);
  return items.filter((item) => !known.has(item));
}
function diffPolicy(name, before, after) {
  const changes = [];
  function diffList(rule, path, action, old, now) {
    const [added, removed] = [subtract(now, old), subtract(old, now)];
    const message = `${name} may ${before ? "now " : ""}${action} ${formatAll(added)}.`;
    if (added.length) changes.push({ rule, path, message, fix: "Check that the UI needs this.", values: added });
    if (removed.length)
      changes.push(uiChanged(path, `${name} may no longer ${action} ${formatAll(removed)}.`, removed));
  }
  for (const [key, { action }] of Object.entries(ORIGIN_LISTS))
    diffList("apps/origin-added", `csp.${key}`, action, before?.csp?.[key], after.csp?.[key]);
  diffList("apps/permission-added", "permissions", "ask for", before?.permissions, after.permissions);
  if (!before) return changes;
  if (!changes.length && !before.csp !== !after.csp)
    changes.push(uiChanged("csp", `${name} now has ${after.csp ? "an empty" : "no"} content security policy.`, []));
  if (before.domain !== after.domain) {
    const format = ({ domain }) => domain ? code(domain) : "the host's default";
    changes.push({
      rule: "apps/domain-changed",
      path: "domain",
      message: `${name} now has ${format(after)} as its origin, not ${format(before)}.`,
      fix: "Update the CORS rules, API keys and OAuth callbacks that name the old origin.",
      values: [before.domain, after.domain]
    });
  }
  return changes;
}
function diffUi(uri, oldUri, before, after) {
  const name = code(uri);
  const now = getRecordedPolicy(after, uri);
  const old = oldUri === void 0 ? null : getRecordedPolicy(before, oldUri);
  if (now === null) return [];
  if (now && old !== void 0) return diffPolicy(name, old ?? void 0, now);
  const entry = findListedResource(after, uri);
  const oldEntry = oldUri === void 0 ? void 0 : findListedResource(before, oldUri);
  if (oldUri === uri) return entry && oldEntry ? diffPolicy(name, readPolicy(oldEntry), readPolicy(entry)) : [];
  if (now) return diffPolicy(name, void 0, now);
  return entry ? diffPolicy(name, oldEntry === void 0 ? void 0 : readPolicy(oldEntry), readPolicy(entry)) : [];
}
function diffListedType(uri, before, after) {
  const [old, now] = [before, after].map((menu) => textField(findListedResource(menu, uri), "mimeType"));
  if (old !== OLDER_UI_TYPE || now !== UI_TYPE) return [];
  return [uiChanged("mimeType", `${code(uri)} now has the standard MIME type.`, [old, now])];
}
function diffUis(before, after) {
  const [oldLinks, links, oldTools] = [findLinks(before), findLinks(after), indexTools(before)];
  return [...links].flatMap(([uri, tools]) => {
    const replaced = tools.flatMap((tool) => listUiUris(oldTools.get(getEntryName("tools", tool)) ?? null));
    const oldUri = oldLinks.has(uri) ? uri : replaced.find((old) => !links.has(old)) ?? replaced[0];
    return [...diffUi(uri, oldUri, before, after), ...diffListedType(uri, before, after)].map(
      (details) => ({ ...details, subject: { kind: "resource", name: uri } })
    );
  });
}
var formatAll, uiChanged;
var init_ui_changes = __esm({
  "src/features/apps/ui-changes.ts"() {
    init_tool_ui();
    init_json();
    init_menu();
    init_text();
    init_rules2();
    init_links();
    init_policy();
    init_tool_changes();
    formatAll = (items) => formatList(
      items.map((item) => code(item)),
      Infinity
    );
    uiChanged = (path, message, values) => ({
      rule: "apps/ui-changed",
      path,
      message,
      fix: NOTHING_TO_DO,
      values
    });
  }
});

// src/features/apps/compare.ts
function isReplaced({ rule, subject, path = "", values = [] }, own) {
  if (rule !== "field/changed" && rule !== "resource/type-changed") return false;
  const paths = own.flatMap(
    (each) => each.subject.kind === subject.kind && each.subject.name === subject.name ? each.path ?? [] : []
  );
  if (rule === "resource/type-changed") return paths.includes("mimeType");
  const covered = FIELDS.flatMap(([start, fields]) => paths.some((each) => each.startsWith(start)) ? fields : []);
  return values.flatMap((value) => value === void 0 ? [] : listLeafPaths(value, path)).every((leaf) => covered.some((field2) => `${leaf}.`.startsWith(`${field2}.`)));
}
var FIELDS, compareApps, listLeafPaths;
var init_compare = __esm({
  "src/features/apps/compare.ts"() {
    init_json();
    init_tool_changes();
    init_ui_changes();
    FIELDS = [
      [PATHS.visibility, [PATHS.visibility, "_meta.openai/visibility", "_meta.openai/widgetAccessible"]],
      [PATHS.link, [PATHS.link, "_meta.ui/resourceUri", "_meta.openai/outputTemplate"]],
      ["csp", ["_meta.ui.csp", "_meta.openai/widgetCSP"]],
      ["permissions", ["_meta.ui.permissions"]],
      ["domain", ["_meta.ui.domain", "_meta.openai/widgetDomain"]]
    ];
    compareApps = (before, after) => [
      ...diffTools(before, after),
      ...diffUis(before, after)
    ];
    listLeafPaths = (value, path) => isObject(value) && Object.keys(value).length ? Object.entries(value).flatMap(([key, item]) => listLeafPaths(item, `${path}.${key}`)) : [path];
  }
});

// export:features/apps/compare
var require_compare = __commonJS({
  "export:features/apps/compare"(exports2, module2) {
    init_compare();
    module2.exports = { compareApps, isReplaced };
  }
});

// src/features/apps/lint.ts
function checkKeys(tool) {
  return KEYS.flatMap(([key, isValid, expected]) => {
    const [outer = "", inner] = key.split(".");
    const value = inner ? field(getMeta(tool, outer), inner) : getMeta(tool, outer);
    if (value === void 0 || value === null || isValid(value)) return [];
    const path = `_meta.${key}`;
    const subject = { kind: "tool", name: getEntryName("tools", tool) };
    const message = `${code(path)} cannot be ${jsonLiteral(value)}.`;
    return [{ rule: "apps/meta-invalid", subject, path, message, fix: `Make it ${expected}.` }];
  });
}
function checkDirectoryDemands(menu) {
  return [...findLinks(menu).keys()].flatMap((uri) => {
    const policy = getRecordedPolicy(menu, uri);
    return DIRECTORY_DEMANDS.filter(([key]) => policy && !policy[key]).map(([path, noun, fix]) => ({
      rule: "apps/directory",
      subject: { kind: "resource", name: uri },
      path,
      message: `${code(uri)} has no ${noun}, which OpenAI's directory requires.`,
      fix
    }));
  });
}
var isUiUri, isCallerList, KEYS, DIRECTORY_DEMANDS, lintApps;
var init_lint = __esm({
  "src/features/apps/lint.ts"() {
    init_tool_ui();
    init_json();
    init_menu();
    init_text();
    init_links();
    init_policy();
    isUiUri = (value) => typeof value === "string" && value.startsWith("ui://");
    isCallerList = (value) => Array.isArray(value) && value.every((each) => each === "model" || each === "app");
    KEYS = [
      ["ui.resourceUri", isUiUri, "a URI that starts with `ui://`"],
      ["ui/resourceUri", isUiUri, "a URI that starts with `ui://`"],
      ["ui.visibility", isCallerList, "a list of `model`, `app` or both"],
      ["openai/outputTemplate", (value) => typeof value === "string", "the URI of a resource"],
      ["openai/visibility", (value) => value === "public" || value === "private", "`public` or `private`"],
      ["openai/widgetAccessible", (value) => typeof value === "boolean", "`true` or `false`"]
    ];
    DIRECTORY_DEMANDS = [
      ["csp", "content security policy", "Set `_meta.ui.csp` on the resource, with empty lists if it needs no origin."],
      ["domain", "domain", "Set `_meta.ui.domain` on the resource to an origin that no other app uses."]
    ];
    lintApps = ({ menu, clients }) => [
      ...(menu.tools ?? []).flatMap(checkKeys),
      ...clients.includes("openai-apps") ? checkDirectoryDemands(menu) : []
    ];
  }
});

// export:features/apps/lint
var require_lint = __commonJS({
  "export:features/apps/lint"(exports2, module2) {
    init_lint();
    module2.exports = { lintApps };
  }
});

// export:features/apps/policy
var require_policy = __commonJS({
  "export:features/apps/policy"(exports2, module2) {
    init_policy();
    module2.exports = { ORIGIN_LISTS, findListedResource, getRecordedPolicy, readPolicy };
  }
});

// apps
exports["src/core/model/loopback.ts"] = () => require_loopback();
exports["src/features/apps/compare.ts"] = () => require_compare();
exports["src/features/apps/lint.ts"] = () => require_lint();
exports["src/features/apps/policy.ts"] = () => require_policy();
