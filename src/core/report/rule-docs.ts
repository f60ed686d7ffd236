// Renders the rule table for `explain` and for docs/rules.md.
import { UsageError } from '../model/errors.ts';
import { suggest } from '../model/suggest.ts';
import { code } from '../model/text.ts';
import { getDefaultLevel } from '../rules/policy.ts';
import type { Rule } from '../rules/rule.ts';
import { getRule, isRuleId, listRuleIds } from '../rules/table.ts';

const listAll = () => listRuleIds().map((id): [string, Rule] => [id, getRule(id)]);

const KINDS: Record<Rule['kind'], [heading: string, meaning: string]> = {
  change: ['Changes', 'A difference between two menus.'],
  fault: ['Faults', 'A problem in one version of a server. A check fails only on those that the change introduces.'],
  gate: ['Conditions', 'A condition on this run. It is reported even if the base had the same problem.'],
  incomplete: ['Could not check', 'The run is incomplete. Such a rule has no level, and cannot be accepted.'],
};

const describeLevel = (rule: Rule) =>
  rule.kind === 'incomplete'
    ? 'incomplete'
    : getDefaultLevel(rule) + (rule.kind === 'change' ? `, ${rule.impact}` : '');

export function explainRule(id: string): string {
  if (!isRuleId(id)) {
    const all = listRuleIds();
    const similar = all.filter((known) => known.includes(id));
    const hint = suggest(id, similar.length ? similar : all);
    throw new UsageError(`Unknown rule ${code(id)}. ${hint} \`menulock explain\` lists them all.`);
  }
  const rule = getRule(id);
  const lines = [
    `${id} (${describeLevel(rule)})`,
    '',
    rule.summary,
    `Why it matters: ${rule.why}`,
    ...(rule.kind === 'change' && rule.migration ? [`For callers: ${rule.migration}`] : []),
    ...(rule.source ? [`Source: ${rule.source}`] : []),
    '',
    KINDS[rule.kind][1],
    ...(rule.kind === 'incomplete'
      ? []
      : [
          `To change its level, in menulock.yml: rules: { ${id}: ${getDefaultLevel(rule) === 'off' ? 'error' : 'off'} }`,
        ]),
  ];
  return `${lines.join('\n')}\n`;
}

export function renderRuleList(): string {
  const width = Math.max(...listAll().map(([id]) => id.length));
  return listAll()
    .map(([id, rule]) => `${id.padEnd(width)}  ${rule.summary}\n`)
    .join('');
}

export function renderRuleReference(): string {
  const renderRow = ([id, rule]: [string, Rule]) => {
    const cells = [
      `\`${id}\``,
      describeLevel(rule),
      rule.summary,
      rule.why + (rule.source ? ` [Source](${rule.source})` : ''),
    ];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  };
  const sections = Object.entries(KINDS).map(([kind, [heading, meaning]]) =>
    [
      `## ${heading}\n\n${meaning}\n`,
      '| Rule | Default | Finds | Why it matters |',
      '|---|---|---|---|',
      ...listAll()
        .filter(([, rule]) => rule.kind === kind)
        .map(renderRow),
    ].join('\n'),
  );
  const intro = 'Generated from the rule table by `npm run docs`. [The config](config.md#policy) can change any level.';
  return `${['# Rules', intro, ...sections].join('\n\n')}\n`;
}
