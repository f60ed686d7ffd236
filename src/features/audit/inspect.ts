// Runs the audit as part of a check. Findings that the base also has are marked as existing.
import fs from 'node:fs';
import path from 'node:path';
import type { Inspection } from '../../check/hooks.ts';
import type { CheckContext } from '../../check/types.ts';
import type { Tree } from '../../core/model/base.ts';
import { errorMessage } from '../../core/model/errors.ts';
import { getEntryName, type Menu } from '../../core/model/menu.ts';
import { code } from '../../core/model/text.ts';
import type { Diagnostic } from '../../core/rules/diagnostic.ts';
import { markExistingLintFaults } from '../../core/rules/existing-faults.ts';
import { baseUnreadable } from '../../core/rules/run/incomplete.ts';
import { decodeIfText } from '../../io/project/project-files.ts';
import { auditMenu, diagnoseAudit, resourceUnread } from './analysis/audit-menu.ts';
import { extractHeaderComment, getDocKind } from './analysis/doc-kinds.ts';
import { findDocsByServer } from './find-docs.ts';
import { readResources } from './resources.ts';
import type { DocFile, ResourceTexts } from './types.ts';

/** How many other base documents are searched for a sentence that has moved. Each may cost an API request. */
const MAX_SEARCHED_DOCS = 40;

async function readDocsFromTree(tree: Tree, docs: Omit<DocFile, 'text'>[]): Promise<DocFile[]> {
  const found: DocFile[] = [];
  for (const doc of docs) {
    const bytes = await tree.read(doc.file);
    const read = bytes && decodeIfText(bytes);
    if (read && 'text' in read)
      found.push({ ...doc, text: doc.kind === 'header' ? extractHeaderComment(doc.file, read.text) : read.text });
  }
  return found;
}

/** Reads the base version of each document with a finding. If a finding is still new, also reads other documents. */
async function readBaseDocs(
  tree: Tree,
  workspace: string,
  docs: DocFile[],
  diagnostics: Diagnostic[],
  explainsAll: (baseDocs: DocFile[]) => boolean,
) {
  const hasFinding = ({ file }: DocFile) => diagnostics.some(({ location }) => location?.file === file);
  // A pull request cannot change a document outside the repository or in an installed package.
  const isOutsideRepository = ({ file }: DocFile) => /^\.\.\/|(?:^|\/)node_modules\//.test(file);
  const repositoryDocs = docs.filter((doc) => !isOutsideRepository(doc));
  const baseDocs = [
    ...docs.filter(isOutsideRepository),
    ...(await readDocsFromTree(tree, repositoryDocs.filter(hasFinding))),
  ];
  if (explainsAll(baseDocs)) return baseDocs;
  const deleted = tree.files.flatMap((file) => {
    const kind = getDocKind(file);
    return kind && !fs.existsSync(path.join(workspace, file)) ? { file, kind, isShared: true } : [];
  });
  const rest = [...deleted, ...repositoryDocs.filter((doc) => !hasFinding(doc))].slice(0, MAX_SEARCHED_DOCS);
  return [...baseDocs, ...(await readDocsFromTree(tree, rest))];
}

/** A snapshot has no resource text, so the resources that the base lists are assumed to be unchanged. */
function diagnoseBaseline(baseline: Menu, now: ResourceTexts, docs: DocFile[]): Diagnostic[] {
  const listed = new Set(baseline.resources?.map((entry) => getEntryName('resources', entry)));
  const resourceTexts = { texts: now.texts.filter(({ uri }) => listed.has(uri)), unread: [] };
  const audit = auditMenu({ ...baseline, instructions: baseline.instructions ?? null }, resourceTexts, docs);
  // Missing instructions count as lacking every part, so that adding a first draft causes no new finding.
  const parts = audit.instructions?.trim() ? [] : diagnoseAudit({ ...audit, instructions: '.', guidance: [] });
  return [...diagnoseAudit(audit), ...parts, ...now.unread.filter(({ uri }) => listed.has(uri)).map(resourceUnread)];
}

/** `input/id-unobtainable` and `text/tool-unknown` are omitted, because a check already reports them. */
export async function inspectAudits(context: CheckContext): Promise<Map<string, Inspection>> {
  const { config, base, servers, committed, baselines, unchangedExternalServers } = context;
  const docSets = await findDocsByServer(
    config.servers.filter(({ audit }) => audit),
    config,
  );
  const inspections = new Map<string, Inspection>();
  for (const { server, menu: servedMenu } of servers) {
    const { name } = server;
    const docSet = docSets.get(name);
    if (!docSet || !servedMenu) continue;
    const menu = unchangedExternalServers.includes(name) ? (committed.get(name) ?? servedMenu) : servedMenu;
    const resourceTexts = await readResources(server.target, servedMenu);
    const diagnostics = [
      ...diagnoseAudit(auditMenu(menu, resourceTexts, docSet.docs)),
      ...resourceTexts.unread.map(resourceUnread),
    ];
    const baseline = base.kind === 'unreadable' ? undefined : baselines.get(name);
    const markAgainstBase = (docs: DocFile[]) =>
      markExistingLintFaults(diagnostics, baseline && (() => diagnoseBaseline(baseline, resourceTexts, docs)));
    const explainsAll = (docs: DocFile[]) =>
      markAgainstBase(docs).every(({ existing, location }) => existing ?? !location);
    const notes = [...docSet.notes, ...resourceTexts.notes];
    // This needs a note, because the finding is collapsed if the base also lists the resource.
    if (resourceTexts.unread.length)
      notes.push(
        `The audit of ${code(name)} could not read every resource, so it did not check the guidance in the documents.`,
      );
    try {
      const hasBaseline = base.kind === 'commit' && baseline;
      const docs = hasBaseline
        ? await readBaseDocs(base.tree, config.workspace, docSet.docs, diagnostics, explainsAll)
        : docSet.docs;
      inspections.set(name, { diagnostics: markAgainstBase(docs), notes });
    } catch (error) {
      const reason = `The audit needs its documents: ${code(errorMessage(error), 400)}.`;
      const unreadable = baseUnreadable(name, { reason, fix: 'Run the check again.' });
      inspections.set(name, { diagnostics: [...markAgainstBase(docSet.docs), unreadable], notes });
    }
  }
  return inspections;
}
