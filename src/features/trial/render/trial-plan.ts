// Describes what `--run` would start.
import { quoteShellWord } from '../../../core/model/shell.ts';
import { code, count } from '../../../core/model/text.ts';
import type { TrialPlan } from '../types.ts';
import type { ReportBlock } from './blocks.ts';

export function buildPlanBlocks({ server, task, command, env, mcpConfig, limits }: TrialPlan): ReportBlock[] {
  const words = [...Object.entries(env).map(([name, value]) => `${name}=${value}`), ...command];
  const writes = limits.allowWrites ? 'Writes are allowed.' : 'Tools that are not read-only are refused.';
  return [
    { heading: `A trial of ${code(server)} would run, in an empty folder` },
    { quote: words.map(quoteShellWord).join(' ') },
    { line: 'Its standard input is the task:' },
    { quote: task },
    { line: '`SCRATCH` is a private folder made for the run. Its `mcp.json` names only the recording proxy:' },
    { quote: JSON.stringify(mcpConfig) },
    {
      line: `The agent is stopped after ${count(limits.turns, 'turn')} or ${count(limits.seconds, 'second')}. ${writes}`,
    },
    { line: 'Nothing was started. Add `--run` to start it: a real agent spends your money.' },
  ];
}
