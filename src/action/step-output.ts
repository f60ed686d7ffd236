// Writes the step's log, annotations, job summary and outputs.
import * as core from '@actions/core';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describeError } from '../core/model/errors.ts';
import { getLargestBump, getTokenDelta, type Report } from '../core/model/report.ts';
import { truncate } from '../core/model/text.ts';
import { escapeForLog } from '../core/report/escape-log.ts';
import { renderCodeBlock } from '../core/report/gfm.ts';
import { renderJson } from '../core/report/json-report.ts';
import { renderMarkdown } from '../core/report/markdown.ts';
import { renderSarif } from '../core/report/sarif.ts';
import { renderText } from '../core/report/text-report.ts';
import { listAnnotations, type Annotation } from './workflow-annotations.ts';

/** The runner discards a summary that is larger than this. */
const MAX_SUMMARY_BYTES = 1024 * 1024;
const MAX_ANNOTATION_LENGTH = 4096;

export interface ShownPatch {
  /** The content of the file that the `patch` output names. */
  text: string;
  /** The section of the job summary. */
  markdown: string;
}

/** Reading an export loads the library. Call this while the servers start, so that the report does not wait for it. */
export const preloadOutput = (): unknown => core.info;

export function annotate({ level, message, topic, file, line }: Annotation): void {
  const title = topic ? `menulock: ${topic}` : 'menulock';
  core[level](truncate(escapeForLog(message), MAX_ANNOTATION_LENGTH), { title, file, startLine: line });
}

function appendSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) fs.appendFileSync(file, markdown);
}

/** Uses a new folder each time, because a job may run the Action twice. */
function saveReport(report: Report, patch?: string): { report: string; sarif: string; patch: string } {
  const folder = fs.mkdtempSync(path.join(process.env.RUNNER_TEMP || os.tmpdir(), 'menulock-'));
  const files = { report: path.join(folder, 'report.json'), sarif: path.join(folder, 'report.sarif') };
  fs.writeFileSync(files.report, renderJson(report));
  fs.writeFileSync(files.sarif, renderSarif(report));
  if (!patch) return { ...files, patch: '' };
  const patchFile = path.join(folder, 'menulock.patch');
  fs.writeFileSync(patchFile, patch);
  return { ...files, patch: patchFile };
}

export function showReport(report: Report, patch?: ShownPatch): void {
  const { verdict, findings, servers } = report;
  core.info(renderText(report, { verbose: true }));
  listAnnotations(report).forEach(annotate);
  const section = patch?.markdown ?? '';
  appendSummary(renderMarkdown(report, { maxLength: MAX_SUMMARY_BYTES - Buffer.byteLength(section) }) + section);
  const outputs = {
    verdict,
    breaking: findings.filter(({ impact }) => impact === 'breaking').length,
    'token-delta': servers.reduce((sum, server) => sum + getTokenDelta(server), 0),
    bump: getLargestBump(servers.map(({ bump }) => bump)),
    ...saveReport(report, patch?.text),
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

/** Shows the error of a run that has no report. Returns the Markdown that it wrote to the job summary. */
export function showFailure(error: unknown): string {
  const message = describeError(error, Boolean(process.env.MENULOCK_DEBUG ?? process.env.RUNNER_DEBUG));
  annotate({ level: 'error', message });
  core.setOutput('verdict', 'incomplete');
  const markdown = `### ❌ menulock could not run\n\n${renderCodeBlock(truncate(message, MAX_ANNOTATION_LENGTH))}\n`;
  appendSummary(markdown);
  return markdown;
}
