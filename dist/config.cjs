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
  for (var name2 in all)
    __defProp(target, name2, { get: all[name2], enumerable: true });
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

// lazy:yaml
var require_yaml = __commonJS({
  "lazy:yaml"(exports2, module2) {
    var library;
    var load = () => library ??= require("./vendor/yaml.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load();
      },
      get "Composer"() {
        return load()["Composer"];
      },
      get "Document"() {
        return load()["Document"];
      },
      get "Schema"() {
        return load()["Schema"];
      },
      get "YAMLError"() {
        return load()["YAMLError"];
      },
      get "YAMLParseError"() {
        return load()["YAMLParseError"];
      },
      get "YAMLWarning"() {
        return load()["YAMLWarning"];
      },
      get "Alias"() {
        return load()["Alias"];
      },
      get "isAlias"() {
        return load()["isAlias"];
      },
      get "isCollection"() {
        return load()["isCollection"];
      },
      get "isDocument"() {
        return load()["isDocument"];
      },
      get "isMap"() {
        return load()["isMap"];
      },
      get "isNode"() {
        return load()["isNode"];
      },
      get "isPair"() {
        return load()["isPair"];
      },
      get "isScalar"() {
        return load()["isScalar"];
      },
      get "isSeq"() {
        return load()["isSeq"];
      },
      get "Pair"() {
        return load()["Pair"];
      },
      get "Scalar"() {
        return load()["Scalar"];
      },
      get "YAMLMap"() {
        return load()["YAMLMap"];
      },
      get "YAMLSeq"() {
        return load()["YAMLSeq"];
      },
      get "CST"() {
        return load()["CST"];
      },
      get "Lexer"() {
        return load()["Lexer"];
      },
      get "LineCounter"() {
        return load()["LineCounter"];
      },
      get "Parser"() {
        return load()["Parser"];
      },
      get "parse"() {
        return load()["parse"];
      },
      get "parseAllDocuments"() {
        return load()["parseAllDocuments"];
      },
      get "parseDocument"() {
        return load()["parseDocument"];
      },
      get "stringify"() {
        return load()["stringify"];
      },
      get "visit"() {
        return load()["visit"];
      },
      get "visitAsync"() {
        return load()["visitAsync"];
      }
    };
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

// elsewhere:src/model/json
var compareText, deeperThan, differences, field, isObject, mapFields, mapValues, omit, parseStructure, sameJson, sortKeys, stableText, textField;
var init_json = __esm({
  "elsewhere:src/model/json"() {
    ({ compareText, deeperThan, differences, field, isObject, mapFields, mapValues, omit, parseStructure, sameJson, sortKeys, stableText, textField } = require("./engine.cjs")["src/model/json.ts"]());
  }
});

// elsewhere:src/model/menu
var FIRST_MODERN_REVISION, HIDDEN_SHELVES, LISTS, LIST_NAMES, MAX_DEPTH, SHELVES, UNNAMED, eraOf, nameOf;
var init_menu = __esm({
  "elsewhere:src/model/menu"() {
    ({ FIRST_MODERN_REVISION, HIDDEN_SHELVES, LISTS, LIST_NAMES, MAX_DEPTH, SHELVES, UNNAMED, eraOf, nameOf } = require("./engine.cjs")["src/model/menu.ts"]());
  }
});

// elsewhere:src/model/suggest
var suggest;
var init_suggest = __esm({
  "elsewhere:src/model/suggest"() {
    ({ suggest } = require("./engine.cjs")["src/model/suggest.ts"]());
  }
});

// elsewhere:src/model/text
var clip, code, count, exactCode, listed, literal, number, oneLine, signed, visible;
var init_text = __esm({
  "elsewhere:src/model/text"() {
    ({ clip, code, count, exactCode, listed, literal, number, oneLine, signed, visible } = require("./engine.cjs")["src/model/text.ts"]());
  }
});

// elsewhere:src/rules/table
var RULES, isRuleId;
var init_table = __esm({
  "elsewhere:src/rules/table"() {
    ({ RULES, isRuleId } = require("./rules.cjs")["src/rules/table.ts"]());
  }
});

// lazy:zod
var require_zod = __commonJS({
  "lazy:zod"(exports2, module2) {
    var library;
    var load = () => library ??= require("./vendor/zod.cjs");
    module2.exports = {
      __esModule: true,
      get default() {
        return load().default;
      },
      get "$brand"() {
        return load()["$brand"];
      },
      get "$input"() {
        return load()["$input"];
      },
      get "$output"() {
        return load()["$output"];
      },
      get "INVALID"() {
        return load()["INVALID"];
      },
      get "NEVER"() {
        return load()["NEVER"];
      },
      get "TimePrecision"() {
        return load()["TimePrecision"];
      },
      get "ZodAny"() {
        return load()["ZodAny"];
      },
      get "ZodArray"() {
        return load()["ZodArray"];
      },
      get "ZodBase64"() {
        return load()["ZodBase64"];
      },
      get "ZodBase64URL"() {
        return load()["ZodBase64URL"];
      },
      get "ZodBigInt"() {
        return load()["ZodBigInt"];
      },
      get "ZodBigIntFormat"() {
        return load()["ZodBigIntFormat"];
      },
      get "ZodBoolean"() {
        return load()["ZodBoolean"];
      },
      get "ZodCIDRv4"() {
        return load()["ZodCIDRv4"];
      },
      get "ZodCIDRv6"() {
        return load()["ZodCIDRv6"];
      },
      get "ZodCUID"() {
        return load()["ZodCUID"];
      },
      get "ZodCUID2"() {
        return load()["ZodCUID2"];
      },
      get "ZodCatch"() {
        return load()["ZodCatch"];
      },
      get "ZodCodec"() {
        return load()["ZodCodec"];
      },
      get "ZodCompileAsyncError"() {
        return load()["ZodCompileAsyncError"];
      },
      get "ZodCompileUnsupportedError"() {
        return load()["ZodCompileUnsupportedError"];
      },
      get "ZodCreditCard"() {
        return load()["ZodCreditCard"];
      },
      get "ZodCustom"() {
        return load()["ZodCustom"];
      },
      get "ZodCustomStringFormat"() {
        return load()["ZodCustomStringFormat"];
      },
      get "ZodDate"() {
        return load()["ZodDate"];
      },
      get "ZodDefault"() {
        return load()["ZodDefault"];
      },
      get "ZodDiscriminatedUnion"() {
        return load()["ZodDiscriminatedUnion"];
      },
      get "ZodE164"() {
        return load()["ZodE164"];
      },
      get "ZodEmail"() {
        return load()["ZodEmail"];
      },
      get "ZodEmoji"() {
        return load()["ZodEmoji"];
      },
      get "ZodEnum"() {
        return load()["ZodEnum"];
      },
      get "ZodError"() {
        return load()["ZodError"];
      },
      get "ZodExactOptional"() {
        return load()["ZodExactOptional"];
      },
      get "ZodFile"() {
        return load()["ZodFile"];
      },
      get "ZodFirstPartyTypeKind"() {
        return load()["ZodFirstPartyTypeKind"];
      },
      get "ZodFunction"() {
        return load()["ZodFunction"];
      },
      get "ZodGUID"() {
        return load()["ZodGUID"];
      },
      get "ZodIBAN"() {
        return load()["ZodIBAN"];
      },
      get "ZodIPv4"() {
        return load()["ZodIPv4"];
      },
      get "ZodIPv6"() {
        return load()["ZodIPv6"];
      },
      get "ZodISODate"() {
        return load()["ZodISODate"];
      },
      get "ZodISODateTime"() {
        return load()["ZodISODateTime"];
      },
      get "ZodISODuration"() {
        return load()["ZodISODuration"];
      },
      get "ZodISOTime"() {
        return load()["ZodISOTime"];
      },
      get "ZodInstanceOf"() {
        return load()["ZodInstanceOf"];
      },
      get "ZodIntersection"() {
        return load()["ZodIntersection"];
      },
      get "ZodIssueCode"() {
        return load()["ZodIssueCode"];
      },
      get "ZodJWT"() {
        return load()["ZodJWT"];
      },
      get "ZodKSUID"() {
        return load()["ZodKSUID"];
      },
      get "ZodLazy"() {
        return load()["ZodLazy"];
      },
      get "ZodLiteral"() {
        return load()["ZodLiteral"];
      },
      get "ZodMAC"() {
        return load()["ZodMAC"];
      },
      get "ZodMap"() {
        return load()["ZodMap"];
      },
      get "ZodNaN"() {
        return load()["ZodNaN"];
      },
      get "ZodNanoID"() {
        return load()["ZodNanoID"];
      },
      get "ZodNever"() {
        return load()["ZodNever"];
      },
      get "ZodNonOptional"() {
        return load()["ZodNonOptional"];
      },
      get "ZodNull"() {
        return load()["ZodNull"];
      },
      get "ZodNullable"() {
        return load()["ZodNullable"];
      },
      get "ZodNumber"() {
        return load()["ZodNumber"];
      },
      get "ZodNumberFormat"() {
        return load()["ZodNumberFormat"];
      },
      get "ZodObject"() {
        return load()["ZodObject"];
      },
      get "ZodOptional"() {
        return load()["ZodOptional"];
      },
      get "ZodPipe"() {
        return load()["ZodPipe"];
      },
      get "ZodPrefault"() {
        return load()["ZodPrefault"];
      },
      get "ZodPreprocess"() {
        return load()["ZodPreprocess"];
      },
      get "ZodPromise"() {
        return load()["ZodPromise"];
      },
      get "ZodReadonly"() {
        return load()["ZodReadonly"];
      },
      get "ZodRealError"() {
        return load()["ZodRealError"];
      },
      get "ZodRecord"() {
        return load()["ZodRecord"];
      },
      get "ZodSet"() {
        return load()["ZodSet"];
      },
      get "ZodString"() {
        return load()["ZodString"];
      },
      get "ZodStringFormat"() {
        return load()["ZodStringFormat"];
      },
      get "ZodSuccess"() {
        return load()["ZodSuccess"];
      },
      get "ZodSymbol"() {
        return load()["ZodSymbol"];
      },
      get "ZodTemplateLiteral"() {
        return load()["ZodTemplateLiteral"];
      },
      get "ZodTransform"() {
        return load()["ZodTransform"];
      },
      get "ZodTuple"() {
        return load()["ZodTuple"];
      },
      get "ZodType"() {
        return load()["ZodType"];
      },
      get "ZodULID"() {
        return load()["ZodULID"];
      },
      get "ZodURL"() {
        return load()["ZodURL"];
      },
      get "ZodUUID"() {
        return load()["ZodUUID"];
      },
      get "ZodUndefined"() {
        return load()["ZodUndefined"];
      },
      get "ZodUnion"() {
        return load()["ZodUnion"];
      },
      get "ZodUnknown"() {
        return load()["ZodUnknown"];
      },
      get "ZodVoid"() {
        return load()["ZodVoid"];
      },
      get "ZodXID"() {
        return load()["ZodXID"];
      },
      get "ZodXor"() {
        return load()["ZodXor"];
      },
      get "_ZodString"() {
        return load()["_ZodString"];
      },
      get "_default"() {
        return load()["_default"];
      },
      get "_function"() {
        return load()["_function"];
      },
      get "any"() {
        return load()["any"];
      },
      get "array"() {
        return load()["array"];
      },
      get "base64"() {
        return load()["base64"];
      },
      get "base64url"() {
        return load()["base64url"];
      },
      get "bigint"() {
        return load()["bigint"];
      },
      get "boolean"() {
        return load()["boolean"];
      },
      get "catch"() {
        return load()["catch"];
      },
      get "check"() {
        return load()["check"];
      },
      get "cidrv4"() {
        return load()["cidrv4"];
      },
      get "cidrv6"() {
        return load()["cidrv6"];
      },
      get "clone"() {
        return load()["clone"];
      },
      get "codec"() {
        return load()["codec"];
      },
      get "coerce"() {
        return load()["coerce"];
      },
      get "compile"() {
        return load()["compile"];
      },
      get "config"() {
        return load()["config"];
      },
      get "core"() {
        return load()["core"];
      },
      get "creditCard"() {
        return load()["creditCard"];
      },
      get "cuid"() {
        return load()["cuid"];
      },
      get "cuid2"() {
        return load()["cuid2"];
      },
      get "currencyCode"() {
        return load()["currencyCode"];
      },
      get "custom"() {
        return load()["custom"];
      },
      get "date"() {
        return load()["date"];
      },
      get "decode"() {
        return load()["decode"];
      },
      get "decodeAsync"() {
        return load()["decodeAsync"];
      },
      get "deepPartial"() {
        return load()["deepPartial"];
      },
      get "describe"() {
        return load()["describe"];
      },
      get "discriminatedUnion"() {
        return load()["discriminatedUnion"];
      },
      get "e164"() {
        return load()["e164"];
      },
      get "email"() {
        return load()["email"];
      },
      get "emoji"() {
        return load()["emoji"];
      },
      get "encode"() {
        return load()["encode"];
      },
      get "encodeAsync"() {
        return load()["encodeAsync"];
      },
      get "endsWith"() {
        return load()["endsWith"];
      },
      get "enum"() {
        return load()["enum"];
      },
      get "exactOptional"() {
        return load()["exactOptional"];
      },
      get "file"() {
        return load()["file"];
      },
      get "flattenError"() {
        return load()["flattenError"];
      },
      get "float32"() {
        return load()["float32"];
      },
      get "float64"() {
        return load()["float64"];
      },
      get "formatError"() {
        return load()["formatError"];
      },
      get "fromJSONSchema"() {
        return load()["fromJSONSchema"];
      },
      get "function"() {
        return load()["function"];
      },
      get "getDiscriminatedOption"() {
        return load()["getDiscriminatedOption"];
      },
      get "getErrorMap"() {
        return load()["getErrorMap"];
      },
      get "globalRegistry"() {
        return load()["globalRegistry"];
      },
      get "gt"() {
        return load()["gt"];
      },
      get "gte"() {
        return load()["gte"];
      },
      get "guid"() {
        return load()["guid"];
      },
      get "hash"() {
        return load()["hash"];
      },
      get "hex"() {
        return load()["hex"];
      },
      get "hostname"() {
        return load()["hostname"];
      },
      get "httpUrl"() {
        return load()["httpUrl"];
      },
      get "iban"() {
        return load()["iban"];
      },
      get "includes"() {
        return load()["includes"];
      },
      get "input"() {
        return load()["input"];
      },
      get "instanceof"() {
        return load()["instanceof"];
      },
      get "int"() {
        return load()["int"];
      },
      get "int32"() {
        return load()["int32"];
      },
      get "int64"() {
        return load()["int64"];
      },
      get "intersection"() {
        return load()["intersection"];
      },
      get "invertCodec"() {
        return load()["invertCodec"];
      },
      get "ipv4"() {
        return load()["ipv4"];
      },
      get "ipv6"() {
        return load()["ipv6"];
      },
      get "iso"() {
        return load()["iso"];
      },
      get "json"() {
        return load()["json"];
      },
      get "jwt"() {
        return load()["jwt"];
      },
      get "keyof"() {
        return load()["keyof"];
      },
      get "ksuid"() {
        return load()["ksuid"];
      },
      get "lazy"() {
        return load()["lazy"];
      },
      get "length"() {
        return load()["length"];
      },
      get "literal"() {
        return load()["literal"];
      },
      get "locales"() {
        return load()["locales"];
      },
      get "looseObject"() {
        return load()["looseObject"];
      },
      get "looseRecord"() {
        return load()["looseRecord"];
      },
      get "lowercase"() {
        return load()["lowercase"];
      },
      get "lt"() {
        return load()["lt"];
      },
      get "lte"() {
        return load()["lte"];
      },
      get "mac"() {
        return load()["mac"];
      },
      get "map"() {
        return load()["map"];
      },
      get "maxLength"() {
        return load()["maxLength"];
      },
      get "maxSize"() {
        return load()["maxSize"];
      },
      get "memoizer"() {
        return load()["memoizer"];
      },
      get "meta"() {
        return load()["meta"];
      },
      get "mime"() {
        return load()["mime"];
      },
      get "minLength"() {
        return load()["minLength"];
      },
      get "minSize"() {
        return load()["minSize"];
      },
      get "multipleOf"() {
        return load()["multipleOf"];
      },
      get "nan"() {
        return load()["nan"];
      },
      get "nanoid"() {
        return load()["nanoid"];
      },
      get "nativeEnum"() {
        return load()["nativeEnum"];
      },
      get "negative"() {
        return load()["negative"];
      },
      get "never"() {
        return load()["never"];
      },
      get "nonnegative"() {
        return load()["nonnegative"];
      },
      get "nonoptional"() {
        return load()["nonoptional"];
      },
      get "nonpositive"() {
        return load()["nonpositive"];
      },
      get "normalize"() {
        return load()["normalize"];
      },
      get "null"() {
        return load()["null"];
      },
      get "nullable"() {
        return load()["nullable"];
      },
      get "nullish"() {
        return load()["nullish"];
      },
      get "number"() {
        return load()["number"];
      },
      get "object"() {
        return load()["object"];
      },
      get "optional"() {
        return load()["optional"];
      },
      get "output"() {
        return load()["output"];
      },
      get "overwrite"() {
        return load()["overwrite"];
      },
      get "parse"() {
        return load()["parse"];
      },
      get "parseAsync"() {
        return load()["parseAsync"];
      },
      get "partialRecord"() {
        return load()["partialRecord"];
      },
      get "pipe"() {
        return load()["pipe"];
      },
      get "positive"() {
        return load()["positive"];
      },
      get "prefault"() {
        return load()["prefault"];
      },
      get "preprocess"() {
        return load()["preprocess"];
      },
      get "prettifyError"() {
        return load()["prettifyError"];
      },
      get "promise"() {
        return load()["promise"];
      },
      get "properties"() {
        return load()["properties"];
      },
      get "property"() {
        return load()["property"];
      },
      get "readonly"() {
        return load()["readonly"];
      },
      get "record"() {
        return load()["record"];
      },
      get "refine"() {
        return load()["refine"];
      },
      get "regex"() {
        return load()["regex"];
      },
      get "regexes"() {
        return load()["regexes"];
      },
      get "registry"() {
        return load()["registry"];
      },
      get "safeDecode"() {
        return load()["safeDecode"];
      },
      get "safeDecodeAsync"() {
        return load()["safeDecodeAsync"];
      },
      get "safeEncode"() {
        return load()["safeEncode"];
      },
      get "safeEncodeAsync"() {
        return load()["safeEncodeAsync"];
      },
      get "safeParse"() {
        return load()["safeParse"];
      },
      get "safeParseAsync"() {
        return load()["safeParseAsync"];
      },
      get "set"() {
        return load()["set"];
      },
      get "setErrorMap"() {
        return load()["setErrorMap"];
      },
      get "size"() {
        return load()["size"];
      },
      get "slugify"() {
        return load()["slugify"];
      },
      get "startsWith"() {
        return load()["startsWith"];
      },
      get "strictObject"() {
        return load()["strictObject"];
      },
      get "string"() {
        return load()["string"];
      },
      get "stringFormat"() {
        return load()["stringFormat"];
      },
      get "stringbool"() {
        return load()["stringbool"];
      },
      get "success"() {
        return load()["success"];
      },
      get "superRefine"() {
        return load()["superRefine"];
      },
      get "symbol"() {
        return load()["symbol"];
      },
      get "templateLiteral"() {
        return load()["templateLiteral"];
      },
      get "toJSONSchema"() {
        return load()["toJSONSchema"];
      },
      get "toLowerCase"() {
        return load()["toLowerCase"];
      },
      get "toUpperCase"() {
        return load()["toUpperCase"];
      },
      get "toZod"() {
        return load()["toZod"];
      },
      get "transform"() {
        return load()["transform"];
      },
      get "treeifyError"() {
        return load()["treeifyError"];
      },
      get "trim"() {
        return load()["trim"];
      },
      get "tuple"() {
        return load()["tuple"];
      },
      get "uint32"() {
        return load()["uint32"];
      },
      get "uint64"() {
        return load()["uint64"];
      },
      get "ulid"() {
        return load()["ulid"];
      },
      get "undefined"() {
        return load()["undefined"];
      },
      get "union"() {
        return load()["union"];
      },
      get "unknown"() {
        return load()["unknown"];
      },
      get "uppercase"() {
        return load()["uppercase"];
      },
      get "url"() {
        return load()["url"];
      },
      get "util"() {
        return load()["util"];
      },
      get "uuid"() {
        return load()["uuid"];
      },
      get "uuidv4"() {
        return load()["uuidv4"];
      },
      get "uuidv6"() {
        return load()["uuidv6"];
      },
      get "uuidv7"() {
        return load()["uuidv7"];
      },
      get "validate"() {
        return load()["validate"];
      },
      get "validateAsync"() {
        return load()["validateAsync"];
      },
      get "void"() {
        return load()["void"];
      },
      get "withParser"() {
        return load()["withParser"];
      },
      get "xid"() {
        return load()["xid"];
      },
      get "xor"() {
        return load()["xor"];
      },
      get "z"() {
        return load()["z"];
      }
    };
  }
});

// elsewhere:src/model/config
var CLIENTS, DEFAULT_SERVER, NO_PREVIOUS_SNAPSHOT, THRESHOLDS, withoutProfile;
var init_config = __esm({
  "elsewhere:src/model/config"() {
    ({ CLIENTS, DEFAULT_SERVER, NO_PREVIOUS_SNAPSHOT, THRESHOLDS, withoutProfile } = require("./engine.cjs")["src/model/config.ts"]());
  }
});

// elsewhere:src/model/finding
var IMPACTS, SEVERITIES;
var init_finding = __esm({
  "elsewhere:src/model/finding"() {
    ({ IMPACTS, SEVERITIES } = require("./rules.cjs")["src/model/finding.ts"]());
  }
});

// elsewhere:src/model/report
var BUMPS, FAIL_ON, ON_INCOMPLETE, exitCode, largestBump, tokenDelta;
var init_report = __esm({
  "elsewhere:src/model/report"() {
    ({ BUMPS, FAIL_ON, ON_INCOMPLETE, exitCode, largestBump, tokenDelta } = require("./engine.cjs")["src/model/report.ts"]());
  }
});

// elsewhere:src/model/claims
var CLAIM_KINDS, CLAIM_STATES;
var init_claims = __esm({
  "elsewhere:src/model/claims"() {
    ({ CLAIM_KINDS, CLAIM_STATES } = require("./engine.cjs")["src/model/claims.ts"]());
  }
});

// src/config/claim-shape.ts
var import_zod, text, names, milliseconds, isFilled, CANNOT_FAIL, pattern, COMPANIONS, claim;
var init_claim_shape = __esm({
  "src/config/claim-shape.ts"() {
    import_zod = __toESM(require_zod());
    init_claims();
    init_errors();
    init_menu();
    init_text();
    text = import_zod.z.string().trim().min(1, "must not be empty");
    names = import_zod.z.array(text).min(1, "must not be empty");
    milliseconds = import_zod.z.int().min(0, "must not be negative");
    isFilled = (map) => Object.values(map).some((value) => value !== void 0);
    CANNOT_FAIL = "must not be empty, or it could not fail";
    pattern = import_zod.z.string().superRefine((source, context) => {
      try {
        const groups = new RegExp(`${new RegExp(source).source}|`).exec("")?.length ?? 0;
        if (groups < 2) context.addIssue("needs a group in parentheses, around the number or the name");
      } catch (error) {
        context.addIssue(`is not a regular expression: ${code(messageOf(error))}`);
      }
    });
    COMPANIONS = { file: ["count"], pattern: ["count", "install", "mentions"], ignore: ["install", "mentions"] };
    claim = import_zod.z.strictObject({
      profile: text,
      count: import_zod.z.enum(LIST_NAMES),
      includes: names,
      classes: import_zod.z.record(import_zod.z.string(), import_zod.z.array(text)).refine(isFilled, CANNOT_FAIL),
      order: import_zod.z.array(text).min(2, "needs two tools or more").refine((tools) => new Set(tools).size === tools.length, "names a tool twice"),
      cache: import_zod.z.strictObject({ minTtlMs: milliseconds, maxTtlMs: milliseconds, scope: import_zod.z.enum(["public", "private"]) }).partial().refine(isFilled, CANNOT_FAIL),
      protocol: import_zod.z.string().regex(/^\d{4}-\d\d-\d\d$/, "must be a revision, such as `2026-07-28`"),
      stateless: import_zod.z.literal(true),
      headers: import_zod.z.record(import_zod.z.string(), import_zod.z.union([import_zod.z.string(), import_zod.z.boolean()], "must be text, `true` (any value) or `false` (none)")).refine(isFilled, CANNOT_FAIL),
      install: text,
      mentions: text,
      file: text,
      pattern,
      ignore: import_zod.z.array(text)
    }).partial().superRefine((entry, context) => {
      const complain = (message, ...path) => context.addIssue({ code: "custom", message, path });
      const quoted = (words) => words.map((word) => code(word));
      const kinds = CLAIM_KINDS.filter((kind2) => entry[kind2] !== void 0);
      const [kind] = kinds;
      if (!kind) complain(`claims nothing. Give it ${listed(quoted(CLAIM_KINDS), 16, "or")}`);
      if (kinds.length > 1) complain(`holds ${listed(quoted(kinds))}. Give each an entry of its own`);
      if (!kind || kinds.length > 1) return;
      if (kind === "count" && !(entry.file && entry.pattern)) complain("needs `file` and `pattern`, to find the number");
      for (const key of ["file", "pattern", "ignore"]) {
        if (entry[key] !== void 0 && !COMPANIONS[key].includes(kind))
          complain(`goes only with ${listed(quoted(COMPANIONS[key]), 8, "or")}`, key);
      }
    });
  }
});

// elsewhere:src/config/options
var DEFAULT_TIMEOUT, LONGEST_TIMEOUT, oneOf, parseEnv, parseHeaders, parseTimeout;
var init_options = __esm({
  "elsewhere:src/config/options"() {
    ({ DEFAULT_TIMEOUT, LONGEST_TIMEOUT, oneOf, parseEnv, parseHeaders, parseTimeout } = require("./engine.cjs")["src/config/options.ts"]());
  }
});

// src/config/shape.ts
function keysAt(root, path) {
  let node = root;
  const unwrap = (type) => type instanceof import_zod2.z.ZodOptional ? type.unwrap() : type;
  for (const key of path) {
    if (node instanceof import_zod2.z.ZodObject) node = unwrap(node.shape[String(key)]);
    else if (node instanceof import_zod2.z.ZodRecord) node = node.valueType;
    else if (node instanceof import_zod2.z.ZodArray) node = node.element;
  }
  return node instanceof import_zod2.z.ZodObject ? Object.keys(node.shape).filter((key) => key !== "$schema") : [];
}
var import_zod2, text2, level, amount, name, settings, command, profile, server, shape, TEXT_UNDER;
var init_shape = __esm({
  "src/config/shape.ts"() {
    import_zod2 = __toESM(require_zod());
    init_config();
    init_finding();
    init_report();
    init_claim_shape();
    init_options();
    text2 = import_zod2.z.string().trim().min(1, "must not be empty");
    level = import_zod2.z.enum([...SEVERITIES, "off"]);
    amount = import_zod2.z.int().min(0, "must not be negative");
    name = import_zod2.z.string().regex(/^\w[\w-]*$/, "may hold only letters, digits, `_` and `-`");
    settings = {
      timeout: import_zod2.z.number().positive("must be above 0").max(LONGEST_TIMEOUT, "must be at most a day").optional(),
      budget: import_zod2.z.strictObject({ total: amount, growth: amount, tool: amount }).partial().optional(),
      clients: import_zod2.z.array(import_zod2.z.enum(CLIENTS)).optional(),
      thresholds: import_zod2.z.strictObject({ tools: amount, bytes: amount, description: amount, instructions: amount }).partial().optional(),
      routes: import_zod2.z.array(
        import_zod2.z.strictObject({
          query: text2,
          first: text2.optional(),
          never: import_zod2.z.array(text2).min(1, "must not be empty").optional()
        }).refine(({ first, never }) => first ?? never, "needs `first` or `never`, or it could not fail")
      ).optional(),
      catalog: import_zod2.z.union(
        [
          import_zod2.z.boolean(),
          import_zod2.z.strictObject({
            search: text2,
            query: text2,
            arguments: import_zod2.z.record(import_zod2.z.string(), import_zod2.z.json()),
            budget: import_zod2.z.int().positive("must be above 0")
          }).partial()
        ],
        "must be `true`, `false`, or a map of `search`, `query`, `arguments` and `budget`"
      ).optional(),
      audit: import_zod2.z.boolean().optional(),
      scenario: text2.optional(),
      assumeReadOnly: import_zod2.z.array(text2).optional(),
      openWorld: import_zod2.z.boolean().optional(),
      unstable: import_zod2.z.array(text2).optional(),
      manifest: text2.regex(/\.(json|toml)$/, "must be a file such as `package.json`, `pyproject.toml` or `Cargo.toml`").optional(),
      skip: import_zod2.z.array(import_zod2.z.enum(["prompts", "resources", "resourceTemplates"])).optional(),
      clientCapabilities: import_zod2.z.record(import_zod2.z.string(), import_zod2.z.json()).optional()
    };
    command = import_zod2.z.union(
      [text2, import_zod2.z.array(import_zod2.z.string()).min(1)],
      "must be a command line, or a list of a program and its arguments"
    );
    profile = import_zod2.z.strictObject({
      command: command.optional(),
      url: text2.optional(),
      package: text2.optional(),
      args: import_zod2.z.array(import_zod2.z.string()).optional(),
      bin: text2.optional(),
      installScripts: import_zod2.z.boolean().optional(),
      external: import_zod2.z.boolean().optional(),
      cwd: text2.optional(),
      env: import_zod2.z.record(import_zod2.z.string(), import_zod2.z.string()).optional(),
      headers: import_zod2.z.record(import_zod2.z.string(), import_zod2.z.string()).optional(),
      oauth: import_zod2.z.strictObject({ clientId: text2, clientSecret: text2.optional(), scope: text2.optional(), issuer: text2.optional() }).optional(),
      snapshot: text2.optional(),
      renamedFrom: text2.optional(),
      previousSnapshot: text2.optional(),
      control: import_zod2.z.union(
        [
          command,
          import_zod2.z.strictObject({ command, url: import_zod2.z.url({ protocol: /^https?$/, error: "must be an HTTP address" }).optional() })
        ],
        "must be a command, or a map of `command` and `url`"
      ).optional(),
      ...settings
    });
    server = profile.extend({ profiles: import_zod2.z.record(name, profile).optional(), claims: import_zod2.z.array(claim).optional() });
    shape = import_zod2.z.strictObject({
      $schema: import_zod2.z.string().optional(),
      servers: import_zod2.z.record(name, server).optional(),
      ...settings,
      failOn: import_zod2.z.enum(FAIL_ON).optional(),
      onIncomplete: import_zod2.z.enum(ON_INCOMPLETE).optional(),
      rules: import_zod2.z.record(import_zod2.z.string(), import_zod2.z.union([level, import_zod2.z.record(import_zod2.z.string(), level)])).optional(),
      accept: import_zod2.z.array(
        import_zod2.z.strictObject({
          id: import_zod2.z.string().regex(/^[\da-f]{8}$/, "must be the 8 characters that the report gives"),
          reason: text2
        })
      ).optional()
    });
    TEXT_UNDER = /* @__PURE__ */ new Set(["env", "headers", "accept", "command", "control", "args"]);
  }
});

// elsewhere:src/model/limits
var MAX_ENTRIES, MAX_FILE_MEGABYTES, MAX_VALUES, MEGABYTE, ValueCounter, limitPassedBy;
var init_limits = __esm({
  "elsewhere:src/model/limits"() {
    ({ MAX_ENTRIES, MAX_FILE_MEGABYTES, MAX_VALUES, MEGABYTE, ValueCounter, limitPassedBy } = require("./engine.cjs")["src/model/limits.ts"]());
  }
});

// src/config/yaml.ts
function openYaml(bytes) {
  const text3 = textOf(bytes);
  return { text: text3, document: documentOf(text3) };
}
function hasDeepBrackets(text3) {
  let depth = 0;
  for (const token of new import_yaml.Lexer().lex(text3)) {
    if (token === "]" || token === "}") depth--;
    else if ((token === "[" || token === "{") && ++depth > MAX_DEPTH) return true;
  }
  return false;
}
function flawIn({ text: text3, document }, isLossy) {
  let flaw;
  (0, import_yaml.visit)(document, {
    Map(_, { items }) {
      const seen = /* @__PURE__ */ new Set();
      for (const key of items.map((pair) => pair.key).filter(import_yaml.isScalar)) {
        const cause = "not valid YAML: Map keys must be unique. Mend that line.";
        if (seen.has(key.value)) flaw ??= { offset: key.range?.[0] ?? 0, cause };
        seen.add(key.value);
      }
    },
    Scalar(_, { source, range }) {
      if (!isLossy || !source?.includes(REPLACEMENT)) return;
      flaw ??= { offset: text3.indexOf(REPLACEMENT, range?.[0]), cause: NOT_UTF8 };
    }
  });
  return flaw;
}
function readYaml(bytes, file) {
  if (bytes.length > MAX_MEGABYTES * MEGABYTE)
    throw new UsageError(`${file}: the file holds more than ${MAX_MEGABYTES} MB. Check the path, or shorten it.`);
  const text3 = textOf(bytes);
  const conflict = conflictLine(text3);
  if (conflict)
    throw new UsageError(`${file}:${conflict}: the file holds merge-conflict markers. Resolve the conflict.`);
  const document = text3.length > SHORT && hasDeepBrackets(text3) ? void 0 : documentOf(text3);
  const [syntax] = document?.errors ?? [];
  if (!document || syntax?.code === "RESOURCE_EXHAUSTION") throw new UsageError(`${file}: ${TOO_DEEP}. Flatten it.`);
  if (syntax)
    throw new UsageError(`${file}:${lineAt(text3, syntax.pos[0])}: not valid YAML: ${syntax.message}. Mend that line.`);
  const flaw = flawIn({ text: text3, document }, isMisencoded(bytes));
  if (flaw) throw new UsageError(`${file}:${lineAt(text3, flaw.offset)}: ${flaw.cause}`);
  return { text: text3, document };
}
var import_yaml, MAX_MEGABYTES, SHORT, TOO_DEEP, textOf, documentOf;
var init_yaml = __esm({
  "src/config/yaml.ts"() {
    import_yaml = __toESM(require_yaml());
    init_decode();
    init_errors();
    init_limits();
    init_menu();
    MAX_MEGABYTES = 2;
    SHORT = 1e4;
    TOO_DEEP = `nested more than ${MAX_DEPTH} levels deep`;
    textOf = (bytes) => decode(bytes).replace(/\r(?!\n)/g, "\n");
    documentOf = (text3) => (0, import_yaml.parseDocument)(text3, { merge: true, prettyErrors: false, logLevel: "silent", uniqueKeys: false });
  }
});

// src/config/parse.ts
var parse_exports = {};
__export(parse_exports, {
  lineFinder: () => lineFinder,
  parseConfig: () => parseConfig,
  parseYaml: () => parseYaml
});
function asMeant(document) {
  (0, import_yaml2.visit)(document, {
    Scalar(_, scalar, parents) {
      const keys = parents.filter(import_yaml2.isPair).map(({ key }) => (0, import_yaml2.isScalar)(key) ? key.value : key);
      const names2 = keys.filter((_2, depth) => keys[depth - 1] !== "servers" && keys[depth - 1] !== "profiles");
      if (typeof scalar.value === "boolean" && names2[0] === "servers" && names2[1] === "claims") return;
      if (scalar.value !== null && names2.some((key) => TEXT_UNDER.has(key)))
        scalar.value = scalar.source ?? scalar.value;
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
  const { path } = issue;
  const place = path.length ? code(path.map(String).join(".")) : "The file";
  switch (issue.code) {
    case "unrecognized_keys":
      return issue.keys.map((key) => ({
        path: [...path, key],
        cause: `unknown key ${code(key)}. ${suggest(key, keysAt(root, path))}`
      }));
    case "invalid_type": {
      const kind = KINDS[issue.expected] ?? `a ${issue.expected}`;
      return [{ path, cause: `${place} ${issue.input === void 0 ? "is missing. It must" : "must"} be ${kind}.` }];
    }
    case "invalid_value": {
      const given = issue.input instanceof Object ? JSON.stringify(issue.input) : String(issue.input);
      return [{ path, cause: `${place} cannot be ${code(given)}. ${suggest(given, issue.values.map(String))}` }];
    }
    case "invalid_union": {
      const inner = path[0] === "rules" ? issue.errors[typeof issue.input === "object" ? 1 : 0] : void 0;
      if (!inner) return [{ path, cause: `${place} ${issue.message}.` }];
      return inner.flatMap((nested) => explain({ ...nested, path: [...path, ...nested.path] }, root));
    }
    default:
      return [
        { path, cause: `${place} ${issue.code === "invalid_key" ? issue.issues[0]?.message ?? "" : issue.message}.` }
      ];
  }
}
function ruleProblems(config) {
  return Object.keys(config.rules ?? {}).flatMap((id) => {
    const path = ["rules", id];
    if (!isRuleId(id)) return [{ path, cause: `unknown rule ${code(id)}. ${suggest(id, Object.keys(RULES))}` }];
    const cause = `${code(id)} means that nothing was checked, so it has no level. Use \`onIncomplete: warn\`.`;
    return RULES[id].kind === "incomplete" ? [{ path, cause }] : [];
  });
}
function claimProblems(config) {
  return Object.entries(config.servers ?? {}).flatMap(
    ([server2, { claims = [], profiles = {} }]) => claims.flatMap(({ profile: profile2 }, index) => {
      if (profile2 === void 0 || Object.hasOwn(profiles, profile2)) return [];
      const known = Object.keys(profiles);
      const advice = known.length ? suggest(profile2, known) : "Add it to `profiles`, or leave `profile` out.";
      const cause = `${code(server2)} has no profile ${code(profile2)}. ${advice}`;
      return [{ path: ["servers", server2, "claims", index, "profile"], cause }];
    })
  );
}
function offsetOf(document, path) {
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
function lineFinder(bytes) {
  const { text: text3, document } = openYaml(bytes);
  return (path) => lineAt(text3, offsetOf(document, path));
}
function parseYaml(bytes, file, format) {
  const { text: text3, document } = readYaml(bytes, file);
  let result;
  try {
    if (deeperThan(document.toJS(), MAX_DEPTH)) throw new Error(TOO_DEEP);
    result = format.shape.safeParse(format.read(document), { reportInput: true });
  } catch (error) {
    throw new UsageError(`${file}: not valid YAML: ${messageOf(error)}. Check its anchors and aliases.`);
  }
  const problems = result.success ? format.problems(result.data) : result.error.issues.flatMap((issue) => explain(issue, format.shape));
  if (result.success && !problems.length) return result.data;
  const lines = problems.slice(0, MOST_PROBLEMS).map(({ path, cause }) => `${file}:${lineAt(text3, offsetOf(document, path))}: ${cause}`);
  const rest = problems.length - lines.length;
  throw new UsageError([...lines, ...rest ? [`${file}: and ${count(rest, "more problem")}.`] : []].join("\n"));
}
var import_yaml2, MOST_PROBLEMS, KINDS, parseConfig;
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
    init_shape();
    init_yaml();
    MOST_PROBLEMS = 20;
    KINDS = {
      object: "a map",
      record: "a map",
      array: "a list",
      string: "text",
      int: "a whole number",
      boolean: "`true` or `false`"
    };
    parseConfig = (bytes, file) => parseYaml(bytes, file, {
      shape,
      read: asMeant,
      problems: (config) => [...ruleProblems(config), ...claimProblems(config)]
    });
  }
});

// config
exports["src/config/parse.ts"] = () => (init_parse(), __toCommonJS(parse_exports));
