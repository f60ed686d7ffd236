// Offers the easiest way out of a stale snapshot: a commit by the Action, or else a patch.
import { getPatchOptions, listGeneratedFiles } from '../check/generated-files.ts';
import type { CheckContext } from '../check/types.ts';
import type { Finding } from '../core/model/finding.ts';
import type { Report } from '../core/model/report.ts';
import { renderCodeBlock } from '../core/report/gfm.ts';
import { renderPatch } from '../core/report/patch.ts';
import { commitFiles, type CommitOutcome } from './commit-files.ts';
import type { CommitReader } from './commit-reader.ts';
import type { Trigger } from './event.ts';
import { getForge } from './gitea.ts';
import type { GitHubApi } from './github-api.ts';
import type { PullRequestClient } from './pull-request.ts';
import type { ShownPatch } from './step-output.ts';

/** Three quarters of the job summary. The report gets the rest. */
const MAX_SHOWN_BYTES = 768 * 1024;

interface RefreshRequest {
  api: GitHubApi;
  commits: CommitReader;
  trigger: Trigger;
  pull: PullRequestClient | undefined;
  mayCommit: boolean;
}

/** The checkout is a merge, and the files belong on the pull request's own branch. */
async function openHead({ commits, trigger, pull }: RefreshRequest) {
  const head = trigger.kind === 'pull-request' ? trigger.pull.head : await pull?.getHead();
  if (!head) throw new Error("the pull request's head cannot be read");
  return commits.openTree(head);
}

function renderSection(block: string): string {
  const intro =
    "Save this as `menulock.patch`, with LF line ends. On the branch, in the repository's root, run `git apply --index menulock.patch`";
  return `\n### Patch\n\n${intro} and commit the result.\n\n${block}\n`;
}

/** The fix may start with a setting to pin, which comes before any way to record. */
const insertBeforeRecording = (finding: Finding, text: string, conjunction: string): Finding => ({
  ...finding,
  fix: finding.fix.replace(/Record it|$/, (found) => (found ? `${text} ${conjunction} record it` : ` ${text}`)),
});

/** The report keeps its verdict. It is about the commit that was checked, whose snapshot is still stale. */
export async function offerRefresh(
  context: CheckContext,
  report: Report,
  request: RefreshRequest,
): Promise<{ report: Report; patch?: ShownPatch }> {
  const { api, trigger, pull, mayCommit } = request;
  // With no readable base, the checkout may not even be this pull request.
  if (pull && context.base.kind === 'unreadable') return { report };
  const { files, fixed, obstacles } = await listGeneratedFiles(context, report, pull && (() => openHead(request)));

  const options = getPatchOptions(context);
  // The block ends with a blank line, so that the copied text has the final newline that git needs.
  const renderBlock = (compress: boolean) => {
    const block = renderCodeBlock(renderPatch(files, { ...options, isCopied: true, compress }), 'diff');
    return Buffer.byteLength(block) <= MAX_SHOWN_BYTES ? block : undefined;
  };
  const { hasJobSummary } = getForge();
  const block = files.length && hasJobSummary ? (renderBlock(false) ?? renderBlock(true)) : undefined;
  const patchWay = block
    ? 'Apply the patch in the job summary with `git apply`.'
    : 'The patch is too large for the job summary: a later step can upload the file that the `patch` output names.';

  let outcome: CommitOutcome | undefined;
  if (files.length && mayCommit && pull && trigger.kind === 'pull-request' && trigger.pull.readOnlyReason !== 'fork') {
    const servers = new Set([...fixed].map(({ server }) => server));
    const isRequired = [...fixed].some(({ fails, severity }) => fails || severity === 'error');
    outcome = report.findings.some(({ incomplete, server }) => incomplete && servers.has(server))
      ? { state: 'refused', message: 'Nothing was committed: the check is incomplete.' }
      : await commitFiles(api, pull, trigger.pull, files, isRequired);
  }

  function nameWay(finding: Finding): Finding {
    const obstacle = obstacles.get(finding);
    if (obstacle) return insertBeforeRecording(finding, obstacle, 'Then');
    if (!fixed.has(finding)) return finding;
    if (outcome?.state === 'committed') return { ...finding, fix: outcome.message, command: undefined };
    if (outcome?.state === 'offered') return insertBeforeRecording(finding, outcome.message, 'Or');
    // With no job summary, the reader has no patch to apply.
    if (!hasJobSummary) return outcome ? insertBeforeRecording(finding, outcome.message, 'Instead,') : finding;
    return insertBeforeRecording(finding, [outcome?.message, patchWay].filter(Boolean).join(' '), 'Or');
  }
  const isShown = block !== undefined && outcome?.state !== 'committed';
  return {
    report: { ...report, findings: report.findings.map(nameWay), hasPatch: isShown || undefined },
    patch: files.length
      ? { text: renderPatch(files, options), markdown: isShown ? renderSection(block) : '' }
      : undefined,
  };
}
