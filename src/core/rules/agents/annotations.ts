// Hints that mislead a client about what a call can do.
import { field } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { LintContext } from '../linter.ts';
import type { Tool } from './tool.ts';
import { writingVerb } from './verbs.ts';

/** With fewer tools, the same hint on all is no pattern. */
const SEVERAL = 3;

const hint = ({ entry }: Tool, name: string) => field(field(entry, 'annotations'), name);

function mismarkedWrite(tool: Tool): Diagnostic[] {
  const readOnly = hint(tool, 'readOnlyHint');
  const isUnmarked = readOnly === undefined && hint(tool, 'destructiveHint') === undefined;
  const verb = readOnly === true || isUnmarked ? writingVerb(tool) : undefined;
  if (verb === undefined) return [];
  const { name, subject } = tool;
  const hurdle: Diagnostic = isUnmarked
    ? {
        rule: 'annotation/write-unmarked',
        subject,
        path: 'annotations',
        message: `${code(name)} has the look of a write, and no hint that says so. Clients cannot tell an addition from a deletion.`,
        fix: 'Set `readOnlyHint: false`, and `destructiveHint` to whether a call can overwrite or delete.',
      }
    : {
        rule: 'annotation/write-read-only',
        subject,
        path: 'annotations.readOnlyHint',
        message: `${code(name)} is marked read-only, though ${code(verb)} suggests a write. Clients may call it without asking, and repeat the call.`,
        fix: 'Set `readOnlyHint: false` if any call changes something.',
      };
  return [{ ...hurdle, unsure: true }];
}

function allOpenWorld(tools: Tool[], server: string): Diagnostic[] {
  if (tools.length < SEVERAL || !tools.every((tool) => hint(tool, 'openWorldHint') === true)) return [];
  return [
    {
      rule: 'annotation/all-open-world',
      subject: { kind: 'server', name: server },
      message: 'Every tool is marked open-world. Clients that ask before such calls will ask every time.',
      fix: "Set `openWorldHint: false` on any tool that reaches only the server's own data.",
    },
  ];
}

export const annotationHurdles = (tools: Tool[], { server }: LintContext): Diagnostic[] => [
  ...tools.flatMap(mismarkedWrite),
  ...allOpenWorld(tools, server),
];
