// Records the requests that pass through the proxy, and enforces the turn limit.
import type { FailureCause } from '../../core/model/evidence.ts';
import type { JsonObject } from '../../core/model/json.ts';
import { Latch } from '../../io/probe/wait.ts';
import { createWriteGuard } from './analysis/write-guard.ts';
import type { Recorder } from './proxy-link.ts';
import { TURN_METHODS, type Exchange, type TrialLimits } from './types.ts';

const isUnanswered = ({ result, error, refused }: Exchange) =>
  [result, error, refused].every((reply) => reply === undefined);

export class Recording implements Recorder {
  readonly exchanges: Exchange[] = [];
  readonly outOfTurns = new Latch();
  readonly findRefusalReason: Recorder['findRefusalReason'];
  serverFailure?: FailureCause & { stderr: string };
  private turns = 0;

  constructor(
    private readonly limits: TrialLimits,
    assumeReadOnly: string[],
  ) {
    this.findRefusalReason = limits.allowWrites ? undefined : createWriteGuard(assumeReadOnly);
  }

  begin(method: string, params: JsonObject): Exchange | undefined {
    const isTurn = TURN_METHODS.includes(method);
    if (isTurn && this.turns === this.limits.turns) this.outOfTurns.open();
    if (this.outOfTurns.isOpen) return undefined;
    const pending = this.exchanges.flatMap((earlier) => (isUnanswered(earlier) ? (earlier.turn ?? []) : []));
    const turnFields = isTurn && { turn: ++this.turns, ...(pending.length > 0 && { pending }) };
    const exchange = { ...turnFields, method, params };
    this.exchanges.push(exchange);
    return exchange;
  }

  onConnectionLost(cause: FailureCause, stderr: string): void {
    this.serverFailure ??= { ...cause, stderr };
  }
}
