// Finds valid schemas that some clients reject. The rules in `validity/` report invalid ones.
import { field, isObject, stableStringify, textField, type Json, type JsonObject } from '../../model/json.ts';
import type { Menu } from '../../model/menu.ts';
import { code, formatList } from '../../model/text.ts';
import { findLargeNumbers } from '../../schema/lint/large-numbers.ts';
import { getDraft, isLegacySyntax, type SchemaDraft } from '../../schema/lint/meta-schema.ts';
import { findPatternProblem } from '../../schema/lint/pattern-problems.ts';
import { getOutline, type OutlineEntry, type SchemaOutline } from '../../schema/schema-outline.ts';
import { findDuplicates } from '../validity/menu-checks.ts';
import { getDefaultDraft, listEras } from '../validity/protocol-revisions.ts';
import {
  CLIENT_LIMITS,
  exceedsMax,
  failsPattern,
  rejectsKeyword,
  type ClientLimit,
  type Violation,
} from './client-limits.ts';

const listKeywords = (limits: ClientLimit[]) => [...new Set(limits.flatMap(({ keywords = [] }) => keywords))];
const ROOT_KEYWORDS = listKeywords(CLIENT_LIMITS['client/root-combinator']);
const UNSUPPORTED = listKeywords(CLIENT_LIMITS['client/keyword-unsupported']);

/** Keywords that are rejected only when used in a certain way. */
const REJECTED_USES: Record<string, { words: string; isRejected: (node: JsonObject) => boolean } | undefined> = {
  type: { words: 'a list as `type`', isRejected: ({ type }) => Array.isArray(type) },
  enum: {
    words: 'an `enum` with a value that is empty or not a string',
    isRejected: (node) => Array.isArray(node.enum) && node.enum.some((item) => typeof item !== 'string' || !item),
  },
  properties: {
    words: '`properties` on a type other than `object`',
    isRejected: ({ type }) => typeof type === 'string' && type !== 'object',
  },
};

const hasType = ({ type }: JsonObject, name: string) => type === name || (Array.isArray(type) && type.includes(name));

const describeLocation = ({ path }: OutlineEntry) => (path ? code(path) : 'The input schema');

function checkRoot({ document }: SchemaOutline): Violation[] {
  const { root } = document;
  const found = ROOT_KEYWORDS.filter((keyword) => document.read(root, keyword) !== undefined);
  const bytes = Buffer.byteLength(JSON.stringify(root));
  return [
    {
      rule: 'client/root-combinator',
      path: 'inputSchema',
      message: `The input schema has ${formatList(found.map((keyword) => code(keyword)))} at its root.`,
      fix: 'List all parameters under `properties`, say in the description which go together, and check that in the handler.',
      violates: (limit) => found.some((keyword) => rejectsKeyword(keyword)(limit)),
    },
    {
      rule: 'client/properties-missing',
      path: 'inputSchema',
      message: 'The input schema has no `properties`.',
      fix: 'Add `"properties": {}`.',
      violates: () => root.properties === undefined && !found.length,
    },
    {
      rule: 'client/schema-size',
      path: 'inputSchema',
      message: 'The input schema is too large to be sent to the model in full.',
      fix: 'Drop unused `$defs`, shorten the descriptions in it, or split the tool.',
      violates: exceedsMax(bytes),
    },
  ];
}

function checkParameter(name: string, schema: Json, menu: Menu): Violation[] {
  return [
    {
      rule: 'client/property-key',
      path: name,
      message: `${code(name)} is a parameter name that some clients reject.`,
      fix: 'Use at most 64 ASCII letters, digits and `_`, and start with a letter.',
      violates: failsPattern(name),
    },
    {
      rule: 'client/boolean-schema',
      path: name,
      message: `${code(name)} has a boolean for its schema.`,
      fix: 'Give it a schema object with a `type`, or leave it out.',
      // In the legacy era the SDK itself rejects it.
      violates: () => typeof schema === 'boolean' && !listEras(menu).includes('legacy'),
    },
  ];
}

