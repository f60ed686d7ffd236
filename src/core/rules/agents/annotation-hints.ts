// Finds annotations that mislead a client about what a call can do.
import { field } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import type { ParsedTool } from './parsed-tool.ts';
import { findWriteVerb } from './verbs.ts';

/** With fewer tools than this, the same hint on all of them may be a coincidence. */
const MIN_TOOLS = 3;

const getHint = ({ json }: ParsedTool, name: string) => field(field(json, 'annotations'), name);

function checkWriteHints(tool: ParsedTool): Diagnostic[] {
  const readOnly = getHint(tool, 'readOnlyHint');
  const isUnmarked = readOnly === undefined && getHint(tool, 'destructiveHint') === undefined;
  const verb = readOnly === true || isUnmarked ? findWriteVerb(tool) : undefined;
  if (verb === undefined) return [];
  const { name, subject } = tool;
  const diagnostic: Diagnostic = isUnmarked
    ? {
        rule: 'annotation/write-unmarked',
        subject,
        path: 'annotations',
        message: `${code(name)} appears to modify data, but has no annotation that says so. Clients cannot tell whether it is destructive.`,
        fix: 'Set `readOnlyHint: false`, and `destructiveHint` to whether a call can overwrite or delete.',
      }
    : {
        rule: 'annotation/write-read-only',
        subject,
        path: 'annotations.readOnlyHint',
        message: `${code(name)} is marked read-only, but ${code(verb)} suggests that it modifies data. Clients may call it without asking, and retry the call.`,
        fix: 'Set `readOnlyHint: false` if any call changes something.',
      };
  return [{ ...diagnostic, unsure: true }];
}

function checkAllOpenWorld(tools: ParsedTool[], server: string): Diagnostic[] {
  if (tools.length < MIN_TOOLS || !tools.every((tool) => getHint(tool, 'openWorldHint') === true)) return [];
  return [
    {
      rule: 'annotation/all-open-world',
      subject: { kind: 'server', name: server },
      message: 'Every tool is marked open-world. Clients that ask before such calls will ask every time.',
      fix: "Set `openWorldHint: false` on any tool that reaches only the server's own data.",
    },
  ];
}

export const checkAnnotations = (tools: ParsedTool[], { server }: LintContext): Diagnostic[] => [
  ...tools.flatMap(checkWriteHints),
  ...checkAllOpenWorld(tools, server),
];
