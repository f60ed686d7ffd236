// menulock as an MCP server, on stdio and in both protocol eras.
import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { version } from '../../../package.json';
import type { Options } from '../../config/options.ts';
import { errorMessage, UsageError } from '../../core/model/errors.ts';
import { truncate } from '../../core/model/text.ts';
import { logSafe } from '../../core/report/log.ts';
import { ruleReference } from '../../core/report/rules.ts';
import { renderText } from '../../core/report/text.ts';
import { uninstallAll } from '../../io/npm/install.ts';
import { GUIDE, INSTRUCTIONS } from './guide.ts';
import { Project } from './project.ts';
import { TOOLS, type Tool } from './tools.ts';

/** Well under the 25,000 tokens at which some clients cut a result. */
const LONGEST_RESULT = 60_000;
const CUT_NOTE =
  '\nThe rest is cut, and the most serious came first. For all of it, run the same menulock command in a shell.';

const RESOURCES = {
  guide: { description: 'How to check a change with these tools, and what takes a shell.', read: () => GUIDE },
  rules: { description: 'Every rule, with its default level and the reason for it.', read: ruleReference },
};

function resultOf(text: string, isError: boolean): CallToolResult {
  const shown = text.length > LONGEST_RESULT ? truncate(text, LONGEST_RESULT) + CUT_NOTE : text;
  return { content: [{ type: 'text', text: shown }], isError };
}

async function answer(tool: Tool, input: Record<string, unknown>, project: Project): Promise<CallToolResult> {
  try {
    const report = await tool.run(input, project);
    if (typeof report === 'string') return resultOf(logSafe(report), false);
    const text = renderText(report, { verbose: input.verbose === true });
    return resultOf(`Verdict: ${report.verdict}\n${text}`, report.verdict === 'incomplete');
  } catch (error) {
    const unexpected = `The call stopped on an unexpected error: ${errorMessage(error)}. Check the arguments, and tell the user if it persists.`;
    return resultOf(logSafe(error instanceof UsageError ? error.message : unexpected), true);
  } finally {
    // The next call must see a package as it is then.
    uninstallAll();
  }
}

function createServer(project: Project): McpServer {
  const server = new McpServer(
    { name: 'menulock', version },
    { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false }, resources: { listChanged: false } } },
  );
  // Calls take turns: two runs of one server would fight over its port or its lock.
  let turn: Promise<unknown> = Promise.resolve();
  for (const [name, tool] of Object.entries(TOOLS)) {
    const { title, description, input: inputSchema, startsServers = false } = tool;
    const annotations = { readOnlyHint: !startsServers, destructiveHint: false, openWorldHint: startsServers };
    server.registerTool(name, { title, description, inputSchema, annotations }, (input, { mcpReq }) => {
      const result = turn.then(() =>
        mcpReq.signal.aborted ? resultOf('Cancelled.', true) : answer(tool, input, project),
      );
      turn = result;
      return result;
    });
  }
  for (const [name, { description, read }] of Object.entries(RESOURCES)) {
    const mimeType = 'text/markdown';
    server.registerResource(name, `menulock://${name}`, { description, mimeType }, ({ href }) => ({
      contents: [{ uri: href, mimeType, text: read() }],
    }));
  }
  return server;
}

/** Serves until stdin ends. */
export function serve(options: Options): void {
  const project = new Project(options);
  serveStdio(() => createServer(project));
  // A server under test may still be booting, and nobody is left to hear of it.
  process.stdin.on('end', () => process.stdout.write('', () => process.exit()));
}
