// Shapes of a valid schema that some client refuses. What is not valid is left to the rules in `broken/`.
import { field, isObject, stableText, textField, type Json, type JsonObject } from '../../model/json.ts';
import type { Menu } from '../../model/menu.ts';
import { code, formatList } from '../../model/text.ts';
import { flawOfPattern } from '../../schema/flaws/regex.ts';
import { draftOf, isOlderSpelling, type Draft } from '../../schema/flaws/syntax.ts';
import { outlineOf, type Outline, type Site } from '../../schema/outline.ts';
import { assumedDraft, erasOf } from '../validity/fault.ts';
import { repeats } from '../validity/menu.ts';
import { exceeds, LIMITS, mismatches, uses, type Breach, type Limit } from './limits.ts';

const keywordsOf = (limits: Limit[]) => [...new Set(limits.flatMap(({ keywords = [] }) => keywords))];
const ROOT_KEYWORDS = keywordsOf(LIMITS['client/root-combinator']);
const UNSUPPORTED = keywordsOf(LIMITS['client/keyword-unsupported']);

/** Keywords of which only one use is refused. */
const REFUSED_USES: Record<string, { words: string; isRefused: (node: JsonObject) => boolean } | undefined> = {
  type: { words: 'a list as `type`', isRefused: ({ type }) => Array.isArray(type) },
  enum: {
    words: 'an `enum` with a value that is empty or no string',
    isRefused: (node) => Array.isArray(node.enum) && node.enum.some((item) => typeof item !== 'string' || !item),
  },
  properties: {
    words: '`properties` on what is no object',
    isRefused: ({ type }) => typeof type === 'string' && type !== 'object',
  },
};

const placeOf = ({ path }: Site) => (path ? code(path) : 'The input schema');

function rootBreaches({ document }: Outline): Breach[] {
  const { root } = document;
  const found = ROOT_KEYWORDS.filter((keyword) => document.read(root, keyword) !== undefined);
  const bytes = new TextEncoder().encode(JSON.stringify(root)).length;
  return [
    {
      rule: 'client/root-combinator',
      path: 'inputSchema',
      message: `The input schema has ${formatList(found.map((keyword) => code(keyword)))} at its root.`,
      fix: 'List all parameters under `properties`, say in the description which go together, and check that in the handler.',
      breaks: (limit) => found.some((keyword) => uses(keyword)(limit)),
    },
    {
      rule: 'client/properties-missing',
      path: 'inputSchema',
      message: 'The input schema has no `properties`.',
      fix: 'Add `"properties": {}`.',
      breaks: () => root.properties === undefined && !found.length,
    },
    {
      rule: 'client/schema-size',
      path: 'inputSchema',
      message: 'The input schema has too many bytes to reach the model whole.',
      fix: 'Drop unused `$defs`, shorten the descriptions in it, or split the tool.',
      breaks: exceeds(bytes),
    },
  ];
}

function parameterBreaches(name: string, schema: Json, menu: Menu): Breach[] {
  return [
    {
      rule: 'client/property-key',
      path: name,
      message: `${code(name)} is a parameter name that some clients refuse.`,
      fix: 'Use at most 64 ASCII letters, digits and `_`, and start with a letter.',
      breaks: mismatches(name),
    },
    {
      rule: 'client/boolean-schema',
      path: name,
      message: `${code(name)} has a boolean for its schema.`,
      fix: 'Give it a schema object with a `type`, or leave it out.',
      // In the legacy era the SDK itself rejects it.
      breaks: () => typeof schema === 'boolean' && !erasOf(menu).includes('legacy'),
    },
  ];
}

