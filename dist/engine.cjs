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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// package.json
var version;
var init_package = __esm({
  "package.json"() {
    version = "0.1.0";
  }
});

// src/model/errors.ts
var errors_exports = {};
__export(errors_exports, {
  UsageError: () => UsageError,
  messageOf: () => messageOf
});
var UsageError, messageOf;
var init_errors = __esm({
  "src/model/errors.ts"() {
    UsageError = class extends Error {
    };
    messageOf = (error) => error instanceof Error ? error.message : String(error);
  }
});

// src/model/text.ts
var text_exports = {};
__export(text_exports, {
  clip: () => clip,
  code: () => code,
  count: () => count,
  exactCode: () => exactCode,
  listed: () => listed,
  literal: () => literal,
  number: () => number,
  oneLine: () => oneLine,
  signed: () => signed,
  visible: () => visible
});
function escaped(character) {
  const units = Array.from({ length: character.length }, (_, i) => character.charCodeAt(i));
  return units.map((unit) => `\\u${unit.toString(16).padStart(4, "0")}`).join("");
}
function visible(text) {
  if (text.search(HIDDEN) < 0) return text;
  const escapes = {};
  return text.replace(
    SLICE,
    (slice, start) => slice.replace(HIDDEN, (character, offset) => {
      const at = start + offset;
      const isJoiner = character === "\uFE0F" || character === "\u200D";
      const joinsEmoji = isJoiner && EMOJI_BEFORE.test(text.slice(Math.max(0, at - 3), at));
      return joinsEmoji ? character : escapes[character] ??= escaped(character);
    })
  );
}
function code(text, length = 200) {
  const shown = clip(text, length);
  return exactCode(/\s/.test(shown) ? shown.replaceAll("`", "'") : shown, length);
}
function listed(items, most = 8, conjunction = "and") {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${number(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1) ?? ""}`;
}
var HIDDEN, SLICE, EMOJI_BEFORE, oneLine, clip, exactCode, literal, number, signed, count;
var init_text = __esm({
  "src/model/text.ts"() {
    HIDDEN = /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
    SLICE = /.{1,4096}/gsu;
    EMOJI_BEFORE = new RegExp("(\\p{Extended_Pictographic}\\ufe0f?|\\p{Emoji_Modifier})$", "u");
    oneLine = (text) => visible(text).replaceAll("\n", "\\n").replaceAll("	", "\\t");
    clip = (text, length) => text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : text;
    exactCode = (text, length) => `\`${oneLine(clip(text, length)).replaceAll("`", "\\u0060") || '""'}\``;
    literal = (value) => value === void 0 ? "nothing" : exactCode(JSON.stringify(value), 80);
    number = (value) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");
    signed = (value) => `${value < 0 ? "\u2212" : "+"}${number(Math.abs(value))}`;
    count = (value, noun, plural = `${noun}s`) => `${number(value)} ${value === 1 ? noun : plural}`;
  }
});

// src/report/log.ts
var log_exports = {};
__export(log_exports, {
  defuse: () => defuse,
  logSafe: () => logSafe
});
var defuse, logSafe;
var init_log = __esm({
  "src/report/log.ts"() {
    init_text();
    defuse = (text) => text.replaceAll("##[", "##\\[").replace(/^([^\S\n]*)::/gm, "$1\\::");
    logSafe = (text) => defuse(visible(text));
  }
});

// lazy:fastest-levenshtein
var require_fastest_levenshtein = __commonJS({
  "lazy:fastest-levenshtein"(exports2, module2) {
    var library2;
    var load = () => library2 ??= require("./vendor/fastest-levenshtein.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load();
      },
      get "closest"() {
        return load()["closest"];
      },
      get "distance"() {
        return load()["distance"];
      }
    };
  }
});

