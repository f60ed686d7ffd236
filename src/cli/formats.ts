import type { Report } from '../model/report.ts';
import { renderChangelog } from '../report/changelog.ts';
import { renderJson } from '../report/json.ts';
import { renderJunit } from '../report/junit.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { renderSarif } from '../report/sarif.ts';
import { logSafe, renderText } from '../report/text.ts';
import { wantsColour } from './colour.ts';

export const FORMATS = {
  text: (report: Report, verbose?: boolean) => renderText(report, { colour: wantsColour(process.env), verbose }),
  json: renderJson,
  changelog: (report: Report) => logSafe(renderChangelog(report)),
  markdown: (report: Report) => logSafe(renderMarkdown(report)),
  sarif: renderSarif,
  junit: renderJunit,
};

export type Format = keyof typeof FORMATS;
