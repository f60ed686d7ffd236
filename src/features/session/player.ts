// Takes steps on one connection, and lists the tools after each.
import { canonicalEntry } from '../../core/menu/canonical.ts';
import { looksLikeUnlock, type Permit } from '../../core/menu/tool-safety.ts';
import { field, type Json } from '../../core/model/json.ts';
import type { Announcements } from '../../io/probe/announcements.ts';
import { needsInput } from '../../io/probe/call.ts';
import { describeError, Halt } from '../../io/probe/connection.ts';
import type { Connect, Conversation } from '../../io/probe/conversation.ts';
import { within } from '../../io/probe/time.ts';
import { agreeOn, byName, costOf, editsBetween } from './edits.ts';
import { errorText, failureOf, outputOf } from './results.ts';
import type { Call, Edits, ListChange, Scope, Step, StepResult, Turn } from './types.ts';

/** How long after a change its notification may come. */
const NOTICE_MS = 2000;
/** How long after answering an unlock may take effect, where no `waitFor` allows more. */
const LINGER_MS = 500;
const POLL_MS = 200;
/** A server that keeps one stream answers a fresh connection only after this one, so the play goes on without it. */
const FRESH_MS = 5000;

export interface Stage {
  connect: Connect;
  isStdio: boolean;
  timeoutMs: number;
  /** The order varies from one listing to the next, so no step can be blamed for it. */
  ignoresOrder: boolean;
  mayCall: Permit;
  /** Filled as the play goes, so that a lost connection loses none. */
  turns: Turn[];
}

const toolsOf = async (conversation: Conversation): Promise<Json[]> =>
  ((await conversation.list()).tools ?? []).map((tool) => canonicalEntry('tools', tool));

export class Player {
  tools: Json[];
  /** The tools that the first listing lacked, each as it first appeared. */
  readonly appeared = new Map<string, Json>();
  /** How many announcements the last listing accounts for. */
  private mark: number;
  /** One fresh connection for each tool that changes the list, since over stdio each costs a boot. */
  private readonly scopes = new Map<Json | undefined, Promise<Scope>>();
  private readonly settling: Promise<unknown>[] = [];

  private constructor(
    private readonly stage: Stage,
    private readonly conversation: Conversation,
    private readonly announcements: Announcements,
    private readonly first: Json[],
  ) {
    this.tools = first;
    this.mark = announcements.heard;
  }

  static async enter(stage: Stage): Promise<Player> {
    const conversation = await stage.connect();
    const announcements = await conversation.listen();
    return new Player(stage, conversation, announcements, await toolsOf(conversation));
  }

  async call(step: Call): Promise<void> {
    const tool = byName(this.tools).get(step.call);
    const turn = this.begin(step, tool);
    if (tool === undefined || !this.stage.mayCall(step.call, this.tools)) {
      turn.result = { kind: tool === undefined ? 'not-listed' : 'refused' };
      return;
    }
    turn.result = await this.resultOf(step, tool);
    await this.look(turn);
    if (turn.change || turn.result.kind !== 'ok' || !looksLikeUnlock(tool)) return;
    await this.announcements.since(this.mark, LINGER_MS);
    await this.look(turn);
  }

  /** Waits until the call before has changed the list, which it may have done already. */
  async wait(step: Step): Promise<void> {
    const last = this.stage.turns.at(-1);
    const turn = this.begin(step, last?.tool);
    if (last?.change || !['ok', 'output-missing', 'output-invalid'].includes(last?.result.kind ?? '')) {
      turn.result = { kind: last?.change ? 'ok' : 'skipped' };
      return;
    }
    const deadline = Date.now() + this.stage.timeoutMs;
    while (!turn.change && Date.now() < deadline) {
      await this.announcements.since(this.announcements.heard, POLL_MS);
      await this.look(turn);
    }
    turn.result = { kind: turn.change ? 'ok' : 'no-change' };
  }

  /** Ends the conversation, and waits for the fresh connections that are still open. */
  async leave(): Promise<void> {
    await this.conversation.close();
    await Promise.all(this.settling);
  }

  private begin(step: Step, tool: Json | undefined): Turn {
    const turn: Turn = { step, tool, result: { kind: 'cut-off' } };
    this.stage.turns.push(turn);
    return turn;
  }

  private async resultOf({ call, args }: Call, tool: Json): Promise<StepResult> {
    const { reply, wantedInput } = await this.conversation.callRaw(call, args);
    const { log } = this.conversation.clean;
    const fail = (kind: 'tool-error' | 'protocol-error', text: string): StepResult =>
      wantedInput ? { kind: 'declined' } : failureOf(kind, log(text));
    if (reply.error !== undefined) return fail('protocol-error', describeError(reply.error));
    if (needsInput(reply.result)) return { kind: 'declined' };
    if (field(reply.result, 'isError') === true) return fail('tool-error', errorText(reply.result));
    return outputOf(tool, reply.result);
  }

  private async look(turn: Turn): Promise<void> {
    const { heard } = this.announcements;
    const [before, after] = [this.tools, await toolsOf(this.conversation)];
    this.tools = after;
    const edits = editsBetween(before, after, this.stage.ignoresOrder);
    if (!edits) {
      // A client that listed again on hearing these got nothing new, so they announce no later change.
      this.mark = heard;
      return;
    }

    const known = byName(this.first);
    for (const [name, tool] of byName(after))
      if (!known.has(name) && !this.appeared.has(name)) this.appeared.set(name, tool);
    const announced = this.announcements.arePromised ? await this.announcements.since(this.mark, NOTICE_MS) : undefined;
    const change: ListChange = { ...edits, tokens: costOf(before, after), scope: 'unknown', announced };
    turn.change = change;

    const cause = field(turn.tool, 'name');
    const scope = this.scopes.get(cause) ?? this.scopeOf(edits, after);
    this.scopes.set(cause, scope);
    const settled = scope.then((found) => (change.scope = found));
    this.settling.push(settled);
    await within(FRESH_MS, settled);
    this.mark = this.announcements.heard;
  }

  private async scopeOf(edits: Edits, after: Json[]): Promise<Scope> {
    // A change back to the first listing looks the same to a fresh connection either way.
    if (agreeOn(edits, this.first, after)) return 'unknown';
    try {
      const fresh = await this.stage.connect();
      const tools = await toolsOf(fresh).finally(() => fresh.close());
      if (agreeOn(edits, tools, after)) return 'server';
      return this.stage.isStdio ? 'connection-or-process' : 'connection';
    } catch (error) {
      if (error instanceof Halt) return 'unknown';
      throw error;
    }
  }
}
