// Checks claims about which tools are served.
import { matchesGlob } from '../../../core/model/glob.ts';
import { isSameJson } from '../../../core/model/json.ts';
import { code } from '../../../core/model/text.ts';
import type { DiagnosticDetails } from '../../../core/rules/diagnostic.ts';
import type { ClaimByKind } from '../types.ts';
import { formatCodeList, listEntryNames, peerMenusMissing, type ServerFacts } from './server-facts.ts';

const formatWithVerb = (names: string[]) => `${formatCodeList(names)} ${names.length > 1 ? 'are' : 'is'}`;
const matchesTool = (glob: string, tool: string) => glob === tool || matchesGlob(tool, glob);

export function checkIncludes(
  { kind, tools }: ClaimByKind<'includes' | 'order'>,
  { menu }: ServerFacts,
): DiagnosticDetails[] {
  const served = listEntryNames(menu);
  const missing = tools.filter((tool) => !served.includes(tool));
  if (!missing.length) return [];
  const message = `${formatWithVerb(missing)} claimed but not served. The server serves ${formatCodeList(served) || 'no tools'}.`;
  const fix = 'Serve what was promised, or change the claim and the text that relies on it.';
  return [{ rule: `claim/${kind}`, message, fix, values: missing }];
}

/** Every listing that the probe received must have the claimed order, since one could match by chance. */
export function checkOrder(claim: ClaimByKind<'includes' | 'order'>, facts: ServerFacts): DiagnosticDetails[] {
  const missing = checkIncludes(claim, facts);
  if (missing.length) return missing;
  const keepClaimed = (names: string[]) => [...new Set(names.filter((name) => claim.tools.includes(name)))];
  const wrongOrder = [facts.menu, ...(facts.repeats ?? [])]
    .map((menu) => keepClaimed(listEntryNames(menu)))
    .find((names) => names.length === claim.tools.length && !isSameJson(names, claim.tools));
  if (!wrongOrder) return [];
  const message = `The server listed ${formatCodeList(wrongOrder)} in that order, and the claim has ${formatCodeList(claim.tools)}.`;
  return [
    { rule: 'claim/order', message, fix: 'List the tools in a fixed order, or change the claim.', values: wrongOrder },
  ];
}

export function checkClasses(claim: ClaimByKind<'classes'>, { menu, peers }: ServerFacts): DiagnosticDetails[] {
  const served = listEntryNames(menu);
  const lists = Object.entries(claim.classes);
  const findClasses = (tool: string) =>
    lists.filter(([, globs]) => globs.some((glob) => matchesTool(glob, tool))).map(([name]) => name);
  // These messages are part of finding ids, so rewording them changes the ids.
  const classMismatch = (message: string, fix: string): DiagnosticDetails[] => [
    { rule: 'claim/classes', message, fix, values: [message] },
  ];

  const misclassified = served.flatMap((tool) => {
    const found = findClasses(tool);
    if (!found.length)
      return classMismatch(`${code(tool)} is served and has no class.`, 'Decide on its class, and list it.');
    return found.length > 1
      ? classMismatch(`${code(tool)} is in ${formatCodeList(found)}.`, 'Keep it in one class.')
      : [];
  });
  const missing = lists.flatMap(([name, globs]) =>
    globs
      .filter((glob) => !served.some((tool) => matchesTool(glob, tool)))
      .flatMap((glob) =>
        classMismatch(
          `The class ${code(name)} lists ${code(glob)}, which is not served.`,
          'Serve it, or remove it from the class.',
        ),
      ),
  );
  const profileMismatches = claim.peers.flatMap((peer) => {
    const peerMenu = peers.get(peer);
    if (!peerMenu) return peerMenusMissing([peer]);
    const name = peer.slice(peer.indexOf('.') + 1);
    const [members, offered] = [served.filter((tool) => findClasses(tool).includes(name)), listEntryNames(peerMenu)];
    const extra = offered.filter((tool) => !members.includes(tool));
    const absent = members.filter((tool) => !offered.includes(tool));
    const fix = `Make the class and the profile agree. Check first which tools ${code(peer)} is meant to serve.`;
    return [
      ...(extra.length
        ? classMismatch(`${formatWithVerb(extra)} served by ${code(peer)} and not in the class ${code(name)}.`, fix)
        : []),
      ...(absent.length
        ? classMismatch(`${formatWithVerb(absent)} in the class ${code(name)} and not served by ${code(peer)}.`, fix)
        : []),
    ];
  });
  return [...misclassified, ...missing, ...profileMismatches];
}
