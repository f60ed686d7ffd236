// Which eras a server serves, and its menu in the newest. Two copies start together, each opening in one era, and
// that usually settles everything. Whatever they leave open is settled by one copy at a time, running alone.
import type { Target } from '../../core/model/evidence.ts';
import { LIST_NAMES, protocolEra, type Era, type Menu } from '../../core/model/menu.ts';
import { isServerError, type Site } from './connection.ts';
import { Copy, OTHER_SEED, otherEra, RECORDED_SEED, SILENCE_MS } from './copy.ts';
import { newestFirst, OPENERS } from './handshake.ts';
import { within } from './time.ts';

/** How far one copy may lag behind the other before its silence is looked into. */
const LAG_MS = 500;
const SEEDS = { legacy: RECORDED_SEED, modern: OTHER_SEED };

export interface Outcome {
  /** The copy whose menu is recorded, or whose failure is reported. */
  recorded: Copy;
  protocols?: string[];
  /** The menu as another copy served it. */
  second?: Menu;
  /** A copy that served the legacy era, where the recorded one served the modern. */
  elder?: Copy;
  /** Whether a copy failed beside another, and not by itself. */
  crowded?: boolean;
  /** Whether `recorded` failed to open an era that the server is known to have served. */
  wasServed?: boolean;
  /** Whether any copy failed, which another server that ran at the same time may have caused. */
  anyCopyFailed?: boolean;
  /** An era that counts as not served only because of a short silence, with no snapshot to say otherwise. */
  unanswered?: Era;
}

export class Survey {
  private readonly copies: Copy[] = [];

  constructor(
    private readonly site: Site,
    private readonly target: Target,
  ) {}

  async run(): Promise<Outcome> {
    const outcome = await this.survey();
    return { ...outcome, anyCopyFailed: this.copies.some(({ halt }) => halt) };
  }

  private async survey(): Promise<Outcome> {
    const legacy = this.start('legacy', SEEDS.legacy);
    const modern = this.start('modern', SEEDS.modern);
    await Promise.all([finishBeside(legacy, modern), finishBeside(modern, legacy)]);
    // Running alone does not cure what stopped both copies, unless they may have stopped each other.
    if (legacy.halt && !modern.menus[0] && !endedBy(legacy, 'exited', 'refused')) return { recorded: legacy };

    const bothFailed = endedBy(modern, 'exited') || (modern.answered.isOpen && endedBy(modern, 'refused'));
    const failed = (await this.settle('legacy', bothFailed)) ?? (await this.settle('modern', true));
    if (failed) return { recorded: failed };

    const undecided = (await this.confirmGone('legacy')) ?? (await this.confirmGone('modern'));
    if (undecided) return { recorded: undecided, wasServed: true };

    // A server that greets clients of both eras must have a menu for both.
    const isUnread = this.greeting('legacy') && !this.copies.some(({ era, menus }) => era === 'legacy' && menus[0]);
    const again = isUnread && this.greeting('modern') && (await this.alone('legacy', SEEDS.legacy));
    if (again && again.halt) return { recorded: again };

    const menus = await this.readMenus(this.greeting('modern') ? 'modern' : 'legacy');
    const canWork = (era: Era) =>
      this.greeting(era) ?? this.copies.some(({ opening, halt }) => opening === era && !halt);
    const crowded = [legacy, modern].some((copy) => copy.halt && canWork(copy.opening));
    const elder = this.copies.find((copy) => copy.menus[0] && copy.era !== menus.recorded.era);
    return { ...menus, protocols: this.protocols(), elder, crowded, unanswered: await this.unansweredEra() };
  }

  private async unansweredEra(): Promise<Era | undefined> {
    const era = this.greeting('modern') ? 'legacy' : 'modern';
    const reacted = (copy: Copy) =>
      copy.replies.has(era) || (copy.opening === era && endedBy(copy, 'exited', 'http', 'unreachable'));
    return this.copies.some(reacted) || (await this.target.knownMenus?.())?.length ? undefined : era;
  }

  private start(opening: Era, hashSeed: number): Copy {
    const copy = new Copy(this.site, this.target, opening, hashSeed);
    this.copies.push(copy);
    return copy;
  }

  private async alone(opening: Era, hashSeed: number, isExpected = false): Promise<Copy> {
    const copy = this.start(opening, hashSeed);
    const mayBeIgnored = !isExpected && !this.greeting(opening) && this.greeting(otherEra(opening));
    if (mayBeIgnored) await within(SILENCE_MS, copy.done).then(() => copy.nudge());
    await copy.done;
    await copy.close();
    return copy;
  }

