import type { Report } from '../model/report.ts';
import { renderJson } from '../report/json.ts';
import { logSafe } from '../report/log.ts';
import { wantsColour } from './colour.ts';

export const FORMATS = {
  text: async (report: Report, verbose?: boolean) =>
    (await import('../report/text.ts')).renderText(report, { colour: wantsColour(process.env), verbose }),
  json: renderJson,
  changelog: async (report: Report) => logSafe((await import('../report/changelog.ts')).renderChangelog(report)),
  markdown: async (report: Report) => logSafe((await import('../report/markdown.ts')).renderMarkdown(report)),
  sarif: async (report: Report) => (await import('../report/sarif.ts')).renderSarif(report),
  junit: async (report: Report) => (await import('../report/junit.ts')).renderJunit(report),
};

export type Format = keyof typeof FORMATS;
