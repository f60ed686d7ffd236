// A server that changes outside the repository can make a claim false with no pull request to blame.
import type { CheckContext } from '../../check/types.ts';
import { findEntry } from '../../config/entries.ts';
import type { Server } from '../../core/model/config.ts';
import { sameJson } from '../../core/model/json.ts';
import type { Menu } from '../../core/model/menu.ts';
import type { DiagnosticDetails } from '../../core/rules/diagnostic.ts';
import { openDocument } from '../../io/project/document.ts';
import { makesClaim } from './config.ts';
import { isFalse, namesOf, type Source } from './evaluate/facts.ts';
import { passagesOf, readsDocument } from './evaluate/passages.ts';
import { weigh } from './evaluate/weigh.ts';
import type { Claim } from './types.ts';

export async function isUntouched(
  claim: Claim,
  source: Source,
  doubts: DiagnosticDetails[],
  { name, renamedFrom }: Server,
  { base, configFile, committed, unchangedExternalServers }: CheckContext,
): Promise<boolean> {
  if (base.kind !== 'commit') return false;
  if (![name, ...claim.peers].every((server) => unchangedExternalServers.includes(server))) return false;
  const old = findEntry(base.config, name, renamedFrom);
  const words = findEntry(configFile, name)?.claims?.[claim.index];
  if (!old || !words || !makesClaim(old, words)) return false;

  const toolNames = namesOf(base.menus.get(name) ?? {});
  const isFalseOf = (peers: Map<string, Menu>) => {
    const menu = peers.get(name);
    return menu !== undefined && isFalse(weigh(claim, { menu, peers, conduct: {}, toolNames }, source));
  };
  if (isFalseOf(committed) && !isFalseOf(base.menus)) return false;
  if (!readsDocument(claim)) return true;

  const bytes = await base.read(claim.file);
  const said = (text?: string) => (text === undefined ? [] : passagesOf(claim, text).map((passage) => passage.text));
  const before = said(bytes && openDocument(bytes).text);
  // Most names between backticks are no tools, and editing those has no bearing on the claim.
  if (doubts.every(({ rule }) => rule === 'claim/mentions'))
    return doubts.every(({ values }) => before.some((word) => values?.includes(word)));
  return sameJson(before, said(source.text));
}
