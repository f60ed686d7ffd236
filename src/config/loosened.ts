// Policy comes from the head, so the report says where a change makes it more lenient.
import { DEFAULT_SERVER } from '../model/config.ts';
import { FAIL_ON } from '../model/report.ts';
import { code, number } from '../model/text.ts';
import { levelOf } from '../rules/judge.ts';
import { isRuleId } from '../rules/table.ts';
import { bareEntry, entriesOf, type Entry } from './entries.ts';
import type { ConfigFile } from './shape.ts';

const LEVELS = ['error', 'warning', 'info', 'off'];

/** A setting's path, and what happened to it. */
export type Loosening = [path: string, what: string];

function lowered(path: string, scale: readonly string[], before: string, after: string): Loosening[] {
  return scale.indexOf(after) > scale.indexOf(before) ? [[path, `went from ${code(before)} to ${code(after)}`]] : [];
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
  const exempted = (['skip', 'unstable'] as const).flatMap((key) => {
    const old: string[] = before[key] ?? [];
    const added = (after[key] ?? []).filter((item) => !old.includes(item));
    return added.map((item): Loosening => [prefix + key, `now holds ${code(item)}`]);
  });
  return [...budgets, ...exempted];
}

/** `servers` are the names of those that this run checks. */
export function loosenings(before: ConfigFile, after: ConfigFile, servers: string[]): Loosening[] {
  const entryIn = (file: ConfigFile, ...names: (string | undefined)[]) =>
    entriesOf(file).find(({ name }) => names.includes(name)) ?? bareEntry(names[0] ?? '', file);
  const rules = Object.keys({ ...before.rules, ...after.rules }).filter(isRuleId);
  return [
    ...lowered('failOn', FAIL_ON, before.failOn ?? 'error', after.failOn ?? 'error'),
    ...lowered('onIncomplete', ['fail', 'warn'], before.onIncomplete ?? 'fail', after.onIncomplete ?? 'fail'),
    ...rules.flatMap((id) => lowered(id, LEVELS, levelOf(id, before.rules ?? {}), levelOf(id, after.rules ?? {}))),
    ...servers.flatMap((name) => {
      const now = entryIn(after, name);
      return serverLoosenings(entryIn(before, name, now.renamedFrom), now);
    }),
  ];
}
