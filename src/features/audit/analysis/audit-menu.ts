// Compares the text that one server sends to agents with its documents.
import { compareText } from '../../../core/model/json.ts';
import { getEntryName, type Menu } from '../../../core/model/menu.ts';
import { code, formatList, truncate } from '../../../core/model/text.ts';
import { parseMenuTools } from '../../../core/rules/agents/parsed-tool.ts';
import { toLowercaseWords } from '../../../core/rules/agents/split-text.ts';
import type { Diagnostic } from '../../../core/rules/diagnostic.ts';
import type { AuditReport, DocFile, Guidance, ResourceTexts } from '../types.ts';
import { findGuidance, type DocGuidance } from './guidance.ts';
import { diagnoseInstructions, draftInstructions, findInstructionParts } from './instructions.ts';
import { ServedText } from './served-text.ts';
import { createToolNameMatcher } from './tool-name-matcher.ts';

/** Part of the finding's id. It stays the same if the text is moved or rewrapped, or an ordering rule is reworded. */
const getGuidanceKey = ({ kind, tools, text }: DocGuidance) =>
  kind === 'order' ? tools.toSorted(compareText).join(', ') : truncate(toLowercaseWords(text).join(' '), 120);

const getSubjectTool = ({ kind, tools }: DocGuidance) =>
  (kind === 'order' ? tools.toSorted(compareText) : tools)[0] ?? '';

/** Keeps the first occurrence of each piece of guidance. */
function deduplicate(all: DocGuidance[]): DocGuidance[] {
  const keys = new Set<string>();
  return all.filter(
    (item) => keys.size < keys.add(`${item.kind} ${getSubjectTool(item)} ${getGuidanceKey(item)}`).size,
  );
}

export function auditMenu(menu: Menu, resourceTexts: ResourceTexts, docs: DocFile[]): AuditReport {
  const tools = parseMenuTools(menu);
  // An agent can also reach the tools that a scenario unlocks or a catalog contains.
  const all = [...tools, ...parseMenuTools({ tools: [...(menu.unlocked ?? []), ...(menu.catalog ?? [])] })];
  const matcher = createToolNameMatcher(all.map(({ name }) => name));
  const servedText = new ServedText(menu, all, resourceTexts, matcher);

  const mentionsTool = ({ text }: DocFile) =>
    matcher.findAll(text).length > 0 || (text.match(/^#.*/gm) ?? []).some((heading) => matcher.findSubject(heading));
  const docsWithTools = new Set(docs.filter(mentionsTool));
  const isComplete = !resourceTexts.unread.length && menu.instructions !== undefined;
  const guidance = deduplicate([...docsWithTools].flatMap((doc) => findGuidance(doc, matcher))).map(
    (item): Guidance => ({
      ...item,
      wire: servedText.includesGuidance(item) ? 'on' : isComplete ? 'off' : 'unknown',
    }),
  );
  const documents = docs
    .filter((doc) => !doc.isShared || docsWithTools.has(doc))
    .map(({ file, kind, text }) => ({ file, kind, ...servedText.ngrams.countLines(text) }))
    .filter(({ lines }) => lines > 0)
    .sort((a, b) => b.lines - b.reachable - (a.lines - a.reachable) || compareText(a.file, b.file));

  const text = typeof menu.instructions === 'string' ? menu.instructions : null;
  const gives = menu.instructions === undefined ? undefined : findInstructionParts(text ?? '', menu, matcher);
  const unserved = guidance.filter((each) => each.wire === 'off');
  const read = new Set(resourceTexts.texts.map(({ uri }) => uri));
  return {
    ownName: menu.reportedName,
    instructions: gives && text,
    gives,
    draft: gives && draftInstructions(text ?? '', gives, tools, unserved),
    tools: tools.map(({ name, description }) => ({
      name,
      summary: truncate(/\S.*/.exec(description)?.[0].trim() ?? '', 200),
    })),
    resources: (menu.resources ?? [])
      .map((entry) => getEntryName('resources', entry))
      .map((uri) => ({ uri, read: read.has(uri) })),
    resourceTemplates: (menu.resourceTemplates ?? []).map((entry) => getEntryName('resourceTemplates', entry)),
    prompts: (menu.prompts ?? []).map((entry) => getEntryName('prompts', entry)),
    documents,
    guidance,
  };
}

function guidanceOffWire(item: Guidance): Diagnostic {
  const { kind, tools, text, location } = item;
  const docLine = code(`${location.file}:${location.line}`);
  const isOrder = kind === 'order';
  const what = isOrder ? `An ordering rule for ${formatList(tools.map((tool) => code(tool)))}` : 'A caveat';
  return {
    rule: isOrder ? 'audit/order-off-wire' : 'audit/caveat-off-wire',
    subject: { kind: 'tool', name: getSubjectTool(item) },
    path: getGuidanceKey(item),
    message: `${what} is in ${docLine}, but the server does not seem to send it to agents.`,
    fix: `Add it to the ${isOrder ? 'instructions, or to the description of the later tool' : "tool's description"}.`,
    quote: text,
    location,
    unsure: true,
  };
}

export const diagnoseAudit = (audit: AuditReport): Diagnostic[] => [
  ...diagnoseInstructions(audit),
  ...audit.guidance.filter(({ wire }) => wire === 'off').map(guidanceOffWire),
];

export const resourceUnread = ({ uri, reason }: ResourceTexts['unread'][number]): Diagnostic => ({
  rule: 'audit/resource-unread',
  subject: { kind: 'resource', name: uri },
  message: `It could not be read, so no guidance in the documents is reported as missing from the server. ${reason}`,
  fix: 'Make the read succeed, or set `skip: [resources]` if the resources are data.',
});
