// `menulock audit`: finds guidance that is in the repository's docs and never reaches an agent.
import { z } from 'zod';
import { defineMenuCommand } from '../../commands/menu-command.ts';
import type { Feature } from '../feature.ts';
import { renderAuditMarkdown, renderAuditText } from './render.ts';
import { AUDIT_RULES } from './rules.ts';
import type { AuditReport } from './types.ts';

declare module '../../config/schema.ts' {
  interface FeatureSettings {
    audit?: boolean;
  }
}
declare module '../../core/model/config.ts' {
  interface Server {
    /** True if a check includes the findings of an audit. */
    audit: boolean;
  }
}
declare module '../../core/model/report.ts' {
  interface ServerReport {
    /** Only in the report of `menulock audit`. */
    audit?: AuditReport;
  }
}
declare module '../../core/rules/table.ts' {
  interface RuleGroups {
    audit: typeof AUDIT_RULES;
  }
}

export const audit: Feature = {
  commands: [
    defineMenuCommand({
      name: 'audit',
      summary: 'show what an agent receives, and the guidance that is only in the docs',
      examples: ['-- node dist/server.js'],
      loadReporter: () => import('./command.ts'),
    }),
  ],
  rules: AUDIT_RULES,
  config: {
    keys: () => ({ anywhere: { audit: z.boolean().describe('Add the findings of an audit to each check.') } }),
    resolve: (entry) => ({ audit: entry.audit ?? false }),
    findRelaxed: (before, after) => (before.audit && !after.audit ? [['audit', 'was turned off']] : []),
  },
  hooks: {
    isEnabled: (server) => server.audit,
    inspect: async (context) => (await import('./inspect.ts')).inspectAudits(context),
  },
  report: {
    text: (report, { verbose }) => renderAuditText(report, verbose),
    markdown: renderAuditMarkdown,
    listsAllFaults: (report) => report.command === 'audit',
  },
};
