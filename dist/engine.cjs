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

// lazy:node:timers/promises
var require_promises = __commonJS({
  "lazy:node:timers/promises"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("node:timers/promises");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// lazy:node:fs
var require_node_fs = __commonJS({
  "lazy:node:fs"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("node:fs");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// lazy:node:path
var require_node_path = __commonJS({
  "lazy:node:path"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("node:path");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/core/model/errors.ts
function describeError(error2, showStack) {
  if (error2 instanceof UsageError) return error2.message;
  const intro = "The run stopped on an unexpected error:";
  if (showStack && error2 instanceof Error) return `${intro} ${error2.stack ?? error2.message}`;
  return `${intro} ${errorMessage(error2)}
For a bug report, run it again with MENULOCK_DEBUG=1 to get the stack trace.`;
}
var UsageError, errorMessage;
var init_errors = __esm({
  "src/core/model/errors.ts"() {
    UsageError = class extends Error {
    };
    errorMessage = (error2) => error2 instanceof Error ? error2.message : String(error2);
  }
});

// src/core/model/text.ts
function mayHaveInvisible(text) {
  const candidates = /[^\n\t -~].{0,200}/gs;
  for (let match = candidates.exec(text); match; match = candidates.exec(text))
    if (match[0].search(INVISIBLE) >= 0) return true;
  return false;
}
function escapeCharacter(character) {
  const units = Array.from({ length: character.length }, (_, i) => character.charCodeAt(i));
  return units.map((unit) => `\\u${unit.toString(16).padStart(4, "0")}`).join("");
}
function escapeInvisible(text) {
  if (!mayHaveInvisible(text)) return text;
  const escapes = {};
  return text.replace(
    SLICE,
    (slice, start) => slice.replace(INVISIBLE, (character, offset) => {
      const at = start + offset;
      const isJoiner = character === "\uFE0F" || character === "\u200D";
      const joinsEmoji = isJoiner && EMOJI_BEFORE.test(text.slice(Math.max(0, at - 3), at));
      return joinsEmoji ? character : escapes[character] ??= escapeCharacter(character);
    })
  );
}
function code(text, length = 200) {
  const shown = truncate(text, length);
  return exactCode(/\s/.test(shown) ? shown.replaceAll("`", "'") : shown, length);
}
function formatList(items, max = 8, conjunction = "and") {
  const shown = items.length > max + 1 ? [...items.slice(0, max), `${formatNumber(items.length - max)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1) ?? ""}`;
}
var INVISIBLE, SLICE, EMOJI_BEFORE, toOneLine, truncate, exactCode, jsonLiteral, formatNumber, formatSigned, count;
var init_text = __esm({
  "src/core/model/text.ts"() {
    INVISIBLE = /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
    SLICE = /.{1,4096}/gsu;
    EMOJI_BEFORE = new RegExp("(\\p{Extended_Pictographic}\\ufe0f?|\\p{Emoji_Modifier})$", "u");
    toOneLine = (text) => /[^ -~]/.test(text) ? escapeInvisible(text).replaceAll("\n", "\\n").replaceAll("	", "\\t") : text;
    truncate = (text, length) => text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : text;
    exactCode = (text, length) => `\`${toOneLine(truncate(text, length)).replaceAll("`", "\\u0060") || '""'}\``;
    jsonLiteral = (value) => value === void 0 ? "nothing" : exactCode(JSON.stringify(value), 80);
    formatNumber = (value) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");
    formatSigned = (value) => `${value < 0 ? "\u2212" : "+"}${formatNumber(Math.abs(value))}`;
    count = (value, noun, plural = `${noun}s`) => `${formatNumber(value)} ${value === 1 ? noun : plural}`;
  }
});

// src/core/model/menu-limits.ts
function findExceededLimit(text) {
  if (text.length <= MAX_FILE_VALUES) return void 0;
  if (Buffer.byteLength(text) > MAX_FILE_MEGABYTES * MEGABYTE) return `${MAX_FILE_MEGABYTES} MB`;
  const values = new ValueCounter().count(Buffer.from(text));
  return values > MAX_FILE_VALUES ? `${formatNumber(MAX_FILE_VALUES)} JSON values` : void 0;
}
var MAX_ENTRIES, MAX_VALUES, MAX_FILE_VALUES, MAX_FILE_MEGABYTES, MEGABYTE, NEWLINE, QUOTE, COMMA, BRACKET, BACKSLASH, BRACE, ValueCounter;
var init_menu_limits = __esm({
  "src/core/model/menu-limits.ts"() {
    init_text();
    MAX_ENTRIES = 5e4;
    MAX_VALUES = 3e6;
    MAX_FILE_VALUES = MAX_VALUES + 2 * MAX_ENTRIES;
    MAX_FILE_MEGABYTES = 256;
    MEGABYTE = 2 ** 20;
    NEWLINE = 10;
    QUOTE = 34;
    COMMA = 44;
    BRACKET = 91;
    BACKSLASH = 92;
    BRACE = 123;
    ValueCounter = class {
      inString = false;
      isEscaped = false;
      /** Counts the values in the next chunk. Strings cannot span lines, so a stray quote affects one line at most. */
      count(chunk) {
        let { inString, isEscaped } = this;
        let values = 0;
        for (let at = 0; at < chunk.length; at++) {
          const byte = chunk[at];
          if (byte === NEWLINE) inString = isEscaped = false;
          else if (isEscaped) isEscaped = false;
          else if (byte === QUOTE) inString = !inString;
          else if (inString) isEscaped = byte === BACKSLASH;
          else if (byte === COMMA || byte === BRACKET || byte === BRACE) values++;
        }
        this.inString = inString;
        this.isEscaped = isEscaped;
        return values;
      }
    };
  }
});

// src/io/files.ts
function isInside(folder, file) {
  const relative = relativePath(folder, file);
  return relative.split("/")[0] !== ".." && !import_node_path.default.isAbsolute(relative);
}
function isFile(file) {
  try {
    return import_node_fs.default.statSync(file).isFile();
  } catch {
    return false;
  }
}
function listFoldersUp(folder, top) {
  const parent = import_node_path.default.dirname(folder);
  return folder === top || parent === folder ? [folder] : [folder, ...listFoldersUp(parent, top)];
}
function readWithinLimit(descriptor) {
  const maxBytes = MAX_FILE_MEGABYTES * MEGABYTE;
  const stats = import_node_fs.default.fstatSync(descriptor);
  if (stats.isFile()) return stats.size > maxBytes ? void 0 : import_node_fs.default.readFileSync(descriptor);
  const [chunks, buffer] = [[], Buffer.alloc(MEGABYTE)];
  for (let total = 0, length; (length = import_node_fs.default.readSync(descriptor, buffer)) > 0; ) {
    if ((total += length) > maxBytes) return void 0;
    chunks.push(Buffer.from(buffer.subarray(0, length)));
  }
  return Buffer.concat(chunks);
}
function readIfPresent(file, shownAs) {
  let descriptor;
  try {
    const bytes = readWithinLimit(descriptor = import_node_fs.default.openSync(file, "r"));
    if (bytes) return bytes;
  } catch (error2) {
    if (error2.code === "ENOENT") return void 0;
    throw new UsageError(`${shownAs}: cannot read it (${errorMessage(error2)}). Check the path and its permissions.`);
  } finally {
    if (descriptor !== void 0) import_node_fs.default.closeSync(descriptor);
  }
  throw new UsageError(
    `${shownAs}: the file contains more than ${MAX_FILE_MEGABYTES} MB. Check the path, or split it.`
  );
}
function hasExited(pid) {
  try {
    return !process.kill(pid, 0);
  } catch (error2) {
    return error2.code === "ESRCH";
  }
}
function removeStaleTempFiles(target) {
  const folder = import_node_path.default.dirname(target);
  for (const name of import_node_fs.default.readdirSync(folder)) {
    const [, targetName, pid] = /^\.(.+)\.(\d+)\.tmp$/.exec(name) ?? [];
    if (targetName === import_node_path.default.basename(target) && hasExited(Number(pid)))
      import_node_fs.default.rmSync(import_node_path.default.join(folder, name), { force: true });
  }
}
function writeAtomically(file, content, shownAs) {
  const target = import_node_fs.default.existsSync(file) ? import_node_fs.default.realpathSync(file) : file;
  const tempFile = import_node_path.default.join(import_node_path.default.dirname(target), `.${import_node_path.default.basename(target)}.${process.pid}.tmp`);
  try {
    import_node_fs.default.mkdirSync(import_node_path.default.dirname(target), { recursive: true });
    removeStaleTempFiles(target);
    import_node_fs.default.writeFileSync(tempFile, content, { flush: true, mode: import_node_fs.default.statSync(target, { throwIfNoEntry: false })?.mode });
    import_node_fs.default.renameSync(tempFile, target);
  } catch (error2) {
    if (import_node_fs.default.existsSync(tempFile)) import_node_fs.default.rmSync(tempFile);
    throw new UsageError(
      `${shownAs}: cannot write it (${errorMessage(error2)}). Nothing was changed. Check the folder and the free space.`
    );
  }
}
var import_node_fs, import_node_path, relativePath;
var init_files = __esm({
  "src/io/files.ts"() {
    import_node_fs = __toESM(require_node_fs());
    import_node_path = __toESM(require_node_path());
    init_errors();
    init_menu_limits();
    relativePath = (folder, file) => import_node_path.default.relative(folder, file).split(import_node_path.default.sep).join("/");
  }
});

// src/core/model/json.ts
function textField(value, key) {
  const found = field(value, key);
  return typeof found === "string" ? found : void 0;
}
function mapFields(object, keys, map) {
  const mapped = {};
  for (const key of keys) {
    const value = map(object[key], key);
    if (key === "__proto__")
      Object.defineProperty(mapped, key, { value, enumerable: true, writable: true, configurable: true });
    else mapped[key] = value;
  }
  return mapped;
}
function omit(object, keys) {
  const omitted = new Set(keys);
  return mapFields(
    object,
    Object.keys(object).filter((key) => !omitted.has(key)),
    (value) => value
  );
}
function sortKeys(value) {
  if (Array.isArray(value)) return value.map(sortKeys);
  return isObject(value) ? mapFields(value, Object.keys(value).sort(), sortKeys) : value;
}
function isSameJson(a, b) {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => isSameJson(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSameJson(a[key], field(b, key)));
}
function listJsonDifferences(before, after, path12 = "") {
  if (isSameJson(before, after)) return [];
  if (!isObject(before) || !isObject(after)) return [{ path: path12, before, after }];
  const keys = [.../* @__PURE__ */ new Set([...Object.keys(before), ...Object.keys(after)])].sort(compareText);
  return keys.flatMap(
    (key) => listJsonDifferences(field(before, key), field(after, key), path12 ? `${path12}.${key}` : key)
  );
}
function isDeeperThan(value, levels) {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => isDeeperThan(item, levels - 1));
}
function parseObjectOrArray(text) {
  try {
    return /^\s*[{[]/.test(text) ? JSON.parse(text) : void 0;
  } catch {
    return void 0;
  }
}
var isObject, field, pickStrings, mapValues, compareText, stableStringify;
var init_json = __esm({
  "src/core/model/json.ts"() {
    isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
    field = (value, key) => isObject(value) && Object.hasOwn(value, key) ? value[key] : void 0;
    pickStrings = (value) => [value].flat().filter((item) => typeof item === "string");
    mapValues = (object, map) => mapFields(object, Object.keys(object), map);
    compareText = (a, b) => a < b ? -1 : a > b ? 1 : 0;
    stableStringify = (value) => JSON.stringify(sortKeys(value));
  }
});

// src/core/model/python-name.ts
var normalizePythonName;
var init_python_name = __esm({
  "src/core/model/python-name.ts"() {
    normalizePythonName = (name) => name.replace(/[-_.]+/g, "-").toLowerCase();
  }
});

// src/io/packages/spec.ts
function toPythonSpecifier(range) {
  const clauses = range.split(",").map((clause) => PYTHON_CLAUSE.exec(clause.trim()));
  if (!clauses.every((clause) => clause !== null)) return void 0;
  return clauses.map(([, operator = "==", version2 = ""]) => operator + version2).join(",");
}
function parseNpmSpec(text) {
  if (PATH.test(text)) return { registry: "npm", extras: "", path: text };
  const [, name, range = ""] = NPM_RELEASE.exec(text) ?? [];
  return name === void 0 || isArchive("npm", text) ? void 0 : { registry: "npm", extras: "", name, range };
}
function parsePythonSpec(text) {
  const [, path12 = "", pathExtras = ""] = PYTHON_PATH.exec(text) ?? [];
  if (PATH.test(path12)) return { registry: "pypi", extras: pathExtras, path: path12 };
  const [, name, extras = "", afterAt, afterName] = PYTHON_RELEASE.exec(text) ?? [];
  const given = afterAt ?? afterName ?? "latest";
  const range = given === "latest" ? "" : toPythonSpecifier(given);
  if (name === void 0 || range === void 0 || isArchive("pypi", name)) return void 0;
  return { registry: "pypi", extras, name: normalizePythonName(name), range };
}
function parseSpec(text) {
  const registry = PREFIX.exec(text)?.[1];
  const source3 = registry && (registry === "npm" ? parseNpmSpec : parsePythonSpec)(text.replace(PREFIX, ""));
  if (source3) return source3;
  const shown = code(text.replace(/\/\/[^/]*@/, "//"));
  const forms = registry === "pypi" ? "`pypi:NAME`, `pypi:NAME[EXTRA]@VERSION` with a version or a range such as `>=1.4,<2`, or `pypi:./path`." : "`npm:NAME`, `npm:NAME@VERSION` with a version, range or tag, or `npm:./path`. A Python package starts with `pypi:`.";
  throw new UsageError(`${shown} is not a package. Write ${forms}`);
}
var PREFIX, PATH, NPM_RELEASE, PYTHON_RELEASE, PYTHON_PATH, PYTHON_CLAUSE, ARCHIVES, isPackageSpec, isArchive, pinSpec;
var init_spec = __esm({
  "src/io/packages/spec.ts"() {
    init_errors();
    init_python_name();
    init_text();
    PREFIX = /^(npm|pypi):/;
    PATH = /^(\.\.?([\\/]|$)|\/|[a-z]:[\\/])/i;
    NPM_RELEASE = /^((?:@[\w~][\w.~-]*\/)?[a-z\d~][\w.~-]*)(?:@([\w^~<>=*][\w.^~<>=*|+ -]*))?$/i;
    PYTHON_RELEASE = /^([a-z\d](?:[\w.-]*[a-z\d])?)(\[\w[\w., -]*\])?(?:@(.+)| *([<>=!~].*))?$/i;
    PYTHON_PATH = /^(.*?)(\[\w[\w., -]*\])?$/s;
    PYTHON_CLAUSE = /^(===?|[~!<>]=|[<>])? *(v?\d[\w.!+-]*(?:\.\*)?)$/;
    ARCHIVES = { npm: /\.(tgz|tar(\.gz)?)$/i, pypi: /\.(whl|zip|tgz|tar(\.(gz|bz2|xz))?)$/i };
    isPackageSpec = (text) => PREFIX.test(text);
    isArchive = (registry, file) => ARCHIVES[registry].test(file);
    pinSpec = ({ registry, name, extras }, version2) => `${registry}:${name}${extras}@${version2}`;
  }
});

// src/config/extensions.ts
function registerConfigExtension(extension) {
  extensions.push(extension);
}
var extensions, CONFIG_EXTENSIONS, getClientCapabilities, isTextKey;
var init_extensions = __esm({
  "src/config/extensions.ts"() {
    extensions = [];
    CONFIG_EXTENSIONS = extensions;
    getClientCapabilities = (entry, flags = []) => extensions.reduce(
      (declared, extension) => extension.addClientCapabilities?.(declared, entry, flags) ?? declared,
      entry.clientCapabilities ?? {}
    );
    isTextKey = (key) => [
      "env",
      "headers",
      "accept",
      "command",
      "build",
      "install",
      "args",
      ...extensions.flatMap(({ textKeys = [] }) => textKeys)
    ].some((textKey) => textKey === key);
  }
});

// src/core/model/config.ts
var DEFAULT_SERVER, NO_PREVIOUS_SNAPSHOT, withoutProfile, UNRELEASED, BASELINES, CLIENTS, DEFAULT_THRESHOLDS;
var init_config = __esm({
  "src/core/model/config.ts"() {
    DEFAULT_SERVER = "menu";
    NO_PREVIOUS_SNAPSHOT = "none";
    withoutProfile = (name) => name.split(".")[0] ?? name;
    UNRELEASED = ["fail", "accept"];
    BASELINES = ["snapshot", "build"];
    CLIENTS = [
      "claude-code",
      "claude-desktop",
      "anthropic",
      "openai",
      "codex",
      "gemini",
      "vscode",
      "cursor",
      "windsurf",
      "bedrock",
      "openai-apps",
      "claude-directory"
    ];
    DEFAULT_THRESHOLDS = { tools: 40, bytes: 16384, description: 4096, instructions: 4096 };
  }
});

// src/config/server-entries.ts
function omitOverriddenHeaders(outer = {}, inner = {}) {
  const replaced = Object.keys(inner).map((name) => name.toLowerCase());
  return Object.fromEntries(Object.entries(outer).filter(([name]) => !replaced.includes(name.toLowerCase())));
}
function mergeSettings(outer, inner) {
  const defined = Object.fromEntries(
    Object.entries(inner).filter(([, value]) => value !== void 0)
  );
  return {
    ...outer,
    ...defined,
    env: { ...outer.env, ...inner.env },
    headers: { ...omitOverriddenHeaders(outer.headers, inner.headers), ...inner.headers },
    budget: { ...outer.budget, ...inner.budget },
    thresholds: { ...outer.thresholds, ...inner.thresholds }
  };
}
function getDefaultEntry(name, file) {
  const { $schema, servers, failOn, onIncomplete, rules, accept: accept3, ...settings } = file;
  return { ...settings, name, server: name };
}
function getServerEntry(name, file) {
  const { profiles, ...settings } = file.servers?.[name] ?? {};
  return mergeSettings(getDefaultEntry(name, file), settings);
}
function listEntries(file) {
  return Object.entries(file.servers ?? {}).flatMap(([server, { profiles = {} }]) => {
    const entry = getServerEntry(server, file);
    if (!Object.keys(profiles).length) return [entry];
    return Object.entries(profiles).map(([profile, overrides]) => {
      const renamedFrom = entry.renamedFrom && `${entry.renamedFrom}.${profile}`;
      return mergeSettings(
        { ...entry, name: `${server}.${profile}`, renamedFrom, profileNames: Object.keys(profiles) },
        overrides
      );
    });
  });
}
var import_node_path2, getLintSettings, findEntry, getSnapshotPath, resolvePreviousSnapshot;
var init_server_entries = __esm({
  "src/config/server-entries.ts"() {
    import_node_path2 = __toESM(require_node_path());
    init_config();
    getLintSettings = ({ clients = [], thresholds, routes = [] }) => ({
      clients,
      thresholds: { ...DEFAULT_THRESHOLDS, ...thresholds },
      routes
    });
    findEntry = (file, ...names) => listEntries(file).find(({ name }) => names.includes(name));
    getSnapshotPath = ({ name, snapshot: snapshot2 }, folder) => import_node_path2.default.resolve(folder, snapshot2 ?? `snapshots/${name}.json`);
    resolvePreviousSnapshot = (setting, folder) => setting === void 0 || setting === NO_PREVIOUS_SNAPSHOT ? setting : import_node_path2.default.resolve(folder, setting);
  }
});

// src/config/variables.ts
function fillVariables(settings, environment) {
  const variables = {};
  const missing = /* @__PURE__ */ new Set();
  const fill = (text, known2 = environment) => text.replace(REFERENCE, (reference, literal, name, fallback) => {
    if (literal) return reference.slice(1);
    const value = known2[name];
    if (value) return variables[name] = value;
    if (fallback === void 0) missing.add(name);
    return fallback ?? "";
  });
  const fillMap = (map = {}, known2 = environment) => Object.fromEntries(Object.entries(map).map(([key, value]) => [key, fill(value, known2)]));
  const env = fillMap(settings.env);
  const known = { ...environment, ...env };
  let { command: command2 } = settings;
  if (Array.isArray(command2)) command2 = command2.map((word) => fill(word, known));
  else if (command2 !== void 0) {
    for (const [reference, literal, name = ""] of command2.matchAll(REFERENCE)) {
      if (!literal && !(name in env)) env[name] = fill(reference);
    }
    command2 = command2.replace(
      REFERENCE,
      (reference, literal, name) => literal ? reference.slice(1) : process.platform === "win32" ? `%${name}%` : reference
    );
  }
  const args = settings.args?.map((word) => fill(word, known));
  const url = settings.url && fill(settings.url, known);
  return {
    settings: { ...settings, command: command2, args, url, env, headers: fillMap(settings.headers, known) },
    variables,
    missing: [...missing]
  };
}
var REFERENCE, refersTo;
var init_variables = __esm({
  "src/config/variables.ts"() {
    REFERENCE = /\$(\$)?\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;
    refersTo = (settings, name) => [...JSON.stringify(settings).matchAll(REFERENCE)].some((match) => match[2] === name);
  }
});

// src/config/external.ts
function isTargetOverridden(entry, options, environment) {
  const keys = ["command", "url", "package"];
  if (keys.every((key) => entry[key] === void 0)) return false;
  const { settings } = fillVariables(entry, environment);
  const toLine = (words) => [words ?? []].flat().join(" ");
  return keys.some((key) => options[key] !== void 0 && toLine(options[key]) !== toLine(settings[key]));
}
function isExternal({ external, package: spec }) {
  try {
    return external ?? (spec !== void 0 && "name" in parseSpec(spec));
  } catch {
    return false;
  }
}
var CONNECTION_KEYS, serializeConnection, isUnchangedExternal;
var init_external = __esm({
  "src/config/external.ts"() {
    init_json();
    init_spec();
    init_extensions();
    init_server_entries();
    init_variables();
    CONNECTION_KEYS = [
      "package",
      "command",
      "url",
      "args",
      "bin",
      "installScripts",
      "cwd",
      "env",
      "headers",
      "oauth"
    ];
    serializeConnection = (entry) => entry && stableStringify([...CONNECTION_KEYS.map((key) => entry[key] ?? null), getClientCapabilities(entry)]);
    isUnchangedExternal = ({ name, renamedFrom, external }, before, after) => external && serializeConnection(findEntry(before, name, renamedFrom)) === serializeConnection(findEntry(after, name));
  }
});

// lazy:picomatch
var require_picomatch = __commonJS({
  "lazy:picomatch"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("./vendor/picomatch.cjs");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/core/model/glob.ts
var import_picomatch, matchesGlob;
var init_glob = __esm({
  "src/core/model/glob.ts"() {
    import_picomatch = __toESM(require_picomatch());
    matchesGlob = (name, glob) => import_picomatch.default.isMatch(name, glob, { bash: true, dot: true, nonegate: true });
  }
});

// src/core/model/report.ts
function getExitCode({ verdict, gate: gate2 }) {
  if (verdict === "incomplete") return gate2.failOn === "never" || gate2.onIncomplete === "warn" ? 0 : 2;
  return verdict === "fail" ? 1 : 0;
}
function getTokenDelta({ baseline, tokens: tokens2 }) {
  const compared = baseline !== void 0 && baseline !== "none" && baseline !== "unreadable";
  return compared && tokens2.before !== null && tokens2.after !== null ? tokens2.after - tokens2.before : 0;
}
var BUMPS, FAIL_ON, ON_INCOMPLETE, getLargestBump;
var init_report = __esm({
  "src/core/model/report.ts"() {
    BUMPS = ["none", "patch", "minor", "major"];
    FAIL_ON = ["error", "warning", "never"];
    ON_INCOMPLETE = ["fail", "warn"];
    getLargestBump = (bumps) => BUMPS.findLast((bump) => bumps.includes(bump)) ?? "none";
  }
});

// lazy:fastest-levenshtein
var require_fastest_levenshtein = __commonJS({
  "lazy:fastest-levenshtein"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("./vendor/fastest-levenshtein.cjs");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/core/model/suggest.ts
function suggest(word, known) {
  const typed = normalize(word.slice(0, 100));
  const [nearest] = known.map((candidate) => ({
    candidate,
    edits: Math.min(...listSpellings(candidate).map((known2) => (0, import_fastest_levenshtein.distance)(typed, known2)))
  })).sort((a, b) => a.edits - b.edits);
  if (nearest && nearest.edits <= Math.max(2, typed.length / 3)) return `Did you mean ${code(nearest.candidate)}?`;
  return `Use ${formatList(
    known.map((candidate) => code(candidate)),
    16,
    "or"
  )}.`;
}
var import_fastest_levenshtein, normalize, listSpellings;
var init_suggest = __esm({
  "src/core/model/suggest.ts"() {
    import_fastest_levenshtein = __toESM(require_fastest_levenshtein());
    init_text();
    normalize = (word) => word.toLowerCase().replace(/[-_]/g, "");
    listSpellings = (word) => [normalize(word), normalize(word.replace(/^.*\//, ""))];
  }
});

// src/config/run-options.ts
function parseChoice(option, value, allowed) {
  const found = allowed.find((candidate) => candidate === value);
  if (value === void 0 || found) return found;
  throw new UsageError(`${code(option)} cannot be ${code(value)}. ${suggest(value, allowed)}`);
}
function parseTimeout(value) {
  if (value === void 0) return void 0;
  const seconds = Number(value);
  if (seconds > 0 && seconds <= MAX_TIMEOUT) return seconds;
  throw new UsageError(`\`timeout\` cannot be ${code(value)}. Give a number of seconds, up to a day.`);
}
function parseSettle(value) {
  if (value === void 0) return void 0;
  const seconds = Number(value);
  if (value.trim() && seconds >= 0 && seconds <= MAX_TIMEOUT) return seconds;
  throw new UsageError(`\`settle\` cannot be ${code(value)}. Give a number of seconds, from 0 up to a day.`);
}
function parsePairs(entries, pattern, option, form) {
  return Object.fromEntries(
    entries.map((entry, index) => {
      const [, name, value] = pattern.exec(entry) ?? [];
      if (name === void 0)
        throw new UsageError(`Entry ${index + 1} of ${code(option)} is malformed. Write it as ${code(form)}.`);
      return [name, value ?? ""];
    })
  );
}
var DEFAULT_TIMEOUT, MAX_TIMEOUT, parseEnv, parseHeaders;
var init_run_options = __esm({
  "src/config/run-options.ts"() {
    init_errors();
    init_suggest();
    init_text();
    DEFAULT_TIMEOUT = 60;
    MAX_TIMEOUT = 86400;
    parseEnv = (entries = []) => parsePairs(entries, /^([A-Za-z_][\w.-]*)=(.*)$/s, "env", "KEY=VALUE");
    parseHeaders = (entries = []) => parsePairs(
      entries.map((entry) => entry.trim()),
      /^([\w!#$%&'*+.^`|~-]+):[ \t]*(.*)$/,
      "header",
      "Name: value"
    );
  }
});

// src/config/build.ts
function createBuildResolver(options) {
  const builds = /* @__PURE__ */ new Map();
  const baseline = parseChoice("baseline", options.baseline, BASELINES);
  if (options.build?.trim() === "") throw new UsageError("`build` is empty. Give a command, or leave it out.");
  const isElsewhere = options.command === void 0 && (options.package === void 0 ? options.url !== void 0 : isExternal({ package: options.package }));
  return (server, entry) => {
    const { target } = server;
    const missing = new Set(server.missingVariables);
    function toBuild(given) {
      if (given === void 0) return void 0;
      const filled = fillVariables({ command: Array.isArray(given) ? given : void 0 }, options.environment);
      for (const name of filled.missing) missing.add(name);
      const command2 = filled.settings.command ?? given;
      const key = JSON.stringify([command2, target.cwd]);
      const build2 = builds.get(key) ?? { command: command2, cwd: target.cwd, timeoutMs: 0, variables: {} };
      build2.timeoutMs = Math.max(build2.timeoutMs, (entry.buildTimeout ?? DEFAULT_BUILD_TIMEOUT) * 1e3);
      Object.assign(build2.variables, target.variables, filled.variables);
      builds.set(key, build2);
      return build2;
    }
    const build = toBuild(options.build ?? (isElsewhere ? void 0 : entry.build));
    const settings = { baseline: baseline ?? entry.baseline ?? "snapshot", missingVariables: [...missing] };
    return { ...server, ...settings, target: { ...target, build }, install: toBuild(entry.install) };
  };
}
var DEFAULT_BUILD_TIMEOUT;
var init_build = __esm({
  "src/config/build.ts"() {
    init_config();
    init_errors();
    init_external();
    init_run_options();
    init_variables();
    DEFAULT_BUILD_TIMEOUT = 1800;
  }
});

// src/core/model/authorization.ts
var hasOwnAuthorization;
var init_authorization = __esm({
  "src/core/model/authorization.ts"() {
    hasOwnAuthorization = (url, headers = {}) => Object.keys(headers).some((name) => name.toLowerCase() === "authorization") || /^[^/]*\/\/[^/?#]*@/.test(url);
  }
});

// src/config/oauth.ts
function toClient({ clientId, clientSecret, scope, issuer }) {
  const trimOrOmit = (value) => value?.trim() || void 0;
  if (!clientId) return void 0;
  return { clientId, clientSecret: trimOrOmit(clientSecret), scope: trimOrOmit(scope), issuer: trimOrOmit(issuer) };
}
function readFromConfig(entry, url, environment) {
  const { settings, missing } = fillVariables({ env: entry.oauth }, environment);
  const client = toClient(settings.env ?? {});
  const configured = fillVariables({ url: entry.url, env: entry.env }, environment).settings.url ?? url;
  return getOrigin(configured) === getOrigin(url) || client?.issuer ? { client, missing } : NO_CLIENT;
}
function readFromEnvironment(environment) {
  const { MENULOCK_CLIENT_ID: clientId, MENULOCK_CLIENT_SECRET: clientSecret } = environment;
  const missing = [
    ...!clientId && (clientId ?? clientSecret) !== void 0 ? ["MENULOCK_CLIENT_ID"] : [],
    ...clientSecret?.trim() === "" ? ["MENULOCK_CLIENT_SECRET"] : []
  ];
  const { MENULOCK_CLIENT_SCOPE: scope, MENULOCK_CLIENT_ISSUER: issuer } = environment;
  return { client: toClient({ clientId, clientSecret, scope, issuer }), missing };
}
function resolveOAuth(entry, { url, headers }, allEntries, environment) {
  if (url === void 0 || hasOwnAuthorization(url, headers)) return NO_CLIENT;
  if (entry.oauth) return readFromConfig(entry, url, environment);
  const urls = new Set(allEntries.flatMap((other) => other.url ?? []));
  return urls.size > 1 || allEntries.some((other) => other.oauth) ? NO_CLIENT : readFromEnvironment(environment);
}
var NO_CLIENT, getOrigin;
var init_oauth = __esm({
  "src/config/oauth.ts"() {
    init_authorization();
    init_variables();
    NO_CLIENT = { missing: [] };
    getOrigin = (url) => URL.canParse(url) ? new URL(url).origin : url;
  }
});

// src/config/package.ts
function toPackageRequest(name, settings, from) {
  const { package: spec, args, bin, installScripts } = settings;
  if (spec === void 0) {
    const stray = Object.entries({ args, bin, installScripts }).find(([, value]) => value !== void 0)?.[0];
    if (stray)
      throw new UsageError(
        `${code(name)} has ${code(stray)} and no \`package\`. Give it one, or remove ${code(stray)}.`
      );
    return void 0;
  }
  if (settings.command !== void 0)
    throw new UsageError(
      `${code(name)} has both \`package\` and \`command\`. Keep one: a package's arguments go in \`args\`.`
    );
  parseSpec(spec);
  return { spec, from, args: args ?? [], bin, installScripts: installScripts ?? false };
}
function toPackageTarget(spec, options) {
  const { cwd, env, timeout, args, bin, installScripts } = options;
  return {
    package: toPackageRequest(spec, { package: spec, args, bin, installScripts }, cwd),
    cwd,
    workspace: cwd,
    env: parseEnv(env),
    headers: {},
    variables: {},
    timeoutMs: (parseTimeout(timeout) ?? DEFAULT_TIMEOUT) * 1e3,
    settleMs: (parseSettle(options.settle) ?? 0) * 1e3,
    clientCapabilities: {},
    skip: []
  };
}
var init_package = __esm({
  "src/config/package.ts"() {
    init_errors();
    init_text();
    init_spec();
    init_run_options();
  }
});

// src/config/servers.ts
function selectEntries(file, options) {
  const entries = listEntries(file);
  const findNamed = (wanted) => entries.filter(({ name, server }) => name === wanted || server === wanted);
  if (options.server !== void 0) {
    if (findNamed(options.server).length) return findNamed(options.server);
    const names = entries.map(({ name }) => name);
    const advice = names.length ? suggest(options.server, names) : "It lists none.";
    throw new UsageError(`The config has no server ${code(options.server)}. ${advice}`);
  }
  if (!hasServerOption(options) || Object.keys(file.servers ?? {}).length === 1) return entries;
  return findNamed(DEFAULT_SERVER).length ? findNamed(DEFAULT_SERVER) : [getDefaultEntry(DEFAULT_SERVER, file)];
}
function omitOverriddenConnection(entry, options) {
  if (!hasServerOption(options)) return entry;
  const { command: command2, url, package: spec, args, bin, installScripts, ...rest } = entry;
  return options.package === void 0 ? rest : { ...rest, args, bin, installScripts };
}
function validateConnection({ name, target, missingVariables: missing }) {
  const { url } = target;
  if ((target.command ?? url ?? target.package) === void 0) {
    throw new UsageError(
      `The server ${code(name)} has no \`command\`, \`url\` or \`package\`. Give it one in the config.`
    );
  }
  if (url !== void 0 && !missing.length && !(/^https?:\/\//i.test(url) && URL.canParse(url))) {
    throw new UsageError(
      `The \`url\` of ${code(name)} is not an HTTP address. Write it as \`http://localhost:3000/mcp\`.`
    );
  }
}
function validateSnapshotPaths(servers) {
  const owners = /* @__PURE__ */ new Map();
  for (const { name, snapshot: snapshot2 } of servers) {
    const other = owners.get(snapshot2.toLowerCase());
    if (other)
      throw new UsageError(
        `${code(other)} and ${code(name)} would share one snapshot. Give each a file of its own in the config.`
      );
    owners.set(snapshot2.toLowerCase(), name);
  }
}
function resolveServers(file, folder, workspace, options) {
  const entries = selectEntries(file, options);
  const givenEnv = parseEnv(options.env);
  const headers = parseHeaders(options.headers);
  const timeout = parseTimeout(options.timeout);
  const settle = parseSettle(options.settle);
  const { command: command2, url, args, bin, installScripts } = options;
  const connection = { command: command2, url, package: options.package, args, bin, installScripts };
  const environment = { ...options.environment, ...givenEnv };
  const all = listEntries(file);
  const related = all.filter((other) => entries.some(({ server }) => server === other.server));
  const addBuild = createBuildResolver(options);
  const servers = entries.map((entry) => {
    const applies = (name) => refersTo(entry, name) || !related.some((other) => refersTo(other, name));
    const env = Object.fromEntries(Object.entries(givenEnv).filter(([name]) => applies(name)));
    const kept = Object.fromEntries(Object.entries(entry.env ?? {}).filter(([name]) => !Object.hasOwn(env, name)));
    const filled = fillVariables(
      {
        ...omitOverriddenConnection(entry, options),
        env: kept,
        headers: omitOverriddenHeaders(entry.headers, headers)
      },
      environment
    );
    const settings = mergeSettings(filled.settings, { ...connection, env, headers, timeout, settle });
    const oauth = resolveOAuth(entry, settings, all, environment);
    const empty = [
      ...Object.keys(env).filter((name) => !env[name] && !refersTo(entry, name)),
      ...Object.keys(headers).filter((name) => NO_CREDENTIAL.test(headers[name] ?? ""))
    ];
    const server = {
      name: entry.name,
      snapshot: options.snapshot === void 0 ? getSnapshotPath(entry, folder) : import_node_path3.default.resolve(options.cwd, options.snapshot),
      renamedFrom: entry.renamedFrom,
      previousSnapshot: resolvePreviousSnapshot(options.previousSnapshot, options.cwd) ?? resolvePreviousSnapshot(entry.previousSnapshot, folder),
      external: isExternal(settings) && !isTargetOverridden(entry, options, environment),
      budget: settings.budget ?? {},
      assumeReadOnly: settings.assumeReadOnly ?? [],
      lint: getLintSettings(settings),
      unstable: settings.unstable ?? [],
      unreleased: settings.unreleased ?? "fail",
      manifest: settings.manifest && import_node_path3.default.resolve(folder, settings.manifest),
      missingVariables: [.../* @__PURE__ */ new Set([...filled.missing, ...empty, ...oauth.missing])],
      target: {
        command: settings.command,
        url: settings.url,
        package: toPackageRequest(entry.name, settings, options.package === void 0 ? folder : options.cwd),
        cwd: settings.cwd === void 0 && hasServerOption(options) ? options.cwd : import_node_path3.default.resolve(folder, settings.cwd ?? "."),
        workspace,
        env: settings.env ?? {},
        headers: settings.headers ?? {},
        oauth: oauth.client,
        variables: filled.variables,
        timeoutMs: (settings.timeout ?? DEFAULT_TIMEOUT) * 1e3,
        settleMs: settings.settle && settings.settle * 1e3,
        clientCapabilities: getClientCapabilities({ ...entry, ...settings }, options.featureFlags),
        skip: settings.skip ?? []
      }
    };
    const featureSettings = CONFIG_EXTENSIONS.map((extension) => extension.resolve(entry, folder, options));
    return addBuild(Object.assign(server, ...featureSettings), entry);
  });
  servers.forEach(validateConnection);
  validateSnapshotPaths(servers);
  return servers;
}
var import_node_path3, NO_CREDENTIAL, hasServerOption;
var init_servers = __esm({
  "src/config/servers.ts"() {
    import_node_path3 = __toESM(require_node_path());
    init_config();
    init_errors();
    init_suggest();
    init_text();
    init_build();
    init_extensions();
    init_external();
    init_oauth();
    init_package();
    init_run_options();
    init_server_entries();
    init_variables();
    NO_CREDENTIAL = /^(bearer|basic|token)?$/i;
    hasServerOption = (options) => (options.command ?? options.url ?? options.package) !== void 0;
  }
});

// lazy:node:v8
var require_node_v8 = __commonJS({
  "lazy:node:v8"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("node:v8");
      return name === "default" && !(name in library2) ? library2 : library2[name];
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

// load-part:config
var loaded, config_default;
var init_config2 = __esm({
  "load-part:config"() {
    init_v8_flags();
    config_default = () => loaded ??= compileEagerly(() => require("./config.cjs"));
  }
});

// other-part:config/parse
var parse_exports = {};
__export(parse_exports, {
  createLineFinder: () => createLineFinder,
  getConfigSchema: () => getConfigSchema,
  parseConfig: () => parseConfig,
  parseYaml: () => parseYaml
});
var createLineFinder, getConfigSchema, parseConfig, parseYaml;
var init_parse = __esm({
  "other-part:config/parse"() {
    init_config2();
    ({ createLineFinder, getConfigSchema, parseConfig, parseYaml } = config_default()["src/config/parse.ts"]());
  }
});

// src/config/load.ts
function locateConfig({ cwd, config }) {
  const name = config ?? CONFIG_NAMES.find((candidate) => import_node_fs2.default.existsSync(import_node_path4.default.join(cwd, candidate))) ?? CONFIG_NAMES[0];
  return { name, file: import_node_path4.default.resolve(cwd, name) };
}
async function openConfig(options) {
  const { name, file } = locateConfig(options);
  if (options.config === void 0 && !import_node_fs2.default.existsSync(file)) return { file, content: {} };
  const bytes = readIfPresent(file, name);
  if (!bytes) throw new UsageError(`${name}: cannot read the config (there is no such file). Check the path.`);
  return { file, bytes, content: await readConfig(bytes, name) };
}
function resolvePolicy(content, options) {
  return {
    failOn: parseChoice("fail-on", options.failOn, FAIL_ON) ?? content.failOn ?? "error",
    onIncomplete: parseChoice("on-incomplete", options.onIncomplete, ON_INCOMPLETE) ?? content.onIncomplete ?? "fail",
    rules: content.rules ?? {},
    accept: content.accept ?? []
  };
}
async function loadFileConfig(options) {
  const { content } = await openConfig(options);
  const entries = listEntries(content);
  const entry = entries.find(
    ({ name: name2 }) => options.server === void 0 ? entries.length === 1 : name2 === options.server
  );
  const name = options.server ?? entry?.name ?? DEFAULT_SERVER;
  const [only2, ...others] = Object.keys(content.servers ?? {});
  const server = options.server ?? (others.length ? void 0 : only2);
  const settings = entry ?? (server === void 0 ? content : getServerEntry(server, content));
  const profiles = entry ? [] : entries.filter((profile) => profile.server === server);
  const isShared = (glob) => profiles.every(({ unstable = [] }) => unstable.some((own) => own === glob || matchesGlob(glob, own)));
  return {
    cwd: options.cwd,
    name,
    unstable: (settings.unstable ?? []).filter(isShared),
    lint: getLintSettings(settings),
    policy: resolvePolicy(content, options)
  };
}
async function loadSettings(options) {
  const workspace = options.workspace ?? findWorkspace(options.cwd);
  const { file, bytes, content } = await openConfig(options);
  const policy = resolvePolicy(content, options);
  const servers = resolveServers(content, import_node_path4.default.dirname(file), workspace, options);
  return { workspace, file, bytes, content, policy, servers };
}
async function loadConfig(options) {
  const { cwd } = options;
  const { workspace, file, bytes, content, policy, servers } = await loadSettings(options);
  if (!servers.length) {
    throw new UsageError(
      "No server to check. Give a command (`-- node server.js`, or the `command` input), a `url`, a `package`, or `servers` in menulock.yml."
    );
  }
  const listed = listEntries(content).map((entry) => ({
    ...entry,
    snapshot: getSnapshotPath(entry, import_node_path4.default.dirname(file))
  }));
  const others = listed.filter(({ name }) => !servers.some((server) => server.name === name));
  return {
    cwd,
    workspace,
    file,
    fileBytes: bytes,
    configFile: content,
    options,
    servers,
    otherServers: others.map(({ name, snapshot: snapshot2, renamedFrom, previousSnapshot }) => ({
      name,
      snapshot: snapshot2,
      renamedFrom,
      previousSnapshot: resolvePreviousSnapshot(previousSnapshot, import_node_path4.default.dirname(file))
    })),
    policy
  };
}
var import_node_fs2, import_node_path4, CONFIG_NAMES, readConfig, findWorkspace, listServers;
var init_load = __esm({
  "src/config/load.ts"() {
    import_node_fs2 = __toESM(require_node_fs());
    import_node_path4 = __toESM(require_node_path());
    init_config();
    init_errors();
    init_glob();
    init_report();
    init_files();
    init_run_options();
    init_server_entries();
    init_servers();
    CONFIG_NAMES = ["menulock.yml", "menulock.yaml"];
    readConfig = async (bytes, file) => (await Promise.resolve().then(() => (init_parse(), parse_exports))).parseConfig(bytes, file);
    findWorkspace = (cwd, top) => listFoldersUp(cwd, top).find((folder) => import_node_fs2.default.existsSync(import_node_path4.default.join(folder, ".git"))) ?? top ?? cwd;
    listServers = async (options) => (await loadSettings(options)).servers;
  }
});

// lazy:jsonc-parser
var require_jsonc_parser = __commonJS({
  "lazy:jsonc-parser"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("./vendor/jsonc-parser.cjs");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/core/model/decode.ts
function detectEncoding([first, second]) {
  const bigEndian = first === 254 && second === 255 || first === 0 && second !== 0;
  const littleEndian = first === 255 && second === 254 || first !== 0 && second === 0;
  return bigEndian ? "utf-16be" : littleEndian ? "utf-16le" : "utf-8";
}
function isMisencoded(bytes) {
  try {
    new TextDecoder(detectEncoding(bytes), { fatal: true }).decode(bytes);
    return false;
  } catch {
    return true;
  }
}
function getLineAtOffset(text, offset) {
  const [before, ending] = [text.slice(0, offset), /\r\n?|\n/g];
  let line = 1;
  while (ending.test(before)) line++;
  return line;
}
function findConflictLine(text) {
  const offset = text.search(/^(<{7}|>{7})( |$)/m);
  return offset < 0 ? void 0 : getLineAtOffset(text, offset);
}
var decode, REPLACEMENT_CHARACTER, INVALID_UTF8_MESSAGE;
var init_decode = __esm({
  "src/core/model/decode.ts"() {
    decode = (bytes) => new TextDecoder(detectEncoding(bytes)).decode(bytes);
    REPLACEMENT_CHARACTER = "\uFFFD";
    INVALID_UTF8_MESSAGE = "this line is not valid UTF-8. Save the file as UTF-8.";
  }
});

// src/core/model/menu.ts
var LISTS, LIST_NAMES, TOOL_SOURCES, HIDDEN_TOOL_SOURCES, MAX_DEPTH, FAULTS_VERSION, FIRST_MODERN_REVISION, getProtocolEra, UNNAMED, getEntryName;
var init_menu = __esm({
  "src/core/model/menu.ts"() {
    init_json();
    LISTS = {
      tools: { method: "tools/list", capability: "tools", kind: "tool", key: "name" },
      prompts: { method: "prompts/list", capability: "prompts", kind: "prompt", key: "name" },
      resources: { method: "resources/list", capability: "resources", kind: "resource", key: "uri" },
      resourceTemplates: {
        method: "resources/templates/list",
        capability: "resources",
        kind: "template",
        key: "uriTemplate"
      }
    };
    LIST_NAMES = Object.keys(LISTS);
    TOOL_SOURCES = ["tools", "unlocked", "catalog"];
    HIDDEN_TOOL_SOURCES = ["unlocked", "catalog"];
    MAX_DEPTH = 256;
    FAULTS_VERSION = 2;
    FIRST_MODERN_REVISION = "2026-07-28";
    getProtocolEra = (revision) => revision >= FIRST_MODERN_REVISION ? "modern" : "legacy";
    UNNAMED = "(unnamed)";
    getEntryName = (list, entry) => textField(entry, LISTS[list].key) ?? UNNAMED;
  }
});

// lazy:node:crypto
var require_node_crypto = __commonJS({
  "lazy:node:crypto"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("node:crypto");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// lazy:refa
var require_refa = __commonJS({
  "lazy:refa"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("./vendor/refa.cjs");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/core/schema/formula.ts
var FormulaFactory;
var init_formula = __esm({
  "src/core/schema/formula.ts"() {
    FormulaFactory = class {
      constructor(budget) {
        this.budget = budget;
      }
      budget;
      #interned = /* @__PURE__ */ new Map();
      always = this.#intern("", void 0, []);
      never = this.always.not;
      /** Atoms with the same key are the same object. An atom without a key is unique. */
      atom(atom, key = `#${this.#interned.size}`) {
        return this.#intern(`:${key}`, atom, []);
      }
      and(formulas) {
        this.budget.spend();
        const [first = this.always, second] = formulas.filter((formula) => formula !== this.always);
        if (!second) {
          this.budget.spend(first.negated || first.atom ? 1 : first.parts.length);
          return first;
        }
        const operands = /* @__PURE__ */ new Set();
        for (const formula of formulas) {
          if (formula.negated || formula.atom) operands.add(formula);
          else for (const part of formula.parts) operands.add(part);
        }
        this.budget.spend(operands.size);
        const parts = [...operands];
        if (parts.some((part) => part === this.never || operands.has(part.not))) return this.never;
        if (parts.length < 2) return parts[0] ?? this.always;
        const ids = parts.map((part) => part.id).sort((a, b) => a - b);
        return this.#intern(ids.join(), void 0, parts);
      }
      or(formulas) {
        return this.and(formulas.map((formula) => formula.not)).not;
      }
      implies(condition, consequence) {
        return this.or([condition.not, consequence]);
      }
      /** Splits the list in halves, so that the formula has O(n log n) parts. */
      exactlyOne(formulas) {
        if (formulas.length < 2) return this.or(formulas);
        const [left, right] = [formulas.slice(0, formulas.length >> 1), formulas.slice(formulas.length >> 1)];
        return this.or([
          this.and([this.exactlyOne(left), this.or(right).not]),
          this.and([this.exactlyOne(right), this.or(left).not])
        ]);
      }
      #intern(key, atom, parts) {
        const known = this.#interned.get(key);
        if (known) return known;
        const id = this.#interned.size * 2;
        const formula = { id, negated: false, atom, parts, not: this.always };
        formula.not = { id: id + 1, negated: true, atom, parts, not: formula };
        this.#interned.set(key, formula);
        return formula;
      }
    };
  }
});

// src/core/schema/memo.ts
function listNullLike(value, found = []) {
  if (value === null || value === void 0 || value === Infinity || value === -Infinity) found.push(String(value));
  else if (typeof value === "object") for (const member of Object.values(value)) listNullLike(member, found);
  return found;
}
function toCacheKey(value) {
  const text = JSON.stringify(value);
  return /[:[,]null/.test(text) ? `${text} ${listNullLike(value).join()}` : text;
}
function getOrCreate(cache3, key, create) {
  const cached = cache3.get(key);
  if (cached !== void 0 || cache3.has(key)) return cached;
  const value = create();
  cache3.set(key, value);
  return value;
}
var LimitedCache;
var init_memo = __esm({
  "src/core/schema/memo.ts"() {
    LimitedCache = class extends Map {
      constructor(maxSize) {
        super();
        this.maxSize = maxSize;
      }
      maxSize;
      set(key, value) {
        if (this.size >= this.maxSize) this.clear();
        return super.set(key, value);
      }
    };
  }
});

// src/core/schema/pattern-matcher.ts
function getSingleCharacterSet([first, ...others]) {
  const only2 = first?.elements.length === 1 && !others.length ? first.elements[0] : void 0;
  return only2?.type === "CharacterClass" ? only2.characters : void 0;
}
function parsePattern(source3) {
  try {
    const parser = import_refa.JS.Parser.fromLiteral({ source: source3, flags: getRegExpFlags(source3) ?? "u" });
    const { alternatives } = parser.parse({ backreferences: "throw", simplify: false }).expression;
    const elements = flattenElements(alternatives);
    if (elements.some((e) => e.type === "Assertion" && e.kind === "behind" && !getSingleCharacterSet(e.alternatives)))
      return;
    return { alternatives, sets: elements.flatMap((e) => e.type === "CharacterClass" ? [e.characters] : []) };
  } catch {
    return void 0;
  }
}
var import_refa, MAX_CODE_POINT, MAX_MATCH_STEPS, PREFERRED_CHARACTERS, parsedPatterns, has, getRegExpFlags, PatternMatcher, flattenElements;
var init_pattern_matcher = __esm({
  "src/core/schema/pattern-matcher.ts"() {
    import_refa = __toESM(require_refa());
    init_formula();
    init_memo();
    MAX_CODE_POINT = 1114111;
    MAX_MATCH_STEPS = 15e4;
    PREFERRED_CHARACTERS = Array.from("xa1A0-_.+ ", (character) => character.charCodeAt(0));
    parsedPatterns = new LimitedCache(1e3);
    has = (set, character) => set.has(Math.min(character, set.maximum));
    getRegExpFlags = (source3) => ["u", ""].find((flags) => {
      try {
        return new RegExp(source3, flags);
      } catch {
        return false;
      }
    });
    PatternMatcher = class {
      constructor(budget) {
        this.budget = budget;
        this.#formulas = new FormulaFactory(budget);
      }
      budget;
      #formulas;
      #automata = /* @__PURE__ */ new Map();
      #transitions = /* @__PURE__ */ new Map();
      /** Returns `undefined` for a backreference, a lookbehind of several characters, or too many steps. */
      test(source3, text) {
        const run = () => {
          let state = this.#getAutomaton(source3)?.start;
          if (!state) return void 0;
          for (const character of import_refa.Words.fromStringToUnicode(text)) state = this.#advance(state, character);
          return this.#accepts(state);
        };
        return this.budget.attempt(MAX_MATCH_STEPS, run, void 0);
      }
      /** Finds the shortest string that meets the goal, if there is one. Unsupported patterns are ignored. */
      find({ matching, avoiding, excluded, minLength, maxLength }) {
        const starts = (sources) => sources.flatMap((source3) => this.#getAutomaton(source3)?.start ?? []);
        const start = this.#formulas.and([...starts(matching), this.#formulas.or(starts(avoiding)).not]);
        const alphabet = this.#pickAlphabet([...matching, ...avoiding], excluded);
        const queue = [{ state: start, text: "", length: 0, excludedAhead: excluded }];
        const visited = /* @__PURE__ */ new Set();
        for (const { state, text, length, excludedAhead } of queue) {
          if (length >= minLength && this.#accepts(state) && !excludedAhead.includes(text)) return text;
          for (const character of length < maxLength ? alphabet : []) {
            this.budget.spend(4 + excludedAhead.length);
            const next = { state: this.#advance(state, character), text: text + String.fromCodePoint(character) };
            const stillAhead = excludedAhead.filter((word) => word.startsWith(next.text));
            const key = `${next.state.id} ${Math.min(length + 1, minLength)} ${stillAhead.length ? next.text : ""}`;
            if (next.state === this.#formulas.never || visited.has(key)) continue;
            visited.add(key);
            queue.push({ ...next, length: length + 1, excludedAhead: stillAhead });
          }
        }
        return void 0;
      }
      /** Picks one character from each group that the patterns and words treat alike, readable ones first. */
      #pickAlphabet(sources, words) {
        const letters = new Set(import_refa.Words.fromStringToUnicode(words.join("")));
        const sets = [
          import_refa.CharSet.all(MAX_CODE_POINT),
          ...sources.flatMap((source3) => this.#getAutomaton(source3)?.sets ?? []).map((set) => set.resize(MAX_CODE_POINT)),
          ...[...letters].map((letter) => import_refa.CharSet.fromCharacter(MAX_CODE_POINT, letter))
        ];
        this.budget.spend(sets.length * 10);
        const rank = (character) => PREFERRED_CHARACTERS.includes(character) ? PREFERRED_CHARACTERS.indexOf(character) : character + (character < 32 ? MAX_CODE_POINT : 0);
        return new import_refa.CharBase(sets).sets.flatMap(
          (set) => PREFERRED_CHARACTERS.find((character) => set.has(character)) ?? import_refa.Words.pickMostReadableCharacter(set) ?? []
        ).sort((a, b) => rank(a) - rank(b));
      }
      #accepts(state) {
        return this.#advance(state, -1) === this.#formulas.always;
      }
      /** Returns the state after one more character. The character -1 marks the end of the text. */
      #advance(state, character) {
        if (state.negated) return this.#advance(state.not, character).not;
        return getOrCreate(this.#transitions, state.id * (MAX_CODE_POINT + 2) + character, () => {
          if (!state.atom) return this.#formulas.and(state.parts.map((part) => this.#advance(part, character)));
          return character >= 0 && has(state.atom.characters, character) ? state.atom.then(character) : this.#formulas.never;
        });
      }
      #getAutomaton(source3) {
        return getOrCreate(this.#automata, source3, () => {
          this.budget.spend(source3.length * 10);
          const parsed = getOrCreate(parsedPatterns, source3, () => parsePattern(source3));
          if (!parsed) return void 0;
          const match = this.#compileAlternatives(parsed.alternatives, () => this.#formulas.always);
          const anywhere = (previous) => this.#formulas.or([match(previous), skip]);
          const skip = this.#formulas.atom({ characters: import_refa.CharSet.all(MAX_CODE_POINT), then: anywhere });
          return { start: anywhere(void 0), sets: parsed.sets };
        });
      }
      #compileAlternatives(alternatives, rest) {
        const options = alternatives.map(
          ({ elements }) => elements.reduceRight((then, element) => this.#compileElement(element, then), rest)
        );
        return (previous) => this.#formulas.or(options.map((option) => option(previous)));
      }
      #compileElement(element, rest) {
        this.budget.spend();
        if (element.type === "Alternation") return this.#compileAlternatives(element.alternatives, rest);
        if (element.type === "Quantifier") return this.#compileQuantifier(element, 0, rest);
        if (element.type === "CharacterClass") {
          const state = this.#formulas.atom({ characters: element.characters, then: rest });
          return () => state;
        }
        if (element.type === "Unknown") throw new Error("A pattern with an unknown part has no automaton.");
        const { always, never } = this.#formulas;
        const behind = getSingleCharacterSet(element.alternatives);
        const lookaround = element.kind === "behind" ? (previous) => behind && previous !== void 0 && has(behind, previous) ? always : never : this.#compileAlternatives(element.alternatives, () => always);
        return (previous) => this.#formulas.and([element.negate ? lookaround(previous).not : lookaround(previous), rest(previous)]);
      }
      #compileQuantifier(quantifier, count2, rest) {
        const { min, max, alternatives } = quantifier;
        if (count2 >= max) return rest;
        let body;
        let entered = false;
        const loop = (previous) => {
          if (entered) return this.#formulas.never;
          body ??= this.#compileAlternatives(
            alternatives,
            count2 >= min && max === Infinity ? loop : this.#compileQuantifier(quantifier, count2 + 1, rest)
          );
          entered = true;
          try {
            return this.#formulas.or([body(previous), count2 >= min ? rest(previous) : this.#formulas.never]);
          } finally {
            entered = false;
          }
        };
        return loop;
      }
    };
    flattenElements = (alternatives) => alternatives.flatMap(({ elements }) => elements).flatMap((element) => [element, ..."alternatives" in element ? flattenElements(element.alternatives) : []]);
  }
});

// src/core/schema/predicates.ts
function everyItem(predicate) {
  return (value) => Array.isArray(value) && value.every(predicate);
}
function everyValue(predicate) {
  return (value) => isObject(value) && Object.values(value).every(predicate);
}
var isString, isBoolean;
var init_predicates = __esm({
  "src/core/schema/predicates.ts"() {
    init_json();
    isString = (value) => typeof value === "string";
    isBoolean = (value) => typeof value === "boolean";
  }
});

// src/core/schema/terms.ts
var JSON_KINDS, getKind, isScalar, TermFactory;
var init_terms = __esm({
  "src/core/schema/terms.ts"() {
    init_json();
    init_formula();
    init_pattern_matcher();
    JSON_KINDS = ["string", "number", "boolean", "object", "array", "null"];
    getKind = (value) => value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
    isScalar = (value) => value === null || typeof value !== "object";
    TermFactory = class extends FormulaFactory {
      patterns = new PatternMatcher(this.budget);
      kind(kind) {
        return this.atom({ is: "kind", kind }, kind);
      }
      /** Takes a value of the `type` keyword: a kind, or `integer`. */
      type(name) {
        return name === "integer" ? this.and([this.kind("number"), this.multiple(1)]) : this.kind(name);
      }
      enum(values) {
        const scalars = new Set(values.filter(isScalar));
        const key = `enum ${[...scalars].map((scalar) => JSON.stringify(scalar)).sort().join()}`;
        const scalarTerm = scalars.size ? this.atom({ is: "enum", values: scalars }, key) : this.never;
        return this.or([scalarTerm, ...values.filter((value) => !isScalar(value)).map((value) => this.#deepEqual(value))]);
      }
      greaterThan(limit2, orEqual) {
        return this.atom({ is: "greaterThan", kind: "number", limit: limit2, orEqual }, `${orEqual ? ">=" : ">"} ${limit2}`);
      }
      multiple(divisor) {
        return this.atom({ is: "multiple", kind: "number", divisor }, `multiple ${divisor}`);
      }
      /** At least this many characters, items or properties. */
      size(kind, min) {
        return min > 0 ? this.atom({ is: "size", kind, min }, `size ${kind} ${min}`) : this.kind(kind);
      }
      match(pattern) {
        return this.atom({ is: "match", kind: "string", pattern }, `match ${pattern}`);
      }
      /** An object that has this property, with a value in `value`. */
      property(name, value = this.always) {
        return this.#memberAtom({ is: "property", kind: "object", name, value }, name);
      }
      /** An object that has some property with a key in `key` and a value in `value`. */
      entry(key, value = this.always) {
        return key === this.never ? key : this.#memberAtom({ is: "entry", kind: "object", key, value }, key.id);
      }
      /** An array that has an item at this index, with a value in `value`. */
      item(index, value) {
        return this.#memberAtom({ is: "item", kind: "array", index, value }, index);
      }
      /** An array in which at least `min` items, from index `from` on, are in `value`. */
      items(from, value, min = 1) {
        if (min <= 0) return this.kind("array");
        return this.#memberAtom({ is: "items", kind: "array", from, min, value }, `${from} ${min}`);
      }
      /** An array with two equal items. */
      duplicates() {
        return this.atom({ is: "duplicates", kind: "array" }, "duplicates");
      }
      /** Matches every value. It tells the solver which values to try first. */
      hint(values) {
        return values.length ? this.atom({ is: "hint", values }, `hint ${JSON.stringify(values)}`) : this.always;
      }
      /** A term that is built on first use, which allows recursion. */
      lazy(build) {
        let built;
        return this.atom({ is: "lazy", term: () => built ??= build() });
      }
      /** A term whose meaning is unknown. It equals any other with the same reason and context. */
      opaque(undecided, context = null) {
        return this.atom({ is: "opaque", undecided }, `opaque ${JSON.stringify([undecided, context])}`);
      }
      /** Applies `term` to values of one kind, and accepts all other kinds. */
      ifKind(kind, term) {
        return this.implies(this.kind(kind), term);
      }
      #memberAtom(atom, key) {
        return atom.value === this.never ? this.never : this.atom(atom, `${atom.is} ${atom.value.id} ${key}`);
      }
      #deepEqual(value) {
        const members = isObject(value) ? Object.entries(value).map(([name, item]) => this.property(name, this.enum([item]))) : value.map((item, index) => this.item(index, this.enum([item])));
        return this.and([this.kind(getKind(value)), ...members, this.size(getKind(value), members.length + 1).not]);
      }
    };
  }
});

// src/core/schema/keywords.ts
function listAssertions(dialect) {
  const assertions = (/* @__PURE__ */ new Map()).set("const", () => true).set("nullable", isBoolean);
  for (const [keyword, { dialects, isUsable }] of KEYWORD_SPECS)
    if (dialects.includes(dialect)) assertions.set(keyword, isUsable);
  return assertions;
}
var getDialect, isSchema, isFalseSchema, isNonEmptyArray, isSchemaList, isSchemaMap, isCount, isExclusiveBound, isPattern, isPatternMap, isTypeName, isType, isNames, isNameSet, isDependencyMap, define, BOTH, COUNT, SCHEMA_LIST, SCHEMA_MAP, KEYWORD_SPECS, ASSERTIONS, DEFINITION_KEYWORDS, STRUCTURE_KEYWORDS, IN_PLACE_KEYWORDS, CHILD_KEYWORDS, SUBSCHEMA_KEYWORDS, MAP_KEYWORDS, DATA_KEYWORDS;
var init_keywords = __esm({
  "src/core/schema/keywords.ts"() {
    init_json();
    init_pattern_matcher();
    init_predicates();
    init_terms();
    getDialect = (schema) => /draft-0[467]/.test(textField(schema, "$schema") ?? "") ? "draft-07" : "2020-12";
    isSchema = (value) => typeof value === "boolean" || isObject(value);
    isFalseSchema = (value) => value === false || [{}, true].some((all) => isSameJson(field(value, "not"), all));
    isNonEmptyArray = (value) => Array.isArray(value) && value.length > 0;
    isSchemaList = (value) => isNonEmptyArray(value) && value.every(isSchema);
    isSchemaMap = everyValue(isSchema);
    isCount = (value) => Number.isInteger(value) && Number(value) >= 0;
    isExclusiveBound = (value) => Number.isFinite(value) || isBoolean(value);
    isPattern = (value) => isString(value) && getRegExpFlags(value) !== void 0;
    isPatternMap = (value) => isObject(value) && Object.keys(value).every(isPattern);
    isTypeName = (value) => value === "integer" || JSON_KINDS.some((kind) => kind === value);
    isType = (value) => isNonEmptyArray(value) ? value.every(isTypeName) : isTypeName(value);
    isNames = everyItem(isString);
    isNameSet = (value) => Array.isArray(value) && isNames(value) && new Set(value).size === value.length;
    isDependencyMap = (isList) => everyValue((value) => isSchema(value) || isList(value));
    define = (keywords, expected, isClearlyValid, dialects = [], isUsable = isClearlyValid) => keywords.split(" ").map((keyword) => [keyword, { expected, isClearlyValid, dialects, isUsable }]);
    BOTH = ["draft-07", "2020-12"];
    COUNT = "a non-negative integer";
    SCHEMA_LIST = "a list of one or more schemas";
    SCHEMA_MAP = "an object of schemas";
    KEYWORD_SPECS = new Map([
      ...define("$schema $comment title description format contentEncoding contentMediaType", "a string", isString),
      ...define("$ref", "a string", isString, BOTH),
      ...define("$dynamicRef $recursiveRef", "a string", isString, ["2020-12"]),
      ...define("pattern", "a string", isString, BOTH, isPattern),
      ...define("$id", "a URI with no fragment", (value) => isString(value) && !value.includes("#")),
      ...define(
        "$anchor $dynamicAnchor $recursiveAnchor",
        "a name",
        (value) => isString(value) && /^[a-z_]\w*$/i.test(value)
      ),
      ...define("deprecated readOnly writeOnly", "a boolean", isBoolean),
      ...define("uniqueItems", "a boolean", isBoolean, BOTH),
      ...define("minimum maximum", "a number", Number.isFinite, BOTH),
      ...define("exclusiveMinimum exclusiveMaximum", "a number", Number.isFinite, BOTH, isExclusiveBound),
      ...define("multipleOf", "a number above 0", (value) => Number.isFinite(value) && Number(value) > 0, BOTH),
      ...define("minLength maxLength minItems maxItems", COUNT, isCount, BOTH, Number.isInteger),
      ...define("minProperties maxProperties", COUNT, isCount, BOTH, Number.isInteger),
      ...define("minContains maxContains", COUNT, isCount, ["2020-12"], Number.isInteger),
      ...define(
        "type",
        "a JSON type or a list of unique types",
        (value) => isType(value) && (isString(value) || isNameSet(value)),
        BOTH,
        isType
      ),
      ...define("enum", "a list", Array.isArray, BOTH),
      ...define("examples", "a list", Array.isArray),
      ...define("required", "a list of unique names", isNameSet, BOTH, isNames),
      ...define("not if then else contains additionalItems additionalProperties propertyNames", "a schema", isSchema, BOTH),
      // Before 2020-12 a tuple was a list under `items`. Generators still write that, often without `$schema`.
      ...define("items", "a schema", isSchema, BOTH, (value) => isSchema(value) || Array.isArray(value)),
      ...define("unevaluatedItems unevaluatedProperties", "a schema", isSchema, ["2020-12"]),
      ...define("contentSchema", "a schema", () => false),
      ...define("allOf anyOf oneOf", SCHEMA_LIST, isSchemaList, BOTH, isNonEmptyArray),
      ...define("prefixItems", SCHEMA_LIST, isSchemaList, ["2020-12"], Array.isArray),
      ...define("$defs definitions", SCHEMA_MAP, isSchemaMap),
      ...define("properties", SCHEMA_MAP, isSchemaMap, BOTH, isObject),
      ...define("patternProperties", SCHEMA_MAP, isSchemaMap, BOTH, isPatternMap),
      ...define("dependentSchemas", SCHEMA_MAP, isSchemaMap, ["2020-12"], isObject),
      ...define(
        "dependentRequired",
        "an object of lists of names",
        everyValue(isNameSet),
        ["2020-12"],
        everyValue(isNames)
      ),
      ...define(
        "dependencies",
        "an object of schemas or lists of names",
        isDependencyMap(isNameSet),
        BOTH,
        isDependencyMap(isNames)
      ),
      ...define("$vocabulary", "an object of booleans", () => false)
    ]);
    ASSERTIONS = {
      "draft-07": listAssertions("draft-07"),
      "2020-12": listAssertions("2020-12")
    };
    DEFINITION_KEYWORDS = ["$defs", "definitions"];
    STRUCTURE_KEYWORDS = [
      ...DEFINITION_KEYWORDS,
      "$schema",
      "$id",
      "$anchor",
      "$dynamicAnchor",
      "$recursiveAnchor"
    ];
    IN_PLACE_KEYWORDS = [
      "allOf",
      "anyOf",
      "oneOf",
      "not",
      "if",
      "then",
      "else",
      "dependentSchemas",
      "dependencies"
    ];
    CHILD_KEYWORDS = [
      ...["properties", "patternProperties", "additionalProperties", "unevaluatedProperties", "propertyNames"],
      ...["prefixItems", "items", "additionalItems", "unevaluatedItems", "contains"]
    ];
    SUBSCHEMA_KEYWORDS = [...DEFINITION_KEYWORDS, ...IN_PLACE_KEYWORDS, ...CHILD_KEYWORDS];
    MAP_KEYWORDS = /* @__PURE__ */ new Set([
      ...DEFINITION_KEYWORDS,
      "properties",
      "patternProperties",
      "dependentSchemas",
      "dependencies"
    ]);
    DATA_KEYWORDS = /* @__PURE__ */ new Set(["const", "default", "enum", "example", "examples", "dependentRequired"]);
  }
});

// src/core/schema/subschemas.ts
function listSubschemas(node, keywords = SUBSCHEMA_KEYWORDS) {
  const found = [];
  for (const keyword of Object.keys(node)) {
    const value = node[keyword];
    if (typeof value !== "object" || !keywords.includes(keyword)) continue;
    if (Array.isArray(value) || isObject(value) && MAP_KEYWORDS.has(keyword)) {
      for (const name of Object.keys(value)) {
        const schema = value[name];
        if (isObject(schema)) found.push({ schema, keyword, name });
      }
    } else if (isObject(value)) found.push({ schema: value, keyword, name: "" });
  }
  return found;
}
function* walkSubschemas(root) {
  const queue = [{ schema: root, keyword: "", name: "" }];
  for (const entry of queue) {
    yield entry;
    for (const child of listSubschemas(entry.schema)) queue.push(child);
  }
}
function countMembers(schema) {
  let members = 0;
  const queue = [schema];
  for (const node of queue)
    for (const { schema: child, keyword } of listSubschemas(node)) {
      if (keyword === "properties" || keyword === "anyOf" || keyword === "oneOf") members++;
      queue.push(child);
    }
  return members;
}
function visitPossibleSchemas(schema, visit2) {
  if (Array.isArray(schema)) for (const item of schema) visitPossibleSchemas(item, visit2);
  if (!isObject(schema)) return;
  for (const keyword of Object.keys(schema)) {
    const value = schema[keyword];
    if (typeof value !== "object" || DATA_KEYWORDS.has(keyword)) continue;
    visitPossibleSchemas(MAP_KEYWORDS.has(keyword) && isObject(value) ? Object.values(value) : value, visit2);
  }
  visit2(schema);
}
function omitKeywords(schema, keywords) {
  const copy = structuredClone(schema);
  visitPossibleSchemas(copy, (node) => {
    for (const keyword of keywords) Reflect.deleteProperty(node, keyword);
  });
  return copy;
}
var init_subschemas = __esm({
  "src/core/schema/subschemas.ts"() {
    init_json();
    init_keywords();
  }
});

// src/core/menu/canonical.ts
function compareValues(a, b) {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return compareText(typeof a, typeof b) || compareText(JSON.stringify(a), JSON.stringify(b));
}
function sortUnorderedKeywords(schema) {
  visitPossibleSchemas(schema, (subschema) => {
    for (const keyword of UNORDERED_KEYWORDS) {
      const members = subschema[keyword];
      if (Array.isArray(members)) members.sort(compareValues);
    }
  });
}
function hashInlineIcon(icon2) {
  if (!isObject(icon2) || typeof icon2.src !== "string" || !/^data:/i.test(icon2.src)) return icon2;
  return { ...icon2, src: `sha256:${(0, import_node_crypto.createHash)("sha256").update(icon2.src).digest("hex")}` };
}
function omitVolatileFields(resource) {
  return mapValues(
    omit(resource, ["size"]),
    (value, key) => key === "annotations" && isObject(value) ? omit(value, ["lastModified"]) : value
  );
}
function canonicalizeEntry(list, raw) {
  const sorted = sortKeys(raw);
  if (!isObject(sorted)) return sorted;
  const entry = list === "resources" ? omitVolatileFields(sorted) : sorted;
  if (Array.isArray(entry.icons)) entry.icons = entry.icons.map(hashInlineIcon);
  for (const key of SCHEMA_FIELDS) sortUnorderedKeywords(entry[key] ?? null);
  const leading = [LISTS[list].key, "title", "description"].filter((key) => key in entry);
  return mapFields(entry, [...leading, ...Object.keys(entry)], (value) => value);
}
function canonicalizeMenu(menu) {
  const canonical = { ...menu };
  for (const list of LIST_NAMES) canonical[list] = menu[list]?.map((entry) => canonicalizeEntry(list, entry));
  for (const source3 of HIDDEN_TOOL_SOURCES)
    canonical[source3] = menu[source3] && sortEntries(
      "tools",
      menu[source3].map((tool) => canonicalizeEntry("tools", tool))
    );
  return canonical;
}
var import_node_crypto, UNORDERED_KEYWORDS, SCHEMA_FIELDS, sortEntries;
var init_canonical = __esm({
  "src/core/menu/canonical.ts"() {
    import_node_crypto = __toESM(require_node_crypto());
    init_json();
    init_menu();
    init_subschemas();
    UNORDERED_KEYWORDS = ["required", "enum", "type"];
    SCHEMA_FIELDS = ["inputSchema", "outputSchema"];
    sortEntries = (list, entries) => entries.toSorted((a, b) => compareText(getEntryName(list, a), getEntryName(list, b)) || compareValues(a, b));
  }
});

// src/core/menu/snapshot.ts
function listOrderedTools({ tools = [], unordered }) {
  const unknown = new Set(unordered);
  return tools.map((tool) => getEntryName("tools", tool)).filter((name) => !unknown.has(name));
}
function serializeSnapshot(menu) {
  const lists = LIST_NAMES.map((list) => [list, menu[list] && sortEntries(list, menu[list])]);
  const snapshot2 = {
    menulock: SNAPSHOT_FORMAT,
    faultsVersion: menu.faultsVersion,
    protocols: menu.protocols,
    instructions: menu.instructions ?? void 0,
    capabilities: menu.capabilities && sortKeys(menu.capabilities),
    ...Object.fromEntries(lists),
    unlocked: menu.unlocked,
    catalog: menu.catalog,
    extensions: menu.extensions && Object.keys(menu.extensions).length ? sortKeys(menu.extensions) : void 0,
    paged: omitIfEmpty(menu.paged?.toSorted()),
    public: omitIfEmpty(menu.publicLists?.toSorted()),
    order: menu.tools && listOrderedTools(menu),
    faults: omitIfEmpty(menu.faults?.toSorted((a, b) => compareText(a.rule, b.rule) || compareText(a.path, b.path)))
  };
  return `${JSON.stringify(snapshot2, null, 2)}
`;
}
function keepRecordedOrder(current, recorded) {
  if (!current.tools || !recorded?.tools) return current;
  if (isSameJson(sortEntries("tools", current.tools), sortEntries("tools", recorded.tools)))
    return { ...current, tools: recorded.tools, unordered: recorded.unordered };
  const ordered = new Set(listOrderedTools(recorded));
  const names = current.tools.map((tool) => getEntryName("tools", tool));
  return { ...current, unordered: names.filter((name) => !ordered.has(name)) };
}
var SNAPSHOT_FORMAT, omitIfEmpty;
var init_snapshot = __esm({
  "src/core/menu/snapshot.ts"() {
    init_json();
    init_menu();
    init_canonical();
    SNAPSHOT_FORMAT = 1;
    omitIfEmpty = (items) => items?.length ? items : void 0;
  }
});

// src/core/menu/parse-menu.ts
function findSyntaxError(text) {
  let first;
  try {
    (0, import_jsonc_parser.visit)(
      text,
      {
        onError: (error2, offset) => {
          const cause = (0, import_jsonc_parser.printParseErrorCode)(error2).replace(/\B[A-Z]/g, " $&").toLowerCase();
          first = { line: getLineAtOffset(text, offset), cause };
          throw new SyntaxError(cause);
        }
      },
      { disallowComments: true }
    );
  } catch {
  }
  return first ?? { line: 1, cause: "it never ends" };
}
function parseJson(text, file) {
  try {
    return JSON.parse(text);
  } catch {
    if (!text.trim()) throw new UsageError(`${file}: the file is empty. ${RECORD_AGAIN}`);
    const conflict = findConflictLine(text);
    if (conflict)
      throw new UsageError(`${file}:${conflict}: the file contains merge-conflict markers. ${RECORD_AGAIN}`);
    const { line, cause } = findSyntaxError(text);
    throw new UsageError(`${file}:${line}: not valid JSON: ${cause}. Fix that line, or record the menu again.`);
  }
}
function restoreOrder(tools, order) {
  const positions = new Map(order.map((name) => [name, []]));
  for (const [position, name] of [...order.entries()].reverse()) positions.get(name)?.push(position);
  return tools.map((tool) => ({ tool, position: positions.get(getEntryName("tools", tool))?.pop() ?? order.length })).sort((a, b) => a.position - b.position).map(({ tool }) => tool);
}
function readMenu(source3, fail) {
  const { capabilities: capabilities2, instructions, menulock, nextCursor } = source3;
  function getList(key) {
    const value = field(source3, key);
    if (Array.isArray(value) && value.length > MAX_ENTRIES && menulock === void 0) {
      fail(key, `has more than ${formatNumber(MAX_ENTRIES)} entries. ${SPLIT_SERVER}`);
    }
    return value === void 0 || Array.isArray(value) ? value : fail(key, `must be a list, not ${jsonLiteral(value)}.`);
  }
  if (typeof nextCursor === "string") {
    fail("nextCursor", "shows that this is one page of a longer list. Record all of it with `menulock snapshot`.");
  }
  const menu = Object.fromEntries(LIST_NAMES.map((list) => [list, getList(list)]));
  if (isObject(capabilities2)) menu.capabilities = capabilities2;
  menu.instructions = instructions ?? (menu.capabilities || menulock !== void 0 ? null : void 0);
  if (menulock === void 0) return { ...menu, reportedName: textField(source3.serverInfo, "name") };
  const getListNames = (key) => LIST_NAMES.filter((list) => getList(key)?.includes(list));
  const order = getList("order");
  const ordered = new Set(order);
  return {
    ...menu,
    tools: menu.tools && restoreOrder(menu.tools, order ?? []),
    unordered: order && menu.tools?.map((tool) => getEntryName("tools", tool)).filter((name) => !ordered.has(name)),
    protocols: getList("protocols")?.filter((revision) => typeof revision === "string"),
    unlocked: getList("unlocked"),
    catalog: getList("catalog"),
    extensions: isObject(source3.extensions) ? source3.extensions : void 0,
    faultsVersion: typeof source3.faultsVersion === "number" ? source3.faultsVersion : void 0,
    paged: getListNames("paged"),
    publicLists: getListNames("public"),
    faults: (getList("faults") ?? []).map((fault) => ({
      rule: textField(fault, "rule") ?? "",
      path: textField(fault, "path") ?? ""
    }))
  };
}
function checkFormat(format, file) {
  if (format === void 0 || format === SNAPSHOT_FORMAT) return;
  if (typeof format !== "number" || format < SNAPSHOT_FORMAT) {
    throw new UsageError(`${file}: ${jsonLiteral(format)} is not a snapshot format. ${RECORD_AGAIN}`);
  }
  throw new NewerFormatError(
    `${file}: a newer menulock wrote this snapshot (format ${format}; this release reads ${SNAPSHOT_FORMAT}). Upgrade menulock.`
  );
}
function decodeMenuFile(bytes, file) {
  const tooLarge = (limit3) => new UsageError(`${file}: the file contains more than ${limit3}. ${SPLIT_SERVER}`);
  if (bytes.length > MAX_FILE_MEGABYTES * MEGABYTE) throw tooLarge(`${MAX_FILE_MEGABYTES} MB`);
  const text = decode(bytes);
  const limit2 = SNAPSHOT_HEADER.test(text) ? void 0 : findExceededLimit(text);
  if (limit2) throw tooLarge(limit2);
  const invalidOffset = text.indexOf(REPLACEMENT_CHARACTER);
  if (invalidOffset >= 0 && isMisencoded(bytes))
    throw new UsageError(`${file}:${getLineAtOffset(text, invalidOffset)}: ${INVALID_UTF8_MESSAGE}`);
  return text;
}
function parseMenu(bytes, file) {
  const text = decodeMenuFile(bytes, file);
  const root = parseJson(text, file);
  if (isDeeperThan(root, MAX_DEPTH + 2)) {
    throw new UsageError(
      `${file}: nested more than ${MAX_DEPTH} levels deep. Flatten the deepest schema with \`$ref\`.`
    );
  }
  checkFormat(field(root, "menulock"), file);
  const prefix = field(root, "tools") === void 0 && field(root, "result") !== void 0 ? ["result"] : [];
  const isToolList = Array.isArray(root) && (!root.length || root.some((tool) => field(tool, "name") !== void 0));
  const source3 = isToolList ? { tools: root } : prefix.length ? field(root, "result") : root;
  if (!isObject(source3) || source3.tools === void 0) {
    const error2 = field(root, "error");
    const cause = error2 === void 0 ? "there is no `tools` list in it" : `it contains the error ${jsonLiteral(error2)}`;
    throw new UsageError(`${file}: not a menu: ${cause}. ${EXPECTED_FORMATS}`);
  }
  return canonicalizeMenu(
    readMenu(source3, (key, cause) => {
      const tree = (0, import_jsonc_parser.parseTree)(text);
      const offset = tree && (0, import_jsonc_parser.findNodeAtLocation)(tree, [...prefix, key])?.offset;
      throw new UsageError(`${file}:${getLineAtOffset(text, offset ?? 0)}: \`${key}\` ${cause}`);
    })
  );
}
var import_jsonc_parser, RECORD_AGAIN, SPLIT_SERVER, EXPECTED_FORMATS, SNAPSHOT_HEADER, NewerFormatError, looksLikeSnapshot;
var init_parse_menu = __esm({
  "src/core/menu/parse-menu.ts"() {
    import_jsonc_parser = __toESM(require_jsonc_parser());
    init_decode();
    init_errors();
    init_json();
    init_menu_limits();
    init_menu();
    init_text();
    init_canonical();
    init_snapshot();
    RECORD_AGAIN = "Record it again with `menulock snapshot`.";
    SPLIT_SERVER = "Split the server, or leave a list out with `skip`.";
    EXPECTED_FORMATS = "Give a snapshot, a `tools/list` response, an object with `tools`, or a list of tools.";
    SNAPSHOT_HEADER = /^\{\r?\n {2}"menulock": 1,\r?\n/;
    NewerFormatError = class extends UsageError {
    };
    looksLikeSnapshot = (bytes) => /"menulock"\s*:\s*\d/.test(decode(bytes));
  }
});

// lazy:node:os
var require_node_os = __commonJS({
  "lazy:node:os"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("node:os");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/core/model/group.ts
function groupToMap(items, getKey) {
  const groups2 = /* @__PURE__ */ new Map();
  items.forEach((item, index) => {
    const key = getKey(item, index);
    if (!groups2.get(key)?.push(item)) groups2.set(key, [item]);
  });
  return groups2;
}
var groupBy;
var init_group = __esm({
  "src/core/model/group.ts"() {
    groupBy = (items, getKey) => [
      ...groupToMap(items, getKey).values()
    ];
  }
});

// src/core/menu/prose.ts
function expandTabs(line) {
  let column = 0;
  return line.replace(/[^\t]+|\t/g, (piece) => {
    const expanded = piece === "	" ? " ".repeat(TAB_WIDTH - column % TAB_WIDTH) : piece;
    column += Array.from(expanded).length;
    return expanded;
  });
}
function trimBlanks(text) {
  let [start, end] = [0, text.length];
  while (start < end && " 	\n".includes(text.charAt(start))) start++;
  while (start < end && " 	\n".includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}
function mapNested(node, other, map) {
  if (Array.isArray(node)) return node.map((item, i) => mapNested(item, Array.isArray(other) ? other[i] : null, map));
  if (!isObject(node)) return node;
  return mapValues(node, (value, key) => {
    const counterpart = field(other, key);
    if (typeof value === "string") return PROSE_KEYS.includes(key) ? map(value, counterpart) : value;
    if (DATA_KEYWORDS.has(key)) return value;
    return MAP_KEYWORDS.has(key) && isObject(value) ? mapValues(value, (schema, name) => mapNested(schema, field(counterpart, name), map)) : mapNested(value, counterpart, map);
  });
}
function mapProse(entry, other, map) {
  if (!isObject(entry)) return entry;
  return mapValues(entry, (value, key) => {
    if (typeof value === "string" && PROSE_KEYS.includes(key)) return map(value, field(other, key));
    return NESTED_FIELDS.includes(key) ? mapNested(value, field(other, key), map) : value;
  });
}
function createTextFinder(model) {
  const texts = /* @__PURE__ */ new Set();
  mapProse(model, void 0, (text) => (texts.add(text), text));
  const byPlainText = new Map([...texts].map((text) => [toPlainText(text), text]));
  return (text) => texts.has(text) ? text : byPlainText.get(toPlainText(text)) ?? text;
}
function matchEntry(entry, model) {
  if (model === void 0 || isSameJson(entry, model)) return entry;
  let findMoved;
  return mapProse(entry, model, (text, counterpart) => {
    if (typeof counterpart === "string" && isSameProse(text, counterpart)) return counterpart;
    return (findMoved ??= createTextFinder(model))(text);
  });
}
function matchPart(part, entries, model) {
  const list = part === "unlocked" || part === "catalog" ? "tools" : part;
  const getName = (entry) => getEntryName(list, entry);
  const getContent = (entry) => stableStringify(toPlainEntry(entry));
  const own = groupToMap(model[part] ?? [], getName);
  const otherSources = list === "tools" ? TOOL_SOURCES.filter((source3) => source3 !== part) : [];
  const moved = groupToMap(
    otherSources.flatMap((source3) => model[source3] ?? []),
    getName
  );
  const duplicates = groupToMap([...own.values()].filter((group) => group.length > 1).flat(), getContent);
  return entries.map((entry) => {
    const group = own.get(getName(entry)) ?? moved.get(getName(entry)) ?? [];
    const duplicate = group.length > 1 ? duplicates.get(getContent(entry))?.pop() : void 0;
    return duplicate ?? matchEntry(entry, group[0]);
  });
}
function mapParts(menu, map) {
  const mapped = { ...menu };
  for (const part of PARTS) if (menu[part]) mapped[part] = map(part, menu[part]);
  return mapped;
}
function matchWhitespace(menu, model) {
  if (!model || model === menu) return menu;
  const matched = mapParts(menu, (part, entries) => matchPart(part, entries, model));
  const [text, modelText] = [menu.instructions, model.instructions];
  if (typeof text === "string" && typeof modelText === "string" && isSameProse(text, modelText))
    matched.instructions = modelText;
  return matched;
}
function withPlainProse(menu) {
  const plain = mapParts(menu, (_, entries) => entries.map(toPlainEntry));
  if (typeof menu.instructions === "string") plain.instructions = toPlainText(menu.instructions);
  return plain;
}
var TAB_WIDTH, PROSE_KEYS, NESTED_FIELDS, PARTS, splitLines, joinTrimmed, toPlainText, isSameProse, toPlainEntry;
var init_prose = __esm({
  "src/core/menu/prose.ts"() {
    init_group();
    init_json();
    init_menu();
    init_keywords();
    TAB_WIDTH = 8;
    PROSE_KEYS = ["description", "title"];
    NESTED_FIELDS = ["inputSchema", "outputSchema", "annotations", "arguments"];
    PARTS = [...LIST_NAMES, ...HIDDEN_TOOL_SOURCES];
    splitLines = (text) => text.split(/\r\n?|\n/);
    joinTrimmed = (lines) => trimBlanks(lines.map(trimBlanks).join("\n"));
    toPlainText = (text) => joinTrimmed(text.includes("	") ? splitLines(text).map(expandTabs) : splitLines(text));
    isSameProse = (a, b) => a === b || joinTrimmed(splitLines(a)) === joinTrimmed(splitLines(b)) || toPlainText(a) === toPlainText(b);
    toPlainEntry = (entry) => mapProse(entry, void 0, toPlainText);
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

// other-part:core/rules/existing-faults
var recordFaults;
var init_existing_faults = __esm({
  "other-part:core/rules/existing-faults"() {
    init_rules();
    recordFaults = (...args) => rules_default()["src/core/rules/existing-faults.ts"]().recordFaults(...args);
  }
});

// src/core/rules/run/incomplete.ts
var baseUnreadable, variablesEmpty;
var init_incomplete = __esm({
  "src/core/rules/run/incomplete.ts"() {
    init_text();
    baseUnreadable = (server, { reason, fix, quote }) => ({
      rule: "base/unreadable",
      subject: { kind: "server", name: server },
      message: `The base could not be read. ${reason}`,
      fix,
      ...quote !== void 0 && { quote }
    });
    variablesEmpty = (server, names) => ({
      rule: "config/variable-empty",
      subject: { kind: "server", name: server },
      message: `The server was not started: ${formatList(names.map((name) => code(name)))} ${names.length > 1 ? "are" : "is"} empty. Pull requests from forks get no secrets.`,
      fix: "Set a value, or use a placeholder if the menu is the same with one.",
      values: names
    });
  }
});

// other-part:core/rules/wire/diagnose-probe
var diagnoseProbe;
var init_diagnose_probe = __esm({
  "other-part:core/rules/wire/diagnose-probe"() {
    init_rules();
    diagnoseProbe = (...args) => rules_default()["src/core/rules/wire/diagnose-probe.ts"]().diagnoseProbe(...args);
  }
});

// src/io/probe/concurrency.ts
function runExclusively({ command: command2 }, work) {
  if (command2 === void 0) return work();
  const result = allDone.then(work);
  allDone = exclusiveDone = ignoreOutcomes(result);
  return result;
}
function runWhenPortIsFree({ command: command2, url = "" }, work) {
  if (command2 === void 0 || !URL.canParse(url)) return work();
  const { port } = new URL(url);
  const result = (portsFree.get(port) ?? Promise.resolve()).then(work);
  portsFree.set(port, ignoreOutcomes(result));
  return result;
}
async function runConcurrently(target, work, mayHaveConflicted) {
  if (target.command === void 0) return work();
  const run = { overlapped: false };
  const attempt = exclusiveDone.then(() => {
    running.add(run);
    if (running.size > 1) for (const each of running) each.overlapped = true;
    return work().finally(() => running.delete(run));
  });
  allDone = ignoreOutcomes(allDone, attempt);
  const result = await attempt;
  return run.overlapped && mayHaveConflicted(result) ? runExclusively(target, work) : result;
}
var running, exclusiveDone, allDone, ignoreOutcomes, portsFree;
var init_concurrency = __esm({
  "src/io/probe/concurrency.ts"() {
    running = /* @__PURE__ */ new Set();
    exclusiveDone = Promise.resolve();
    allDone = Promise.resolve();
    ignoreOutcomes = (...results2) => Promise.allSettled(results2).then(() => void 0);
    portsFree = /* @__PURE__ */ new Map();
  }
});

// src/core/rules/wire/framing-mistakes.ts
var ONE_LINE, MISTAKES, MISSING_NEWLINE, BATCH, NOT_UTF8, findFramingMistake;
var init_framing_mistakes = __esm({
  "src/core/rules/wire/framing-mistakes.ts"() {
    ONE_LINE = "Write each message as one line of JSON that ends in a newline.";
    MISTAKES = [
      [
        /^content-length: *\d+\r?\n(content-type:.*\r?\n)?\r?\n/im,
        {
          message: "The server frames its messages with `Content-Length` headers, as in LSP.",
          fix: `MCP has no headers on stdio. ${ONE_LINE}`
        }
      ],
      [
        /^\s+"jsonrpc" *: *"2\.0",?\r?$/m,
        { message: "The server spreads a message over several lines.", fix: `Turn off indentation. ${ONE_LINE}` }
      ],
      [
        /j\0s\0o\0n\0r\0p\0c/,
        { message: "The server writes UTF-16 to stdout.", fix: "Set the encoding of stdout to UTF-8." }
      ],
      [
        /^\uFEFF+$/,
        { message: "The server writes a byte order mark to stdout.", fix: "Use UTF-8 without a byte order mark." }
      ]
    ];
    MISSING_NEWLINE = {
      message: "The server wrote a message with no newline after it, so clients keep waiting for the rest.",
      fix: ONE_LINE
    };
    BATCH = {
      rule: "wire/message-rejected",
      path: "stdout.batch",
      message: "The server wraps a response in an array.",
      fix: "Write each message as an object on its own line.",
      refusedBy: ["Python SDK", "TypeScript SDK 1", "TypeScript SDK 2"]
    };
    NOT_UTF8 = {
      rule: "wire/message-rejected",
      path: "stdout.encoding",
      message: "A response is not valid UTF-8.",
      fix: "Set the encoding of stdout to UTF-8.",
      refusedBy: ["Python SDK"]
    };
    findFramingMistake = (stray) => MISTAKES.find(([pattern]) => pattern.test(stray))?.[1];
  }
});

// src/io/probe/limits.ts
var MAX_MEGABYTES, MAX_PAGES, MAX_STRAY_LINES, MAX_REQUESTS, MAX_VIOLATIONS, MAX_TEXT_LENGTH, TRUNCATION_MARK, keepHead, keepTail;
var init_limits = __esm({
  "src/io/probe/limits.ts"() {
    MAX_MEGABYTES = 96;
    MAX_PAGES = 5e3;
    MAX_STRAY_LINES = 1e5;
    MAX_REQUESTS = 1e3;
    MAX_VIOLATIONS = 100;
    MAX_TEXT_LENGTH = 32768;
    TRUNCATION_MARK = "\u2026";
    keepHead = (text) => text.length > MAX_TEXT_LENGTH ? text.slice(0, MAX_TEXT_LENGTH) + TRUNCATION_MARK : text;
    keepTail = (text) => text.length > MAX_TEXT_LENGTH ? TRUNCATION_MARK + text.slice(-MAX_TEXT_LENGTH) : text;
  }
});

// src/core/rules/wire/message-fast-path.ts
function only(required, optional = {}) {
  const checks = new Map(Object.entries({ ...required, ...optional }));
  return (value) => isObject(value) && Object.keys(required).every((key) => Object.hasOwn(value, key)) && Object.entries(value).every(([key, member]) => checks.get(key)?.(member));
}
function isPlainMetaField([key, value]) {
  if (key === "io.modelcontextprotocol/serverInfo") return implementation(value);
  if (key === "io.modelcontextprotocol/subscriptionId" || key === "progressToken") return isId(value);
  return !key.startsWith("io.modelcontextprotocol/");
}
function isKnownValidCall(message) {
  const method = textField(message, "method") ?? "";
  const envelope = { jsonrpc, method: isString };
  const noParams = { params: only({}, { _meta }) };
  if (field(message, "id") !== void 0)
    return ["ping", "roots/list"].includes(method) && only({ ...envelope, id: isId }, noParams)(message);
  if (isListChanged(method)) return only(envelope, noParams)(message);
  const log = only({ level: oneOf(LOG_LEVELS), data: anything }, { logger: isString, _meta });
  return method === "notifications/message" && only({ ...envelope, params: log })(message);
}
var LEGACY_REVISIONS, LOG_LEVELS, anything, oneOf, isId, icon, implementation, _meta, listCapability, capabilities, MENU_RESULT_FIELDS, menuResult, textBlock, RESULTS, jsonrpc, errorReply, resultReply, listChanged, isListChanged, isKnownValidReply;
var init_message_fast_path = __esm({
  "src/core/rules/wire/message-fast-path.ts"() {
    init_json();
    init_menu();
    init_predicates();
    LEGACY_REVISIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05", "2024-10-07"];
    LOG_LEVELS = ["debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"];
    anything = () => true;
    oneOf = (values) => (value) => values.includes(value);
    isId = (value) => isString(value) || Number.isSafeInteger(value);
    icon = only(
      { src: isString },
      { mimeType: isString, sizes: everyItem(isString), theme: oneOf(["light", "dark"]) }
    );
    implementation = only(
      { name: isString, version: isString },
      { title: isString, description: isString, websiteUrl: isString, icons: everyItem(icon) }
    );
    _meta = (value) => isObject(value) && Object.entries(value).every(isPlainMetaField);
    listCapability = only({}, { listChanged: isBoolean });
    capabilities = only(
      {},
      {
        tools: listCapability,
        prompts: listCapability,
        resources: only({}, { listChanged: isBoolean, subscribe: isBoolean }),
        logging: isObject,
        completions: isObject,
        experimental: everyValue(isObject),
        extensions: everyValue(isObject),
        tasks: only({}, { list: isObject, cancel: isObject, requests: only({}, { tools: only({}, { call: isObject }) }) })
      }
    );
    MENU_RESULT_FIELDS = ["resultType", "ttlMs", "cacheScope", "nextCursor"];
    menuResult = { _meta, ...Object.fromEntries(MENU_RESULT_FIELDS.map((name) => [name, anything])) };
    textBlock = only({ type: oneOf(["text"]), text: isString });
    RESULTS = new Map([
      [
        "initialize",
        only(
          { protocolVersion: oneOf(LEGACY_REVISIONS), capabilities, serverInfo: implementation },
          { instructions: isString, _meta }
        )
      ],
      [
        "server/discover",
        only({ supportedVersions: everyItem(isString), capabilities }, { instructions: isString, ...menuResult })
      ],
      ...Object.entries(LISTS).map(
        ([list, { method }]) => [method, only({}, { [list]: anything, ...menuResult })]
      ),
      [
        "tools/call",
        only(
          { content: everyItem(textBlock) },
          { structuredContent: isObject, isError: isBoolean, resultType: isString, _meta }
        )
      ],
      [
        "resources/read",
        only({ contents: everyItem(only({ uri: isString, text: isString }, { mimeType: isString, _meta })) }, menuResult)
      ]
    ]);
    jsonrpc = oneOf(["2.0"]);
    errorReply = only({
      jsonrpc,
      id: isId,
      error: only({ code: Number.isSafeInteger, message: isString }, { data: anything })
    });
    resultReply = only({ jsonrpc, id: isId, result: isObject });
    listChanged = /^notifications\/(tools|prompts|resources)\/list_changed$/;
    isListChanged = (method) => listChanged.test(method);
    isKnownValidReply = (method, reply) => errorReply(reply) || resultReply(reply) && (RESULTS.get(method) ?? only({}, { _meta }))(reply.result ?? null);
  }
});

// lazy:@modelcontextprotocol/client
var require_client = __commonJS({
  "lazy:@modelcontextprotocol/client"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("./vendor/modelcontextprotocol-client.cjs");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// lazy:@modelcontextprotocol/sdk/types.js
var require_types = __commonJS({
  "lazy:@modelcontextprotocol/sdk/types.js"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("./vendor/modelcontextprotocol-sdk-types.cjs");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/core/rules/wire/message-schemas.ts
function flatten(issues, parent) {
  return issues.flatMap(({ message, path: own = [], expected = "", keys = [], errors = [] }) => {
    const path12 = [...parent, ...own];
    const issue = { message, path: path12, expected, keys, errors };
    if (keys.length) return keys.map((key) => ({ ...issue, path: [...path12, key], message: "Unrecognized key" }));
    if (!errors.length) return issue;
    const findTag = (option) => option.find((each) => ["type", "method"].includes(each.path?.join() ?? ""))?.path;
    const [meant] = errors.filter((option) => !findTag(option)).sort((a, b) => a.length - b.length);
    if (meant) return flatten(meant, path12);
    return { ...issue, path: [...path12, ...findTag(errors[0] ?? []) ?? []], message: "Unknown value" };
  });
}
function failsInPython(value, { path: path12, expected = "" }) {
  if (path12?.[0] !== "result" || path12.length < 2 || path12.includes("_meta") || path12.includes("extensions")) return false;
  return value === void 0 || path12.at(-1) === "type" || value !== null && /^(object|record|array)$/.test(expected);
}
function validate(name, era, message, root = []) {
  const [sdk1, sdk2] = SCHEMAS[name];
  const schemas = [[SDK_1, era === "legacy" ? sdk1 : void 0], [SDK_2, sdk2]];
  return schemas.flatMap(([client, getSchema]) => {
    const outcome = getSchema?.()["~standard"].validate(getValueAt(message, root));
    return flatten(outcome?.issues ?? [], root).map((issue) => {
      const isPython = era === "legacy" && failsInPython(getValueAt(message, issue.path), issue);
      return { keys: issue.path, reason: issue.message, refusedBy: isPython ? [client, PYTHON] : [client] };
    });
  });
}
function listLegacyIssues(method, result) {
  const issue = (key, reason, ...refusedBy) => [
    { keys: ["result", key], reason, refusedBy }
  ];
  if (method === "initialize" && !LEGACY_REVISIONS.includes(result.protocolVersion ?? null))
    return issue("protocolVersion", "Not a revision that has initialize", SDK_1, SDK_2, PYTHON);
  if (method !== "tools/call") return [];
  const { content, structuredContent = {} } = result;
  return [
    ...content === void 0 ? issue("content", "Required, even if it is empty", PYTHON) : [],
    ...isObject(structuredContent) ? [] : issue("structuredContent", "Expected an object", SDK_2)
  ];
}
function listReplyIssues(method, era, reply) {
  const { result, error: error2 = null } = reply;
  if (error2 !== null) return validate("error", era, reply);
  const envelope = validate("result", era, reply);
  if (!isObject(result) || result.resultType === "input_required") return envelope;
  const name = VALIDATED_RESULTS.find((each) => each === method);
  return [
    ...envelope,
    ...name ? validate(name, era, { result: omit(result, MENU_RESULT_FIELDS) }, ["result"]) : [],
    ...era === "legacy" ? listLegacyIssues(method, result) : []
  ];
}
function listCallIssues(era, message) {
  const kind = message.id === void 0 ? "notification" : "request";
  const body = validate(`${kind}Body`, era, message).filter(({ keys }) => keys.join() !== "method");
  return [...validate(kind, era, message), ...body];
}
var import_client, import_types, SDK_1, SDK_2, PYTHON, SCHEMAS, VALIDATED_RESULTS, getValueAt;
var init_message_schemas = __esm({
  "src/core/rules/wire/message-schemas.ts"() {
    import_client = __toESM(require_client());
    import_types = __toESM(require_types());
    init_json();
    init_message_fast_path();
    SDK_1 = "TypeScript SDK 1";
    SDK_2 = "TypeScript SDK 2";
    PYTHON = "Python SDK";
    SCHEMAS = {
      result: [() => import_types.JSONRPCResultResponseSchema, () => import_client.specTypeSchemas.JSONRPCResultResponse],
      error: [() => import_types.JSONRPCErrorResponseSchema, () => import_client.specTypeSchemas.JSONRPCErrorResponse],
      request: [() => import_types.JSONRPCRequestSchema, () => import_client.specTypeSchemas.JSONRPCRequest],
      notification: [() => import_types.JSONRPCNotificationSchema, () => import_client.specTypeSchemas.JSONRPCNotification],
      requestBody: [() => import_types.ServerRequestSchema, () => import_client.specTypeSchemas.ServerRequest],
      notificationBody: [() => import_types.ServerNotificationSchema, () => import_client.specTypeSchemas.ServerNotification],
      initialize: [() => import_types.InitializeResultSchema, () => import_client.specTypeSchemas.InitializeResult],
      "server/discover": [void 0, () => import_client.specTypeSchemas.DiscoverResult],
      "tools/call": [() => import_types.CallToolResultSchema, () => import_client.specTypeSchemas.CallToolResult],
      "resources/read": [() => import_types.ReadResourceResultSchema, () => import_client.specTypeSchemas.ReadResourceResult]
    };
    VALIDATED_RESULTS = ["initialize", "server/discover", "tools/call", "resources/read"];
    getValueAt = (root, keys) => keys.reduce((at, key) => Array.isArray(at) ? at[Number(key)] : field(at, String(key)), root);
  }
});

// src/core/rules/wire/message-checks.ts
function describeValue(value) {
  if (value === void 0) return "missing";
  return value === null ? "`null`" : "invalid";
}
function toViolations(rule, message, issues, locate) {
  return [...groupBy(issues, ({ keys }) => formatPath(keys)).values()].flatMap(
    (same) => same.slice(0, 1).map(({ keys, reason }) => {
      const [path12, place, name] = locate(keys);
      const value = getValueAt(message, keys);
      const isExtra = reason === "Unrecognized key";
      return {
        rule,
        path: path12,
        message: `In ${place}, ${code(name)} is ${isExtra && value !== null ? "not allowed" : describeValue(value)}.`,
        fix: isExtra ? "Leave the field out." : `${value === null ? "Give it a value, or leave it out if it is optional" : "Correct it"}: ${code(reason)}.`,
        text: value === void 0 || value === null ? void 0 : JSON.stringify(value),
        refusedBy: [...new Set(same.flatMap(({ refusedBy }) => refusedBy))].sort()
      };
    })
  );
}
function listOtherViolations({ id, method, era }, reply) {
  const found = [];
  if (reply.id !== id) {
    const message = "A response has its `id` as a string, although the request had a number.";
    found.push({
      rule: "wire/message-invalid",
      path: "response.id",
      message,
      fix: "Copy the `id` of the request, with its type."
    });
  }
  const needsType = era === "modern" && ["tools/call", "resources/read"].includes(method) && isObject(reply.result);
  if (needsType && field(reply.result, "resultType") === void 0) {
    const message = `In the result of ${code(method)}, \`resultType\` is missing.`;
    const fix = 'Set it to `"complete"`, as revision 2026-07-28 requires.';
    found.push({
      rule: "wire/message-rejected",
      path: `${method}.resultType`,
      message,
      fix,
      refusedBy: ["TypeScript SDK 2"]
    });
  }
  return found;
}
function checkReply(request, reply) {
  const { method, era } = request;
  const issues = isKnownValidReply(method, reply) ? [] : listReplyIssues(method, era, reply);
  const rejected = toViolations("wire/message-rejected", reply, issues, (keys) => {
    const isInResult = keys[0] === "result" && keys.length > 1;
    const name = formatPath(isInResult ? keys.slice(1) : keys);
    return isInResult ? [`${method}.${name}`, `the result of ${code(method)}`, name] : [`response.${name}`, "a response", name];
  });
  return [...rejected, ...listOtherViolations(request, reply)];
}
function checkCall(era, message) {
  if (isKnownValidCall(message)) return [];
  const method = textField(message, "method") ?? "";
  return toViolations("wire/notification-invalid", message, listCallIssues(era, message), (keys) => [
    `${method}.${formatPath(keys)}`,
    code(method),
    formatPath(keys)
  ]);
}
var formatPath;
var init_message_checks = __esm({
  "src/core/rules/wire/message-checks.ts"() {
    init_group();
    init_json();
    init_text();
    init_message_fast_path();
    init_message_schemas();
    formatPath = (keys) => keys.map((key, index) => typeof key === "number" ? "[]" : index ? `.${key}` : key).join("");
  }
});

// src/io/probe/message-checker.ts
function mergeInvalidReplies(violations) {
  const isInEnvelope = ({ rule, path: path12 }) => rule === "wire/message-rejected" && /^response\.|^[^.]+\._meta\b/.test(path12);
  if (!violations.some(({ rule }) => rule === INVALID_HTTP_REPLY) || !violations.some(isInEnvelope)) return violations;
  return violations.filter(({ rule }) => rule !== INVALID_HTTP_REPLY).map((found) => isInEnvelope(found) ? { ...found, rule: INVALID_HTTP_REPLY } : found);
}
var UNEXPECTED_REPLY, INVALID_HTTP_REPLY, MessageChecker;
var init_message_checker = __esm({
  "src/io/probe/message-checker.ts"() {
    init_json();
    init_menu();
    init_text();
    init_message_checks();
    init_limits();
    UNEXPECTED_REPLY = "wire/unexpected-reply";
    INVALID_HTTP_REPLY = "wire/http-reply-invalid";
    MessageChecker = class {
      unanswered = /* @__PURE__ */ new Map();
      era = "legacy";
      lastNotification;
      /** A response that matched no request, and the request that was waiting then. */
      misdirected;
      onSent(method, id, params) {
        if (id === void 0) this.lastNotification = method;
        else this.unanswered.set(id, { id, method, era: this.era = params?._meta ? "modern" : "legacy" });
      }
      check(message) {
        if (isDeeperThan(message, MAX_DEPTH + 1)) return [];
        if (typeof message.method === "string") return checkCall(this.era, message);
        const request = this.unanswered.get(Number(message.id));
        if (!request) return this.checkUnexpected(message);
        this.unanswered.delete(request.id);
        const isExempt = message.error && (message.jsonrpc === void 0 || request.method === "server/discover");
        return isExempt ? [] : checkReply(request, message);
      }
      checkUnexpected(reply) {
        const found = { rule: UNEXPECTED_REPLY, text: JSON.stringify(reply) };
        const notification = this.lastNotification;
        if (notification && !reply.id) {
          this.lastNotification = void 0;
          const message2 = `The server answered the notification ${code(notification)}.`;
          return [{ ...found, path: notification, message: message2, fix: "Send nothing in reply to a message that has no `id`." }];
        }
        const request = [...this.unanswered.values()].at(-1);
        if (request) this.misdirected = { request, reply };
        if (request?.method === "server/discover") return [];
        const message = "The server sent a response whose `id` matches no open request.";
        return [{ ...found, path: "response.id", message, fix: "Answer each request once, with its `id`." }];
      }
      /** Explains a timeout, if a response came while the request was waiting but had another id. */
      findWrongId() {
        if (!this.misdirected || !this.unanswered.has(this.misdirected.request.id)) return void 0;
        const { request, reply } = this.misdirected;
        return {
          message: `The server answered ${code(request.method)} with ${reply.id === void 0 ? "no" : "the wrong"} \`id\`, so clients keep waiting.`,
          fix: `Copy the \`id\` of each request into its response. This request had ${code(String(request.id))}.`,
          text: keepHead(JSON.stringify(reply))
        };
      }
    };
  }
});

// src/io/probe/wait.ts
async function waitAtMost(ms, work) {
  let timer;
  const timeout = new Promise((resolve) => {
    timer = setTimeout(() => setImmediate(resolve, void 0), ms);
  });
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearTimeout(timer);
  }
}
var Latch;
var init_wait = __esm({
  "src/io/probe/wait.ts"() {
    Latch = class {
      isOpen = false;
      resolve;
      opened = new Promise((resolve) => this.resolve = resolve);
      open() {
        this.isOpen = true;
        this.resolve?.();
      }
    };
  }
});

// src/io/probe/connection.ts
function describeError2(error2) {
  const code2 = field(error2, "code");
  const message = textField(error2, "message") ?? JSON.stringify(error2);
  return keepHead(typeof code2 === "number" ? `${code2} ${message}` : message);
}
function getDeclineResult(method) {
  if (method === "elicitation/create") return { action: "decline" };
  return method === "roots/list" ? { roots: [] } : void 0;
}
function buildResponse(method) {
  const result = method === "ping" ? {} : getDeclineResult(method);
  if (result) return { result };
  if (method === "sampling/createMessage") return { error: { code: USER_REJECTED, message: "Sampling was declined" } };
  return { error: { code: METHOD_NOT_FOUND, message: "Method not found" } };
}
var METHOD_NOT_FOUND, USER_REJECTED, ProbeError, isServerError, Connection;
var init_connection = __esm({
  "src/io/probe/connection.ts"() {
    init_json();
    init_menu_limits();
    init_menu();
    init_text();
    init_framing_mistakes();
    init_limits();
    init_message_checker();
    init_wait();
    METHOD_NOT_FOUND = -32601;
    USER_REJECTED = -1;
    ProbeError = class extends Error {
      constructor(reason, method) {
        super(reason.kind);
        this.reason = reason;
        this.method = method;
      }
      reason;
      method;
    };
    isServerError = (error2) => error2?.reason.kind === "http" && error2.reason.status >= 500;
    Connection = class {
      /** Set once the connection has failed and accepts no more requests. */
      ended;
      /** How many times the server has asked for input from a user or a model. */
      inputRequests = 0;
      headers;
      explanation;
      onNotification;
      violations = /* @__PURE__ */ new Map();
      channel;
      pending = /* @__PURE__ */ new Map();
      streams = /* @__PURE__ */ new Map();
      timer;
      stray = { text: "", lines: 0 };
      failed = new Latch();
      checker = new MessageChecker();
      ignoresFaults = false;
      isPaused = false;
      lastId = 0;
      used = { bytes: 0, values: 0, requests: 0 };
      mayIdle = false;
      closing;
      constructor(transports, hashSeed, timeoutMs) {
        this.channel = transports.connect(this, hashSeed);
        const onTimeout = () => {
          if (this.isPaused) return;
          if (!this.mayIdle || this.pending.size) this.fail({ kind: "timeout", seconds: timeoutMs / 1e3 });
        };
        this.timer = setTimeout(onTimeout, Math.min(timeoutMs, 2 ** 31 - 1));
      }
      /** Resolves to the server's result or error. Rejects with a `ProbeError` if the connection fails. */
      request(method, params, headers) {
        if (this.ended) return Promise.reject(new ProbeError(this.ended, method));
        const id = ++this.lastId;
        this.checker.onSent(method, id, params);
        return new Promise((resolve, reject) => {
          this.pending.set(id, (reply) => {
            this.pending.delete(id);
            if ("kind" in reply) reject(new ProbeError(reply, method));
            else resolve(reply);
          });
          void this.channel.send({ jsonrpc: "2.0", id, method, params }, headers);
        });
      }
      /** Sends a long-lived request, such as a subscription, which has no timeout. Returns its id. */
      stream(method, params, onEnd) {
        const id = ++this.lastId;
        this.streams.set(id, onEnd);
        this.checker.onSent(method, id, params);
        void this.channel.send({ jsonrpc: "2.0", id, method, params });
        return id;
      }
      /** Over HTTP this waits for the response, or until the connection fails. */
      notify(method) {
        this.checker.onSent(method);
        return Promise.race([this.channel.send({ jsonrpc: "2.0", method }), this.failed.opened]);
      }
      /** Waits, unless the connection fails, and then restarts the timeout. */
      async pause(ms) {
        if (!ms) return;
        this.isPaused = true;
        await waitAtMost(ms, this.failed.opened);
        this.isPaused = false;
        this.timer.refresh();
      }
      /** For requests that are not part of reading the menu. How the server reacts to them is not recorded. */
      async withoutFaults(work) {
        this.ignoresFaults = true;
        return work().finally(() => this.ignoresFaults = false);
      }
      onMessage(message) {
        if (!this.ended && !this.ignoresFaults) for (const found of this.checker.check(message)) this.report(found);
        const { id, method, result = null, error: error2 = null } = message;
        if (id === void 0 && typeof method === "string") this.onNotification?.(method, message.params);
        if (typeof id !== "number" && typeof id !== "string") return;
        if (method === "elicitation/create" || method === "sampling/createMessage") this.inputRequests++;
        if (typeof method === "string") this.respond(id, method);
        else if (isDeeperThan(isObject(result) && error2 === null ? result : message, MAX_DEPTH)) {
          this.fail({ kind: "too-large", limit: `${MAX_DEPTH} levels of nesting` });
        } else (this.pending.get(Number(id)) ?? this.streams.get(Number(id)))?.(error2 === null ? { result } : { error: error2 });
      }
      respond(id, method) {
        if (++this.used.requests > MAX_REQUESTS) this.failTooLarge(`${formatNumber(MAX_REQUESTS)} requests`);
        else void this.channel.send({ jsonrpc: "2.0", id, ...buildResponse(method) });
      }
      onStray(text) {
        if (!this.ignoresFaults && this.stray.text.length <= MAX_TEXT_LENGTH)
          this.stray.text += text.slice(0, MAX_TEXT_LENGTH + 1);
        if (++this.stray.lines > MAX_STRAY_LINES)
          this.failTooLarge(`${formatNumber(MAX_STRAY_LINES)} lines of stray output`);
      }
      acceptBytes(bytes) {
        return (this.used.bytes += bytes) <= MAX_MEGABYTES * MEGABYTE || this.failTooLarge(`${MAX_MEGABYTES} MB`);
      }
      acceptValues(values) {
        return (this.used.values += values) <= MAX_VALUES || this.failTooLarge(`${formatNumber(MAX_VALUES)} JSON values`);
      }
      /** Fails the connection and rejects any further data. */
      failTooLarge(limit2) {
        this.used.bytes = Infinity;
        this.fail({ kind: "too-large", limit: limit2 });
        return false;
      }
      /** The size limits apply to each read of the menu separately. */
      resetSizeLimits() {
        if (!this.ended) this.used = { bytes: 0, values: 0, requests: 0 };
      }
      /**
       * Restarts the timeout and the size limits. From now on the timeout fails the connection only while a request is
       * pending.
       */
      resetLimits() {
        this.mayIdle = true;
        this.timer.refresh();
        this.resetSizeLimits();
      }
      fail(cause) {
        if (!this.ended && cause.kind === "timeout")
          this.explanation ??= findFramingMistake(this.stray.text) ?? this.checker.findWrongId();
        this.ended ??= cause;
        this.failed.open();
        for (const settle of this.pending.values()) settle(this.ended);
      }
      report(violation) {
        const key = `${violation.rule} ${violation.path}`;
        if (this.ignoresFaults || this.violations.has(key) || this.violations.size >= MAX_VIOLATIONS) return;
        this.violations.set(key, { ...violation, text: violation.text && keepHead(violation.text) });
      }
      explain(explanation) {
        this.explanation ??= explanation;
      }
      listViolations() {
        return mergeInvalidReplies([...this.violations.values()]);
      }
      /** Returns the violations since the last call. */
      takeViolations() {
        const found = this.listViolations();
        this.violations.clear();
        return found;
      }
      getStrayOutput() {
        return keepHead(this.stray.text);
      }
      log() {
        return this.channel.log();
      }
      close() {
        clearTimeout(this.timer);
        return this.closing ??= this.channel.close();
      }
    };
  }
});

// package.json with { type: 'json' }
var package_default;
var init_package2 = __esm({
  "package.json with { type: 'json' }"() {
    package_default = {
      name: "menulock",
      version: "0.1.0",
      description: "Snapshot an MCP server's menu, show what a pull request breaks, and count its tokens.",
      license: "MIT",
      type: "module",
      bin: {
        menulock: "dist/cli.cjs"
      },
      main: "dist/library.cjs",
      types: "dist/library.d.cts",
      files: [
        "dist",
        "action.yml"
      ],
      engines: {
        node: ">=20"
      },
      scripts: {
        bundle: "node scripts/build.js",
        bench: "node bench/index.js",
        docs: "npm run bundle && node dist/cli.cjs explain --format markdown > docs/rules.md",
        demo: "node examples/demo.js",
        jest: "node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js",
        test: "npm run bundle && npm run jest --",
        "test:unit": "npm run jest -- --selectProjects unit --testTimeout=30000",
        "test:watch": "npm run test:unit -- --watch",
        "test:coverage": "npm run test:unit -- --coverage",
        lint: "eslint . && prettier --check .",
        format: "prettier --write --log-level warn .",
        typecheck: "tsc"
      },
      devDependencies: {
        "@actions/core": "^3.0.1",
        "@actions/http-client": "^4.0.1",
        "@eslint/js": "^10.0.1",
        "@modelcontextprotocol/client": "^2.6.0",
        "@modelcontextprotocol/node": "^2.1.2",
        "@modelcontextprotocol/sdk": "^1.32.3",
        "@modelcontextprotocol/server": "^2.6.0",
        "@octokit/core": "^7.0.8",
        "@octokit/plugin-rest-endpoint-methods": "^17.0.0",
        "@types/cross-spawn": "^6.0.6",
        "@types/node": "^20.19.43",
        "@types/picomatch": "^4.0.3",
        "@types/semver": "^7.8.0",
        ajv: "^8.20.0",
        commander: "^14.0.3",
        "cross-spawn": "^7.1.2",
        diff: "^10.0.1",
        esbuild: "^0.28.2",
        eslint: "^10.17.0",
        "everything-2026": "npm:@modelcontextprotocol/server-everything@2026.8.31",
        "fast-check": "^4.11.1",
        "fastest-levenshtein": "^1.0.16",
        "filesystem-2025": "npm:@modelcontextprotocol/server-filesystem@2025.11.25",
        "filesystem-2026": "npm:@modelcontextprotocol/server-filesystem@2026.8.31",
        globals: "^17.15.1",
        jest: "^30.5.2",
        "js-tiktoken": "^1.0.21",
        "json-schema-diff-validator": "^0.4.2",
        "jsonc-parser": "^3.3.1",
        "memory-2026": "npm:@modelcontextprotocol/server-memory@2026.8.31",
        micromark: "^4.0.3",
        "micromark-extension-gfm": "^3.0.0",
        minisearch: "^7.2.0",
        picomatch: "^4.0.7",
        prettier: "^3.10.3",
        refa: "^0.12.1",
        semver: "^7.8.6",
        "smol-toml": "^1.9.1",
        typescript: "~6.0.3",
        "typescript-eslint": "^8.77.0",
        undici: "^6.29.2",
        yaml: "^2.9.1",
        zod: "^4.6.7"
      }
    };
  }
});

// src/io/probe/result-faults.ts
var IS_VALID, FIELDS_BY_ERA, findResultFaults;
var init_result_faults = __esm({
  "src/io/probe/result-faults.ts"() {
    init_json();
    init_limits();
    IS_VALID = {
      resultType: (value) => value === "complete",
      ttlMs: (value) => typeof value === "number" && Number.isInteger(value) && value >= 0,
      cacheScope: (value) => value === "public" || value === "private",
      nextCursor: (value) => value === void 0 || typeof value === "string"
    };
    FIELDS_BY_ERA = {
      modern: ["resultType", "ttlMs", "cacheScope", "nextCursor"],
      legacy: ["nextCursor"]
    };
    findResultFaults = (era, method, result) => FIELDS_BY_ERA[era].flatMap((name) => {
      const value = field(result, name);
      if (IS_VALID[name](value)) return [];
      return { kind: "bad-field", method, field: name, text: value === void 0 ? "" : keepHead(JSON.stringify(value)) };
    });
  }
});

// src/io/probe/handshake.ts
function buildHandshakeParams(era, capabilities2, protocolVersion) {
  const clientInfo = { name: package_default.name, version: package_default.version };
  if (era === "legacy") return { protocolVersion, capabilities: capabilities2, clientInfo };
  return {
    _meta: {
      [`${META_PREFIX}protocolVersion`]: protocolVersion,
      [`${META_PREFIX}clientCapabilities`]: capabilities2,
      [`${META_PREFIX}clientInfo`]: clientInfo
    }
  };
}
async function requestHandshake(connection, era, capabilities2, revision = NEWEST_REVISION[era]) {
  const method = HANDSHAKE_METHODS[era];
  const params = buildHandshakeParams(era, capabilities2, revision);
  const reply = await connection.request(method, params);
  if (reply.error === void 0) {
    const handshake = era === "modern" ? parseDiscoverResult(reply.result, params) : parseInitializeResult(reply.result);
    return handshake ?? { refusal: keepHead(`${method}: no protocol revision in ${JSON.stringify(reply.result)}`) };
  }
  const text = describeError2(reply.error);
  if (era === "modern" && MODERN_ERROR_CODES.includes(field(reply.error, "code"))) {
    throw new ProbeError({ kind: "bad-answer", text }, method);
  }
  const next = findNextRevision(era, revision, reply.error);
  if (!next) return { refusal: `${method}: ${text}` };
  const retried = await requestHandshake(connection, era, capabilities2, next);
  if (era === "legacy" && "era" in retried) connection.report({ ...REVISION_REFUSED, text });
  return retried;
}
async function finishHandshake(connection, era) {
  if (era === "legacy") await connection.notify("notifications/initialized");
}
async function handshakeOrThrow(connection, era, capabilities2) {
  const handshake = await requestHandshake(connection, era, capabilities2);
  if ("refusal" in handshake) throw new ProbeError({ kind: "refused", text: handshake.refusal });
  const hasSession = connection.headers?.["mcp-session-id"] !== void 0;
  await finishHandshake(connection, era);
  return { ...handshake, hasSession };
}
function findNextRevision(era, offered, error2) {
  const supported = parseRevisions(field(field(error2, "data"), "supported"));
  const guessed = /version/i.test(textField(error2, "message") ?? "") ? OLDER_LEGACY_REVISIONS : [];
  const usable = (supported.length > 0 ? supported : guessed).filter((revision) => getProtocolEra(revision) === era);
  if (era === "legacy") return usable.find((revision) => revision < offered);
  return offered === NEWEST_REVISION.modern ? usable.findLast((revision) => revision > offered) : void 0;
}
function parseDiscoverResult(result, commonParams) {
  const revisions = parseRevisions(field(result, "supportedVersions"));
  if (!revisions.some((revision) => getProtocolEra(revision) === "modern")) return void 0;
  const reportedName = textField(field(field(result, "_meta"), `${META_PREFIX}serverInfo`), "name");
  const faults = findResultFaults("modern", HANDSHAKE_METHODS.modern, result);
  return { era: "modern", revisions, ...parseSharedFields(result), reportedName, commonParams, faults };
}
function parseInitializeResult(result) {
  const revisions = parseRevisions(textField(result, "protocolVersion"));
  if (revisions.length === 0) return void 0;
  const reportedName = textField(field(result, "serverInfo"), "name");
  return { era: "legacy", revisions, ...parseSharedFields(result), reportedName, commonParams: {}, faults: [] };
}
function parseSharedFields(result) {
  const capabilities2 = field(result, "capabilities");
  return {
    capabilities: isObject(capabilities2) ? capabilities2 : {},
    instructions: field(result, "instructions") ?? null
  };
}
var HANDSHAKE_METHODS, NEWEST_REVISION, OLDER_LEGACY_REVISIONS, MODERN_ERROR_CODES, META_PREFIX, REVISION_REFUSED, sortNewestFirst, parseRevisions;
var init_handshake = __esm({
  "src/io/probe/handshake.ts"() {
    init_package2();
    init_json();
    init_menu();
    init_connection();
    init_limits();
    init_result_faults();
    HANDSHAKE_METHODS = { modern: "server/discover", legacy: "initialize" };
    NEWEST_REVISION = { modern: FIRST_MODERN_REVISION, legacy: "2025-11-25" };
    OLDER_LEGACY_REVISIONS = ["2025-06-18", "2025-03-26", "2024-11-05"];
    MODERN_ERROR_CODES = [-32020, -32021];
    META_PREFIX = "io.modelcontextprotocol/";
    REVISION_REFUSED = {
      rule: "wire/revision-refused",
      path: "initialize",
      message: `The server answers \`initialize\` for revision ${NEWEST_REVISION.legacy} with an error, although it supports an older one.`,
      fix: "Answer with a result whose `protocolVersion` is the newest revision that the server supports.",
      refusedBy: ["Python SDK", "TypeScript SDK 1", "TypeScript SDK 2"]
    };
    sortNewestFirst = (revisions) => [...new Set(revisions)].sort((a, b) => compareText(b, a));
    parseRevisions = (value) => sortNewestFirst(
      [value].flat().filter((item) => typeof item === "string" && /^\d{4}-\d\d-\d\d$/.test(item))
    );
  }
});

// src/io/probe/capability-checks.ts
function buildCompletionParams({ prompts = [] }) {
  for (const prompt of prompts) {
    const [name, argument] = [prompt, [field(prompt, "arguments")].flat()[0]].map((each) => textField(each, "name"));
    if (name && argument) return { ref: { type: "ref/prompt", name }, argument: { name: argument, value: "" } };
  }
  return void 0;
}
function listQuestions({ era, capabilities: capabilities2 }, menu) {
  const legacy = [
    ["logging", "logging/setLevel", { level: "info" }],
    ["resources.subscribe", "resources/subscribe", { uri: textField(menu.resources?.[0], "uri") ?? "menulock://none" }],
    ["tasks.list", "tasks/list", {}]
  ];
  const all = [
    ["completions", "completion/complete", buildCompletionParams(menu)],
    ...era === "legacy" ? legacy : []
  ];
  return all.filter(([name, , params]) => params && name.split(".").reduce(field, capabilities2));
}
async function findUnimplemented(connection, handshake, menu) {
  async function ask([capability, method, params]) {
    const request = connection.request(method, { ...params, ...handshake.commonParams });
    const reply = await waitAtMost(RESPONSE_TIMEOUT_MS, request).catch((error2) => {
      if (!(error2 instanceof ProbeError)) throw error2;
    });
    if (field(field(reply, "error"), "code") !== METHOD_NOT_FOUND) return [];
    const message = `The server declares ${code(capability)} but answers ${code(method)} with "method not found".`;
    const fix = "Implement the method, or stop declaring the capability.";
    return [{ rule: "wire/capability-unimplemented", path: method, message, fix }];
  }
  const questions = listQuestions(handshake, menu);
  return questions.length ? (await connection.withoutFaults(() => Promise.all(questions.map(ask)))).flat() : [];
}
var RESPONSE_TIMEOUT_MS;
var init_capability_checks = __esm({
  "src/io/probe/capability-checks.ts"() {
    init_json();
    init_text();
    init_connection();
    init_wait();
    RESPONSE_TIMEOUT_MS = 2e3;
  }
});

// src/io/probe/call-tool.ts
function encodeHeaderValue(text) {
  const isPlain = /^[ -~]*$/.test(text) && text === text.trim() && !/^=\?base64\?.*\?=$/.test(text);
  return isPlain ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;
}
function getMirroredHeaders(schema, value = null) {
  if (isObject(value)) {
    return Object.entries(value).flatMap(
      ([key, item]) => getMirroredHeaders(field(field(schema, "properties"), key), item)
    );
  }
  const name = textField(schema, "x-mcp-header") ?? "";
  return HTTP_TOKEN.test(name) && typeof value !== "object" ? [[`Mcp-Param-${name}`, encodeHeaderValue(String(value))]] : [];
}
function buildDeclineParams(result) {
  const requests = field(result, "inputRequests");
  const requestState = field(result, "requestState");
  const inputResponses = {};
  for (const [key, request] of Object.entries(isObject(requests) ? requests : {})) {
    const response = getDeclineResult(textField(request, "method"));
    if (!response) return void 0;
    inputResponses[key] = response;
  }
  return { ...isObject(requests) && { inputResponses }, ...requestState !== void 0 && { requestState } };
}
async function callTool(connection, { era, commonParams }, { name, args, schema }) {
  const headers = era === "modern" ? Object.fromEntries(getMirroredHeaders(schema, args)) : void 0;
  const send = (retry) => {
    connection.resetLimits();
    return connection.request("tools/call", { name, arguments: args, ...retry, ...commonParams }, headers);
  };
  const earlierInputRequests = connection.inputRequests;
  let wantedInput = false;
  let reply = await send();
  for (let round = 0; round < MAX_INPUT_ROUNDS && reply.error === void 0 && needsInput(reply.result); round++) {
    wantedInput ||= isObject(field(reply.result, "inputRequests"));
    const declineParams = buildDeclineParams(reply.result);
    if (!declineParams) break;
    reply = await send(declineParams);
  }
  const code2 = field(reply.error, "code");
  wantedInput ||= code2 === CAPABILITY_MISSING || code2 === URL_ELICITATION_REQUIRED;
  return { reply, wantedInput: wantedInput || connection.inputRequests > earlierInputRequests };
}
var MAX_INPUT_ROUNDS, CAPABILITY_MISSING, URL_ELICITATION_REQUIRED, HTTP_TOKEN, needsInput;
var init_call_tool = __esm({
  "src/io/probe/call-tool.ts"() {
    init_json();
    init_connection();
    MAX_INPUT_ROUNDS = 5;
    CAPABILITY_MISSING = -32021;
    URL_ELICITATION_REQUIRED = -32042;
    HTTP_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
    needsInput = (result) => field(result, "resultType") === "input_required";
  }
});

// src/io/probe/pages.ts
async function readPages(list, requestPage) {
  const tooLarge = (limit2) => new ProbeError({ kind: "too-large", limit: limit2 }, LISTS[list].method);
  const entries = [];
  const cursors = /* @__PURE__ */ new Set();
  let paging = {};
  for (let pageCount = 1; pageCount <= MAX_PAGES; pageCount++) {
    const reply = await requestPage(paging);
    const result = reply.error === void 0 ? reply.result : null;
    const page = field(result, list);
    if (!Array.isArray(page)) return { invalid: reply };
    if (entries.length + page.length > MAX_ENTRIES) throw tooLarge(`${formatNumber(MAX_ENTRIES)} entries`);
    for (const entry of page) entries.push(entry);
    const cursor = field(result, "nextCursor") ?? null;
    if (cursor === null) return { entries, pageCount };
    const text = JSON.stringify(cursor);
    if (cursors.has(text)) throw new ProbeError({ kind: "cursor-loop", list, text: keepHead(text) });
    cursors.add(text);
    paging = { cursor };
  }
  throw tooLarge(`${formatNumber(MAX_PAGES)} pages`);
}
var init_pages = __esm({
  "src/io/probe/pages.ts"() {
    init_json();
    init_menu_limits();
    init_menu();
    init_text();
    init_connection();
    init_limits();
  }
});

// src/io/probe/menu-reader.ts
function explainMissingList(list, result) {
  const value = field(result, list);
  const problem = value === void 0 ? "missing" : value === null ? "null" : "not an array";
  const hint = value === null ? " In Go, a nil slice is written as `null`." : "";
  return {
    message: `In the result of ${code(LISTS[list].method)}, ${code(list)} is ${problem}.`,
    fix: `Return an object with an array in ${code(list)}, and \`[]\` if there are no entries.${hint}`
  };
}
function toPageError(list, reply) {
  const text = reply.error === void 0 ? keepHead(`No complete "${list}" list in ${JSON.stringify(reply.result)}`) : describeError2(reply.error);
  return new ProbeError({ kind: "bad-answer", text }, LISTS[list].method);
}
async function returnsToolsQuickly(toolList) {
  try {
    const reply = await waitAtMost(UNDECLARED_LIST_TIMEOUT_MS, toolList);
    return reply?.error === void 0 && Array.isArray(field(reply?.result, "tools"));
  } catch (error2) {
    if (error2 instanceof ProbeError && (error2.reason.kind === "exited" || isServerError(error2))) return false;
    throw error2;
  }
}
var UNDECLARED_LIST_TIMEOUT_MS, MenuReader;
var init_menu_reader = __esm({
  "src/io/probe/menu-reader.ts"() {
    init_json();
    init_menu();
    init_text();
    init_call_tool();
    init_connection();
    init_limits();
    init_pages();
    init_result_faults();
    init_wait();
    UNDECLARED_LIST_TIMEOUT_MS = 2e3;
    MenuReader = class {
      constructor(connection, handshake, knownMenus) {
        this.connection = connection;
        this.handshake = handshake;
        this.knownMenus = knownMenus;
        this.addFaults(handshake.faults);
      }
      connection;
      handshake;
      knownMenus;
      faultsByKey = /* @__PURE__ */ new Map();
      /** Returns each fault once, even if several pages or reads had it. */
      listFaults() {
        return [...this.faultsByKey.values()];
      }
      /** Reads the full menu `times` times. */
      async read(times, skip) {
        const { capabilities: capabilities2, instructions } = this.handshake;
        const wanted = LIST_NAMES.filter((list) => !skip.includes(list));
        const declared = wanted.filter((list) => field(capabilities2, LISTS[list].capability));
        const empty = Object.fromEntries(wanted.map((list) => [list, []]));
        const menus = Array.from({ length: times }, () => ({
          instructions,
          capabilities: capabilities2,
          ...empty,
          paged: [],
          publicLists: []
        }));
        for (const menu of menus) {
          this.connection.resetSizeLimits();
          for (const list of declared) await this.readList(menu, list, await this.requestPage(list));
        }
        if (wanted.includes("tools") && !declared.includes("tools")) {
          await this.readUndeclaredTools(
            menus,
            LIST_NAMES.some((list) => field(capabilities2, LISTS[list].capability))
          );
        }
        return menus;
      }
      /**
       * Many clients list tools even if they are not declared. This runs last, because a server without tools may crash on
       * the request. A valid response is required only if the server declares no other list or used to have tools.
       */
      async readUndeclaredTools(menus, declaresOtherLists) {
        const request = this.requestPage("tools");
        if (declaresOtherLists && !await returnsToolsQuickly(request) && !await this.hadTools()) return;
        const first = await request;
        if (field(first.error, "code") === METHOD_NOT_FOUND) return;
        for (const [index, menu] of menus.entries()) {
          this.connection.resetSizeLimits();
          await this.readList(menu, "tools", index === 0 ? first : await this.requestPage("tools"));
        }
      }
      async hadTools() {
        return (await this.knownMenus?.() ?? []).some(({ tools }) => tools?.length);
      }
      async readList(menu, list, first) {
        if (field(first.error, "code") === METHOD_NOT_FOUND) {
          if (list !== "resourceTemplates") this.addFaults([{ kind: "list-missing", list }]);
          return;
        }
        const pages = await readPages(list, async (paging) => {
          const reply = "cursor" in paging ? await this.requestPage(list, paging) : first;
          if (reply.error !== void 0) return reply;
          this.addFaults(findResultFaults(this.handshake.era, LISTS[list].method, reply.result));
          if (needsInput(reply.result)) throw toPageError(list, reply);
          return reply;
        });
        if ("invalid" in pages) {
          if (pages.invalid.error === void 0) this.connection.explain(explainMissingList(list, pages.invalid.result));
          throw toPageError(list, pages.invalid);
        }
        menu[list] = pages.entries;
        const isPublic = first.error === void 0 && field(first.result, "cacheScope") === "public";
        if (isPublic && this.handshake.era === "modern") menu.publicLists?.push(list);
        if (pages.pageCount > 1) menu.paged = LIST_NAMES.filter((name) => name === list || menu.paged?.includes(name));
      }
      requestPage(list, paging) {
        return this.connection.request(LISTS[list].method, { ...this.handshake.commonParams, ...paging });
      }
      addFaults(faults) {
        for (const fault of faults) this.faultsByKey.set(JSON.stringify({ ...fault, text: "" }), fault);
      }
    };
  }
});

// src/io/probe/probe-attempt.ts
var RECORDED_SEED, OTHER_SEED, NO_RESPONSE_MS, MAX_RELISTS, getOtherEra, ProbeAttempt;
var init_probe_attempt = __esm({
  "src/io/probe/probe-attempt.ts"() {
    init_message_fast_path();
    init_capability_checks();
    init_connection();
    init_handshake();
    init_menu_reader();
    init_wait();
    RECORDED_SEED = 0;
    OTHER_SEED = 1;
    NO_RESPONSE_MS = 1e3;
    MAX_RELISTS = 3;
    getOtherEra = (era) => era === "modern" ? "legacy" : "modern";
    ProbeAttempt = class {
      constructor(transports, target, initialEra, hashSeed) {
        this.target = target;
        this.initialEra = initialEra;
        this.hashSeed = hashSeed;
        this.connection = new Connection(transports, hashSeed, target.timeoutMs);
        this.done = this.run().catch((error2) => {
          if (!(error2 instanceof ProbeError)) throw error2;
          this.error = error2;
        });
      }
      target;
      initialEra;
      hashSeed;
      handshakes = {};
      /** Opens at the first response to a handshake request. */
      answered = new Latch();
      /** The eras whose handshake request got a result or an error. */
      repliedEras = /* @__PURE__ */ new Set();
      /** Resolves once the menu has been read, or reading it has failed. */
      done;
      /** An era that this attempt found to be unsupported. */
      unsupportedEra;
      /** The era in which the menu was requested. */
      era;
      /** One menu for each time it was read. Empty unless every read was complete. */
      menus = [];
      error;
      /** True if the server announced a change while the menu was being read. */
      sawListChange = false;
      /** True if the menu was different when it was read again after such a change. */
      hasLateEntries = false;
      /** The declared capabilities that turned out to be missing. */
      unimplemented = [];
      /** True if the connection was lost during `checkCapabilities`. */
      wasDisturbed = false;
      connection;
      fallback = new Latch();
      refusals = [];
      menuReader;
      savedStrayOutput;
      savedViolations;
      async run() {
        const handshake = await this.open();
        if (!handshake) return;
        this.era = handshake.era;
        await finishHandshake(this.connection, handshake.era);
        const mayBeRecorded = this.hashSeed === RECORDED_SEED || handshake.era === "modern";
        await this.connection.pause(this.target.settleMs);
        await this.readUntilUnchanged(handshake, mayBeRecorded ? 2 : 1);
      }
      async readUntilUnchanged(handshake, times) {
        let changes = 0;
        this.connection.onNotification = (method) => changes += Number(isListChanged(method));
        const reader = this.menuReader = new MenuReader(this.connection, handshake, this.target.knownMenus);
        this.menus = await reader.read(times, this.target.skip);
        this.sawListChange = changes > 0;
        const [first] = this.menus;
        for (let round = 0; round < MAX_RELISTS && changes > 0; round++) {
          changes = 0;
          try {
            this.menus = await reader.read(times, this.target.skip);
            this.hasLateEntries = JSON.stringify(first) !== JSON.stringify(this.menus[0]);
          } catch (error2) {
            if (error2 instanceof ProbeError) return;
            throw error2;
          }
        }
      }
      async checkCapabilities() {
        const [handshake, menu] = [this.era && this.handshakes[this.era], this.menus[0]];
        if (!handshake || !menu || this.connection.ended) return;
        this.unimplemented = await findUnimplemented(this.connection, handshake, menu);
        this.wasDisturbed = Boolean(this.connection.ended);
      }
      /** Tries the initial era's handshake, then the other. Returns undefined if the connection's era is then ambiguous. */
      async open() {
        const first = this.sendHandshake(this.initialEra);
        const early = await Promise.race([first, this.fallback.opened]);
        if (early) return early;
        const second = this.sendHandshake(getOtherEra(this.initialEra));
        const late = await Promise.race([first, second.then(() => waitAtMost(NO_RESPONSE_MS, first))]);
        if (late) return void 0;
        const handshake = await second;
        if (!handshake) throw new ProbeError({ kind: "refused", text: this.refusals.join("\n") });
        this.unsupportedEra = this.initialEra;
        return handshake;
      }
      async sendHandshake(era) {
        const response = await requestHandshake(this.connection, era, this.target.clientCapabilities);
        this.answered.open();
        this.repliedEras.add(era);
        if ("era" in response) return this.handshakes[era] = response;
        this.refusals.push(response.refusal);
        return void 0;
      }
      /** Sends the other era's handshake request without waiting any longer for a response to the first. */
      tryOtherEra() {
        this.fallback.open();
      }
      /**
       * Tries another era's handshake on this working connection, where no response cannot mean a slow start, and an exit
       * cannot mean a lock conflict. An error response proves nothing, because a connection may be tied to its first era.
       */
      async tryHandshake(era) {
        if (this.connection.ended) return;
        this.savedStrayOutput = this.connection.getStrayOutput();
        this.savedViolations = this.connection.listViolations();
        const survived = this.sendHandshake(era).then(
          () => true,
          () => this.connection.ended?.kind !== "exited"
        );
        if (!await waitAtMost(NO_RESPONSE_MS, survived)) this.unsupportedEra = era;
      }
      abort() {
        this.connection.fail({ kind: "refused", text: `${HANDSHAKE_METHODS[this.initialEra]}: no answer` });
      }
      close() {
        return this.connection.close();
      }
      getStrayOutput() {
        return this.savedStrayOutput ?? this.connection.getStrayOutput();
      }
      listViolations() {
        const found = this.savedViolations ?? this.connection.listViolations();
        const unsupported = this.unsupportedEra && `${HANDSHAKE_METHODS[this.unsupportedEra]}.`;
        return found.filter(({ path: path12 }) => !unsupported || !path12.startsWith(unsupported));
      }
      listResultFaults() {
        return this.menuReader?.listFaults() ?? [];
      }
      log() {
        return this.connection.log();
      }
    };
  }
});

// src/io/probe/era-detector.ts
async function finishAlongside(attempt, other) {
  await attempt.done;
  const otherResponded = Promise.race([other.answered.opened, other.done]);
  await waitAtMost(MAX_LAG_MS, otherResponded);
  if (!other.answered.isOpen && !attempt.answered.isOpen && failedWith(attempt, "exited")) {
    other.tryOtherEra();
    await otherResponded;
  } else if (!other.answered.isOpen) {
    const servesOtherEra = attempt.era === getOtherEra(other.initialEra);
    if (servesOtherEra) other.tryOtherEra();
    await Promise.all([
      servesOtherEra ? attempt.tryHandshake(other.initialEra) : void 0,
      waitAtMost(NO_RESPONSE_MS, otherResponded)
    ]);
  }
  if (!other.answered.isOpen) other.abort();
}
function haveSameContent(a, b) {
  return ["instructions", ...LIST_NAMES].every(
    (part) => JSON.stringify(a?.[part]) === JSON.stringify(b?.[part])
  );
}
var MAX_LAG_MS, SEEDS, EraDetector, failedWith;
var init_era_detector = __esm({
  "src/io/probe/era-detector.ts"() {
    init_menu();
    init_connection();
    init_handshake();
    init_probe_attempt();
    init_wait();
    MAX_LAG_MS = 500;
    SEEDS = { legacy: RECORDED_SEED, modern: OTHER_SEED };
    EraDetector = class {
      constructor(transports, target) {
        this.transports = transports;
        this.target = target;
      }
      transports;
      target;
      attempts = [];
      async run() {
        const result = await this.detect();
        const complete = this.attempts.filter(({ menus }) => menus[0]);
        return {
          ...result,
          isSecondOutdated: new Set(complete.map(({ sawListChange }) => sawListChange)).size > 1,
          anyAttemptFailed: this.attempts.some(({ error: error2 }) => error2),
          violations: [...this.attempts.flatMap(({ unimplemented }) => unimplemented), ...this.findRefusedSecond(result)],
          wasDisturbed: this.attempts.some(({ wasDisturbed }) => wasDisturbed)
        };
      }
      /** Without a second menu, the last attempt ran alone after all others had closed. */
      findRefusedSecond({ recorded, second }) {
        const last = this.attempts.at(-1);
        const isLegacyHttp = !this.transports.hasProcessPerConnection && recorded.era === "legacy";
        if (!isLegacyHttp || recorded.error || second || !last || !failedWith(last, "refused")) return [];
        const message = "The server accepted one `initialize`, and refused that of the next connection.";
        const fix = "Keep the state of the handshake for each session, or create a transport for each request.";
        return [{ rule: "wire/initialize-once", path: "initialize", message, fix, text: last.refusals[0] }];
      }
      /** One attempt of each era checks the capabilities: if possible, the one that has less to read. */
      async close(attempt) {
        const isChosen = attempt.hashSeed === OTHER_SEED || attempt.era === "legacy" && this.findHandshake("modern");
        if (!this.target.skipsCapabilityChecks && isChosen) await attempt.checkCapabilities();
        await attempt.close();
      }
      async detect() {
        const legacy = this.start("legacy", SEEDS.legacy);
        const modern = this.start("modern", SEEDS.modern);
        await Promise.all([
          finishAlongside(legacy, modern).then(() => this.close(legacy)),
          finishAlongside(modern, legacy).then(() => this.close(modern))
        ]);
        if (legacy.error && !modern.menus[0] && !failedWith(legacy, "exited", "refused")) return { recorded: legacy };
        const bothFailed = failedWith(modern, "exited") || modern.answered.isOpen && failedWith(modern, "refused");
        const failed = await this.detectEra("legacy", bothFailed) ?? await this.detectEra("modern", true);
        if (failed) return { recorded: failed };
        const undecided = await this.confirmRemoved("legacy") ?? await this.confirmRemoved("modern");
        if (undecided) return { recorded: undecided, wasServed: true };
        const lacksLegacyMenu = this.findHandshake("legacy") && !this.attempts.some(({ era, menus: menus2 }) => era === "legacy" && menus2[0]);
        const retry = lacksLegacyMenu && this.findHandshake("modern") && await this.runAlone("legacy", SEEDS.legacy);
        if (retry && retry.error) return { recorded: retry };
        const menus = await this.readMenus(this.findHandshake("modern") ? "modern" : "legacy");
        const canWork = (era) => this.findHandshake(era) ?? this.attempts.some(({ initialEra, error: error2 }) => initialEra === era && !error2);
        const hadConflict = [legacy, modern].some((attempt) => attempt.error && canWork(attempt.initialEra));
        const legacyAttempt = this.attempts.find((attempt) => attempt.menus[0] && attempt.era !== menus.recorded.era);
        return {
          ...menus,
          protocols: this.listProtocols(),
          legacyAttempt,
          hadConflict,
          unanswered: await this.findUnansweredEra()
        };
      }
      async findUnansweredEra() {
        const era = this.findHandshake("modern") ? "legacy" : "modern";
        const reacted = (attempt) => attempt.repliedEras.has(era) || attempt.initialEra === era && failedWith(attempt, "exited", "http", "unreachable");
        return this.attempts.some(reacted) || (await this.target.knownMenus?.())?.length ? void 0 : era;
      }
      start(initialEra, hashSeed) {
        const attempt = new ProbeAttempt(this.transports, this.target, initialEra, hashSeed);
        this.attempts.push(attempt);
        return attempt;
      }
      async runAlone(initialEra, hashSeed, isExpected = false) {
        const attempt = this.start(initialEra, hashSeed);
        const mayBeIgnored = !isExpected && !this.findHandshake(initialEra) && this.findHandshake(getOtherEra(initialEra));
        if (mayBeIgnored) await waitAtMost(NO_RESPONSE_MS, attempt.done).then(() => attempt.tryOtherEra());
        await attempt.done;
        await this.close(attempt);
        return attempt;
      }
      findHandshake(era) {
        return this.attempts.find((attempt) => attempt.handshakes[era])?.handshakes[era];
      }
      /** Tests whether an era is supported, unless that is already known. Returns the failed attempt if it cannot tell. */
      async detectEra(era, isLastChance) {
        if (this.findHandshake(era) || this.attempts.some((attempt2) => attempt2.unsupportedEra === era)) return void 0;
        if (this.findHandshake(getOtherEra(era)) && await this.isExpected(era)) return void 0;
        const attempt = await this.runAlone(era, SEEDS[era]);
        if (attempt.handshakes[era] ?? attempt.unsupportedEra) return void 0;
        const handlerFailed = era === "modern" && (isServerError(attempt.error) || failedWith(attempt, "unreachable"));
        const wasRejected = failedWith(attempt, "exited", "refused", "timeout") || handlerFailed;
        return wasRejected && (this.findHandshake(getOtherEra(era)) ?? !isLastChance) ? void 0 : attempt;
      }
      async isExpected(era) {
        const menus = await this.target.knownMenus?.() ?? [];
        return menus.some(({ protocols = [] }) => protocols.some((revision) => getProtocolEra(revision) === era));
      }
      /**
       * An era that used to be supported counts as removed only if the server refuses its handshake, or exits on it, when
       * run alone with the full timeout. Returns the attempt if it failed in any other way.
       */
      async confirmRemoved(era) {
        if (this.findHandshake(era) || !await this.isExpected(era)) return void 0;
        const attempt = await this.runAlone(era, SEEDS[era], true);
        return attempt.error?.method === HANDSHAKE_METHODS[era] && !failedWith(attempt, "exited") ? attempt : void 0;
      }
      async readMenus(era) {
        const complete = this.attempts.filter((attempt) => attempt.menus[0]);
        const inEra = complete.filter((attempt) => attempt.era === era);
        const hasRecordedSeed = (attempt) => attempt.hashSeed === RECORDED_SEED || !this.transports.hasProcessPerConnection;
        const equivalent = complete.find(
          (attempt) => attempt.era !== era && hasRecordedSeed(attempt) && haveSameContent(attempt.menus[0], inEra[0]?.menus[0])
        );
        if (inEra[0] && equivalent)
          return { recorded: inEra[0], second: { ...equivalent.menus[0], capabilities: void 0 } };
        const recorded = inEra.find(hasRecordedSeed) ?? await this.runAlone(era, RECORDED_SEED);
        if (recorded.error) return { recorded };
        const others = this.attempts.filter((attempt) => attempt !== recorded && attempt.era === era);
        const second = others.find((attempt) => attempt.menus[0] ?? failedWith(attempt, "timeout")) ?? await this.runAlone(era, OTHER_SEED);
        return { recorded, second: second.menus[0] };
      }
      /** `server/discover` may list legacy revisions too, but they count only if `initialize` succeeds. */
      listProtocols() {
        const agreed = this.findHandshake("legacy")?.revisions ?? [];
        const advertised = this.findHandshake("modern")?.revisions ?? [];
        return sortNewestFirst([
          ...advertised.filter((revision) => agreed[0] ?? getProtocolEra(revision) === "modern"),
          ...agreed
        ]);
      }
    };
    failedWith = (attempt, ...kinds) => kinds.includes(attempt.error?.reason.kind ?? "");
  }
});

// lazy:cross-spawn
var require_cross_spawn = __commonJS({
  "lazy:cross-spawn"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("./vendor/cross-spawn.cjs");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// lazy:node:child_process
var require_node_child_process = __commonJS({
  "lazy:node:child_process"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("node:child_process");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/io/process/spawn.ts
function spawnCommand(command2, { cwd, env, stdin }) {
  const isWindows = process.platform === "win32";
  const shell = typeof command2 === "string";
  const [file = "", ...args] = shell ? [command2.trim()] : command2;
  const stdio = [stdin, "pipe", "pipe"];
  const options = { cwd, env, shell, stdio, detached: !isWindows, windowsHide: true };
  const child = isWindows && !shell ? (0, import_cross_spawn.default)(file, args, options) : (0, import_node_child_process.spawn)(file, args, options);
  children.add(child.on("close", () => children.delete(child)));
  return child;
}
function formatCommandLine(command2) {
  if (typeof command2 === "string") return command2.trim();
  return command2.map((word) => /^[\w@%+=:,./\\-]+$/.test(word) ? word : JSON.stringify(word)).join(" ");
}
var import_cross_spawn, import_node_child_process, children, findRunningChild;
var init_spawn = __esm({
  "src/io/process/spawn.ts"() {
    import_cross_spawn = __toESM(require_cross_spawn());
    import_node_child_process = __toESM(require_node_child_process());
    children = /* @__PURE__ */ new Set();
    findRunningChild = (pid) => [...children].find((child) => child.pid === pid && child.exitCode === null && child.signalCode === null);
  }
});

// lazy:node:querystring
var require_node_querystring = __commonJS({
  "lazy:node:querystring"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("node:querystring");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/core/model/shell.ts
function replaceShellWords(line, replace) {
  let index = 0;
  return line.replace(WORD, (word) => replace(index++) ?? word);
}
var quoteShellWord, WORD, QUOTING, unquote, splitShellWords, needsShell;
var init_shell = __esm({
  "src/core/model/shell.ts"() {
    quoteShellWord = (word) => /^(?!#)[\w@#%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
    WORD = /(?:\\.?|'[^']*'?|"(?:\\.?|[^"\\])*"?|[^\s;&|<>()'"\\])+/gs;
    QUOTING = /\\(.)|'([^']*)'?|"((?:\\.|[^"\\])*)"?/gs;
    unquote = (word) => word.replace(
      QUOTING,
      (_, escaped, single, double) => escaped?.replace("\n", "") ?? single ?? double?.replace(/\\([\\"$`])/g, "$1") ?? ""
    );
    splitShellWords = (line) => (line.match(WORD) ?? []).map(unquote);
    needsShell = (line) => !/^(?!(?:exec|cd|eval|source|\.) )[\w./-]+(?: (?:[\w@+=:,./-]|'[^']*'|"[^"\\$`]*")+)*$/.test(line);
  }
});

// src/io/git/run-git.ts
function trustCheckout(root) {
  trustedCheckout = root;
}
function buildEnvironment(cwd, config) {
  const env = { ...process.env, ...NON_INTERACTIVE };
  if (cwd === trustedCheckout) env.GIT_DIR = ".git";
  const trust = trustedCheckout ? [["safe.directory", trustedCheckout]] : [];
  let count2 = Number(env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of [...trust, ...config]) {
    env[`GIT_CONFIG_KEY_${count2}`] = key;
    env[`GIT_CONFIG_VALUE_${count2}`] = value;
    env.GIT_CONFIG_COUNT = String(++count2);
  }
  return env;
}
function toGitError(error2, stderr) {
  if (error2.code === "ENOENT") return new Error("git is not on PATH");
  if (error2.killed) return new Error(`git did not finish within ${TIMEOUT_MS / 1e3} s`);
  const lines = stderr.trim().split("\n");
  const message = lines.find((line) => /^(fatal|error):/.test(line));
  return new (error2.code === 1 && !message ? NotFoundError : Error)(message ?? (lines[0] || error2.message));
}
function git(cwd, args, { config = [], input } = {}) {
  const env = buildEnvironment(cwd, config);
  const options = { cwd, env, encoding: "buffer", maxBuffer: Infinity, timeout: TIMEOUT_MS };
  return new Promise((resolve, reject) => {
    const child = (0, import_node_child_process2.execFile)(
      "git",
      args,
      options,
      (error2, stdout, stderr) => error2 ? reject(toGitError(error2, stderr.toString())) : resolve(stdout)
    );
    child.stdin?.on("error", () => void 0).end(input);
  });
}
async function queryGit(cwd, ...args) {
  try {
    return (await git(cwd, args)).toString().trim();
  } catch (error2) {
    if (error2 instanceof NotFoundError) return void 0;
    throw error2;
  }
}
var import_node_child_process2, TIMEOUT_MS, NON_INTERACTIVE, trustedCheckout, NotFoundError;
var init_run_git = __esm({
  "src/io/git/run-git.ts"() {
    import_node_child_process2 = __toESM(require_node_child_process());
    TIMEOUT_MS = 6e4;
    NON_INTERACTIVE = { GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never", GIT_LITERAL_PATHSPECS: "1", LC_ALL: "C" };
    NotFoundError = class extends Error {
    };
  }
});

// src/io/git/grep.ts
function grep(cwd, texts, flags) {
  const input = texts.filter((text) => text.trim() && !/[\r\n\0]/.test(text)).join("\n");
  if (!input) return [];
  const key = JSON.stringify([cwd, flags, input]);
  let lines = results.get(key);
  if (!lines) {
    const plain = ["-h", "-I", "--no-color", "--no-line-number", "--no-column"];
    const args = ["grep", ...plain, "--fixed-strings", "-f", "-", ...flags];
    const env = buildEnvironment(cwd, process.env.GITHUB_ACTIONS ? [["safe.directory", cwd]] : []);
    const { status, stdout } = (0, import_node_child_process3.spawnSync)("git", args, {
      cwd,
      input,
      env: { ...env, GIT_NO_LAZY_FETCH: "1" },
      encoding: "utf8",
      timeout: TIMEOUT_MS2,
      maxBuffer: 64 * MEGABYTE
    });
    results.set(key, lines = status === 0 ? stdout.split("\n") : []);
  }
  return lines;
}
var import_node_child_process3, TIMEOUT_MS2, results, findCommitted, findLines;
var init_grep = __esm({
  "src/io/git/grep.ts"() {
    import_node_child_process3 = __toESM(require_node_child_process());
    init_menu_limits();
    init_run_git();
    TIMEOUT_MS2 = 5e3;
    results = /* @__PURE__ */ new Map();
    findCommitted = (workspace, texts) => new Set(grep(workspace, texts, ["--only-matching", "--word-regexp", "HEAD", "--"]));
    findLines = (folder, text) => grep(folder, [text], ["--no-index", "--exclude-standard"]);
  }
});

// src/io/probe/environment.ts
function getInheritedEnvironment() {
  const names = Object.keys(process.env).filter((name) => INHERITED_NAME.test(name.toUpperCase()));
  return Object.fromEntries(names.map((name) => [name, process.env[name] ?? ""]));
}
var INHERITED, INHERITED_NAME;
var init_environment = __esm({
  "src/io/probe/environment.ts"() {
    INHERITED = [
      // The system, the user and the locale.
      "PATH HOME USER LOGNAME SHELL TMPDIR TMP TEMP TZ LANG LANGUAGE LC_[A-Z]+ XDG_[A-Z]+_(HOME|DIRS?)",
      // Windows.
      "PATHEXT COMSPEC SYSTEMROOT SYSTEMDRIVE WINDIR USERPROFILE USERNAME HOMEDRIVE HOMEPATH (LOCAL)?APPDATA",
      "PROGRAMDATA PROGRAMFILES(\\(X86\\))? PROGRAMW6432 PROCESSOR_ARCHITECTURE NUMBER_OF_PROCESSORS",
      // Proxies and certificates.
      "(HTTPS?|ALL|NO)_PROXY NODE_USE_ENV_PROXY SSL_CERT_(FILE|DIR) NODE_EXTRA_CA_CERTS (REQUESTS|CURL)_CA_BUNDLE",
      // Toolchains.
      "(DY)?LD_LIBRARY_PATH DYLD_FALLBACK_LIBRARY_PATH PKG_CONFIG_PATH SDKROOT DEVELOPER_DIR",
      "NODE_PATH NVM_DIR (VOLTA|PNPM|COREPACK)_HOME BUN_INSTALL DENO_DIR NPM_CONFIG_(CACHE|PREFIX|REGISTRY)",
      "VIRTUAL_ENV CONDA_PREFIX PYTHON(PATH|HOME|UTF8|IOENCODING) PYENV_(ROOT|VERSION) PIP_INDEX_URL",
      "UV_(CACHE_DIR|PYTHON|PYTHON_INSTALL_DIR|TOOL_DIR|PROJECT_ENVIRONMENT|DEFAULT_INDEX|INDEX_URL)",
      "(JAVA|MAVEN|GRADLE_USER|CARGO|RUSTUP|GEM)_HOME RUSTUP_TOOLCHAIN CARGO_TARGET_DIR GEM_PATH BUNDLE_(PATH|GEMFILE)",
      "GO(ROOT|PATH|CACHE|MODCACHE|FLAGS|PROXY|TOOLCHAIN) DOTNET_ROOT (ASDF|MISE)_DATA_DIR",
      "DOCKER_(HOST|CONTEXT) PLAYWRIGHT_BROWSERS_PATH",
      // A GitHub runner uses this to find and kill the processes that a job leaves behind.
      "RUNNER_TRACKING_ID"
    ];
    INHERITED_NAME = new RegExp(`^(${INHERITED.join(" ").replaceAll(" ", "|")})$`);
  }
});

// src/io/probe/secrets.ts
function classifySecret(value, isNamedSecret) {
  if (looksRandom(value)) return "token";
  const harmless = isNamedSecret ? /^([A-Z]?[a-z]{1,14}|[A-Z]{1,15}|\d{1,7})$/ : /^(.{1,11}|[a-z_, ]+|[a-z]+-[a-z]+|.*,.*|[^a-z]+|.*\/.*)$/i;
  return harmless.test(value) ? "word" : "phrase";
}
function createSecret(name, value, isNamedSecret = true) {
  const isOwnName = name.toLowerCase().endsWith(value.toLowerCase().replaceAll("-", "_"));
  return { name, value, kind: isOwnName ? "word" : classifySecret(value, isNamedSecret) };
}
function findInUrls(name, text) {
  return (text.match(URLS) ?? []).flatMap((url) => {
    const [, user = "", password] = /^[^/]+\/\/([^:/]*)(?::([^/]*))?@/.exec(url) ?? [];
    const parameters = [...url.matchAll(/[?&]([^=&]+)=([^&#]+)/g)].filter(([, key = ""]) => isSecretName(key));
    const parts = [password ?? user, ...parameters.map(([, , value = ""]) => value)];
    const basic = password ? [Buffer.from((0, import_node_querystring.unescape)(`${user}:${password}`)).toString("base64")] : [];
    const tokens2 = url.split(/[/:@?&=#]/).filter((part) => looksRandom(part) && !part.includes("."));
    return [...parts, ...parts.map((part) => (0, import_node_querystring.unescape)(part)), ...basic, ...tokens2].map(
      (part) => createSecret(name, part)
    );
  });
}
function findInVariable(name, value) {
  const isLocation = /^([a-z][a-z\d+.-]*:\/\/|\.{0,2}\/[\w.-]+\/|[a-z]:\\)/i.test(value) && !/[+=]$/.test(value);
  if (isLocation && (value.includes("://") || !isSecretName(name))) return findInUrls(name, value);
  const passwords = [...value.matchAll(INNER_PASSWORD)].map(
    ([, named, plain = ""]) => createSecret(name, named ?? plain)
  );
  if (!isSecretName(name) && !looksRandom(value)) return [...passwords, ...findInUrls(name, value)];
  const pieces = value.split(/[\s"',;]+/).filter(looksRandom);
  return [...[stripAuthScheme(value), ...pieces].map((part) => createSecret(name, part)), ...passwords];
}
function findInHeader(name, value) {
  const parts = [stripAuthScheme(value), ...value.split(/\s+/).filter(looksRandom)];
  if (/^Basic /i.test(value)) parts.push(Buffer.from(stripAuthScheme(value), "base64").toString().replace(/^.*?:/, ""));
  if (/^cookie$/i.test(name)) parts.push(...value.split(";").map((pair) => pair.replace(/^.*?=/, "")));
  return parts.map((part) => createSecret(name, part, isSecretName(name)));
}
function listCommandWords({
  command: command2 = [],
  package: request
}) {
  if (request) return [request.spec, ...request.args];
  return typeof command2 === "string" ? splitShellWords(command2) : command2;
}
function findInCommand(words) {
  const line = words.join(" ");
  const settings = SETTING_PATTERNS.flatMap((pattern) => [...line.matchAll(pattern)]);
  const named = settings.flatMap(([, flag, variable, value = ""]) => {
    const name = flag ?? variable ?? "";
    return isSecretName(name) && !looksLikePath(value) ? findInVariable(name, value) : [];
  });
  const issued = words.flatMap(
    (word, index) => word.split(/[^\w-]+/).filter((part) => ISSUED_TOKEN.test(part) && /\d/.test(part) && !named.some(({ value }) => value === part)).map((part) => createSecret(`ARG_${index}`, part))
  );
  return [...named, ...issued];
}
function addRuntimeSecret(found) {
  if (found.value.length < MIN_SECRET_LENGTH || runtimeSecrets.some(({ value }) => value === found.value)) return;
  runtimeSecrets.push(found);
  if (found.kind !== "word") onRuntimeSecret?.([found.value]);
}
function watchSecrets(mask) {
  onRuntimeSecret = mask;
}
function findSecrets({
  env,
  headers,
  variables,
  url = "",
  package: request,
  command: command2 = request?.args ?? "",
  oauth
}) {
  const findInAll = (values, find) => Object.entries(values).flatMap(([name, value]) => find(name, value));
  return [
    ...findInAll(env, findInVariable),
    ...findInAll(headers, findInHeader),
    ...findInOAuthClient(oauth?.clientId, oauth?.clientSecret),
    ...runtimeSecrets,
    ...findInAll(variables, findInVariable),
    ...findInUrls("URL_SECRET", `${url} ${formatCommandLine(command2)}`),
    ...findInCommand(listCommandWords({ command: command2, package: request })),
    ...findInAll(getInheritedEnvironment(), findInUrls),
    // Any `${NAME}` value may be sensitive, since the user chose to keep it out of the config.
    ...findInAll(variables, (name, value) => [{ name, value, kind: "word" }])
  ].filter(({ value }) => value.length >= MIN_SECRET_LENGTH);
}
var import_node_querystring, MIN_SECRET_LENGTH, SECRET_NAME, SETTING_NAME, INNER_PASSWORD, ISSUED_TOKEN, UUID, URLS, isSecretName, looksRandom, stripAuthScheme, SETTING_PATTERNS, looksLikePath, findInOAuthClient, runtimeSecrets, onRuntimeSecret, registerSecret, registerClientSecret, countRuntimeSecrets, listSecretValues;
var init_secrets = __esm({
  "src/io/probe/secrets.ts"() {
    import_node_querystring = __toESM(require_node_querystring());
    init_shell();
    init_spawn();
    init_environment();
    MIN_SECRET_LENGTH = 6;
    SECRET_NAME = /key|token|secret|passw|passphrase|credential|auth(?!or$)|cookie|signature|(^|[_-])(pat|pwd?|pass|creds?|dsn|sig|jwt|session)($|[_-])/i;
    SETTING_NAME = /[_-](mode|type|method|scheme|name|header|prefix|file|path|dir|host|domain|region|scopes?)$|(sort|primary|partition|cache|project)[_-]?key$/i;
    INNER_PASSWORD = /\b(?:password|pwd)=([^;]+)|^[\w.-]+:(?!\/\/)(\S+)@/gi;
    ISSUED_TOKEN = /^(sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|npm|hf)[_-][\w-]{12,}$/i;
    UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
    URLS = /\b[a-z][a-z\d+.-]{0,20}:\/\/[^\s"']+/gi;
    isSecretName = (name) => SECRET_NAME.test(name) && !SETTING_NAME.test(name);
    looksRandom = (value) => ISSUED_TOKEN.test(value) || UUID.test(value) || (value.match(/[a-z\d]{16,}/gi) ?? []).some(
      (run) => /\d[a-z]+\d|[a-z]\d{6}/i.test(run) || /([a-z][A-Z]+[a-z]?){5}/.test(run)
    );
    stripAuthScheme = (value) => value.trim().replace(/^(Bearer|Basic|Token|ApiKey|Bot)\s+/i, "");
    SETTING_PATTERNS = [
      /(?<=^|[\s=])(?=(?:--?([\w-]+)[= ]|(\w+)=)["']?([^\s"'$-][^\s"']*))/g,
      /"([\w-]+)"\s*:\s*()"(?:(?:Bearer|Basic|Token) )?([^"$][^"]*)"/g,
      /(?<=^|[\s="'])([\w-]+):() ?(?:(?:Bearer|Basic|Token) |(?!\s*(?:Bearer|Basic|Token)\b))([^\s"'$][^\s"']*)/gi
    ];
    looksLikePath = (value) => /^[./~]|\.[a-z]{2,4}$/.test(value) && !(/^\/[a-z\d+/=]+$/i.test(value) && looksRandom(value));
    findInOAuthClient = (id = "", value) => (value ? [value, Buffer.from(`${id}:${value}`).toString("base64")] : []).map(
      (form) => createSecret("OAUTH_CLIENT_SECRET", form)
    );
    runtimeSecrets = [];
    registerSecret = (name, value = "") => addRuntimeSecret(createSecret(name, value));
    registerClientSecret = (id, value) => findInOAuthClient(id, value).forEach(addRuntimeSecret);
    countRuntimeSecrets = () => runtimeSecrets.length;
    listSecretValues = (target) => [
      ...new Set(findSecrets(target).flatMap((secret) => secret.kind === "word" ? [] : [secret.value]))
    ];
  }
});

// src/io/probe/private-arguments.ts
function isHarmless(text, index, { cwd, workspace, env }) {
  if (text.length < 2 || FLAG.test(text) || SHELL_BUILTIN.test(text)) return true;
  if (/^\$\{\w+\}$/.test(text) || text.startsWith("$") && Object.hasOwn(env, text.slice(1))) return true;
  const file = import_node_path5.default.resolve(cwd, text);
  const [isLocal, exists] = [isInside(workspace, file), import_node_fs3.default.existsSync(file)];
  if (exists && (isLocal || index === 0)) return true;
  if (looksRandom(text)) return false;
  if (SOURCE_FILE.test(text)) return isLocal || exists;
  return index === 0 ? /^[\w@:./\\~^+-]+$/.test(text) : isOnPath(text);
}
function findPrivateArguments(launch) {
  const secrets = findSecrets(launch);
  const containsSecret = (text) => secrets.some(({ value }) => text.includes(value));
  const candidates = listCommandWords(launch).flatMap((word, index) => {
    const prefix = PREFIX2.exec(word)?.[0] ?? "";
    const value = word.slice(prefix.length);
    const isShown = !containsSecret(word) && (launch.isUnpublished === true || isHarmless(value, prefix ? -1 : index, launch));
    return isShown ? [] : [{ index, word, ...containsSecret(prefix) ? { prefix: "", value: word } : { prefix, value } }];
  });
  const unknown = candidates.filter(({ word }) => !containsSecret(word)).flatMap(({ word, value }) => [word, value]);
  const committed = findCommitted(launch.workspace, unknown);
  return candidates.filter(({ word, value }) => containsSecret(word) || !(committed.has(word) || committed.has(value))).map(({ index, prefix, value }) => {
    const known = secrets.find((secret) => secret.value === value)?.name;
    const isAmbiguous = secrets.some(
      (other) => other.name === known && other.value !== value && candidates.some((c) => c.value === other.value)
    );
    return { index, prefix, value, name: known && !isAmbiguous ? toVariableName(known) : `ARG_${index}` };
  });
}
function hideArguments(command2, hidden) {
  const replace = (index, quote = "") => {
    const argument = hidden.find((candidate) => candidate.index === index);
    return argument && `${argument.prefix}${quote}\${${argument.name}}${quote}`;
  };
  return typeof command2 === "string" ? replaceShellWords(command2, (index) => replace(index, '"')) : command2.map((word, index) => replace(index) ?? word);
}
function findPrivateUrlParts({ url = "", workspace }) {
  const [, user = "", host = "", route = "", query = ""] = /^(?:\w+:\/\/)?(?:([^/]*)@)?([^/?#]*)([^?#]*)(.*)$/s.exec(url) ?? [];
  const parts = [
    ...user.split(":"),
    ...host.split(/[.:]/).filter(looksRandom),
    ...route.split("/").filter((segment) => !ROUTE.test(segment)),
    ...query.split(/[?&#]/).map((pair) => pair.replace(/^[a-z_-]+=(?!=)/i, ""))
  ].filter(Boolean);
  const committed = findCommitted(workspace, parts);
  return parts.filter((part) => !committed.has(part));
}
function findPrivateValues(launch) {
  const fullValues = [
    ...findPrivateArguments(launch),
    ...findPrivateUrlParts(launch).map((value) => ({ name: "URL_SECRET", value }))
  ].map(({ name, value }) => ({ name, value }));
  const parts = fullValues.flatMap(
    ({ name, value }) => [
      (0, import_node_querystring2.unescape)(value),
      value.replace(/^-[a-z]|^[\w.-]+[=:] */i, ""),
      ...value.split(/[\s"',;]+/),
      ...value.split(/[^\w.+~-]+/)
    ].filter((part) => part !== value && part.length > MIN_VALUE_LENGTH + 1 && !isHarmless(part, -1, launch)).map((part) => ({ name, value: part }))
  );
  const committed = findCommitted(
    launch.workspace,
    parts.map(({ value }) => value)
  );
  return [...fullValues, ...parts.filter(({ value }) => !committed.has(value))].filter(({ value }) => value.length >= MIN_VALUE_LENGTH).map((found) => ({ ...found, kind: looksRandom(found.value) ? "token" : "word" }));
}
var import_node_fs3, import_node_path5, import_node_querystring2, FLAG, PREFIX2, SOURCE_FILE, SHELL_BUILTIN, ROUTE, MIN_VALUE_LENGTH, toVariableName, isOnPath, findPrivateTokens;
var init_private_arguments = __esm({
  "src/io/probe/private-arguments.ts"() {
    import_node_fs3 = __toESM(require_node_fs());
    import_node_path5 = __toESM(require_node_path());
    import_node_querystring2 = __toESM(require_node_querystring());
    init_shell();
    init_files();
    init_grep();
    init_secrets();
    FLAG = /^(--|-[a-zA-Z]|--[a-z]{1,15}(-[a-z]{1,15})*)$/;
    PREFIX2 = /^(--[a-z]{1,15}(-[a-z]{1,15})*|[A-Z]{1,15}(_[A-Z]{1,15})*)=(?=[^=])/;
    SOURCE_FILE = /^[\w@./\\-]+\.([cm]?[jt]s|py|rb|php|sh|jar|dll|exe)$/;
    SHELL_BUILTIN = /^(cd|exec|exit|export|source|\/dev\/(null|stderr))$/;
    ROUTE = /^([a-z]{1,8}|v\d+)$/;
    MIN_VALUE_LENGTH = 4;
    toVariableName = (name) => name.toUpperCase().replace(/\W/g, "_");
    isOnPath = (word) => /^[\w.-]+$/.test(word) && (process.env.PATH ?? "").split(import_node_path5.default.delimiter).some((dir) => isFile(import_node_path5.default.join(dir, word)));
    findPrivateTokens = (launch) => [...listCommandWords(launch), launch.url ?? ""].some((word) => word.split(/[^\w-]+/).some(looksRandom)) ? findPrivateValues(launch).filter((found) => found.kind === "token" && /^[\w.+/=~-]+$/.test(found.value)) : [];
  }
});

// load-part:extras
var extras_default;
var init_extras = __esm({
  "load-part:extras"() {
    extras_default = () => require("./extras.cjs");
  }
});

// other-part:io/probe/build-target
var build_target_exports = {};
__export(build_target_exports, {
  buildTarget: () => buildTarget
});
var buildTarget;
var init_build_target = __esm({
  "other-part:io/probe/build-target"() {
    init_extras();
    ({ buildTarget } = extras_default()["src/io/probe/build-target.ts"]());
  }
});

// other-part:io/packages/install
var install_exports = {};
__export(install_exports, {
  install: () => install,
  uninstall: () => uninstall,
  uninstallAll: () => uninstallAll
});
var install, uninstall, uninstallAll;
var init_install = __esm({
  "other-part:io/packages/install"() {
    init_extras();
    ({ install, uninstall, uninstallAll } = extras_default()["src/io/packages/install.ts"]());
  }
});

// other-part:io/packages/installer
var installer_exports = {};
__export(installer_exports, {
  InstallError: () => InstallError
});
var InstallError;
var init_installer = __esm({
  "other-part:io/packages/installer"() {
    init_extras();
    ({ InstallError } = extras_default()["src/io/packages/installer.ts"]());
  }
});

// src/io/probe/prepare-target.ts
async function prepareTarget(target) {
  const cause = target.build && await (await Promise.resolve().then(() => (init_build_target(), build_target_exports))).buildTarget(target, target.build);
  if (cause) return { cause };
  if (!target.package) return target;
  const [{ install: install2 }, { InstallError: InstallError2 }] = await Promise.all([
    Promise.resolve().then(() => (init_install(), install_exports)),
    Promise.resolve().then(() => (init_installer(), installer_exports))
  ]);
  try {
    const { command: command2, installed, env } = await install2(target.package);
    return { ...target, command: command2, installed, env: { ...env, ...target.env } };
  } catch (error2) {
    if (!(error2 instanceof InstallError2)) throw error2;
    return { cause: { kind: "not-installed", spec: target.package.spec, reason: error2.reason, text: error2.message } };
  }
}
function describeTarget(target) {
  const { command: command2, url, installed } = target;
  const args = installed ? [installed.artifact.spec, ...target.package?.args ?? []] : command2;
  const line = args && formatCommandLine(hideArguments(args, findPrivateArguments(target)));
  return { command: line, url, dependencies: installed?.dependencies };
}
var init_prepare_target = __esm({
  "src/io/probe/prepare-target.ts"() {
    init_spawn();
    init_private_arguments();
  }
});

// other-part:io/probe/scrub
var matchSnapshotHomePaths, scrubEvidence;
var init_scrub = __esm({
  "other-part:io/probe/scrub"() {
    init_rules();
    matchSnapshotHomePaths = (...args) => rules_default()["src/io/probe/scrub.ts"]().matchSnapshotHomePaths(...args);
    scrubEvidence = (...args) => rules_default()["src/io/probe/scrub.ts"]().scrubEvidence(...args);
  }
});

// lazy:node:buffer
var require_node_buffer = __commonJS({
  "lazy:node:buffer"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("node:buffer");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/io/probe/framing.ts
function splitLine(line) {
  const parsed = parseObjectOrArray(line);
  const batch = Array.isArray(parsed) ? parsed : [parsed];
  if (batch.length > 0 && batch.every(isMessage)) return { stray: "", messages: batch };
  if (isObject(parsed) && "id" in parsed && "result" in parsed)
    return { stray: line, messages: [{ ...parsed, jsonrpc: "2.0" }] };
  let attempts = 0;
  for (const { index } of line.matchAll(MESSAGE_START)) {
    const rest = parseObjectOrArray(line.slice(index));
    if (isMessage(rest)) return { stray: line.slice(0, index), messages: [rest] };
    if (++attempts === MAX_PARSE_ATTEMPTS) break;
  }
  return { stray: line, messages: [] };
}
var import_node_buffer, NEWLINE2, MESSAGE_START, MAX_PARSE_ATTEMPTS, Framer, isReply, isMessage;
var init_framing = __esm({
  "src/io/probe/framing.ts"() {
    import_node_buffer = __toESM(require_node_buffer());
    init_json();
    init_menu_limits();
    init_framing_mistakes();
    NEWLINE2 = 10;
    MESSAGE_START = /\{\s*"(?:jsonrpc|id|result|error|method)"/g;
    MAX_PARSE_ATTEMPTS = 16;
    Framer = class {
      constructor(handler) {
        this.handler = handler;
      }
      handler;
      /** The current line. It is kept as bytes, because a chunk may end inside a character. */
      partial = [];
      values = new ValueCounter();
      push(chunk) {
        if (this.handler.acceptValues?.(this.values.count(chunk)) === false) {
          this.partial = [];
          return;
        }
        let start = 0;
        for (let end; (end = chunk.indexOf(NEWLINE2, start) + 1) > 0; start = end) {
          this.partial.push(chunk.subarray(start, end));
          this.handleLine(this.takeLine());
        }
        if (start < chunk.length) this.partial.push(chunk.subarray(start));
      }
      /** Handles a last line with no newline. A truncated message is caused by the exit, so it is not stray output. */
      flush() {
        const rest = this.takeLine().toString();
        if (isReply(parseObjectOrArray(rest))) this.handler.explain?.(MISSING_NEWLINE);
        if (rest && rest.search(MESSAGE_START) !== 0) this.handler.onStray(rest);
      }
      takeLine() {
        return Buffer.concat(this.partial.splice(0));
      }
      handleLine(bytes) {
        const line = bytes.toString();
        const { stray, messages } = splitLine(line);
        if (!stray && messages.some(isReply)) {
          if (line.trimStart().startsWith("[")) this.handler.report?.(BATCH);
          if (!(0, import_node_buffer.isUtf8)(bytes)) this.handler.report?.(NOT_UTF8);
        }
        if (stray) this.handler.onStray(stray);
        for (const message of messages) this.handler.onMessage(message);
      }
    };
    isReply = (value) => isMessage(value) && value.method === void 0;
    isMessage = (value) => field(value, "jsonrpc") === "2.0" && ["method", "result", "error"].some((key) => field(value, key) !== void 0);
  }
});

// src/io/process/cleanup.ts
function registerCleanup(kind, task) {
  if (!listTasks().length) setListeners("on");
  tasks[kind].add(task);
  return () => {
    if (tasks[kind].delete(task) && !listTasks().length) setListeners("off");
  };
}
function setListeners(action2) {
  process[action2]("exit", runTasks);
  for (const signal of [...INTERRUPTS, ...FATAL_BY_DEFAULT]) process[action2](signal, onSignal);
}
function runTasks() {
  for (const task of listTasks()) task();
}
function onSignal(signal) {
  if (FATAL_BY_DEFAULT.includes(signal) && process.listenerCount(signal) > 1) return;
  runTasks();
  if (process.listenerCount(signal) > 0) return;
  if (process.platform === "win32") process.exit(128 + import_node_os.default.constants.signals[signal]);
  process.kill(process.pid, signal);
}
var import_node_os, INTERRUPTS, FATAL_BY_DEFAULT, tasks, listTasks;
var init_cleanup = __esm({
  "src/io/process/cleanup.ts"() {
    import_node_os = __toESM(require_node_os());
    INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"];
    FATAL_BY_DEFAULT = process.platform === "win32" ? ["SIGBREAK"] : ["SIGQUIT", "SIGABRT", "SIGALRM", "SIGUSR2", "SIGXCPU"];
    tasks = { processes: /* @__PURE__ */ new Set(), files: /* @__PURE__ */ new Set() };
    listTasks = () => [...tasks.processes, ...tasks.files];
  }
});

// src/io/process/process-tree.ts
function killOnWindows(pid) {
  const child = findRunningChild(pid);
  if (!child) return;
  const taskkill = `${process.env.SystemRoot ?? "C:\\Windows"}\\System32\\taskkill.exe`;
  if ((0, import_node_child_process4.spawnSync)(taskkill, ["/pid", String(pid), "/t", "/f"], { windowsHide: true }).status !== 0) child.kill();
}
function sendSignal(pid, signal) {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
function readProcessTable(excluded) {
  const rows = process.platform === "linux" ? listProcEntries().filter((entry) => !excluded.has(entry)).map(readProcRow) : readPsRows();
  return rows.flatMap((row) => {
    const [pid, parent = 0, group = 0] = row.trim().split(/\s+/, 3).map(Number);
    return pid ? [{ pid, parent, group }] : [];
  });
}
function readProc(pid, file) {
  try {
    return import_node_fs4.default.readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}
function readPsRows() {
  const { error: error2, stdout } = (0, import_node_child_process4.spawnSync)("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="], { encoding: "utf8" });
  return error2 ? [] : stdout.split("\n");
}
function killAll() {
  for (const tree of activeTrees) {
    tree.findDescendants();
    tree.signal("SIGTERM");
  }
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, GRACE_PERIOD_MS);
  for (const tree of activeTrees) tree.kill();
}
var import_node_child_process4, import_node_fs4, GRACE_PERIOD_MS, POLL_MS, MARKER_VARIABLE, activeTrees, unregisterCleanup, ProcessTree, listProcEntries, readProcRow;
var init_process_tree = __esm({
  "src/io/process/process-tree.ts"() {
    import_node_child_process4 = __toESM(require_node_child_process());
    import_node_fs4 = __toESM(require_node_fs());
    init_cleanup();
    init_spawn();
    GRACE_PERIOD_MS = 200;
    POLL_MS = 200;
    MARKER_VARIABLE = "MENULOCK_PROCESS_ID";
    activeTrees = /* @__PURE__ */ new Set();
    ProcessTree = class {
      /** `marker` is the value of `MARKER_VARIABLE` that the root was started with. */
      constructor(root, marker) {
        this.root = root;
        this.marker = marker;
        this.olderPids = new Set(root < process.pid ? [] : listProcEntries().filter((entry) => Number(entry) < root));
        if (process.platform === "linux") this.poll = setInterval(() => this.findDescendants(), POLL_MS).unref();
        if (activeTrees.size === 0) unregisterCleanup = registerCleanup("processes", killAll);
        activeTrees.add(this);
      }
      root;
      marker;
      members = /* @__PURE__ */ new Set();
      /** Processes older than the root cannot be its descendants. Skipping them makes each scan much faster. */
      olderPids;
      poll;
      /** Records the descendants, including those that left the process group or lost their parent. */
      findDescendants() {
        if (process.platform === "win32") return;
        const table2 = readProcessTable(this.olderPids);
        for (const member of this.members) if (!sendSignal(member, 0)) this.members.delete(member);
        for (const { pid, group } of table2)
          if (!this.members.has(pid) && (group === this.root || this.isMarked(pid))) this.members.add(pid);
        for (const member of this.members)
          for (const { pid, parent } of table2) if (parent === member) this.members.add(pid);
      }
      isMarked(pid) {
        if (this.marker === void 0 || process.platform !== "linux") return false;
        return readProc(pid, "environ").includes(`${MARKER_VARIABLE}=${this.marker}`);
      }
      signal(signal) {
        if (process.platform === "win32") {
          killOnWindows(this.root);
          return;
        }
        sendSignal(-this.root, signal);
        const pids = signal === "SIGKILL" ? [...this.members] : this.listOutsideGroup();
        for (const pid of pids) sendSignal(pid, signal);
      }
      listOutsideGroup() {
        if (![...this.members].some((pid) => sendSignal(pid, 0))) return [];
        return readProcessTable(this.olderPids).flatMap(
          ({ pid, group }) => this.members.has(pid) && group !== this.root ? [pid] : []
        );
      }
      kill() {
        clearInterval(this.poll);
        this.findDescendants();
        this.signal("SIGKILL");
        activeTrees.delete(this);
        if (activeTrees.size === 0) unregisterCleanup?.();
      }
    };
    listProcEntries = () => process.platform === "linux" ? import_node_fs4.default.readdirSync("/proc") : [];
    readProcRow = (entry) => /^\d+$/.test(entry) ? readProc(Number(entry), "stat").replace(/\(.*\) \S/s, "") : "";
  }
});

// src/io/probe/server-process.ts
var import_node_fs5, EXIT_ON_EOF_MS, EXIT_ON_SIGNAL_MS, DRAIN_MS, SHELL_START_FAILURE_CODES, NOT_FOUND_ON_WINDOWS, ServerProcess;
var init_server_process = __esm({
  "src/io/probe/server-process.ts"() {
    import_node_fs5 = __toESM(require_node_fs());
    init_errors();
    init_files();
    init_process_tree();
    init_spawn();
    init_environment();
    init_limits();
    init_wait();
    EXIT_ON_EOF_MS = 500;
    EXIT_ON_SIGNAL_MS = 1e3;
    DRAIN_MS = 200;
    SHELL_START_FAILURE_CODES = [126, 127];
    NOT_FOUND_ON_WINDOWS = 9009;
    ServerProcess = class {
      /** Resolves once the process has exited or failed to start, and its remaining output has been read. */
      ended;
      /** The tail of its log output. */
      log = "";
      child;
      tree;
      // Not `randomUUID`, because loading node:crypto would delay the start.
      marker = `${process.pid}-${Math.random()}`;
      closed = new Latch();
      /** With no `onOutput`, stdout is part of the log. */
      constructor(target, hashSeed, onOutput) {
        this.ended = this.run(target, hashSeed, onOutput).catch((error2) => {
          this.closed.open();
          const folder = relativePath(target.workspace, target.cwd) || target.cwd;
          const text = import_node_fs5.default.existsSync(target.cwd) ? errorMessage(error2) : `The folder ${folder} does not exist`;
          return { kind: "not-started", text };
        });
      }
      async run(target, hashSeed, onOutput) {
        const env = {
          ...getInheritedEnvironment(),
          PYTHONHASHSEED: String(hashSeed),
          ...target.env,
          [MARKER_VARIABLE]: this.marker
        };
        const child = spawnCommand(target.command, { cwd: target.cwd, env, stdin: "pipe" });
        const exited = new Promise((resolve, reject) => {
          child.on("error", reject).on("exit", (...status) => resolve(status));
        });
        if (child.pid !== void 0) this.attach(child, child.pid, onOutput);
        const [code2, signal] = await exited;
        await waitAtMost(DRAIN_MS, this.closed.opened);
        const failedToStart = code2 === NOT_FOUND_ON_WINDOWS || typeof target.command === "string" && code2 !== null && SHELL_START_FAILURE_CODES.includes(code2);
        return failedToStart ? { kind: "not-started", text: `exit code ${code2}` } : { kind: "exited", code: code2, signal };
      }
      attach(child, pid, onOutput) {
        this.child = child;
        this.tree = new ProcessTree(pid, this.marker);
        child.on("close", () => this.closed.open());
        child.stdin?.on("error", () => void 0);
        if (onOutput) child.stdout.on("data", onOutput);
        for (const stream of onOutput ? [child.stderr] : [child.stderr, child.stdout]) {
          stream.setEncoding("utf8").on("data", (text) => this.log = keepTail(this.log + text));
        }
      }
      write(text) {
        this.child?.stdin?.write(text);
      }
      /** Closes stdin and waits briefly, so that the server can exit by itself and release its locks. */
      async closeStdin() {
        this.tree?.findDescendants();
        this.child?.stdin?.end();
        await waitAtMost(EXIT_ON_EOF_MS, this.ended);
      }
      /** Kills the process and its descendants. */
      async stop() {
        this.tree?.findDescendants();
        this.tree?.signal("SIGTERM");
        await waitAtMost(EXIT_ON_SIGNAL_MS, this.closed.opened);
        this.tree?.kill();
        await waitAtMost(EXIT_ON_SIGNAL_MS, this.ended);
        for (const stream of this.child?.stdio ?? []) stream?.destroy();
        this.child?.unref();
      }
    };
  }
});

// src/io/probe/stdio-transports.ts
var createStdioTransports;
var init_stdio_transports = __esm({
  "src/io/probe/stdio-transports.ts"() {
    init_framing();
    init_server_process();
    createStdioTransports = (target) => ({
      hasProcessPerConnection: true,
      close: () => Promise.resolve(),
      connect(receiver, hashSeed) {
        const framer = new Framer(receiver);
        let listening = true;
        const server = new ServerProcess(target, hashSeed, (chunk) => {
          if (listening && receiver.acceptBytes(chunk.length)) framer.push(chunk);
        });
        void server.ended.then((cause) => receiver.fail(cause));
        return {
          send(message) {
            server.write(`${JSON.stringify(message)}
`);
            return Promise.resolve();
          },
          log: () => server.log,
          async close() {
            await server.closeStdin();
            listening = false;
            framer.flush();
            await server.stop();
          }
        };
      }
    });
  }
});

// other-part:io/probe/http-transports
var http_transports_exports = {};
__export(http_transports_exports, {
  createHttpTransports: () => createHttpTransports
});
var createHttpTransports;
var init_http_transports = __esm({
  "other-part:io/probe/http-transports"() {
    init_extras();
    ({ createHttpTransports } = extras_default()["src/io/probe/http-transports.ts"]());
  }
});

// src/io/probe/probe.ts
async function probe(original) {
  const target = await prepareTarget(original);
  if ("cause" in target)
    return scrubEvidence({ repeats: [], faults: [], notes: [], failure: { ...target.cause, stderr: "" } }, original);
  const detectOnce = async (target2) => {
    const transports = await createTransportFactory(target2);
    try {
      const detected = await new EraDetector(transports, target2).run();
      await target2.whileRunning?.(toEvidence(detected, target2));
      return detected;
    } finally {
      await transports.close();
    }
  };
  const detect = async () => {
    const found = await detectOnce(target);
    return found.recorded.error && found.wasDisturbed ? detectOnce({ ...target, skipsCapabilityChecks: true }) : found;
  };
  const result = await runWhenPortIsFree(
    target,
    () => runConcurrently(target, detect, ({ anyAttemptFailed }) => anyAttemptFailed === true)
  );
  return { ...scrubEvidence(toEvidence(result, target), target), artifact: target.installed?.artifact };
}
async function createTransportFactory(target) {
  const { url, command: command2 = [] } = target;
  return url === void 0 ? createStdioTransports({ ...target, command: command2 }) : (await Promise.resolve().then(() => (init_http_transports(), http_transports_exports))).createHttpTransports(target, url);
}
function toEvidence(result, target) {
  const { recorded, second, protocols } = result;
  const { error: error2, era, menus } = recorded;
  const common = {
    faults: listFaults(result),
    reportedName: era && recorded.handshakes[era]?.reportedName,
    repeats: [],
    notes: []
  };
  if (error2?.reason.kind === "cursor-loop") return { ...common, faults: [...common.faults, error2.reason] };
  if (error2) {
    const context = { method: error2.method, wasServed: result.wasServed, ...describeTarget(target) };
    return {
      ...common,
      failure: { ...error2.reason, ...context, explanation: recorded.connection.explanation, stderr: recorded.log() }
    };
  }
  const [menu, repeated] = menus;
  const repeats = [];
  if (repeated) repeats.push({ by: "same-connection", menu: repeated });
  if (second && !result.isSecondOutdated) repeats.push({ by: "second-copy", menu: second });
  return {
    ...common,
    menu: { protocols, ...menu },
    repeats,
    notes: [
      ...listAttemptNotes(result, target.url ? "connection" : "copy of the server"),
      ...listEraNotes(result),
      ...recorded.hasLateEntries ? [LATE_ENTRIES_NOTE] : []
    ]
  };
}
function listFaults({ recorded, legacyAttempt, violations: shared = [] }) {
  const text = recorded.getStrayOutput() || legacyAttempt?.getStrayOutput();
  const violations = [...shared, ...legacyAttempt?.listViolations() ?? [], ...recorded.listViolations()].filter(({ rule }) => !(rule === UNEXPECTED_REPLY && recorded.error && recorded.connection.explanation));
  const byKey = new Map(violations.map((violation) => [`${violation.rule} ${violation.path}`, violation]));
  return [
    ...text ? [{ kind: "stray-output", text }] : [],
    ...recorded.listResultFaults(),
    // Sorted, because the order in which messages arrive may vary.
    ...[...byKey].sort(([a], [b]) => compareText(a, b)).map(([, found]) => ({ kind: "violation", ...found }))
  ];
}
function listAttemptNotes({ second, hadConflict }, noun) {
  if (!second) return [`A second ${noun} returned no menu, so the menu was read from only one.`];
  return hadConflict ? [`One ${noun} failed while the other was running (a port or lock conflict?), so each ran alone.`] : [];
}
function listEraNotes({ recorded, legacyAttempt, unanswered }) {
  if (unanswered)
    return [
      `${code(HANDSHAKE_METHODS[unanswered])} got no response in time, so that protocol is treated as unsupported.`
    ];
  const [newer = [], older = newer] = [recorded, legacyAttempt].map(
    (attempt) => attempt?.menus[0]?.tools?.map((tool) => getEntryName("tools", tool))
  );
  const served = new Set(older);
  const missingCount = newer.filter((name) => !served.has(name)).length;
  return missingCount ? [`Clients that open with \`initialize\` do not get ${count(missingCount, "tool")} of the recorded menu.`] : [];
}
var LATE_ENTRIES_NOTE;
var init_probe = __esm({
  "src/io/probe/probe.ts"() {
    init_json();
    init_menu();
    init_text();
    init_concurrency();
    init_era_detector();
    init_handshake();
    init_message_checker();
    init_prepare_target();
    init_scrub();
    init_stdio_transports();
    LATE_ENTRIES_NOTE = "The menu changed while it was being read, so it may differ from run to run. Set `settle` to wait until it is complete.";
  }
});

// src/io/process/activity.ts
function withActivity(label, work) {
  const activity = { label };
  activities.add(activity);
  return work().finally(() => activities.delete(activity));
}
var activities, getCurrentActivity;
var init_activity = __esm({
  "src/io/process/activity.ts"() {
    activities = /* @__PURE__ */ new Set();
    getCurrentActivity = () => [...activities].at(-1)?.label;
  }
});

// src/check/hooks.ts
function registerCheckHooks(hooks) {
  registered.push(hooks);
}
async function prepareToolDiscovery(servers) {
  const steps = [];
  for (const hooks of enabledHooks(servers)) if (hooks.discoverTools) steps.push(await hooks.discoverTools(servers));
  return steps;
}
async function probeWithHooks(server, snapshots, probe3) {
  const hooks = enabledHooks([server]).filter((each) => each.whileRunning !== void 0);
  if (server.listsOnly || !hooks.length) return probe3(server);
  let steps = [];
  const whileRunning = async (evidence) => {
    steps = await Promise.all(hooks.map(async (each) => each.whileRunning?.(server, evidence)));
  };
  let probed = { ...await probe3({ ...server, target: { ...server.target, whileRunning } }), server };
  for (const step of steps) if (step) probed = await step(probed, snapshots);
  return probed;
}
async function runInspections(context, results2) {
  for (const hooks of enabledHooks(context.config.servers)) {
    const inspections = await hooks.inspect?.(context);
    results2 = results2.map((result) => {
      const { diagnostics = [], notes = [], replaces, ...fields } = inspections?.get(result.name) ?? {};
      return {
        ...result,
        ...fields,
        diagnostics: [...result.diagnostics.filter((each) => !replaces?.(each)), ...diagnostics],
        notes: [...result.notes ?? [], ...notes]
      };
    });
  }
  return results2;
}
async function listFileGenerators(server, config) {
  const lists = enabledHooks([server]).map(async (hooks) => await hooks.listGenerators?.(server, config) ?? []);
  return (await Promise.all(lists)).flat();
}
var registered, enabledHooks, startsCommand;
var init_hooks = __esm({
  "src/check/hooks.ts"() {
    registered = [];
    enabledHooks = (servers) => registered.filter((hooks) => servers.some((each) => hooks.isEnabled(each)));
    startsCommand = (server) => Boolean(server.target.command ?? server.target.package ?? server.target.build) || registered.some((hooks) => hooks.startsCommand?.(server));
  }
});

// src/check/probe-servers.ts
async function probeTarget(name, target) {
  const evidence = await withActivity(`Reading the menu of ${code(name)}`, () => probe(target));
  const diagnostics = diagnoseProbe(name, evidence);
  const menu = evidence.menu && {
    ...canonicalizeMenu(evidence.menu),
    faults: recordFaults(diagnostics),
    faultsVersion: FAULTS_VERSION,
    reportedName: evidence.reportedName
  };
  return { menu, evidence, artifact: evidence.artifact, diagnostics, notes: evidence.notes };
}
function mayHaveMissed(menu, old) {
  const eras = new Set(menu.protocols?.map(getProtocolEra));
  if (old.protocols?.some((revision) => !eras.has(getProtocolEra(revision)))) return true;
  return Boolean(old.tools?.length) && !menu.tools?.length;
}
async function probeAgainst(name, target, old) {
  const [result, { menu: known }] = await Promise.all([probeTarget(name, target), old]);
  if (!result.menu || !known || !mayHaveMissed(result.menu, known)) return result;
  return probeTarget(name, { ...target, knownMenus: () => Promise.resolve([known]) });
}
async function probeServer(server) {
  const { name, missingVariables, target } = server;
  if (missingVariables.length) return { server, diagnostics: [variablesEmpty(name, missingVariables)], notes: [] };
  return { server, ...await probeTarget(name, target) };
}
function withKnownMenus(server, { committed, base }) {
  const knownMenus = async () => [committed, await base?.()].filter((menu) => menu !== void 0);
  return { ...server, target: { ...server.target, knownMenus } };
}
async function probeServers(servers, getSnapshots) {
  const copies = new Map(servers.map((each) => [each, getSnapshots ? withKnownMenus(each, getSnapshots(each)) : each]));
  const discoverySteps = await prepareToolDiscovery([...copies.values()].filter((server) => !server.listsOnly));
  async function probeCompletely(server) {
    const snapshots = getSnapshots?.(server) ?? {};
    let probed = await probeWithHooks(copies.get(server) ?? server, snapshots, probeServer);
    if (!server.listsOnly) for (const addTools of discoverySteps) probed = await addTools(probed, snapshots);
    if (probed.menu && snapshots.committed) probed.menu = matchSnapshotHomePaths(probed.menu, snapshots.committed);
    probed.menu &&= matchWhitespace(probed.menu, snapshots.committed);
    const notes = probed.notes.map((note) => servers.length > 1 ? `${code(server.name)}: ${note}` : note);
    return { ...probed, server, notes };
  }
  const results2 = /* @__PURE__ */ new Map();
  for (const build of /* @__PURE__ */ new Set([...servers.flatMap(({ target }) => target.build ?? []), void 0])) {
    const group = servers.filter(({ target }) => target.build === build);
    const queues = groupBy(group, getQueueName).values();
    const worker = async () => {
      for (const queue of queues) for (const server of queue) results2.set(server, await probeCompletely(server));
    };
    await Promise.all(Array.from({ length: Math.min(8, Math.max(2, import_node_os2.default.availableParallelism())) }, worker));
  }
  return servers.flatMap((server) => results2.get(server) ?? []);
}
var import_node_os2, withListsOnly, getQueueName;
var init_probe_servers = __esm({
  "src/check/probe-servers.ts"() {
    import_node_os2 = __toESM(require_node_os());
    init_canonical();
    init_prose();
    init_group();
    init_menu();
    init_text();
    init_existing_faults();
    init_incomplete();
    init_diagnose_probe();
    init_probe();
    init_scrub();
    init_activity();
    init_hooks();
    withListsOnly = (server) => ({ ...server, listsOnly: true });
    getQueueName = ({ name, target: { command: command2, package: request, url = "" } }) => (command2 ?? request) && URL.canParse(url) ? `:${new URL(url).port}` : name;
  }
});

// other-part:check/live-base/index
var live_base_exports = {};
__export(live_base_exports, {
  addLiveMenus: () => addLiveMenus
});
var addLiveMenus;
var init_live_base = __esm({
  "other-part:check/live-base/index"() {
    init_extras();
    ({ addLiveMenus } = extras_default()["src/check/live-base/index.ts"]());
  }
});

// other-part:check/baseline
var baseline_exports = {};
__export(baseline_exports, {
  loadBase: () => loadBase
});
var loadBase;
var init_baseline = __esm({
  "other-part:check/baseline"() {
    init_rules();
    ({ loadBase } = rules_default()["src/check/baseline.ts"]());
  }
});

// other-part:check/precompute
var precompute_exports = {};
__export(precompute_exports, {
  precompute: () => precompute
});
var precompute;
var init_precompute = __esm({
  "other-part:check/precompute"() {
    init_rules();
    ({ precompute } = rules_default()["src/check/precompute.ts"]());
  }
});

// src/check/collect.ts
function readCommittedSnapshots({ servers, cwd }) {
  const menus = /* @__PURE__ */ new Map();
  for (const { name, snapshot: snapshot2 } of servers) {
    const shownAs = relativePath(cwd, snapshot2);
    const bytes = readIfPresent(snapshot2, shownAs);
    if (bytes) menus.set(name, parseMenu(bytes, shownAs));
  }
  return menus;
}
function rejectSubmoduleSnapshots(base, { servers, workspace }) {
  if (base.kind !== "commit") return base;
  for (const { snapshot: snapshot2 } of servers) {
    const repository = findWorkspace(import_node_path6.default.dirname(snapshot2), workspace);
    if (!repository.startsWith(workspace + import_node_path6.default.sep)) continue;
    const [file, folder] = [relativePath(workspace, snapshot2), relativePath(workspace, repository)];
    return {
      kind: "unreadable",
      reason: `${code(file)} belongs to ${code(folder)}, which is a separate repository.`,
      fix: `Run the check in ${code(folder)}, or keep the snapshot outside it.`
    };
  }
  return base;
}
function withBase({ config, configFile, options, servers, committed }, base) {
  const baselines = base.kind === "commit" ? base.menus : committed;
  const unchangedExternalServers = config.servers.filter((server) => base.kind === "commit" && isUnchangedExternal(server, base.config, configFile)).map(({ name }) => name);
  return { config, configFile, options, base, servers, committed, baselines, unchangedExternalServers };
}
async function buildBase(base, context) {
  if (base.kind !== "commit") return base;
  const isUsed = [...context.config.servers, ...listEntries(base.config)].some(({ baseline }) => baseline === "build");
  return isUsed ? (await Promise.resolve().then(() => (init_live_base(), live_base_exports))).addLiveMenus(base, context) : base;
}
async function probeAgainIfMissed(probed, base, config, committed) {
  const { server, menu } = probed;
  const old = base.kind === "commit" && base.withoutSnapshot.has(server.name) && base.menus.get(server.name);
  if (!menu || !old) return probed;
  const listNames = ({ tools = [], unlocked = [], catalog: catalog2 = [] }) => [...tools, ...unlocked, ...catalog2].map((tool) => getEntryName("tools", tool));
  const names = new Set(listNames(menu));
  const mayBeHidden = menu.catalog !== void 0 && listNames(old).some((name) => !names.has(name));
  if (!mayBeHidden && !mayHaveMissed(menu, old)) return probed;
  const { build } = server.target;
  const hasOtherBuild = config.servers.some(({ target: target2 }) => target2.build && target2.build !== build);
  const target = { ...server.target, build: build && hasOtherBuild ? { ...build } : build };
  const [again] = await probeServers([{ ...server, target }], () => ({ committed, base: () => Promise.resolve(old) }));
  return again ? { ...again, server } : probed;
}
async function collect(config, findBase) {
  const committed = readCommittedSnapshots(config);
  const pendingBase = (0, import_promises.setImmediate)().then(async () => {
    const [base2, { loadBase: loadBase2 }] = await Promise.all([findBase(), Promise.resolve().then(() => (init_baseline(), baseline_exports))]);
    return loadBase2(rejectSubmoduleSnapshots(base2, config), config);
  });
  const pendingServers = probeServers(config.servers, ({ name }) => ({
    committed: committed.get(name),
    base: () => pendingBase.then((base2) => base2.kind === "commit" ? base2.menus.get(name) : void 0)
  }));
  let isProbing = true;
  const precomputed = pendingBase.then(async (base2) => {
    const baselines = base2.kind === "commit" ? base2.menus : committed;
    await (await Promise.resolve().then(() => (init_precompute(), precompute_exports))).precompute(config.servers, { committed, baselines }, () => isProbing);
  });
  const settings = { config, configFile: config.configFile, options: config.options };
  const [probed, base] = await Promise.all([
    pendingServers.finally(() => isProbing = false),
    pendingBase.then((loaded8) => buildBase(loaded8, settings)),
    precomputed
  ]);
  const servers = [];
  for (const each of probed)
    servers.push(await probeAgainIfMissed(each, base, config, committed.get(each.server.name)));
  return withBase({ ...settings, servers, committed }, base);
}
var import_node_path6, import_promises;
var init_collect = __esm({
  "src/check/collect.ts"() {
    import_node_path6 = __toESM(require_node_path());
    import_promises = __toESM(require_promises());
    init_external();
    init_load();
    init_server_entries();
    init_parse_menu();
    init_menu();
    init_text();
    init_files();
    init_probe_servers();
  }
});

// other-part:check/steps
var steps_exports = {};
__export(steps_exports, {
  PastReleases: () => PastReleases,
  acceptDeclaredBreaks: () => acceptDeclaredBreaks,
  addToFirstServer: () => addToFirstServer,
  applyReleaseGate: () => applyReleaseGate,
  buildReport: () => buildReport,
  compareRepository: () => compareRepository,
  compareServer: () => compareServer,
  diffMenus: () => diffMenus,
  findObsoleteAccepts: () => findObsoleteAccepts,
  findReleases: () => findReleases,
  markUnreleasedBreaks: () => markUnreleasedBreaks,
  renderAcceptCommand: () => renderAcceptCommand,
  renderRefreshCommand: () => renderRefreshCommand,
  runInspections: () => runInspections2
});
var PastReleases, acceptDeclaredBreaks, addToFirstServer, applyReleaseGate, buildReport, compareRepository, compareServer, diffMenus, findObsoleteAccepts, findReleases, markUnreleasedBreaks, renderAcceptCommand, renderRefreshCommand, runInspections2;
var init_steps = __esm({
  "other-part:check/steps"() {
    init_rules();
    ({ PastReleases, acceptDeclaredBreaks, addToFirstServer, applyReleaseGate, buildReport, compareRepository, compareServer, diffMenus, findObsoleteAccepts, findReleases, markUnreleasedBreaks, renderAcceptCommand, renderRefreshCommand, runInspections: runInspections2 } = rules_default()["src/check/steps.ts"]());
  }
});

// other-part:check/stale-causes
var stale_causes_exports = {};
__export(stale_causes_exports, {
  explainStaleSnapshots: () => explainStaleSnapshots
});
var explainStaleSnapshots;
var init_stale_causes = __esm({
  "other-part:check/stale-causes"() {
    init_extras();
    ({ explainStaleSnapshots } = extras_default()["src/check/stale-causes.ts"]());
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

// src/check/check.ts
var check_exports = {};
__export(check_exports, {
  check: () => check,
  checkWithContext: () => checkWithContext
});
async function checkWithContext(config, { program, options, label, ...settings }) {
  const loadSteps = (0, import_promises2.setImmediate)().then(() => Promise.resolve().then(() => (init_steps(), steps_exports)));
  const [context, steps] = await Promise.all([collect(config, settings.findBase), loadSteps]);
  const { base } = context;
  const diffs = steps.diffMenus(context);
  const releases = await steps.findReleases(context, diffs);
  const getRefreshCommand = () => steps.renderRefreshCommand(program, options);
  let results2 = diffs.map(
    (diff4, index) => steps.compareServer(context, diff4, releases[index] ?? {}, getRefreshCommand)
  );
  if (results2.some(({ diagnostics }) => diagnostics.some(({ rule }) => rule === "snapshot/stale")))
    results2 = await (await Promise.resolve().then(() => (init_stale_causes(), stale_causes_exports))).explainStaleSnapshots(context, results2);
  results2 = steps.compareRepository(context, await steps.runInspections({ ...context, getRefreshCommand }, results2));
  results2 = await steps.acceptDeclaredBreaks(context, results2, settings.readTitle);
  if (base.kind === "commit" && base.tags && !base.isMerged) {
    const past = new steps.PastReleases(base.tags);
    results2 = await steps.markUnreleasedBreaks(context, diffs, results2, past);
    const gate2 = await steps.applyReleaseGate(context, results2, past, getRefreshCommand);
    results2 = gate2.results;
    if (gate2.blocksLabel) label = void 0;
  }
  results2 = steps.addToFirstServer(results2, await steps.findObsoleteAccepts(context, results2));
  const baseCommit = base.kind === "commit" ? { name: base.name, commit: base.commit } : void 0;
  let report = steps.buildReport("check", config.policy, results2, baseCommit);
  if (!settings.withoutLines) report = (await Promise.resolve().then(() => (init_add_locations(), add_locations_exports))).addLocations(report, config.workspace);
  if (base.kind === "commit" && base.isConfigBroken)
    report.notes.push("The base's config cannot be read, so the policy was compared with the defaults.");
  const configPath = relativePath(config.workspace, config.file);
  const howToAccept = { command: steps.renderAcceptCommand(program, options), config: configPath, label };
  return { report: { ...report, howToAccept }, context };
}
var import_promises2, check;
var init_check = __esm({
  "src/check/check.ts"() {
    import_promises2 = __toESM(require_promises());
    init_files();
    init_collect();
    check = async (config, options) => (await checkWithContext(config, options)).report;
  }
});

// export:check/check
var require_check = __commonJS({
  "export:check/check"(exports2, module2) {
    init_check();
    module2.exports = { check, checkWithContext };
  }
});

// export:check/collect
var require_collect = __commonJS({
  "export:check/collect"(exports2, module2) {
    init_collect();
    module2.exports = { buildBase, collect, withBase };
  }
});

// export:check/hooks
var require_hooks = __commonJS({
  "export:check/hooks"(exports2, module2) {
    init_hooks();
    module2.exports = { listFileGenerators, prepareToolDiscovery, probeWithHooks, registerCheckHooks, runInspections, startsCommand };
  }
});

// src/io/npm/npx.ts
function buildNpxCommand(source3) {
  const kind = /^https?:.*\.(tgz|tar\.gz)$/.test(source3) ? "remote" : "git";
  const allow = source3.startsWith("file:") ? [] : [`--allow-${kind}=root`];
  return ["npx", "--force", ...allow, quoteShellWord(source3)].join(" ");
}
var init_npx = __esm({
  "src/io/npm/npx.ts"() {
    init_shell();
  }
});

// src/check/menulock-command.ts
function readPackageJson(folder) {
  try {
    return JSON.parse(import_node_fs6.default.readFileSync(import_node_path7.default.join(folder, "package.json"), "utf8"));
  } catch {
    return void 0;
  }
}
function getMenulockCommand(cwd, installDir = import_node_path7.default.dirname(__dirname)) {
  if (INSTALLED_BY_PRE_COMMIT.test(installDir))
    return [process.execPath, import_node_path7.default.join(installDir, "dist", "cli.cjs")].map((file) => quoteShellWord(file.replaceAll(import_node_path7.default.sep, "/"))).join(" ");
  const project = INSTALLED_PACKAGE.exec(installDir)?.[1];
  if (!project) return "menulock";
  const manifest = readPackageJson(project);
  const spec = ["dependencies", "devDependencies"].map((key) => textField(field(manifest, key), "menulock")).find(Boolean);
  if (!spec) return "menulock";
  if (isInside(project, cwd)) return hasDevEngines(cwd, project) ? "npx --force menulock" : "npx menulock";
  const source3 = spec.startsWith("file:") ? `file:${import_node_path7.default.resolve(project, spec.slice("file:".length))}` : spec.replace(/(https?:\/\/)[^/]*@/, "$1");
  return buildNpxCommand(source3);
}
var import_node_fs6, import_node_path7, INSTALLED_PACKAGE, INSTALLED_BY_PRE_COMMIT, hasDevEngines;
var init_menulock_command = __esm({
  "src/check/menulock-command.ts"() {
    import_node_fs6 = __toESM(require_node_fs());
    import_node_path7 = __toESM(require_node_path());
    init_json();
    init_shell();
    init_files();
    init_npx();
    INSTALLED_PACKAGE = /^(.*?)[\\/]node_modules[\\/](?:\.pnpm[\\/][^\\/]+[\\/]node_modules[\\/])?[^\\/]+$/;
    INSTALLED_BY_PRE_COMMIT = /[\\/]node_env-[^\\/]+[\\/](?:lib|Scripts)[\\/]node_modules[\\/][^\\/]+$/;
    hasDevEngines = (folder, root) => listFoldersUp(folder).some(
      (each) => isInside(root, each) && field(readPackageJson(each), "devEngines") !== void 0
    );
  }
});

// export:check/menulock-command
var require_menulock_command = __commonJS({
  "export:check/menulock-command"(exports2, module2) {
    init_menulock_command();
    module2.exports = { getMenulockCommand };
  }
});

// export:check/probe-servers
var require_probe_servers = __commonJS({
  "export:check/probe-servers"(exports2, module2) {
    init_probe_servers();
    module2.exports = { mayHaveMissed, probeAgainst, probeServer, probeServers, probeTarget, withListsOnly };
  }
});

// src/commands/command.ts
function registerCommands(added) {
  commands.push(...added);
}
function registerFeatureFlags(added) {
  featureFlags.push(...added);
}
var defineCommand, commands, COMMANDS, featureFlags, FEATURE_FLAGS;
var init_command = __esm({
  "src/commands/command.ts"() {
    defineCommand = (command2) => command2;
    commands = [];
    COMMANDS = commands;
    featureFlags = [];
    FEATURE_FLAGS = featureFlags;
  }
});

// export:commands/command
var require_command = __commonJS({
  "export:commands/command"(exports2, module2) {
    init_command();
    module2.exports = { COMMANDS, FEATURE_FLAGS, defineCommand, registerCommands, registerFeatureFlags };
  }
});

// src/commands/options.ts
var REPORT_FORMATS, OPTIONS, pickOptions, REPORT_OPTIONS, PACKAGE_OPTIONS, SERVER_OPTIONS;
var init_options = __esm({
  "src/commands/options.ts"() {
    REPORT_FORMATS = ["text", "json", "changelog", "markdown", "sarif", "junit"];
    OPTIONS = {
      verbose: { description: "show every finding and detail in a text report" },
      "fail-on": {
        value: "LEVEL",
        description: "the lowest severity that fails: error, warning or never (default: error)"
      },
      "on-incomplete": { value: "fail|warn", description: "whether an incomplete run fails (default: fail)" },
      config: { value: "FILE", description: "the config file (default: menulock.yml)" },
      server: { value: "NAME", description: "use only this server of the config" },
      snapshot: { value: "FILE", description: "the snapshot file (default: snapshots/menu.json)" },
      "previous-snapshot": { value: "FILE|none", description: "where the base has the snapshot, or none for a new server" },
      build: { value: "COMMAND", description: "a command to run before the server starts" },
      baseline: {
        value: "snapshot|build",
        description: "compare with the base's snapshot, or build and start the base (default: snapshot)"
      },
      url: { value: "URL", description: "the address of an HTTP server" },
      header: { value: "NAME:VALUE", repeatable: true, description: "a header for the URL (repeatable)" },
      package: {
        value: "npm:NAME@VERSION",
        description: "a package to install and start; also pypi:NAME@VERSION, npm:./path, pypi:./path"
      },
      bin: { value: "NAME", description: "which program of the package to start" },
      "install-scripts": { description: "let npm run install scripts, and uv build source distributions" },
      env: { value: "KEY=VALUE", repeatable: true, description: "an environment variable for the server (repeatable)" },
      timeout: { value: "SECONDS", description: "how long the server has to start and list its menu (default: 60)" },
      settle: { value: "SECONDS", description: "how long to wait for tools that register after the handshake" },
      "assume-read-only": {
        value: "GLOB",
        repeatable: true,
        description: "tools that are read-only but have no annotation that says so (repeatable)"
      }
    };
    pickOptions = (...names) => Object.fromEntries(names.map((name) => [name, OPTIONS[name]]));
    REPORT_OPTIONS = pickOptions("verbose", "fail-on", "on-incomplete", "config", "server");
    PACKAGE_OPTIONS = pickOptions("bin", "install-scripts", "env", "timeout", "settle");
    SERVER_OPTIONS = { ...pickOptions("build", "url", "header", "package"), ...PACKAGE_OPTIONS };
  }
});

// src/commands/menu-command.ts
function rejectServerOptions(command2, options) {
  if (hasServerOption(options))
    throw new UsageError(`${code(command2)} was given both a file and a server. Leave one out.`);
}
var defineMenuCommand;
var init_menu_command = __esm({
  "src/commands/menu-command.ts"() {
    init_load();
    init_servers();
    init_errors();
    init_text();
    init_spec();
    init_options();
    defineMenuCommand = (command2) => ({
      operands: "[FILE]",
      usage: "FILE | SERVER",
      formats: REPORT_FORMATS,
      ...command2,
      options: { ...REPORT_OPTIONS, ...SERVER_OPTIONS, ...pickOptions("snapshot"), ...command2.options },
      async run({ operands: [file], options }) {
        const { reportFile: reportFile4, reportServers: reportServers4 } = await command2.loadReporter();
        if (file === void 0) return reportServers4(await loadConfig(options));
        rejectServerOptions(command2.name, options);
        if (isPackageSpec(file)) return reportServers4(await loadConfig({ ...options, package: file }));
        if (options.build !== void 0)
          throw new UsageError("`--build` is for a server, and the menu is a file. Leave it out.");
        return reportFile4(file, await loadFileConfig(options));
      }
    });
  }
});

// export:commands/menu-command
var require_menu_command = __commonJS({
  "export:commands/menu-command"(exports2, module2) {
    init_menu_command();
    module2.exports = { defineMenuCommand, rejectServerOptions };
  }
});

// export:config/extensions
var require_extensions = __commonJS({
  "export:config/extensions"(exports2, module2) {
    init_extensions();
    module2.exports = { CONFIG_EXTENSIONS, getClientCapabilities, isTextKey, registerConfigExtension };
  }
});

// export:config/external
var require_external = __commonJS({
  "export:config/external"(exports2, module2) {
    init_external();
    module2.exports = { isExternal, isTargetOverridden, isUnchangedExternal };
  }
});

// export:config/load
var require_load = __commonJS({
  "export:config/load"(exports2, module2) {
    init_load();
    module2.exports = { CONFIG_NAMES, findWorkspace, listServers, loadConfig, loadFileConfig, locateConfig, readConfig };
  }
});

// export:config/package
var require_package = __commonJS({
  "export:config/package"(exports2, module2) {
    init_package();
    module2.exports = { toPackageRequest, toPackageTarget };
  }
});

// export:config/run-options
var require_run_options = __commonJS({
  "export:config/run-options"(exports2, module2) {
    init_run_options();
    module2.exports = { DEFAULT_TIMEOUT, MAX_TIMEOUT, parseChoice, parseEnv, parseHeaders, parseSettle, parseTimeout };
  }
});

// export:config/server-entries
var require_server_entries = __commonJS({
  "export:config/server-entries"(exports2, module2) {
    init_server_entries();
    module2.exports = { findEntry, getDefaultEntry, getLintSettings, getServerEntry, getSnapshotPath, listEntries, mergeSettings, omitOverriddenHeaders, resolvePreviousSnapshot };
  }
});

// export:config/servers
var require_servers = __commonJS({
  "export:config/servers"(exports2, module2) {
    init_servers();
    module2.exports = { hasServerOption, resolveServers };
  }
});

// export:core/menu/canonical
var require_canonical = __commonJS({
  "export:core/menu/canonical"(exports2, module2) {
    init_canonical();
    module2.exports = { canonicalizeEntry, canonicalizeMenu, sortEntries };
  }
});

// src/core/menu/o200k-table.ts
var import_node_fs7, wordPattern, readTable;
var init_o200k_table = __esm({
  "src/core/menu/o200k-table.ts"() {
    import_node_fs7 = __toESM(require_node_fs());
    wordPattern = "[^\\r\\n\\p{L}\\p{N}]?[\\p{Lu}\\p{Lt}\\p{Lm}\\p{Lo}\\p{M}]*[\\p{Ll}\\p{Lm}\\p{Lo}\\p{M}]+('s|'S|'t|'T|'re|'rE|'Re|'RE|'ve|'vE|'Ve|'VE|'m|'M|'ll|'lL|'Ll|'LL|'d|'D)?|[^\\r\\n\\p{L}\\p{N}]?[\\p{Lu}\\p{Lt}\\p{Lm}\\p{Lo}\\p{M}]+[\\p{Ll}\\p{Lm}\\p{Lo}\\p{M}]*('s|'S|'t|'T|'re|'rE|'Re|'RE|'ve|'vE|'Ve|'VE|'m|'M|'ll|'lL|'Ll|'LL|'d|'D)?|\\p{N}{1,3}| ?[^\\s\\p{L}\\p{N}]+[\\r\\n/]*|\\s*[\\r\\n]+|\\s+(?!\\S)|\\s+";
    readTable = () => import_node_fs7.default.readFileSync(__dirname + "/vendor/o200k.bin");
  }
});

// src/core/menu/vocabulary.ts
function hash(bytes, start, end) {
  let value = 2166136261;
  for (let at = start; at < end; at++) value = Math.imul(value ^ (bytes[at] ?? 0), 16777619);
  return value ^ value >>> 15;
}
var SLOTS, UINT32_BYTES, getSlotOffset, getStartOffset, Vocabulary;
var init_vocabulary = __esm({
  "src/core/menu/vocabulary.ts"() {
    SLOTS = 2 ** 18;
    UINT32_BYTES = 4;
    getSlotOffset = (index) => UINT32_BYTES * (index & SLOTS - 1);
    getStartOffset = (rank) => UINT32_BYTES * (SLOTS + rank);
    Vocabulary = class {
      constructor(packed) {
        this.packed = packed;
        this.view = new DataView(packed.buffer, packed.byteOffset, packed.length);
      }
      packed;
      view;
      /** Returns `Infinity` if the bytes are not a token. */
      getRank(bytes, start, end) {
        const { view, packed } = this;
        for (let slot = hash(bytes, start, end); ; slot++) {
          const rank = view.getUint32(getSlotOffset(slot), true) - 1;
          if (rank < 0) return Infinity;
          const shift = view.getUint32(getStartOffset(rank), true) - start;
          if (view.getUint32(getStartOffset(rank + 1), true) !== end + shift) continue;
          let at = start;
          while (at < end && bytes[at] === packed[at + shift]) at++;
          if (at === end) return rank;
        }
      }
    };
  }
});

// src/core/menu/o200k.ts
function countMergedTokens(bytes, ranks) {
  if (ranks.getRank(bytes, 0, bytes.length) < Infinity) return 1;
  const starts = Array.from({ length: bytes.length + 1 }, (_, index) => index);
  const rankAt = (index) => ranks.getRank(bytes, starts[index] ?? 0, starts[index + 2] ?? 0);
  const pairs = Array.from({ length: bytes.length - 1 }, (_, index) => rankAt(index));
  for (let lowest = Math.min(...pairs); lowest < Infinity; lowest = Math.min(...pairs)) {
    const index = pairs.indexOf(lowest);
    starts.splice(index + 1, 1);
    pairs.splice(index, 1);
    for (const neighbor of [index - 1, index]) if (neighbor in pairs) pairs[neighbor] = rankAt(neighbor);
  }
  return starts.length - 1;
}
function countWord(word, ranks) {
  const bytes = Buffer.from(word);
  const step = bytes.length > MAX_WORD_BYTES ? CHUNK_BYTES : MAX_WORD_BYTES;
  let tokens2 = 0;
  for (let start = 0; start < bytes.length; start += step)
    tokens2 += countMergedTokens(bytes.subarray(start, start + step), ranks);
  return tokens2;
}
function countTokens(text) {
  const ranks = vocabulary ??= new Vocabulary(readTable());
  const words = /[\x80-\uffff]/.test(text) ? unicodeWords ??= new RegExp(wordPattern, "gu") : ASCII_WORDS;
  let tokens2 = 0;
  for (const word of text.match(words) ?? []) {
    if (cache.size > MAX_CACHE_SIZE) cache.clear();
    let length = cache.get(word);
    if (length === void 0) cache.set(word, length = countWord(word, ranks));
    tokens2 += length;
  }
  return tokens2;
}
var MAX_WORD_BYTES, CHUNK_BYTES, MAX_CACHE_SIZE, ASCII_CLASSES, ASCII_WORDS, unicodeWords, vocabulary, cache;
var init_o200k = __esm({
  "src/core/menu/o200k.ts"() {
    init_o200k_table();
    init_vocabulary();
    MAX_WORD_BYTES = 512;
    CHUNK_BYTES = 48;
    MAX_CACHE_SIZE = 2e5;
    ASCII_CLASSES = { L: "A-Za-z", Lu: "A-Z", Ll: "a-z", N: "\\d" };
    ASCII_WORDS = new RegExp(
      wordPattern.replace(/\\p\{(\w+)\}/g, (_, name) => ASCII_CLASSES[name] ?? ""),
      "g"
    );
    cache = /* @__PURE__ */ new Map();
  }
});

// src/core/menu/tool-ui.ts
function listUiUris(tool) {
  const uris = [...listStandardUiUris(tool), getMeta(tool, "openai/outputTemplate")];
  return [...new Set(uris.filter((uri) => typeof uri === "string"))].filter(Boolean).sort();
}
function listStatedAccess(tool, caller) {
  const standard = field(getMeta(tool, "ui"), "visibility");
  const older = getMeta(tool, caller === "model" ? "openai/visibility" : "openai/widgetAccessible");
  const [allowed, denied] = caller === "model" ? ["public", "private"] : [true, false];
  return [
    ...Array.isArray(standard) ? [standard.includes(caller)] : [],
    ...older === allowed || older === denied ? [older === allowed] : []
  ];
}
function isVisibleToModel(tool) {
  const stated = listStatedAccess(tool, "model");
  return !stated.length || stated.includes(true);
}
var getMeta, listStandardUiUris;
var init_tool_ui = __esm({
  "src/core/menu/tool-ui.ts"() {
    init_json();
    getMeta = (entry, key) => field(field(entry, "_meta"), key);
    listStandardUiUris = (tool) => [textField(getMeta(tool, "ui"), "resourceUri"), getMeta(tool, "ui/resourceUri")].filter(
      (uri) => typeof uri === "string"
    );
  }
});

// src/core/menu/measure.ts
function countToolTokens(tool) {
  if (!isVisibleToModel(tool)) return 0;
  const text = JSON.stringify({
    name: field(tool, "name"),
    description: field(tool, "description"),
    inputSchema: field(tool, "inputSchema")
  });
  let tokens2 = cache2.get(text);
  if (tokens2 === void 0) cache2.set(text, tokens2 = countTokens(text));
  return tokens2;
}
function countTokensByName(menu) {
  const costs = /* @__PURE__ */ new Map();
  if (typeof menu.instructions === "string") costs.set(INSTRUCTIONS_LABEL, countTokens(menu.instructions));
  for (const tool of menu.tools ?? []) {
    const name = getEntryName("tools", tool);
    costs.set(name, (costs.get(name) ?? 0) + countToolTokens(tool));
  }
  return costs;
}
function measureMenus(before, after) {
  const menus = [before && matchWhitespace(before, after), after];
  const [oldCosts, newCosts] = menus.map((menu) => menu && countTokensByName(menu));
  const names = /* @__PURE__ */ new Set([...oldCosts?.keys() ?? [], ...newCosts?.keys() ?? []]);
  const getDelta = (name) => Math.abs((newCosts?.get(name) ?? 0) - (oldCosts?.get(name) ?? 0));
  return {
    tools: { before: before?.tools?.length ?? null, after: after?.tools?.length ?? null },
    tokens: { before: sumTokens(oldCosts), after: sumTokens(newCosts) },
    tokensByTool: [...names].sort((a, b) => getDelta(b) - getDelta(a) || compareText(a, b)).map((name) => ({ name, before: oldCosts?.get(name) ?? null, after: newCosts?.get(name) ?? null }))
  };
}
var INSTRUCTIONS_LABEL, cache2, sumTokens;
var init_measure = __esm({
  "src/core/menu/measure.ts"() {
    init_json();
    init_menu();
    init_o200k();
    init_prose();
    init_tool_ui();
    INSTRUCTIONS_LABEL = "(instructions)";
    cache2 = /* @__PURE__ */ new Map();
    sumTokens = (costs) => costs ? [...costs.values()].reduce((sum, tokens2) => sum + tokens2, 0) : null;
  }
});

// export:core/menu/measure
var require_measure = __commonJS({
  "export:core/menu/measure"(exports2, module2) {
    init_measure();
    module2.exports = { INSTRUCTIONS_LABEL, countToolTokens, measureMenus };
  }
});

// export:core/menu/o200k
var require_o200k = __commonJS({
  "export:core/menu/o200k"(exports2, module2) {
    init_o200k();
    module2.exports = { countTokens };
  }
});

// export:core/menu/parse-menu
var require_parse_menu = __commonJS({
  "export:core/menu/parse-menu"(exports2, module2) {
    init_parse_menu();
    module2.exports = { NewerFormatError, looksLikeSnapshot, parseMenu };
  }
});

// export:core/menu/prose
var require_prose = __commonJS({
  "export:core/menu/prose"(exports2, module2) {
    init_prose();
    module2.exports = { expandTabs, isSameProse, matchWhitespace, toPlainText, withPlainProse };
  }
});

// export:core/menu/snapshot
var require_snapshot = __commonJS({
  "export:core/menu/snapshot"(exports2, module2) {
    init_snapshot();
    module2.exports = { SNAPSHOT_FORMAT, keepRecordedOrder, listOrderedTools, serializeSnapshot };
  }
});

// export:core/menu/tool-ui
var require_tool_ui = __commonJS({
  "export:core/menu/tool-ui"(exports2, module2) {
    init_tool_ui();
    module2.exports = { getMeta, isVisibleToModel, listStandardUiUris, listStatedAccess, listUiUris };
  }
});

// export:core/model/authorization
var require_authorization = __commonJS({
  "export:core/model/authorization"(exports2, module2) {
    init_authorization();
    module2.exports = { hasOwnAuthorization };
  }
});

// export:core/model/config
var require_config = __commonJS({
  "export:core/model/config"(exports2, module2) {
    init_config();
    module2.exports = { BASELINES, CLIENTS, DEFAULT_SERVER, DEFAULT_THRESHOLDS, NO_PREVIOUS_SNAPSHOT, UNRELEASED, withoutProfile };
  }
});

// export:core/model/decode
var require_decode = __commonJS({
  "export:core/model/decode"(exports2, module2) {
    init_decode();
    module2.exports = { INVALID_UTF8_MESSAGE, REPLACEMENT_CHARACTER, decode, detectEncoding, findConflictLine, getLineAtOffset, isMisencoded };
  }
});

// export:core/model/errors
var require_errors = __commonJS({
  "export:core/model/errors"(exports2, module2) {
    init_errors();
    module2.exports = { UsageError, describeError, errorMessage };
  }
});

// export:core/model/glob
var require_glob = __commonJS({
  "export:core/model/glob"(exports2, module2) {
    init_glob();
    module2.exports = { matchesGlob };
  }
});

// export:core/model/group
var require_group = __commonJS({
  "export:core/model/group"(exports2, module2) {
    init_group();
    module2.exports = { groupBy, groupToMap };
  }
});

// export:core/model/json
var require_json = __commonJS({
  "export:core/model/json"(exports2, module2) {
    init_json();
    module2.exports = { compareText, field, isDeeperThan, isObject, isSameJson, listJsonDifferences, mapFields, mapValues, omit, parseObjectOrArray, pickStrings, sortKeys, stableStringify, textField };
  }
});

// export:core/model/menu-limits
var require_menu_limits = __commonJS({
  "export:core/model/menu-limits"(exports2, module2) {
    init_menu_limits();
    module2.exports = { MAX_ENTRIES, MAX_FILE_MEGABYTES, MAX_VALUES, MEGABYTE, ValueCounter, findExceededLimit };
  }
});

// export:core/model/menu
var require_menu = __commonJS({
  "export:core/model/menu"(exports2, module2) {
    init_menu();
    module2.exports = { FAULTS_VERSION, FIRST_MODERN_REVISION, HIDDEN_TOOL_SOURCES, LISTS, LIST_NAMES, MAX_DEPTH, TOOL_SOURCES, UNNAMED, getEntryName, getProtocolEra };
  }
});

// export:core/model/python-name
var require_python_name = __commonJS({
  "export:core/model/python-name"(exports2, module2) {
    init_python_name();
    module2.exports = { normalizePythonName };
  }
});

// export:core/model/report
var require_report = __commonJS({
  "export:core/model/report"(exports2, module2) {
    init_report();
    module2.exports = { BUMPS, FAIL_ON, ON_INCOMPLETE, getExitCode, getLargestBump, getTokenDelta };
  }
});

// src/core/model/shell-dialects.ts
function parseWord(word) {
  const parts = [];
  for (const [source3, variable] of word.matchAll(PART)) {
    const last = parts.at(-1);
    const text = splitShellWords(source3).join("");
    if (variable) parts.push({ variable });
    else if (last && "text" in last) last.text += text;
    else parts.push({ text });
  }
  return parts;
}
function rewriteWord(word, shell) {
  const parts = parseWord(word);
  const [first] = parts;
  if (parts.length === 1 && first && "text" in first) {
    if (NEEDS_NO_QUOTES.test(first.text) && (first.text !== "--" || shell === "unknown")) return first.text;
    if (IS_QUOTABLE.test(first.text)) return `"${first.text}"`;
  }
  if (shell === "unknown") return word;
  const escaped = parts.map((part, index) => {
    if ("variable" in part) return shell === "cmd" ? `%${part.variable}%` : `\${env:${part.variable}}`;
    return shell === "cmd" ? escapeForCmd(part.text, index === parts.length - 1) : escapeForPowerShell(part.text);
  });
  return `"${escaped.join("")}"`;
}
function rewriteCommand(line, shell) {
  if (shell === "posix" || !/^(?: |&&)*$/.test(line.replace(WORD2, ""))) return line;
  const commands2 = [[]];
  for (const [word] of line.matchAll(new RegExp(`${WORD2.source}|&&`, "g")))
    if (word === "&&") commands2.push([]);
    else commands2.at(-1)?.push(rewriteWord(word, shell));
  const lines = commands2.map((words) => words.join(" "));
  if (shell !== "powershell") return lines.join(" && ");
  return lines.map((each) => each.replace(/^"/, '& "')).reduceRight((rest, each) => `${each}; if ($?) { ${rest} }`);
}
function listVariables(command2) {
  const quoted = command2.match(/\\'|'[^']*'|"(?:`.|[^"`])*"/gs) ?? [];
  const names = quoted.filter((text) => text.startsWith('"')).flatMap((text) => [...text.matchAll(/`.|\$\{env:(\w+)\}|^"\$\{(\w+)\}"$|%(\w+)%/gs)]).map((match) => match.slice(1).join(""));
  return [...new Set(names)].filter(Boolean);
}
function detectShell(env, platform) {
  if (env.CI || env.GITHUB_ACTIONS || platform === "win32" && (env.MSYSTEM || env.SHELL)) return "unknown";
  const folders = env.PSModulePath?.split(platform === "win32" ? ";" : ":") ?? [];
  if (folders.some((folder) => /^(?!.*Program Files).*PowerShell[\\/]Modules$/i.test(folder))) return "powershell";
  return platform === "win32" ? "cmd" : "posix";
}
var QUOTABLE, IS_QUOTABLE, NEEDS_NO_QUOTES, PART, WORD2, escapeForPowerShell, escapeForCmd, hasOnlyWords;
var init_shell_dialects = __esm({
  "src/core/model/shell-dialects.ts"() {
    init_shell();
    QUOTABLE = String.raw`(?:[^"$\x60%!\\\u201c-\u201e\x00-\x1f]|\\(?![\\"]))*`;
    IS_QUOTABLE = new RegExp(`^${QUOTABLE}(?<!\\\\)$`);
    NEEDS_NO_QUOTES = /^(?![#@]|-(?!-).*[.:])[\w@#+=:./-]+$/;
    PART = new RegExp(String.raw`"\$\{(\w+)\}"|[\w@#%+=:,./-]|'[^']*'|\\'|"${QUOTABLE}"`, "g");
    WORD2 = new RegExp(`(?!#)(?:${PART.source})+`, "g");
    escapeForPowerShell = (text) => text.replace(/["$`\u201c-\u201e]|%(?=\w+%)/g, "`$&");
    escapeForCmd = (text, isLast) => text.replace(/[\r\n]+/g, " ").replace(isLast ? /\\+(?=["%]|$)/g : /\\+(?=["%])/g, "$&$&").replaceAll('"', '""').replaceAll("%", '"^%"');
    hasOnlyWords = (text) => /^ *$/.test(text.replace(WORD2, ""));
  }
});

// export:core/model/shell-dialects
var require_shell_dialects = __commonJS({
  "export:core/model/shell-dialects"(exports2, module2) {
    init_shell_dialects();
    module2.exports = { detectShell, hasOnlyWords, listVariables, rewriteCommand };
  }
});

// export:core/model/shell
var require_shell = __commonJS({
  "export:core/model/shell"(exports2, module2) {
    init_shell();
    module2.exports = { needsShell, quoteShellWord, replaceShellWords, splitShellWords };
  }
});

// export:core/model/suggest
var require_suggest = __commonJS({
  "export:core/model/suggest"(exports2, module2) {
    init_suggest();
    module2.exports = { suggest };
  }
});

// export:core/model/text
var require_text = __commonJS({
  "export:core/model/text"(exports2, module2) {
    init_text();
    module2.exports = { code, count, escapeInvisible, exactCode, formatList, formatNumber, formatSigned, jsonLiteral, toOneLine, truncate };
  }
});

// src/core/report/escape-log.ts
var escapeWorkflowCommands, escapeForLog;
var init_escape_log = __esm({
  "src/core/report/escape-log.ts"() {
    init_text();
    escapeWorkflowCommands = (text) => text.replaceAll("##[", "##\\[").replace(/^([^\S\n]*)::/gm, "$1\\::");
    escapeForLog = (text) => escapeWorkflowCommands(escapeInvisible(text));
  }
});

// export:core/report/escape-log
var require_escape_log = __commonJS({
  "export:core/report/escape-log"(exports2, module2) {
    init_escape_log();
    module2.exports = { escapeForLog, escapeWorkflowCommands };
  }
});

// src/core/report/message-spans.ts
function splitHeadline(message) {
  const masked = message.replace(/`[^`]*`/g, (span) => "x".repeat(span.length));
  const end = masked.indexOf(". ");
  return end < 0 ? [message, ""] : [message.slice(0, end + 1), message.slice(end + 2)];
}
var splitCodeSpans;
var init_message_spans = __esm({
  "src/core/report/message-spans.ts"() {
    splitCodeSpans = (message) => message.split("`").map((text, index) => ({ text, isCode: index % 2 === 1 })).filter(({ text }) => text);
  }
});

// src/core/report/gfm.ts
function renderCodeSpan(text) {
  return /^ .* $/.test(text) && text.trim() ? `\` ${text} \`` : `\`${text}\``;
}
function renderInline(message) {
  const pieces = splitCodeSpans(toOneLine(message)).flatMap(
    (span) => span.isCode ? [span] : span.text.split(/( +)/).map((text) => ({ text, isCode: AUTOLINKED.test(text) }))
  );
  const rendered = pieces.filter(({ text }) => text).map(({ text, isCode }) => isCode ? renderCodeSpan(text) : text.replace(MARKUP, "\\$&"));
  return rendered.map((piece, index) => piece.startsWith("`") && rendered[index - 1]?.endsWith("`") ? ` ${piece}` : piece).join("").trim().replace(/^([-+=])|^(\d+)([.)])(?= |$)/, "$2\\$1$3");
}
function renderCodeBlock(text, language = "") {
  const longest = (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 2);
  const backticks = "`".repeat(longest + 1);
  return `${backticks}${language}
${escapeInvisible(text)}
${backticks}`;
}
function renderWordDiff(segments) {
  let column = 0;
  const wrap = (text) => text.replace(/\n|[^\S\n]*\S+|[^\S\n]+/g, (word) => {
    const wraps = word.startsWith(" ") && column + Math.max(word.length, 10) > WRAP_AT;
    column = word === "\n" ? 0 : wraps ? word.length - 1 : column + word.length;
    return wraps ? `
${word.slice(1)}` : word;
  });
  const html = segments.map(({ state, text }, index) => {
    const space = state === "added" && segments[index - 1]?.state === "removed" ? wrap(" ") : "";
    const escaped = escapeHtml(wrap(escapeInvisible(text)));
    return state === "kept" ? escaped : state === "removed" ? `<del>${escaped}</del>` : `${space}<ins><b>${escaped}</b></ins>`;
  });
  return `<pre>${html.join("")}</pre>`;
}
var WRAP_AT, AUTOLINKED, MARKUP, renderTableCell, escapeHtml, getDetailsTags;
var init_gfm = __esm({
  "src/core/report/gfm.ts"() {
    init_text();
    init_message_spans();
    WRAP_AT = 100;
    AUTOLINKED = /@|:\/\/|www\.|#\d|GH-\d|mailto:|xmpp:/i;
    MARKUP = /[\\*_[\]<>&|#!$]|(?<!^)~|~(?!\d)/g;
    renderTableCell = (name) => renderCodeSpan(code(name, 100).slice(1, -1).replaceAll("|", "\\u007c"));
    escapeHtml = (text) => text.replace(/[&<>@#`[\]|]/g, (character) => `&#${character.charCodeAt(0)};`);
    getDetailsTags = (summary, intro = "") => ({
      open: `<details>
<summary>${summary}</summary>${intro && `

${intro}`}`,
      close: "</details>"
    });
  }
});

// export:core/report/gfm
var require_gfm = __commonJS({
  "export:core/report/gfm"(exports2, module2) {
    init_gfm();
    module2.exports = { getDetailsTags, renderCodeBlock, renderInline, renderTableCell, renderWordDiff };
  }
});

// src/core/report/json-report.ts
var renderJson;
var init_json_report = __esm({
  "src/core/report/json-report.ts"() {
    init_text();
    renderJson = (report) => `${escapeInvisible(JSON.stringify(report, null, 2)).replaceAll("##[", "#\\u0023[")}
`;
  }
});

// export:core/report/json-report
var require_json_report = __commonJS({
  "export:core/report/json-report"(exports2, module2) {
    init_json_report();
    module2.exports = { renderJson };
  }
});

// export:core/report/message-spans
var require_message_spans = __commonJS({
  "export:core/report/message-spans"(exports2, module2) {
    init_message_spans();
    module2.exports = { splitCodeSpans, splitHeadline };
  }
});

// src/core/report/sections.ts
function registerReportSection(section) {
  sections.push(section);
}
var sections, REPORT_SECTIONS, listsAllFaults;
var init_sections = __esm({
  "src/core/report/sections.ts"() {
    sections = [];
    REPORT_SECTIONS = sections;
    listsAllFaults = (report) => sections.some((section) => section.listsAllFaults?.(report));
  }
});

// export:core/report/sections
var require_sections = __commonJS({
  "export:core/report/sections"(exports2, module2) {
    init_sections();
    module2.exports = { REPORT_SECTIONS, listsAllFaults, registerReportSection };
  }
});

// src/core/rules/rule.ts
var specUrl;
var init_rule = __esm({
  "src/core/rules/rule.ts"() {
    specUrl = (page) => `https://modelcontextprotocol.io/specification/2026-07-28/${page}`;
  }
});

// src/core/rules/change/rules.ts
var change, TOOLS, PROMPTS, RESOURCES, DISCOVER, VERSIONING, PAGINATION, CHANGE_RULES, NOTHING_TO_DO;
var init_rules2 = __esm({
  "src/core/rules/change/rules.ts"() {
    init_rule();
    change = (impact, summary, why, source3, migration) => ({ kind: "change", impact, summary, why, source: source3, migration });
    TOOLS = specUrl("server/tools");
    PROMPTS = specUrl("server/prompts");
    RESOURCES = specUrl("server/resources");
    DISCOVER = specUrl("server/discover");
    VERSIONING = specUrl("basic/versioning");
    PAGINATION = specUrl("server/utilities/pagination");
    CHANGE_RULES = {
      "server/removed": change(
        "breaking",
        "A server or a snapshot on the base branch was removed.",
        "Its users lose every tool, or its menu is no longer checked.",
        DISCOVER,
        "Remove it from client configs."
      ),
      "tool/removed": change(
        "breaking",
        "A tool was removed.",
        "Prompts, scripts and allowlists that name it stop working.",
        "https://github.com/microsoft/azure-devops-mcp/issues/1474",
        "Remove it from prompts, scripts and allowlists."
      ),
      "tool/renamed": change(
        "breaking",
        "A tool was removed, and a very similar one was added.",
        "Allowlists still have the old name, so the tool disappears without an error.",
        "https://github.com/defilantech/LLMKube/issues/1183"
      ),
      "tool/moved": change(
        "breaking",
        "A tool moved into a catalog, or is now listed only after another tool is called.",
        "An agent can still find it, but prompts, scripts and allowlists that call it by name stop working.",
        TOOLS,
        "Unlock it first, or run it through the tool that executes operations."
      ),
      "tool/surfaced": change(
        "additive",
        "A tool is now in the menu that was in a catalog, or was listed only after another tool was called.",
        "Its definition uses tokens in every conversation.",
        TOOLS
      ),
      "tool/added": change("additive", "A tool was added.", "Its definition uses tokens in every conversation.", TOOLS),
      "tool/tasks-narrowed": change(
        "breaking",
        "A tool can no longer be called directly, or no longer as a task.",
        "Callers that still call it that way get an error.",
        "https://modelcontextprotocol.io/specification/2025-11-25/basic/utilities/tasks",
        "Call it in the way that is still supported."
      ),
      "tool/tasks-widened": change(
        "additive",
        "A tool can now be called both directly and as a task.",
        "Callers gain a way to run it.",
        "https://modelcontextprotocol.io/specification/2025-11-25/basic/utilities/tasks"
      ),
      "annotation/read-only-lost": change(
        "breaking",
        "A tool stopped being read-only.",
        "Clients that allow only read-only tools drop it, and unattended runs stop for approval.",
        TOOLS,
        "Allow it by name where only read-only tools run without asking."
      ),
      "annotation/destructive": change(
        "breaking",
        "A tool became destructive.",
        "Clients that ran it without asking now ask first, or block it.",
        TOOLS,
        "Allow it by name where destructive tools are blocked or need approval."
      ),
      "annotation/read-only-claimed": change(
        "risky",
        "A tool newly claims to be read-only.",
        "Clients stop asking before they call it, and may repeat a call.",
        "https://github.com/aovestdipaperino/tokensave/issues/94",
        "Deny it by name if it should still need approval."
      ),
      "annotation/promise-lost": change(
        "risky",
        "A tool stopped being idempotent, or became open-world.",
        "Retries may no longer be safe, and policies that rely on the hint treat the tool differently.",
        TOOLS,
        "Review retries and policies that rely on the old hint."
      ),
      "annotation/hint-dropped": change(
        "risky",
        "A tool no longer states a hint, and `clients` names a directory.",
        "Directories do not count a default. This is an error if a named directory requires the hint.",
        "https://github.com/Teamwork/mcp/pull/420"
      ),
      "annotation/hint-stated": change(
        "cosmetic",
        "A tool now states a hint that it left to the default, and `clients` names a directory.",
        "The snapshot must record the hint, or dropping it later would go unnoticed.",
        "https://github.com/Teamwork/mcp/pull/420"
      ),
      "annotation/promise-added": change(
        "additive",
        "A tool became non-destructive, idempotent or closed-world.",
        "Clients may be less careful with it.",
        TOOLS
      ),
      "prompt/removed": change(
        "breaking",
        "A prompt was removed.",
        "The command that people typed for it stops working.",
        PROMPTS,
        "Stop using the prompt."
      ),
      "prompt/added": change("additive", "A prompt was added.", "Clients offer it as a command.", PROMPTS),
      "prompt/argument-required": change(
        "breaking",
        "A prompt has a newly required argument.",
        "Requests without it fail.",
        PROMPTS,
        "Pass the argument in every request."
      ),
      "prompt/argument-removed": change(
        "risky",
        "A prompt argument was removed.",
        "A value that people still pass is ignored or rejected.",
        PROMPTS,
        "Stop passing the argument."
      ),
      "prompt/argument-added": change(
        "additive",
        "A prompt has a new optional argument, or one became optional.",
        "More requests are accepted.",
        PROMPTS
      ),
      "resource/removed": change(
        "risky",
        "A resource is no longer listed.",
        "Clients that saved its URI may fail to read it.",
        RESOURCES,
        "List the resources again, and drop the saved URI."
      ),
      "resource/added": change("additive", "A resource was added.", "Clients offer it as context.", RESOURCES),
      "resource/type-changed": change(
        "risky",
        "A resource or a template has a different MIME type.",
        "Clients may parse it incorrectly.",
        RESOURCES,
        "Read the MIME type before parsing the content."
      ),
      "template/removed": change(
        "breaking",
        "A resource template was removed.",
        "URIs built from it can no longer be read.",
        RESOURCES,
        "Stop building URIs from it."
      ),
      "template/added": change("additive", "A resource template was added.", "More URIs can be read.", RESOURCES),
      "template/variable-renamed": change(
        "risky",
        "A template matches the same URIs with different variable names.",
        "Reads still work, but completion requests name the template and its variables.",
        RESOURCES,
        "Use the new names in completion requests."
      ),
      "capability/removed": change(
        "breaking",
        "A capability is no longer declared.",
        "Clients stop using the feature, or their requests fail.",
        DISCOVER,
        "Check for the capability before using it."
      ),
      "capability/changed": change(
        "risky",
        "A capability has different settings, or a list no longer announces its changes.",
        "Clients that rely on the old setting behave differently.",
        DISCOVER
      ),
      "capability/added": change("additive", "A capability was added.", "Clients may start to use it.", DISCOVER),
      "protocol/removed": change(
        "breaking",
        "The server no longer answers `initialize`, or dropped a protocol revision from 2026-07-28 or later.",
        "Clients that support only that protocol cannot connect.",
        VERSIONING,
        "Upgrade the client."
      ),
      "protocol/lowered": change(
        "risky",
        "`initialize` negotiates an older protocol revision than before.",
        "Clients lose the features of the newer one.",
        VERSIONING
      ),
      "protocol/added": change(
        "additive",
        "The server supports an additional or newer protocol revision.",
        "More clients can connect.",
        VERSIONING
      ),
      "list/paged": change(
        "risky",
        "A list is now paginated.",
        "Some clients read only the first page.",
        "https://github.com/DeusData/codebase-memory-mcp/issues/971",
        "Follow `nextCursor` to the end of the list."
      ),
      "list/unpaged": change("additive", "A list is no longer paginated.", "Every client sees all of it.", PAGINATION),
      "list/scope-changed": change(
        "cosmetic",
        "A list's `cacheScope` changed to or from `public`.",
        "Gateways share a public list between callers.",
        specUrl("server/utilities/caching")
      ),
      "list/reordered": change(
        "cosmetic",
        "The tools, or a prompt's arguments, are in a different order.",
        "Clients' prompt caches miss once.",
        TOOLS
      ),
      "list/copy-dropped": change(
        "cosmetic",
        "An entry that was listed more than once has fewer copies.",
        "It is still served. If the copies differed, the dropped one is compared with one that remains.",
        TOOLS
      ),
      "instructions/changed": change(
        "cosmetic",
        "The server's instructions were added, edited or removed.",
        "The model reads them in every conversation.",
        DISCOVER
      ),
      "description/changed": change(
        "cosmetic",
        "A description or a title was added or edited.",
        "The model uses this text to choose tools.",
        TOOLS
      ),
      "description/removed": {
        ...change("cosmetic", "A description was removed.", "The model has only the name to go on.", TOOLS),
        severity: "warning"
      },
      "field/changed": change(
        "cosmetic",
        "Icons, `_meta` or another field with no rule of its own changed.",
        "Some clients read these fields.",
        TOOLS
      ),
      "field/respelled": change(
        "cosmetic",
        "A default value is now explicit, or is now omitted.",
        "Nothing changes for clients; a new version of the SDK often does this.",
        TOOLS
      )
    };
    NOTHING_TO_DO = "Nothing to do.";
  }
});

// export:core/rules/change/rules
var require_rules = __commonJS({
  "export:core/rules/change/rules"(exports2, module2) {
    init_rules2();
    module2.exports = { CHANGE_RULES, NOTHING_TO_DO };
  }
});

// src/core/rules/clients/client-limits.ts
var CLIENT_NAMES, EFFECTS, LAST_CHECKED, STALE, UNCONFIRMED, OPENAPI, MCP_PREFIX, NAME_PATTERN, KEY_PATTERN, UNIONS, github, CLAUDE_CODE, ANTHROPIC, GENAI, OPENAI, BEDROCK, COPILOT, DESKTOP_NAMES, INT64, CLAUDE_REVIEW, OPENAI_REVIEW, CODEX_NAMES, limit, CLIENT_LIMITS, exceedsMax, failsPattern, rejectsKeyword;
var init_client_limits = __esm({
  "src/core/rules/clients/client-limits.ts"() {
    CLIENT_NAMES = {
      "claude-code": "Claude Code",
      "claude-desktop": "Claude Desktop",
      anthropic: "the Anthropic API",
      openai: "OpenAI",
      codex: "Codex",
      gemini: "Gemini",
      vscode: "VS Code",
      cursor: "Cursor",
      windsurf: "Windsurf",
      bedrock: "Bedrock",
      "openai-apps": "ChatGPT's directory",
      "claude-directory": "Claude's directory"
    };
    EFFECTS = {
      request: "the whole request fails",
      server: "every tool is lost",
      tool: "the tool is left out",
      call: "calls fail",
      rest: "the other tools are left out",
      cut: "the text is truncated",
      rewritten: "the schema loses detail",
      submission: "the submission is refused"
    };
    LAST_CHECKED = "2026-12";
    STALE = "probably no longer";
    UNCONFIRMED = "unconfirmed";
    OPENAPI = "when sent as `parameters`";
    MCP_PREFIX = "mcp__<server>__";
    NAME_PATTERN = /^[a-zA-Z0-9_-]+$/;
    KEY_PATTERN = /^[a-zA-Z0-9_.-]{1,64}$/;
    UNIONS = ["oneOf", "anyOf", "allOf"];
    github = (path12) => `https://github.com/${path12}`;
    CLAUDE_CODE = "https://code.claude.com/docs/en/mcp";
    ANTHROPIC = "https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools";
    GENAI = "https://www.npmjs.com/package/@google/genai/v/2.32.0";
    OPENAI = "https://www.npmjs.com/package/openai/v/6.49.0";
    BEDROCK = "https://pypi.org/project/botocore/1.43.107/";
    COPILOT = github(
      "microsoft/vscode-copilot-chat/blob/1700547f76f4a154cb27130be5b522fb27906648/src/extension/tools/common/toolSchemaNormalizer.ts"
    );
    DESKTOP_NAMES = github("evoila/meho/issues/2745");
    INT64 = github("RevenueCat/ai-toolkit/issues/26");
    CLAUDE_REVIEW = "https://claude.com/docs/connectors/building/review-criteria";
    OPENAI_REVIEW = github(
      "openai/plugins/blob/3fdeeb4970a1fa176ccabf873ae64fd6053cb2b0/plugins/openai-developers/skills/chatgpt-app-submission/SKILL.md"
    );
    CODEX_NAMES = github("openai/codex/issues/1289");
    limit = (client, effect, source3, rest = {}) => ({
      client,
      effect,
      source: source3,
      date: LAST_CHECKED,
      ...rest
    });
    CLIENT_LIMITS = {
      "client/name-characters": [
        limit("claude-desktop", "server", DESKTOP_NAMES, { pattern: NAME_PATTERN, date: "2026-08" }),
        limit("anthropic", "request", ANTHROPIC, { pattern: NAME_PATTERN }),
        limit("openai", "request", OPENAI, { pattern: NAME_PATTERN }),
        limit("gemini", "request", GENAI, { pattern: /^[a-zA-Z_][a-zA-Z0-9_.:-]*$/ }),
        limit("bedrock", "request", BEDROCK, { pattern: NAME_PATTERN })
      ],
      "client/name-length": [
        limit("claude-code", "tool", CLAUDE_CODE, { max: 128, prefix: MCP_PREFIX }),
        limit("claude-desktop", "server", DESKTOP_NAMES, { max: 64, date: "2026-08" }),
        limit("anthropic", "request", ANTHROPIC, { max: 128 }),
        limit("openai", "request", OPENAI, { max: 64 }),
        limit("openai", "request", CODEX_NAMES, { max: 64, prefix: MCP_PREFIX, caveat: "behind a client that adds a prefix" }),
        limit("codex", "request", CODEX_NAMES, { max: 64, prefix: MCP_PREFIX, caveat: STALE }),
        limit("gemini", "request", GENAI, { max: 128 }),
        limit("gemini", "cut", github("google-gemini/gemini-cli/pull/20987"), { max: 63, prefix: "mcp_<server>_", caveat: "in its CLI" }),
        limit("cursor", "tool", github("ComposioHQ/composio/issues/2788"), { max: 59, prefix: "<server>", date: "2026-02" }),
        limit("bedrock", "request", github("awslabs/mcp/issues/2395"), { max: 64, prefix: MCP_PREFIX }),
        limit("openai-apps", "submission", github("MCPJam/inspector/blob/f7507750d888f05bebfd35596b5fa8a790db30b6/sdk/src/openai-readiness/checks/annotations.ts"), { max: 64, onlyIfNamed: true }),
        limit("claude-directory", "submission", CLAUDE_REVIEW, { max: 64, onlyIfNamed: true })
      ],
      "client/property-key": [
        limit("claude-code", "tool", CLAUDE_CODE, { pattern: KEY_PATTERN }),
        limit("anthropic", "request", CLAUDE_CODE, { pattern: KEY_PATTERN }),
        limit("gemini", "request", GENAI, { pattern: /^[a-zA-Z_][a-zA-Z0-9_]{0,63}$/, caveat: UNCONFIRMED })
      ],
      "client/root-combinator": [
        limit("claude-code", "rewritten", CLAUDE_CODE, { keywords: UNIONS }),
        limit("anthropic", "request", CLAUDE_CODE, { keywords: UNIONS }),
        limit("openai", "request", github("langchain-ai/langchainjs/issues/9804"), { keywords: [...UNIONS, "enum", "not"] }),
        limit("vscode", "rewritten", COPILOT, { keywords: [...UNIONS, "not", "if"] })
      ],
      "client/properties-missing": [
        limit("openai", "request", github("github/copilot-cli/issues/2223"), { date: "2026-03" })
      ],
      "client/items-missing": [
        limit("openai", "request", github("digitalocean-labs/mcp-digitalocean/issues/265")),
        limit("vscode", "request", github("microsoft/vscode/issues/325618"), { date: "2026-07" })
      ],
      "client/older-spelling": [
        limit("claude-code", "tool", CLAUDE_CODE),
        limit("anthropic", "request", github("hyperdxio/hyperdx/pull/2925"))
      ],
      "client/enum-duplicate": [
        limit("vscode", "tool", github("postmanlabs/postman-mcp-server/issues/132"))
      ],
      "client/number-too-large": [
        limit("claude-code", "request", INT64, { date: "2026-06" }),
        limit("claude-desktop", "request", INT64, { date: "2026-06" }),
        limit("anthropic", "request", INT64, { date: "2026-06" })
      ],
      "client/boolean-schema": [
        limit("claude-desktop", "server", github("anthropics/claude-code/issues/82949"), { date: "2026-07" })
      ],
      "client/pattern-syntax": [
        limit("openai", "request", github("cline/cline/pull/14019"), { date: "2026-09", caveat: "perhaps only in strict mode" })
      ],
      "client/not-strict": [
        limit("openai", "request", "https://developers.openai.com/api/docs/guides/structured-outputs", { caveat: "in strict mode", onlyIfNamed: true, optIn: true })
      ],
      "client/keyword-unsupported": [
        limit("gemini", "request", github("danny-avila/LibreChat/issues/14160"), { keywords: ["$ref"], caveat: OPENAPI }),
        limit("gemini", "request", github("zed-industries/zed/issues/44875"), { keywords: ["type"], caveat: OPENAPI }),
        limit("gemini", "request", github("router-for-me/CLIProxyAPI/pull/1076"), { keywords: ["enum"], caveat: OPENAPI }),
        limit("gemini", "request", github("sbroenne/mcp-server-excel/issues/607"), { keywords: ["enum"], date: "2026-04", caveat: OPENAPI }),
        limit("gemini", "request", github("anomalyco/opencode/issues/11889"), { keywords: ["properties"], date: "2026-02", caveat: OPENAPI }),
        limit("gemini", "request", github("taylorwilsdon/google_workspace_mcp/issues/1099"), { keywords: ["const"], date: "2026-09", caveat: OPENAPI }),
        limit("gemini", "request", github("rikkahub/rikkahub/issues/1935"), { keywords: ["propertyNames"], date: "2026-09", caveat: OPENAPI }),
        limit("gemini", "request", github("promptfoo/promptfoo/pull/4200"), { keywords: ["$schema", "additionalProperties", "exclusiveMinimum", "exclusiveMaximum"], date: "2025", caveat: OPENAPI, onlyIfNamed: true })
      ],
      "client/schema-size": [
        limit("codex", "rewritten", github("openai/codex/pull/31497"), { max: 5e3, date: "2026-07" })
      ],
      "client/output-dialect": [
        limit("claude-code", "call", github("anthropics/claude-code/issues/90549"), { date: "2026-09", caveat: STALE }),
        limit("claude-desktop", "call", github("anthropics/claude-code/issues/90549"), { date: "2026-09", caveat: STALE })
      ],
      "client/description-length": [
        limit("claude-code", "cut", CLAUDE_CODE, { max: 4096, caveat: "with tool search off", onlyIfNamed: true }),
        limit("claude-code", "cut", CLAUDE_CODE, { max: 16384, onlyIfNamed: true }),
        limit("openai", "request", github("getsentry/sentry-mcp/issues/106"), { max: 1024, date: "2025-04", caveat: STALE })
      ],
      "client/parameter-description-length": [
        limit("vscode", "cut", COPILOT, { max: 1024, caveat: "with GPT-4 models" })
      ],
      "client/description-empty": [
        limit("bedrock", "request", BEDROCK, { onlyIfNamed: true })
      ],
      "client/instructions-length": [
        limit("claude-code", "cut", CLAUDE_CODE, { max: 4096, onlyIfNamed: true })
      ],
      "client/tool-count": [
        limit("openai", "request", github("musistudio/claude-code-router/issues/686"), { max: 128, date: "2025" }),
        limit("gemini", "request", github("google-gemini/gemini-cli/issues/19083"), { max: 512 }),
        limit("vscode", "request", "https://code.visualstudio.com/docs/agents/run/tools", { max: 128, caveat: "with virtual tools off" }),
        limit("cursor", "rest", github("Snowflake-Labs/mcp/issues/77"), { max: 80, date: "2025-09", caveat: UNCONFIRMED }),
        limit("windsurf", "rest", "https://docs.windsurf.com/pt-BR/windsurf/cascade/mcp", { max: 100 })
      ],
      "client/paging": [
        limit("cursor", "rest", github("DeusData/codebase-memory-mcp/issues/971"), { date: "2026-07" })
      ],
      "client/hint-missing": [
        limit("openai-apps", "submission", OPENAI_REVIEW, { onlyIfNamed: true }),
        limit("claude-directory", "submission", CLAUDE_REVIEW, { onlyIfNamed: true })
      ],
      "client/title-missing": [
        limit("claude-directory", "submission", CLAUDE_REVIEW, { onlyIfNamed: true })
      ],
      "client/methods-mixed": [
        limit("claude-directory", "submission", CLAUDE_REVIEW, { onlyIfNamed: true })
      ],
      "client/status-length": [
        limit("openai-apps", "submission", "https://developers.openai.com/apps-sdk/reference", { max: 64, onlyIfNamed: true })
      ]
    };
    exceedsMax = (size) => (limit2) => size > (limit2.max ?? Infinity);
    failsPattern = (text) => (limit2) => limit2.pattern?.test(text) === false;
    rejectsKeyword = (keyword) => (limit2) => limit2.keywords?.includes(keyword) === true;
  }
});

// export:core/rules/clients/client-limits
var require_client_limits = __commonJS({
  "export:core/rules/clients/client-limits"(exports2, module2) {
    init_client_limits();
    module2.exports = { CLIENT_LIMITS, CLIENT_NAMES, EFFECTS, exceedsMax, failsPattern, rejectsKeyword };
  }
});

// src/core/rules/clients/rules.ts
function describeClient({ client, max, prefix, caveat }) {
  const conditions = [max && `over ${formatNumber(max)}${prefix ? " with its prefix" : ""}`, caveat].filter(Boolean);
  return CLIENT_NAMES[client] + (conditions.length ? ` (${conditions.join(", ")})` : "");
}
function describeEffects(limits) {
  const ranked = limits.toSorted((a, b) => Number(Boolean(a.caveat)) - Number(Boolean(b.caveat)));
  const mostCertain = ranked.filter((limit2) => limit2 === ranked.find(({ client }) => client === limit2.client));
  const clauses = Object.entries(EFFECTS).flatMap(([effect, words]) => {
    const names = mostCertain.filter((limit2) => limit2.effect === effect).map(describeClient);
    return names.length ? `${words} in ${formatList(names)}` : [];
  });
  return `${clauses.join("; ").replace(/^./, (first) => first.toUpperCase())}.`;
}
function buildRule(id) {
  const limits = CLIENT_LIMITS[id];
  const level = limits[0].optIn ? "Reported only for a client named in `clients`; make it an error if you use that mode." : "An error for the clients named in `clients`.";
  return {
    kind: "fault",
    severity: getDefaultSeverity(limits),
    summary: SUMMARIES[id],
    // Every run loads this table, and few need this text.
    get why() {
      return `${describeEffects(limits)} ${level}`;
    },
    source: limits[0].source
  };
}
var SUMMARIES, getDefaultSeverity, IDS, CLIENT_RULES;
var init_rules3 = __esm({
  "src/core/rules/clients/rules.ts"() {
    init_text();
    init_client_limits();
    SUMMARIES = {
      "client/name-characters": "A tool's name has characters that a client rejects.",
      "client/name-length": "A tool's name is too long for a client, with the prefix that the client adds.",
      "client/property-key": "A top-level parameter's name has characters, or a length, that a client rejects.",
      "client/root-combinator": "An input schema has a union or a condition at its root.",
      "client/properties-missing": "An input schema has no `properties` at its root.",
      "client/items-missing": "An array parameter has no `items`.",
      "client/older-spelling": "An input schema writes a tuple or an exclusive bound in a syntax that is valid in its own dialect but not in 2020-12.",
      "client/enum-duplicate": "An `enum` lists a value twice.",
      "client/number-too-large": "An input schema has an integer that does not fit in 64 bits after a client has rounded it.",
      "client/boolean-schema": "A top-level parameter's schema is `true` or `false`.",
      "client/pattern-syntax": "A pattern has a lookaround or a Unicode property.",
      "client/not-strict": "An input schema has an optional property, or an object that allows additional properties.",
      "client/keyword-unsupported": "An input schema goes beyond the OpenAPI subset of Gemini's `parameters`.",
      "client/schema-size": "An input schema is larger than a client sends to the model.",
      "client/output-dialect": "An output schema declares draft-07.",
      "client/description-length": "A tool's description has more characters than a client allows.",
      "client/parameter-description-length": "A parameter's description has more characters than a client allows.",
      "client/description-empty": "A tool's description is the empty string.",
      "client/instructions-length": "The instructions have more characters than a client allows.",
      "client/tool-count": "The server alone has more tools than a client allows.",
      "client/paging": "The list of tools comes in pages, and a client reads only the first.",
      "client/hint-missing": "A tool does not state a hint that a directory requires.",
      "client/title-missing": "A tool has no title, which a directory requires.",
      "client/methods-mixed": "A parameter offers HTTP methods that read beside ones that write.",
      "client/status-length": "A tool's status text has more characters than ChatGPT allows."
    };
    getDefaultSeverity = (limits) => limits.every(({ caveat }) => caveat) ? "info" : "warning";
    IDS = Object.keys(CLIENT_LIMITS);
    CLIENT_RULES = Object.fromEntries(IDS.map((id) => [id, buildRule(id)]));
  }
});

// export:core/rules/clients/rules
var require_rules2 = __commonJS({
  "export:core/rules/clients/rules"(exports2, module2) {
    init_rules3();
    module2.exports = { CLIENT_RULES, describeEffects, getDefaultSeverity };
  }
});

// src/core/rules/menu-extension.ts
function registerMenuExtension(extension) {
  extensions2.push(extension);
}
function addExtensionChanges(changes, before, after, server) {
  const found = extensions2.map((extension) => ({ extension, own: extension.compare(before, after, server) }));
  const isReplaced2 = (change3) => found.some(({ extension, own }) => extension.replaces?.(change3, own));
  return [...changes.filter((change3) => !isReplaced2(change3)), ...found.flatMap(({ own }) => own)];
}
var extensions2, MENU_EXTENSIONS;
var init_menu_extension = __esm({
  "src/core/rules/menu-extension.ts"() {
    extensions2 = [];
    MENU_EXTENSIONS = extensions2;
  }
});

// export:core/rules/menu-extension
var require_menu_extension = __commonJS({
  "export:core/rules/menu-extension"(exports2, module2) {
    init_menu_extension();
    module2.exports = { MENU_EXTENSIONS, addExtensionChanges, registerMenuExtension };
  }
});

// export:core/rules/run/incomplete
var require_incomplete = __commonJS({
  "export:core/rules/run/incomplete"(exports2, module2) {
    init_incomplete();
    module2.exports = { baseUnreadable, variablesEmpty };
  }
});

// src/core/rules/agents/rules.ts
var SEARCH_REPORT, AGENT_RULES;
var init_rules4 = __esm({
  "src/core/rules/agents/rules.ts"() {
    SEARCH_REPORT = "https://github.com/dust-tt/dust/pull/28188";
    AGENT_RULES = {
      "route/not-first": {
        kind: "gate",
        severity: "error",
        summary: "A search in `routes` does not rank its `first` tool above all others.",
        why: "A client that loads tools by keyword search gives the agent the wrong tool, or none.",
        source: SEARCH_REPORT
      },
      "route/found": {
        kind: "gate",
        severity: "error",
        summary: "A search in `routes` finds a tool that is listed under `never`.",
        why: "One shared word is enough for a keyword search to give the agent the wrong tool.",
        source: "https://github.com/NousResearch/hermes-agent/pull/106676"
      },
      "route/tool-unknown": {
        kind: "gate",
        severity: "error",
        summary: "A route names a tool that is not in the menu.",
        why: "After a tool is renamed, the route would no longer check anything.",
        source: SEARCH_REPORT
      },
      "text/hidden": {
        kind: "fault",
        severity: "warning",
        summary: "Invisible characters encode text, or override the direction in which text is displayed.",
        why: "A model may follow text that no reviewer or user sees. In a tool, this is an error if `clients` has `claude-directory`.",
        source: "https://claude.com/docs/connectors/building/review-criteria"
      },
      "text/invisible": {
        kind: "fault",
        severity: "warning",
        summary: "A key or a value has invisible or control characters that no emoji or script needs.",
        why: "Names and values that look the same do not match, and a control character can change what a terminal shows.",
        source: "https://www.unicode.org/reports/tr36/"
      },
      "input/number-inexact": {
        kind: "fault",
        severity: "warning",
        summary: "An input schema has an integer beyond \xB19007199254740991.",
        why: "JavaScript clients round it, so the model may be given another bound or value than the server means.",
        source: "https://www.rfc-editor.org/rfc/rfc8259#section-6"
      },
      "annotation/write-read-only": {
        kind: "fault",
        severity: "warning",
        summary: "A tool that appears to modify data is marked read-only.",
        why: "Clients run read-only tools without asking, run them in parallel, and retry them after a dropped connection.",
        source: "https://github.com/aovestdipaperino/tokensave/issues/94"
      },
      "tool/description-missing": {
        kind: "fault",
        severity: "warning",
        summary: "A tool has no description, or a blank one.",
        why: "An agent can choose the tool only by its name. In Amazon Q, an empty description has caused every request to fail.",
        source: "https://github.com/Amazon-Q-Developer/language-servers/pull/1612"
      },
      "input/untyped": {
        kind: "fault",
        severity: "warning",
        summary: "A parameter does not say what type it takes.",
        why: "Clients send it as a string, so a server that expects a number, a boolean or an object rejects the call.",
        source: "https://github.com/webstudio-is/webstudio/issues/6009"
      },
      "text/cut": {
        kind: "fault",
        severity: "warning",
        summary: "A tool's description or the instructions are longer than the limit in `thresholds`.",
        why: "Claude Code silently truncates long text, and the remaining text can look complete.",
        source: "https://github.com/anthropics/claude-code/issues/87650"
      },
      "text/instruction-buried": {
        kind: "fault",
        severity: "warning",
        summary: "An instruction to the agent comes after the point where clients truncate the text.",
        why: "Claude Code truncates long descriptions and server instructions, which drops the instruction, so the agent does not follow it.",
        source: "https://github.com/nexu-io/open-design/issues/7098"
      },
      "text/tool-unknown": {
        kind: "fault",
        severity: "warning",
        summary: "The instructions or a tool's description mention a tool that is not in the menu.",
        why: "The agent is told to use a tool that it cannot call.",
        source: "https://github.com/mixelpixx/KiCAD-MCP-Server/pull/397"
      },
      "text/machine-specific": {
        kind: "fault",
        severity: "warning",
        summary: "The menu contains a machine-specific path, such as the server's working or home directory.",
        why: "A hard-coded path is wrong on other machines. A path that is computed at run time changes the prompt on each machine, which defeats prompt caching.",
        source: "https://github.com/netease-lcap/wave-agent/pull/1206"
      },
      "input/id-unobtainable": {
        kind: "fault",
        severity: "warning",
        summary: "A tool requires an ID that nothing in the menu seems to return.",
        why: "The agent must invent an ID, or ask the user to find it.",
        source: "https://github.com/harness/mcp-server/issues/37"
      },
      "annotation/write-unmarked": {
        kind: "fault",
        severity: "warning",
        summary: "A tool that appears to modify data has neither `readOnlyHint` nor `destructiveHint`.",
        why: "Clients cannot tell a harmless addition from a deletion, and ChatGPT's app review rejects the tool.",
        source: "https://github.com/olostep/olostep-mcp-server/pull/22"
      },
      "menu/too-many-tools": {
        kind: "fault",
        severity: "warning",
        summary: "The menu has more tools than `thresholds.tools`.",
        why: "Agents pick the wrong tool more often when there are many, and a client's tool limit is shared by all of a user's servers.",
        source: "https://github.com/anyproto/anytype-mcp/issues/5"
      },
      "menu/too-large": {
        kind: "fault",
        severity: "warning",
        summary: "The tool definitions are larger than `thresholds.bytes`.",
        why: "A client that loads every tool uses that much context in every conversation, before the first message.",
        source: "https://github.com/microsoft/azure-devops-mcp/issues/755"
      },
      "annotation/all-open-world": {
        kind: "fault",
        severity: "info",
        summary: "Every tool is marked open-world.",
        why: "Clients use the hint to decide whether to ask before a call. A hint that is on every tool is often just a default.",
        source: "https://github.com/kinotic-ai/kinotic/pull/373"
      },
      "input/id-bare": {
        kind: "fault",
        severity: "info",
        summary: "A parameter is called just `id`.",
        why: "It does not say which of several IDs it takes, and agents tend to send a more specific parameter name instead.",
        source: "https://github.com/sbroenne/mcp-server-excel/issues/473"
      },
      "input/description-missing": {
        kind: "fault",
        severity: "info",
        summary: "A parameter has no description.",
        why: "An agent must guess its units, its format and the values that it takes.",
        source: "https://github.com/trsdn/mcp-server-visio/issues/11"
      }
    };
  }
});

// src/core/rules/release/rules.ts
var RELEASE_RULES;
var init_rules5 = __esm({
  "src/core/rules/release/rules.ts"() {
    RELEASE_RULES = {
      "release/bump-too-small": {
        kind: "gate",
        severity: "warning",
        summary: "The version bump is too small for a release that breaks callers.",
        why: "Users' version ranges treat the release as compatible, so it is installed automatically.",
        source: "https://github.com/microsoft/azure-devops-mcp/issues/1474"
      },
      "schema/not-additive": {
        kind: "gate",
        severity: "off",
        summary: "A schema changed by more than a new optional property, according to `json-schema-diff-validator`.",
        why: "Some clients keep using the menu that was approved, so even a harmless edit needs a new review.",
        source: "https://help.openai.com/en/articles/12584461"
      }
    };
  }
});

// src/core/rules/run/rules.ts
var GROWTH_REPORT, TOKEN_COST, RUN_RULES;
var init_rules6 = __esm({
  "src/core/rules/run/rules.ts"() {
    GROWTH_REPORT = "https://github.com/ahujasid/blender-mcp/issues/347";
    TOKEN_COST = "The menu uses tokens in every conversation, before the first message.";
    RUN_RULES = {
      "budget/total": {
        kind: "gate",
        severity: "error",
        summary: "The menu costs more tokens than `budget.total`.",
        why: TOKEN_COST,
        source: GROWTH_REPORT
      },
      "budget/growth": {
        kind: "gate",
        severity: "error",
        summary: "The change adds more tokens than `budget.growth`.",
        why: TOKEN_COST,
        source: GROWTH_REPORT
      },
      "budget/tool": {
        kind: "gate",
        severity: "error",
        summary: "A tool costs more tokens than `budget.tool`.",
        why: TOKEN_COST,
        source: GROWTH_REPORT
      },
      "snapshot/missing": {
        kind: "gate",
        severity: "error",
        summary: "The server has no committed snapshot.",
        why: "The next change would have no baseline to compare with."
      },
      "snapshot/stale": {
        kind: "gate",
        severity: "error",
        summary: "The committed snapshot does not match the running server.",
        why: "The next pull request would be blamed for this change."
      },
      "snapshot/respelled": {
        kind: "gate",
        severity: "warning",
        summary: "The committed snapshot is written differently from what the server sends, but means the same.",
        why: "A dependency upgrade is the usual cause, and callers are not affected."
      },
      "policy/loosened": {
        kind: "gate",
        severity: "info",
        summary: "The change loosens the config that is used to check it.",
        why: "This is allowed, but reviewers should know about it."
      },
      "policy/accept-obsolete": {
        kind: "gate",
        severity: "info",
        summary: "An `accept` entry matches nothing, and a release contains it.",
        why: "If it stays, it would accept the same breaking change again."
      },
      "menu/not-compared": {
        kind: "gate",
        severity: "info",
        summary: "Part of the menu is recorded on only one side of the comparison.",
        why: "Changes in that part cannot be detected."
      },
      "base/unreadable": {
        kind: "incomplete",
        summary: "The base commit or its snapshot could not be read, or the base could not be built and started.",
        why: "Without a baseline, a breaking change would go undetected."
      },
      "config/variable-empty": {
        kind: "incomplete",
        summary: "A variable that the server needs is empty, as secrets are on a fork.",
        why: "Without it, the server may list fewer tools, and the rest would be reported as removed."
      }
    };
  }
});

// src/core/rules/schemas/rules.ts
var source, breaking, risky, additive, cosmetic, SCHEMA_RULES;
var init_rules7 = __esm({
  "src/core/rules/schemas/rules.ts"() {
    init_rule();
    source = specUrl("server/tools");
    breaking = { kind: "change", impact: "breaking", source };
    risky = { kind: "change", impact: "risky", source };
    additive = { kind: "change", impact: "additive" };
    cosmetic = { kind: "change", impact: "cosmetic" };
    SCHEMA_RULES = {
      "input/required-added": {
        ...breaking,
        summary: "A parameter is newly required.",
        why: "Calls that leave it out are rejected, even when it has a default.",
        migration: "Send it in every call where it applies."
      },
      "input/removed": {
        ...breaking,
        summary: "A parameter was removed and is now rejected.",
        why: "Saved prompts, scripts and clients with a cached tool list still send it.",
        migration: "Stop sending it."
      },
      "input/renamed": {
        ...breaking,
        summary: "A parameter seems to have a new name, and calls with the old one are rejected.",
        why: "Saved prompts, scripts and clients with a cached tool list still use the old name.",
        migration: "Send it under its new name."
      },
      "input/emptied": {
        ...breaking,
        summary: "A tool lost all its parameters, including a required one.",
        why: "A converter that does not understand its schema library emits an empty schema, and models then send nothing.",
        migration: "Call the tool without arguments.",
        source: "https://github.com/vercel/ai-elements/pull/290"
      },
      "input/type-changed": {
        ...breaking,
        summary: "A parameter no longer accepts one of its previous types.",
        why: "Calls that send the old type are rejected.",
        migration: "Send a value of a type that it now accepts."
      },
      "input/value-removed": {
        ...breaking,
        summary: "An enum value, or an option of a union, is no longer accepted.",
        why: "Calls that use it are rejected.",
        migration: "Send one of the values that it still accepts."
      },
      "input/narrowed": {
        ...breaking,
        summary: "A bound, length, pattern or other limit rejects values that the old schema allowed.",
        why: "Calls outside the new limit are rejected.",
        migration: "Keep what you send within the new limit."
      },
      "input/tightened": {
        ...risky,
        summary: "A parameter now rejects only an empty string or array, zero and negative numbers, or fractions.",
        why: "The old schema allowed these values, but nothing in it suggests that callers send them.",
        migration: "Stop sending such values. If the parameter is optional, leave it out instead."
      },
      "input/ignored": {
        ...risky,
        summary: "A parameter is no longer declared, though calls that send it are still accepted.",
        why: "The schema still allows the call, but the parameter is probably ignored.",
        migration: "Stop relying on it: it has no effect now."
      },
      "input/closed": {
        ...risky,
        summary: "An object now rejects properties that it does not declare.",
        why: "Calls that follow the schema are safe, but models and clients sometimes add properties of their own.",
        migration: "Send only the properties that the schema declares."
      },
      "input/default-changed": {
        ...risky,
        summary: "A parameter has a different default.",
        why: "Calls that leave it out are still valid, and may behave differently.",
        migration: "Send the value yourself if you relied on the old default."
      },
      "input/added": {
        ...additive,
        summary: "An optional parameter was added.",
        why: "Existing calls are unaffected."
      },
      "input/widened": {
        ...additive,
        summary: "A parameter accepts more values than before.",
        why: "Existing calls are unaffected."
      },
      "output/schema-removed": {
        ...breaking,
        summary: "An output schema with required fields was removed.",
        why: "Code that reads structured results can no longer count on getting them.",
        migration: "Read `content` when a result has no `structuredContent`."
      },
      "output/field-removed": {
        ...breaking,
        summary: "A required field of a result was removed, renamed or made optional.",
        why: "Code that reads it finds nothing there.",
        migration: "Handle results that lack it."
      },
      "output/widened": {
        ...breaking,
        summary: "A result may contain a type, or a value outside a limit, that the old schema ruled out.",
        why: "Code written for the old schema does not expect it, and a client that cached that schema rejects it.",
        migration: "Handle the new values, and refresh any cached copy of the schema."
      },
      "output/value-added": {
        ...risky,
        summary: "A result may contain a new enum value, or a new option of a union.",
        why: "Code that handles each known value may have no case for it.",
        migration: "Add a case for it, or a fallback for values that you do not know."
      },
      "output/optional-removed": {
        ...risky,
        summary: "An optional field of a result, or an output schema with no required fields, was removed.",
        why: "Code that used it no longer gets it, and sees no error.",
        migration: "Stop relying on it being returned."
      },
      "output/added": {
        ...additive,
        summary: "A result has a new field, or a tool has gained an output schema.",
        why: "Code that reads the known fields is unaffected."
      },
      "output/narrowed": {
        ...additive,
        summary: "An output schema is stricter than before.",
        why: "Every result that it allows was already allowed."
      },
      "schema/undecided": {
        ...risky,
        summary: "A schema changed, and menulock could not determine whether the change is breaking.",
        why: "The change may break callers, so it is not reported as safe.",
        migration: "Try your calls against the new version."
      },
      "schema/format-changed": {
        ...risky,
        summary: "An input has a new or different `format`, or an output lost the one that it had.",
        why: "Some validators enforce formats and some do not, so the schema alone cannot say what fails.",
        migration: "Check the values that you send or parse against the new schema."
      },
      "schema/extension-changed": {
        ...risky,
        summary: "A keyword from outside JSON Schema, such as `x-mcp-header`, was added or changed.",
        why: "Clients that know the keyword act on it.",
        migration: "If your client acts on this keyword, check that it still does the right thing."
      },
      "schema/description-lost": {
        ...cosmetic,
        severity: "warning",
        summary: "Parameters or fields lost their descriptions.",
        why: "Models fill in arguments from them, and an upgrade of a schema library can drop them all unnoticed.",
        source: "https://github.com/modelcontextprotocol/typescript-sdk/issues/1143"
      },
      "schema/description-changed": {
        ...cosmetic,
        summary: "The description of a parameter or field was added or reworded.",
        why: "Models read it, so its wording steers what they send."
      },
      "schema/annotation-changed": {
        ...cosmetic,
        summary: "A title, example, deprecation mark or other annotation in a schema changed.",
        why: "The same values are valid, but people and models see different documentation for them."
      },
      "schema/respelled": {
        ...cosmetic,
        summary: "A schema is written differently and means the same.",
        why: "Schema generators change their output between releases. Callers are not affected."
      }
    };
  }
});

// src/core/rules/validity/rules.ts
var error, warning, VALIDITY_RULES;
var init_rules8 = __esm({
  "src/core/rules/validity/rules.ts"() {
    init_rule();
    error = { kind: "fault", severity: "error" };
    warning = { kind: "fault", severity: "warning" };
    VALIDITY_RULES = {
      "menu/empty": {
        ...error,
        summary: "The server offers no tool, prompt, resource or template.",
        why: "The server appears connected but can do nothing. This is a warning if only the list of tools is known.",
        source: specUrl("server/tools")
      },
      "capability/undeclared": {
        ...error,
        summary: "The server lists tools and does not declare the `tools` capability.",
        why: "A client that respects the declared capabilities never asks for them.",
        source: specUrl("server/tools")
      },
      "sdk/list-rejected": {
        ...error,
        summary: "The official TypeScript SDK for this protocol version rejects an entry in a list.",
        why: "Clients built on it lose the whole list, without saying which entry is at fault.",
        source: "https://github.com/zereight/gitlab-mcp/issues/286"
      },
      "tool/input-not-object": {
        ...error,
        summary: "A tool has no input schema, or one whose root is not `type: object`.",
        why: "The specification requires one, and the official SDK rejects the whole list without it.",
        source: specUrl("server/tools")
      },
      "schema/invalid": {
        ...error,
        summary: "A keyword has a value that its dialect's meta-schema does not allow.",
        why: "Clients and model APIs that check schemas drop the tool or reject the whole request.",
        source: specUrl("basic")
      },
      "schema/uncompilable": {
        ...error,
        summary: "An output schema uses draft-04's `id`, uses OpenAPI's `nullable` without a matching `type`, or declares draft-04.",
        why: "The validator in the official TypeScript SDK throws on it: on 1.x every tool is lost, and on 2.x the call fails. Declaring draft-04 is a warning, because only 2.x rejects it.",
        source: "https://github.com/ajv-validator/ajv/issues/1737"
      },
      "schema/ref-unresolved": {
        ...error,
        summary: "A `$ref` points to a missing schema, to a remote URL, or only back to itself.",
        why: "Nothing can validate against the schema. If it is an output schema, clients on the 1.x SDK lose every tool.",
        source: "https://github.com/google-labs-code/stitch-sdk/issues/367"
      },
      "schema/pattern-invalid": {
        ...error,
        summary: "A pattern does not compile as a JavaScript regular expression with the `u` flag.",
        why: "JavaScript validators throw on it. In an input schema, this is a warning if another engine, such as Python\u2019s, may accept the pattern.",
        source: "https://github.com/anomalyco/opencode/issues/35624"
      },
      "schema/required-undefined": {
        ...error,
        summary: "`required` names a property that no schema of that object defines.",
        why: "The model must send a property that it knows nothing about, and Gemini rejects the request. This is a warning in a union branch, a free-form object or an output schema.",
        source: "https://github.com/NousResearch/hermes-agent/pull/4651"
      },
      "schema/unsatisfiable": {
        ...error,
        summary: "No value can satisfy a schema.",
        why: "Every value fails validation. This is a warning if the schema is only one of several alternatives.",
        source: "https://json-schema.org/draft/2020-12/json-schema-validation"
      },
      "schema/default-invalid": {
        ...error,
        summary: "A `default` does not match its own schema.",
        why: 'A call that sends the default is rejected. This is a warning in an output schema, and info for `null`, which generators use to mean "omitted".',
        source: "https://github.com/langflow-ai/langflow/issues/9359"
      },
      "schema/unchecked": {
        ...warning,
        summary: "A schema declares an unknown dialect, or its references are too complex to follow.",
        why: "Clients may reject such a schema, and faults in it can go unreported.",
        source: specUrl("basic")
      },
      "tool/header-invalid": {
        ...error,
        summary: "An `x-mcp-header` is not a valid HTTP header name, is used twice, or is on a property that cannot have one.",
        why: "HTTP clients on 2026-07-28 must drop the tool. This is a warning if the server supports only earlier revisions.",
        source: specUrl("server/tools")
      },
      "name/duplicate": {
        ...error,
        summary: "Two entries of one list have the same name or URI.",
        why: "A request can reach only one of them. This is a warning for resources and templates, where one handler serves both.",
        source: specUrl("server/tools")
      },
      "name/case-only": {
        ...warning,
        summary: "The names of two tools or prompts differ only by case.",
        why: "Names are case-sensitive, so a one-letter typo calls the wrong one, and a client that ignores case loses one of them.",
        source: specUrl("server/tools")
      },
      "annotation/contradictory": {
        ...warning,
        summary: "A tool is marked both read-only and destructive.",
        why: "Clients follow `readOnlyHint`, and may run the tool without asking.",
        source: specUrl("server/tools")
      },
      "prompt/malformed": {
        ...error,
        summary: "A prompt or one of its arguments has an empty name, or two arguments share one.",
        why: "Prompts are fetched by name, and their arguments are sent by name.",
        source: specUrl("server/prompts")
      },
      "resource/malformed": {
        ...error,
        summary: "A resource's `uri` has no scheme, so it is not a valid URI.",
        why: "Clients that parse URIs reject the resource, or the list.",
        source: specUrl("server/resources")
      },
      "template/malformed": {
        ...error,
        summary: "A URI template has a stray brace or an empty expression.",
        why: "Clients cannot expand it into a URI.",
        source: specUrl("server/resources")
      }
    };
  }
});

// src/core/rules/wire/http-rules.ts
var SOURCE, LEGACY_SOURCE, HTTP_RULES;
var init_http_rules = __esm({
  "src/core/rules/wire/http-rules.ts"() {
    init_rule();
    SOURCE = specUrl("basic/transports/streamable-http");
    LEGACY_SOURCE = "https://modelcontextprotocol.io/specification/2025-11-25/basic/transports";
    HTTP_RULES = {
      // It has no `since`, because earlier releases wrote no snapshot of such a server. So their snapshots show its absence.
      "wire/http-reply-invalid": {
        kind: "fault",
        severity: "error",
        summary: "An HTTP response has a reply that is not a valid JSON-RPC message.",
        why: "The official TypeScript clients discard the reply, so the request fails or times out.",
        source: SOURCE
      },
      "wire/http-notification-rejected": {
        kind: "fault",
        severity: "error",
        since: 2,
        summary: "The server answers `notifications/initialized` with an HTTP error.",
        why: "The official clients treat that as a failed connection, and list nothing.",
        source: LEGACY_SOURCE
      },
      "wire/http-body-invalid": {
        kind: "fault",
        severity: "error",
        since: 2,
        summary: "A JSON response is an array, starts with a byte order mark, or is not UTF-8.",
        why: "The official Python client cannot parse it, and waits until the request times out.",
        source: SOURCE
      },
      "wire/http-reply-missing": {
        kind: "fault",
        severity: "error",
        since: 2,
        summary: "The server answers a request with HTTP 202, outside a session.",
        why: "The official Python client opens a GET stream only in a session, so no reply can reach it.",
        source: SOURCE
      },
      "wire/http-session-id-unusable": {
        kind: "fault",
        severity: "error",
        since: 2,
        summary: "`Mcp-Session-Id` has a character that is not ASCII.",
        why: "The official Python client cannot send it back, so every request after `initialize` fails.",
        source: LEGACY_SOURCE
      },
      "wire/http-session-id-invalid": {
        kind: "fault",
        severity: "warning",
        since: 2,
        summary: "`Mcp-Session-Id` has a space or a tab.",
        why: "Only visible ASCII is allowed, so a client or a gateway may reject or change it.",
        source: LEGACY_SOURCE
      },
      "wire/http-status": {
        kind: "fault",
        severity: "warning",
        since: 2,
        summary: "A response has another status or body than the transport requires.",
        why: "The official clients carry on, but other clients and gateways may rely on it.",
        source: SOURCE
      },
      "wire/http-event-invalid": {
        kind: "fault",
        severity: "warning",
        since: 2,
        summary: "An event stream has data that is not a message, or repeats an event id.",
        why: "Clients log an error for such data, and may resume a stream at the wrong event.",
        source: LEGACY_SOURCE
      }
    };
  }
});

// src/core/rules/wire/rules.ts
var WIRE_RULES;
var init_rules9 = __esm({
  "src/core/rules/wire/rules.ts"() {
    init_rule();
    WIRE_RULES = {
      "wire/stray-output": {
        kind: "fault",
        severity: "error",
        summary: "A stdio server writes something other than protocol messages to stdout.",
        why: "Clients read each line of stdout as a message, and some drop the connection at the first that is not.",
        source: specUrl("basic/transports/stdio")
      },
      "wire/result-field": {
        kind: "fault",
        severity: "error",
        summary: "A result lacks a valid `resultType`, `ttlMs` or `cacheScope`, which 2026-07-28 requires.",
        why: "A client that validates results drops the whole list, while the server still shows as connected.",
        source: specUrl("server/utilities/caching")
      },
      "wire/cursor-invalid": {
        kind: "fault",
        severity: "error",
        summary: "A list result has a `nextCursor` that is null, or otherwise not a string.",
        why: "A client that validates results rejects the page, and registers nothing from it.",
        source: specUrl("server/utilities/pagination")
      },
      "wire/cursor-loop": {
        kind: "gate",
        severity: "error",
        summary: "A list returns a cursor that it has returned before.",
        why: "The list never ends: clients hang, or show the same entries many times over.",
        source: specUrl("server/utilities/pagination")
      },
      "wire/tools-unlisted": {
        kind: "fault",
        severity: "error",
        summary: "The server declares `tools` but does not implement `tools/list`.",
        why: "No client can find any of its tools.",
        source: specUrl("server/tools")
      },
      "wire/list-missing": {
        kind: "fault",
        severity: "warning",
        summary: "The server declares `prompts` or `resources` but does not implement the method that lists them.",
        why: "Clients ask for every list that is declared, and some drop the connection when one fails.",
        source: specUrl("server/resources")
      },
      "wire/message-rejected": {
        kind: "fault",
        severity: "error",
        since: 2,
        summary: "A response does not match the schema of the protocol, and an official client refuses it.",
        why: "The client fails to connect, drops the result, or waits until it times out.",
        source: specUrl("schema")
      },
      "wire/message-invalid": {
        kind: "fault",
        severity: "warning",
        since: 2,
        summary: "A response breaks the specification in a way that the official clients accept.",
        why: "A stricter client may refuse it.",
        source: specUrl("basic")
      },
      "wire/notification-invalid": {
        kind: "fault",
        severity: "warning",
        since: 2,
        summary: "A notification or a request from the server does not match the schema of the protocol.",
        why: "Clients drop the message. Whether it arrives during a probe depends on timing, so it is never recorded.",
        source: specUrl("schema")
      },
      "wire/unexpected-reply": {
        kind: "fault",
        severity: "warning",
        since: 2,
        summary: "The server answers a notification, answers a request twice, or sends a response with an unknown `id`.",
        why: "The official clients carry on, but some others drop the connection.",
        source: specUrl("basic")
      },
      "wire/revision-refused": {
        kind: "fault",
        severity: "error",
        since: 2,
        summary: "The server answers `initialize` with an error when it does not support the offered revision.",
        why: "It must answer with a revision that it supports. The official clients do not try again, so they cannot connect.",
        source: "https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle"
      },
      "wire/initialize-once": {
        kind: "fault",
        severity: "error",
        since: 2,
        summary: "An HTTP server accepts one `initialize` and refuses the next connection.",
        why: "A second client cannot connect, and the first cannot reconnect.",
        source: "https://modelcontextprotocol.io/specification/2025-11-25/basic/transports"
      },
      "wire/capability-unimplemented": {
        kind: "fault",
        severity: "warning",
        since: 2,
        summary: "The server declares a capability, such as `logging`, but does not implement its method.",
        why: "Some clients call the method when they connect, and drop the connection if it fails.",
        source: "https://modelcontextprotocol.io/specification/2025-11-25/basic/lifecycle"
      },
      "wire/menu-unstable": {
        kind: "fault",
        severity: "error",
        summary: "The menu differs from one listing to the next, or between two copies of the server.",
        why: "No snapshot can match it, and each difference invalidates the prompt cache of the clients that see it.",
        source: specUrl("server/tools")
      },
      "wire/order-unstable": {
        kind: "fault",
        severity: "warning",
        summary: "The menu has the same content each time, but in a different order.",
        why: "Clients put tools at the start of the prompt in the order listed, so a different order invalidates the prompt cache.",
        source: specUrl("server/tools")
      },
      "cache/public-varies": {
        kind: "fault",
        severity: "error",
        summary: "A list is marked `cacheScope: public`, and differs between two profiles that differ only in credentials.",
        why: "A shared cache may serve one caller's list to another.",
        source: specUrl("server/utilities/caching")
      },
      "package/not-installed": {
        kind: "incomplete",
        summary: "The package could not be fetched or installed, or has no program to start.",
        why: "Without the package, neither the menu nor any claim can be checked."
      },
      "build/failed": {
        kind: "incomplete",
        summary: "The `build` command failed, or did not finish in time.",
        why: "The files of an earlier build would give the menu of earlier code."
      },
      "probe/not-started": {
        kind: "incomplete",
        summary: "The command could not be started, or its port was already in use.",
        why: "The server did not start, so nothing was checked."
      },
      "probe/crashed": {
        kind: "incomplete",
        summary: "The server exited before it had served its complete menu.",
        why: "With a partial menu, the missing entries would be reported as removed."
      },
      "probe/timeout": {
        kind: "incomplete",
        summary: "The server did not serve its complete menu in time.",
        why: "With a partial menu, the missing entries would be reported as removed."
      },
      "probe/unreachable": {
        kind: "incomplete",
        summary: "The URL could not be reached, or answered with an HTTP error.",
        why: "After a network error, a missing credential or a rate limit, the menu is unknown."
      },
      "probe/refused": {
        kind: "incomplete",
        summary: "The server accepted neither `server/discover` nor `initialize`.",
        why: "No client can ask for the menu before one of them has succeeded.",
        source: specUrl("basic/versioning")
      },
      "probe/request-failed": {
        kind: "incomplete",
        summary: "A request for part of the menu was answered with an error, or with no list.",
        why: "If a failed list were treated as empty, all its entries would be reported as removed."
      },
      "probe/too-large": {
        kind: "incomplete",
        summary: "The server sent more bytes, entries, values, pages, requests or levels of nesting than menulock reads.",
        why: "The limits are far above any real menu, so output that exceeds one is most likely endless."
      }
    };
  }
});

// src/core/rules/table.ts
function registerRules(rules, before = "release") {
  groups.splice(groups.indexOf(CORE_RULES[before]), 0, rules);
  for (const [id, rule] of Object.entries(rules)) {
    if (table.has(id)) throw new Error(`The rule ${id} is defined twice.`);
    table.set(id, rule);
  }
}
function getRule(id) {
  const rule = table.get(id);
  if (!rule) throw new Error(`The rule ${id} is not registered. Add its table to the feature's \`rules\`.`);
  return rule;
}
var CORE_RULES, groups, table, isRuleId, listRuleIds;
var init_table = __esm({
  "src/core/rules/table.ts"() {
    init_rules4();
    init_rules2();
    init_rules3();
    init_rules5();
    init_rules6();
    init_rules7();
    init_rules8();
    init_http_rules();
    init_rules9();
    CORE_RULES = {
      change: CHANGE_RULES,
      schemas: SCHEMA_RULES,
      wire: { ...WIRE_RULES, ...HTTP_RULES },
      validity: VALIDITY_RULES,
      clients: CLIENT_RULES,
      agents: AGENT_RULES,
      release: RELEASE_RULES,
      run: RUN_RULES
    };
    groups = Object.values(CORE_RULES);
    table = new Map(groups.flatMap((group) => Object.entries(group)));
    isRuleId = (id) => table.has(id);
    listRuleIds = () => groups.flatMap((group) => Object.keys(group));
  }
});

// export:core/rules/table
var require_table = __commonJS({
  "export:core/rules/table"(exports2, module2) {
    init_table();
    module2.exports = { getRule, isRuleId, listRuleIds, registerRules };
  }
});

// export:core/rules/validity/rules
var require_rules3 = __commonJS({
  "export:core/rules/validity/rules"(exports2, module2) {
    init_rules8();
    module2.exports = { VALIDITY_RULES };
  }
});

// export:core/rules/wire/framing-mistakes
var require_framing_mistakes = __commonJS({
  "export:core/rules/wire/framing-mistakes"(exports2, module2) {
    init_framing_mistakes();
    module2.exports = { BATCH, MISSING_NEWLINE, NOT_UTF8, findFramingMistake };
  }
});

// export:core/schema/keywords
var require_keywords = __commonJS({
  "export:core/schema/keywords"(exports2, module2) {
    init_keywords();
    module2.exports = { ASSERTIONS, CHILD_KEYWORDS, DATA_KEYWORDS, DEFINITION_KEYWORDS, IN_PLACE_KEYWORDS, KEYWORD_SPECS, MAP_KEYWORDS, STRUCTURE_KEYWORDS, SUBSCHEMA_KEYWORDS, getDialect, isFalseSchema, isSchema, isSchemaList };
  }
});

// export:core/schema/memo
var require_memo = __commonJS({
  "export:core/schema/memo"(exports2, module2) {
    init_memo();
    module2.exports = { LimitedCache, getOrCreate, toCacheKey };
  }
});

// export:core/schema/pattern-matcher
var require_pattern_matcher = __commonJS({
  "export:core/schema/pattern-matcher"(exports2, module2) {
    init_pattern_matcher();
    module2.exports = { PatternMatcher, getRegExpFlags };
  }
});

// export:core/schema/predicates
var require_predicates = __commonJS({
  "export:core/schema/predicates"(exports2, module2) {
    init_predicates();
    module2.exports = { everyItem, everyValue, isBoolean, isString };
  }
});

// export:core/schema/subschemas
var require_subschemas = __commonJS({
  "export:core/schema/subschemas"(exports2, module2) {
    init_subschemas();
    module2.exports = { countMembers, listSubschemas, omitKeywords, visitPossibleSchemas, walkSubschemas };
  }
});

// export:core/schema/terms
var require_terms = __commonJS({
  "export:core/schema/terms"(exports2, module2) {
    init_terms();
    module2.exports = { JSON_KINDS, TermFactory, getKind };
  }
});

// other-part:io/git/local-base
var local_base_exports = {};
__export(local_base_exports, {
  findLocalBase: () => findLocalBase,
  unreadableBase: () => unreadableBase,
  workingTreeBase: () => workingTreeBase
});
var findLocalBase, unreadableBase, workingTreeBase;
var init_local_base = __esm({
  "other-part:io/git/local-base"() {
    init_rules();
    ({ findLocalBase, unreadableBase, workingTreeBase } = rules_default()["src/io/git/local-base.ts"]());
  }
});

// other-part:commands/add-patch
var add_patch_exports = {};
__export(add_patch_exports, {
  addPatch: () => addPatch
});
var addPatch;
var init_add_patch = __esm({
  "other-part:commands/add-patch"() {
    init_extras();
    ({ addPatch } = extras_default()["src/commands/add-patch.ts"]());
  }
});

// other-part:check/write-snapshot
var write_snapshot_exports = {};
__export(write_snapshot_exports, {
  planSnapshot: () => planSnapshot,
  rewriteSnapshot: () => rewriteSnapshot,
  writeSnapshots: () => writeSnapshots
});
var planSnapshot, rewriteSnapshot, writeSnapshots;
var init_write_snapshot = __esm({
  "other-part:check/write-snapshot"() {
    init_extras();
    ({ planSnapshot, rewriteSnapshot, writeSnapshots } = extras_default()["src/check/write-snapshot.ts"]());
  }
});

// other-part:commands/diff
var diff_exports = {};
__export(diff_exports, {
  compareMenus: () => compareMenus,
  diff: () => diff
});
var compareMenus, diff;
var init_diff = __esm({
  "other-part:commands/diff"() {
    init_extras();
    ({ compareMenus, diff } = extras_default()["src/commands/diff.ts"]());
  }
});

// other-part:commands/lint
var lint_exports = {};
__export(lint_exports, {
  reportFile: () => reportFile,
  reportMenu: () => reportMenu,
  reportServers: () => reportServers
});
var reportFile, reportMenu, reportServers;
var init_lint = __esm({
  "other-part:commands/lint"() {
    init_extras();
    ({ reportFile, reportMenu, reportServers } = extras_default()["src/commands/lint.ts"]());
  }
});

// other-part:commands/tokens
var tokens_exports = {};
__export(tokens_exports, {
  reportFile: () => reportFile2,
  reportServers: () => reportServers2
});
var reportFile2, reportServers2;
var init_tokens = __esm({
  "other-part:commands/tokens"() {
    init_extras();
    ({ reportFile: reportFile2, reportServers: reportServers2 } = extras_default()["src/commands/tokens.ts"]());
  }
});

// other-part:core/report/rule-docs
var rule_docs_exports = {};
__export(rule_docs_exports, {
  explainRule: () => explainRule,
  renderRuleList: () => renderRuleList,
  renderRuleReference: () => renderRuleReference
});
var explainRule, renderRuleList, renderRuleReference;
var init_rule_docs = __esm({
  "other-part:core/report/rule-docs"() {
    init_extras();
    ({ explainRule, renderRuleList, renderRuleReference } = extras_default()["src/core/report/rule-docs.ts"]());
  }
});

// other-part:commands/accept
var accept_exports = {};
__export(accept_exports, {
  accept: () => accept
});
var accept;
var init_accept = __esm({
  "other-part:commands/accept"() {
    init_extras();
    ({ accept } = extras_default()["src/commands/accept.ts"]());
  }
});

// src/commands/index.ts
var check2, snapshot, diff2, lint, tokens, explain, accept2, CORE_COMMANDS;
var init_commands = __esm({
  "src/commands/index.ts"() {
    init_menulock_command();
    init_load();
    init_servers();
    init_errors();
    init_text();
    init_spec();
    init_command();
    init_menu_command();
    init_options();
    check2 = defineCommand({
      name: "check",
      usage: "[SERVER]",
      summary: "compare the server with the base branch and with its snapshot",
      options: {
        base: { value: "REF", description: "the branch, tag or commit to compare with (default: the default branch)" },
        ...pickOptions("baseline"),
        ...REPORT_OPTIONS,
        ...SERVER_OPTIONS,
        ...pickOptions("snapshot", "previous-snapshot")
      },
      formats: [...REPORT_FORMATS, "patch"],
      examples: ["-- node dist/server.js", "--base origin/main --format markdown"],
      async run({ options, flags }) {
        const config = await loadConfig(options);
        const { checkWithContext: checkWithContext2 } = await Promise.resolve().then(() => (init_check(), check_exports));
        const { report, context } = await checkWithContext2(config, {
          findBase: async () => (await Promise.resolve().then(() => (init_local_base(), local_base_exports))).findLocalBase(config.workspace, flags.base, options.environment),
          program: getMenulockCommand(config.cwd),
          withoutLines: (flags.format ?? "text") === "text",
          options
        });
        return flags.format === "patch" ? (await Promise.resolve().then(() => (init_add_patch(), add_patch_exports))).addPatch(context, report) : report;
      }
    });
    snapshot = defineCommand({
      name: "snapshot",
      usage: "[SERVER]",
      summary: "record the menu",
      options: {
        reorder: { description: "record the order of the tools, even if nothing else changed" },
        ...REPORT_OPTIONS,
        ...SERVER_OPTIONS,
        ...pickOptions("snapshot")
      },
      formats: REPORT_FORMATS,
      examples: ["-- node dist/server.js", "--env API_KEY=not-a-real-key -- python -m notes"],
      run: async ({ options, flags }) => (await Promise.resolve().then(() => (init_write_snapshot(), write_snapshot_exports))).writeSnapshots(await loadConfig(options), flags)
    });
    diff2 = defineCommand({
      name: "diff",
      operands: "<OLD> <NEW>",
      usage: "OLD NEW",
      summary: "compare two menus, each a FILE, REF:FILE, or npm: or pypi:NAME@VERSION",
      options: { ...REPORT_OPTIONS, ...PACKAGE_OPTIONS },
      formats: REPORT_FORMATS,
      examples: ["v1.0.0:snapshots/menu.json snapshots/menu.json", "npm:@acme/notes@1.4.0 npm:."],
      async run({ operands, flags, options }) {
        rejectServerOptions("diff", options);
        const packageOption = Object.keys(PACKAGE_OPTIONS).find((name) => name in flags);
        if (packageOption && !operands.some(isPackageSpec))
          throw new UsageError(`${code(`--${packageOption}`)} is for a package, and both menus are files. Leave it out.`);
        const [before = "", after = ""] = operands;
        return (await Promise.resolve().then(() => (init_diff(), diff_exports))).diff(before, after, await loadFileConfig(options), options);
      }
    });
    lint = defineMenuCommand({
      name: "lint",
      summary: "find the faults in one menu",
      examples: ["--url http://localhost:3000/mcp", "snapshots/menu.json"],
      loadReporter: () => Promise.resolve().then(() => (init_lint(), lint_exports))
    });
    tokens = defineMenuCommand({
      name: "tokens",
      summary: "count a menu's tokens, and suggest how to reduce them",
      formats: ["text", "json"],
      examples: ["snapshots/menu.json"],
      loadReporter: () => Promise.resolve().then(() => (init_tokens(), tokens_exports))
    });
    explain = defineCommand({
      name: "explain",
      operands: "[RULE]",
      summary: "describe a rule, or list all rules",
      options: {},
      formats: ["text", "markdown"],
      examples: ["input/required-added"],
      async run({ operands: [id], flags }) {
        const { explainRule: explainRule2, renderRuleList: renderRuleList2, renderRuleReference: renderRuleReference2 } = await Promise.resolve().then(() => (init_rule_docs(), rule_docs_exports));
        return id !== void 0 ? explainRule2(id) : flags.format === "markdown" ? renderRuleReference2() : renderRuleList2();
      }
    });
    accept2 = defineCommand({
      name: "accept",
      operands: "<ID...>",
      usage: "ID\u2026",
      summary: "record in menulock.yml that these findings are intended",
      options: { reason: { value: "TEXT", description: "why they are intended" }, ...pickOptions("config") },
      examples: ['3f9a1c2e --reason "Needed for tax from 3.0 on."'],
      async run({ operands, flags, options }) {
        if (hasServerOption(options))
          throw new UsageError("`accept` starts no server. Leave out `--` and what follows it.");
        return (await Promise.resolve().then(() => (init_accept(), accept_exports))).accept(operands, flags.reason ?? "", options);
      }
    });
    CORE_COMMANDS = [check2, snapshot, diff2, lint, tokens, explain, accept2];
  }
});

// load-part:apps
var loaded4, apps_default;
var init_apps = __esm({
  "load-part:apps"() {
    init_v8_flags();
    apps_default = () => loaded4 ??= compileEagerly(() => require("./apps.cjs"));
  }
});

// other-part:features/apps/compare
var compareApps, isReplaced;
var init_compare = __esm({
  "other-part:features/apps/compare"() {
    init_apps();
    compareApps = (...args) => apps_default()["src/features/apps/compare.ts"]().compareApps(...args);
    isReplaced = (...args) => apps_default()["src/features/apps/compare.ts"]().isReplaced(...args);
  }
});

// lazy:zod
var require_zod = __commonJS({
  "lazy:zod"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("./vendor/zod.cjs");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/features/apps/links.ts
function hasAppsKey(tool) {
  const meta = field(tool, "_meta");
  return isObject(meta) && Object.keys(meta).some((key) => /^(ui$|ui\/|openai\/)/.test(key));
}
function findLinks({ tools = [] } = {}) {
  const links = /* @__PURE__ */ new Map();
  for (const tool of tools.filter(hasAppsKey))
    for (const uri of listUiUris(tool)) links.set(uri, [...links.get(uri) ?? [], tool]);
  return links;
}
var UI_TYPE, OLDER_UI_TYPE, usesApps;
var init_links = __esm({
  "src/features/apps/links.ts"() {
    init_tool_ui();
    init_json();
    init_menu();
    UI_TYPE = "text/html;profile=mcp-app";
    OLDER_UI_TYPE = "text/html+skybridge";
    usesApps = (menu) => TOOL_SOURCES.some((source3) => menu[source3]?.some(hasAppsKey));
  }
});

// src/features/apps/config.ts
function addAppsCapability(declared) {
  const extensions3 = toObject(declared.extensions);
  const settings = toObject(field(extensions3, EXTENSION));
  const mimeTypes = [.../* @__PURE__ */ new Set([...Array.isArray(settings.mimeTypes) ? settings.mimeTypes : [], UI_TYPE])];
  return { ...declared, extensions: { ...extensions3, [EXTENSION]: { ...settings, mimeTypes } } };
}
var import_zod, EXTENSION, toObject, appsConfig;
var init_config3 = __esm({
  "src/features/apps/config.ts"() {
    import_zod = __toESM(require_zod());
    init_json();
    init_links();
    EXTENSION = "io.modelcontextprotocol/ui";
    toObject = (value) => isObject(value) ? value : {};
    appsConfig = {
      keys: () => ({
        anywhere: {
          apps: import_zod.z.boolean().describe("`true` connects as a client that can show MCP Apps. `false` reads no UI resource.")
        }
      }),
      resolve: ({ apps: apps2 }, _folder, { featureFlags: featureFlags2 = [] }) => ({
        readsUis: apps2 !== false || featureFlags2.includes("apps")
      }),
      addClientCapabilities: (declared, { apps: apps2 }, flags) => apps2 === true || flags.includes("apps") ? addAppsCapability(declared) : declared,
      findRelaxed: ({ apps: old }, { apps: now }) => old === true && now !== true || old !== false && now === false ? [["apps", "was turned off"]] : []
    };
  }
});

// other-part:features/apps/lint
var lintApps;
var init_lint2 = __esm({
  "other-part:features/apps/lint"() {
    init_apps();
    lintApps = (...args) => apps_default()["src/features/apps/lint.ts"]().lintApps(...args);
  }
});

// src/features/apps/rules.ts
var source2, change2, APPS_RULES;
var init_rules10 = __esm({
  "src/features/apps/rules.ts"() {
    source2 = "https://github.com/modelcontextprotocol/ext-apps/blob/main/specification/2026-01-26/apps.mdx";
    change2 = (impact, summary, why, migration) => ({ kind: "change", impact, summary, why, source: source2, migration });
    APPS_RULES = {
      "apps/tool-hidden": change2(
        "breaking",
        "The model can no longer see a tool.",
        "Hosts that support MCP Apps leave it out of the tools that an agent gets.",
        "Remove it from prompts and allowlists."
      ),
      "apps/uri-dropped": change2(
        "breaking",
        "A UI resource that a tool on the base branch links to is no longer served.",
        "Saved conversations and cached tool lists keep the old URI, and show an error in place of the UI.",
        "Refresh the tool list, and call the tool again."
      ),
      "apps/origin-added": change2(
        "risky",
        "A UI's content security policy allows a new origin.",
        "The UI can send what it shows to that origin, or run code from it."
      ),
      "apps/permission-added": change2(
        "risky",
        "A UI asks for a new browser permission.",
        "It may get the camera, the microphone, the location or the clipboard."
      ),
      "apps/domain-changed": change2(
        "risky",
        "A UI asks for a different origin of its own.",
        "It loses its browser storage, and CORS rules and OAuth callbacks that name the old origin stop matching."
      ),
      "apps/call-denied": change2(
        "risky",
        "A UI can no longer call a tool.",
        "Hosts reject the call, also from a copy of the UI that they have cached."
      ),
      "apps/ui-removed": change2("risky", "A tool no longer has a UI.", "Hosts show its result as text."),
      "apps/tool-shown": change2(
        "additive",
        "The model can now see a tool that was hidden from it.",
        "An agent can call it, and its definition uses tokens in every conversation."
      ),
      "apps/call-allowed": change2("additive", "A UI can now call a tool.", "It can do so without the model."),
      "apps/ui-added": change2("additive", "A tool now has a UI.", "Hosts that support MCP Apps show it with the result."),
      "apps/ui-changed": change2(
        "cosmetic",
        "A UI has a different URI, asks for less, or declares the same access in another way.",
        "Hosts read the resource again."
      ),
      "apps/ui-unreadable": {
        kind: "fault",
        severity: "error",
        since: 2,
        summary: "A tool links to a UI resource that cannot be read.",
        why: "Hosts show an error in place of the UI.",
        source: "https://github.com/github/github-mcp-server/pull/2570"
      },
      "apps/ui-type": {
        kind: "fault",
        severity: "error",
        since: 2,
        summary: "A UI resource has the wrong MIME type.",
        why: "Hosts do not show it.",
        source: source2
      },
      "apps/meta-invalid": {
        kind: "fault",
        severity: "error",
        summary: "A tool's link to its UI, or its visibility, is malformed.",
        why: "Hosts show no UI, or offer the tool to the wrong caller.",
        source: source2
      },
      "apps/directory": {
        kind: "fault",
        severity: "error",
        summary: "With `clients: [openai-apps]`, a UI declares no content security policy or no domain.",
        why: "OpenAI's directory requires both at submission.",
        source: "https://developers.openai.com/apps-sdk/build/mcp-server"
      }
    };
  }
});

// other-part:features/apps/discover
var discover_exports = {};
__export(discover_exports, {
  addUis: () => addUis
});
var addUis;
var init_discover = __esm({
  "other-part:features/apps/discover"() {
    init_extras();
    ({ addUis } = extras_default()["src/features/apps/discover.ts"]());
  }
});

// other-part:features/apps/old-uris
var old_uris_exports = {};
__export(old_uris_exports, {
  inspectOldUris: () => inspectOldUris
});
var inspectOldUris;
var init_old_uris = __esm({
  "other-part:features/apps/old-uris"() {
    init_extras();
    ({ inspectOldUris } = extras_default()["src/features/apps/old-uris.ts"]());
  }
});

// src/features/apps/index.ts
var apps;
var init_apps2 = __esm({
  "src/features/apps/index.ts"() {
    init_compare();
    init_config3();
    init_links();
    init_lint2();
    init_rules10();
    apps = {
      flags: [
        {
          name: "apps",
          description: "connect as a client that can show MCP Apps",
          commands: ["check", "snapshot", "lint", "tokens", "session"]
        }
      ],
      rules: APPS_RULES,
      config: appsConfig,
      hooks: {
        isEnabled: (server) => server.readsUis,
        discoverTools: () => Promise.resolve(
          async (probed, snapshots) => probed.server.readsUis && findLinks(probed.menu).size ? (await Promise.resolve().then(() => (init_discover(), discover_exports))).addUis(probed, snapshots) : probed
        ),
        inspect: async (context) => [...context.baselines.values()].some((menu) => findLinks(menu).size) ? (await Promise.resolve().then(() => (init_old_uris(), old_uris_exports))).inspectOldUris(context) : /* @__PURE__ */ new Map()
      },
      menu: {
        compare: (before, after) => usesApps(before) || usesApps(after) ? compareApps(before, after) : [],
        replaces: (change3, own) => own.length > 0 && isReplaced(change3, own),
        lint: (context) => usesApps(context.menu) ? lintApps(context) : [],
        isNewFault: ({ rule, subject }, base) => rule.startsWith("apps/") && !findLinks(base).has(subject.name)
      }
    };
  }
});

// src/features/audit/render.ts
function truncateList(lines, max) {
  return lines.length > max ? [...lines.slice(0, max), `\u2026 and ${formatNumber(lines.length - max)} more`] : lines;
}
function describeInstructions({ instructions, gives }, limits) {
  if (!gives) return { text: "Instructions: not in this file" };
  if (!instructions?.trim()) return { text: "Instructions: none" };
  const yesNo = (part) => part ? "yes" : "no";
  const lines = wrapQuotation(instructions);
  const truncation = lines.length > limits.lines ? ` (the first ${limits.lines} of ${formatNumber(lines.length)} lines)` : "";
  return {
    text: `Instructions: purpose ${yesNo(gives.purpose)}, entry point ${yesNo(gives.entryPoint)}, limits ${yesNo(gives.limits)}${truncation}`,
    quote: lines.slice(0, limits.lines)
  };
}
function describeServer(audit2, tokens2, limits) {
  const describeNames = (label, names) => {
    const codeSpans = names.map((name) => code(name));
    return { text: `${label}: ${formatList(codeSpans, limits.names) || "none"}` };
  };
  const tools = audit2.tools.map(
    ({ name, summary }) => `${code(name)}: ${summary ? code(summary.replaceAll("`", "'"), 100) : "no description"}`
  );
  return [
    { text: `Name: ${audit2.ownName === void 0 ? "unknown" : code(audit2.ownName)}` },
    describeInstructions(audit2, limits),
    { text: tools.length ? "Tools, in served order:" : "Tools: none", details: truncateList(tools, limits.tools) },
    describeNames("Resources", [...audit2.resources.map(({ uri }) => uri), ...audit2.resourceTemplates]),
    describeNames("Prompts", audit2.prompts),
    { text: `Tokens: ~${formatNumber(tokens2 ?? 0)}` }
  ];
}
function describeDocs({ documents, guidance }, limits) {
  if (!documents.length) return [{ text: "No documents for agents" }];
  const total = (key) => documents.reduce((sum, document) => sum + document[key], 0);
  const share = Math.floor(100 * total("reachable") / total("lines"));
  const files = documents.map(
    ({ file, lines, reachable }) => `${code(file)}: ${formatNumber(reachable)} of ${count(lines, "line")}`
  );
  const filterGuidance = (wire) => guidance.filter((each) => each.wire === wire);
  const unknown = filterGuidance("unknown").map(
    ({ location, text }) => `${code(`${location.file}:${location.line}`)}: ${code(text.replaceAll("`", "'"))}`
  );
  const summary = `${filterGuidance("on").length} sent to agents, ${filterGuidance("off").length} only in the docs`;
  return [
    {
      text: `${count(documents.length, "file")}, ${count(total("lines"), "line")}, ${share}% sent to agents:`,
      details: truncateList(files, limits.documents)
    },
    {
      text: `Ordering rules and caveats: ${guidance.length ? summary : "none found"}${unknown.length ? `, ${unknown.length} unknown:` : ""}`,
      details: truncateList(unknown, limits.documents)
    }
  ];
}
function buildSections({ servers }, verbose) {
  const limits = verbose ? { tools: Infinity, documents: Infinity, names: Infinity, lines: Infinity } : LIMITS;
  return servers.flatMap(({ name, audit: audit2, tokens: tokens2 }) => {
    if (!audit2) return [];
    const [from, to] = servers.length > 1 ? [` from ${code(name)}`, ` of ${code(name)}`] : ["", ""];
    return [
      { title: `What an agent receives${from}`, items: describeServer(audit2, tokens2.after, limits) },
      { title: `What the repository documents for agents${to}`, items: describeDocs(audit2, limits) }
    ];
  });
}
var LIMITS, WRAPPED_LINE, wrapQuotation, renderItemText, renderItemMarkdown, renderAuditText, renderAuditMarkdown;
var init_render = __esm({
  "src/features/audit/render.ts"() {
    init_text();
    init_gfm();
    LIMITS = { tools: 60, documents: 15, names: 8, lines: 25 };
    WRAPPED_LINE = /.{1,96}(?: |$)|.{1,96}|^$/gu;
    wrapQuotation = (text) => escapeInvisible(text.trim().replace(/\r\n?/g, "\n").replaceAll("	", "  ")).split("\n").flatMap((line) => line.match(WRAPPED_LINE) ?? []).map((line) => line.trimEnd());
    renderItemText = ({ text, details = [], quote = [] }) => [
      `  ${text}`,
      ...details.map((detail) => `    ${detail}`),
      ...quote.map((line) => `    \u2502 ${line}`.trimEnd())
    ];
    renderItemMarkdown = ({ text, details = [], quote }) => [
      `- ${renderInline(text)}`,
      ...details.map((detail) => `- ${renderInline(detail)}`),
      ...quote ? renderCodeBlock(quote.join("\n"), "text").split("\n") : []
    ].join("\n  ");
    renderAuditText = (report, verbose) => buildSections(report, verbose).map(
      ({ title, items }) => [title, ...items.flatMap(renderItemText)].map(toOneLine).join("\n")
    );
    renderAuditMarkdown = (report) => buildSections(report, false).map(({ title, items }) => ({
      open: `**${renderInline(title)}**`,
      items: items.map((item) => () => renderItemMarkdown(item)),
      separator: "\n"
    }));
  }
});

// src/features/audit/rules.ts
var AUDIT_RULES;
var init_rules11 = __esm({
  "src/features/audit/rules.ts"() {
    AUDIT_RULES = {
      "audit/instructions-missing": {
        kind: "fault",
        severity: "warning",
        summary: "The server gives no instructions.",
        why: "A remote agent has no README: it must work out from the tools alone what the server is for and where to start."
      },
      "audit/order-off-wire": {
        kind: "fault",
        severity: "warning",
        summary: "A document says in which order to call tools, and the server does not.",
        why: "A remote agent never sees the document, and has to find the order by trial and error."
      },
      "audit/caveat-off-wire": {
        kind: "fault",
        severity: "warning",
        summary: "A document gives a caveat about a tool, and the server does not.",
        why: "A remote agent never sees the document, and may report a wrong result as correct."
      },
      "audit/resource-unread": {
        kind: "fault",
        severity: "warning",
        summary: "An audit could not read a resource that the server lists.",
        why: "It may contain the guidance in the documents, so none can be reported as missing. An agent may also fail to read it."
      },
      "audit/purpose-missing": {
        kind: "fault",
        severity: "info",
        summary: "The instructions do not seem to say what the server is for.",
        why: "A client that loads tools on demand has only the instructions and the names to choose a server by."
      },
      "audit/entry-point-missing": {
        kind: "fault",
        severity: "info",
        summary: "The instructions do not name a tool, prompt or resource to start with.",
        why: "The agent starts with the tool that sounds most like its task, and guesses the arguments."
      },
      "audit/limits-missing": {
        kind: "fault",
        severity: "info",
        summary: "The instructions do not seem to say what the server does not do.",
        why: "The agent keeps looking for a tool that does not exist, or misuses another one."
      }
    };
  }
});

// load-part:audit
var loaded5, audit_default;
var init_audit = __esm({
  "load-part:audit"() {
    init_v8_flags();
    audit_default = () => loaded5 ??= compileEagerly(() => require("./audit.cjs"));
  }
});

// other-part:features/audit/command
var command_exports = {};
__export(command_exports, {
  reportFile: () => reportFile3,
  reportServers: () => reportServers3
});
var reportFile3, reportServers3;
var init_command2 = __esm({
  "other-part:features/audit/command"() {
    init_audit();
    ({ reportFile: reportFile3, reportServers: reportServers3 } = audit_default()["src/features/audit/command.ts"]());
  }
});

// other-part:features/audit/inspect
var inspect_exports = {};
__export(inspect_exports, {
  inspectAudits: () => inspectAudits
});
var inspectAudits;
var init_inspect = __esm({
  "other-part:features/audit/inspect"() {
    init_extras();
    ({ inspectAudits } = extras_default()["src/features/audit/inspect.ts"]());
  }
});

// src/features/audit/index.ts
var import_zod2, audit;
var init_audit2 = __esm({
  "src/features/audit/index.ts"() {
    import_zod2 = __toESM(require_zod());
    init_menu_command();
    init_render();
    init_rules11();
    audit = {
      commands: [
        defineMenuCommand({
          name: "audit",
          summary: "show what an agent receives, and the guidance that is only in the docs",
          examples: ["-- node dist/server.js"],
          loadReporter: () => Promise.resolve().then(() => (init_command2(), command_exports))
        })
      ],
      rules: AUDIT_RULES,
      config: {
        keys: () => ({ anywhere: { audit: import_zod2.z.boolean().describe("Add the findings of an audit to each check.") } }),
        resolve: (entry) => ({ audit: entry.audit ?? false }),
        findRelaxed: (before, after) => before.audit && !after.audit ? [["audit", "was turned off"]] : []
      },
      hooks: {
        isEnabled: (server) => server.audit,
        inspect: async (context) => (await Promise.resolve().then(() => (init_inspect(), inspect_exports))).inspectAudits(context)
      },
      report: {
        text: (report, { verbose }) => renderAuditText(report, verbose),
        markdown: renderAuditMarkdown,
        listsAllFaults: (report) => report.command === "audit"
      }
    };
  }
});

// other-part:features/auth/command
var command_exports2 = {};
__export(command_exports2, {
  manageLogins: () => manageLogins
});
var manageLogins;
var init_command3 = __esm({
  "other-part:features/auth/command"() {
    init_extras();
    ({ manageLogins } = extras_default()["src/features/auth/command.ts"]());
  }
});

// src/features/auth/index.ts
var auth;
var init_auth = __esm({
  "src/features/auth/index.ts"() {
    init_command();
    init_options();
    auth = {
      commands: [
        defineCommand({
          name: "auth",
          operands: "<ACTION>",
          usage: "login|list|logout",
          summary: "manage logins to servers that use OAuth",
          options: {
            "client-id": { value: "ID", description: "the OAuth client to log in as" },
            "client-metadata": { value: "URL", description: "a client ID metadata document to log in with" },
            scope: { value: "SCOPE", description: "the scope to request (default: what the server asks for)" },
            port: { value: "PORT", description: "the local port for the redirect (default: any free port)" },
            timeout: { value: "SECONDS", description: "how long to wait for you to log in (default: 300)" },
            ...pickOptions("url", "config", "server")
          },
          examples: ["login --url https://example.com/mcp"],
          run: async ({ operands: [action2], options, flags }) => (await Promise.resolve().then(() => (init_command3(), command_exports2))).manageLogins(action2, options, flags)
        })
      ]
    };
  }
});

// other-part:config/schema
var textSchema;
var init_schema = __esm({
  "other-part:config/schema"() {
    init_config2();
    textSchema = (...args) => config_default()["src/config/schema.ts"]().textSchema(...args);
  }
});

// src/features/catalog/config.ts
function resolveCatalog(setting, flag = false) {
  if (typeof setting === "object") return { budget: DEFAULT_BUDGET, ...setting };
  return setting || flag ? { budget: DEFAULT_BUDGET } : void 0;
}
var import_zod3, DEFAULT_BUDGET, catalogConfig;
var init_config4 = __esm({
  "src/features/catalog/config.ts"() {
    import_zod3 = __toESM(require_zod());
    init_schema();
    init_text();
    DEFAULT_BUDGET = 500;
    catalogConfig = {
      keys() {
        const settings = import_zod3.z.strictObject({
          search: textSchema(),
          query: textSchema(),
          arguments: import_zod3.z.record(import_zod3.z.string(), import_zod3.z.json()),
          budget: import_zod3.z.int().positive("must be above 0")
        });
        const error2 = "must be `true`, `false`, or a map of `search`, `query`, `arguments` and `budget`";
        const catalog2 = import_zod3.z.union([import_zod3.z.boolean(), settings.partial()], error2);
        return { anywhere: { catalog: catalog2.describe("Crawl the operations behind a search tool.") } };
      },
      resolve: (entry, _folder, options) => ({
        catalog: resolveCatalog(entry.catalog, options.featureFlags?.includes("catalog"))
      }),
      findRelaxed(before, after) {
        const [old, now] = [resolveCatalog(before.catalog), resolveCatalog(after.catalog)];
        if (!old) return [];
        if (!now) return [["catalog", "was turned off"]];
        return now.budget < old.budget ? [["catalog.budget", `fell from ${formatNumber(old.budget)} to ${formatNumber(now.budget)}`]] : [];
      }
    };
  }
});

// src/features/catalog/rules.ts
var CATALOG_RULES;
var init_rules12 = __esm({
  "src/features/catalog/rules.ts"() {
    CATALOG_RULES = {
      "catalog/no-search-tool": {
        kind: "incomplete",
        summary: "A catalog was requested, but the menu has no search tool that is safe to call.",
        why: "A crawl calls its tool many times, so it only guesses a tool that is clearly a read-only search of operations."
      },
      "catalog/search-failed": {
        kind: "incomplete",
        summary: "A search of the catalog failed, stayed rate-limited, or returned no list of operations.",
        why: "If it were treated as an empty result, operations would appear to be removed."
      },
      "catalog/budget-spent": {
        kind: "incomplete",
        summary: "The crawl ran out of searches before it had looked for every recorded name.",
        why: "Without a search for an operation, it is not known whether it still exists."
      }
    };
  }
});

// other-part:features/catalog/discover
var discover_exports2 = {};
__export(discover_exports2, {
  addCatalog: () => addCatalog
});
var addCatalog;
var init_discover2 = __esm({
  "other-part:features/catalog/discover"() {
    init_extras();
    ({ addCatalog } = extras_default()["src/features/catalog/discover.ts"]());
  }
});

// src/features/catalog/index.ts
var catalog;
var init_catalog = __esm({
  "src/features/catalog/index.ts"() {
    init_config4();
    init_rules12();
    catalog = {
      flags: [
        {
          name: "catalog",
          description: "also list the operations behind the server's search tool",
          commands: ["check", "snapshot", "lint"]
        }
      ],
      rules: CATALOG_RULES,
      config: catalogConfig,
      hooks: {
        isEnabled: (server) => server.catalog !== void 0,
        discoverTools: async () => (await Promise.resolve().then(() => (init_discover2(), discover_exports2))).addCatalog
      }
    };
  }
});

// other-part:features/claims/config-schema
var claimSchema, controlSchema;
var init_config_schema = __esm({
  "other-part:features/claims/config-schema"() {
    init_config2();
    claimSchema = (...args) => config_default()["src/features/claims/config-schema.ts"]().claimSchema(...args);
    controlSchema = (...args) => config_default()["src/features/claims/config-schema.ts"]().controlSchema(...args);
  }
});

// src/features/claims/types.ts
var CLAIM_KINDS, CLAIM_STATES;
var init_types = __esm({
  "src/features/claims/types.ts"() {
    CLAIM_KINDS = [
      "count",
      "includes",
      "classes",
      "order",
      "cache",
      "protocol",
      "stateless",
      "headers",
      "install",
      "mentions",
      "manifest"
    ];
    CLAIM_STATES = ["holds", "false", "unproven", "unchecked"];
  }
});

// src/features/claims/config.ts
function toAssertion(entry, folder) {
  const { count: count2, includes, classes, order, cache: cache3, protocol, headers, install: install2, mentions, pattern, ignore = [] } = entry;
  const file = import_node_path8.default.resolve(folder, entry.file ?? install2 ?? mentions ?? entry.manifest ?? ".");
  if (entry.manifest) return { kind: "manifest", file, ignore };
  if (count2) return { kind: "count", list: count2, file, pattern: pattern ?? "" };
  if (includes) return { kind: "includes", tools: includes };
  if (order) return { kind: "order", tools: order };
  if (classes) return { kind: "classes", classes };
  if (cache3) return { kind: "cache", ...cache3 };
  if (protocol) return { kind: "protocol", revision: protocol };
  if (headers) return { kind: "headers", headers };
  if (install2 ?? mentions) return { kind: install2 ? "install" : "mentions", file, pattern, ignore };
  return { kind: "stateless" };
}
function listPeerProfiles({ name, server, profileNames = [] }, { classes = {}, mentions, manifest, profile }) {
  return profileNames.filter((other) => Object.hasOwn(classes, other) || (mentions ?? manifest) !== void 0 && profile === void 0).map((other) => `${server}.${other}`).filter((other) => other !== name);
}
function resolveClaims(entry, folder) {
  const { claims: claims2 = [], control } = entry;
  return {
    list: claims2.flatMap(
      (claim, index) => appliesTo(entry, claim) ? [{ ...toAssertion(claim, folder), index, peers: listPeerProfiles(entry, claim) }] : []
    ),
    control: typeof control === "string" || Array.isArray(control) ? { command: control } : control
  };
}
function findRelaxedClaims(before, after) {
  const dropped = (before.claims ?? []).filter((claim) => appliesTo(before, claim) && !isClaimKept(after, claim)).map((claim) => {
    const kind = CLAIM_KINDS.find((key) => claim[key] !== void 0) ?? "count";
    const summary = `${kind}: ${truncate(JSON.stringify(claim[kind]), 120)}${claim.file ? ` in ${claim.file}` : ""}`;
    return ["claims", `no longer holds ${code(summary)} as it was`];
  });
  return before.control && !after.control ? [...dropped, ["control", "was removed"]] : dropped;
}
function validateClaimProfiles(config) {
  return Object.entries(config.servers ?? {}).flatMap(
    ([server, { claims: claims2 = [], profiles = {} }]) => claims2.flatMap(({ profile }, index) => {
      if (profile === void 0 || Object.hasOwn(profiles, profile)) return [];
      const known = Object.keys(profiles);
      const advice = known.length ? suggest(profile, known) : "Add it to `profiles`, or leave `profile` out.";
      const cause = `${code(server)} has no profile ${code(profile)}. ${advice}`;
      return [{ path: ["servers", server, "claims", index, "profile"], cause }];
    })
  );
}
var import_node_path8, import_zod4, appliesTo, hasClaim, isClaimKept, claimsConfig;
var init_config5 = __esm({
  "src/features/claims/config.ts"() {
    import_node_path8 = __toESM(require_node_path());
    import_zod4 = __toESM(require_zod());
    init_json();
    init_suggest();
    init_text();
    init_config_schema();
    init_types();
    appliesTo = ({ name, server }, { profile }) => profile === void 0 || name === `${server}.${profile}`;
    hasClaim = (entry, claim) => (entry.claims ?? []).some(
      (other) => appliesTo(entry, other) && isSameJson({ ...other, profile: "" }, { ...claim, profile: "" })
    );
    isClaimKept = (entry, claim) => claim.includes?.every((tool) => entry.claims?.some((now) => appliesTo(entry, now) && now.includes?.includes(tool))) ?? hasClaim(entry, claim);
    claimsConfig = {
      keys: () => ({
        serverOrProfile: {
          control: controlSchema().describe("A deliberately broken server, which must fail every claim.")
        },
        serverOnly: { claims: import_zod4.z.array(claimSchema()).describe("Statements about the server that each check verifies.") }
      }),
      resolve: (entry, folder) => ({ claims: resolveClaims(entry, folder) }),
      validate: validateClaimProfiles,
      findRelaxed: findRelaxedClaims,
      textKeys: ["control"],
      // In a claim, `true` and `false` say whether a header is present.
      booleanKeys: ["claims"]
    };
  }
});

// src/features/claims/render.ts
function summarizeClaims(servers) {
  const all = servers.flatMap(({ claims: claims2 = [] }) => claims2);
  const passed = all.filter(({ state }) => state === "holds").length;
  if (!all.length) return [];
  return [
    `${passed < all.length ? `${passed} of ` : ""}${count(all.length, "claim")} ${passed === 1 ? "holds" : "hold"}`
  ];
}
var import_zod5, STYLES, LABELS, listClaimLines, claimsSection;
var init_render2 = __esm({
  "src/features/claims/render.ts"() {
    import_zod5 = __toESM(require_zod());
    init_text();
    init_gfm();
    init_types();
    STYLES = { holds: "green", false: "red", unproven: "red", unchecked: "yellow" };
    LABELS = { holds: "holds", false: "false", unproven: "proves nothing", unchecked: "not checked" };
    listClaimLines = (servers) => servers.flatMap(
      ({ name, claims: claims2 = [] }) => claims2.map(({ state, claim, controlled }) => ({
        state,
        label: LABELS[state],
        text: `${servers.length > 1 ? `${code(name)} \u203A ` : ""}${claim}${controlled ? "; the control fails it" : ""}.`
      }))
    );
    claimsSection = {
      text({ command: command2, servers }, { paint, verbose }) {
        const lines = command2 === "check" && !verbose ? [] : listClaimLines(servers);
        return [lines.map(({ state, label, text }) => `${paint(STYLES[state], label)} ${toOneLine(text)}`).join("\n")];
      },
      markdownDetails: ({ servers }) => [
        {
          ...getDetailsTags(summarizeClaims(servers).join("")),
          items: listClaimLines(servers).map((line) => () => `- **${line.label}**: ${renderInline(line.text)}`),
          separator: "\n"
        }
      ],
      serverSummary: (server) => summarizeClaims([server]),
      title: ({ command: command2, servers }) => command2 === "claims" ? summarizeClaims(servers).join("") : void 0,
      savedFields() {
        const text = import_zod5.z.string().max(1e5);
        const claim = import_zod5.z.object({
          kind: import_zod5.z.enum(CLAIM_KINDS),
          claim: text,
          state: import_zod5.z.enum(CLAIM_STATES),
          controlled: import_zod5.z.literal(true).optional(),
          location: import_zod5.z.object({ file: text, line: import_zod5.z.int().min(1) })
        });
        return { claims: import_zod5.z.array(claim).optional() };
      }
    };
  }
});

// src/features/claims/rules.ts
var gate, CLAIM_RULES;
var init_rules13 = __esm({
  "src/features/claims/rules.ts"() {
    init_rule();
    gate = (summary, why, source3) => ({ kind: "gate", severity: "error", summary, why, source: source3 });
    CLAIM_RULES = {
      "claim/count": gate(
        "A document gives a number of tools, prompts or resources that the server does not serve.",
        "People choose and set up a server by what its documents say."
      ),
      "claim/includes": gate(
        "A tool that `includes` names is not served.",
        "Published text that can no longer be edited may promise that tool."
      ),
      "claim/classes": gate(
        "A tool is in no class or in several, or a class does not match the served tools.",
        "An unclassified tool may work without a key, or spend money, when nobody intended that."
      ),
      "claim/order": gate(
        "The tools are not served in the claimed order.",
        "A different order invalidates clients' prompt caches.",
        specUrl("server/tools")
      ),
      "claim/cache": gate(
        "The `ttlMs` or `cacheScope` of the tool list is not as claimed.",
        "Clients fetch the list too often, or share a list that is private."
      ),
      "claim/protocol": gate("The server does not serve the claimed revision.", "Clients of that revision cannot connect."),
      "claim/stateless": gate(
        "A server that is claimed to be stateless needs a session or an opening request.",
        "Behind a load balancer, a request that reaches another instance fails."
      ),
      "claim/headers": gate(
        "A header of the HTTP response is not as claimed.",
        "Browsers, caches and gateways rely on it, and a proxy can change it without any change to the code."
      ),
      "claim/install": gate(
        "A document tells people to install a different package from the one that was probed.",
        "They get an outdated server, no server, or someone else's code."
      ),
      "claim/mentions": gate(
        "A document names a tool that the server does not serve.",
        "People, and agents that read the document, call it and fail."
      ),
      "claim/manifest": gate(
        "A `server.json` or an MCPB manifest disagrees with the package or the server.",
        "Users install an old version or see the wrong tools, or the registry rejects the release."
      ),
      "claim/unmatched": gate(
        "A claim's document is missing, or contains nothing to check.",
        "The claim could never fail, so it verifies nothing."
      ),
      "claim/unproven": gate(
        "The control, a deliberately broken server, also passes a claim.",
        "Nothing shows that the claim would catch a real problem."
      ),
      "claim/unchecked": {
        kind: "incomplete",
        summary: "A claim could not be checked against the server or its control.",
        why: "It is unknown whether the claim is true or false."
      }
    };
  }
});

// other-part:features/claims/command
var command_exports3 = {};
__export(command_exports3, {
  runClaims: () => runClaims
});
var runClaims;
var init_command4 = __esm({
  "other-part:features/claims/command"() {
    init_extras();
    ({ runClaims } = extras_default()["src/features/claims/command.ts"]());
  }
});

// other-part:features/claims/check-claims
var check_claims_exports = {};
__export(check_claims_exports, {
  checkClaims: () => checkClaims
});
var checkClaims;
var init_check_claims = __esm({
  "other-part:features/claims/check-claims"() {
    init_extras();
    ({ checkClaims } = extras_default()["src/features/claims/check-claims.ts"]());
  }
});

// src/features/claims/index.ts
var claims;
var init_claims = __esm({
  "src/features/claims/index.ts"() {
    init_command();
    init_options();
    init_load();
    init_config5();
    init_render2();
    init_rules13();
    claims = {
      commands: [
        defineCommand({
          name: "claims",
          usage: "[SERVER]",
          summary: "check the docs against the running server",
          options: {
            fix: { description: "correct wrong counts and manifests, keeping how each is written" },
            ...REPORT_OPTIONS,
            ...SERVER_OPTIONS
          },
          formats: REPORT_FORMATS,
          examples: ["--fix", "--package npm:@acme/notes@next"],
          run: async ({ options, flags }) => (await Promise.resolve().then(() => (init_command4(), command_exports3))).runClaims(await loadConfig(options), flags)
        })
      ],
      rules: CLAIM_RULES,
      config: claimsConfig,
      hooks: {
        isEnabled: (server) => server.claims.list.length > 0,
        startsCommand: (server) => server.claims.control !== void 0,
        inspect: async (context) => (await Promise.resolve().then(() => (init_check_claims(), check_claims_exports))).checkClaims(context.servers, context.config, context)
      },
      report: claimsSection
    };
  }
});

// src/features/history/options.ts
var HISTORY_OPTIONS;
var init_options2 = __esm({
  "src/features/history/options.ts"() {
    init_options();
    HISTORY_OPTIONS = {
      last: { value: "N", description: "read the last N versions (default: 10)" },
      range: { value: "RANGE", description: "read the versions in an npm or PEP 440 range" },
      "as-published": { description: "resolve dependencies as of the date of each release" },
      cache: { value: "DIR", description: "the folder for cached menus" },
      fresh: { description: "install every version again, and replace its cached menu" },
      ...pickOptions("verbose"),
      ...PACKAGE_OPTIONS
    };
  }
});

// other-part:features/history/command
var command_exports4 = {};
__export(command_exports4, {
  runHistory: () => runHistory
});
var runHistory;
var init_command5 = __esm({
  "other-part:features/history/command"() {
    init_extras();
    ({ runHistory } = extras_default()["src/features/history/command.ts"]());
  }
});

// src/features/history/index.ts
var history;
var init_history = __esm({
  "src/features/history/index.ts"() {
    init_command();
    init_options2();
    history = {
      commands: [
        defineCommand({
          name: "history",
          operands: "<PACKAGE>",
          usage: "npm:NAME|pypi:NAME",
          summary: "install the published versions, and show how the menu changed",
          options: HISTORY_OPTIONS,
          formats: ["text", "markdown", "json", "csv"],
          examples: ["npm:@acme/notes --last 5", "pypi:acme-notes --as-published"],
          printsItself: true,
          run: async (input) => (await Promise.resolve().then(() => (init_command5(), command_exports4))).runHistory(input)
        })
      ]
    };
  }
});

// other-part:features/init/command
var command_exports5 = {};
__export(command_exports5, {
  init: () => init
});
var init;
var init_command6 = __esm({
  "other-part:features/init/command"() {
    init_extras();
    ({ init } = extras_default()["src/features/init/command.ts"]());
  }
});

// src/features/init/index.ts
var import_node_path9, init2;
var init_init = __esm({
  "src/features/init/index.ts"() {
    import_node_path9 = __toESM(require_node_path());
    init_command();
    init_options();
    init2 = {
      commands: [
        defineCommand({
          name: "init",
          usage: "[SERVER]",
          summary: "add a server to the config, record its menu, and write a workflow",
          options: {
            uses: {
              value: "OWNER/REPO@REF",
              description: "the Action to use (default: where menulock was installed from)"
            },
            scheduled: { description: "also write a daily workflow that checks the package as a user installs it" },
            ...pickOptions("config", "snapshot"),
            ...SERVER_OPTIONS
          },
          examples: ["-- node dist/server.js"],
          run: async ({ options, flags }) => (await Promise.resolve().then(() => (init_command6(), command_exports5))).init(options, { ...flags, installDir: import_node_path9.default.dirname(__dirname) })
        })
      ]
    };
  }
});

// other-part:features/serve/server
var server_exports = {};
__export(server_exports, {
  serve: () => serve
});
var serve;
var init_server = __esm({
  "other-part:features/serve/server"() {
    init_extras();
    ({ serve } = extras_default()["src/features/serve/server.ts"]());
  }
});

// src/features/serve/index.ts
var serve2;
var init_serve = __esm({
  "src/features/serve/index.ts"() {
    init_command();
    init_options();
    serve2 = {
      commands: [
        defineCommand({
          name: "serve",
          usage: "[SERVER]",
          summary: "offer diff, lint, tokens, audit and explain as MCP tools",
          options: { ...pickOptions("config", "snapshot"), ...SERVER_OPTIONS },
          examples: ["-- node dist/server.js"],
          printsItself: true,
          async run({ options }) {
            (await Promise.resolve().then(() => (init_server(), server_exports))).serve(options);
            return 0;
          }
        })
      ]
    };
  }
});

// src/features/session/types.ts
var AUTO, EDIT_KINDS, isCall;
var init_types2 = __esm({
  "src/features/session/types.ts"() {
    AUTO = "auto";
    EDIT_KINDS = ["added", "inserted", "removed", "edited", "reordered"];
    isCall = (step) => "call" in step;
  }
});

// src/features/session/config.ts
var import_node_path10, import_zod6, sessionConfig;
var init_config6 = __esm({
  "src/features/session/config.ts"() {
    import_node_path10 = __toESM(require_node_path());
    import_zod6 = __toESM(require_zod());
    init_schema();
    init_types2();
    sessionConfig = {
      keys: () => ({
        anywhere: {
          scenario: textSchema().describe("A scenario file to run in each check, or `auto`."),
          openWorld: import_zod6.z.boolean().describe("Let `auto` call tools that use external systems.")
        }
      }),
      resolve: ({ scenario, assumeReadOnly = [], openWorld = false }, folder) => ({
        session: {
          scenario: scenario === AUTO ? AUTO : scenario && import_node_path10.default.resolve(folder, scenario),
          assumeReadOnly,
          openWorld
        }
      }),
      findRelaxed: (before, after) => ["scenario", "openWorld"].filter((key) => before[key] && !after[key]).map((key) => [key, "was removed"])
    };
  }
});

// src/features/session/options.ts
var SESSION_OPTIONS;
var init_options3 = __esm({
  "src/features/session/options.ts"() {
    init_options();
    SESSION_OPTIONS = {
      scenario: { value: "FILE", description: "the file that lists the calls to make" },
      auto: { description: "choose read-only calls from the menu" },
      init: { description: "write a scenario file to start from" },
      plan: { description: "show the calls without making them" },
      "open-world": { description: "let --auto call tools that use external systems" },
      ...pickOptions("assume-read-only"),
      ...REPORT_OPTIONS,
      ...SERVER_OPTIONS
    };
  }
});

// lazy:diff
var require_diff = __commonJS({
  "lazy:diff"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("./vendor/diff.cjs");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/features/session/tool-list-edits.ts
function diffToolLists(before, after, ignoresOrder = false) {
  const [old, now] = [indexByName(before), indexByName(after)];
  const names = [...now.keys()];
  const kept = names.filter((name) => old.has(name));
  const keptBefore = [...old.keys()].filter((name) => now.has(name));
  const end = names.findLastIndex((name) => old.has(name)) + 1;
  const edits = {
    added: names.slice(end),
    inserted: names.slice(0, end).filter((name) => !old.has(name)),
    removed: [...old.keys()].filter((name) => !now.has(name)),
    edited: kept.filter((name) => !isSameJson(old.get(name), now.get(name))),
    reordered: ignoresOrder || isSameJson(keptBefore, kept) ? [] : (0, import_diff.diffArrays)(keptBefore, kept).flatMap(({ added, value }) => added ? value : [])
  };
  return EDIT_KINDS.some((kind) => edits[kind].length) ? edits : void 0;
}
function matchAtEdits(edits, one, other) {
  if (isReorderOnly(edits)) return !diffToolLists(one, other)?.reordered.length;
  const [first, second] = [indexByName(one), indexByName(other)];
  return listChangedNames(edits).every((name) => isSameJson(first.get(name), second.get(name)));
}
function measureTokenCost(before, after) {
  const countTokens2 = (tools) => tools.reduce((sum, tool) => sum + countToolTokens(tool), 0);
  return { added: countTokens2(after) - countTokens2(before), resent: countTokens2(after) };
}
var import_diff, indexByName, listChangedNames, isReorderOnly, describeEdits;
var init_tool_list_edits = __esm({
  "src/features/session/tool-list-edits.ts"() {
    import_diff = __toESM(require_diff());
    init_measure();
    init_json();
    init_menu();
    init_text();
    init_types2();
    indexByName = (tools) => new Map(tools.map((tool) => [getEntryName("tools", tool), tool]));
    listChangedNames = ({ added, inserted, removed, edited }) => [
      ...added,
      ...inserted,
      ...removed,
      ...edited
    ];
    isReorderOnly = (edits) => !listChangedNames(edits).length;
    describeEdits = (edits) => EDIT_KINDS.filter((kind) => edits[kind].length).map((kind) => `${kind} ${formatList(edits[kind].map((name) => code(name)))}`).join("; ");
  }
});

// src/features/session/render.ts
function describeStep({ step, result, change: change3 }) {
  const args = isCall(step) && Object.keys(step.args).length ? ` ${jsonLiteral(step.args)}` : "";
  const action2 = isCall(step) ? code(step.call) + args : "wait for the tools to change";
  const effect = change3 ? ` \xB7 ${describeEdits(change3)} (${formatSigned(change3.tokens.added)} tokens)` : "";
  return `${action2}: ${RESULT_LABELS[result.kind]}${effect}`;
}
function describeSessions({ servers }) {
  return servers.flatMap(({ name, session: session2 }) => {
    if (!session2) return [];
    const title = servers.length > 1 ? `Steps of ${code(name)}` : "Steps";
    return [{ title, steps: session2.steps.map(describeStep), skips: describeSkips(session2.skipped) }];
  });
}
function renderSessionTitle(servers) {
  const steps = servers.flatMap(({ session: session2 }) => session2?.steps ?? []);
  if (steps.every(({ result }) => result.kind === "planned"))
    return `${count(steps.length, "step")} planned, nothing called`;
  const changes = steps.filter(({ change: change3 }) => change3).length;
  return `${count(steps.length, "step")} run, ${changes ? `${count(changes, "change")} to the menu` : "and the menu stayed the same"}`;
}
var RESULT_LABELS, describeSkips, renderStepsAsText, renderStepsAsMarkdown;
var init_render3 = __esm({
  "src/features/session/render.ts"() {
    init_group();
    init_text();
    init_gfm();
    init_tool_list_edits();
    init_types2();
    RESULT_LABELS = {
      planned: "not run",
      ok: "ok",
      "no-change": "nothing changed",
      "not-listed": "no such tool",
      refused: "refused, not read-only",
      declined: "asked for input, declined",
      skipped: "skipped",
      dropped: "not called, invalid `x-mcp-header`",
      "cut-off": "no answer",
      "tool-error": "error",
      "protocol-error": "protocol error",
      blocked: "did not get through",
      "output-missing": "no structured result",
      "output-invalid": "result does not match its schema"
    };
    describeSkips = (skipped) => groupBy(skipped, ({ reason }) => reason).map(
      (group) => `Skipped ${formatList(
        group.map(({ tool }) => code(tool)),
        30
      )}: ${group[0].reason}.`
    );
    renderStepsAsText = (report) => describeSessions(report).flatMap(({ title, steps, skips }) => [
      steps.length ? [title, ...steps.map((step, index) => `${String(index + 1).padStart(3)}. ${step}`)].map(toOneLine).join("\n") : "",
      skips.map(toOneLine).join("\n")
    ]);
    renderStepsAsMarkdown = (report) => describeSessions(report).flatMap(({ title, steps, skips }) => [
      {
        open: `**${renderInline(title)}**`,
        items: steps.map((step, index) => () => `${index + 1}. ${renderInline(step)}`),
        separator: "\n"
      },
      { items: skips.map((skip) => () => renderInline(skip)) }
    ]);
  }
});

// src/features/session/rules.ts
var SESSION_RULES;
var init_rules14 = __esm({
  "src/features/session/rules.ts"() {
    init_rule();
    SESSION_RULES = {
      "session/connection-local": {
        kind: "fault",
        severity: "error",
        summary: "On 2026-07-28, a call changes the tool list only for its own connection.",
        why: "That revision forbids a list that varies by connection: clients and gateways cache one list for them all.",
        source: specUrl("server/tools")
      },
      "session/side-effect": {
        kind: "fault",
        severity: "error",
        summary: "On 2026-07-28, the tool list changes as a side effect of a call.",
        why: "That revision forbids it. A client that has a cached list, or reaches another replica, never gets the new tools.",
        source: specUrl("server/tools")
      },
      "session/unannounced": {
        kind: "fault",
        severity: "error",
        summary: "The tool list changes with no notification, although the server declares `listChanged`.",
        why: "Clients trust the declaration and list again only when told to, so the agent keeps the old tools.",
        source: specUrl("basic/patterns/subscriptions")
      },
      "session/output-invalid": {
        kind: "fault",
        severity: "error",
        summary: "A result's `structuredContent` is missing, or does not match the tool's `outputSchema`.",
        why: "Clients that validate results turn the call into an error, though the tool did its work.",
        source: specUrl("server/tools")
      },
      "session/message-rejected": {
        kind: "fault",
        severity: "error",
        since: 2,
        summary: "A response during a step does not match the schema of the protocol, and an official client refuses it.",
        why: "The agent gets an error from its client in place of the result.",
        source: specUrl("schema")
      },
      "session/error-unhelpful": {
        kind: "fault",
        severity: "error",
        summary: "A call fails with an empty error, a bare stack trace or a dropped connection.",
        why: "The error is the only information that an agent gets. If it names no cause, the agent repeats the call or gives up.",
        source: specUrl("server/tools")
      },
      "session/protocol-error": {
        kind: "fault",
        severity: "error",
        summary: "A call of a listed tool is answered with a JSON-RPC error.",
        why: "Clients need not show the model such an error, so it cannot correct the call.",
        source: specUrl("server/tools")
      },
      "session/tool-error": {
        kind: "fault",
        severity: "error",
        summary: "A call returns `isError`. It is a warning where `auto` chose the arguments.",
        why: "The calls in a scenario are expected to work."
      },
      "session/no-change": {
        kind: "fault",
        severity: "error",
        summary: "A scenario waits for the tool list to change, and it does not.",
        why: "The tools that the call is meant to unlock never reach the agent."
      },
      "session/blocks-upgrade": {
        kind: "fault",
        severity: "warning",
        summary: "On an older revision, a call changes the tool list.",
        why: "2026-07-28 forbids a list that varies by connection or as a side effect of a request.",
        source: specUrl("server/tools")
      },
      "session/menu-changed": {
        kind: "fault",
        severity: "warning",
        summary: "The tool list changes during a conversation.",
        why: "Clients put the list at the start of the prompt, so any change, even a tool appended at the end, invalidates the cached prefix."
      },
      "session/call-blocked": {
        kind: "incomplete",
        summary: "A call did not get through, because credentials, network access or input were missing.",
        why: "What the call would have returned or unlocked is not known."
      },
      "session/write-refused": {
        kind: "incomplete",
        summary: "A scenario without `allowWrites` calls a tool that is not marked read-only.",
        why: "The calls are real, and could change or delete data."
      },
      "session/tool-missing": {
        kind: "incomplete",
        summary: "A scenario calls a tool that is not listed at that step.",
        why: "No agent could make the call, so the step checks nothing."
      },
      "session/nothing-called": {
        kind: "incomplete",
        summary: "A session ran no tool.",
        why: "A list that stays the same while nothing is called proves nothing."
      },
      "session/too-long": {
        kind: "incomplete",
        summary: "`auto` reached its limit of calls.",
        why: "The remaining calls might have unlocked more tools."
      }
    };
  }
});

// other-part:features/session/command
var command_exports6 = {};
__export(command_exports6, {
  runSessionCommand: () => runSessionCommand
});
var runSessionCommand;
var init_command7 = __esm({
  "other-part:features/session/command"() {
    init_extras();
    ({ runSessionCommand } = extras_default()["src/features/session/command.ts"]());
  }
});

// other-part:features/session/discover
var discover_exports3 = {};
__export(discover_exports3, {
  createScenarioHook: () => createScenarioHook
});
var createScenarioHook;
var init_discover3 = __esm({
  "other-part:features/session/discover"() {
    init_extras();
    ({ createScenarioHook } = extras_default()["src/features/session/discover.ts"]());
  }
});

// src/features/session/index.ts
var session;
var init_session = __esm({
  "src/features/session/index.ts"() {
    init_command();
    init_options();
    init_load();
    init_config6();
    init_options3();
    init_render3();
    init_rules14();
    session = {
      commands: [
        defineCommand({
          name: "session",
          usage: "[SERVER]",
          summary: "call tools, and report how the menu changes",
          options: SESSION_OPTIONS,
          formats: REPORT_FORMATS,
          examples: ["--auto --plan", "--scenario scenarios/notes.yml"],
          run: async ({ options, flags }) => (await Promise.resolve().then(() => (init_command7(), command_exports6))).runSessionCommand(await loadConfig(options), flags)
        })
      ],
      rules: SESSION_RULES,
      rulesBefore: "validity",
      config: sessionConfig,
      hooks: {
        isEnabled: (server) => Boolean(server.session.scenario),
        discoverTools: async (servers) => (await Promise.resolve().then(() => (init_discover3(), discover_exports3))).createScenarioHook(servers)
      },
      report: {
        text: renderStepsAsText,
        markdown: renderStepsAsMarkdown,
        title: ({ command: command2, servers }) => command2 === "session" ? renderSessionTitle(servers) : void 0
      }
    };
  }
});

// other-part:features/sign-in/compare
var compareSignIn;
var init_compare2 = __esm({
  "other-part:features/sign-in/compare"() {
    init_extras();
    compareSignIn = (...args) => extras_default()["src/features/sign-in/compare.ts"]().compareSignIn(...args);
  }
});

// src/features/sign-in/config.ts
var import_zod7, isOrigin, signInConfig;
var init_config7 = __esm({
  "src/features/sign-in/config.ts"() {
    import_zod7 = __toESM(require_zod());
    init_text();
    isOrigin = (text) => /^https?:\/\/[^\s/?#@*$]+(:\*)?\/?$/i.test(text) && URL.canParse(text.replace(":*", ""));
    signInConfig = {
      keys: () => ({
        anywhere: {
          signIn: import_zod7.z.boolean().describe("Whether to check how clients sign in to a `url` (true)."),
          signInOrigins: import_zod7.z.array(import_zod7.z.string().refine(isOrigin, "must be an origin with no path, such as `https://login.example.com`")).describe("Other origins that sign-in discovery may contact. A port may be `*`.")
        }
      }),
      resolve: ({ signIn: signIn2 = true, signInOrigins = [] }) => ({ signIn: { enabled: signIn2, origins: signInOrigins } }),
      findRelaxed(before, after) {
        if (after.signIn === false) return before.signIn === false ? [] : [["signIn", "was turned off"]];
        const [old = [], current = []] = [before.signInOrigins, after.signInOrigins];
        return [
          ...current.filter((origin) => !old.includes(origin)).map((origin) => `now allows ${code(origin)}`),
          ...old.filter((origin) => !current.includes(origin)).map((origin) => `no longer holds ${code(origin)}`)
        ].map((change3) => ["signInOrigins", change3]);
      }
    };
  }
});

// src/features/sign-in/rules.ts
var SPEC, RESOURCE_METADATA, FAULT, SIGN_IN_RULES;
var init_rules15 = __esm({
  "src/features/sign-in/rules.ts"() {
    init_rule();
    SPEC = specUrl("basic/authorization");
    RESOURCE_METADATA = "https://www.rfc-editor.org/rfc/rfc9728#section-3.3";
    FAULT = { kind: "fault", since: 2, source: SPEC };
    SIGN_IN_RULES = {
      "sign-in/anonymous-lost": {
        kind: "change",
        impact: "breaking",
        summary: "A server or a tool that worked with no credential now needs one.",
        why: "Everyone who has not signed in is locked out.",
        migration: "Sign in."
      },
      "sign-in/oauth-removed": {
        kind: "change",
        impact: "breaking",
        summary: "A server that needs a credential no longer names an authorization server.",
        why: "Clients cannot find out where to sign in.",
        migration: "Configure the credential by hand."
      },
      "sign-in/registration-lost": {
        kind: "change",
        impact: "breaking",
        summary: "A way for a client to get an id is gone.",
        why: "A client that supports only that way cannot sign in new users.",
        migration: "Register the client in another way."
      },
      "sign-in/scope-added": {
        kind: "change",
        impact: "risky",
        summary: "A server or a tool asks for a new scope.",
        why: "Existing tokens lack it, so users may have to consent again."
      },
      "sign-in/issuer-changed": {
        kind: "change",
        impact: "risky",
        summary: "An authorization server was added or removed.",
        why: "Tokens and client registrations belong to one issuer, and an issuer decides who gets in."
      },
      "sign-in/access-changed": {
        kind: "change",
        impact: "risky",
        summary: "Sign-in is no longer required, or a tool changed how it is authorized.",
        why: "Something private may now be public, or some callers may be locked out."
      },
      "sign-in/changed": {
        kind: "change",
        impact: "additive",
        summary: "Sign-in changed in a way that asks nothing more of clients.",
        why: "A scope was dropped, or there is a new way to register or to sign in."
      },
      "sign-in/metadata-unreadable": {
        ...FAULT,
        severity: "error",
        summary: "OAuth metadata that the server points to is missing or invalid.",
        why: "Clients stop before they show a login page."
      },
      "sign-in/resource-mismatch": {
        ...FAULT,
        severity: "error",
        summary: "The metadata's `resource` is not the server's URL.",
        why: "Clients refuse to request a token for another resource.",
        source: RESOURCE_METADATA
      },
      "sign-in/issuer-mismatch": {
        ...FAULT,
        severity: "error",
        summary: "An authorization server's `issuer` is not the one that the server names.",
        why: "Clients must not use such metadata."
      },
      "sign-in/no-s256": {
        ...FAULT,
        severity: "error",
        summary: "An authorization server does not list `S256` in `code_challenge_methods_supported`.",
        why: "Clients must confirm support for PKCE, and stop if they cannot."
      },
      "sign-in/not-https": {
        ...FAULT,
        severity: "error",
        summary: "An authorization server uses plain HTTP outside the loopback interface.",
        why: "Codes and tokens can be read in transit, and clients refuse to send them."
      },
      "sign-in/resource-inexact": {
        ...FAULT,
        severity: "warning",
        summary: "The metadata's `resource` is only a parent of the server's URL.",
        why: "The official SDKs accept that, but a client that follows RFC 9728 needs the exact URL.",
        source: RESOURCE_METADATA
      },
      "sign-in/no-resource-metadata": {
        ...FAULT,
        severity: "warning",
        summary: "A server offers OAuth, but has no protected resource metadata.",
        why: "Only clients that fall back to revision 2025-03-26 find the authorization server."
      },
      "sign-in/static-key": {
        ...FAULT,
        severity: "error",
        summary: "With `clients: [claude-directory]`, a server needs a credential and does not offer OAuth.",
        why: "Claude's directory lists only servers with OAuth or with no authentication.",
        source: "https://github.com/anthropics/claude-plugins-official/blob/1f6118e22405d220257514cd09c26718f0e2d6fa/plugins/mcp-server-dev/skills/build-mcp-app/references/directory-checklist.md"
      },
      "sign-in/unavailable": {
        kind: "incomplete",
        summary: "A step of sign-in discovery got no answer, or a temporary error.",
        why: "An outage does not show whether sign-in changed."
      }
    };
  }
});

// src/features/sign-in/schemes.ts
function isSchemeChange({ rule, subject, path: path12, values = [] }) {
  if (rule !== "field/changed" || subject.kind !== "tool") return false;
  if (path12 !== "_meta") return path12 === SCHEMES || path12 === `_meta.${SCHEMES}`;
  return values.every((meta) => meta === void 0 || isObject(meta) && Object.keys(meta).join() === SCHEMES);
}
var SCHEMES, getSchemeFields, hasSchemes;
var init_schemes = __esm({
  "src/features/sign-in/schemes.ts"() {
    init_json();
    init_menu();
    SCHEMES = "securitySchemes";
    getSchemeFields = (tool) => [field(tool, SCHEMES), field(field(tool, "_meta"), SCHEMES)];
    hasSchemes = (menu) => TOOL_SOURCES.some((source3) => menu[source3]?.some((tool) => getSchemeFields(tool).some(Boolean)));
  }
});

// other-part:features/sign-in/hooks
var hooks_exports = {};
__export(hooks_exports, {
  checkSignIn: () => checkSignIn,
  findLockedServers: () => findLockedServers
});
var checkSignIn, findLockedServers;
var init_hooks2 = __esm({
  "other-part:features/sign-in/hooks"() {
    init_extras();
    ({ checkSignIn, findLockedServers } = extras_default()["src/features/sign-in/hooks.ts"]());
  }
});

// src/features/sign-in/index.ts
var signIn;
var init_sign_in = __esm({
  "src/features/sign-in/index.ts"() {
    init_json();
    init_compare2();
    init_config7();
    init_rules15();
    init_schemes();
    signIn = {
      rules: SIGN_IN_RULES,
      config: signInConfig,
      hooks: {
        isEnabled: (server) => server.target.url !== void 0 && server.signIn.enabled,
        whileRunning: async (server, evidence) => (await Promise.resolve().then(() => (init_hooks2(), hooks_exports))).checkSignIn(server, evidence),
        inspect: async (context) => (await Promise.resolve().then(() => (init_hooks2(), hooks_exports))).findLockedServers(context)
      },
      menu: {
        compare: (before, after, server) => isSameJson(before.extensions?.signIn, after.extensions?.signIn) && !hasSchemes(before) && !hasSchemes(after) ? [] : compareSignIn(before, after, server),
        replaces: (change3, own) => isSchemeChange(change3) && own.some(({ subject }) => subject.kind === "tool" && subject.name === change3.subject.name)
      }
    };
  }
});

// other-part:features/tool-docs/command
var command_exports7 = {};
__export(command_exports7, {
  printReference: () => printReference
});
var printReference;
var init_command8 = __esm({
  "other-part:features/tool-docs/command"() {
    init_extras();
    ({ printReference } = extras_default()["src/features/tool-docs/command.ts"]());
  }
});

// other-part:features/tool-docs/doc-files
var doc_files_exports = {};
__export(doc_files_exports, {
  listGenerators: () => listGenerators,
  readDocFiles: () => readDocFiles
});
var listGenerators, readDocFiles;
var init_doc_files = __esm({
  "other-part:features/tool-docs/doc-files"() {
    init_extras();
    ({ listGenerators, readDocFiles } = extras_default()["src/features/tool-docs/doc-files.ts"]());
  }
});

// other-part:features/tool-docs/inspect
var inspect_exports2 = {};
__export(inspect_exports2, {
  inspectDocs: () => inspectDocs
});
var inspectDocs;
var init_inspect2 = __esm({
  "other-part:features/tool-docs/inspect"() {
    init_extras();
    ({ inspectDocs } = extras_default()["src/features/tool-docs/inspect.ts"]());
  }
});

// src/features/tool-docs/index.ts
var import_node_path11, import_zod8, RULES, command, toolDocs;
var init_tool_docs = __esm({
  "src/features/tool-docs/index.ts"() {
    import_node_path11 = __toESM(require_node_path());
    import_zod8 = __toESM(require_zod());
    init_command();
    init_schema();
    init_text();
    RULES = {
      "docs/stale": {
        kind: "gate",
        severity: "error",
        summary: "A generated tool reference does not match the server.",
        why: "Its readers would rely on tools and parameters that the server does not have, and miss those that it has."
      }
    };
    command = defineCommand({
      name: "docs",
      operands: "<FILE>",
      usage: "FILE",
      summary: "print the tool reference for a menu file",
      options: {
        style: { value: "STYLE", description: "full, table or plain (default: full)" },
        level: { value: "N", description: "the level of the outermost headings (default: 3)" },
        group: { value: '"TITLE: GLOBS"', description: "list these tools under a title", repeatable: true },
        tools: { value: "GLOBS", description: "list only these tools" },
        collapse: { description: "make each group a collapsed section" }
      },
      examples: ["snapshots/menu.json", 'snapshots/menu.json --style table --group "Notes: *_note, *_notes"'],
      run: async (input) => (await Promise.resolve().then(() => (init_command8(), command_exports7))).printReference(input)
    });
    toolDocs = {
      commands: [command],
      rules: RULES,
      config: {
        keys: () => ({
          serverOrProfile: {
            docs: import_zod8.z.array(textSchema()).describe("Files with a generated tool reference, relative to this file.")
          }
        }),
        resolve: ({ docs = [] }, folder) => ({ docs: [...new Set(docs.map((file) => import_node_path11.default.resolve(folder, file)))] }),
        findRelaxed: ({ docs: before = [] }, { docs: after = [] }) => before.filter((file) => !after.some((kept) => import_node_path11.default.normalize(kept) === import_node_path11.default.normalize(file))).map((file) => ["docs", `no longer has ${code(file)}`])
      },
      hooks: {
        isEnabled: (server) => server.docs.length > 0,
        listGenerators: async (server, config) => (await Promise.resolve().then(() => (init_doc_files(), doc_files_exports))).listGenerators(server, config),
        inspect: async (context) => (await Promise.resolve().then(() => (init_inspect2(), inspect_exports2))).inspectDocs(context)
      }
    };
  }
});

// src/features/trial/options.ts
var TRIAL_OPTIONS;
var init_options4 = __esm({
  "src/features/trial/options.ts"() {
    init_options();
    TRIAL_OPTIONS = {
      task: { value: "TEXT", description: "the task to give the agent" },
      run: { description: "start the agent, which costs money; without this, only its command is printed" },
      agent: { value: "TEMPLATE", description: "the agent's command (default: claude)" },
      model: { value: "NAME", description: "the model for the claude preset" },
      "max-turns": { value: "N", description: "stop the agent after this many turns (default: 20)" },
      "max-seconds": { value: "N", description: "stop the agent after this many seconds (default: 300)" },
      "max-dollars": { value: "N", description: "the spending limit for the claude preset (default: 1)" },
      "allow-writes": { description: "let the agent call tools that are not read-only" },
      save: { value: "FILE", description: "where to write the transcript (default: a file in .menulock/trials/)" },
      transcript: { value: "FILE", repeatable: true, description: "show a saved run; give it twice to compare two" },
      prior: {
        value: "0-4",
        description: "save in that transcript your score for how much the agent had to know already"
      },
      ...pickOptions("assume-read-only", "verbose", "config", "server"),
      ...SERVER_OPTIONS
    };
  }
});

// other-part:features/trial/command
var command_exports8 = {};
__export(command_exports8, {
  runTrial: () => runTrial
});
var runTrial;
var init_command9 = __esm({
  "other-part:features/trial/command"() {
    init_extras();
    ({ runTrial } = extras_default()["src/features/trial/command.ts"]());
  }
});

// other-part:features/trial/proxy
var proxy_exports = {};
__export(proxy_exports, {
  getProxyAddress: () => getProxyAddress,
  openProxy: () => openProxy,
  pipeToProxy: () => pipeToProxy
});
var getProxyAddress, openProxy, pipeToProxy;
var init_proxy = __esm({
  "other-part:features/trial/proxy"() {
    init_extras();
    ({ getProxyAddress, openProxy, pipeToProxy } = extras_default()["src/features/trial/proxy.ts"]());
  }
});

// src/features/trial/index.ts
var trial;
var init_trial = __esm({
  "src/features/trial/index.ts"() {
    init_command();
    init_options4();
    trial = {
      commands: [
        defineCommand({
          name: "trial",
          usage: "[SERVER]",
          summary: "have a headless agent try a task with only this server",
          options: TRIAL_OPTIONS,
          formats: ["text", "markdown", "json"],
          examples: [
            '--task "Find my notes on Lisbon" -- node dist/server.js',
            "--transcript before.json --transcript after.json"
          ],
          printsItself: true,
          run: async (input) => (await Promise.resolve().then(() => (init_command9(), command_exports8))).runTrial(input)
        }),
        defineCommand({
          name: "trial-proxy",
          operands: "<ADDRESS>",
          summary: "connect an agent to a running trial; the agent starts this as its MCP server",
          hidden: true,
          options: {},
          examples: [],
          async run({ operands: [address = ""] }) {
            await (await Promise.resolve().then(() => (init_proxy(), proxy_exports))).pipeToProxy(address);
            return 0;
          }
        })
      ]
    };
  }
});

// src/features/index.ts
var features_exports = {};
__export(features_exports, {
  apps: () => apps,
  audit: () => audit,
  auth: () => auth,
  catalog: () => catalog,
  claims: () => claims,
  history: () => history,
  init: () => init2,
  serve: () => serve2,
  session: () => session,
  signIn: () => signIn,
  toolDocs: () => toolDocs,
  trial: () => trial
});
var init_features = __esm({
  "src/features/index.ts"() {
    init_apps2();
    init_audit2();
    init_auth();
    init_catalog();
    init_claims();
    init_history();
    init_init();
    init_serve();
    init_session();
    init_sign_in();
    init_tool_docs();
    init_trial();
  }
});

// src/features/register.ts
var init_register = __esm({
  "src/features/register.ts"() {
    init_hooks();
    init_command();
    init_commands();
    init_extensions();
    init_sections();
    init_menu_extension();
    init_table();
    init_features();
    registerCommands(CORE_COMMANDS);
    for (const { commands: commands2, flags, rules, rulesBefore, config, hooks, menu, report } of Object.values(features_exports)) {
      if (commands2) registerCommands(commands2);
      if (flags) registerFeatureFlags(flags);
      if (rules) registerRules(rules, rulesBefore);
      if (config) registerConfigExtension(config);
      if (hooks) registerCheckHooks(hooks);
      if (menu) registerMenuExtension(menu);
      if (report) registerReportSection(report);
    }
  }
});

// src/io/process/crashes.ts
function handleCrashes(fail) {
  process.on("uncaughtException", (error2) => {
    fail(error2);
    process.exit();
  });
  process.on("beforeExit", () => {
    if (process.exitCode === void 0) fail(new Error("it was waiting for something that can no longer finish"));
  });
}
var init_crashes = __esm({
  "src/io/process/crashes.ts"() {
  }
});

// src/io/terminal/print.ts
function print(text) {
  try {
    if (import_node_fs8.default.fstatSync(STDOUT).isFile()) import_node_fs8.default.writeFileSync(STDOUT, text);
    else process.stdout.write(text);
  } catch (error2) {
    throw toPrintError(error2);
  }
}
var import_node_fs8, STDOUT, toPrintError;
var init_print = __esm({
  "src/io/terminal/print.ts"() {
    import_node_fs8 = __toESM(require_node_fs());
    init_errors();
    STDOUT = 1;
    toPrintError = (error2) => new UsageError(`cannot write the report (${errorMessage(error2)}). Check the free disk space.`);
  }
});

// src/io/terminal/progress.ts
async function withProgress(work) {
  const started = Date.now();
  const line = { isShown: false };
  const timer = setInterval(() => {
    const activity = getCurrentActivity();
    if (activity === void 0 || !canRewriteLine()) return;
    line.isShown = true;
    rewriteLine(`${Math.round((Date.now() - started) / SECOND_MS)} s  ${toOneLine(activity)}`);
  }, SECOND_MS).unref();
  try {
    return await work;
  } finally {
    clearInterval(timer);
    if (line.isShown) rewriteLine("");
  }
}
var CLEAR_LINE, SECOND_MS, canRewriteLine, rewriteLine, Progress;
var init_progress = __esm({
  "src/io/terminal/progress.ts"() {
    init_text();
    init_escape_log();
    init_activity();
    CLEAR_LINE = "\r\x1B[K";
    SECOND_MS = 1e3;
    canRewriteLine = () => process.stderr.isTTY && process.env.TERM !== "dumb";
    rewriteLine = (line) => process.stderr.write(CLEAR_LINE + truncate(line, (process.stderr.columns || 80) - 1));
    Progress = class {
      constructor(total) {
        this.total = total;
        if (canRewriteLine()) this.show("");
      }
      total;
      done = 0;
      /** Reports that one more step has finished. */
      step(message) {
        this.done++;
        this.show(message);
      }
      /** Clears the progress line. Call it before printing anything else. */
      end() {
        if (canRewriteLine()) rewriteLine("");
      }
      show(message) {
        const line = escapeForLog(`[${this.done}/${this.total}] ${toOneLine(message)}`);
        if (canRewriteLine()) rewriteLine(line);
        else process.stderr.write(`${line}
`);
      }
    };
  }
});

// src/io/terminal/color.ts
var supportsColor;
var init_color = __esm({
  "src/io/terminal/color.ts"() {
    supportsColor = ({ NO_COLOR, FORCE_COLOR, TERM }) => !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb");
  }
});

// other-part:core/report/text-report
var text_report_exports = {};
__export(text_report_exports, {
  renderText: () => renderText
});
var renderText;
var init_text_report = __esm({
  "other-part:core/report/text-report"() {
    init_rules();
    ({ renderText } = rules_default()["src/core/report/text-report.ts"]());
  }
});

// other-part:core/report/changelog
var changelog_exports = {};
__export(changelog_exports, {
  renderChangelog: () => renderChangelog
});
var renderChangelog;
var init_changelog = __esm({
  "other-part:core/report/changelog"() {
    init_extras();
    ({ renderChangelog } = extras_default()["src/core/report/changelog.ts"]());
  }
});

// load-part:action-job
var loaded6, action_job_default;
var init_action_job = __esm({
  "load-part:action-job"() {
    init_v8_flags();
    action_job_default = () => loaded6 ??= compileEagerly(() => require("./action-job.cjs"));
  }
});

// other-part:core/report/markdown
var markdown_exports = {};
__export(markdown_exports, {
  renderAdvice: () => renderAdvice,
  renderGroupInFull: () => renderGroupInFull,
  renderMarkdown: () => renderMarkdown
});
var renderAdvice, renderGroupInFull, renderMarkdown;
var init_markdown = __esm({
  "other-part:core/report/markdown"() {
    init_action_job();
    ({ renderAdvice, renderGroupInFull, renderMarkdown } = action_job_default()["src/core/report/markdown.ts"]());
  }
});

// other-part:core/report/sarif
var sarif_exports = {};
__export(sarif_exports, {
  renderSarif: () => renderSarif
});
var renderSarif;
var init_sarif = __esm({
  "other-part:core/report/sarif"() {
    init_action_job();
    ({ renderSarif } = action_job_default()["src/core/report/sarif.ts"]());
  }
});

// other-part:core/report/junit
var junit_exports = {};
__export(junit_exports, {
  renderJunit: () => renderJunit
});
var renderJunit;
var init_junit = __esm({
  "other-part:core/report/junit"() {
    init_extras();
    ({ renderJunit } = extras_default()["src/core/report/junit.ts"]());
  }
});

// src/cli/formats.ts
var FORMATS;
var init_formats = __esm({
  "src/cli/formats.ts"() {
    init_escape_log();
    init_json_report();
    init_color();
    FORMATS = {
      text: async (report, verbose) => (await Promise.resolve().then(() => (init_text_report(), text_report_exports))).renderText(report, { color: supportsColor(process.env), verbose }),
      json: renderJson,
      changelog: async (report) => escapeForLog((await Promise.resolve().then(() => (init_changelog(), changelog_exports))).renderChangelog(report)),
      markdown: async (report) => escapeForLog((await Promise.resolve().then(() => (init_markdown(), markdown_exports))).renderMarkdown(report)),
      sarif: async (report) => (await Promise.resolve().then(() => (init_sarif(), sarif_exports))).renderSarif(report),
      junit: async (report) => (await Promise.resolve().then(() => (init_junit(), junit_exports))).renderJunit(report),
      /** Only the patch goes to stdout. The report says on stderr what the exit code means. */
      patch: async (report, verbose) => {
        process.stderr.write((await Promise.resolve().then(() => (init_text_report(), text_report_exports))).renderText(report, { verbose }));
        return report.patch ?? "";
      }
    };
  }
});

// lazy:commander
var require_commander = __commonJS({
  "lazy:commander"(exports2, module2) {
    var library2;
    function get(_, name) {
      library2 ??= require("./vendor/commander.cjs");
      return name === "default" && !(name in library2) ? library2 : library2[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// package.json
var version;
var init_package3 = __esm({
  "package.json"() {
    version = "0.1.0";
  }
});

// src/cli/options.ts
function toServerCommand(words) {
  const [first] = words;
  if (!first) throw new UsageError("Nothing follows `--`. Give the command that starts the server.");
  return words.length === 1 && /\s/.test(first) && !import_node_fs9.default.existsSync(first) ? first : words;
}
function toOptions(flags, operands, serverWords) {
  const isPackage = flags.package !== void 0 || operands.some(isPackageSpec);
  return {
    cwd: process.cwd(),
    environment: process.env,
    command: serverWords && !isPackage ? toServerCommand(serverWords) : void 0,
    build: flags.build,
    baseline: flags.baseline,
    url: flags.url,
    package: flags.package,
    args: isPackage ? serverWords : void 0,
    bin: flags.bin,
    installScripts: flags["install-scripts"],
    config: flags.config,
    server: flags.server,
    snapshot: flags.snapshot,
    previousSnapshot: flags["previous-snapshot"],
    env: flags.env,
    headers: flags.header,
    timeout: flags.timeout,
    settle: flags.settle,
    featureFlags: FEATURE_FLAGS.map(({ name }) => name).filter((name) => name in flags),
    failOn: flags["fail-on"],
    onIncomplete: flags["on-incomplete"]
  };
}
var import_node_fs9;
var init_options5 = __esm({
  "src/cli/options.ts"() {
    import_node_fs9 = __toESM(require_node_fs());
    init_command();
    init_errors();
    init_spec();
  }
});

// src/cli/parse.ts
function listOptions({ name, options, formats }) {
  const all = { ...options };
  for (const flag of FEATURE_FLAGS) if (flag.commands.includes(name)) all[flag.name] = flag;
  if (formats) all.format = { value: "FORMAT", description: `${formats.join(", ")} (default: text)` };
  return all;
}
function addCommand(program, command2, onParsed) {
  const { name, summary, operands = "", usage = operands, examples, hidden } = command2;
  const parser = program.command(`${name} ${operands}`, { hidden }).description(summary).usage(usage);
  if (usage.includes("SERVER")) parser.addHelpText("after", SERVER_HELP);
  parser.addHelpText("after", formatExamples(examples.map((example) => `${name} ${example}`)));
  const flags = {};
  for (const [flag, { value, description, repeatable }] of Object.entries(listOptions(command2))) {
    parser.addOption(new import_commander.Option(`--${flag}${value ? ` <${value}>` : ""}`, description));
    parser.on(`option:${flag}`, (given) => {
      flags[flag] = repeatable ? [flags[flag] ?? [], given].flat() : given ?? true;
    });
  }
  parser.action(() => onParsed(parser.args, flags));
}
function moveNameFirst(args) {
  const takesValue = (arg) => COMMANDS.some((command2) => listOptions(command2)[arg.slice(2)]?.value);
  let index = 0;
  for (let arg; (arg = args[index])?.startsWith("-"); ) index += takesValue(arg) ? 2 : 1;
  return [...args.slice(index, index + 1), ...args.toSpliced(index, 1)];
}
function toUsageError(error2, name = "") {
  const command2 = COMMANDS.find((candidate) => candidate.name === name);
  const help = `See \`menulock ${command2 ? `${name} ` : ""}--help\`.`;
  const [, text = "", suggestion] = /^error: (.*?)\.?(?:\n\(Did you mean (.*)\?\))?$/s.exec(error2.message) ?? [];
  const cause = text.replace(/(?<='-[^=']*)=.*'/s, "'").replace(/'([^']*)'/g, (_, word) => code(word));
  const sentences = [`${cause.replace(/^./, (first) => first.toUpperCase())}.`];
  if (suggestion) sentences.push(`Did you mean ${suggestion.replace(/[\w-]+(?=,|$)/g, (word) => code(word))}?`);
  if (error2.code === "commander.unknownOption") {
    const flag = /--([\w-]+)/.exec(cause)?.[1] ?? "";
    if (command2 && COMMANDS.some((other) => Object.hasOwn(listOptions(other), flag)))
      return new UsageError(`${code(name)} takes no ${code(`--${flag}`)}. ${help}`);
    sentences.push("The server's own options go after `--`.");
  } else if (command2 && ["commander.missingArgument", "commander.excessArguments"].includes(error2.code)) {
    const usage = (command2.usage ?? command2.operands ?? "").replace("SERVER", "-- COMMAND");
    sentences.push(`Write \`menulock ${name} ${usage}\`.`);
  }
  if (process.platform === "win32" && ["commander.unknownOption", "commander.excessArguments"].includes(error2.code))
    sentences.push('In PowerShell, write `--` in quotes: `"--"`.');
  return new UsageError([...sentences, help].join(" "));
}
function parseCommandLine(argv) {
  const separator = argv.includes("--") ? argv.indexOf("--") : argv.length;
  const serverWords = separator < argv.length ? argv.slice(separator + 1) : void 0;
  let args = moveNameFirst(argv.slice(0, separator));
  if (args[0] === "help") args = [...args.slice(1, 2), "--help"];
  const firstExample = (name) => COMMANDS.find((command2) => command2.name === name)?.examples[0];
  const examples = ["init", "check", "diff", "lint"].filter(firstExample).map((name) => `${name} ${firstExample(name) ?? ""}`);
  const program = new import_commander.Command("menulock").description("menulock records what an MCP server offers, and tells you what a change breaks.").usage("COMMAND [OPTIONS]").version(version, "-v, --version", "show the version").helpOption("-h, --help", "show this help").helpCommand(false).configureHelp({ helpWidth: 120, subcommandTerm: (parser) => `menulock ${parser.name()} ${parser.usage()}` }).configureOutput({ writeOut: print, outputError: () => void 0 }).addHelpText("after", [SERVER_HELP, formatExamples(examples), FOOTER].join("\n")).exitOverride();
  let parsed = 2;
  const named = COMMANDS.filter(({ name }) => name === args[0]);
  for (const command2 of named.length ? named : COMMANDS) {
    addCommand(program, command2, (operands, flags) => {
      parsed = { command: command2, input: { operands, flags, options: toOptions(flags, operands, serverWords) } };
    });
  }
  try {
    program.parse(args, { from: "user" });
  } catch (error2) {
    if (!(error2 instanceof import_commander.CommanderError)) throw error2;
    if (error2.code === "commander.help") return 2;
    if (error2.exitCode === 0) return 0;
    throw toUsageError(error2, args[0]);
  }
  return parsed;
}
var import_commander, SERVER_HELP, FOOTER, formatExamples;
var init_parse2 = __esm({
  "src/cli/parse.ts"() {
    import_commander = __toESM(require_commander());
    init_package3();
    init_command();
    init_errors();
    init_text();
    init_print();
    init_options5();
    SERVER_HELP = `
SERVER is "-- COMMAND ARGS\u2026", "--url URL", or both for an HTTP server that menulock starts.
It may be "--package npm:NAME@VERSION" or "pypi:NAME@VERSION", with its arguments after "--".
Without it, menulock uses every server in menulock.yml.`;
    FOOTER = `
"menulock COMMAND --help" lists a command's options. Exit code: 0 pass, 1 fail, 2 could not check.`;
    formatExamples = (lines) => ["\nExamples:", ...lines.map((line) => `  menulock ${line}`)].join("\n");
  }
});

// other-part:cli/git-hook
var git_hook_exports = {};
__export(git_hook_exports, {
  enterGitHook: () => enterGitHook
});
var enterGitHook;
var init_git_hook = __esm({
  "other-part:cli/git-hook"() {
    init_extras();
    ({ enterGitHook } = extras_default()["src/cli/git-hook.ts"]());
  }
});

// src/cli/main.ts
var main_exports = {};
async function main(argv) {
  const isInHook = Boolean(process.env.GIT_EXEC_PATH ?? process.env.PRE_COMMIT);
  const hook = isInHook ? (await Promise.resolve().then(() => (init_git_hook(), git_hook_exports))).enterGitHook() : void 0;
  const parsed = parseCommandLine(argv);
  if (typeof parsed === "number") return parsed;
  const { command: command2, input } = parsed;
  const format = parseChoice("--format", input.flags.format, command2.formats ?? []) ?? "text";
  const running2 = command2.run(input);
  const result = await (command2.printsItself ? running2 : withProgress(running2));
  if (typeof result === "number") return result;
  if (typeof result === "string") {
    print(escapeForLog(result));
    return 0;
  }
  print(await FORMATS[format](result, input.flags.verbose));
  return Math.max(getExitCode(result), hook?.rejects(result) ? 1 : 0);
}
function exitWithError(error2) {
  process.exitCode = 2;
  process.stderr.write(escapeForLog(`menulock: ${describeError(error2, Boolean(process.env.MENULOCK_DEBUG))}
`));
}
var init_main = __esm({
  "src/cli/main.ts"() {
    init_run_options();
    init_errors();
    init_report();
    init_escape_log();
    init_register();
    init_crashes();
    init_print();
    init_progress();
    init_formats();
    init_parse2();
    process.stdout.on("error", (error2) => {
      if (error2.code !== "EPIPE") exitWithError(toPrintError(error2));
    });
    handleCrashes(exitWithError);
    main(process.argv.slice(2)).then((code2) => process.exitCode ??= code2, exitWithError);
  }
});

// load-part:action-main
var loaded7, action_main_default;
var init_action_main = __esm({
  "load-part:action-main"() {
    init_v8_flags();
    action_main_default = () => loaded7 ??= compileEagerly(() => require("./action-main.cjs"));
  }
});

// other-part:action/main
var main_exports2 = {};
var init_main2 = __esm({
  "other-part:action/main"() {
    init_action_main();
    ({} = action_main_default()["src/action/main.ts"]());
  }
});

// other-part:library/main
var main_exports3 = {};
__export(main_exports3, {
  diff: () => diff3,
  lint: () => lint2,
  probe: () => probe2
});
var diff3, lint2, probe2;
var init_main3 = __esm({
  "other-part:library/main"() {
    init_extras();
    ({ diff: diff3, lint: lint2, probe: probe2 } = extras_default()["src/library/main.ts"]());
  }
});

// src/entries/engine.ts
var cli, action, library;
var init_engine = __esm({
  "src/entries/engine.ts"() {
    cli = () => Promise.resolve().then(() => (init_main(), main_exports));
    action = () => Promise.resolve().then(() => (init_main2(), main_exports2));
    library = () => Promise.resolve().then(() => (init_main3(), main_exports3));
  }
});

// export:entries/engine
var require_engine = __commonJS({
  "export:entries/engine"(exports2, module2) {
    init_engine();
    module2.exports = { action, cli, library };
  }
});

// export:features/apps/links
var require_links = __commonJS({
  "export:features/apps/links"(exports2, module2) {
    init_links();
    module2.exports = { OLDER_UI_TYPE, UI_TYPE, findLinks, usesApps };
  }
});

// export:features/claims/config
var require_config2 = __commonJS({
  "export:features/claims/config"(exports2, module2) {
    init_config5();
    module2.exports = { claimsConfig, hasClaim };
  }
});

// export:features/claims/types
var require_types2 = __commonJS({
  "export:features/claims/types"(exports2, module2) {
    init_types();
    module2.exports = { CLAIM_KINDS, CLAIM_STATES };
  }
});

// export:features/register
var require_register = __commonJS({
  "export:features/register"(exports2, module2) {
    init_register();
    module2.exports = {};
  }
});

// export:features/session/tool-list-edits
var require_tool_list_edits = __commonJS({
  "export:features/session/tool-list-edits"(exports2, module2) {
    init_tool_list_edits();
    module2.exports = { describeEdits, diffToolLists, indexByName, isReorderOnly, matchAtEdits, measureTokenCost };
  }
});

// export:features/session/types
var require_types3 = __commonJS({
  "export:features/session/types"(exports2, module2) {
    init_types2();
    module2.exports = { AUTO, EDIT_KINDS, isCall };
  }
});

// export:features/sign-in/schemes
var require_schemes = __commonJS({
  "export:features/sign-in/schemes"(exports2, module2) {
    init_schemes();
    module2.exports = { SCHEMES, getSchemeFields, hasSchemes, isSchemeChange };
  }
});

// export:io/files
var require_files = __commonJS({
  "export:io/files"(exports2, module2) {
    init_files();
    module2.exports = { hasExited, isFile, isInside, listFoldersUp, readIfPresent, relativePath, writeAtomically };
  }
});

// export:io/git/grep
var require_grep = __commonJS({
  "export:io/git/grep"(exports2, module2) {
    init_grep();
    module2.exports = { findCommitted, findLines };
  }
});

// export:io/git/run-git
var require_run_git = __commonJS({
  "export:io/git/run-git"(exports2, module2) {
    init_run_git();
    module2.exports = { buildEnvironment, git, queryGit, trustCheckout };
  }
});

// export:io/npm/npx
var require_npx = __commonJS({
  "export:io/npm/npx"(exports2, module2) {
    init_npx();
    module2.exports = { buildNpxCommand };
  }
});

// export:io/packages/spec
var require_spec = __commonJS({
  "export:io/packages/spec"(exports2, module2) {
    init_spec();
    module2.exports = { isArchive, isPackageSpec, parseSpec, pinSpec, toPythonSpecifier };
  }
});

// export:io/probe/call-tool
var require_call_tool = __commonJS({
  "export:io/probe/call-tool"(exports2, module2) {
    init_call_tool();
    module2.exports = { callTool, getMirroredHeaders, needsInput };
  }
});

// export:io/probe/concurrency
var require_concurrency = __commonJS({
  "export:io/probe/concurrency"(exports2, module2) {
    init_concurrency();
    module2.exports = { runConcurrently, runExclusively, runWhenPortIsFree };
  }
});

// export:io/probe/connection
var require_connection = __commonJS({
  "export:io/probe/connection"(exports2, module2) {
    init_connection();
    module2.exports = { Connection, METHOD_NOT_FOUND, ProbeError, describeError: describeError2, getDeclineResult, isServerError };
  }
});

// export:io/probe/environment
var require_environment = __commonJS({
  "export:io/probe/environment"(exports2, module2) {
    init_environment();
    module2.exports = { getInheritedEnvironment };
  }
});

// export:io/probe/framing
var require_framing = __commonJS({
  "export:io/probe/framing"(exports2, module2) {
    init_framing();
    module2.exports = { Framer };
  }
});

// export:io/probe/handshake
var require_handshake = __commonJS({
  "export:io/probe/handshake"(exports2, module2) {
    init_handshake();
    module2.exports = { HANDSHAKE_METHODS, META_PREFIX, finishHandshake, handshakeOrThrow, requestHandshake, sortNewestFirst };
  }
});

// export:io/probe/limits
var require_limits = __commonJS({
  "export:io/probe/limits"(exports2, module2) {
    init_limits();
    module2.exports = { MAX_MEGABYTES, MAX_PAGES, MAX_REQUESTS, MAX_STRAY_LINES, MAX_TEXT_LENGTH, MAX_VIOLATIONS, TRUNCATION_MARK, keepHead, keepTail };
  }
});

// export:io/probe/menu-reader
var require_menu_reader = __commonJS({
  "export:io/probe/menu-reader"(exports2, module2) {
    init_menu_reader();
    module2.exports = { MenuReader };
  }
});

// export:io/probe/pages
var require_pages = __commonJS({
  "export:io/probe/pages"(exports2, module2) {
    init_pages();
    module2.exports = { readPages };
  }
});

// export:io/probe/prepare-target
var require_prepare_target = __commonJS({
  "export:io/probe/prepare-target"(exports2, module2) {
    init_prepare_target();
    module2.exports = { describeTarget, prepareTarget };
  }
});

// export:io/probe/private-arguments
var require_private_arguments = __commonJS({
  "export:io/probe/private-arguments"(exports2, module2) {
    init_private_arguments();
    module2.exports = { findPrivateArguments, findPrivateTokens, findPrivateUrlParts, findPrivateValues, hideArguments, toVariableName };
  }
});

// export:io/probe/probe-attempt
var require_probe_attempt = __commonJS({
  "export:io/probe/probe-attempt"(exports2, module2) {
    init_probe_attempt();
    module2.exports = { NO_RESPONSE_MS, OTHER_SEED, ProbeAttempt, RECORDED_SEED, getOtherEra };
  }
});

// export:io/probe/probe
var require_probe = __commonJS({
  "export:io/probe/probe"(exports2, module2) {
    init_probe();
    module2.exports = { createTransportFactory, probe };
  }
});

// export:io/probe/secrets
var require_secrets = __commonJS({
  "export:io/probe/secrets"(exports2, module2) {
    init_secrets();
    module2.exports = { countRuntimeSecrets, findSecrets, isSecretName, listCommandWords, listSecretValues, looksRandom, registerClientSecret, registerSecret, watchSecrets };
  }
});

// export:io/probe/server-process
var require_server_process = __commonJS({
  "export:io/probe/server-process"(exports2, module2) {
    init_server_process();
    module2.exports = { ServerProcess };
  }
});

// export:io/probe/wait
var require_wait = __commonJS({
  "export:io/probe/wait"(exports2, module2) {
    init_wait();
    module2.exports = { Latch, waitAtMost };
  }
});

// export:io/process/activity
var require_activity = __commonJS({
  "export:io/process/activity"(exports2, module2) {
    init_activity();
    module2.exports = { getCurrentActivity, withActivity };
  }
});

// export:io/process/cleanup
var require_cleanup = __commonJS({
  "export:io/process/cleanup"(exports2, module2) {
    init_cleanup();
    module2.exports = { registerCleanup };
  }
});

// export:io/process/crashes
var require_crashes = __commonJS({
  "export:io/process/crashes"(exports2, module2) {
    init_crashes();
    module2.exports = { handleCrashes };
  }
});

// export:io/process/process-tree
var require_process_tree = __commonJS({
  "export:io/process/process-tree"(exports2, module2) {
    init_process_tree();
    module2.exports = { MARKER_VARIABLE, ProcessTree };
  }
});

// export:io/process/spawn
var require_spawn = __commonJS({
  "export:io/process/spawn"(exports2, module2) {
    init_spawn();
    module2.exports = { findRunningChild, formatCommandLine, spawnCommand };
  }
});

// export:io/terminal/color
var require_color = __commonJS({
  "export:io/terminal/color"(exports2, module2) {
    init_color();
    module2.exports = { supportsColor };
  }
});

// export:io/terminal/print
var require_print = __commonJS({
  "export:io/terminal/print"(exports2, module2) {
    init_print();
    module2.exports = { print, toPrintError };
  }
});

// export:io/terminal/progress
var require_progress = __commonJS({
  "export:io/terminal/progress"(exports2, module2) {
    init_progress();
    module2.exports = { Progress, withProgress };
  }
});

// engine
exports["src/check/check.ts"] = () => require_check();
exports["src/check/collect.ts"] = () => require_collect();
exports["src/check/hooks.ts"] = () => require_hooks();
exports["src/check/menulock-command.ts"] = () => require_menulock_command();
exports["src/check/probe-servers.ts"] = () => require_probe_servers();
exports["src/commands/command.ts"] = () => require_command();
exports["src/commands/menu-command.ts"] = () => require_menu_command();
exports["src/config/extensions.ts"] = () => require_extensions();
exports["src/config/external.ts"] = () => require_external();
exports["src/config/load.ts"] = () => require_load();
exports["src/config/package.ts"] = () => require_package();
exports["src/config/run-options.ts"] = () => require_run_options();
exports["src/config/server-entries.ts"] = () => require_server_entries();
exports["src/config/servers.ts"] = () => require_servers();
exports["src/core/menu/canonical.ts"] = () => require_canonical();
exports["src/core/menu/measure.ts"] = () => require_measure();
exports["src/core/menu/o200k.ts"] = () => require_o200k();
exports["src/core/menu/parse-menu.ts"] = () => require_parse_menu();
exports["src/core/menu/prose.ts"] = () => require_prose();
exports["src/core/menu/snapshot.ts"] = () => require_snapshot();
exports["src/core/menu/tool-ui.ts"] = () => require_tool_ui();
exports["src/core/model/authorization.ts"] = () => require_authorization();
exports["src/core/model/config.ts"] = () => require_config();
exports["src/core/model/decode.ts"] = () => require_decode();
exports["src/core/model/errors.ts"] = () => require_errors();
exports["src/core/model/glob.ts"] = () => require_glob();
exports["src/core/model/group.ts"] = () => require_group();
exports["src/core/model/json.ts"] = () => require_json();
exports["src/core/model/menu-limits.ts"] = () => require_menu_limits();
exports["src/core/model/menu.ts"] = () => require_menu();
exports["src/core/model/python-name.ts"] = () => require_python_name();
exports["src/core/model/report.ts"] = () => require_report();
exports["src/core/model/shell-dialects.ts"] = () => require_shell_dialects();
exports["src/core/model/shell.ts"] = () => require_shell();
exports["src/core/model/suggest.ts"] = () => require_suggest();
exports["src/core/model/text.ts"] = () => require_text();
exports["src/core/report/escape-log.ts"] = () => require_escape_log();
exports["src/core/report/gfm.ts"] = () => require_gfm();
exports["src/core/report/json-report.ts"] = () => require_json_report();
exports["src/core/report/message-spans.ts"] = () => require_message_spans();
exports["src/core/report/sections.ts"] = () => require_sections();
exports["src/core/rules/change/rules.ts"] = () => require_rules();
exports["src/core/rules/clients/client-limits.ts"] = () => require_client_limits();
exports["src/core/rules/clients/rules.ts"] = () => require_rules2();
exports["src/core/rules/menu-extension.ts"] = () => require_menu_extension();
exports["src/core/rules/run/incomplete.ts"] = () => require_incomplete();
exports["src/core/rules/table.ts"] = () => require_table();
exports["src/core/rules/validity/rules.ts"] = () => require_rules3();
exports["src/core/rules/wire/framing-mistakes.ts"] = () => require_framing_mistakes();
exports["src/core/schema/keywords.ts"] = () => require_keywords();
exports["src/core/schema/memo.ts"] = () => require_memo();
exports["src/core/schema/pattern-matcher.ts"] = () => require_pattern_matcher();
exports["src/core/schema/predicates.ts"] = () => require_predicates();
exports["src/core/schema/subschemas.ts"] = () => require_subschemas();
exports["src/core/schema/terms.ts"] = () => require_terms();
exports["src/entries/engine.ts"] = () => require_engine();
exports["src/features/apps/links.ts"] = () => require_links();
exports["src/features/claims/config.ts"] = () => require_config2();
exports["src/features/claims/types.ts"] = () => require_types2();
exports["src/features/register.ts"] = () => require_register();
exports["src/features/session/tool-list-edits.ts"] = () => require_tool_list_edits();
exports["src/features/session/types.ts"] = () => require_types3();
exports["src/features/sign-in/schemes.ts"] = () => require_schemes();
exports["src/io/files.ts"] = () => require_files();
exports["src/io/git/grep.ts"] = () => require_grep();
exports["src/io/git/run-git.ts"] = () => require_run_git();
exports["src/io/npm/npx.ts"] = () => require_npx();
exports["src/io/packages/spec.ts"] = () => require_spec();
exports["src/io/probe/call-tool.ts"] = () => require_call_tool();
exports["src/io/probe/concurrency.ts"] = () => require_concurrency();
exports["src/io/probe/connection.ts"] = () => require_connection();
exports["src/io/probe/environment.ts"] = () => require_environment();
exports["src/io/probe/framing.ts"] = () => require_framing();
exports["src/io/probe/handshake.ts"] = () => require_handshake();
exports["src/io/probe/limits.ts"] = () => require_limits();
exports["src/io/probe/menu-reader.ts"] = () => require_menu_reader();
exports["src/io/probe/pages.ts"] = () => require_pages();
exports["src/io/probe/prepare-target.ts"] = () => require_prepare_target();
exports["src/io/probe/private-arguments.ts"] = () => require_private_arguments();
exports["src/io/probe/probe-attempt.ts"] = () => require_probe_attempt();
exports["src/io/probe/probe.ts"] = () => require_probe();
exports["src/io/probe/secrets.ts"] = () => require_secrets();
exports["src/io/probe/server-process.ts"] = () => require_server_process();
exports["src/io/probe/wait.ts"] = () => require_wait();
exports["src/io/process/activity.ts"] = () => require_activity();
exports["src/io/process/cleanup.ts"] = () => require_cleanup();
exports["src/io/process/crashes.ts"] = () => require_crashes();
exports["src/io/process/process-tree.ts"] = () => require_process_tree();
exports["src/io/process/spawn.ts"] = () => require_spawn();
exports["src/io/terminal/color.ts"] = () => require_color();
exports["src/io/terminal/print.ts"] = () => require_print();
exports["src/io/terminal/progress.ts"] = () => require_progress();
