// Sessions: calls tools, and checks their results and how the menu changes.
import { defineCommand } from '../../commands/command.ts';
import { REPORT_FORMATS } from '../../commands/options.ts';
import { loadConfig } from '../../config/load.ts';
import type { Feature } from '../feature.ts';
import { sessionConfig } from './config.ts';
import { SESSION_OPTIONS } from './options.ts';
import { renderSessionTitle, renderStepsAsMarkdown, renderStepsAsText } from './render.ts';
import { SESSION_RULES } from './rules.ts';
import type { SessionReport } from './types.ts';

declare module '../../core/model/report.ts' {
  interface ServerReport {
    /** Only in the report of `menulock session`. */
    session?: SessionReport;
  }
}
declare module '../../core/rules/table.ts' {
  interface RuleGroups {
    session: typeof SESSION_RULES;
  }
}

export const session: Feature = {
  commands: [
    defineCommand({
      name: 'session',
      usage: '[SERVER]',
      summary: 'call tools, and report how the menu changes',
      options: SESSION_OPTIONS,
      formats: REPORT_FORMATS,
      examples: ['--auto --plan', '--scenario scenarios/notes.yml'],
      run: async ({ options, flags }) =>
        (await import('./command.ts')).runSessionCommand(await loadConfig(options), flags),
    }),
  ],
  rules: SESSION_RULES,
  rulesBefore: 'validity',
  config: sessionConfig,
  hooks: {
    isEnabled: (server) => Boolean(server.session.scenario),
    discoverTools: async (servers) => (await import('./discover.ts')).createScenarioHook(servers),
  },
  report: {
    text: renderStepsAsText,
    markdown: renderStepsAsMarkdown,
    title: ({ command, servers }) => (command === 'session' ? renderSessionTitle(servers) : undefined),
  },
};
