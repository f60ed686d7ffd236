// What a played scenario shows.
import { isOpenWorld, looksLikeUnlock } from '../../core/menu/tool-safety.ts';
import type { ProbeFailure } from '../../core/model/evidence.ts';
import { entryName, type Era } from '../../core/model/menu.ts';
import { code, count, signed, truncate } from '../../core/model/text.ts';
import type { Diagnostic } from '../../core/rules/diagnostic.ts';
import { describeFailure } from '../../core/rules/wire/failure.ts';
import { describeEdits, isOnlyOrder } from './edits.ts';
import { unhelpfulness } from './results.ts';
import { isCall, type ListChange, type Scope, type Turn } from './types.ts';

export interface Play {
  server: string;
  era: Era;
  isAuto: boolean;
  turns: Turn[];
  failure?: ProbeFailure;
  /** `auto` had more to call. */
  isTooLong?: boolean;
}

/** `varies` marks what may be otherwise on the next run, with no change to the server. */
export type SessionDiagnostic = Diagnostic & { varies?: boolean };
type Remark = Omit<SessionDiagnostic, 'subject'>;

const QUOTED_CHARACTERS = 600;
const FIX_THE_LIST = 'List every tool from the start, or keep a fixed pair of tools that search and run the rest.';
const EXPLAIN = 'Return `isError` with a sentence that says what went wrong and what to try.';

const SCOPES: Record<Scope, string> = {
  connection: 'for its own connection alone. A fresh connection does not get the change.',
  server: 'for every client. A fresh connection gets the change too.',
  'connection-or-process':
    'as a side effect. A fresh process does not get the change, but over stdio each connection is a process, so a change to one connection cannot be told from one to the whole server. Run it over HTTP to tell.',
  unknown: 'as a side effect. A fresh connection could not show who else gets the change.',
};

function onChange(change: ListChange, step: string, era: Era): Remark[] {
  const { tokens, scope, announced } = change;
  const forbidden = scope === 'connection' ? 'session/connection-local' : 'session/side-effect';
  const verdict =
    era === 'modern'
      ? 'Revision 2026-07-28 forbids this.'
      : 'This blocks an upgrade to revision 2026-07-28, which forbids it.';
  const remarks: Remark[] = [
    {
      rule: 'session/menu-changed',
      message: `${step} ${describeEdits(change)}. Any change to the tool list throws away the cached prompt: ${signed(tokens.added)} tokens, and at least ${count(tokens.resent, 'token')} sent again, plus the conversation so far.`,
      fix: `${FIX_THE_LIST} If the change is by design, make it once and early.`,
    },
    {
      rule: era === 'modern' ? forbidden : 'session/blocks-upgrade',
      message: `The call changes the tool list ${SCOPES[scope]} ${verdict}`,
      fix: 'Let the list depend on credentials or start-up options alone.',
    },
  ];
  if (announced === false) {
    remarks.push({
      rule: 'session/unannounced',
      message: `${step} changed the tool list with no notification, although the server declares \`listChanged\`.`,
      fix: `Send \`notifications/tools/list_changed\`${era === 'modern' ? ' on each `subscriptions/listen` stream' : ''}.`,
    });
  }
  return remarks.map((remark) => ({ ...remark, varies: isOnlyOrder(change) }));
}

function onError(kind: 'tool-error' | 'protocol-error', text: string, step: string, isAuto: boolean): Remark {
  const quote = truncate(text.trim(), QUOTED_CHARACTERS) || undefined;
  const what = unhelpfulness(text);
  if (what) return { rule: 'session/error-unhelpful', message: `${step} failed with ${what}.`, quote, fix: EXPLAIN };
  if (kind === 'protocol-error')
    return {
      rule: 'session/protocol-error',
      message: `${step} was answered with a JSON-RPC error.`,
      quote,
      fix: EXPLAIN,
    };
  const fix = 'Mend the tool, or give the step arguments that work in a scenario.';
  return {
    rule: 'session/tool-error',
    message: `${step} returned an error.`,
    quote,
    fix,
    ...(isAuto && { severity: 'warning' }),
  };
}