function siteBreaches(site: Site, draft: Draft): Breach[] {
  const { node, path } = site;
  const breaches: Breach[] = [];
  const add = (rule: Breach['rule'], predicate: string, fix: string, breaks?: Breach['breaks']) =>
    breaches.push({ rule, path, message: `${placeOf(site)} ${predicate}.`, fix, breaks });

  if ([node.type].flat().includes('array') && node.items === undefined && site.role !== 'condition') {
    const fix = node.prefixItems ? 'Add `items` beside `prefixItems`.' : 'Say with `items` what it holds.';
    add('client/items-missing', 'is an array with no `items`', fix);
  }
  if (isOlderSpelling(draft, 'items', node.items)) {
    const fix = 'Make `items` one schema, with `minItems` and `maxItems`; or use an object with named fields.';
    add('client/older-spelling', 'is a tuple with a list as `items`, which 2020-12 does not allow', fix);
  } else if (
    ['exclusiveMinimum', 'exclusiveMaximum'].some((keyword) => isOlderSpelling(draft, keyword, node[keyword]))
  ) {
    add(
      'client/older-spelling',
      'has a boolean as an exclusive bound, which 2020-12 does not allow',
      'Declare a later dialect, and give the bound as a number.',
    );
  }
  const repeated = repeats(Array.isArray(node.enum) ? node.enum.map(stableText) : []).map(([text]) => code(text, 80));
  if (repeated.length)
    add(
      'client/enum-duplicate',
      `lists ${formatList(repeated)} more than once in its \`enum\``,
      'List each value once.',
    );
  if (typeof node.pattern === 'string' && hasRichSyntax(node.pattern) && !flawOfPattern(node.pattern))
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
      exceeds(node.description.length),
    );
  return breaches;
}

function hasRichSyntax(pattern: string): boolean {
  const tokens = pattern.match(/\\[pP]\{|\\.|\(\?<?[=!]/gs) ?? [];
  return tokens.some((token) => token.length > 2);
}

/** One finding a keyword, since a generator that writes it once writes it everywhere. */
function keywordBreaches(sites: Site[]): Breach[] {
  return UNSUPPORTED.flatMap((keyword): Breach[] => {
    const { words = code(keyword), isRefused = () => true } = REFUSED_USES[keyword] ?? {};
    const site = sites.find(({ node }) => node[keyword] !== undefined && isRefused(node));
    if (!site) return [];
    return [
      {
        rule: 'client/keyword-unsupported',
        path: `inputSchema.${keyword}`,
        message: `The input schema uses ${words}.`,
        fix: `Write it another way${site.path ? `, starting at ${code(site.path)}` : ''}, or have the client send \`parametersJsonSchema\`.`,
        breaks: uses(keyword),
      },
    ];
  });
}

function strictBreaches({ document, sites }: Outline): Breach[] {
  const isLoose = ({ node }: Site) => {
    const required = new Set(document.list(node, 'required'));
    const hasOptional = document.entries(node, 'properties').some(([name]) => !required.has(name));
    return hasOptional || ([node.type].flat().includes('object') && node.additionalProperties !== false);
  };
  if (!sites.some(isLoose)) return [];
  return [
    {
      rule: 'client/not-strict',
      path: 'inputSchema',
      message: 'The input schema has an optional property or an open object, which strict mode refuses.',
      fix: 'Give every object `additionalProperties: false`, require all of its properties, and allow `null` for the optional ones.',
    },
  ];
}

function inputBreaches(schema: JsonObject, menu: Menu): Breach[] {
  const outline = outlineOf(schema);
  const draft = draftOf(schema, assumedDraft(menu)) ?? 'draft-04';
  return [
    ...rootBreaches(outline),
    ...outline.document.entries(schema, 'properties').flatMap(([name, value]) => parameterBreaches(name, value, menu)),
    ...outline.sites.flatMap((site) => siteBreaches(site, draft)),
    ...keywordBreaches(outline.sites),
    ...strictBreaches(outline),
  ];
}

export function schemaBreaches({ inputSchema, outputSchema }: JsonObject, menu: Menu): Breach[] {
  const dialect: Breach = {
    rule: 'client/output-dialect',
    path: 'outputSchema.$schema',
    message: 'The output schema declares draft-07.',
    fix: 'Drop `$schema`, or declare 2020-12.',
    breaks: () => textField(outputSchema, '$schema')?.includes('draft-07') === true,
  };
  const isSound = isObject(inputSchema) && field(inputSchema, 'type') === 'object';
  return [...(isSound ? inputBreaches(inputSchema, menu) : []), dialect];
}
