// Policy comes from the head, so the report says where a change makes it more lenient.
import { DEFAULT_SERVER, THRESHOLDS, type LintSettings, type Policy, type Route } from '../core/model/config.ts';
import { FAIL_ON, ON_INCOMPLETE } from '../core/model/report.ts';
import { code, number } from '../core/model/text.ts';
import { getLevel } from '../core/rules/policy.ts';
import { isRuleId, type RuleId } from '../core/rules/table.ts';
import { bareEntry, findEntry, getLintSettings, type ServerEntry } from './entries.ts';
import { CONFIG_EXTENSIONS, type RelaxedSetting } from './extensions.ts';
import { isExternal } from './external.ts';
import type { ConfigFile } from './schema.ts';

const LEVELS = ['error', 'warning', 'info', 'off'];

function lowered(path: string, scale: readonly string[], before: string, after: string): RelaxedSetting[] {
  return scale.indexOf(after) > scale.indexOf(before) ? [[path, `went from ${code(before)} to ${code(after)}`]] : [];
}

function ruleLoosenings(rule: RuleId, ...sides: [Policy['rules'], Policy['rules']]): RelaxedSetting[] {
  const globs = sides.flatMap(({ [rule]: setting }) => (typeof setting === 'object' ? Object.keys(setting) : []));
  return [...new Set(['*', ...globs])].flatMap((name) => {
    // A glob matches its own text, so it stands for the tools that it covers.
    const levelIn = (rules: Policy['rules']) => getLevel({ rule, subject: { kind: 'tool', name } }, rules);
    return lowered(name === '*' ? rule : `${rule} ${name}`, LEVELS, levelIn(sides[0]), levelIn(sides[1]));
  });
}

/** `now` are the routes that have the query of `old`. */
function routeLoosenings({ query, first, never = [] }: Route, now: Route[]): string[] {
  if (!now.length) return [`no longer holds ${code(query)}`];
  const allowed = never.filter((name) => !now.some((route) => route.never?.includes(name)));
  const isFirstKept = first === undefined || now.some((route) => route.first === first);
  return [
    ...(isFirstKept ? [] : [`no longer needs ${code(first)} first for ${code(query)}`]),
    ...allowed.map((name) => `now lets ${code(query)} find ${code(name)}`),
  ];
}

function lintLoosenings(prefix: string, before: LintSettings, after: LintSettings): RelaxedSetting[] {
  const clients = before.clients
    .filter((client) => !after.clients.includes(client))
    .map((client): RelaxedSetting => [`${prefix}clients`, `no longer holds ${code(client)}`]);
  const routes = before.routes
    .flatMap((old) =>
      routeLoosenings(
        old,
        after.routes.filter(({ query }) => query === old.query),
      ),
    )
    .map((what): RelaxedSetting => [`${prefix}routes`, what]);
  const thresholds = (Object.keys(THRESHOLDS) as (keyof typeof THRESHOLDS)[]).flatMap((key): RelaxedSetting[] => {
    const [old, now] = [before.thresholds[key], after.thresholds[key]];
    return now > old ? [[`${prefix}thresholds.${key}`, `rose from ${number(old)} to ${number(now)}`]] : [];
  });
  return [...clients, ...routes, ...thresholds];
}

function serverLoosenings(before: ServerEntry, after: ServerEntry): RelaxedSetting[] {
  const prefix = after.name === DEFAULT_SERVER ? '' : `${after.name}.`;
  const budgets = (['total', 'growth', 'tool'] as const).flatMap((key): RelaxedSetting[] => {
    const [old, now] = [before.budget?.[key], after.budget?.[key]];
    if (old === undefined || (now !== undefined && now <= old)) return [];
    return [
      [`${prefix}budget.${key}`, now === undefined ? 'was removed' : `rose from ${number(old)} to ${number(now)}`],
    ];
  });
  const exempted = (['skip', 'unstable'] as const).flatMap((key) => {
    const old: string[] = before[key] ?? [];
    const added = (after[key] ?? []).filter((item) => !old.includes(item));
    return added.map((item): RelaxedSetting => [prefix + key, `now holds ${code(item)}`]);
  });
  const unpinned: RelaxedSetting[] =
    before.oauth?.issuer && after.oauth && !after.oauth.issuer ? [[`${prefix}oauth.issuer`, 'was removed']] : [];
  // A server that was given by flags has no entry to tell whether it was a published package.
  const wasStrict = (before.command ?? before.url ?? before.package) ? !isExternal(before) : after.external;
  const excused: RelaxedSetting[] = wasStrict && isExternal(after) ? [[`${prefix}external`, 'was turned on']] : [];
  const repointed: RelaxedSetting[] =
    after.manifest && after.manifest !== before.manifest
      ? [[`${prefix}manifest`, `is now ${code(after.manifest)}`]]
      : [];
  return [
    ...budgets,
    ...repointed,
    ...exempted,
    ...unpinned,
    ...excused,
    ...lintLoosenings(prefix, getLintSettings(before), getLintSettings(after)),
    ...CONFIG_EXTENSIONS.flatMap((extension) => extension.findRelaxed?.(before, after) ?? []).map(
      ([path, what]): RelaxedSetting => [prefix + path, what],
    ),
  ];
}

/** `servers` are the names of those that this run checks. */
export function findRelaxedSettings(before: ConfigFile, after: ConfigFile, servers: string[]): RelaxedSetting[] {
  const entryIn = (file: ConfigFile, ...names: (string | undefined)[]) =>
    findEntry(file, ...names) ?? bareEntry(names[0] ?? '', file);
  const rules = Object.keys({ ...before.rules, ...after.rules }).filter(isRuleId);
  return [
    ...lowered('failOn', FAIL_ON, before.failOn ?? 'error', after.failOn ?? 'error'),
    ...lowered('onIncomplete', ON_INCOMPLETE, before.onIncomplete ?? 'fail', after.onIncomplete ?? 'fail'),
    ...rules.flatMap((id) => ruleLoosenings(id, before.rules ?? {}, after.rules ?? {})),
    ...servers.flatMap((name) => {
      const now = entryIn(after, name);
      return serverLoosenings(entryIn(before, name, now.renamedFrom), now);
    }),
  ];
}
