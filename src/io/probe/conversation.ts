// A connection that stays open after the handshake, for work that calls tools.
import type { Target } from '../../core/model/evidence.ts';
import { field, type Json, type JsonObject } from '../../core/model/json.ts';
import { entryName, LIST_NAMES, type Era, type ListName, type Menu } from '../../core/model/menu.ts';
import { withActivity } from '../process/activity.ts';
import { Announcements } from './announcements.ts';
import { callTool, type Answer } from './call.ts';
import { Halt, type Connection, type Reply } from './connection.ts';
import { handshake, type Greeting } from './handshake.ts';
import { Lister } from './listing.ts';
import type { Scrubbers } from './scrub.ts';
import { visit, type Visited } from './visit.ts';

/** Each request gets the whole time-out. All that it returns has been scrubbed, except by `callRaw`. A lost connection throws a `Halt`. */
export class Conversation {
  private tools: Json[] = [];
  /** The URIs of the last listing, by their scrubbed form. */
  private readonly uris = new Map<string, string>();

  constructor(
    private readonly connection: Connection,
    private readonly greeting: Greeting,
    readonly clean: Scrubbers,
    private readonly knownMenus: Target['knownMenus'],
  ) {}

  async list(lists: ListName[] = ['tools']): Promise<Menu> {
    this.connection.renew();
    const skipped = LIST_NAMES.filter((list) => !lists.includes(list));
    const [menu = {}] = await new Lister(this.connection, this.greeting, this.knownMenus).read(1, skipped);
    this.tools = menu.tools ?? this.tools;
    for (const uri of (menu.resources ?? []).map((entry) => entryName('resources', entry)))
      this.uris.set(this.clean.menu(uri), uri);
    return this.clean.menu(menu);
  }

  async call(name: string, args: JsonObject): Promise<Reply> {
    return this.clean.menu((await this.callRaw(name, args)).reply);
  }

  /** For checks that a placeholder would upset. Headers follow the tool's definition in the last listing. */
  callRaw(name: string, args: JsonObject): Promise<Answer> {
    const tool = this.tools.find((entry) => entryName('tools', entry) === name);
    return callTool(this.connection, this.greeting, { name, args, schema: field(tool, 'inputSchema') });
  }

  /** Unlike the other requests, all reads share the time-out and the allowance of bytes that are running. */
  async read(uri: string): Promise<Reply> {
    const params = { uri: this.uris.get(uri) ?? uri, ...this.greeting.envelope };
    return this.clean.menu(await this.connection.request('resources/read', params));
  }

  /** Resolves once changes to the tool list would be heard. */
  listen(): Promise<Announcements> {
    return Announcements.on(this.connection, this.greeting);
  }

  close(): Promise<void> {
    return this.connection.close();
  }
}

/** Opens a conversation: a new connection over HTTP, a new process over stdio. */
export type Connect = () => Promise<Conversation>;

/** Runs `work` against a server of a known era. By the time that this resolves, all that it started has ended. */
export const converse = <T>(target: Target, era: Era, work: (connect: Connect) => Promise<T>): Promise<Visited<T>> =>
  visit(target, (dial, clean) => {
    async function connect(): Promise<Conversation> {
      const connection = dial();
      const greeting = await handshake(connection, era, target.clientCapabilities);
      if ('refusal' in greeting) throw new Halt({ kind: 'refused', text: greeting.refusal });
      if (era === 'legacy') await connection.notify('notifications/initialized');
      return new Conversation(connection, greeting, clean, target.knownMenus);
    }
    return withActivity('Talking to the server', () => work(connect));
  });
