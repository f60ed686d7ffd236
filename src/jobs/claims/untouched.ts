// A server that changes outside the repository can make a claim false with no pull request to blame.
import { makesClaim } from '../../config/claims.ts';
import { entriesOf, type Entry } from '../../config/entries.ts';
import type { ConfigFile } from '../../config/shape.ts';
import type { Claim } from '../../model/claims.ts';
import type { Server } from '../../model/config.ts';
import { stableText, type Json } from '../../model/json.ts';
import type { Menu } from '../../model/menu.ts';
import { openDocument } from '../../repo/document.ts';
import { isFalse, namesOf, type Source } from '../../rules/claims/facts.ts';
import { passagesOf, readsDocument } from '../../rules/claims/passages.ts';
import { weigh } from '../../rules/claims/weigh.ts';
import type { Baseline } from '../baseline.ts';

/** The two sides of a change. */
export interface Change {
  base: Baseline;
  /** The working tree's snapshots, by server name. */
  committed: Map<string, Menu>;
}

/** Which server is probed, and as whom. */
const reachOf = (entry: Entry) =>
  stableText([entry.package, entry.args, entry.bin, entry.command, entry.url, entry.env, entry.headers] as Json);

export async function isUntouched(
  claim: Claim,
  source: Source,
  { name, renamedFrom }: Server,
  config: ConfigFile,
  { base, committed }: Change,
): Promise<boolean> {
  const now = entriesOf(config).find((entry) => entry.name === name);
  const old = entriesOf(base.config).find((entry) => entry.name === name || entry.name === renamedFrom);
  const words = now?.claims?.[claim.index];
  if (!old || !words || !makesClaim(old, words) || reachOf(old) !== reachOf(now)) return false;

  const toolNames = namesOf(base.menus.get(name) ?? {});
  const isFalseOf = (peers: Map<string, Menu>) => {
    const menu = peers.get(name);
    return menu !== undefined && isFalse(weigh(claim, { menu, peers, conduct: {}, toolNames }, source));
  };
  if (isFalseOf(committed) && !isFalseOf(base.menus)) return false;
  if (!readsDocument(claim)) return true;

  const bytes = await base.read(claim.file);
  const said = (text?: string) => JSON.stringify(text && passagesOf(claim, text).map((passage) => passage.text));
  return said(bytes && openDocument(bytes).text) === said(source.text);
}
