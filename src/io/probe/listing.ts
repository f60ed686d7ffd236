import type { Target, WireFault } from '../../core/model/evidence.ts';
import { field, type Json } from '../../core/model/json.ts';
import { LIST_NAMES, LISTS, type ListName, type Menu } from '../../core/model/menu.ts';
import { describeError, Halt, isServerError, METHOD_NOT_FOUND, type Connection, type Reply } from './connection.ts';
import type { Greeting } from './handshake.ts';
import { head } from './limits.ts';
import { Pages } from './pages.ts';
import { resultFaults } from './result-faults.ts';
import { within } from './time.ts';

/** How long a server may take over a request that it never said it would answer. */
const UNDECLARED_MS = 2000;

/** Reads the menu from a connection that is open. */
export class Lister {
  private readonly seen = new Map<string, WireFault>();

  constructor(
    private readonly connection: Connection,
    private readonly greeting: Greeting,
    private readonly knownMenus: Target['knownMenus'],
  ) {
    this.note(greeting.faults);
  }

  /** Each fault once, however many pages and readings had it. */
  faults(): WireFault[] {
    return [...this.seen.values()];
  }

  /** The whole menu, `times` over. */
  async read(times: number, skip: ListName[]): Promise<Menu[]> {
    const { capabilities, instructions } = this.greeting;
    const wanted = LIST_NAMES.filter((list) => !skip.includes(list));
    const declared = wanted.filter((list) => field(capabilities, LISTS[list].capability));
    const empty = Object.fromEntries(wanted.map((list) => [list, []]));
    const menus = Array.from({ length: times }, (): Menu => ({
      instructions,
      capabilities,
      ...empty,
      paged: [],
      publicLists: [],
    }));

    for (const menu of menus) {
      this.connection.renewAllowance();
      for (const list of declared) await this.fill(menu, list, await this.page(list));
    }
    if (wanted.includes('tools') && !declared.includes('tools')) {
      await this.fillUndeclaredTools(
        menus,
        LIST_NAMES.some((list) => field(capabilities, LISTS[list].capability)),
      );
    }
    return menus;
  }

  /**
   * Many clients list tools whether or not they are declared. This comes last, as a server that offers other things
   * may not survive it. One that declares no list at all has only its tools, so it must give a proper answer.
   * So must one that is known to have had tools.
   */
  private async fillUndeclaredTools(menus: Menu[], offersMore: boolean): Promise<void> {
    const asked = this.page('tools');
    if (offersMore && !(await isAnsweredSoon(asked)) && !(await this.hadTools())) return;
    const first = await asked;
    if (field(first.error, 'code') === METHOD_NOT_FOUND) return;
    for (const [index, menu] of menus.entries()) {
      this.connection.renewAllowance();
      await this.fill(menu, 'tools', index === 0 ? first : await this.page('tools'));
    }
  }

  private async hadTools(): Promise<boolean> {
    return ((await this.knownMenus?.()) ?? []).some(({ tools }) => tools?.length);
  }

  private async fill(menu: Menu, list: ListName, first: Reply): Promise<void> {
    if (field(first.error, 'code') === METHOD_NOT_FOUND) {
      // The `resources` capability does not promise templates.
      if (list !== 'resourceTemplates') this.note([{ kind: 'list-missing', list }]);
      return;
    }
    const pages = new Pages(list);
    let cursor = this.addPage(pages, list, first);
    while (cursor !== null) cursor = this.addPage(pages, list, await this.page(list, cursor));
    menu[list] = pages.entries;
    const isPublic = first.error === undefined && field(first.result, 'cacheScope') === 'public';
    if (isPublic && this.greeting.era === 'modern') menu.publicLists?.push(list);
    if (pages.count > 1) menu.paged = LIST_NAMES.filter((name) => name === list || menu.paged?.includes(name));
  }

  private page(list: ListName, cursor?: Json): Promise<Reply> {
    const { envelope } = this.greeting;
    return this.connection.request(LISTS[list].method, cursor === undefined ? envelope : { ...envelope, cursor });
  }

  /** Returns the next cursor. */
  private addPage(pages: Pages, list: ListName, reply: Reply): Json {
    const { method } = LISTS[list];
    if (reply.error !== undefined) throw new Halt({ kind: 'bad-answer', text: describeError(reply.error) }, method);
    const { result } = reply;
    this.note(resultFaults(this.greeting.era, method, result));
    const entries = field(result, list);
    if (!Array.isArray(entries) || field(result, 'resultType') === 'input_required') {
      throw new Halt(
        { kind: 'bad-answer', text: head(`No complete "${list}" list in ${JSON.stringify(result)}`) },
        method,
      );
    }
    return pages.add(entries, result);
  }

  private note(faults: WireFault[]): void {
    for (const fault of faults) this.seen.set(JSON.stringify({ ...fault, text: '' }), fault);
  }
}

/** False for each way in which servers react to a method that they do not know. */
async function isAnsweredSoon(toolList: Promise<Reply>): Promise<boolean> {
  try {
    const reply = await within(UNDECLARED_MS, toolList);
    return reply?.error === undefined && Array.isArray(field(reply?.result, 'tools'));
  } catch (error) {
    if (error instanceof Halt && (error.reason.kind === 'exited' || isServerError(error))) return false;
    throw error;
  }
}
