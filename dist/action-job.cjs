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

// load-part:action-main
var loaded2, action_main_default;
var init_action_main = __esm({
  "load-part:action-main"() {
    init_v8_flags();
    action_main_default = () => loaded2 ??= compileEagerly(() => require("./action-main.cjs"));
  }
});

// other-part:action/gitea
var findGiteaActionServer, findGiteaMergeBase, getForge, isGitea, listGiteaTree, paginateGitea;
var init_gitea = __esm({
  "other-part:action/gitea"() {
    init_action_main();
    ({ findGiteaActionServer, findGiteaMergeBase, getForge, isGitea, listGiteaTree, paginateGitea } = action_main_default()["src/action/gitea.ts"]());
  }
});

// lazy:@octokit/core
var require_core = __commonJS({
  "lazy:@octokit/core"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/octokit-core.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// lazy:@octokit/plugin-rest-endpoint-methods
var require_plugin_rest_endpoint_methods = __commonJS({
  "lazy:@octokit/plugin-rest-endpoint-methods"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/octokit-plugin-rest-endpoint-methods.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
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

// other-part:core/model/errors
var UsageError, describeError, errorMessage;
var init_errors = __esm({
  "other-part:core/model/errors"() {
    init_engine();
    ({ UsageError, describeError, errorMessage } = engine_default()["src/core/model/errors.ts"]());
  }
});

// other-part:action/event
var getRunnerVariable, readTrigger;
var init_event = __esm({
  "other-part:action/event"() {
    init_action_main();
    ({ getRunnerVariable, readTrigger } = action_main_default()["src/action/event.ts"]());
  }
});

// lazy:@actions/http-client
var require_http_client = __commonJS({
  "lazy:@actions/http-client"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/actions-http-client.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// lazy:node:http
var require_node_http = __commonJS({
  "lazy:node:http"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("node:http");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// lazy:node:https
var require_node_https = __commonJS({
  "lazy:node:https"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("node:https");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// lazy:node:net
var require_node_net = __commonJS({
  "lazy:node:net"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("node:net");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
  }
});

// src/io/proxy-settings.ts
function readVariable(env, upperCase) {
  return [upperCase.toLowerCase(), upperCase].map((name) => ({ name, value: env[name]?.trim() ?? "" })).find(({ value }) => value);
}
function findProxy(url, env) {
  const proxy = readVariable(env, url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY");
  if (!proxy) return void 0;
  const exceptions = readVariable(env, "NO_PROXY")?.value.split(/[\s,]+/) ?? [];
  if ([...LOOPBACK, ...exceptions].some((entry) => matches(url, entry.toLowerCase()))) return void 0;
  return { name: proxy.name, value: proxy.value.includes("://") ? proxy.value : `http://${proxy.value}` };
}
function matches(url, entry) {
  if (entry === "*") return true;
  const [, name = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (port && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  const host = trimHost(url.hostname);
  const pattern = trimHost(name);
  return (0, import_node_net.isIP)(host) ? isInRange(host, pattern) : host === pattern || host.endsWith(`.${pattern}`);
}
function isInRange(address, range) {
  const [, network = "", bits] = /^([^/]*)(?:\/(\d+))?$/.exec(range) ?? [];
  const maxBits = (0, import_node_net.isIP)(network) === 6 ? 128 : 32;
  if ((0, import_node_net.isIP)(network) !== (0, import_node_net.isIP)(address) || Number(bits) > maxBits) return false;
  const family = (0, import_node_net.isIP)(address) === 6 ? "ipv6" : "ipv4";
  const list = new import_node_net.BlockList();
  list.addSubnet(network, Number(bits ?? maxBits), family);
  return list.check(address, family);
}
var import_node_net, LOOPBACK, trimHost;
var init_proxy_settings = __esm({
  "src/io/proxy-settings.ts"() {
    import_node_net = __toESM(require_node_net());
    LOOPBACK = ["localhost", "127.0.0.0/8", "0.0.0.0", "::1", "::"];
    trimHost = (host) => host.replace(/^\[|^\*?\.|[\].]$/g, "");
  }
});

// src/action/send-request.ts
function createProxyAgent(url, signal) {
  if (!findProxy(new URL(url), process.env) || !(0, import_http_client.getProxyUrl)(url)) return void 0;
  const agent = new import_http_client.HttpClient().getAgent(url);
  agent.proxyOptions.signal = signal;
  return agent;
}
async function sendOnce({ method, url, headers, body }, signal) {
  const { request } = new URL(url).protocol === "https:" ? import_node_https.default : import_node_http.default;
  const options = { method, headers, signal, agent: createProxyAgent(url, signal) };
  const message = await new Promise((resolve, reject) => {
    request(url, options, resolve).on("error", reject).end(body);
  });
  return { status: message.statusCode ?? 0, headers: message.headers, body: Buffer.concat(await message.toArray()) };
}
function redirect(request, location) {
  const [from, to] = [new URL(request.url), new URL(location, request.url)];
  if (from.protocol === "https:" && to.protocol !== "https:") throw new Error("a redirect leads away from HTTPS");
  const headers = { ...request.headers };
  if (to.origin !== from.origin) delete headers.authorization;
  return { ...request, url: to.href, headers };
}
async function sendRequest(request, timeoutMs = TIMEOUT_MS) {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const response = await sendOnce(request, signal);
      const { location } = response.headers;
      if (!location || !REDIRECT_STATUSES.includes(response.status)) return response;
      request = redirect(request, location);
    }
  } catch (error) {
    throw new Error(signal.aborted ? `no response within ${timeoutMs / 1e3} s` : errorMessage(error), {
      cause: error
    });
  }
  throw new Error(`more than ${MAX_REDIRECTS} redirects`);
}
var import_http_client, import_node_http, import_node_https, TIMEOUT_MS, MAX_REDIRECTS, REDIRECT_STATUSES;
var init_send_request = __esm({
  "src/action/send-request.ts"() {
    import_http_client = __toESM(require_http_client());
    import_node_http = __toESM(require_node_http());
    import_node_https = __toESM(require_node_https());
    init_errors();
    init_proxy_settings();
    TIMEOUT_MS = 1e4;
    MAX_REDIRECTS = 20;
    REDIRECT_STATUSES = [301, 302, 303, 307, 308];
  }
});

// src/action/github-api.ts
function getRateLimitWaitMs(headers, message) {
  const header = (name) => Number(headers[name]);
  if (header("retry-after") >= 0) return header("retry-after") * 1e3;
  if (header("x-ratelimit-remaining") === 0) return header("x-ratelimit-reset") * 1e3 - Date.now();
  return /rate limit/i.test(message) ? MAX_WAIT_MS : void 0;
}
function readErrorMessage(body) {
  try {
    return textField(JSON.parse(body.toString()), "message") ?? "";
  } catch {
    return "";
  }
}
function toApiError({ status, headers, body }) {
  const message = `${status} ${readErrorMessage(body)}`.trim();
  if (status >= 500) return new ApiError(message, status, 0);
  const mayBeRateLimit = status === 403 || status === 429;
  return new ApiError(message, status, mayBeRateLimit ? getRateLimitWaitMs(headers, message) : void 0);
}
async function withRetries(attempt) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(failures > 0);
    } catch (error) {
      const waitMs = error instanceof ApiError ? error.waitMs : void 0;
      if (waitMs === void 0 || waitMs > MAX_WAIT_MS || failures + 1 === MAX_ATTEMPTS) throw error;
      await (0, import_promises.setTimeout)(Math.max(waitMs, FIRST_WAIT_MS * 2 ** failures));
    }
  }
}
function createOctokit(token) {
  const baseUrl = process.env.GITHUB_API_URL?.replace(/\/+$/, "");
  const octokit = new (import_core.Octokit.plugin(import_plugin_rest_endpoint_methods.restEndpointMethods))({ ...baseUrl && { baseUrl }, userAgent: "menulock" });
  octokit.hook.wrap("request", (_, options) => {
    const { method, url, headers, ...parsed } = octokit.request.endpoint.parse(options);
    const request = {
      method,
      url,
      headers: { ...headers, authorization: `token ${token}` },
      ...parsed.body !== void 0 && { body: JSON.stringify(parsed.body) }
    };
    async function send() {
      const response = await sendRequest(request).catch(
        (error) => Promise.reject(new ApiError(errorMessage(error), void 0, 0))
      );
      if (response.status >= 300) throw toApiError(response);
      return {
        url,
        status: response.status,
        headers: {},
        // Parsed on access, because the response to a write may have no body.
        get data() {
          return headers.accept === RAW_MEDIA_TYPE ? response.body : JSON.parse(response.body.toString());
        }
      };
    }
    return options.method === "POST" ? send() : withRetries(send);
  });
  return octokit;
}
async function* paginate(method, params) {
  let previous;
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { data: items } = await method({ ...params, per_page: PAGE_SIZE, page });
    if (!Array.isArray(items)) throw new ApiError("the response is not a list");
    const text = JSON.stringify(items);
    if (text === previous) return;
    previous = text;
    yield* items;
    if (items.length < PAGE_SIZE) return;
  }
  throw new ApiError(`the list has more than ${MAX_PAGES} pages`);
}
async function requestGraphql({ octokit }, query, variables) {
  const url = process.env.GITHUB_GRAPHQL_URL || "/graphql";
  return (await octokit.request(`POST ${url}`, { query, variables })).data;
}
var import_core, import_plugin_rest_endpoint_methods, import_promises, MAX_ATTEMPTS, FIRST_WAIT_MS, MAX_WAIT_MS, PAGE_SIZE, MAX_PAGES, MAX_COMMENT_LENGTH, RAW_MEDIA_TYPE, ApiError, isTransient, ignoreNotFound, GitHubApi;
var init_github_api = __esm({
  "src/action/github-api.ts"() {
    import_core = __toESM(require_core());
    import_plugin_rest_endpoint_methods = __toESM(require_plugin_rest_endpoint_methods());
    import_promises = __toESM(require_promises());
    init_errors();
    init_json();
    init_event();
    init_send_request();
    MAX_ATTEMPTS = 3;
    FIRST_WAIT_MS = 500;
    MAX_WAIT_MS = 6e4;
    PAGE_SIZE = 100;
    MAX_PAGES = 100;
    MAX_COMMENT_LENGTH = 65536;
    RAW_MEDIA_TYPE = "application/vnd.github.raw+json";
    ApiError = class extends Error {
      constructor(message, status, waitMs) {
        super(message);
        this.status = status;
        this.waitMs = waitMs;
      }
      status;
      waitMs;
      /** True if a permission is missing. A rate limit also returns 403, but does not count. */
      get isForbidden() {
        return this.status === 403 && this.waitMs === void 0;
      }
    };
    isTransient = (error) => error instanceof ApiError && error.waitMs !== void 0;
    ignoreNotFound = (request) => request.catch((error) => {
      if (error instanceof ApiError && error.status === 404) return void 0;
      throw error;
    });
    GitHubApi = class {
      constructor(token) {
        this.token = token;
      }
      token;
      client;
      /** Created on first use, so that a run that makes no request does not load Octokit. */
      get octokit() {
        if (!this.token) throw new ApiError("the github-token input is empty");
        return this.client ??= createOctokit(this.token);
      }
      get rest() {
        return this.octokit.rest;
      }
      /** The request parameters that name the workflow's repository. */
      get repo() {
        const [owner = "", repo = ""] = getRunnerVariable("GITHUB_REPOSITORY").split("/");
        return { owner, repo };
      }
      /** Resolves to `undefined` if the commit has no such file. */
      async readFile(path3, ref) {
        const request = this.rest.repos.getContent({ ...this.repo, path: path3, ref, headers: { accept: RAW_MEDIA_TYPE } });
        return (await ignoreNotFound(request))?.data;
      }
    };
  }
});

// src/action/comment-author.ts
async function requestLogin(api) {
  const { hasGraphql, jobLogin } = getForge();
  const result = hasGraphql && await withRetries(() => requestGraphql(api, "{ viewer { login } }")).catch(() => void 0);
  const viewer = field(field(result, "data"), "viewer") ?? await readOrIgnore(api.rest.users.getAuthenticated());
  return textField(viewer, "login") ?? jobLogin;
}
function getLogin(api) {
  const request = logins.get(api) ?? requestLogin(api);
  logins.set(api, request);
  return request;
}
function rememberLogin(api, { user }) {
  if (user?.login) logins.set(api, Promise.resolve(user.login));
}
async function isOwnComment(api, { body, user }, marker) {
  if (!body?.startsWith(marker)) return false;
  const login = await getLogin(api);
  return user?.login === login || user?.login === `${login}[bot]`;
}
var logins, readOrIgnore, hasDefaultToken;
var init_comment_author = __esm({
  "src/action/comment-author.ts"() {
    init_json();
    init_gitea();
    init_github_api();
    logins = /* @__PURE__ */ new WeakMap();
    readOrIgnore = (request) => request.then(({ data }) => data).catch(() => void 0);
    hasDefaultToken = async (api) => [getForge().jobLogin, "github-actions"].includes(await getLogin(api));
  }
});

// export:action/comment-author
var require_comment_author = __commonJS({
  "export:action/comment-author"(exports2, module2) {
    init_comment_author();
    module2.exports = { hasDefaultToken, isOwnComment, rememberLogin };
  }
});

// export:action/github-api
var require_github_api = __commonJS({
  "export:action/github-api"(exports2, module2) {
    init_github_api();
    module2.exports = { ApiError, GitHubApi, MAX_COMMENT_LENGTH, ignoreNotFound, isTransient, paginate, requestGraphql, withRetries };
  }
});

// load-part:rules
var loaded3, rules_default;
var init_rules = __esm({
  "load-part:rules"() {
    init_v8_flags();
    rules_default = () => loaded3 ??= compileEagerly(() => require("./rules.cjs"));
  }
});

// other-part:core/model/finding
var IMPACTS, SEVERITIES, needsRefresh;
var init_finding = __esm({
  "other-part:core/model/finding"() {
    init_rules();
    ({ IMPACTS, SEVERITIES, needsRefresh } = rules_default()["src/core/model/finding.ts"]());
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

// other-part:io/git/commit-tree
var CommitTree, SUBMODULE_MODE, SYMLINK_MODE, getEmptyTreeId, hashObject;
var init_commit_tree = __esm({
  "other-part:io/git/commit-tree"() {
    init_rules();
    ({ CommitTree, SUBMODULE_MODE, SYMLINK_MODE, getEmptyTreeId, hashObject } = rules_default()["src/io/git/commit-tree.ts"]());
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

// src/action/commit-reader.ts
function readCommitId(object) {
  const id = textField(object, "sha");
  if (isObjectId(id)) return id;
  throw new ApiError("the response has no commit id");
}
function getTokenConfig(token) {
  const server = process.env.GITHUB_SERVER_URL;
  if (!token || !server) return [];
  const key = `http.${new URL(server).origin}/.extraheader`;
  const values = ["", `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`];
  return values.map((value) => [key, value]);
}
var MAX_API_FILES, CommitReader;
var init_commit_reader = __esm({
  "src/action/commit-reader.ts"() {
    init_errors();
    init_json();
    init_commit_tree();
    init_git();
    init_gitea();
    init_github_api();
    MAX_API_FILES = 200;
    CommitReader = class {
      constructor(root, api, token) {
        this.root = root;
        this.api = api;
        this.token = token;
        this.hasGit = hasRepository(root);
      }
      root;
      api;
      token;
      hasGit;
      filesRequested = 0;
      /** The checked-out commit, or `undefined` for a checkout with no .git. */
      async getHead() {
        if (!this.hasGit) return void 0;
        const head = await resolveCommit(this.root, "HEAD");
        if (!head) throw new Error("the checkout has no HEAD commit");
        return head;
      }
      async listParents(commit) {
        if (this.hasGit) return (await readCommit(this.root, commit)).parents;
        const { parents } = await this.requestCommit(commit);
        if (!Array.isArray(parents)) throw new ApiError("the response has no list of parents");
        return parents.map(readCommitId);
      }
      /** The merge base of `ref` and the checkout, if the clone has both and enough history. */
      async findLocalMergeBase(ref) {
        const tip = this.hasGit ? await resolveCommit(this.root, ref) : void 0;
        return tip && findMergeBaseWithHead(this.root, tip);
      }
      async findRemoteMergeBase(ref, head) {
        if (isGitea()) return readCommitId(await findGiteaMergeBase(this.api, ref, head));
        const { rest, repo } = this.api;
        const { data } = await rest.repos.compareCommitsWithBasehead({
          ...repo,
          basehead: `${ref}...${head}`,
          per_page: 1
        });
        return readCommitId(data.merge_base_commit);
      }
      async findRemoteBranchTip(branch) {
        const ref = `refs/heads/${branch}`;
        return (await this.withCredentials((config) => listRemoteRefs(this.root, ref, config))).get(ref);
      }
      /** Every tag, with its commit. A default checkout has none of them. */
      listTags() {
        return this.gitOrApi(
          (config) => listRemoteTags(this.root, config),
          async () => {
            const tags = /* @__PURE__ */ new Map();
            const list = isGitea() ? paginateGitea : paginate;
            for await (const tag of list(this.api.rest.repos.listTags, this.api.repo))
              tags.set(textField(tag, "name") ?? "", readCommitId(tag.commit));
            return tags;
          }
        );
      }
      /** Rejects unless it has the commit's complete listing, since only then does a missing file mean "no baseline". */
      async openTree(commit) {
        const entries = await this.gitOrApi(
          async (config) => {
            if (!await resolveCommit(this.root, commit)) await fetchCommit(this.root, commit, config);
            return listCommit(this.root, commit, config);
          },
          () => this.requestListing(commit)
        );
        return new CommitTree(
          entries,
          this.root,
          (entry) => this.gitOrApi(
            (config) => readBlob(this.root, entry.id ?? `${commit}:${entry.path}`, config),
            () => this.requestFile(commit, entry)
          )
        );
      }
      /** The checkout's own credential may be able to read what the `github-token` cannot. */
      async withCredentials(run) {
        const config = getTokenConfig(this.token);
        return config.length ? run(config).catch(() => run([])) : run([]);
      }
      async gitOrApi(withGit, withApi) {
        if (!this.hasGit) return withApi();
        return this.withCredentials(withGit).catch(
          (gitError) => withApi().catch((error) => {
            const { status, waitMs } = error instanceof ApiError ? error : {};
            throw new ApiError(`API: ${errorMessage(error)}; git: ${errorMessage(gitError)}`, status, waitMs);
          })
        );
      }
      async requestCommit(commit) {
        return (await this.api.rest.git.getCommit({ ...this.api.repo, commit_sha: commit })).data;
      }
      async requestTree(commit) {
        if (isGitea()) return listGiteaTree(this.api, commit);
        const { data } = await this.api.rest.git.getTree({ ...this.api.repo, tree_sha: commit, recursive: "1" });
        const { tree: entries, truncated } = data;
        if (!Array.isArray(entries)) throw new ApiError("the response is not a file listing");
        if (truncated) throw new ApiError("the file listing is truncated");
        if (!entries.length && readCommitId((await this.requestCommit(commit)).tree) !== getEmptyTreeId(commit.length))
          throw new ApiError("the file listing is empty");
        return entries;
      }
      async requestListing(commit) {
        return (await this.requestTree(commit)).flatMap((entry) => {
          const path3 = textField(entry, "path");
          if (path3 === void 0) throw new ApiError("the response is not a file listing");
          return textField(entry, "type") === "tree" ? [] : { path: path3, mode: textField(entry, "mode"), id: textField(entry, "sha") };
        });
      }
      async requestFile(commit, { path: path3, mode, id = "" }) {
        if (++this.filesRequested > MAX_API_FILES) throw new ApiError(`more than ${MAX_API_FILES} files are needed`);
        if (mode === SYMLINK_MODE || isGitea()) {
          const { data: blob } = await this.api.rest.git.getBlob({ ...this.api.repo, file_sha: id });
          return Buffer.from(textField(blob, "content") ?? "", "base64");
        }
        const content = await this.api.readFile(path3, commit);
        if (content) return content;
        throw new ApiError(`404 for ${path3}, which the commit lists`);
      }
    };
  }
});

// other-part:check/past-releases
var PastReleases, asTagBase;
var init_past_releases = __esm({
  "other-part:check/past-releases"() {
    init_rules();
    ({ PastReleases, asTagBase } = rules_default()["src/check/past-releases.ts"]());
  }
});

// other-part:check/release
var findReleases, identifyServer, isOtherPackageRelease, listReleasedServers, readBaseVersion;
var init_release = __esm({
  "other-part:check/release"() {
    init_rules();
    ({ findReleases, identifyServer, isOtherPackageRelease, listReleasedServers, readBaseVersion } = rules_default()["src/check/release.ts"]());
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

// other-part:core/rules/release/tags
var findPreviousRelease, findServerTag, listNewestReleases, matchesTagPrefix, parseReleaseTags, parseTag, selectShippedReleases;
var init_tags = __esm({
  "other-part:core/rules/release/tags"() {
    init_rules();
    ({ findPreviousRelease, findServerTag, listNewestReleases, matchesTagPrefix, parseReleaseTags, parseTag, selectShippedReleases } = rules_default()["src/core/rules/release/tags.ts"]());
  }
});

// other-part:io/git/local-base
var findLocalBase, unreadableBase, workingTreeBase;
var init_local_base = __esm({
  "other-part:io/git/local-base"() {
    init_rules();
    ({ findLocalBase, unreadableBase, workingTreeBase } = rules_default()["src/io/git/local-base.ts"]());
  }
});

// src/action/find-base.ts
async function findBase(commits, request) {
  const { trigger, ref } = request;
  try {
    const head = await commits.getHead() ?? trigger.commit;
    if (!await containsChange(commits, trigger, head)) {
      const change = trigger.kind === "pull-request" ? "pull request" : trigger.kind === "queue" ? "merge group" : "push";
      return unreadableBase(`The checkout, ${formatCommit(head)}, does not contain this ${change}.`, REMOVE_REF_FIX);
    }
    return await (ref ? findInputBase(commits, trigger, ref, head) : findEventBase(commits, request, head));
  } catch (error) {
    const reason = `Reading ${ref ? code(ref) : "it"} failed with ${code(errorMessage(error), 400)}.`;
    return unreadableBase(reason, suggestFix(error, ref));
  }
}
async function containsChange(commits, trigger, head) {
  if (head === trigger.commit || !["pull-request", "queue", "branch"].includes(trigger.kind)) return true;
  const change = trigger.kind === "pull-request" ? trigger.pull.head : trigger.commit;
  if (head === change || (await commits.listParents(head)).includes(change)) return true;
  return (await commits.findLocalMergeBase(change) ?? await commits.findRemoteMergeBase(change, head)) === change;
}
async function findInputBase(commits, trigger, ref, head) {
  const base = await findRefBase(commits, ref, head);
  const ownCommits = trigger.kind === "pull-request" ? [head, trigger.pull.head] : trigger.kind === "queue" ? [head] : [];
  if (!ownCommits.includes(base.commit)) return base;
  return unreadableBase(`The \`base\` input, ${code(ref)}, already contains this change.`, "Remove that input.");
}
async function findEventBase(commits, { trigger, pull, servers }, head) {
  switch (trigger.kind) {
    case "pull-request":
      return findPullRequestBase(
        commits,
        await pull?.withCurrentBase(trigger.pull) ?? trigger.pull,
        head,
        trigger.commit
      );
    case "queue":
      return openCommitBase(commits, trigger.baseBranch, trigger.baseCommit);
    case "merged":
      return findDefaultBranchBase(commits, trigger);
    case "branch":
      return findRefBase(commits, `origin/${trigger.defaultBranch}`, head);
    case "tag":
      return findTagBase(commits, trigger.tag, servers);
    case "workflow-run":
      return workingTreeBase("A `workflow_run` event has no base");
    case "no-base":
      return workingTreeBase(trigger.cause);
  }
}
async function findDefaultBranchBase(commits, { branch, before, isForced }) {
  if (!before) return workingTreeBase("This push created the default branch");
  try {
    return { ...await openCommitBase(commits, branch, before), isMerged: true };
  } catch (error) {
    if (isForced && error instanceof ApiError && error.status === 404)
      return workingTreeBase(`The commit that this push replaced, ${formatCommit(before)}, is gone`);
    throw error;
  }
}
async function findTagBase(commits, tag, servers) {
  const release = parseTag(tag);
  if (!release) return workingTreeBase(`${code(tag)} is not a release tag`);
  const tags = await commits.listTags();
  if (!tags.has(tag)) throw new Error(`the repository's list of tags does not include ${tag}`);
  const releases = parseReleaseTags([...tags.keys()]);
  if (await isOtherPackageRelease(release, releases, servers))
    return workingTreeBase(`${code(tag)} releases another package`);
  const previous = findPreviousRelease(release, releases);
  if (!previous) return workingTreeBase(`There is no release before ${code(tag)}`);
  const base = await openCommitBase(commits, previous.tag, tags.get(previous.tag) ?? "");
  return asTagBase(base, previous, release.text, "tags");
}
function suggestFix(error, ref) {
  if (isTransient(error)) return "Run the job again.";
  if (!(error instanceof ApiError)) return "Fix the error above, or run the job again if it was temporary.";
  const access = "the job has `contents: read`, `pull-requests: read` and a `github-token`";
  return `Make sure that ${ref ? `${code(ref)} exists and that ` : ""}${access}.`;
}
async function openCommitBase(commits, name, commit) {
  async function releases() {
    const tags = await commits.listTags();
    const newest = listNewestReleases(parseReleaseTags([...tags.keys()]));
    if (newest.length > MAX_RELEASES) return [];
    const trees = [];
    for (const { tag } of newest) trees.push({ tag, tree: await commits.openTree(tags.get(tag) ?? "") });
    return trees;
  }
  return { kind: "commit", name, commit, tree: await commits.openTree(commit), releases, tags: commits };
}
async function findRefBase(commits, ref, head) {
  const commit = await commits.findLocalMergeBase(ref) ?? await commits.findLocalMergeBase(`origin/${ref}`) ?? await commits.findRemoteMergeBase(ref.replace(/^origin\//, ""), head);
  return openCommitBase(commits, ref.replace(/^origin\//, ""), commit);
}
async function findPullRequestBase(commits, pull, head, testMerge) {
  if (!getForge().hasTestMerge && head === testMerge && head !== pull.head) {
    return unreadableBase(
      `This job runs on ${formatCommit(head)}, not on this pull request's head, ${formatCommit(pull.head)}.`,
      "Wait for the run of the latest push."
    );
  }
  const [first, second] = head === pull.head ? [] : await commits.listParents(head);
  if (head === testMerge && second && second !== pull.head) {
    return unreadableBase(
      `GitHub's test merge was built from ${formatCommit(second)}, not from this pull request's head, ${formatCommit(pull.head)}.`,
      REBUILD_MERGE_FIX
    );
  }
  const mergedInto = second === pull.head ? first : void 0;
  const isOnBaseBranch = mergedInto !== void 0 && mergedInto === pull.baseCommit;
  const commit = isOnBaseBranch ? mergedInto : await findMergeBase(commits, pull, head, mergedInto);
  const base = await openCommitBase(commits, pull.baseBranch, commit);
  if (mergedInto === void 0 || mergedInto === commit) return base;
  const note = `GitHub's test merge was not built on ${code(pull.baseBranch)}, so it may include changes from another branch.`;
  return { ...base, note: `${note} ${REBUILD_MERGE_FIX}` };
}
async function findMergeBase(commits, pull, head, mergedInto) {
  try {
    return await commits.findRemoteMergeBase(pull.baseBranch, head);
  } catch (apiError) {
    const ref = mergedInto ? `refs/remotes/origin/${pull.baseBranch}` : pull.baseCommit;
    const commit = ref && await commits.findLocalMergeBase(ref);
    if (commit) return commit;
    const tip = mergedInto && await commits.findRemoteBranchTip(pull.baseBranch).catch(() => void 0);
    if (tip && tip === mergedInto) return tip;
    throw apiError;
  }
}
var REMOVE_REF_FIX, REBUILD_MERGE_FIX, MAX_RELEASES, formatCommit;
var init_find_base = __esm({
  "src/action/find-base.ts"() {
    init_past_releases();
    init_release();
    init_errors();
    init_text();
    init_tags();
    init_local_base();
    init_gitea();
    init_github_api();
    REMOVE_REF_FIX = "Remove `ref` from the `actions/checkout` step.";
    REBUILD_MERGE_FIX = "Push a commit, or close and reopen the pull request, to have it built again.";
    MAX_RELEASES = 3;
    formatCommit = (commit) => code(commit.slice(0, 7));
  }
});

// other-part:core/report/gfm
var getDetailsTags, renderCodeBlock, renderInline, renderTableCell, renderWordDiff;
var init_gfm = __esm({
  "other-part:core/report/gfm"() {
    init_engine();
    ({ getDetailsTags, renderCodeBlock, renderInline, renderTableCell, renderWordDiff } = engine_default()["src/core/report/gfm.ts"]());
  }
});

// other-part:core/report/group-findings
var getAcceptId, getSharedId, groupFindings, listServers;
var init_group_findings = __esm({
  "other-part:core/report/group-findings"() {
    init_rules();
    ({ getAcceptId, getSharedId, groupFindings, listServers } = rules_default()["src/core/report/group-findings.ts"]());
  }
});

// other-part:core/report/overview
var countFindings, describeServer, describeWaiver, describeWitness, formatAcceptCommand, getStatus, getTitle, groupBySection, isAcceptable, isFault, listAcceptableCauses;
var init_overview = __esm({
  "other-part:core/report/overview"() {
    init_rules();
    ({ countFindings, describeServer, describeWaiver, describeWitness, formatAcceptCommand, getStatus, getTitle, groupBySection, isAcceptable, isFault, listAcceptableCauses } = rules_default()["src/core/report/overview.ts"]());
  }
});

// src/core/report/accept-help.ts
function renderEntry(findings) {
  const [{ rule, subject, path: path3 }] = findings;
  const words = findings.length > 1 ? [rule, path3, `(${count(findings.length, "finding")})`] : [rule, subject.name, path3];
  const description = toOneLine(truncate(words.filter(Boolean).join(" "), 100));
  return `  - id: '${getAcceptId(findings[0])}' # ${description}
    reason:`;
}
function renderHelp(report, all) {
  const causes = all.slice(0, MAX_IDS);
  const { config = "menulock.yml", label } = report.howToAccept ?? {};
  const hasBreaks = all.some(([{ impact }]) => impact === "breaking");
  const offersLabel = label !== void 0 && hasBreaks;
  const total = causes.flat().length;
  const which = all.length > causes.length ? `${total} of these findings` : total > 1 ? "these findings" : "this finding";
  const ways = [
    offersLabel && `Add the label ${code(label)} to accept every break in this pull request.`,
    offersLabel && "Or raise the server's major version (the minor one in 0.x) in this pull request.",
    `${offersLabel ? "Or run" : "Run"} this with your reason, and commit ${code(config)}. It accepts ${which} and no later one:`
  ];
  const { open, close } = getDetailsTags("The entries that this command adds");
  return [
    `**Meant to ${hasBreaks ? "break" : "do"} this? How to accept it**`,
    ways.flatMap((way) => way ? [`${offersLabel ? "- " : ""}${renderInline(way)}`] : []).join("\n"),
    renderCodeBlock(formatAcceptCommand(report, causes), "sh"),
    open,
    renderCodeBlock(`accept:
${causes.map(renderEntry).join("\n")}`, "yaml"),
    close
  ].join("\n\n");
}
function buildAcceptHelp(report) {
  const causes = listAcceptableCauses(report);
  return { items: causes.length ? [() => renderHelp(report, causes)] : [], hasPriority: true };
}
var MAX_IDS;
var init_accept_help = __esm({
  "src/core/report/accept-help.ts"() {
    init_text();
    init_gfm();
    init_group_findings();
    init_overview();
    MAX_IDS = 50;
  }
});

// src/core/report/markdown-layout.ts
function renderPart({ open = "", close = "", items, separator: gap = BLANK_LINE }, available) {
  let remaining = available - countBytes([open, describeOmitted(items.length), close, ""].join(BLANK_LINE + BLANK_LINE));
  if (!items.length || remaining < 0) return "";
  const shown = [];
  for (const render of items) {
    const item = render();
    remaining -= countBytes(item + gap);
    if (remaining < 0) break;
    shown.push(item);
  }
  const omitted = shown.length < items.length && describeOmitted(items.length - shown.length);
  return [open, shown.join(gap), omitted, close].filter(Boolean).join(BLANK_LINE);
}
function fitToLimit(parts, limit) {
  const present = parts.filter(({ items }) => items.length);
  const getMinimumSize = ({ open = "", close = "" }) => countBytes(open + close) + 120;
  let available = limit - present.reduce((sum, part) => sum + getMinimumSize(part), 0);
  const texts = /* @__PURE__ */ new Map();
  for (const part of present.toSorted((a, b) => Number(b.hasPriority ?? false) - Number(a.hasPriority ?? false))) {
    available += getMinimumSize(part);
    const text = renderPart(part, part.hasPriority ? Math.min(available, limit / 4) : available);
    texts.set(part, text);
    available -= countBytes(text + BLANK_LINE);
  }
  return `${present.map((part) => texts.get(part)).filter(Boolean).join(BLANK_LINE)}
`;
}
var BLANK_LINE, countBytes, describeOmitted;
var init_markdown_layout = __esm({
  "src/core/report/markdown-layout.ts"() {
    init_text();
    BLANK_LINE = "\n\n";
    countBytes = (text) => Buffer.byteLength(text);
    describeOmitted = (items) => `_${formatNumber(items)} more left out for length. The JSON report has everything._`;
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

// other-part:core/report/word-diff
var diffWords;
var init_word_diff = __esm({
  "other-part:core/report/word-diff"() {
    init_rules();
    ({ diffWords } = rules_default()["src/core/report/word-diff.ts"]());
  }
});

// src/core/report/markdown.ts
function renderGroupInFull(group, id) {
  const { fix, quote, command, wording } = group.representative;
  const witness = describeWitness(group);
  const headline = `**${renderInline(group.headline)}**`;
  const suffix = id ? ` <sub>${renderInline(code(id))}</sub>` : "";
  const evidence = [
    witness && renderCodeBlock(truncate(witness.json, MAX_BLOCK_LENGTH), "json"),
    quote && renderCodeBlock(truncate(quote, MAX_BLOCK_LENGTH), "text"),
    wording && renderWordDiff(diffWords(wording.before, wording.after))
  ].filter(Boolean);
  const blocks = evidence.length ? [
    `${headline} ${renderSentences(group.detail, witness?.intro)}`.trimEnd(),
    ...evidence,
    renderInline(fix) + suffix
  ] : [`${headline} ${renderSentences(group.detail, fix)}${suffix}`];
  return [...blocks, ...command ? [renderCodeBlock(command, "sh")] : []].join("\n\n");
}
function renderBullet(group, ending) {
  const { quote, command } = group.representative;
  const blocks = [
    quote && renderCodeBlock(truncate(quote, MAX_BLOCK_LENGTH), "text"),
    command && renderCodeBlock(command, "sh")
  ];
  const indented = blocks.flatMap((block) => block ? [block.replace(/^/gm, "  ")] : []);
  return [`- ${renderSentences(group.headline, group.detail, ending)}`, ...indented].join("\n");
}
function renderWordingChange({ headline, detail, representative: { wording } }) {
  return [renderSentences(headline, detail), wording && renderWordDiff(diffWords(wording.before, wording.after))].join(
    "\n\n"
  );
}
function buildTokenTable({ servers }) {
  const formatTokens = (tokens) => tokens === null ? "\u2013" : formatNumber(tokens);
  const rows = servers.flatMap(
    (server) => server.tokensByTool.filter(({ before, after }) => before !== after && server.tokens.after !== null).map(({ name, before, after }) => {
      const cells = [
        renderTableCell(servers.length > 1 ? `${server.name}: ${name}` : name),
        formatTokens(before),
        formatTokens(after),
        formatSigned((after ?? 0) - (before ?? 0))
      ];
      return `| ${cells.join(" | ")} |`;
    })
  );
  const header = "| Tool | Before | After | Change |\n| :-- | --: | --: | --: |\n";
  return {
    ...getDetailsTags(
      "Tokens by tool",
      "Estimated with `o200k_base`, over names, descriptions, input schemas and the instructions."
    ),
    items: rows.map((row, index) => () => index ? row : header + row),
    separator: "\n"
  };
}
function renderMarkdown(report, { maxLength = Infinity, omitted, withoutFeatureDetails, footer } = {}) {
  const addServerNames = (group) => {
    const servers2 = formatList(
      listServers(group).map((name) => code(name)),
      3
    );
    return report.servers.length > 1 ? { ...group, headline: `${servers2} \u203A ${group.headline}` } : group;
  };
  const { serious, warnings, accepted, notices, safe, wording, hints, existing } = groupBySection(
    { ...report, findings: report.findings.filter((finding) => !omitted?.has(finding)) },
    addServerNames
  );
  const waiver = describeWaiver(report);
  const servers = report.servers.filter((server) => !omitted?.has(server)).map((server) => () => {
    const line = describeServer(report, server, renderInline, (word) => `**${word}**`);
    return report.servers.length > 1 ? `- ${line}` : line;
  });
  const isBreak = ({ representative }) => representative.impact === "breaking";
  const toFullItems = (groups) => groups.map(
    (group) => () => renderGroupInFull(group, isAcceptable(group.representative) ? getSharedId(group) : void 0)
  );
  const existingTitle = `${count(countFindings(existing), "fault")} ${report.command === "snapshot" ? "found" : "that this change did not introduce"}`;
  const parts = [
    { items: [() => `### ${STATUS_MARKS[getStatus(report)]} ${renderInline(getTitle(report))}`], hasPriority: true },
    { items: servers, separator: "\n", hasPriority: true },
    { items: waiver ? [() => `> [!WARNING]
> ${renderInline(waiver)}`] : [], hasPriority: true },
    ...REPORT_SECTIONS.flatMap((section) => section.markdown?.(report) ?? []),
    { items: toFullItems(serious.filter(isBreak)) },
    { items: toFullItems(serious.filter((group) => !isBreak(group))), hasPriority: true },
    buildAcceptHelp(report),
    {
      open: "**Accepted**",
      ...toBulletList(
        accepted,
        ({ representative }) => `Reason: ${truncate(representative.accepted?.reason ?? "", 500)}`
      )
    },
    {
      open: "**Worth a look**",
      ...toAdviceList([...warnings, ...notices])
    },
    { ...getDetailsTags(count(countFindings(safe), "safe change")), ...toBulletList(safe) },
    ...withoutFeatureDetails ? [] : REPORT_SECTIONS.flatMap((section) => section.markdownDetails?.(report) ?? []),
    buildTokenTable(report),
    {
      ...getDetailsTags(`${count(countFindings(wording), "description")} changed (word diff)`),
      items: wording.map((group) => () => renderWordingChange(group))
    },
    {
      ...getDetailsTags(count(countFindings(hints), "hint")),
      ...toAdviceList(hints)
    },
    { ...getDetailsTags(existingTitle), ...toAdviceList(existing) },
    { items: footer ? [() => footer] : [], hasPriority: true },
    { items: report.notes.map((note) => () => `<sub>${renderInline(note)}</sub>`), hasPriority: true }
  ];
  return fitToLimit(parts, maxLength);
}
var STATUS_MARKS, MAX_BLOCK_LENGTH, renderSentences, renderAdvice, toAdviceList, toBulletList;
var init_markdown = __esm({
  "src/core/report/markdown.ts"() {
    init_text();
    init_accept_help();
    init_gfm();
    init_group_findings();
    init_markdown_layout();
    init_overview();
    init_sections();
    init_word_diff();
    STATUS_MARKS = { failed: "\u274C", incomplete: "\u26A0\uFE0F", warning: "\u26A0\uFE0F", passed: "\u2705" };
    MAX_BLOCK_LENGTH = 3e3;
    renderSentences = (...messages) => renderInline(messages.filter(Boolean).join(" "));
    renderAdvice = (group) => renderBullet(group, group.representative.fix);
    toAdviceList = (groups) => ({
      items: groups.map((group) => () => renderAdvice(group)),
      separator: "\n"
    });
    toBulletList = (groups, ending = () => void 0) => ({
      items: groups.map((group) => () => renderBullet(group, ending(group))),
      separator: "\n"
    });
  }
});

// src/core/report/comment.ts
function listOverflow(report) {
  const { warnings, hints } = groupBySection(report);
  let remaining = MAX_ADVICE_LENGTH;
  return [...warnings, ...hints].flatMap((group) => {
    if (!isFault(group.representative)) return [];
    const { length } = renderAdvice(group);
    if (length > remaining) return group.findings;
    remaining -= length;
    return [];
  });
}
function listUnchangedServers({ servers, findings }) {
  const touched = new Set(findings.filter((finding) => !isOld(finding)).map(({ server }) => server));
  const isUnchanged = ({ name, baseline, bump, release }) => !touched.has(name) && baseline === "base" && bump === "none" && !release;
  return servers.length > MAX_SERVERS ? servers.filter(isUnchanged) : [];
}
function describeOmitted2({ hasPatch, overflow, existing, servers }, { summaryName = "job summary", summaryUrl }) {
  const warnings = overflow.filter(({ severity }) => severity === "warning").length;
  const hints = overflow.length - warnings;
  const counts = [
    hasPatch && "the patch",
    warnings && count(warnings, "new warning"),
    hints && count(hints, "new hint"),
    servers.length && count(servers.length, "unchanged server"),
    existing.length && `${count(existing.length, "fault")} that this change did not introduce`
  ].filter(Boolean);
  const summary = summaryUrl ? `[${summaryName}](${summaryUrl})` : summaryName;
  return counts.length ? `Also in the ${summary}: ${counts.join(", ")}.` : void 0;
}
function renderComment(report, options = {}) {
  const existing = report.findings.filter(isOld);
  const overflow = listOverflow(report);
  const servers = listUnchangedServers(report);
  return renderMarkdown(report, {
    maxLength: options.maxLength,
    omitted: /* @__PURE__ */ new Set([...existing, ...overflow, ...servers]),
    withoutFeatureDetails: true,
    footer: describeOmitted2({ hasPatch: report.hasPatch, overflow, existing, servers }, options)
  });
}
var MAX_ADVICE_LENGTH, MAX_SERVERS, isOld;
var init_comment = __esm({
  "src/core/report/comment.ts"() {
    init_text();
    init_markdown();
    init_overview();
    MAX_ADVICE_LENGTH = 750;
    MAX_SERVERS = 3;
    isOld = ({ existing, fails }) => existing && !fails;
  }
});

// other-part:core/report/needs-comment
var isNoteworthy, needsComment;
var init_needs_comment = __esm({
  "other-part:core/report/needs-comment"() {
    init_rules();
    ({ isNoteworthy, needsComment } = rules_default()["src/core/report/needs-comment.ts"]());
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

// src/action/review-body.ts
function renderReviewComment(key, finding, { findings }) {
  const marker = getFindingMarker(key, finding);
  const text = groupFindings([finding, ...findings.filter((other) => other !== finding)]).map(
    (group) => renderGroupInFull(group)
  );
  const footer = `<sub>menulock \xB7 ${renderInline(`${code(finding.rule)} \xB7 ${code(getAcceptId(finding))}`)}</sub>`;
  const body = [marker, ...text, footer].join("\n\n");
  return body.length <= MAX_COMMENT_LENGTH ? body : [marker, "This change fails the check.", footer].join("\n\n");
}
function markResolved(body) {
  const marker = readMarker(body);
  const heading = `${marker}

${RESOLVED_NOTICE}`;
  return body.startsWith(heading) ? body : heading + body.slice(marker.length);
}
var import_node_crypto, RESOLVED_NOTICE, digest, getKeyMarker, getServerMarker, getFindingMarker, readMarker;
var init_review_body = __esm({
  "src/action/review-body.ts"() {
    import_node_crypto = __toESM(require_node_crypto());
    init_text();
    init_gfm();
    init_group_findings();
    init_markdown();
    init_github_api();
    RESOLVED_NOTICE = "\u2705 **This no longer fails the check.** The comment stays for its replies.";
    digest = (text) => (0, import_node_crypto.createHash)("sha256").update(text).digest("hex").slice(0, 12);
    getKeyMarker = (key) => `<!-- menulock-review${key && `:${encodeURIComponent(key)}`} `;
    getServerMarker = (key, server) => `${getKeyMarker(key)}${digest(server)} `;
    getFindingMarker = (key, { server, id }) => `${getServerMarker(key, server)}${digest(id)} -->`;
    readMarker = (body) => body.slice(0, body.indexOf("-->") + "-->".length);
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

// other-part:core/model/decode
var INVALID_UTF8_MESSAGE, REPLACEMENT_CHARACTER, decode, detectEncoding, findConflictLine, getLineAtOffset, isMisencoded;
var init_decode = __esm({
  "other-part:core/model/decode"() {
    init_engine();
    ({ INVALID_UTF8_MESSAGE, REPLACEMENT_CHARACTER, decode, detectEncoding, findConflictLine, getLineAtOffset, isMisencoded } = engine_default()["src/core/model/decode.ts"]());
  }
});

// load-part:locations
var loaded4, locations_default;
var init_locations = __esm({
  "load-part:locations"() {
    init_v8_flags();
    locations_default = () => loaded4 ??= compileEagerly(() => require("./locations.cjs"));
  }
});

// other-part:core/report/menu-locator
var MenuLocator;
var init_menu_locator = __esm({
  "other-part:core/report/menu-locator"() {
    init_locations();
    ({ MenuLocator } = locations_default()["src/core/report/menu-locator.ts"]());
  }
});

// src/action/review-patch.ts
function parsePatch(patch, headText) {
  const head = headText.split("\n");
  const old = [];
  const [added, deleted] = [[], []];
  let headIndex = 0;
  const copyUntil = (end) => {
    for (; headIndex < Math.min(end, head.length); headIndex++) old.push(head[headIndex] ?? "");
  };
  for (const line of patch.split("\n")) {
    const [prefix, text] = [line[0], line.slice(1)];
    const [, start, length] = HUNK.exec(line) ?? [];
    if (start) copyUntil(Number(start) - (length === "0" ? 0 : 1));
    else if (prefix === "-") deleted.push(old.push(text));
    else if (prefix !== "+" && prefix !== " ") continue;
    else if (stripBomAndCr(text) !== stripBomAndCr(head[headIndex])) return void 0;
    else if (prefix === "+") added.push(++headIndex);
    else copyUntil(headIndex + 1);
  }
  copyUntil(head.length);
  return { oldText: old.join("\n"), added, deleted };
}
var HUNK, stripBomAndCr;
var init_review_patch = __esm({
  "src/action/review-patch.ts"() {
    HUNK = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/;
    stripBomAndCr = (line) => line?.replace(/^\ufeff|\r$/g, "");
  }
});

// src/action/review-positions.ts
function findFirstChangedLine(side, changed, ranges) {
  for (const { first, last } of ranges) {
    const line = changed.find((candidate) => candidate >= first);
    if (line !== void 0 && line <= last) return { side, line };
  }
  return void 0;
}
function createPositionFinder(patchText, headText) {
  const patch = parsePatch(patchText, headText);
  if (!patch) return void 0;
  const [head, old] = [new MenuLocator(headText), new MenuLocator(patch.oldText)];
  return (finding) => {
    const [inHead, inOld] = [head.locate(finding), old.locate(finding)];
    const findWithin = (extent) => findFirstChangedLine("RIGHT", patch.added, inHead[extent]) ?? findFirstChangedLine("LEFT", patch.deleted, inOld[extent]);
    return findWithin("exact") ?? findWithin("enclosing");
  };
}
function readFromCheckout(file, blobId) {
  try {
    const local = import_node_path.default.join(process.env.GITHUB_WORKSPACE ?? ".", file);
    if (!import_node_fs.default.lstatSync(local).isFile()) return void 0;
    const bytes = import_node_fs.default.readFileSync(local);
    return hashObject("blob", bytes) === blobId ? bytes : void 0;
  } catch {
    return void 0;
  }
}
async function loadPositionFinder(api, pull, entry) {
  if (!entry?.patch) return void 0;
  const { filename, patch, status, sha } = entry;
  if (status === "removed") return createPositionFinder(patch, "");
  const bytes = readFromCheckout(filename, sha) ?? await api.readFile(filename, pull.head);
  return bytes && createPositionFinder(patch, decode(bytes));
}
async function openDiff(api, pull, files) {
  const entries = /* @__PURE__ */ new Map();
  for await (const entry of paginate(api.rest.pulls.listFiles, { ...api.repo, pull_number: pull.number })) {
    if (files.has(entry.filename) && entries.set(entry.filename, entry).size === files.size) break;
  }
  const finders = /* @__PURE__ */ new Map();
  return async (file, finding) => {
    if (!finders.has(file)) finders.set(file, await loadPositionFinder(api, pull, entries.get(file)));
    return finders.get(file)?.(finding);
  };
}
var import_node_fs, import_node_path;
var init_review_positions = __esm({
  "src/action/review-positions.ts"() {
    import_node_fs = __toESM(require_node_fs());
    import_node_path = __toESM(require_node_path());
    init_decode();
    init_menu_locator();
    init_commit_tree();
    init_github_api();
    init_review_patch();
  }
});

// src/action/review.ts
async function publishReview(api, pull, report, key) {
  try {
    await new ReviewPublisher(api, pull, report, key).publish();
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 422)) throw error;
  }
}
var MAX_COMMENTS, ReviewPublisher;
var init_review = __esm({
  "src/action/review.ts"() {
    init_text();
    init_group_findings();
    init_comment_author();
    init_github_api();
    init_review_body();
    init_review_positions();
    MAX_COMMENTS = 10;
    ReviewPublisher = class {
      constructor(api, pull, report, key) {
        this.api = api;
        this.pull = pull;
        this.report = report;
        this.key = key;
        this.uncommented = new Set(groupFindings(report.findings.filter(({ fails, impact }) => fails && impact)));
        for (const group of this.uncommented)
          for (const finding of group.findings) this.failing.set(getFindingMarker(key, finding), [finding, group]);
      }
      api;
      pull;
      report;
      key;
      /** The failing groups that have no comment yet, most serious first. */
      uncommented;
      failing = /* @__PURE__ */ new Map();
      async publish() {
        const { rest, repo } = this.api;
        let remaining = MAX_COMMENTS;
        for (const thread of await this.listThreads()) {
          const body = this.getUpdatedBody(thread);
          const comment = { ...repo, comment_id: thread.id };
          if (body === void 0) await ignoreNotFound(rest.pulls.deleteReviewComment(comment));
          else if (body !== thread.body) await ignoreNotFound(rest.pulls.updateReviewComment({ ...comment, body }));
          if (body !== void 0) remaining--;
        }
        if (remaining > 0) await this.submit(await this.createDrafts(remaining));
      }
      /** This job's threads, oldest first, including those that GitHub marks as outdated. */
      async listThreads() {
        const { rest, repo } = this.api;
        const own = [];
        const repliedTo = /* @__PURE__ */ new Set();
        for await (const comment of paginate(rest.pulls.listReviewComments, { ...repo, pull_number: this.pull.number })) {
          if (comment.in_reply_to_id) repliedTo.add(comment.in_reply_to_id);
          else if (await isOwnComment(this.api, comment, getKeyMarker(this.key))) own.push(comment);
        }
        return own.map(({ id, body }) => ({ id, body, hasReplies: repliedTo.has(id) }));
      }
      /** Returns `undefined` if the comment should be deleted. A comment with replies is kept, so that they make sense. */
      getUpdatedBody({ body, hasReplies }) {
        const cause = this.failing.get(readMarker(body));
        if (cause) {
          const isFirst = this.uncommented.delete(cause[1]);
          return isFirst || hasReplies ? renderReviewComment(this.key, ...cause) : void 0;
        }
        if (this.mayStillFail(readMarker(body))) return body;
        return hasReplies ? markResolved(body) : void 0;
      }
      /** If a server was not completely checked, a missing finding does not mean that it was fixed. */
      mayStillFail(marker) {
        const { findings } = this.report;
        const isIncomplete = findings.some(
          ({ incomplete, server }) => incomplete && marker.startsWith(getServerMarker(this.key, server))
        );
        return isIncomplete && !findings.some((finding) => finding.accepted && getFindingMarker(this.key, finding) === marker);
      }
      async createDrafts(remaining) {
        const snapshots = new Map(this.report.servers.map(({ name, snapshot }) => [name, snapshot]));
        const causes = [...this.uncommented].flatMap((group) => {
          const path3 = snapshots.get(group.representative.server);
          return path3 ? [{ group, path: path3 }] : [];
        });
        if (!causes.length) return [];
        const findPosition = await openDiff(this.api, this.pull, new Set(causes.map(({ path: path3 }) => path3)));
        const drafts = [];
        for (const { group, path: path3 } of causes) {
          for (const finding of group.findings) {
            const position = await findPosition(path3, finding);
            if (!position) continue;
            drafts.push({ path: path3, ...position, body: renderReviewComment(this.key, finding, group) });
            break;
          }
          if (drafts.length === remaining) break;
        }
        return drafts;
      }
      /**
       * Posts one review, so that there is one request and one notification. A review's body cannot be deleted, so its text
       * must stay true after the findings are fixed.
       */
      async submit(drafts) {
        const { number, head } = this.pull;
        const body = `menulock marked the changes that failed its check at ${code(head.slice(0, 7))}.`;
        await withRetries(async (isRetry) => {
          const posted = new Set(isRetry ? (await this.listThreads()).map((thread) => readMarker(thread.body)) : []);
          const comments = drafts.filter((draft) => !posted.has(readMarker(draft.body)));
          const review = { ...this.api.repo, pull_number: number, commit_id: head, body, comments };
          if (comments.length) await this.api.rest.pulls.createReview({ ...review, event: "COMMENT" });
        });
      }
    };
  }
});

// lazy:@actions/core
var require_core2 = __commonJS({
  "lazy:@actions/core"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/actions-core.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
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

// other-part:core/report/escape-log
var escapeForLog, escapeWorkflowCommands;
var init_escape_log = __esm({
  "other-part:core/report/escape-log"() {
    init_engine();
    ({ escapeForLog, escapeWorkflowCommands } = engine_default()["src/core/report/escape-log.ts"]());
  }
});

// other-part:core/report/json-report
var renderJson;
var init_json_report = __esm({
  "other-part:core/report/json-report"() {
    init_engine();
    ({ renderJson } = engine_default()["src/core/report/json-report.ts"]());
  }
});

// other-part:core/rules/policy
var acceptBreaks, applyPolicy, applyPolicyToServers, getDefaultLevel, getImpact, getLevel, getVerdict, sortFindings, suggestBump;
var init_policy = __esm({
  "other-part:core/rules/policy"() {
    init_rules();
    ({ acceptBreaks, applyPolicy, applyPolicyToServers, getDefaultLevel, getImpact, getLevel, getVerdict, sortFindings, suggestBump } = rules_default()["src/core/rules/policy.ts"]());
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

// src/core/report/plain-text.ts
function describeGroup(group) {
  const { quote, fix, command } = group.representative;
  const witness = describeWitness(group);
  const parts = [
    `${group.headline} ${group.detail}`.trim(),
    fix,
    command,
    witness && `${witness.intro} ${witness.json}`,
    quote
  ];
  return parts.filter(Boolean).join("\n");
}
var describeFinding;
var init_plain_text = __esm({
  "src/core/report/plain-text.ts"() {
    init_group_findings();
    init_overview();
    describeFinding = (finding) => groupFindings([finding]).map(describeGroup).join("\n");
  }
});

// src/core/report/sarif.ts
function toRuleDescriptor(id) {
  const { summary, why, source, kind } = getRule(id);
  const level = getLevel({ rule: id }, {});
  return {
    id,
    shortDescription: { text: truncate(summary, MAX_DESCRIPTION_LENGTH) },
    fullDescription: { text: truncate(`${summary} ${why}`, MAX_DESCRIPTION_LENGTH) },
    help: { text: [why, source].filter(Boolean).join("\n") },
    defaultConfiguration: level === "off" ? { enabled: false } : { level: LEVELS[level] },
    properties: { tags: [kind] }
  };
}
function getResultLevel({ severity, accepted, incomplete }, report) {
  if (accepted) return LEVELS.info;
  return LEVELS[incomplete && allowsIncomplete(report) ? "warning" : severity];
}
function toResult(finding, report, snapshot = FALLBACK_FILE) {
  const { id, rule, server, impact, fails, accepted, location } = finding;
  const { file, line } = location ?? { file: snapshot, line: 1 };
  return {
    ruleId: rule,
    level: getResultLevel(finding, report),
    message: toMessage(describeFinding(finding)),
    locations: [{ physicalLocation: { artifactLocation: { uri: toUri(file) }, region: { startLine: line } } }],
    // `upload-sarif` computes `primaryLocationLineHash` itself, and warns about each result that has a different one.
    partialFingerprints: { "menulockFindingId/v1": id },
    suppressions: accepted ? [{ kind: "external", status: "accepted", justification: accepted.reason }] : [],
    properties: { id, server, impact, fails }
  };
}
function toRun(report, servers, category) {
  const snapshots = new Map(servers.map(({ name, snapshot }) => [name, snapshot]));
  const findings = report.findings.filter(({ server }) => snapshots.has(server));
  const notifications = findings.filter(({ incomplete }) => incomplete).map((finding) => ({ level: getResultLevel(finding, report), message: toMessage(describeFinding(finding)) }));
  const executionSuccessful = !notifications.length || allowsIncomplete(report);
  if (findings.length > MAX_RESULTS) {
    const text = `${count(findings.length - MAX_RESULTS, "more finding")} left out. The JSON report has everything.`;
    notifications.push({ level: "warning", message: { text } });
  }
  return {
    tool: { driver: { name: "menulock", rules: listRuleIds().map(toRuleDescriptor) } },
    automationDetails: { id: category },
    invocations: [{ executionSuccessful, toolExecutionNotifications: notifications }],
    results: findings.slice(0, MAX_RESULTS).map((finding) => toResult(finding, report, snapshots.get(finding.server)))
  };
}
function renderSarif(report) {
  const { servers } = report;
  const runs = servers.length && servers.length <= MAX_RUNS ? servers.map((server) => toRun(report, [server], `menulock/${server.snapshot ?? server.name}/`)) : [toRun(report, servers, "menulock/")];
  return renderJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs });
}
var MAX_RUNS, MAX_RESULTS, MAX_DESCRIPTION_LENGTH, MAX_MESSAGE_LENGTH, LEVELS, FALLBACK_FILE, toMessage, toUri, allowsIncomplete;
var init_sarif = __esm({
  "src/core/report/sarif.ts"() {
    init_report();
    init_text();
    init_policy();
    init_table();
    init_json_report();
    init_plain_text();
    MAX_RUNS = 20;
    MAX_RESULTS = 5e3;
    MAX_DESCRIPTION_LENGTH = 1024;
    MAX_MESSAGE_LENGTH = 4096;
    LEVELS = { error: "error", warning: "warning", info: "note" };
    FALLBACK_FILE = "menulock.yml";
    toMessage = (text) => ({
      text: escapeInvisible(truncate(text, MAX_MESSAGE_LENGTH)).replace(/[{}]/g, "$&$&").replaceAll("](", "]\\u0028")
    });
    toUri = (file) => Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/");
    allowsIncomplete = ({ gate }) => getExitCode({ verdict: "incomplete", gate }) === 0;
  }
});

// other-part:core/report/text-report
var renderText;
var init_text_report = __esm({
  "other-part:core/report/text-report"() {
    init_rules();
    ({ renderText } = rules_default()["src/core/report/text-report.ts"]());
  }
});

// src/action/workflow-annotations.ts
function getAnnotationLevel({ fails, incomplete, severity, existing, accepted }, report) {
  if (fails || incomplete && getExitCode(report) !== 0) return "error";
  return severity === "info" || existing || accepted ? void 0 : "warning";
}
function limitAnnotations(annotations, level, max) {
  const all = annotations.filter((annotation) => annotation.level === level);
  if (all.length <= max) return all;
  const message = `${count(all.length - max + 1, `more ${level}`)}: see the job summary.`;
  return [...all.slice(0, max - 1), { level, message }];
}
function listAnnotations(report) {
  const waiver = describeWaiver(report);
  const annotations = waiver ? [{ level: "warning", message: waiver }] : [];
  for (const group of groupFindings(report.findings)) {
    const level = getAnnotationLevel(group.representative, report);
    const { location, server, rule } = group.representative;
    const position = location ?? { file: report.servers.find(({ name }) => name === server)?.snapshot };
    if (level) annotations.push({ level, message: describeGroup(group), topic: rule, ...position });
  }
  return [
    ...limitAnnotations(annotations, "error", MAX_PER_LEVEL),
    ...limitAnnotations(annotations, "warning", MAX_PER_LEVEL - 1)
  ];
}
var MAX_PER_LEVEL;
var init_workflow_annotations = __esm({
  "src/action/workflow-annotations.ts"() {
    init_report();
    init_text();
    init_group_findings();
    init_overview();
    init_plain_text();
    MAX_PER_LEVEL = 10;
  }
});

// src/action/step-output.ts
function annotate({ level, message, topic, file, line }) {
  const title = topic ? `menulock: ${topic}` : "menulock";
  core[level](truncate(escapeForLog(message), MAX_ANNOTATION_LENGTH), { title, file, startLine: line });
}
function appendSummary(markdown) {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) import_node_fs2.default.appendFileSync(file, markdown);
}
function saveReport(report, patch) {
  const folder = import_node_fs2.default.mkdtempSync(import_node_path2.default.join(process.env.RUNNER_TEMP || import_node_os.default.tmpdir(), "menulock-"));
  const files = { report: import_node_path2.default.join(folder, "report.json"), sarif: import_node_path2.default.join(folder, "report.sarif") };
  import_node_fs2.default.writeFileSync(files.report, renderJson(report));
  import_node_fs2.default.writeFileSync(files.sarif, renderSarif(report));
  if (!patch) return { ...files, patch: "" };
  const patchFile = import_node_path2.default.join(folder, "menulock.patch");
  import_node_fs2.default.writeFileSync(patchFile, patch);
  return { ...files, patch: patchFile };
}
function showReport(report, patch) {
  const { verdict, findings, servers } = report;
  core.info(renderText(report, { verbose: true }));
  listAnnotations(report).forEach(annotate);
  const section = patch?.markdown ?? "";
  appendSummary(renderMarkdown(report, { maxLength: MAX_SUMMARY_BYTES - Buffer.byteLength(section) }) + section);
  const outputs = {
    verdict,
    breaking: findings.filter(({ impact }) => impact === "breaking").length,
    "token-delta": servers.reduce((sum, server) => sum + getTokenDelta(server), 0),
    bump: getLargestBump(servers.map(({ bump }) => bump)),
    ...saveReport(report, patch?.text)
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}
function showFailure(error) {
  const message = describeError(error, Boolean(process.env.MENULOCK_DEBUG ?? process.env.RUNNER_DEBUG));
  annotate({ level: "error", message });
  core.setOutput("verdict", "incomplete");
  const markdown = `### \u274C menulock could not run

${renderCodeBlock(truncate(message, MAX_ANNOTATION_LENGTH))}
`;
  appendSummary(markdown);
  return markdown;
}
var core, import_node_fs2, import_node_os, import_node_path2, MAX_SUMMARY_BYTES, MAX_ANNOTATION_LENGTH, preloadOutput;
var init_step_output = __esm({
  "src/action/step-output.ts"() {
    core = __toESM(require_core2());
    import_node_fs2 = __toESM(require_node_fs());
    import_node_os = __toESM(require_node_os());
    import_node_path2 = __toESM(require_node_path());
    init_errors();
    init_report();
    init_text();
    init_escape_log();
    init_gfm();
    init_json_report();
    init_markdown();
    init_sarif();
    init_text_report();
    init_workflow_annotations();
    MAX_SUMMARY_BYTES = 1024 * 1024;
    MAX_ANNOTATION_LENGTH = 4096;
    preloadOutput = () => core.info;
  }
});

// src/action/sticky-comment.ts
var RUN_MARKER, StickyComment;
var init_sticky_comment = __esm({
  "src/action/sticky-comment.ts"() {
    init_comment_author();
    init_github_api();
    RUN_MARKER = /\n<!-- run (\d+) of (\w+) -->$/;
    StickyComment = class {
      constructor(api, pull, source, key) {
        this.api = api;
        this.pull = pull;
        this.source = source;
        this.marker = `<!-- menulock${key && `:${encodeURIComponent(key)}`} -->`;
      }
      api;
      pull;
      source;
      marker;
      async publish({ render, createIfMissing }) {
        const [heading, runMarker] = [`${this.marker}
`, `
<!-- run ${this.source.runId} of ${this.source.head} -->`];
        const body = heading + render(MAX_COMMENT_LENGTH - heading.length - runMarker.length) + runMarker;
        let existing = await this.listOwnComments();
        if (!existing.length && !createIfMissing) return "skipped";
        if (await this.isSuperseded(existing)) return "superseded";
        if (await this.updateAndDeduplicate(existing, body)) return "updated";
        await withRetries(async (isRetry) => {
          if (isRetry && (await this.listOwnComments()).length) return;
          const { rest, repo } = this.api;
          const { data } = await rest.issues.createComment({ ...repo, issue_number: this.pull.number, body });
          rememberLogin(this.api, data);
        });
        existing = await this.listOwnComments().catch(() => []);
        const newer = existing.find((comment) => this.isFromLaterRun(comment));
        await this.updateAndDeduplicate(existing, newer?.body ?? body);
        return "created";
      }
      async listOwnComments() {
        const { rest, repo } = this.api;
        const own = /* @__PURE__ */ new Map();
        for await (const comment of paginate(rest.issues.listComments, { ...repo, issue_number: this.pull.number })) {
          if (await isOwnComment(this.api, comment, this.marker)) own.set(comment.id, comment);
        }
        return [...own.values()];
      }
      isFromLaterRun(comment, head) {
        const [, runId, commentHead] = RUN_MARKER.exec(comment.body ?? "") ?? [];
        return Number(runId) > this.source.runId && (head === void 0 || commentHead === head);
      }
      async isSuperseded(existing) {
        const head = await this.pull.getHead();
        if (head !== void 0 && head !== this.source.head) return true;
        return existing.some((comment) => this.isFromLaterRun(comment, head));
      }
      /** Updates the oldest comment and deletes the others. Resolves to false if there is no comment to update. */
      async updateAndDeduplicate([oldest, ...duplicates], body) {
        if (oldest === void 0) return false;
        const { rest, repo } = this.api;
        if (oldest.body !== body) {
          const updated = await ignoreNotFound(rest.issues.updateComment({ ...repo, comment_id: oldest.id, body }));
          if (!updated?.data) return this.updateAndDeduplicate(duplicates, body);
        }
        for (const { id } of duplicates) await ignoreNotFound(rest.issues.deleteComment({ ...repo, comment_id: id }));
        return true;
      }
    };
  }
});

// src/action/post.ts
function describePostError(error, { readOnlyReason }) {
  const cause = `A comment was not posted (${errorMessage(error)}). The report is in the ${getSummaryName()}.`;
  if (!(error instanceof ApiError && error.isForbidden)) return { level: "warning", message: cause };
  if (readOnlyReason) return { level: "notice", message: `${READ_ONLY_NOTICES[readOnlyReason]} ${cause}` };
  return { level: "warning", message: `${cause} Give the job \`pull-requests: write\`.` };
}
function getSummaryUrl({ api: { repo }, runId }) {
  const server = process.env.GITHUB_SERVER_URL?.replace(/\/+$/, "");
  return server && runId && getForge().hasJobSummary ? `${server}/${repo.owner}/${repo.repo}/actions/runs/${runId}` : void 0;
}
function renderBody(report, target, maxLength) {
  const { key } = target;
  const suffix = key && ` \xB7 ${renderInline(code(key))}`;
  const options = {
    maxLength: maxLength - Buffer.byteLength(suffix),
    summaryName: getSummaryName(),
    summaryUrl: getSummaryUrl(target)
  };
  return renderComment(report, options).replace(/$/m, () => suffix);
}
async function postReport(report, target) {
  try {
    const render = (maxLength) => renderBody(report, target, maxLength);
    const result = target.comment && await createStickyComment(target).publish({ render, createIfMissing: needsComment(report) });
    const needsReview = getForge().hasReviewApi && (result ? result === "created" || result === "updated" : true);
    if (target.reviewComments && needsReview && (await target.pull.getHead() ?? target.head) === target.head) {
      await publishReview(target.api, { number: target.pull.number, head: target.head }, report, target.key);
    }
    return true;
  } catch (error) {
    annotate(describePostError(error, target));
    return false;
  }
}
async function postFailure(markdown, target) {
  if (target.comment)
    await createStickyComment(target).publish({ render: () => markdown, createIfMissing: false }).catch(() => void 0);
}
var READ_ONLY_NOTICES, getSummaryName, createStickyComment;
var init_post = __esm({
  "src/action/post.ts"() {
    init_errors();
    init_text();
    init_comment();
    init_gfm();
    init_needs_comment();
    init_gitea();
    init_github_api();
    init_review();
    init_step_output();
    init_sticky_comment();
    READ_ONLY_NOTICES = {
      fork: "This pull request comes from a fork, whose token can only read. A second workflow on `workflow_run` can post the report.",
      dependabot: "Dependabot's token can only read, unless the workflow sets `pull-requests: write`."
    };
    getSummaryName = () => getForge().hasJobSummary ? "job summary" : "job log";
    createStickyComment = (target) => new StickyComment(target.api, target.pull, target, target.key);
  }
});

// other-part:action/labels
var ACCEPT_LABEL, hasLabel;
var init_labels = __esm({
  "other-part:action/labels"() {
    init_action_main();
    ({ ACCEPT_LABEL, hasLabel } = action_main_default()["src/action/labels.ts"]());
  }
});

// src/action/pull-request.ts
var PullRequestClient;
var init_pull_request = __esm({
  "src/action/pull-request.ts"() {
    init_errors();
    init_json();
    init_text();
    init_policy();
    init_github_api();
    init_labels();
    PullRequestClient = class {
      constructor(api, number) {
        this.api = api;
        this.number = number;
      }
      api;
      number;
      response;
      async read() {
        this.response ??= this.api.rest.pulls.get({ ...this.api.repo, pull_number: this.number });
        return (await this.response).data;
      }
      /** Resolves to `undefined` if the head commit cannot be read. */
      async getHead() {
        return textField((await this.read().catch(() => void 0))?.head, "sha");
      }
      /** Resolves to `undefined` if the title cannot be read. */
      async getTitle() {
        return textField(await this.read().catch(() => void 0), "title");
      }
      /** Updates the event's base branch, in case the pull request was retargeted. */
      async withCurrentBase(fromEvent) {
        try {
          const { base } = await this.read();
          const baseBranch = textField(base, "ref");
          if (!baseBranch) throw new ApiError("the response has no base branch");
          if (baseBranch === fromEvent.baseBranch) return fromEvent;
          return { ...fromEvent, baseBranch, baseCommit: textField(base, "sha") };
        } catch (error) {
          if (Number(process.env.GITHUB_RUN_ATTEMPT ?? 1) === 1) return fromEvent;
          throw error;
        }
      }
      /** Accepts the report's breaking changes if the pull request has the accept label, and the report offers it. */
      async applyAcceptLabel(report) {
        if (!report.howToAccept?.label) return report;
        if (!report.findings.some(({ accepted, impact }) => impact === "breaking" && !accepted)) return report;
        try {
          if (!hasLabel(await this.read(), ACCEPT_LABEL)) return report;
          return acceptBreaks(report, { by: "label", reason: `The pull request has the label ${code(ACCEPT_LABEL)}.` });
        } catch (error) {
          const fix = isTransient(error) ? "Run the job again." : "The job needs `pull-requests: read`.";
          const note = `The labels could not be read (${code(errorMessage(error))}), so no label was used to accept breaks. ${fix}`;
          return { ...report, notes: [...report.notes, note] };
        }
      }
    };
  }
});

// load-part:extras
var extras_default;
var init_extras = __esm({
  "load-part:extras"() {
    extras_default = () => require("./extras.cjs");
  }
});

// other-part:action/refresh
var refresh_exports = {};
__export(refresh_exports, {
  offerRefresh: () => offerRefresh
});
var offerRefresh;
var init_refresh = __esm({
  "other-part:action/refresh"() {
    init_extras();
    ({ offerRefresh } = extras_default()["src/action/refresh.ts"]());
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

// src/action/job.ts
var Job;
var init_job = __esm({
  "src/action/job.ts"() {
    init_finding();
    init_report();
    init_commit_reader();
    init_find_base();
    init_github_api();
    init_post();
    init_pull_request();
    init_step_output();
    Job = class {
      constructor(trigger, inputs, pullNumber) {
        this.trigger = trigger;
        this.inputs = inputs;
        preloadOutput();
        this.api = new GitHubApi(inputs.token);
        if (pullNumber !== void 0) this.pull = new PullRequestClient(this.api, pullNumber);
        if (this.pull && trigger.kind === "pull-request") {
          const { head, readOnlyReason } = trigger.pull;
          const runId = Number(process.env.GITHUB_RUN_ID ?? 0);
          this.target = { ...inputs, api: this.api, pull: this.pull, head, readOnlyReason, runId };
        }
      }
      trigger;
      inputs;
      pull;
      api;
      /** Only a pull request's own run posts on it, and not the merge queue's. */
      target;
      commits;
      findBase(config) {
        const { trigger, pull } = this;
        return findBase(this.getCommits(config), { trigger, pull, servers: config.servers, ref: this.inputs.base });
      }
      /** Applies the accept label, and refreshes stale snapshots or makes the patch that does. */
      async completeReport(checked, context) {
        const { api, trigger, pull } = this;
        const { key, updateSnapshot } = this.inputs;
        const report = { ...pull ? await pull.applyAcceptLabel(checked) : checked, key };
        const commits = this.getCommits(context.config);
        const request = { api, commits, trigger, pull, mayCommit: updateSnapshot === "commit" };
        const result = report.findings.some(needsRefresh) ? await (await Promise.resolve().then(() => (init_refresh(), refresh_exports))).offerRefresh(context, report, request) : { report };
        if (updateSnapshot === true) {
          const { rewriteSnapshot: rewriteSnapshot2 } = await Promise.resolve().then(() => (init_write_snapshot(), write_snapshot_exports));
          for (const probed of context.servers)
            result.report.notes.push(...await rewriteSnapshot2(probed, context.config));
        }
        return result;
      }
      async publish({ report, patch }) {
        process.exitCode = getExitCode(report);
        showReport(report, patch);
        if (this.target) await postReport(report, this.target);
      }
      async publishFailure(markdown) {
        if (this.target) await postFailure(markdown, this.target);
      }
      getCommits({ workspace }) {
        return this.commits ??= new CommitReader(workspace, this.api, this.inputs.token);
      }
    };
  }
});

// export:action/job
var require_job = __commonJS({
  "export:action/job"(exports2, module2) {
    init_job();
    module2.exports = { Job };
  }
});

// export:action/post
var require_post = __commonJS({
  "export:action/post"(exports2, module2) {
    init_post();
    module2.exports = { postFailure, postReport };
  }
});

// export:action/pull-request
var require_pull_request = __commonJS({
  "export:action/pull-request"(exports2, module2) {
    init_pull_request();
    module2.exports = { PullRequestClient };
  }
});

// export:action/step-output
var require_step_output = __commonJS({
  "export:action/step-output"(exports2, module2) {
    init_step_output();
    module2.exports = { annotate, preloadOutput, showFailure, showReport };
  }
});

// export:core/report/markdown
var require_markdown = __commonJS({
  "export:core/report/markdown"(exports2, module2) {
    init_markdown();
    module2.exports = { renderAdvice, renderGroupInFull, renderMarkdown };
  }
});

// export:core/report/plain-text
var require_plain_text = __commonJS({
  "export:core/report/plain-text"(exports2, module2) {
    init_plain_text();
    module2.exports = { describeFinding, describeGroup };
  }
});

// export:core/report/sarif
var require_sarif = __commonJS({
  "export:core/report/sarif"(exports2, module2) {
    init_sarif();
    module2.exports = { renderSarif };
  }
});

// export:io/proxy-settings
var require_proxy_settings = __commonJS({
  "export:io/proxy-settings"(exports2, module2) {
    init_proxy_settings();
    module2.exports = { findProxy };
  }
});

// action-job
exports["src/action/comment-author.ts"] = () => require_comment_author();
exports["src/action/github-api.ts"] = () => require_github_api();
exports["src/action/job.ts"] = () => require_job();
exports["src/action/post.ts"] = () => require_post();
exports["src/action/pull-request.ts"] = () => require_pull_request();
exports["src/action/step-output.ts"] = () => require_step_output();
exports["src/core/report/markdown.ts"] = () => require_markdown();
exports["src/core/report/plain-text.ts"] = () => require_plain_text();
exports["src/core/report/sarif.ts"] = () => require_sarif();
exports["src/io/proxy-settings.ts"] = () => require_proxy_settings();
