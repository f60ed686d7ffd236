// `x-mcp-header`, which mirrors an argument into an HTTP header.
import { isObject, type JsonObject } from '../../model/json.ts';
import type { Menu } from '../../model/menu.ts';
import { code, literal } from '../../model/text.ts';
import { outlineOf, type Site } from '../../schema/outline.ts';
import type { DiagnosticDetails } from '../diagnostic.ts';
import { isKnownLegacy } from './fault.ts';

const KEY = 'x-mcp-header';
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

function isPlainProperty({ outer, keyword }: Site): boolean {
  return outer !== undefined && keyword === 'properties' && (!outer.outer || isPlainProperty(outer));
}

/** `taken` has the places of the headers so far, by their names in lower case. */
function problemOf(site: Site, taken: Map<string, string>): [problem: string, fix: string] | undefined {
  const { [KEY]: name, type } = site.node;
  if (!isPlainProperty(site))
    return ['is not on a property that `properties` alone lead to', 'Move it out of any array, union or `$ref`.'];
  if (typeof name !== 'string' || !TOKEN.test(name))
    return [`is ${literal(name)}, which is no HTTP token`, 'Name it with letters, digits and `-`.'];
  if (type !== 'string' && type !== 'integer' && type !== 'boolean')
    return [
      `is on a property whose type is ${literal(type)}`,
      'Make the type one of `string`, `integer` and `boolean`.',
    ];
  const other = taken.get(name.toLowerCase());
  if (other !== undefined) return [`names the same header as that of ${code(other)}`, 'Give each its own header.'];
  taken.set(name.toLowerCase(), site.path);
  return undefined;
}

export function headerFaults({ inputSchema }: JsonObject, menu: Menu): DiagnosticDetails[] {
  const taken = new Map<string, string>();
  return (isObject(inputSchema) ? outlineOf(inputSchema).sites : []).flatMap((site): DiagnosticDetails[] => {
    const found = KEY in site.node && problemOf(site, taken);
    if (!found) return [];
    const [problem, fix] = found;
    const place = site.path ? code(site.path) : 'the input schema';
    const message = `The \`${KEY}\` of ${place} ${problem}. HTTP clients on 2026-07-28 drop the tool.`;
    const severity = isKnownLegacy(menu) ? 'warning' : undefined;
    return [{ rule: 'tool/header-invalid', path: site.path, severity, message, fix }];
  });
}
