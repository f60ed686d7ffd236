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

// other-part:core/model/shell-dialects
var detectShell, hasOnlyWords, listVariables, rewriteCommand;
var init_shell_dialects = __esm({
  "other-part:core/model/shell-dialects"() {
    init_engine();
    ({ detectShell, hasOnlyWords, listVariables, rewriteCommand } = engine_default()["src/core/model/shell-dialects.ts"]());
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

// other-part:io/files
var hasExited, isFile, isInside, listFoldersUp, readIfPresent, relativePath, writeAtomically;
var init_files = __esm({
  "other-part:io/files"() {
    init_engine();
    ({ hasExited, isFile, isInside, listFoldersUp, readIfPresent, relativePath, writeAtomically } = engine_default()["src/io/files.ts"]());
  }
});

// other-part:io/npm/npx
var buildNpxCommand;
var init_npx = __esm({
  "other-part:io/npm/npx"() {
    init_engine();
    ({ buildNpxCommand } = engine_default()["src/io/npm/npx.ts"]());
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

// src/action/gitea.ts
function getForge(env = process.env) {
  if (!isGitea(env)) return GITHUB;
  return {
    jobLogin: "gitea-actions",
    hasGraphql: false,
    hasTestMerge: false,
    hasReviewApi: false,
    hasJobSummary: /\bjob-summary\b/.test(env.GITEA_ACTIONS_CAPABILITIES ?? "")
  };
}
async function listGiteaTree({ rest, repo }, commit) {
  const entries = [];
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { data } = await rest.git.getTree({ ...repo, tree_sha: commit, recursive: "1", page });
    const [items, total] = [field(data, "tree") ?? [], field(data, "total_count")];
    if (!Array.isArray(items)) throw new Error("the response is not a file listing");
    for (const item of items) entries.push(item);
    if (entries.length === total) return entries;
    if (!items.length) break;
  }
  throw new Error("the file listing is truncated");
}
async function findGiteaMergeBase({ rest, repo }, ref, head) {
  const log = (sha, not) => ({ ...repo, sha, not, stat: false, files: false, verification: false });
  const findNewest = async (sha, not) => (await rest.repos.listCommits({ ...log(sha, not), limit: 1 })).data[0]?.sha;
  const tip = await findNewest(ref);
  if (!tip) throw new Error("the response has no commit id");
  const own = /* @__PURE__ */ new Set();
  const ancestors = /* @__PURE__ */ new Set([head]);
  for await (const { sha, parents } of paginateGitea(rest.repos.listCommits, log(head, tip))) {
    own.add(sha);
    for (const parent of parents) ancestors.add(parent.sha);
  }
  let latest;
  for (const sha of ancestors) if (!own.has(sha) && (!latest || !await findNewest(latest, sha))) latest = sha;
  if (!latest) throw new Error(`${ref} has no commit in common with ${head}`);
  return { sha: latest };
}
function findGiteaActionServer(workspace, repository) {
  const files = [".gitea/workflows", ".github/workflows"].map((folder) => import_node_path.default.join(workspace, folder)).flatMap((folder) => import_node_fs.default.existsSync(folder) ? import_node_fs.default.readdirSync(folder).map((name) => import_node_path.default.join(folder, name)) : []);
  for (const file of files.filter(isFile)) {
    const lines = decode(import_node_fs.default.readFileSync(file)).matchAll(/^[ -]*uses: +['"]?([\w.:/-]+)@/gm);
    for (const [, source = ""] of lines) {
      if (`${source}/`.startsWith(`${repository}/`)) return "https://github.com";
      const end = `${source}/`.indexOf(`/${repository}/`);
      if (end > 0 && /^https?:\/\//.test(source)) return source.slice(0, end);
    }
  }
  return void 0;
}
var import_node_fs, import_node_path, PAGE_SIZE, MAX_PAGES, GITHUB, isGitea, paginateGitea;
var init_gitea = __esm({
  "src/action/gitea.ts"() {
    import_node_fs = __toESM(require_node_fs());
    import_node_path = __toESM(require_node_path());
    init_decode();
    init_json();
    init_files();
    PAGE_SIZE = 50;
    MAX_PAGES = 200;
    GITHUB = {
      /** The owner of the job's own token. */
      jobLogin: "github-actions[bot]",
      hasGraphql: true,
      /** Whether a pull request's job runs on a merge with the base branch, instead of on the head. */
      hasTestMerge: true,
      /** Whether the API lists a pull request's review comments, and the patch of each file. */
      hasReviewApi: true,
      hasJobSummary: true
    };
    isGitea = (env = process.env) => env.GITEA_ACTIONS === "true" || /\/api\/v1\/?$/.test(env.GITHUB_API_URL ?? "");
    paginateGitea = async function* (method, params) {
      for (let page = 1; page <= MAX_PAGES; page++) {
        const { data: items } = await method({ ...params, limit: PAGE_SIZE, page });
        if (!Array.isArray(items)) throw new Error("the response is not a list");
        if (!items.length) return;
        yield* items;
      }
      throw new Error(`the list has more than ${MAX_PAGES} pages`);
    };
  }
});

// src/action/cli-command.ts
function findSubfolder(actionPath, repository, ref) {
  const location = `${actionPath.split(import_node_path2.default.sep).join("/")}/`;
  for (const root of [`/${repository}/${ref}/`, `@${ref.replaceAll("/", "-")}/`]) {
    const start = location.toLowerCase().lastIndexOf(root.toLowerCase());
    if (start >= 0) return location.slice(start + root.length, -1);
  }
  return void 0;
}
function getFetchAndRunCommand(url, ref, subfolder) {
  const fetch = `git init -q && git fetch -q --depth=1 ${quoteShellWord(url)} ${quoteShellWord(ref)} && git checkout -q FETCH_HEAD`;
  return `node "$(cd "$(mktemp -d)" && ${fetch} && pwd)"/${quoteShellWord(`${subfolder}/dist/cli.cjs`)}`;
}
function buildCliCommand(cwd, actionPath, env) {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref, GITHUB_WORKSPACE: workspace } = env;
  const local = `node ${quoteShellWord(relativePath(cwd, import_node_path2.default.join(actionPath, "dist/cli.cjs")))}`;
  if (!repository || !ref) return local;
  const subfolder = findSubfolder(actionPath, repository, ref);
  if (subfolder === void 0 && workspace && isInside(workspace, actionPath)) return local;
  const named = workspace && isGitea(env) && findGiteaActionServer(workspace, repository);
  const server = (named || env.GITHUB_SERVER_URL || GITHUB2).replace(/\/+$/, "");
  const url = `${server}/${repository}.git`;
  if (subfolder) return getFetchAndRunCommand(url, ref, subfolder);
  return buildNpxCommand(server === GITHUB2 ? `github:${repository}#${ref}` : `git+${url}#${ref}`);
}
function getCliCommandFromRoot({ cwd, workspace = cwd }) {
  const folder = relativePath(workspace, cwd);
  return folder ? `cd ${quoteShellWord(folder)} && ${getCliCommand(cwd)}` : getCliCommand(cwd);
}
var import_node_path2, GITHUB2, getCliCommand;
var init_cli_command = __esm({
  "src/action/cli-command.ts"() {
    import_node_path2 = __toESM(require_node_path());
    init_shell_dialects();
    init_shell();
    init_files();
    init_npx();
    init_gitea();
    GITHUB2 = "https://github.com";
    getCliCommand = (cwd, actionPath = import_node_path2.default.dirname(__dirname), env = process.env) => rewriteCommand(buildCliCommand(cwd, actionPath, env), "unknown");
  }
});

// export:action/cli-command
var require_cli_command = __commonJS({
  "export:action/cli-command"(exports2, module2) {
    init_cli_command();
    module2.exports = { getCliCommand, getCliCommandFromRoot };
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

// src/action/event.ts
function getRunnerVariable(name) {
  const value = process.env[name];
  if (value) return value;
  throw new UsageError(`${code(name)} is not set. Outside a workflow, run \`menulock check\` instead of the Action.`);
}
function readPullRequest(payload) {
  const headRepository = payload.get("pull_request.head.repo");
  const repository = getRunnerVariable("GITHUB_REPOSITORY");
  const isFork = headRepository === null || (textField(headRepository, "full_name") ?? repository) !== repository;
  return {
    number: Number(payload.getString("pull_request.number")),
    head: payload.getString("pull_request.head.sha"),
    baseBranch: payload.getString("pull_request.base.ref"),
    baseCommit: payload.getString("pull_request.base.sha"),
    readOnlyReason: isFork ? "fork" : process.env.GITHUB_ACTOR === "dependabot[bot]" ? "dependabot" : void 0
  };
}
function readPushTrigger(payload, commit) {
  const ref = getRunnerVariable("GITHUB_REF");
  if (payload.get("deleted") === true) return { commit, kind: "no-base", cause: `This push deleted ${code(ref)}` };
  if (ref.startsWith("refs/tags/")) return { commit, kind: "tag", tag: ref.slice("refs/tags/".length) };
  const [, baseBranch, number, baseCommit] = QUEUE_BRANCH.exec(toBranchName(ref)) ?? [];
  if (baseBranch && baseCommit) return { commit, kind: "queue", baseBranch, baseCommit, number: Number(number) };
  const defaultBranch = payload.getString("repository.default_branch");
  if (toBranchName(ref) !== defaultBranch) return { commit, kind: "branch", defaultBranch };
  const before = /^0*$/.test(payload.getString("before")) ? void 0 : payload.getString("before");
  return { commit, kind: "merged", branch: defaultBranch, before, isForced: payload.get("forced") === true };
}
function readTrigger() {
  const name = getRunnerVariable("GITHUB_EVENT_NAME");
  const commit = getRunnerVariable("GITHUB_SHA");
  switch (name) {
    case "pull_request_target":
      throw new UsageError(
        "menulock does not run on `pull_request_target`: it would either check the default branch and pass, or run a pull request's code with this repository's secrets. Use `on: pull_request`."
      );
    case "pull_request":
    case "pull_request_review":
    case "pull_request_review_comment": {
      const payload = new EventPayload();
      if (payload.get("pull_request.merged") || payload.get("pull_request.merged_at"))
        return { commit, kind: "no-base", cause: "This pull request is already merged" };
      return { commit, kind: "pull-request", pull: readPullRequest(payload) };
    }
    case "merge_group": {
      const payload = new EventPayload();
      const number = QUEUE_BRANCH.exec(toBranchName(payload.getString("merge_group.head_ref")))?.[2];
      const baseBranch = toBranchName(payload.getString("merge_group.base_ref"));
      return {
        commit,
        kind: "queue",
        baseBranch,
        baseCommit: payload.getString("merge_group.base_sha"),
        number: number ? Number(number) : void 0
      };
    }
    case "push":
      return readPushTrigger(new EventPayload(), commit);
    case "release":
      return { commit, kind: "tag", tag: new EventPayload().getString("release.tag_name") };
    case "workflow_run": {
      const payload = new EventPayload();
      const getString = (path4) => payload.getString(`workflow_run.${path4}`);
      const [owner = ""] = (textField(payload.get("workflow_run.head_repository"), "full_name") ?? "").split("/");
      const hasFailed = payload.get("workflow_run.conclusion") === "failure";
      const headLabel = `${owner}:${textField(payload.get("workflow_run"), "head_branch") ?? ""}`;
      return {
        commit,
        kind: "workflow-run",
        run: {
          id: Number(getString("id")),
          event: getString("event"),
          hasFailed,
          head: getString("head_sha"),
          headLabel
        }
      };
    }
    default:
      return { commit, kind: "no-base", cause: `A ${code(name)} event has no base` };
  }
}
var import_node_fs2, EventPayload, toBranchName, QUEUE_BRANCH;
var init_event = __esm({
  "src/action/event.ts"() {
    import_node_fs2 = __toESM(require_node_fs());
    init_errors();
    init_json();
    init_text();
    EventPayload = class {
      json = JSON.parse(import_node_fs2.default.readFileSync(getRunnerVariable("GITHUB_EVENT_PATH"), "utf8"));
      get = (path4) => path4.split(".").reduce(field, this.json);
      getString(path4) {
        const value = this.get(path4);
        if (typeof value === "string" && value || typeof value === "number") return String(value);
        throw new UsageError(`The event file has no ${code(path4)}. Give the Action the event as GitHub sends it.`);
      }
    };
    toBranchName = (ref) => ref.replace(/^refs\/heads\//, "");
    QUEUE_BRANCH = /^gh-readonly-queue\/(.+)\/pr-(\d+)-(\w+)$/;
  }
});

// export:action/event
var require_event = __commonJS({
  "export:action/event"(exports2, module2) {
    init_event();
    module2.exports = { getRunnerVariable, readTrigger };
  }
});

// export:action/gitea
var require_gitea = __commonJS({
  "export:action/gitea"(exports2, module2) {
    init_gitea();
    module2.exports = { findGiteaActionServer, findGiteaMergeBase, getForge, isGitea, listGiteaTree, paginateGitea };
  }
});

// src/action/labels.ts
var ACCEPT_LABEL, hasLabel;
var init_labels = __esm({
  "src/action/labels.ts"() {
    init_json();
    ACCEPT_LABEL = "menulock:accept";
    hasLabel = ({ labels }, name) => Array.isArray(labels) && labels.some((label) => textField(label, "name")?.toLowerCase() === name);
  }
});

// export:action/labels
var require_labels = __commonJS({
  "export:action/labels"(exports2, module2) {
    init_labels();
    module2.exports = { ACCEPT_LABEL, hasLabel };
  }
});

// lazy:@actions/core
var require_core = __commonJS({
  "lazy:@actions/core"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/actions-core.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// other-part:check/check
var check, checkWithContext;
var init_check = __esm({
  "other-part:check/check"() {
    init_engine();
    ({ check, checkWithContext } = engine_default()["src/check/check.ts"]());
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

// other-part:config/load
var CONFIG_NAMES, findWorkspace, listServers, loadConfig, loadFileConfig, locateConfig, readConfig;
var init_load = __esm({
  "other-part:config/load"() {
    init_engine();
    ({ CONFIG_NAMES, findWorkspace, listServers, loadConfig, loadFileConfig, locateConfig, readConfig } = engine_default()["src/config/load.ts"]());
  }
});

// other-part:features/register
var init_register = __esm({
  "other-part:features/register"() {
    init_engine();
    ({} = engine_default()["src/features/register.ts"]());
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

// other-part:io/probe/secrets
var countRuntimeSecrets, findSecrets, isSecretName, listCommandWords, listSecretValues, looksRandom, registerClientSecret, registerSecret, watchSecrets;
var init_secrets = __esm({
  "other-part:io/probe/secrets"() {
    init_engine();
    ({ countRuntimeSecrets, findSecrets, isSecretName, listCommandWords, listSecretValues, looksRandom, registerClientSecret, registerSecret, watchSecrets } = engine_default()["src/io/probe/secrets.ts"]());
  }
});

// other-part:io/process/crashes
var handleCrashes;
var init_crashes = __esm({
  "other-part:io/process/crashes"() {
    init_engine();
    ({ handleCrashes } = engine_default()["src/io/process/crashes.ts"]());
  }
});

// src/action/action-inputs.ts
function getBooleanInput(name, fallback) {
  const value = getInput(name) ?? String(fallback);
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === "true";
  throw new UsageError(`The ${code(name)} input is ${code(value)}. Set it to \`true\` or \`false\`.`);
}
function getUpdateMode() {
  const value = getInput("update-snapshot") ?? "false";
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === "true";
  if (value.toLowerCase() === "commit") return "commit";
  throw new UsageError(`The \`update-snapshot\` input is ${code(value)}. Set it to \`true\`, \`false\` or \`commit\`.`);
}
function getWorkingDirectory(workspace) {
  const folder = getInput("working-directory") ?? ".";
  const cwd = import_node_path3.default.resolve(workspace, folder);
  if (import_node_fs3.default.existsSync(cwd) && import_node_fs3.default.statSync(cwd).isDirectory()) return import_node_fs3.default.realpathSync(cwd);
  throw new UsageError(
    `The working directory ${code(folder)} is not a folder. Check the name, and that \`actions/checkout\` runs first.`
  );
}
function readInputs() {
  const workspace = import_node_fs3.default.realpathSync(process.env.GITHUB_WORKSPACE ?? ".");
  const cwd = getWorkingDirectory(workspace);
  const defaultKeyParts = ["working-directory", "config", "snapshot"].flatMap((name) => getInput(name) ?? []);
  return {
    options: {
      cwd,
      // The search stops at the workspace. A checkout may have no .git, and a repository above it would be unrelated.
      workspace: findWorkspace(cwd, workspace),
      environment: getJobVariables(),
      config: getInput("config"),
      command: getInput("command"),
      build: getInput("build"),
      baseline: getInput("baseline"),
      url: getInput("url"),
      package: getInput("package"),
      args: getMultilineInput("args"),
      bin: getInput("bin"),
      installScripts: getInput("install-scripts") === void 0 ? void 0 : getBooleanInput("install-scripts", false),
      env: getMultilineInput("env"),
      headers: getMultilineInput("headers"),
      snapshot: getInput("snapshot"),
      previousSnapshot: getInput("previous-snapshot"),
      timeout: getInput("timeout"),
      settle: getInput("settle"),
      failOn: getInput("fail-on"),
      onIncomplete: getInput("on-incomplete")
    },
    base: getInput("base"),
    comment: getBooleanInput("comment", true),
    reviewComments: getBooleanInput("review-comments", getBooleanInput("comment", true)),
    updateSnapshot: getUpdateMode(),
    report: getInput("report"),
    key: getInput("key") ?? defaultKeyParts.join(" "),
    token: getInput("github-token")
  };
}
var import_node_fs3, import_node_path3, getInput, getMultilineInput, getJobVariables;
var init_action_inputs = __esm({
  "src/action/action-inputs.ts"() {
    import_node_fs3 = __toESM(require_node_fs());
    import_node_path3 = __toESM(require_node_path());
    init_load();
    init_errors();
    init_text();
    getInput = (name) => process.env[`INPUT_${name.toUpperCase()}`]?.trim() || void 0;
    getMultilineInput = (name) => getInput(name)?.split(/\s*\n\s*/);
    getJobVariables = () => Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(INPUT|ACTIONS)_/.test(name)));
  }
});

// load-part:action-job
var loaded2, action_job_default;
var init_action_job = __esm({
  "load-part:action-job"() {
    init_v8_flags();
    action_job_default = () => loaded2 ??= compileEagerly(() => require("./action-job.cjs"));
  }
});

// other-part:action/step-output
var showFailure;
var init_step_output = __esm({
  "other-part:action/step-output"() {
    init_action_job();
    showFailure = (...args) => action_job_default()["src/action/step-output.ts"]().showFailure(...args);
  }
});

// other-part:action/job
var job_exports = {};
__export(job_exports, {
  Job: () => Job
});
var Job;
var init_job = __esm({
  "other-part:action/job"() {
    init_action_job();
    ({ Job } = action_job_default()["src/action/job.ts"]());
  }
});

// load-part:extras
var extras_default;
var init_extras = __esm({
  "load-part:extras"() {
    extras_default = () => require("./extras.cjs");
  }
});

// other-part:action/post-saved-reports
var post_saved_reports_exports = {};
__export(post_saved_reports_exports, {
  postSavedReports: () => postSavedReports
});
var postSavedReports;
var init_post_saved_reports = __esm({
  "other-part:action/post-saved-reports"() {
    init_extras();
    ({ postSavedReports } = extras_default()["src/action/post-saved-reports.ts"]());
  }
});

// other-part:action/github-api
var github_api_exports = {};
__export(github_api_exports, {
  ApiError: () => ApiError,
  GitHubApi: () => GitHubApi,
  MAX_COMMENT_LENGTH: () => MAX_COMMENT_LENGTH,
  ignoreNotFound: () => ignoreNotFound,
  isTransient: () => isTransient,
  paginate: () => paginate,
  requestGraphql: () => requestGraphql,
  withRetries: () => withRetries
});
var ApiError, GitHubApi, MAX_COMMENT_LENGTH, ignoreNotFound, isTransient, paginate, requestGraphql, withRetries;
var init_github_api = __esm({
  "other-part:action/github-api"() {
    init_action_job();
    ({ ApiError, GitHubApi, MAX_COMMENT_LENGTH, ignoreNotFound, isTransient, paginate, requestGraphql, withRetries } = action_job_default()["src/action/github-api.ts"]());
  }
});

// src/action/main.ts
async function loadSafeConfig(trigger, inputs) {
  const config = await loadConfig(inputs.options);
  if (trigger.kind === "workflow-run" && config.servers.some(startsCommand)) {
    throw new UsageError(
      "On `workflow_run` menulock starts no command, since the job has secrets that a pull request's code must not reach. Set the `report` input to post a saved report, or check a `url` that has no `control`."
    );
  }
  maskSecrets(config.servers.flatMap(({ target }) => listSecretValues(target)));
  watchSecrets(maskSecrets);
  return config;
}
async function runCheck(trigger, inputs) {
  const { options } = inputs;
  const number = trigger.kind === "pull-request" ? trigger.pull.number : trigger.kind === "queue" ? trigger.number : void 0;
  let job;
  const getJob = () => job ??= Promise.resolve().then(() => (init_job(), job_exports)).then(({ Job: Job2 }) => new Job2(trigger, inputs, number));
  let result;
  try {
    const config = await loadSafeConfig(trigger, inputs);
    const { report, context } = await checkWithContext(config, {
      findBase: async () => (await getJob()).findBase(config),
      program: getCliCommandFromRoot(options),
      options,
      ...number !== void 0 && { label: ACCEPT_LABEL, readTitle: async () => (await getJob()).pull?.getTitle() }
    });
    result = await (await getJob()).completeReport(report, context);
  } catch (error) {
    const markdown = reportFailure(error);
    return (await getJob()).publishFailure(markdown);
  }
  await (await getJob()).publish(result);
}
async function main() {
  const trigger = readTrigger();
  const inputs = readInputs();
  if (inputs.options.workspace) trustCheckout(inputs.options.workspace);
  if (inputs.report === void 0) return runCheck(trigger, inputs);
  if (trigger.kind !== "workflow-run")
    throw new UsageError("The `report` input only works on `workflow_run`. Remove it from this job.");
  const [{ postSavedReports: postSavedReports2 }, { GitHubApi: GitHubApi2 }] = await Promise.all([
    Promise.resolve().then(() => (init_post_saved_reports(), post_saved_reports_exports)),
    Promise.resolve().then(() => (init_github_api(), github_api_exports))
  ]);
  process.exitCode = await postSavedReports2(new GitHubApi2(inputs.token), trigger.run, inputs.report, inputs);
}
function reportFailure(error) {
  process.exitCode = 2;
  return showFailure(error);
}
var core, maskSecrets;
var init_main = __esm({
  "src/action/main.ts"() {
    core = __toESM(require_core());
    init_check();
    init_hooks();
    init_load();
    init_errors();
    init_register();
    init_run_git();
    init_secrets();
    init_crashes();
    init_action_inputs();
    init_cli_command();
    init_event();
    init_labels();
    init_step_output();
    maskSecrets = (secrets) => secrets.forEach((secret) => core.setSecret(secret));
    handleCrashes(reportFailure);
    main().catch(reportFailure);
  }
});

// export:action/main
var require_main = __commonJS({
  "export:action/main"(exports2, module2) {
    init_main();
    module2.exports = {};
  }
});

// action-main
exports["src/action/cli-command.ts"] = () => require_cli_command();
exports["src/action/event.ts"] = () => require_event();
exports["src/action/gitea.ts"] = () => require_gitea();
exports["src/action/labels.ts"] = () => require_labels();
exports["src/action/main.ts"] = () => require_main();
