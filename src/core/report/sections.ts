// How a feature adds to the text and Markdown reports. Strings that are not already rendered follow `model/text.ts`.
import type { z } from 'zod';
import type { Report, ServerReport } from '../model/report.ts';
import type { MarkdownPart } from './markdown-layout.ts';
import type { Paint } from './paint.ts';

/** A feature declares the fields that it renders in `ServerReport`. Each method is called for every report. */
export interface ReportSection {
  /** Blocks of the text report, above the findings. */
  text?(report: Report, options: { paint: Paint; verbose: boolean }): string[];
  /** Parts of the Markdown report, above the findings. */
  markdown?(report: Report): MarkdownPart[];
  /** Parts of the Markdown report, among the collapsed details. The pull-request comment leaves them out. */
  markdownDetails?(report: Report): MarkdownPart[];
  /** Phrases for the line that describes a server. */
  serverSummary?(server: ServerReport): string[];
  /** The title of a report with no errors or warnings, if it comes from the feature's own command. */
  title?(report: Report): string | undefined;
  /** True to show every finding in full and count warnings in the title, as `menulock audit` does. */
  listsAllFaults?(report: Report): boolean;
  /** The schemas of the feature's fields in a check's `ServerReport`, for reading a saved report. */
  savedFields?(): z.ZodRawShape;
}

const sections: ReportSection[] = [];

export const REPORT_SECTIONS: readonly ReportSection[] = sections;

export function registerReportSection(section: ReportSection): void {
  sections.push(section);
}

export const listsAllFaults = (report: Report): boolean => sections.some((section) => section.listsAllFaults?.(report));
