// Renders release notes, which list only the changes and are written for the server's callers.
import type { Impact } from '../model/finding.ts';
import type { Report, ServerReport } from '../model/report.ts';
import { code, formatNumber, formatSigned } from '../model/text.ts';
import type { Rule } from '../rules/rule.ts';
import { getRule, isRuleId } from '../rules/table.ts';
import { renderInline } from './gfm.ts';
import { groupFindings, type FindingGroup } from './group-findings.ts';

const HEADINGS: [Impact, string][] = [
  ['breaking', 'Breaking changes'],
  ['risky', 'May behave differently'],
  ['additive', 'Added'],
];

function renderEntry({ headline, detail, representative }: FindingGroup): string {
  const rule: Rule | undefined = isRuleId(representative.rule) ? getRule(representative.rule) : undefined;
  const migration = representative.migration ?? (rule?.kind === 'change' ? rule.migration : undefined);
  const reason =
    representative.accepted && representative.accepted.by !== 'release' ? representative.accepted.reason : undefined;
  const sentences = renderInline([headline, detail, reason].filter(Boolean).join(' '));
  return `- ${sentences}${migration ? `\n  **To migrate:** ${renderInline(migration)}` : ''}`;
}

function renderServerNotes({ name, release, tokens }: ServerReport, { findings, servers }: Report): string[] {
  const changes = findings.filter(({ server, impact }) => server === name && impact);
  const sections = HEADINGS.flatMap(([impact, heading]) => {
    const groups = groupFindings(changes.filter((change) => change.impact === impact));
    return groups.length ? [`### ${heading}`, groups.map(renderEntry).join('\n')] : [];
  });
  const reworded = new Set(
    changes.filter(({ impact, wording }) => impact === 'cosmetic' && wording).map(({ subject }) => code(subject.name)),
  );
  const { before, after } = tokens;
  const other = [
    reworded.size > 0 && `Reworded: ${[...reworded].join(', ')}.`,
    before !== null &&
      after !== null &&
      before !== after &&
      `The menu costs ~${formatNumber(after)} tokens (${formatSigned(after - before)}).`,
  ].flatMap((sentence) => (sentence ? [`- ${renderInline(sentence)}`] : []));
  if (other.length) sections.push('### Other', other.join('\n'));

  const title = [servers.length > 1 && code(name), release ? release.after : 'Menu changes'].filter(Boolean).join(' ');
  return [`## ${renderInline(title)}`, ...(sections.length ? sections : ['No changes that callers can see.'])];
}

export function renderChangelog(report: Report): string {
  const isUnchecked = (name: string) =>
    report.findings.some(
      ({ server, incomplete, rule }) => server === name && (incomplete ?? rule === 'wire/cursor-loop'),
    );
  const blocks = report.servers.flatMap((server) =>
    isUnchecked(server.name) || server.tokens.before === null
      ? [renderInline(`${code(server.name)} could not be compared with an earlier menu, so it has no notes.`)]
      : renderServerNotes(server, report),
  );
  return `${blocks.join('\n\n')}\n`;
}