  private greeting(era: Era) {
    return this.copies.find((copy) => copy.greetings[era])?.greetings[era];
  }

  /** Finds out whether an era is served, if no copy has shown it yet. Returns the copy that failed, if it cannot. */
  private async settle(era: Era, isLastHope: boolean): Promise<Copy | undefined> {
    if (this.greeting(era) || this.copies.some((copy) => copy.declines === era)) return undefined;
    // `confirmGone` waits the whole timeout for it, and once is enough.
    if (this.greeting(otherEra(era)) && (await this.isExpected(era))) return undefined;
    const copy = await this.alone(era, SEEDS[era]);
    if (copy.greetings[era] ?? copy.declines) return undefined;
    // Some legacy servers answer every unknown method with HTTP 500, or drop the connection.
    const handlerFailed = era === 'modern' && (isServerError(copy.halt) || endedBy(copy, 'unreachable'));
    const turnedAway = endedBy(copy, 'exited', 'refused', 'timeout') || handlerFailed;
    return turnedAway && (this.greeting(otherEra(era)) ?? !isLastHope) ? undefined : copy;
  }

  private async isExpected(era: Era): Promise<boolean> {
    const menus = (await this.target.knownMenus?.()) ?? [];
    return menus.some(({ protocols = [] }) => protocols.some((revision) => protocolEra(revision) === era));
  }

  /**
   * An era that was served before is gone only if a copy that runs alone, with the whole timeout, refuses the opening
   * request or exits on it. Returns that copy if it failed in any other way.
   */
  private async confirmGone(era: Era): Promise<Copy | undefined> {
    if (this.greeting(era) || !(await this.isExpected(era))) return undefined;
    const copy = await this.alone(era, SEEDS[era], true);
    return copy.halt?.method === OPENERS[era] && !endedBy(copy, 'exited') ? copy : undefined;
  }

  private async readMenus(era: Era): Promise<Outcome> {
    const whole = this.copies.filter((copy) => copy.menus[0]);
    const inEra = whole.filter((copy) => copy.era === era);
    const seeded = (copy: Copy) => copy.hashSeed === RECORDED_SEED || !this.site.seeded;

    // Menus of two eras may differ, but where they do not, there is no need for a third copy.
    const twin = whole.find((copy) => copy.era !== era && seeded(copy) && sameOffer(copy.menus[0], inEra[0]?.menus[0]));
    if (inEra[0] && twin) return { recorded: inEra[0], second: { ...twin.menus[0], capabilities: undefined } };

    const recorded = inEra.find(seeded) ?? (await this.alone(era, RECORDED_SEED));
    if (recorded.halt) return { recorded };
    const others = this.copies.filter((copy) => copy !== recorded && copy.era === era);
    const second =
      others.find((copy) => copy.menus[0] ?? endedBy(copy, 'timeout')) ?? (await this.alone(era, OTHER_SEED));
    return { recorded, second: second.menus[0] };
  }

  /** `server/discover` may name legacy revisions too, but only `initialize` shows that they are served. */
  private protocols(): string[] {
    const agreed = this.greeting('legacy')?.revisions ?? [];
    const named = this.greeting('modern')?.revisions ?? [];
    return newestFirst([...named.filter((revision) => agreed[0] ?? protocolEra(revision) === 'modern'), ...agreed]);
  }
}

/** Lets a copy finish, and then, before closing it, uses it to find out why the other has said nothing. */
async function finishBeside(copy: Copy, other: Copy): Promise<void> {
  await copy.done;
  const heard = Promise.race([other.answered.opened, other.done]);
  await within(LAG_MS, heard);
  if (!other.answered.isOpen && !copy.answered.isOpen && endedBy(copy, 'exited')) {
    // The other may be booting with the lock that this one could not get. Killing it could leave that lock behind.
    other.nudge();
    await heard;
  } else if (!other.answered.isOpen) {
    const eraIsOpen = copy.era === otherEra(other.opening);
    if (eraIsOpen) other.nudge();
    await Promise.all([eraIsOpen ? copy.tryOut(other.opening) : undefined, within(SILENCE_MS, heard)]);
  }
  if (!other.answered.isOpen) other.giveUp();
  await copy.close();
}

const endedBy = (copy: Copy, ...kinds: string[]): boolean => kinds.includes(copy.halt?.reason.kind ?? '');

function sameOffer(a: Menu | undefined, b: Menu | undefined): boolean {
  return ['instructions' as const, ...LIST_NAMES].every(
    (part) => JSON.stringify(a?.[part]) === JSON.stringify(b?.[part]),
  );
}