function onResult({ result }: Turn, step: string, isAuto: boolean): Remark | undefined {
  switch (result.kind) {
    case 'tool-error':
    case 'protocol-error':
      return onError(result.kind, result.text, step, isAuto);
    case 'output-missing':
      return {
        rule: 'session/output-invalid',
        message: `${step} returned no \`structuredContent\`, although the tool has an \`outputSchema\`.`,
        fix: 'Return it, or drop the schema.',
      };
    case 'output-invalid':
      return {
        rule: 'session/output-invalid',
        message: `${step} returned \`structuredContent\` that breaks the \`outputSchema\`${result.property === undefined ? '' : ` at ${code(result.property)}`}.`,
        fix: 'Make the result and the schema agree.',
      };
    case 'no-change':
      return {
        rule: 'session/no-change',
        message: `${step} waited for the tool list to change, and it did not.`,
        fix: 'Mend the unlock, raise `timeout`, or take the `waitFor` out of the scenario.',
      };
    case 'blocked':
      return {
        rule: 'session/call-blocked',
        message: `${step} did not get through.`,
        quote: truncate(result.text.trim(), QUOTED_CHARACTERS),
        fix: 'Give the server the credentials and network that it needs, or play a scenario without this call.',
      };
    case 'refused':
      return {
        rule: 'session/write-refused',
        message: `${step} was refused, as the tool is not marked read-only.`,
        fix: 'Set `readOnlyHint` if it only reads, name it in `assumeReadOnly`, or put `allowWrites: true` in the scenario.',
      };
    case 'not-listed':
      return {
        rule: 'session/tool-missing',
        message: `${step} calls a tool that is not listed at that point.`,
        fix: 'Correct the name, unlock the tool first, or take the step out of the scenario.',
      };
    default:
      return undefined;
  }
}

/** An unlock that failed for a reason that may lie outside the server says nothing of the tools behind it. */
function onFailedUnlock({ result, tool, change }: Turn, next: Turn | undefined, step: string): Remark | undefined {
  const isError = result.kind === 'tool-error' || result.kind === 'protocol-error';
  const isUnlock = looksLikeUnlock(tool) || (next !== undefined && !isCall(next.step));
  if (change || !isUnlock || !(result.kind === 'declined' || (isError && isOpenWorld(tool)))) return undefined;
  return {
    rule: 'session/call-blocked',
    message: `${step} ${isError ? 'failed' : 'asked for input, which was declined'}, so the tools that it unlocks are not known.`,
    fix: 'Make the call succeed with no input, or play a scenario without it.',
  };
}

const isDropped = (failure: ProbeFailure | undefined) =>
  failure?.method === 'tools/call' &&
  (failure.kind === 'exited' || (failure.kind === 'unreachable' && /closed|ended|ECONNRESET/.test(failure.text)));

function onTurn(turn: Turn, index: number, { turns, era, isAuto, failure }: Play): SessionDiagnostic[] {
  const step = `Step ${index + 1}`;
  const dropped: Remark | undefined =
    turn.result.kind === 'cut-off' && isDropped(failure)
      ? { rule: 'session/error-unhelpful', message: `${step} ended in a dropped connection.`, fix: EXPLAIN }
      : undefined;
  const fault = dropped ?? onResult(turn, step, isAuto);
  const remarks = [
    fault && { ...fault, varies: isOpenWorld(turn.tool) && turn.result.kind !== 'no-change' },
    onFailedUnlock(turn, turns[index + 1], step),
    ...(turn.change ? onChange(turn.change, step, era) : []),
  ];
  const name = isCall(turn.step) ? turn.step.call : entryName('tools', turn.tool ?? null);
  // A snapshot knows a fault by its rule and path, so the path is the tool: the number of a step would shift.
  return remarks.flatMap((remark) => (remark ? [{ subject: { kind: 'tool', name }, path: name, ...remark }] : []));
}

function onWhole({ turns, failure, isTooLong }: Play): Remark | undefined {
  if (failure) return describeFailure(failure);
  if (isTooLong) {
    const message = `\`auto\` stopped after ${count(turns.length, 'call')}.`;
    return { rule: 'session/too-long', message, fix: 'Write a scenario with `menulock session --init`.' };
  }
  // Any other step either ran a tool or has said why it did not.
  if (turns.some(({ result }) => result.kind !== 'declined' && result.kind !== 'skipped')) return undefined;
  return {
    rule: 'session/nothing-called',
    message: 'No tool was run, so nothing was checked.',
    fix: '`menulock session --plan` says why. Try `--open-world` or `--assume-read-only`, or write a scenario with `--init`.',
  };
}

export function sightingsOf(play: Play): SessionDiagnostic[] {
  const whole = onWhole(play);
  return [
    ...play.turns.flatMap((turn, index) => onTurn(turn, index, play)),
    ...(whole ? [{ subject: { kind: 'server', name: play.server } as const, ...whole }] : []),
  ];
}
