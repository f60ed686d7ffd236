// A menu that is too much to choose from, or to carry.
import { code, count, formatList, number } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import type { Tool } from './tool.ts';

function largest(tools: Tool[]): string {
  const top = tools.toSorted((a, b) => b.bytes - a.bytes).slice(0, 3);
  return formatList(top.map(({ name, bytes }) => `${code(name)} (${number(bytes)})`));
}

export function sizeHurdles(tools: Tool[], { server, thresholds }: LintContext): Diagnostic[] {
  const subject = { kind: 'server', name: server } as const;
  const bytes = tools.reduce((sum, tool) => sum + tool.bytes, 0);
  const hurdles: Diagnostic[] = [];
  if (tools.length > thresholds.tools)
    hurdles.push({
      rule: 'menu/too-many-tools',
      subject,
      message: `The menu has ${count(tools.length, 'tool')}, more than ${number(thresholds.tools)}. Agents choose worse among so many, and some clients cap the total.`,
      fix: 'Merge tools that overlap, or let users switch groups of them off. If this many is right, raise `thresholds.tools`.',
    });
  if (bytes > thresholds.bytes)
    hurdles.push({
      rule: 'menu/too-large',
      subject,
      message: `The tools' definitions take ${count(bytes, 'byte')}, more than ${number(thresholds.bytes)}. A client that loads them all pays in every conversation, most for ${largest(tools)}.`,
      fix: 'Run `menulock tokens` to see what to trim. If this size is right, raise `thresholds.bytes`.',
    });
  return hurdles;
}
