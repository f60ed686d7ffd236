// Policy comes from the head, so the report says where a change makes it more lenient.
import { DEFAULT_SERVER, THRESHOLDS, type LintSettings, type Policy, type Route } from '../core/model/config.ts';
import { FAIL_ON, ON_INCOMPLETE } from '../core/model/report.ts';
import { code, number } from '../core/model/text.ts';
import { levelOf } from '../core/rules/policy.ts';
import { isRuleId, type RuleId } from '../core/rules/table.ts';
import { catalogLoosenings } from '../features/catalog/config.ts';
import { claimLoosenings } from '../features/claims/config.ts';
import { bareEntry, entryNamed, lintSettingsOf, type Entry } from './entries.ts';
import { isExternal } from './external.ts';
import type { ConfigFile } from './schema.ts';

const LEVELS = ['error', 'warning', 'info', 'off'];

/** A setting's path, and what happened to it. */
export type Loosening = [path: string, what: string];

function lowered(path: string, scale: readonly string[], before: string, after: string): Loosening[] {
  return scale.indexOf(after) > scale.indexOf(before) ? [[path, `went from ${code(before)} to ${code(after)}`]] : [];
}

function ruleLoosenings(rule: RuleId, ...sides: [Policy['rules'], Policy['rules']]): Loosening[] {
  const globs = sides.flatMap(({ [rule]: setting }) => (typeof setting === 'object' ? Object.keys(setting) : []));
  return [...new Set(['*', ...globs])].flatMap((name) => {
    // A glob matches its own text, so it stands for the tools that it covers.
    const levelIn = (rules: Policy['rules']) => levelOf({ rule, subject: { kind: 'tool', name } }, rules);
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

function lintLoosenings(prefix: string, before: LintSettings, after: LintSettings): Loosening[] {
  const clients = before.clients
    .filter((client) => !after.clients.includes(client))
    .map((client): Loosening => [`${prefix}clients`, `no longer holds ${code(client)}`]);
  const routes = before.routes
    .flatMap((old) =>
      routeLoosenings(
        old,
        after.routes.filter(({ query }) => query === old.query),
      ),
    )
    .map((what): Loosening => [`${prefix}routes`, what]);
  const thresholds = (Object.keys(THRESHOLDS) as (keyof typeof THRESHOLDS)[]).flatMap((key): Loosening[] => {
    const [old, now] = [before.thresholds[key], after.thresholds[key]];
    return now > old ? [[`${prefix}thresholds.${key}`, `rose from ${number(old)} to ${number(now)}`]] : [];
  });
  return [...clients, ...routes, ...thresholds];
}

function serverLoosenings(before: Entry, after: Entry): Loosening[] {
  const prefix = after.name === DEFAULT_SERVER ? '' : `${after.name}.`;
  const budgets = (['total', 'growth', 'tool'] as const).flatMap((key): Loosening[] => {
    const [old, now] = [before.budget?.[key], after.budget?.[key]];
    if (old === undefined || (now !== undefined && now <= old)) return [];
    return [
      [`${prefix}budget.${key}`, now === undefined ? 'was removed' : `rose from ${number(old)} to ${number(now)}`],
    ];
  });
  const unplayed = (['scenario', 'openWorld'] as const)
    .filter((key) => before[key] && !after[key])
    .map((key): Loosening => [prefix + key, 'was removed']);
  const unaudited: Loosening[] = before.audit && !after.audit ? [[`${prefix}audit`, 'was turned off']] : [];
  const exempted = (['skip', 'unstable'] as const).flatMap((key) => {
    const old: string[] = before[key] ?? [];
    const added = (after[key] ?? []).filter((item) => !old.includes(item));
    return added.map((item): Loosening => [prefix + key, `now holds ${code(item)}`]);
  });
  const unpinned: Loosening[] =
    before.oauth?.issuer && after.oauth && !after.oauth.issuer ? [[`${prefix}oauth.issuer`, 'was removed']] : [];
  // A server that was given by flags has no entry to tell whether it was a published package.
  const wasStrict = (before.command ?? before.url ?? before.package) ? !isExternal(before) : after.external;
  const excused: Loosening[] = wasStrict && isExternal(after) ? [[`${prefix}external`, 'was turned on']] : [];
  const repointed: Loosening[] =
    after.manifest && after.manifest !== before.manifest
      ? [[`${prefix}manifest`, `is now ${code(after.manifest)}`]]
      : [];
  return [
    ...budgets,
    ...repointed,
    ...unplayed,
    ...unaudited,
    ...exempted,
    ...unpinned,
    ...excused,
    ...lintLoosenings(prefix, lintSettingsOf(before), lintSettingsOf(after)),
    ...catalogLoosenings(prefix, before.catalog, after.catalog),
    ...claimLoosenings(prefix, before, after),
  ];
}

/** `servers` are the names of those that this run checks. */
export function loosenings(before: ConfigFile, after: ConfigFile, servers: string[]): Loosening[] {
  const entryIn = (file: ConfigFile, ...names: (string | undefined)[]) =>
    entryNamed(file, ...names) ?? bareEntry(names[0] ?? '', file);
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
