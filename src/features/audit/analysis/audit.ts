// One server's wire, held against its documents.
import { compareText } from '../../../core/model/json.ts';
import { entryName, type Menu } from '../../../core/model/menu.ts';
import { code, formatList, truncate } from '../../../core/model/text.ts';
import { toolsOf } from '../../../core/rules/agents/tool.ts';
import { wordsOf } from '../../../core/rules/agents/words.ts';
import type { Diagnostic } from '../../../core/rules/diagnostic.ts';
import type { AuditReport, Guidance, Paper, Readings } from '../types.ts';
import { guidanceIn, type Said } from './guidance.ts';
import { draftOf, instructionGaps, partsGiven } from './instructions.ts';
import { namesOf } from './names.ts';
import { Wire } from './wire.ts';

/** What tells one rule from another, and survives a move, a new wrapping or, for an order, other words. */
const pathOf = ({ kind, tools, text }: Said) =>
  kind === 'order' ? tools.toSorted(compareText).join(', ') : truncate(wordsOf(text).join(' '), 120);

const subjectOf = ({ kind, tools }: Said) => (kind === 'order' ? tools.toSorted(compareText) : tools)[0] ?? '';

/** The first place that gives each rule. */
function distinct(all: Said[]): Said[] {
  const seen = new Set<string>();
  return all.filter((said) => seen.size < seen.add(`${said.kind} ${subjectOf(said)} ${pathOf(said)}`).size);
}

export function auditMenu(menu: Menu, readings: Readings, papers: Paper[]): AuditReport {
  const tools = toolsOf(menu);
  // What a scenario unlocks or a catalog holds reaches a caller too.
  const all = [...tools, ...toolsOf({ tools: [...(menu.unlocked ?? []), ...(menu.catalog ?? [])] })];
  const names = namesOf(all.map(({ name }) => name));
  const wire = new Wire(menu, all, readings, names);

  const namesTool = ({ text }: Paper) =>
    names.in(text).length > 0 || (text.match(/^#.*/gm) ?? []).some((heading) => names.leading(heading));
  const naming = new Set(papers.filter(namesTool));
  const isWhole = !readings.unread.length && menu.instructions !== undefined;
  const guidance = distinct([...naming].flatMap((paper) => guidanceIn(paper, names))).map((said): Guidance => ({
    ...said,
    wire: wire.says(said) ? 'on' : isWhole ? 'off' : 'unknown',
  }));
  const documents = papers
    .filter((paper) => !paper.isShared || naming.has(paper))
    .map(({ file, kind, text }) => ({ file, kind, ...wire.runs.reach(text) }))
    .filter(({ lines }) => lines > 0)
    .sort((a, b) => b.lines - b.reachable - (a.lines - a.reachable) || compareText(a.file, b.file));

  const text = typeof menu.instructions === 'string' ? menu.instructions : null;
  const gives = menu.instructions === undefined ? undefined : partsGiven(text ?? '', menu, names);
  const offWire = guidance.filter((each) => each.wire === 'off');
  const read = new Set(readings.texts.map(({ uri }) => uri));
  return {
    ownName: menu.reportedName,
    instructions: gives && text,
    gives,
    draft: gives && draftOf(text ?? '', gives, tools, offWire),
    tools: tools.map(({ name, description }) => ({
      name,
      summary: truncate(/\S.*/.exec(description)?.[0].trim() ?? '', 200),
    })),
    resources: (menu.resources ?? [])
      .map((entry) => entryName('resources', entry))
      .map((uri) => ({ uri, read: read.has(uri) })),
    resourceTemplates: (menu.resourceTemplates ?? []).map((entry) => entryName('resourceTemplates', entry)),
    prompts: (menu.prompts ?? []).map((entry) => entryName('prompts', entry)),
    documents,
    guidance,
  };
}

function offWireGap(said: Guidance): Diagnostic {
  const { kind, tools, text, location } = said;
  const place = code(`${location.file}:${location.line}`);
  const isOrder = kind === 'order';
  const what = isOrder ? `An ordering rule for ${formatList(tools.map((tool) => code(tool)))}` : 'A caveat';
  return {
    rule: isOrder ? 'audit/order-off-wire' : 'audit/caveat-off-wire',
    subject: { kind: 'tool', name: subjectOf(said) },
    path: pathOf(said),
    message: `${what} is in ${place}, and does not seem to be on the wire.`,
    fix: `Say it in the ${isOrder ? 'instructions, or in the description of the later tool' : "tool's description"}.`,
    quote: text,
    location,
    unsure: true,
  };
}

export const gapsOf = (audit: AuditReport): Diagnostic[] => [
  ...instructionGaps(audit),
  ...audit.guidance.filter(({ wire }) => wire === 'off').map(offWireGap),
];

export const resourceUnread = ({ uri, reason }: Readings['unread'][number]): Diagnostic => ({
  rule: 'audit/resource-unread',
  subject: { kind: 'resource', name: uri },
  message: `It could not be read, so no rule in the documents is called off the wire. ${reason}`,
  fix: 'Make the read succeed, or set `skip: [resources]` if the resources are data.',
});
