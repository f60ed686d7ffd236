// Finds parts of a menu that are valid MCP but that some clients reject.
import { isVisibleToModel } from '../../menu/tool-ui.ts';
import type { Client } from '../../model/config.ts';
import type { Subject } from '../../model/finding.ts';
import { isObject, textField, type JsonObject } from '../../model/json.ts';
import { code, count } from '../../model/text.ts';
import { quoteTextBeforeLimit } from '../agents/truncation.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext, Linter } from '../linter.ts';
import { CLIENT_LIMITS, exceedsMax, failsPattern, type ClientLimit, type Violation } from './client-limits.ts';
import { checkDirectoryRequirements, isDirectory } from './directories.ts';
import { describeEffects, getDefaultSeverity } from './rules.ts';
import { checkSchemas } from './schema-limits.ts';

const listViolatedLimits = ({ rule, violates }: Violation, clients: Client[]): ClientLimit[] =>
  CLIENT_LIMITS[rule].filter(
    (limit: ClientLimit) => (!limit.onlyIfNamed || clients.includes(limit.client)) && (violates?.(limit) ?? true),
  );

function checkName(name: string, server = ''): Violation[] {
  const getMaxNameLength = ({ max = 0, prefix = '' }: ClientLimit) =>
    max - prefix.replace('<server>', () => server).length;
  const isTooLong = (limit: ClientLimit) => name.length > getMaxNameLength(limit);
  const violated = CLIENT_LIMITS['client/name-length'].filter(isTooLong);
  const max = Math.min(...violated.map(getMaxNameLength));
  const isPrefixed = server && violated.some(({ prefix }) => prefix);
  return [
    {
      rule: 'client/name-characters',
      path: 'name',
      message: `${code(name)} has a name that some clients reject.`,
      fix: 'Use only ASCII letters, digits, `_` and `-`, and start with a letter.',
      violates: failsPattern(name),
    },
    {
      rule: 'client/name-length',
      path: 'name',
      message: `${code(name)} has a name that is too long${isPrefixed ? ` after clients prefix it with ${code(server)}` : ''}.`,
      fix:
        max > 0
          ? `Keep it to ${count(max, 'character')}${isPrefixed ? ", or shorten the server's name" : ''}.`
          : "Shorten the server's name.",
      violates: isTooLong,
    },
  ];
}

function checkDescription(tool: JsonObject, { clients, thresholds }: LintContext): Violation[] {
  const text = textField(tool, 'description') ?? ' ';
  const { length } = text;
  const path = 'description';
  if (!length)
    return [
      { rule: 'client/description-empty', path, message: 'The description is empty.', fix: 'Say what the tool does.' },
    ];
  const rule = 'client/description-length';
  // Above the threshold, `text/cut` already reports it, so only the clients listed in the config count.
  const violates = (limit: ClientLimit) =>
    exceedsMax(length)(limit) && (length <= thresholds.description || clients.includes(limit.client));
  const fix = 'Shorten it, and move the detail to the parameters or a resource.';
  return [{ rule, path, message: 'The description has too many characters for some clients.', fix, violates, text }];
}

function checkToolList({ menu: { tools: listed = [], paged } }: LintContext): Violation[] {
  const tools = listed.filter(isVisibleToModel);
  const tooMany: Violation = {
    rule: 'client/tool-count',
    message: `The server has ${count(tools.length, 'tool')}, more than some clients allow.`,
    fix: 'Merge tools, or offer them in sets that a user switches on. The limits count the tools of all servers together.',
    violates: exceedsMax(tools.length),
  };
  const paging: Violation = {
    rule: 'client/paging',
    path: 'paged',
    message: 'The list of tools comes in pages, and not every client reads past the first.',
    fix: 'Serve all tools in one page.',
  };
  return paged?.includes('tools') ? [tooMany, paging] : [tooMany];
}

function checkInstructions({ menu: { instructions } }: LintContext): Violation {
  const rule = 'client/instructions-length';
  const text = typeof instructions === 'string' ? instructions : '';
  const message = 'The instructions have too many characters for some clients.';
  return {
    rule,
    message,
    fix: 'Shorten them, and put what matters most first.',
    violates: exceedsMax(text.length),
    text,
  };
}

function describeTruncation(text: string | undefined, violated: ClientLimit[]): string {
  const lengths = violated.flatMap(({ effect, max }) => (effect === 'cut' && max) || []);
  return text && lengths.length ? ` It is truncated after ${quoteTextBeforeLimit(text, Math.min(...lengths))}.` : '';
}

function toDiagnostics(subject: Subject, violation: Violation, clients: Client[]): Diagnostic[] {
  const violated = listViolatedLimits(violation, clients);
  if (!violated.length) return [];
  const { violates, message, text, ...rest } = violation;
  const severity =
    !violation.unsure && violated.some(({ client, optIn }) => !optIn && clients.includes(client))
      ? 'error'
      : getDefaultSeverity(violated);
  const effects = describeEffects(violated) + describeTruncation(text, violated);
  return [{ ...rest, subject, severity, message: `${message} ${effects}` }];
}

export const lintClientLimits: Linter = (context) => {
  const { menu, server, prefix, clients } = context;
  const report = (kind: Subject['kind'], name: string, violations: Violation[]) =>
    violations.flatMap((violation) => toDiagnostics({ kind, name }, violation, clients));
  const all = [
    ...report('server', server, checkToolList(context)),
    ...report('instructions', 'instructions', [checkInstructions(context)]),
    ...(menu.tools ?? []).filter(isObject).flatMap((tool) => {
      const { name } = tool;
      if (typeof name !== 'string') return [];
      return report('tool', name, [
        ...checkName(name, prefix),
        ...checkDescription(tool, context),
        ...checkSchemas(tool, menu),
        ...(clients.some(isDirectory) ? checkDirectoryRequirements(tool, name) : []),
      ]);
    }),
  ];
  // Remove duplicates, which come from union branches that share a path and from tools that share a name.
  return [...new Map(all.map((found) => [JSON.stringify([found.rule, found.subject, found.path]), found])).values()];
};
