import type { Target, WireFault } from '../../core/model/evidence.ts';
import type { Era, Menu } from '../../core/model/menu.ts';
import { Connection, Halt, type Site } from './connection.ts';
import { handshake, OPENERS, type Greeting } from './handshake.ts';
import { Lister } from './listing.ts';
import { Latch, within } from './time.ts';

/** Python orders its sets by a hash that is random unless this seed fixes it. */
export const RECORDED_SEED = 0;
export const OTHER_SEED = 1;

/** How long a server that is known to be up may leave an opening request unanswered. */
export const SILENCE_MS = 1000;

export const otherEra = (era: Era): Era => (era === 'modern' ? 'legacy' : 'modern');

/** One process or HTTP connection, from its opening request to its end, and what it showed. */
export class Copy {
  readonly greetings: Partial<Record<Era, Greeting>> = {};
  /** Opens at the first answer to an opening request. */
  readonly answered = new Latch();
  /** The eras whose opening request got a reply, whether a result or an error. */
  readonly replies = new Set<Era>();
  /** Settles once the menu has been read, or cannot be. */
  readonly done: Promise<void>;
  /** An era that this copy shows not to be served. */
  declines?: Era;
  /** The era in which it was asked for its menu. */
  era?: Era;
  /** The menu each time that it was read. Empty unless every reading was whole. */
  menus: Menu[] = [];
  halt?: Halt;
  private readonly connection: Connection;
  private readonly nudged = new Latch();
  private readonly refusals: string[] = [];
  private lister?: Lister;
  private strayBeforeTrial?: string;

  constructor(
    site: Site,
    private readonly target: Target,
    readonly opening: Era,
    readonly hashSeed: number,
  ) {
    this.connection = new Connection(site, hashSeed, target.timeoutMs);
    this.done = this.visit().catch((error: unknown) => {
      if (!(error instanceof Halt)) throw error;
      this.halt = error;
    });
  }

  private async visit(): Promise<void> {
    const greeting = await this.open();
    if (!greeting) return;
    this.era = greeting.era;
    if (greeting.era === 'legacy') await this.connection.notify('notifications/initialized');
    const mayBeRecorded = this.hashSeed === RECORDED_SEED || greeting.era === 'modern';
    this.lister = new Lister(this.connection, greeting, this.target.knownMenus);
    this.menus = await this.lister.read(mayBeRecorded ? 2 : 1, this.target.skip);
  }

  /** Opens in this copy's era, or else in the other. Gives nothing where that leaves the connection's era in doubt. */
  private async open(): Promise<Greeting | undefined> {
    const first = this.ask(this.opening);
    const prompt = await Promise.race([first, this.nudged.opened]);
    if (prompt) return prompt;

    // A server that is only slow to boot finds both requests waiting, and answers the first as well.
    const second = this.ask(otherEra(this.opening));
    const late = await Promise.race([first, second.then(() => within(SILENCE_MS, first))]);
    if (late) return undefined;
    const greeting = await second;
    if (!greeting) throw new Halt({ kind: 'refused', text: this.refusals.join('\n') });
    this.declines = this.opening;
    return greeting;
  }

  private async ask(era: Era): Promise<Greeting | undefined> {
    const answer = await handshake(this.connection, era, this.target.clientCapabilities);
    this.answered.open();
    this.replies.add(era);
    if ('era' in answer) return (this.greetings[era] = answer);
    this.refusals.push(answer.refusal);
    return undefined;
  }

  /** Sends the other era's opening request without waiting any longer for an answer to the first. */
  nudge(): void {
    this.nudged.open();
  }

  /**
   * Tries another era's opening request here, where silence cannot be a slow boot and an exit cannot be a lock.
   * A refusal shows nothing, since a connection may keep to the era in which it was opened.
   */
  async tryOut(era: Era): Promise<void> {
    if (this.connection.ended) return;
    this.strayBeforeTrial = this.connection.strayOutput();
    const survived = this.ask(era).then(
      () => true,
      () => this.connection.ended?.kind !== 'exited',
    );
    if (!(await within(SILENCE_MS, survived))) this.declines = era;
  }

  giveUp(): void {
    this.connection.fail({ kind: 'refused', text: `${OPENERS[this.opening]}: no answer` });
  }

  close(): Promise<void> {
    return this.connection.close();
  }

  strayOutput(): string {
    return this.strayBeforeTrial ?? this.connection.strayOutput();
  }

  resultFaults(): WireFault[] {
    return this.lister?.faults() ?? [];
  }

  log(): string {
    return this.connection.log();
  }
}
