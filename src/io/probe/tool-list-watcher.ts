import { field } from '../../core/model/json.ts';
import type { Connection } from './connection.ts';
import type { HandshakeResult } from './handshake.ts';
import { Latch, waitAtMost } from './wait.ts';

const ACKNOWLEDGMENT_TIMEOUT_MS = 5000;
const SUBSCRIPTION_ID = 'io.modelcontextprotocol/subscriptionId';

/** Counts a server's `notifications/tools/list_changed`. */
export class ToolListWatcher {
  changeCount = 0;
  private nextChange = new Latch();

  /** `isSupported` is true if the server declares the `tools.listChanged` capability. */
  private constructor(readonly isSupported: boolean) {}

  /** A modern server notifies only subscribers, and tags each notification with the subscription id. */
  static async start(
    connection: Connection,
    { era, capabilities, commonParams }: HandshakeResult,
  ): Promise<ToolListWatcher> {
    const watcher = new ToolListWatcher(field(capabilities.tools, 'listChanged') === true);
    const ready = new Latch();
    const params = { ...commonParams, notifications: { toolsListChanged: true } };
    const subscribes = era === 'modern' && watcher.isSupported;
    const id = subscribes ? connection.stream('subscriptions/listen', params, () => ready.open()) : undefined;
    connection.onNotification = (method, params) => {
      if (subscribes && Number(field(field(params, '_meta'), SUBSCRIPTION_ID)) !== id) return;
      if (method === 'notifications/subscriptions/acknowledged') ready.open();
      if (method === 'notifications/tools/list_changed') watcher.onListChanged();
    };
    if (subscribes) await waitAtMost(ACKNOWLEDGMENT_TIMEOUT_MS, ready.opened);
    return watcher;
  }

  private onListChanged(): void {
    this.changeCount++;
    this.nextChange.open();
    this.nextChange = new Latch();
  }

  /** True if a notification has arrived since `changeCount` was `earlierCount`, or arrives within `ms`. */
  async waitForChange(earlierCount: number, ms: number): Promise<boolean> {
    if (this.changeCount === earlierCount) await waitAtMost(ms, this.nextChange.opened);
    return this.changeCount > earlierCount;
  }
}
