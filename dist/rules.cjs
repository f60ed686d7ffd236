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
function compileWithoutInlining(load) {
  const loaded3 = compileEagerly(load);
  setFlag("--no-turbo-inlining");
  return loaded3;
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

// other-part:config/server-entries
var findEntry, getDefaultEntry, getLintSettings, getServerEntry, getSnapshotPath, listEntries, mergeSettings, omitOverriddenHeaders, resolvePreviousSnapshot;
var init_server_entries = __esm({
  "other-part:config/server-entries"() {
    init_engine();
    ({ findEntry, getDefaultEntry, getLintSettings, getServerEntry, getSnapshotPath, listEntries, mergeSettings, omitOverriddenHeaders, resolvePreviousSnapshot } = engine_default()["src/config/server-entries.ts"]());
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

// other-part:core/model/menu
var FAULTS_VERSION, FIRST_MODERN_REVISION, HIDDEN_TOOL_SOURCES, LISTS, LIST_NAMES, MAX_DEPTH, TOOL_SOURCES, UNNAMED, getEntryName, getProtocolEra;
var init_menu = __esm({
  "other-part:core/model/menu"() {
    init_engine();
    ({ FAULTS_VERSION, FIRST_MODERN_REVISION, HIDDEN_TOOL_SOURCES, LISTS, LIST_NAMES, MAX_DEPTH, TOOL_SOURCES, UNNAMED, getEntryName, getProtocolEra } = engine_default()["src/core/model/menu.ts"]());
  }
});

// src/core/menu/similarity.ts
function countOverlap(a, b) {
  const [first, second] = [listEntryNames(a), listEntryNames(b)];
  return { shared: [...first].filter((name) => second.has(name)).length, sizes: [first.size, second.size] };
}
function resembles(a, b) {
  if (!a.menu || !b.menu) return true;
  const { shared: shared2, sizes } = countOverlap(a.menu, b.menu);
  return shared2 * 2 >= Math.min(...sizes);
}
function hasAllEntries(menu, other) {
  const { shared: shared2, sizes } = countOverlap(menu, other);
  return shared2 === sizes[1];
}
function scoreSimilarity(a, b) {
  if (!a.menu || !b.menu) return 0;
  const { shared: shared2, sizes } = countOverlap(a.menu, b.menu);
  return (shared2 + 1) / (Math.max(...sizes) + 1);
}
function countCommonSuffix(a, b) {
  const [first, second] = [a.split("/").reverse(), b.split("/").reverse()];
  const index = first.findIndex((segment, at) => segment !== second[at]);
  return index < 0 ? first.length : index;
}
function matchMoves(deleted, added) {
  const pairs = deleted.flatMap((from) => added.map((to) => ({ from, to, suffix: countCommonSuffix(from.path, to.path) }))).filter(({ from, to, suffix }) => suffix > 0 || from.menu && to.menu && resembles(from, to)).map((pair) => ({ ...pair, isAlike: resembles(pair.from, pair.to), score: scoreSimilarity(pair.from, pair.to) })).sort((a, b) => Number(b.isAlike) - Number(a.isAlike) || b.suffix - a.suffix || b.score - a.score);
  const moves = /* @__PURE__ */ new Map();
  const used = /* @__PURE__ */ new Set();
  for (const { from, to } of pairs) {
    if (moves.has(to) || used.has(from)) continue;
    moves.set(to, from);
    used.add(from);
  }
  return moves;
}
var listEntryNames;
var init_similarity = __esm({
  "src/core/menu/similarity.ts"() {
    init_menu();
    listEntryNames = (menu) => new Set(LIST_NAMES.flatMap((list) => (menu[list] ?? []).map((entry) => `${list} ${getEntryName(list, entry)}`)));
  }
});

// other-part:core/model/config
var BASELINES, CLIENTS, DEFAULT_SERVER, DEFAULT_THRESHOLDS, NO_PREVIOUS_SNAPSHOT, UNRELEASED, withoutProfile;
var init_config = __esm({
  "other-part:core/model/config"() {
    init_engine();
    ({ BASELINES, CLIENTS, DEFAULT_SERVER, DEFAULT_THRESHOLDS, NO_PREVIOUS_SNAPSHOT, UNRELEASED, withoutProfile } = engine_default()["src/core/model/config.ts"]());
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

// other-part:core/model/errors
var UsageError, describeError, errorMessage;
var init_errors = __esm({
  "other-part:core/model/errors"() {
    init_engine();
    ({ UsageError, describeError, errorMessage } = engine_default()["src/core/model/errors.ts"]());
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

// other-part:io/files
var hasExited, isFile, isInside, listFoldersUp, readIfPresent, relativePath, writeAtomically;
var init_files = __esm({
  "other-part:io/files"() {
    init_engine();
    ({ hasExited, isFile, isInside, listFoldersUp, readIfPresent, relativePath, writeAtomically } = engine_default()["src/io/files.ts"]());
  }
});

// other-part:core/model/shell
var needsShell, quoteShellWord, replaceShellWords, splitShellWords;
var init_shell = __esm({
  "other-part:core/model/shell"() {
    init_engine();
    ({ needsShell, quoteShellWord, replaceShellWords, splitShellWords } = engine_default()["src/core/model/shell.ts"]());
  }
});

// lazy:semver
var require_semver = __commonJS({
  "lazy:semver"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/semver.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/core/rules/release/release-size.ts
function parseVersion(text) {
  const [, major, minor, patch = 0, rest = ""] = /^v?(\d+)\.(\d+)(?:\.(\d+))?([^+]*)/.exec(text.trim()) ?? [];
  const isFinal2 = /^(\.\d+)*([.-]?post\d*)?$/.test(rest);
  const prerelease = isFinal2 ? "" : `-${(rest.match(/[a-z]+|\d+/gi) ?? []).map((part) => part.replace(/^0+\B/, "")).join(".")}`;
  return (0, import_semver.parse)(`${Number(major)}.${Number(minor)}.${Number(patch)}${prerelease}`) ?? void 0;
}
function getBump(previous, next) {
  const leadingZeros = previous[0] ? 0 : previous[1] ? 1 : 2;
  const firstChanged = next.findIndex((part, index) => part !== previous[index]);
  return firstChanged <= leadingZeros ? "major" : firstChanged === leadingZeros + 1 ? "minor" : "patch";
}
function getReleaseSize(before, after) {
  const [previous, next] = [parseVersion(before), parseVersion(after)];
  if (!previous || !next || isCalendar(before) || isCalendar(after) || (0, import_semver.compare)(previous, next) >= 0) return void 0;
  const toParts = ({ major, minor, patch }) => [major, minor, patch];
  if (previous.compareMain(next) !== 0) return getBump(toParts(previous), toParts(next));
  const last = toParts(next).findLastIndex((part) => part > 0);
  return getBump(
    toParts(next).map((part, index) => index === last ? part - 1 : part),
    toParts(next)
  );
}
var import_semver, isCalendar;
var init_release_size = __esm({
  "src/core/rules/release/release-size.ts"() {
    import_semver = __toESM(require_semver());
    isCalendar = (text) => /^v?(\d{4,}\.|\d\d\.0\d)/.test(text.trim());
  }
});

// src/core/rules/release/tags.ts
function parseTag(tag) {
  const [, prefix = "", text = ""] = /^(?:(.*?)[-_/@])??v?(\d+\.\d+.*)$/.exec(tag) ?? [];
  const version = text ? parseVersion(text) : void 0;
  return version && { tag, prefix: prefix.replace(/^(releases?|version)$/, ""), text, version };
}
function findPreviousRelease(release, tags) {
  const earlier = tags.filter(
    ({ prefix, version }) => prefix === release.prefix && version.compare(release.version) < 0
  );
  return (isFinal(release) ? earlier.find(isFinal) : void 0) ?? earlier[0];
}
function selectShippedReleases(tags, version) {
  if (!tags.length) return { unknown: "there is no release tag" };
  const base = version === void 0 ? void 0 : parseVersion(version);
  const own = tags.filter((tag) => base?.compare(tag.version) === 0);
  if (base && tags.every((tag) => base.compare(tag.version) > 0))
    return { unknown: `version ${base.version} has no tag` };
  const current = [.../* @__PURE__ */ new Set([...tags.slice(0, tags.findIndex(isFinal) + 1 || void 0), ...own])];
  if (current.length > MAX_SHIPPED_RELEASES) return { unknown: "there are too many pre-releases" };
  const isLastOfMajor = (tag) => tags.find((each) => each.version.major === tag.version.major) === tag;
  const older = tags.filter((tag, index) => index < MAX_SHIPPED_RELEASES || isLastOfMajor(tag));
  return { current, older: older.filter((tag) => !current.includes(tag)) };
}
var parseReleaseTags, normalizeName, matchesTagPrefix, findServerTag, isFinal, listNewestReleases, MAX_SHIPPED_RELEASES;
var init_tags = __esm({
  "src/core/rules/release/tags.ts"() {
    init_release_size();
    parseReleaseTags = (tags) => tags.flatMap((tag) => parseTag(tag) ?? []).sort((a, b) => b.version.compare(a.version));
    normalizeName = (name) => name.toLowerCase().split("/").at(-1)?.replaceAll("_", "-");
    matchesTagPrefix = (prefix, names) => names.some((name) => normalizeName(name) === normalizeName(prefix));
    findServerTag = (tags, names) => tags.find(({ prefix }) => matchesTagPrefix(prefix, names)) ?? tags.find(({ prefix }) => prefix === "");
    isFinal = ({ version }) => !version.prerelease.length;
    listNewestReleases = (tags) => tags.filter(isFinal).filter((release, index, all) => all.findIndex(({ prefix }) => prefix === release.prefix) === index);
    MAX_SHIPPED_RELEASES = 10;
  }
});

// other-part:core/model/shell-dialects
var detectShell, hasOnlyWords, listVariables, rewriteCommand;
var init_shell_dialects = __esm({
  "other-part:core/model/shell-dialects"() {
    init_engine();
    ({ detectShell, hasOnlyWords, listVariables, rewriteCommand } = engine_default()["src/core/model/shell-dialects.ts"]());
  }
});

// src/io/terminal/user-shell.ts
var forUserShell;
var init_user_shell = __esm({
  "src/io/terminal/user-shell.ts"() {
    init_shell_dialects();
    forUserShell = (line, env = process.env) => rewriteCommand(line, detectShell(env, process.platform));
  }
});

// lazy:node:crypto
var require_node_crypto = __commonJS({
  "lazy:node:crypto"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("node:crypto");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/io/git/commit-tree.ts
var import_node_crypto, import_node_fs, import_node_path, SYMLINK_MODE, SUBMODULE_MODE, MAX_SYMLINKS, hashObject, getEmptyTreeId, isContent, CommitTree;
var init_commit_tree = __esm({
  "src/io/git/commit-tree.ts"() {
    import_node_crypto = __toESM(require_node_crypto());
    import_node_fs = __toESM(require_node_fs());
    import_node_path = __toESM(require_node_path());
    init_files();
    SYMLINK_MODE = "120000";
    SUBMODULE_MODE = "160000";
    MAX_SYMLINKS = 40;
    hashObject = (type, content2, idLength = 40) => (0, import_node_crypto.createHash)(idLength === 64 ? "sha256" : "sha1").update(`${type} ${content2.length}\0`).update(content2).digest("hex");
    getEmptyTreeId = (idLength) => hashObject("tree", Buffer.of(), idLength);
    isContent = (content2, id) => hashObject("blob", content2, id.length) === id;
    CommitTree = class {
      /** `entries` has files, symbolic links and submodules, but no folders. */
      constructor(entries, workspace, readBlob2) {
        this.workspace = workspace;
        this.readBlob = readBlob2;
        this.entries = new Map(entries.map((entry) => [entry.path, entry]));
        this.files = entries.flatMap(({ path: path15, mode }) => mode === SYMLINK_MODE || mode === SUBMODULE_MODE ? [] : path15);
      }
      workspace;
      readBlob;
      files;
      entries;
      async resolve(file) {
        return (await this.find(file, 0))?.path;
      }
      async read(file) {
        const entry = await this.find(file, 0);
        return entry && this.readEntry(entry);
      }
      listEntries() {
        return [...this.entries.values()].map((entry) => ({ ...entry, read: () => this.readEntry(entry) }));
      }
      async find(file, linksFollowed) {
        const parts = import_node_path.default.posix.normalize(file).split("/");
        if (parts[0] === ".." || parts[0] === "") throw new Error(`${file} is outside the repository`);
        if (linksFollowed > MAX_SYMLINKS) throw new Error(`${file} is a symbolic link loop`);
        for (let depth = 1; depth <= parts.length; depth++) {
          const entry = this.entries.get(parts.slice(0, depth).join("/"));
          if (!entry) continue;
          if (entry.mode === SUBMODULE_MODE) throw new Error(`${entry.path} is a submodule in that commit`);
          if (entry.mode === SYMLINK_MODE) {
            const target = (await this.readEntry(entry)).toString();
            const parent = target.startsWith("/") ? [] : parts.slice(0, depth - 1);
            return this.find([...parent, target, ...parts.slice(depth)].join("/"), linksFollowed + 1);
          }
          if (depth === parts.length) return entry;
          if (!entry.mode) throw new Error(`${entry.path} may be a symbolic link in that commit`);
        }
        return void 0;
      }
      async readEntry(entry) {
        const content2 = this.readUnchangedFile(entry) ?? await this.readBlob(entry);
        if (entry.id && !isContent(content2, entry.id)) throw new Error(`the content of ${entry.path} is incomplete`);
        return content2;
      }
      /** Most files are the same in the working tree, apart from line endings, which saves a process or a request. */
      readUnchangedFile({ path: file, mode, id }) {
        const local = import_node_path.default.join(this.workspace, file);
        if (!id || mode === SYMLINK_MODE || !isFile(local)) return void 0;
        const content2 = import_node_fs.default.readFileSync(local);
        if (isContent(content2, id)) return content2;
        const withLf = Buffer.from(content2.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
        return isContent(withLf, id) ? withLf : void 0;
      }
    };
  }
});

// other-part:io/git/run-git
var buildEnvironment, git, queryGit, trustCheckout;
var init_run_git = __esm({
  "other-part:io/git/run-git"() {
    init_engine();
    ({ buildEnvironment, git, queryGit, trustCheckout } = engine_default()["src/io/git/run-git.ts"]());
  }
});

// src/io/git/git.ts
async function queryCommit(cwd, command, ...args) {
  const commit = await queryGit(cwd, command, ...args);
  if (commit === void 0 || isObjectId(commit)) return commit;
  throw unexpectedOutput(command);
}
async function listBranches(cwd) {
  const format = "--format=%(objectname) %(refname) %(symref) %(HEAD)";
  const lines = (await git(cwd, ["for-each-ref", format, "refs/heads", "refs/remotes"])).toString().split("\n");
  if (lines.pop() !== "") throw unexpectedOutput("for-each-ref");
  return lines.map((line) => {
    const [commit, ref, target, marker] = line.split(" ");
    if (!isObjectId(commit) || !ref) throw unexpectedOutput("for-each-ref");
    return { ref, commit, target: target || void 0, isCheckedOut: marker === "*" };
  });
}
async function fetchCommit(cwd, commit, config) {
  const depth = await isShallow(cwd) ? ["--depth=1"] : [];
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...depth, "--", "origin", commit];
  await git(cwd, ["-c", "gc.auto=0", "-c", "maintenance.auto=false", ...fetch], { config });
}
async function listRemoteRefs(cwd, pattern, config, remote = "origin") {
  const output = (await git(cwd, ["ls-remote", "--sort=-refname", remote, pattern, "HEAD"], { config })).toString();
  if (!output.endsWith("	HEAD\n")) throw unexpectedOutput("ls-remote");
  const lines = [...output.matchAll(/^(\w+)\t(refs\/.+?)(?:\^\{\})?$/gm)].reverse();
  return new Map(lines.map(([, commit = "", ref = ""]) => [ref, commit]));
}
async function listRemoteTags(cwd, config, remote) {
  const refs = await listRemoteRefs(cwd, "refs/tags/*", config, remote);
  const tags = [...refs].filter(([ref]) => ref.startsWith("refs/tags/"));
  return new Map(tags.map(([ref, commit]) => [ref.replace("refs/tags/", ""), commit]));
}
async function readCommit(cwd, commit) {
  const content2 = await git(cwd, ["--no-replace-objects", "cat-file", "commit", commit]);
  if (hashObject("commit", content2, commit.length) !== commit) throw unexpectedOutput("cat-file");
  const [header = ""] = content2.toString().split("\n\n");
  const [tree = "", ...parents] = header.match(/(?<=^(tree|parent) )\w+$/gm) ?? [];
  return { tree, parents };
}
async function listCommit(cwd, commit, config) {
  const diff = ["diff-tree", "--stdin", "-r", "-z", "--ignore-submodules=none", getEmptyTreeId(commit.length), commit];
  const output = (await git(cwd, ["--no-replace-objects", ...diff, "--"], { config, input: END_MARKER })).toString();
  if (output !== END_MARKER && !output.endsWith(`\0${END_MARKER}`)) throw unexpectedOutput("diff-tree");
  const records = output.matchAll(/:0+ (\d+) 0+ (\w+) A\0([^\0]+)\0/g);
  return [...records].map(([, mode, id, file = ""]) => ({ path: file, mode, id }));
}
async function listUnignoredFiles(folder, gitDir) {
  if (gitDir) await git(folder, ["init", "--quiet", "--bare", "--template=", gitDir]);
  const where = gitDir ? ["--git-dir", gitDir, "--work-tree", "."] : [];
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--exclude=node_modules"];
  return (await git(folder, [...where, ...list])).toString().split("\0").filter(Boolean);
}
async function listSparseFiles(root) {
  const records = hasRepository(root) ? (await git(root, ["ls-files", "-t", "-z"])).toString().split("\0") : [];
  return new Set(records.filter((record) => record.startsWith("S ")).map((record) => record.slice(2)));
}
async function readAtRef(cwd, ref, file) {
  const fail = (error) => {
    throw new UsageError(`Cannot read ${code(`${ref}:${file}`)} from git: ${code(errorMessage(error))}.`);
  };
  async function read(commit2) {
    const prefix = /^\.\.?\//.test(file) ? await queryGit(cwd, "rev-parse", "--show-prefix") : "";
    const root = import_node_path2.default.resolve(cwd, await queryGit(cwd, "rev-parse", "--show-cdup") ?? "");
    return (await openLocalTree(root, commit2)).read(`${prefix ?? ""}${file}`);
  }
  const commit = await resolveCommit(cwd, ref).catch(fail);
  if (!commit) throw new UsageError(`${code(ref)} is not a commit in this repository. Check the name, or fetch it.`);
  const content2 = await read(commit).catch(fail);
  if (content2) return content2;
  throw new UsageError(
    `${code(ref)} has no file ${code(file)}. Give its path from the repository's root, or start it with ${code("./")}.`
  );
}
async function listTags(root, filter, commit) {
  if (!hasRepository(root) || commit !== "HEAD" && !await resolveCommit(root, commit)) return [];
  return (await git(root, ["tag", "--list", filter, commit])).toString().split("\n").filter(Boolean);
}
var import_node_fs2, import_node_path2, END_MARKER, isObjectId, unexpectedOutput, hasRepository, isShallow, resolveCommit, findMergeBaseWithHead, listRemotes, readBlob, openLocalTree;
var init_git = __esm({
  "src/io/git/git.ts"() {
    import_node_fs2 = __toESM(require_node_fs());
    import_node_path2 = __toESM(require_node_path());
    init_errors();
    init_text();
    init_commit_tree();
    init_run_git();
    END_MARKER = "the end\n";
    isObjectId = (text) => /^([\da-f]{40}|[\da-f]{64})$/.test(text ?? "");
    unexpectedOutput = (command) => new Error(`the output of git ${command} is incomplete or invalid`);
    hasRepository = (root) => import_node_fs2.default.existsSync(import_node_path2.default.join(root, ".git"));
    isShallow = async (cwd) => await queryGit(cwd, "rev-parse", "--is-shallow-repository") !== "false";
    resolveCommit = async (cwd, ref) => /^[-^]/.test(ref) ? void 0 : queryCommit(cwd, "rev-parse", "--verify", "--quiet", `${ref}^{commit}`);
    findMergeBaseWithHead = (cwd, commit) => queryCommit(cwd, "merge-base", "HEAD", commit);
    listRemotes = async (cwd) => (await git(cwd, ["remote"])).toString().split("\n").filter(Boolean);
    readBlob = (cwd, id, config) => git(cwd, ["cat-file", "blob", id], { config });
    openLocalTree = async (root, commit) => new CommitTree(await listCommit(root, commit), root, ({ id = "" }) => readBlob(root, id));
  }
});

// src/io/git/local-tags.ts
async function listTags2(root) {
  const remotes = await listRemotes(root);
  const remote = remotes.includes("origin") ? "origin" : remotes[0];
  const local = await listRemoteTags(root, [], ".");
  if (remote === void 0) return local;
  const mayLackTags = Boolean(process.env.CI) && !local.size || await isShallow(root) || await queryGit(root, "config", `remote.${remote}.tagOpt`) === "--no-tags";
  return mayLackTags ? listRemoteTags(root, [], remote) : local;
}
var getLocalTags;
var init_local_tags = __esm({
  "src/io/git/local-tags.ts"() {
    init_git();
    init_run_git();
    getLocalTags = (root) => ({
      listTags: () => listTags2(root),
      async openTree(commit) {
        if (await resolveCommit(root, commit)) return openLocalTree(root, commit);
        throw new Error(`this clone does not have its commit, ${commit.slice(0, 7)}`);
      }
    });
  }
});

// src/io/git/local-base.ts
async function findLocalBase(workspace, ref, env) {
  try {
    return await new BaseFinder(workspace, env).find(ref);
  } catch (error) {
    const reason = `Git could not read this repository: ${code(errorMessage(error))}.`;
    return unreadableBase(reason, `Make sure that ${code("git status")} works here.`);
  }
}
var DEFAULT_BRANCHES, BASE_COMMIT_VARIABLES, BASE_BRANCH_VARIABLES, CI_VARIABLES, FIX_NO_BASE, workingTreeBase, unreadableBase, BaseFinder;
var init_local_base = __esm({
  "src/io/git/local-base.ts"() {
    init_errors();
    init_shell();
    init_text();
    init_tags();
    init_user_shell();
    init_git();
    init_local_tags();
    init_run_git();
    DEFAULT_BRANCHES = ["main", "master", "develop", "trunk"];
    BASE_COMMIT_VARIABLES = ["CI_MERGE_REQUEST_TARGET_BRANCH_SHA", "CI_MERGE_REQUEST_DIFF_BASE_SHA"];
    BASE_BRANCH_VARIABLES = ["CI_MERGE_REQUEST_TARGET_BRANCH_NAME", "GITHUB_BASE_REF", "CI_DEFAULT_BRANCH"];
    CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "GITLAB_CI", "JENKINS_URL", "TF_BUILD", "TEAMCITY_VERSION"];
    FIX_NO_BASE = "Name the base with `--base REF`.";
    workingTreeBase = (cause) => ({
      kind: "committed",
      note: `${cause}, so the menu is compared with the snapshot in the working tree.`
    });
    unreadableBase = (reason, fix) => ({
      kind: "unreadable",
      reason,
      fix
    });
    BaseFinder = class {
      constructor(root, env) {
        this.root = root;
        this.env = env;
      }
      root;
      env;
      remotes;
      async find(ref) {
        if (!hasRepository(this.root)) {
          const [cause, fix] = ["This is not a git repository", "Run the check in a clone of the repository."];
          return ref === void 0 ? this.withoutBase(cause, fix) : unreadableBase(`${cause}.`, fix);
        }
        if (ref !== void 0) return this.fromRef(ref);
        const [commit, target] = [BASE_COMMIT_VARIABLES, BASE_BRANCH_VARIABLES].map(
          (names) => names.map((name2) => this.env[name2]).find(Boolean)
        );
        if (commit) return this.fromMergeRequest(target ?? commit, commit);
        const branches = await listBranches(this.root);
        const branch = await (target ? this.findBranch(branches, [target]) : this.findDefaultBranch(branches));
        if (!branch) {
          const cause = target ? `This clone does not have ${code(target)}` : "This repository has no default branch";
          return this.withoutBase(cause, await this.describeFetch());
        }
        if (!branches.some(({ isCheckedOut }) => isCheckedOut) && !await resolveCommit(this.root, "HEAD"))
          return this.withoutBase("This branch has no commits", "Commit first, or check out a branch.");
        const name = (branch.target ?? branch.ref).replace(/^refs\/(remotes|heads)\//, "");
        const base = await this.fromMergeBase(name, branch.commit);
        return base ?? this.withoutBase(`This branch shares no history with ${code(name)}`, FIX_NO_BASE);
      }
      /** `origin` comes first. Most runs do not need this list, which saves a process. */
      async listRemotes() {
        if (!hasRepository(this.root)) return [];
        const remotes = await (this.remotes ??= listRemotes(this.root));
        return remotes.toSorted((a, b) => Number(b === "origin") - Number(a === "origin"));
      }
      /** A change can rewrite the working tree's snapshot, so it is a baseline only in a local project with no remote. */
      async withoutBase(cause, fix) {
        return await this.isLocalProject() ? workingTreeBase(cause) : unreadableBase(`${cause}.`, fix);
      }
      async isLocalProject() {
        const isInCi = CI_VARIABLES.some((name) => !/^(|0|false)$/i.test(this.env[name] ?? ""));
        return !isInCi && !(await this.listRemotes()).length;
      }
      async findBranch(branches, names) {
        const hasOtherRemote = branches.some(({ ref }) => /^refs\/remotes\/(?!origin\/)/.test(ref));
        const remotes = hasOtherRemote ? await this.listRemotes() : ["origin"];
        const prefixes = [...remotes.map((remote) => `refs/remotes/${remote}`), "refs/heads"];
        const refs = prefixes.flatMap((prefix) => names.map((name) => `${prefix}/${name}`));
        for (const branch of refs.flatMap((wanted) => branches.filter(({ ref }) => ref === wanted)))
          if (!branch.isCheckedOut || await this.isLocalProject()) return branch;
        return void 0;
      }
      async findDefaultBranch(branches) {
        const usual = await this.findBranch(branches, ["HEAD", ...DEFAULT_BRANCHES]);
        const configured = usual ? void 0 : await queryGit(this.root, "config", "init.defaultBranch");
        return configured ? this.findBranch(branches, [configured]) : usual;
      }
      async fromRef(ref) {
        const tip = await resolveCommit(this.root, ref);
        if (!tip)
          return unreadableBase(
            `${code(ref)} is not a commit in this clone.`,
            (await this.listRemotes()).length ? `Check the name. ${await this.describeFetch()}` : "Check the name."
          );
        return await this.fromMergeBase(ref, tip) ?? unreadableBase(`${code(ref)} shares no history with this commit.`, "Name a branch that this one started from.");
      }
      async fromMergeRequest(name, sha) {
        const commit = await resolveCommit(this.root, sha);
        if (commit) return this.openCommit(name, commit);
        const fetch = `git fetch ${quoteShellWord((await this.listRemotes())[0] ?? "origin")} ${quoteShellWord(sha)}`;
        return unreadableBase(
          `This clone does not have the merge request's base, ${code(sha)}.`,
          `Run ${code(forUserShell(fetch), 200)}.`
        );
      }
      /** `undefined` when the two histories are known to be unrelated. */
      async fromMergeBase(name, tip) {
        const commit = await findMergeBaseWithHead(this.root, tip);
        if (commit) return this.openCommit(name, commit);
        if (!await isShallow(this.root)) return void 0;
        const reason = `This shallow clone does not reach the commit that it shares with ${code(name)}.`;
        return unreadableBase(reason, await this.describeFetch());
      }
      async openCommit(name, commit) {
        const { root } = this;
        async function releases() {
          const newest = listNewestReleases(parseReleaseTags(await listTags(root, "--merged", "HEAD")));
          const openTag = async (tag) => openLocalTree(root, await resolveCommit(root, tag) ?? tag);
          return Promise.all(newest.map(async ({ tag }) => ({ tag, tree: await openTag(`refs/tags/${tag}`) })));
        }
        return {
          kind: "commit",
          name,
          commit,
          tree: await openLocalTree(root, commit),
          releases,
          tags: getLocalTags(root)
        };
      }
      async describeFetch() {
        const [remote] = await this.listRemotes();
        if (!remote) return FIX_NO_BASE;
        const unshallow = await isShallow(this.root) ? " --unshallow" : "";
        const [name, refspec] = [quoteShellWord(remote), quoteShellWord(`+refs/heads/*:refs/remotes/${remote}/*`)];
        const fetch = `git fetch${unshallow} ${name} ${refspec} && git remote set-head ${name} --auto`;
        return `Run ${code(forUserShell(fetch), 400)}, or name the base with \`--base REF\`.`;
      }
    };
  }
});

// lazy:smol-toml
var require_smol_toml = __commonJS({
  "lazy:smol-toml"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/smol-toml.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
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

// src/io/project/manifest.ts
async function parseManifest(read, file) {
  const bytes = await read(file);
  try {
    return bytes && (file.endsWith(".json") ? JSON.parse(decode(bytes)) : (0, import_smol_toml.parse)(decode(bytes)));
  } catch {
    throw new UsageError(`${import_node_path3.default.basename(import_node_path3.default.dirname(file))}/${import_node_path3.default.basename(file)} does not parse. Fix its syntax.`);
  }
}
async function findWorkspaceVersion(read, folder, root) {
  for (const ancestor of listFoldersUp(folder, root)) {
    const version = textField(
      getNested(await parseManifest(read, import_node_path3.default.join(ancestor, "Cargo.toml")), "workspace", "package"),
      "version"
    );
    if (version) return version;
  }
  return void 0;
}
async function readManifest(read, file, root) {
  const content2 = await parseManifest(read, file);
  if (content2 === void 0) return void 0;
  const tables = [
    content2,
    getNested(content2, "project"),
    getNested(content2, "tool", "poetry"),
    getNested(content2, "package"),
    getNested(content2, "workspace", "package")
  ];
  const findFirst = (key) => tables.map((table) => textField(table, key)).find(Boolean);
  const inherits = getNested(content2, "package", "version", "workspace") === true;
  const version = inherits ? await findWorkspaceVersion(read, import_node_path3.default.dirname(file), root) : findFirst("version");
  const isPlaceholder = version !== void 0 && /^0\.0\.0($|[-+.])/.test(version);
  const hasMembers = Boolean(getNested(content2, "workspaces") ?? getNested(content2, "tool", "uv", "workspace"));
  return { file, name: findFirst("name"), version: isPlaceholder ? void 0 : version, hasMembers };
}
var import_node_path3, import_smol_toml, MANIFESTS, PROJECT_MANIFESTS, getNested;
var init_manifest = __esm({
  "src/io/project/manifest.ts"() {
    import_node_path3 = __toESM(require_node_path());
    import_smol_toml = __toESM(require_smol_toml());
    init_decode();
    init_errors();
    init_json();
    init_files();
    MANIFESTS = ["package.json", "pyproject.toml", "Cargo.toml"];
    PROJECT_MANIFESTS = [...MANIFESTS, "go.mod"];
    getNested = (value, ...keys) => keys.reduce(field, value);
  }
});

// other-part:core/model/menu-limits
var MAX_ENTRIES, MAX_FILE_MEGABYTES, MAX_VALUES, MEGABYTE, ValueCounter, findExceededLimit;
var init_menu_limits = __esm({
  "other-part:core/model/menu-limits"() {
    init_engine();
    ({ MAX_ENTRIES, MAX_FILE_MEGABYTES, MAX_VALUES, MEGABYTE, ValueCounter, findExceededLimit } = engine_default()["src/core/model/menu-limits.ts"]());
  }
});

// lazy:node:os
var require_node_os = __commonJS({
  "lazy:node:os"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("node:os");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// other-part:io/process/cleanup
var registerCleanup;
var init_cleanup = __esm({
  "other-part:io/process/cleanup"() {
    init_engine();
    ({ registerCleanup } = engine_default()["src/io/process/cleanup.ts"]());
  }
});

// src/io/process/temp-folder.ts
function makeWritable(folder) {
  import_node_fs3.default.chmodSync(folder, 448);
  for (const entry of import_node_fs3.default.readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) makeWritable(import_node_path4.default.join(folder, entry.name));
}
function createTempFolder() {
  const folder = import_node_fs3.default.realpathSync.native(import_node_fs3.default.mkdtempSync(import_node_path4.default.join(import_node_os.default.tmpdir(), "menulock-")));
  const unregisterCleanup = registerCleanup("files", remove);
  function remove() {
    unregisterCleanup();
    for (const isRetry of [false, true]) {
      try {
        if (isRetry) makeWritable(folder);
        import_node_fs3.default.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
        return;
      } catch {
      }
    }
  }
  return { folder, remove };
}
var import_node_fs3, import_node_os, import_node_path4;
var init_temp_folder = __esm({
  "src/io/process/temp-folder.ts"() {
    import_node_fs3 = __toESM(require_node_fs());
    import_node_os = __toESM(require_node_os());
    import_node_path4 = __toESM(require_node_path());
    init_cleanup();
  }
});

// lazy:node:buffer
var require_node_buffer = __commonJS({
  "lazy:node:buffer"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("node:buffer");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/io/project/text-file.ts
function decodeTextFile(content2) {
  const bytes = Buffer.from(content2);
  const detected = bytes.length % 2 === 0 ? detectEncoding(bytes) : "utf-8";
  const encoding = detected !== "utf-8" ? "utf16le" : (0, import_node_buffer.isUtf8)(bytes) ? "utf8" : "latin1";
  const swapIfBigEndian = (buffer) => detected === "utf-16be" ? buffer.swap16() : buffer;
  const decoded = swapIfBigEndian(bytes).toString(encoding);
  const bom = decoded.startsWith(BOM) ? BOM : "";
  return { text: decoded.slice(bom.length), encode: (text) => swapIfBigEndian(Buffer.from(bom + text, encoding)) };
}
var import_node_buffer, BOM;
var init_text_file = __esm({
  "src/io/project/text-file.ts"() {
    import_node_buffer = __toESM(require_node_buffer());
    init_decode();
    BOM = "\uFEFF";
  }
});

// src/io/project/project-files.ts
function listWithoutRepository(folder) {
  const { folder: gitDir, remove } = createTempFolder();
  return listUnignoredFiles(folder, gitDir).finally(remove);
}
function walk(root, folder = root) {
  try {
    return import_node_fs4.default.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const file = import_node_path5.default.join(folder, entry.name);
      if (!entry.isDirectory()) return relativePath(root, file);
      return SKIPPED_FOLDERS.includes(entry.name) ? [] : walk(root, file);
    });
  } catch {
    return [];
  }
}
async function listFolder(folder) {
  const files = await listUnignoredFiles(folder).catch(() => []);
  try {
    return { files: files.length ? files : await listWithoutRepository(folder) };
  } catch (error) {
    const note = `Git could not list the files, so \`.gitignore\` was not applied: ${code(errorMessage(error))}.`;
    return { files: walk(folder), note };
  }
}
function decodeIfText(bytes) {
  const { text } = decodeTextFile(bytes);
  return text.includes("\0") ? { skipped: "it is not text" } : { text };
}
function readProjectText(file, allowedFolders) {
  try {
    const realPath = import_node_fs4.default.realpathSync.native(file);
    if (!allowedFolders.some((folder) => isInside(folder, realPath)))
      return { skipped: "it is a symlink to a file outside the project" };
    const stats = import_node_fs4.default.statSync(realPath);
    if (!stats.isFile()) return void 0;
    if (stats.size > MAX_MEGABYTES * MEGABYTE) return { skipped: `it is over ${MAX_MEGABYTES} MB` };
    return { ...decodeIfText(import_node_fs4.default.readFileSync(realPath)), realPath };
  } catch (error) {
    const cause = error.code;
    return cause === "ENOENT" ? void 0 : { skipped: `it cannot be read (${cause ?? "unknown error"})` };
  }
}
var import_node_fs4, import_node_path5, MAX_MEGABYTES, SKIPPED_FOLDERS;
var init_project_files = __esm({
  "src/io/project/project-files.ts"() {
    import_node_fs4 = __toESM(require_node_fs());
    import_node_path5 = __toESM(require_node_path());
    init_errors();
    init_menu_limits();
    init_text();
    init_files();
    init_git();
    init_temp_folder();
    init_text_file();
    MAX_MEGABYTES = 2;
    SKIPPED_FOLDERS = [".git", "node_modules", ".venv", "venv"];
  }
});

// src/check/moved-snapshots.ts
function toSnapshotFile(file, content2) {
  if (!content2 || !looksLikeSnapshot(content2)) return [];
  try {
    return [{ path: file, menu: parseMenu(content2, file) }];
  } catch (error) {
    if (error instanceof UsageError) return [{ path: file }];
    throw error;
  }
}
var import_node_fs5, import_node_path6, NEVER_A_SNAPSHOT, IN_SNAPSHOTS_FOLDER, SnapshotSearch, searchSnapshots;
var init_moved_snapshots = __esm({
  "src/check/moved-snapshots.ts"() {
    import_node_fs5 = __toESM(require_node_fs());
    import_node_path6 = __toESM(require_node_path());
    init_parse_menu();
    init_similarity();
    init_config();
    init_errors();
    init_text();
    init_files();
    init_git();
    init_manifest();
    init_project_files();
    NEVER_A_SNAPSHOT = /(^|\/)(node_modules\/|(package(-lock)?|tsconfig[^/]*)\.json$)/;
    IN_SNAPSHOTS_FOLDER = /(^|\/)snapshots\/[^/]+$/;
    SnapshotSearch = class {
      constructor(request) {
        this.request = request;
        this.baseFiles = new Set(request.tree.files);
      }
      request;
      baseFiles;
      workingFiles = /* @__PURE__ */ new Set();
      sparseFiles = /* @__PURE__ */ new Set();
      async run() {
        const { config, unmatched, dropped } = this.request;
        const servers = config.servers.filter((server) => unmatched.includes(server));
        const candidates = await this.readCandidates(servers.length > 0);
        const results2 = /* @__PURE__ */ new Map();
        if (!candidates.length) return { results: results2, removed: [] };
        this.workingFiles = new Set((await listFolder(config.workspace)).files);
        const unnamed = candidates.filter((file) => !dropped.includes(file.path));
        const deleted = unnamed.filter((file) => this.isDeleted(file.path));
        const owners = unmatched.filter(({ previousSnapshot }) => previousSnapshot !== NO_PREVIOUS_SNAPSHOT);
        const own = new Map(owners.map((owner) => [owner, this.readOwnSnapshot(owner)]));
        const moves = matchMoves(deleted, [...own.values(), ...deleted.length ? this.readOtherAddedSnapshots() : []]);
        const movedHere = [...own.values()].map((file) => moves.get(file));
        const movedAway = [...moves.values()].filter((file) => !movedHere.includes(file));
        const kept = [...unnamed.filter((file) => !deleted.includes(file)), ...movedAway];
        for (const server of servers) {
          const file = own.get(server);
          const from = file && moves.get(file);
          if (from) results2.set(server.name, { path: from.path });
          else if (file) results2.set(server.name, this.chooseAmongKept(server, file, kept));
        }
        const removed = candidates.filter((file) => !movedHere.includes(file) && !kept.includes(file));
        return { results: results2, removed: removed.map((file) => file.path) };
      }
      relative(file) {
        return relativePath(this.request.config.workspace, file);
      }
      absolute(file) {
        return import_node_path6.default.join(this.request.config.workspace, file);
      }
      isDeleted(file) {
        return !import_node_fs5.default.existsSync(this.absolute(file)) && !this.sparseFiles.has(file);
      }
      mayBeSnapshot(file) {
        const extensions = [".json", ...this.request.config.servers.map(({ snapshot }) => import_node_path6.default.extname(snapshot))];
        const isLikely = extensions.includes(import_node_path6.default.extname(file)) || /menu|snap/i.test(import_node_path6.default.basename(file));
        return isLikely && !NEVER_A_SNAPSHOT.test(file);
      }
      /** When every server has its baseline, only the snapshots that were deleted next to ours matter. */
      async readCandidates(searchEverywhere) {
        const { tree, config, claimed, dropped, folders } = this.request;
        const isMissing = (file) => !import_node_fs5.default.existsSync(this.absolute(file));
        const files = tree.files.filter(
          (file) => !claimed.has(file) && (dropped.includes(file) || this.mayBeSnapshot(file) && (searchEverywhere || folders.includes(import_node_path6.default.posix.dirname(file)) && isMissing(file)))
        );
        if (files.some(isMissing)) this.sparseFiles = await listSparseFiles(config.workspace);
        const names = config.servers.map(({ snapshot }) => import_node_path6.default.basename(snapshot));
        const isWorthReading = (file) => !this.sparseFiles.has(file) || IN_SNAPSHOTS_FOLDER.test(file) || names.includes(import_node_path6.default.basename(file));
        const candidates = [];
        for (const file of files.filter(isWorthReading)) candidates.push(...toSnapshotFile(file, await tree.read(file)));
        return candidates;
      }
      readWorkingFile(file) {
        return isFile(this.absolute(file)) ? toSnapshotFile(file, import_node_fs5.default.readFileSync(this.absolute(file))) : [];
      }
      readOwnSnapshot({ snapshot }) {
        return this.readWorkingFile(this.relative(snapshot))[0] ?? { path: this.relative(snapshot) };
      }
      /** The snapshots that this change adds for other jobs, such as the other entries of a matrix. */
      readOtherAddedSnapshots() {
        const { servers, otherServers } = this.request.config;
        const own = [...servers, ...otherServers].map(({ snapshot }) => this.relative(snapshot));
        return [...this.workingFiles].filter((file) => !this.baseFiles.has(file) && !own.includes(file) && this.mayBeSnapshot(file)).flatMap((file) => this.readWorkingFile(file));
      }
      /** A snapshot that is still in the repository may be another job's, or an old copy of this server's. */
      chooseAmongKept(server, own, kept) {
        const possible = kept.filter((file) => this.couldBeOwn(server, own, file));
        const names = (files) => formatList(files.map((file) => code(file.path)));
        const setting = "`previousSnapshot` in the config, or the `previous-snapshot` input or option,";
        const [only] = possible;
        if (!only) {
          const note = `The base has ${names(kept)}. If one is this server's, set ${setting} to its path.`;
          return kept.length ? { note } : {};
        }
        if (possible.length === 1 && only.menu && own.menu && hasAllEntries(own.menu, only.menu)) {
          const note = `The base has no ${code(own.path)}, so the menu is compared with ${code(only.path)}. If this server is new, set ${setting} to \`none\`.`;
          return { path: only.path, note };
        }
        const reason = `It has no ${code(own.path)}, but ${names(possible)} could be this server's snapshot.`;
        return { problem: { reason, fix: `Set ${setting} to that path, or to \`none\` if this server is new.` } };
      }
      couldBeOwn({ target }, own, file) {
        const inRepository = (names) => names.map((name) => this.relative(import_node_path6.default.resolve(target.cwd, name))).filter((name) => this.workingFiles.has(name));
        const isInBase = (name) => this.baseFiles.has(name);
        const project = file.path.replace(/([^/]+\/)?[^/]+$/, "");
        const { command = [] } = target;
        const programFiles = inRepository(typeof command === "string" ? command.split(/[\s"']+/) : command);
        if (programFiles.length && programFiles.every((name) => isInBase(name) && name.startsWith(project))) return true;
        const manifests = inRepository(PROJECT_MANIFESTS);
        const sources = programFiles.length ? programFiles : manifests;
        const isNew = sources.length > 0 && !sources.some(isInBase);
        const isSeparate = manifests.some((name) => !isInBase(name)) || !sources.some((name) => name.startsWith(project));
        const isIntact = () => !this.request.tree.files.some((name) => name.startsWith(project) && this.isDeleted(name));
        if (isNew && isSeparate && isIntact()) return false;
        return resembles(own, file);
      }
    };
    searchSnapshots = (request) => new SnapshotSearch(request).run();
  }
});

// src/check/baseline.ts
async function parseBaseConfig(bytes, file) {
  const content2 = await readConfig(Buffer.from(decode(bytes)), file).catch((error) => {
    if (error instanceof UsageError) return void 0;
    throw error;
  });
  return { content: content2, folder: import_node_path7.default.dirname(file) };
}
async function readBaseConfig(tree, read, config) {
  const { workspace, file, servers } = config;
  const defaultPaths = CONFIG_NAMES.map((name) => import_node_path7.default.join(import_node_path7.default.dirname(file), name));
  for (const candidate of defaultPaths.includes(file) ? defaultPaths : [file]) {
    const bytes = await read(candidate);
    if (bytes) return parseBaseConfig(bytes, candidate);
  }
  const names = [...CONFIG_NAMES, import_node_path7.default.basename(file)];
  const closeness = (other) => countCommonSuffix(other, relativePath(workspace, file));
  const deleted = tree.files.filter((other) => names.includes(import_node_path7.default.basename(other)) && !import_node_fs6.default.existsSync(import_node_path7.default.join(workspace, other))).sort((a, b) => closeness(b) - closeness(a));
  const [best, next] = deleted;
  if (best && import_node_fs6.default.existsSync(file) && (!next || closeness(best) > closeness(next))) {
    const moved = await parseBaseConfig(await tree.read(best) ?? Buffer.of(), import_node_path7.default.join(workspace, best));
    if (listEntries(moved.content ?? {}).some(({ name }) => servers.some((server) => server.name === name)))
      return moved;
  }
  return { content: {}, folder: import_node_path7.default.dirname(file) };
}
async function findByPath(tree, owner, baseServers, config) {
  const { name, snapshot, renamedFrom, previousSnapshot } = owner;
  const resolve = async (file) => isInside(config.workspace, file) ? tree.resolve(relativePath(config.workspace, file)) : void 0;
  const own = await resolve(snapshot) ?? (import_node_fs6.default.existsSync(snapshot) ? await resolve(import_node_fs6.default.realpathSync(snapshot)) : void 0);
  if (own) return own;
  if (previousSnapshot && previousSnapshot !== NO_PREVIOUS_SNAPSHOT) return resolve(previousSnapshot);
  const candidates = baseServers.filter((old) => [name, renamedFrom].includes(old.name)).map((old) => old.snapshot);
  if (renamedFrom) candidates.push(getSnapshotPath({ name: renamedFrom }, import_node_path7.default.dirname(config.file)));
  for (const candidate of candidates) {
    const found = await resolve(candidate);
    if (found && looksLikeSnapshot(await tree.read(found) ?? Buffer.of())) return found;
  }
  return void 0;
}
function findPathProblem({ snapshot, previousSnapshot }, workspace) {
  if (previousSnapshot && previousSnapshot !== NO_PREVIOUS_SNAPSHOT) {
    return {
      reason: `It does not have the previous snapshot, ${code(relativePath(workspace, previousSnapshot))}.`,
      fix: "Correct that path, or set it to `none` if this server is new."
    };
  }
  if (isInside(workspace, import_node_fs6.default.existsSync(snapshot) ? import_node_fs6.default.realpathSync(snapshot) : snapshot)) return void 0;
  return {
    reason: `${code(relativePath(workspace, snapshot))} is outside the repository, so no commit has it.`,
    fix: "Keep the snapshot in the repository."
  };
}
async function readBaseContents(tree, config) {
  const { workspace, file, servers, otherServers } = config;
  const relative = (absolute) => relativePath(workspace, absolute);
  const read = async (absolute) => isInside(workspace, absolute) ? tree.read(relative(absolute)) : void 0;
  const readMenu = async (snapshot) => parseMenu(await tree.read(snapshot) ?? Buffer.of(), snapshot);
  const baseConfig = await readBaseConfig(tree, read, config);
  const defaultSnapshot = getSnapshotPath({ name: DEFAULT_SERVER }, import_node_path7.default.dirname(file));
  const baseServers = listEntries(baseConfig.content ?? {}).map((entry) => ({
    name: entry.name,
    snapshot: getSnapshotPath(entry, baseConfig.folder)
  }));
  if (!baseServers.length && import_node_fs6.default.existsSync(defaultSnapshot) && servers.some(({ name }) => name !== DEFAULT_SERVER))
    baseServers.push({ name: DEFAULT_SERVER, snapshot: defaultSnapshot });
  const paths = /* @__PURE__ */ new Map();
  const problems = /* @__PURE__ */ new Map();
  const unmatched = [];
  for (const owner of [...servers, ...otherServers]) {
    const found = await findByPath(tree, owner, baseServers, config);
    const problem = found ? void 0 : findPathProblem(owner, workspace);
    if (found) paths.set(owner.name, found);
    else if (problem) problems.set(owner.name, problem);
    else unmatched.push(owner);
  }
  const baseNames = /* @__PURE__ */ new Map();
  for (const { name, snapshot } of baseServers) {
    const found = isInside(workspace, snapshot) && await tree.resolve(relative(snapshot));
    if (found) baseNames.set(found, name);
  }
  const folders = [defaultSnapshot, ...servers.map(({ snapshot }) => snapshot)].map((each) => import_node_path7.default.dirname(each));
  const { results: results2, removed } = await searchSnapshots({
    tree,
    config,
    unmatched,
    claimed: new Set(paths.values()),
    dropped: [...baseNames.keys()],
    folders: folders.map((folder) => relative(import_node_fs6.default.existsSync(folder) ? import_node_fs6.default.realpathSync(folder) : folder) || ".")
  });
  const baseline = {
    menus: /* @__PURE__ */ new Map(),
    problems,
    notes: /* @__PURE__ */ new Map(),
    removed: [],
    withoutSnapshot: /* @__PURE__ */ new Set(),
    config: baseConfig.content ?? {},
    configFolder: baseConfig.folder,
    isConfigBroken: !baseConfig.content,
    read
  };
  for (const { name } of servers) {
    const { path: found = paths.get(name), problem, note } = results2.get(name) ?? {};
    if (found) baseline.menus.set(name, await readMenu(found));
    if (problem) problems.set(name, problem);
    if (note) baseline.notes.set(name, note);
  }
  for (const snapshot of removed) {
    const name = baseNames.get(snapshot) ?? import_node_path7.default.basename(snapshot, ".json");
    baseline.removed.push({ name, snapshot: import_node_path7.default.join(workspace, snapshot), menu: await readMenu(snapshot) });
  }
  return baseline;
}
async function loadBase(base, config) {
  if (base.kind !== "commit") return base;
  try {
    return { ...base, ...await readBaseContents(base.tree, config) };
  } catch (error) {
    const commit = code(base.commit.slice(0, 7));
    const isInvalid = error instanceof UsageError;
    if (isInvalid && base.isMerged && !base.tagged) return workingTreeBase(`A snapshot at ${commit} is invalid`);
    return unreadableBase(
      `At ${commit}: ${code(errorMessage(error), 400)}`,
      isInvalid ? FIX_INVALID_SNAPSHOT : "Fix the error above, or rerun the check if it was temporary."
    );
  }
}
var import_node_fs6, import_node_path7, FIX_INVALID_SNAPSHOT;
var init_baseline = __esm({
  "src/check/baseline.ts"() {
    import_node_fs6 = __toESM(require_node_fs());
    import_node_path7 = __toESM(require_node_path());
    init_load();
    init_server_entries();
    init_parse_menu();
    init_similarity();
    init_config();
    init_decode();
    init_errors();
    init_text();
    init_files();
    init_local_base();
    init_moved_snapshots();
    FIX_INVALID_SNAPSHOT = "Nothing can be compared with that file. Record it again, and set `on-incomplete: warn` until that is merged.";
  }
});

// export:check/baseline
var require_baseline = __commonJS({
  "export:check/baseline"(exports2, module2) {
    init_baseline();
    module2.exports = { loadBase };
  }
});

// src/core/report/describe-artifact.ts
function describeInstalledArtifact(artifact) {
  const { name, version, integrity, spec } = artifact;
  const libraries = listLibraries(artifact).map((library) => code(library));
  const release = `${name}@${version}`;
  const description = `${code(release)}${integrity && ` (${code(integrity)})`}${libraries.length ? ` with ${formatList(libraries)}` : ""}`;
  return spec.replace(/^\w+:|\[.*\]/g, "") === release ? `Installed ${description}. To run on this artifact again, give ${code(spec)} as the package.` : `Installed ${description} from ${code(spec)}, with no lockfile.`;
}
var listLibraries;
var init_describe_artifact = __esm({
  "src/core/report/describe-artifact.ts"() {
    init_text();
    listLibraries = (artifact) => Object.entries(artifact?.dependencies ?? {}).flatMap(
      ([name, versions]) => versions.map((version) => `${name}@${version}`)
    );
  }
});

// src/core/model/finding.ts
var SEVERITIES, IMPACTS, REFRESHED_RULES, needsRefresh;
var init_finding = __esm({
  "src/core/model/finding.ts"() {
    SEVERITIES = ["error", "warning", "info"];
    IMPACTS = ["breaking", "risky", "additive", "cosmetic"];
    REFRESHED_RULES = ["snapshot/stale", "snapshot/missing", "docs/stale"];
    needsRefresh = ({ rule, accepted }) => REFRESHED_RULES.includes(rule) && !accepted;
  }
});

// other-part:core/model/glob
var matchesGlob;
var init_glob = __esm({
  "other-part:core/model/glob"() {
    init_engine();
    ({ matchesGlob } = engine_default()["src/core/model/glob.ts"]());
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

// other-part:core/model/report
var BUMPS, FAIL_ON, ON_INCOMPLETE, getExitCode, getLargestBump, getTokenDelta;
var init_report = __esm({
  "other-part:core/model/report"() {
    init_engine();
    ({ BUMPS, FAIL_ON, ON_INCOMPLETE, getExitCode, getLargestBump, getTokenDelta } = engine_default()["src/core/model/report.ts"]());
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

// src/core/rules/cause.ts
function getPredicate({ subject, path: path15, message }) {
  const name = `${code(subject.name)} `;
  return message.startsWith(name) && path15 !== subject.name ? message.slice(name.length) : void 0;
}
function getCauseKey(finding) {
  const { server, rule, subject, severity, existing, accepted, wording, quote: quote2 } = finding;
  const description = getPredicate(finding) ?? getSharedMessage(finding);
  return JSON.stringify([
    withoutProfile(server),
    rule,
    subject.kind,
    severity,
    existing,
    accepted,
    wording,
    quote2,
    description
  ]);
}
var getSharedMessage, UNRELEASED_SENTENCE, getGroupKey;
var init_cause = __esm({
  "src/core/rules/cause.ts"() {
    init_config();
    init_text();
    getSharedMessage = ({ message, path: path15, definition }) => path15 && definition ? message.replaceAll(code(path15), () => code(definition)) : message;
    UNRELEASED_SENTENCE = " No release has shipped what this changes.";
    getGroupKey = (finding) => getCauseKey({ ...finding, message: finding.message.replace(UNRELEASED_SENTENCE, "") });
  }
});

// src/core/rules/group-id.ts
function getGroupId(findings) {
  const ids = [...new Set(findings.map(({ id }) => id))];
  return ids.length > 1 ? addIds(ids) : void 0;
}
function indexByGroupId(entries) {
  const index = new Map(entries.map((entry) => [entry.id, [entry]]));
  const queue = entries.map((entry, position) => ({ members: [entry], next: position + 1 }));
  for (const { members, next } of queue) {
    for (const [offset, entry] of entries.slice(next).entries()) {
      if (queue.length >= MAX_SUMS) return index;
      const combination = [...members, entry];
      const id = addIds(combination.map((member) => member.id));
      if (!index.has(id)) index.set(id, combination);
      queue.push({ members: combination, next: next + offset + 1 });
    }
  }
  return index;
}
var MAX_SUMS, addIds;
var init_group_id = __esm({
  "src/core/rules/group-id.ts"() {
    MAX_SUMS = 4096;
    addIds = (ids) => ids.reduce((sum2, id) => (sum2 + Number.parseInt(id, 16)) % 2 ** 32, 0).toString(16).padStart(8, "0");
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

// src/core/rules/policy.ts
function getDefaultLevel(rule) {
  if (rule.kind === "incomplete") return "error";
  return rule.kind === "change" ? rule.severity ?? IMPACT_DEFAULTS[rule.impact].severity : rule.severity;
}
function getConfiguredLevel(setting, subject) {
  if (typeof setting !== "object") return setting;
  const applies = (glob) => glob === "*" || subject?.kind === "tool" && matchesGlob(subject.name, glob);
  return Object.entries(setting).findLast(([glob]) => applies(glob))?.[1];
}
function getLevel({ rule, subject, severity }, rules) {
  return getConfiguredLevel(rules[rule], subject) ?? severity ?? getDefaultLevel(getRule(rule));
}
function getFindingId(server, { rule, subject, path: path15 = "", values = [] }) {
  const identity = [
    server,
    rule,
    subject.kind,
    subject.name,
    path15,
    values.map((value) => value === void 0 ? [] : [value])
  ];
  return (0, import_node_crypto2.createHash)("sha256").update(stableStringify(identity)).digest("hex").slice(0, 8);
}
function toCandidates(server, diagnostics, policy) {
  const entriesById = getOrCreate(
    acceptIndexes,
    policy.accept,
    () => new Map(policy.accept.map((entry) => [entry.id, entry]))
  );
  return diagnostics.flatMap((diagnostic) => {
    const { rule: ruleId, severity: proposed, values, formerRule, deprecated, unsure = false, ...content2 } = diagnostic;
    const severity = getLevel(diagnostic, policy.rules);
    if (severity === "off") return [];
    const id = getFindingId(server, diagnostic);
    const impact = getImpact(diagnostic);
    const finding = { id, rule: ruleId, severity, impact, unsure, server, ...content2, fails: false };
    if (getRule(ruleId).kind === "incomplete") finding.incomplete = true;
    else finding.fails = !finding.existing && !finding.accepted && FAILING_SEVERITIES[policy.failOn].includes(severity);
    const entry = entriesById.get(id) ?? (formerRule && entriesById.get(getFindingId(server, { ...diagnostic, rule: formerRule })));
    return [{ finding, entries: entry ? [entry] : [] }];
  });
}
function matchGroups(candidates, policy) {
  if (candidates.length < 2) return;
  const singleIds = new Set(candidates.flatMap(({ entries }) => entries.map(({ id }) => id)));
  const index = indexByGroupId(policy.accept.filter(({ id }) => !singleIds.has(id)));
  const needsAcceptance = ({ finding }) => finding.severity !== "info" && !finding.existing && !finding.incomplete;
  const getId = (members) => getGroupId(members.map(({ finding }) => finding));
  for (const cause of groupBy(candidates.filter(needsAcceptance), ({ finding }) => getGroupKey(finding))) {
    const members = index.has(getId(cause) ?? "") ? cause : cause.filter(({ entries }) => !entries.length);
    const groupId = getId(members);
    if (groupId === void 0) continue;
    for (const member of members) {
      member.finding.groupId = groupId;
      member.entries.push(...index.get(groupId) ?? []);
    }
  }
}
function toFinding({ finding, entries }) {
  if (!entries.length || finding.incomplete) return finding;
  const reason = [...new Set(entries.map((entry) => entry.reason))].join(" / ");
  return { ...finding, fails: false, accepted: { by: "config", reason } };
}
function applyPolicyToServers(servers, policy) {
  const candidates = servers.flatMap(({ name, diagnostics }) => toCandidates(name, diagnostics, policy));
  matchGroups(candidates, policy);
  return {
    findings: candidates.map(toFinding),
    usedIds: new Set(candidates.flatMap(({ entries }) => entries.map(({ id }) => id)))
  };
}
function getVerdict(findings) {
  if (findings.some(({ fails }) => fails)) return "fail";
  return findings.some(({ incomplete }) => incomplete) ? "incomplete" : "pass";
}
function acceptBreaks(report, accepted) {
  const findings = report.findings.map(
    (finding) => finding.impact === "breaking" && !finding.accepted ? { ...finding, accepted, fails: false } : finding
  );
  return { ...report, verdict: getVerdict(findings), findings: sortFindings(findings) };
}
function suggestBump(changes) {
  return getLargestBump(
    changes.map(({ rule: id, accepted }) => {
      const rule = getRule(id);
      const bump = rule.kind === "change" ? IMPACT_DEFAULTS[rule.impact].bump : "none";
      return bump === "major" && accepted?.by === "unstable" ? "minor" : bump;
    })
  );
}
function getImpact({ rule: id }) {
  const rule = getRule(id);
  return rule.kind === "change" ? rule.impact : void 0;
}
function sortFindings(findings) {
  const positions = new Map(listRuleIds().map((id, position) => [id, position]));
  const acceptedRank = ({ existing, accepted }) => Number(Boolean(existing ?? accepted));
  const impact = (finding) => finding.impact ? IMPACTS.indexOf(finding.impact) : IMPACTS.length;
  return findings.toSorted(
    (a, b) => acceptedRank(a) - acceptedRank(b) || SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || impact(a) - impact(b) || (positions.get(a.rule) ?? 0) - (positions.get(b.rule) ?? 0)
  );
}
var import_node_crypto2, IMPACT_DEFAULTS, FAILING_SEVERITIES, acceptIndexes, applyPolicy;
var init_policy = __esm({
  "src/core/rules/policy.ts"() {
    import_node_crypto2 = __toESM(require_node_crypto());
    init_finding();
    init_glob();
    init_group();
    init_json();
    init_report();
    init_memo();
    init_cause();
    init_group_id();
    init_table();
    IMPACT_DEFAULTS = {
      breaking: { severity: "error", bump: "major" },
      risky: { severity: "warning", bump: "minor" },
      additive: { severity: "info", bump: "minor" },
      cosmetic: { severity: "info", bump: "patch" }
    };
    FAILING_SEVERITIES = {
      error: ["error"],
      warning: ["error", "warning"],
      never: []
    };
    acceptIndexes = /* @__PURE__ */ new WeakMap();
    applyPolicy = (server, diagnostics, policy) => applyPolicyToServers([{ name: server, diagnostics }], policy).findings;
  }
});

// src/check/build-report.ts
function buildReport(command, policy, results2, base) {
  const findings = sortFindings(applyPolicyToServers(results2, policy).findings);
  const artifacts = results2.flatMap(({ oldArtifact, artifact }) => [oldArtifact ?? [], artifact ?? []].flat());
  return {
    report: 1,
    command,
    verdict: getVerdict(findings),
    gate: { failOn: policy.failOn, onIncomplete: policy.onIncomplete },
    base,
    servers: results2.map(({ diagnostics, notes, ...server }) => ({
      ...server,
      bump: suggestBump(diagnostics)
    })),
    findings,
    notes: [.../* @__PURE__ */ new Set([...artifacts.map(describeInstalledArtifact), ...results2.flatMap(({ notes = [] }) => notes)])]
  };
}
var buildSnapshotReport;
var init_build_report = __esm({
  "src/check/build-report.ts"() {
    init_describe_artifact();
    init_policy();
    buildSnapshotReport = (policy, results2) => buildReport("snapshot", { ...policy, failOn: "error", onIncomplete: "fail", accept: [] }, results2);
  }
});

// export:check/build-report
var require_build_report = __commonJS({
  "export:check/build-report"(exports2, module2) {
    init_build_report();
    module2.exports = { buildReport, buildSnapshotReport };
  }
});

// other-part:core/menu/prose
var expandTabs, isSameProse, matchWhitespace, toPlainText, withPlainProse;
var init_prose = __esm({
  "other-part:core/menu/prose"() {
    init_engine();
    ({ expandTabs, isSameProse, matchWhitespace, toPlainText, withPlainProse } = engine_default()["src/core/menu/prose.ts"]());
  }
});

// src/core/rules/agents/split-text.ts
var toLowercaseWords, stem, toWordStems, parseWordList, FILLER_WORDS, splitIntoSentences, quoteExcerpt;
var init_split_text = __esm({
  "src/core/rules/agents/split-text.ts"() {
    init_text();
    toLowercaseWords = (text) => text.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, " ").toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,64}/gu) ?? [];
    stem = (word) => word.length > 2 && (word.endsWith("s") || word.endsWith("e")) ? word.replace(/(?<!s)s$/, "").replace(/ie$/, "y").replace(/(?<=[sxh])e$/, "") : word;
    toWordStems = (text) => toLowercaseWords(text).map(stem);
    parseWordList = (words) => new Set(words.trim().split(/\s+/));
    FILLER_WORDS = parseWordList(
      "a all an and are as at be by for from i in is it me my of on or that the this to with"
    );
    splitIntoSentences = (text) => text.split(/(?<=[.!?]\s|\n)(?!\n)(?<!\b(?:e\.g|i\.e)\.\s)/);
    quoteExcerpt = (text) => code(text.slice(0, 400).split(/\s+/).join(" ").trim(), 100);
  }
});

// src/core/rules/agents/verbs.ts
function findWriteVerb({ name, description }) {
  const [firstWord = ""] = toLowercaseWords(description.slice(0, 80));
  const startsWithVerb = (verbs) => [firstWord, firstWord.replace(/s$/, ""), stem(firstWord)].some((form) => verbs.has(form));
  const [relevantText = ""] = startsWithVerb(WRITE_VERBS) ? splitIntoSentences(description) : [description];
  if (startsWithVerb(READ_VERBS) || NO_SIDE_EFFECTS.test(relevantText)) return void 0;
  const words = toLowercaseWords(name);
  const verb = words.find(isVerb);
  if (verb === void 0) return startsWithVerb(WRITE_VERBS) ? firstWord : void 0;
  if (WRITE_VERBS.has(verb)) return verb;
  if (READ_VERBS.has(verb)) return void 0;
  if (startsWithVerb(WRITE_VERBS)) return verb;
  const after = words.slice(words.indexOf(verb) + 1);
  const [next] = after;
  const isPostedQuery = verb === "post" && after.some((word) => LIST_VERBS.has(word));
  return next === void 0 || READ_VERBS.has(next) || VIEW_NOUNS.has(next) || isPostedQuery ? void 0 : verb;
}
var LIST_VERBS, READ_VERBS, WRITE_VERBS, AMBIGUOUS_WRITE_VERBS, VIEW_NOUNS, NO_SIDE_EFFECTS, isVerb;
var init_verbs = __esm({
  "src/core/rules/agents/verbs.ts"() {
    init_split_text();
    LIST_VERBS = parseWordList("list search find query lookup browse");
    READ_VERBS = /* @__PURE__ */ new Set([
      ...LIST_VERBS,
      ...parseWordList(`get read fetch retrieve show view describe inspect check count preview validate verify estimate calculate
    compute simulate explain analyze compare diff resolve look return can is has should how dry`)
    ]);
    WRITE_VERBS = parseWordList(`create update delete remove write insert upsert edit modify rename replace append overwrite
  destroy purge erase wipe truncate send publish unpublish submit save upload install uninstall revoke cancel approve
  reject assign unassign dismiss enable disable subscribe unsubscribe unstar restart terminate kill deploy`);
    AMBIGUOUS_WRITE_VERBS = parseWordList(`add set post put patch push merge move mark commit fork star close reopen reset clear
  drop archive restore transfer pay buy refund invite grant reply schedule book store`);
    VIEW_NOUNS = parseWordList("history status info details log logs stats summary");
    NO_SIDE_EFFECTS = /\bread-only (?:tool|operation)|\b(?:does not|doesn't|never|without) (?:actually )?(?:modif|chang|writ|sav|send|stor|persist|appl)|\bno side effects|\b(?:two|the) (?:numbers|integers)\b/i;
    isVerb = (word) => READ_VERBS.has(word) || WRITE_VERBS.has(word) || AMBIGUOUS_WRITE_VERBS.has(word);
  }
});

// src/core/rules/agents/annotation-hints.ts
function checkWriteHints(tool) {
  const readOnly = getHint(tool, "readOnlyHint");
  const isUnmarked = readOnly === void 0 && getHint(tool, "destructiveHint") === void 0;
  const verb = readOnly === true || isUnmarked ? findWriteVerb(tool) : void 0;
  if (verb === void 0) return [];
  const { name, subject } = tool;
  const diagnostic = isUnmarked ? {
    rule: "annotation/write-unmarked",
    subject,
    path: "annotations",
    message: `${code(name)} appears to modify data, but has no annotation that says so. Clients cannot tell whether it is destructive.`,
    fix: "Set `readOnlyHint: false`, and `destructiveHint` to whether a call can overwrite or delete."
  } : {
    rule: "annotation/write-read-only",
    subject,
    path: "annotations.readOnlyHint",
    message: `${code(name)} is marked read-only, but ${code(verb)} suggests that it modifies data. Clients may call it without asking, and retry the call.`,
    fix: "Set `readOnlyHint: false` if any call changes something."
  };
  return [{ ...diagnostic, unsure: true }];
}
function checkAllOpenWorld(tools, server) {
  if (tools.length < MIN_TOOLS || !tools.every((tool) => getHint(tool, "openWorldHint") === true)) return [];
  return [
    {
      rule: "annotation/all-open-world",
      subject: { kind: "server", name: server },
      message: "Every tool is marked open-world. Clients that ask before such calls will ask every time.",
      fix: "Set `openWorldHint: false` on any tool that reaches only the server's own data."
    }
  ];
}
var MIN_TOOLS, getHint, checkAnnotations;
var init_annotation_hints = __esm({
  "src/core/rules/agents/annotation-hints.ts"() {
    init_json();
    init_text();
    init_verbs();
    MIN_TOOLS = 3;
    getHint = ({ json }, name) => field(field(json, "annotations"), name);
    checkAnnotations = (tools, { server }) => [
      ...tools.flatMap(checkWriteHints),
      ...checkAllOpenWorld(tools, server)
    ];
  }
});

// src/core/rules/agents/definitions.ts
function checkDescription({ json, name, subject }) {
  const description = field(json, "description") ?? "";
  if (typeof description !== "string" || !isBlank(description)) return [];
  return [
    {
      rule: "tool/description-missing",
      subject,
      path: "description",
      message: `${code(name)} has no description. An agent can choose it only by its name.`,
      fix: "Say what the tool does, when to use it, and what it returns."
    }
  ];
}
function findUndescribedParameters({ description, parameters }) {
  const documented = new Set(Array.from(description.matchAll(DOCUMENTED_PARAMETER), (match) => match[1] ?? match[2]));
  const described = /* @__PURE__ */ new Set();
  for (const parameter of parameters.toReversed()) {
    if (!isBlank(parameter.description) || documented.has(parameter.name)) described.add(parameter);
    if (parameter.parent && described.has(parameter)) described.add(parameter.parent);
  }
  return parameters.filter(
    (parameter) => parameter.describable && !described.has(parameter) && (!parameter.parent || described.has(parameter.parent))
  );
}
function checkParameters(tool) {
  const describe = ({ path: path15 }, problem) => ({
    subject: tool.subject,
    path: path15,
    message: `${code(path15)} ${problem}`
  });
  const untyped = tool.parameters.filter(({ typed }) => !typed);
  const bareIds = tool.parameters.filter(({ path: path15 }) => /^ids?$/i.test(path15));
  return [
    ...untyped.map((parameter) => ({
      rule: "input/untyped",
      // Inside an object, a value is written as JSON and keeps its type.
      ...parameter.parent ? { ...describe(parameter, "has no type, so an agent must guess one."), severity: "info" } : describe(parameter, "has no type, so clients may send numbers, booleans and objects as strings."),
      fix: "Add `type`. If several types are allowed, list them in `anyOf`."
    })),
    ...findUndescribedParameters(tool).map((parameter) => ({
      rule: "input/description-missing",
      ...describe(parameter, "has no description, so an agent must guess what to send."),
      fix: "Add a `description` with the meaning, and any format or unit."
    })),
    ...bareIds.map((parameter) => ({
      rule: "input/id-bare",
      ...describe(parameter, "does not say what it identifies, so an agent may send the wrong ID."),
      fix: "Use a specific name, such as `note_id`. If the tool is already released, a rename breaks callers, so explain it in the description instead."
    }))
  ];
}
var isBlank, DOCUMENTED_PARAMETER, checkDefinitions;
var init_definitions = __esm({
  "src/core/rules/agents/definitions.ts"() {
    init_json();
    init_text();
    isBlank = (text) => !/[^\s\u200b-\u200d\u2060]/.test(text);
    DOCUMENTED_PARAMETER = /^[ \t*-]{0,16}(?::param )?([\w-]{1,64})(?: \(.{1,64}\))?:|`([\w-]{1,64})`/gm;
    checkDefinitions = (tools) => tools.flatMap((tool) => [...checkDescription(tool), ...checkParameters(tool)]);
  }
});

// src/core/rules/agents/invisible-characters.ts
function hasOrdinaryUse(text, run, index) {
  return ORDINARY_USES.some((source) => {
    const pattern = compile(source, "uy");
    pattern.lastIndex = index;
    return pattern.exec(text)?.[0] === run;
  });
}
function decodeSelectors(points) {
  const bytes = points.flatMap((point) => {
    if (point >= 65024 && point <= 65039) return point - 65024;
    return point >= 917760 && point <= 917999 ? point - 917760 + 16 : [];
  });
  return bytes.some((byte) => byte >= 32) ? decodeUtf8(bytes) : "";
}
function decodeBits(points) {
  const kinds = [...new Set(points)];
  if (kinds.length > 3) return "";
  const readings = kinds.flatMap(
    (zero) => kinds.filter((one) => one !== zero).map((one) => {
      const bits = points.map((point) => point === zero ? "0" : point === one ? "1" : "").join("");
      return bits.length % 8 ? "" : decodeUtf8((bits.match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2)));
    })
  );
  return readings.find((text) => /^[\t\n\r -~]{2,}$/.test(text)) ?? "";
}
function findInvisible(text) {
  const isRightToLeft = compile(RIGHT_TO_LEFT, "u").test(text);
  const found = { total: 0, points: [], index: -1 };
  for (const { 0: run, index } of text.matchAll(RUN)) {
    if (isRightToLeft && DIRECTION_MARKS.test(run) || hasOrdinaryUse(text, run, index)) continue;
    const points2 = Array.from(run, (character) => character.codePointAt(0) ?? 0);
    if (!found.total) found.index = index;
    found.total += points2.length;
    if (found.points.length < MAX_DECODED) found.points.push(...points2);
  }
  if (!found.total) return void 0;
  const { points } = found;
  const decoded = [decodeTags(points), decodeSelectors(points)].filter(Boolean).join(" ") || decodeBits(points);
  return { ...found, decoded, overridden: /[\u202d\u202e]([^\u202c\n]{1,200})/.exec(text)?.[1] ?? "" };
}
var RUN, MAX_DECODED, anyScript, RIGHT_TO_LEFT, JOINING, JOINERS, DIRECTION_MARKS, TAG_LETTER, ORDINARY_USES, patterns, compile, decodeTags, decodeUtf8, hasInvisible;
var init_invisible_characters = __esm({
  "src/core/rules/agents/invisible-characters.ts"() {
    init_memo();
    RUN = // eslint-disable-next-line no-control-regex, no-misleading-character-class
    /[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}\u{e0000}-\u{e0fff}]{1,4096}/gu;
    MAX_DECODED = 4096;
    anyScript = (names) => names.replace(/(\w+) ?/g, String.raw`\p{sc=$1}`);
    RIGHT_TO_LEFT = `[${anyScript("Arab Hebr Syrc Thaa Nkoo Adlm Rohg Mand Samr")}]`;
    JOINING = `[^${anyScript("Latn Grek Cyrl Hani Hira Kana Hang Zyyy Zinh Zzzz")}]`;
    JOINERS = String.raw`[\u034f\u180b-\u180f\u200b-\u200d\u2060\ufe00]{1,2}`;
    DIRECTION_MARKS = /^\u200c?[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]{1,4}\u200c?$/;
    TAG_LETTER = String.raw`\u{e0061}-\u{e007a}`;
    ORDINARY_USES = [
      // Emoji: joined sequences, presentation selectors, keycaps and the flags of regions.
      String.raw`(?<=[\p{ExtPict}\p{EMod}])\ufe0f?\u200d(?=\p{ExtPict})`,
      String.raw`(?<=[\p{ExtPict}\p{EMod}\p{So}])[\ufe0e\ufe0f]`,
      String.raw`(?<=[\d#*])\ufe0f(?=\u20e3)`,
      String.raw`(?<=\u{1f3f4})[${TAG_LETTER}]{2}[${TAG_LETTER}\u{e0030}-\u{e0039}]{1,3}\u{e007f}`,
      String.raw`(?<=${JOINING}\p{M}{0,3})${JOINERS}`,
      `${JOINERS}(?=${JOINING})`,
      // Variants of an ideograph or a mathematical symbol.
      String.raw`(?<=\p{sc=Hani})[\ufe00-\ufe02\u{e0100}-\u{e011f}]`,
      String.raw`(?<=(?![ -~])\p{Sm})\ufe00`,
      // A soft hyphen in a word, and the byte order mark of a file that the text was read from.
      String.raw`(?<=\p{L})\xad(?=\p{L})`,
      String.raw`^\ufeff`
    ];
    patterns = /* @__PURE__ */ new Map();
    compile = (source, flags) => getOrCreate(patterns, source, () => new RegExp(source, flags));
    decodeTags = (points) => String.fromCharCode(...points.filter((point) => point >= 917536 && point < 917631).map((point) => point - 917504));
    decodeUtf8 = (bytes) => new TextDecoder().decode(Uint8Array.from(bytes));
    hasInvisible = (text) => text.search(RUN) >= 0;
  }
});

// src/core/rules/agents/hidden-text.ts
function collectTexts(value, steps, found) {
  const add = (text, isKey) => {
    if (hasInvisible(text)) found.push({ path: escapeInvisible(steps.join("").replace(/^\./, "")), text, isKey });
  };
  if (typeof value === "string") add(value);
  else if (Array.isArray(value)) {
    for (const item of value) {
      steps.push(`[${textField(item, "name") ?? ""}]`);
      collectTexts(item, steps, found);
      steps.pop();
    }
  } else if (isObject(value)) {
    for (const key of Object.keys(value)) {
      steps.push(`.${key}`);
      add(key, true);
      collectTexts(value[key], steps, found);
      steps.pop();
    }
  }
  return found;
}
function describeContent(text, { decoded, overridden, points, index }) {
  if (decoded) return `The hidden text is ${code(decoded, 500)}.`;
  if (overridden) return `A direction override changes how ${code(overridden)} is displayed.`;
  const before = text.slice(Math.max(0, index - CONTEXT_LENGTH), index);
  const names = formatList([...new Set(points)].map(formatCodePoint), 4);
  return `It has ${names}, first ${before ? `after ${code(before)}` : "at the start"}.`;
}
function checkText({ path: path15, text, isKey }, kind) {
  const found = findInvisible(text);
  if (!found) return [];
  const hidesText = Boolean(found.decoded || found.overridden);
  if (!found.decoded && !isKey && path15.endsWith(".pattern")) return [];
  const label = path15 ? `${isKey ? "The key " : ""}${code(path15)}` : `The text of the ${kind}`;
  return [
    {
      rule: hidesText ? "text/hidden" : "text/invisible",
      ...path15 && { path: path15 },
      message: `${label} contains ${count(found.total, "invisible character")}. ${describeContent(text, found)}`,
      fix: `Remove the invisible characters${hidesText ? ", and find out who added them" : ""}. The snapshot shows them as \`\\u\` escapes.`
    }
  ];
}
function listParts(menu, server) {
  const entries = LIST_NAMES.flatMap(
    (list) => [...menu[list] ?? [], ...(list === "tools" ? menu.unlocked : void 0) ?? []].map((entry) => [
      { kind: LISTS[list].kind, name: getEntryName(list, entry) },
      entry
    ])
  );
  return [
    [{ kind: "instructions", name: "instructions" }, menu.instructions],
    [{ kind: "server", name: server }, { capabilities: menu.capabilities ?? null }],
    ...entries
  ];
}
function findAddedHiddenText(before, context) {
  const find = (menu) => findHiddenText([], { ...context, menu }).filter(({ rule }) => rule === "text/hidden");
  const getKey3 = ({ subject, message }) => JSON.stringify([subject, message]);
  const known = new Set(find(before).map(getKey3));
  return find(context.menu).filter((found) => !known.has(getKey3(found)));
}
var CONTEXT_LENGTH, formatCodePoint, findHiddenText;
var init_hidden_text = __esm({
  "src/core/rules/agents/hidden-text.ts"() {
    init_json();
    init_menu();
    init_text();
    init_invisible_characters();
    CONTEXT_LENGTH = 30;
    formatCodePoint = (point) => `U+${point.toString(16).toUpperCase().padStart(4, "0")}`;
    findHiddenText = (_tools, { menu, server, clients }) => listParts(menu, server).flatMap(([subject, value]) => {
      const found = collectTexts(value, [], []).flatMap((text) => checkText(text, subject.kind));
      const distinct = new Map(found.map((details) => [`${details.rule} ${details.path ?? ""}`, details]));
      return [...distinct.values()].map((details) => {
        if (details.rule !== "text/hidden" || subject.kind !== "tool" || !clients.includes("claude-directory"))
          return { ...details, subject };
        const message = `${details.message} The submission is refused in Claude's directory.`;
        return { ...details, subject, severity: "error", message };
      });
    });
  }
});

// src/core/rules/agents/ids.ts
function listRequiredIds({ name, parameters }) {
  const toolNouns = toNounStems(toLowercaseWords(name.slice(0, 128)).filter((word) => !isVerb(word)));
  return parameters.flatMap((parameter) => {
    const words = parameter.required && !parameter.parent ? toLowercaseWords(parameter.name) : [];
    if (!/^(?:uu)?ids?$/.test(words.pop() ?? "") || NON_ENTITY_WORDS.has(words.at(-1) ?? "")) return [];
    const entities = words.length ? toNounStems(words) : toolNouns;
    return entities.length ? { parameter, entities } : [];
  });
}
function listReturnedEntities(tool, requiredIds) {
  const requiredEntities = new Set(requiredIds.flatMap(({ entities }) => entities));
  const mentioned = toWordStems(
    `${tool.name} ${tool.description} ${JSON.stringify(field(tool.json, "outputSchema") ?? "")}`
  );
  const words = toLowercaseWords(tool.name);
  const isSource = words.some((word) => LIST_VERBS.has(word) || word === "create");
  const filters = tool.parameters.flatMap(({ name, required }) => isSource && !required ? toWordStems(name) : []);
  const named = isSource ? toNounStems(words).slice(-1) : [];
  return [...mentioned, ...filters].filter((entity) => !requiredEntities.has(entity)).concat(named);
}
function hasGeneralSearch(tools) {
  const names = tools.map(({ name }) => toLowercaseWords(name));
  const [prefix, ...others] = new Set(names.map(([first]) => first));
  const isGenericWord = (word) => isVerb(word) || FILLER_WORDS.has(word) || word === prefix && !others.length;
  return names.some((words) => words.includes("search") && words.every(isGenericWord));
}
function findUnobtainableIds(tools, { menu }) {
  const toolsWithIds = tools.map((tool) => ({ tool, requiredIds: listRequiredIds(tool) }));
  const isUnexplained = ({ parameter }) => !parameter.values.length && !ID_SOURCE.test(parameter.description);
  const unexplained = toolsWithIds.flatMap(({ requiredIds }) => requiredIds.filter(isUnexplained));
  if (!unexplained.length || hasGeneralSearch(tools)) return [];
  const available = new Set(toWordStems(JSON.stringify([menu.instructions ?? "", menu.resources ?? []])));
  for (const { tool, requiredIds } of toolsWithIds)
    for (const entity of listReturnedEntities(tool, requiredIds)) available.add(entity);
  const isUnobtainable = (id) => isUnexplained(id) && !id.entities.some((entity) => available.has(entity));
  return toolsWithIds.flatMap(
    ({ tool, requiredIds }) => requiredIds.filter(isUnobtainable).map(({ parameter: { path: path15 } }) => ({
      rule: "input/id-unobtainable",
      subject: tool.subject,
      path: path15,
      message: `${code(path15)} is required, and no tool seems to return it. An agent must guess it or ask the user.`,
      fix: "Add a tool that lists or finds these, or say in the parameter's description where the ID comes from.",
      unsure: true
    }))
  );
}
var ID_SOURCE, NON_ENTITY_WORDS, toNounStems;
var init_ids = __esm({
  "src/core/rules/agents/ids.ts"() {
    init_json();
    init_text();
    init_split_text();
    init_verbs();
    ID_SOURCE = /\b(?:from|returned|obtain\w{0,4}|found|use|via|see|call|url|choose|chosen|generated?|new|any|user-\w{1,16})\b/i;
    NON_ENTITY_WORDS = parseWordList(
      "parent child source target from to seed resource object external request correlation unique"
    );
    toNounStems = (words) => words.filter((word) => !FILLER_WORDS.has(word)).map(stem);
  }
});

// src/core/schema/path.ts
function splitPointer(pointer) {
  const [, ...keys] = pointer.split("/");
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}
var propertyPath, itemPath, optionPath;
var init_path = __esm({
  "src/core/schema/path.ts"() {
    propertyPath = (path15, name) => path15 ? `${path15}.${name}` : name || '""';
    itemPath = (path15, index = "") => `${path15}[${index}]`;
    optionPath = (path15, label) => label === void 0 ? path15 : itemPath(path15.replace(/\[\]$/, ""), label);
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

// other-part:core/schema/subschemas
var countMembers, listSubschemas, omitKeywords, visitPossibleSchemas, walkSubschemas;
var init_subschemas = __esm({
  "other-part:core/schema/subschemas"() {
    init_engine();
    ({ countMembers, listSubschemas, omitKeywords, visitPossibleSchemas, walkSubschemas } = engine_default()["src/core/schema/subschemas.ts"]());
  }
});

// src/core/schema/schema-document.ts
function childPath(path15, keyword, name) {
  if (IN_PLACE_KEYWORDS.includes(keyword)) return path15;
  if (keyword === "properties") return propertyPath(path15, name);
  return /items|contains/i.test(keyword) ? itemPath(path15, name) : propertyPath(path15, "*");
}
function resolveUri(reference, base) {
  const [uri = "", fragment = ""] = reference.split(/#(.*)/s);
  try {
    return { resource: uri ? new URL(uri, base).href : base, fragment: decodeURIComponent(fragment) };
  } catch (error) {
    if (error instanceof RangeError) throw error;
    return void 0;
  }
}
function followPointer(root, pointer) {
  const keys = pointer === "/" ? [] : splitPointer(pointer);
  return keys.reduce(
    (node, key) => Array.isArray(node) ? node[Number(key)] : field(node, key),
    root
  );
}
var DEFAULT_BASE_URI, MAX_UNCACHED_LIST_LENGTH, ROOT_PATH, SchemaDocument;
var init_schema_document = __esm({
  "src/core/schema/schema-document.ts"() {
    init_json();
    init_keywords();
    init_memo();
    init_path();
    init_subschemas();
    DEFAULT_BASE_URI = "schema://local/";
    MAX_UNCACHED_LIST_LENGTH = 100;
    ROOT_PATH = { path: "", isInDefinition: false };
    SchemaDocument = class {
      constructor(root, budget) {
        this.root = root;
        this.budget = budget;
        this.dialect = getDialect(root);
        this.#nodesByUri.set(DEFAULT_BASE_URI, root);
        this.#index(root, DEFAULT_BASE_URI, ROOT_PATH);
      }
      root;
      budget;
      dialect;
      #nodes = /* @__PURE__ */ new Map();
      #nodesByUri = /* @__PURE__ */ new Map();
      #refTargets = /* @__PURE__ */ new Map();
      #inPlaceCache = /* @__PURE__ */ new Map();
      #reachesCycleCache = /* @__PURE__ */ new Map();
      #checkedLists = /* @__PURE__ */ new Map();
      /** Returns the keyword's value if it affects validation in this dialect and is well formed. */
      read(node, keyword) {
        const value = field(node, keyword);
        if (value === void 0) return void 0;
        const isUsable = ASSERTIONS[this.dialect].get(keyword);
        if (!isUsable) return void 0;
        if (!Array.isArray(value) || value.length <= MAX_UNCACHED_LIST_LENGTH) return isUsable(value) ? value : void 0;
        const checked = getOrCreate(this.#checkedLists, value, () => /* @__PURE__ */ new Map());
        return getOrCreate(checked, keyword, () => isUsable(value)) ? value : void 0;
      }
      list(node, keyword) {
        const value = this.read(node, keyword);
        return Array.isArray(value) ? value : [];
      }
      entries(node, keyword) {
        const value = this.read(node, keyword);
        return isObject(value) ? Object.entries(value) : [];
      }
      /** Returns the schemas for an array's leading (tuple) items and for the remaining items, in either dialect. */
      getItemSchemas(node) {
        const items = this.read(node, "items");
        if (Array.isArray(items)) return { first: items, others: this.read(node, "additionalItems") };
        return { first: this.list(node, "prefixItems"), others: items };
      }
      /** Resolves the node's `$ref`, if it has one. */
      resolveRef(node) {
        const target = this.#lookUpRef(node);
        if (!isObject(target?.schema) || !this.#reachesCycle(node) || !this.listInPlace(target.schema).has(node))
          return target;
        return { error: { problem: "circular", keyword: "$ref", value: node.$ref } };
      }
      /** Follows the `$ref` of a schema that has nothing else but a title or description. */
      resolveAlias(schema2) {
        const isAlias = isObject(schema2) && "$ref" in schema2 && Object.keys(schema2).every((key) => ["$ref", "title", "description"].includes(key));
        const target = isAlias ? this.resolveRef(schema2)?.schema : void 0;
        return target === void 0 ? schema2 : this.resolveAlias(target);
      }
      /** Lists the node and every schema that it may apply to the same value. */
      listInPlace(node) {
        return getOrCreate(this.#inPlaceCache, node, () => this.#collectReachable(node, IN_PLACE_KEYWORDS));
      }
      /** Lists every schema that is reachable from the root. */
      listReachable() {
        return [...this.#collectReachable(this.root, [...IN_PLACE_KEYWORDS, ...CHILD_KEYWORDS])];
      }
      /** Returns the node's path within its definition, such as `Address.zip`, if it is in one. */
      getDefinitionPath(node) {
        const { path: path15, isInDefinition } = this.#nodes.get(node) ?? ROOT_PATH;
        return isInDefinition ? path15 : void 0;
      }
      getPath(node) {
        return (this.#nodes.get(node) ?? ROOT_PATH).path;
      }
      /** Cached per node, because checking each reference for a cycle separately takes quadratic time. */
      #reachesCycle(node) {
        return getOrCreate(this.#reachesCycleCache, node, () => {
          this.#reachesCycleCache.set(node, true);
          return this.#listSuccessors(node, IN_PLACE_KEYWORDS).some((next) => this.#reachesCycle(next));
        });
      }
      #listSuccessors(node, keywords) {
        this.budget.spend(10);
        const referenced = this.#lookUpRef(node)?.schema;
        return [
          ...isObject(referenced) ? [referenced] : [],
          ...listSubschemas(node, keywords).map(({ schema: schema2 }) => schema2)
        ];
      }
      #collectReachable(start, keywords) {
        const reached = /* @__PURE__ */ new Set([start]);
        for (const node of reached) for (const next of this.#listSuccessors(node, keywords)) reached.add(next);
        return reached;
      }
      #index(node, parentBase, position) {
        if (this.#nodes.has(node)) return;
        const id = textField(node, "$id");
        const uri = id === void 0 ? void 0 : resolveUri(id, parentBase);
        const base = uri?.resource ?? parentBase;
        this.#nodes.set(node, { base, path: position.path, isInDefinition: position.isInDefinition });
        if (uri) this.#nodesByUri.set(uri.fragment ? `${base}#${uri.fragment}` : base, node);
        for (const anchor of [textField(node, "$anchor"), textField(node, "$dynamicAnchor")])
          if (anchor) this.#nodesByUri.set(`${base}#${anchor}`, node);
        for (const { schema: schema2, keyword, name } of listSubschemas(node))
          this.#index(
            schema2,
            base,
            DEFINITION_KEYWORDS.includes(keyword) ? { path: name, isInDefinition: true } : { path: childPath(position.path, keyword, name), isInDefinition: position.isInDefinition }
          );
      }
      #lookUpRef(node) {
        const reference = textField(node, "$ref");
        if (reference === void 0) return void 0;
        return getOrCreate(this.#refTargets, node, () => {
          const uri = resolveUri(reference, this.#nodes.get(node)?.base ?? DEFAULT_BASE_URI);
          const resource = uri && this.#nodesByUri.get(uri.resource);
          const failure = (problem) => ({
            error: { problem, keyword: "$ref", value: reference }
          });
          if (!resource) return failure(reference.startsWith("#") ? "dangling" : "remote");
          const schema2 = /^(\/|$)/.test(uri.fragment) ? followPointer(resource, uri.fragment) : this.#nodesByUri.get(`${uri.resource}#${uri.fragment}`);
          if (isObject(schema2)) this.#index(schema2, uri.resource, ROOT_PATH);
          return schema2 === void 0 ? failure("dangling") : { schema: schema2 };
        });
      }
    };
  }
});

// src/core/schema/step-budget.ts
var BudgetExhaustedError, StepBudget;
var init_step_budget = __esm({
  "src/core/schema/step-budget.ts"() {
    BudgetExhaustedError = class extends Error {
    };
    StepBudget = class {
      /** Each attempt gets `allowance` extra steps, for work that grows with the size of the input. */
      constructor(allowance = 0) {
        this.allowance = allowance;
      }
      allowance;
      #spent = 0;
      #limit = Infinity;
      get spent() {
        return this.#spent;
      }
      spend(steps = 1) {
        this.#spent += steps;
        if (this.#spent > this.#limit) throw new BudgetExhaustedError();
      }
      /** Lets the current attempt take at most this many more steps, including the allowance. */
      limitRemaining(steps) {
        this.#limit = Math.min(this.#limit, this.#spent + steps);
      }
      /** Runs `work`. Returns `fallback` if it takes more than `steps`, or more than an outer attempt has left. */
      attempt(steps, work, fallback) {
        const outerLimit = this.#limit;
        this.#limit = Math.min(outerLimit, this.#spent + steps + this.allowance);
        try {
          return work();
        } catch (error) {
          if (error instanceof BudgetExhaustedError || error instanceof RangeError) return fallback;
          throw error;
        } finally {
          this.#limit = outerLimit;
        }
      }
    };
  }
});

// src/core/rules/agents/parameters.ts
function collectSchemasForSameValue(document, schemas) {
  const parts = new Set(schemas.filter(isObject));
  for (const part of parts) {
    const target = document.resolveRef(part)?.schema;
    if (isObject(target)) parts.add(target);
    for (const { schema: schema2 } of listSubschemas(part, BRANCHES)) parts.add(schema2);
    document.budget.spend(Object.keys(part).length + document.list(part, "enum").length);
  }
  return [...parts];
}
function isTyped(document, schema2, known) {
  if (!isObject(schema2) || ["type", "enum", "const", "$dynamicRef"].some((key) => key in schema2)) return true;
  if (isObject(schema2.not) && !Object.keys(schema2.not).length) return true;
  const typed = (part) => isTyped(document, part, known);
  const options = ["anyOf", "oneOf"].map((keyword) => document.list(schema2, keyword));
  return getOrCreate(
    known,
    schema2,
    () => "$ref" in schema2 && typed(document.resolveRef(schema2)?.schema) || document.list(schema2, "allOf").some(typed) || options.some((branches) => branches.length > 0 && branches.every(typed))
  );
}
function collectProperties(document, parts) {
  const properties = /* @__PURE__ */ new Map();
  for (const [name, schema2] of parts.flatMap((part) => document.entries(part, "properties")))
    getOrCreate(properties, name, () => []).push(schema2);
  return properties;
}
function collectRequired(document, parts) {
  const hasOptions = parts.some((part) => "anyOf" in part || "oneOf" in part || "if" in part);
  return new Set((hasOptions ? parts.slice(0, 1) : parts).flatMap((part) => document.list(part, "required")));
}
function* walk2(document) {
  const visited = /* @__PURE__ */ new Set();
  const typed = /* @__PURE__ */ new Map();
  const values = /* @__PURE__ */ new Map();
  const queue = [
    { parts: collectSchemasForSameValue(document, [document.root]), path: "" }
  ];
  for (const container of queue) {
    const unvisited = container.parts.filter((part) => !visited.has(part) && visited.add(part));
    const required = collectRequired(document, unvisited);
    for (const [name, schemas] of collectProperties(document, unvisited)) {
      const parts = collectSchemasForSameValue(document, schemas);
      const items = collectSchemasForSameValue(
        document,
        parts.flatMap((part) => document.getItemSchemas(part).others ?? [])
      );
      const all = [...parts, ...items];
      const parameter = {
        name,
        path: propertyPath(container.path, name),
        parent: container.parent,
        required: required.has(name),
        typed: schemas.some((schema2) => isTyped(document, schema2, typed)),
        describable: parts.length > 0,
        description: all.flatMap((part) => textField(part, "description") ?? []).join("\n"),
        values: all.map((part) => getOrCreate(values, part, () => listValues(part))).filter(({ length }) => length)
      };
      document.budget.spend(parameter.description.length);
      yield parameter;
      queue.push(
        { parts, path: parameter.path, parent: parameter },
        { parts: items, path: itemPath(parameter.path), parent: parameter }
      );
    }
  }
}
function listParameters(schema2, bytes) {
  const found = [];
  if (!isObject(schema2)) return found;
  const budget = new StepBudget();
  const collect2 = () => {
    for (const parameter of walk2(new SchemaDocument(schema2, budget))) found.push(parameter);
    return found;
  };
  return budget.attempt(STEPS_PER_BYTE * bytes + BASE_STEPS, collect2, found);
}
var BRANCHES, STEPS_PER_BYTE, BASE_STEPS, listValues;
var init_parameters = __esm({
  "src/core/rules/agents/parameters.ts"() {
    init_json();
    init_memo();
    init_path();
    init_schema_document();
    init_step_budget();
    init_subschemas();
    BRANCHES = ["allOf", "anyOf", "oneOf", "then", "else"];
    STEPS_PER_BYTE = 20;
    BASE_STEPS = 1e5;
    listValues = (part) => [part.default, part.const, part.enum].flatMap((value) => value ?? []);
  }
});

// src/core/rules/agents/parsed-tool.ts
function listProse(tools, { instructions }) {
  const descriptions = tools.map(({ subject: subject2, description }) => ({
    subject: subject2,
    path: "description",
    text: description,
    label: "The description"
  }));
  if (typeof instructions !== "string") return descriptions;
  const subject = { kind: "instructions", name: "instructions" };
  return [{ subject, text: instructions, label: "The text of the instructions" }, ...descriptions];
}
var parseMenuTools;
var init_parsed_tool = __esm({
  "src/core/rules/agents/parsed-tool.ts"() {
    init_json();
    init_parameters();
    parseMenuTools = ({ tools = [] }) => tools.flatMap((json) => {
      const name = textField(json, "name");
      if (name === void 0) return [];
      const description = textField(json, "description");
      const inputSchema = field(json, "inputSchema");
      const bytes = Buffer.byteLength(JSON.stringify({ name, description, inputSchema }));
      const parameters = listParameters(inputSchema, bytes);
      return { json, name, subject: { kind: "tool", name }, description: description ?? "", parameters, bytes };
    });
  }
});

// src/core/rules/agents/machine-paths.ts
function findMachinePath(text) {
  const hasRealPath = (sentence) => LOCAL_PATH.test(sentence) && !EXAMPLE.test(sentence);
  const found = WORKSPACE.exec(text) ?? (LOCAL_PATH.test(text) ? LOCAL_PATH.exec(splitIntoSentences(text).find(hasRealPath) ?? "") : null);
  return found?.[0].replace(/\.$/, "");
}
function listTexts(tools, menu) {
  const texts = /* @__PURE__ */ new Map();
  const joinValues = (values) => getOrCreate(texts, values, () => {
    const text = values.filter((value) => typeof value === "string").join("\n");
    return /[\\/~]|\$\{/.test(text) ? [text] : [];
  });
  const parameters = tools.flatMap(
    ({ subject, parameters: parameters2 }) => parameters2.map(({ path: path15, description, values }) => {
      const text = [description, ...values.flatMap(joinValues)].join("\n");
      return { subject, path: path15, text, label: code(path15) };
    })
  );
  const prompts = (menu.prompts ?? []).map((prompt) => ({
    subject: { kind: "prompt", name: getEntryName("prompts", prompt) },
    path: "description",
    text: textField(prompt, "description") ?? "",
    label: "The description"
  }));
  return [...listProse(tools, menu), ...parameters, ...prompts];
}
var PLACEHOLDER_USER, ROOTS, PATH_TAIL, LOCAL_PATH, WORKSPACE, EXAMPLE, findMachinePaths;
var init_machine_paths = __esm({
  "src/core/rules/agents/machine-paths.ts"() {
    init_json();
    init_menu();
    init_text();
    init_memo();
    init_parsed_tool();
    init_split_text();
    PLACEHOLDER_USER = String.raw`(?:user|username|me|you|your\w{0,16}|name|example|shared|public)\b`;
    ROOTS = [
      String.raw`(?:(?<![\w.:/])|(?<=file://))/(?:home|Users)/(?!${PLACEHOLDER_USER})\w`,
      String.raw`\b[A-Z]:[\\/]{1,2}Users[\\/]{1,2}(?!${PLACEHOLDER_USER})\w`,
      String.raw`/var/folders/\w`,
      // The probe replaces the home directory with `~`.
      String.raw`(?<![\w~])~[\\/][\w.]|(?<=(?:directory|directories|folder|home)(?: is|:) )~(?![\w~])`
    ];
    PATH_TAIL = String.raw`[^\s"'\x60,;)]{0,200}`;
    LOCAL_PATH = new RegExp(`(?:${ROOTS.join("|")})${PATH_TAIL}`, "i");
    WORKSPACE = new RegExp(String.raw`\$\{workspace\}${PATH_TAIL}`);
    EXAMPLE = /\be\.g\.|\b(?:examples?|such as|like|for instance)\b/i;
    findMachinePaths = (tools, { menu }) => listTexts(tools, menu).flatMap(({ subject, path: path15, text, label }) => {
      const found = findMachinePath(text);
      if (found === void 0) return [];
      return {
        rule: "text/machine-specific",
        subject,
        path: path15,
        message: `${label} contains ${code(found)}, a machine-specific path. On other machines, either the path is wrong or the menu differs and misses the prompt cache.`,
        fix: "Describe the location in words, and let a tool or a resource return the path.",
        unsure: true,
        // A path such as `~/.config` is often written by hand, and is valid on every machine.
        .../^~.\./.test(found) && { severity: "info" }
      };
    });
  }
});

// src/core/schema/lint/large-numbers.ts
function listUnsafeNumbers(value) {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER ? [value] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(listUnsafeNumbers) : [];
}
function findLargeNumbers(node) {
  const found = [];
  for (const keyword of Object.keys(node)) {
    const content2 = node[keyword];
    if (typeof content2 !== "number" && !DATA_KEYWORDS2.includes(keyword)) continue;
    const isInteger = () => COUNT_KEYWORD.test(keyword) || [node.type].flat().includes("integer");
    for (const value of listUnsafeNumbers(content2))
      if (Math.abs(value) < FIRST_WITH_EXPONENT || Number.isFinite(value) && isInteger())
        found.push({ keyword, value, overflows: Math.abs(value) >= 2 ** 63 });
  }
  return found;
}
var DATA_KEYWORDS2, COUNT_KEYWORD, FIRST_WITH_EXPONENT;
var init_large_numbers = __esm({
  "src/core/schema/lint/large-numbers.ts"() {
    DATA_KEYWORDS2 = ["const", "default", "enum", "example", "examples"];
    COUNT_KEYWORD = /^(min|max)[A-Z]/;
    FIRST_WITH_EXPONENT = 1e21;
  }
});

// src/core/schema/schema-outline.ts
function getChildRole(keyword) {
  if (DEFINITION_KEYWORDS.includes(keyword)) return "unused";
  if (keyword === "if" || keyword === "not") return "condition";
  return ALTERNATIVE_KEYWORDS.includes(keyword) ? "alternative" : "binding";
}
function getChildPath(path15, keyword, name) {
  if (appliesInPlace({ keyword })) return path15;
  if (DEFINITION_KEYWORDS.includes(keyword)) return `${keyword}.${name}`;
  return keyword === "patternProperties" ? propertyPath(path15, `/${name}/`) : childPath(path15, keyword, name);
}
function collectEntries(document, entries) {
  const keywords = [...IN_PLACE_KEYWORDS, ...CHILD_KEYWORDS].filter(
    (keyword) => ASSERTIONS[document.dialect].has(keyword)
  );
  const definitions = document.dialect === "draft-07" ? ["definitions"] : DEFINITION_KEYWORDS;
  function enter(node, parent, keyword = "", name = "") {
    if (entries.has(node)) return;
    const role = ROLES.findLast((role2) => role2 === parent?.role || role2 === getChildRole(keyword)) ?? "binding";
    const entry = {
      node,
      parent,
      keyword,
      name,
      role,
      path: parent ? getChildPath(parent.path, keyword, name) : ""
    };
    entries.set(node, entry);
    for (const child of listSubschemas(node, keywords)) enter(child.schema, entry, child.keyword, child.name);
  }
  enter(document.root);
  for (const entry of entries.values()) {
    const target = document.resolveRef(entry.node)?.schema;
    if (isObject(target)) enter(target, entry, "$ref");
  }
  for (const entry of entries.values())
    for (const { schema: schema2, keyword, name } of listSubschemas(entry.node, definitions))
      enter(schema2, entry, keyword, name);
}
function getOutline(schema2) {
  return getOrCreate(outlines, schema2, () => {
    const document = new SchemaDocument(schema2, new StepBudget());
    const steps = 5e3 + 10 * JSON.stringify(schema2).length;
    const entries = /* @__PURE__ */ new Map();
    const isComplete = document.budget.attempt(steps, () => (collectEntries(document, entries), true), false);
    return { document, entries: [...entries.values()], steps, isComplete };
  });
}
var ROLES, ALTERNATIVE_KEYWORDS, appliesInPlace, describesValue, outlines;
var init_schema_outline = __esm({
  "src/core/schema/schema-outline.ts"() {
    init_json();
    init_keywords();
    init_memo();
    init_path();
    init_schema_document();
    init_step_budget();
    init_subschemas();
    ROLES = ["binding", "alternative", "condition", "unused"];
    ALTERNATIVE_KEYWORDS = ["anyOf", "oneOf", "then", "else", "dependentSchemas", "dependencies"];
    appliesInPlace = ({ keyword }) => keyword === "$ref" || IN_PLACE_KEYWORDS.includes(keyword);
    describesValue = ({ role }) => role === "binding" || role === "alternative";
    outlines = /* @__PURE__ */ new WeakMap();
  }
});

// src/core/rules/agents/rounded-numbers.ts
var findRoundedNumbers;
var init_rounded_numbers = __esm({
  "src/core/rules/agents/rounded-numbers.ts"() {
    init_json();
    init_text();
    init_large_numbers();
    init_schema_outline();
    findRoundedNumbers = (tools) => tools.flatMap(({ subject, json }) => {
      const schema2 = field(json, "inputSchema");
      const byPath = /* @__PURE__ */ new Map();
      for (const { node, path: path15 } of isObject(schema2) ? getOutline(schema2).entries : []) {
        const found = findLargeNumbers(node).find(({ overflows }) => !overflows);
        if (!found) continue;
        byPath.set(path15, {
          rule: "input/number-inexact",
          subject,
          path: path15,
          message: `${path15 ? code(path15) : "The input schema"} has an integer in ${code(found.keyword)} that JavaScript clients may round. They read it as ${code(String(found.value))}.`,
          fix: "Keep integers within \xB19007199254740991, or take the value as a string."
        });
      }
      return [...byPath.values()];
    });
  }
});

// lazy:minisearch
var require_minisearch = __commonJS({
  "lazy:minisearch"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/minisearch.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// other-part:core/model/suggest
var suggest;
var init_suggest = __esm({
  "other-part:core/model/suggest"() {
    init_engine();
    ({ suggest } = engine_default()["src/core/model/suggest.ts"]());
  }
});

// src/core/rules/agents/routes.ts
function createSearch(tools) {
  const index = new import_minisearch.default({
    fields: ["name", "description", "parameters"],
    tokenize: (text) => toLowercaseWords(text).filter((word) => !FILLER_WORDS.has(word)),
    processTerm: stem,
    searchOptions: { boost: { name: 2 } }
  });
  const byName = new Map(tools.toSorted((a, b) => compareText(a.name, b.name)).map((tool) => [tool.name, tool]));
  for (const { name, description, parameters } of byName.values())
    index.add({
      id: name,
      name,
      description,
      parameters: parameters.map((p) => `${p.name} ${p.description}`).join(" ")
    });
  return (query) => {
    const queryWords = [...new Set(toLowercaseWords(query))];
    return index.search(query).map(({ id, score, queryTerms }) => ({
      name: String(id),
      score: Number(score.toPrecision(9)),
      words: queryWords.filter((word) => queryTerms.includes(stem(word)))
    })).sort((a, b) => b.score - a.score || compareText(a.name, b.name));
  };
}
function explainNotFirst(name, hits) {
  const own = hits.find((hit) => hit.name === name);
  const competitors = hits.filter((hit) => hit !== own && hit.score >= (own?.score ?? 0));
  const [best] = competitors;
  if (!own)
    return `It contains none of those words, and the search finds ${best ? `${code(best.name)} first` : "nothing"}.`;
  if (!best) return void 0;
  if (best.score === own.score)
    return `It ties with ${formatNames(competitors.map((hit) => hit.name))}, so a client may pick either.`;
  return `It is result ${getRank(own, hits)}; ${code(best.name)} is first, matching ${formatNames(best.words)}.`;
}
function checkFirst(name, query, hits) {
  const why = explainNotFirst(name, hits);
  if (why === void 0) return [];
  return [
    {
      rule: "route/not-first",
      ...locate(name, query),
      message: `${code(name)} is not first in a search for ${code(query)}. ${why}`,
      fix: "Add the query's words to this tool's name or description, or remove them from the other tools."
    }
  ];
}
function checkNever(name, query, hits) {
  const own = hits.find((hit) => hit.name === name);
  if (!own || getRank(own, hits) > MAX_RESULTS) return [];
  return [
    {
      rule: "route/found",
      ...locate(name, query),
      message: `${code(name)} is found by a search for ${code(query)}, which must never find it. It is result ${getRank(own, hits)}, matching ${formatNames(own.words)}.`,
      fix: "Remove those words from this tool's name, description and parameters."
    }
  ];
}
function checkRoutes(tools, { routes }) {
  if (!routes.length) return [];
  const search = createSearch(tools);
  const names = new Set(tools.map(({ name }) => name));
  return routes.flatMap(({ query, first, never: never2 = [] }) => {
    const hits = search(query);
    const checkTool = (name, check) => names.has(name) ? check(name, query, hits) : [routeToolUnknown(name, query, names)];
    return [
      ...first === void 0 ? [] : checkTool(first, checkFirst),
      ...never2.flatMap((name) => checkTool(name, checkNever))
    ];
  });
}
var import_minisearch, MAX_RESULTS, getRank, formatNames, locate, routeToolUnknown;
var init_routes = __esm({
  "src/core/rules/agents/routes.ts"() {
    import_minisearch = __toESM(require_minisearch());
    init_json();
    init_suggest();
    init_text();
    init_split_text();
    MAX_RESULTS = 5;
    getRank = (hit, hits) => 1 + hits.filter(({ score }) => score > hit.score).length;
    formatNames = (texts) => formatList(
      texts.map((text) => code(text)),
      3
    );
    locate = (name, query) => ({ subject: { kind: "tool", name }, path: query });
    routeToolUnknown = (name, query, names) => ({
      rule: "route/tool-unknown",
      ...locate(name, query),
      message: `${code(name)} is not in the menu, though the route for ${code(query)} names it.`,
      fix: `Correct the name in \`routes\`, or remove it.${names.size ? ` ${suggest(name, [...names])}` : ""}`
    });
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

// src/core/rules/agents/size.ts
function describeLargestTools(tools) {
  const top = tools.toSorted((a, b) => b.bytes - a.bytes).slice(0, 3);
  return formatList(top.map(({ name, bytes }) => `${code(name)} (${formatNumber(bytes)})`));
}
function checkMenuSize(listed, { server, thresholds }) {
  const tools = listed.filter(({ json }) => isVisibleToModel(json));
  const subject = { kind: "server", name: server };
  const bytes = tools.reduce((sum2, tool) => sum2 + tool.bytes, 0);
  const diagnostics = [];
  if (tools.length > thresholds.tools)
    diagnostics.push({
      rule: "menu/too-many-tools",
      subject,
      message: `The menu has ${count(tools.length, "tool")}, more than ${formatNumber(thresholds.tools)}. Agents pick the wrong tool more often when there are so many, and some clients limit the total.`,
      fix: "Merge tools that overlap, or let users switch groups of them off. If this number is intended, raise `thresholds.tools`."
    });
  if (bytes > thresholds.bytes)
    diagnostics.push({
      rule: "menu/too-large",
      subject,
      message: `The tool definitions take ${count(bytes, "byte")}, more than ${formatNumber(thresholds.bytes)}. A client that loads them all uses that much context in every conversation. The most bytes go to ${describeLargestTools(tools)}.`,
      fix: "Run `menulock tokens` to see what to trim. If this size is intended, raise `thresholds.bytes`."
    });
  return diagnostics;
}
var init_size = __esm({
  "src/core/rules/agents/size.ts"() {
    init_tool_ui();
    init_text();
  }
});

// src/core/rules/agents/truncation.ts
function findDroppedDirectives(text, limit) {
  const kept = /* @__PURE__ */ new Set();
  const dropped = /* @__PURE__ */ new Set();
  let start = 0;
  for (const sentence of splitIntoSentences(text)) {
    const trimmed = sentence.trim();
    if (start + sentence.trimEnd().length <= limit) kept.add(trimmed);
    else if (!kept.has(trimmed) && DIRECTIVE.test(trimmed)) dropped.add(trimmed);
    start += sentence.length;
  }
  return [...dropped];
}
function checkLength({ subject, path: path15, text, label }, limit) {
  if (text.trimEnd().length <= limit) return [];
  const truncated = {
    rule: "text/cut",
    subject,
    path: path15,
    message: `${label} is ${count(text.length, "character")} long, and clients may truncate it at ${formatNumber(limit)}. An agent then reads nothing after ${quoteTextBeforeLimit(text, limit)}.`,
    fix: "Shorten it, and put the most important information first. Move reference material to a resource or a tool result."
  };
  const [first, ...others] = findDroppedDirectives(text, limit);
  if (first === void 0) return [truncated];
  const more = others.length ? ` or ${count(others.length, "other instruction")}` : "";
  const what = subject.kind === "tool" ? "this description" : "the instructions";
  const dropped = {
    rule: "text/instruction-buried",
    subject,
    path: path15,
    message: `Clients such as Claude Code may truncate ${what} at ${count(limit, "character")}, which drops an instruction. An agent never reads ${quoteExcerpt(first)}${more}.`,
    fix: `Move it into the first ${count(limit, "character")}.`,
    unsure: true
  };
  return [truncated, dropped];
}
var CLAUSE_START, DIRECTIVE_PATTERNS, DIRECTIVE, quoteTextBeforeLimit, checkTruncation;
var init_truncation = __esm({
  "src/core/rules/agents/truncation.ts"() {
    init_text();
    init_parsed_tool();
    init_split_text();
    CLAUSE_START = String.raw`(?:^|[,:;(\u2014] ?)[\s*_#>-]{0,16}(?:(?:please|so|but|and|then) )?`;
    DIRECTIVE_PATTERNS = [
      String.raw`${CLAUSE_START}(?:do not|don['\u2019]t|avoid|make sure|be sure|ensure|remember to|(?:only|first) (?:use|call)|(?:use|call) .{1,80}\b(?:first|before|instead|only))\b`,
      // "Never retry" is a directive, but "never throws" and "always sorted" are descriptions.
      String.raw`${CLAUSE_START}(?:never|always)[*_]{0,2} (?!(?:an?|the|in|null|empty|true|false|present|available)\b)(?:[a-z]{0,20}ss|[a-z]{1,20}(?<!s|[^e]ed))\b`,
      String.raw`\b(?:you|agents?|callers?|the model|the assistant) (?:must|should|may not)\b`,
      String.raw`\bmust (?:not |never )?(?:be (?:called|used|confirmed)|call|ask|confirm)\b`
    ];
    DIRECTIVE = new RegExp(DIRECTIVE_PATTERNS.join("|"), "i");
    quoteTextBeforeLimit = (text, limit) => quoteExcerpt(`\u2026${text.slice(Math.max(0, limit - 60), limit)}`);
    checkTruncation = (tools, { menu, thresholds }) => listProse(tools, menu).flatMap(
      (prose) => checkLength(prose, prose.subject.kind === "tool" ? thresholds.description : thresholds.instructions)
    );
  }
});

// src/core/rules/agents/unknown-tools.ts
function collectNames(value, names) {
  if (typeof value === "string") names.add(value);
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) collectNames(inner, names.add(key));
}
function listKnownNames(tools, { prompts, resources, resourceTemplates, unlocked, catalog }) {
  const names = new Set(tools.map(({ name }) => name));
  const schemas = tools.flatMap(({ json }) => [field(json, "inputSchema"), field(json, "outputSchema")]);
  for (const part of [...schemas, prompts, resources, resourceTemplates, unlocked, catalog]) collectNames(part, names);
  return names;
}
function createToolMatcher(tools) {
  const styles = new Set(tools.map(({ name }) => getNamingStyle(name)));
  const families = new Set(tools.map(({ name }) => getNameFamily(name)));
  const vocabulary = new Set(
    tools.flatMap(({ name }) => toLowercaseWords(name)).filter((word) => !FILLER_WORDS.has(word))
  );
  return (name, before, after) => {
    const style = getNamingStyle(name);
    const isQuoted = /[`'"]$/.test(before);
    if (!style || !/[a-z]/.test(name) || style === "-" && !isQuoted) return false;
    if (/^[`'"]? tool\b/.test(after) || /\b(?:call|invoke|tool) [`'"]?$/i.test(before)) return true;
    if (/^[`'"]? (?:param|arg|field|option|flag|propert|value|method|function|key|event)/.test(after)) return false;
    const isStart = /\b(?:start|begin) with [`'"]?$/i.test(before) && ENDS_CLAUSE.test(after);
    if (isStart && styles.has(style) && toLowercaseWords(name).some((word) => vocabulary.has(word))) return true;
    const isUsed = /\b(?:use|using|run|with|via|see|try|prefer|then) [`'"]?$/i.test(before);
    if (families.has(getNameFamily(name))) return isUsed || isQuoted || style === "_";
    return isUsed && (styles.has(style) || style === "_") && isVerb(toLowercaseWords(name)[0] ?? "");
  };
}
function findUnknownTools(tools, { menu }) {
  if (!menu.tools) return [];
  let known;
  const isKnown = (name) => (known ??= listKnownNames(tools, menu)).has(name);
  const isTool = createToolMatcher(tools);
  const findUnknownNames = (sentence) => Array.from(sentence.matchAll(IDENTIFIER)).flatMap(({ 0: identifier, index }) => {
    if (identifier.includes("__")) return [];
    const end = index + identifier.length;
    const [before, after] = [sentence.slice(Math.max(0, index - 12), index), sentence.slice(end, end + 12)];
    return isTool(identifier, before, after) && !isKnown(identifier) ? identifier : [];
  });
  return listProse(tools, menu).flatMap(({ subject, text, label }) => {
    if (!findUnknownNames(text).length) return [];
    const names = splitIntoSentences(text).flatMap(
      (sentence) => MAY_BE_UNAVAILABLE.test(sentence) ? [] : findUnknownNames(sentence)
    );
    return [...new Set(names)].map((name) => ({
      rule: "text/tool-unknown",
      subject,
      path: name,
      message: `${label} mentions ${code(name)}, which is not a tool on this server. An agent that tries to call it will fail.`,
      fix: "Refer to a tool that is in the menu. If this tool is only sometimes available, say when.",
      unsure: true
    }));
  });
}
var IDENTIFIER, MAY_BE_UNAVAILABLE, ENDS_CLAUSE, getNamingStyle, getNameFamily;
var init_unknown_tools = __esm({
  "src/core/rules/agents/unknown-tools.ts"() {
    init_json();
    init_text();
    init_parsed_tool();
    init_split_text();
    init_verbs();
    IDENTIFIER = /(?<![\w./:@$<{=-])[A-Za-z][a-zA-Z\d]{0,40}(?:[_-][a-zA-Z\d]{1,40}|(?<=[a-z])[A-Z][a-z\d]{1,40})[\w-]{0,100}(?![\w/=-]|\.\w|(?<=[_-])\*)/g;
    MAY_BE_UNAVAILABLE = /\b(?:deprecated|removed|renamed|replaces|formerly|no longer|(?:if|when|where) (?:it is )?(?:available|enabled|present)|not available|requires? .{0,40}capability|(?:another|other) server)\b/i;
    ENDS_CLAUSE = /^[`'"]?(?:[.,;:(]|\s*$| (?:to|and|or|then|which|first)\b)/;
    getNamingStyle = (name) => /[_-]/.exec(name)?.[0] ?? (/^[a-z]{1,64}[A-Z]/.test(name) ? "camel" : void 0);
    getNameFamily = (name) => `${getNamingStyle(name) ?? ""} ${toLowercaseWords(name)[0] ?? ""}`;
  }
});

// src/core/rules/agents/lint.ts
var CHECKS, lintAgentUsability;
var init_lint = __esm({
  "src/core/rules/agents/lint.ts"() {
    init_annotation_hints();
    init_definitions();
    init_hidden_text();
    init_ids();
    init_machine_paths();
    init_parsed_tool();
    init_rounded_numbers();
    init_routes();
    init_size();
    init_truncation();
    init_unknown_tools();
    CHECKS = [
      findHiddenText,
      checkDefinitions,
      findRoundedNumbers,
      findUnobtainableIds,
      checkAnnotations,
      checkTruncation,
      findUnknownTools,
      findMachinePaths,
      checkMenuSize,
      checkRoutes
    ];
    lintAgentUsability = (context) => {
      const tools = parseMenuTools(context.menu);
      return CHECKS.flatMap((check) => check(tools, context));
    };
  }
});

// src/core/rules/lint-operations.ts
var CLIENT_ONLY_RULES, createOperationLinter;
var init_lint_operations = __esm({
  "src/core/rules/lint-operations.ts"() {
    init_json();
    init_menu();
    CLIENT_ONLY_RULES = [
      "sdk/list-rejected",
      "tool/input-not-object",
      "tool/header-invalid",
      "text/cut",
      "text/instruction-buried",
      "annotation/write-unmarked"
    ];
    createOperationLinter = (linters) => (context) => {
      const { tools = [], catalog = [] } = context.menu;
      const toolNames = new Set(tools.map((tool) => getEntryName("tools", tool)));
      const operations = catalog.filter((entry) => !toolNames.has(getEntryName("tools", entry)));
      const namesToLint = new Set(
        operations.filter((entry) => field(entry, "inputSchema")).map((entry) => getEntryName("tools", entry))
      );
      if (!namesToLint.size) return [];
      const combined = { ...context, routes: [], menu: { ...context.menu, tools: [...tools, ...operations] } };
      return linters.flatMap((lint) => lint(combined)).filter(
        ({ rule, subject }) => subject.kind === "tool" && namesToLint.has(subject.name) && !CLIENT_ONLY_RULES.includes(rule)
      );
    };
  }
});

// other-part:core/rules/clients/client-limits
var CLIENT_LIMITS, CLIENT_NAMES, EFFECTS, exceedsMax, failsPattern, rejectsKeyword;
var init_client_limits = __esm({
  "other-part:core/rules/clients/client-limits"() {
    init_engine();
    ({ CLIENT_LIMITS, CLIENT_NAMES, EFFECTS, exceedsMax, failsPattern, rejectsKeyword } = engine_default()["src/core/rules/clients/client-limits.ts"]());
  }
});

// src/core/rules/clients/directories.ts
function listMissingHints(tool, client) {
  if (client === "openai-apps") return OPENAI_HINTS.filter((hint) => !statesHint(tool, hint));
  const isMarked = getHint2(tool, "readOnlyHint") === true || statesHint(tool, "destructiveHint");
  return client === "claude-directory" && !isMarked ? ["readOnlyHint", "destructiveHint"] : [];
}
function checkHints(tool, name) {
  const rule = "client/hint-missing";
  return [
    // Each hint has its own path, so that one that was always missing does not excuse dropping another.
    ...listMissingHints(tool, "openai-apps").map((hint) => ({
      rule,
      path: `annotations.${hint}`,
      message: `${code(name)} does not state ${code(hint)}.`,
      fix: "Set it to `true` or `false`. A default does not count.",
      violates: ({ client }) => client === "openai-apps"
    })),
    {
      rule,
      path: "annotations",
      message: `${code(name)} has neither \`readOnlyHint: true\` nor a \`destructiveHint\`.`,
      fix: "Set `readOnlyHint: true` if it only reads, and otherwise set `destructiveHint`.",
      violates: ({ client }) => client === "claude-directory" && listMissingHints(tool, client).length > 0
    }
  ];
}
function listChoices(schema2) {
  const choices = /* @__PURE__ */ new Map();
  for (const { node, path: path15 } of getOutline(schema2).entries.filter(describesValue)) {
    for (const value of [node.enum, node.const].flat())
      if (typeof value === "string") getOrCreate(choices, path15, () => /* @__PURE__ */ new Set()).add(value);
  }
  return choices;
}
function checkMethods(tool) {
  return [...isObject(tool.inputSchema) ? listChoices(tool.inputSchema) : []].flatMap(([path15, values]) => {
    const offered = /(method|verb)$/i.test(path15) ? new Set([...values].map((value) => value.toUpperCase())) : values;
    const [safe = [], unsafe = []] = [SAFE_METHODS, UNSAFE_METHODS].map(
      (methods) => methods.filter((method) => offered.has(method)).map((method) => code(method))
    );
    if (!safe.length || !unsafe.length) return [];
    return {
      rule: "client/methods-mixed",
      path: path15,
      message: `${code(path15)} offers ${formatList(safe)} beside ${formatList(unsafe)}.`,
      fix: "Split the tool into one that reads and others that write.",
      // A read-only tool may only filter by method, for example in a log of requests.
      ...getHint2(tool, "readOnlyHint") === true && { unsure: true }
    };
  });
}
var isDirectory, OPENAI_HINTS, STATUS_KEYS, SAFE_METHODS, UNSAFE_METHODS, getHint2, statesHint, checkDirectoryRequirements;
var init_directories = __esm({
  "src/core/rules/clients/directories.ts"() {
    init_json();
    init_text();
    init_memo();
    init_schema_outline();
    init_client_limits();
    isDirectory = (client) => client === "openai-apps" || client === "claude-directory";
    OPENAI_HINTS = ["readOnlyHint", "destructiveHint", "openWorldHint"];
    STATUS_KEYS = ["openai/toolInvocation/invoking", "openai/toolInvocation/invoked"];
    SAFE_METHODS = ["GET", "HEAD", "OPTIONS"];
    UNSAFE_METHODS = ["POST", "PUT", "PATCH", "DELETE"];
    getHint2 = (tool, hint) => field(field(tool, "annotations"), hint);
    statesHint = (tool, hint) => typeof getHint2(tool, hint) === "boolean";
    checkDirectoryRequirements = (tool, name) => [
      ...checkHints(tool, name),
      {
        rule: "client/title-missing",
        path: "title",
        message: `${code(name)} has no title.`,
        fix: "Set `title` or `annotations.title` to a name for people to read.",
        violates: () => ![tool, tool.annotations].some((owner) => textField(owner, "title")?.trim())
      },
      ...STATUS_KEYS.map((key) => ({
        rule: "client/status-length",
        path: `_meta.${key}`,
        message: `The status text ${code(key)} has too many characters.`,
        fix: "Shorten it.",
        violates: exceedsMax(Array.from(textField(tool._meta, key) ?? "").length)
      })),
      ...checkMethods(tool)
    ];
  }
});

// other-part:core/rules/clients/rules
var CLIENT_RULES, describeEffects, getDefaultSeverity;
var init_rules = __esm({
  "other-part:core/rules/clients/rules"() {
    init_engine();
    ({ CLIENT_RULES, describeEffects, getDefaultSeverity } = engine_default()["src/core/rules/clients/rules.ts"]());
  }
});

// lazy:ajv
var require_ajv = __commonJS({
  "lazy:ajv"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/ajv.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// lazy:ajv/dist/2020.js
var require__ = __commonJS({
  "lazy:ajv/dist/2020.js"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/ajv-dist-2020.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/core/schema/lint/meta-schema.ts
function getDraft(schema2, assumed = "2020-12") {
  const declared = textField(schema2, "$schema");
  return declared === void 0 ? assumed : DRAFTS.find((draft) => declared.includes(draft));
}
function isLegacySyntax(draft, keyword, value) {
  if (keyword === "items") return draft !== "2020-12" && isSchemaList(value ?? null);
  if (keyword === "$recursiveAnchor") return draft === "2019-09" && typeof value === "boolean";
  return draft === "draft-04" && /^exclusiveM(in|ax)imum$/.test(keyword) && typeof value === "boolean";
}
function isValidKeywordValue(draft, keyword, value) {
  if ((KEYWORD_SPECS.get(keyword)?.isClearlyValid(value) ?? true) || isLegacySyntax(draft, keyword, value)) return true;
  if (keyword === "$schema") return false;
  const dialect = draft.startsWith("draft") ? "draft-07" : "2020-12";
  const options = { validateFormats: false, code: { optimize: false } };
  const ajv = getOrCreate(
    metaValidators,
    dialect,
    () => dialect === "draft-07" ? new import_ajv.Ajv(options) : new import__.Ajv2020(options)
  );
  return ajv.validateSchema({ [keyword]: value }) === true;
}
var import_ajv, import__, DRAFTS, metaValidators;
var init_meta_schema = __esm({
  "src/core/schema/lint/meta-schema.ts"() {
    import_ajv = __toESM(require_ajv());
    import__ = __toESM(require__());
    init_json();
    init_keywords();
    init_memo();
    DRAFTS = ["draft-04", "draft-06", "draft-07", "2019-09", "2020-12"];
    metaValidators = /* @__PURE__ */ new Map();
  }
});

// other-part:core/schema/pattern-matcher
var PatternMatcher, getRegExpFlags;
var init_pattern_matcher = __esm({
  "other-part:core/schema/pattern-matcher"() {
    init_engine();
    ({ PatternMatcher, getRegExpFlags } = engine_default()["src/core/schema/pattern-matcher.ts"]());
  }
});

// src/core/schema/lint/pattern-problems.ts
function findPatternProblem(source) {
  const flags = getRegExpFlags(source);
  if (flags !== void 0) return flags ? void 0 : "loose";
  const withoutExtensions = source.replaceAll("(?", "(").replace(/([*+?}])\+/g, "$1");
  return NON_JAVASCRIPT_SYNTAX.test(source) || getRegExpFlags(withoutExtensions) !== void 0 ? "foreign" : "broken";
}
var NON_JAVASCRIPT_SYNTAX;
var init_pattern_problems = __esm({
  "src/core/schema/lint/pattern-problems.ts"() {
    init_pattern_matcher();
    NON_JAVASCRIPT_SYNTAX = /\\[xpPN]\{|\\[UQ]|\[\^?\]|\[:|\(\?[a-wyz]{0,8}x|\(\?#|\(\*[A-Z]/;
  }
});

// src/core/rules/validity/menu-checks.ts
function checkEmpty(menu) {
  const isExplained = menu.faults?.some(({ rule }) => rule === "wire/tools-unlisted" || rule === "wire/list-missing");
  if (isExplained || !menu.tools || LIST_NAMES.some((list) => menu[list]?.length)) return [];
  const isKnown = (list) => menu[list] !== void 0 || menu.capabilities && !field(menu.capabilities, LISTS[list].capability);
  const fix = "Register them before the server connects, and give it any key or flag that they depend on.";
  return LIST_NAMES.every(isKnown) ? [{ rule: "menu/empty", message: "The server offers no tools, prompts or resources.", fix }] : [{ rule: "menu/empty", severity: "warning", message: "The server offers no tools.", fix }];
}
function checkToolsCapability({ tools, capabilities }) {
  if (!tools?.length || !capabilities || field(capabilities, "tools")) return [];
  return [
    {
      rule: "capability/undeclared",
      path: "capabilities.tools",
      message: `The server lists ${count(tools.length, "tool")} and does not declare \`tools\`. A client that respects the declared capabilities never asks for them.`,
      fix: "Add `tools: {}` to its capabilities."
    }
  ];
}
function checkNameConflicts(list, entries) {
  const { kind, key } = LISTS[list];
  const names = entries.flatMap((entry) => textField(entry, key) ?? []);
  const isNamed = key === "name";
  const caseConflicts = isNamed ? findCollisions([...new Set(names)].sort(), (name) => name.toLowerCase()) : [];
  return [
    ...findDuplicates(names).map(([name, ...others]) => ({
      rule: "name/duplicate",
      subject: { kind, name },
      severity: isNamed ? void 0 : "warning",
      message: `${code(name)} is listed ${others.length + 1} times. A request can reach only one of them.`,
      fix: `Give each its own \`${key}\`, or list it once.`
    })),
    ...caseConflicts.map(([name, ...others]) => ({
      rule: "name/case-only",
      subject: { kind, name },
      message: `${code(name)} differs from ${formatList(others.map((other) => code(other)))} only by case. They are easy to confuse.`,
      fix: "Give them names that say how they differ."
    }))
  ];
}
var checkMenu, findCollisions, findDuplicates;
var init_menu_checks = __esm({
  "src/core/rules/validity/menu-checks.ts"() {
    init_group();
    init_json();
    init_menu();
    init_text();
    checkMenu = (menu) => [...checkEmpty(menu), ...checkToolsCapability(menu)];
    findCollisions = (names, getKey3) => groupBy(names, getKey3).filter((group) => group.length > 1);
    findDuplicates = (names) => findCollisions(names, (name) => name);
  }
});

// src/core/rules/validity/protocol-revisions.ts
function listEras({ protocols }) {
  return protocols?.length ? [...new Set(protocols.toSorted().reverse().map(getProtocolEra))] : ["legacy"];
}
var FIRST_WITH_DIALECT, servesOnlyBefore, isKnownLegacy, getDefaultDraft;
var init_protocol_revisions = __esm({
  "src/core/rules/validity/protocol-revisions.ts"() {
    init_menu();
    FIRST_WITH_DIALECT = "2025-11-25";
    servesOnlyBefore = ({ protocols = [] }, revision) => protocols.length > 0 && protocols.every((served) => served < revision);
    isKnownLegacy = (menu) => servesOnlyBefore(menu, FIRST_MODERN_REVISION);
    getDefaultDraft = (menu) => servesOnlyBefore(menu, FIRST_WITH_DIALECT) ? "draft-07" : "2020-12";
  }
});

// src/core/rules/clients/schema-limits.ts
function checkRoot({ document }) {
  const { root } = document;
  const found = ROOT_KEYWORDS.filter((keyword) => document.read(root, keyword) !== void 0);
  const bytes = Buffer.byteLength(JSON.stringify(root));
  return [
    {
      rule: "client/root-combinator",
      path: "inputSchema",
      message: `The input schema has ${formatList(found.map((keyword) => code(keyword)))} at its root.`,
      fix: "List all parameters under `properties`, say in the description which go together, and check that in the handler.",
      violates: (limit) => found.some((keyword) => rejectsKeyword(keyword)(limit))
    },
    {
      rule: "client/properties-missing",
      path: "inputSchema",
      message: "The input schema has no `properties`.",
      fix: 'Add `"properties": {}`.',
      violates: () => root.properties === void 0 && !found.length
    },
    {
      rule: "client/schema-size",
      path: "inputSchema",
      message: "The input schema is too large to be sent to the model in full.",
      fix: "Drop unused `$defs`, shorten the descriptions in it, or split the tool.",
      violates: exceedsMax(bytes)
    }
  ];
}
function checkParameter(name, schema2, menu) {
  return [
    {
      rule: "client/property-key",
      path: name,
      message: `${code(name)} is a parameter name that some clients reject.`,
      fix: "Use at most 64 ASCII letters, digits and `_`, and start with a letter.",
      violates: failsPattern(name)
    },
    {
      rule: "client/boolean-schema",
      path: name,
      message: `${code(name)} has a boolean for its schema.`,
      fix: "Give it a schema object with a `type`, or leave it out.",
      // In the legacy era the SDK itself rejects it.
      violates: () => typeof schema2 === "boolean" && !listEras(menu).includes("legacy")
    }
  ];
}
function checkSubschema(subschema, draft) {
  const { node, path: path15 } = subschema;
  const violations = [];
  const add = (rule, predicate, fix, violates) => violations.push({ rule, path: path15, message: `${describeLocation(subschema)} ${predicate}.`, fix, violates });
  if (node.items === void 0 && hasType(node, "array") && subschema.role !== "condition") {
    const fix = node.prefixItems ? "Add `items` beside `prefixItems`." : "Add `items` to describe its elements.";
    add("client/items-missing", "is an array with no `items`", fix);
  }
  if (isLegacySyntax(draft, "items", node.items)) {
    const fix = "Make `items` one schema, with `minItems` and `maxItems`; or use an object with named fields.";
    add("client/older-spelling", "is a tuple with a list as `items`, which 2020-12 does not allow", fix);
  } else if (["exclusiveMinimum", "exclusiveMaximum"].some((keyword) => isLegacySyntax(draft, keyword, node[keyword]))) {
    add(
      "client/older-spelling",
      "has a boolean as an exclusive bound, which 2020-12 does not allow",
      "Declare a later dialect, and give the bound as a number."
    );
  }
  const duplicates = Array.isArray(node.enum) ? findDuplicates(node.enum.map(stableStringify)) : [];
  const repeated = duplicates.map(([text]) => code(text, 80));
  if (repeated.length)
    add(
      "client/enum-duplicate",
      `lists ${formatList(repeated)} more than once in its \`enum\``,
      "List each value once."
    );
  const tooLarge = findLargeNumbers(node).find(({ overflows }) => overflows);
  if (tooLarge)
    add(
      "client/number-too-large",
      `has a number in ${code(tooLarge.keyword)} that clients read as ${code(String(tooLarge.value))}, which does not fit in a signed 64-bit integer`,
      "Remove it, or keep it within \xB19007199254740991."
    );
  if (typeof node.pattern === "string" && hasAdvancedSyntax(node.pattern) && !findPatternProblem(node.pattern))
    add(
      "client/pattern-syntax",
      "has a pattern with a lookaround or `\\p{\u2026}`",
      "Simplify it, and check the rest in the handler."
    );
  if (typeof node.description === "string")
    add(
      "client/parameter-description-length",
      "has a long description",
      "Put what matters most first.",
      exceedsMax(node.description.length)
    );
  return violations;
}
function hasAdvancedSyntax(pattern) {
  const tokens = pattern.match(/\\[pP]\{|\\.|\(\?<?[=!]/gs) ?? [];
  return tokens.some((token) => token.length > 2);
}
function checkKeywords(outline) {
  return UNSUPPORTED.flatMap((keyword) => {
    const { words = code(keyword), isRejected = () => true } = REJECTED_USES[keyword] ?? {};
    const subschema = outline.entries.find(({ node }) => node[keyword] !== void 0 && isRejected(node));
    if (!subschema) return [];
    return [
      {
        rule: "client/keyword-unsupported",
        path: `inputSchema.${keyword}`,
        message: `The input schema uses ${words}.`,
        fix: `Write it another way${subschema.path ? `, starting at ${code(subschema.path)}` : ""}, or have the client send \`parametersJsonSchema\`.`,
        violates: rejectsKeyword(keyword)
      }
    ];
  });
}
function checkStrictMode(outline) {
  const { document } = outline;
  const isNotStrict = ({ node }) => {
    const required = new Set(document.list(node, "required"));
    const hasOptional = document.entries(node, "properties").some(([name]) => !required.has(name));
    return hasOptional || hasType(node, "object") && node.additionalProperties !== false;
  };
  if (!outline.entries.some(isNotStrict)) return [];
  return [
    {
      rule: "client/not-strict",
      path: "inputSchema",
      message: "The input schema has an optional property or allows additional properties, which strict mode rejects.",
      fix: "Give every object `additionalProperties: false`, require all of its properties, and allow `null` for the optional ones."
    }
  ];
}
function checkInputSchema(schema2, menu) {
  const outline = getOutline(schema2);
  const draft = getDraft(schema2, getDefaultDraft(menu)) ?? "draft-04";
  return [
    ...checkRoot(outline),
    ...outline.document.entries(schema2, "properties").flatMap(([name, value]) => checkParameter(name, value, menu)),
    ...outline.entries.flatMap((subschema) => checkSubschema(subschema, draft)),
    ...checkKeywords(outline),
    ...checkStrictMode(outline)
  ];
}
function checkSchemas({ inputSchema, outputSchema }, menu) {
  const dialect = {
    rule: "client/output-dialect",
    path: "outputSchema.$schema",
    message: "The output schema declares draft-07.",
    fix: "Drop `$schema`, or declare 2020-12.",
    violates: () => textField(outputSchema, "$schema")?.includes("draft-07") === true
  };
  const isObjectSchema = isObject(inputSchema) && field(inputSchema, "type") === "object";
  return [...isObjectSchema ? checkInputSchema(inputSchema, menu) : [], dialect];
}
var listKeywords, ROOT_KEYWORDS, UNSUPPORTED, REJECTED_USES, hasType, describeLocation;
var init_schema_limits = __esm({
  "src/core/rules/clients/schema-limits.ts"() {
    init_json();
    init_text();
    init_large_numbers();
    init_meta_schema();
    init_pattern_problems();
    init_schema_outline();
    init_menu_checks();
    init_protocol_revisions();
    init_client_limits();
    listKeywords = (limits) => [...new Set(limits.flatMap(({ keywords = [] }) => keywords))];
    ROOT_KEYWORDS = listKeywords(CLIENT_LIMITS["client/root-combinator"]);
    UNSUPPORTED = listKeywords(CLIENT_LIMITS["client/keyword-unsupported"]);
    REJECTED_USES = {
      type: { words: "a list as `type`", isRejected: ({ type }) => Array.isArray(type) },
      enum: {
        words: "an `enum` with a value that is empty or not a string",
        isRejected: (node) => Array.isArray(node.enum) && node.enum.some((item) => typeof item !== "string" || !item)
      },
      properties: {
        words: "`properties` on a type other than `object`",
        isRejected: ({ type }) => typeof type === "string" && type !== "object"
      }
    };
    hasType = ({ type }, name) => type === name || Array.isArray(type) && type.includes(name);
    describeLocation = ({ path: path15 }) => path15 ? code(path15) : "The input schema";
  }
});

// src/core/rules/clients/lint.ts
function checkName(name, server = "") {
  const getMaxNameLength = ({ max: max2 = 0, prefix = "" }) => max2 - prefix.replace("<server>", () => server).length;
  const isTooLong = (limit) => name.length > getMaxNameLength(limit);
  const violated = CLIENT_LIMITS["client/name-length"].filter(isTooLong);
  const max = Math.min(...violated.map(getMaxNameLength));
  const isPrefixed = server && violated.some(({ prefix }) => prefix);
  return [
    {
      rule: "client/name-characters",
      path: "name",
      message: `${code(name)} has a name that some clients reject.`,
      fix: "Use only ASCII letters, digits, `_` and `-`, and start with a letter.",
      violates: failsPattern(name)
    },
    {
      rule: "client/name-length",
      path: "name",
      message: `${code(name)} has a name that is too long${isPrefixed ? ` after clients prefix it with ${code(server)}` : ""}.`,
      fix: max > 0 ? `Keep it to ${count(max, "character")}${isPrefixed ? ", or shorten the server's name" : ""}.` : "Shorten the server's name.",
      violates: isTooLong
    }
  ];
}
function checkDescription2(tool, { clients, thresholds }) {
  const text = textField(tool, "description") ?? " ";
  const { length } = text;
  const path15 = "description";
  if (!length)
    return [
      { rule: "client/description-empty", path: path15, message: "The description is empty.", fix: "Say what the tool does." }
    ];
  const rule = "client/description-length";
  const violates = (limit) => exceedsMax(length)(limit) && (length <= thresholds.description || clients.includes(limit.client));
  const fix = "Shorten it, and move the detail to the parameters or a resource.";
  return [{ rule, path: path15, message: "The description has too many characters for some clients.", fix, violates, text }];
}
function checkToolList({ menu: { tools: listed = [], paged } }) {
  const tools = listed.filter(isVisibleToModel);
  const tooMany = {
    rule: "client/tool-count",
    message: `The server has ${count(tools.length, "tool")}, more than some clients allow.`,
    fix: "Merge tools, or offer them in sets that a user switches on. The limits count the tools of all servers together.",
    violates: exceedsMax(tools.length)
  };
  const paging = {
    rule: "client/paging",
    path: "paged",
    message: "The list of tools comes in pages, and not every client reads past the first.",
    fix: "Serve all tools in one page."
  };
  return paged?.includes("tools") ? [tooMany, paging] : [tooMany];
}
function checkInstructions({ menu: { instructions } }) {
  const rule = "client/instructions-length";
  const text = typeof instructions === "string" ? instructions : "";
  const message = "The instructions have too many characters for some clients.";
  return {
    rule,
    message,
    fix: "Shorten them, and put what matters most first.",
    violates: exceedsMax(text.length),
    text
  };
}
function describeTruncation(text, violated) {
  const lengths = violated.flatMap(({ effect, max }) => effect === "cut" && max || []);
  return text && lengths.length ? ` It is truncated after ${quoteTextBeforeLimit(text, Math.min(...lengths))}.` : "";
}
function toDiagnostics(subject, violation, clients) {
  const violated = listViolatedLimits(violation, clients);
  if (!violated.length) return [];
  const { violates, message, text, ...rest } = violation;
  const severity = !violation.unsure && violated.some(({ client, optIn }) => !optIn && clients.includes(client)) ? "error" : getDefaultSeverity(violated);
  const effects = describeEffects(violated) + describeTruncation(text, violated);
  return [{ ...rest, subject, severity, message: `${message} ${effects}` }];
}
var listViolatedLimits, lintClientLimits;
var init_lint2 = __esm({
  "src/core/rules/clients/lint.ts"() {
    init_tool_ui();
    init_json();
    init_text();
    init_truncation();
    init_client_limits();
    init_directories();
    init_rules();
    init_schema_limits();
    listViolatedLimits = ({ rule, violates }, clients) => CLIENT_LIMITS[rule].filter(
      (limit) => (!limit.onlyIfNamed || clients.includes(limit.client)) && (violates?.(limit) ?? true)
    );
    lintClientLimits = (context) => {
      const { menu, server, prefix, clients } = context;
      const report = (kind, name, violations) => violations.flatMap((violation) => toDiagnostics({ kind, name }, violation, clients));
      const all = [
        ...report("server", server, checkToolList(context)),
        ...report("instructions", "instructions", [checkInstructions(context)]),
        ...(menu.tools ?? []).filter(isObject).flatMap((tool) => {
          const { name } = tool;
          if (typeof name !== "string") return [];
          return report("tool", name, [
            ...checkName(name, prefix),
            ...checkDescription2(tool, context),
            ...checkSchemas(tool, menu),
            ...clients.some(isDirectory) ? checkDirectoryRequirements(tool, name) : []
          ]);
        })
      ];
      return [...new Map(all.map((found) => [JSON.stringify([found.rule, found.subject, found.path]), found])).values()];
    };
  }
});

// other-part:core/rules/menu-extension
var MENU_EXTENSIONS, addExtensionChanges, registerMenuExtension;
var init_menu_extension = __esm({
  "other-part:core/rules/menu-extension"() {
    init_engine();
    ({ MENU_EXTENSIONS, addExtensionChanges, registerMenuExtension } = engine_default()["src/core/rules/menu-extension.ts"]());
  }
});

// src/core/rules/validity/entry-checks.ts
function describeRootProblem(schema2) {
  if (schema2 === void 0) return "There is no input schema";
  if (!isObject(schema2)) return `The input schema is ${jsonLiteral(schema2)}`;
  return `The input schema has ${schema2.type === void 0 ? "no `type`" : `the type ${jsonLiteral(schema2.type)}`}`;
}
function checkInputRoot({ inputSchema }) {
  if (field(inputSchema, "type") === "object") return [];
  const isBlank2 = isEmptySchema(inputSchema) && field(inputSchema, "$schema") !== void 0;
  return [
    {
      rule: "tool/input-not-object",
      path: "inputSchema",
      message: `${describeRootProblem(inputSchema)}. Clients on the official SDK reject the whole list of tools.`,
      fix: isBlank2 ? "The generator wrote nothing but `$schema`, as `zod-to-json-schema` does when given zod 4. Pin zod 3, or use `z.toJSONSchema`." : 'Give it `type: "object"` at the root. For no parameters, use `{ "type": "object", "properties": {} }`.'
    }
  ];
}
function checkOutputDialect({ outputSchema = {} }) {
  if (getDraft(outputSchema) !== "draft-04") return [];
  return [
    {
      rule: "schema/uncompilable",
      path: "result.$schema",
      severity: "warning",
      message: "In the output schema, `$schema` is draft-04. Calls fail in clients on the 2.x SDK.",
      fix: "Write it in 2020-12, and drop `$schema`."
    }
  ];
}
function checkHintConflict({ annotations }) {
  if (field(annotations, "readOnlyHint") !== true || field(annotations, "destructiveHint") !== true) return [];
  return [
    {
      rule: "annotation/contradictory",
      path: "annotations.destructiveHint",
      message: "`readOnlyHint` and `destructiveHint` are both true. Clients follow `readOnlyHint`, and may not ask before a call.",
      fix: "Set the one that is wrong to false."
    }
  ];
}
function checkPrompt(prompt) {
  const names = (Array.isArray(prompt.arguments) ? prompt.arguments : []).flatMap((it) => textField(it, "name") ?? []);
  const fault = (path15, message) => ({
    rule: "prompt/malformed",
    path: path15,
    message,
    fix: "Use a unique, non-empty name."
  });
  return [
    ...prompt.name === "" ? [fault("name", "The name is empty, so a user cannot pick the prompt.")] : [],
    ...names.includes("") ? [fault("arguments", "An argument's name is empty, so a user cannot fill it in.")] : [],
    ...findDuplicates(names.filter(Boolean)).map(
      ([name]) => fault(name, `Several arguments are called ${code(name)}, and a client can send only one.`)
    )
  ];
}
function checkResource({ uri }) {
  if (typeof uri !== "string" || /^[a-z][a-z\d+.-]*:/i.test(uri)) return [];
  return [
    {
      rule: "resource/malformed",
      path: "uri",
      message: "The URI has no valid scheme. Clients that parse URIs reject it.",
      fix: "Start it with a scheme, such as `file://` or `notes://`: a letter, then letters, digits, `+`, `-` or `.`."
    }
  ];
}
function checkTemplate({ uriTemplate }) {
  if (typeof uriTemplate !== "string" || !/[{}]/.test(uriTemplate.replace(/\{[^{}]+\}/g, ""))) return [];
  return [
    {
      rule: "template/malformed",
      path: "uriTemplate",
      message: "The template has a stray brace or an empty expression. Clients cannot expand it.",
      fix: "Write each variable as `{name}`, as specified in RFC 6570."
    }
  ];
}
var isEmptySchema;
var init_entry_checks = __esm({
  "src/core/rules/validity/entry-checks.ts"() {
    init_json();
    init_text();
    init_meta_schema();
    init_menu_checks();
    isEmptySchema = (schema2) => isObject(schema2) && Object.keys(schema2).every((keyword) => keyword === "$schema");
  }
});

// src/core/rules/validity/headers.ts
function isNestedInPropertiesOnly({ parent, keyword }) {
  return parent !== void 0 && keyword === "properties" && (!parent.parent || isNestedInPropertiesOnly(parent));
}
function findProblem(subschema, taken) {
  const { [KEY]: name, type } = subschema.node;
  if (!isNestedInPropertiesOnly(subschema))
    return [
      "is not on a property that is reachable through `properties` alone",
      "Move it out of any array, union or `$ref`."
    ];
  if (typeof name !== "string" || !TOKEN.test(name))
    return [`is ${jsonLiteral(name)}, which is not a valid HTTP header name`, "Name it with letters, digits and `-`."];
  if (type !== "string" && type !== "integer" && type !== "boolean")
    return [
      `is on a property whose type is ${jsonLiteral(type)}`,
      "Make the type one of `string`, `integer` and `boolean`."
    ];
  const other = taken.get(name.toLowerCase());
  if (other !== void 0) return [`names the same header as that of ${code(other)}`, "Give each its own header."];
  taken.set(name.toLowerCase(), subschema.path);
  return void 0;
}
function findDropReason(tool) {
  const schema2 = field(tool, "inputSchema");
  return schema2 !== void 0 && checkHeaders({ inputSchema: schema2 }, {}).length ? `an invalid \`${KEY}\` makes clients drop the tool (\`menulock lint\` has the details)` : void 0;
}
function checkHeaders({ inputSchema }, menu) {
  const taken = /* @__PURE__ */ new Map();
  return (isObject(inputSchema) ? getOutline(inputSchema).entries : []).flatMap((subschema) => {
    const found = KEY in subschema.node && findProblem(subschema, taken);
    if (!found) return [];
    const [problem, fix] = found;
    const location = subschema.path ? code(subschema.path) : "the input schema";
    const message = `The \`${KEY}\` of ${location} ${problem}. HTTP clients on 2026-07-28 drop the tool.`;
    const severity = isKnownLegacy(menu) ? "warning" : void 0;
    return [{ rule: "tool/header-invalid", path: subschema.path, severity, message, fix }];
  });
}
var KEY, TOKEN;
var init_headers = __esm({
  "src/core/rules/validity/headers.ts"() {
    init_json();
    init_text();
    init_schema_outline();
    init_protocol_revisions();
    KEY = "x-mcp-header";
    TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
  }
});

// src/core/schema/lint/ajv-problems.ts
function findNullableProblem({ nullable, type }) {
  if (nullable === void 0) return void 0;
  if (typeof nullable !== "boolean") return "is not a boolean";
  if (type === void 0) return "is used without `type`";
  return !nullable && [type].flat().includes("null") ? "contradicts the type" : void 0;
}
function findAjvProblems(node) {
  const problems = [];
  const problem = findNullableProblem(node);
  if (problem)
    problems.push({ keyword: "nullable", problem, fix: "Remove it, and allow `null` with `type` or `anyOf`." });
  if (node.id !== void 0)
    problems.push({ keyword: "id", problem: "is used as a keyword", fix: "Remove it, or move it under `properties`." });
  return problems;
}
var init_ajv_problems = __esm({
  "src/core/schema/lint/ajv-problems.ts"() {
  }
});

// src/core/schema/lint/undefined-required.ts
function listRelatedSchemas(document, entry) {
  const { parent, keyword, name } = entry;
  if (!parent) return [];
  const isOption = keyword === "anyOf" || keyword === "oneOf";
  const parentSchemas = [
    ...document.listInPlace(isOption ? omit(parent.node, [keyword]) : parent.node),
    ...listRelatedSchemas(document, parent)
  ];
  document.budget.spend(parentSchemas.length);
  if (appliesInPlace(entry)) return parentSchemas;
  const listCounterparts = (node) => keyword === "properties" ? [field(node.properties, name), node.additionalProperties].filter(isObject) : listSubschemas(node, [keyword, "items"]).map(({ schema: schema2 }) => schema2);
  const counterparts = [...new Set(parentSchemas)].flatMap(listCounterparts).filter((counterpart) => counterpart !== entry.node);
  return counterparts.flatMap((counterpart) => [...document.listInPlace(counterpart)]);
}
function findUndefinedRequired(document, entry) {
  const defines = (node, name) => field(node.properties, name) !== void 0;
  const names = document.list(entry.node, "required").filter((name) => !defines(entry.node, name));
  if (!names.length) return [];
  const nodes = [...document.listInPlace(entry.node), ...listRelatedSchemas(document, entry)];
  document.budget.spend(nodes.length * names.length);
  if (nodes.some((node) => mayDefineAnyName(document, node))) return [];
  return names.filter((name) => !nodes.some((node) => defines(node, name)));
}
var mayDefineAnyName;
var init_undefined_required = __esm({
  "src/core/schema/lint/undefined-required.ts"() {
    init_json();
    init_schema_outline();
    init_subschemas();
    mayDefineAnyName = (document, node) => node.patternProperties !== void 0 || node.$dynamicRef !== void 0 || node.properties !== void 0 && !isObject(node.properties) || isObject(node.additionalProperties) && Object.keys(node.additionalProperties).length > 0 || document.resolveRef(node)?.error !== void 0;
  }
});

// load-part:changes
var loaded2, changes_default;
var init_changes = __esm({
  "load-part:changes"() {
    init_v8_flags();
    changes_default = () => loaded2 ??= compileWithoutInlining(() => require("./changes.cjs"));
  }
});

// other-part:core/schema/ajv-validator
var createValidator;
var init_ajv_validator = __esm({
  "other-part:core/schema/ajv-validator"() {
    init_changes();
    createValidator = (...args) => changes_default()["src/core/schema/ajv-validator.ts"]().createValidator(...args);
  }
});

// other-part:core/schema/terms
var JSON_KINDS, TermFactory, getKind;
var init_terms = __esm({
  "other-part:core/schema/terms"() {
    init_engine();
    ({ JSON_KINDS, TermFactory, getKind } = engine_default()["src/core/schema/terms.ts"]());
  }
});

// src/core/schema/evaluator.ts
function atLeast(min, items, test) {
  let passed = 0;
  let possible = 0;
  let undecided = false;
  for (const item of items) {
    const truth = test(item);
    if (truth === true && ++passed >= min) return true;
    if (truth !== false) possible++;
    if (typeof truth !== "boolean") undecided ||= truth;
  }
  return possible >= min && undecided;
}
function spendForSize(value, terms) {
  terms.budget.spend();
  if (typeof value === "object" && value !== null)
    for (const member of Object.values(value)) spendForSize(member, terms);
}
var negate, every, getSize, UNCACHED_ATOMS, Evaluator;
var init_evaluator = __esm({
  "src/core/schema/evaluator.ts"() {
    init_json();
    init_memo();
    init_terms();
    negate = (truth) => typeof truth === "boolean" ? !truth : truth;
    every = (items, test) => negate(atLeast(1, items, (item) => negate(test(item))));
    getSize = (value) => (typeof value === "string" ? Array.from(value) : Object.keys(value ?? {})).length;
    UNCACHED_ATOMS = /* @__PURE__ */ new Set(["kind", "enum", "greaterThan", "multiple", "hint", "property", "item", "lazy"]);
    Evaluator = class {
      constructor(terms) {
        this.terms = terms;
      }
      terms;
      #cache = /* @__PURE__ */ new Map();
      evaluate(term, value) {
        if (term.negated) return negate(this.evaluate(term.not, value));
        this.terms.budget.spend();
        const { atom, parts } = term;
        if (atom?.kind && atom.kind !== getKind(value)) return false;
        if (atom && UNCACHED_ATOMS.has(atom.is)) return this.#evaluateAtom(atom, value);
        const results2 = getOrCreate(this.#cache, term, () => /* @__PURE__ */ new Map());
        return getOrCreate(
          results2,
          value,
          () => atom ? this.#evaluateAtom(atom, value) : every(parts, (part) => this.evaluate(part, value))
        );
      }
      #evaluateAtom(atom, value) {
        const evaluateMember = (term, item) => item !== void 0 && this.evaluate(term, item);
        switch (atom.is) {
          case "kind":
          case "hint":
            return true;
          case "enum":
            return atom.values.has(value);
          case "greaterThan":
            return Number(value) > atom.limit || atom.orEqual && value === atom.limit;
          case "multiple":
            return Number.isInteger(Number(value) / atom.divisor);
          case "size":
            return getSize(value) >= atom.min;
          case "match": {
            const matches = this.terms.patterns.test(atom.pattern, value);
            return matches ?? { problem: "unsupported", keyword: "pattern", value: atom.pattern };
          }
          case "property":
            return evaluateMember(atom.value, field(value, atom.name));
          case "entry":
            return atLeast(1, Object.keys(value), (key) => {
              const keyMatches = this.evaluate(atom.key, key);
              return keyMatches && every([keyMatches, evaluateMember(atom.value, field(value, key))], (truth) => truth);
            });
          case "item":
            return evaluateMember(atom.value, value[atom.index]);
          case "items":
            return atLeast(atom.min, value.slice(atom.from), (item) => this.evaluate(atom.value, item));
          case "duplicates":
            spendForSize(value, this.terms);
            return new Set(value.map(stableStringify)).size < getSize(value);
          case "lazy":
            return this.evaluate(atom.term(), value);
          case "opaque":
            return atom.undecided;
        }
      }
    };
  }
});

// src/core/schema/solver/build-array.ts
function getTailIndex(constraints) {
  const indexes = [...constraints.asserted("item"), ...constraints.denied("item")].map(({ index }) => index + 1);
  return Math.max(
    0,
    ...indexes,
    ...[...constraints.asserted("items"), ...constraints.denied("items")].map(({ from }) => from)
  );
}
function getItemTerm(index, constraints, { terms }) {
  return terms.and([
    ...constraints.asserted("item").flatMap((atom) => atom.index === index ? [atom.value] : []),
    ...constraints.denied("item").flatMap((atom) => atom.index === index ? [atom.value.not] : []),
    ...constraints.denied("items").flatMap((atom) => atom.min === 1 && atom.from <= index ? [atom.value.not] : [])
  ]);
}
function planItems(constraints, solver) {
  const sizes = constraints.getSizeRange();
  const min = Math.max(sizes.min, ...constraints.asserted("item").map(({ index }) => index + 1));
  const tail = Math.max(min, getTailIndex(constraints));
  const required = constraints.asserted("items");
  const counters = [...required, ...constraints.denied("items").filter((atom) => atom.min > 1)];
  function listNextItems({ length, counts }) {
    const isSatisfiable = ({ term }) => solver.solve(term) !== void 0;
    let choices = [{ term: getItemTerm(length, constraints, solver), counts }].filter(isSatisfiable);
    for (const [index, { from, min: min2, value }] of counters.entries()) {
      const count2 = counts[index] ?? 0;
      if (length < from || count2 >= min2) continue;
      const mayCount = index < required.length || count2 + 1 < min2;
      choices = choices.flatMap((choice) => [
        ...mayCount ? [{ term: solver.terms.and([choice.term, value]), counts: choice.counts.with(index, count2 + 1) }] : [],
        index < required.length ? choice : { ...choice, term: solver.terms.and([choice.term, value.not]) }
      ]);
      choices = choices.filter(isSatisfiable);
    }
    return choices;
  }
  const queue = [{ length: 0, counts: counters.map(() => 0) }];
  const visited = /* @__PURE__ */ new Set();
  for (const partial of queue) {
    if (partial.length >= min && required.every((atom, index) => partial.counts[index] === atom.min))
      return listItemTerms(partial);
    for (const { term, counts } of partial.length < sizes.max ? listNextItems(partial) : []) {
      solver.terms.budget.spend(5);
      const key = `${Math.min(partial.length + 1, tail)} ${counts.join()}`;
      if (!visited.has(key)) queue.push({ length: partial.length + 1, counts, last: { term, previous: partial } });
      visited.add(key);
    }
  }
  return void 0;
}
function listItemTerms(partial) {
  const itemTerms = [];
  for (let { last } = partial; last; last = last.previous.last) itemTerms.push(last.term);
  return itemTerms.reverse();
}
function buildUniqueItems(itemTerms, constraints, solver) {
  const items = [];
  for (const itemTerm of itemTerms) {
    solver.terms.budget.spend(items.length * 5);
    const item = solver.solve(solver.terms.and([itemTerm, solver.terms.enum(items).not]));
    if (item === void 0) {
      const tooFewValues = getTailIndex(constraints) === 0 && itemTerms.every((other) => other === getItemTerm(0, constraints, solver));
      return tooFewValues ? void 0 : solver.guess("uniqueItems", items);
    }
    items.push(item);
  }
  return items;
}
function buildWithDuplicate(constraints, solver) {
  const { terms } = solver;
  const fill = (itemTerms) => itemTerms?.map((itemTerm) => solver.solve(itemTerm) ?? null);
  let guess;
  for (let second = 1; second < Math.min(getTailIndex(constraints) + 2, constraints.getSizeRange().max); second++) {
    for (let first = 0; first < second; first++) {
      const shared2 = terms.and([getItemTerm(first, constraints, solver), getItemTerm(second, constraints, solver)]);
      const value = solver.solve(shared2);
      if (value === void 0) continue;
      const pinned = (term) => planItems(constraints.with([terms.item(first, term), terms.item(second, term)]), solver);
      const items = fill(pinned(terms.enum([value])));
      if (items) return items;
      guess ??= fill(pinned(shared2));
    }
  }
  return guess && solver.guess("uniqueItems", guess);
}
var MAX_ARRAY_LENGTH, buildArray;
var init_build_array = __esm({
  "src/core/schema/solver/build-array.ts"() {
    MAX_ARRAY_LENGTH = 2e4;
    buildArray = (constraints, solver) => {
      const { min, max } = constraints.getSizeRange();
      if (min > max) return void 0;
      if (min > MAX_ARRAY_LENGTH) return solver.guess("maxItems", []);
      if (constraints.asserted("duplicates").length) return buildWithDuplicate(constraints, solver);
      const itemTerms = planItems(constraints, solver);
      if (!itemTerms) return void 0;
      return constraints.denied("duplicates").length ? buildUniqueItems(itemTerms, constraints, solver) : itemTerms.map((itemTerm) => solver.solve(itemTerm) ?? null);
    };
  }
});

// src/core/schema/solver/build-number.ts
function findCommonMultiple(constraints) {
  const required = constraints.asserted("multiple").map(({ divisor }) => divisor);
  const forbidden = constraints.denied("multiple").map(({ divisor }) => divisor);
  const scale = 10 ** Math.max(0, ...[...required, ...forbidden].map(countDecimals));
  const toInteger = (value) => Math.round(value * scale);
  if (!required.length || ![...required, ...forbidden].map(toInteger).every(Number.isSafeInteger)) return void 0;
  const step = required.map(toInteger).reduce((a, b) => a / greatestCommonDivisor(a, b) * b);
  if (!Number.isSafeInteger(step)) return void 0;
  return { step: step / scale, isEmpty: forbidden.some((divisor) => step % toInteger(divisor) === 0) };
}
function countDecimals(value) {
  const [digits = "", exponent] = value.toExponential().split("e");
  return Math.max(0, (digits.split(".")[1]?.length ?? 0) - Number(exponent));
}
var DEFAULT_INCREMENTS, MAX_TRIES, buildNumber, greatestCommonDivisor;
var init_build_number = __esm({
  "src/core/schema/solver/build-number.ts"() {
    DEFAULT_INCREMENTS = [1, 0.5, 0.1, 0.01, 1e-3];
    MAX_TRIES = 200;
    buildNumber = (constraints, solver) => {
      const low = Math.max(...constraints.asserted("greaterThan").map(({ limit }) => limit));
      const high = Math.min(...constraints.denied("greaterThan").map(({ limit }) => limit));
      const isAllowed = (value) => Number.isFinite(value) && constraints.allows(value, solver);
      if (low >= high) return low === high && isAllowed(low) ? low : void 0;
      const multiple = findCommonMultiple(constraints);
      if (multiple?.isEmpty) return void 0;
      const tries = MAX_TRIES + constraints.listExcluded().length;
      for (const step of multiple ? [multiple.step] : DEFAULT_INCREMENTS) {
        const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
        const start = Math.min(Math.max(1, first), last);
        const scale = 10 ** countDecimals(step);
        for (let distance = 0; distance <= tries; distance++) {
          const factors = [start + distance, start - distance].filter((factor) => factor >= first && factor <= last);
          const found = factors.map((factor) => factor * Math.round(step * scale) / scale + 0).find(isAllowed);
          if (found !== void 0) return found;
        }
        if (multiple && last - first <= tries && Number.isSafeInteger(start * Math.round(step * scale))) return void 0;
      }
      return [(low + high) / 2, low * 2, high * 2].find(isAllowed) ?? solver.guess("multipleOf", 1);
    };
    greatestCommonDivisor = (a, b) => b ? greatestCommonDivisor(b, a % b) : a;
  }
});

// src/core/schema/solver/build-object.ts
function getPropertyTerm(name, constraints, solver) {
  const named = constraints.deniedForProperty(name);
  const matched = constraints.denied("entry").filter(({ key }) => solver.evaluate(key, name) === true);
  return solver.terms.and([...named, ...matched].map(({ value }) => value.not));
}
function satisfyEntry(entry, partial, constraints, solver) {
  const { terms } = solver;
  const hasRoom = partial.size < constraints.getSizeRange().max;
  const names = [
    .../* @__PURE__ */ new Set([...partial.keys(), ...hasRoom ? constraints.denied("property").map(({ name }) => name) : []])
  ];
  for (const name of names.filter((name2) => solver.evaluate(entry.key, name2) !== false)) {
    const valueTerm = terms.and([partial.get(name) ?? getPropertyTerm(name, constraints, solver), entry.value]);
    if (solver.solve(valueTerm) === void 0) continue;
    partial.set(name, valueTerm);
    return true;
  }
  const key = terms.and([terms.kind("string"), entry.key, terms.enum(names).not, terms.hint(["key"])]);
  const created = hasRoom && createProperty({ key, value: entry.value }, constraints.denied("entry"), solver);
  if (created) partial.set(created.name, created.slot);
  return Boolean(created);
}
function createProperty(entry, [denied, ...otherDenied], solver) {
  const name = solver.solve(entry.key);
  if (typeof name !== "string" || solver.solve(entry.value) === void 0) return void 0;
  if (!denied) return { name, slot: entry.value };
  return createProperty({ ...entry, value: solver.terms.and([entry.value, denied.value.not]) }, otherDenied, solver) ?? createProperty({ ...entry, key: solver.terms.and([entry.key, denied.key.not]) }, otherDenied, solver);
}
var buildObject, solveProperties;
var init_build_object = __esm({
  "src/core/schema/solver/build-object.ts"() {
    buildObject = (constraints, solver) => {
      const { terms } = solver;
      const { min, max } = constraints.getSizeRange();
      const required = /* @__PURE__ */ new Map();
      for (const { name, value } of constraints.asserted("property"))
        required.set(name, terms.and([required.get(name) ?? getPropertyTerm(name, constraints, solver), value]));
      if (Math.max(min, required.size) > max) return void 0;
      if ([...required.values()].some((valueTerm) => solver.solve(valueTerm) === void 0)) return void 0;
      const partial = new Map(required);
      for (const entry of constraints.asserted("entry")) {
        if (satisfyEntry(entry, partial, constraints, solver)) continue;
        return satisfyEntry(entry, new Map(required), constraints, solver) ? solver.guess("additionalProperties", solveProperties(partial, solver)) : void 0;
      }
      while (partial.size < min) {
        const another = { key: terms.enum([...partial.keys()]).not, value: terms.always };
        const size = partial.size;
        if (!satisfyEntry(another, partial, constraints, solver)) return void 0;
        if (partial.size === size) return solver.guess("minProperties", solveProperties(partial, solver));
      }
      return solveProperties(partial, solver);
    };
    solveProperties = (partial, solver) => Object.fromEntries([...partial].map(([name, valueTerm]) => [name, solver.solve(valueTerm) ?? null]));
  }
});

// src/core/schema/solver/build-string.ts
function buildFiller(length, excluded) {
  for (let attempt = 0; ; attempt++) {
    const last = "xyzabcdefghijklmnopqrstuvw"[attempt] ?? String.fromCodePoint(65536 + attempt);
    const text = last.padStart(length - 1 + last.length, "x");
    if (!excluded.has(text)) return text;
  }
}
var MAX_STRING_LENGTH, PADDED_LENGTHS, MAX_PATTERN_STEPS, buildString;
var init_build_string = __esm({
  "src/core/schema/solver/build-string.ts"() {
    MAX_STRING_LENGTH = 1 << 20;
    PADDED_LENGTHS = [65, 257, 2049];
    MAX_PATTERN_STEPS = 3e5;
    buildString = (constraints, solver) => {
      const { min, max } = constraints.getSizeRange();
      if (min > max) return void 0;
      if (min > MAX_STRING_LENGTH) return solver.guess("maxLength", "x");
      if (max === 0) return constraints.allows("", solver) ? "" : void 0;
      solver.terms.budget.spend(min >> 4);
      const excluded = constraints.listExcluded().filter((value) => typeof value === "string");
      const filler = buildFiller(Math.max(1, min), new Set(excluded));
      const hints2 = constraints.asserted("hint").flatMap(({ values }) => values.filter((value) => typeof value === "string"));
      const padded = [min, ...PADDED_LENGTHS.filter((length) => length > min)].flatMap(
        (length) => hints2.map((hint) => hint.padEnd(length, "x"))
      );
      const simple = [...padded, filler].find((text) => constraints.allows(text, solver));
      if (simple !== void 0) return simple;
      const goal = {
        matching: constraints.asserted("match").map(({ pattern }) => pattern),
        avoiding: constraints.denied("match").map(({ pattern }) => pattern),
        excluded,
        minLength: Math.max(1, min),
        maxLength: max
      };
      const { budget, patterns: patterns2 } = solver.terms;
      const found = budget.attempt(MAX_PATTERN_STEPS, () => patterns2.find(goal), null);
      if (found === null) return solver.guess("pattern", filler);
      return found ?? (constraints.allows("", solver) ? "" : void 0);
    };
  }
});

// src/core/schema/solver/constraints.ts
var Constraints;
var init_constraints = __esm({
  "src/core/schema/solver/constraints.ts"() {
    init_group();
    Constraints = class _Constraints {
      constructor(literals) {
        this.literals = literals;
      }
      literals;
      /** The asserted atoms, and then the denied ones. */
      #atomsByTag;
      #deniedByName;
      with(literals) {
        return new _Constraints([...this.literals, ...literals]);
      }
      asserted(is) {
        return this.#selectAtoms(is, false);
      }
      denied(is) {
        return this.#selectAtoms(is, true);
      }
      /** Returns the denied atoms for one property. They are indexed because an object may require thousands. */
      deniedForProperty(name) {
        this.#deniedByName ??= groupToMap(this.denied("property"), (atom) => atom.name);
        return this.#deniedByName.get(name) ?? [];
      }
      getSizeRange() {
        return {
          min: Math.max(0, ...this.asserted("size").map(({ min }) => min)),
          max: Math.min(...this.denied("size").map(({ min }) => min - 1))
        };
      }
      listExcluded() {
        return this.denied("enum").flatMap(({ values }) => [...values]);
      }
      /** True unless the value is known to violate a constraint. */
      allows(value, solver) {
        return this.literals.every((literal) => solver.evaluate(literal, value) !== false);
      }
      #selectAtoms(is, negated) {
        this.#atomsByTag ??= [false, true].map((isNegated) => this.#groupAtoms(isNegated));
        return this.#atomsByTag[Number(negated)]?.get(is) ?? [];
      }
      #groupAtoms(negated) {
        const atoms = [];
        for (const term of this.literals) if (term.atom && term.negated === negated) atoms.push(term.atom);
        return groupToMap(atoms, (atom) => atom.is);
      }
    };
  }
});

// src/core/schema/solver/solver.ts
function evaluateByKind({ atom, negated }, kind) {
  if (atom?.kind && atom.kind !== kind) return negated;
  return atom?.is === "kind" ? !negated : void 0;
}
var BUILDERS, FINITE_VALUES, MAX_SOLVER_STEPS, Solver;
var init_solver = __esm({
  "src/core/schema/solver/solver.ts"() {
    init_evaluator();
    init_terms();
    init_build_array();
    init_build_number();
    init_build_object();
    init_build_string();
    init_constraints();
    BUILDERS = {
      string: buildString,
      number: buildNumber,
      array: buildArray,
      object: buildObject
    };
    FINITE_VALUES = { boolean: [true, false], null: [null] };
    MAX_SOLVER_STEPS = 6e5;
    Solver = class extends Evaluator {
      #solutions = /* @__PURE__ */ new Map();
      /** The goals being solved, and whether each one has been reached again recursively. */
      #inProgress = /* @__PURE__ */ new Map();
      #unsatisfiable = [];
      #unsolvedKeyword;
      /** Returns `undefined` only if the term is proved unsatisfiable. */
      find(makeGoal) {
        const run = () => {
          const goal = makeGoal();
          const value = this.solve(goal);
          if (value === void 0) return void 0;
          spendForSize(value, this.terms);
          const truth = this.evaluate(goal, value);
          if (truth === true) return { value };
          return { value, undecided: truth || { problem: "too-complex", keyword: this.#unsolvedKeyword } };
        };
        return this.terms.budget.attempt(MAX_SOLVER_STEPS, run, { undecided: { problem: "too-complex" } });
      }
      guess(keyword, value) {
        this.#unsolvedKeyword = keyword;
        return value;
      }
      solve(goal) {
        if (this.#solutions.has(goal)) return this.#solutions.get(goal);
        if (this.#inProgress.has(goal)) return void this.#inProgress.set(goal, true);
        const mark = this.#unsatisfiable.length;
        this.#inProgress.set(goal, false);
        let isUnsatisfiable = false;
        try {
          const start = { assumed: /* @__PURE__ */ new Set(), literals: [], disjunctions: [] };
          const value = this.#pickBest(goal, JSON_KINDS, (kind) => this.#explore(goal, kind, start, goal));
          isUnsatisfiable = value === void 0;
          this.#solutions.set(goal, value);
          if (isUnsatisfiable) this.#unsatisfiable.push(goal);
          return value;
        } finally {
          if (!isUnsatisfiable && this.#inProgress.get(goal))
            for (const term of this.#unsatisfiable.splice(mark)) this.#solutions.delete(term);
          this.#inProgress.delete(goal);
        }
      }
      /** Returns the first value that definitely satisfies the goal, or else the first guess. */
      #pickBest(goal, candidates, attempt) {
        let guess;
        for (const candidate of candidates) {
          const value = attempt(candidate);
          if (value !== void 0 && this.evaluate(goal, value) === true) return value;
          if (guess === void 0) guess = value;
        }
        return guess;
      }
      #explore(goal, kind, parent, added) {
        const branch = this.#assume(kind, parent, added);
        const value = branch && this.#build(goal, kind, new Constraints(branch.literals));
        if (!branch || value === void 0) return void 0;
        if (this.evaluate(goal, value) === true) return value;
        const [disjunction] = branch.disjunctions.filter((term) => this.evaluate(term, value) !== true).map((term) => ({ term, candidates: term.parts.filter((part) => !branch.assumed.has(part)) })).sort((a, b) => a.candidates.length - b.candidates.length);
        if (!disjunction) return value;
        const rest = { ...branch, disjunctions: branch.disjunctions.filter((term) => term !== disjunction.term) };
        return this.#pickBest(goal, disjunction.candidates, (candidate) => this.#explore(goal, kind, rest, candidate.not));
      }
      /**
       * Adds a term to the branch and splits it into literals and disjunctions. Returns `undefined` on a direct
       * contradiction.
       */
      #assume(kind, parent, added) {
        this.terms.budget.spend(5 + parent.assumed.size);
        const branch = {
          assumed: new Set(parent.assumed),
          literals: [...parent.literals],
          disjunctions: [...parent.disjunctions]
        };
        const queue = [added];
        for (const term of queue) {
          this.terms.budget.spend();
          const known = evaluateByKind(term, kind);
          if (known === false || branch.assumed.has(term.not)) return void 0;
          if (known || branch.assumed.has(term)) continue;
          branch.assumed.add(term);
          if (term.atom?.is === "lazy") queue.push(term.negated ? term.atom.term().not : term.atom.term());
          else if (term.atom) branch.literals.push(term);
          else if (!term.negated) for (const part of term.parts) queue.push(part);
          else {
            const open = term.parts.filter((part) => evaluateByKind(part, kind) !== true);
            if (!open[0]) return void 0;
            if (open.length > 1) branch.disjunctions.push(term);
            else queue.push(open[0].not);
          }
        }
        return branch;
      }
      #build(goal, kind, constraints) {
        const filterByKind = (values) => [...values].filter((value) => getKind(value) === kind);
        const hints2 = filterByKind(constraints.asserted("hint").flatMap(({ values }) => values));
        const hinted = hints2.find((value) => this.evaluate(goal, value) === true);
        if (hinted !== void 0) return hinted;
        const enumValues = constraints.asserted("enum")[0]?.values ?? FINITE_VALUES[kind];
        if (!enumValues) return BUILDERS[kind]?.(constraints, this);
        const isAllowed = (value) => constraints.allows(value, this) && this.evaluate(goal, value) !== false;
        return this.#pickBest(goal, filterByKind(enumValues), (value) => isAllowed(value) ? value : void 0);
      }
    };
  }
});

// src/core/schema/number-formats.ts
function parseNumberFormat(format) {
  if (typeof format !== "string") return void 0;
  if (/^(float(32|64)?|double|decimal)$/.test(format)) return { min: -Infinity, max: Infinity, isInteger: false };
  const match = /^(u?)int(8|16|32|64|128)?$/.exec(format);
  if (!match) return void 0;
  const bits = Number(match[2] ?? 64);
  const count2 = bits < 64 ? 2 ** bits : Infinity;
  return { ...match[1] ? { min: 0, max: count2 - 1 } : { min: -count2 / 2, max: count2 / 2 - 1 }, isInteger: true };
}
function getNumberRange(option) {
  const format = parseNumberFormat(getFormat(option));
  const listBounds = (keywords, sign) => keywords.flatMap((keyword) => option.getValues(keyword)).filter((limit) => typeof limit === "number" && !isTypeLimit(sign * limit));
  const [lower, upper] = [
    listBounds(["minimum", "exclusiveMinimum"], -1),
    listBounds(["maximum", "exclusiveMaximum"], 1)
  ];
  return {
    min: lower.length ? Math.max(...lower) : format?.min ?? -Infinity,
    max: upper.length ? Math.min(...upper) : format?.max ?? Infinity
  };
}
function fitsNumberFormat(writer, reader) {
  const format = parseNumberFormat(getFormat(reader));
  if (!format || writer.kinds.some((kind) => kind !== "number" && kind !== "null")) return false;
  if (getFormat(writer) !== void 0 && !hasNumberFormat(writer)) return false;
  const { min, max } = getNumberRange(writer);
  const fitsFractions = !format.isInteger || writer.isIntegerOnly || reader.isIntegerOnly;
  return fitsFractions && min >= format.min && max <= format.max;
}
var TYPE_LIMITS, isTypeLimit, getFormat, hasNumberFormat;
var init_number_formats = __esm({
  "src/core/schema/number-formats.ts"() {
    init_json();
    TYPE_LIMITS = [2 ** 53 - 1, 2 ** 53, 2 ** 63, 2 ** 64, 34028235e31, 34028234663852886e22, Number.MAX_VALUE];
    isTypeLimit = (limit) => TYPE_LIMITS.includes(limit);
    getFormat = (option) => textField(option.findPartWith(["format"]), "format");
    hasNumberFormat = (option) => parseNumberFormat(getFormat(option)) !== void 0;
  }
});

// src/core/schema/union-terms.ts
function findEnumValues(term) {
  const lists = listConjuncts(term).flatMap(
    ({ atom, negated }) => atom?.is === "enum" && !negated ? [atom.values] : []
  );
  const [smallest] = lists.sort((a, b) => a.size - b.size);
  return smallest && [...smallest];
}
function getConstants(term) {
  if (!listConjuncts(term).some(({ atom }) => atom?.is === "enum")) return void 0;
  const atoms = listConjuncts(term).map(({ atom, negated }) => negated ? void 0 : atom);
  if (!atoms.every((atom) => atom?.is === "enum" || atom?.is === "kind" || atom?.is === "multiple")) return void 0;
  return findEnumValues(term)?.filter(
    (value) => atoms.every((atom) => {
      if (atom.is === "multiple") return typeof value === "number" && Number.isInteger(value / atom.divisor);
      return atom.is === "kind" ? atom.kind === getKind(value) : atom.values.has(value);
    })
  );
}
function buildAnyOfTerm(terms, options) {
  const constants = options.map(getConstants);
  return terms.or([
    terms.enum(constants.flatMap((values) => values ?? [])),
    ...options.filter((_, index) => !constants[index])
  ]);
}
function listDiscriminators(terms, option) {
  const parts = listConjuncts(option);
  const own = findEnumValues(option);
  if (own || !parts.includes(terms.kind("object"))) return own ? [{ values: own }] : [];
  return parts.flatMap(({ atom, negated }) => {
    if (atom?.is !== "property" || !negated) return [];
    const values = findEnumValues(atom.value.not);
    return values && parts.includes(terms.ifKind("object", terms.property(atom.name))) ? [{ name: atom.name, values }] : [];
  });
}
function buildOneOfTerm(terms, options) {
  const groups = /* @__PURE__ */ new Map();
  const others = options.filter((option) => {
    for (const { name, values } of listDiscriminators(terms, option)) {
      const { taken, members } = getOrCreate(groups, name, () => ({ taken: /* @__PURE__ */ new Set(), members: [] }));
      if (values.some((value) => taken.has(value))) continue;
      for (const value of values) taken.add(value);
      members.push(option);
      return false;
    }
    return true;
  });
  return terms.exactlyOne([...[...groups.values()].map(({ members }) => buildAnyOfTerm(terms, members)), ...others]);
}
var listConjuncts;
var init_union_terms = __esm({
  "src/core/schema/union-terms.ts"() {
    init_memo();
    init_terms();
    listConjuncts = (term) => term.atom || term.negated ? [term] : term.parts;
  }
});

// src/core/schema/term-compiler.ts
var KIND_BY_SIZE_SUFFIX, TermCompiler;
var init_term_compiler = __esm({
  "src/core/schema/term-compiler.ts"() {
    init_json();
    init_keywords();
    init_memo();
    init_number_formats();
    init_union_terms();
    KIND_BY_SIZE_SUFFIX = { Length: "string", Items: "array", Properties: "object" };
    TermCompiler = class {
      /**
       * Passing a `strict` compiler makes this one tolerant. A tolerant compiler models a client that reads only the fields
       * it knows: it ignores `additionalProperties: false` and treats `oneOf` as `anyOf`.
       */
      constructor(document, terms, strict) {
        this.document = document;
        this.terms = terms;
        this.#strict = strict ?? this;
      }
      document;
      terms;
      #compiled = /* @__PURE__ */ new Map();
      #inProgress = /* @__PURE__ */ new Map();
      #strict;
      get isTolerant() {
        return this.#strict !== this;
      }
      /** Returns the values that all these schemas accept. */
      compileAll(schemas) {
        return this.terms.and(schemas.map((schema2) => this.compile(schema2)));
      }
      compile(schema2) {
        const t = this.terms;
        if (typeof schema2 === "boolean") return schema2 ? t.always : t.never;
        if (!isObject(schema2)) return t.opaque({ problem: "invalid", value: schema2 });
        if (this.#inProgress.has(schema2)) {
          const recursion = this.#inProgress.get(schema2) ?? t.lazy(() => this.compile(schema2));
          this.#inProgress.set(schema2, recursion);
          return recursion;
        }
        return getOrCreate(this.#compiled, schema2, () => {
          this.#inProgress.set(schema2, void 0);
          try {
            return t.and(Object.keys(schema2).map((keyword) => this.compileKeyword(schema2, keyword)));
          } finally {
            this.#inProgress.delete(schema2);
          }
        });
      }
      /** Compiles one keyword. A keyword that modifies another is compiled with it, as `then` is with `if`. */
      compileKeyword(node, keyword) {
        const t = this.terms;
        const value = field(node, keyword);
        const isUsable = ASSERTIONS[this.document.dialect].get(keyword);
        if (value === void 0 || !isUsable) return t.always;
        if (!isUsable(value)) return t.opaque({ problem: "invalid", keyword, value });
        return this.#compileScalar(node, keyword, value) ?? this.#compileArray(node, keyword, value) ?? this.#compileObject(node, keyword, value) ?? this.#compileCombinator(node, keyword, value) ?? t.always;
      }
      /** Returns the keys that these schemas list in `properties` or match in `patternProperties`. */
      compileDeclaredKeys(nodes) {
        const keys = (keyword) => nodes.flatMap((node) => Object.keys(this.document.read(node, keyword) ?? {}));
        const t = this.terms;
        return t.or([t.enum(keys("properties")), ...keys("patternProperties").map((pattern) => t.match(pattern))]);
      }
      #compileScalar(node, keyword, value) {
        const t = this.terms;
        const limit = Number(typeof value === "number" && value);
        switch (keyword) {
          case "type": {
            const types = Array.isArray(value) ? [...value] : [value];
            if (node.nullable === true) types.push("null");
            return t.or(types.map((type) => t.type(type)));
          }
          case "enum":
            return t.enum(value);
          case "const":
            return t.enum([value]);
          // Generators add the range of a wide type, such as int64, to every number, so it is not treated as a constraint.
          case "minimum":
          case "exclusiveMinimum": {
            if (typeof value === "boolean" || isTypeLimit(-limit)) return t.always;
            return t.ifKind("number", t.greaterThan(limit, keyword === "minimum" && node.exclusiveMinimum !== true));
          }
          case "maximum":
          case "exclusiveMaximum":
            if (typeof value === "boolean" || isTypeLimit(limit)) return t.always;
            return t.greaterThan(limit, keyword !== "maximum" || node.exclusiveMaximum === true).not;
          case "multipleOf":
            return t.ifKind("number", t.multiple(limit));
          case "pattern":
            return t.ifKind("string", t.match(value));
        }
        const sizedKind = /^m(in|ax)[A-Z]/.test(keyword) && KIND_BY_SIZE_SUFFIX[keyword.slice(3)];
        if (!sizedKind) return void 0;
        return keyword.startsWith("min") ? t.ifKind(sizedKind, t.size(sizedKind, limit)) : t.size(sizedKind, limit + 1).not;
      }
      #compileArray(node, keyword, value) {
        const { terms: t, document } = this;
        switch (keyword) {
          case "items":
          case "prefixItems": {
            if (Array.isArray(node.items) && document.read(node, "prefixItems"))
              return t.opaque({ problem: "invalid", keyword, value });
            const { first, others = true } = document.getItemSchemas(node);
            const leading = first.map((schema2, index) => t.item(index, this.compile(schema2).not).not);
            return t.and([...leading, t.items(first.length, this.compile(others).not).not]);
          }
          case "contains": {
            const atLeast2 = (count2) => t.items(0, this.#strict.compile(value), Number(count2));
            const max = document.read(node, "maxContains");
            const hasMinimum = t.ifKind("array", atLeast2(document.read(node, "minContains") ?? 1));
            return max === void 0 ? hasMinimum : t.and([hasMinimum, atLeast2(Number(max) + 1).not]);
          }
          case "uniqueItems":
            return value ? t.duplicates().not : t.always;
          case "unevaluatedItems":
            return this.#compileUnevaluated(node, keyword, "array", this.compile(value));
        }
        return void 0;
      }
      #compileObject(node, keyword, value) {
        const t = this.terms;
        const compileEntries = (compileEntry) => t.and(this.document.entries(node, keyword).map(([key, item]) => compileEntry(key, item)));
        const requireAll = (names) => t.and(names.map((name) => t.property(name)));
        const others = () => this.isTolerant && isFalseSchema(value) ? t.always : this.compile(value);
        switch (keyword) {
          case "required":
            return t.and(value.map((name) => t.ifKind("object", requireAll([name]))));
          case "properties":
            return compileEntries((name, schema2) => t.property(name, this.compile(schema2).not).not);
          case "patternProperties":
            return compileEntries((pattern, schema2) => t.entry(t.match(pattern), this.compile(schema2).not).not);
          case "additionalProperties":
            return t.entry(this.compileDeclaredKeys([node]).not, others().not).not;
          case "unevaluatedProperties":
            return this.#compileUnevaluated(node, keyword, "object", others());
          case "propertyNames":
            return this.compile(value) === t.kind("string") ? t.always : t.entry(this.compile(value).not).not;
          case "dependencies":
          case "dependentRequired":
          case "dependentSchemas":
            return compileEntries(
              (name, then) => t.implies(t.property(name), Array.isArray(then) ? requireAll(then) : this.compile(then))
            );
        }
        return void 0;
      }
      #compileCombinator(node, keyword, value) {
        const { terms: t, document } = this;
        const options = () => value.map((schema2) => this.compile(schema2));
        switch (keyword) {
          case "allOf":
            return t.and(options());
          case "anyOf":
            return buildAnyOfTerm(t, options());
          case "oneOf":
            return (this.isTolerant ? buildAnyOfTerm : buildOneOfTerm)(t, options());
          case "not":
            return this.#strict.compile(value).not;
          case "if": {
            const condition = this.#strict.compile(value);
            const branch = (name) => this.compile(document.read(node, name) ?? true);
            return t.and([t.implies(condition, branch("then")), t.implies(condition.not, branch("else"))]);
          }
          case "$ref": {
            const target = document.resolveRef(node);
            return target && (target.error ? t.opaque(target.error) : this.compile(target.schema));
          }
          case "$dynamicRef":
          case "$recursiveRef":
            return t.opaque({ problem: "unsupported", keyword }, [value, stableStringify(document.root)]);
        }
        return void 0;
      }
      /** The result is exact if the evaluated properties or items do not depend on the value. Otherwise it is opaque. */
      #compileUnevaluated(node, keyword, kind, others) {
        const { terms: t, document } = this;
        if (others === t.always) return others;
        const parts = [...document.listInPlace(node)];
        const listKeywords2 = (part) => Object.keys(part).filter((key) => document.read(part, key) !== void 0 && (part !== node || key !== keyword));
        const uses = (pattern) => parts.some((part) => listKeywords2(part).some((key) => pattern.test(key)));
        if (!uses(/^(anyOf|oneOf|not|if|contains|depend(encies|entSchemas)|\$dynamicRef|\$recursiveRef)$/)) {
          const evaluatesAll = kind === "object" ? uses(/^(additional|unevaluated)Properties$/) : uses(/^unevaluatedItems$/) || parts.some((part) => document.getItemSchemas(part).others !== void 0);
          if (evaluatesAll) return t.always;
          const evaluated = Math.max(...parts.map((part) => document.getItemSchemas(part).first.length));
          return (kind === "object" ? t.entry(this.compileDeclaredKeys(parts).not, others.not) : t.items(evaluated, others.not)).not;
        }
        const context = parts.map((part) => [
          this.compileDeclaredKeys([part]).id,
          document.getItemSchemas(part).first.length,
          listKeywords2(part).map((key) => [
            key,
            key.startsWith("unevaluated") ? stableStringify(part) : this.#strict.compileKeyword(part, key).id
          ])
        ]);
        return t.ifKind(kind, t.opaque({ problem: "unsupported", keyword }, [others.id, context]));
      }
    };
  }
});

// src/core/schema/lint/value-checker.ts
var CONFLICT_KEYWORDS, LOWER_BOUNDS, UPPER_BOUNDS, RANGES, isNever, ValueChecker;
var init_value_checker = __esm({
  "src/core/schema/lint/value-checker.ts"() {
    init_json();
    init_ajv_validator();
    init_keywords();
    init_memo();
    init_solver();
    init_term_compiler();
    init_terms();
    CONFLICT_KEYWORDS = [
      "allOf",
      "oneOf",
      "not",
      "if",
      "const",
      "enum",
      "contains",
      "minProperties",
      "dependentRequired"
    ];
    LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "pattern"];
    UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "uniqueItems"];
    RANGES = [
      ["minimum", "maximum"],
      ["minLength", "maxLength"],
      ["minItems", "maxItems"]
    ];
    isNever = ({ not }) => not === true || isObject(not) && !Object.keys(not).length;
    ValueChecker = class {
      constructor(document) {
        this.document = document;
        const terms = new TermFactory(document.budget);
        this.#compiler = new TermCompiler(document, terms);
        this.#solver = new Solver(terms);
      }
      document;
      #compiler;
      #solver;
      /** True if the schema provably accepts no value, and is not an intentional "never". */
      isUnsatisfiable(node) {
        const resolved = this.document.resolveAlias(node);
        if (resolved !== node || isNever(node) || !this.#mayConflict(node)) return false;
        return this.#solver.find(() => this.#compiler.compile(node)) === void 0;
      }
      /** Ajv is slow to load, so it only confirms rejections. Rejecting `null` is common and needs no confirmation. */
      rejects(node, value) {
        if (this.#solver.evaluate(this.#compiler.compile(node), value) !== false) return false;
        const isInexact = (part) => typeof part.multipleOf === "number" && !Number.isInteger(part.multipleOf);
        if (typeof value === "number" && [...this.document.listInPlace(node)].some(isInexact)) return false;
        return value === null || createValidator(this.#toStandalone(node))(value) === false;
      }
      /** False for ordinary schemas, which are satisfiable if their subschemas are. Those skip the solver. */
      #mayConflict(node) {
        const keywords = Object.keys(node).filter((keyword) => ASSERTIONS[this.document.dialect].has(keyword));
        const has = (names) => keywords.some((keyword) => names.includes(keyword));
        const hasOnly = (names) => keywords.every((keyword) => keyword === "type" || names.includes(keyword));
        const [first] = this.document.list(node, "enum");
        if (hasOnly(["enum"]) && first !== void 0 && typeof first === node.type) return false;
        if (has(CONFLICT_KEYWORDS) || has(["$ref", "anyOf"]) && keywords.length > 1) return true;
        if (has(LOWER_BOUNDS) && has(UPPER_BOUNDS))
          return !RANGES.some(([min, max]) => hasOnly([min, max]) && Number(node[min]) + 1 <= Number(node[max]));
        return this.document.list(node, "required").some((name) => {
          const property = field(node.properties, name);
          return !isObject(property) || "$ref" in property || "not" in property || "maxProperties" in node;
        });
      }
      /** Copies the node, and everything that it refers to, into a standalone schema. */
      #toStandalone(node) {
        const { document } = this;
        const indexes = /* @__PURE__ */ new Map([[node, 0]]);
        function rewriteRef(key, value) {
          document.budget.spend();
          if (key === "$id" && typeof value === "string") return void 0;
          const target = key === "$ref" ? document.resolveRef(this)?.schema : void 0;
          return target === void 0 ? value : `#/$defs/${getOrCreate(indexes, target, () => indexes.size)}`;
        }
        const $defs = {};
        for (const [schema2, index] of indexes) $defs[index] = JSON.parse(JSON.stringify(schema2, rewriteRef));
        return { $schema: document.root.$schema ?? "", $ref: "#/$defs/0", $defs };
      }
    };
  }
});

// src/core/rules/validity/schema-checks.ts
function describeInvalidValue(keyword, value) {
  const isMap = isObject(value) && KEYWORD_SPECS.get(keyword)?.expected === "an object of schemas";
  const member = isMap ? Object.entries(value).find(([, schema2]) => !isSchema(schema2)) : void 0;
  return member ? `gives ${code(member[0])} the schema ${jsonLiteral(member[1])}` : `is ${jsonLiteral(value)}`;
}
function checkSchema(side, schema2, assumed) {
  if (!isObject(schema2)) return [];
  const check = () => new SchemaChecker(side, getOutline(schema2), getDraft(schema2, assumed)).run();
  return getOrCreate(results, toCacheKey([side, assumed, schema2]), check);
}
var COMPILE_FAILURE_EFFECTS, PATTERN_MESSAGES, META_SCHEMA, PROOF_FACTOR, warnIf, SchemaChecker, results;
var init_schema_checks = __esm({
  "src/core/rules/validity/schema-checks.ts"() {
    init_json();
    init_text();
    init_keywords();
    init_ajv_problems();
    init_meta_schema();
    init_pattern_problems();
    init_undefined_required();
    init_value_checker();
    init_memo();
    init_path();
    init_schema_outline();
    COMPILE_FAILURE_EFFECTS = {
      input: "Clients that validate arguments cannot call the tool.",
      output: "Clients on the 1.x SDK lose every tool, and on 2.x the call fails."
    };
    PATTERN_MESSAGES = {
      loose: [
        "JavaScript validators, which set the `u` flag, cannot compile",
        "Escape only what has a meaning in a pattern (`:`, not `\\:`), and write `^` and `$` for `\\A` and `\\Z`."
      ],
      foreign: [
        "JavaScript cannot compile",
        "Write it in ECMA-262 syntax: `(?<name>\u2026)` for `(?P<name>\u2026)`, and no inline flags."
      ],
      broken: ["is not a valid regular expression", "Fix its brackets, ranges and quantifiers."]
    };
    META_SCHEMA = /^https?:\/\/json-schema\.org\//;
    PROOF_FACTOR = 4;
    warnIf = (isMinor) => isMinor ? "warning" : void 0;
    SchemaChecker = class {
      constructor(side, outline, draft) {
        this.side = side;
        this.outline = outline;
        this.draft = draft;
        this.#values = new ValueChecker(outline.document);
      }
      side;
      outline;
      draft;
      #values;
      /** Subschemas that may accept no value because of a fault that was already reported. */
      #explained = /* @__PURE__ */ new Set();
      run() {
        const { steps } = this.outline;
        const all = this.outline.entries;
        if (!this.outline.isComplete)
          return [
            ...all.flatMap((subschema) => [...this.#checkSyntax(subschema), ...this.#checkPatterns(subschema)]),
            ...this.#reportUnchecked(false)
          ];
        const innermostFirst = all.filter(describesValue).reverse();
        const basicResults = [
          this.#checkEach(all, steps, (subschema) => [
            ...this.#checkSyntax(subschema),
            ...this.#checkCompilable(subschema)
          ]),
          this.#checkEach(all, steps, (subschema) => [
            ...this.#checkReference(subschema),
            ...this.#checkPatterns(subschema)
          ]),
          this.#checkEach(innermostFirst, steps, (subschema) => this.#checkRequired(subschema))
        ];
        const proofResults = [
          this.#checkEach(innermostFirst, PROOF_FACTOR * steps, (subschema) => this.#checkSatisfiable(subschema)),
          this.#checkEach(innermostFirst, PROOF_FACTOR * steps, (subschema) => this.#checkDefault(subschema))
        ];
        const isChecked = basicResults.every(({ isDone }) => isDone);
        return [...[...basicResults, ...proofResults].flatMap(({ faults }) => faults), ...this.#reportUnchecked(isChecked)];
      }
      #checkEach(targets, steps, check) {
        const faults = [];
        const work = () => (targets.forEach((subschema) => faults.push(check(subschema))), true);
        const isDone = this.outline.document.budget.attempt(steps, work, false);
        return { faults: faults.flat(), isDone };
      }
      /** Paths in an output schema start with `result`, to distinguish them from parameters of the same name. */
      #locate(path15) {
        return { path: this.side === "input" ? path15 : `result${/^(\[|$)/.test(path15) ? "" : "."}${path15}` };
      }
      #describeLocation(path15) {
        if (!path15) return `the ${this.side} schema`;
        return this.side === "input" ? code(path15) : `${code(path15)} in the output schema`;
      }
      #markExplained(subschema) {
        for (let at = subschema; at && !this.#explained.has(at); at = at.parent)
          this.#explained.add(at);
      }
      #checkSyntax({ node, path: path15, parent }) {
        const { draft, side } = this;
        const shouldCheck = (keyword) => parent !== void 0 || side === "output" || keyword !== "type";
        const isAllowed = (keyword, value) => isValidKeywordValue(draft ?? "draft-04", keyword, value) || !draft && isValidKeywordValue("2020-12", keyword, value);
        return Object.entries(node).filter(([keyword, value]) => shouldCheck(keyword) && !isAllowed(keyword, value)).map(([keyword, value]) => ({
          rule: "schema/invalid",
          ...this.#locate(propertyPath(path15, keyword)),
          message: `In ${this.#describeLocation(path15)}, ${code(keyword)} ${describeInvalidValue(keyword, value)}, which JSON Schema${draft ? ` ${draft}` : ""} does not allow. Clients that check schemas drop the tool, or all of them.`,
          fix: keyword === "items" && Array.isArray(value) && value.length ? "Write a tuple with `prefixItems`, and make `items` one schema." : `Make it ${KEYWORD_SPECS.get(keyword)?.expected ?? "valid"}.`
        }));
      }
      /** The SDKs compile only output schemas, and only the parts in use. */
      #checkCompilable({ node, path: path15, role }) {
        return (this.side === "output" && role !== "unused" ? findAjvProblems(node) : []).map(
          ({ keyword, problem, fix }) => ({
            rule: "schema/uncompilable",
            ...this.#locate(propertyPath(path15, keyword)),
            message: `In ${this.#describeLocation(path15)}, ${code(keyword)} ${problem}. ${COMPILE_FAILURE_EFFECTS.output}`,
            fix
          })
        );
      }
      #checkReference({ node, path: path15, role }) {
        const target = this.outline.document.resolveRef(node);
        if (!target || !target.error && isSchema(target.schema) || META_SCHEMA.test(node.$ref)) return [];
        const problem = target.error?.problem;
        const [where, fix] = problem === "circular" ? ["leads back to itself for the same value", "Use recursion only inside a property or an array item."] : [
          problem === "remote" ? "is outside the schema" : "does not exist",
          "Put what it refers to under `$defs`, or inline it."
        ];
        const message = `The \`$ref\` of ${this.#describeLocation(path15)} points at ${jsonLiteral(node.$ref)}, which ${where}.`;
        return [
          { rule: "schema/ref-unresolved", ...this.#locate(path15), ...this.#describeCompileFailure(message, role), fix }
        ];
      }
      #describeCompileFailure(message, role, isMinor = false) {
        const effect = role === "unused" ? "Nothing uses this definition yet." : COMPILE_FAILURE_EFFECTS[this.side];
        return { message: `${message} ${effect}`, severity: warnIf(isMinor || role === "unused") };
      }
      #checkPatterns({ node: { pattern, patternProperties }, path: path15, role }) {
        const sources = Object.keys(isObject(patternProperties) ? patternProperties : {});
        return (typeof pattern === "string" ? [pattern, ...sources] : sources).flatMap((source) => {
          const flaw = findPatternProblem(source);
          if (!flaw) return [];
          const [problem, fix] = PATTERN_MESSAGES[flaw];
          const message = `The pattern of ${this.#describeLocation(path15)} is ${code(source, 80)}, which ${problem}.`;
          const isMinor = this.side === "input" && flaw !== "broken";
          return [
            {
              rule: "schema/pattern-invalid",
              ...this.#locate(path15),
              ...this.#describeCompileFailure(message, role, isMinor),
              fix
            }
          ];
        });
      }
      #checkRequired(subschema) {
        const names = findUndefinedRequired(this.outline.document, subschema);
        if (names.length) this.#markExplained(subschema);
        const { properties, additionalProperties } = subschema.node;
        const isClosed = additionalProperties === false;
        const isMinor = subschema.role !== "binding" || !isClosed && (this.side === "output" || !properties && !!subschema.path);
        const openObjectEffect = this.side === "input" ? "The model must guess what to send, and Gemini rejects the request." : "Clients cannot tell what it contains.";
        return names.map((name) => ({
          rule: "schema/required-undefined",
          ...this.#locate(propertyPath(subschema.path, name)),
          severity: warnIf(isMinor),
          message: `${this.#describeLocation(propertyPath(subschema.path, name))} is required and never defined. ${isClosed ? "Other properties are forbidden, so no value is valid." : openObjectEffect}`,
          fix: "Define it under `properties`, or remove it from `required`."
        }));
      }
      #checkSatisfiable(subschema) {
        const { node, path: path15, role } = subschema;
        if (this.#explained.has(subschema) || !this.#values.isUnsatisfiable(node)) return [];
        this.#markExplained(subschema);
        const isBranch = role !== "binding";
        return [
          {
            rule: "schema/unsatisfiable",
            ...this.#locate(path15),
            severity: warnIf(isBranch),
            message: `No value can satisfy ${isBranch ? "one branch of " : ""}${this.#describeLocation(path15)}. It requires ${jsonLiteral(this.#getConstraints(node))}.`,
            fix: "Loosen or remove the keywords that contradict each other."
          }
        ];
      }
      #getConstraints(node) {
        const keywords = ASSERTIONS[this.outline.document.dialect];
        return Object.fromEntries(Object.entries(node).filter(([keyword]) => keywords.has(keyword)));
      }
      #checkDefault(subschema) {
        const { node, path: path15 } = subschema;
        const value = node.default;
        if (value === void 0 || this.#explained.has(subschema) || !this.#values.rejects(node, value)) return [];
        const effect = this.side === "input" ? " A call that sends the default is rejected." : "";
        const fault = { rule: "schema/default-invalid", ...this.#locate(path15) };
        const message = `${this.#describeLocation(path15)} has the default ${jsonLiteral(value)}, which it does not accept.`.replace(
          /^t/,
          "T"
        );
        if (value === null)
          return [{ ...fault, severity: "info", message: message + effect, fix: "Drop the default, or allow `null`." }];
        const fix = `Choose a default that matches ${jsonLiteral(this.#getConstraints(node))}, or drop it.`;
        return [{ ...fault, severity: warnIf(this.side === "output"), message: message + effect, fix }];
      }
      #reportUnchecked(isChecked) {
        const unchecked = (path15, message, fix) => [
          {
            rule: "schema/unchecked",
            ...this.#locate(path15),
            unsure: true,
            message: `The ${this.side} schema ${message}`,
            fix
          }
        ];
        if (!isChecked)
          return unchecked(
            "",
            "is too complex to check in full.",
            "Shorten its chains of `$ref`, and simplify its unions."
          );
        if (this.draft) return [];
        const declared = jsonLiteral(this.outline.document.root.$schema);
        return unchecked(
          "$schema",
          `declares the unknown dialect ${declared}. Clients may reject it.`,
          "Drop `$schema`, which then means 2020-12."
        );
      }
    };
    results = new LimitedCache(1e4);
  }
});

// lazy:@modelcontextprotocol/client
var require_client = __commonJS({
  "lazy:@modelcontextprotocol/client"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/modelcontextprotocol-client.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// lazy:@modelcontextprotocol/sdk/types.js
var require_types = __commonJS({
  "lazy:@modelcontextprotocol/sdk/types.js"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/modelcontextprotocol-sdk-types.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// other-part:core/schema/predicates
var everyItem, everyValue, isBoolean, isString;
var init_predicates = __esm({
  "other-part:core/schema/predicates"() {
    init_engine();
    ({ everyItem, everyValue, isBoolean, isString } = engine_default()["src/core/schema/predicates.ts"]());
  }
});

// src/core/rules/validity/sdk-fast-path.ts
function oneOfValues(...values) {
  return (value) => values.includes(value);
}
function shape(required, optional) {
  const checks = Object.entries({ ...required, ...optional });
  return (value) => isObject(value) && checks.every(([key, check]) => {
    const member = field(value, key);
    return member === void 0 ? !(key in required) : check(member);
  });
}
var never, icon, shared, schema, hints, priority, content, KNOWN_VALID, isKnownValidEntry;
var init_sdk_fast_path = __esm({
  "src/core/rules/validity/sdk-fast-path.ts"() {
    init_json();
    init_predicates();
    never = () => false;
    icon = shape(
      { src: isString },
      { mimeType: isString, sizes: everyItem(isString), theme: oneOfValues("light", "dark") }
    );
    shared = { title: isString, description: isString, icons: everyItem(icon), _meta: everyValue(() => true) };
    schema = shape(
      { type: oneOfValues("object") },
      { $schema: isString, properties: everyValue(isObject), required: everyItem(isString) }
    );
    hints = {
      title: isString,
      readOnlyHint: isBoolean,
      destructiveHint: isBoolean,
      idempotentHint: isBoolean,
      openWorldHint: isBoolean
    };
    priority = (value) => typeof value === "number" && value >= 0 && value <= 1;
    content = {
      ...shared,
      mimeType: isString,
      annotations: shape({}, { audience: everyItem(oneOfValues("user", "assistant")), priority, lastModified: never })
    };
    KNOWN_VALID = {
      tools: shape(
        { name: isString, inputSchema: schema },
        {
          ...shared,
          outputSchema: schema,
          annotations: shape({}, hints),
          execution: shape({}, { taskSupport: oneOfValues("required", "optional", "forbidden") })
        }
      ),
      prompts: shape(
        { name: isString },
        { ...shared, arguments: everyItem(shape({ name: isString }, { description: isString, required: isBoolean })) }
      ),
      resources: shape({ name: isString, uri: isString }, { ...content, size: Number.isFinite }),
      resourceTemplates: shape({ name: isString, uriTemplate: isString }, content)
    };
    isKnownValidEntry = (list, entry) => KNOWN_VALID[list](entry);
  }
});

// src/core/rules/validity/sdk.ts
function listSdkIssues(list, entry, era) {
  const served = era === "modern" && isObject(entry) ? omit(entry, ["execution"]) : entry;
  const result = SCHEMAS[list][era]()["~standard"].validate(served);
  const issues = "issues" in result && result.issues || [];
  return issues.map(({ path: path15 = [], message }) => ({ keys: path15, reason: message }));
}
function isCoveredByOtherRule(entry, issue) {
  const [name, keyword] = issue.keys;
  if (isBooleanProperty(entry, issue) || isOutputRoot(issue)) return false;
  return name === "inputSchema" || name === "outputSchema" && keyword !== void 0;
}
function describeFix(entry, issue) {
  if (isBooleanProperty(entry, issue)) return "Give the property a schema object with a `type`, or leave it out.";
  if (isOutputRoot(issue) && field(field(entry, "outputSchema"), "$ref") !== void 0)
    return 'Add `type: "object"` beside the `$ref` at its root.';
  if (isOutputRoot(issue))
    return 'Before 2026-07-28 an output schema needs `type: "object"` at its root. Wrap any other result in an object.';
  const isNull = getIssueValue(entry, issue) === null && issue.keys.length > 0;
  return `${isNull ? "Omit it when it has no value" : "Fix it"}. The SDK says ${code(issue.reason)}.`;
}
function listRejected(list, entry, issue, era) {
  const path15 = issue.keys.reduce(
    (at, key) => typeof key === "number" ? itemPath(at, key) : propertyPath(at, key),
    ""
  );
  const value = getIssueValue(entry, issue);
  return {
    rule: "sdk/list-rejected",
    path: path15,
    message: `${path15 ? code(path15) : "An entry"} is ${value === void 0 ? "missing" : jsonLiteral(value)}. Clients on the official ${SDK_VERSIONS[era]} SDK reject the entire ${code(LISTS[list].method)} response.`,
    fix: describeFix(entry, issue)
  };
}
function checkWithSdk(list, entry, eras) {
  if (isKnownValidEntry(list, entry)) return [];
  return eras.flatMap((era, index) => {
    const issues = listSdkIssues(list, entry, era).filter((issue) => !isCoveredByOtherRule(entry, issue));
    if (index === 0) return issues.map((issue) => listRejected(list, entry, issue, era));
    return issues.filter((issue) => !isOutputRoot(issue)).map((issue) => ({
      ...listRejected(list, entry, issue, era),
      severity: "warning",
      unsure: true
    }));
  });
}
var import_client, import_types, SCHEMAS, SDK_VERSIONS, getIssueValue, isBooleanProperty, isOutputRoot;
var init_sdk = __esm({
  "src/core/rules/validity/sdk.ts"() {
    import_client = __toESM(require_client());
    import_types = __toESM(require_types());
    init_json();
    init_menu();
    init_text();
    init_path();
    init_sdk_fast_path();
    SCHEMAS = {
      tools: { legacy: () => import_types.ToolSchema, modern: () => import_client.specTypeSchemas.Tool },
      prompts: { legacy: () => import_types.PromptSchema, modern: () => import_client.specTypeSchemas.Prompt },
      resources: { legacy: () => import_types.ResourceSchema, modern: () => import_client.specTypeSchemas.Resource },
      resourceTemplates: { legacy: () => import_types.ResourceTemplateSchema, modern: () => import_client.specTypeSchemas.ResourceTemplate }
    };
    SDK_VERSIONS = { legacy: "1.x", modern: "2.x" };
    getIssueValue = (entry, { keys }) => keys.reduce((at, key) => Array.isArray(at) ? at[Number(key)] : field(at, String(key)), entry);
    isBooleanProperty = (entry, issue) => issue.keys[1] === "properties" && issue.keys.length === 3 && typeof getIssueValue(entry, issue) === "boolean";
    isOutputRoot = ({ keys }) => keys.join() === "outputSchema,type";
  }
});

// src/core/rules/validity/lint.ts
var ENTRY_CHECKS, checkEntry, lintValidity;
var init_lint3 = __esm({
  "src/core/rules/validity/lint.ts"() {
    init_json();
    init_menu();
    init_entry_checks();
    init_headers();
    init_menu_checks();
    init_protocol_revisions();
    init_schema_checks();
    init_sdk();
    ENTRY_CHECKS = {
      tools: (tool, menu) => [
        ...checkInputRoot(tool),
        ...checkSchema("input", field(tool, "inputSchema"), getDefaultDraft(menu)),
        ...checkSchema("output", field(tool, "outputSchema"), getDefaultDraft(menu)),
        ...checkOutputDialect(tool),
        ...checkHeaders(tool, menu),
        ...checkHintConflict(tool)
      ],
      prompts: checkPrompt,
      resources: checkResource,
      resourceTemplates: checkTemplate
    };
    checkEntry = (list, entry, menu) => [
      ...isObject(entry) ? ENTRY_CHECKS[list](entry, menu) : [],
      ...checkWithSdk(list, entry, listEras(menu))
    ];
    lintValidity = ({ menu, server }) => {
      const all = [
        ...checkMenu(menu).map((fault) => ({ ...fault, subject: { kind: "server", name: server } })),
        ...LIST_NAMES.flatMap((list) => [
          ...checkNameConflicts(list, menu[list] ?? []),
          ...(menu[list] ?? []).flatMap((entry) => {
            const subject = { kind: LISTS[list].kind, name: getEntryName(list, entry) };
            return checkEntry(list, entry, menu).map((fault) => ({ ...fault, subject }));
          })
        ])
      ];
      const distinct = /* @__PURE__ */ new Map();
      for (const fault of all) {
        const key = JSON.stringify([fault.rule, fault.subject, fault.path]);
        if (!distinct.has(key) || distinct.get(key)?.severity && !fault.severity) distinct.set(key, fault);
      }
      return [...distinct.values()];
    };
  }
});

// src/core/rules/lint.ts
var SUPERSEDES, getKey, lintMenu;
var init_lint4 = __esm({
  "src/core/rules/lint.ts"() {
    init_lint();
    init_lint2();
    init_menu_extension();
    init_lint3();
    SUPERSEDES = {
      "client/description-empty": "tool/description-missing",
      "client/hint-missing": "annotation/write-unmarked",
      "client/description-length": "text/cut",
      "client/instructions-length": "text/cut"
    };
    getKey = ({ subject }, rule) => JSON.stringify([rule, subject.kind, subject.name]);
    lintMenu = (context) => {
      const clientFaults = lintClientLimits(context);
      const errors = clientFaults.filter(({ severity }) => severity === "error");
      const superseded = new Set(errors.map((error) => getKey(error, SUPERSEDES[error.rule])));
      const agentFaults = lintAgentUsability(context).filter((fault) => !superseded.has(getKey(fault, fault.rule)));
      const featureFaults = MENU_EXTENSIONS.flatMap(({ lint }) => lint?.(context) ?? []);
      return [...lintValidity(context), ...clientFaults, ...agentFaults, ...featureFaults];
    };
  }
});

// other-part:core/menu/canonical
var canonicalizeEntry, canonicalizeMenu, sortEntries;
var init_canonical = __esm({
  "other-part:core/menu/canonical"() {
    init_engine();
    ({ canonicalizeEntry, canonicalizeMenu, sortEntries } = engine_default()["src/core/menu/canonical.ts"]());
  }
});

// src/core/rules/public-cache.ts
function checkPublicLists(server, menu, others) {
  return (menu.publicLists ?? []).flatMap((list) => {
    const entries = sortEntries(list, menu[list] ?? []);
    const [other] = [...others].find(
      ([, { [list]: otherEntries }]) => otherEntries && !isSameJson(entries, sortEntries(list, otherEntries))
    ) ?? [];
    if (other === void 0) return [];
    const path15 = LISTS[list].method;
    return {
      rule: "cache/public-varies",
      subject: { kind: "server", name: server },
      path: path15,
      message: `${code(path15)} is marked \`cacheScope: public\`, and differs under the credentials of ${code(other)}. A shared cache may serve one caller's list to another.`,
      fix: "Mark it `private`."
    };
  });
}
var init_public_cache = __esm({
  "src/core/rules/public-cache.ts"() {
    init_canonical();
    init_json();
    init_menu();
    init_text();
  }
});

// other-part:io/probe/secrets
var countRuntimeSecrets, findSecrets, isSecretName, listCommandWords, listSecretValues, looksRandom, registerClientSecret, registerSecret, watchSecrets;
var init_secrets = __esm({
  "other-part:io/probe/secrets"() {
    init_engine();
    ({ countRuntimeSecrets, findSecrets, isSecretName, listCommandWords, listSecretValues, looksRandom, registerClientSecret, registerSecret, watchSecrets } = engine_default()["src/io/probe/secrets.ts"]());
  }
});

// src/check/lint-servers.ts
function lintServerMenu(menu, { name, lint }, reportedName = menu.reportedName) {
  const context = {
    ...lint,
    menu,
    server: name,
    prefix: name === DEFAULT_SERVER ? reportedName : withoutProfile(name)
  };
  return [...lintMenu(context), ...createOperationLinter([lintValidity, lintAgentUsability])(context)];
}
function withoutCredentials({ name, target }) {
  const { package: request, command = request ? [request.spec, ...request.args] : "", url = "", env, headers } = target;
  const settings = Object.entries({ ...env, ...headers }).filter(([key]) => !isSecretName(key));
  return [withoutProfile(name), command, url, Object.fromEntries(settings), target.clientCapabilities];
}
function lintServer(server, servers, menus, reportedName) {
  const menu = menus.get(server.name);
  if (!menu) return [];
  const sameServers = servers.filter(
    (other) => other !== server && isSameJson(withoutCredentials(other), withoutCredentials(server))
  );
  const others = new Map(
    [...menus].filter(([name]) => sameServers.some((same) => same.name === name)).map(([name, other]) => [name, matchWhitespace(other, menu)])
  );
  return [...lintServerMenu(menu, server, reportedName), ...checkPublicLists(server.name, menu, others)];
}
var matchBaselines, getMenusByName;
var init_lint_servers = __esm({
  "src/check/lint-servers.ts"() {
    init_prose();
    init_config();
    init_json();
    init_lint();
    init_lint_operations();
    init_lint4();
    init_public_cache();
    init_lint3();
    init_secrets();
    matchBaselines = (baselines, menus) => new Map([...baselines].map(([name, baseline]) => [name, matchWhitespace(baseline, menus.get(name))]));
    getMenusByName = (servers) => new Map(servers.flatMap(({ server, menu }) => menu ? [[server.name, menu]] : []));
  }
});

// export:check/lint-servers
var require_lint_servers = __commonJS({
  "export:check/lint-servers"(exports2, module2) {
    init_lint_servers();
    module2.exports = { getMenusByName, lintServer, lintServerMenu, matchBaselines };
  }
});

// src/core/rules/release/bump.ts
function checkReleaseBump(server, changes, release) {
  const size = release && getReleaseSize(release.before, release.after);
  if (!size) return changes;
  const step = `${code(release.before)} \u2192 ${code(release.after)}`;
  if (size === "major") {
    const accepted = { by: "release", reason: `${step} is a release that allows breaking changes.` };
    return changes.map((change) => getImpact(change) === "breaking" ? { accepted, ...change } : change);
  }
  if (suggestBump(changes) !== "major") return changes;
  const versionPart = /^v?0\./.test(release.before) ? "minor version (which signals breaking changes in 0.x)" : "major version";
  return [
    ...changes,
    {
      rule: "release/bump-too-small",
      subject: { kind: "server", name: server },
      message: `${step} is too small a version bump for a release that breaks callers.`,
      fix: `Raise the ${versionPart} in ${release.source === "tags" ? "the tag" : code(release.source)}.`,
      values: [release.before, release.after]
    }
  ];
}
var releaseUnreadable;
var init_bump = __esm({
  "src/core/rules/release/bump.ts"() {
    init_text();
    init_policy();
    init_release_size();
    releaseUnreadable = (server, cause) => ({
      rule: "base/unreadable",
      subject: { kind: "server", name: server },
      path: "release",
      message: `The last release could not be read, so it is not known whether a new version is large enough: ${code(cause, 400)}.`,
      fix: "Run the check again. On GitHub the job needs `contents: read`; elsewhere, the remote must be reachable, and the clone needs `git fetch --tags`."
    });
  }
});

// lazy:yaml
var require_yaml = __commonJS({
  "lazy:yaml"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/yaml.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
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

// src/io/project/entry-files.ts
function findSourceFile(file) {
  const parts = file.split(import_node_path8.default.sep);
  const buildIndex = parts.findLastIndex((part) => BUILD_FOLDER.test(part));
  const [folder, rest] = [parts.slice(0, buildIndex).join(import_node_path8.default.sep), parts.slice(buildIndex + 1).join(import_node_path8.default.sep)];
  const stems = buildIndex < 0 || !/\.[cm]?js$/.test(file) ? [] : ["src", "."].map((src) => import_node_path8.default.join(folder, src, rest));
  const sources = stems.flatMap((stem2) => ["ts", "mts", "cts", "tsx", "js"].map((end) => stem2.replace(/\w+$/, end)));
  return [...sources, file].filter(isFile).slice(0, 1);
}
function findPythonModuleFiles(folder, module2) {
  const stems = [".", "src"].map((src) => import_node_path8.default.join(folder, src, ...module2.split(".")));
  const inside = ["__main__.py", "__init__.py", "server.py"];
  return stems.flatMap((stem2) => [`${stem2}.py`, ...inside.map((name) => import_node_path8.default.join(stem2, name))]).filter(isFile);
}
function readPackageScript(folder, name) {
  try {
    const { scripts } = JSON.parse(readOrEmpty(import_node_path8.default.join(folder, "package.json")));
    return typeof scripts?.[name] === "string" ? scripts[name] : void 0;
  } catch {
    return void 0;
  }
}
function findConsoleScriptModule(folder, name) {
  const lines = readOrEmpty(import_node_path8.default.join(folder, "pyproject.toml")).matchAll(
    /^"?([\w.-]+)"?\s*=\s*["']([\w.]+):[\w.]+["']/gm
  );
  return Array.from(lines).find((line) => line[1] === name)?.[2];
}
function findGoFiles(folder, name) {
  const module2 = /^module\s+(\S+)/m.exec(readOrEmpty(import_node_path8.default.join(folder, "go.mod")))?.[1];
  const isInModule = module2 !== void 0 && `${name}/`.startsWith(`${module2}/`);
  const home = import_node_path8.default.resolve(folder, isInModule ? `.${name.slice(module2.length)}` : name);
  const names = /* @__PURE__ */ new Set(["doc", "main", import_node_path8.default.basename(home), "server"]);
  return [...names].map((stem2) => import_node_path8.default.join(home, `${stem2}.go`)).filter(isFile);
}
function findCargoFiles(folder, words) {
  const end = words.indexOf("--");
  const cargoArgs = (end < 0 ? words : words.slice(0, end)).flatMap((word) => word.split("="));
  const option = (...flags) => cargoArgs.find((_, index) => flags.includes(cargoArgs[index - 1] ?? ""));
  const root = import_node_path8.default.dirname(import_node_path8.default.resolve(folder, option("--manifest-path") ?? "Cargo.toml"));
  const [member, bin, example] = [option("-p", "--package"), option("--bin"), option("--example")];
  const isNamed = (crate2, name) => Array.from(readOrEmpty(import_node_path8.default.join(crate2, "Cargo.toml")).matchAll(/^name\s*=\s*["'](.+?)["']/gm)).some(
    (line) => line[1] === name
  );
  const crate = member ? [root, import_node_path8.default.join(root, member), import_node_path8.default.join(root, "crates", member)].find((each) => isNamed(each, member)) : root;
  if (crate === void 0) return [];
  const stem2 = example ? `examples/${example}` : bin && `src/bin/${bin}`;
  const isMain = !example && (!bin || isNamed(crate, bin));
  const files = [...stem2 ? [`${stem2}.rs`, `${stem2}/main.rs`] : [], ...isMain ? ["src/main.rs"] : []];
  return files.map((file) => import_node_path8.default.join(crate, file)).filter(isFile).slice(0, 1);
}
function findEntryFiles(command, cwd, depth = 0) {
  const words = splitCommandWords(command);
  let folder = cwd;
  const findFilesForWord = (word, before, earlier) => {
    if (before === "-m") return findPythonModuleFiles(folder, word);
    const script = word.replace(/(?<=\.py):\w+$/, "");
    if (SCRIPT.test(script)) return findSourceFile(import_node_path8.default.resolve(folder, script));
    const follows = (program) => earlier.some((each) => import_node_path8.default.basename(each, ".exe") === program);
    if (follows("go") && earlier.includes("run")) return findGoFiles(folder, word);
    if (follows("cargo") && word === "run") return findCargoFiles(folder, words.slice(earlier.length));
    const inner = depth < 3 && earlier.some((each) => RUNNERS.test(each)) ? readPackageScript(folder, word) : void 0;
    if (inner) return findEntryFiles(inner, folder, depth + 1).files;
    const module2 = findConsoleScriptModule(folder, import_node_path8.default.basename(word));
    return module2 ? findPythonModuleFiles(folder, module2) : [];
  };
  let found = [];
  for (const [index, word] of words.entries()) {
    const before = words[index - 1] ?? "";
    if (word === "&&") found = [];
    else if (found.length || PRELOAD_FLAGS.includes(before)) continue;
    else if (CHANGE_DIRECTORY_ARGS.includes(before)) folder = import_node_path8.default.resolve(folder, word);
    else found = findFilesForWord(word, before, words.slice(0, index));
  }
  return { files: found, folder };
}
var import_node_fs7, import_node_path8, SCRIPT, BUILD_FOLDER, CHANGE_DIRECTORY_ARGS, PRELOAD_FLAGS, RUNNERS, readOrEmpty, splitCommandWords;
var init_entry_files = __esm({
  "src/io/project/entry-files.ts"() {
    import_node_fs7 = __toESM(require_node_fs());
    import_node_path8 = __toESM(require_node_path());
    init_files();
    SCRIPT = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|sh)$/;
    BUILD_FOLDER = /^(?:dist|build|out|lib)$/;
    CHANGE_DIRECTORY_ARGS = ["cd", "--directory", "--project", "--prefix", "--cwd", "--dir", "-C"];
    PRELOAD_FLAGS = ["-r", "--require", "--import", "--loader", "--config"];
    RUNNERS = /^(?:npm|pnpm|yarn|bun)$/;
    readOrEmpty = (file) => isFile(file) ? import_node_fs7.default.readFileSync(file, "utf8") : "";
    splitCommandWords = (command) => typeof command === "string" ? (command.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(/["']/g, "")) : command;
  }
});

// src/io/project/launched-file.ts
function skipOptions(invocation, options) {
  const [word = "", ...rest] = invocation.words;
  const [name = "", inline] = word.split(/=(.*)/s);
  if (options.flags?.test(name)) return skipOptions({ ...invocation, words: rest }, options);
  const [value = "", ...words] = inline === void 0 ? rest : [inline, ...rest];
  if (options.withValue?.test(name)) return skipOptions({ ...invocation, words }, options);
  const folder = import_node_path9.default.resolve(invocation.folder, value);
  return options.folder?.test(name) && isFolder(folder) ? skipOptions({ words, folder }, options) : invocation;
}
function skipSubcommand(invocation, subcommand, options) {
  const { words, folder } = skipOptions(invocation, options);
  return skipOptions({ words: subcommand.test(words[0] ?? "") ? words.slice(1) : words, folder }, options);
}
function findSourceFile2({ words: [word = ""], folder }) {
  const file = import_node_path9.default.resolve(folder, word);
  return !word.startsWith("-") && SOURCE_FILE.test(word) && isFile(file) ? file : void 0;
}
function findNodeFile(invocation) {
  const { words, folder } = invocation;
  const named = words[0] && import_node_path9.default.resolve(folder, words[0]);
  return findSourceFile2(invocation) ?? (named ? [`${named}.js`, import_node_path9.default.join(named, "package.json")].find(isFile) : void 0);
}
function findPythonFile(invocation) {
  const [option, module2 = ""] = invocation.words;
  return option === "-m" ? findPythonModuleFiles(invocation.folder, module2)[0] : findSourceFile2(invocation);
}
function findPackageManagerFile(program, invocation, depth) {
  const start = skipSubcommand(invocation, /^run(?:-script)?$/, NPM);
  const [name = "", ...rest] = start.words;
  if (name === "exec") return findInvokedFile(skipSubcommand({ ...start, words: rest }, /^--$/, NPM), depth);
  const { words, folder } = skipOptions({ ...start, words: rest }, program === "npm" ? NPM : {});
  if (program === "npm" && words.length && words[0] !== "--") return void 0;
  const script = readPackageScript(folder, name);
  if (script !== void 0) return findLaunchedFile(script, folder, depth + 1);
  return program === "npm" ? void 0 : findInvokedFile(start, depth);
}
function findInvokedFile({ words: [first = "", ...words], folder }, depth) {
  const rest = { words, folder };
  const program = import_node_path9.default.basename(first).replace(/\.(?:exe|cmd)$/, "");
  if (/^(?:\w+=|(?:env|exec|cross-env)$)/.test(first)) return findInvokedFile(rest, depth);
  if (/^(?:node|tsx|ts-node|deno)$/.test(program)) return findNodeFile(skipSubcommand(rest, /^run$/, NODE));
  if (/^python[\d.]*$/.test(program)) return findPythonFile(skipOptions(rest, PYTHON));
  if (/^(?:npm|pnpm|yarn|bun)$/.test(program)) return findPackageManagerFile(program, rest, depth);
  if (/^(?:npx|bunx)$/.test(program)) return findInvokedFile(skipOptions(rest, NPM), depth);
  if (/^(?:uv|poetry|pdm)$/.test(program)) {
    const inner = skipSubcommand(rest, /^run$/, UV);
    return findPythonFile(inner) ?? findInvokedFile(inner, depth);
  }
  if (program === "cargo") return words[0] === "run" ? findCargoFiles(folder, words)[0] : void 0;
  const module2 = findConsoleScriptModule(folder, program);
  return module2 ? findPythonModuleFiles(folder, module2)[0] : findSourceFile2({ words: [first], folder });
}
function findLaunchedFile(command, cwd, depth = 0) {
  if (typeof command !== "string") return findInvokedFile({ words: command, folder: cwd }, depth);
  const steps = command.trim().split("&&");
  if (depth > MAX_SCRIPT_DEPTH || steps.some((step) => /[;|&`()\n]/.test(step))) return void 0;
  let folder = cwd;
  for (const [program, target = ""] of steps.slice(0, -1).map(splitCommandWords)) {
    if (program === "cd" || program === "pushd") folder = import_node_path9.default.resolve(folder, target);
  }
  return findInvokedFile({ words: splitCommandWords(steps.at(-1) ?? ""), folder }, depth);
}
var import_node_fs8, import_node_path9, NODE, PYTHON, NPM, UV, SOURCE_FILE, MAX_SCRIPT_DEPTH, isFolder;
var init_launched_file = __esm({
  "src/io/project/launched-file.ts"() {
    import_node_fs8 = __toESM(require_node_fs());
    import_node_path9 = __toESM(require_node_path());
    init_files();
    init_entry_files();
    NODE = {
      flags: /^(?:--(?:no-[\w-]+|trace-[\w-]+|enable-source-maps|experimental-[\w-]*(?:types|modules)|allow-\w+|stdio|esm)|-A)$/,
      withValue: /^(?:-r|--(?:require|import|loader|env-file(?:-if-exists)?|conditions|tsconfig|max-old-space-size))$/
    };
    PYTHON = { flags: /^-[uBEOsq]+$/, withValue: /^-[WX]$/ };
    NPM = {
      flags: /^(?:-[sqy]|--(?:silent|quiet|yes|no-install))$/,
      withValue: /^--loglevel$/,
      folder: /^(?:-[Cw]|--(?:prefix|dir|cwd|workspace))$/
    };
    UV = {
      flags: /^(?:-q|--(?:quiet|frozen|locked|no-sync|no-dev|offline|all-extras))$/,
      withValue: /^--(?:env-file|extra|group|python|with)$/,
      folder: /^--directory$/
    };
    SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py)$/;
    MAX_SCRIPT_DEPTH = 5;
    isFolder = (file) => import_node_fs8.default.existsSync(file) && import_node_fs8.default.statSync(file).isDirectory();
  }
});

// src/check/server-manifest.ts
function findEntryFile({ command, cwd, workspace }) {
  const launched = command === void 0 ? void 0 : findLaunchedFile(command, cwd);
  if (launched === void 0) return void 0;
  const relative = relativePath(import_node_fs9.default.realpathSync(workspace), import_node_fs9.default.realpathSync(launched));
  const file = import_node_path10.default.resolve(workspace, relative);
  return isInside(workspace, file) && !/(^|\/)(node_modules|\.?venv)\//.test(relative) ? file : void 0;
}
function hasPnpmMembers(folder) {
  const content2 = readIfPresent(import_node_path10.default.join(folder, "pnpm-workspace.yaml"), "pnpm-workspace.yaml");
  const members = content2 && field((0, import_yaml.parse)(content2.toString()), "packages");
  return Array.isArray(members) && members.some((member) => member !== ".");
}
async function findNearestManifest(entry, workspace) {
  for (const folder of listFoldersUp(import_node_path10.default.dirname(entry), workspace)) {
    const all = await Promise.all(
      MANIFESTS.map((name) => readManifest(readWorkingFile, import_node_path10.default.join(folder, name), workspace))
    );
    const found = all.filter((each) => Boolean(each?.name ?? each?.version));
    const hasMembers = all.some((each) => each?.hasMembers) || hasPnpmMembers(folder);
    if (hasMembers && !entry.endsWith(".rs")) return void 0;
    if (!found.length) continue;
    const expected = found.find(({ file }) => import_node_path10.default.basename(file) === getExpectedManifest(entry));
    return expected ?? (found.length === 1 ? found.find(({ file }) => !file.endsWith(".json")) : void 0);
  }
  return void 0;
}
async function findServerManifest({ manifest, target }) {
  const { workspace, package: request } = target;
  if (manifest !== void 0) {
    const named = isInside(workspace, manifest) ? await readManifest(readWorkingFile, manifest, workspace) : void 0;
    if (named) return named;
    throw new UsageError(`${relativePath(workspace, manifest)}: the configured manifest is not in the repository.`);
  }
  const source = request && parseSpec(request.spec);
  if (source && "path" in source && !isArchive(source.registry, source.path)) {
    const name = source.registry === "npm" ? "package.json" : "pyproject.toml";
    return readManifest(readWorkingFile, import_node_path10.default.resolve(request.from, source.path, name), workspace);
  }
  const entry = findEntryFile(target);
  return entry === void 0 ? void 0 : findNearestManifest(entry, workspace);
}
var import_node_fs9, import_node_path10, import_yaml, readWorkingFile, getExpectedManifest;
var init_server_manifest = __esm({
  "src/check/server-manifest.ts"() {
    import_node_fs9 = __toESM(require_node_fs());
    import_node_path10 = __toESM(require_node_path());
    import_yaml = __toESM(require_yaml());
    init_errors();
    init_json();
    init_files();
    init_spec();
    init_launched_file();
    init_manifest();
    readWorkingFile = (file) => Promise.resolve(readIfPresent(file, file));
    getExpectedManifest = (file) => file.endsWith(".py") ? "pyproject.toml" : file.endsWith(".rs") ? "Cargo.toml" : "package.json";
  }
});

// src/check/release.ts
async function findTaggedRelease(workspace, base, names) {
  const head = findServerTag(parseReleaseTags(await listTags(workspace, "--points-at", "HEAD")), names);
  if (!head) return void 0;
  const previous = parseReleaseTags(await listTags(workspace, "--merged", base)).find(
    ({ prefix }) => prefix === head.prefix
  );
  return previous && { before: previous.text, after: head.text, source: "tags" };
}
async function identifyServer(server) {
  const { name, target } = server;
  const manifest = await findServerManifest(server);
  const folder = manifest ? import_node_path11.default.dirname(manifest.file) : target.cwd;
  return { manifest, folder, names: [withoutProfile(name), manifest?.name ?? name, import_node_path11.default.basename(folder)] };
}
async function listReleasedServers(prefix, servers) {
  const identities = await Promise.all(servers.map(identifyServer));
  const named = servers.filter((_, index) => matchesTagPrefix(prefix, identities[index]?.names ?? []));
  return (named.length ? named : servers).map(({ name }) => name);
}
async function isOtherPackageRelease({ prefix }, allTags, servers) {
  const identities = await Promise.all(servers.map(identifyServer));
  if (!prefix || identities.some(({ names }) => matchesTagPrefix(prefix, names))) return false;
  const listSiblings = (folder) => folder === servers[0]?.target.workspace ? [] : import_node_fs10.default.readdirSync(import_node_path11.default.dirname(folder));
  return identities.every(
    ({ folder, names }) => findServerTag(allTags, names) ?? matchesTagPrefix(prefix, listSiblings(folder))
  );
}
async function readBaseManifest({ tree, read }, current, root) {
  const same = await readManifest(read, current.file, root).catch((error) => {
    if (error instanceof UsageError || !tree.files.includes(relativePath(root, current.file))) throw error;
    throw new UnreadableManifestError(errorMessage(error));
  });
  if (same || current.name === void 0) return same;
  const sameName = tree.files.filter((file) => import_node_path11.default.basename(file) === import_node_path11.default.basename(current.file));
  for (const file of sameName.map((each) => import_node_path11.default.join(root, each)).filter((each) => !import_node_fs10.default.existsSync(each))) {
    const moved = await readManifest(read, file, root);
    if (moved?.name === current.name) return moved;
  }
  return void 0;
}
async function readBaseVersion(server, base) {
  const current = await findServerManifest(server);
  return current && (await readBaseManifest(base, current, server.target.workspace))?.version;
}
async function findRelease(server, base, hasChanges) {
  const { workspace } = server.target;
  const { manifest: current, names } = await identifyServer(server);
  const old = current?.version && await readBaseManifest(base, current, workspace);
  if (old && old.version && current.version && old.version !== current.version) {
    return { before: old.version, after: current.version, source: relativePath(workspace, current.file) };
  }
  if (!hasChanges) return void 0;
  const tagged = await findTaggedRelease(workspace, base.commit, names);
  const hasManifests = base.tree.files.some((file) => MANIFESTS.some((name) => name === import_node_path11.default.basename(file)));
  if (!current && !tagged && hasManifests) throw new UncertainManifestError(server.name);
  return tagged?.before === tagged?.after ? void 0 : tagged;
}
async function findReleases({ base, config }, diffs) {
  if (base.kind !== "commit") return [];
  const released = base.tagged ? await listReleasedServers(base.tagged.prefix, config.servers) : [];
  const lookUp = async ({ probed: { server }, changes }) => {
    if (released.includes(server.name)) return { release: base.tagged?.release };
    if (base.isMerged) return {};
    try {
      return { release: await findRelease(server, base, changes.length > 0) };
    } catch (error) {
      if (error instanceof UnreadableManifestError) return { failure: releaseUnreadable(server.name, error.message) };
      if (!changes.length) return {};
      if (!(error instanceof UncertainManifestError))
        return {
          note: `The release version could not be read, so no bump accepts a break: ${code(errorMessage(error))}`
        };
      const hasBreak = changes.some((change) => getImpact(change) === "breaking" && !change.accepted);
      return hasBreak ? { note: error.message } : {};
    }
  };
  return Promise.all(diffs.map(lookUp));
}
var import_node_fs10, import_node_path11, UncertainManifestError, UnreadableManifestError;
var init_release = __esm({
  "src/check/release.ts"() {
    import_node_fs10 = __toESM(require_node_fs());
    import_node_path11 = __toESM(require_node_path());
    init_config();
    init_errors();
    init_text();
    init_policy();
    init_bump();
    init_tags();
    init_files();
    init_git();
    init_manifest();
    init_server_manifest();
    UncertainManifestError = class extends Error {
      constructor(server) {
        super(
          `It is not certain which manifest contains the version of ${code(server)}, so no version bump accepts a break. Name the file with \`manifest\` in the config.`
        );
      }
    };
    UnreadableManifestError = class extends Error {
    };
  }
});

// src/check/past-releases.ts
var PastReleases, asTagBase;
var init_past_releases = __esm({
  "src/check/past-releases.ts"() {
    init_release_size();
    init_tags();
    init_release();
    PastReleases = class {
      constructor(source) {
        this.source = source;
      }
      source;
      tags;
      opened = /* @__PURE__ */ new Map();
      listTags() {
        return this.tags ??= this.source.listTags();
      }
      /** Newest first. */
      async list() {
        return parseReleaseTags([...(await this.listTags()).keys()]);
      }
      /** The releases under the prefix that the server's next tag will have. The tag of its `version` shows which. */
      async listFor(server, version, { servers }) {
        const [all, { names }] = await Promise.all([this.list(), identifyServer(server)]);
        const current = version === void 0 ? void 0 : parseVersion(version);
        const sameVersion = all.filter((tag) => current?.compare(tag.version) === 0);
        let example = findServerTag(sameVersion, names) ?? findServerTag(all, names);
        for (const tag of example ? [] : sameVersion) {
          if (await isOtherPackageRelease(tag, all, servers)) continue;
          if ((await listReleasedServers(tag.prefix, servers)).includes(server.name)) example ??= tag;
        }
        return all.filter(({ prefix }) => prefix === example?.prefix);
      }
      open({ tag }) {
        const open = async () => {
          const commit = (await this.listTags()).get(tag) ?? "";
          return { kind: "commit", name: tag, commit, tree: await this.source.openTree(commit) };
        };
        const base = this.opened.get(tag) ?? open();
        this.opened.set(tag, base);
        return base;
      }
    };
    asTagBase = (base, previous, after, source) => ({
      ...base,
      isMerged: true,
      tagged: { prefix: previous.prefix, release: { before: previous.text, after, source } }
    });
  }
});

// export:check/past-releases
var require_past_releases = __commonJS({
  "export:check/past-releases"(exports2, module2) {
    init_past_releases();
    module2.exports = { PastReleases, asTagBase };
  }
});

// lazy:node:timers/promises
var require_promises = __commonJS({
  "lazy:node:timers/promises"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("node:timers/promises");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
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

// other-part:core/menu/snapshot
var SNAPSHOT_FORMAT, keepRecordedOrder, listOrderedTools, serializeSnapshot;
var init_snapshot = __esm({
  "other-part:core/menu/snapshot"() {
    init_engine();
    ({ SNAPSHOT_FORMAT, keepRecordedOrder, listOrderedTools, serializeSnapshot } = engine_default()["src/core/menu/snapshot.ts"]());
  }
});

// src/core/model/deprecation.ts
function startsWithNotice(sentence, { level, members }) {
  const next = `[.:;,!\\])(\u2014\u2013]|-\\s|$|(?:in favou?r|in v?\\d|since|as of|use|compatibility|${NOUNS[level]})\\b`;
  const notice = new RegExp(`^(?:@deprecated\\b|[[(]?(?:this is )?deprecated[*_]*\\s*(?=${next}))`, "i").exec(sentence);
  if (!notice) return false;
  const rest = sentence.slice(notice[0].length);
  if (/^[\])]/.test(rest)) return true;
  if (members.includes("deprecated") && sentence.startsWith("deprecated")) return false;
  const [first = "", second = ""] = toWords(rest).filter((word) => word !== "the");
  if (first === "use") return true;
  if (new RegExp("^: (?!The )\\p{Lu}\\p{Ll}+ ", "u").test(rest) && !MEMBER_NOUN.test(first)) return true;
  return !members.includes(first) && (level === "member" || ![first, second].some((word) => MEMBER_NOUN.test(word)));
}
function isDeprecatedLabel(sentence, { members }) {
  const label = /^((?:[\p{L}\p{N}-]+ ){1,5})[[(]deprecated(?:[\])]|\s*[:,;.\u2014\u2013-]| (?:in|since|use)\b)/iu.exec(sentence);
  const before = toWords(label?.[1] ?? "");
  const last = before.at(-1);
  return last !== void 0 && !members.includes(last) && !before.some((word) => REFERENCE.test(word));
}
function hasDeprecationNotice(text, item = { level: "entry", members: [] }) {
  if (!text || !/deprecated/i.test(text)) return false;
  const described = { ...item, members: item.members.map((name) => name.toLowerCase()) };
  const all = toSentences(text.slice(0, MAX_TEXT_LENGTH));
  if (all.some((sentence) => isExplicitNotice(sentence, described))) return true;
  if (isDeprecatedLabel(all[0] ?? "", described)) return true;
  const [opening = ""] = text.slice(0, MAX_TEXT_LENGTH).trim().split(/\n[ \t]*(?:[-*+|#]+\s|\d+[.)]\s|[-=]{3})/);
  for (const [index, sentence] of toSentences(opening).entries()) {
    if (startsWithNotice(sentence, described)) return true;
    const namesMember = toWords(sentence).some((word) => MEMBER_NOUN.test(word) || described.members.includes(word));
    if (/:(?!\/\/)|^@/.test(sentence) || index > 0 && (namesMember || sentence.includes("`"))) return false;
  }
  return false;
}
function listMemberNames(entry) {
  const properties = field(field(entry, "inputSchema"), "properties");
  const promptArguments = field(entry, "arguments");
  return [
    ...isObject(properties) ? Object.keys(properties) : [],
    ...Array.isArray(promptArguments) ? promptArguments.flatMap((each) => textField(each, "name") ?? []) : []
  ];
}
function isDeprecated(entry, level = "entry") {
  const item = { level, members: listMemberNames(entry) };
  return [entry, field(entry, "annotations"), field(entry, "_meta")].some(
    (container) => field(container, "deprecated") === true || ["title", "description"].some((key) => hasDeprecationNotice(textField(container, key), item))
  );
}
var MAX_TEXT_LENGTH, NOUNS, MEMBER_NOUN, REFERENCE, toWords, toSentences, isExplicitNotice;
var init_deprecation = __esm({
  "src/core/model/deprecation.ts"() {
    init_json();
    MAX_TEXT_LENGTH = 1e4;
    NOUNS = {
      entry: "tool|prompt|resource|template|endpoint|entry point|function|method|command|operation|alias",
      member: "parameter|argument|field|property|option|alias"
    };
    MEMBER_NOUN = /^(?:param|parameter|arg|argument|field|property|option|flag|value)s?$/;
    REFERENCE = /^(?:replaces?|replacement|supersedes|successor|instead|unlike|like|than|over|not|see|use|or|and|with)$/;
    toWords = (text) => text.toLowerCase().match(/[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*/gu) ?? [];
    toSentences = (text) => text.split(/(?<=[.!?])\s+|\n/).map((sentence) => sentence.replace(/^[^\p{L}\p{N}`'"[(@]+/u, "").replace(/^(?:note|warning)\W+?(?=[\w[(])/i, "")).filter(Boolean);
    isExplicitNotice = (sentence, { level }) => new RegExp(`^this (?:${NOUNS[level]}) (?:is|has been) (?:now )?deprecated\\b`, "i").test(sentence);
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

// src/core/rules/change/field-changes.ts
function diffWording({ subject, before, after }, parentPath = "") {
  return ["description", "title"].flatMap((key) => {
    const values = [field(before, key), field(after, key)];
    if (isSameJson(values[0], values[1])) return [];
    const path15 = joinPath(parentPath, key);
    const wording = { before: toText(values[0]), after: toText(values[1]) };
    if (wording.before === wording.after) return [fieldRespelled(subject, path15)];
    const message = `The ${key}${parentPath && parentPath !== "annotations" ? ` of ${code(parentPath)}` : ""} ${describeEdit(wording)}.`;
    const isRemoved = key === "description" && !wording.after;
    const fix = isRemoved ? "Restore it. The model relies on it to know when to use this." : "Check that it is still true.";
    return [
      { rule: isRemoved ? "description/removed" : "description/changed", subject, path: path15, message, fix, wording, values }
    ];
  });
}
function describeDifference(label, before, after) {
  if (before === void 0) return `${label} was added, as ${jsonLiteral(after)}.`;
  return after === void 0 ? `${label} was removed.` : `${label} changed from ${jsonLiteral(before)} to ${jsonLiteral(after)}.`;
}
function diffOtherFields({ subject, before, after }, handled, parentPath = "") {
  const omitHandled = (value) => isObject(value) ? omit(value, ["description", "title", ...handled]) : value;
  return listJsonDifferences(omitHandled(before), omitHandled(after), parentPath).map(
    ({ path: path15, before: from, after: to }) => ({
      rule: "field/changed",
      subject,
      path: path15,
      message: path15 === "icons" ? "The icons changed." : describeDifference(path15 ? code(path15) : "The entry", from, to),
      fix: "Check that no client relies on the old value.",
      values: [from, to]
    })
  );
}
var toText, describeEdit, selectField, joinPath, fieldRespelled;
var init_field_changes = __esm({
  "src/core/rules/change/field-changes.ts"() {
    init_json();
    init_text();
    init_rules2();
    toText = (value) => typeof value === "string" ? value : value === void 0 || value === null ? "" : JSON.stringify(value);
    describeEdit = ({ before, after }) => !before ? "was added" : !after ? "was removed" : "changed";
    selectField = ({ subject, before, after }, key) => ({
      subject,
      before: field(before, key) ?? {},
      after: field(after, key) ?? {}
    });
    joinPath = (...parts) => parts.filter(Boolean).join(".");
    fieldRespelled = (subject, path15) => ({
      rule: "field/respelled",
      subject,
      path: path15,
      message: `${code(path15)} is written differently and means the same.`,
      fix: NOTHING_TO_DO
    });
  }
});

// src/core/rules/change/handshake-changes.ts
function diffLegacyRevision(subject, before, after) {
  if (before === after) return [];
  const common = { subject, path: "protocols.legacy", values: [before, after] };
  if (after === void 0) {
    const message2 = "The server no longer answers `initialize`. Clients older than 2026-07-28 cannot connect.";
    return [
      { ...common, rule: "protocol/removed", message: message2, fix: "Serve both protocol eras until those clients are gone." }
    ];
  }
  const message = `\`initialize\` now agrees on ${code(after)}${before ? `, not ${code(before)}` : ""}.`;
  return before && after < before ? [{ ...common, rule: "protocol/lowered", message, fix: "Check whether the SDK was downgraded." }] : [{ ...common, rule: "protocol/added", message, fix: NOTHING_TO_DO }];
}
function diffProtocols(subject, before, after) {
  const listOnlyIn = (side, other) => listRevisions(side, "modern").filter((revision) => !other.includes(revision));
  const describe = (revision, rule, adverb, fix) => ({
    rule,
    subject,
    path: `protocols.${revision}`,
    message: `Protocol ${code(revision)} is ${adverb} served.`,
    fix
  });
  return [
    ...listOnlyIn(before, after).map(
      (revision) => describe(revision, "protocol/removed", "no longer", "Serve it until its clients are gone.")
    ),
    ...listOnlyIn(after, before).map((revision) => describe(revision, "protocol/added", "now", NOTHING_TO_DO)),
    ...diffLegacyRevision(subject, listRevisions(before, "legacy")[0], listRevisions(after, "legacy")[0])
  ];
}
function isDeclared(path15, value) {
  if (CONTAINERS.includes(path15) && isObject(value)) return Object.keys(value).length > 0;
  return value !== void 0 && value !== null && value !== false;
}
function describeCapabilityChange({ path: path15, before, after }, eraChanged) {
  const subject = { kind: "capability", name: path15 };
  const [wasDeclared, isNowDeclared] = [isDeclared(path15, before), isDeclared(path15, after)];
  const describe = (rule, message2, fix) => ({
    rule,
    subject,
    message: message2,
    fix,
    values: [before, after]
  });
  if (!wasDeclared && !isNowDeclared || eraChanged && !isNowDeclared && LEGACY_ONLY.includes(path15))
    return fieldRespelled(subject, "capabilities");
  if (!wasDeclared)
    return describe("capability/added", `${code(path15)} is now declared as a capability.`, NOTHING_TO_DO);
  if (isNowDeclared)
    return describe(
      "capability/changed",
      describeDifference(code(path15), before, after),
      "Check that no client relies on the old value."
    );
  const message = `${code(path15)} is no longer declared as a capability.`;
  return path15.endsWith(".listChanged") ? describe("capability/changed", message, "Declare it again if the list can change while a client is connected.") : describe("capability/removed", message, "Declare it again, or warn users before you remove it.");
}
function diffInstructions(before, after) {
  if (isSameJson(before, after)) return [];
  const subject = { kind: "instructions", name: "instructions" };
  const wording = { before: toText(before), after: toText(after) };
  if (wording.before === wording.after) return [fieldRespelled(subject, "instructions")];
  const message = `The instructions ${describeEdit(wording).replace("was", "were")}.`;
  return [
    {
      rule: "instructions/changed",
      subject,
      message,
      fix: "Check that they are still true.",
      wording,
      values: [before, after]
    }
  ];
}
var listRevisions, CONTAINERS, LEGACY_ONLY, diffCapabilities;
var init_handshake_changes = __esm({
  "src/core/rules/change/handshake-changes.ts"() {
    init_json();
    init_menu();
    init_text();
    init_field_changes();
    init_rules2();
    listRevisions = (protocols, era) => protocols.filter((revision) => getProtocolEra(revision) === era);
    CONTAINERS = ["experimental", "extensions"];
    LEGACY_ONLY = ["logging", "tasks"];
    diffCapabilities = (before, after, eraChanged) => listJsonDifferences(before, after).map((difference) => describeCapabilityChange(difference, eraChanged));
  }
});

// src/core/rules/change/match-entries.ts
function removeEqualEntries(before, after) {
  if (!before.length || !after.length) return [before, after];
  if (before.length + after.length === 2)
    return isSameJson(before[0]?.entry, after[0]?.entry) ? [[], []] : [before, after];
  const toKeyText = ({ entry }) => stableStringify(entry);
  const afterByText = groupToMap(after.toReversed(), toKeyText);
  const unmatched = before.filter((previous) => !afterByText.get(toKeyText(previous))?.pop());
  return [unmatched, [...afterByText.values()].flat().sort(byPosition)];
}
function matchEntries(before, after, getKey3) {
  const byKey = (entries) => groupToMap(
    entries.map((entry, position) => ({ entry, position })),
    ({ entry }) => getKey3(entry)
  );
  const remaining = byKey(after);
  const unmatched = [...byKey(before)].flatMap(([key, group]) => {
    const [previous, current] = removeEqualEntries(group, remaining.get(key) ?? []);
    remaining.set(key, current.slice(previous.length));
    return previous.map((item, index) => ({ ...item, match: current[index] }));
  }).sort(byPosition);
  return {
    removed: unmatched.filter(({ match }) => !match).map(({ entry }) => entry),
    changed: unmatched.flatMap(({ entry, match }) => match ? [[entry, match.entry]] : []),
    added: [...remaining.values()].flat().map(({ entry }) => entry)
  };
}
function separateDuplicates(unmatched, { before, after }, getKey3) {
  const served = groupToMap(unmatched.length ? after : [], getKey3);
  const dropped = unmatched.filter((entry) => served.has(getKey3(entry)));
  if (!dropped.length) return { removed: unmatched, copies: [], changed: [] };
  const all = groupToMap(before, stableStringify);
  const uncompared = [...groupToMap(dropped, stableStringify)].filter(
    ([text, left]) => left.length === all.get(text)?.length
  );
  return {
    removed: unmatched.filter((entry) => !served.has(getKey3(entry))),
    copies: [...groupToMap(dropped, getKey3).values()].map(([first]) => first),
    changed: uncompared.map(([, [entry]]) => [entry, served.get(getKey3(entry))?.[0] ?? entry])
  };
}
function isReordered(before, after) {
  const shared2 = (names, others) => [...new Set(names)].filter((name) => others.has(name));
  return !isSameJson(shared2(before, new Set(after)), shared2(after, new Set(before)));
}
var byPosition;
var init_match_entries = __esm({
  "src/core/rules/change/match-entries.ts"() {
    init_group();
    init_json();
    byPosition = (a, b) => a.position - b.position;
  }
});

// other-part:core/rules/change/prompt-changes
var diffPrompt;
var init_prompt_changes = __esm({
  "other-part:core/rules/change/prompt-changes"() {
    init_changes();
    diffPrompt = (...args) => changes_default()["src/core/rules/change/prompt-changes.ts"]().diffPrompt(...args);
  }
});

// src/core/rules/change/renames.ts
function getTraits(tool) {
  const name = getEntryName("tools", tool);
  const properties = field(field(tool, "inputSchema"), "properties");
  return {
    name,
    nameWords: toWordSet(name),
    description: toWordSet(textField(tool, "description")?.slice(0, 2e3) ?? ""),
    parameters: new Set(isObject(properties) ? Object.keys(properties) : [])
  };
}
function scoreOverlap(a, b) {
  if (!a.size && !b.size) return 0.5;
  let shared2 = 0;
  for (const item of a) if (b.has(item)) shared2++;
  return 2 * shared2 / (a.size + b.size);
}
function scoreSimilarity2(a, b) {
  const name = scoreOverlap(a.nameWords, b.nameWords);
  const rest = 0.35 * scoreOverlap(a.description, b.description) + 0.3 * scoreOverlap(a.parameters, b.parameters);
  return (name === 1 ? MIN_SCORE : 0.35 * name) + rest;
}
function findLikelyRenames(removed, added) {
  const renames = /* @__PURE__ */ new Map();
  if (!removed.length || !added.length || removed.length * added.length > MAX_COMPARISONS) return renames;
  const newTools = added.map(getTraits);
  const candidates = removed.map(getTraits).flatMap(
    (oldTool) => newTools.flatMap((newTool) => {
      const score = scoreSimilarity2(oldTool, newTool);
      return score >= MIN_SCORE ? { from: oldTool.name, to: newTool.name, score } : [];
    })
  ).sort((a, b) => b.score - a.score);
  const candidatesByNewName = groupToMap(candidates, ({ to }) => to);
  const taken = /* @__PURE__ */ new Set();
  for (const { from, to, score } of candidates) {
    if (renames.has(from) || taken.has(to)) continue;
    taken.add(to);
    const runnerUp = candidatesByNewName.get(to)?.find((other) => other.from !== from && !renames.has(other.from));
    if (!runnerUp || score - runnerUp.score >= MIN_SCORE_LEAD) renames.set(from, to);
  }
  return renames;
}
var MIN_SCORE, MIN_SCORE_LEAD, MAX_COMPARISONS, toWordSet;
var init_renames = __esm({
  "src/core/rules/change/renames.ts"() {
    init_group();
    init_json();
    init_menu();
    MIN_SCORE = 0.6;
    MIN_SCORE_LEAD = 0.05;
    MAX_COMPARISONS = 25e4;
    toWordSet = (text) => new Set(
      text.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)
    );
  }
});

// src/core/rules/change/resource-changes.ts
function diffResource(entry) {
  const { subject, before, after } = entry;
  const changes = diffWording(entry);
  const handled = ["uriTemplate"];
  const [oldType, newType] = [field(before, "mimeType"), field(after, "mimeType")];
  if (oldType !== void 0 && !isSameJson(oldType, newType)) {
    handled.push("mimeType");
    const message = describeDifference("The MIME type", oldType, newType);
    const fix = "Serve the new format at a new URI if readers parse it.";
    changes.push({
      rule: "resource/type-changed",
      subject,
      path: "mimeType",
      message,
      fix,
      values: [oldType, newType]
    });
  }
  const template = textField(after, "uriTemplate");
  if (subject.kind === "template" && template !== void 0 && template !== subject.name) {
    const message = `${code(subject.name)} is now ${code(template)}. It matches the same URIs.`;
    const fix = "Keep the old variable names if clients ask to complete them.";
    changes.push({ rule: "template/variable-renamed", subject, message, fix, values: [template] });
  }
  return [...changes, ...diffOtherFields(entry, handled)];
}
var normalizeTemplate;
var init_resource_changes = __esm({
  "src/core/rules/change/resource-changes.ts"() {
    init_json();
    init_text();
    init_field_changes();
    normalizeTemplate = (template) => template.replace(/\{[^?&;{}][^{}]*\}/g, (expression) => expression.replace(/\w[\w.%]*/g, "_"));
  }
});

// src/core/rules/change/annotation-changes.ts
function resolveHint(annotations, hint) {
  const value = field(annotations, hint);
  return typeof value === "boolean" ? value : DEFAULTS[hint];
}
function diffAnnotations(tool) {
  const annotations = selectField(tool, "annotations");
  const { subject, before, after } = annotations;
  const irrelevant = [before, after].some((side) => resolveHint(side, "readOnlyHint")) ? ["destructiveHint", "idempotentHint"] : [];
  const hints2 = HINTS.filter(
    (hint) => !irrelevant.includes(hint) && resolveHint(before, hint) !== resolveHint(after, hint)
  ).map((hint) => {
    const newValue = resolveHint(after, hint);
    const [rule, phrase, fix] = HINT_CHANGES[hint][newValue ? "on" : "off"];
    const defaultNote = field(after, hint) === void 0 ? ` ${code(hint)} was left out, and defaults to ${code(String(newValue))}.` : "";
    return {
      rule,
      subject,
      path: `annotations.${hint}`,
      message: `${code(subject.name)} ${phrase}${defaultNote}`,
      fix,
      values: [!newValue, newValue]
    };
  });
  const changes = [
    ...hints2,
    ...diffWording(annotations, "annotations"),
    ...diffOtherFields(annotations, HINTS, "annotations")
  ];
  const differs = !isSameJson(field(tool.before, "annotations"), field(tool.after, "annotations"));
  return differs && !changes.length ? [fieldRespelled(subject, "annotations")] : changes;
}
var DEFAULTS, HINTS, CHECK_EVERY_CALL, HINT_CHANGES;
var init_annotation_changes = __esm({
  "src/core/rules/change/annotation-changes.ts"() {
    init_json();
    init_text();
    init_field_changes();
    DEFAULTS = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };
    HINTS = Object.keys(DEFAULTS);
    CHECK_EVERY_CALL = "Check that this is true of every call.";
    HINT_CHANGES = {
      readOnlyHint: {
        on: [
          "annotation/read-only-claimed",
          "now claims to be read-only. Clients will stop asking before they call it.",
          "Check that no call can change anything."
        ],
        off: [
          "annotation/read-only-lost",
          "stopped being read-only. Clients that ran it freely will ask first, or drop it.",
          "Set `readOnlyHint: true` again if it only reads, or move the write to a new tool."
        ]
      },
      destructiveHint: {
        on: [
          "annotation/destructive",
          "became destructive. Clients that ran it freely will ask first, or block it.",
          "Set `destructiveHint: false` again if it only adds data. If the new hint is correct, accept the change and tell users."
        ],
        off: ["annotation/promise-added", "is no longer marked destructive.", CHECK_EVERY_CALL]
      },
      idempotentHint: {
        on: ["annotation/promise-added", "is now marked idempotent.", CHECK_EVERY_CALL],
        off: [
          "annotation/promise-lost",
          "stopped being idempotent.",
          "Tell callers that a retry is no longer safe, or set `idempotentHint: true` again."
        ]
      },
      openWorldHint: {
        on: [
          "annotation/promise-lost",
          "became open-world.",
          "Set `openWorldHint: false` again if it reaches nothing outside its own data."
        ],
        off: ["annotation/promise-added", "is now marked closed-world.", CHECK_EVERY_CALL]
      }
    };
  }
});

// src/core/rules/change/stated-hints.ts
function diffTool(name, before, after, clients) {
  return HINTS.filter((hint) => statesHint(before, hint) !== statesHint(after, hint)).map((hint) => {
    const common = { subject: { kind: "tool", name }, path: `annotations.${hint}` };
    if (statesHint(after, hint)) {
      const message = `${code(name)} now states ${code(hint)}.`;
      return { ...common, rule: "annotation/hint-stated", message, fix: NOTHING_TO_DO };
    }
    const misses = (tool, client) => listMissingHints(tool, client).includes(hint);
    const refusing = clients.filter((client) => misses(after, client) && !misses(before, client));
    const effect = ` The submission is refused in ${formatList(refusing.map((client) => CLIENT_NAMES[client]))}.`;
    return {
      ...common,
      rule: "annotation/hint-dropped",
      message: `${code(name)} no longer states ${code(hint)}.${refusing.length ? effect : ""}`,
      fix: "State it again. Some SDKs leave out a hint that is `false` or has its default value.",
      ...refusing.length > 0 && { severity: "error" }
    };
  });
}
function addStatedHints(changes, before, after, clients) {
  if (!clients.some(isDirectory)) return changes;
  const index = ({ tools = [] }) => new Map(tools.map((tool) => [getEntryName("tools", tool), tool]));
  const oldTools = index(before);
  const reported = new Set(changes.map((change) => getPlace(change, change.path)));
  const added = [...index(after)].flatMap(([name, tool]) => diffTool(name, oldTools.get(name) ?? tool, tool, clients)).filter((change) => change.severity === "error" || !reported.has(getPlace(change, change.path)));
  const replaced = new Set(added.map((change) => getPlace(change, "annotations")));
  const isReplaced = (change) => change.rule === "field/respelled" && replaced.has(getPlace(change, change.path));
  return [...changes.filter((change) => !isReplaced(change)), ...added];
}
function omitDroppedHintFaults(faults, changes) {
  const dropped = new Set(
    changes.filter(({ rule, severity, accepted }) => rule === "annotation/hint-dropped" && severity === "error" && !accepted).flatMap((change) => [getPlace(change, change.path), getPlace(change, "annotations")])
  );
  return faults.filter((fault) => fault.rule !== "client/hint-missing" || !dropped.has(getPlace(fault, fault.path)));
}
var getPlace;
var init_stated_hints = __esm({
  "src/core/rules/change/stated-hints.ts"() {
    init_menu();
    init_text();
    init_client_limits();
    init_directories();
    init_annotation_changes();
    init_rules2();
    getPlace = ({ subject }, path15) => JSON.stringify([subject, path15]);
  }
});

// other-part:core/rules/change/tool-changes
var diffTool2;
var init_tool_changes = __esm({
  "other-part:core/rules/change/tool-changes"() {
    init_changes();
    diffTool2 = (...args) => changes_default()["src/core/rules/change/tool-changes.ts"]().diffTool(...args);
  }
});

// src/core/rules/change/tool-sources.ts
function indexSources(menu) {
  return new Map(
    TOOL_SOURCES.toReversed().flatMap(
      (source) => (menu[source] ?? []).map((tool) => [getEntryName("tools", tool), source])
    )
  );
}
function toolMoved(name, from, to) {
  const common = { subject: { kind: "tool", name }, values: [from, to] };
  const message = `${code(name)} moved from ${SOURCE_LABELS[from]} into ${SOURCE_LABELS[to]}.`;
  if (to === "tools") return { ...common, rule: "tool/surfaced", message, fix: NOTHING_TO_DO };
  const fix = "If prompts or allowlists name it, also keep it in its old location for one release.";
  return { ...common, rule: "tool/moved", message: `${message} A call made in the old way fails.`, fix };
}
function mergeToolSources(before, after) {
  const [oldSources, newSources] = [indexSources(before), indexSources(after)];
  const listComparable = (menu, sources, other, otherSources) => TOOL_SOURCES.flatMap(
    (source) => (menu[source] ?? []).filter((tool) => {
      const name = getEntryName("tools", tool);
      return sources.get(name) === source && (other[source] !== void 0 || otherSources.has(name));
    })
  );
  return {
    before: listComparable(before, oldSources, after, newSources),
    after: listComparable(after, newSources, before, oldSources),
    moves: [...oldSources].flatMap(([name, from]) => {
      const to = newSources.get(name) ?? from;
      return to === from ? [] : [toolMoved(name, from, to)];
    })
  };
}
var SOURCE_LABELS;
var init_tool_sources = __esm({
  "src/core/rules/change/tool-sources.ts"() {
    init_menu();
    init_text();
    init_rules2();
    SOURCE_LABELS = {
      tools: "the menu",
      unlocked: "the tools behind an unlock",
      catalog: "the catalog"
    };
  }
});

// src/core/rules/change/compare-menus.ts
function entryRemoved(list, entry, newName) {
  const { kind } = LISTS[list];
  const subject = { kind, name: getEntryName(list, entry) };
  const message = `${code(subject.name)} was removed.`;
  const common = { subject, values: [entry], ...isDeprecated(entry) && { deprecated: true } };
  if (newName !== void 0) {
    return {
      ...common,
      rule: "tool/renamed",
      message: `${message} It looks like a rename to ${code(newName)}.`,
      fix: "Keep the old name as an alias for one release.",
      migration: `Call ${code(newName)} instead, and update allowlists.`
    };
  }
  const fix = kind === "resource" ? "Keep old URIs readable for one release. If the list is data, leave it out with `skip: [resources]`." : 'Deprecate before removing: start the description with "Deprecated:" for one release.';
  return { ...common, rule: `${kind}/removed`, message, fix };
}
function diffList(list, before, after, eraChanged) {
  const { kind } = LISTS[list];
  const toSubject = (entry) => ({ kind, name: getEntryName(list, entry) });
  const getKey3 = (entry) => kind === "template" ? normalizeTemplate(getEntryName(list, entry)) : getEntryName(list, entry);
  const { removed: unmatched, added, changed } = matchEntries(before, after, getKey3);
  const { removed, copies, changed: replaced } = separateDuplicates(unmatched, { before, after }, getKey3);
  const known = new Set(added.length ? before.map(getKey3) : []);
  const renames = findLikelyRenames(kind === "tool" ? removed : [], added);
  return [
    ...removed.map((entry) => entryRemoved(list, entry, renames.get(getEntryName(list, entry)))),
    ...copies.map(toSubject).map((subject) => ({
      rule: "list/copy-dropped",
      subject,
      message: `A second copy of ${code(subject.name)} was dropped.`,
      fix: NOTHING_TO_DO
    })),
    ...added.map(toSubject).map((subject) => ({
      rule: `${kind}/added`,
      subject,
      message: `${code(subject.name)} was added${known.has(subject.name) ? " a second time" : ""}.`,
      fix: NOTHING_TO_DO
    })),
    ...[...changed, ...replaced].flatMap(
      ([previous, current]) => COMPARERS[list]({ subject: toSubject(previous), before: previous, after: current }, eraChanged)
    )
  ];
}
function diffPaging(subject, before, after) {
  return LIST_NAMES.filter((list) => before.includes(list) !== after.includes(list)).map((list) => {
    const path15 = LISTS[list].method;
    if (before.includes(list))
      return {
        rule: "list/unpaged",
        subject,
        path: path15,
        message: `${code(path15)} now comes in one page.`,
        fix: NOTHING_TO_DO
      };
    const message = `${code(path15)} now comes in pages. Some clients read only the first.`;
    return { rule: "list/paged", subject, path: path15, message, fix: "Send it in one page if you can." };
  });
}
function diffCacheScopes(subject, before, after) {
  const isPublic = (menu, list) => menu[list] && menu.publicLists?.includes(list);
  return LIST_NAMES.filter((list) => {
    const [wasPublic, isNowPublic] = [isPublic(before, list), isPublic(after, list)];
    return wasPublic !== void 0 && isNowPublic !== void 0 && wasPublic !== isNowPublic;
  }).map((list) => {
    const path15 = LISTS[list].method;
    const message = `${code(path15)} ${isPublic(after, list) ? "may now" : "may no longer"} be cached for every caller.`;
    return {
      rule: "list/scope-changed",
      subject,
      path: path15,
      message,
      fix: "Check that a public list is the same under every credential.",
      values: [message]
    };
  });
}
function diffToolOrder(subject, before, after) {
  if (!isReordered(listOrderedTools(before), listOrderedTools(after))) return [];
  return [
    { rule: "list/reordered", subject, path: "tools", message: "The tools come in another order.", fix: NOTHING_TO_DO }
  ];
}
function menuNotCompared(subject, before, after) {
  const parts = ["protocols", "instructions", "capabilities", ...LIST_NAMES, ...HIDDEN_TOOL_SOURCES].filter(
    (part) => before[part] === void 0 !== (after[part] === void 0)
  );
  if (!parts.length) return [];
  const message = `Only one side records ${formatList(parts.map((part) => code(part)))}, so that was not compared.`;
  return [{ rule: "menu/not-compared", subject, message, fix: "Record both sides in the same way.", values: parts }];
}
function findMenuChanges(server, before, current, clients = []) {
  const after = matchWhitespace(current, before);
  const subject = { kind: "server", name: server };
  const [oldEra, newEra] = [before, after].map(({ protocols }) => protocols?.map(getProtocolEra)[0]);
  const eraChanged = oldEra !== void 0 && newEra !== void 0 && oldEra !== newEra;
  const tools = mergeToolSources(before, after);
  const diffIfKnown = (from, to, compare2) => from === void 0 || to === void 0 ? [] : compare2(from, to);
  const changes = [
    ...addStatedHints(diffList("tools", tools.before, tools.after, eraChanged), before, after, clients),
    ...tools.moves,
    ...LIST_NAMES.filter((list) => list !== "tools").flatMap(
      (list) => diffIfKnown(before[list], after[list], (from, to) => diffList(list, from, to, eraChanged))
    ),
    ...diffIfKnown(before.protocols, after.protocols, (from, to) => diffProtocols(subject, from, to)),
    ...diffIfKnown(before.capabilities, after.capabilities, (from, to) => diffCapabilities(from, to, eraChanged)),
    ...diffIfKnown(before.instructions, after.instructions, diffInstructions),
    ...diffIfKnown(before.paged, after.paged, (from, to) => diffPaging(subject, from, to)),
    ...diffToolOrder(subject, before, after),
    ...diffCacheScopes(subject, before, after)
  ];
  return [...addExtensionChanges(changes, before, after, server), ...menuNotCompared(subject, before, after)];
}
var COMPARERS, serverRemoved;
var init_compare_menus = __esm({
  "src/core/rules/change/compare-menus.ts"() {
    init_prose();
    init_snapshot();
    init_deprecation();
    init_menu();
    init_text();
    init_menu_extension();
    init_handshake_changes();
    init_match_entries();
    init_prompt_changes();
    init_renames();
    init_resource_changes();
    init_rules2();
    init_stated_hints();
    init_tool_changes();
    init_tool_sources();
    COMPARERS = {
      tools: diffTool2,
      prompts: diffPrompt,
      resources: diffResource,
      resourceTemplates: diffResource
    };
    serverRemoved = (name) => ({
      rule: "server/removed",
      subject: { kind: "server", name },
      message: `${code(name)} was removed. The base has it, but no current server matches it.`,
      fix: `If it was renamed, add ${code(`renamedFrom: ${name}`)} to the new server in the config.`
    });
  }
});

// src/check/precompute.ts
async function precompute(servers, { committed, baselines }, isProbing) {
  for (const server of servers) {
    const tools = committed.get(server.name)?.tools ?? [];
    const oldTools = new Map(baselines.get(server.name)?.tools?.map((tool) => [getEntryName("tools", tool), tool]));
    for (const tool of tools) {
      await (0, import_promises.setImmediate)();
      if (!isProbing()) return;
      const [before, after] = [{ tools: [oldTools.get(getEntryName("tools", tool)) ?? tool] }, { tools: [tool] }];
      findMenuChanges(server.name, before, after);
      measureMenus(before, after);
    }
  }
}
var import_promises;
var init_precompute = __esm({
  "src/check/precompute.ts"() {
    import_promises = __toESM(require_promises());
    init_measure();
    init_menu();
    init_compare_menus();
  }
});

// export:check/precompute
var require_precompute = __commonJS({
  "export:check/precompute"(exports2, module2) {
    init_precompute();
    module2.exports = { precompute };
  }
});

// other-part:config/run-options
var DEFAULT_TIMEOUT, MAX_TIMEOUT, parseChoice, parseEnv, parseHeaders, parseSettle, parseTimeout;
var init_run_options = __esm({
  "other-part:config/run-options"() {
    init_engine();
    ({ DEFAULT_TIMEOUT, MAX_TIMEOUT, parseChoice, parseEnv, parseHeaders, parseSettle, parseTimeout } = engine_default()["src/config/run-options.ts"]());
  }
});

// other-part:io/git/grep
var findCommitted, findLines;
var init_grep = __esm({
  "other-part:io/git/grep"() {
    init_engine();
    ({ findCommitted, findLines } = engine_default()["src/io/git/grep.ts"]());
  }
});

// other-part:io/probe/private-arguments
var findPrivateArguments, findPrivateTokens, findPrivateUrlParts, findPrivateValues, hideArguments, toVariableName;
var init_private_arguments = __esm({
  "other-part:io/probe/private-arguments"() {
    init_engine();
    ({ findPrivateArguments, findPrivateTokens, findPrivateUrlParts, findPrivateValues, hideArguments, toVariableName } = engine_default()["src/io/probe/private-arguments.ts"]());
  }
});

// src/check/printed-commands.ts
function quote(text, secrets) {
  const secret = secrets.find(({ value }) => text.includes(value));
  if (!secret) return quoteShellWord(text);
  const parts = text.split(secret.value).map((part) => part && quote(part, secrets));
  return parts.join(toVariable(secret.name));
}
function renderServerWords(launch) {
  const { command = launch.package?.args } = launch;
  if (command === void 0) return [];
  const hidden = findPrivateArguments(launch);
  if (typeof command === "string" && needsShell(command)) {
    const names = new Set(hidden.map(({ name }) => name).filter((name) => !Object.hasOwn(launch.env, name)));
    const line = [hideArguments(command, hidden)].flat().map(quoteShellWord);
    return [...[...names].flatMap((name) => ["--env", `${name}=${toVariable(name)}`]), "--", ...line];
  }
  const words = (typeof command === "string" ? splitShellWords(command) : command).map((word, wordIndex) => {
    const argument = hidden.find(({ index }) => index === (launch.package ? wordIndex + 1 : wordIndex));
    return argument ? argument.prefix + toVariable(argument.name) : quoteShellWord(word);
  });
  return ["--", ...words];
}
function renderCommand(program, subcommand, options, isUnpublished = false) {
  const { cwd, workspace = findWorkspace(cwd), command, url, args } = options;
  const env = parseEnv(options.env);
  const request = args && { spec: options.package ?? "", args, from: cwd, installScripts: false };
  const launch = { cwd, workspace, command, package: request, url, env, headers: {}, variables: {}, isUnpublished };
  const secrets = findSecrets(launch).sort((a, b) => b.value.length - a.value.length);
  const urlParts = isUnpublished ? [] : findPrivateUrlParts(launch);
  const isUrlPrivate = urlParts.length > 1 || urlParts.some((part) => !secrets.some(({ value }) => value === part));
  const flags = ["config", "server", "snapshot", "url", "package", "bin", "timeout", "settle"].flatMap(
    (flag) => {
      const value = options[flag];
      if (value === void 0) return [];
      return [`--${flag}`, flag === "url" && isUrlPrivate ? toVariable("SERVER_URL") : quote(value, secrets)];
    }
  );
  if (options.build !== void 0) {
    const own = findSecrets({ command: options.build, env: {}, headers: {}, variables: {} });
    flags.push("--build", quote(options.build, [...secrets, ...own]));
  }
  if (options.installScripts) flags.push("--install-scripts");
  for (const name of options.featureFlags ?? []) flags.push(`--${name}`);
  const settings = Object.entries(env).flatMap(
    ([name, value]) => LOOKS_LIKE_SETTING.test(value) && !isSecretName(name) ? value : []
  );
  const publicValues = options.environment.CI && !isUnpublished ? findCommitted(workspace, settings) : new Set(settings);
  for (const [name, value] of Object.entries(env)) {
    const isShown = value === PLACEHOLDER || publicValues.has(value) && !isSecretName(name);
    flags.push("--env", `${name}=${isShown ? quoteShellWord(value) : toVariable(name)}`);
  }
  for (const name of Object.keys(parseHeaders(options.headers)))
    flags.push("--header", quote(`${name}: `, secrets) + toVariable(name));
  const words = [program, ...subcommand.map(quoteShellWord), ...flags, ...renderServerWords(launch)];
  return forUserShell(words.join(" "), options.environment);
}
var PLACEHOLDER, LOOKS_LIKE_SETTING, toVariable, renderRefreshCommand, renderAcceptCommand;
var init_printed_commands = __esm({
  "src/check/printed-commands.ts"() {
    init_load();
    init_run_options();
    init_shell();
    init_grep();
    init_private_arguments();
    init_secrets();
    init_user_shell();
    PLACEHOLDER = "not-a-real-key";
    LOOKS_LIKE_SETTING = /^([a-z]{1,12}([ ,_-][a-z]{1,12}){0,5}|\d{1,5})$/;
    toVariable = (name) => `"\${${toVariableName(name)}}"`;
    renderRefreshCommand = (program, options) => renderCommand(program, ["snapshot"], options);
    renderAcceptCommand = (program, { config, environment }) => forUserShell(`${program} accept${config === void 0 ? "" : ` --config ${quoteShellWord(config)}`}`, environment);
  }
});

// export:check/printed-commands
var require_printed_commands = __commonJS({
  "export:check/printed-commands"(exports2, module2) {
    init_printed_commands();
    module2.exports = { PLACEHOLDER, renderAcceptCommand, renderCommand, renderRefreshCommand };
  }
});

// export:check/release
var require_release = __commonJS({
  "export:check/release"(exports2, module2) {
    init_release();
    module2.exports = { findReleases, identifyServer, isOtherPackageRelease, listReleasedServers, readBaseVersion };
  }
});

// export:check/server-manifest
var require_server_manifest = __commonJS({
  "export:check/server-manifest"(exports2, module2) {
    init_server_manifest();
    module2.exports = { findServerManifest };
  }
});

// other-part:config/extensions
var CONFIG_EXTENSIONS, getClientCapabilities, isTextKey, registerConfigExtension;
var init_extensions = __esm({
  "other-part:config/extensions"() {
    init_engine();
    ({ CONFIG_EXTENSIONS, getClientCapabilities, isTextKey, registerConfigExtension } = engine_default()["src/config/extensions.ts"]());
  }
});

// other-part:config/external
var isExternal, isTargetOverridden, isUnchangedExternal;
var init_external = __esm({
  "other-part:config/external"() {
    init_engine();
    ({ isExternal, isTargetOverridden, isUnchangedExternal } = engine_default()["src/config/external.ts"]());
  }
});

// src/config/relaxed-settings.ts
function findLoweredLevel(path15, scale, before, after) {
  return scale.indexOf(after) > scale.indexOf(before) ? [[path15, `went from ${code(before)} to ${code(after)}`]] : [];
}
function findRelaxedRule(rule, ...sides) {
  const globs = sides.flatMap(({ [rule]: setting }) => typeof setting === "object" ? Object.keys(setting) : []);
  return [.../* @__PURE__ */ new Set(["*", ...globs])].flatMap((name) => {
    const getLevelIn = (rules) => getLevel({ rule, subject: { kind: "tool", name } }, rules);
    return findLoweredLevel(
      name === "*" ? rule : `${rule} ${name}`,
      LEVELS,
      getLevelIn(sides[0]),
      getLevelIn(sides[1])
    );
  });
}
function findRelaxedRoute({ query, first, never: never2 = [] }, current) {
  if (!current.length) return [`no longer holds ${code(query)}`];
  const allowed = never2.filter((name) => !current.some((route) => route.never?.includes(name)));
  const isFirstKept = first === void 0 || current.some((route) => route.first === first);
  return [
    ...isFirstKept ? [] : [`no longer needs ${code(first)} first for ${code(query)}`],
    ...allowed.map((name) => `now lets ${code(query)} find ${code(name)}`)
  ];
}
function findRelaxedLint(prefix, before, after) {
  const clients = before.clients.filter((client) => !after.clients.includes(client)).map((client) => [`${prefix}clients`, `no longer holds ${code(client)}`]);
  const routes = before.routes.flatMap(
    (old) => findRelaxedRoute(
      old,
      after.routes.filter(({ query }) => query === old.query)
    )
  ).map((change) => [`${prefix}routes`, change]);
  const thresholds = Object.keys(DEFAULT_THRESHOLDS).flatMap(
    (key) => {
      const [old, current] = [before.thresholds[key], after.thresholds[key]];
      return current > old ? [[`${prefix}thresholds.${key}`, `rose from ${formatNumber(old)} to ${formatNumber(current)}`]] : [];
    }
  );
  return [...clients, ...routes, ...thresholds];
}
function findRelaxedServer(before, after) {
  const prefix = after.name === DEFAULT_SERVER ? "" : `${after.name}.`;
  const budgets = ["total", "growth", "tool"].flatMap((key) => {
    const [old, current] = [before.budget?.[key], after.budget?.[key]];
    if (old === void 0 || current !== void 0 && current <= old) return [];
    return [
      [
        `${prefix}budget.${key}`,
        current === void 0 ? "was removed" : `rose from ${formatNumber(old)} to ${formatNumber(current)}`
      ]
    ];
  });
  const exempted = ["skip", "unstable"].flatMap((key) => {
    const old = before[key] ?? [];
    const added = (after[key] ?? []).filter((item) => !old.includes(item));
    return added.map((item) => [prefix + key, `now holds ${code(item)}`]);
  });
  const removedIssuer = before.oauth?.issuer && after.oauth && !after.oauth.issuer ? [[`${prefix}oauth.issuer`, "was removed"]] : [];
  const wasStrict = before.command ?? before.url ?? before.package ? !isExternal(before) : after.external;
  const madeExternal = wasStrict && isExternal(after) ? [[`${prefix}external`, "was turned on"]] : [];
  const changedManifest = after.manifest && after.manifest !== before.manifest ? [[`${prefix}manifest`, `is now ${code(after.manifest)}`]] : [];
  const [oldBaseline = "snapshot", baseline = "snapshot"] = [before.baseline, after.baseline];
  const changedBaseline = oldBaseline === baseline ? [] : [[`${prefix}baseline`, `went from ${code(oldBaseline)} to ${code(baseline)}`]];
  const removedBuild = before.build && !after.build ? [[`${prefix}build`, "was removed"]] : [];
  return [
    ...budgets,
    ...changedBaseline,
    ...removedBuild,
    ...changedManifest,
    ...exempted,
    ...findLoweredLevel(`${prefix}unreleased`, UNRELEASED, before.unreleased ?? "fail", after.unreleased ?? "fail"),
    ...removedIssuer,
    ...madeExternal,
    ...findRelaxedLint(prefix, getLintSettings(before), getLintSettings(after)),
    ...CONFIG_EXTENSIONS.flatMap((extension) => extension.findRelaxed?.(before, after) ?? []).map(
      ([path15, change]) => [prefix + path15, change]
    )
  ];
}
function findRelaxedSettings(before, after, servers) {
  const getEntry = (file, ...names) => findEntry(file, ...names) ?? getDefaultEntry(names[0] ?? "", file);
  const rules = Object.keys({ ...before.rules, ...after.rules }).filter(isRuleId);
  return [
    ...findLoweredLevel("failOn", FAIL_ON, before.failOn ?? "error", after.failOn ?? "error"),
    ...findLoweredLevel("onIncomplete", ON_INCOMPLETE, before.onIncomplete ?? "fail", after.onIncomplete ?? "fail"),
    ...rules.flatMap((id) => findRelaxedRule(id, before.rules ?? {}, after.rules ?? {})),
    ...servers.flatMap((name) => {
      const current = getEntry(after, name);
      return findRelaxedServer(getEntry(before, name, current.renamedFrom), current);
    })
  ];
}
var LEVELS;
var init_relaxed_settings = __esm({
  "src/config/relaxed-settings.ts"() {
    init_config();
    init_report();
    init_text();
    init_policy();
    init_table();
    init_extensions();
    init_external();
    init_server_entries();
    LEVELS = ["error", "warning", "info", "off"];
  }
});

// src/core/rules/release/merged-changes.ts
function acceptMergedChanges(diagnostics, release, rules) {
  const size = release && getReleaseSize(release.before, release.after);
  return diagnostics.map((diagnostic) => {
    const { rule } = diagnostic;
    const impact = getImpact(diagnostic);
    if (!impact && !CHANGE_GATES.includes(rule) || getLevel(diagnostic, rules) === "info") return diagnostic;
    if (impact !== "breaking" || !size) return { accepted: MERGED, ...diagnostic };
    return size === "major" ? {
      accepted: { by: "release", reason: `${code(release.after)} is a release that allows breaking changes.` },
      ...diagnostic
    } : diagnostic;
  });
}
var MERGED, CHANGE_GATES;
var init_merged_changes = __esm({
  "src/core/rules/release/merged-changes.ts"() {
    init_text();
    init_policy();
    init_release_size();
    MERGED = { by: "merged", reason: "It was checked in its pull request." };
    CHANGE_GATES = ["budget/growth", "schema/not-additive"];
  }
});

// src/core/rules/run/policy-changes.ts
var policyLoosened, acceptObsolete;
var init_policy_changes = __esm({
  "src/core/rules/run/policy-changes.ts"() {
    init_text();
    policyLoosened = (file, path15, description) => ({
      rule: "policy/loosened",
      subject: { kind: "config", name: file },
      path: path15,
      message: `This change loosens ${code(file)}: ${code(path15)} ${description}.`,
      fix: "Check that this is intended.",
      values: [description]
    });
    acceptObsolete = (file, id, release) => ({
      rule: "policy/accept-obsolete",
      subject: { kind: "config", name: file },
      path: id,
      message: `The \`accept\` entry ${code(id)} is no longer needed: ${code(release)} contains it.`,
      fix: `Remove it from ${code(file)}.`
    });
  }
});

// src/check/compare-repository.ts
function findPolicyChanges(base, { config, configFile }) {
  const names = config.servers.filter(
    ({ name, renamedFrom }) => base.menus.has(name) || findEntry(base.config, name, renamedFrom)?.baseline === "build"
  ).map(({ name }) => name);
  if (!names.length) return [];
  const file = relativePath(config.workspace, config.file);
  return findRelaxedSettings(base.config, configFile, names).map(
    ([path15, change]) => policyLoosened(file, path15, change)
  );
}
function compareRepository(context, results2) {
  const { base, config } = context;
  if (base.kind !== "commit") return results2;
  const all = [
    ...addToFirstServer(results2, findPolicyChanges(base, context)),
    ...reportRemovedServers(base, config.workspace)
  ];
  if (!base.isMerged) return all;
  const repositoryRelease = base.tagged?.prefix === "" ? base.tagged.release : void 0;
  return all.map((result) => ({
    ...result,
    diagnostics: acceptMergedChanges(result.diagnostics, result.release ?? repositoryRelease, config.policy.rules)
  }));
}
var reportRemovedServers, addToFirstServer;
var init_compare_repository = __esm({
  "src/check/compare-repository.ts"() {
    init_relaxed_settings();
    init_server_entries();
    init_measure();
    init_compare_menus();
    init_merged_changes();
    init_policy_changes();
    init_files();
    reportRemovedServers = ({ removed }, workspace) => removed.map(({ name, snapshot, menu }) => ({
      name,
      snapshot: relativePath(workspace, snapshot),
      baseline: "base",
      ...measureMenus(menu, { tools: [] }),
      diagnostics: [serverRemoved(name)]
    }));
    addToFirstServer = (results2, diagnostics) => results2.map(
      (result, index) => index ? result : { ...result, diagnostics: [...result.diagnostics, ...diagnostics] }
    );
  }
});

// src/core/rules/existing-faults.ts
function recordFaults(diagnostics) {
  const repeatable = diagnostics.filter((fault) => isFault(fault) && !INTERMITTENT_RULES.includes(fault.rule));
  return [...new Map(repeatable.map(({ rule, path: path15 = "" }) => [getKey2({ rule, path: path15 }), { rule, path: path15 }])).values()];
}
function couldRecord({ faultsVersion = 1 }, id) {
  const rule = isRuleId(id) ? getRule(id) : void 0;
  return rule?.kind !== "fault" || (rule.since ?? 1) <= faultsVersion;
}
function markExistingWireFaults(diagnostics, base) {
  const known = new Set(base?.faults?.map(getKey2));
  const couldNotBeRecorded = ({ rule }) => INTERMITTENT_RULES.includes(rule) || rule.startsWith("session/") && !base?.unlocked;
  const baselineMayHaveMissed = (menu, fault) => !couldRecord(menu, fault.rule) && !MENU_EXTENSIONS.some((extension) => extension.isNewFault?.(fault, menu));
  const isExisting = (fault) => !base?.faults || baselineMayHaveMissed(base, fault) || couldNotBeRecorded(fault) || known.has(getKey2(fault));
  return diagnostics.map((fault) => isFault(fault) && isExisting(fault) ? { ...fault, existing: true } : fault);
}
function markExistingLintFaults(faults, lintBaseline) {
  const getKeyWithSubject = (fault) => JSON.stringify([getKey2(fault), fault.subject]);
  const isError = (fault) => getLevel(fault, {}) === "error";
  const isErrorByBaselineFault = new Map(
    faults.length ? lintBaseline?.().map((fault) => [getKeyWithSubject(fault), isError(fault)]) : []
  );
  const isInBaseline = (fault) => {
    const wasError = isErrorByBaselineFault.get(getKeyWithSubject(fault));
    return wasError !== void 0 && (wasError || !isError(fault));
  };
  const isExisting = (fault) => !lintBaseline || isInBaseline(fault);
  return faults.map((fault) => isFault(fault) && isExisting(fault) ? { ...fault, existing: true } : fault);
}
function describeRecordedFaults(server, menu) {
  return (menu.faults ?? []).flatMap(({ rule, path: path15 }) => {
    if (!isRuleId(rule)) return [];
    const message = `${getRule(rule).summary} The snapshot records it${path15 && ` at ${code(path15)}`}.`;
    return [
      {
        rule,
        subject: { kind: "server", name: server },
        path: path15,
        message,
        fix: "Lint the running server for the details."
      }
    ];
  });
}
var INTERMITTENT_RULES, isFault, getKey2, isOrderUnstable;
var init_existing_faults = __esm({
  "src/core/rules/existing-faults.ts"() {
    init_text();
    init_menu_extension();
    init_policy();
    init_table();
    INTERMITTENT_RULES = ["wire/order-unstable", "wire/notification-invalid"];
    isFault = ({ rule }) => getRule(rule).kind === "fault";
    getKey2 = ({ rule, path: path15 = "" }) => `${rule} ${path15}`;
    isOrderUnstable = (diagnostics) => diagnostics.some(({ rule }) => rule === "wire/order-unstable");
  }
});

// lazy:json-schema-diff-validator
var require_json_schema_diff_validator = __commonJS({
  "lazy:json-schema-diff-validator"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/json-schema-diff-validator.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/core/rules/release/frozen.ts
function findRejectedPaths(before, after) {
  if (!isObject(before) || !isObject(after)) return ["/"];
  try {
    (0, import_json_schema_diff_validator.validateSchemaCompatibility)(before, after);
    return [];
  } catch (error) {
    const patch = /\[.*\]/.exec(errorMessage(error))?.[0];
    const edits = patch === void 0 ? [{}] : JSON.parse(patch);
    return [...new Set(edits.map((edit) => textField(edit, "path") ?? "/"))];
  }
}
function findNonAdditiveChanges(before, after) {
  return matchEntries(before, after, (tool) => getEntryName("tools", tool)).changed.flatMap(
    (versions) => ["inputSchema", "outputSchema"].flatMap((path15) => {
      const [oldSchema = null, newSchema = null] = versions.map(
        (tool) => omitKeywords(field(tool, path15) ?? null, DOC_KEYWORDS)
      );
      const pointers = oldSchema === null || isSameJson(oldSchema, newSchema) ? [] : findRejectedPaths(oldSchema, newSchema);
      if (!pointers.length) return [];
      return [
        {
          rule: "schema/not-additive",
          subject: { kind: "tool", name: getEntryName("tools", versions[0]) },
          path: path15,
          message: `${code(path15)} was edited at ${formatList(
            pointers.map((pointer) => code(pointer)),
            3
          )}.`,
          fix: "The contract is frozen: add an optional property or a new tool instead.",
          values: [oldSchema, newSchema]
        }
      ];
    })
  );
}
var import_json_schema_diff_validator, DOC_KEYWORDS;
var init_frozen = __esm({
  "src/core/rules/release/frozen.ts"() {
    import_json_schema_diff_validator = __toESM(require_json_schema_diff_validator());
    init_errors();
    init_json();
    init_menu();
    init_text();
    init_subschemas();
    init_match_entries();
    DOC_KEYWORDS = ["title", "description", "$comment", "examples"];
  }
});

// src/core/rules/release/contract.ts
function findAcceptance({ subject, deprecated }, unstable) {
  const glob = subject.kind === "tool" ? unstable.find((candidate) => matchesGlob(subject.name, candidate)) : void 0;
  if (glob !== void 0) return { by: "unstable", reason: `The config lists ${code(glob)} as unstable.` };
  return deprecated && { by: "deprecation", reason: "It was marked deprecated." };
}
function acceptDeprecatedAndUnstable(changes, before, after, unstable, { rules }) {
  const isFrozen = (rules["schema/not-additive"] ?? "off") !== "off";
  const frozen = isFrozen ? findNonAdditiveChanges(before.tools ?? [], after.tools ?? []) : [];
  return [...changes, ...frozen].map((change) => {
    const accepted = getLevel(change, rules) === "info" ? void 0 : findAcceptance(change, unstable);
    return accepted ? { ...change, accepted } : change;
  });
}
var init_contract = __esm({
  "src/core/rules/release/contract.ts"() {
    init_glob();
    init_text();
    init_policy();
    init_frozen();
  }
});

// src/core/rules/run/budgets.ts
function findExceededBudgets(server, { tokens, tokensByTool }, budget) {
  function checkLimit(key, subject2, what, amount) {
    const limit = budget[key];
    if (limit === void 0 || amount === null || amount <= limit) return [];
    const message = `${what} ~${formatNumber(amount)} tokens, over the budget of ${formatNumber(limit)}.`;
    const fix = `Trim descriptions or schemas, or raise ${code(`budget.${key}`)} in the config.`;
    return [{ rule: `budget/${key}`, subject: subject2, message, fix, values: [amount, limit] }];
  }
  const subject = { kind: "server", name: server };
  const growth = tokens.before === null || tokens.after === null ? null : tokens.after - tokens.before;
  return [
    ...checkLimit("total", subject, "The menu costs", tokens.after),
    ...checkLimit("growth", subject, "The menu grew by", growth),
    ...tokensByTool.filter(({ name }) => name !== INSTRUCTIONS_LABEL).flatMap(({ name, after }) => checkLimit("tool", { kind: "tool", name }, `${code(name)} costs`, after))
  ];
}
function checkTokenBudgets(server, sizes, budget, menus) {
  const exceeded = findExceededBudgets(server, sizes, budget);
  if (!exceeded.length || !menus) return exceeded;
  const [before, after] = [menus.before, menus.after].map((menu) => menu && withPlainProse(menu));
  const getKey3 = ({ rule, subject }) => `${rule} ${subject.name}`;
  const confirmed = new Set(findExceededBudgets(server, measureMenus(before, after), budget).map(getKey3));
  return exceeded.filter((diagnostic) => confirmed.has(getKey3(diagnostic)));
}
var init_budgets = __esm({
  "src/core/rules/run/budgets.ts"() {
    init_measure();
    init_prose();
    init_text();
  }
});

// src/core/rules/run/freshness.ts
function listFaultsOnlyIn(menu, other) {
  const only = menu.faults?.filter(
    (fault) => couldRecord(other, fault.rule) && !other.faults?.some((otherFault) => isSameJson(fault, otherFault))
  );
  return [...new Set(only?.map(({ rule }) => code(rule)))];
}
function lacksOnlyLateEntries(committed, current, differences) {
  const hasUnstableList = ({ faults = [] }) => faults.some(
    ({ rule, path: path15 }) => rule === "wire/menu-unstable" && Object.values(LISTS).some(({ method }) => method === path15)
  );
  return committed.faultsVersion === void 0 && hasUnstableList(committed) && !hasUnstableList(current) && differences.every(({ rule }) => ADDITION_RULES.includes(rule));
}
function quoteWording(wording) {
  const plain = { before: toPlainText(wording.before), after: toPlainText(wording.after) };
  const { before, after } = plain.before === plain.after ? wording : plain;
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const start = Math.max(0, same - CONTEXT_LENGTH2);
  const excerpt = (text) => `${start ? "\u2026" : ""}${toOneLine(truncate(text.slice(start), 100))}`;
  return [`- ${excerpt(before)}`, `+ ${excerpt(after)}`];
}
function quoteChanges(changes) {
  const lines = changes.slice(0, MAX_CHANGES_SHOWN).flatMap(({ subject, message, wording }) => {
    const name = code(subject.name);
    const isNamed = subject.kind === "server" || subject.kind === "instructions" || message.startsWith(name);
    return [truncate(isNamed ? message : `${name}: ${message}`, 200), ...wording ? quoteWording(wording) : []];
  });
  if (changes.length > MAX_CHANGES_SHOWN)
    lines.push(`\u2026 and ${count(changes.length - MAX_CHANGES_SHOWN, "more change")}`);
  return lines.join("\n") || void 0;
}
function explainVariables(command = "") {
  const names = listVariables(command);
  const described = names.map((name) => {
    const position = /^ARG_(\d+)$/.exec(name)?.[1];
    return position ? `${code(name)} (argument ${position} of the server's command)` : code(name);
  });
  return names.length ? ` The command leaves out values that may be secret, so first set ${formatList(described, 20)}.` : "";
}
function checkSnapshotStaleness(file, committed, current, drift, getCommand) {
  const subject = { kind: "snapshot", name: file };
  const changes = drift.filter(({ rule }) => rule !== "list/reordered");
  const differences = changes.filter(({ rule }) => !RESPELLING_RULES.includes(rule));
  const locations = [...new Set(differences.map(describeLocation2))];
  if (committed.faults) {
    locations.push(...listFaultsOnlyIn(committed, current).map((rule) => `the fixed fault ${rule}`));
    locations.push(...listFaultsOnlyIn(current, committed).map((rule) => `the new fault ${rule}`));
  }
  if (!changes.length && !locations.length) return [];
  const command = getCommand();
  const common = {
    subject,
    fix: `Record it again and commit it.${explainVariables(command)}`,
    command,
    // These messages are part of the id, so rewording a change's message invalidates `accept` entries for this finding.
    values: changes.map(({ message: message2 }) => message2)
  };
  if (locations.length) {
    const message2 = `${code(file)} is out of date. The server differs from it in ${formatList(locations, 4)}.`;
    const level = lacksOnlyLateEntries(committed, current, differences) && { severity: "warning" };
    return [{ ...common, rule: "snapshot/stale", message: message2, quote: quoteChanges(differences), ...level }];
  }
  const message = `${code(file)} is written differently from what the server now sends, but means the same.`;
  return [{ ...common, rule: "snapshot/respelled", message }];
}
function markAsExternalDrift(stale, drift) {
  const breaks = drift.filter((change) => getImpact(change) === "breaking").length;
  const effect = breaks ? `, with ${count(breaks, "breaking change")}` : "";
  return {
    ...stale,
    severity: "warning",
    message: `${stale.message} It changed outside this repository${effect}.`,
    fix: `Record it again in a pull request of its own, which will show each change.${explainVariables(stale.command)}`
  };
}
var RESPELLING_RULES, ADDITION_RULES, MAX_CHANGES_SHOWN, CONTEXT_LENGTH2, describeLocation2, snapshotMissing;
var init_freshness = __esm({
  "src/core/rules/run/freshness.ts"() {
    init_prose();
    init_json();
    init_menu();
    init_shell_dialects();
    init_text();
    init_existing_faults();
    init_policy();
    RESPELLING_RULES = ["schema/respelled", "field/respelled"];
    ADDITION_RULES = ["tool/added", "prompt/added", "resource/added", "template/added"];
    MAX_CHANGES_SHOWN = 8;
    CONTEXT_LENGTH2 = 30;
    describeLocation2 = ({ subject, path: path15 }) => subject.kind !== "server" ? code(subject.name) : path15 === void 0 ? "what it records" : code(path15);
    snapshotMissing = (file, command) => ({
      rule: "snapshot/missing",
      subject: { kind: "snapshot", name: file },
      message: `${code(file)} does not exist.`,
      fix: `Record it and commit it.${explainVariables(command)}`,
      command
    });
  }
});

// other-part:core/rules/run/incomplete
var baseUnreadable, variablesEmpty;
var init_incomplete = __esm({
  "other-part:core/rules/run/incomplete"() {
    init_engine();
    ({ baseUnreadable, variablesEmpty } = engine_default()["src/core/rules/run/incomplete.ts"]());
  }
});

// src/check/compare.ts
function addToolsFoundThroughBase(committed, { menu, foundThroughBase = [] }) {
  const found = menu?.catalog?.filter((tool) => foundThroughBase.includes(getEntryName("tools", tool))) ?? [];
  return committed?.catalog && found.length ? { ...committed, catalog: [...committed.catalog, ...found] } : committed;
}
function diffMenus(context) {
  const { base, config } = context;
  return context.servers.map((probed) => {
    const { name, unstable, lint } = probed.server;
    const committed = addToolsFoundThroughBase(context.committed.get(name), probed);
    const before = { commit: context.baselines.get(name), committed, unreadable: void 0 }[base.kind];
    const isUntouchedExternal = committed !== void 0 && context.unchangedExternalServers.includes(name);
    const fallback = base.kind === "commit" && !isSnapshotOptional(context, probed.server) ? committed : void 0;
    const after = isUntouchedExternal ? committed : probed.menu ?? fallback;
    const diff = { probed, committed, before, after, isUntouchedExternal };
    if (!before || !after) return { ...diff, rawChanges: [], changes: [] };
    const rawChanges = findMenuChanges(name, before, after, lint.clients);
    const changes = acceptDeprecatedAndUnstable(rawChanges, before, after, unstable, config.policy).filter(
      ({ rule }) => rule !== "list/reordered" || !isOrderUnstable(probed.diagnostics)
    );
    return { ...diff, rawChanges, changes };
  });
}
function findFaults({ probed, before, after, isUntouchedExternal, rawChanges }, context) {
  const { server, menu } = probed;
  const { servers } = context.config;
  const menus = getMenusByName(context.servers);
  if (isUntouchedExternal && after) menus.set(server.name, after);
  const faults = lintServer(server, servers, menus, menu?.reportedName);
  const isUnchanged = !rawChanges.length && servers.length === 1;
  const oldFaults = () => isUnchanged ? faults : lintServer(server, servers, matchBaselines(context.baselines, menus), menu?.reportedName);
  return [
    ...markExistingWireFaults(probed.diagnostics, isUntouchedExternal ? void 0 : before),
    ...markExistingLintFaults(faults, before && oldFaults)
  ];
}
function checkSnapshotIsFresh(diff, file, getRefreshCommand) {
  const { probed, committed, before, isUntouchedExternal, rawChanges } = diff;
  if (!committed) return probed.menu ?? before ? [snapshotMissing(file, getRefreshCommand())] : [];
  if (!probed.menu || probed.isPartial) return [];
  const { name, lint } = probed.server;
  const drift = before === committed ? rawChanges : findMenuChanges(name, committed, probed.menu, lint.clients);
  const stale = checkSnapshotStaleness(file, committed, probed.menu, drift, getRefreshCommand);
  return isUntouchedExternal ? stale.map((diagnostic) => markAsExternalDrift(diagnostic, drift)) : stale;
}
function describeBaseline({ probed, before }, context) {
  if (findBaselineProblem(context, probed.server.name)) return "unreadable";
  return !before ? "none" : context.base.kind === "commit" ? "base" : "committed";
}
function compareServer(context, diff, { release, note: releaseNote, failure }, getRefreshCommand) {
  const { base, config } = context;
  const { probed, changes } = diff;
  const { name, snapshot, budget } = probed.server;
  const file = relativePath(config.workspace, snapshot);
  const sizes = measureMenus(diff.before, diff.after);
  const problem = findBaselineProblem(context, name);
  const isOptional = isSnapshotOptional(context, probed.server);
  const relax = (stale) => isOptional ? { ...stale, severity: "warning" } : stale;
  const diagnostics = [
    ...checkReleaseBump(name, changes, release),
    ...omitDroppedHintFaults(findFaults(diff, context), changes),
    ...checkTokenBudgets(name, sizes, budget, diff),
    ...problem ? [baseUnreadable(name, problem)] : [],
    ...failure ? [failure] : [],
    ...checkSnapshotIsFresh(diff, file, getRefreshCommand).map(relax)
  ].filter((diagnostic) => !isUnconfirmedRemoval(diagnostic, probed));
  const notes = [
    ...probed.notes,
    base.kind !== "unreadable" && base.note,
    !probed.menu && changes.length > 0 && `With no live menu, the changes shown are those that ${code(file)} records.`,
    base.kind === "commit" && base.notes.get(name),
    releaseNote
  ].filter((note) => typeof note === "string");
  const baseline = describeBaseline(diff, context);
  const isBuilt = baseline === "base" && base.kind === "commit" && base.withoutSnapshot.has(name);
  const built = isBuilt && { baseBuilt: true };
  return { name, snapshot: file, baseline, ...built, ...sizes, artifact: probed.artifact, release, diagnostics, notes };
}
var isSnapshotOptional, findBaselineProblem, isUnconfirmedRemoval;
var init_compare = __esm({
  "src/check/compare.ts"() {
    init_measure();
    init_menu();
    init_text();
    init_compare_menus();
    init_stated_hints();
    init_existing_faults();
    init_bump();
    init_contract();
    init_budgets();
    init_freshness();
    init_incomplete();
    init_files();
    init_lint_servers();
    isSnapshotOptional = ({ base }, { name, baseline }) => baseline === "build" && (base.kind === "commit" ? base.withoutSnapshot.has(name) : base.kind === "unreadable");
    findBaselineProblem = ({ base }, name) => base.kind === "unreadable" ? base : base.kind === "commit" ? base.problems.get(name) : void 0;
    isUnconfirmedRemoval = ({ rule, subject }, { unconfirmed = [] }) => (rule === "tool/removed" || rule === "tool/renamed") && unconfirmed.includes(subject.name);
  }
});

// src/core/rules/release/declared-bump.ts
function readChangesetBump(text, packageName) {
  try {
    const bump = field((0, import_yaml2.parse)(FRONT_MATTER.exec(text)?.[1] ?? "", { logLevel: "error" }), packageName);
    return DECLARED_BUMPS.find((known) => known === bump);
  } catch {
    return void 0;
  }
}
function allowsBreaks(bump, version) {
  if (version === void 0) return bump === "major";
  const current = parseVersion(version);
  const next = current && (0, import_semver2.inc)(current.version, bump);
  return Boolean(next && getReleaseSize(version, next) === "major");
}
var import_semver2, import_yaml2, DECLARED_BUMPS, FRONT_MATTER, BREAKING_TYPE, BREAKING_TOKEN, DENIED_TOKEN, isBreakingTitle;
var init_declared_bump = __esm({
  "src/core/rules/release/declared-bump.ts"() {
    import_semver2 = __toESM(require_semver());
    import_yaml2 = __toESM(require_yaml());
    init_json();
    init_release_size();
    DECLARED_BUMPS = ["major", "minor", "patch"];
    FRONT_MATTER = /^\s*---[ \t]*\r?\n([^]*?)\r?\n[ \t]*---[ \t]*(\r?\n|$)/;
    BREAKING_TYPE = /^[a-z]+(\([^()]*\))?!: /i;
    BREAKING_TOKEN = /(?<![\w-])BREAKING[ -]CHANGES?(?![\w-])/;
    DENIED_TOKEN = /\b(no|non|not|not an?|without|without an?|without any) BREAKING/i;
    isBreakingTitle = (title) => BREAKING_TYPE.test(title) || BREAKING_TOKEN.test(title) && !DENIED_TOKEN.test(title);
  }
});

// src/io/project/changesets.ts
function isIgnored(folder, packageName) {
  const file = import_node_path12.default.join(folder, "config.json");
  const globs = isFile(file) && field(JSON.parse(toText2(import_node_fs11.default.readFileSync(file))), "ignore");
  return Array.isArray(globs) && globs.some((glob) => typeof glob === "string" && matchesGlob(packageName, glob));
}
async function listAddedChangesets(base, root, { folder: packageFolder, name }) {
  const folder = listFoldersUp(packageFolder, root).map((each) => import_node_path12.default.join(each, ".changeset")).find((each) => import_node_fs11.default.existsSync(each));
  if (!folder || isIgnored(folder, name)) return [];
  const added = [];
  for (const absolute of import_node_fs11.default.readdirSync(folder).filter(isChangesetName).map((each) => import_node_path12.default.join(folder, each))) {
    const file = relativePath(root, absolute);
    if (isFile(absolute) && !await base.resolve(file)) added.push({ file, text: toText2(import_node_fs11.default.readFileSync(absolute)) });
  }
  if (!added.length) return [];
  const deleted = base.files.filter(
    (file) => /(^|\/)\.changeset\/[^/]+\.md$/.test(file) && !import_node_fs11.default.existsSync(import_node_path12.default.join(root, file))
  );
  const oldTexts = /* @__PURE__ */ new Set();
  for (const file of deleted) oldTexts.add(toText2(await base.read(file) ?? Buffer.of()));
  return added.filter(({ text }) => !oldTexts.has(text));
}
var import_node_fs11, import_node_path12, isChangesetName, toText2;
var init_changesets = __esm({
  "src/io/project/changesets.ts"() {
    import_node_fs11 = __toESM(require_node_fs());
    import_node_path12 = __toESM(require_node_path());
    init_decode();
    init_glob();
    init_json();
    init_files();
    isChangesetName = (name) => /^[^.].*\.md$/.test(name) && !/^readme\.md$/i.test(name);
    toText2 = (bytes) => decode(bytes).replaceAll("\r\n", "\n");
  }
});

// src/io/project/release-tools.ts
function hasSemanticRelease(text) {
  const manifest = JSON.parse(text);
  const dependency = textField(field(manifest, "devDependencies"), "semantic-release");
  return dependency !== void 0 || typeof field(manifest, "release") === "object";
}
function releasesByTitle(text, configFolder, folder) {
  const config = JSON.parse(text);
  const packages = Object.entries(field(config, "packages") ?? { ".": {} }).filter(([name]) => isInside(import_node_path13.default.join(configFolder, name), folder)).sort(([a], [b]) => b.length - a.length);
  const [nearest] = packages;
  const versioning = textField(nearest?.[1], "versioning") ?? textField(config, "versioning") ?? "";
  return nearest !== void 0 && !/^always-bump-(minor|patch)$/.test(versioning);
}
async function findReleaseTool(tree, folder) {
  const read = async (file) => decode(await tree.read(file) ?? Buffer.of());
  const folders = [...listFoldersUp(folder || "."), ".github"];
  const files = tree.files.filter((file) => folders.includes(import_node_path13.default.posix.dirname(file)));
  const listNamed = (name) => files.filter((file) => name.test(import_node_path13.default.posix.basename(file)));
  const [config] = listNamed(RELEASE_PLEASE_CONFIG);
  if (config) {
    const configFolder = import_node_path13.default.posix.dirname(config).replace(/^\.github$/, ".");
    if (releasesByTitle(await read(config), configFolder, folder || ".")) return "release-please";
  }
  const isCandidate = ([tool]) => !config || tool !== "release-please";
  for (const [tool, name, isConfigured] of SIGNS.filter(isCandidate))
    for (const file of listNamed(name)) if (!isConfigured || isConfigured(await read(file))) return tool;
  for (const file of tree.files.filter((each) => WORKFLOW.test(each))) {
    const text = await read(file);
    const [tool] = WORKFLOW_STEPS.filter(isCandidate).find(([, step]) => step.test(text)) ?? [];
    if (tool) return tool;
  }
  return void 0;
}
var import_node_path13, RELEASE_PLEASE_CONFIG, WORKFLOW, SIGNS, WORKFLOW_STEPS;
var init_release_tools = __esm({
  "src/io/project/release-tools.ts"() {
    import_node_path13 = __toESM(require_node_path());
    init_decode();
    init_json();
    init_files();
    RELEASE_PLEASE_CONFIG = /^\.?release-please-config\.json$/;
    WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
    SIGNS = [
      ["release-please", /^(\.release-please-manifest\.json|release-please\.ya?ml)$/],
      ["semantic-release", /^(\.releaserc(\.(json|ya?ml|[cm]?[jt]s))?|release\.config\.[cm]?[jt]s)$/],
      ["semantic-release", /^package\.json$/, hasSemanticRelease],
      ["semantic-release", /^pyproject\.toml$/, (text) => /^\[tool\.semantic_release[.\]]/m.test(text)]
    ];
    WORKFLOW_STEPS = [
      ["release-please", /^[ \t-]*uses: *["']?[\w-]+\/release-please-action@/m],
      ["semantic-release", /^[ \t-]*uses: *["']?[\w-]+\/(semantic-release-action|python-semantic-release)@/m],
      ["semantic-release", /^[ \t-]*(run: *)?(npx|bunx|yarn|pnpm)( exec| dlx| -y| --yes)* semantic-release(?![\w-])/m]
    ];
  }
});

// src/check/open-breaks.ts
var listOpenBreaks, editDiagnostics, addNote;
var init_open_breaks = __esm({
  "src/check/open-breaks.ts"() {
    init_policy();
    listOpenBreaks = ({ name, diagnostics }, policy) => diagnostics.filter(
      (diagnostic) => getImpact(diagnostic) === "breaking" && applyPolicy(name, [diagnostic], policy).some(({ accepted }) => !accepted)
    );
    editDiagnostics = (result, selected, edit) => {
      const set = new Set(selected);
      return { ...result, diagnostics: result.diagnostics.map((each) => set.has(each) ? edit(each) : each) };
    };
    addNote = (result, note) => ({
      ...result,
      notes: [...result.notes ?? [], note]
    });
  }
});

// src/check/declared-release.ts
async function findDeclaration(server, base, readTitle) {
  const { workspace } = server.target;
  const { manifest: { name, version } = {}, folder } = await identifyServer(server);
  if (name !== void 0) {
    for (const { file, text } of await listAddedChangesets(base, workspace, { folder, name })) {
      const bump = readChangesetBump(text, name);
      if (bump && allowsBreaks(bump, version))
        return `${code(file)} declares a ${bump} release of ${code(name)}, which allows breaking changes.`;
    }
  }
  if (!isBreakingTitle(await readTitle?.() ?? "") || !allowsBreaks("major", version)) return void 0;
  const tool = await findReleaseTool(base, relativePath(workspace, folder));
  return tool && `The pull request's title declares a breaking change to ${tool}.`;
}
async function acceptDeclaredBreaks({ base, config }, results2, readTitle) {
  if (base.kind !== "commit" || base.isMerged) return results2;
  const { tree } = base;
  async function accept(result) {
    const server = config.servers.find(({ name }) => name === result.name);
    const breaks = listOpenBreaks(result, config.policy);
    if (!server || !breaks.length) return result;
    try {
      const reason = await findDeclaration(server, tree, readTitle);
      if (reason === void 0) return result;
      return editDiagnostics(result, breaks, (each) => ({ ...each, accepted: { by: "release", reason } }));
    } catch (error) {
      return addNote(result, `No changeset or title was used to accept a break: ${code(errorMessage(error))}`);
    }
  }
  return Promise.all(results2.map(accept));
}
var init_declared_release = __esm({
  "src/check/declared-release.ts"() {
    init_errors();
    init_text();
    init_declared_bump();
    init_files();
    init_changesets();
    init_release_tools();
    init_open_breaks();
    init_release();
  }
});

// other-part:check/hooks
var listFileGenerators, prepareToolDiscovery, probeWithHooks, registerCheckHooks, runInspections, startsCommand;
var init_hooks = __esm({
  "other-part:check/hooks"() {
    init_engine();
    ({ listFileGenerators, prepareToolDiscovery, probeWithHooks, registerCheckHooks, runInspections, startsCommand } = engine_default()["src/check/hooks.ts"]());
  }
});

// src/check/obsolete-accepts.ts
async function findObsoleteAccepts({ base, config }, results2) {
  const { workspace, file, policy, otherServers } = config;
  if (!policy.accept.length) return [];
  const { findings, usedIds } = applyPolicyToServers(results2, policy);
  if (base.kind !== "commit" || otherServers.length || findings.some(({ incomplete }) => incomplete)) return [];
  const isIn = (list) => (entry) => list?.some(({ id }) => id === entry.id);
  let unused = policy.accept.filter(isIn(base.config.accept)).filter(({ id }) => !usedIds.has(id));
  if (!unused.length) return [];
  try {
    const releases = await base.releases?.() ?? [];
    for (const { tree } of releases) {
      const bytes = await tree.read(relativePath(workspace, file));
      unused = unused.filter(isIn(bytes && (await readConfig(bytes, import_node_path14.default.basename(file))).accept));
    }
    return unused.flatMap(
      ({ id }) => releases[0] ? [acceptObsolete(relativePath(workspace, file), id, releases[0].tag)] : []
    );
  } catch {
    return [];
  }
}
var import_node_path14;
var init_obsolete_accepts = __esm({
  "src/check/obsolete-accepts.ts"() {
    import_node_path14 = __toESM(require_node_path());
    init_load();
    init_policy();
    init_policy_changes();
    init_files();
  }
});

// other-part:check/collect
var buildBase, collect, withBase;
var init_collect = __esm({
  "other-part:check/collect"() {
    init_engine();
    ({ buildBase, collect, withBase } = engine_default()["src/check/collect.ts"]());
  }
});

// src/check/release-gate.ts
async function findTagBase(past, server, { before, after, source }, config) {
  const version = parseVersion(after);
  if (!version) return void 0;
  const tags = await past.listFor(server, before, config);
  const previous = tags[0] && findPreviousRelease({ prefix: tags[0].prefix, version }, tags);
  return previous && asTagBase(await past.open(previous), previous, after, source);
}
async function checkAsTag(pullContext, tagBase, getRefreshCommand) {
  const base = await buildBase(await loadBase(tagBase, pullContext.config), pullContext);
  if (base.kind === "unreadable") throw new Error(base.reason);
  const context = withBase(pullContext, base);
  const diffs = diffMenus(context);
  const releases = await findReleases(context, diffs);
  const results2 = diffs.map((diff, index) => compareServer(context, diff, releases[index] ?? {}, getRefreshCommand));
  const isRemoved = ({ name }) => !pullContext.servers.some(({ server }) => server.name === name);
  return compareRepository(context, results2).filter((result) => result.release ?? isRemoved(result));
}
function addTagResult(pullResult, tagResult, previous, policy) {
  const toFinding2 = (diagnostic) => applyPolicy(pullResult.name, [diagnostic], policy)[0];
  const diagnostics = pullResult.diagnostics.filter(({ rule }) => rule !== "release/bump-too-small");
  const positions = new Map(diagnostics.map((diagnostic, index) => [toFinding2(diagnostic)?.id, index]));
  for (const diagnostic of tagResult.diagnostics) {
    const finding = toFinding2(diagnostic);
    if (!finding) continue;
    const position = positions.get(finding.id);
    if (position !== void 0) {
      const kept = diagnostics[position];
      if (finding.fails && !(kept && toFinding2(kept)?.fails)) diagnostics[position] = diagnostic;
    } else if (finding.impact === "breaking") {
      if (finding.accepted?.by === "merged") continue;
      diagnostics.push({ ...diagnostic, fix: `This differs from the last release, ${previous}. ${diagnostic.fix}` });
    } else if (diagnostic.rule === "base/unreadable") {
      const message = diagnostic.message.replace(/^The base/, () => `The last release, ${previous},`);
      diagnostics.push({ ...diagnostic, message });
    } else if (finding.fails || finding.incomplete || diagnostic.rule === "release/bump-too-small") {
      diagnostics.push(diagnostic);
    }
  }
  return { ...pullResult, diagnostics };
}
async function applyReleaseGate(context, results2, past, getRefreshCommand) {
  const { config } = context;
  const byName = new Map(results2.map((result) => [result.name, result]));
  const comparedReleases = /* @__PURE__ */ new Set();
  let blocksLabel = false;
  for (const server of config.servers) {
    const result = byName.get(server.name);
    if (!result?.release || result.release.source === "tags") continue;
    const { after } = result.release;
    try {
      const base = await findTagBase(past, server, result.release, config);
      if (!base || comparedReleases.has(`${base.name} ${after}`)) continue;
      const tagResults = await checkAsTag(context, base, getRefreshCommand);
      comparedReleases.add(`${base.name} ${after}`);
      for (const tagResult of tagResults) {
        const pullResult = byName.get(tagResult.name) ?? { ...tagResult, diagnostics: [] };
        const { findings } = applyPolicyToServers(tagResults, config.policy);
        const fails = findings.some(
          (each) => each.server === tagResult.name && each.impact === "breaking" && each.fails
        );
        blocksLabel ||= fails;
        const note = tagResult.baseline === "none" ? `The last release, ${code(base.name)}, has no snapshot of ${code(tagResult.name)}, so the size of this version step was not checked against it.` : `This change sets the version to ${code(after)}, so it is also compared with the last release, ${code(base.name)}, as its tag will be.`;
        const advice = fails ? " No label, changeset or title accepts a break in a tag." : "";
        byName.set(
          tagResult.name,
          addNote(addTagResult(pullResult, tagResult, code(base.name), config.policy), note + advice)
        );
      }
    } catch (error) {
      const problem = releaseUnreadable(server.name, errorMessage(error));
      byName.set(server.name, { ...result, diagnostics: [...result.diagnostics, problem] });
    }
  }
  return { results: [...byName.values()], blocksLabel };
}
var init_release_gate = __esm({
  "src/check/release-gate.ts"() {
    init_errors();
    init_text();
    init_policy();
    init_bump();
    init_release_size();
    init_tags();
    init_baseline();
    init_collect();
    init_compare_repository();
    init_compare();
    init_open_breaks();
    init_past_releases();
    init_release();
  }
});

// src/core/rules/release/unreleased.ts
function filterUnshipped(server, breaks, { released, before, after }) {
  const sinceRelease = findMenuChanges(server, released, after);
  const merged = new Set(findMenuChanges(server, released, before).map(getChangeKey));
  function isNoticedAs(own, change) {
    if (getSubjectKey(change) !== getSubjectKey(own)) return false;
    const impact = getImpact(change);
    if ((impact === "breaking" || change.unsure) && !merged.has(getChangeKey(change))) return true;
    return (impact === "breaking" || impact === "risky") && pathsOverlap(own, change);
  }
  return breaks.filter((own) => !sinceRelease.some((change) => hidesSubject(change, own) || isNoticedAs(own, change)));
}
var getSubjectKey, getChangeKey, isWithin, pathsOverlap, hidesSubject;
var init_unreleased = __esm({
  "src/core/rules/release/unreleased.ts"() {
    init_json();
    init_menu();
    init_compare_menus();
    init_resource_changes();
    init_policy();
    getSubjectKey = ({ subject: { kind, name } }) => `${kind} ${kind === "template" ? normalizeTemplate(name) : name}`;
    getChangeKey = (change) => stableStringify([change.rule, getSubjectKey(change), change.path ?? "", change.values?.map((v) => v ?? null) ?? []]);
    isWithin = (inner, outer) => !outer || inner === outer || /^[.[]/.test(inner.replace(outer, ""));
    pathsOverlap = ({ path: a = "" }, { path: b = "" }) => a.startsWith(b) ? isWithin(a, b) : b.startsWith(a) && isWithin(b, a);
    hidesSubject = ({ rule, values = [] }, { subject }) => rule === "menu/not-compared" && (subject.kind !== "tool" || HIDDEN_TOOL_SOURCES.some((source) => values.includes(source)));
  }
});

// src/check/unreleased-breaks.ts
async function findUnshipped(context, { probed: { server }, before, after }, breaks, past) {
  const { base, config } = context;
  if (base.kind !== "commit" || !before || !after) return [];
  if (server.baseline === "build" && server.unreleased !== "accept") return [];
  const version = await readBaseVersion(server, base);
  const selection = selectShippedReleases(await past.listFor(server, version, config), version);
  if ("unknown" in selection) throw new Error(selection.unknown);
  let unshipped = breaks;
  for (const release of [...selection.current, ...selection.older]) {
    if (!unshipped.length) break;
    const opened = await buildBase(await loadBase(await past.open(release), config), {
      ...context,
      config: { ...config, servers: [server] }
    });
    if (opened.kind !== "commit" || opened.problems.has(server.name)) throw new Error(`${release.tag} is unreadable`);
    const released = opened.menus.get(server.name);
    if (released) unshipped = filterUnshipped(server.name, unshipped, { released, before, after });
    else if (selection.current.includes(release)) throw new Error(`${release.tag} has no snapshot`);
    else break;
  }
  return unshipped;
}
async function markUnreleasedBreaks(context, diffs, results2, past) {
  async function mark(result) {
    const diff = diffs.find(({ probed }) => probed.server.name === result.name);
    const changes = new Set(diff?.changes);
    const breaks = listOpenBreaks(result, context.config.policy).filter((each) => changes.has(each));
    if (!diff || !breaks.length) return result;
    const isAccepted = diff.probed.server.unreleased === "accept";
    try {
      return editDiagnostics(result, await findUnshipped(context, diff, breaks, past), (each) => ({
        ...each,
        message: each.message + UNRELEASED_SENTENCE,
        ...isAccepted ? { accepted: { by: "release", reason: "It is unreleased, and the config has `unreleased: accept`." } } : { fix: `${each.fix} If callers only get tagged releases, set \`unreleased: accept\` in the config.` }
      }));
    } catch (error) {
      const note = `\`unreleased: accept\` was not applied, because it is not known what was released: ${code(errorMessage(error))}.`;
      return isAccepted ? addNote(result, note) : result;
    }
  }
  const marked = [];
  for (const result of results2) marked.push(await mark(result));
  return marked;
}
var init_unreleased_breaks = __esm({
  "src/check/unreleased-breaks.ts"() {
    init_errors();
    init_text();
    init_tags();
    init_unreleased();
    init_baseline();
    init_collect();
    init_open_breaks();
    init_release();
    init_cause();
  }
});

// src/check/steps.ts
var init_steps = __esm({
  "src/check/steps.ts"() {
    init_build_report();
    init_compare_repository();
    init_compare();
    init_declared_release();
    init_hooks();
    init_obsolete_accepts();
    init_past_releases();
    init_printed_commands();
    init_release_gate();
    init_release();
    init_unreleased_breaks();
  }
});

// export:check/steps
var require_steps = __commonJS({
  "export:check/steps"(exports2, module2) {
    init_steps();
    module2.exports = { PastReleases, acceptDeclaredBreaks, addToFirstServer, applyReleaseGate, buildReport, compareRepository, compareServer, diffMenus, findObsoleteAccepts, findReleases, markUnreleasedBreaks, renderAcceptCommand, renderRefreshCommand, runInspections };
  }
});

// export:core/model/deprecation
var require_deprecation = __commonJS({
  "export:core/model/deprecation"(exports2, module2) {
    init_deprecation();
    module2.exports = { hasDeprecationNotice, isDeprecated };
  }
});

// export:core/model/finding
var require_finding = __commonJS({
  "export:core/model/finding"(exports2, module2) {
    init_finding();
    module2.exports = { IMPACTS, SEVERITIES, needsRefresh };
  }
});

// export:core/report/describe-artifact
var require_describe_artifact = __commonJS({
  "export:core/report/describe-artifact"(exports2, module2) {
    init_describe_artifact();
    module2.exports = { describeInstalledArtifact, listLibraries };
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

// src/core/report/group-findings.ts
function getSharedId({ representative, findings }) {
  const id = getAcceptId(representative);
  return findings.every((finding) => getAcceptId(finding) === id) ? id : void 0;
}
function createGroup(representative, findings) {
  const { kind } = representative.subject;
  const names = [...new Set(findings.map(({ subject }) => code(subject.name)))];
  const showsCount = names.length > MAX_NAMES_IN_HEADLINE;
  const subjects = showsCount ? count(names.length, kind, kind === "capability" ? "capabilities" : void 0) : formatList(names);
  const predicate = getPredicate(representative);
  const message = names.length > 1 ? getSharedMessage(representative) : representative.message;
  let text = LIST_ENTRY_KINDS.has(kind) || kind === "capability" ? `${subjects}: ${message}` : message;
  if (predicate !== void 0) text = `${subjects} ${names.length > 1 ? pluralize(predicate) : predicate}`;
  const [headline, rest] = splitHeadline(text);
  return {
    representative,
    findings,
    headline,
    detail: [showsCount ? `They are ${formatList(names, representative.impact ? 30 : 6)}.` : "", rest].filter(Boolean).join(" ")
  };
}
function splitAroundPath({ representative, headline }) {
  const isMinor = representative.path !== void 0 && !representative.fails && !representative.wording && representative.impact !== "breaking";
  const parts = isMinor ? headline.split(`: ${code(representative.path ?? "")} `) : [];
  return parts.length === 2 && representative.witness === void 0 ? parts : void 0;
}
function mergePaths([first, ...rest]) {
  const [subjects, predicate] = splitAroundPath(first) ?? [];
  if (!rest.length || subjects === void 0 || predicate === void 0) return first;
  const groups = [first, ...rest];
  const paths = groups.map(({ representative }) => code(representative.path ?? ""));
  const findings = groups.flatMap((group) => group.findings);
  return { ...first, findings, headline: `${subjects}: ${formatList(paths, 30)} ${pluralize(predicate)}` };
}
function groupFindings(findings) {
  const groups = groupBy(findings, getCauseKey).map((group) => createGroup(group[0], group));
  return groupBy(groups, (group, index) => {
    const { rule, severity, existing, accepted } = group.representative;
    const parts = splitAroundPath(group);
    const canMerge = parts && group.detail === "" && pluralize(parts[1] ?? "") !== parts[1];
    return JSON.stringify(canMerge ? [listServers2(group), rule, severity, existing, accepted, parts] : index);
  }).map(mergePaths);
}
var MAX_NAMES_IN_HEADLINE, IRREGULAR_VERBS, LIST_ENTRY_KINDS, listServers2, getAcceptId, pluralize;
var init_group_findings = __esm({
  "src/core/report/group-findings.ts"() {
    init_group();
    init_text();
    init_cause();
    init_message_spans();
    MAX_NAMES_IN_HEADLINE = 3;
    IRREGULAR_VERBS = { was: "were", is: "are", has: "have", does: "do" };
    LIST_ENTRY_KINDS = /* @__PURE__ */ new Set(["tool", "prompt", "resource", "template"]);
    listServers2 = ({ findings }) => [...new Set(findings.map(({ server }) => server))];
    getAcceptId = ({ id, groupId }) => groupId ?? id;
    pluralize = (predicate) => predicate.replace(
      /(?<=^(?:now |no longer |already |still )?)[a-z]+s\b/,
      (verb) => IRREGULAR_VERBS[verb] ?? verb.replace(/ies$/, "ys").replace(/(?<=ss|ch|sh|x)es$|s$/, "")
    );
  }
});

// export:core/report/group-findings
var require_group_findings = __commonJS({
  "export:core/report/group-findings"(exports2, module2) {
    init_group_findings();
    module2.exports = { getAcceptId, getSharedId, groupFindings, listServers: listServers2 };
  }
});

// src/core/report/needs-comment.ts
var QUIET_RULES, isNoteworthy, needsComment;
var init_needs_comment = __esm({
  "src/core/report/needs-comment.ts"() {
    QUIET_RULES = ["list/reordered", "policy/accept-obsolete"];
    isNoteworthy = ({ rule, existing, fails }) => fails || !existing && !QUIET_RULES.includes(rule);
    needsComment = ({ findings, servers }) => findings.some(isNoteworthy) || servers.some(({ baseline }) => baseline === "none");
  }
});

// export:core/report/needs-comment
var require_needs_comment = __commonJS({
  "export:core/report/needs-comment"(exports2, module2) {
    init_needs_comment();
    module2.exports = { isNoteworthy, needsComment };
  }
});

// other-part:core/report/sections
var REPORT_SECTIONS, listsAllFaults, registerReportSection;
var init_sections = __esm({
  "other-part:core/report/sections"() {
    init_engine();
    ({ REPORT_SECTIONS, listsAllFaults, registerReportSection } = engine_default()["src/core/report/sections.ts"]());
  }
});

// src/core/report/overview.ts
function getSection(finding) {
  if (finding.accepted) return "accepted";
  if (finding.existing) return "existing";
  if (finding.fails || finding.severity === "error") return "serious";
  if (finding.severity === "warning") return "warnings";
  if (isFault2(finding)) return "hints";
  if (!finding.impact || finding.impact === "breaking" || finding.impact === "risky") return "notices";
  return finding.wording ? "wording" : "safe";
}
function groupBySection({ findings }, transform = (group) => group) {
  const sections = {
    serious: [],
    warnings: [],
    accepted: [],
    notices: [],
    safe: [],
    wording: [],
    hints: [],
    existing: []
  };
  for (const group of groupFindings(findings)) sections[getSection(group.representative)].push(transform(group));
  return sections;
}
function getStatus(report) {
  if (report.verdict !== "pass") return report.verdict === "fail" ? "failed" : "incomplete";
  return report.findings.some((finding) => ["serious", "warnings"].includes(getSection(finding))) ? "warning" : "passed";
}
function listCounts(report) {
  const { findings } = report;
  const active = findings.filter(({ existing, accepted: accepted2, incomplete }) => !existing && !accepted2 && !incomplete);
  const breaking = active.filter(({ impact }) => impact === "breaking");
  const rest = active.filter(({ impact }) => impact !== "breaking");
  const isSnapshot = ({ subject, severity }) => subject.kind === "snapshot" && severity === "error";
  const errors = rest.filter((finding) => finding.severity === "error" && !isSnapshot(finding));
  const warnings = rest.filter(({ severity }) => severity === "warning");
  const accepted = findings.filter((finding) => finding.accepted && finding.impact === "breaking");
  const formatCount = (group, noun) => group.length ? [count(group.length, noun)] : [];
  const stale = rest.filter(isSnapshot);
  const staleSnapshot = stale.find(({ rule }) => rule !== "docs/stale");
  const serious = [
    ...formatCount(breaking, "breaking change"),
    ...formatCount(errors, "error"),
    ...staleSnapshot ? [staleSnapshot.rule === "snapshot/missing" ? "snapshot missing" : "snapshot out of date"] : [],
    ...stale.length && !staleSnapshot ? ["tool reference out of date"] : []
  ];
  return [
    ...serious,
    ...formatCount(accepted, "accepted break"),
    ...serious.length && !isFaultList(report) ? [] : formatCount(warnings, "warning")
  ];
}
function getCleanTitle(report) {
  const { command, findings, servers } = report;
  if (command === "snapshot") return "menu recorded";
  const featureTitle = REPORT_SECTIONS.map((section) => section.title?.(report)).find((title) => title !== void 0);
  if (featureTitle !== void 0) return featureTitle;
  if (isFaultList(report)) return findings.length ? "no errors or warnings" : "no faults";
  if (findings.some((finding) => finding.impact && isNoteworthy(finding))) return "no breaking changes";
  if (servers.some(({ bump }) => bump === "minor" || bump === "major")) return "nothing to report";
  return servers.some(({ baseline }) => baseline === "none") ? "no baseline to compare with yet" : "the menu is unchanged";
}
function getTitle(report) {
  const parts = listCounts(report);
  if (report.findings.some(({ incomplete }) => incomplete)) {
    if (report.verdict === "fail") parts.push("not all could be checked");
    else parts.unshift("could not check");
  }
  if (!parts.length) parts.push(getCleanTitle(report));
  const delta = report.servers.reduce((sum2, server) => sum2 + getTokenDelta(server), 0);
  if (delta) parts.push(`${formatSigned(delta)} ${Math.abs(delta) === 1 ? "token" : "tokens"} per conversation`);
  return parts.join(" \xB7 ").replace(/^./, (first) => first.toUpperCase());
}
function formatFigures({ before, after }, prefix, noun) {
  if (after === null) return [];
  const current = prefix + count(after, noun);
  return [before === null || before === after ? current : `${prefix}${formatNumber(before)} \u2192 ${current}`];
}
function describeBaseline2({ base }, { baseline, baseBuilt }) {
  if (baseline === "committed") return " against its committed snapshot";
  if (!base) return "";
  const name = code(base.name) + (base.commit ? ` (${code(base.commit.slice(0, 7))})` : "");
  if (baseBuilt) return ` against ${name}, built and started`;
  return baseline === "none" ? `: no baseline, as ${name} has no snapshot of it` : ` against ${name}`;
}
function describeServer(report, server, render, emphasize) {
  const parts = [
    code(server.name) + describeBaseline2(report, server),
    ...formatFigures(server.tools, "", "tool"),
    ...formatFigures(server.tokens, "~", "token"),
    ...REPORT_SECTIONS.flatMap((section) => section.serverSummary?.(server) ?? [])
  ].map(render);
  if (server.bump !== "none") parts.push(`suggests a ${emphasize(server.bump)} release`);
  if (server.release) parts.push(render(`version ${code(server.release.before)} \u2192 ${code(server.release.after)}`));
  return parts.join(" \xB7 ");
}
function describeWaiver(report) {
  const { gate, verdict, findings } = report;
  const setting = gate.failOn === "never" ? "`fail-on: never`" : "`on-incomplete: warn`";
  if (verdict === "incomplete" && getExitCode(report) === 0)
    return `This run proved nothing either way. It passes only because of ${setting}.`;
  const wouldFail = verdict === "pass" && findings.some((finding) => getSection(finding) === "serious");
  return wouldFail ? `This run passes only because of ${setting}.` : void 0;
}
function describeWitness({
  representative,
  findings
}) {
  const value = representative.witness === void 0 ? representative.partialWitness : representative.witness;
  if (value === void 0) return void 0;
  const owner = findings.some(({ subject }) => subject.name !== representative.subject.name) ? ` of ${code(representative.subject.name)}` : "";
  const isOutput = representative.rule.startsWith("output/");
  const label = representative.witness === void 0 ? `this value${representative.path ? ` for ${code(representative.path)}` : ""}` : `this ${isOutput ? "result" : "call"}${owner}`;
  const indented = JSON.stringify(value, null, 2);
  const compact = indented.replace(/\n\s*/g, " ");
  return {
    intro: isOutput ? `The new schema allows ${label}, and the old one did not:` : `The old schema allowed ${label}, and the new one rejects it:`,
    json: compact.length <= 100 ? compact : indented
  };
}
var isFault2, countFindings, isFaultList, isAcceptable, listAcceptableCauses, formatAcceptCommand;
var init_overview = __esm({
  "src/core/report/overview.ts"() {
    init_group();
    init_report();
    init_text();
    init_table();
    init_group_findings();
    init_needs_comment();
    init_sections();
    isFault2 = ({ rule }) => isRuleId(rule) && getRule(rule).kind === "fault";
    countFindings = (groups) => groups.reduce((sum2, { findings }) => sum2 + findings.length, 0);
    isFaultList = (report) => report.command === "lint" || listsAllFaults(report);
    isAcceptable = ({ fails, subject }) => fails && subject.kind !== "snapshot";
    listAcceptableCauses = ({ findings }) => groupBy(findings.filter(isAcceptable), getAcceptId);
    formatAcceptCommand = ({ howToAccept }, causes) => `${howToAccept?.command ?? "menulock accept"} ${causes.map(([first]) => getAcceptId(first)).join(" ")} --reason "WHY"`;
  }
});

// export:core/report/overview
var require_overview = __commonJS({
  "export:core/report/overview"(exports2, module2) {
    init_overview();
    module2.exports = { countFindings, describeServer, describeWaiver, describeWitness, formatAcceptCommand, getStatus, getTitle, groupBySection, isAcceptable, isFault: isFault2, listAcceptableCauses };
  }
});

// src/core/report/paint.ts
var STYLES, createPainter;
var init_paint = __esm({
  "src/core/report/paint.ts"() {
    STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
    createPainter = (useColor) => (style, text) => useColor ? `\x1B[${STYLES[style]}m${text}\x1B[0m` : text;
  }
});

// export:core/report/paint
var require_paint = __commonJS({
  "export:core/report/paint"(exports2, module2) {
    init_paint();
    module2.exports = { createPainter };
  }
});

// other-part:core/report/escape-log
var escapeForLog, escapeWorkflowCommands;
var init_escape_log = __esm({
  "other-part:core/report/escape-log"() {
    init_engine();
    ({ escapeForLog, escapeWorkflowCommands } = engine_default()["src/core/report/escape-log.ts"]());
  }
});

// src/core/report/token-chart.ts
function renderBars({ tools }, paint, maxRows) {
  const rows = tools.slice(0, maxRows).map((tool) => ({ ...tool, name: truncate(toOneLine(tool.name), MAX_NAME_LENGTH) }));
  const width = rows.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  const toWidth = (tokens) => Math.round(tokens / (rows[0]?.total ?? 1) * BAR_WIDTH);
  const lines = rows.map(({ name, total, description, schema: schema2 }) => {
    const [descriptionWidth, barWidth] = [toWidth(description), Math.min(toWidth(description + schema2), BAR_WIDTH)];
    const bar = paint("cyan", "\u2588".repeat(descriptionWidth)) + paint("yellow", "\u2592".repeat(Math.max(0, barWidth - descriptionWidth)));
    return `${name.padEnd(width)} ${formatTokens(total)} ${bar}${" ".repeat(BAR_WIDTH - barWidth)} ${paint("dim", `${formatNumber(description)} + ${formatNumber(schema2)}`)}`;
  });
  const rest = tools.slice(maxRows);
  const more = rest.length ? [
    `${count(rest.length, "more tool")}: ~${formatNumber(sum(rest.map(({ total }) => total)))} (--verbose lists them)`
  ] : [];
  return rows.length ? [
    `${paint("bold", "By tool")}  ${paint("cyan", "\u2588")} description + ${paint("yellow", "\u2592")} schema`,
    ...lines,
    ...more
  ] : [];
}
function describeSaving(saving) {
  if (saving.kind === "unused-definitions")
    return `drop ${count(saving.names.length, "unused definition")} (${formatNames2(saving.names)})`;
  return `share the block that appears ${saving.paths.length} times (${formatNames2(saving.paths)})`;
}
function renderSavings({ savings }, total, paint, maxRows) {
  const rows = groupBy(savings, describeSaving).map((group) => ({ advice: describeSaving(group[0]), group, saves: sum(group.map(({ saves }) => saves)) })).sort((a, b) => b.saves - a.saves);
  const saved = sum(rows.map(({ saves }) => saves));
  if (!saved) return [];
  return [
    paint(
      "bold",
      `~${formatNumber(saved)} tokens (${Math.round(100 * saved / total)}%) can be removed with no change in meaning`
    ),
    ...rows.slice(0, maxRows).map(({ advice, group, saves }) => {
      const tools = group.length > 2 ? count(group.length, "tool") : formatNames2(group.map(({ tool }) => tool));
      return `${formatTokens(saves)}  ${tools}: ${advice}`;
    }),
    ...rows.length > maxRows ? [
      `${formatTokens(sum(rows.slice(maxRows).map(({ saves }) => saves)))}  ${formatNumber(rows.length - maxRows)} more (--verbose lists them)`
    ] : [],
    ...savings.some(({ kind }) => kind === "repeated-block") ? ["A shared block needs `$ref`, which some Gemini clients reject."] : []
  ];
}
function renderTokenChart({ name, tokens, costs }, paint, verbose) {
  if (!costs) return [];
  const total = tokens.after ?? 0;
  const getMaxRows = (key) => verbose ? Infinity : MAX_ROWS[key];
  const enums = costs.enums.slice(0, getMaxRows("enums")).map(
    ({ tool, path: path15, values, tokens: cost }) => `${formatTokens(cost)}  ${code(tool)}: ${code(path15)}, ${count(values, "value")}`
  );
  const blocks = [
    [
      paint("bold", `${code(name)}: ~${formatNumber(total)} tokens up front, for ${count(costs.tools.length, "tool")}`),
      `${formatTokens(sum(costs.tools.map(({ description }) => description)))}  descriptions`,
      `${formatTokens(sum(costs.tools.map(({ schema: schema2 }) => schema2)))}  input schemas`,
      `${formatTokens(costs.instructions)}  instructions`,
      `${formatTokens(costs.deferred)}  in a client that defers tools and starts with only names and instructions`
    ],
    renderBars(costs, paint, getMaxRows("tools")),
    enums.length ? [paint("bold", "Largest enums"), ...enums] : [],
    renderSavings(costs, total, paint, getMaxRows("savings"))
  ];
  return blocks.filter((lines) => lines.length).map((lines) => lines.join("\n"));
}
var BAR_WIDTH, MAX_NAME_LENGTH, MAX_ROWS, sum, formatTokens, formatNames2;
var init_token_chart = __esm({
  "src/core/report/token-chart.ts"() {
    init_group();
    init_text();
    BAR_WIDTH = 36;
    MAX_NAME_LENGTH = 34;
    MAX_ROWS = { tools: 20, enums: 5, savings: 6 };
    sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
    formatTokens = (tokens) => `~${formatNumber(tokens)}`.padStart(8);
    formatNames2 = (items) => formatList(
      [...new Set(items)].map((item) => code(item, 60)),
      3
    );
  }
});

// lazy:diff
var require_diff = __commonJS({
  "lazy:diff"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/diff.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/core/report/word-diff.ts
function shortenUnchanged(words, isFirst, isLast) {
  const [head, tail] = [isFirst ? 0 : CONTEXT_WORDS * 2, isLast ? 0 : CONTEXT_WORDS * 2];
  if (words.length <= head + tail + 4) return words.join("");
  return [
    words.slice(0, head).join("").trimEnd(),
    "\u2026",
    words.slice(words.length - tail).join("").trimStart()
  ].filter(Boolean).join(" ");
}
function diffWords(before, after, maxSegmentLength = 2e3) {
  const [oldWords, newWords] = [splitWords(toPlainText(before)), splitWords(toPlainText(after))];
  const parts = (before && after ? (0, import_diff.diffArrays)(oldWords, newWords, { maxEditLength: MAX_EDITS }) : void 0) ?? [
    { value: oldWords, removed: true, added: false },
    { value: newWords, removed: false, added: true }
  ];
  const segments = [];
  let edit = { removed: "", added: "" };
  const flushEdit = () => {
    const sharesSpace = edit.removed.endsWith(" ") && edit.added.endsWith(" ");
    for (const state of ["removed", "added"]) {
      const text = sharesSpace ? edit[state].slice(0, -1) : edit[state];
      if (text) segments.push({ state, text });
    }
    if (sharesSpace) segments.push({ state: "kept", text: " " });
    edit = { removed: "", added: "" };
  };
  parts.forEach(({ value, removed, added }, index) => {
    const text = value.join("");
    const [isFirst, isLast] = [index === 0, index === parts.length - 1];
    const isCoincidence = !removed && !added && !isFirst && !isLast && text.trim().length <= 3;
    if (removed || isCoincidence) edit.removed += text;
    if (added || isCoincidence) edit.added += text;
    if (removed || added || isCoincidence) return;
    flushEdit();
    segments.push({ state: "kept", text: shortenUnchanged(value, isFirst, isLast) });
  });
  flushEdit();
  return segments.map(({ state, text }) => ({ state, text: truncate(text, maxSegmentLength) }));
}
var import_diff, CONTEXT_WORDS, MAX_EDITS, splitWords;
var init_word_diff = __esm({
  "src/core/report/word-diff.ts"() {
    import_diff = __toESM(require_diff());
    init_prose();
    init_text();
    CONTEXT_WORDS = 8;
    MAX_EDITS = 600;
    splitWords = (text) => text.match(/\s+|[.,:;!?]|[^\s.,:;!?]+(?:[.:]+[^\s.,:;!?]+)*/g) ?? [];
  }
});

// src/core/report/text-report.ts
function getLabel({ representative }) {
  if (representative.incomplete) return ["incomplete", "yellow"];
  if (representative.accepted) return ["accepted", "cyan"];
  const style = representative.severity === "error" ? "red" : representative.severity === "warning" ? "yellow" : "cyan";
  return [
    representative.impact === "cosmetic" && representative.severity !== "info" ? representative.severity : representative.impact ?? representative.severity,
    style
  ];
}
function renderDetails(group, paint) {
  const { wording, quote: quote2, fix, command, accepted, severity } = group.representative;
  const witness = describeWitness(group);
  const details = [toOneLine(group.detail)];
  if (witness) details.push(`${toOneLine(witness.intro)} ${escapeInvisible(truncate(witness.json, 2e3))}`);
  if (quote2) details.push(escapeInvisible(quote2).replace(/^/gm, "\u2502 "));
  if (wording) {
    const segments = diffWords(wording.before, wording.after, MAX_SEGMENT_LENGTH);
    details.push(
      segments.map(
        ({ state, text }) => paint(DIFF_MARKS[state][2], DIFF_MARKS[state][0] + toOneLine(text) + DIFF_MARKS[state][1])
      ).join("")
    );
  }
  if (accepted) details.push(`Reason: ${toOneLine(accepted.reason)}`);
  else if (fix !== NOTHING_TO_DO && (severity !== "info" || !group.representative.impact))
    details.push(`\u2192 ${toOneLine(fix)}`);
  if (command) details.push(`$ ${escapeInvisible(command)}`);
  return details.filter(Boolean).map((detail) => detail.replace(/^/gm, INDENT));
}
function renderShortened(groups, render, paint) {
  return groupBy(
    groups,
    ({ representative }, index) => isFault2(representative) ? `${representative.rule} ${representative.severity}` : String(index)
  ).flatMap((sameRule) => {
    const shown = sameRule.slice(0, MAX_GROUPS[sameRule[0].representative.severity]).map(render);
    const rest = countFindings(sameRule.slice(shown.length));
    return rest ? shown.with(
      -1,
      `${shown.at(-1) ?? ""}
${paint("dim", `${INDENT}\u2026 and ${rest} more of this rule (--verbose lists them)`)}`
    ) : shown;
  });
}
function renderText(report, options = {}) {
  const { verbose = false } = options;
  const paint = createPainter(options.color ?? false);
  const charts = report.servers.flatMap((server) => renderTokenChart(server, paint, verbose));
  if (charts.length && !report.findings.length) return `${escapeWorkflowCommands(charts.join("\n\n"))}
`;
  const showsAll = verbose || listsAllFaults(report);
  const render = (group) => {
    const [label, style2] = getLabel(group);
    const { rule, unsure, severity } = group.representative;
    const tags = [
      report.servers.length > 1 && listServers2(group).join(" "),
      rule,
      unsure && "unsure",
      severity !== "info" && getSharedId(group)
    ];
    const heading = `${paint(style2, label)} ${toOneLine(group.headline)} ${paint("dim", `[${toOneLine(tags.filter(Boolean).join(" "))}]`)}`;
    const isHint = !showsAll && severity === "info" && isFault2(group.representative);
    return [heading, ...isHint ? [] : renderDetails(group, paint)].join("\n");
  };
  const show = (groups) => showsAll ? groups.map(render) : renderShortened(groups, render, paint);
  const { existing, serious, warnings, accepted, ...rest } = groupBySection(report);
  const [mark, style] = STATUS_MARKS[getStatus(report)];
  const waiver = describeWaiver(report);
  const isCheck = report.command === "check";
  const existingShown = existing.filter(
    ({ representative }) => verbose || !isCheck || representative.severity === "error"
  );
  const existingTitle = isCheck ? `${count(countFindings(existing), "fault")} that this change did not introduce` : "Faults found";
  const toAccept = isCheck ? listAcceptableCauses(report).slice(0, 100) : [];
  const blocks = [
    [
      paint(style, paint("bold", `${mark} ${getTitle(report)}`)),
      ...report.servers.map((server) => describeServer(report, server, toOneLine, (word) => paint("bold", word)))
    ].join("\n"),
    waiver && paint("yellow", waiver),
    ...REPORT_SECTIONS.flatMap((section) => section.text?.(report, { paint, verbose }) ?? []),
    ...show([...serious, ...warnings, ...accepted]),
    show(Object.values(rest).flat()).join("\n"),
    existing.length > 0 && [
      existingTitle + (existingShown.length < existing.length ? " (--verbose lists them all)" : ":"),
      ...show(existingShown)
    ].join("\n"),
    ...charts,
    toAccept.length > 0 && `If this is intended, run: ${toOneLine(formatAcceptCommand(report, toAccept))}`,
    report.notes.map(toOneLine).join("\n")
  ];
  return `${escapeWorkflowCommands(blocks.filter(Boolean).join("\n\n"))}
`;
}
var STATUS_MARKS, DIFF_MARKS, MAX_SEGMENT_LENGTH, MAX_GROUPS, INDENT;
var init_text_report = __esm({
  "src/core/report/text-report.ts"() {
    init_group();
    init_text();
    init_rules2();
    init_escape_log();
    init_group_findings();
    init_overview();
    init_paint();
    init_sections();
    init_token_chart();
    init_word_diff();
    STATUS_MARKS = {
      failed: ["\u2717", "red"],
      incomplete: ["?", "yellow"],
      warning: ["!", "yellow"],
      passed: ["\u2713", "green"]
    };
    DIFF_MARKS = { kept: ["", "", "dim"], removed: ["[-", "-]", "red"], added: ["{+", "+}", "green"] };
    MAX_SEGMENT_LENGTH = 300;
    MAX_GROUPS = { error: 10, warning: 2, info: 1 };
    INDENT = " ".repeat(4);
  }
});

// export:core/report/text-report
var require_text_report = __commonJS({
  "export:core/report/text-report"(exports2, module2) {
    init_text_report();
    module2.exports = { renderText };
  }
});

// export:core/report/word-diff
var require_word_diff = __commonJS({
  "export:core/report/word-diff"(exports2, module2) {
    init_word_diff();
    module2.exports = { diffWords };
  }
});

// export:core/rules/agents/hidden-text
var require_hidden_text = __commonJS({
  "export:core/rules/agents/hidden-text"(exports2, module2) {
    init_hidden_text();
    module2.exports = { findAddedHiddenText, findHiddenText };
  }
});

// export:core/rules/agents/ids
var require_ids = __commonJS({
  "export:core/rules/agents/ids"(exports2, module2) {
    init_ids();
    module2.exports = { findUnobtainableIds };
  }
});

// export:core/rules/agents/parsed-tool
var require_parsed_tool = __commonJS({
  "export:core/rules/agents/parsed-tool"(exports2, module2) {
    init_parsed_tool();
    module2.exports = { listProse, parseMenuTools };
  }
});

// export:core/rules/agents/split-text
var require_split_text = __commonJS({
  "export:core/rules/agents/split-text"(exports2, module2) {
    init_split_text();
    module2.exports = { FILLER_WORDS, parseWordList, quoteExcerpt, splitIntoSentences, stem, toLowercaseWords, toWordStems };
  }
});

// export:core/rules/agents/unknown-tools
var require_unknown_tools = __commonJS({
  "export:core/rules/agents/unknown-tools"(exports2, module2) {
    init_unknown_tools();
    module2.exports = { findUnknownTools };
  }
});

// export:core/rules/agents/verbs
var require_verbs = __commonJS({
  "export:core/rules/agents/verbs"(exports2, module2) {
    init_verbs();
    module2.exports = { LIST_VERBS, findWriteVerb, isVerb };
  }
});

// export:core/rules/change/annotation-changes
var require_annotation_changes = __commonJS({
  "export:core/rules/change/annotation-changes"(exports2, module2) {
    init_annotation_changes();
    module2.exports = { HINTS, diffAnnotations };
  }
});

// export:core/rules/change/compare-menus
var require_compare_menus = __commonJS({
  "export:core/rules/change/compare-menus"(exports2, module2) {
    init_compare_menus();
    module2.exports = { findMenuChanges, serverRemoved };
  }
});

// export:core/rules/change/field-changes
var require_field_changes = __commonJS({
  "export:core/rules/change/field-changes"(exports2, module2) {
    init_field_changes();
    module2.exports = { describeDifference, describeEdit, diffOtherFields, diffWording, fieldRespelled, selectField, toText };
  }
});

// export:core/rules/change/match-entries
var require_match_entries = __commonJS({
  "export:core/rules/change/match-entries"(exports2, module2) {
    init_match_entries();
    module2.exports = { isReordered, matchEntries, separateDuplicates };
  }
});

// export:core/rules/change/tool-sources
var require_tool_sources = __commonJS({
  "export:core/rules/change/tool-sources"(exports2, module2) {
    init_tool_sources();
    module2.exports = { mergeToolSources };
  }
});

// export:core/rules/existing-faults
var require_existing_faults = __commonJS({
  "export:core/rules/existing-faults"(exports2, module2) {
    init_existing_faults();
    module2.exports = { couldRecord, describeRecordedFaults, isOrderUnstable, markExistingLintFaults, markExistingWireFaults, recordFaults };
  }
});

// export:core/rules/policy
var require_policy = __commonJS({
  "export:core/rules/policy"(exports2, module2) {
    init_policy();
    module2.exports = { acceptBreaks, applyPolicy, applyPolicyToServers, getDefaultLevel, getImpact, getLevel, getVerdict, sortFindings, suggestBump };
  }
});

// export:core/rules/release/bump
var require_bump = __commonJS({
  "export:core/rules/release/bump"(exports2, module2) {
    init_bump();
    module2.exports = { checkReleaseBump, releaseUnreadable };
  }
});

// export:core/rules/release/contract
var require_contract = __commonJS({
  "export:core/rules/release/contract"(exports2, module2) {
    init_contract();
    module2.exports = { acceptDeprecatedAndUnstable };
  }
});

// export:core/rules/release/release-size
var require_release_size = __commonJS({
  "export:core/rules/release/release-size"(exports2, module2) {
    init_release_size();
    module2.exports = { getReleaseSize, parseVersion };
  }
});

// export:core/rules/release/tags
var require_tags = __commonJS({
  "export:core/rules/release/tags"(exports2, module2) {
    init_tags();
    module2.exports = { findPreviousRelease, findServerTag, listNewestReleases, matchesTagPrefix, parseReleaseTags, parseTag, selectShippedReleases };
  }
});

// export:core/rules/run/freshness
var require_freshness = __commonJS({
  "export:core/rules/run/freshness"(exports2, module2) {
    init_freshness();
    module2.exports = { checkSnapshotStaleness, explainVariables, markAsExternalDrift, snapshotMissing };
  }
});

// export:core/rules/validity/entry-checks
var require_entry_checks = __commonJS({
  "export:core/rules/validity/entry-checks"(exports2, module2) {
    init_entry_checks();
    module2.exports = { checkHintConflict, checkInputRoot, checkOutputDialect, checkPrompt, checkResource, checkTemplate, isEmptySchema };
  }
});

// export:core/rules/validity/headers
var require_headers = __commonJS({
  "export:core/rules/validity/headers"(exports2, module2) {
    init_headers();
    module2.exports = { checkHeaders, findDropReason };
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

// other-part:core/rules/wire/framing-mistakes
var BATCH, MISSING_NEWLINE, NOT_UTF8, findFramingMistake;
var init_framing_mistakes = __esm({
  "other-part:core/rules/wire/framing-mistakes"() {
    init_engine();
    ({ BATCH, MISSING_NEWLINE, NOT_UTF8, findFramingMistake } = engine_default()["src/core/rules/wire/framing-mistakes.ts"]());
  }
});

// src/core/rules/wire/stability.ts
function findInstabilities(menu, repeats) {
  const found = repeats.flatMap(({ by, menu: repeat }) => [
    ...compareHandshakes(menu, repeat, WHEN[by]),
    ...LIST_NAMES.flatMap((list) => compareLists(list, menu[list] ?? [], repeat[list] ?? [], WHEN[by]))
  ]);
  const byLocation = /* @__PURE__ */ new Map();
  for (const instability of found) {
    const location = JSON.stringify([instability.rule, instability.subject, instability.path]);
    if (!byLocation.has(location)) byLocation.set(location, instability);
  }
  return [...byLocation.values()];
}
function compareHandshakes(menu, repeat, when) {
  const known = ["instructions", "capabilities"].filter((part) => repeat[part] !== void 0);
  return known.flatMap(
    (part) => listJsonDifferences(menu[part], repeat[part], part).map((change) => menuUnstable(change, when))
  );
}
function compareLists(list, first, second, when) {
  if (JSON.stringify(first) === JSON.stringify(second)) return [];
  const byName = (entries) => groupToMap(entries, (entry) => getEntryName(list, entry));
  const [before, after] = [byName(first), byName(second)];
  const listUnmatched = (these, those) => [...these].filter(([name, entries]) => entries.length > (those.get(name)?.length ?? 0)).map(([name]) => code(name));
  const [lost, gained] = [listUnmatched(before, after), listUnmatched(after, before)];
  const entryChanges = [...before].flatMap(([name, entries]) => {
    const others = after.get(name) ?? [];
    return others.length === entries.length ? compareSameName(list, name, entries, others, when) : [];
  });
  if (lost.length + gained.length === 0) return [...compareOrder(list, first, second, when), ...entryChanges];
  const path15 = LISTS[list].method;
  const changes = [lost.length > 0 && `lost ${formatList(lost)}`, gained.length > 0 && `gained ${formatList(gained)}`];
  const message = `${code(path15)} has different entries ${when}. It ${changes.filter(Boolean).join(", and ")}.`;
  return [{ rule: "wire/menu-unstable", path: path15, message, fix: MAKE_STABLE }, ...entryChanges];
}
function compareOrder(list, first, second, when) {
  const position = first.findIndex(
    (entry, index) => getEntryName(list, entry) !== getEntryName(list, second[index] ?? null)
  );
  if (position < 0) return [];
  const [firstText, secondText] = [first, second].map((entries) => code(getEntryName(list, entries[position] ?? null)));
  const path15 = LISTS[list].method;
  const message = `${code(path15)} is in a different order ${when}. Entry ${position + 1} was ${firstText ?? ""}, then ${secondText ?? ""}.`;
  return [{ rule: "wire/order-unstable", path: path15, message, fix: SORT_FIRST }];
}
function compareSameName(list, name, first, second, when) {
  const subject = { kind: LISTS[list].kind, name };
  const canonicalize = (entries) => sortEntries(
    list,
    entries.map((entry) => canonicalizeEntry(list, entry))
  );
  const after = canonicalize(second);
  const changes = canonicalize(first).flatMap((entry, index) => listJsonDifferences(entry, after[index]));
  if (changes.length > 0) return changes.map((change) => ({ ...menuUnstable(change, when), subject }));
  const path15 = list === "tools" && first.length === 1 ? findReorderedPath(first[0], second[0], "") : void 0;
  if (path15 === void 0) return [];
  const message = `${path15 ? code(path15) : "The definition"} is in a different order ${when}.`;
  return [{ rule: "wire/order-unstable", subject, path: path15, message, fix: SORT_FIRST }];
}
function findReorderedPath(a, b, path15) {
  if (JSON.stringify(a) === JSON.stringify(b)) return void 0;
  if (!isObject(a) || !isObject(b) || Object.keys(a).join() !== Object.keys(b).join()) return path15;
  const inner = Object.keys(a).map((key) => findReorderedPath(a[key], field(b, key), path15 ? `${path15}.${key}` : key));
  return inner.find((location) => location !== void 0);
}
function menuUnstable({ path: path15, before, after }, when) {
  const [firstText, secondText] = formatDifferingValues(before, after);
  return {
    rule: "wire/menu-unstable",
    // Only the first segment is used, because nested keys may vary between runs.
    path: path15.split(".")[0],
    message: `${path15 ? code(path15) : "An entry"} differs ${when}. It was ${firstText}, then ${secondText}.`,
    fix: MAKE_STABLE
  };
}
function formatDifferingValues(before, after) {
  if (before === void 0 || after === void 0) return [jsonLiteral(before), jsonLiteral(after)];
  const [a, b] = [JSON.stringify(before), JSON.stringify(after)];
  let prefixLength = 0;
  while (prefixLength < a.length && a[prefixLength] === b[prefixLength]) prefixLength++;
  const show = (text) => exactCode(prefixLength > 2 * CONTEXT_LENGTH3 ? `\u2026${text.slice(prefixLength - CONTEXT_LENGTH3)}` : text, 80);
  return [show(a), show(b)];
}
var WHEN, MAKE_STABLE, SORT_FIRST, CONTEXT_LENGTH3;
var init_stability = __esm({
  "src/core/rules/wire/stability.ts"() {
    init_canonical();
    init_group();
    init_json();
    init_menu();
    init_text();
    WHEN = { "same-connection": "when listed again", "second-copy": "in a second copy of the server" };
    MAKE_STABLE = "Keep times, counters and random values out of the menu, sort sets, and build it before serving. If tools register after the handshake, set `settle`.";
    SORT_FIRST = "Sort it before serving. Sets, hash maps and directory listings have no fixed order.";
    CONTEXT_LENGTH3 = 20;
  }
});

// src/core/rules/wire/violation.ts
function describeViolation({ rule, path: path15, message, fix, text, refusedBy = [] }) {
  if (!isRuleId(rule)) throw new Error(`The rule ${rule} is not registered.`);
  return {
    rule,
    path: path15,
    message: refusedBy.length ? `${message} Refused by: ${refusedBy.join(", ")}.` : message,
    fix,
    ...text && { quote: truncate(text, MAX_QUOTE_LENGTH) }
  };
}
var MAX_QUOTE_LENGTH;
var init_violation = __esm({
  "src/core/rules/wire/violation.ts"() {
    init_text();
    init_table();
    MAX_QUOTE_LENGTH = 600;
  }
});

// src/core/rules/wire/diagnose-probe.ts
function diagnoseProbe(server, evidence) {
  const { menu, repeats, faults, failure } = evidence;
  const found = [
    ...failure ? [describeFailure(failure)] : [],
    ...faults.map(describeFault),
    ...menu ? findInstabilities(menu, repeats) : []
  ];
  return found.map((details) => ({ subject: { kind: "server", name: server }, ...details }));
}
function describeFault(fault) {
  switch (fault.kind) {
    case "violation":
      return describeViolation(fault);
    case "stray-output":
      return {
        rule: "wire/stray-output",
        path: "stdout",
        message: `The server wrote ${fault.text.trim() ? "text that is not a protocol message" : "a blank line"} to stdout.`,
        quote: fault.text.trim() ? truncate(fault.text.trimEnd(), MAX_QUOTE_LENGTH2) : JSON.stringify(truncate(fault.text, 40)),
        fix: "Send logs and banners to stderr, including those from dependencies.",
        ...findFramingMistake(fault.text)
      };
    case "bad-field":
      return describeInvalidField(fault);
    case "list-missing": {
      const { method, capability } = LISTS[fault.list];
      return {
        rule: fault.list === "tools" ? "wire/tools-unlisted" : "wire/list-missing",
        path: method,
        message: `The server declares ${code(capability)} but answers ${code(method)} with "method not found".`,
        fix: "Answer it, with an empty list if need be, or stop declaring the capability."
      };
    }
    case "cursor-loop":
      return {
        rule: "wire/cursor-loop",
        path: LISTS[fault.list].method,
        message: `${code(LISTS[fault.list].method)} never ends. It returned the cursor ${code(fault.text, 80)} twice.`,
        fix: "Read the `cursor` parameter, and leave `nextCursor` out of the last page. An empty string is a cursor too."
      };
  }
}
function describeInvalidField({ method, field: field2, text }) {
  const path15 = `${method}.${field2}`;
  const message = `The result of ${code(method)} has ${text ? `${code(text, 80)} as its` : "no"} ${code(field2)}.`;
  return field2 === "nextCursor" ? { rule: "wire/cursor-invalid", path: path15, message, fix: "Make it a string, and leave it out of the last page." } : {
    rule: "wire/result-field",
    path: path15,
    message,
    fix: `Set it to ${EXPECTED_VALUES[field2]}, as revision 2026-07-28 requires.`
  };
}
var MAX_QUOTE_LENGTH2, EXPECTED_VALUES;
var init_diagnose_probe = __esm({
  "src/core/rules/wire/diagnose-probe.ts"() {
    init_menu();
    init_text();
    init_failure();
    init_framing_mistakes();
    init_stability();
    init_violation();
    MAX_QUOTE_LENGTH2 = 600;
    EXPECTED_VALUES = {
      resultType: '`"complete"`',
      ttlMs: "a whole number of milliseconds, 0 or more",
      cacheScope: '`"public"` or `"private"`'
    };
  }
});

// export:core/rules/wire/diagnose-probe
var require_diagnose_probe = __commonJS({
  "export:core/rules/wire/diagnose-probe"(exports2, module2) {
    init_diagnose_probe();
    module2.exports = { diagnoseProbe };
  }
});

// export:core/rules/wire/violation
var require_violation = __commonJS({
  "export:core/rules/wire/violation"(exports2, module2) {
    init_violation();
    module2.exports = { describeViolation };
  }
});

// export:core/schema/number-formats
var require_number_formats = __commonJS({
  "export:core/schema/number-formats"(exports2, module2) {
    init_number_formats();
    module2.exports = { fitsNumberFormat, getNumberRange, hasNumberFormat, isTypeLimit };
  }
});

// export:core/schema/path
var require_path = __commonJS({
  "export:core/schema/path"(exports2, module2) {
    init_path();
    module2.exports = { itemPath, optionPath, propertyPath, splitPointer };
  }
});

// export:core/schema/schema-document
var require_schema_document = __commonJS({
  "export:core/schema/schema-document"(exports2, module2) {
    init_schema_document();
    module2.exports = { SchemaDocument, childPath };
  }
});

// export:core/schema/schema-outline
var require_schema_outline = __commonJS({
  "export:core/schema/schema-outline"(exports2, module2) {
    init_schema_outline();
    module2.exports = { appliesInPlace, describesValue, getOutline };
  }
});

// export:core/schema/solver/solver
var require_solver = __commonJS({
  "export:core/schema/solver/solver"(exports2, module2) {
    init_solver();
    module2.exports = { Solver };
  }
});

// export:core/schema/step-budget
var require_step_budget = __commonJS({
  "export:core/schema/step-budget"(exports2, module2) {
    init_step_budget();
    module2.exports = { StepBudget };
  }
});

// export:core/schema/term-compiler
var require_term_compiler = __commonJS({
  "export:core/schema/term-compiler"(exports2, module2) {
    init_term_compiler();
    module2.exports = { TermCompiler };
  }
});

// export:core/schema/union-terms
var require_union_terms = __commonJS({
  "export:core/schema/union-terms"(exports2, module2) {
    init_union_terms();
    module2.exports = { buildAnyOfTerm, buildOneOfTerm };
  }
});

// export:io/git/commit-tree
var require_commit_tree = __commonJS({
  "export:io/git/commit-tree"(exports2, module2) {
    init_commit_tree();
    module2.exports = { CommitTree, SUBMODULE_MODE, SYMLINK_MODE, getEmptyTreeId, hashObject };
  }
});

// export:io/git/git
var require_git = __commonJS({
  "export:io/git/git"(exports2, module2) {
    init_git();
    module2.exports = { fetchCommit, findMergeBaseWithHead, hasRepository, isObjectId, isShallow, listBranches, listCommit, listRemoteRefs, listRemoteTags, listRemotes, listSparseFiles, listTags, listUnignoredFiles, openLocalTree, readAtRef, readBlob, readCommit, resolveCommit };
  }
});

// export:io/git/local-base
var require_local_base = __commonJS({
  "export:io/git/local-base"(exports2, module2) {
    init_local_base();
    module2.exports = { findLocalBase, unreadableBase, workingTreeBase };
  }
});

// lazy:node:url
var require_node_url = __commonJS({
  "lazy:node:url"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("node:url");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/io/probe/home-path.ts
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
var init_home_path = __esm({
  "src/io/probe/home-path.ts"() {
    init_grep();
  }
});

// other-part:io/probe/limits
var MAX_MEGABYTES2, MAX_PAGES, MAX_REQUESTS, MAX_STRAY_LINES, MAX_TEXT_LENGTH2, MAX_VIOLATIONS, TRUNCATION_MARK, keepHead, keepTail;
var init_limits = __esm({
  "other-part:io/probe/limits"() {
    init_engine();
    ({ MAX_MEGABYTES: MAX_MEGABYTES2, MAX_PAGES, MAX_REQUESTS, MAX_STRAY_LINES, MAX_TEXT_LENGTH: MAX_TEXT_LENGTH2, MAX_VIOLATIONS, TRUNCATION_MARK, keepHead, keepTail } = engine_default()["src/io/probe/limits.ts"]());
  }
});

// src/io/probe/scrub.ts
function createLogScrubber(secrets, paths) {
  const replacements = secrets.flatMap(listEncodings);
  const scrub = createReplacer([...replacements, ...paths]);
  return (text) => replacements.reduce(removePartialSecret, scrub(text));
}
function createTextScrubbers(target) {
  const secrets = findSecrets(target);
  const paths = listPathReplacements(target);
  const menuSecrets = [...secrets.filter((secret) => secret.kind !== "word"), ...findPrivateTokens(target)];
  const scrubMenu = createJsonReplacer([...menuSecrets.flatMap(listEncodings), ...paths]);
  let scrubLog;
  const log = (text) => (scrubLog ??= createLogScrubber([...secrets, ...findPrivateValues(target)], paths))(text);
  return { scrubMenu, log, runtimeSecretCount: countRuntimeSecrets() };
}
function createScrubbers(target) {
  let textScrubbers = createTextScrubbers(target);
  const getCurrent = () => textScrubbers.runtimeSecretCount === countRuntimeSecrets() ? textScrubbers : textScrubbers = createTextScrubbers(target);
  const log = (text) => getCurrent().log(text);
  return {
    /** Leaves ordinary words alone, so it also suits JSON other than menus. */
    menu: (value) => getCurrent().scrubMenu(value),
    log,
    violation: (found) => ({
      ...scrubExplanation(found, log),
      path: getCurrent().scrubMenu(found.path)
    }),
    failure: (failure) => scrubFailure(failure, log)
  };
}
function scrubEvidence({ menu, repeats, faults, failure, reportedName, notes }, target) {
  const scrub = createScrubbers(target);
  return {
    menu: scrub.menu(menu),
    repeats: repeats.map(({ by, menu: menu2 }) => ({ by, menu: scrub.menu(menu2) })),
    faults: faults.map(
      (fault) => fault.kind === "violation" ? { ...fault, ...scrub.violation(fault) } : scrubTextField(fault, scrub.log)
    ),
    failure: failure && scrub.failure(failure),
    reportedName: scrub.menu(reportedName),
    notes
  };
}
function matchSnapshotHomePaths(menu, recorded) {
  const snapshot = JSON.stringify(recorded);
  if (!snapshot.includes("~")) return menu;
  const shorten = createReplacer(listPathForms(import_node_os2.default.homedir(), "~"));
  const isRecorded = (text) => snapshot.includes(JSON.stringify(text));
  return scrubJson(menu, (text) => {
    const short = shorten(text);
    return short !== text && isRecorded(short) && !isRecorded(text) ? short : text;
  });
}
function listEncodings(secret) {
  const { name, value } = secret;
  const json = escapeForJson(value);
  const encoded = encodeURIComponent(Buffer.from(value).toString());
  const texts = [value, json, escapeForJson(json), json.replaceAll("/", "\\/"), encoded];
  return texts.map((text) => ({ text, placeholder: `\${${name}}`, ...secret.kind !== "token" && WORD }));
}
function listPathReplacements({ workspace, installed }) {
  const depth = (folder) => folder.split(/[\\/]/).filter((part) => part && !part.endsWith(":")).length;
  const home = import_node_os2.default.homedir();
  const sources = installed ? [workspace, installed.folder] : [workspace];
  const isLiteral = (form) => (input, offset) => isLiteralPath(sources, form, input, offset);
  return [
    ...installed ? listPathForms(installed.folder, "${install}") : [],
    ...depth(workspace) > 0 ? listPathForms(workspace, "${workspace}") : [],
    ...depth(home) > 1 ? listPathForms(home, "~").map((form) => ({ ...form, keep: isLiteral(form.text) })) : []
  ];
}
function createReplacer(replacements) {
  const byText = new Map(replacements.toReversed().map((replacement) => [replacement.text, replacement]));
  if (byText.size === 0) return (text) => text;
  const patterns2 = [...byText.values()].sort((a, b) => b.text.length - a.text.length).map(({ text, before = "", after = "" }) => before + text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + after);
  const pattern = new RegExp(patterns2.join("|"), "g");
  const texts = [...byText.keys()];
  const replace = (found, offset, input) => {
    const { placeholder = "", keep } = byText.get(found) ?? {};
    return keep?.(input, offset) ? found : placeholder;
  };
  return (text) => texts.some((found) => text.includes(found)) ? text.replace(pattern, replace) : text;
}
function createJsonReplacer(replacements) {
  let replace;
  return (value) => {
    const json = JSON.stringify(value ?? null);
    if (!replacements.some(({ text }) => !text.isWellFormed() || json.includes(escapeForJson(text)))) return value;
    return scrubJson(value, replace ??= createReplacer(replacements));
  };
}
function removePartialSecret(log, { text }) {
  if (!log.startsWith(TRUNCATION_MARK) && !log.endsWith(TRUNCATION_MARK)) return log;
  const lengths = Array.from({ length: text.length - 1 }, (_, index) => index + 1);
  const first = lengths.findLast((length) => log.startsWith(TRUNCATION_MARK + text.slice(-length)));
  const last = lengths.findLast((length) => log.endsWith(text.slice(0, length) + TRUNCATION_MARK));
  const rest = first ? TRUNCATION_MARK + log.slice(TRUNCATION_MARK.length + first) : log;
  return last ? rest.slice(0, -last - TRUNCATION_MARK.length) + TRUNCATION_MARK : rest;
}
function scrubJson(value, scrub) {
  if (typeof value === "string") return scrub(value);
  if (Array.isArray(value)) return value.map((item) => scrubJson(item, scrub));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [scrub(key), scrubJson(item, scrub)]));
}
var import_node_fs12, import_node_os2, import_node_url, WORD_START, WORD, PATH, escapeForJson, listPathForms, scrubTextField, scrubExplanation, scrubFailure;
var init_scrub = __esm({
  "src/io/probe/scrub.ts"() {
    import_node_fs12 = __toESM(require_node_fs());
    import_node_os2 = __toESM(require_node_os());
    import_node_url = __toESM(require_node_url());
    init_json();
    init_home_path();
    init_limits();
    init_private_arguments();
    init_secrets();
    WORD_START = "(?:(?<!\\w)|(?<=\\\\[nrt]|%[\\dA-F]{2}|\\[[\\d;]{0,12}m))";
    WORD = { before: `(?<!\\w-)${WORD_START}`, after: "(?!-?\\w)" };
    PATH = { before: `(?<![.~-])${WORD_START}`, after: "(?![\\w-]|\\.\\w)" };
    escapeForJson = (text) => JSON.stringify(text).slice(1, -1);
    listPathForms = (folder, placeholder) => [folder, import_node_fs12.default.existsSync(folder) ? import_node_fs12.default.realpathSync(folder) : folder].flatMap((form) => [form, escapeForJson(form), form.replaceAll("\\", "/"), (0, import_node_url.pathToFileURL)(form).pathname]).map((text) => ({ text, placeholder, ...PATH }));
    scrubTextField = (item, scrub) => item.text === void 0 ? item : { ...item, text: scrub(item.text) };
    scrubExplanation = (item, scrub) => ({
      ...item,
      message: scrub(item.message),
      text: item.text && scrub(item.text)
    });
    scrubFailure = (failure, scrub) => ({
      ...scrubTextField(failure, scrub),
      explanation: failure.explanation && scrubExplanation(failure.explanation, scrub),
      command: failure.command && scrub(failure.command),
      // Credentials that are too short to recognize by value are removed by their position in the URL.
      url: failure.url && scrub(failure.url.replace(/\/\/[^/]*@/, "//").replace(/\?.*/s, "?\u2026")),
      stderr: scrub(failure.stderr)
    });
  }
});

// export:io/probe/scrub
var require_scrub = __commonJS({
  "export:io/probe/scrub"(exports2, module2) {
    init_scrub();
    module2.exports = { createScrubbers, matchSnapshotHomePaths, scrubEvidence };
  }
});

// export:io/process/temp-folder
var require_temp_folder = __commonJS({
  "export:io/process/temp-folder"(exports2, module2) {
    init_temp_folder();
    module2.exports = { createTempFolder };
  }
});

// export:io/project/entry-files
var require_entry_files = __commonJS({
  "export:io/project/entry-files"(exports2, module2) {
    init_entry_files();
    module2.exports = { findCargoFiles, findConsoleScriptModule, findEntryFiles, findPythonModuleFiles, readPackageScript, splitCommandWords };
  }
});

// export:io/project/manifest
var require_manifest = __commonJS({
  "export:io/project/manifest"(exports2, module2) {
    init_manifest();
    module2.exports = { MANIFESTS, PROJECT_MANIFESTS, readManifest };
  }
});

// export:io/project/project-files
var require_project_files = __commonJS({
  "export:io/project/project-files"(exports2, module2) {
    init_project_files();
    module2.exports = { decodeIfText, listFolder, readProjectText };
  }
});

// export:io/project/text-file
var require_text_file = __commonJS({
  "export:io/project/text-file"(exports2, module2) {
    init_text_file();
    module2.exports = { decodeTextFile };
  }
});

// export:io/terminal/user-shell
var require_user_shell = __commonJS({
  "export:io/terminal/user-shell"(exports2, module2) {
    init_user_shell();
    module2.exports = { forUserShell };
  }
});

// rules
exports["src/check/baseline.ts"] = () => require_baseline();
exports["src/check/build-report.ts"] = () => require_build_report();
exports["src/check/lint-servers.ts"] = () => require_lint_servers();
exports["src/check/past-releases.ts"] = () => require_past_releases();
exports["src/check/precompute.ts"] = () => require_precompute();
exports["src/check/printed-commands.ts"] = () => require_printed_commands();
exports["src/check/release.ts"] = () => require_release();
exports["src/check/server-manifest.ts"] = () => require_server_manifest();
exports["src/check/steps.ts"] = () => require_steps();
exports["src/core/model/deprecation.ts"] = () => require_deprecation();
exports["src/core/model/finding.ts"] = () => require_finding();
exports["src/core/report/describe-artifact.ts"] = () => require_describe_artifact();
exports["src/core/report/group-findings.ts"] = () => require_group_findings();
exports["src/core/report/needs-comment.ts"] = () => require_needs_comment();
exports["src/core/report/overview.ts"] = () => require_overview();
exports["src/core/report/paint.ts"] = () => require_paint();
exports["src/core/report/text-report.ts"] = () => require_text_report();
exports["src/core/report/word-diff.ts"] = () => require_word_diff();
exports["src/core/rules/agents/hidden-text.ts"] = () => require_hidden_text();
exports["src/core/rules/agents/ids.ts"] = () => require_ids();
exports["src/core/rules/agents/parsed-tool.ts"] = () => require_parsed_tool();
exports["src/core/rules/agents/split-text.ts"] = () => require_split_text();
exports["src/core/rules/agents/unknown-tools.ts"] = () => require_unknown_tools();
exports["src/core/rules/agents/verbs.ts"] = () => require_verbs();
exports["src/core/rules/change/annotation-changes.ts"] = () => require_annotation_changes();
exports["src/core/rules/change/compare-menus.ts"] = () => require_compare_menus();
exports["src/core/rules/change/field-changes.ts"] = () => require_field_changes();
exports["src/core/rules/change/match-entries.ts"] = () => require_match_entries();
exports["src/core/rules/change/tool-sources.ts"] = () => require_tool_sources();
exports["src/core/rules/existing-faults.ts"] = () => require_existing_faults();
exports["src/core/rules/policy.ts"] = () => require_policy();
exports["src/core/rules/release/bump.ts"] = () => require_bump();
exports["src/core/rules/release/contract.ts"] = () => require_contract();
exports["src/core/rules/release/release-size.ts"] = () => require_release_size();
exports["src/core/rules/release/tags.ts"] = () => require_tags();
exports["src/core/rules/run/freshness.ts"] = () => require_freshness();
exports["src/core/rules/validity/entry-checks.ts"] = () => require_entry_checks();
exports["src/core/rules/validity/headers.ts"] = () => require_headers();
exports["src/core/rules/wire/diagnose-probe.ts"] = () => require_diagnose_probe();
exports["src/core/rules/wire/violation.ts"] = () => require_violation();
exports["src/core/schema/number-formats.ts"] = () => require_number_formats();
exports["src/core/schema/path.ts"] = () => require_path();
exports["src/core/schema/schema-document.ts"] = () => require_schema_document();
exports["src/core/schema/schema-outline.ts"] = () => require_schema_outline();
exports["src/core/schema/solver/solver.ts"] = () => require_solver();
exports["src/core/schema/step-budget.ts"] = () => require_step_budget();
exports["src/core/schema/term-compiler.ts"] = () => require_term_compiler();
exports["src/core/schema/union-terms.ts"] = () => require_union_terms();
exports["src/io/git/commit-tree.ts"] = () => require_commit_tree();
exports["src/io/git/git.ts"] = () => require_git();
exports["src/io/git/local-base.ts"] = () => require_local_base();
exports["src/io/probe/scrub.ts"] = () => require_scrub();
exports["src/io/process/temp-folder.ts"] = () => require_temp_folder();
exports["src/io/project/entry-files.ts"] = () => require_entry_files();
exports["src/io/project/manifest.ts"] = () => require_manifest();
exports["src/io/project/project-files.ts"] = () => require_project_files();
exports["src/io/project/text-file.ts"] = () => require_text_file();
exports["src/io/terminal/user-shell.ts"] = () => require_user_shell();
