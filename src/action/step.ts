// All that this step hands to the runner: log, annotations, summary and outputs.
import * as core from '@actions/core';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describeError } from '../core/model/errors.ts';
import { largestBump, tokenDelta, type Report } from '../core/model/report.ts';
import { truncate } from '../core/model/text.ts';
import { fence } from '../core/report/gfm.ts';
import { renderJson } from '../core/report/json.ts';
import { logSafe } from '../core/report/log.ts';
import { renderMarkdown } from '../core/report/markdown.ts';
import { renderSarif } from '../core/report/sarif.ts';
import { renderText } from '../core/report/text.ts';
import { annotationsOf, type Annotation } from './annotations.ts';

/** In bytes. The runner drops a larger summary whole. */
const LARGEST_SUMMARY = 1024 * 1024;
const LONGEST_ANNOTATION = 4096;

export const mask = (secrets: string[]): void => secrets.forEach((secret) => core.setSecret(secret));

export function annotate({ level, message, topic, file, line }: Annotation): void {
  const title = topic ? `menulock: ${topic}` : 'menulock';
  core[level](truncate(logSafe(message), LONGEST_ANNOTATION), { title, file, startLine: line });
}

function summarise(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) fs.appendFileSync(file, markdown);
}

/** In a folder of its own, since a job may use the Action twice. */
function save(report: Report): { report: string; sarif: string } {
  const folder = fs.mkdtempSync(path.join(process.env.RUNNER_TEMP || os.tmpdir(), 'menulock-'));
  const files = { report: path.join(folder, 'report.json'), sarif: path.join(folder, 'report.sarif') };
  fs.writeFileSync(files.report, renderJson(report));
  fs.writeFileSync(files.sarif, renderSarif(report));
  return files;
}

export function showReport(report: Report): void {
  const { verdict, findings, servers } = report;
  core.info(renderText(report, { verbose: true }));
  annotationsOf(report).forEach(annotate);
  summarise(renderMarkdown(report, { maxLength: LARGEST_SUMMARY }));
  const outputs = {
    verdict,
    breaking: findings.filter(({ impact }) => impact === 'breaking').length,
    'token-delta': servers.reduce((sum, server) => sum + tokenDelta(server), 0),
    bump: largestBump(servers.map(({ bump }) => bump)),
    ...save(report),
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

/** For a run that ends with no report. Returns what it put in the summary. */
export function showRefusal(error: unknown): string {
  const message = describeError(error, Boolean(process.env.MENULOCK_DEBUG ?? process.env.RUNNER_DEBUG));
  annotate({ level: 'error', message });
  core.setOutput('verdict', 'incomplete');
  const markdown = `### ❌ menulock could not run\n\n${fence(truncate(message, LONGEST_ANNOTATION))}\n`;
  summarise(markdown);
  return markdown;
}
