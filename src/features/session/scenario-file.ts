// Reads and writes scenario files.
import { z } from 'zod';
import { parseYaml } from '../../config/parse.ts';
import { UsageError } from '../../core/model/errors.ts';
import { isObject, type Json, type JsonObject } from '../../core/model/json.ts';
import { toOneLine } from '../../core/model/text.ts';
import type { CallStep, Scenario, SkippedTool } from './types.ts';

const text = z.string().min(1, 'must not be empty');

/** The arguments are validated but not copied, because zod's copy would lose a key named `__proto__`. */
const args = z.custom<JsonObject>().superRefine((value, context) => {
  for (const issue of z.record(z.string(), z.json()).safeParse(value, { reportInput: true }).error?.issues ?? []) {
    context.addIssue({ ...issue });
  }
});

const step = z.strictObject({
  call: text.optional(),
  args: args.nullish(),
  waitFor: z.enum(['tools-changed']).optional(),
});

const shape = z.strictObject({
  allowWrites: z.boolean().optional(),
  assumeReadOnly: z.array(text).optional(),
  steps: z.array(step),
});

function findStepError({ call, args, waitFor }: z.infer<typeof step>, index: number): string | undefined {
  if (!waitFor) return call ? undefined : 'a step needs `call` or `waitFor`.';
  if (call ?? args) return '`waitFor` is a step of its own. Put `- ` before it.';
  return index ? undefined : '`waitFor` waits for what a call does. Put that call before it.';
}

/** `--init` leaves `steps` blank when every call is commented out. */
const withDefaultSteps = (value: Json): Json =>
  isObject(value) && value.steps === null ? { ...value, steps: [] } : (value ?? {});

export function parseScenario(bytes: Uint8Array | undefined, file: string): Scenario {
  if (!bytes)
    throw new UsageError(`${file}: no such scenario. Check the path, or write one with \`menulock session --init\`.`);
  const {
    allowWrites = false,
    assumeReadOnly = [],
    steps,
  } = parseYaml(bytes, file, {
    shape,
    read: (document) => withDefaultSteps(document.toJS() as Json),
    problems: ({ steps }) =>
      steps.flatMap((entry, index) => {
        const cause = findStepError(entry, index);
        return cause ? [{ path: ['steps', index], cause }] : [];
      }),
  });
  return {
    allowWrites,
    assumeReadOnly,
    steps: steps.map(({ call = '', args, waitFor }) => (waitFor ? { waitFor } : { call, args: args ?? {} })),
  };
}

/** JSON is valid YAML, and its quoting stops text from the server from adding keys to the file. */
const toInlineYaml = (value: string | string[] | JsonObject) => toOneLine(JSON.stringify(value));

const renderCall = ({ call, args }: CallStep) => [
  `- call: ${toInlineYaml(call)}`,
  ...(Object.keys(args).length ? [`  args: ${toInlineYaml(args)}`] : []),
];

/** Renders the file that `--init` writes. The calls of skipped tools are commented out. */
export function renderStarterScenario(
  steps: CallStep[],
  skipped: (SkippedTool & { drafts: CallStep[] })[],
  assumeReadOnly: string[],
): string {
  const lines = [
    '# Run by `menulock session`. The calls are real.',
    'allowWrites: false',
    ...(assumeReadOnly.length ? [`assumeReadOnly: ${toInlineYaml(assumeReadOnly)}`] : []),
    'steps:',
    ...steps.flatMap(renderCall).map((line) => `  ${line}`),
    ...skipped.flatMap(({ reason, drafts }) => [
      '',
      ...[`Skipped: ${toOneLine(reason)}`, ...drafts.flatMap(renderCall)].map((line) => `  # ${line}`),
    ]),
  ];
  return `${lines.join('\n')}\n`;
}
