// Annotations are compared by effective value: deleting `destructiveHint: false` is a change, writing out a default is not.
import { field, sameJson, type Json } from '../../model/json.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { inside, otherChanges, respelled, wordingChanges, type Versions } from './fields.ts';

const DEFAULTS = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };
type Hint = keyof typeof DEFAULTS;
const HINTS = Object.keys(DEFAULTS) as Hint[];

type Outcome = [rule: Diagnostic['rule'], what: string, fix: string];
const CHECK = 'Check that this is true of every call.';

/** What it means when a hint turns on, and when it turns off. */
const OUTCOMES: Record<Hint, { on: Outcome; off: Outcome }> = {
  readOnlyHint: {
    on: [
      'annotation/read-only-claimed',
      'now claims to be read-only. Clients will stop asking before they call it.',
      'Check that no call can change anything.',
    ],
    off: [
      'annotation/read-only-lost',
      'stopped being read-only. Clients that ran it freely will ask first, or drop it.',
      'Set `readOnlyHint: true` again if it only reads, or move the write to a new tool.',
    ],
  },
  destructiveHint: {
    on: [
      'annotation/destructive',
      'became destructive. Clients that ran it freely will ask first, or block it.',
      'Set `destructiveHint: false` again if it only adds. If the new hint is the truth, accept the change and tell users.',
    ],
    off: ['annotation/promise-added', 'is no longer marked destructive.', CHECK],
  },
  idempotentHint: {
    on: ['annotation/promise-added', 'is now marked idempotent.', CHECK],
    off: [
      'annotation/promise-lost',
      'stopped being idempotent.',
      'Tell callers that a retry is no longer safe, or set `idempotentHint: true` again.',
    ],
  },
  openWorldHint: {
    on: [
      'annotation/promise-lost',
      'became open-world.',
      'Set `openWorldHint: false` again if it reaches nothing outside its own data.',
    ],
    off: ['annotation/promise-added', 'is now marked closed-world.', CHECK],
  },
};

function effective(annotations: Json, hint: Hint): boolean {
  const value = field(annotations, hint);
  return typeof value === 'boolean' ? value : DEFAULTS[hint];
}

export function annotationChanges(tool: Versions): Diagnostic[] {
  const annotations = inside(tool, 'annotations');
  const { subject, before, after } = annotations;
  // These two count only for a tool that writes.
  const moot: Hint[] = [before, after].some((side) => effective(side, 'readOnlyHint'))
    ? ['destructiveHint', 'idempotentHint']
    : [];

  const hints = HINTS.filter((hint) => !moot.includes(hint) && effective(before, hint) !== effective(after, hint)).map(
    (hint): Diagnostic => {
      const now = effective(after, hint);
      const [rule, what, fix] = OUTCOMES[hint][now ? 'on' : 'off'];
      const dropped =
        field(after, hint) === undefined ? ` ${code(hint)} was left out, and defaults to ${code(String(now))}.` : '';
      return {
        rule,
        subject,
        path: `annotations.${hint}`,
        message: `${code(subject.name)} ${what}${dropped}`,
        fix,
        values: [!now, now],
      };
    },
  );
  const changes = [
    ...hints,
    ...wordingChanges(annotations, 'annotations'),
    ...otherChanges(annotations, HINTS, 'annotations'),
  ];
  const differs = !sameJson(field(tool.before, 'annotations'), field(tool.after, 'annotations'));
  return differs && !changes.length ? [respelled(subject, 'annotations')] : changes;
}
