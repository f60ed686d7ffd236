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
var __export = (target, all2) => {
  for (var name in all2)
    __defProp(target, name, { get: all2[name], enumerable: true });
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

// elsewhere:src/config/entries
var bareEntry, entriesOf, entryNamed, headersBesides, lintSettingsOf, overlay, resolvePreviousSnapshot, serverEntry, snapshotOf;
var init_entries = __esm({
  "elsewhere:src/config/entries"() {
    ({ bareEntry, entriesOf, entryNamed, headersBesides, lintSettingsOf, overlay, resolvePreviousSnapshot, serverEntry, snapshotOf } = require("./engine.cjs")["src/config/entries.ts"]());
  }
});

// elsewhere:src/config/load
var CONFIG_NAMES, findWorkspace, listServers, loadConfig, loadFileConfig, readConfig;
var init_load = __esm({
  "elsewhere:src/config/load"() {
    ({ CONFIG_NAMES, findWorkspace, listServers, loadConfig, loadFileConfig, readConfig } = require("./engine.cjs")["src/config/load.ts"]());
  }
});

// elsewhere:src/menu/parse
var NewerFormatError, looksLikeSnapshot, parseMenu;
var init_parse = __esm({
  "elsewhere:src/menu/parse"() {
    ({ NewerFormatError, looksLikeSnapshot, parseMenu } = require("./engine.cjs")["src/menu/parse.ts"]());
  }
});

// elsewhere:src/model/menu
var FIRST_MODERN_REVISION, HIDDEN_SHELVES, LISTS, LIST_NAMES, MAX_DEPTH, SHELVES, UNNAMED, eraOf, nameOf;
var init_menu = __esm({
  "elsewhere:src/model/menu"() {
    ({ FIRST_MODERN_REVISION, HIDDEN_SHELVES, LISTS, LIST_NAMES, MAX_DEPTH, SHELVES, UNNAMED, eraOf, nameOf } = require("./engine.cjs")["src/model/menu.ts"]());
  }
});

// src/menu/similarity.ts
function overlap(a, b) {
  const [first, second] = [entryNames(a), entryNames(b)];
  return { shared: [...first].filter((name) => second.has(name)).length, sizes: [first.size, second.size] };
}
function resembles(a, b) {
  if (!a.menu || !b.menu) return true;
  const { shared: shared2, sizes } = overlap(a.menu, b.menu);
  return shared2 * 2 >= Math.min(...sizes);
}
function hasAllEntries(menu, other) {
  const { shared: shared2, sizes } = overlap(menu, other);
  return shared2 === sizes[1];
}
function similarity(a, b) {
  if (!a.menu || !b.menu) return 0;
  const { shared: shared2, sizes } = overlap(a.menu, b.menu);
  return (shared2 + 1) / (Math.max(...sizes) + 1);
}
function commonSuffixLength(a, b) {
  const [first, second] = [a.split("/").reverse(), b.split("/").reverse()];
  const index = first.findIndex((segment, at2) => segment !== second[at2]);
  return index < 0 ? first.length : index;
}
function matchMoves(deleted, added) {
  const pairs = deleted.flatMap((from) => added.map((to) => ({ from, to, suffix: commonSuffixLength(from.path, to.path) }))).filter(({ from, to, suffix }) => suffix > 0 || from.menu && to.menu && resembles(from, to)).map((pair2) => ({ ...pair2, isAlike: resembles(pair2.from, pair2.to), score: similarity(pair2.from, pair2.to) })).sort((a, b) => Number(b.isAlike) - Number(a.isAlike) || b.suffix - a.suffix || b.score - a.score);
  const moves = /* @__PURE__ */ new Map();
  const used = /* @__PURE__ */ new Set();
  for (const { from, to } of pairs) {
    if (moves.has(to) || used.has(from)) continue;
    moves.set(to, from);
    used.add(from);
  }
  return moves;
}
var entryNames;
var init_similarity = __esm({
  "src/menu/similarity.ts"() {
    init_menu();
    entryNames = (menu) => new Set(LIST_NAMES.flatMap((list) => (menu[list] ?? []).map((entry) => `${list} ${nameOf(list, entry)}`)));
  }
});

// elsewhere:src/model/config
var CLIENTS, DEFAULT_SERVER, NO_PREVIOUS_SNAPSHOT, THRESHOLDS, withoutProfile;
var init_config = __esm({
  "elsewhere:src/model/config"() {
    ({ CLIENTS, DEFAULT_SERVER, NO_PREVIOUS_SNAPSHOT, THRESHOLDS, withoutProfile } = require("./engine.cjs")["src/model/config.ts"]());
  }
});

// elsewhere:src/model/decode
var NOT_UTF8, REPLACEMENT, conflictLine, decode, encodingOf, isMisencoded, lineAt;
var init_decode = __esm({
  "elsewhere:src/model/decode"() {
    ({ NOT_UTF8, REPLACEMENT, conflictLine, decode, encodingOf, isMisencoded, lineAt } = require("./engine.cjs")["src/model/decode.ts"]());
  }
});

// elsewhere:src/model/errors
var UsageError, messageOf;
var init_errors = __esm({
  "elsewhere:src/model/errors"() {
    ({ UsageError, messageOf } = require("./engine.cjs")["src/model/errors.ts"]());
  }
});

// elsewhere:src/model/text
var clip, code, count, exactCode, listed, literal, number, oneLine, signed, visible;
var init_text = __esm({
  "elsewhere:src/model/text"() {
    ({ clip, code, count, exactCode, listed, literal, number, oneLine, signed, visible } = require("./engine.cjs")["src/model/text.ts"]());
  }
});

// elsewhere:src/model/shell
var needsShell, replaceWords, shellWord, splitWords;
var init_shell = __esm({
  "elsewhere:src/model/shell"() {
    ({ needsShell, replaceWords, shellWord, splitWords } = require("./engine.cjs")["src/model/shell.ts"]());
  }
});

// lazy:semver
var require_semver = __commonJS({
  "lazy:semver"(exports2, module2) {
    var library;
    var load2 = () => library ??= require("./vendor/semver.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load2();
      },
      get "parse"() {
        return load2()["parse"];
      },
      get "valid"() {
        return load2()["valid"];
      },
      get "clean"() {
        return load2()["clean"];
      },
      get "inc"() {
        return load2()["inc"];
      },
      get "diff"() {
        return load2()["diff"];
      },
      get "major"() {
        return load2()["major"];
      },
      get "minor"() {
        return load2()["minor"];
      },
      get "patch"() {
        return load2()["patch"];
      },
      get "prerelease"() {
        return load2()["prerelease"];
      },
      get "compare"() {
        return load2()["compare"];
      },
      get "rcompare"() {
        return load2()["rcompare"];
      },
      get "compareLoose"() {
        return load2()["compareLoose"];
      },
      get "compareBuild"() {
        return load2()["compareBuild"];
      },
      get "sort"() {
        return load2()["sort"];
      },
      get "rsort"() {
        return load2()["rsort"];
      },
      get "gt"() {
        return load2()["gt"];
      },
      get "lt"() {
        return load2()["lt"];
      },
      get "eq"() {
        return load2()["eq"];
      },
      get "neq"() {
        return load2()["neq"];
      },
      get "gte"() {
        return load2()["gte"];
      },
      get "lte"() {
        return load2()["lte"];
      },
      get "cmp"() {
        return load2()["cmp"];
      },
      get "coerce"() {
        return load2()["coerce"];
      },
      get "truncate"() {
        return load2()["truncate"];
      },
      get "Comparator"() {
        return load2()["Comparator"];
      },
      get "Range"() {
        return load2()["Range"];
      },
      get "satisfies"() {
        return load2()["satisfies"];
      },
      get "toComparators"() {
        return load2()["toComparators"];
      },
      get "maxSatisfying"() {
        return load2()["maxSatisfying"];
      },
      get "minSatisfying"() {
        return load2()["minSatisfying"];
      },
      get "minVersion"() {
        return load2()["minVersion"];
      },
      get "validRange"() {
        return load2()["validRange"];
      },
      get "outside"() {
        return load2()["outside"];
      },
      get "gtr"() {
        return load2()["gtr"];
      },
      get "ltr"() {
        return load2()["ltr"];
      },
      get "intersects"() {
        return load2()["intersects"];
      },
      get "simplifyRange"() {
        return load2()["simplifyRange"];
      },
      get "subset"() {
        return load2()["subset"];
      },
      get "SemVer"() {
        return load2()["SemVer"];
      },
      get "re"() {
        return load2()["re"];
      },
      get "src"() {
        return load2()["src"];
      },
      get "tokens"() {
        return load2()["tokens"];
      },
      get "SEMVER_SPEC_VERSION"() {
        return load2()["SEMVER_SPEC_VERSION"];
      },
      get "RELEASE_TYPES"() {
        return load2()["RELEASE_TYPES"];
      },
      get "compareIdentifiers"() {
        return load2()["compareIdentifiers"];
      },
      get "rcompareIdentifiers"() {
        return load2()["rcompareIdentifiers"];
      }
    };
  }
});

// src/rules/release/versions.ts
var versions_exports = {};
__export(versions_exports, {
  parseVersion: () => parseVersion,
  sizeOfRelease: () => sizeOfRelease
});
function parseVersion(text) {
  const [, major, minor, patch = 0, rest = ""] = /^v?(\d+)\.(\d+)(?:\.(\d+))?([^+]*)/.exec(text.trim()) ?? [];
  const isFinal2 = /^(\.\d+)*([.-]?post\d*)?$/.test(rest);
  const prerelease = isFinal2 ? "" : `-${(rest.match(/[a-z]+|\d+/gi) ?? []).map((part) => part.replace(/^0+\B/, "")).join(".")}`;
  return (0, import_semver.parse)(`${Number(major)}.${Number(minor)}.${Number(patch)}${prerelease}`) ?? void 0;
}
function stepBetween(old, now) {
  const leadingZeros = old[0] ? 0 : old[1] ? 1 : 2;
  const moved = now.findIndex((figure, place) => figure !== old[place]);
  return moved <= leadingZeros ? "major" : moved === leadingZeros + 1 ? "minor" : "patch";
}
function sizeOfRelease(before, after) {
  const [old, now] = [parseVersion(before), parseVersion(after)];
  if (!old || !now || isCalendar(before) || isCalendar(after) || (0, import_semver.compare)(old, now) >= 0) return void 0;
  const figures2 = ({ major, minor, patch }) => [major, minor, patch];
  if (old.compareMain(now) !== 0) return stepBetween(figures2(old), figures2(now));
  const last = figures2(now).findLastIndex((figure) => figure > 0);
  return stepBetween(
    figures2(now).map((figure, place) => place === last ? figure - 1 : figure),
    figures2(now)
  );
}
var import_semver, isCalendar;
var init_versions = __esm({
  "src/rules/release/versions.ts"() {
    import_semver = __toESM(require_semver());
    isCalendar = (text) => /^v?(\d{4,}\.|\d\d\.0\d)/.test(text.trim());
  }
});

// src/rules/release/tags.ts
var tags_exports = {};
__export(tags_exports, {
  isPrefixOf: () => isPrefixOf,
  newestReleases: () => newestReleases,
  parseTag: () => parseTag,
  releaseBefore: () => releaseBefore,
  releaseTags: () => releaseTags,
  tagFor: () => tagFor
});
function parseTag(tag) {
  const [, prefix = "", text = ""] = /^(?:(.*?)[-_/@])??v?(\d+\.\d+.*)$/.exec(tag) ?? [];
  const version = text ? parseVersion(text) : void 0;
  return version && { tag, prefix: prefix.replace(/^(releases?|version)$/, ""), text, version };
}
function releaseBefore(release, tags) {
  const earlier = tags.filter(
    ({ prefix, version }) => prefix === release.prefix && version.compare(release.version) < 0
  );
  return (isFinal(release) ? earlier.find(isFinal) : void 0) ?? earlier[0];
}
var releaseTags, lastPart, isPrefixOf, tagFor, isFinal, newestReleases;
var init_tags = __esm({
  "src/rules/release/tags.ts"() {
    init_versions();
    releaseTags = (tags) => tags.flatMap((tag) => parseTag(tag) ?? []).sort((a, b) => b.version.compare(a.version));
    lastPart = (name) => name.toLowerCase().split("/").at(-1)?.replaceAll("_", "-");
    isPrefixOf = (prefix, names2) => names2.some((name) => lastPart(name) === lastPart(prefix));
    tagFor = (tags, names2) => tags.find(({ prefix }) => isPrefixOf(prefix, names2)) ?? tags.find(({ prefix }) => prefix === "");
    isFinal = ({ version }) => !version.prerelease.length;
    newestReleases = (tags) => tags.filter(isFinal).filter((release, index, all2) => all2.findIndex(({ prefix }) => prefix === release.prefix) === index);
  }
});

// elsewhere:src/repo/files
var foldersUp, isFile, isGone, isInside, pathFrom, readIfPresent, writeAtomically;
var init_files = __esm({
  "elsewhere:src/repo/files"() {
    ({ foldersUp, isFile, isGone, isInside, pathFrom, readIfPresent, writeAtomically } = require("./engine.cjs")["src/repo/files.ts"]());
  }
});

// src/repo/commit-tree.ts
var commit_tree_exports = {};
__export(commit_tree_exports, {
  CommitTree: () => CommitTree,
  SYMLINK_MODE: () => SYMLINK_MODE,
  emptyTreeId: () => emptyTreeId,
  hashObject: () => hashObject
});
var import_node_crypto, import_node_fs, import_node_path, SYMLINK_MODE, SUBMODULE_MODE, MAX_SYMLINKS, hashObject, emptyTreeId, isContent, CommitTree;
var init_commit_tree = __esm({
  "src/repo/commit-tree.ts"() {
    import_node_crypto = require("node:crypto");
    import_node_fs = __toESM(require("node:fs"));
    import_node_path = __toESM(require("node:path"));
    init_files();
    SYMLINK_MODE = "120000";
    SUBMODULE_MODE = "160000";
    MAX_SYMLINKS = 40;
    hashObject = (type, content2, idLength = 40) => (0, import_node_crypto.createHash)(idLength === 64 ? "sha256" : "sha1").update(`${type} ${content2.length}\0`).update(content2).digest("hex");
    emptyTreeId = (idLength) => hashObject("tree", Buffer.of(), idLength);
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

// src/repo/run-git.ts
var run_git_exports = {};
__export(run_git_exports, {
  ask: () => ask,
  git: () => git,
  trustCheckout: () => trustCheckout
});
function trustCheckout(root) {
  trustedCheckout = root;
}
function gitEnvironment(cwd, config) {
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
  return new (error2.code === 1 && !message ? NotFound : Error)(message ?? (lines[0] || error2.message));
}
function git(cwd, args, { config = [], input } = {}) {
  const env = gitEnvironment(cwd, config);
  const options = { cwd, env, encoding: "buffer", maxBuffer: Infinity, timeout: TIMEOUT_MS };
  return new Promise((resolve, reject) => {
    const child = (0, import_node_child_process.execFile)(
      "git",
      args,
      options,
      (error2, stdout, stderr) => error2 ? reject(toGitError(error2, stderr.toString())) : resolve(stdout)
    );
    child.stdin?.on("error", () => void 0).end(input);
  });
}
async function ask(cwd, ...args) {
  try {
    return (await git(cwd, args)).toString().trim();
  } catch (error2) {
    if (error2 instanceof NotFound) return void 0;
    throw error2;
  }
}
var import_node_child_process, TIMEOUT_MS, NON_INTERACTIVE, trustedCheckout, NotFound;
var init_run_git = __esm({
  "src/repo/run-git.ts"() {
    import_node_child_process = require("node:child_process");
    TIMEOUT_MS = 6e4;
    NON_INTERACTIVE = { GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never", GIT_LITERAL_PATHSPECS: "1", LC_ALL: "C" };
    NotFound = class extends Error {
    };
  }
});

// src/repo/git.ts
var git_exports = {};
__export(git_exports, {
  fetchCommit: () => fetchCommit,
  hasRepository: () => hasRepository,
  isObjectId: () => isObjectId,
  isShallow: () => isShallow,
  listBranches: () => listBranches,
  listCommit: () => listCommit,
  listRemoteRefs: () => listRemoteRefs,
  listRemotes: () => listRemotes,
  listSparseFiles: () => listSparseFiles,
  mergeBaseWithHead: () => mergeBaseWithHead,
  openLocalTree: () => openLocalTree,
  readAtRef: () => readAtRef,
  readBlob: () => readBlob,
  readCommit: () => readCommit,
  resolveCommit: () => resolveCommit,
  tagsOf: () => tagsOf,
  unignoredFiles: () => unignoredFiles
});
async function askForCommit(cwd, command, ...args) {
  const commit = await ask(cwd, command, ...args);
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
async function listRemoteRefs(cwd, pattern, config) {
  const output = (await git(cwd, ["ls-remote", "--sort=-refname", "origin", pattern, "HEAD"], { config })).toString();
  if (!output.endsWith("	HEAD\n")) throw unexpectedOutput("ls-remote");
  const lines = [...output.matchAll(/^(\w+)\t(refs\/.+?)(?:\^\{\})?$/gm)].reverse();
  return new Map(lines.map(([, commit = "", ref = ""]) => [ref, commit]));
}
async function readCommit(cwd, commit) {
  const content2 = await git(cwd, ["--no-replace-objects", "cat-file", "commit", commit]);
  if (hashObject("commit", content2, commit.length) !== commit) throw unexpectedOutput("cat-file");
  const [header = ""] = content2.toString().split("\n\n");
  const [tree = "", ...parents] = header.match(/(?<=^(tree|parent) )\w+$/gm) ?? [];
  return { tree, parents };
}
async function listCommit(cwd, commit, config) {
  const trees = `${emptyTreeId(commit.length)} ${(await readCommit(cwd, commit)).tree}
`;
  const args = ["diff-tree", "--stdin", "-r", "-z", "--ignore-submodules=none"];
  const output = (await git(cwd, args, { config, input: trees + END_MARKER })).toString();
  if (!output.startsWith(trees) || !output.endsWith(END_MARKER)) throw unexpectedOutput("diff-tree");
  const records = output.matchAll(/:0+ (\d+) 0+ (\w+) A\0([^\0]+)\0/g);
  return [...records].map(([, mode, id, file = ""]) => ({ path: file, mode, id }));
}
async function unignoredFiles(folder, gitDir) {
  if (gitDir) await git(folder, ["init", "--quiet", "--bare", "--template=", gitDir]);
  const where = gitDir ? ["--git-dir", gitDir, "--work-tree", "."] : [];
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--exclude=node_modules"];
  return (await git(folder, [...where, ...list])).toString().split("\0").filter(Boolean);
}
async function listSparseFiles(root) {
  const records = hasRepository(root) ? (await git(root, ["ls-files", "-t", "-z"])).toString().split("\0") : [];
  return new Set(records.filter((record2) => record2.startsWith("S ")).map((record2) => record2.slice(2)));
}
async function readAtRef(cwd, ref, file) {
  const fail = (error2) => {
    throw new UsageError(`Cannot read ${code(`${ref}:${file}`)} from git: ${code(messageOf(error2))}.`);
  };
  async function read(commit2) {
    const prefix = /^\.\.?\//.test(file) ? await ask(cwd, "rev-parse", "--show-prefix") : "";
    const root = import_node_path2.default.resolve(cwd, await ask(cwd, "rev-parse", "--show-cdup") ?? "");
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
async function tagsOf(root, filter, commit) {
  if (!hasRepository(root) || !await resolveCommit(root, commit)) return [];
  return (await git(root, ["tag", "--list", filter, commit])).toString().split("\n").filter(Boolean);
}
var import_node_fs2, import_node_path2, END_MARKER, isObjectId, unexpectedOutput, hasRepository, isShallow, resolveCommit, mergeBaseWithHead, listRemotes, readBlob, openLocalTree;
var init_git = __esm({
  "src/repo/git.ts"() {
    import_node_fs2 = __toESM(require("node:fs"));
    import_node_path2 = __toESM(require("node:path"));
    init_errors();
    init_text();
    init_commit_tree();
    init_run_git();
    END_MARKER = "the end\n";
    isObjectId = (text) => /^([\da-f]{40}|[\da-f]{64})$/.test(text ?? "");
    unexpectedOutput = (command) => new Error(`the output of git ${command} is incomplete or invalid`);
    hasRepository = (root) => import_node_fs2.default.existsSync(import_node_path2.default.join(root, ".git"));
    isShallow = async (cwd) => await ask(cwd, "rev-parse", "--is-shallow-repository") !== "false";
    resolveCommit = async (cwd, ref) => /^[-^]/.test(ref) ? void 0 : askForCommit(cwd, "rev-parse", "--verify", "--quiet", `${ref}^{commit}`);
    mergeBaseWithHead = (cwd, commit) => askForCommit(cwd, "merge-base", "HEAD", commit);
    listRemotes = async (cwd) => (await git(cwd, ["remote"])).toString().split("\n").filter(Boolean);
    readBlob = (cwd, id, config) => git(cwd, ["cat-file", "blob", id], { config });
    openLocalTree = async (root, commit) => new CommitTree(await listCommit(root, commit), root, ({ id = "" }) => readBlob(root, id));
  }
});

// src/repo/base.ts
var base_exports = {};
__export(base_exports, {
  committedBase: () => committedBase,
  localBase: () => localBase,
  unreadable: () => unreadable
});
async function localBase(workspace, ref, env) {
  try {
    return await new BaseFinder(workspace, env).find(ref);
  } catch (error2) {
    const reason = `Git could not read this repository: ${code(messageOf(error2))}.`;
    return unreadable(reason, `Make sure that ${code("git status")} works here.`);
  }
}
var DEFAULT_BRANCHES, BASE_COMMIT_VARIABLES, BASE_BRANCH_VARIABLES, CI_VARIABLES, NAME_THE_BASE, committedBase, unreadable, BaseFinder;
var init_base = __esm({
  "src/repo/base.ts"() {
    init_errors();
    init_shell();
    init_text();
    init_tags();
    init_git();
    init_run_git();
    DEFAULT_BRANCHES = ["main", "master", "develop", "trunk"];
    BASE_COMMIT_VARIABLES = ["CI_MERGE_REQUEST_TARGET_BRANCH_SHA", "CI_MERGE_REQUEST_DIFF_BASE_SHA"];
    BASE_BRANCH_VARIABLES = ["CI_MERGE_REQUEST_TARGET_BRANCH_NAME", "GITHUB_BASE_REF", "CI_DEFAULT_BRANCH"];
    CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "GITLAB_CI", "JENKINS_URL", "TF_BUILD", "TEAMCITY_VERSION"];
    NAME_THE_BASE = "Name the base with `--base REF`.";
    committedBase = (cause) => ({
      kind: "committed",
      note: `${cause}, so the menu is compared with the snapshot in the working tree.`
    });
    unreadable = (reason, fix) => ({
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
      remotes = [];
      async find(ref) {
        if (!hasRepository(this.root)) {
          const [cause, fix] = ["This is not a git repository", "Run the check in a clone of the repository."];
          return ref === void 0 ? this.withoutBase(cause, fix) : unreadable(`${cause}.`, fix);
        }
        const [remotes, branches] = await Promise.all([listRemotes(this.root), listBranches(this.root)]);
        this.remotes = remotes.sort((a, b) => Number(b === "origin") - Number(a === "origin"));
        if (ref !== void 0) return this.fromRef(ref);
        const [commit, target] = [BASE_COMMIT_VARIABLES, BASE_BRANCH_VARIABLES].map(
          (names2) => names2.map((name2) => this.env[name2]).find(Boolean)
        );
        if (commit) return this.fromMergeRequest(target ?? commit, commit);
        const branch = target ? this.findBranch(branches, [target]) : await this.findDefaultBranch(branches);
        if (!branch) {
          const cause = target ? `This clone does not have ${code(target)}` : "This repository has no default branch";
          return this.withoutBase(cause, await this.fetchAdvice());
        }
        if (!branches.some(({ isCheckedOut }) => isCheckedOut) && !await resolveCommit(this.root, "HEAD"))
          return this.withoutBase("This branch has no commits", "Commit first, or check out a branch.");
        const name = (branch.target ?? branch.ref).replace(/^refs\/(remotes|heads)\//, "");
        const base = await this.fromMergeBase(name, branch.commit);
        return base ?? this.withoutBase(`This branch shares no history with ${code(name)}`, NAME_THE_BASE);
      }
      /** A change can rewrite the working tree's snapshot, so it is a baseline only in a local project with no remote. */
      withoutBase(cause, fix) {
        return this.isLocalProject() ? committedBase(cause) : unreadable(`${cause}.`, fix);
      }
      isLocalProject() {
        return !this.remotes.length && CI_VARIABLES.every((name) => /^(|0|false)$/i.test(this.env[name] ?? ""));
      }
      findBranch(branches, names2) {
        const prefixes = [...this.remotes.map((remote) => `refs/remotes/${remote}`), "refs/heads"];
        const usable = branches.filter(({ isCheckedOut }) => !isCheckedOut || this.isLocalProject());
        return prefixes.flatMap((prefix) => names2.map((name) => usable.find(({ ref }) => ref === `${prefix}/${name}`))).find(Boolean);
      }
      async findDefaultBranch(branches) {
        const usual = this.findBranch(branches, ["HEAD", ...DEFAULT_BRANCHES]);
        const configured = usual ? void 0 : await ask(this.root, "config", "init.defaultBranch");
        return configured ? this.findBranch(branches, [configured]) : usual;
      }
      async fromRef(ref) {
        const tip = await resolveCommit(this.root, ref);
        if (!tip)
          return unreadable(`${code(ref)} is not a commit in this clone.`, `Check the name. ${await this.fetchAdvice()}`);
        return await this.fromMergeBase(ref, tip) ?? unreadable(`${code(ref)} shares no history with this commit.`, "Name a branch that this one started from.");
      }
      async fromMergeRequest(name, sha) {
        const commit = await resolveCommit(this.root, sha);
        if (commit) return this.openCommit(name, commit);
        const fetch = `git fetch ${shellWord(this.remotes[0] ?? "origin")} ${shellWord(sha)}`;
        return unreadable(`This clone does not have the merge request's base, ${code(sha)}.`, `Run ${code(fetch, 200)}.`);
      }
      /** `undefined` when the two histories are known to be unrelated. */
      async fromMergeBase(name, tip) {
        const commit = await mergeBaseWithHead(this.root, tip);
        if (commit) return this.openCommit(name, commit);
        if (!await isShallow(this.root)) return void 0;
        const reason = `This shallow clone does not reach the commit that it shares with ${code(name)}.`;
        return unreadable(reason, await this.fetchAdvice());
      }
      async openCommit(name, commit) {
        const { root } = this;
        async function releases() {
          const newest = newestReleases(releaseTags(await tagsOf(root, "--merged", "HEAD")));
          const openTag = async (tag) => openLocalTree(root, await resolveCommit(root, tag) ?? tag);
          return Promise.all(newest.map(async ({ tag }) => ({ tag, tree: await openTag(`refs/tags/${tag}`) })));
        }
        return { kind: "commit", name, commit, tree: await openLocalTree(root, commit), releases };
      }
      async fetchAdvice() {
        const [remote] = this.remotes;
        if (!remote) return NAME_THE_BASE;
        const unshallow = await isShallow(this.root) ? " --unshallow" : "";
        const fetch = `git fetch${unshallow} ${shellWord(remote)} "+refs/heads/*:refs/remotes/${remote}/*"`;
        return `Run ${code(`${fetch} && git remote set-head ${shellWord(remote)} --auto`, 400)}, or name the base with \`--base REF\`.`;
      }
    };
  }
});

// elsewhere:src/model/limits
var MAX_ENTRIES, MAX_FILE_MEGABYTES, MAX_VALUES, MEGABYTE, ValueCounter, limitPassedBy;
var init_limits = __esm({
  "elsewhere:src/model/limits"() {
    ({ MAX_ENTRIES, MAX_FILE_MEGABYTES, MAX_VALUES, MEGABYTE, ValueCounter, limitPassedBy } = require("./engine.cjs")["src/model/limits.ts"]());
  }
});

// elsewhere:src/process/ending
var beforeEnding;
var init_ending = __esm({
  "elsewhere:src/process/ending"() {
    ({ beforeEnding } = require("./engine.cjs")["src/process/ending.ts"]());
  }
});

// src/process/scratch.ts
var scratch_exports = {};
__export(scratch_exports, {
  scratchFolder: () => scratchFolder
});
function scratchFolder() {
  const folder = import_node_fs3.default.realpathSync(import_node_fs3.default.mkdtempSync(import_node_path3.default.join(import_node_os.default.tmpdir(), "menulock-")));
  const withdraw = beforeEnding("files", remove);
  function remove() {
    withdraw();
    try {
      import_node_fs3.default.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
    }
  }
  return { folder, remove };
}
var import_node_fs3, import_node_os, import_node_path3;
var init_scratch = __esm({
  "src/process/scratch.ts"() {
    import_node_fs3 = __toESM(require("node:fs"));
    import_node_os = __toESM(require("node:os"));
    import_node_path3 = __toESM(require("node:path"));
    init_ending();
  }
});

// src/repo/document.ts
var document_exports = {};
__export(document_exports, {
  openDocument: () => openDocument
});
function openDocument(content2) {
  const bytes = Buffer.from(content2);
  const form2 = bytes.length % 2 === 0 ? encodingOf(bytes) : "utf-8";
  const encoding = form2 !== "utf-8" ? "utf16le" : (0, import_node_buffer.isUtf8)(bytes) ? "utf8" : "latin1";
  const swapped = (buffer) => form2 === "utf-16be" ? buffer.swap16() : buffer;
  const whole = swapped(bytes).toString(encoding);
  const mark = whole.startsWith(BOM) ? BOM : "";
  return { text: whole.slice(mark.length), encode: (text) => swapped(Buffer.from(mark + text, encoding)) };
}
var import_node_buffer, BOM;
var init_document = __esm({
  "src/repo/document.ts"() {
    import_node_buffer = require("node:buffer");
    init_decode();
    BOM = "\uFEFF";
  }
});

// src/repo/tree.ts
var tree_exports = {};
__export(tree_exports, {
  listFolder: () => listFolder,
  readText: () => readText,
  textFrom: () => textFrom
});
function withoutRepository(folder) {
  const { folder: gitDir, remove } = scratchFolder();
  return unignoredFiles(folder, gitDir).finally(remove);
}
function walk(root, folder = root) {
  try {
    return import_node_fs4.default.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const file = import_node_path4.default.join(folder, entry.name);
      if (!entry.isDirectory()) return pathFrom(root, file);
      return NEVER_WALKED.includes(entry.name) ? [] : walk(root, file);
    });
  } catch {
    return [];
  }
}
async function listFolder(folder) {
  const files = await unignoredFiles(folder).catch(() => []);
  try {
    return { files: files.length ? files : await withoutRepository(folder) };
  } catch (error2) {
    const note = `Git could not list the files, so \`.gitignore\` was not applied: ${code(messageOf(error2))}.`;
    return { files: walk(folder), note };
  }
}
function textFrom(bytes) {
  const { text } = openDocument(bytes);
  return text.includes("\0") ? { skipped: "it is not text" } : { text };
}
function readText(file, bounds) {
  try {
    const real = import_node_fs4.default.realpathSync.native(file);
    if (!bounds.some((folder) => isInside(folder, real))) return { skipped: "it is a link that leaves the project" };
    const stats = import_node_fs4.default.statSync(real);
    if (!stats.isFile()) return void 0;
    if (stats.size > MOST_MEGABYTES * MEGABYTE) return { skipped: `it is over ${MOST_MEGABYTES} MB` };
    return { ...textFrom(import_node_fs4.default.readFileSync(real)), real };
  } catch (error2) {
    const cause = error2.code;
    return cause === "ENOENT" ? void 0 : { skipped: `it cannot be read (${cause ?? "no cause given"})` };
  }
}
var import_node_fs4, import_node_path4, MOST_MEGABYTES, NEVER_WALKED;
var init_tree = __esm({
  "src/repo/tree.ts"() {
    import_node_fs4 = __toESM(require("node:fs"));
    import_node_path4 = __toESM(require("node:path"));
    init_errors();
    init_limits();
    init_text();
    init_scratch();
    init_document();
    init_files();
    init_git();
    MOST_MEGABYTES = 2;
    NEVER_WALKED = [".git", "node_modules", ".venv", "venv"];
  }
});

// src/jobs/moved-snapshots.ts
function toSnapshotFile(file, content2) {
  if (!content2 || !looksLikeSnapshot(content2)) return [];
  try {
    return [{ path: file, menu: parseMenu(content2, file) }];
  } catch (error2) {
    if (error2 instanceof UsageError) return [{ path: file }];
    throw error2;
  }
}
var import_node_fs5, import_node_path5, NEVER_A_SNAPSHOT, IN_SNAPSHOTS_FOLDER, MANIFESTS, SnapshotSearch, searchSnapshots;
var init_moved_snapshots = __esm({
  "src/jobs/moved-snapshots.ts"() {
    import_node_fs5 = __toESM(require("node:fs"));
    import_node_path5 = __toESM(require("node:path"));
    init_parse();
    init_similarity();
    init_config();
    init_errors();
    init_text();
    init_files();
    init_git();
    init_tree();
    NEVER_A_SNAPSHOT = /(^|\/)(node_modules\/|(package(-lock)?|tsconfig[^/]*)\.json$)/;
    IN_SNAPSHOTS_FOLDER = /(^|\/)snapshots\/[^/]+$/;
    MANIFESTS = ["package.json", "pyproject.toml", "go.mod", "Cargo.toml"];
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
        const results = /* @__PURE__ */ new Map();
        if (!candidates.length) return { results, removed: [] };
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
          if (from) results.set(server.name, { path: from.path });
          else if (file) results.set(server.name, this.chooseAmongKept(server, file, kept));
        }
        const removed = candidates.filter((file) => !movedHere.includes(file) && !kept.includes(file));
        return { results, removed: removed.map((file) => file.path) };
      }
      relative(file) {
        return pathFrom(this.request.config.workspace, file);
      }
      absolute(file) {
        return import_node_path5.default.join(this.request.config.workspace, file);
      }
      isDeleted(file) {
        return !import_node_fs5.default.existsSync(this.absolute(file)) && !this.sparseFiles.has(file);
      }
      mayBeSnapshot(file) {
        const extensions = [".json", ...this.request.config.servers.map(({ snapshot: snapshot2 }) => import_node_path5.default.extname(snapshot2))];
        const isLikely = extensions.includes(import_node_path5.default.extname(file)) || /menu|snap/i.test(import_node_path5.default.basename(file));
        return isLikely && !NEVER_A_SNAPSHOT.test(file);
      }
      /** When every server has its baseline, only the snapshots that were deleted next to ours matter. */
      async readCandidates(searchEverywhere) {
        const { tree, config, claimed, dropped, folders } = this.request;
        const isMissing = (file) => !import_node_fs5.default.existsSync(this.absolute(file));
        const files = tree.files.filter(
          (file) => !claimed.has(file) && (dropped.includes(file) || this.mayBeSnapshot(file) && (searchEverywhere || folders.includes(import_node_path5.default.posix.dirname(file)) && isMissing(file)))
        );
        if (files.some(isMissing)) this.sparseFiles = await listSparseFiles(config.workspace);
        const names2 = config.servers.map(({ snapshot: snapshot2 }) => import_node_path5.default.basename(snapshot2));
        const isWorthReading = (file) => !this.sparseFiles.has(file) || IN_SNAPSHOTS_FOLDER.test(file) || names2.includes(import_node_path5.default.basename(file));
        const candidates = [];
        for (const file of files.filter(isWorthReading)) candidates.push(...toSnapshotFile(file, await tree.read(file)));
        return candidates;
      }
      readWorkingFile(file) {
        return isFile(this.absolute(file)) ? toSnapshotFile(file, import_node_fs5.default.readFileSync(this.absolute(file))) : [];
      }
      readOwnSnapshot({ snapshot: snapshot2 }) {
        return this.readWorkingFile(this.relative(snapshot2))[0] ?? { path: this.relative(snapshot2) };
      }
      /** The snapshots that this change adds for other jobs, such as the other entries of a matrix. */
      readOtherAddedSnapshots() {
        const { servers, others } = this.request.config;
        const own = [...servers, ...others].map(({ snapshot: snapshot2 }) => this.relative(snapshot2));
        return [...this.workingFiles].filter((file) => !this.baseFiles.has(file) && !own.includes(file) && this.mayBeSnapshot(file)).flatMap((file) => this.readWorkingFile(file));
      }
      /** A snapshot that is still in the repository may be another job's, or an old copy of this server's. */
      chooseAmongKept(server, own, kept) {
        const possible = kept.filter((file) => this.couldBeOwn(server, own, file));
        const names2 = (files) => listed(files.map((file) => code(file.path)));
        const setting = "`previousSnapshot` in the config, or the `previous-snapshot` input or option,";
        const [only] = possible;
        if (!only) {
          const note = `The base has ${names2(kept)}. If one is this server's, set ${setting} to its path.`;
          return kept.length ? { note } : {};
        }
        if (possible.length === 1 && only.menu && own.menu && hasAllEntries(own.menu, only.menu)) {
          const note = `The base has no ${code(own.path)}, so the menu is compared with ${code(only.path)}. If this server is new, set ${setting} to \`none\`.`;
          return { path: only.path, note };
        }
        const reason = `It has no ${code(own.path)}, but ${names2(possible)} could be this server's snapshot.`;
        return { problem: { reason, fix: `Set ${setting} to that path, or to \`none\` if this server is new.` } };
      }
      couldBeOwn({ target }, own, file) {
        const inRepository = (names2) => names2.map((name) => this.relative(import_node_path5.default.resolve(target.cwd, name))).filter((name) => this.workingFiles.has(name));
        const isInBase = (name) => this.baseFiles.has(name);
        const project = file.path.replace(/([^/]+\/)?[^/]+$/, "");
        const { command = [] } = target;
        const programFiles = inRepository(typeof command === "string" ? command.split(/[\s"']+/) : command);
        if (programFiles.length && programFiles.every((name) => isInBase(name) && name.startsWith(project))) return true;
        const manifests = inRepository(MANIFESTS);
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

// src/jobs/baseline.ts
var baseline_exports = {};
__export(baseline_exports, {
  openBase: () => openBase
});
async function parseBaseConfig(bytes, file) {
  const content2 = await readConfig(Buffer.from(decode(bytes)), file).catch((error2) => {
    if (error2 instanceof UsageError) return void 0;
    throw error2;
  });
  return { content: content2, folder: import_node_path6.default.dirname(file) };
}
async function readBaseConfig(tree, read, config) {
  const { workspace, file, servers } = config;
  const usual = CONFIG_NAMES.map((name) => import_node_path6.default.join(import_node_path6.default.dirname(file), name));
  for (const candidate of usual.includes(file) ? usual : [file]) {
    const bytes = await read(candidate);
    if (bytes) return parseBaseConfig(bytes, candidate);
  }
  const names2 = [...CONFIG_NAMES, import_node_path6.default.basename(file)];
  const closeness = (other) => commonSuffixLength(other, pathFrom(workspace, file));
  const deleted = tree.files.filter((other) => names2.includes(import_node_path6.default.basename(other)) && !import_node_fs6.default.existsSync(import_node_path6.default.join(workspace, other))).sort((a, b) => closeness(b) - closeness(a));
  const [best, next2] = deleted;
  if (best && import_node_fs6.default.existsSync(file) && (!next2 || closeness(best) > closeness(next2))) {
    const moved = await parseBaseConfig(await tree.read(best) ?? Buffer.of(), import_node_path6.default.join(workspace, best));
    if (entriesOf(moved.content ?? {}).some(({ name }) => servers.some((server) => server.name === name))) return moved;
  }
  return { content: {}, folder: import_node_path6.default.dirname(file) };
}
async function findByPath(tree, owner, baseServers, config) {
  const { name, snapshot: snapshot2, renamedFrom, previousSnapshot } = owner;
  const resolve = async (file) => isInside(config.workspace, file) ? tree.resolve(pathFrom(config.workspace, file)) : void 0;
  const own = await resolve(snapshot2) ?? (import_node_fs6.default.existsSync(snapshot2) ? await resolve(import_node_fs6.default.realpathSync(snapshot2)) : void 0);
  if (own) return own;
  if (previousSnapshot && previousSnapshot !== NO_PREVIOUS_SNAPSHOT) return resolve(previousSnapshot);
  const places = baseServers.filter((old) => [name, renamedFrom].includes(old.name)).map((old) => old.snapshot);
  if (renamedFrom) places.push(snapshotOf({ name: renamedFrom }, import_node_path6.default.dirname(config.file)));
  for (const place of places) {
    const found2 = await resolve(place);
    if (found2 && looksLikeSnapshot(await tree.read(found2) ?? Buffer.of())) return found2;
  }
  return void 0;
}
function findPathProblem({ snapshot: snapshot2, previousSnapshot }, workspace) {
  if (previousSnapshot && previousSnapshot !== NO_PREVIOUS_SNAPSHOT) {
    return {
      reason: `It does not have the previous snapshot, ${code(pathFrom(workspace, previousSnapshot))}.`,
      fix: "Correct that path, or set it to `none` if this server is new."
    };
  }
  if (isInside(workspace, import_node_fs6.default.existsSync(snapshot2) ? import_node_fs6.default.realpathSync(snapshot2) : snapshot2)) return void 0;
  return {
    reason: `${code(pathFrom(workspace, snapshot2))} is outside the repository, so no commit has it.`,
    fix: "Keep the snapshot in the repository."
  };
}
async function readBaseline(tree, config) {
  const { workspace, file, servers, others } = config;
  const relative = (absolute) => pathFrom(workspace, absolute);
  const read = async (absolute) => isInside(workspace, absolute) ? tree.read(relative(absolute)) : void 0;
  const readMenu = async (snapshot2) => parseMenu(await tree.read(snapshot2) ?? Buffer.of(), snapshot2);
  const baseConfig = await readBaseConfig(tree, read, config);
  const defaultSnapshot = snapshotOf({ name: DEFAULT_SERVER }, import_node_path6.default.dirname(file));
  const baseServers = entriesOf(baseConfig.content ?? {}).map((entry) => ({
    name: entry.name,
    snapshot: snapshotOf(entry, baseConfig.folder)
  }));
  if (!baseServers.length && import_node_fs6.default.existsSync(defaultSnapshot) && servers.some(({ name }) => name !== DEFAULT_SERVER))
    baseServers.push({ name: DEFAULT_SERVER, snapshot: defaultSnapshot });
  const paths = /* @__PURE__ */ new Map();
  const problems = /* @__PURE__ */ new Map();
  const unmatched = [];
  for (const owner of [...servers, ...others]) {
    const found2 = await findByPath(tree, owner, baseServers, config);
    const problem = found2 ? void 0 : findPathProblem(owner, workspace);
    if (found2) paths.set(owner.name, found2);
    else if (problem) problems.set(owner.name, problem);
    else unmatched.push(owner);
  }
  const baseNames = /* @__PURE__ */ new Map();
  for (const { name, snapshot: snapshot2 } of baseServers) {
    const found2 = isInside(workspace, snapshot2) && await tree.resolve(relative(snapshot2));
    if (found2) baseNames.set(found2, name);
  }
  const folders = [defaultSnapshot, ...servers.map(({ snapshot: snapshot2 }) => snapshot2)].map((each) => import_node_path6.default.dirname(each));
  const { results, removed } = await searchSnapshots({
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
    config: baseConfig.content ?? {},
    isConfigBroken: !baseConfig.content,
    read
  };
  for (const { name } of servers) {
    const { path: found2 = paths.get(name), problem, note } = results.get(name) ?? {};
    if (found2) baseline.menus.set(name, await readMenu(found2));
    if (problem) problems.set(name, problem);
    if (note) baseline.notes.set(name, note);
  }
  for (const snapshot2 of removed) {
    const name = baseNames.get(snapshot2) ?? import_node_path6.default.basename(snapshot2, ".json");
    baseline.removed.push({ name, snapshot: import_node_path6.default.join(workspace, snapshot2), menu: await readMenu(snapshot2) });
  }
  return baseline;
}
async function openBase(pending, config) {
  const base = await pending;
  if (base.kind !== "commit") return base;
  try {
    return { ...base, ...await readBaseline(base.tree, config) };
  } catch (error2) {
    const commit = code(base.commit.slice(0, 7));
    const isInvalid = error2 instanceof UsageError;
    if (isInvalid && base.isMerged && !base.tagged) return committedBase(`A snapshot at ${commit} is damaged`);
    return unreadable(
      `At ${commit}: ${code(messageOf(error2), 400)}`,
      isInvalid ? FIX_INVALID_SNAPSHOT : "Fix the error above, or rerun the check if it was temporary."
    );
  }
}
var import_node_fs6, import_node_path6, FIX_INVALID_SNAPSHOT;
var init_baseline = __esm({
  "src/jobs/baseline.ts"() {
    import_node_fs6 = __toESM(require("node:fs"));
    import_node_path6 = __toESM(require("node:path"));
    init_entries();
    init_load();
    init_parse();
    init_similarity();
    init_config();
    init_decode();
    init_errors();
    init_text();
    init_base();
    init_files();
    init_moved_snapshots();
    FIX_INVALID_SNAPSHOT = "Nothing can be compared with that file. Record it again, and set `on-incomplete: warn` until that is merged.";
  }
});

// elsewhere:src/config/external
var changesElsewhere, isExternal, isRepointed;
var init_external = __esm({
  "elsewhere:src/config/external"() {
    ({ changesElsewhere, isExternal, isRepointed } = require("./engine.cjs")["src/config/external.ts"]());
  }
});

// elsewhere:src/model/report
var BUMPS, FAIL_ON, ON_INCOMPLETE, exitCode, largestBump, tokenDelta;
var init_report = __esm({
  "elsewhere:src/model/report"() {
    ({ BUMPS, FAIL_ON, ON_INCOMPLETE, exitCode, largestBump, tokenDelta } = require("./engine.cjs")["src/model/report.ts"]());
  }
});

// src/model/finding.ts
var finding_exports = {};
__export(finding_exports, {
  IMPACTS: () => IMPACTS,
  SEVERITIES: () => SEVERITIES
});
var SEVERITIES, IMPACTS;
var init_finding = __esm({
  "src/model/finding.ts"() {
    SEVERITIES = ["error", "warning", "info"];
    IMPACTS = ["breaking", "risky", "additive", "cosmetic"];
  }
});

// elsewhere:src/model/glob
var matchesGlob;
var init_glob = __esm({
  "elsewhere:src/model/glob"() {
    ({ matchesGlob } = require("./engine.cjs")["src/model/glob.ts"]());
  }
});

// elsewhere:src/model/json
var compareText, deeperThan, differences, field, isObject, mapFields, mapValues, omit, parseStructure, sameJson, sortKeys, stableText, textField;
var init_json = __esm({
  "elsewhere:src/model/json"() {
    ({ compareText, deeperThan, differences, field, isObject, mapFields, mapValues, omit, parseStructure, sameJson, sortKeys, stableText, textField } = require("./engine.cjs")["src/model/json.ts"]());
  }
});

// src/rules/agents/rules.ts
var SEARCH_REPORT, AGENT_RULES;
var init_rules = __esm({
  "src/rules/agents/rules.ts"() {
    SEARCH_REPORT = "https://github.com/dust-tt/dust/pull/28188";
    AGENT_RULES = {
      "route/not-first": {
        kind: "gate",
        severity: "error",
        summary: "A search in `routes` does not rank its `first` tool above all others.",
        why: "A client that loads tools by keyword search hands the agent another tool, or none.",
        source: SEARCH_REPORT
      },
      "route/found": {
        kind: "gate",
        severity: "error",
        summary: "A search in `routes` finds a tool that its `never` lists.",
        why: "One shared word is enough for a keyword search to hand the agent the wrong tool.",
        source: "https://github.com/NousResearch/hermes-agent/pull/106676"
      },
      "route/tool-unknown": {
        kind: "gate",
        severity: "error",
        summary: "A route names a tool that the menu does not have.",
        why: "After a rename, the route would guard nothing.",
        source: SEARCH_REPORT
      },
      "annotation/write-read-only": {
        kind: "fault",
        severity: "warning",
        summary: "A tool that reads like a write is marked read-only.",
        why: "Clients run read-only tools without asking, side by side, and again after a dropped connection.",
        source: "https://github.com/aovestdipaperino/tokensave/issues/94"
      },
      "tool/description-missing": {
        kind: "fault",
        severity: "warning",
        summary: "A tool has no description, or a blank one.",
        why: "An agent has only the name to choose by, and an empty description has failed every request in Amazon Q.",
        source: "https://github.com/Amazon-Q-Developer/language-servers/pull/1612"
      },
      "input/untyped": {
        kind: "fault",
        severity: "warning",
        summary: "A parameter does not say what type it takes.",
        why: "Clients send it as a string, so a server that wants a number, a boolean or an object refuses the call.",
        source: "https://github.com/webstudio-is/webstudio/issues/6009"
      },
      "text/cut": {
        kind: "fault",
        severity: "warning",
        summary: "A tool's description or the instructions are longer than their threshold.",
        why: "Claude Code drops the rest without a word, and what is left can look complete.",
        source: "https://github.com/anthropics/claude-code/issues/87650"
      },
      "text/instruction-buried": {
        kind: "fault",
        severity: "warning",
        summary: "An instruction to the agent stands behind the cut.",
        why: "The agent never reads it, and does what it forbids.",
        source: "https://github.com/nexu-io/open-design/issues/7098"
      },
      "text/tool-unknown": {
        kind: "fault",
        severity: "warning",
        summary: "The instructions or a tool's description name a tool that the menu does not have.",
        why: "The agent is sent after a tool that it cannot call.",
        source: "https://github.com/mixelpixx/KiCAD-MCP-Server/pull/397"
      },
      "text/machine-specific": {
        kind: "fault",
        severity: "warning",
        summary: "The menu holds a path on one machine, such as the server's working or home directory.",
        why: "A path that is written in is wrong for everyone else; one that is filled in changes the prompt from place to place, which defeats its cache.",
        source: "https://github.com/netease-lcap/wave-agent/pull/1206"
      },
      "input/id-unobtainable": {
        kind: "fault",
        severity: "warning",
        summary: "A tool requires an ID that nothing in the menu seems to return.",
        why: "The agent must make one up, or send the user to look for it.",
        source: "https://github.com/harness/mcp-server/issues/37"
      },
      "annotation/write-unmarked": {
        kind: "fault",
        severity: "warning",
        summary: "A tool that reads like a write has neither `readOnlyHint` nor `destructiveHint`.",
        why: "Clients cannot tell a harmless addition from a deletion, and ChatGPT's app review refuses the tool.",
        source: "https://github.com/olostep/olostep-mcp-server/pull/22"
      },
      "menu/too-many-tools": {
        kind: "fault",
        severity: "warning",
        summary: "The menu has more tools than `thresholds.tools`.",
        why: "Agents choose worse among many tools, and a client's cap on tools is shared by all of a user's servers.",
        source: "https://github.com/anyproto/anytype-mcp/issues/5"
      },
      "menu/too-large": {
        kind: "fault",
        severity: "warning",
        summary: "The tools' definitions take more bytes than `thresholds.bytes`.",
        why: "A client that loads every tool spends that much of each conversation before its first word.",
        source: "https://github.com/microsoft/azure-devops-mcp/issues/755"
      },
      "annotation/all-open-world": {
        kind: "fault",
        severity: "info",
        summary: "Every tool is marked open-world.",
        why: "Clients weigh the hint when they decide whether to ask first, and one that is on every tool is often a default.",
        source: "https://github.com/kinotic-ai/kinotic/pull/373"
      },
      "input/id-bare": {
        kind: "fault",
        severity: "info",
        summary: "A parameter is called just `id`.",
        why: "It does not say which of several IDs it takes, and agents send a fuller name in place of a generic one.",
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

// src/rules/audit/rules.ts
var AUDIT_RULES;
var init_rules2 = __esm({
  "src/rules/audit/rules.ts"() {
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
        why: "A remote agent never sees the document, and finds the order by failing."
      },
      "audit/caveat-off-wire": {
        kind: "fault",
        severity: "warning",
        summary: "A document gives a caveat about a tool, and the server does not.",
        why: "A remote agent never sees the document, and may report a wrong result as a right one."
      },
      "audit/resource-unread": {
        kind: "fault",
        severity: "warning",
        summary: "An audit could not read a resource that the server lists.",
        why: "It may say what the documents say, so nothing can be called off the wire. An agent may fail to read it too."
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
        summary: "The instructions name no tool, prompt or resource of the menu to start with.",
        why: "The agent starts with the tool that sounds most like its task, and guesses the arguments."
      },
      "audit/limits-missing": {
        kind: "fault",
        severity: "info",
        summary: "The instructions do not seem to say what the server does not do.",
        why: "The agent keeps looking for a tool that is not there, or bends another to the task."
      }
    };
  }
});

// src/rules/rule.ts
var spec;
var init_rule = __esm({
  "src/rules/rule.ts"() {
    spec = (page) => `https://modelcontextprotocol.io/specification/2026-07-28/${page}`;
  }
});

// src/rules/broken/rules.ts
var error, warning, BROKEN_RULES;
var init_rules3 = __esm({
  "src/rules/broken/rules.ts"() {
    init_rule();
    error = { kind: "fault", severity: "error" };
    warning = { kind: "fault", severity: "warning" };
    BROKEN_RULES = {
      "menu/empty": {
        ...error,
        summary: "The server offers no tool, prompt, resource or template.",
        why: "It shows as connected and can do nothing. A warning where only the list of tools is known.",
        source: spec("server/tools")
      },
      "capability/undeclared": {
        ...error,
        summary: "The server lists tools and does not declare the `tools` capability.",
        why: "A client that keeps to the declared capabilities never asks for them.",
        source: spec("server/tools")
      },
      "sdk/list-rejected": {
        ...error,
        summary: "The official TypeScript SDK's schema for this protocol era refuses an entry of a list.",
        why: "Clients built on it lose the whole list, without saying which entry is at fault.",
        source: "https://github.com/zereight/gitlab-mcp/issues/286"
      },
      "tool/input-not-object": {
        ...error,
        summary: "A tool has no input schema, or one whose root is not `type: object`.",
        why: "The specification demands one, and the official SDK rejects the whole list without it.",
        source: spec("server/tools")
      },
      "schema/invalid": {
        ...error,
        summary: "A keyword holds a value that its dialect's meta-schema does not allow.",
        why: "Clients and model APIs that check schemas drop the tool or refuse the whole request.",
        source: spec("basic")
      },
      "schema/uncompilable": {
        ...error,
        summary: "An output schema has draft-04's `id`, OpenAPI's `nullable` with no `type` that agrees, or declares draft-04.",
        why: "The validator in the official TypeScript SDK throws on it: on 1.x every tool is lost, and on 2.x the call fails. A warning for the declaration, which only 2.x refuses.",
        source: "https://github.com/ajv-validator/ajv/issues/1737"
      },
      "schema/ref-unresolved": {
        ...error,
        summary: "A `$ref` leads nowhere, to the network, or only back to itself.",
        why: "Nothing can validate against the schema. In an output schema it costs clients on the 1.x SDK every tool.",
        source: "https://github.com/google-labs-code/stitch-sdk/issues/367"
      },
      "schema/pattern-invalid": {
        ...error,
        summary: "A pattern does not compile as JavaScript validators compile it, with the `u` flag.",
        why: "They throw on it. In an input schema, a pattern that another engine may read, such as Python\u2019s, is a warning.",
        source: "https://github.com/anomalyco/opencode/issues/35624"
      },
      "schema/required-undefined": {
        ...error,
        summary: "`required` names a property that no schema of that object defines.",
        why: "The model must send what it is told nothing about, and Gemini refuses the request. A warning in a branch, a free-form object or a result.",
        source: "https://github.com/NousResearch/hermes-agent/pull/4651"
      },
      "schema/unsatisfiable": {
        ...error,
        summary: "No value fits a schema.",
        why: "Whatever is sent there fails validation. A warning where it is one option among others.",
        source: "https://json-schema.org/draft/2020-12/json-schema-validation"
      },
      "schema/default-invalid": {
        ...error,
        summary: "A `default` does not fit its own schema.",
        why: 'A model or client that sends the default is refused. A warning in a result; info for `null`, which generators write for "left out".',
        source: "https://github.com/langflow-ai/langflow/issues/9359"
      },
      "schema/unchecked": {
        ...warning,
        summary: "A schema declares an unknown dialect, or its references are too tangled to follow.",
        why: "Clients may refuse such a schema, and faults in it can go unreported.",
        source: spec("basic")
      },
      "tool/header-invalid": {
        ...error,
        summary: "An `x-mcp-header` is no HTTP token, is used twice, or is on a property that cannot have one.",
        why: "HTTP clients on 2026-07-28 must drop the tool. A warning for a server that serves only earlier revisions.",
        source: spec("server/tools")
      },
      "name/duplicate": {
        ...error,
        summary: "Two entries of one list have the same name or URI.",
        why: "A request can reach only one of them. A warning for resources and templates, where one handler serves both.",
        source: spec("server/tools")
      },
      "name/case-only": {
        ...warning,
        summary: "The names of two tools or prompts differ only by case.",
        why: "Names are case-sensitive, so a slip of one letter calls the other, and a client that folds case loses one.",
        source: spec("server/tools")
      },
      "annotation/contradictory": {
        ...warning,
        summary: "A tool is marked both read-only and destructive.",
        why: "Clients go by `readOnlyHint`, and may run the tool without asking.",
        source: spec("server/tools")
      },
      "prompt/malformed": {
        ...error,
        summary: "A prompt or one of its arguments has an empty name, or two arguments share one.",
        why: "Prompts are fetched by name, and their arguments are sent by name.",
        source: spec("server/prompts")
      },
      "resource/malformed": {
        ...error,
        summary: "A resource's `uri` has no scheme, and so is no URI.",
        why: "Clients that parse URIs refuse the resource, or the list.",
        source: spec("server/resources")
      },
      "template/malformed": {
        ...error,
        summary: "A URI template has a stray brace or an empty expression.",
        why: "Clients cannot expand it into a URI.",
        source: spec("server/resources")
      }
    };
  }
});

// src/rules/catalog/rules.ts
var CATALOG_RULES;
var init_rules4 = __esm({
  "src/rules/catalog/rules.ts"() {
    CATALOG_RULES = {
      "catalog/no-search-tool": {
        kind: "incomplete",
        summary: "A catalog was asked for, and the menu has no tool that is safe to search it with.",
        why: "A crawl calls its tool many times, so it guesses only one that is plainly a read-only search of operations."
      },
      "catalog/search-failed": {
        kind: "incomplete",
        summary: "A search of the catalog failed, stayed rate-limited, or gave nothing that reads as operations.",
        why: "Taken for an empty result, it would look like a removal."
      },
      "catalog/budget-spent": {
        kind: "incomplete",
        summary: "The crawl ran out of searches before it had looked for every recorded name.",
        why: "An operation that was not searched for is neither known to be there nor known to be gone."
      }
    };
  }
});

// src/rules/change/rules.ts
var rules_exports = {};
__export(rules_exports, {
  CHANGE_RULES: () => CHANGE_RULES,
  NOTHING_TO_DO: () => NOTHING_TO_DO
});
var change, TOOLS, PROMPTS, RESOURCES, DISCOVER, VERSIONING, PAGINATION, CHANGE_RULES, NOTHING_TO_DO;
var init_rules5 = __esm({
  "src/rules/change/rules.ts"() {
    init_rule();
    change = (impact, summary, why, source2, migration) => ({ kind: "change", impact, summary, why, source: source2, migration });
    TOOLS = spec("server/tools");
    PROMPTS = spec("server/prompts");
    RESOURCES = spec("server/resources");
    DISCOVER = spec("server/discover");
    VERSIONING = spec("basic/versioning");
    PAGINATION = spec("server/utilities/pagination");
    CHANGE_RULES = {
      "server/removed": change(
        "breaking",
        "The base has a server or a snapshot that the head lacks.",
        "Its users lose every tool, or its menu goes unchecked from here on.",
        DISCOVER,
        "Remove it from client configs."
      ),
      "tool/removed": change(
        "breaking",
        "A tool is gone.",
        "Prompts, scripts and allowlists that name it stop working.",
        "https://github.com/microsoft/azure-devops-mcp/issues/1474",
        "Remove it from prompts, scripts and allowlists."
      ),
      "tool/renamed": change(
        "breaking",
        "A tool is gone, and a new one looks just like it.",
        "An allowlist keeps the old name, and the tool goes missing with no error.",
        "https://github.com/defilantech/LLMKube/issues/1183"
      ),
      "tool/moved": change(
        "breaking",
        "A tool moved into a catalog, or behind an unlock.",
        "An agent can still find it, but prompts, scripts and allowlists that call it by name stop working.",
        TOOLS,
        "Unlock it first, or run it through the tool that executes operations."
      ),
      "tool/surfaced": change(
        "additive",
        "A tool moved into the menu, from a catalog or from behind an unlock.",
        "Every conversation pays for its definition.",
        TOOLS
      ),
      "tool/added": change("additive", "A tool is new.", "Every conversation pays for its definition.", TOOLS),
      "tool/tasks-narrowed": change(
        "breaking",
        "A tool can no longer be called directly, or no longer as a task.",
        "Callers that use the lost way get an error.",
        "https://modelcontextprotocol.io/specification/2025-11-25/basic/utilities/tasks",
        "Call it in the way that is left."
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
      "annotation/promise-added": change(
        "additive",
        "A tool became non-destructive, idempotent or closed-world.",
        "Clients may be less careful with it.",
        TOOLS
      ),
      "prompt/removed": change(
        "breaking",
        "A prompt is gone.",
        "The command that people typed for it stops working.",
        PROMPTS,
        "Stop using the prompt."
      ),
      "prompt/added": change("additive", "A prompt is new.", "Clients offer it as a command.", PROMPTS),
      "prompt/argument-required": change(
        "breaking",
        "A prompt requires an argument that it did not.",
        "Requests without it fail.",
        PROMPTS,
        "Pass the argument in every request."
      ),
      "prompt/argument-removed": change(
        "risky",
        "A prompt lost an argument.",
        "A value that people still pass is ignored or refused.",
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
        "Whoever kept its URI may fail to read it.",
        RESOURCES,
        "List the resources again, and drop the saved URI."
      ),
      "resource/added": change("additive", "A resource is new.", "Clients offer it as context.", RESOURCES),
      "resource/type-changed": change(
        "risky",
        "A resource or a template has another MIME type.",
        "Readers may parse it wrongly.",
        RESOURCES,
        "Read the MIME type before parsing the content."
      ),
      "template/removed": change(
        "breaking",
        "A resource template is gone.",
        "URIs built from it can no longer be read.",
        RESOURCES,
        "Stop building URIs from it."
      ),
      "template/added": change("additive", "A resource template is new.", "More URIs can be read.", RESOURCES),
      "template/variable-renamed": change(
        "risky",
        "A template matches the same URIs under other variable names.",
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
        "A capability has other settings, or a list no longer announces its changes.",
        "Clients that rely on the old setting behave differently.",
        DISCOVER
      ),
      "capability/added": change("additive", "A capability is new.", "Clients may start to use it.", DISCOVER),
      "protocol/removed": change(
        "breaking",
        "A protocol era, or a revision that has no handshake to fall back on, is no longer served.",
        "Clients that speak only that one cannot connect.",
        VERSIONING,
        "Upgrade the client."
      ),
      "protocol/lowered": change(
        "risky",
        "`initialize` agrees on an older revision than it did.",
        "Clients lose the features of the newer one.",
        VERSIONING
      ),
      "protocol/added": change(
        "additive",
        "A protocol era or a newer revision is served.",
        "More clients can connect.",
        VERSIONING
      ),
      "list/paged": change(
        "risky",
        "A list now comes in pages.",
        "Some clients read only the first page.",
        "https://github.com/DeusData/codebase-memory-mcp/issues/971",
        "Follow `nextCursor` to the end of the list."
      ),
      "list/unpaged": change("additive", "A list now comes in one page.", "Every client sees all of it.", PAGINATION),
      "list/scope-changed": change(
        "cosmetic",
        "A list's `cacheScope` became `public`, or stopped being so.",
        "Gateways share a public list between callers.",
        spec("server/utilities/caching")
      ),
      "list/reordered": change(
        "cosmetic",
        "The tools, or a prompt's arguments, come in another order.",
        "Clients' prompt caches miss once.",
        TOOLS
      ),
      "list/copy-dropped": change(
        "cosmetic",
        "An entry that was listed more than once has fewer copies.",
        "It is still served. Where the copies differed, the dropped one is compared with one that stays.",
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
        "The model chooses tools by these words.",
        TOOLS
      ),
      "description/removed": {
        ...change("cosmetic", "A description is gone.", "The model is left with the name alone.", TOOLS),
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
        "A default was written out or left out.",
        "Nothing changes for clients; a new version of the SDK often does this.",
        TOOLS
      )
    };
    NOTHING_TO_DO = "Nothing to do.";
  }
});

// src/rules/claims/rules.ts
var gate, CLAIM_RULES;
var init_rules6 = __esm({
  "src/rules/claims/rules.ts"() {
    init_rule();
    gate = (summary, why, source2) => ({ kind: "gate", severity: "error", summary, why, source: source2 });
    CLAIM_RULES = {
      "claim/count": gate(
        "A document gives a number of tools, prompts or resources that the server does not serve.",
        "People choose and set up a server by what its documents say."
      ),
      "claim/includes": gate(
        "A tool that `includes` names is not served.",
        "Text that has been published, and cannot be edited, promises it."
      ),
      "claim/classes": gate(
        "A tool has no class or several, or a class is not what is served.",
        "A tool that nobody has classed may need no key, or spend money, with nobody having decided so."
      ),
      "claim/order": gate(
        "The tools are not served in the claimed order.",
        "Another order defeats clients' prompt caches.",
        spec("server/tools")
      ),
      "claim/cache": gate(
        "The `ttlMs` or `cacheScope` of the tool list is not as claimed.",
        "Clients fetch the list again and again, or share one that is private."
      ),
      "claim/protocol": gate("The server does not serve the claimed revision.", "Clients of that revision cannot connect."),
      "claim/stateless": gate(
        "A server that is claimed to be stateless needs a session or an opening request.",
        "Behind a load balancer, a request that reaches another instance fails."
      ),
      "claim/headers": gate(
        "A header of the HTTP response is not as claimed.",
        "Browsers, caches and gateways act on it, and a proxy can change it with no change to the code."
      ),
      "claim/install": gate(
        "A document tells people to install another package than the one that was probed.",
        "They get an old server, none, or a stranger's code."
      ),
      "claim/mentions": gate(
        "A document names a tool that the server does not serve.",
        "People, and agents that read the document, call it and fail."
      ),
      "claim/unmatched": gate(
        "A claim's document is missing, or holds nothing to check.",
        "A check that cannot fail is no check."
      ),
      "claim/unproven": gate(
        "A claim also holds of the control, a server that is broken on purpose.",
        "Nothing shows that the claim would notice a real fault."
      ),
      "claim/unchecked": {
        kind: "incomplete",
        summary: "A claim could not be put to the server, or to its control.",
        why: "It is neither shown to hold nor shown to be false."
      }
    };
  }
});

// src/rules/clients/limits.ts
var CLIENT_NAMES, EFFECTS, READ, STALE, UNCONFIRMED, OPENAPI, MCP_PREFIX, NAME, KEY, UNIONS, github, CLAUDE_CODE, ANTHROPIC, GENAI, OPENAI, BEDROCK, COPILOT, DESKTOP_NAMES, CODEX_NAMES, limit, LIMITS, exceeds, mismatches, uses;
var init_limits2 = __esm({
  "src/rules/clients/limits.ts"() {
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
      bedrock: "Bedrock"
    };
    EFFECTS = {
      request: "the whole request fails",
      server: "every tool is lost",
      tool: "the tool is left out",
      call: "calls fail",
      rest: "the other tools are left out",
      cut: "the text is cut",
      rewritten: "the schema loses detail"
    };
    READ = "2026-12";
    STALE = "probably no longer";
    UNCONFIRMED = "unconfirmed";
    OPENAPI = "when sent as `parameters`";
    MCP_PREFIX = "mcp__<server>__";
    NAME = /^[a-zA-Z0-9_-]+$/;
    KEY = /^[a-zA-Z0-9_.-]{1,64}$/;
    UNIONS = ["oneOf", "anyOf", "allOf"];
    github = (path15) => `https://github.com/${path15}`;
    CLAUDE_CODE = "https://code.claude.com/docs/en/mcp";
    ANTHROPIC = "https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools";
    GENAI = "https://www.npmjs.com/package/@google/genai/v/2.32.0";
    OPENAI = "https://www.npmjs.com/package/openai/v/6.49.0";
    BEDROCK = "https://pypi.org/project/botocore/1.43.107/";
    COPILOT = github(
      "microsoft/vscode-copilot-chat/blob/1700547f76f4a154cb27130be5b522fb27906648/src/extension/tools/common/toolSchemaNormalizer.ts"
    );
    DESKTOP_NAMES = github("evoila/meho/issues/2745");
    CODEX_NAMES = github("openai/codex/issues/1289");
    limit = (client, effect, source2, rest = {}) => ({
      client,
      effect,
      source: source2,
      date: READ,
      ...rest
    });
    LIMITS = {
      "client/name-characters": [
        limit("claude-desktop", "server", DESKTOP_NAMES, { pattern: NAME, date: "2026-08" }),
        limit("anthropic", "request", ANTHROPIC, { pattern: NAME }),
        limit("openai", "request", OPENAI, { pattern: NAME }),
        limit("gemini", "request", GENAI, { pattern: /^[a-zA-Z_][a-zA-Z0-9_.:-]*$/ }),
        limit("bedrock", "request", BEDROCK, { pattern: NAME })
      ],
      "client/name-length": [
        limit("claude-code", "tool", CLAUDE_CODE, { most: 128, prefix: MCP_PREFIX }),
        limit("claude-desktop", "server", DESKTOP_NAMES, { most: 64, date: "2026-08" }),
        limit("anthropic", "request", ANTHROPIC, { most: 128 }),
        limit("openai", "request", OPENAI, { most: 64 }),
        limit("openai", "request", CODEX_NAMES, { most: 64, prefix: MCP_PREFIX, caveat: "behind a client that adds a prefix" }),
        limit("codex", "request", CODEX_NAMES, { most: 64, prefix: MCP_PREFIX, caveat: STALE }),
        limit("gemini", "request", GENAI, { most: 128 }),
        limit("gemini", "cut", github("google-gemini/gemini-cli/pull/20987"), { most: 63, prefix: "mcp_<server>_", caveat: "in its CLI" }),
        limit("cursor", "tool", github("ComposioHQ/composio/issues/2788"), { most: 59, prefix: "<server>", date: "2026-02" }),
        limit("bedrock", "request", github("awslabs/mcp/issues/2395"), { most: 64, prefix: MCP_PREFIX })
      ],
      "client/property-key": [
        limit("claude-code", "tool", CLAUDE_CODE, { pattern: KEY }),
        limit("anthropic", "request", CLAUDE_CODE, { pattern: KEY }),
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
      "client/boolean-schema": [
        limit("claude-desktop", "server", github("anthropics/claude-code/issues/82949"), { date: "2026-07" })
      ],
      "client/pattern-syntax": [
        limit("openai", "request", github("cline/cline/pull/14019"), { date: "2026-09", caveat: "perhaps only in strict mode" })
      ],
      "client/not-strict": [
        limit("openai", "request", "https://developers.openai.com/api/docs/guides/structured-outputs", { caveat: "in strict mode", onlyNamed: true, optIn: true })
      ],
      "client/keyword-unsupported": [
        limit("gemini", "request", github("danny-avila/LibreChat/issues/14160"), { keywords: ["$ref"], caveat: OPENAPI }),
        limit("gemini", "request", github("zed-industries/zed/issues/44875"), { keywords: ["type"], caveat: OPENAPI }),
        limit("gemini", "request", github("router-for-me/CLIProxyAPI/pull/1076"), { keywords: ["enum"], caveat: OPENAPI }),
        limit("gemini", "request", github("sbroenne/mcp-server-excel/issues/607"), { keywords: ["enum"], date: "2026-04", caveat: OPENAPI }),
        limit("gemini", "request", github("anomalyco/opencode/issues/11889"), { keywords: ["properties"], date: "2026-02", caveat: OPENAPI }),
        limit("gemini", "request", github("taylorwilsdon/google_workspace_mcp/issues/1099"), { keywords: ["const"], date: "2026-09", caveat: OPENAPI }),
        limit("gemini", "request", github("rikkahub/rikkahub/issues/1935"), { keywords: ["propertyNames"], date: "2026-09", caveat: OPENAPI }),
        limit("gemini", "request", github("promptfoo/promptfoo/pull/4200"), { keywords: ["$schema", "additionalProperties", "exclusiveMinimum", "exclusiveMaximum"], date: "2025", caveat: OPENAPI, onlyNamed: true })
      ],
      "client/schema-size": [
        limit("codex", "rewritten", github("openai/codex/pull/31497"), { most: 5e3, date: "2026-07" })
      ],
      "client/output-dialect": [
        limit("claude-code", "call", github("anthropics/claude-code/issues/90549"), { date: "2026-09", caveat: STALE }),
        limit("claude-desktop", "call", github("anthropics/claude-code/issues/90549"), { date: "2026-09", caveat: STALE })
      ],
      "client/description-length": [
        limit("claude-code", "cut", CLAUDE_CODE, { most: 4096, caveat: "with tool search off", onlyNamed: true }),
        limit("claude-code", "cut", CLAUDE_CODE, { most: 16384, onlyNamed: true }),
        limit("openai", "request", github("getsentry/sentry-mcp/issues/106"), { most: 1024, date: "2025-04", caveat: STALE })
      ],
      "client/parameter-description-length": [
        limit("vscode", "cut", COPILOT, { most: 1024, caveat: "with GPT-4 models" })
      ],
      "client/description-empty": [
        limit("bedrock", "request", BEDROCK, { onlyNamed: true })
      ],
      "client/instructions-length": [
        limit("claude-code", "cut", CLAUDE_CODE, { most: 4096, onlyNamed: true })
      ],
      "client/tool-count": [
        limit("openai", "request", github("musistudio/claude-code-router/issues/686"), { most: 128, date: "2025" }),
        limit("gemini", "request", github("google-gemini/gemini-cli/issues/19083"), { most: 512 }),
        limit("vscode", "request", "https://code.visualstudio.com/docs/agents/run/tools", { most: 128, caveat: "with virtual tools off" }),
        limit("cursor", "rest", github("Snowflake-Labs/mcp/issues/77"), { most: 80, date: "2025-09", caveat: UNCONFIRMED }),
        limit("windsurf", "rest", "https://docs.windsurf.com/pt-BR/windsurf/cascade/mcp", { most: 100 })
      ],
      "client/paging": [
        limit("cursor", "rest", github("DeusData/codebase-memory-mcp/issues/971"), { date: "2026-07" })
      ]
    };
    exceeds = (size) => (limit2) => size > (limit2.most ?? Infinity);
    mismatches = (text) => (limit2) => limit2.pattern?.test(text) === false;
    uses = (keyword) => (limit2) => limit2.keywords?.includes(keyword) === true;
  }
});

// src/rules/clients/rules.ts
function clientWithTerms({ client, most, prefix, caveat }) {
  const terms = [most && `over ${number(most)}${prefix ? " with its prefix" : ""}`, caveat].filter(Boolean);
  return CLIENT_NAMES[client] + (terms.length ? ` (${terms.join(", ")})` : "");
}
function harmOf(limits) {
  const ranked = limits.toSorted((a, b) => Number(Boolean(a.caveat)) - Number(Boolean(b.caveat)));
  const surest = ranked.filter((limit2) => limit2 === ranked.find(({ client }) => client === limit2.client));
  const clauses = Object.entries(EFFECTS).flatMap(([effect, words3]) => {
    const names2 = surest.filter((limit2) => limit2.effect === effect).map(clientWithTerms);
    return names2.length ? `${words3} in ${listed(names2)}` : [];
  });
  return `${clauses.join("; ").replace(/^./, (first) => first.toUpperCase())}.`;
}
function ruleOf(id) {
  const limits = LIMITS[id];
  const level = limits[0].optIn ? "Reported only for a client named in `clients`; make it an error if you use that mode." : "An error for the clients named in `clients`.";
  const why = `${harmOf(limits)} ${level}`;
  return { kind: "fault", severity: severityOf(limits), summary: SUMMARIES[id], why, source: limits[0].source };
}
var SUMMARIES, severityOf, IDS, CLIENT_RULES;
var init_rules7 = __esm({
  "src/rules/clients/rules.ts"() {
    init_text();
    init_limits2();
    SUMMARIES = {
      "client/name-characters": "A tool's name has characters that a client refuses.",
      "client/name-length": "A tool's name is too long for a client, with the prefix that the client adds.",
      "client/property-key": "A top-level parameter's name has characters, or a length, that a client refuses.",
      "client/root-combinator": "An input schema has a union or a condition at its root.",
      "client/properties-missing": "An input schema has no `properties` at its root.",
      "client/items-missing": "An array parameter has no `items`.",
      "client/older-spelling": "An input schema has a tuple or a bound that its own dialect allows and 2020-12 does not.",
      "client/enum-duplicate": "An `enum` lists a value twice.",
      "client/boolean-schema": "A top-level parameter's schema is `true` or `false`.",
      "client/pattern-syntax": "A pattern has a lookaround or a Unicode property.",
      "client/not-strict": "An input schema has an optional property, or an object that allows others.",
      "client/keyword-unsupported": "An input schema goes beyond the OpenAPI subset of Gemini's `parameters`.",
      "client/schema-size": "An input schema has more bytes than a client passes on.",
      "client/output-dialect": "An output schema declares draft-07.",
      "client/description-length": "A tool's description has more characters than a client takes.",
      "client/parameter-description-length": "A parameter's description has more characters than a client takes.",
      "client/description-empty": "A tool's description is the empty string.",
      "client/instructions-length": "The instructions have more characters than a client takes.",
      "client/tool-count": "The server alone has more tools than a client takes.",
      "client/paging": "The list of tools comes in pages, and a client reads only the first."
    };
    severityOf = (limits) => limits.every(({ caveat }) => caveat) ? "info" : "warning";
    IDS = Object.keys(LIMITS);
    CLIENT_RULES = Object.fromEntries(IDS.map((id) => [id, ruleOf(id)]));
  }
});

// src/rules/release/rules.ts
var RELEASE_RULES;
var init_rules8 = __esm({
  "src/rules/release/rules.ts"() {
    RELEASE_RULES = {
      "release/bump-too-small": {
        kind: "gate",
        severity: "warning",
        summary: "The version moves by less than the changes call for.",
        why: "Users' version ranges take the release as safe, and install it unasked.",
        source: "https://github.com/microsoft/azure-devops-mcp/issues/1474"
      },
      "schema/not-additive": {
        kind: "gate",
        severity: "off",
        summary: "A schema was edited by more than a new optional property, as `json-schema-diff-validator` sees it.",
        why: "For a frozen contract: some clients keep the menu that was approved, and even a harmless edit needs a new review.",
        source: "https://help.openai.com/en/articles/12584461"
      }
    };
  }
});

// src/rules/run/rules.ts
var GROWTH_REPORT, TOKEN_COST, RUN_RULES;
var init_rules9 = __esm({
  "src/rules/run/rules.ts"() {
    GROWTH_REPORT = "https://github.com/ahujasid/blender-mcp/issues/347";
    TOKEN_COST = "Every conversation pays for the menu before its first word.";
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
        why: "The next change would have nothing to be compared with."
      },
      "snapshot/stale": {
        kind: "gate",
        severity: "error",
        summary: "The committed snapshot is not what the server serves.",
        why: "The next pull request would be blamed for this change."
      },
      "snapshot/respelled": {
        kind: "gate",
        severity: "warning",
        summary: "The committed snapshot means what the server serves, in another spelling.",
        why: "A dependency's new version usually does this, and it hurts no caller."
      },
      "policy/loosened": {
        kind: "gate",
        severity: "info",
        summary: "The change loosens the config that it is judged by.",
        why: "That is allowed, and a reviewer should know."
      },
      "policy/accept-obsolete": {
        kind: "gate",
        severity: "info",
        summary: "An `accept` entry matches nothing, and a release contains it.",
        why: "Left in place, it would accept the same break a second time."
      },
      "menu/not-compared": {
        kind: "gate",
        severity: "info",
        summary: "Only one of two menus records some part.",
        why: "A change in that part cannot be seen."
      },
      "base/unreadable": {
        kind: "incomplete",
        summary: "The base commit or its snapshot could not be read.",
        why: "With nothing to compare with, a break would pass unseen."
      },
      "config/variable-empty": {
        kind: "incomplete",
        summary: "A variable that the server needs is empty, as secrets are on a fork.",
        why: "Started without it, a server may offer fewer tools, which would look like removals."
      }
    };
  }
});

// src/rules/schemas/rules.ts
var rules_exports2 = {};
__export(rules_exports2, {
  SCHEMA_RULES: () => SCHEMA_RULES
});
var source, breaking, risky, additive, cosmetic, SCHEMA_RULES;
var init_rules10 = __esm({
  "src/rules/schemas/rules.ts"() {
    init_rule();
    source = spec("server/tools");
    breaking = { kind: "change", impact: "breaking", source };
    risky = { kind: "change", impact: "risky", source };
    additive = { kind: "change", impact: "additive" };
    cosmetic = { kind: "change", impact: "cosmetic" };
    SCHEMA_RULES = {
      "input/required-added": {
        ...breaking,
        summary: "A parameter is newly required.",
        why: "Calls that leave it out are refused, even when it has a default.",
        migration: "Send it in every call where it applies."
      },
      "input/removed": {
        ...breaking,
        summary: "A parameter was removed and is now refused.",
        why: "Saved prompts, scripts and clients with a cached tool list still send it.",
        migration: "Stop sending it."
      },
      "input/renamed": {
        ...breaking,
        summary: "A parameter seems to have a new name, and calls with the old one are refused.",
        why: "Saved prompts, scripts and clients with a cached tool list still use the old name.",
        migration: "Send it under its new name."
      },
      "input/emptied": {
        ...breaking,
        summary: "A tool lost all its parameters, a required one among them.",
        why: "A converter that does not understand its schema library emits an empty schema, and models then send nothing.",
        migration: "Call the tool without arguments.",
        source: "https://github.com/vercel/ai-elements/pull/290"
      },
      "input/type-changed": {
        ...breaking,
        summary: "A parameter no longer takes a type that it took.",
        why: "Calls that send the old type are refused.",
        migration: "Send a value of a type that it takes now."
      },
      "input/value-removed": {
        ...breaking,
        summary: "A listed value, or an option of a union, is no longer accepted.",
        why: "Calls that use it are refused.",
        migration: "Send one of the values that it still accepts."
      },
      "input/narrowed": {
        ...breaking,
        summary: "A bound, length, pattern or other limit refuses values that were accepted.",
        why: "Calls outside the new limit are refused.",
        migration: "Keep what you send within the new limit."
      },
      "input/ignored": {
        ...risky,
        summary: "A parameter is no longer declared, though calls that send it are still accepted.",
        why: "Such a call succeeds without doing what it asked, and nobody is told.",
        migration: "Stop relying on it: it has no effect now."
      },
      "input/closed": {
        ...risky,
        summary: "An object now refuses properties that it does not declare.",
        why: "Calls that keep to the schema are safe, but models and clients sometimes add properties of their own.",
        migration: "Send only the properties that the schema declares."
      },
      "input/default-changed": {
        ...risky,
        summary: "A parameter has another default.",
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
        summary: "A parameter accepts more than it did.",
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
        summary: "A required field of a result is gone, renamed or now optional.",
        why: "Code that reads it finds nothing there.",
        migration: "Handle results that lack it."
      },
      "output/widened": {
        ...breaking,
        summary: "A result may hold a type, or a value outside a limit, that the old schema ruled out.",
        why: "Code written for the old schema does not expect it, and a client that cached that schema refuses it.",
        migration: "Handle the new values, and refresh any cached copy of the schema."
      },
      "output/value-added": {
        ...risky,
        summary: "A result may hold a new listed value, or a new option of a union.",
        why: "Code that handles each known value may have no case for it.",
        migration: "Add a case for it, or a fallback for values that you do not know."
      },
      "output/optional-removed": {
        ...risky,
        summary: "An optional field of a result is gone, or an output schema that required nothing.",
        why: "Code that used it when it was there silently does without.",
        migration: "Stop relying on it being returned."
      },
      "output/added": {
        ...additive,
        summary: "A result has a new field, or a tool has gained an output schema.",
        why: "Code that reads the known fields is unaffected."
      },
      "output/narrowed": {
        ...additive,
        summary: "A result promises more than it did.",
        why: "Every new result was possible before."
      },
      "schema/undecided": {
        ...risky,
        summary: "A schema changed in a way that could be shown neither to break nor to be safe.",
        why: "A change that could not be judged must not pass for a safe one.",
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
        summary: "A title, example, deprecation mark or other note in a schema changed.",
        why: "The same values are valid, but people and models are told something else about them."
      },
      "schema/respelled": {
        ...cosmetic,
        summary: "A schema is written differently and means the same.",
        why: "Generators change their spelling from release to release. No caller can tell."
      }
    };
  }
});

// src/rules/session/rules.ts
var SESSION_RULES;
var init_rules11 = __esm({
  "src/rules/session/rules.ts"() {
    init_rule();
    SESSION_RULES = {
      "session/connection-local": {
        kind: "fault",
        severity: "error",
        summary: "On 2026-07-28, a call changes the tool list for its own connection alone.",
        why: "That revision forbids a list that varies by connection: clients and gateways cache one list for them all.",
        source: spec("server/tools")
      },
      "session/side-effect": {
        kind: "fault",
        severity: "error",
        summary: "On 2026-07-28, the tool list changes as a side effect of a call.",
        why: "That revision forbids it. A client that holds a cached list, or reaches another replica, never gets the new tools.",
        source: spec("server/tools")
      },
      "session/unannounced": {
        kind: "fault",
        severity: "error",
        summary: "The tool list changes with no notification, although the server declares `listChanged`.",
        why: "Clients trust the declaration and list again only when told to, so the agent keeps the old tools.",
        source: spec("basic/patterns/subscriptions")
      },
      "session/output-invalid": {
        kind: "fault",
        severity: "error",
        summary: "A result's `structuredContent` is missing, or breaks the tool's `outputSchema`.",
        why: "Clients that validate results turn the call into an error, though the tool did its work.",
        source: spec("server/tools")
      },
      "session/error-unhelpful": {
        kind: "fault",
        severity: "error",
        summary: "A call fails with an empty error, a bare stack trace or a dropped connection.",
        why: "The error is all that an agent has to go on. With no cause in it, the agent repeats the call or gives up.",
        source: spec("server/tools")
      },
      "session/protocol-error": {
        kind: "fault",
        severity: "error",
        summary: "A call of a listed tool is answered with a JSON-RPC error.",
        why: "Clients need not show the model such an error, so it cannot correct the call.",
        source: spec("server/tools")
      },
      "session/tool-error": {
        kind: "fault",
        severity: "error",
        summary: "A call returns `isError`. It is a warning where `auto` chose the arguments.",
        why: "A scenario stands for calls that are meant to work."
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
        source: spec("server/tools")
      },
      "session/menu-changed": {
        kind: "fault",
        severity: "warning",
        summary: "The tool list changes in mid-conversation.",
        why: "Clients put the list at the start of the prompt, so any change, even a tool appended at the end, throws away the cached prefix."
      },
      "session/call-blocked": {
        kind: "incomplete",
        summary: "A call did not get through, for want of credentials, network or input.",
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
        why: "The calls that were left might have unlocked more tools."
      }
    };
  }
});

// src/rules/wire/rules.ts
var WIRE_RULES;
var init_rules12 = __esm({
  "src/rules/wire/rules.ts"() {
    init_rule();
    WIRE_RULES = {
      "wire/stray-output": {
        kind: "fault",
        severity: "error",
        summary: "A stdio server writes something other than protocol messages to stdout.",
        why: "Clients read each line of stdout as a message, and some drop the connection at the first that is not.",
        source: spec("basic/transports/stdio")
      },
      "wire/result-field": {
        kind: "fault",
        severity: "error",
        summary: "A result lacks a valid `resultType`, `ttlMs` or `cacheScope`, which 2026-07-28 requires.",
        why: "A client that validates results drops the whole list, while the server still shows as connected.",
        source: spec("server/utilities/caching")
      },
      "wire/cursor-invalid": {
        kind: "fault",
        severity: "error",
        summary: "A list result has a `nextCursor` that is null, or otherwise not a string.",
        why: "A client that validates results refuses the page, and registers nothing from it.",
        source: spec("server/utilities/pagination")
      },
      "wire/cursor-loop": {
        kind: "gate",
        severity: "error",
        summary: "A list returns a cursor that it has returned before.",
        why: "The list never ends: clients hang, or show the same entries many times over.",
        source: spec("server/utilities/pagination")
      },
      "wire/tools-unlisted": {
        kind: "fault",
        severity: "error",
        summary: "The server declares `tools` and does not know `tools/list`.",
        why: "No client can find any of its tools.",
        source: spec("server/tools")
      },
      "wire/list-missing": {
        kind: "fault",
        severity: "warning",
        summary: "The server declares `prompts` or `resources` and does not know the method that lists them.",
        why: "Clients ask for every list that is declared, and some drop the connection when one fails.",
        source: spec("server/resources")
      },
      "wire/menu-unstable": {
        kind: "fault",
        severity: "error",
        summary: "The menu differs from one listing to the next, or between two copies of the server.",
        why: "No snapshot can match it, and each difference throws away the prompt cache of the clients that see it.",
        source: spec("server/tools")
      },
      "wire/order-unstable": {
        kind: "fault",
        severity: "warning",
        summary: "The menu has the same content each time, in another order.",
        why: "Clients put tools at the start of the prompt as they come, so another order throws away the prompt cache.",
        source: spec("server/tools")
      },
      "cache/public-varies": {
        kind: "fault",
        severity: "error",
        summary: "A list is marked `cacheScope: public`, and differs between two profiles that differ only in credentials.",
        why: "A shared cache may hand one caller's list to another.",
        source: spec("server/utilities/caching")
      },
      "package/not-installed": {
        kind: "incomplete",
        summary: "The package could not be fetched or installed, or has no program to start.",
        why: "A registry that does not answer says nothing about the menu, or about any claim."
      },
      "probe/not-started": {
        kind: "incomplete",
        summary: "The command could not be started, or its port was already in use.",
        why: "With no server of its own to ask, the run has checked nothing."
      },
      "probe/crashed": {
        kind: "incomplete",
        summary: "The server exited before it had served its whole menu.",
        why: "A part of a menu would make everything else look removed."
      },
      "probe/timeout": {
        kind: "incomplete",
        summary: "The server did not serve its whole menu in time.",
        why: "A part of a menu would make everything else look removed."
      },
      "probe/unreachable": {
        kind: "incomplete",
        summary: "The URL could not be reached, or answered with an HTTP error.",
        why: "A network fault, a missing credential or a rate limit says nothing about the menu."
      },
      "probe/refused": {
        kind: "incomplete",
        summary: "The server accepted neither `server/discover` nor `initialize`.",
        why: "No client can ask for the menu before one of them has succeeded.",
        source: spec("basic/versioning")
      },
      "probe/request-failed": {
        kind: "incomplete",
        summary: "A request for part of the menu was answered with an error, or with no list.",
        why: "A list that fails is not an empty list, and must not be read as everything removed."
      },
      "probe/too-large": {
        kind: "incomplete",
        summary: "The server sent more bytes, entries, values, pages, requests or levels of nesting than menulock reads.",
        why: "The limits are far above any real menu, so output that passes one is most likely endless."
      }
    };
  }
});

// src/rules/table.ts
var table_exports = {};
__export(table_exports, {
  RULES: () => RULES,
  isRuleId: () => isRuleId
});
var RULES, isRuleId;
var init_table = __esm({
  "src/rules/table.ts"() {
    init_rules();
    init_rules2();
    init_rules3();
    init_rules4();
    init_rules5();
    init_rules6();
    init_rules7();
    init_rules8();
    init_rules9();
    init_rules10();
    init_rules11();
    init_rules12();
    RULES = {
      ...CHANGE_RULES,
      ...SCHEMA_RULES,
      ...WIRE_RULES,
      ...SESSION_RULES,
      ...BROKEN_RULES,
      ...CLIENT_RULES,
      ...AGENT_RULES,
      ...AUDIT_RULES,
      ...CATALOG_RULES,
      ...CLAIM_RULES,
      ...RELEASE_RULES,
      ...RUN_RULES
    };
    isRuleId = (id) => Object.hasOwn(RULES, id);
  }
});

// src/rules/judge.ts
var judge_exports = {};
__export(judge_exports, {
  acceptBreaks: () => acceptBreaks,
  bumpOf: () => bumpOf,
  defaultLevel: () => defaultLevel,
  impactOf: () => impactOf,
  inOrder: () => inOrder,
  judge: () => judge,
  levelOf: () => levelOf,
  verdictOf: () => verdictOf
});
function defaultLevel(rule) {
  if (rule.kind === "incomplete") return "error";
  return rule.kind === "change" ? rule.severity ?? BY_IMPACT[rule.impact].severity : rule.severity;
}
function configuredLevel(setting, subject) {
  if (typeof setting !== "object") return setting;
  const applies = (glob) => glob === "*" || subject?.kind === "tool" && matchesGlob(subject.name, glob);
  return Object.entries(setting).findLast(([glob]) => applies(glob))?.[1];
}
function levelOf({ rule, subject, severity }, rules) {
  return configuredLevel(rules[rule], subject) ?? severity ?? defaultLevel(RULES[rule]);
}
function idOf(server, { rule, subject, path: path15 = "", values = [] }) {
  const identity = [
    server,
    rule,
    subject.kind,
    subject.name,
    path15,
    values.map((value) => value === void 0 ? [] : [value])
  ];
  return (0, import_node_crypto2.createHash)("sha256").update(stableText(identity)).digest("hex").slice(0, 8);
}
function judge(server, observations, policy) {
  const reasons = new Map(policy.accept.map(({ id, reason }) => [id, reason]));
  return observations.flatMap((observation) => {
    const { rule: ruleId, severity: proposed, values, deprecated, unsure = false, ...statement } = observation;
    const rule = RULES[ruleId];
    const severity = levelOf(observation, policy.rules);
    if (severity === "off") return [];
    const id = idOf(server, observation);
    const impact = impactOf(observation);
    const finding = { id, rule: ruleId, severity, impact, unsure, server, ...statement, fails: false };
    const reason = reasons.get(id);
    if (rule.kind === "incomplete") finding.incomplete = true;
    else if (reason !== void 0) finding.accepted = { by: "config", reason };
    else finding.fails = !finding.existing && !finding.accepted && FAILING[policy.failOn].includes(severity);
    return [finding];
  });
}
function verdictOf(findings) {
  if (findings.some(({ fails }) => fails)) return "fail";
  return findings.some(({ incomplete }) => incomplete) ? "incomplete" : "pass";
}
function acceptBreaks(report, accepted) {
  const findings = report.findings.map(
    (finding) => finding.impact === "breaking" && !finding.accepted ? { ...finding, accepted, fails: false } : finding
  );
  return { ...report, verdict: verdictOf(findings), findings: inOrder(findings) };
}
function bumpOf(changes) {
  return largestBump(
    changes.map(({ rule: id, accepted }) => {
      const rule = RULES[id];
      const bump = rule.kind === "change" ? BY_IMPACT[rule.impact].bump : "none";
      return bump === "major" && accepted?.by === "unstable" ? "minor" : bump;
    })
  );
}
function impactOf({ rule: id }) {
  const rule = RULES[id];
  return rule.kind === "change" ? rule.impact : void 0;
}
function inOrder(findings) {
  const places = new Map(Object.keys(RULES).map((id, place) => [id, place]));
  const settled = ({ existing, accepted }) => Number(Boolean(existing ?? accepted));
  const impact = (finding) => finding.impact ? IMPACTS.indexOf(finding.impact) : IMPACTS.length;
  return findings.toSorted(
    (a, b) => settled(a) - settled(b) || SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || impact(a) - impact(b) || (places.get(a.rule) ?? 0) - (places.get(b.rule) ?? 0)
  );
}
var import_node_crypto2, BY_IMPACT, FAILING;
var init_judge = __esm({
  "src/rules/judge.ts"() {
    import_node_crypto2 = require("node:crypto");
    init_finding();
    init_glob();
    init_json();
    init_report();
    init_table();
    BY_IMPACT = {
      breaking: { severity: "error", bump: "major" },
      risky: { severity: "warning", bump: "minor" },
      additive: { severity: "info", bump: "minor" },
      cosmetic: { severity: "info", bump: "patch" }
    };
    FAILING = { error: ["error"], warning: ["error", "warning"], never: [] };
  }
});

// elsewhere:src/config/catalog
var catalogLoosenings, catalogOf;
var init_catalog = __esm({
  "elsewhere:src/config/catalog"() {
    ({ catalogLoosenings, catalogOf } = require("./engine.cjs")["src/config/catalog.ts"]());
  }
});

// elsewhere:src/config/claims
var claimLoosenings, claimsOf, makesClaim;
var init_claims = __esm({
  "elsewhere:src/config/claims"() {
    ({ claimLoosenings, claimsOf, makesClaim } = require("./engine.cjs")["src/config/claims.ts"]());
  }
});

// src/config/loosened.ts
function lowered(path15, scale, before, after) {
  return scale.indexOf(after) > scale.indexOf(before) ? [[path15, `went from ${code(before)} to ${code(after)}`]] : [];
}
function ruleLoosenings(rule, ...sides2) {
  const globs = sides2.flatMap(({ [rule]: setting }) => typeof setting === "object" ? Object.keys(setting) : []);
  return [.../* @__PURE__ */ new Set(["*", ...globs])].flatMap((name) => {
    const levelIn = (rules) => levelOf({ rule, subject: { kind: "tool", name } }, rules);
    return lowered(name === "*" ? rule : `${rule} ${name}`, LEVELS, levelIn(sides2[0]), levelIn(sides2[1]));
  });
}
function routeLoosenings({ query, first, never: never2 = [] }, now) {
  if (!now.length) return [`no longer holds ${code(query)}`];
  const allowed = never2.filter((name) => !now.some((route) => route.never?.includes(name)));
  const isFirstKept = first === void 0 || now.some((route) => route.first === first);
  return [
    ...isFirstKept ? [] : [`no longer needs ${code(first)} first for ${code(query)}`],
    ...allowed.map((name) => `now lets ${code(query)} find ${code(name)}`)
  ];
}
function lintLoosenings(prefix, before, after) {
  const clients = before.clients.filter((client) => !after.clients.includes(client)).map((client) => [`${prefix}clients`, `no longer holds ${code(client)}`]);
  const routes = before.routes.flatMap(
    (old) => routeLoosenings(
      old,
      after.routes.filter(({ query }) => query === old.query)
    )
  ).map((what) => [`${prefix}routes`, what]);
  const thresholds = Object.keys(THRESHOLDS).flatMap((key) => {
    const [old, now] = [before.thresholds[key], after.thresholds[key]];
    return now > old ? [[`${prefix}thresholds.${key}`, `rose from ${number(old)} to ${number(now)}`]] : [];
  });
  return [...clients, ...routes, ...thresholds];
}
function serverLoosenings(before, after) {
  const prefix = after.name === DEFAULT_SERVER ? "" : `${after.name}.`;
  const budgets = ["total", "growth", "tool"].flatMap((key) => {
    const [old, now] = [before.budget?.[key], after.budget?.[key]];
    if (old === void 0 || now !== void 0 && now <= old) return [];
    return [
      [`${prefix}budget.${key}`, now === void 0 ? "was removed" : `rose from ${number(old)} to ${number(now)}`]
    ];
  });
  const unplayed = ["scenario", "openWorld"].filter((key) => before[key] && !after[key]).map((key) => [prefix + key, "was removed"]);
  const unaudited = before.audit && !after.audit ? [[`${prefix}audit`, "was turned off"]] : [];
  const exempted = ["skip", "unstable"].flatMap((key) => {
    const old = before[key] ?? [];
    const added = (after[key] ?? []).filter((item) => !old.includes(item));
    return added.map((item) => [prefix + key, `now holds ${code(item)}`]);
  });
  const unpinned = before.oauth?.issuer && after.oauth && !after.oauth.issuer ? [[`${prefix}oauth.issuer`, "was removed"]] : [];
  const wasStrict = before.command ?? before.url ?? before.package ? !isExternal(before) : after.external;
  const excused = wasStrict && isExternal(after) ? [[`${prefix}external`, "was turned on"]] : [];
  const repointed = after.manifest && after.manifest !== before.manifest ? [[`${prefix}manifest`, `is now ${code(after.manifest)}`]] : [];
  return [
    ...budgets,
    ...repointed,
    ...unplayed,
    ...unaudited,
    ...exempted,
    ...unpinned,
    ...excused,
    ...lintLoosenings(prefix, lintSettingsOf(before), lintSettingsOf(after)),
    ...catalogLoosenings(prefix, before.catalog, after.catalog),
    ...claimLoosenings(prefix, before, after)
  ];
}
function loosenings(before, after, servers) {
  const entryIn = (file, ...names2) => entryNamed(file, ...names2) ?? bareEntry(names2[0] ?? "", file);
  const rules = Object.keys({ ...before.rules, ...after.rules }).filter(isRuleId);
  return [
    ...lowered("failOn", FAIL_ON, before.failOn ?? "error", after.failOn ?? "error"),
    ...lowered("onIncomplete", ON_INCOMPLETE, before.onIncomplete ?? "fail", after.onIncomplete ?? "fail"),
    ...rules.flatMap((id) => ruleLoosenings(id, before.rules ?? {}, after.rules ?? {})),
    ...servers.flatMap((name) => {
      const now = entryIn(after, name);
      return serverLoosenings(entryIn(before, name, now.renamedFrom), now);
    })
  ];
}
var LEVELS;
var init_loosened = __esm({
  "src/config/loosened.ts"() {
    init_config();
    init_report();
    init_text();
    init_judge();
    init_table();
    init_catalog();
    init_claims();
    init_entries();
    init_external();
    LEVELS = ["error", "warning", "info", "off"];
  }
});

// src/menu/o200k-table.ts
var wordPattern, readTable;
var init_o200k_table = __esm({
  "src/menu/o200k-table.ts"() {
    wordPattern = "[^\\r\\n\\p{L}\\p{N}]?[\\p{Lu}\\p{Lt}\\p{Lm}\\p{Lo}\\p{M}]*[\\p{Ll}\\p{Lm}\\p{Lo}\\p{M}]+('s|'S|'t|'T|'re|'rE|'Re|'RE|'ve|'vE|'Ve|'VE|'m|'M|'ll|'lL|'Ll|'LL|'d|'D)?|[^\\r\\n\\p{L}\\p{N}]?[\\p{Lu}\\p{Lt}\\p{Lm}\\p{Lo}\\p{M}]+[\\p{Ll}\\p{Lm}\\p{Lo}\\p{M}]*('s|'S|'t|'T|'re|'rE|'Re|'RE|'ve|'vE|'Ve|'VE|'m|'M|'ll|'lL|'Ll|'LL|'d|'D)?|\\p{N}{1,3}| ?[^\\s\\p{L}\\p{N}]+[\\r\\n/]*|\\s*[\\r\\n]+|\\s+(?!\\S)|\\s+";
    readTable = () => require("node:fs").readFileSync(__dirname + "/vendor/o200k.bin");
  }
});

// src/menu/vocabulary.ts
function hash(bytes, start, end) {
  let value = 2166136261;
  for (let at2 = start; at2 < end; at2++) value = Math.imul(value ^ (bytes[at2] ?? 0), 16777619);
  return value ^ value >>> 15;
}
var SLOTS, WORD, slotAt, startAt, Vocabulary;
var init_vocabulary = __esm({
  "src/menu/vocabulary.ts"() {
    SLOTS = 2 ** 18;
    WORD = 4;
    slotAt = (index) => WORD * (index & SLOTS - 1);
    startAt = (rank) => WORD * (SLOTS + rank);
    Vocabulary = class {
      constructor(packed) {
        this.packed = packed;
        this.view = new DataView(packed.buffer, packed.byteOffset, packed.length);
      }
      packed;
      view;
      /** `Infinity` for bytes that are no token. */
      rankOf(bytes, start, end) {
        const { view, packed } = this;
        for (let slot = hash(bytes, start, end); ; slot++) {
          const rank = view.getUint32(slotAt(slot), true) - 1;
          if (rank < 0) return Infinity;
          const shift = view.getUint32(startAt(rank), true) - start;
          if (view.getUint32(startAt(rank + 1), true) !== end + shift) continue;
          let at2 = start;
          while (at2 < end && bytes[at2] === packed[at2 + shift]) at2++;
          if (at2 === end) return rank;
        }
      }
    };
  }
});

// src/menu/o200k.ts
var o200k_exports = {};
__export(o200k_exports, {
  countTokens: () => countTokens
});
function mergedLength(bytes, ranks) {
  if (ranks.rankOf(bytes, 0, bytes.length) < Infinity) return 1;
  const starts = Array.from({ length: bytes.length + 1 }, (_, index) => index);
  const rankAt = (pair2) => ranks.rankOf(bytes, starts[pair2] ?? 0, starts[pair2 + 2] ?? 0);
  const pairs = Array.from({ length: bytes.length - 1 }, (_, pair2) => rankAt(pair2));
  for (let lowest = Math.min(...pairs); lowest < Infinity; lowest = Math.min(...pairs)) {
    const pair2 = pairs.indexOf(lowest);
    starts.splice(pair2 + 1, 1);
    pairs.splice(pair2, 1);
    for (const neighbour of [pair2 - 1, pair2]) if (neighbour in pairs) pairs[neighbour] = rankAt(neighbour);
  }
  return starts.length - 1;
}
function countWord(word, ranks) {
  const bytes = Buffer.from(word);
  const step = bytes.length > LONGEST_WORD ? PART : LONGEST_WORD;
  let tokens = 0;
  for (let start = 0; start < bytes.length; start += step)
    tokens += mergedLength(bytes.subarray(start, start + step), ranks);
  return tokens;
}
function countTokens(text) {
  const ranks = vocabulary ??= new Vocabulary(readTable());
  const words3 = /[\x80-\uffff]/.test(text) ? anyWords ??= new RegExp(wordPattern, "gu") : ASCII_WORDS;
  let tokens = 0;
  for (const word of text.match(words3) ?? []) {
    if (counted.size > MOST_REMEMBERED) counted.clear();
    let length = counted.get(word);
    if (length === void 0) counted.set(word, length = countWord(word, ranks));
    tokens += length;
  }
  return tokens;
}
var LONGEST_WORD, PART, MOST_REMEMBERED, IN_ASCII, ASCII_WORDS, anyWords, vocabulary, counted;
var init_o200k = __esm({
  "src/menu/o200k.ts"() {
    init_o200k_table();
    init_vocabulary();
    LONGEST_WORD = 512;
    PART = 48;
    MOST_REMEMBERED = 2e5;
    IN_ASCII = { L: "A-Za-z", Lu: "A-Z", Ll: "a-z", N: "\\d" };
    ASCII_WORDS = new RegExp(
      wordPattern.replace(/\\p\{(\w+)\}/g, (_, name) => IN_ASCII[name] ?? ""),
      "g"
    );
    counted = /* @__PURE__ */ new Map();
  }
});

// src/menu/tokens.ts
var tokens_exports = {};
__export(tokens_exports, {
  INSTRUCTIONS: () => INSTRUCTIONS,
  measure: () => measure,
  toolTokens: () => toolTokens
});
function toolTokens(tool) {
  const text = JSON.stringify({
    name: field(tool, "name"),
    description: field(tool, "description"),
    inputSchema: field(tool, "inputSchema")
  });
  let tokens = counted2.get(text);
  if (tokens === void 0) counted2.set(text, tokens = countTokens(text));
  return tokens;
}
function tokensByName(menu) {
  const costs = /* @__PURE__ */ new Map();
  if (typeof menu.instructions === "string") costs.set(INSTRUCTIONS, countTokens(menu.instructions));
  for (const tool of menu.tools ?? []) {
    const name = nameOf("tools", tool);
    costs.set(name, (costs.get(name) ?? 0) + toolTokens(tool));
  }
  return costs;
}
function measure(before, after) {
  const [old, now] = [before, after].map((menu) => menu && tokensByName(menu));
  const names2 = /* @__PURE__ */ new Set([...old?.keys() ?? [], ...now?.keys() ?? []]);
  const change2 = (name) => Math.abs((now?.get(name) ?? 0) - (old?.get(name) ?? 0));
  return {
    tools: { before: before?.tools?.length ?? null, after: after?.tools?.length ?? null },
    tokens: { before: total(old), after: total(now) },
    tokensByTool: [...names2].sort((a, b) => change2(b) - change2(a) || compareText(a, b)).map((name) => ({ name, before: old?.get(name) ?? null, after: now?.get(name) ?? null }))
  };
}
var INSTRUCTIONS, counted2, total;
var init_tokens = __esm({
  "src/menu/tokens.ts"() {
    init_json();
    init_menu();
    init_o200k();
    INSTRUCTIONS = "(instructions)";
    counted2 = /* @__PURE__ */ new Map();
    total = (costs) => costs ? [...costs.values()].reduce((sum2, tokens) => sum2 + tokens, 0) : null;
  }
});

// src/model/deprecation.ts
var deprecation_exports = {};
__export(deprecation_exports, {
  isDeprecated: () => isDeprecated,
  saysDeprecated: () => saysDeprecated
});
function startsWithNotice(sentence, { level, members }) {
  const next2 = `[.:;,!\\])(\u2014\u2013]|-\\s|$|(?:in favou?r|in v?\\d|since|as of|use|compatibility|${NOUNS[level]})\\b`;
  const notice = new RegExp(`^(?:@deprecated\\b|[[(]?(?:this is )?deprecated[*_]*\\s*(?=${next2}))`, "i").exec(sentence);
  if (!notice) return false;
  const rest = sentence.slice(notice[0].length);
  if (/^[\])]/.test(rest)) return true;
  if (members.includes("deprecated") && sentence.startsWith("deprecated")) return false;
  const [first = "", second = ""] = words(rest).filter((word) => word !== "the");
  if (first === "use") return true;
  if (new RegExp("^: (?!The )\\p{Lu}\\p{Ll}+ ", "u").test(rest) && !MEMBER_NOUN.test(first)) return true;
  return !members.includes(first) && (level === "member" || ![first, second].some((word) => MEMBER_NOUN.test(word)));
}
function isMarkedLabel(sentence, { members }) {
  const label = /^((?:[\p{L}\p{N}-]+ ){1,5})[[(]deprecated(?:[\])]|\s*[:,;.—–-]| (?:in|since|use)\b)/iu.exec(sentence);
  const before = words(label?.[1] ?? "");
  const last = before.at(-1);
  return last !== void 0 && !members.includes(last) && !before.some((word) => REFERENCE.test(word));
}
function saysDeprecated(text, about3 = { level: "entry", members: [] }) {
  if (!text || !/deprecated/i.test(text)) return false;
  const described = { ...about3, members: about3.members.map((name) => name.toLowerCase()) };
  const all2 = sentences(text.slice(0, LONGEST_TEXT));
  if (all2.some((sentence) => namesItself(sentence, described))) return true;
  if (isMarkedLabel(all2[0] ?? "", described)) return true;
  const [opening = ""] = text.slice(0, LONGEST_TEXT).trim().split(/\n[ \t]*(?:[-*+|#]+\s|\d+[.)]\s|[-=]{3})/);
  for (const [index, sentence] of sentences(opening).entries()) {
    if (startsWithNotice(sentence, described)) return true;
    const namesMember = words(sentence).some((word) => MEMBER_NOUN.test(word) || described.members.includes(word));
    if (/:(?!\/\/)|^@/.test(sentence) || index > 0 && (namesMember || sentence.includes("`"))) return false;
  }
  return false;
}
function memberNames(entry) {
  const properties = field(field(entry, "inputSchema"), "properties");
  const promptArguments = field(entry, "arguments");
  return [
    ...isObject(properties) ? Object.keys(properties) : [],
    ...Array.isArray(promptArguments) ? promptArguments.flatMap((each) => textField(each, "name") ?? []) : []
  ];
}
function isDeprecated(entry, level = "entry") {
  const about3 = { level, members: memberNames(entry) };
  return [entry, field(entry, "annotations"), field(entry, "_meta")].some(
    (holder) => field(holder, "deprecated") === true || ["title", "description"].some((key) => saysDeprecated(textField(holder, key), about3))
  );
}
var LONGEST_TEXT, NOUNS, MEMBER_NOUN, REFERENCE, words, sentences, namesItself;
var init_deprecation = __esm({
  "src/model/deprecation.ts"() {
    init_json();
    LONGEST_TEXT = 1e4;
    NOUNS = {
      entry: "tool|prompt|resource|template|endpoint|entry point|function|method|command|operation|alias",
      member: "parameter|argument|field|property|option|alias"
    };
    MEMBER_NOUN = /^(?:param|parameter|arg|argument|field|property|option|flag|value)s?$/;
    REFERENCE = /^(?:replaces?|replacement|supersedes|successor|instead|unlike|like|than|over|not|see|use|or|and|with)$/;
    words = (text) => text.toLowerCase().match(/[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*/gu) ?? [];
    sentences = (text) => text.split(/(?<=[.!?])\s+|\n/).map((sentence) => sentence.replace(/^[^\p{L}\p{N}`'"[(@]+/u, "").replace(/^(?:note|warning)\W+?(?=[\w[(])/i, "")).filter(Boolean);
    namesItself = (sentence, { level }) => new RegExp(`^this (?:${NOUNS[level]}) (?:is|has been) (?:now )?deprecated\\b`, "i").test(sentence);
  }
});

// src/rules/change/fields.ts
function wordingChanges({ subject, before, after }, within = "") {
  return ["description", "title"].flatMap((key) => {
    const values = [field(before, key), field(after, key)];
    if (sameJson(values[0], values[1])) return [];
    const path15 = join(within, key);
    const wording = { before: asProse(values[0]), after: asProse(values[1]) };
    if (wording.before === wording.after) return [respelled(subject, path15)];
    const message = `The ${key}${within && within !== "annotations" ? ` of ${code(within)}` : ""} ${edited(wording)}.`;
    const lost = key === "description" && !wording.after;
    const fix = lost ? "Put it back: it is all that tells the model when to use this." : "Check that it is still true.";
    return [
      { rule: lost ? "description/removed" : "description/changed", subject, path: path15, message, fix, wording, values }
    ];
  });
}
function describeDifference(place, before, after) {
  if (before === void 0) return `${place} was added, as ${literal(after)}.`;
  return after === void 0 ? `${place} was removed.` : `${place} changed from ${literal(before)} to ${literal(after)}.`;
}
function otherChanges({ subject, before, after }, judged, within = "") {
  const rest = (value) => isObject(value) ? omit(value, ["description", "title", ...judged]) : value;
  return differences(rest(before), rest(after), within).map(({ path: path15, before: old, after: now }) => ({
    rule: "field/changed",
    subject,
    path: path15,
    message: path15 === "icons" ? "The icons changed." : describeDifference(path15 ? code(path15) : "The entry", old, now),
    fix: "Check that no client relies on the old value.",
    values: [old, now]
  }));
}
var asProse, edited, inside, join, respelled;
var init_fields = __esm({
  "src/rules/change/fields.ts"() {
    init_json();
    init_text();
    init_rules5();
    asProse = (value) => typeof value === "string" ? value : value === void 0 || value === null ? "" : JSON.stringify(value);
    edited = ({ before, after }) => !before ? "was added" : !after ? "was removed" : "changed";
    inside = ({ subject, before, after }, key) => ({
      subject,
      before: field(before, key) ?? {},
      after: field(after, key) ?? {}
    });
    join = (...parts) => parts.filter(Boolean).join(".");
    respelled = (subject, path15) => ({
      rule: "field/respelled",
      subject,
      path: path15,
      message: `${code(path15)} is written differently and means the same.`,
      fix: NOTHING_TO_DO
    });
  }
});

// src/rules/change/handshake.ts
function legacyChanges(subject, before, after) {
  if (before === after) return [];
  const about3 = { subject, path: "protocols.legacy", values: [before, after] };
  if (after === void 0) {
    const message2 = "The server no longer answers `initialize`. Clients older than 2026-07-28 cannot connect.";
    return [
      { ...about3, rule: "protocol/removed", message: message2, fix: "Serve both protocol eras until those clients are gone." }
    ];
  }
  const message = `\`initialize\` now agrees on ${code(after)}${before ? `, not ${code(before)}` : ""}.`;
  return before && after < before ? [{ ...about3, rule: "protocol/lowered", message, fix: "Check whether the SDK was downgraded." }] : [{ ...about3, rule: "protocol/added", message, fix: NOTHING_TO_DO }];
}
function protocolChanges(subject, before, after) {
  const only = (side, other) => revisionsOf(side, "modern").filter((revision) => !other.includes(revision));
  const say = (revision, rule, what, fix) => ({
    rule,
    subject,
    path: `protocols.${revision}`,
    message: `Protocol ${code(revision)} is ${what} served.`,
    fix
  });
  return [
    ...only(before, after).map(
      (old) => say(old, "protocol/removed", "no longer", "Serve it until its clients are gone.")
    ),
    ...only(after, before).map((now) => say(now, "protocol/added", "now", NOTHING_TO_DO)),
    ...legacyChanges(subject, revisionsOf(before, "legacy")[0], revisionsOf(after, "legacy")[0])
  ];
}
function isDeclared(path15, value) {
  if (HOLDERS.includes(path15) && isObject(value)) return Object.keys(value).length > 0;
  return value !== void 0 && value !== null && value !== false;
}
function capabilityChange({ path: path15, before, after }, crossesEras) {
  const subject = { kind: "capability", name: path15 };
  const [was, is] = [isDeclared(path15, before), isDeclared(path15, after)];
  const say = (rule, message2, fix) => ({
    rule,
    subject,
    message: message2,
    fix,
    values: [before, after]
  });
  if (!was && !is || crossesEras && !is && LEGACY_ONLY.includes(path15)) return respelled(subject, "capabilities");
  if (!was) return say("capability/added", `${code(path15)} is now declared as a capability.`, NOTHING_TO_DO);
  if (is)
    return say(
      "capability/changed",
      describeDifference(code(path15), before, after),
      "Check that no client relies on the old value."
    );
  const message = `${code(path15)} is no longer declared as a capability.`;
  return path15.endsWith(".listChanged") ? say("capability/changed", message, "Declare it again if the list can change while a client is connected.") : say("capability/removed", message, "Declare it again, or tell users before it goes.");
}
function instructionChanges(before, after) {
  if (sameJson(before, after)) return [];
  const subject = { kind: "instructions", name: "instructions" };
  const wording = { before: asProse(before), after: asProse(after) };
  if (wording.before === wording.after) return [respelled(subject, "instructions")];
  const message = `The instructions ${edited(wording).replace("was", "were")}.`;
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
var revisionsOf, HOLDERS, LEGACY_ONLY, capabilityChanges;
var init_handshake = __esm({
  "src/rules/change/handshake.ts"() {
    init_json();
    init_menu();
    init_text();
    init_fields();
    init_rules5();
    revisionsOf = (protocols, era) => protocols.filter((revision) => eraOf(revision) === era);
    HOLDERS = ["experimental", "extensions"];
    LEGACY_ONLY = ["logging", "tasks"];
    capabilityChanges = (before, after, crossesEras) => differences(before, after).map((difference) => capabilityChange(difference, crossesEras));
  }
});

// elsewhere:src/model/group
var groupBy, groupsByKey;
var init_group = __esm({
  "elsewhere:src/model/group"() {
    ({ groupBy, groupsByKey } = require("./engine.cjs")["src/model/group.ts"]());
  }
});

// src/rules/change/pair.ts
function withoutTwins(before, after) {
  if (!before.length || !after.length) return [before, after];
  if (before.length + after.length === 2)
    return sameJson(before[0]?.entry, after[0]?.entry) ? [[], []] : [before, after];
  const textOf2 = ({ entry }) => stableText(entry);
  const twins = groupsByKey(after.toReversed(), textOf2);
  const unmatched = before.filter((old) => !twins.get(textOf2(old))?.pop());
  return [unmatched, [...twins.values()].flat().sort(byPlace)];
}
function pair(before, after, keyOf3) {
  const byKey = (entries) => groupsByKey(
    entries.map((entry, place) => ({ entry, place })),
    ({ entry }) => keyOf3(entry)
  );
  const waiting = byKey(after);
  const unmatched = [...byKey(before)].flatMap(([key, group]) => {
    const [old, now] = withoutTwins(group, waiting.get(key) ?? []);
    waiting.set(key, now.slice(old.length));
    return old.map((placed, index) => ({ ...placed, successor: now[index] }));
  }).sort(byPlace);
  return {
    removed: unmatched.filter(({ successor }) => !successor).map(({ entry }) => entry),
    changed: unmatched.flatMap(
      ({ entry, successor }) => successor ? [[entry, successor.entry]] : []
    ),
    added: [...waiting.values()].flat().map(({ entry }) => entry)
  };
}
function apartFromCopies(unpaired, { before, after }, keyOf3) {
  const served = groupsByKey(unpaired.length ? after : [], keyOf3);
  const dropped = unpaired.filter((entry) => served.has(keyOf3(entry)));
  if (!dropped.length) return { removed: unpaired, copies: [], changed: [] };
  const all2 = groupsByKey(before, stableText);
  const lost = [...groupsByKey(dropped, stableText)].filter(([text, left]) => left.length === all2.get(text)?.length);
  return {
    removed: unpaired.filter((entry) => !served.has(keyOf3(entry))),
    copies: [...groupsByKey(dropped, keyOf3).values()].map(([first]) => first),
    changed: lost.map(([, [entry]]) => [entry, served.get(keyOf3(entry))?.[0] ?? entry])
  };
}
function isReordered(before, after) {
  const shared2 = (names2, others) => [...new Set(names2)].filter((name) => others.has(name));
  return !sameJson(shared2(before, new Set(after)), shared2(after, new Set(before)));
}
var byPlace;
var init_pair = __esm({
  "src/rules/change/pair.ts"() {
    init_group();
    init_json();
    byPlace = (a, b) => a.place - b.place;
  }
});

// src/rules/change/prompts.ts
function argumentsOf(prompt) {
  const list = field(prompt, "arguments");
  return Array.isArray(list) ? list : [];
}
function argumentChanges({ subject, ...prompt }) {
  const [before, after] = [argumentsOf(prompt.before), argumentsOf(prompt.after)];
  const say = (argument, rule, what, fix = NOTHING_TO_DO) => {
    const path15 = nameOf2(argument);
    return { rule, subject, path: path15, message: `${code(path15)} ${what}.`, fix };
  };
  const oldNames = before.filter(isRequired).map(nameOf2);
  const witness = Object.fromEntries(oldNames.map((name) => [name, "x"]));
  let room = MOST_WITNESSED;
  const required = (argument) => ({
    ...say(argument, "prompt/argument-required", "is now required", "Keep it optional and default it in the handler."),
    ...(room -= oldNames.length) >= 0 && { witness }
  });
  const { removed, added, changed } = pair(before, after, nameOf2);
  const changes = [
    ...removed.map((old) => ({
      ...say(old, "prompt/argument-removed", "was removed", "Keep accepting it for one release."),
      ...isDeprecated(old, "member") && { deprecated: true }
    })),
    ...added.map(
      (now) => isRequired(now) ? required(now) : say(now, "prompt/argument-added", "is a new optional argument")
    ),
    ...changed.flatMap(([old, now]) => {
      const versions = { subject, before: old, after: now };
      const rest = [...wordingChanges(versions, nameOf2(now)), ...otherChanges(versions, ["required"], nameOf2(now))];
      if (isRequired(old) === isRequired(now)) return rest;
      return [isRequired(now) ? required(now) : say(now, "prompt/argument-added", "is now optional"), ...rest];
    })
  ];
  if (isReordered(before.map(nameOf2), after.map(nameOf2))) {
    const fix = "Keep the old order if people type them by position.";
    changes.push({
      rule: "list/reordered",
      subject,
      path: "arguments",
      message: "The arguments come in another order.",
      fix
    });
  }
  return changes;
}
function promptChanges(prompt) {
  const changes = argumentChanges(prompt);
  if (!changes.length && !sameJson(field(prompt.before, "arguments"), field(prompt.after, "arguments"))) {
    changes.push(respelled(prompt.subject, "arguments"));
  }
  return [...changes, ...wordingChanges(prompt), ...otherChanges(prompt, ["arguments"])];
}
var MOST_WITNESSED, nameOf2, isRequired;
var init_prompts = __esm({
  "src/rules/change/prompts.ts"() {
    init_deprecation();
    init_json();
    init_menu();
    init_text();
    init_fields();
    init_pair();
    init_rules5();
    MOST_WITNESSED = 1e5;
    nameOf2 = (argument) => textField(argument, "name") ?? UNNAMED;
    isRequired = (argument) => field(argument, "required") === true;
  }
});

// src/rules/change/renames.ts
function traits(tool) {
  const name = nameOf("tools", tool);
  const properties = field(field(tool, "inputSchema"), "properties");
  return {
    name,
    nameWords: words2(name),
    description: words2(textField(tool, "description")?.slice(0, 2e3) ?? ""),
    parameters: new Set(isObject(properties) ? Object.keys(properties) : [])
  };
}
function overlap2(a, b) {
  if (!a.size && !b.size) return 0.5;
  let shared2 = 0;
  for (const item of a) if (b.has(item)) shared2++;
  return 2 * shared2 / (a.size + b.size);
}
function likeness(a, b) {
  const name = overlap2(a.nameWords, b.nameWords);
  const rest = 0.35 * overlap2(a.description, b.description) + 0.3 * overlap2(a.parameters, b.parameters);
  return (name === 1 ? LIKELY : 0.35 * name) + rest;
}
function likelyRenames(removed, added) {
  const renames = /* @__PURE__ */ new Map();
  if (!removed.length || !added.length || removed.length * added.length > MOST_COMPARISONS) return renames;
  const newcomers = added.map(traits);
  const candidates = removed.map(traits).flatMap(
    (old) => newcomers.flatMap((now) => {
      const score = likeness(old, now);
      return score >= LIKELY ? { from: old.name, to: now.name, score } : [];
    })
  ).sort((a, b) => b.score - a.score);
  const claims = groupsByKey(candidates, ({ to }) => to);
  const taken = /* @__PURE__ */ new Set();
  for (const { from, to, score } of candidates) {
    if (renames.has(from) || taken.has(to)) continue;
    taken.add(to);
    const rival = claims.get(to)?.find((other) => other.from !== from && !renames.has(other.from));
    if (!rival || score - rival.score >= CLEAR_LEAD) renames.set(from, to);
  }
  return renames;
}
var LIKELY, CLEAR_LEAD, MOST_COMPARISONS, words2;
var init_renames = __esm({
  "src/rules/change/renames.ts"() {
    init_group();
    init_json();
    init_menu();
    LIKELY = 0.6;
    CLEAR_LEAD = 0.05;
    MOST_COMPARISONS = 25e4;
    words2 = (text) => new Set(
      text.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)
    );
  }
});

// src/rules/change/resources.ts
function resourceChanges(entry) {
  const { subject, before, after } = entry;
  const changes = wordingChanges(entry);
  const judged = ["uriTemplate"];
  const [oldType, newType] = [field(before, "mimeType"), field(after, "mimeType")];
  if (oldType !== void 0 && !sameJson(oldType, newType)) {
    judged.push("mimeType");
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
  return [...changes, ...otherChanges(entry, judged)];
}
var templateShape;
var init_resources = __esm({
  "src/rules/change/resources.ts"() {
    init_json();
    init_text();
    init_fields();
    templateShape = (template) => template.replace(/\{[^?&;{}][^{}]*\}/g, (expression) => expression.replace(/\w[\w.%]*/g, "_"));
  }
});

// src/rules/change/shelves.ts
function shelvesOf(menu) {
  return new Map(
    SHELVES.toReversed().flatMap((shelf) => (menu[shelf] ?? []).map((tool) => [nameOf("tools", tool), shelf]))
  );
}
function move(name, from, to) {
  const about3 = { subject: { kind: "tool", name }, values: [from, to] };
  const message = `${code(name)} moved from ${PLACES[from]} into ${PLACES[to]}.`;
  if (to === "tools") return { ...about3, rule: "tool/surfaced", message, fix: NOTHING_TO_DO };
  const fix = "Keep it where it was for one release too, if prompts or allowlists name it.";
  return { ...about3, rule: "tool/moved", message: `${message} A call made in the old way fails.`, fix };
}
function pooledTools(before, after) {
  const [oldShelves, newShelves] = [shelvesOf(before), shelvesOf(after)];
  const pool = (menu, own, other, theirs) => SHELVES.flatMap(
    (shelf) => (menu[shelf] ?? []).filter((tool) => {
      const name = nameOf("tools", tool);
      return own.get(name) === shelf && (other[shelf] !== void 0 || theirs.has(name));
    })
  );
  return {
    old: pool(before, oldShelves, after, newShelves),
    now: pool(after, newShelves, before, oldShelves),
    moves: [...oldShelves].flatMap(([name, from]) => {
      const to = newShelves.get(name) ?? from;
      return to === from ? [] : [move(name, from, to)];
    })
  };
}
var PLACES;
var init_shelves = __esm({
  "src/rules/change/shelves.ts"() {
    init_menu();
    init_text();
    init_rules5();
    PLACES = {
      tools: "the menu",
      unlocked: "the tools behind an unlock",
      catalog: "the catalog"
    };
  }
});

// elsewhere:src/rules/schemas/changes
var schemaChanges;
var init_changes = __esm({
  "elsewhere:src/rules/schemas/changes"() {
    schemaChanges = (...args) => require("./schemas.cjs")["src/rules/schemas/changes.ts"]().schemaChanges(...args);
  }
});

// src/rules/change/annotations.ts
function effective(annotations, hint2) {
  const value = field(annotations, hint2);
  return typeof value === "boolean" ? value : DEFAULTS[hint2];
}
function annotationChanges(tool) {
  const annotations = inside(tool, "annotations");
  const { subject, before, after } = annotations;
  const moot = [before, after].some((side) => effective(side, "readOnlyHint")) ? ["destructiveHint", "idempotentHint"] : [];
  const hints2 = HINTS.filter((hint2) => !moot.includes(hint2) && effective(before, hint2) !== effective(after, hint2)).map(
    (hint2) => {
      const now = effective(after, hint2);
      const [rule, what, fix] = OUTCOMES[hint2][now ? "on" : "off"];
      const dropped = field(after, hint2) === void 0 ? ` ${code(hint2)} was left out, and defaults to ${code(String(now))}.` : "";
      return {
        rule,
        subject,
        path: `annotations.${hint2}`,
        message: `${code(subject.name)} ${what}${dropped}`,
        fix,
        values: [!now, now]
      };
    }
  );
  const changes = [
    ...hints2,
    ...wordingChanges(annotations, "annotations"),
    ...otherChanges(annotations, HINTS, "annotations")
  ];
  const differs = !sameJson(field(tool.before, "annotations"), field(tool.after, "annotations"));
  return differs && !changes.length ? [respelled(subject, "annotations")] : changes;
}
var DEFAULTS, HINTS, CHECK, OUTCOMES;
var init_annotations = __esm({
  "src/rules/change/annotations.ts"() {
    init_json();
    init_text();
    init_fields();
    DEFAULTS = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };
    HINTS = Object.keys(DEFAULTS);
    CHECK = "Check that this is true of every call.";
    OUTCOMES = {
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
          "Set `destructiveHint: false` again if it only adds. If the new hint is the truth, accept the change and tell users."
        ],
        off: ["annotation/promise-added", "is no longer marked destructive.", CHECK]
      },
      idempotentHint: {
        on: ["annotation/promise-added", "is now marked idempotent.", CHECK],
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
        off: ["annotation/promise-added", "is now marked closed-world.", CHECK]
      }
    };
  }
});

// src/rules/change/tools.ts
function taskChange({ subject, before, after }) {
  const values = [taskSupport(before), taskSupport(after)];
  if (values[0] === values[1]) return [];
  const about3 = { subject, path: "execution.taskSupport", values };
  const name = code(subject.name);
  if (values[1] === "optional") {
    return [
      {
        ...about3,
        rule: "tool/tasks-widened",
        message: `${name} can now run directly or as a task.`,
        fix: NOTHING_TO_DO
      }
    ];
  }
  const message = `${name} can ${values[1] === "required" ? "now run only" : "no longer run"} as a task.`;
  return [
    { ...about3, rule: "tool/tasks-narrowed", message, fix: "Set `taskSupport` to `optional`, so that both ways work." }
  ];
}
function executionChanges(tool, crossesEras) {
  if (sameJson(field(tool.before, "execution"), field(tool.after, "execution"))) return [];
  const execution = inside(tool, "execution");
  const changes = crossesEras ? [] : [...taskChange(execution), ...otherChanges(execution, ["taskSupport"], "execution")];
  return changes.length ? changes : [respelled(tool.subject, "execution")];
}
function toolChanges(tool, crossesEras) {
  const schemas = ["input", "output"].flatMap((side) => {
    const [before, after] = [tool.before, tool.after].map((version) => field(version, `${side}Schema`));
    return sameJson(before, after) ? [] : schemaChanges(tool.subject, side, before, after);
  });
  return [
    ...annotationChanges(tool),
    ...schemas,
    ...executionChanges(tool, crossesEras),
    ...wordingChanges(tool),
    ...otherChanges(tool, ["annotations", "execution", "inputSchema", "outputSchema"])
  ];
}
var taskSupport;
var init_tools = __esm({
  "src/rules/change/tools.ts"() {
    init_json();
    init_text();
    init_changes();
    init_annotations();
    init_fields();
    init_rules5();
    taskSupport = (execution) => textField(execution, "taskSupport") ?? "forbidden";
  }
});

// src/rules/change/compare.ts
var compare_exports = {};
__export(compare_exports, {
  menuChanges: () => menuChanges,
  serverRemoved: () => serverRemoved
});
function removal(list, entry, successor) {
  const { kind } = LISTS[list];
  const subject = { kind, name: nameOf(list, entry) };
  const message = `${code(subject.name)} was removed.`;
  const about3 = { subject, values: [entry], ...isDeprecated(entry) && { deprecated: true } };
  if (successor !== void 0) {
    return {
      ...about3,
      rule: "tool/renamed",
      message: `${message} It looks like a rename to ${code(successor)}.`,
      fix: "Keep the old name as an alias for one release.",
      migration: `Call ${code(successor)} instead, and update allowlists.`
    };
  }
  const fix = kind === "resource" ? "Keep old URIs readable for one release. If the list is data, leave it out with `skip: [resources]`." : 'Deprecate before removing: start the description with "Deprecated:" for one release.';
  return { ...about3, rule: `${kind}/removed`, message, fix };
}
function listChanges(list, before, after, crossesEras) {
  const { kind } = LISTS[list];
  const subjectOf = (entry) => ({ kind, name: nameOf(list, entry) });
  const keyOf3 = (entry) => kind === "template" ? templateShape(nameOf(list, entry)) : nameOf(list, entry);
  const { removed: unpaired, added, changed } = pair(before, after, keyOf3);
  const { removed, copies, changed: replaced } = apartFromCopies(unpaired, { before, after }, keyOf3);
  const known = new Set(added.length ? before.map(keyOf3) : []);
  const renames = likelyRenames(kind === "tool" ? removed : [], added);
  return [
    ...removed.map((entry) => removal(list, entry, renames.get(nameOf(list, entry)))),
    ...copies.map(subjectOf).map((subject) => ({
      rule: "list/copy-dropped",
      subject,
      message: `A second copy of ${code(subject.name)} was dropped.`,
      fix: NOTHING_TO_DO
    })),
    ...added.map(subjectOf).map((subject) => ({
      rule: `${kind}/added`,
      subject,
      message: `${code(subject.name)} was added${known.has(subject.name) ? " a second time" : ""}.`,
      fix: NOTHING_TO_DO
    })),
    ...[...changed, ...replaced].flatMap(
      ([old, now]) => COMPARERS[list]({ subject: subjectOf(old), before: old, after: now }, crossesEras)
    )
  ];
}
function pagingChanges(subject, before, after) {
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
function scopeChanges(subject, before, after) {
  const isPublic = (menu, list) => menu[list] && menu.publicLists?.includes(list);
  return LIST_NAMES.filter((list) => {
    const [was, is] = [isPublic(before, list), isPublic(after, list)];
    return was !== void 0 && is !== void 0 && was !== is;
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
function orderChanges(subject, before, after) {
  const names2 = (tools) => tools.map((tool) => nameOf("tools", tool));
  if (!isReordered(names2(before), names2(after))) return [];
  return [
    { rule: "list/reordered", subject, path: "tools", message: "The tools come in another order.", fix: NOTHING_TO_DO }
  ];
}
function notCompared(subject, before, after) {
  const parts = ["protocols", "instructions", "capabilities", ...LIST_NAMES, ...HIDDEN_SHELVES].filter(
    (part) => before[part] === void 0 !== (after[part] === void 0)
  );
  if (!parts.length) return [];
  const message = `Only one side records ${listed(parts.map((part) => code(part)))}, so that was not compared.`;
  return [{ rule: "menu/not-compared", subject, message, fix: "Record both sides in the same way.", values: parts }];
}
function menuChanges(server, before, after) {
  const subject = { kind: "server", name: server };
  const [oldEra, newEra] = [before, after].map(({ protocols }) => protocols?.map(eraOf)[0]);
  const crossesEras = oldEra !== void 0 && newEra !== void 0 && oldEra !== newEra;
  const tools = pooledTools(before, after);
  const ifKnown = (old, now, compare2) => old === void 0 || now === void 0 ? [] : compare2(old, now);
  return [
    ...listChanges("tools", tools.old, tools.now, crossesEras),
    ...tools.moves,
    ...LIST_NAMES.filter((list) => list !== "tools").flatMap(
      (list) => ifKnown(before[list], after[list], (old, now) => listChanges(list, old, now, crossesEras))
    ),
    ...ifKnown(before.protocols, after.protocols, (old, now) => protocolChanges(subject, old, now)),
    ...ifKnown(before.capabilities, after.capabilities, (old, now) => capabilityChanges(old, now, crossesEras)),
    ...ifKnown(before.instructions, after.instructions, instructionChanges),
    ...ifKnown(before.paged, after.paged, (old, now) => pagingChanges(subject, old, now)),
    ...ifKnown(before.tools, after.tools, (old, now) => orderChanges(subject, old, now)),
    ...scopeChanges(subject, before, after),
    ...notCompared(subject, before, after)
  ];
}
var COMPARERS, serverRemoved;
var init_compare = __esm({
  "src/rules/change/compare.ts"() {
    init_deprecation();
    init_menu();
    init_text();
    init_handshake();
    init_pair();
    init_prompts();
    init_renames();
    init_resources();
    init_rules5();
    init_shelves();
    init_tools();
    COMPARERS = {
      tools: toolChanges,
      prompts: promptChanges,
      resources: resourceChanges,
      resourceTemplates: resourceChanges
    };
    serverRemoved = (name) => ({
      rule: "server/removed",
      subject: { kind: "server", name },
      message: `${code(name)} was removed. The base has its snapshot, and no server here takes it over.`,
      fix: `If it was renamed, give its successor ${code(`renamedFrom: ${name}`)} in the config.`
    });
  }
});

// src/rules/release/stage.ts
function afterMerge(observations, release, rules) {
  const size = release && sizeOfRelease(release.before, release.after);
  return observations.map((observation) => {
    const { rule } = observation;
    const impact = impactOf(observation);
    if (!impact && !ABOUT_A_CHANGE.includes(rule) || levelOf(observation, rules) === "info") return observation;
    if (impact !== "breaking" || !size) return { accepted: MERGED, ...observation };
    return size === "major" ? { accepted: { by: "release", reason: `${code(release.after)} is a release that may break.` }, ...observation } : observation;
  });
}
var MERGED, ABOUT_A_CHANGE;
var init_stage = __esm({
  "src/rules/release/stage.ts"() {
    init_text();
    init_judge();
    init_versions();
    MERGED = { by: "merged", reason: "It was judged in its pull request." };
    ABOUT_A_CHANGE = ["budget/growth", "schema/not-additive"];
  }
});

// src/rules/run/policy.ts
var policyLoosened, acceptObsolete;
var init_policy = __esm({
  "src/rules/run/policy.ts"() {
    init_text();
    policyLoosened = (file, path15, what) => ({
      rule: "policy/loosened",
      subject: { kind: "config", name: file },
      path: path15,
      message: `This change loosens ${code(file)}: ${code(path15)} ${what}.`,
      fix: "Check that this is meant.",
      values: [what]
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

// src/rules/faults.ts
var faults_exports = {};
__export(faults_exports, {
  isOrderUnstable: () => isOrderUnstable,
  markExisting: () => markExisting,
  markKnown: () => markKnown,
  recordFaults: () => recordFaults,
  recordedFaults: () => recordedFaults
});
function recordFaults(wire) {
  const repeatable = wire.filter((fault) => isFault(fault) && fault.rule !== BY_CHANCE);
  return [...new Map(repeatable.map(({ rule, path: path15 = "" }) => [keyOf({ rule, path: path15 }), { rule, path: path15 }])).values()];
}
function markExisting(wire, base) {
  const known = new Set(base?.faults?.map(keyOf));
  const isUnseen = ({ rule }) => rule === BY_CHANCE || rule.startsWith("session/") && !base?.unlocked;
  const isOld = (fault) => !base?.faults || isUnseen(fault) || known.has(keyOf(fault));
  return wire.map((seen) => isFault(seen) && isOld(seen) ? { ...seen, existing: true } : seen);
}
function markKnown(faults, old) {
  const placeOf4 = (fault) => JSON.stringify([keyOf(fault), fault.subject]);
  const isError = (fault) => levelOf(fault, {}) === "error";
  const wasError = new Map(faults.length ? old?.().map((fault) => [placeOf4(fault), isError(fault)]) : []);
  const isOld = (fault) => !old || wasError.has(placeOf4(fault)) && (wasError.get(placeOf4(fault)) === true || !isError(fault));
  return faults.map((fault) => isFault(fault) && isOld(fault) ? { ...fault, existing: true } : fault);
}
function recordedFaults(server, menu) {
  return (menu.faults ?? []).flatMap(({ rule, path: path15 }) => {
    if (!isRuleId(rule)) return [];
    const message = `${RULES[rule].summary} The snapshot records it${path15 && ` at ${code(path15)}`}.`;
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
var BY_CHANCE, isFault, keyOf, isOrderUnstable;
var init_faults = __esm({
  "src/rules/faults.ts"() {
    init_text();
    init_judge();
    init_table();
    BY_CHANCE = "wire/order-unstable";
    isFault = ({ rule }) => RULES[rule].kind === "fault";
    keyOf = ({ rule, path: path15 = "" }) => `${rule} ${path15}`;
    isOrderUnstable = (wire) => wire.some(({ rule }) => rule === BY_CHANCE);
  }
});

// src/rules/release/bump.ts
var bump_exports = {};
__export(bump_exports, {
  inRelease: () => inRelease
});
function inRelease(server, changes, release) {
  const size = release && sizeOfRelease(release.before, release.after);
  if (!size) return changes;
  const step = `${code(release.before)} \u2192 ${code(release.after)}`;
  if (size === "major") {
    const accepted = { by: "release", reason: `${step} is a release that may break.` };
    return changes.map((change2) => impactOf(change2) === "breaking" ? { accepted, ...change2 } : change2);
  }
  const needed = bumpOf(changes);
  if (BUMPS.indexOf(size) >= BUMPS.indexOf(needed)) return changes;
  const figure = needed === "major" && /^v?0\./.test(release.before) ? "minor version, which is what breaks take in 0.x," : `${needed} version`;
  return [
    ...changes,
    {
      rule: "release/bump-too-small",
      subject: { kind: "server", name: server },
      message: `${step} is too small a step for a release that ${needed === "major" ? "breaks callers" : "adds to the menu"}.`,
      fix: `Raise the ${figure} in ${release.source === "tags" ? "the tag" : code(release.source)}.`,
      values: [release.before, release.after]
    }
  ];
}
var init_bump = __esm({
  "src/rules/release/bump.ts"() {
    init_report();
    init_text();
    init_judge();
    init_versions();
  }
});

// lazy:json-schema-diff-validator
var require_json_schema_diff_validator = __commonJS({
  "lazy:json-schema-diff-validator"(exports2, module2) {
    var library;
    var load2 = () => library ??= require("./vendor/json-schema-diff-validator.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load2();
      },
      get "validateSchemaCompatibility"() {
        return load2()["validateSchemaCompatibility"];
      },
      get "validateSchemaFiles"() {
        return load2()["validateSchemaFiles"];
      }
    };
  }
});

// elsewhere:src/menu/subschemas
var eachSubschema, mapSubschemas;
var init_subschemas = __esm({
  "elsewhere:src/menu/subschemas"() {
    ({ eachSubschema, mapSubschemas } = require("./engine.cjs")["src/menu/subschemas.ts"]());
  }
});

// src/rules/release/frozen.ts
function objections(before, after) {
  if (!isObject(before) || !isObject(after)) return ["/"];
  try {
    (0, import_json_schema_diff_validator.validateSchemaCompatibility)(before, after);
    return [];
  } catch (error2) {
    const patch = /\[.*\]/.exec(messageOf(error2))?.[0];
    const edits = patch === void 0 ? [{}] : JSON.parse(patch);
    return [...new Set(edits.map((edit) => textField(edit, "path") ?? "/"))];
  }
}
function notAdditive(before, after) {
  return pair(before, after, (tool) => nameOf("tools", tool)).changed.flatMap(
    (versions) => ["inputSchema", "outputSchema"].flatMap((path15) => {
      const [old = null, now = null] = versions.map(
        (tool) => mapSubschemas(field(tool, path15) ?? null, (schema2) => omit(schema2, PROSE))
      );
      const places = old === null || sameJson(old, now) ? [] : objections(old, now);
      if (!places.length) return [];
      return [
        {
          rule: "schema/not-additive",
          subject: { kind: "tool", name: nameOf("tools", versions[0]) },
          path: path15,
          message: `${code(path15)} was edited at ${listed(
            places.map((place) => code(place)),
            3
          )}.`,
          fix: "The contract is frozen: add an optional property or a new tool instead.",
          values: [old, now]
        }
      ];
    })
  );
}
var import_json_schema_diff_validator, PROSE;
var init_frozen = __esm({
  "src/rules/release/frozen.ts"() {
    import_json_schema_diff_validator = __toESM(require_json_schema_diff_validator());
    init_subschemas();
    init_errors();
    init_json();
    init_menu();
    init_text();
    init_pair();
    PROSE = ["title", "description", "$comment", "examples"];
  }
});

// src/rules/release/contract.ts
var contract_exports = {};
__export(contract_exports, {
  underContract: () => underContract
});
function acceptanceOf({ subject, deprecated }, unstable2) {
  const glob = subject.kind === "tool" ? unstable2.find((candidate) => matchesGlob(subject.name, candidate)) : void 0;
  if (glob !== void 0) return { by: "unstable", reason: `The config lists ${code(glob)} as unstable.` };
  return deprecated && { by: "deprecation", reason: "It was marked deprecated." };
}
function underContract(changes, before, after, unstable2, { rules }) {
  const isFrozen = (rules["schema/not-additive"] ?? "off") !== "off";
  const frozen = isFrozen ? notAdditive(before.tools ?? [], after.tools ?? []) : [];
  return [...changes, ...frozen].map((change2) => {
    const accepted = levelOf(change2, rules) === "info" ? void 0 : acceptanceOf(change2, unstable2);
    return accepted ? { ...change2, accepted } : change2;
  });
}
var init_contract = __esm({
  "src/rules/release/contract.ts"() {
    init_glob();
    init_text();
    init_judge();
    init_frozen();
  }
});

// src/rules/run/budgets.ts
function overBudget(server, { tokens, tokensByTool }, budget) {
  function over(key, subject2, what, amount) {
    const limit2 = budget[key];
    if (limit2 === void 0 || amount === null || amount <= limit2) return [];
    const message = `${what} ~${number(amount)} tokens, over the budget of ${number(limit2)}.`;
    const fix = `Trim descriptions or schemas, or raise ${code(`budget.${key}`)} in the config.`;
    return [{ rule: `budget/${key}`, subject: subject2, message, fix, values: [amount, limit2] }];
  }
  const subject = { kind: "server", name: server };
  const growth = tokens.before === null || tokens.after === null ? null : tokens.after - tokens.before;
  return [
    ...over("total", subject, "The menu costs", tokens.after),
    ...over("growth", subject, "The menu grew by", growth),
    ...tokensByTool.filter(({ name }) => name !== INSTRUCTIONS).flatMap(({ name, after }) => over("tool", { kind: "tool", name }, `${code(name)} costs`, after))
  ];
}
var init_budgets = __esm({
  "src/rules/run/budgets.ts"() {
    init_tokens();
    init_text();
  }
});

// src/rules/run/freshness.ts
function faultsOnlyIn(menu, other) {
  const only = menu.faults?.filter((fault) => !other.faults?.some((twin) => sameJson(fault, twin)));
  return [...new Set(only?.map(({ rule }) => code(rule)))];
}
function explainVariables(command = "") {
  const unquoted = command.replace(/\\.|'[^']*'/g, "");
  const names2 = new Set([...unquoted.matchAll(/"\$\{(\w+)\}"/g)].map(([, name = ""]) => name));
  const described = [...names2].map((name) => {
    const position = /^ARG_(\d+)$/.exec(name)?.[1];
    return position ? `${code(name)} (argument ${position} of the server's command)` : code(name);
  });
  return names2.size ? ` The command leaves out values that may be secret, so first set ${listed(described, 20)}.` : "";
}
function staleness(file, committed, live, drift, command) {
  const subject = { kind: "snapshot", name: file };
  const changes = drift.filter(({ rule }) => rule !== "list/reordered");
  const places = [...new Set(changes.filter(({ rule }) => !SPELLING.includes(rule)).map(placeOf))];
  if (committed.faults) {
    places.push(...faultsOnlyIn(committed, live).map((rule) => `the mended fault ${rule}`));
    places.push(...faultsOnlyIn(live, committed).map((rule) => `the new fault ${rule}`));
  }
  const about3 = {
    subject,
    fix: `Record it again and commit it.${explainVariables(command)}`,
    command,
    values: changes.map(({ message: message2 }) => message2)
  };
  if (places.length) {
    const message2 = `${code(file)} is out of date. The server differs from it in ${listed(places, 4)}.`;
    return [{ ...about3, rule: "snapshot/stale", message: message2 }];
  }
  const message = `${code(file)} is spelled differently from what the server now sends. Both mean the same.`;
  return changes.length ? [{ ...about3, rule: "snapshot/respelled", message }] : [];
}
function asDrift(stale, drift) {
  const breaks = drift.filter((change2) => impactOf(change2) === "breaking").length;
  const effect = breaks ? `, with ${count(breaks, "breaking change")}` : "";
  return {
    ...stale,
    severity: "warning",
    message: `${stale.message} It changed outside this repository${effect}.`,
    fix: `Record it again in a pull request of its own, which will show each change.${explainVariables(stale.command)}`
  };
}
var SPELLING, placeOf, snapshotMissing;
var init_freshness = __esm({
  "src/rules/run/freshness.ts"() {
    init_json();
    init_text();
    init_judge();
    SPELLING = ["schema/respelled", "field/respelled"];
    placeOf = ({ subject, path: path15 }) => subject.kind !== "server" ? code(subject.name) : path15 === void 0 ? "what it records" : code(path15);
    snapshotMissing = (file, command) => ({
      rule: "snapshot/missing",
      subject: { kind: "snapshot", name: file },
      message: `${code(file)} does not exist.`,
      fix: `Record it and commit it.${explainVariables(command)}`,
      command
    });
  }
});

// elsewhere:src/rules/run/obstacles
var baseUnreadable, variablesEmpty;
var init_obstacles = __esm({
  "elsewhere:src/rules/run/obstacles"() {
    ({ baseUnreadable, variablesEmpty } = require("./engine.cjs")["src/rules/run/obstacles.ts"]());
  }
});

// elsewhere:src/probe/secrets
var findSecrets, isSecretName, keepClientSecret, keepSecret, learnedCount, listWords, looksRandom, secretsOf, watchSecrets;
var init_secrets = __esm({
  "elsewhere:src/probe/secrets"() {
    ({ findSecrets, isSecretName, keepClientSecret, keepSecret, learnedCount, listWords, looksRandom, secretsOf, watchSecrets } = require("./engine.cjs")["src/probe/secrets.ts"]());
  }
});

// src/rules/agents/words.ts
var words_exports = {};
__export(words_exports, {
  FILLERS: () => FILLERS,
  excerpt: () => excerpt,
  sentencesOf: () => sentencesOf,
  stem: () => stem,
  stemsOf: () => stemsOf,
  wordSet: () => wordSet,
  wordsOf: () => wordsOf
});
var wordsOf, stem, stemsOf, wordSet, FILLERS, sentencesOf, excerpt;
var init_words = __esm({
  "src/rules/agents/words.ts"() {
    init_text();
    wordsOf = (text) => text.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, " ").toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,64}/gu) ?? [];
    stem = (word) => word.length > 2 ? word.replace(/(?<!s)s$/, "").replace(/ie$/, "y").replace(/(?<=[sxh])e$/, "") : word;
    stemsOf = (text) => wordsOf(text).map(stem);
    wordSet = (words3) => new Set(words3.trim().split(/\s+/));
    FILLERS = wordSet("a all an and are as at be by for from i in is it me my of on or that the this to with");
    sentencesOf = (text) => text.split(/(?<=[.!?]\s|\n)(?!\n)(?<!\b(?:e\.g|i\.e)\.\s)/);
    excerpt = (text) => code(text.slice(0, 400).split(/\s+/).join(" ").trim(), 100);
  }
});

// src/rules/agents/verbs.ts
var verbs_exports = {};
__export(verbs_exports, {
  LISTS: () => LISTS2,
  isVerb: () => isVerb,
  writingVerb: () => writingVerb
});
function writingVerb({ name, description }) {
  const [opening = ""] = wordsOf(description.slice(0, 80));
  const isOpeningIn = (verbs) => [opening, opening.replace(/s$/, ""), stem(opening)].some((form2) => verbs.has(form2));
  const [claim = ""] = isOpeningIn(WRITES) ? sentencesOf(description) : [description];
  if (isOpeningIn(READS) || HARMLESS.test(claim)) return void 0;
  const words3 = wordsOf(name);
  const verb = words3.find(isVerb);
  if (verb === void 0) return isOpeningIn(WRITES) ? opening : void 0;
  if (WRITES.has(verb)) return verb;
  if (READS.has(verb)) return void 0;
  if (isOpeningIn(WRITES)) return verb;
  const after = words3.slice(words3.indexOf(verb) + 1);
  const [next2] = after;
  const isPostedQuery = verb === "post" && after.some((word) => LISTS2.has(word));
  return next2 === void 0 || READS.has(next2) || VIEWS.has(next2) || isPostedQuery ? void 0 : verb;
}
var LISTS2, READS, WRITES, WRITES_IF_FIRST, VIEWS, HARMLESS, isVerb;
var init_verbs = __esm({
  "src/rules/agents/verbs.ts"() {
    init_words();
    LISTS2 = wordSet("list search find query lookup browse");
    READS = /* @__PURE__ */ new Set([
      ...LISTS2,
      ...wordSet(`get read fetch retrieve show view describe inspect check count preview validate verify estimate calculate
    compute simulate explain analyze compare diff resolve look return can is has should how dry`)
    ]);
    WRITES = wordSet(`create update delete remove write insert upsert edit modify rename replace append overwrite
  destroy purge erase wipe truncate send publish unpublish submit save upload install uninstall revoke cancel approve
  reject assign unassign dismiss enable disable subscribe unsubscribe unstar restart terminate kill deploy`);
    WRITES_IF_FIRST = wordSet(`add set post put patch push merge move mark commit fork star close reopen reset clear
  drop archive restore transfer pay buy refund invite grant reply schedule book store`);
    VIEWS = wordSet("history status info details log logs stats summary");
    HARMLESS = /\bread-only (?:tool|operation)|\b(?:does not|doesn't|never|without) (?:actually )?(?:modif|chang|writ|sav|send|stor|persist|appl)|\bno side effects|\b(?:two|the) (?:numbers|integers)\b/i;
    isVerb = (word) => READS.has(word) || WRITES.has(word) || WRITES_IF_FIRST.has(word);
  }
});

// src/rules/agents/annotations.ts
function mismarkedWrite(tool) {
  const readOnly = hint(tool, "readOnlyHint");
  const isUnmarked = readOnly === void 0 && hint(tool, "destructiveHint") === void 0;
  const verb = readOnly === true || isUnmarked ? writingVerb(tool) : void 0;
  if (verb === void 0) return [];
  const { name, subject } = tool;
  const hurdle = isUnmarked ? {
    rule: "annotation/write-unmarked",
    subject,
    path: "annotations",
    message: `${code(name)} has the look of a write, and no hint that says so. Clients cannot tell an addition from a deletion.`,
    fix: "Set `readOnlyHint: false`, and `destructiveHint` to whether a call can overwrite or delete."
  } : {
    rule: "annotation/write-read-only",
    subject,
    path: "annotations.readOnlyHint",
    message: `${code(name)} is marked read-only, though ${code(verb)} suggests a write. Clients may call it without asking, and repeat the call.`,
    fix: "Set `readOnlyHint: false` if any call changes something."
  };
  return [{ ...hurdle, unsure: true }];
}
function allOpenWorld(tools, server) {
  if (tools.length < SEVERAL || !tools.every((tool) => hint(tool, "openWorldHint") === true)) return [];
  return [
    {
      rule: "annotation/all-open-world",
      subject: { kind: "server", name: server },
      message: "Every tool is marked open-world. Clients that ask before such calls will ask every time.",
      fix: "Set `openWorldHint: false` on any tool that reaches only the server's own data."
    }
  ];
}
var SEVERAL, hint, annotationHurdles;
var init_annotations2 = __esm({
  "src/rules/agents/annotations.ts"() {
    init_json();
    init_text();
    init_verbs();
    SEVERAL = 3;
    hint = ({ entry }, name) => field(field(entry, "annotations"), name);
    annotationHurdles = (tools, { server }) => [
      ...tools.flatMap(mismarkedWrite),
      ...allOpenWorld(tools, server)
    ];
  }
});

// src/schema/budget.ts
var budget_exports = {};
__export(budget_exports, {
  Budget: () => Budget
});
var Exhausted, Budget;
var init_budget = __esm({
  "src/schema/budget.ts"() {
    Exhausted = class extends Error {
    };
    Budget = class {
      /** Every attempt gets `allowance` steps on top of its own, for work that grows with the size of the input. */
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
        if (this.#spent > this.#limit) throw new Exhausted();
      }
      /** Leaves the present attempt at most this many more steps, allowance included. */
      cutTo(steps) {
        this.#limit = Math.min(this.#limit, this.#spent + steps);
      }
      /** What `work` returns, or `fallback` when it takes more than `steps`, or more than an outer attempt has left. */
      attempt(steps, work, fallback) {
        const outer = this.#limit;
        this.#limit = Math.min(outer, this.#spent + steps + this.allowance);
        try {
          return work();
        } catch (error2) {
          if (error2 instanceof Exhausted || error2 instanceof RangeError) return fallback;
          throw error2;
        } finally {
          this.#limit = outer;
        }
      }
    };
  }
});

// elsewhere:src/model/keywords
var BY_NAME, DEFINITIONS;
var init_keywords = __esm({
  "elsewhere:src/model/keywords"() {
    ({ BY_NAME, DEFINITIONS } = require("./engine.cjs")["src/model/keywords.ts"]());
  }
});

// src/schema/checks.ts
function listOf(check) {
  return (value) => Array.isArray(value) && value.every(check);
}
function mapOf(check) {
  return (value) => isObject(value) && Object.values(value).every(check);
}
var isText, isFlag;
var init_checks = __esm({
  "src/schema/checks.ts"() {
    init_json();
    isText = (value) => typeof value === "string";
    isFlag = (value) => typeof value === "boolean";
  }
});

// lazy:refa
var require_refa = __commonJS({
  "lazy:refa"(exports2, module2) {
    var library;
    var load2 = () => library ??= require("./vendor/refa.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load2();
      },
      get "CharBase"() {
        return load2()["CharBase"];
      },
      get "CharMap"() {
        return load2()["CharMap"];
      },
      get "CharSet"() {
        return load2()["CharSet"];
      },
      get "CombinedTransformer"() {
        return load2()["CombinedTransformer"];
      },
      get "DFA"() {
        return load2()["DFA"];
      },
      get "ENFA"() {
        return load2()["ENFA"];
      },
      get "FAIterators"() {
        return load2()["FAIterators"];
      },
      get "JS"() {
        return load2()["JS"];
      },
      get "MaxCharacterError"() {
        return load2()["MaxCharacterError"];
      },
      get "NFA"() {
        return load2()["NFA"];
      },
      get "TooManyNodesError"() {
        return load2()["TooManyNodesError"];
      },
      get "Transformers"() {
        return load2()["Transformers"];
      },
      get "Words"() {
        return load2()["Words"];
      },
      get "combineTransformers"() {
        return load2()["combineTransformers"];
      },
      get "getIntersectionIterator"() {
        return load2()["getIntersectionIterator"];
      },
      get "getIntersectionWordSets"() {
        return load2()["getIntersectionWordSets"];
      },
      get "getIntersectionWords"() {
        return load2()["getIntersectionWords"];
      },
      get "isDisjointWith"() {
        return load2()["isDisjointWith"];
      },
      get "setParent"() {
        return load2()["setParent"];
      },
      get "setSource"() {
        return load2()["setSource"];
      },
      get "transform"() {
        return load2()["transform"];
      },
      get "visitAst"() {
        return load2()["visitAst"];
      }
    };
  }
});

// src/schema/memo.ts
var memo_exports = {};
__export(memo_exports, {
  remember: () => remember
});
function remember(cache, key, make) {
  if (cache.has(key)) return cache.get(key);
  const value = make();
  cache.set(key, value);
  return value;
}
var init_memo = __esm({
  "src/schema/memo.ts"() {
  }
});

// src/schema/logic.ts
var Logic;
var init_logic = __esm({
  "src/schema/logic.ts"() {
    init_memo();
    Logic = class {
      constructor(budget) {
        this.budget = budget;
      }
      budget;
      #known = /* @__PURE__ */ new Map();
      always = this.#intern("", void 0, []);
      never = this.always.not;
      /** Atoms with the same key are the same atom. Without a key, it is like no other. */
      atom(atom, key = `#${this.#known.size}`) {
        return this.#intern(`:${key}`, atom, []);
      }
      and(formulas) {
        this.budget.spend();
        const joined = /* @__PURE__ */ new Set();
        for (const formula of formulas) {
          if (formula.negated || formula.atom) joined.add(formula);
          else for (const part of formula.parts) joined.add(part);
        }
        this.budget.spend(joined.size);
        const parts = [...joined];
        if (parts.some((part) => part === this.never || joined.has(part.not))) return this.never;
        if (parts[0] && parts.length === 1) return parts[0];
        const ids = parts.map((part) => part.id).sort((a, b) => a - b);
        return this.#intern(ids.join(), void 0, parts);
      }
      or(formulas) {
        return this.and(formulas.map((formula) => formula.not)).not;
      }
      implies(condition, consequence) {
        return this.or([condition.not, consequence]);
      }
      /** Splits in halves, which keeps the formula at n log n parts. */
      exactlyOne(formulas) {
        if (formulas.length < 2) return this.or(formulas);
        const [left, right] = [formulas.slice(0, formulas.length >> 1), formulas.slice(formulas.length >> 1)];
        return this.or([
          this.and([this.exactlyOne(left), this.or(right).not]),
          this.and([this.exactlyOne(right), this.or(left).not])
        ]);
      }
      #intern(key, atom, parts) {
        return remember(this.#known, key, () => {
          const id = this.#known.size * 2;
          const formula = { id, negated: false, atom, parts };
          formula.not = { id: id + 1, negated: true, atom, parts, not: formula };
          return formula;
        });
      }
    };
  }
});

// src/schema/pattern.ts
function singleCharacter([first, ...others]) {
  const only = first?.elements.length === 1 && !others.length ? first.elements[0] : void 0;
  return only?.type === "CharacterClass" ? only.characters : void 0;
}
function parse2(source2) {
  try {
    const parser = import_refa.JS.Parser.fromLiteral({ source: source2, flags: flagsOf(source2) ?? "u" });
    const { alternatives } = parser.parse({ backreferences: "throw", simplify: false }).expression;
    const elements = elementsOf(alternatives);
    if (elements.some((e) => e.type === "Assertion" && e.kind === "behind" && !singleCharacter(e.alternatives))) return;
    return { alternatives, sets: elements.flatMap((e) => e.type === "CharacterClass" ? [e.characters] : []) };
  } catch {
    return void 0;
  }
}
var import_refa, LAST_CHARACTER, MATCH_STEPS, READABLE, has, flagsOf, Patterns, elementsOf;
var init_pattern = __esm({
  "src/schema/pattern.ts"() {
    import_refa = __toESM(require_refa());
    init_logic();
    init_memo();
    LAST_CHARACTER = 1114111;
    MATCH_STEPS = 15e4;
    READABLE = Array.from("xa1A0-_.+ ", (character) => character.charCodeAt(0));
    has = (set, character) => set.has(Math.min(character, set.maximum));
    flagsOf = (source2) => ["u", ""].find((flags) => {
      try {
        return new RegExp(source2, flags);
      } catch {
        return false;
      }
    });
    Patterns = class {
      constructor(budget) {
        this.budget = budget;
        this.#logic = new Logic(budget);
      }
      budget;
      #logic;
      #automata = /* @__PURE__ */ new Map();
      #moves = /* @__PURE__ */ new Map();
      /** `undefined` where that cannot be told: a backreference, a long lookbehind, too much work. */
      test(source2, text) {
        const run = () => {
          let state = this.#automaton(source2)?.start;
          if (!state) return void 0;
          for (const character of import_refa.Words.fromStringToUnicode(text)) state = this.#move(state, character);
          return this.#accepts(state);
        };
        return this.budget.attempt(MATCH_STEPS, run, void 0);
      }
      /** The shortest such text, or `undefined` when there is none. Patterns that have no automaton are left out. */
      find({ matching, avoiding, excluded, shortest, longest }) {
        const starts = (sources) => sources.flatMap((source2) => this.#automaton(source2)?.start ?? []);
        const start = this.#logic.and([...starts(matching), this.#logic.or(starts(avoiding)).not]);
        const alphabet = this.#alphabet([...matching, ...avoiding], excluded);
        const queue = [{ state: start, text: "", length: 0, near: excluded }];
        const seen = /* @__PURE__ */ new Set();
        for (const { state, text, length, near } of queue) {
          if (length >= shortest && this.#accepts(state) && !near.includes(text)) return text;
          for (const character of length < longest ? alphabet : []) {
            this.budget.spend(4 + near.length);
            const next2 = { state: this.#move(state, character), text: text + String.fromCodePoint(character) };
            const stillNear = near.filter((word) => word.startsWith(next2.text));
            const key = `${next2.state.id} ${Math.min(length + 1, shortest)} ${stillNear.length ? next2.text : ""}`;
            if (next2.state === this.#logic.never || seen.has(key)) continue;
            seen.add(key);
            queue.push({ ...next2, length: length + 1, near: stillNear });
          }
        }
        return void 0;
      }
      /** One character from each class of characters that the patterns and words treat alike, readable ones first. */
      #alphabet(sources, words3) {
        const letters = new Set(import_refa.Words.fromStringToUnicode(words3.join("")));
        const sets = [
          import_refa.CharSet.all(LAST_CHARACTER),
          ...sources.flatMap((source2) => this.#automaton(source2)?.sets ?? []).map((set) => set.resize(LAST_CHARACTER)),
          ...[...letters].map((letter) => import_refa.CharSet.fromCharacter(LAST_CHARACTER, letter))
        ];
        this.budget.spend(sets.length * 10);
        const rank = (character) => READABLE.includes(character) ? READABLE.indexOf(character) : character + (character < 32 ? LAST_CHARACTER : 0);
        return new import_refa.CharBase(sets).sets.flatMap((set) => READABLE.find((character) => set.has(character)) ?? import_refa.Words.pickMostReadableCharacter(set) ?? []).sort((a, b) => rank(a) - rank(b));
      }
      #accepts(state) {
        return this.#move(state, -1) === this.#logic.always;
      }
      /** The state after one more character; -1 is the end of the text. */
      #move(state, character) {
        if (state.negated) return this.#move(state.not, character).not;
        return remember(this.#moves, state.id * (LAST_CHARACTER + 2) + character, () => {
          if (!state.atom) return this.#logic.and(state.parts.map((part) => this.#move(part, character)));
          return character >= 0 && has(state.atom.characters, character) ? state.atom.then(character) : this.#logic.never;
        });
      }
      #automaton(source2) {
        return remember(this.#automata, source2, () => {
          this.budget.spend(source2.length * 10);
          const parsed = parse2(source2);
          if (!parsed) return void 0;
          const match = this.#either(parsed.alternatives, () => this.#logic.always);
          const anywhere = (previous) => this.#logic.or([match(previous), skip]);
          const skip = this.#logic.atom({ characters: import_refa.CharSet.all(LAST_CHARACTER), then: anywhere });
          return { start: anywhere(void 0), sets: parsed.sets };
        });
      }
      #either(alternatives, rest) {
        const options = alternatives.map(
          ({ elements }) => elements.reduceRight((then, element) => this.#element(element, then), rest)
        );
        return (previous) => this.#logic.or(options.map((option) => option(previous)));
      }
      #element(element, rest) {
        this.budget.spend();
        if (element.type === "Alternation") return this.#either(element.alternatives, rest);
        if (element.type === "Quantifier") return this.#repeat(element, 0, rest);
        if (element.type === "CharacterClass") {
          const state = this.#logic.atom({ characters: element.characters, then: rest });
          return () => state;
        }
        if (element.type === "Unknown") throw new Error("A pattern with an unknown part has no automaton.");
        const { always, never: never2 } = this.#logic;
        const behind = singleCharacter(element.alternatives);
        const look = element.kind === "behind" ? (previous) => behind && previous !== void 0 && has(behind, previous) ? always : never2 : this.#either(element.alternatives, () => always);
        return (previous) => this.#logic.and([element.negate ? look(previous).not : look(previous), rest(previous)]);
      }
      #repeat(quantifier, done, rest) {
        const { min, max, alternatives } = quantifier;
        if (done >= max) return rest;
        let body;
        let entered = false;
        const loop = (previous) => {
          if (entered) return this.#logic.never;
          body ??= this.#either(
            alternatives,
            done >= min && max === Infinity ? loop : this.#repeat(quantifier, done + 1, rest)
          );
          entered = true;
          try {
            return this.#logic.or([body(previous), done >= min ? rest(previous) : this.#logic.never]);
          } finally {
            entered = false;
          }
        };
        return loop;
      }
    };
    elementsOf = (alternatives) => alternatives.flatMap(({ elements }) => elements).flatMap((element) => [element, ..."alternatives" in element ? elementsOf(element.alternatives) : []]);
  }
});

// src/schema/terms.ts
var terms_exports = {};
__export(terms_exports, {
  KINDS: () => KINDS,
  Terms: () => Terms,
  isScalar: () => isScalar,
  kindOf: () => kindOf
});
var KINDS, kindOf, isScalar, Terms;
var init_terms = __esm({
  "src/schema/terms.ts"() {
    init_json();
    init_logic();
    init_pattern();
    KINDS = ["string", "number", "boolean", "object", "array", "null"];
    kindOf = (value) => value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
    isScalar = (value) => value === null || typeof value !== "object";
    Terms = class extends Logic {
      patterns = new Patterns(this.budget);
      kind(kind) {
        return this.atom({ is: "kind", kind }, kind);
      }
      /** A name that `type` may have. */
      type(name) {
        return name === "integer" ? this.and([this.kind("number"), this.multiple(1)]) : this.kind(name);
      }
      among(values) {
        const scalars = new Set(values.filter(isScalar));
        const key = `among ${[...scalars].map(stableText).sort().join()}`;
        const listed2 = scalars.size ? this.atom({ is: "among", values: scalars }, key) : this.never;
        return this.or([listed2, ...values.filter((value) => !isScalar(value)).map((value) => this.#shaped(value))]);
      }
      above(limit2, orEqual) {
        return this.atom({ is: "above", kind: "number", limit: limit2, orEqual }, `${orEqual ? ">=" : ">"} ${limit2}`);
      }
      multiple(of) {
        return this.atom({ is: "multiple", kind: "number", of }, `multiple ${of}`);
      }
      /** At least this many characters, items or properties. */
      size(kind, least) {
        return least > 0 ? this.atom({ is: "size", kind, least }, `size ${kind} ${least}`) : this.kind(kind);
      }
      match(pattern) {
        return this.atom({ is: "match", kind: "string", pattern }, `match ${pattern}`);
      }
      /** The property is there, with such a value. */
      property(name, value = this.always) {
        return this.#holding({ is: "property", kind: "object", name, value }, name);
      }
      /** Some property has such a key and such a value. */
      entry(key, value = this.always) {
        return key === this.never ? key : this.#holding({ is: "entry", kind: "object", key, value }, key.id);
      }
      /** The item is there, with such a value. */
      item(index, value) {
        return this.#holding({ is: "item", kind: "array", index, value }, index);
      }
      /** At least `least` of the items from this index on have such a value. */
      items(from, value, least = 1) {
        if (least <= 0) return this.kind("array");
        return this.#holding({ is: "items", kind: "array", from, least, value }, `${from} ${least}`);
      }
      /** Two items are equal. */
      repeats() {
        return this.atom({ is: "repeats", kind: "array" }, "repeats");
      }
      /** True of everything; tells a search which values to try first. */
      hint(values) {
        return values.length ? this.atom({ is: "hint", values }, `hint ${JSON.stringify(values)}`) : this.always;
      }
      /** Built on first use, which lets a term contain itself. */
      deferred(build) {
        let built;
        return this.atom({ is: "deferred", term: () => built ??= build() });
      }
      /** Not understood, except that it means the same as another with the same doubt and context. */
      opaque(doubt, context = null) {
        return this.atom({ is: "opaque", doubt }, `opaque ${JSON.stringify([doubt, context])}`);
      }
      /** Asks something of one kind of value, and nothing of the others. */
      when(kind, term) {
        return this.implies(this.kind(kind), term);
      }
      #holding(atom, where) {
        return atom.value === this.never ? this.never : this.atom(atom, `${atom.is} ${atom.value.id} ${where}`);
      }
      #shaped(value) {
        const members = isObject(value) ? Object.entries(value).map(([name, item]) => this.property(name, this.among([item]))) : value.map((item, index) => this.item(index, this.among([item])));
        return this.and([this.kind(kindOf(value)), ...members, this.size(kindOf(value), members.length + 1).not]);
      }
    };
  }
});

// src/schema/keywords.ts
var keywords_exports = {};
__export(keywords_exports, {
  ASSERTIONS: () => ASSERTIONS,
  DEFINITIONS: () => DEFINITIONS,
  HOLDING: () => HOLDING,
  IN_PLACE: () => IN_PLACE,
  LAYOUT: () => LAYOUT,
  NESTED: () => NESTED,
  dialectOf: () => dialectOf,
  isFalse: () => isFalse,
  isSchema: () => isSchema,
  subschemas: () => subschemas,
  widthOf: () => widthOf
});
function subschemas(node, keywords) {
  const found2 = [];
  for (const keyword of Object.keys(node)) {
    if (!keywords.includes(keyword)) continue;
    const value = node[keyword];
    if (Array.isArray(value) || isObject(value) && BY_NAME.has(keyword)) {
      for (const [name, schema2] of Object.entries(value)) if (isObject(schema2)) found2.push({ schema: schema2, keyword, name });
    } else if (isObject(value)) found2.push({ schema: value, keyword, name: "" });
  }
  return found2;
}
function widthOf(schema2) {
  let width = 0;
  const queue = [schema2];
  for (const node of queue)
    for (const inner of subschemas(node, HOLDING)) {
      if (["properties", "anyOf", "oneOf"].includes(inner.keyword)) width++;
      queue.push(inner.schema);
    }
  return width;
}
var dialectOf, isSchema, isFalse, isNumber, isPattern, isType, isNames, all, SHARED, ASSERTIONS, LAYOUT, IN_PLACE, NESTED, HOLDING;
var init_keywords2 = __esm({
  "src/schema/keywords.ts"() {
    init_json();
    init_keywords();
    init_checks();
    init_pattern();
    init_terms();
    dialectOf = (schema2) => /draft-0[467]/.test(textField(schema2, "$schema") ?? "") ? "draft-07" : "2020-12";
    isSchema = (value) => typeof value === "boolean" || isObject(value);
    isFalse = (value) => value === false || [{}, true].some((all2) => sameJson(field(value, "not"), all2));
    isNumber = (value) => Number.isFinite(value);
    isPattern = (value) => typeof value === "string" && flagsOf(value) !== void 0;
    isType = (value) => value === "integer" || KINDS.some((kind) => kind === value);
    isNames = listOf(isText);
    all = (keywords, check) => keywords.split(" ").map((keyword) => [keyword, check]);
    SHARED = [
      ...all("minimum maximum exclusiveMinimum exclusiveMaximum", isNumber),
      ...all("minLength maxLength minItems maxItems minProperties maxProperties", Number.isInteger),
      ...all("not if then else contains additionalProperties propertyNames", isSchema),
      ...all("allOf anyOf oneOf", (value) => Array.isArray(value) && value.length > 0),
      ...all("uniqueItems nullable", isFlag),
      ...Object.entries({
        $ref: isText,
        type: (value) => Array.isArray(value) ? value.length > 0 && value.every(isType) : isType(value),
        enum: Array.isArray,
        const: () => true,
        multipleOf: (value) => isNumber(value) && Number(value) > 0,
        pattern: isPattern,
        required: isNames,
        properties: isObject,
        patternProperties: (value) => isObject(value) && Object.keys(value).every(isPattern),
        dependencies: mapOf((value) => isNames(value) || isSchema(value))
      })
    ];
    ASSERTIONS = {
      "draft-07": new Map([
        ...SHARED,
        ["items", (value) => isSchema(value) || Array.isArray(value)],
        ["additionalItems", isSchema]
      ]),
      "2020-12": new Map([
        ...SHARED,
        ...all("items unevaluatedItems unevaluatedProperties", isSchema),
        ...all("minContains maxContains", Number.isInteger),
        ...all("$dynamicRef $recursiveRef", isText),
        ["prefixItems", Array.isArray],
        ["dependentRequired", mapOf(isNames)],
        ["dependentSchemas", isObject]
      ])
    };
    LAYOUT = [...DEFINITIONS, "$schema", "$id", "$anchor", "$dynamicAnchor", "$recursiveAnchor"];
    IN_PLACE = ["allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas", "dependencies"];
    NESTED = [
      ...["properties", "patternProperties", "additionalProperties", "unevaluatedProperties", "propertyNames"],
      ...["prefixItems", "items", "additionalItems", "unevaluatedItems", "contains"]
    ];
    HOLDING = [...DEFINITIONS, ...IN_PLACE, ...NESTED];
  }
});

// src/schema/path.ts
var path_exports = {};
__export(path_exports, {
  itemPath: () => itemPath,
  optionPath: () => optionPath,
  propertyPath: () => propertyPath
});
var propertyPath, itemPath, optionPath;
var init_path = __esm({
  "src/schema/path.ts"() {
    propertyPath = (path15, name) => path15 ? `${path15}.${name}` : name || '""';
    itemPath = (path15, index = "") => `${path15}[${index}]`;
    optionPath = (path15, label) => label === void 0 ? path15 : itemPath(path15.replace(/\[\]$/, ""), label);
  }
});

// src/schema/document.ts
var document_exports2 = {};
__export(document_exports2, {
  SchemaDocument: () => SchemaDocument,
  inside: () => inside2
});
function inside2(path15, keyword, name) {
  if (IN_PLACE.includes(keyword)) return path15;
  if (keyword === "properties") return propertyPath(path15, name);
  return /items|contains/i.test(keyword) ? itemPath(path15, name) : propertyPath(path15, "*");
}
function locate(reference, base) {
  const [address = "", fragment = ""] = reference.split(/#(.*)/s);
  try {
    return { resource: address ? new URL(address, base).href : base, fragment: decodeURIComponent(fragment) };
  } catch (error2) {
    if (error2 instanceof RangeError) throw error2;
    return void 0;
  }
}
function follow(root, pointer) {
  const keys = pointer === "/" ? [] : pointer.split("/").slice(1);
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~")).reduce((node, key) => Array.isArray(node) ? node[Number(key)] : field(node, key), root);
}
var HOME, LONG_LIST, ROOT, SchemaDocument;
var init_document2 = __esm({
  "src/schema/document.ts"() {
    init_json();
    init_keywords2();
    init_memo();
    init_path();
    HOME = "schema://local/";
    LONG_LIST = 100;
    ROOT = { path: "", isShared: false };
    SchemaDocument = class {
      constructor(root, budget) {
        this.root = root;
        this.budget = budget;
        this.dialect = dialectOf(root);
        this.#addresses.set(HOME, root);
        this.#index(root, HOME, ROOT);
      }
      root;
      budget;
      dialect;
      #nodes = /* @__PURE__ */ new Map();
      #addresses = /* @__PURE__ */ new Map();
      #links = /* @__PURE__ */ new Map();
      #inPlace = /* @__PURE__ */ new Map();
      #looping = /* @__PURE__ */ new Map();
      #checked = /* @__PURE__ */ new Map();
      /** The keyword's value, if this dialect reads it and it is well formed. */
      read(node, keyword) {
        const value = field(node, keyword);
        if (value === void 0) return void 0;
        const check = () => ASSERTIONS[this.dialect].get(keyword)?.(value) ?? false;
        const isLong = Array.isArray(value) && value.length > LONG_LIST;
        const checked = isLong && remember(this.#checked, value, () => /* @__PURE__ */ new Map());
        return (checked ? remember(checked, keyword, check) : check()) ? value : void 0;
      }
      list(node, keyword) {
        const value = this.read(node, keyword);
        return Array.isArray(value) ? value : [];
      }
      entries(node, keyword) {
        const value = this.read(node, keyword);
        return isObject(value) ? Object.entries(value) : [];
      }
      /** The schemas of an array's first items, and of all the others, in either dialect's spelling. */
      itemsOf(node) {
        const items = this.read(node, "items");
        if (Array.isArray(items)) return { first: items, others: this.read(node, "additionalItems") };
        return { first: this.list(node, "prefixItems"), others: items };
      }
      /** Where the node's `$ref` leads, if it has one. */
      target(node) {
        const link = this.#link(node);
        if (!isObject(link?.schema) || !this.#reachesLoop(node) || !this.inPlace(link.schema).has(node)) return link;
        return { doubt: { problem: "circular", keyword: "$ref", value: node.$ref } };
      }
      /** What a schema stands for, when it is only a reference with words beside it. */
      bare(schema2) {
        const isAlias = isObject(schema2) && Object.keys(schema2).every((key) => ["$ref", "title", "description"].includes(key));
        const target = isAlias ? this.target(schema2)?.schema : void 0;
        return target === void 0 ? schema2 : this.bare(target);
      }
      /** The node, and every schema that it may apply to the same value. */
      inPlace(node) {
        return remember(this.#inPlace, node, () => this.#reach(node, IN_PLACE));
      }
      /** Every schema that the root uses. */
      used() {
        return [...this.#reach(this.root, [...IN_PLACE, ...NESTED])];
      }
      /** The node's place in the shared definition that holds it: `Address.zip`. */
      definitionOf(node) {
        const { path: path15, isShared } = this.#nodes.get(node) ?? ROOT;
        return isShared ? path15 : void 0;
      }
      pathOf(node) {
        return (this.#nodes.get(node) ?? ROOT).path;
      }
      /** Visits each node once, where asking every reference whether it leads back to itself is quadratic. */
      #reachesLoop(node) {
        return remember(this.#looping, node, () => {
          this.#looping.set(node, true);
          return this.#next(node, IN_PLACE).some((next2) => this.#reachesLoop(next2));
        });
      }
      #next(node, keywords) {
        this.budget.spend(10);
        const linked = this.#link(node)?.schema;
        return [...isObject(linked) ? [linked] : [], ...subschemas(node, keywords).map(({ schema: schema2 }) => schema2)];
      }
      #reach(start, keywords) {
        const reached = /* @__PURE__ */ new Set([start]);
        for (const node of reached) for (const next2 of this.#next(node, keywords)) reached.add(next2);
        return reached;
      }
      #index(node, outerBase, position) {
        if (this.#nodes.has(node)) return;
        const id = textField(node, "$id");
        const address = id === void 0 ? void 0 : locate(id, outerBase);
        const base = address?.resource ?? outerBase;
        this.#nodes.set(node, { base, ...position });
        if (address) this.#addresses.set(address.fragment ? `${base}#${address.fragment}` : base, node);
        for (const anchor of [textField(node, "$anchor"), textField(node, "$dynamicAnchor")])
          if (anchor) this.#addresses.set(`${base}#${anchor}`, node);
        for (const { schema: schema2, keyword, name } of subschemas(node, HOLDING))
          this.#index(
            schema2,
            base,
            DEFINITIONS.includes(keyword) ? { path: name, isShared: true } : { ...position, path: inside2(position.path, keyword, name) }
          );
      }
      #link(node) {
        const reference = textField(node, "$ref");
        if (reference === void 0) return void 0;
        return remember(this.#links, node, () => {
          const address = locate(reference, this.#nodes.get(node)?.base ?? HOME);
          const resource = address && this.#addresses.get(address.resource);
          const failure = (problem) => ({ doubt: { problem, keyword: "$ref", value: reference } });
          if (!resource) return failure(reference.startsWith("#") ? "dangling" : "remote");
          const schema2 = /^(\/|$)/.test(address.fragment) ? follow(resource, address.fragment) : this.#addresses.get(`${address.resource}#${address.fragment}`);
          if (isObject(schema2)) this.#index(schema2, address.resource, ROOT);
          return schema2 === void 0 ? failure("dangling") : { schema: schema2 };
        });
      }
    };
  }
});

// src/rules/agents/parameters.ts
function partsOf(document, schemas) {
  const parts = new Set(schemas.filter(isObject));
  for (const part of parts) {
    const target = document.target(part)?.schema;
    if (isObject(target)) parts.add(target);
    for (const { schema: schema2 } of subschemas(part, BRANCHES)) parts.add(schema2);
    document.budget.spend(Object.keys(part).length + document.list(part, "enum").length);
  }
  return [...parts];
}
function isTyped(document, schema2, known) {
  if (!isObject(schema2) || ["type", "enum", "const", "$dynamicRef"].some((key) => key in schema2)) return true;
  if (isObject(schema2.not) && !Object.keys(schema2.not).length) return true;
  const typed = (part) => isTyped(document, part, known);
  const options = ["anyOf", "oneOf"].map((keyword) => document.list(schema2, keyword));
  return remember(
    known,
    schema2,
    () => "$ref" in schema2 && typed(document.target(schema2)?.schema) || document.list(schema2, "allOf").some(typed) || options.some((branches) => branches.length > 0 && branches.every(typed))
  );
}
function propertiesOf(document, parts) {
  const properties = /* @__PURE__ */ new Map();
  for (const [name, schema2] of parts.flatMap((part) => document.entries(part, "properties")))
    remember(properties, name, () => []).push(schema2);
  return properties;
}
function requiredBy(document, parts) {
  const hasOptions = parts.some((part) => "anyOf" in part || "oneOf" in part || "if" in part);
  return new Set((hasOptions ? parts.slice(0, 1) : parts).flatMap((part) => document.list(part, "required")));
}
function* walk2(document) {
  const seen = /* @__PURE__ */ new Set();
  const typed = /* @__PURE__ */ new Map();
  const values = /* @__PURE__ */ new Map();
  const queue = [
    { parts: partsOf(document, [document.root]), path: "" }
  ];
  for (const holder of queue) {
    const fresh = holder.parts.filter((part) => !seen.has(part) && seen.add(part));
    const required = requiredBy(document, fresh);
    for (const [name, schemas] of propertiesOf(document, fresh)) {
      const parts = partsOf(document, schemas);
      const items = partsOf(
        document,
        parts.flatMap((part) => document.itemsOf(part).others ?? [])
      );
      const all2 = [...parts, ...items];
      const parameter = {
        name,
        path: propertyPath(holder.path, name),
        parent: holder.parent,
        required: required.has(name),
        typed: schemas.some((schema2) => isTyped(document, schema2, typed)),
        describable: parts.length > 0,
        description: all2.flatMap((part) => textField(part, "description") ?? []).join("\n"),
        values: all2.map((part) => remember(values, part, () => valuesOf(part))).filter(({ length }) => length)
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
function parametersOf(schema2, bytes) {
  const found2 = [];
  if (!isObject(schema2)) return found2;
  const budget = new Budget();
  const collect = () => {
    for (const parameter of walk2(new SchemaDocument(schema2, budget))) found2.push(parameter);
    return found2;
  };
  return budget.attempt(STEPS * bytes + SPARE_STEPS, collect, found2);
}
var BRANCHES, STEPS, SPARE_STEPS, valuesOf;
var init_parameters = __esm({
  "src/rules/agents/parameters.ts"() {
    init_json();
    init_budget();
    init_document2();
    init_keywords2();
    init_memo();
    init_path();
    BRANCHES = ["allOf", "anyOf", "oneOf", "then", "else"];
    STEPS = 20;
    SPARE_STEPS = 1e5;
    valuesOf = (part) => [part.default, part.const, part.enum].flatMap((value) => value ?? []);
  }
});

// src/rules/agents/tool.ts
var tool_exports = {};
__export(tool_exports, {
  proseOf: () => proseOf,
  toolsOf: () => toolsOf
});
function proseOf(tools, { instructions }) {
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
var toolsOf;
var init_tool = __esm({
  "src/rules/agents/tool.ts"() {
    init_json();
    init_parameters();
    toolsOf = ({ tools = [] }) => tools.flatMap((entry) => {
      const name = textField(entry, "name");
      if (name === void 0) return [];
      const description = textField(entry, "description");
      const inputSchema = field(entry, "inputSchema");
      const bytes = Buffer.byteLength(JSON.stringify({ name, description, inputSchema }));
      const parameters = parametersOf(inputSchema, bytes);
      return { entry, name, subject: { kind: "tool", name }, description: description ?? "", parameters, bytes };
    });
  }
});

// src/rules/agents/cuts.ts
function buriedOrders(text, limit2) {
  const read = /* @__PURE__ */ new Set();
  const buried = /* @__PURE__ */ new Set();
  let start = 0;
  for (const sentence of sentencesOf(text)) {
    const words3 = sentence.trim();
    if (start + sentence.trimEnd().length <= limit2) read.add(words3);
    else if (!read.has(words3) && ORDER.test(words3)) buried.add(words3);
    start += sentence.length;
  }
  return [...buried];
}
function cut({ subject, path: path15, text, label }, limit2) {
  if (text.trimEnd().length <= limit2) return [];
  const whole = {
    rule: "text/cut",
    subject,
    path: path15,
    message: `${label} is ${count(text.length, "character")} long, and clients may cut it at ${number(limit2)}. An agent then reads nothing after ${lastRead(text, limit2)}.`,
    fix: "Shorten it, with what matters most at the start. Move reference material to a resource or to what a tool returns."
  };
  const [first, ...others] = buriedOrders(text, limit2);
  if (first === void 0) return [whole];
  const more = others.length ? `, nor ${count(others.length, "other")} like it` : "";
  const buried = {
    rule: "text/instruction-buried",
    subject,
    path: path15,
    message: `An instruction stands behind the cut. An agent never reads ${excerpt(first)}${more}.`,
    fix: `Move it into the first ${count(limit2, "character")}.`,
    unsure: true
  };
  return [whole, buried];
}
var CLAUSE, ORDERS, ORDER, lastRead, cutTexts;
var init_cuts = __esm({
  "src/rules/agents/cuts.ts"() {
    init_text();
    init_tool();
    init_words();
    CLAUSE = String.raw`(?:^|[,:;(—] ?)[\s*_#>-]{0,16}(?:(?:please|so|but|and|then) )?`;
    ORDERS = [
      String.raw`${CLAUSE}(?:do not|don['’]t|avoid|make sure|be sure|ensure|remember to|(?:only|first) (?:use|call)|(?:use|call) .{1,80}\b(?:first|before|instead|only))\b`,
      // "Never retry" orders; "never throws" and "always sorted" describe.
      String.raw`${CLAUSE}(?:never|always)[*_]{0,2} (?!(?:an?|the|in|null|empty|true|false|present|available)\b)(?:[a-z]{0,20}ss|[a-z]{1,20}(?<!s|[^e]ed))\b`,
      String.raw`\b(?:you|agents?|callers?|the model|the assistant) (?:must|should|may not)\b`,
      String.raw`\bmust (?:not |never )?(?:be (?:called|used|confirmed)|call|ask|confirm)\b`
    ];
    ORDER = new RegExp(ORDERS.join("|"), "i");
    lastRead = (text, limit2) => excerpt(`\u2026${text.slice(Math.max(0, limit2 - 60), limit2)}`);
    cutTexts = (tools, { menu, thresholds }) => proseOf(tools, menu).flatMap(
      (prose) => cut(prose, prose.subject.kind === "tool" ? thresholds.description : thresholds.instructions)
    );
  }
});

// src/rules/agents/definitions.ts
function missingDescription({ entry, name, subject }) {
  const description = field(entry, "description") ?? "";
  if (typeof description !== "string" || !isBlank(description)) return [];
  return [
    {
      rule: "tool/description-missing",
      subject,
      path: "description",
      message: `${code(name)} has no description. An agent has only the name to choose by.`,
      fix: "Say what the tool does, when to use it, and what it returns."
    }
  ];
}
function undescribed({ description, parameters }) {
  const explained = new Set(Array.from(description.matchAll(EXPLAINED), (match) => match[1] ?? match[2]));
  const described = /* @__PURE__ */ new Set();
  for (const parameter of parameters.toReversed()) {
    if (!isBlank(parameter.description) || explained.has(parameter.name)) described.add(parameter);
    if (parameter.parent && described.has(parameter)) described.add(parameter.parent);
  }
  return parameters.filter(
    (parameter) => parameter.describable && !described.has(parameter) && (!parameter.parent || described.has(parameter.parent))
  );
}
function parameterHurdles(tool) {
  const at2 = ({ path: path15 }, what) => ({ subject: tool.subject, path: path15, message: `${code(path15)} ${what}` });
  const untyped = tool.parameters.filter(({ typed }) => !typed);
  const bare = tool.parameters.filter(({ path: path15 }) => /^ids?$/i.test(path15));
  return [
    ...untyped.map((parameter) => ({
      rule: "input/untyped",
      // Inside an object, a value is written as JSON and keeps its type.
      ...parameter.parent ? { ...at2(parameter, "has no type, so an agent must guess one."), severity: "info" } : at2(parameter, "has no type, so clients may send numbers, booleans and objects as strings."),
      fix: "Add `type`. If several types are allowed, list them in `anyOf`."
    })),
    ...undescribed(tool).map((parameter) => ({
      rule: "input/description-missing",
      ...at2(parameter, "has no description, so an agent must guess what to send."),
      fix: "Add a `description` with the meaning, and any format or unit."
    })),
    ...bare.map((parameter) => ({
      rule: "input/id-bare",
      ...at2(parameter, "does not say what it identifies, so an agent may send another ID."),
      fix: "Name the thing, as in `note_id`. A rename breaks callers: in a released tool, say it in the description."
    }))
  ];
}
var isBlank, EXPLAINED, definitionHurdles;
var init_definitions = __esm({
  "src/rules/agents/definitions.ts"() {
    init_json();
    init_text();
    isBlank = (text) => !/[^\s\u200b-\u200d\u2060]/.test(text);
    EXPLAINED = /^[ \t*-]{0,16}(?::param )?([\w-]{1,64})(?: \(.{1,64}\))?:|`([\w-]{1,64})`/gm;
    definitionHurdles = (tools) => tools.flatMap((tool) => [...missingDescription(tool), ...parameterHurdles(tool)]);
  }
});

// src/rules/agents/ids.ts
var ids_exports = {};
__export(ids_exports, {
  unobtainableIds: () => unobtainableIds
});
function needsOf({ name, parameters }) {
  const own = nounsOf(wordsOf(name.slice(0, 128)).filter((word) => !isVerb(word)));
  return parameters.flatMap((parameter) => {
    const words3 = parameter.required && !parameter.parent ? wordsOf(parameter.name) : [];
    if (!/^(?:uu)?ids?$/.test(words3.pop() ?? "") || NOT_THINGS.has(words3.at(-1) ?? "")) return [];
    const things = words3.length ? nounsOf(words3) : own;
    return things.length ? { parameter, things } : [];
  });
}
function offersOf(tool, needs) {
  const needed = new Set(needs.flatMap(({ things }) => things));
  const spoken = stemsOf(`${tool.name} ${tool.description} ${JSON.stringify(field(tool.entry, "outputSchema") ?? "")}`);
  const words3 = wordsOf(tool.name);
  const isSource = words3.some((word) => LISTS2.has(word) || word === "create");
  const filters = tool.parameters.flatMap(({ name, required }) => isSource && !required ? stemsOf(name) : []);
  const named = isSource ? nounsOf(words3).slice(-1) : [];
  return [...spoken, ...filters].filter((thing) => !needed.has(thing)).concat(named);
}
function hasGeneralSearch(tools) {
  const names2 = tools.map(({ name }) => wordsOf(name));
  const [prefix, ...others] = new Set(names2.map(([first]) => first));
  const isNoThing = (word) => isVerb(word) || FILLERS.has(word) || word === prefix && !others.length;
  return names2.some((words3) => words3.includes("search") && words3.every(isNoThing));
}
function unobtainableIds(tools, { menu }) {
  const needy = tools.map((tool) => ({ tool, needs: needsOf(tool) }));
  if (!needy.some(({ needs }) => needs.length) || hasGeneralSearch(tools)) return [];
  const offered = /* @__PURE__ */ new Set([
    ...needy.flatMap(({ tool, needs }) => offersOf(tool, needs)),
    ...stemsOf(JSON.stringify([menu.instructions ?? "", menu.resources ?? []]))
  ]);
  const isUnmet = ({ parameter, things }) => !parameter.values.length && !ORIGIN.test(parameter.description) && !things.some((thing) => offered.has(thing));
  return needy.flatMap(
    ({ tool, needs }) => needs.filter(isUnmet).map(({ parameter: { path: path15 } }) => ({
      rule: "input/id-unobtainable",
      subject: tool.subject,
      path: path15,
      message: `${code(path15)} is required, and no tool seems to return it. An agent must guess it or ask the user.`,
      fix: "Add a tool that lists or finds these, or say in the parameter's description where the ID comes from.",
      unsure: true
    }))
  );
}
var ORIGIN, NOT_THINGS, nounsOf;
var init_ids = __esm({
  "src/rules/agents/ids.ts"() {
    init_json();
    init_text();
    init_verbs();
    init_words();
    ORIGIN = /\b(?:from|returned|obtain\w{0,4}|found|use|via|see|call|url|choose|chosen|generated?|new|any|user-\w{1,16})\b/i;
    NOT_THINGS = wordSet(
      "parent child source target from to seed resource object external request correlation unique"
    );
    nounsOf = (words3) => words3.filter((word) => !FILLERS.has(word)).map(stem);
  }
});

// src/rules/agents/machine.ts
function pathIn(text) {
  const isFact = (sentence) => LOCAL_PATH.test(sentence) && !EXAMPLE.test(sentence);
  const found2 = WORKSPACE.exec(text) ?? (LOCAL_PATH.test(text) ? LOCAL_PATH.exec(sentencesOf(text).find(isFact) ?? "") : null);
  return found2?.[0].replace(/\.$/, "");
}
function placesOf(tools, menu) {
  const texts = /* @__PURE__ */ new Map();
  const textOf2 = (values) => remember(texts, values, () => {
    const text = values.filter((value) => typeof value === "string").join("\n");
    return /[\\/~]|\$\{/.test(text) ? [text] : [];
  });
  const parameters = tools.flatMap(
    ({ subject, parameters: parameters2 }) => parameters2.map(({ path: path15, description, values }) => {
      const text = [description, ...values.flatMap(textOf2)].join("\n");
      return { subject, path: path15, text, label: code(path15) };
    })
  );
  const prompts = (menu.prompts ?? []).map((prompt) => ({
    subject: { kind: "prompt", name: nameOf("prompts", prompt) },
    path: "description",
    text: textField(prompt, "description") ?? "",
    label: "The description"
  }));
  return [...proseOf(tools, menu), ...parameters, ...prompts];
}
var ANYONE, ROOTS, REST, LOCAL_PATH, WORKSPACE, EXAMPLE, machinePaths;
var init_machine = __esm({
  "src/rules/agents/machine.ts"() {
    init_json();
    init_menu();
    init_text();
    init_memo();
    init_tool();
    init_words();
    ANYONE = String.raw`(?:user|username|me|you|your\w{0,16}|name|example|shared|public)\b`;
    ROOTS = [
      String.raw`(?:(?<![\w.:/])|(?<=file://))/(?:home|Users)/(?!${ANYONE})\w`,
      String.raw`\b[A-Z]:[\\/]{1,2}Users[\\/]{1,2}(?!${ANYONE})\w`,
      String.raw`/var/folders/\w`,
      // What the probe puts in place of the home directory.
      String.raw`(?<![\w~])~[\\/][\w.]|(?<=(?:directory|directories|folder|home)(?: is|:) )~(?![\w~])`
    ];
    REST = String.raw`[^\s"'\x60,;)]{0,200}`;
    LOCAL_PATH = new RegExp(`(?:${ROOTS.join("|")})${REST}`, "i");
    WORKSPACE = new RegExp(String.raw`\$\{workspace\}${REST}`);
    EXAMPLE = /\be\.g\.|\b(?:examples?|such as|like|for instance)\b/i;
    machinePaths = (tools, { menu }) => placesOf(tools, menu).flatMap(({ subject, path: path15, text, label }) => {
      const found2 = pathIn(text);
      if (found2 === void 0) return [];
      return {
        rule: "text/machine-specific",
        subject,
        path: path15,
        message: `${label} holds ${code(found2)}, a path on one machine. Elsewhere it is wrong, or the menu differs and misses the prompt cache.`,
        fix: "Describe the place in words, and let a tool or a resource return the path.",
        unsure: true,
        // People write `~/.config` themselves, and it is true everywhere.
        .../^~.\./.test(found2) && { severity: "info" }
      };
    });
  }
});

// src/rules/agents/mentions.ts
var mentions_exports = {};
__export(mentions_exports, {
  unknownTools: () => unknownTools
});
function collectNames(value, names2) {
  if (typeof value === "string") names2.add(value);
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) collectNames(inner, names2.add(key));
}
function namesIn(tools, { prompts, resources, resourceTemplates, unlocked, catalog }) {
  const names2 = new Set(tools.map(({ name }) => name));
  const schemas = tools.flatMap(({ entry }) => [field(entry, "inputSchema"), field(entry, "outputSchema")]);
  for (const part of [...schemas, prompts, resources, resourceTemplates, unlocked, catalog]) collectNames(part, names2);
  return names2;
}
function toolSpotter(tools) {
  const styles = new Set(tools.map(({ name }) => styleOf(name)));
  const families = new Set(tools.map(({ name }) => familyOf(name)));
  const vocabulary2 = new Set(tools.flatMap(({ name }) => wordsOf(name)).filter((word) => !FILLERS.has(word)));
  return (name, before, after) => {
    const style = styleOf(name);
    const isQuoted = /[`'"]$/.test(before);
    if (!style || !/[a-z]/.test(name) || style === "-" && !isQuoted) return false;
    if (/^[`'"]? tool\b/.test(after) || /\b(?:call|invoke|tool) [`'"]?$/i.test(before)) return true;
    if (/^[`'"]? (?:param|arg|field|option|flag|propert|value|method|function|key|event)/.test(after)) return false;
    const isStart = /\b(?:start|begin) with [`'"]?$/i.test(before) && ENDS_CLAUSE.test(after);
    if (isStart && styles.has(style) && wordsOf(name).some((word) => vocabulary2.has(word))) return true;
    const isUsed = /\b(?:use|using|run|with|via|see|try|prefer|then) [`'"]?$/i.test(before);
    if (families.has(familyOf(name))) return isUsed || isQuoted || style === "_";
    return isUsed && (styles.has(style) || style === "_") && isVerb(wordsOf(name)[0] ?? "");
  };
}
function unknownTools(tools, { menu }) {
  if (!menu.tools) return [];
  const known = namesIn(tools, menu);
  const isTool = toolSpotter(tools);
  const unknownIn = (sentence) => Array.from(sentence.matchAll(IDENTIFIER)).flatMap(({ 0: written, index }) => {
    if (known.has(written) || written.includes("__")) return [];
    const end = index + written.length;
    return isTool(written, sentence.slice(Math.max(0, index - 12), index), sentence.slice(end, end + 12)) ? written : [];
  });
  return proseOf(tools, menu).flatMap(({ subject, text, label }) => {
    if (!unknownIn(text).length) return [];
    const names2 = sentencesOf(text).flatMap((sentence) => EXCUSED.test(sentence) ? [] : unknownIn(sentence));
    return [...new Set(names2)].map((name) => ({
      rule: "text/tool-unknown",
      subject,
      path: name,
      message: `${label} names ${code(name)}, which is not a tool here. An agent that tries to call it will fail.`,
      fix: "Name a tool that the menu has. If this one is not always served, say when it is.",
      unsure: true
    }));
  });
}
var IDENTIFIER, EXCUSED, ENDS_CLAUSE, styleOf, familyOf;
var init_mentions = __esm({
  "src/rules/agents/mentions.ts"() {
    init_json();
    init_text();
    init_tool();
    init_verbs();
    init_words();
    IDENTIFIER = /(?<![\w./:@$<{=-])[A-Za-z][a-zA-Z\d]{0,40}(?:[_-][a-zA-Z\d]{1,40}|(?<=[a-z])[A-Z][a-z\d]{1,40})[\w-]{0,100}(?![\w/=-]|\.\w|(?<=[_-])\*)/g;
    EXCUSED = /\b(?:deprecated|removed|renamed|replaces|formerly|no longer|(?:if|when|where) (?:it is )?(?:available|enabled|present)|not available|requires? .{0,40}capability|(?:another|other) server)\b/i;
    ENDS_CLAUSE = /^[`'"]?(?:[.,;:(]|\s*$| (?:to|and|or|then|which|first)\b)/;
    styleOf = (name) => /[_-]/.exec(name)?.[0] ?? (/^[a-z]{1,64}[A-Z]/.test(name) ? "camel" : void 0);
    familyOf = (name) => `${styleOf(name) ?? ""} ${wordsOf(name)[0] ?? ""}`;
  }
});

// lazy:minisearch
var require_minisearch = __commonJS({
  "lazy:minisearch"(exports2, module2) {
    var library;
    var load2 = () => library ??= require("./vendor/minisearch.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load2();
      },
      get "wildcard"() {
        return load2()["wildcard"];
      }
    };
  }
});

// elsewhere:src/model/suggest
var suggest;
var init_suggest = __esm({
  "elsewhere:src/model/suggest"() {
    ({ suggest } = require("./engine.cjs")["src/model/suggest.ts"]());
  }
});

// src/rules/agents/routes.ts
function searcher(tools) {
  const index = new import_minisearch.default({
    fields: ["name", "description", "parameters"],
    tokenize: (text) => wordsOf(text).filter((word) => !FILLERS.has(word)),
    processTerm: stem,
    searchOptions: { boost: { name: 2 } }
  });
  const byName2 = new Map(tools.toSorted((a, b) => compareText(a.name, b.name)).map((tool) => [tool.name, tool]));
  for (const { name, description, parameters } of byName2.values())
    index.add({
      id: name,
      name,
      description,
      parameters: parameters.map((p) => `${p.name} ${p.description}`).join(" ")
    });
  return (query) => {
    const asked = [...new Set(wordsOf(query))];
    return index.search(query).map(({ id, score, queryTerms }) => ({
      name: String(id),
      score: Number(score.toPrecision(9)),
      words: asked.filter((word) => queryTerms.includes(stem(word)))
    })).sort((a, b) => b.score - a.score || compareText(a.name, b.name));
  };
}
function shortfall(name, hits) {
  const own = hits.find((hit) => hit.name === name);
  const rivals = hits.filter((hit) => hit !== own && hit.score >= (own?.score ?? 0));
  const [best] = rivals;
  if (!own) return `It has none of those words, and the search finds ${best ? `${code(best.name)} first` : "nothing"}.`;
  if (!best) return void 0;
  if (best.score === own.score)
    return `It ties with ${quoted(rivals.map((hit) => hit.name))}, so a client may pick either.`;
  return `It is in place ${placeOf2(own, hits)}; ${code(best.name)} leads, on ${quoted(best.words)}.`;
}
function notFirst(name, query, hits) {
  const why = shortfall(name, hits);
  if (why === void 0) return [];
  return [
    {
      rule: "route/not-first",
      ...about(name, query),
      message: `${code(name)} is not first in a search for ${code(query)}. ${why}`,
      fix: "Put the search's words in this tool's name or description, or take them out of the others'."
    }
  ];
}
function found(name, query, hits) {
  const own = hits.find((hit) => hit.name === name);
  if (!own || placeOf2(own, hits) > RESULTS) return [];
  return [
    {
      rule: "route/found",
      ...about(name, query),
      message: `${code(name)} is found by a search for ${code(query)}, which must never find it. It is in place ${placeOf2(own, hits)}, on ${quoted(own.words)}.`,
      fix: "Take those words out of this tool's name, description and parameters."
    }
  ];
}
function failedRoutes(tools, { routes }) {
  if (!routes.length) return [];
  const search2 = searcher(tools);
  const names2 = new Set(tools.map(({ name }) => name));
  return routes.flatMap(({ query, first, never: never2 = [] }) => {
    const hits = search2(query);
    const hold = (name, check) => names2.has(name) ? check(name, query, hits) : [unknown(name, query, names2)];
    return [...first === void 0 ? [] : hold(first, notFirst), ...never2.flatMap((name) => hold(name, found))];
  });
}
var import_minisearch, RESULTS, placeOf2, quoted, about, unknown;
var init_routes = __esm({
  "src/rules/agents/routes.ts"() {
    import_minisearch = __toESM(require_minisearch());
    init_json();
    init_suggest();
    init_text();
    init_words();
    RESULTS = 5;
    placeOf2 = (hit, hits) => 1 + hits.filter(({ score }) => score > hit.score).length;
    quoted = (texts) => listed(
      texts.map((text) => code(text)),
      3
    );
    about = (name, query) => ({ subject: { kind: "tool", name }, path: query });
    unknown = (name, query, names2) => ({
      rule: "route/tool-unknown",
      ...about(name, query),
      message: `${code(name)} is not in the menu, though the route for ${code(query)} names it.`,
      fix: `Correct the name in \`routes\`, or remove it.${names2.size ? ` ${suggest(name, [...names2])}` : ""}`
    });
  }
});

// src/rules/agents/size.ts
function largest(tools) {
  const top = tools.toSorted((a, b) => b.bytes - a.bytes).slice(0, 3);
  return listed(top.map(({ name, bytes }) => `${code(name)} (${number(bytes)})`));
}
function sizeHurdles(tools, { server, thresholds }) {
  const subject = { kind: "server", name: server };
  const bytes = tools.reduce((sum2, tool) => sum2 + tool.bytes, 0);
  const hurdles = [];
  if (tools.length > thresholds.tools)
    hurdles.push({
      rule: "menu/too-many-tools",
      subject,
      message: `The menu has ${count(tools.length, "tool")}, more than ${number(thresholds.tools)}. Agents choose worse among so many, and some clients cap the total.`,
      fix: "Merge tools that overlap, or let users switch groups of them off. If this many is right, raise `thresholds.tools`."
    });
  if (bytes > thresholds.bytes)
    hurdles.push({
      rule: "menu/too-large",
      subject,
      message: `The tools' definitions take ${count(bytes, "byte")}, more than ${number(thresholds.bytes)}. A client that loads them all pays in every conversation, most for ${largest(tools)}.`,
      fix: "Run `menulock tokens` to see what to trim. If this size is right, raise `thresholds.bytes`."
    });
  return hurdles;
}
var init_size = __esm({
  "src/rules/agents/size.ts"() {
    init_text();
  }
});

// src/rules/agents/lint.ts
var CHECKS, agentHurdles;
var init_lint = __esm({
  "src/rules/agents/lint.ts"() {
    init_annotations2();
    init_cuts();
    init_definitions();
    init_ids();
    init_machine();
    init_mentions();
    init_routes();
    init_size();
    init_tool();
    CHECKS = [
      definitionHurdles,
      unobtainableIds,
      annotationHurdles,
      cutTexts,
      unknownTools,
      machinePaths,
      sizeHurdles,
      failedRoutes
    ];
    agentHurdles = (specimen) => {
      const tools = toolsOf(specimen.menu);
      return CHECKS.flatMap((check) => check(tools, specimen));
    };
  }
});

// lazy:ajv
var require_ajv = __commonJS({
  "lazy:ajv"(exports2, module2) {
    var library;
    var load2 = () => library ??= require("./vendor/ajv.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load2().default;
      },
      get "Ajv"() {
        return load2()["Ajv"];
      },
      get "KeywordCxt"() {
        return load2()["KeywordCxt"];
      },
      get "_"() {
        return load2()["_"];
      },
      get "str"() {
        return load2()["str"];
      },
      get "stringify"() {
        return load2()["stringify"];
      },
      get "nil"() {
        return load2()["nil"];
      },
      get "Name"() {
        return load2()["Name"];
      },
      get "CodeGen"() {
        return load2()["CodeGen"];
      },
      get "ValidationError"() {
        return load2()["ValidationError"];
      },
      get "MissingRefError"() {
        return load2()["MissingRefError"];
      }
    };
  }
});

// lazy:ajv/dist/2020.js
var require__ = __commonJS({
  "lazy:ajv/dist/2020.js"(exports2, module2) {
    var library;
    var load2 = () => library ??= require("./vendor/ajv-dist-2020.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load2().default;
      },
      get "Ajv2020"() {
        return load2()["Ajv2020"];
      },
      get "KeywordCxt"() {
        return load2()["KeywordCxt"];
      },
      get "_"() {
        return load2()["_"];
      },
      get "str"() {
        return load2()["str"];
      },
      get "stringify"() {
        return load2()["stringify"];
      },
      get "nil"() {
        return load2()["nil"];
      },
      get "Name"() {
        return load2()["Name"];
      },
      get "CodeGen"() {
        return load2()["CodeGen"];
      },
      get "ValidationError"() {
        return load2()["ValidationError"];
      },
      get "MissingRefError"() {
        return load2()["MissingRefError"];
      }
    };
  }
});

// src/schema/flaws/syntax.ts
function draftOf(schema2, assumed = "2020-12") {
  const declared2 = textField(schema2, "$schema");
  return declared2 === void 0 ? assumed : DRAFTS.find((draft) => declared2.includes(draft));
}
function isOlderSpelling(draft, keyword, value) {
  if (keyword === "items") return draft !== "2020-12" && isSchemaList(value ?? null);
  if (keyword === "$recursiveAnchor") return draft === "2019-09" && typeof value === "boolean";
  return draft === "draft-04" && /^exclusiveM(in|ax)imum$/.test(keyword) && typeof value === "boolean";
}
function isWellFormed(draft, keyword, value) {
  if ((FORMS.get(keyword)?.isPlain(value) ?? true) || isOlderSpelling(draft, keyword, value)) return true;
  if (keyword === "$schema") return false;
  const dialect = draft.startsWith("draft") ? "draft-07" : "2020-12";
  const options = { validateFormats: false, code: { optimize: false } };
  const ajv = remember(
    metaValidators,
    dialect,
    () => dialect === "draft-07" ? new import_ajv.Ajv(options) : new import__.Ajv2020(options)
  );
  return ajv.validateSchema({ [keyword]: value }) === true;
}
var import_ajv, import__, isSet, isSchemaList, isTypeOrTypes, form, FORMS, DRAFTS, metaValidators;
var init_syntax = __esm({
  "src/schema/flaws/syntax.ts"() {
    import_ajv = __toESM(require_ajv());
    import__ = __toESM(require__());
    init_json();
    init_checks();
    init_keywords2();
    init_memo();
    isSet = (value) => Array.isArray(value) && value.every(isText) && new Set(value).size === value.length;
    isSchemaList = (value) => Array.isArray(value) && value.length > 0 && value.every(isSchema);
    isTypeOrTypes = (value) => ASSERTIONS["2020-12"].get("type")?.(value) === true;
    form = (keywords, wanted, isPlain) => keywords.split(" ").map((keyword) => [keyword, { wanted, isPlain }]);
    FORMS = new Map([
      ...form("$schema $ref $dynamicRef $recursiveRef $comment title description", "a string", isText),
      ...form("pattern format contentEncoding contentMediaType", "a string", isText),
      ...form("$id", "an address with no fragment", (value) => typeof value === "string" && !value.includes("#")),
      ...form("$anchor $dynamicAnchor $recursiveAnchor", "a name", (value) => isText(value) && /^[a-z_]\w*$/i.test(value)),
      ...form("uniqueItems deprecated readOnly writeOnly", "a boolean", (value) => typeof value === "boolean"),
      ...form("minimum maximum exclusiveMinimum exclusiveMaximum", "a number", Number.isFinite),
      ...form("multipleOf", "a number above 0", (value) => Number.isFinite(value) && Number(value) > 0),
      ...form(
        "minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains",
        "a whole number from 0 up",
        (value) => Number.isInteger(value) && Number(value) >= 0
      ),
      ...form("type", "a JSON type or a list of different ones", (value) => isTypeOrTypes(value) && isSet([value].flat())),
      ...form("enum examples", "a list", Array.isArray),
      ...form("required", "a list of different names", isSet),
      ...form("not if then else items additionalItems unevaluatedItems contains", "a schema", isSchema),
      ...form("additionalProperties unevaluatedProperties propertyNames", "a schema", isSchema),
      ...form("contentSchema", "a schema", () => false),
      ...form("allOf anyOf oneOf prefixItems", "a list of one or more schemas", isSchemaList),
      ...form("properties patternProperties dependentSchemas $defs definitions", "an object of schemas", mapOf(isSchema)),
      ...form("dependentRequired", "an object of lists of names", mapOf(isSet)),
      ...form(
        "dependencies",
        "an object of schemas or lists of names",
        mapOf((value) => isSchema(value) || isSet(value))
      ),
      ...form("$vocabulary", "an object of booleans", () => false)
    ]);
    DRAFTS = ["draft-04", "draft-06", "draft-07", "2019-09", "2020-12"];
    metaValidators = /* @__PURE__ */ new Map();
  }
});

// src/rules/broken/menu.ts
function emptiness(menu) {
  const isExplained = menu.faults?.some(({ rule }) => rule === "wire/tools-unlisted" || rule === "wire/list-missing");
  if (isExplained || !menu.tools || LIST_NAMES.some((list) => menu[list]?.length)) return [];
  const isKnown = (list) => menu[list] !== void 0 || menu.capabilities && !field(menu.capabilities, LISTS[list].capability);
  const fix = "Register them before the server connects, and give it any key or flag that they depend on.";
  return LIST_NAMES.every(isKnown) ? [{ rule: "menu/empty", message: "The server offers no tools, prompts or resources.", fix }] : [{ rule: "menu/empty", severity: "warning", message: "The server offers no tools.", fix }];
}
function undeclared({ tools, capabilities }) {
  if (!tools?.length || !capabilities || field(capabilities, "tools")) return [];
  return [
    {
      rule: "capability/undeclared",
      path: "capabilities.tools",
      message: `The server lists ${count(tools.length, "tool")} and does not declare \`tools\`. A client that keeps to the declared capabilities never asks for them.`,
      fix: "Add `tools: {}` to its capabilities."
    }
  ];
}
function nameClashes(list, entries) {
  const { kind, key } = LISTS[list];
  const names2 = entries.flatMap((entry) => textField(entry, key) ?? []);
  const isNamed = key === "name";
  const alike = isNamed ? groups([...new Set(names2)].sort(), (name) => name.toLowerCase()) : [];
  return [
    ...repeats(names2).map(([name, ...others]) => ({
      rule: "name/duplicate",
      subject: { kind, name },
      severity: isNamed ? void 0 : "warning",
      message: `${code(name)} is listed ${others.length + 1} times. A request can reach only one of them.`,
      fix: `Give each its own \`${key}\`, or list it once.`
    })),
    ...alike.map(([name, ...others]) => ({
      rule: "name/case-only",
      subject: { kind, name },
      message: `${code(name)} differs from ${listed(others.map((other) => code(other)))} only by case. They are easily taken for each other.`,
      fix: "Give them names that say how they differ."
    }))
  ];
}
var menuFaults, groups, repeats;
var init_menu2 = __esm({
  "src/rules/broken/menu.ts"() {
    init_group();
    init_json();
    init_menu();
    init_text();
    menuFaults = (menu) => [...emptiness(menu), ...undeclared(menu)];
    groups = (names2, keyOf3) => groupBy(names2, keyOf3).filter((group) => group.length > 1);
    repeats = (names2) => groups(names2, (name) => name);
  }
});

// src/rules/broken/entries.ts
var entries_exports = {};
__export(entries_exports, {
  annotationFaults: () => annotationFaults,
  dialectFaults: () => dialectFaults,
  isHollow: () => isHollow,
  promptFaults: () => promptFaults,
  resourceFaults: () => resourceFaults,
  rootFaults: () => rootFaults,
  templateFaults: () => templateFaults
});
function rootProblem(schema2) {
  if (schema2 === void 0) return "There is no input schema";
  if (!isObject(schema2)) return `The input schema is ${literal(schema2)}`;
  return `The input schema has ${schema2.type === void 0 ? "no `type`" : `the type ${literal(schema2.type)}`}`;
}
function rootFaults({ inputSchema }) {
  if (field(inputSchema, "type") === "object") return [];
  const isBlank2 = isHollow(inputSchema) && field(inputSchema, "$schema") !== void 0;
  return [
    {
      rule: "tool/input-not-object",
      path: "inputSchema",
      message: `${rootProblem(inputSchema)}. Clients on the official SDK reject the whole list of tools.`,
      fix: isBlank2 ? "The generator wrote nothing but `$schema`, as `zod-to-json-schema` does when given zod 4. Pin zod 3, or use `z.toJSONSchema`." : 'Give it `type: "object"` at the root. For no parameters, use `{ "type": "object", "properties": {} }`.'
    }
  ];
}
function dialectFaults({ outputSchema = {} }) {
  if (draftOf(outputSchema) !== "draft-04") return [];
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
function annotationFaults({ annotations }) {
  if (field(annotations, "readOnlyHint") !== true || field(annotations, "destructiveHint") !== true) return [];
  return [
    {
      rule: "annotation/contradictory",
      path: "annotations.destructiveHint",
      message: "`readOnlyHint` and `destructiveHint` are both true. Clients go by the first, and may not ask before a call.",
      fix: "Set the one that is wrong to false."
    }
  ];
}
function promptFaults(prompt) {
  const names2 = (Array.isArray(prompt.arguments) ? prompt.arguments : []).flatMap((it) => textField(it, "name") ?? []);
  const fault = (path15, message) => ({
    rule: "prompt/malformed",
    path: path15,
    message,
    fix: "Give each a name of its own."
  });
  return [
    ...prompt.name === "" ? [fault("name", "The name is empty, so a user cannot pick the prompt.")] : [],
    ...names2.includes("") ? [fault("arguments", "An argument's name is empty, so a user cannot fill it in.")] : [],
    ...repeats(names2.filter(Boolean)).map(
      ([name]) => fault(name, `Several arguments are called ${code(name)}, and a client can send only one.`)
    )
  ];
}
function resourceFaults({ uri }) {
  if (typeof uri !== "string" || /^[a-z][a-z\d+.-]*:/i.test(uri)) return [];
  return [
    {
      rule: "resource/malformed",
      path: "uri",
      message: "The URI has no valid scheme. Clients that parse URIs refuse it.",
      fix: "Start it with one, such as `file://` or `notes://`: a letter, then letters, digits, `+`, `-` or `.`."
    }
  ];
}
function templateFaults({ uriTemplate }) {
  if (typeof uriTemplate !== "string" || !/[{}]/.test(uriTemplate.replace(/\{[^{}]+\}/g, ""))) return [];
  return [
    {
      rule: "template/malformed",
      path: "uriTemplate",
      message: "The template has a stray brace or an empty expression. Clients cannot expand it.",
      fix: "Write each variable as `{name}`, as RFC 6570 has it."
    }
  ];
}
var isHollow;
var init_entries2 = __esm({
  "src/rules/broken/entries.ts"() {
    init_json();
    init_text();
    init_syntax();
    init_menu2();
    isHollow = (schema2) => isObject(schema2) && Object.keys(schema2).every((keyword) => keyword === "$schema");
  }
});

// src/rules/broken/fault.ts
function erasOf({ protocols }) {
  return protocols?.length ? [...new Set(protocols.toSorted().reverse().map(eraOf))] : ["legacy"];
}
var FIRST_WITH_DIALECT, servesOnlyBefore, isKnownLegacy, assumedDraft;
var init_fault = __esm({
  "src/rules/broken/fault.ts"() {
    init_menu();
    FIRST_WITH_DIALECT = "2025-11-25";
    servesOnlyBefore = ({ protocols = [] }, revision) => protocols.length > 0 && protocols.every((served) => served < revision);
    isKnownLegacy = (menu) => servesOnlyBefore(menu, FIRST_MODERN_REVISION);
    assumedDraft = (menu) => servesOnlyBefore(menu, FIRST_WITH_DIALECT) ? "draft-07" : "2020-12";
  }
});

// src/schema/outline.ts
function roleUnder(keyword) {
  if (DEFINITIONS.includes(keyword)) return "unused";
  if (keyword === "if" || keyword === "not") return "condition";
  return ALTERNATIVES.includes(keyword) ? "alternative" : "binding";
}
function pathUnder(path15, keyword, name) {
  if (appliesInPlace({ keyword })) return path15;
  if (DEFINITIONS.includes(keyword)) return `${keyword}.${name}`;
  if (/items|contains/i.test(keyword)) return itemPath(path15, name);
  return propertyPath(path15, { properties: name, patternProperties: `/${name}/` }[keyword] ?? "*");
}
function walk3(document, sites) {
  const keywords = [...IN_PLACE, ...NESTED].filter((keyword) => ASSERTIONS[document.dialect].has(keyword));
  const definitions = document.dialect === "draft-07" ? ["definitions"] : DEFINITIONS;
  function enter(node, outer, keyword = "", name = "") {
    if (sites.has(node)) return;
    const role = ROLES.findLast((role2) => role2 === outer?.role || role2 === roleUnder(keyword)) ?? "binding";
    const site = { node, outer, keyword, name, role, path: outer ? pathUnder(outer.path, keyword, name) : "" };
    sites.set(node, site);
    for (const inner of subschemas(node, keywords)) enter(inner.schema, site, inner.keyword, inner.name);
  }
  enter(document.root);
  for (const site of sites.values()) {
    const target = document.target(site.node)?.schema;
    if (isObject(target)) enter(target, site, "$ref");
  }
  for (const site of sites.values())
    for (const { schema: schema2, keyword, name } of subschemas(site.node, definitions)) enter(schema2, site, keyword, name);
}
function outlineOf(schema2) {
  const known = outlines.get(schema2);
  if (known) return known;
  const document = new SchemaDocument(schema2, new Budget());
  const steps = 5e3 + 10 * JSON.stringify(schema2).length;
  const sites = /* @__PURE__ */ new Map();
  const isWhole = document.budget.attempt(steps, () => (walk3(document, sites), true), false);
  const outline = { document, sites: [...sites.values()], steps, isWhole };
  outlines.set(schema2, outline);
  return outline;
}
var ROLES, ALTERNATIVES, appliesInPlace, describes, outlines;
var init_outline = __esm({
  "src/schema/outline.ts"() {
    init_json();
    init_budget();
    init_document2();
    init_keywords2();
    init_path();
    ROLES = ["binding", "alternative", "condition", "unused"];
    ALTERNATIVES = ["anyOf", "oneOf", "then", "else", "dependentSchemas", "dependencies"];
    appliesInPlace = ({ keyword }) => keyword === "$ref" || IN_PLACE.includes(keyword);
    describes = ({ role }) => role === "binding" || role === "alternative";
    outlines = /* @__PURE__ */ new WeakMap();
  }
});

// src/rules/broken/headers.ts
function isPlainProperty({ outer, keyword }) {
  return outer !== void 0 && keyword === "properties" && (!outer.outer || isPlainProperty(outer));
}
function problemOf(site, taken) {
  const { [KEY2]: name, type } = site.node;
  if (!isPlainProperty(site))
    return ["is not on a property that `properties` alone lead to", "Move it out of any array, union or `$ref`."];
  if (typeof name !== "string" || !TOKEN.test(name))
    return [`is ${literal(name)}, which is no HTTP token`, "Name it with letters, digits and `-`."];
  if (type !== "string" && type !== "integer" && type !== "boolean")
    return [
      `is on a property whose type is ${literal(type)}`,
      "Make the type one of `string`, `integer` and `boolean`."
    ];
  const other = taken.get(name.toLowerCase());
  if (other !== void 0) return [`names the same header as that of ${code(other)}`, "Give each its own header."];
  taken.set(name.toLowerCase(), site.path);
  return void 0;
}
function headerFaults({ inputSchema }, menu) {
  const taken = /* @__PURE__ */ new Map();
  return (isObject(inputSchema) ? outlineOf(inputSchema).sites : []).flatMap((site) => {
    const found2 = KEY2 in site.node && problemOf(site, taken);
    if (!found2) return [];
    const [problem, fix] = found2;
    const place = site.path ? code(site.path) : "the input schema";
    const message = `The \`${KEY2}\` of ${place} ${problem}. HTTP clients on 2026-07-28 drop the tool.`;
    const severity = isKnownLegacy(menu) ? "warning" : void 0;
    return [{ rule: "tool/header-invalid", path: site.path, severity, message, fix }];
  });
}
var KEY2, TOKEN;
var init_headers = __esm({
  "src/rules/broken/headers.ts"() {
    init_json();
    init_text();
    init_outline();
    init_fault();
    KEY2 = "x-mcp-header";
    TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
  }
});

// src/schema/flaws/ajv.ts
function nullableProblem({ nullable, type }) {
  if (nullable === void 0) return void 0;
  if (typeof nullable !== "boolean") return "is no boolean";
  if (type === void 0) return "has no type beside it";
  return !nullable && [type].flat().includes("null") ? "contradicts the type" : void 0;
}
function snagsOf(node) {
  const snags = [];
  const problem = nullableProblem(node);
  if (problem) snags.push({ keyword: "nullable", problem, fix: "Drop it, and allow `null` with `type` or `anyOf`." });
  if (node.id !== void 0)
    snags.push({ keyword: "id", problem: "is used as a keyword", fix: "Drop it, or move it under `properties`." });
  return snags;
}
var init_ajv = __esm({
  "src/schema/flaws/ajv.ts"() {
  }
});

// src/schema/flaws/regex.ts
function flawOfPattern(source2) {
  const flags = flagsOf(source2);
  if (flags !== void 0) return flags ? void 0 : "loose";
  const withoutExtensions = source2.replaceAll("(?", "(").replace(/([*+?}])\+/g, "$1");
  return FOREIGN.test(source2) || flagsOf(withoutExtensions) !== void 0 ? "foreign" : "broken";
}
var FOREIGN;
var init_regex = __esm({
  "src/schema/flaws/regex.ts"() {
    init_pattern();
    FOREIGN = /\\[xpPN]\{|\\[UQ]|\[\^?\]|\[:|\(\?[a-wyz]{0,8}x|\(\?#|\(\*[A-Z]/;
  }
});

// src/schema/flaws/required.ts
function companions(document, site) {
  const { outer, keyword, name } = site;
  if (!outer) return [];
  const isOption = keyword === "anyOf" || keyword === "oneOf";
  const around = [
    ...document.inPlace(isOption ? omit(outer.node, [keyword]) : outer.node),
    ...companions(document, outer)
  ];
  document.budget.spend(around.length);
  if (appliesInPlace(site)) return around;
  const twinsIn = (node) => keyword === "properties" ? [field(node.properties, name), node.additionalProperties].filter(isObject) : subschemas(node, [keyword, "items"]).map(({ schema: schema2 }) => schema2);
  const twins = [...new Set(around)].flatMap(twinsIn).filter((twin) => twin !== site.node);
  return twins.flatMap((twin) => [...document.inPlace(twin)]);
}
function undefinedNames(document, site) {
  const defines = (node, name) => field(node.properties, name) !== void 0;
  const names2 = document.list(site.node, "required").filter((name) => !defines(site.node, name));
  if (!names2.length) return [];
  const nodes = [...document.inPlace(site.node), ...companions(document, site)];
  document.budget.spend(nodes.length * names2.length);
  if (nodes.some((node) => definesAny(document, node))) return [];
  return names2.filter((name) => !nodes.some((node) => defines(node, name)));
}
var definesAny;
var init_required = __esm({
  "src/schema/flaws/required.ts"() {
    init_json();
    init_keywords2();
    init_outline();
    definesAny = (document, node) => node.patternProperties !== void 0 || node.$dynamicRef !== void 0 || node.properties !== void 0 && !isObject(node.properties) || isObject(node.additionalProperties) && Object.keys(node.additionalProperties).length > 0 || document.target(node)?.doubt !== void 0;
  }
});

// src/schema/union.ts
var union_exports = {};
__export(union_exports, {
  anyOf: () => anyOf,
  oneOf: () => oneOf
});
function listOf2(term) {
  const lists = conjuncts(term).flatMap(({ atom, negated }) => atom?.is === "among" && !negated ? [atom.values] : []);
  const [shortest] = lists.sort((a, b) => a.size - b.size);
  return shortest && [...shortest];
}
function constantsOf(term) {
  const atoms = conjuncts(term).map(({ atom, negated }) => negated ? void 0 : atom);
  if (!atoms.every((atom) => atom?.is === "among" || atom?.is === "kind" || atom?.is === "multiple")) return void 0;
  return listOf2(term)?.filter(
    (value) => atoms.every((atom) => {
      if (atom.is === "multiple") return typeof value === "number" && Number.isInteger(value / atom.of);
      return atom.is === "kind" ? atom.kind === kindOf(value) : atom.values.has(value);
    })
  );
}
function anyOf(terms, options) {
  const constants = options.map(constantsOf);
  return terms.or([
    terms.among(constants.flatMap((values) => values ?? [])),
    ...options.filter((_, index) => !constants[index])
  ]);
}
function marksOf(terms, option) {
  const parts = conjuncts(option);
  const own = listOf2(option);
  if (own || !parts.includes(terms.kind("object"))) return own ? [{ values: own }] : [];
  return parts.flatMap(({ atom, negated }) => {
    if (atom?.is !== "property" || !negated) return [];
    const values = listOf2(atom.value.not);
    return values && parts.includes(terms.when("object", terms.property(atom.name))) ? [{ name: atom.name, values }] : [];
  });
}
function oneOf(terms, options) {
  const groups2 = /* @__PURE__ */ new Map();
  const others = options.filter((option) => {
    for (const { name, values } of marksOf(terms, option)) {
      const { taken, members } = remember(groups2, name, () => ({ taken: /* @__PURE__ */ new Set(), members: [] }));
      if (values.some((value) => taken.has(value))) continue;
      for (const value of values) taken.add(value);
      members.push(option);
      return false;
    }
    return true;
  });
  return terms.exactlyOne([...[...groups2.values()].map(({ members }) => anyOf(terms, members)), ...others]);
}
var conjuncts;
var init_union = __esm({
  "src/schema/union.ts"() {
    init_memo();
    init_terms();
    conjuncts = (term) => term.atom || term.negated ? [term] : term.parts;
  }
});

// src/schema/compile.ts
var compile_exports = {};
__export(compile_exports, {
  Compiler: () => Compiler
});
var SIZED, Compiler;
var init_compile = __esm({
  "src/schema/compile.ts"() {
    init_json();
    init_keywords2();
    init_memo();
    init_union();
    SIZED = { Length: "string", Items: "array", Properties: "object" };
    Compiler = class {
      /**
       * Given a `strict` compiler, this one is tolerant: it reads schemas as someone who picks known fields out of a
       * value, and minds neither other fields nor a value that fits two options.
       */
      constructor(document, terms, strict) {
        this.document = document;
        this.terms = terms;
        this.#strict = strict ?? this;
      }
      document;
      terms;
      #compiled = /* @__PURE__ */ new Map();
      #underWay = /* @__PURE__ */ new Map();
      #strict;
      get tolerant() {
        return this.#strict !== this;
      }
      /** The values that all these schemas accept. */
      all(schemas) {
        return this.terms.and(schemas.map((schema2) => this.term(schema2)));
      }
      term(schema2) {
        const t = this.terms;
        if (typeof schema2 === "boolean") return schema2 ? t.always : t.never;
        if (!isObject(schema2)) return t.opaque({ problem: "invalid", value: schema2 });
        if (this.#underWay.has(schema2)) {
          const recursion = this.#underWay.get(schema2) ?? t.deferred(() => this.term(schema2));
          this.#underWay.set(schema2, recursion);
          return recursion;
        }
        return remember(this.#compiled, schema2, () => {
          this.#underWay.set(schema2, void 0);
          try {
            return t.and(Object.keys(schema2).map((keyword) => this.keyword(schema2, keyword)));
          } finally {
            this.#underWay.delete(schema2);
          }
        });
      }
      /** What one keyword asks. One that modifies another, as `then` does `if`, counts as part of that other. */
      keyword(node, keyword) {
        const t = this.terms;
        const value = field(node, keyword);
        const isWellFormed2 = ASSERTIONS[this.document.dialect].get(keyword);
        if (value === void 0 || !isWellFormed2) return t.always;
        if (!isWellFormed2(value)) return t.opaque({ problem: "invalid", keyword, value });
        return this.#scalar(node, keyword, value) ?? this.#array(node, keyword, value) ?? this.#object(node, keyword, value) ?? this.#combined(node, keyword, value) ?? t.always;
      }
      /** The keys that these schemas name, or match with a pattern. */
      declaredKeys(nodes) {
        const keys = (keyword) => nodes.flatMap((node) => this.document.entries(node, keyword)).map(([key]) => key);
        const t = this.terms;
        return t.or([t.among(keys("properties")), ...keys("patternProperties").map((pattern) => t.match(pattern))]);
      }
      #scalar(node, keyword, value) {
        const t = this.terms;
        const limit2 = Number(typeof value === "number" && value);
        switch (keyword) {
          case "type": {
            const types = [value, node.nullable === true ? "null" : []].flat();
            return t.or(types.map((type) => t.type(type)));
          }
          case "enum":
            return t.among(value);
          case "const":
            return t.among([value]);
          // Generators write the safe range of a double on every integer. It is not a limit that anyone chose.
          case "minimum":
            return limit2 === Number.MIN_SAFE_INTEGER ? t.always : t.when("number", t.above(limit2, true));
          case "maximum":
            return limit2 === Number.MAX_SAFE_INTEGER ? t.always : t.above(limit2, false).not;
          case "exclusiveMinimum":
            return t.when("number", t.above(limit2, false));
          case "exclusiveMaximum":
            return t.above(limit2, true).not;
          case "multipleOf":
            return t.when("number", t.multiple(limit2));
          case "pattern":
            return t.when("string", t.match(value));
        }
        const sized = /^m(in|ax)[A-Z]/.test(keyword) && SIZED[keyword.slice(3)];
        if (!sized) return void 0;
        return keyword.startsWith("min") ? t.when(sized, t.size(sized, limit2)) : t.size(sized, limit2 + 1).not;
      }
      #array(node, keyword, value) {
        const { terms: t, document } = this;
        switch (keyword) {
          case "items":
          case "prefixItems": {
            const { first, others = true } = document.itemsOf(node);
            const leading = first.map((schema2, index) => t.item(index, this.term(schema2).not).not);
            return t.and([...leading, t.items(first.length, this.term(others).not).not]);
          }
          case "contains": {
            const atLeast2 = (count2) => t.items(0, this.#strict.term(value), Number(count2));
            const most = document.read(node, "maxContains");
            const enough = t.when("array", atLeast2(document.read(node, "minContains") ?? 1));
            return most === void 0 ? enough : t.and([enough, atLeast2(Number(most) + 1).not]);
          }
          case "uniqueItems":
            return value ? t.repeats().not : t.always;
          case "unevaluatedItems":
            return this.#unevaluated(node, keyword, "array", this.term(value));
        }
        return void 0;
      }
      #object(node, keyword, value) {
        const t = this.terms;
        const each = (rule) => t.and(this.document.entries(node, keyword).map(([key, item]) => rule(key, item)));
        const present = (names2) => t.and(names2.map((name) => t.property(name)));
        const others = () => this.tolerant && isFalse(value) ? t.always : this.term(value);
        switch (keyword) {
          case "required":
            return t.and(value.map((name) => t.when("object", present([name]))));
          case "properties":
            return each((name, schema2) => t.property(name, this.term(schema2).not).not);
          case "patternProperties":
            return each((pattern, schema2) => t.entry(t.match(pattern), this.term(schema2).not).not);
          case "additionalProperties":
            return t.entry(this.declaredKeys([node]).not, others().not).not;
          case "unevaluatedProperties":
            return this.#unevaluated(node, keyword, "object", others());
          case "propertyNames":
            return this.term(value) === t.kind("string") ? t.always : t.entry(this.term(value).not).not;
          case "dependencies":
          case "dependentRequired":
          case "dependentSchemas":
            return each((name, then) => t.implies(t.property(name), Array.isArray(then) ? present(then) : this.term(then)));
        }
        return void 0;
      }
      #combined(node, keyword, value) {
        const { terms: t, document } = this;
        const options = () => value.map((schema2) => this.term(schema2));
        switch (keyword) {
          case "allOf":
            return t.and(options());
          case "anyOf":
            return anyOf(t, options());
          case "oneOf":
            return (this.tolerant ? anyOf : oneOf)(t, options());
          case "not":
            return this.#strict.term(value).not;
          case "if": {
            const condition = this.#strict.term(value);
            const branch = (name) => this.term(document.read(node, name) ?? true);
            return t.and([t.implies(condition, branch("then")), t.implies(condition.not, branch("else"))]);
          }
          case "$ref": {
            const target = document.target(node);
            return target && (target.doubt ? t.opaque(target.doubt) : this.term(target.schema));
          }
          case "$dynamicRef":
          case "$recursiveRef":
            return t.opaque({ problem: "unsupported", keyword }, [value, stableText(document.root)]);
        }
        return void 0;
      }
      /** Exact where the same members count as evaluated whatever the value. Otherwise opaque. */
      #unevaluated(node, keyword, kind, others) {
        const { terms: t, document } = this;
        if (others === t.always) return others;
        const parts = [...document.inPlace(node)];
        const keywordsOf2 = (part) => Object.keys(part).filter((key) => document.read(part, key) !== void 0 && (part !== node || key !== keyword));
        const uses2 = (pattern) => parts.some((part) => keywordsOf2(part).some((key) => pattern.test(key)));
        if (!uses2(/^(anyOf|oneOf|not|if|contains|depend(encies|entSchemas)|\$dynamicRef|\$recursiveRef)$/)) {
          if (uses2(kind === "object" ? /^(additional|unevaluated)Properties$/ : /^(items|unevaluatedItems)$/))
            return t.always;
          const evaluated = Math.max(...parts.map((part) => document.itemsOf(part).first.length));
          return (kind === "object" ? t.entry(this.declaredKeys(parts).not, others.not) : t.items(evaluated, others.not)).not;
        }
        const context = parts.map((part) => [
          this.declaredKeys([part]).id,
          document.itemsOf(part).first.length,
          keywordsOf2(part).map((key) => [
            key,
            key.startsWith("unevaluated") ? stableText(part) : this.#strict.keyword(part, key).id
          ])
        ]);
        return t.when(kind, t.opaque({ problem: "unsupported", keyword }, [others.id, context]));
      }
    };
  }
});

// src/schema/evaluate.ts
function atLeast(least, items, test) {
  let [sure, possible] = [0, 0];
  let doubt = false;
  for (const item of items) {
    const truth = test(item);
    if (truth === true && ++sure >= least) return true;
    if (truth !== false) possible++;
    if (typeof truth !== "boolean") doubt ||= truth;
  }
  return possible >= least && doubt;
}
function weigh(value, terms) {
  terms.budget.spend();
  if (typeof value === "object" && value !== null) for (const member2 of Object.values(value)) weigh(member2, terms);
}
var negate, every, sizeOf, IMMEDIATE, Evaluator;
var init_evaluate = __esm({
  "src/schema/evaluate.ts"() {
    init_json();
    init_memo();
    init_terms();
    negate = (truth) => typeof truth === "boolean" ? !truth : truth;
    every = (items, test) => negate(atLeast(1, items, (item) => negate(test(item))));
    sizeOf = (value) => (typeof value === "string" ? Array.from(value) : Object.keys(value ?? {})).length;
    IMMEDIATE = /* @__PURE__ */ new Set(["kind", "among", "above", "multiple", "hint", "property", "item", "deferred"]);
    Evaluator = class {
      constructor(terms) {
        this.terms = terms;
      }
      terms;
      #known = /* @__PURE__ */ new Map();
      holds(term, value) {
        if (term.negated) return negate(this.holds(term.not, value));
        this.terms.budget.spend();
        const { atom, parts } = term;
        if (atom?.kind && atom.kind !== kindOf(value)) return false;
        if (atom && IMMEDIATE.has(atom.is)) return this.#atom(atom, value);
        const known = remember(this.#known, term, () => /* @__PURE__ */ new Map());
        return remember(
          known,
          value,
          () => atom ? this.#atom(atom, value) : every(parts, (part) => this.holds(part, value))
        );
      }
      #atom(atom, value) {
        const member2 = (term, item) => item !== void 0 && this.holds(term, item);
        switch (atom.is) {
          case "kind":
          case "hint":
            return true;
          case "among":
            return atom.values.has(value);
          case "above":
            return Number(value) > atom.limit || atom.orEqual && value === atom.limit;
          case "multiple":
            return Number.isInteger(Number(value) / atom.of);
          case "size":
            return sizeOf(value) >= atom.least;
          case "match": {
            const matches = this.terms.patterns.test(atom.pattern, value);
            return matches ?? { problem: "unsupported", keyword: "pattern", value: atom.pattern };
          }
          case "property":
            return member2(atom.value, field(value, atom.name));
          case "entry":
            return atLeast(1, Object.keys(value), (key) => {
              const fits = this.holds(atom.key, key);
              return fits && every([fits, member2(atom.value, field(value, key))], (truth) => truth);
            });
          case "item":
            return member2(atom.value, value[atom.index]);
          case "items":
            return atLeast(atom.least, value.slice(atom.from), (item) => this.holds(atom.value, item));
          case "repeats":
            weigh(value, this.terms);
            return new Set(value.map(stableText)).size < sizeOf(value);
          case "deferred":
            return this.holds(atom.term(), value);
          case "opaque":
            return atom.doubt;
        }
      }
    };
  }
});

// src/schema/search/array.ts
function tailOf(facts) {
  const indexes2 = [...facts.asserted("item"), ...facts.denied("item")].map(({ index }) => index + 1);
  return Math.max(0, ...indexes2, ...[...facts.asserted("items"), ...facts.denied("items")].map(({ from }) => from));
}
function slotAt2(index, facts, { terms }) {
  return terms.and([
    ...facts.asserted("item").flatMap((atom) => atom.index === index ? [atom.value] : []),
    ...facts.denied("item").flatMap((atom) => atom.index === index ? [atom.value.not] : []),
    ...facts.denied("items").flatMap((atom) => atom.least === 1 && atom.from <= index ? [atom.value.not] : [])
  ]);
}
function plan(facts, search2) {
  const sizes = facts.sizes();
  const least = Math.max(sizes.least, ...facts.asserted("item").map(({ index }) => index + 1));
  const tail = Math.max(least, tailOf(facts));
  const needs = facts.asserted("items");
  const counters = [...needs, ...facts.denied("items").filter((atom) => atom.least > 1)];
  function fillings({ length, counts }) {
    const possible = ({ term }) => search2.solve(term) !== void 0;
    let ways = [{ term: slotAt2(length, facts, search2), counts }].filter(possible);
    for (const [at2, { from, least: least2, value }] of counters.entries()) {
      const count2 = counts[at2] ?? 0;
      if (length < from || count2 >= least2) continue;
      const mayCount = at2 < needs.length || count2 + 1 < least2;
      ways = ways.flatMap((way) => [
        ...mayCount ? [{ term: search2.terms.and([way.term, value]), counts: way.counts.with(at2, count2 + 1) }] : [],
        at2 < needs.length ? way : { ...way, term: search2.terms.and([way.term, value.not]) }
      ]);
      ways = ways.filter(possible);
    }
    return ways;
  }
  const queue = [{ length: 0, counts: counters.map(() => 0) }];
  const seen = /* @__PURE__ */ new Set();
  for (const draft of queue) {
    if (draft.length >= least && needs.every((need, at2) => draft.counts[at2] === need.least)) return slotsOf(draft);
    for (const { term, counts } of draft.length < sizes.most ? fillings(draft) : []) {
      search2.terms.budget.spend(5);
      const key = `${Math.min(draft.length + 1, tail)} ${counts.join()}`;
      if (!seen.has(key)) queue.push({ length: draft.length + 1, counts, last: { term, before: draft } });
      seen.add(key);
    }
  }
  return void 0;
}
function slotsOf(draft) {
  const slots = [];
  for (let { last } = draft; last; last = last.before.last) slots.push(last.term);
  return slots.reverse();
}
function distinct(slots, facts, search2) {
  const items = [];
  for (const slot of slots) {
    search2.terms.budget.spend(items.length * 5);
    const item = search2.solve(search2.terms.and([slot, search2.terms.among(items).not]));
    if (item === void 0) {
      const tooFewValues = tailOf(facts) === 0 && slots.every((other) => other === slotAt2(0, facts, search2));
      return tooFewValues ? void 0 : search2.guess("uniqueItems", items);
    }
    items.push(item);
  }
  return items;
}
function withRepeat(facts, search2) {
  const { terms } = search2;
  const fill2 = (slots) => slots?.map((slot) => search2.solve(slot) ?? null);
  let guess;
  for (let second = 1; second < Math.min(tailOf(facts) + 2, facts.sizes().most); second++) {
    for (let first = 0; first < second; first++) {
      const shared2 = terms.and([slotAt2(first, facts, search2), slotAt2(second, facts, search2)]);
      const value = search2.solve(shared2);
      if (value === void 0) continue;
      const pinned = (term) => plan(facts.with([terms.item(first, term), terms.item(second, term)]), search2);
      const items = fill2(pinned(terms.among([value])));
      if (items) return items;
      guess ??= fill2(pinned(shared2));
    }
  }
  return guess && search2.guess("uniqueItems", guess);
}
var LONGEST, buildArray;
var init_array = __esm({
  "src/schema/search/array.ts"() {
    LONGEST = 2e4;
    buildArray = (facts, search2) => {
      const { least, most } = facts.sizes();
      if (least > most) return void 0;
      if (least > LONGEST) return search2.guess("maxItems", []);
      if (facts.asserted("repeats").length) return withRepeat(facts, search2);
      const slots = plan(facts, search2);
      if (!slots) return void 0;
      return facts.denied("repeats").length ? distinct(slots, facts, search2) : slots.map((slot) => search2.solve(slot) ?? null);
    };
  }
});

// src/schema/search/facts.ts
var Facts;
var init_facts = __esm({
  "src/schema/search/facts.ts"() {
    init_group();
    init_memo();
    Facts = class _Facts {
      constructor(literals2) {
        this.literals = literals2;
      }
      literals;
      #sorted = /* @__PURE__ */ new Map();
      #deniedByName;
      with(literals2) {
        return new _Facts([...this.literals, ...literals2]);
      }
      asserted(is) {
        return this.#atoms(is, false);
      }
      denied(is) {
        return this.#atoms(is, true);
      }
      /** What is denied of one property. Indexed, since an object may require thousands. */
      deniedOf(name) {
        this.#deniedByName ??= groupsByKey(this.denied("property"), (atom) => atom.name);
        return this.#deniedByName.get(name) ?? [];
      }
      sizes() {
        return {
          least: Math.max(0, ...this.asserted("size").map(({ least }) => least)),
          most: Math.min(...this.denied("size").map(({ least }) => least - 1))
        };
      }
      excluded() {
        return this.denied("among").flatMap(({ values }) => [...values]);
      }
      /** Whether no fact is known to be false of the value. */
      allow(value, search2) {
        return this.literals.every((literal2) => search2.holds(literal2, value) !== false);
      }
      #atoms(is, negated) {
        const select = () => this.literals.flatMap((l) => l.negated === negated && l.atom?.is === is ? l.atom : []);
        return remember(this.#sorted, `${negated} ${is}`, select);
      }
    };
  }
});

// src/schema/search/number.ts
function gridOf(facts) {
  const required = facts.asserted("multiple").map(({ of }) => of);
  const forbidden = facts.denied("multiple").map(({ of }) => of);
  const scale = 10 ** Math.max(0, ...[...required, ...forbidden].map(decimals));
  const whole = (value) => Math.round(value * scale);
  if (!required.length || ![...required, ...forbidden].map(whole).every(Number.isSafeInteger)) return void 0;
  const step = required.map(whole).reduce((a, b) => a / commonDivisor(a, b) * b);
  if (!Number.isSafeInteger(step)) return void 0;
  return { step: step / scale, isEmpty: forbidden.some((of) => step % whole(of) === 0) };
}
function decimals(value) {
  const [digits = "", exponent] = value.toExponential().split("e");
  return Math.max(0, (digits.split(".")[1]?.length ?? 0) - Number(exponent));
}
var FREE_STEPS, TRIES, buildNumber, commonDivisor;
var init_number = __esm({
  "src/schema/search/number.ts"() {
    FREE_STEPS = [1, 0.5, 0.1, 0.01, 1e-3];
    TRIES = 200;
    buildNumber = (facts, search2) => {
      const low = Math.max(...facts.asserted("above").map(({ limit: limit2 }) => limit2));
      const high = Math.min(...facts.denied("above").map(({ limit: limit2 }) => limit2));
      const allowed = (value) => Number.isFinite(value) && facts.allow(value, search2);
      if (low >= high) return low === high && allowed(low) ? low : void 0;
      const grid = gridOf(facts);
      if (grid?.isEmpty) return void 0;
      const tries = TRIES + facts.excluded().length;
      for (const step of grid ? [grid.step] : FREE_STEPS) {
        const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
        const start = Math.min(Math.max(1, first), last);
        const scale = 10 ** decimals(step);
        for (let distance = 0; distance <= tries; distance++) {
          const factors = [start + distance, start - distance].filter((factor) => factor >= first && factor <= last);
          const found2 = factors.map((factor) => factor * Math.round(step * scale) / scale + 0).find(allowed);
          if (found2 !== void 0) return found2;
        }
        if (grid && last - first <= tries && Number.isSafeInteger(start * Math.round(step * scale))) return void 0;
      }
      return [(low + high) / 2, low * 2, high * 2].find(allowed) ?? search2.guess("multipleOf", 1);
    };
    commonDivisor = (a, b) => b ? commonDivisor(b, a % b) : a;
  }
});

// src/schema/search/object.ts
function slotFor(name, facts, search2) {
  const named = facts.deniedOf(name);
  const matched = facts.denied("entry").filter(({ key }) => search2.holds(key, name) === true);
  return search2.terms.and([...named, ...matched].map(({ value }) => value.not));
}
function meet(need, draft, facts, search2) {
  const { terms } = search2;
  const hasRoom = draft.size < facts.sizes().most;
  const names2 = [.../* @__PURE__ */ new Set([...draft.keys(), ...hasRoom ? facts.denied("property").map(({ name }) => name) : []])];
  for (const name of names2.filter((name2) => search2.holds(need.key, name2) !== false)) {
    const slot = terms.and([draft.get(name) ?? slotFor(name, facts, search2), need.value]);
    if (search2.solve(slot) === void 0) continue;
    draft.set(name, slot);
    return true;
  }
  const key = terms.and([terms.kind("string"), need.key, terms.among(names2).not, terms.hint(["key"])]);
  const fresh = hasRoom && freshProperty({ key, value: need.value }, facts.denied("entry"), search2);
  if (fresh) draft.set(fresh.name, fresh.slot);
  return Boolean(fresh);
}
function freshProperty(need, [ban, ...bans], search2) {
  const name = search2.solve(need.key);
  if (typeof name !== "string" || search2.solve(need.value) === void 0) return void 0;
  if (!ban) return { name, slot: need.value };
  return freshProperty({ ...need, value: search2.terms.and([need.value, ban.value.not]) }, bans, search2) ?? freshProperty({ ...need, key: search2.terms.and([need.key, ban.key.not]) }, bans, search2);
}
var buildObject, fill;
var init_object = __esm({
  "src/schema/search/object.ts"() {
    buildObject = (facts, search2) => {
      const { terms } = search2;
      const { least, most } = facts.sizes();
      const required = /* @__PURE__ */ new Map();
      for (const { name, value } of facts.asserted("property"))
        required.set(name, terms.and([required.get(name) ?? slotFor(name, facts, search2), value]));
      if (Math.max(least, required.size) > most) return void 0;
      if ([...required.values()].some((slot) => search2.solve(slot) === void 0)) return void 0;
      const draft = new Map(required);
      for (const need of facts.asserted("entry")) {
        if (meet(need, draft, facts, search2)) continue;
        return meet(need, new Map(required), facts, search2) ? search2.guess("additionalProperties", fill(draft, search2)) : void 0;
      }
      while (draft.size < least) {
        const another = { key: terms.among([...draft.keys()]).not, value: terms.always };
        const size = draft.size;
        if (!meet(another, draft, facts, search2)) return void 0;
        if (draft.size === size) return search2.guess("minProperties", fill(draft, search2));
      }
      return fill(draft, search2);
    };
    fill = (draft, search2) => Object.fromEntries([...draft].map(([name, slot]) => [name, search2.solve(slot) ?? null]));
  }
});

// src/schema/search/string.ts
function plainText(length, excluded) {
  for (let attempt = 0; ; attempt++) {
    const last = "xyzabcdefghijklmnopqrstuvw"[attempt] ?? String.fromCodePoint(65536 + attempt);
    const text = last.padStart(length - 1 + last.length, "x");
    if (!excluded.has(text)) return text;
  }
}
var LONGEST2, STRETCHES, PATTERN_STEPS, buildString;
var init_string = __esm({
  "src/schema/search/string.ts"() {
    LONGEST2 = 1 << 20;
    STRETCHES = [65, 257, 2049];
    PATTERN_STEPS = 3e5;
    buildString = (facts, search2) => {
      const { least, most } = facts.sizes();
      if (least > most) return void 0;
      if (least > LONGEST2) return search2.guess("maxLength", "x");
      if (most === 0) return facts.allow("", search2) ? "" : void 0;
      search2.terms.budget.spend(least >> 4);
      const excluded = facts.excluded().filter((value) => typeof value === "string");
      const plain = plainText(Math.max(1, least), new Set(excluded));
      const hints2 = facts.asserted("hint").flatMap(({ values }) => values.filter((value) => typeof value === "string"));
      const stretched = [least, ...STRETCHES.filter((length) => length > least)].flatMap(
        (length) => hints2.map((hint2) => hint2.padEnd(length, "x"))
      );
      const easy = [...stretched, plain].find((text) => facts.allow(text, search2));
      if (easy !== void 0) return easy;
      const goal = {
        matching: facts.asserted("match").map(({ pattern }) => pattern),
        avoiding: facts.denied("match").map(({ pattern }) => pattern),
        excluded,
        shortest: Math.max(1, least),
        longest: most
      };
      const { budget, patterns } = search2.terms;
      const found2 = budget.attempt(PATTERN_STEPS, () => patterns.find(goal), null);
      if (found2 === null) return search2.guess("pattern", plain);
      return found2 ?? (facts.allow("", search2) ? "" : void 0);
    };
  }
});

// src/schema/search/solver.ts
var solver_exports = {};
__export(solver_exports, {
  Solver: () => Solver
});
function settle({ atom, negated }, kind) {
  if (atom?.kind && atom.kind !== kind) return negated;
  return atom?.is === "kind" ? !negated : void 0;
}
var BUILDERS, FINITE, STEPS2, Solver;
var init_solver = __esm({
  "src/schema/search/solver.ts"() {
    init_evaluate();
    init_terms();
    init_array();
    init_facts();
    init_number();
    init_object();
    init_string();
    BUILDERS = {
      string: buildString,
      number: buildNumber,
      array: buildArray,
      object: buildObject
    };
    FINITE = { boolean: [true, false], null: [null] };
    STEPS2 = 6e5;
    Solver = class extends Evaluator {
      #answers = /* @__PURE__ */ new Map();
      /** Goals under way, and whether a search inside has met them again. */
      #open = /* @__PURE__ */ new Map();
      #emptied = [];
      #obstacle;
      /** `undefined` is a proof that the term is empty. */
      find(makeGoal) {
        const search2 = () => {
          const goal = makeGoal();
          const value = this.solve(goal);
          if (value === void 0) return void 0;
          weigh(value, this.terms);
          const truth = this.holds(goal, value);
          if (truth === true) return { value };
          return { value, doubt: truth || { problem: "too-complex", keyword: this.#obstacle } };
        };
        return this.terms.budget.attempt(STEPS2, search2, { doubt: { problem: "too-complex" } });
      }
      guess(keyword, value) {
        this.#obstacle = keyword;
        return value;
      }
      solve(goal) {
        if (this.#answers.has(goal)) return this.#answers.get(goal);
        if (this.#open.has(goal)) return void this.#open.set(goal, true);
        const mark = this.#emptied.length;
        this.#open.set(goal, false);
        let isEmpty = false;
        try {
          const start = { assumed: /* @__PURE__ */ new Set(), literals: [], choices: [] };
          const value = this.#best(goal, KINDS, (kind) => this.#explore(goal, kind, start, goal));
          isEmpty = value === void 0;
          this.#answers.set(goal, value);
          if (isEmpty) this.#emptied.push(goal);
          return value;
        } finally {
          if (!isEmpty && this.#open.get(goal)) for (const term of this.#emptied.splice(mark)) this.#answers.delete(term);
          this.#open.delete(goal);
        }
      }
      /** The first value that is surely in the goal, or else the first guess. */
      #best(goal, ways, attempt) {
        let guess;
        for (const way of ways) {
          const value = attempt(way);
          if (value !== void 0 && this.holds(goal, value) === true) return value;
          if (guess === void 0) guess = value;
        }
        return guess;
      }
      #explore(goal, kind, outer, added) {
        const branch = this.#assume(kind, outer, added);
        const value = branch && this.#build(goal, kind, new Facts(branch.literals));
        if (!branch || value === void 0) return void 0;
        if (this.holds(goal, value) === true) return value;
        const [choice] = branch.choices.filter((term) => this.holds(term, value) !== true).map((term) => ({ term, ways: term.parts.filter((part) => !branch.assumed.has(part)) })).sort((a, b) => a.ways.length - b.ways.length);
        if (!choice) return value;
        const rest = { ...branch, choices: branch.choices.filter((term) => term !== choice.term) };
        return this.#best(goal, choice.ways, (way) => this.#explore(goal, kind, rest, way.not));
      }
      /** The branch with one more term, taken apart; `undefined` when that is a plain contradiction. */
      #assume(kind, outer, added) {
        this.terms.budget.spend(5 + outer.assumed.size);
        const branch = { assumed: new Set(outer.assumed), literals: [...outer.literals], choices: [...outer.choices] };
        const queue = [added];
        for (const term of queue) {
          this.terms.budget.spend();
          const settled = settle(term, kind);
          if (settled === false || branch.assumed.has(term.not)) return void 0;
          if (settled || branch.assumed.has(term)) continue;
          branch.assumed.add(term);
          if (term.atom?.is === "deferred") queue.push(term.negated ? term.atom.term().not : term.atom.term());
          else if (term.atom) branch.literals.push(term);
          else if (!term.negated) for (const part of term.parts) queue.push(part);
          else {
            const [only, ...others] = term.parts.filter((part) => settle(part, kind) !== true);
            if (!only) return void 0;
            if (others.length) branch.choices.push(term);
            else queue.push(only.not);
          }
        }
        return branch;
      }
      #build(goal, kind, facts) {
        const ofKind = (values) => [...values].filter((value) => kindOf(value) === kind);
        const hints2 = ofKind(facts.asserted("hint").flatMap(({ values }) => values));
        const hinted = hints2.find((value) => this.holds(goal, value) === true);
        if (hinted !== void 0) return hinted;
        const listed2 = facts.asserted("among")[0]?.values ?? FINITE[kind];
        if (!listed2) return BUILDERS[kind]?.(facts, this);
        const fits = (value) => facts.allow(value, this) && this.holds(goal, value) !== false;
        return this.#best(goal, ofKind(listed2), (value) => fits(value) ? value : void 0);
      }
    };
  }
});

// src/schema/validate.ts
var validate_exports = {};
__export(validate_exports, {
  validator: () => validator
});
function createAjv(dialect) {
  const options = {
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    ownProperties: true,
    messages: false,
    logger: false,
    code: { optimize: false, regExp }
  };
  const meter = () => current.budget.spend(100);
  const [ajv, code2] = dialect === "draft-07" ? [new import_ajv2.Ajv(options), import_ajv2._] : [new import__2.Ajv2020(options), import__2._];
  ajv.addKeyword({
    keyword: METER,
    before: "$ref",
    code: ({ gen }) => gen.code(code2`${gen.scopeValue("func", { ref: meter })}()`)
  });
  return ajv;
}
function restateProto(node, document) {
  const declared2 = field(node.properties, PROTO);
  if (declared2 !== void 0) {
    const patterns = Object.fromEntries(document.entries(node, "patternProperties"));
    const pattern = `^${PROTO}$`;
    node.patternProperties = { ...patterns, [pattern]: { allOf: [declared2, patterns[pattern] ?? true] } };
  }
  const needed = field(node.dependencies, PROTO);
  if (needed !== void 0) {
    const then = Array.isArray(needed) ? { required: needed } : needed;
    node.allOf = [...document.list(node, "allOf"), { if: { type: "object", required: [PROTO] }, then }];
  }
}
function onlyValue(option) {
  if (!isObject(option) || Object.keys(option).some((key) => !CONSTANT_KEYS.includes(key))) return void 0;
  const { const: value, type = typeof value } = option;
  const hasType = type === typeof value || type === "integer" && Number.isInteger(value);
  return hasType && (typeof value === "string" || typeof value === "number") ? value : void 0;
}
function restateConstantUnion(node) {
  const options = node.oneOf ?? node.anyOf;
  if (!Array.isArray(options) || options.length <= MOST_NESTED || "enum" in node) return;
  const values = [...new Set(options.map(onlyValue))].filter((value) => value !== void 0);
  if (values.length < options.length) return;
  node.enum = values;
  if (node.oneOf) delete node.oneOf;
  else delete node.anyOf;
}
function compile(schema2) {
  const text = JSON.stringify(schema2);
  const document = new SchemaDocument(JSON.parse(text), new Budget());
  const used = document.used();
  const ends = used.flatMap((node) => "$ref" in node ? document.target(node)?.schema ?? node : []);
  for (const end of ends.filter(isObject)) if (Object.keys(end).join() !== "$ref") end[METER] = true;
  for (const node of used) restateProto(node, document);
  if (!INNER_REFERENCE.test(text)) used.forEach(restateConstantUnion);
  if (++compilations % SCHEMAS_PER_INSTANCE === 0) instances.clear();
  const ajv = remember(instances, document.dialect, () => createAjv(document.dialect));
  ajv.opts.unevaluated = /"unevaluated(Items|Properties)"/.test(text);
  ajv.opts.allErrors = used.some(
    ({ properties }) => isObject(properties) && Object.keys(properties).length > MOST_NESTED
  );
  return ajv.removeSchema().compile(omit(document.root, ["$schema", "$async"]));
}
function keysIn(value, keys = /* @__PURE__ */ new Set()) {
  if (typeof value === "object" && value !== null)
    for (const [key, member2] of Object.entries(value)) keysIn(member2, keys.add(key));
  return keys;
}
function trimmedFor(value, schema2) {
  const keys = keysIn(value);
  const trimmed = structuredClone(schema2);
  const queue = [trimmed];
  for (const node of queue) {
    const { properties } = node;
    if (isObject(properties))
      node.properties = omit(
        properties,
        Object.keys(properties).filter((name) => !keys.has(name))
      );
    for (const inner of subschemas(node, HOLDING)) queue.push(inner.schema);
  }
  return trimmed;
}
function validator(schema2) {
  let isTrimmable;
  const whole = compiledOnce(schema2);
  return (value) => {
    isTrimmable ??= widthOf(schema2) > WIDE && !INNER_REFERENCE.test(JSON.stringify(schema2));
    return (isTrimmable ? compiledOnce(trimmedFor(value, schema2)) : whole)(value);
  };
}
function compiledOnce(schema2) {
  const patterns = new Patterns(new Budget());
  let compiled = "not yet";
  return (value) => {
    current = patterns;
    try {
      if (compiled === "not yet") {
        compiled = void 0;
        compiled = compile(schema2);
      }
      const validate = compiled;
      return validate && patterns.budget.attempt(STEPS3, () => validate(value) === true, void 0);
    } catch {
      return void 0;
    }
  };
}
var import_ajv2, import__2, STEPS3, MOST_NESTED, WIDE, INNER_REFERENCE, METER, SCHEMAS_PER_INSTANCE, compilations, instances, current, regExp, PROTO, CONSTANT_KEYS;
var init_validate = __esm({
  "src/schema/validate.ts"() {
    import_ajv2 = __toESM(require_ajv());
    import__2 = __toESM(require__());
    init_json();
    init_budget();
    init_document2();
    init_keywords2();
    init_memo();
    init_pattern();
    STEPS3 = 5e5;
    MOST_NESTED = 200;
    WIDE = 1e3;
    INNER_REFERENCE = /"\$(ref|dynamicRef)":"(?!#(\/(\$defs|definitions)\/[^/"%]+)?")/;
    METER = "menulock:meter";
    SCHEMAS_PER_INSTANCE = 200;
    compilations = 0;
    instances = /* @__PURE__ */ new Map();
    regExp = Object.assign(
      (source2) => ({
        toString: () => source2,
        test(text) {
          const matches = current.test(source2, text);
          if (matches === void 0) throw new Error("The pattern cannot be run in bounded time.");
          return matches;
        }
      }),
      { code: "bounded" }
    );
    PROTO = "__proto__";
    CONSTANT_KEYS = ["const", "type", "title", "description"];
  }
});

// src/schema/flaws/values.ts
var EXCLUDING, LOWER, UPPER, RANGES, isNever, Values;
var init_values = __esm({
  "src/schema/flaws/values.ts"() {
    init_json();
    init_compile();
    init_keywords2();
    init_memo();
    init_solver();
    init_terms();
    init_validate();
    EXCLUDING = ["allOf", "oneOf", "not", "if", "const", "enum", "contains", "minProperties", "dependentRequired"];
    LOWER = ["minimum", "exclusiveMinimum", "minLength", "minItems", "pattern"];
    UPPER = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "uniqueItems"];
    RANGES = [
      ["minimum", "maximum"],
      ["minLength", "maxLength"],
      ["minItems", "maxItems"]
    ];
    isNever = ({ not }) => not === true || isObject(not) && !Object.keys(not).length;
    Values = class {
      constructor(document) {
        this.document = document;
        const terms = new Terms(document.budget);
        this.#compiler = new Compiler(document, terms);
        this.#solver = new Solver(terms);
      }
      document;
      #compiler;
      #solver;
      /** Proven, and not on purpose. */
      isContradictory(node) {
        const stoodFor = this.document.bare(node);
        if (stoodFor !== node || isNever(node) || !this.#mayConflict(node)) return false;
        return this.#solver.find(() => this.#compiler.term(node)) === void 0;
      }
      /** Ajv is slow to load, so it only confirms a refusal; and that of `null`, which is common, needs no confirming. */
      refuses(node, value) {
        if (this.#solver.holds(this.#compiler.term(node), value) !== false) return false;
        const isInexact = (part) => typeof part.multipleOf === "number" && !Number.isInteger(part.multipleOf);
        if (typeof value === "number" && [...this.document.inPlace(node)].some(isInexact)) return false;
        return value === null || validator(this.#standalone(node))(value) === false;
      }
      /** Spares the solver the ordinary schemas, which have a value if their parts do. */
      #mayConflict(node) {
        const keywords = Object.keys(node).filter((keyword) => ASSERTIONS[this.document.dialect].has(keyword));
        const has2 = (some2) => keywords.some((keyword) => some2.includes(keyword));
        const hasOnly = (some2) => keywords.every((keyword) => keyword === "type" || some2.includes(keyword));
        const [first] = this.document.list(node, "enum");
        if (hasOnly(["enum"]) && first !== void 0 && typeof first === node.type) return false;
        if (has2(EXCLUDING) || has2(["$ref", "anyOf"]) && keywords.length > 1) return true;
        if (has2(LOWER) && has2(UPPER))
          return !RANGES.some(([least, most]) => hasOnly([least, most]) && Number(node[least]) + 1 <= Number(node[most]));
        return this.document.list(node, "required").some((name) => {
          const property = field(node.properties, name);
          return !isObject(property) || "$ref" in property || "not" in property || "maxProperties" in node;
        });
      }
      /** The node as a schema of its own, with all that it refers to. */
      #standalone(node) {
        const { document } = this;
        const numbers = /* @__PURE__ */ new Map([[node, 0]]);
        function relink(key, value) {
          document.budget.spend();
          if (key === "$id" && typeof value === "string") return void 0;
          const target = key === "$ref" ? document.target(this)?.schema : void 0;
          return target === void 0 ? value : `#/$defs/${remember(numbers, target, () => numbers.size)}`;
        }
        const $defs = {};
        for (const [schema2, number2] of numbers) $defs[number2] = JSON.parse(JSON.stringify(schema2, relink));
        return { $schema: document.root.$schema ?? "", $ref: "#/$defs/0", $defs };
      }
    };
  }
});

// src/rules/broken/schemas.ts
function culpritIn(keyword, value) {
  const isMap = isObject(value) && FORMS.get(keyword)?.wanted === "an object of schemas";
  const member2 = isMap ? Object.entries(value).find(([, schema2]) => !isSchema(schema2)) : void 0;
  return member2 ? `gives ${code(member2[0])} as ${literal(member2[1])}` : `is ${literal(value)}`;
}
function schemaFaults(side, schema2, assumed) {
  return isObject(schema2) ? new Inspection(side, outlineOf(schema2), draftOf(schema2, assumed)).faults() : [];
}
var UNREADABLE, PATTERN_WORDS, META_SCHEMA, PROOF_FACTOR, warnIf, Inspection;
var init_schemas = __esm({
  "src/rules/broken/schemas.ts"() {
    init_json();
    init_text();
    init_ajv();
    init_regex();
    init_required();
    init_syntax();
    init_values();
    init_keywords2();
    init_outline();
    init_path();
    UNREADABLE = {
      input: "Clients that validate arguments cannot call the tool.",
      output: "Clients on the 1.x SDK lose every tool, and on 2.x the call fails."
    };
    PATTERN_WORDS = {
      loose: [
        "JavaScript validators, which set the `u` flag, cannot compile",
        "Escape only what has a meaning in a pattern (`:`, not `\\:`), and write `^` and `$` for `\\A` and `\\Z`."
      ],
      foreign: [
        "JavaScript cannot compile",
        "Write it in ECMA-262 syntax: `(?<name>\u2026)` for `(?P<name>\u2026)`, and no inline flags."
      ],
      broken: ["is no regular expression", "Mend its brackets, ranges and quantifiers."]
    };
    META_SCHEMA = /^https?:\/\/json-schema\.org\//;
    PROOF_FACTOR = 4;
    warnIf = (isMild) => isMild ? "warning" : void 0;
    Inspection = class {
      constructor(side, outline, draft) {
        this.side = side;
        this.outline = outline;
        this.draft = draft;
        this.#values = new Values(outline.document);
      }
      side;
      outline;
      draft;
      #values;
      /** Sites whose lack of values is already accounted for. */
      #explained = /* @__PURE__ */ new Set();
      faults() {
        const { sites, steps, isWhole } = this.outline;
        if (!isWhole)
          return [...sites.flatMap((site) => [...this.#syntax(site), ...this.#patterns(site)]), ...this.#gaps(false)];
        const inward = sites.filter(describes).reverse();
        const read = [
          this.#each(sites, steps, (site) => [...this.#syntax(site), ...this.#snags(site)]),
          this.#each(sites, steps, (site) => [...this.#reference(site), ...this.#patterns(site)]),
          this.#each(inward, steps, (site) => this.#required(site))
        ];
        const proven = [
          this.#each(inward, PROOF_FACTOR * steps, (site) => this.#contradiction(site)),
          this.#each(inward, PROOF_FACTOR * steps, (site) => this.#default(site))
        ];
        const isChecked = read.every(({ isDone }) => isDone);
        return [...[...read, ...proven].flatMap(({ faults }) => faults), ...this.#gaps(isChecked)];
      }
      #each(sites, steps, inspect) {
        const faults = [];
        const work = () => (sites.forEach((site) => faults.push(inspect(site))), true);
        const isDone = this.outline.document.budget.attempt(steps, work, false);
        return { faults: faults.flat(), isDone };
      }
      /** A result's places start with `result`, to tell them from parameters of the same name. */
      #at(path15) {
        return { path: this.side === "input" ? path15 : `result${/^(\[|$)/.test(path15) ? "" : "."}${path15}` };
      }
      #place(path15) {
        if (!path15) return `the ${this.side} schema`;
        return this.side === "input" ? code(path15) : `${code(path15)} in the output schema`;
      }
      #explain(site) {
        for (let at2 = site; at2 && !this.#explained.has(at2); at2 = at2.outer) this.#explained.add(at2);
      }
      #syntax({ node, path: path15, outer }) {
        const { draft, side } = this;
        const isOurs = (keyword) => outer !== void 0 || side === "output" || keyword !== "type";
        const isAllowed = (keyword, value) => isWellFormed(draft ?? "draft-04", keyword, value) || !draft && isWellFormed("2020-12", keyword, value);
        return Object.entries(node).filter(([keyword, value]) => isOurs(keyword) && !isAllowed(keyword, value)).map(([keyword, value]) => ({
          rule: "schema/invalid",
          ...this.#at(propertyPath(path15, keyword)),
          message: `In ${this.#place(path15)}, ${code(keyword)} ${culpritIn(keyword, value)}, which JSON Schema${draft ? ` ${draft}` : ""} does not allow. Clients that check schemas drop the tool, or all of them.`,
          fix: keyword === "items" && Array.isArray(value) && value.length ? "Write a tuple with `prefixItems`, and make `items` one schema." : `Make it ${FORMS.get(keyword)?.wanted ?? "valid"}.`
        }));
      }
      /** The SDKs compile only output schemas, and only the parts in use. */
      #snags({ node, path: path15, role }) {
        return (this.side === "output" && role !== "unused" ? snagsOf(node) : []).map(({ keyword, problem, fix }) => ({
          rule: "schema/uncompilable",
          ...this.#at(propertyPath(path15, keyword)),
          message: `In ${this.#place(path15)}, ${code(keyword)} ${problem}. ${UNREADABLE.output}`,
          fix
        }));
      }
      #reference({ node, path: path15, role }) {
        const target = this.outline.document.target(node);
        if (!target || !target.doubt && isSchema(target.schema) || META_SCHEMA.test(node.$ref)) return [];
        const problem = target.doubt?.problem;
        const [where, fix] = problem === "circular" ? ["leads back to itself for the same value", "Let it recur only through a property or an item."] : [
          problem === "remote" ? "is outside the schema" : "is not there",
          "Put what it refers to under `$defs`, or inline it."
        ];
        const message = `The \`$ref\` of ${this.#place(path15)} points at ${literal(node.$ref)}, which ${where}.`;
        return [{ rule: "schema/ref-unresolved", ...this.#at(path15), ...this.#unreadable(message, role), fix }];
      }
      #unreadable(message, role, isMild = false) {
        const effect = role === "unused" ? "Nothing uses this definition yet." : UNREADABLE[this.side];
        return { message: `${message} ${effect}`, severity: warnIf(isMild || role === "unused") };
      }
      #patterns({ node: { pattern, patternProperties }, path: path15, role }) {
        const sources = Object.keys(isObject(patternProperties) ? patternProperties : {});
        return (typeof pattern === "string" ? [pattern, ...sources] : sources).flatMap((source2) => {
          const flaw = flawOfPattern(source2);
          if (!flaw) return [];
          const [problem, fix] = PATTERN_WORDS[flaw];
          const message = `The pattern of ${this.#place(path15)} is ${code(source2, 80)}, which ${problem}.`;
          const isMild = this.side === "input" && flaw !== "broken";
          return [{ rule: "schema/pattern-invalid", ...this.#at(path15), ...this.#unreadable(message, role, isMild), fix }];
        });
      }
      #required(site) {
        const names2 = undefinedNames(this.outline.document, site);
        if (names2.length) this.#explain(site);
        const { properties, additionalProperties } = site.node;
        const isClosed = additionalProperties === false;
        const isMild = site.role !== "binding" || !isClosed && (this.side === "output" || !properties && !!site.path);
        const open2 = this.side === "input" ? "The model must guess what to send, and Gemini refuses the request." : "Readers cannot tell what it holds.";
        return names2.map((name) => ({
          rule: "schema/required-undefined",
          ...this.#at(propertyPath(site.path, name)),
          severity: warnIf(isMild),
          message: `${this.#place(propertyPath(site.path, name))} is required and never defined. ${isClosed ? "Other properties are forbidden, so nothing fits." : open2}`,
          fix: "Define it under `properties`, or take it out of `required`."
        }));
      }
      #contradiction(site) {
        const { node, path: path15, role } = site;
        if (this.#explained.has(site) || !this.#values.isContradictory(node)) return [];
        this.#explain(site);
        const isBranch = role !== "binding";
        return [
          {
            rule: "schema/unsatisfiable",
            ...this.#at(path15),
            severity: warnIf(isBranch),
            message: `No value fits ${isBranch ? "one branch of " : ""}${this.#place(path15)}. It asks for ${literal(this.#demands(node))}.`,
            fix: "Loosen or remove the keywords that rule each other out."
          }
        ];
      }
      #demands(node) {
        const keywords = ASSERTIONS[this.outline.document.dialect];
        return Object.fromEntries(Object.entries(node).filter(([keyword]) => keywords.has(keyword)));
      }
      #default(site) {
        const { node, path: path15 } = site;
        const value = node.default;
        if (value === void 0 || this.#explained.has(site) || !this.#values.refuses(node, value)) return [];
        const effect = this.side === "input" ? " A call that sends the default is refused." : "";
        const fault = { rule: "schema/default-invalid", ...this.#at(path15) };
        const message = `${this.#place(path15)} has the default ${literal(value)}, which it does not accept.`.replace(
          /^t/,
          "T"
        );
        if (value === null)
          return [{ ...fault, severity: "info", message: message + effect, fix: "Drop the default, or allow `null`." }];
        const fix = `Choose a default that fits ${literal(this.#demands(node))}, or drop it.`;
        return [{ ...fault, severity: warnIf(this.side === "output"), message: message + effect, fix }];
      }
      #gaps(isChecked) {
        const gap = (path15, message, fix) => [
          { rule: "schema/unchecked", ...this.#at(path15), unsure: true, message: `The ${this.side} schema ${message}`, fix }
        ];
        if (!isChecked)
          return gap("", "is too tangled to check in full.", "Shorten its chains of `$ref`, and simplify its unions.");
        if (this.draft) return [];
        const declared2 = literal(this.outline.document.root.$schema);
        return gap(
          "$schema",
          `declares the unknown dialect ${declared2}. Clients may refuse it.`,
          "Drop `$schema`, which then means 2020-12."
        );
      }
    };
  }
});

// lazy:@modelcontextprotocol/client
var require_client = __commonJS({
  "lazy:@modelcontextprotocol/client"(exports2, module2) {
    var library;
    var load2 = () => library ??= require("./vendor/modelcontextprotocol-client.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load2();
      },
      get "AuthorizationServerMismatchError"() {
        return load2()["AuthorizationServerMismatchError"];
      },
      get "BAGGAGE_META_KEY"() {
        return load2()["BAGGAGE_META_KEY"];
      },
      get "CLIENT_CAPABILITIES_META_KEY"() {
        return load2()["CLIENT_CAPABILITIES_META_KEY"];
      },
      get "CLIENT_INFO_META_KEY"() {
        return load2()["CLIENT_INFO_META_KEY"];
      },
      get "Client"() {
        return load2()["Client"];
      },
      get "ClientCredentialsProvider"() {
        return load2()["ClientCredentialsProvider"];
      },
      get "CrossAppAccessProvider"() {
        return load2()["CrossAppAccessProvider"];
      },
      get "DEFAULT_NEGOTIATED_PROTOCOL_VERSION"() {
        return load2()["DEFAULT_NEGOTIATED_PROTOCOL_VERSION"];
      },
      get "DEFAULT_REQUEST_TIMEOUT_MSEC"() {
        return load2()["DEFAULT_REQUEST_TIMEOUT_MSEC"];
      },
      get "DPOP_SUPPORTED_ALGS"() {
        return load2()["DPOP_SUPPORTED_ALGS"];
      },
      get "DpopSession"() {
        return load2()["DpopSession"];
      },
      get "INTERNAL_ERROR"() {
        return load2()["INTERNAL_ERROR"];
      },
      get "INVALID_PARAMS"() {
        return load2()["INVALID_PARAMS"];
      },
      get "INVALID_REQUEST"() {
        return load2()["INVALID_REQUEST"];
      },
      get "InMemoryResponseCacheStore"() {
        return load2()["InMemoryResponseCacheStore"];
      },
      get "InMemoryTransport"() {
        return load2()["InMemoryTransport"];
      },
      get "InsecureTokenEndpointError"() {
        return load2()["InsecureTokenEndpointError"];
      },
      get "InsufficientScopeError"() {
        return load2()["InsufficientScopeError"];
      },
      get "IssuerMismatchError"() {
        return load2()["IssuerMismatchError"];
      },
      get "JSONRPC_VERSION"() {
        return load2()["JSONRPC_VERSION"];
      },
      get "LATEST_PROTOCOL_VERSION"() {
        return load2()["LATEST_PROTOCOL_VERSION"];
      },
      get "LOG_LEVEL_META_KEY"() {
        return load2()["LOG_LEVEL_META_KEY"];
      },
      get "MAX_CACHE_TTL_MS"() {
        return load2()["MAX_CACHE_TTL_MS"];
      },
      get "METHOD_NOT_FOUND"() {
        return load2()["METHOD_NOT_FOUND"];
      },
      get "MissingRequiredClientCapabilityError"() {
        return load2()["MissingRequiredClientCapabilityError"];
      },
      get "OAuthClientFlowError"() {
        return load2()["OAuthClientFlowError"];
      },
      get "OAuthError"() {
        return load2()["OAuthError"];
      },
      get "OAuthErrorCode"() {
        return load2()["OAuthErrorCode"];
      },
      get "PARSE_ERROR"() {
        return load2()["PARSE_ERROR"];
      },
      get "PROTOCOL_VERSION_META_KEY"() {
        return load2()["PROTOCOL_VERSION_META_KEY"];
      },
      get "PrivateKeyJwtProvider"() {
        return load2()["PrivateKeyJwtProvider"];
      },
      get "Protocol"() {
        return load2()["Protocol"];
      },
      get "ProtocolError"() {
        return load2()["ProtocolError"];
      },
      get "ProtocolErrorCode"() {
        return load2()["ProtocolErrorCode"];
      },
      get "RELATED_TASK_META_KEY"() {
        return load2()["RELATED_TASK_META_KEY"];
      },
      get "ReadBuffer"() {
        return load2()["ReadBuffer"];
      },
      get "RegistrationRejectedError"() {
        return load2()["RegistrationRejectedError"];
      },
      get "ResourceNotFoundError"() {
        return load2()["ResourceNotFoundError"];
      },
      get "SERVER_INFO_META_KEY"() {
        return load2()["SERVER_INFO_META_KEY"];
      },
      get "SSEClientTransport"() {
        return load2()["SSEClientTransport"];
      },
      get "STDIO_DEFAULT_MAX_BUFFER_SIZE"() {
        return load2()["STDIO_DEFAULT_MAX_BUFFER_SIZE"];
      },
      get "SUBSCRIPTION_ID_META_KEY"() {
        return load2()["SUBSCRIPTION_ID_META_KEY"];
      },
      get "SUPPORTED_PROTOCOL_VERSIONS"() {
        return load2()["SUPPORTED_PROTOCOL_VERSIONS"];
      },
      get "SdkError"() {
        return load2()["SdkError"];
      },
      get "SdkErrorCode"() {
        return load2()["SdkErrorCode"];
      },
      get "SdkHttpError"() {
        return load2()["SdkHttpError"];
      },
      get "SseError"() {
        return load2()["SseError"];
      },
      get "StaticPrivateKeyJwtProvider"() {
        return load2()["StaticPrivateKeyJwtProvider"];
      },
      get "StreamableHTTPClientTransport"() {
        return load2()["StreamableHTTPClientTransport"];
      },
      get "TRACEPARENT_META_KEY"() {
        return load2()["TRACEPARENT_META_KEY"];
      },
      get "TRACESTATE_META_KEY"() {
        return load2()["TRACESTATE_META_KEY"];
      },
      get "UnauthorizedError"() {
        return load2()["UnauthorizedError"];
      },
      get "UnsupportedProtocolVersionError"() {
        return load2()["UnsupportedProtocolVersionError"];
      },
      get "UriTemplate"() {
        return load2()["UriTemplate"];
      },
      get "UrlElicitationRequiredError"() {
        return load2()["UrlElicitationRequiredError"];
      },
      get "accessTokenHash"() {
        return load2()["accessTokenHash"];
      },
      get "applyMiddlewares"() {
        return load2()["applyMiddlewares"];
      },
      get "assertCompleteRequestPrompt"() {
        return load2()["assertCompleteRequestPrompt"];
      },
      get "assertCompleteRequestResourceTemplate"() {
        return load2()["assertCompleteRequestResourceTemplate"];
      },
      get "assertSecureTokenEndpoint"() {
        return load2()["assertSecureTokenEndpoint"];
      },
      get "auth"() {
        return load2()["auth"];
      },
      get "buildDiscoveryUrls"() {
        return load2()["buildDiscoveryUrls"];
      },
      get "checkResourceAllowed"() {
        return load2()["checkResourceAllowed"];
      },
      get "computeScopeUnion"() {
        return load2()["computeScopeUnion"];
      },
      get "createFetchWithInit"() {
        return load2()["createFetchWithInit"];
      },
      get "createMiddleware"() {
        return load2()["createMiddleware"];
      },
      get "createPrivateKeyJwtAuth"() {
        return load2()["createPrivateKeyJwtAuth"];
      },
      get "deserializeMessage"() {
        return load2()["deserializeMessage"];
      },
      get "discoverAndRequestJwtAuthGrant"() {
        return load2()["discoverAndRequestJwtAuthGrant"];
      },
      get "discoverAuthorizationServerMetadata"() {
        return load2()["discoverAuthorizationServerMetadata"];
      },
      get "discoverOAuthMetadata"() {
        return load2()["discoverOAuthMetadata"];
      },
      get "discoverOAuthProtectedResourceMetadata"() {
        return load2()["discoverOAuthProtectedResourceMetadata"];
      },
      get "discoverOAuthServerInfo"() {
        return load2()["discoverOAuthServerInfo"];
      },
      get "exchangeAuthorization"() {
        return load2()["exchangeAuthorization"];
      },
      get "exchangeJwtAuthGrant"() {
        return load2()["exchangeJwtAuthGrant"];
      },
      get "extractResourceMetadataUrl"() {
        return load2()["extractResourceMetadataUrl"];
      },
      get "extractWWWAuthenticateParams"() {
        return load2()["extractWWWAuthenticateParams"];
      },
      get "fetchToken"() {
        return load2()["fetchToken"];
      },
      get "fromJsonSchema"() {
        return load2()["fromJsonSchema"];
      },
      get "generateDpopKeyPair"() {
        return load2()["generateDpopKeyPair"];
      },
      get "getDisplayName"() {
        return load2()["getDisplayName"];
      },
      get "getSupportedElicitationModes"() {
        return load2()["getSupportedElicitationModes"];
      },
      get "isCallToolResult"() {
        return load2()["isCallToolResult"];
      },
      get "isDpopNonceChallenge"() {
        return load2()["isDpopNonceChallenge"];
      },
      get "isHttpsUrl"() {
        return load2()["isHttpsUrl"];
      },
      get "isInitializeRequest"() {
        return load2()["isInitializeRequest"];
      },
      get "isInitializedNotification"() {
        return load2()["isInitializedNotification"];
      },
      get "isInputRequiredResult"() {
        return load2()["isInputRequiredResult"];
      },
      get "isJSONRPCErrorResponse"() {
        return load2()["isJSONRPCErrorResponse"];
      },
      get "isJSONRPCNotification"() {
        return load2()["isJSONRPCNotification"];
      },
      get "isJSONRPCRequest"() {
        return load2()["isJSONRPCRequest"];
      },
      get "isJSONRPCResponse"() {
        return load2()["isJSONRPCResponse"];
      },
      get "isJSONRPCResultResponse"() {
        return load2()["isJSONRPCResultResponse"];
      },
      get "isJsonContentType"() {
        return load2()["isJsonContentType"];
      },
      get "isSpecType"() {
        return load2()["isSpecType"];
      },
      get "isStrictScopeSuperset"() {
        return load2()["isStrictScopeSuperset"];
      },
      get "isTaskAugmentedRequestParams"() {
        return load2()["isTaskAugmentedRequestParams"];
      },
      get "mergeCapabilities"() {
        return load2()["mergeCapabilities"];
      },
      get "parseErrorResponse"() {
        return load2()["parseErrorResponse"];
      },
      get "parseJSONRPCMessage"() {
        return load2()["parseJSONRPCMessage"];
      },
      get "preloadSchemas"() {
        return load2()["preloadSchemas"];
      },
      get "prepareAuthorizationCodeRequest"() {
        return load2()["prepareAuthorizationCodeRequest"];
      },
      get "refreshAuthorization"() {
        return load2()["refreshAuthorization"];
      },
      get "registerClient"() {
        return load2()["registerClient"];
      },
      get "requestJwtAuthorizationGrant"() {
        return load2()["requestJwtAuthorizationGrant"];
      },
      get "resolveClientMetadata"() {
        return load2()["resolveClientMetadata"];
      },
      get "resourceUrlFromServerUrl"() {
        return load2()["resourceUrlFromServerUrl"];
      },
      get "selectClientAuthMethod"() {
        return load2()["selectClientAuthMethod"];
      },
      get "selectResourceURL"() {
        return load2()["selectResourceURL"];
      },
      get "serializeMessage"() {
        return load2()["serializeMessage"];
      },
      get "specTypeSchemas"() {
        return load2()["specTypeSchemas"];
      },
      get "startAuthorization"() {
        return load2()["startAuthorization"];
      },
      get "validateAuthorizationResponseIssuer"() {
        return load2()["validateAuthorizationResponseIssuer"];
      },
      get "validateClientMetadataUrl"() {
        return load2()["validateClientMetadataUrl"];
      },
      get "withDpop"() {
        return load2()["withDpop"];
      },
      get "withDpopFromProvider"() {
        return load2()["withDpopFromProvider"];
      },
      get "withInputRequired"() {
        return load2()["withInputRequired"];
      },
      get "withLogging"() {
        return load2()["withLogging"];
      },
      get "withOAuth"() {
        return load2()["withOAuth"];
      }
    };
  }
});

// lazy:@modelcontextprotocol/sdk/types.js
var require_types = __commonJS({
  "lazy:@modelcontextprotocol/sdk/types.js"(exports2, module2) {
    var library;
    var load2 = () => library ??= require("./vendor/modelcontextprotocol-sdk-types.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load2();
      },
      get "AnnotationsSchema"() {
        return load2()["AnnotationsSchema"];
      },
      get "AudioContentSchema"() {
        return load2()["AudioContentSchema"];
      },
      get "BaseMetadataSchema"() {
        return load2()["BaseMetadataSchema"];
      },
      get "BlobResourceContentsSchema"() {
        return load2()["BlobResourceContentsSchema"];
      },
      get "BooleanSchemaSchema"() {
        return load2()["BooleanSchemaSchema"];
      },
      get "CallToolRequestParamsSchema"() {
        return load2()["CallToolRequestParamsSchema"];
      },
      get "CallToolRequestSchema"() {
        return load2()["CallToolRequestSchema"];
      },
      get "CallToolResultSchema"() {
        return load2()["CallToolResultSchema"];
      },
      get "CancelTaskRequestSchema"() {
        return load2()["CancelTaskRequestSchema"];
      },
      get "CancelTaskResultSchema"() {
        return load2()["CancelTaskResultSchema"];
      },
      get "CancelledNotificationParamsSchema"() {
        return load2()["CancelledNotificationParamsSchema"];
      },
      get "CancelledNotificationSchema"() {
        return load2()["CancelledNotificationSchema"];
      },
      get "ClientCapabilitiesSchema"() {
        return load2()["ClientCapabilitiesSchema"];
      },
      get "ClientNotificationSchema"() {
        return load2()["ClientNotificationSchema"];
      },
      get "ClientRequestSchema"() {
        return load2()["ClientRequestSchema"];
      },
      get "ClientResultSchema"() {
        return load2()["ClientResultSchema"];
      },
      get "ClientTasksCapabilitySchema"() {
        return load2()["ClientTasksCapabilitySchema"];
      },
      get "CompatibilityCallToolResultSchema"() {
        return load2()["CompatibilityCallToolResultSchema"];
      },
      get "CompleteRequestParamsSchema"() {
        return load2()["CompleteRequestParamsSchema"];
      },
      get "CompleteRequestSchema"() {
        return load2()["CompleteRequestSchema"];
      },
      get "CompleteResultSchema"() {
        return load2()["CompleteResultSchema"];
      },
      get "ContentBlockSchema"() {
        return load2()["ContentBlockSchema"];
      },
      get "CreateMessageRequestParamsSchema"() {
        return load2()["CreateMessageRequestParamsSchema"];
      },
      get "CreateMessageRequestSchema"() {
        return load2()["CreateMessageRequestSchema"];
      },
      get "CreateMessageResultSchema"() {
        return load2()["CreateMessageResultSchema"];
      },
      get "CreateMessageResultWithToolsSchema"() {
        return load2()["CreateMessageResultWithToolsSchema"];
      },
      get "CreateTaskResultSchema"() {
        return load2()["CreateTaskResultSchema"];
      },
      get "CursorSchema"() {
        return load2()["CursorSchema"];
      },
      get "DEFAULT_NEGOTIATED_PROTOCOL_VERSION"() {
        return load2()["DEFAULT_NEGOTIATED_PROTOCOL_VERSION"];
      },
      get "ElicitRequestFormParamsSchema"() {
        return load2()["ElicitRequestFormParamsSchema"];
      },
      get "ElicitRequestParamsSchema"() {
        return load2()["ElicitRequestParamsSchema"];
      },
      get "ElicitRequestSchema"() {
        return load2()["ElicitRequestSchema"];
      },
      get "ElicitRequestURLParamsSchema"() {
        return load2()["ElicitRequestURLParamsSchema"];
      },
      get "ElicitResultSchema"() {
        return load2()["ElicitResultSchema"];
      },
      get "ElicitationCompleteNotificationParamsSchema"() {
        return load2()["ElicitationCompleteNotificationParamsSchema"];
      },
      get "ElicitationCompleteNotificationSchema"() {
        return load2()["ElicitationCompleteNotificationSchema"];
      },
      get "EmbeddedResourceSchema"() {
        return load2()["EmbeddedResourceSchema"];
      },
      get "EmptyResultSchema"() {
        return load2()["EmptyResultSchema"];
      },
      get "EnumSchemaSchema"() {
        return load2()["EnumSchemaSchema"];
      },
      get "ErrorCode"() {
        return load2()["ErrorCode"];
      },
      get "GetPromptRequestParamsSchema"() {
        return load2()["GetPromptRequestParamsSchema"];
      },
      get "GetPromptRequestSchema"() {
        return load2()["GetPromptRequestSchema"];
      },
      get "GetPromptResultSchema"() {
        return load2()["GetPromptResultSchema"];
      },
      get "GetTaskPayloadRequestSchema"() {
        return load2()["GetTaskPayloadRequestSchema"];
      },
      get "GetTaskPayloadResultSchema"() {
        return load2()["GetTaskPayloadResultSchema"];
      },
      get "GetTaskRequestSchema"() {
        return load2()["GetTaskRequestSchema"];
      },
      get "GetTaskResultSchema"() {
        return load2()["GetTaskResultSchema"];
      },
      get "IconSchema"() {
        return load2()["IconSchema"];
      },
      get "IconsSchema"() {
        return load2()["IconsSchema"];
      },
      get "ImageContentSchema"() {
        return load2()["ImageContentSchema"];
      },
      get "ImplementationSchema"() {
        return load2()["ImplementationSchema"];
      },
      get "InitializeRequestParamsSchema"() {
        return load2()["InitializeRequestParamsSchema"];
      },
      get "InitializeRequestSchema"() {
        return load2()["InitializeRequestSchema"];
      },
      get "InitializeResultSchema"() {
        return load2()["InitializeResultSchema"];
      },
      get "InitializedNotificationSchema"() {
        return load2()["InitializedNotificationSchema"];
      },
      get "JSONRPCErrorResponseSchema"() {
        return load2()["JSONRPCErrorResponseSchema"];
      },
      get "JSONRPCErrorSchema"() {
        return load2()["JSONRPCErrorSchema"];
      },
      get "JSONRPCMessageSchema"() {
        return load2()["JSONRPCMessageSchema"];
      },
      get "JSONRPCNotificationSchema"() {
        return load2()["JSONRPCNotificationSchema"];
      },
      get "JSONRPCRequestSchema"() {
        return load2()["JSONRPCRequestSchema"];
      },
      get "JSONRPCResponseSchema"() {
        return load2()["JSONRPCResponseSchema"];
      },
      get "JSONRPCResultResponseSchema"() {
        return load2()["JSONRPCResultResponseSchema"];
      },
      get "JSONRPC_VERSION"() {
        return load2()["JSONRPC_VERSION"];
      },
      get "LATEST_PROTOCOL_VERSION"() {
        return load2()["LATEST_PROTOCOL_VERSION"];
      },
      get "LegacyTitledEnumSchemaSchema"() {
        return load2()["LegacyTitledEnumSchemaSchema"];
      },
      get "ListChangedOptionsBaseSchema"() {
        return load2()["ListChangedOptionsBaseSchema"];
      },
      get "ListPromptsRequestSchema"() {
        return load2()["ListPromptsRequestSchema"];
      },
      get "ListPromptsResultSchema"() {
        return load2()["ListPromptsResultSchema"];
      },
      get "ListResourceTemplatesRequestSchema"() {
        return load2()["ListResourceTemplatesRequestSchema"];
      },
      get "ListResourceTemplatesResultSchema"() {
        return load2()["ListResourceTemplatesResultSchema"];
      },
      get "ListResourcesRequestSchema"() {
        return load2()["ListResourcesRequestSchema"];
      },
      get "ListResourcesResultSchema"() {
        return load2()["ListResourcesResultSchema"];
      },
      get "ListRootsRequestSchema"() {
        return load2()["ListRootsRequestSchema"];
      },
      get "ListRootsResultSchema"() {
        return load2()["ListRootsResultSchema"];
      },
      get "ListTasksRequestSchema"() {
        return load2()["ListTasksRequestSchema"];
      },
      get "ListTasksResultSchema"() {
        return load2()["ListTasksResultSchema"];
      },
      get "ListToolsRequestSchema"() {
        return load2()["ListToolsRequestSchema"];
      },
      get "ListToolsResultSchema"() {
        return load2()["ListToolsResultSchema"];
      },
      get "LoggingLevelSchema"() {
        return load2()["LoggingLevelSchema"];
      },
      get "LoggingMessageNotificationParamsSchema"() {
        return load2()["LoggingMessageNotificationParamsSchema"];
      },
      get "LoggingMessageNotificationSchema"() {
        return load2()["LoggingMessageNotificationSchema"];
      },
      get "McpError"() {
        return load2()["McpError"];
      },
      get "ModelHintSchema"() {
        return load2()["ModelHintSchema"];
      },
      get "ModelPreferencesSchema"() {
        return load2()["ModelPreferencesSchema"];
      },
      get "MultiSelectEnumSchemaSchema"() {
        return load2()["MultiSelectEnumSchemaSchema"];
      },
      get "NotificationSchema"() {
        return load2()["NotificationSchema"];
      },
      get "NumberSchemaSchema"() {
        return load2()["NumberSchemaSchema"];
      },
      get "PaginatedRequestParamsSchema"() {
        return load2()["PaginatedRequestParamsSchema"];
      },
      get "PaginatedRequestSchema"() {
        return load2()["PaginatedRequestSchema"];
      },
      get "PaginatedResultSchema"() {
        return load2()["PaginatedResultSchema"];
      },
      get "PingRequestSchema"() {
        return load2()["PingRequestSchema"];
      },
      get "PrimitiveSchemaDefinitionSchema"() {
        return load2()["PrimitiveSchemaDefinitionSchema"];
      },
      get "ProgressNotificationParamsSchema"() {
        return load2()["ProgressNotificationParamsSchema"];
      },
      get "ProgressNotificationSchema"() {
        return load2()["ProgressNotificationSchema"];
      },
      get "ProgressSchema"() {
        return load2()["ProgressSchema"];
      },
      get "ProgressTokenSchema"() {
        return load2()["ProgressTokenSchema"];
      },
      get "PromptArgumentSchema"() {
        return load2()["PromptArgumentSchema"];
      },
      get "PromptListChangedNotificationSchema"() {
        return load2()["PromptListChangedNotificationSchema"];
      },
      get "PromptMessageSchema"() {
        return load2()["PromptMessageSchema"];
      },
      get "PromptReferenceSchema"() {
        return load2()["PromptReferenceSchema"];
      },
      get "PromptSchema"() {
        return load2()["PromptSchema"];
      },
      get "RELATED_TASK_META_KEY"() {
        return load2()["RELATED_TASK_META_KEY"];
      },
      get "ReadResourceRequestParamsSchema"() {
        return load2()["ReadResourceRequestParamsSchema"];
      },
      get "ReadResourceRequestSchema"() {
        return load2()["ReadResourceRequestSchema"];
      },
      get "ReadResourceResultSchema"() {
        return load2()["ReadResourceResultSchema"];
      },
      get "RelatedTaskMetadataSchema"() {
        return load2()["RelatedTaskMetadataSchema"];
      },
      get "RequestIdSchema"() {
        return load2()["RequestIdSchema"];
      },
      get "RequestSchema"() {
        return load2()["RequestSchema"];
      },
      get "ResourceContentsSchema"() {
        return load2()["ResourceContentsSchema"];
      },
      get "ResourceLinkSchema"() {
        return load2()["ResourceLinkSchema"];
      },
      get "ResourceListChangedNotificationSchema"() {
        return load2()["ResourceListChangedNotificationSchema"];
      },
      get "ResourceReferenceSchema"() {
        return load2()["ResourceReferenceSchema"];
      },
      get "ResourceRequestParamsSchema"() {
        return load2()["ResourceRequestParamsSchema"];
      },
      get "ResourceSchema"() {
        return load2()["ResourceSchema"];
      },
      get "ResourceTemplateReferenceSchema"() {
        return load2()["ResourceTemplateReferenceSchema"];
      },
      get "ResourceTemplateSchema"() {
        return load2()["ResourceTemplateSchema"];
      },
      get "ResourceUpdatedNotificationParamsSchema"() {
        return load2()["ResourceUpdatedNotificationParamsSchema"];
      },
      get "ResourceUpdatedNotificationSchema"() {
        return load2()["ResourceUpdatedNotificationSchema"];
      },
      get "ResultSchema"() {
        return load2()["ResultSchema"];
      },
      get "RoleSchema"() {
        return load2()["RoleSchema"];
      },
      get "RootSchema"() {
        return load2()["RootSchema"];
      },
      get "RootsListChangedNotificationSchema"() {
        return load2()["RootsListChangedNotificationSchema"];
      },
      get "SUPPORTED_PROTOCOL_VERSIONS"() {
        return load2()["SUPPORTED_PROTOCOL_VERSIONS"];
      },
      get "SamplingContentSchema"() {
        return load2()["SamplingContentSchema"];
      },
      get "SamplingMessageContentBlockSchema"() {
        return load2()["SamplingMessageContentBlockSchema"];
      },
      get "SamplingMessageSchema"() {
        return load2()["SamplingMessageSchema"];
      },
      get "ServerCapabilitiesSchema"() {
        return load2()["ServerCapabilitiesSchema"];
      },
      get "ServerNotificationSchema"() {
        return load2()["ServerNotificationSchema"];
      },
      get "ServerRequestSchema"() {
        return load2()["ServerRequestSchema"];
      },
      get "ServerResultSchema"() {
        return load2()["ServerResultSchema"];
      },
      get "ServerTasksCapabilitySchema"() {
        return load2()["ServerTasksCapabilitySchema"];
      },
      get "SetLevelRequestParamsSchema"() {
        return load2()["SetLevelRequestParamsSchema"];
      },
      get "SetLevelRequestSchema"() {
        return load2()["SetLevelRequestSchema"];
      },
      get "SingleSelectEnumSchemaSchema"() {
        return load2()["SingleSelectEnumSchemaSchema"];
      },
      get "StringSchemaSchema"() {
        return load2()["StringSchemaSchema"];
      },
      get "SubscribeRequestParamsSchema"() {
        return load2()["SubscribeRequestParamsSchema"];
      },
      get "SubscribeRequestSchema"() {
        return load2()["SubscribeRequestSchema"];
      },
      get "TaskAugmentedRequestParamsSchema"() {
        return load2()["TaskAugmentedRequestParamsSchema"];
      },
      get "TaskCreationParamsSchema"() {
        return load2()["TaskCreationParamsSchema"];
      },
      get "TaskMetadataSchema"() {
        return load2()["TaskMetadataSchema"];
      },
      get "TaskSchema"() {
        return load2()["TaskSchema"];
      },
      get "TaskStatusNotificationParamsSchema"() {
        return load2()["TaskStatusNotificationParamsSchema"];
      },
      get "TaskStatusNotificationSchema"() {
        return load2()["TaskStatusNotificationSchema"];
      },
      get "TaskStatusSchema"() {
        return load2()["TaskStatusSchema"];
      },
      get "TextContentSchema"() {
        return load2()["TextContentSchema"];
      },
      get "TextResourceContentsSchema"() {
        return load2()["TextResourceContentsSchema"];
      },
      get "TitledMultiSelectEnumSchemaSchema"() {
        return load2()["TitledMultiSelectEnumSchemaSchema"];
      },
      get "TitledSingleSelectEnumSchemaSchema"() {
        return load2()["TitledSingleSelectEnumSchemaSchema"];
      },
      get "ToolAnnotationsSchema"() {
        return load2()["ToolAnnotationsSchema"];
      },
      get "ToolChoiceSchema"() {
        return load2()["ToolChoiceSchema"];
      },
      get "ToolExecutionSchema"() {
        return load2()["ToolExecutionSchema"];
      },
      get "ToolListChangedNotificationSchema"() {
        return load2()["ToolListChangedNotificationSchema"];
      },
      get "ToolResultContentSchema"() {
        return load2()["ToolResultContentSchema"];
      },
      get "ToolSchema"() {
        return load2()["ToolSchema"];
      },
      get "ToolUseContentSchema"() {
        return load2()["ToolUseContentSchema"];
      },
      get "UnsubscribeRequestParamsSchema"() {
        return load2()["UnsubscribeRequestParamsSchema"];
      },
      get "UnsubscribeRequestSchema"() {
        return load2()["UnsubscribeRequestSchema"];
      },
      get "UntitledMultiSelectEnumSchemaSchema"() {
        return load2()["UntitledMultiSelectEnumSchemaSchema"];
      },
      get "UntitledSingleSelectEnumSchemaSchema"() {
        return load2()["UntitledSingleSelectEnumSchemaSchema"];
      },
      get "UrlElicitationRequiredError"() {
        return load2()["UrlElicitationRequiredError"];
      },
      get "assertCompleteRequestPrompt"() {
        return load2()["assertCompleteRequestPrompt"];
      },
      get "assertCompleteRequestResourceTemplate"() {
        return load2()["assertCompleteRequestResourceTemplate"];
      },
      get "isInitializeRequest"() {
        return load2()["isInitializeRequest"];
      },
      get "isInitializedNotification"() {
        return load2()["isInitializedNotification"];
      },
      get "isJSONRPCError"() {
        return load2()["isJSONRPCError"];
      },
      get "isJSONRPCErrorResponse"() {
        return load2()["isJSONRPCErrorResponse"];
      },
      get "isJSONRPCNotification"() {
        return load2()["isJSONRPCNotification"];
      },
      get "isJSONRPCRequest"() {
        return load2()["isJSONRPCRequest"];
      },
      get "isJSONRPCResponse"() {
        return load2()["isJSONRPCResponse"];
      },
      get "isJSONRPCResultResponse"() {
        return load2()["isJSONRPCResultResponse"];
      },
      get "isTaskAugmentedRequestParams"() {
        return load2()["isTaskAugmentedRequestParams"];
      }
    };
  }
});

// src/rules/broken/plain.ts
function among(...values) {
  return (value) => values.includes(value);
}
function shape(required, optional) {
  const checks = Object.entries({ ...required, ...optional });
  return (value) => isObject(value) && checks.every(([key, check]) => {
    const member2 = field(value, key);
    return member2 === void 0 ? !(key in required) : check(member2);
  });
}
var never, icon, shared, schema, hints, priority, content, PLAIN, isPlainEntry;
var init_plain = __esm({
  "src/rules/broken/plain.ts"() {
    init_json();
    init_checks();
    never = () => false;
    icon = shape({ src: isText }, { mimeType: isText, sizes: listOf(isText), theme: among("light", "dark") });
    shared = { title: isText, description: isText, icons: listOf(icon), _meta: mapOf(() => true) };
    schema = shape(
      { type: among("object") },
      { $schema: isText, properties: mapOf(isObject), required: listOf(isText) }
    );
    hints = {
      title: isText,
      readOnlyHint: isFlag,
      destructiveHint: isFlag,
      idempotentHint: isFlag,
      openWorldHint: isFlag
    };
    priority = (value) => typeof value === "number" && value >= 0 && value <= 1;
    content = {
      ...shared,
      mimeType: isText,
      annotations: shape({}, { audience: listOf(among("user", "assistant")), priority, lastModified: never })
    };
    PLAIN = {
      tools: shape(
        { name: isText, inputSchema: schema },
        {
          ...shared,
          outputSchema: schema,
          annotations: shape({}, hints),
          execution: shape({}, { taskSupport: among("required", "optional", "forbidden") })
        }
      ),
      prompts: shape(
        { name: isText },
        { ...shared, arguments: listOf(shape({ name: isText }, { description: isText, required: isFlag })) }
      ),
      resources: shape({ name: isText, uri: isText }, { ...content, size: Number.isFinite }),
      resourceTemplates: shape({ name: isText, uriTemplate: isText }, content)
    };
    isPlainEntry = (list, entry) => PLAIN[list](entry);
  }
});

// src/rules/broken/sdk.ts
function sdkIssues(list, entry, era) {
  const served = era === "modern" && isObject(entry) ? omit(entry, ["execution"]) : entry;
  const verdict = SCHEMAS[list][era]()["~standard"].validate(served);
  const issues = "issues" in verdict && verdict.issues || [];
  return issues.map(({ path: path15 = [], message }) => ({ keys: path15, reason: message }));
}
function isOwnRule(entry, issue) {
  const [name, keyword] = issue.keys;
  if (isBooleanProperty(entry, issue) || isOutputRoot(issue)) return false;
  return name === "inputSchema" || name === "outputSchema" && keyword !== void 0;
}
function fixFor(entry, issue) {
  if (isBooleanProperty(entry, issue)) return "Give the property a schema object with a `type`, or leave it out.";
  if (isOutputRoot(issue) && field(field(entry, "outputSchema"), "$ref") !== void 0)
    return 'Add `type: "object"` beside the `$ref` at its root.';
  if (isOutputRoot(issue))
    return 'Before 2026-07-28 an output schema needs `type: "object"` at its root. Wrap any other result in an object.';
  const isNull = valueAt(entry, issue) === null && issue.keys.length > 0;
  return `${isNull ? "Leave it out where it has no value" : "Mend it"}. The SDK says ${code(issue.reason)}.`;
}
function rejection(list, entry, issue, era) {
  const path15 = issue.keys.reduce(
    (at2, key) => typeof key === "number" ? itemPath(at2, key) : propertyPath(at2, key),
    ""
  );
  const value = valueAt(entry, issue);
  return {
    rule: "sdk/list-rejected",
    path: path15,
    message: `${path15 ? code(path15) : "An entry"} is ${value === void 0 ? "missing" : literal(value)}. Clients on the official ${LINES[era]} SDK reject the whole of ${code(LISTS[list].method)}.`,
    fix: fixFor(entry, issue)
  };
}
function sdkRejections(list, entry, eras) {
  if (isPlainEntry(list, entry)) return [];
  return eras.flatMap((era, index) => {
    const issues = sdkIssues(list, entry, era).filter((issue) => !isOwnRule(entry, issue));
    if (index === 0) return issues.map((issue) => rejection(list, entry, issue, era));
    return issues.filter((issue) => !isOutputRoot(issue)).map((issue) => ({ ...rejection(list, entry, issue, era), severity: "warning", unsure: true }));
  });
}
var import_client, import_types, SCHEMAS, LINES, valueAt, isBooleanProperty, isOutputRoot;
var init_sdk = __esm({
  "src/rules/broken/sdk.ts"() {
    import_client = __toESM(require_client());
    import_types = __toESM(require_types());
    init_json();
    init_menu();
    init_text();
    init_path();
    init_plain();
    SCHEMAS = {
      tools: { legacy: () => import_types.ToolSchema, modern: () => import_client.specTypeSchemas.Tool },
      prompts: { legacy: () => import_types.PromptSchema, modern: () => import_client.specTypeSchemas.Prompt },
      resources: { legacy: () => import_types.ResourceSchema, modern: () => import_client.specTypeSchemas.Resource },
      resourceTemplates: { legacy: () => import_types.ResourceTemplateSchema, modern: () => import_client.specTypeSchemas.ResourceTemplate }
    };
    LINES = { legacy: "1.x", modern: "2.x" };
    valueAt = (entry, { keys }) => keys.reduce((at2, key) => Array.isArray(at2) ? at2[Number(key)] : field(at2, String(key)), entry);
    isBooleanProperty = (entry, issue) => issue.keys[1] === "properties" && issue.keys.length === 3 && typeof valueAt(entry, issue) === "boolean";
    isOutputRoot = ({ keys }) => keys.join() === "outputSchema,type";
  }
});

// src/rules/broken/lint.ts
var OWN_FAULTS, entryFaults, brokenParts;
var init_lint2 = __esm({
  "src/rules/broken/lint.ts"() {
    init_json();
    init_menu();
    init_entries2();
    init_fault();
    init_headers();
    init_menu2();
    init_schemas();
    init_sdk();
    OWN_FAULTS = {
      tools: (tool, menu) => [
        ...rootFaults(tool),
        ...schemaFaults("input", field(tool, "inputSchema"), assumedDraft(menu)),
        ...schemaFaults("output", field(tool, "outputSchema"), assumedDraft(menu)),
        ...dialectFaults(tool),
        ...headerFaults(tool, menu),
        ...annotationFaults(tool)
      ],
      prompts: promptFaults,
      resources: resourceFaults,
      resourceTemplates: templateFaults
    };
    entryFaults = (list, entry, menu) => [
      ...isObject(entry) ? OWN_FAULTS[list](entry, menu) : [],
      ...sdkRejections(list, entry, erasOf(menu))
    ];
    brokenParts = ({ menu, server }) => {
      const all2 = [
        ...menuFaults(menu).map((fault) => ({ ...fault, subject: { kind: "server", name: server } })),
        ...LIST_NAMES.flatMap((list) => [
          ...nameClashes(list, menu[list] ?? []),
          ...(menu[list] ?? []).flatMap((entry) => {
            const subject = { kind: LISTS[list].kind, name: nameOf(list, entry) };
            return entryFaults(list, entry, menu).map((fault) => ({ ...fault, subject }));
          })
        ])
      ];
      const distinct2 = /* @__PURE__ */ new Map();
      for (const fault of all2) {
        const key = JSON.stringify([fault.rule, fault.subject, fault.path]);
        if (!distinct2.has(key) || distinct2.get(key)?.severity && !fault.severity) distinct2.set(key, fault);
      }
      return [...distinct2.values()];
    };
  }
});

// elsewhere:src/menu/canonical
var canonicalEntry, canonicalMenu, sortEntries;
var init_canonical = __esm({
  "elsewhere:src/menu/canonical"() {
    ({ canonicalEntry, canonicalMenu, sortEntries } = require("./engine.cjs")["src/menu/canonical.ts"]());
  }
});

// src/rules/cache.ts
function sharedPrivately(server, menu, others) {
  return (menu.publicLists ?? []).flatMap((list) => {
    const entries = sortEntries(list, menu[list] ?? []);
    const [other] = [...others].find(([, { [list]: theirs }]) => theirs && !sameJson(entries, sortEntries(list, theirs))) ?? [];
    if (other === void 0) return [];
    const path15 = LISTS[list].method;
    return {
      rule: "cache/public-varies",
      subject: { kind: "server", name: server },
      path: path15,
      message: `${code(path15)} is marked \`cacheScope: public\`, and differs under the credentials of ${code(other)}. A shared cache may hand one caller's list to another.`,
      fix: "Mark it `private`."
    };
  });
}
var init_cache = __esm({
  "src/rules/cache.ts"() {
    init_canonical();
    init_json();
    init_menu();
    init_text();
  }
});

// src/rules/catalog/lint.ts
var ABOUT_CLIENTS, inOperations;
var init_lint3 = __esm({
  "src/rules/catalog/lint.ts"() {
    init_json();
    init_menu();
    ABOUT_CLIENTS = [
      "sdk/list-rejected",
      "tool/input-not-object",
      "tool/header-invalid",
      "text/cut",
      "text/instruction-buried",
      "annotation/write-unmarked"
    ];
    inOperations = (linters) => (specimen) => {
      const { tools = [], catalog = [] } = specimen.menu;
      const inMenu = new Set(tools.map((tool) => nameOf("tools", tool)));
      const operations = catalog.filter((entry) => !inMenu.has(nameOf("tools", entry)));
      const judged = new Set(
        operations.filter((entry) => field(entry, "inputSchema")).map((entry) => nameOf("tools", entry))
      );
      if (!judged.size) return [];
      const pooled = { ...specimen, routes: [], menu: { ...specimen.menu, tools: [...tools, ...operations] } };
      return linters.flatMap((lint) => lint(pooled)).filter(
        ({ rule, subject }) => subject.kind === "tool" && judged.has(subject.name) && !ABOUT_CLIENTS.includes(rule)
      );
    };
  }
});

// src/rules/clients/schemas.ts
function rootBreaches({ document }) {
  const { root } = document;
  const found2 = ROOT_KEYWORDS.filter((keyword) => document.read(root, keyword) !== void 0);
  const bytes = new TextEncoder().encode(JSON.stringify(root)).length;
  return [
    {
      rule: "client/root-combinator",
      path: "inputSchema",
      message: `The input schema has ${listed(found2.map((keyword) => code(keyword)))} at its root.`,
      fix: "List all parameters under `properties`, say in the description which go together, and check that in the handler.",
      breaks: (limit2) => found2.some((keyword) => uses(keyword)(limit2))
    },
    {
      rule: "client/properties-missing",
      path: "inputSchema",
      message: "The input schema has no `properties`.",
      fix: 'Add `"properties": {}`.',
      breaks: () => root.properties === void 0 && !found2.length
    },
    {
      rule: "client/schema-size",
      path: "inputSchema",
      message: "The input schema has too many bytes to reach the model whole.",
      fix: "Drop unused `$defs`, shorten the descriptions in it, or split the tool.",
      breaks: exceeds(bytes)
    }
  ];
}
function parameterBreaches(name, schema2, menu) {
  return [
    {
      rule: "client/property-key",
      path: name,
      message: `${code(name)} is a parameter name that some clients refuse.`,
      fix: "Use at most 64 ASCII letters, digits and `_`, and start with a letter.",
      breaks: mismatches(name)
    },
    {
      rule: "client/boolean-schema",
      path: name,
      message: `${code(name)} has a boolean for its schema.`,
      fix: "Give it a schema object with a `type`, or leave it out.",
      // In the legacy era the SDK itself rejects it.
      breaks: () => typeof schema2 === "boolean" && !erasOf(menu).includes("legacy")
    }
  ];
}
function siteBreaches(site, draft) {
  const { node, path: path15 } = site;
  const breaches = [];
  const add = (rule, predicate, fix, breaks) => breaches.push({ rule, path: path15, message: `${placeOf3(site)} ${predicate}.`, fix, breaks });
  if ([node.type].flat().includes("array") && node.items === void 0 && site.role !== "condition") {
    const fix = node.prefixItems ? "Add `items` beside `prefixItems`." : "Say with `items` what it holds.";
    add("client/items-missing", "is an array with no `items`", fix);
  }
  if (isOlderSpelling(draft, "items", node.items)) {
    const fix = "Make `items` one schema, with `minItems` and `maxItems`; or use an object with named fields.";
    add("client/older-spelling", "is a tuple with a list as `items`, which 2020-12 does not allow", fix);
  } else if (["exclusiveMinimum", "exclusiveMaximum"].some((keyword) => isOlderSpelling(draft, keyword, node[keyword]))) {
    add(
      "client/older-spelling",
      "has a boolean as an exclusive bound, which 2020-12 does not allow",
      "Declare a later dialect, and give the bound as a number."
    );
  }
  const repeated = repeats(Array.isArray(node.enum) ? node.enum.map(stableText) : []).map(([text]) => code(text, 80));
  if (repeated.length)
    add("client/enum-duplicate", `lists ${listed(repeated)} more than once in its \`enum\``, "List each value once.");
  if (typeof node.pattern === "string" && hasRichSyntax(node.pattern) && !flawOfPattern(node.pattern))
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
      exceeds(node.description.length)
    );
  return breaches;
}
function hasRichSyntax(pattern) {
  const tokens = pattern.match(/\\[pP]\{|\\.|\(\?<?[=!]/gs) ?? [];
  return tokens.some((token) => token.length > 2);
}
function keywordBreaches(sites) {
  return UNSUPPORTED.flatMap((keyword) => {
    const { words: words3 = code(keyword), isRefused = () => true } = REFUSED_USES[keyword] ?? {};
    const site = sites.find(({ node }) => node[keyword] !== void 0 && isRefused(node));
    if (!site) return [];
    return [
      {
        rule: "client/keyword-unsupported",
        path: `inputSchema.${keyword}`,
        message: `The input schema uses ${words3}.`,
        fix: `Write it another way${site.path ? `, starting at ${code(site.path)}` : ""}, or have the client send \`parametersJsonSchema\`.`,
        breaks: uses(keyword)
      }
    ];
  });
}
function strictBreaches({ document, sites }) {
  const isLoose = ({ node }) => {
    const required = new Set(document.list(node, "required"));
    const hasOptional = document.entries(node, "properties").some(([name]) => !required.has(name));
    return hasOptional || [node.type].flat().includes("object") && node.additionalProperties !== false;
  };
  if (!sites.some(isLoose)) return [];
  return [
    {
      rule: "client/not-strict",
      path: "inputSchema",
      message: "The input schema has an optional property or an open object, which strict mode refuses.",
      fix: "Give every object `additionalProperties: false`, require all of its properties, and allow `null` for the optional ones."
    }
  ];
}
function inputBreaches(schema2, menu) {
  const outline = outlineOf(schema2);
  const draft = draftOf(schema2, assumedDraft(menu)) ?? "draft-04";
  return [
    ...rootBreaches(outline),
    ...outline.document.entries(schema2, "properties").flatMap(([name, value]) => parameterBreaches(name, value, menu)),
    ...outline.sites.flatMap((site) => siteBreaches(site, draft)),
    ...keywordBreaches(outline.sites),
    ...strictBreaches(outline)
  ];
}
function schemaBreaches({ inputSchema, outputSchema }, menu) {
  const dialect = {
    rule: "client/output-dialect",
    path: "outputSchema.$schema",
    message: "The output schema declares draft-07.",
    fix: "Drop `$schema`, or declare 2020-12.",
    breaks: () => textField(outputSchema, "$schema")?.includes("draft-07") === true
  };
  const isSound = isObject(inputSchema) && field(inputSchema, "type") === "object";
  return [...isSound ? inputBreaches(inputSchema, menu) : [], dialect];
}
var keywordsOf, ROOT_KEYWORDS, UNSUPPORTED, REFUSED_USES, placeOf3;
var init_schemas2 = __esm({
  "src/rules/clients/schemas.ts"() {
    init_json();
    init_text();
    init_regex();
    init_syntax();
    init_outline();
    init_fault();
    init_menu2();
    init_limits2();
    keywordsOf = (limits) => [...new Set(limits.flatMap(({ keywords = [] }) => keywords))];
    ROOT_KEYWORDS = keywordsOf(LIMITS["client/root-combinator"]);
    UNSUPPORTED = keywordsOf(LIMITS["client/keyword-unsupported"]);
    REFUSED_USES = {
      type: { words: "a list as `type`", isRefused: ({ type }) => Array.isArray(type) },
      enum: {
        words: "an `enum` with a value that is empty or no string",
        isRefused: (node) => Array.isArray(node.enum) && node.enum.some((item) => typeof item !== "string" || !item)
      },
      properties: {
        words: "`properties` on what is no object",
        isRefused: ({ type }) => typeof type === "string" && type !== "object"
      }
    };
    placeOf3 = ({ path: path15 }) => path15 ? code(path15) : "The input schema";
  }
});

// src/rules/clients/lint.ts
function nameBreaches(name, server = "") {
  const room = ({ most: most2 = 0, prefix = "" }) => most2 - prefix.replace("<server>", () => server).length;
  const isTooLong = (limit2) => name.length > room(limit2);
  const broken = LIMITS["client/name-length"].filter(isTooLong);
  const most = Math.min(...broken.map(room));
  const isPrefixed = server && broken.some(({ prefix }) => prefix);
  return [
    {
      rule: "client/name-characters",
      path: "name",
      message: `${code(name)} has a name that some clients refuse.`,
      fix: "Use only ASCII letters, digits, `_` and `-`, and start with a letter.",
      breaks: mismatches(name)
    },
    {
      rule: "client/name-length",
      path: "name",
      message: `${code(name)} has too long a name${isPrefixed ? `, once clients put ${code(server)} before it` : ""}.`,
      fix: most > 0 ? `Keep it to ${count(most, "character")}${isPrefixed ? ", or shorten the server's name" : ""}.` : "Shorten the server's name.",
      breaks: isTooLong
    }
  ];
}
function descriptionBreaches(tool, { clients, thresholds }) {
  const text = textField(tool, "description") ?? " ";
  const { length } = text;
  const path15 = "description";
  if (!length)
    return [
      { rule: "client/description-empty", path: path15, message: "The description is empty.", fix: "Say what the tool does." }
    ];
  const rule = "client/description-length";
  const breaks = (limit2) => exceeds(length)(limit2) && (length <= thresholds.description || clients.includes(limit2.client));
  const fix = "Shorten it, and move the detail to the parameters or a resource.";
  return [{ rule, path: path15, message: "The description has too many characters for some clients.", fix, breaks, text }];
}
function listBreaches({ menu: { tools = [], paged } }) {
  const tooMany = {
    rule: "client/tool-count",
    message: `The server has ${count(tools.length, "tool")}, more than some clients take.`,
    fix: "Merge tools, or offer them in sets that a user switches on. The limits count the tools of all servers together.",
    breaks: exceeds(tools.length)
  };
  const paging = {
    rule: "client/paging",
    path: "paged",
    message: "The list of tools comes in pages, and not every client reads past the first.",
    fix: "Serve all tools in one page."
  };
  return paged?.includes("tools") ? [tooMany, paging] : [tooMany];
}
function instructionsBreach({ menu: { instructions } }) {
  const rule = "client/instructions-length";
  const text = typeof instructions === "string" ? instructions : "";
  const message = "The instructions have too many characters for some clients.";
  return { rule, message, fix: "Shorten them, and put what matters most first.", breaks: exceeds(text.length), text };
}
function cutOf(text, broken) {
  const cuts = broken.flatMap(({ effect, most }) => effect === "cut" && most || []);
  return text && cuts.length ? ` The cut falls after ${lastRead(text, Math.min(...cuts))}.` : "";
}
function observe(subject, breach, clients) {
  const { breaks = () => true, message, text, ...rest } = breach;
  const broken = inForce(breach.rule, clients).filter(breaks);
  if (!broken.length) return [];
  const severity = broken.some(({ client, optIn }) => !optIn && clients.includes(client)) ? "error" : severityOf(broken);
  return [{ ...rest, subject, severity, message: `${message} ${harmOf(broken)}${cutOf(text, broken)}` }];
}
var inForce, clientRefusals;
var init_lint4 = __esm({
  "src/rules/clients/lint.ts"() {
    init_json();
    init_text();
    init_cuts();
    init_limits2();
    init_rules7();
    init_schemas2();
    inForce = (rule, clients) => LIMITS[rule].filter(({ client, onlyNamed }) => !onlyNamed || clients.includes(client));
    clientRefusals = (specimen) => {
      const { menu, server, prefix, clients } = specimen;
      const about3 = (kind, name, breaches) => breaches.flatMap((breach) => observe({ kind, name }, breach, clients));
      const all2 = [
        ...about3("server", server, listBreaches(specimen)),
        ...about3("instructions", "instructions", [instructionsBreach(specimen)]),
        ...(menu.tools ?? []).filter(isObject).flatMap((tool) => {
          const { name } = tool;
          if (typeof name !== "string") return [];
          return about3("tool", name, [
            ...nameBreaches(name, prefix),
            ...descriptionBreaches(tool, specimen),
            ...schemaBreaches(tool, menu)
          ]);
        })
      ];
      return [...new Map(all2.map((found2) => [JSON.stringify([found2.rule, found2.subject, found2.path]), found2])).values()];
    };
  }
});

// src/rules/lint.ts
var STANDS_FOR, keyOf2, lintMenu;
var init_lint5 = __esm({
  "src/rules/lint.ts"() {
    init_lint();
    init_lint2();
    init_lint4();
    STANDS_FOR = {
      "client/description-empty": "tool/description-missing",
      "client/description-length": "text/cut",
      "client/instructions-length": "text/cut"
    };
    keyOf2 = ({ subject }, rule) => JSON.stringify([rule, subject.kind, subject.name]);
    lintMenu = (specimen) => {
      const refusals = clientRefusals(specimen);
      const errors = refusals.filter(({ severity }) => severity === "error");
      const told = new Set(errors.map((error2) => keyOf2(error2, STANDS_FOR[error2.rule])));
      const hurdles = agentHurdles(specimen).filter((hurdle) => !told.has(keyOf2(hurdle, hurdle.rule)));
      return [...brokenParts(specimen), ...refusals, ...hurdles];
    };
  }
});

// src/jobs/faults.ts
var faults_exports2 = {};
__export(faults_exports2, {
  faultsAmong: () => faultsAmong,
  faultsOf: () => faultsOf
});
function faultsOf(menu, { name, lint }, ownName = menu.ownName) {
  const specimen = { ...lint, menu, server: name, prefix: name === DEFAULT_SERVER ? ownName : withoutProfile(name) };
  return [...lintMenu(specimen), ...inOperations([brokenParts, agentHurdles])(specimen)];
}
function withoutCredentials({ name, target }) {
  const { package: request, command = request ? [request.spec, ...request.args] : "", url = "", env, headers } = target;
  const settings = Object.entries({ ...env, ...headers }).filter(([key]) => !isSecretName(key));
  return [withoutProfile(name), command, url, Object.fromEntries(settings), target.clientCapabilities];
}
function faultsAmong(server, servers, menus, ownName) {
  const menu = menus.get(server.name);
  if (!menu) return [];
  const twins = servers.filter(
    (other) => other !== server && sameJson(withoutCredentials(other), withoutCredentials(server))
  );
  const others = new Map([...menus].filter(([name]) => twins.some((twin) => twin.name === name)));
  return [...faultsOf(menu, server, ownName), ...sharedPrivately(server.name, menu, others)];
}
var init_faults2 = __esm({
  "src/jobs/faults.ts"() {
    init_config();
    init_json();
    init_secrets();
    init_lint();
    init_lint2();
    init_cache();
    init_lint3();
    init_lint5();
  }
});

// lazy:smol-toml
var require_smol_toml = __commonJS({
  "lazy:smol-toml"(exports2, module2) {
    var library;
    var load2 = () => library ??= require("./vendor/smol-toml.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load2().default;
      },
      get "TomlDate"() {
        return load2()["TomlDate"];
      },
      get "TomlError"() {
        return load2()["TomlError"];
      },
      get "parse"() {
        return load2()["parse"];
      },
      get "stringify"() {
        return load2()["stringify"];
      }
    };
  }
});

// src/repo/manifest.ts
async function load(read, file) {
  const bytes = await read(file);
  try {
    return bytes && (file.endsWith(".json") ? JSON.parse(decode(bytes)) : (0, import_smol_toml.parse)(decode(bytes)));
  } catch {
    throw new UsageError(`${import_node_path7.default.basename(import_node_path7.default.dirname(file))}/${import_node_path7.default.basename(file)} does not parse. Fix its syntax.`);
  }
}
async function workspaceVersion(read, folder, root) {
  for (const above of foldersUp(folder, root)) {
    const version = textField(at(await load(read, import_node_path7.default.join(above, "Cargo.toml")), "workspace", "package"), "version");
    if (version) return version;
  }
  return void 0;
}
async function readManifest(read, file, root) {
  const content2 = await load(read, file);
  if (content2 === void 0) return void 0;
  const tables = [
    content2,
    at(content2, "project"),
    at(content2, "tool", "poetry"),
    at(content2, "package"),
    at(content2, "workspace", "package")
  ];
  const first = (key) => tables.map((table) => textField(table, key)).find(Boolean);
  const inherits = at(content2, "package", "version", "workspace") === true;
  const version = inherits ? await workspaceVersion(read, import_node_path7.default.dirname(file), root) : first("version");
  const isPlaceholder = version !== void 0 && /^0\.0\.0($|[-+.])/.test(version);
  const hasMembers = Boolean(at(content2, "workspaces") ?? at(content2, "tool", "uv", "workspace"));
  return { file, name: first("name"), version: isPlaceholder ? void 0 : version, hasMembers };
}
var import_node_path7, import_smol_toml, MANIFESTS2, at;
var init_manifest = __esm({
  "src/repo/manifest.ts"() {
    import_node_path7 = __toESM(require("node:path"));
    import_smol_toml = __toESM(require_smol_toml());
    init_decode();
    init_errors();
    init_json();
    init_files();
    MANIFESTS2 = ["package.json", "pyproject.toml", "Cargo.toml"];
    at = (value, ...keys) => keys.reduce(field, value);
  }
});

// lazy:yaml
var require_yaml = __commonJS({
  "lazy:yaml"(exports2, module2) {
    var library;
    var load2 = () => library ??= require("./vendor/yaml.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load2();
      },
      get "Composer"() {
        return load2()["Composer"];
      },
      get "Document"() {
        return load2()["Document"];
      },
      get "Schema"() {
        return load2()["Schema"];
      },
      get "YAMLError"() {
        return load2()["YAMLError"];
      },
      get "YAMLParseError"() {
        return load2()["YAMLParseError"];
      },
      get "YAMLWarning"() {
        return load2()["YAMLWarning"];
      },
      get "Alias"() {
        return load2()["Alias"];
      },
      get "isAlias"() {
        return load2()["isAlias"];
      },
      get "isCollection"() {
        return load2()["isCollection"];
      },
      get "isDocument"() {
        return load2()["isDocument"];
      },
      get "isMap"() {
        return load2()["isMap"];
      },
      get "isNode"() {
        return load2()["isNode"];
      },
      get "isPair"() {
        return load2()["isPair"];
      },
      get "isScalar"() {
        return load2()["isScalar"];
      },
      get "isSeq"() {
        return load2()["isSeq"];
      },
      get "Pair"() {
        return load2()["Pair"];
      },
      get "Scalar"() {
        return load2()["Scalar"];
      },
      get "YAMLMap"() {
        return load2()["YAMLMap"];
      },
      get "YAMLSeq"() {
        return load2()["YAMLSeq"];
      },
      get "CST"() {
        return load2()["CST"];
      },
      get "Lexer"() {
        return load2()["Lexer"];
      },
      get "LineCounter"() {
        return load2()["LineCounter"];
      },
      get "Parser"() {
        return load2()["Parser"];
      },
      get "parse"() {
        return load2()["parse"];
      },
      get "parseAllDocuments"() {
        return load2()["parseAllDocuments"];
      },
      get "parseDocument"() {
        return load2()["parseDocument"];
      },
      get "stringify"() {
        return load2()["stringify"];
      },
      get "visit"() {
        return load2()["visit"];
      },
      get "visitAsync"() {
        return load2()["visitAsync"];
      }
    };
  }
});

// elsewhere:src/npm/spec
var isPackageSpec, isTarball, parseSpec;
var init_spec = __esm({
  "elsewhere:src/npm/spec"() {
    ({ isPackageSpec, isTarball, parseSpec } = require("./engine.cjs")["src/npm/spec.ts"]());
  }
});

// src/repo/entry.ts
var entry_exports = {};
__export(entry_exports, {
  cargoFiles: () => cargoFiles,
  consoleScript: () => consoleScript,
  entryOf: () => entryOf,
  moduleFiles: () => moduleFiles,
  packageScript: () => packageScript,
  wordsOf: () => wordsOf2
});
function sourceOf(file) {
  const parts = file.split(import_node_path8.default.sep);
  const at2 = parts.findLastIndex((part) => BUILT.test(part));
  const [folder, rest] = [parts.slice(0, at2).join(import_node_path8.default.sep), parts.slice(at2 + 1).join(import_node_path8.default.sep)];
  const stems = at2 < 0 || !/\.[cm]?js$/.test(file) ? [] : ["src", "."].map((src) => import_node_path8.default.join(folder, src, rest));
  const sources = stems.flatMap((stem2) => ["ts", "mts", "cts", "tsx", "js"].map((end) => stem2.replace(/\w+$/, end)));
  return [...sources, file].filter(isFile).slice(0, 1);
}
function moduleFiles(folder, module2) {
  const stems = [".", "src"].map((src) => import_node_path8.default.join(folder, src, ...module2.split(".")));
  const inside3 = ["__main__.py", "__init__.py", "server.py"];
  return stems.flatMap((stem2) => [`${stem2}.py`, ...inside3.map((name) => import_node_path8.default.join(stem2, name))]).filter(isFile);
}
function packageScript(folder, name) {
  try {
    const { scripts } = JSON.parse(textOf(import_node_path8.default.join(folder, "package.json")));
    return typeof scripts?.[name] === "string" ? scripts[name] : void 0;
  } catch {
    return void 0;
  }
}
function consoleScript(folder, name) {
  const lines = textOf(import_node_path8.default.join(folder, "pyproject.toml")).matchAll(/^"?([\w.-]+)"?\s*=\s*["']([\w.]+):[\w.]+["']/gm);
  return Array.from(lines).find((line) => line[1] === name)?.[2];
}
function goFiles(folder, name) {
  const module2 = /^module\s+(\S+)/m.exec(textOf(import_node_path8.default.join(folder, "go.mod")))?.[1];
  const isOwn = module2 !== void 0 && `${name}/`.startsWith(`${module2}/`);
  const home = import_node_path8.default.resolve(folder, isOwn ? `.${name.slice(module2.length)}` : name);
  const names2 = /* @__PURE__ */ new Set(["doc", "main", import_node_path8.default.basename(home), "server"]);
  return [...names2].map((stem2) => import_node_path8.default.join(home, `${stem2}.go`)).filter(isFile);
}
function cargoFiles(folder, words3) {
  const end = words3.indexOf("--");
  const own = (end < 0 ? words3 : words3.slice(0, end)).flatMap((word) => word.split("="));
  const option = (...flags) => own.find((_, index) => flags.includes(own[index - 1] ?? ""));
  const root = import_node_path8.default.dirname(import_node_path8.default.resolve(folder, option("--manifest-path") ?? "Cargo.toml"));
  const [member2, bin, example] = [option("-p", "--package"), option("--bin"), option("--example")];
  const isNamed = (crate2, name) => Array.from(textOf(import_node_path8.default.join(crate2, "Cargo.toml")).matchAll(/^name\s*=\s*["'](.+?)["']/gm)).some(
    (line) => line[1] === name
  );
  const crate = member2 ? [root, import_node_path8.default.join(root, member2), import_node_path8.default.join(root, "crates", member2)].find((each) => isNamed(each, member2)) : root;
  if (crate === void 0) return [];
  const stem2 = example ? `examples/${example}` : bin && `src/bin/${bin}`;
  const isMain = !example && (!bin || isNamed(crate, bin));
  const files = [...stem2 ? [`${stem2}.rs`, `${stem2}/main.rs`] : [], ...isMain ? ["src/main.rs"] : []];
  return files.map((file) => import_node_path8.default.join(crate, file)).filter(isFile).slice(0, 1);
}
function entryOf(command, cwd, depth = 0) {
  const words3 = wordsOf2(command);
  let folder = cwd;
  const filesAt = (word, before, earlier) => {
    if (before === "-m") return moduleFiles(folder, word);
    const script = word.replace(/(?<=\.py):\w+$/, "");
    if (SCRIPT.test(script)) return sourceOf(import_node_path8.default.resolve(folder, script));
    const follows = (program) => earlier.some((each) => import_node_path8.default.basename(each, ".exe") === program);
    if (follows("go") && earlier.includes("run")) return goFiles(folder, word);
    if (follows("cargo") && word === "run") return cargoFiles(folder, words3.slice(earlier.length));
    const inner = depth < 3 && earlier.some((each) => RUNNERS.test(each)) ? packageScript(folder, word) : void 0;
    if (inner) return entryOf(inner, folder, depth + 1).files;
    const module2 = consoleScript(folder, import_node_path8.default.basename(word));
    return module2 ? moduleFiles(folder, module2) : [];
  };
  let found2 = [];
  for (const [index, word] of words3.entries()) {
    const before = words3[index - 1] ?? "";
    if (word === "&&") found2 = [];
    else if (found2.length || PRELOADS.includes(before)) continue;
    else if (MOVES.includes(before)) folder = import_node_path8.default.resolve(folder, word);
    else found2 = filesAt(word, before, words3.slice(0, index));
  }
  return { files: found2, folder };
}
var import_node_fs7, import_node_path8, SCRIPT, BUILT, MOVES, PRELOADS, RUNNERS, textOf, wordsOf2;
var init_entry = __esm({
  "src/repo/entry.ts"() {
    import_node_fs7 = __toESM(require("node:fs"));
    import_node_path8 = __toESM(require("node:path"));
    init_files();
    SCRIPT = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|sh)$/;
    BUILT = /^(?:dist|build|out|lib)$/;
    MOVES = ["cd", "--directory", "--project", "--prefix", "--cwd", "--dir", "-C"];
    PRELOADS = ["-r", "--require", "--import", "--loader", "--config"];
    RUNNERS = /^(?:npm|pnpm|yarn|bun)$/;
    textOf = (file) => isFile(file) ? import_node_fs7.default.readFileSync(file, "utf8") : "";
    wordsOf2 = (command) => typeof command === "string" ? (command.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(/["']/g, "")) : command;
  }
});

// src/repo/launch.ts
function skipOptions(invocation, options) {
  const [word = "", ...rest] = invocation.words;
  const [name = "", inline2] = word.split(/=(.*)/s);
  if (options.flags?.test(name)) return skipOptions({ ...invocation, words: rest }, options);
  const [value = "", ...words3] = inline2 === void 0 ? rest : [inline2, ...rest];
  if (options.valued?.test(name)) return skipOptions({ ...invocation, words: words3 }, options);
  const folder = import_node_path9.default.resolve(invocation.folder, value);
  return options.folder?.test(name) && isFolder(folder) ? skipOptions({ words: words3, folder }, options) : invocation;
}
function skipSubcommand(invocation, subcommand, options) {
  const { words: words3, folder } = skipOptions(invocation, options);
  return skipOptions({ words: subcommand.test(words3[0] ?? "") ? words3.slice(1) : words3, folder }, options);
}
function sourceFile({ words: [word = ""], folder }) {
  const file = import_node_path9.default.resolve(folder, word);
  return !word.startsWith("-") && SOURCE_FILE.test(word) && isFile(file) ? file : void 0;
}
function nodeFile(invocation) {
  const { words: words3, folder } = invocation;
  const named = words3[0] && import_node_path9.default.resolve(folder, words3[0]);
  return sourceFile(invocation) ?? (named ? [`${named}.js`, import_node_path9.default.join(named, "package.json")].find(isFile) : void 0);
}
function pythonFile(invocation) {
  const [option, module2 = ""] = invocation.words;
  return option === "-m" ? moduleFiles(invocation.folder, module2)[0] : sourceFile(invocation);
}
function packageManagerFile(program, invocation, depth) {
  const start = skipSubcommand(invocation, /^run(?:-script)?$/, NPM);
  const [name = "", ...rest] = start.words;
  if (name === "exec") return launchedBy(skipSubcommand({ ...start, words: rest }, /^--$/, NPM), depth);
  const { words: words3, folder } = skipOptions({ ...start, words: rest }, program === "npm" ? NPM : {});
  if (program === "npm" && words3.length && words3[0] !== "--") return void 0;
  const script = packageScript(folder, name);
  if (script !== void 0) return launchedFile(script, folder, depth + 1);
  return program === "npm" ? void 0 : launchedBy(start, depth);
}
function launchedBy({ words: [first = "", ...words3], folder }, depth) {
  const rest = { words: words3, folder };
  const program = import_node_path9.default.basename(first).replace(/\.(?:exe|cmd)$/, "");
  if (/^(?:\w+=|(?:env|exec|cross-env)$)/.test(first)) return launchedBy(rest, depth);
  if (/^(?:node|tsx|ts-node|deno)$/.test(program)) return nodeFile(skipSubcommand(rest, /^run$/, NODE));
  if (/^python[\d.]*$/.test(program)) return pythonFile(skipOptions(rest, PYTHON));
  if (/^(?:npm|pnpm|yarn|bun)$/.test(program)) return packageManagerFile(program, rest, depth);
  if (/^(?:npx|bunx)$/.test(program)) return launchedBy(skipOptions(rest, NPM), depth);
  if (/^(?:uv|poetry|pdm)$/.test(program)) {
    const inner = skipSubcommand(rest, /^run$/, UV);
    return pythonFile(inner) ?? launchedBy(inner, depth);
  }
  if (program === "cargo") return words3[0] === "run" ? cargoFiles(folder, words3)[0] : void 0;
  const module2 = consoleScript(folder, program);
  return module2 ? moduleFiles(folder, module2)[0] : sourceFile({ words: [first], folder });
}
function launchedFile(command, cwd, depth = 0) {
  if (typeof command !== "string") return launchedBy({ words: command, folder: cwd }, depth);
  const steps = command.trim().split("&&");
  if (depth > DEEPEST_SCRIPT || steps.some((step) => /[;|&`()\n]/.test(step))) return void 0;
  let folder = cwd;
  for (const [program, target = ""] of steps.slice(0, -1).map(wordsOf2)) {
    if (program === "cd" || program === "pushd") folder = import_node_path9.default.resolve(folder, target);
  }
  return launchedBy({ words: wordsOf2(steps.at(-1) ?? ""), folder }, depth);
}
var import_node_fs8, import_node_path9, NODE, PYTHON, NPM, UV, SOURCE_FILE, DEEPEST_SCRIPT, isFolder;
var init_launch = __esm({
  "src/repo/launch.ts"() {
    import_node_fs8 = __toESM(require("node:fs"));
    import_node_path9 = __toESM(require("node:path"));
    init_entry();
    init_files();
    NODE = {
      flags: /^(?:--(?:no-[\w-]+|trace-[\w-]+|enable-source-maps|experimental-[\w-]*(?:types|modules)|allow-\w+|stdio|esm)|-A)$/,
      valued: /^(?:-r|--(?:require|import|loader|env-file(?:-if-exists)?|conditions|tsconfig|max-old-space-size))$/
    };
    PYTHON = { flags: /^-[uBEOsq]+$/, valued: /^-[WX]$/ };
    NPM = {
      flags: /^(?:-[sqy]|--(?:silent|quiet|yes|no-install))$/,
      valued: /^--loglevel$/,
      folder: /^(?:-[Cw]|--(?:prefix|dir|cwd|workspace))$/
    };
    UV = {
      flags: /^(?:-q|--(?:quiet|frozen|locked|no-sync|no-dev|offline|all-extras))$/,
      valued: /^--(?:env-file|extra|group|python|with)$/,
      folder: /^--directory$/
    };
    SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py)$/;
    DEEPEST_SCRIPT = 5;
    isFolder = (place) => import_node_fs8.default.existsSync(place) && import_node_fs8.default.statSync(place).isDirectory();
  }
});

// src/jobs/server-manifest.ts
function ownEntryFile({ command, cwd, workspace }) {
  const launched = command === void 0 ? void 0 : launchedFile(command, cwd);
  if (launched === void 0) return void 0;
  const relative = pathFrom(import_node_fs9.default.realpathSync(workspace), import_node_fs9.default.realpathSync(launched));
  const file = import_node_path10.default.resolve(workspace, relative);
  return isInside(workspace, file) && !/(^|\/)(node_modules|\.?venv)\//.test(relative) ? file : void 0;
}
function hasPnpmMembers(folder) {
  const content2 = readIfPresent(import_node_path10.default.join(folder, "pnpm-workspace.yaml"), "pnpm-workspace.yaml");
  const members = content2 && field((0, import_yaml.parse)(content2.toString()), "packages");
  return Array.isArray(members) && members.some((member2) => member2 !== ".");
}
async function nearestManifest(entry, workspace) {
  for (const folder of foldersUp(import_node_path10.default.dirname(entry), workspace)) {
    const all2 = await Promise.all(MANIFESTS2.map((name) => readManifest(readHere, import_node_path10.default.join(folder, name), workspace)));
    const found2 = all2.filter((each) => Boolean(each?.name ?? each?.version));
    const hasMembers = all2.some((each) => each?.hasMembers) || hasPnpmMembers(folder);
    if (hasMembers && !entry.endsWith(".rs")) return void 0;
    if (!found2.length) continue;
    const usual = found2.find(({ file }) => import_node_path10.default.basename(file) === usualManifest(entry));
    return usual ?? (found2.length === 1 ? found2.find(({ file }) => !file.endsWith(".json")) : void 0);
  }
  return void 0;
}
async function findServerManifest({ manifest, target }) {
  const { workspace, package: request } = target;
  if (manifest !== void 0) {
    const named = isInside(workspace, manifest) ? await readManifest(readHere, manifest, workspace) : void 0;
    if (named) return named;
    throw new UsageError(`${pathFrom(workspace, manifest)}: the configured manifest is not in the repository.`);
  }
  const source2 = request && parseSpec(request.spec);
  if (source2 && "path" in source2 && !isTarball(source2.path))
    return readManifest(readHere, import_node_path10.default.resolve(request.from, source2.path, "package.json"), workspace);
  const entry = ownEntryFile(target);
  return entry === void 0 ? void 0 : nearestManifest(entry, workspace);
}
var import_node_fs9, import_node_path10, import_yaml, readHere, usualManifest;
var init_server_manifest = __esm({
  "src/jobs/server-manifest.ts"() {
    import_node_fs9 = __toESM(require("node:fs"));
    import_node_path10 = __toESM(require("node:path"));
    import_yaml = __toESM(require_yaml());
    init_errors();
    init_spec();
    init_files();
    init_launch();
    init_manifest();
    init_json();
    readHere = (file) => Promise.resolve(readIfPresent(file, file));
    usualManifest = (file) => file.endsWith(".py") ? "pyproject.toml" : file.endsWith(".rs") ? "Cargo.toml" : "package.json";
  }
});

// src/jobs/release.ts
var release_exports = {};
__export(release_exports, {
  UncertainManifestError: () => UncertainManifestError,
  findRelease: () => findRelease,
  isAnothersRelease: () => isAnothersRelease,
  releasedBy: () => releasedBy
});
async function taggedRelease(workspace, base, names2) {
  const head = tagFor(releaseTags(await tagsOf(workspace, "--points-at", "HEAD")), names2);
  if (!head) return void 0;
  const previous = releaseTags(await tagsOf(workspace, "--merged", base)).find(({ prefix }) => prefix === head.prefix);
  return previous && { before: previous.text, after: head.text, source: "tags" };
}
async function identify(server) {
  const { name, target } = server;
  const manifest = await findServerManifest(server);
  const folder = manifest ? import_node_path11.default.dirname(manifest.file) : target.cwd;
  return { manifest, folder, names: [withoutProfile(name), manifest?.name ?? name, import_node_path11.default.basename(folder)] };
}
async function releasedBy(prefix, servers) {
  const identities = await Promise.all(servers.map(identify));
  const named = servers.filter((_, index) => isPrefixOf(prefix, identities[index]?.names ?? []));
  return (named.length ? named : servers).map(({ name }) => name);
}
async function isAnothersRelease({ prefix }, all2, servers) {
  const identities = await Promise.all(servers.map(identify));
  if (!prefix || identities.some(({ names: names2 }) => isPrefixOf(prefix, names2))) return false;
  const neighbours = (folder) => folder === servers[0]?.target.workspace ? [] : import_node_fs10.default.readdirSync(import_node_path11.default.dirname(folder));
  return identities.every(({ folder, names: names2 }) => tagFor(all2, names2) ?? isPrefixOf(prefix, neighbours(folder)));
}
async function readBaseManifest({ tree, read }, now, root) {
  const same = await readManifest(read, now.file, root);
  if (same || now.name === void 0) return same;
  const sameName = tree.files.filter((file) => import_node_path11.default.basename(file) === import_node_path11.default.basename(now.file));
  for (const file of sameName.map((each) => import_node_path11.default.join(root, each)).filter((each) => !import_node_fs10.default.existsSync(each))) {
    const moved = await readManifest(read, file, root);
    if (moved?.name === now.name) return moved;
  }
  return void 0;
}
async function findRelease(server, base) {
  const { workspace } = server.target;
  const { manifest: now, names: names2 } = await identify(server);
  const old = now?.version && await readBaseManifest(base, now, workspace);
  if (old && old.version && now.version && old.version !== now.version) {
    return { before: old.version, after: now.version, source: pathFrom(workspace, now.file) };
  }
  const tagged = await taggedRelease(workspace, base.commit, names2);
  const hasManifests = base.tree.files.some((file) => MANIFESTS2.some((name) => name === import_node_path11.default.basename(file)));
  if (!now && !tagged && hasManifests) throw new UncertainManifestError(server.name);
  return tagged?.before === tagged?.after ? void 0 : tagged;
}
var import_node_fs10, import_node_path11, UncertainManifestError;
var init_release = __esm({
  "src/jobs/release.ts"() {
    import_node_fs10 = __toESM(require("node:fs"));
    import_node_path11 = __toESM(require("node:path"));
    init_config();
    init_text();
    init_files();
    init_git();
    init_manifest();
    init_tags();
    init_server_manifest();
    UncertainManifestError = class extends Error {
      constructor(server) {
        super(
          `It is not certain which manifest holds the version of ${code(server)}, so no version bump accepts a break. Name the file with \`manifest\` in the config.`
        );
      }
    };
  }
});

// src/jobs/check-server.ts
function baselineOf(base, name, committed) {
  if (findProblem(base, name)) return ["unreadable", void 0];
  const menu = base.kind === "commit" ? base.menus.get(name) : committed;
  return [!menu ? "none" : base.kind === "commit" ? "base" : "committed", menu];
}
async function checkServer(live, committed, { config, base, refresh, released, elsewhere, menus }) {
  const { server, wire } = live;
  const { name } = server;
  const file = pathFrom(config.workspace, server.snapshot);
  const notes = [...live.notes];
  if (base.kind !== "unreadable" && base.note) notes.push(base.note);
  const [baseline, before] = baselineOf(base, name, committed);
  const isOutside = committed !== void 0 && elsewhere.includes(name);
  const after = isOutside ? committed : live.menu ?? (base.kind === "commit" ? committed : void 0);
  const differences2 = before && after ? menuChanges(name, before, after) : [];
  const changes = (before && after ? underContract(differences2, before, after, server.unstable, config.policy) : []).filter(({ rule }) => rule !== "list/reordered" || !isOrderUnstable(wire));
  if (!live.menu && changes.length)
    notes.push(`With no live menu, the changes shown are those that ${code(file)} records.`);
  const baselineNote = base.kind === "commit" && base.notes.get(name);
  if (baselineNote) notes.push(baselineNote);
  let release;
  try {
    if (base.kind === "commit" && released.includes(name)) release = base.tagged?.release;
    else if (base.kind === "commit" && !base.isMerged && changes.length) release = await findRelease(server, base);
  } catch (error2) {
    if (!(error2 instanceof UncertainManifestError))
      notes.push(`The release version could not be read, so no bump accepts a break: ${code(messageOf(error2))}`);
    else if (changes.some((change2) => impactOf(change2) === "breaking" && !change2.accepted)) notes.push(error2.message);
  }
  const judged = isOutside ? new Map(menus.live).set(name, committed) : menus.live;
  const faults = faultsAmong(server, config.servers, judged, live.menu?.ownName);
  const isSame = !differences2.length && config.servers.length === 1;
  const oldFaults = before && (() => isSame ? faults : faultsAmong(server, config.servers, menus.before, live.menu?.ownName));
  const sizes = measure(before, after);
  const observations = [
    ...inRelease(name, changes, release),
    ...markExisting(wire, isOutside ? void 0 : before),
    ...markKnown(faults, oldFaults),
    ...overBudget(name, sizes, server.budget)
  ];
  const problem = findProblem(base, name);
  if (problem) observations.push(baseUnreadable(name, problem));
  if (!committed && (live.menu ?? before)) observations.push(snapshotMissing(file, refresh));
  if (committed && live.menu && !live.isPartial) {
    const drift = before === committed ? differences2 : menuChanges(name, committed, live.menu);
    const stale = staleness(file, committed, live.menu, drift, refresh);
    observations.push(...isOutside ? stale.map((each) => asDrift(each, drift)) : stale);
  }
  return { name, snapshot: file, baseline, ...sizes, artifact: live.artifact, release, observations, notes };
}
var findProblem;
var init_check_server = __esm({
  "src/jobs/check-server.ts"() {
    init_tokens();
    init_errors();
    init_text();
    init_files();
    init_compare();
    init_faults();
    init_judge();
    init_bump();
    init_contract();
    init_budgets();
    init_freshness();
    init_obstacles();
    init_faults2();
    init_release();
    findProblem = (base, name) => base.kind === "unreadable" ? base : base.kind === "commit" ? base.problems.get(name) : void 0;
  }
});

// src/report/artifact.ts
var artifact_exports = {};
__export(artifact_exports, {
  artifactNote: () => artifactNote,
  librariesOf: () => librariesOf
});
function artifactNote(artifact) {
  const { name, version, integrity, spec: spec2 } = artifact;
  const libraries = librariesOf(artifact).map((library) => code(library));
  const release = `${name}@${version}`;
  const what = `${code(release)}${integrity && ` (${code(integrity)})`}${libraries.length ? ` with ${listed(libraries)}` : ""}`;
  return spec2 === `npm:${release}` ? `Installed ${what}. To run on this artifact again, give ${code(spec2)} as the package.` : `Installed ${what} from ${code(spec2)}, with no lockfile.`;
}
var librariesOf;
var init_artifact = __esm({
  "src/report/artifact.ts"() {
    init_text();
    librariesOf = (artifact) => Object.entries(artifact?.dependencies ?? {}).flatMap(([name, versions]) => versions.map((one) => `${name}@${one}`));
  }
});

// src/jobs/conclude.ts
var conclude_exports = {};
__export(conclude_exports, {
  conclude: () => conclude,
  concludeRecording: () => concludeRecording
});
function conclude(command, policy, outcomes, base) {
  const findings = inOrder(outcomes.flatMap(({ name, observations }) => judge(name, observations, policy)));
  const artifacts = outcomes.flatMap(({ oldArtifact, artifact }) => [oldArtifact ?? [], artifact ?? []].flat());
  return {
    report: 1,
    command,
    verdict: verdictOf(findings),
    gate: { failOn: policy.failOn, onIncomplete: policy.onIncomplete },
    base,
    servers: outcomes.map(({ observations, notes, ...server }) => ({ ...server, bump: bumpOf(observations) })),
    findings,
    notes: [.../* @__PURE__ */ new Set([...artifacts.map(artifactNote), ...outcomes.flatMap(({ notes = [] }) => notes)])]
  };
}
var concludeRecording;
var init_conclude = __esm({
  "src/jobs/conclude.ts"() {
    init_artifact();
    init_judge();
    concludeRecording = (policy, outcomes) => conclude("snapshot", { ...policy, failOn: "error", onIncomplete: "fail", accept: [] }, outcomes);
  }
});

// elsewhere:src/jobs/live
var listsOnly, menusOf, observe2, observeAll, observeTarget;
var init_live = __esm({
  "elsewhere:src/jobs/live"() {
    ({ listsOnly, menusOf, observe: observe2, observeAll, observeTarget } = require("./engine.cjs")["src/jobs/live.ts"]());
  }
});

// src/report/json-node.ts
function next(pattern, text, from) {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}
function endOfString(text, start) {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let slashes = 0;
    while (text.charCodeAt(end - slashes - 1) === BACKSLASH) slashes++;
    if (slashes % 2 === 0) return end + 1;
  }
  return text.length;
}
function endOfValue(text, start) {
  if (text[start] === '"') return endOfString(text, start);
  if (text[start] === "}" || text[start] === "]") return start + 1;
  if (text[start] !== "{" && text[start] !== "[") return next(END_OF_WORD, text, start + 1);
  for (let at2 = start, depth = 0; at2 < text.length; at2 = next(STRUCTURE, text, at2 + 1)) {
    const code2 = text.charCodeAt(at2);
    if (code2 === QUOTE) at2 = endOfString(text, at2) - 1;
    else if (code2 === OPEN_LIST || code2 === OPEN_OBJECT) depth++;
    else if ((code2 === CLOSE_LIST || code2 === CLOSE_OBJECT) && --depth === 0) return at2 + 1;
  }
  return text.length;
}
function treeOf(text) {
  const start = text.search(/[[{]/);
  return start < 0 ? void 0 : new Node(text, start);
}
var QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT, START_OF_VALUE, STRUCTURE, END_OF_WORD, Node;
var init_json_node = __esm({
  "src/report/json-node.ts"() {
    [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
      '"\\[]{}',
      (sign) => sign.charCodeAt(0)
    );
    START_OF_VALUE = /[^\s,:]/g;
    STRUCTURE = /["[\]{}]/g;
    END_OF_WORD = /[\s,:"[\]{}]/g;
    Node = class _Node {
      constructor(text, offset) {
        this.text = text;
        this.offset = offset;
        this.length = endOfValue(text, offset) - offset;
      }
      text;
      offset;
      length;
      /** Where its name is written, if it is a member of an object. */
      label;
      #value;
      #children;
      get type() {
        const first = this.text[this.offset];
        return first === "{" ? "object" : first === "[" ? "array" : "scalar";
      }
      /** `undefined` for a list or an object. */
      get value() {
        return this.type === "scalar" ? this.#value ??= this.parse() : void 0;
      }
      /** A list's items, or an object's values. */
      get children() {
        return this.#children ??= this.type === "scalar" ? [] : this.#read();
      }
      parse() {
        const source2 = this.text.slice(this.offset, this.offset + this.length);
        if (source2.startsWith('"') && !source2.includes("\\")) return source2.slice(1, -1);
        try {
          return JSON.parse(source2);
        } catch {
          return void 0;
        }
      }
      #read() {
        const { text, type } = this;
        const children = [];
        let label;
        let at2 = next(START_OF_VALUE, text, this.offset + 1);
        while (at2 < this.offset + this.length - 1) {
          const node = new _Node(text, at2);
          if (type === "array" || label) {
            node.label = label;
            children.push(node);
            label = void 0;
          } else if (text[at2] === '"') label = node;
          at2 = next(START_OF_VALUE, text, at2 + node.length);
        }
        return children;
      }
    };
  }
});

// src/report/json-tree.ts
function member(node, key) {
  if (node?.type !== "object") return void 0;
  if (node.children.length <= MANY) return node.children.find(({ label }) => label?.value === key);
  return remember(indexes, node, () => groupsByKey(node.children, nameOf3)).get(key)?.[0];
}
function routerOf(stepsFrom2) {
  const forks = /* @__PURE__ */ new WeakMap();
  return (step, target) => {
    const [path15, node] = step;
    const known = forks.get(node)?.get(path15);
    const steps = known?.steps ?? stepsFrom2(step);
    if (steps.length <= Math.max(MANY, target.length)) return steps.filter(([next2]) => leadsTo(target, next2));
    const { byPath } = remember(
      remember(forks, node, () => /* @__PURE__ */ new Map()),
      path15,
      () => ({
        steps,
        byPath: groupsByKey([...steps.keys()], (index) => steps[index]?.[0] ?? "")
      })
    );
    return [...new Set(waysTo(target))].flatMap((way) => leadsTo(target, way) && byPath.get(way) || []).sort((a, b) => a - b).map((index) => steps[index]);
  };
}
function follow2(start, target, route) {
  const trail = [start];
  const seen = /* @__PURE__ */ new Set();
  for (const step of trail) {
    for (const [path15, node] of step[0] === target ? [] : route(step, target)) {
      if (seen.has(`${node.offset} ${path15}`)) continue;
      seen.add(`${node.offset} ${path15}`);
      trail.push([path15, node]);
    }
  }
  const [, nearest] = trail.reduce((best, step) => step[0].length > best[0].length ? step : best);
  return { found: trail.filter(([path15]) => path15 === target).map(([, node]) => node), nearest };
}
var MANY, nameOf3, indexes, itemsOf, membersOf, membersNamed, leadsTo, waysTo;
var init_json_tree = __esm({
  "src/report/json-tree.ts"() {
    init_group();
    init_memo();
    MANY = 32;
    nameOf3 = ({ label }) => String(label?.value);
    indexes = /* @__PURE__ */ new WeakMap();
    itemsOf = (node) => node?.type === "array" ? node.children : [];
    membersOf = (node) => node?.type === "object" ? node.children.map((child) => [nameOf3(child), child]) : [];
    membersNamed = (nodes, key) => nodes.flatMap((node) => member(node, key) ?? []);
    leadsTo = (target, path15) => path15.endsWith("[]") ? target.startsWith(path15.slice(0, -1)) : target.startsWith(path15) && /^([.[]|$)/.test(target.slice(path15.length));
    waysTo = (target) => [
      target,
      ...Array.from(target.matchAll(/[.[]/g)).flatMap(({ index }) => [
        target.slice(0, index),
        `${target.slice(0, index)}[]`
      ])
    ];
  }
});

// src/report/spans.ts
function splitHeadline(message) {
  const blanked = message.replace(/`[^`]*`/g, (span) => "x".repeat(span.length));
  const end = blanked.indexOf(". ");
  return end < 0 ? [message, ""] : [message.slice(0, end + 1), message.slice(end + 2)];
}
var spansOf;
var init_spans = __esm({
  "src/report/spans.ts"() {
    spansOf = (message) => message.split("`").map((text, index) => ({ text, isCode: index % 2 === 1 })).filter(({ text }) => text);
  }
});

// src/report/locate-schema.ts
function referent(root, part) {
  const [start, ...keys] = String(member(part, "$ref")?.value).split("/");
  const unescaped = (key) => key.replaceAll("~1", "/").replaceAll("~0", "~");
  const step = (node2, key) => member(node2, unescaped(key)) ?? itemsOf(node2)[Number(key)];
  const node = start === "#" ? keys.reduce(step, root) : void 0;
  return node ? [node] : [];
}
function partsOf2(root, schemas) {
  const parts = new Set(schemas);
  for (const part of parts) {
    const branches = ["then", "else"].flatMap((keyword) => member(part, keyword) ?? []);
    for (const inner of [...referent(root, part), ...listedUnder([part], "allOf", "anyOf", "oneOf"), ...branches])
      parts.add(inner);
  }
  return [...parts];
}
function optionsOf(root, parts) {
  return listedUnder(parts, "anyOf", "oneOf").flatMap(
    (option) => declared(partsOf2(root, [option]), "properties").flatMap(([name, property]) => {
      const inner = partsOf2(root, [property]);
      const [tag, ...others] = [...membersNamed(inner, "const"), ...listedUnder(inner, "enum")];
      return tag && others.every(({ value }) => value === tag.value) ? [[`${name}=${String(tag.value)}`, option, tag]] : [];
    })
  );
}
function stepsFrom(root, [path15, schema2]) {
  const parts = partsOf2(root, [schema2]);
  const tuples = [...membersNamed(parts, "prefixItems"), ...membersNamed(parts, "items")];
  return [
    ...declared(parts, "properties").map(([name, node]) => [propertyPath(path15, name), node]),
    ...declared(parts, "patternProperties").map(([pattern, node]) => [propertyPath(path15, `/${pattern}/`), node]),
    ...membersNamed(parts, "additionalProperties").map((node) => [propertyPath(path15, "*"), node]),
    ...membersNamed(parts, "items").map((node) => [itemPath(path15), node]),
    ...tuples.flatMap((tuple) => itemsOf(tuple).map((node, index) => [itemPath(path15, index), node])),
    ...optionsOf(root, parts).map(([label, option]) => [optionPath(path15, label), option]),
    ...DEFINITIONS.flatMap(
      (keyword) => declared(parts, keyword).map(([name, node]) => [propertyPath(keyword, name), node])
    )
  ];
}
function search(root, start, path15) {
  const { inward, toRequired } = remember(routers, root, () => ({
    inward: routerOf((step) => stepsFrom(root, step)),
    toRequired: routerOf((step) => requiredAt(root, step))
  }));
  const required = [];
  const reach = follow2(start, path15, (step) => {
    for (const [named, name] of toRequired(step, path15)) if (named === path15) required.push(name);
    return inward(step, path15);
  });
  return { ...reach, required };
}
function valuesQuoted(list, said) {
  const spans = new Set(said.match(/`[^`]*(?=`)/g));
  const byLiteral = () => remember(literals, list, () => groupsByKey(itemsOf(list), (node) => literal(node.parse())));
  return [...spans].flatMap((span) => byLiteral().get(`${span}\``) ?? []).sort((a, b) => a.offset - b.offset);
}
function quoted2(root, parts, { message, path: path15 = "" }) {
  const said = splitHeadline(message)[0].replace(code(path15), "");
  const values = membersNamed(parts, "enum").flatMap((list) => valuesQuoted(list, said));
  const options = optionsOf(root, parts).filter(([label]) => said.includes(code(label, 80)));
  const keywords = parts.flatMap(membersOf).filter(([key]) => said.includes(code(key)) || said.includes(`\`${key}: `));
  return [...values, ...options.map(([, , tag]) => tag), ...keywords.map(([, node]) => node)];
}
function findInSchema(root, finding) {
  const { rule, path: path15 = "", definition = "" } = finding;
  const byPath = search(root, ["", root], path15);
  const candidates = byPath.found.length || !definition ? [] : DEFINITIONS.flatMap((keyword) => declared([root], keyword));
  const shared2 = candidates.find(([name]) => definition === name || definition.startsWith(`${name}.`));
  const { found: found2, nearest, required } = shared2 ? search(root, shared2, definition) : byPath;
  const parts = partsOf2(root, found2);
  const keywords = (KEYWORDS.get(rule) ?? []).flatMap((keyword) => membersNamed(parts, keyword));
  const names2 = found2.flatMap(({ label }) => label ?? []);
  if (rule === "input/required-added" || rule === "schema/required-undefined")
    return { exact: required, found: parts, nearest };
  if (rule === "output/field-removed") return { exact: [...names2, ...required], found: parts, nearest };
  return { exact: [...keywords, ...quoted2(root, parts, finding)], found: parts, nearest };
}
var KEYWORDS, listedUnder, declared, requiredAt, routers, literals;
var init_locate_schema = __esm({
  "src/report/locate-schema.ts"() {
    init_group();
    init_text();
    init_keywords2();
    init_memo();
    init_path();
    init_json_tree();
    init_spans();
    KEYWORDS = /* @__PURE__ */ new Map([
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
    listedUnder = (parts, ...keywords) => keywords.flatMap((keyword) => membersNamed(parts, keyword)).flatMap(itemsOf);
    declared = (parts, keyword) => membersNamed(parts, keyword).flatMap(membersOf);
    requiredAt = (root, [path15, schema2]) => listedUnder(partsOf2(root, [schema2]), "required").map((name) => [propertyPath(path15, String(name.value)), name]);
    routers = /* @__PURE__ */ new WeakMap();
    literals = /* @__PURE__ */ new WeakMap();
  }
});

// src/report/locate.ts
var locate_exports = {};
__export(locate_exports, {
  MenuText: () => MenuText
});
function countLeading(sorted, test) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = low + high >> 1;
    if (test(sorted[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
function fieldsOf([path15, node]) {
  const items = itemsOf(node).map((item) => [String((member(item, "name") ?? item).value), item]);
  return [...membersOf(node), ...items].map(([key, value]) => [propertyPath(path15, key), value]);
}
function isInSchema({ rule, path: path15 = "", message }) {
  if (rule.startsWith("client/") || rule === "text/machine-specific")
    return !path15 || message.startsWith(`${code(path15)} `) && !rule.startsWith("client/name-");
  return rule === "tool/header-invalid" || /^(input|output|schema)\//.test(rule) && rule !== "schema/not-additive";
}
function valuePath({ rule, path: path15 = "" }, isOutput) {
  const inner = isOutput && rule in BROKEN_RULES ? path15.replace(/^result\.?/, "") : path15;
  return rule === "schema/invalid" || rule === "schema/uncompilable" ? inner.replace(/\.?[^.]*$/, "") : inner;
}
function findInTool(tool, finding) {
  if (!isInSchema(finding)) return void 0;
  const { rule, message } = finding;
  const speaksOfResult = /\b(result|output schema)\b/.test(message.replace(/`[^`]*`/g, ""));
  const isOutput = rule.startsWith("output/") || rule.startsWith("schema/") && speaksOfResult;
  const schema2 = member(tool, isOutput ? "outputSchema" : "inputSchema");
  if (!schema2) return { exact: [], found: [], nearest: tool };
  return findInSchema(schema2, { ...finding, path: valuePath(finding, isOutput) });
}
function findInPrompt(prompt, { rule, path: path15 = "" }) {
  const list = member(prompt, "arguments");
  const isOwnField = !rule.startsWith("prompt/argument-") && member(prompt, path15);
  if (!list || isOwnField) return void 0;
  const target = findField(list, path15);
  const flags = rule === "prompt/argument-required" ? membersNamed(target.found, "required") : [];
  return { ...target, exact: [...flags, ...membersNamed(target.found, "name")] };
}
var toField, findField, MenuText;
var init_locate = __esm({
  "src/report/locate.ts"() {
    init_json();
    init_menu();
    init_text();
    init_rules3();
    init_path();
    init_json_node();
    init_json_tree();
    init_locate_schema();
    toField = routerOf(fieldsOf);
    findField = (holder, path15) => ({ exact: [], ...follow2(["", holder], path15, toField) });
    MenuText = class {
      root;
      lineStarts = [0];
      lists = /* @__PURE__ */ new Map();
      constructor(text) {
        const tree = treeOf(text);
        this.root = member(tree, "tools") ? tree : member(tree, "result") ?? tree;
        for (let at2 = text.indexOf("\n"); at2 >= 0; at2 = text.indexOf("\n", at2 + 1)) this.lineStarts.push(at2 + 1);
      }
      placeOf(finding) {
        if (!this.root) return { line: 1, exact: [], whole: [] };
        const { exact, found: found2, nearest } = this.find(this.root, finding);
        const linesOf3 = ({ offset, length }) => ({
          first: this.lineAt(offset),
          last: this.lineAt(offset + length - 1)
        });
        return {
          line: linesOf3(exact[0] ?? found2[0] ?? nearest).first,
          exact: exact.map(linesOf3),
          whole: found2.map(linesOf3)
        };
      }
      lineAt(offset) {
        return countLeading(this.lineStarts, (start) => start <= offset);
      }
      find(root, finding) {
        const { subject, rule, path: path15 = "" } = finding;
        const list = LIST_NAMES.find((name) => LISTS[name].kind === subject.kind);
        if (list) return this.findInList(root, list, finding);
        if (subject.kind === "capability") return findField(root, `capabilities.${subject.name}`);
        if (subject.kind === "instructions") return findField(root, "instructions");
        if (path15 === "protocols.legacy") return findField(root, "protocols");
        if (rule.startsWith("list/")) return findField(root, rule === "list/reordered" ? "order" : "paged");
        const fault = itemsOf(member(root, "faults")).find(
          (node) => member(node, "rule")?.value === rule && member(node, "path")?.value === path15
        );
        return fault ? findField(fault, "rule") : findField(root, path15);
      }
      findInList(root, list, finding) {
        const { subject, path: path15 } = finding;
        const atOrAfter = (key) => {
          const entries = this.entriesOf(root, list, key);
          return entries[countLeading(entries, ({ name }) => name < subject.name)];
        };
        const candidates = (list === "tools" ? SHELVES : [list]).map(atOrAfter);
        const entry = candidates.find((candidate) => candidate?.name === subject.name);
        if (!entry) {
          const holder = member(root, list) ?? root;
          const end = new Node(holder.text, holder.offset + holder.length - 1);
          return { exact: [], found: [], nearest: candidates[0]?.node ?? end };
        }
        const { node, label } = entry;
        const inner = list === "tools" ? findInTool(node, finding) : path15 && list === "prompts" && findInPrompt(node, finding);
        const target = inner || (path15 ? findField(node, path15) : { exact: [label], found: [node], nearest: node });
        return target.nearest === node ? { ...target, nearest: label } : target;
      }
      /** Those under `key`, sorted by name. */
      entriesOf(root, list, key) {
        const known = this.lists.get(key);
        if (known) return known;
        const holder = key === "tools" && root.type === "array" ? root : member(root, key);
        const entries = itemsOf(holder).flatMap((node) => {
          const label = member(node, LISTS[list].key);
          return label ? [{ name: String(label.value), label, node }] : [];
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

// src/jobs/locate.ts
var locate_exports2 = {};
__export(locate_exports2, {
  locate: () => locate2,
  locateInFile: () => locateInFile
});
function menuFinder(text) {
  const menu = new MenuText(text);
  return (finding) => menu.placeOf(finding).line;
}
function configFinder(text) {
  const after = (offset, key) => Math.max(offset, text.indexOf(`${key}:`, offset));
  return ({ path: keys = "" }) => lineAt(text, keys.split(".").reduce(after, 0));
}
function open(file, finderOf) {
  try {
    return import_node_fs11.default.statSync(file).isFile() ? finderOf(decode(import_node_fs11.default.readFileSync(file))) : void 0;
  } catch {
    return void 0;
  }
}
function locate2(report, workspace, menuFile) {
  const snapshots = new Map(report.servers.map(({ name, snapshot: snapshot2 }) => [name, menuFile ?? snapshot2]));
  const finders = /* @__PURE__ */ new Map();
  const findings = report.findings.map((finding) => {
    const isConfig = finding.subject.kind === "config";
    const file = isConfig ? finding.subject.name : snapshots.get(finding.server);
    if (file === void 0 || finding.location) return finding;
    if (!finders.has(file))
      finders.set(file, open(import_node_path12.default.resolve(workspace, file), isConfig ? configFinder : menuFinder));
    const line = finders.get(file)?.(finding);
    return line ? { ...finding, location: { file, line } } : finding;
  });
  return { ...report, findings };
}
function locateInFile(report, file, cwd) {
  if (!report.findings.length) return report;
  const workspace = findWorkspace(cwd);
  return locate2(report, workspace, pathFrom(workspace, import_node_path12.default.resolve(cwd, file)));
}
var import_node_fs11, import_node_path12;
var init_locate2 = __esm({
  "src/jobs/locate.ts"() {
    import_node_fs11 = __toESM(require("node:fs"));
    import_node_path12 = __toESM(require("node:path"));
    init_load();
    init_decode();
    init_files();
    init_locate();
  }
});

// src/jobs/obsolete.ts
async function obsoleteEntries(base, { workspace, file, policy, others }, findings) {
  if (base.kind !== "commit" || others.length || findings.some(({ incomplete }) => incomplete)) return [];
  const isIn = (list) => (entry) => list?.some(({ id }) => id === entry.id);
  let unused = policy.accept.filter(isIn(base.config.accept)).filter((entry) => !isIn(findings)(entry));
  if (!unused.length) return [];
  try {
    const releases = await base.releases?.() ?? [];
    for (const { tree } of releases) {
      const bytes = await tree.read(pathFrom(workspace, file));
      unused = unused.filter(isIn(bytes && (await readConfig(bytes, import_node_path13.default.basename(file))).accept));
    }
    return unused.flatMap(
      ({ id }) => releases[0] ? [acceptObsolete(pathFrom(workspace, file), id, releases[0].tag)] : []
    );
  } catch {
    return [];
  }
}
var import_node_path13;
var init_obsolete = __esm({
  "src/jobs/obsolete.ts"() {
    import_node_path13 = __toESM(require("node:path"));
    init_load();
    init_files();
    init_policy();
  }
});

// src/jobs/recorded.ts
function withBaseFinds(committed, { menu, foundThroughBase = [] }) {
  const finds = menu?.catalog?.filter((operation) => foundThroughBase.includes(nameOf("tools", operation))) ?? [];
  return committed?.catalog && finds.length ? { ...committed, catalog: [...committed.catalog, ...finds] } : committed;
}
var REMOVALS, withoutUnconfirmed;
var init_recorded = __esm({
  "src/jobs/recorded.ts"() {
    init_menu();
    REMOVALS = ["tool/removed", "tool/renamed"];
    withoutUnconfirmed = (outcome, { unconfirmed = [] }) => ({
      ...outcome,
      observations: outcome.observations.filter(
        ({ rule, subject }) => !(REMOVALS.includes(rule) && unconfirmed.includes(subject.name))
      )
    });
  }
});

// elsewhere:src/config/options
var DEFAULT_TIMEOUT, LONGEST_TIMEOUT, oneOf2, parseEnv, parseHeaders, parseTimeout;
var init_options = __esm({
  "elsewhere:src/config/options"() {
    ({ DEFAULT_TIMEOUT, LONGEST_TIMEOUT, oneOf: oneOf2, parseEnv, parseHeaders, parseTimeout } = require("./engine.cjs")["src/config/options.ts"]());
  }
});

// elsewhere:src/probe/arguments
var findPrivateArguments, findPrivateTokens, findPrivateUrlParts, findPrivateValues, hideArguments, variableName;
var init_arguments = __esm({
  "elsewhere:src/probe/arguments"() {
    ({ findPrivateArguments, findPrivateTokens, findPrivateUrlParts, findPrivateValues, hideArguments, variableName } = require("./engine.cjs")["src/probe/arguments.ts"]());
  }
});

// elsewhere:src/repo/search
var findCommitted, findLines;
var init_search = __esm({
  "elsewhere:src/repo/search"() {
    ({ findCommitted, findLines } = require("./engine.cjs")["src/repo/search.ts"]());
  }
});

// src/jobs/refresh.ts
var refresh_exports = {};
__export(refresh_exports, {
  PLACEHOLDER: () => PLACEHOLDER,
  acceptCommand: () => acceptCommand,
  commandFor: () => commandFor,
  refreshCommand: () => refreshCommand
});
function quote(text, secrets) {
  const secret = secrets.find(({ value }) => text.includes(value));
  if (!secret) return shellWord(text);
  const parts = text.split(secret.value).map((part) => part && quote(part, secrets));
  return parts.join(variable(secret.name));
}
function commandWords(launch) {
  const { command = launch.package?.args } = launch;
  if (command === void 0) return [];
  const hidden = findPrivateArguments(launch);
  if (typeof command === "string" && needsShell(command)) {
    const names2 = new Set(hidden.map(({ name }) => name).filter((name) => !Object.hasOwn(launch.env, name)));
    const line = [hideArguments(command, hidden)].flat().map(shellWord);
    return [...[...names2].flatMap((name) => ["--env", `${name}=${variable(name)}`]), "--", ...line];
  }
  const words3 = (typeof command === "string" ? splitWords(command) : command).map((word, at2) => {
    const argument = hidden.find(({ index }) => index === (launch.package ? at2 + 1 : at2));
    return argument ? argument.prefix + variable(argument.name) : shellWord(word);
  });
  return ["--", ...words3];
}
function commandFor(program, lead, options, isUnpublished = false) {
  const { cwd, workspace = findWorkspace(cwd), command, url, args } = options;
  const env = parseEnv(options.env);
  const request = args && { spec: options.package ?? "", args, from: cwd, installScripts: false };
  const launch = { cwd, workspace, command, package: request, url, env, headers: {}, variables: {}, isUnpublished };
  const secrets = findSecrets(launch).sort((a, b) => b.value.length - a.value.length);
  const urlParts = isUnpublished ? [] : findPrivateUrlParts(launch);
  const isUrlPrivate = urlParts.length > 1 || urlParts.some((part) => !secrets.some(({ value }) => value === part));
  const flags = ["config", "server", "snapshot", "url", "package", "bin", "timeout"].flatMap((flag) => {
    const value = options[flag];
    if (value === void 0) return [];
    return [`--${flag}`, flag === "url" && isUrlPrivate ? variable("SERVER_URL") : quote(value, secrets)];
  });
  if (options.installScripts) flags.push("--install-scripts");
  if (options.catalog) flags.push("--catalog");
  const settings = Object.entries(env).flatMap(
    ([name, value]) => SETTING.test(value) && !isSecretName(name) ? value : []
  );
  const harmless = isUnpublished ? new Set(settings) : findCommitted(workspace, settings);
  for (const [name, value] of Object.entries(env)) {
    const isShown = value === PLACEHOLDER || harmless.has(value) && !isSecretName(name);
    flags.push("--env", `${name}=${isShown ? shellWord(value) : variable(name)}`);
  }
  for (const name of Object.keys(parseHeaders(options.headers)))
    flags.push("--header", quote(`${name}: `, secrets) + variable(name));
  return [program, ...lead.map(shellWord), ...flags, ...commandWords(launch)].join(" ");
}
var PLACEHOLDER, SETTING, variable, refreshCommand, acceptCommand;
var init_refresh = __esm({
  "src/jobs/refresh.ts"() {
    init_load();
    init_options();
    init_shell();
    init_arguments();
    init_secrets();
    init_search();
    PLACEHOLDER = "not-a-real-key";
    SETTING = /^([a-z]{1,12}([ ,_-][a-z]{1,12}){0,5}|\d{1,5})$/;
    variable = (name) => `"\${${variableName(name)}}"`;
    refreshCommand = (program, options) => commandFor(program, ["snapshot"], options);
    acceptCommand = (program, { config }) => `${program} accept${config === void 0 ? "" : ` --config ${shellWord(config)}`}`;
  }
});

// elsewhere:src/menu/snapshot
var SNAPSHOT_FORMAT, snapshotText, withRecordedOrder;
var init_snapshot = __esm({
  "elsewhere:src/menu/snapshot"() {
    ({ SNAPSHOT_FORMAT, snapshotText, withRecordedOrder } = require("./engine.cjs")["src/menu/snapshot.ts"]());
  }
});

// elsewhere:src/jobs/expected
var observeAgainst, observeExpecting;
var init_expected = __esm({
  "elsewhere:src/jobs/expected"() {
    ({ observeAgainst, observeExpecting } = require("./engine.cjs")["src/jobs/expected.ts"]());
  }
});

// src/jobs/snapshot.ts
var snapshot_exports = {};
__export(snapshot_exports, {
  recordAgain: () => recordAgain,
  snapshot: () => snapshot
});
function readPrevious(file, shownAs) {
  const bytes = readIfPresent(file, shownAs);
  const text = bytes?.toString();
  if (!bytes || !text?.trim()) return {};
  if (!looksLikeSnapshot(bytes)) {
    throw new UsageError(
      `${shownAs} is not a snapshot, so it was left alone. Delete it, or choose another file with \`--snapshot\`.`
    );
  }
  try {
    return { text, menu: parseMenu(bytes, shownAs) };
  } catch (error2) {
    if (error2 instanceof NewerFormatError) throw error2;
    return { text };
  }
}
function committedText(menu, shownAs) {
  let limit2;
  try {
    const text = visible(snapshotText(menu));
    const isCrowded = HIDDEN_SHELVES.some((shelf) => (menu[shelf]?.length ?? 0) > MAX_ENTRIES);
    limit2 = isCrowded ? `${number(MAX_ENTRIES)} tools in one list` : limitPassedBy(text);
    if (!limit2) return text;
  } catch (error2) {
    if (!(error2 instanceof RangeError)) throw error2;
    limit2 = `${MAX_FILE_MEGABYTES} MB`;
  }
  throw new UsageError(
    `${shownAs} was not written: it would hold more than ${limit2}. Split the server, or flatten its deepest schemas.`
  );
}
function record({ server, menu, wire, isPartial }, previous, shownAs, reorder) {
  if (!menu || isPartial) return `${code(shownAs)} was not written: there is no whole menu.`;
  const served = isOrderUnstable(wire) ? { ...menu, tools: menu.tools && sortEntries("tools", menu.tools) } : menu;
  const text = committedText(reorder ? served : withRecordedOrder(served, previous.menu), shownAs);
  if (text === visible(previous.text?.replaceAll("\r\n", "\n") ?? "")) return `${code(shownAs)} is up to date.`;
  writeAtomically(server.snapshot, text, shownAs);
  return `Recorded ${code(shownAs)}. Commit it.`;
}
function recordAgain(live, { cwd }) {
  const shownAs = pathFrom(cwd, live.server.snapshot);
  const previous = readPrevious(live.server.snapshot, shownAs);
  record(live, previous, shownAs, false);
  const isChanged = readIfPresent(live.server.snapshot, shownAs)?.toString() !== previous.text;
  return isChanged ? [`This job wrote a fresh ${code(shownAs)} for its later steps. It counts once it is committed.`] : [];
}
async function snapshot({ servers, cwd, workspace, policy }, { reorder = false } = {}) {
  const previous = servers.map((server) => readPrevious(server.snapshot, pathFrom(cwd, server.snapshot)));
  const lives = await observeExpecting(servers, (server) => ({ committed: previous[servers.indexOf(server)]?.menu }));
  const outcomes = lives.map((live, index) => ({
    name: live.server.name,
    artifact: live.artifact,
    snapshot: pathFrom(workspace, live.server.snapshot),
    ...measure(void 0, live.menu),
    // Faults are shown, and do not fail a recording.
    observations: markExisting(live.wire, void 0),
    notes: [...live.notes, record(live, previous[index] ?? {}, pathFrom(cwd, live.server.snapshot), reorder)]
  }));
  return concludeRecording(policy, outcomes);
}
var init_snapshot2 = __esm({
  "src/jobs/snapshot.ts"() {
    init_canonical();
    init_parse();
    init_snapshot();
    init_tokens();
    init_errors();
    init_limits();
    init_menu();
    init_text();
    init_files();
    init_faults();
    init_conclude();
    init_expected();
  }
});

// elsewhere:src/jobs/claims/trial
var trial_exports = {};
__export(trial_exports, {
  tryClaims: () => tryClaims
});
var tryClaims;
var init_trial = __esm({
  "elsewhere:src/jobs/claims/trial"() {
    ({ tryClaims } = require("./extras.cjs")["src/jobs/claims/trial.ts"]());
  }
});

// elsewhere:src/jobs/audit/in-check
var in_check_exports = {};
__export(in_check_exports, {
  withAudits: () => withAudits
});
var withAudits;
var init_in_check = __esm({
  "elsewhere:src/jobs/audit/in-check"() {
    ({ withAudits } = require("./extras.cjs")["src/jobs/audit/in-check.ts"]());
  }
});

// src/jobs/check-judge.ts
var check_judge_exports = {};
__export(check_judge_exports, {
  judgeCheck: () => judgeCheck
});
function policyChanges(baseline, now, { workspace, file, servers }) {
  const names2 = servers.filter(({ name }) => baseline.menus.has(name)).map(({ name }) => name);
  if (!names2.length) return [];
  const shownAs = pathFrom(workspace, file);
  return loosenings(baseline.config, now, names2).map(([path15, what]) => policyLoosened(shownAs, path15, what));
}
function againstCommit(outcomes, base, now, config) {
  outcomes[0]?.observations.push(...policyChanges(base, now, config));
  const all2 = [...outcomes, ...removedServers(base, config)];
  if (!base.isMerged) return all2;
  const releaseOf = (outcome) => outcome.release ?? (base.tagged?.prefix === "" ? base.tagged.release : void 0);
  return all2.map((outcome) => ({
    ...outcome,
    observations: afterMerge(outcome.observations, releaseOf(outcome), config.policy.rules)
  }));
}
async function withClaims(outcomes, lives, config, change2) {
  if (!config.servers.some(({ claims }) => claims.list.length)) return outcomes;
  const { tryClaims: tryClaims2 } = await Promise.resolve().then(() => (init_trial(), trial_exports));
  const trials = await tryClaims2(lives, config, change2);
  return outcomes.map((outcome) => {
    const { claims, observations = [] } = trials.get(outcome.name) ?? {};
    return { ...outcome, claims, observations: [...outcome.observations, ...observations] };
  });
}
async function judgeCheck({ lives, base, committed, written: now }, config, { program, options, label, ...run }) {
  const released = base.kind === "commit" && base.tagged ? await releasedBy(base.tagged.prefix, config.servers) : [];
  const recorded = menusOf(lives.map((live, index) => ({ ...live, menu: committed[index] })));
  const menus = { live: menusOf(lives), before: base.kind === "commit" ? base.menus : recorded };
  const elsewhere = config.servers.filter((server) => base.kind === "commit" && changesElsewhere(server, base.config, now)).map(({ name }) => name);
  const context = { config, base, released, elsewhere, menus, refresh: refreshCommand(program, options) };
  let outcomes = await Promise.all(
    lives.map(
      async (live, index) => withoutUnconfirmed(await checkServer(live, withBaseFinds(committed[index], live), context), live)
    )
  );
  outcomes = await withClaims(
    outcomes,
    lives,
    config,
    base.kind === "commit" ? { base, now, committed: recorded, elsewhere } : void 0
  );
  if (config.servers.some(({ audit }) => audit)) {
    const { withAudits: withAudits2 } = await Promise.resolve().then(() => (init_in_check(), in_check_exports));
    outcomes = await withAudits2(outcomes, lives, context, recorded);
  }
  if (base.kind === "commit") outcomes = againstCommit(outcomes, base, now, config);
  const compared = base.kind === "commit" ? { name: base.name, commit: base.commit } : void 0;
  let report = conclude("check", config.policy, outcomes, compared);
  const obsolete = await obsoleteEntries(base, config, report.findings);
  outcomes[0]?.observations.push(...obsolete);
  if (obsolete.length) report = conclude("check", config.policy, outcomes, compared);
  if (!run.withoutLines) report = locate2(report, config.workspace);
  if (base.kind === "commit" && base.isConfigBroken)
    report.notes.push("The base's config cannot be read, so the policy was compared with the defaults.");
  if (run.updateSnapshot) report.notes.push(...lives.flatMap((live) => recordAgain(live, config)));
  const howToAccept = {
    command: acceptCommand(program, options),
    config: pathFrom(config.workspace, config.file),
    label
  };
  return { ...report, howToAccept };
}
var removedServers;
var init_check_judge = __esm({
  "src/jobs/check-judge.ts"() {
    init_external();
    init_loosened();
    init_tokens();
    init_files();
    init_compare();
    init_stage();
    init_policy();
    init_check_server();
    init_conclude();
    init_live();
    init_locate2();
    init_obsolete();
    init_recorded();
    init_refresh();
    init_release();
    init_snapshot2();
    removedServers = ({ removed }, { workspace }) => removed.map(({ name, snapshot: snapshot2, menu }) => ({
      name,
      snapshot: pathFrom(workspace, snapshot2),
      baseline: "base",
      ...measure(menu, { tools: [] }),
      observations: [serverRemoved(name)]
    }));
  }
});

// elsewhere:src/config/package
var packageOf, packageTarget;
var init_package = __esm({
  "elsewhere:src/config/package"() {
    ({ packageOf, packageTarget } = require("./engine.cjs")["src/config/package.ts"]());
  }
});

// src/jobs/menu-file.ts
var menu_file_exports = {};
__export(menu_file_exports, {
  readMenuFile: () => readMenuFile
});
async function readMenuFile(source2, cwd) {
  const bytes = readIfPresent(import_node_path14.default.resolve(cwd, source2), source2);
  if (bytes) return parseMenu(bytes, source2);
  const [, ref, file] = /^([^:]{2,}|@):(.+)$/.exec(source2) ?? [];
  if (ref === void 0 || file === void 0) {
    throw new UsageError(`${source2}: no such file. Give a menu file, or \`REF:FILE\` for one in git.`);
  }
  return parseMenu(await readAtRef(cwd, ref, file), source2);
}
var import_node_path14;
var init_menu_file = __esm({
  "src/jobs/menu-file.ts"() {
    import_node_path14 = __toESM(require("node:path"));
    init_parse();
    init_errors();
    init_files();
    init_git();
  }
});

// src/jobs/diff.ts
var diff_exports = {};
__export(diff_exports, {
  diff: () => diff,
  outcomeBetween: () => outcomeBetween
});
function outcomeBetween(before, after, { name, unstable: unstable2, policy }) {
  const observations = before.menu && after.menu ? underContract(menuChanges(name, before.menu, after.menu), before.menu, after.menu, unstable2, policy) : [before, after].flatMap(
    ({ menu, wire = [] }, side) => menu ? [] : wire.map((why) => ({ ...why, values: [side] }))
  );
  return {
    name,
    baseline: before.menu ? "file" : "unreadable",
    ...measure(before.menu, after.menu),
    oldArtifact: before.artifact,
    artifact: after.artifact,
    observations
  };
}
async function diff(old, now, config, options) {
  const { cwd, policy, name } = config;
  async function prepare(source2) {
    const target = isPackageSpec(source2) && packageTarget(source2, options);
    if (target) return (old2) => old2 ? observeAgainst(name, target, old2) : observeTarget(name, target);
    const menu = await readMenuFile(source2, cwd);
    return () => Promise.resolve({ menu });
  }
  const [readOld, readNew] = [await prepare(old), await prepare(now)];
  const oldSide = readOld();
  const [before, after] = await Promise.all([oldSide, readNew(oldSide)]);
  return locateInFile(conclude("diff", policy, [outcomeBetween(before, after, config)], { name: old }), now, cwd);
}
var init_diff = __esm({
  "src/jobs/diff.ts"() {
    init_package();
    init_tokens();
    init_spec();
    init_compare();
    init_contract();
    init_conclude();
    init_expected();
    init_live();
    init_locate2();
    init_menu_file();
  }
});

// src/rules/wire/failure.ts
var failure_exports = {};
__export(failure_exports, {
  describeFailure: () => describeFailure
});
function describeFailure(failure) {
  const log = linesOf(failure.stderr).slice(-QUOTED_LINES);
  const isQuoted = failure.kind === "not-installed" || failure.kind === "http" || failure.kind === "no-token" || failure.kind === "refused" || failure.kind === "bad-answer";
  const answer = isQuoted ? linesOf(failure.text).slice(0, QUOTED_LINES) : [];
  const quote2 = [answer, log].map((lines) => lines.map((line) => clip(line, LINE_LENGTH)).join("\n")).filter(Boolean);
  const remark = explain(failure);
  const fix = failure.wasServed ? `${remark.fix} ${WAS_SERVED}` : remark.fix;
  return { ...remark, fix, ...quote2.length > 0 && { quote: quote2.join("\n\n") } };
}
function explain(failure) {
  const server = code(failure.command ?? failure.url ?? "");
  const url = code(failure.url ?? "");
  const request = code(failure.method ?? "a request");
  switch (failure.kind) {
    case "not-started":
      return {
        rule: "probe/not-started",
        message: `${server} could not be started: ${code(failure.text)}.`,
        fix: "Check the command and its working directory, and install and build the server in an earlier step."
      };
    case "not-installed": {
      const [what, fix] = NOT_INSTALLED[failure.reason];
      return { rule: "package/not-installed", message: `${code(failure.spec)} ${what}.`, fix };
    }
    case "port-taken":
      return {
        rule: "probe/not-started",
        message: `Something already listens at ${url}, so ${server} was not started.`,
        fix: "Stop it or choose another port. To check the server that is running, give the URL with no command."
      };
    case "exited": {
      const end = failure.signal ? `was killed by ${failure.signal}` : `exited with code ${failure.code ?? 0}`;
      return {
        rule: "probe/crashed",
        message: `${server} ${end} before it answered ${request}.`,
        fix: "Run the command by hand, after a build. The server gets only a basic environment: pass what else it needs in `env`."
      };
    }
    case "timeout":
      return {
        rule: "probe/timeout",
        message: `${server} did not answer ${request}${failure.command && failure.url ? ` at ${url}` : ""} within ${count(failure.seconds, "second")}.`,
        fix: `Raise \`timeout\` if the server is slow. ${timeoutHint(failure)}`.trim()
      };
    case "unreachable":
      return {
        rule: "probe/unreachable",
        message: `${url} could not be reached: ${code(failure.text)}.`,
        fix: "Check the URL and that the server is up. To have it started for the check, give `command` as well."
      };
    case "http":
      return {
        rule: "probe/unreachable",
        message: `${url} answered ${request} with HTTP ${failure.status}.`,
        fix: statusHint(failure.status, failure)
      };
    case "no-token":
      return {
        rule: "probe/unreachable",
        message: `The ${failure.grant === "login" ? "stored login" : "client credentials"} gave no token that ${url} accepts.`,
        fix: failure.grant === "login" ? `Log in again with ${loginCommand(failure)}.` : "Check the client's id, secret, scope and issuer, and that it may use the `client_credentials` grant."
      };
    case "refused":
      return {
        rule: "probe/refused",
        message: `${server} accepted neither \`server/discover\` nor \`initialize\`.`,
        fix: failure.url ? "Check that the URL is the MCP endpoint, which often ends in `/mcp` or `/sse`." : "Check that the command starts an MCP server, and that `env` gives it what it needs."
      };
    case "bad-answer":
      return {
        rule: "probe/request-failed",
        message: `${server} failed to answer ${request}.`,
        fix: `Fix the error, or give the server the \`env\`, network or \`clientCapabilities\` that it needs.${skipHint(failure)}`
      };
    case "too-large":
      return {
        rule: "probe/too-large",
        message: `${server} sent more than ${failure.limit} while answering ${request}.`,
        fix: `Look for output, a list or a schema that never ends.${skipHint(failure)}`
      };
  }
}
function timeoutHint({ method, url, wasServed }) {
  if (wasServed) return "";
  if (method?.endsWith("/list")) return "Otherwise look for a handler that waits on the network or never replies.";
  if (url) return "Otherwise check that it listens on that host and port.";
  return "Otherwise check that it speaks MCP on stdio and flushes each line. An HTTP server needs `url` too.";
}
function statusHint(status, failure) {
  if (status < 400) return "Give the URL that it redirects to. Headers are never sent on to another origin.";
  if (status === 401) {
    return `Log in with ${loginCommand(failure)}. In CI, set \`MENULOCK_CLIENT_ID\` and \`MENULOCK_CLIENT_SECRET\`, or \`oauth\` in a config with several servers. Or pass a valid \`Authorization\` in \`headers\`, which wins over both.`;
  }
  if (status === 403)
    return "Check that the credential (in `headers`, or its OAuth scope) may list the menu, and that the host is allowed.";
  return status === 429 ? "Run again once the rate limit has passed." : "Look in the server's log, then run again.";
}
function skipHint({ method }) {
  const [list] = Object.entries(LISTS).find(([, entry]) => entry.method === method) ?? [];
  return list && list !== "tools" ? ` If this list is data rather than contract, leave it out with \`skip: [${list}]\`.` : "";
}
var QUOTED_LINES, LINE_LENGTH, COLOURS, WAS_SERVED, NOT_INSTALLED, linesOf, loginCommand;
var init_failure = __esm({
  "src/rules/wire/failure.ts"() {
    init_menu();
    init_text();
    QUOTED_LINES = 15;
    LINE_LENGTH = 300;
    COLOURS = /\x1b\[[\d;]*m/g;
    WAS_SERVED = "A snapshot shows that it used to accept this request. If you dropped that protocol on purpose, answer with a JSON-RPC error.";
    NOT_INSTALLED = {
      registry: [
        "could not be fetched from the registry",
        "Run again once the registry answers. If it does, check npm's registry, proxy and login settings."
      ],
      "not-found": [
        "or one of its dependencies was not found",
        "Check the name and the version. A private package needs an npm login, and a new release may take a few minutes to show."
      ],
      "no-program": [
        "has no program to start",
        "Where it has several, choose one with `bin`. Otherwise check `bin` and `files` in its package.json, and build before packing."
      ],
      "no-npm": ["could not be installed, since npm did not start", "Install npm, and put it on the `PATH`."],
      npm: ["could not be installed", "Try `npm install` on it in an empty folder, and mend what npm reports."]
    };
    linesOf = (text) => text.replace(COLOURS, "").split(/[\r\n]+/).filter((line) => line.trim());
    loginCommand = ({ url = "" }) => code(`menulock auth login --url ${/^[\w:/.@%~-]+$/.test(url) ? url : "URL"}`);
  }
});

// src/rules/wire/stability.ts
function instabilities(menu, repeats2) {
  const found2 = repeats2.flatMap(({ by, menu: again }) => [
    ...inGreeting(menu, again, WHEN[by]),
    ...LIST_NAMES.flatMap((list) => inList(list, menu[list] ?? [], again[list] ?? [], WHEN[by]))
  ]);
  const byPlace2 = /* @__PURE__ */ new Map();
  for (const one of found2) {
    const place = JSON.stringify([one.rule, one.subject, one.path]);
    if (!byPlace2.has(place)) byPlace2.set(place, one);
  }
  return [...byPlace2.values()];
}
function inGreeting(menu, again, when) {
  const known = ["instructions", "capabilities"].filter((part) => again[part] !== void 0);
  return known.flatMap((part) => differences(menu[part], again[part], part).map((change2) => unstable(change2, when)));
}
function inList(list, first, second, when) {
  if (JSON.stringify(first) === JSON.stringify(second)) return [];
  const byName2 = (entries) => groupsByKey(entries, (entry) => nameOf(list, entry));
  const [before, after] = [byName2(first), byName2(second)];
  const unmatched = (these, those) => [...these].filter(([name, entries]) => entries.length > (those.get(name)?.length ?? 0)).map(([name]) => code(name));
  const [lost, gained] = [unmatched(before, after), unmatched(after, before)];
  const inEntries = [...before].flatMap(([name, entries]) => {
    const others = after.get(name) ?? [];
    return others.length === entries.length ? inNamesakes(list, name, entries, others, when) : [];
  });
  if (lost.length + gained.length === 0) return [...inOrder2(list, first, second, when), ...inEntries];
  const path15 = LISTS[list].method;
  const changes = [lost.length > 0 && `lost ${listed(lost)}`, gained.length > 0 && `gained ${listed(gained)}`];
  const message = `${code(path15)} has other entries ${when}. It ${changes.filter(Boolean).join(", and ")}.`;
  return [{ rule: "wire/menu-unstable", path: path15, message, fix: MAKE_STABLE }, ...inEntries];
}
function inOrder2(list, first, second, when) {
  const at2 = first.findIndex((entry, index) => nameOf(list, entry) !== nameOf(list, second[index] ?? null));
  if (at2 < 0) return [];
  const [was, is] = [first, second].map((entries) => code(nameOf(list, entries[at2] ?? null)));
  const path15 = LISTS[list].method;
  const message = `${code(path15)} comes in another order ${when}. Entry ${at2 + 1} was ${was ?? ""}, then ${is ?? ""}.`;
  return [{ rule: "wire/order-unstable", path: path15, message, fix: SORT }];
}
function inNamesakes(list, name, first, second, when) {
  const subject = { kind: LISTS[list].kind, name };
  const canonical = (entries) => sortEntries(
    list,
    entries.map((entry) => canonicalEntry(list, entry))
  );
  const after = canonical(second);
  const changes = canonical(first).flatMap((entry, index) => differences(entry, after[index]));
  if (changes.length > 0) return changes.map((change2) => ({ ...unstable(change2, when), subject }));
  const path15 = list === "tools" && first.length === 1 ? reordered(first[0], second[0], "") : void 0;
  if (path15 === void 0) return [];
  const message = `${path15 ? code(path15) : "The definition"} comes in another order ${when}.`;
  return [{ rule: "wire/order-unstable", subject, path: path15, message, fix: SORT }];
}
function reordered(a, b, path15) {
  if (JSON.stringify(a) === JSON.stringify(b)) return void 0;
  if (!isObject(a) || !isObject(b) || Object.keys(a).join() !== Object.keys(b).join()) return path15;
  const inner = Object.keys(a).map((key) => reordered(a[key], field(b, key), path15 ? `${path15}.${key}` : key));
  return inner.find((place) => place !== void 0);
}
function unstable({ path: path15, before, after }, when) {
  const [was, is] = fromFirstDifference(before, after);
  return {
    rule: "wire/menu-unstable",
    // Inner keys may be what varies.
    path: path15.split(".")[0],
    message: `${path15 ? code(path15) : "An entry"} differs ${when}. It was ${was}, then ${is}.`,
    fix: MAKE_STABLE
  };
}
function fromFirstDifference(before, after) {
  if (before === void 0 || after === void 0) return [literal(before), literal(after)];
  const [a, b] = [JSON.stringify(before), JSON.stringify(after)];
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const show = (text) => exactCode(same > 2 * CONTEXT ? `\u2026${text.slice(same - CONTEXT)}` : text, 80);
  return [show(a), show(b)];
}
var WHEN, MAKE_STABLE, SORT, CONTEXT;
var init_stability = __esm({
  "src/rules/wire/stability.ts"() {
    init_canonical();
    init_group();
    init_json();
    init_menu();
    init_text();
    WHEN = { "same-connection": "when listed again", "second-copy": "in a second copy of the server" };
    MAKE_STABLE = "Keep times, counters and random values out of the menu, sort sets, and build it before serving.";
    SORT = "Sort it before serving. Sets, hash maps and directory listings have no fixed order.";
    CONTEXT = 20;
  }
});

// src/rules/wire/observe.ts
var observe_exports = {};
__export(observe_exports, {
  wireObservations: () => wireObservations
});
function wireObservations(server, evidence) {
  const { menu, repeats: repeats2, faults, failure } = evidence;
  const remarks = [
    ...failure ? [describeFailure(failure)] : [],
    ...faults.map(describeFault),
    ...menu ? instabilities(menu, repeats2) : []
  ];
  return remarks.map((remark) => ({ subject: { kind: "server", name: server }, ...remark }));
}
function describeFault(fault) {
  switch (fault.kind) {
    case "stray-output":
      return {
        rule: "wire/stray-output",
        path: "stdout",
        message: `The server wrote ${fault.text.trim() ? "text that is not a protocol message" : "a blank line"} to stdout.`,
        quote: fault.text.trim() ? clip(fault.text.trimEnd(), QUOTED_CHARACTERS) : JSON.stringify(clip(fault.text, 40)),
        fix: "Send logs and banners to stderr, those of dependencies too."
      };
    case "bad-field":
      return describeField(fault);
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
function describeField({ method, field: field2, text }) {
  const path15 = `${method}.${field2}`;
  const message = `The result of ${code(method)} has ${text ? `${code(text, 80)} as its` : "no"} ${code(field2)}.`;
  return field2 === "nextCursor" ? { rule: "wire/cursor-invalid", path: path15, message, fix: "Make it a string, and leave it out of the last page." } : {
    rule: "wire/result-field",
    path: path15,
    message,
    fix: `Set it to ${REQUIRED[field2]}, as revision 2026-07-28 requires.`
  };
}
var QUOTED_CHARACTERS, REQUIRED;
var init_observe = __esm({
  "src/rules/wire/observe.ts"() {
    init_menu();
    init_text();
    init_failure();
    init_stability();
    QUOTED_CHARACTERS = 600;
    REQUIRED = {
      resultType: '`"complete"`',
      ttlMs: "a whole number of milliseconds, 0 or more",
      cacheScope: '`"public"` or `"private"`'
    };
  }
});

// src/jobs/seen.ts
var seen_exports = {};
__export(seen_exports, {
  seenIn: () => seenIn
});
function seenIn(name, evidence) {
  const wire = wireObservations(name, evidence);
  const menu = evidence.menu && {
    ...canonicalMenu(evidence.menu),
    faults: recordFaults(wire),
    ownName: evidence.ownName
  };
  return { menu, evidence, artifact: evidence.artifact, wire, notes: evidence.notes };
}
var init_seen = __esm({
  "src/jobs/seen.ts"() {
    init_canonical();
    init_faults();
    init_observe();
  }
});

// src/report/gfm.ts
var gfm_exports = {};
__export(gfm_exports, {
  cell: () => cell,
  editBlock: () => editBlock,
  fence: () => fence,
  inline: () => inline
});
function codeSpan(text) {
  return /^ .* $/.test(text) && text.trim() ? `\` ${text} \`` : `\`${text}\``;
}
function inline(message) {
  const pieces = spansOf(oneLine(message)).flatMap(
    (span) => span.isCode ? [span] : span.text.split(/( +)/).map((text) => ({ text, isCode: AUTOLINKED.test(text) }))
  );
  const written = pieces.filter(({ text }) => text).map(({ text, isCode }) => isCode ? codeSpan(text) : text.replace(MARKUP, "\\$&"));
  return written.map((piece, index) => piece.startsWith("`") && written[index - 1]?.endsWith("`") ? ` ${piece}` : piece).join("").trim().replace(/^([-+=])|^(\d+)([.)])(?= |$)/, "$2\\$1$3");
}
function fence(text, language = "") {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const marks = "`".repeat(longest + 1);
  return `${marks}${language}
${visible(text)}
${marks}`;
}
function editBlock(runs) {
  let column = 0;
  const wrap = (text) => text.replace(/\n|[^\S\n]*\S+|[^\S\n]+/g, (word) => {
    const wraps = word.startsWith(" ") && column + Math.max(word.length, 10) > WRAP_AT;
    column = word === "\n" ? 0 : wraps ? word.length - 1 : column + word.length;
    return wraps ? `
${word.slice(1)}` : word;
  });
  const html = runs.map(({ state, text }, index) => {
    const gap = state === "added" && runs[index - 1]?.state === "removed" ? wrap(" ") : "";
    const safe = entities(wrap(visible(text)));
    return state === "kept" ? safe : state === "removed" ? `<del>${safe}</del>` : `${gap}<ins><b>${safe}</b></ins>`;
  });
  return `<pre>${html.join("")}</pre>`;
}
var WRAP_AT, AUTOLINKED, MARKUP, cell, entities;
var init_gfm = __esm({
  "src/report/gfm.ts"() {
    init_text();
    init_spans();
    WRAP_AT = 100;
    AUTOLINKED = /@|:\/\/|www\.|#\d|GH-\d|mailto:|xmpp:/i;
    MARKUP = /[\\*_[\]<>&|#!$]|(?<!^)~|~(?!\d)/g;
    cell = (name) => codeSpan(code(name, 100).slice(1, -1).replaceAll("|", "\\u007c"));
    entities = (text) => text.replace(/[&<>@#`[\]|]/g, (character) => `&#${character.charCodeAt(0)};`);
  }
});

// src/report/audit.ts
var audit_exports = {};
__export(audit_exports, {
  auditAsMarkdown: () => auditAsMarkdown,
  auditAsText: () => auditAsText
});
function some(lines, most) {
  return lines.length > most ? [...lines.slice(0, most), `\u2026 and ${number(lines.length - most)} more`] : lines;
}
function instructionsOf({ instructions, gives }, most) {
  if (!gives) return { text: "Instructions: not in this file" };
  if (!instructions?.trim()) return { text: "Instructions: none" };
  const has2 = (part) => part ? "yes" : "no";
  const lines = linesOf2(instructions);
  const cut2 = lines.length > most.lines ? ` (the first ${most.lines} of ${number(lines.length)} lines)` : "";
  return {
    text: `Instructions: purpose ${has2(gives.purpose)}, entry point ${has2(gives.entryPoint)}, limits ${has2(gives.limits)}${cut2}`,
    quote: lines.slice(0, most.lines)
  };
}
function received(audit, tokens, most) {
  const named = (label, names2) => {
    const written = names2.map((name) => code(name));
    return { text: `${label}: ${listed(written, most.names) || "none"}` };
  };
  const tools = audit.tools.map(
    ({ name, summary }) => `${code(name)}: ${summary ? code(summary.replaceAll("`", "'"), 100) : "no description"}`
  );
  return [
    { text: `Name: ${audit.ownName === void 0 ? "not known" : code(audit.ownName)}` },
    instructionsOf(audit, most),
    { text: tools.length ? "Tools, in served order:" : "Tools: none", details: some(tools, most.tools) },
    named("Resources", [...audit.resources.map(({ uri }) => uri), ...audit.resourceTemplates]),
    named("Prompts", audit.prompts),
    { text: `Tokens: ~${number(tokens ?? 0)}` }
  ];
}
function held({ documents, guidance }, most) {
  if (!documents.length) return [{ text: "No documents for agents" }];
  const total2 = (key) => documents.reduce((sum2, document) => sum2 + document[key], 0);
  const share = Math.floor(100 * total2("reachable") / total2("lines"));
  const files = documents.map(
    ({ file, lines, reachable }) => `${code(file)}: ${number(reachable)} of ${count(lines, "line")}`
  );
  const where = (wire) => guidance.filter((each) => each.wire === wire);
  const unknown2 = where("unknown").map(
    ({ location, text }) => `${code(`${location.file}:${location.line}`)}: ${code(text.replaceAll("`", "'"))}`
  );
  const tally = `${where("on").length} on the wire, ${where("off").length} off it`;
  return [
    {
      text: `${count(documents.length, "file")}, ${count(total2("lines"), "line")}, ${share}% reachable from the wire:`,
      details: some(files, most.documents)
    },
    {
      text: `Ordering rules and caveats: ${guidance.length ? tally : "none found"}${unknown2.length ? `, ${unknown2.length} not known:` : ""}`,
      details: some(unknown2, most.documents)
    }
  ];
}
function sides({ servers }, verbose) {
  const most = verbose ? { tools: Infinity, documents: Infinity, names: Infinity, lines: Infinity } : MOST;
  return servers.flatMap(({ name, audit, tokens }) => {
    if (!audit) return [];
    const [from, to] = servers.length > 1 ? [` from ${code(name)}`, ` of ${code(name)}`] : ["", ""];
    return [
      { title: `What a cold caller receives${from}`, entries: received(audit, tokens.after, most) },
      { title: `What the repository holds for agents${to}`, entries: held(audit, most) }
    ];
  });
}
var MOST, WRAPPED, linesOf2, entryAsText, entryAsMarkdown, auditAsText, auditAsMarkdown;
var init_audit = __esm({
  "src/report/audit.ts"() {
    init_text();
    init_gfm();
    MOST = { tools: 60, documents: 15, names: 8, lines: 25 };
    WRAPPED = /.{1,96}(?: |$)|.{1,96}|^$/gu;
    linesOf2 = (text) => visible(text.trim().replace(/\r\n?/g, "\n").replaceAll("	", "  ")).split("\n").flatMap((line) => line.match(WRAPPED) ?? []).map((line) => line.trimEnd());
    entryAsText = ({ text, details = [], quote: quote2 = [] }) => [
      `  ${text}`,
      ...details.map((detail) => `    ${detail}`),
      ...quote2.map((line) => `    \u2502 ${line}`.trimEnd())
    ];
    entryAsMarkdown = ({ text, details = [], quote: quote2 }) => [
      `- ${inline(text)}`,
      ...details.map((detail) => `- ${inline(detail)}`),
      ...quote2 ? fence(quote2.join("\n"), "text").split("\n") : []
    ].join("\n  ");
    auditAsText = (report, verbose) => sides(report, verbose).map(({ title, entries }) => [title, ...entries.flatMap(entryAsText)].map(oneLine).join("\n"));
    auditAsMarkdown = (report) => sides(report, false).map(({ title, entries }) => ({
      open: `**${inline(title)}**`,
      items: entries.map((entry) => () => entryAsMarkdown(entry)),
      gap: "\n"
    }));
  }
});

// src/report/claims.ts
var claims_exports = {};
__export(claims_exports, {
  claimLines: () => claimLines,
  claimTally: () => claimTally
});
function claimTally(servers) {
  const all2 = servers.flatMap(({ claims = [] }) => claims);
  const held2 = all2.filter(({ state }) => state === "holds").length;
  if (!all2.length) return [];
  return [`${held2 < all2.length ? `${held2} of ` : ""}${count(all2.length, "claim")} ${held2 === 1 ? "holds" : "hold"}`];
}
var STATES, claimLines;
var init_claims2 = __esm({
  "src/report/claims.ts"() {
    init_text();
    STATES = { holds: "holds", false: "false", unproven: "proves nothing", unchecked: "not checked" };
    claimLines = (servers) => servers.flatMap(
      ({ name, claims = [] }) => claims.map(({ state, claim, controlled }) => ({
        state,
        label: STATES[state],
        text: `${servers.length > 1 ? `${code(name)} \u203A ` : ""}${claim}${controlled ? "; the control fails it" : ""}.`
      }))
    );
  }
});

// src/report/fold.ts
var fold_exports = {};
__export(fold_exports, {
  fold: () => fold,
  serversOf: () => serversOf
});
function predicateOf({ subject, path: path15, message }) {
  const name = `${code(subject.name)} `;
  return message.startsWith(name) && path15 !== subject.name ? message.slice(name.length) : void 0;
}
function causeOf(finding) {
  const { server, rule, subject, severity, existing, accepted, wording, quote: quote2 } = finding;
  const what = predicateOf(finding) ?? sharedMessage(finding);
  return JSON.stringify([
    withoutProfile(server),
    rule,
    subject.kind,
    severity,
    existing,
    accepted,
    wording,
    quote2,
    what
  ]);
}
function inPlural(predicate) {
  return PLURAL_VERBS.reduce((text, [one, many]) => text.replace(one, many), predicate);
}
function lineOf(lead, findings) {
  const { kind } = lead.subject;
  const names2 = [...new Set(findings.map(({ subject }) => code(subject.name)))];
  const counted3 = names2.length > NAMED_IN_HEADLINE;
  const who = counted3 ? count(names2.length, kind, kind === "capability" ? "capabilities" : void 0) : listed(names2);
  const predicate = predicateOf(lead);
  const message = names2.length > 1 ? sharedMessage(lead) : lead.message;
  let whole = ENTRIES.has(kind) || kind === "capability" ? `${who}: ${message}` : message;
  if (predicate !== void 0) whole = `${who} ${names2.length > 1 ? inPlural(predicate) : predicate}`;
  const [headline, rest] = splitHeadline(whole);
  return {
    lead,
    findings,
    headline,
    detail: [counted3 ? `They are ${listed(names2, lead.impact ? 30 : 6)}.` : "", rest].filter(Boolean).join(" ")
  };
}
function frameOf({ lead, headline }) {
  const isPlain = lead.path !== void 0 && !lead.fails && !lead.wording && lead.impact !== "breaking";
  const frame = isPlain ? headline.split(`: ${code(lead.path ?? "")} `) : [];
  return frame.length === 2 && lead.witness === void 0 ? frame : void 0;
}
function joinPaths([first, ...rest]) {
  const [who, predicate] = frameOf(first) ?? [];
  if (!rest.length || who === void 0 || predicate === void 0) return first;
  const lines = [first, ...rest];
  const paths = lines.map(({ lead }) => code(lead.path ?? ""));
  const findings = lines.flatMap((line) => line.findings);
  return { ...first, findings, headline: `${who}: ${listed(paths, 30)} ${inPlural(predicate)}` };
}
function fold(findings) {
  const lines = groupBy(findings, causeOf).map((group) => lineOf(group[0], group));
  return groupBy(lines, (line, index) => {
    const { rule, severity, existing, accepted } = line.lead;
    const frame = frameOf(line);
    const joins = frame && line.detail === "" && inPlural(frame[1] ?? "") !== frame[1];
    return JSON.stringify(joins ? [serversOf(line), rule, severity, existing, accepted, frame] : index);
  }).map(joinPaths);
}
var NAMED_IN_HEADLINE, PLURAL_VERBS, ENTRIES, sharedMessage, serversOf;
var init_fold = __esm({
  "src/report/fold.ts"() {
    init_config();
    init_group();
    init_text();
    init_spans();
    NAMED_IN_HEADLINE = 3;
    PLURAL_VERBS = Object.entries({ was: "were", is: "are", has: "have", claims: "claim", costs: "cost" }).map(
      ([one, many]) => [new RegExp(`^(now )?${one}\\b`), `$1${many}`]
    );
    ENTRIES = /* @__PURE__ */ new Set(["tool", "prompt", "resource", "template"]);
    sharedMessage = ({ message, path: path15, definition }) => path15 && definition ? message.replaceAll(code(path15), () => code(definition)) : message;
    serversOf = ({ findings }) => [...new Set(findings.map(({ server }) => server))];
  }
});

// src/report/newsworthy.ts
var newsworthy_exports = {};
__export(newsworthy_exports, {
  isNews: () => isNews,
  isNewsworthy: () => isNewsworthy
});
var QUIET, isNews, isNewsworthy;
var init_newsworthy = __esm({
  "src/report/newsworthy.ts"() {
    QUIET = ["list/reordered", "policy/accept-obsolete"];
    isNews = ({ rule, existing, fails }) => fails || !existing && !QUIET.includes(rule);
    isNewsworthy = ({ findings, servers }) => findings.some(isNews) || servers.some(({ baseline }) => baseline === "none");
  }
});

// elsewhere:src/model/session
var AUTO, EDITS, isCall;
var init_session = __esm({
  "elsewhere:src/model/session"() {
    ({ AUTO, EDITS, isCall } = require("./engine.cjs")["src/model/session.ts"]());
  }
});

// lazy:diff
var require_diff = __commonJS({
  "lazy:diff"(exports2, module2) {
    var library;
    var load2 = () => library ??= require("./vendor/diff.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load2();
      },
      get "Diff"() {
        return load2()["Diff"];
      },
      get "FILE_HEADERS_ONLY"() {
        return load2()["FILE_HEADERS_ONLY"];
      },
      get "INCLUDE_HEADERS"() {
        return load2()["INCLUDE_HEADERS"];
      },
      get "OMIT_HEADERS"() {
        return load2()["OMIT_HEADERS"];
      },
      get "applyPatch"() {
        return load2()["applyPatch"];
      },
      get "applyPatches"() {
        return load2()["applyPatches"];
      },
      get "arrayDiff"() {
        return load2()["arrayDiff"];
      },
      get "canonicalize"() {
        return load2()["canonicalize"];
      },
      get "characterDiff"() {
        return load2()["characterDiff"];
      },
      get "convertChangesToDMP"() {
        return load2()["convertChangesToDMP"];
      },
      get "convertChangesToXML"() {
        return load2()["convertChangesToXML"];
      },
      get "createPatch"() {
        return load2()["createPatch"];
      },
      get "createTwoFilesPatch"() {
        return load2()["createTwoFilesPatch"];
      },
      get "cssDiff"() {
        return load2()["cssDiff"];
      },
      get "diffArrays"() {
        return load2()["diffArrays"];
      },
      get "diffChars"() {
        return load2()["diffChars"];
      },
      get "diffCss"() {
        return load2()["diffCss"];
      },
      get "diffJson"() {
        return load2()["diffJson"];
      },
      get "diffLines"() {
        return load2()["diffLines"];
      },
      get "diffSentences"() {
        return load2()["diffSentences"];
      },
      get "diffTrimmedLines"() {
        return load2()["diffTrimmedLines"];
      },
      get "diffWords"() {
        return load2()["diffWords"];
      },
      get "diffWordsWithSpace"() {
        return load2()["diffWordsWithSpace"];
      },
      get "formatPatch"() {
        return load2()["formatPatch"];
      },
      get "jsonDiff"() {
        return load2()["jsonDiff"];
      },
      get "lineDiff"() {
        return load2()["lineDiff"];
      },
      get "parsePatch"() {
        return load2()["parsePatch"];
      },
      get "reversePatch"() {
        return load2()["reversePatch"];
      },
      get "sentenceDiff"() {
        return load2()["sentenceDiff"];
      },
      get "structuredPatch"() {
        return load2()["structuredPatch"];
      },
      get "wordDiff"() {
        return load2()["wordDiff"];
      },
      get "wordsWithSpaceDiff"() {
        return load2()["wordsWithSpaceDiff"];
      }
    };
  }
});

// src/rules/session/edits.ts
var edits_exports = {};
__export(edits_exports, {
  agreeOn: () => agreeOn,
  byName: () => byName,
  costOf: () => costOf,
  describeEdits: () => describeEdits,
  editsBetween: () => editsBetween,
  isOnlyOrder: () => isOnlyOrder
});
function editsBetween(before, after, ignoresOrder = false) {
  const [old, now] = [byName(before), byName(after)];
  const names2 = [...now.keys()];
  const kept = names2.filter((name) => old.has(name));
  const keptBefore = [...old.keys()].filter((name) => now.has(name));
  const end = names2.findLastIndex((name) => old.has(name)) + 1;
  const edits = {
    added: names2.slice(end),
    inserted: names2.slice(0, end).filter((name) => !old.has(name)),
    removed: [...old.keys()].filter((name) => !now.has(name)),
    edited: kept.filter((name) => !sameJson(old.get(name), now.get(name))),
    reordered: ignoresOrder || sameJson(keptBefore, kept) ? [] : (0, import_diff.diffArrays)(keptBefore, kept).flatMap(({ added, value }) => added ? value : [])
  };
  return EDITS.some((kind) => edits[kind].length) ? edits : void 0;
}
function agreeOn(edits, one, other) {
  if (isOnlyOrder(edits)) return !editsBetween(one, other)?.reordered.length;
  const [these, those] = [byName(one), byName(other)];
  return touchedBy(edits).every((name) => sameJson(these.get(name), those.get(name)));
}
function costOf(before, after) {
  const size = (tools) => tools.reduce((sum2, tool) => sum2 + toolTokens(tool), 0);
  return { added: size(after) - size(before), resent: size(after) };
}
var import_diff, byName, touchedBy, isOnlyOrder, describeEdits;
var init_edits = __esm({
  "src/rules/session/edits.ts"() {
    import_diff = __toESM(require_diff());
    init_tokens();
    init_json();
    init_menu();
    init_session();
    init_text();
    byName = (tools) => new Map(tools.map((tool) => [nameOf("tools", tool), tool]));
    touchedBy = ({ added, inserted, removed, edited: edited2 }) => [...added, ...inserted, ...removed, ...edited2];
    isOnlyOrder = (edits) => !touchedBy(edits).length;
    describeEdits = (edits) => EDITS.filter((kind) => edits[kind].length).map((kind) => `${kind} ${listed(edits[kind].map((name) => code(name)))}`).join("; ");
  }
});

// src/report/steps.ts
var steps_exports = {};
__export(steps_exports, {
  sessionTitle: () => sessionTitle,
  stepsAsMarkdown: () => stepsAsMarkdown,
  stepsAsText: () => stepsAsText
});
function describeStep({ step, result, change: change2 }) {
  const args = isCall(step) && Object.keys(step.args).length ? ` ${literal(step.args)}` : "";
  const action = isCall(step) ? code(step.call) + args : "wait for the tools to change";
  const effect = change2 ? ` \xB7 ${describeEdits(change2)} (${signed(change2.tokens.added)} tokens)` : "";
  return `${action}: ${ENDINGS[result.kind]}${effect}`;
}
function listings({ servers }) {
  return servers.flatMap(({ name, session }) => {
    if (!session) return [];
    const title = servers.length > 1 ? `Steps of ${code(name)}` : "Steps";
    return [{ title, steps: session.steps.map(describeStep), skips: describeSkips(session.skipped) }];
  });
}
function sessionTitle(servers) {
  const steps = servers.flatMap(({ session }) => session?.steps ?? []);
  if (steps.every(({ result }) => result.kind === "planned"))
    return `${count(steps.length, "step")} planned, nothing called`;
  const changes = steps.filter(({ change: change2 }) => change2).length;
  return `${count(steps.length, "step")} played, ${changes ? `${count(changes, "change")} to the menu` : "and the menu stayed the same"}`;
}
var ENDINGS, describeSkips, stepsAsText, stepsAsMarkdown;
var init_steps = __esm({
  "src/report/steps.ts"() {
    init_group();
    init_session();
    init_text();
    init_edits();
    init_gfm();
    ENDINGS = {
      planned: "not played",
      ok: "ok",
      "no-change": "nothing changed",
      "not-listed": "no such tool",
      refused: "refused, not read-only",
      declined: "asked for input, declined",
      skipped: "skipped",
      "cut-off": "no answer",
      "tool-error": "error",
      "protocol-error": "protocol error",
      blocked: "did not get through",
      "output-missing": "no structured result",
      "output-invalid": "result breaks its schema"
    };
    describeSkips = (skipped) => groupBy(skipped, ({ reason }) => reason).map(
      (group) => `Skipped ${listed(
        group.map(({ tool }) => code(tool)),
        30
      )}: ${group[0].reason}.`
    );
    stepsAsText = (report) => listings(report).flatMap(({ title, steps, skips }) => [
      steps.length ? [title, ...steps.map((step, index) => `${String(index + 1).padStart(3)}. ${step}`)].map(oneLine).join("\n") : "",
      skips.map(oneLine).join("\n")
    ]);
    stepsAsMarkdown = (report) => listings(report).flatMap(({ title, steps, skips }) => [
      {
        open: `**${inline(title)}**`,
        items: steps.map((step, index) => () => `${index + 1}. ${inline(step)}`),
        gap: "\n"
      },
      { items: skips.map((skip) => () => inline(skip)) }
    ]);
  }
});

// src/report/overview.ts
var overview_exports = {};
__export(overview_exports, {
  acceptLine: () => acceptLine,
  acceptable: () => acceptable,
  describeServer: () => describeServer,
  isFault: () => isFault2,
  moodOf: () => moodOf,
  proofOf: () => proofOf,
  sectionsOf: () => sectionsOf,
  sizeOf: () => sizeOf2,
  titleOf: () => titleOf,
  waiverOf: () => waiverOf
});
function sectionOf(finding) {
  if (finding.accepted) return "accepted";
  if (finding.existing) return "existing";
  if (finding.fails || finding.severity === "error") return "serious";
  if (finding.severity === "warning") return "warnings";
  if (isFault2(finding)) return "hints";
  if (!finding.impact || finding.impact === "breaking" || finding.impact === "risky") return "remarks";
  return finding.wording ? "wording" : "safe";
}
function sectionsOf({ findings }, reword = (line) => line) {
  const sections = {
    serious: [],
    warnings: [],
    accepted: [],
    remarks: [],
    safe: [],
    wording: [],
    hints: [],
    existing: []
  };
  for (const line of fold(findings)) sections[sectionOf(line.lead)].push(reword(line));
  return sections;
}
function moodOf(report) {
  if (report.verdict !== "pass") return report.verdict === "fail" ? "failed" : "unchecked";
  return report.findings.some((finding) => ["serious", "warnings"].includes(sectionOf(finding))) ? "doubtful" : "clear";
}
function tallies({ command, findings }) {
  const open2 = findings.filter(({ existing, accepted: accepted2, incomplete }) => !existing && !accepted2 && !incomplete);
  const breaking2 = open2.filter(({ impact }) => impact === "breaking");
  const rest = open2.filter(({ impact }) => impact !== "breaking");
  const isSnapshot = ({ subject, severity }) => subject.kind === "snapshot" && severity === "error";
  const errors = rest.filter((finding) => finding.severity === "error" && !isSnapshot(finding));
  const warnings = rest.filter(({ severity }) => severity === "warning");
  const accepted = findings.filter((finding) => finding.accepted && finding.impact === "breaking");
  const tally = (group, noun) => group.length ? [count(group.length, noun)] : [];
  const stale = rest.find(isSnapshot);
  const serious = [
    ...tally(breaking2, "breaking change"),
    ...tally(errors, "error"),
    ...stale ? [stale.rule === "snapshot/missing" ? "snapshot missing" : "snapshot out of date"] : []
  ];
  return [
    ...serious,
    ...tally(accepted, "accepted break"),
    ...serious.length && command !== "lint" && command !== "audit" ? [] : tally(warnings, "warning")
  ];
}
function allClear({ command, findings, servers }) {
  if (command === "snapshot") return "menu recorded";
  if (command === "session") return sessionTitle(servers);
  if (command === "claims") return claimTally(servers).join("");
  if (command === "lint" || command === "audit") return findings.length ? "no errors or warnings" : "no faults";
  if (findings.some((finding) => finding.impact && isNews(finding))) return "no breaking changes";
  if (servers.some(({ bump }) => bump === "minor" || bump === "major")) return "nothing to report";
  return servers.some(({ baseline }) => baseline === "none") ? "no baseline to compare with yet" : "the menu is unchanged";
}
function titleOf(report) {
  const parts = tallies(report);
  if (report.findings.some(({ incomplete }) => incomplete)) {
    if (report.verdict === "fail") parts.push("not all could be checked");
    else parts.unshift("could not check");
  }
  if (!parts.length) parts.push(allClear(report));
  const delta = report.servers.reduce((sum2, server) => sum2 + tokenDelta(server), 0);
  if (delta) parts.push(`${signed(delta)} ${Math.abs(delta) === 1 ? "token" : "tokens"} per conversation`);
  return parts.join(" \xB7 ").replace(/^./, (first) => first.toUpperCase());
}
function figures({ before, after }, prefix, noun) {
  if (after === null) return [];
  const now = prefix + count(after, noun);
  return [before === null || before === after ? now : `${prefix}${number(before)} \u2192 ${now}`];
}
function comparedWith({ base }, { baseline }) {
  if (baseline === "committed") return " against its committed snapshot";
  if (!base) return "";
  const name = code(base.name) + (base.commit ? ` (${code(base.commit.slice(0, 7))})` : "");
  return baseline === "none" ? `: no baseline, as ${name} has no snapshot of it` : ` against ${name}`;
}
function describeServer(report, server, render, stress) {
  const parts = [
    code(server.name) + comparedWith(report, server),
    ...figures(server.tools, "", "tool"),
    ...figures(server.tokens, "~", "token"),
    ...claimTally([server])
  ].map(render);
  if (server.bump !== "none") parts.push(`suggests a ${stress(server.bump)} release`);
  if (server.release) parts.push(render(`version ${code(server.release.before)} \u2192 ${code(server.release.after)}`));
  return parts.join(" \xB7 ");
}
function waiverOf(report) {
  const { gate: gate2, verdict, findings } = report;
  const setting = gate2.failOn === "never" ? "`fail-on: never`" : "`on-incomplete: warn`";
  if (verdict === "incomplete" && exitCode(report) === 0)
    return `This run proved nothing either way. It passes only because of ${setting}.`;
  const wouldFail = verdict === "pass" && findings.some((finding) => sectionOf(finding) === "serious");
  return wouldFail ? `This run passes only because of ${setting}.` : void 0;
}
function proofOf({ lead, findings }) {
  const value = lead.witness === void 0 ? lead.partialWitness : lead.witness;
  if (value === void 0) return void 0;
  const of = findings.some(({ subject }) => subject.name !== lead.subject.name) ? ` of ${code(lead.subject.name)}` : "";
  const isOutput = lead.rule.startsWith("output/");
  const what = lead.witness === void 0 ? `This value${lead.path ? ` for ${code(lead.path)}` : ""}` : `This ${isOutput ? "result" : "call"}${of}`;
  const indented = JSON.stringify(value, null, 2);
  const inline2 = indented.replace(/\n\s*/g, " ");
  return {
    intro: `${what} ${isOutput ? "is possible now and was not before" : "worked and now fails"}:`,
    json: inline2.length <= 100 ? inline2 : indented
  };
}
var isFault2, sizeOf2, acceptable, acceptLine;
var init_overview = __esm({
  "src/report/overview.ts"() {
    init_report();
    init_text();
    init_table();
    init_claims2();
    init_fold();
    init_newsworthy();
    init_steps();
    isFault2 = ({ rule }) => isRuleId(rule) && RULES[rule].kind === "fault";
    sizeOf2 = (lines) => lines.reduce((sum2, { findings }) => sum2 + findings.length, 0);
    acceptable = ({ findings }) => findings.filter(({ fails, subject }) => fails && subject.kind !== "snapshot");
    acceptLine = ({ howToAccept }, findings) => `${howToAccept?.command ?? "menulock accept"} ${[...new Set(findings.map(({ id }) => id))].join(" ")} --reason "WHY"`;
  }
});

// src/report/paint.ts
var paint_exports = {};
__export(paint_exports, {
  painter: () => painter
});
var STYLES, painter;
var init_paint = __esm({
  "src/report/paint.ts"() {
    STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
    painter = (colour) => (style, text) => colour ? `\x1B[${STYLES[style]}m${text}\x1B[0m` : text;
  }
});

// src/report/chart.ts
function bars({ tools }, paint, most) {
  const rows = tools.slice(0, most).map((tool) => ({ ...tool, name: clip(oneLine(tool.name), LONGEST_NAME) }));
  const width = rows.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  const cells = (tokens) => Math.round(tokens / (rows[0]?.total ?? 1) * BAR_WIDTH);
  const lines = rows.map(({ name, total: total2, description, schema: schema2 }) => {
    const [prose, whole] = [cells(description), Math.min(cells(description + schema2), BAR_WIDTH)];
    const bar = paint("cyan", "\u2588".repeat(prose)) + paint("yellow", "\u2592".repeat(Math.max(0, whole - prose)));
    return `${name.padEnd(width)} ${about2(total2)} ${bar}${" ".repeat(BAR_WIDTH - whole)} ${paint("dim", `${number(description)} + ${number(schema2)}`)}`;
  });
  const rest = tools.slice(most);
  const more = rest.length ? [`${count(rest.length, "more tool")}: ~${number(sum(rest.map(({ total: total2 }) => total2)))} (--verbose lists them)`] : [];
  return rows.length ? [
    `${paint("bold", "By tool")}  ${paint("cyan", "\u2588")} description + ${paint("yellow", "\u2592")} schema`,
    ...lines,
    ...more
  ] : [];
}
function describe(saving) {
  if (saving.kind === "unused-definitions")
    return `drop ${count(saving.names.length, "unused definition")} (${names(saving.names)})`;
  return `define once the block that stands ${saving.paths.length} times (${names(saving.paths)})`;
}
function savingLines({ savings }, total2, paint, most) {
  const rows = groupBy(savings, describe).map((group) => ({ what: describe(group[0]), group, saves: sum(group.map(({ saves }) => saves)) })).sort((a, b) => b.saves - a.saves);
  const saved = sum(rows.map(({ saves }) => saves));
  if (!saved) return [];
  return [
    paint("bold", `~${number(saved)} tokens (${Math.round(100 * saved / total2)}%) can go with no change in meaning`),
    ...rows.slice(0, most).map(({ what, group, saves }) => {
      const who = group.length > 2 ? count(group.length, "tool") : names(group.map(({ tool }) => tool));
      return `${about2(saves)}  ${who}: ${what}`;
    }),
    ...rows.length > most ? [
      `${about2(sum(rows.slice(most).map(({ saves }) => saves)))}  ${number(rows.length - most)} more (--verbose lists them)`
    ] : [],
    ...savings.some(({ kind }) => kind === "repeated-block") ? ["A shared block needs `$ref`, which some Gemini clients refuse."] : []
  ];
}
function chartOf({ name, tokens, costs }, paint, verbose) {
  if (!costs) return [];
  const total2 = tokens.after ?? 0;
  const most = (key) => verbose ? Infinity : MOST2[key];
  const enums = costs.enums.slice(0, most("enums")).map(
    ({ tool, path: path15, values, tokens: cost }) => `${about2(cost)}  ${code(tool)}: ${code(path15)}, ${count(values, "value")}`
  );
  const blocks = [
    [
      paint("bold", `${code(name)}: ~${number(total2)} tokens up front, for ${count(costs.tools.length, "tool")}`),
      `${about2(sum(costs.tools.map(({ description }) => description)))}  descriptions`,
      `${about2(sum(costs.tools.map(({ schema: schema2 }) => schema2)))}  input schemas`,
      `${about2(costs.instructions)}  instructions`,
      `${about2(costs.deferred)}  in a client that defers tools, and starts with names and instructions alone`
    ],
    bars(costs, paint, most("tools")),
    enums.length ? [paint("bold", "Largest enums"), ...enums] : [],
    savingLines(costs, total2, paint, most("savings"))
  ];
  return blocks.filter((lines) => lines.length).map((lines) => lines.join("\n"));
}
var BAR_WIDTH, LONGEST_NAME, MOST2, sum, about2, names;
var init_chart = __esm({
  "src/report/chart.ts"() {
    init_group();
    init_text();
    BAR_WIDTH = 36;
    LONGEST_NAME = 34;
    MOST2 = { tools: 20, enums: 5, savings: 6 };
    sum = (amounts) => amounts.reduce((total2, amount) => total2 + amount, 0);
    about2 = (tokens) => `~${number(tokens)}`.padStart(8);
    names = (items) => listed(
      [...new Set(items)].map((item) => code(item, 60)),
      3
    );
  }
});

// elsewhere:src/report/log
var defuse, logSafe;
var init_log = __esm({
  "elsewhere:src/report/log"() {
    ({ defuse, logSafe } = require("./engine.cjs")["src/report/log.ts"]());
  }
});

// src/report/words.ts
var words_exports2 = {};
__export(words_exports2, {
  wordDiff: () => wordDiff
});
function inContext(words3, isFirst, isLast) {
  const [head, tail] = [isFirst ? 0 : CONTEXT_WORDS * 2, isLast ? 0 : CONTEXT_WORDS * 2];
  if (words3.length <= head + tail + 4) return words3.join("");
  return [
    words3.slice(0, head).join("").trimEnd(),
    "\u2026",
    words3.slice(words3.length - tail).join("").trimStart()
  ].filter(Boolean).join(" ");
}
function wordDiff(before, after, longestRun = 2e3) {
  const [old, now] = [wordsOf3(before), wordsOf3(after)];
  const parts = (before && after ? (0, import_diff2.diffArrays)(old, now, { maxEditLength: MOST_EDITS }) : void 0) ?? [
    { value: old, removed: true, added: false },
    { value: now, removed: false, added: true }
  ];
  const runs = [];
  let edit = { removed: "", added: "" };
  const closeEdit = () => {
    const sharesSpace = edit.removed.endsWith(" ") && edit.added.endsWith(" ");
    for (const state of ["removed", "added"]) {
      const text = sharesSpace ? edit[state].slice(0, -1) : edit[state];
      if (text) runs.push({ state, text });
    }
    if (sharesSpace) runs.push({ state: "kept", text: " " });
    edit = { removed: "", added: "" };
  };
  parts.forEach(({ value, removed, added }, index) => {
    const text = value.join("");
    const [isFirst, isLast] = [index === 0, index === parts.length - 1];
    const isAccident = !removed && !added && !isFirst && !isLast && text.trim().length <= 3;
    if (removed || isAccident) edit.removed += text;
    if (added || isAccident) edit.added += text;
    if (removed || added || isAccident) return;
    closeEdit();
    runs.push({ state: "kept", text: inContext(value, isFirst, isLast) });
  });
  closeEdit();
  return runs.map(({ state, text }) => ({ state, text: clip(text, longestRun) }));
}
var import_diff2, CONTEXT_WORDS, MOST_EDITS, wordsOf3;
var init_words2 = __esm({
  "src/report/words.ts"() {
    import_diff2 = __toESM(require_diff());
    init_text();
    CONTEXT_WORDS = 8;
    MOST_EDITS = 600;
    wordsOf3 = (text) => text.match(/\s+|[.,:;!?]|[^\s.,:;!?]+(?:[.:]+[^\s.,:;!?]+)*/g) ?? [];
  }
});

// src/report/text.ts
var text_exports = {};
__export(text_exports, {
  renderText: () => renderText
});
function labelOf({ lead }) {
  if (lead.incomplete) return ["incomplete", "yellow"];
  if (lead.accepted) return ["accepted", "cyan"];
  const style = lead.severity === "error" ? "red" : lead.severity === "warning" ? "yellow" : "cyan";
  return [
    lead.impact === "cosmetic" && lead.severity !== "info" ? lead.severity : lead.impact ?? lead.severity,
    style
  ];
}
function detailsOf(line, paint) {
  const { wording, quote: quote2, fix, command, accepted, severity } = line.lead;
  const proof = proofOf(line);
  const details = [oneLine(line.detail)];
  if (proof) details.push(`${oneLine(proof.intro)} ${visible(clip(proof.json, 2e3))}`);
  if (quote2) details.push(visible(quote2).replace(/^/gm, "\u2502 "));
  if (wording) {
    const runs = wordDiff(wording.before, wording.after, LONGEST_RUN);
    details.push(
      runs.map(({ state, text }) => paint(MARKS[state][2], MARKS[state][0] + oneLine(text) + MARKS[state][1])).join("")
    );
  }
  if (accepted) details.push(`Reason: ${oneLine(accepted.reason)}`);
  else if (fix !== NOTHING_TO_DO && (severity !== "info" || !line.lead.impact)) details.push(`\u2192 ${oneLine(fix)}`);
  if (command) details.push(`$ ${visible(command)}`);
  return details.filter(Boolean).map((detail) => detail.replace(/^/gm, INDENT));
}
function shortened(lines, render, paint) {
  return groupBy(lines, ({ lead }, index) => isFault2(lead) ? `${lead.rule} ${lead.severity}` : String(index)).flatMap(
    (group) => {
      const shown = group.slice(0, MOST_LINES[group[0].lead.severity]).map(render);
      const rest = sizeOf2(group.slice(shown.length));
      return rest ? shown.with(
        -1,
        `${shown.at(-1) ?? ""}
${paint("dim", `${INDENT}\u2026 and ${rest} more of this rule (--verbose lists them)`)}`
      ) : shown;
    }
  );
}
function renderText(report, { colour = false, verbose = false } = {}) {
  const paint = painter(colour);
  const charts = report.servers.flatMap((server) => chartOf(server, paint, verbose));
  if (charts.length && !report.findings.length) return `${defuse(charts.join("\n\n"))}
`;
  const inFull = verbose || report.command === "audit";
  const render = (line) => {
    const [label, style2] = labelOf(line);
    const { rule, id, unsure, severity } = line.lead;
    const tags = [
      report.servers.length > 1 && serversOf(line).join(" "),
      rule,
      unsure && "unsure",
      severity !== "info" && line.findings.length === 1 && id
    ];
    const heading = `${paint(style2, label)} ${oneLine(line.headline)} ${paint("dim", `[${oneLine(tags.filter(Boolean).join(" "))}]`)}`;
    const isHint = !inFull && severity === "info" && isFault2(line.lead);
    return [heading, ...isHint ? [] : detailsOf(line, paint)].join("\n");
  };
  const show = (lines) => inFull ? lines.map(render) : shortened(lines, render, paint);
  const { existing, serious, warnings, accepted, ...rest } = sectionsOf(report);
  const [mark, style] = MOODS[moodOf(report)];
  const waiver = waiverOf(report);
  const isCheck = report.command === "check";
  const oldShown = existing.filter(({ lead }) => verbose || !isCheck || lead.severity === "error");
  const oldTitle = isCheck ? `${count(sizeOf2(existing), "fault")} that this change did not bring` : "Faults seen";
  const toAccept = isCheck ? acceptable(report).slice(0, 100) : [];
  const claims = (isCheck && !verbose ? [] : claimLines(report.servers)).map(
    ({ state, label, text }) => `${paint(CLAIM_STYLES[state], label)} ${oneLine(text)}`
  );
  const blocks = [
    [
      paint(style, paint("bold", `${mark} ${titleOf(report)}`)),
      ...report.servers.map((server) => describeServer(report, server, oneLine, (word) => paint("bold", word)))
    ].join("\n"),
    waiver && paint("yellow", waiver),
    ...stepsAsText(report),
    ...auditAsText(report, verbose),
    claims.join("\n"),
    ...show([...serious, ...warnings, ...accepted]),
    show(Object.values(rest).flat()).join("\n"),
    existing.length > 0 && [oldTitle + (oldShown.length < existing.length ? " (--verbose lists them all)" : ":"), ...show(oldShown)].join(
      "\n"
    ),
    ...charts,
    toAccept.length > 0 && `Meant it? ${oneLine(acceptLine(report, toAccept))}`,
    report.notes.map(oneLine).join("\n")
  ];
  return `${defuse(blocks.filter(Boolean).join("\n\n"))}
`;
}
var MOODS, MARKS, CLAIM_STYLES, LONGEST_RUN, MOST_LINES, INDENT;
var init_text2 = __esm({
  "src/report/text.ts"() {
    init_group();
    init_text();
    init_rules5();
    init_audit();
    init_chart();
    init_claims2();
    init_fold();
    init_log();
    init_overview();
    init_paint();
    init_steps();
    init_words2();
    MOODS = {
      failed: ["\u2717", "red"],
      unchecked: ["?", "yellow"],
      doubtful: ["!", "yellow"],
      clear: ["\u2713", "green"]
    };
    MARKS = { kept: ["", "", "dim"], removed: ["[-", "-]", "red"], added: ["{+", "+}", "green"] };
    CLAIM_STYLES = { holds: "green", false: "red", unproven: "red", unchecked: "yellow" };
    LONGEST_RUN = 300;
    MOST_LINES = { error: 10, warning: 2, info: 1 };
    INDENT = " ".repeat(4);
  }
});

// rules
exports["src/jobs/baseline.ts"] = () => (init_baseline(), __toCommonJS(baseline_exports));
exports["src/jobs/check-judge.ts"] = () => (init_check_judge(), __toCommonJS(check_judge_exports));
exports["src/jobs/conclude.ts"] = () => (init_conclude(), __toCommonJS(conclude_exports));
exports["src/jobs/diff.ts"] = () => (init_diff(), __toCommonJS(diff_exports));
exports["src/jobs/faults.ts"] = () => (init_faults2(), __toCommonJS(faults_exports2));
exports["src/jobs/locate.ts"] = () => (init_locate2(), __toCommonJS(locate_exports2));
exports["src/jobs/menu-file.ts"] = () => (init_menu_file(), __toCommonJS(menu_file_exports));
exports["src/jobs/refresh.ts"] = () => (init_refresh(), __toCommonJS(refresh_exports));
exports["src/jobs/release.ts"] = () => (init_release(), __toCommonJS(release_exports));
exports["src/jobs/seen.ts"] = () => (init_seen(), __toCommonJS(seen_exports));
exports["src/jobs/snapshot.ts"] = () => (init_snapshot2(), __toCommonJS(snapshot_exports));
exports["src/menu/o200k.ts"] = () => (init_o200k(), __toCommonJS(o200k_exports));
exports["src/menu/tokens.ts"] = () => (init_tokens(), __toCommonJS(tokens_exports));
exports["src/model/deprecation.ts"] = () => (init_deprecation(), __toCommonJS(deprecation_exports));
exports["src/model/finding.ts"] = () => (init_finding(), __toCommonJS(finding_exports));
exports["src/process/scratch.ts"] = () => (init_scratch(), __toCommonJS(scratch_exports));
exports["src/repo/base.ts"] = () => (init_base(), __toCommonJS(base_exports));
exports["src/repo/commit-tree.ts"] = () => (init_commit_tree(), __toCommonJS(commit_tree_exports));
exports["src/repo/document.ts"] = () => (init_document(), __toCommonJS(document_exports));
exports["src/repo/entry.ts"] = () => (init_entry(), __toCommonJS(entry_exports));
exports["src/repo/git.ts"] = () => (init_git(), __toCommonJS(git_exports));
exports["src/repo/run-git.ts"] = () => (init_run_git(), __toCommonJS(run_git_exports));
exports["src/repo/tree.ts"] = () => (init_tree(), __toCommonJS(tree_exports));
exports["src/report/artifact.ts"] = () => (init_artifact(), __toCommonJS(artifact_exports));
exports["src/report/audit.ts"] = () => (init_audit(), __toCommonJS(audit_exports));
exports["src/report/claims.ts"] = () => (init_claims2(), __toCommonJS(claims_exports));
exports["src/report/fold.ts"] = () => (init_fold(), __toCommonJS(fold_exports));
exports["src/report/gfm.ts"] = () => (init_gfm(), __toCommonJS(gfm_exports));
exports["src/report/locate.ts"] = () => (init_locate(), __toCommonJS(locate_exports));
exports["src/report/newsworthy.ts"] = () => (init_newsworthy(), __toCommonJS(newsworthy_exports));
exports["src/report/overview.ts"] = () => (init_overview(), __toCommonJS(overview_exports));
exports["src/report/paint.ts"] = () => (init_paint(), __toCommonJS(paint_exports));
exports["src/report/steps.ts"] = () => (init_steps(), __toCommonJS(steps_exports));
exports["src/report/text.ts"] = () => (init_text2(), __toCommonJS(text_exports));
exports["src/report/words.ts"] = () => (init_words2(), __toCommonJS(words_exports2));
exports["src/rules/agents/ids.ts"] = () => (init_ids(), __toCommonJS(ids_exports));
exports["src/rules/agents/mentions.ts"] = () => (init_mentions(), __toCommonJS(mentions_exports));
exports["src/rules/agents/tool.ts"] = () => (init_tool(), __toCommonJS(tool_exports));
exports["src/rules/agents/verbs.ts"] = () => (init_verbs(), __toCommonJS(verbs_exports));
exports["src/rules/agents/words.ts"] = () => (init_words(), __toCommonJS(words_exports));
exports["src/rules/broken/entries.ts"] = () => (init_entries2(), __toCommonJS(entries_exports));
exports["src/rules/change/compare.ts"] = () => (init_compare(), __toCommonJS(compare_exports));
exports["src/rules/change/rules.ts"] = () => (init_rules5(), __toCommonJS(rules_exports));
exports["src/rules/faults.ts"] = () => (init_faults(), __toCommonJS(faults_exports));
exports["src/rules/judge.ts"] = () => (init_judge(), __toCommonJS(judge_exports));
exports["src/rules/release/bump.ts"] = () => (init_bump(), __toCommonJS(bump_exports));
exports["src/rules/release/contract.ts"] = () => (init_contract(), __toCommonJS(contract_exports));
exports["src/rules/release/tags.ts"] = () => (init_tags(), __toCommonJS(tags_exports));
exports["src/rules/release/versions.ts"] = () => (init_versions(), __toCommonJS(versions_exports));
exports["src/rules/schemas/rules.ts"] = () => (init_rules10(), __toCommonJS(rules_exports2));
exports["src/rules/session/edits.ts"] = () => (init_edits(), __toCommonJS(edits_exports));
exports["src/rules/table.ts"] = () => (init_table(), __toCommonJS(table_exports));
exports["src/rules/wire/failure.ts"] = () => (init_failure(), __toCommonJS(failure_exports));
exports["src/rules/wire/observe.ts"] = () => (init_observe(), __toCommonJS(observe_exports));
exports["src/schema/budget.ts"] = () => (init_budget(), __toCommonJS(budget_exports));
exports["src/schema/compile.ts"] = () => (init_compile(), __toCommonJS(compile_exports));
exports["src/schema/document.ts"] = () => (init_document2(), __toCommonJS(document_exports2));
exports["src/schema/keywords.ts"] = () => (init_keywords2(), __toCommonJS(keywords_exports));
exports["src/schema/memo.ts"] = () => (init_memo(), __toCommonJS(memo_exports));
exports["src/schema/path.ts"] = () => (init_path(), __toCommonJS(path_exports));
exports["src/schema/search/solver.ts"] = () => (init_solver(), __toCommonJS(solver_exports));
exports["src/schema/terms.ts"] = () => (init_terms(), __toCommonJS(terms_exports));
exports["src/schema/union.ts"] = () => (init_union(), __toCommonJS(union_exports));
exports["src/schema/validate.ts"] = () => (init_validate(), __toCommonJS(validate_exports));
