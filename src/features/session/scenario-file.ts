// Scenario files, read and written.
import { z } from 'zod';
import { parseYaml } from '../../config/parse.ts';
import { UsageError } from '../../core/model/errors.ts';
import { isObject, type Json, type JsonObject } from '../../core/model/json.ts';
import { oneLine } from '../../core/model/text.ts';
import type { Call, Scenario, Skip } from './types.ts';

const text = z.string().min(1, 'must not be empty');

/** Checked and then taken as they are, since a copy by zod would lose a key named `__proto__`. */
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

function mistakeIn({ call, args, waitFor }: z.infer<typeof step>, index: number): string | undefined {
  if (!waitFor) return call ? undefined : 'a step needs `call` or `waitFor`.';
  if (call ?? args) return '`waitFor` is a step of its own. Put `- ` before it.';
  return index ? undefined : '`waitFor` waits for what a call does. Put that call before it.';
}

/** `--init` leaves `steps` blank when every call is commented out. */
const withSteps = (value: Json): Json =>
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
    read: (document) => withSteps(document.toJS() as Json),
    problems: ({ steps }) =>
      steps.flatMap((entry, index) => {
        const cause = mistakeIn(entry, index);
        return cause ? [{ path: ['steps', index], cause }] : [];
      }),
  });
  return {
    allowWrites,
    assumeReadOnly,
    steps: steps.map(({ call = '', args, waitFor }) => (waitFor ? { waitFor } : { call, args: args ?? {} })),
  };
}

/** JSON is YAML, and keeps a server's text in its place. */
const flow = (value: string | string[] | JsonObject) => oneLine(JSON.stringify(value));

const linesOf = ({ call, args }: Call) => [
  `- call: ${flow(call)}`,
  ...(Object.keys(args).length ? [`  args: ${flow(args)}`] : []),
];

/** Each skipped tool stands in a comment, with the calls that could be made of it. */
export function starterScenario(
  steps: Call[],
  skipped: (Skip & { drafts: Call[] })[],
  assumeReadOnly: string[],
): string {
  const lines = [
    '# Played by `menulock session`. The calls are real.',
    'allowWrites: false',
    ...(assumeReadOnly.length ? [`assumeReadOnly: ${flow(assumeReadOnly)}`] : []),
    'steps:',
    ...steps.flatMap(linesOf).map((line) => `  ${line}`),
    ...skipped.flatMap(({ reason, drafts }) => [
      '',
      ...[`Left out: ${oneLine(reason)}`, ...drafts.flatMap(linesOf)].map((line) => `  # ${line}`),
    ]),
  ];
  return `${lines.join('\n')}\n`;
}
