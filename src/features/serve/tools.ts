// The tools of `menulock serve`: each is a job, with the text report as its result.
import { z } from 'zod';
import { check } from '../../check/check.ts';
import { commandFor } from '../../check/printed-commands.ts';
import { localProgram } from '../../check/program.ts';
import { COMMANDS } from '../../commands/command.ts';
import { diff } from '../../commands/diff.ts';
import { UsageError } from '../../core/model/errors.ts';
import type { Report } from '../../core/model/report.ts';
import { code, formatList } from '../../core/model/text.ts';
import { explainRule, listRules } from '../../core/report/rules.ts';
import { localBase } from '../../io/git/local-base.ts';
import type { Project } from './project.ts';

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  title: string;
  description: string;
  input: Input;
  /** Starting one runs the project's own code, which may do anything. */
  startsServers?: true;
  run(input: z.infer<Input>, project: Project): Promise<Report | string> | string;
}

const tool = <Input extends z.ZodObject>(definition: Tool<Input>): Tool => definition;
const text = (description: string) => z.string().min(1).describe(description);

const server = text('A server from list_menus. Left out, it is every server.').optional();
const verbose = z.boolean().describe('List every finding, and not only the first few of each rule.').optional();

/** A tool for the command of that name, such as `lint`. There is none if no feature provides the command. */
function menuTool(name: string, title: string, description: string): Record<string, Tool> {
  const loadReporter = COMMANDS.find((command) => command.name === name)?.loadReporter;
  if (!loadReporter) return {};
  const snapshot = text('A snapshot from list_menus, to read in place of starting a server.').optional();
  return {
    [name]: tool({
      title,
      description,
      input: z.strictObject({ server, snapshot, verbose }),
      startsServers: true,
      async run(input, project) {
        const { reportFile, reportServers } = await loadReporter();
        return input.snapshot === undefined
          ? reportServers(await project.servers(input.server))
          : reportFile(project.admit(input.snapshot), await project.settings(input.server));
      },
    }),
  };
}

const diffTool = tool({
  title: 'Find what a change breaks',
  description:
    'Reports what changed in a menu, with a failing call for each break and the change in tokens. ' +
    'By default it starts the server and compares it with the base branch, as the pull request check will. ' +
    'With old and new it compares two snapshots and starts nothing.',
  input: z.strictObject({
    server,
    base: text('A branch, tag or commit to compare the server with. Left out, it is the default branch.').optional(),
    old: text('The earlier snapshot: a path, or REF:PATH for one in git, as in main:snapshots/menu.json.').optional(),
    new: text('The later snapshot, written like old.').optional(),
    verbose,
  }),
  startsServers: true,
  async run({ server: name, base, old, new: now }, project) {
    const options = await project.optionsFor(name);
    if ((old ?? now) === undefined) {
      const config = await project.servers(name);
      return check(config, {
        findBase: () => localBase(config.workspace, base, process.env),
        program: localProgram(config.cwd),
        options,
      });
    }
    if (old === undefined || now === undefined || base !== undefined)
      throw new UsageError(
        'To compare snapshots, give both `old` and `new` and no `base`. To compare a server, give neither.',
      );
    return diff(project.admit(old), project.admit(now), await project.settings(name), options);
  },
});

const trialTool = tool({
  title: 'Get the command for a trial',
  description:
    'Returns the shell command that has a real headless agent try a task with only this server attached. ' +
    'It runs nothing: a trial spends money, so give the command to the user.',
  input: z.strictObject({ task: text('What the agent is asked to do, as a user would put it.'), server }),
  async run({ task, server: name }, project) {
    if (!task.trim()) throw new UsageError('`task` is blank. Say what the agent is asked to do.');
    const names = (await project.servers(name)).servers.map((each) => code(each.name));
    if (names.length > 1)
      throw new UsageError(`A trial is of one server. Set \`server\` to ${formatList(names, 8, 'or')}.`);
    const options = { ...(await project.optionsFor(name)), snapshot: undefined };
    const command = commandFor(localProgram(options.cwd), ['trial', `--task=${task}`], options);
    return `${command}\n\nAs it stands, that prints the agent's own command and stops. With \`--run\` after \`trial\` it starts the agent, which spends the user's money.`;
  },
});

/** In the order in which a caller needs them. */
export const TOOLS: Record<string, Tool> = {
  list_menus: tool({
    title: 'List servers and snapshots',
    description: "Lists this project's MCP servers and snapshots, which are all that the other tools can work on.",
    input: z.strictObject({}),
    async run(_, project) {
      const menus = await project.menus();
      if (menus.servers.length || menus.snapshots.length) return JSON.stringify(menus);
      return 'This project has no server and no snapshot. Add its server under `servers` in menulock.yml, as the guide shows.';
    },
  }),
  diff: diffTool,
  ...menuTool(
    'lint',
    'Find faults in a menu',
    'Reports what is wrong in one menu: what breaks every client, what some client refuses, and what makes it hard for an agent.',
  ),
  ...menuTool(
    'tokens',
    "Count a menu's tokens",
    'Estimates what a menu costs in every conversation, tool by tool, and says which tokens can be saved.',
  ),
  ...menuTool(
    'audit',
    'See the server as a cold caller does',
    'Shows what a remote agent receives, and the rules and caveats that stand only in the README, docs or comments, each with file and line.',
  ),
  explain: tool({
    title: 'Explain a rule',
    description: 'Says what one rule finds, why that matters and how to change its level.',
    input: z.strictObject({
      rule: text('A rule as a report names it, such as tool/removed. Left out, all are listed.').optional(),
    }),
    run: ({ rule }) => (rule === undefined ? listRules() : explainRule(rule)),
  }),
  get_trial_command: trialTool,
};
