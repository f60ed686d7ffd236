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

// other-part:core/model/suggest
var suggest;
var init_suggest = __esm({
  "other-part:core/model/suggest"() {
    init_engine();
    ({ suggest } = engine_default()["src/core/model/suggest.ts"]());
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

// other-part:core/rules/table
var getRule, isRuleId, listRuleIds, registerRules;
var init_table = __esm({
  "other-part:core/rules/table"() {
    init_engine();
    ({ getRule, isRuleId, listRuleIds, registerRules } = engine_default()["src/core/rules/table.ts"]());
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

// lazy:zod
var require_zod = __commonJS({
  "lazy:zod"(exports2, module2) {
    var library;
    function get(_, name) {
      library ??= require("./vendor/zod.cjs");
      return name === "default" && !(name in library) ? library : library[name];
    }
    module2.exports = { __proto__: new Proxy({}, { get }), __esModule: true };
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

// load-part:rules
var loaded2, rules_default;
var init_rules = __esm({
  "load-part:rules"() {
    init_v8_flags();
    rules_default = () => loaded2 ??= compileEagerly(() => require("./rules.cjs"));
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

// other-part:config/run-options
var DEFAULT_TIMEOUT, MAX_TIMEOUT, parseChoice, parseEnv, parseHeaders, parseSettle, parseTimeout;
var init_run_options = __esm({
  "other-part:config/run-options"() {
    init_engine();
    ({ DEFAULT_TIMEOUT, MAX_TIMEOUT, parseChoice, parseEnv, parseHeaders, parseSettle, parseTimeout } = engine_default()["src/config/run-options.ts"]());
  }
});

// src/config/schema.ts
function sharedKeys() {
  const text = textSchema();
  const amount = import_zod.z.int().min(0, "must not be negative");
  const route = import_zod.z.strictObject({ query: text, first: text.optional(), never: import_zod.z.array(text).min(1, "must not be empty").optional() }).refine(({ first, never }) => first ?? never, "needs `first` or `never`, or it could not fail");
  const seconds = import_zod.z.number().positive("must be above 0").max(MAX_TIMEOUT, "must be at most a day");
  return {
    timeout: seconds.describe("Seconds that the server has to start and list its menu (60)."),
    settle: import_zod.z.number().min(0, "must be 0 or more").max(MAX_TIMEOUT, "must be at most a day").describe("Seconds to wait after the handshake, for tools that register late (0)."),
    build: commandSchema().describe("A command that runs before the server starts, in the same folder."),
    buildTimeout: seconds.describe("Seconds that `build` has, and that `install` has (1800)."),
    baseline: import_zod.z.enum(BASELINES).describe("Compare with the base's snapshot, or build and start the base (snapshot)."),
    install: commandSchema().describe("With `baseline: build`, installs the dependencies in the base's folder."),
    budget: import_zod.z.strictObject({ total: amount, growth: amount, tool: amount }).partial().describe("Token limits for the whole menu, for one change and for one tool."),
    clients: import_zod.z.array(import_zod.z.enum(CLIENTS)).describe("Clients whose limits are errors."),
    thresholds: import_zod.z.strictObject({ tools: amount, bytes: amount, description: amount, instructions: amount }).partial().describe("The sizes above which a menu is reported as hard for an agent to use."),
    routes: import_zod.z.array(route).describe("What a keyword search over the tools must and must not find."),
    assumeReadOnly: import_zod.z.array(text).describe("Globs of tools that are read-only but have no annotation that says so."),
    unstable: import_zod.z.array(text).describe("Globs of tools that may change without failing the check."),
    unreleased: import_zod.z.enum(UNRELEASED).describe("Whether a break passes if no release has shipped what it changes (fail)."),
    manifest: text.regex(/\.(json|toml)$/, "must be a file such as `package.json`, `pyproject.toml` or `Cargo.toml`").describe("The file that has the server's release version, relative to this file."),
    skip: import_zod.z.array(import_zod.z.enum(["prompts", "resources", "resourceTemplates"])).describe("Lists that are not recorded."),
    clientCapabilities: import_zod.z.record(import_zod.z.string(), import_zod.z.json()).describe("The capabilities that menulock declares as a client.")
  };
}
function serverKeys() {
  const text = textSchema();
  const variables = import_zod.z.record(import_zod.z.string(), import_zod.z.string());
  return {
    command: commandSchema().describe("A command line for a shell, or a list of a program and its arguments."),
    url: text.describe("An HTTP endpoint. With `command` or `package`, menulock starts the server."),
    package: text.describe(
      "In place of `command`: `npm:NAME@VERSION`, `pypi:NAME@VERSION`, `npm:./path` or `pypi:./path`."
    ),
    args: import_zod.z.array(import_zod.z.string()).describe("Arguments for the package's program."),
    bin: text.describe("Which program of the package to start."),
    installScripts: import_zod.z.boolean().describe("Whether npm runs install scripts, and uv builds source distributions."),
    external: import_zod.z.boolean().describe("The server changes outside this repository, so its drift fails no pull request."),
    cwd: text.describe("Where the command runs, relative to this file."),
    env: variables.describe("Variables for the server. `${NAME}` is filled in from the environment."),
    headers: variables.describe("Headers for the URL. `${NAME}` is filled in from the environment."),
    oauth: import_zod.z.strictObject({ clientId: text, clientSecret: text.optional(), scope: text.optional(), issuer: text.optional() }).describe("Client credentials for the URL."),
    snapshot: text.describe("Another path for the snapshot."),
    renamedFrom: text.describe("The name of this server in the base branch."),
    previousSnapshot: text.describe("The path of the snapshot in the base branch, or `none` for a new server.")
  };
}
function policyKeys() {
  const level = import_zod.z.enum([...SEVERITIES, "off"]);
  const id = import_zod.z.string().regex(/^[\da-f]{8}$/, "must be the 8 characters that the report gives");
  return {
    failOn: import_zod.z.enum(FAIL_ON).describe("The lowest severity that fails a run (error)."),
    onIncomplete: import_zod.z.enum(ON_INCOMPLETE).describe("Whether an incomplete run passes (fail)."),
    rules: import_zod.z.record(import_zod.z.string(), import_zod.z.union([level, import_zod.z.record(import_zod.z.string(), level)])).describe("A level for each rule, or for each glob of tools under it."),
    accept: import_zod.z.array(import_zod.z.strictObject({ id, reason: textSchema() })).describe("Intended findings, each with its id from the report and a reason.")
  };
}
function buildConfigSchema(features) {
  const featureKeys = (place) => Object.fromEntries(features.flatMap((keys) => Object.entries(keys[place] ?? {})));
  const allOptional = (keys) => import_zod.z.strictObject(keys).partial();
  const name = import_zod.z.string().regex(/^\w[\w-]*$/, "may contain only letters, digits, `_` and `-`");
  const shared = { ...sharedKeys(), ...featureKeys("anywhere") };
  const profile = { ...serverKeys(), ...featureKeys("serverOrProfile"), ...shared };
  const profiles = import_zod.z.record(name, allOptional(profile)).describe("The same server with other credentials or flags. Each has a snapshot.");
  const server = allOptional({ ...profile, profiles, ...featureKeys("serverOnly") });
  return allOptional({
    $schema: import_zod.z.string().describe("This schema."),
    servers: import_zod.z.record(name, server).describe("The servers to check, by name. Each has a snapshot."),
    ...shared,
    ...policyKeys()
  });
}
function listKeysAt(root, path) {
  let node = root;
  const unwrap = (type) => type instanceof import_zod.z.ZodOptional ? type.unwrap() : type;
  for (const key of path) {
    if (node instanceof import_zod.z.ZodObject) node = unwrap(node.shape[String(key)]);
    else if (node instanceof import_zod.z.ZodRecord) node = node.valueType;
    else if (node instanceof import_zod.z.ZodArray) node = node.element;
  }
  return node instanceof import_zod.z.ZodObject ? Object.keys(node.shape).filter((key) => key !== "$schema") : [];
}
var import_zod, textSchema, commandSchema;
var init_schema = __esm({
  "src/config/schema.ts"() {
    import_zod = __toESM(require_zod());
    init_config();
    init_finding();
    init_report();
    init_run_options();
    textSchema = () => import_zod.z.string().trim().min(1, "must not be empty");
    commandSchema = () => import_zod.z.union(
      [textSchema(), import_zod.z.array(import_zod.z.string()).min(1)],
      "must be a command line, or a list of a program and its arguments"
    );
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

// src/config/yaml.ts
function openYaml(bytes) {
  const text = decodeYaml(bytes);
  return { text, document: parseText(text) };
}
function hasDeepBrackets(text) {
  let depth = 0;
  for (const token of new import_yaml.Lexer().lex(text)) {
    if (token === "]" || token === "}") depth--;
    else if ((token === "[" || token === "{") && ++depth > MAX_DEPTH) return true;
  }
  return false;
}
function findProblem({ text, document }, isLossy) {
  let problem;
  (0, import_yaml.visit)(document, {
    Map(_, { items }) {
      const keys = /* @__PURE__ */ new Set();
      for (const key of items.map((pair) => pair.key).filter(import_yaml.isScalar)) {
        const cause = "not valid YAML: Map keys must be unique. Fix that line.";
        if (keys.has(key.value)) problem ??= { offset: key.range?.[0] ?? 0, cause };
        keys.add(key.value);
      }
    },
    Scalar(_, { source, range }) {
      if (!isLossy || !source?.includes(REPLACEMENT_CHARACTER)) return;
      problem ??= { offset: text.indexOf(REPLACEMENT_CHARACTER, range?.[0]), cause: INVALID_UTF8_MESSAGE };
    }
  });
  return problem;
}
function readYaml(bytes, file) {
  if (bytes.length > MAX_MEGABYTES * MEGABYTE)
    throw new UsageError(`${file}: the file contains more than ${MAX_MEGABYTES} MB. Check the path, or shorten it.`);
  const text = decodeYaml(bytes);
  const conflict = findConflictLine(text);
  if (conflict)
    throw new UsageError(`${file}:${conflict}: the file contains merge-conflict markers. Resolve the conflict.`);
  const document = text.length > MAX_UNCHECKED_LENGTH && hasDeepBrackets(text) ? void 0 : parseText(text);
  const [syntaxError] = document?.errors ?? [];
  if (!document || syntaxError?.code === "RESOURCE_EXHAUSTION")
    throw new UsageError(`${file}: ${TOO_DEEP}. Flatten it.`);
  if (syntaxError)
    throw new UsageError(
      `${file}:${getLineAtOffset(text, syntaxError.pos[0])}: not valid YAML: ${syntaxError.message}. Fix that line.`
    );
  const problem = findProblem({ text, document }, isMisencoded(bytes));
  if (problem) throw new UsageError(`${file}:${getLineAtOffset(text, problem.offset)}: ${problem.cause}`);
  return { text, document };
}
var import_yaml, MAX_MEGABYTES, MAX_UNCHECKED_LENGTH, TOO_DEEP, decodeYaml, parseText;
var init_yaml = __esm({
  "src/config/yaml.ts"() {
    import_yaml = __toESM(require_yaml());
    init_decode();
    init_errors();
    init_menu_limits();
    init_menu();
    MAX_MEGABYTES = 2;
    MAX_UNCHECKED_LENGTH = 1e4;
    TOO_DEEP = `nested more than ${MAX_DEPTH} levels deep`;
    decodeYaml = (bytes) => decode(bytes).replace(/\r(?!\n)/g, "\n");
    parseText = (text) => (0, import_yaml.parseDocument)(text, { merge: true, prettyErrors: false, logLevel: "silent", uniqueKeys: false });
  }
});

// src/config/parse.ts
function toConfigValue(document) {
  (0, import_yaml2.visit)(document, {
    Scalar(_, scalar, parents) {
      const keys = parents.filter(import_yaml2.isPair).map(({ key }) => (0, import_yaml2.isScalar)(key) ? key.value : key);
      const names = keys.filter((_2, depth) => keys[depth - 1] !== "servers" && keys[depth - 1] !== "profiles");
      const keepsBooleans = CONFIG_EXTENSIONS.some(({ booleanKeys }) => booleanKeys?.some((key) => key === names[1]));
      if (typeof scalar.value === "boolean" && names[0] === "servers" && keepsBooleans) return;
      if (scalar.value !== null && names.some(isTextKey)) scalar.value = scalar.source ?? scalar.value;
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
function adviseOnKey(key, path, root) {
  if (!path.length && listKeysAt(root, ["servers", ""]).includes(key))
    return `It belongs to a server. Move it under \`servers\` and a name, as in ${code(`servers: { notes: { ${key}: \u2026 } }`)}.`;
  if (path.length === 2 && path[0] === "servers" && listKeysAt(root, []).includes(key))
    return "It applies to all servers. Move it to the top level of the file.";
  return suggest(key, listKeysAt(root, path));
}
function describeIssue(issue, root) {
  const { path } = issue;
  const location = path.length ? code(path.map(String).join(".")) : "The file";
  switch (issue.code) {
    case "unrecognized_keys":
      return issue.keys.map((key) => ({
        path: [...path, key],
        cause: `unknown key ${code(key)}. ${adviseOnKey(key, path, root)}`
      }));
    case "invalid_type": {
      const kind = TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`;
      return [{ path, cause: `${location} ${issue.input === void 0 ? "is missing. It must" : "must"} be ${kind}.` }];
    }
    case "invalid_value": {
      const given = issue.input instanceof Object ? JSON.stringify(issue.input) : String(issue.input);
      return [{ path, cause: `${location} cannot be ${code(given)}. ${suggest(given, issue.values.map(String))}` }];
    }
    case "invalid_union": {
      const inner = path[0] === "rules" ? issue.errors[typeof issue.input === "object" ? 1 : 0] : void 0;
      if (!inner) return [{ path, cause: `${location} ${issue.message}.` }];
      return inner.flatMap((nested) => describeIssue({ ...nested, path: [...path, ...nested.path] }, root));
    }
    default:
      return [
        {
          path,
          cause: `${location} ${issue.code === "invalid_key" ? issue.issues[0]?.message ?? "" : issue.message}.`
        }
      ];
  }
}
function findRuleProblems(config) {
  return Object.keys(config.rules ?? {}).flatMap((id) => {
    const path = ["rules", id];
    if (!isRuleId(id)) return [{ path, cause: `unknown rule ${code(id)}. ${suggest(id, listRuleIds())}` }];
    const cause = `${code(id)} means that nothing was checked, so it has no level. Use \`onIncomplete: warn\`.`;
    return getRule(id).kind === "incomplete" ? [{ path, cause }] : [];
  });
}
function findOffset(document, path) {
  let node = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = (0, import_yaml2.isMap)(node) ? node.items.find(({ key }) => (0, import_yaml2.isScalar)(key) && String(key.value) === step) : void 0;
    node = (0, import_yaml2.isSeq)(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    if ((0, import_yaml2.isNode)(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}
function createLineFinder(bytes) {
  const { text, document } = openYaml(bytes);
  return (path) => getLineAtOffset(text, findOffset(document, path));
}
function parseYaml(bytes, file, format) {
  const { text, document } = readYaml(bytes, file);
  let result;
  try {
    if (isDeeperThan(document.toJS(), MAX_DEPTH)) throw new Error(TOO_DEEP);
    result = format.shape.safeParse(format.read(document), { reportInput: true });
  } catch (error) {
    throw new UsageError(`${file}: not valid YAML: ${errorMessage(error)}. Check its anchors and aliases.`);
  }
  const problems = result.success ? format.problems(result.data) : result.error.issues.flatMap((issue) => describeIssue(issue, format.shape));
  if (result.success && !problems.length) return result.data;
  const lines = problems.slice(0, MAX_PROBLEMS).map(({ path, cause }) => `${file}:${getLineAtOffset(text, findOffset(document, path))}: ${cause}`);
  const rest = problems.length - lines.length;
  throw new UsageError([...lines, ...rest ? [`${file}: and ${count(rest, "more problem")}.`] : []].join("\n"));
}
var import_yaml2, MAX_PROBLEMS, TYPE_NAMES, configSchema, getConfigSchema, parseConfig;
var init_parse = __esm({
  "src/config/parse.ts"() {
    import_yaml2 = __toESM(require_yaml());
    init_decode();
    init_errors();
    init_json();
    init_menu();
    init_suggest();
    init_text();
    init_table();
    init_extensions();
    init_schema();
    init_yaml();
    MAX_PROBLEMS = 20;
    TYPE_NAMES = {
      object: "a map",
      record: "a map",
      array: "a list",
      string: "text",
      int: "a whole number",
      boolean: "`true` or `false`"
    };
    getConfigSchema = () => configSchema ??= buildConfigSchema(CONFIG_EXTENSIONS.map((extension) => extension.keys()));
    parseConfig = (bytes, file) => parseYaml(bytes, file, {
      shape: getConfigSchema(),
      read: toConfigValue,
      problems: (config) => [
        ...findRuleProblems(config),
        ...CONFIG_EXTENSIONS.flatMap((extension) => extension.validate?.(config) ?? [])
      ]
    });
  }
});

// export:config/parse
var require_parse = __commonJS({
  "export:config/parse"(exports2, module2) {
    init_parse();
    module2.exports = { createLineFinder, getConfigSchema, parseConfig, parseYaml };
  }
});

// export:config/schema
var require_schema = __commonJS({
  "export:config/schema"(exports2, module2) {
    init_schema();
    module2.exports = { buildConfigSchema, commandSchema, listKeysAt, textSchema };
  }
});

// src/core/rules/manifests/types.ts
var MANIFEST_PARTS;
var init_types = __esm({
  "src/core/rules/manifests/types.ts"() {
    MANIFEST_PARTS = ["version", "packages", "remotes", "tools", "prompts"];
  }
});

// other-part:features/claims/types
var CLAIM_KINDS, CLAIM_STATES;
var init_types2 = __esm({
  "other-part:features/claims/types"() {
    init_engine();
    ({ CLAIM_KINDS, CLAIM_STATES } = engine_default()["src/features/claims/types.ts"]());
  }
});

// src/features/claims/config-schema.ts
function claimSchema() {
  const text = textSchema();
  const names = import_zod2.z.array(text).min(1, "must not be empty");
  const milliseconds = import_zod2.z.int().min(0, "must not be negative");
  const pattern = import_zod2.z.string().superRefine((source, context) => {
    try {
      const groups = new RegExp(`${new RegExp(source).source}|`).exec("")?.length ?? 0;
      if (groups < 2) context.addIssue("needs a group in parentheses, around the number or the name");
    } catch (error) {
      context.addIssue(`is not a regular expression: ${code(errorMessage(error))}`);
    }
  });
  return import_zod2.z.strictObject({
    profile: text,
    count: import_zod2.z.enum(LIST_NAMES),
    includes: names,
    classes: import_zod2.z.record(import_zod2.z.string(), import_zod2.z.array(text)).refine(hasAnyValue, CANNOT_FAIL),
    order: import_zod2.z.array(text).min(2, "needs two tools or more").refine((tools) => new Set(tools).size === tools.length, "names a tool twice"),
    cache: import_zod2.z.strictObject({ minTtlMs: milliseconds, maxTtlMs: milliseconds, scope: import_zod2.z.enum(["public", "private"]) }).partial().refine(hasAnyValue, CANNOT_FAIL),
    protocol: import_zod2.z.string().regex(/^\d{4}-\d\d-\d\d$/, "must be a revision, such as `2026-07-28`"),
    stateless: import_zod2.z.literal(true),
    headers: import_zod2.z.record(import_zod2.z.string(), import_zod2.z.union([import_zod2.z.string(), import_zod2.z.boolean()], "must be text, `true` (any value) or `false` (none)")).refine(hasAnyValue, CANNOT_FAIL),
    install: text,
    mentions: text,
    manifest: text,
    file: text,
    pattern,
    ignore: import_zod2.z.array(text)
  }).partial().superRefine((entry, context) => {
    const addIssue = (message, ...path) => context.addIssue({ code: "custom", message, path });
    const toCodeSpans = (words) => words.map((word) => code(word));
    const kinds = CLAIM_KINDS.filter((kind2) => entry[kind2] !== void 0);
    const [kind] = kinds;
    if (!kind) addIssue(`claims nothing. Add one of ${formatList(toCodeSpans(CLAIM_KINDS), 16, "or")}`);
    if (kinds.length > 1) addIssue(`contains ${formatList(toCodeSpans(kinds))}. Put each in a separate entry`);
    if (!kind || kinds.length > 1) return;
    if (kind === "count" && !(entry.file && entry.pattern))
      addIssue("needs `file` and `pattern`, to find the number");
    if (kind === "manifest" && entry.ignore?.some((part) => !MANIFEST_PARTS.some((known) => known === part)))
      addIssue(`takes only ${formatList(toCodeSpans(MANIFEST_PARTS))}`, "ignore");
    for (const key of ["file", "pattern", "ignore"]) {
      if (entry[key] !== void 0 && !KINDS_BY_KEY[key].includes(kind))
        addIssue(`is only valid with ${formatList(toCodeSpans(KINDS_BY_KEY[key]), 8, "or")}`, key);
    }
  });
}
function controlSchema() {
  const command = commandSchema();
  const url = import_zod2.z.url({ protocol: /^https?$/, error: "must be an HTTP URL" });
  return import_zod2.z.union(
    [command, import_zod2.z.strictObject({ command, url: url.optional() })],
    "must be a command, or a map of `command` and `url`"
  );
}
var import_zod2, hasAnyValue, CANNOT_FAIL, KINDS_BY_KEY;
var init_config_schema = __esm({
  "src/features/claims/config-schema.ts"() {
    import_zod2 = __toESM(require_zod());
    init_schema();
    init_errors();
    init_menu();
    init_text();
    init_types();
    init_types2();
    hasAnyValue = (map) => Object.values(map).some((value) => value !== void 0);
    CANNOT_FAIL = "must not be empty, or it could not fail";
    KINDS_BY_KEY = {
      file: ["count"],
      pattern: ["count", "install", "mentions"],
      ignore: ["install", "mentions", "manifest"]
    };
  }
});

// export:features/claims/config-schema
var require_config_schema = __commonJS({
  "export:features/claims/config-schema"(exports2, module2) {
    init_config_schema();
    module2.exports = { claimSchema, controlSchema };
  }
});

// config
exports["src/config/parse.ts"] = () => require_parse();
exports["src/config/schema.ts"] = () => require_schema();
exports["src/features/claims/config-schema.ts"] = () => require_config_schema();
