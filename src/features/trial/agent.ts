// An agent as a command template. No shell ever reads it, so the task stays data.
import path from 'node:path';
import { UsageError } from '../../core/model/errors.ts';
import { field, parseStructure, textField } from '../../core/model/json.ts';
import { code } from '../../core/model/text.ts';
import { isFile } from '../../io/files.ts';
import type { Ending } from './types.ts';

export const PRESET = 'claude';
/** The server's name in the agent's MCP config. The agent sees it, so it gives nothing away. */
export const SERVER_KEY = 'server';

export interface Agent {
  template: string[];
  env: Record<string, string>;
  /** The final answer in what it printed, and its own word on how it ended. */
  read: (stdout: string) => { answer: string; ending?: Ending };
}

export function claudeCode({ turns, dollars, model }: { turns: number; dollars: number; model?: string }): Agent {
  // The only built-in tools that stay are those through which it reads the server's resources.
  const readers = 'ListMcpResourcesTool,ReadMcpResourceTool';
  const options = {
    '--output-format': 'json',
    '--mcp-config': '{config}',
    '--tools': readers,
    '--allowedTools': `mcp__${SERVER_KEY},${readers}`,
    '--permission-mode': 'dontAsk',
    '--setting-sources': '',
    // Its final answer takes a turn too.
    '--max-turns': String(turns + 1),
    '--max-budget-usd': String(dollars),
    ...(model !== undefined && { '--model': model }),
  };
  const switches = ['--strict-mcp-config', '--disable-slash-commands', '--no-session-persistence'];
  return {
    template: [PRESET, '-p', ...switches, ...Object.entries(options).flat()],
    env: { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1', CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1', ENABLE_TOOL_SEARCH: 'false' },
    read(stdout) {
      const output = [parseStructure(stdout)].flat().findLast((message) => field(message, 'type') === 'result');
      const [answer = '', subtype = ''] = [textField(output, 'result'), textField(output, 'subtype')];
      if (subtype === 'error_max_turns') return { answer, ending: { kind: 'turn-cap' } };
      if (subtype === 'success' && field(output, 'is_error') !== true) return { answer };
      return { answer: '', ending: { kind: 'agent-failed', text: answer || subtype || stdout.trim() } };
    },
  };
}

const QUOTED = /"([^"]*)"|'([^']*)'/g;

export function customAgent(line: string, cwd: string): Agent {
  const refuse = (problem: string) => new UsageError(`\`--agent\` ${problem}`);
  if (/["']/.test(line.replace(QUOTED, ''))) throw refuse('has a quote that is never closed. Close it.');
  const words = (line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replace(QUOTED, '$1$2'));
  for (const whole of ['{task}', '{proxy}']) {
    if (words.some((word) => word.includes(whole) && word !== whole))
      throw refuse(`has ${code(whole)} inside a longer word, where a shell might read it. Make it a word of its own.`);
  }
  if (words[0] === '{task}') throw refuse('must begin with a program. Put `{task}` after it.');
  if (!words.some((word) => /\{(config|proxy)\}/.test(word)))
    throw refuse(`cannot reach the server. Give ${code(PRESET)}, or a command with \`{config}\` or \`{proxy}\` in it.`);
  // The agent starts in an empty folder, from where a relative path would lead nowhere.
  const anchored = (word: string) =>
    /[./\\]/.test(word) && isFile(path.resolve(cwd, word)) ? path.resolve(cwd, word) : word;
  return { template: words.map(anchored), env: {}, read: (stdout) => ({ answer: stdout.trim() }) };
}

export function fillIn(template: string[], values: { task: string; config: string; turns: number; proxy: string[] }) {
  return template.flatMap((word) => {
    if (word === '{proxy}') return values.proxy;
    return word.replace(/\{(task|config|turns)\}/g, (_, name: 'task' | 'config' | 'turns') => String(values[name]));
  });
}
