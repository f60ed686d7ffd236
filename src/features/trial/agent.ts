// Describes an agent as a command template. No shell runs it, so the task cannot inject commands.
import path from 'node:path';
import { UsageError } from '../../core/model/errors.ts';
import { field, parseObjectOrArray, textField } from '../../core/model/json.ts';
import { code } from '../../core/model/text.ts';
import { isFile } from '../../io/files.ts';
import type { TrialEnding } from './types.ts';

export const CLAUDE_PRESET = 'claude';
/** The server's name in the agent's MCP config. The agent sees it, so it must not hint at what the server does. */
export const SERVER_KEY = 'server';

export interface Agent {
  template: string[];
  env: Record<string, string>;
  /** Extracts the final answer, and the ending if the agent reports one. */
  parseOutput: (stdout: string) => { answer: string; ending?: TrialEnding };
}

export function createClaudeAgent({
  turns,
  dollars,
  model,
}: {
  turns: number;
  dollars: number;
  model?: string;
}): Agent {
  // All built-in tools are disabled except those that read the server's resources.
  const resourceTools = 'ListMcpResourcesTool,ReadMcpResourceTool';
  const options = {
    '--output-format': 'json',
    '--mcp-config': '{config}',
    '--tools': resourceTools,
    '--allowedTools': `mcp__${SERVER_KEY},${resourceTools}`,
    '--permission-mode': 'dontAsk',
    '--setting-sources': '',
    // Its final answer takes a turn too.
    '--max-turns': String(turns + 1),
    '--max-budget-usd': String(dollars),
    ...(model !== undefined && { '--model': model }),
  };
  const switches = ['--strict-mcp-config', '--disable-slash-commands', '--no-session-persistence'];
  return {
    template: [CLAUDE_PRESET, '-p', ...switches, ...Object.entries(options).flat()],
    env: { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1', CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1', ENABLE_TOOL_SEARCH: 'false' },
    parseOutput(stdout) {
      const output = [parseObjectOrArray(stdout)].flat().findLast((message) => field(message, 'type') === 'result');
      const [answer = '', subtype = ''] = [textField(output, 'result'), textField(output, 'subtype')];
      if (subtype === 'error_max_turns') return { answer, ending: { kind: 'turn-cap' } };
      if (subtype === 'success' && field(output, 'is_error') !== true) return { answer };
      return { answer: '', ending: { kind: 'agent-failed', text: answer || subtype || stdout.trim() } };
    },
  };
}

const QUOTED = /"([^"]*)"|'([^']*)'/g;

export function parseCustomAgent(line: string, cwd: string): Agent {
  const usageError = (problem: string) => new UsageError(`\`--agent\` ${problem}`);
  if (/["']/.test(line.replace(QUOTED, ''))) throw usageError('has a quote that is never closed. Close it.');
  const words = (line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replace(QUOTED, '$1$2'));
  for (const placeholder of ['{task}', '{proxy}']) {
    if (words.some((word) => word.includes(placeholder) && word !== placeholder))
      throw usageError(
        `has ${code(placeholder)} inside a longer argument, where a shell might interpret it. Make it a separate argument.`,
      );
  }
  if (words[0] === '{task}') throw usageError('must begin with a program. Put `{task}` after it.');
  if (!words.some((word) => /\{(config|proxy)\}/.test(word)))
    throw usageError(
      `cannot reach the server. Give ${code(CLAUDE_PRESET)}, or a command with \`{config}\` or \`{proxy}\` in it.`,
    );
  // The agent starts in an empty folder, where a relative path would not resolve.
  const toAbsolute = (word: string) =>
    /[./\\]/.test(word) && isFile(path.resolve(cwd, word)) ? path.resolve(cwd, word) : word;
  return { template: words.map(toAbsolute), env: {}, parseOutput: (stdout) => ({ answer: stdout.trim() }) };
}

export function fillTemplate(
  template: string[],
  values: { task: string; config: string; turns: number; proxy: string[] },
) {
  return template.flatMap((word) => {
    if (word === '{proxy}') return values.proxy;
    return word.replace(/\{(task|config|turns)\}/g, (_, name: 'task' | 'config' | 'turns') => String(values[name]));
  });
}
