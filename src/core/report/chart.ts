// A menu's tokens as a bar chart, and what would save some.
import type { Costs, Saving } from '../model/costs.ts';
import { groupBy } from '../model/group.ts';
import type { ServerReport } from '../model/report.ts';
import { code, count, formatList, number, oneLine, truncate } from '../model/text.ts';
import type { Paint } from './paint.ts';

const BAR_WIDTH = 36;
const LONGEST_NAME = 34;
const MOST = { tools: 20, enums: 5, savings: 6 };

const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);
const about = (tokens: number) => `~${number(tokens)}`.padStart(8);

function bars({ tools }: Costs, paint: Paint, most: number): string[] {
  const rows = tools.slice(0, most).map((tool) => ({ ...tool, name: truncate(oneLine(tool.name), LONGEST_NAME) }));
  const width = rows.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  const cells = (tokens: number) => Math.round((tokens / (rows[0]?.total ?? 1)) * BAR_WIDTH);
  const lines = rows.map(({ name, total, description, schema }) => {
    const [prose, whole] = [cells(description), Math.min(cells(description + schema), BAR_WIDTH)];
    const bar = paint('cyan', '█'.repeat(prose)) + paint('yellow', '▒'.repeat(Math.max(0, whole - prose)));
    return `${name.padEnd(width)} ${about(total)} ${bar}${' '.repeat(BAR_WIDTH - whole)} ${paint('dim', `${number(description)} + ${number(schema)}`)}`;
  });
  const rest = tools.slice(most);
  const more = rest.length
    ? [`${count(rest.length, 'more tool')}: ~${number(sum(rest.map(({ total }) => total)))} (--verbose lists them)`]
    : [];
  return rows.length
    ? [
        `${paint('bold', 'By tool')}  ${paint('cyan', '█')} description + ${paint('yellow', '▒')} schema`,
        ...lines,
        ...more,
      ]
    : [];
}

const names = (items: string[]) =>
  formatList(
    [...new Set(items)].map((item) => code(item, 60)),
    3,
  );

function describe(saving: Saving): string {
  if (saving.kind === 'unused-definitions')
    return `drop ${count(saving.names.length, 'unused definition')} (${names(saving.names)})`;
  return `define once the block that stands ${saving.paths.length} times (${names(saving.paths)})`;
}

function savingLines({ savings }: Costs, total: number, paint: Paint, most: number): string[] {
  const rows = groupBy(savings, describe)
    .map((group) => ({ what: describe(group[0]), group, saves: sum(group.map(({ saves }) => saves)) }))
    .sort((a, b) => b.saves - a.saves);
  const saved = sum(rows.map(({ saves }) => saves));
  if (!saved) return [];
  return [
    paint('bold', `~${number(saved)} tokens (${Math.round((100 * saved) / total)}%) can go with no change in meaning`),
    ...rows.slice(0, most).map(({ what, group, saves }) => {
      const who = group.length > 2 ? count(group.length, 'tool') : names(group.map(({ tool }) => tool));
      return `${about(saves)}  ${who}: ${what}`;
    }),
    ...(rows.length > most
      ? [
          `${about(sum(rows.slice(most).map(({ saves }) => saves)))}  ${number(rows.length - most)} more (--verbose lists them)`,
        ]
      : []),
    ...(savings.some(({ kind }) => kind === 'repeated-block')
      ? ['A shared block needs `$ref`, which some Gemini clients refuse.']
      : []),
  ];
}

/** Blocks of lines. */
export function chartOf({ name, tokens, costs }: ServerReport, paint: Paint, verbose: boolean): string[] {
  if (!costs) return [];
  const total = tokens.after ?? 0;
  const most = (key: keyof typeof MOST) => (verbose ? Infinity : MOST[key]);
  const enums = costs.enums
    .slice(0, most('enums'))
    .map(
      ({ tool, path, values, tokens: cost }) =>
        `${about(cost)}  ${code(tool)}: ${code(path)}, ${count(values, 'value')}`,
    );
  const blocks = [
    [
      paint('bold', `${code(name)}: ~${number(total)} tokens up front, for ${count(costs.tools.length, 'tool')}`),
      `${about(sum(costs.tools.map(({ description }) => description)))}  descriptions`,
      `${about(sum(costs.tools.map(({ schema }) => schema)))}  input schemas`,
      `${about(costs.instructions)}  instructions`,
      `${about(costs.deferred)}  in a client that defers tools, and starts with names and instructions alone`,
    ],
    bars(costs, paint, most('tools')),
    enums.length ? [paint('bold', 'Largest enums'), ...enums] : [],
    savingLines(costs, total, paint, most('savings')),
  ];
  return blocks.filter((lines) => lines.length).map((lines) => lines.join('\n'));
}
