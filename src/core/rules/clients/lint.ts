// What is valid, and refused by some client all the same.
import type { Client } from '../../model/config.ts';
import type { Subject } from '../../model/finding.ts';
import { isObject, textField, type JsonObject } from '../../model/json.ts';
import { code, count } from '../../model/text.ts';
import { lastRead } from '../agents/cuts.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext, Linter } from '../linter.ts';
import { exceeds, LIMITS, mismatches, type Breach, type Limit, type LimitId } from './limits.ts';
import { harmOf, severityOf } from './rules.ts';
import { schemaBreaches } from './schemas.ts';

const inForce = (rule: LimitId, clients: Client[]): Limit[] =>
  LIMITS[rule].filter(({ client, onlyNamed }) => !onlyNamed || clients.includes(client));

function nameBreaches(name: string, server = ''): Breach[] {
  const room = ({ most = 0, prefix = '' }: Limit) => most - prefix.replace('<server>', () => server).length;
  const isTooLong = (limit: Limit) => name.length > room(limit);
  const broken = LIMITS['client/name-length'].filter(isTooLong);
  const most = Math.min(...broken.map(room));
  const isPrefixed = server && broken.some(({ prefix }) => prefix);
  return [
    {
      rule: 'client/name-characters',
      path: 'name',
      message: `${code(name)} has a name that some clients refuse.`,
      fix: 'Use only ASCII letters, digits, `_` and `-`, and start with a letter.',
      breaks: mismatches(name),
    },
    {
      rule: 'client/name-length',
      path: 'name',
      message: `${code(name)} has too long a name${isPrefixed ? `, once clients put ${code(server)} before it` : ''}.`,
      fix:
        most > 0
          ? `Keep it to ${count(most, 'character')}${isPrefixed ? ", or shorten the server's name" : ''}.`
          : "Shorten the server's name.",
      breaks: isTooLong,
    },
  ];
}

function descriptionBreaches(tool: JsonObject, { clients, thresholds }: LintContext): Breach[] {
  const text = textField(tool, 'description') ?? ' ';
  const { length } = text;
  const path = 'description';
  if (!length)
    return [
      { rule: 'client/description-empty', path, message: 'The description is empty.', fix: 'Say what the tool does.' },
    ];
  const rule = 'client/description-length';
  // Past the threshold another rule reports it, so only a named client adds anything.
  const breaks = (limit: Limit) =>
    exceeds(length)(limit) && (length <= thresholds.description || clients.includes(limit.client));
  const fix = 'Shorten it, and move the detail to the parameters or a resource.';
  return [{ rule, path, message: 'The description has too many characters for some clients.', fix, breaks, text }];
}

function listBreaches({ menu: { tools = [], paged } }: LintContext): Breach[] {
  const tooMany: Breach = {
    rule: 'client/tool-count',
    message: `The server has ${count(tools.length, 'tool')}, more than some clients take.`,
    fix: 'Merge tools, or offer them in sets that a user switches on. The limits count the tools of all servers together.',
    breaks: exceeds(tools.length),
  };
  const paging: Breach = {
    rule: 'client/paging',
    path: 'paged',
    message: 'The list of tools comes in pages, and not every client reads past the first.',
    fix: 'Serve all tools in one page.',
  };
  return paged?.includes('tools') ? [tooMany, paging] : [tooMany];
}

function instructionsBreach({ menu: { instructions } }: LintContext): Breach {
  const rule = 'client/instructions-length';
  const text = typeof instructions === 'string' ? instructions : '';
  const message = 'The instructions have too many characters for some clients.';
  return { rule, message, fix: 'Shorten them, and put what matters most first.', breaks: exceeds(text.length), text };
}

function cutOf(text: string | undefined, broken: Limit[]): string {
  const cuts = broken.flatMap(({ effect, most }) => (effect === 'cut' && most) || []);
  return text && cuts.length ? ` The cut falls after ${lastRead(text, Math.min(...cuts))}.` : '';
}

function observe(subject: Subject, breach: Breach, clients: Client[]): Diagnostic[] {
  const { breaks = () => true, message, text, ...rest } = breach;
  const broken = inForce(breach.rule, clients).filter(breaks);
  if (!broken.length) return [];
  const severity = broken.some(({ client, optIn }) => !optIn && clients.includes(client))
    ? 'error'
    : severityOf(broken);
  return [{ ...rest, subject, severity, message: `${message} ${harmOf(broken)}${cutOf(text, broken)}` }];
}

export const clientRefusals: Linter = (specimen) => {
  const { menu, server, prefix, clients } = specimen;
  const about = (kind: Subject['kind'], name: string, breaches: Breach[]) =>
    breaches.flatMap((breach) => observe({ kind, name }, breach, clients));
  const all = [
    ...about('server', server, listBreaches(specimen)),
    ...about('instructions', 'instructions', [instructionsBreach(specimen)]),
    ...(menu.tools ?? []).filter(isObject).flatMap((tool) => {
      const { name } = tool;
      if (typeof name !== 'string') return [];
      return about('tool', name, [
        ...nameBreaches(name, prefix),
        ...descriptionBreaches(tool, specimen),
        ...schemaBreaches(tool, menu),
      ]);
    }),
  ];
  // The branches of a union share a path, and so do tools with one name.
  return [...new Map(all.map((found) => [JSON.stringify([found.rule, found.subject, found.path]), found])).values()];
};
