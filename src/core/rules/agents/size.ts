// A menu that is too much to choose from, or to carry.
import { code, count, listed, number } from '../../model/text.ts';
import type { Specimen } from '../linter.ts';
import type { Hurdle } from './rules.ts';
import type { Tool } from './tool.ts';

function largest(tools: Tool[]): string {
  const top = tools.toSorted((a, b) => b.bytes - a.bytes).slice(0, 3);
  return listed(top.map(({ name, bytes }) => `${code(name)} (${number(bytes)})`));
}

export function sizeHurdles(tools: Tool[], { server, thresholds }: Specimen): Hurdle[] {
  const subject = { kind: 'server', name: server } as const;
  const bytes = tools.reduce((sum, tool) => sum + tool.bytes, 0);
  const hurdles: Hurdle[] = [];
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
