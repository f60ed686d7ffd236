// The tools of `menulock serve`. Each runs a command and returns its text report.
import { z } from 'zod';
import { check } from '../../check/check.ts';
import { getMenulockCommand } from '../../check/menulock-command.ts';
import { renderCommand } from '../../check/printed-commands.ts';
import { COMMANDS } from '../../commands/command.ts';
import { diff } from '../../commands/diff.ts';
import { UsageError } from '../../core/model/errors.ts';
import type { Report } from '../../core/model/report.ts';
import { code, formatList } from '../../core/model/text.ts';
import { explainRule, renderRuleList } from '../../core/report/rule-docs.ts';
import { findLocalBase } from '../../io/git/local-base.ts';
import type { ProjectAccess } from './project-access.ts';

export interface McpTool<Input extends z.ZodObject = z.ZodObject> {
  title: string;
  description: string;
  input: Input;
  /** Set if the tool may start a server. That runs the project's own code, so the tool is not read-only. */
  startsServers?: true;
  run(input: z.infer<Input>, project: ProjectAccess): Promise<Report | string> | string;
}

const defineTool = <Input extends z.ZodObject>(definition: McpTool<Input>): McpTool => definition;
const stringSchema = (description: string) => z.string().min(1).describe(description);

const server = stringSchema('A server from list_menus. Default: every server.').optional();
const verbose = z.boolean().describe('List every finding, and not only the first few of each rule.').optional();

/** A tool for the command of that name, such as `lint`. There is none if no feature provides the command. */
function defineMenuTool(name: string, title: string, description: string): Record<string, McpTool> {
  const loadReporter = COMMANDS.find((command) => command.name === name)?.loadReporter;
  if (!loadReporter) return {};
  const snapshot = stringSchema('A snapshot from list_menus, to read in place of starting a server.').optional();
  return {
    [name]: defineTool({
      title,
      description,
      input: z.strictObject({ server, snapshot, verbose }),
      startsServers: true,
      async run(input, project) {
        const { reportFile, reportServers } = await loadReporter();
        return input.snapshot === undefined
          ? reportServers(await project.loadConfig(input.server))
          : reportFile(project.validateSource(input.snapshot), await project.loadFileConfig(input.server));
      },
    }),
  };
}

const diffTool = defineTool({
  title: 'Find what a change breaks',
  description:
    'Reports what changed in a menu, with a call that only the old schema allows for each break and the change in tokens. ' +
    'By default it starts the server and compares it with the base branch, as the pull request check will. ' +
    'With old and new it compares two snapshots and starts nothing.',
  input: z.strictObject({
    server,
    base: stringSchema(
      'A branch, tag or commit to compare the server with. Defaults to the default branch.',
    ).optional(),
    old: stringSchema(
      'The earlier snapshot: a path, or REF:PATH for one in git, as in main:snapshots/menu.json.',
    ).optional(),
    new: stringSchema('The later snapshot, written like old.').optional(),
    verbose,
  }),
  startsServers: true,
  async run({ server: name, base, old, new: newSource }, project) {
    const options = await project.getOptions(name);
    if ((old ?? newSource) === undefined) {
      const config = await project.loadConfig(name);
      return check(config, {
        findBase: () => findLocalBase(config.workspace, base, process.env),
        program: getMenulockCommand(config.cwd),
        options,
      });
    }
    if (old === undefined || newSource === undefined || base !== undefined)
      throw new UsageError(
        'To compare snapshots, give both `old` and `new` and no `base`. To compare a server, give neither.',
      );
    return diff(
      project.validateSource(old),
      project.validateSource(newSource),
      await project.loadFileConfig(name),
      options,
    );
  },
});

const trialTool = defineTool({
  title: 'Get the command for a trial',
  description:
    'Returns the shell command that has a real headless agent try a task with only this server attached. ' +
    'It runs nothing: a trial spends money, so give the command to the user.',
  input: z.strictObject({ task: stringSchema("What the agent is asked to do, in a user's words."), server }),
  async run({ task, server: name }, project) {
    if (!task.trim()) throw new UsageError('`task` is blank. Say what the agent is asked to do.');
    const names = (await project.loadConfig(name)).servers.map((each) => code(each.name));
    if (names.length > 1)
      throw new UsageError(`A trial uses one server. Set \`server\` to ${formatList(names, 8, 'or')}.`);
    const options = { ...(await project.getOptions(name)), snapshot: undefined };
    const command = renderCommand(getMenulockCommand(options.cwd), ['trial', `--task=${task}`], options);
    return `${command}\n\nAs written, this only prints the agent's command. With \`--run\` after \`trial\` it starts the agent, which spends the user's money.`;
  },
});

/** The tools, in the order in which a client needs them. */
export const TOOLS: Record<string, McpTool> = {
  list_menus: defineTool({
    title: 'List servers and snapshots',
    description: "Lists this project's MCP servers and snapshots, which are all that the other tools can work on.",
    input: z.strictObject({}),
    async run(_, project) {
      const menus = await project.listMenus();
      if (menus.servers.length || menus.snapshots.length) return JSON.stringify(menus);
      return 'This project has no server and no snapshot. Add its server under `servers` in menulock.yml, as the guide shows.';
    },
  }),
  diff: diffTool,
  ...defineMenuTool(
    'lint',
    'Find faults in a menu',
    'Reports what is wrong in one menu: what breaks every client, what some clients reject, and what makes it hard for an agent.',
  ),
  ...defineMenuTool(
    'tokens',
    "Count a menu's tokens",
    'Estimates what a menu costs in every conversation, tool by tool, and says which tokens can be saved.',
  ),
  ...defineMenuTool(
    'audit',
    'See the server as a remote agent does',
    'Shows what a remote agent receives, and the rules and caveats that appear only in the README, docs or comments, each with file and line.',
  ),
  explain: defineTool({
    title: 'Explain a rule',
    description: 'Says what one rule finds, why that matters and how to change its level.',
    input: z.strictObject({
      rule: stringSchema('A rule as a report names it, such as tool/removed. Omit it to list all rules.').optional(),
    }),
    run: ({ rule }) => (rule === undefined ? renderRuleList() : explainRule(rule)),
  }),
  get_trial_command: trialTool,
};
