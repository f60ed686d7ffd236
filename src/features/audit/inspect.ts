// The findings of an audit in a check, where only those that the change brings are news.
import fs from 'node:fs';
import path from 'node:path';
import type { Inspection } from '../../check/hooks.ts';
import type { CheckContext } from '../../check/types.ts';
import type { Tree } from '../../core/model/base.ts';
import { errorMessage } from '../../core/model/errors.ts';
import { entryName, type Menu } from '../../core/model/menu.ts';
import { code } from '../../core/model/text.ts';
import type { Diagnostic } from '../../core/rules/diagnostic.ts';
import { markKnown } from '../../core/rules/faults.ts';
import { baseUnreadable } from '../../core/rules/run/obstacles.ts';
import { textFrom } from '../../io/project/tree.ts';
import { auditMenu, gapsOf, resourceUnread } from './analysis/audit.ts';
import { headerOf, kindOf } from './analysis/doc-kinds.ts';
import { papersFor } from './find-docs.ts';
import { readResources } from './resources.ts';
import type { Paper, Readings } from './types.ts';

/** Of other documents in the base, from which a sentence may have moved. Each may cost a request. */
const MOST_SEARCHED = 40;

async function papersAt(tree: Tree, papers: Omit<Paper, 'text'>[]): Promise<Paper[]> {
  const found: Paper[] = [];
  for (const paper of papers) {
    const bytes = await tree.read(paper.file);
    const read = bytes && textFrom(bytes);
    if (read && 'text' in read)
      found.push({ ...paper, text: paper.kind === 'header' ? headerOf(paper.file, read.text) : read.text });
  }
  return found;
}

/** The base's version of the documents that have findings and, if that leaves any new, of those that they may come from. */
async function oldPapers(
  tree: Tree,
  workspace: string,
  papers: Paper[],
  gaps: Diagnostic[],
  explains: (old: Paper[]) => boolean,
) {
  const hasGap = ({ file }: Paper) => gaps.some(({ location }) => location?.file === file);
  // No change can touch a document outside the repository or in an installed package.
  const isForeign = ({ file }: Paper) => /^\.\.\/|(?:^|\/)node_modules\//.test(file);
  const own = papers.filter((paper) => !isForeign(paper));
  const old = [...papers.filter(isForeign), ...(await papersAt(tree, own.filter(hasGap)))];
  if (explains(old)) return old;
  const gone = tree.files.flatMap((file) => {
    const kind = kindOf(file);
    return kind && !fs.existsSync(path.join(workspace, file)) ? { file, kind, isShared: true } : [];
  });
  const rest = [...gone, ...own.filter((paper) => !hasGap(paper))].slice(0, MOST_SEARCHED);
  return [...old, ...(await papersAt(tree, rest))];
}

/** A snapshot does not hold the text of resources, so those that the base lists are taken to read as they do now. */
function gapsBefore(before: Menu, now: Readings, papers: Paper[]): Diagnostic[] {
  const listed = new Set(before.resources?.map((entry) => entryName('resources', entry)));
  const readings = { texts: now.texts.filter(({ uri }) => listed.has(uri)), unread: [] };
  const audit = auditMenu({ ...before, instructions: before.instructions ?? null }, readings, papers);
  // Instructions that were missing lacked each of their parts, so a first draft of them brings no fault.
  const parts = audit.instructions?.trim() ? [] : gapsOf({ ...audit, instructions: '.', guidance: [] });
  return [...gapsOf(audit), ...parts, ...now.unread.filter(({ uri }) => listed.has(uri)).map(resourceUnread)];
}

/** `input/id-unobtainable` and `text/tool-unknown` are left out: a check has them already. */
export async function inspectAudits(context: CheckContext): Promise<Map<string, Inspection>> {
  const { config, base, servers, committed, baselines, unchangedExternalServers } = context;
  const shelves = await papersFor(
    config.servers.filter(({ audit }) => audit),
    config,
  );
  const added = new Map<string, Inspection>();
  for (const { server, menu: live } of servers) {
    const { name } = server;
    const shelf = shelves.get(name);
    if (!shelf || !live) continue;
    const menu = unchangedExternalServers.includes(name) ? (committed.get(name) ?? live) : live;
    const readings = await readResources(server.target, live);
    const gaps = [...gapsOf(auditMenu(menu, readings, shelf.papers)), ...readings.unread.map(resourceUnread)];
    const before = base.kind === 'unreadable' ? undefined : baselines.get(name);
    const against = (papers: Paper[]) => markKnown(gaps, before && (() => gapsBefore(before, readings, papers)));
    const explains = (papers: Paper[]) => against(papers).every(({ existing, location }) => existing ?? !location);
    const notes = [...shelf.notes, ...readings.notes];
    // The finding itself is folded away where the base lists the resource too.
    if (readings.unread.length)
      notes.push(`The audit of ${code(name)} could not read every resource, so it judged no rule in the documents.`);
    try {
      const hasPast = base.kind === 'commit' && before;
      const papers = hasPast
        ? await oldPapers(base.tree, config.workspace, shelf.papers, gaps, explains)
        : shelf.papers;
      added.set(name, { diagnostics: against(papers), notes });
    } catch (error) {
      const reason = `The audit needs its documents: ${code(errorMessage(error), 400)}.`;
      const obstacle = baseUnreadable(name, { reason, fix: 'Run the check again.' });
      added.set(name, { diagnostics: [...against(shelf.papers), obstacle], notes });
    }
  }
  return added;
}
