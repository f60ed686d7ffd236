// Hears a server say that its tool list changed.
import { field } from '../../core/model/json.ts';
import type { Connection } from './connection.ts';
import type { Greeting } from './handshake.ts';
import { Latch, within } from './time.ts';

const ACKNOWLEDGEMENT_MS = 5000;
const SUBSCRIPTION = 'io.modelcontextprotocol/subscriptionId';

export class Announcements {
  heard = 0;
  private next = new Latch();

  private constructor(readonly arePromised: boolean) {}

  /** A modern server tells only those who subscribe, and tags what it sends them. */
  static async on(connection: Connection, { era, capabilities, envelope }: Greeting): Promise<Announcements> {
    const announcements = new Announcements(field(capabilities.tools, 'listChanged') === true);
    const ready = new Latch();
    const params = { ...envelope, notifications: { toolsListChanged: true } };
    const subscribes = era === 'modern' && announcements.arePromised;
    const id = subscribes ? connection.stream('subscriptions/listen', params, () => ready.open()) : undefined;
    connection.onNotification = (method, params) => {
      if (subscribes && Number(field(field(params, '_meta'), SUBSCRIPTION)) !== id) return;
      if (method === 'notifications/subscriptions/acknowledged') ready.open();
      if (method === 'notifications/tools/list_changed') announcements.hear();
    };
    if (subscribes) await within(ACKNOWLEDGEMENT_MS, ready.opened);
    return announcements;
  }

  private hear(): void {
    this.heard++;
    this.next.open();
    this.next = new Latch();
  }

  /** Whether there has been one since `heard` was `mark`, or is one within `ms`. */
  async since(mark: number, ms: number): Promise<boolean> {
    if (this.heard === mark) await within(ms, this.next.opened);
    return this.heard > mark;
  }
}
