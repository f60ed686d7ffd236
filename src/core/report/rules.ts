// The rule table in words: one rule for `explain`, all of them for the manual.
import { UsageError } from '../model/errors.ts';
import { suggest } from '../model/suggest.ts';
import { code } from '../model/text.ts';
import { defaultLevel } from '../rules/policy.ts';
import type { Rule } from '../rules/rule.ts';
import { getRule, isRuleId, listRuleIds } from '../rules/table.ts';

const listAll = () => listRuleIds().map((id): [string, Rule] => [id, getRule(id)]);

const KINDS: Record<Rule['kind'], [heading: string, meaning: string]> = {
  change: ['Changes', 'A difference between two menus.'],
  fault: [
    'Faults',
    'Something wrong in one menu. `lint` reports every one; in a check it can fail only the change that brings it.',
  ],
  gate: ['Conditions', 'Something that must hold of this run, whatever the base was like.'],
  incomplete: ['Could not check', 'The run is incomplete. Such a rule has no level, and cannot be accepted.'],
};

const levelOf = (rule: Rule) =>
  rule.kind === 'incomplete' ? 'incomplete' : defaultLevel(rule) + (rule.kind === 'change' ? `, ${rule.impact}` : '');

export function explainRule(id: string): string {
  if (!isRuleId(id)) {
    const all = listRuleIds();
    const alike = all.filter((known) => known.includes(id));
    const hint = suggest(id, alike.length ? alike : all);
    throw new UsageError(`Unknown rule ${code(id)}. ${hint} \`menulock explain\` lists them all.`);
  }
  const rule = getRule(id);
  const lines = [
    `${id} (${levelOf(rule)})`,
    '',
    rule.summary,
    `Why it matters: ${rule.why}`,
    ...(rule.kind === 'change' && rule.migration ? [`For callers: ${rule.migration}`] : []),
    ...(rule.source ? [`Source: ${rule.source}`] : []),
    '',
    KINDS[rule.kind][1],
    ...(rule.kind === 'incomplete'
      ? []
      : [`To change its level, in menulock.yml: rules: { ${id}: ${defaultLevel(rule) === 'off' ? 'error' : 'off'} }`]),
  ];
  return `${lines.join('\n')}\n`;
}

export function listRules(): string {
  const width = Math.max(...listAll().map(([id]) => id.length));
  return listAll()
    .map(([id, rule]) => `${id.padEnd(width)}  ${rule.summary}\n`)
    .join('');
}

export function ruleReference(): string {
  const row = ([id, rule]: [string, Rule]) => {
    const cells = [
      `\`${id}\``,
      levelOf(rule),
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
        .map(row),
    ].join('\n'),
  );
  const intro = 'Written from the rule table by `npm run docs`. [The config](config.md#policy) can change any level.';
  return `${['# Rules', intro, ...sections].join('\n\n')}\n`;
}
