// Checks the number of tools and the size of their definitions.
import { isVisibleToModel } from '../../menu/tool-ui.ts';
import { code, count, formatList, formatNumber } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import type { ParsedTool } from './parsed-tool.ts';

function describeLargestTools(tools: ParsedTool[]): string {
  const top = tools.toSorted((a, b) => b.bytes - a.bytes).slice(0, 3);
  return formatList(top.map(({ name, bytes }) => `${code(name)} (${formatNumber(bytes)})`));
}

export function checkMenuSize(listed: ParsedTool[], { server, thresholds }: LintContext): Diagnostic[] {
  const tools = listed.filter(({ json }) => isVisibleToModel(json));
  const subject = { kind: 'server', name: server } as const;
  const bytes = tools.reduce((sum, tool) => sum + tool.bytes, 0);
  const diagnostics: Diagnostic[] = [];
  if (tools.length > thresholds.tools)
    diagnostics.push({
      rule: 'menu/too-many-tools',
      subject,
      message: `The menu has ${count(tools.length, 'tool')}, more than ${formatNumber(thresholds.tools)}. Agents pick the wrong tool more often when there are so many, and some clients limit the total.`,
      fix: 'Merge tools that overlap, or let users switch groups of them off. If this number is intended, raise `thresholds.tools`.',
    });
  if (bytes > thresholds.bytes)
    diagnostics.push({
      rule: 'menu/too-large',
      subject,
      message: `The tool definitions take ${count(bytes, 'byte')}, more than ${formatNumber(thresholds.bytes)}. A client that loads them all uses that much context in every conversation. The most bytes go to ${describeLargestTools(tools)}.`,
      fix: 'Run `menulock tokens` to see what to trim. If this size is intended, raise `thresholds.bytes`.',
    });
  return diagnostics;
}
