#!/usr/bin/env node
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
  for (var name2 in all2)
    __defProp(target, name2, { get: all2[name2], enumerable: true });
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

// src/model/errors.ts
var UsageError, messageOf;
var init_errors = __esm({
  "src/model/errors.ts"() {
    UsageError = class extends Error {
    };
    messageOf = (error2) => error2 instanceof Error ? error2.message : String(error2);
  }
});

// lazy:fastest-levenshtein
var require_fastest_levenshtein = __commonJS({
  "lazy:fastest-levenshtein"(exports2, module2) {
    var library;
    var load3 = () => library ??= require("./vendor/fastest-levenshtein.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3();
      },
      get "closest"() {
        return load3()["closest"];
      },
      get "distance"() {
        return load3()["distance"];
      }
    };
  }
});

// src/model/text.ts
function escaped(character) {
  const units = Array.from({ length: character.length }, (_, i) => character.charCodeAt(i));
  return units.map((unit) => `\\u${unit.toString(16).padStart(4, "0")}`).join("");
}
function listed(items, most = 8, conjunction = "and") {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${number(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1) ?? ""}`;
}
var HIDDEN, EMOJI_BEFORE, visible, oneLine, clip, code, literal, number, signed, count;
var init_text = __esm({
  "src/model/text.ts"() {
    HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
    EMOJI_BEFORE = new RegExp("(\\p{Extended_Pictographic}\\ufe0f?|\\p{Emoji_Modifier})$", "u");
    visible = (text4) => text4.replace(HIDDEN, (character, at2) => {
      const joinsEmoji = "\uFE0F\u200D".includes(character) && EMOJI_BEFORE.test(text4.slice(Math.max(0, at2 - 3), at2));
      return character === "\n" || character === "	" || joinsEmoji ? character : escaped(character);
    });
    oneLine = (text4) => visible(text4).replaceAll("\n", "\\n").replaceAll("	", "\\t");
    clip = (text4, length) => text4.length > length ? `${text4.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : text4;
    code = (text4, length = 200) => `\`${oneLine(clip(text4, length)).replaceAll("`", escaped("`")) || '""'}\``;
    literal = (value) => value === void 0 ? "nothing" : code(JSON.stringify(value), 80);
    number = (value) => String(value).replace(/\B(?=(\d{3})+$)/g, ",");
    signed = (value) => `${value < 0 ? "\u2212" : "+"}${number(Math.abs(value))}`;
    count = (value, noun, plural = `${noun}s`) => `${number(value)} ${value === 1 ? noun : plural}`;
  }
});

// src/model/suggest.ts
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

// src/model/config.ts
var DEFAULT_SERVER, withoutProfile, CLIENTS, THRESHOLDS;
var init_config = __esm({
  "src/model/config.ts"() {
    DEFAULT_SERVER = "menu";
    withoutProfile = (name2) => name2.split(".")[0] ?? name2;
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

// src/model/report.ts
function exitCode({ verdict, gate }) {
  if (verdict === "incomplete") return gate.failOn === "never" || gate.onIncomplete === "warn" ? 0 : 2;
  return verdict === "fail" ? 1 : 0;
}
function tokenDelta({ baseline, tokens }) {
  const compared2 = baseline !== void 0 && baseline !== "none" && baseline !== "unreadable";
  return compared2 && tokens.before !== null && tokens.after !== null ? tokens.after - tokens.before : 0;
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

// src/config/entries.ts
function overlay(outer, inner) {
  const set = Object.fromEntries(Object.entries(inner).filter(([, value]) => value !== void 0));
  const innerHeaders = Object.keys(inner.headers ?? {}).map((name2) => name2.toLowerCase());
  const outerHeaders = Object.entries(outer.headers ?? {}).filter(
    ([name2]) => !innerHeaders.includes(name2.toLowerCase())
  );
  return {
    ...outer,
    ...set,
    env: { ...outer.env, ...inner.env },
    headers: { ...Object.fromEntries(outerHeaders), ...inner.headers },
    budget: { ...outer.budget, ...inner.budget },
    thresholds: { ...outer.thresholds, ...inner.thresholds }
  };
}
function bareEntry(name2, file) {
  const { $schema, servers, failOn, onIncomplete, rules, accept: accept2, ...settings2 } = file;
  return { ...settings2, name: name2, server: name2 };
}
function entriesOf(file) {
  return Object.entries(file.servers ?? {}).flatMap(([server2, { profiles = {}, ...settings2 }]) => {
    const entry2 = overlay(bareEntry(server2, file), settings2);
    if (!Object.keys(profiles).length) return [entry2];
    return Object.entries(profiles).map(([profile2, overrides]) => {
      const renamedFrom = entry2.renamedFrom && `${entry2.renamedFrom}.${profile2}`;
      return overlay({ ...entry2, name: `${server2}.${profile2}`, renamedFrom }, overrides);
    });
  });
}
var import_node_path, lintSettingsOf, snapshotOf;
var init_entries = __esm({
  "src/config/entries.ts"() {
    import_node_path = __toESM(require("node:path"));
    init_config();
    lintSettingsOf = ({ clients = [], thresholds, routes = [] }) => ({
      clients,
      thresholds: { ...THRESHOLDS, ...thresholds },
      routes
    });
    snapshotOf = ({ name: name2, snapshot: snapshot2 }, folder2) => import_node_path.default.resolve(folder2, snapshot2 ?? `snapshots/${name2}.json`);
  }
});

// src/config/options.ts
function oneOf(option, value, allowed) {
  const found2 = allowed.find((candidate) => candidate === value);
  if (value === void 0 || found2) return found2;
  throw new UsageError(`${code(option)} cannot be ${code(value)}. ${suggest(value, allowed)}`);
}
function parseTimeout(value) {
  const seconds = Number(value);
  if (value === void 0 || seconds > 0 && seconds <= LONGEST_TIMEOUT)
    return value === void 0 ? void 0 : seconds;
  throw new UsageError(`\`timeout\` cannot be ${code(value)}. Give a number of seconds, up to a day.`);
}
function parsePairs(entries, pattern, option, form2) {
  return Object.fromEntries(
    entries.map((entry2, index) => {
      const [, name2, value] = pattern.exec(entry2) ?? [];
      if (name2 === void 0)
        throw new UsageError(`Entry ${index + 1} of ${code(option)} is malformed. Write it as ${code(form2)}.`);
      return [name2, value ?? ""];
    })
  );
}
var LONGEST_TIMEOUT, parseEnv, parseHeaders;
var init_options = __esm({
  "src/config/options.ts"() {
    init_errors();
    init_suggest();
    init_text();
    LONGEST_TIMEOUT = 86400;
    parseEnv = (entries = []) => parsePairs(entries, /^([A-Za-z_][\w.-]*)=(.*)$/s, "env", "KEY=VALUE");
    parseHeaders = (entries = []) => parsePairs(
      entries.map((entry2) => entry2.trim()),
      /^([\w!#$%&'*+.^`|~-]+):[ \t]*(.*)$/,
      "header",
      "Name: value"
    );
  }
});

// src/model/session.ts
var AUTO, EDITS, isCall;
var init_session = __esm({
  "src/model/session.ts"() {
    AUTO = "auto";
    EDITS = ["added", "inserted", "removed", "edited", "reordered"];
    isCall = (step2) => "call" in step2;
  }
});

// src/config/catalog.ts
function catalogOf(setting, flag2 = false) {
  if (typeof setting === "object") return { budget: DEFAULT_BUDGET, ...setting };
  return setting || flag2 ? { budget: DEFAULT_BUDGET } : void 0;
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

// src/config/variables.ts
function fillVariables(settings2, environment) {
  const variables = {};
  const missing = /* @__PURE__ */ new Set();
  const fill3 = (text4, known2 = environment) => text4.replace(REFERENCE, (whole, literal2, name2, fallback) => {
    if (literal2) return whole.slice(1);
    const value = known2[name2];
    if (value) return variables[name2] = value;
    if (fallback === void 0) missing.add(name2);
    return fallback ?? "";
  });
  const fillMap = (map = {}, known2 = environment) => Object.fromEntries(Object.entries(map).map(([key, value]) => [key, fill3(value, known2)]));
  const env = fillMap(settings2.env);
  const known = { ...environment, ...env };
  let { command } = settings2;
  if (Array.isArray(command)) command = command.map((word) => fill3(word, known));
  else if (command !== void 0) {
    for (const [whole, literal2, name2 = ""] of command.matchAll(REFERENCE)) {
      if (!literal2 && !(name2 in env)) env[name2] = fill3(whole);
    }
    command = command.replace(
      REFERENCE,
      (whole, literal2, name2) => literal2 ? whole.slice(1) : process.platform === "win32" ? `%${name2}%` : whole
    );
  }
  const url = settings2.url && fill3(settings2.url, known);
  return {
    settings: { ...settings2, command, url, env, headers: fillMap(settings2.headers, known) },
    variables,
    missing: [...missing]
  };
}
var REFERENCE, refersTo;
var init_variables = __esm({
  "src/config/variables.ts"() {
    REFERENCE = /\$(\$)?\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;
    refersTo = (settings2, name2) => [...JSON.stringify(settings2).matchAll(REFERENCE)].some((match2) => match2[2] === name2);
  }
});

// src/config/oauth.ts
function clientOf({ clientId, clientSecret, scope, issuer }) {
  const orNone = (value) => value?.trim() || void 0;
  if (!clientId) return void 0;
  return { clientId, clientSecret: orNone(clientSecret), scope: orNone(scope), issuer: orNone(issuer) };
}
function fromConfig(entry2, url, environment) {
  const { settings: settings2, missing } = fillVariables({ env: entry2.oauth }, environment);
  const client = clientOf(settings2.env ?? {});
  const configured = fillVariables({ url: entry2.url, env: entry2.env }, environment).settings.url ?? url;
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
function oauthOf(entry2, { url, headers }, all2, environment) {
  if (url === void 0 || hasOwnAuthorization(url, headers)) return NONE;
  if (entry2.oauth) return fromConfig(entry2, url, environment);
  const addresses = new Set(all2.flatMap((other) => other.url ?? []));
  return addresses.size > 1 || all2.some((other) => other.oauth) ? NONE : fromEnvironment(environment);
}
var NONE, hasOwnAuthorization, originOf;
var init_oauth = __esm({
  "src/config/oauth.ts"() {
    init_variables();
    NONE = { missing: [] };
    hasOwnAuthorization = (url, headers = {}) => Object.keys(headers).some((name2) => name2.toLowerCase() === "authorization") || /^[^/]*\/\/[^/?#]*@/.test(url);
    originOf = (url) => URL.canParse(url) ? new URL(url).origin : url;
  }
});

// src/config/servers.ts
function select(file, options) {
  const entries = entriesOf(file);
  const named2 = (wanted) => entries.filter(({ name: name2, server: server2 }) => name2 === wanted || server2 === wanted);
  if (options.server !== void 0) {
    if (named2(options.server).length) return named2(options.server);
    const names3 = entries.map(({ name: name2 }) => name2);
    const advice2 = names3.length ? suggest(options.server, names3) : "It lists none.";
    throw new UsageError(`The config has no server ${code(options.server)}. ${advice2}`);
  }
  if (!namesServer(options) || Object.keys(file.servers ?? {}).length === 1) return entries;
  return named2(DEFAULT_SERVER).length ? named2(DEFAULT_SERVER) : [bareEntry(DEFAULT_SERVER, file)];
}
function checkReach({ name: name2, target: { command, url }, missing }) {
  if (command === void 0 && url === void 0) {
    throw new UsageError(`The server ${code(name2)} has no \`command\` and no \`url\`. Give it one in the config.`);
  }
  if (url !== void 0 && !missing.length && !(/^https?:\/\//i.test(url) && URL.canParse(url))) {
    throw new UsageError(
      `The \`url\` of ${code(name2)} is not an HTTP address. Write it as \`http://localhost:3000/mcp\`.`
    );
  }
}
function checkSnapshots(servers) {
  const owners = /* @__PURE__ */ new Map();
  for (const { name: name2, snapshot: snapshot2 } of servers) {
    const other = owners.get(snapshot2.toLowerCase());
    if (other)
      throw new UsageError(
        `${code(other)} and ${code(name2)} would share one snapshot. Give each a file of its own in the config.`
      );
    owners.set(snapshot2.toLowerCase(), name2);
  }
}
function serversOf(file, folder2, workspace, options) {
  const entries = select(file, options);
  const givenEnv = parseEnv(options.env);
  const headers = parseHeaders(options.headers);
  const timeout = parseTimeout(options.timeout);
  const reach = namesServer(options) ? { command: options.command, url: options.url } : {};
  const servers = entries.map((entry2) => {
    const applies = (name2) => refersTo(entry2, name2) || !entries.some((other) => refersTo(other, name2));
    const env = Object.fromEntries(Object.entries(givenEnv).filter(([name2]) => applies(name2)));
    const configured = overlay(namesServer(options) ? { ...entry2, command: void 0, url: void 0 } : entry2, {});
    const unset = (map = {}, given) => Object.fromEntries(Object.entries(map).filter(([name2]) => !(name2 in given)));
    const filled = fillVariables(
      { ...configured, env: unset(configured.env, env), headers: unset(configured.headers, headers) },
      { ...options.environment, ...givenEnv }
    );
    const settings2 = overlay(filled.settings, { ...reach, env, headers, timeout });
    const oauth = oauthOf(entry2, settings2, entriesOf(file), { ...options.environment, ...givenEnv });
    const empty = [
      ...Object.keys(env).filter((name2) => !env[name2] && !refersTo(entry2, name2)),
      ...Object.keys(headers).filter((name2) => NO_CREDENTIAL.test(headers[name2] ?? ""))
    ];
    return {
      name: entry2.name,
      snapshot: options.snapshot === void 0 ? snapshotOf(entry2, folder2) : import_node_path2.default.resolve(options.cwd, options.snapshot),
      renamedFrom: entry2.renamedFrom,
      budget: settings2.budget ?? {},
      session: {
        scenario: settings2.scenario === AUTO ? AUTO : settings2.scenario && import_node_path2.default.resolve(folder2, settings2.scenario),
        assumeReadOnly: settings2.assumeReadOnly ?? [],
        openWorld: settings2.openWorld ?? false
      },
      lint: lintSettingsOf(settings2),
      unstable: settings2.unstable ?? [],
      catalog: catalogOf(settings2.catalog, options.catalog),
      missing: [.../* @__PURE__ */ new Set([...filled.missing, ...empty, ...oauth.missing])],
      target: {
        command: settings2.command,
        url: settings2.url,
        cwd: settings2.cwd === void 0 && namesServer(options) ? options.cwd : import_node_path2.default.resolve(folder2, settings2.cwd ?? "."),
        workspace,
        env: settings2.env ?? {},
        headers: settings2.headers ?? {},
        oauth: oauth.client,
        variables: filled.variables,
        timeoutMs: (settings2.timeout ?? DEFAULT_TIMEOUT) * 1e3,
        clientCapabilities: settings2.clientCapabilities ?? {},
        skip: settings2.skip ?? []
      }
    };
  });
  servers.forEach(checkReach);
  checkSnapshots(servers);
  return servers;
}
var import_node_path2, DEFAULT_TIMEOUT, NO_CREDENTIAL, namesServer;
var init_servers = __esm({
  "src/config/servers.ts"() {
    import_node_path2 = __toESM(require("node:path"));
    init_config();
    init_errors();
    init_session();
    init_suggest();
    init_text();
    init_catalog();
    init_entries();
    init_oauth();
    init_options();
    init_variables();
    DEFAULT_TIMEOUT = 60;
    NO_CREDENTIAL = /^(bearer|basic|token)?$/i;
    namesServer = (options) => options.command !== void 0 || options.url !== void 0;
  }
});

// lazy:yaml
var require_yaml = __commonJS({
  "lazy:yaml"(exports2, module2) {
    var library;
    var load3 = () => library ??= require("./vendor/yaml.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3();
      },
      get "Composer"() {
        return load3()["Composer"];
      },
      get "Document"() {
        return load3()["Document"];
      },
      get "Schema"() {
        return load3()["Schema"];
      },
      get "YAMLError"() {
        return load3()["YAMLError"];
      },
      get "YAMLParseError"() {
        return load3()["YAMLParseError"];
      },
      get "YAMLWarning"() {
        return load3()["YAMLWarning"];
      },
      get "Alias"() {
        return load3()["Alias"];
      },
      get "isAlias"() {
        return load3()["isAlias"];
      },
      get "isCollection"() {
        return load3()["isCollection"];
      },
      get "isDocument"() {
        return load3()["isDocument"];
      },
      get "isMap"() {
        return load3()["isMap"];
      },
      get "isNode"() {
        return load3()["isNode"];
      },
      get "isPair"() {
        return load3()["isPair"];
      },
      get "isScalar"() {
        return load3()["isScalar"];
      },
      get "isSeq"() {
        return load3()["isSeq"];
      },
      get "Pair"() {
        return load3()["Pair"];
      },
      get "Scalar"() {
        return load3()["Scalar"];
      },
      get "YAMLMap"() {
        return load3()["YAMLMap"];
      },
      get "YAMLSeq"() {
        return load3()["YAMLSeq"];
      },
      get "CST"() {
        return load3()["CST"];
      },
      get "Lexer"() {
        return load3()["Lexer"];
      },
      get "LineCounter"() {
        return load3()["LineCounter"];
      },
      get "Parser"() {
        return load3()["Parser"];
      },
      get "parse"() {
        return load3()["parse"];
      },
      get "parseAllDocuments"() {
        return load3()["parseAllDocuments"];
      },
      get "parseDocument"() {
        return load3()["parseDocument"];
      },
      get "stringify"() {
        return load3()["stringify"];
      },
      get "visit"() {
        return load3()["visit"];
      },
      get "visitAsync"() {
        return load3()["visitAsync"];
      }
    };
  }
});

// src/model/decode.ts
function decode(bytes) {
  const [first, second] = bytes;
  const bigEndian = first === 254 && second === 255 || first === 0 && second !== 0;
  const littleEndian = first === 255 && second === 254 || first !== 0 && second === 0;
  return new TextDecoder(bigEndian ? "utf-16be" : littleEndian ? "utf-16le" : "utf-8").decode(bytes);
}
function conflictLine(text4) {
  const offset = text4.search(/^(<{7}|>{7})( |$)/m);
  return offset < 0 ? void 0 : lineAt(text4, offset);
}
var lineAt;
var init_decode = __esm({
  "src/model/decode.ts"() {
    lineAt = (text4, offset) => text4.slice(0, offset).split(/\r\n?|\n/).length;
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

// src/rules/rule.ts
var spec;
var init_rule = __esm({
  "src/rules/rule.ts"() {
    spec = (page) => `https://modelcontextprotocol.io/specification/2026-07-28/${page}`;
  }
});

// src/rules/broken/rules.ts
var error, warning, BROKEN_RULES;
var init_rules2 = __esm({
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
var init_rules3 = __esm({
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
var change, TOOLS, PROMPTS, RESOURCES, DISCOVER, VERSIONING, PAGINATION, CHANGE_RULES, NOTHING_TO_DO;
var init_rules4 = __esm({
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

// src/rules/clients/limits.ts
var CLIENT_NAMES, EFFECTS, READ, STALE, UNCONFIRMED, OPENAPI, MCP_PREFIX, NAME, KEY, UNIONS, github, CLAUDE_CODE, ANTHROPIC, GENAI, OPENAI, BEDROCK, COPILOT, DESKTOP_NAMES, CODEX_NAMES, limit, LIMITS, exceeds, mismatches, uses;
var init_limits = __esm({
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
    github = (path21) => `https://github.com/${path21}`;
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
    mismatches = (text4) => (limit2) => limit2.pattern?.test(text4) === false;
    uses = (keyword2) => (limit2) => limit2.keywords?.includes(keyword2) === true;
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
  const clauses = Object.entries(EFFECTS).flatMap(([effect, words2]) => {
    const names3 = surest.filter((limit2) => limit2.effect === effect).map(clientWithTerms);
    return names3.length ? `${words2} in ${listed(names3)}` : [];
  });
  return `${clauses.join("; ").replace(/^./, (first) => first.toUpperCase())}.`;
}
function ruleOf(id) {
  const limits = LIMITS[id];
  const level2 = limits[0].optIn ? "Reported only for a client named in `clients`; make it an error if you use that mode." : "An error for the clients named in `clients`.";
  const why = `${harmOf(limits)} ${level2}`;
  return { kind: "fault", severity: severityOf(limits), summary: SUMMARIES[id], why, source: limits[0].source };
}
var SUMMARIES, severityOf, IDS, CLIENT_RULES;
var init_rules5 = __esm({
  "src/rules/clients/rules.ts"() {
    init_text();
    init_limits();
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
var init_rules6 = __esm({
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
var init_rules7 = __esm({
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
var source, breaking, risky, additive, cosmetic, SCHEMA_RULES;
var init_rules8 = __esm({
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
var init_rules9 = __esm({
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
var init_rules10 = __esm({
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
        summary: "The server sent more bytes, pages or levels of nesting than menulock reads.",
        why: "The limits are far above any real menu, so output that passes one is most likely endless."
      }
    };
  }
});

// src/rules/table.ts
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
    RULES = {
      ...CHANGE_RULES,
      ...SCHEMA_RULES,
      ...WIRE_RULES,
      ...SESSION_RULES,
      ...BROKEN_RULES,
      ...CLIENT_RULES,
      ...AGENT_RULES,
      ...CATALOG_RULES,
      ...RELEASE_RULES,
      ...RUN_RULES
    };
    isRuleId = (id) => Object.hasOwn(RULES, id);
  }
});

// lazy:zod
var require_zod = __commonJS({
  "lazy:zod"(exports2, module2) {
    var library;
    var load3 = () => library ??= require("./vendor/zod.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3().default;
      },
      get "$brand"() {
        return load3()["$brand"];
      },
      get "$input"() {
        return load3()["$input"];
      },
      get "$output"() {
        return load3()["$output"];
      },
      get "INVALID"() {
        return load3()["INVALID"];
      },
      get "NEVER"() {
        return load3()["NEVER"];
      },
      get "TimePrecision"() {
        return load3()["TimePrecision"];
      },
      get "ZodAny"() {
        return load3()["ZodAny"];
      },
      get "ZodArray"() {
        return load3()["ZodArray"];
      },
      get "ZodBase64"() {
        return load3()["ZodBase64"];
      },
      get "ZodBase64URL"() {
        return load3()["ZodBase64URL"];
      },
      get "ZodBigInt"() {
        return load3()["ZodBigInt"];
      },
      get "ZodBigIntFormat"() {
        return load3()["ZodBigIntFormat"];
      },
      get "ZodBoolean"() {
        return load3()["ZodBoolean"];
      },
      get "ZodCIDRv4"() {
        return load3()["ZodCIDRv4"];
      },
      get "ZodCIDRv6"() {
        return load3()["ZodCIDRv6"];
      },
      get "ZodCUID"() {
        return load3()["ZodCUID"];
      },
      get "ZodCUID2"() {
        return load3()["ZodCUID2"];
      },
      get "ZodCatch"() {
        return load3()["ZodCatch"];
      },
      get "ZodCodec"() {
        return load3()["ZodCodec"];
      },
      get "ZodCompileAsyncError"() {
        return load3()["ZodCompileAsyncError"];
      },
      get "ZodCompileUnsupportedError"() {
        return load3()["ZodCompileUnsupportedError"];
      },
      get "ZodCreditCard"() {
        return load3()["ZodCreditCard"];
      },
      get "ZodCustom"() {
        return load3()["ZodCustom"];
      },
      get "ZodCustomStringFormat"() {
        return load3()["ZodCustomStringFormat"];
      },
      get "ZodDate"() {
        return load3()["ZodDate"];
      },
      get "ZodDefault"() {
        return load3()["ZodDefault"];
      },
      get "ZodDiscriminatedUnion"() {
        return load3()["ZodDiscriminatedUnion"];
      },
      get "ZodE164"() {
        return load3()["ZodE164"];
      },
      get "ZodEmail"() {
        return load3()["ZodEmail"];
      },
      get "ZodEmoji"() {
        return load3()["ZodEmoji"];
      },
      get "ZodEnum"() {
        return load3()["ZodEnum"];
      },
      get "ZodError"() {
        return load3()["ZodError"];
      },
      get "ZodExactOptional"() {
        return load3()["ZodExactOptional"];
      },
      get "ZodFile"() {
        return load3()["ZodFile"];
      },
      get "ZodFirstPartyTypeKind"() {
        return load3()["ZodFirstPartyTypeKind"];
      },
      get "ZodFunction"() {
        return load3()["ZodFunction"];
      },
      get "ZodGUID"() {
        return load3()["ZodGUID"];
      },
      get "ZodIBAN"() {
        return load3()["ZodIBAN"];
      },
      get "ZodIPv4"() {
        return load3()["ZodIPv4"];
      },
      get "ZodIPv6"() {
        return load3()["ZodIPv6"];
      },
      get "ZodISODate"() {
        return load3()["ZodISODate"];
      },
      get "ZodISODateTime"() {
        return load3()["ZodISODateTime"];
      },
      get "ZodISODuration"() {
        return load3()["ZodISODuration"];
      },
      get "ZodISOTime"() {
        return load3()["ZodISOTime"];
      },
      get "ZodInstanceOf"() {
        return load3()["ZodInstanceOf"];
      },
      get "ZodIntersection"() {
        return load3()["ZodIntersection"];
      },
      get "ZodIssueCode"() {
        return load3()["ZodIssueCode"];
      },
      get "ZodJWT"() {
        return load3()["ZodJWT"];
      },
      get "ZodKSUID"() {
        return load3()["ZodKSUID"];
      },
      get "ZodLazy"() {
        return load3()["ZodLazy"];
      },
      get "ZodLiteral"() {
        return load3()["ZodLiteral"];
      },
      get "ZodMAC"() {
        return load3()["ZodMAC"];
      },
      get "ZodMap"() {
        return load3()["ZodMap"];
      },
      get "ZodNaN"() {
        return load3()["ZodNaN"];
      },
      get "ZodNanoID"() {
        return load3()["ZodNanoID"];
      },
      get "ZodNever"() {
        return load3()["ZodNever"];
      },
      get "ZodNonOptional"() {
        return load3()["ZodNonOptional"];
      },
      get "ZodNull"() {
        return load3()["ZodNull"];
      },
      get "ZodNullable"() {
        return load3()["ZodNullable"];
      },
      get "ZodNumber"() {
        return load3()["ZodNumber"];
      },
      get "ZodNumberFormat"() {
        return load3()["ZodNumberFormat"];
      },
      get "ZodObject"() {
        return load3()["ZodObject"];
      },
      get "ZodOptional"() {
        return load3()["ZodOptional"];
      },
      get "ZodPipe"() {
        return load3()["ZodPipe"];
      },
      get "ZodPrefault"() {
        return load3()["ZodPrefault"];
      },
      get "ZodPreprocess"() {
        return load3()["ZodPreprocess"];
      },
      get "ZodPromise"() {
        return load3()["ZodPromise"];
      },
      get "ZodReadonly"() {
        return load3()["ZodReadonly"];
      },
      get "ZodRealError"() {
        return load3()["ZodRealError"];
      },
      get "ZodRecord"() {
        return load3()["ZodRecord"];
      },
      get "ZodSet"() {
        return load3()["ZodSet"];
      },
      get "ZodString"() {
        return load3()["ZodString"];
      },
      get "ZodStringFormat"() {
        return load3()["ZodStringFormat"];
      },
      get "ZodSuccess"() {
        return load3()["ZodSuccess"];
      },
      get "ZodSymbol"() {
        return load3()["ZodSymbol"];
      },
      get "ZodTemplateLiteral"() {
        return load3()["ZodTemplateLiteral"];
      },
      get "ZodTransform"() {
        return load3()["ZodTransform"];
      },
      get "ZodTuple"() {
        return load3()["ZodTuple"];
      },
      get "ZodType"() {
        return load3()["ZodType"];
      },
      get "ZodULID"() {
        return load3()["ZodULID"];
      },
      get "ZodURL"() {
        return load3()["ZodURL"];
      },
      get "ZodUUID"() {
        return load3()["ZodUUID"];
      },
      get "ZodUndefined"() {
        return load3()["ZodUndefined"];
      },
      get "ZodUnion"() {
        return load3()["ZodUnion"];
      },
      get "ZodUnknown"() {
        return load3()["ZodUnknown"];
      },
      get "ZodVoid"() {
        return load3()["ZodVoid"];
      },
      get "ZodXID"() {
        return load3()["ZodXID"];
      },
      get "ZodXor"() {
        return load3()["ZodXor"];
      },
      get "_ZodString"() {
        return load3()["_ZodString"];
      },
      get "_default"() {
        return load3()["_default"];
      },
      get "_function"() {
        return load3()["_function"];
      },
      get "any"() {
        return load3()["any"];
      },
      get "array"() {
        return load3()["array"];
      },
      get "base64"() {
        return load3()["base64"];
      },
      get "base64url"() {
        return load3()["base64url"];
      },
      get "bigint"() {
        return load3()["bigint"];
      },
      get "boolean"() {
        return load3()["boolean"];
      },
      get "catch"() {
        return load3()["catch"];
      },
      get "check"() {
        return load3()["check"];
      },
      get "cidrv4"() {
        return load3()["cidrv4"];
      },
      get "cidrv6"() {
        return load3()["cidrv6"];
      },
      get "clone"() {
        return load3()["clone"];
      },
      get "codec"() {
        return load3()["codec"];
      },
      get "coerce"() {
        return load3()["coerce"];
      },
      get "compile"() {
        return load3()["compile"];
      },
      get "config"() {
        return load3()["config"];
      },
      get "core"() {
        return load3()["core"];
      },
      get "creditCard"() {
        return load3()["creditCard"];
      },
      get "cuid"() {
        return load3()["cuid"];
      },
      get "cuid2"() {
        return load3()["cuid2"];
      },
      get "currencyCode"() {
        return load3()["currencyCode"];
      },
      get "custom"() {
        return load3()["custom"];
      },
      get "date"() {
        return load3()["date"];
      },
      get "decode"() {
        return load3()["decode"];
      },
      get "decodeAsync"() {
        return load3()["decodeAsync"];
      },
      get "deepPartial"() {
        return load3()["deepPartial"];
      },
      get "describe"() {
        return load3()["describe"];
      },
      get "discriminatedUnion"() {
        return load3()["discriminatedUnion"];
      },
      get "e164"() {
        return load3()["e164"];
      },
      get "email"() {
        return load3()["email"];
      },
      get "emoji"() {
        return load3()["emoji"];
      },
      get "encode"() {
        return load3()["encode"];
      },
      get "encodeAsync"() {
        return load3()["encodeAsync"];
      },
      get "endsWith"() {
        return load3()["endsWith"];
      },
      get "enum"() {
        return load3()["enum"];
      },
      get "exactOptional"() {
        return load3()["exactOptional"];
      },
      get "file"() {
        return load3()["file"];
      },
      get "flattenError"() {
        return load3()["flattenError"];
      },
      get "float32"() {
        return load3()["float32"];
      },
      get "float64"() {
        return load3()["float64"];
      },
      get "formatError"() {
        return load3()["formatError"];
      },
      get "fromJSONSchema"() {
        return load3()["fromJSONSchema"];
      },
      get "function"() {
        return load3()["function"];
      },
      get "getDiscriminatedOption"() {
        return load3()["getDiscriminatedOption"];
      },
      get "getErrorMap"() {
        return load3()["getErrorMap"];
      },
      get "globalRegistry"() {
        return load3()["globalRegistry"];
      },
      get "gt"() {
        return load3()["gt"];
      },
      get "gte"() {
        return load3()["gte"];
      },
      get "guid"() {
        return load3()["guid"];
      },
      get "hash"() {
        return load3()["hash"];
      },
      get "hex"() {
        return load3()["hex"];
      },
      get "hostname"() {
        return load3()["hostname"];
      },
      get "httpUrl"() {
        return load3()["httpUrl"];
      },
      get "iban"() {
        return load3()["iban"];
      },
      get "includes"() {
        return load3()["includes"];
      },
      get "input"() {
        return load3()["input"];
      },
      get "instanceof"() {
        return load3()["instanceof"];
      },
      get "int"() {
        return load3()["int"];
      },
      get "int32"() {
        return load3()["int32"];
      },
      get "int64"() {
        return load3()["int64"];
      },
      get "intersection"() {
        return load3()["intersection"];
      },
      get "invertCodec"() {
        return load3()["invertCodec"];
      },
      get "ipv4"() {
        return load3()["ipv4"];
      },
      get "ipv6"() {
        return load3()["ipv6"];
      },
      get "iso"() {
        return load3()["iso"];
      },
      get "json"() {
        return load3()["json"];
      },
      get "jwt"() {
        return load3()["jwt"];
      },
      get "keyof"() {
        return load3()["keyof"];
      },
      get "ksuid"() {
        return load3()["ksuid"];
      },
      get "lazy"() {
        return load3()["lazy"];
      },
      get "length"() {
        return load3()["length"];
      },
      get "literal"() {
        return load3()["literal"];
      },
      get "locales"() {
        return load3()["locales"];
      },
      get "looseObject"() {
        return load3()["looseObject"];
      },
      get "looseRecord"() {
        return load3()["looseRecord"];
      },
      get "lowercase"() {
        return load3()["lowercase"];
      },
      get "lt"() {
        return load3()["lt"];
      },
      get "lte"() {
        return load3()["lte"];
      },
      get "mac"() {
        return load3()["mac"];
      },
      get "map"() {
        return load3()["map"];
      },
      get "maxLength"() {
        return load3()["maxLength"];
      },
      get "maxSize"() {
        return load3()["maxSize"];
      },
      get "memoizer"() {
        return load3()["memoizer"];
      },
      get "meta"() {
        return load3()["meta"];
      },
      get "mime"() {
        return load3()["mime"];
      },
      get "minLength"() {
        return load3()["minLength"];
      },
      get "minSize"() {
        return load3()["minSize"];
      },
      get "multipleOf"() {
        return load3()["multipleOf"];
      },
      get "nan"() {
        return load3()["nan"];
      },
      get "nanoid"() {
        return load3()["nanoid"];
      },
      get "nativeEnum"() {
        return load3()["nativeEnum"];
      },
      get "negative"() {
        return load3()["negative"];
      },
      get "never"() {
        return load3()["never"];
      },
      get "nonnegative"() {
        return load3()["nonnegative"];
      },
      get "nonoptional"() {
        return load3()["nonoptional"];
      },
      get "nonpositive"() {
        return load3()["nonpositive"];
      },
      get "normalize"() {
        return load3()["normalize"];
      },
      get "null"() {
        return load3()["null"];
      },
      get "nullable"() {
        return load3()["nullable"];
      },
      get "nullish"() {
        return load3()["nullish"];
      },
      get "number"() {
        return load3()["number"];
      },
      get "object"() {
        return load3()["object"];
      },
      get "optional"() {
        return load3()["optional"];
      },
      get "output"() {
        return load3()["output"];
      },
      get "overwrite"() {
        return load3()["overwrite"];
      },
      get "parse"() {
        return load3()["parse"];
      },
      get "parseAsync"() {
        return load3()["parseAsync"];
      },
      get "partialRecord"() {
        return load3()["partialRecord"];
      },
      get "pipe"() {
        return load3()["pipe"];
      },
      get "positive"() {
        return load3()["positive"];
      },
      get "prefault"() {
        return load3()["prefault"];
      },
      get "preprocess"() {
        return load3()["preprocess"];
      },
      get "prettifyError"() {
        return load3()["prettifyError"];
      },
      get "promise"() {
        return load3()["promise"];
      },
      get "properties"() {
        return load3()["properties"];
      },
      get "property"() {
        return load3()["property"];
      },
      get "readonly"() {
        return load3()["readonly"];
      },
      get "record"() {
        return load3()["record"];
      },
      get "refine"() {
        return load3()["refine"];
      },
      get "regex"() {
        return load3()["regex"];
      },
      get "regexes"() {
        return load3()["regexes"];
      },
      get "registry"() {
        return load3()["registry"];
      },
      get "safeDecode"() {
        return load3()["safeDecode"];
      },
      get "safeDecodeAsync"() {
        return load3()["safeDecodeAsync"];
      },
      get "safeEncode"() {
        return load3()["safeEncode"];
      },
      get "safeEncodeAsync"() {
        return load3()["safeEncodeAsync"];
      },
      get "safeParse"() {
        return load3()["safeParse"];
      },
      get "safeParseAsync"() {
        return load3()["safeParseAsync"];
      },
      get "set"() {
        return load3()["set"];
      },
      get "setErrorMap"() {
        return load3()["setErrorMap"];
      },
      get "size"() {
        return load3()["size"];
      },
      get "slugify"() {
        return load3()["slugify"];
      },
      get "startsWith"() {
        return load3()["startsWith"];
      },
      get "strictObject"() {
        return load3()["strictObject"];
      },
      get "string"() {
        return load3()["string"];
      },
      get "stringFormat"() {
        return load3()["stringFormat"];
      },
      get "stringbool"() {
        return load3()["stringbool"];
      },
      get "success"() {
        return load3()["success"];
      },
      get "superRefine"() {
        return load3()["superRefine"];
      },
      get "symbol"() {
        return load3()["symbol"];
      },
      get "templateLiteral"() {
        return load3()["templateLiteral"];
      },
      get "toJSONSchema"() {
        return load3()["toJSONSchema"];
      },
      get "toLowerCase"() {
        return load3()["toLowerCase"];
      },
      get "toUpperCase"() {
        return load3()["toUpperCase"];
      },
      get "toZod"() {
        return load3()["toZod"];
      },
      get "transform"() {
        return load3()["transform"];
      },
      get "treeifyError"() {
        return load3()["treeifyError"];
      },
      get "trim"() {
        return load3()["trim"];
      },
      get "tuple"() {
        return load3()["tuple"];
      },
      get "uint32"() {
        return load3()["uint32"];
      },
      get "uint64"() {
        return load3()["uint64"];
      },
      get "ulid"() {
        return load3()["ulid"];
      },
      get "undefined"() {
        return load3()["undefined"];
      },
      get "union"() {
        return load3()["union"];
      },
      get "unknown"() {
        return load3()["unknown"];
      },
      get "uppercase"() {
        return load3()["uppercase"];
      },
      get "url"() {
        return load3()["url"];
      },
      get "util"() {
        return load3()["util"];
      },
      get "uuid"() {
        return load3()["uuid"];
      },
      get "uuidv4"() {
        return load3()["uuidv4"];
      },
      get "uuidv6"() {
        return load3()["uuidv6"];
      },
      get "uuidv7"() {
        return load3()["uuidv7"];
      },
      get "validate"() {
        return load3()["validate"];
      },
      get "validateAsync"() {
        return load3()["validateAsync"];
      },
      get "void"() {
        return load3()["void"];
      },
      get "withParser"() {
        return load3()["withParser"];
      },
      get "xid"() {
        return load3()["xid"];
      },
      get "xor"() {
        return load3()["xor"];
      },
      get "z"() {
        return load3()["z"];
      }
    };
  }
});

// src/model/finding.ts
var SEVERITIES, IMPACTS;
var init_finding = __esm({
  "src/model/finding.ts"() {
    SEVERITIES = ["error", "warning", "info"];
    IMPACTS = ["breaking", "risky", "additive", "cosmetic"];
  }
});

// src/config/shape.ts
function keysAt(root, path21) {
  let node2 = root;
  const unwrap = (type) => type instanceof import_zod.z.ZodOptional ? type.unwrap() : type;
  for (const key of path21) {
    if (node2 instanceof import_zod.z.ZodObject) node2 = unwrap(node2.shape[String(key)]);
    else if (node2 instanceof import_zod.z.ZodRecord) node2 = node2.valueType;
    else if (node2 instanceof import_zod.z.ZodArray) node2 = node2.element;
  }
  return node2 instanceof import_zod.z.ZodObject ? Object.keys(node2.shape).filter((key) => key !== "$schema") : [];
}
var import_zod, text, level, amount, name, settings, profile, server, shape;
var init_shape = __esm({
  "src/config/shape.ts"() {
    import_zod = __toESM(require_zod());
    init_config();
    init_finding();
    init_report();
    init_options();
    text = import_zod.z.string().trim().min(1, "must not be empty");
    level = import_zod.z.enum([...SEVERITIES, "off"]);
    amount = import_zod.z.int().min(0, "must not be negative");
    name = import_zod.z.string().regex(/^\w[\w-]*$/, "may hold only letters, digits, `_` and `-`");
    settings = {
      timeout: import_zod.z.number().positive("must be above 0").max(LONGEST_TIMEOUT, "must be at most a day").optional(),
      budget: import_zod.z.strictObject({ total: amount, growth: amount, tool: amount }).partial().optional(),
      clients: import_zod.z.array(import_zod.z.enum(CLIENTS)).optional(),
      thresholds: import_zod.z.strictObject({ tools: amount, bytes: amount, description: amount, instructions: amount }).partial().optional(),
      routes: import_zod.z.array(
        import_zod.z.strictObject({
          query: text,
          first: text.optional(),
          never: import_zod.z.array(text).min(1, "must not be empty").optional()
        }).refine(({ first, never: never2 }) => first ?? never2, "needs `first` or `never`, or it could not fail")
      ).optional(),
      catalog: import_zod.z.union(
        [
          import_zod.z.boolean(),
          import_zod.z.strictObject({
            search: text,
            query: text,
            arguments: import_zod.z.record(import_zod.z.string(), import_zod.z.json()),
            budget: import_zod.z.int().positive("must be above 0")
          }).partial()
        ],
        "must be `true`, `false`, or a map of `search`, `query`, `arguments` and `budget`"
      ).optional(),
      scenario: text.optional(),
      assumeReadOnly: import_zod.z.array(text).optional(),
      openWorld: import_zod.z.boolean().optional(),
      unstable: import_zod.z.array(text).optional(),
      skip: import_zod.z.array(import_zod.z.enum(["prompts", "resources", "resourceTemplates"])).optional(),
      clientCapabilities: import_zod.z.record(import_zod.z.string(), import_zod.z.json()).optional()
    };
    profile = import_zod.z.strictObject({
      command: import_zod.z.union([text, import_zod.z.array(import_zod.z.string()).min(1)], "must be a command line, or a list of a program and its arguments").optional(),
      url: text.optional(),
      cwd: text.optional(),
      env: import_zod.z.record(import_zod.z.string(), import_zod.z.string()).optional(),
      headers: import_zod.z.record(import_zod.z.string(), import_zod.z.string()).optional(),
      oauth: import_zod.z.strictObject({ clientId: text, clientSecret: text.optional(), scope: text.optional(), issuer: text.optional() }).optional(),
      snapshot: text.optional(),
      renamedFrom: text.optional(),
      ...settings
    });
    server = profile.extend({ profiles: import_zod.z.record(name, profile).optional() });
    shape = import_zod.z.strictObject({
      $schema: import_zod.z.string().optional(),
      servers: import_zod.z.record(name, server).optional(),
      ...settings,
      failOn: import_zod.z.enum(FAIL_ON).optional(),
      onIncomplete: import_zod.z.enum(ON_INCOMPLETE).optional(),
      rules: import_zod.z.record(import_zod.z.string(), import_zod.z.union([level, import_zod.z.record(import_zod.z.string(), level)])).optional(),
      accept: import_zod.z.array(
        import_zod.z.strictObject({
          id: import_zod.z.string().regex(/^[\da-f]{8}$/, "must be the 8 characters that the report gives"),
          reason: text
        })
      ).optional()
    });
  }
});

// src/config/parse.ts
var parse_exports = {};
__export(parse_exports, {
  parseConfig: () => parseConfig,
  parseYaml: () => parseYaml
});
function asMeant(document) {
  (0, import_yaml.visit)(document, {
    Scalar(_, scalar2, parents) {
      const keys = parents.filter(import_yaml.isPair).map(({ key }) => (0, import_yaml.isScalar)(key) ? key.value : key);
      const names3 = keys.filter((_2, depth) => keys[depth - 1] !== "servers" && keys[depth - 1] !== "profiles");
      if (scalar2.value !== null && names3.some((key) => TEXT_UNDER.has(key)))
        scalar2.value = scalar2.source ?? scalar2.value;
    }
  });
  const fillBlanks = (value, parent) => {
    if (Array.isArray(value)) return value.map((item) => fillBlanks(item, ""));
    if (typeof value !== "object" || value === null) return value;
    const blank = { servers: {}, profiles: {}, clientCapabilities: {}, env: null, headers: null }[parent];
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, item === null ? blank : fillBlanks(item, key)])
    );
  };
  return fillBlanks(document.toJS() ?? {}, "");
}
function explain(issue, root) {
  const { path: path21 } = issue;
  const place = path21.length ? code(path21.map(String).join(".")) : "The file";
  switch (issue.code) {
    case "unrecognized_keys":
      return issue.keys.map((key) => ({
        path: [...path21, key],
        cause: `unknown key ${code(key)}. ${suggest(key, keysAt(root, path21))}`
      }));
    case "invalid_type": {
      const kind = KINDS[issue.expected] ?? `a ${issue.expected}`;
      return [{ path: path21, cause: `${place} ${issue.input === void 0 ? "is missing. It must" : "must"} be ${kind}.` }];
    }
    case "invalid_value":
      return [
        {
          path: path21,
          cause: `${place} cannot be ${code(String(issue.input))}. ${suggest(String(issue.input), issue.values.map(String))}`
        }
      ];
    case "invalid_union": {
      const inner = path21[0] === "rules" ? issue.errors[typeof issue.input === "object" ? 1 : 0] : void 0;
      if (!inner) return [{ path: path21, cause: `${place} ${issue.message}.` }];
      return inner.flatMap((nested) => explain({ ...nested, path: [...path21, ...nested.path] }, root));
    }
    default:
      return [
        { path: path21, cause: `${place} ${issue.code === "invalid_key" ? issue.issues[0]?.message ?? "" : issue.message}.` }
      ];
  }
}
function ruleProblems(config) {
  return Object.keys(config.rules ?? {}).flatMap((id) => {
    const path21 = ["rules", id];
    if (!isRuleId(id)) return [{ path: path21, cause: `unknown rule ${code(id)}. ${suggest(id, Object.keys(RULES))}` }];
    const cause = `${code(id)} means that nothing was checked, so it has no level. Use \`onIncomplete: warn\`.`;
    return RULES[id].kind === "incomplete" ? [{ path: path21, cause }] : [];
  });
}
function offsetOf(document, path21) {
  let node2 = document.contents;
  let offset = 0;
  for (const step2 of path21) {
    const pair2 = (0, import_yaml.isMap)(node2) ? node2.items.find(({ key }) => (0, import_yaml.isScalar)(key) && String(key.value) === step2) : void 0;
    node2 = (0, import_yaml.isSeq)(node2) ? node2.items[Number(step2)] : pair2?.value;
    const start = pair2?.key ?? node2;
    if ((0, import_yaml.isNode)(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}
function parseYaml(bytes, file, format) {
  const text4 = decode(bytes);
  const conflict = conflictLine(text4);
  if (conflict)
    throw new UsageError(`${file}:${conflict}: the file holds merge-conflict markers. Resolve the conflict.`);
  const document = (0, import_yaml.parseDocument)(text4, { merge: true, prettyErrors: false, logLevel: "silent" });
  const [syntax] = document.errors;
  if (syntax)
    throw new UsageError(`${file}:${lineAt(text4, syntax.pos[0])}: not valid YAML: ${syntax.message}. Mend that line.`);
  let result;
  try {
    result = format.shape.safeParse(format.read(document), { reportInput: true });
  } catch (error2) {
    throw new UsageError(`${file}: not valid YAML: ${messageOf(error2)}. Check its anchors and aliases.`);
  }
  const problems = result.success ? format.problems(result.data) : result.error.issues.flatMap((issue) => explain(issue, format.shape));
  if (result.success && !problems.length) return result.data;
  throw new UsageError(
    problems.map(({ path: path21, cause }) => `${file}:${lineAt(text4, offsetOf(document, path21))}: ${cause}`).join("\n")
  );
}
var import_yaml, TEXT_UNDER, KINDS, parseConfig;
var init_parse = __esm({
  "src/config/parse.ts"() {
    import_yaml = __toESM(require_yaml());
    init_decode();
    init_errors();
    init_suggest();
    init_text();
    init_table();
    init_shape();
    TEXT_UNDER = /* @__PURE__ */ new Set(["env", "headers", "accept", "command"]);
    KINDS = {
      object: "a map",
      record: "a map",
      array: "a list",
      string: "text",
      int: "a whole number",
      boolean: "`true` or `false`"
    };
    parseConfig = (bytes, file) => parseYaml(bytes, file, { shape, read: asMeant, problems: ruleProblems });
  }
});

// src/config/load.ts
function findWorkspace(cwd) {
  for (let folder2 = cwd; ; folder2 = import_node_path3.default.dirname(folder2)) {
    if (import_node_fs2.default.existsSync(import_node_path3.default.join(folder2, ".git"))) return folder2;
    if (folder2 === import_node_path3.default.dirname(folder2)) return cwd;
  }
}
async function openConfig({ cwd, config }) {
  const name2 = config ?? CONFIG_NAMES.find((candidate) => import_node_fs2.default.existsSync(import_node_path3.default.join(cwd, candidate)));
  const file = import_node_path3.default.resolve(cwd, name2 ?? CONFIG_NAMES[0]);
  if (name2 === void 0) return { file, content: {} };
  let bytes;
  try {
    bytes = import_node_fs2.default.readFileSync(file);
  } catch (error2) {
    throw new UsageError(`${name2}: cannot read the config (${messageOf(error2)}). Check the path.`);
  }
  return { file, content: await readConfig(bytes, name2) };
}
function policyOf(content2, options) {
  return {
    failOn: oneOf("fail-on", options.failOn, FAIL_ON) ?? content2.failOn ?? "error",
    onIncomplete: oneOf("on-incomplete", options.onIncomplete, ON_INCOMPLETE) ?? content2.onIncomplete ?? "fail",
    rules: content2.rules ?? {},
    accept: content2.accept ?? []
  };
}
async function loadFileConfig(options) {
  const { content: content2 } = await openConfig(options);
  const entries = entriesOf(content2);
  const entry2 = entries.find(
    ({ name: name3 }) => options.server === void 0 ? entries.length === 1 : name3 === options.server
  );
  const name2 = options.server ?? entry2?.name ?? DEFAULT_SERVER;
  const settings2 = entry2 ?? content2;
  return {
    cwd: options.cwd,
    name: name2,
    unstable: settings2.unstable ?? [],
    lint: lintSettingsOf(settings2),
    policy: policyOf(content2, options)
  };
}
async function loadConfig(options) {
  const { cwd } = options;
  const workspace = options.workspace ?? findWorkspace(cwd);
  const { file, content: content2 } = await openConfig(options);
  const policy = policyOf(content2, options);
  const servers = serversOf(content2, import_node_path3.default.dirname(file), workspace, options);
  if (!servers.length) {
    throw new UsageError(
      "No server to check. Give a command (`-- node server.js`, or the `command` input), a `url`, or `servers` in menulock.yml."
    );
  }
  const listed2 = entriesOf(content2).map((entry2) => ({ ...entry2, snapshot: snapshotOf(entry2, import_node_path3.default.dirname(file)) }));
  const others = listed2.filter(({ name: name2 }) => !servers.some((server2) => server2.name === name2));
  return {
    cwd,
    workspace,
    file,
    servers,
    others: others.map(({ name: name2, snapshot: snapshot2, renamedFrom }) => ({ name: name2, snapshot: snapshot2, renamedFrom })),
    policy
  };
}
var import_node_fs2, import_node_path3, CONFIG_NAMES, readConfig;
var init_load = __esm({
  "src/config/load.ts"() {
    import_node_fs2 = __toESM(require("node:fs"));
    import_node_path3 = __toESM(require("node:path"));
    init_config();
    init_errors();
    init_report();
    init_entries();
    init_options();
    init_servers();
    CONFIG_NAMES = ["menulock.yml", "menulock.yaml"];
    readConfig = async (bytes, file) => (await Promise.resolve().then(() => (init_parse(), parse_exports))).parseConfig(bytes, file);
  }
});

// lazy:picomatch
var require_picomatch = __commonJS({
  "lazy:picomatch"(exports2, module2) {
    var library;
    var load3 = () => library ??= require("./vendor/picomatch.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3();
      },
      get "test"() {
        return load3()["test"];
      },
      get "matchBase"() {
        return load3()["matchBase"];
      },
      get "isMatch"() {
        return load3()["isMatch"];
      },
      get "parse"() {
        return load3()["parse"];
      },
      get "scan"() {
        return load3()["scan"];
      },
      get "compileRe"() {
        return load3()["compileRe"];
      },
      get "makeRe"() {
        return load3()["makeRe"];
      },
      get "toRegex"() {
        return load3()["toRegex"];
      },
      get "constants"() {
        return load3()["constants"];
      }
    };
  }
});

// src/model/glob.ts
var import_picomatch, matchesGlob;
var init_glob = __esm({
  "src/model/glob.ts"() {
    import_picomatch = __toESM(require_picomatch());
    matchesGlob = (name2, glob) => import_picomatch.default.isMatch(name2, glob, { bash: true, dot: true, nonegate: true });
  }
});

// src/model/json.ts
function textField(value, key) {
  const found2 = field(value, key);
  return typeof found2 === "string" ? found2 : void 0;
}
function sortKeys(value) {
  if (Array.isArray(value)) return value.map(sortKeys);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(entries.map(([key, item]) => [key, sortKeys(item)]));
}
function sameJson(a, b) {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], field(b, key)));
}
function differences(before, after, path21 = "") {
  if (sameJson(before, after)) return [];
  if (!isObject(before) || !isObject(after)) return [{ path: path21, before, after }];
  const keys = [.../* @__PURE__ */ new Set([...Object.keys(before), ...Object.keys(after)])].sort(compareText);
  return keys.flatMap((key) => differences(field(before, key), field(after, key), path21 ? `${path21}.${key}` : key));
}
function deeperThan(value, levels) {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => deeperThan(item, levels - 1));
}
var isObject, field, mapValues, omit, compareText, stableText;
var init_json = __esm({
  "src/model/json.ts"() {
    isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
    field = (value, key) => isObject(value) && Object.hasOwn(value, key) ? value[key] : void 0;
    mapValues = (object, map) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
    omit = (object, keys) => Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
    compareText = (a, b) => a < b ? -1 : a > b ? 1 : 0;
    stableText = (value) => JSON.stringify(sortKeys(value));
  }
});

// src/rules/judge.ts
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
function idOf(server2, { rule, subject, path: path21 = "", values = [] }) {
  const identity = [
    server2,
    rule,
    subject.kind,
    subject.name,
    path21,
    values.map((value) => value === void 0 ? [] : [value])
  ];
  return (0, import_node_crypto.createHash)("sha256").update(stableText(identity)).digest("hex").slice(0, 8);
}
function judge(server2, observations, policy) {
  const reasons = new Map(policy.accept.map(({ id, reason }) => [id, reason]));
  return observations.flatMap((observation) => {
    const { rule: ruleId, severity: proposed, values, deprecated, unsure = false, ...statement } = observation;
    const rule = RULES[ruleId];
    const severity = levelOf(observation, policy.rules);
    if (severity === "off") return [];
    const id = idOf(server2, observation);
    const impact = impactOf(observation);
    const finding = { id, rule: ruleId, severity, impact, unsure, server: server2, ...statement, fails: false };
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
var import_node_crypto, BY_IMPACT, FAILING;
var init_judge = __esm({
  "src/rules/judge.ts"() {
    import_node_crypto = require("node:crypto");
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

// src/config/loosened.ts
function lowered(path21, scale, before, after) {
  return scale.indexOf(after) > scale.indexOf(before) ? [[path21, `went from ${code(before)} to ${code(after)}`]] : [];
}
function ruleLoosenings(rule, ...sides) {
  const globs = sides.flatMap(({ [rule]: setting }) => typeof setting === "object" ? Object.keys(setting) : []);
  return [.../* @__PURE__ */ new Set(["*", ...globs])].flatMap((name2) => {
    const levelIn = (rules) => levelOf({ rule, subject: { kind: "tool", name: name2 } }, rules);
    return lowered(name2 === "*" ? rule : `${rule} ${name2}`, LEVELS, levelIn(sides[0]), levelIn(sides[1]));
  });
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
  const exempted = ["skip", "unstable"].flatMap((key) => {
    const old = before[key] ?? [];
    const added = (after[key] ?? []).filter((item) => !old.includes(item));
    return added.map((item) => [prefix + key, `now holds ${code(item)}`]);
  });
  const unpinned = before.oauth?.issuer && after.oauth && !after.oauth.issuer ? [[`${prefix}oauth.issuer`, "was removed"]] : [];
  const dropped = [
    ...(before.clients ?? []).filter((client) => !after.clients?.includes(client)).map((client) => ["clients", client]),
    ...(before.routes ?? []).filter(({ query }) => !after.routes?.some((route) => route.query === query)).map(({ query }) => ["routes", query])
  ].map(([key = "", item = ""]) => [prefix + key, `no longer holds ${code(item)}`]);
  return [
    ...budgets,
    ...unplayed,
    ...exempted,
    ...unpinned,
    ...dropped,
    ...catalogLoosenings(prefix, before.catalog, after.catalog)
  ];
}
function loosenings(before, after, servers) {
  const entryIn = (file, ...names3) => entriesOf(file).find(({ name: name2 }) => names3.includes(name2)) ?? bareEntry(names3[0] ?? "", file);
  const rules = Object.keys({ ...before.rules, ...after.rules }).filter(isRuleId);
  return [
    ...lowered("failOn", FAIL_ON, before.failOn ?? "error", after.failOn ?? "error"),
    ...lowered("onIncomplete", ["fail", "warn"], before.onIncomplete ?? "fail", after.onIncomplete ?? "fail"),
    ...rules.flatMap((id) => ruleLoosenings(id, before.rules ?? {}, after.rules ?? {})),
    ...servers.flatMap((name2) => {
      const now = entryIn(after, name2);
      return serverLoosenings(entryIn(before, name2, now.renamedFrom), now);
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
    init_entries();
    LEVELS = ["error", "warning", "info", "off"];
  }
});

// lazy:jsonc-parser
var require_jsonc_parser = __commonJS({
  "lazy:jsonc-parser"(exports2, module2) {
    var library;
    var load3 = () => library ??= require("./vendor/jsonc-parser.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3();
      },
      get "ParseErrorCode"() {
        return load3()["ParseErrorCode"];
      },
      get "ScanError"() {
        return load3()["ScanError"];
      },
      get "SyntaxKind"() {
        return load3()["SyntaxKind"];
      },
      get "applyEdits"() {
        return load3()["applyEdits"];
      },
      get "createScanner"() {
        return load3()["createScanner"];
      },
      get "findNodeAtLocation"() {
        return load3()["findNodeAtLocation"];
      },
      get "findNodeAtOffset"() {
        return load3()["findNodeAtOffset"];
      },
      get "format"() {
        return load3()["format"];
      },
      get "getLocation"() {
        return load3()["getLocation"];
      },
      get "getNodePath"() {
        return load3()["getNodePath"];
      },
      get "getNodeValue"() {
        return load3()["getNodeValue"];
      },
      get "modify"() {
        return load3()["modify"];
      },
      get "parse"() {
        return load3()["parse"];
      },
      get "parseTree"() {
        return load3()["parseTree"];
      },
      get "printParseErrorCode"() {
        return load3()["printParseErrorCode"];
      },
      get "stripComments"() {
        return load3()["stripComments"];
      },
      get "visit"() {
        return load3()["visit"];
      }
    };
  }
});

// src/model/menu.ts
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
    nameOf = (list2, entry2) => textField(entry2, LISTS[list2].key) ?? UNNAMED;
  }
});

// src/menu/subschemas.ts
function mapSubschemas(schema2, rewrite) {
  const inner = (value) => mapSubschemas(value, rewrite);
  if (Array.isArray(schema2)) return schema2.map(inner);
  if (!isObject(schema2)) return schema2;
  return rewrite(
    mapValues(schema2, (value, keyword2) => {
      if (NAMED.has(keyword2) && isObject(value)) return mapValues(value, inner);
      return DATA.has(keyword2) ? value : inner(value);
    })
  );
}
var NAMED, DATA;
var init_subschemas = __esm({
  "src/menu/subschemas.ts"() {
    init_json();
    NAMED = /* @__PURE__ */ new Set(["properties", "patternProperties", "$defs", "definitions", "dependentSchemas", "dependencies"]);
    DATA = /* @__PURE__ */ new Set(["const", "default", "enum", "example", "examples", "dependentRequired"]);
  }
});

// src/menu/canonical.ts
function compareValues(a, b) {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return compareText(typeof a, typeof b) || compareText(JSON.stringify(a), JSON.stringify(b));
}
function digestIcon(icon2) {
  if (!isObject(icon2) || typeof icon2.src !== "string" || !/^data:/i.test(icon2.src)) return icon2;
  return { ...icon2, src: `sha256:${(0, import_node_crypto2.createHash)("sha256").update(icon2.src).digest("hex")}` };
}
function withoutData(resource) {
  return mapValues(
    omit(resource, ["size"]),
    (value, key) => key === "annotations" && isObject(value) ? omit(value, ["lastModified"]) : value
  );
}
function canonicalEntry(list2, raw) {
  const sorted = sortKeys(raw);
  if (!isObject(sorted)) return sorted;
  const entry2 = mapValues(list2 === "resources" ? withoutData(sorted) : sorted, (value, key) => {
    if (key === "icons" && Array.isArray(value)) return value.map(digestIcon);
    return SCHEMA_FIELDS.has(key) ? sortSets(value) : value;
  });
  const leading = [LISTS[list2].key, "title", "description"];
  return {
    ...Object.fromEntries(leading.flatMap((key) => key in entry2 ? [[key, entry2[key] ?? null]] : [])),
    ...entry2
  };
}
function canonicalMenu(menu) {
  const canonical = { ...menu };
  for (const list2 of LIST_NAMES) canonical[list2] = menu[list2]?.map((entry2) => canonicalEntry(list2, entry2));
  for (const shelf of HIDDEN_SHELVES)
    canonical[shelf] = menu[shelf] && sortEntries(
      "tools",
      menu[shelf].map((tool) => canonicalEntry("tools", tool))
    );
  return canonical;
}
var import_node_crypto2, SETS, SCHEMA_FIELDS, sortSets, sortEntries;
var init_canonical = __esm({
  "src/menu/canonical.ts"() {
    import_node_crypto2 = require("node:crypto");
    init_json();
    init_menu();
    init_subschemas();
    SETS = /* @__PURE__ */ new Set(["required", "enum", "type"]);
    SCHEMA_FIELDS = /* @__PURE__ */ new Set(["inputSchema", "outputSchema"]);
    sortSets = (schema2) => mapSubschemas(
      schema2,
      (subschema) => mapValues(
        subschema,
        (value, key) => SETS.has(key) && Array.isArray(value) ? value.toSorted(compareValues) : value
      )
    );
    sortEntries = (list2, entries) => entries.toSorted((a, b) => compareText(nameOf(list2, a), nameOf(list2, b)) || compareValues(a, b));
  }
});

// src/menu/snapshot.ts
function snapshotText(menu) {
  const lists = LIST_NAMES.map((list2) => [list2, menu[list2] && sortEntries(list2, menu[list2])]);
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
function syntaxError(text4) {
  let first;
  try {
    (0, import_jsonc_parser.visit)(
      text4,
      {
        onError: (error2, offset) => {
          const cause = (0, import_jsonc_parser.printParseErrorCode)(error2).replace(/\B[A-Z]/g, " $&").toLowerCase();
          first ??= { line: lineAt(text4, offset), cause };
        }
      },
      { disallowComments: true }
    );
  } catch {
  }
  return first ?? { line: 1, cause: "it never ends" };
}
function parseJson(text4, file) {
  try {
    return JSON.parse(text4);
  } catch {
    if (!text4.trim()) throw new UsageError(`${file}: the file is empty. ${RECORD_AGAIN}`);
    const conflict = conflictLine(text4);
    if (conflict) throw new UsageError(`${file}:${conflict}: the file holds merge-conflict markers. ${RECORD_AGAIN}`);
    const { line, cause } = syntaxError(text4);
    throw new UsageError(`${file}:${line}: not valid JSON: ${cause}. Mend that line, or record the menu again.`);
  }
}
function inServedOrder(tools, order) {
  const places = new Map(order.map((name2, place) => [name2, place]));
  const placeOf5 = (tool) => places.get(nameOf("tools", tool)) ?? order.length;
  return tools.toSorted((a, b) => placeOf5(a) - placeOf5(b));
}
function readMenu(source2, refuse2) {
  function listAt(key) {
    const value = field(source2, key);
    return value === void 0 || Array.isArray(value) ? value : refuse2(key, `must be a list, not ${literal(value)}.`);
  }
  const { capabilities, instructions, menulock, nextCursor } = source2;
  if (typeof nextCursor === "string") {
    refuse2("nextCursor", "shows that this is one page of a longer list. Record all of it with `menulock snapshot`.");
  }
  const menu = Object.fromEntries(LIST_NAMES.map((list2) => [list2, listAt(list2)]));
  if (isObject(capabilities)) menu.capabilities = capabilities;
  menu.instructions = instructions ?? (menu.capabilities || menulock !== void 0 ? null : void 0);
  if (menulock === void 0) return { ...menu, ownName: textField(source2.serverInfo, "name") };
  const listsAt = (key) => LIST_NAMES.filter((list2) => listAt(key)?.includes(list2));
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
function parseMenu(bytes, file) {
  const text4 = decode(bytes);
  const root = parseJson(text4, file);
  if (deeperThan(root, MAX_DEPTH + 2)) {
    throw new UsageError(
      `${file}: nested more than ${MAX_DEPTH} levels deep. Flatten the deepest schema with \`$ref\`.`
    );
  }
  checkFormat(field(root, "menulock"), file);
  const prefix = field(root, "tools") === void 0 && field(root, "result") !== void 0 ? ["result"] : [];
  const isToolList = Array.isArray(root) && (!root.length || root.some((tool) => field(tool, "name") !== void 0));
  const source2 = isToolList ? { tools: root } : prefix.length ? field(root, "result") : root;
  if (!isObject(source2) || source2.tools === void 0) {
    const error2 = field(root, "error");
    const cause = error2 === void 0 ? "there is no `tools` list in it" : `it holds the error ${literal(error2)}`;
    throw new UsageError(`${file}: not a menu: ${cause}. ${EXPECTED}`);
  }
  return canonicalMenu(
    readMenu(source2, (key, cause) => {
      const tree = (0, import_jsonc_parser.parseTree)(text4);
      const offset = tree && (0, import_jsonc_parser.findNodeAtLocation)(tree, [...prefix, key])?.offset;
      throw new UsageError(`${file}:${lineAt(text4, offset ?? 0)}: \`${key}\` ${cause}`);
    })
  );
}
var import_jsonc_parser, RECORD_AGAIN, EXPECTED, NewerFormatError, looksLikeSnapshot;
var init_parse2 = __esm({
  "src/menu/parse.ts"() {
    import_jsonc_parser = __toESM(require_jsonc_parser());
    init_decode();
    init_errors();
    init_json();
    init_menu();
    init_text();
    init_canonical();
    init_snapshot();
    RECORD_AGAIN = "Record it again with `menulock snapshot`.";
    EXPECTED = "Give a snapshot, a `tools/list` response, an object with `tools`, or a list of tools.";
    NewerFormatError = class extends UsageError {
    };
    looksLikeSnapshot = (bytes) => /"menulock"\s*:\s*\d/.test(decode(bytes));
  }
});

// lazy:js-tiktoken/ranks/o200k_base
var require_o200k_base = __commonJS({
  "lazy:js-tiktoken/ranks/o200k_base"(exports2, module2) {
    var library;
    var load3 = () => library ??= require("./vendor/js-tiktoken-ranks-o200k_base.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3();
      },
      get "pat_str"() {
        return load3()["pat_str"];
      },
      get "special_tokens"() {
        return load3()["special_tokens"];
      },
      get "bpe_ranks"() {
        return load3()["bpe_ranks"];
      }
    };
  }
});

// src/menu/o200k.ts
function loadEncoding() {
  const ranks = /* @__PURE__ */ new Map();
  for (const line of import_o200k_base.default.bpe_ranks.split("\n")) {
    const fields = line.split(" ");
    const offset = Number(fields[1]) - 2;
    fields.forEach((token, index) => index >= 2 && ranks.set(token, offset + index));
  }
  return { words: new RegExp(import_o200k_base.default.pat_str, "gu"), ranks };
}
function mergedLength(bytes, ranks) {
  if (ranks.has(bytes.toString("base64"))) return 1;
  const starts = Array.from({ length: bytes.length + 1 }, (_, index) => index);
  const rankAt = (pair2) => ranks.get(bytes.toString("base64", starts[pair2], starts[pair2 + 2])) ?? Infinity;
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
  const step2 = bytes.length > LONGEST_WORD ? PART : LONGEST_WORD;
  let tokens = 0;
  for (let start = 0; start < bytes.length; start += step2)
    tokens += mergedLength(bytes.subarray(start, start + step2), ranks);
  return tokens;
}
function countTokens(text4) {
  const { words: words2, ranks } = encoding ??= loadEncoding();
  let tokens = 0;
  for (const word of text4.match(words2) ?? []) {
    let length = counted.get(word);
    if (length === void 0) counted.set(word, length = countWord(word, ranks));
    tokens += length;
  }
  return tokens;
}
var import_o200k_base, LONGEST_WORD, PART, encoding, counted;
var init_o200k = __esm({
  "src/menu/o200k.ts"() {
    import_o200k_base = __toESM(require_o200k_base());
    LONGEST_WORD = 512;
    PART = 48;
    counted = /* @__PURE__ */ new Map();
  }
});

// src/menu/tokens.ts
function toolTokens(tool) {
  const text4 = JSON.stringify({
    name: field(tool, "name"),
    description: field(tool, "description"),
    inputSchema: field(tool, "inputSchema")
  });
  let tokens = counted2.get(text4);
  if (tokens === void 0) counted2.set(text4, tokens = countTokens(text4));
  return tokens;
}
function tokensByName(menu) {
  const costs = /* @__PURE__ */ new Map();
  if (typeof menu.instructions === "string") costs.set(INSTRUCTIONS, countTokens(menu.instructions));
  for (const tool of menu.tools ?? []) {
    const name2 = nameOf("tools", tool);
    costs.set(name2, (costs.get(name2) ?? 0) + toolTokens(tool));
  }
  return costs;
}
function measure(before, after) {
  const [old, now] = [before, after].map((menu) => menu && tokensByName(menu));
  const names3 = /* @__PURE__ */ new Set([...old?.keys() ?? [], ...now?.keys() ?? []]);
  const change2 = (name2) => Math.abs((now?.get(name2) ?? 0) - (old?.get(name2) ?? 0));
  return {
    tools: { before: before?.tools?.length ?? null, after: after?.tools?.length ?? null },
    tokens: { before: total(old), after: total(now) },
    tokensByTool: [...names3].sort((a, b) => change2(b) - change2(a) || compareText(a, b)).map((name2) => ({ name: name2, before: old?.get(name2) ?? null, after: now?.get(name2) ?? null }))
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

// src/repo/files.ts
function readIfPresent(file, shownAs) {
  try {
    return import_node_fs3.default.readFileSync(file);
  } catch (error2) {
    if (error2.code === "ENOENT") return void 0;
    throw new UsageError(`${shownAs}: cannot read it (${messageOf(error2)}). Check the path and its permissions.`);
  }
}
function writeAtomically(file, content2, shownAs) {
  const target = import_node_fs3.default.existsSync(file) ? import_node_fs3.default.realpathSync(file) : file;
  const draft = import_node_path4.default.join(import_node_path4.default.dirname(target), `.${import_node_path4.default.basename(target)}.${process.pid}.tmp`);
  try {
    import_node_fs3.default.mkdirSync(import_node_path4.default.dirname(target), { recursive: true });
    import_node_fs3.default.writeFileSync(draft, content2, { flush: true, mode: import_node_fs3.default.statSync(target, { throwIfNoEntry: false })?.mode });
    import_node_fs3.default.renameSync(draft, target);
  } catch (error2) {
    if (import_node_fs3.default.existsSync(draft)) import_node_fs3.default.rmSync(draft);
    throw new UsageError(
      `${shownAs}: cannot write it (${messageOf(error2)}). Nothing was changed. Check the folder and the free space.`
    );
  }
}
var import_node_fs3, import_node_path4, pathFrom;
var init_files = __esm({
  "src/repo/files.ts"() {
    import_node_fs3 = __toESM(require("node:fs"));
    import_node_path4 = __toESM(require("node:path"));
    init_errors();
    pathFrom = (folder2, file) => import_node_path4.default.relative(folder2, file).split(import_node_path4.default.sep).join("/");
  }
});

// src/model/deprecation.ts
function isDeprecated(entry2) {
  const holders = [entry2, field(entry2, "annotations"), field(entry2, "_meta")];
  return holders.some(
    (holder) => field(holder, "deprecated") === true || ["title", "description"].some((key) => saysDeprecated(textField(holder, key)))
  );
}
var MARKS, saysDeprecated;
var init_deprecation = __esm({
  "src/model/deprecation.ts"() {
    init_json();
    MARKS = [
      /(^\W*|[.!]\s+|\n\W*)deprecated\s*([^\s\w]|$|(in|since|as|use|and|alias|compatibility|tool|parameter|field|option)\b)/i,
      /(^\W*|[.!]\s+|\n\W*)DEPRECATED\b/,
      /[[(]deprecated\s*([\]):,;.—–-]|(in|since|use)\b)|@deprecated\b/i,
      /\bthis( \w+){0,2} (is|has been) (now )?deprecated\b/i
    ];
    saysDeprecated = (text4) => MARKS.some((mark2) => mark2.test(text4?.slice(0, 1e4) ?? ""));
  }
});

// src/rules/change/fields.ts
function wordingChanges({ subject, before, after }, within2 = "") {
  return ["description", "title"].flatMap((key) => {
    const values = [field(before, key), field(after, key)];
    if (sameJson(values[0], values[1])) return [];
    const path21 = join(within2, key);
    const wording = { before: asProse(values[0]), after: asProse(values[1]) };
    if (wording.before === wording.after) return [respelled(subject, path21)];
    const message = `The ${key}${within2 && within2 !== "annotations" ? ` of ${code(within2)}` : ""} ${edited(wording)}.`;
    const lost = key === "description" && !wording.after;
    const fix = lost ? "Put it back: it is all that tells the model when to use this." : "Check that it is still true.";
    return [
      { rule: lost ? "description/removed" : "description/changed", subject, path: path21, message, fix, wording, values }
    ];
  });
}
function describeDifference(place, before, after) {
  if (before === void 0) return `${place} was added, as ${literal(after)}.`;
  return after === void 0 ? `${place} was removed.` : `${place} changed from ${literal(before)} to ${literal(after)}.`;
}
function otherChanges({ subject, before, after }, judged, within2 = "") {
  const rest = (value) => isObject(value) ? omit(value, ["description", "title", ...judged]) : value;
  return differences(rest(before), rest(after), within2).map(({ path: path21, before: old, after: now }) => ({
    rule: "field/changed",
    subject,
    path: path21,
    message: path21 === "icons" ? "The icons changed." : describeDifference(path21 ? code(path21) : "The entry", old, now),
    fix: "Check that no client relies on the old value.",
    values: [old, now]
  }));
}
var asProse, edited, inside, join, respelled;
var init_fields = __esm({
  "src/rules/change/fields.ts"() {
    init_json();
    init_text();
    init_rules4();
    asProse = (value) => typeof value === "string" ? value : value === void 0 || value === null ? "" : JSON.stringify(value);
    edited = ({ before, after }) => !before ? "was added" : !after ? "was removed" : "changed";
    inside = ({ subject, before, after }, key) => ({
      subject,
      before: field(before, key) ?? {},
      after: field(after, key) ?? {}
    });
    join = (...parts) => parts.filter(Boolean).join(".");
    respelled = (subject, path21) => ({
      rule: "field/respelled",
      subject,
      path: path21,
      message: `${code(path21)} is written differently and means the same.`,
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
function isDeclared(path21, value) {
  if (HOLDERS.includes(path21) && isObject(value)) return Object.keys(value).length > 0;
  return value !== void 0 && value !== null && value !== false;
}
function capabilityChange({ path: path21, before, after }, crossesEras) {
  const subject = { kind: "capability", name: path21 };
  const [was, is] = [isDeclared(path21, before), isDeclared(path21, after)];
  const say = (rule, message2, fix) => ({
    rule,
    subject,
    message: message2,
    fix,
    values: [before, after]
  });
  if (!was && !is || crossesEras && !is && LEGACY_ONLY.includes(path21)) return respelled(subject, "capabilities");
  if (!was) return say("capability/added", `${code(path21)} is now declared as a capability.`, NOTHING_TO_DO);
  if (is)
    return say(
      "capability/changed",
      describeDifference(code(path21), before, after),
      "Check that no client relies on the old value."
    );
  const message = `${code(path21)} is no longer declared as a capability.`;
  return path21.endsWith(".listChanged") ? say("capability/changed", message, "Declare it again if the list can change while a client is connected.") : say("capability/removed", message, "Declare it again, or tell users before it goes.");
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
    init_rules4();
    revisionsOf = (protocols, era) => protocols.filter((revision) => eraOf(revision) === era);
    HOLDERS = ["experimental", "extensions"];
    LEGACY_ONLY = ["logging", "tasks"];
    capabilityChanges = (before, after, crossesEras) => differences(before, after).map((difference) => capabilityChange(difference, crossesEras));
  }
});

// src/rules/change/pair.ts
function groupBy(entries, keyOf4) {
  const groups2 = /* @__PURE__ */ new Map();
  for (const entry2 of entries) {
    const group = groups2.get(keyOf4(entry2));
    if (group) group.push(entry2);
    else groups2.set(keyOf4(entry2), [entry2]);
  }
  return groups2;
}
function pair(before, after, keyOf4) {
  const waiting = groupBy(after, keyOf4);
  const unmatched = before.filter((entry2) => {
    const group = waiting.get(keyOf4(entry2)) ?? [];
    const twin = group.findIndex((other) => sameJson(entry2, other));
    if (twin >= 0) group.splice(twin, 1);
    return twin < 0;
  });
  const removed2 = [];
  const changed = [];
  for (const entry2 of unmatched) {
    const successor = waiting.get(keyOf4(entry2))?.shift();
    if (successor === void 0) removed2.push(entry2);
    else changed.push([entry2, successor]);
  }
  return { removed: removed2, changed, added: [...waiting.values()].flat() };
}
function isReordered(before, after) {
  const shared2 = (names3, others) => [...new Set(names3)].filter((name2) => others.has(name2));
  return !sameJson(shared2(before, new Set(after)), shared2(after, new Set(before)));
}
var init_pair = __esm({
  "src/rules/change/pair.ts"() {
    init_json();
  }
});

// src/rules/change/prompts.ts
function argumentsOf(prompt) {
  const list2 = field(prompt, "arguments");
  return Array.isArray(list2) ? list2 : [];
}
function argumentChanges({ subject, ...prompt }) {
  const [before, after] = [argumentsOf(prompt.before), argumentsOf(prompt.after)];
  const say = (argument, rule, what, fix = NOTHING_TO_DO) => {
    const path21 = nameOf2(argument);
    return { rule, subject, path: path21, message: `${code(path21)} ${what}.`, fix };
  };
  const required2 = (argument) => ({
    ...say(argument, "prompt/argument-required", "is now required", "Keep it optional and default it in the handler."),
    witness: Object.fromEntries(before.filter(isRequired).map((old) => [nameOf2(old), "x"]))
  });
  const { removed: removed2, added, changed } = pair(before, after, nameOf2);
  const changes = [
    ...removed2.map((old) => ({
      ...say(old, "prompt/argument-removed", "was removed", "Keep accepting it for one release."),
      ...isDeprecated(old) && { deprecated: true }
    })),
    ...added.map(
      (now) => isRequired(now) ? required2(now) : say(now, "prompt/argument-added", "is a new optional argument")
    ),
    ...changed.flatMap(([old, now]) => {
      const versions = { subject, before: old, after: now };
      const rest = [...wordingChanges(versions, nameOf2(now)), ...otherChanges(versions, ["required"], nameOf2(now))];
      if (isRequired(old) === isRequired(now)) return rest;
      return [isRequired(now) ? required2(now) : say(now, "prompt/argument-added", "is now optional"), ...rest];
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
var nameOf2, isRequired;
var init_prompts = __esm({
  "src/rules/change/prompts.ts"() {
    init_deprecation();
    init_json();
    init_menu();
    init_text();
    init_fields();
    init_pair();
    init_rules4();
    nameOf2 = (argument) => textField(argument, "name") ?? UNNAMED;
    isRequired = (argument) => field(argument, "required") === true;
  }
});

// src/rules/change/renames.ts
function traits(tool) {
  const name2 = nameOf("tools", tool);
  const properties = field(field(tool, "inputSchema"), "properties");
  return {
    name: name2,
    nameWords: words(name2),
    description: words(textField(tool, "description")?.slice(0, 2e3) ?? ""),
    parameters: new Set(isObject(properties) ? Object.keys(properties) : [])
  };
}
function overlap(a, b) {
  if (!a.size && !b.size) return 0.5;
  let shared2 = 0;
  for (const item of a) if (b.has(item)) shared2++;
  return 2 * shared2 / (a.size + b.size);
}
function likeness(a, b) {
  const name2 = overlap(a.nameWords, b.nameWords);
  const rest = 0.35 * overlap(a.description, b.description) + 0.3 * overlap(a.parameters, b.parameters);
  return (name2 === 1 ? LIKELY : 0.35 * name2) + rest;
}
function likelyRenames(removed2, added) {
  const renames = /* @__PURE__ */ new Map();
  if (removed2.length * added.length > MOST_COMPARISONS) return renames;
  const newcomers = added.map(traits);
  const candidates = removed2.map(traits).flatMap((old) => newcomers.map((now) => ({ from: old.name, to: now.name, score: likeness(old, now) }))).filter(({ score }) => score >= LIKELY).sort((a, b) => b.score - a.score);
  const taken = /* @__PURE__ */ new Set();
  for (const { from, to, score } of candidates) {
    if (renames.has(from) || taken.has(to)) continue;
    taken.add(to);
    const rival = candidates.find((other) => other.to === to && other.from !== from && !renames.has(other.from));
    if (!rival || score - rival.score >= CLEAR_LEAD) renames.set(from, to);
  }
  return renames;
}
var LIKELY, CLEAR_LEAD, MOST_COMPARISONS, words;
var init_renames = __esm({
  "src/rules/change/renames.ts"() {
    init_json();
    init_menu();
    LIKELY = 0.6;
    CLEAR_LEAD = 0.05;
    MOST_COMPARISONS = 25e4;
    words = (text4) => new Set(
      text4.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)
    );
  }
});

// src/rules/change/resources.ts
function resourceChanges(entry2) {
  const { subject, before, after } = entry2;
  const changes = wordingChanges(entry2);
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
  return [...changes, ...otherChanges(entry2, judged)];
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
function move(name2, from, to) {
  const about3 = { subject: { kind: "tool", name: name2 }, values: [from, to] };
  const message = `${code(name2)} moved from ${PLACES[from]} into ${PLACES[to]}.`;
  if (to === "tools") return { ...about3, rule: "tool/surfaced", message, fix: NOTHING_TO_DO };
  const fix = "Keep it where it was for one release too, if prompts or allowlists name it.";
  return { ...about3, rule: "tool/moved", message: `${message} A call made in the old way fails.`, fix };
}
function pooledTools(before, after) {
  const [oldShelves, newShelves] = [shelvesOf(before), shelvesOf(after)];
  const pool = (menu, own, other, theirs) => SHELVES.flatMap(
    (shelf) => (menu[shelf] ?? []).filter((tool) => {
      const name2 = nameOf("tools", tool);
      return own.get(name2) === shelf && (other[shelf] !== void 0 || theirs.has(name2));
    })
  );
  return {
    old: pool(before, oldShelves, after, newShelves),
    now: pool(after, newShelves, before, oldShelves),
    moves: [...oldShelves].flatMap(([name2, from]) => {
      const to = newShelves.get(name2) ?? from;
      return to === from ? [] : [move(name2, from, to)];
    })
  };
}
var PLACES;
var init_shelves = __esm({
  "src/rules/change/shelves.ts"() {
    init_menu();
    init_text();
    init_rules4();
    PLACES = {
      tools: "the menu",
      unlocked: "the tools behind an unlock",
      catalog: "the catalog"
    };
  }
});

// src/schema/budget.ts
var Exhausted, Budget;
var init_budget = __esm({
  "src/schema/budget.ts"() {
    Exhausted = class extends Error {
    };
    Budget = class {
      #spent = 0;
      #limit = Infinity;
      spend(steps = 1) {
        this.#spent += steps;
        if (this.#spent > this.#limit) throw new Exhausted();
      }
      /** What `work` returns, or `fallback` when it takes more than `steps`, or more than an outer attempt has left. */
      attempt(steps, work, fallback) {
        const outer = this.#limit;
        this.#limit = Math.min(outer, this.#spent + steps);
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

// src/schema/diff/edit.ts
function apart(site, when, values, pair2) {
  const { terms } = site;
  const chosen = pair2 ? pair2.readings[when].written(pair2[when]) : terms.always;
  return terms.and([values, chosen, site[when].written, site[opposite(when)].accepted.not]);
}
var opposite, both;
var init_edit = __esm({
  "src/schema/diff/edit.ts"() {
    opposite = (when) => when === "before" ? "after" : "before";
    both = (make) => ({ before: make("before"), after: make("after") });
  }
});

// src/schema/path.ts
var propertyPath, itemPath, optionPath;
var init_path = __esm({
  "src/schema/path.ts"() {
    propertyPath = (path21, name2) => path21 ? `${path21}.${name2}` : name2 || '""';
    itemPath = (path21, index = "") => `${path21}[${index}]`;
    optionPath = (path21, label) => label === void 0 ? path21 : itemPath(path21.replace(/\[\]$/, ""), label);
  }
});

// lazy:ajv
var require_ajv = __commonJS({
  "lazy:ajv"(exports2, module2) {
    var library;
    var load3 = () => library ??= require("./vendor/ajv.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3().default;
      },
      get "Ajv"() {
        return load3()["Ajv"];
      },
      get "KeywordCxt"() {
        return load3()["KeywordCxt"];
      },
      get "_"() {
        return load3()["_"];
      },
      get "str"() {
        return load3()["str"];
      },
      get "stringify"() {
        return load3()["stringify"];
      },
      get "nil"() {
        return load3()["nil"];
      },
      get "Name"() {
        return load3()["Name"];
      },
      get "CodeGen"() {
        return load3()["CodeGen"];
      },
      get "ValidationError"() {
        return load3()["ValidationError"];
      },
      get "MissingRefError"() {
        return load3()["MissingRefError"];
      }
    };
  }
});

// lazy:ajv/dist/2020.js
var require__ = __commonJS({
  "lazy:ajv/dist/2020.js"(exports2, module2) {
    var library;
    var load3 = () => library ??= require("./vendor/ajv-dist-2020.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3().default;
      },
      get "Ajv2020"() {
        return load3()["Ajv2020"];
      },
      get "KeywordCxt"() {
        return load3()["KeywordCxt"];
      },
      get "_"() {
        return load3()["_"];
      },
      get "str"() {
        return load3()["str"];
      },
      get "stringify"() {
        return load3()["stringify"];
      },
      get "nil"() {
        return load3()["nil"];
      },
      get "Name"() {
        return load3()["Name"];
      },
      get "CodeGen"() {
        return load3()["CodeGen"];
      },
      get "ValidationError"() {
        return load3()["ValidationError"];
      },
      get "MissingRefError"() {
        return load3()["MissingRefError"];
      }
    };
  }
});

// lazy:refa
var require_refa = __commonJS({
  "lazy:refa"(exports2, module2) {
    var library;
    var load3 = () => library ??= require("./vendor/refa.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3();
      },
      get "CharBase"() {
        return load3()["CharBase"];
      },
      get "CharMap"() {
        return load3()["CharMap"];
      },
      get "CharSet"() {
        return load3()["CharSet"];
      },
      get "CombinedTransformer"() {
        return load3()["CombinedTransformer"];
      },
      get "DFA"() {
        return load3()["DFA"];
      },
      get "ENFA"() {
        return load3()["ENFA"];
      },
      get "FAIterators"() {
        return load3()["FAIterators"];
      },
      get "JS"() {
        return load3()["JS"];
      },
      get "MaxCharacterError"() {
        return load3()["MaxCharacterError"];
      },
      get "NFA"() {
        return load3()["NFA"];
      },
      get "TooManyNodesError"() {
        return load3()["TooManyNodesError"];
      },
      get "Transformers"() {
        return load3()["Transformers"];
      },
      get "Words"() {
        return load3()["Words"];
      },
      get "combineTransformers"() {
        return load3()["combineTransformers"];
      },
      get "getIntersectionIterator"() {
        return load3()["getIntersectionIterator"];
      },
      get "getIntersectionWordSets"() {
        return load3()["getIntersectionWordSets"];
      },
      get "getIntersectionWords"() {
        return load3()["getIntersectionWords"];
      },
      get "isDisjointWith"() {
        return load3()["isDisjointWith"];
      },
      get "setParent"() {
        return load3()["setParent"];
      },
      get "setSource"() {
        return load3()["setSource"];
      },
      get "transform"() {
        return load3()["transform"];
      },
      get "visitAst"() {
        return load3()["visitAst"];
      }
    };
  }
});

// src/schema/memo.ts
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
        const joined2 = /* @__PURE__ */ new Set();
        for (const formula of formulas) {
          if (formula.negated || formula.atom) joined2.add(formula);
          else for (const part of formula.parts) joined2.add(part);
        }
        this.budget.spend(1 + joined2.size);
        const parts = [...joined2];
        if (parts.some((part) => part === this.never || joined2.has(part.not))) return this.never;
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
      test(source2, text4) {
        const run = () => {
          let state = this.#automaton(source2)?.start;
          if (!state) return void 0;
          for (const character of import_refa.Words.fromStringToUnicode(text4)) state = this.#move(state, character);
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
        for (const { state, text: text4, length, near } of queue) {
          if (length >= shortest && this.#accepts(state) && !near.includes(text4)) return text4;
          for (const character of length < longest ? alphabet : []) {
            this.budget.spend(4 + near.length);
            const next = { state: this.#move(state, character), text: text4 + String.fromCodePoint(character) };
            const stillNear = near.filter((word) => word.startsWith(next.text));
            const key = `${next.state.id} ${Math.min(length + 1, shortest)} ${stillNear.length ? next.text : ""}`;
            if (next.state === this.#logic.never || seen.has(key)) continue;
            seen.add(key);
            queue.push({ ...next, length: length + 1, near: stillNear });
          }
        }
        return void 0;
      }
      /** One character from each class of characters that the patterns and words treat alike, readable ones first. */
      #alphabet(sources, words2) {
        const letters = new Set(import_refa.Words.fromStringToUnicode(words2.join("")));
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
          const match2 = this.#either(parsed.alternatives, () => this.#logic.always);
          const anywhere = (previous) => this.#logic.or([match2(previous), skip]);
          const skip = this.#logic.atom({ characters: import_refa.CharSet.all(LAST_CHARACTER), then: anywhere });
          return { start: anywhere(void 0), sets: parsed.sets };
        });
      }
      #either(alternatives, rest) {
        const options = alternatives.map(
          ({ elements }) => elements.reduceRight((then, element2) => this.#element(element2, then), rest)
        );
        return (previous) => this.#logic.or(options.map((option) => option(previous)));
      }
      #element(element2, rest) {
        this.budget.spend();
        if (element2.type === "Alternation") return this.#either(element2.alternatives, rest);
        if (element2.type === "Quantifier") return this.#repeat(element2, 0, rest);
        if (element2.type === "CharacterClass") {
          const state = this.#logic.atom({ characters: element2.characters, then: rest });
          return () => state;
        }
        if (element2.type === "Unknown") throw new Error("A pattern with an unknown part has no automaton.");
        const { always, never: never2 } = this.#logic;
        const behind = singleCharacter(element2.alternatives);
        const look = element2.kind === "behind" ? (previous) => behind && previous !== void 0 && has(behind, previous) ? always : never2 : this.#either(element2.alternatives, () => always);
        return (previous) => this.#logic.and([element2.negate ? look(previous).not : look(previous), rest(previous)]);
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
    elementsOf = (alternatives) => alternatives.flatMap(({ elements }) => elements).flatMap((element2) => [element2, ..."alternatives" in element2 ? elementsOf(element2.alternatives) : []]);
  }
});

// src/schema/terms.ts
var KINDS2, kindOf, isScalar2, Terms;
var init_terms = __esm({
  "src/schema/terms.ts"() {
    init_json();
    init_logic();
    init_pattern();
    KINDS2 = ["string", "number", "boolean", "object", "array", "null"];
    kindOf = (value) => value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
    isScalar2 = (value) => value === null || typeof value !== "object";
    Terms = class extends Logic {
      patterns = new Patterns(this.budget);
      kind(kind) {
        return this.atom({ is: "kind", kind }, kind);
      }
      /** A name that `type` may have. */
      type(name2) {
        return name2 === "integer" ? this.and([this.kind("number"), this.multiple(1)]) : this.kind(name2);
      }
      among(values) {
        const scalars = new Set(values.filter(isScalar2));
        const key = `among ${[...scalars].map(stableText).sort().join()}`;
        const listed2 = scalars.size ? this.atom({ is: "among", values: scalars }, key) : this.never;
        return this.or([listed2, ...values.filter((value) => !isScalar2(value)).map((value) => this.#shaped(value))]);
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
      property(name2, value = this.always) {
        return this.#holding({ is: "property", kind: "object", name: name2, value }, name2);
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
        const members = isObject(value) ? Object.entries(value).map(([name2, item]) => this.property(name2, this.among([item]))) : value.map((item, index) => this.item(index, this.among([item])));
        return this.and([this.kind(kindOf(value)), ...members, this.size(kindOf(value), members.length + 1).not]);
      }
    };
  }
});

// src/schema/keywords.ts
function subschemas(node2, keywords) {
  const found2 = [];
  for (const keyword2 of Object.keys(node2)) {
    if (!keywords.includes(keyword2)) continue;
    const value = node2[keyword2];
    if (Array.isArray(value) || isObject(value) && BY_NAME.includes(keyword2)) {
      for (const [name2, schema2] of Object.entries(value)) if (isObject(schema2)) found2.push({ schema: schema2, keyword: keyword2, name: name2 });
    } else if (isObject(value)) found2.push({ schema: value, keyword: keyword2, name: "" });
  }
  return found2;
}
var dialectOf, isSchema, isFalse, isText, isNumber, isFlag, isPattern, isType, listOf, mapOf, isNames, all, SHARED, ASSERTIONS, DEFINITIONS, LAYOUT, IN_PLACE, NESTED, BY_NAME;
var init_keywords = __esm({
  "src/schema/keywords.ts"() {
    init_json();
    init_pattern();
    init_terms();
    dialectOf = (schema2) => /draft-0[467]/.test(textField(schema2, "$schema") ?? "") ? "draft-07" : "2020-12";
    isSchema = (value) => typeof value === "boolean" || isObject(value);
    isFalse = (value) => value === false || [{}, true].some((all2) => sameJson(field(value, "not"), all2));
    isText = (value) => typeof value === "string";
    isNumber = (value) => Number.isFinite(value);
    isFlag = (value) => typeof value === "boolean";
    isPattern = (value) => typeof value === "string" && flagsOf(value) !== void 0;
    isType = (value) => value === "integer" || KINDS2.some((kind) => kind === value);
    listOf = (check2) => (value) => Array.isArray(value) && value.every(check2);
    mapOf = (check2) => (value) => isObject(value) && Object.values(value).every(check2);
    isNames = listOf(isText);
    all = (keywords, check2) => keywords.split(" ").map((keyword2) => [keyword2, check2]);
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
    DEFINITIONS = ["$defs", "definitions"];
    LAYOUT = [...DEFINITIONS, "$schema", "$id", "$anchor", "$dynamicAnchor", "$recursiveAnchor"];
    IN_PLACE = ["allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas", "dependencies"];
    NESTED = [
      ...["properties", "patternProperties", "additionalProperties", "unevaluatedProperties", "propertyNames"],
      ...["prefixItems", "items", "additionalItems", "unevaluatedItems", "contains"]
    ];
    BY_NAME = [...DEFINITIONS, "properties", "patternProperties", "dependentSchemas", "dependencies"];
  }
});

// src/schema/document.ts
function inside2(path21, keyword2, name2) {
  if (IN_PLACE.includes(keyword2)) return path21;
  if (keyword2 === "properties") return propertyPath(path21, name2);
  return /items|contains/i.test(keyword2) ? itemPath(path21, name2) : propertyPath(path21, "*");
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
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~")).reduce((node2, key) => Array.isArray(node2) ? node2[Number(key)] : field(node2, key), root);
}
var HOME, HOLDING, ROOT, SchemaDocument;
var init_document = __esm({
  "src/schema/document.ts"() {
    init_json();
    init_keywords();
    init_memo();
    init_path();
    HOME = "schema://local/";
    HOLDING = [...DEFINITIONS, ...IN_PLACE, ...NESTED];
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
      /** The keyword's value, if this dialect reads it and it is well formed. */
      read(node2, keyword2) {
        const value = field(node2, keyword2);
        return value !== void 0 && ASSERTIONS[this.dialect].get(keyword2)?.(value) ? value : void 0;
      }
      list(node2, keyword2) {
        const value = this.read(node2, keyword2);
        return Array.isArray(value) ? value : [];
      }
      entries(node2, keyword2) {
        const value = this.read(node2, keyword2);
        return isObject(value) ? Object.entries(value) : [];
      }
      /** The schemas of an array's first items, and of all the others, in either dialect's spelling. */
      itemsOf(node2) {
        const items = this.read(node2, "items");
        if (Array.isArray(items)) return { first: items, others: this.read(node2, "additionalItems") };
        return { first: this.list(node2, "prefixItems"), others: items };
      }
      /** Where the node's `$ref` leads, if it has one. */
      target(node2) {
        const link = this.#link(node2);
        if (!isObject(link?.schema) || !this.#reachesLoop(node2) || !this.inPlace(link.schema).has(node2)) return link;
        return { doubt: { problem: "circular", keyword: "$ref", value: node2.$ref } };
      }
      /** What a schema stands for, when it is only a reference with words beside it. */
      bare(schema2) {
        const isAlias = isObject(schema2) && Object.keys(schema2).every((key) => ["$ref", "title", "description"].includes(key));
        const target = isAlias ? this.target(schema2)?.schema : void 0;
        return target === void 0 ? schema2 : this.bare(target);
      }
      /** The node, and every schema that it may apply to the same value. */
      inPlace(node2) {
        return remember(this.#inPlace, node2, () => this.#reach(node2, IN_PLACE));
      }
      /** Every schema that the root uses. */
      used() {
        return [...this.#reach(this.root, [...IN_PLACE, ...NESTED])];
      }
      /** The node's place in the shared definition that holds it: `Address.zip`. */
      definitionOf(node2) {
        const { path: path21, isShared } = this.#nodes.get(node2) ?? ROOT;
        return isShared ? path21 : void 0;
      }
      pathOf(node2) {
        return (this.#nodes.get(node2) ?? ROOT).path;
      }
      /** Visits each node once, where asking every reference whether it leads back to itself is quadratic. */
      #reachesLoop(node2) {
        return remember(this.#looping, node2, () => {
          this.#looping.set(node2, true);
          return this.#next(node2, IN_PLACE).some((next) => this.#reachesLoop(next));
        });
      }
      #next(node2, keywords) {
        this.budget.spend(10);
        const linked = this.#link(node2)?.schema;
        return [...isObject(linked) ? [linked] : [], ...subschemas(node2, keywords).map(({ schema: schema2 }) => schema2)];
      }
      #reach(start, keywords) {
        const reached = /* @__PURE__ */ new Set([start]);
        for (const node2 of reached) for (const next of this.#next(node2, keywords)) reached.add(next);
        return reached;
      }
      #index(node2, outerBase, position) {
        if (this.#nodes.has(node2)) return;
        const id = textField(node2, "$id");
        const address = id === void 0 ? void 0 : locate(id, outerBase);
        const base = address?.resource ?? outerBase;
        this.#nodes.set(node2, { base, ...position });
        if (address) this.#addresses.set(address.fragment ? `${base}#${address.fragment}` : base, node2);
        for (const anchor of [textField(node2, "$anchor"), textField(node2, "$dynamicAnchor")])
          if (anchor) this.#addresses.set(`${base}#${anchor}`, node2);
        for (const { schema: schema2, keyword: keyword2, name: name2 } of subschemas(node2, HOLDING))
          this.#index(
            schema2,
            base,
            DEFINITIONS.includes(keyword2) ? { path: name2, isShared: true } : { ...position, path: inside2(position.path, keyword2, name2) }
          );
      }
      #link(node2) {
        const reference = textField(node2, "$ref");
        if (reference === void 0) return void 0;
        return remember(this.#links, node2, () => {
          const address = locate(reference, this.#nodes.get(node2)?.base ?? HOME);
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

// src/schema/validate.ts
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
  const [ajv, code2] = dialect === "draft-07" ? [new import_ajv.Ajv(options), import_ajv._] : [new import__.Ajv2020(options), import__._];
  ajv.addKeyword({
    keyword: METER,
    before: "$ref",
    code: ({ gen }) => gen.code(code2`${gen.scopeValue("func", { ref: meter })}()`)
  });
  return ajv;
}
function compile(schema2) {
  const text4 = JSON.stringify(schema2);
  const document = new SchemaDocument(JSON.parse(text4), new Budget());
  const ends = document.used().flatMap((node2) => "$ref" in node2 ? document.target(node2)?.schema ?? node2 : []);
  for (const end of ends.filter(isObject)) if (Object.keys(end).join() !== "$ref") end[METER] = true;
  const ajv = remember(instances, document.dialect, () => createAjv(document.dialect));
  ajv.opts.unevaluated = /"unevaluated(Items|Properties)"/.test(text4);
  return ajv.removeSchema().compile(omit(document.root, ["$schema", "$async"]));
}
function validator(schema2) {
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
      return validate && patterns.budget.attempt(STEPS, () => validate(value) === true, void 0);
    } catch {
      return void 0;
    }
  };
}
var import_ajv, import__, STEPS, METER, instances, current, regExp;
var init_validate = __esm({
  "src/schema/validate.ts"() {
    import_ajv = __toESM(require_ajv());
    import__ = __toESM(require__());
    init_json();
    init_budget();
    init_document();
    init_memo();
    init_pattern();
    STEPS = 5e5;
    METER = "menulock:meter";
    instances = /* @__PURE__ */ new Map();
    regExp = Object.assign(
      (source2) => ({
        toString: () => source2,
        test(text4) {
          const matches = current.test(source2, text4);
          if (matches === void 0) throw new Error("The pattern cannot be run in bounded time.");
          return matches;
        }
      }),
      { code: "bounded" }
    );
  }
});

// src/schema/diff/pairing.ts
function match(items, score) {
  const ranked = items.before.flatMap((before) => items.after.map((after) => ({ before, after, score: score({ before, after }) }))).filter((pair2) => pair2.score >= 1).sort((a, b) => b.score - a.score);
  const left = both((when) => new Set(items[when]));
  const pairs = ranked.filter(
    ({ before, after }) => left.after.has(after) && left.before.delete(before) && left.after.delete(after)
  );
  pairs.sort((a, b) => items.before.indexOf(a.before) - items.before.indexOf(b.before));
  return { pairs, ...both((when) => [...left[when]]) };
}
function overlap2(before, after) {
  let shared2 = 0;
  for (const item of before) if (after.has(item)) shared2++;
  return shared2 && shared2 / (before.size + after.size - shared2);
}
function listsOf(option, reading) {
  const text4 = (value) => typeof value === "string" ? value : stableText(value);
  const lists = option.keys("properties").flatMap((name2) => {
    const [only, ...others] = reading.property(option, name2).options;
    return only?.listed && !others.length ? [[name2, only.listed.map(text4)]] : [];
  });
  return new Map(lists);
}
function labelsOf(options, reading) {
  if (options.length < 2) return /* @__PURE__ */ new Map();
  const tags = options.map(
    (option) => [...listsOf(option, reading)].flatMap(([name2, values]) => values.length === 1 ? `${name2}=${values.join()}` : [])
  );
  const uses2 = /* @__PURE__ */ new Map();
  for (const tag of tags.flat()) uses2.set(tag, (uses2.get(tag) ?? 0) + 1);
  return new Map(options.map((option, index) => [option, tags[index]?.find((tag) => uses2.get(tag) === 1)]));
}
function matchOptions(kind, options, readings) {
  const [before, after] = [options.before[0], options.after[0]];
  if (before && after && options.before.length + options.after.length === 2)
    return { pairs: [{ before, after }], before: [], after: [] };
  readings.before.terms.budget.spend(options.before.length * options.after.length * 3);
  const profiles = both((when) => options[when].map((option) => profileOf(option, readings[when])));
  const hasGrown = options.after.length > options.before.length;
  const matched = match(profiles, ({ before: before2, after: after2 }) => {
    let score = 1 + (before2.term === after2.term ? 10 : 0);
    for (const [name2, values] of after2.lists) {
      const old = before2.lists.get(name2);
      if (!old || values.length > 1) continue;
      if (old.length === 1 ? old[0] !== values[0] : hasGrown) return 0;
      score++;
    }
    const likeness2 = overlap2(before2.traits, after2.traits);
    return kind === "object" && !likeness2 && before2.traits.size + after2.traits.size > 0 ? 0 : score + likeness2;
  });
  return {
    pairs: matched.pairs.map((pair2) => both((when) => pair2[when].option)),
    ...both((when) => matched[when].map(({ option }) => option))
  };
}
function matchRenames(properties) {
  const isSole = properties.before.length === 1 && properties.after.length === 1;
  const profiles = both(
    (when) => properties[when].map((property) => {
      const words2 = wordsOf(property.name);
      const prose = wordsOf(stableText(noteAt(property.place, "description") ?? ""));
      return {
        ...property,
        kinds: new Set(property.place.options.flatMap((option) => option.kinds.filter((kind) => kind !== "null"))),
        letters: words2.join(""),
        words: new Set(words2),
        prose: new Set(prose),
        opening: prose.length >= 5 && prose.slice(0, 5).join()
      };
    })
  );
  return match(profiles, ({ before, after }) => {
    if (before.letters && before.letters === after.letters) return 10;
    if (!overlap2(before.kinds, after.kinds)) return 0;
    const clues = [
      [overlap2(before.words, after.words), 1.3],
      [overlap2(before.prose, after.prose), 1.5],
      [before.opening !== false && before.opening === after.opening, 0.6],
      [before.required && after.required, isSole ? 0.65 : 0.3],
      [isSole && before.required === after.required, 0.2],
      [!before.prose.size && !after.prose.size, 0.2]
    ];
    return clues.reduce((sum2, [holds, weight]) => sum2 + Number(holds) * weight, 0);
  });
}
var profileOf, wordsOf, noteAt;
var init_pairing = __esm({
  "src/schema/diff/pairing.ts"() {
    init_json();
    init_edit();
    profileOf = (option, reading) => ({
      option,
      term: reading.accepting.all(option.schemas.slice(-1)),
      lists: listsOf(option, reading),
      traits: /* @__PURE__ */ new Set([
        ...option.keys("properties").map((name2) => `.${name2}`),
        ...option.required.map((name2) => `!${name2}`),
        ...option.listed?.map(stableText) ?? [],
        ...option.parts.slice(1).flatMap((part) => ["format", "title", "$ref"].flatMap((key) => textField(part, key) ?? []))
      ])
    });
    wordsOf = (text4) => text4.replace(new RegExp("(\\p{Ll})(\\p{Lu})", "gu"), "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)?.map((word) => word.replace(/s$/, "")) ?? [];
    noteAt = ({ options }, keyword2) => field(options[0]?.owner([keyword2]), keyword2);
  }
});

// src/schema/diff/properties.ts
function isDeprecated2(place) {
  const description = noteAt(place, "description");
  return noteAt(place, "deprecated") === true || typeof description === "string" && saysDeprecated(description);
}
function propertyEdits(pair2, elsewhere) {
  const declared2 = (option) => option.keys("properties", option.declaring);
  const names3 = both((when) => [.../* @__PURE__ */ new Set([...namesOf(pair2[when]), ...declared2(pair2[when])])]);
  const own = both((when) => {
    const other = opposite(when);
    const known = /* @__PURE__ */ new Set([...names3[other], ...elsewhere[other].flatMap(declared2)]);
    return names3[when].filter((name2) => !known.has(name2)).map((name2) => propertyOf(pair2, when, name2));
  });
  pair2.readings.before.terms.budget.spend(own.before.length * own.after.length * 5);
  const { pairs: renamed, before: removed2, after: added } = matchRenames(own);
  const moved = new Set([...own.before, ...own.after].map(({ name: name2 }) => name2));
  const required2 = both((when) => new Set(pair2[when].required));
  const switched = [.../* @__PURE__ */ new Set([...required2.before, ...required2.after])].filter((name2) => !moved.has(name2) && required2.before.has(name2) !== required2.after.has(name2)).map((name2) => propertyOf(pair2, "after", name2));
  const gone = ({ name: name2, required: required3, place }) => ({ is: "removed", name: name2, required: required3, deprecated: isDeprecated2(place) });
  const wanted = ({ required: required3, place }) => ({ required: required3, hasDefault: noteAt(place, "default") !== void 0 });
  return [
    ...renamed.map(
      ({ before, after }) => edit(pair2, { ...gone(before), renamedTo: after.name }, before.name, after.name)
    ),
    ...removed2.map((property) => edit(pair2, { ...gone(property), renamedTo: movedTo(property, added) }, property.name)),
    ...added.map((property) => edit(pair2, { is: "added", ...wanted(property) }, property.name)),
    ...switched.map((property) => edit(pair2, { is: "required", ...wanted(property) }, property.name))
  ];
}
function movedTo({ name: name2 }, added) {
  const holder = added.find(({ place }) => place.options.some((option) => option.keys("properties").includes(name2)));
  return holder && propertyPath(holder.name, name2);
}
function edit(pair2, change2, name2, newName = name2) {
  const { terms } = pair2.readings.before;
  const only = both((when) => {
    const [mine, theirs] = when === "before" ? [name2, newName] : [newName, name2];
    const [here, there] = [propertyOf(pair2, when, mine), propertyOf(pair2, opposite(when), mine)];
    const lacking = pair2[opposite(when)].required.includes(theirs) ? terms.when("object", terms.property(theirs)).not : terms.never;
    const refused = terms.property(mine, terms.and([here.place.written, there.place.accepted.not]));
    if (change2.is === "required") return lacking;
    return terms.and([mine === theirs ? terms.always : terms.property(mine), terms.or([lacking, refused])]);
  });
  const declares = (when) => pair2[when].parts.find((part) => field(part.properties, name2) !== void 0);
  const owners = both((when) => declares(when) ?? pair2[when].owner(["properties", "required"]));
  return { change: change2, site: pair2.site, path: propertyPath(pair2.path, name2), only, owners, name: name2, pair: pair2 };
}
function stanceEdits(pair2) {
  const { site, path: path21, readings } = pair2;
  const { terms } = readings.before;
  const stances = both((when) => readings[when].stance(pair2[when]));
  const limitsOthers = readings.after.otherProperties(pair2.after).accepted !== terms.always;
  const isEdited = stances.before === "open" ? stances.after === "closed" || limitsOthers : [stances.before, stances.after].includes("closed");
  if (!isEdited || stances.before === stances.after) return [];
  const only = both((when) => {
    const other = opposite(when);
    const refused = readings[other].otherProperties(pair2[other]).accepted.not;
    return stances[other] === "closed" ? terms.entry(undeclaredKeys(pair2), refused) : terms.never;
  });
  const owners = both((when) => pair2[when].owner(["additionalProperties", "unevaluatedProperties", "type"]));
  return [
    {
      change: { is: "others", declaresNothing: !namesOf(pair2.after).length, ...stances },
      site,
      path: path21,
      only,
      owners,
      pair: pair2
    }
  ];
}
function undeclaredKeys(pair2) {
  const declared2 = both((when) => pair2.readings[when].strict.declaredKeys(pair2[when].parts));
  return pair2.readings.before.terms.or([declared2.before, declared2.after]).not;
}
var namesOf, propertyOf;
var init_properties = __esm({
  "src/schema/diff/properties.ts"() {
    init_deprecation();
    init_json();
    init_path();
    init_edit();
    init_pairing();
    namesOf = (option) => [.../* @__PURE__ */ new Set([...option.keys("properties"), ...option.required])];
    propertyOf = (pair2, when, name2) => ({
      name: name2,
      place: pair2.readings[when].property(pair2[when], name2),
      required: pair2[when].required.includes(name2)
    });
  }
});

// src/schema/diff/fold.ts
function foldOptions(differences2, { path: path21, optionPaths }) {
  const groups2 = /* @__PURE__ */ new Map();
  const folded2 = /* @__PURE__ */ new Map();
  for (const difference of differences2) {
    const prefix = optionPaths.find((optionPath2) => difference.path.startsWith(optionPath2));
    if (prefix === void 0) continue;
    const { change: change2, harm, eases } = difference;
    const rest = difference.path.slice(prefix.length);
    const group = remember(groups2, JSON.stringify([rest, change2, eases, Object.keys(harm ?? {})]), () => []);
    group.push(difference);
    const [first, ...others] = group;
    if (!first || new Set(group.map((member2) => member2.path)).size < optionPaths.length) continue;
    folded2.set(first, [{ ...first, path: path21 ? path21 + rest : rest.replace(/^\./, ""), definition: void 0 }]);
    for (const other of others) folded2.set(other, []);
  }
  return differences2.flatMap((difference) => folded2.get(difference) ?? difference);
}
function foldEmptied(root, edits) {
  const { options } = root.after;
  const declares = (option) => option.required.length + option.keys("properties", option.declaring).length > 0;
  const isEmpty = options.length > 0 && options.every((option) => option.isLegible && !declares(option));
  if (!isEmpty || !root.before.options.some(({ required: required2 }) => required2.length)) return edits;
  const change2 = { is: "emptied", names: [...new Set(root.before.options.flatMap(namesOf))] };
  const emptied = { change: change2, site: root, path: "", only: both(() => root.terms.always), owners: both(() => void 0) };
  return [emptied, ...edits.filter(({ change: change3 }) => change3.is === "note")];
}
var init_fold = __esm({
  "src/schema/diff/fold.ts"() {
    init_memo();
    init_edit();
    init_properties();
  }
});

// src/schema/diff/notes.ts
function differing(notes) {
  const key = ({ keyword: keyword2, value }) => stableText([keyword2, value]);
  const known = both((when) => new Set(notes[when].map(key)));
  const own = both((when) => notes[when].filter((note) => !known[opposite(when)].has(key(note))));
  return [...new Set([...own.before, ...own.after].map(({ keyword: keyword2 }) => keyword2))].map((keyword2) => {
    const found2 = both((when) => [...own[when], ...notes[when]].find((note) => note.keyword === keyword2));
    return { ...found2, change: { is: "note", keyword: keyword2, ...both((when) => found2[when]?.value) } };
  });
}
function noteEdits(pair2) {
  const { site, readings } = pair2;
  const notes = both(
    (when) => notesOf(pair2[when].parts, readings[when].document).filter(
      ({ keyword: keyword2, value }) => keyword2 !== "default" || sameJson(value, field(pair2[when].owner([keyword2]), keyword2))
    )
  );
  return differing(notes).map(({ change: change2, ...found2 }) => {
    const owners = both((when2) => found2[when2]?.owner);
    const when = owners.after ? "after" : "before";
    const isOnAll = site[when].options.every(({ parts }) => parts.some((part) => part === owners[when]));
    const path21 = isOnAll ? site.path : pair2.path;
    return { change: change2, site, path: path21, owners, only: both(() => readings.before.terms.never) };
  });
}
var notesOf, unmapped, strayNotes;
var init_notes = __esm({
  "src/schema/diff/notes.ts"() {
    init_json();
    init_keywords();
    init_edit();
    notesOf = (nodes, { dialect }) => nodes.flatMap(
      (owner) => Object.entries(owner).filter(([keyword2]) => !ASSERTIONS[dialect].has(keyword2) && !LAYOUT.includes(keyword2)).filter(([keyword2, value]) => keyword2 !== "default" || value !== null).map(([keyword2, value]) => ({ owner, keyword: keyword2, value: keyword2 === "discriminator" ? unmapped(value) : value }))
    );
    unmapped = (value) => isObject(value) ? omit(value, ["mapping"]) : value;
    strayNotes = (documents) => differing(both((when) => notesOf(documents[when].used(), documents[when]))).map(({ change: change2, ...found2 }) => {
      const paths = both((when) => found2[when] && documents[when].pathOf(found2[when].owner));
      return { change: change2, path: paths.after ?? paths.before ?? "" };
    });
  }
});

// src/schema/diff/prove.ts
var Prover;
var init_prove = __esm({
  "src/schema/diff/prove.ts"() {
    init_edit();
    Prover = class {
      constructor(solver, root, validators) {
        this.solver = solver;
        this.root = root;
        this.validators = validators;
      }
      solver;
      root;
      validators;
      /** A whole value, written for one version, that the other refuses at the edit. `undefined` proves there is none. */
      search(edit2, when) {
        const { site, only, pair: pair2 } = edit2;
        if (only[when] === site.terms.never || site.before.accepted === site.after.accepted) return void 0;
        const inner = this.solver.find(() => apart(site, when, only[when], pair2));
        const whole = inner && this.solver.find(() => site.embed(apart(site, when, only[when], pair2), when));
        return whole && { inner, whole };
      }
      prove(edit2, when) {
        const found2 = this.search(edit2, when);
        if (!found2) return void 0;
        const { value, doubt } = found2.whole;
        if (value === void 0) return { doubt: doubt ?? { problem: "too-complex" } };
        const verdicts = [this.validators[when](value), this.validators[opposite(when)](value)];
        if (verdicts[0] === true && verdicts[1] === false) return { witness: value };
        const isDefeated = doubt ? this.#isBeside(doubt, value, when) : verdicts[0] !== false && verdicts[1] !== true;
        const part = isDefeated ? this.#part(edit2, when, found2.inner) : void 0;
        return part === void 0 ? { doubt: doubt ?? { problem: "unconfirmed" } } : { partialWitness: part };
      }
      /** Whether the value is surely refused, and all that is in doubt is whether some other part of it is right. */
      #isBeside(doubt, value, when) {
        const isLocal = doubt.keyword === "pattern" || !["unsupported", "too-complex"].includes(doubt.problem);
        const isRefused = () => this.solver.holds(this.root[opposite(when)].accepted, value) === false;
        return isLocal && this.solver.terms.budget.attempt(Infinity, isRefused, false);
      }
      /** For an edit to an object's properties, the object may have to do without its other ones. */
      #part({ name: name2, only, site }, when, inner) {
        const alone = () => site.terms.and([site.terms.kind("object"), only[when]]);
        const answer = inner.doubt && name2 !== void 0 ? this.solver.find(alone) : inner;
        return answer?.doubt ? void 0 : answer?.value;
      }
    };
  }
});

// src/schema/diff/judge.ts
function mark(site, marked) {
  if (marked.has(site)) return;
  marked.add(site);
  for (const holder of site.holders) mark(holder, marked);
}
var standsAlone, Judge;
var init_judge2 = __esm({
  "src/schema/diff/judge.ts"() {
    init_path();
    init_validate();
    init_edit();
    init_fold();
    init_notes();
    init_prove();
    standsAlone = (change2) => change2.is === "option" ? change2.ownNames.length > 0 : ["note", "added", "removed", "emptied", "others"].includes(change2.is);
    Judge = class {
      /** Values are written for the `writer` version, and must get through the other. */
      constructor(walk3, writer) {
        this.walk = walk3;
        this.writer = writer;
        const validators = both((when) => validator(walk3.readings[when].document.root));
        this.#prover = new Prover(walk3.solver, walk3.root, validators);
      }
      walk;
      writer;
      #prover;
      /** Sites at or inside which some harm is already told. */
      #explained = /* @__PURE__ */ new Set();
      /** Those with only a doubt, which must not hide a break beside it. */
      #doubted = /* @__PURE__ */ new Set();
      #told = /* @__PURE__ */ new Set();
      differences() {
        const { edits, leftovers, whole, readings, unions, isComplete } = this.walk;
        const named2 = (this.writer === "before" ? foldEmptied(this.walk.root, edits) : edits).flatMap(
          (edit2) => this.#weigh(edit2)
        );
        const isSafe = !this.#explained.size && !this.#doubted.size && !this.#prover.search(whole, this.writer);
        const unnamed = isSafe ? [] : [...leftovers, whole].flatMap((edit2) => this.#weighLeftover(edit2));
        const found2 = unions.reduceRight(foldOptions, [...named2, ...unnamed]);
        if (!isComplete && !found2.some(({ harm }) => harm))
          return [...found2, { change: whole.change, path: "", harm: { doubt: { problem: "too-complex" } }, eases: false }];
        const isReshaped = found2.some(
          ({ change: change2, harm, eases }) => harm ?? (eases || !["note", "others"].includes(change2.is))
        );
        if (isReshaped) return found2;
        if (this.#prover.search(whole, opposite(this.writer)))
          return [...found2, { change: whole.change, path: "", eases: true }];
        if (found2.some(({ change: change2 }) => change2.is === "note")) return found2;
        const stray = strayNotes(both((when) => readings[when].document));
        return [...found2, ...stray.map((note) => ({ ...note, eases: false }))];
      }
      #weigh(edit2) {
        const { change: change2, path: path21, owners } = edit2;
        const harm = this.#prover.prove(edit2, this.writer);
        if (harm)
          mark(edit2.site, "doubt" in harm && harm.doubt.problem !== "too-complex" ? this.#doubted : this.#explained);
        const eases = !harm && change2.is !== "other" && this.#prover.search(edit2, opposite(this.writer)) !== void 0;
        if (!harm && !eases && !standsAlone(change2)) return [];
        const where = both((when) => owners[when] && this.walk.readings[when].keyOf([owners[when]]));
        const key = JSON.stringify([change2, edit2.name, where, !harm, owners.before ?? owners.after ? "" : path21]);
        if (this.#told.has(key)) return [];
        this.#told.add(key);
        return [{ change: change2, path: path21, definition: this.#definitionOf(edit2), harm, eases }];
      }
      #weighLeftover(edit2) {
        if (this.#explained.has(edit2.site)) return [];
        const isDoubted = this.#doubted.has(edit2.site);
        return this.#weigh(edit2).filter(({ harm }) => !isDoubted || harm && !("doubt" in harm));
      }
      /** A place that went over from one definition to another was not edited in either. */
      #definitionOf({ owners, name: name2 }) {
        const { before, after } = both(
          (when) => owners[when] && this.walk.readings[when].document.definitionOf(owners[when])
        );
        const definition = owners.after ? after : before;
        if (definition === void 0 || (before ?? definition) !== definition) return void 0;
        return name2 === void 0 ? definition : propertyPath(definition, name2);
      }
    };
  }
});

// src/schema/option.ts
function optionsOf(document, schemas, conditional) {
  let room = MOST_OPTIONS;
  function expand(taken, added, unions, whole) {
    document.budget.spend(30 + taken.length * 10);
    const reached = new Set(taken);
    const pending = [...unions];
    const queue = [...added];
    for (const schema2 of queue) {
      if (reached.has(schema2)) continue;
      reached.add(schema2);
      if (!isObject(schema2)) continue;
      const target = document.target(schema2)?.schema;
      queue.push(...target === void 0 ? [] : [target], ...document.list(schema2, "allOf"));
      pending.push(...["anyOf", "oneOf"].map((keyword2) => document.list(schema2, keyword2)).filter((u) => u.length));
    }
    const [union, ...later] = pending;
    if (!union) return [new Option(document, [...reached], whole)];
    if (isChoiceOfNames(union)) return expand([...reached], [], later, [...whole, ...union]);
    if (room <= 0) return expand([...reached], [], [], [...whole, ...pending.flat()]);
    room -= union.length;
    const members = new Map(union.map((member2) => [document.bare(member2), member2]));
    return [...members.values()].flatMap((member2) => expand([...reached], [member2], later, whole));
  }
  return expand([], schemas, [], conditional).filter((option) => option.kinds.length);
}
var MOST_OPTIONS, Option, CONDITIONAL, conditionalSchemas, isChoiceOfNames;
var init_option = __esm({
  "src/schema/option.ts"() {
    init_json();
    init_keywords();
    init_terms();
    MOST_OPTIONS = 200;
    Option = class {
      constructor(document, schemas, conditional) {
        this.document = document;
        this.schemas = schemas;
        this.parts = schemas.filter(isObject);
        const declaring = new Set(this.parts);
        const sometimes = [...conditional, ...this.parts.flatMap((part) => conditionalSchemas(part, document))];
        for (const schema2 of sometimes.filter(isObject))
          for (const reached of document.inPlace(schema2)) declaring.add(reached);
        this.declaring = [...declaring];
        document.budget.spend(declaring.size * 20);
        const [constant] = this.values("const");
        this.listed = constant === void 0 ? this.values("enum")[0] : [constant];
        this.kinds = schemas.includes(false) ? [] : KINDS2.filter((kind) => this.#admits(kind));
      }
      document;
      schemas;
      /** The values that it lists with `enum` or `const`, if it does. */
      listed;
      kinds;
      parts;
      /** `parts`, and those that apply only under a condition. All of these can declare properties. */
      declaring;
      /** The keyword's value in each part that has it. */
      values(keyword2) {
        return this.parts.map((part) => this.document.read(part, keyword2)).filter((value) => value !== void 0);
      }
      /** The first part with one of these keywords. */
      owner(keywords) {
        return this.parts.find((part) => keywords.some((keyword2) => Object.hasOwn(part, keyword2)));
      }
      keys(keyword2, parts = this.parts) {
        return [...new Set(parts.flatMap((part) => this.document.entries(part, keyword2).map(([key]) => key)))];
      }
      get required() {
        return this.values("required").flat();
      }
      get isWhole() {
        const isInteger = (type) => ![type].flat().includes("number");
        return this.values("type").some(isInteger) || !!this.listed?.every((v) => typeof v !== "number" || v % 1 === 0);
      }
      /** Whether its outline is known. If not, nothing can be said of its types and properties. */
      get isLegible() {
        const isMalformed = (part, key) => key in part && this.document.read(part, key) === void 0;
        const isBroken = (part) => this.document.target(part)?.doubt ?? ["type", "properties", "$ref"].some((key) => isMalformed(part, key));
        return this.schemas.every(isSchema) && !this.parts.some(isBroken);
      }
      #admits(kind) {
        const typed = this.parts.every((part) => {
          const type = this.document.read(part, "type") ?? kind;
          const has2 = (name2) => type === name2 || Array.isArray(type) && type.includes(name2);
          return has2(kind) || kind === "number" && has2("integer") || kind === "null" && part.nullable === true;
        });
        return typed && (this.listed?.some((value) => kindOf(value) === kind) ?? true);
      }
    };
    CONDITIONAL = ["if", "then", "else", "dependentSchemas", "dependencies"];
    conditionalSchemas = (part, document) => subschemas(part, CONDITIONAL).flatMap(({ schema: schema2, keyword: keyword2 }) => document.read(part, keyword2) ? [schema2] : []);
    isChoiceOfNames = (union) => Array.isArray(union) && union.length > 1 && union.every((member2) => isObject(member2) && Object.keys(member2).join() === "required");
  }
});

// src/schema/diff/values.ts
function typesOf({ options }) {
  return KINDS2.flatMap((kind) => {
    const admitting = options.filter(({ kinds }) => kinds.includes(kind));
    if (!admitting.length) return [];
    return kind === "number" && admitting.every(({ isWhole }) => isWhole) ? "integer" : kind;
  });
}
function typeEdits(site) {
  const { terms } = site;
  const types = both((when) => typesOf(site[when]));
  if (types.before.join() === types.after.join()) return [];
  const isToldByList = (when) => site[when].options.length > 0 && site[when].options.every(({ listed: listed2 }) => listed2) && site[opposite(when)].options.every(({ listed: listed2 }) => !listed2) && types[when].every((type) => types[opposite(when)].includes(type));
  if (isToldByList("before") || isToldByList("after")) return [];
  const only = both((when) => terms.or(types[opposite(when)].map((type) => terms.type(type))).not);
  const owners = both((when) => ownerAt(site[when], ["type", "enum", "const"]));
  return [{ change: { is: "type", ...types }, site, path: site.path, only, owners }];
}
function listEdits(site, evaluator) {
  const own = both((when) => {
    const other = site[opposite(when)];
    return listedAt(site[when]).filter(
      (value) => other.options.some(({ kinds }) => kinds.includes(kindOf(value))) && evaluator.holds(other.accepted, value) !== true && evaluator.holds(site[when].accepted, value) !== false
    );
  });
  if (!own.before.length && !own.after.length) return [];
  const only = both((when) => evaluator.terms.among(own[when]));
  const owners = both((when) => site[when].options.find(({ listed: listed2 }) => listed2)?.owner(["enum", "const"]));
  return [{ change: { is: "values", removed: own.before, added: own.after }, site, path: site.path, only, owners }];
}
function statementsOf(limit2, { parts }, { terms, accepting }) {
  const keywords = limit2.split(" ");
  const states = (value) => limit2 === CHOICE ? isChoiceOfNames(value) : value !== void 0;
  return parts.filter((part) => keywords.some((key) => states(part[key]))).map((part) => ({ part, term: terms.and(keywords.map((key) => accepting.keyword(part, key))) }));
}
function limitEdits(pair2, kinds) {
  const { site, path: path21, readings } = pair2;
  const { terms } = readings.before;
  const startsOrStopsListing = !pair2.before.listed !== !pair2.after.listed;
  const limits = [...kinds.flatMap((kind) => LIMITS2[kind] ?? []), ...GENERAL_LIMITS];
  return [...limits, ...startsOrStopsListing ? ["enum const"] : []].flatMap((limit2) => {
    const keywords = limit2.split(" ");
    const stated = both((when) => statementsOf(limit2, pair2[when], readings[when]));
    if (!stated.before.length && !stated.after.length) return [];
    const asked = both((when) => terms.and(stated[when].map(({ term }) => term)));
    if (asked.before === asked.after) return [];
    const owners = both((when) => {
      const kept = new Set(stated[opposite(when)].map(({ term }) => term));
      return stated[when].filter(({ term }) => !kept.has(term)).map(({ part }) => part);
    });
    const only = both(
      (when) => pair2[when].listed ? terms.never : terms.and([
        readings[when].written(pair2[when]),
        terms.or(
          kinds.map((kind) => terms.type(kind === "number" && pair2[opposite(when)].isWhole ? "integer" : kind))
        ),
        asked[opposite(when)].not
      ])
    );
    const values = both((when) => {
      if (limit2 === "enum const") return pair2[when].listed ? { enum: listedAt(site[when]) } : {};
      const entries = owners[when].flatMap((part) => Object.entries(part)).reverse();
      return Object.fromEntries(keywords.flatMap((keyword3) => entries.filter(([key]) => key === keyword3)));
    });
    const keyword2 = keywords.find((key) => key in values.after || key in values.before) ?? limit2;
    return [{ change: { is: "limit", keyword: keyword2, ...values }, site, path: path21, only, owners: both((when) => owners[when][0]) }];
  });
}
function optionEdit(site, reading, { when, option, kind, label }) {
  const { terms } = site;
  const names3 = kind === "object" ? namesOf(option) : [];
  const known = new Set(site[opposite(when)].options.flatMap(namesOf));
  const hasSiblings = site[when].options.filter(({ kinds }) => kinds.includes(kind)).length > 1;
  const change2 = {
    is: "option",
    added: when === "after",
    kind,
    label: label ?? (hasSiblings && names3.length ? `{${names3.join(", ")}}` : void 0),
    ownNames: names3.filter((name2) => !known.has(name2)),
    deprecated: isDeprecated2({ options: [option] })
  };
  const only = both(
    (version2) => version2 === when ? terms.and([terms.kind(kind), reading.written(option)]) : terms.never
  );
  const owners = both((version2) => site[version2].options[0]?.owner(["anyOf", "oneOf"]));
  return { change: change2, site, path: site.path, only, owners };
}
function leftoverEdit(site) {
  const outlines2 = both(
    (when) => site[when].options.map(
      ({ parts, document }) => parts.map(
        (part) => Object.keys(part).flatMap((keyword2) => {
          const value = document.read(part, keyword2);
          if (value === void 0 || ["allOf", "anyOf", "oneOf", "items"].includes(keyword2)) return [];
          return [[keyword2, keyword2 === "properties" ? Object.keys(value ?? {}) : value]];
        })
      )
    )
  );
  const owners = both((when) => site[when].options[0]?.owner(["type", "anyOf", "oneOf"]));
  return { change: { is: "other", ...outlines2 }, site, path: site.path, only: both(() => site.terms.always), owners };
}
var CHOICE, LIMITS2, GENERAL_LIMITS, ownerAt, listedAt;
var init_values = __esm({
  "src/schema/diff/values.ts"() {
    init_json();
    init_option();
    init_terms();
    init_edit();
    init_properties();
    CHOICE = "anyOf oneOf";
    LIMITS2 = {
      number: ["minimum exclusiveMinimum", "maximum exclusiveMaximum", "multipleOf"],
      string: ["minLength", "maxLength", "pattern"],
      array: ["minItems", "maxItems", "uniqueItems", "unevaluatedItems", "contains minContains maxContains"],
      object: [
        "minProperties",
        "maxProperties",
        "propertyNames",
        "dependentRequired dependentSchemas dependencies",
        CHOICE
      ]
    };
    GENERAL_LIMITS = ["not", "if then else"];
    ownerAt = ({ options }, keywords) => options.length > 1 ? options[0]?.owner(["anyOf", "oneOf"]) : options[0]?.owner(keywords);
    listedAt = ({ options }) => [
      ...new Map(options.flatMap(({ listed: listed2 = [] }) => listed2).map((value) => [stableText(value), value])).values()
    ];
  }
});

// src/schema/diff/walk.ts
var STEPS2, Walk, MEMBER_KEYWORDS, shapesMembers;
var init_walk = __esm({
  "src/schema/diff/walk.ts"() {
    init_json();
    init_path();
    init_terms();
    init_edit();
    init_notes();
    init_pairing();
    init_properties();
    init_values();
    STEPS2 = 6e5;
    Walk = class {
      constructor(readings, solver) {
        this.readings = readings;
        this.solver = solver;
        this.root = {
          ...both((when) => readings[when].root),
          terms: solver.terms,
          path: "",
          holders: [],
          embed: (term) => term
        };
        this.whole = leftoverEdit(this.root);
        this.#queue.push(this.root);
        const visitAll = () => {
          for (const site of this.#queue) this.#visit(site);
          return true;
        };
        this.isComplete = solver.terms.budget.attempt(STEPS2, visitAll, false);
      }
      readings;
      solver;
      root;
      #queue = [];
      edits = [];
      /** Outermost first. */
      unions = [];
      /** False when the schemas were too large to walk to the end. */
      isComplete;
      /** An edit that stands for anything which the others miss. */
      whole;
      /** The same for each site inside, innermost first. */
      leftovers = [];
      /** The inside of a pair of options is walked once, however often it is used. */
      #entered = /* @__PURE__ */ new Map();
      #visit(site) {
        site.terms.budget.spend(200);
        const isLegible = [...site.before.options, ...site.after.options].every((option) => option.isLegible);
        if (isLegible) this.edits.push(...typeEdits(site), ...listEdits(site, this.solver));
        const pairs = isLegible ? this.#pairs(site) : [];
        const [before, after] = [site.before.options[0], site.after.options[0]];
        const noted = pairs.filter(({ kinds }) => kinds.join() !== "null").map(({ pair: pair2 }) => pair2);
        if (!noted.length && before && after) noted.push({ before, after, site, path: site.path, readings: this.readings });
        this.edits.push(...noted.flatMap(noteEdits));
        for (const { pair: pair2, kinds, unpaired } of pairs) {
          this.edits.push(...limitEdits(pair2, kinds));
          this.#enter(pair2, kinds, unpaired);
        }
        if (site !== this.root) this.leftovers.unshift(leftoverEdit(site));
      }
      /** Pairs the options of each kind, and records those that came or went. */
      #pairs(site) {
        const found2 = [];
        for (const kind of KINDS2) {
          const options = both((when) => site[when].options.filter(({ kinds }) => kinds.includes(kind)));
          if (!options.before.length || !options.after.length) continue;
          const { pairs, ...unpaired } = matchOptions(kind, options, this.readings);
          const labels = both((when) => labelsOf(kind === "object" ? options[when] : [], this.readings[when]));
          for (const when of ["before", "after"])
            for (const option of unpaired[when].filter(({ listed: listed2 }) => !listed2))
              this.edits.push(
                optionEdit(site, this.readings[when], { when, option, kind, label: labels[when].get(option) })
              );
          const optionPaths = [...labels.before.values()].map((label) => optionPath(site.path, label));
          if (optionPaths.length && !optionPaths.includes(site.path) && !unpaired.before.length && !unpaired.after.length)
            this.unions.push({ path: site.path, optionPaths });
          for (const { before, after } of pairs) {
            const same = found2.find(({ pair: pair2 }) => pair2.before === before && pair2.after === after);
            const path21 = optionPath(site.path, labels.before.get(before) ?? labels.after.get(after));
            if (same) same.kinds.push(kind);
            else found2.push({ pair: { before, after, site, path: path21, readings: this.readings }, kinds: [kind], unpaired });
          }
        }
        return found2;
      }
      #enter(pair2, kinds, unpaired) {
        const { readings, site } = pair2;
        const shaping = both((when) => pair2[when].parts.filter((part) => shapesMembers(part)));
        if (pair2.before.listed ?? pair2.after.listed) return;
        const key = `${readings.before.keyOf(shaping.before)} ${readings.after.keyOf(shaping.after)} ${kinds.join()}`;
        const known = this.#entered.get(key);
        if (known) return void known.holders.push(site);
        const inner = { ...pair2, site: { ...site, holders: [site] } };
        this.#entered.set(key, inner.site);
        if (kinds.includes("object")) this.#enterObject(inner, unpaired);
        if (kinds.includes("array")) this.#enterArray(inner);
      }
      #enterObject(pair2, unpaired) {
        const { terms } = this.solver;
        const { readings, path: path21 } = pair2;
        this.edits.push(...propertyEdits(pair2, unpaired), ...stanceEdits(pair2));
        const shared2 = (keys) => {
          const kept = new Set(keys(pair2.after));
          return keys(pair2.before).filter((key) => kept.has(key));
        };
        for (const name2 of shared2(namesOf)) {
          const places = both((when) => readings[when].property(pair2[when], name2));
          this.#descend(pair2, propertyPath(path21, name2), places, (term) => terms.property(name2, term));
        }
        for (const pattern of shared2((option) => option.keys("patternProperties"))) {
          const places = both((when) => readings[when].matchingProperties(pair2[when], pattern));
          this.#descend(
            pair2,
            propertyPath(path21, `/${pattern}/`),
            places,
            (term) => terms.entry(terms.match(pattern), term)
          );
        }
        if (readings.before.stance(pair2.before) === "closed" || readings.after.stance(pair2.after) === "closed") return;
        const others = both((when) => readings[when].otherProperties(pair2[when]));
        this.#descend(pair2, propertyPath(path21, "*"), others, (term) => terms.entry(undeclaredKeys(pair2), term));
      }
      #enterArray(pair2) {
        const { terms } = this.solver;
        const { readings, path: path21 } = pair2;
        const length = Math.max(readings.before.tupleLength(pair2.before), readings.after.tupleLength(pair2.after));
        const at2 = (index) => both((when) => readings[when].item(pair2[when], index));
        for (let index = 0; index < length; index++)
          this.#descend(pair2, itemPath(path21, index), at2(index), (term) => terms.item(index, term));
        this.#descend(pair2, itemPath(path21), at2(Infinity), (term) => terms.items(length, term));
      }
      #descend(pair2, path21, places, hold) {
        const { schemas } = places.before;
        if (sameJson(schemas, places.after.schemas) && !JSON.stringify(schemas).includes('"$ref"')) return;
        const { site } = pair2;
        const embed = (term, when) => site.embed(apart(site, when, hold(term), pair2), when);
        this.#queue.push({ ...places, terms: site.terms, path: path21, holders: [site], embed });
      }
    };
    MEMBER_KEYWORDS = /^(required|type)$|properties|items/i;
    shapesMembers = (part) => Object.keys(part).some((key) => MEMBER_KEYWORDS.test(key));
  }
});

// src/schema/formats.ts
function patternsSpelling(format, nodes, patterns) {
  const samples = [...format.samples, ...format.long ? [format.long] : []];
  return nodes.flatMap((node2) => formatOf(node2) === format ? textField(node2, "pattern") ?? [] : []).filter((pattern) => samples.every((sample) => patterns.test(pattern, sample)));
}
var URI, EMAIL, UUID, BASE64, FORMATS, formatOf;
var init_formats = __esm({
  "src/schema/formats.ts"() {
    init_json();
    URI = {
      samples: ["https://example.com/", "http://localhost:8080/a?b=c", "file:///tmp/a.txt", "s3://bucket/a.txt"],
      long: "https://example.com/".padEnd(2100, "x"),
      shortest: 2
    };
    EMAIL = {
      samples: ["user@example.com", "First.Last+tag2@mail.example.org", "a@example.co.uk", "j_doe-2@my-company.io"],
      variants: ["o'brien@example.com"],
      long: `${"x".repeat(60)}@${"x".repeat(60)}.example.com`,
      shortest: 3
    };
    UUID = {
      samples: ["123e4567-e89b-42d3-a456-426614174000", "C232AB00-9414-11EC-B3C8-9F6BDECED846"],
      variants: ["017f22e2-79b0-7cc3-98c4-dc0c0c07398f", "00000000-0000-0000-0000-000000000000"],
      shortest: 36,
      longest: 36
    };
    BASE64 = { samples: ["aGk=", "aGV5", "+/8="], shortest: 0 };
    FORMATS = new Map(
      Object.entries({
        uri: URI,
        url: URI,
        iri: URI,
        "uri-reference": { samples: ["https://example.com/", "../a#b"], shortest: 0 },
        email: EMAIL,
        "idn-email": EMAIL,
        uuid: UUID,
        guid: UUID,
        "date-time": {
          samples: ["2026-01-02T03:04:05Z", "1999-12-31T23:59:59.123Z", "1896-02-29T12:00:00Z"],
          variants: ["2026-01-02T03:04:05+01:00"],
          shortest: 20
        },
        date: { samples: ["2026-01-02", "1999-12-31", "1896-02-29"], shortest: 10, longest: 10 },
        time: { samples: ["03:04:05", "23:59:59"], variants: ["03:04:05Z", "03:04:05+01:00"], shortest: 5 },
        duration: { samples: ["P1D", "PT1H30M"], shortest: 3 },
        hostname: { samples: ["example.com", "a-1.example.org"], shortest: 1, longest: 253 },
        ipv4: { samples: ["192.0.2.1", "10.0.0.255"], shortest: 7, longest: 15 },
        ipv6: { samples: ["2001:db8::1", "::1"], shortest: 2, longest: 45 },
        byte: BASE64,
        base64: BASE64,
        "json-pointer": { samples: ["/a", "/a/0"], shortest: 0 },
        json: { samples: ["{}", "[1]", '"a"'], shortest: 1 }
      })
    );
    formatOf = (node2) => FORMATS.get(textField(node2, "format") ?? textField(node2, "contentEncoding") ?? "");
  }
});

// src/schema/union.ts
function listOf2(term) {
  const lists = conjuncts(term).flatMap(({ atom, negated }) => atom?.is === "among" && !negated ? [atom.values] : []);
  const [shortest] = lists.sort((a, b) => a.size - b.size);
  return shortest && [...shortest];
}
function constantsOf(term) {
  const atoms = conjuncts(term).map(({ atom, negated }) => negated ? void 0 : atom);
  if (!atoms.every((atom) => atom?.is === "among" || atom?.is === "kind")) return void 0;
  return listOf2(term)?.filter(
    (value) => atoms.every((atom) => atom.is === "kind" ? atom.kind === kindOf(value) : atom.values.has(value))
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
function oneOf2(terms, options) {
  const groups2 = /* @__PURE__ */ new Map();
  const others = options.filter((option) => {
    for (const { name: name2, values } of marksOf(terms, option)) {
      const { taken, members } = remember(groups2, name2, () => ({ taken: /* @__PURE__ */ new Set(), members: [] }));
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
var SIZED, Compiler;
var init_compile = __esm({
  "src/schema/compile.ts"() {
    init_json();
    init_keywords();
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
            return t.and(Object.keys(schema2).map((keyword2) => this.keyword(schema2, keyword2)));
          } finally {
            this.#underWay.delete(schema2);
          }
        });
      }
      /** What one keyword asks. One that modifies another, as `then` does `if`, counts as part of that other. */
      keyword(node2, keyword2) {
        const t = this.terms;
        const value = field(node2, keyword2);
        const isWellFormed2 = ASSERTIONS[this.document.dialect].get(keyword2);
        if (value === void 0 || !isWellFormed2) return t.always;
        if (!isWellFormed2(value)) return t.opaque({ problem: "invalid", keyword: keyword2, value });
        return this.#scalar(node2, keyword2, value) ?? this.#array(node2, keyword2, value) ?? this.#object(node2, keyword2, value) ?? this.#combined(node2, keyword2, value) ?? t.always;
      }
      /** The keys that these schemas name, or match with a pattern. */
      declaredKeys(nodes) {
        const keys = (keyword2) => nodes.flatMap((node2) => this.document.entries(node2, keyword2)).map(([key]) => key);
        const t = this.terms;
        return t.or([t.among(keys("properties")), ...keys("patternProperties").map((pattern) => t.match(pattern))]);
      }
      #scalar(node2, keyword2, value) {
        const t = this.terms;
        const limit2 = Number(typeof value === "number" && value);
        switch (keyword2) {
          case "type": {
            const types = [value, node2.nullable === true ? "null" : []].flat();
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
        const sized = /^m(in|ax)[A-Z]/.test(keyword2) && SIZED[keyword2.slice(3)];
        if (!sized) return void 0;
        return keyword2.startsWith("min") ? t.when(sized, t.size(sized, limit2)) : t.size(sized, limit2 + 1).not;
      }
      #array(node2, keyword2, value) {
        const { terms: t, document } = this;
        switch (keyword2) {
          case "items":
          case "prefixItems": {
            const { first, others = true } = document.itemsOf(node2);
            const leading = first.map((schema2, index) => t.item(index, this.term(schema2).not).not);
            return t.and([...leading, t.items(first.length, this.term(others).not).not]);
          }
          case "contains": {
            const atLeast2 = (count2) => t.items(0, this.#strict.term(value), Number(count2));
            const most = document.read(node2, "maxContains");
            const enough = t.when("array", atLeast2(document.read(node2, "minContains") ?? 1));
            return most === void 0 ? enough : t.and([enough, atLeast2(Number(most) + 1).not]);
          }
          case "uniqueItems":
            return value ? t.repeats().not : t.always;
          case "unevaluatedItems":
            return this.#unevaluated(node2, keyword2, "array", this.term(value));
        }
        return void 0;
      }
      #object(node2, keyword2, value) {
        const t = this.terms;
        const each = (rule) => t.and(this.document.entries(node2, keyword2).map(([key, item]) => rule(key, item)));
        const present = (names3) => t.and(names3.map((name2) => t.property(name2)));
        const others = () => this.tolerant && isFalse(value) ? t.always : this.term(value);
        switch (keyword2) {
          case "required":
            return t.and(value.map((name2) => t.when("object", present([name2]))));
          case "properties":
            return each((name2, schema2) => t.property(name2, this.term(schema2).not).not);
          case "patternProperties":
            return each((pattern, schema2) => t.entry(t.match(pattern), this.term(schema2).not).not);
          case "additionalProperties":
            return t.entry(this.declaredKeys([node2]).not, others().not).not;
          case "unevaluatedProperties":
            return this.#unevaluated(node2, keyword2, "object", others());
          case "propertyNames":
            return this.term(value) === t.kind("string") ? t.always : t.entry(this.term(value).not).not;
          case "dependencies":
          case "dependentRequired":
          case "dependentSchemas":
            return each((name2, then) => t.implies(t.property(name2), Array.isArray(then) ? present(then) : this.term(then)));
        }
        return void 0;
      }
      #combined(node2, keyword2, value) {
        const { terms: t, document } = this;
        const options = () => value.map((schema2) => this.term(schema2));
        switch (keyword2) {
          case "allOf":
            return t.and(options());
          case "anyOf":
            return anyOf(t, options());
          case "oneOf":
            return (this.tolerant ? anyOf : oneOf2)(t, options());
          case "not":
            return this.#strict.term(value).not;
          case "if": {
            const condition = this.#strict.term(value);
            const branch = (name2) => this.term(document.read(node2, name2) ?? true);
            return t.and([t.implies(condition, branch("then")), t.implies(condition.not, branch("else"))]);
          }
          case "$ref": {
            const target = document.target(node2);
            return target && (target.doubt ? t.opaque(target.doubt) : this.term(target.schema));
          }
          case "$dynamicRef":
          case "$recursiveRef":
            return t.opaque({ problem: "unsupported", keyword: keyword2 }, [value, stableText(document.root)]);
        }
        return void 0;
      }
      /** Exact where the same members count as evaluated whatever the value. Otherwise opaque. */
      #unevaluated(node2, keyword2, kind, others) {
        const { terms: t, document } = this;
        if (others === t.always) return others;
        const parts = [...document.inPlace(node2)];
        const keywordsOf3 = (part) => Object.keys(part).filter((key) => document.read(part, key) !== void 0 && (part !== node2 || key !== keyword2));
        const uses2 = (pattern) => parts.some((part) => keywordsOf3(part).some((key) => pattern.test(key)));
        if (!uses2(/^(anyOf|oneOf|not|if|contains|depend(encies|entSchemas)|\$dynamicRef|\$recursiveRef)$/)) {
          if (uses2(kind === "object" ? /^(additional|unevaluated)Properties$/ : /^(items|unevaluatedItems)$/))
            return t.always;
          const evaluated = Math.max(...parts.map((part) => document.itemsOf(part).first.length));
          return (kind === "object" ? t.entry(this.declaredKeys(parts).not, others.not) : t.items(evaluated, others.not)).not;
        }
        const context = parts.map((part) => [
          this.declaredKeys([part]).id,
          document.itemsOf(part).first.length,
          keywordsOf3(part).map((key) => [
            key,
            key.startsWith("unevaluated") ? stableText(part) : this.#strict.keyword(part, key).id
          ])
        ]);
        return t.when(kind, t.opaque({ problem: "unsupported", keyword: keyword2 }, [others.id, context]));
      }
    };
  }
});

// src/schema/reading.ts
var Reading, OTHERS, defined, demandedNames, examplesOf;
var init_reading = __esm({
  "src/schema/reading.ts"() {
    init_json();
    init_compile();
    init_formats();
    init_keywords();
    init_memo();
    init_option();
    init_union();
    Reading = class {
      constructor(document, terms, habits) {
        this.document = document;
        this.terms = terms;
        this.habits = habits;
        this.strict = new Compiler(document, terms);
        this.accepting = habits.tolerant ? new Compiler(document, terms, this.strict) : this.strict;
        this.root = this.#place(habits.tolerant ? [document.root] : [document.root, { type: "object" }], []);
      }
      document;
      terms;
      habits;
      root;
      strict;
      accepting;
      #places = /* @__PURE__ */ new Map();
      #written = /* @__PURE__ */ new Map();
      #ids = /* @__PURE__ */ new Map();
      /** Tells lists of schemas apart by identity. */
      keyOf(schemas) {
        return schemas.map((schema2) => remember(this.#ids, schema2, () => this.#ids.size)).join();
      }
      property(option, name2) {
        const named2 = (part) => [
          ...defined(field(this.document.read(part, "properties"), name2)),
          ...this.document.entries(part, "patternProperties").flatMap(([pattern, schema2]) => this.terms.patterns.test(pattern, name2) ? [schema2] : [])
        ];
        if (!option.declaring.some((part) => named2(part).length)) return this.otherProperties(option);
        return this.#member(
          option,
          (part) => named2(part).length ? named2(part) : this.#others(part, "additionalProperties")
        );
      }
      matchingProperties(option, pattern) {
        return this.#member(option, (part) => defined(field(this.document.read(part, "patternProperties"), pattern)));
      }
      otherProperties(option) {
        return this.#member(option, (part) => OTHERS.flatMap((keyword2) => this.#others(part, keyword2)));
      }
      /** The item at this index; `Infinity` stands for those after a tuple's own. */
      item(option, index) {
        return this.#member(option, (part) => {
          const { first, others } = this.document.itemsOf(part);
          return defined(index < first.length ? first[index] : others);
        });
      }
      tupleLength(option) {
        return Math.max(0, ...option.parts.map((part) => this.document.itemsOf(part).first.length));
      }
      /** Free-form is a map, or a nested object that declares nothing. Merely allowing other properties is open. */
      stance(option) {
        const others = OTHERS.flatMap((keyword2) => option.values(keyword2));
        if (others.some(isFalse)) return "closed";
        if (this.strict.all(others) !== this.terms.always) return "free-form";
        if (option.keys("properties", option.declaring).length) return "open";
        const isMap3 = option.owner(["propertyNames", "patternProperties", "minProperties"]);
        return isMap3 || !this.root.options.includes(option) ? "free-form" : "open";
      }
      /** The values that someone who has chosen this option would write. */
      written(option) {
        return remember(
          this.#written,
          option,
          () => this.terms.and([
            this.strict.all(option.schemas),
            ...option.kinds.includes("string") ? this.#formatted(option) : [],
            ...option.kinds.includes("array") && !option.listed ? this.#writtenItems(option) : [],
            ...option.kinds.includes("object") && !option.listed ? this.#writtenProperties(option) : []
          ])
        );
      }
      #others(part, keyword2) {
        return defined(this.document.read(part, keyword2)).filter((schema2) => !isFalse(schema2) || !this.habits.tolerant);
      }
      #member(option, pick) {
        this.terms.budget.spend(10 + option.declaring.length * 5);
        return this.#place(option.parts.flatMap(pick), option.declaring.slice(option.parts.length).flatMap(pick));
      }
      #place(all2, sometimes) {
        const [schemas, conditional] = [[...new Set(all2)], [...new Set(sometimes)]];
        return remember(this.#places, `${this.keyOf(schemas)} ${this.keyOf(conditional)}`, () => {
          const t = this.terms;
          let options;
          const expand = () => options ??= optionsOf(this.document, schemas, conditional);
          const written = () => t.and([
            this.strict.all(schemas),
            t.hint(expand().flatMap(examplesOf)),
            anyOf(
              t,
              expand().map((o) => this.written(o))
            )
          ]);
          const bare = schemas.map((schema2) => this.document.bare(schema2));
          const shared2 = bare.some((schema2, index) => schema2 !== schemas[index]) ? this.#place(bare, conditional) : void 0;
          return {
            schemas,
            get options() {
              return expand();
            },
            accepted: this.accepting.all(schemas),
            written: shared2?.written ?? (schemas.length || conditional.length ? t.deferred(written) : t.always)
          };
        });
      }
      #formatted(option) {
        const t = this.terms;
        return option.parts.flatMap((part) => {
          const format = formatOf(part);
          if (!format || option.listed) return [];
          const patterns = this.habits.impliedPatterns(format).map((pattern) => t.match(pattern));
          const tooLong = format.longest ? t.size("string", format.longest + 1) : t.never;
          const variants = option.owner(["pattern"]) ? t.among(format.variants ?? []) : t.never;
          return t.when("string", t.or([t.and([t.size("string", format.shortest), tooLong.not, ...patterns]), variants]));
        });
      }
      #writtenItems(option) {
        const t = this.terms;
        const length = this.tupleLength(option);
        const leading = Array.from({ length }, (_, index) => t.item(index, this.item(option, index).written.not).not);
        return [...leading, t.items(length, this.item(option, Infinity).written.not).not];
      }
      #writtenProperties(option) {
        const t = this.terms;
        const names3 = option.keys("properties", option.declaring);
        const unnamed = t.among(names3).not;
        const undeclared2 = this.strict.declaredKeys(option.declaring).not;
        const demanded = t.among(option.declaring.flatMap((part) => demandedNames(part, this.document)));
        return [
          ...names3.map((name2) => t.property(name2, this.property(option, name2).written.not).not),
          ...option.keys("patternProperties").map((key) => t.entry(t.and([unnamed, t.match(key)]), this.matchingProperties(option, key).written.not).not),
          this.stance(option) === "free-form" ? t.entry(undeclared2, this.otherProperties(option).written.not).not : t.entry(t.and([undeclared2, demanded.not])).not
        ];
      }
    };
    OTHERS = ["additionalProperties", "unevaluatedProperties"];
    defined = (value) => value === void 0 ? [] : [value];
    demandedNames = (part, document) => [
      ...document.list(part, "required"),
      ...["dependencies", "dependentRequired", "dependentSchemas"].flatMap((keyword2) => document.entries(part, keyword2)).flatMap(([name2, then]) => [name2, ...Array.isArray(then) ? then : []])
    ];
    examplesOf = ({ parts }) => [
      ...parts.flatMap(({ examples }) => Array.isArray(examples) ? examples : []),
      ...parts.flatMap((part) => defined(part.default)),
      ...parts.map(formatOf).flatMap((format) => [...format?.samples ?? [], ...format?.variants ?? []])
    ].filter((value) => !isObject(value));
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
  const indexes = [...facts.asserted("item"), ...facts.denied("item")].map(({ index }) => index + 1);
  return Math.max(0, ...indexes, ...[...facts.asserted("items"), ...facts.denied("items")].map(({ from }) => from));
}
function slotAt(index, facts, { terms }) {
  return terms.and([
    ...facts.asserted("item").flatMap((atom) => atom.index === index ? [atom.value] : []),
    ...facts.denied("item").flatMap((atom) => atom.index === index ? [atom.value.not] : []),
    ...facts.denied("items").flatMap((atom) => atom.least === 1 && atom.from <= index ? [atom.value.not] : [])
  ]);
}
function plan(facts, search2) {
  const sizes = facts.sizes();
  const least = Math.max(sizes.least, ...facts.asserted("item").map(({ index }) => index + 1));
  const tail2 = Math.max(least, tailOf(facts));
  const needs = facts.asserted("items");
  const counters = [...needs, ...facts.denied("items").filter((atom) => atom.least > 1)];
  function fillings({ length, counts }) {
    const possible = ({ term }) => search2.solve(term) !== void 0;
    let ways = [{ term: slotAt(length, facts, search2), counts }].filter(possible);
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
      const key = `${Math.min(draft.length + 1, tail2)} ${counts.join()}`;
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
      const tooFewValues = tailOf(facts) === 0 && slots.every((other) => other === slotAt(0, facts, search2));
      return tooFewValues ? void 0 : search2.guess("uniqueItems", items);
    }
    items.push(item);
  }
  return items;
}
function withRepeat(facts, search2) {
  const { terms } = search2;
  const fill3 = (slots) => slots?.map((slot) => search2.solve(slot) ?? null);
  let guess;
  for (let second = 1; second < Math.min(tailOf(facts) + 2, facts.sizes().most); second++) {
    for (let first = 0; first < second; first++) {
      const shared2 = terms.and([slotAt(first, facts, search2), slotAt(second, facts, search2)]);
      const value = search2.solve(shared2);
      if (value === void 0) continue;
      const pinned = (term) => plan(facts.with([terms.item(first, term), terms.item(second, term)]), search2);
      const items = fill3(pinned(terms.among([value])));
      if (items) return items;
      guess ??= fill3(pinned(shared2));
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
    Facts = class _Facts {
      constructor(literals) {
        this.literals = literals;
      }
      literals;
      with(literals) {
        return new _Facts([...this.literals, ...literals]);
      }
      asserted(is) {
        return this.#atoms(is, false);
      }
      denied(is) {
        return this.#atoms(is, true);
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
        return this.literals.filter((l) => l.negated === negated && l.atom?.is === is).map((l) => l.atom);
      }
    };
  }
});

// src/schema/search/number.ts
function gridOf(facts) {
  const required2 = facts.asserted("multiple").map(({ of }) => of);
  const forbidden = facts.denied("multiple").map(({ of }) => of);
  const scale = 10 ** Math.max(0, ...[...required2, ...forbidden].map(decimals));
  const whole = (value) => Math.round(value * scale);
  if (!required2.length || ![...required2, ...forbidden].map(whole).every(Number.isSafeInteger)) return void 0;
  const step2 = required2.map(whole).reduce((a, b) => a / commonDivisor(a, b) * b);
  if (!Number.isSafeInteger(step2)) return void 0;
  return { step: step2 / scale, isEmpty: forbidden.some((of) => step2 % whole(of) === 0) };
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
      for (const step2 of grid ? [grid.step] : FREE_STEPS) {
        const [first, last] = [Math.floor(low / step2), Math.ceil(high / step2)];
        const start = Math.min(Math.max(1, first), last);
        const scale = 10 ** decimals(step2);
        for (let distance2 = 0; distance2 <= tries; distance2++) {
          const factors = [start + distance2, start - distance2].filter((factor) => factor >= first && factor <= last);
          const found2 = factors.map((factor) => factor * Math.round(step2 * scale) / scale + 0).find(allowed);
          if (found2 !== void 0) return found2;
        }
        if (grid && last - first <= tries && Number.isSafeInteger(start * Math.round(step2 * scale))) return void 0;
      }
      return [(low + high) / 2, low * 2, high * 2].find(allowed) ?? search2.guess("multipleOf", 1);
    };
    commonDivisor = (a, b) => b ? commonDivisor(b, a % b) : a;
  }
});

// src/schema/search/object.ts
function slotFor(name2, facts, search2) {
  search2.terms.budget.spend(facts.literals.length >> 3);
  const named2 = facts.denied("property").filter((atom) => atom.name === name2);
  const matched = facts.denied("entry").filter(({ key }) => search2.holds(key, name2) === true);
  return search2.terms.and([...named2, ...matched].map(({ value }) => value.not));
}
function meet(need, draft, facts, search2) {
  const { terms } = search2;
  const hasRoom = draft.size < facts.sizes().most;
  const names3 = [.../* @__PURE__ */ new Set([...draft.keys(), ...hasRoom ? facts.denied("property").map(({ name: name2 }) => name2) : []])];
  for (const name2 of names3.filter((name3) => search2.holds(need.key, name3) !== false)) {
    const slot = terms.and([draft.get(name2) ?? slotFor(name2, facts, search2), need.value]);
    if (search2.solve(slot) === void 0) continue;
    draft.set(name2, slot);
    return true;
  }
  const key = terms.and([terms.kind("string"), need.key, terms.among(names3).not, terms.hint(["key"])]);
  const fresh = hasRoom && freshProperty({ key, value: need.value }, facts.denied("entry"), search2);
  if (fresh) draft.set(fresh.name, fresh.slot);
  return Boolean(fresh);
}
function freshProperty(need, [ban, ...bans], search2) {
  const name2 = search2.solve(need.key);
  if (typeof name2 !== "string" || search2.solve(need.value) === void 0) return void 0;
  if (!ban) return { name: name2, slot: need.value };
  return freshProperty({ ...need, value: search2.terms.and([need.value, ban.value.not]) }, bans, search2) ?? freshProperty({ ...need, key: search2.terms.and([need.key, ban.key.not]) }, bans, search2);
}
var buildObject, fill;
var init_object = __esm({
  "src/schema/search/object.ts"() {
    buildObject = (facts, search2) => {
      const { terms } = search2;
      const { least, most } = facts.sizes();
      const required2 = /* @__PURE__ */ new Map();
      for (const { name: name2, value } of facts.asserted("property"))
        required2.set(name2, terms.and([required2.get(name2) ?? slotFor(name2, facts, search2), value]));
      if (Math.max(least, required2.size) > most) return void 0;
      if ([...required2.values()].some((slot) => search2.solve(slot) === void 0)) return void 0;
      const draft = new Map(required2);
      for (const need of facts.asserted("entry")) {
        if (meet(need, draft, facts, search2)) continue;
        return meet(need, new Map(required2), facts, search2) ? search2.guess("additionalProperties", fill(draft, search2)) : void 0;
      }
      while (draft.size < least) {
        const another = { key: terms.among([...draft.keys()]).not, value: terms.always };
        const size = draft.size;
        if (!meet(another, draft, facts, search2)) return void 0;
        if (draft.size === size) return search2.guess("minProperties", fill(draft, search2));
      }
      return fill(draft, search2);
    };
    fill = (draft, search2) => Object.fromEntries([...draft].map(([name2, slot]) => [name2, search2.solve(slot) ?? null]));
  }
});

// src/schema/search/string.ts
function plainText(length, excluded) {
  for (let attempt = 0; ; attempt++) {
    const last = "xyzabcdefghijklmnopqrstuvw"[attempt] ?? String.fromCodePoint(65536 + attempt);
    const text4 = last.padStart(length - 1 + last.length, "x");
    if (!excluded.has(text4)) return text4;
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
      const plain2 = plainText(Math.max(1, least), new Set(excluded));
      const hints2 = facts.asserted("hint").flatMap(({ values }) => values.filter((value) => typeof value === "string"));
      const stretched = [least, ...STRETCHES.filter((length) => length > least)].flatMap(
        (length) => hints2.map((hint3) => hint3.padEnd(length, "x"))
      );
      const easy = [...stretched, plain2].find((text4) => facts.allow(text4, search2));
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
      if (found2 === null) return search2.guess("pattern", plain2);
      return found2 ?? (facts.allow("", search2) ? "" : void 0);
    };
  }
});

// src/schema/search/solver.ts
function settle({ atom, negated }, kind) {
  if (atom?.kind && atom.kind !== kind) return negated;
  return atom?.is === "kind" ? !negated : void 0;
}
var BUILDERS, FINITE, STEPS3, Solver;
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
    STEPS3 = 6e5;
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
        return this.terms.budget.attempt(STEPS3, search2, { doubt: { problem: "too-complex" } });
      }
      guess(keyword2, value) {
        this.#obstacle = keyword2;
        return value;
      }
      solve(goal) {
        if (this.#answers.has(goal)) return this.#answers.get(goal);
        if (this.#open.has(goal)) return void this.#open.set(goal, true);
        const mark2 = this.#emptied.length;
        this.#open.set(goal, false);
        let isEmpty = false;
        try {
          const start = { assumed: /* @__PURE__ */ new Set(), literals: [], choices: [] };
          const value = this.#best(goal, KINDS2, (kind) => this.#explore(goal, kind, start, goal));
          isEmpty = value === void 0;
          this.#answers.set(goal, value);
          if (isEmpty) this.#emptied.push(goal);
          return value;
        } finally {
          if (!isEmpty && this.#open.get(goal)) for (const term of this.#emptied.splice(mark2)) this.#answers.delete(term);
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

// src/schema/compare.ts
function compareSchemas(side, before, after) {
  const undecided2 = (doubt) => [
    { change: { is: "other", before: [before], after: [after] }, path: "", harm: { doubt }, eases: false }
  ];
  if (!isObject(before) || !isObject(after))
    return undecided2({ problem: "invalid", value: isObject(after) ? before : after });
  const terms = new Terms(new Budget());
  const compare2 = () => new Judge(walkBoth(side, { before, after }, terms), side === "input" ? "before" : "after").differences();
  try {
    return terms.budget.attempt(STEPS4, compare2, void 0) ?? undecided2({ problem: "too-complex" });
  } catch (error2) {
    return undecided2({ problem: "fault", value: String(error2) });
  }
}
function walkBoth(side, schemas, terms) {
  const documents = both((when) => new SchemaDocument(schemas[when], terms.budget));
  const implied = /* @__PURE__ */ new Map();
  const impliedPatterns = (format) => remember(
    implied,
    format,
    () => patternsSpelling(format, [...documents.before.used(), ...documents.after.used()], terms.patterns)
  );
  const habits = { tolerant: side === "output", impliedPatterns };
  return new Walk(
    both((when) => new Reading(documents[when], terms, habits)),
    new Solver(terms)
  );
}
var STEPS4;
var init_compare = __esm({
  "src/schema/compare.ts"() {
    init_json();
    init_budget();
    init_edit();
    init_judge2();
    init_walk();
    init_document();
    init_formats();
    init_memo();
    init_reading();
    init_solver();
    init_terms();
    STEPS4 = 2e6;
  }
});

// src/rules/schemas/wording.ts
function placeOf(side, path21) {
  if (side === "input") return path21 ? code(path21) : "The input";
  return path21 ? `${code(path21)} in the result` : "The result";
}
function typeList(types) {
  if (types.length === KINDS2.length && types.includes("number")) return "anything";
  const named2 = types.map((type) => type === "null" ? type : `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`);
  return listed(named2, KINDS2.length, "or") || "nothing";
}
function limitPhrase({ keyword: keyword2, before, after }) {
  if (Array.isArray(after.enum)) return `is now limited to ${valueList(after.enum, "or")}`;
  if (Array.isArray(before.enum)) return `is no longer limited to ${valueList(before.enum, "or")}`;
  const edited2 = Object.entries(before).filter(([key, value]) => !sameJson(value, after[key]));
  const [was, now] = [Object.fromEntries(edited2), after].map(limitText);
  if (!now) return `no longer has ${was}`;
  if (now === limitText(before)) return `has a different ${code(keyword2)}`;
  return `now has ${now}${was ? ` (was ${was})` : ""}`;
}
function undecided(place, { problem, keyword: keyword2, value }) {
  const culprit = `${code(keyword2 ?? "schema")}${value === void 0 ? "" : ` ${literal(value)}`}`;
  const byHand = "Check by hand that existing clients still work.";
  const reasons = {
    invalid: [
      keyword2 ? `${culprit} is not valid JSON Schema` : `${literal(value)} is not a schema object`,
      "Correct it, if it is in the new version."
    ],
    dangling: [
      `${culprit} points at nothing`,
      "Add the definition or correct the reference, if it is in the new version."
    ],
    remote: [`${culprit} points outside the schema, and is never fetched`, "Put the definition under `$defs`."],
    circular: [
      `${culprit} leads back to itself`,
      "Break the cycle: a schema may refer to itself only inside a property or an item."
    ],
    unsupported: [`${culprit} is beyond what can be decided`, byHand],
    "too-complex": [`${keyword2 ? culprit : "the schema"} is too complex to decide`, byHand],
    fault: [`the comparison failed with ${literal(value)}`, `${byHand} This is a bug in menulock: please report it.`],
    unconfirmed: ["the validator did not confirm the value that seems to break", byHand]
  };
  const [reason, fix] = reasons[problem];
  return { rule: "schema/undecided", message: `${place} changed and could not be judged: ${reason}.`, fix };
}
var NOTHING_TO_DO2, valueList, nameList, optionName, limitText;
var init_wording = __esm({
  "src/rules/schemas/wording.ts"() {
    init_json();
    init_text();
    init_terms();
    NOTHING_TO_DO2 = "Nothing to do.";
    valueList = (values, conjunction = "and") => listed(values.map(literal), 6, conjunction);
    nameList = (names3, most) => listed(
      names3.map((name2) => code(name2)),
      most
    );
    optionName = (label) => `the option ${code(label, 80)}`;
    limitText = (limit2) => listed(
      Object.entries(limit2).map(
        ([key, value]) => code(`${key}: ${typeof value === "string" ? value : stableText(value)}`, 80)
      )
    );
  }
});

// src/rules/schemas/inputs.ts
function inputWording(difference) {
  const { change: change2, harm, eases } = difference;
  const place = placeOf("input", difference.path);
  const narrowed = (phrase, fix = KEEP_ACCEPTING) => ({
    rule: "input/narrowed",
    message: `${place} ${phrase}.`,
    fix
  });
  const widened = (phrase) => ({
    rule: "input/widened",
    message: `${place} ${phrase}.`,
    fix: NOTHING_TO_DO2
  });
  switch (change2.is) {
    case "type": {
      const phrase = typePhrase(change2);
      const fix = "Accept the old type as well, and convert it in the handler.";
      return harm ? { rule: "input/type-changed", message: `${place} ${phrase}.`, fix } : widened(phrase);
    }
    case "values": {
      if (!harm) return widened(`now also accepts ${valueList(change2.added)}`);
      const added = change2.added.length ? ` It now accepts ${valueList(change2.added)}.` : "";
      const message = `${place} no longer accepts ${valueList(change2.removed, "or")}.${added}`;
      return {
        rule: "input/value-removed",
        message,
        fix: "Keep accepting what was removed, and map it to its successor in the handler."
      };
    }
    case "option":
      return optionWording(place, change2, Boolean(harm));
    case "limit":
      return harm ? narrowed(limitPhrase(change2)) : widened(limitPhrase(change2));
    case "required":
      return harm ? required(`${place} is now required.`, change2) : widened("is now optional");
    case "added":
      if (!harm) return { rule: "input/added", message: `${place} was added.`, fix: NOTHING_TO_DO2 };
      if (change2.required) return required(`${place} is new and required.`, change2);
      return narrowed("is now declared, and refuses values that its free-form object took");
    case "removed":
      return { ...removed(place, change2, Boolean(harm)), ...deprecation(change2) };
    case "emptied":
      return {
        rule: "input/emptied",
        message: `All parameters are gone. It took ${count(change2.names.length, "parameter")}: ${nameList(change2.names)}.`,
        fix: "If that was not meant, check that the schema library and the converter that emits its JSON Schema are versions that match."
      };
    case "others":
      if (harm)
        return narrowed(
          change2.declaresNothing ? `now accepts only ${code("{}")}` : "now accepts only the keys that it declares",
          "Allow other keys again with `additionalProperties`."
        );
      if (change2.before === "closed") return eases ? widened("now accepts any key") : void 0;
      return {
        rule: "input/closed",
        message: `${place} now ${change2.after === "closed" ? "refuses" : "limits"} properties that it does not declare.`,
        fix: "Check that no client sends extra properties, or drop `additionalProperties`."
      };
    default:
      return harm ? narrowed("refuses some values that it accepted") : widened("accepts everything that it did, and more");
  }
}
function typePhrase({ before, after }) {
  const lost = before.filter((type) => !after.includes(type));
  const gained = after.filter((type) => !before.includes(type));
  if (!lost.length && typeList(after) !== "anything") return `now also takes ${typeList(gained)}`;
  if (!gained.length && typeList(before) !== "anything") return `no longer takes ${typeList(lost)}`;
  return `now takes ${typeList(after)} (was ${typeList(before)})`;
}
function optionWording(place, change2, isRefused) {
  const { added, label, kind, ownNames } = change2;
  if (added && !isRefused)
    return {
      rule: "input/widened",
      message: `${place} now also accepts ${label ? optionName(label) : `other ${kind} values`}.`,
      fix: NOTHING_TO_DO2
    };
  const rest = { fix: "Keep the old form for one release, marked deprecated.", ...deprecation(change2) };
  if (!isRefused)
    return { rule: "input/ignored", message: `${place} no longer declares ${nameList(ownNames)}. ${IGNORED}`, ...rest };
  if (!label) return { rule: "input/narrowed", message: `${place} refuses some ${kind}s that it accepted.`, ...rest };
  return { rule: "input/value-removed", message: `${place} no longer accepts ${optionName(label)}.`, ...rest };
}
function required(headline, { hasDefault }) {
  const rule = "input/required-added";
  if (!hasDefault) return { rule, message: headline, fix: "Keep it optional and default it in the handler." };
  return {
    rule,
    message: `${headline} It has a default, so the schema generator probably did this.`,
    fix: "Take it out of `required`. With Zod 4, convert with `io: 'input'`."
  };
}
function removed(place, { name: name2, renamedTo }, isRefused) {
  if (renamedTo === void 0) {
    const fix2 = "Keep it for one release, marked deprecated.";
    if (isRefused)
      return { rule: "input/removed", message: `${place} was removed, and calls that send it are refused.`, fix: fix2 };
    return { rule: "input/ignored", message: `${place} was removed. ${IGNORED}`, fix: fix2 };
  }
  const message = `${place} seems to have been renamed to ${code(renamedTo)}.`;
  const fix = "Accept both names for one release, with the old one marked deprecated.";
  const migration = `Send ${code(renamedTo)} instead of ${code(name2)}.`;
  if (isRefused) return { rule: "input/renamed", message, fix, migration };
  return { rule: "input/ignored", message: `${message} The old name is now silently ignored.`, fix, migration };
}
var IGNORED, KEEP_ACCEPTING, deprecation;
var init_inputs = __esm({
  "src/rules/schemas/inputs.ts"() {
    init_text();
    init_wording();
    IGNORED = "Calls that still send it are accepted, and it is ignored.";
    KEEP_ACCEPTING = "Keep accepting the old values, and convert or clamp them in the handler.";
    deprecation = ({ deprecated }) => deprecated ? { deprecated } : {};
  }
});

// src/rules/schemas/bulk.ts
function bulksOf(side, differences2, after) {
  return [
    lostDescriptions(side, differences2, after),
    titles(side, differences2),
    side === "input" && closings(differences2)
  ].filter((bulk) => bulk !== false && bulk.members.length > 0);
}
function lostDescriptions(side, differences2, after) {
  const members = differences2.filter(
    ({ change: change2, path: path21 }) => change2.is === "note" && change2.keyword === "description" && path21 && change2.before && !change2.after
  );
  const paths = [...new Set(members.map(({ path: path21 }) => path21))];
  const some = `${nameList(paths, 5)}${side === "output" ? " in the result" : ""} lost ${paths.length > 1 ? "their descriptions" : "its description"}.`;
  const all2 = `Every ${side === "input" ? "parameter" : "field of the result"} lost its description.`;
  const message = paths.length > 1 && !JSON.stringify(after).includes('"description":"') ? all2 : some;
  const fix = "Restore what was lost. If many went at once, check that the schema library and its converter still match.";
  return { members, wording: { rule: "schema/description-lost", message, fix } };
}
function closings(differences2) {
  const members = differences2.filter(
    ({ change: change2, harm }) => change2.is === "others" && change2.after === "closed" && !harm
  );
  const whole = members.find(({ path: path21 }) => !path21);
  const wording = whole && inputWording(whole);
  return wording ? { members, wording } : false;
}
var titles;
var init_bulk = __esm({
  "src/rules/schemas/bulk.ts"() {
    init_inputs();
    init_wording();
    titles = (side, differences2) => ({
      members: differences2.filter(({ change: change2 }) => change2.is === "note" && change2.keyword === "title"),
      wording: { rule: "schema/annotation-changed", message: `Titles in the ${side} schema changed.`, fix: NOTHING_TO_DO2 }
    });
  }
});

// src/rules/schemas/notes.ts
function noteWording(side, path21, change2) {
  const { keyword: keyword2, before, after } = change2;
  const place = placeOf(side, path21);
  const was = before === void 0 ? "" : ` (was ${literal(before)})`;
  const message = after === void 0 ? `${place} no longer has ${code(keyword2)}${was}.` : `${place} now has ${code(keyword2)} ${literal(after)}${was}.`;
  if (keyword2 === "description" && typeof after === "string" && after) {
    const wording = { before: typeof before === "string" ? before : "", after };
    const message2 = `${place} has ${wording.before ? "a new description" : "a description now"}.`;
    return {
      rule: "schema/description-changed",
      message: message2,
      fix: "Check that it still tells a model what it needs.",
      wording
    };
  }
  if (keyword2 === "default" && side === "input") {
    const phrase = after === void 0 ? "no longer has a default" : `now defaults to ${literal(after)}`;
    const fix = "Check that calls which leave it out still do what their authors meant.";
    return { rule: "input/default-changed", message: `${place} ${phrase}${was}.`, fix };
  }
  if (keyword2 === "format" && (side === "input" ? after : before) !== void 0)
    return { rule: "schema/format-changed", message, fix: "Check that the values in use today fit both versions." };
  if (!ANNOTATIONS.has(keyword2) && after !== void 0)
    return {
      rule: "schema/extension-changed",
      message,
      fix: "Check what the clients that know this keyword do with it."
    };
  if (keyword2 === "deprecated" && after === true)
    return { rule: "schema/annotation-changed", message: `${place} is now deprecated.`, fix: NOTHING_TO_DO2 };
  return { rule: "schema/annotation-changed", message, fix: NOTHING_TO_DO2 };
}
var ANNOTATIONS;
var init_notes2 = __esm({
  "src/rules/schemas/notes.ts"() {
    init_text();
    init_wording();
    ANNOTATIONS = /* @__PURE__ */ new Set([
      ...["title", "description", "default", "format", "examples", "deprecated", "readOnly", "writeOnly", "$comment"],
      ...["contentEncoding", "contentMediaType", "contentSchema", "example", "discriminator", "externalDocs"]
    ]);
  }
});

// src/rules/schemas/outputs.ts
function outputWording(difference) {
  const { change: change2, harm, path: path21 } = difference;
  const place = placeOf("output", path21);
  const say = (rule, phrase, fix = NOTHING_TO_DO2) => ({
    rule,
    message: `${place} ${phrase}.`,
    fix
  });
  const moved = (phrase) => harm ? say("output/widened", phrase, "Keep to the old schema here, and put the new values in a new field.") : say("output/narrowed", phrase);
  const extended = (phrase) => say("output/value-added", phrase, "Check that clients cope with a value that they do not know.");
  switch (change2.is) {
    case "type":
      return moved(`is now ${typeList(change2.after)} (was ${typeList(change2.before)})`);
    case "values":
      return harm ? extended(`may now be ${valueList(change2.added, "or")}`) : moved(`is never ${valueList(change2.removed, "or")} now`);
    case "option": {
      const { added, label, kind, ownNames } = change2;
      if (harm) return label ? extended(`may now be ${optionName(label)}`) : moved(`may now hold other ${kind}s`);
      if (added) return say("output/added", `may now have ${nameList(ownNames)}`);
      if (!label && ownNames.length)
        return say("output/optional-removed", `no longer has ${nameList(ownNames)}`, KEEP_RETURNING);
      return moved(label ? `is never ${optionName(label)} now` : `holds fewer ${kind}s than it could`);
    }
    case "limit":
      return moved(limitPhrase(change2));
    case "required":
      return harm ? say("output/field-removed", "may now be missing", "Keep it required, and always return it.") : moved("is now always there");
    case "added":
      return harm ? moved("is now declared, with values that its map ruled out") : say("output/added", "is new");
    case "removed": {
      const successor = change2.renamedTo === void 0 ? void 0 : code(change2.renamedTo);
      const rule = harm && change2.required ? "output/field-removed" : "output/optional-removed";
      return {
        ...say(rule, successor ? `seems to have been renamed to ${successor}` : "was removed", KEEP_RETURNING),
        ...successor && { migration: `Read ${successor} instead of ${code(change2.name)}.` },
        ...change2.deprecated && { deprecated: true }
      };
    }
    case "others":
      if (![change2.before, change2.after].includes("free-form")) return void 0;
      return change2.before === "closed" ? say("output/added", "may now have any key") : moved("now limits its other keys");
    default:
      return moved(harm ? "may hold values that the old schema ruled out" : "holds fewer kinds of value than it could");
  }
}
function schemaRemoved(schema2) {
  const lost = compareSchemas("output", schema2, { type: field(schema2, "type") ?? "object" });
  const hadRequired = isObject(schema2) && lost.some(({ change: change2, harm }) => harm && "required" in change2 && change2.required);
  const wording = {
    message: "The output schema was removed.",
    fix: "Restore it, and keep returning `structuredContent`."
  };
  const witness = lost.map(({ harm }) => harm && "witness" in harm && harm.witness).find(isObject);
  return hadRequired ? { rule: "output/schema-removed", ...wording, witness } : { rule: "output/optional-removed", ...wording };
}
var KEEP_RETURNING, SCHEMA_ADDED;
var init_outputs = __esm({
  "src/rules/schemas/outputs.ts"() {
    init_json();
    init_text();
    init_compare();
    init_wording();
    KEEP_RETURNING = "Keep returning it for one release, marked deprecated.";
    SCHEMA_ADDED = {
      rule: "output/added",
      message: "An output schema was added.",
      fix: "Make sure that every successful result has `structuredContent` that fits it, or clients will refuse the result."
    };
  }
});

// src/rules/schemas/changes.ts
function schemaChanges(subject, side, before, after) {
  const distinct2 = /* @__PURE__ */ new Map();
  for (const said of describe(side, before, after)) {
    const key = JSON.stringify([said.rule, said.path, said.message, said.wording]);
    if (!distinct2.has(key)) distinct2.set(key, said);
  }
  const all2 = distinct2.size ? [...distinct2.values()] : [RESPELLED];
  return all2.map((said) => ({ subject, ...said, values: [side, ...said.values ?? []] }));
}
function describe(side, before, after) {
  if (before !== void 0 && after !== void 0) return compared(side, before, after);
  if (side === "output")
    return [{ ...before === void 0 ? SCHEMA_ADDED : schemaRemoved(before), values: [before, after] }];
  const said = compared(side, before === void 0 ? {} : before, after === void 0 ? {} : after);
  const message = `An input schema with no parameters was ${before === void 0 ? "added" : "removed"}.`;
  return said.length ? said : [{ rule: "schema/annotation-changed", message, fix: NOTHING_TO_DO2 }];
}
function compared(side, before, after) {
  const differences2 = compareSchemas(side, before, after);
  const bulks = bulksOf(side, differences2, after);
  const inBulk = new Set(bulks.flatMap(({ members }) => members));
  return [...differences2.filter((one) => !inBulk.has(one)).flatMap((one) => tell(side, one)), ...bulks.map(tellBulk)];
}
function tell(side, difference) {
  const { change: change2, path: path21, harm } = difference;
  const about3 = { ...whereIs(difference), values: [valueOf(difference)] };
  if (change2.is === "note") return [{ ...noteWording(side, path21, change2), ...about3 }];
  const doubt = harm && "doubt" in harm ? harm.doubt : void 0;
  if (doubt && change2.is !== "emptied") return [{ ...undecided(placeOf(side, path21), doubt), ...about3, unsure: true }];
  const wording = (side === "input" ? inputWording : outputWording)(difference);
  if (!wording) return [];
  return [{ ...wording, ...about3, ...SCHEMA_RULES[wording.rule].impact === "breaking" && !doubt && harm }];
}
var RESPELLED, whereIs, valueOf, tellBulk;
var init_changes = __esm({
  "src/rules/schemas/changes.ts"() {
    init_compare();
    init_bulk();
    init_inputs();
    init_notes2();
    init_outputs();
    init_rules8();
    init_wording();
    RESPELLED = {
      rule: "schema/respelled",
      message: "The schema is spelled differently and means the same.",
      fix: NOTHING_TO_DO2
    };
    whereIs = ({ path: path21, definition }) => ({ ...path21 && { path: path21 }, ...definition && { definition } });
    valueOf = ({ change: change2 }) => Object.fromEntries(Object.entries(change2).filter(([, value]) => value !== void 0));
    tellBulk = ({ members, wording }) => ({
      ...wording,
      ...members[0] && members.length === 1 && whereIs(members[0]),
      values: members.map((member2) => [member2.path, valueOf(member2)])
    });
  }
});

// src/rules/change/annotations.ts
function effective(annotations, hint3) {
  const value = field(annotations, hint3);
  return typeof value === "boolean" ? value : DEFAULTS[hint3];
}
function annotationChanges(tool) {
  const annotations = inside(tool, "annotations");
  const { subject, before, after } = annotations;
  const moot = [before, after].some((side) => effective(side, "readOnlyHint")) ? ["destructiveHint", "idempotentHint"] : [];
  const hints2 = HINTS.filter((hint3) => !moot.includes(hint3) && effective(before, hint3) !== effective(after, hint3)).map(
    (hint3) => {
      const now = effective(after, hint3);
      const [rule, what, fix] = OUTCOMES[hint3][now ? "on" : "off"];
      const dropped = field(after, hint3) === void 0 ? ` ${code(hint3)} was left out, and defaults to ${code(String(now))}.` : "";
      return {
        rule,
        subject,
        path: `annotations.${hint3}`,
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
  const name2 = code(subject.name);
  if (values[1] === "optional") {
    return [
      {
        ...about3,
        rule: "tool/tasks-widened",
        message: `${name2} can now run directly or as a task.`,
        fix: NOTHING_TO_DO
      }
    ];
  }
  const message = `${name2} can ${values[1] === "required" ? "now run only" : "no longer run"} as a task.`;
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
    const [before, after] = [tool.before, tool.after].map((version2) => field(version2, `${side}Schema`));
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
    init_rules4();
    taskSupport = (execution) => textField(execution, "taskSupport") ?? "forbidden";
  }
});

// src/rules/change/compare.ts
function removal(list2, entry2, successor) {
  const { kind } = LISTS[list2];
  const subject = { kind, name: nameOf(list2, entry2) };
  const message = `${code(subject.name)} was removed.`;
  const about3 = { subject, values: [entry2], ...isDeprecated(entry2) && { deprecated: true } };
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
function listChanges(list2, before, after, crossesEras) {
  const { kind } = LISTS[list2];
  const subjectOf = (entry2) => ({ kind, name: nameOf(list2, entry2) });
  const keyOf4 = (entry2) => kind === "template" ? templateShape(nameOf(list2, entry2)) : nameOf(list2, entry2);
  const { removed: removed2, added, changed } = pair(before, after, keyOf4);
  const known = new Set(added.length ? before.map(keyOf4) : []);
  const renames = likelyRenames(kind === "tool" ? removed2 : [], added);
  return [
    ...removed2.map((entry2) => removal(list2, entry2, renames.get(nameOf(list2, entry2)))),
    ...added.map(subjectOf).map((subject) => ({
      rule: `${kind}/added`,
      subject,
      message: `${code(subject.name)} was added${known.has(subject.name) ? " a second time" : ""}.`,
      fix: NOTHING_TO_DO
    })),
    ...changed.flatMap(
      ([old, now]) => COMPARERS[list2]({ subject: subjectOf(old), before: old, after: now }, crossesEras)
    )
  ];
}
function pagingChanges(subject, before, after) {
  return LIST_NAMES.filter((list2) => before.includes(list2) !== after.includes(list2)).map((list2) => {
    const path21 = LISTS[list2].method;
    if (before.includes(list2))
      return {
        rule: "list/unpaged",
        subject,
        path: path21,
        message: `${code(path21)} now comes in one page.`,
        fix: NOTHING_TO_DO
      };
    const message = `${code(path21)} now comes in pages. Some clients read only the first.`;
    return { rule: "list/paged", subject, path: path21, message, fix: "Send it in one page if you can." };
  });
}
function scopeChanges(subject, before, after) {
  const isPublic = (menu, list2) => menu[list2] && menu.publicLists?.includes(list2);
  return LIST_NAMES.filter((list2) => {
    const [was, is] = [isPublic(before, list2), isPublic(after, list2)];
    return was !== void 0 && is !== void 0 && was !== is;
  }).map((list2) => {
    const path21 = LISTS[list2].method;
    const message = `${code(path21)} ${isPublic(after, list2) ? "may now" : "may no longer"} be cached for every caller.`;
    return {
      rule: "list/scope-changed",
      subject,
      path: path21,
      message,
      fix: "Check that a public list is the same under every credential.",
      values: [message]
    };
  });
}
function orderChanges(subject, before, after) {
  const names3 = (tools) => tools.map((tool) => nameOf("tools", tool));
  if (!isReordered(names3(before), names3(after))) return [];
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
function menuChanges(server2, before, after) {
  const subject = { kind: "server", name: server2 };
  const [oldest, newest] = [before.protocols?.[0], after.protocols?.[0]];
  const crossesEras = oldest !== void 0 && newest !== void 0 && eraOf(oldest) !== eraOf(newest);
  const tools = pooledTools(before, after);
  const ifKnown = (old, now, compare2) => old === void 0 || now === void 0 ? [] : compare2(old, now);
  return [
    ...listChanges("tools", tools.old, tools.now, crossesEras),
    ...tools.moves,
    ...LIST_NAMES.filter((list2) => list2 !== "tools").flatMap(
      (list2) => ifKnown(before[list2], after[list2], (old, now) => listChanges(list2, old, now, crossesEras))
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
var init_compare2 = __esm({
  "src/rules/change/compare.ts"() {
    init_deprecation();
    init_menu();
    init_text();
    init_handshake();
    init_pair();
    init_prompts();
    init_renames();
    init_resources();
    init_rules4();
    init_shelves();
    init_tools();
    COMPARERS = {
      tools: toolChanges,
      prompts: promptChanges,
      resources: resourceChanges,
      resourceTemplates: resourceChanges
    };
    serverRemoved = (name2) => ({
      rule: "server/removed",
      subject: { kind: "server", name: name2 },
      message: `${code(name2)} was removed. The base has its snapshot, and no server here takes it over.`,
      fix: `If it was renamed, give its successor ${code(`renamedFrom: ${name2}`)} in the config.`
    });
  }
});

// lazy:semver
var require_semver = __commonJS({
  "lazy:semver"(exports2, module2) {
    var library;
    var load3 = () => library ??= require("./vendor/semver.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3();
      },
      get "parse"() {
        return load3()["parse"];
      },
      get "valid"() {
        return load3()["valid"];
      },
      get "clean"() {
        return load3()["clean"];
      },
      get "inc"() {
        return load3()["inc"];
      },
      get "diff"() {
        return load3()["diff"];
      },
      get "major"() {
        return load3()["major"];
      },
      get "minor"() {
        return load3()["minor"];
      },
      get "patch"() {
        return load3()["patch"];
      },
      get "prerelease"() {
        return load3()["prerelease"];
      },
      get "compare"() {
        return load3()["compare"];
      },
      get "rcompare"() {
        return load3()["rcompare"];
      },
      get "compareLoose"() {
        return load3()["compareLoose"];
      },
      get "compareBuild"() {
        return load3()["compareBuild"];
      },
      get "sort"() {
        return load3()["sort"];
      },
      get "rsort"() {
        return load3()["rsort"];
      },
      get "gt"() {
        return load3()["gt"];
      },
      get "lt"() {
        return load3()["lt"];
      },
      get "eq"() {
        return load3()["eq"];
      },
      get "neq"() {
        return load3()["neq"];
      },
      get "gte"() {
        return load3()["gte"];
      },
      get "lte"() {
        return load3()["lte"];
      },
      get "cmp"() {
        return load3()["cmp"];
      },
      get "coerce"() {
        return load3()["coerce"];
      },
      get "truncate"() {
        return load3()["truncate"];
      },
      get "Comparator"() {
        return load3()["Comparator"];
      },
      get "Range"() {
        return load3()["Range"];
      },
      get "satisfies"() {
        return load3()["satisfies"];
      },
      get "toComparators"() {
        return load3()["toComparators"];
      },
      get "maxSatisfying"() {
        return load3()["maxSatisfying"];
      },
      get "minSatisfying"() {
        return load3()["minSatisfying"];
      },
      get "minVersion"() {
        return load3()["minVersion"];
      },
      get "validRange"() {
        return load3()["validRange"];
      },
      get "outside"() {
        return load3()["outside"];
      },
      get "gtr"() {
        return load3()["gtr"];
      },
      get "ltr"() {
        return load3()["ltr"];
      },
      get "intersects"() {
        return load3()["intersects"];
      },
      get "simplifyRange"() {
        return load3()["simplifyRange"];
      },
      get "subset"() {
        return load3()["subset"];
      },
      get "SemVer"() {
        return load3()["SemVer"];
      },
      get "re"() {
        return load3()["re"];
      },
      get "src"() {
        return load3()["src"];
      },
      get "tokens"() {
        return load3()["tokens"];
      },
      get "SEMVER_SPEC_VERSION"() {
        return load3()["SEMVER_SPEC_VERSION"];
      },
      get "RELEASE_TYPES"() {
        return load3()["RELEASE_TYPES"];
      },
      get "compareIdentifiers"() {
        return load3()["compareIdentifiers"];
      },
      get "rcompareIdentifiers"() {
        return load3()["rcompareIdentifiers"];
      }
    };
  }
});

// src/rules/release/versions.ts
function parseVersion(text4) {
  const [, major, minor, patch = 0, rest = ""] = /^v?(\d+)\.(\d+)(?:\.(\d+))?([^+]*)/.exec(text4.trim()) ?? [];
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
    isCalendar = (text4) => /^v?(\d{4,}\.|\d\d\.0\d)/.test(text4.trim());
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
    policyLoosened = (file, path21, what) => ({
      rule: "policy/loosened",
      subject: { kind: "config", name: file },
      path: path21,
      message: `This change loosens ${code(file)}: ${code(path21)} ${what}.`,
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

// src/rules/release/tags.ts
function parseTag(tag) {
  const [, prefix = "", text4 = ""] = /^(?:(.*?)[-_/@])??v?(\d+\.\d+.*)$/.exec(tag) ?? [];
  const version2 = text4 ? parseVersion(text4) : void 0;
  return version2 && { tag, prefix: prefix.replace(/^(releases?|version)$/, ""), text: text4, version: version2 };
}
var releaseTags, lastPart, isPrefixOf, tagFor, isFinal, newestReleases;
var init_tags = __esm({
  "src/rules/release/tags.ts"() {
    init_versions();
    releaseTags = (tags) => tags.flatMap((tag) => parseTag(tag) ?? []).sort((a, b) => b.version.compare(a.version));
    lastPart = (name2) => name2.toLowerCase().split("/").at(-1)?.replaceAll("_", "-");
    isPrefixOf = (prefix, names3) => names3.some((name2) => lastPart(name2) === lastPart(prefix));
    tagFor = (tags, names3) => tags.find(({ prefix }) => isPrefixOf(prefix, names3)) ?? tags.find(({ prefix }) => prefix === "");
    isFinal = ({ version: version2 }) => !version2.prerelease.length;
    newestReleases = (tags) => tags.filter(isFinal).filter((release, index, all2) => all2.findIndex(({ prefix }) => prefix === release.prefix) === index);
  }
});

// src/repo/git.ts
function git(cwd, args, input = "") {
  const env = { ...process.env, ...UNATTENDED };
  const options = { cwd, env, encoding: "buffer", maxBuffer: Infinity, timeout: TIMEOUT_MS };
  return new Promise((resolve, reject) => {
    const child = (0, import_node_child_process.execFile)("git", args, options, (error2, stdout, stderr) => {
      const said = stderr.toString().trim().split("\n")[0];
      if (!error2) resolve(stdout);
      else if (error2.code === "ENOENT") reject(new Error("git is not on PATH"));
      else if (error2.killed) reject(new Error(`git gave no answer within ${TIMEOUT_MS / 1e3} s`));
      else reject(new (error2.code === 1 ? NoAnswer : Error)(said || error2.message));
    });
    child.stdin?.on("error", () => void 0).end(input);
  });
}
async function ask(cwd, ...args) {
  try {
    return (await git(cwd, args)).toString().trim();
  } catch (error2) {
    if (error2 instanceof NoAnswer) return void 0;
    throw error2;
  }
}
async function lookUp(cwd, commit, file) {
  const output = await git(cwd, ["cat-file", "--batch", "--follow-symlinks"], `${commit}:${file}
`);
  const end = output.indexOf("\n");
  const header = output.toString("utf8", 0, end);
  const [, id, type] = /^(\w+) (blob|tree) \d+$/.exec(header) ?? [];
  if (id) return { id, type, content: output.subarray(end + 1, -1) };
  if (/^(dangling|notdir) /.test(header)) return void 0;
  if (!header.endsWith(" missing")) throw new Error(`${file} is a link that leaves the repository or never ends`);
  const from = /^\.\.?\//.test(file) ? [] : ["--full-tree"];
  const isListed = await ask(cwd, "ls-tree", ...from, commit, "--", file || ".");
  if (isListed) throw new Error(`this clone lacks the content of ${file}`);
  return void 0;
}
async function readFile(cwd, commit, file) {
  const found2 = await lookUp(cwd, commit, file);
  if (found2?.type === "tree") throw new Error(`${file} is not a file in that commit`);
  return found2?.content;
}
async function listFiles(root, commit, folder2) {
  const found2 = await lookUp(root, commit, folder2);
  if (found2?.type !== "tree") return [];
  const entries = (await git(root, ["ls-tree", "-z", "--full-tree", found2.id])).toString().split("\0");
  return entries.flatMap((entry2) => /^\d+ blob \w+\t(.*)$/s.exec(entry2)?.[1] ?? []);
}
async function readAtRef(cwd, ref, file) {
  const refuse2 = (error2) => {
    throw new UsageError(`Cannot read ${code(`${ref}:${file}`)} from git: ${code(messageOf(error2))}.`);
  };
  const commit = await resolveCommit(cwd, ref).catch(refuse2);
  if (!commit) throw new UsageError(`${code(ref)} is not a commit in this repository. Check the name, or fetch it.`);
  const content2 = await readFile(cwd, commit, file).catch(refuse2);
  if (content2) return content2;
  throw new UsageError(
    `${code(ref)} has no file ${code(file)}. Give its path from the repository's root, or start it with ${code("./")}.`
  );
}
async function tagsOf(root, filter, commit) {
  const tags = hasRepository(root) ? await ask(root, "tag", "--list", filter, commit).catch(() => "") : "";
  return tags ? tags.split("\n") : [];
}
var import_node_child_process, import_node_fs4, import_node_path5, TIMEOUT_MS, UNATTENDED, NoAnswer, hasRepository, isShallow, resolveCommit, mergeBaseWithHead, localTree, isKeptOut;
var init_git = __esm({
  "src/repo/git.ts"() {
    import_node_child_process = require("node:child_process");
    import_node_fs4 = __toESM(require("node:fs"));
    import_node_path5 = __toESM(require("node:path"));
    init_errors();
    init_text();
    TIMEOUT_MS = 6e4;
    UNATTENDED = { GIT_TERMINAL_PROMPT: "0", GCM_INTERACTIVE: "never", GIT_LITERAL_PATHSPECS: "1", LC_ALL: "C" };
    NoAnswer = class extends Error {
    };
    hasRepository = (root) => import_node_fs4.default.existsSync(import_node_path5.default.join(root, ".git"));
    isShallow = async (cwd) => await ask(cwd, "rev-parse", "--is-shallow-repository") === "true";
    resolveCommit = async (cwd, ref) => /^[-^]/.test(ref) ? void 0 : ask(cwd, "rev-parse", "--verify", "--quiet", `${ref}^{commit}`);
    mergeBaseWithHead = (cwd, commit) => ask(cwd, "merge-base", "HEAD", commit);
    localTree = (root, commit) => ({
      read: (file) => readFile(root, commit, file),
      list: (folder2) => listFiles(root, commit, folder2),
      all: async () => (await git(root, ["ls-tree", "-rz", "--name-only", "--full-tree", commit])).toString().split("\0")
    });
    isKeptOut = async (root, file) => hasRepository(root) && Boolean((await ask(root, "ls-files", "-t", "--", file))?.startsWith("S"));
  }
});

// src/repo/base.ts
async function localBase(workspace, ref) {
  try {
    const isRepository = hasRepository(workspace);
    if (isRepository && await resolveCommit(workspace, "HEAD")) {
      return await (ref === void 0 ? defaultBase(workspace) : namedBase(workspace, ref));
    }
    const cause = isRepository ? "This repository has no commits" : "This is not a git repository";
    if (ref === void 0) return committedBase(cause);
    return unreadable(`${cause}, so ${code(ref)} cannot be read.`, `Run it in a clone, or drop ${code("--base")}.`);
  } catch (error2) {
    const reason = `Git could not read this repository: ${code(messageOf(error2))}.`;
    return unreadable(reason, `Make sure that ${code("git status")} works here.`);
  }
}
async function namedBase(workspace, ref) {
  const tip = await resolveCommit(workspace, ref);
  if (!tip) return unreadable(`${code(ref)} is not a commit in this clone.`, "Check the name, or fetch it.");
  return await forkPoint(workspace, ref, tip) ?? unreadable(`${code(ref)} shares no history with this commit.`, "Name a branch that this one started from.");
}
async function defaultBase(workspace) {
  for (const ref of await defaultBranchCandidates(workspace)) {
    const tip = await resolveCommit(workspace, ref);
    if (!tip) continue;
    const name2 = ref.replace(/^refs\/(remotes|heads)\//, "");
    return await forkPoint(workspace, name2, tip) ?? committedBase(`This branch shares no history with ${code(name2)}`);
  }
  if (!await isShallow(workspace)) return committedBase("This repository has no default branch");
  return unreadable("This shallow clone lacks the default branch.", WIDEN);
}
async function defaultBranchCandidates(workspace) {
  const [remote, configured] = await Promise.all([
    ask(workspace, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD"),
    ask(workspace, "config", "init.defaultBranch")
  ]);
  const usual = ["refs/remotes/origin/main", "refs/remotes/origin/master", "refs/heads/main", "refs/heads/master"];
  return [remote, ...usual, configured && `refs/heads/${configured}`].flatMap((ref) => ref || []);
}
async function forkPoint(workspace, name2, tip) {
  const commit = await mergeBaseWithHead(workspace, tip);
  const releases = async () => newestReleases(releaseTags(await tagsOf(workspace, "--merged", "HEAD"))).map(({ tag }) => ({
    tag,
    tree: localTree(workspace, `refs/tags/${tag}`)
  }));
  if (commit) return { kind: "commit", name: name2, commit, tree: localTree(workspace, commit), releases };
  if (!await isShallow(workspace)) return void 0;
  return unreadable(`This shallow clone does not reach the commit that it shares with ${code(name2)}.`, DEEPEN);
}
var DEEPEN, WIDEN, committedBase, unreadable;
var init_base = __esm({
  "src/repo/base.ts"() {
    init_errors();
    init_text();
    init_tags();
    init_git();
    DEEPEN = "Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.";
    WIDEN = "Fetch it with its history (`fetch-depth: 0` in a workflow), or name the base with `--base REF`.";
    committedBase = (cause) => ({
      kind: "committed",
      note: `${cause}, so the menu is compared with the snapshot in the working tree.`
    });
    unreadable = (reason, fix) => ({
      kind: "unreadable",
      reason,
      fix
    });
  }
});

// src/jobs/baseline.ts
function filesOf(tree, workspace) {
  const listings2 = /* @__PURE__ */ new Map();
  function list2(folder2) {
    const relative2 = pathFrom(workspace, folder2);
    const isOutside = relative2.split("/")[0] === ".." || import_node_path6.default.isAbsolute(relative2);
    const listing = listings2.get(relative2) ?? (isOutside ? Promise.resolve([]) : tree.list(relative2));
    listings2.set(relative2, listing);
    return listing;
  }
  const read2 = async (file) => (await list2(import_node_path6.default.dirname(file))).includes(import_node_path6.default.basename(file)) ? tree.read(pathFrom(workspace, file)) : void 0;
  return { list: list2, read: read2 };
}
async function configAt(files, file) {
  const usual = CONFIG_NAMES.map((name2) => import_node_path6.default.join(import_node_path6.default.dirname(file), name2));
  for (const candidate of usual.includes(file) ? usual : [file]) {
    const bytes = await files.read(candidate);
    if (!bytes) continue;
    return readConfig(bytes, candidate).catch((error2) => {
      if (error2 instanceof UsageError) return {};
      throw error2;
    });
  }
  return {};
}
async function jsonFilesIn(files, folders) {
  const inFolder = async (folder2) => (await files.list(folder2)).map((name2) => import_node_path6.default.join(folder2, name2));
  return (await Promise.all([...new Set(folders)].map(inFolder))).flat().filter((file) => file.endsWith(".json"));
}
async function movedSnapshots(tree, { workspace, servers }) {
  const names3 = servers.map(({ snapshot: snapshot2 }) => import_node_path6.default.basename(snapshot2));
  const isLikely = (file) => /(^|\/)snapshots\/[^/]+\.json$/.test(file) || names3.includes(import_node_path6.default.basename(file));
  const gone = (await tree.all().catch(() => [])).filter(
    (file) => isLikely(file) && !import_node_fs5.default.existsSync(import_node_path6.default.join(workspace, file))
  );
  const owners = [];
  for (const file of gone.slice(0, MOST_MOVED)) {
    if (!await isKeptOut(workspace, file)) owners.push(ownerOf(import_node_path6.default.join(workspace, file)));
  }
  return owners;
}
async function readBaseline(tree, config) {
  const { workspace, file, servers, others } = config;
  const files = filesOf(tree, workspace);
  const folder2 = import_node_path6.default.dirname(file);
  const usual = snapshotOf({ name: DEFAULT_SERVER }, folder2);
  const folders = [usual, ...servers.map(({ snapshot: snapshot2 }) => snapshot2)].map((snapshot2) => import_node_path6.default.dirname(snapshot2));
  const [oldConfig, beside] = await Promise.all([configAt(files, file), jsonFilesIn(files, folders)]);
  const former = entriesOf(oldConfig).map((entry2) => ({
    name: entry2.name,
    snapshot: snapshotOf(entry2, folder2)
  }));
  const adoptsConfig = !former.length && servers.some(({ name: name2 }) => name2 !== DEFAULT_SERVER);
  const remember2 = (owners) => former.push(...owners.filter((owner) => !former.some(({ snapshot: snapshot2 }) => snapshot2 === owner.snapshot)));
  remember2(beside.filter((snapshot2) => !import_node_fs5.default.existsSync(snapshot2) || adoptsConfig && snapshot2 === usual).map(ownerOf));
  const known = (name2) => former.filter((owner) => owner.name === name2).map(({ snapshot: snapshot2 }) => snapshot2);
  const placesOf3 = ({ name: name2, snapshot: snapshot2, renamedFrom }) => [
    snapshot2,
    ...known(name2),
    ...renamedFrom === void 0 ? [] : [...known(renamedFrom), snapshotOf({ name: renamedFrom }, folder2)]
  ];
  const parse6 = (bytes, snapshot2) => parseMenu(bytes, pathFrom(workspace, snapshot2));
  const menus = /* @__PURE__ */ new Map();
  const claimed = /* @__PURE__ */ new Set();
  async function findMenus() {
    for (const server2 of servers) {
      for (const place of placesOf3(server2)) {
        const bytes = menus.has(server2.name) ? void 0 : await files.read(place);
        if (!bytes || place !== server2.snapshot && !looksLikeSnapshot(bytes)) continue;
        menus.set(server2.name, parse6(bytes, place));
        claimed.add(place);
      }
    }
  }
  await findMenus();
  if (menus.size < servers.length) {
    remember2(await movedSnapshots(tree, config));
    await findMenus();
  }
  for (const place of others.flatMap(placesOf3)) claimed.add(place);
  const removed2 = [];
  for (const owner of former.filter(({ snapshot: snapshot2 }) => !claimed.has(snapshot2))) {
    const bytes = await files.read(owner.snapshot);
    if (bytes && looksLikeSnapshot(bytes)) removed2.push({ ...owner, menu: parse6(bytes, owner.snapshot) });
  }
  const isSnapshotHere = (snapshot2) => looksLikeSnapshot(readIfPresent(snapshot2, snapshot2) ?? Buffer.of());
  const unclaimed = (menus.size < servers.length && !removed2.length ? beside : []).filter(
    (snapshot2) => !claimed.has(snapshot2) && isSnapshotHere(snapshot2)
  );
  return {
    menus,
    removed: removed2,
    unclaimed: unclaimed.map((snapshot2) => pathFrom(workspace, snapshot2)),
    config: oldConfig,
    read: files.read
  };
}
async function openBase(pending, config) {
  const base = await pending;
  if (base.kind !== "commit") return base;
  try {
    return { ...base, ...await readBaseline(base.tree, config) };
  } catch (error2) {
    const commit = code(base.commit.slice(0, 7));
    const isDamaged = error2 instanceof UsageError;
    if (isDamaged && base.isMerged && !base.tagged) return committedBase(`A snapshot at ${commit} is damaged`);
    return unreadable(`At ${commit}: ${code(messageOf(error2), 400)}`, isDamaged ? MEND : "Run the check again.");
  }
}
var import_node_fs5, import_node_path6, MOST_MOVED, MEND, ownerOf;
var init_baseline = __esm({
  "src/jobs/baseline.ts"() {
    import_node_fs5 = __toESM(require("node:fs"));
    import_node_path6 = __toESM(require("node:path"));
    init_entries();
    init_load();
    init_parse2();
    init_config();
    init_errors();
    init_text();
    init_base();
    init_files();
    init_git();
    MOST_MOVED = 20;
    MEND = "Nothing can be compared with that file. Record it again, and set `on-incomplete: warn` until that is merged.";
    ownerOf = (snapshot2) => ({ name: import_node_path6.default.basename(snapshot2, ".json"), snapshot: snapshot2 });
  }
});

// src/rules/faults.ts
function recordFaults(wire) {
  const repeatable = wire.filter((fault) => isFault(fault) && fault.rule !== BY_CHANCE);
  return [...new Map(repeatable.map(({ rule, path: path21 = "" }) => [keyOf({ rule, path: path21 }), { rule, path: path21 }])).values()];
}
function markExisting(wire, base) {
  const known = new Set(base?.faults?.map(keyOf));
  const isUnseen = ({ rule }) => rule === BY_CHANCE || rule.startsWith("session/") && !base?.unlocked;
  const isOld = (fault) => !base?.faults || isUnseen(fault) || known.has(keyOf(fault));
  return wire.map((seen) => isFault(seen) && isOld(seen) ? { ...seen, existing: true } : seen);
}
function markKnown(faults, old) {
  const placeOf5 = (fault) => JSON.stringify([keyOf(fault), fault.subject]);
  const known = new Map(faults.length ? old?.().map((fault) => [placeOf5(fault), fault.severity]) : []);
  const isOld = (fault) => !old || known.has(placeOf5(fault)) && (fault.severity !== "error" || known.get(placeOf5(fault)) === "error");
  return faults.map((fault) => isFault(fault) && isOld(fault) ? { ...fault, existing: true } : fault);
}
function recordedFaults(server2, menu) {
  return (menu.faults ?? []).flatMap(({ rule, path: path21 }) => {
    if (!isRuleId(rule)) return [];
    const message = `${RULES[rule].summary} The snapshot records it${path21 && ` at ${code(path21)}`}.`;
    return [
      {
        rule,
        subject: { kind: "server", name: server2 },
        path: path21,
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
    init_table();
    BY_CHANCE = "wire/order-unstable";
    isFault = ({ rule }) => RULES[rule].kind === "fault";
    keyOf = ({ rule, path: path21 = "" }) => `${rule} ${path21}`;
    isOrderUnstable = (wire) => wire.some(({ rule }) => rule === BY_CHANCE);
  }
});

// src/rules/release/bump.ts
function inRelease(server2, changes, release) {
  const size = release && sizeOfRelease(release.before, release.after);
  if (!size) return changes;
  const step2 = `${code(release.before)} \u2192 ${code(release.after)}`;
  if (size === "major") {
    const accepted = { by: "release", reason: `${step2} is a release that may break.` };
    return changes.map((change2) => impactOf(change2) === "breaking" ? { accepted, ...change2 } : change2);
  }
  const needed = bumpOf(changes);
  if (BUMPS.indexOf(size) >= BUMPS.indexOf(needed)) return changes;
  const figure = needed === "major" && /^v?0\./.test(release.before) ? "minor version, which is what breaks take in 0.x," : `${needed} version`;
  return [
    ...changes,
    {
      rule: "release/bump-too-small",
      subject: { kind: "server", name: server2 },
      message: `${step2} is too small a step for a release that ${needed === "major" ? "breaks callers" : "adds to the menu"}.`,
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
    var load3 = () => library ??= require("./vendor/json-schema-diff-validator.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3();
      },
      get "validateSchemaCompatibility"() {
        return load3()["validateSchemaCompatibility"];
      },
      get "validateSchemaFiles"() {
        return load3()["validateSchemaFiles"];
      }
    };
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
    return [...new Set(edits.map((edit2) => textField(edit2, "path") ?? "/"))];
  }
}
function notAdditive(before, after) {
  return pair(before, after, (tool) => nameOf("tools", tool)).changed.flatMap(
    (versions) => ["inputSchema", "outputSchema"].flatMap((path21) => {
      const [old = null, now = null] = versions.map(
        (tool) => mapSubschemas(field(tool, path21) ?? null, (schema2) => omit(schema2, PROSE))
      );
      const places = old === null || sameJson(old, now) ? [] : objections(old, now);
      if (!places.length) return [];
      return [
        {
          rule: "schema/not-additive",
          subject: { kind: "tool", name: nameOf("tools", versions[0]) },
          path: path21,
          message: `${code(path21)} was edited at ${listed(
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
function overBudget(server2, { tokens, tokensByTool }, budget) {
  function over(key, subject2, what, amount2) {
    const limit2 = budget[key];
    if (limit2 === void 0 || amount2 === null || amount2 <= limit2) return [];
    const message = `${what} ~${number(amount2)} tokens, over the budget of ${number(limit2)}.`;
    const fix = `Trim descriptions or schemas, or raise ${code(`budget.${key}`)} in the config.`;
    return [{ rule: `budget/${key}`, subject: subject2, message, fix, values: [amount2, limit2] }];
  }
  const subject = { kind: "server", name: server2 };
  const growth = tokens.before === null || tokens.after === null ? null : tokens.after - tokens.before;
  return [
    ...over("total", subject, "The menu costs", tokens.after),
    ...over("growth", subject, "The menu grew by", growth),
    ...tokensByTool.filter(({ name: name2 }) => name2 !== INSTRUCTIONS).flatMap(({ name: name2, after }) => over("tool", { kind: "tool", name: name2 }, `${code(name2)} costs`, after))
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
function staleness(file, committed, live, drift, command) {
  const subject = { kind: "snapshot", name: file };
  const changes = drift.filter(({ rule }) => rule !== "list/reordered");
  const places = [...new Set(changes.filter(({ rule }) => !SPELLING.includes(rule)).map(placeOf2))];
  if (committed.faults) {
    places.push(...faultsOnlyIn(committed, live).map((rule) => `the mended fault ${rule}`));
    places.push(...faultsOnlyIn(live, committed).map((rule) => `the new fault ${rule}`));
  }
  const about3 = {
    subject,
    fix: "Record it again and commit it.",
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
var SPELLING, placeOf2, snapshotMissing;
var init_freshness = __esm({
  "src/rules/run/freshness.ts"() {
    init_json();
    init_text();
    SPELLING = ["schema/respelled", "field/respelled"];
    placeOf2 = ({ subject, path: path21 }) => subject.kind !== "server" ? code(subject.name) : path21 === void 0 ? "what it records" : code(path21);
    snapshotMissing = (file, command) => ({
      rule: "snapshot/missing",
      subject: { kind: "snapshot", name: file },
      message: `${code(file)} does not exist.`,
      fix: "Record it and commit it.",
      command
    });
  }
});

// src/rules/run/obstacles.ts
var baseUnreadable, variablesEmpty;
var init_obstacles = __esm({
  "src/rules/run/obstacles.ts"() {
    init_text();
    baseUnreadable = (server2, { reason, fix }) => ({
      rule: "base/unreadable",
      subject: { kind: "server", name: server2 },
      message: `The base could not be read. ${reason}`,
      fix
    });
    variablesEmpty = (server2, names3) => ({
      rule: "config/variable-empty",
      subject: { kind: "server", name: server2 },
      message: `The server was not started: ${listed(names3.map((name2) => code(name2)))} ${names3.length > 1 ? "are" : "is"} empty. Pull requests from forks get no secrets.`,
      fix: "Set a value, or use a placeholder if the menu is the same with one.",
      values: names3
    });
  }
});

// src/probe/command.ts
function invocationOf(command, cwd, env) {
  if (typeof command === "string") return { file: command.trim(), args: [], shell: true };
  const [file = "", ...args] = command;
  const script = process.platform === "win32" ? findBatchFile(file, cwd, env) : void 0;
  return script ? { file: batchLine(script, args), args: [], shell: true } : { file, args, shell: false };
}
function findBatchFile(program, cwd, env) {
  const setting = (name2) => Object.entries(env).findLast(([key]) => key.toUpperCase() === name2)?.[1];
  const folders = /[\\/]/.test(program) ? [cwd] : [cwd, ...(setting("PATH") ?? "").split(";")];
  const endings = (setting("PATHEXT") ?? ".COM;.EXE;.BAT;.CMD").toLowerCase().split(";");
  const names3 = endings.includes(import_node_path7.default.extname(program).toLowerCase()) ? [program] : endings.map((end) => program + end);
  const found2 = folders.flatMap((folder2) => names3.map((name2) => import_node_path7.default.resolve(cwd, folder2, name2))).find((file) => import_node_fs6.default.existsSync(file));
  return found2 && /\.(cmd|bat)$/i.test(found2) ? found2 : void 0;
}
function batchLine(script, args) {
  const escape = (text4) => text4.replace(/[()[\]%!^"`<>&|;,= *?]/g, "^$&");
  const quote = (text4) => `"${text4.replace(/(\\*)("|$)/g, "$1$1$2").replaceAll('"', '\\"')}"`;
  return [escape(script), ...args.map((arg) => escape(escape(quote(arg))))].join(" ");
}
function commandLine(command) {
  if (typeof command === "string") return command.trim();
  return command.map((word) => /^[\w@%+=:,./\\-]+$/.test(word) ? word : JSON.stringify(word)).join(" ");
}
var import_node_fs6, import_node_path7;
var init_command = __esm({
  "src/probe/command.ts"() {
    import_node_fs6 = __toESM(require("node:fs"));
    import_node_path7 = __toESM(require("node:path"));
  }
});

// src/probe/environment.ts
function inheritedEnvironment() {
  const allowed = new RegExp(`^(${INHERITED.join(" ").replaceAll(" ", "|")})$`, "i");
  const names3 = Object.keys(process.env).filter((name2) => allowed.test(name2));
  return Object.fromEntries(names3.map((name2) => [name2, process.env[name2] ?? ""]));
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
function lookOf(value, isNamedSecret) {
  if (looksRandom(value)) return "token";
  const harmless = isNamedSecret ? /^([A-Z]?[a-z]{1,14}|[A-Z]{1,15}|\d{1,7})$/ : /^(.{1,11}|[a-z_, ]+|[a-z]+-[a-z]+|.*,.*|[^a-z]+|.*\/.*)$/i;
  return harmless.test(value) ? "word" : "phrase";
}
function secret(name2, value, isNamedSecret = true) {
  const isOwnName = name2.toLowerCase().endsWith(value.toLowerCase().replaceAll("-", "_"));
  return { name: name2, value, look: isOwnName ? "word" : lookOf(value, isNamedSecret) };
}
function inUrls(name2, text4) {
  return (text4.match(URLS) ?? []).flatMap((url) => {
    const [, user = "", password] = /^[^/]+\/\/([^:/]*)(?::([^/]*))?@/.exec(url) ?? [];
    const parameters = [...url.matchAll(/[?&]([^=&]+)=([^&#]+)/g)].filter(([, key = ""]) => isSecretName(key));
    const parts = [password ?? user, ...parameters.map(([, , value = ""]) => value)];
    const basic = password ? [Buffer.from((0, import_node_querystring.unescape)(`${user}:${password}`)).toString("base64")] : [];
    const tokens = url.split(/[/:@?&=#]/).filter((part) => looksRandom(part) && !part.includes("."));
    return [...parts, ...parts.map((part) => (0, import_node_querystring.unescape)(part)), ...basic, ...tokens].map((part) => secret(name2, part));
  });
}
function inVariable(name2, value) {
  const isLocation = /^([a-z][a-z\d+.-]*:\/\/|\.{0,2}\/[\w.-]+\/|[a-z]:\\)/i.test(value) && !/[+=]$/.test(value);
  if (isLocation && (value.includes("://") || !isSecretName(name2))) return inUrls(name2, value);
  const passwords = [...value.matchAll(INNER_PASSWORD)].map(([, named2, plain2 = ""]) => secret(name2, named2 ?? plain2));
  if (!isSecretName(name2) && !looksRandom(value)) return [...passwords, ...inUrls(name2, value)];
  const pieces = value.split(/[\s"',;]+/).filter(looksRandom);
  return [...[withoutScheme(value), ...pieces].map((part) => secret(name2, part)), ...passwords];
}
function inHeader(name2, value) {
  const parts = [withoutScheme(value), ...value.split(/\s+/).filter(looksRandom)];
  if (/^Basic /i.test(value)) parts.push(Buffer.from(withoutScheme(value), "base64").toString().replace(/^.*?:/, ""));
  if (/^cookie$/i.test(name2)) parts.push(...value.split(";").map((pair2) => pair2.replace(/^.*?=/, "")));
  return parts.map((part) => secret(name2, part, isSecretName(name2)));
}
function inCommand(line) {
  const settings2 = [...line.matchAll(/(?<=^|\s)(?:--?([\w-]+)[= ]|(\w+)=)["']?([^\s"'$-][^\s"']*)/g)];
  return settings2.flatMap(([, flag2, variable2, value = ""]) => {
    const name2 = flag2 ?? variable2 ?? "";
    return isSecretName(name2) && !/^[./~]|\.[a-z]{2,4}$/.test(value) ? inVariable(name2, value) : [];
  });
}
function learn(found2) {
  if (found2.value.length < SHORTEST || learned.some(({ value }) => value === found2.value)) return;
  learned.push(found2);
  if (found2.look !== "word") onLearned?.([found2.value]);
}
function findSecrets({
  env,
  headers,
  variables,
  url = "",
  command = "",
  oauth
}) {
  const each = (values, find) => Object.entries(values).flatMap(([name2, value]) => find(name2, value));
  return [
    ...each(env, inVariable),
    ...each(headers, inHeader),
    ...inClient(oauth?.clientId, oauth?.clientSecret),
    ...learned,
    ...each(variables, inVariable),
    ...inUrls("URL_SECRET", `${url} ${commandLine(command)}`),
    ...inCommand(commandLine(command)),
    ...each(inheritedEnvironment(), inUrls),
    // Whatever a variable holds, someone chose to keep it out of the config.
    ...each(variables, (name2, value) => [{ name: name2, value, look: "word" }])
  ].filter(({ value }) => value.length >= SHORTEST);
}
var import_node_querystring, SHORTEST, SECRET_NAME, SETTING_NAME, INNER_PASSWORD, KNOWN_TOKEN, URLS, isSecretName, looksRandom, withoutScheme, inClient, learned, onLearned, keepSecret, keepClientSecret, learnedCount;
var init_secrets = __esm({
  "src/probe/secrets.ts"() {
    import_node_querystring = require("node:querystring");
    init_command();
    init_environment();
    SHORTEST = 6;
    SECRET_NAME = /key|token|secret|passw|passphrase|credential|auth(?!or$)|cookie|signature|(^|[_-])(pat|pwd?|pass|creds?|dsn|sig|jwt|session)($|[_-])/i;
    SETTING_NAME = /[_-](mode|type|method|scheme|name|header|prefix|file|path|dir|host|domain|region|scopes?)$|(sort|primary|partition|cache|project)[_-]?key$/i;
    INNER_PASSWORD = /\b(?:password|pwd)=([^;]+)|^[\w.-]+:(?!\/\/)(\S+)@/gi;
    KNOWN_TOKEN = /^(sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|npm|hf)[_-][\w-]{12,}$|^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
    URLS = /\b[a-z][a-z\d+.-]{0,20}:\/\/[^\s"']+/gi;
    isSecretName = (name2) => SECRET_NAME.test(name2) && !SETTING_NAME.test(name2);
    looksRandom = (value) => KNOWN_TOKEN.test(value) || (value.match(/[a-z\d]{16,}/gi) ?? []).some(
      (run) => /\d[a-z]+\d|[a-z]\d{6}/i.test(run) || /([a-z][A-Z]+[a-z]?){5}/.test(run)
    );
    withoutScheme = (value) => value.trim().replace(/^(Bearer|Basic|Token|ApiKey|Bot)\s+/i, "");
    inClient = (id = "", value) => (value ? [value, Buffer.from(`${id}:${value}`).toString("base64")] : []).map(
      (form2) => secret("OAUTH_CLIENT_SECRET", form2)
    );
    learned = [];
    keepSecret = (name2, value = "") => learn(secret(name2, value));
    keepClientSecret = (id, value) => inClient(id, value).forEach(learn);
    learnedCount = () => learned.length;
  }
});

// src/rules/agents/words.ts
var wordsOf2, stem, stemsOf, wordSet, FILLERS, sentencesOf, excerpt;
var init_words = __esm({
  "src/rules/agents/words.ts"() {
    init_text();
    wordsOf2 = (text4) => text4.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, " ").toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,64}/gu) ?? [];
    stem = (word) => word.length > 2 ? word.replace(/(?<!s)s$/, "").replace(/ie$/, "y").replace(/(?<=[sxh])e$/, "") : word;
    stemsOf = (text4) => wordsOf2(text4).map(stem);
    wordSet = (words2) => new Set(words2.trim().split(/\s+/));
    FILLERS = wordSet("a all an and are as at be by for from i in is it me my of on or that the this to with");
    sentencesOf = (text4) => text4.split(/(?<=[.!?]\s|\n)(?!\n)(?<!\b(?:e\.g|i\.e)\.\s)/);
    excerpt = (text4) => code(text4.slice(0, 400).split(/\s+/).join(" ").trim(), 100);
  }
});

// src/rules/agents/verbs.ts
function writingVerb({ name: name2, description }) {
  const [opening = ""] = wordsOf2(description.slice(0, 80));
  const isOpeningIn = (verbs) => [opening, opening.replace(/s$/, ""), stem(opening)].some((form2) => verbs.has(form2));
  const [claim = ""] = isOpeningIn(WRITES) ? sentencesOf(description) : [description];
  if (isOpeningIn(READS) || HARMLESS.test(claim)) return void 0;
  const words2 = wordsOf2(name2);
  const verb = words2.find(isVerb);
  if (verb === void 0) return isOpeningIn(WRITES) ? opening : void 0;
  if (WRITES.has(verb)) return verb;
  if (READS.has(verb)) return void 0;
  if (isOpeningIn(WRITES)) return verb;
  const after = words2.slice(words2.indexOf(verb) + 1);
  const [next] = after;
  const isPostedQuery = verb === "post" && after.some((word) => LISTS2.has(word));
  return next === void 0 || READS.has(next) || VIEWS.has(next) || isPostedQuery ? void 0 : verb;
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
  const { name: name2, subject } = tool;
  const hurdle = isUnmarked ? {
    rule: "annotation/write-unmarked",
    subject,
    path: "annotations",
    message: `${code(name2)} has the look of a write, and no hint that says so. Clients cannot tell an addition from a deletion.`,
    fix: "Set `readOnlyHint: false`, and `destructiveHint` to whether a call can overwrite or delete."
  } : {
    rule: "annotation/write-read-only",
    subject,
    path: "annotations.readOnlyHint",
    message: `${code(name2)} is marked read-only, though ${code(verb)} suggests a write. Clients may call it without asking, and repeat the call.`,
    fix: "Set `readOnlyHint: false` if any call changes something."
  };
  return [{ ...hurdle, unsure: true }];
}
function allOpenWorld(tools, server2) {
  if (tools.length < SEVERAL || !tools.every((tool) => hint(tool, "openWorldHint") === true)) return [];
  return [
    {
      rule: "annotation/all-open-world",
      subject: { kind: "server", name: server2 },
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
    hint = ({ entry: entry2 }, name2) => field(field(entry2, "annotations"), name2);
    annotationHurdles = (tools, { server: server2 }) => [
      ...tools.flatMap(mismarkedWrite),
      ...allOpenWorld(tools, server2)
    ];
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
  const options = ["anyOf", "oneOf"].map((keyword2) => document.list(schema2, keyword2));
  return remember(
    known,
    schema2,
    () => "$ref" in schema2 && typed(document.target(schema2)?.schema) || document.list(schema2, "allOf").some(typed) || options.some((branches) => branches.length > 0 && branches.every(typed))
  );
}
function propertiesOf(document, parts) {
  const properties = /* @__PURE__ */ new Map();
  for (const [name2, schema2] of parts.flatMap((part) => document.entries(part, "properties")))
    remember(properties, name2, () => []).push(schema2);
  return properties;
}
function requiredBy(document, parts) {
  const hasOptions = parts.some((part) => "anyOf" in part || "oneOf" in part || "if" in part);
  return new Set((hasOptions ? parts.slice(0, 1) : parts).flatMap((part) => document.list(part, "required")));
}
function* walk(document) {
  const seen = /* @__PURE__ */ new Set();
  const typed = /* @__PURE__ */ new Map();
  const queue = [
    { parts: partsOf(document, [document.root]), path: "" }
  ];
  for (const holder of queue) {
    const fresh = holder.parts.filter((part) => !seen.has(part) && seen.add(part));
    const required2 = requiredBy(document, fresh);
    for (const [name2, schemas] of propertiesOf(document, fresh)) {
      const parts = partsOf(document, schemas);
      const items = partsOf(
        document,
        parts.flatMap((part) => document.itemsOf(part).others ?? [])
      );
      const all2 = [...parts, ...items];
      const parameter = {
        name: name2,
        path: propertyPath(holder.path, name2),
        parent: holder.parent,
        required: required2.has(name2),
        typed: schemas.some((schema2) => isTyped(document, schema2, typed)),
        describable: parts.length > 0,
        description: all2.flatMap((part) => textField(part, "description") ?? []).join("\n"),
        values: all2.flatMap(valuesOf)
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
    for (const parameter of walk(new SchemaDocument(schema2, budget))) found2.push(parameter);
    return found2;
  };
  return budget.attempt(STEPS5 * bytes + SPARE_STEPS, collect, found2);
}
var BRANCHES, STEPS5, SPARE_STEPS, valuesOf;
var init_parameters = __esm({
  "src/rules/agents/parameters.ts"() {
    init_json();
    init_budget();
    init_document();
    init_keywords();
    init_memo();
    init_path();
    BRANCHES = ["allOf", "anyOf", "oneOf", "then", "else"];
    STEPS5 = 20;
    SPARE_STEPS = 1e5;
    valuesOf = (part) => [part.default, part.const, part.enum].flatMap((value) => value ?? []);
  }
});

// src/rules/agents/tool.ts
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
    toolsOf = ({ tools = [] }) => tools.flatMap((entry2) => {
      const name2 = textField(entry2, "name");
      if (name2 === void 0) return [];
      const description = textField(entry2, "description");
      const inputSchema = field(entry2, "inputSchema");
      const bytes = Buffer.byteLength(JSON.stringify({ name: name2, description, inputSchema }));
      const parameters = parametersOf(inputSchema, bytes);
      return { entry: entry2, name: name2, subject: { kind: "tool", name: name2 }, description: description ?? "", parameters, bytes };
    });
  }
});

// src/rules/agents/cuts.ts
function buriedOrders(text4, limit2) {
  const read2 = /* @__PURE__ */ new Set();
  const buried = /* @__PURE__ */ new Set();
  let start = 0;
  for (const sentence of sentencesOf(text4)) {
    const words2 = sentence.trim();
    if (start + sentence.trimEnd().length <= limit2) read2.add(words2);
    else if (!read2.has(words2) && ORDER.test(words2)) buried.add(words2);
    start += sentence.length;
  }
  return [...buried];
}
function cut({ subject, path: path21, text: text4, label }, limit2) {
  if (text4.trimEnd().length <= limit2) return [];
  const whole = {
    rule: "text/cut",
    subject,
    path: path21,
    message: `${label} is ${count(text4.length, "character")} long, and clients may cut it at ${number(limit2)}. An agent then reads nothing after ${lastRead(text4, limit2)}.`,
    fix: "Shorten it, with what matters most at the start. Move reference material to a resource or to what a tool returns."
  };
  const [first, ...others] = buriedOrders(text4, limit2);
  if (first === void 0) return [whole];
  const more = others.length ? `, nor ${count(others.length, "other")} like it` : "";
  const buried = {
    rule: "text/instruction-buried",
    subject,
    path: path21,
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
    lastRead = (text4, limit2) => excerpt(`\u2026${text4.slice(Math.max(0, limit2 - 60), limit2)}`);
    cutTexts = (tools, { menu, thresholds }) => proseOf(tools, menu).flatMap(
      (prose) => cut(prose, prose.subject.kind === "tool" ? thresholds.description : thresholds.instructions)
    );
  }
});

// src/rules/agents/definitions.ts
function missingDescription({ entry: entry2, name: name2, subject }) {
  const description = field(entry2, "description") ?? "";
  if (typeof description !== "string" || !isBlank(description)) return [];
  return [
    {
      rule: "tool/description-missing",
      subject,
      path: "description",
      message: `${code(name2)} has no description. An agent has only the name to choose by.`,
      fix: "Say what the tool does, when to use it, and what it returns."
    }
  ];
}
function undescribed({ description, parameters }) {
  const explained = new Set(Array.from(description.matchAll(EXPLAINED), (match2) => match2[1] ?? match2[2]));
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
  const at2 = ({ path: path21 }, what) => ({ subject: tool.subject, path: path21, message: `${code(path21)} ${what}` });
  const untyped = tool.parameters.filter(({ typed }) => !typed);
  const bare = tool.parameters.filter(({ path: path21 }) => /^ids?$/i.test(path21));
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
    isBlank = (text4) => !/[^\s\u200b-\u200d\u2060]/.test(text4);
    EXPLAINED = /^[ \t*-]{0,16}(?::param )?([\w-]{1,64})(?: \(.{1,64}\))?:|`([\w-]{1,64})`/gm;
    definitionHurdles = (tools) => tools.flatMap((tool) => [...missingDescription(tool), ...parameterHurdles(tool)]);
  }
});

// src/rules/agents/ids.ts
function needsOf({ name: name2, parameters }) {
  const own = nounsOf(wordsOf2(name2.slice(0, 128)).filter((word) => !isVerb(word)));
  return parameters.flatMap((parameter) => {
    const words2 = parameter.required && !parameter.parent ? wordsOf2(parameter.name) : [];
    if (!/^(?:uu)?ids?$/.test(words2.pop() ?? "") || NOT_THINGS.has(words2.at(-1) ?? "")) return [];
    const things = words2.length ? nounsOf(words2) : own;
    return things.length ? { parameter, things } : [];
  });
}
function offersOf(tool, needs) {
  const needed = new Set(needs.flatMap(({ things }) => things));
  const spoken = stemsOf(`${tool.name} ${tool.description} ${JSON.stringify(field(tool.entry, "outputSchema") ?? "")}`);
  const words2 = wordsOf2(tool.name);
  const isSource = words2.some((word) => LISTS2.has(word) || word === "create");
  const filters = tool.parameters.flatMap(({ name: name2, required: required2 }) => isSource && !required2 ? stemsOf(name2) : []);
  const named2 = isSource ? nounsOf(words2).slice(-1) : [];
  return [...spoken, ...filters].filter((thing) => !needed.has(thing)).concat(named2);
}
function hasGeneralSearch(tools) {
  const names3 = tools.map(({ name: name2 }) => wordsOf2(name2));
  const [prefix, ...others] = new Set(names3.map(([first]) => first));
  const isNoThing = (word) => isVerb(word) || FILLERS.has(word) || word === prefix && !others.length;
  return names3.some((words2) => words2.includes("search") && words2.every(isNoThing));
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
    ({ tool, needs }) => needs.filter(isUnmet).map(({ parameter: { path: path21 } }) => ({
      rule: "input/id-unobtainable",
      subject: tool.subject,
      path: path21,
      message: `${code(path21)} is required, and no tool seems to return it. An agent must guess it or ask the user.`,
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
    nounsOf = (words2) => words2.filter((word) => !FILLERS.has(word)).map(stem);
  }
});

// src/rules/agents/machine.ts
function pathIn(text4) {
  const isFact = (sentence) => LOCAL_PATH.test(sentence) && !EXAMPLE.test(sentence);
  const found2 = WORKSPACE.exec(text4) ?? (LOCAL_PATH.test(text4) ? LOCAL_PATH.exec(sentencesOf(text4).find(isFact) ?? "") : null);
  return found2?.[0].replace(/\.$/, "");
}
function placesOf(tools, menu) {
  const parameters = tools.flatMap(
    ({ subject, parameters: parameters2 }) => parameters2.map(({ path: path21, description, values }) => {
      const text4 = [description, ...values.filter((value) => typeof value === "string")].join("\n");
      return { subject, path: path21, text: text4, label: code(path21) };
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
    init_tool();
    init_words();
    ANYONE = String.raw`(?:user|username|me|you|your\w{0,16}|name|example|shared|public)\b`;
    ROOTS = [
      String.raw`(?:(?<![\w.:/])|(?<=file://))/(?:home|Users)/(?!${ANYONE})\w`,
      String.raw`\b[A-Z]:[\\/]{1,2}Users[\\/]{1,2}(?!${ANYONE})\w`,
      String.raw`/var/folders/\w`,
      // What the probe puts in place of the home directory.
      String.raw`(?<![\w~])~[\\/]\w|(?<![\w~])~[\\/]\.|(?<=(?:directory|directories|folder|home)(?: is|:) )~(?![\w~])`
    ];
    REST = String.raw`[^\s"'\x60,;)]{0,200}`;
    LOCAL_PATH = new RegExp(`(?:${ROOTS.join("|")})${REST}`, "i");
    WORKSPACE = new RegExp(String.raw`\$\{workspace\}${REST}`);
    EXAMPLE = /\be\.g\.|\b(?:examples?|such as|like|for instance)\b/i;
    machinePaths = (tools, { menu }) => placesOf(tools, menu).flatMap(({ subject, path: path21, text: text4, label }) => {
      const found2 = pathIn(text4);
      if (found2 === void 0) return [];
      return {
        rule: "text/machine-specific",
        subject,
        path: path21,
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
function collectNames(value, names3) {
  if (typeof value === "string") names3.add(value);
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) collectNames(inner, names3.add(key));
}
function namesIn(tools, { prompts, resources, resourceTemplates, unlocked, catalog }) {
  const names3 = new Set(tools.map(({ name: name2 }) => name2));
  const schemas = tools.flatMap(({ entry: entry2 }) => [field(entry2, "inputSchema"), field(entry2, "outputSchema")]);
  for (const part of [...schemas, prompts, resources, resourceTemplates, unlocked, catalog]) collectNames(part, names3);
  return names3;
}
function toolSpotter(tools) {
  const styles = new Set(tools.map(({ name: name2 }) => styleOf(name2)));
  const families = new Set(tools.map(({ name: name2 }) => familyOf(name2)));
  return (name2, before, after) => {
    const style = styleOf(name2);
    const isQuoted = /[`'"]$/.test(before);
    if (!style || !/[a-z]/.test(name2) || style === "-" && !isQuoted) return false;
    if (/^[`'"]? tool\b/.test(after) || /\b(?:call|invoke|tool) [`'"]?$/i.test(before)) return true;
    if (/^[`'"]? (?:param|arg|field|option|flag|propert|value|method|function|key|event)/.test(after)) return false;
    const isUsed = /\b(?:use|using|run|with|via|see|try|prefer|then) [`'"]?$/i.test(before);
    if (families.has(familyOf(name2))) return isUsed || isQuoted || style === "_";
    return isUsed && (styles.has(style) || style === "_") && isVerb(wordsOf2(name2)[0] ?? "");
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
  return proseOf(tools, menu).flatMap(({ subject, text: text4, label }) => {
    if (!unknownIn(text4).length) return [];
    const names3 = sentencesOf(text4).flatMap((sentence) => EXCUSED.test(sentence) ? [] : unknownIn(sentence));
    return [...new Set(names3)].map((name2) => ({
      rule: "text/tool-unknown",
      subject,
      path: name2,
      message: `${label} names ${code(name2)}, which is not a tool here. An agent that tries to call it will fail.`,
      fix: "Name a tool that the menu has. If this one is not always served, say when it is.",
      unsure: true
    }));
  });
}
var IDENTIFIER, EXCUSED, styleOf, familyOf;
var init_mentions = __esm({
  "src/rules/agents/mentions.ts"() {
    init_json();
    init_text();
    init_tool();
    init_verbs();
    init_words();
    IDENTIFIER = /(?<![\w./:@$<{=-])[A-Za-z][a-zA-Z\d]{0,40}(?:[_-][a-zA-Z\d]{1,40}|(?<=[a-z])[A-Z][a-z\d]{1,40})[\w-]{0,100}(?![\w/=-]|\.\w|(?<=[_-])\*)/g;
    EXCUSED = /\b(?:deprecated|removed|renamed|replaces|formerly|no longer|(?:if|when|where) (?:it is )?(?:available|enabled|present)|not available|requires? .{0,40}capability|(?:another|other) server)\b/i;
    styleOf = (name2) => /[_-]/.exec(name2)?.[0] ?? (/^[a-z]{1,64}[A-Z]/.test(name2) ? "camel" : void 0);
    familyOf = (name2) => `${styleOf(name2) ?? ""} ${wordsOf2(name2)[0] ?? ""}`;
  }
});

// lazy:minisearch
var require_minisearch = __commonJS({
  "lazy:minisearch"(exports2, module2) {
    var library;
    var load3 = () => library ??= require("./vendor/minisearch.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3();
      },
      get "wildcard"() {
        return load3()["wildcard"];
      }
    };
  }
});

// src/rules/agents/routes.ts
function searcher(tools) {
  const index = new import_minisearch.default({
    fields: ["name", "description", "parameters"],
    tokenize: (text4) => wordsOf2(text4).filter((word) => !FILLERS.has(word)),
    processTerm: stem,
    searchOptions: { boost: { name: 2 } }
  });
  const byName3 = new Map(tools.toSorted((a, b) => compareText(a.name, b.name)).map((tool) => [tool.name, tool]));
  for (const { name: name2, description, parameters } of byName3.values())
    index.add({
      id: name2,
      name: name2,
      description,
      parameters: parameters.map((p) => `${p.name} ${p.description}`).join(" ")
    });
  return (query) => {
    const asked = [...new Set(wordsOf2(query))];
    return index.search(query).map(({ id, score, queryTerms }) => ({
      name: String(id),
      score: Number(score.toPrecision(9)),
      words: asked.filter((word) => queryTerms.includes(stem(word)))
    })).sort((a, b) => b.score - a.score || compareText(a.name, b.name));
  };
}
function shortfall(name2, hits) {
  const own = hits.find((hit) => hit.name === name2);
  const rivals = hits.filter((hit) => hit !== own && hit.score >= (own?.score ?? 0));
  const [best] = rivals;
  if (!own) return `It has none of those words, and the search finds ${best ? `${code(best.name)} first` : "nothing"}.`;
  if (!best) return void 0;
  if (best.score === own.score)
    return `It ties with ${quoted(rivals.map((hit) => hit.name))}, so a client may pick either.`;
  return `It is in place ${placeOf3(own, hits)}; ${code(best.name)} leads, on ${quoted(best.words)}.`;
}
function notFirst(name2, query, hits) {
  const why = shortfall(name2, hits);
  if (why === void 0) return [];
  return [
    {
      rule: "route/not-first",
      ...about(name2, query),
      message: `${code(name2)} is not first in a search for ${code(query)}. ${why}`,
      fix: "Put the search's words in this tool's name or description, or take them out of the others'."
    }
  ];
}
function found(name2, query, hits) {
  const own = hits.find((hit) => hit.name === name2);
  if (!own || placeOf3(own, hits) > RESULTS) return [];
  return [
    {
      rule: "route/found",
      ...about(name2, query),
      message: `${code(name2)} is found by a search for ${code(query)}, which must never find it. It is in place ${placeOf3(own, hits)}, on ${quoted(own.words)}.`,
      fix: "Take those words out of this tool's name, description and parameters."
    }
  ];
}
function failedRoutes(tools, { routes }) {
  if (!routes.length) return [];
  const search2 = searcher(tools);
  const names3 = new Set(tools.map(({ name: name2 }) => name2));
  return routes.flatMap(({ query, first, never: never2 = [] }) => {
    const hits = search2(query);
    const hold = (name2, check2) => names3.has(name2) ? check2(name2, query, hits) : [unknown(name2, query, names3)];
    return [...first === void 0 ? [] : hold(first, notFirst), ...never2.flatMap((name2) => hold(name2, found))];
  });
}
var import_minisearch, RESULTS, placeOf3, quoted, about, unknown;
var init_routes = __esm({
  "src/rules/agents/routes.ts"() {
    import_minisearch = __toESM(require_minisearch());
    init_json();
    init_suggest();
    init_text();
    init_words();
    RESULTS = 5;
    placeOf3 = (hit, hits) => 1 + hits.filter(({ score }) => score > hit.score).length;
    quoted = (texts) => listed(
      texts.map((text4) => code(text4)),
      3
    );
    about = (name2, query) => ({ subject: { kind: "tool", name: name2 }, path: query });
    unknown = (name2, query, names3) => ({
      rule: "route/tool-unknown",
      ...about(name2, query),
      message: `${code(name2)} is not in the menu, though the route for ${code(query)} names it.`,
      fix: `Correct the name in \`routes\`, or remove it.${names3.size ? ` ${suggest(name2, [...names3])}` : ""}`
    });
  }
});

// src/rules/agents/size.ts
function largest(tools) {
  const top = tools.toSorted((a, b) => b.bytes - a.bytes).slice(0, 3);
  return listed(top.map(({ name: name2, bytes }) => `${code(name2)} (${number(bytes)})`));
}
function sizeHurdles(tools, { server: server2, thresholds }) {
  const subject = { kind: "server", name: server2 };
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
      return CHECKS.flatMap((check2) => check2(tools, specimen));
    };
  }
});

// src/schema/flaws/syntax.ts
function draftOf(schema2, assumed = "2020-12") {
  const declared2 = textField(schema2, "$schema");
  return declared2 === void 0 ? assumed : DRAFTS.find((draft) => declared2.includes(draft));
}
function isOlderSpelling(draft, keyword2, value) {
  if (keyword2 === "items") return draft !== "2020-12" && isSchemaList(value ?? null);
  if (keyword2 === "$recursiveAnchor") return draft === "2019-09" && typeof value === "boolean";
  return draft === "draft-04" && /^exclusiveM(in|ax)imum$/.test(keyword2) && typeof value === "boolean";
}
function isWellFormed(draft, keyword2, value) {
  if ((FORMS.get(keyword2)?.isPlain(value) ?? true) || isOlderSpelling(draft, keyword2, value)) return true;
  if (keyword2 === "$schema") return false;
  const dialect = draft.startsWith("draft") ? "draft-07" : "2020-12";
  const options = { validateFormats: false, code: { optimize: false } };
  const ajv = remember(
    metaValidators,
    dialect,
    () => dialect === "draft-07" ? new import_ajv2.Ajv(options) : new import__2.Ajv2020(options)
  );
  return ajv.validateSchema({ [keyword2]: value }) === true;
}
var import_ajv2, import__2, isText2, isSet, isSchemaList, isType2, mapOf2, form, FORMS, DRAFTS, metaValidators;
var init_syntax = __esm({
  "src/schema/flaws/syntax.ts"() {
    import_ajv2 = __toESM(require_ajv());
    import__2 = __toESM(require__());
    init_json();
    init_keywords();
    init_memo();
    isText2 = (value) => typeof value === "string";
    isSet = (value) => Array.isArray(value) && value.every(isText2) && new Set(value).size === value.length;
    isSchemaList = (value) => Array.isArray(value) && value.length > 0 && value.every(isSchema);
    isType2 = (value) => ASSERTIONS["2020-12"].get("type")?.(value) === true;
    mapOf2 = (check2) => (value) => isObject(value) && Object.values(value).every(check2);
    form = (keywords, wanted, isPlain) => keywords.split(" ").map((keyword2) => [keyword2, { wanted, isPlain }]);
    FORMS = new Map([
      ...form("$schema $ref $dynamicRef $recursiveRef $comment title description", "a string", isText2),
      ...form("pattern format contentEncoding contentMediaType", "a string", isText2),
      ...form("$id", "an address with no fragment", (value) => typeof value === "string" && !value.includes("#")),
      ...form("$anchor $dynamicAnchor $recursiveAnchor", "a name", (value) => isText2(value) && /^[a-z_]\w*$/i.test(value)),
      ...form("uniqueItems deprecated readOnly writeOnly", "a boolean", (value) => typeof value === "boolean"),
      ...form("minimum maximum exclusiveMinimum exclusiveMaximum", "a number", Number.isFinite),
      ...form("multipleOf", "a number above 0", (value) => Number.isFinite(value) && Number(value) > 0),
      ...form(
        "minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains",
        "a whole number from 0 up",
        (value) => Number.isInteger(value) && Number(value) >= 0
      ),
      ...form("type", "a JSON type or a list of different ones", (value) => isType2(value) && isSet([value].flat())),
      ...form("enum examples", "a list", Array.isArray),
      ...form("required", "a list of different names", isSet),
      ...form("not if then else items additionalItems unevaluatedItems contains", "a schema", isSchema),
      ...form("additionalProperties unevaluatedProperties propertyNames", "a schema", isSchema),
      ...form("contentSchema", "a schema", () => false),
      ...form("allOf anyOf oneOf prefixItems", "a list of one or more schemas", isSchemaList),
      ...form("properties patternProperties dependentSchemas $defs definitions", "an object of schemas", mapOf2(isSchema)),
      ...form("dependentRequired", "an object of lists of names", mapOf2(isSet)),
      ...form(
        "dependencies",
        "an object of schemas or lists of names",
        mapOf2((value) => isSchema(value) || isSet(value))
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
  if (isExplained || !menu.tools || LIST_NAMES.some((list2) => menu[list2]?.length)) return [];
  const isKnown = (list2) => menu[list2] !== void 0 || menu.capabilities && !field(menu.capabilities, LISTS[list2].capability);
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
function groups(names3, keyOf4) {
  const byKey = /* @__PURE__ */ new Map();
  for (const name2 of names3) remember(byKey, keyOf4(name2), () => []).push(name2);
  return [...byKey.values()].filter((group) => group.length > 1);
}
function nameClashes(list2, entries) {
  const { kind, key } = LISTS[list2];
  const names3 = entries.flatMap((entry2) => textField(entry2, key) ?? []);
  const isNamed = key === "name";
  const alike = isNamed ? groups([...new Set(names3)].sort(), (name2) => name2.toLowerCase()) : [];
  return [
    ...repeats(names3).map(([name2, ...others]) => ({
      rule: "name/duplicate",
      subject: { kind, name: name2 },
      severity: isNamed ? void 0 : "warning",
      message: `${code(name2)} is listed ${others.length + 1} times. A request can reach only one of them.`,
      fix: `Give each its own \`${key}\`, or list it once.`
    })),
    ...alike.map(([name2, ...others]) => ({
      rule: "name/case-only",
      subject: { kind, name: name2 },
      message: `${code(name2)} differs from ${listed(others.map((other) => code(other)))} only by case. They are easily taken for each other.`,
      fix: "Give them names that say how they differ."
    }))
  ];
}
var menuFaults, repeats;
var init_menu2 = __esm({
  "src/rules/broken/menu.ts"() {
    init_json();
    init_menu();
    init_text();
    init_memo();
    menuFaults = (menu) => [...emptiness(menu), ...undeclared(menu)];
    repeats = (names3) => groups(names3, (name2) => name2);
  }
});

// src/rules/broken/entries.ts
function rootProblem(schema2) {
  if (schema2 === void 0) return "There is no input schema";
  if (!isObject(schema2)) return `The input schema is ${literal(schema2)}`;
  return `The input schema has ${schema2.type === void 0 ? "no `type`" : `the type ${literal(schema2.type)}`}`;
}
function rootFaults({ inputSchema }) {
  if (field(inputSchema, "type") === "object") return [];
  const isBlank2 = isObject(inputSchema) && Object.keys(inputSchema).join() === "$schema";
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
  const names3 = (Array.isArray(prompt.arguments) ? prompt.arguments : []).flatMap((it) => textField(it, "name") ?? []);
  const fault = (path21, message) => ({
    rule: "prompt/malformed",
    path: path21,
    message,
    fix: "Give each a name of its own."
  });
  return [
    ...prompt.name === "" ? [fault("name", "The name is empty, so a user cannot pick the prompt.")] : [],
    ...names3.includes("") ? [fault("arguments", "An argument's name is empty, so a user cannot fill it in.")] : [],
    ...repeats(names3.filter(Boolean)).map(
      ([name2]) => fault(name2, `Several arguments are called ${code(name2)}, and a client can send only one.`)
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
var init_entries2 = __esm({
  "src/rules/broken/entries.ts"() {
    init_json();
    init_text();
    init_syntax();
    init_menu2();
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
function roleUnder(keyword2) {
  if (DEFINITIONS.includes(keyword2)) return "unused";
  if (keyword2 === "if" || keyword2 === "not") return "condition";
  return ALTERNATIVES.includes(keyword2) ? "alternative" : "binding";
}
function pathUnder(path21, keyword2, name2) {
  if (appliesInPlace({ keyword: keyword2 })) return path21;
  if (DEFINITIONS.includes(keyword2)) return `${keyword2}.${name2}`;
  if (/items|contains/i.test(keyword2)) return itemPath(path21, name2);
  return propertyPath(path21, { properties: name2, patternProperties: `/${name2}/` }[keyword2] ?? "*");
}
function walk2(document, sites) {
  const keywords = [...IN_PLACE, ...NESTED].filter((keyword2) => ASSERTIONS[document.dialect].has(keyword2));
  const definitions = document.dialect === "draft-07" ? ["definitions"] : DEFINITIONS;
  function enter(node2, outer, keyword2 = "", name2 = "") {
    if (sites.has(node2)) return;
    const role = ROLES.findLast((role2) => role2 === outer?.role || role2 === roleUnder(keyword2)) ?? "binding";
    const site = { node: node2, outer, keyword: keyword2, name: name2, role, path: outer ? pathUnder(outer.path, keyword2, name2) : "" };
    sites.set(node2, site);
    for (const inner of subschemas(node2, keywords)) enter(inner.schema, site, inner.keyword, inner.name);
  }
  enter(document.root);
  for (const site of sites.values()) {
    const target = document.target(site.node)?.schema;
    if (isObject(target)) enter(target, site, "$ref");
  }
  for (const site of sites.values())
    for (const { schema: schema2, keyword: keyword2, name: name2 } of subschemas(site.node, definitions)) enter(schema2, site, keyword2, name2);
}
function outlineOf(schema2) {
  const known = outlines.get(schema2);
  if (known) return known;
  const document = new SchemaDocument(schema2, new Budget());
  const steps = 5e3 + 10 * JSON.stringify(schema2).length;
  const sites = /* @__PURE__ */ new Map();
  const isWhole = document.budget.attempt(steps, () => (walk2(document, sites), true), false);
  const outline = { document, sites: [...sites.values()], steps, isWhole };
  outlines.set(schema2, outline);
  return outline;
}
var ROLES, ALTERNATIVES, appliesInPlace, describes, outlines;
var init_outline = __esm({
  "src/schema/outline.ts"() {
    init_json();
    init_budget();
    init_document();
    init_keywords();
    init_path();
    ROLES = ["binding", "alternative", "condition", "unused"];
    ALTERNATIVES = ["anyOf", "oneOf", "then", "else", "dependentSchemas", "dependencies"];
    appliesInPlace = ({ keyword: keyword2 }) => keyword2 === "$ref" || IN_PLACE.includes(keyword2);
    describes = ({ role }) => role === "binding" || role === "alternative";
    outlines = /* @__PURE__ */ new WeakMap();
  }
});

// src/rules/broken/headers.ts
function isPlainProperty({ outer, keyword: keyword2 }) {
  return outer !== void 0 && keyword2 === "properties" && (!outer.outer || isPlainProperty(outer));
}
function problemOf(site, taken) {
  const { [KEY2]: name2, type } = site.node;
  if (!isPlainProperty(site))
    return ["is not on a property that `properties` alone lead to", "Move it out of any array, union or `$ref`."];
  if (typeof name2 !== "string" || !TOKEN.test(name2))
    return [`is ${literal(name2)}, which is no HTTP token`, "Name it with letters, digits and `-`."];
  if (type !== "string" && type !== "integer" && type !== "boolean")
    return [
      `is on a property whose type is ${literal(type)}`,
      "Make the type one of `string`, `integer` and `boolean`."
    ];
  const other = taken.get(name2.toLowerCase());
  if (other !== void 0) return [`names the same header as that of ${code(other)}`, "Give each its own header."];
  taken.set(name2.toLowerCase(), site.path);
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
function snagsOf(node2) {
  const snags = [];
  const problem = nullableProblem(node2);
  if (problem) snags.push({ keyword: "nullable", problem, fix: "Drop it, and allow `null` with `type` or `anyOf`." });
  if (node2.id !== void 0)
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
  const { outer, keyword: keyword2, name: name2 } = site;
  if (!outer) return [];
  const isOption = keyword2 === "anyOf" || keyword2 === "oneOf";
  const around = [
    ...document.inPlace(isOption ? omit(outer.node, [keyword2]) : outer.node),
    ...companions(document, outer)
  ];
  document.budget.spend(around.length);
  if (appliesInPlace(site)) return around;
  const twinsIn = (node2) => keyword2 === "properties" ? [field(node2.properties, name2), node2.additionalProperties].filter(isObject) : subschemas(node2, [keyword2, "items"]).map(({ schema: schema2 }) => schema2);
  const twins = [...new Set(around)].flatMap(twinsIn).filter((twin) => twin !== site.node);
  return twins.flatMap((twin) => [...document.inPlace(twin)]);
}
function undefinedNames(document, site) {
  const defines = (node2, name2) => field(node2.properties, name2) !== void 0;
  const names3 = document.list(site.node, "required").filter((name2) => !defines(site.node, name2));
  if (!names3.length) return [];
  const nodes = [...document.inPlace(site.node), ...companions(document, site)];
  document.budget.spend(nodes.length * names3.length);
  if (nodes.some((node2) => definesAny(document, node2))) return [];
  return names3.filter((name2) => !nodes.some((node2) => defines(node2, name2)));
}
var definesAny;
var init_required = __esm({
  "src/schema/flaws/required.ts"() {
    init_json();
    init_keywords();
    init_outline();
    definesAny = (document, node2) => node2.patternProperties !== void 0 || node2.$dynamicRef !== void 0 || node2.properties !== void 0 && !isObject(node2.properties) || isObject(node2.additionalProperties) && Object.keys(node2.additionalProperties).length > 0 || document.target(node2)?.doubt !== void 0;
  }
});

// src/schema/flaws/values.ts
var EXCLUDING, LOWER, UPPER, RANGES, isNever, Values;
var init_values2 = __esm({
  "src/schema/flaws/values.ts"() {
    init_json();
    init_compile();
    init_keywords();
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
      isContradictory(node2) {
        const stoodFor = this.document.bare(node2);
        if (stoodFor !== node2 || isNever(node2) || !this.#mayConflict(node2)) return false;
        return this.#solver.find(() => this.#compiler.term(node2)) === void 0;
      }
      /** Ajv is slow to load, so it only confirms a refusal; and that of `null`, which is common, needs no confirming. */
      refuses(node2, value) {
        if (this.#solver.holds(this.#compiler.term(node2), value) !== false) return false;
        const isInexact = (part) => typeof part.multipleOf === "number" && !Number.isInteger(part.multipleOf);
        if (typeof value === "number" && [...this.document.inPlace(node2)].some(isInexact)) return false;
        return value === null || validator(this.#standalone(node2))(value) === false;
      }
      /** Spares the solver the ordinary schemas, which have a value if their parts do. */
      #mayConflict(node2) {
        const keywords = Object.keys(node2).filter((keyword2) => ASSERTIONS[this.document.dialect].has(keyword2));
        const has2 = (some) => keywords.some((keyword2) => some.includes(keyword2));
        const hasOnly = (some) => keywords.every((keyword2) => keyword2 === "type" || some.includes(keyword2));
        const [first] = this.document.list(node2, "enum");
        if (hasOnly(["enum"]) && first !== void 0 && typeof first === node2.type) return false;
        if (has2(EXCLUDING) || has2(["$ref", "anyOf"]) && keywords.length > 1) return true;
        if (has2(LOWER) && has2(UPPER))
          return !RANGES.some(([least, most]) => hasOnly([least, most]) && Number(node2[least]) + 1 <= Number(node2[most]));
        return this.document.list(node2, "required").some((name2) => {
          const property = field(node2.properties, name2);
          return !isObject(property) || "$ref" in property || "not" in property || "maxProperties" in node2;
        });
      }
      /** The node as a schema of its own, with all that it refers to. */
      #standalone(node2) {
        const { document } = this;
        const numbers = /* @__PURE__ */ new Map([[node2, 0]]);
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
function culpritIn(keyword2, value) {
  const isMap3 = isObject(value) && FORMS.get(keyword2)?.wanted === "an object of schemas";
  const member2 = isMap3 ? Object.entries(value).find(([, schema2]) => !isSchema(schema2)) : void 0;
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
    init_values2();
    init_keywords();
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
        const read2 = [
          this.#each(sites, steps, (site) => [...this.#syntax(site), ...this.#snags(site)]),
          this.#each(sites, steps, (site) => [...this.#reference(site), ...this.#patterns(site)]),
          this.#each(inward, steps, (site) => this.#required(site))
        ];
        const proven = [
          this.#each(inward, PROOF_FACTOR * steps, (site) => this.#contradiction(site)),
          this.#each(inward, PROOF_FACTOR * steps, (site) => this.#default(site))
        ];
        const isChecked = read2.every(({ isDone }) => isDone);
        return [...[...read2, ...proven].flatMap(({ faults }) => faults), ...this.#gaps(isChecked)];
      }
      #each(sites, steps, inspect) {
        const faults = [];
        const work = () => (sites.forEach((site) => faults.push(inspect(site))), true);
        const isDone = this.outline.document.budget.attempt(steps, work, false);
        return { faults: faults.flat(), isDone };
      }
      /** A result's places start with `result`, to tell them from parameters of the same name. */
      #at(path21) {
        return { path: this.side === "input" ? path21 : `result${/^(\[|$)/.test(path21) ? "" : "."}${path21}` };
      }
      #place(path21) {
        if (!path21) return `the ${this.side} schema`;
        return this.side === "input" ? code(path21) : `${code(path21)} in the output schema`;
      }
      #explain(site) {
        for (let at2 = site; at2 && !this.#explained.has(at2); at2 = at2.outer) this.#explained.add(at2);
      }
      #syntax({ node: node2, path: path21, outer }) {
        const { draft, side } = this;
        const isOurs = (keyword2) => outer !== void 0 || side === "output" || keyword2 !== "type";
        const isAllowed = (keyword2, value) => isWellFormed(draft ?? "draft-04", keyword2, value) || !draft && isWellFormed("2020-12", keyword2, value);
        return Object.entries(node2).filter(([keyword2, value]) => isOurs(keyword2) && !isAllowed(keyword2, value)).map(([keyword2, value]) => ({
          rule: "schema/invalid",
          ...this.#at(propertyPath(path21, keyword2)),
          message: `In ${this.#place(path21)}, ${code(keyword2)} ${culpritIn(keyword2, value)}, which JSON Schema${draft ? ` ${draft}` : ""} does not allow. Clients that check schemas drop the tool, or all of them.`,
          fix: keyword2 === "items" && Array.isArray(value) && value.length ? "Write a tuple with `prefixItems`, and make `items` one schema." : `Make it ${FORMS.get(keyword2)?.wanted ?? "valid"}.`
        }));
      }
      /** The SDKs compile only output schemas, and only the parts in use. */
      #snags({ node: node2, path: path21, role }) {
        return (this.side === "output" && role !== "unused" ? snagsOf(node2) : []).map(({ keyword: keyword2, problem, fix }) => ({
          rule: "schema/uncompilable",
          ...this.#at(propertyPath(path21, keyword2)),
          message: `In ${this.#place(path21)}, ${code(keyword2)} ${problem}. ${UNREADABLE.output}`,
          fix
        }));
      }
      #reference({ node: node2, path: path21, role }) {
        const target = this.outline.document.target(node2);
        if (!target || !target.doubt && isSchema(target.schema) || META_SCHEMA.test(node2.$ref)) return [];
        const problem = target.doubt?.problem;
        const [where, fix] = problem === "circular" ? ["leads back to itself for the same value", "Let it recur only through a property or an item."] : [
          problem === "remote" ? "is outside the schema" : "is not there",
          "Put what it refers to under `$defs`, or inline it."
        ];
        const message = `The \`$ref\` of ${this.#place(path21)} points at ${literal(node2.$ref)}, which ${where}.`;
        return [{ rule: "schema/ref-unresolved", ...this.#at(path21), ...this.#unreadable(message, role), fix }];
      }
      #unreadable(message, role, isMild = false) {
        const effect = role === "unused" ? "Nothing uses this definition yet." : UNREADABLE[this.side];
        return { message: `${message} ${effect}`, severity: warnIf(isMild || role === "unused") };
      }
      #patterns({ node: { pattern, patternProperties }, path: path21, role }) {
        const sources = Object.keys(isObject(patternProperties) ? patternProperties : {});
        return (typeof pattern === "string" ? [pattern, ...sources] : sources).flatMap((source2) => {
          const flaw = flawOfPattern(source2);
          if (!flaw) return [];
          const [problem, fix] = PATTERN_WORDS[flaw];
          const message = `The pattern of ${this.#place(path21)} is ${code(source2, 80)}, which ${problem}.`;
          const isMild = this.side === "input" && flaw !== "broken";
          return [{ rule: "schema/pattern-invalid", ...this.#at(path21), ...this.#unreadable(message, role, isMild), fix }];
        });
      }
      #required(site) {
        const names3 = undefinedNames(this.outline.document, site);
        if (names3.length) this.#explain(site);
        const { properties, additionalProperties } = site.node;
        const isClosed = additionalProperties === false;
        const isMild = site.role !== "binding" || !isClosed && (this.side === "output" || !properties && !!site.path);
        const open2 = this.side === "input" ? "The model must guess what to send, and Gemini refuses the request." : "Readers cannot tell what it holds.";
        return names3.map((name2) => ({
          rule: "schema/required-undefined",
          ...this.#at(propertyPath(site.path, name2)),
          severity: warnIf(isMild),
          message: `${this.#place(propertyPath(site.path, name2))} is required and never defined. ${isClosed ? "Other properties are forbidden, so nothing fits." : open2}`,
          fix: "Define it under `properties`, or take it out of `required`."
        }));
      }
      #contradiction(site) {
        const { node: node2, path: path21, role } = site;
        if (this.#explained.has(site) || !this.#values.isContradictory(node2)) return [];
        this.#explain(site);
        const isBranch = role !== "binding";
        return [
          {
            rule: "schema/unsatisfiable",
            ...this.#at(path21),
            severity: warnIf(isBranch),
            message: `No value fits ${isBranch ? "one branch of " : ""}${this.#place(path21)}. It asks for ${literal(this.#demands(node2))}.`,
            fix: "Loosen or remove the keywords that rule each other out."
          }
        ];
      }
      #demands(node2) {
        const keywords = ASSERTIONS[this.outline.document.dialect];
        return Object.fromEntries(Object.entries(node2).filter(([keyword2]) => keywords.has(keyword2)));
      }
      #default(site) {
        const { node: node2, path: path21 } = site;
        const value = node2.default;
        if (value === void 0 || this.#explained.has(site) || !this.#values.refuses(node2, value)) return [];
        const effect = this.side === "input" ? " A call that sends the default is refused." : "";
        const fault = { rule: "schema/default-invalid", ...this.#at(path21) };
        const message = `${this.#place(path21)} has the default ${literal(value)}, which it does not accept.`.replace(
          /^t/,
          "T"
        );
        if (value === null)
          return [{ ...fault, severity: "info", message: message + effect, fix: "Drop the default, or allow `null`." }];
        const fix = `Choose a default that fits ${literal(this.#demands(node2))}, or drop it.`;
        return [{ ...fault, severity: warnIf(this.side === "output"), message: message + effect, fix }];
      }
      #gaps(isChecked) {
        const gap = (path21, message, fix) => [
          { rule: "schema/unchecked", ...this.#at(path21), unsure: true, message: `The ${this.side} schema ${message}`, fix }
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
    var load3 = () => library ??= require("./vendor/modelcontextprotocol-client.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3();
      },
      get "AuthorizationServerMismatchError"() {
        return load3()["AuthorizationServerMismatchError"];
      },
      get "BAGGAGE_META_KEY"() {
        return load3()["BAGGAGE_META_KEY"];
      },
      get "CLIENT_CAPABILITIES_META_KEY"() {
        return load3()["CLIENT_CAPABILITIES_META_KEY"];
      },
      get "CLIENT_INFO_META_KEY"() {
        return load3()["CLIENT_INFO_META_KEY"];
      },
      get "Client"() {
        return load3()["Client"];
      },
      get "ClientCredentialsProvider"() {
        return load3()["ClientCredentialsProvider"];
      },
      get "CrossAppAccessProvider"() {
        return load3()["CrossAppAccessProvider"];
      },
      get "DEFAULT_NEGOTIATED_PROTOCOL_VERSION"() {
        return load3()["DEFAULT_NEGOTIATED_PROTOCOL_VERSION"];
      },
      get "DEFAULT_REQUEST_TIMEOUT_MSEC"() {
        return load3()["DEFAULT_REQUEST_TIMEOUT_MSEC"];
      },
      get "DPOP_SUPPORTED_ALGS"() {
        return load3()["DPOP_SUPPORTED_ALGS"];
      },
      get "DpopSession"() {
        return load3()["DpopSession"];
      },
      get "INTERNAL_ERROR"() {
        return load3()["INTERNAL_ERROR"];
      },
      get "INVALID_PARAMS"() {
        return load3()["INVALID_PARAMS"];
      },
      get "INVALID_REQUEST"() {
        return load3()["INVALID_REQUEST"];
      },
      get "InMemoryResponseCacheStore"() {
        return load3()["InMemoryResponseCacheStore"];
      },
      get "InMemoryTransport"() {
        return load3()["InMemoryTransport"];
      },
      get "InsecureTokenEndpointError"() {
        return load3()["InsecureTokenEndpointError"];
      },
      get "InsufficientScopeError"() {
        return load3()["InsufficientScopeError"];
      },
      get "IssuerMismatchError"() {
        return load3()["IssuerMismatchError"];
      },
      get "JSONRPC_VERSION"() {
        return load3()["JSONRPC_VERSION"];
      },
      get "LATEST_PROTOCOL_VERSION"() {
        return load3()["LATEST_PROTOCOL_VERSION"];
      },
      get "LOG_LEVEL_META_KEY"() {
        return load3()["LOG_LEVEL_META_KEY"];
      },
      get "MAX_CACHE_TTL_MS"() {
        return load3()["MAX_CACHE_TTL_MS"];
      },
      get "METHOD_NOT_FOUND"() {
        return load3()["METHOD_NOT_FOUND"];
      },
      get "MissingRequiredClientCapabilityError"() {
        return load3()["MissingRequiredClientCapabilityError"];
      },
      get "OAuthClientFlowError"() {
        return load3()["OAuthClientFlowError"];
      },
      get "OAuthError"() {
        return load3()["OAuthError"];
      },
      get "OAuthErrorCode"() {
        return load3()["OAuthErrorCode"];
      },
      get "PARSE_ERROR"() {
        return load3()["PARSE_ERROR"];
      },
      get "PROTOCOL_VERSION_META_KEY"() {
        return load3()["PROTOCOL_VERSION_META_KEY"];
      },
      get "PrivateKeyJwtProvider"() {
        return load3()["PrivateKeyJwtProvider"];
      },
      get "Protocol"() {
        return load3()["Protocol"];
      },
      get "ProtocolError"() {
        return load3()["ProtocolError"];
      },
      get "ProtocolErrorCode"() {
        return load3()["ProtocolErrorCode"];
      },
      get "RELATED_TASK_META_KEY"() {
        return load3()["RELATED_TASK_META_KEY"];
      },
      get "ReadBuffer"() {
        return load3()["ReadBuffer"];
      },
      get "RegistrationRejectedError"() {
        return load3()["RegistrationRejectedError"];
      },
      get "ResourceNotFoundError"() {
        return load3()["ResourceNotFoundError"];
      },
      get "SERVER_INFO_META_KEY"() {
        return load3()["SERVER_INFO_META_KEY"];
      },
      get "SSEClientTransport"() {
        return load3()["SSEClientTransport"];
      },
      get "STDIO_DEFAULT_MAX_BUFFER_SIZE"() {
        return load3()["STDIO_DEFAULT_MAX_BUFFER_SIZE"];
      },
      get "SUBSCRIPTION_ID_META_KEY"() {
        return load3()["SUBSCRIPTION_ID_META_KEY"];
      },
      get "SUPPORTED_PROTOCOL_VERSIONS"() {
        return load3()["SUPPORTED_PROTOCOL_VERSIONS"];
      },
      get "SdkError"() {
        return load3()["SdkError"];
      },
      get "SdkErrorCode"() {
        return load3()["SdkErrorCode"];
      },
      get "SdkHttpError"() {
        return load3()["SdkHttpError"];
      },
      get "SseError"() {
        return load3()["SseError"];
      },
      get "StaticPrivateKeyJwtProvider"() {
        return load3()["StaticPrivateKeyJwtProvider"];
      },
      get "StreamableHTTPClientTransport"() {
        return load3()["StreamableHTTPClientTransport"];
      },
      get "TRACEPARENT_META_KEY"() {
        return load3()["TRACEPARENT_META_KEY"];
      },
      get "TRACESTATE_META_KEY"() {
        return load3()["TRACESTATE_META_KEY"];
      },
      get "UnauthorizedError"() {
        return load3()["UnauthorizedError"];
      },
      get "UnsupportedProtocolVersionError"() {
        return load3()["UnsupportedProtocolVersionError"];
      },
      get "UriTemplate"() {
        return load3()["UriTemplate"];
      },
      get "UrlElicitationRequiredError"() {
        return load3()["UrlElicitationRequiredError"];
      },
      get "accessTokenHash"() {
        return load3()["accessTokenHash"];
      },
      get "applyMiddlewares"() {
        return load3()["applyMiddlewares"];
      },
      get "assertCompleteRequestPrompt"() {
        return load3()["assertCompleteRequestPrompt"];
      },
      get "assertCompleteRequestResourceTemplate"() {
        return load3()["assertCompleteRequestResourceTemplate"];
      },
      get "assertSecureTokenEndpoint"() {
        return load3()["assertSecureTokenEndpoint"];
      },
      get "auth"() {
        return load3()["auth"];
      },
      get "buildDiscoveryUrls"() {
        return load3()["buildDiscoveryUrls"];
      },
      get "checkResourceAllowed"() {
        return load3()["checkResourceAllowed"];
      },
      get "computeScopeUnion"() {
        return load3()["computeScopeUnion"];
      },
      get "createFetchWithInit"() {
        return load3()["createFetchWithInit"];
      },
      get "createMiddleware"() {
        return load3()["createMiddleware"];
      },
      get "createPrivateKeyJwtAuth"() {
        return load3()["createPrivateKeyJwtAuth"];
      },
      get "deserializeMessage"() {
        return load3()["deserializeMessage"];
      },
      get "discoverAndRequestJwtAuthGrant"() {
        return load3()["discoverAndRequestJwtAuthGrant"];
      },
      get "discoverAuthorizationServerMetadata"() {
        return load3()["discoverAuthorizationServerMetadata"];
      },
      get "discoverOAuthMetadata"() {
        return load3()["discoverOAuthMetadata"];
      },
      get "discoverOAuthProtectedResourceMetadata"() {
        return load3()["discoverOAuthProtectedResourceMetadata"];
      },
      get "discoverOAuthServerInfo"() {
        return load3()["discoverOAuthServerInfo"];
      },
      get "exchangeAuthorization"() {
        return load3()["exchangeAuthorization"];
      },
      get "exchangeJwtAuthGrant"() {
        return load3()["exchangeJwtAuthGrant"];
      },
      get "extractResourceMetadataUrl"() {
        return load3()["extractResourceMetadataUrl"];
      },
      get "extractWWWAuthenticateParams"() {
        return load3()["extractWWWAuthenticateParams"];
      },
      get "fetchToken"() {
        return load3()["fetchToken"];
      },
      get "fromJsonSchema"() {
        return load3()["fromJsonSchema"];
      },
      get "generateDpopKeyPair"() {
        return load3()["generateDpopKeyPair"];
      },
      get "getDisplayName"() {
        return load3()["getDisplayName"];
      },
      get "getSupportedElicitationModes"() {
        return load3()["getSupportedElicitationModes"];
      },
      get "isCallToolResult"() {
        return load3()["isCallToolResult"];
      },
      get "isDpopNonceChallenge"() {
        return load3()["isDpopNonceChallenge"];
      },
      get "isHttpsUrl"() {
        return load3()["isHttpsUrl"];
      },
      get "isInitializeRequest"() {
        return load3()["isInitializeRequest"];
      },
      get "isInitializedNotification"() {
        return load3()["isInitializedNotification"];
      },
      get "isInputRequiredResult"() {
        return load3()["isInputRequiredResult"];
      },
      get "isJSONRPCErrorResponse"() {
        return load3()["isJSONRPCErrorResponse"];
      },
      get "isJSONRPCNotification"() {
        return load3()["isJSONRPCNotification"];
      },
      get "isJSONRPCRequest"() {
        return load3()["isJSONRPCRequest"];
      },
      get "isJSONRPCResponse"() {
        return load3()["isJSONRPCResponse"];
      },
      get "isJSONRPCResultResponse"() {
        return load3()["isJSONRPCResultResponse"];
      },
      get "isJsonContentType"() {
        return load3()["isJsonContentType"];
      },
      get "isSpecType"() {
        return load3()["isSpecType"];
      },
      get "isStrictScopeSuperset"() {
        return load3()["isStrictScopeSuperset"];
      },
      get "isTaskAugmentedRequestParams"() {
        return load3()["isTaskAugmentedRequestParams"];
      },
      get "mergeCapabilities"() {
        return load3()["mergeCapabilities"];
      },
      get "parseErrorResponse"() {
        return load3()["parseErrorResponse"];
      },
      get "parseJSONRPCMessage"() {
        return load3()["parseJSONRPCMessage"];
      },
      get "preloadSchemas"() {
        return load3()["preloadSchemas"];
      },
      get "prepareAuthorizationCodeRequest"() {
        return load3()["prepareAuthorizationCodeRequest"];
      },
      get "refreshAuthorization"() {
        return load3()["refreshAuthorization"];
      },
      get "registerClient"() {
        return load3()["registerClient"];
      },
      get "requestJwtAuthorizationGrant"() {
        return load3()["requestJwtAuthorizationGrant"];
      },
      get "resolveClientMetadata"() {
        return load3()["resolveClientMetadata"];
      },
      get "resourceUrlFromServerUrl"() {
        return load3()["resourceUrlFromServerUrl"];
      },
      get "selectClientAuthMethod"() {
        return load3()["selectClientAuthMethod"];
      },
      get "selectResourceURL"() {
        return load3()["selectResourceURL"];
      },
      get "serializeMessage"() {
        return load3()["serializeMessage"];
      },
      get "specTypeSchemas"() {
        return load3()["specTypeSchemas"];
      },
      get "startAuthorization"() {
        return load3()["startAuthorization"];
      },
      get "validateAuthorizationResponseIssuer"() {
        return load3()["validateAuthorizationResponseIssuer"];
      },
      get "validateClientMetadataUrl"() {
        return load3()["validateClientMetadataUrl"];
      },
      get "withDpop"() {
        return load3()["withDpop"];
      },
      get "withDpopFromProvider"() {
        return load3()["withDpopFromProvider"];
      },
      get "withInputRequired"() {
        return load3()["withInputRequired"];
      },
      get "withLogging"() {
        return load3()["withLogging"];
      },
      get "withOAuth"() {
        return load3()["withOAuth"];
      }
    };
  }
});

// lazy:@modelcontextprotocol/sdk/types.js
var require_types = __commonJS({
  "lazy:@modelcontextprotocol/sdk/types.js"(exports2, module2) {
    var library;
    var load3 = () => library ??= require("./vendor/modelcontextprotocol-sdk-types.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3();
      },
      get "AnnotationsSchema"() {
        return load3()["AnnotationsSchema"];
      },
      get "AudioContentSchema"() {
        return load3()["AudioContentSchema"];
      },
      get "BaseMetadataSchema"() {
        return load3()["BaseMetadataSchema"];
      },
      get "BlobResourceContentsSchema"() {
        return load3()["BlobResourceContentsSchema"];
      },
      get "BooleanSchemaSchema"() {
        return load3()["BooleanSchemaSchema"];
      },
      get "CallToolRequestParamsSchema"() {
        return load3()["CallToolRequestParamsSchema"];
      },
      get "CallToolRequestSchema"() {
        return load3()["CallToolRequestSchema"];
      },
      get "CallToolResultSchema"() {
        return load3()["CallToolResultSchema"];
      },
      get "CancelTaskRequestSchema"() {
        return load3()["CancelTaskRequestSchema"];
      },
      get "CancelTaskResultSchema"() {
        return load3()["CancelTaskResultSchema"];
      },
      get "CancelledNotificationParamsSchema"() {
        return load3()["CancelledNotificationParamsSchema"];
      },
      get "CancelledNotificationSchema"() {
        return load3()["CancelledNotificationSchema"];
      },
      get "ClientCapabilitiesSchema"() {
        return load3()["ClientCapabilitiesSchema"];
      },
      get "ClientNotificationSchema"() {
        return load3()["ClientNotificationSchema"];
      },
      get "ClientRequestSchema"() {
        return load3()["ClientRequestSchema"];
      },
      get "ClientResultSchema"() {
        return load3()["ClientResultSchema"];
      },
      get "ClientTasksCapabilitySchema"() {
        return load3()["ClientTasksCapabilitySchema"];
      },
      get "CompatibilityCallToolResultSchema"() {
        return load3()["CompatibilityCallToolResultSchema"];
      },
      get "CompleteRequestParamsSchema"() {
        return load3()["CompleteRequestParamsSchema"];
      },
      get "CompleteRequestSchema"() {
        return load3()["CompleteRequestSchema"];
      },
      get "CompleteResultSchema"() {
        return load3()["CompleteResultSchema"];
      },
      get "ContentBlockSchema"() {
        return load3()["ContentBlockSchema"];
      },
      get "CreateMessageRequestParamsSchema"() {
        return load3()["CreateMessageRequestParamsSchema"];
      },
      get "CreateMessageRequestSchema"() {
        return load3()["CreateMessageRequestSchema"];
      },
      get "CreateMessageResultSchema"() {
        return load3()["CreateMessageResultSchema"];
      },
      get "CreateMessageResultWithToolsSchema"() {
        return load3()["CreateMessageResultWithToolsSchema"];
      },
      get "CreateTaskResultSchema"() {
        return load3()["CreateTaskResultSchema"];
      },
      get "CursorSchema"() {
        return load3()["CursorSchema"];
      },
      get "DEFAULT_NEGOTIATED_PROTOCOL_VERSION"() {
        return load3()["DEFAULT_NEGOTIATED_PROTOCOL_VERSION"];
      },
      get "ElicitRequestFormParamsSchema"() {
        return load3()["ElicitRequestFormParamsSchema"];
      },
      get "ElicitRequestParamsSchema"() {
        return load3()["ElicitRequestParamsSchema"];
      },
      get "ElicitRequestSchema"() {
        return load3()["ElicitRequestSchema"];
      },
      get "ElicitRequestURLParamsSchema"() {
        return load3()["ElicitRequestURLParamsSchema"];
      },
      get "ElicitResultSchema"() {
        return load3()["ElicitResultSchema"];
      },
      get "ElicitationCompleteNotificationParamsSchema"() {
        return load3()["ElicitationCompleteNotificationParamsSchema"];
      },
      get "ElicitationCompleteNotificationSchema"() {
        return load3()["ElicitationCompleteNotificationSchema"];
      },
      get "EmbeddedResourceSchema"() {
        return load3()["EmbeddedResourceSchema"];
      },
      get "EmptyResultSchema"() {
        return load3()["EmptyResultSchema"];
      },
      get "EnumSchemaSchema"() {
        return load3()["EnumSchemaSchema"];
      },
      get "ErrorCode"() {
        return load3()["ErrorCode"];
      },
      get "GetPromptRequestParamsSchema"() {
        return load3()["GetPromptRequestParamsSchema"];
      },
      get "GetPromptRequestSchema"() {
        return load3()["GetPromptRequestSchema"];
      },
      get "GetPromptResultSchema"() {
        return load3()["GetPromptResultSchema"];
      },
      get "GetTaskPayloadRequestSchema"() {
        return load3()["GetTaskPayloadRequestSchema"];
      },
      get "GetTaskPayloadResultSchema"() {
        return load3()["GetTaskPayloadResultSchema"];
      },
      get "GetTaskRequestSchema"() {
        return load3()["GetTaskRequestSchema"];
      },
      get "GetTaskResultSchema"() {
        return load3()["GetTaskResultSchema"];
      },
      get "IconSchema"() {
        return load3()["IconSchema"];
      },
      get "IconsSchema"() {
        return load3()["IconsSchema"];
      },
      get "ImageContentSchema"() {
        return load3()["ImageContentSchema"];
      },
      get "ImplementationSchema"() {
        return load3()["ImplementationSchema"];
      },
      get "InitializeRequestParamsSchema"() {
        return load3()["InitializeRequestParamsSchema"];
      },
      get "InitializeRequestSchema"() {
        return load3()["InitializeRequestSchema"];
      },
      get "InitializeResultSchema"() {
        return load3()["InitializeResultSchema"];
      },
      get "InitializedNotificationSchema"() {
        return load3()["InitializedNotificationSchema"];
      },
      get "JSONRPCErrorResponseSchema"() {
        return load3()["JSONRPCErrorResponseSchema"];
      },
      get "JSONRPCErrorSchema"() {
        return load3()["JSONRPCErrorSchema"];
      },
      get "JSONRPCMessageSchema"() {
        return load3()["JSONRPCMessageSchema"];
      },
      get "JSONRPCNotificationSchema"() {
        return load3()["JSONRPCNotificationSchema"];
      },
      get "JSONRPCRequestSchema"() {
        return load3()["JSONRPCRequestSchema"];
      },
      get "JSONRPCResponseSchema"() {
        return load3()["JSONRPCResponseSchema"];
      },
      get "JSONRPCResultResponseSchema"() {
        return load3()["JSONRPCResultResponseSchema"];
      },
      get "JSONRPC_VERSION"() {
        return load3()["JSONRPC_VERSION"];
      },
      get "LATEST_PROTOCOL_VERSION"() {
        return load3()["LATEST_PROTOCOL_VERSION"];
      },
      get "LegacyTitledEnumSchemaSchema"() {
        return load3()["LegacyTitledEnumSchemaSchema"];
      },
      get "ListChangedOptionsBaseSchema"() {
        return load3()["ListChangedOptionsBaseSchema"];
      },
      get "ListPromptsRequestSchema"() {
        return load3()["ListPromptsRequestSchema"];
      },
      get "ListPromptsResultSchema"() {
        return load3()["ListPromptsResultSchema"];
      },
      get "ListResourceTemplatesRequestSchema"() {
        return load3()["ListResourceTemplatesRequestSchema"];
      },
      get "ListResourceTemplatesResultSchema"() {
        return load3()["ListResourceTemplatesResultSchema"];
      },
      get "ListResourcesRequestSchema"() {
        return load3()["ListResourcesRequestSchema"];
      },
      get "ListResourcesResultSchema"() {
        return load3()["ListResourcesResultSchema"];
      },
      get "ListRootsRequestSchema"() {
        return load3()["ListRootsRequestSchema"];
      },
      get "ListRootsResultSchema"() {
        return load3()["ListRootsResultSchema"];
      },
      get "ListTasksRequestSchema"() {
        return load3()["ListTasksRequestSchema"];
      },
      get "ListTasksResultSchema"() {
        return load3()["ListTasksResultSchema"];
      },
      get "ListToolsRequestSchema"() {
        return load3()["ListToolsRequestSchema"];
      },
      get "ListToolsResultSchema"() {
        return load3()["ListToolsResultSchema"];
      },
      get "LoggingLevelSchema"() {
        return load3()["LoggingLevelSchema"];
      },
      get "LoggingMessageNotificationParamsSchema"() {
        return load3()["LoggingMessageNotificationParamsSchema"];
      },
      get "LoggingMessageNotificationSchema"() {
        return load3()["LoggingMessageNotificationSchema"];
      },
      get "McpError"() {
        return load3()["McpError"];
      },
      get "ModelHintSchema"() {
        return load3()["ModelHintSchema"];
      },
      get "ModelPreferencesSchema"() {
        return load3()["ModelPreferencesSchema"];
      },
      get "MultiSelectEnumSchemaSchema"() {
        return load3()["MultiSelectEnumSchemaSchema"];
      },
      get "NotificationSchema"() {
        return load3()["NotificationSchema"];
      },
      get "NumberSchemaSchema"() {
        return load3()["NumberSchemaSchema"];
      },
      get "PaginatedRequestParamsSchema"() {
        return load3()["PaginatedRequestParamsSchema"];
      },
      get "PaginatedRequestSchema"() {
        return load3()["PaginatedRequestSchema"];
      },
      get "PaginatedResultSchema"() {
        return load3()["PaginatedResultSchema"];
      },
      get "PingRequestSchema"() {
        return load3()["PingRequestSchema"];
      },
      get "PrimitiveSchemaDefinitionSchema"() {
        return load3()["PrimitiveSchemaDefinitionSchema"];
      },
      get "ProgressNotificationParamsSchema"() {
        return load3()["ProgressNotificationParamsSchema"];
      },
      get "ProgressNotificationSchema"() {
        return load3()["ProgressNotificationSchema"];
      },
      get "ProgressSchema"() {
        return load3()["ProgressSchema"];
      },
      get "ProgressTokenSchema"() {
        return load3()["ProgressTokenSchema"];
      },
      get "PromptArgumentSchema"() {
        return load3()["PromptArgumentSchema"];
      },
      get "PromptListChangedNotificationSchema"() {
        return load3()["PromptListChangedNotificationSchema"];
      },
      get "PromptMessageSchema"() {
        return load3()["PromptMessageSchema"];
      },
      get "PromptReferenceSchema"() {
        return load3()["PromptReferenceSchema"];
      },
      get "PromptSchema"() {
        return load3()["PromptSchema"];
      },
      get "RELATED_TASK_META_KEY"() {
        return load3()["RELATED_TASK_META_KEY"];
      },
      get "ReadResourceRequestParamsSchema"() {
        return load3()["ReadResourceRequestParamsSchema"];
      },
      get "ReadResourceRequestSchema"() {
        return load3()["ReadResourceRequestSchema"];
      },
      get "ReadResourceResultSchema"() {
        return load3()["ReadResourceResultSchema"];
      },
      get "RelatedTaskMetadataSchema"() {
        return load3()["RelatedTaskMetadataSchema"];
      },
      get "RequestIdSchema"() {
        return load3()["RequestIdSchema"];
      },
      get "RequestSchema"() {
        return load3()["RequestSchema"];
      },
      get "ResourceContentsSchema"() {
        return load3()["ResourceContentsSchema"];
      },
      get "ResourceLinkSchema"() {
        return load3()["ResourceLinkSchema"];
      },
      get "ResourceListChangedNotificationSchema"() {
        return load3()["ResourceListChangedNotificationSchema"];
      },
      get "ResourceReferenceSchema"() {
        return load3()["ResourceReferenceSchema"];
      },
      get "ResourceRequestParamsSchema"() {
        return load3()["ResourceRequestParamsSchema"];
      },
      get "ResourceSchema"() {
        return load3()["ResourceSchema"];
      },
      get "ResourceTemplateReferenceSchema"() {
        return load3()["ResourceTemplateReferenceSchema"];
      },
      get "ResourceTemplateSchema"() {
        return load3()["ResourceTemplateSchema"];
      },
      get "ResourceUpdatedNotificationParamsSchema"() {
        return load3()["ResourceUpdatedNotificationParamsSchema"];
      },
      get "ResourceUpdatedNotificationSchema"() {
        return load3()["ResourceUpdatedNotificationSchema"];
      },
      get "ResultSchema"() {
        return load3()["ResultSchema"];
      },
      get "RoleSchema"() {
        return load3()["RoleSchema"];
      },
      get "RootSchema"() {
        return load3()["RootSchema"];
      },
      get "RootsListChangedNotificationSchema"() {
        return load3()["RootsListChangedNotificationSchema"];
      },
      get "SUPPORTED_PROTOCOL_VERSIONS"() {
        return load3()["SUPPORTED_PROTOCOL_VERSIONS"];
      },
      get "SamplingContentSchema"() {
        return load3()["SamplingContentSchema"];
      },
      get "SamplingMessageContentBlockSchema"() {
        return load3()["SamplingMessageContentBlockSchema"];
      },
      get "SamplingMessageSchema"() {
        return load3()["SamplingMessageSchema"];
      },
      get "ServerCapabilitiesSchema"() {
        return load3()["ServerCapabilitiesSchema"];
      },
      get "ServerNotificationSchema"() {
        return load3()["ServerNotificationSchema"];
      },
      get "ServerRequestSchema"() {
        return load3()["ServerRequestSchema"];
      },
      get "ServerResultSchema"() {
        return load3()["ServerResultSchema"];
      },
      get "ServerTasksCapabilitySchema"() {
        return load3()["ServerTasksCapabilitySchema"];
      },
      get "SetLevelRequestParamsSchema"() {
        return load3()["SetLevelRequestParamsSchema"];
      },
      get "SetLevelRequestSchema"() {
        return load3()["SetLevelRequestSchema"];
      },
      get "SingleSelectEnumSchemaSchema"() {
        return load3()["SingleSelectEnumSchemaSchema"];
      },
      get "StringSchemaSchema"() {
        return load3()["StringSchemaSchema"];
      },
      get "SubscribeRequestParamsSchema"() {
        return load3()["SubscribeRequestParamsSchema"];
      },
      get "SubscribeRequestSchema"() {
        return load3()["SubscribeRequestSchema"];
      },
      get "TaskAugmentedRequestParamsSchema"() {
        return load3()["TaskAugmentedRequestParamsSchema"];
      },
      get "TaskCreationParamsSchema"() {
        return load3()["TaskCreationParamsSchema"];
      },
      get "TaskMetadataSchema"() {
        return load3()["TaskMetadataSchema"];
      },
      get "TaskSchema"() {
        return load3()["TaskSchema"];
      },
      get "TaskStatusNotificationParamsSchema"() {
        return load3()["TaskStatusNotificationParamsSchema"];
      },
      get "TaskStatusNotificationSchema"() {
        return load3()["TaskStatusNotificationSchema"];
      },
      get "TaskStatusSchema"() {
        return load3()["TaskStatusSchema"];
      },
      get "TextContentSchema"() {
        return load3()["TextContentSchema"];
      },
      get "TextResourceContentsSchema"() {
        return load3()["TextResourceContentsSchema"];
      },
      get "TitledMultiSelectEnumSchemaSchema"() {
        return load3()["TitledMultiSelectEnumSchemaSchema"];
      },
      get "TitledSingleSelectEnumSchemaSchema"() {
        return load3()["TitledSingleSelectEnumSchemaSchema"];
      },
      get "ToolAnnotationsSchema"() {
        return load3()["ToolAnnotationsSchema"];
      },
      get "ToolChoiceSchema"() {
        return load3()["ToolChoiceSchema"];
      },
      get "ToolExecutionSchema"() {
        return load3()["ToolExecutionSchema"];
      },
      get "ToolListChangedNotificationSchema"() {
        return load3()["ToolListChangedNotificationSchema"];
      },
      get "ToolResultContentSchema"() {
        return load3()["ToolResultContentSchema"];
      },
      get "ToolSchema"() {
        return load3()["ToolSchema"];
      },
      get "ToolUseContentSchema"() {
        return load3()["ToolUseContentSchema"];
      },
      get "UnsubscribeRequestParamsSchema"() {
        return load3()["UnsubscribeRequestParamsSchema"];
      },
      get "UnsubscribeRequestSchema"() {
        return load3()["UnsubscribeRequestSchema"];
      },
      get "UntitledMultiSelectEnumSchemaSchema"() {
        return load3()["UntitledMultiSelectEnumSchemaSchema"];
      },
      get "UntitledSingleSelectEnumSchemaSchema"() {
        return load3()["UntitledSingleSelectEnumSchemaSchema"];
      },
      get "UrlElicitationRequiredError"() {
        return load3()["UrlElicitationRequiredError"];
      },
      get "assertCompleteRequestPrompt"() {
        return load3()["assertCompleteRequestPrompt"];
      },
      get "assertCompleteRequestResourceTemplate"() {
        return load3()["assertCompleteRequestResourceTemplate"];
      },
      get "isInitializeRequest"() {
        return load3()["isInitializeRequest"];
      },
      get "isInitializedNotification"() {
        return load3()["isInitializedNotification"];
      },
      get "isJSONRPCError"() {
        return load3()["isJSONRPCError"];
      },
      get "isJSONRPCErrorResponse"() {
        return load3()["isJSONRPCErrorResponse"];
      },
      get "isJSONRPCNotification"() {
        return load3()["isJSONRPCNotification"];
      },
      get "isJSONRPCRequest"() {
        return load3()["isJSONRPCRequest"];
      },
      get "isJSONRPCResponse"() {
        return load3()["isJSONRPCResponse"];
      },
      get "isJSONRPCResultResponse"() {
        return load3()["isJSONRPCResultResponse"];
      },
      get "isTaskAugmentedRequestParams"() {
        return load3()["isTaskAugmentedRequestParams"];
      }
    };
  }
});

// src/rules/broken/plain.ts
function among(...values) {
  return (value) => values.includes(value);
}
function listOf3(check2) {
  return (value) => Array.isArray(value) && value.every(check2);
}
function mapOf3(check2) {
  return (value) => isObject(value) && Object.values(value).every(check2);
}
function shape2(required2, optional) {
  const checks = Object.entries({ ...required2, ...optional });
  return (value) => isObject(value) && checks.every(([key, check2]) => {
    const member2 = field(value, key);
    return member2 === void 0 ? !(key in required2) : check2(member2);
  });
}
var text2, flag, never, icon, shared, schema, hints, priority, content, PLAIN, isPlainEntry;
var init_plain = __esm({
  "src/rules/broken/plain.ts"() {
    init_json();
    text2 = (value) => typeof value === "string";
    flag = (value) => typeof value === "boolean";
    never = () => false;
    icon = shape2({ src: text2 }, { mimeType: text2, sizes: listOf3(text2), theme: among("light", "dark") });
    shared = { title: text2, description: text2, icons: listOf3(icon), _meta: mapOf3(() => true) };
    schema = shape2({ type: among("object") }, { $schema: text2, properties: mapOf3(isObject), required: listOf3(text2) });
    hints = { title: text2, readOnlyHint: flag, destructiveHint: flag, idempotentHint: flag, openWorldHint: flag };
    priority = (value) => typeof value === "number" && value >= 0 && value <= 1;
    content = {
      ...shared,
      mimeType: text2,
      annotations: shape2({}, { audience: listOf3(among("user", "assistant")), priority, lastModified: never })
    };
    PLAIN = {
      tools: shape2(
        { name: text2, inputSchema: schema },
        {
          ...shared,
          outputSchema: schema,
          annotations: shape2({}, hints),
          execution: shape2({}, { taskSupport: among("required", "optional", "forbidden") })
        }
      ),
      prompts: shape2(
        { name: text2 },
        { ...shared, arguments: listOf3(shape2({ name: text2 }, { description: text2, required: flag })) }
      ),
      resources: shape2({ name: text2, uri: text2 }, { ...content, size: Number.isFinite }),
      resourceTemplates: shape2({ name: text2, uriTemplate: text2 }, content)
    };
    isPlainEntry = (list2, entry2) => PLAIN[list2](entry2);
  }
});

// src/rules/broken/sdk.ts
function sdkIssues(list2, entry2, era) {
  const served = era === "modern" && isObject(entry2) ? omit(entry2, ["execution"]) : entry2;
  const verdict = SCHEMAS[list2][era]()["~standard"].validate(served);
  const issues = "issues" in verdict && verdict.issues || [];
  return issues.map(({ path: path21 = [], message }) => ({ keys: path21, reason: message }));
}
function isOwnRule(entry2, issue) {
  const [name2, keyword2] = issue.keys;
  if (isBooleanProperty(entry2, issue) || isOutputRoot(issue)) return false;
  return name2 === "inputSchema" || name2 === "outputSchema" && keyword2 !== void 0;
}
function fixFor(entry2, issue) {
  if (isBooleanProperty(entry2, issue)) return "Give the property a schema object with a `type`, or leave it out.";
  if (isOutputRoot(issue) && field(field(entry2, "outputSchema"), "$ref") !== void 0)
    return 'Add `type: "object"` beside the `$ref` at its root.';
  if (isOutputRoot(issue))
    return 'Before 2026-07-28 an output schema needs `type: "object"` at its root. Wrap any other result in an object.';
  const isNull = valueAt(entry2, issue) === null && issue.keys.length > 0;
  return `${isNull ? "Leave it out where it has no value" : "Mend it"}. The SDK says ${code(issue.reason)}.`;
}
function rejection(list2, entry2, issue, era) {
  const path21 = issue.keys.reduce(
    (at2, key) => typeof key === "number" ? itemPath(at2, key) : propertyPath(at2, key),
    ""
  );
  const value = valueAt(entry2, issue);
  return {
    rule: "sdk/list-rejected",
    path: path21,
    message: `${path21 ? code(path21) : "An entry"} is ${value === void 0 ? "missing" : literal(value)}. Clients on the official ${LINES[era]} SDK reject the whole of ${code(LISTS[list2].method)}.`,
    fix: fixFor(entry2, issue)
  };
}
function sdkRejections(list2, entry2, eras) {
  if (isPlainEntry(list2, entry2)) return [];
  return eras.flatMap((era, index) => {
    const issues = sdkIssues(list2, entry2, era).filter((issue) => !isOwnRule(entry2, issue));
    if (index === 0) return issues.map((issue) => rejection(list2, entry2, issue, era));
    return issues.filter((issue) => !isOutputRoot(issue)).map((issue) => ({ ...rejection(list2, entry2, issue, era), severity: "warning", unsure: true }));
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
    valueAt = (entry2, { keys }) => keys.reduce((at2, key) => Array.isArray(at2) ? at2[Number(key)] : field(at2, String(key)), entry2);
    isBooleanProperty = (entry2, issue) => issue.keys[1] === "properties" && issue.keys.length === 3 && typeof valueAt(entry2, issue) === "boolean";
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
    entryFaults = (list2, entry2, menu) => [
      ...isObject(entry2) ? OWN_FAULTS[list2](entry2, menu) : [],
      ...sdkRejections(list2, entry2, erasOf(menu))
    ];
    brokenParts = ({ menu, server: server2 }) => {
      const all2 = [
        ...menuFaults(menu).map((fault) => ({ ...fault, subject: { kind: "server", name: server2 } })),
        ...LIST_NAMES.flatMap((list2) => [
          ...nameClashes(list2, menu[list2] ?? []),
          ...(menu[list2] ?? []).flatMap((entry2) => {
            const subject = { kind: LISTS[list2].kind, name: nameOf(list2, entry2) };
            return entryFaults(list2, entry2, menu).map((fault) => ({ ...fault, subject }));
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

// src/rules/cache.ts
function sharedPrivately(server2, menu, others) {
  return (menu.publicLists ?? []).flatMap((list2) => {
    const entries = sortEntries(list2, menu[list2] ?? []);
    const [other] = [...others].find(([, { [list2]: theirs }]) => theirs && !sameJson(entries, sortEntries(list2, theirs))) ?? [];
    if (other === void 0) return [];
    const path21 = LISTS[list2].method;
    return {
      rule: "cache/public-varies",
      subject: { kind: "server", name: server2 },
      path: path21,
      message: `${code(path21)} is marked \`cacheScope: public\`, and differs under the credentials of ${code(other)}. A shared cache may hand one caller's list to another.`,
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
      const operations = catalog.filter((entry2) => !inMenu.has(nameOf("tools", entry2)));
      const judged = new Set(
        operations.filter((entry2) => field(entry2, "inputSchema")).map((entry2) => nameOf("tools", entry2))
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
  const found2 = ROOT_KEYWORDS.filter((keyword2) => document.read(root, keyword2) !== void 0);
  const bytes = new TextEncoder().encode(JSON.stringify(root)).length;
  return [
    {
      rule: "client/root-combinator",
      path: "inputSchema",
      message: `The input schema has ${listed(found2.map((keyword2) => code(keyword2)))} at its root.`,
      fix: "List all parameters under `properties`, say in the description which go together, and check that in the handler.",
      breaks: (limit2) => found2.some((keyword2) => uses(keyword2)(limit2))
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
function parameterBreaches(name2, schema2, menu) {
  return [
    {
      rule: "client/property-key",
      path: name2,
      message: `${code(name2)} is a parameter name that some clients refuse.`,
      fix: "Use at most 64 ASCII letters, digits and `_`, and start with a letter.",
      breaks: mismatches(name2)
    },
    {
      rule: "client/boolean-schema",
      path: name2,
      message: `${code(name2)} has a boolean for its schema.`,
      fix: "Give it a schema object with a `type`, or leave it out.",
      // In the legacy era the SDK itself rejects it.
      breaks: () => typeof schema2 === "boolean" && !erasOf(menu).includes("legacy")
    }
  ];
}
function siteBreaches(site, draft) {
  const { node: node2, path: path21 } = site;
  const breaches = [];
  const add = (rule, predicate, fix, breaks) => breaches.push({ rule, path: path21, message: `${placeOf4(site)} ${predicate}.`, fix, breaks });
  if ([node2.type].flat().includes("array") && node2.items === void 0 && site.role !== "condition") {
    const fix = node2.prefixItems ? "Add `items` beside `prefixItems`." : "Say with `items` what it holds.";
    add("client/items-missing", "is an array with no `items`", fix);
  }
  if (isOlderSpelling(draft, "items", node2.items)) {
    const fix = "Make `items` one schema, with `minItems` and `maxItems`; or use an object with named fields.";
    add("client/older-spelling", "is a tuple with a list as `items`, which 2020-12 does not allow", fix);
  } else if (["exclusiveMinimum", "exclusiveMaximum"].some((keyword2) => isOlderSpelling(draft, keyword2, node2[keyword2]))) {
    add(
      "client/older-spelling",
      "has a boolean as an exclusive bound, which 2020-12 does not allow",
      "Declare a later dialect, and give the bound as a number."
    );
  }
  const repeated = repeats(Array.isArray(node2.enum) ? node2.enum.map(stableText) : []).map(([text4]) => code(text4, 80));
  if (repeated.length)
    add("client/enum-duplicate", `lists ${listed(repeated)} more than once in its \`enum\``, "List each value once.");
  if (typeof node2.pattern === "string" && hasRichSyntax(node2.pattern) && !flawOfPattern(node2.pattern))
    add(
      "client/pattern-syntax",
      "has a pattern with a lookaround or `\\p{\u2026}`",
      "Simplify it, and check the rest in the handler."
    );
  if (typeof node2.description === "string")
    add(
      "client/parameter-description-length",
      "has a long description",
      "Put what matters most first.",
      exceeds(node2.description.length)
    );
  return breaches;
}
function hasRichSyntax(pattern) {
  const tokens = pattern.match(/\\[pP]\{|\\.|\(\?<?[=!]/gs) ?? [];
  return tokens.some((token) => token.length > 2);
}
function keywordBreaches(sites) {
  return UNSUPPORTED.flatMap((keyword2) => {
    const { words: words2 = code(keyword2), isRefused = () => true } = REFUSED_USES[keyword2] ?? {};
    const site = sites.find(({ node: node2 }) => node2[keyword2] !== void 0 && isRefused(node2));
    if (!site) return [];
    return [
      {
        rule: "client/keyword-unsupported",
        path: `inputSchema.${keyword2}`,
        message: `The input schema uses ${words2}.`,
        fix: `Write it another way${site.path ? `, starting at ${code(site.path)}` : ""}, or have the client send \`parametersJsonSchema\`.`,
        breaks: uses(keyword2)
      }
    ];
  });
}
function strictBreaches({ document, sites }) {
  const isLoose = ({ node: node2 }) => {
    const required2 = new Set(document.list(node2, "required"));
    const hasOptional = document.entries(node2, "properties").some(([name2]) => !required2.has(name2));
    return hasOptional || [node2.type].flat().includes("object") && node2.additionalProperties !== false;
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
    ...outline.document.entries(schema2, "properties").flatMap(([name2, value]) => parameterBreaches(name2, value, menu)),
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
var keywordsOf, ROOT_KEYWORDS, UNSUPPORTED, REFUSED_USES, placeOf4;
var init_schemas2 = __esm({
  "src/rules/clients/schemas.ts"() {
    init_json();
    init_text();
    init_regex();
    init_syntax();
    init_outline();
    init_fault();
    init_menu2();
    init_limits();
    keywordsOf = (limits) => [...new Set(limits.flatMap(({ keywords = [] }) => keywords))];
    ROOT_KEYWORDS = keywordsOf(LIMITS["client/root-combinator"]);
    UNSUPPORTED = keywordsOf(LIMITS["client/keyword-unsupported"]);
    REFUSED_USES = {
      type: { words: "a list as `type`", isRefused: ({ type }) => Array.isArray(type) },
      enum: {
        words: "an `enum` with a value that is empty or no string",
        isRefused: (node2) => Array.isArray(node2.enum) && node2.enum.some((item) => typeof item !== "string" || !item)
      },
      properties: {
        words: "`properties` on what is no object",
        isRefused: ({ type }) => typeof type === "string" && type !== "object"
      }
    };
    placeOf4 = ({ path: path21 }) => path21 ? code(path21) : "The input schema";
  }
});

// src/rules/clients/lint.ts
function nameBreaches(name2, server2 = "") {
  const room = ({ most: most2 = 0, prefix = "" }) => most2 - prefix.replace("<server>", () => server2).length;
  const isTooLong = (limit2) => name2.length > room(limit2);
  const broken = LIMITS["client/name-length"].filter(isTooLong);
  const most = Math.min(...broken.map(room));
  const isPrefixed = server2 && broken.some(({ prefix }) => prefix);
  return [
    {
      rule: "client/name-characters",
      path: "name",
      message: `${code(name2)} has a name that some clients refuse.`,
      fix: "Use only ASCII letters, digits, `_` and `-`, and start with a letter.",
      breaks: mismatches(name2)
    },
    {
      rule: "client/name-length",
      path: "name",
      message: `${code(name2)} has too long a name${isPrefixed ? `, once clients put ${code(server2)} before it` : ""}.`,
      fix: most > 0 ? `Keep it to ${count(most, "character")}${isPrefixed ? ", or shorten the server's name" : ""}.` : "Shorten the server's name.",
      breaks: isTooLong
    }
  ];
}
function descriptionBreaches(tool, { clients, thresholds }) {
  const text4 = textField(tool, "description") ?? " ";
  const { length } = text4;
  const path21 = "description";
  if (!length)
    return [
      { rule: "client/description-empty", path: path21, message: "The description is empty.", fix: "Say what the tool does." }
    ];
  const rule = "client/description-length";
  const breaks = (limit2) => exceeds(length)(limit2) && (length <= thresholds.description || clients.includes(limit2.client));
  const fix = "Shorten it, and move the detail to the parameters or a resource.";
  return [{ rule, path: path21, message: "The description has too many characters for some clients.", fix, breaks, text: text4 }];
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
  const text4 = typeof instructions === "string" ? instructions : "";
  const message = "The instructions have too many characters for some clients.";
  return { rule, message, fix: "Shorten them, and put what matters most first.", breaks: exceeds(text4.length), text: text4 };
}
function cutOf(text4, broken) {
  const cuts = broken.flatMap(({ effect, most }) => effect === "cut" && most || []);
  return text4 && cuts.length ? ` The cut falls after ${lastRead(text4, Math.min(...cuts))}.` : "";
}
function observe(subject, breach, clients) {
  const { breaks = () => true, message, text: text4, ...rest } = breach;
  const broken = inForce(breach.rule, clients).filter(breaks);
  if (!broken.length) return [];
  const severity = broken.some(({ client, optIn }) => !optIn && clients.includes(client)) ? "error" : severityOf(broken);
  return [{ ...rest, subject, severity, message: `${message} ${harmOf(broken)}${cutOf(text4, broken)}` }];
}
var inForce, clientRefusals;
var init_lint4 = __esm({
  "src/rules/clients/lint.ts"() {
    init_json();
    init_text();
    init_cuts();
    init_limits();
    init_rules5();
    init_schemas2();
    inForce = (rule, clients) => LIMITS[rule].filter(({ client, onlyNamed }) => !onlyNamed || clients.includes(client));
    clientRefusals = (specimen) => {
      const { menu, server: server2, prefix, clients } = specimen;
      const about3 = (kind, name2, breaches) => breaches.flatMap((breach) => observe({ kind, name: name2 }, breach, clients));
      const all2 = [
        ...about3("server", server2, listBreaches(specimen)),
        ...about3("instructions", "instructions", [instructionsBreach(specimen)]),
        ...(menu.tools ?? []).filter(isObject).flatMap((tool) => {
          const { name: name2 } = tool;
          if (typeof name2 !== "string") return [];
          return about3("tool", name2, [
            ...nameBreaches(name2, prefix),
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
function faultsOf(menu, { name: name2, lint }, ownName = menu.ownName) {
  const specimen = { ...lint, menu, server: name2, prefix: name2 === DEFAULT_SERVER ? ownName : withoutProfile(name2) };
  return [...lintMenu(specimen), ...inOperations([brokenParts, agentHurdles])(specimen)];
}
function withoutCredentials({ name: name2, target: { command = "", url = "", env, headers, clientCapabilities } }) {
  const settings2 = Object.entries({ ...env, ...headers }).filter(([key]) => !isSecretName(key));
  return [withoutProfile(name2), command, url, Object.fromEntries(settings2), clientCapabilities];
}
function faultsAmong(server2, servers, menus, ownName) {
  const menu = menus.get(server2.name);
  if (!menu) return [];
  const twins = servers.filter(
    (other) => other !== server2 && sameJson(withoutCredentials(other), withoutCredentials(server2))
  );
  const others = new Map([...menus].filter(([name2]) => twins.some((twin) => twin.name === name2)));
  return [...faultsOf(menu, server2, ownName), ...sharedPrivately(server2.name, menu, others)];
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
    var load3 = () => library ??= require("./vendor/smol-toml.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3().default;
      },
      get "TomlDate"() {
        return load3()["TomlDate"];
      },
      get "TomlError"() {
        return load3()["TomlError"];
      },
      get "parse"() {
        return load3()["parse"];
      },
      get "stringify"() {
        return load3()["stringify"];
      }
    };
  }
});

// src/repo/manifest.ts
async function load(read2, file) {
  const bytes = await read2(file);
  try {
    return bytes && (file.endsWith(".json") ? JSON.parse(decode(bytes)) : (0, import_smol_toml.parse)(decode(bytes)));
  } catch {
    return {};
  }
}
function foldersUp(folder2, root) {
  const parent = import_node_path8.default.dirname(folder2);
  return folder2 === root || parent === folder2 ? [folder2] : [folder2, ...foldersUp(parent, root)];
}
async function workspaceVersion(read2, folder2, root) {
  for (const above of foldersUp(folder2, root)) {
    const version2 = textField(at(await load(read2, import_node_path8.default.join(above, "Cargo.toml")), "workspace", "package"), "version");
    if (version2) return version2;
  }
  return void 0;
}
async function readManifest(read2, file, root) {
  const content2 = await load(read2, file);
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
  const version2 = inherits ? await workspaceVersion(read2, import_node_path8.default.dirname(file), root) : first("version");
  return { file, name: first("name"), version: version2 && /^0\.0\.0($|[-+.])/.test(version2) ? void 0 : version2 };
}
var import_node_path8, import_smol_toml, MANIFESTS, at;
var init_manifest = __esm({
  "src/repo/manifest.ts"() {
    import_node_path8 = __toESM(require("node:path"));
    import_smol_toml = __toESM(require_smol_toml());
    init_decode();
    init_json();
    MANIFESTS = ["package.json", "pyproject.toml", "Cargo.toml"];
    at = (value, ...keys) => keys.reduce(field, value);
  }
});

// src/jobs/release.ts
function homeOf({ command = [], cwd, workspace }) {
  const words2 = typeof command === "string" ? command.split(/[\s"';&]+/) : command;
  const isOwn = (file) => !/^\.\.(\/|$)|(^|\/)(node_modules|\.?venv)\//.test(pathFrom(workspace, file));
  const places = words2.flatMap((word, index) => {
    const place = import_node_path9.default.resolve(cwd, word);
    if (!word || !isOwn(place) || !import_node_fs7.default.existsSync(place)) return [];
    if (!import_node_fs7.default.statSync(place).isDirectory()) return [import_node_path9.default.dirname(place)];
    return /^(cd|node|run|-C|--(directory|project|prefix|dir|cwd))$/.test(words2[index - 1] ?? "") ? [place] : [];
  });
  return places[0] ?? cwd;
}
async function nearestManifest(home, workspace) {
  for (const folder2 of foldersUp(home, workspace)) {
    const found2 = await Promise.all(
      MANIFESTS.map((name2) => readManifest(readHere, import_node_path9.default.join(folder2, name2), workspace))
    );
    const manifest = found2.find((candidate) => candidate?.version) ?? found2.find((candidate) => candidate?.name);
    if (manifest) return manifest;
  }
  return void 0;
}
async function taggedRelease(workspace, base, names3) {
  const head2 = tagFor(releaseTags(await tagsOf(workspace, "--points-at", "HEAD")), names3);
  if (!head2) return void 0;
  const previous = releaseTags(await tagsOf(workspace, "--merged", base)).find(({ prefix }) => prefix === head2.prefix);
  return previous && { before: previous.text, after: head2.text, source: "tags" };
}
async function identify({ name: name2, target }) {
  const home = homeOf(target);
  const manifest = await nearestManifest(home, target.workspace);
  const folder2 = manifest ? import_node_path9.default.dirname(manifest.file) : home;
  return { manifest, folder: folder2, names: [withoutProfile(name2), manifest?.name ?? name2, import_node_path9.default.basename(folder2)] };
}
async function releasedBy(prefix, servers) {
  const identities = await Promise.all(servers.map(identify));
  const named2 = servers.filter((_, index) => isPrefixOf(prefix, identities[index]?.names ?? []));
  return (named2.length ? named2 : servers).map(({ name: name2 }) => name2);
}
async function findRelease(server2, base, readAtBase) {
  const { workspace } = server2.target;
  const { manifest: now, names: names3 } = await identify(server2);
  const old = now?.version && await readManifest(readAtBase, now.file, workspace);
  if (old && old.version && now.version && old.version !== now.version) {
    return { before: old.version, after: now.version, source: pathFrom(workspace, now.file) };
  }
  const tagged = await taggedRelease(workspace, base, names3);
  return tagged?.before === tagged?.after ? void 0 : tagged;
}
var import_node_fs7, import_node_path9, readHere;
var init_release = __esm({
  "src/jobs/release.ts"() {
    import_node_fs7 = __toESM(require("node:fs"));
    import_node_path9 = __toESM(require("node:path"));
    init_config();
    init_files();
    init_git();
    init_manifest();
    init_tags();
    readHere = (file) => Promise.resolve(readIfPresent(file, file));
  }
});

// src/jobs/check-server.ts
function baselineOf(base, name2, committed) {
  if (base.kind === "unreadable") return ["unreadable", void 0];
  const menu = base.kind === "commit" ? base.menus.get(name2) : committed;
  return [!menu ? "none" : base.kind === "commit" ? "base" : "committed", menu];
}
async function checkServer(live, committed, { config, base, refresh: refresh2, released, menus }) {
  const { server: server2, wire } = live;
  const { name: name2 } = server2;
  const file = pathFrom(config.workspace, server2.snapshot);
  const notes = [...live.notes];
  if (base.kind === "committed" && base.note) notes.push(base.note);
  const [baseline, before] = baselineOf(base, name2, committed);
  const after = live.menu ?? (base.kind === "commit" ? committed : void 0);
  const differences2 = before && after ? menuChanges(name2, before, after) : [];
  const changes = (before && after ? underContract(differences2, before, after, server2.unstable, config.policy) : []).filter(({ rule }) => rule !== "list/reordered" || !isOrderUnstable(wire));
  if (!live.menu && changes.length)
    notes.push(`With no live menu, the changes shown are those that ${code(file)} records.`);
  const unclaimed = baseline === "none" && base.kind === "commit" ? base.unclaimed.map((other) => code(other)) : [];
  if (unclaimed.length)
    notes.push(`The base has ${listed(unclaimed)}. If one is this server's, name it in \`renamedFrom\`.`);
  let release;
  try {
    if (base.kind === "commit" && released.includes(name2)) release = base.tagged?.release;
    else if (base.kind === "commit" && !base.isMerged && changes.length)
      release = await findRelease(server2, base.commit, base.read);
  } catch (error2) {
    notes.push(`The release version could not be read, so no bump accepts a break: ${code(messageOf(error2))}`);
  }
  const faults = faultsAmong(server2, config.servers, menus.live);
  const isSame = !differences2.length && config.servers.length === 1;
  const oldFaults = before && (() => isSame ? faults : faultsAmong(server2, config.servers, menus.before, live.menu?.ownName));
  const sizes = measure(before, after);
  const observations = [
    ...inRelease(name2, changes, release),
    ...markExisting(wire, before),
    ...markKnown(faults, oldFaults),
    ...overBudget(name2, sizes, server2.budget)
  ];
  if (base.kind === "unreadable") observations.push(baseUnreadable(name2, base));
  if (!committed && (live.menu ?? before)) observations.push(snapshotMissing(file, refresh2));
  if (committed && live.menu && !live.isPartial) {
    const drift = before === committed ? differences2 : menuChanges(name2, committed, live.menu);
    observations.push(...staleness(file, committed, live.menu, drift, refresh2));
  }
  return { name: name2, snapshot: file, baseline, ...sizes, release, observations, notes };
}
var init_check_server = __esm({
  "src/jobs/check-server.ts"() {
    init_tokens();
    init_errors();
    init_text();
    init_files();
    init_compare2();
    init_faults();
    init_bump();
    init_contract();
    init_budgets();
    init_freshness();
    init_obstacles();
    init_faults2();
    init_release();
  }
});

// src/jobs/conclude.ts
function conclude(command, policy, outcomes, base) {
  const findings = inOrder(outcomes.flatMap(({ name: name2, observations }) => judge(name2, observations, policy)));
  return {
    report: 1,
    command,
    verdict: verdictOf(findings),
    gate: { failOn: policy.failOn, onIncomplete: policy.onIncomplete },
    base,
    servers: outcomes.map(({ observations, notes, ...server2 }) => ({ ...server2, bump: bumpOf(observations) })),
    findings,
    notes: [...new Set(outcomes.flatMap(({ notes = [] }) => notes))]
  };
}
var init_conclude = __esm({
  "src/jobs/conclude.ts"() {
    init_judge();
  }
});

// src/probe/limits.ts
var MAX_MEGABYTES, MAX_PAGES, MAX_STRAY_LINES, KEPT_CHARACTERS, CUT, head, tail;
var init_limits2 = __esm({
  "src/probe/limits.ts"() {
    MAX_MEGABYTES = 96;
    MAX_PAGES = 5e3;
    MAX_STRAY_LINES = 1e5;
    KEPT_CHARACTERS = 32768;
    CUT = "\u2026";
    head = (text4) => text4.length > KEPT_CHARACTERS ? text4.slice(0, KEPT_CHARACTERS) + CUT : text4;
    tail = (text4) => text4.length > KEPT_CHARACTERS ? CUT + text4.slice(-KEPT_CHARACTERS) : text4;
  }
});

// src/auth/flow.ts
async function challengeOf(url, headers, send2, signal) {
  const response = await send2(url, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" }),
    redirect: "manual",
    signal
  });
  await response.body?.cancel();
  const { resourceMetadataUrl, scope } = (0, import_client2.extractWWWAuthenticateParams)(response);
  return { resourceMetadataUrl, scope };
}
function readable(error2) {
  const issues = field(error2, "issues");
  if (!Array.isArray(issues))
    return messageOf(error2).replace(/Invalid OAuth error response.*/s, "The answer is not OAuth.");
  const fields = issues.map((issue) => [field(issue, "path")].flat().find((key) => typeof key === "string") ?? "body");
  return `The answer has no valid ${listed(fields, 4, "or")}.`;
}
function reasonOf(error2) {
  const code2 = textField(error2, "name") === "OAuthError" ? textField(error2, "code") : void 0;
  const cause = error2 instanceof Error && error2.cause ? messageOf(error2.cause) : void 0;
  return [.../* @__PURE__ */ new Set([code2, readable(error2), cause])].filter(Boolean).join(": ");
}
var import_client2, SILENT, fetchUntil;
var init_flow = __esm({
  "src/auth/flow.ts"() {
    import_client2 = __toESM(require_client());
    init_errors();
    init_json();
    init_text();
    SILENT = { warn: () => void 0 };
    fetchUntil = (signal) => (url, init2) => fetch(url, { ...init2, signal });
  }
});

// src/auth/bearer.ts
var Bearer;
var init_bearer = __esm({
  "src/auth/bearer.ts"() {
    init_limits2();
    init_flow();
    Bearer = class {
      constructor(source2, origin) {
        this.source = source2;
        this.origin = origin;
      }
      source;
      origin;
      token;
      /** The same host, with the token on every request to its origin. */
      on(host) {
        let failure;
        const fail = (error2) => {
          failure = { kind: "no-token", grant: this.source.grant, text: head(reasonOf(error2)) };
          throw new Error("There is no token.");
        };
        return {
          fetch: (url, init2) => new URL(url).origin === this.origin ? this.fetch(host, url, init2, fail) : host.fetch(url, init2),
          watch: (onGone) => host.watch(onGone),
          explain: (cause) => host.explain(failure ?? cause),
          log: () => host.log()
        };
      }
      async fetch(host, url, init2 = {}, fail) {
        const get = (refused) => this.source.get((...request) => host.fetch(...request), refused);
        const send2 = (token2) => {
          const headers = new Headers(init2.headers);
          headers.set("authorization", `Bearer ${token2}`);
          return host.fetch(url, { ...init2, headers, redirect: "manual" });
        };
        const used = this.token ??= get();
        const token = await used.catch(fail);
        const response = await send2(token);
        if (response.status !== 401) return response;
        await response.body?.cancel();
        if (this.token === used) this.token = get(token);
        const again = await send2(await this.token.catch(fail));
        if (again.status !== 401) return again;
        await again.body?.cancel();
        return fail(`The server answered a new token with HTTP 401. ${again.headers.get("www-authenticate") ?? ""}`);
      }
    };
  }
});

// src/probe/framing.ts
function splitLine(line) {
  const whole = parse4(line);
  const batch = Array.isArray(whole) ? whole : [whole];
  if (batch.length > 0 && batch.every(isMessage)) return { stray: "", messages: batch };
  if (isObject(whole) && "id" in whole && "result" in whole) return { stray: line, messages: [whole] };
  let tries = 0;
  for (const { index } of line.matchAll(MESSAGE_START)) {
    const rest = parse4(line.slice(index));
    if (isMessage(rest)) return { stray: line.slice(0, index), messages: [rest] };
    if (++tries === MAX_TRIES) break;
  }
  return { stray: line, messages: [] };
}
function parse4(text4) {
  try {
    return /^\s*[{[]/.test(text4) ? JSON.parse(text4) : void 0;
  } catch {
    return void 0;
  }
}
var NEWLINE, MESSAGE_START, MAX_TRIES, Framer, isMessage;
var init_framing = __esm({
  "src/probe/framing.ts"() {
    init_json();
    NEWLINE = 10;
    MESSAGE_START = /\{\s*"(?:jsonrpc|id|result|error|method)"/g;
    MAX_TRIES = 16;
    Framer = class {
      constructor(reader) {
        this.reader = reader;
      }
      reader;
      /** Bytes, since a chunk may end inside a character. */
      partial = [];
      push(chunk) {
        let start = 0;
        for (let end; (end = chunk.indexOf(NEWLINE, start) + 1) > 0; start = end) {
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

// src/auth/store.ts
function folder() {
  const { XDG_CONFIG_HOME = "", APPDATA } = process.env;
  const usual = process.platform === "win32" && APPDATA || import_node_path10.default.join(import_node_os.default.homedir(), ".config");
  return import_node_path10.default.join(import_node_path10.default.isAbsolute(XDG_CONFIG_HOME) ? XDG_CONFIG_HOME : usual, "menulock", "auth");
}
function fileOf(url) {
  const { origin, pathname, search: search2 } = new URL(url);
  const address = origin + pathname.replace(/\/$/, "") + search2;
  return import_node_path10.default.join(folder(), `${(0, import_node_crypto3.createHash)("sha256").update(address).digest("hex").slice(0, 32)}.json`);
}
function read(file) {
  const login2 = parse4(readIfPresent(file, file)?.toString() ?? "");
  const needed = [
    textField(login2, "server"),
    textField(login2, "accessToken"),
    textField(field(login2, "client"), "client_id"),
    textField(field(login2, "discovery"), "authorizationServerUrl")
  ];
  if (needed.every(Boolean)) return login2;
  throw new UsageError(`${file} is not a login. Delete it, and log in again.`);
}
function allLogins() {
  const names3 = import_node_fs8.default.existsSync(folder()) ? import_node_fs8.default.readdirSync(folder()) : [];
  return names3.filter((name2) => name2.endsWith(".json")).map((name2) => read(import_node_path10.default.join(folder(), name2)));
}
function writeLogin(url, login2) {
  const file = fileOf(url);
  const draft = `${file}.tmp`;
  import_node_fs8.default.rmSync(draft, { force: true });
  import_node_fs8.default.writeFileSync(draft, `${JSON.stringify(login2, null, 2)}
`, { mode: 384, flag: "wx", flush: true });
  import_node_fs8.default.renameSync(draft, file);
}
function takeLock(lock) {
  try {
    import_node_fs8.default.mkdirSync(folder(), { recursive: true, mode: 448 });
    import_node_fs8.default.chmodSync(folder(), 448);
    const held = import_node_fs8.default.statSync(lock, { throwIfNoEntry: false });
    if (held && Math.abs(Date.now() - held.mtimeMs) > 2 * LOCK_MS) import_node_fs8.default.rmSync(lock, { force: true });
    import_node_fs8.default.writeFileSync(lock, "", { flag: "wx", mode: 384 });
    return true;
  } catch (error2) {
    const { code: code2, syscall } = error2;
    if (code2 === "EEXIST" && syscall === "open") return false;
    throw new UsageError(`${folder()}: cannot write there (${messageOf(error2)}). Check it, or set XDG_CONFIG_HOME.`);
  }
}
async function withLock(url, work) {
  const lock = `${fileOf(url)}.lock`;
  while (!takeLock(lock)) await (0, import_promises.setTimeout)(POLL_MS);
  try {
    return await work();
  } finally {
    import_node_fs8.default.rmSync(lock, { force: true });
  }
}
var import_node_crypto3, import_node_fs8, import_node_os, import_node_path10, import_promises, LOCK_MS, POLL_MS, hasLogin, readLogin, removeLogin;
var init_store = __esm({
  "src/auth/store.ts"() {
    import_node_crypto3 = require("node:crypto");
    import_node_fs8 = __toESM(require("node:fs"));
    import_node_os = __toESM(require("node:os"));
    import_node_path10 = __toESM(require("node:path"));
    import_promises = require("node:timers/promises");
    init_errors();
    init_json();
    init_framing();
    init_files();
    LOCK_MS = 15e3;
    POLL_MS = 25;
    hasLogin = (url) => import_node_fs8.default.existsSync(fileOf(url));
    readLogin = (url) => read(fileOf(url));
    removeLogin = (url) => import_node_fs8.default.rmSync(fileOf(url), { force: true });
  }
});

// src/auth/tokens.ts
function tokenSourceOf(target, url, closed) {
  const { headers, oauth } = target;
  if (hasOwnAuthorization(url, headers)) return void 0;
  const clientSecret = oauth?.clientSecret;
  if (oauth && clientSecret) {
    return { grant: "client", get: (send2) => clientToken(target, url, { ...oauth, clientSecret }, send2, closed) };
  }
  return hasLogin(url) ? { grant: "login", get: (_, refused) => loginToken(url, refused) } : void 0;
}
async function clientToken({ headers }, url, { issuer, ...client }, send2, signal) {
  const challenge = await challengeOf(url, headers, send2, signal);
  const provider = new import_client3.ClientCredentialsProvider({ ...client, expectedIssuer: issuer, logger: SILENT });
  const scope = client.scope ?? challenge.scope;
  await (0, import_client3.auth)(provider, { ...challenge, scope, serverUrl: url, fetchFn: fetchUntil(signal) });
  const token = provider.tokens()?.access_token ?? "";
  keepSecret("OAUTH_TOKEN", token);
  return token;
}
function keptSecret(login2) {
  for (const token of [login2.accessToken, login2.refreshToken]) keepSecret("OAUTH_TOKEN", token);
  keepClientSecret(login2.client.client_id, login2.client.client_secret);
  return login2;
}
async function loginToken(url, refused) {
  if (refused === void 0) return keptSecret(readLogin(url)).accessToken;
  return withLock(url, async () => {
    const login2 = keptSecret(readLogin(url));
    if (login2.accessToken !== refused) return login2.accessToken;
    const renewed = keptSecret(await refresh(login2));
    writeLogin(url, renewed);
    return renewed.accessToken;
  });
}
async function refresh(login2) {
  const { refreshToken, discovery, client, resource } = login2;
  if (!refreshToken) throw new Error("The server refused the token, and there is no refresh token.");
  const tokens = await (0, import_client3.refreshAuthorization)(discovery.authorizationServerUrl, {
    metadata: discovery.authorizationServerMetadata,
    clientInformation: client,
    refreshToken,
    resource,
    fetchFn: fetchUntil(AbortSignal.timeout(LOCK_MS))
  });
  return { ...login2, accessToken: tokens.access_token, refreshToken: tokens.refresh_token };
}
var import_client3;
var init_tokens2 = __esm({
  "src/auth/tokens.ts"() {
    import_client3 = __toESM(require_client());
    init_oauth();
    init_secrets();
    init_flow();
    init_store();
  }
});

// src/probe/connection.ts
function describeError(error2) {
  const code2 = field(error2, "code");
  const message = textField(error2, "message") ?? JSON.stringify(error2);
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
var METHOD_NOT_FOUND, USER_REJECTED, Halt, Connection;
var init_connection = __esm({
  "src/probe/connection.ts"() {
    init_json();
    init_menu();
    init_text();
    init_limits2();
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
    Connection = class {
      /** Set once nothing more can be asked. */
      ended;
      /** How often the server has asked for input from a user or a model. */
      inputRequests = 0;
      onNotification;
      channel;
      pending = /* @__PURE__ */ new Map();
      streams = /* @__PURE__ */ new Map();
      timer;
      stray = { text: "", lines: 0 };
      lastId = 0;
      bytes = 0;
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
      notify(method) {
        return this.channel.send({ jsonrpc: "2.0", method });
      }
      onMessage(message) {
        const { id, method, result = null, error: error2 = null } = message;
        if (id === void 0 && typeof method === "string") this.onNotification?.(method, message.params);
        if (typeof id !== "number" && typeof id !== "string") return;
        if (method === "elicitation/create" || method === "sampling/createMessage") this.inputRequests++;
        if (typeof method === "string") void this.channel.send({ jsonrpc: "2.0", id, ...answerTo(method) });
        else if (deeperThan(isObject(result) && error2 === null ? result : message, MAX_DEPTH)) {
          this.fail({ kind: "too-large", limit: `${MAX_DEPTH} levels of nesting` });
        } else (this.pending.get(Number(id)) ?? this.streams.get(Number(id)))?.(error2 === null ? { result } : { error: error2 });
      }
      onStray(text4) {
        if (this.stray.text.length <= KEPT_CHARACTERS) this.stray.text += text4.slice(0, KEPT_CHARACTERS + 1);
        if (++this.stray.lines <= MAX_STRAY_LINES) return;
        this.bytes = Infinity;
        this.fail({ kind: "too-large", limit: `${number(MAX_STRAY_LINES)} lines of stray output` });
      }
      admits(bytes) {
        this.bytes += bytes;
        if (this.bytes <= MAX_MEGABYTES * 2 ** 20) return true;
        this.fail({ kind: "too-large", limit: `${MAX_MEGABYTES} MB` });
        return false;
      }
      /** Each reading of the menu may take the whole allowance of bytes. */
      renewAllowance() {
        if (!this.ended) this.bytes = 0;
      }
      /** Starts the time limit and the allowance of bytes afresh. From now on, time spent with nothing asked is free. */
      renew() {
        this.mayIdle = true;
        this.timer.refresh();
        this.renewAllowance();
      }
      fail(cause) {
        this.ended ??= cause;
        for (const settle2 of this.pending.values()) settle2(this.ended);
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

// package.json with { type: 'json' }
var package_default;
var init_package = __esm({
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
      files: [
        "dist",
        "action.yml"
      ],
      engines: {
        node: ">=20"
      },
      scripts: {
        build: "node scripts/build.js",
        bench: "node bench/index.js",
        docs: "npm run build && node dist/cli.cjs explain --format markdown > docs/rules.md",
        demo: "node examples/demo.js",
        test: "npm run build && node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js",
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
    resultFaults = (era, method, result) => CHECKED[era].flatMap((name2) => {
      const value = field(result, name2);
      if (IS_VALID[name2](value)) return [];
      return { kind: "bad-field", method, field: name2, text: value === void 0 ? "" : head(JSON.stringify(value)) };
    });
  }
});

// src/probe/handshake.ts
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
  const text4 = describeError(reply.error);
  if (era === "modern" && MODERN_OBJECTIONS.includes(field(reply.error, "code"))) {
    throw new Halt({ kind: "bad-answer", text: text4 }, method);
  }
  const next = nextRevision(era, revision, reply.error);
  return next ? handshake(connection, era, capabilities, next) : { refusal: `${method}: ${text4}` };
}
function nextRevision(era, offered, error2) {
  const named2 = revisionsIn(field(field(error2, "data"), "supported"));
  const guessed2 = /version/i.test(textField(error2, "message") ?? "") ? OLDER_LEGACY : [];
  const usable = (named2.length > 0 ? named2 : guessed2).filter((revision) => eraOf(revision) === era);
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
var init_handshake2 = __esm({
  "src/probe/handshake.ts"() {
    init_package();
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

// src/probe/time.ts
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

// src/probe/listing.ts
function follow2(list2, cursor, followed) {
  if (followed.has(cursor)) throw new Halt({ kind: "cursor-loop", list: list2, text: head(cursor) });
  if (followed.add(cursor).size < MAX_PAGES) return;
  throw new Halt({ kind: "too-large", limit: `${number(MAX_PAGES)} pages` }, LISTS[list2].method);
}
function unlessExited(error2) {
  if (error2 instanceof Halt && error2.reason.kind === "exited") return void 0;
  throw error2;
}
var UNDECLARED_MS, Lister;
var init_listing = __esm({
  "src/probe/listing.ts"() {
    init_json();
    init_menu();
    init_text();
    init_connection();
    init_limits2();
    init_result_faults();
    init_time();
    UNDECLARED_MS = 2e3;
    Lister = class {
      constructor(connection, greeting) {
        this.connection = connection;
        this.greeting = greeting;
        this.note(greeting.faults);
      }
      connection;
      greeting;
      seen = /* @__PURE__ */ new Map();
      /** Each fault once, however many pages and readings had it. */
      faults() {
        return [...this.seen.values()];
      }
      /** The whole menu, `times` over. */
      async read(times, skip) {
        const { capabilities, instructions } = this.greeting;
        const wanted = LIST_NAMES.filter((list2) => !skip.includes(list2));
        const declared2 = wanted.filter((list2) => field(capabilities, LISTS[list2].capability));
        const empty = Object.fromEntries(wanted.map((list2) => [list2, []]));
        const menus = Array.from({ length: times }, () => ({
          instructions,
          capabilities,
          ...empty,
          paged: [],
          publicLists: []
        }));
        for (const menu of menus) {
          this.connection.renewAllowance();
          for (const list2 of declared2) await this.fill(menu, list2, await this.page(list2));
        }
        if (wanted.includes("tools") && !declared2.includes("tools")) {
          await this.fillUndeclaredTools(
            menus,
            LIST_NAMES.some((list2) => field(capabilities, LISTS[list2].capability))
          );
        }
        return menus;
      }
      /**
       * Many clients list tools whether or not they are declared. This comes last, as a server that offers other things
       * may not survive it. One that declares no list at all has only its tools, so it must give a proper answer.
       */
      async fillUndeclaredTools(menus, offersMore) {
        const asked = this.page("tools");
        const first = await (offersMore ? within(UNDECLARED_MS, asked.catch(unlessExited)) : asked);
        if (!first || field(first.error, "code") === METHOD_NOT_FOUND) return;
        if (offersMore && (first.error !== void 0 || !Array.isArray(field(first.result, "tools")))) return;
        for (const [index, menu] of menus.entries()) {
          this.connection.renewAllowance();
          await this.fill(menu, "tools", index === 0 ? first : await this.page("tools"));
        }
      }
      async fill(menu, list2, first) {
        if (field(first.error, "code") === METHOD_NOT_FOUND) {
          if (list2 !== "resourceTemplates") this.note([{ kind: "list-missing", list: list2 }]);
          return;
        }
        const pages = [];
        const cursors = /* @__PURE__ */ new Set();
        for (let reply = first; ; ) {
          const { entries, cursor } = this.open(list2, reply);
          pages.push(entries);
          if (cursor === null) break;
          follow2(list2, JSON.stringify(cursor), cursors);
          reply = await this.page(list2, cursor);
        }
        menu[list2] = pages.flat();
        const isPublic = first.error === void 0 && field(first.result, "cacheScope") === "public";
        if (isPublic && this.greeting.era === "modern") menu.publicLists?.push(list2);
        if (pages.length > 1) menu.paged = LIST_NAMES.filter((name2) => name2 === list2 || menu.paged?.includes(name2));
      }
      page(list2, cursor) {
        const { envelope } = this.greeting;
        return this.connection.request(LISTS[list2].method, cursor === void 0 ? envelope : { ...envelope, cursor });
      }
      open(list2, reply) {
        const { method } = LISTS[list2];
        if (reply.error !== void 0) throw new Halt({ kind: "bad-answer", text: describeError(reply.error) }, method);
        const { result } = reply;
        this.note(resultFaults(this.greeting.era, method, result));
        const entries = field(result, list2);
        if (!Array.isArray(entries) || field(result, "resultType") === "input_required") {
          throw new Halt(
            { kind: "bad-answer", text: head(`No complete "${list2}" list in ${JSON.stringify(result)}`) },
            method
          );
        }
        return { entries, cursor: field(result, "nextCursor") ?? null };
      }
      note(faults) {
        for (const fault of faults) this.seen.set(JSON.stringify({ ...fault, text: "" }), fault);
      }
    };
  }
});

// src/probe/copy.ts
var RECORDED_SEED, OTHER_SEED, SILENCE_MS, otherEra, Copy;
var init_copy = __esm({
  "src/probe/copy.ts"() {
    init_connection();
    init_handshake2();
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
        this.done = this.visit().catch((error2) => {
          if (!(error2 instanceof Halt)) throw error2;
          this.halt = error2;
        });
      }
      target;
      opening;
      hashSeed;
      greetings = {};
      /** Opens at the first answer to an opening request. */
      answered = new Latch();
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
        this.lister = new Lister(this.connection, greeting);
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

// src/probe/http.ts
function withoutUserInfo(endpoint) {
  const url = new URL(endpoint.url);
  const credentials = (0, import_node_querystring2.unescape)(`${url.username}:${url.password}`);
  url.username = url.password = "";
  const headers = new Headers(endpoint.headers);
  if (credentials !== ":" && !headers.has("authorization")) {
    headers.set("authorization", `Basic ${Buffer.from(credentials).toString("base64")}`);
  }
  return { url, headers: Object.fromEntries(headers) };
}
function responseOf(error2) {
  const data = field(error2, "data");
  const status = field(data, "status") ?? (field(error2, "event") ? field(error2, "code") : void 0);
  if (typeof status === "number") return { status, text: textField(data, "text") ?? "" };
  return textField(error2, "name") === "InsufficientScopeError" ? { status: 403, text: messageOf(error2) } : void 0;
}
function rpcErrorOf(error2, code2) {
  const found2 = field(parse4(responseOf(error2)?.text ?? ""), "error");
  return isObject(found2) && (code2 === void 0 || found2.code === code2) ? found2 : void 0;
}
var import_client4, import_node_querystring2, MAYBE_SSE, NOT_AN_ANSWER, GOODBYE_MS, HttpChannel, isUnreadable, systemCode, withCauses;
var init_http = __esm({
  "src/probe/http.ts"() {
    import_client4 = __toESM(require_client());
    import_node_querystring2 = require("node:querystring");
    init_errors();
    init_json();
    init_framing();
    init_limits2();
    init_time();
    MAYBE_SSE = [400, 404, 405];
    NOT_AN_ANSWER = [401, 402, 403, 407, 408, 429];
    GOODBYE_MS = 1e3;
    HttpChannel = class {
      constructor(endpoint, receiver) {
        this.endpoint = endpoint;
        this.receiver = receiver;
        endpoint.host.watch((cause) => receiver.fail(cause));
      }
      endpoint;
      receiver;
      closed = new Latch();
      transport;
      started = [];
      unanswered = /* @__PURE__ */ new Map();
      async send(message, headers) {
        const id = message.method === void 0 ? void 0 : message.id;
        if (id !== void 0) this.unanswered.set(id, message.method);
        const onRequestStreamEnd = () => {
          if (this.unanswered.has(id)) void this.lose("The response ended with no valid answer in it.");
        };
        try {
          const transport = await (this.transport ??= this.start(import_client4.StreamableHTTPClientTransport));
          await transport.send(message, { onRequestStreamEnd, headers });
        } catch (error2) {
          const mayBeSse = message.method === "initialize" && MAYBE_SSE.includes(responseOf(error2)?.status ?? 0);
          if (mayBeSse && !rpcErrorOf(error2, -32022) && this.started.length === 1) await this.sendBySse(message, error2);
          else await this.report(error2, id);
        }
      }
      async sendBySse(message, postError) {
        try {
          await this.endpoint.earlier;
          if (this.closed.isOpen) return;
          const transport = await this.start(import_client4.SSEClientTransport);
          transport.onerror = (error2) => {
            if ("event" in error2) void this.lose("The event stream ended.");
          };
          this.transport = Promise.resolve(transport);
        } catch (error2) {
          const status = responseOf(error2)?.status ?? 0;
          return this.report(NOT_AN_ANSWER.includes(status) || status >= 500 ? error2 : postError, message.id);
        }
        await this.send(message);
      }
      async start(Kind) {
        const { url, headers } = withoutUserInfo(this.endpoint);
        const transport = new Kind(url, { requestInit: { headers }, fetch: this.fetch });
        this.started.push(transport);
        transport.onmessage = (raw) => {
          const message = raw;
          const isReply = message.method === void 0;
          const agreed = textField(message.result, "protocolVersion");
          if (agreed && this.unanswered.get(message.id) === "initialize") transport.setProtocolVersion?.(agreed);
          if (isReply) this.unanswered.delete(message.id);
          this.receiver.onMessage(message);
        };
        await transport.start();
        return transport;
      }
      /** Counts each body as it arrives, so that an endless one is cut off. */
      fetch = async (url, init2) => {
        const response = await this.endpoint.host.fetch(url, init2);
        const meter = new TransformStream({
          transform: (chunk, stream) => this.receiver.admits(chunk.length) ? stream.enqueue(chunk) : stream.terminate()
        });
        return response.body ? new Response(response.body.pipeThrough(meter), response) : response;
      };
      /** Passes on what went wrong with one message: as the server's answer where it is one, or else as a failure. */
      async report(error2, id) {
        const response = responseOf(error2);
        if (!response && !isUnreadable(error2)) return this.lose(withCauses(error2));
        const { status, text: text4 } = response ?? { status: 400, text: "" };
        if (status < 400 || status >= 500 || NOT_AN_ANSWER.includes(status)) {
          this.receiver.fail({ kind: "http", status, text: head(status < 400 ? messageOf(error2) : text4) });
          return;
        }
        const message = response ? `HTTP ${status} ${text4}`.trim() : "The response is not a JSON-RPC message.";
        if (id !== void 0) this.receiver.onMessage({ id, error: rpcErrorOf(error2) ?? { message } });
      }
      async lose(text4) {
        if (this.closed.isOpen) return;
        this.receiver.fail(await this.endpoint.host.explain({ kind: "unreachable", text: head(text4) }));
      }
      log() {
        return this.endpoint.host.log();
      }
      async close() {
        const [first] = this.started;
        const goodbye = first instanceof import_client4.StreamableHTTPClientTransport ? first.terminateSession() : Promise.resolve();
        await within(
          GOODBYE_MS,
          goodbye.catch(() => void 0)
        );
        this.closed.open();
        await Promise.all(this.started.map((transport) => transport.close()));
      }
    };
    isUnreadable = (error2) => error2 instanceof SyntaxError || error2 instanceof Error && error2.name === "ZodError" || field(field(error2, "data"), "contentType") !== void 0;
    systemCode = (error2) => textField(field(error2, "cause"), "code") ?? "";
    withCauses = (error2) => error2 instanceof Error && error2.cause ? messageOf(error2.cause) || systemCode(error2) : messageOf(error2);
  }
});

// src/probe/process-tree.ts
function send(pid, signal) {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
function processTable() {
  const rows = process.platform === "linux" ? import_node_fs9.default.readdirSync("/proc").map(procRow) : psRows();
  return rows.flatMap((row) => {
    const [pid, parent = 0, group = 0] = row.trim().split(/\s+/, 3).map(Number);
    return pid ? [{ pid, parent, group }] : [];
  });
}
function procRow(entry2) {
  try {
    return /^\d+$/.test(entry2) ? import_node_fs9.default.readFileSync(`/proc/${entry2}/stat`, "utf8").replace(/\(.*\) \S/s, "") : "";
  } catch {
    return "";
  }
}
function psRows() {
  const { error: error2, stdout } = (0, import_node_child_process2.spawnSync)("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="], { encoding: "utf8" });
  return error2 ? [] : stdout.split("\n");
}
function watch(action) {
  process[action]("exit", endAll);
  for (const signal of INTERRUPTS) process[action](signal, interrupted);
}
function endAll() {
  for (const tree of alive) {
    tree.trace();
    tree.signal("SIGTERM");
  }
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LAST_WORDS_MS);
  for (const tree of alive) tree.kill();
}
function interrupted(signal) {
  endAll();
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}
var import_node_child_process2, import_node_fs9, INTERRUPTS, LAST_WORDS_MS, alive, ProcessTree;
var init_process_tree = __esm({
  "src/probe/process-tree.ts"() {
    import_node_child_process2 = require("node:child_process");
    import_node_fs9 = __toESM(require("node:fs"));
    INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"];
    LAST_WORDS_MS = 200;
    alive = /* @__PURE__ */ new Set();
    ProcessTree = class {
      constructor(root) {
        this.root = root;
        if (alive.size === 0) watch("on");
        alive.add(this);
      }
      root;
      members = /* @__PURE__ */ new Set();
      /** Notes the descendants, some of which may have left the group. They cannot be traced once their parent is gone. */
      trace() {
        if (process.platform === "win32") return;
        const table = processTable();
        for (const { pid, group } of table) if (group === this.root) this.members.add(pid);
        for (const member2 of this.members)
          for (const { pid, parent } of table) if (parent === member2) this.members.add(pid);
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
        return processTable().flatMap(({ pid, group }) => this.members.has(pid) && group !== this.root ? [pid] : []);
      }
      kill() {
        this.signal("SIGKILL");
        alive.delete(this);
        if (alive.size === 0) watch("off");
      }
    };
  }
});

// src/probe/server-process.ts
var import_node_child_process3, import_node_fs10, EXIT_ON_EOF_MS, EXIT_ON_SIGNAL_MS, DRAIN_MS, SHELL_COULD_NOT_START, ServerProcess;
var init_server_process = __esm({
  "src/probe/server-process.ts"() {
    import_node_child_process3 = require("node:child_process");
    import_node_fs10 = __toESM(require("node:fs"));
    init_errors();
    init_command();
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
      closed = new Latch();
      /** With no `onOutput`, stdout is part of the log. */
      constructor(target, hashSeed, onOutput) {
        this.ended = this.run(target, hashSeed, onOutput).catch((error2) => {
          this.closed.open();
          const text4 = import_node_fs10.default.existsSync(target.cwd) ? messageOf(error2) : `The folder ${target.cwd} does not exist.`;
          return { kind: "not-started", text: text4 };
        });
      }
      async run(target, hashSeed, onOutput) {
        const env = { ...inheritedEnvironment(), PYTHONHASHSEED: String(hashSeed), ...target.env };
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
        this.tree = new ProcessTree(pid);
        child.on("close", () => this.closed.open());
        child.stdin.on("error", () => void 0);
        if (onOutput) child.stdout.on("data", onOutput);
        for (const stream of onOutput ? [child.stderr] : [child.stderr, child.stdout]) {
          stream.setEncoding("utf8").on("data", (text4) => this.log = tail(this.log + text4));
        }
      }
      write(text4) {
        this.child?.stdin.write(text4);
      }
      /** Closes stdin and waits a moment, so that the server can leave by itself and release its locks. */
      async dismiss() {
        this.tree?.trace();
        this.child?.stdin.end();
        await within(EXIT_ON_EOF_MS, this.ended);
      }
      /** Ends the process and all that it started. */
      async stop() {
        if (!this.closed.isOpen) this.tree?.trace();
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

// src/probe/http-site.ts
function httpSite(target, url) {
  const { command } = target;
  const started = [];
  const channels = [];
  const closing = new AbortController();
  const tokens = tokenSourceOf(target, url, closing.signal);
  const bearer = tokens && new Bearer(tokens, new URL(url).origin);
  function host() {
    if (command === void 0) return REMOTE;
    const last = started.at(-1);
    if (last && !last.gone.isOpen) return last;
    const next = new LocalHost({ ...target, command }, url, last);
    started.push(next);
    return next;
  }
  return {
    seeded: false,
    dial(receiver) {
      const earlier = Promise.all(channels.map(({ closed }) => closed.opened));
      const channel = new HttpChannel(
        { url, headers: target.headers, host: bearer?.on(host()) ?? host(), earlier },
        receiver
      );
      channels.push(channel);
      return channel;
    },
    async close() {
      closing.abort();
      await started.at(-1)?.stop();
    }
  };
}
async function isListening(url) {
  if (!URL.canParse(url)) return false;
  const { hostname, port, protocol } = new URL(url);
  const socket = import_node_net.default.connect(Number(port || (protocol === "https:" ? 443 : 80)), hostname.replace(/^\[|\]$/g, ""));
  const connected = new Promise((resolve) => {
    socket.on("connect", () => resolve(true)).on("error", () => resolve(false));
  });
  const answer = await within(CONNECT_MS, connected);
  socket.destroy();
  return answer ?? false;
}
var import_node_net, import_promises2, POLL_MS2, EXIT_LAG_MS, CONNECT_MS, BOOTING_CODES, BOOTING_STATUSES, REMOTE, LocalHost;
var init_http_site = __esm({
  "src/probe/http-site.ts"() {
    import_node_net = __toESM(require("node:net"));
    import_promises2 = require("node:timers/promises");
    init_bearer();
    init_tokens2();
    init_copy();
    init_http();
    init_server_process();
    init_time();
    POLL_MS2 = 25;
    EXIT_LAG_MS = 500;
    CONNECT_MS = 1e3;
    BOOTING_CODES = ["ECONNREFUSED", "ECONNRESET", "UND_ERR_SOCKET", "EPIPE"];
    BOOTING_STATUSES = [502, 503];
    REMOTE = {
      fetch: (url, init2) => fetch(url, init2),
      watch: () => void 0,
      explain: (cause) => Promise.resolve(cause),
      log: () => ""
    };
    LocalHost = class {
      gone = new Latch();
      cause;
      server;
      isUp = false;
      launched;
      constructor(target, url, previous) {
        this.launched = this.launch(target, url, previous);
      }
      async launch(target, url, previous) {
        await previous?.stop();
        if (await isListening(url)) {
          this.end({ kind: "port-taken" });
          return;
        }
        this.server = new ServerProcess(target, RECORDED_SEED);
        void this.server.ended.then((cause) => {
          if (cause.kind !== "exited" || cause.code !== 0) this.end(cause);
        });
      }
      end(cause) {
        this.cause = cause;
        this.gone.open();
      }
      /** Until the server has answered once, a request is repeated for as long as the server seems to be booting. */
      async fetch(url, init2) {
        await this.launched;
        while (!this.gone.isOpen) {
          const wasUp = this.isUp;
          try {
            const response = await fetch(url, init2);
            this.isUp ||= !BOOTING_STATUSES.includes(response.status);
            if (wasUp || !BOOTING_STATUSES.includes(response.status)) return response;
            await response.body?.cancel();
          } catch (error2) {
            if (wasUp || !BOOTING_CODES.includes(systemCode(error2))) throw error2;
          }
          await (0, import_promises2.setTimeout)(POLL_MS2, void 0, { signal: init2?.signal ?? void 0 });
        }
        throw new Error("The server is not running.");
      }
      watch(onGone) {
        void this.gone.opened.then(() => this.cause && onGone(this.cause));
      }
      async explain(cause) {
        await within(EXIT_LAG_MS, this.gone.opened);
        return this.cause ?? cause;
      }
      log() {
        return this.server?.log ?? "";
      }
      async stop() {
        await this.launched;
        await this.server?.stop();
      }
    };
  }
});

// src/probe/scrub.ts
function cleanersOf(target) {
  const secrets = findSecrets(target);
  const places = placesOf2(target.workspace);
  const forMenus = cleaner([...secrets.filter(({ look }) => look !== "word").flatMap(spellings2), ...places]);
  const inLogs = secrets.flatMap(spellings2);
  const cleanWhole = cleaner([...inLogs, ...places]);
  const log = (text4) => inLogs.reduce(withoutStumps, cleanWhole(text4));
  return { forMenus, log, learned: learnedCount() };
}
function scrubbers(target) {
  let cleaners = cleanersOf(target);
  const current2 = () => cleaners.learned === learnedCount() ? cleaners : cleaners = cleanersOf(target);
  const log = (text4) => current2().log(text4);
  return {
    /** Also for any other JSON whose ordinary words must survive. */
    menu: (value) => cleanJson(value, current2().forMenus),
    log,
    failure: (failure) => cleanFailure(failure, log)
  };
}
function scrub({ menu, repeats: repeats2, faults, failure, ownName, notes }, target) {
  const clean = scrubbers(target);
  return {
    menu: clean.menu(menu),
    repeats: repeats2.map(({ by, menu: menu2 }) => ({ by, menu: clean.menu(menu2) })),
    faults: faults.map((fault) => cleanText(fault, clean.log)),
    failure: failure && clean.failure(failure),
    ownName: clean.menu(ownName),
    notes
  };
}
function spellings2({ name: name2, value, look }) {
  const json = jsonEscaped(value);
  const encoded = encodeURIComponent(Buffer.from(value).toString());
  const texts = [value, json, jsonEscaped(json), json.replaceAll("/", "\\/"), encoded];
  return texts.map((text4) => ({ text: text4, by: `\${${name2}}`, ...look !== "token" && WORD }));
}
function placesOf2(workspace) {
  const depth = (folder2) => folder2.split(/[\\/]/).filter((part) => part && !part.endsWith(":")).length;
  const forms = (folder2, by) => [folder2, import_node_fs11.default.existsSync(folder2) ? import_node_fs11.default.realpathSync(folder2) : folder2].flatMap((form2) => [form2, jsonEscaped(form2), form2.replaceAll("\\", "/"), (0, import_node_url.pathToFileURL)(form2).pathname]).map((text4) => ({ text: text4, by, ...PATH }));
  const home = import_node_os2.default.homedir();
  return [
    ...depth(workspace) > 0 ? forms(workspace, "${workspace}") : [],
    ...depth(home) > 1 ? forms(home, "~") : []
  ];
}
function cleaner(replacements) {
  const byText = new Map(replacements.toReversed().map((replacement) => [replacement.text, replacement]));
  if (byText.size === 0) return (text4) => text4;
  const patterns = [...byText.values()].sort((a, b) => b.text.length - a.text.length).map(({ text: text4, before = "", after = "" }) => before + text4.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + after);
  const pattern = new RegExp(patterns.join("|"), "g");
  const texts = [...byText.keys()];
  return (text4) => texts.some((found2) => text4.includes(found2)) ? text4.replace(pattern, (found2) => byText.get(found2)?.by ?? "") : text4;
}
function withoutStumps(log, { text: text4 }) {
  if (!log.startsWith(CUT) && !log.endsWith(CUT)) return log;
  const lengths = Array.from({ length: text4.length - 1 }, (_, index) => index + 1);
  const first = lengths.findLast((length) => log.startsWith(CUT + text4.slice(-length)));
  const last = lengths.findLast((length) => log.endsWith(text4.slice(0, length) + CUT));
  const rest = first ? CUT + log.slice(CUT.length + first) : log;
  return last ? rest.slice(0, -last - CUT.length) + CUT : rest;
}
function cleanJson(value, clean) {
  if (typeof value === "string") return clean(value);
  if (Array.isArray(value)) return value.map((item) => cleanJson(item, clean));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [clean(key), cleanJson(item, clean)]));
}
var import_node_fs11, import_node_os2, import_node_url, WORD_START, WORD, PATH, jsonEscaped, cleanText, cleanFailure;
var init_scrub = __esm({
  "src/probe/scrub.ts"() {
    import_node_fs11 = __toESM(require("node:fs"));
    import_node_os2 = __toESM(require("node:os"));
    import_node_url = require("node:url");
    init_json();
    init_limits2();
    init_secrets();
    WORD_START = "(?:(?<!\\w)|(?<=\\\\[nrt]|%[\\dA-F]{2}|\\[[\\d;]{0,12}m))";
    WORD = { before: `(?<!\\w-)${WORD_START}`, after: "(?!-?\\w)" };
    PATH = { before: `(?<![.~-])${WORD_START}`, after: "(?![\\w-]|\\.\\w)" };
    jsonEscaped = (text4) => JSON.stringify(text4).slice(1, -1);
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
        const server2 = new ServerProcess(target, hashSeed, (chunk) => {
          if (listening && receiver.admits(chunk.length)) framer.push(chunk);
        });
        void server2.ended.then((cause) => receiver.fail(cause));
        return {
          send(message) {
            server2.write(`${JSON.stringify(message)}
`);
            return Promise.resolve();
          },
          log: () => server2.log,
          async close() {
            await server2.dismiss();
            listening = false;
            framer.flush();
            await server2.stop();
          }
        };
      }
    });
  }
});

// src/probe/survey.ts
async function finishBeside(copy, other) {
  await copy.done;
  const heard = Promise.race([other.answered.opened, other.done]);
  await within(LAG_MS, heard);
  if (!other.answered.isOpen) {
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
    init_copy();
    init_handshake2();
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
        const legacy = this.start("legacy", SEEDS.legacy);
        const modern = this.start("modern", SEEDS.modern);
        await Promise.all([finishBeside(legacy, modern), finishBeside(modern, legacy)]);
        if (legacy.halt && !modern.menus[0] && !endedBy(legacy, "exited", "refused")) return { recorded: legacy };
        const bothFailed = endedBy(modern, "exited") || modern.answered.isOpen && endedBy(modern, "refused");
        const failed = await this.settle("legacy", bothFailed) ?? await this.settle("modern", true);
        if (failed) return { recorded: failed };
        const isUnread = this.greeting("legacy") && !this.copies.some(({ era, menus: menus2 }) => era === "legacy" && menus2[0]);
        const again = isUnread && this.greeting("modern") && await this.alone("legacy", SEEDS.legacy);
        if (again && again.halt) return { recorded: again };
        const menus = await this.readMenus(this.greeting("modern") ? "modern" : "legacy");
        const canWork = (era) => this.greeting(era) ?? this.copies.some(({ opening, halt }) => opening === era && !halt);
        const crowded = [legacy, modern].some((copy) => copy.halt && canWork(copy.opening));
        const elder = this.copies.find((copy) => copy.menus[0] && copy.era !== menus.recorded.era);
        return { ...menus, protocols: this.protocols(), elder, crowded };
      }
      start(opening, hashSeed) {
        const copy = new Copy(this.site, this.target, opening, hashSeed);
        this.copies.push(copy);
        return copy;
      }
      async alone(opening, hashSeed) {
        const copy = this.start(opening, hashSeed);
        const mayBeIgnored = !this.greeting(opening) && this.greeting(otherEra(opening));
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
        const copy = await this.alone(era, SEEDS[era]);
        if (copy.greetings[era] ?? copy.declines) return void 0;
        const turnedAway = endedBy(copy, "exited", "refused", "timeout");
        return turnedAway && (this.greeting(otherEra(era)) ?? !isLastHope) ? void 0 : copy;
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
        const named2 = this.greeting("modern")?.revisions ?? [];
        return newestFirst([...named2.filter((revision) => agreed[0] ?? eraOf(revision) === "modern"), ...agreed]);
      }
    };
    endedBy = (copy, ...kinds) => kinds.includes(copy.halt?.reason.kind ?? "");
  }
});

// src/probe/probe.ts
async function probe(target) {
  const site = siteOf(target);
  const outcome = await new Survey(site, target).run().finally(() => site.close());
  return scrub(evidenceOf(outcome, target), target);
}
function siteOf(target) {
  const { url, command = [] } = target;
  return url === void 0 ? stdioSite({ ...target, command }) : httpSite(target, url);
}
function evidenceOf(outcome, { command, url }) {
  const { recorded, second, protocols } = outcome;
  const { halt, era, menus } = recorded;
  const seen = { faults: faultsOf2(outcome), ownName: era && recorded.greetings[era]?.ownName, repeats: [], notes: [] };
  if (halt?.reason.kind === "cursor-loop") return { ...seen, faults: [...seen.faults, halt.reason] };
  if (halt) {
    const where = { method: halt.method, command: command && commandLine(command), url };
    return { ...seen, failure: { ...halt.reason, ...where, stderr: recorded.log() } };
  }
  const [menu, again] = menus;
  const repeats2 = [];
  if (again) repeats2.push({ by: "same-connection", menu: again });
  if (second) repeats2.push({ by: "second-copy", menu: second });
  return {
    ...seen,
    menu: { protocols, ...menu },
    repeats: repeats2,
    notes: [...notesOn(outcome, url ? "connection" : "copy of the server"), ...notesOnEras(outcome)]
  };
}
function faultsOf2({ recorded, elder }) {
  const text4 = recorded.strayOutput() || elder?.strayOutput();
  return text4 ? [{ kind: "stray-output", text: text4 }, ...recorded.resultFaults()] : recorded.resultFaults();
}
function notesOn({ second, crowded }, copy) {
  if (!second) return [`A second ${copy} gave no menu, so the menu was read from one alone.`];
  return crowded ? [`One ${copy} failed beside the other (a port or a lock?), so each ran alone.`] : [];
}
function notesOnEras({ recorded, elder }) {
  const [newer = [], older = newer] = [recorded, elder].map(
    (copy) => copy?.menus[0]?.tools?.map((tool) => nameOf("tools", tool))
  );
  const served = new Set(older);
  const lacking = newer.filter((name2) => !served.has(name2)).length;
  return lacking ? [`Clients that open with \`initialize\` do not get ${count(lacking, "tool")} of the recorded menu.`] : [];
}
var init_probe = __esm({
  "src/probe/probe.ts"() {
    init_menu();
    init_text();
    init_command();
    init_http_site();
    init_scrub();
    init_stdio();
    init_survey();
  }
});

// src/rules/wire/failure.ts
function describeFailure(failure) {
  const log = linesOf(failure.stderr).slice(-QUOTED_LINES);
  const isQuoted = failure.kind === "http" || failure.kind === "no-token" || failure.kind === "refused" || failure.kind === "bad-answer";
  const answer = isQuoted ? linesOf(failure.text).slice(0, QUOTED_LINES) : [];
  const quote = [answer, log].map((lines2) => lines2.map((line) => clip(line, LINE_LENGTH)).join("\n")).filter(Boolean);
  return { ...explain2(failure), ...quote.length > 0 && { quote: quote.join("\n\n") } };
}
function explain2(failure) {
  const server2 = code(failure.command ?? failure.url ?? "");
  const url = code(failure.url ?? "");
  const request = code(failure.method ?? "a request");
  switch (failure.kind) {
    case "not-started":
      return {
        rule: "probe/not-started",
        message: `${server2} could not be started: ${code(failure.text)}.`,
        fix: "Check the command and its working directory, and install and build the server in an earlier step."
      };
    case "port-taken":
      return {
        rule: "probe/not-started",
        message: `Something already listens at ${url}, so ${server2} was not started.`,
        fix: "Stop it or choose another port. To check the server that is running, give the URL with no command."
      };
    case "exited": {
      const end = failure.signal ? `was killed by ${failure.signal}` : `exited with code ${failure.code ?? 0}`;
      return {
        rule: "probe/crashed",
        message: `${server2} ${end} before it answered ${request}.`,
        fix: "Run the command by hand, after a build. The server gets only a basic environment: pass what else it needs in `env`."
      };
    }
    case "timeout":
      return {
        rule: "probe/timeout",
        message: `${server2} did not answer ${request}${failure.command && failure.url ? ` at ${url}` : ""} within ${count(failure.seconds, "second")}.`,
        fix: `Raise \`timeout\` if the server is slow. ${timeoutHint(failure)}`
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
        message: `${server2} accepted neither \`server/discover\` nor \`initialize\`.`,
        fix: failure.url ? "Check that the URL is the MCP endpoint, which often ends in `/mcp` or `/sse`." : "Check that the command starts an MCP server, and that `env` gives it what it needs."
      };
    case "bad-answer":
      return {
        rule: "probe/request-failed",
        message: `${server2} failed to answer ${request}.`,
        fix: `Fix the error, or give the server the \`env\`, network or \`clientCapabilities\` that it needs.${skipHint(failure)}`
      };
    case "too-large":
      return {
        rule: "probe/too-large",
        message: `${server2} sent more than ${failure.limit} while answering ${request}.`,
        fix: `Look for output, a list or a schema that never ends.${skipHint(failure)}`
      };
  }
}
function timeoutHint({ method, url }) {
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
  const [list2] = Object.entries(LISTS).find(([, entry2]) => entry2.method === method) ?? [];
  return list2 && list2 !== "tools" ? ` If this list is data rather than contract, leave it out with \`skip: [${list2}]\`.` : "";
}
var QUOTED_LINES, LINE_LENGTH, COLOURS, linesOf, loginCommand;
var init_failure = __esm({
  "src/rules/wire/failure.ts"() {
    init_menu();
    init_text();
    QUOTED_LINES = 15;
    LINE_LENGTH = 300;
    COLOURS = /\x1b\[[\d;]*m/g;
    linesOf = (text4) => text4.replace(COLOURS, "").split(/[\r\n]+/).filter((line) => line.trim());
    loginCommand = ({ url = "" }) => code(`menulock auth login --url ${/^[\w:/.@%~-]+$/.test(url) ? url : "URL"}`);
  }
});

// src/rules/wire/stability.ts
function instabilities(menu, repeats2) {
  const found2 = repeats2.flatMap(({ by, menu: again }) => [
    ...inGreeting(menu, again, WHEN[by]),
    ...LIST_NAMES.flatMap((list2) => inList(list2, menu[list2] ?? [], again[list2] ?? [], WHEN[by]))
  ]);
  const byPlace = /* @__PURE__ */ new Map();
  for (const one of found2) {
    const place = JSON.stringify([one.rule, one.subject, one.path]);
    if (!byPlace.has(place)) byPlace.set(place, one);
  }
  return [...byPlace.values()];
}
function inGreeting(menu, again, when) {
  const known = ["instructions", "capabilities"].filter((part) => again[part] !== void 0);
  return known.flatMap((part) => differences(menu[part], again[part], part).map((change2) => unstable(change2, when)));
}
function inList(list2, first, second, when) {
  if (JSON.stringify(first) === JSON.stringify(second)) return [];
  const [before, after] = [byName(list2, first), byName(list2, second)];
  const unmatched = (these, those) => [...these].filter(([name2, entries]) => entries.length > (those.get(name2)?.length ?? 0)).map(([name2]) => code(name2));
  const [lost, gained] = [unmatched(before, after), unmatched(after, before)];
  const inEntries = [...before].flatMap(([name2, entries]) => {
    const others = after.get(name2) ?? [];
    return others.length === entries.length ? inNamesakes(list2, name2, entries, others, when) : [];
  });
  if (lost.length + gained.length === 0) return [...inOrder2(list2, first, second, when), ...inEntries];
  const path21 = LISTS[list2].method;
  const changes = [lost.length > 0 && `lost ${listed(lost)}`, gained.length > 0 && `gained ${listed(gained)}`];
  const message = `${code(path21)} has other entries ${when}. It ${changes.filter(Boolean).join(", and ")}.`;
  return [{ rule: "wire/menu-unstable", path: path21, message, fix: MAKE_STABLE }, ...inEntries];
}
function byName(list2, entries) {
  const groups2 = /* @__PURE__ */ new Map();
  for (const entry2 of entries) {
    const name2 = nameOf(list2, entry2);
    if (!groups2.get(name2)?.push(entry2)) groups2.set(name2, [entry2]);
  }
  return groups2;
}
function inOrder2(list2, first, second, when) {
  const at2 = first.findIndex((entry2, index) => nameOf(list2, entry2) !== nameOf(list2, second[index] ?? null));
  if (at2 < 0) return [];
  const [was, is] = [first, second].map((entries) => code(nameOf(list2, entries[at2] ?? null)));
  const path21 = LISTS[list2].method;
  const message = `${code(path21)} comes in another order ${when}. Entry ${at2 + 1} was ${was ?? ""}, then ${is ?? ""}.`;
  return [{ rule: "wire/order-unstable", path: path21, message, fix: SORT }];
}
function inNamesakes(list2, name2, first, second, when) {
  const subject = { kind: LISTS[list2].kind, name: name2 };
  const canonical = (entries) => sortEntries(
    list2,
    entries.map((entry2) => canonicalEntry(list2, entry2))
  );
  const after = canonical(second);
  const changes = canonical(first).flatMap((entry2, index) => differences(entry2, after[index]));
  if (changes.length > 0) return changes.map((change2) => ({ ...unstable(change2, when), subject }));
  const path21 = list2 === "tools" && first.length === 1 ? reordered(first[0], second[0], "") : void 0;
  if (path21 === void 0) return [];
  const message = `${path21 ? code(path21) : "The definition"} comes in another order ${when}.`;
  return [{ rule: "wire/order-unstable", subject, path: path21, message, fix: SORT }];
}
function reordered(a, b, path21) {
  if (JSON.stringify(a) === JSON.stringify(b)) return void 0;
  if (!isObject(a) || !isObject(b) || Object.keys(a).join() !== Object.keys(b).join()) return path21;
  const inner = Object.keys(a).map((key) => reordered(a[key], field(b, key), path21 ? `${path21}.${key}` : key));
  return inner.find((place) => place !== void 0);
}
function unstable({ path: path21, before, after }, when) {
  const [was, is] = fromFirstDifference(before, after);
  return {
    rule: "wire/menu-unstable",
    // Inner keys may be what varies.
    path: path21.split(".")[0],
    message: `${path21 ? code(path21) : "An entry"} differs ${when}. It was ${was}, then ${is}.`,
    fix: MAKE_STABLE
  };
}
function fromFirstDifference(before, after) {
  if (before === void 0 || after === void 0) return [literal(before), literal(after)];
  const [a, b] = [JSON.stringify(before), JSON.stringify(after)];
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const show = (text4) => code(same > 2 * CONTEXT ? `\u2026${text4.slice(same - CONTEXT)}` : text4, 80);
  return [show(a), show(b)];
}
var WHEN, MAKE_STABLE, SORT, CONTEXT;
var init_stability = __esm({
  "src/rules/wire/stability.ts"() {
    init_canonical();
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
function wireObservations(server2, evidence) {
  const { menu, repeats: repeats2, faults, failure } = evidence;
  const remarks = [
    ...failure ? [describeFailure(failure)] : [],
    ...faults.map(describeFault),
    ...menu ? instabilities(menu, repeats2) : []
  ];
  return remarks.map((remark) => ({ subject: { kind: "server", name: server2 }, ...remark }));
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
function describeField({ method, field: field2, text: text4 }) {
  const path21 = `${method}.${field2}`;
  const message = `The result of ${code(method)} has ${text4 ? `${code(text4, 80)} as its` : "no"} ${code(field2)}.`;
  return field2 === "nextCursor" ? { rule: "wire/cursor-invalid", path: path21, message, fix: "Make it a string, and leave it out of the last page." } : {
    rule: "wire/result-field",
    path: path21,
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

// lazy:diff
var require_diff = __commonJS({
  "lazy:diff"(exports2, module2) {
    var library;
    var load3 = () => library ??= require("./vendor/diff.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load3();
      },
      get "Diff"() {
        return load3()["Diff"];
      },
      get "FILE_HEADERS_ONLY"() {
        return load3()["FILE_HEADERS_ONLY"];
      },
      get "INCLUDE_HEADERS"() {
        return load3()["INCLUDE_HEADERS"];
      },
      get "OMIT_HEADERS"() {
        return load3()["OMIT_HEADERS"];
      },
      get "applyPatch"() {
        return load3()["applyPatch"];
      },
      get "applyPatches"() {
        return load3()["applyPatches"];
      },
      get "arrayDiff"() {
        return load3()["arrayDiff"];
      },
      get "canonicalize"() {
        return load3()["canonicalize"];
      },
      get "characterDiff"() {
        return load3()["characterDiff"];
      },
      get "convertChangesToDMP"() {
        return load3()["convertChangesToDMP"];
      },
      get "convertChangesToXML"() {
        return load3()["convertChangesToXML"];
      },
      get "createPatch"() {
        return load3()["createPatch"];
      },
      get "createTwoFilesPatch"() {
        return load3()["createTwoFilesPatch"];
      },
      get "cssDiff"() {
        return load3()["cssDiff"];
      },
      get "diffArrays"() {
        return load3()["diffArrays"];
      },
      get "diffChars"() {
        return load3()["diffChars"];
      },
      get "diffCss"() {
        return load3()["diffCss"];
      },
      get "diffJson"() {
        return load3()["diffJson"];
      },
      get "diffLines"() {
        return load3()["diffLines"];
      },
      get "diffSentences"() {
        return load3()["diffSentences"];
      },
      get "diffTrimmedLines"() {
        return load3()["diffTrimmedLines"];
      },
      get "diffWords"() {
        return load3()["diffWords"];
      },
      get "diffWordsWithSpace"() {
        return load3()["diffWordsWithSpace"];
      },
      get "formatPatch"() {
        return load3()["formatPatch"];
      },
      get "jsonDiff"() {
        return load3()["jsonDiff"];
      },
      get "lineDiff"() {
        return load3()["lineDiff"];
      },
      get "parsePatch"() {
        return load3()["parsePatch"];
      },
      get "reversePatch"() {
        return load3()["reversePatch"];
      },
      get "sentenceDiff"() {
        return load3()["sentenceDiff"];
      },
      get "structuredPatch"() {
        return load3()["structuredPatch"];
      },
      get "wordDiff"() {
        return load3()["wordDiff"];
      },
      get "wordsWithSpaceDiff"() {
        return load3()["wordsWithSpaceDiff"];
      }
    };
  }
});

// src/rules/session/edits.ts
function editsBetween(before, after, ignoresOrder = false) {
  const [old, now] = [byName2(before), byName2(after)];
  const names3 = [...now.keys()];
  const kept = names3.filter((name2) => old.has(name2));
  const keptBefore = [...old.keys()].filter((name2) => now.has(name2));
  const end = names3.findLastIndex((name2) => old.has(name2)) + 1;
  const edits = {
    added: names3.slice(end),
    inserted: names3.slice(0, end).filter((name2) => !old.has(name2)),
    removed: [...old.keys()].filter((name2) => !now.has(name2)),
    edited: kept.filter((name2) => !sameJson(old.get(name2), now.get(name2))),
    reordered: ignoresOrder || sameJson(keptBefore, kept) ? [] : (0, import_diff.diffArrays)(keptBefore, kept).flatMap(({ added, value }) => added ? value : [])
  };
  return EDITS.some((kind) => edits[kind].length) ? edits : void 0;
}
function agreeOn(edits, one, other) {
  if (isOnlyOrder(edits)) return !editsBetween(one, other)?.reordered.length;
  const [these, those] = [byName2(one), byName2(other)];
  return touchedBy(edits).every((name2) => sameJson(these.get(name2), those.get(name2)));
}
function costOf(before, after) {
  const size = (tools) => tools.reduce((sum2, tool) => sum2 + toolTokens(tool), 0);
  return { added: size(after) - size(before), resent: size(after) };
}
var import_diff, byName2, touchedBy, isOnlyOrder, describeEdits;
var init_edits = __esm({
  "src/rules/session/edits.ts"() {
    import_diff = __toESM(require_diff());
    init_tokens();
    init_json();
    init_menu();
    init_session();
    init_text();
    byName2 = (tools) => new Map(tools.map((tool) => [nameOf("tools", tool), tool]));
    touchedBy = ({ added, inserted, removed: removed2, edited: edited2 }) => [...added, ...inserted, ...removed2, ...edited2];
    isOnlyOrder = (edits) => !touchedBy(edits).length;
    describeEdits = (edits) => EDITS.filter((kind) => edits[kind].length).map((kind) => `${kind} ${listed(edits[kind].map((name2) => code(name2)))}`).join("; ");
  }
});

// src/rules/session/safety.ts
function readOnlyPermit(globs) {
  return (name2, tools) => tools.every((tool) => nameOf("tools", tool) !== name2 || isReadOnly(tool, globs));
}
function looksLikeUnlock(tool) {
  const name2 = (textField(tool, "name") ?? "").replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[_.-]/g, " ");
  const [sentence = ""] = (textField(tool, "description") ?? "").slice(0, 300).split(/\.\s|\n/);
  return /\bunlock\b/i.test(name2) || [name2, sentence].some((words2) => VERBS.test(words2) && NOUNS.test(words2));
}
var VERBS, NOUNS, hintOf, isAssumedReadOnly, isReadOnly, isOpenWorld;
var init_safety = __esm({
  "src/rules/session/safety.ts"() {
    init_glob();
    init_json();
    init_menu();
    VERBS = /\b(unlocks?|enables?|activates?|loads?|reveals?|expands?|switch(es)?)\b/i;
    NOUNS = /\b(tools|tool ?sets?|tool groups?|toolkits?|domains?|modules?|capabilit(y|ies))\b/i;
    hintOf = (tool, hint3) => field(field(tool, "annotations"), hint3);
    isAssumedReadOnly = (tool, globs) => hintOf(tool, "readOnlyHint") === void 0 && hintOf(tool, "destructiveHint") !== true && globs.some((glob) => matchesGlob(nameOf("tools", tool), glob));
    isReadOnly = (tool, globs) => hintOf(tool, "readOnlyHint") === true || isAssumedReadOnly(tool, globs);
    isOpenWorld = (tool) => hintOf(tool, "openWorldHint") !== false;
  }
});

// src/probe/announcements.ts
var ACKNOWLEDGEMENT_MS, SUBSCRIPTION, Announcements;
var init_announcements = __esm({
  "src/probe/announcements.ts"() {
    init_json();
    init_time();
    ACKNOWLEDGEMENT_MS = 5e3;
    SUBSCRIPTION = "io.modelcontextprotocol/subscriptionId";
    Announcements = class _Announcements {
      constructor(arePromised) {
        this.arePromised = arePromised;
      }
      arePromised;
      heard = 0;
      next = new Latch();
      /** A modern server tells only those who subscribe, and tags what it sends them. */
      static async on(connection, { era, capabilities, envelope }) {
        const announcements = new _Announcements(field(capabilities.tools, "listChanged") === true);
        const ready = new Latch();
        const params = { ...envelope, notifications: { toolsListChanged: true } };
        const subscribes = era === "modern" && announcements.arePromised;
        const id = subscribes ? connection.stream("subscriptions/listen", params, () => ready.open()) : void 0;
        connection.onNotification = (method, params2) => {
          if (subscribes && Number(field(field(params2, "_meta"), SUBSCRIPTION)) !== id) return;
          if (method === "notifications/subscriptions/acknowledged") ready.open();
          if (method === "notifications/tools/list_changed") announcements.hear();
        };
        if (subscribes) await within(ACKNOWLEDGEMENT_MS, ready.opened);
        return announcements;
      }
      hear() {
        this.heard++;
        this.next.open();
        this.next = new Latch();
      }
      /** Whether there has been one since `heard` was `mark`, or is one within `ms`. */
      async since(mark2, ms) {
        if (this.heard === mark2) await within(ms, this.next.opened);
        return this.heard > mark2;
      }
    };
  }
});

// src/probe/call.ts
function headerValue(text4) {
  const isPlain = /^[ -~]*$/.test(text4) && text4 === text4.trim() && !/^=\?base64\?.*\?=$/.test(text4);
  return isPlain ? text4 : `=?base64?${Buffer.from(text4).toString("base64")}?=`;
}
function mirrored(schema2, value) {
  if (isObject(value)) {
    return Object.entries(value).flatMap(([key, item]) => mirrored(field(field(schema2, "properties"), key), item));
  }
  const name2 = textField(schema2, "x-mcp-header") ?? "";
  return HTTP_TOKEN.test(name2) && typeof value !== "object" ? [[`Mcp-Param-${name2}`, headerValue(String(value))]] : [];
}
function refusalOf(result) {
  const requests = field(result, "inputRequests");
  const requestState = field(result, "requestState");
  const inputResponses = {};
  for (const [key, request] of Object.entries(isObject(requests) ? requests : {})) {
    const response = declined(textField(request, "method"));
    if (!response) return void 0;
    inputResponses[key] = response;
  }
  return { ...isObject(requests) && { inputResponses }, ...requestState !== void 0 && { requestState } };
}
async function callTool(connection, { era, envelope }, { name: name2, args, schema: schema2 }) {
  const headers = era === "modern" ? Object.fromEntries(mirrored(schema2, args)) : void 0;
  const send2 = (retry) => {
    connection.renew();
    return connection.request("tools/call", { name: name2, arguments: args, ...retry, ...envelope }, headers);
  };
  const askedBefore = connection.inputRequests;
  let wantedInput = false;
  let reply = await send2();
  for (let round = 0; round < MOST_ROUNDS && reply.error === void 0 && needsInput(reply.result); round++) {
    wantedInput ||= isObject(field(reply.result, "inputRequests"));
    const refusal = refusalOf(reply.result);
    if (!refusal) break;
    reply = await send2(refusal);
  }
  const code2 = field(reply.error, "code");
  wantedInput ||= code2 === CAPABILITY_MISSING || code2 === URL_ELICITATION_REQUIRED;
  return { reply, wantedInput: wantedInput || connection.inputRequests > askedBefore };
}
var MOST_ROUNDS, CAPABILITY_MISSING, URL_ELICITATION_REQUIRED, HTTP_TOKEN, needsInput;
var init_call = __esm({
  "src/probe/call.ts"() {
    init_json();
    init_connection();
    MOST_ROUNDS = 5;
    CAPABILITY_MISSING = -32021;
    URL_ELICITATION_REQUIRED = -32042;
    HTTP_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
    needsInput = (result) => field(result, "resultType") === "input_required";
  }
});

// src/probe/conversation.ts
async function converse(target, era, work) {
  const site = siteOf(target);
  const clean = scrubbers(target);
  const connections = [];
  async function connect() {
    const connection = new Connection(site, RECORDED_SEED, target.timeoutMs);
    connections.push(connection);
    const greeting = await handshake(connection, era, target.clientCapabilities);
    if ("refusal" in greeting) throw new Halt({ kind: "refused", text: greeting.refusal });
    if (era === "legacy") await connection.notify("notifications/initialized");
    return new Conversation(connection, greeting, clean);
  }
  try {
    return { value: await work(connect) };
  } catch (error2) {
    if (!(error2 instanceof Halt)) throw error2;
    const { reason, method } = error2;
    const cause = reason.kind === "cursor-loop" ? { kind: "bad-answer", text: "Its cursor repeats." } : reason;
    const { command, url } = target;
    const stderr = (connections.find(({ ended }) => ended === reason) ?? connections.at(-1))?.log() ?? "";
    return { failure: clean.failure({ ...cause, method, command: command && commandLine(command), url, stderr }) };
  } finally {
    await Promise.all(connections.map((connection) => connection.close()));
    await site.close();
  }
}
var Conversation;
var init_conversation = __esm({
  "src/probe/conversation.ts"() {
    init_json();
    init_menu();
    init_announcements();
    init_call();
    init_command();
    init_connection();
    init_copy();
    init_handshake2();
    init_listing();
    init_probe();
    init_scrub();
    Conversation = class {
      constructor(connection, greeting, clean) {
        this.connection = connection;
        this.greeting = greeting;
        this.clean = clean;
      }
      connection;
      greeting;
      clean;
      tools = [];
      async list(lists = ["tools"]) {
        this.connection.renew();
        const skipped = LIST_NAMES.filter((list2) => !lists.includes(list2));
        const [menu = {}] = await new Lister(this.connection, this.greeting).read(1, skipped);
        this.tools = menu.tools ?? this.tools;
        return this.clean.menu(menu);
      }
      async call(name2, args) {
        return this.clean.menu((await this.callRaw(name2, args)).reply);
      }
      /** For checks that a placeholder would upset. Headers follow the tool's definition in the last listing. */
      callRaw(name2, args) {
        const tool = this.tools.find((entry2) => nameOf("tools", entry2) === name2);
        return callTool(this.connection, this.greeting, { name: name2, args, schema: field(tool, "inputSchema") });
      }
      /** Resolves once changes to the tool list would be heard. */
      listen() {
        return Announcements.on(this.connection, this.greeting);
      }
      close() {
        return this.connection.close();
      }
    };
  }
});

// src/rules/session/auto.ts
function targetOf(schema2, root) {
  const reference = field(schema2, "$ref");
  if (typeof reference !== "string" || !reference.startsWith("#/")) return void 0;
  return reference.split("/").slice(1).reduce(field, root);
}
function valuesOf2(schema2, root, depth = 0) {
  if (!isObject(schema2) || depth > MOST_DEPTH) return [];
  const branches = [targetOf(schema2, root), ...["anyOf", "oneOf", "allOf"].flatMap((key) => listIn(schema2, key))];
  const values = [
    schema2.default,
    schema2.const,
    ...listIn(schema2, "enum"),
    ...schema2.type === "boolean" ? [false, true] : [],
    ...branches.flatMap((branch) => valuesOf2(branch, root, depth + 1)),
    ...valuesOf2(schema2.items, root, depth + 1).map((item) => [item])
  ].flatMap((value) => value === void 0 || value === null ? [] : [[stableText(value), value]]);
  return [...new Map(values.filter(([text4]) => !text4.includes("${"))).values()];
}
function draftsOf(tool, isUnlock) {
  const schema2 = field(tool, "inputSchema");
  const properties = field(schema2, "properties");
  const valuesFor = (key) => valuesOf2(field(properties, key), schema2);
  const required2 = requiredBy2(schema2);
  const args = Object.fromEntries(required2.map((key) => [key, valuesFor(key)[0] ?? null]));
  const walked = isUnlock && isObject(properties) ? Object.keys(properties).sort(compareText) : [];
  const variants = walked.flatMap((key) => {
    const values = valuesFor(key).filter((value) => typeof value !== "boolean");
    return values.map((value) => ({ ...args, [key]: value }));
  });
  const switches = required2.filter((key) => isUnlock && typeof args[key] === "boolean");
  const flipped = Object.fromEntries(switches.map((key) => [key, !args[key]]));
  const all2 = (variants.length ? variants : [args]).flatMap((variant) => [variant, { ...variant, ...flipped }]);
  const distinct2 = new Map(all2.map((variant) => [stableText(variant), variant]));
  return {
    drafts: [...distinct2.values()].map((variant) => ({ call: nameOf("tools", tool), args: variant })),
    lacking: required2.filter((key) => args[key] === null)
  };
}
function objectionTo(tool, lacking, { assumeReadOnly, openWorld }) {
  if (!isReadOnly(tool, assumeReadOnly)) return "not marked read-only";
  if (lacking.length) return `the schema gives no value for ${listed(lacking.map((key) => code(key)))}`;
  const isOutside = isAssumedReadOnly(tool, assumeReadOnly) ? hintOf(tool, "openWorldHint") === true : isOpenWorld(tool);
  return isOutside && !openWorld ? "may reach the outside world (`--open-world` allows that)" : void 0;
}
function planFor(tool, isUnlock, settings2) {
  const { drafts, lacking } = draftsOf(tool, isUnlock);
  const schema2 = field(tool, "inputSchema");
  const objection = objectionTo(tool, lacking, settings2);
  const accepts = validator(isObject(schema2) ? schema2 : {});
  const calls = objection ? [] : drafts.filter(({ args }) => accepts(args) !== false);
  if (calls.length) return { isUnlock, calls };
  const reason = objection ?? "the schema refuses the values that it gives";
  return { isUnlock, calls, skip: { tool: nameOf("tools", tool), reason, drafts } };
}
function unmade(calls, played) {
  const made = new Set(played.map(({ step: step2 }) => keyOf3(step2)));
  return calls.filter((call) => !made.has(keyOf3(call)));
}
var MOST_DEPTH, keyOf3, listIn, requiredBy2, AutoPlanner;
var init_auto = __esm({
  "src/rules/session/auto.ts"() {
    init_json();
    init_menu();
    init_session();
    init_text();
    init_validate();
    init_safety();
    MOST_DEPTH = 4;
    keyOf3 = (step2) => stableText({ ...step2 });
    listIn = (schema2, key) => {
      const value = field(schema2, key);
      return Array.isArray(value) ? value : [];
    };
    requiredBy2 = (schema2) => listIn(schema2, "required").filter((key) => typeof key === "string");
    AutoPlanner = class {
      constructor(settings2) {
        this.settings = settings2;
      }
      settings;
      plans = /* @__PURE__ */ new Map();
      /** By name, for each tool as it was last listed. */
      latest = /* @__PURE__ */ new Map();
      /** What is left to call. */
      calls(tools, played = []) {
        return unmade(this.offered(tools, played), played);
      }
      next(tools, played) {
        return this.calls(tools, played)[0] ?? this.wayBack(tools, played);
      }
      /** The tools that left the list for good, with calls still to make. */
      missed(played) {
        const reason = "left the list with calls still to make (a scenario can order them)";
        return [...this.owed(played)].map((tool) => ({ tool, reason }));
      }
      /** Of all the tools seen so far. */
      skipped() {
        return [...this.latest.values()].flatMap(({ skip }) => skip ?? []);
      }
      /** Unlocks come last, since one may take away the tools that the one before it brought. */
      offered(tools, played) {
        const proven = new Set(played.flatMap(({ tool, change: change2 }) => tool && change2 ? [nameOf("tools", tool)] : []));
        const last = played.at(-1);
        if (last?.tool && last.change) this.plan(last.tool, true);
        return tools.toSorted((a, b) => compareText(nameOf("tools", a), nameOf("tools", b))).map((tool) => this.plan(tool, proven.has(nameOf("tools", tool)) || looksLikeUnlock(tool))).sort((a, b) => Number(a.isUnlock) - Number(b.isUnlock)).flatMap(({ calls }) => calls);
      }
      owed(played) {
        return new Set([...this.latest].flatMap(([name2, { calls }]) => unmade(calls, played).length ? [name2] : []));
      }
      /** In a menu that is walked like a tree, an unlock hides itself until a call such as `back` is made again. */
      wayBack(tools, played) {
        const keys = played.map(({ step: step2 }) => keyOf3(step2));
        if (keys.indexOf(keys.at(-1) ?? "") < keys.length - 1) return void 0;
        const owed = this.owed(played);
        const open2 = new Set(this.offered(tools, played).map(keyOf3));
        return played.filter(({ change: change2 }) => change2 && [...change2.added, ...change2.inserted].some((name2) => owed.has(name2))).map(({ step: step2 }) => step2).filter(isCall).find((call) => open2.has(keyOf3(call)));
      }
      plan(tool, isUnlock) {
        const key = JSON.stringify([tool, isUnlock]);
        const plan3 = this.plans.get(key) ?? planFor(tool, isUnlock, this.settings);
        this.plans.set(key, plan3);
        this.latest.set(nameOf("tools", tool), plan3);
        return plan3;
      }
    };
  }
});

// src/rules/session/results.ts
function failureOf(kind, whole) {
  const text4 = whole.slice(0, READ_CHARACTERS);
  return { kind: OBSTACLES.some((sign) => sign.test(text4)) ? "blocked" : kind, text: text4 };
}
function unhelpfulness(text4) {
  if (FRAME.test(text4)) return "a bare stack trace";
  return SAYS_NOTHING.test(text4.trim().replace(WRAPPER, "")) ? "an error that names no cause" : void 0;
}
function errorText(result) {
  const content2 = field(result, "content");
  const structured = field(result, "structuredContent");
  const text4 = (Array.isArray(content2) ? content2 : []).flatMap((block) => textField(block, "text") ?? []).join("\n");
  return text4.trim() || structured === void 0 ? text4 : JSON.stringify(structured);
}
function faultyProperty(schema2, content2) {
  const { properties, required: required2 } = schema2;
  if (!isObject(content2) || !isObject(properties)) return void 0;
  const definitions = omit(
    schema2,
    Object.keys(schema2).filter((key) => !["$schema", "$defs", "definitions"].includes(key))
  );
  return Object.entries(properties).find(
    ([key, property]) => Object.hasOwn(content2, key) ? validator({ ...definitions, properties: { [key]: property } })(content2) === false : Array.isArray(required2) && required2.includes(key)
  )?.[0];
}
function outputOf(tool, result) {
  const schema2 = field(tool, "outputSchema");
  const content2 = field(result, "structuredContent");
  if (!isObject(schema2)) return { kind: "ok" };
  if (content2 === void 0) return { kind: "output-missing" };
  if (validator(schema2)(content2) !== false) return { kind: "ok" };
  return { kind: "output-invalid", property: faultyProperty(schema2, content2) };
}
var OBSTACLES, FRAME, WRAPPER, SAYS_NOTHING, READ_CHARACTERS;
var init_results = __esm({
  "src/rules/session/results.ts"() {
    init_json();
    init_validate();
    OBSTACLES = [
      /\b(http|status|code|error)\W{0,3}(401|403|407|429|50[234])\b/i,
      /\bunauthori[sz]ed\b|\bunauthenticated\b|\b403 forbidden|\bnot (authenticated|authori[sz]ed|logged in)\b/i,
      /\bauth(entication|orization)? (is )?(failed|required|error)|\brate.limit|too many requests/i,
      /\b(missing|invalid|expired|bad|no|requires?|set)\b[\w ]{0,30}(api.?key|(access|auth|api|bearer).token|(?<!page|next)_token\b|credential)/i,
      /(api.?key|(access|auth|api|bearer).token|[a-z]_token|credentials?)\b(?<!(page|next)_token)[\w ]{0,30}\b(missing|invalid|expired|required|not (set|configured|provided))\b/i,
      /\b(ENOTFOUND|ECONNREFUSED|ECONNRESET|EAI_AGAIN|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH)\b/,
      /fetch failed|network (error|is unreachable)|connection (refused|error|timed out)|getaddrinfo|name resolution|no such host|(unable|failed) to connect|could not connect|service unavailable|bad gateway/i
    ];
    FRAME = /^[ \t]+at (.*\D:\d+:\d+\)?\s*$|[^\s.(]+\.[^\s(]+\()|^\s*File ".*", line \d+|^goroutine \d+ \[/m;
    WRAPPER = /^(-?\d+ |MCP error -?\d+:? ?|Error executing tool \S+ ?|Error\b:? ?)+/i;
    SAYS_NOTHING = /^[^\p{L}\d]*((an? )?(internal( server)?|unknown|unexpected)? ?error( occurred)?|failed|something went wrong|undefined|null|none|object Object)?[^\p{L}\d]*$/iu;
    READ_CHARACTERS = 4e3;
  }
});

// src/rules/session/observe.ts
function onChange(change2, step2, era) {
  const { tokens, scope, announced } = change2;
  const forbidden = scope === "connection" ? "session/connection-local" : "session/side-effect";
  const verdict = era === "modern" ? "Revision 2026-07-28 forbids this." : "This blocks an upgrade to revision 2026-07-28, which forbids it.";
  const remarks = [
    {
      rule: "session/menu-changed",
      message: `${step2} ${describeEdits(change2)}. Any change to the tool list throws away the cached prompt: ${signed(tokens.added)} tokens, and at least ${count(tokens.resent, "token")} sent again, plus the conversation so far.`,
      fix: `${FIX_THE_LIST} If the change is by design, make it once and early.`
    },
    {
      rule: era === "modern" ? forbidden : "session/blocks-upgrade",
      message: `The call changes the tool list ${SCOPES[scope]} ${verdict}`,
      fix: "Let the list depend on credentials or start-up options alone."
    }
  ];
  if (announced === false) {
    remarks.push({
      rule: "session/unannounced",
      message: `${step2} changed the tool list with no notification, although the server declares \`listChanged\`.`,
      fix: `Send \`notifications/tools/list_changed\`${era === "modern" ? " on each `subscriptions/listen` stream" : ""}.`
    });
  }
  return remarks.map((remark) => ({ ...remark, varies: isOnlyOrder(change2) }));
}
function onError(kind, text4, step2, isAuto) {
  const quote = clip(text4.trim(), QUOTED_CHARACTERS2) || void 0;
  const what = unhelpfulness(text4);
  if (what) return { rule: "session/error-unhelpful", message: `${step2} failed with ${what}.`, quote, fix: EXPLAIN };
  if (kind === "protocol-error")
    return {
      rule: "session/protocol-error",
      message: `${step2} was answered with a JSON-RPC error.`,
      quote,
      fix: EXPLAIN
    };
  const fix = "Mend the tool, or give the step arguments that work in a scenario.";
  return {
    rule: "session/tool-error",
    message: `${step2} returned an error.`,
    quote,
    fix,
    ...isAuto && { severity: "warning" }
  };
}
function onResult({ result }, step2, isAuto) {
  switch (result.kind) {
    case "tool-error":
    case "protocol-error":
      return onError(result.kind, result.text, step2, isAuto);
    case "output-missing":
      return {
        rule: "session/output-invalid",
        message: `${step2} returned no \`structuredContent\`, although the tool has an \`outputSchema\`.`,
        fix: "Return it, or drop the schema."
      };
    case "output-invalid":
      return {
        rule: "session/output-invalid",
        message: `${step2} returned \`structuredContent\` that breaks the \`outputSchema\`${result.property === void 0 ? "" : ` at ${code(result.property)}`}.`,
        fix: "Make the result and the schema agree."
      };
    case "no-change":
      return {
        rule: "session/no-change",
        message: `${step2} waited for the tool list to change, and it did not.`,
        fix: "Mend the unlock, raise `timeout`, or take the `waitFor` out of the scenario."
      };
    case "blocked":
      return {
        rule: "session/call-blocked",
        message: `${step2} did not get through.`,
        quote: clip(result.text.trim(), QUOTED_CHARACTERS2),
        fix: "Give the server the credentials and network that it needs, or play a scenario without this call."
      };
    case "refused":
      return {
        rule: "session/write-refused",
        message: `${step2} was refused, as the tool is not marked read-only.`,
        fix: "Set `readOnlyHint` if it only reads, name it in `assumeReadOnly`, or put `allowWrites: true` in the scenario."
      };
    case "not-listed":
      return {
        rule: "session/tool-missing",
        message: `${step2} calls a tool that is not listed at that point.`,
        fix: "Correct the name, unlock the tool first, or take the step out of the scenario."
      };
    default:
      return void 0;
  }
}
function onFailedUnlock({ result, tool, change: change2 }, next, step2) {
  const isError = result.kind === "tool-error" || result.kind === "protocol-error";
  const isUnlock = looksLikeUnlock(tool) || next !== void 0 && !isCall(next.step);
  if (change2 || !isUnlock || !(result.kind === "declined" || isError && isOpenWorld(tool))) return void 0;
  return {
    rule: "session/call-blocked",
    message: `${step2} ${isError ? "failed" : "asked for input, which was declined"}, so the tools that it unlocks are not known.`,
    fix: "Make the call succeed with no input, or play a scenario without it."
  };
}
function onTurn(turn, index, { turns, era, isAuto, failure }) {
  const step2 = `Step ${index + 1}`;
  const dropped = turn.result.kind === "cut-off" && isDropped(failure) ? { rule: "session/error-unhelpful", message: `${step2} ended in a dropped connection.`, fix: EXPLAIN } : void 0;
  const fault = dropped ?? onResult(turn, step2, isAuto);
  const remarks = [
    fault && { ...fault, varies: isOpenWorld(turn.tool) && turn.result.kind !== "no-change" },
    onFailedUnlock(turn, turns[index + 1], step2),
    ...turn.change ? onChange(turn.change, step2, era) : []
  ];
  const name2 = isCall(turn.step) ? turn.step.call : nameOf("tools", turn.tool ?? null);
  return remarks.flatMap((remark) => remark ? [{ subject: { kind: "tool", name: name2 }, path: name2, ...remark }] : []);
}
function onWhole({ turns, failure, isTooLong }) {
  if (failure) return describeFailure(failure);
  if (isTooLong) {
    const message = `\`auto\` stopped after ${count(turns.length, "call")}.`;
    return { rule: "session/too-long", message, fix: "Write a scenario with `menulock session --init`." };
  }
  if (turns.some(({ result }) => result.kind !== "declined" && result.kind !== "skipped")) return void 0;
  return {
    rule: "session/nothing-called",
    message: "No tool was run, so nothing was checked.",
    fix: "`menulock session --plan` says why. Try `--open-world` or `--assume-read-only`, or write a scenario with `--init`."
  };
}
function sightingsOf(play2) {
  const whole = onWhole(play2);
  return [
    ...play2.turns.flatMap((turn, index) => onTurn(turn, index, play2)),
    ...whole ? [{ subject: { kind: "server", name: play2.server }, ...whole }] : []
  ];
}
var QUOTED_CHARACTERS2, FIX_THE_LIST, EXPLAIN, SCOPES, isDropped;
var init_observe2 = __esm({
  "src/rules/session/observe.ts"() {
    init_menu();
    init_session();
    init_text();
    init_failure();
    init_edits();
    init_results();
    init_safety();
    QUOTED_CHARACTERS2 = 600;
    FIX_THE_LIST = "List every tool from the start, or keep a fixed pair of tools that search and run the rest.";
    EXPLAIN = "Return `isError` with a sentence that says what went wrong and what to try.";
    SCOPES = {
      connection: "for its own connection alone. A fresh connection does not get the change.",
      server: "for every client. A fresh connection gets the change too.",
      "connection-or-process": "as a side effect. A fresh process does not get the change, but over stdio each connection is a process, so a change to one connection cannot be told from one to the whole server. Run it over HTTP to tell.",
      unknown: "as a side effect. A fresh connection could not show who else gets the change."
    };
    isDropped = (failure) => failure?.method === "tools/call" && (failure.kind === "exited" || failure.kind === "unreachable" && /closed|ended|ECONNRESET/.test(failure.text));
  }
});

// src/jobs/session/player.ts
var NOTICE_MS, LINGER_MS, POLL_MS3, FRESH_MS, toolsOf2, Player;
var init_player = __esm({
  "src/jobs/session/player.ts"() {
    init_canonical();
    init_json();
    init_call();
    init_connection();
    init_time();
    init_edits();
    init_results();
    init_safety();
    NOTICE_MS = 2e3;
    LINGER_MS = 500;
    POLL_MS3 = 200;
    FRESH_MS = 5e3;
    toolsOf2 = async (conversation) => ((await conversation.list()).tools ?? []).map((tool) => canonicalEntry("tools", tool));
    Player = class _Player {
      constructor(stage, conversation, announcements, first) {
        this.stage = stage;
        this.conversation = conversation;
        this.announcements = announcements;
        this.first = first;
        this.tools = first;
        this.mark = announcements.heard;
      }
      stage;
      conversation;
      announcements;
      first;
      tools;
      /** The tools that the first listing lacked, each as it first appeared. */
      appeared = /* @__PURE__ */ new Map();
      /** How many announcements the last listing accounts for. */
      mark;
      /** One fresh connection for each tool that changes the list, since over stdio each costs a boot. */
      scopes = /* @__PURE__ */ new Map();
      settling = [];
      static async enter(stage) {
        const conversation = await stage.connect();
        const announcements = await conversation.listen();
        return new _Player(stage, conversation, announcements, await toolsOf2(conversation));
      }
      async call(step2) {
        const tool = byName2(this.tools).get(step2.call);
        const turn = this.begin(step2, tool);
        if (tool === void 0 || !this.stage.mayCall(step2.call, this.tools)) {
          turn.result = { kind: tool === void 0 ? "not-listed" : "refused" };
          return;
        }
        turn.result = await this.resultOf(step2, tool);
        await this.look(turn);
        if (turn.change || turn.result.kind !== "ok" || !looksLikeUnlock(tool)) return;
        await this.announcements.since(this.mark, LINGER_MS);
        await this.look(turn);
      }
      /** Waits until the call before has changed the list, which it may have done already. */
      async wait(step2) {
        const last = this.stage.turns.at(-1);
        const turn = this.begin(step2, last?.tool);
        if (last?.change || !["ok", "output-missing", "output-invalid"].includes(last?.result.kind ?? "")) {
          turn.result = { kind: last?.change ? "ok" : "skipped" };
          return;
        }
        const deadline = Date.now() + this.stage.timeoutMs;
        while (!turn.change && Date.now() < deadline) {
          await this.announcements.since(this.announcements.heard, POLL_MS3);
          await this.look(turn);
        }
        turn.result = { kind: turn.change ? "ok" : "no-change" };
      }
      /** Ends the conversation, and waits for the fresh connections that are still open. */
      async leave() {
        await this.conversation.close();
        await Promise.all(this.settling);
      }
      begin(step2, tool) {
        const turn = { step: step2, tool, result: { kind: "cut-off" } };
        this.stage.turns.push(turn);
        return turn;
      }
      async resultOf({ call, args }, tool) {
        const { reply, wantedInput } = await this.conversation.callRaw(call, args);
        const { log } = this.conversation.clean;
        const fail = (kind, text4) => wantedInput ? { kind: "declined" } : failureOf(kind, log(text4));
        if (reply.error !== void 0) return fail("protocol-error", describeError(reply.error));
        if (needsInput(reply.result)) return { kind: "declined" };
        if (field(reply.result, "isError") === true) return fail("tool-error", errorText(reply.result));
        return outputOf(tool, reply.result);
      }
      async look(turn) {
        const { heard } = this.announcements;
        const [before, after] = [this.tools, await toolsOf2(this.conversation)];
        this.tools = after;
        const edits = editsBetween(before, after, this.stage.ignoresOrder);
        if (!edits) {
          this.mark = heard;
          return;
        }
        const known = byName2(this.first);
        for (const [name2, tool] of byName2(after))
          if (!known.has(name2) && !this.appeared.has(name2)) this.appeared.set(name2, tool);
        const announced = this.announcements.arePromised ? await this.announcements.since(this.mark, NOTICE_MS) : void 0;
        const change2 = { ...edits, tokens: costOf(before, after), scope: "unknown", announced };
        turn.change = change2;
        const cause = field(turn.tool, "name");
        const scope = this.scopes.get(cause) ?? this.scopeOf(edits, after);
        this.scopes.set(cause, scope);
        const settled = scope.then((found2) => change2.scope = found2);
        this.settling.push(settled);
        await within(FRESH_MS, settled);
        this.mark = this.announcements.heard;
      }
      async scopeOf(edits, after) {
        if (agreeOn(edits, this.first, after)) return "unknown";
        try {
          const fresh = await this.stage.connect();
          const tools = await toolsOf2(fresh).finally(() => fresh.close());
          if (agreeOn(edits, tools, after)) return "server";
          return this.stage.isStdio ? "connection-or-process" : "connection";
        } catch (error2) {
          if (error2 instanceof Halt) return "unknown";
          throw error2;
        }
      }
    };
  }
});

// src/config/scenario.ts
var scenario_exports = {};
__export(scenario_exports, {
  parseScenario: () => parseScenario,
  starterScenario: () => starterScenario
});
function mistakeIn({ call, args, waitFor }, index) {
  if (!waitFor) return call ? void 0 : "a step needs `call` or `waitFor`.";
  if (call ?? args) return "`waitFor` is a step of its own. Put `- ` before it.";
  return index ? void 0 : "`waitFor` waits for what a call does. Put that call before it.";
}
function parseScenario(bytes, file) {
  if (!bytes)
    throw new UsageError(`${file}: no such scenario. Check the path, or write one with \`menulock session --init\`.`);
  const {
    allowWrites = false,
    assumeReadOnly = [],
    steps
  } = parseYaml(bytes, file, {
    shape: shape3,
    read: (document) => withSteps(document.toJS()),
    problems: ({ steps: steps2 }) => steps2.flatMap((entry2, index) => {
      const cause = mistakeIn(entry2, index);
      return cause ? [{ path: ["steps", index], cause }] : [];
    })
  });
  return {
    allowWrites,
    assumeReadOnly,
    steps: steps.map(({ call = "", args, waitFor }) => waitFor ? { waitFor } : { call, args: args ?? {} })
  };
}
function starterScenario(steps, skipped, assumeReadOnly) {
  const lines2 = [
    "# Played by `menulock session`. The calls are real.",
    "allowWrites: false",
    ...assumeReadOnly.length ? [`assumeReadOnly: ${flow(assumeReadOnly)}`] : [],
    "steps:",
    ...steps.flatMap(linesOf2).map((line) => `  ${line}`),
    ...skipped.flatMap(({ reason, drafts }) => [
      "",
      ...[`Left out: ${oneLine(reason)}`, ...drafts.flatMap(linesOf2)].map((line) => `  # ${line}`)
    ])
  ];
  return `${lines2.join("\n")}
`;
}
var import_zod2, text3, step, shape3, withSteps, flow, linesOf2;
var init_scenario = __esm({
  "src/config/scenario.ts"() {
    import_zod2 = __toESM(require_zod());
    init_errors();
    init_json();
    init_text();
    init_parse();
    text3 = import_zod2.z.string().min(1, "must not be empty");
    step = import_zod2.z.strictObject({
      call: text3.optional(),
      args: import_zod2.z.record(import_zod2.z.string(), import_zod2.z.json()).nullish(),
      waitFor: import_zod2.z.enum(["tools-changed"]).optional()
    });
    shape3 = import_zod2.z.strictObject({
      allowWrites: import_zod2.z.boolean().optional(),
      assumeReadOnly: import_zod2.z.array(text3).optional(),
      steps: import_zod2.z.array(step)
    });
    withSteps = (value) => isObject(value) && value.steps === null ? { ...value, steps: [] } : value ?? {};
    flow = (value) => oneLine(JSON.stringify(value));
    linesOf2 = ({ call, args }) => [
      `- call: ${flow(call)}`,
      ...Object.keys(args).length ? [`  args: ${flow(args)}`] : []
    ];
  }
});

// src/jobs/session/play.ts
async function readScript(scenario) {
  if (scenario === AUTO) return AUTO;
  const shownAs = pathFrom(process.cwd(), scenario);
  const { parseScenario: parseScenario2 } = await Promise.resolve().then(() => (init_scenario(), scenario_exports));
  return parseScenario2(readIfPresent(scenario, shownAs), shownAs);
}
function permitOf(script, { session: session2 }) {
  if (script === AUTO) return readOnlyPermit(session2.assumeReadOnly);
  return script.allowWrites ? () => true : readOnlyPermit([...session2.assumeReadOnly, ...script.assumeReadOnly]);
}
function playOf(server2, script, { protocols = [] }, turns) {
  const era = protocols.some((revision) => eraOf(revision) === "modern") ? "modern" : "legacy";
  return { server: server2.name, era, isAuto: script === AUTO, turns };
}
function plan2(server2, script, menu) {
  const { tools = [] } = menu;
  const planner = new AutoPlanner(server2.session);
  const [known, mayCall] = [byName2(tools), permitOf(script, server2)];
  const turns = (script === AUTO ? planner.calls(tools) : script.steps).map((step2) => {
    if (!isCall(step2)) return { step: step2, result: { kind: "planned" } };
    return { step: step2, tool: known.get(step2.call), result: { kind: mayCall(step2.call, tools) ? "planned" : "refused" } };
  });
  const unknown2 = new Set(turns.flatMap(({ step: step2, tool }) => isCall(step2) && !tool ? [code(step2.call)] : []));
  const note = `Not in the first listing: ${listed([...unknown2])}. Check the spelling, unless an earlier step unlocks it.`;
  const sightings = sightingsOf(playOf(server2, script, menu, turns));
  return { turns, skipped: planner.skipped(), sightings, unlocked: [], notes: unknown2.size ? [note] : [] };
}
async function follow3(player, { steps }, turns) {
  for (const step2 of steps) {
    await (isCall(step2) ? player.call(step2) : player.wait(step2));
    if (turns.at(-1)?.result.kind === "refused") return;
  }
}
async function improvise(player, planner, turns) {
  for (; ; ) {
    const next = planner.next(player.tools, turns);
    if (!next || turns.length >= MOST_AUTO_CALLS) return next !== void 0;
    await player.call(next);
  }
}
async function play(server2, script, menu, ignoresOrder) {
  const planned = script === AUTO ? void 0 : plan2(server2, script, menu);
  if (planned?.turns.some(({ result }) => result.kind === "refused")) return planned;
  const { target } = server2;
  const turns = [];
  const record2 = playOf(server2, script, menu, turns);
  const planner = new AutoPlanner(server2.session);
  const stage = { turns, ignoresOrder, isStdio: target.url === void 0, timeoutMs: target.timeoutMs };
  const outcome = await converse(target, record2.era, async (connect) => {
    const player = await Player.enter({ ...stage, connect, mayCall: permitOf(script, server2) });
    try {
      if (script === AUTO) record2.isTooLong = await improvise(player, planner, turns);
      else await follow3(player, script, turns);
      return player.appeared;
    } finally {
      await player.leave();
    }
  });
  if ("failure" in outcome) record2.failure = outcome.failure;
  const known = byName2(menu.tools ?? []);
  const unlocked = "value" in outcome ? [...outcome.value].flatMap(([name2, tool]) => known.has(name2) ? [] : [tool]) : [];
  const skipped = [...planner.skipped(), ...record2.failure || record2.isTooLong ? [] : planner.missed(turns)];
  return { turns, skipped, sightings: sightingsOf(record2), unlocked };
}
var MOST_AUTO_CALLS;
var init_play = __esm({
  "src/jobs/session/play.ts"() {
    init_menu();
    init_session();
    init_text();
    init_conversation();
    init_files();
    init_auto();
    init_edits();
    init_observe2();
    init_safety();
    init_player();
    MOST_AUTO_CALLS = 500;
  }
});

// src/jobs/session/unlocks.ts
async function withUnlocks(live, script) {
  const { server: server2, menu, wire, notes } = live;
  if (!menu) return live;
  const { sightings, skipped, unlocked } = await play(server2, script, menu, isOrderUnstable(wire));
  const obstacles = sightings.filter(isIncomplete);
  const wasPlayed = obstacles.every(({ rule }) => rule === "session/tool-missing");
  const tools = byName2(menu.tools ?? []);
  const untried = unlocked.length ? [] : skipped.filter(({ tool }) => looksLikeUnlock(tools.get(tool)));
  const isKnown = wasPlayed && !untried.length;
  const passing = (sighting) => sighting.varies === true && !isIncomplete(sighting);
  const observations = sightings.map((sighting) => {
    const { varies, ...observation } = sighting;
    return passing(sighting) ? { ...observation, existing: true } : observation;
  });
  const blind = untried.length ? `, so what ${listed(untried.map(({ tool }) => code(tool)))} may unlock was not checked` : "";
  const skips = `\`auto\` skipped ${count(skipped.length, "tool")}${blind}. \`menulock session\` says why.`;
  return {
    ...live,
    menu: {
      ...menu,
      unlocked: isKnown ? sortEntries("tools", unlocked) : void 0,
      faults: [...menu.faults ?? [], ...recordFaults(sightings.filter((sighting) => !passing(sighting)))]
    },
    isPartial: obstacles.length > 0 || live.isPartial,
    wire: [...wire, ...observations],
    notes: skipped.length ? [...notes, skips] : notes
  };
}
async function scenarioPlayer(servers) {
  const scripts = /* @__PURE__ */ new Map();
  for (const server2 of servers) {
    if (server2.session.scenario) scripts.set(server2, await readScript(server2.session.scenario));
  }
  return async (live) => {
    const script = scripts.get(live.server);
    return script ? withUnlocks(live, script) : live;
  };
}
var isIncomplete;
var init_unlocks = __esm({
  "src/jobs/session/unlocks.ts"() {
    init_canonical();
    init_text();
    init_faults();
    init_edits();
    init_safety();
    init_table();
    init_play();
    isIncomplete = ({ rule }) => RULES[rule].kind === "incomplete";
  }
});

// src/catalog/operations.ts
function nameIn(entry2) {
  const [method, path21] = [textField(entry2, "method"), textField(entry2, "path")];
  return firstOf(NAME2, (key) => textField(entry2, key)) ?? (method && path21 && `${method.toUpperCase()} ${path21}`);
}
function objectSchema(parameters) {
  const entries = parameters.flatMap((parameter) => {
    if (typeof parameter === "string") return [{ name: parameter, isRequired: false, schema: {} }];
    if (!isObject(parameter) || typeof parameter.name !== "string") return [];
    const { name: name2, required: required3, schema: schema2, in: place, ...inline2 } = parameter;
    return [{ name: name2, isRequired: required3 === true, schema: { ...inline2, ...isObject(schema2) && schema2 } }];
  });
  const required2 = entries.filter(({ isRequired: isRequired2 }) => isRequired2).map(({ name: name2 }) => name2);
  const properties = Object.fromEntries(entries.map(({ name: name2, schema: schema2 }) => [name2, schema2]));
  return { type: "object", properties, ...required2.length > 0 && { required: required2 } };
}
function parameterOf([name2, value]) {
  if (typeof value === "string") return { name: name2, [TYPES.test(value) ? "type" : "description"]: value };
  const { required: required2, ...schema2 } = isObject(value) ? value : {};
  return Array.isArray(required2) ? { name: name2, schema: value } : { name: name2, required: required2 === true, schema: schema2 };
}
function schemaIn(entry2, keys) {
  return firstOf(keys, (key) => {
    const value = field(entry2, key);
    const schema2 = typeof value === "string" ? jsonIn(value) : value;
    if (Array.isArray(schema2)) return objectSchema(schema2);
    if (!isObject(schema2)) return void 0;
    const isSchema2 = /schema$/i.test(key) || schema2.type === "object" || SCHEMA_KEYS.some((word) => word in schema2);
    return isSchema2 ? schema2 : objectSchema(Object.entries(schema2).map(parameterOf));
  });
}
function operationOf(hit, key) {
  if (typeof hit === "string") return /^\S+$/.test(hit) ? [{ name: hit }] : [];
  const entry2 = WRAPPERS.map((wrapper) => field(hit, wrapper)).find(isObject) ?? hit;
  const name2 = nameIn(entry2) ?? key;
  if (!name2 || !isObject(entry2)) return [];
  const fields = Object.entries({
    title: textField(entry2, "title"),
    description: firstOf(DESCRIPTION, (spelling) => textField(entry2, spelling)),
    inputSchema: schemaIn(entry2, INPUT),
    outputSchema: schemaIn(entry2, OUTPUT),
    annotations: field(entry2, "annotations") ?? void 0
  });
  return [{ name: name2, ...Object.fromEntries(fields.filter(([, value]) => value !== void 0)) }];
}
function operationsIn(value) {
  if (Array.isArray(value)) {
    const operations = value.flatMap((hit) => operationOf(hit));
    return operations.length || !value.length ? operations : void 0;
  }
  if (!isObject(value)) return void 0;
  const entries = Object.entries(value);
  const hasList = entries.some(([key, inner]) => LISTS3.test(key) && Array.isArray(inner));
  if (!hasList && nameIn(value) && hasSchema(value)) return operationOf(value);
  if (entries.length && entries.every(([, entry2]) => hasSchema(entry2)))
    return entries.flatMap(([key, entry2]) => operationOf(entry2, key));
  const isList = ([key, inner]) => LISTS3.test(key) || typeof inner === "object" && Object.values(inner ?? {}).some(hasSchema);
  const lists = entries.filter(isList).map(([, inner]) => typeof inner === "string" ? jsonIn(inner) : inner);
  return lists.length && lists.every((list2) => list2 === null) ? [] : joined(lists.map(operationsIn));
}
function jsonIn(text4) {
  const candidates = [text4, text4.split(/^```\w*$/m)[1] ?? "", text4.slice(Math.max(0, text4.search(/^[[{]/m)))];
  const value = candidates.map((candidate) => parse4(candidate)).find((parsed) => parsed !== void 0);
  return value === void 0 || deeperThan(value, MAX_DEPTH) ? void 0 : value;
}
var LISTS3, WRAPPERS, NAME2, DESCRIPTION, INPUT, OUTPUT, SCHEMA_KEYS, TYPES, firstOf, hasSchema, joined;
var init_operations = __esm({
  "src/catalog/operations.ts"() {
    init_json();
    init_menu();
    init_framing();
    LISTS3 = /^(results?|tools|operations|actions|endpoints|functions|commands|matches|hits|items|data)$/i;
    WRAPPERS = ["tool", "operation", "function", "definition", "item"];
    NAME2 = ["name", "tool_name", "toolName", "operationId", "operation_id", "tool_slug", "slug", "tool", "id"];
    DESCRIPTION = ["description", "summary"];
    INPUT = ["inputSchema", "input_schema", "parameters", "params", "schema"];
    OUTPUT = ["outputSchema", "output_schema"];
    SCHEMA_KEYS = ["properties", "$schema", "$ref", "allOf", "anyOf", "oneOf"];
    TYPES = /^(string|number|integer|boolean|array|object)$/;
    firstOf = (keys, read2) => keys.map(read2).find((value) => value !== void 0);
    hasSchema = (entry2) => INPUT.some((key) => field(entry2, key) !== void 0);
    joined = (lists) => lists.some(Boolean) ? lists.flatMap((list2) => list2 ?? []) : void 0;
  }
});

// src/catalog/answer.ts
function limited(text4) {
  const [, inKey, amount2, unit = inKey ?? "s"] = WAIT.exec(text4) ?? [];
  const scale = /^(ms|milli)$/i.test(unit) ? 1 : unit === "s" ? 1e3 : 6e4;
  return { kind: "limited", text: text4, waitMs: amount2 === void 0 ? void 0 : Number(amount2) * scale };
}
function textsOf(result) {
  const content2 = field(result, "content");
  return (Array.isArray(content2) ? content2 : []).flatMap(
    (block) => textField(block, "text") ?? textField(field(block, "resource"), "text") ?? []
  );
}
function readAnswer(reply) {
  if (reply.error !== void 0) {
    const whole = JSON.stringify(reply.error);
    return RATE_LIMIT.test(whole) ? limited(whole) : { kind: "failed", text: describeError(reply.error) };
  }
  const { result } = reply;
  const isError = field(result, "isError") === true;
  const structured = field(result, "structuredContent");
  const texts = textsOf(result);
  const bodies = [structured, ...texts.map(jsonIn)];
  const operations = operationsIn(structured) ?? joined(bodies.slice(1).map(operationsIn));
  const isFailure = isError || bodies.some(reportsError);
  if (operations && !isError && (operations.length || !isFailure)) return { kind: "found", operations };
  const text4 = texts.join("\n") || JSON.stringify(structured ?? result);
  const opening = text4.slice(0, OPENING);
  const isNoMatch = (isFailure ? ERROR_OF_NO_MATCH : NO_MATCH).test(opening);
  const [beforeQuery = ""] = opening.split(/\b(?:for|match\w*)\b/);
  const ownWords = isFailure ? text4 : opening;
  if (RATE_LIMIT.test(isNoMatch ? beforeQuery : ownWords)) return limited(text4);
  const isBlank2 = !isError && structured === void 0 && JSON.stringify(field(result, "content")) === "[]";
  if (isBlank2 || isNoMatch) return { kind: "found", operations: [] };
  return { kind: isFailure ? "failed" : "unreadable", text: text4 };
}
var OPENING, RATE_LIMIT, WAIT, NO_MATCH, ERROR_OF_NO_MATCH, reportsError;
var init_answer = __esm({
  "src/catalog/answer.ts"() {
    init_json();
    init_connection();
    init_operations();
    OPENING = 100;
    RATE_LIMIT = /rate[ _-]?limit|too many requests|throttl|slow down|\b429\b/i;
    WAIT = /(?:retry[ _-]?after|(?:again|retry) in|wait)[ _]?(ms)?\W{0,4}(\d+(?:\.\d+)?) ?(ms|milli|m\b|min)?/i;
    NO_MATCH = /\b(no|0) (\w+ ){0,2}(results?|match\w*|tools?|operations?|actions?|endpoints?)\b|nothing (found|match)/i;
    ERROR_OF_NO_MATCH = /\bno (match(es|ing)|results? for|(\w+ )?(result|tool|operation|action|endpoint)s? (\w+ )?(found|match))|nothing (found|match)|\bno results?\W*$/i;
    reportsError = (body) => ["error", "errors"].flatMap((key) => field(body, key) ?? []).some(Boolean) || ["success", "successful", "ok"].some((key) => field(body, key) === false) || field(body, "status") === "error";
  }
});

// src/catalog/crawl.ts
async function crawl(connect, tool, plan3, timeoutMs) {
  let conversation;
  async function search2(query) {
    try {
      conversation ??= await connect();
      return readAnswer(await conversation.call(tool.name, tool.argumentsFor(query)));
    } catch (error2) {
      if (!(error2 instanceof Halt && error2.reason.kind === "http" && error2.reason.status === 429)) throw error2;
      conversation = void 0;
      return limited(`HTTP 429 ${error2.reason.text}`);
    }
  }
  async function searchPatiently(query) {
    for (let waited = 0, backoff = FIRST_WAIT_MS; ; backoff *= 2) {
      const answer = await search2(query);
      if (answer.kind !== "limited" || waited >= PATIENCE * timeoutMs) return answer;
      const wait = Math.min(Math.max(answer.waitMs ?? 0, backoff), timeoutMs / 2);
      await (0, import_promises3.setTimeout)(wait);
      waited += wait;
    }
  }
  async function repeat(query) {
    const answer = await searchPatiently(query);
    if (answer.kind !== "found") return { ...answer, query };
    return answer.operations.length ? void 0 : { kind: "dried-up", query };
  }
  let fruitful;
  let step2 = plan3.next();
  while (!step2.done) {
    const answer = await searchPatiently(step2.value);
    if (answer.kind !== "found") return { ...answer, query: step2.value };
    if (answer.operations.length) fruitful = step2.value;
    step2 = plan3.next(answer.operations);
  }
  const failure = fruitful === void 0 ? void 0 : await repeat(fruitful);
  return failure ?? step2.value;
}
var import_promises3, FIRST_WAIT_MS, PATIENCE;
var init_crawl = __esm({
  "src/catalog/crawl.ts"() {
    import_promises3 = require("node:timers/promises");
    init_connection();
    init_answer();
    FIRST_WAIT_MS = 250;
    PATIENCE = 2;
  }
});

// src/catalog/words.ts
var wordsOf3, FILLERS2, keywordsOf2;
var init_words2 = __esm({
  "src/catalog/words.ts"() {
    wordsOf3 = (text4) => text4.replace(new RegExp("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})", "gu"), " ").toLowerCase().match(new RegExp("\\p{L}+", "gu")) ?? [];
    FILLERS2 = new Set(
      `about also and any are but can does each for from has have how into its may more must need not one only should than
  that the their them then these this use used uses using was what when where which will with you your`.split(/\s+/)
    );
    keywordsOf2 = (texts) => [...new Set(texts.flatMap(wordsOf3))].filter((word) => word.length > 2 && word.length < 30 && !FILLERS2.has(word));
  }
});

// src/catalog/plan.ts
function proseOf2({ tools = [], instructions }, searchTool) {
  const isFirst = (name2) => Number(name2 === searchTool);
  const descriptions = tools.map((tool) => ({ name: nameOf("tools", tool), text: textField(tool, "description") ?? "" })).sort((a, b) => isFirst(b.name) - isFirst(a.name) || compareText(a.name, b.name)).map(({ text: text4 }) => text4);
  return descriptions.toSpliced(1, 0, typeof instructions === "string" ? instructions : "");
}
function withoutGlimpses(found2, unasked) {
  if (![...found2.values()].some(({ inputSchema }) => inputSchema)) return found2;
  return new Map([...found2].filter(([name2, { inputSchema }]) => inputSchema ?? !unasked.has(name2)));
}
function* explore(menu, searchTool, budget) {
  const found2 = /* @__PURE__ */ new Map();
  const asked = /* @__PURE__ */ new Set();
  const menuNames = (menu.tools ?? []).map((tool) => nameOf("tools", tool)).sort(compareText);
  const wordsOfNames = /* @__PURE__ */ new Set([...keywordsOf2(menuNames), ...COMMON_VERBS]);
  const prose = new Set(keywordsOf2(proseOf2(menu, searchTool)).slice(0, MOST_WORDS_OF_PROSE));
  const names3 = /* @__PURE__ */ new Set();
  const queues = [wordsOfNames, prose, names3];
  for (; ; ) {
    const [query] = queues.find(({ size }) => size) ?? [];
    if (query === void 0 || asked.size >= budget)
      return { found: withoutGlimpses(found2, names3), searches: asked.size, isCut: query !== void 0 };
    asked.add(query);
    for (const queue of queues) queue.delete(query);
    for (const operation of sortEntries("tools", yield query).filter(isObject)) {
      const name2 = nameOf("tools", operation);
      if (!found2.has(name2) || operation.inputSchema && !found2.get(name2)?.inputSchema) found2.set(name2, operation);
      for (const word of keywordsOf2([name2])) if (!asked.has(word)) wordsOfNames.add(word);
      if (!asked.has(name2)) names3.add(name2);
    }
  }
}
function* planCrawl(menu, searchTool, recorded, budget) {
  const { found: found2, searches, isCut } = yield* explore(menu, searchTool, Math.ceil(budget * EXPLORING));
  const missing = recorded.filter((name2) => !found2.has(name2));
  const affordable = missing.slice(0, budget - searches);
  for (const name2 of affordable) {
    const operation = (yield name2).find((hit) => hit.name === name2);
    if (operation) found2.set(name2, operation);
  }
  const byName3 = affordable.filter((name2) => found2.has(name2));
  return {
    found: found2,
    byName: byName3,
    searches: searches + affordable.length,
    isCut,
    unconfirmed: missing.slice(affordable.length)
  };
}
var EXPLORING, MOST_WORDS_OF_PROSE, COMMON_VERBS;
var init_plan = __esm({
  "src/catalog/plan.ts"() {
    init_canonical();
    init_json();
    init_menu();
    init_words2();
    EXPLORING = 0.8;
    MOST_WORDS_OF_PROSE = 64;
    COMMON_VERBS = ["get", "list", "create", "update", "delete"];
  }
});

// src/catalog/search-tool.ts
function parametersOf2(tool) {
  const properties = field(field(tool, "inputSchema"), "properties");
  return isObject(properties) ? properties : {};
}
function runsOperations(tool) {
  const name2 = spaced(nameOf("tools", tool));
  if (!RUNS.test(name2) || SEARCHES.test(name2)) return false;
  return OPERATIONS.test(name2) || parameterLike(tool, NAMES_OPERATION) !== void 0 || !name2.includes(" ");
}
function searchesOperations(tool) {
  const name2 = spaced(nameOf("tools", tool));
  if (!SEARCHES.test(name2) || RUNS.test(name2) || parameterLike(tool, QUERY) === void 0) return false;
  return OPERATIONS.test(name2) || SEARCHES_OPERATIONS.test(textField(tool, "description") ?? "");
}
function guessed(tools) {
  const likely = tools.some(runsOperations) ? tools.filter(searchesOperations) : [];
  const [tool, rival] = likely.filter(isReadOnly2);
  if (tool && !rival) return { tool };
  if (!likely.length) return { problem: "The menu has no tool that searches operations beside one that runs them." };
  const shown = names(likely).map((name2) => code(name2));
  const doubt = rival ? "and only one can be crawled" : "but a tool is guessed only if it is marked `readOnlyHint`";
  return { problem: `${listed(shown, 4, "or")} may search the catalog, ${doubt}.` };
}
function named(tools, name2) {
  const tool = tools.find((entry2) => nameOf("tools", entry2) === name2);
  if (!tool) return { problem: `The menu has no tool ${code(name2)}. ${suggest(name2, names(tools))}` };
  if (runsOperations(tool) || ALSO_RUNS.test(spaced(name2)))
    return { problem: `${code(name2)} looks like the tool that runs operations.` };
  const isDestructive = !isReadOnly2(tool) && hint2(tool, "destructiveHint") === true;
  return isDestructive ? { problem: `${code(name2)} is marked destructive.` } : { tool };
}
function widestLimit(tool) {
  const name2 = parameterLike(tool, LIMIT);
  const [maximum] = name2 === void 0 ? [] : keyword(parametersOf2(tool)[name2], "maximum");
  return name2 && typeof maximum === "number" && maximum < 2 ** 31 - 1 ? { [name2]: maximum } : {};
}
function searchToolOf(tools, settings2) {
  const choice = settings2.search === void 0 ? guessed(tools) : named(tools, settings2.search);
  if ("problem" in choice) return choice;
  const name2 = nameOf("tools", choice.tool);
  const query = settings2.query ?? parameterLike(choice.tool, QUERY);
  if (query === void 0) return { problem: `No parameter of ${code(name2)} looks like a query.` };
  const schema2 = field(parametersOf2(choice.tool), query);
  if (schema2 === void 0) return { problem: `${code(name2)} has no parameter ${code(query)}.` };
  const types = keyword(schema2, "type");
  const takesList = types.includes("array") && !types.includes("string");
  const fixed = { ...widestLimit(choice.tool), ...settings2.arguments };
  return { name: name2, argumentsFor: (text4) => ({ ...fixed, [query]: takesList ? [text4] : text4 }) };
}
var SEARCHES, RUNS, ALSO_RUNS, OPERATIONS, SEARCHES_OPERATIONS, QUERY, LIMIT, NAMES_OPERATION, spaced, hint2, isReadOnly2, names, parameterLike, keyword;
var init_search_tool = __esm({
  "src/catalog/search-tool.ts"() {
    init_json();
    init_menu();
    init_suggest();
    init_text();
    init_words2();
    SEARCHES = /\b(search|find|discover|retrieve|lookup|list)\b/;
    RUNS = /\b(execute|exec|call|run|invoke|use|dispatch)\b/;
    ALSO_RUNS = new RegExp(`\\b(and|or) ${RUNS.source}`);
    OPERATIONS = /\b(tool|operation|action|endpoint|function|command|api)s?\b|\b(catalog|capabilities)\b/;
    SEARCHES_OPERATIONS = /^\W*(search|find|discover)\w*( \w+){0,4} (tools|operations|actions|endpoints)\b/i;
    QUERY = /^(q|(search )?(query|queries|keywords?|terms?|text)|search|pattern|intent|use case)$/;
    LIMIT = /^(limit|(top )?[kn]|(max|num) (results|tools)|page size|per page)$/;
    NAMES_OPERATION = /^(name|id|(tool|operation|action|endpoint|function|command)( (name|id|slug))?)$/;
    spaced = (name2) => wordsOf3(name2).join(" ");
    hint2 = (tool, name2) => field(field(tool, "annotations"), name2);
    isReadOnly2 = (tool) => hint2(tool, "readOnlyHint") === true;
    names = (tools) => tools.map((tool) => nameOf("tools", tool));
    parameterLike = (tool, pattern) => Object.keys(parametersOf2(tool)).find((name2) => pattern.test(spaced(name2)));
    keyword = (schema2, name2) => [schema2, field(schema2, "anyOf"), field(schema2, "oneOf")].flat().flatMap((branch) => field(branch, name2) ?? []);
  }
});

// src/rules/catalog/obstacles.ts
function searchFailed(tool, { kind, query, text: text4 }) {
  const [what, fix] = FAILURES[kind];
  const message = `A search with ${code(tool)} for ${code(query)} ${what}.`;
  return { rule: "catalog/search-failed", message, quote: text4 && clip(text4, QUOTED_CHARACTERS3), fix };
}
function budgetSpent(budget, unconfirmed) {
  const names3 = unconfirmed.map((name2) => code(name2));
  return {
    rule: "catalog/budget-spent",
    message: `The crawl used up its ${count(budget, "search", "searches")} before it had looked for ${listed(names3, 4)}.`,
    fix: "Raise `catalog.budget` in the config."
  };
}
var QUOTED_CHARACTERS3, NAME_IT, FAILURES, noSearchTool, nothingFound;
var init_obstacles2 = __esm({
  "src/rules/catalog/obstacles.ts"() {
    init_text();
    QUOTED_CHARACTERS3 = 600;
    NAME_IT = "in the config: `catalog: { search: TOOL, query: PARAMETER }`";
    FAILURES = {
      failed: ["failed", "Give the server the credentials that it needs, or the search its `catalog.arguments`."],
      limited: ["stayed rate-limited", "Run again later, lower `catalog.budget`, or raise `timeout` to wait longer."],
      "dried-up": [
        "found operations, and none when it was repeated",
        "Check the server's quota and index, then run again."
      ],
      unreadable: [
        "gave no JSON list of operations",
        `Have it answer in JSON, through \`catalog.arguments\` if it can, or name another tool ${NAME_IT}.`
      ]
    };
    noSearchTool = (problem) => ({
      rule: "catalog/no-search-tool",
      message: `The catalog was not crawled. ${problem}`,
      fix: `Name the search tool ${NAME_IT}. If the server has no catalog, leave \`catalog\` out.`
    });
    nothingFound = (tool, searches) => ({
      rule: "catalog/search-failed",
      message: `${code(tool)} found no operation in ${count(searches, "search", "searches")}.`,
      fix: `Give the server the credentials that it needs, or name another tool ${NAME_IT}.`
    });
  }
});

// src/jobs/catalog.ts
function absentFrom(live, old = {}) {
  const present = new Set(namesOf2(live.tools, live.unlocked));
  return namesOf2(old.tools, live.unlocked && old.unlocked, old.catalog).filter((name2) => !present.has(name2));
}
function stopped(live, obstacle, unconfirmed) {
  const subject = { kind: "server", name: live.server.name };
  return { ...live, isPartial: true, unconfirmed, wire: [...live.wire, { subject, ...obstacle }] };
}
async function withCatalog(live, { committed, base }) {
  const { menu, server: server2 } = live;
  if (!menu || !server2.catalog) return live;
  const tool = searchToolOf(menu.tools ?? [], server2.catalog);
  if ("problem" in tool) return stopped(live, noSearchTool(tool.problem));
  const { budget } = server2.catalog;
  const own = new Set(absentFrom(menu, committed));
  const recorded = [.../* @__PURE__ */ new Set([...own, ...absentFrom(menu, await base?.())])];
  const plan3 = planCrawl(menu, tool.name, recorded, budget);
  const outcome = await converse(
    server2.target,
    eraOf(menu.protocols?.[0] ?? ""),
    (connect) => crawl(connect, tool, plan3, server2.target.timeoutMs)
  );
  if ("failure" in outcome) return stopped(live, describeFailure(outcome.failure), recorded);
  if ("query" in outcome.value) return stopped(live, searchFailed(tool.name, outcome.value), recorded);
  const { found: found2, byName: byName3, searches, isCut, unconfirmed } = outcome.value;
  if (unconfirmed.length) return stopped(live, budgetSpent(budget, unconfirmed), recorded);
  if (!found2.size) return stopped(live, nothingFound(tool.name, searches), recorded);
  const { catalog } = canonicalMenu({ catalog: [...found2.values()] });
  const spent = `${count(searches, "search", "searches")} of a budget of ${budget}`;
  const caveat = isCut ? " It stopped with words left to try, so there may be more: raise `catalog.budget`." : "";
  return {
    ...live,
    menu: { ...menu, catalog },
    foundThroughBase: byName3.filter((name2) => !own.has(name2)),
    notes: [...live.notes, `${code(tool.name)} found ${count(found2.size, "operation")} in ${spent}.${caveat}`]
  };
}
var namesOf2;
var init_catalog2 = __esm({
  "src/jobs/catalog.ts"() {
    init_crawl();
    init_plan();
    init_search_tool();
    init_canonical();
    init_menu();
    init_text();
    init_conversation();
    init_obstacles2();
    init_failure();
    namesOf2 = (...shelves) => shelves.flatMap((shelf) => shelf ?? []).map((tool) => nameOf("tools", tool));
  }
});

// src/jobs/live.ts
async function observe2(server2) {
  if (server2.missing.length) return { server: server2, wire: [variablesEmpty(server2.name, server2.missing)], notes: [] };
  const evidence = await probe(server2.target);
  const wire = wireObservations(server2.name, evidence);
  const menu = evidence.menu && {
    ...canonicalMenu(evidence.menu),
    faults: recordFaults(wire),
    ownName: evidence.ownName
  };
  return { server: server2, menu, wire, notes: evidence.notes };
}
async function observeAll(servers, recordedFor = () => ({})) {
  const withScenario = await scenarioPlayer(servers);
  const lanes = /* @__PURE__ */ new Map();
  for (const server2 of servers) {
    const { command, url = "" } = server2.target;
    const lane = command !== void 0 && URL.canParse(url) ? `:${new URL(url).port}` : server2.name;
    lanes.set(lane, [...lanes.get(lane) ?? [], server2]);
  }
  const seen = /* @__PURE__ */ new Map();
  const waiting = lanes.values();
  const work = async () => {
    for (const lane of waiting)
      for (const server2 of lane)
        seen.set(server2, await withScenario(await withCatalog(await observe2(server2), recordedFor(server2))));
  };
  await Promise.all(Array.from({ length: Math.min(8, Math.max(2, import_node_os3.default.availableParallelism())) }, work));
  const named2 = (live) => ({ ...live, notes: live.notes.map((note) => `${code(live.server.name)}: ${note}`) });
  return servers.flatMap((server2) => seen.get(server2) ?? []).map((live) => servers.length > 1 ? named2(live) : live);
}
var import_node_os3, menusOf;
var init_live = __esm({
  "src/jobs/live.ts"() {
    import_node_os3 = __toESM(require("node:os"));
    init_canonical();
    init_text();
    init_probe();
    init_faults();
    init_obstacles();
    init_observe();
    init_unlocks();
    init_catalog2();
    menusOf = (lives) => new Map(lives.flatMap(({ server: server2, menu }) => menu ? [[server2.name, menu]] : []));
  }
});

// src/report/json-tree.ts
function membersOf(node2) {
  const properties = node2?.type === "object" && node2.children || [];
  return properties.flatMap(({ children: [key, value] = [] }) => key && value ? [[String(key.value), value]] : []);
}
function follow4(start, target, stepsFrom2) {
  const trail = [start];
  const seen = /* @__PURE__ */ new Set();
  for (const step2 of trail) {
    for (const [path21, node2] of step2[0] === target ? [] : stepsFrom2(step2)) {
      if (!leadsTo(target, path21) || seen.has(`${node2.offset} ${path21}`)) continue;
      seen.add(`${node2.offset} ${path21}`);
      trail.push([path21, node2]);
    }
  }
  const [, nearest] = trail.reduce((best, step2) => step2[0].length > best[0].length ? step2 : best);
  return { found: trail.filter(([path21]) => path21 === target).map(([, node2]) => node2), nearest };
}
var itemsOf, member, membersNamed, leadsTo;
var init_json_tree = __esm({
  "src/report/json-tree.ts"() {
    itemsOf = (node2) => node2?.type === "array" && node2.children || [];
    member = (node2, key) => node2?.type === "object" ? node2.children?.find(({ children }) => children?.[0]?.value === key)?.children?.[1] : void 0;
    membersNamed = (nodes, key) => nodes.flatMap((node2) => member(node2, key) ?? []);
    leadsTo = (target, path21) => path21.endsWith("[]") ? target.startsWith(path21.slice(0, -1)) : target.startsWith(path21) && /^([.[]|$)/.test(target.slice(path21.length));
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
    spansOf = (message) => message.split("`").map((text4, index) => ({ text: text4, isCode: index % 2 === 1 })).filter(({ text: text4 }) => text4);
  }
});

// src/report/locate-schema.ts
function referent(root, part) {
  const [start, ...keys] = String(member(part, "$ref")?.value).split("/");
  const unescaped = (key) => key.replaceAll("~1", "/").replaceAll("~0", "~");
  const step2 = (node3, key) => member(node3, unescaped(key)) ?? itemsOf(node3)[Number(key)];
  const node2 = start === "#" ? keys.reduce(step2, root) : void 0;
  return node2 ? [node2] : [];
}
function partsOf2(root, schemas) {
  const parts = new Set(schemas);
  for (const part of parts) {
    const branches = ["then", "else"].flatMap((keyword2) => member(part, keyword2) ?? []);
    for (const inner of [...referent(root, part), ...listedUnder([part], "allOf", "anyOf", "oneOf"), ...branches])
      parts.add(inner);
  }
  return [...parts];
}
function optionsOf2(root, parts) {
  return listedUnder(parts, "anyOf", "oneOf").flatMap(
    (option) => declared(partsOf2(root, [option]), "properties").flatMap(([name2, property]) => {
      const inner = partsOf2(root, [property]);
      const [tag, ...others] = [...membersNamed(inner, "const"), ...listedUnder(inner, "enum")];
      return tag && others.every(({ value }) => value === tag.value) ? [[`${name2}=${String(tag.value)}`, option, tag]] : [];
    })
  );
}
function stepsFrom(root, [path21, schema2]) {
  const parts = partsOf2(root, [schema2]);
  const tuples = [...membersNamed(parts, "prefixItems"), ...membersNamed(parts, "items")];
  return [
    ...declared(parts, "properties").map(([name2, node2]) => [propertyPath(path21, name2), node2]),
    ...declared(parts, "patternProperties").map(([pattern, node2]) => [propertyPath(path21, `/${pattern}/`), node2]),
    ...membersNamed(parts, "additionalProperties").map((node2) => [propertyPath(path21, "*"), node2]),
    ...membersNamed(parts, "items").map((node2) => [itemPath(path21), node2]),
    ...tuples.flatMap((tuple) => itemsOf(tuple).map((node2, index) => [itemPath(path21, index), node2])),
    ...optionsOf2(root, parts).map(([label, option]) => [optionPath(path21, label), option]),
    ...DEFINITIONS.flatMap(
      (keyword2) => declared(parts, keyword2).map(([name2, node2]) => [propertyPath(keyword2, name2), node2])
    )
  ];
}
function search(root, start, path21) {
  const required2 = [];
  const reach = follow4(start, path21, (step2) => {
    const names3 = listedUnder(partsOf2(root, [step2[1]]), "required");
    required2.push(...names3.filter(({ value }) => propertyPath(step2[0], String(value)) === path21));
    return stepsFrom(root, step2);
  });
  return { ...reach, required: required2 };
}
function quoted2(root, parts, { message, path: path21 = "" }) {
  const said = splitHeadline(message)[0].replace(code(path21), "");
  const values = listedUnder(parts, "enum").filter((node2) => said.includes(literal((0, import_jsonc_parser2.getNodeValue)(node2))));
  const options = optionsOf2(root, parts).filter(([label]) => said.includes(code(label, 80)));
  const keywords = parts.flatMap(membersOf).filter(([key]) => said.includes(code(key)) || said.includes(`\`${key}: `));
  return [...values, ...options.map(([, , tag]) => tag), ...keywords.map(([, node2]) => node2)];
}
function findInSchema(root, finding) {
  const { rule, path: path21 = "", definition = "" } = finding;
  const byPath = search(root, ["", root], path21);
  const shared2 = DEFINITIONS.flatMap((keyword2) => declared([root], keyword2)).find(
    ([name2]) => definition === name2 || definition.startsWith(`${name2}.`)
  );
  const { found: found2, nearest, required: required2 } = shared2 && !byPath.found.length ? search(root, shared2, definition) : byPath;
  const parts = partsOf2(root, found2);
  const keywords = (KEYWORDS.get(rule) ?? []).flatMap((keyword2) => membersNamed(parts, keyword2));
  const names3 = found2.flatMap(({ parent }) => parent?.type === "property" && parent.children?.[0] || []);
  if (rule === "input/required-added" || rule === "schema/required-undefined")
    return { exact: required2, found: parts, nearest };
  if (rule === "output/field-removed") return { exact: [...names3, ...required2], found: parts, nearest };
  return { exact: [...keywords, ...quoted2(root, parts, finding)], found: parts, nearest };
}
var import_jsonc_parser2, KEYWORDS, listedUnder, declared;
var init_locate_schema = __esm({
  "src/report/locate-schema.ts"() {
    import_jsonc_parser2 = __toESM(require_jsonc_parser());
    init_text();
    init_keywords();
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
    listedUnder = (parts, ...keywords) => keywords.flatMap((keyword2) => membersNamed(parts, keyword2)).flatMap(itemsOf);
    declared = (parts, keyword2) => membersNamed(parts, keyword2).flatMap(membersOf);
  }
});

// src/report/locate.ts
function countLeading(sorted, test) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = low + high >> 1;
    if (test(sorted[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
function fieldsOf([path21, node2]) {
  const items = itemsOf(node2).map((item) => [String((member(item, "name") ?? item).value), item]);
  return [...membersOf(node2), ...items].map(([key, value]) => [propertyPath(path21, key), value]);
}
function isInSchema({ rule, path: path21 = "", message }) {
  if (rule.startsWith("client/") || rule === "text/machine-specific")
    return !path21 || message.startsWith(`${code(path21)} `) && !rule.startsWith("client/name-");
  return rule === "tool/header-invalid" || /^(input|output|schema)\//.test(rule) && rule !== "schema/not-additive";
}
function valuePath({ rule, path: path21 = "" }, isOutput) {
  const inner = isOutput && rule in BROKEN_RULES ? path21.replace(/^result\.?/, "") : path21;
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
function findInPrompt(prompt, { rule, path: path21 = "" }) {
  const list2 = member(prompt, "arguments");
  const isOwnField = !rule.startsWith("prompt/argument-") && member(prompt, path21);
  if (!list2 || isOwnField) return void 0;
  const target = findField(list2, path21);
  const flags = rule === "prompt/argument-required" ? membersNamed(target.found, "required") : [];
  return { ...target, exact: [...flags, ...membersNamed(target.found, "name")] };
}
var import_jsonc_parser3, findField, MenuText;
var init_locate = __esm({
  "src/report/locate.ts"() {
    import_jsonc_parser3 = __toESM(require_jsonc_parser());
    init_json();
    init_menu();
    init_text();
    init_rules2();
    init_path();
    init_json_tree();
    init_locate_schema();
    findField = (holder, path21) => ({ exact: [], ...follow4(["", holder], path21, fieldsOf) });
    MenuText = class {
      root;
      lineStarts = [0];
      lists = /* @__PURE__ */ new Map();
      constructor(text4) {
        const tree = (0, import_jsonc_parser3.parseTree)(text4);
        this.root = member(tree, "tools") ? tree : member(tree, "result") ?? tree;
        for (const { index } of text4.matchAll(/\n/g)) this.lineStarts.push(index + 1);
      }
      placeOf(finding) {
        if (!this.root) return { line: 1, exact: [], whole: [] };
        const { exact, found: found2, nearest } = this.find(this.root, finding);
        const linesOf4 = ({ offset, length }) => ({
          first: this.lineAt(offset),
          last: this.lineAt(offset + length - 1)
        });
        return {
          line: linesOf4(exact[0] ?? found2[0] ?? nearest).first,
          exact: exact.map(linesOf4),
          whole: found2.map(linesOf4)
        };
      }
      lineAt(offset) {
        return countLeading(this.lineStarts, (start) => start <= offset);
      }
      find(root, finding) {
        const { subject, rule, path: path21 = "" } = finding;
        const list2 = LIST_NAMES.find((name2) => LISTS[name2].kind === subject.kind);
        if (list2) return this.findInList(root, list2, finding);
        if (subject.kind === "capability") return findField(root, `capabilities.${subject.name}`);
        if (subject.kind === "instructions") return findField(root, "instructions");
        if (path21 === "protocols.legacy") return findField(root, "protocols");
        if (rule.startsWith("list/")) return findField(root, rule === "list/reordered" ? "order" : "paged");
        const fault = itemsOf(member(root, "faults")).find(
          (node2) => member(node2, "rule")?.value === rule && member(node2, "path")?.value === path21
        );
        return fault ? findField(fault, "rule") : findField(root, path21);
      }
      findInList(root, list2, finding) {
        const { subject, path: path21 } = finding;
        const entries = this.entriesOf(root, list2);
        const entry2 = entries[countLeading(entries, ({ name: name2 }) => name2 < subject.name)];
        if (entry2?.name !== subject.name) {
          const holder = member(root, list2) ?? root;
          const end = { ...holder, offset: holder.offset + holder.length - 1, length: 1 };
          return { exact: [], found: [], nearest: entry2?.node ?? end };
        }
        const { node: node2, label } = entry2;
        const inner = list2 === "tools" ? findInTool(node2, finding) : path21 && list2 === "prompts" && findInPrompt(node2, finding);
        const target = inner || (path21 ? findField(node2, path21) : { exact: [label], found: [node2], nearest: node2 });
        return target.nearest === node2 ? { ...target, nearest: label } : target;
      }
      /** Sorted by name. */
      entriesOf(root, list2) {
        const known = this.lists.get(list2);
        if (known) return known;
        const holder = list2 === "tools" && root.type === "array" ? root : member(root, list2);
        const entries = itemsOf(holder).flatMap((node2) => {
          const label = member(node2, LISTS[list2].key);
          return label ? [{ name: String(label.value), label, node: node2 }] : [];
        });
        this.lists.set(
          list2,
          entries.sort((a, b) => compareText(a.name, b.name))
        );
        return entries;
      }
    };
  }
});

// src/jobs/locate.ts
function menuFinder(text4) {
  const menu = new MenuText(text4);
  return (finding) => menu.placeOf(finding).line;
}
function configFinder(text4) {
  const after = (offset, key) => Math.max(offset, text4.indexOf(`${key}:`, offset));
  return ({ path: keys = "" }) => lineAt(text4, keys.split(".").reduce(after, 0));
}
function open(file, finderOf) {
  try {
    return import_node_fs12.default.statSync(file).isFile() ? finderOf(decode(import_node_fs12.default.readFileSync(file))) : void 0;
  } catch {
    return void 0;
  }
}
function locate2(report, workspace, menuFile) {
  const snapshots = new Map(report.servers.map(({ name: name2, snapshot: snapshot2 }) => [name2, menuFile ?? snapshot2]));
  const finders = /* @__PURE__ */ new Map();
  const findings = report.findings.map((finding) => {
    const isConfig = finding.subject.kind === "config";
    const file = isConfig ? finding.subject.name : snapshots.get(finding.server);
    if (file === void 0) return finding;
    if (!finders.has(file))
      finders.set(file, open(import_node_path11.default.resolve(workspace, file), isConfig ? configFinder : menuFinder));
    const line = finders.get(file)?.(finding);
    return line ? { ...finding, location: { file, line } } : finding;
  });
  return { ...report, findings };
}
function locateInFile(report, file, cwd) {
  if (!report.findings.length) return report;
  const workspace = findWorkspace(cwd);
  return locate2(report, workspace, pathFrom(workspace, import_node_path11.default.resolve(cwd, file)));
}
var import_node_fs12, import_node_path11;
var init_locate2 = __esm({
  "src/jobs/locate.ts"() {
    import_node_fs12 = __toESM(require("node:fs"));
    import_node_path11 = __toESM(require("node:path"));
    init_load();
    init_decode();
    init_files();
    init_locate();
  }
});

// src/jobs/obsolete.ts
async function obsoleteEntries(base, { workspace, file, policy, others }, findings) {
  if (base.kind !== "commit" || others.length || findings.some(({ incomplete }) => incomplete)) return [];
  const isIn = (list2) => (entry2) => list2?.some(({ id }) => id === entry2.id);
  let unused2 = policy.accept.filter(isIn(base.config.accept)).filter((entry2) => !isIn(findings)(entry2));
  if (!unused2.length) return [];
  try {
    const releases = await base.releases?.() ?? [];
    for (const { tree } of releases) {
      const bytes = await tree.read(pathFrom(workspace, file));
      unused2 = unused2.filter(isIn(bytes && (await readConfig(bytes, import_node_path12.default.basename(file))).accept));
    }
    return unused2.flatMap(
      ({ id }) => releases[0] ? [acceptObsolete(pathFrom(workspace, file), id, releases[0].tag)] : []
    );
  } catch {
    return [];
  }
}
var import_node_path12;
var init_obsolete = __esm({
  "src/jobs/obsolete.ts"() {
    import_node_path12 = __toESM(require("node:path"));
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

// src/jobs/refresh.ts
function refreshCommand(program, options) {
  const { command, url } = options;
  const env = parseEnv(options.env);
  const secrets = findSecrets({ command, url, env, headers: {}, variables: {} }).sort(
    (a, b) => b.value.length - a.value.length
  );
  function quote(word) {
    const secret2 = secrets.find(({ value }) => word.includes(value));
    if (secret2)
      return word.split(secret2.value).map((part) => part && quote(part)).join(`"${variable(secret2.name)}"`);
    return shellWord(word);
  }
  const flags = ["config", "server", "snapshot", "url", "timeout"].flatMap((flag2) => {
    const value = options[flag2];
    return value === void 0 ? [] : [`--${flag2}`, quote(value)];
  });
  if (options.catalog) flags.push("--catalog");
  for (const [name2, value] of Object.entries(env)) {
    const isShown = value === PLACEHOLDER || SETTING.test(value) && !isSecretName(name2);
    flags.push("--env", `${name2}=${isShown ? value.replace(/.* .*/, "'$&'") : `"${variable(name2)}"`}`);
  }
  for (const name2 of Object.keys(parseHeaders(options.headers)))
    flags.push("--header", `${quote(`${name2}: `)}"${variable(name2)}"`);
  const words2 = typeof command !== "string" ? command : /^[\w./-]+( [\w@+=:,./-]+)*$/.test(command) ? command.split(" ") : [command];
  return [program, "snapshot", ...flags, ...words2 ? ["--", ...words2.map(quote)] : []].join(" ");
}
var PLACEHOLDER, SETTING, shellWord, variable, acceptCommand;
var init_refresh = __esm({
  "src/jobs/refresh.ts"() {
    init_options();
    init_secrets();
    PLACEHOLDER = "not-a-real-key";
    SETTING = /^([a-z]{1,12}([ ,_-][a-z]{1,12}){0,5}|\d{1,5})$/;
    shellWord = (word) => /^(?!#)[\w@#%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
    variable = (name2) => `\${${name2.toUpperCase().replace(/\W/g, "_")}}`;
    acceptCommand = (program, { config }) => `${program} accept${config === void 0 ? "" : ` --config ${shellWord(config)}`}`;
  }
});

// src/jobs/snapshot.ts
function readPrevious(file, shownAs) {
  const bytes = readIfPresent(file, shownAs);
  const text4 = bytes?.toString();
  if (!bytes || !text4?.trim()) return {};
  if (!looksLikeSnapshot(bytes)) {
    throw new UsageError(
      `${shownAs} is not a snapshot, so it was left alone. Delete it, or choose another file with \`--snapshot\`.`
    );
  }
  try {
    return { text: text4, menu: parseMenu(bytes, shownAs) };
  } catch (error2) {
    if (error2 instanceof NewerFormatError) throw error2;
    return { text: text4 };
  }
}
function record({ server: server2, menu, wire, isPartial }, previous, shownAs, reorder) {
  if (!menu || isPartial) return `${code(shownAs)} was not written: there is no whole menu.`;
  const served = isOrderUnstable(wire) ? { ...menu, tools: menu.tools && sortEntries("tools", menu.tools) } : menu;
  const text4 = snapshotText(reorder ? served : withRecordedOrder(served, previous.menu));
  if (text4 === previous.text?.replaceAll("\r\n", "\n")) return `${code(shownAs)} is up to date.`;
  writeAtomically(server2.snapshot, text4, shownAs);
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
  const previous = servers.map((server2) => readPrevious(server2.snapshot, pathFrom(cwd, server2.snapshot)));
  const lives = await observeAll(servers, (server2) => ({ committed: previous[servers.indexOf(server2)]?.menu }));
  const outcomes = lives.map((live, index) => ({
    name: live.server.name,
    snapshot: pathFrom(workspace, live.server.snapshot),
    ...measure(void 0, live.menu),
    // Faults are shown, and do not fail a recording.
    observations: markExisting(live.wire, void 0),
    notes: [...live.notes, record(live, previous[index] ?? {}, pathFrom(cwd, live.server.snapshot), reorder)]
  }));
  return conclude("snapshot", { ...policy, failOn: "error", onIncomplete: "fail", accept: [] }, outcomes);
}
var init_snapshot2 = __esm({
  "src/jobs/snapshot.ts"() {
    init_canonical();
    init_parse2();
    init_snapshot();
    init_tokens();
    init_errors();
    init_text();
    init_files();
    init_faults();
    init_conclude();
    init_live();
  }
});

// src/jobs/check.ts
function readCommitted({ snapshot: snapshot2 }, { cwd }) {
  const shownAs = pathFrom(cwd, snapshot2);
  const bytes = readIfPresent(snapshot2, shownAs);
  return bytes && parseMenu(bytes, shownAs);
}
async function policyChanges(baseline, { workspace, file, servers }) {
  const names3 = servers.filter(({ name: name2 }) => baseline.menus.has(name2)).map(({ name: name2 }) => name2);
  if (!names3.length) return [];
  const shownAs = pathFrom(workspace, file);
  const bytes = readIfPresent(file, shownAs);
  const now = bytes ? await readConfig(bytes, shownAs) : {};
  return loosenings(baseline.config, now, names3).map(([path21, what]) => policyLoosened(shownAs, path21, what));
}
async function againstCommit(outcomes, base, config) {
  outcomes[0]?.observations.push(...await policyChanges(base, config));
  const all2 = [...outcomes, ...removedServers(base, config)];
  if (!base.isMerged) return all2;
  const releaseOf = (outcome) => outcome.release ?? (base.tagged?.prefix === "" ? base.tagged.release : void 0);
  return all2.map((outcome) => ({
    ...outcome,
    observations: afterMerge(outcome.observations, releaseOf(outcome), config.policy.rules)
  }));
}
async function check(config, { program, options, label, ...run }) {
  const committed = config.servers.map((server2) => readCommitted(server2, config));
  const opening = openBase(run.base, config);
  const recordedFor = (server2) => ({
    committed: committed[config.servers.indexOf(server2)],
    base: () => opening.then((opened) => opened.kind === "commit" ? opened.menus.get(server2.name) : void 0)
  });
  const [lives, base] = await Promise.all([observeAll(config.servers, recordedFor), opening]);
  const released = base.kind === "commit" && base.tagged ? await releasedBy(base.tagged.prefix, config.servers) : [];
  const recorded = menusOf(lives.map((live, index) => ({ ...live, menu: committed[index] })));
  const menus = { live: menusOf(lives), before: base.kind === "commit" ? base.menus : recorded };
  const context = { config, base, released, menus, refresh: refreshCommand(program, options) };
  let outcomes = await Promise.all(
    lives.map(
      async (live, index) => withoutUnconfirmed(await checkServer(live, withBaseFinds(committed[index], live), context), live)
    )
  );
  if (base.kind === "commit") outcomes = await againstCommit(outcomes, base, config);
  const compared2 = base.kind === "commit" ? { name: base.name, commit: base.commit } : void 0;
  let report = conclude("check", config.policy, outcomes, compared2);
  const obsolete = await obsoleteEntries(base, config, report.findings);
  outcomes[0]?.observations.push(...obsolete);
  if (obsolete.length) report = conclude("check", config.policy, outcomes, compared2);
  report = locate2(report, config.workspace);
  if (run.updateSnapshot) report.notes.push(...lives.flatMap((live) => recordAgain(live, config)));
  const howToAccept2 = {
    command: acceptCommand(program, options),
    config: pathFrom(config.workspace, config.file),
    label
  };
  return { ...report, howToAccept: howToAccept2 };
}
var removedServers;
var init_check = __esm({
  "src/jobs/check.ts"() {
    init_load();
    init_loosened();
    init_parse2();
    init_tokens();
    init_files();
    init_compare2();
    init_stage();
    init_policy();
    init_baseline();
    init_check_server();
    init_conclude();
    init_live();
    init_locate2();
    init_obsolete();
    init_recorded();
    init_refresh();
    init_release();
    init_snapshot2();
    removedServers = ({ removed: removed2 }, { workspace }) => removed2.map(({ name: name2, snapshot: snapshot2, menu }) => ({
      name: name2,
      snapshot: pathFrom(workspace, snapshot2),
      baseline: "base",
      ...measure(menu, { tools: [] }),
      observations: [serverRemoved(name2)]
    }));
  }
});

// src/jobs/menu-file.ts
async function readMenuFile(source2, cwd) {
  const bytes = readIfPresent(import_node_path13.default.resolve(cwd, source2), source2);
  if (bytes) return parseMenu(bytes, source2);
  const [, ref, file] = /^([^:]{2,}|@):(.+)$/.exec(source2) ?? [];
  if (ref === void 0 || file === void 0) {
    throw new UsageError(`${source2}: no such file. Give a menu file, or \`REF:FILE\` for one in git.`);
  }
  return parseMenu(await readAtRef(cwd, ref, file), source2);
}
var import_node_path13;
var init_menu_file = __esm({
  "src/jobs/menu-file.ts"() {
    import_node_path13 = __toESM(require("node:path"));
    init_parse2();
    init_errors();
    init_files();
    init_git();
  }
});

// src/jobs/diff.ts
async function diff(old, now, { cwd, policy, name: name2, unstable: unstable2 }) {
  const before = await readMenuFile(old, cwd);
  const after = await readMenuFile(now, cwd);
  const observations = underContract(menuChanges(name2, before, after), before, after, unstable2, policy);
  const report = conclude("diff", policy, [{ name: name2, baseline: "file", ...measure(before, after), observations }], {
    name: old
  });
  return locateInFile(report, now, cwd);
}
var init_diff = __esm({
  "src/jobs/diff.ts"() {
    init_tokens();
    init_compare2();
    init_contract();
    init_conclude();
    init_locate2();
    init_menu_file();
  }
});

// src/report/fold.ts
function predicateOf({ subject, path: path21, message }) {
  const name2 = `${code(subject.name)} `;
  return message.startsWith(name2) && path21 !== subject.name ? message.slice(name2.length) : void 0;
}
function causeOf(finding) {
  const { server: server2, rule, subject, severity, existing, accepted, wording, quote } = finding;
  const what = predicateOf(finding) ?? sharedMessage(finding);
  return JSON.stringify([
    withoutProfile(server2),
    rule,
    subject.kind,
    severity,
    existing,
    accepted,
    wording,
    quote,
    what
  ]);
}
function inPlural(predicate) {
  return PLURAL_VERBS.reduce(
    (text4, [one, many]) => text4.replace(new RegExp(`^(now )?${one}\\b`), `$1${many}`),
    predicate
  );
}
function lineOf(lead, findings) {
  const { kind } = lead.subject;
  const names3 = [...new Set(findings.map(({ subject }) => code(subject.name)))];
  const counted3 = names3.length > NAMED_IN_HEADLINE;
  const who = counted3 ? count(names3.length, kind, kind === "capability" ? "capabilities" : void 0) : listed(names3);
  const predicate = predicateOf(lead);
  const message = names3.length > 1 ? sharedMessage(lead) : lead.message;
  let whole = ENTRIES.has(kind) || kind === "capability" ? `${who}: ${message}` : message;
  if (predicate !== void 0) whole = `${who} ${names3.length > 1 ? inPlural(predicate) : predicate}`;
  const [headline, rest] = splitHeadline(whole);
  return {
    lead,
    findings,
    headline,
    detail: [counted3 ? `They are ${listed(names3, lead.impact ? 30 : 6)}.` : "", rest].filter(Boolean).join(" ")
  };
}
function groupBy2(items, keyOf4) {
  const groups2 = /* @__PURE__ */ new Map();
  items.forEach((item, index) => {
    const key = keyOf4(item, index);
    if (!groups2.get(key)?.push(item)) groups2.set(key, [item]);
  });
  return [...groups2.values()];
}
function frameOf({ lead, headline }) {
  const isPlain = lead.path !== void 0 && !lead.fails && !lead.wording && lead.impact !== "breaking";
  const frame = isPlain ? headline.split(`: ${code(lead.path ?? "")} `) : [];
  return frame.length === 2 && lead.witness === void 0 ? frame : void 0;
}
function joinPaths([first, ...rest]) {
  const [who, predicate] = frameOf(first) ?? [];
  if (!rest.length || who === void 0 || predicate === void 0) return first;
  const lines2 = [first, ...rest];
  const paths = lines2.map(({ lead }) => code(lead.path ?? ""));
  const findings = lines2.flatMap((line) => line.findings);
  return { ...first, findings, headline: `${who}: ${listed(paths, 30)} ${inPlural(predicate)}` };
}
function fold(findings) {
  const lines2 = groupBy2(findings, causeOf).map((group) => lineOf(group[0], group));
  return groupBy2(lines2, (line, index) => {
    const { rule, severity, existing, accepted } = line.lead;
    const frame = frameOf(line);
    const joins = frame && line.detail === "" && inPlural(frame[1] ?? "") !== frame[1];
    return JSON.stringify(joins ? [serversOf2(line), rule, severity, existing, accepted, frame] : index);
  }).map(joinPaths);
}
var NAMED_IN_HEADLINE, PLURAL_VERBS, ENTRIES, sharedMessage, serversOf2;
var init_fold2 = __esm({
  "src/report/fold.ts"() {
    init_config();
    init_text();
    init_spans();
    NAMED_IN_HEADLINE = 3;
    PLURAL_VERBS = Object.entries({ was: "were", is: "are", has: "have", claims: "claim", costs: "cost" });
    ENTRIES = /* @__PURE__ */ new Set(["tool", "prompt", "resource", "template"]);
    sharedMessage = ({ message, path: path21, definition }) => path21 && definition ? message.replaceAll(code(path21), () => code(definition)) : message;
    serversOf2 = ({ findings }) => [...new Set(findings.map(({ server: server2 }) => server2))];
  }
});

// src/report/chart.ts
function bars({ tools }, paint, most) {
  const rows = tools.slice(0, most).map((tool) => ({ ...tool, name: clip(oneLine(tool.name), LONGEST_NAME) }));
  const width = rows.reduce((widest, { name: name2 }) => Math.max(widest, name2.length), 0);
  const cells = (tokens) => Math.round(tokens / (rows[0]?.total ?? 1) * BAR_WIDTH);
  const lines2 = rows.map(({ name: name2, total: total2, description, schema: schema2 }) => {
    const [prose, whole] = [cells(description), Math.min(cells(description + schema2), BAR_WIDTH)];
    const bar = paint("cyan", "\u2588".repeat(prose)) + paint("yellow", "\u2592".repeat(Math.max(0, whole - prose)));
    return `${name2.padEnd(width)} ${about2(total2)} ${bar}${" ".repeat(BAR_WIDTH - whole)} ${paint("dim", `${number(description)} + ${number(schema2)}`)}`;
  });
  const rest = tools.slice(most);
  const more = rest.length ? [`${count(rest.length, "more tool")}: ~${number(sum(rest.map(({ total: total2 }) => total2)))} (--verbose lists them)`] : [];
  return rows.length ? [
    `${paint("bold", "By tool")}  ${paint("cyan", "\u2588")} description + ${paint("yellow", "\u2592")} schema`,
    ...lines2,
    ...more
  ] : [];
}
function describe2(saving) {
  if (saving.kind === "unused-definitions")
    return `drop ${count(saving.names.length, "unused definition")} (${names2(saving.names)})`;
  return `define once the block that stands ${saving.paths.length} times (${names2(saving.paths)})`;
}
function savingLines({ savings }, total2, paint, most) {
  const rows = groupBy2(savings, describe2).map((group) => ({ what: describe2(group[0]), group, saves: sum(group.map(({ saves }) => saves)) })).sort((a, b) => b.saves - a.saves);
  const saved = sum(rows.map(({ saves }) => saves));
  if (!saved) return [];
  return [
    paint("bold", `~${number(saved)} tokens (${Math.round(100 * saved / total2)}%) can go with no change in meaning`),
    ...rows.slice(0, most).map(({ what, group, saves }) => {
      const who = group.length > 2 ? count(group.length, "tool") : names2(group.map(({ tool }) => tool));
      return `${about2(saves)}  ${who}: ${what}`;
    }),
    ...rows.length > most ? [
      `${about2(sum(rows.slice(most).map(({ saves }) => saves)))}  ${number(rows.length - most)} more (--verbose lists them)`
    ] : [],
    ...savings.some(({ kind }) => kind === "repeated-block") ? ["A shared block needs `$ref`, which some Gemini clients refuse."] : []
  ];
}
function chartOf({ name: name2, tokens, costs }, paint, verbose) {
  if (!costs) return [];
  const total2 = tokens.after ?? 0;
  const most = (key) => verbose ? Infinity : MOST[key];
  const enums = costs.enums.slice(0, most("enums")).map(
    ({ tool, path: path21, values, tokens: cost2 }) => `${about2(cost2)}  ${code(tool)}: ${code(path21)}, ${count(values, "value")}`
  );
  const blocks = [
    [
      paint("bold", `${code(name2)}: ~${number(total2)} tokens up front, for ${count(costs.tools.length, "tool")}`),
      `${about2(sum(costs.tools.map(({ description }) => description)))}  descriptions`,
      `${about2(sum(costs.tools.map(({ schema: schema2 }) => schema2)))}  input schemas`,
      `${about2(costs.instructions)}  instructions`,
      `${about2(costs.deferred)}  in a client that defers tools, and starts with names and instructions alone`
    ],
    bars(costs, paint, most("tools")),
    enums.length ? [paint("bold", "Largest enums"), ...enums] : [],
    savingLines(costs, total2, paint, most("savings"))
  ];
  return blocks.filter((lines2) => lines2.length).map((lines2) => lines2.join("\n"));
}
var BAR_WIDTH, LONGEST_NAME, MOST, sum, about2, names2;
var init_chart = __esm({
  "src/report/chart.ts"() {
    init_text();
    init_fold2();
    BAR_WIDTH = 36;
    LONGEST_NAME = 34;
    MOST = { tools: 20, enums: 5, savings: 6 };
    sum = (amounts) => amounts.reduce((total2, amount2) => total2 + amount2, 0);
    about2 = (tokens) => `~${number(tokens)}`.padStart(8);
    names2 = (items) => listed(
      [...new Set(items)].map((item) => code(item, 60)),
      3
    );
  }
});

// src/report/newsworthy.ts
var QUIET, isNews;
var init_newsworthy = __esm({
  "src/report/newsworthy.ts"() {
    QUIET = ["list/reordered", "policy/accept-obsolete"];
    isNews = ({ rule, existing, fails }) => fails || !existing && !QUIET.includes(rule);
  }
});

// src/report/gfm.ts
function codeSpan(text4) {
  return /^ .* $/.test(text4) && text4.trim() ? `\` ${text4} \`` : `\`${text4}\``;
}
function inline(message) {
  const pieces = spansOf(oneLine(message)).flatMap(
    (span) => span.isCode ? [span] : span.text.split(/( +)/).map((text4) => ({ text: text4, isCode: AUTOLINKED.test(text4) }))
  );
  return pieces.filter(({ text: text4 }) => text4).map(({ text: text4, isCode }) => isCode ? codeSpan(text4) : text4.replace(MARKUP, "\\$&")).reduce((line, piece) => line + (line.endsWith("`") && piece.startsWith("`") ? " " : "") + piece, "").trim().replace(/^([-+=])|^(\d+)([.)])(?= |$)/, "$2\\$1$3");
}
function fence(text4, language = "") {
  const longest = (text4.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const marks = "`".repeat(longest + 1);
  return `${marks}${language}
${visible(text4)}
${marks}`;
}
function editBlock(runs) {
  let column = 0;
  const wrap = (text4) => text4.replace(/\n|[^\S\n]*\S+|[^\S\n]+/g, (word) => {
    const wraps = word.startsWith(" ") && column + Math.max(word.length, 10) > WRAP_AT;
    column = word === "\n" ? 0 : wraps ? word.length - 1 : column + word.length;
    return wraps ? `
${word.slice(1)}` : word;
  });
  const html = runs.map(({ state, text: text4 }, index) => {
    const gap = state === "added" && runs[index - 1]?.state === "removed" ? wrap(" ") : "";
    const safe = entities(wrap(visible(text4)));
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
    cell = (name2) => codeSpan(oneLine(clip(name2, 100)).replaceAll("`", "\\u0060").replaceAll("|", "\\u007c") || '""');
    entities = (text4) => text4.replace(/[&<>@#`[\]|]/g, (character) => `&#${character.charCodeAt(0)};`);
  }
});

// src/report/steps.ts
function describeStep({ step: step2, result, change: change2 }) {
  const args = isCall(step2) && Object.keys(step2.args).length ? ` ${literal(step2.args)}` : "";
  const action = isCall(step2) ? code(step2.call) + args : "wait for the tools to change";
  const effect = change2 ? ` \xB7 ${describeEdits(change2)} (${signed(change2.tokens.added)} tokens)` : "";
  return `${action}: ${ENDINGS[result.kind]}${effect}`;
}
function listings({ servers }) {
  return servers.flatMap(({ name: name2, session: session2 }) => {
    if (!session2) return [];
    const title = servers.length > 1 ? `Steps of ${code(name2)}` : "Steps";
    return [{ title, steps: session2.steps.map(describeStep), skips: describeSkips(session2.skipped) }];
  });
}
function sessionTitle(servers) {
  const steps = servers.flatMap(({ session: session2 }) => session2?.steps ?? []);
  if (steps.every(({ result }) => result.kind === "planned"))
    return `${count(steps.length, "step")} planned, nothing called`;
  const changes = steps.filter(({ change: change2 }) => change2).length;
  return `${count(steps.length, "step")} played, ${changes ? `${count(changes, "change")} to the menu` : "and the menu stayed the same"}`;
}
var ENDINGS, describeSkips, stepsAsText, stepsAsMarkdown;
var init_steps = __esm({
  "src/report/steps.ts"() {
    init_session();
    init_text();
    init_edits();
    init_fold2();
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
    describeSkips = (skipped) => groupBy2(skipped, ({ reason }) => reason).map(
      (group) => `Skipped ${listed(
        group.map(({ tool }) => code(tool)),
        30
      )}: ${group[0].reason}.`
    );
    stepsAsText = (report) => listings(report).flatMap(({ title, steps, skips }) => [
      steps.length ? [title, ...steps.map((step2, index) => `${String(index + 1).padStart(3)}. ${step2}`)].map(oneLine).join("\n") : "",
      skips.map(oneLine).join("\n")
    ]);
    stepsAsMarkdown = (report) => listings(report).flatMap(({ title, steps, skips }) => [
      {
        open: `**${inline(title)}**`,
        items: steps.map((step2, index) => () => `${index + 1}. ${inline(step2)}`),
        gap: "\n"
      },
      { items: skips.map((skip) => () => inline(skip)) }
    ]);
  }
});

// src/report/overview.ts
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
    ...serious.length && command !== "lint" ? [] : tally(warnings, "warning")
  ];
}
function allClear({ command, findings, servers }) {
  if (command === "snapshot") return "menu recorded";
  if (command === "session") return sessionTitle(servers);
  if (command === "lint") return findings.length ? "no errors or warnings" : "no faults";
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
  const delta = report.servers.reduce((sum2, server2) => sum2 + tokenDelta(server2), 0);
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
  const name2 = code(base.name) + (base.commit ? ` (${code(base.commit.slice(0, 7))})` : "");
  return baseline === "none" ? `: no baseline, as ${name2} has no snapshot of it` : ` against ${name2}`;
}
function describeServer(report, server2, render, stress) {
  const parts = [
    code(server2.name) + comparedWith(report, server2),
    ...figures(server2.tools, "", "tool"),
    ...figures(server2.tokens, "~", "token")
  ].map(render);
  if (server2.bump !== "none") parts.push(`suggests a ${stress(server2.bump)} release`);
  if (server2.release) parts.push(render(`version ${code(server2.release.before)} \u2192 ${code(server2.release.after)}`));
  return parts.join(" \xB7 ");
}
function waiverOf(report) {
  const { gate, verdict, findings } = report;
  const setting = gate.failOn === "never" ? "`fail-on: never`" : "`on-incomplete: warn`";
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
  const indented2 = JSON.stringify(value, null, 2);
  const inline2 = indented2.replace(/\n\s*/g, " ");
  return {
    intro: `${what} ${isOutput ? "is possible now and was not before" : "worked and now fails"}:`,
    json: inline2.length <= 100 ? inline2 : indented2
  };
}
var isFault2, sizeOf2, acceptable, acceptLine;
var init_overview = __esm({
  "src/report/overview.ts"() {
    init_report();
    init_text();
    init_table();
    init_fold2();
    init_newsworthy();
    init_steps();
    isFault2 = ({ rule }) => isRuleId(rule) && RULES[rule].kind === "fault";
    sizeOf2 = (lines2) => lines2.reduce((sum2, { findings }) => sum2 + findings.length, 0);
    acceptable = ({ findings }) => findings.filter(({ fails, subject }) => fails && subject.kind !== "snapshot");
    acceptLine = ({ howToAccept: howToAccept2 }, findings) => `${howToAccept2?.command ?? "menulock accept"} ${[...new Set(findings.map(({ id }) => id))].join(" ")} --reason "WHY"`;
  }
});

// src/report/paint.ts
var STYLES, painter;
var init_paint = __esm({
  "src/report/paint.ts"() {
    STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
    painter = (colour) => (style, text4) => colour ? `\x1B[${STYLES[style]}m${text4}\x1B[0m` : text4;
  }
});

// src/report/words.ts
function inContext(words2, isFirst, isLast) {
  const [head2, tail2] = [isFirst ? 0 : CONTEXT_WORDS * 2, isLast ? 0 : CONTEXT_WORDS * 2];
  if (words2.length <= head2 + tail2 + 4) return words2.join("");
  return [
    words2.slice(0, head2).join("").trimEnd(),
    "\u2026",
    words2.slice(words2.length - tail2).join("").trimStart()
  ].filter(Boolean).join(" ");
}
function wordDiff(before, after, longestRun = 2e3) {
  const [old, now] = [wordsOf4(before), wordsOf4(after)];
  const parts = (before && after ? (0, import_diff2.diffArrays)(old, now, { maxEditLength: MOST_EDITS }) : void 0) ?? [
    { value: old, removed: true, added: false },
    { value: now, removed: false, added: true }
  ];
  const runs = [];
  let edit2 = { removed: "", added: "" };
  const closeEdit = () => {
    const sharesSpace = edit2.removed.endsWith(" ") && edit2.added.endsWith(" ");
    for (const state of ["removed", "added"]) {
      const text4 = sharesSpace ? edit2[state].slice(0, -1) : edit2[state];
      if (text4) runs.push({ state, text: text4 });
    }
    if (sharesSpace) runs.push({ state: "kept", text: " " });
    edit2 = { removed: "", added: "" };
  };
  parts.forEach(({ value, removed: removed2, added }, index) => {
    const text4 = value.join("");
    const [isFirst, isLast] = [index === 0, index === parts.length - 1];
    const isAccident = !removed2 && !added && !isFirst && !isLast && text4.trim().length <= 3;
    if (removed2 || isAccident) edit2.removed += text4;
    if (added || isAccident) edit2.added += text4;
    if (removed2 || added || isAccident) return;
    closeEdit();
    runs.push({ state: "kept", text: inContext(value, isFirst, isLast) });
  });
  closeEdit();
  return runs.map(({ state, text: text4 }) => ({ state, text: clip(text4, longestRun) }));
}
var import_diff2, CONTEXT_WORDS, MOST_EDITS, wordsOf4;
var init_words3 = __esm({
  "src/report/words.ts"() {
    import_diff2 = __toESM(require_diff());
    init_text();
    CONTEXT_WORDS = 8;
    MOST_EDITS = 600;
    wordsOf4 = (text4) => text4.match(/\s+|[.,:;!?]|[^\s.,:;!?]+(?:[.:]+[^\s.,:;!?]+)*/g) ?? [];
  }
});

// src/report/text.ts
var text_exports = {};
__export(text_exports, {
  logSafe: () => logSafe,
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
  const { wording, quote, fix, command, accepted, severity } = line.lead;
  const proof = proofOf(line);
  const details = [oneLine(line.detail)];
  if (proof) details.push(`${oneLine(proof.intro)} ${visible(clip(proof.json, 2e3))}`);
  if (quote) details.push(visible(quote).replace(/^/gm, "\u2502 "));
  if (wording) {
    const runs = wordDiff(wording.before, wording.after, LONGEST_RUN);
    details.push(
      runs.map(({ state, text: text4 }) => paint(MARKS2[state][2], MARKS2[state][0] + oneLine(text4) + MARKS2[state][1])).join("")
    );
  }
  if (accepted) details.push(`Reason: ${oneLine(accepted.reason)}`);
  else if (fix !== NOTHING_TO_DO && (severity !== "info" || !line.lead.impact)) details.push(`\u2192 ${oneLine(fix)}`);
  if (command) details.push(`$ ${visible(command)}`);
  return details.filter(Boolean).map((detail) => detail.replace(/^/gm, INDENT));
}
function shortened(lines2, render, paint) {
  return groupBy2(lines2, ({ lead }, index) => isFault2(lead) ? `${lead.rule} ${lead.severity}` : String(index)).flatMap(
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
  const charts = report.servers.flatMap((server2) => chartOf(server2, paint, verbose));
  if (charts.length && !report.findings.length) return `${defuse(charts.join("\n\n"))}
`;
  const render = (line) => {
    const [label, style2] = labelOf(line);
    const { rule, id, unsure, severity } = line.lead;
    const tags = [
      report.servers.length > 1 && serversOf2(line).join(" "),
      rule,
      unsure && "unsure",
      severity !== "info" && line.findings.length === 1 && id
    ];
    const heading = `${paint(style2, label)} ${oneLine(line.headline)} ${paint("dim", `[${oneLine(tags.filter(Boolean).join(" "))}]`)}`;
    const isHint = !verbose && severity === "info" && isFault2(line.lead);
    return [heading, ...isHint ? [] : detailsOf(line, paint)].join("\n");
  };
  const show = (lines2) => verbose ? lines2.map(render) : shortened(lines2, render, paint);
  const { existing, serious, warnings, accepted, ...rest } = sectionsOf(report);
  const [mark2, style] = MOODS[moodOf(report)];
  const waiver = waiverOf(report);
  const isCheck = report.command === "check";
  const oldShown = existing.filter(({ lead }) => verbose || !isCheck || lead.severity === "error");
  const oldTitle = isCheck ? `${count(sizeOf2(existing), "fault")} that this change did not bring` : "Faults seen";
  const toAccept = isCheck ? acceptable(report).slice(0, 100) : [];
  const blocks = [
    [
      paint(style, paint("bold", `${mark2} ${titleOf(report)}`)),
      ...report.servers.map((server2) => describeServer(report, server2, oneLine, (word) => paint("bold", word)))
    ].join("\n"),
    waiver && paint("yellow", waiver),
    ...stepsAsText(report),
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
var MOODS, MARKS2, LONGEST_RUN, MOST_LINES, INDENT, defuse, logSafe;
var init_text2 = __esm({
  "src/report/text.ts"() {
    init_text();
    init_rules4();
    init_chart();
    init_fold2();
    init_overview();
    init_paint();
    init_steps();
    init_words3();
    MOODS = {
      failed: ["\u2717", "red"],
      unchecked: ["?", "yellow"],
      doubtful: ["!", "yellow"],
      clear: ["\u2713", "green"]
    };
    MARKS2 = { kept: ["", "", "dim"], removed: ["[-", "-]", "red"], added: ["{+", "+}", "green"] };
    LONGEST_RUN = 300;
    MOST_LINES = { error: 10, warning: 2, info: 1 };
    INDENT = " ".repeat(4);
    defuse = (text4) => text4.replaceAll("##[", "##\\[").replace(/^([^\S\n]*)::/gm, "$1\\::");
    logSafe = (text4) => defuse(visible(text4));
  }
});

// src/report/changelog.ts
function entry({ headline, detail, lead }) {
  const rule = isRuleId(lead.rule) ? RULES[lead.rule] : void 0;
  const migration = lead.migration ?? (rule?.kind === "change" ? rule.migration : void 0);
  const reason = lead.accepted && lead.accepted.by !== "release" ? lead.accepted.reason : void 0;
  const sentences2 = inline([headline, detail, reason].filter(Boolean).join(" "));
  return `- ${sentences2}${migration ? `
  **To migrate:** ${inline(migration)}` : ""}`;
}
function notesFor({ name: name2, release, tokens }, { findings, servers }) {
  const changes = findings.filter(({ server: server2, impact }) => server2 === name2 && impact);
  const sections = HEADINGS.flatMap(([impact, heading]) => {
    const lines2 = fold(changes.filter((change2) => change2.impact === impact));
    return lines2.length ? [`### ${heading}`, lines2.map(entry).join("\n")] : [];
  });
  const reworded = new Set(
    changes.filter(({ impact, wording }) => impact === "cosmetic" && wording).map(({ subject }) => code(subject.name))
  );
  const { before, after } = tokens;
  const other = [
    reworded.size > 0 && `Reworded: ${[...reworded].join(", ")}.`,
    before !== null && after !== null && before !== after && `The menu costs ~${number(after)} tokens (${signed(after - before)}).`
  ].flatMap((sentence) => sentence ? [`- ${inline(sentence)}`] : []);
  if (other.length) sections.push("### Other", other.join("\n"));
  const title = [servers.length > 1 && code(name2), release ? release.after : "Menu changes"].filter(Boolean).join(" ");
  return [`## ${inline(title)}`, ...sections.length ? sections : ["No changes that callers can see."]];
}
function renderChangelog(report) {
  const isUnchecked = (name2) => report.findings.some(
    ({ server: server2, incomplete, rule }) => server2 === name2 && (incomplete ?? rule === "wire/cursor-loop")
  );
  const blocks = report.servers.flatMap(
    (server2) => isUnchecked(server2.name) || server2.tokens.before === null ? [inline(`${code(server2.name)} could not be compared with an earlier menu, so it has no notes.`)] : notesFor(server2, report)
  );
  return `${blocks.join("\n\n")}
`;
}
var HEADINGS;
var init_changelog = __esm({
  "src/report/changelog.ts"() {
    init_text();
    init_table();
    init_fold2();
    init_gfm();
    HEADINGS = [
      ["breaking", "Breaking changes"],
      ["risky", "May behave differently"],
      ["additive", "Added"]
    ];
  }
});

// src/report/json.ts
var renderJson;
var init_json2 = __esm({
  "src/report/json.ts"() {
    init_text();
    renderJson = (report) => `${visible(JSON.stringify(report, null, 2)).replaceAll("##[", "#\\u0023[")}
`;
  }
});

// src/report/plain.ts
function describeLine(line) {
  const { quote, fix, command } = line.lead;
  const proof = proofOf(line);
  const parts = [
    `${line.headline} ${line.detail}`.trim(),
    fix,
    command,
    proof && `${proof.intro} ${proof.json}`,
    quote
  ];
  return parts.filter(Boolean).join("\n");
}
var describeFinding;
var init_plain2 = __esm({
  "src/report/plain.ts"() {
    init_fold2();
    init_overview();
    describeFinding = (finding) => fold([finding]).map(describeLine).join("\n");
  }
});

// src/report/junit.ts
function element(name2, attributes, content2 = "") {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => value === void 0 ? "" : ` ${key}="${escaped2(oneLine(String(value)))}"`
  );
  return `<${name2}${pairs.join("")}${content2 ? `>${content2}</${name2}>` : "/>"}`;
}
function outcomeOf(finding) {
  if (finding.accepted) return element("skipped", { message: `Accepted: ${finding.accepted.reason}` });
  const text4 = describeFinding(finding);
  return element(
    finding.fails ? "failure" : "error",
    { type: finding.rule, message: text4.split("\n")[0] },
    escaped2(text4)
  );
}
function caseOf(finding) {
  const { id, rule, server: server2, subject, path: path21, location } = finding;
  const name2 = [rule, subject.name, path21, `(${id})`].filter(Boolean).join(" ");
  return element("testcase", { classname: `menulock.${server2}`, name: name2, ...location }, outcomeOf(finding));
}
function suiteOf({ findings, command }, server2) {
  const shown = findings.filter((one) => one.server === server2 && (one.fails || one.incomplete || one.accepted));
  const failures = shown.filter(({ fails }) => fails).length;
  const errors = shown.filter(({ incomplete }) => incomplete).length;
  const cases = shown.map(caseOf);
  if (!failures && !errors) cases.unshift(element("testcase", { classname: `menulock.${server2}`, name: command }));
  const counts = { tests: cases.length, failures, errors, skipped: shown.length - failures - errors };
  return { counts, xml: element("testsuite", { name: server2, ...counts }, lines(cases)) };
}
function renderJunit(report) {
  const suites = report.servers.map(({ name: name2 }) => suiteOf(report, name2));
  const total2 = (key) => suites.reduce((sum2, { counts }) => sum2 + counts[key], 0);
  const attributes = { name: "menulock", tests: total2("tests"), failures: total2("failures"), errors: total2("errors") };
  const root = element("testsuites", attributes, lines(suites.map(({ xml }) => xml)));
  return logSafe(`<?xml version="1.0" encoding="UTF-8"?>
${root}
`);
}
var LONGEST_TEXT, escaped2, lines;
var init_junit = __esm({
  "src/report/junit.ts"() {
    init_text();
    init_plain2();
    init_text2();
    LONGEST_TEXT = 1e4;
    escaped2 = (text4) => visible(clip(text4, LONGEST_TEXT)).replace(/[\ufffe\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16)}`).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
    lines = (elements) => `
${elements.join("\n")}
`;
  }
});

// src/report/fit.ts
function fill2({ open: open2 = "", close = "", items, gap = BREAK }, room) {
  let free = room - sizeOf3([open2, leftOut(items.length), close, ""].join(BREAK + BREAK));
  if (!items.length || free < 0) return "";
  const shown = [];
  for (const render of items) {
    const item = render();
    free -= sizeOf3(item + gap);
    if (free < 0) break;
    shown.push(item);
  }
  const rest = shown.length < items.length && leftOut(items.length - shown.length);
  return [open2, shown.join(gap), rest, close].filter(Boolean).join(BREAK);
}
function fit(parts, limit2) {
  const present = parts.filter(({ items }) => items.length);
  const reserve = ({ open: open2 = "", close = "" }) => sizeOf3(open2 + close) + 120;
  let room = limit2 - present.reduce((sum2, part) => sum2 + reserve(part), 0);
  const texts = /* @__PURE__ */ new Map();
  for (const part of present.toSorted((a, b) => Number(b.first ?? false) - Number(a.first ?? false))) {
    room += reserve(part);
    const text4 = fill2(part, part.first ? Math.min(room, limit2 / 4) : room);
    texts.set(part, text4);
    room -= sizeOf3(text4 + BREAK);
  }
  return `${present.map((part) => texts.get(part)).filter(Boolean).join(BREAK)}
`;
}
var BREAK, sizeOf3, leftOut;
var init_fit = __esm({
  "src/report/fit.ts"() {
    init_text();
    BREAK = "\n\n";
    sizeOf3 = (text4) => Buffer.byteLength(text4);
    leftOut = (items) => `_${number(items)} more left out for length. The JSON report has everything._`;
  }
});

// src/report/markdown.ts
function inFull(line) {
  const { fix, quote, command, wording } = line.lead;
  const proof = proofOf(line);
  const headline = `**${inline(line.headline)}**`;
  const evidence = [
    proof && fence(clip(proof.json, LONGEST_BLOCK), "json"),
    quote && fence(clip(quote, LONGEST_BLOCK), "text"),
    wording && editBlock(wordDiff(wording.before, wording.after))
  ].filter(Boolean);
  const blocks = evidence.length ? [`${headline} ${sentences(line.detail, proof?.intro)}`.trimEnd(), ...evidence, inline(fix)] : [`${headline} ${sentences(line.detail, fix)}`];
  return [...blocks, ...command ? [fence(command, "sh")] : []].join("\n\n");
}
function bullet(line, ending) {
  const { quote, command } = line.lead;
  const blocks = [quote && fence(clip(quote, LONGEST_BLOCK), "text"), command && fence(command, "sh")];
  const indented2 = blocks.flatMap((block) => block ? [block.replace(/^/gm, "  ")] : []);
  return [`- ${sentences(line.headline, line.detail, ending)}`, ...indented2].join("\n");
}
function wordingItem({ headline, detail, lead: { wording } }) {
  return [sentences(headline, detail), wording && editBlock(wordDiff(wording.before, wording.after))].join("\n\n");
}
function tokenTable({ servers }) {
  const figure = (tokens) => tokens === null ? "\u2013" : number(tokens);
  const rows = servers.flatMap(
    (server2) => server2.tokensByTool.filter(({ before, after }) => before !== after && server2.tokens.after !== null).map(({ name: name2, before, after }) => {
      const cells = [
        cell(servers.length > 1 ? `${server2.name}: ${name2}` : name2),
        figure(before),
        figure(after),
        signed((after ?? 0) - (before ?? 0))
      ];
      return `| ${cells.join(" | ")} |`;
    })
  );
  const header = "| Tool | Before | After | Change |\n| :-- | --: | --: | --: |\n";
  return {
    ...folded(
      "Tokens by tool",
      "Estimated with `o200k_base`, over names, descriptions, input schemas and the instructions."
    ),
    items: rows.map((row, index) => () => index ? row : header + row),
    gap: "\n"
  };
}
function howToAccept(report) {
  const all2 = acceptable(report);
  const findings = all2.slice(0, MOST_TO_ACCEPT);
  const { config = "menulock.yml", label } = report.howToAccept ?? {};
  const hasBreaks = all2.some(({ impact }) => impact === "breaking");
  const entries = findings.map(({ id, rule, subject, path: path21 }) => {
    const about3 = oneLine(clip([rule, subject.name, path21].filter(Boolean).join(" "), 100));
    return `  - id: '${id}' # ${about3}
    reason:`;
  });
  const which = all2.length > findings.length ? `the first ${findings.length} findings` : findings.length > 1 ? "these findings" : "this finding";
  const blocks = [
    label && hasBreaks && inline(`Add the label ${code(label)} to accept every break in this pull request.`),
    inline(`To accept ${which} and no later one, run this with your reason, and commit ${code(config)}:`),
    fence(acceptLine(report, findings), "sh"),
    "Or add it by hand, with a reason for each:",
    fence(`accept:
${entries.join("\n")}`, "yaml")
  ];
  return {
    ...folded(`Meant to ${hasBreaks ? "break" : "do"} this? How to accept it`),
    items: findings.length ? [() => blocks.filter(Boolean).join("\n\n")] : [],
    first: true
  };
}
function renderMarkdown(report, { maxLength = Infinity } = {}) {
  const withServer = (line) => {
    const servers2 = listed(
      serversOf2(line).map((name2) => code(name2)),
      3
    );
    return report.servers.length > 1 ? { ...line, headline: `${servers2} \u203A ${line.headline}` } : line;
  };
  const { serious, warnings, accepted, remarks, safe, wording, hints: hints2, existing } = sectionsOf(report, withServer);
  const waiver = waiverOf(report);
  const servers = report.servers.map((server2) => () => {
    const line = describeServer(report, server2, inline, (word) => `**${word}**`);
    return report.servers.length > 1 ? `- ${line}` : line;
  });
  const isBreak = ({ lead }) => lead.impact === "breaking";
  const full = (lines2) => lines2.map((line) => () => inFull(line));
  const existingTitle = `${count(sizeOf2(existing), "fault")} ${report.command === "snapshot" ? "seen" : "that this change did not bring"}`;
  const parts = [
    { items: [() => `### ${MARKS3[moodOf(report)]} ${inline(titleOf(report))}`], first: true },
    { items: servers, gap: "\n", first: true },
    { items: waiver ? [() => `> [!WARNING]
> ${inline(waiver)}`] : [], first: true },
    ...stepsAsMarkdown(report),
    { items: full(serious.filter(isBreak)) },
    { items: full(serious.filter((line) => !isBreak(line))), first: true },
    { open: "**Accepted**", ...bullets(accepted, ({ lead }) => `Reason: ${clip(lead.accepted?.reason ?? "", 500)}`) },
    { open: "**Worth a look**", ...bullets([...warnings, ...remarks], ({ lead }) => lead.fix) },
    { ...folded(count(sizeOf2(safe), "safe change")), ...bullets(safe) },
    tokenTable(report),
    {
      ...folded(`${count(sizeOf2(wording), "description")} changed (word diff)`),
      items: wording.map((line) => () => wordingItem(line))
    },
    { ...folded(count(sizeOf2(hints2), "hint")), ...bullets(hints2, ({ lead }) => lead.fix) },
    { ...folded(existingTitle), ...bullets(existing, ({ lead }) => lead.fix) },
    howToAccept(report),
    { items: report.notes.map((note) => () => `<sub>${inline(note)}</sub>`), first: true }
  ];
  return fit(parts, maxLength);
}
var MARKS3, MOST_TO_ACCEPT, LONGEST_BLOCK, folded, sentences, bullets;
var init_markdown = __esm({
  "src/report/markdown.ts"() {
    init_text();
    init_fit();
    init_fold2();
    init_gfm();
    init_overview();
    init_steps();
    init_words3();
    MARKS3 = { failed: "\u274C", unchecked: "\u26A0\uFE0F", doubtful: "\u26A0\uFE0F", clear: "\u2705" };
    MOST_TO_ACCEPT = 50;
    LONGEST_BLOCK = 3e3;
    folded = (summary, intro = "") => ({
      open: `<details>
<summary>${summary}</summary>${intro && `

${intro}`}`,
      close: "</details>"
    });
    sentences = (...messages) => inline(messages.filter(Boolean).join(" "));
    bullets = (lines2, ending = () => void 0) => ({
      items: lines2.map((line) => () => bullet(line, ending(line))),
      gap: "\n"
    });
  }
});

// src/report/sarif.ts
function ruleOf2(id) {
  const { summary, why, source: source2, kind } = RULES[id];
  const level2 = levelOf({ rule: id }, {});
  return {
    id,
    shortDescription: { text: clip(summary, LONGEST_DESCRIPTION) },
    fullDescription: { text: clip(`${summary} ${why}`, LONGEST_DESCRIPTION) },
    help: { text: [why, source2].filter(Boolean).join("\n") },
    defaultConfiguration: level2 === "off" ? { enabled: false } : { level: LEVELS2[level2] },
    properties: { tags: [kind] }
  };
}
function resultOf(finding, snapshot2 = LAST_RESORT) {
  const { id, rule, severity, server: server2, impact, fails, accepted, location } = finding;
  const { file, line } = location ?? { file: snapshot2, line: 1 };
  return {
    ruleId: rule,
    level: LEVELS2[severity],
    message: messageOf2(describeFinding(finding)),
    locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line } } }],
    // The only fingerprint that GitHub reads. The id outlasts a line that moves, and tells apart findings that share one.
    partialFingerprints: { primaryLocationLineHash: `${id}:1` },
    suppressions: accepted ? [{ kind: "external", status: "accepted", justification: accepted.reason }] : [],
    properties: { id, server: server2, impact, fails }
  };
}
function runOf(report, servers, category) {
  const snapshots = new Map(servers.map(({ name: name2, snapshot: snapshot2 }) => [name2, snapshot2]));
  const findings = report.findings.filter(({ server: server2 }) => snapshots.has(server2));
  const notifications = findings.filter(({ incomplete }) => incomplete).map((finding) => ({ level: "error", message: messageOf2(describeFinding(finding)) }));
  const executionSuccessful = !notifications.length;
  if (findings.length > MOST_RESULTS) {
    const text4 = `${count(findings.length - MOST_RESULTS, "more finding")} left out. The JSON report has everything.`;
    notifications.push({ level: "warning", message: { text: text4 } });
  }
  return {
    tool: { driver: { name: "menulock", rules: Object.keys(RULES).map(ruleOf2) } },
    automationDetails: { id: category },
    invocations: [{ executionSuccessful, toolExecutionNotifications: notifications }],
    results: findings.slice(0, MOST_RESULTS).map((finding) => resultOf(finding, snapshots.get(finding.server)))
  };
}
function renderSarif(report) {
  const { servers } = report;
  const runs = servers.length && servers.length <= MOST_RUNS ? servers.map((server2) => runOf(report, [server2], `menulock/${server2.snapshot ?? server2.name}/`)) : [runOf(report, servers, "menulock/")];
  return renderJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs });
}
var MOST_RUNS, MOST_RESULTS, LONGEST_DESCRIPTION, LONGEST_MESSAGE, LEVELS2, LAST_RESORT, messageOf2, uriOf;
var init_sarif = __esm({
  "src/report/sarif.ts"() {
    init_text();
    init_judge();
    init_table();
    init_json2();
    init_plain2();
    MOST_RUNS = 20;
    MOST_RESULTS = 5e3;
    LONGEST_DESCRIPTION = 1024;
    LONGEST_MESSAGE = 4096;
    LEVELS2 = { error: "error", warning: "warning", info: "note" };
    LAST_RESORT = "menulock.yml";
    messageOf2 = (text4) => ({
      text: visible(clip(text4, LONGEST_MESSAGE)).replace(/[{}]/g, "$&$&").replaceAll("](", "]\\u0028")
    });
    uriOf = (file) => Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/");
  }
});

// src/cli/formats.ts
var wantsColour, FORMATS2;
var init_formats2 = __esm({
  "src/cli/formats.ts"() {
    init_changelog();
    init_json2();
    init_junit();
    init_markdown();
    init_sarif();
    init_text2();
    wantsColour = ({ NO_COLOR, FORCE_COLOR, TERM }) => !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb");
    FORMATS2 = {
      text: (report, verbose) => renderText(report, { colour: wantsColour(process.env), verbose }),
      json: renderJson,
      changelog: (report) => logSafe(renderChangelog(report)),
      markdown: (report) => logSafe(renderMarkdown(report)),
      sarif: renderSarif,
      junit: renderJunit
    };
  }
});

// src/jobs/lint.ts
var lint_exports = {};
__export(lint_exports, {
  ofFile: () => ofFile,
  ofServers: () => ofServers
});
async function ofFile(file, { cwd, policy, name: name2, lint }) {
  const menu = await readMenuFile(file, cwd);
  const outcome = {
    name: name2,
    ...measure(void 0, menu),
    observations: [...recordedFaults(name2, menu), ...faultsOf(menu, { name: name2, lint })]
  };
  return locateInFile(conclude("lint", policy, [outcome]), file, cwd);
}
async function ofServers({ servers, policy }) {
  const lives = await observeAll(servers);
  const outcomes = lives.map(({ server: server2, menu, wire, notes }) => ({
    name: server2.name,
    ...measure(void 0, menu),
    observations: [...wire, ...faultsAmong(server2, servers, menusOf(lives))],
    notes
  }));
  return conclude("lint", policy, outcomes);
}
var init_lint6 = __esm({
  "src/jobs/lint.ts"() {
    init_tokens();
    init_faults();
    init_conclude();
    init_faults2();
    init_live();
    init_locate2();
    init_menu_file();
  }
});

// src/schema/shrink.ts
function* placesIn(node2, path21 = "") {
  for (const { schema: schema2, keyword: keyword2, name: name2 } of subschemas(node2, [...DEFINITIONS, ...IN_PLACE, ...NESTED])) {
    const place = DEFINITIONS.includes(keyword2) ? name2 : inside2(path21, keyword2, name2);
    yield [schema2, place];
    yield* placesIn(schema2, place);
  }
}
function withoutUnused(schema2) {
  const used = new Set(new SchemaDocument(schema2, new Budget()).used());
  const isUnused = (node2) => !used.has(node2) && [...placesIn(node2)].every(([inner]) => !used.has(inner));
  const unused2 = subschemas(schema2, DEFINITIONS).filter(({ schema: definition }) => isUnused(definition));
  const entries = Object.entries(schema2).flatMap(([key, value]) => {
    if (!DEFINITIONS.includes(key) || !isObject(value)) return [[key, value]];
    const kept = omit(
      value,
      unused2.filter(({ keyword: keyword2 }) => keyword2 === key).map(({ name: name2 }) => name2)
    );
    return Object.keys(kept).length ? [[key, kept]] : [];
  });
  return { shorter: Object.fromEntries(entries), names: unused2.map(({ name: name2 }) => name2) };
}
function withBlockShared(schema2, tried) {
  const shorter = structuredClone(schema2);
  const copies = /* @__PURE__ */ new Map();
  for (const place of placesIn(shorter)) {
    const text5 = stableText(omit(place[0], OWN_WORDS));
    if (text5.length >= SHORTEST_BLOCK && !tried.has(text5) && !copies.get(text5)?.push(place)) copies.set(text5, [place]);
  }
  const waste = ([text5, places2]) => text5.length * (places2.length - 1);
  const [text4, places = []] = [...copies].sort((a, b) => waste(b) - waste(a))[0] ?? [];
  if (text4 === void 0 || places.length < 2) return void 0;
  tried.add(text4);
  const definitions = isObject(shorter.$defs) ? shorter.$defs : {};
  const name2 = `Block${Object.keys(definitions).length}`;
  for (const [node2] of places) {
    for (const key of Object.keys(omit(node2, OWN_WORDS))) Reflect.deleteProperty(node2, key);
    node2.$ref = `#/$defs/${name2}`;
  }
  shorter.$defs = { ...definitions, [name2]: JSON.parse(text4) };
  return { shorter, paths: places.map(([, path21]) => path21) };
}
function shrinkings(original, costOf2) {
  let schema2 = original;
  function adopt(shorter2) {
    const saves = costOf2(schema2) - costOf2(shorter2);
    if (saves <= 0 || compareSchemas("input", schema2, shorter2).length) return 0;
    schema2 = shorter2;
    return saves;
  }
  const { shorter, names: names3 } = withoutUnused(schema2);
  const found2 = names3.length ? [{ kind: "unused-definitions", names: names3, saves: adopt(shorter) }] : [];
  const tried = /* @__PURE__ */ new Set();
  for (let shared2; tried.size < MOST_BLOCKS && (shared2 = withBlockShared(schema2, tried)); ) {
    found2.push({ kind: "repeated-block", paths: shared2.paths, saves: adopt(shared2.shorter) });
  }
  return found2.filter(({ saves }) => saves > 0);
}
var MOST_BLOCKS, SHORTEST_BLOCK, OWN_WORDS;
var init_shrink = __esm({
  "src/schema/shrink.ts"() {
    init_json();
    init_budget();
    init_compare();
    init_document();
    init_keywords();
    MOST_BLOCKS = 8;
    SHORTEST_BLOCK = 60;
    OWN_WORDS = ["description", "title"];
  }
});

// src/rules/costs.ts
function costsOf({ tools = [], instructions }) {
  const schemas = tools.filter(isObject).flatMap((entry2) => {
    const { inputSchema } = entry2;
    return isObject(inputSchema) ? [{ entry: entry2, tool: nameOf("tools", entry2), schema: inputSchema }] : [];
  });
  const enums = schemas.flatMap(
    ({ tool, schema: schema2 }) => [...placesIn(schema2)].flatMap(
      ([{ enum: values }, path21]) => Array.isArray(values) && values.length >= SMALLEST_ENUM ? [{ tool, path: path21, values: values.length, tokens: cost(values) }] : []
    )
  );
  const savings = schemas.flatMap(({ entry: entry2, tool, schema: schema2 }) => {
    const costWith = (inputSchema) => toolTokens(canonicalEntry("tools", { ...entry2, inputSchema }));
    return shrinkings(schema2, costWith).map((shrinking) => ({ tool, ...shrinking }));
  });
  const parts = tools.map((tool) => ({
    name: nameOf("tools", tool),
    total: toolTokens(tool),
    description: cost(field(tool, "description")),
    schema: cost(field(tool, "inputSchema"))
  }));
  const told = typeof instructions === "string" ? countTokens(instructions) : 0;
  return {
    instructions: told,
    deferred: told + countTokens(parts.map(({ name: name2 }) => name2).join("\n")),
    tools: largestFirst(parts, ({ total: total2 }) => total2),
    enums: largestFirst(enums, ({ tokens }) => tokens).slice(0, MOST_ENUMS),
    savings: largestFirst(savings, ({ saves }) => saves)
  };
}
var MOST_ENUMS, SMALLEST_ENUM, cost, largestFirst;
var init_costs = __esm({
  "src/rules/costs.ts"() {
    init_canonical();
    init_o200k();
    init_tokens();
    init_json();
    init_menu();
    init_shrink();
    MOST_ENUMS = 10;
    SMALLEST_ENUM = 5;
    cost = (value) => value === void 0 ? 0 : countTokens(JSON.stringify(value));
    largestFirst = (items, size) => items.toSorted((a, b) => size(b) - size(a));
  }
});

// src/jobs/tokens.ts
var tokens_exports = {};
__export(tokens_exports, {
  ofFile: () => ofFile2,
  ofServers: () => ofServers2
});
async function ofFile2(file, { cwd, name: name2, policy }) {
  return conclude("tokens", policy, [outcomeOf2(name2, await readMenuFile(file, cwd))]);
}
async function ofServers2({ servers, policy }) {
  const menusAlone = servers.map((server2) => ({
    ...server2,
    catalog: void 0,
    session: { ...server2.session, scenario: void 0 }
  }));
  const outcomes = (await observeAll(menusAlone)).map(({ server: server2, menu, wire }) => ({
    ...outcomeOf2(server2.name, menu),
    observations: menu ? [] : wire
  }));
  return conclude("tokens", policy, outcomes);
}
var outcomeOf2;
var init_tokens3 = __esm({
  "src/jobs/tokens.ts"() {
    init_tokens();
    init_costs();
    init_conclude();
    init_live();
    init_menu_file();
    outcomeOf2 = (name2, menu) => ({
      name: name2,
      ...measure(void 0, menu),
      costs: menu && costsOf(menu),
      observations: []
    });
  }
});

// src/jobs/session.ts
var session_exports = {};
__export(session_exports, {
  session: () => session
});
function withFlags(server2, flags, cwd) {
  const { scenario, assumeReadOnly, openWorld } = server2.session;
  const given = flags.scenario === void 0 ? scenario : import_node_path14.default.resolve(cwd, flags.scenario);
  const session2 = {
    scenario: flags.auto ? AUTO : given,
    assumeReadOnly: [...assumeReadOnly, ...flags["assume-read-only"] ?? []],
    openWorld: flags["open-world"] ?? openWorld
  };
  return { ...server2, session: session2 };
}
function starter(server2, config) {
  const { scenario = AUTO, assumeReadOnly } = server2.session;
  const folder2 = import_node_path14.default.dirname(config.file);
  const file = scenario === AUTO ? import_node_path14.default.join(folder2, "scenarios", `${server2.name}.yml`) : scenario;
  const shownAs = pathFrom(config.cwd, file);
  const refuseToReplace = () => {
    if (import_node_fs13.default.existsSync(file))
      throw new UsageError(
        `${shownAs} exists, so it was left alone. Delete it, or name another file with \`--scenario\`.`
      );
  };
  refuseToReplace();
  return async (menu) => {
    const { starterScenario: starterScenario2 } = await Promise.resolve().then(() => (init_scenario(), scenario_exports));
    const planner = new AutoPlanner(server2.session);
    const text4 = starterScenario2(planner.calls(menu.tools ?? []), planner.skipped(), assumeReadOnly);
    refuseToReplace();
    writeAtomically(file, text4, shownAs);
    const setting = code(`scenario: ${pathFrom(folder2, file)}`);
    const note = `Wrote ${code(shownAs)}. Edit it, and put ${setting} in the config to have it checked.`;
    return { ...plan2(server2, AUTO, menu), sightings: [], notes: [note] };
  };
}
async function performer(server2, scenario, isPlan = false) {
  const script = await readScript(scenario);
  return async (menu, ignoresOrder) => isPlan ? plan2(server2, script, menu) : play(server2, script, menu, ignoresOrder);
}
async function outcomeOf3({ name: name2, target, missing }, task) {
  const evidence = missing.length ? void 0 : await probe(target);
  const wire = evidence ? wireObservations(name2, evidence) : [variablesEmpty(name2, missing)];
  const menu = evidence?.menu && canonicalMenu(evidence.menu);
  const sizes = { name: name2, ...measure(void 0, menu), tokensByTool: [] };
  if (!menu) return { ...sizes, observations: wire };
  const { turns, skipped, sightings, notes } = await task(menu, isOrderUnstable(wire));
  const session2 = {
    steps: turns.map(({ tool, ...step2 }) => step2),
    skipped: skipped.map(({ tool, reason }) => ({ tool, reason }))
  };
  return { ...sizes, session: session2, notes, observations: sightings.map(({ varies, ...observation }) => observation) };
}
async function session(config, flags) {
  if (flags.auto && flags.scenario !== void 0) throw new UsageError("Give `--auto` or `--scenario`, not both.");
  if (flags.init && flags.plan) throw new UsageError("`--init` calls nothing either. Leave out `--plan`.");
  if (flags.scenario !== void 0 && config.servers.length > 1)
    throw new UsageError("A scenario is for one server, and the config has several. Choose one with `--server`.");
  const tasks = /* @__PURE__ */ new Map();
  const idle = [];
  for (const server2 of config.servers.map((entry2) => withFlags(entry2, flags, config.cwd))) {
    const { scenario } = server2.session;
    if (flags.init) tasks.set(server2, starter(server2, config));
    else if (scenario) tasks.set(server2, await performer(server2, scenario, flags.plan));
    else idle.push(`${code(server2.name)} has no scenario, so it was left out.`);
  }
  if (!tasks.size)
    throw new UsageError(
      "Nothing to play. Give `--scenario FILE`, `--auto` or `--init`, or set `scenario` in the config."
    );
  const outcomes = [];
  for (const [server2, task] of tasks) outcomes.push(await outcomeOf3(server2, task));
  const report = conclude("session", config.policy, outcomes);
  return { ...report, notes: [...report.notes, ...idle] };
}
var import_node_fs13, import_node_path14;
var init_session2 = __esm({
  "src/jobs/session.ts"() {
    import_node_fs13 = __toESM(require("node:fs"));
    import_node_path14 = __toESM(require("node:path"));
    init_canonical();
    init_tokens();
    init_errors();
    init_session();
    init_text();
    init_probe();
    init_files();
    init_faults();
    init_obstacles();
    init_auto();
    init_observe();
    init_conclude();
    init_play();
  }
});

// src/report/rules.ts
var rules_exports = {};
__export(rules_exports, {
  explainRule: () => explainRule,
  listRules: () => listRules,
  ruleReference: () => ruleReference
});
function explainRule(id) {
  if (!isRuleId(id)) {
    const all2 = Object.keys(RULES);
    const alike = all2.filter((known) => known.includes(id));
    const hint3 = suggest(id, alike.length ? alike : all2);
    throw new UsageError(`Unknown rule ${code(id)}. ${hint3} \`menulock explain\` lists them all.`);
  }
  const rule = RULES[id];
  const lines2 = [
    `${id} (${levelOf2(rule)})`,
    "",
    rule.summary,
    `Why it matters: ${rule.why}`,
    ...rule.kind === "change" && rule.migration ? [`For callers: ${rule.migration}`] : [],
    ...rule.source ? [`Source: ${rule.source}`] : [],
    "",
    KINDS3[rule.kind][1],
    ...rule.kind === "incomplete" ? [] : [`To change its level, in menulock.yml: rules: { ${id}: ${defaultLevel(rule) === "off" ? "error" : "off"} }`]
  ];
  return `${lines2.join("\n")}
`;
}
function listRules() {
  const width = Math.max(...ALL.map(([id]) => id.length));
  return ALL.map(([id, rule]) => `${id.padEnd(width)}  ${rule.summary}
`).join("");
}
function ruleReference() {
  const row = ([id, rule]) => {
    const cells = [
      `\`${id}\``,
      levelOf2(rule),
      rule.summary,
      rule.why + (rule.source ? ` [Source](${rule.source})` : "")
    ];
    return `| ${cells.map((cell2) => cell2.replaceAll("|", "\\|")).join(" | ")} |`;
  };
  const sections = Object.entries(KINDS3).map(
    ([kind, [heading, meaning]]) => [
      `## ${heading}

${meaning}
`,
      "| Rule | Default | Finds | Why it matters |",
      "|---|---|---|---|",
      ...ALL.filter(([, rule]) => rule.kind === kind).map(row)
    ].join("\n")
  );
  const intro = "Written from the rule table by `npm run docs`. [The config](config.md#policy) can change any level.";
  return `${["# Rules", intro, ...sections].join("\n\n")}
`;
}
var ALL, KINDS3, levelOf2;
var init_rules11 = __esm({
  "src/report/rules.ts"() {
    init_errors();
    init_suggest();
    init_text();
    init_judge();
    init_table();
    ALL = Object.entries(RULES);
    KINDS3 = {
      change: ["Changes", "A difference between two menus."],
      fault: [
        "Faults",
        "Something wrong in one menu. `lint` reports every one; in a check it can fail only the change that brings it."
      ],
      gate: ["Conditions", "Something that must hold of this run, whatever the base was like."],
      incomplete: ["Could not check", "The run is incomplete. Such a rule has no level, and cannot be accepted."]
    };
    levelOf2 = (rule) => rule.kind === "incomplete" ? "incomplete" : defaultLevel(rule) + (rule.kind === "change" ? `, ${rule.impact}` : "");
  }
});

// src/repo/project.ts
async function futureCheckout(root) {
  const listing = hasRepository(root) ? await ask(root, "ls-files", "-z", "-co", "--exclude-standard") : void 0;
  const files = listing?.split("\0").filter(Boolean) ?? [];
  const has2 = (file) => listing === void 0 || file === "." || files.some((known) => known === file || known.startsWith(`${file}/`));
  const read2 = (file) => {
    const place = import_node_path15.default.join(root, file);
    const isFile = import_node_fs14.default.existsSync(place) && import_node_fs14.default.statSync(place).isFile();
    return isFile && has2(file) ? decode(import_node_fs14.default.readFileSync(place)) : void 0;
  };
  return { files, has: has2, read: read2 };
}
async function defaultBranch(root) {
  if (!hasRepository(root)) return "main";
  const remote = await ask(root, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD");
  if (remote) return remote.replace("refs/remotes/origin/", "");
  for (const place of ["remotes/origin", "heads"])
    for (const name2 of ["main", "master"]) if (await resolveCommit(root, `refs/${place}/${name2}`)) return name2;
  return await ask(root, "branch", "--show-current") || "main";
}
var import_node_fs14, import_node_path15;
var init_project = __esm({
  "src/repo/project.ts"() {
    import_node_fs14 = __toESM(require("node:fs"));
    import_node_path15 = __toESM(require("node:path"));
    init_decode();
    init_git();
  }
});

// src/jobs/init/project.ts
var import_node_path16, upFrom, findFile, runIn, shellWord2, relative;
var init_project2 = __esm({
  "src/jobs/init/project.ts"() {
    import_node_path16 = require("node:path");
    upFrom = (folder2) => folder2 === "." ? [folder2] : [folder2, ...upFrom(import_node_path16.posix.dirname(folder2))];
    findFile = ({ read: read2 }, folders, names3) => folders.flatMap((folder2) => names3.map((name2) => import_node_path16.posix.join(folder2, name2))).find((file) => read2(file) !== void 0);
    runIn = (folder2, run) => folder2 === "." ? { run } : { run, "working-directory": folder2 };
    shellWord2 = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
    relative = (from, to) => import_node_path16.posix.relative(`/${from}`, `/${to}`) || ".";
  }
});

// src/jobs/init/advice.ts
function secretStep({ secret: secret2, input, name: name2, lead, isInline }) {
  const header = `what follows ${code(lead.trim())} in the header`;
  const what = isInline ? "the secret that was in the command or the URL" : input === "env" ? `the value of ${code(name2)}` : header;
  return `Add the repository secret ${code(secret2)}, with ${what}: gh secret set ${secret2}`;
}
function advice({ notes, gaps, credentials, faked, files, needsForce }) {
  const secrets = credentials.filter((credential) => !faked.includes(credential));
  const add = ["git", "add", ...needsForce ? ["--force"] : [], ...files].map(shellWord2).join(" ");
  const steps = [
    ...gaps,
    ...secrets.map(secretStep),
    `Commit, then push: ${add} && git commit -m "Check the MCP menu with menulock"`,
    "Once it has run, make `menulock` a required status check of the default branch."
  ];
  const names3 = listed(faked.map(({ name: name2 }) => code(name2)));
  const lines2 = [
    ...notes,
    ...faked.length ? [`The menu is the same with a placeholder for ${names3}, so the workflow uses one.`] : [],
    ...secrets.length ? ["A pull request from a fork gets no secrets, so its check will be incomplete."] : [],
    "",
    "Next steps",
    ...steps.map((step2, index) => `  ${index + 1}. ${step2}`)
  ];
  return `${lines2.join("\n")}
`;
}
var init_advice = __esm({
  "src/jobs/init/advice.ts"() {
    init_text();
    init_project2();
  }
});

// src/jobs/init/workflow.ts
function withExpressions(text4) {
  if (!text4.includes("${{")) return text4.replace(SECRET_MARK, (_, name2) => `\${{ secrets.${name2} }}`);
  throw new UsageError(
    "The command, its URL or a path holds `${{`, which GitHub would run as an expression. Put the server in menulock.yml, or rename the path."
  );
}
function yamlOf(value) {
  const document = new import_yaml2.Document(value, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  (0, import_yaml2.visit)(document, {
    Scalar(_, scalar2) {
      if (typeof scalar2.value === "string") scalar2.value = withExpressions(scalar2.value);
    },
    Seq(_, list2) {
      list2.flow = list2.items.every(import_yaml2.isScalar);
    }
  });
  return document.toString({ lineWidth: 0, singleQuote: true, flowCollectionPadding: false }).trimEnd();
}
function workflowText({ defaultBranch: defaultBranch2, steps, uses: uses2, inputs }) {
  const checkout = { uses: "actions/checkout@v7", with: { "persist-credentials": false } };
  const allSteps = yamlOf([checkout, ...steps, { uses: uses2, with: inputs }].map(withoutBlanks));
  return `name: menulock

# Add no \`paths:\` filter and no \`if:\` on the job: the first leaves a required check pending, the second passes it unchecked.
on:
  pull_request:
    # A label can accept a break, and an edit can change the base.
    types: [opened, synchronize, reopened, labeled, unlabeled, edited]
  merge_group:
  push:
    branches: ${yamlOf([defaultBranch2.replace(/[+!]/g, "\\$&")])}
    tags: ['v[0-9]*', '**[0-9]+.[0-9]+.[0-9]+*']

permissions:
  contents: read
  pull-requests: write

# A push to a pull request cancels the run of the push before it. Any other run has a group to itself.
concurrency:
  group: menulock-\${{ github.event.action == 'synchronize' && github.event.number || github.run_id }}
  cancel-in-progress: true

jobs:
  menulock:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
${allSteps.replace(/^(?=[^\n])(?<![\u2028\u2029])/gm, " ".repeat(6))}
`;
}
var import_yaml2, SECRET_MARK, secretMark, withoutBlanks;
var init_workflow = __esm({
  "src/jobs/init/workflow.ts"() {
    import_yaml2 = __toESM(require_yaml());
    init_errors();
    SECRET_MARK = /\0(\w+)\0/g;
    secretMark = (name2) => `\0${name2}\0`;
    withoutBlanks = ({ with: inputs = {}, ...step2 }) => Object.values(inputs).some((value) => value !== void 0) ? { ...step2, with: inputs } : step2;
  }
});

// src/jobs/init/credentials.ts
function unused(name2, taken) {
  let free = name2;
  for (let count2 = 2; taken.includes(free); count2++) free = `${name2}_${count2}`;
  return free;
}
function credentialsOf(options, variables) {
  const { command, url } = options;
  const env = { ...variables, ...parseEnv(options.env) };
  const headers = parseHeaders(options.headers);
  const none = { env: {}, headers: {}, variables: {} };
  const texts = [command ?? [], url ?? []].flat();
  const inline2 = [
    ...findSecrets({ ...none, command, url }),
    ...findSecrets({ ...none, env, headers }).filter(({ look }) => look !== "word")
  ].filter(({ value }) => texts.some((text4) => text4.includes(value)));
  const carriers = /* @__PURE__ */ new Set();
  for (const { name: name2, value } of inline2) {
    const names3 = Object.keys(env);
    const carrier = names3.find((known) => env[known] === value && /^\w+$/.test(known)) ?? unused(secretName(name2), names3);
    env[carrier] = value;
    carriers.add(carrier);
  }
  const credentials = [];
  const add = (input, name2, lead, value) => {
    const secret2 = unused(
      secretName(name2),
      credentials.map((other) => other.secret)
    );
    credentials.push({ input, name: name2, lead, value, secret: secret2, isInline: input === "env" && carriers.has(name2) });
  };
  for (const [name2, value] of Object.entries(env)) add("env", name2, `${name2}=`, value);
  for (const [name2, value] of Object.entries(headers)) {
    const scheme = /^(Bearer|Basic|Token) +/i.exec(value)?.[0] ?? "";
    add("headers", name2, `${name2}: ${scheme}`, value.slice(scheme.length));
  }
  return credentials;
}
function standIn({ value }) {
  const scheme = /^[a-z][a-z\d+.-]*:\/\//i.exec(value)?.[0];
  return scheme ? `${scheme}${PLACEHOLDER}.invalid` : PLACEHOLDER;
}
function replaceInline(text4, credentials, by, between = (rest) => rest) {
  const [longest] = credentials.filter(({ isInline, value }) => isInline && text4.includes(value)).sort((a, b) => b.value.length - a.value.length);
  if (!longest) return between(text4);
  const parts = text4.split(longest.value);
  return parts.map((part) => part && replaceInline(part, credentials, by, between)).join(by(longest));
}
function withPlaceholders(options, credentials, faked) {
  const textOf = (credential) => faked.includes(credential) ? standIn(credential) : credential.value;
  const fill3 = (text4) => replaceInline(text4, credentials, textOf);
  const { command, url } = options;
  return {
    ...options,
    command: Array.isArray(command) ? command.map(fill3) : command && fill3(command),
    url: url && fill3(url),
    env: linesOf3(credentials, "env", textOf),
    headers: linesOf3(credentials, "headers", textOf)
  };
}
function shellLine(command, credentials) {
  const variable2 = ({ name: name2 }) => `"\${${name2}}"`;
  if (Array.isArray(command))
    return command.map((word) => replaceInline(word, credentials, variable2, shellWord2)).join(" ");
  return command.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|[^'"\\]+/gs, (piece) => {
    const quote = /^['"]?/.exec(piece)?.[0] ?? "";
    return replaceInline(piece, credentials, (credential) => quote + variable2(credential) + quote);
  });
}
function serverInputs({ command, url }, credentials, faked) {
  const textOf = (credential) => {
    if (faked.includes(credential)) return standIn(credential);
    if (!credential.value.includes("\n")) return secretMark(credential.secret);
    throw new UsageError(
      `${code(credential.name)} has several lines, and the \`env\` input takes one a variable. Give the server the value on one line, such as in base64.`
    );
  };
  const block = (input) => linesOf3(credentials, input, textOf).map((line) => `${line}
`).join("") || void 0;
  return {
    command: command && shellLine(command, credentials),
    url: url && replaceInline(url, credentials, textOf),
    env: block("env"),
    headers: block("headers")
  };
}
var upper, secretName, linesOf3;
var init_credentials = __esm({
  "src/jobs/init/credentials.ts"() {
    init_options();
    init_errors();
    init_text();
    init_secrets();
    init_refresh();
    init_project2();
    init_workflow();
    upper = (name2) => name2.toUpperCase().replace(/\W/g, "_");
    secretName = (name2) => upper(name2).replace(/^(?=\d|GITHUB_)/, "MCP_");
    linesOf3 = (credentials, input, textOf) => credentials.filter((credential) => credential.input === input).map((each) => each.lead + textOf(each));
  }
});

// src/jobs/init/paths.ts
function located(file) {
  const folder2 = import_node_path17.default.dirname(file);
  return import_node_fs15.default.existsSync(folder2) ? import_node_path17.default.join(import_node_fs15.default.realpathSync(folder2), import_node_path17.default.basename(file)) : file;
}
function portablePath(text4, isProgram, { cwd, workspace }) {
  const file = located(import_node_path17.default.resolve(cwd, text4));
  if (!text4.startsWith("~") && isInside(workspace, file)) {
    if (!import_node_path17.default.isAbsolute(text4)) return text4;
    const near = pathFrom(cwd, file) || ".";
    return isProgram && !near.includes("/") ? `./${near}` : near;
  }
  const top = /^\/[^/]*/.exec(text4)?.[0];
  if (ON_EVERY_RUNNER.test(text4) || top && !import_node_fs15.default.existsSync(top)) return text4;
  if (isProgram && isOnPath(file)) return import_node_path17.default.basename(file);
  throw new UsageError(
    `${code(text4)} is outside this repository, so a job would not find it. Use a path inside the repository, or a program on PATH.`
  );
}
function launchOf({ command = [], cwd, workspace }, isCommitted) {
  const words2 = typeof command === "string" ? [...command.matchAll(/'([^']*)'|"([^"]*)"|[^\s;&|'"]+/g)].map(([word, one, two]) => one ?? two ?? word) : command;
  const paths = words2.filter((word, at2) => word && (at2 > 0 || word.includes("/"))).map((word) => import_node_path17.default.resolve(cwd, word.replace(/^[\w-]+=/, ""))).filter((file) => isInside(workspace, file) && import_node_fs15.default.existsSync(file)).map((file) => pathFrom(workspace, file) || ".");
  return { cwd: pathFrom(workspace, cwd) || ".", words: words2, paths, ignored: paths.filter((file) => !isCommitted(file)) };
}
var import_node_fs15, import_node_path17, ON_EVERY_RUNNER, PATH_IN_WORD, PATH_IN_LINE, isInside, isOnPath, portableCommand;
var init_paths = __esm({
  "src/jobs/init/paths.ts"() {
    import_node_fs15 = __toESM(require("node:fs"));
    import_node_path17 = __toESM(require("node:path"));
    init_errors();
    init_text();
    init_files();
    ON_EVERY_RUNNER = /^\/($|tmp\/?$|dev\/|bin\/(ba)?sh$|usr\/bin\/env$)/;
    PATH_IN_WORD = /(?<=^|^[\w-]+=)(?:\/|\.\.\/|[a-z]:\\).*/is;
    PATH_IN_LINE = /(?<=(?:^|[\s=])')\/[^']*|(?<=(?:^|[\s=])")\/[^"]*|(?<=^|[\s=])(?:~|\.\.)?\/[^\s'";&|)]*/g;
    isInside = (folder2, file) => !/^(\.\.(\/|$)|[a-z]:)/i.test(pathFrom(folder2, file));
    isOnPath = (file) => (process.env.PATH ?? "").split(import_node_path17.default.delimiter).some((folder2) => import_node_fs15.default.existsSync(import_node_path17.default.join(folder2, import_node_path17.default.basename(file))));
    portableCommand = (command, place) => typeof command === "string" ? command.replace(PATH_IN_LINE, (text4, at2) => portablePath(text4, at2 <= 1, place)) : command.map((word, at2) => word.replace(PATH_IN_WORD, (text4) => portablePath(text4, at2 === 0, place)));
  }
});

// src/jobs/init/compiled.ts
function mainPackage({ files, read: read2 }, module2, binary) {
  const sources = files.filter((file) => file.endsWith(".go") && upFrom(file).includes(module2));
  const mains = [
    ...new Set(sources.filter((file) => /^package main\b/m.test(read2(file) ?? "")).map((file) => import_node_path18.posix.dirname(file)))
  ];
  return mains.find((folder2) => import_node_path18.posix.basename(folder2) === import_node_path18.posix.basename(binary)) ?? mains.find((folder2) => folder2 === module2 || mains.length === 1);
}
function cargoFlags(binary) {
  const [, profile2 = "debug", isExample, name2 = ""] = IN_TARGET.exec(binary) ?? [];
  const how = { debug: [], release: ["--release"] }[profile2] ?? ["--profile", profile2];
  return [...how, "--workspace", isExample ? "--example" : "--bin", name2];
}
var import_node_path18, go, IN_TARGET, takesValue, rust;
var init_compiled = __esm({
  "src/jobs/init/compiled.ts"() {
    import_node_path18 = require("node:path");
    init_project2();
    go = {
      programs: /^go$/,
      manifests: ["go.mod"],
      recipe(checkout, { words: words2, ignored: [binary] }, folder2) {
        const sums = folder2 && findFile(checkout, [folder2], ["go.sum"]);
        const settings2 = {
          ...folder2 ? { "go-version-file": import_node_path18.posix.join(folder2, "go.mod") } : { "go-version": "stable" },
          ...sums ? { "cache-dependency-path": sums } : { cache: false }
        };
        const setUp2 = { uses: "actions/setup-go@v7", with: settings2 };
        if (!folder2) return { steps: [setUp2], makes: [] };
        const main2 = binary && !words2.includes("go") && mainPackage(checkout, folder2, binary);
        if (!main2)
          return { steps: [setUp2, runIn(folder2, `go ${words2.includes("go") ? "build" : "install"} ./...`)], makes: [] };
        const source2 = main2 === folder2 ? "." : `./${relative(folder2, main2)}`;
        const build = `go build -o ${shellWord2(relative(folder2, binary))} ${shellWord2(source2)}`;
        return { steps: [setUp2, runIn(folder2, build)], makes: [binary] };
      }
    };
    IN_TARGET = /(?:^|\/)target\/([^/]+)\/(examples\/)?([^/]+)$/;
    takesValue = (flag2 = "") => /^(-[pFj]|--(package|bin|example|features|profile|target|manifest-path))$/.test(flag2);
    rust = {
      programs: /^cargo$/,
      manifests: ["Cargo.toml"],
      recipe(checkout, { cwd, words: words2, paths }, folder2) {
        if (!folder2) return { steps: [], makes: [] };
        const locked = findFile(checkout, upFrom(folder2), ["Cargo.lock"]) && !words2.includes("--locked") ? ["--locked"] : [];
        const build = (at2, flags) => [
          runIn(at2, ["cargo", "build", ...locked, ...flags].map(shellWord2).join(" "))
        ];
        if (words2.includes("cargo")) {
          const rest = [...words2.slice(words2.indexOf("run") + 1), "--"];
          const end = rest.findIndex((word, at2) => word === "--" || !(word.startsWith("-") || takesValue(rest[at2 - 1])));
          return { steps: build(cwd, rest.slice(0, end)), makes: [] };
        }
        const binary = paths.find((file) => IN_TARGET.test(file));
        return { steps: build(folder2, binary ? cargoFlags(binary) : []), makes: binary ? [binary] : [] };
      }
    };
  }
});

// src/jobs/init/node.ts
function isMember(checkout, root, folder2) {
  const workspaces = load2(checkout, root, "pnpm-workspace.yaml") ?? field(load2(checkout, root), "workspaces");
  const globs = field(workspaces, "packages") ?? workspaces;
  const patterns = Array.isArray(globs) ? globs.map((glob) => String(glob).replace(/\/$/, "")).filter(Boolean) : [];
  const ignore = patterns.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  return patterns.some((glob) => !glob.startsWith("!") && (0, import_picomatch2.default)(glob, { ignore })(relative(root, folder2)));
}
function installOf(checkout, launch, folder2) {
  const hasLock = findFile(checkout, [folder2], Object.values(LOCKFILES).flat());
  const root = (hasLock ? [] : upFrom(folder2).slice(1)).find((above) => isMember(checkout, above, folder2)) ?? folder2;
  const declared2 = MANAGERS.find((name2) => textField(load2(checkout, root), "packageManager")?.startsWith(`${name2}@`));
  const having = (files) => MANAGERS.find((name2) => findFile(checkout, [root], files[name2] ?? []));
  const manager = declared2 ?? having(LOCKFILES) ?? having({ pnpm: ["pnpm-workspace.yaml"], yarn: [".yarnrc.yml"], bun: ["bunfig.toml"] }) ?? managersIn(launch)[0] ?? "npm";
  const lock = findFile(checkout, [root], LOCKFILES[manager]);
  return { root, manager, isDeclared: Boolean(declared2), lock: lock && checkout.read(lock) };
}
function setUpManager(manager, { root, isDeclared: isDeclared2, lock = "" }) {
  if (manager === "bun") return [{ uses: "oven-sh/setup-bun@v2" }];
  if (manager === "yarn" && isDeclared2) return [{ run: "corepack enable || npm install --global corepack" }];
  if (manager !== "pnpm") return [];
  const version2 = isDeclared2 ? void 0 : OLD_PNPM[/^lockfileVersion: '?(\d+)/.exec(lock)?.[1] ?? ""] ?? 10;
  const manifest = root === "." ? void 0 : `${root}/package.json`;
  return [{ uses: "pnpm/action-setup@v6", with: { version: version2, package_json_file: manifest } }];
}
function installLine(checkout, { root, manager, lock }) {
  const isLocked = lock !== void 0;
  if (manager === "npm") return isLocked ? "npm ci" : "npm install";
  const isBerry = /^__metadata:/m.test(lock ?? "") || /^yarn@(?!1\.)/.test(textField(load2(checkout, root), "packageManager") ?? "") || findFile(checkout, [root], [".yarnrc.yml"]);
  if (manager === "yarn" && isBerry) return `yarn install ${isLocked ? "--immutable" : "--no-immutable"}`;
  return `${manager} install${isLocked ? " --frozen-lockfile" : ""}`;
}
function buildSteps(checkout, { root, manager }, folder2, built) {
  const folders = [.../* @__PURE__ */ new Set([root, folder2])].filter((at2) => field(field(load2(checkout, at2), "scripts"), "build"));
  if (manager === "pnpm" && folders.length && !folders.includes(root))
    return [runIn(root, `pnpm --filter ${shellWord2(`{./${relative(root, folder2)}}...`)} run build`)];
  if (folders.length) return folders.map((at2) => runIn(at2, `${manager} run build`));
  const compiles = built.some((file) => /\.[cm]?js$/.test(file)) && findFile(checkout, [folder2], ["tsconfig.json"]);
  return compiles ? [runIn(folder2, { npm: "npx tsc", pnpm: "pnpm tsc", yarn: "yarn tsc", bun: "bunx tsc" }[manager])] : [];
}
var import_node_path19, import_picomatch2, import_yaml3, NODE, LOCKFILES, MANAGERS, OLD_PNPM, load2, managersIn, node;
var init_node = __esm({
  "src/jobs/init/node.ts"() {
    import_node_path19 = require("node:path");
    import_picomatch2 = __toESM(require_picomatch());
    import_yaml3 = __toESM(require_yaml());
    init_json();
    init_project2();
    NODE = 24;
    LOCKFILES = {
      pnpm: ["pnpm-lock.yaml"],
      yarn: ["yarn.lock"],
      bun: ["bun.lock", "bun.lockb"],
      npm: ["package-lock.json", "npm-shrinkwrap.json"]
    };
    MANAGERS = Object.keys(LOCKFILES);
    OLD_PNPM = { 5: 7, 6: 8 };
    load2 = ({ read: read2 }, folder2, name2 = "package.json") => (0, import_yaml3.parseDocument)(read2(import_node_path19.posix.join(folder2, name2)) ?? "").toJS();
    managersIn = ({ words: words2 }) => MANAGERS.filter((name2) => words2.includes(name2) || words2.includes(`${name2}x`));
    node = {
      programs: /^(node|npm|npx|pnpm|pnpx|yarn|bunx?|tsx|ts-node)$/,
      manifests: ["package.json"],
      recipe(checkout, launch, folder2) {
        const install = installOf(checkout, launch, folder2 ?? launch.cwd);
        const versionFile = findFile(checkout, upFrom(folder2 ?? launch.cwd), [".nvmrc", ".node-version"]);
        const settings2 = {
          ...versionFile ? { "node-version-file": versionFile } : { "node-version": NODE },
          // `packageManager` turns on a cache, which fails the step unless the root has a lockfile.
          "package-manager-cache": field(load2(checkout, "."), "packageManager") ? false : void 0
        };
        const managers = [.../* @__PURE__ */ new Set([install.manager, ...managersIn(launch)])];
        const setUp2 = [
          { uses: "actions/setup-node@v7", with: settings2 },
          ...managers.flatMap(
            (manager) => setUpManager(manager, manager === install.manager ? install : { ...install, isDeclared: false })
          )
        ];
        if (folder2 === void 0) return { steps: setUp2, makes: [] };
        const installed = launch.ignored.filter((file) => file.split("/").includes("node_modules"));
        const built = launch.ignored.filter((file) => !installed.includes(file) && !/(^|\/)\.env[^/]*$/.test(file));
        const build = buildSteps(checkout, install, folder2, built);
        return {
          steps: [...setUp2, runIn(install.root, installLine(checkout, install)), ...build],
          makes: [...installed, ...build.length ? built : []]
        };
      }
    };
  }
});

// src/jobs/init/python.ts
function requirementsOf({ read: read2 }, folder2) {
  if (folder2 === void 0) return "";
  const [list2, setup, project = ""] = ["requirements.txt", "setup.py", "pyproject.toml"].map(
    (name2) => read2(import_node_path20.posix.join(folder2, name2))
  );
  const isPackage = setup !== void 0 || (list2 === void 0 ? /^\[(project|build-system)\]/m : /^\[build-system\]/m).test(project);
  return `${list2 === void 0 ? "" : " -r requirements.txt"}${isPackage ? " -e ." : ""}`;
}
function pipSteps(checkout, launch, folder2, venv) {
  const at2 = folder2 ?? launch.cwd;
  const named2 = launch.words.map((word) => /(?:^|\/)python(3\.\d+)$/.exec(word)?.[1]).find(Boolean);
  const file = named2 ? void 0 : findFile(checkout, upFrom(at2), [".python-version"]);
  const version2 = file ? { "python-version-file": file } : { "python-version": named2 ?? "3.x" };
  const python2 = venv ? shellWord2(`${relative(at2, venv)}/bin/python`) : "python";
  const requirements = requirementsOf(checkout, folder2);
  return [
    { uses: "actions/setup-python@v7", with: version2 },
    ...venv ? [{ run: `python -m venv ${shellWord2(venv)}` }] : [],
    ...requirements ? [runIn(at2, `${python2} -m pip install${requirements}`)] : []
  ];
}
function uvSteps(checkout, folder2, lock, venv) {
  const place = shellWord2(relative(folder2, venv));
  if (/^\[(project|tool\.uv\.workspace)\]/m.test(checkout.read(import_node_path20.posix.join(folder2, "pyproject.toml")) ?? "")) {
    const home = lock ? import_node_path20.posix.dirname(lock) : folder2;
    const where = relative(home, venv) === ".venv" ? "" : `UV_PROJECT_ENVIRONMENT="$PWD"/${place} `;
    return [runIn(folder2, `${where}uv sync${lock ? " --locked" : ""}`)];
  }
  const requirements = requirementsOf(checkout, folder2);
  return [runIn(folder2, `uv venv ${place}${requirements && ` && uv pip install --python ${place}${requirements}`}`)];
}
var import_node_path20, IN_VENV, python;
var init_python = __esm({
  "src/jobs/init/python.ts"() {
    import_node_path20 = require("node:path");
    init_project2();
    IN_VENV = /^((?:.*\/)?(?:\.?env|[^/]*venv[^/]*))\/bin\/[^/]+$/;
    python = {
      programs: /^(python[\d.]*|uvx?|pipx|fastmcp|mcp)$/,
      manifests: ["pyproject.toml", "requirements.txt", "setup.py"],
      recipe(checkout, launch, folder2) {
        const makes = launch.paths.filter((file) => IN_VENV.test(file));
        const named2 = IN_VENV.exec(makes[0] ?? "")?.[1];
        const lock = findFile(checkout, upFrom(folder2 ?? launch.cwd), ["uv.lock"]);
        const startsUv = launch.words.some((word) => /^uvx?$/.test(word));
        if (!lock && !startsUv) return { steps: pipSteps(checkout, launch, folder2, named2), makes };
        const steps = [{ uses: "astral-sh/setup-uv@v9.0.0" }];
        if (folder2 === void 0) return { steps, makes: [] };
        const venv = named2 ?? import_node_path20.posix.join(lock ? import_node_path20.posix.dirname(lock) : folder2, ".venv");
        steps.push(...uvSteps(checkout, folder2, lock, venv));
        if (!startsUv && !named2) steps.push({ run: `echo "$PWD"/${shellWord2(`${venv}/bin`)} >> "$GITHUB_PATH"` });
        return { steps, makes };
      }
    };
  }
});

// src/jobs/init/toolchains.ts
function namedBy({ words: words2, paths }) {
  if (paths.some((file) => IN_VENV.test(file))) return python;
  const byProgram = words2.flatMap((word) => TOOLCHAINS.filter(({ programs }) => programs.test(word)));
  return byProgram[0] ?? (paths.some((file) => /\.[cm]?[jt]s$|node_modules\//.test(file)) ? node : void 0);
}
function recipeFor(checkout, launch) {
  const entry2 = launch.paths.find((file) => !IN_VENV.test(file)) ?? launch.paths[0] ?? launch.cwd;
  const folders = [...upFrom(entry2), ...upFrom(launch.cwd)];
  const nearest = folders.flatMap((at2) => TOOLCHAINS.filter(({ manifests }) => findFile(checkout, [at2], manifests)));
  const toolchain = namedBy(launch) ?? (programOf(launch) === "docker" ? void 0 : nearest[0]);
  if (!toolchain) return { steps: [], makes: [] };
  const manifest = findFile(checkout, folders, toolchain.manifests);
  return toolchain.recipe(checkout, launch, manifest && import_node_path21.posix.dirname(manifest));
}
function gapsOf(launch, { makes }) {
  const program = programOf(launch);
  const isKnown = program.includes("/") || [ON_THE_RUNNER, ...TOOLCHAINS.map(({ programs }) => programs)].some((known) => known.test(program));
  const lacking = launch.ignored.filter((file) => !makes.includes(file));
  return [
    ...isKnown ? [] : [`Make sure that a step of the workflow installs ${code(program)}.`],
    ...lacking.map((file) => `Add a step to the workflow that makes ${code(file)}: git ignores it.`)
  ];
}
function setUp(checkout, launches) {
  const plans = launches.map((launch) => ({ launch, recipe: recipeFor(checkout, launch) }));
  const steps = plans.flatMap(({ recipe }) => recipe.steps);
  return {
    steps: [...new Map(steps.map((step2) => [stableText(step2), step2])).values()],
    gaps: [...new Set(plans.flatMap(({ launch, recipe }) => gapsOf(launch, recipe)))]
  };
}
var import_node_path21, TOOLCHAINS, ON_THE_RUNNER, programOf;
var init_toolchains = __esm({
  "src/jobs/init/toolchains.ts"() {
    import_node_path21 = require("node:path");
    init_json();
    init_text();
    init_compiled();
    init_node();
    init_project2();
    init_python();
    TOOLCHAINS = [rust, go, python, node];
    ON_THE_RUNNER = /^(sh|bash|env|cd|exec|docker|make)$/;
    programOf = ({ words: words2 }) => words2.find((word) => !/^\w+=/.test(word)) ?? "";
  }
});

// src/jobs/init/trial.ts
async function fakeable(options, credentials, real, patienceMs) {
  async function serves(faked2) {
    const config = await loadConfig(withPlaceholders(options, credentials, faked2)).catch(() => void 0);
    if (!config) return false;
    for (const { target } of config.servers) target.timeoutMs = Math.min(target.timeoutMs, patienceMs);
    return (await observeAll(config.servers)).every(({ menu }, index) => isSameMenu(menu, real[index]?.menu));
  }
  if (credentials.length > 1 && await serves(credentials)) return credentials;
  const faked = [];
  for (const credential of credentials) if (await serves([...faked, credential])) faked.push(credential);
  return faked;
}
var isSameMenu;
var init_trial = __esm({
  "src/jobs/init/trial.ts"() {
    init_load();
    init_snapshot();
    init_live();
    init_credentials();
    isSameMenu = (menu, recorded) => Boolean(menu && recorded && snapshotText(withRecordedOrder(menu, recorded)) === snapshotText(recorded));
  }
});

// src/jobs/init/uses.ts
function installedFrom(home) {
  try {
    const lock = JSON.parse(import_node_fs16.default.readFileSync(import_node_path22.default.join(home, "../.package-lock.json"), "utf8"));
    return fromAddress(textField(field(field(lock, "packages"), `node_modules/${import_node_path22.default.basename(home)}`), "resolved"));
  } catch {
    return void 0;
  }
}
async function clonedFrom(home) {
  if (!hasRepository(home) || !import_node_fs16.default.existsSync(import_node_path22.default.join(home, "action.yml"))) return void 0;
  const [origin, commit] = await Promise.all([ask(home, "config", "remote.origin.url"), resolveCommit(home, "HEAD")]);
  return origin && commit && fromAddress(`${origin}#${commit}`);
}
async function usesOf(given, home, root, { files }) {
  if (given !== void 0) {
    if (USES.test(given)) return given;
    throw new UsageError(`\`--uses\` cannot be ${code(given)}. Write it as \`OWNER/REPO@REF\` or \`./folder\`.`);
  }
  const folder2 = pathFrom(root, home);
  const isCopied = ["action.yml", "dist/action.cjs"].every((file) => files.includes(import_node_path22.default.posix.join(folder2, file)));
  const found2 = isCopied ? `./${folder2}` : installedFrom(home) ?? await clonedFrom(home);
  if (found2) return found2;
  throw new UsageError(
    "This copy of menulock does not say where it came from, so nothing was written. Pass `--uses OWNER/REPO@REF` to name the repository that holds the Action."
  );
}
var import_node_fs16, import_node_path22, USES, ON_GITHUB, fromAddress;
var init_uses = __esm({
  "src/jobs/init/uses.ts"() {
    import_node_fs16 = __toESM(require("node:fs"));
    import_node_path22 = __toESM(require("node:path"));
    init_errors();
    init_json();
    init_text();
    init_files();
    init_git();
    USES = /^([\w.-]+(\/[\w.-]+)+@[\w./+-]+|\.\/[\w./ @-]*)$/;
    ON_GITHUB = /(?:^|[/@])github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?#([\w./+-]+)$/;
    fromAddress = (address = "") => ON_GITHUB.exec(address)?.slice(1).join("@");
  }
});

// src/jobs/init.ts
var init_exports = {};
__export(init_exports, {
  init: () => init
});
function portable(options, { cwd, workspace, file, servers }) {
  const places = [file, ...servers.flatMap(({ snapshot: snapshot2, target }) => [snapshot2, target.cwd])];
  const outside = places.find((place) => !isInside(workspace, place));
  if (outside)
    throw new UsageError(`${code(outside)} is outside this repository, so a job would not find it. Move it in.`);
  const commands = servers.map(({ name: name2, target }) => {
    const command = target.command && portableCommand(target.command, target);
    if (options.command || (0, import_node_util2.isDeepStrictEqual)(command, target.command)) return command;
    throw new UsageError(`The command of ${code(name2)} names a path of this machine. Make it relative in the config.`);
  });
  const near = (given) => given && pathFrom(cwd, import_node_path23.default.resolve(cwd, given));
  return {
    ...options,
    command: options.command && commands[0],
    config: near(options.config),
    snapshot: near(options.snapshot)
  };
}
function shellVariables({ environment }, { servers }) {
  const everywhere = { ...inheritedEnvironment(), PWD: "" };
  const read2 = servers.flatMap(({ target }) => Object.entries(target.variables));
  return Object.fromEntries(read2.filter(([name2, value]) => environment[name2] === value && !(name2 in everywhere)));
}
async function boot({ servers, policy }) {
  const lives = await observeAll(servers);
  const failed = lives.filter(({ menu }) => !menu);
  if (!failed.length) return lives;
  const outcomes = failed.map(({ server: server2, wire }) => ({
    name: server2.name,
    ...measure(void 0, void 0),
    observations: wire
  }));
  const report = conclude("snapshot", { ...policy, failOn: "error", onIncomplete: "fail", accept: [] }, outcomes);
  throw new UsageError(`Nothing was written: there is no whole menu.

${renderText(report).trimEnd()}`);
}
function isRecorded({ server: server2, menu }) {
  try {
    return isSameMenu(menu, parseMenu(import_node_fs17.default.readFileSync(server2.snapshot), server2.snapshot));
  } catch {
    return false;
  }
}
async function recordMissing(config, lives, refresh2) {
  const kept = lives.filter(({ server: server2 }) => import_node_fs17.default.existsSync(server2.snapshot));
  const notes = kept.map((live) => {
    const state = isRecorded(live) ? "It is up to date." : `It is not what the server serves, so run: ${refresh2}`;
    return `Kept ${code(pathFrom(config.cwd, live.server.snapshot))}, which was already there. ${state}`;
  });
  const servers = config.servers.filter((server2) => !kept.some((live) => live.server === server2));
  if (!servers.length) return notes;
  const report = await snapshot({ ...config, servers });
  const text4 = renderText(report).trimEnd();
  if (report.verdict === "pass") return [text4, ...notes];
  throw new UsageError(`The workflow was not written: a second boot failed.

${text4}`);
}
function writeWorkflow(file, shownAs, text4) {
  const present = readIfPresent(file, shownAs)?.toString();
  if (present === void 0) {
    writeAtomically(file, text4, shownAs);
    return `Wrote ${code(shownAs)}.`;
  }
  const kept = `Kept ${code(shownAs)}, which was already there.`;
  return present === text4 ? kept : `${kept} A new one would have these steps:

${text4.replace(/^.*? {4}steps:\n/s, "")}`;
}
async function init(given, { uses: uses2, home }) {
  const asGiven = await loadConfig(given);
  const { cwd, workspace } = asGiven;
  const checkout = await futureCheckout(workspace);
  const action = await usesOf(uses2, home, workspace, checkout);
  const options = portable(given, asGiven);
  const credentials = credentialsOf(options, shellVariables(given, asGiven));
  const config = await loadConfig(withPlaceholders(options, credentials, []));
  const started = Date.now();
  const lives = await boot(config);
  const faked = await fakeable(options, credentials, lives, LEAST_PATIENCE_MS + 3 * (Date.now() - started));
  const launches = config.servers.flatMap(({ target }) => target.command ? [launchOf(target, checkout.has)] : []);
  const { steps, gaps } = setUp(checkout, launches);
  const inputs = {
    "working-directory": pathFrom(workspace, cwd) || void 0,
    ...serverInputs(options, credentials, faked),
    config: options.config,
    snapshot: options.snapshot,
    timeout: options.timeout
  };
  const text4 = workflowText({ defaultBranch: await defaultBranch(workspace), steps, uses: action, inputs });
  const workflow = import_node_path23.default.join(workspace, WORKFLOW);
  const notes = await recordMissing(config, lives, refreshCommand("menulock", options));
  notes.push(writeWorkflow(workflow, pathFrom(cwd, workflow), text4));
  const ours = [workflow, ...config.servers.map((server2) => server2.snapshot), config.file].filter(import_node_fs17.default.existsSync);
  const { has: has2 } = await futureCheckout(workspace);
  const needsForce = !ours.every((file) => has2(pathFrom(workspace, file)));
  if (action.startsWith("./")) ours.push(import_node_path23.default.join(workspace, action));
  return advice({ notes, gaps, credentials, faked, files: ours.map((file) => pathFrom(cwd, file) || "."), needsForce });
}
var import_node_fs17, import_node_path23, import_node_util2, WORKFLOW, LEAST_PATIENCE_MS;
var init_init = __esm({
  "src/jobs/init.ts"() {
    import_node_fs17 = __toESM(require("node:fs"));
    import_node_path23 = __toESM(require("node:path"));
    import_node_util2 = require("node:util");
    init_load();
    init_parse2();
    init_tokens();
    init_errors();
    init_text();
    init_environment();
    init_files();
    init_project();
    init_text2();
    init_conclude();
    init_advice();
    init_credentials();
    init_paths();
    init_toolchains();
    init_trial();
    init_uses();
    init_workflow();
    init_live();
    init_refresh();
    init_snapshot2();
    WORKFLOW = ".github/workflows/menulock.yml";
    LEAST_PATIENCE_MS = 1e4;
  }
});

// src/auth/browser.ts
function showPage({ href, protocol }) {
  if (!/^https?:$/.test(protocol)) throw new Error("The authorization endpoint is not an HTTP address.");
  process.stderr.write(`Open this page to log in:

${href}

`);
  if (!process.stderr.isTTY) return;
  const { BROWSER } = process.env;
  const [program = "xdg-open", ...args] = BROWSER ? [BROWSER] : OPENERS2[process.platform] ?? [];
  (0, import_node_child_process4.spawn)(program, [...args, href], { stdio: "ignore", detached: true }).on("error", () => void 0).unref();
}
async function listenForRedirect(port) {
  const server2 = import_node_http.default.createServer();
  await (0, import_node_events.once)(server2.listen(port, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server2.address().port}/callback`;
  const answerTo2 = (state) => new Promise((resolve) => {
    server2.on("request", (request, response) => {
      const query = new URLSearchParams(/^\/callback\?(.*)/.exec(request.url ?? "")?.[1]);
      response.setHeader("content-type", "text/plain");
      if (query.get("state") !== state) response.writeHead(400).end("This is not the login that menulock began.\n");
      else response.on("close", () => resolve(query)).end("Close this page, and go back to the terminal.\n");
    });
  });
  return { url, answerTo: answerTo2, close: () => server2.close().closeAllConnections() };
}
var import_node_child_process4, import_node_events, import_node_http, OPENERS2;
var init_browser = __esm({
  "src/auth/browser.ts"() {
    import_node_child_process4 = require("node:child_process");
    import_node_events = require("node:events");
    import_node_http = __toESM(require("node:http"));
    OPENERS2 = {
      darwin: ["open"],
      win32: ["rundll32", "url.dll,FileProtocolHandler"]
    };
  }
});

// src/auth/provider.ts
var import_node_crypto4, LoginProvider;
var init_provider = __esm({
  "src/auth/provider.ts"() {
    import_node_crypto4 = require("node:crypto");
    init_secrets();
    init_flow();
    LoginProvider = class {
      constructor(redirectUrl, { clientId, clientSecret, issuer }, redirectToAuthorization) {
        this.redirectUrl = redirectUrl;
        this.redirectToAuthorization = redirectToAuthorization;
        this.expectedIssuer = issuer;
        if (clientId) this.client = { client_id: clientId, client_secret: clientSecret };
        this.clientMetadata = {
          client_name: "menulock",
          redirect_uris: [redirectUrl],
          grant_types: ["authorization_code", "refresh_token"],
          response_types: ["code"],
          token_endpoint_auth_method: "none"
        };
      }
      redirectUrl;
      redirectToAuthorization;
      sdkLogger = SILENT;
      clientMetadata;
      nonce = (0, import_node_crypto4.randomBytes)(24).toString("base64url");
      expectedIssuer;
      verifier = "";
      client;
      discovery;
      resource;
      granted;
      state = () => this.nonce;
      codeVerifier = () => this.verifier;
      saveCodeVerifier = (verifier) => void (this.verifier = verifier);
      discoveryState = () => this.discovery;
      saveDiscoveryState = (discovery) => void (this.discovery = discovery);
      saveResourceUrl = (resource) => void (this.resource = resource);
      tokens = () => void 0;
      saveTokens = (tokens) => void (this.granted = tokens);
      clientInformation = () => this.client;
      saveClientInformation(client) {
        const { client_id: id, client_secret: secret2, issuer = "" } = client;
        const [expected, found2] = [this.expectedIssuer ?? issuer, issuer].map((url) => url.replace(/\/$/, ""));
        if (expected !== found2) throw new Error(`The server names the issuer ${found2}, and not ${expected}.`);
        keepClientSecret(id, secret2);
        this.client = client;
      }
      login(server2) {
        const { granted, client, discovery, resource } = this;
        if (!granted || !client || !discovery) throw new Error("The authorization server gave no token.");
        const { access_token: accessToken, refresh_token: refreshToken } = granted;
        return { server: server2, accessToken, refreshToken, resource, client, discovery };
      }
    };
  }
});

// src/jobs/auth.ts
var auth_exports = {};
__export(auth_exports, {
  manageLogins: () => manageLogins
});
async function manageLogins(word, options, flags) {
  const action = oneOf("auth", word, ["login", "list", "logout"]);
  if (options.command) throw new UsageError("`auth` starts no server. Start it yourself, and give its `--url`.");
  if (action === "list") return list();
  const target = await targetOf2(options);
  return action === "login" ? login(target, flags, parseTimeout(options.timeout) ?? LOGIN_SECONDS) : logout(target);
}
async function targetOf2(options) {
  const servers = (await loadConfig(options)).servers.filter(({ target }) => target.url !== void 0);
  const [first] = servers;
  if (!first) throw new UsageError("Only a server at a URL has a login. Give its `--url`.");
  const { url = "" } = first.target;
  if (servers.some(({ target }) => target.url !== url)) {
    throw new UsageError(
      `Say which server with \`--server\`: there are ${listed(servers.map(({ name: name2 }) => code(name2)))}.`
    );
  }
  if (URL.canParse(url)) return { ...first.target, url };
  throw new UsageError(`The \`url\` of ${code(first.name)} is not whole. Set the variables in it, or give \`--url\`.`);
}
function nameOf3(target) {
  const { origin, pathname, search: search2 } = new URL(target.url);
  return scrubbers(target).menu(origin + pathname) + (search2 && "?\u2026");
}
function list() {
  const lines2 = allLogins().map(
    ({ server: server2, refreshToken }) => `${server2}  ${refreshToken ? "renews itself" : "until its token expires"}
`
  );
  return lines2.sort().join("") || "No logins. Add one with `menulock auth login --url URL`.\n";
}
async function logout(target) {
  if (!hasLogin(target.url)) return `There was no login to ${nameOf3(target)}.
`;
  await withLock(target.url, () => removeLogin(target.url));
  return `Logged out of ${nameOf3(target)}.
`;
}
function portOf(text4 = "0") {
  if (/^\d+$/.test(text4) && Number(text4) < 2 ** 16) return Number(text4);
  throw new UsageError(`\`--port\` cannot be ${code(text4)}. Give a number up to 65535.`);
}
function hintFor(reason) {
  const [, hint3] = HINTS2.find(([pattern]) => pattern.test(reason)) ?? [];
  return hint3 ?? "Check the URL, and that the server and its authorization server are running.";
}
async function login(target, flags, seconds) {
  if (hasOwnAuthorization(target.url, target.headers)) {
    throw new UsageError(
      "The server has an `Authorization` header or a password, which wins over a login. Remove it first."
    );
  }
  const port = portOf(flags.port);
  const signal = AbortSignal.timeout(seconds * 1e3);
  const granted = await authorize(target, flags, port, signal).catch((error2) => {
    const reason = clip(scrubbers(target).log(reasonOf(error2)), LONGEST_REASON);
    throw new UsageError(
      signal.aborted ? `The login did not finish within ${count(seconds, "second")}. Run it again, with a longer \`--timeout\` if need be.` : `Could not log in to ${nameOf3(target)}: ${code(reason)}. ${hintFor(reason)}`
    );
  });
  await withLock(target.url, () => writeLogin(target.url, granted));
  return `Logged in to ${granted.server}.
`;
}
async function authorize(target, flags, port, signal) {
  const { url, headers, oauth } = target;
  const timeUp = (0, import_node_events2.once)(signal, "abort").then(() => void 0);
  const challenge = await challengeOf(url, headers, fetch, signal);
  const scope = flags.scope ?? oauth?.scope ?? challenge.scope;
  const request = { ...challenge, scope, serverUrl: url, fetchFn: fetchUntil(signal) };
  const client = flags["client-id"] ? { ...oauth, clientId: flags["client-id"] } : oauth ?? {};
  const redirect = await listenForRedirect(port);
  try {
    const provider = new LoginProvider(redirect.url, client, showPage);
    const answered = redirect.answerTo(provider.state());
    await (0, import_client5.auth)(provider, request);
    const answer = await Promise.race([answered, timeUp]);
    const authorizationCode = answer?.get("code");
    if (!authorizationCode)
      throw new Error(`${answer?.get("error") ?? "no code"} ${answer?.get("error_description") ?? ""}`.trim());
    keepSecret("OAUTH_CODE", authorizationCode);
    await (0, import_client5.auth)(provider, { ...request, authorizationCode, iss: answer?.get("iss") ?? void 0 });
    return provider.login(nameOf3(target));
  } finally {
    redirect.close();
  }
}
var import_client5, import_node_events2, LOGIN_SECONDS, LONGEST_REASON, HINTS2;
var init_auth = __esm({
  "src/jobs/auth.ts"() {
    import_client5 = __toESM(require_client());
    import_node_events2 = require("node:events");
    init_browser();
    init_flow();
    init_provider();
    init_store();
    init_load();
    init_oauth();
    init_options();
    init_errors();
    init_text();
    init_scrub();
    init_secrets();
    LOGIN_SECONDS = 300;
    LONGEST_REASON = 500;
    HINTS2 = [
      [/^listen /, "Free that port, or give another `--port`."],
      [/^access_denied/, "Run it again, and allow access with an account that may use the server."],
      [/^invalid_scope/, "Give a `--scope` that the server knows."],
      [/registration/i, "Check that the server uses OAuth. One that registers no clients needs `--client-id`."],
      [/^(invalid|unauthorized)_client|issuer/i, "Check the client's id, secret and issuer."]
    ];
  }
});

// src/config/edit.ts
function scalar(text4) {
  const isPlain = /^\w[\w .'()/-]*$/.test(text4) && ["1.1", "1.2"].every((version2) => (0, import_yaml4.parse)(text4, { version: version2 }) === text4);
  return isPlain ? text4 : visible(JSON.stringify(text4));
}
function endOf(text4, node2) {
  if ((0, import_yaml4.isPair)(node2)) return endOf(text4, node2.value ?? node2.key);
  if ((0, import_yaml4.isCollection)(node2) && !node2.flow) return endOf(text4, node2.items.at(-1));
  return text4.slice(0, (0, import_yaml4.isNode)(node2) ? node2.range?.[1] : 0).trimEnd().length;
}
function insertLines(text4, offset, lines2) {
  const eol = /\r?\n/.exec(text4)?.[0] ?? "\n";
  const at2 = offset && (text4.indexOf("\n", offset - 1) + 1 || text4.length);
  return splice(text4, at2, at2, (at2 && text4[at2 - 1] !== "\n" ? eol : "") + lines2.join(eol) + eol);
}
function appendInBrackets(text4, collection, item) {
  const last = collection.items.at(-1);
  const at2 = last ? endOf(text4, last) : startOf(collection) + 1;
  return splice(text4, at2, at2, last ? `, ${item}` : item);
}
function addToList(text4, list2, entry2) {
  const known = list2.items.filter(import_yaml4.isMap).find((item) => {
    const id = item.get("id", true);
    return (0, import_yaml4.isScalar)(id) && id.source === entry2.id;
  });
  const reason = known?.get("reason", true);
  if (reason) return splice(text4, startOf(reason), endOf(text4, reason), scalar(entry2.reason));
  if (list2.flow) return appendInBrackets(text4, list2, flowItem(entry2));
  return insertLines(text4, endOf(text4, list2), indented(blockItem(entry2), columnOf(text4, list2)));
}
function withAcceptance(text4, entry2) {
  const { contents: root } = (0, import_yaml4.parseDocument)(text4);
  const list2 = (0, import_yaml4.isMap)(root) ? root.get("accept", true) : void 0;
  if ((0, import_yaml4.isSeq)(list2)) return addToList(text4, list2, entry2);
  if ((0, import_yaml4.isMap)(root) && root.flow) {
    const items = `[${flowItem(entry2)}]`;
    if ((0, import_yaml4.isScalar)(list2)) return splice(text4, list2.range?.[0] ?? 0, list2.range?.[1] ?? 0, items);
    return appendInBrackets(text4, root, `accept: ${items}`);
  }
  const column = (0, import_yaml4.isMap)(root) ? columnOf(text4, root) : 0;
  const item = indented(blockItem(entry2), 2);
  if (!(0, import_yaml4.isScalar)(list2)) {
    const documentEnd = /^\.\.\.(\s|$)/m.exec(text4)?.index ?? text4.length;
    return insertLines(text4, documentEnd, indented(["accept:", ...item], column));
  }
  const afterColon = text4.slice(0, startOf(list2)).trimEnd().length;
  return insertLines(splice(text4, afterColon, endOf(text4, list2), ""), afterColon, indented(item, column));
}
function encoderOf(bytes) {
  const text4 = decode(bytes);
  return ENCODINGS.find((encode) => encode(text4).equals(bytes));
}
var import_yaml4, blockItem, flowItem, indented, startOf, columnOf, splice, ENCODINGS;
var init_edit2 = __esm({
  "src/config/edit.ts"() {
    import_yaml4 = __toESM(require_yaml());
    init_decode();
    init_text();
    blockItem = ({ id, reason }) => [`- id: ${scalar(id)}`, `  reason: ${scalar(reason)}`];
    flowItem = ({ id, reason }) => `{ id: ${scalar(id)}, reason: ${scalar(reason)} }`;
    indented = (lines2, width) => lines2.map((line) => " ".repeat(width) + line);
    startOf = (node2) => (0, import_yaml4.isNode)(node2) ? node2.range?.[0] ?? 0 : 0;
    columnOf = (text4, node2) => /[^\n]*$/.exec(text4.slice(0, startOf(node2)))?.[0].length ?? 0;
    splice = (text4, start, end, by) => text4.slice(0, start) + by + text4.slice(end);
    ENCODINGS = ["", "\uFEFF"].flatMap((mark2) => [
      (text4) => Buffer.from(mark2 + text4),
      (text4) => Buffer.from(mark2 + text4, "utf16le"),
      (text4) => Buffer.from(mark2 + text4, "utf16le").swap16()
    ]);
  }
});

// src/jobs/accept.ts
var accept_exports = {};
__export(accept_exports, {
  accept: () => accept
});
function entriesOf2(ids, reason) {
  const bad = ids.find((id) => !/^[\da-f]{8}$/.test(id));
  if (bad !== void 0)
    throw new UsageError(`${code(bad)} is not a finding's id. Copy the 8 characters that the report gives.`);
  if (/^(why)?$/i.test(reason))
    throw new UsageError('Say why this is meant, as in `--reason "Nobody has called it since 2.0"`.');
  return [...new Set(ids)].map((id) => ({ id, reason }));
}
async function accept(ids, reason, { cwd, config }) {
  const entries = entriesOf2(ids, reason.trim());
  const name2 = config ?? CONFIG_NAMES.find((known) => import_node_fs18.default.existsSync(import_node_path24.default.join(cwd, known))) ?? CONFIG_NAMES[0];
  const file = import_node_path24.default.resolve(cwd, name2);
  const bytes = readIfPresent(file, name2) ?? Buffer.alloc(0);
  const wanted = meaningOf(await readConfig(bytes, name2), entries);
  const encode = encoderOf(bytes);
  if (!encode) throw new UsageError(`${name2} is neither UTF-8 nor UTF-16, so it was left alone. Save it as UTF-8.`);
  const edited2 = encode(entries.reduce(withAcceptance, decode(bytes)));
  const result = await readConfig(edited2, name2).catch(() => void 0);
  if (!result || !(0, import_node_util3.isDeepStrictEqual)(meaningOf(result), wanted)) {
    throw new UsageError(
      `${name2} was left alone: an edit would change more than these entries (does \`accept\` use anchors?). Add the \`id\` and \`reason\` by hand.`
    );
  }
  const accepted = listed(entries.map(({ id }) => code(id)));
  if (edited2.equals(bytes)) return `${code(name2)} already accepts ${accepted} for that reason.
`;
  writeAtomically(file, edited2, name2);
  return `Accepted ${accepted} in ${code(name2)}. Commit it.
`;
}
var import_node_fs18, import_node_path24, import_node_util3, meaningOf;
var init_accept = __esm({
  "src/jobs/accept.ts"() {
    import_node_fs18 = __toESM(require("node:fs"));
    import_node_path24 = __toESM(require("node:path"));
    import_node_util3 = require("node:util");
    init_edit2();
    init_load();
    init_decode();
    init_errors();
    init_text();
    init_files();
    meaningOf = ({ accept: accept2 = [], ...rest }, added = []) => ({
      rest,
      reasons: new Map([...accept2.toReversed(), ...added].map(({ id, reason }) => [id, reason]))
    });
  }
});

// src/cli/commands.ts
var commands_exports = {};
__export(commands_exports, {
  runCommand: () => runCommand
});
function withoutServer({ name: name2 = "", options }) {
  if (namesServer(options)) throw new UsageError(`${code(name2)} was given both a file and a server. Leave one out.`);
}
async function runCommand(args) {
  const { name: name2 = "", operands, flags } = args;
  const command = Object.hasOwn(COMMANDS, name2) ? COMMANDS[name2] : void 0;
  if (!command) throw new UsageError(`Unknown command ${code(name2)}. ${suggest(name2, Object.keys(COMMANDS))}`);
  const stray = Object.keys(flags).find((flag2) => !command.flags.includes(flag2));
  if (stray) throw new UsageError(`${code(name2)} takes no ${code(`--${stray}`)}. See \`menulock --help\`.`);
  if (command.operands === "one or more" ? !operands.length : !command.operands.includes(operands.length)) {
    throw new UsageError(`Wrong arguments for ${code(name2)}. Write \`menulock ${command.usage}\`.`);
  }
  const format = oneOf("--format", flags.format, command.formats ?? Object.keys(FORMATS2)) ?? "text";
  const report = await command.run(args);
  if (typeof report === "string") {
    process.stdout.write(logSafe(report));
    return 0;
  }
  process.stdout.write(FORMATS2[format](report, flags.verbose));
  return exitCode(report);
}
var import_node_path25, GATE, SERVER, forFileOrServer, COMMANDS;
var init_commands = __esm({
  "src/cli/commands.ts"() {
    import_node_path25 = __toESM(require("node:path"));
    init_load();
    init_options();
    init_servers();
    init_check();
    init_diff();
    init_snapshot2();
    init_errors();
    init_report();
    init_suggest();
    init_text();
    init_base();
    init_text2();
    init_formats2();
    GATE = ["format", "verbose", "fail-on", "on-incomplete", "config", "server"];
    SERVER = [...GATE, "url", "env", "header", "timeout", "snapshot"];
    forFileOrServer = (name2, load3) => ({
      usage: `${name2} FILE\` or \`menulock ${name2} -- COMMAND`,
      operands: [0, 1],
      flags: SERVER,
      async run(args) {
        const [file] = args.operands;
        const { ofFile: ofFile3, ofServers: ofServers3 } = await load3();
        if (file === void 0) return ofServers3(await loadConfig(args.options));
        withoutServer(args);
        return ofFile3(file, await loadFileConfig(args.options));
      }
    });
    COMMANDS = {
      check: {
        usage: "check [--base REF] -- COMMAND",
        operands: [0],
        flags: [...SERVER, "catalog", "base"],
        async run({ options, flags }) {
          const config = await loadConfig(options);
          return check(config, {
            base: localBase(config.workspace, flags.base),
            program: "menulock",
            options
          });
        }
      },
      snapshot: {
        usage: "snapshot -- COMMAND",
        operands: [0],
        flags: [...SERVER, "catalog", "reorder"],
        run: async ({ options, flags }) => snapshot(await loadConfig(options), flags)
      },
      diff: {
        usage: "diff OLD NEW",
        operands: [2],
        flags: GATE,
        async run(args) {
          const {
            operands: [old = "", now = ""],
            options
          } = args;
          withoutServer(args);
          return diff(old, now, await loadFileConfig(options));
        }
      },
      lint: { ...forFileOrServer("lint", () => Promise.resolve().then(() => (init_lint6(), lint_exports))), flags: [...SERVER, "catalog"] },
      tokens: { ...forFileOrServer("tokens", () => Promise.resolve().then(() => (init_tokens3(), tokens_exports))), formats: ["text", "json"] },
      session: {
        usage: "session --scenario FILE | --auto | --init -- COMMAND",
        operands: [0],
        flags: [
          ...GATE,
          "url",
          "env",
          "header",
          "timeout",
          "scenario",
          "auto",
          "init",
          "plan",
          "open-world",
          "assume-read-only"
        ],
        async run({ options, flags }) {
          const { session: session2 } = await Promise.resolve().then(() => (init_session2(), session_exports));
          return session2(await loadConfig(options), flags);
        }
      },
      explain: {
        usage: "explain RULE",
        operands: [0, 1],
        flags: ["format"],
        formats: ["text", "markdown"],
        async run({ operands: [id], flags }) {
          const { explainRule: explainRule2, listRules: listRules2, ruleReference: ruleReference2 } = await Promise.resolve().then(() => (init_rules11(), rules_exports));
          return id !== void 0 ? explainRule2(id) : flags.format === "markdown" ? ruleReference2() : listRules2();
        }
      },
      init: {
        usage: "init [--uses OWNER/REPO@REF] -- COMMAND",
        operands: [0],
        flags: ["uses", "config", "url", "env", "header", "timeout", "snapshot"],
        async run({ options, flags }) {
          const { init: init2 } = await Promise.resolve().then(() => (init_init(), init_exports));
          return init2(options, { uses: flags.uses, home: import_node_path25.default.dirname(__dirname) });
        }
      },
      auth: {
        usage: "auth login|list|logout [--url URL]",
        operands: [1],
        flags: ["url", "config", "server", "timeout", "client-id", "scope", "port"],
        async run({ operands: [action], options, flags }) {
          const { manageLogins: manageLogins2 } = await Promise.resolve().then(() => (init_auth(), auth_exports));
          return manageLogins2(action, options, flags);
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

// package.json
var version = "0.1.0";

// src/cli/main.ts
init_errors();

// src/cli/arguments.ts
var import_node_fs = __toESM(require("node:fs"));
var import_node_util = require("node:util");
init_errors();
init_suggest();
init_text();
var FLAGS = {
  format: { type: "string" },
  "fail-on": { type: "string" },
  "on-incomplete": { type: "string" },
  config: { type: "string" },
  server: { type: "string" },
  snapshot: { type: "string" },
  url: { type: "string" },
  env: { type: "string", multiple: true },
  header: { type: "string", multiple: true },
  timeout: { type: "string" },
  base: { type: "string" },
  catalog: { type: "boolean" },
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
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" }
};
function parse(args) {
  const { tokens } = (0, import_node_util.parseArgs)({ args, options: FLAGS, strict: false, tokens: true });
  const unknown2 = tokens.find((token) => token.kind === "option" && !Object.hasOwn(FLAGS, token.name));
  if (unknown2?.kind === "option") {
    const known = Object.keys(FLAGS).map((flag2) => `--${flag2}`);
    throw new UsageError(
      `Unknown option ${code(unknown2.rawName)}. ${suggest(unknown2.rawName, known)} The server's own options go after \`--\`.`
    );
  }
  try {
    return (0, import_node_util.parseArgs)({ args, options: FLAGS, allowPositionals: true });
  } catch (error2) {
    throw new UsageError(`${error2.message.split("\n")[0] ?? ""} See \`menulock --help\`.`);
  }
}
function commandOf(words2) {
  const [first] = words2;
  if (!first) throw new UsageError("Nothing follows `--`. Give the command that starts the server.");
  return words2.length === 1 && /\s/.test(first) && !import_node_fs.default.existsSync(first) ? first : words2;
}
function readArguments(argv) {
  const split = argv.indexOf("--");
  const { values: flags, positionals } = parse(split < 0 ? argv : argv.slice(0, split));
  const options = {
    cwd: process.cwd(),
    environment: process.env,
    command: split < 0 ? void 0 : commandOf(argv.slice(split + 1)),
    url: flags.url,
    config: flags.config,
    server: flags.server,
    snapshot: flags.snapshot,
    env: flags.env,
    headers: flags.header,
    timeout: flags.timeout,
    catalog: flags.catalog,
    failOn: flags["fail-on"],
    onIncomplete: flags["on-incomplete"]
  };
  const [name2, ...operands] = positionals;
  return { name: name2, operands, flags, options };
}

// src/cli/usage.ts
var USAGE = `menulock records what an MCP server offers, and tells you what a change breaks.

Usage
  menulock init     [SERVER] [--uses REF]   record the menu, and write a GitHub workflow that checks it
  menulock check    [SERVER] [--base REF]   compare the server with the base branch and its snapshot
  menulock snapshot [SERVER] [--reorder]    record the menu
  menulock diff     OLD NEW                 changes between two menus, each a FILE or REF:FILE
  menulock lint     FILE | SERVER           faults in one menu
  menulock tokens   FILE | SERVER           where its tokens go, and which can be saved
  menulock session  [SERVER] [--plan]       call tools, and watch the menu: --scenario FILE, --auto or --init
  menulock explain  [RULE]                  what a rule finds, and why
  menulock accept   ID\u2026 --reason TEXT       note in menulock.yml that these findings are meant
  menulock auth     login|list|logout       logins to servers behind OAuth, by --url or --server

SERVER is "-- COMMAND ARGS\u2026", "--url URL", or both for an HTTP server that menulock starts.
Left out, it is every server in menulock.yml.

Options
  --format FORMAT                 text (the default), json, markdown, changelog, sarif or junit
  --verbose                       leave nothing out of a text report
  --fail-on error|warning|never   what makes the exit code 1 (error)
  --on-incomplete fail|warn       whether a run that could not check passes (fail)
  --config FILE                   the config (menulock.yml)
  --server NAME                   only this server of the config
  --snapshot FILE                 the snapshot (snapshots/menu.json)
  --env KEY=VALUE                 a variable for the server; repeat for more
  --header 'Name: value'          a header for its URL; repeat for more
  --timeout SECONDS               how long a server may take (60)
  --catalog                       also crawl the operations behind its search tool
  --open-world                    let --auto call tools that reach the outside world
  --assume-read-only GLOB         tools that a session may call though they have no annotations
  --uses OWNER/REPO@REF           the Action that init names (where menulock was installed from)
  --client-id ID, --scope SCOPE   who auth login asks as, and for what (the server's own choice)
  --port PORT                     where auth login waits for the browser (any free port)
  --help, --version

Examples
  menulock init -- node dist/server.js
  menulock snapshot -- node dist/server.js
  menulock check --base origin/main -- node dist/server.js
  menulock lint --url http://localhost:3000/mcp
  menulock diff v1.0.0:snapshots/menu.json snapshots/menu.json

Exit code: 0 pass, 1 something is wrong, 2 could not check.
`;

// src/cli/main.ts
async function main(argv) {
  const args = readArguments(argv);
  if (args.flags.version || args.flags.help || args.name === "help") {
    process.stdout.write(args.flags.version ? `${version}
` : USAGE);
    return 0;
  }
  if (args.name !== void 0) return (await Promise.resolve().then(() => (init_commands(), commands_exports))).runCommand(args);
  process.stderr.write(USAGE);
  return 2;
}
async function refuse(error2) {
  process.exitCode = 2;
  const { logSafe: logSafe2 } = await Promise.resolve().then(() => (init_text2(), text_exports));
  const message = error2 instanceof UsageError ? error2.message : `the run stopped on an unexpected error: ${messageOf(error2)}`;
  process.stderr.write(logSafe2(`menulock: ${message}
`));
}
process.stdout.on("error", (error2) => {
  if (error2.code !== "EPIPE") void refuse(new UsageError(`cannot write the report (${error2.message}).`));
});
process.on("uncaughtException", (error2) => void refuse(error2).then(() => process.exit()));
main(process.argv.slice(2)).then((code2) => process.exitCode ??= code2, refuse);