// src/model/suggest.ts
var suggest_exports = {};
__export(suggest_exports, {
  suggest: () => suggest
});
function suggest(word, known) {
  const typed = plain(word.slice(0, 100));
  const [nearest] = known.map((candidate) => ({
    candidate,
    edits: Math.min(...spellings(candidate).map((known2) => (0, import_fastest_levenshtein.distance)(typed, known2)))
  })).sort((a, b) => a.edits - b.edits);
  if (nearest && nearest.edits <= Math.max(2, typed.length / 3)) return `Did you mean ${code(nearest.candidate)}?`;
  return `Use ${listed(
    known.map((candidate) => code(candidate)),
    16,
    "or"
  )}.`;
}
var import_fastest_levenshtein, plain, spellings;
var init_suggest = __esm({
  "src/model/suggest.ts"() {
    import_fastest_levenshtein = __toESM(require_fastest_levenshtein());
    init_text();
    plain = (word) => word.toLowerCase().replace(/[-_]/g, "");
    spellings = (word) => [plain(word), plain(word.replace(/^.*\//, ""))];
  }
});

// src/npm/spec.ts
var spec_exports = {};
__export(spec_exports, {
  isPackageSpec: () => isPackageSpec,
  isTarball: () => isTarball,
  parseSpec: () => parseSpec
});
function parseSpec(text) {
  const rest = isPackageSpec(text) ? text.slice(PREFIX.length) : "";
  if (PATH.test(rest)) return { path: rest };
  const [, name, range = ""] = RELEASE.exec(rest) ?? [];
  if (name !== void 0 && !isTarball(rest)) return { name, range };
  const shown = code(text.replace(/\/\/[^/]*@/, "//"));
  throw new UsageError(
    `${shown} is not a package. Write \`npm:NAME\`, \`npm:NAME@VERSION\` with a version, range or tag, or \`npm:./path\`.`
  );
}
var PREFIX, PATH, RELEASE, TARBALL, isPackageSpec, isTarball;
var init_spec = __esm({
  "src/npm/spec.ts"() {
    init_errors();
    init_text();
    PREFIX = "npm:";
    PATH = /^(\.\.?([\\/]|$)|\/|[a-z]:[\\/])/i;
    RELEASE = /^((?:@[\w~][\w.~-]*\/)?[a-z\d~][\w.~-]*)(?:@([\w^~<>=*][\w.^~<>=*|+ -]*))?$/i;
    TARBALL = /\.(tgz|tar(\.gz)?)$/i;
    isPackageSpec = (text) => text.startsWith(PREFIX);
    isTarball = (file) => TARBALL.test(file);
  }
});

// src/cli/arguments.ts
function parse(args) {
  const { tokens } = (0, import_node_util.parseArgs)({ args, options: FLAGS, strict: false, tokens: true });
  const unknown = tokens.find((token) => token.kind === "option" && !Object.hasOwn(FLAGS, token.name));
  if (unknown?.kind === "option") {
    const known = Object.keys(FLAGS).map((flag) => `--${flag}`);
    throw new UsageError(
      `Unknown option ${code(unknown.rawName)}. ${suggest(unknown.rawName, known)} The server's own options go after \`--\`.`
    );
  }
  try {
    return (0, import_node_util.parseArgs)({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${error.message.split("\n")[0] ?? ""} See \`menulock --help\`.`);
  }
}
function commandOf(words) {
  const [first] = words;
  if (!first) throw new UsageError("Nothing follows `--`. Give the command that starts the server.");
  return words.length === 1 && /\s/.test(first) && !import_node_fs.default.existsSync(first) ? first : words;
}
function readArguments(argv) {
  const split = argv.indexOf("--");
  const { values: flags, positionals } = parse(split < 0 ? argv : argv.slice(0, split));
  const [name, ...operands] = positionals;
  const rest = split < 0 ? void 0 : argv.slice(split + 1);
  const isPackaged = flags.package !== void 0 || operands.some(isPackageSpec);
  const options = {
    cwd: process.cwd(),
    environment: process.env,
    command: rest && !isPackaged ? commandOf(rest) : void 0,
    url: flags.url,
    package: flags.package,
    args: isPackaged ? rest : void 0,
    bin: flags.bin,
    installScripts: flags["install-scripts"],
    config: flags.config,
    server: flags.server,
    snapshot: flags.snapshot,
    previousSnapshot: flags["previous-snapshot"],
    env: flags.env,
    headers: flags.header,
    timeout: flags.timeout,
    catalog: flags.catalog,
    failOn: flags["fail-on"],
    onIncomplete: flags["on-incomplete"]
  };
  return { name, operands, flags, options };
}
var import_node_fs, import_node_util, TRIAL_FLAGS, FLAGS;
var init_arguments = __esm({
  "src/cli/arguments.ts"() {
    import_node_fs = __toESM(require("node:fs"));
    import_node_util = require("node:util");
    init_errors();
    init_suggest();
    init_text();
    init_spec();
    TRIAL_FLAGS = {
      task: { type: "string" },
      run: { type: "boolean" },
      agent: { type: "string" },
      model: { type: "string" },
      "max-turns": { type: "string" },
      "max-seconds": { type: "string" },
      "max-dollars": { type: "string" },
      "allow-writes": { type: "boolean" },
      save: { type: "string" },
      transcript: { type: "string", multiple: true },
      prior: { type: "string" }
    };
    FLAGS = {
      format: { type: "string" },
      "fail-on": { type: "string" },
      "on-incomplete": { type: "string" },
      config: { type: "string" },
      server: { type: "string" },
      snapshot: { type: "string" },
      "previous-snapshot": { type: "string" },
      url: { type: "string" },
      package: { type: "string" },
      bin: { type: "string" },
      "install-scripts": { type: "boolean" },
      env: { type: "string", multiple: true },
      header: { type: "string", multiple: true },
      timeout: { type: "string" },
      base: { type: "string" },
      catalog: { type: "boolean" },
      fix: { type: "boolean" },
      last: { type: "string" },
      range: { type: "string" },
      "as-published": { type: "boolean" },
      cache: { type: "string" },
      fresh: { type: "boolean" },
      reorder: { type: "boolean" },
      scenario: { type: "string" },
      auto: { type: "boolean" },
      init: { type: "boolean" },
      plan: { type: "boolean" },
      "open-world": { type: "boolean" },
      "assume-read-only": { type: "string", multiple: true },
      verbose: { type: "boolean" },
      "client-id": { type: "string" },
      scope: { type: "string" },
      port: { type: "string" },
      uses: { type: "string" },
      reason: { type: "string" },
      ...TRIAL_FLAGS,
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" }
    };
  }
});

// src/cli/print.ts
var print_exports = {};
__export(print_exports, {
  cannotPrint: () => cannotPrint,
  print: () => print
});
function print(text) {
  try {
    if (import_node_fs2.default.fstatSync(STDOUT).isFile()) import_node_fs2.default.writeFileSync(STDOUT, text);
    else process.stdout.write(text);
  } catch (error) {
    throw cannotPrint(error);
  }
}
var import_node_fs2, STDOUT, cannotPrint;
var init_print = __esm({
  "src/cli/print.ts"() {
    import_node_fs2 = __toESM(require("node:fs"));
    init_errors();
    STDOUT = 1;
    cannotPrint = (error) => new UsageError(`cannot write the report (${messageOf(error)}). Check the free space where it goes.`);
  }
});

// src/config/options.ts
var options_exports = {};
__export(options_exports, {
  DEFAULT_TIMEOUT: () => DEFAULT_TIMEOUT,
  LONGEST_TIMEOUT: () => LONGEST_TIMEOUT,
  oneOf: () => oneOf,
  parseEnv: () => parseEnv,
  parseHeaders: () => parseHeaders,
  parseTimeout: () => parseTimeout
});
function oneOf(option, value, allowed) {
  const found = allowed.find((candidate) => candidate === value);
  if (value === void 0 || found) return found;
  throw new UsageError(`${code(option)} cannot be ${code(value)}. ${suggest(value, allowed)}`);
}
function parseTimeout(value) {
  if (value === void 0) return void 0;
  const seconds = Number(value);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new UsageError(`\`timeout\` cannot be ${code(value)}. Give a number of seconds, up to a day.`);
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
var DEFAULT_TIMEOUT, LONGEST_TIMEOUT, parseEnv, parseHeaders;
var init_options = __esm({
  "src/config/options.ts"() {
    init_errors();
    init_suggest();
    init_text();
    DEFAULT_TIMEOUT = 60;
    LONGEST_TIMEOUT = 86400;
    parseEnv = (entries = []) => parsePairs(entries, /^([A-Za-z_][\w.-]*)=(.*)$/s, "env", "KEY=VALUE");
    parseHeaders = (entries = []) => parsePairs(
      entries.map((entry) => entry.trim()),
      /^([\w!#$%&'*+.^`|~-]+):[ \t]*(.*)$/,
      "header",
      "Name: value"
    );
  }
});

// src/model/report.ts
var report_exports = {};
__export(report_exports, {
  BUMPS: () => BUMPS,
  FAIL_ON: () => FAIL_ON,
  ON_INCOMPLETE: () => ON_INCOMPLETE,
  exitCode: () => exitCode,
  largestBump: () => largestBump,
  tokenDelta: () => tokenDelta
});
function exitCode({ verdict, gate }) {
  if (verdict === "incomplete") return gate.failOn === "never" || gate.onIncomplete === "warn" ? 0 : 2;
  return verdict === "fail" ? 1 : 0;
}
function tokenDelta({ baseline, tokens }) {
  const compared = baseline !== void 0 && baseline !== "none" && baseline !== "unreadable";
  return compared && tokens.before !== null && tokens.after !== null ? tokens.after - tokens.before : 0;
}
var BUMPS, FAIL_ON, ON_INCOMPLETE, largestBump;
var init_report = __esm({
  "src/model/report.ts"() {
    BUMPS = ["none", "patch", "minor", "major"];
    FAIL_ON = ["error", "warning", "never"];
    ON_INCOMPLETE = ["fail", "warn"];
    largestBump = (bumps) => BUMPS.findLast((bump) => bumps.includes(bump)) ?? "none";
  }
});

// src/model/config.ts
var config_exports = {};
__export(config_exports, {
  CLIENTS: () => CLIENTS,
  DEFAULT_SERVER: () => DEFAULT_SERVER,
  NO_PREVIOUS_SNAPSHOT: () => NO_PREVIOUS_SNAPSHOT,
  THRESHOLDS: () => THRESHOLDS,
  withoutProfile: () => withoutProfile
});
var DEFAULT_SERVER, NO_PREVIOUS_SNAPSHOT, withoutProfile, CLIENTS, THRESHOLDS;
var init_config = __esm({
  "src/model/config.ts"() {
    DEFAULT_SERVER = "menu";
    NO_PREVIOUS_SNAPSHOT = "none";
    withoutProfile = (name) => name.split(".")[0] ?? name;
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
      "bedrock"
    ];
    THRESHOLDS = { tools: 40, bytes: 16384, description: 4096, instructions: 4096 };
  }
});

// lazy:picomatch
var require_picomatch = __commonJS({
  "lazy:picomatch"(exports2, module2) {
    var library2;
    var load = () => library2 ??= require("./vendor/picomatch.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load();
      },
      get "test"() {
        return load()["test"];
      },
      get "matchBase"() {
        return load()["matchBase"];
      },
      get "isMatch"() {
        return load()["isMatch"];
      },
      get "parse"() {
        return load()["parse"];
      },
      get "scan"() {
        return load()["scan"];
      },
      get "compileRe"() {
        return load()["compileRe"];
      },
      get "makeRe"() {
        return load()["makeRe"];
      },
      get "toRegex"() {
        return load()["toRegex"];
      },
      get "constants"() {
        return load()["constants"];
      }
    };
  }
});

// src/model/glob.ts
var glob_exports = {};
__export(glob_exports, {
  matchesGlob: () => matchesGlob
});
var import_picomatch, matchesGlob;
var init_glob = __esm({
  "src/model/glob.ts"() {
    import_picomatch = __toESM(require_picomatch());
    matchesGlob = (name, glob) => import_picomatch.default.isMatch(name, glob, { bash: true, dot: true, nonegate: true });
  }
});

// src/model/limits.ts
var limits_exports = {};
__export(limits_exports, {
  MAX_ENTRIES: () => MAX_ENTRIES,
  MAX_FILE_MEGABYTES: () => MAX_FILE_MEGABYTES,
  MAX_VALUES: () => MAX_VALUES,
  MEGABYTE: () => MEGABYTE,
  ValueCounter: () => ValueCounter,
  limitPassedBy: () => limitPassedBy
});
function limitPassedBy(text) {
  if (text.length <= MAX_FILE_VALUES) return void 0;
  if (Buffer.byteLength(text) > MAX_FILE_MEGABYTES * MEGABYTE) return `${MAX_FILE_MEGABYTES} MB`;
  const values = new ValueCounter().count(Buffer.from(text));
  return values > MAX_FILE_VALUES ? `${number(MAX_FILE_VALUES)} JSON values` : void 0;
}
var MAX_ENTRIES, MAX_VALUES, MAX_FILE_VALUES, MAX_FILE_MEGABYTES, MEGABYTE, NEWLINE, QUOTE, COMMA, BRACKET, BACKSLASH, BRACE, ValueCounter;
var init_limits = __esm({
  "src/model/limits.ts"() {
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
      /** How many the next chunk adds. No string spans lines, so a stray quote misleads it for one line at most. */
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

// src/repo/files.ts
var files_exports = {};
__export(files_exports, {
  foldersUp: () => foldersUp,
  isFile: () => isFile,
  isGone: () => isGone,
  isInside: () => isInside,
  pathFrom: () => pathFrom,
  readIfPresent: () => readIfPresent,
  writeAtomically: () => writeAtomically
});
function isInside(folder, file) {
  const relative = pathFrom(folder, file);
  return relative.split("/")[0] !== ".." && !import_node_path.default.isAbsolute(relative);
}
function isFile(file) {
  try {
    return import_node_fs3.default.statSync(file).isFile();
  } catch {
    return false;
  }
}
function foldersUp(folder, top) {
  const parent = import_node_path.default.dirname(folder);
  return folder === top || parent === folder ? [folder] : [folder, ...foldersUp(parent, top)];
}
function readWithinLimit(descriptor) {
  const most = MAX_FILE_MEGABYTES * MEGABYTE;
  const stats = import_node_fs3.default.fstatSync(descriptor);
  if (stats.isFile()) return stats.size > most ? void 0 : import_node_fs3.default.readFileSync(descriptor);
  const [chunks, buffer] = [[], Buffer.alloc(MEGABYTE)];
  for (let total = 0, length; (length = import_node_fs3.default.readSync(descriptor, buffer)) > 0; ) {
    if ((total += length) > most) return void 0;
    chunks.push(Buffer.from(buffer.subarray(0, length)));
  }
  return Buffer.concat(chunks);
}
function readIfPresent(file, shownAs) {
  let descriptor;
  try {
    const bytes = readWithinLimit(descriptor = import_node_fs3.default.openSync(file, "r"));
    if (bytes) return bytes;
  } catch (error) {
    if (error.code === "ENOENT") return void 0;
    throw new UsageError(`${shownAs}: cannot read it (${messageOf(error)}). Check the path and its permissions.`);
  } finally {
    if (descriptor !== void 0) import_node_fs3.default.closeSync(descriptor);
  }
  throw new UsageError(`${shownAs}: the file holds more than ${MAX_FILE_MEGABYTES} MB. Check the path, or split it.`);
}
function isGone(pid) {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return error.code === "ESRCH";
  }
}
function removeDeadDrafts(target) {
  const folder = import_node_path.default.dirname(target);
  for (const name of import_node_fs3.default.readdirSync(folder)) {
    const [, of, pid] = /^\.(.+)\.(\d+)\.tmp$/.exec(name) ?? [];
    if (of === import_node_path.default.basename(target) && isGone(Number(pid))) import_node_fs3.default.rmSync(import_node_path.default.join(folder, name), { force: true });
  }
}
function writeAtomically(file, content, shownAs) {
  const target = import_node_fs3.default.existsSync(file) ? import_node_fs3.default.realpathSync(file) : file;
  const draft = import_node_path.default.join(import_node_path.default.dirname(target), `.${import_node_path.default.basename(target)}.${process.pid}.tmp`);
  try {
    import_node_fs3.default.mkdirSync(import_node_path.default.dirname(target), { recursive: true });
    removeDeadDrafts(target);
    import_node_fs3.default.writeFileSync(draft, content, { flush: true, mode: import_node_fs3.default.statSync(target, { throwIfNoEntry: false })?.mode });
    import_node_fs3.default.renameSync(draft, target);
  } catch (error) {
    if (import_node_fs3.default.existsSync(draft)) import_node_fs3.default.rmSync(draft);
    throw new UsageError(
      `${shownAs}: cannot write it (${messageOf(error)}). Nothing was changed. Check the folder and the free space.`
    );
  }
}
var import_node_fs3, import_node_path, pathFrom;
var init_files = __esm({
  "src/repo/files.ts"() {
    import_node_fs3 = __toESM(require("node:fs"));
    import_node_path = __toESM(require("node:path"));
    init_errors();
    init_limits();
    pathFrom = (folder, file) => import_node_path.default.relative(folder, file).split(import_node_path.default.sep).join("/");
  }
});

// src/config/entries.ts
var entries_exports = {};
__export(entries_exports, {
  bareEntry: () => bareEntry,
  entriesOf: () => entriesOf,
  entryNamed: () => entryNamed,
  headersBesides: () => headersBesides,
  lintSettingsOf: () => lintSettingsOf,
  overlay: () => overlay,
  resolvePreviousSnapshot: () => resolvePreviousSnapshot,
  serverEntry: () => serverEntry,
  snapshotOf: () => snapshotOf
});
function headersBesides(outer = {}, inner = {}) {
  const replaced = Object.keys(inner).map((name) => name.toLowerCase());
  return Object.fromEntries(Object.entries(outer).filter(([name]) => !replaced.includes(name.toLowerCase())));
}
function overlay(outer, inner) {
  const set = Object.fromEntries(Object.entries(inner).filter(([, value]) => value !== void 0));
  return {
    ...outer,
    ...set,
    env: { ...outer.env, ...inner.env },
    headers: { ...headersBesides(outer.headers, inner.headers), ...inner.headers },
    budget: { ...outer.budget, ...inner.budget },
    thresholds: { ...outer.thresholds, ...inner.thresholds }
  };
}
function bareEntry(name, file) {
  const { $schema, servers, failOn, onIncomplete, rules, accept: accept2, ...settings } = file;
  return { ...settings, name, server: name };
}
function serverEntry(name, file) {
  const { profiles, ...settings } = file.servers?.[name] ?? {};
  return overlay(bareEntry(name, file), settings);
}
function entriesOf(file) {
  return Object.entries(file.servers ?? {}).flatMap(([server, { profiles = {} }]) => {
    const entry = serverEntry(server, file);
    if (!Object.keys(profiles).length) return [entry];
    return Object.entries(profiles).map(([profile, overrides]) => {
      const renamedFrom = entry.renamedFrom && `${entry.renamedFrom}.${profile}`;
      return overlay(
        { ...entry, name: `${server}.${profile}`, renamedFrom, profileNames: Object.keys(profiles) },
        overrides
      );
    });
  });
}
var import_node_path2, lintSettingsOf, entryNamed, snapshotOf, resolvePreviousSnapshot;
var init_entries = __esm({
  "src/config/entries.ts"() {
    import_node_path2 = __toESM(require("node:path"));
    init_config();
    lintSettingsOf = ({ clients = [], thresholds, routes = [] }) => ({
      clients,
      thresholds: { ...THRESHOLDS, ...thresholds },
      routes
    });
    entryNamed = (file, ...names) => entriesOf(file).find(({ name }) => names.includes(name));
    snapshotOf = ({ name, snapshot: snapshot2 }, folder) => import_node_path2.default.resolve(folder, snapshot2 ?? `snapshots/${name}.json`);
    resolvePreviousSnapshot = (setting, folder) => setting === void 0 || setting === NO_PREVIOUS_SNAPSHOT ? setting : import_node_path2.default.resolve(folder, setting);
  }
});

// src/model/session.ts
var session_exports = {};
__export(session_exports, {
  AUTO: () => AUTO,
  EDITS: () => EDITS,
  isCall: () => isCall
});
var AUTO, EDITS, isCall;
var init_session = __esm({
  "src/model/session.ts"() {
    AUTO = "auto";
    EDITS = ["added", "inserted", "removed", "edited", "reordered"];
    isCall = (step) => "call" in step;
  }
});

// src/config/catalog.ts
var catalog_exports = {};
__export(catalog_exports, {
  catalogLoosenings: () => catalogLoosenings,
  catalogOf: () => catalogOf
});
function catalogOf(setting, flag = false) {
  if (typeof setting === "object") return { budget: DEFAULT_BUDGET, ...setting };
  return setting || flag ? { budget: DEFAULT_BUDGET } : void 0;
}
function catalogLoosenings(prefix, before, after) {
  const [old, now] = [catalogOf(before), catalogOf(after)];
  if (!old) return [];
  if (!now) return [[`${prefix}catalog`, "was turned off"]];
  if (now.budget >= old.budget) return [];
  return [[`${prefix}catalog.budget`, `fell from ${number(old.budget)} to ${number(now.budget)}`]];
}
var DEFAULT_BUDGET;
var init_catalog = __esm({
  "src/config/catalog.ts"() {
    init_text();
    DEFAULT_BUDGET = 500;
  }
});

// src/model/claims.ts
var claims_exports = {};
__export(claims_exports, {
  CLAIM_KINDS: () => CLAIM_KINDS,
  CLAIM_STATES: () => CLAIM_STATES
});
var CLAIM_KINDS, CLAIM_STATES;
var init_claims = __esm({
  "src/model/claims.ts"() {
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
      "mentions"
    ];
    CLAIM_STATES = ["holds", "false", "unproven", "unchecked"];
  }
});

// src/model/json.ts
var json_exports = {};
__export(json_exports, {
  compareText: () => compareText,
  deeperThan: () => deeperThan,
  differences: () => differences,
  field: () => field,
  isObject: () => isObject,
  mapFields: () => mapFields,
  mapValues: () => mapValues,
  omit: () => omit,
  parseStructure: () => parseStructure,
  sameJson: () => sameJson,
  sortKeys: () => sortKeys,
  stableText: () => stableText,
  textField: () => textField
});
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
function sameJson(a, b) {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], field(b, key)));
}
function differences(before, after, path11 = "") {
  if (sameJson(before, after)) return [];
  if (!isObject(before) || !isObject(after)) return [{ path: path11, before, after }];
  const keys = [.../* @__PURE__ */ new Set([...Object.keys(before), ...Object.keys(after)])].sort(compareText);
  return keys.flatMap((key) => differences(field(before, key), field(after, key), path11 ? `${path11}.${key}` : key));
}
function deeperThan(value, levels) {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => deeperThan(item, levels - 1));
}
function parseStructure(text) {
  try {
    return /^\s*[{[]/.test(text) ? JSON.parse(text) : void 0;
  } catch {
    return void 0;
  }
}
var isObject, field, mapValues, compareText, stableText;
var init_json = __esm({
  "src/model/json.ts"() {
    isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
    field = (value, key) => isObject(value) && Object.hasOwn(value, key) ? value[key] : void 0;
    mapValues = (object, map) => mapFields(object, Object.keys(object), map);
    compareText = (a, b) => a < b ? -1 : a > b ? 1 : 0;
    stableText = (value) => JSON.stringify(sortKeys(value));
  }
});

// src/config/claims.ts
var claims_exports2 = {};
__export(claims_exports2, {
  claimLoosenings: () => claimLoosenings,
  claimsOf: () => claimsOf,
  makesClaim: () => makesClaim
});
function assertionOf(entry, folder) {
  const { count: count2, includes, classes, order, cache, protocol, headers, install: install2, mentions, pattern, ignore = [] } = entry;
  const file = import_node_path3.default.resolve(folder, entry.file ?? install2 ?? mentions ?? ".");
  if (count2) return { kind: "count", list: count2, file, pattern: pattern ?? "" };
  if (includes) return { kind: "includes", tools: includes };
  if (order) return { kind: "order", tools: order };
  if (classes) return { kind: "classes", classes };
  if (cache) return { kind: "cache", ...cache };
  if (protocol) return { kind: "protocol", revision: protocol };
  if (headers) return { kind: "headers", headers };
  if (install2 ?? mentions) return { kind: install2 ? "install" : "mentions", file, pattern, ignore };
  return { kind: "stateless" };
}
function peersOf({ name, server, profileNames = [] }, { classes = {}, mentions, profile }) {
  return profileNames.filter((other) => Object.hasOwn(classes, other) || mentions !== void 0 && profile === void 0).map((other) => `${server}.${other}`).filter((other) => other !== name);
}
function claimsOf(entry, folder) {
  const { claims: claims2 = [], control } = entry;
  return {
    list: claims2.flatMap(
      (claim, index) => appliesTo(entry, claim) ? [{ ...assertionOf(claim, folder), index, peers: peersOf(entry, claim) }] : []
    ),
    control: typeof control === "string" || Array.isArray(control) ? { command: control } : control
  };
}
function claimLoosenings(prefix, before, after) {
  const dropped = (before.claims ?? []).filter((claim) => appliesTo(before, claim) && !isKept(after, claim)).map((claim) => {
    const kind = CLAIM_KINDS.find((key) => claim[key] !== void 0) ?? "count";
    const words = `${kind}: ${clip(JSON.stringify(claim[kind]), 120)}${claim.file ? ` in ${claim.file}` : ""}`;
    return [`${prefix}claims`, `no longer holds ${code(words)} as it was`];
  });
  return before.control && !after.control ? [...dropped, [`${prefix}control`, "was removed"]] : dropped;
}
var import_node_path3, appliesTo, makesClaim, isKept;
var init_claims2 = __esm({
  "src/config/claims.ts"() {
    import_node_path3 = __toESM(require("node:path"));
    init_claims();
    init_json();
    init_text();
    appliesTo = ({ name, server }, { profile }) => profile === void 0 || name === `${server}.${profile}`;
    makesClaim = (entry, claim) => (entry.claims ?? []).some(
      (other) => appliesTo(entry, other) && sameJson({ ...other, profile: "" }, { ...claim, profile: "" })
    );
    isKept = (entry, claim) => claim.includes?.every((tool) => entry.claims?.some((now) => appliesTo(entry, now) && now.includes?.includes(tool))) ?? makesClaim(entry, claim);
  }
});

// src/config/variables.ts
function fillVariables(settings, environment) {
  const variables = {};
  const missing = /* @__PURE__ */ new Set();
  const fill = (text, known2 = environment) => text.replace(REFERENCE, (whole, literal2, name, fallback) => {
    if (literal2) return whole.slice(1);
    const value = known2[name];
    if (value) return variables[name] = value;
    if (fallback === void 0) missing.add(name);
    return fallback ?? "";
  });
  const fillMap = (map = {}, known2 = environment) => Object.fromEntries(Object.entries(map).map(([key, value]) => [key, fill(value, known2)]));
  const env = fillMap(settings.env);
  const known = { ...environment, ...env };
  let { command } = settings;
  if (Array.isArray(command)) command = command.map((word) => fill(word, known));
  else if (command !== void 0) {
    for (const [whole, literal2, name = ""] of command.matchAll(REFERENCE)) {
      if (!literal2 && !(name in env)) env[name] = fill(whole);
    }
    command = command.replace(
      REFERENCE,
      (whole, literal2, name) => literal2 ? whole.slice(1) : process.platform === "win32" ? `%${name}%` : whole
    );
  }
  const args = settings.args?.map((word) => fill(word, known));
  const url = settings.url && fill(settings.url, known);
  return {
    settings: { ...settings, command, args, url, env, headers: fillMap(settings.headers, known) },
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
var external_exports = {};
__export(external_exports, {
  changesElsewhere: () => changesElsewhere,
  isExternal: () => isExternal,
  isRepointed: () => isRepointed
});
function isRepointed(entry, options, environment) {
  const ways = ["command", "url", "package"];
  if (ways.every((way) => entry[way] === void 0)) return false;
  const { settings } = fillVariables(entry, environment);
  const asLine = (words) => [words ?? []].flat().join(" ");
  return ways.some((way) => options[way] !== void 0 && asLine(options[way]) !== asLine(settings[way]));
}
function isExternal({ external, package: spec }) {
  try {
    return external ?? (spec !== void 0 && "name" in parseSpec(spec));
  } catch {
    return false;
  }
}
var REACH, reachOf, changesElsewhere;
var init_external = __esm({
  "src/config/external.ts"() {
    init_json();
    init_spec();
    init_entries();
    init_variables();
    REACH = [
      "package",
      "command",
      "url",
      "args",
      "bin",
      "installScripts",
      "cwd",
      "env",
      "headers",
      "oauth",
      "clientCapabilities"
    ];
    reachOf = (entry) => entry && stableText(REACH.map((key) => entry[key] ?? null));
    changesElsewhere = ({ name, renamedFrom, external }, atBase, now) => external && reachOf(entryNamed(atBase, name, renamedFrom)) === reachOf(entryNamed(now, name));
  }
});

// src/model/authorization.ts
var authorization_exports = {};
__export(authorization_exports, {
  hasOwnAuthorization: () => hasOwnAuthorization
});
var hasOwnAuthorization;
var init_authorization = __esm({
  "src/model/authorization.ts"() {
    hasOwnAuthorization = (url, headers = {}) => Object.keys(headers).some((name) => name.toLowerCase() === "authorization") || /^[^/]*\/\/[^/?#]*@/.test(url);
  }
});

// src/config/oauth.ts
function clientOf({ clientId, clientSecret, scope, issuer }) {
  const orNone = (value) => value?.trim() || void 0;
  if (!clientId) return void 0;
  return { clientId, clientSecret: orNone(clientSecret), scope: orNone(scope), issuer: orNone(issuer) };
}
function fromConfig(entry, url, environment) {
  const { settings, missing } = fillVariables({ env: entry.oauth }, environment);
  const client = clientOf(settings.env ?? {});
  const configured = fillVariables({ url: entry.url, env: entry.env }, environment).settings.url ?? url;
  return originOf(configured) === originOf(url) || client?.issuer ? { client, missing } : NONE;
}
function fromEnvironment(environment) {
  const { MENULOCK_CLIENT_ID: clientId, MENULOCK_CLIENT_SECRET: clientSecret } = environment;
  const missing = [
    ...!clientId && (clientId ?? clientSecret) !== void 0 ? ["MENULOCK_CLIENT_ID"] : [],
    ...clientSecret?.trim() === "" ? ["MENULOCK_CLIENT_SECRET"] : []
  ];
  const { MENULOCK_CLIENT_SCOPE: scope, MENULOCK_CLIENT_ISSUER: issuer } = environment;
  return { client: clientOf({ clientId, clientSecret, scope, issuer }), missing };
}
function oauthOf(entry, { url, headers }, all, environment) {
  if (url === void 0 || hasOwnAuthorization(url, headers)) return NONE;
  if (entry.oauth) return fromConfig(entry, url, environment);
  const addresses = new Set(all.flatMap((other) => other.url ?? []));
  return addresses.size > 1 || all.some((other) => other.oauth) ? NONE : fromEnvironment(environment);
}
var NONE, originOf;
var init_oauth = __esm({
  "src/config/oauth.ts"() {
    init_authorization();
    init_variables();
    NONE = { missing: [] };
    originOf = (url) => URL.canParse(url) ? new URL(url).origin : url;
  }
});

// src/config/package.ts
var package_exports = {};
__export(package_exports, {
  packageOf: () => packageOf,
  packageTarget: () => packageTarget
});
function packageOf(name, settings, from) {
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
function packageTarget(spec, options) {
  const { cwd, env, timeout, args, bin, installScripts } = options;
  return {
    package: packageOf(spec, { package: spec, args, bin, installScripts }, cwd),
    cwd,
    workspace: cwd,
    env: parseEnv(env),
    headers: {},
    variables: {},
    timeoutMs: (parseTimeout(timeout) ?? DEFAULT_TIMEOUT) * 1e3,
    clientCapabilities: {},
    skip: []
  };
}
var init_package2 = __esm({
  "src/config/package.ts"() {
    init_errors();
    init_text();
    init_spec();
    init_options();
  }
});

// src/config/servers.ts
var servers_exports = {};
__export(servers_exports, {
  namesServer: () => namesServer,
  serversOf: () => serversOf
});
function select(file, options) {
  const entries = entriesOf(file);
  const named = (wanted) => entries.filter(({ name, server }) => name === wanted || server === wanted);
  if (options.server !== void 0) {
    if (named(options.server).length) return named(options.server);
    const names = entries.map(({ name }) => name);
    const advice = names.length ? suggest(options.server, names) : "It lists none.";
    throw new UsageError(`The config has no server ${code(options.server)}. ${advice}`);
  }
  if (!namesServer(options) || Object.keys(file.servers ?? {}).length === 1) return entries;
  return named(DEFAULT_SERVER).length ? named(DEFAULT_SERVER) : [bareEntry(DEFAULT_SERVER, file)];
}
function withoutReach(entry, options) {
  if (!namesServer(options)) return entry;
  const { command, url, package: spec, args, bin, installScripts, ...rest } = entry;
  return options.package === void 0 ? rest : { ...rest, args, bin, installScripts };
}
function checkReach({ name, target, missing }) {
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
function checkSnapshots(servers) {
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
function serversOf(file, folder, workspace, options) {
  const entries = select(file, options);
  const givenEnv = parseEnv(options.env);
  const headers = parseHeaders(options.headers);
  const timeout = parseTimeout(options.timeout);
  const { command, url, args, bin, installScripts } = options;
  const reach = { command, url, package: options.package, args, bin, installScripts };
  const environment = { ...options.environment, ...givenEnv };
  const all = entriesOf(file);
  const related = all.filter((other) => entries.some(({ server }) => server === other.server));
  const servers = entries.map((entry) => {
    const applies = (name) => refersTo(entry, name) || !related.some((other) => refersTo(other, name));
    const env = Object.fromEntries(Object.entries(givenEnv).filter(([name]) => applies(name)));
    const kept = Object.fromEntries(Object.entries(entry.env ?? {}).filter(([name]) => !Object.hasOwn(env, name)));
    const filled = fillVariables(
      { ...withoutReach(entry, options), env: kept, headers: headersBesides(entry.headers, headers) },
      environment
    );
    const settings = overlay(filled.settings, { ...reach, env, headers, timeout });
    const oauth = oauthOf(entry, settings, all, environment);
    const empty = [
      ...Object.keys(env).filter((name) => !env[name] && !refersTo(entry, name)),
      ...Object.keys(headers).filter((name) => NO_CREDENTIAL.test(headers[name] ?? ""))
    ];
    return {
      name: entry.name,
      snapshot: options.snapshot === void 0 ? snapshotOf(entry, folder) : import_node_path4.default.resolve(options.cwd, options.snapshot),
      renamedFrom: entry.renamedFrom,
      previousSnapshot: resolvePreviousSnapshot(options.previousSnapshot, options.cwd) ?? resolvePreviousSnapshot(entry.previousSnapshot, folder),
      external: isExternal(settings) && !isRepointed(entry, options, environment),
      budget: settings.budget ?? {},
      session: {
        scenario: settings.scenario === AUTO ? AUTO : settings.scenario && import_node_path4.default.resolve(folder, settings.scenario),
        assumeReadOnly: settings.assumeReadOnly ?? [],
        openWorld: settings.openWorld ?? false
      },
      lint: lintSettingsOf(settings),
      unstable: settings.unstable ?? [],
      manifest: settings.manifest && import_node_path4.default.resolve(folder, settings.manifest),
      catalog: catalogOf(settings.catalog, options.catalog),
      claims: claimsOf(entry, folder),
      audit: settings.audit ?? false,
      missing: [.../* @__PURE__ */ new Set([...filled.missing, ...empty, ...oauth.missing])],
      target: {
        command: settings.command,
        url: settings.url,
        package: packageOf(entry.name, settings, options.package === void 0 ? folder : options.cwd),
        cwd: settings.cwd === void 0 && namesServer(options) ? options.cwd : import_node_path4.default.resolve(folder, settings.cwd ?? "."),
        workspace,
        env: settings.env ?? {},
        headers: settings.headers ?? {},
        oauth: oauth.client,
        variables: filled.variables,
        timeoutMs: (settings.timeout ?? DEFAULT_TIMEOUT) * 1e3,
        clientCapabilities: settings.clientCapabilities ?? {},
        skip: settings.skip ?? []
      }
    };
  });
  servers.forEach(checkReach);
  checkSnapshots(servers);
  return servers;
}
var import_node_path4, NO_CREDENTIAL, namesServer;
var init_servers = __esm({
  "src/config/servers.ts"() {
    import_node_path4 = __toESM(require("node:path"));
    init_config();
    init_errors();
    init_session();
    init_suggest();
    init_text();
    init_catalog();
    init_claims2();
    init_entries();
    init_external();
    init_oauth();
    init_options();
    init_package2();
    init_variables();
    NO_CREDENTIAL = /^(bearer|basic|token)?$/i;
    namesServer = (options) => (options.command ?? options.url ?? options.package) !== void 0;
  }
});

// elsewhere:src/config/parse
var parse_exports = {};
__export(parse_exports, {
  lineFinder: () => lineFinder,
  parseConfig: () => parseConfig,
  parseYaml: () => parseYaml
});
var lineFinder, parseConfig, parseYaml;
var init_parse = __esm({
  "elsewhere:src/config/parse"() {
    ({ lineFinder, parseConfig, parseYaml } = require("./config.cjs")["src/config/parse.ts"]());
  }
});

// src/config/load.ts
var load_exports = {};
__export(load_exports, {
  CONFIG_NAMES: () => CONFIG_NAMES,
  findWorkspace: () => findWorkspace,
  listServers: () => listServers,
  loadConfig: () => loadConfig,
  loadFileConfig: () => loadFileConfig,
  readConfig: () => readConfig
});
async function openConfig({ cwd, config }) {
  const name = config ?? CONFIG_NAMES.find((candidate) => import_node_fs4.default.existsSync(import_node_path5.default.join(cwd, candidate)));
  const file = import_node_path5.default.resolve(cwd, name ?? CONFIG_NAMES[0]);
  if (name === void 0) return { file, content: {} };
  const bytes = readIfPresent(file, name);
  if (!bytes) throw new UsageError(`${name}: cannot read the config (there is no such file). Check the path.`);
  return { file, content: await readConfig(bytes, name) };
}
function policyOf(content, options) {
  return {
    failOn: oneOf("fail-on", options.failOn, FAIL_ON) ?? content.failOn ?? "error",
    onIncomplete: oneOf("on-incomplete", options.onIncomplete, ON_INCOMPLETE) ?? content.onIncomplete ?? "fail",
    rules: content.rules ?? {},
    accept: content.accept ?? []
  };
}
async function loadFileConfig(options) {
  const { content } = await openConfig(options);
  const entries = entriesOf(content);
  const entry = entries.find(
    ({ name: name2 }) => options.server === void 0 ? entries.length === 1 : name2 === options.server
  );
  const name = options.server ?? entry?.name ?? DEFAULT_SERVER;
  const [only, ...others] = Object.keys(content.servers ?? {});
  const server = options.server ?? (others.length ? void 0 : only);
  const settings = entry ?? (server === void 0 ? content : serverEntry(server, content));
  const profiles = entry ? [] : entries.filter((profile) => profile.server === server);
  const isShared = (glob) => profiles.every(({ unstable = [] }) => unstable.some((own) => own === glob || matchesGlob(glob, own)));
  return {
    cwd: options.cwd,
    name,
    unstable: (settings.unstable ?? []).filter(isShared),
    lint: lintSettingsOf(settings),
    policy: policyOf(content, options)
  };
}
async function openProject(options) {
  const workspace = options.workspace ?? findWorkspace(options.cwd);
  const { file, content } = await openConfig(options);
  const policy = policyOf(content, options);
  return { workspace, file, content, policy, servers: serversOf(content, import_node_path5.default.dirname(file), workspace, options) };
}
async function loadConfig(options) {
  const { cwd } = options;
  const { workspace, file, content, policy, servers } = await openProject(options);
  if (!servers.length) {
    throw new UsageError(
      "No server to check. Give a command (`-- node server.js`, or the `command` input), a `url`, a `package`, or `servers` in menulock.yml."
    );
  }
  const listed2 = entriesOf(content).map((entry) => ({ ...entry, snapshot: snapshotOf(entry, import_node_path5.default.dirname(file)) }));
  const others = listed2.filter(({ name }) => !servers.some((server) => server.name === name));
  return {
    cwd,
    workspace,
    file,
    servers,
    others: others.map(({ name, snapshot: snapshot2, renamedFrom, previousSnapshot }) => ({
      name,
      snapshot: snapshot2,
      renamedFrom,
      previousSnapshot: resolvePreviousSnapshot(previousSnapshot, import_node_path5.default.dirname(file))
    })),
    policy
  };
}
var import_node_fs4, import_node_path5, CONFIG_NAMES, readConfig, findWorkspace, listServers;
var init_load = __esm({
  "src/config/load.ts"() {
    import_node_fs4 = __toESM(require("node:fs"));
    import_node_path5 = __toESM(require("node:path"));
    init_config();
    init_errors();
    init_glob();
    init_report();
    init_files();
    init_entries();
    init_options();
    init_servers();
    CONFIG_NAMES = ["menulock.yml", "menulock.yaml"];
    readConfig = async (bytes, file) => (await Promise.resolve().then(() => (init_parse(), parse_exports))).parseConfig(bytes, file);
    findWorkspace = (cwd, top) => foldersUp(cwd, top).find((folder) => import_node_fs4.default.existsSync(import_node_path5.default.join(folder, ".git"))) ?? top ?? cwd;
    listServers = async (options) => (await openProject(options)).servers;
  }
});

// lazy:jsonc-parser
var require_jsonc_parser = __commonJS({
  "lazy:jsonc-parser"(exports2, module2) {
    var library2;
    var load = () => library2 ??= require("./vendor/jsonc-parser.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load();
      },
      get "ParseErrorCode"() {
        return load()["ParseErrorCode"];
      },
      get "ScanError"() {
        return load()["ScanError"];
      },
      get "SyntaxKind"() {
        return load()["SyntaxKind"];
      },
      get "applyEdits"() {
        return load()["applyEdits"];
      },
      get "createScanner"() {
        return load()["createScanner"];
      },
      get "findNodeAtLocation"() {
        return load()["findNodeAtLocation"];
      },
      get "findNodeAtOffset"() {
        return load()["findNodeAtOffset"];
      },
      get "format"() {
        return load()["format"];
      },
      get "getLocation"() {
        return load()["getLocation"];
      },
      get "getNodePath"() {
        return load()["getNodePath"];
      },
      get "getNodeValue"() {
        return load()["getNodeValue"];
      },
      get "modify"() {
        return load()["modify"];
      },
      get "parse"() {
        return load()["parse"];
      },
      get "parseTree"() {
        return load()["parseTree"];
      },
      get "printParseErrorCode"() {
        return load()["printParseErrorCode"];
      },
      get "stripComments"() {
        return load()["stripComments"];
      },
      get "visit"() {
        return load()["visit"];
      }
    };
  }
});

// src/model/decode.ts
var decode_exports = {};
__export(decode_exports, {
  NOT_UTF8: () => NOT_UTF8,
  REPLACEMENT: () => REPLACEMENT,
  conflictLine: () => conflictLine,
  decode: () => decode,
  encodingOf: () => encodingOf,
  isMisencoded: () => isMisencoded,
  lineAt: () => lineAt
});
function encodingOf([first, second]) {
  const bigEndian = first === 254 && second === 255 || first === 0 && second !== 0;
  const littleEndian = first === 255 && second === 254 || first !== 0 && second === 0;
  return bigEndian ? "utf-16be" : littleEndian ? "utf-16le" : "utf-8";
}
function isMisencoded(bytes) {
  try {
    new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return false;
  } catch {
    return true;
  }
}
function lineAt(text, offset) {
  const [before, ending] = [text.slice(0, offset), /\r\n?|\n/g];
  let line = 1;
  while (ending.test(before)) line++;
  return line;
}
function conflictLine(text) {
  const offset = text.search(/^(<{7}|>{7})( |$)/m);
  return offset < 0 ? void 0 : lineAt(text, offset);
}
var decode, REPLACEMENT, NOT_UTF8;
var init_decode = __esm({
  "src/model/decode.ts"() {
    decode = (bytes) => new TextDecoder(encodingOf(bytes)).decode(bytes);
    REPLACEMENT = "\uFFFD";
    NOT_UTF8 = "this line is not valid UTF-8. Save the file as UTF-8.";
  }
});

// src/model/menu.ts
var menu_exports = {};
__export(menu_exports, {
  FIRST_MODERN_REVISION: () => FIRST_MODERN_REVISION,
  HIDDEN_SHELVES: () => HIDDEN_SHELVES,
  LISTS: () => LISTS,
  LIST_NAMES: () => LIST_NAMES,
  MAX_DEPTH: () => MAX_DEPTH,
  SHELVES: () => SHELVES,
  UNNAMED: () => UNNAMED,
  eraOf: () => eraOf,
  nameOf: () => nameOf
});
var LISTS, LIST_NAMES, SHELVES, HIDDEN_SHELVES, MAX_DEPTH, FIRST_MODERN_REVISION, eraOf, UNNAMED, nameOf;
var init_menu = __esm({
  "src/model/menu.ts"() {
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
    SHELVES = ["tools", "unlocked", "catalog"];
    HIDDEN_SHELVES = ["unlocked", "catalog"];
    MAX_DEPTH = 256;
    FIRST_MODERN_REVISION = "2026-07-28";
    eraOf = (revision) => revision >= FIRST_MODERN_REVISION ? "modern" : "legacy";
    UNNAMED = "(unnamed)";
    nameOf = (list, entry) => textField(entry, LISTS[list].key) ?? UNNAMED;
  }
});

// src/model/keywords.ts
var keywords_exports = {};
__export(keywords_exports, {
  BY_NAME: () => BY_NAME,
  DEFINITIONS: () => DEFINITIONS
});
var DEFINITIONS, BY_NAME;
var init_keywords = __esm({
  "src/model/keywords.ts"() {
    DEFINITIONS = ["$defs", "definitions"];
    BY_NAME = /* @__PURE__ */ new Set([...DEFINITIONS, "properties", "patternProperties", "dependentSchemas", "dependencies"]);
  }
});

// src/menu/subschemas.ts
var subschemas_exports = {};
__export(subschemas_exports, {
  eachSubschema: () => eachSubschema,
  mapSubschemas: () => mapSubschemas
});
function mapSubschemas(schema, rewrite2) {
  const inner = (value) => mapSubschemas(value, rewrite2);
  if (Array.isArray(schema)) return schema.map(inner);
  if (!isObject(schema)) return schema;
  return rewrite2(
    mapValues(schema, (value, keyword) => {
      if (BY_NAME.has(keyword) && isObject(value)) return mapValues(value, inner);
      return DATA.has(keyword) ? value : inner(value);
    })
  );
}
function eachSubschema(schema, visit2) {
  if (Array.isArray(schema)) for (const item of schema) eachSubschema(item, visit2);
  if (!isObject(schema)) return;
  for (const keyword of Object.keys(schema)) {
    const value = schema[keyword];
    if (typeof value !== "object" || DATA.has(keyword)) continue;
    eachSubschema(BY_NAME.has(keyword) && isObject(value) ? Object.values(value) : value, visit2);
  }
  visit2(schema);
}
var DATA;
var init_subschemas = __esm({
  "src/menu/subschemas.ts"() {
    init_json();
    init_keywords();
    DATA = /* @__PURE__ */ new Set(["const", "default", "enum", "example", "examples", "dependentRequired"]);
  }
});

// src/menu/canonical.ts
var canonical_exports = {};
__export(canonical_exports, {
  canonicalEntry: () => canonicalEntry,
  canonicalMenu: () => canonicalMenu,
  sortEntries: () => sortEntries
});
function compareValues(a, b) {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return compareText(typeof a, typeof b) || compareText(JSON.stringify(a), JSON.stringify(b));
}
function sortSets(schema) {
  eachSubschema(schema, (subschema) => {
    for (const keyword of SETS) {
      const members = subschema[keyword];
      if (Array.isArray(members)) members.sort(compareValues);
    }
  });
}
function digestIcon(icon) {
  if (!isObject(icon) || typeof icon.src !== "string" || !/^data:/i.test(icon.src)) return icon;
  return { ...icon, src: `sha256:${(0, import_node_crypto.createHash)("sha256").update(icon.src).digest("hex")}` };
}
function withoutData(resource) {
  return mapValues(
    omit(resource, ["size"]),
    (value, key) => key === "annotations" && isObject(value) ? omit(value, ["lastModified"]) : value
  );
}
function canonicalEntry(list, raw) {
  const sorted = sortKeys(raw);
  if (!isObject(sorted)) return sorted;
  const entry = list === "resources" ? withoutData(sorted) : sorted;
  if (Array.isArray(entry.icons)) entry.icons = entry.icons.map(digestIcon);
  for (const key of SCHEMA_FIELDS) sortSets(entry[key] ?? null);
  const leading = [LISTS[list].key, "title", "description"].filter((key) => key in entry);
  return mapFields(entry, [...leading, ...Object.keys(entry)], (value) => value);
}
function canonicalMenu(menu) {
  const canonical = { ...menu };
  for (const list of LIST_NAMES) canonical[list] = menu[list]?.map((entry) => canonicalEntry(list, entry));
  for (const shelf of HIDDEN_SHELVES)
    canonical[shelf] = menu[shelf] && sortEntries(
      "tools",
      menu[shelf].map((tool) => canonicalEntry("tools", tool))
    );
  return canonical;
}
var import_node_crypto, SETS, SCHEMA_FIELDS, sortEntries;
var init_canonical = __esm({
  "src/menu/canonical.ts"() {
    import_node_crypto = require("node:crypto");
    init_json();
    init_menu();
    init_subschemas();
    SETS = ["required", "enum", "type"];
    SCHEMA_FIELDS = ["inputSchema", "outputSchema"];
    sortEntries = (list, entries) => entries.toSorted((a, b) => compareText(nameOf(list, a), nameOf(list, b)) || compareValues(a, b));
  }
});

// src/menu/snapshot.ts
var snapshot_exports = {};
__export(snapshot_exports, {
  SNAPSHOT_FORMAT: () => SNAPSHOT_FORMAT,
  snapshotText: () => snapshotText,
  withRecordedOrder: () => withRecordedOrder
});
function snapshotText(menu) {
  const lists = LIST_NAMES.map((list) => [list, menu[list] && sortEntries(list, menu[list])]);
  const snapshot2 = {
    menulock: SNAPSHOT_FORMAT,
    protocols: menu.protocols,
    instructions: menu.instructions ?? void 0,
    capabilities: menu.capabilities && sortKeys(menu.capabilities),
    ...Object.fromEntries(lists),
    unlocked: menu.unlocked,
    catalog: menu.catalog,
    paged: unlessEmpty(menu.paged?.toSorted()),
    public: unlessEmpty(menu.publicLists?.toSorted()),
    order: menu.tools?.map((tool) => nameOf("tools", tool)),
    faults: unlessEmpty(menu.faults?.toSorted((a, b) => compareText(a.rule, b.rule) || compareText(a.path, b.path)))
  };
  return `${JSON.stringify(snapshot2, null, 2)}
`;
}
function withRecordedOrder(live, recorded) {
  const same = sameJson(sortEntries("tools", live.tools ?? []), sortEntries("tools", recorded?.tools ?? []));
  return same && recorded ? { ...live, tools: recorded.tools } : live;
}
var SNAPSHOT_FORMAT, unlessEmpty;
var init_snapshot = __esm({
  "src/menu/snapshot.ts"() {
    init_json();
    init_menu();
    init_canonical();
    SNAPSHOT_FORMAT = 1;
    unlessEmpty = (items) => items?.length ? items : void 0;
  }
});

// src/menu/parse.ts
var parse_exports2 = {};
__export(parse_exports2, {
  NewerFormatError: () => NewerFormatError,
  looksLikeSnapshot: () => looksLikeSnapshot,
  parseMenu: () => parseMenu
});
function syntaxError(text) {
  let first;
  try {
    (0, import_jsonc_parser.visit)(
      text,
      {
        onError: (error, offset) => {
          const cause = (0, import_jsonc_parser.printParseErrorCode)(error).replace(/\B[A-Z]/g, " $&").toLowerCase();
          first = { line: lineAt(text, offset), cause };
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
    const conflict = conflictLine(text);
    if (conflict) throw new UsageError(`${file}:${conflict}: the file holds merge-conflict markers. ${RECORD_AGAIN}`);
    const { line, cause } = syntaxError(text);
    throw new UsageError(`${file}:${line}: not valid JSON: ${cause}. Mend that line, or record the menu again.`);
  }
}
function inServedOrder(tools, order) {
  const places = new Map(order.map((name) => [name, []]));
  for (const [place, name] of [...order.entries()].reverse()) places.get(name)?.push(place);
  return tools.map((tool) => ({ tool, place: places.get(nameOf("tools", tool))?.pop() ?? order.length })).sort((a, b) => a.place - b.place).map(({ tool }) => tool);
}
function readMenu(source, refuse2) {
  const { capabilities, instructions, menulock, nextCursor } = source;
  function listAt(key) {
    const value = field(source, key);
    if (Array.isArray(value) && value.length > MAX_ENTRIES && menulock === void 0) {
      refuse2(key, `has more than ${number(MAX_ENTRIES)} entries. ${SPLIT}`);
    }
    return value === void 0 || Array.isArray(value) ? value : refuse2(key, `must be a list, not ${literal(value)}.`);
  }
  if (typeof nextCursor === "string") {
    refuse2("nextCursor", "shows that this is one page of a longer list. Record all of it with `menulock snapshot`.");
  }
  const menu = Object.fromEntries(LIST_NAMES.map((list) => [list, listAt(list)]));
  if (isObject(capabilities)) menu.capabilities = capabilities;
  menu.instructions = instructions ?? (menu.capabilities || menulock !== void 0 ? null : void 0);
  if (menulock === void 0) return { ...menu, ownName: textField(source.serverInfo, "name") };
  const listsAt = (key) => LIST_NAMES.filter((list) => listAt(key)?.includes(list));
  return {
    ...menu,
    tools: menu.tools && inServedOrder(menu.tools, listAt("order") ?? []),
    protocols: listAt("protocols")?.filter((revision) => typeof revision === "string"),
    unlocked: listAt("unlocked"),
    catalog: listAt("catalog"),
    paged: listsAt("paged"),
    publicLists: listsAt("public"),
    faults: (listAt("faults") ?? []).map((fault) => ({
      rule: textField(fault, "rule") ?? "",
      path: textField(fault, "path") ?? ""
    }))
  };
}
function checkFormat(format, file) {
  if (format === void 0 || format === SNAPSHOT_FORMAT) return;
  if (typeof format !== "number" || format < SNAPSHOT_FORMAT) {
    throw new UsageError(`${file}: ${literal(format)} is not a snapshot format. ${RECORD_AGAIN}`);
  }
  throw new NewerFormatError(
    `${file}: a newer menulock wrote this snapshot (format ${format}; this release reads ${SNAPSHOT_FORMAT}). Upgrade menulock.`
  );
}
function textOf(bytes, file) {
  const tooLarge = (limit2) => new UsageError(`${file}: the file holds more than ${limit2}. ${SPLIT}`);
  if (bytes.length > MAX_FILE_MEGABYTES * MEGABYTE) throw tooLarge(`${MAX_FILE_MEGABYTES} MB`);
  const text = decode(bytes);
  const limit = AS_WRITTEN.test(text) ? void 0 : limitPassedBy(text);
  if (limit) throw tooLarge(limit);
  const lost = text.indexOf(REPLACEMENT);
  if (lost >= 0 && isMisencoded(bytes)) throw new UsageError(`${file}:${lineAt(text, lost)}: ${NOT_UTF8}`);
  return text;
}
function parseMenu(bytes, file) {
  const text = textOf(bytes, file);
  const root = parseJson(text, file);
  if (deeperThan(root, MAX_DEPTH + 2)) {
    throw new UsageError(
      `${file}: nested more than ${MAX_DEPTH} levels deep. Flatten the deepest schema with \`$ref\`.`
    );
  }
  checkFormat(field(root, "menulock"), file);
  const prefix = field(root, "tools") === void 0 && field(root, "result") !== void 0 ? ["result"] : [];
  const isToolList = Array.isArray(root) && (!root.length || root.some((tool) => field(tool, "name") !== void 0));
  const source = isToolList ? { tools: root } : prefix.length ? field(root, "result") : root;
  if (!isObject(source) || source.tools === void 0) {
    const error = field(root, "error");
    const cause = error === void 0 ? "there is no `tools` list in it" : `it holds the error ${literal(error)}`;
    throw new UsageError(`${file}: not a menu: ${cause}. ${EXPECTED}`);
  }
  return canonicalMenu(
    readMenu(source, (key, cause) => {
      const tree = (0, import_jsonc_parser.parseTree)(text);
      const offset = tree && (0, import_jsonc_parser.findNodeAtLocation)(tree, [...prefix, key])?.offset;
      throw new UsageError(`${file}:${lineAt(text, offset ?? 0)}: \`${key}\` ${cause}`);
    })
  );
}
var import_jsonc_parser, RECORD_AGAIN, SPLIT, EXPECTED, AS_WRITTEN, NewerFormatError, looksLikeSnapshot;
var init_parse2 = __esm({
  "src/menu/parse.ts"() {
    import_jsonc_parser = __toESM(require_jsonc_parser());
    init_decode();
    init_errors();
    init_json();
    init_limits();
    init_menu();
    init_text();
    init_canonical();
    init_snapshot();
    RECORD_AGAIN = "Record it again with `menulock snapshot`.";
    SPLIT = "Split the server, or leave a list out with `skip`.";
    EXPECTED = "Give a snapshot, a `tools/list` response, an object with `tools`, or a list of tools.";
    AS_WRITTEN = /^\{\r?\n {2}"menulock": 1,\r?\n/;
    NewerFormatError = class extends UsageError {
    };
    looksLikeSnapshot = (bytes) => /"menulock"\s*:\s*\d/.test(decode(bytes));
  }
});

// src/model/group.ts
var group_exports = {};
__export(group_exports, {
  groupBy: () => groupBy,
  groupsByKey: () => groupsByKey
});
function groupsByKey(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  });
  return groups;
}
var groupBy;
var init_group = __esm({
  "src/model/group.ts"() {
    groupBy = (items, keyOf) => [
      ...groupsByKey(items, keyOf).values()
    ];
  }
});

// package.json with { type: 'json' }
var package_default;
var init_package3 = __esm({
  "package.json with { type: 'json' }"() {
    package_default = {
      name: "menulock",
      version: "0.1.0",
      description: "Snapshot an MCP server's menu, prove what a pull request breaks, and count its tokens.",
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
        test: "npm run bundle && node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js",
        lint: "eslint . && prettier --check .",
        format: "prettier --write --log-level warn .",
        typecheck: "tsc"
      },
      devDependencies: {
        "@actions/core": "^3.0.1",
        "@actions/github": "^9.1.1",
        "@eslint/js": "^10.0.1",
        "@modelcontextprotocol/client": "^2.6.0",
        "@modelcontextprotocol/node": "^2.1.2",
        "@modelcontextprotocol/sdk": "^1.32.3",
        "@modelcontextprotocol/server": "^2.6.0",
        "@types/node": "^20.19.43",
        "@types/picomatch": "^4.0.3",
        "@types/semver": "^7.8.0",
        ajv: "^8.20.0",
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
        yaml: "^2.9.1",
        zod: "^4.6.7"
      }
    };
  }
});

// src/probe/limits.ts
var limits_exports2 = {};
__export(limits_exports2, {
  CUT: () => CUT,
  KEPT_CHARACTERS: () => KEPT_CHARACTERS,
  MAX_MEGABYTES: () => MAX_MEGABYTES,
  MAX_PAGES: () => MAX_PAGES,
  MAX_REQUESTS: () => MAX_REQUESTS,
  MAX_STRAY_LINES: () => MAX_STRAY_LINES,
  head: () => head,
  tail: () => tail
});
var MAX_MEGABYTES, MAX_PAGES, MAX_STRAY_LINES, MAX_REQUESTS, KEPT_CHARACTERS, CUT, head, tail;
var init_limits2 = __esm({
  "src/probe/limits.ts"() {
    MAX_MEGABYTES = 96;
    MAX_PAGES = 5e3;
    MAX_STRAY_LINES = 1e5;
    MAX_REQUESTS = 1e3;
    KEPT_CHARACTERS = 32768;
    CUT = "\u2026";
    head = (text) => text.length > KEPT_CHARACTERS ? text.slice(0, KEPT_CHARACTERS) + CUT : text;
    tail = (text) => text.length > KEPT_CHARACTERS ? CUT + text.slice(-KEPT_CHARACTERS) : text;
  }
});

// src/probe/time.ts
var time_exports = {};
__export(time_exports, {
  Latch: () => Latch,
  within: () => within
});
async function within(ms, work) {
  let timer;
  const late = new Promise((resolve) => {
    timer = setTimeout(() => setImmediate(resolve, void 0), ms);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
var Latch;
var init_time = __esm({
  "src/probe/time.ts"() {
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

// src/probe/connection.ts
var connection_exports = {};
__export(connection_exports, {
  Connection: () => Connection,
  Halt: () => Halt,
  METHOD_NOT_FOUND: () => METHOD_NOT_FOUND,
  declined: () => declined,
  describeError: () => describeError,
  isServerError: () => isServerError
});
function describeError(error) {
  const code2 = field(error, "code");
  const message = textField(error, "message") ?? JSON.stringify(error);
  return head(typeof code2 === "number" ? `${code2} ${message}` : message);
}
function declined(method) {
  if (method === "elicitation/create") return { action: "decline" };
  return method === "roots/list" ? { roots: [] } : void 0;
}
function answerTo(method) {
  const result = method === "ping" ? {} : declined(method);
  if (result) return { result };
  if (method === "sampling/createMessage") return { error: { code: USER_REJECTED, message: "Sampling was declined" } };
  return { error: { code: METHOD_NOT_FOUND, message: "Method not found" } };
}
var METHOD_NOT_FOUND, USER_REJECTED, Halt, isServerError, Connection;
var init_connection = __esm({
  "src/probe/connection.ts"() {
    init_json();
    init_limits();
    init_menu();
    init_text();
    init_limits2();
    init_time();
    METHOD_NOT_FOUND = -32601;
    USER_REJECTED = -1;
    Halt = class extends Error {
      constructor(reason, method) {
        super(reason.kind);
        this.reason = reason;
        this.method = method;
      }
      reason;
      method;
    };
    isServerError = (halt) => halt?.reason.kind === "http" && halt.reason.status >= 500;
    Connection = class {
      /** Set once nothing more can be asked. */
      ended;
      /** How often the server has asked for input from a user or a model. */
      inputRequests = 0;
      headers;
      onNotification;
      channel;
      pending = /* @__PURE__ */ new Map();
      streams = /* @__PURE__ */ new Map();
      timer;
      stray = { text: "", lines: 0 };
      failed = new Latch();
      lastId = 0;
      used = { bytes: 0, values: 0, requests: 0 };
      mayIdle = false;
      closing;
      constructor(site, hashSeed, timeoutMs) {
        this.channel = site.dial(this, hashSeed);
        const timeUp = () => {
          if (!this.mayIdle || this.pending.size) this.fail({ kind: "timeout", seconds: timeoutMs / 1e3 });
        };
        this.timer = setTimeout(timeUp, Math.min(timeoutMs, 2 ** 31 - 1));
      }
      /** Resolves to a result or an error, as the server chose. Rejects with a `Halt` when the connection ends. */
      request(method, params, headers) {
        if (this.ended) return Promise.reject(new Halt(this.ended, method));
        const id = ++this.lastId;
        return new Promise((resolve, reject) => {
          this.pending.set(id, (outcome) => {
            this.pending.delete(id);
            if ("kind" in outcome) reject(new Halt(outcome, method));
            else resolve(outcome);
          });
          void this.channel.send({ jsonrpc: "2.0", id, method, params }, headers);
        });
      }
      /** Sends a request that is answered only when it ends, and so has no time limit. Returns its id. */
      stream(method, params, onEnd) {
        const id = ++this.lastId;
        this.streams.set(id, onEnd);
        void this.channel.send({ jsonrpc: "2.0", id, method, params });
        return id;
      }
      /** Over HTTP this waits for a response, but no longer than the connection lasts. */
      notify(method) {
        return Promise.race([this.channel.send({ jsonrpc: "2.0", method }), this.failed.opened]);
      }
      onMessage(message) {
        const { id, method, result = null, error = null } = message;
        if (id === void 0 && typeof method === "string") this.onNotification?.(method, message.params);
        if (typeof id !== "number" && typeof id !== "string") return;
        if (method === "elicitation/create" || method === "sampling/createMessage") this.inputRequests++;
        if (typeof method === "string") this.answer(id, method);
        else if (deeperThan(isObject(result) && error === null ? result : message, MAX_DEPTH)) {
          this.fail({ kind: "too-large", limit: `${MAX_DEPTH} levels of nesting` });
        } else (this.pending.get(Number(id)) ?? this.streams.get(Number(id)))?.(error === null ? { result } : { error });
      }
      answer(id, method) {
        if (++this.used.requests > MAX_REQUESTS) this.cutOff(`${number(MAX_REQUESTS)} requests of its own`);
        else void this.channel.send({ jsonrpc: "2.0", id, ...answerTo(method) });
      }
      onStray(text) {
        if (this.stray.text.length <= KEPT_CHARACTERS) this.stray.text += text.slice(0, KEPT_CHARACTERS + 1);
        if (++this.stray.lines > MAX_STRAY_LINES) this.cutOff(`${number(MAX_STRAY_LINES)} lines of stray output`);
      }
      admits(bytes) {
        return (this.used.bytes += bytes) <= MAX_MEGABYTES * MEGABYTE || this.cutOff(`${MAX_MEGABYTES} MB`);
      }
      admitsValues(values) {
        return (this.used.values += values) <= MAX_VALUES || this.cutOff(`${number(MAX_VALUES)} JSON values`);
      }
      /** Ends the connection, and admits nothing more from it. */
      cutOff(limit) {
        this.used.bytes = Infinity;
        this.fail({ kind: "too-large", limit });
        return false;
      }
      /** Each reading of the menu may take the whole allowance. */
      renewAllowance() {
        if (!this.ended) this.used = { bytes: 0, values: 0, requests: 0 };
      }
      /** Starts the time limit and the allowance afresh. From now on, time spent with nothing asked is free. */
      renew() {
        this.mayIdle = true;
        this.timer.refresh();
        this.renewAllowance();
      }
      fail(cause) {
        this.ended ??= cause;
        this.failed.open();
        for (const settle of this.pending.values()) settle(this.ended);
      }
      strayOutput() {
        return head(this.stray.text);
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

// src/probe/result-faults.ts
var IS_VALID, CHECKED, resultFaults;
var init_result_faults = __esm({
  "src/probe/result-faults.ts"() {
    init_json();
    init_limits2();
    IS_VALID = {
      resultType: (value) => value === "complete",
      ttlMs: (value) => typeof value === "number" && Number.isInteger(value) && value >= 0,
      cacheScope: (value) => value === "public" || value === "private",
      nextCursor: (value) => value === void 0 || typeof value === "string"
    };
    CHECKED = {
      modern: ["resultType", "ttlMs", "cacheScope", "nextCursor"],
      legacy: ["nextCursor"]
    };
    resultFaults = (era, method, result) => CHECKED[era].flatMap((name) => {
      const value = field(result, name);
      if (IS_VALID[name](value)) return [];
      return { kind: "bad-field", method, field: name, text: value === void 0 ? "" : head(JSON.stringify(value)) };
    });
  }
});

// src/probe/handshake.ts
var handshake_exports = {};
__export(handshake_exports, {
  META: () => META,
  OPENERS: () => OPENERS,
  handshake: () => handshake,
  newestFirst: () => newestFirst
});
function openingParams(era, capabilities, protocolVersion) {
  const clientInfo = { name: package_default.name, version: package_default.version };
  if (era === "legacy") return { protocolVersion, capabilities, clientInfo };
  return {
    _meta: {
      [`${META}protocolVersion`]: protocolVersion,
      [`${META}clientCapabilities`]: capabilities,
      [`${META}clientInfo`]: clientInfo
    }
  };
}
async function handshake(connection, era, capabilities, revision = NEWEST[era]) {
  const method = OPENERS[era];
  const params = openingParams(era, capabilities, revision);
  const reply = await connection.request(method, params);
  if (reply.error === void 0) {
    const greeting = era === "modern" ? discovered(reply.result, params) : initialized(reply.result);
    return greeting ?? { refusal: head(`${method}: no protocol revision in ${JSON.stringify(reply.result)}`) };
  }
  const text = describeError(reply.error);
  if (era === "modern" && MODERN_OBJECTIONS.includes(field(reply.error, "code"))) {
    throw new Halt({ kind: "bad-answer", text }, method);
  }
  const next = nextRevision(era, revision, reply.error);
  return next ? handshake(connection, era, capabilities, next) : { refusal: `${method}: ${text}` };
}
function nextRevision(era, offered, error) {
  const named = revisionsIn(field(field(error, "data"), "supported"));
  const guessed = /version/i.test(textField(error, "message") ?? "") ? OLDER_LEGACY : [];
  const usable = (named.length > 0 ? named : guessed).filter((revision) => eraOf(revision) === era);
  if (era === "legacy") return usable.find((revision) => revision < offered);
  return offered === NEWEST.modern ? usable.findLast((revision) => revision > offered) : void 0;
}
function discovered(result, envelope) {
  const revisions = revisionsIn(field(result, "supportedVersions"));
  if (!revisions.some((revision) => eraOf(revision) === "modern")) return void 0;
  const ownName = textField(field(field(result, "_meta"), `${META}serverInfo`), "name");
  const faults = resultFaults("modern", OPENERS.modern, result);
  return { era: "modern", revisions, ...offerOf(result), ownName, envelope, faults };
}
function initialized(result) {
  const revisions = revisionsIn(textField(result, "protocolVersion"));
  if (revisions.length === 0) return void 0;
  const ownName = textField(field(result, "serverInfo"), "name");
  return { era: "legacy", revisions, ...offerOf(result), ownName, envelope: {}, faults: [] };
}
function offerOf(result) {
  const capabilities = field(result, "capabilities");
  return {
    capabilities: isObject(capabilities) ? capabilities : {},
    instructions: field(result, "instructions") ?? null
  };
}
var OPENERS, NEWEST, OLDER_LEGACY, MODERN_OBJECTIONS, META, newestFirst, revisionsIn;
var init_handshake = __esm({
  "src/probe/handshake.ts"() {
    init_package3();
    init_json();
    init_menu();
    init_connection();
    init_limits2();
    init_result_faults();
    OPENERS = { modern: "server/discover", legacy: "initialize" };
    NEWEST = { modern: FIRST_MODERN_REVISION, legacy: "2025-11-25" };
    OLDER_LEGACY = ["2025-06-18", "2025-03-26", "2024-11-05"];
    MODERN_OBJECTIONS = [-32020, -32021];
    META = "io.modelcontextprotocol/";
    newestFirst = (revisions) => [...new Set(revisions)].sort((a, b) => compareText(b, a));
    revisionsIn = (value) => newestFirst(
      [value].flat().filter((item) => typeof item === "string" && /^\d{4}-\d\d-\d\d$/.test(item))
    );
  }
});

// src/model/shell.ts
var shell_exports = {};
__export(shell_exports, {
  needsShell: () => needsShell,
  replaceWords: () => replaceWords,
  shellWord: () => shellWord,
  splitWords: () => splitWords
});
function replaceWords(line, replace) {
  let index = 0;
  return line.replace(WORD, (word) => replace(index++) ?? word);
}
var shellWord, WORD, QUOTING, unquote, splitWords, needsShell;
var init_shell = __esm({
  "src/model/shell.ts"() {
    shellWord = (word) => /^(?!#)[\w@#%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
    WORD = /(?:\\.?|'[^']*'?|"(?:\\.?|[^"\\])*"?|[^\s;&|<>()'"\\])+/gs;
    QUOTING = /\\(.)|'([^']*)'?|"((?:\\.|[^"\\])*)"?/gs;
    unquote = (word) => word.replace(
      QUOTING,
      (_, escaped2, single, double) => escaped2?.replace("\n", "") ?? single ?? double?.replace(/\\([\\"$`])/g, "$1") ?? ""
    );
    splitWords = (line) => (line.match(WORD) ?? []).map(unquote);
    needsShell = (line) => !/^(?!(?:exec|cd|eval|source|\.) )[\w./-]+(?: (?:[\w@+=:,./-]|'[^']*'|"[^"\\$`]*")+)*$/.test(line);
  }
});

// src/repo/search.ts
var search_exports = {};
__export(search_exports, {
  findCommitted: () => findCommitted,
  findLines: () => findLines
});
function grep(cwd, texts, flags) {
  const input = texts.filter((text) => text.trim() && !/[\r\n\0]/.test(text)).join("\n");
  if (!input) return [];
  const key = JSON.stringify([cwd, flags, input]);
  let lines = results.get(key);
  if (!lines) {
    const plain2 = ["-h", "-I", "--no-color", "--no-line-number", "--no-column"];
    const args = [...trustFlags(cwd), "grep", ...plain2, "--fixed-strings", "-f", "-", ...flags];
    const { status, stdout } = (0, import_node_child_process.spawnSync)("git", args, {
      cwd,
      input,
      env: { ...process.env, GIT_TERMINAL_PROMPT: "0", GIT_NO_LAZY_FETCH: "1" },
      encoding: "utf8",
      timeout: TIMEOUT_MS,
      maxBuffer: 64 * MEGABYTE
    });
    results.set(key, lines = status === 0 ? stdout.split("\n") : []);
  }
  return lines;
}
var import_node_child_process, TIMEOUT_MS, results, trustFlags, findCommitted, findLines;
var init_search = __esm({
  "src/repo/search.ts"() {
    import_node_child_process = require("node:child_process");
    init_limits();
    TIMEOUT_MS = 5e3;
    results = /* @__PURE__ */ new Map();
    trustFlags = (cwd) => process.env.GITHUB_ACTIONS ? ["-c", `safe.directory=${cwd}`] : [];
    findCommitted = (workspace, texts) => new Set(grep(workspace, texts, ["--only-matching", "--word-regexp", "HEAD", "--"]));
    findLines = (folder, text) => grep(folder, [text], ["--no-index", "--exclude-standard"]);
  }
});

// src/process/command.ts
var command_exports = {};
__export(command_exports, {
  batchLine: () => batchLine,
  commandLine: () => commandLine,
  findBatchFile: () => findBatchFile,
  invocationOf: () => invocationOf
});
function invocationOf(command, cwd, env) {
  if (typeof command === "string") return { file: command.trim(), args: [], shell: true };
  const [file = "", ...args] = command;
  const script = process.platform === "win32" ? findBatchFile(file, cwd, env) : void 0;
  return script ? { file: batchLine(script, args), args: [], shell: true } : { file, args, shell: false };
}
function findBatchFile(program, cwd, env) {
  const setting = (name) => Object.entries(env).findLast(([key]) => key.toUpperCase() === name)?.[1];
  const folders = /[\\/]/.test(program) ? [cwd] : [cwd, ...(setting("PATH") ?? "").split(";")];
  const endings = (setting("PATHEXT") ?? ".COM;.EXE;.BAT;.CMD").toLowerCase().split(";");
  const names = endings.includes(import_node_path6.default.extname(program).toLowerCase()) ? [program] : endings.map((end) => program + end);
  const found = folders.flatMap((folder) => names.map((name) => import_node_path6.default.resolve(cwd, folder, name))).find((file) => import_node_fs5.default.existsSync(file));
  return found && /\.(cmd|bat)$/i.test(found) ? found : void 0;
}
function batchLine(script, args) {
  const escape = (text) => text.replace(/[()[\]%!^"`<>&|;,= *?]/g, "^$&");
  const quote = (text) => `"${text.replace(/(\\*)("|$)/g, "$1$1$2").replaceAll('"', '\\"')}"`;
  return [escape(script), ...args.map((arg) => escape(escape(quote(arg))))].join(" ");
}
function commandLine(command) {
  if (typeof command === "string") return command.trim();
  return command.map((word) => /^[\w@%+=:,./\\-]+$/.test(word) ? word : JSON.stringify(word)).join(" ");
}
var import_node_fs5, import_node_path6;
var init_command = __esm({
  "src/process/command.ts"() {
    import_node_fs5 = __toESM(require("node:fs"));
    import_node_path6 = __toESM(require("node:path"));
  }
});

// src/probe/environment.ts
var environment_exports = {};
__export(environment_exports, {
  inheritedEnvironment: () => inheritedEnvironment
});
function inheritedEnvironment() {
  const allowed = new RegExp(`^(${INHERITED.join(" ").replaceAll(" ", "|")})$`, "i");
  const names = Object.keys(process.env).filter((name) => allowed.test(name));
  return Object.fromEntries(names.map((name) => [name, process.env[name] ?? ""]));
}
var INHERITED;
var init_environment = __esm({
  "src/probe/environment.ts"() {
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
      // By this mark a GitHub runner finds, and ends, the daemons that a job leaves behind.
      "RUNNER_TRACKING_ID"
    ];
  }
});

// src/probe/secrets.ts
var secrets_exports = {};
__export(secrets_exports, {
  findSecrets: () => findSecrets,
  isSecretName: () => isSecretName,
  keepClientSecret: () => keepClientSecret,
  keepSecret: () => keepSecret,
  learnedCount: () => learnedCount,
  listWords: () => listWords,
  looksRandom: () => looksRandom,
  secretsOf: () => secretsOf,
  watchSecrets: () => watchSecrets
});
function lookOf(value, isNamedSecret) {
  if (looksRandom(value)) return "token";
  const harmless = isNamedSecret ? /^([A-Z]?[a-z]{1,14}|[A-Z]{1,15}|\d{1,7})$/ : /^(.{1,11}|[a-z_, ]+|[a-z]+-[a-z]+|.*,.*|[^a-z]+|.*\/.*)$/i;
  return harmless.test(value) ? "word" : "phrase";
}
function secret(name, value, isNamedSecret = true) {
  const isOwnName = name.toLowerCase().endsWith(value.toLowerCase().replaceAll("-", "_"));
  return { name, value, look: isOwnName ? "word" : lookOf(value, isNamedSecret) };
}
function inUrls(name, text) {
  return (text.match(URLS) ?? []).flatMap((url) => {
    const [, user = "", password] = /^[^/]+\/\/([^:/]*)(?::([^/]*))?@/.exec(url) ?? [];
    const parameters = [...url.matchAll(/[?&]([^=&]+)=([^&#]+)/g)].filter(([, key = ""]) => isSecretName(key));
    const parts = [password ?? user, ...parameters.map(([, , value = ""]) => value)];
    const basic = password ? [Buffer.from((0, import_node_querystring.unescape)(`${user}:${password}`)).toString("base64")] : [];
    const tokens = url.split(/[/:@?&=#]/).filter((part) => looksRandom(part) && !part.includes("."));
    return [...parts, ...parts.map((part) => (0, import_node_querystring.unescape)(part)), ...basic, ...tokens].map((part) => secret(name, part));
  });
}
function inVariable(name, value) {
  const isLocation = /^([a-z][a-z\d+.-]*:\/\/|\.{0,2}\/[\w.-]+\/|[a-z]:\\)/i.test(value) && !/[+=]$/.test(value);
  if (isLocation && (value.includes("://") || !isSecretName(name))) return inUrls(name, value);
  const passwords = [...value.matchAll(INNER_PASSWORD)].map(([, named, plain2 = ""]) => secret(name, named ?? plain2));
  if (!isSecretName(name) && !looksRandom(value)) return [...passwords, ...inUrls(name, value)];
  const pieces = value.split(/[\s"',;]+/).filter(looksRandom);
  return [...[withoutScheme(value), ...pieces].map((part) => secret(name, part)), ...passwords];
}
function inHeader(name, value) {
  const parts = [withoutScheme(value), ...value.split(/\s+/).filter(looksRandom)];
  if (/^Basic /i.test(value)) parts.push(Buffer.from(withoutScheme(value), "base64").toString().replace(/^.*?:/, ""));
  if (/^cookie$/i.test(name)) parts.push(...value.split(";").map((pair) => pair.replace(/^.*?=/, "")));
  return parts.map((part) => secret(name, part, isSecretName(name)));
}
function listWords({ command = [], package: request }) {
  if (request) return [request.spec, ...request.args];
  return typeof command === "string" ? splitWords(command) : command;
}
function inCommand(words) {
  const line = words.join(" ");
  const settings = SETTINGS.flatMap((pattern) => [...line.matchAll(pattern)]);
  const named = settings.flatMap(([, flag, variable, value = ""]) => {
    const name = flag ?? variable ?? "";
    return isSecretName(name) && !looksLikePath(value) ? inVariable(name, value) : [];
  });
  const issued = words.flatMap(
    (word, index) => word.split(/[^\w-]+/).filter((part) => ISSUED_TOKEN.test(part) && /\d/.test(part) && !named.some(({ value }) => value === part)).map((part) => secret(`ARG_${index}`, part))
  );
  return [...named, ...issued];
}
function learn(found) {
  if (found.value.length < SHORTEST || learned.some(({ value }) => value === found.value)) return;
  learned.push(found);
  if (found.look !== "word") onLearned?.([found.value]);
}
function watchSecrets(mask) {
  onLearned = mask;
}
function findSecrets({
  env,
  headers,
  variables,
  url = "",
  package: request,
  command = request?.args ?? "",
  oauth
}) {
  const each = (values, find) => Object.entries(values).flatMap(([name, value]) => find(name, value));
  return [
    ...each(env, inVariable),
    ...each(headers, inHeader),
    ...inClient(oauth?.clientId, oauth?.clientSecret),
    ...learned,
    ...each(variables, inVariable),
    ...inUrls("URL_SECRET", `${url} ${commandLine(command)}`),
    ...inCommand(listWords({ command, package: request })),
    ...each(inheritedEnvironment(), inUrls),
    // Whatever a variable holds, someone chose to keep it out of the config.
    ...each(variables, (name, value) => [{ name, value, look: "word" }])
  ].filter(({ value }) => value.length >= SHORTEST);
}
var import_node_querystring, SHORTEST, SECRET_NAME, SETTING_NAME, INNER_PASSWORD, ISSUED_TOKEN, UUID, URLS, isSecretName, looksRandom, withoutScheme, SETTINGS, looksLikePath, inClient, learned, onLearned, keepSecret, keepClientSecret, learnedCount, secretsOf;
var init_secrets = __esm({
  "src/probe/secrets.ts"() {
    import_node_querystring = require("node:querystring");
    init_shell();
    init_command();
    init_environment();
    SHORTEST = 6;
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
    withoutScheme = (value) => value.trim().replace(/^(Bearer|Basic|Token|ApiKey|Bot)\s+/i, "");
    SETTINGS = [
      /(?<=^|[\s=])(?=(?:--?([\w-]+)[= ]|(\w+)=)["']?([^\s"'$-][^\s"']*))/g,
      /"([\w-]+)"\s*:\s*()"(?:(?:Bearer|Basic|Token) )?([^"$][^"]*)"/g,
      /(?<=^|[\s="'])([\w-]+):() ?(?:(?:Bearer|Basic|Token) |(?!\s*(?:Bearer|Basic|Token)\b))([^\s"'$][^\s"']*)/gi
    ];
    looksLikePath = (value) => /^[./~]|\.[a-z]{2,4}$/.test(value) && !(/^\/[a-z\d+/=]+$/i.test(value) && looksRandom(value));
    inClient = (id = "", value) => (value ? [value, Buffer.from(`${id}:${value}`).toString("base64")] : []).map(
      (form) => secret("OAUTH_CLIENT_SECRET", form)
    );
    learned = [];
    keepSecret = (name, value = "") => learn(secret(name, value));
    keepClientSecret = (id, value) => inClient(id, value).forEach(learn);
    learnedCount = () => learned.length;
    secretsOf = (target) => [
      ...new Set(findSecrets(target).flatMap(({ value, look }) => look === "word" ? [] : [value]))
    ];
  }
});

// src/probe/arguments.ts
var arguments_exports = {};
__export(arguments_exports, {
  findPrivateArguments: () => findPrivateArguments,
  findPrivateTokens: () => findPrivateTokens,
  findPrivateUrlParts: () => findPrivateUrlParts,
  findPrivateValues: () => findPrivateValues,
  hideArguments: () => hideArguments,
  variableName: () => variableName
});
function isHarmless(text, index, { cwd, workspace, env }) {
  if (text.length < 2 || FLAG.test(text) || SHELL_BUILTIN.test(text)) return true;
  if (/^\$\{\w+\}$/.test(text) || text.startsWith("$") && Object.hasOwn(env, text.slice(1))) return true;
  const file = import_node_path7.default.resolve(cwd, text);
  const [isLocal, exists] = [isInside(workspace, file), import_node_fs6.default.existsSync(file)];
  if (exists && (isLocal || index === 0)) return true;
  if (looksRandom(text)) return false;
  if (SOURCE_FILE.test(text)) return isLocal || exists;
  return index === 0 ? /^[\w@:./\\~^+-]+$/.test(text) : isOnPath(text);
}
function findPrivateArguments(launch) {
  const secrets = findSecrets(launch);
  const holdsSecret = (text) => secrets.some(({ value }) => text.includes(value));
  const candidates = listWords(launch).flatMap((word, index) => {
    const prefix = PREFIX2.exec(word)?.[0] ?? "";
    const value = word.slice(prefix.length);
    const isShown = !holdsSecret(word) && (launch.isUnpublished === true || isHarmless(value, prefix ? -1 : index, launch));
    return isShown ? [] : [{ index, word, ...holdsSecret(prefix) ? { prefix: "", value: word } : { prefix, value } }];
  });
  const unknown = candidates.filter(({ word }) => !holdsSecret(word)).flatMap(({ word, value }) => [word, value]);
  const committed = findCommitted(launch.workspace, unknown);
  return candidates.filter(({ word, value }) => holdsSecret(word) || !(committed.has(word) || committed.has(value))).map(({ index, prefix, value }) => {
    const known = secrets.find((secret2) => secret2.value === value)?.name;
    const isAmbiguous = secrets.some(
      (other) => other.name === known && other.value !== value && candidates.some((c) => c.value === other.value)
    );
    return { index, prefix, value, name: known && !isAmbiguous ? variableName(known) : `ARG_${index}` };
  });
}
function hideArguments(command, hidden) {
  const replace = (index, quote = "") => {
    const argument = hidden.find((candidate) => candidate.index === index);
    return argument && `${argument.prefix}${quote}\${${argument.name}}${quote}`;
  };
  return typeof command === "string" ? replaceWords(command, (index) => replace(index, '"')) : command.map((word, index) => replace(index) ?? word);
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
  const whole = [
    ...findPrivateArguments(launch),
    ...findPrivateUrlParts(launch).map((value) => ({ name: "URL_SECRET", value }))
  ].map(({ name, value }) => ({ name, value }));
  const parts = whole.flatMap(
    ({ name, value }) => [
      (0, import_node_querystring2.unescape)(value),
      value.replace(/^-[a-z]|^[\w.-]+[=:] */i, ""),
      ...value.split(/[\s"',;]+/),
      ...value.split(/[^\w.+~-]+/)
    ].filter((part) => part !== value && part.length > SHORTEST2 + 1 && !isHarmless(part, -1, launch)).map((part) => ({ name, value: part }))
  );
  const committed = findCommitted(
    launch.workspace,
    parts.map(({ value }) => value)
  );
  return [...whole, ...parts.filter(({ value }) => !committed.has(value))].filter(({ value }) => value.length >= SHORTEST2).map((found) => ({ ...found, look: looksRandom(found.value) ? "token" : "word" }));
}
var import_node_fs6, import_node_path7, import_node_querystring2, FLAG, PREFIX2, SOURCE_FILE, SHELL_BUILTIN, ROUTE, SHORTEST2, variableName, isOnPath, findPrivateTokens;
var init_arguments2 = __esm({
  "src/probe/arguments.ts"() {
    import_node_fs6 = __toESM(require("node:fs"));
    import_node_path7 = __toESM(require("node:path"));
    import_node_querystring2 = require("node:querystring");
    init_shell();
    init_files();
    init_search();
    init_secrets();
    FLAG = /^(--|-[a-zA-Z]|--[a-z]{1,15}(-[a-z]{1,15})*)$/;
    PREFIX2 = /^(--[a-z]{1,15}(-[a-z]{1,15})*|[A-Z]{1,15}(_[A-Z]{1,15})*)=(?=[^=])/;
    SOURCE_FILE = /^[\w@./\\-]+\.([cm]?[jt]s|py|rb|php|sh|jar|dll|exe)$/;
    SHELL_BUILTIN = /^(cd|exec|exit|export|source|\/dev\/(null|stderr))$/;
    ROUTE = /^([a-z]{1,8}|v\d+)$/;
    SHORTEST2 = 4;
    variableName = (name) => name.toUpperCase().replace(/\W/g, "_");
    isOnPath = (word) => /^[\w.-]+$/.test(word) && (process.env.PATH ?? "").split(import_node_path7.default.delimiter).some((dir) => isFile(import_node_path7.default.join(dir, word)));
    findPrivateTokens = (launch) => [...listWords(launch), launch.url ?? ""].some((word) => word.split(/[^\w-]+/).some(looksRandom)) ? findPrivateValues(launch).filter(({ look, value }) => look === "token" && /^[\w.+/=~-]+$/.test(value)) : [];
  }
});

// src/probe/home.ts
function readPath(text, offset, home) {
  const rest = /^[\w./-]*/.exec(text.slice(offset + home.length, offset + home.length + 1e3))?.[0] ?? "";
  return home + rest.replace(/[./]+$/, "");
}
function isLiteralPath(folders, home, text, offset) {
  const wanted = readPath(text, offset, home);
  const containsPath = (line) => {
    for (let at = line.indexOf(wanted); at >= 0; at = line.indexOf(wanted, at + 1))
      if (readPath(line, at, home) === wanted) return true;
    return false;
  };
  return folders.some((folder) => findLines(folder, home).some(containsPath));
}
var init_home = __esm({
  "src/probe/home.ts"() {
    init_search();
  }
});

// src/probe/scrub.ts
var scrub_exports = {};
__export(scrub_exports, {
  keepRecordedHome: () => keepRecordedHome,
  scrub: () => scrub,
  scrubbers: () => scrubbers
});
function logCleaner(secrets, places) {
  const replacements = secrets.flatMap(spellings2);
  const clean = cleaner([...replacements, ...places]);
  return (text) => replacements.reduce(withoutStumps, clean(text));
}
function cleanersOf(target) {
  const secrets = findSecrets(target);
  const places = placesOf(target);
  const inMenus = [...secrets.filter(({ look }) => look !== "word"), ...findPrivateTokens(target)];
  const forMenus = cleaner([...inMenus.flatMap(spellings2), ...places]);
  let forLogs;
  const log = (text) => (forLogs ??= logCleaner([...secrets, ...findPrivateValues(target)], places))(text);
  return { forMenus, log, learned: learnedCount() };
}
function scrubbers(target) {
  let cleaners = cleanersOf(target);
  const current = () => cleaners.learned === learnedCount() ? cleaners : cleaners = cleanersOf(target);
  const log = (text) => current().log(text);
  return {
    /** Also for any other JSON whose ordinary words must survive. */
    menu: (value) => cleanJson(value, current().forMenus),
    log,
    failure: (failure) => cleanFailure(failure, log)
  };
}
function scrub({ menu, repeats, faults, failure, ownName, notes }, target) {
  const clean = scrubbers(target);
  return {
    menu: clean.menu(menu),
    repeats: repeats.map(({ by, menu: menu2 }) => ({ by, menu: clean.menu(menu2) })),
    faults: faults.map((fault) => cleanText(fault, clean.log)),
    failure: failure && clean.failure(failure),
    ownName: clean.menu(ownName),
    notes
  };
}
function keepRecordedHome(menu, recorded) {
  const shorten = cleaner(pathForms(import_node_os.default.homedir(), "~"));
  const snapshot2 = JSON.stringify(recorded);
  if (!snapshot2.includes("~")) return menu;
  const isRecorded = (text) => snapshot2.includes(JSON.stringify(text));
  return cleanJson(menu, (text) => {
    const short = shorten(text);
    return short !== text && isRecorded(short) && !isRecorded(text) ? short : text;
  });
}
function spellings2({ name, value, look }) {
  const json = jsonEscaped(value);
  const encoded = encodeURIComponent(Buffer.from(value).toString());
  const texts = [value, json, jsonEscaped(json), json.replaceAll("/", "\\/"), encoded];
  return texts.map((text) => ({ text, by: `\${${name}}`, ...look !== "token" && WORD2 }));
}
function placesOf({ workspace, installed }) {
  const depth = (folder) => folder.split(/[\\/]/).filter((part) => part && !part.endsWith(":")).length;
  const home = import_node_os.default.homedir();
  const sources = installed ? [workspace, installed.folder] : [workspace];
  const isLiteral = (form) => (whole, offset) => isLiteralPath(sources, form, whole, offset);
  return [
    ...installed ? pathForms(installed.folder, "${install}") : [],
    ...depth(workspace) > 0 ? pathForms(workspace, "${workspace}") : [],
    ...depth(home) > 1 ? pathForms(home, "~").map((form) => ({ ...form, keep: isLiteral(form.text) })) : []
  ];
}
function cleaner(replacements) {
  const byText = new Map(replacements.toReversed().map((replacement) => [replacement.text, replacement]));
  if (byText.size === 0) return (text) => text;
  const patterns = [...byText.values()].sort((a, b) => b.text.length - a.text.length).map(({ text, before = "", after = "" }) => before + text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + after);
  const pattern = new RegExp(patterns.join("|"), "g");
  const texts = [...byText.keys()];
  const replace = (found, offset, whole) => {
    const { by = "", keep } = byText.get(found) ?? {};
    return keep?.(whole, offset) ? found : by;
  };
  return (text) => texts.some((found) => text.includes(found)) ? text.replace(pattern, replace) : text;
}
function withoutStumps(log, { text }) {
  if (!log.startsWith(CUT) && !log.endsWith(CUT)) return log;
  const lengths = Array.from({ length: text.length - 1 }, (_, index) => index + 1);
  const first = lengths.findLast((length) => log.startsWith(CUT + text.slice(-length)));
  const last = lengths.findLast((length) => log.endsWith(text.slice(0, length) + CUT));
  const rest = first ? CUT + log.slice(CUT.length + first) : log;
  return last ? rest.slice(0, -last - CUT.length) + CUT : rest;
}
function cleanJson(value, clean) {
  if (typeof value === "string") return clean(value);
  if (Array.isArray(value)) return value.map((item) => cleanJson(item, clean));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [clean(key), cleanJson(item, clean)]));
}
var import_node_fs7, import_node_os, import_node_url, WORD_START, WORD2, PATH2, jsonEscaped, pathForms, cleanText, cleanFailure;
var init_scrub = __esm({
  "src/probe/scrub.ts"() {
    import_node_fs7 = __toESM(require("node:fs"));
    import_node_os = __toESM(require("node:os"));
    import_node_url = require("node:url");
    init_json();
    init_arguments2();
    init_home();
    init_limits2();
    init_secrets();
    WORD_START = "(?:(?<!\\w)|(?<=\\\\[nrt]|%[\\dA-F]{2}|\\[[\\d;]{0,12}m))";
    WORD2 = { before: `(?<!\\w-)${WORD_START}`, after: "(?!-?\\w)" };
    PATH2 = { before: `(?<![.~-])${WORD_START}`, after: "(?![\\w-]|\\.\\w)" };
    jsonEscaped = (text) => JSON.stringify(text).slice(1, -1);
    pathForms = (folder, by) => [folder, import_node_fs7.default.existsSync(folder) ? import_node_fs7.default.realpathSync(folder) : folder].flatMap((form) => [form, jsonEscaped(form), form.replaceAll("\\", "/"), (0, import_node_url.pathToFileURL)(form).pathname]).map((text) => ({ text, by, ...PATH2 }));
    cleanText = (holder, clean) => holder.text === void 0 ? holder : { ...holder, text: clean(holder.text) };
    cleanFailure = (failure, clean) => ({
      ...cleanText(failure, clean),
      command: failure.command && clean(failure.command),
      // Credentials too short to be recognised elsewhere are still known by their place here.
      url: failure.url && clean(failure.url.replace(/\/\/[^/]*@/, "//").replace(/\?.*/s, "?\u2026")),
      stderr: clean(failure.stderr)
    });
  }
});

// elsewhere:src/npm/install
var install_exports = {};
__export(install_exports, {
  install: () => install,
  uninstall: () => uninstall,
  uninstallAll: () => uninstallAll
});
var install, uninstall, uninstallAll;
var init_install = __esm({
  "elsewhere:src/npm/install"() {
    ({ install, uninstall, uninstallAll } = require("./extras.cjs")["src/npm/install.ts"]());
  }
});

// elsewhere:src/npm/npm
var npm_exports = {};
__export(npm_exports, {
  InstallError: () => InstallError,
  npmApart: () => npmApart,
  npmIn: () => npmIn,
  runNpm: () => runNpm
});
var InstallError, npmApart, npmIn, runNpm;
var init_npm = __esm({
  "elsewhere:src/npm/npm"() {
    ({ InstallError, npmApart, npmIn, runNpm } = require("./extras.cjs")["src/npm/npm.ts"]());
  }
});

// src/probe/startable.ts
var startable_exports = {};
__export(startable_exports, {
  startable: () => startable,
  whereabouts: () => whereabouts
});
async function startable(target) {
  if (!target.package) return target;
  const [{ install: install2 }, { InstallError: InstallError2 }] = await Promise.all([Promise.resolve().then(() => (init_install(), install_exports)), Promise.resolve().then(() => (init_npm(), npm_exports))]);
  try {
    const { command, ...installed } = await install2(target.package);
    return { ...target, command, installed };
  } catch (error) {
    if (!(error instanceof InstallError2)) throw error;
    return { cause: { kind: "not-installed", spec: target.package.spec, reason: error.reason, text: error.message } };
  }
}
function whereabouts(target) {
  const { command, url, installed } = target;
  const words = installed ? [installed.artifact.spec, ...target.package?.args ?? []] : command;
  return { command: words && commandLine(hideArguments(words, findPrivateArguments(target))), url };
}
var init_startable = __esm({
  "src/probe/startable.ts"() {
    init_command();
    init_arguments2();
  }
});

// src/probe/framing.ts
var framing_exports = {};
__export(framing_exports, {
  Framer: () => Framer
});
function splitLine(line) {
  const whole = parseStructure(line);
  const batch = Array.isArray(whole) ? whole : [whole];
  if (batch.length > 0 && batch.every(isMessage)) return { stray: "", messages: batch };
  if (isObject(whole) && "id" in whole && "result" in whole) return { stray: line, messages: [whole] };
  let tries = 0;
  for (const { index } of line.matchAll(MESSAGE_START)) {
    const rest = parseStructure(line.slice(index));
    if (isMessage(rest)) return { stray: line.slice(0, index), messages: [rest] };
    if (++tries === MAX_TRIES) break;
  }
  return { stray: line, messages: [] };
}
var NEWLINE2, MESSAGE_START, MAX_TRIES, Framer, isMessage;
var init_framing = __esm({
  "src/probe/framing.ts"() {
    init_json();
    init_limits();
    NEWLINE2 = 10;
    MESSAGE_START = /\{\s*"(?:jsonrpc|id|result|error|method)"/g;
    MAX_TRIES = 16;
    Framer = class {
      constructor(reader) {
        this.reader = reader;
      }
      reader;
      /** Bytes, since a chunk may end inside a character. */
      partial = [];
      values = new ValueCounter();
      push(chunk) {
        if (this.reader.admitsValues?.(this.values.count(chunk)) === false) {
          this.partial = [];
          return;
        }
        let start = 0;
        for (let end; (end = chunk.indexOf(NEWLINE2, start) + 1) > 0; start = end) {
          this.partial.push(chunk.subarray(start, end));
          this.read(this.take());
        }
        if (start < chunk.length) this.partial.push(chunk.subarray(start));
      }
      /** Reads what no newline has ended. A message that was cut short is the exit's fault, and not stray output. */
      flush() {
        const rest = this.take();
        if (rest && rest.search(MESSAGE_START) !== 0) this.reader.onStray(rest);
      }
      take() {
        return Buffer.concat(this.partial.splice(0)).toString();
      }
      read(line) {
        const { stray, messages } = splitLine(line);
        if (stray) this.reader.onStray(stray);
        for (const message of messages) this.reader.onMessage(message);
      }
    };
    isMessage = (value) => field(value, "jsonrpc") === "2.0" && ["method", "result", "error"].some((key) => field(value, key) !== void 0);
  }
});

// src/process/ending.ts
var ending_exports = {};
__export(ending_exports, {
  beforeEnding: () => beforeEnding
});
function beforeEnding(kind, task) {
  if (!pending().length) watch("on");
  tasks[kind].add(task);
  return () => {
    if (tasks[kind].delete(task) && !pending().length) watch("off");
  };
}
function watch(action2) {
  process[action2]("exit", runTasks);
  for (const signal of [...INTERRUPTS, ...FATAL_BY_DEFAULT]) process[action2](signal, interrupted);
}
function runTasks() {
  for (const task of pending()) task();
}
function interrupted(signal) {
  if (FATAL_BY_DEFAULT.includes(signal) && process.listenerCount(signal) > 1) return;
  runTasks();
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}
var INTERRUPTS, FATAL_BY_DEFAULT, tasks, pending;
var init_ending = __esm({
  "src/process/ending.ts"() {
    INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"];
    FATAL_BY_DEFAULT = process.platform === "win32" ? ["SIGBREAK"] : ["SIGQUIT", "SIGABRT", "SIGALRM", "SIGUSR2", "SIGXCPU"];
    tasks = { processes: /* @__PURE__ */ new Set(), files: /* @__PURE__ */ new Set() };
    pending = () => [...tasks.processes, ...tasks.files];
  }
});

// src/process/process-tree.ts
var process_tree_exports = {};
__export(process_tree_exports, {
  MARKER_VARIABLE: () => MARKER_VARIABLE,
  ProcessTree: () => ProcessTree
});
function send(pid, signal) {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
function processTable(without) {
  const rows = process.platform === "linux" ? procEntries().filter((entry) => !without.has(entry)).map(procRow) : psRows();
  return rows.flatMap((row) => {
    const [pid, parent = 0, group = 0] = row.trim().split(/\s+/, 3).map(Number);
    return pid ? [{ pid, parent, group }] : [];
  });
}
function readProc(pid, file) {
  try {
    return import_node_fs8.default.readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}
function psRows() {
  const { error, stdout } = (0, import_node_child_process2.spawnSync)("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="], { encoding: "utf8" });
  return error ? [] : stdout.split("\n");
}
function endAll() {
  for (const tree of alive) {
    tree.trace();
    tree.signal("SIGTERM");
  }
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LAST_WORDS_MS);
  for (const tree of alive) tree.kill();
}
var import_node_child_process2, import_node_fs8, LAST_WORDS_MS, POLL_MS, MARKER_VARIABLE, alive, withdraw, ProcessTree, procEntries, procRow;
var init_process_tree = __esm({
  "src/process/process-tree.ts"() {
    import_node_child_process2 = require("node:child_process");
    import_node_fs8 = __toESM(require("node:fs"));
    init_ending();
    LAST_WORDS_MS = 200;
    POLL_MS = 200;
    MARKER_VARIABLE = "MENULOCK_PROCESS_ID";
    alive = /* @__PURE__ */ new Set();
    ProcessTree = class {
      /** `marker` is the value of `MARKER_VARIABLE` that the root was started with. */
      constructor(root, marker) {
        this.root = root;
        this.marker = marker;
        this.elders = new Set(root < process.pid ? [] : procEntries().filter((entry) => Number(entry) < root));
        if (process.platform === "linux") this.poll = setInterval(() => this.trace(), POLL_MS).unref();
        if (alive.size === 0) withdraw = beforeEnding("processes", endAll);
        alive.add(this);
      }
      root;
      marker;
      members = /* @__PURE__ */ new Set();
      /** Processes older than the root cannot be among them, and not reading those saves most of a trace. */
      elders;
      poll;
      /** Notes the descendants, some of which may have left the group or lost their parent. */
      trace() {
        if (process.platform === "win32") return;
        const table = processTable(this.elders);
        for (const member of this.members) if (!send(member, 0)) this.members.delete(member);
        for (const { pid, group } of table)
          if (!this.members.has(pid) && (group === this.root || this.isMarked(pid))) this.members.add(pid);
        for (const member of this.members)
          for (const { pid, parent } of table) if (parent === member) this.members.add(pid);
      }
      isMarked(pid) {
        if (this.marker === void 0 || process.platform !== "linux") return false;
        return readProc(pid, "environ").includes(`${MARKER_VARIABLE}=${this.marker}`);
      }
      signal(signal) {
        if (process.platform === "win32") {
          if (send(this.root, 0)) (0, import_node_child_process2.spawnSync)("taskkill", ["/pid", String(this.root), "/t", "/f"], { windowsHide: true });
          return;
        }
        send(-this.root, signal);
        const outsiders = signal === "SIGKILL" ? [...this.members] : this.outsiders();
        for (const pid of outsiders) send(pid, signal);
      }
      outsiders() {
        if (![...this.members].some((pid) => send(pid, 0))) return [];
        return processTable(this.elders).flatMap(
          ({ pid, group }) => this.members.has(pid) && group !== this.root ? [pid] : []
        );
      }
      kill() {
        clearInterval(this.poll);
        this.trace();
        this.signal("SIGKILL");
        alive.delete(this);
        if (alive.size === 0) withdraw?.();
      }
    };
    procEntries = () => process.platform === "linux" ? import_node_fs8.default.readdirSync("/proc") : [];
    procRow = (entry) => /^\d+$/.test(entry) ? readProc(Number(entry), "stat").replace(/\(.*\) \S/s, "") : "";
  }
});

// src/probe/server-process.ts
var server_process_exports = {};
__export(server_process_exports, {
  ServerProcess: () => ServerProcess
});
var import_node_child_process3, import_node_crypto2, import_node_fs9, EXIT_ON_EOF_MS, EXIT_ON_SIGNAL_MS, DRAIN_MS, SHELL_COULD_NOT_START, ServerProcess;
var init_server_process = __esm({
  "src/probe/server-process.ts"() {
    import_node_child_process3 = require("node:child_process");
    import_node_crypto2 = require("node:crypto");
    import_node_fs9 = __toESM(require("node:fs"));
    init_errors();
    init_command();
    init_files();
    init_environment();
    init_limits2();
    init_process_tree();
    init_time();
    EXIT_ON_EOF_MS = 500;
    EXIT_ON_SIGNAL_MS = 1e3;
    DRAIN_MS = 200;
    SHELL_COULD_NOT_START = [126, 127, 9009];
    ServerProcess = class {
      /** Settles once the process is gone, or could not start, and its last output has been read. */
      ended;
      /** The end of what it has logged. */
      log = "";
      child;
      tree;
      marker = (0, import_node_crypto2.randomUUID)();
      closed = new Latch();
      /** With no `onOutput`, stdout is part of the log. */
      constructor(target, hashSeed, onOutput) {
        this.ended = this.run(target, hashSeed, onOutput).catch((error) => {
          this.closed.open();
          const folder = pathFrom(target.workspace, target.cwd) || target.cwd;
          const text = import_node_fs9.default.existsSync(target.cwd) ? messageOf(error) : `The folder ${folder} does not exist`;
          return { kind: "not-started", text };
        });
      }
      async run(target, hashSeed, onOutput) {
        const env = {
          ...inheritedEnvironment(),
          PYTHONHASHSEED: String(hashSeed),
          ...target.env,
          [MARKER_VARIABLE]: this.marker
        };
        const { file, args, shell } = invocationOf(target.command, target.cwd, env);
        const detached = process.platform !== "win32";
        const child = (0, import_node_child_process3.spawn)(file, args, { cwd: target.cwd, env, shell, detached, windowsHide: true });
        const exited = new Promise((resolve, reject) => {
          child.on("error", reject).on("exit", (...status) => resolve(status));
        });
        if (child.pid !== void 0) this.attach(child, child.pid, onOutput);
        const [code2, signal] = await exited;
        await within(DRAIN_MS, this.closed.opened);
        const missing = shell && code2 !== null && SHELL_COULD_NOT_START.includes(code2);
        return missing ? { kind: "not-started", text: `exit code ${code2}` } : { kind: "exited", code: code2, signal };
      }
      attach(child, pid, onOutput) {
        this.child = child;
        this.tree = new ProcessTree(pid, this.marker);
        child.on("close", () => this.closed.open());
        child.stdin.on("error", () => void 0);
        if (onOutput) child.stdout.on("data", onOutput);
        for (const stream of onOutput ? [child.stderr] : [child.stderr, child.stdout]) {
          stream.setEncoding("utf8").on("data", (text) => this.log = tail(this.log + text));
        }
      }
      write(text) {
        this.child?.stdin.write(text);
      }
      /** Closes stdin and waits a moment, so that the server can leave by itself and release its locks. */
      async dismiss() {
        this.tree?.trace();
        this.child?.stdin.end();
        await within(EXIT_ON_EOF_MS, this.ended);
      }
      /** Ends the process and all that it started. */
      async stop() {
        this.tree?.trace();
        this.tree?.signal("SIGTERM");
        await within(EXIT_ON_SIGNAL_MS, this.closed.opened);
        this.tree?.kill();
        await within(EXIT_ON_SIGNAL_MS, this.ended);
        for (const stream of this.child?.stdio ?? []) stream?.destroy();
        this.child?.unref();
      }
    };
  }
});

// src/probe/stdio.ts
var stdioSite;
var init_stdio = __esm({
  "src/probe/stdio.ts"() {
    init_framing();
    init_server_process();
    stdioSite = (target) => ({
      seeded: true,
      close: () => Promise.resolve(),
      dial(receiver, hashSeed) {
        const framer = new Framer(receiver);
        let listening = true;
        const server = new ServerProcess(target, hashSeed, (chunk) => {
          if (listening && receiver.admits(chunk.length)) framer.push(chunk);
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
            await server.dismiss();
            listening = false;
            framer.flush();
            await server.stop();
          }
        };
      }
    });
  }
});

// src/probe/pages.ts
var pages_exports = {};
__export(pages_exports, {
  Pages: () => Pages
});
var Pages;
var init_pages = __esm({
  "src/probe/pages.ts"() {
    init_json();
    init_limits();
    init_menu();
    init_text();
    init_connection();
    init_limits2();
    Pages = class {
      constructor(list) {
        this.list = list;
      }
      list;
      entries = [];
      count = 0;
      cursors = /* @__PURE__ */ new Set();
      /** Returns the cursor of the next page, or null after the last. Throws a `Halt` for a list that does not end. */
      add(entries, result) {
        if (this.entries.length + entries.length > MAX_ENTRIES) throw this.tooLarge(`${number(MAX_ENTRIES)} entries`);
        for (const entry of entries) this.entries.push(entry);
        this.count++;
        const cursor = field(result, "nextCursor") ?? null;
        if (cursor === null) return null;
        const text = JSON.stringify(cursor);
        if (this.cursors.has(text)) throw new Halt({ kind: "cursor-loop", list: this.list, text: head(text) });
        if (this.count >= MAX_PAGES) throw this.tooLarge(`${number(MAX_PAGES)} pages`);
        this.cursors.add(text);
        return cursor;
      }
      tooLarge(limit) {
        return new Halt({ kind: "too-large", limit }, LISTS[this.list].method);
      }
    };
  }
});

// src/probe/listing.ts
var listing_exports = {};
__export(listing_exports, {
  Lister: () => Lister
});
async function isAnsweredSoon(toolList) {
  try {
    const reply = await within(UNDECLARED_MS, toolList);
    return reply?.error === void 0 && Array.isArray(field(reply?.result, "tools"));
  } catch (error) {
    if (error instanceof Halt && (error.reason.kind === "exited" || isServerError(error))) return false;
    throw error;
  }
}
var UNDECLARED_MS, Lister;
var init_listing = __esm({
  "src/probe/listing.ts"() {
    init_json();
    init_menu();
    init_connection();
    init_limits2();
    init_pages();
    init_result_faults();
    init_time();
    UNDECLARED_MS = 2e3;
    Lister = class {
      constructor(connection, greeting, knownMenus) {
        this.connection = connection;
        this.greeting = greeting;
        this.knownMenus = knownMenus;
        this.note(greeting.faults);
      }
      connection;
      greeting;
      knownMenus;
      seen = /* @__PURE__ */ new Map();
      /** Each fault once, however many pages and readings had it. */
      faults() {
        return [...this.seen.values()];
      }
      /** The whole menu, `times` over. */
      async read(times, skip) {
        const { capabilities, instructions } = this.greeting;
        const wanted = LIST_NAMES.filter((list) => !skip.includes(list));
        const declared = wanted.filter((list) => field(capabilities, LISTS[list].capability));
        const empty = Object.fromEntries(wanted.map((list) => [list, []]));
        const menus = Array.from({ length: times }, () => ({
          instructions,
          capabilities,
          ...empty,
          paged: [],
          publicLists: []
        }));
        for (const menu of menus) {
          this.connection.renewAllowance();
          for (const list of declared) await this.fill(menu, list, await this.page(list));
        }
        if (wanted.includes("tools") && !declared.includes("tools")) {
          await this.fillUndeclaredTools(
            menus,
            LIST_NAMES.some((list) => field(capabilities, LISTS[list].capability))
          );
        }
        return menus;
      }
      /**
       * Many clients list tools whether or not they are declared. This comes last, as a server that offers other things
       * may not survive it. One that declares no list at all has only its tools, so it must give a proper answer.
       * So must one that is known to have had tools.
       */
      async fillUndeclaredTools(menus, offersMore) {
        const asked = this.page("tools");
        if (offersMore && !await isAnsweredSoon(asked) && !await this.hadTools()) return;
        const first = await asked;
        if (field(first.error, "code") === METHOD_NOT_FOUND) return;
        for (const [index, menu] of menus.entries()) {
          this.connection.renewAllowance();
          await this.fill(menu, "tools", index === 0 ? first : await this.page("tools"));
        }
      }
      async hadTools() {
        return (await this.knownMenus?.() ?? []).some(({ tools }) => tools?.length);
      }
      async fill(menu, list, first) {
        if (field(first.error, "code") === METHOD_NOT_FOUND) {
          if (list !== "resourceTemplates") this.note([{ kind: "list-missing", list }]);
          return;
        }
        const pages = new Pages(list);
        let cursor = this.addPage(pages, list, first);
        while (cursor !== null) cursor = this.addPage(pages, list, await this.page(list, cursor));
        menu[list] = pages.entries;
        const isPublic = first.error === void 0 && field(first.result, "cacheScope") === "public";
        if (isPublic && this.greeting.era === "modern") menu.publicLists?.push(list);
        if (pages.count > 1) menu.paged = LIST_NAMES.filter((name) => name === list || menu.paged?.includes(name));
      }
      page(list, cursor) {
        const { envelope } = this.greeting;
        return this.connection.request(LISTS[list].method, cursor === void 0 ? envelope : { ...envelope, cursor });
      }
      /** Returns the next cursor. */
      addPage(pages, list, reply) {
        const { method } = LISTS[list];
        if (reply.error !== void 0) throw new Halt({ kind: "bad-answer", text: describeError(reply.error) }, method);
        const { result } = reply;
        this.note(resultFaults(this.greeting.era, method, result));
        const entries = field(result, list);
        if (!Array.isArray(entries) || field(result, "resultType") === "input_required") {
          throw new Halt(
            { kind: "bad-answer", text: head(`No complete "${list}" list in ${JSON.stringify(result)}`) },
            method
          );
        }
        return pages.add(entries, result);
      }
      note(faults) {
        for (const fault of faults) this.seen.set(JSON.stringify({ ...fault, text: "" }), fault);
      }
    };
  }
});

// src/probe/copy.ts
var copy_exports = {};
__export(copy_exports, {
  Copy: () => Copy,
  OTHER_SEED: () => OTHER_SEED,
  RECORDED_SEED: () => RECORDED_SEED,
  SILENCE_MS: () => SILENCE_MS,
  otherEra: () => otherEra
});
var RECORDED_SEED, OTHER_SEED, SILENCE_MS, otherEra, Copy;
var init_copy = __esm({
  "src/probe/copy.ts"() {
    init_connection();
    init_handshake();
    init_listing();
    init_time();
    RECORDED_SEED = 0;
    OTHER_SEED = 1;
    SILENCE_MS = 1e3;
    otherEra = (era) => era === "modern" ? "legacy" : "modern";
    Copy = class {
      constructor(site, target, opening, hashSeed) {
        this.target = target;
        this.opening = opening;
        this.hashSeed = hashSeed;
        this.connection = new Connection(site, hashSeed, target.timeoutMs);
        this.done = this.visit().catch((error) => {
          if (!(error instanceof Halt)) throw error;
          this.halt = error;
        });
      }
      target;
      opening;
      hashSeed;
      greetings = {};
      /** Opens at the first answer to an opening request. */
      answered = new Latch();
      /** The eras whose opening request got a reply, whether a result or an error. */
      replies = /* @__PURE__ */ new Set();
      /** Settles once the menu has been read, or cannot be. */
      done;
      /** An era that this copy shows not to be served. */
      declines;
      /** The era in which it was asked for its menu. */
      era;
      /** The menu each time that it was read. Empty unless every reading was whole. */
      menus = [];
      halt;
      connection;
      nudged = new Latch();
      refusals = [];
      lister;
      strayBeforeTrial;
      async visit() {
        const greeting = await this.open();
        if (!greeting) return;
        this.era = greeting.era;
        if (greeting.era === "legacy") await this.connection.notify("notifications/initialized");
        const mayBeRecorded = this.hashSeed === RECORDED_SEED || greeting.era === "modern";
        this.lister = new Lister(this.connection, greeting, this.target.knownMenus);
        this.menus = await this.lister.read(mayBeRecorded ? 2 : 1, this.target.skip);
      }
      /** Opens in this copy's era, or else in the other. Gives nothing where that leaves the connection's era in doubt. */
      async open() {
        const first = this.ask(this.opening);
        const prompt = await Promise.race([first, this.nudged.opened]);
        if (prompt) return prompt;
        const second = this.ask(otherEra(this.opening));
        const late = await Promise.race([first, second.then(() => within(SILENCE_MS, first))]);
        if (late) return void 0;
        const greeting = await second;
        if (!greeting) throw new Halt({ kind: "refused", text: this.refusals.join("\n") });
        this.declines = this.opening;
        return greeting;
      }
      async ask(era) {
        const answer = await handshake(this.connection, era, this.target.clientCapabilities);
        this.answered.open();
        this.replies.add(era);
        if ("era" in answer) return this.greetings[era] = answer;
        this.refusals.push(answer.refusal);
        return void 0;
      }
      /** Sends the other era's opening request without waiting any longer for an answer to the first. */
      nudge() {
        this.nudged.open();
      }
      /**
       * Tries another era's opening request here, where silence cannot be a slow boot and an exit cannot be a lock.
       * A refusal shows nothing, since a connection may keep to the era in which it was opened.
       */
      async tryOut(era) {
        if (this.connection.ended) return;
        this.strayBeforeTrial = this.connection.strayOutput();
        const survived = this.ask(era).then(
          () => true,
          () => this.connection.ended?.kind !== "exited"
        );
        if (!await within(SILENCE_MS, survived)) this.declines = era;
      }
      giveUp() {
        this.connection.fail({ kind: "refused", text: `${OPENERS[this.opening]}: no answer` });
      }
      close() {
        return this.connection.close();
      }
      strayOutput() {
        return this.strayBeforeTrial ?? this.connection.strayOutput();
      }
      resultFaults() {
        return this.lister?.faults() ?? [];
      }
      log() {
        return this.connection.log();
      }
    };
  }
});

// src/probe/survey.ts
async function finishBeside(copy, other) {
  await copy.done;
  const heard = Promise.race([other.answered.opened, other.done]);
  await within(LAG_MS, heard);
  if (!other.answered.isOpen && !copy.answered.isOpen && endedBy(copy, "exited")) {
    other.nudge();
    await heard;
  } else if (!other.answered.isOpen) {
    const eraIsOpen = copy.era === otherEra(other.opening);
    if (eraIsOpen) other.nudge();
    await Promise.all([eraIsOpen ? copy.tryOut(other.opening) : void 0, within(SILENCE_MS, heard)]);
  }
  if (!other.answered.isOpen) other.giveUp();
  await copy.close();
}
function sameOffer(a, b) {
  return ["instructions", ...LIST_NAMES].every(
    (part) => JSON.stringify(a?.[part]) === JSON.stringify(b?.[part])
  );
}
var LAG_MS, SEEDS, Survey, endedBy;
var init_survey = __esm({
  "src/probe/survey.ts"() {
    init_menu();
    init_connection();
    init_copy();
    init_handshake();
    init_time();
    LAG_MS = 500;
    SEEDS = { legacy: RECORDED_SEED, modern: OTHER_SEED };
    Survey = class {
      constructor(site, target) {
        this.site = site;
        this.target = target;
      }
      site;
      target;
      copies = [];
      async run() {
        const outcome = await this.survey();
        return { ...outcome, anyCopyFailed: this.copies.some(({ halt }) => halt) };
      }
      async survey() {
        const legacy = this.start("legacy", SEEDS.legacy);
        const modern = this.start("modern", SEEDS.modern);
        await Promise.all([finishBeside(legacy, modern), finishBeside(modern, legacy)]);
        if (legacy.halt && !modern.menus[0] && !endedBy(legacy, "exited", "refused")) return { recorded: legacy };
        const bothFailed = endedBy(modern, "exited") || modern.answered.isOpen && endedBy(modern, "refused");
        const failed = await this.settle("legacy", bothFailed) ?? await this.settle("modern", true);
        if (failed) return { recorded: failed };
        const undecided = await this.confirmGone("legacy") ?? await this.confirmGone("modern");
        if (undecided) return { recorded: undecided, wasServed: true };
        const isUnread = this.greeting("legacy") && !this.copies.some(({ era, menus: menus2 }) => era === "legacy" && menus2[0]);
        const again = isUnread && this.greeting("modern") && await this.alone("legacy", SEEDS.legacy);
        if (again && again.halt) return { recorded: again };
        const menus = await this.readMenus(this.greeting("modern") ? "modern" : "legacy");
        const canWork = (era) => this.greeting(era) ?? this.copies.some(({ opening, halt }) => opening === era && !halt);
        const crowded = [legacy, modern].some((copy) => copy.halt && canWork(copy.opening));
        const elder = this.copies.find((copy) => copy.menus[0] && copy.era !== menus.recorded.era);
        return { ...menus, protocols: this.protocols(), elder, crowded, unanswered: await this.unansweredEra() };
      }
      async unansweredEra() {
        const era = this.greeting("modern") ? "legacy" : "modern";
        const reacted = (copy) => copy.replies.has(era) || copy.opening === era && endedBy(copy, "exited", "http", "unreachable");
        return this.copies.some(reacted) || (await this.target.knownMenus?.())?.length ? void 0 : era;
      }
      start(opening, hashSeed) {
        const copy = new Copy(this.site, this.target, opening, hashSeed);
        this.copies.push(copy);
        return copy;
      }
      async alone(opening, hashSeed, isExpected = false) {
        const copy = this.start(opening, hashSeed);
        const mayBeIgnored = !isExpected && !this.greeting(opening) && this.greeting(otherEra(opening));
        if (mayBeIgnored) await within(SILENCE_MS, copy.done).then(() => copy.nudge());
        await copy.done;
        await copy.close();
        return copy;
      }
      greeting(era) {
        return this.copies.find((copy) => copy.greetings[era])?.greetings[era];
      }
      /** Finds out whether an era is served, if no copy has shown it yet. Returns the copy that failed, if it cannot. */
      async settle(era, isLastHope) {
        if (this.greeting(era) || this.copies.some((copy2) => copy2.declines === era)) return void 0;
        if (this.greeting(otherEra(era)) && await this.isExpected(era)) return void 0;
        const copy = await this.alone(era, SEEDS[era]);
        if (copy.greetings[era] ?? copy.declines) return void 0;
        const handlerFailed = era === "modern" && (isServerError(copy.halt) || endedBy(copy, "unreachable"));
        const turnedAway = endedBy(copy, "exited", "refused", "timeout") || handlerFailed;
        return turnedAway && (this.greeting(otherEra(era)) ?? !isLastHope) ? void 0 : copy;
      }
      async isExpected(era) {
        const menus = await this.target.knownMenus?.() ?? [];
        return menus.some(({ protocols = [] }) => protocols.some((revision) => eraOf(revision) === era));
      }
      /**
       * An era that was served before is gone only if a copy that runs alone, with the whole timeout, refuses the opening
       * request or exits on it. Returns that copy if it failed in any other way.
       */
      async confirmGone(era) {
        if (this.greeting(era) || !await this.isExpected(era)) return void 0;
        const copy = await this.alone(era, SEEDS[era], true);
        return copy.halt?.method === OPENERS[era] && !endedBy(copy, "exited") ? copy : void 0;
      }
      async readMenus(era) {
        const whole = this.copies.filter((copy) => copy.menus[0]);
        const inEra = whole.filter((copy) => copy.era === era);
        const seeded = (copy) => copy.hashSeed === RECORDED_SEED || !this.site.seeded;
        const twin = whole.find((copy) => copy.era !== era && seeded(copy) && sameOffer(copy.menus[0], inEra[0]?.menus[0]));
        if (inEra[0] && twin) return { recorded: inEra[0], second: { ...twin.menus[0], capabilities: void 0 } };
        const recorded = inEra.find(seeded) ?? await this.alone(era, RECORDED_SEED);
        if (recorded.halt) return { recorded };
        const others = this.copies.filter((copy) => copy !== recorded && copy.era === era);
        const second = others.find((copy) => copy.menus[0] ?? endedBy(copy, "timeout")) ?? await this.alone(era, OTHER_SEED);
        return { recorded, second: second.menus[0] };
      }
      /** `server/discover` may name legacy revisions too, but only `initialize` shows that they are served. */
      protocols() {
        const agreed = this.greeting("legacy")?.revisions ?? [];
        const named = this.greeting("modern")?.revisions ?? [];
        return newestFirst([...named.filter((revision) => agreed[0] ?? eraOf(revision) === "modern"), ...agreed]);
      }
    };
    endedBy = (copy, ...kinds) => kinds.includes(copy.halt?.reason.kind ?? "");
  }
});

// src/probe/turns.ts
var turns_exports = {};
__export(turns_exports, {
  runConcurrently: () => runConcurrently,
  runExclusively: () => runExclusively
});
function runExclusively({ command }, work) {
  if (command === void 0) return work();
  const result = allDone.then(work);
  allDone = exclusiveDone = settled(result);
  return result;
}
async function runConcurrently(target, work, mayBeDisturbed) {
  if (target.command === void 0) return work();
  const run = { overlapped: false };
  const attempt = exclusiveDone.then(() => {
    running.add(run);
    if (running.size > 1) for (const each of running) each.overlapped = true;
    return work().finally(() => running.delete(run));
  });
  allDone = settled(allDone, attempt);
  const result = await attempt;
  return run.overlapped && mayBeDisturbed(result) ? runExclusively(target, work) : result;
}
var running, exclusiveDone, allDone, settled;
var init_turns = __esm({
  "src/probe/turns.ts"() {
    running = /* @__PURE__ */ new Set();
    exclusiveDone = Promise.resolve();
    allDone = Promise.resolve();
    settled = (...results2) => Promise.allSettled(results2).then(() => void 0);
  }
});

// elsewhere:src/probe/http-site
var http_site_exports = {};
__export(http_site_exports, {
  httpSite: () => httpSite
});
var httpSite;
var init_http_site = __esm({
  "elsewhere:src/probe/http-site"() {
    ({ httpSite } = require("./extras.cjs")["src/probe/http-site.ts"]());
  }
});

// src/probe/probe.ts
var probe_exports = {};
__export(probe_exports, {
  probe: () => probe,
  siteOf: () => siteOf
});
async function probe(given) {
  const target = await startable(given);
  if ("cause" in target)
    return scrub({ repeats: [], faults: [], notes: [], failure: { ...target.cause, stderr: "" } }, given);
  const survey = async () => {
    const site = await siteOf(target);
    return new Survey(site, target).run().finally(() => site.close());
  };
  const outcome = await runConcurrently(target, survey, ({ anyCopyFailed }) => anyCopyFailed === true);
  return { ...scrub(evidenceOf(outcome, target), target), artifact: target.installed?.artifact };
}
async function siteOf(target) {
  const { url, command = [] } = target;
  return url === void 0 ? stdioSite({ ...target, command }) : (await Promise.resolve().then(() => (init_http_site(), http_site_exports))).httpSite(target, url);
}
function evidenceOf(outcome, target) {
  const { recorded, second, protocols } = outcome;
  const { halt, era, menus } = recorded;
  const seen = { faults: faultsOf(outcome), ownName: era && recorded.greetings[era]?.ownName, repeats: [], notes: [] };
  if (halt?.reason.kind === "cursor-loop") return { ...seen, faults: [...seen.faults, halt.reason] };
  if (halt) {
    const where = { method: halt.method, wasServed: outcome.wasServed, ...whereabouts(target) };
    return { ...seen, failure: { ...halt.reason, ...where, stderr: recorded.log() } };
  }
  const [menu, again] = menus;
  const repeats = [];
  if (again) repeats.push({ by: "same-connection", menu: again });
  if (second) repeats.push({ by: "second-copy", menu: second });
  return {
    ...seen,
    menu: { protocols, ...menu },
    repeats,
    notes: [...notesOn(outcome, target.url ? "connection" : "copy of the server"), ...notesOnEras(outcome)]
  };
}
function faultsOf({ recorded, elder }) {
  const text = recorded.strayOutput() || elder?.strayOutput();
  return text ? [{ kind: "stray-output", text }, ...recorded.resultFaults()] : recorded.resultFaults();
}
function notesOn({ second, crowded }, copy) {
  if (!second) return [`A second ${copy} gave no menu, so the menu was read from one alone.`];
  return crowded ? [`One ${copy} failed beside the other (a port or a lock?), so each ran alone.`] : [];
}
function notesOnEras({ recorded, elder, unanswered }) {
  if (unanswered) return [`${code(OPENERS[unanswered])} got no prompt answer, so that protocol counts as not served.`];
  const [newer = [], older = newer] = [recorded, elder].map(
    (copy) => copy?.menus[0]?.tools?.map((tool) => nameOf("tools", tool))
  );
  const served = new Set(older);
  const lacking = newer.filter((name) => !served.has(name)).length;
  return lacking ? [`Clients that open with \`initialize\` do not get ${count(lacking, "tool")} of the recorded menu.`] : [];
}
var init_probe = __esm({
  "src/probe/probe.ts"() {
    init_menu();
    init_text();
    init_handshake();
    init_scrub();
    init_startable();
    init_stdio();
    init_survey();
    init_turns();
  }
});

// src/process/activity.ts
var activity_exports = {};
__export(activity_exports, {
  currentActivity: () => currentActivity,
  during: () => during
});
function during(label, work) {
  const activity = { label };
  underWay.add(activity);
  return work().finally(() => underWay.delete(activity));
}
var underWay, currentActivity;
var init_activity = __esm({
  "src/process/activity.ts"() {
    underWay = /* @__PURE__ */ new Set();
    currentActivity = () => [...underWay].at(-1)?.label;
  }
});

// src/rules/run/obstacles.ts
var obstacles_exports = {};
__export(obstacles_exports, {
  baseUnreadable: () => baseUnreadable,
  variablesEmpty: () => variablesEmpty
});
var baseUnreadable, variablesEmpty;
var init_obstacles = __esm({
  "src/rules/run/obstacles.ts"() {
    init_text();
    baseUnreadable = (server, { reason, fix }) => ({
      rule: "base/unreadable",
      subject: { kind: "server", name: server },
      message: `The base could not be read. ${reason}`,
      fix
    });
    variablesEmpty = (server, names) => ({
      rule: "config/variable-empty",
      subject: { kind: "server", name: server },
      message: `The server was not started: ${listed(names.map((name) => code(name)))} ${names.length > 1 ? "are" : "is"} empty. Pull requests from forks get no secrets.`,
      fix: "Set a value, or use a placeholder if the menu is the same with one.",
      values: names
    });
  }
});

// elsewhere:src/jobs/seen
var seen_exports = {};
__export(seen_exports, {
  seenIn: () => seenIn
});
var seenIn;
var init_seen = __esm({
  "elsewhere:src/jobs/seen"() {
    ({ seenIn } = require("./rules.cjs")["src/jobs/seen.ts"]());
  }
});

// elsewhere:src/jobs/session/unlocks
var unlocks_exports = {};
__export(unlocks_exports, {
  scenarioPlayer: () => scenarioPlayer
});
var scenarioPlayer;
var init_unlocks = __esm({
  "elsewhere:src/jobs/session/unlocks"() {
    ({ scenarioPlayer } = require("./extras.cjs")["src/jobs/session/unlocks.ts"]());
  }
});

// elsewhere:src/jobs/catalog
var catalog_exports2 = {};
__export(catalog_exports2, {
  withCatalog: () => withCatalog
});
var withCatalog;
var init_catalog2 = __esm({
  "elsewhere:src/jobs/catalog"() {
    ({ withCatalog } = require("./extras.cjs")["src/jobs/catalog.ts"]());
  }
});

// src/jobs/live.ts
var live_exports = {};
__export(live_exports, {
  listsOnly: () => listsOnly,
  menusOf: () => menusOf,
  observe: () => observe,
  observeAll: () => observeAll,
  observeTarget: () => observeTarget
});
async function observeTarget(name, target) {
  const evidence = await during(`Reading the menu of ${code(name)}`, () => probe(target));
  return (await Promise.resolve().then(() => (init_seen(), seen_exports))).seenIn(name, evidence);
}
async function observe(server) {
  if (server.missing.length) return { server, wire: [variablesEmpty(server.name, server.missing)], notes: [] };
  return { server, ...await observeTarget(server.name, server.target) };
}
async function observeAll(servers, recordedFor = () => ({})) {
  const plays = servers.some(({ session: session2 }) => session2.scenario);
  const withScenario = plays ? await (await Promise.resolve().then(() => (init_unlocks(), unlocks_exports))).scenarioPlayer(servers) : void 0;
  async function observeWhole(server) {
    let live = await observe(server);
    if (server.catalog) live = await (await Promise.resolve().then(() => (init_catalog2(), catalog_exports2))).withCatalog(live, recordedFor(server));
    if (withScenario) live = await withScenario(live);
    const { committed } = recordedFor(server);
    return live.menu && committed ? { ...live, menu: keepRecordedHome(live.menu, committed) } : live;
  }
  const seen = /* @__PURE__ */ new Map();
  const waiting = groupBy(servers, laneOf).values();
  const work = async () => {
    for (const lane of waiting) for (const server of lane) seen.set(server, await observeWhole(server));
  };
  await Promise.all(Array.from({ length: Math.min(8, Math.max(2, import_node_os2.default.availableParallelism())) }, work));
  const named = (live) => ({ ...live, notes: live.notes.map((note) => `${code(live.server.name)}: ${note}`) });
  return servers.flatMap((server) => seen.get(server) ?? []).map((live) => servers.length > 1 ? named(live) : live);
}
var import_node_os2, listsOnly, laneOf, menusOf;
var init_live = __esm({
  "src/jobs/live.ts"() {
    import_node_os2 = __toESM(require("node:os"));
    init_group();
    init_text();
    init_probe();
    init_scrub();
    init_activity();
    init_obstacles();
    listsOnly = (server) => ({
      ...server,
      session: { ...server.session, scenario: void 0 },
      catalog: void 0
    });
    laneOf = ({ name, target: { command, package: request, url = "" } }) => (command ?? request) && URL.canParse(url) ? `:${new URL(url).port}` : name;
    menusOf = (lives) => new Map(lives.flatMap(({ server, menu }) => menu ? [[server.name, menu]] : []));
  }
});

// src/jobs/expected.ts
var expected_exports = {};
__export(expected_exports, {
  observeAgainst: () => observeAgainst,
  observeExpecting: () => observeExpecting
});
async function observeExpecting(servers, recordedFor) {
  const originals = /* @__PURE__ */ new Map();
  for (const server of servers) {
    const { committed, base } = recordedFor(server);
    const knownMenus = async () => [committed, await base?.()].filter((menu) => menu !== void 0);
    originals.set({ ...server, target: { ...server.target, knownMenus } }, server);
  }
  const original = (server) => originals.get(server) ?? server;
  const lives = await observeAll([...originals.keys()], (server) => recordedFor(original(server)));
  return lives.map((live) => ({ ...live, server: original(live.server) }));
}
function mayHaveMissed(menu, old) {
  const eras = new Set(menu.protocols?.map(eraOf));
  if (old.protocols?.some((revision) => !eras.has(eraOf(revision)))) return true;
  return Boolean(old.tools?.length) && !menu.tools?.length;
}
async function observeAgainst(name, target, old) {
  const [seen, { menu: known }] = await Promise.all([observeTarget(name, target), old]);
  if (!seen.menu || !known || !mayHaveMissed(seen.menu, known)) return seen;
  return observeTarget(name, { ...target, knownMenus: () => Promise.resolve([known]) });
}
var init_expected = __esm({
  "src/jobs/expected.ts"() {
    init_menu();
    init_live();
  }
});

// elsewhere:src/jobs/baseline
var baseline_exports = {};
__export(baseline_exports, {
  openBase: () => openBase
});
var openBase;
var init_baseline = __esm({
  "elsewhere:src/jobs/baseline"() {
    ({ openBase } = require("./rules.cjs")["src/jobs/baseline.ts"]());
  }
});

// elsewhere:src/jobs/check-judge
var check_judge_exports = {};
__export(check_judge_exports, {
  judgeCheck: () => judgeCheck
});
var judgeCheck;
var init_check_judge = __esm({
  "elsewhere:src/jobs/check-judge"() {
    ({ judgeCheck } = require("./rules.cjs")["src/jobs/check-judge.ts"]());
  }
});

// src/jobs/check.ts
var check_exports = {};
__export(check_exports, {
  check: () => check
});
function readCommitted({ snapshot: snapshot2 }, { cwd }) {
  const shownAs = pathFrom(cwd, snapshot2);
  const bytes = readIfPresent(snapshot2, shownAs);
  return bytes && parseMenu(bytes, shownAs);
}
async function configAsWritten({ workspace, file }) {
  const shownAs = pathFrom(workspace, file);
  const bytes = readIfPresent(file, shownAs);
  return bytes ? readConfig(bytes, shownAs) : {};
}
function holdingAll(base, { servers, workspace }) {
  if (base.kind !== "commit") return base;
  for (const { snapshot: snapshot2 } of servers) {
    const home = findWorkspace(import_node_path8.default.dirname(snapshot2), workspace);
    if (!home.startsWith(workspace + import_node_path8.default.sep)) continue;
    const [file, folder] = [pathFrom(workspace, snapshot2), pathFrom(workspace, home)];
    return {
      kind: "unreadable",
      reason: `${code(file)} belongs to ${code(folder)}, which is a repository of its own.`,
      fix: `Run the check in ${code(folder)}, or keep the snapshot outside it.`
    };
  }
  return base;
}
async function check(config, run) {
  const committed = config.servers.map((server) => readCommitted(server, config));
  const written = await configAsWritten(config);
  const opening = (0, import_promises.setImmediate)().then(
    async () => (await Promise.resolve().then(() => (init_baseline(), baseline_exports))).openBase(
      run.findBase().then((base2) => holdingAll(base2, config)),
      config
    )
  );
  const recordedFor = (server) => ({
    committed: committed[config.servers.indexOf(server)],
    base: () => opening.then((opened) => opened.kind === "commit" ? opened.menus.get(server.name) : void 0)
  });
  const [lives, base] = await Promise.all([observeExpecting(config.servers, recordedFor), opening]);
  const { judgeCheck: judgeCheck2 } = await Promise.resolve().then(() => (init_check_judge(), check_judge_exports));
  return judgeCheck2({ lives, base, committed, written }, config, run);
}
var import_node_path8, import_promises;
var init_check = __esm({
  "src/jobs/check.ts"() {
    import_node_path8 = __toESM(require("node:path"));
    import_promises = require("node:timers/promises");
    init_load();
    init_parse2();
    init_text();
    init_files();
    init_expected();
  }
});

// src/npm/npx.ts
var npx_exports = {};
__export(npx_exports, {
  npxCommand: () => npxCommand
});
function npxCommand(source) {
  const kind = /^https?:.*\.(tgz|tar\.gz)$/.test(source) ? "remote" : "git";
  const allow = source.startsWith("file:") ? [] : [`--allow-${kind}=root`];
  return ["npx", "--force", ...allow, shellWord(source)].join(" ");
}
var init_npx = __esm({
  "src/npm/npx.ts"() {
    init_shell();
  }
});

// src/jobs/program.ts
var program_exports = {};
__export(program_exports, {
  localProgram: () => localProgram
});
function readManifest(folder) {
  try {
    return JSON.parse(import_node_fs10.default.readFileSync(import_node_path9.default.join(folder, "package.json"), "utf8"));
  } catch {
    return void 0;
  }
}
function localProgram(cwd, home = import_node_path9.default.dirname(__dirname)) {
  const owner = INSTALLED.exec(home)?.[1];
  if (!owner) return "menulock";
  const manifest = readManifest(owner);
  const spec = ["dependencies", "devDependencies"].map((key) => textField(field(manifest, key), "menulock")).find(Boolean);
  if (!spec) return "menulock";
  if (isInside(owner, cwd)) return hasDevEngines(cwd, owner) ? "npx --force menulock" : "npx menulock";
  const source = spec.startsWith("file:") ? `file:${import_node_path9.default.resolve(owner, spec.slice("file:".length))}` : spec.replace(/(https?:\/\/)[^/]*@/, "$1");
  return npxCommand(source);
}
var import_node_fs10, import_node_path9, INSTALLED, hasDevEngines;
var init_program = __esm({
  "src/jobs/program.ts"() {
    import_node_fs10 = __toESM(require("node:fs"));
    import_node_path9 = __toESM(require("node:path"));
    init_json();
    init_npx();
    init_files();
    INSTALLED = /^(.*?)[\\/]node_modules[\\/](?:\.pnpm[\\/][^\\/]+[\\/]node_modules[\\/])?[^\\/]+$/;
    hasDevEngines = (folder, root) => field(readManifest(folder), "devEngines") !== void 0 || import_node_path9.default.relative(root, folder) !== "" && hasDevEngines(import_node_path9.default.dirname(folder), root);
  }
});

// src/cli/command.ts
var GATE, PACKAGE, REACH2, SERVER;
var init_command2 = __esm({
  "src/cli/command.ts"() {
    GATE = ["format", "verbose", "fail-on", "on-incomplete", "config", "server"];
    PACKAGE = ["bin", "install-scripts", "env", "timeout"];
    REACH2 = [...PACKAGE, "package", "url", "header"];
    SERVER = [...GATE, ...REACH2, "snapshot"];
  }
});

// elsewhere:src/repo/base
var base_exports = {};
__export(base_exports, {
  committedBase: () => committedBase,
  localBase: () => localBase,
  unreadable: () => unreadable
});
var committedBase, localBase, unreadable;
var init_base = __esm({
  "elsewhere:src/repo/base"() {
    ({ committedBase, localBase, unreadable } = require("./rules.cjs")["src/repo/base.ts"]());
  }
});

// elsewhere:src/jobs/snapshot
var snapshot_exports2 = {};
__export(snapshot_exports2, {
  recordAgain: () => recordAgain,
  snapshot: () => snapshot
});
var recordAgain, snapshot;
var init_snapshot2 = __esm({
  "elsewhere:src/jobs/snapshot"() {
    ({ recordAgain, snapshot } = require("./rules.cjs")["src/jobs/snapshot.ts"]());
  }
});

// elsewhere:src/jobs/diff
var diff_exports = {};
__export(diff_exports, {
  diff: () => diff,
  outcomeBetween: () => outcomeBetween
});
var diff, outcomeBetween;
var init_diff = __esm({
  "elsewhere:src/jobs/diff"() {
    ({ diff, outcomeBetween } = require("./rules.cjs")["src/jobs/diff.ts"]());
  }
});

// elsewhere:src/jobs/lint
var lint_exports = {};
__export(lint_exports, {
  ofFile: () => ofFile,
  ofMenu: () => ofMenu,
  ofServers: () => ofServers
});
var ofFile, ofMenu, ofServers;
var init_lint = __esm({
  "elsewhere:src/jobs/lint"() {
    ({ ofFile, ofMenu, ofServers } = require("./extras.cjs")["src/jobs/lint.ts"]());
  }
});

// elsewhere:src/jobs/tokens
var tokens_exports = {};
__export(tokens_exports, {
  ofFile: () => ofFile2,
  ofServers: () => ofServers2
});
var ofFile2, ofServers2;
var init_tokens = __esm({
  "elsewhere:src/jobs/tokens"() {
    ({ ofFile: ofFile2, ofServers: ofServers2 } = require("./extras.cjs")["src/jobs/tokens.ts"]());
  }
});

// elsewhere:src/jobs/session
var session_exports2 = {};
__export(session_exports2, {
  session: () => session
});
var session;
var init_session2 = __esm({
  "elsewhere:src/jobs/session"() {
    ({ session } = require("./extras.cjs")["src/jobs/session.ts"]());
  }
});

// elsewhere:src/jobs/claims
var claims_exports3 = {};
__export(claims_exports3, {
  claims: () => claims
});
var claims;
var init_claims3 = __esm({
  "elsewhere:src/jobs/claims"() {
    ({ claims } = require("./extras.cjs")["src/jobs/claims.ts"]());
  }
});

// elsewhere:src/cli/history
var history_exports = {};
__export(history_exports, {
  runHistory: () => runHistory
});
var runHistory;
var init_history = __esm({
  "elsewhere:src/cli/history"() {
    ({ runHistory } = require("./extras.cjs")["src/cli/history.ts"]());
  }
});

// elsewhere:src/jobs/audit
var audit_exports = {};
__export(audit_exports, {
  ofFile: () => ofFile3,
  ofServers: () => ofServers3
});
var ofFile3, ofServers3;
var init_audit = __esm({
  "elsewhere:src/jobs/audit"() {
    ({ ofFile: ofFile3, ofServers: ofServers3 } = require("./extras.cjs")["src/jobs/audit.ts"]());
  }
});

// elsewhere:src/cli/trial
var trial_exports = {};
__export(trial_exports, {
  runTrial: () => runTrial
});
var runTrial;
var init_trial = __esm({
  "elsewhere:src/cli/trial"() {
    ({ runTrial } = require("./extras.cjs")["src/cli/trial.ts"]());
  }
});

// elsewhere:src/probe/proxy
var proxy_exports = {};
__export(proxy_exports, {
  openProxy: () => openProxy,
  pipeToProxy: () => pipeToProxy,
  proxyAddress: () => proxyAddress
});
var openProxy, pipeToProxy, proxyAddress;
var init_proxy = __esm({
  "elsewhere:src/probe/proxy"() {
    ({ openProxy, pipeToProxy, proxyAddress } = require("./extras.cjs")["src/probe/proxy.ts"]());
  }
});

// elsewhere:src/serve/server
var server_exports = {};
__export(server_exports, {
  serve: () => serve
});
var serve;
var init_server = __esm({
  "elsewhere:src/serve/server"() {
    ({ serve } = require("./extras.cjs")["src/serve/server.ts"]());
  }
});

// elsewhere:src/report/rules
var rules_exports = {};
__export(rules_exports, {
  explainRule: () => explainRule,
  listRules: () => listRules,
  ruleReference: () => ruleReference
});
var explainRule, listRules, ruleReference;
var init_rules = __esm({
  "elsewhere:src/report/rules"() {
    ({ explainRule, listRules, ruleReference } = require("./extras.cjs")["src/report/rules.ts"]());
  }
});

// elsewhere:src/jobs/init
var init_exports = {};
__export(init_exports, {
  init: () => init
});
var init;
var init_init = __esm({
  "elsewhere:src/jobs/init"() {
    ({ init } = require("./extras.cjs")["src/jobs/init.ts"]());
  }
});

// elsewhere:src/jobs/auth
var auth_exports = {};
__export(auth_exports, {
  manageLogins: () => manageLogins
});
var manageLogins;
var init_auth = __esm({
  "elsewhere:src/jobs/auth"() {
    ({ manageLogins } = require("./extras.cjs")["src/jobs/auth.ts"]());
  }
});

// elsewhere:src/jobs/accept
var accept_exports = {};
__export(accept_exports, {
  accept: () => accept
});
var accept;
var init_accept = __esm({
  "elsewhere:src/jobs/accept"() {
    ({ accept } = require("./extras.cjs")["src/jobs/accept.ts"]());
  }
});

// src/cli/commands.ts
function withoutServer({ name = "", options }) {
  if (namesServer(options)) throw new UsageError(`${code(name)} was given both a file and a server. Leave one out.`);
}
var import_node_path10, forFileOrServer, COMMANDS;
var init_commands = __esm({
  "src/cli/commands.ts"() {
    import_node_path10 = __toESM(require("node:path"));
    init_load();
    init_servers();
    init_check();
    init_program();
    init_errors();
    init_text();
    init_spec();
    init_arguments();
    init_command2();
    forFileOrServer = (name, load) => ({
      usage: `${name} FILE\` or \`menulock ${name} -- COMMAND`,
      operands: [0, 1],
      flags: SERVER,
      async run(args) {
        const [file] = args.operands;
        const { ofFile: ofFile4, ofServers: ofServers4 } = await load();
        if (file === void 0) return ofServers4(await loadConfig(args.options));
        withoutServer(args);
        if (isPackageSpec(file)) return ofServers4(await loadConfig({ ...args.options, package: file }));
        return ofFile4(file, await loadFileConfig(args.options));
      }
    });
    COMMANDS = {
      check: {
        usage: "check [--base REF] -- COMMAND",
        operands: [0],
        flags: [...SERVER, "catalog", "base", "previous-snapshot"],
        async run({ options, flags }) {
          const config = await loadConfig(options);
          return check(config, {
            findBase: async () => (await Promise.resolve().then(() => (init_base(), base_exports))).localBase(config.workspace, flags.base, options.environment),
            program: localProgram(config.cwd),
            withoutLines: (flags.format ?? "text") === "text",
            options
          });
        }
      },
      snapshot: {
        usage: "snapshot -- COMMAND",
        operands: [0],
        flags: [...SERVER, "catalog", "reorder"],
        run: async ({ options, flags }) => (await Promise.resolve().then(() => (init_snapshot2(), snapshot_exports2))).snapshot(await loadConfig(options), flags)
      },
      diff: {
        usage: "diff OLD NEW",
        operands: [2],
        flags: [...GATE, ...PACKAGE],
        async run(args) {
          const {
            operands: [old = "", now = ""],
            options
          } = args;
          withoutServer(args);
          const stray = PACKAGE.find((flag) => flag in args.flags);
          if (stray && !args.operands.some(isPackageSpec))
            throw new UsageError(`${code(`--${stray}`)} is for a package, and both menus are files. Leave it out.`);
          const { diff: diff3 } = await Promise.resolve().then(() => (init_diff(), diff_exports));
          return diff3(old, now, await loadFileConfig(options), options);
        }
      },
      lint: { ...forFileOrServer("lint", () => Promise.resolve().then(() => (init_lint(), lint_exports))), flags: [...SERVER, "catalog"] },
      tokens: { ...forFileOrServer("tokens", () => Promise.resolve().then(() => (init_tokens(), tokens_exports))), formats: ["text", "json"] },
      session: {
        usage: "session --scenario FILE | --auto | --init -- COMMAND",
        operands: [0],
        flags: [...GATE, ...REACH2, "scenario", "auto", "init", "plan", "open-world", "assume-read-only"],
        async run({ options, flags }) {
          const { session: session2 } = await Promise.resolve().then(() => (init_session2(), session_exports2));
          return session2(await loadConfig(options), flags);
        }
      },
      claims: {
        usage: "claims [--fix]",
        operands: [0],
        flags: [...GATE, ...REACH2, "fix"],
        async run({ options, flags }) {
          const { claims: claims2 } = await Promise.resolve().then(() => (init_claims3(), claims_exports3));
          return claims2(await loadConfig(options), flags);
        }
      },
      history: {
        usage: "history npm:NAME [--last N | --range RANGE]",
        operands: [1],
        flags: ["format", "verbose", ...PACKAGE, "last", "range", "as-published", "cache", "fresh"],
        formats: ["text", "markdown", "json", "csv"],
        prints: true,
        run: async (args) => (await Promise.resolve().then(() => (init_history(), history_exports))).runHistory(args)
      },
      audit: forFileOrServer("audit", () => Promise.resolve().then(() => (init_audit(), audit_exports))),
      trial: {
        usage: "trial --task TEXT [--run] -- COMMAND` or `menulock trial --transcript FILE",
        operands: [0],
        flags: [
          "format",
          "verbose",
          "config",
          "server",
          "assume-read-only",
          ...REACH2,
          ...Object.keys(TRIAL_FLAGS)
        ],
        formats: ["text", "markdown", "json"],
        prints: true,
        run: async (args) => (await Promise.resolve().then(() => (init_trial(), trial_exports))).runTrial(args)
      },
      // Not for people: it is the server in a trial's MCP config.
      "trial-proxy": {
        usage: "trial-proxy ADDRESS",
        operands: [1],
        flags: [],
        async run({ operands: [address = ""] }) {
          await (await Promise.resolve().then(() => (init_proxy(), proxy_exports))).pipeToProxy(address);
          return 0;
        }
      },
      serve: {
        usage: "serve",
        operands: [0],
        flags: ["config", ...REACH2, "snapshot"],
        prints: true,
        async run({ options }) {
          (await Promise.resolve().then(() => (init_server(), server_exports))).serve(options);
          return 0;
        }
      },
      explain: {
        usage: "explain RULE",
        operands: [0, 1],
        flags: ["format"],
        formats: ["text", "markdown"],
        async run({ operands: [id], flags }) {
          const { explainRule: explainRule2, listRules: listRules2, ruleReference: ruleReference2 } = await Promise.resolve().then(() => (init_rules(), rules_exports));
          return id !== void 0 ? explainRule2(id) : flags.format === "markdown" ? ruleReference2() : listRules2();
        }
      },
      init: {
        usage: "init [--uses OWNER/REPO@REF] -- COMMAND",
        operands: [0],
        flags: ["uses", "config", ...REACH2, "snapshot"],
        async run({ options, flags }) {
          const { init: init2 } = await Promise.resolve().then(() => (init_init(), init_exports));
          return init2(options, { uses: flags.uses, home: import_node_path10.default.dirname(__dirname) });
        }
      },
      auth: {
        usage: "auth login|list|logout [--url URL]",
        operands: [1],
        flags: ["url", "config", "server", "timeout", "client-id", "scope", "port"],
        async run({ operands: [action2], options, flags }) {
          const { manageLogins: manageLogins2 } = await Promise.resolve().then(() => (init_auth(), auth_exports));
          return manageLogins2(action2, options, flags);
        }
      },
      accept: {
        usage: "accept ID\u2026 --reason TEXT",
        operands: "one or more",
        flags: ["reason", "config"],
        async run({ operands, flags, options }) {
          if (namesServer(options)) throw new UsageError("`accept` starts no server. Leave out `--` and what follows it.");
          const { accept: accept2 } = await Promise.resolve().then(() => (init_accept(), accept_exports));
          return accept2(operands, flags.reason ?? "", options);
        }
      }
    };
  }
});

// src/report/json.ts
var json_exports2 = {};
__export(json_exports2, {
  renderJson: () => renderJson
});
var renderJson;
var init_json2 = __esm({
  "src/report/json.ts"() {
    init_text();
    renderJson = (report) => `${visible(JSON.stringify(report, null, 2)).replaceAll("##[", "#\\u0023[")}
`;
  }
});

// src/cli/colour.ts
var colour_exports = {};
__export(colour_exports, {
  wantsColour: () => wantsColour
});
var wantsColour;
var init_colour = __esm({
  "src/cli/colour.ts"() {
    wantsColour = ({ NO_COLOR, FORCE_COLOR, TERM }) => !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb");
  }
});

// elsewhere:src/report/text
var text_exports2 = {};
__export(text_exports2, {
  renderText: () => renderText
});
var renderText;
var init_text2 = __esm({
  "elsewhere:src/report/text"() {
    ({ renderText } = require("./rules.cjs")["src/report/text.ts"]());
  }
});

// elsewhere:src/report/changelog
var changelog_exports = {};
__export(changelog_exports, {
  renderChangelog: () => renderChangelog
});
var renderChangelog;
var init_changelog = __esm({
  "elsewhere:src/report/changelog"() {
    ({ renderChangelog } = require("./extras.cjs")["src/report/changelog.ts"]());
  }
});

// elsewhere:src/report/markdown
var markdown_exports = {};
__export(markdown_exports, {
  inFull: () => inFull,
  renderMarkdown: () => renderMarkdown
});
var inFull, renderMarkdown;
var init_markdown = __esm({
  "elsewhere:src/report/markdown"() {
    ({ inFull, renderMarkdown } = require("./extras.cjs")["src/report/markdown.ts"]());
  }
});

// elsewhere:src/report/sarif
var sarif_exports = {};
__export(sarif_exports, {
  renderSarif: () => renderSarif
});
var renderSarif;
var init_sarif = __esm({
  "elsewhere:src/report/sarif"() {
    ({ renderSarif } = require("./extras.cjs")["src/report/sarif.ts"]());
  }
});

// elsewhere:src/report/junit
var junit_exports = {};
__export(junit_exports, {
  renderJunit: () => renderJunit
});
var renderJunit;
var init_junit = __esm({
  "elsewhere:src/report/junit"() {
    ({ renderJunit } = require("./extras.cjs")["src/report/junit.ts"]());
  }
});

// src/cli/formats.ts
var FORMATS;
var init_formats = __esm({
  "src/cli/formats.ts"() {
    init_json2();
    init_log();
    init_colour();
    FORMATS = {
      text: async (report, verbose) => (await Promise.resolve().then(() => (init_text2(), text_exports2))).renderText(report, { colour: wantsColour(process.env), verbose }),
      json: renderJson,
      changelog: async (report) => logSafe((await Promise.resolve().then(() => (init_changelog(), changelog_exports))).renderChangelog(report)),
      markdown: async (report) => logSafe((await Promise.resolve().then(() => (init_markdown(), markdown_exports))).renderMarkdown(report)),
      sarif: async (report) => (await Promise.resolve().then(() => (init_sarif(), sarif_exports))).renderSarif(report),
      junit: async (report) => (await Promise.resolve().then(() => (init_junit(), junit_exports))).renderJunit(report)
    };
  }
});

// src/cli/progress.ts
var progress_exports = {};
__export(progress_exports, {
  Progress: () => Progress,
  withProgress: () => withProgress
});
async function withProgress(work) {
  const started = Date.now();
  const line = { isShown: false };
  const timer = setInterval(() => {
    const activity = currentActivity();
    if (activity === void 0 || !rewrites()) return;
    line.isShown = true;
    rewrite(`${Math.round((Date.now() - started) / SECOND_MS)} s  ${oneLine(activity)}`);
  }, SECOND_MS).unref();
  try {
    return await work;
  } finally {
    clearInterval(timer);
    if (line.isShown) rewrite("");
  }
}
var CLEAR_LINE, SECOND_MS, rewrites, rewrite, Progress;
var init_progress = __esm({
  "src/cli/progress.ts"() {
    init_text();
    init_activity();
    init_log();
    CLEAR_LINE = "\r\x1B[K";
    SECOND_MS = 1e3;
    rewrites = () => process.stderr.isTTY && process.env.TERM !== "dumb";
    rewrite = (line) => process.stderr.write(CLEAR_LINE + clip(line, (process.stderr.columns || 80) - 1));
    Progress = class {
      constructor(total) {
        this.total = total;
        if (rewrites()) this.show("");
      }
      total;
      done = 0;
      /** One more part is finished. */
      step(outcome) {
        this.done++;
        this.show(outcome);
      }
      /** Call it before anything else is printed. */
      end() {
        if (rewrites()) rewrite("");
      }
      show(outcome) {
        const line = logSafe(`[${this.done}/${this.total}] ${oneLine(outcome)}`);
        if (rewrites()) rewrite(line);
        else process.stderr.write(`${line}
`);
      }
    };
  }
});

// src/cli/usage.ts
function columns(rows) {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
function helpFor(name, flags, formats) {
  const [operands = "", summary = ""] = COMMANDS2[name] ?? [];
  const options = Object.entries(OPTIONS).filter(([flag]) => flags.includes(flag)).map(([flag, [value, meaning]]) => [
    `--${flag} ${value}`,
    meaning || `${formats.join(", ")} (text)`
  ]);
  const parts = [
    `menulock ${name} ${operands}
  ${summary}`,
    operands.includes("SERVER") ? SERVER2 : [],
    `Options
${columns(options)}`,
    `Examples
${examplesOf(name).join("\n")}`
  ];
  return `${parts.flat().join("\n\n")}
`;
}
var COMMANDS2, OPTIONS, SERVER2, examplesOf, overview, hasHelp;
var init_usage = __esm({
  "src/cli/usage.ts"() {
    COMMANDS2 = {
      init: ["[SERVER]", "record the menu, and write a GitHub workflow that checks it", "-- node dist/server.js"],
      check: [
        "[SERVER]",
        "compare the server with the base branch and its snapshot",
        "-- node dist/server.js",
        "--base origin/main --format markdown"
      ],
      snapshot: [
        "[SERVER]",
        "record the menu",
        "-- node dist/server.js",
        "--env API_KEY=not-a-real-key -- python -m notes"
      ],
      diff: [
        "OLD NEW",
        "changes between two menus, each a FILE, REF:FILE or npm:NAME@VERSION",
        "v1.0.0:snapshots/menu.json snapshots/menu.json",
        "npm:@acme/notes@1.4.0 npm:."
      ],
      lint: ["FILE | SERVER", "faults in one menu", "--url http://localhost:3000/mcp", "snapshots/menu.json"],
      tokens: ["FILE | SERVER", "where its tokens go, and which can be saved", "snapshots/menu.json"],
      session: [
        "[SERVER]",
        "call tools, and watch whether the menu holds",
        "--auto --plan",
        "--scenario scenarios/notes.yml"
      ],
      claims: ["[SERVER]", "hold what the docs say to what the server serves", "--fix", "--package npm:@acme/notes@next"],
      history: ["npm:NAME", "install the published versions, and show how the menu changed", "npm:@acme/notes --last 5"],
      audit: ["FILE | SERVER", "what a remote agent is told, and what only the docs say", "-- node dist/server.js"],
      trial: [
        "[SERVER]",
        "have a headless agent try a task with only this server",
        '--task "Find my notes on Lisbon" -- node dist/server.js',
        "--transcript before.json --transcript after.json"
      ],
      serve: ["[SERVER]", "offer diff, lint, tokens, audit and explain over MCP", "-- node dist/server.js"],
      explain: ["[RULE]", "what a rule finds, and why", "input/required-added"],
      accept: [
        "ID\u2026",
        "note in menulock.yml that these findings are meant",
        '3f9a1c2e --reason "Needed for tax from 3.0 on."'
      ],
      auth: ["login|list|logout", "logins to servers behind OAuth", "login --url https://example.com/mcp"]
    };
    OPTIONS = {
      base: ["REF", "the branch, tag or commit to compare with (the default branch)"],
      reorder: ["", "record the order of the tools, even if nothing else changed"],
      catalog: ["", "also crawl the operations behind its search tool"],
      fix: ["", "rewrite each wrong number, in the spelling that it had"],
      last: ["N", "read the last N versions (10)"],
      range: ["RANGE", "read the versions in an npm range"],
      "as-published": ["", "resolve dependencies as of each release"],
      cache: ["DIR", "where what was read is kept"],
      fresh: ["", "install again, and replace what is kept"],
      scenario: ["FILE", "the calls to make"],
      auto: ["", "make safe calls, chosen from the menu"],
      init: ["", "write a scenario to start from"],
      plan: ["", "show the calls, and make none"],
      "open-world": ["", "let --auto call tools that reach the outside world"],
      task: ["TEXT", "what the agent is asked"],
      run: ["", "start the agent, which costs money; otherwise its command is printed"],
      agent: ["TEMPLATE", "the agent's command (claude)"],
      model: ["NAME", "the model for the claude preset"],
      "max-turns": ["N", "stop the agent after this many turns (20)"],
      "max-seconds": ["N", "stop the agent after this long (300)"],
      "max-dollars": ["N", "the budget for the claude preset (1)"],
      "allow-writes": ["", "let it call tools that are not read-only"],
      save: ["FILE", "where the transcript goes (.menulock/trials/)"],
      transcript: ["FILE", "read a saved run; twice for two side by side"],
      prior: ["0-4", "record your score in that transcript"],
      "assume-read-only": ["GLOB", "tools that only read, though they do not say so"],
      uses: ["OWNER/REPO@REF", "the Action to name (where menulock was installed from)"],
      reason: ["TEXT", "why they are meant"],
      "client-id": ["ID", "who to log in as"],
      scope: ["SCOPE", "what to ask for (the server's own choice)"],
      port: ["PORT", "where to wait for the browser (any free port)"],
      format: ["FORMAT", ""],
      verbose: ["", "leave nothing out of a text report"],
      "fail-on": ["LEVEL", "error, warning or never: what makes the exit code 1 (error)"],
      "on-incomplete": ["fail|warn", "whether a run that could not check passes (fail)"],
      config: ["FILE", "the config (menulock.yml)"],
      server: ["NAME", "only this server of the config"],
      snapshot: ["FILE", "the snapshot (snapshots/menu.json)"],
      "previous-snapshot": ["FILE|none", "where the base has the snapshot, or none for a new server"],
      url: ["URL", "the address of an HTTP server"],
      header: ["'Name: value'", "a header for it; repeat for more"],
      package: ["npm:NAME@VERSION", "a package to install and start, or npm:./path"],
      bin: ["NAME", "which program of a package to start"],
      "install-scripts": ["", "let npm run install scripts"],
      env: ["KEY=VALUE", "a variable for the server; repeat for more"],
      timeout: ["SECONDS", "how long a server may take (60)"]
    };
    SERVER2 = `SERVER is "-- COMMAND ARGS\u2026", "--url URL", or both for an HTTP server that menulock starts.
It may be "--package npm:NAME@VERSION", with its arguments after "--". Left out, it is every server in menulock.yml.`;
    examplesOf = (name) => (COMMANDS2[name]?.slice(2) ?? []).map((words) => `  menulock ${name} ${words}`);
    overview = () => `menulock records what an MCP server offers, and tells you what a change breaks.

Usage
${columns(Object.entries(COMMANDS2).map(([name, [operands, summary]]) => [`menulock ${name.padEnd(8)} ${operands}`, summary]))}

${SERVER2}

Examples
${["init", "check", "diff", "lint"].flatMap(examplesOf).join("\n")}

"menulock COMMAND --help" gives its options. Exit code: 0 pass, 1 something is wrong, 2 could not check.
`;
    hasHelp = (name) => Object.hasOwn(COMMANDS2, name);
  }
});

// src/cli/run.ts
function commandNamed(name) {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : void 0;
  if (command) return command;
  throw new UsageError(`Unknown command ${code(name)}. ${suggest(name, Object.keys(COMMANDS).filter(hasHelp))}`);
}
function helpOf(name = "") {
  if (!hasHelp(name)) return overview();
  const command = commandNamed(name);
  return helpFor(name, command.flags, formatsOf(command));
}
async function runCommand(args) {
  const { name = "", operands, flags } = args;
  const command = commandNamed(name);
  const stray = Object.keys(flags).find((flag) => !command.flags.includes(flag));
  if (stray) throw new UsageError(`${code(name)} takes no ${code(`--${stray}`)}. See \`menulock ${name} --help\`.`);
  if (command.operands === "one or more" ? !operands.length : !command.operands.includes(operands.length)) {
    throw new UsageError(`Wrong arguments for ${code(name)}. Write \`menulock ${command.usage}\`.`);
  }
  const format = oneOf("--format", flags.format, formatsOf(command)) ?? "text";
  const report = await (command.prints ? command.run(args) : withProgress(command.run(args)));
  if (typeof report === "number") return report;
  if (typeof report === "string") {
    print(logSafe(report));
    return 0;
  }
  print(await FORMATS[format](report, flags.verbose));
  return exitCode(report);
}
var formatsOf;
var init_run = __esm({
  "src/cli/run.ts"() {
    init_options();
    init_errors();
    init_report();
    init_suggest();
    init_text();
    init_log();
    init_commands();
    init_formats();
    init_print();
    init_progress();
    init_usage();
    formatsOf = ({ formats }) => formats ?? Object.keys(FORMATS);
  }
});

// src/cli/main.ts
var main_exports = {};
async function main(argv) {
  const args = readArguments(argv);
  const { flags, name, operands } = args;
  if (flags.version) print(`${version}
`);
  else if (flags.help || name === "help") print(helpOf(name === "help" ? operands[0] : name));
  else if (name !== void 0) return runCommand(args);
  else process.stderr.write(helpOf());
  return name ?? flags.version ?? flags.help ? 0 : 2;
}
function refuse(error) {
  process.exitCode = 2;
  const message = error instanceof UsageError ? error.message : `the run stopped on an unexpected error: ${messageOf(error)}`;
  process.stderr.write(logSafe(`menulock: ${message}
`));
}
var init_main = __esm({
  "src/cli/main.ts"() {
    init_package();
    init_errors();
    init_log();
    init_arguments();
    init_print();
    init_run();
    process.stdout.on("error", (error) => {
      if (error.code !== "EPIPE") refuse(cannotPrint(error));
    });
    process.on("uncaughtException", (error) => {
      refuse(error);
      process.exit();
    });
    main(process.argv.slice(2)).then((code2) => process.exitCode ??= code2, refuse);
  }
});

// elsewhere:src/action/main
var main_exports2 = {};
var init_main2 = __esm({
  "elsewhere:src/action/main"() {
    ({} = require("./extras.cjs")["src/action/main.ts"]());
  }
});

// elsewhere:src/library/main
var main_exports3 = {};
__export(main_exports3, {
  diff: () => diff2,
  lint: () => lint,
  probe: () => probe2
});
var diff2, lint, probe2;
var init_main3 = __esm({
  "elsewhere:src/library/main"() {
    ({ diff: diff2, lint, probe: probe2 } = require("./extras.cjs")["src/library/main.ts"]());
  }
});

// src/entries/engine.ts
var engine_exports = {};
__export(engine_exports, {
  action: () => action,
  cli: () => cli,
  library: () => library
});
var cli, action, library;
var init_engine = __esm({
  "src/entries/engine.ts"() {
    cli = () => Promise.resolve().then(() => (init_main(), main_exports));
    action = () => Promise.resolve().then(() => (init_main2(), main_exports2));
    library = () => Promise.resolve().then(() => (init_main3(), main_exports3));
  }
});

// engine
Object.assign(exports, (init_engine(), __toCommonJS(engine_exports)));
exports["src/cli/colour.ts"] = () => (init_colour(), __toCommonJS(colour_exports));
exports["src/cli/print.ts"] = () => (init_print(), __toCommonJS(print_exports));
exports["src/cli/progress.ts"] = () => (init_progress(), __toCommonJS(progress_exports));
exports["src/config/catalog.ts"] = () => (init_catalog(), __toCommonJS(catalog_exports));
exports["src/config/claims.ts"] = () => (init_claims2(), __toCommonJS(claims_exports2));
exports["src/config/entries.ts"] = () => (init_entries(), __toCommonJS(entries_exports));
exports["src/config/external.ts"] = () => (init_external(), __toCommonJS(external_exports));
exports["src/config/load.ts"] = () => (init_load(), __toCommonJS(load_exports));
exports["src/config/options.ts"] = () => (init_options(), __toCommonJS(options_exports));
exports["src/config/package.ts"] = () => (init_package2(), __toCommonJS(package_exports));
exports["src/config/servers.ts"] = () => (init_servers(), __toCommonJS(servers_exports));
exports["src/jobs/check.ts"] = () => (init_check(), __toCommonJS(check_exports));
exports["src/jobs/expected.ts"] = () => (init_expected(), __toCommonJS(expected_exports));
exports["src/jobs/live.ts"] = () => (init_live(), __toCommonJS(live_exports));
exports["src/jobs/program.ts"] = () => (init_program(), __toCommonJS(program_exports));
exports["src/menu/canonical.ts"] = () => (init_canonical(), __toCommonJS(canonical_exports));
exports["src/menu/parse.ts"] = () => (init_parse2(), __toCommonJS(parse_exports2));
exports["src/menu/snapshot.ts"] = () => (init_snapshot(), __toCommonJS(snapshot_exports));
exports["src/menu/subschemas.ts"] = () => (init_subschemas(), __toCommonJS(subschemas_exports));
exports["src/model/authorization.ts"] = () => (init_authorization(), __toCommonJS(authorization_exports));
exports["src/model/claims.ts"] = () => (init_claims(), __toCommonJS(claims_exports));
exports["src/model/config.ts"] = () => (init_config(), __toCommonJS(config_exports));
exports["src/model/decode.ts"] = () => (init_decode(), __toCommonJS(decode_exports));
exports["src/model/errors.ts"] = () => (init_errors(), __toCommonJS(errors_exports));
exports["src/model/glob.ts"] = () => (init_glob(), __toCommonJS(glob_exports));
exports["src/model/group.ts"] = () => (init_group(), __toCommonJS(group_exports));
exports["src/model/json.ts"] = () => (init_json(), __toCommonJS(json_exports));
exports["src/model/keywords.ts"] = () => (init_keywords(), __toCommonJS(keywords_exports));
exports["src/model/limits.ts"] = () => (init_limits(), __toCommonJS(limits_exports));
exports["src/model/menu.ts"] = () => (init_menu(), __toCommonJS(menu_exports));
exports["src/model/report.ts"] = () => (init_report(), __toCommonJS(report_exports));
exports["src/model/session.ts"] = () => (init_session(), __toCommonJS(session_exports));
exports["src/model/shell.ts"] = () => (init_shell(), __toCommonJS(shell_exports));
exports["src/model/suggest.ts"] = () => (init_suggest(), __toCommonJS(suggest_exports));
exports["src/model/text.ts"] = () => (init_text(), __toCommonJS(text_exports));
exports["src/npm/npx.ts"] = () => (init_npx(), __toCommonJS(npx_exports));
exports["src/npm/spec.ts"] = () => (init_spec(), __toCommonJS(spec_exports));
exports["src/probe/arguments.ts"] = () => (init_arguments2(), __toCommonJS(arguments_exports));
exports["src/probe/connection.ts"] = () => (init_connection(), __toCommonJS(connection_exports));
exports["src/probe/copy.ts"] = () => (init_copy(), __toCommonJS(copy_exports));
exports["src/probe/environment.ts"] = () => (init_environment(), __toCommonJS(environment_exports));
exports["src/probe/framing.ts"] = () => (init_framing(), __toCommonJS(framing_exports));
exports["src/probe/handshake.ts"] = () => (init_handshake(), __toCommonJS(handshake_exports));
exports["src/probe/limits.ts"] = () => (init_limits2(), __toCommonJS(limits_exports2));
exports["src/probe/listing.ts"] = () => (init_listing(), __toCommonJS(listing_exports));
exports["src/probe/pages.ts"] = () => (init_pages(), __toCommonJS(pages_exports));
exports["src/probe/probe.ts"] = () => (init_probe(), __toCommonJS(probe_exports));
exports["src/probe/scrub.ts"] = () => (init_scrub(), __toCommonJS(scrub_exports));
exports["src/probe/secrets.ts"] = () => (init_secrets(), __toCommonJS(secrets_exports));
exports["src/probe/server-process.ts"] = () => (init_server_process(), __toCommonJS(server_process_exports));
exports["src/probe/startable.ts"] = () => (init_startable(), __toCommonJS(startable_exports));
exports["src/probe/time.ts"] = () => (init_time(), __toCommonJS(time_exports));
exports["src/probe/turns.ts"] = () => (init_turns(), __toCommonJS(turns_exports));
exports["src/process/activity.ts"] = () => (init_activity(), __toCommonJS(activity_exports));
exports["src/process/command.ts"] = () => (init_command(), __toCommonJS(command_exports));
exports["src/process/ending.ts"] = () => (init_ending(), __toCommonJS(ending_exports));
exports["src/process/process-tree.ts"] = () => (init_process_tree(), __toCommonJS(process_tree_exports));
exports["src/repo/files.ts"] = () => (init_files(), __toCommonJS(files_exports));
exports["src/repo/search.ts"] = () => (init_search(), __toCommonJS(search_exports));
exports["src/report/json.ts"] = () => (init_json2(), __toCommonJS(json_exports2));
exports["src/report/log.ts"] = () => (init_log(), __toCommonJS(log_exports));
exports["src/rules/run/obstacles.ts"] = () => (init_obstacles(), __toCommonJS(obstacles_exports));
