// Claims about which tools are served.
import { matchesGlob } from '../../../core/model/glob.ts';
import { sameJson } from '../../../core/model/json.ts';
import { code } from '../../../core/model/text.ts';
import type { DiagnosticDetails } from '../../../core/rules/diagnostic.ts';
import type { ClaimOf } from '../types.ts';
import { named, namesOf, peersMissing, type Facts } from './facts.ts';

const are = (names: string[]) => `${named(names)} ${names.length > 1 ? 'are' : 'is'}`;
const covers = (glob: string, tool: string) => glob === tool || matchesGlob(tool, glob);

export function includes({ kind, tools }: ClaimOf<'includes' | 'order'>, { menu }: Facts): DiagnosticDetails[] {
  const served = namesOf(menu);
  const gone = tools.filter((tool) => !served.includes(tool));
  if (!gone.length) return [];
  const message = `${are(gone)} claimed and not served. The server serves ${named(served) || 'no tools'}.`;
  const fix = 'Serve what was promised, or change the claim and the text that relies on it.';
  return [{ rule: `claim/${kind}`, message, fix, values: gone }];
}

/** Every listing that the probe saw must agree, or the order is a matter of chance. */
export function order(claim: ClaimOf<'includes' | 'order'>, facts: Facts): DiagnosticDetails[] {
  const gone = includes(claim, facts);
  if (gone.length) return gone;
  const claimed = (names: string[]) => [...new Set(names.filter((name) => claim.tools.includes(name)))];
  const other = [facts.menu, ...(facts.repeats ?? [])]
    .map((menu) => claimed(namesOf(menu)))
    .find((names) => names.length === claim.tools.length && !sameJson(names, claim.tools));
  if (!other) return [];
  const message = `The server listed ${named(other)} in that order, and the claim has ${named(claim.tools)}.`;
  return [
    { rule: 'claim/order', message, fix: 'List the tools in a fixed order, or change the claim.', values: other },
  ];
}

export function classes(claim: ClaimOf<'classes'>, { menu, peers }: Facts): DiagnosticDetails[] {
  const served = namesOf(menu);
  const lists = Object.entries(claim.classes);
  const classesOf = (tool: string) =>
    lists.filter(([, globs]) => globs.some((glob) => covers(glob, tool))).map(([name]) => name);
  const doubt = (message: string, fix: string): DiagnosticDetails[] => [
    { rule: 'claim/classes', message, fix, values: [message] },
  ];

  const misplaced = served.flatMap((tool) => {
    const found = classesOf(tool);
    if (!found.length) return doubt(`${code(tool)} is served and has no class.`, 'Decide on its class, and list it.');
    return found.length > 1 ? doubt(`${code(tool)} is in ${named(found)}.`, 'Keep it in one class.') : [];
  });
  const gone = lists.flatMap(([name, globs]) =>
    globs
      .filter((glob) => !served.some((tool) => covers(glob, tool)))
      .flatMap((glob) =>
        doubt(`The class ${code(name)} lists ${code(glob)}, which is not served.`, 'Serve it, or take it out.'),
      ),
  );
  const unequal = claim.peers.flatMap((peer) => {
    const theirs = peers.get(peer);
    if (!theirs) return peersMissing([peer]);
    const name = peer.slice(peer.indexOf('.') + 1);
    const [members, offered] = [served.filter((tool) => classesOf(tool).includes(name)), namesOf(theirs)];
    const extra = offered.filter((tool) => !members.includes(tool));
    const lacking = members.filter((tool) => !offered.includes(tool));
    const fix = `Make the class and the profile agree. Check first which tools ${code(peer)} is meant to serve.`;
    return [
      ...(extra.length ? doubt(`${are(extra)} served by ${code(peer)} and not in the class ${code(name)}.`, fix) : []),
      ...(lacking.length
        ? doubt(`${are(lacking)} in the class ${code(name)} and not served by ${code(peer)}.`, fix)
        : []),
    ];
  });
  return [...misplaced, ...gone, ...unequal];
}
