// Renders a menu's token costs as a bar chart, with suggestions for reducing them.
import type { TokenCosts, ToolSaving } from '../model/costs.ts';
import { groupBy } from '../model/group.ts';
import type { ServerReport } from '../model/report.ts';
import { code, count, formatList, formatNumber, toOneLine, truncate } from '../model/text.ts';
import type { Paint } from './paint.ts';

const BAR_WIDTH = 36;
const MAX_NAME_LENGTH = 34;
const MAX_ROWS = { tools: 20, enums: 5, savings: 6 };

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);
const formatTokens = (tokens: number) => `~${formatNumber(tokens)}`.padStart(8);

function renderBars({ tools }: TokenCosts, paint: Paint, maxRows: number): string[] {
  const rows = tools
    .slice(0, maxRows)
    .map((tool) => ({ ...tool, name: truncate(toOneLine(tool.name), MAX_NAME_LENGTH) }));
  const width = rows.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  const toWidth = (tokens: number) => Math.round((tokens / (rows[0]?.total ?? 1)) * BAR_WIDTH);
  const lines = rows.map(({ name, total, description, schema }) => {
    const [descriptionWidth, barWidth] = [toWidth(description), Math.min(toWidth(description + schema), BAR_WIDTH)];
    const bar =
      paint('cyan', '█'.repeat(descriptionWidth)) +
      paint('yellow', '▒'.repeat(Math.max(0, barWidth - descriptionWidth)));
    return `${name.padEnd(width)} ${formatTokens(total)} ${bar}${' '.repeat(BAR_WIDTH - barWidth)} ${paint('dim', `${formatNumber(description)} + ${formatNumber(schema)}`)}`;
  });
  const rest = tools.slice(maxRows);
  const more = rest.length
    ? [
        `${count(rest.length, 'more tool')}: ~${formatNumber(sum(rest.map(({ total }) => total)))} (--verbose lists them)`,
      ]
    : [];
  return rows.length
    ? [
        `${paint('bold', 'By tool')}  ${paint('cyan', '█')} description + ${paint('yellow', '▒')} schema`,
        ...lines,
        ...more,
      ]
    : [];
}

const formatNames = (items: string[]) =>
  formatList(
    [...new Set(items)].map((item) => code(item, 60)),
    3,
  );

function describeSaving(saving: ToolSaving): string {
  if (saving.kind === 'unused-definitions')
    return `drop ${count(saving.names.length, 'unused definition')} (${formatNames(saving.names)})`;
  return `share the block that appears ${saving.paths.length} times (${formatNames(saving.paths)})`;
}

function renderSavings({ savings }: TokenCosts, total: number, paint: Paint, maxRows: number): string[] {
  const rows = groupBy(savings, describeSaving)
    .map((group) => ({ advice: describeSaving(group[0]), group, saves: sum(group.map(({ saves }) => saves)) }))
    .sort((a, b) => b.saves - a.saves);
  const saved = sum(rows.map(({ saves }) => saves));
  if (!saved) return [];
  return [
    paint(
      'bold',
      `~${formatNumber(saved)} tokens (${Math.round((100 * saved) / total)}%) can be removed with no change in meaning`,
    ),
    ...rows.slice(0, maxRows).map(({ advice, group, saves }) => {
      const tools = group.length > 2 ? count(group.length, 'tool') : formatNames(group.map(({ tool }) => tool));
      return `${formatTokens(saves)}  ${tools}: ${advice}`;
    }),
    ...(rows.length > maxRows
      ? [
          `${formatTokens(sum(rows.slice(maxRows).map(({ saves }) => saves)))}  ${formatNumber(rows.length - maxRows)} more (--verbose lists them)`,
        ]
      : []),
    ...(savings.some(({ kind }) => kind === 'repeated-block')
      ? ['A shared block needs `$ref`, which some Gemini clients reject.']
      : []),
  ];
}

/** Returns the chart as paragraphs. */
export function renderTokenChart({ name, tokens, costs }: ServerReport, paint: Paint, verbose: boolean): string[] {
  if (!costs) return [];
  const total = tokens.after ?? 0;
  const getMaxRows = (key: keyof typeof MAX_ROWS) => (verbose ? Infinity : MAX_ROWS[key]);
  const enums = costs.enums
    .slice(0, getMaxRows('enums'))
    .map(
      ({ tool, path, values, tokens: cost }) =>
        `${formatTokens(cost)}  ${code(tool)}: ${code(path)}, ${count(values, 'value')}`,
    );
  const blocks = [
    [
      paint('bold', `${code(name)}: ~${formatNumber(total)} tokens up front, for ${count(costs.tools.length, 'tool')}`),
      `${formatTokens(sum(costs.tools.map(({ description }) => description)))}  descriptions`,
      `${formatTokens(sum(costs.tools.map(({ schema }) => schema)))}  input schemas`,
      `${formatTokens(costs.instructions)}  instructions`,
      `${formatTokens(costs.deferred)}  in a client that defers tools and starts with only names and instructions`,
    ],
    renderBars(costs, paint, getMaxRows('tools')),
    enums.length ? [paint('bold', 'Largest enums'), ...enums] : [],
    renderSavings(costs, total, paint, getMaxRows('savings')),
  ];
  return blocks.filter((lines) => lines.length).map((lines) => lines.join('\n'));
}
