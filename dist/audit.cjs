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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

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

// other-part:core/menu/parse-menu
var NewerFormatError, looksLikeSnapshot, parseMenu;
var init_parse_menu = __esm({
  "other-part:core/menu/parse-menu"() {
    init_engine();
    ({ NewerFormatError, looksLikeSnapshot, parseMenu } = engine_default()["src/core/menu/parse-menu.ts"]());
  }
});

// other-part:core/model/errors
var UsageError, describeError, errorMessage;
var init_errors = __esm({
  "other-part:core/model/errors"() {
    init_engine();
    ({ UsageError, describeError, errorMessage } = engine_default()["src/core/model/errors.ts"]());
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

// load-part:rules
var loaded2, rules_default;
var init_rules = __esm({
  "load-part:rules"() {
    init_v8_flags();
    rules_default = () => loaded2 ??= compileEagerly(() => require("./rules.cjs"));
  }
});

// other-part:io/git/git
var fetchCommit, findMergeBaseWithHead, hasRepository, isObjectId, isShallow, listBranches, listCommit, listRemoteRefs, listRemoteTags, listRemotes, listSparseFiles, listTags, listUnignoredFiles, openLocalTree, readAtRef, readBlob, readCommit, resolveCommit;
var init_git = __esm({
  "other-part:io/git/git"() {
    init_rules();
    ({ fetchCommit, findMergeBaseWithHead, hasRepository, isObjectId, isShallow, listBranches, listCommit, listRemoteRefs, listRemoteTags, listRemotes, listSparseFiles, listTags, listUnignoredFiles, openLocalTree, readAtRef, readBlob, readCommit, resolveCommit } = rules_default()["src/io/git/git.ts"]());
  }
});

// other-part:io/packages/spec
var isArchive, isPackageSpec, parseSpec, pinSpec, toPythonSpecifier;
var init_spec = __esm({
  "other-part:io/packages/spec"() {
    init_engine();
    ({ isArchive, isPackageSpec, parseSpec, pinSpec, toPythonSpecifier } = engine_default()["src/io/packages/spec.ts"]());
  }
});

// src/commands/menu-file.ts
async function readMenuFile(source, cwd) {
  const bytes = readIfPresent(import_node_path.default.resolve(cwd, source), source);
  if (bytes) return parseMenu(bytes, source);
  const [, ref, file] = /^([^:]{2,}|@):(.+)$/.exec(source) ?? [];
  if (ref === void 0 || file === void 0) {
    throw new UsageError(`${source}: no such file. Give a menu file, or \`REF:FILE\` for one in git.`);
  }
  const atRef = await readAtRef(cwd, ref, file).catch((error) => {
    if (!isPackageSpec(source)) throw error;
    throw new UsageError(
      `${source} looks like a package, but a menu file is needed here. Record it with \`menulock snapshot --package\`, or in the library use \`probe({ package })\`.`
    );
  });
  return parseMenu(atRef, source);
}
var import_node_path;
var init_menu_file = __esm({
  "src/commands/menu-file.ts"() {
    import_node_path = __toESM(require_node_path());
    init_parse_menu();
    init_errors();
    init_files();
    init_git();
    init_spec();
  }
});

// export:commands/menu-file
var require_menu_file = __commonJS({
  "export:commands/menu-file"(exports2, module2) {
    init_menu_file();
    module2.exports = { readMenuFile };
  }
});

// src/core/model/markdown.ts
function parseFence(line) {
  const match = FENCE.exec(line);
  return match ? { prefix: match[1] ?? "", marker: match[2] ?? "", info: match[3] ?? "" } : void 0;
}
function trackFences() {
  let open;
  return (line, canOpen = true) => {
    if (open && endsListItem(line, open)) open = void 0;
    const fence = parseFence(line);
    if (!open) return canOpen && (open = fence) !== void 0;
    if (fence && closesFence(fence, open)) open = void 0;
    return true;
  };
}
function getDepth(line, previousLine) {
  if (/^\s*(?:<!--|$)/.test(line)) return void 0;
  const level = /^#{1,6}(?= )/.exec(line)?.[0].length;
  if (level) return level - 10;
  if (/<summary|<\/details/.test(line)) return -3;
  if (isTableRow(line)) return isTableRow(previousLine) ? 0 : -1;
  const indent = line.search(/\S/);
  return indent || /^(?:[-*+]|\d+[.)])\s/.test(line) ? Math.min(indent, 40) : -2;
}
function parseOutline(document) {
  const lines = [];
  const isCode = trackFences();
  let parent;
  for (const { 0: text, index: start } of document.matchAll(/^.*$/gm)) {
    if (!text) continue;
    const depth = isCode(text) ? void 0 : getDepth(text, lines.at(-1)?.text);
    while (depth !== void 0 && parent && (parent.depth ?? 0) >= depth) parent = parent.parent;
    const line = { start, text, parent, depth };
    lines.push(line);
    if (depth !== void 0) parent = line;
  }
  return lines;
}
function parseBlocks(document) {
  const lines = splitLines(document.replace(/<!--[^]*?(?:-->|$)/g, (comment) => comment.replace(/[^\r\n]/g, "")));
  const blocks = [];
  const isCode = trackFences();
  let parents = [];
  const popTo = (depth) => parents = parents.filter((parent) => parent.depth < depth);
  let current;
  for (const [index, rawLine] of lines.entries()) {
    const line = rawLine.replace(/^(?: {0,3}> ?){1,8}/, "");
    const isUnderline = UNDERLINE.test(line) && (current !== void 0 || !line.startsWith("~"));
    if (isCode(line, !isUnderline)) {
      current = void 0;
      continue;
    }
    const heading = HEADING.exec(line);
    if (heading ?? (isUnderline && current?.lines.length === 1)) {
      const depth2 = heading ? heading[1]?.length ?? 7 : line.startsWith("=") ? 1 : 2;
      popTo(depth2).push({ depth: depth2, text: heading ? line : blocks.pop()?.lines[0] ?? "" });
    }
    if (line.includes("</details>")) popTo(7);
    if (heading || isUnderline || !line.trim()) {
      current = void 0;
      continue;
    }
    const listMarker = LIST_MARKER.exec(line)?.[0];
    const isRow = isTableRow(line);
    const text = line.slice(listMarker?.length).trim();
    if (current && listMarker === void 0 && !isRow) {
      current.lines.push(text);
      continue;
    }
    const depth = 8 + line.search(/\S/);
    current = { lines: [text], line: index + 1, ancestors: popTo(depth).map((parent) => parent.text) };
    blocks.push(current);
    if (listMarker !== void 0) parents.push({ depth, text });
    if (isRow) current = void 0;
  }
  return blocks;
}
var FENCE, HEADING, UNDERLINE, LIST_MARKER, splitLines, isTableRow, closesFence, endsListItem;
var init_markdown = __esm({
  "src/core/model/markdown.ts"() {
    FENCE = /^(\s*(?:(?:[-*+]|\d{1,9}[.)]) +){0,8})(`{3,}(?=[^`]*$)|~{3,})(.*)/;
    HEADING = /^ {0,3}(#{1,6})\s|^\s*<(summary)>/;
    UNDERLINE = /^(?:={3,}|-{3,}|~{3,}|\^{3,})\s*$/;
    LIST_MARKER = /^\s*(?:[-*+\u2022]|\d{1,3}[.)])\s+/;
    splitLines = (text) => text.split(/\r\n?|\n/);
    isTableRow = (line = "") => /^\s*\|/.test(line);
    closesFence = ({ prefix, marker, info }, open) => marker.startsWith(open.marker) && !(prefix + info).trim() && prefix.length < open.prefix.length + 4;
    endsListItem = (line, { prefix }) => /\S/.test(prefix) && /^ *\S/.test(line) && line.search(/\S/) < prefix.length;
  }
});