function checkSubschema(subschema: OutlineEntry, draft: SchemaDraft): Violation[] {
  const { node, path } = subschema;
  const violations: Violation[] = [];
  const add = (rule: Violation['rule'], predicate: string, fix: string, violates?: Violation['violates']) =>
    violations.push({ rule, path, message: `${describeLocation(subschema)} ${predicate}.`, fix, violates });

  if (node.items === undefined && hasType(node, 'array') && subschema.role !== 'condition') {
    const fix = node.prefixItems ? 'Add `items` beside `prefixItems`.' : 'Add `items` to describe its elements.';
    add('client/items-missing', 'is an array with no `items`', fix);
  }
  if (isLegacySyntax(draft, 'items', node.items)) {
    const fix = 'Make `items` one schema, with `minItems` and `maxItems`; or use an object with named fields.';
    add('client/older-spelling', 'is a tuple with a list as `items`, which 2020-12 does not allow', fix);
  } else if (
    ['exclusiveMinimum', 'exclusiveMaximum'].some((keyword) => isLegacySyntax(draft, keyword, node[keyword]))
  ) {
    add(
      'client/older-spelling',
      'has a boolean as an exclusive bound, which 2020-12 does not allow',
      'Declare a later dialect, and give the bound as a number.',
    );
  }
  const duplicates = Array.isArray(node.enum) ? findDuplicates(node.enum.map(stableStringify)) : [];
  const repeated = duplicates.map(([text]) => code(text, 80));
  if (repeated.length)
    add(
      'client/enum-duplicate',
      `lists ${formatList(repeated)} more than once in its \`enum\``,
      'List each value once.',
    );
  const tooLarge = findLargeNumbers(node).find(({ overflows }) => overflows);
  if (tooLarge)
    add(
      'client/number-too-large',
      `has a number in ${code(tooLarge.keyword)} that clients read as ${code(String(tooLarge.value))}, which does not fit in a signed 64-bit integer`,
      'Remove it, or keep it within ±9007199254740991.',
    );
  if (typeof node.pattern === 'string' && hasAdvancedSyntax(node.pattern) && !findPatternProblem(node.pattern))
    add(
      'client/pattern-syntax',
      'has a pattern with a lookaround or `\\p{…}`',
      'Simplify it, and check the rest in the handler.',
    );
  if (typeof node.description === 'string')
    add(
      'client/parameter-description-length',
      'has a long description',
      'Put what matters most first.',
      exceedsMax(node.description.length),
    );
  return violations;
}

function hasAdvancedSyntax(pattern: string): boolean {
  const tokens = pattern.match(/\\[pP]\{|\\.|\(\?<?[=!]/gs) ?? [];
  return tokens.some((token) => token.length > 2);
}

/** Reports each keyword once, because a generator that emits it usually emits it everywhere. */
function checkKeywords(outline: SchemaOutline): Violation[] {
  return UNSUPPORTED.flatMap((keyword): Violation[] => {
    const { words = code(keyword), isRejected = () => true } = REJECTED_USES[keyword] ?? {};
    const subschema = outline.entries.find(({ node }) => node[keyword] !== undefined && isRejected(node));
    if (!subschema) return [];
    return [
      {
        rule: 'client/keyword-unsupported',
        path: `inputSchema.${keyword}`,
        message: `The input schema uses ${words}.`,
        fix: `Write it another way${subschema.path ? `, starting at ${code(subschema.path)}` : ''}, or have the client send \`parametersJsonSchema\`.`,
        violates: rejectsKeyword(keyword),
      },
    ];
  });
}

function checkStrictMode(outline: SchemaOutline): Violation[] {
  const { document } = outline;
  const isNotStrict = ({ node }: OutlineEntry) => {
    const required = new Set(document.list(node, 'required'));
    const hasOptional = document.entries(node, 'properties').some(([name]) => !required.has(name));
    return hasOptional || (hasType(node, 'object') && node.additionalProperties !== false);
  };
  if (!outline.entries.some(isNotStrict)) return [];
  return [
    {
      rule: 'client/not-strict',
      path: 'inputSchema',
      message: 'The input schema has an optional property or allows additional properties, which strict mode rejects.',
      fix: 'Give every object `additionalProperties: false`, require all of its properties, and allow `null` for the optional ones.',
    },
  ];
}

function checkInputSchema(schema: JsonObject, menu: Menu): Violation[] {
  const outline = getOutline(schema);
  const draft = getDraft(schema, getDefaultDraft(menu)) ?? 'draft-04';
  return [
    ...checkRoot(outline),
    ...outline.document.entries(schema, 'properties').flatMap(([name, value]) => checkParameter(name, value, menu)),
    ...outline.entries.flatMap((subschema) => checkSubschema(subschema, draft)),
    ...checkKeywords(outline),
    ...checkStrictMode(outline),
  ];
}

export function checkSchemas({ inputSchema, outputSchema }: JsonObject, menu: Menu): Violation[] {
  const dialect: Violation = {
    rule: 'client/output-dialect',
    path: 'outputSchema.$schema',
    message: 'The output schema declares draft-07.',
    fix: 'Drop `$schema`, or declare 2020-12.',
    violates: () => textField(outputSchema, '$schema')?.includes('draft-07') === true,
  };
  const isObjectSchema = isObject(inputSchema) && field(inputSchema, 'type') === 'object';
  return [...(isObjectSchema ? checkInputSchema(inputSchema, menu) : []), dialect];
}
