var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// lazy:node:fs
var require_node_fs = __commonJS({
  "lazy:node:fs"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("node:fs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// lazy:node:path
var require_node_path = __commonJS({
  "lazy:node:path"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("node:path");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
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

// other-part:config/load
var CONFIG_NAMES, findWorkspace, listServers, loadConfig, loadFileConfig, locateConfig, readConfig;
var init_load = __esm({
  "other-part:config/load"() {
    init_engine();
    ({ CONFIG_NAMES, findWorkspace, listServers, loadConfig, loadFileConfig, locateConfig, readConfig } = engine_default()["src/config/load.ts"]());
  }
});

// other-part:core/model/decode
var INVALID_UTF8_MESSAGE, REPLACEMENT_CHARACTER, decode, detectEncoding, findConflictLine, getLineAtOffset, isMisencoded;
var init_decode = __esm({
  "other-part:core/model/decode"() {
    init_engine();
    ({ INVALID_UTF8_MESSAGE, REPLACEMENT_CHARACTER, decode, detectEncoding, findConflictLine, getLineAtOffset, isMisencoded } = engine_default()["src/core/model/decode.ts"]());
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

// other-part:core/rules/validity/rules
var VALIDITY_RULES;
var init_rules = __esm({
  "other-part:core/rules/validity/rules"() {
    init_engine();
    ({ VALIDITY_RULES } = engine_default()["src/core/rules/validity/rules.ts"]());
  }
});

// load-part:rules
var loaded2, rules_default;
var init_rules2 = __esm({
  "load-part:rules"() {
    init_v8_flags();
    rules_default = () => loaded2 ??= compileEagerly(() => require("./rules.cjs"));
  }
});

// other-part:core/schema/path
var itemPath, optionPath, propertyPath, splitPointer;
var init_path = __esm({
  "other-part:core/schema/path"() {
    init_rules2();
    ({ itemPath, optionPath, propertyPath, splitPointer } = rules_default()["src/core/schema/path.ts"]());
  }
});

// src/core/report/json-node.ts
function findNext(pattern, text, from) {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}
function findStringEnd(text, start) {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
  return text.length;
}
function findValueEnd(text, start) {
  if (text[start] === '"') return findStringEnd(text, start);
  if (text[start] === "}" || text[start] === "]") return start + 1;
  if (text[start] !== "{" && text[start] !== "[") return findNext(END_OF_WORD, text, start + 1);
  for (let index = start, depth = 0; index < text.length; index = findNext(STRUCTURE, text, index + 1)) {
    const code2 = text.charCodeAt(index);
    if (code2 === QUOTE) index = findStringEnd(text, index) - 1;
    else if (code2 === OPEN_ARRAY || code2 === OPEN_OBJECT) depth++;
    else if ((code2 === CLOSE_ARRAY || code2 === CLOSE_OBJECT) && --depth === 0) return index + 1;
  }
  return text.length;
}
function parseJsonTree(text) {
  const start = text.search(/[[{]/);
  return start < 0 ? void 0 : new JsonNode(text, start);
}
var QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT, START_OF_VALUE, STRUCTURE, END_OF_WORD, JsonNode;
var init_json_node = __esm({
  "src/core/report/json-node.ts"() {
    [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
      '"\\[]{}',
      (character) => character.charCodeAt(0)
    );
    START_OF_VALUE = /[^\s,:]/g;
    STRUCTURE = /["[\]{}]/g;
    END_OF_WORD = /[\s,:"[\]{}]/g;
    JsonNode = class _JsonNode {
      constructor(text, offset) {
        this.text = text;
        this.offset = offset;
        this.length = findValueEnd(text, offset) - offset;
      }
      text;
      offset;
      length;
      /** The node of its key, if it is a member of an object. */
      keyNode;
      #value;
      #children;
      get type() {
        const first = this.text[this.offset];
        return first === "{" ? "object" : first === "[" ? "array" : "scalar";
      }
      /** `undefined` for an array or an object. */
      get value() {
        return this.type === "scalar" ? this.#value ??= this.parse() : void 0;
      }
      /** An array's items, or an object's values. */
      get children() {
        return this.#children ??= this.type === "scalar" ? [] : this.#parseChildren();
      }
      parse() {
        const source = this.text.slice(this.offset, this.offset + this.length);
        if (source.startsWith('"') && !source.includes("\\")) return source.slice(1, -1);
        try {
          return JSON.parse(source);
        } catch {
          return void 0;
        }
      }
      #parseChildren() {
        const { text, type } = this;
        const children = [];
        let keyNode;
        let index = findNext(START_OF_VALUE, text, this.offset + 1);
        while (index < this.offset + this.length - 1) {
          const node = new _JsonNode(text, index);
          if (type === "array" || keyNode) {
            node.keyNode = keyNode;
            children.push(node);
            keyNode = void 0;
          } else if (text[index] === '"') keyNode = node;
          index = findNext(START_OF_VALUE, text, index + node.length);
        }
        return children;
      }
    };
  }
});

// other-part:core/model/group
var groupBy, groupToMap;
var init_group = __esm({
  "other-part:core/model/group"() {
    init_engine();
    ({ groupBy, groupToMap } = engine_default()["src/core/model/group.ts"]());
  }
});

// other-part:core/schema/memo
var LimitedCache, getOrCreate, toCacheKey;
var init_memo = __esm({
  "other-part:core/schema/memo"() {
    init_engine();
    ({ LimitedCache, getOrCreate, toCacheKey } = engine_default()["src/core/schema/memo.ts"]());
  }
});

// src/core/report/json-search.ts
function getMember(node, key) {
  if (node?.type !== "object") return void 0;
  if (node.children.length <= INDEX_THRESHOLD) return node.children.find(({ keyNode }) => keyNode?.value === key);
  return getOrCreate(indexes, node, () => groupToMap(node.children, getKey)).get(key)?.[0];
}
function createStepFinder(listChildren) {
  const stepIndexes = /* @__PURE__ */ new WeakMap();
  return (step, target) => {
    const [path2, node] = step;
    const cached = stepIndexes.get(node)?.get(path2);
    const steps = cached?.steps ?? listChildren(step);
    if (steps.length <= Math.max(INDEX_THRESHOLD, target.length))
      return steps.filter(([next]) => leadsTo(target, next));
    const { byPath } = getOrCreate(
      getOrCreate(stepIndexes, node, () => /* @__PURE__ */ new Map()),
      path2,
      () => ({
        steps,
        byPath: groupToMap([...steps.keys()], (index) => steps[index]?.[0] ?? "")
      })
    );
    return [...new Set(listPathPrefixes(target))].flatMap((prefix) => leadsTo(target, prefix) && byPath.get(prefix) || []).sort((a, b) => a - b).map((index) => steps[index]);
  };
}
function followPath(start, target, findSteps) {
  const steps = [start];
  const visited = /* @__PURE__ */ new Set();
  for (const step of steps) {
    for (const [path2, node] of step[0] === target ? [] : findSteps(step, target)) {
      if (visited.has(`${node.offset} ${path2}`)) continue;
      visited.add(`${node.offset} ${path2}`);
      steps.push([path2, node]);
    }
  }
  const [, nearest] = steps.reduce((best, step) => step[0].length > best[0].length ? step : best);
  return { found: steps.filter(([path2]) => path2 === target).map(([, node]) => node), nearest };
}
var INDEX_THRESHOLD, getKey, indexes, listItems, listMembers, getMemberOfEach, leadsTo, listPathPrefixes;
var init_json_search = __esm({
  "src/core/report/json-search.ts"() {
    init_group();
    init_memo();
    INDEX_THRESHOLD = 32;
    getKey = ({ keyNode }) => String(keyNode?.value);
    indexes = /* @__PURE__ */ new WeakMap();
    listItems = (node) => node?.type === "array" ? node.children : [];
    listMembers = (node) => node?.type === "object" ? node.children.map((child) => [getKey(child), child]) : [];
    getMemberOfEach = (nodes, key) => nodes.flatMap((node) => getMember(node, key) ?? []);
    leadsTo = (target, path2) => path2.endsWith("[]") ? target.startsWith(path2.slice(0, -1)) : target.startsWith(path2) && /^([.[]|$)/.test(target.slice(path2.length));
    listPathPrefixes = (target) => [
      target,
      ...Array.from(target.matchAll(/[.[]/g)).flatMap(({ index }) => [
        target.slice(0, index),
        `${target.slice(0, index)}[]`
      ])
    ];
  }
});

// other-part:core/schema/keywords
var ASSERTIONS, CHILD_KEYWORDS, DATA_KEYWORDS, DEFINITION_KEYWORDS, IN_PLACE_KEYWORDS, KEYWORD_SPECS, MAP_KEYWORDS, STRUCTURE_KEYWORDS, SUBSCHEMA_KEYWORDS, getDialect, isFalseSchema, isSchema, isSchemaList;
var init_keywords = __esm({
  "other-part:core/schema/keywords"() {
    init_engine();
    ({ ASSERTIONS, CHILD_KEYWORDS, DATA_KEYWORDS, DEFINITION_KEYWORDS, IN_PLACE_KEYWORDS, KEYWORD_SPECS, MAP_KEYWORDS, STRUCTURE_KEYWORDS, SUBSCHEMA_KEYWORDS, getDialect, isFalseSchema, isSchema, isSchemaList } = engine_default()["src/core/schema/keywords.ts"]());
  }
});

// other-part:core/report/message-spans
var splitCodeSpans, splitHeadline;
var init_message_spans = __esm({
  "other-part:core/report/message-spans"() {
    init_engine();
    ({ splitCodeSpans, splitHeadline } = engine_default()["src/core/report/message-spans.ts"]());
  }
});

// src/core/report/schema-locator.ts
function resolveRef(root, part) {
  const reference = String(getMember(part, "$ref")?.value);
  const step = (node2, key) => getMember(node2, key) ?? listItems(node2)[Number(key)];
  const node = /^#(\/|$)/.test(reference) ? splitPointer(reference).reduce(step, root) : void 0;
  return node ? [node] : [];
}
function expandSchemas(root, schemas) {
  const parts = new Set(schemas);
  for (const part of parts) {
    const branches = ["then", "else"].flatMap((keyword) => getMember(part, keyword) ?? []);
    for (const inner of [
      ...resolveRef(root, part),
      ...listKeywordItems([part], "allOf", "anyOf", "oneOf"),
      ...branches
    ])
      parts.add(inner);
  }
  return [...parts];
}
function listTaggedOptions(root, parts) {
  return listKeywordItems(parts, "anyOf", "oneOf").flatMap(
    (option) => listKeywordMembers(expandSchemas(root, [option]), "properties").flatMap(([name, property]) => {
      const inner = expandSchemas(root, [property]);
      const [tag, ...others] = [...getMemberOfEach(inner, "const"), ...listKeywordItems(inner, "enum")];
      return tag && others.every(({ value }) => value === tag.value) ? [[`${name}=${String(tag.value)}`, option, tag]] : [];
    })
  );
}
function listChildSteps(root, [path2, schema]) {
  const parts = expandSchemas(root, [schema]);
  const tuples = [...getMemberOfEach(parts, "prefixItems"), ...getMemberOfEach(parts, "items")];
  return [
    ...listKeywordMembers(parts, "properties").map(([name, node]) => [propertyPath(path2, name), node]),
    ...listKeywordMembers(parts, "patternProperties").map(([pattern, node]) => [
      propertyPath(path2, `/${pattern}/`),
      node
    ]),
    ...getMemberOfEach(parts, "additionalProperties").map((node) => [propertyPath(path2, "*"), node]),
    ...getMemberOfEach(parts, "items").map((node) => [itemPath(path2), node]),
    ...tuples.flatMap((tuple) => listItems(tuple).map((node, index) => [itemPath(path2, index), node])),
    ...listTaggedOptions(root, parts).map(([label, option]) => [optionPath(path2, label), option]),
    ...DEFINITION_KEYWORDS.flatMap(
      (keyword) => listKeywordMembers(parts, keyword).map(([name, node]) => [propertyPath(keyword, name), node])
    )
  ];
}
function search(root, start, path2) {
  const { findChildren, findRequired } = getOrCreate(stepFinders, root, () => ({
    findChildren: createStepFinder((step) => listChildSteps(root, step)),
    findRequired: createStepFinder((step) => listRequiredSteps(root, step))
  }));
  const required = [];
  const match = followPath(start, path2, (step) => {
    for (const [requiredPath, name] of findRequired(step, path2)) if (requiredPath === path2) required.push(name);
    return findChildren(step, path2);
  });
  return { ...match, required };
}
function findQuotedValues(list, headline) {
  const spans = new Set(headline.match(/`[^`]*(?=`)/g));
  const byLiteral = () => getOrCreate(enumIndexes, list, () => groupToMap(listItems(list), (node) => jsonLiteral(node.parse())));
  return [...spans].flatMap((span) => byLiteral().get(`${span}\``) ?? []).sort((a, b) => a.offset - b.offset);
}
function findQuotedNodes(root, parts, { message, path: path2 = "" }) {
  const headline = splitHeadline(message)[0].replace(code(path2), "");
  const values = getMemberOfEach(parts, "enum").flatMap((list) => findQuotedValues(list, headline));
  const options = listTaggedOptions(root, parts).filter(([label]) => headline.includes(code(label, 80)));
  const keywords = parts.flatMap(listMembers).filter(([key]) => headline.includes(code(key)) || headline.includes(`\`${key}: `));
  return [...values, ...options.map(([, , tag]) => tag), ...keywords.map(([, node]) => node)];
}
function findInSchema(root, finding) {
  const { rule, path: path2 = "", definition = "" } = finding;
  const byPath = search(root, ["", root], path2);
  const candidates = byPath.found.length || !definition ? [] : DEFINITION_KEYWORDS.flatMap((keyword) => listKeywordMembers([root], keyword));
  const shared = candidates.find(([name]) => definition === name || definition.startsWith(`${name}.`));
  const { found, nearest, required } = shared ? search(root, shared, definition) : byPath;
  const parts = expandSchemas(root, found);
  const keywords = (KEYWORDS_BY_RULE.get(rule) ?? []).flatMap((keyword) => getMemberOfEach(parts, keyword));
  const names = found.flatMap(({ keyNode }) => keyNode ?? []);
  if (rule === "input/required-added" || rule === "schema/required-undefined")
    return { exact: required, found: parts, nearest };
  if (rule === "output/field-removed") return { exact: [...names, ...required], found: parts, nearest };
  const types = rule === "input/tightened" ? getMemberOfEach(parts, "type") : [];
  return { exact: [...keywords, ...findQuotedNodes(root, parts, finding), ...types], found: parts, nearest };
}
var KEYWORDS_BY_RULE, listKeywordItems, listKeywordMembers, listRequiredSteps, stepFinders, enumIndexes;
var init_schema_locator = __esm({
  "src/core/report/schema-locator.ts"() {
    init_group();
    init_text();
    init_keywords();
    init_memo();
    init_path();
    init_json_search();
    init_message_spans();
    KEYWORDS_BY_RULE = /* @__PURE__ */ new Map([
      ["input/type-changed", ["type"]],
      ["input/emptied", ["properties"]],
      ["input/closed", ["additionalProperties", "unevaluatedProperties"]],
      ["input/default-changed", ["default"]],
      ["schema/description-changed", ["description"]],
      ["schema/description-lost", ["description"]],
      ["schema/pattern-invalid", ["pattern", "patternProperties"]],
      ["schema/default-invalid", ["default"]],
      ["client/older-spelling", ["items", "exclusiveMinimum", "exclusiveMaximum"]],
      ["client/pattern-syntax", ["pattern"]],
      ["client/parameter-description-length", ["description"]]
    ]);
    listKeywordItems = (parts, ...keywords) => keywords.flatMap((keyword) => getMemberOfEach(parts, keyword)).flatMap(listItems);
    listKeywordMembers = (parts, keyword) => getMemberOfEach(parts, keyword).flatMap(listMembers);
    listRequiredSteps = (root, [path2, schema]) => listKeywordItems(expandSchemas(root, [schema]), "required").map((name) => [
      propertyPath(path2, String(name.value)),
      name
    ]);
    stepFinders = /* @__PURE__ */ new WeakMap();
    enumIndexes = /* @__PURE__ */ new WeakMap();
  }
});

// src/core/report/menu-locator.ts
function countLeading(sorted, test) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = low + high >> 1;
    if (test(sorted[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
function listFieldSteps([path2, node]) {
  const items = listItems(node).map((item) => [String((getMember(item, "name") ?? item).value), item]);
  return [...listMembers(node), ...items].map(([key, value]) => [propertyPath(path2, key), value]);
}
function isInSchema({ rule, path: path2 = "", message }) {
  if (rule.startsWith("client/") || rule === "text/machine-specific")
    return !path2 || message.startsWith(`${code(path2)} `) && !rule.startsWith("client/name-");
  return rule === "tool/header-invalid" || /^(input|output|schema)\//.test(rule) && rule !== "schema/not-additive";
}
function getValuePath({ rule, path: path2 = "" }, isOutput) {
  const inner = isOutput && rule in VALIDITY_RULES ? path2.replace(/^result\.?/, "") : path2;
  return rule === "schema/invalid" || rule === "schema/uncompilable" ? inner.replace(/\.?[^.]*$/, "") : inner;
}
function findInTool(tool, finding) {
  if (!isInSchema(finding)) return void 0;
  const { rule, message } = finding;
  const mentionsResult = /\b(result|output schema)\b/.test(message.replace(/`[^`]*`/g, ""));
  const isOutput = rule.startsWith("output/") || rule.startsWith("schema/") && mentionsResult;
  const schema = getMember(tool, isOutput ? "outputSchema" : "inputSchema");
  if (!schema) return { exact: [], found: [], nearest: tool };
  return findInSchema(schema, { ...finding, path: getValuePath(finding, isOutput) });
}
function findInPrompt(prompt, { rule, path: path2 = "" }) {
  const list = getMember(prompt, "arguments");
  const isOwnField = !rule.startsWith("prompt/argument-") && getMember(prompt, path2);
  if (!list || isOwnField) return void 0;
  const match = findField(list, path2);
  const flags = rule === "prompt/argument-required" ? getMemberOfEach(match.found, "required") : [];
  return { ...match, exact: [...flags, ...getMemberOfEach(match.found, "name")] };
}
var findFieldSteps, findField, MenuLocator;
var init_menu_locator = __esm({
  "src/core/report/menu-locator.ts"() {
    init_json();
    init_menu();
    init_text();
    init_rules();
    init_path();
    init_json_node();
    init_json_search();
    init_schema_locator();
    findFieldSteps = createStepFinder(listFieldSteps);
    findField = (parent, path2) => ({
      exact: [],
      ...followPath(["", parent], path2, findFieldSteps)
    });
    MenuLocator = class {
      root;
      lineStarts = [0];
      lists = /* @__PURE__ */ new Map();
      constructor(text) {
        const tree = parseJsonTree(text);
        this.root = getMember(tree, "tools") ? tree : getMember(tree, "result") ?? tree;
        for (let index = text.indexOf("\n"); index >= 0; index = text.indexOf("\n", index + 1))
          this.lineStarts.push(index + 1);
      }
      locate(finding) {
        if (!this.root) return { line: 1, exact: [], enclosing: [] };
        const { exact, found, nearest } = this.find(this.root, finding);
        const toLineRange = ({ offset, length }) => ({
          first: this.getLineNumber(offset),
          last: this.getLineNumber(offset + length - 1)
        });
        return {
          line: toLineRange(exact[0] ?? found[0] ?? nearest).first,
          exact: exact.map(toLineRange),
          enclosing: found.map(toLineRange)
        };
      }
      getLineNumber(offset) {
        return countLeading(this.lineStarts, (start) => start <= offset);
      }
      find(root, finding) {
        const { subject, rule, path: path2 = "" } = finding;
        const list = LIST_NAMES.find((name) => LISTS[name].kind === subject.kind);
        if (list) return this.findInList(root, list, finding);
        if (subject.kind === "capability") return findField(root, `capabilities.${subject.name}`);
        if (subject.kind === "instructions") return findField(root, "instructions");
        if (path2 === "protocols.legacy") return findField(root, "protocols");
        if (rule.startsWith("list/")) return findField(root, rule === "list/reordered" ? "order" : "paged");
        const fault = listItems(getMember(root, "faults")).find(
          (node) => getMember(node, "rule")?.value === rule && getMember(node, "path")?.value === path2
        );
        return fault ? findField(fault, "rule") : findField(root, path2);
      }
      findInList(root, list, finding) {
        const { subject, path: path2 } = finding;
        const findAtOrAfter = (key) => {
          const entries = this.listEntries(root, list, key);
          return entries[countLeading(entries, ({ name }) => name < subject.name)];
        };
        const candidates = (list === "tools" ? TOOL_SOURCES : [list]).map(findAtOrAfter);
        const entry = candidates.find((candidate) => candidate?.name === subject.name);
        if (!entry) {
          const parent = getMember(root, list) ?? root;
          const end = new JsonNode(parent.text, parent.offset + parent.length - 1);
          return { exact: [], found: [], nearest: candidates[0]?.node ?? end };
        }
        const { node, nameNode } = entry;
        const inner = list === "tools" ? findInTool(node, finding) : path2 && list === "prompts" && findInPrompt(node, finding);
        const match = inner || (path2 ? findField(node, path2) : { exact: [nameNode], found: [node], nearest: node });
        return match.nearest === node ? { ...match, nearest: nameNode } : match;
      }
      /** The entries under `key`, sorted by name. */
      listEntries(root, list, key) {
        const cached = this.lists.get(key);
        if (cached) return cached;
        const parent = key === "tools" && root.type === "array" ? root : getMember(root, key);
        const entries = listItems(parent).flatMap((node) => {
          const nameNode = getMember(node, LISTS[list].key);
          return nameNode ? [{ name: String(nameNode.value), nameNode, node }] : [];
        });
        this.lists.set(
          key,
          entries.sort((a, b) => compareText(a.name, b.name))
        );
        return entries;
      }
    };
  }
});

// other-part:io/files
var hasExited, isFile, isInside, listFoldersUp, readIfPresent, relativePath, writeAtomically;
var init_files = __esm({
  "other-part:io/files"() {
    init_engine();
    ({ hasExited, isFile, isInside, listFoldersUp, readIfPresent, relativePath, writeAtomically } = engine_default()["src/io/files.ts"]());
  }
});

// src/check/add-locations.ts
function createMenuFinder(text) {
  const menu = new MenuLocator(text);
  return (finding) => menu.locate(finding).line;
}
function createConfigFinder(text) {
  const findAfter = (offset, key) => Math.max(offset, text.indexOf(`${key}:`, offset));
  return ({ path: keys = "" }) => getLineAtOffset(text, keys.split(".").reduce(findAfter, 0));
}
function openFinder(file, createFinder) {
  try {
    return import_node_fs.default.statSync(file).isFile() ? createFinder(decode(import_node_fs.default.readFileSync(file))) : void 0;
  } catch {
    return void 0;
  }
}
function addLocations(report, workspace, menuFile) {
  const snapshots = new Map(report.servers.map(({ name, snapshot }) => [name, menuFile ?? snapshot]));
  const finders = /* @__PURE__ */ new Map();
  const findings = report.findings.map((finding) => {
    const isConfig = finding.subject.kind === "config";
    const file = isConfig ? finding.subject.name : snapshots.get(finding.server);
    if (file === void 0 || finding.location) return finding;
    if (!finders.has(file))
      finders.set(file, openFinder(import_node_path.default.resolve(workspace, file), isConfig ? createConfigFinder : createMenuFinder));
    const line = finders.get(file)?.(finding);
    return line ? { ...finding, location: { file, line } } : finding;
  });
  return { ...report, findings };
}
function addLocationsInFile(report, file, cwd) {
  if (!report.findings.length) return report;
  const workspace = findWorkspace(cwd);
  return addLocations(report, workspace, relativePath(workspace, import_node_path.default.resolve(cwd, file)));
}
var import_node_fs, import_node_path;
var init_add_locations = __esm({
  "src/check/add-locations.ts"() {
    import_node_fs = __toESM(require_node_fs());
    import_node_path = __toESM(require_node_path());
    init_load();
    init_decode();
    init_menu_locator();
    init_files();
  }
});

// export:check/add-locations
var require_add_locations = __commonJS({
  "export:check/add-locations"(exports2, module2) {
    init_add_locations();
    module2.exports = { addLocations, addLocationsInFile };
  }
});

// export:core/report/menu-locator
var require_menu_locator = __commonJS({
  "export:core/report/menu-locator"(exports2, module2) {
    init_menu_locator();
    module2.exports = { MenuLocator };
  }
});

// locations
exports["src/check/add-locations.ts"] = () => require_add_locations();
exports["src/core/report/menu-locator.ts"] = () => require_menu_locator();