// export:core/model/markdown
var require_markdown = __commonJS({
  "export:core/model/markdown"(exports2, module2) {
    init_markdown();
    module2.exports = { isTableRow, parseBlocks, parseFence, parseOutline, splitLines, trackFences };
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

// other-part:core/rules/agents/parsed-tool
var listProse, parseMenuTools;
var init_parsed_tool = __esm({
  "other-part:core/rules/agents/parsed-tool"() {
    init_rules();
    ({ listProse, parseMenuTools } = rules_default()["src/core/rules/agents/parsed-tool.ts"]());
  }
});

// other-part:core/rules/agents/split-text
var FILLER_WORDS, parseWordList, quoteExcerpt, splitIntoSentences, stem, toLowercaseWords, toWordStems;
var init_split_text = __esm({
  "other-part:core/rules/agents/split-text"() {
    init_rules();
    ({ FILLER_WORDS, parseWordList, quoteExcerpt, splitIntoSentences, stem, toLowercaseWords, toWordStems } = rules_default()["src/core/rules/agents/split-text.ts"]());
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

// src/features/audit/analysis/block-sentences.ts
function listBlockSentences({ lines, line }) {
  let [offset, index, end] = [0, 0, (lines[0]?.length ?? 0) + 1];
  return splitIntoSentences(lines.join(" ")).map((text) => {
    while (offset >= end && index < lines.length - 1) end += (lines[++index]?.length ?? 0) + 1;
    offset += text.length;
    return { text: text.trim().replace(/\s+/g, " "), line: line + index };
  });
}
var init_block_sentences = __esm({
  "src/features/audit/analysis/block-sentences.ts"() {
    init_split_text();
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

// src/features/audit/analysis/name-trie.ts
function getChildren(node, depth) {
  const split = () => [...groupToMap(node.names, (name) => name.charAt(depth))];
  return node.children ??= new Map(split().map(([character, names]) => [character, { names }]));
}
var MAX_PREFIXES, toHex, escapeName, NameTrie;
var init_name_trie = __esm({
  "src/features/audit/analysis/name-trie.ts"() {
    init_group();
    MAX_PREFIXES = 500;
    toHex = (character) => character.charCodeAt(0).toString(16).padStart(4, "0");
    escapeName = (name) => name.replace(/[^\w]/g, (character) => `\\u${toHex(character)}`);
    NameTrie = class {
      #root;
      #prefixes;
      /** No name may be empty. */
      constructor(names) {
        this.#root = { names };
        const listPrefixes = (length) => [...new Set(names.map((name) => name.slice(0, length)))];
        const prefixes = [32, 4].map(listPrefixes).find(({ length }) => length <= MAX_PREFIXES) ?? listPrefixes(1);
        this.#prefixes = new RegExp(prefixes.map(escapeName).join("|") || "(?!)", "g");
      }
      /** Finds the next offset at which a name may start. */
      findNextStart(text, from) {
        this.#prefixes.lastIndex = from;
        return this.#prefixes.exec(text)?.index;
      }
      /** Lists the names that start at this offset, longest first. */
      listNamesAt(text, offset) {
        const found = [];
        let node = this.#root;
        for (let depth = 0; node; depth++) {
          const children = getChildren(node, depth);
          if (children.has("")) found.unshift(text.slice(offset, offset + depth));
          node = offset + depth < text.length ? children.get(text.charAt(offset + depth)) : void 0;
        }
        return found;
      }
    };
  }
});

// src/features/audit/analysis/tool-name-matcher.ts
function matchesAt(pattern, text, offset) {
  pattern.lastIndex = offset;
  return pattern.test(text);
}
function isCompleteName(text, name, offset) {
  const [before, after] = [text.slice(Math.max(0, offset - 2), offset), text[offset + name.length] ?? ""];
  if (/[\w/-]$/.test(before) && before !== "__") return false;
  return !isWord(name) || !/[`*'"]/.test(after) || before.endsWith(after);
}
function findMentions(text, trie) {
  const mentions = [];
  for (let offset = trie.findNextStart(text, 0); offset !== void 0; ) {
    const [start, candidates] = [offset, trie.listNamesAt(text, offset)];
    const isFollowedBy = (pattern) => (name2) => matchesAt(pattern, text, start + name2.length);
    const words = candidates.filter(isWord);
    const name = candidates.filter((name2) => !isWord(name2)).find(isFollowedBy(AFTER_NAME)) ?? words.find(isFollowedBy(MARKED_AS_NAME)) ?? (matchesAt(AFTER_CALL_VERB, text, offset) ? words.find(isFollowedBy(AFTER_WORD)) : void 0);
    if (name && isCompleteName(text, name, offset)) mentions.push({ name, offset });
    offset = trie.findNextStart(text, offset + (name?.length ?? 1));
  }
  return mentions;
}
function findLabel(text, trie) {
  const starts = [0];
  while (starts.length <= MAX_LABEL_PREFIXES && matchesAt(BEFORE_LABEL, text, starts[0] ?? 0))
    starts.unshift(BEFORE_LABEL.lastIndex);
  return starts.flatMap(
    (offset) => trie.listNamesAt(text, offset).filter((name) => matchesAt(AFTER_LABEL, text, offset + name.length))
  )[0];
}
function createToolNameMatcher(tools) {
  const trie = new NameTrie(tools.filter((name) => name && name.length <= 128));
  const findAll = (text) => [...new Set(findMentions(text, trie).map(({ name }) => name))];
  return {
    findAll,
    findSubject(text) {
      if (trie.findNextStart(text, 0) === void 0) return void 0;
      const [only, other] = text.startsWith("#") ? findAll(text) : [];
      return findLabel(text, trie) ?? (other ? void 0 : only);
    },
    mask(text) {
      let [masked, from] = ["", 0];
      for (const { name, offset } of findMentions(text, trie)) {
        masked += text.slice(from, offset) + TOOL_PLACEHOLDER;
        from = offset + name.length;
      }
      return masked + text.slice(from);
    }
  };
}
var TOOL_PLACEHOLDER, AFTER_NAME, MARKED_AS_NAME, AFTER_CALL_VERB, AFTER_WORD, BEFORE_LABEL, MAX_LABEL_PREFIXES, AFTER_LABEL, isWord;
var init_tool_name_matcher = __esm({
  "src/features/audit/analysis/tool-name-matcher.ts"() {
    init_name_trie();
    TOOL_PLACEHOLDER = "\xA7";
    AFTER_NAME = /(?![\w/-]|\.\w)/y;
    MARKED_AS_NAME = /[`*'"(]| tool\b/y;
    AFTER_CALL_VERB = /(?<=\b(?:[Cc]all|[Cc]alling|[Ii]nvoke|[Ss]tart with|[Bb]egin with) )/y;
    AFTER_WORD = /(?![\w-])/y;
    BEFORE_LABEL = /<\w+>|[\s#|*`[\d.]|Tool:/y;
    MAX_LABEL_PREFIXES = 24;
    AFTER_LABEL = /(?![\w-])(?![`*]{0,3} (?!tool\b)[a-zA-Z])/y;
    isWord = (name) => /^[A-Za-z][a-z]*$/.test(name);
  }
});

// src/features/audit/analysis/guidance.ts
function hasCaveat(masked, isImplied) {
  const clauses = masked.split(";").filter((clause) => isImplied || clause.includes(TOOL_PLACEHOLDER));
  return clauses.some((clause) => CAVEAT.test(clause.replace(CONDITION, "$1")) && !REASSURANCE.test(clause));
}
function findGuidanceInBlock(block, topic, file, matcher) {
  if (topic === void 0 && !matcher.findAll(block.lines.join(" ")).length) return [];
  if (block.ancestors.some((parent) => SKIPPED_SECTION.test(parent))) return [];
  let previous = [];
  return listBlockSentences(block).flatMap(({ text, line }) => {
    const named = matcher.findAll(text);
    const implied = topic === void 0 ? /^(?:It|This tool)\b/.test(text) ? previous.slice(0, 1) : [] : [topic];
    previous = named;
    if (text.length > MAX_SENTENCE_LENGTH || text.endsWith("?") || ABOUT_CODE.test(text)) return [];
    const tools = [.../* @__PURE__ */ new Set([...named, ...implied])];
    const masked = matcher.mask(text).replace(EXAMPLES, "");
    const sentence = { text, location: { file, line } };
    if (named.length > 1 && SEQUENCE.test(masked)) return [{ kind: "order", tools: named, ...sentence }];
    if (tools.length && FIRST.test(masked)) return [{ kind: "order", tools, ...sentence }];
    return hasCaveat(masked, implied.length > 0) ? [{ kind: "caveat", tools, ...sentence }] : [];
  });
}
function findGuidance({ file, text }, matcher) {
  const subjects = /* @__PURE__ */ new Map();
  const findSubject = (line) => getOrCreate(subjects, line, () => matcher.findSubject(line));
  return parseBlocks(text).flatMap((block) => {
    const topic = matcher.findSubject(block.lines[0] ?? "") ?? block.ancestors.map(findSubject).findLast(Boolean);
    return findGuidanceInBlock(block, topic, file, matcher);
  });
}
var MAX_SENTENCE_LENGTH, SKIPPED_SECTION, ABOUT_CODE, toolPattern, CALL, SEQUENCE, FIRST, CAVEAT, REASSURANCE, CONDITION, EXAMPLES;
var init_guidance = __esm({
  "src/features/audit/analysis/guidance.ts"() {
    init_markdown();
    init_memo();
    init_block_sentences();
    init_tool_name_matcher();
    MAX_SENTENCE_LENGTH = 600;
    SKIPPED_SECTION = /^[\W\d]{0,12}(?:change ?log|release notes|what's new|version history|v?\d+\.\d+\.\d|contribut|develop(?:ment|ing)\b|testing|running tests|roadmap|todo|licen[sc]e|acknowledg|adding (?:a )?(?:new )?tool)/i;
    ABOUT_CODE = /\b(?:unit tests?|test suite|pull request that|refactor\w*|implemented in|defined in|registered in)\b|`--[a-z]/i;
    toolPattern = (pattern) => new RegExp(pattern.replaceAll("TOOL", TOOL_PLACEHOLDER), "i");
    CALL = "(?:call|use|run|invoke|check)";
    SEQUENCE = toolPattern(
      `TOOL[^;]{0,120}(?:\\b(?:before|after|then|first|followed by|prior to|until)\\b|\u2192|->)[^;]{0,120}TOOL|\\b(?:before|after)\\b[^;]{0,40}TOOL[^;]{0,120}TOOL|TOOL[^;]{0,80}TOOL\\W{0,4} (?:first|beforehand)\\b`
    );
    FIRST = toolPattern(
      `\\b${CALL}(?: the)? \\W{0,3}(?:TOOL|this\\b|it\\b)\\W{0,4}(?: tool)?(?: once)? (?:first|before|after|last)\\b|\\b(?:start|begin) (?:with|by calling)(?: the)? \\W{0,3}TOOL|\\b(?:must|should) (?:always )?be (?:called|run|used) (?:first|before|after)\\b|\\b(?:first|before\\b[^;,]{0,60}),? (?:always )?${CALL}(?: the)? \\W{0,3}TOOL`
    );
    CAVEAT = /\b(?:never|do not|don't|does not|doesn't|will not|won't|cannot|can't|must|avoid|beware|caution|warning:|silent(?:ly)?|no error|fails? (?:if|when|unless|on|for|with)|only (?:works?|returns?|supports?|accepts?|if|when)|(?:works?|returns?|supports?|accepts?) only|at most|limited to|capped at|truncate[sd]|irreversibl[ey]|permanently|not (?:idempotent|supported|checked|atomic)|rate.limit(?:ed|s)?)(?!\w)/i;
    REASSURANCE = /\b(?:do not|don't|does not|doesn't|never|won't) (?:need|require|have to)\b/i;
    CONDITION = /\b(if|when|whenever|since|because|unless|that|which|where)\b(?:[^,;:.]|\.\S)*/gi;
    EXAMPLES = /\((?:e\.g\.|for example|such as|like)[^)]*\)/gi;
  }
});

// other-part:core/rules/agents/verbs
var LIST_VERBS, findWriteVerb, isVerb;
var init_verbs = __esm({
  "other-part:core/rules/agents/verbs"() {
    init_rules();
    ({ LIST_VERBS, findWriteVerb, isVerb } = rules_default()["src/core/rules/agents/verbs.ts"]());
  }
});

// src/features/audit/analysis/instructions.ts
function findInstructionParts(text, menu, matcher) {
  const sentences = parseBlocks(text).flatMap(listBlockSentences);
  const isPurpose = (sentence) => !DIRECTION.test(sentence) && toLowercaseWords(matcher.mask(sentence)).filter((word) => !FILLER_WORDS.has(word) && !BOILERPLATE.has(word)).length >= 2;
  const others = ["prompts", "resources", "resourceTemplates"].flatMap(
    (list) => (menu[list] ?? []).map((entry) => getEntryName(list, entry))
  );
  return {
    purpose: sentences.some((sentence) => isPurpose(sentence.text)),
    // With one tool there is nowhere else to start.
    entryPoint: (menu.tools?.length ?? 0) < 2 || matcher.findAll(text).length > 0 || others.some((name) => text.includes(/^[a-z]+$/i.test(name) ? `\`${name}\`` : name)),
    limits: LIMITS.test(text)
  };
}
function guessEntryTool(tools) {
  const cost = (tool) => (findWriteVerb(tool) ? 100 : 0) + (toLowercaseWords(tool.name).some((word) => LIST_VERBS.has(word)) ? 0 : 10) + tool.parameters.filter(({ required }) => required).reduce((sum, { name }) => sum + (/ids?$/i.test(name) ? 20 : 1), 0);
  return tools.toSorted((a, b) => cost(a) - cost(b))[0]?.name ?? "<tool>";
}
function draftInstructions(text, gives, tools, unserved) {
  if (Object.values(gives).every(Boolean)) return void 0;
  const orders = unserved.filter(({ kind }) => kind === "order").slice(0, MAX_DRAFT_RULES);
  const lines = [
    !gives.purpose && "<What this server is for, and when to choose it, in one sentence.>",
    text.trim() && (text.length > 500 ? "<The current instructions.>" : text.trim()),
    !gives.entryPoint && `Start with ${truncate(guessEntryTool(tools), 128)}, which <what it gives that the other tools need>.`,
    ...orders.map((order) => order.text),
    !gives.limits && "It does not <something that an agent might wrongly expect it to do>."
  ];
  return lines.filter(Boolean).join("\n");
}
function diagnoseInstructions({ instructions, gives, draft }) {
  const subject = { kind: "instructions", name: "instructions" };
  if (!gives) return [];
  if (!instructions?.trim()) {
    const message = "The server gives no instructions, so an agent has only the tool definitions to rely on.";
    const fix = "Fill in this draft, and pass it as the server's `instructions`.";
    return [{ rule: "audit/instructions-missing", subject, message, fix, quote: draft }];
  }
  return ["purpose", "entryPoint", "limits"].filter((part) => !gives[part]).map((part, index) => {
    const [rule, what, fix] = PARTS[part];
    return {
      rule,
      subject,
      message: `The instructions ${what}.`,
      fix,
      quote: index ? void 0 : draft,
      unsure: true
    };
  });
}
var MAX_DRAFT_RULES, BOILERPLATE, DIRECTION, LIMITS, PARTS;
var init_instructions = __esm({
  "src/features/audit/analysis/instructions.ts"() {
    init_markdown();
    init_menu();
    init_text();
    init_split_text();
    init_verbs();
    init_block_sentences();
    MAX_DRAFT_RULES = 10;
    BOILERPLATE = parseWordList("mcp server tool tools welcome instructions use provides model context protocol");
    DIRECTION = /^\W*(?:always|never|do not|don't|call|start|begin|first|before|after|then|see|it does not|it cannot)\b/i;
    LIMITS = /\b(?:does not|doesn['\u2019]t|cannot|can['\u2019]t|can not|will not|won['\u2019]t|not (?:for|supported|able|available|meant|intended)|(?:do not|don['\u2019]t|never) use (?:it|this|for)|(?:it|server) never|no (?:support|access|way)|unsupported|out of scope|read-only|limited to|limitations?|only (?:reads|supports|covers|works)|(?:is|are) not \w+ed)\b/i;
    PARTS = {
      purpose: ["audit/purpose-missing", "do not seem to say what the server is for", "Start them with its purpose."],
      entryPoint: ["audit/entry-point-missing", "name nothing in the menu to start with", "Name the tool to call first."],
      limits: [
        "audit/limits-missing",
        "do not seem to say what the server does not do",
        "Say what an agent might wrongly expect it to do."
      ]
    };
  }
});

// src/features/audit/analysis/ngram-index.ts
function toWordCharacter(charCode) {
  if (charCode >= 192) {
    const isLetter = charCode < 8192 || charCode >= 12352 && charCode < 55296;
    return isLetter ? String.fromCharCode(charCode).toLowerCase().charCodeAt(0) : 0;
  }
  const lower = charCode | 32;
  return lower >= 97 && lower <= 122 ? lower : charCode >= 48 && charCode <= 57 ? charCode : 0;
}
function hashLine(text, start, words) {
  let [index, hash] = [start, -1];
  while (index < text.length) {
    const charCode = text.charCodeAt(index++);
    const character = charCode < 128 ? ASCII_WORD_CHARACTERS[charCode] : toWordCharacter(charCode);
    if (character) {
      hash = mixHash(hash, character);
      continue;
    }
    if (charCode === LF || charCode === CR) break;
    if (hash >= 0) words.push(hash);
    hash = -1;
  }
  if (hash >= 0) words.push(hash);
  return index;
}
function hashWords(text) {
  const words = [];
  for (let offset = 0; offset < text.length; ) offset = hashLine(text, offset, words);
  return words;
}
function hashNgram(words, start, length) {
  let hash = length;
  for (let index = start; index < start + length; index++) hash = mixHash(hash, words[index] ?? 0);
  return hash;
}
var NGRAM_LENGTH, FILTER_MASK, LF, CR, mixHash, ASCII_WORD_CHARACTERS, NgramIndex;
var init_ngram_index = __esm({
  "src/features/audit/analysis/ngram-index.ts"() {
    NGRAM_LENGTH = 3;
    FILTER_MASK = 65535;
    LF = 10;
    CR = 13;
    mixHash = (hash, value) => Math.imul(hash ^ hash >>> 15 ^ value, 739982445) >>> 2;
    ASCII_WORD_CHARACTERS = Uint8Array.from({ length: 128 }, (_, charCode) => toWordCharacter(charCode));
    NgramIndex = class {
      /** The hash of every sequence of up to `NGRAM_LENGTH` words. */
      known = /* @__PURE__ */ new Set();
      /** Marks the low bits of those hashes. It rules out most others much faster than the set does. */
      filter = new Uint8Array(FILTER_MASK + 1);
      constructor(texts) {
        for (const words of texts.map(hashWords))
          for (let length = 1; length <= NGRAM_LENGTH; length++)
            for (let index = 0; index + length <= words.length; index++) this.known.add(hashNgram(words, index, length));
        for (const hash of this.known) this.filter[hash & FILTER_MASK] = 1;
      }
      getFoundRatio(words) {
        const length = Math.min(NGRAM_LENGTH, words.length);
        let found = 0;
        for (let index = 0, foundTo = 0; index + length <= words.length; index++) {
          const hash = hashNgram(words, index, length);
          if (!this.filter[hash & FILTER_MASK] || !this.known.has(hash)) continue;
          found += Math.min(length, index + length - foundTo);
          foundTo = index + length;
        }
        return found / words.length;
      }
      containsAll(text) {
        return this.getFoundRatio(hashWords(text)) === 1;
      }
      /** Counts the lines that have words. A line is `reachable` if at least half of its words are found. */
      countLines(text) {
        const sum = { lines: 0, reachable: 0 };
        for (let offset = 0; offset < text.length; ) {
          const words = [];
          offset = hashLine(text, offset, words);
          if (!words.length) continue;
          sum.lines++;
          if (this.getFoundRatio(words) >= 0.5) sum.reachable++;
        }
        return sum;
      }
    };
  }
});

// src/features/audit/analysis/served-text.ts
function getWordRoot(word) {
  return stem(word).replace(/(?<=\w{3})(?:ing|ed|ly|e)$/, "");
}
function extractKeywords(text) {
  const roots = toLowercaseWords(text.replace(/\b(?:does|do|won|can|is)n?['\u2019]t\b/gi, "not")).filter((word) => !FILLER_WORDS.has(word) && !STOP_WORDS.has(word) && !STOP_WORDS.has(stem(word))).map(getWordRoot);
  return roots.map((root) => SYNONYMS.get(root) ?? root);
}
function collectStrings(value) {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(collectStrings);
  return isObject(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...collectStrings(inner)]) : [];
}
var MIN_KEYWORD_RATIO, ORDERING, DEPENDING, STOP_WORDS, SYNONYMS, ServedText;
var init_served_text = __esm({
  "src/features/audit/analysis/served-text.ts"() {
    init_json();
    init_markdown();
    init_split_text();
    init_memo();
    init_ngram_index();
    MIN_KEYWORD_RATIO = 0.6;
    ORDERING = /\b(?:first|before|beforehand|after|start|begin|then|prior|last|once|initial\w*|prerequisite)\b/i;
    DEPENDING = /\b(?:from|needs?|requires?|returns?|returned|gives?|pass|feeds?)\b|\u2192|->|^\s*2[.)] /im;
    STOP_WORDS = parseWordList(`tool call use using will would can may must should always note warning caution important please
  you your its if when than so but also since because which does do has have been was were there they them only e g`);
    SYNONYMS = new Map(
      [
        "not no never cannot without t nothing",
        "fail error reject refuse throw raise",
        "limit most max maximum cap capped truncate",
        "delete remove erase destroy",
        "permanent irreversible irreversibly undo undone forever",
        "return give yield",
        "need require",
        "exist unknown missing",
        "overwrite replace"
      ].flatMap((group) => group.split(" ").map((word) => [getWordRoot(word), group]))
    );
    ServedText = class {
      /** The passages that name each tool. */
      passages = /* @__PURE__ */ new Map();
      /** The passages that name no tool, which apply to every tool. */
      generalPassages;
      ngrams;
      constructor(menu, tools, { texts }, matcher) {
        const definitions = tools.map(({ name, description, json }) => {
          const rest = ["title", "inputSchema", "outputSchema"].flatMap((key) => collectStrings(field(json, key)));
          const text = [name, description, ...rest].join("\n");
          return { text, tools: [name, ...matcher.findAll(text)], isDefinition: true };
        });
        const listings = [menu.prompts, menu.resources, menu.resourceTemplates].flatMap((list = []) => list);
        const prose = [...collectStrings(menu.instructions), ...texts.map(({ text }) => text)];
        const paragraphs = [
          ...prose.flatMap(parseBlocks).map(({ ancestors, lines }) => [...ancestors, lines.join(" ")]),
          // The instructions are short enough to count as one passage, and so are the steps of a list.
          ...collectStrings(menu.instructions).map((text) => [text]),
          ...prose.flatMap((text) => text.split(/\n\s*\n/).map((paragraph) => [paragraph])),
          ...listings.map(collectStrings)
        ].map((parts) => ({
          text: parts.join("\n"),
          tools: parts.flatMap((part) => [matcher.findSubject(part) ?? [], matcher.findAll(part)].flat())
        }));
        for (const passage of [...definitions, ...paragraphs])
          for (const tool of new Set(passage.tools)) getOrCreate(this.passages, tool, () => []).push(passage);
        this.generalPassages = paragraphs.filter((passage) => !passage.tools.length);
        this.ngrams = new NgramIndex([
          ...definitions.map(({ text }) => text),
          ...prose,
          ...listings.flatMap(collectStrings)
        ]);
      }
      includesGuidance({ kind, tools, text }) {
        if (this.ngrams.containsAll(text)) return true;
        const getPassages = (tool) => this.passages.get(tool) ?? [];
        if (kind === "order") {
          const [only] = tools;
          if (tools.length === 1 && only) return getPassages(only).some((passage) => ORDERING.test(passage.text));
          const impliesOrder = (passage) => passage.isDefinition ?? (ORDERING.test(passage.text) || DEPENDING.test(passage.text));
          const isLinked = (tool) => getPassages(tool).some(
            (passage) => passage.tools.some((other) => other !== tool && tools.includes(other)) && impliesOrder(passage)
          );
          return tools.every(isLinked);
        }
        const toolNameWords = new Set(tools.flatMap(extractKeywords));
        const keywords = [...new Set(extractKeywords(text))].filter((word) => !toolNameWords.has(word));
        const covers = (passage) => {
          const passageWords = passage.keywords ??= new Set(extractKeywords(passage.text));
          return keywords.filter((word) => passageWords.has(word)).length >= keywords.length * MIN_KEYWORD_RATIO;
        };
        return tools.flatMap(getPassages).some(covers) || this.generalPassages.some(covers);
      }
    };
  }
});

// src/features/audit/analysis/audit-menu.ts
function deduplicate(all) {
  const keys = /* @__PURE__ */ new Set();
  return all.filter(
    (item) => keys.size < keys.add(`${item.kind} ${getSubjectTool(item)} ${getGuidanceKey(item)}`).size
  );
}
function auditMenu(menu, resourceTexts, docs) {
  const tools = parseMenuTools(menu);
  const all = [...tools, ...parseMenuTools({ tools: [...menu.unlocked ?? [], ...menu.catalog ?? []] })];
  const matcher = createToolNameMatcher(all.map(({ name }) => name));
  const servedText = new ServedText(menu, all, resourceTexts, matcher);
  const mentionsTool = ({ text: text2 }) => matcher.findAll(text2).length > 0 || (text2.match(/^#.*/gm) ?? []).some((heading) => matcher.findSubject(heading));
  const docsWithTools = new Set(docs.filter(mentionsTool));
  const isComplete = !resourceTexts.unread.length && menu.instructions !== void 0;
  const guidance = deduplicate([...docsWithTools].flatMap((doc) => findGuidance(doc, matcher))).map(
    (item) => ({
      ...item,
      wire: servedText.includesGuidance(item) ? "on" : isComplete ? "off" : "unknown"
    })
  );
  const documents = docs.filter((doc) => !doc.isShared || docsWithTools.has(doc)).map(({ file, kind, text: text2 }) => ({ file, kind, ...servedText.ngrams.countLines(text2) })).filter(({ lines }) => lines > 0).sort((a, b) => b.lines - b.reachable - (a.lines - a.reachable) || compareText(a.file, b.file));
  const text = typeof menu.instructions === "string" ? menu.instructions : null;
  const gives = menu.instructions === void 0 ? void 0 : findInstructionParts(text ?? "", menu, matcher);
  const unserved = guidance.filter((each) => each.wire === "off");
  const read = new Set(resourceTexts.texts.map(({ uri }) => uri));
  return {
    ownName: menu.reportedName,
    instructions: gives && text,
    gives,
    draft: gives && draftInstructions(text ?? "", gives, tools, unserved),
    tools: tools.map(({ name, description }) => ({
      name,
      summary: truncate(/\S.*/.exec(description)?.[0].trim() ?? "", 200)
    })),
    resources: (menu.resources ?? []).map((entry) => getEntryName("resources", entry)).map((uri) => ({ uri, read: read.has(uri) })),
    resourceTemplates: (menu.resourceTemplates ?? []).map((entry) => getEntryName("resourceTemplates", entry)),
    prompts: (menu.prompts ?? []).map((entry) => getEntryName("prompts", entry)),
    documents,
    guidance
  };
}
function guidanceOffWire(item) {
  const { kind, tools, text, location } = item;
  const docLine = code(`${location.file}:${location.line}`);
  const isOrder = kind === "order";
  const what = isOrder ? `An ordering rule for ${formatList(tools.map((tool) => code(tool)))}` : "A caveat";
  return {
    rule: isOrder ? "audit/order-off-wire" : "audit/caveat-off-wire",
    subject: { kind: "tool", name: getSubjectTool(item) },
    path: getGuidanceKey(item),
    message: `${what} is in ${docLine}, but the server does not seem to send it to agents.`,
    fix: `Add it to the ${isOrder ? "instructions, or to the description of the later tool" : "tool's description"}.`,
    quote: text,
    location,
    unsure: true
  };
}
var getGuidanceKey, getSubjectTool, diagnoseAudit, resourceUnread;
var init_audit_menu = __esm({
  "src/features/audit/analysis/audit-menu.ts"() {
    init_json();
    init_menu();
    init_text();
    init_parsed_tool();
    init_split_text();
    init_guidance();
    init_instructions();
    init_served_text();
    init_tool_name_matcher();
    getGuidanceKey = ({ kind, tools, text }) => kind === "order" ? tools.toSorted(compareText).join(", ") : truncate(toLowercaseWords(text).join(" "), 120);
    getSubjectTool = ({ kind, tools }) => (kind === "order" ? tools.toSorted(compareText) : tools)[0] ?? "";
    diagnoseAudit = (audit) => [
      ...diagnoseInstructions(audit),
      ...audit.guidance.filter(({ wire }) => wire === "off").map(guidanceOffWire)
    ];
    resourceUnread = ({ uri, reason }) => ({
      rule: "audit/resource-unread",
      subject: { kind: "resource", name: uri },
      message: `It could not be read, so no guidance in the documents is reported as missing from the server. ${reason}`,
      fix: "Make the read succeed, or set `skip: [resources]` if the resources are data."
    });
  }
});

// export:features/audit/analysis/audit-menu
var require_audit_menu = __commonJS({
  "export:features/audit/analysis/audit-menu"(exports2, module2) {
    init_audit_menu();
    module2.exports = { auditMenu, diagnoseAudit, resourceUnread };
  }
});

// src/features/audit/analysis/doc-kinds.ts
function getDocKind(file) {
  if (!PROSE_FILE.test(file) || SKIPPED_FOLDER.test(file) || SKIPPED_FILE.test(file) || TRANSLATED.test(file))
    return void 0;
  return KINDS.find(([, pattern]) => pattern.test(file))?.[0];
}
function extractHeaderComment(file, source) {
  const comment = /\.(?:py|rb|sh)$/.test(file) ? COMMENT.hash : COMMENT.slash;
  const matchAt = (pattern, offset) => Object.assign(pattern, { lastIndex: offset }).exec(source)?.[0];
  let header = "";
  for (let offset = 0; ; ) {
    const skipped = matchAt(PREAMBLE, offset);
    const found = skipped ?? matchAt(comment, offset);
    if (!found) return header;
    offset += found.length;
    const text = skipped ? "" : stripCommentMarkers(found);
    const isProse = text && !LEGAL.test(text) && !PRAGMA.test(text);
    header += isProse ? text : "\n".repeat(splitLines(found).length - 1);
  }
}
var PROSE_FILE, SKIPPED_FOLDER, SKIPPED_FILE, TRANSLATED, KINDS, LEGAL, PRAGMA, PREAMBLE, COMMENT, stripCommentMarkers;
var init_doc_kinds = __esm({
  "src/features/audit/analysis/doc-kinds.ts"() {
    init_markdown();
    PROSE_FILE = /\.(?:md|mdx|mdc|markdown|rst|adoc|txt)$|(?:^|\/)(?:readme|\.(?:cursor|windsurf|cline)rules)$/i;
    SKIPPED_FOLDER = /(?:^|\/)(?:node_modules|vendor|third[_-]party|\.?venv|site-packages|dist|build|tests?|__tests__|testdata|fixtures?|\.changeset|change(?:log|s)[^/]*|release[_-]?notes|blog|adrs?|rfcs?|plans|archive|issue_template|contributing|i18n|locales?|translations)\//i;
    SKIPPED_FILE = /(?:^|\/)(?:change(?:log|s)|history|news|releas(?:es?|ing)|licen[sc]es?|copying|notice|authors|maintainers|contribut(?:ing|ors)|code[_-]of[_-]conduct|security|governance|develop(?:ment|ing)|testing|roadmap|todo|pull_request_template|third[_-]party|requirements)(?:[._-](?:notes|notices|v?\d[\d.]*|[a-z]{2}(?:-[a-z]{2})?))?\.\w+$/i;
    TRANSLATED = /(?:^|\/)readme[._-](?!en\b)[a-z]{2}(?:[_-][a-z]{2,4})?\.\w+$/i;
    KINDS = [
      ["llms", /(?:^|\/)llms(?:-\w+)?\.txt$/i],
      ["skill", /(?:^|\/)(?:skill\.md$|skills\/)/i],
      [
        "agents",
        /(?:^|\/)(?:(?:agents?|claude|gemini|copilot-instructions)\.md|\.\w+rules|[^/]+\.(?:mdc|instructions\.md))$/i
      ],
      ["readme", /^readme[^/]*$/i],
      ["docs", /(?:^|\/)(?:docs?|documentation|guides?)\//i],
      ["other", /(?<!\.txt)$/i]
    ];
    LEGAL = /\b(?:copyright|spdx-license|licensed under|all rights reserved|permission is hereby)\b/i;
    PRAGMA = /^\s*(?:eslint|@ts-|prettier-|biome-|ruff:|pylint:|mypy:|-\*-|coding[:=]|go:build|\/ <reference|\/\/\/ script)/;
    PREAMBLE = /\s+|#!.*|(["'])use strict\1;?/y;
    COMMENT = {
      hash: /(?:#.*(?:\r?\n|$))+|[rRuU]?("""|''')[^]*?\1/y,
      slash: /(?:\/\/.*(?:\r?\n|$))+|\/\*[^]*?\*\//y
    };
    stripCommentMarkers = (comment) => comment.startsWith("/*") ? comment.replace(/^\/\*+|\*+\/$|^[ \t]*\*(?!\/) ?/gm, "") : /^[#/]/.test(comment) ? comment.replace(/^(?:#+|\/\/[/!]?) ?/gm, "") : comment.replace(/^\w?.{3}|.{3}$/g, "");
  }
});

// export:features/audit/analysis/doc-kinds
var require_doc_kinds = __commonJS({
  "export:features/audit/analysis/doc-kinds"(exports2, module2) {
    init_doc_kinds();
    module2.exports = { extractHeaderComment, getDocKind };
  }
});

// other-part:check/build-report
var buildReport, buildSnapshotReport;
var init_build_report = __esm({
  "other-part:check/build-report"() {
    init_rules();
    ({ buildReport, buildSnapshotReport } = rules_default()["src/check/build-report.ts"]());
  }
});

// other-part:check/probe-servers
var mayHaveMissed, probeAgainst, probeServer, probeServers, probeTarget, withListsOnly;
var init_probe_servers = __esm({
  "other-part:check/probe-servers"() {
    init_engine();
    ({ mayHaveMissed, probeAgainst, probeServer, probeServers, probeTarget, withListsOnly } = engine_default()["src/check/probe-servers.ts"]());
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

// other-part:core/menu/measure
var INSTRUCTIONS_LABEL, countToolTokens, measureMenus;
var init_measure = __esm({
  "other-part:core/menu/measure"() {
    init_engine();
    ({ INSTRUCTIONS_LABEL, countToolTokens, measureMenus } = engine_default()["src/core/menu/measure.ts"]());
  }
});

// other-part:core/rules/agents/ids
var findUnobtainableIds;
var init_ids = __esm({
  "other-part:core/rules/agents/ids"() {
    init_rules();
    ({ findUnobtainableIds } = rules_default()["src/core/rules/agents/ids.ts"]());
  }
});

// other-part:core/rules/agents/unknown-tools
var findUnknownTools;
var init_unknown_tools = __esm({
  "other-part:core/rules/agents/unknown-tools"() {
    init_rules();
    ({ findUnknownTools } = rules_default()["src/core/rules/agents/unknown-tools.ts"]());
  }
});

// other-part:core/rules/table
var getRule, isRuleId, listRuleIds, registerRules;
var init_table = __esm({
  "other-part:core/rules/table"() {
    init_engine();
    ({ getRule, isRuleId, listRuleIds, registerRules } = engine_default()["src/core/rules/table.ts"]());
  }
});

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

// other-part:io/project/entry-files
var findCargoFiles, findConsoleScriptModule, findEntryFiles, findPythonModuleFiles, readPackageScript, splitCommandWords;
var init_entry_files = __esm({
  "other-part:io/project/entry-files"() {
    init_rules();
    ({ findCargoFiles, findConsoleScriptModule, findEntryFiles, findPythonModuleFiles, readPackageScript, splitCommandWords } = rules_default()["src/io/project/entry-files.ts"]());
  }
});

// other-part:io/project/manifest
var MANIFESTS, PROJECT_MANIFESTS, readManifest;
var init_manifest = __esm({
  "other-part:io/project/manifest"() {
    init_rules();
    ({ MANIFESTS, PROJECT_MANIFESTS, readManifest } = rules_default()["src/io/project/manifest.ts"]());
  }
});

// other-part:io/project/project-files
var decodeIfText, listFolder, readProjectText;
var init_project_files = __esm({
  "other-part:io/project/project-files"() {
    init_rules();
    ({ decodeIfText, listFolder, readProjectText } = rules_default()["src/io/project/project-files.ts"]());
  }
});

// src/features/audit/find-docs.ts
function isServerHome(folder) {
  const has = (name) => import_node_fs.default.existsSync(import_node_path2.default.join(folder, name));
  if (CODE_FOLDER.test(import_node_path2.default.basename(folder)) || has("__init__.py")) return false;
  return MANIFESTS2.some(has) || has("README.md");
}
function findServerPaths({ command, cwd }) {
  const { files: entries, folder: start } = findEntryFiles(command ?? [], cwd);
  const [entry] = entries;
  const folders = listFoldersUp(entry === void 0 ? start : import_node_path2.default.dirname(entry));
  const nearest = folders.find((folder) => isInside(folder, start) || isServerHome(folder));
  return { home: nearest && isServerHome(nearest) ? nearest : start, entries };
}
function selectCandidates(files, home, otherHomes) {
  const manifests = files.filter((file) => MANIFESTS2.includes(file.slice(file.lastIndexOf("/") + 1)));
  const packages = /* @__PURE__ */ new Set([...manifests.map((file) => import_node_path2.default.posix.dirname(file)), ...otherHomes, home]);
  return files.flatMap((file) => {
    const isAtHome = containsPath(home, file);
    const kind = getDocKind(isAtHome && home ? file.slice(home.length + 1) : file);
    if (!kind) return [];
    const owner = listFoldersUp(import_node_path2.default.dirname(file)).find((each) => each !== "." && packages.has(each)) ?? "";
    if (owner === home) return { file, kind, isShared: kind === "other" };
    const mayApply = containsPath(owner, home) || !otherHomes.includes(owner) && (isAtHome || DOCS_SITE.test(owner));
    return mayApply ? { file, kind, isShared: true } : [];
  });
}
async function findDocs({ home, entries }, otherHomes, { cwd, workspace }) {
  const root = isInside(cwd, home) && !relativePath(cwd, home).includes("node_modules") ? cwd : home;
  if (!import_node_fs.default.existsSync(root)) return { docs: [], notes: [] };
  const { files, note } = await listFolder(root);
  const others = otherHomes.filter((other) => other !== home).map((other) => relativePath(root, other));
  const candidates = [
    ...selectCandidates(files, relativePath(root, home), others),
    ...entries.map((file) => ({ file, kind: "header", isShared: false }))
  ].sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || compareText(a.file, b.file));
  const allowedFolders = [workspace, root].map((folder) => import_node_fs.default.realpathSync.native(folder));
  const realPaths = /* @__PURE__ */ new Set();
  const skipped = [];
  const docs = candidates.flatMap(({ file: name, kind, isShared }) => {
    const absolute = import_node_path2.default.resolve(root, name);
    const file = relativePath(workspace, absolute);
    const read = readProjectText(absolute, allowedFolders);
    if (read && "skipped" in read && kind !== "header") skipped.push(`${code(file)} (${read.skipped})`);
    if (!read || "skipped" in read || realPaths.has(read.realPath)) return [];
    realPaths.add(read.realPath);
    return { file, kind, isShared, text: kind === "header" ? extractHeaderComment(file, read.text) : read.text };
  });
  return { docs, notes: [note ?? [], skipped.length ? `The audit skipped ${formatList(skipped, 5)}.` : []].flat() };
}
async function findDocsByServer(servers, config) {
  const homes = config.servers.map(({ target }) => findServerPaths(target).home);
  const searches = /* @__PURE__ */ new Map();
  const docSets = /* @__PURE__ */ new Map();
  for (const { name, target } of servers) {
    const paths = findServerPaths(target);
    const docSet = searches.get(JSON.stringify(paths)) ?? await findDocs(paths, homes, config);
    searches.set(JSON.stringify(paths), docSet);
    docSets.set(name, docSet);
  }
  return docSets;
}
var import_node_fs, import_node_path2, MANIFESTS2, CODE_FOLDER, DOCS_SITE, containsPath, KIND_ORDER;
var init_find_docs = __esm({
  "src/features/audit/find-docs.ts"() {
    import_node_fs = __toESM(require_node_fs());
    import_node_path2 = __toESM(require_node_path());
    init_json();
    init_text();
    init_files();
    init_entry_files();
    init_manifest();
    init_project_files();
    init_doc_kinds();
    MANIFESTS2 = [...PROJECT_MANIFESTS, "setup.py", "pom.xml", "Gemfile"];
    CODE_FOLDER = /^(?:src|lib|dist|build|out|bin|cmd|app|internal|scripts)$/;
    DOCS_SITE = /(?:^|\/)(?:docs?|documentation|website|site)$/;
    containsPath = (folder, other) => folder === "" || other.startsWith(`${folder}/`);
    KIND_ORDER = ["readme", "llms", "skill", "agents", "docs", "header", "other"];
  }
});

// load-part:extras
var extras_default;
var init_extras = __esm({
  "load-part:extras"() {
    extras_default = () => require("./extras.cjs");
  }
});

// other-part:core/rules/wire/failure
var describeFailure;
var init_failure = __esm({
  "other-part:core/rules/wire/failure"() {
    init_extras();
    describeFailure = (...args) => extras_default()["src/core/rules/wire/failure.ts"]().describeFailure(...args);
  }
});

// other-part:io/probe/connection
var Connection, METHOD_NOT_FOUND, ProbeError, describeError2, getDeclineResult, isServerError;
var init_connection = __esm({
  "other-part:io/probe/connection"() {
    init_engine();
    ({ Connection, METHOD_NOT_FOUND, ProbeError, describeError: describeError2, getDeclineResult, isServerError } = engine_default()["src/io/probe/connection.ts"]());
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

// other-part:io/process/activity
var getCurrentActivity, withActivity;
var init_activity = __esm({
  "other-part:io/process/activity"() {
    init_engine();
    ({ getCurrentActivity, withActivity } = engine_default()["src/io/process/activity.ts"]());
  }
});

// other-part:io/probe/call-tool
var callTool, getMirroredHeaders, needsInput;
var init_call_tool = __esm({
  "other-part:io/probe/call-tool"() {
    init_engine();
    ({ callTool, getMirroredHeaders, needsInput } = engine_default()["src/io/probe/call-tool.ts"]());
  }
});

// other-part:io/probe/handshake
var HANDSHAKE_METHODS, META_PREFIX, finishHandshake, handshakeOrThrow, requestHandshake, sortNewestFirst;
var init_handshake = __esm({
  "other-part:io/probe/handshake"() {
    init_engine();
    ({ HANDSHAKE_METHODS, META_PREFIX, finishHandshake, handshakeOrThrow, requestHandshake, sortNewestFirst } = engine_default()["src/io/probe/handshake.ts"]());
  }
});

// other-part:io/probe/menu-reader
var MenuReader;
var init_menu_reader = __esm({
  "other-part:io/probe/menu-reader"() {
    init_engine();
    ({ MenuReader } = engine_default()["src/io/probe/menu-reader.ts"]());
  }
});

// other-part:io/probe/wait
var Latch, waitAtMost;
var init_wait = __esm({
  "other-part:io/probe/wait"() {
    init_engine();
    ({ Latch, waitAtMost } = engine_default()["src/io/probe/wait.ts"]());
  }
});

// src/io/probe/tool-list-watcher.ts
var ACKNOWLEDGMENT_TIMEOUT_MS, SUBSCRIPTION_ID, ToolListWatcher;
var init_tool_list_watcher = __esm({
  "src/io/probe/tool-list-watcher.ts"() {
    init_json();
    init_wait();
    ACKNOWLEDGMENT_TIMEOUT_MS = 5e3;
    SUBSCRIPTION_ID = "io.modelcontextprotocol/subscriptionId";
    ToolListWatcher = class _ToolListWatcher {
      /** `isSupported` is true if the server declares the `tools.listChanged` capability. */
      constructor(isSupported) {
        this.isSupported = isSupported;
      }
      isSupported;
      changeCount = 0;
      nextChange = new Latch();
      /** A modern server notifies only subscribers, and tags each notification with the subscription id. */
      static async start(connection, { era, capabilities, commonParams }) {
        const watcher = new _ToolListWatcher(field(capabilities.tools, "listChanged") === true);
        const ready = new Latch();
        const params = { ...commonParams, notifications: { toolsListChanged: true } };
        const subscribes = era === "modern" && watcher.isSupported;
        const id = subscribes ? connection.stream("subscriptions/listen", params, () => ready.open()) : void 0;
        connection.onNotification = (method, params2) => {
          if (subscribes && Number(field(field(params2, "_meta"), SUBSCRIPTION_ID)) !== id) return;
          if (method === "notifications/subscriptions/acknowledged") ready.open();
          if (method === "notifications/tools/list_changed") watcher.onListChanged();
        };
        if (subscribes) await waitAtMost(ACKNOWLEDGMENT_TIMEOUT_MS, ready.opened);
        return watcher;
      }
      onListChanged() {
        this.changeCount++;
        this.nextChange.open();
        this.nextChange = new Latch();
      }
      /** True if a notification has arrived since `changeCount` was `earlierCount`, or arrives within `ms`. */
      async waitForChange(earlierCount, ms) {
        if (this.changeCount === earlierCount) await waitAtMost(ms, this.nextChange.opened);
        return this.changeCount > earlierCount;
      }
    };
  }
});

// other-part:io/probe/concurrency
var runConcurrently, runExclusively, runWhenPortIsFree;
var init_concurrency = __esm({
  "other-part:io/probe/concurrency"() {
    init_engine();
    ({ runConcurrently, runExclusively, runWhenPortIsFree } = engine_default()["src/io/probe/concurrency.ts"]());
  }
});

// other-part:io/probe/prepare-target
var describeTarget, prepareTarget;
var init_prepare_target = __esm({
  "other-part:io/probe/prepare-target"() {
    init_engine();
    ({ describeTarget, prepareTarget } = engine_default()["src/io/probe/prepare-target.ts"]());
  }
});

// other-part:io/probe/probe-attempt
var NO_RESPONSE_MS, OTHER_SEED, ProbeAttempt, RECORDED_SEED, getOtherEra;
var init_probe_attempt = __esm({
  "other-part:io/probe/probe-attempt"() {
    init_engine();
    ({ NO_RESPONSE_MS, OTHER_SEED, ProbeAttempt, RECORDED_SEED, getOtherEra } = engine_default()["src/io/probe/probe-attempt.ts"]());
  }
});

// other-part:io/probe/probe
var createTransportFactory, probe;
var init_probe = __esm({
  "other-part:io/probe/probe"() {
    init_engine();
    ({ createTransportFactory, probe } = engine_default()["src/io/probe/probe.ts"]());
  }
});

// other-part:io/probe/scrub
var createScrubbers;
var init_scrub = __esm({
  "other-part:io/probe/scrub"() {
    init_rules();
    createScrubbers = (...args) => rules_default()["src/io/probe/scrub.ts"]().createScrubbers(...args);
  }
});

// src/io/probe/with-server.ts
async function withServer(original, work) {
  const target = await prepareTarget(original);
  if ("cause" in target) return { failure: createScrubbers(original).failure({ ...target.cause, stderr: "" }) };
  return runExclusively(target, () => runWork(target, work));
}
async function runWork(target, work) {
  const transports = await createTransportFactory(target);
  const scrub = createScrubbers(target);
  const connections = [];
  function openConnection() {
    const connection = new Connection(transports, RECORDED_SEED, target.timeoutMs);
    connections.push(connection);
    return connection;
  }
  try {
    return { value: await work(openConnection, scrub) };
  } catch (error) {
    if (!(error instanceof ProbeError)) throw error;
    const { reason, method } = error;
    const cause = reason.kind === "cursor-loop" ? { kind: "bad-answer", text: "The server repeated a pagination cursor." } : reason;
    const failed = connections.find(({ ended }) => ended === reason) ?? connections.at(-1);
    const context = { explanation: failed?.explanation, stderr: failed?.log() ?? "" };
    return { failure: scrub.failure({ ...cause, method, ...describeTarget(target), ...context }) };
  } finally {
    await Promise.all(connections.map((connection) => connection.close()));
    await transports.close();
  }
}
var init_with_server = __esm({
  "src/io/probe/with-server.ts"() {
    init_concurrency();
    init_connection();
    init_prepare_target();
    init_probe_attempt();
    init_probe();
    init_scrub();
  }
});

// src/io/probe/mcp-client.ts
var McpClient, withMcpClient;
var init_mcp_client = __esm({
  "src/io/probe/mcp-client.ts"() {
    init_tool_ui();
    init_json();
    init_menu();
    init_activity();
    init_call_tool();
    init_handshake();
    init_menu_reader();
    init_tool_list_watcher();
    init_with_server();
    McpClient = class {
      constructor(connection, handshake, scrubber, knownMenus) {
        this.connection = connection;
        this.handshake = handshake;
        this.scrubber = scrubber;
        this.knownMenus = knownMenus;
      }
      connection;
      handshake;
      scrubber;
      knownMenus;
      tools = [];
      /** Maps each scrubbed resource URI to the original. */
      uris = /* @__PURE__ */ new Map();
      async list(lists = ["tools"]) {
        this.connection.resetLimits();
        const skipped = LIST_NAMES.filter((list) => !lists.includes(list));
        const [menu = {}] = await new MenuReader(this.connection, this.handshake, this.knownMenus).read(1, skipped);
        this.tools = menu.tools ?? this.tools;
        const listed = (menu.resources ?? []).map((entry) => getEntryName("resources", entry));
        for (const uri of [...listed, ...this.tools.flatMap(listUiUris)]) this.uris.set(this.scrubber.menu(uri), uri);
        return this.scrubber.menu(menu);
      }
      async call(name, args) {
        return this.scrubber.menu((await this.callRaw(name, args)).reply);
      }
      /**
       * Returns the result unscrubbed, for checks that placeholders would break. HTTP headers are derived from the tool's
       * last listed definition.
       */
      callRaw(name, args) {
        const tool = this.tools.find((entry) => getEntryName("tools", entry) === name);
        return callTool(this.connection, this.handshake, { name, args, schema: field(tool, "inputSchema") });
      }
      /** Unlike other requests, a read does not reset the timeout or the size limits. */
      async read(uri) {
        const params = { uri: this.uris.get(uri) ?? uri, ...this.handshake.commonParams };
        return this.scrubber.menu(await this.connection.request("resources/read", params));
      }
      /** The violations of the protocol since the last call of this method. */
      takeViolations() {
        return this.connection.takeViolations().map(this.scrubber.violation);
      }
      /** Resolves once notifications of tool list changes can be received. */
      watchToolList() {
        return ToolListWatcher.start(this.connection, this.handshake);
      }
      close() {
        return this.connection.close();
      }
    };
    withMcpClient = (target, era, work) => withServer(target, (openConnection, scrubber) => {
      async function connect() {
        const connection = openConnection();
        const handshake = await handshakeOrThrow(connection, era, target.clientCapabilities);
        await connection.pause(target.settleMs);
        return new McpClient(connection, handshake, scrubber, target.knownMenus);
      }
      return withActivity("Calling the server", () => work(connect));
    });
  }
});

// src/features/audit/resources.ts
function listProseResources({ resources = [] }) {
  const prose = resources.filter(
    (entry) => textField(entry, "uri") && !NOT_PROSE.test(textField(entry, "mimeType") ?? "")
  );
  return [...prose.filter(isGuide), ...prose.filter((entry) => !isGuide(entry))];
}
function getContentText(content) {
  const blob = textField(content, "mimeType")?.startsWith("text/") ? textField(content, "blob") : void 0;
  return textField(content, "text") ?? Buffer.from(blob ?? "", "base64").toString();
}
async function readResource(conversation, uri) {
  try {
    const reply = await conversation.read(uri);
    if (reply.error !== void 0) return { uri, reason: `The server returned ${code(describeError2(reply.error))}.` };
    const contents = field(reply.result, "contents");
    if (!Array.isArray(contents)) return { uri, reason: "The response has no `contents`." };
    const text = contents.map(getContentText).join("\n\n");
    return text.length > MAX_RESOURCE_LENGTH ? { uri, reason: `It is over ${formatNumber(MAX_RESOURCE_LENGTH)} characters long.` } : { uri, text };
  } catch (error) {
    if (!(error instanceof ProbeError)) throw error;
    return { uri, reason: `The server did not respond (${code(error.reason.kind)}).` };
  }
}
async function readResources(target, menu) {
  const candidates = listProseResources(menu);
  const uris = candidates.slice(0, MAX_RESOURCES).map(getUri);
  if (!uris.length) return { texts: [], unread: [], notes: [] };
  const result = await withMcpClient(target, getProtocolEra(menu.protocols?.[0] ?? ""), async (connect) => {
    const conversation = await connect();
    await conversation.list(["resources"]);
    return Promise.all(uris.map((uri) => readResource(conversation, uri)));
  });
  const reads = "value" in result ? result.value : uris.map((uri) => ({ uri, reason: describeFailure(result.failure).message }));
  const rest = candidates.slice(MAX_RESOURCES);
  const reason = `An audit reads ${MAX_RESOURCES} resources at most.`;
  return {
    texts: reads.filter((read) => "text" in read),
    unread: [
      ...reads.filter((read) => "reason" in read),
      ...rest.filter(isGuide).map((entry) => ({ uri: getUri(entry), reason }))
    ],
    notes: rest.length ? [`${reason} It read likely guides first, and skipped ${rest.length}.`] : []
  };
}
var MAX_RESOURCES, MAX_RESOURCE_LENGTH, NOT_PROSE, GUIDE, isGuide, getUri, markResourcesUnread;
var init_resources = __esm({
  "src/features/audit/resources.ts"() {
    init_json();
    init_menu();
    init_text();
    init_failure();
    init_connection();
    init_mcp_client();
    MAX_RESOURCES = 50;
    MAX_RESOURCE_LENGTH = 2e5;
    NOT_PROSE = /^(?:image|audio|video|font)\/|^application\/(?:octet-stream|pdf|zip|gzip)|profile=mcp-app/;
    GUIDE = /guide|readme|instruction|manual|usage|how.?to|help|skill|llms|workflow|\bdocs?\b|documentation|markdown|\.md\b/i;
    isGuide = (entry) => GUIDE.test(["uri", "name", "title", "description", "mimeType"].map((key) => textField(entry, key)).join(" "));
    getUri = (entry) => getEntryName("resources", entry);
    markResourcesUnread = (menu) => ({
      texts: [],
      unread: listProseResources(menu).map((entry) => ({
        uri: getUri(entry),
        reason: "A menu file does not contain its text."
      }))
    });
  }
});

// load-part:locations
var loaded3, locations_default;
var init_locations = __esm({
  "load-part:locations"() {
    init_v8_flags();
    locations_default = () => loaded3 ??= compileEagerly(() => require("./locations.cjs"));
  }
});

// other-part:check/add-locations
var add_locations_exports = {};
__export(add_locations_exports, {
  addLocations: () => addLocations,
  addLocationsInFile: () => addLocationsInFile
});
var addLocations, addLocationsInFile;
var init_add_locations = __esm({
  "other-part:check/add-locations"() {
    init_locations();
    ({ addLocations, addLocationsInFile } = locations_default()["src/check/add-locations.ts"]());
  }
});

// src/features/audit/command.ts
function auditServer(menu, resourceTexts, docSet, { name, lint }) {
  const audit = auditMenu(menu, resourceTexts, docSet.docs);
  const tools = parseMenuTools(menu);
  const lintDiagnostics = [findUnobtainableIds, findUnknownTools].flatMap(
    (check) => check(tools, { ...lint, menu, server: name })
  );
  return {
    name,
    ...measureMenus(void 0, menu),
    audit,
    diagnostics: [...diagnoseAudit(audit), ...lintDiagnostics],
    notes: docSet.notes
  };
}
async function reportFile(file, config) {
  const { cwd, policy } = config;
  const menu = await readMenuFile(file, cwd);
  const docSet = await findDocs({ home: cwd, entries: [] }, [], { cwd, workspace: findWorkspace(cwd) });
  const result = auditServer(menu, markResourcesUnread(menu), docSet, config);
  if (result.audit?.guidance.some(({ wire }) => wire === "unknown")) result.notes?.push(INCOMPLETE_FILE_NOTE);
  const { addLocationsInFile: addLocationsInFile2 } = await Promise.resolve().then(() => (init_add_locations(), add_locations_exports));
  return addTextOnlyNote(addLocationsInFile2(buildReport("audit", policy, [result]), file, cwd));
}
async function reportServers(config) {
  const { servers, policy } = config;
  const [probedServers, docSets] = await Promise.all([probeServers(servers), findDocsByServer(servers, config)]);
  const results = [];
  for (const { server, menu, artifact, diagnostics, notes } of probedServers) {
    const docSet = docSets.get(server.name);
    if (!menu || !docSet) {
      results.push({ name: server.name, ...measureMenus(void 0, void 0), artifact, diagnostics, notes });
      continue;
    }
    const resourceTexts = await readResources(server.target, menu);
    const result = auditServer(menu, resourceTexts, docSet, server);
    const incomplete = diagnostics.filter(({ rule }) => getRule(rule).kind === "incomplete");
    results.push({
      ...result,
      artifact,
      diagnostics: [...incomplete, ...result.diagnostics, ...resourceTexts.unread.map(resourceUnread)],
      notes: [...notes, ...docSet.notes, ...resourceTexts.notes]
    });
  }
  return addTextOnlyNote(buildReport("audit", policy, results));
}
var TEXT_ONLY_NOTE, INCOMPLETE_FILE_NOTE, addTextOnlyNote;
var init_command = __esm({
  "src/features/audit/command.ts"() {
    init_build_report();
    init_probe_servers();
    init_menu_file();
    init_load();
    init_measure();
    init_ids();
    init_parsed_tool();
    init_unknown_tools();
    init_table();
    init_audit_menu();
    init_find_docs();
    init_resources();
    TEXT_ONLY_NOTE = "This audit only analyzes text: no agent tried the server. Run `menulock trial` to test it with one.";
    INCOMPLETE_FILE_NOTE = "The file lacks the instructions or the text of the resources, so no guidance is reported as missing from the server. Audit the running server.";
    addTextOnlyNote = (report) => ({ ...report, notes: [...report.notes, TEXT_ONLY_NOTE] });
  }
});

// export:features/audit/command
var require_command = __commonJS({
  "export:features/audit/command"(exports2, module2) {
    init_command();
    module2.exports = { reportFile, reportServers };
  }
});

// export:features/audit/find-docs
var require_find_docs = __commonJS({
  "export:features/audit/find-docs"(exports2, module2) {
    init_find_docs();
    module2.exports = { findDocs, findDocsByServer };
  }
});

// export:features/audit/resources
var require_resources = __commonJS({
  "export:features/audit/resources"(exports2, module2) {
    init_resources();
    module2.exports = { markResourcesUnread, readResources };
  }
});

// export:io/probe/mcp-client
var require_mcp_client = __commonJS({
  "export:io/probe/mcp-client"(exports2, module2) {
    init_mcp_client();
    module2.exports = { McpClient, withMcpClient };
  }
});

// export:io/probe/with-server
var require_with_server = __commonJS({
  "export:io/probe/with-server"(exports2, module2) {
    init_with_server();
    module2.exports = { withServer };
  }
});

// audit
exports["src/commands/menu-file.ts"] = () => require_menu_file();
exports["src/core/model/markdown.ts"] = () => require_markdown();
exports["src/features/audit/analysis/audit-menu.ts"] = () => require_audit_menu();
exports["src/features/audit/analysis/doc-kinds.ts"] = () => require_doc_kinds();
exports["src/features/audit/command.ts"] = () => require_command();
exports["src/features/audit/find-docs.ts"] = () => require_find_docs();
exports["src/features/audit/resources.ts"] = () => require_resources();
exports["src/io/probe/mcp-client.ts"] = () => require_mcp_client();
exports["src/io/probe/with-server.ts"] = () => require_with_server();
