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

// load-part:rules
var loaded, rules_default;
var init_rules = __esm({
  "load-part:rules"() {
    init_v8_flags();
    rules_default = () => loaded ??= compileEagerly(() => require("./rules.cjs"));
  }
});

// other-part:core/model/deprecation
var hasDeprecationNotice, isDeprecated;
var init_deprecation = __esm({
  "other-part:core/model/deprecation"() {
    init_rules();
    ({ hasDeprecationNotice, isDeprecated } = rules_default()["src/core/model/deprecation.ts"]());
  }
});

// load-part:engine
var loaded2, engine_default;
var init_engine = __esm({
  "load-part:engine"() {
    init_v8_flags();
    engine_default = () => loaded2 ??= compileEagerly(() => require("./engine.cjs"));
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

// src/core/schema/string-formats.ts
function findFormatPatterns(format, nodes, patterns) {
  const samples = [...format.samples, ...format.longSample ? [format.longSample] : []];
  return nodes.flatMap((node) => getStringFormat(node) === format ? textField(node, "pattern") ?? [] : []).filter((pattern) => samples.every((sample) => patterns.test(pattern, sample)));
}
var URI, EMAIL, UUID, BASE64, FORMATS, getStringFormat;
var init_string_formats = __esm({
  "src/core/schema/string-formats.ts"() {
    init_json();
    URI = {
      samples: ["https://example.com/", "http://localhost:8080/a?b=c", "file:///tmp/a.txt", "s3://bucket/a.txt"],
      longSample: "https://example.com/".padEnd(2100, "x"),
      minLength: 2
    };
    EMAIL = {
      samples: ["user@example.com", "First.Last+tag2@mail.example.org", "a@example.co.uk", "j_doe-2@my-company.io"],
      variants: ["o'brien@example.com"],
      longSample: `${"x".repeat(60)}@${"x".repeat(60)}.example.com`,
      minLength: 3
    };
    UUID = {
      samples: ["123e4567-e89b-42d3-a456-426614174000", "C232AB00-9414-11EC-B3C8-9F6BDECED846"],
      variants: ["017f22e2-79b0-7cc3-98c4-dc0c0c07398f", "00000000-0000-0000-0000-000000000000"],
      minLength: 36,
      maxLength: 36
    };
    BASE64 = { samples: ["aGk=", "aGV5", "+/8="], minLength: 0 };
    FORMATS = new Map(
      Object.entries({
        uri: URI,
        url: URI,
        iri: URI,
        "uri-reference": { samples: ["https://example.com/", "../a#b"], minLength: 0 },
        email: EMAIL,
        "idn-email": EMAIL,
        uuid: UUID,
        guid: UUID,
        "date-time": {
          samples: ["2026-01-02T03:04:05Z", "1999-12-31T23:59:59.123Z", "1896-02-29T12:00:00Z"],
          variants: ["2026-01-02T03:04:05+01:00"],
          minLength: 20
        },
        date: { samples: ["2026-01-02", "1999-12-31", "1896-02-29"], minLength: 10, maxLength: 10 },
        time: { samples: ["03:04:05", "23:59:59"], variants: ["03:04:05Z", "03:04:05+01:00"], minLength: 5 },
        duration: { samples: ["P1D", "PT1H30M"], minLength: 3 },
        hostname: { samples: ["example.com", "a-1.example.org"], minLength: 1, maxLength: 253 },
        ipv4: { samples: ["192.0.2.1", "10.0.0.255"], minLength: 7, maxLength: 15 },
        ipv6: { samples: ["2001:db8::1", "::1"], minLength: 2, maxLength: 45 },
        byte: BASE64,
        base64: BASE64,
        "json-pointer": { samples: ["/a", "/a/0"], minLength: 0 },
        json: { samples: ["{}", "[1]", '"a"'], minLength: 1 }
      })
    );
    getStringFormat = (node) => FORMATS.get(textField(node, "format") ?? textField(node, "contentEncoding") ?? "");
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

// src/core/schema/witness/description-values.ts
function interpret(text) {
  const parsed = /^-?\d{1,15}(\.\d+)?$/.test(text) ? Number(text) : parseObjectOrArray(text);
  return [/^"([^"]*)"$/.exec(text)?.[1] ?? text, ...parsed === void 0 ? [] : [parsed]];
}
function listQuotedValues(description, isSibling) {
  const text = description.slice(0, MAX_DESCRIPTION_LENGTH);
  const quotes = [...text.matchAll(QUOTED)].map(({ 0: quote, index }) => ({
    value: quote.slice(1, -1).replace(/\s*\n\s*/g, " "),
    isExample: AFTER_MARKER.test(text.slice(Math.max(0, index - 20), index))
  }));
  const unquoted = [...text.matchAll(UNQUOTED_EXAMPLE)].map(([, value = ""]) => value);
  return [
    ...quotes.filter(({ isExample }) => isExample).map(({ value }) => value),
    ...unquoted.filter((value) => /[\d/.@#]/.test(value)),
    ...quotes.filter(({ isExample, value }) => !isExample && !REFERENCE.test(value) && !isSibling(value)).map(({ value }) => value)
  ].filter((value) => !NOT_A_VALUE.test(value)).flatMap(interpret);
}
var MAX_DESCRIPTION_LENGTH, QUOTED, NUMBER, EXAMPLE_MARKER, AFTER_MARKER, UNQUOTED_EXAMPLE, NOT_A_VALUE, REFERENCE, listMentionedNumbers;
var init_description_values = __esm({
  "src/core/schema/witness/description-values.ts"() {
    init_json();
    MAX_DESCRIPTION_LENGTH = 1e3;
    QUOTED = /`([^`]{1,200})`|"([^"\n]{1,100})"|\u201c([^\u201d\n]{1,100})\u201d|(?<!\w)'([^'\n]{1,100})'(?!\w)/g;
    NUMBER = /(?<![\w.-])-?\d{1,15}(\.\d{1,15})?(?![\w-]|\.\d)/g;
    EXAMPLE_MARKER = String.raw`\b(?:e\.?g\.?|examples?|such as|like|defaults?(?: to| is)?)[:,]?\s{1,3}`;
    AFTER_MARKER = new RegExp(`${EXAMPLE_MARKER}$`, "i");
    UNQUOTED_EXAMPLE = new RegExp(
      String.raw`${EXAMPLE_MARKER}([\d-]{10} [\d:]{5,8}|[\w/#@*-][^\s,;()]{0,100}?)\.?(?=[\s,;)]|$)`,
      "gi"
    );
    NOT_A_VALUE = /YYYY|HH:?MM|<[\w -]+>|\{\w+\}|\.\.\.|\u2026|[:=]$|:\/\/$|^\s|\s$|^[^\p{L}\p{N}]+$/iu;
    REFERENCE = /^[a-z]+(_[a-z]+|[A-Z][a-z]+)+$|^(true|false|null)$|^[A-Z][a-z]+( [a-z]+){2,}$/;
    listMentionedNumbers = (description) => (description.slice(0, MAX_DESCRIPTION_LENGTH).match(NUMBER) ?? []).map(Number);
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

// src/core/schema/witness/name-values.ts
function listValuesByEnding(words) {
  const endings = [words.slice(-2).join("_"), words.at(-1) ?? ""];
  const singulars = endings.flatMap(
    (end) => end.endsWith("s") ? [end, end.slice(0, -1), end.replace(/es$/, ""), end.replace(/ies$/, "y")] : end
  );
  return singulars.map((ending) => VALUES.get(ending)).find(Boolean) ?? [];
}
function suggestValues(name) {
  const words = splitName(name);
  if (!words.length) return [];
  const known = listValuesByEnding(words);
  const fractions = known.filter((value) => typeof value === "number").map((value) => Math.trunc(value) + 0.5);
  const fallbacks = [["example", ...words].join("-"), "example", "Example text", { name: "example" }, 1, 1.5];
  return [...known, ...fractions, ...fallbacks];
}
var VALUES_BY_WORDS, VALUES, MAX_NAME_LENGTH, valuesByName, splitName, listKnownValues, listNameValues;
var init_name_values = __esm({
  "src/core/schema/witness/name-values.ts"() {
    init_memo();
    VALUES_BY_WORDS = {
      "url uri link href endpoint webhook website": ["https://example.com/"],
      "domain host hostname site": ["example.com"],
      "email recipient cc bcc": ["user@example.com"],
      "path file filepath source destination": ["docs/notes.txt"],
      "filename file_name": ["notes.txt"],
      "dir directory folder cwd dir_path directory_path folder_path": ["docs"],
      "glob pattern": ["*.md"],
      "id uid ref key identifier cursor token": ["abc123", 42],
      "uuid guid": ["123e4567-e89b-42d3-a456-426614174000"],
      "sha hash commit": ["3f786850e387550fdab836ed7e6dc881de23001b"],
      "owner org organization company": ["acme"],
      "repo repository project": ["website"],
      branch: ["main"],
      "user username user_name login author assignee reviewer": ["alice"],
      "q query search keyword term topic": ["release notes"],
      "prompt question instruction": ["Summarize the latest release"],
      "title subject summary": ["Weekly report"],
      "text message content body comment description note reason": ["Hello, world", { text: "Hello, world" }],
      "tag label category": ["urgent"],
      "status state": ["open"],
      selector: ["#submit"],
      element: ["Submit button"],
      "command cmd": ["echo hello"],
      "code script expression": ["1 + 1"],
      function: ["() => document.title"],
      sql: ["SELECT 1"],
      "date day": ["2026-01-02"],
      "time timestamp datetime since until at": ["2026-01-02T03:04:05Z"],
      "timezone time_zone tz": ["Europe/London"],
      "language lang locale": ["en"],
      "country country_code": ["US"],
      "currency currency_code": ["USD"],
      "city location": ["London"],
      "street address": ["1 Main Street"],
      "zip zip_code postcode postal_code": ["10001"],
      "phone phone_number": ["+12025550123"],
      "ip ip_address": ["192.0.2.1"],
      "color colour": ["#336699"],
      version: ["1.2.0"],
      "mime_type content_type media_type": ["text/plain"],
      header: [{ "Accept-Language": "en" }, "Accept-Language: en"],
      "env environment": [{ LOG_LEVEL: "debug" }, "production"],
      schema: [{ type: "object" }],
      "limit count size max result per_page top_k": [10],
      "page index depth quantity": [1],
      number: [42],
      "timeout delay duration interval second": [30],
      "ms millisecond": [5e3],
      port: [8080],
      width: [1280],
      height: [720],
      "latitude lat": [51.5],
      "longitude lon lng": [-0.12],
      "price amount": [19.99, 20],
      year: [2026]
    };
    VALUES = new Map(
      Object.entries(VALUES_BY_WORDS).flatMap(([words, values]) => words.split(" ").map((word) => [word, values]))
    );
    MAX_NAME_LENGTH = 100;
    valuesByName = new LimitedCache(1e4);
    splitName = (name) => name.slice(0, MAX_NAME_LENGTH).replace(new RegExp("(\\p{Ll})(\\p{Lu})", "gu"), "$1 $2").toLowerCase().match(new RegExp("\\p{L}{2,}|^q$", "gu")) ?? [];
    listKnownValues = (name) => listValuesByEnding(splitName(name));
    listNameValues = (name) => getOrCreate(valuesByName, name, () => suggestValues(name));
  }
});

// src/core/schema/witness/text-variants.ts
function splitSuffix(text) {
  const index = text.includes("://") ? -1 : text.search(/@|\.[a-z]+$/);
  return index > 0 ? [text.slice(0, index), text.slice(index)] : [text, ""];
}
function stretch(text, length) {
  if (length <= text.length || length > MAX_STRETCHED_LENGTH) return [];
  const [stem, suffix] = splitSuffix(text);
  const filler = text.includes("://") ? "docs/" : `${stem.includes(" ") ? " " : "-"}${stem}`;
  return [stem.padEnd(length - suffix.length, filler).replace(/[ .-]$/, "s") + suffix];
}
function respell(text) {
  const spellings = [text.replace(/\W+/g, "_"), text.replace(/\W+/g, ""), text.toUpperCase()];
  return [...spellings, ...SHORT_LENGTHS.map((length) => text.slice(0, length).trim())].filter(Boolean);
}
function numberText(text, index) {
  const [stem, suffix] = splitSuffix(text);
  return index ? `${stem}${index + 1}${suffix}` : text;
}
var MAX_STRETCHED_LENGTH, SHORT_LENGTHS;
var init_text_variants = __esm({
  "src/core/schema/witness/text-variants.ts"() {
    MAX_STRETCHED_LENGTH = 1e4;
    SHORT_LENGTHS = [8, 4, 3, 2];
  }
});

// src/core/schema/witness/candidates.ts
function listStatedValues({ parts, inherited, parentParts }) {
  const isSibling = (name) => parentParts.some(({ properties }) => field(properties, name) !== void 0);
  const quoted = listDescriptions(parts).flatMap((description) => listQuotedValues(description, isSibling));
  const formatted = parts.find(getStringFormat);
  const fitsFormat = (value) => !formatted || typeof value === "string" && FORMAT_SHAPES.get(textField(formatted, "format") ?? "")?.test(value);
  return [
    ...readValues(parts, "default"),
    ...readLists(parts, "examples"),
    // OpenAPI's spelling.
    ...readValues(parts, "example"),
    ...take([...inherited, ...quoted].filter(fitsFormat))
  ];
}
function listStrings(source, stated, current) {
  const format = source.parts.map(getStringFormat).find(Boolean);
  const values = [...stated, ...format?.samples ?? listNameValues(source.name)];
  const texts = values.filter((value) => typeof value === "string").filter(Boolean);
  const seeds = texts.slice(0, 3);
  return [
    ...values,
    // The solver's value has a length that shows the break.
    ...canGrow(source) ? seeds.flatMap((text) => stretch(text, current.length)) : [],
    ...format ? [] : seeds.flatMap(respell)
  ];
}
function listCandidates(source, current, stated = listStatedValues(source)) {
  const listed = readLists(source.parts, "enum");
  const list = () => {
    if (listed.length) return [...stated, ...listed];
    if (typeof current === "string") return listStrings(source, stated, current);
    return typeof current === "number" ? listNumbers(source, stated) : [...stated, ...listNameValues(source.name)];
  };
  return [...new Set(list())].filter((value) => getKind(value) === getKind(current));
}
function suggestText(name, description = "") {
  const [text] = listCandidates({ name, parts: [{ description }], inherited: [], parentParts: [] }, "");
  return typeof text === "string" ? text : "x";
}
var MAX_VALUES_PER_SOURCE, ROUND_NUMBERS, FORMAT_SHAPES, take, readValues, readLists, listDescriptions, canGrow, listNumbers;
var init_candidates = __esm({
  "src/core/schema/witness/candidates.ts"() {
    init_json();
    init_string_formats();
    init_terms();
    init_description_values();
    init_name_values();
    init_text_variants();
    MAX_VALUES_PER_SOURCE = 20;
    ROUND_NUMBERS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 6e4, 1e5, 1e6];
    FORMAT_SHAPES = new Map(
      Object.entries({
        uri: /^[a-z][a-z\d+.-]*:\/\/\S+$/,
        url: /^https?:\/\/\S+$/,
        email: /^[\w.+-]+@[\w-]+(\.[\w-]+)+$/,
        uuid: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i,
        date: /^\d{4}-\d\d-\d\d$/,
        "date-time": /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/,
        time: /^\d\d:\d\d:\d\d(Z|[+-]\d\d:\d\d)?$/,
        duration: /^P(?=.)(\d+[YMWD])*(T(\d+[HMS])+)?$/,
        hostname: /^[a-z\d-]+(\.[a-z\d-]+)+$/,
        ipv4: /^\d{1,3}(\.\d{1,3}){3}$/
      })
    );
    take = (values) => values.slice(0, MAX_VALUES_PER_SOURCE);
    readValues = (parts, keyword) => parts.map((part) => field(part, keyword)).filter((value) => value !== void 0);
    readLists = (parts, keyword) => readValues(parts, keyword).flatMap((list) => Array.isArray(list) ? take(list) : []);
    listDescriptions = (parts) => parts.flatMap((part) => textField(part, "description") ?? []);
    canGrow = ({ parts }) => parts.every((part) => !getStringFormat(part) || /^(ur[il]|email)$/.test(textField(part, "format") ?? ""));
    listNumbers = ({ name, parts }, stated) => [
      ...stated,
      ...listNameValues(name),
      ...take(listDescriptions(parts).flatMap(listMentionedNumbers)),
      ...ROUND_NUMBERS,
      // The safe integer range is a generator's bound, not the author's.
      ...readValues(parts, "maximum").filter((bound) => typeof bound === "number" && bound < Number.MAX_SAFE_INTEGER)
    ];
  }
});

// other-part:core/rules/change/field-changes
var describeDifference, describeEdit, diffOtherFields, diffWording, fieldRespelled, selectField, toText;
var init_field_changes = __esm({
  "other-part:core/rules/change/field-changes"() {
    init_rules();
    ({ describeDifference, describeEdit, diffOtherFields, diffWording, fieldRespelled, selectField, toText } = rules_default()["src/core/rules/change/field-changes.ts"]());
  }
});

// other-part:core/rules/change/match-entries
var isReordered, matchEntries, separateDuplicates;
var init_match_entries = __esm({
  "other-part:core/rules/change/match-entries"() {
    init_rules();
    ({ isReordered, matchEntries, separateDuplicates } = rules_default()["src/core/rules/change/match-entries.ts"]());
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

// src/core/rules/change/prompt-changes.ts
function listArguments(prompt) {
  const list = field(prompt, "arguments");
  return Array.isArray(list) ? list : [];
}
function diffArguments({ subject, ...prompt }) {
  const [before, after] = [listArguments(prompt.before), listArguments(prompt.after)];
  const describe = (argument, rule, phrase, fix = NOTHING_TO_DO) => {
    const path = getName(argument);
    return { rule, subject, path, message: `${code(path)} ${phrase}.`, fix };
  };
  const oldRequired = before.filter(isRequired);
  const witness = Object.fromEntries(
    oldRequired.map((each) => [getName(each), suggestText(getName(each), textField(each, "description"))])
  );
  let remaining = MAX_WITNESS_ARGUMENTS;
  const argumentRequired = (argument) => ({
    ...describe(
      argument,
      "prompt/argument-required",
      "is now required",
      "Keep it optional and default it in the handler."
    ),
    ...(remaining -= oldRequired.length) >= 0 && { witness }
  });
  const { removed, added, changed } = matchEntries(before, after, getName);
  const changes = [
    ...removed.map((previous) => ({
      ...describe(previous, "prompt/argument-removed", "was removed", "Keep accepting it for one release."),
      ...isDeprecated(previous, "member") && { deprecated: true }
    })),
    ...added.map(
      (current) => isRequired(current) ? argumentRequired(current) : describe(current, "prompt/argument-added", "is a new optional argument")
    ),
    ...changed.flatMap(([previous, current]) => {
      const versions = { subject, before: previous, after: current };
      const rest = [
        ...diffWording(versions, getName(current)),
        ...diffOtherFields(versions, ["required"], getName(current))
      ];
      if (isRequired(previous) === isRequired(current)) return rest;
      return [
        isRequired(current) ? argumentRequired(current) : describe(current, "prompt/argument-added", "is now optional"),
        ...rest
      ];
    })
  ];
  if (isReordered(before.map(getName), after.map(getName))) {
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
function diffPrompt(prompt) {
  const changes = diffArguments(prompt);
  if (!changes.length && !isSameJson(field(prompt.before, "arguments"), field(prompt.after, "arguments"))) {
    changes.push(fieldRespelled(prompt.subject, "arguments"));
  }
  return [...changes, ...diffWording(prompt), ...diffOtherFields(prompt, ["arguments"])];
}
var MAX_WITNESS_ARGUMENTS, getName, isRequired;
var init_prompt_changes = __esm({
  "src/core/rules/change/prompt-changes.ts"() {
    init_deprecation();
    init_json();
    init_menu();
    init_text();
    init_candidates();
    init_field_changes();
    init_match_entries();
    init_rules2();
    MAX_WITNESS_ARGUMENTS = 1e5;
    getName = (argument) => textField(argument, "name") ?? UNNAMED;
    isRequired = (argument) => field(argument, "required") === true;
  }
});

// export:core/rules/change/prompt-changes
var require_prompt_changes = __commonJS({
  "export:core/rules/change/prompt-changes"(exports2, module2) {
    init_prompt_changes();
    module2.exports = { diffPrompt };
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

// other-part:core/schema/number-formats
var fitsNumberFormat, getNumberRange, hasNumberFormat, isTypeLimit;
var init_number_formats = __esm({
  "other-part:core/schema/number-formats"() {
    init_rules();
    ({ fitsNumberFormat, getNumberRange, hasNumberFormat, isTypeLimit } = rules_default()["src/core/schema/number-formats.ts"]());
  }
});

// other-part:core/schema/term-compiler
var TermCompiler;
var init_term_compiler = __esm({
  "other-part:core/schema/term-compiler"() {
    init_rules();
    ({ TermCompiler } = rules_default()["src/core/schema/term-compiler.ts"]());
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

// src/core/schema/union-option.ts
function expandOptions(document, schemas, conditional) {
  let remaining = MAX_OPTIONS;
  function expand(chosen, added, unions, unexpanded) {
    document.budget.spend(30 + chosen.length * 10);
    const reached = new Set(chosen);
    const pending = [...unions];
    const queue = [...added];
    for (const schema of queue) {
      if (reached.has(schema)) continue;
      reached.add(schema);
      if (!isObject(schema)) continue;
      const target = document.resolveRef(schema)?.schema;
      queue.push(...target === void 0 ? [] : [target], ...document.list(schema, "allOf"));
      pending.push(
        ...["anyOf", "oneOf"].map((keyword) => document.list(schema, keyword)).filter((union2) => union2.length)
      );
    }
    const [union, ...later] = pending;
    if (!union) return [new UnionOption(document, [...reached], unexpanded)];
    if (isRequiredChoice(union)) return expand([...reached], [], later, [...unexpanded, ...union]);
    if (remaining <= 0) return expand([...reached], [], [], [...unexpanded, ...pending.flat()]);
    remaining -= union.length;
    const members = new Map(union.map((member) => [document.resolveAlias(member), member]));
    return [...members.values()].flatMap((member) => expand([...reached], [member], later, unexpanded));
  }
  return expand([], schemas, [], conditional).filter((option) => option.kinds.length);
}
var MAX_OPTIONS, UnionOption, CONDITIONAL_KEYWORDS, listConditionalSchemas, isRequiredChoice;
var init_union_option = __esm({
  "src/core/schema/union-option.ts"() {
    init_json();
    init_keywords();
    init_subschemas();
    init_terms();
    MAX_OPTIONS = 200;
    UnionOption = class {
      constructor(document, schemas, conditional) {
        this.document = document;
        this.schemas = schemas;
        this.parts = schemas.filter(isObject);
        const declaringParts = new Set(this.parts);
        const allConditional = [...conditional, ...this.parts.flatMap((part) => listConditionalSchemas(part, document))];
        for (const schema of allConditional.filter(isObject))
          for (const reached of document.listInPlace(schema)) declaringParts.add(reached);
        this.declaringParts = [...declaringParts];
        document.budget.spend(declaringParts.size * 20);
        const [constant] = this.getValues("const");
        this.enumValues = constant === void 0 ? this.getValues("enum")[0] : [constant];
        this.kinds = schemas.includes(false) ? [] : JSON_KINDS.filter((kind) => this.#allowsKind(kind));
      }
      document;
      schemas;
      /** The values of its `enum` or `const`, if it has one. */
      enumValues;
      kinds;
      /** The members of `schemas` that are objects, as opposed to `true` or `false`. */
      parts;
      /** `parts`, followed by the schemas that apply conditionally. Any of them can declare properties. */
      declaringParts;
      #required;
      /** Returns the keyword's value from each part that has it. */
      getValues(keyword) {
        const values = [];
        for (const part of this.parts) {
          const value = this.document.read(part, keyword);
          if (value !== void 0) values.push(value);
        }
        return values;
      }
      /** Returns the first part that has one of these keywords. */
      findPartWith(keywords) {
        return this.parts.find((part) => keywords.some((keyword) => Object.hasOwn(part, keyword)));
      }
      listKeys(keyword, parts = this.parts) {
        const listOwn = (part) => Object.keys(this.document.read(part, keyword) ?? {});
        return parts[0] && parts.length === 1 ? listOwn(parts[0]) : [...new Set(parts.flatMap(listOwn))];
      }
      get required() {
        return this.getValues("required").flat();
      }
      requires(name) {
        return (this.#required ??= new Set(this.required)).has(name);
      }
      get isIntegerOnly() {
        const isInteger = (type) => ![type].flat().includes("number");
        return this.getValues("type").some(isInteger) || !!this.enumValues?.every((value) => typeof value !== "number" || value % 1 === 0);
      }
      /** False if a schema, `type`, `properties` or `$ref` is invalid. Its types and properties are then unknown. */
      get isWellFormed() {
        const isMalformed = (part, key) => key in part && this.document.read(part, key) === void 0;
        const isBroken = (part) => this.document.resolveRef(part)?.error ?? ["type", "properties", "$ref"].some((key) => isMalformed(part, key));
        return this.schemas.every(isSchema) && !this.parts.some(isBroken);
      }
      #allowsKind(kind) {
        const isTypeAllowed = this.parts.every((part) => {
          const type = this.document.read(part, "type") ?? kind;
          const has = (name) => type === name || Array.isArray(type) && type.includes(name);
          return has(kind) || kind === "number" && has("integer") || kind === "null" && part.nullable === true;
        });
        return isTypeAllowed && (this.enumValues?.some((value) => getKind(value) === kind) ?? true);
      }
    };
    CONDITIONAL_KEYWORDS = ["if", "then", "else", "dependentSchemas", "dependencies"];
    listConditionalSchemas = (part, document) => listSubschemas(part, CONDITIONAL_KEYWORDS).flatMap(
      ({ schema, keyword }) => document.read(part, keyword) ? [schema] : []
    );
    isRequiredChoice = (union) => Array.isArray(union) && union.length > 1 && union.every((member) => isObject(member) && Object.keys(member).join() === "required");
  }
});

// other-part:core/schema/union-terms
var buildAnyOfTerm, buildOneOfTerm;
var init_union_terms = __esm({
  "other-part:core/schema/union-terms"() {
    init_rules();
    ({ buildAnyOfTerm, buildOneOfTerm } = rules_default()["src/core/schema/union-terms.ts"]());
  }
});

// src/core/schema/compiled-schema.ts
function listExamples({ parts }) {
  const values = [];
  for (const { examples } of parts) for (const example of Array.isArray(examples) ? examples : []) values.push(example);
  for (const part of parts) values.push(...toList(part.default));
  for (const format of parts.map(getStringFormat))
    if (format) values.push(...format.samples, ...format.variants ?? []);
  return values.filter((value) => !isObject(value));
}
var SchemaPosition, CompiledSchema, USUAL_MAX_LENGTHS, ADDITIONAL_KEYWORDS, withoutDuplicates, toList, listRequiredNames;
var init_compiled_schema = __esm({
  "src/core/schema/compiled-schema.ts"() {
    init_json();
    init_keywords();
    init_memo();
    init_number_formats();
    init_string_formats();
    init_term_compiler();
    init_union_option();
    init_union_terms();
    SchemaPosition = class {
      constructor(schemas, expand, accepted, intended) {
        this.schemas = schemas;
        this.accepted = accepted;
        this.intended = intended;
        this.#expand = expand;
      }
      schemas;
      accepted;
      intended;
      #expand;
      #options;
      get options() {
        return this.#options ??= this.#expand();
      }
    };
    CompiledSchema = class {
      constructor(document, terms, compileOptions) {
        this.document = document;
        this.terms = terms;
        this.compileOptions = compileOptions;
        this.strictCompiler = new TermCompiler(document, terms);
        this.compiler = compileOptions.isTolerant ? new TermCompiler(document, terms, this.strictCompiler) : this.strictCompiler;
        this.root = this.#getPosition(
          compileOptions.isTolerant ? [document.root] : [document.root, { type: "object" }],
          []
        );
      }
      document;
      terms;
      compileOptions;
      root;
      strictCompiler;
      compiler;
      #positions = /* @__PURE__ */ new Map();
      #intended = /* @__PURE__ */ new Map();
      /** The undeclared keys that an object may have. See `expectKeys`. */
      #expectedKeys = /* @__PURE__ */ new Map();
      #ids = /* @__PURE__ */ new Map();
      /** Returns a cache key for a list of schemas, based on object identity. */
      getCacheKey(schemas) {
        return schemas.map((schema) => getOrCreate(this.#ids, schema, () => this.#ids.size)).join();
      }
      getProperty(option, name) {
        const listMatching = (part) => {
          const matching = toList(field(this.document.read(part, "properties"), name));
          for (const [pattern, schema] of this.document.entries(part, "patternProperties"))
            if (this.terms.patterns.test(pattern, name)) matching.push(schema);
          return matching;
        };
        if (!option.declaringParts.some((part) => listMatching(part).length)) return this.getAdditionalProperties(option);
        return this.#getChild(option, (part) => {
          const matching = listMatching(part);
          return matching.length ? matching : this.#readAdditional(part, "additionalProperties");
        });
      }
      getPatternProperties(option, pattern) {
        return this.#getChild(option, (part) => toList(field(this.document.read(part, "patternProperties"), pattern)));
      }
      getAdditionalProperties(option) {
        return this.#getChild(
          option,
          (part) => ADDITIONAL_KEYWORDS.flatMap((keyword) => this.#readAdditional(part, keyword))
        );
      }
      /** Pass `Infinity` for the items that follow a tuple's fixed items. */
      getItem(option, index) {
        return this.#getChild(option, (part) => {
          const { first, others } = this.document.getItemSchemas(part);
          return toList(index < first.length ? first[index] : others);
        });
      }
      getTupleLength(option) {
        return Math.max(0, ...option.parts.map((part) => this.document.getItemSchemas(part).first.length));
      }
      /** An object is free-form if it is a map, or if it is nested and declares no properties. */
      getAdditionalPropertiesMode(option) {
        const others = ADDITIONAL_KEYWORDS.flatMap((keyword) => option.getValues(keyword));
        if (others.some(isFalseSchema)) return "closed";
        if (this.strictCompiler.compileAll(others) !== this.terms.always) return "free-form";
        if (option.listKeys("properties", option.declaringParts).length) return "open";
        const isMap = option.findPartWith(["propertyNames", "patternProperties", "minProperties"]);
        return isMap || !this.root.options.includes(option) ? "free-form" : "open";
      }
      /** True if the object takes this key, or any key, as an entry of a map and not as a stray property. */
      takesAsEntry(option, name) {
        const patterns = option.listKeys("patternProperties");
        if (name !== void 0 && patterns.some((pattern) => this.terms.patterns.test(pattern, name))) return true;
        const mode = this.getAdditionalPropertiesMode(option);
        if (option.findPartWith(ADDITIONAL_KEYWORDS))
          return mode === "free-form" || mode === "open" && !option.listKeys("properties").length;
        return mode === "free-form" && !option.findPartWith(["properties", "patternProperties"]);
      }
      /** Returns the keys whose values the object constrains as a map, without naming them. */
      getMapKeys(option) {
        const t = this.terms;
        const patterns = option.listKeys("patternProperties").map((pattern) => t.match(pattern));
        const limitsOthers = this.getAdditionalProperties(option).accepted !== t.always;
        if (!limitsOthers && !patterns.length) return t.never;
        const others = limitsOthers ? t.match("^.+$") : t.never;
        return t.and([t.enum(option.listKeys("properties")).not, t.or([others, ...patterns])]);
      }
      /** Counts these keys as intended, although the object does not declare them. Call it before any search. */
      expectKeys(option, keys) {
        if (keys === this.terms.never) return;
        this.#expectedKeys.set(this.#getOptionKey(option), this.terms.or([this.#getExpectedKeys(option), keys]));
        this.#intended.delete(option);
      }
      #getExpectedKeys(option) {
        const keys = this.#expectedKeys.size ? this.#expectedKeys.get(this.#getOptionKey(option)) : void 0;
        return keys ?? this.terms.never;
      }
      /** A definition and the references to it have separate options, which get the same key. */
      #getOptionKey({ parts }) {
        return this.getCacheKey(parts.filter((part) => this.document.resolveAlias(part) === part));
      }
      /** Like `SchemaPosition.intended`, for a single option. */
      getIntendedValues(option) {
        return getOrCreate(
          this.#intended,
          option,
          () => this.terms.and([
            this.strictCompiler.compileAll(option.schemas),
            ...option.kinds.includes("string") ? this.#compileFormats(option) : [],
            ...hasNumberFormat(option) && !option.enumValues ? this.#compileNumberRange(option) : [],
            ...option.kinds.includes("array") && !option.enumValues ? this.#compileIntendedItems(option) : [],
            ...option.kinds.includes("object") && !option.enumValues ? this.#compileIntendedProperties(option) : []
          ])
        );
      }
      #readAdditional(part, keyword) {
        return toList(this.document.read(part, keyword)).filter(
          (schema) => !isFalseSchema(schema) || !this.compileOptions.isTolerant
        );
      }
      #getChild(option, pick) {
        this.terms.budget.spend(10 + option.declaringParts.length * 5);
        const schemas = [];
        const conditional = [];
        option.declaringParts.forEach(
          (part, index) => (index < option.parts.length ? schemas : conditional).push(...pick(part))
        );
        return this.#getPosition(schemas, conditional);
      }
      #getPosition(allSchemas, allConditional) {
        const schemas = withoutDuplicates(allSchemas);
        const conditional = withoutDuplicates(allConditional);
        return getOrCreate(this.#positions, `${this.getCacheKey(schemas)} ${this.getCacheKey(conditional)}`, () => {
          const t = this.terms;
          const intended = () => t.and([
            this.strictCompiler.compileAll(schemas),
            t.hint(position.options.flatMap(listExamples)),
            buildAnyOfTerm(
              t,
              position.options.map((option) => this.getIntendedValues(option))
            )
          ]);
          const resolved = schemas.map((schema) => this.document.resolveAlias(schema));
          const shared = resolved.some((schema, index) => schema !== schemas[index]) ? this.#getPosition(resolved, conditional) : void 0;
          const position = new SchemaPosition(
            schemas,
            () => expandOptions(this.document, schemas, conditional),
            this.compiler.compileAll(schemas),
            shared?.intended ?? (schemas.length || conditional.length ? t.lazy(intended) : t.always)
          );
          return position;
        });
      }
      #compileFormats(option) {
        const t = this.terms;
        return option.parts.flatMap((part) => {
          const format = getStringFormat(part);
          if (!format || option.enumValues) return [];
          const patterns = this.compileOptions.impliedPatterns(format).map((pattern) => t.match(pattern));
          const usualMax = this.compileOptions.isTolerant ? void 0 : USUAL_MAX_LENGTHS.get(part.format);
          const maxLength = format.maxLength ?? usualMax;
          const tooLong = maxLength ? t.size("string", maxLength + 1) : t.never;
          const variants = option.findPartWith(["pattern"]) ? t.enum(format.variants ?? []) : t.never;
          return t.ifKind(
            "string",
            t.or([t.and([t.size("string", format.minLength), tooLong.not, ...patterns]), variants])
          );
        });
      }
      #compileNumberRange(option) {
        const t = this.terms;
        const { min, max } = getNumberRange(option);
        if (min > max) return [];
        return [
          min === -Infinity ? t.always : t.ifKind("number", t.greaterThan(min, true)),
          max === Infinity ? t.always : t.greaterThan(max, false).not
        ];
      }
      #compileIntendedItems(option) {
        const t = this.terms;
        const length = this.getTupleLength(option);
        const leading = Array.from({ length }, (_, index) => t.item(index, this.getItem(option, index).intended.not).not);
        return [...leading, t.items(length, this.getItem(option, Infinity).intended.not).not];
      }
      #compileIntendedProperties(option) {
        const t = this.terms;
        const names = option.listKeys("properties", option.declaringParts);
        const unnamed = t.enum(names).not;
        const undeclared = this.strictCompiler.compileDeclaredKeys(option.declaringParts).not;
        const required = t.enum(option.declaringParts.flatMap((part) => listRequiredNames(part, this.document)));
        const hasOnlyPatterns = option.listKeys("patternProperties").length > 0 && !option.findPartWith([...ADDITIONAL_KEYWORDS, "propertyNames"]);
        return [
          ...names.map((name) => t.property(name, this.getProperty(option, name).intended.not).not),
          ...option.listKeys("patternProperties").map((key) => t.entry(t.and([unnamed, t.match(key)]), this.getPatternProperties(option, key).intended.not).not),
          this.getAdditionalPropertiesMode(option) === "free-form" && !hasOnlyPatterns ? t.entry(undeclared, this.getAdditionalProperties(option).intended.not).not : t.entry(t.and([undeclared, required.not, this.#getExpectedKeys(option).not])).not
        ];
      }
    };
    USUAL_MAX_LENGTHS = /* @__PURE__ */ new Map([
      ["email", 254],
      ["idn-email", 254],
      ["date-time", 35],
      ["time", 24]
    ]);
    ADDITIONAL_KEYWORDS = ["additionalProperties", "unevaluatedProperties"];
    withoutDuplicates = (schemas) => schemas.length > 1 ? [...new Set(schemas)] : schemas;
    toList = (value) => value === void 0 ? [] : [value];
    listRequiredNames = (part, document) => [
      ...document.list(part, "required"),
      ...["dependencies", "dependentRequired", "dependentSchemas"].flatMap((keyword) => document.entries(part, keyword)).flatMap(([name, then]) => [name, ...Array.isArray(then) ? then : []])
    ];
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

// src/core/schema/ajv-rewrites.ts
function rewriteForAjv(document, nodes) {
  removeRepeatedIds(document.root);
  for (const node of nodes) {
    removeIneffectiveKeywords(node);
    rewriteBooleanBound(node, "minimum", "exclusiveMinimum");
    rewriteBooleanBound(node, "maximum", "exclusiveMaximum");
    if (document.dialect === "2020-12") rewriteTuple(node);
    if (isSameJson(node.enum, [])) {
      delete node.enum;
      node.allOf = [...document.list(node, "allOf"), false];
    }
  }
}
function removeRepeatedIds(root) {
  const seen = /* @__PURE__ */ new Set();
  for (const { schema } of walkSubschemas(root)) {
    if (typeof schema.$id !== "string") continue;
    if (seen.has(schema.$id) && !JSON.stringify(schema).includes('"$ref"')) delete schema.$id;
    else seen.add(schema.$id);
  }
}
function removeIneffectiveKeywords(node) {
  delete node.id;
  delete node.format;
  delete node.$async;
  if (node.nullable === false || node.nullable === true && node.type === void 0) delete node.nullable;
}
function rewriteBooleanBound(node, inclusive, exclusive) {
  const limit = node[inclusive];
  if (node[exclusive] === true && typeof limit === "number") node[exclusive] = limit;
  else if (typeof node[exclusive] === "boolean") Reflect.deleteProperty(node, exclusive);
}
function rewriteTuple(node) {
  if (typeof node.$ref === "string") node.$ref = node.$ref.replace(/\/items(?=\/\d+(\/|$))/g, "/prefixItems");
  if (!Array.isArray(node.items) || "prefixItems" in node) return;
  node.prefixItems = node.items;
  if (node.additionalItems === void 0) delete node.items;
  else node.items = node.additionalItems;
}
var init_ajv_rewrites = __esm({
  "src/core/schema/ajv-rewrites.ts"() {
    init_json();
    init_subschemas();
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

// other-part:core/schema/schema-document
var SchemaDocument, childPath;
var init_schema_document = __esm({
  "other-part:core/schema/schema-document"() {
    init_rules();
    ({ SchemaDocument, childPath } = rules_default()["src/core/schema/schema-document.ts"]());
  }
});

// src/core/schema/split-validation.ts
function toKeyValidation(schema, value) {
  const { type = "object", required = [], additionalProperties = true } = schema;
  const numbers = new Map(required.map((name, index) => [name, index]));
  const requiredNumbers = [...numbers.values()].map(String);
  const properties = {};
  const renamed = {};
  for (const [name, member] of Object.entries(value)) {
    const number = numbers.get(name) ?? numbers.size;
    numbers.set(name, number);
    renamed[number] = member;
    if (field(schema.properties, name) !== void 0) properties[number] = true;
  }
  return { schema: { type, required: requiredNumbers, properties, additionalProperties }, value: renamed };
}
function splitValidation(schema, value, parts = []) {
  if (isObject(schema) && isObject(value) && isSplittable(schema)) {
    parts.push(toKeyValidation(schema, value));
    for (const [name, member] of Object.entries(value)) {
      const property = field(schema.properties, name);
      if (property !== void 0) splitValidation(property, member, parts);
    }
  } else parts.push({ schema, value });
  return parts;
}
var OBJECT_KEYWORDS, isSplittable;
var init_split_validation = __esm({
  "src/core/schema/split-validation.ts"() {
    init_json();
    init_keywords();
    OBJECT_KEYWORDS = ["type", "properties", "required", "additionalProperties"];
    isSplittable = (schema) => Object.keys(schema).every((keyword) => OBJECT_KEYWORDS.includes(keyword) || !ASSERTIONS["2020-12"].has(keyword));
  }
});

// other-part:core/schema/step-budget
var StepBudget;
var init_step_budget = __esm({
  "other-part:core/schema/step-budget"() {
    init_rules();
    ({ StepBudget } = rules_default()["src/core/schema/step-budget.ts"]());
  }
});

// other-part:core/schema/path
var itemPath, optionPath, propertyPath, splitPointer;
var init_path = __esm({
  "other-part:core/schema/path"() {
    init_rules();
    ({ itemPath, optionPath, propertyPath, splitPointer } = rules_default()["src/core/schema/path.ts"]());
  }
});

// src/core/schema/trim-schema.ts
function isOrdinarySchema(root) {
  const isResolved = (reference) => typeof reference === "string" && DEFINITION_REFERENCE.test(reference) && isObject(splitPointer(reference).reduce(field, root));
  for (const { schema } of walkSubschemas(root))
    for (const keyword of Object.keys(schema)) {
      const value = schema[keyword];
      const isValid = KEYWORD_SPECS.get(keyword)?.isClearlyValid(value) ?? (keyword !== "nullable" || value === true);
      if (keyword === "$ref" ? !isResolved(value) : !isValid || OTHER_DOLLAR_KEYWORD.test(keyword)) return false;
    }
  return true;
}
function collectKeys(value, keys = /* @__PURE__ */ new Set()) {
  if (typeof value === "object" && value !== null)
    for (const [key, member] of Object.entries(value)) collectKeys(member, keys.add(key));
  return keys;
}
function trimSchema(schema, value) {
  const names = collectKeys(value);
  const trimChild = (child) => isObject(child) ? trim(child) : child;
  function trimKeyword(content, keyword) {
    if (!SUBSCHEMA_KEYWORDS.includes(keyword)) return content;
    if (Array.isArray(content)) return content.map(trimChild);
    if (!isObject(content) || !MAP_KEYWORDS.has(keyword)) return trimChild(content);
    if (keyword !== "properties") return mapValues(content, trimChild);
    const used = Object.keys(content).filter((name) => names.has(name));
    return mapFields(content, used, trimChild);
  }
  function trim(node) {
    const keywords = Object.keys(node).filter((keyword) => !ANNOTATIONS.has(keyword));
    return mapFields(node, keywords, trimKeyword);
  }
  return trim(schema);
}
var ANNOTATIONS, DEFINITION_REFERENCE, OTHER_DOLLAR_KEYWORD;
var init_trim_schema = __esm({
  "src/core/schema/trim-schema.ts"() {
    init_json();
    init_keywords();
    init_path();
    init_subschemas();
    ANNOTATIONS = /* @__PURE__ */ new Set(["title", "description", "default", "examples"]);
    DEFINITION_REFERENCE = /^#\/(\$defs|definitions)\/[^/"%]+$/;
    OTHER_DOLLAR_KEYWORD = /^\$(?!(schema|defs|comment)$)/;
  }
});

// src/core/schema/ajv-validator.ts
function createAjv(dialect) {
  const options = {
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    ownProperties: true,
    messages: false,
    logger: false,
    code: { optimize: false, regExp: boundedRegExp }
  };
  const countSteps = () => currentMatcher.budget.spend(100);
  const [ajv, code2] = dialect === "draft-07" ? [new import_ajv.Ajv(options), import_ajv._] : [new import__.Ajv2020(options), import__._];
  ajv.addKeyword({
    keyword: STEP_COUNTER_KEYWORD,
    before: "$ref",
    code: ({ gen }) => gen.code(code2`${gen.scopeValue("func", { ref: countSteps })}()`)
  });
  return ajv;
}
function rewriteProtoProperty(node, document) {
  const declared = field(node.properties, PROTO);
  if (declared !== void 0) {
    const patterns = Object.fromEntries(document.entries(node, "patternProperties"));
    const pattern = `^${PROTO}$`;
    node.patternProperties = { ...patterns, [pattern]: { allOf: [declared, patterns[pattern] ?? true] } };
  }
  const dependency = field(node.dependencies, PROTO);
  if (dependency !== void 0) {
    const then = Array.isArray(dependency) ? { required: dependency } : dependency;
    node.allOf = [...document.list(node, "allOf"), { if: { type: "object", required: [PROTO] }, then }];
  }
}
function getConstant(option) {
  if (!isObject(option) || Object.keys(option).some((key) => !CONSTANT_KEYS.includes(key))) return void 0;
  const { const: value, type = typeof value } = option;
  const hasType = type === typeof value || type === "integer" && Number.isInteger(value);
  return hasType && (typeof value === "string" || typeof value === "number") ? value : void 0;
}
function rewriteConstantUnion(node) {
  const options = node.oneOf ?? node.anyOf;
  if (!Array.isArray(options) || options.length <= MAX_NESTING || "enum" in node) return;
  const values = [...new Set(options.map(getConstant))].filter((value) => value !== void 0);
  if (values.length < options.length) return;
  node.enum = values;
  if (node.oneOf) delete node.oneOf;
  else delete node.anyOf;
}
function compile(text) {
  const document = new SchemaDocument(JSON.parse(text), new StepBudget());
  const used = document.listReachable();
  const refTargets = used.flatMap((node) => "$ref" in node ? document.resolveRef(node)?.schema ?? node : []);
  for (const target of refTargets.filter(isObject))
    if (Object.keys(target).join() !== "$ref") target[STEP_COUNTER_KEYWORD] = true;
  rewriteForAjv(document, used);
  for (const node of used) rewriteProtoProperty(node, document);
  if (!INNER_REFERENCE.test(text)) used.forEach(rewriteConstantUnion);
  const ajv = getOrCreate(instances, document.dialect, () => createAjv(document.dialect));
  ajv.opts.unevaluated = /"unevaluated(Items|Properties)"/.test(text);
  ajv.opts.allErrors = used.some(
    ({ properties }) => isObject(properties) && Object.keys(properties).length > MAX_NESTING
  );
  return ajv.removeSchema().compile(omit(document.root, ["$schema"]));
}
function getCompiled(text) {
  if (compiledSchemas.size >= SCHEMAS_PER_INSTANCE) {
    compiledSchemas.clear();
    instances.clear();
  }
  return getOrCreate(compiledSchemas, text, () => compile(text));
}
function compilePart({ schema, value }, root) {
  const trimmed = isObject(schema) ? trimSchema(schema, value) : { allOf: [schema] };
  trimmed.$schema = getDialect(root);
  const text = JSON.stringify(trimmed);
  if (!text.includes('"$ref"')) return getCompiled(text);
  const { $defs = {}, definitions = {} } = root;
  return getCompiled(JSON.stringify({ ...trimmed, ...trimSchema({ $defs, definitions }, value) }));
}
function compileOnDemand(schema) {
  if (countMembers(schema) > MAX_UNTRIMMED_MEMBERS && !INNER_REFERENCE.test(JSON.stringify(schema)))
    return (value) => getCompiled(JSON.stringify(trimSchema(schema, value)))(value);
  let valuesToSplit = isOrdinarySchema(schema) ? MAX_SPLIT_VALUES : 0;
  let validate;
  return (value) => {
    if (valuesToSplit-- > 0)
      return splitValidation(schema, value).every((part) => compilePart(part, schema)(part.value));
    if (!validate) {
      validate = () => void 0;
      validate = getCompiled(JSON.stringify(schema));
    }
    return validate(value);
  };
}
function createValidator(schema) {
  let patterns;
  let validate;
  return (value) => {
    currentMatcher = patterns ??= new PatternMatcher(new StepBudget());
    const run = () => (validate ??= compileOnDemand(schema))(value);
    try {
      return patterns.budget.attempt(MAX_VALIDATION_STEPS, run, void 0);
    } catch {
      return void 0;
    }
  };
}
var import_ajv, import__, MAX_VALIDATION_STEPS, MAX_NESTING, MAX_UNTRIMMED_MEMBERS, MAX_SPLIT_VALUES, INNER_REFERENCE, STEP_COUNTER_KEYWORD, SCHEMAS_PER_INSTANCE, compiledSchemas, instances, currentMatcher, boundedRegExp, PROTO, CONSTANT_KEYS;
var init_ajv_validator = __esm({
  "src/core/schema/ajv-validator.ts"() {
    import_ajv = __toESM(require_ajv());
    import__ = __toESM(require__());
    init_json();
    init_ajv_rewrites();
    init_keywords();
    init_memo();
    init_pattern_matcher();
    init_schema_document();
    init_split_validation();
    init_step_budget();
    init_subschemas();
    init_trim_schema();
    MAX_VALIDATION_STEPS = 5e5;
    MAX_NESTING = 200;
    MAX_UNTRIMMED_MEMBERS = 1e3;
    MAX_SPLIT_VALUES = 10;
    INNER_REFERENCE = /"\$(ref|dynamicRef)":"(?!#(\/(\$defs|definitions)\/[^/"%]+)?")/;
    STEP_COUNTER_KEYWORD = "menulock:meter";
    SCHEMAS_PER_INSTANCE = 500;
    compiledSchemas = /* @__PURE__ */ new Map();
    instances = /* @__PURE__ */ new Map();
    boundedRegExp = Object.assign(
      (source) => ({
        toString: () => source,
        test(text) {
          const matches = currentMatcher.test(source, text);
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

// src/core/schema/step-scheduler.ts
var FULL_LIMIT_UNTIL_STEPS, REDUCED_TASK_STEPS, MAX_TOTAL_STEPS, StepScheduler;
var init_step_scheduler = __esm({
  "src/core/schema/step-scheduler.ts"() {
    FULL_LIMIT_UNTIL_STEPS = 2e6;
    REDUCED_TASK_STEPS = 3e4;
    MAX_TOTAL_STEPS = 6e6;
    StepScheduler = class {
      /** The budget's allowance is added to `maxTaskSteps` and to the limits above. */
      constructor(budget, maxTaskSteps) {
        this.budget = budget;
        this.maxTaskSteps = maxTaskSteps;
        this.#start = budget.spent;
      }
      budget;
      maxTaskSteps;
      #start;
      get #used() {
        return this.budget.spent - this.#start - this.budget.allowance;
      }
      get isExhausted() {
        return this.#used > MAX_TOTAL_STEPS;
      }
      /** Returns the task's result, or `undefined` if it ran out of steps. */
      run(task) {
        if (this.isExhausted) return void 0;
        return this.budget.attempt(
          this.#used < FULL_LIMIT_UNTIL_STEPS ? this.maxTaskSteps : REDUCED_TASK_STEPS,
          task,
          void 0
        );
      }
    };
  }
});

// src/core/schema/diff/types.ts
function rejectedByOtherVersion(location, version, values, pair) {
  const { terms } = location;
  const chosen = pair ? pair.compiled[version].getIntendedValues(pair[version]) : terms.always;
  return terms.and([values, chosen, location[version].intended, location[otherVersion(version)].accepted.not]);
}
var otherVersion, mapVersions;
var init_types = __esm({
  "src/core/schema/diff/types.ts"() {
    otherVersion = (version) => version === "before" ? "after" : "before";
    mapVersions = (create) => ({
      before: create("before"),
      after: create("after")
    });
  }
});

// src/core/schema/diff/annotation-edits.ts
function diffAnnotations(annotations) {
  const key = ({ keyword, value }) => stableStringify([keyword, value]);
  const known = mapVersions((version) => new Set(annotations[version].map(key)));
  const unique = mapVersions(
    (version) => annotations[version].filter((annotation) => !known[otherVersion(version)].has(key(annotation)))
  );
  return [...new Set([...unique.before, ...unique.after].map(({ keyword }) => keyword))].map((keyword) => {
    const found = mapVersions(
      (version) => [...unique[version], ...annotations[version]].find((annotation) => annotation.keyword === keyword)
    );
    return { ...found, change: { is: "note", keyword, ...mapVersions((version) => found[version]?.value) } };
  });
}
function findAnnotationEdits(pair) {
  const { location, compiled } = pair;
  const annotations = mapVersions(
    (version) => listAnnotations(pair[version].parts, compiled[version].document).filter(
      ({ keyword, value }) => keyword !== "default" || isSameJson(value, field(pair[version].findPartWith([keyword]), keyword))
    )
  );
  const isOutput = compiled.before.compileOptions.isTolerant;
  const [writer, reader] = isOutput ? [pair.after, pair.before] : [pair.before, pair.after];
  return diffAnnotations(annotations).map(({ change, ...found }) => {
    const owners = mapVersions((version2) => found[version2]?.owner);
    const version = owners.after ? "after" : "before";
    const isOnAll = location[version].options.every(({ parts }) => parts.some((part) => part === owners[version]));
    const path = isOnAll ? location.path : pair.path;
    const fitsValues = change.keyword === "format" && fitsNumberFormat(writer, reader);
    return {
      change: fitsValues ? { ...change, fitsValues } : change,
      location,
      path,
      owners,
      affected: mapVersions(() => compiled.before.terms.never)
    };
  });
}
var listAnnotations, omitMapping, findRemainingAnnotationChanges;
var init_annotation_edits = __esm({
  "src/core/schema/diff/annotation-edits.ts"() {
    init_json();
    init_keywords();
    init_number_formats();
    init_types();
    listAnnotations = (nodes, { dialect, root }) => nodes.flatMap(
      (owner) => Object.entries(owner).filter(([keyword]) => !ASSERTIONS[dialect].has(keyword) && !STRUCTURE_KEYWORDS.includes(keyword)).filter(([keyword]) => keyword !== "id" || !textField(root, "$schema")?.includes("draft-04")).filter(([keyword, value]) => keyword !== "default" || value !== null).map(([keyword, value]) => ({ owner, keyword, value: keyword === "discriminator" ? omitMapping(value) : value }))
    );
    omitMapping = (value) => isObject(value) ? omit(value, ["mapping"]) : value;
    findRemainingAnnotationChanges = (documents) => diffAnnotations(
      mapVersions((version) => listAnnotations(documents[version].listReachable(), documents[version]))
    ).map(({ change, ...found }) => {
      const paths = mapVersions((version) => found[version] && documents[version].getPath(found[version].owner));
      return { change, path: paths.after ?? paths.before ?? "" };
    });
  }
});

// src/core/schema/diff/pairing.ts
function matchGreedily(items, score) {
  const ranked = items.before.flatMap((before) => items.after.map((after) => ({ before, after, score: score({ before, after }) }))).filter((pair) => pair.score >= 1).sort((a, b) => b.score - a.score);
  const unmatched = mapVersions((version) => new Set(items[version]));
  const pairs = ranked.filter(
    ({ before, after }) => unmatched.after.has(after) && unmatched.before.delete(before) && unmatched.after.delete(after)
  );
  const indexes = new Map(items.before.map((item, index) => [item, index]));
  pairs.sort((a, b) => (indexes.get(a.before) ?? 0) - (indexes.get(b.before) ?? 0));
  return { pairs, ...mapVersions((version) => [...unmatched[version]]) };
}
function similarity(before, after) {
  let shared = 0;
  for (const item of before) if (after.has(item)) shared++;
  return shared && shared / (before.size + after.size - shared);
}
function getEnumProperties(option, compiled) {
  const text = (value) => typeof value === "string" ? value : stableStringify(value);
  const lists = option.listKeys("properties").flatMap((name) => {
    const [only, ...others] = compiled.getProperty(option, name).options;
    return only?.enumValues && !others.length ? [[name, only.enumValues.map(text)]] : [];
  });
  return new Map(lists);
}
function labelOptions(options, compiled) {
  if (options.length < 2) return /* @__PURE__ */ new Map();
  const tags = options.map(
    (option) => [...getEnumProperties(option, compiled)].flatMap(
      ([name, values]) => values.length === 1 ? `${name}=${values.join()}` : []
    )
  );
  const uses = /* @__PURE__ */ new Map();
  for (const tag of tags.flat()) uses.set(tag, (uses.get(tag) ?? 0) + 1);
  return new Map(options.map((option, index) => [option, tags[index]?.find((tag) => uses.get(tag) === 1)]));
}
function matchOptions(kind, options, compiled) {
  if (options.before.length * options.after.length <= MAX_SCORED_PAIRS) return matchByScore(kind, options, compiled);
  const byValue = new Map(
    options.after.flatMap((option) => option.enumValues ? [[stableStringify(option.enumValues), option]] : [])
  );
  const taken = /* @__PURE__ */ new Set();
  const constants = options.before.flatMap((before) => {
    const after = before.enumValues && byValue.get(stableStringify(before.enumValues));
    if (!after || taken.has(after)) return [];
    taken.add(before).add(after);
    return [{ before, after }];
  });
  const others = matchByScore(
    kind,
    mapVersions((version) => options[version].filter(({ enumValues }) => !enumValues)),
    compiled
  );
  const unpaired = mapVersions((version) => [
    ...others[version],
    ...options[version].filter((option) => option.enumValues && !taken.has(option))
  ]);
  return { pairs: [...constants, ...others.pairs], ...unpaired };
}
function matchByScore(kind, options, compiled) {
  const [before, after] = [options.before[0], options.after[0]];
  if (before && after && options.before.length + options.after.length === 2)
    return { pairs: [{ before, after }], before: [], after: [] };
  compiled.before.terms.budget.spend(options.before.length * options.after.length * 3);
  const profiles = mapVersions((version) => options[version].map((option) => profileOption(option, compiled[version])));
  const hasGrown = options.after.length > options.before.length;
  const matched = matchGreedily(profiles, ({ before: before2, after: after2 }) => {
    let score = 1 + (before2.term === after2.term ? 10 : 0);
    for (const [name, values] of after2.lists) {
      const old = before2.lists.get(name);
      if (!old || values.length > 1) continue;
      if (old.length === 1 ? old[0] !== values[0] : hasGrown) return 0;
      score++;
    }
    const featureScore = similarity(before2.features, after2.features);
    return kind === "object" && !featureScore && before2.features.size + after2.features.size > 0 ? 0 : score + featureScore;
  });
  return {
    pairs: matched.pairs.map((pair) => mapVersions((version) => pair[version].option)),
    ...mapVersions((version) => matched[version].map(({ option }) => option))
  };
}
function matchRenames(properties) {
  if (!properties.before.length || !properties.after.length) return { ...properties, pairs: [] };
  const isOnlyCandidate = properties.before.length === 1 && properties.after.length === 1;
  const profiles = mapVersions(
    (version) => properties[version].map((property) => {
      const words = splitWords(property.name);
      const descriptionWords = splitWords(stableStringify(getAnnotation(property.position, "description") ?? ""));
      return {
        ...property,
        kinds: new Set(property.position.options.flatMap((option) => option.kinds.filter((kind) => kind !== "null"))),
        normalizedName: words.join(""),
        words: new Set(words),
        descriptionWords: new Set(descriptionWords),
        descriptionStart: descriptionWords.length >= 5 && descriptionWords.slice(0, 5).join()
      };
    })
  );
  return matchGreedily(profiles, ({ before, after }) => {
    if (before.normalizedName && before.normalizedName === after.normalizedName) return 10;
    if (!similarity(before.kinds, after.kinds)) return 0;
    const signals = [
      [similarity(before.words, after.words), 1.3],
      [similarity(before.descriptionWords, after.descriptionWords), 1.5],
      [before.descriptionStart !== false && before.descriptionStart === after.descriptionStart, 0.6],
      [before.required && after.required, isOnlyCandidate ? 0.65 : 0.3],
      [isOnlyCandidate && before.required === after.required, 0.2],
      [!before.descriptionWords.size && !after.descriptionWords.size, 0.2]
    ];
    return signals.reduce((sum, [strength, weight]) => sum + Number(strength) * weight, 0);
  });
}
var MAX_SCORED_PAIRS, profileOption, splitWords, getAnnotation;
var init_pairing = __esm({
  "src/core/schema/diff/pairing.ts"() {
    init_json();
    init_types();
    MAX_SCORED_PAIRS = 1e4;
    profileOption = (option, compiled) => ({
      option,
      term: compiled.compiler.compileAll(option.schemas.slice(-1)),
      lists: getEnumProperties(option, compiled),
      features: /* @__PURE__ */ new Set([
        ...option.listKeys("properties").map((name) => `.${name}`),
        ...option.required.map((name) => `!${name}`),
        ...option.enumValues?.map(stableStringify) ?? [],
        ...option.parts.slice(1).flatMap((part) => ["format", "title", "$ref"].flatMap((key) => textField(part, key) ?? []))
      ])
    });
    splitWords = (text) => text.replace(new RegExp("(\\p{Ll})(\\p{Lu})", "gu"), "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)?.map((word) => word.replace(/s$/, "")) ?? [];
    getAnnotation = ({ options }, keyword) => field(options[0]?.findPartWith([keyword]), keyword);
  }
});

// src/core/schema/diff/property-edits.ts
function isDeprecated2({ options }) {
  const isMarked = (option) => {
    const read = (keyword) => getAnnotation({ options: [option] }, keyword);
    const description = read("description");
    const about = { level: "member", members: option.listKeys("properties") };
    return read("deprecated") === true || typeof description === "string" && hasDeprecationNotice(description, about);
  };
  const nonNull = options.filter(({ kinds }) => kinds.join() !== "null");
  return options.length > 0 && (nonNull.length ? nonNull : options).every(isMarked);
}
function findPropertyEdits(pair, unpaired) {
  const declared = (option) => option.listKeys("properties", option.declaringParts);
  const names = mapVersions((version) => [
    .../* @__PURE__ */ new Set([...listPropertyNames(pair[version]), ...declared(pair[version])])
  ]);
  const unique = mapVersions((version) => {
    const other = otherVersion(version);
    const known = /* @__PURE__ */ new Set([...names[other], ...unpaired[other].flatMap(declared)]);
    return names[version].filter((name) => !known.has(name)).map((name) => getPropertyInfo(pair, version, name));
  });
  const candidates = unique.before.length * unique.after.length;
  const detectsRenames = candidates <= MAX_RENAME_CANDIDATES;
  if (detectsRenames) pair.compiled.before.terms.budget.spend(candidates * 5);
  const {
    pairs: renamed,
    before: removed,
    after: added
  } = detectsRenames ? matchRenames(unique) : { ...unique, pairs: [] };
  const addedOrRemoved = new Set([...unique.before, ...unique.after].map(({ name }) => name));
  const required = mapVersions((version) => new Set(pair[version].required));
  const requiredChanged = [.../* @__PURE__ */ new Set([...required.before, ...required.after])].filter((name) => !addedOrRemoved.has(name) && required.before.has(name) !== required.after.has(name)).map((name) => getPropertyInfo(pair, "after", name));
  const nestedPaths = removed.length ? mapNestedPaths(added) : void 0;
  const describeRemoval2 = ({ name, required: required2, position }) => ({ is: "removed", name, required: required2, deprecated: isDeprecated2(position) });
  const describeRequirement = ({ required: required2, position }) => ({
    required: required2,
    hasDefault: getAnnotation(position, "default") !== void 0
  });
  return [
    ...renamed.map(
      ({ before, after }) => createPropertyEdit(pair, { ...describeRemoval2(before), renamedTo: after.name }, before.name, after.name)
    ),
    ...removed.map(
      (property) => createPropertyEdit(
        pair,
        { ...describeRemoval2(property), renamedTo: nestedPaths?.get(property.name) },
        property.name
      )
    ),
    ...added.map(
      (property) => createPropertyEdit(pair, { is: "added", ...describeRequirement(property) }, property.name)
    ),
    ...requiredChanged.map(
      (property) => createPropertyEdit(pair, { is: "required", ...describeRequirement(property) }, property.name)
    )
  ];
}
function createPropertyEdit(pair, change, name, newName = name) {
  const { terms } = pair.compiled.before;
  const affected = mapVersions((version) => {
    const [ownName, otherName] = version === "before" ? [name, newName] : [newName, name];
    const [own, other] = [
      getPropertyInfo(pair, version, ownName),
      getPropertyInfo(pair, otherVersion(version), ownName)
    ];
    const missing = pair[otherVersion(version)].requires(otherName) ? terms.ifKind("object", terms.property(otherName)).not : terms.never;
    const rejected = terms.property(ownName, terms.and([own.position.intended, other.position.accepted.not]));
    if (change.is === "required") return missing;
    return terms.and([ownName === otherName ? terms.always : terms.property(ownName), terms.or([missing, rejected])]);
  });
  const declares = (version) => pair[version].parts.find((part) => field(part.properties, name) !== void 0);
  const owners = mapVersions((version) => declares(version) ?? pair[version].findPartWith(["properties", "required"]));
  const isMapEntry = change.is === "removed" && pair.compiled.after.takesAsEntry(pair.after, name);
  return {
    change,
    context: { isMapEntry },
    location: pair.location,
    path: propertyPath(pair.path, name),
    affected,
    owners,
    name,
    pair
  };
}
function findAdditionalPropertiesEdits(pair) {
  const { location, path, compiled } = pair;
  const { terms } = compiled.before;
  const modes = mapVersions((version) => compiled[version].getAdditionalPropertiesMode(pair[version]));
  const limitsAdditional = compiled.after.getAdditionalProperties(pair.after).accepted !== terms.always;
  const isEdited = modes.before === "open" ? modes.after === "closed" || limitsAdditional : [modes.before, modes.after].includes("closed");
  if (!isEdited || modes.before === modes.after) return [];
  const affected = mapVersions((version) => {
    const other = otherVersion(version);
    const rejected = compiled[other].getAdditionalProperties(pair[other]).accepted.not;
    if (modes[other] !== "closed") return terms.never;
    const named = terms.enum(pair[version].listKeys("properties"));
    const declared = compiled[other].strictCompiler.compileDeclaredKeys(pair[other].parts);
    return terms.entry(terms.or([named, declared]).not, rejected);
  });
  const owners = mapVersions(
    (version) => pair[version].findPartWith(["additionalProperties", "unevaluatedProperties", "type"])
  );
  return [
    {
      change: { is: "others", declaresNothing: !listPropertyNames(pair.after).length, ...modes },
      context: { hasKeyPatterns: pair.after.listKeys("patternProperties").length > 0 },
      location,
      path,
      affected,
      owners,
      pair
    }
  ];
}
function getUndeclaredKeys(pair) {
  const declared = mapVersions(
    (version) => pair.compiled[version].strictCompiler.compileDeclaredKeys(pair[version].parts)
  );
  return pair.compiled.before.terms.or([declared.before, declared.after]).not;
}
var MAX_RENAME_CANDIDATES, listPropertyNames, mapNestedPaths, getPropertyInfo;
var init_property_edits = __esm({
  "src/core/schema/diff/property-edits.ts"() {
    init_deprecation();
    init_json();
    init_path();
    init_pairing();
    init_types();
    MAX_RENAME_CANDIDATES = 1e5;
    listPropertyNames = (option) => [
      .../* @__PURE__ */ new Set([...option.listKeys("properties"), ...option.required])
    ];
    mapNestedPaths = (added) => new Map(
      added.toReversed().flatMap(
        (parent) => parent.position.options.flatMap((option) => option.listKeys("properties")).map((name) => [name, propertyPath(parent.name, name)])
      )
    );
    getPropertyInfo = (pair, version, name) => ({
      name,
      position: pair.compiled[version].getProperty(pair[version], name),
      required: pair[version].requires(name)
    });
  }
});

// src/core/schema/diff/merge-edits.ts
function mergeAcrossOptions(differences, { path, optionPaths }) {
  const groups = /* @__PURE__ */ new Map();
  const merged = /* @__PURE__ */ new Map();
  for (const difference of differences) {
    const prefix = optionPaths.find((optionPath2) => difference.path.startsWith(optionPath2));
    if (prefix === void 0) continue;
    const { change, breakage, hasSafeEffect } = difference;
    const rest = difference.path.slice(prefix.length);
    const group = getOrCreate(
      groups,
      JSON.stringify([rest, change, hasSafeEffect, Object.keys(breakage ?? {})]),
      () => []
    );
    group.push(difference);
    const [first, ...others] = group;
    if (!first || new Set(group.map((member) => member.path)).size < optionPaths.length) continue;
    merged.set(first, [{ ...first, path: path ? path + rest : rest.replace(/^\./, ""), definition: void 0 }]);
    for (const other of others) merged.set(other, []);
  }
  return differences.flatMap((difference) => merged.get(difference) ?? difference);
}
function omitNarrowingOptions(differences, writer) {
  const broken = new Set(
    differences.flatMap(
      ({ change, breakage, path }) => change.is === "option" && !change.label && breakage && !("undecided" in breakage) ? [path] : []
    )
  );
  const isReaderOption = (change) => change.is === "option" && change.added === (writer === "before");
  return differences.filter(
    ({ change, breakage, hasSafeEffect, path }) => Boolean(breakage) || hasSafeEffect || !isReaderOption(change) || !broken.has(path)
  );
}
function mergeEmptied(root, edits) {
  const { options } = root.after;
  const declares = (option) => option.required.length + option.listKeys("properties", option.declaringParts).length > 0;
  const isEmpty2 = options.length > 0 && options.every((option) => option.isWellFormed && !declares(option));
  if (!isEmpty2 || !root.before.options.some(({ required }) => required.length)) return edits;
  const change = { is: "emptied", names: [...new Set(root.before.options.flatMap(listPropertyNames))] };
  const emptied = {
    change,
    location: root,
    path: "",
    affected: mapVersions(() => root.terms.always),
    owners: mapVersions(() => void 0)
  };
  return [emptied, ...edits.filter(({ change: change2 }) => change2.is === "note")];
}
var init_merge_edits = __esm({
  "src/core/schema/diff/merge-edits.ts"() {
    init_memo();
    init_property_edits();
    init_types();
  }
});

// src/core/schema/witness/draft.ts
function replaceAt(value, [key, ...rest], replacement) {
  if (key === void 0) return replacement;
  const replace = (member, at) => at === key ? replaceAt(member, rest, replacement) : member;
  if (Array.isArray(value)) return value.map(replace);
  return isObject(value) ? mapValues(value, replace) : value;
}
var Draft;
var init_draft = __esm({
  "src/core/schema/witness/draft.ts"() {
    init_json();
    Draft = class {
      constructor(value, isWitness) {
        this.value = value;
        this.isWitness = isWitness;
      }
      value;
      isWitness;
      get(path) {
        const step = (value, key) => (Array.isArray(value) ? value[Number(key)] : field(value, String(key))) ?? null;
        return path.reduce(step, this.value);
      }
      /** Puts the first usable candidate at the path, and returns whether there was one. */
      tryValues(path, candidates) {
        return candidates.some((candidate) => {
          if (isSameJson(candidate, this.get(path))) return true;
          const edited = replaceAt(this.value, path, candidate);
          if (!this.isWitness(edited)) return false;
          this.value = edited;
          return true;
        });
      }
    };
  }
});

// src/core/schema/witness/slot.ts
var MAX_OTHER_OPTIONS, Slot;
var init_slot = __esm({
  "src/core/schema/witness/slot.ts"() {
    init_json();
    init_terms();
    init_candidates();
    MAX_OTHER_OPTIONS = 20;
    Slot = class {
      constructor(versions, place, value) {
        this.versions = versions;
        this.place = place;
        const { solver, own } = versions;
        solver.terms.budget.spend(50);
        const ofKind = (options2, kind) => options2.filter(({ kinds }) => kinds.includes(kind));
        const options = ofKind(place.position.options, getKind(value));
        const isChosen = (option) => solver.evaluate(own.getIntendedValues(option), value) === true;
        this.option = options.length > 1 ? options.find(isChosen) : options[0];
        this.otherOptions = place.otherPositions.flatMap((position) => ofKind(position.options, getKind(value))).slice(0, MAX_OTHER_OPTIONS);
        this.name = place.name;
        this.parts = this.option?.parts ?? [];
        this.inherited = place.inherited;
        this.parentParts = place.parentParts;
        this.stated = listStatedValues(this);
      }
      versions;
      place;
      /** The union option that the value belongs to. */
      option;
      otherOptions;
      stated;
      name;
      parts;
      inherited;
      parentParts;
      isIntended(value) {
        return this.versions.solver.evaluate(this.place.position.intended, value) === true;
      }
      isAcceptedByOther(value) {
        return this.place.otherPositions.some(({ accepted }) => this.versions.solver.evaluate(accepted, value) === true);
      }
      getProperty(option, name) {
        const { own, other } = this.versions;
        return {
          path: [...this.place.path, name],
          name,
          parentParts: option.parts,
          position: own.getProperty(option, name),
          otherPositions: this.otherOptions.map((each) => other.getProperty(each, name)),
          inherited: this.stated.map((value) => field(value, name)).filter((value) => value !== void 0)
        };
      }
      /** An array's description often quotes single items. */
      getItem(option, index) {
        const { own, other } = this.versions;
        return {
          path: [...this.place.path, index],
          name: this.name,
          parentParts: this.parentParts,
          position: own.getItem(option, index),
          otherPositions: this.otherOptions.map((each) => other.getItem(each, index)),
          inherited: this.stated.flatMap((value) => Array.isArray(value) ? value.slice(index, index + 1) : [value])
        };
      }
    };
  }
});

// src/core/schema/witness/rewriter.ts
var MAX_TRIES, MAX_FILLED_DEPTH, MAX_RANKED_PROPERTIES, KEYS, isEmpty, Rewriter;
var init_rewriter = __esm({
  "src/core/schema/witness/rewriter.ts"() {
    init_json();
    init_candidates();
    init_name_values();
    init_slot();
    init_text_variants();
    MAX_TRIES = 6;
    MAX_FILLED_DEPTH = 5;
    MAX_RANKED_PROPERTIES = 30;
    KEYS = ["key", "name", "label", "note"];
    isEmpty = (value) => value === "" || typeof value === "object" && !Object.keys(value ?? {}).length;
    Rewriter = class {
      constructor(versions, draft) {
        this.versions = versions;
        this.draft = draft;
      }
      versions;
      draft;
      rewrite(place) {
        const value = this.draft.get(place.path);
        const slot = new Slot(this.versions, place, value);
        const { option } = slot;
        if (!option) return;
        if (option.enumValues || typeof value !== "object") this.#replace(slot, value);
        else if (Array.isArray(value)) this.#rewriteArray(slot, option, value);
        else if (isObject(value)) this.#rewriteObject(slot, option, value);
      }
      /**
       * Values that both versions accept come first, so that the witness shows one break only. Those fail for the edited
       * value itself, which gets the most plausible refused one.
       */
      #replace(slot, value, candidates = listCandidates(slot, value, slot.stated)) {
        const attempt = (isWanted, tries) => {
          let remaining = tries;
          return candidates.some(
            (candidate) => remaining > 0 && isWanted(candidate) && slot.isIntended(candidate) && remaining-- && this.draft.tryValues(slot.place.path, [candidate])
          );
        };
        const isRefused = !slot.isAcceptedByOther(value);
        if (attempt((each) => !isEmpty(each) && slot.isAcceptedByOther(each), isRefused ? 1 : MAX_TRIES)) return true;
        const isUsable = (each) => each === "" || !isEmpty(each);
        return isRefused && attempt((each) => isUsable(each) && !slot.isAcceptedByOther(each), MAX_TRIES);
      }
      #rewriteArray(slot, option, value) {
        const { path } = slot.place;
        if (this.#replace(slot, value)) return;
        if (value.length > 1 && !this.versions.own.getTupleLength(option) && this.#replaceTexts(slot, option, value))
          return;
        const isFilled = !value.length && this.#add(slot, slot.getItem(option, 0), (item) => [item]);
        const { length } = isFilled ? this.draft.get(path) : value;
        for (let index = 0; index < length; index++) this.rewrite(slot.getItem(option, index));
      }
      /** Replaces all items at once. That is faster for a long list, and the only way to keep a duplicate. */
      #replaceTexts(slot, option, value) {
        const [first] = value;
        if (typeof first !== "string" || value.some((item2) => typeof item2 !== "string")) return false;
        const item = new Slot(this.versions, slot.getItem(option, 0), first);
        const text = listCandidates(item, first, item.stated).find((each) => each && item.isIntended(each));
        if (typeof text !== "string") return false;
        const numbered = canGrow(item) ? [value.map((_, index) => numberText(text, index))] : [];
        return this.#replace(slot, value, [...numbered, value.map(() => text)]);
      }
      #rewriteObject(slot, option, value) {
        const { path } = slot.place;
        const declared = option.listKeys("properties", option.declaringParts);
        if (!declared.length && this.#replace(slot, value)) return;
        if (isEmpty(value))
          this.#rankProperties(slot, option, declared).some(
            (property) => this.#add(slot, property, (member) => ({ [property.name]: member }))
          );
        const known = /* @__PURE__ */ new Set([...declared, ...slot.otherOptions.flatMap((other) => other.listKeys("properties"))]);
        for (const key of Object.keys(value)) if (!known.has(key) && !option.requires(key)) this.#rename(slot, key, known);
        for (const key of Object.keys(this.draft.get(path))) {
          this.rewrite({
            ...slot.getProperty(option, key),
            name: known.has(key) || option.requires(key) ? key : slot.name
          });
        }
      }
      /** Replaces a key that the solver made up. A key that matches a pattern is usually the pattern's prefix. */
      #rename({ place: { path } }, key, known) {
        const object = this.draft.get(path);
        const isFree = (name) => name === key || !known.has(name) && field(object, name) === void 0;
        const [plain = numberText("key", Object.keys(object).indexOf(key))] = KEYS.filter(isFree);
        const names = [plain, ...stretch("long-key", key.length), `${key}name`].filter(isFree);
        const rename = (name) => Object.fromEntries(Object.entries(object).map(([each, member]) => [each === key ? name : each, member]));
        this.draft.tryValues(path, names.map(rename));
      }
      /** Lists the optional properties that are most likely to be sent. One that the other version dropped is left out. */
      #rankProperties(slot, option, declared) {
        const { otherOptions } = slot;
        const kept = new Set(otherOptions.flatMap((other) => other.listKeys("properties", other.declaringParts)));
        const score = (place) => {
          const parts = place.position.options[0]?.parts ?? [];
          if (parts.some(({ deprecated }) => deprecated === true)) return -1;
          const isRequired2 = otherOptions.some((other) => other.requires(place.name));
          const isStated = listStatedValues({ ...place, parts }).some((value) => !isEmpty(value));
          return Number(isRequired2) * 4 + Number(listKnownValues(place.name).length > 0) * 2 + Number(isStated);
        };
        return declared.filter((name) => !kept.size || kept.has(name)).slice(0, MAX_RANKED_PROPERTIES).map((name) => slot.getProperty(option, name)).map((place) => ({ place, score: score(place) })).sort((a, b) => b.score - a.score).slice(0, MAX_TRIES).map(({ place }) => place);
      }
      /** Puts a member into an empty array or object, unless that would show a second break. */
      #add(parent, { path, position, otherPositions }, wrap) {
        if (path.length > MAX_FILLED_DEPTH) return false;
        const { solver } = this.versions;
        const { terms } = solver;
        const accepted = otherPositions.length ? terms.or(otherPositions.map((other) => other.accepted)) : terms.always;
        const found = solver.find(() => terms.and([position.intended, accepted, terms.kind("null").not]));
        return !!found && !found.undecided && this.draft.tryValues(parent.place.path, [wrap(found.value)]);
      }
    };
  }
});

// src/core/schema/witness/improve-witness.ts
function improveWitness({ value, goal, location, version }, solver, compiled) {
  const { budget } = solver.terms;
  const other = otherVersion(version);
  let term;
  const draft = new Draft(value, (edited) => solver.evaluate(term ??= goal(), edited) === true);
  const rewrite = () => {
    budget.limitRemaining(MAX_STEPS_PER_WITNESS);
    new Rewriter({ solver, own: compiled[version], other: compiled[other] }, draft).rewrite({
      path: [],
      name: location.path.split(".").at(-1) ?? "",
      position: location[version],
      otherPositions: [location[other]],
      inherited: [],
      parentParts: []
    });
  };
  budget.attempt(MAX_STEPS_PER_WITNESS, rewrite, void 0);
  return draft.value;
}
var MAX_STEPS_PER_WITNESS;
var init_improve_witness = __esm({
  "src/core/schema/witness/improve-witness.ts"() {
    init_types();
    init_draft();
    init_rewriter();
    MAX_STEPS_PER_WITNESS = 5e4;
  }
});

// src/core/schema/diff/independence.ts
var CROSS_PROPERTY_KEYWORD, linksProperties, isPlainObject, hasIndependentProperties;
var init_independence = __esm({
  "src/core/schema/diff/independence.ts"() {
    CROSS_PROPERTY_KEYWORD = /^(anyOf|oneOf|not|if|enum|const|depend\w+|propertyNames|(max|pattern|unevaluated)Properties|\$\w+Ref)$/;
    linksProperties = (part) => Object.keys(part).some((keyword) => CROSS_PROPERTY_KEYWORD.test(keyword));
    isPlainObject = ({ options }) => options.length === 1 && options.every(({ isWellFormed, parts }) => isWellFormed && !parts.some(linksProperties));
    hasIndependentProperties = (location) => location.isIndependent && isPlainObject(location.before) && isPlainObject(location.after);
  }
});

// src/core/schema/diff/prover.ts
var MAX_LOCAL_STEPS, MAX_IMPROVEMENT_STEPS, declaresOptional, getLocalGoal, Prover;
var init_prover = __esm({
  "src/core/schema/diff/prover.ts"() {
    init_step_scheduler();
    init_improve_witness();
    init_independence();
    init_types();
    MAX_LOCAL_STEPS = 5e3;
    MAX_IMPROVEMENT_STEPS = 5e5;
    declaresOptional = ({ change }, version) => change.is === (version === "before" ? "added" : "removed") && !change.required;
    getLocalGoal = ({ location, affected, pair, name }, version) => name === void 0 ? rejectedByOtherVersion(location, version, affected[version], pair) : location.terms.and([location.terms.kind("object"), affected[version]]);
    Prover = class {
      constructor(solver, root, validators) {
        this.solver = solver;
        this.root = root;
        this.validators = validators;
      }
      solver;
      root;
      validators;
      #examples = /* @__PURE__ */ new Map();
      #proofs = /* @__PURE__ */ new Map();
      /**
       * Searches for a value that is intended for `version` and that the edit makes the other version reject. Returns
       * `undefined` only if it is proved that there is none.
       */
      search(edit, version) {
        const { location, affected, pair } = edit;
        if (affected[version] === location.terms.never || location.before.accepted === location.after.accepted)
          return void 0;
        const local = this.solver.find(() => rejectedByOtherVersion(location, version, affected[version], pair));
        const complete = local && this.solver.find(
          () => location.embed(rejectedByOtherVersion(location, version, affected[version], pair), version)
        );
        return complete && { local, complete };
      }
      prove(edit, version) {
        const found = this.search(edit, version);
        if (!found) return void 0;
        const { value, undecided } = found.complete;
        if (value === void 0) {
          const partial2 = this.#getIndependentExample(edit);
          return partial2 === void 0 ? { undecided: undecided ?? { problem: "too-complex" } } : this.#recordPartial(partial2, edit, version);
        }
        const validity = [this.validators[version](value), this.validators[otherVersion(version)](value)];
        if (validity[0] === true && validity[1] === false) return this.#record(value, edit, version);
        const allowsPartial = undecided ? this.#isUndecidedElsewhere(undecided, value, version) : validity[0] !== false && validity[1] !== true;
        const partial = allowsPartial ? this.#findPartialWitness(edit, version, found.local) : void 0;
        return partial === void 0 ? { undecided: undecided ?? { problem: "unconfirmed" } } : this.#recordPartial(partial, edit, version);
      }
      /**
       * Replaces each witness with a more plausible one. Call this after the last proof, so that the steps it takes cannot
       * change a result.
       */
      improveWitnesses(differences, compiled) {
        const { budget } = this.solver.terms;
        const end = budget.spent + MAX_IMPROVEMENT_STEPS;
        return differences.map((difference) => {
          const { breakage } = difference;
          const proof = breakage && this.#proofs.get(breakage);
          if (!proof || budget.spent > end) return difference;
          const value = improveWitness(proof, this.solver, compiled);
          if (value === proof.value) return difference;
          if ("partialWitness" in breakage) return { ...difference, breakage: { ...breakage, partialWitness: value } };
          const { version } = proof;
          const isConfirmed = this.validators[version](value) && this.validators[otherVersion(version)](value) === false;
          return isConfirmed ? { ...difference, breakage: { ...breakage, witness: value } } : difference;
        });
      }
      #record(value, { location, affected, pair }, version) {
        const breakage = { witness: value };
        const goal = () => location.embed(rejectedByOtherVersion(location, version, affected[version], pair), version);
        this.#proofs.set(breakage, { value, goal, location: this.root, version });
        return breakage;
      }
      #recordPartial(value, edit, version) {
        const breakage = { partialWitness: value };
        this.#proofs.set(breakage, { value, goal: () => getLocalGoal(edit, version), location: edit.location, version });
        return breakage;
      }
      /** Runs a short search for a witness at the edit's own location, ignoring the rest of the schema. */
      #findLocalExample(edit, version) {
        const { terms } = edit.location;
        if (edit.affected[version] === terms.never) return void 0;
        const run = () => {
          terms.budget.limitRemaining(MAX_LOCAL_STEPS);
          return this.solver.find(() => getLocalGoal(edit, version));
        };
        const result = terms.budget.attempt(MAX_LOCAL_STEPS, run, void 0);
        return result?.undecided ? void 0 : result?.value;
      }
      /**
       * If a sibling is too complex to build a complete value, an edit that no sibling affects can use its local example.
       */
      #getIndependentExample(edit) {
        const { location, name } = edit;
        const isIndependent = name === void 0 ? location.isIndependent : hasIndependentProperties(location);
        return isIndependent ? this.#examples.get(edit) : void 0;
      }
      /** Searches each edit locally, and sorts those with a local witness first. */
      sortLikelyBreaksFirst(edits, version) {
        const scheduler = new StepScheduler(this.solver.terms.budget, MAX_LOCAL_STEPS);
        for (const edit of edits) {
          const example = declaresOptional(edit, version) ? void 0 : scheduler.run(() => this.#findLocalExample(edit, version));
          if (example !== void 0) this.#examples.set(edit, example);
        }
        const rank = (edit) => this.#examples.has(edit) ? 0 : edit.affected[version] === edit.location.terms.never ? 1 : 2;
        return edits.toSorted((a, b) => rank(a) - rank(b));
      }
      /** True if the value is definitely rejected, and only the validity of some other part of it is undecided. */
      #isUndecidedElsewhere(undecided, value, version) {
        const isLocal = undecided.keyword === "pattern" || !["unsupported", "too-complex"].includes(undecided.problem);
        const isRejected = () => this.solver.evaluate(this.root[otherVersion(version)].accepted, value) === false;
        return isLocal && this.solver.terms.budget.attempt(Infinity, isRejected, false);
      }
      /** For an edit to a property, the partial witness may be an object that lacks the other properties. */
      #findPartialWitness({ name, affected, location }, version, local) {
        const propertyGoal = () => location.terms.and([location.terms.kind("object"), affected[version]]);
        const result = local.undecided && name !== void 0 ? this.solver.find(propertyGoal) : local;
        return result?.undecided ? void 0 : result?.value;
      }
    };
  }
});

// src/core/schema/diff/undeclared-edits.ts
function findKeyPatternEdits(pair) {
  const { location, path } = pair;
  const patterns = mapVersions((version) => pair[version].listKeys("patternProperties"));
  const unique = mapVersions(
    (version) => patterns[version].filter((pattern) => !patterns[otherVersion(version)].includes(pattern))
  );
  if (!unique.before.length && !unique.after.length) return [];
  const values = mapVersions((version) => ({ patternProperties: unique[version] }));
  return [
    {
      change: { is: "limit", keyword: "patternProperties", ...values },
      location,
      path,
      affected: mapVersions(() => location.terms.never),
      owners: mapVersions((version) => pair[version].findPartWith(["patternProperties"]))
    }
  ];
}
function findUndeclaredDifferences(edits, solver, writer) {
  const { terms } = solver;
  return edits.flatMap(({ change, location, path }) => {
    if (change.is !== "limit" || !KEY_LIMITS.test(change.keyword)) return [];
    const acceptsMore = (version) => solver.find(
      () => terms.and([terms.kind("object"), location[version].accepted, location[otherVersion(version)].accepted.not])
    ) !== void 0;
    const hasSafeEffect = !acceptsMore(writer);
    if (hasSafeEffect && !acceptsMore(otherVersion(writer))) return [];
    if (!hasSafeEffect && isSameJson(change[otherVersion(writer)].patternProperties, [])) return [];
    return [{ change, path, hasSafeEffect, context: { isUndeclaredOnly: true } }];
  });
}
var KEY_LIMITS;
var init_undeclared_edits = __esm({
  "src/core/schema/diff/undeclared-edits.ts"() {
    init_json();
    init_types();
    KEY_LIMITS = /^(m(in|ax)Properties|propertyNames|patternProperties|depend\w+)$/;
  }
});

// src/core/schema/diff/value-edits.ts
function listTypes({ options }) {
  const isInteger = (option) => !option.kinds.includes("number") || option.isIntegerOnly;
  return JSON_KINDS.filter((kind) => options.some(({ kinds }) => kinds.includes(kind))).map(
    (kind) => kind === "number" && options.every(isInteger) ? "integer" : kind
  );
}
function findTypeEdits(location) {
  const { terms } = location;
  const types = mapVersions((version) => listTypes(location[version]));
  if (types.before.join() === types.after.join()) return [];
  const isCoveredByEnum = (version) => location[version].options.length > 0 && location[version].options.every(({ enumValues }) => enumValues) && location[otherVersion(version)].options.every(({ enumValues }) => !enumValues) && types[version].every((type) => types[otherVersion(version)].includes(type));
  if (isCoveredByEnum("before") || isCoveredByEnum("after")) return [];
  const affected = mapVersions((version) => terms.or(types[otherVersion(version)].map((type) => terms.type(type))).not);
  const owners = mapVersions((version) => findOwner(location[version], ["type", "enum", "const"]));
  return [{ change: { is: "type", ...types }, location, path: location.path, affected, owners }];
}
function findEnumEdits(location, evaluator) {
  const unique = mapVersions((version) => {
    const other = location[otherVersion(version)];
    return listEnumValues(location[version]).filter(
      (value) => other.options.some(({ kinds }) => kinds.includes(getKind(value))) && evaluator.evaluate(other.accepted, value) !== true && evaluator.evaluate(location[version].accepted, value) !== false
    );
  });
  if (!unique.before.length && !unique.after.length) return [];
  const affected = mapVersions((version) => evaluator.terms.enum(unique[version]));
  const owners = mapVersions(
    (version) => location[version].options.find(({ enumValues }) => enumValues)?.findPartWith(["enum", "const"])
  );
  return [
    {
      change: { is: "values", removed: unique.before, added: unique.after },
      location,
      path: location.path,
      affected,
      owners
    }
  ];
}
function findLimitParts(limit, { parts }, { terms, compiler }) {
  const keywords = limit.split(" ");
  const setsLimit = (value) => limit === REQUIRED_CHOICE ? isRequiredChoice(value) : value !== void 0;
  return parts.filter((part) => keywords.some((key) => setsLimit(part[key]))).map((part) => ({ part, term: terms.and(keywords.map((key) => compiler.compileKeyword(part, key))) }));
}
function listTypesBesideEnum({ location, after }) {
  const { options } = after.enumValues ? location.after : location.before;
  return listTypes({ options: options.filter(({ enumValues }) => !enumValues) });
}
function findLimitEdits(pair, kinds) {
  const { location, path, compiled } = pair;
  const { terms } = compiled.before;
  const isEnumToggled = !pair.before.enumValues !== !pair.after.enumValues;
  const limits = [...kinds.flatMap((kind) => LIMITS[kind] ?? []), ...GENERAL_LIMITS];
  const parts = [...pair.before.parts, ...pair.after.parts];
  const present = new Set(parts.flatMap((part) => Object.keys(part).map((keyword) => LIMIT_BY_KEYWORD.get(keyword))));
  const used = limits.filter((limit) => present.has(limit));
  return [...used, ...isEnumToggled ? ["enum const"] : []].flatMap((limit) => {
    const keywords = limit.split(" ");
    const limitParts = mapVersions((version) => findLimitParts(limit, pair[version], compiled[version]));
    if (!limitParts.before.length && !limitParts.after.length) return [];
    const limitTerms = mapVersions((version) => terms.and(limitParts[version].map(({ term }) => term)));
    if (limitTerms.before === limitTerms.after) return [];
    const owners = mapVersions((version) => {
      const kept = new Set(limitParts[otherVersion(version)].map(({ term }) => term));
      return limitParts[version].filter(({ term }) => !kept.has(term)).map(({ part }) => part);
    });
    const affected = mapVersions(
      (version) => pair[version].enumValues ? terms.never : terms.and([
        compiled[version].getIntendedValues(pair[version]),
        terms.or(
          kinds.map(
            (kind) => terms.type(kind === "number" && pair[otherVersion(version)].isIntegerOnly ? "integer" : kind)
          )
        ),
        limitTerms[otherVersion(version)].not
      ])
    );
    const values = mapVersions((version) => {
      if (limit === "enum const") return pair[version].enumValues ? { enum: listEnumValues(location[version]) } : {};
      const entries = owners[version].flatMap((part) => Object.entries(part)).reverse();
      return Object.fromEntries(keywords.flatMap((keyword2) => entries.filter(([key]) => key === keyword2)));
    });
    const keyword = keywords.find((key) => key in values.after || key in values.before) ?? limit;
    return [
      {
        change: { is: "limit", keyword, ...values },
        ...limit === "enum const" && { context: { otherTypes: listTypesBesideEnum(pair) } },
        location,
        path,
        affected,
        owners: mapVersions((version) => owners[version][0])
      }
    ];
  });
}
function createOptionEdit(location, compiled, { version, option, kind, label }) {
  const { terms } = location;
  const names = kind === "object" ? listPropertyNames(option) : [];
  const known = new Set(location[otherVersion(version)].options.flatMap(listPropertyNames));
  const hasSiblings = location[version].options.filter(({ kinds }) => kinds.includes(kind)).length > 1;
  const change = {
    is: "option",
    added: version === "after",
    kind,
    label: label ?? (hasSiblings && names.length ? `{${names.join(", ")}}` : void 0),
    ownNames: names.filter((name) => !known.has(name)),
    deprecated: isDeprecated2({ options: [option] })
  };
  const affected = mapVersions(
    (each) => each === version ? terms.and([terms.kind(kind), compiled[version].getIntendedValues(option)]) : terms.never
  );
  const owners = mapVersions((each) => location[each].options[0]?.findPartWith(["anyOf", "oneOf"]));
  const isMapEntry = location.after.options.some(
    (each) => each.kinds.includes("object") && compiled.after.takesAsEntry(each)
  );
  return { change, context: { isMapEntry }, location, path: location.path, affected, owners };
}
function createFallbackEdit(location) {
  const summaries = mapVersions(
    (version) => location[version].options.map(
      ({ parts, document }) => parts.map(
        (part) => Object.keys(part).flatMap((keyword) => {
          const value = document.read(part, keyword);
          if (value === void 0 || ["allOf", "anyOf", "oneOf", "items"].includes(keyword)) return [];
          return [[keyword, keyword === "properties" ? Object.keys(value ?? {}) : value]];
        })
      )
    )
  );
  const owners = mapVersions((version) => location[version].options[0]?.findPartWith(["type", "anyOf", "oneOf"]));
  return {
    change: { is: "other", ...summaries },
    location,
    path: location.path,
    affected: mapVersions(() => location.terms.always),
    owners
  };
}
var REQUIRED_CHOICE, LIMITS, GENERAL_LIMITS, LIMIT_BY_KEYWORD, findOwner, listEnumValues;
var init_value_edits = __esm({
  "src/core/schema/diff/value-edits.ts"() {
    init_json();
    init_terms();
    init_union_option();
    init_property_edits();
    init_types();
    REQUIRED_CHOICE = "anyOf oneOf";
    LIMITS = {
      number: ["minimum exclusiveMinimum", "maximum exclusiveMaximum", "multipleOf"],
      string: ["minLength", "maxLength", "pattern"],
      array: ["minItems", "maxItems", "uniqueItems", "unevaluatedItems", "contains minContains maxContains"],
      object: [
        "minProperties",
        "maxProperties",
        "propertyNames",
        "dependentRequired dependentSchemas dependencies",
        REQUIRED_CHOICE
      ]
    };
    GENERAL_LIMITS = ["not", "if then else"];
    LIMIT_BY_KEYWORD = new Map(
      [...Object.values(LIMITS).flat(), ...GENERAL_LIMITS].flatMap(
        (limit) => limit.split(" ").map((keyword) => [keyword, limit])
      )
    );
    findOwner = ({ options }, keywords) => options.length > 1 ? options[0]?.findPartWith(["anyOf", "oneOf"]) : options[0]?.findPartWith(keywords);
    listEnumValues = ({ options }) => [
      ...new Map(
        options.flatMap(({ enumValues = [] }) => enumValues).map((value) => [stableStringify(value), value])
      ).values()
    ];
  }
});

// src/core/schema/diff/change-classifier.ts
function markWithAncestors(location, marked) {
  if (marked.has(location)) return;
  marked.add(location);
  for (const parent of location.parents) markWithAncestors(parent, marked);
}
var MAX_STEPS_AFTER_BREAK, isAlwaysReported, ChangeClassifier;
var init_change_classifier = __esm({
  "src/core/schema/diff/change-classifier.ts"() {
    init_ajv_validator();
    init_path();
    init_step_scheduler();
    init_annotation_edits();
    init_merge_edits();
    init_prover();
    init_types();
    init_undeclared_edits();
    init_value_edits();
    MAX_STEPS_AFTER_BREAK = 2e6;
    isAlwaysReported = (change) => change.is === "option" ? change.ownNames.length > 0 : ["note", "added", "removed", "emptied", "others"].includes(change.is);
    ChangeClassifier = class {
      /** Values are produced for the `writer` version, and the other version must accept them. */
      constructor(collector, writer) {
        this.collector = collector;
        this.writer = writer;
        const validators = mapVersions((version) => createValidator(collector.compiled[version].document.root));
        this.#prover = new Prover(collector.solver, collector.root, validators);
      }
      collector;
      writer;
      #prover;
      /** Locations that already have a reported break, at or below them. */
      #explained = /* @__PURE__ */ new Set();
      /** Locations that only have an undecided edit. It must not hide a break at the same location. */
      #undecided = /* @__PURE__ */ new Set();
      #reported = /* @__PURE__ */ new Set();
      classify() {
        return this.#prover.improveWitnesses(this.#findDifferences(), this.collector.compiled);
      }
      #findDifferences() {
        const { root, edits, unions } = this.collector;
        const { budget } = root.terms;
        const all = this.writer === "before" ? mergeEmptied(root, edits) : edits;
        const results2 = /* @__PURE__ */ new Map();
        const specific = () => omitNarrowingOptions(
          all.flatMap((edit) => results2.get(edit) ?? []),
          this.writer
        );
        const classifyAll = () => {
          const ordered = this.#prover.sortLikelyBreaksFirst(all, this.writer);
          const scheduler = new StepScheduler(budget, Infinity);
          for (const edit of ordered) {
            budget.spend();
            const found = scheduler.run(() => this.#classifyEdit(edit));
            if (found) results2.set(edit, found);
            if (found?.some(({ breakage }) => breakage && !("undecided" in breakage)))
              budget.limitRemaining(MAX_STEPS_AFTER_BREAK);
          }
          return results2.size === all.length ? this.#addMissed(specific()) : void 0;
        };
        return budget.attempt(Infinity, classifyAll, void 0) ?? [
          ...unions.reduceRight(mergeAcrossOptions, specific()),
          this.#tooComplex
        ];
      }
      get #tooComplex() {
        return {
          change: this.collector.rootEdit.change,
          path: "",
          breakage: { undecided: { problem: "too-complex" } },
          hasSafeEffect: false
        };
      }
      /** Adds the differences that the specific edits missed. */
      #addMissed(specific) {
        const { nestedLocations, rootEdit, compiled, unions, isComplete } = this.collector;
        const isSafe = !this.#explained.size && !this.#undecided.size && !this.#prover.search(rootEdit, this.writer);
        const scheduler = new StepScheduler(rootEdit.location.terms.budget, Infinity);
        const results2 = isSafe ? [] : [...nestedLocations, rootEdit.location].map(
          (location) => scheduler.run(() => this.#classifyFallback(location))
        );
        const unspecific = results2.flatMap((differences) => differences ?? []);
        const found = unions.reduceRight(mergeAcrossOptions, [...specific, ...unspecific]);
        const isPartial = !isComplete || results2.includes(void 0);
        if (isPartial && !found.some(({ breakage }) => breakage && "undecided" in breakage))
          return [...found, this.#tooComplex];
        const hasStructuralChange = found.some(
          ({ change, breakage, hasSafeEffect }) => breakage ?? (hasSafeEffect || !["note", "others"].includes(change.is))
        );
        if (hasStructuralChange) return found;
        if (this.#prover.search(rootEdit, otherVersion(this.writer)))
          return [...found, { change: rootEdit.change, path: "", hasSafeEffect: true }];
        const undeclared = findUndeclaredDifferences(this.collector.edits, this.collector.solver, this.writer);
        if (undeclared.length || found.some(({ change }) => change.is === "note")) return [...found, ...undeclared];
        const annotations = findRemainingAnnotationChanges(mapVersions((version) => compiled[version].document));
        return [...found, ...annotations.map((annotation) => ({ ...annotation, hasSafeEffect: false }))];
      }
      #classifyEdit(edit) {
        const { change, context, path, owners } = edit;
        const breakage = this.#prover.prove(edit, this.writer);
        if (breakage)
          markWithAncestors(
            edit.location,
            "undecided" in breakage && breakage.undecided.problem !== "too-complex" ? this.#undecided : this.#explained
          );
        const hasSafeEffect = !breakage && !["other", "removed"].includes(change.is) && this.#prover.search(edit, otherVersion(this.writer)) !== void 0;
        if (!breakage && !hasSafeEffect && !isAlwaysReported(change)) return [];
        const ownerKeys = mapVersions(
          (version) => owners[version] && this.collector.compiled[version].getCacheKey([owners[version]])
        );
        const key = JSON.stringify([change, edit.name, ownerKeys, !breakage, owners.before ?? owners.after ? "" : path]);
        if (this.#reported.has(key)) return [];
        this.#reported.add(key);
        return [{ change, context, path, definition: this.#getDefinitionPath(edit), breakage, hasSafeEffect }];
      }
      #classifyFallback(location) {
        if (this.#explained.has(location)) return [];
        const isUndecided = this.#undecided.has(location);
        const edit = createFallbackEdit(location);
        return this.#classifyEdit(edit).filter(({ breakage }) => !isUndecided || breakage && !("undecided" in breakage));
      }
      /** Returns `undefined` if the location switched to another definition, because neither definition was edited. */
      #getDefinitionPath({ owners, name }) {
        const { before, after } = mapVersions(
          (version) => owners[version] && this.collector.compiled[version].document.getDefinitionPath(owners[version])
        );
        const definition = owners.after ? after : before;
        if (definition === void 0 || (before ?? definition) !== definition) return void 0;
        return name === void 0 ? definition : propertyPath(definition, name);
      }
    };
  }
});

// src/core/schema/diff/edit-collector.ts
function isOnlyTypeChange({ before, after, terms }, isOutput) {
  if (isOutput) return after.accepted === terms.always;
  return before.accepted === terms.always && after.options.filter(({ kinds }) => kinds.join() !== "null").length > 1;
}
var MAX_STEPS_PER_LOCATION, EditCollector, isUnchanged, getSoleProperties, isFormatEdit, MEMBER_KEYWORDS, describesMembers;
var init_edit_collector = __esm({
  "src/core/schema/diff/edit-collector.ts"() {
    init_json();
    init_path();
    init_step_scheduler();
    init_terms();
    init_annotation_edits();
    init_independence();
    init_pairing();
    init_property_edits();
    init_types();
    init_undeclared_edits();
    init_value_edits();
    MAX_STEPS_PER_LOCATION = 6e5;
    EditCollector = class {
      constructor(compiled, solver) {
        this.compiled = compiled;
        this.solver = solver;
        this.root = {
          ...mapVersions((version) => compiled[version].root),
          terms: solver.terms,
          path: "",
          parents: [],
          isIndependent: true,
          embed: (term) => term
        };
        this.rootEdit = createFallbackEdit(this.root);
        this.#queue.push(this.root);
        const scheduler = new StepScheduler(solver.terms.budget, MAX_STEPS_PER_LOCATION);
        let isComplete = true;
        for (const location of this.#queue) {
          const visit = () => {
            this.#visit(location);
            return true;
          };
          if (!scheduler.run(visit)) isComplete = false;
        }
        this.isComplete = isComplete;
      }
      compiled;
      solver;
      root;
      #queue = [];
      edits = [];
      /** Outermost first. */
      unions = [];
      /** False if some location was too complex to visit. */
      isComplete;
      /** A catch-all edit at the root, for anything that the specific edits miss. */
      rootEdit;
      /** Innermost first. Each gets a catch-all edit, unless a specific one explains it. */
      nestedLocations = [];
      /** The members of each option pair are walked once, however often the pair is used. */
      #entered = /* @__PURE__ */ new Map();
      #visit(location) {
        location.terms.budget.spend(200);
        const isWellFormed = [...location.before.options, ...location.after.options].every((option) => option.isWellFormed);
        const isOutput = this.compiled.after.compileOptions.isTolerant;
        const typeEdits = isWellFormed ? findTypeEdits(location) : [];
        const hasDetails = isWellFormed && !(typeEdits.length && isOnlyTypeChange(location, isOutput));
        this.edits.push(...typeEdits, ...hasDetails ? findEnumEdits(location, this.solver) : []);
        const pairs = hasDetails ? this.#pairOptions(location) : [];
        const [before, after] = [location.before.options[0], location.after.options[0]];
        const annotated = pairs.filter(({ kinds }) => kinds.join() !== "null").map(({ pair }) => pair);
        const isReplaced = !annotated.length && typeEdits.length > 0;
        if (!annotated.length && before && after)
          annotated.push({ before, after, location, path: location.path, compiled: this.compiled });
        this.edits.push(...annotated.flatMap(findAnnotationEdits).filter((edit) => !isReplaced || !isFormatEdit(edit)));
        for (const { pair, kinds, unpaired } of pairs) {
          if (isOutput && kinds.includes("object"))
            this.compiled.after.expectKeys(pair.after, this.compiled.before.getMapKeys(pair.before));
          this.edits.push(...findLimitEdits(pair, kinds));
          this.#enter(pair, kinds, unpaired);
        }
        if (location !== this.root) this.nestedLocations.unshift(location);
      }
      /** Pairs the options of each kind, and records an edit for each one that was added or removed. */
      #pairOptions(location) {
        const found = [];
        for (const kind of JSON_KINDS) {
          const options = mapVersions((version) => location[version].options.filter(({ kinds }) => kinds.includes(kind)));
          if (!options.before.length || !options.after.length) continue;
          const { pairs, ...unpaired } = matchOptions(kind, options, this.compiled);
          const labels = mapVersions(
            (version) => labelOptions(kind === "object" ? options[version] : [], this.compiled[version])
          );
          for (const version of ["before", "after"])
            for (const option of unpaired[version].filter(({ enumValues }) => !enumValues))
              this.edits.push(
                createOptionEdit(location, this.compiled, {
                  version,
                  option,
                  kind,
                  label: labels[version].get(option)
                })
              );
          const optionPaths = [...labels.before.values()].map((label) => optionPath(location.path, label));
          if (optionPaths.length && !optionPaths.includes(location.path) && !unpaired.before.length && !unpaired.after.length)
            this.unions.push({ path: location.path, optionPaths });
          for (const { before, after } of pairs) {
            const same = found.find(({ pair }) => pair.before === before && pair.after === after);
            const path = optionPath(location.path, labels.before.get(before) ?? labels.after.get(after));
            if (same) same.kinds.push(kind);
            else found.push({ pair: { before, after, location, path, compiled: this.compiled }, kinds: [kind], unpaired });
          }
        }
        return found;
      }
      #enter(pair, kinds, unpaired) {
        const { compiled, location } = pair;
        const memberParts = mapVersions((version) => pair[version].parts.filter((part) => describesMembers(part)));
        if (pair.before.enumValues ?? pair.after.enumValues) return;
        const key = `${compiled.before.getCacheKey(memberParts.before)} ${compiled.after.getCacheKey(memberParts.after)} ${kinds.join()}`;
        const known = this.#entered.get(key);
        if (known) return void known.parents.push(location);
        const inner = { ...pair, location: { ...location, parents: [location] } };
        this.#entered.set(key, inner.location);
        if (kinds.includes("object")) this.#enterObject(inner, unpaired);
        if (kinds.includes("array")) this.#enterArray(inner);
      }
      #enterObject(pair, unpaired) {
        const { terms } = this.solver;
        const { compiled, path } = pair;
        this.edits.push(
          ...findPropertyEdits(pair, unpaired),
          ...findAdditionalPropertiesEdits(pair),
          ...findKeyPatternEdits(pair)
        );
        const shared = (keys) => {
          const kept = new Set(keys(pair.after));
          return keys(pair.before).filter((key) => kept.has(key));
        };
        const declarations = mapVersions((version) => getSoleProperties(pair[version]));
        for (const name of shared(listPropertyNames)) {
          const declared = field(declarations.before, name);
          if (declared !== void 0 && isUnchanged(declared, field(declarations.after, name))) continue;
          const positions = mapVersions((version) => compiled[version].getProperty(pair[version], name));
          this.#descend(pair, propertyPath(path, name), positions, (term) => terms.property(name, term), true);
        }
        for (const pattern of shared((option) => option.listKeys("patternProperties"))) {
          const positions = mapVersions((version) => compiled[version].getPatternProperties(pair[version], pattern));
          this.#descend(
            pair,
            propertyPath(path, `/${pattern}/`),
            positions,
            (term) => terms.entry(terms.match(pattern), term)
          );
        }
        if (compiled.before.getAdditionalPropertiesMode(pair.before) === "closed" || compiled.after.getAdditionalPropertiesMode(pair.after) === "closed")
          return;
        const others = mapVersions((version) => compiled[version].getAdditionalProperties(pair[version]));
        this.#descend(pair, propertyPath(path, "*"), others, (term) => terms.entry(getUndeclaredKeys(pair), term));
        if (pair.after.listKeys("patternProperties").length) return;
        for (const pattern of pair.before.listKeys("patternProperties")) {
          const positions = { ...others, before: compiled.before.getPatternProperties(pair.before, pattern) };
          const named = terms.enum([...listPropertyNames(pair.before), ...listPropertyNames(pair.after)]);
          const keys = terms.and([terms.match(pattern), named.not]);
          this.#descend(pair, propertyPath(path, `/${pattern}/`), positions, (term) => terms.entry(keys, term));
        }
      }
      #enterArray(pair) {
        const { terms } = this.solver;
        const { compiled, path } = pair;
        const length = Math.max(compiled.before.getTupleLength(pair.before), compiled.after.getTupleLength(pair.after));
        const at = (index) => mapVersions((version) => compiled[version].getItem(pair[version], index));
        const maxItems = [pair.before, pair.after].flatMap((option) => option.getValues("maxItems")).map(Number);
        for (let index = 0; index < Math.min(length, ...maxItems); index++)
          this.#descend(pair, itemPath(path, index), at(index), (term) => terms.item(index, term));
        this.#descend(pair, itemPath(path), at(Infinity), (term) => terms.items(length, term));
      }
      #descend(pair, path, positions, wrap, isProperty = false) {
        if (isUnchanged(positions.before.schemas, positions.after.schemas)) return;
        const { location } = pair;
        const embed = (term, version) => location.embed(rejectedByOtherVersion(location, version, wrap(term), pair), version);
        const isIndependent = isProperty && hasIndependentProperties(location);
        this.#queue.push({ ...positions, terms: location.terms, path, parents: [location], isIndependent, embed });
      }
    };
    isUnchanged = (before, after) => isSameJson(before, after) && !JSON.stringify(before).includes('"$ref"');
    getSoleProperties = ({ declaringParts, parts: [part] }) => declaringParts.length === 1 && part?.patternProperties === void 0 ? part?.properties : void 0;
    isFormatEdit = ({ change }) => change.is === "note" && change.keyword === "format";
    MEMBER_KEYWORDS = /^(required|type)$|properties|items/i;
    describesMembers = (part) => Object.keys(part).some((key) => MEMBER_KEYWORDS.test(key));
  }
});

// other-part:core/schema/solver/solver
var Solver;
var init_solver = __esm({
  "other-part:core/schema/solver/solver"() {
    init_rules();
    ({ Solver } = rules_default()["src/core/schema/solver/solver.ts"]());
  }
});

// src/core/schema/compare-schemas.ts
function compareSchemas(side, before, after) {
  const toUndecided = (undecided) => [
    {
      change: { is: "other", before: [before], after: [after] },
      path: "",
      breakage: { undecided },
      hasSafeEffect: false
    }
  ];
  if (!isObject(before) || !isObject(after))
    return toUndecided({ problem: "invalid", value: isObject(after) ? before : after });
  const terms = new TermFactory(new StepBudget(STEPS_PER_PROPERTY * (countMembers(before) + countMembers(after))));
  const compare = () => {
    const compiled = terms.budget.attempt(
      MAX_COMPILE_STEPS,
      () => compileVersions(side, { before, after }, terms),
      void 0
    );
    const writer = side === "input" ? "before" : "after";
    return compiled && new ChangeClassifier(new EditCollector(compiled, new Solver(terms)), writer).classify();
  };
  try {
    return terms.budget.attempt(Infinity, compare, void 0) ?? toUndecided({ problem: "too-complex" });
  } catch (error) {
    return toUndecided({ problem: "internal-error", value: String(error) });
  }
}
function compileVersions(side, schemas, terms) {
  const documents = mapVersions((version) => new SchemaDocument(schemas[version], terms.budget));
  const impliedCache = /* @__PURE__ */ new Map();
  const impliedPatterns = (format) => getOrCreate(
    impliedCache,
    format,
    () => findFormatPatterns(
      format,
      [...documents.before.listReachable(), ...documents.after.listReachable()],
      terms.patterns
    )
  );
  const options = { isTolerant: side === "output", impliedPatterns };
  return mapVersions((version) => new CompiledSchema(documents[version], terms, options));
}
var MAX_COMPILE_STEPS, STEPS_PER_PROPERTY;
var init_compare_schemas = __esm({
  "src/core/schema/compare-schemas.ts"() {
    init_json();
    init_compiled_schema();
    init_change_classifier();
    init_edit_collector();
    init_types();
    init_memo();
    init_schema_document();
    init_solver();
    init_step_budget();
    init_string_formats();
    init_subschemas();
    init_terms();
    MAX_COMPILE_STEPS = 2e6;
    STEPS_PER_PROPERTY = 150;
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

// src/core/rules/schemas/phrases.ts
function describePath(side, path) {
  if (side === "input") return path ? code(path) : "The input";
  return path ? `${code(path)} in the result` : "The result";
}
function formatTypes(types) {
  if (types.length === JSON_KINDS.length && types.includes("number")) return "anything";
  const named = types.map((type) => type === "null" ? type : `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`);
  return formatList(named, JSON_KINDS.length, "or") || "nothing";
}
function describeLimitChange({ keyword, before, after }, context) {
  if (Array.isArray(after.enum)) return `is now limited to ${formatChoices(after.enum, context?.otherTypes)}`;
  if (Array.isArray(before.enum)) return `is no longer limited to ${formatChoices(before.enum, context?.otherTypes)}`;
  if (keyword === "patternProperties") return describeKeyPatterns(before[keyword], after[keyword]);
  const hasFlag = [before, after].some(
    (limit) => typeof (limit.exclusiveMinimum ?? limit.exclusiveMaximum) === "boolean"
  );
  const changed = Object.entries(before).filter(([key, value]) => hasFlag || !isSameJson(value, after[key]));
  const [oldText, newText] = [Object.fromEntries(changed), after].map(formatLimit);
  if (!newText) return `no longer has ${oldText}`;
  if (newText === formatLimit(before)) return `has a different ${code(keyword)}`;
  return `now has ${newText}${oldText ? ` (was ${oldText})` : ""}`;
}
function formatChoices(values, otherTypes = []) {
  const kinds = new Set(values.map(getKind));
  const others = otherTypes.map(
    (type) => kinds.has(type === "integer" ? "number" : type) ? `certain other ${type}s` : formatTypes([type])
  );
  return [formatValues(values, "or"), ...others].join(", or ");
}
function describeKeyPatterns(removed, added) {
  const describe = (verb, patterns) => Array.isArray(patterns) && patterns.length ? [`${verb} keys that match ${formatValues(patterns, "or")}`] : [];
  return [...describe("now declares", added), ...describe("no longer declares", removed)].join(", and ");
}
function schemaUndecided(where, { problem, keyword, value }) {
  const cause = `${code(keyword ?? "schema")}${value === void 0 ? "" : ` ${jsonLiteral(value)}`}`;
  const checkManually = "Check by hand that existing clients still work.";
  const reasons = {
    invalid: [
      keyword ? `${cause} is not valid JSON Schema` : `${jsonLiteral(value)} is not a schema object`,
      "Correct it, if it is in the new version."
    ],
    dangling: [
      `${cause} points at nothing`,
      "Add the definition or correct the reference, if it is in the new version."
    ],
    remote: [`${cause} points outside the schema, and is never fetched`, "Put the definition under `$defs`."],
    circular: [
      `${cause} leads back to itself`,
      "Break the cycle: a schema may refer to itself only inside a property or an item."
    ],
    unsupported: [`${cause} is beyond what can be decided`, checkManually],
    "too-complex": [`${keyword ? cause : "the schema"} is too complex to decide`, checkManually],
    "internal-error": [
      `the comparison failed with ${jsonLiteral(value)}`,
      `${checkManually} This is a bug in menulock: please report it.`
    ],
    unconfirmed: ["the validator did not confirm the value that seems to break", checkManually]
  };
  const [reason, fix] = reasons[problem];
  return { rule: "schema/undecided", message: `${where} changed and could not be judged: ${reason}.`, fix };
}
var formatValues, formatNames, formatOption, formatLimit;
var init_phrases = __esm({
  "src/core/rules/schemas/phrases.ts"() {
    init_json();
    init_text();
    init_terms();
    init_rules2();
    formatValues = (values, conjunction = "and") => formatList(values.map(jsonLiteral), 6, conjunction);
    formatNames = (names, max) => formatList(
      names.map((name) => code(name)),
      max
    );
    formatOption = (label) => `the option ${code(label, 80)}`;
    formatLimit = (limit) => formatList(
      Object.entries(limit).map(
        ([key, value]) => code(`${key}: ${typeof value === "string" ? value : stableStringify(value)}`, 80)
      )
    );
  }
});

// src/core/rules/schemas/annotation-keywords.ts
function describeAnnotationChange(side, path, change) {
  const { keyword, before, after } = change;
  const where = describePath(side, path);
  const wasSuffix = before === void 0 ? "" : ` (was ${jsonLiteral(before)})`;
  const message = after === void 0 ? `${where} no longer has ${code(keyword)}${wasSuffix}.` : `${where} now has ${code(keyword)} ${jsonLiteral(after)}${wasSuffix}.`;
  if (keyword === "description" && typeof after === "string" && after) {
    const wording = { before: typeof before === "string" ? before : "", after };
    const message2 = `${where} has ${wording.before ? "a new description" : "a description now"}.`;
    return {
      rule: "schema/description-changed",
      message: message2,
      fix: "Check that it still tells a model what it needs.",
      wording
    };
  }
  if (keyword === "default" && side === "input") {
    const phrase = after === void 0 ? "no longer has a default" : `now defaults to ${jsonLiteral(after)}`;
    const fix = "Check that calls which leave it out still behave as intended.";
    return { rule: "input/default-changed", message: `${where} ${phrase}${wasSuffix}.`, fix };
  }
  if (keyword === "format" && !change.fitsValues && (side === "input" ? after : before) !== void 0)
    return { rule: "schema/format-changed", message, fix: "Check that the values in use today fit both versions." };
  if (!ANNOTATIONS2.has(keyword) && after !== void 0)
    return {
      rule: "schema/extension-changed",
      message,
      fix: "Check what the clients that know this keyword do with it."
    };
  if (keyword === "deprecated" && after === true)
    return { rule: "schema/annotation-changed", message: `${where} is now deprecated.`, fix: NOTHING_TO_DO };
  return { rule: "schema/annotation-changed", message, fix: NOTHING_TO_DO };
}
var ANNOTATIONS2;
var init_annotation_keywords = __esm({
  "src/core/rules/schemas/annotation-keywords.ts"() {
    init_text();
    init_phrases();
    ANNOTATIONS2 = /* @__PURE__ */ new Set([
      ...["title", "description", "default", "format", "examples", "deprecated", "readOnly", "writeOnly", "$comment"],
      ...["contentEncoding", "contentMediaType", "contentSchema", "example", "discriminator", "externalDocs"]
    ]);
  }
});

// src/core/rules/schemas/input-changes.ts
function describeInputChange(difference) {
  const { change, context } = difference;
  const canBreak = Boolean(difference.breakage);
  const where = describePath("input", difference.path);
  const narrowed = (phrase, fix = KEEP_ACCEPTING) => ({
    rule: "input/narrowed",
    message: `${where} ${phrase}.`,
    fix
  });
  const widened = (phrase) => ({
    rule: "input/widened",
    message: `${where} ${phrase}.`,
    fix: NOTHING_TO_DO
  });
  switch (change.is) {
    case "type": {
      const phrase = describeTypeChange(change);
      const fix = "Accept the old type as well, and convert it in the handler.";
      return canBreak ? { rule: "input/type-changed", message: `${where} ${phrase}.`, fix } : widened(phrase);
    }
    case "values": {
      if (!canBreak) return widened(`now also accepts ${formatValues(change.added)}`);
      const added = change.added.length ? ` It now accepts ${formatValues(change.added)}.` : "";
      const message = `${where} no longer accepts ${formatValues(change.removed, "or")}.${added}`;
      return {
        rule: "input/value-removed",
        message,
        fix: "Keep accepting what was removed, and map it to its replacement in the handler."
      };
    }
    case "option":
      return describeOptionChange(where, change, difference);
    case "limit": {
      const phrase = describeLimitChange(change, context);
      if (canBreak) return narrowed(phrase);
      if (!context?.isUndeclaredOnly || difference.hasSafeEffect) return widened(phrase);
      if (change.keyword === "patternProperties")
        return { rule: "input/added", message: `${where} ${phrase}.`, fix: NOTHING_TO_DO };
      const message = `${where} ${phrase}, which only affects calls with properties that it does not declare.`;
      return { rule: "input/closed", message, fix: `${CHECK_EXTRA}.` };
    }
    case "required":
      return canBreak ? requiredAdded(`${where} is now required.`, change) : widened("is now optional");
    case "added":
      if (!canBreak) return { rule: "input/added", message: `${where} was added.`, fix: NOTHING_TO_DO };
      if (change.required) return requiredAdded(`${where} is new and required.`, change);
      return narrowed("is now declared, and refuses values that its free-form object took");
    case "removed":
      return { ...describeRemoval(where, change, difference), ...pickDeprecated(change) };
    case "emptied":
      return {
        rule: "input/emptied",
        message: `All parameters are gone. It took ${count(change.names.length, "parameter")}: ${formatNames(change.names)}.`,
        fix: "If that was not intended, check that the schema library and its JSON Schema converter have compatible versions."
      };
    case "others":
      if (canBreak)
        return narrowed(
          change.declaresNothing && !context?.hasKeyPatterns ? `now accepts only ${code("{}")}` : "now accepts only the keys that it declares",
          "Allow other keys again with `additionalProperties`."
        );
      if (change.before === "closed") return difference.hasSafeEffect ? widened("now accepts any key") : void 0;
      return {
        rule: "input/closed",
        message: `${where} now ${change.after === "closed" ? "refuses" : "limits"} properties that it does not declare.`,
        fix: `${CHECK_EXTRA}, or drop ${code("additionalProperties")}.`
      };
    default:
      return canBreak ? narrowed("refuses some values that it accepted") : widened("accepts everything that it did, and more");
  }
}
function describeTypeChange({ before, after }) {
  const lost = before.filter((type) => !after.includes(type));
  const gained = after.filter((type) => !before.includes(type));
  if (!lost.length && formatTypes(after) !== "anything") return `now also takes ${formatTypes(gained)}`;
  if (!gained.length && formatTypes(before) !== "anything") return `no longer takes ${formatTypes(lost)}`;
  return `now takes ${formatTypes(after)} (was ${formatTypes(before)})`;
}
function describeOptionChange(where, change, { breakage, context, hasSafeEffect }) {
  const { added, label, kind, ownNames } = change;
  if (added && !breakage)
    return {
      rule: "input/widened",
      message: hasSafeEffect ? `${where} now also accepts ${label ? formatOption(label) : `other ${kind} values`}.` : `${where} now declares ${label ? formatOption(label) : formatNames(ownNames)}.`,
      fix: NOTHING_TO_DO
    };
  const rest = { fix: "Keep the old form for one release, marked deprecated.", ...pickDeprecated(change) };
  if (!breakage)
    return {
      rule: "input/ignored",
      message: `${where} no longer declares ${formatNames(ownNames)}. ${context?.isMapEntry ? MAP_ENTRY : IGNORED}`,
      ...rest
    };
  if (!label) return { rule: "input/narrowed", message: `${where} refuses some ${kind}s that it accepted.`, ...rest };
  return { rule: "input/value-removed", message: `${where} no longer accepts ${formatOption(label)}.`, ...rest };
}
function requiredAdded(headline, { hasDefault }) {
  const rule = "input/required-added";
  if (!hasDefault) return { rule, message: headline, fix: "Keep it optional and default it in the handler." };
  return {
    rule,
    message: `${headline} It has a default, so the schema generator probably did this.`,
    fix: "Take it out of `required`. With Zod 4, convert with `io: 'input'`."
  };
}
function describeRemoval(where, { name, renamedTo }, { breakage, context }) {
  const isRejected = Boolean(breakage);
  if (renamedTo === void 0) {
    const fix2 = "Keep it for one release, marked deprecated.";
    if (isRejected)
      return { rule: "input/removed", message: `${where} was removed, and calls that send it are refused.`, fix: fix2 };
    const outcome2 = context?.isMapEntry ? `is no longer declared. ${MAP_ENTRY}` : `was removed. ${IGNORED}`;
    return { rule: "input/ignored", message: `${where} ${outcome2}`, fix: fix2 };
  }
  const message = `${where} seems to have been renamed to ${code(renamedTo)}.`;
  const fix = "Accept both names for one release, with the old one marked deprecated.";
  const migration = `Send ${code(renamedTo)} instead of ${code(name)}.`;
  if (isRejected) return { rule: "input/renamed", message, fix, migration };
  const outcome = context?.isMapEntry ? MAP_ENTRY : "The old name is now silently ignored.";
  return { rule: "input/ignored", message: `${message} ${outcome}`, fix, migration };
}
var IGNORED, MAP_ENTRY, CHECK_EXTRA, KEEP_ACCEPTING, pickDeprecated;
var init_input_changes = __esm({
  "src/core/rules/schemas/input-changes.ts"() {
    init_text();
    init_phrases();
    IGNORED = "Calls that still send it are accepted, and it is ignored.";
    MAP_ENTRY = "Calls that still send it are accepted, because the object takes other keys.";
    CHECK_EXTRA = "Check that no client sends extra properties";
    KEEP_ACCEPTING = "Keep accepting the old values, and convert or clamp them in the handler.";
    pickDeprecated = ({ deprecated }) => deprecated ? { deprecated } : {};
  }
});

// src/core/rules/schemas/change-groups.ts
function groupChanges(side, differences, after) {
  return [
    groupLostDescriptions(side, differences, after),
    groupTitleChanges(side, differences),
    side === "input" && groupClosedObjects(differences)
  ].filter((group) => group !== false && group.members.length > 0);
}
function groupLostDescriptions(side, differences, after) {
  const members = differences.filter(
    ({ change, path }) => change.is === "note" && change.keyword === "description" && path && change.before && !change.after
  );
  const paths = [...new Set(members.map(({ path }) => path))];
  const someLost = `${formatNames(paths, 5)}${side === "output" ? " in the result" : ""} lost ${paths.length > 1 ? "their descriptions" : "its description"}.`;
  const allLost = `Every ${side === "input" ? "parameter" : "field of the result"} lost its description.`;
  const message = paths.length > 1 && !JSON.stringify(after).includes('"description":"') ? allLost : someLost;
  const fix = "Restore the descriptions. If many disappeared at once, check that the schema library and its converter still match.";
  return { members, text: { rule: "schema/description-lost", message, fix } };
}
function groupClosedObjects(differences) {
  const members = differences.filter(
    ({ change, breakage: proof }) => change.is === "others" && change.after === "closed" && !proof
  );
  const root = members.find(({ path }) => !path);
  const text = root && describeInputChange(root);
  return text ? { members, text } : false;
}
var groupTitleChanges;
var init_change_groups = __esm({
  "src/core/rules/schemas/change-groups.ts"() {
    init_input_changes();
    init_phrases();
    groupTitleChanges = (side, differences) => ({
      members: differences.filter(({ change }) => change.is === "note" && change.keyword === "title"),
      text: { rule: "schema/annotation-changed", message: `Titles in the ${side} schema changed.`, fix: NOTHING_TO_DO }
    });
  }
});

// src/core/rules/schemas/output-changes.ts
function describeOutputChange(difference) {
  const { change, path } = difference;
  const canBreak = Boolean(difference.breakage);
  const place = describePath("output", path);
  const toChangeText = (rule, phrase, fix = NOTHING_TO_DO) => ({
    rule,
    message: `${place} ${phrase}.`,
    fix
  });
  const widenedOrNarrowed = (phrase) => canBreak ? toChangeText("output/widened", phrase, "Keep to the old schema here, and put the new values in a new field.") : toChangeText("output/narrowed", phrase);
  const valueAdded = (phrase) => toChangeText("output/value-added", phrase, "Check that clients can handle unknown values.");
  switch (change.is) {
    case "type":
      return widenedOrNarrowed(`is now ${formatTypes(change.after)} (was ${formatTypes(change.before)})`);
    case "values":
      return canBreak ? valueAdded(`may now be ${formatValues(change.added, "or")}`) : widenedOrNarrowed(`is never ${formatValues(change.removed, "or")} now`);
    case "option": {
      const { added, label, kind, ownNames } = change;
      if (canBreak)
        return label ? valueAdded(`may now be ${formatOption(label)}`) : widenedOrNarrowed(`may now hold other ${kind}s`);
      if (added) return toChangeText("output/added", `may now have ${formatNames(ownNames)}`);
      if (!label && ownNames.length)
        return toChangeText("output/optional-removed", `no longer has ${formatNames(ownNames)}`, KEEP_RETURNING);
      return widenedOrNarrowed(label ? `is never ${formatOption(label)} now` : `holds fewer ${kind}s than it could`);
    }
    case "limit":
      if (difference.context?.isUndeclaredOnly && !difference.hasSafeEffect)
        return toChangeText("output/added", `${describeLimitChange(change)}, which affects no declared field`);
      return widenedOrNarrowed(describeLimitChange(change, difference.context));
    case "required":
      return canBreak ? toChangeText("output/field-removed", "may now be missing", "Keep it required, and always return it.") : widenedOrNarrowed("is now always there");
    case "added":
      return canBreak ? widenedOrNarrowed("is now declared, with values that its map ruled out") : toChangeText("output/added", "is new");
    case "removed": {
      const newName = change.renamedTo === void 0 ? void 0 : code(change.renamedTo);
      const rule = canBreak && change.required ? "output/field-removed" : "output/optional-removed";
      return {
        ...toChangeText(rule, newName ? `seems to have been renamed to ${newName}` : "was removed", KEEP_RETURNING),
        ...newName && { migration: `Read ${newName} instead of ${code(change.name)}.` },
        ...change.deprecated && { deprecated: true }
      };
    }
    case "others":
      if (![change.before, change.after].includes("free-form")) return void 0;
      return change.before === "closed" ? toChangeText("output/added", "may now have any key") : widenedOrNarrowed("now limits its other keys");
    default:
      return widenedOrNarrowed(
        canBreak ? "may hold values that the old schema ruled out" : "holds fewer kinds of value than it could"
      );
  }
}
function outputSchemaRemoved(schema) {
  const differences = compareSchemas("output", schema, { type: field(schema, "type") ?? "object" });
  const hadRequired = isObject(schema) && differences.some(({ change, breakage: proof }) => proof && "required" in change && change.required);
  const text = {
    message: "The output schema was removed.",
    fix: "Restore it, and keep returning `structuredContent`."
  };
  const witness = differences.map(({ breakage: proof }) => proof && "witness" in proof && proof.witness).find(isObject);
  return hadRequired ? { rule: "output/schema-removed", ...text, witness } : { rule: "output/optional-removed", ...text };
}
var KEEP_RETURNING, OUTPUT_SCHEMA_ADDED;
var init_output_changes = __esm({
  "src/core/rules/schemas/output-changes.ts"() {
    init_json();
    init_text();
    init_compare_schemas();
    init_phrases();
    KEEP_RETURNING = "Keep returning it for one release, marked deprecated.";
    OUTPUT_SCHEMA_ADDED = {
      rule: "output/added",
      message: "An output schema was added.",
      fix: "Make sure that every successful result has `structuredContent` that matches it, or clients will reject the result."
    };
  }
});

// src/core/rules/schemas/edge-values.ts
function classify(value) {
  if (value === "") return ["emptyString"];
  if (Array.isArray(value)) return value.length ? [] : ["emptyArray"];
  if (typeof value !== "number") return [];
  const sign = value > 0 ? [] : [value === 0 ? "zero" : "negative"];
  return Number.isInteger(value) ? sign : [...sign, "fraction"];
}
function listNested(value, follows) {
  const found = [value];
  for (const each of found) {
    if (Array.isArray(each)) for (const item of each) found.push(item);
    else if (isObject(each)) {
      for (const [key, item] of Object.entries(each)) if (follows(key)) found.push(item);
    }
  }
  return found;
}
function findSuggestedValues(location) {
  const own = listParts(location);
  const outer = listAncestors(location).flatMap(listParts);
  const mayLeadHere = (key) => location.path.includes(key) || /[*/]/.test(location.path);
  const inside = (sample) => listNested(sample, mayLeadHere).slice(1);
  const suggested = /* @__PURE__ */ new Set([
    ...[...own.flatMap(listSamples), ...outer.flatMap(listSamples).flatMap(inside)].flatMap(classify),
    ...[...own, ...outer].flatMap(readLiterals),
    ...readLimits(own)
  ]);
  if (suggested.has("fraction") || suggested.has("zero") || suggested.has("negative")) suggested.add("belowOne");
  return suggested;
}
function listAncestors({ parents }) {
  const ancestors = new Set(parents);
  for (const ancestor of ancestors) for (const parent of ancestor.parents) ancestors.add(parent);
  return [...ancestors];
}
function readLiterals(part) {
  const text = ["title", "description"].map((keyword) => textField(part, keyword) ?? "").join("\n");
  const literals = text.match(NUMBER_LITERAL) ?? [];
  const numbers = literals.map((literal) => Number(literal.replace(/^[\u2212\u2013]/, "-")));
  const found = numbers.flatMap(classify);
  const isUnitRange = numbers.includes(1) && (numbers.includes(0) || numbers.includes(-1));
  if (isUnitRange || literals.some((literal) => literal.includes("."))) found.push("fraction");
  if (EMPTY_STRING_LITERAL.test(text)) found.push("emptyString");
  if (EMPTY_ARRAY_LITERAL.test(text)) found.push("emptyArray");
  return found;
}
function readLimits(parts) {
  const read = (...keywords) => parts.flatMap((part) => keywords.map((keyword) => field(part, keyword))).filter((value) => typeof value === "number" && Math.abs(value) < Number.MAX_SAFE_INTEGER);
  const [lower, upper] = [read("minimum", "exclusiveMinimum"), read("maximum", "exclusiveMaximum")];
  const isNarrow = upper.some((max) => (lower.length ? lower : [0]).some((min) => max - min <= MAX_FRACTIONAL_RANGE));
  const isUnsigned = parts.some((part) => textField(part, "format")?.startsWith("uint"));
  const hasEmptyPattern = parts.some((part) => EMPTY_PATTERN.test(textField(part, "pattern") ?? ""));
  const signs = [
    [read("minLength", "maxLength").includes(0) || hasEmptyPattern, "emptyString"],
    [read("minItems", "maxItems").includes(0), "emptyArray"],
    [lower.length > 0 || isUnsigned || upper.some((max) => max <= 0), "zero", "negative"],
    [isNarrow, "zero", "fraction"],
    [![...lower, ...upper, ...read("multipleOf")].every(Number.isInteger), "fraction"]
  ];
  return signs.flatMap(([isPresent, ...values]) => isPresent ? values : []);
}
var EDGE_VALUES, MAX_FRACTIONAL_RANGE, NUMBER_LITERAL, EMPTY_STRING_LITERAL, EMPTY_ARRAY_LITERAL, EMPTY_PATTERN, hasEdgeValue, listParts, listSamples;
var init_edge_values = __esm({
  "src/core/rules/schemas/edge-values.ts"() {
    init_json();
    EDGE_VALUES = {
      emptyString: { type: "string", maxLength: 0 },
      emptyArray: { type: "array", maxItems: 0 },
      zero: { enum: [0] },
      negative: { type: "number", not: { minimum: 0 } },
      fraction: { type: "number", not: { type: "integer" } },
      /** Between 0 and 1, without either. */
      belowOne: { type: "number", not: { anyOf: [{ maximum: 0 }, { minimum: 1 }] } }
    };
    MAX_FRACTIONAL_RANGE = 2;
    NUMBER_LITERAL = /(?<![a-z\d])[-\u2212\u2013]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?/gi;
    EMPTY_STRING_LITERAL = /""|''|\u201c\u201d|\u2018\u2019|(?<!`)``(?!`)/;
    EMPTY_ARRAY_LITERAL = /\[\s*\]/;
    EMPTY_PATTERN = /\^\$|\((\?:)?\||\|\)|^\^\(.*\)\?\$$/;
    hasEdgeValue = (value) => listNested(value, () => true).some((each) => classify(each).length > 0);
    listParts = ({ before }) => [
      ...new Set(before.options.flatMap(({ declaringParts }) => declaringParts))
    ];
    listSamples = (part) => ["default", "const", "example", "examples", "enum"].flatMap((keyword) => {
      const value = field(part, keyword);
      if (value === void 0) return [];
      return Array.isArray(value) && ["examples", "enum"].includes(keyword) ? value : [value];
    });
  }
});

// src/core/rules/schemas/tightening.ts
function findTightenings(differences, before, after) {
  const candidates = differences.filter(isCandidate);
  if (!candidates.length || !isObject(before) || !isObject(after)) return /* @__PURE__ */ new Set();
  const restricted = excludeEdgeValues(before, after);
  if (!restricted) return /* @__PURE__ */ new Set();
  const remaining = compareSchemas("input", restricted, after).filter(({ breakage }) => breakage);
  const known = new Set(differences.filter(({ breakage }) => breakage).map(getKey));
  if (remaining.some((difference) => !known.has(getKey(difference)) || isUnfinished(difference))) return /* @__PURE__ */ new Set();
  const kept = new Set(remaining.map(getKey));
  return new Set(candidates.filter((difference) => !kept.has(getKey(difference))));
}
function isCandidate({ change, breakage }) {
  if (!breakage || "undecided" in breakage || !["type", "limit", "option", "other"].includes(change.is)) return false;
  return hasEdgeValue("witness" in breakage ? breakage.witness : breakage.partialWitness);
}
function excludeEdgeValues(before, after) {
  const copy = JSON.parse(JSON.stringify(before));
  const terms = new TermFactory(new StepBudget());
  const exclusions = terms.budget.attempt(MAX_STEPS, () => listExclusions({ before: copy, after }, terms), []);
  for (const [node, value] of exclusions) {
    const { allOf = [] } = node;
    if (Array.isArray(allOf)) node.allOf = [...allOf, { not: EDGE_VALUES[value] }];
  }
  return exclusions.length ? copy : void 0;
}
function listExclusions(schemas, terms) {
  const options = { isTolerant: false, impliedPatterns: () => [] };
  const compiled = mapVersions(
    (version) => new CompiledSchema(new SchemaDocument(schemas[version], terms.budget), terms, options)
  );
  const collector = new EditCollector(compiled, new Solver(terms));
  if (!collector.isComplete) return [];
  const suggested = /* @__PURE__ */ new Map();
  const exclusions = collector.nestedLocations.flatMap((location) => {
    if (location.before.accepted === location.after.accepted) return [];
    const values = findSuggestedValues(location);
    for (const part of location.before.options.flatMap(({ parts }) => parts))
      for (const value of values) getOrCreate(suggested, part, () => /* @__PURE__ */ new Set()).add(value);
    return listRefusedValues(location, collector).flatMap(
      (value) => location.before.schemas.filter(isObject).map((node) => [node, value])
    );
  });
  return exclusions.filter(([node, value]) => !suggested.get(node)?.has(value));
}
function listRefusedValues({ before, after, terms }, { compiled, solver }) {
  const compile2 = (schema) => compiled.before.compiler.compile(schema);
  const search = (schema, outcome = after.accepted) => solver.find(() => terms.and([compile2(schema), before.intended, outcome]));
  const keeps = (schema) => search(schema)?.value !== void 0;
  const keepsNo = (value) => !search(EDGE_VALUES[value]);
  const loses = (value) => !!search(EDGE_VALUES[value], after.accepted.not);
  const values = [];
  if (loses("emptyString") && keeps({ type: "string", minLength: 1 })) values.push("emptyString");
  if (loses("emptyArray") && keeps({ type: "array", minItems: 1 })) values.push("emptyArray");
  const numbers = ["zero", "negative", "fraction", "belowOne"].filter(loses);
  if (!numbers.length || !keeps({ type: "integer", minimum: 1 })) return values;
  const isAllowed = {
    zero: () => true,
    negative: () => true,
    fraction: () => keepsNo("fraction"),
    // Many generators write `number` for a count or an id. There, `minimum: 1` is the way to refuse zero and below.
    belowOne: () => keeps({ enum: [1] }) && ["belowOne", "zero", "negative"].every(keepsNo)
  };
  return [...values, ...numbers.filter((value) => isAllowed[value]())];
}
var MAX_STEPS, getKey, isUnfinished;
var init_tightening = __esm({
  "src/core/rules/schemas/tightening.ts"() {
    init_json();
    init_compare_schemas();
    init_compiled_schema();
    init_edit_collector();
    init_types();
    init_memo();
    init_schema_document();
    init_solver();
    init_step_budget();
    init_terms();
    init_edge_values();
    MAX_STEPS = 6e6;
    getKey = ({ path, change, breakage }) => JSON.stringify([path, change.is, "keyword" in change && change.keyword, breakage && "undecided" in breakage]);
    isUnfinished = ({ breakage }) => !!breakage && "undecided" in breakage && ["too-complex", "internal-error"].includes(breakage.undecided.problem);
  }
});

// src/core/rules/schemas/schema-changes.ts
function findSchemaChanges(subject, side, before, after) {
  const distinct = /* @__PURE__ */ new Map();
  const describe = () => describeSchemaChanges(side, before, after);
  for (const details of getOrCreate(results, toCacheKey([side, before, after]), describe)) {
    const key = JSON.stringify([details.rule, details.path, details.message, details.wording]);
    if (!distinct.has(key)) distinct.set(key, details);
  }
  const all = distinct.size ? [...distinct.values()] : [RESPELLED];
  return all.map((details) => ({ subject, ...details, values: [side, ...details.values ?? []] }));
}
function describeSchemaChanges(side, before, after) {
  if (before !== void 0 && after !== void 0) return diffExistingSchemas(side, before, after);
  if (side === "output")
    return [{ ...before === void 0 ? OUTPUT_SCHEMA_ADDED : outputSchemaRemoved(before), values: [before, after] }];
  const details = diffExistingSchemas(side, before === void 0 ? {} : before, after === void 0 ? {} : after);
  const message = `An input schema with no parameters was ${before === void 0 ? "added" : "removed"}.`;
  return details.length ? details : [{ rule: "schema/annotation-changed", message, fix: NOTHING_TO_DO }];
}
function diffExistingSchemas(side, before, after) {
  const differences = omitRedundantDefaults(side, compareSchemas(side, before, after));
  const groups = groupChanges(side, differences, after);
  const grouped = new Set(groups.flatMap(({ members }) => members));
  const tightenings = side === "input" ? findTightenings(differences, before, after) : void 0;
  return [
    ...differences.filter((difference) => !grouped.has(difference)).flatMap((difference) => {
      const details = describeSchemaDifference(side, difference);
      return tightenings?.has(difference) ? details.map(toTightened) : details;
    }),
    ...groups.map(describeGroup)
  ];
}
function omitRedundantDefaults(side, differences) {
  if (side === "output") return differences;
  const required = differences.filter(
    ({ change, breakage: proof }) => change.is === "required" && proof && !("undecided" in proof)
  );
  const paths = new Set(required.map(({ path }) => path));
  return differences.filter(
    ({ change, path }) => !(change.is === "note" && change.keyword === "default" && change.after === void 0 && paths.has(path))
  );
}
function describeSchemaDifference(side, difference) {
  const { change, path, breakage: proof } = difference;
  const common = { ...getLocation(difference), values: [toIdValue(difference)] };
  if (change.is === "note") return [{ ...describeAnnotationChange(side, path, change), ...common }];
  const uncertainty = proof && "undecided" in proof ? proof.undecided : void 0;
  if (uncertainty && change.is !== "emptied") {
    const level = uncertainty.problem === "internal-error" && { severity: "error" };
    return [{ ...schemaUndecided(describePath(side, path), uncertainty), ...common, ...level, unsure: true }];
  }
  const text = (side === "input" ? describeInputChange : describeOutputChange)(difference);
  if (!text) return [];
  return [{ ...text, ...common, ...getImpact(text) === "breaking" && !uncertainty && proof }];
}
var RESPELLED, results, toTightened, getLocation, toIdValue, describeGroup;
var init_schema_changes = __esm({
  "src/core/rules/schemas/schema-changes.ts"() {
    init_compare_schemas();
    init_memo();
    init_policy();
    init_annotation_keywords();
    init_change_groups();
    init_input_changes();
    init_output_changes();
    init_phrases();
    init_tightening();
    RESPELLED = {
      rule: "schema/respelled",
      message: "The schema is spelled differently and means the same.",
      fix: NOTHING_TO_DO
    };
    results = new LimitedCache(1e4);
    toTightened = (details) => ({
      ...details,
      rule: "input/tightened",
      formerRule: details.rule,
      fix: "Check that no caller sends such a value. If one does, keep accepting it and convert it in the handler."
    });
    getLocation = ({ path, definition }) => ({
      ...path && { path },
      ...definition && { definition }
    });
    toIdValue = ({ change }) => Object.fromEntries(Object.entries(change).filter(([, value]) => value !== void 0));
    describeGroup = ({ members, text }) => ({
      ...text,
      ...members[0] && members.length === 1 && getLocation(members[0]),
      values: members.map((member) => [member.path, toIdValue(member)])
    });
  }
});

// other-part:core/rules/change/annotation-changes
var HINTS, diffAnnotations2;
var init_annotation_changes = __esm({
  "other-part:core/rules/change/annotation-changes"() {
    init_rules();
    ({ HINTS, diffAnnotations: diffAnnotations2 } = rules_default()["src/core/rules/change/annotation-changes.ts"]());
  }
});

// src/core/rules/change/tool-changes.ts
function diffTaskSupport({ subject, before, after }) {
  const values = [getTaskSupport(before), getTaskSupport(after)];
  if (values[0] === values[1]) return [];
  const common = { subject, path: "execution.taskSupport", values };
  const name = code(subject.name);
  if (values[1] === "optional") {
    return [
      {
        ...common,
        rule: "tool/tasks-widened",
        message: `${name} can now run directly or as a task.`,
        fix: NOTHING_TO_DO
      }
    ];
  }
  const message = `${name} can ${values[1] === "required" ? "now run only" : "no longer run"} as a task.`;
  return [
    {
      ...common,
      rule: "tool/tasks-narrowed",
      message,
      fix: "Set `taskSupport` to `optional`, so that both ways work."
    }
  ];
}
function diffExecution(tool, eraChanged) {
  if (isSameJson(field(tool.before, "execution"), field(tool.after, "execution"))) return [];
  const execution = selectField(tool, "execution");
  const changes = eraChanged ? [] : [...diffTaskSupport(execution), ...diffOtherFields(execution, ["taskSupport"], "execution")];
  return changes.length ? changes : [fieldRespelled(tool.subject, "execution")];
}
function diffTool(tool, eraChanged) {
  const schemas = ["input", "output"].flatMap((side) => {
    const [before, after] = [tool.before, tool.after].map((version) => field(version, `${side}Schema`));
    return isSameJson(before, after) ? [] : findSchemaChanges(tool.subject, side, before, after);
  });
  return [
    ...diffAnnotations2(tool),
    ...schemas,
    ...diffExecution(tool, eraChanged),
    ...diffWording(tool),
    ...diffOtherFields(tool, ["annotations", "execution", "inputSchema", "outputSchema"])
  ];
}
var getTaskSupport;
var init_tool_changes = __esm({
  "src/core/rules/change/tool-changes.ts"() {
    init_json();
    init_text();
    init_schema_changes();
    init_annotation_changes();
    init_field_changes();
    init_rules2();
    getTaskSupport = (execution) => textField(execution, "taskSupport") ?? "forbidden";
  }
});

// export:core/rules/change/tool-changes
var require_tool_changes = __commonJS({
  "export:core/rules/change/tool-changes"(exports2, module2) {
    init_tool_changes();
    module2.exports = { diffTool };
  }
});

// export:core/schema/ajv-validator
var require_ajv_validator = __commonJS({
  "export:core/schema/ajv-validator"(exports2, module2) {
    init_ajv_validator();
    module2.exports = { createValidator };
  }
});

// export:core/schema/compare-schemas
var require_compare_schemas = __commonJS({
  "export:core/schema/compare-schemas"(exports2, module2) {
    init_compare_schemas();
    module2.exports = { compareSchemas };
  }
});

// changes
exports["src/core/rules/change/prompt-changes.ts"] = () => require_prompt_changes();
exports["src/core/rules/change/tool-changes.ts"] = () => require_tool_changes();
exports["src/core/schema/ajv-validator.ts"] = () => require_ajv_validator();
exports["src/core/schema/compare-schemas.ts"] = () => require_compare_schemas();
