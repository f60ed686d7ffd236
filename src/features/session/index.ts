// Sessions: calls tools, and checks their results and how the menu changes.
import { defineCommand } from '../../commands/command.ts';
import { pickOptions, REPORT_FORMATS, REPORT_OPTIONS, SERVER_OPTIONS } from '../../commands/options.ts';
import { loadConfig } from '../../config/load.ts';
import type { Feature } from '../feature.ts';
import { sessionConfig } from './config.ts';
import { sessionTitle, stepsAsMarkdown, stepsAsText } from './render.ts';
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
      options: {
        scenario: { value: 'FILE', description: 'the file that lists the calls to make' },
        auto: { description: 'choose read-only calls from the menu' },
        init: { description: 'write a scenario file to start from' },
        plan: { description: 'show the calls without making them' },
        'open-world': { description: 'let --auto call tools that use external systems' },
        ...pickOptions('assume-read-only'),
        ...REPORT_OPTIONS,
        ...SERVER_OPTIONS,
      },
      formats: REPORT_FORMATS,
      examples: ['--auto --plan', '--scenario scenarios/notes.yml'],
      run: async ({ options, flags }) => (await import('./command.ts')).session(await loadConfig(options), flags),
    }),
  ],
  rules: SESSION_RULES,
  rulesBefore: 'validity',
  config: sessionConfig,
  hooks: {
    isEnabled: (server) => Boolean(server.session.scenario),
    discoverTools: async (servers) => (await import('./discover.ts')).scenarioPlayer(servers),
  },
  report: {
    text: stepsAsText,
    markdown: stepsAsMarkdown,
    title: ({ command, servers }) => (command === 'session' ? sessionTitle(servers) : undefined),
  },
};
