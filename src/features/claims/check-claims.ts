// Every claim of a run: put to its server, and then, where it holds, to the control.
import type { CheckContext, ProbedServer } from '../../check/types.ts';
import { withoutProfile, type Config, type Server } from '../../core/model/config.ts';
import { errorMessage } from '../../core/model/errors.ts';
import type { Location } from '../../core/model/finding.ts';
import { groupBy } from '../../core/model/group.ts';
import type { Menu } from '../../core/model/menu.ts';
import { code, count } from '../../core/model/text.ts';
import type { Diagnostic, DiagnosticDetails } from '../../core/rules/diagnostic.ts';
import { readIfPresent, relativePath } from '../../io/files.ts';
import { hearAll, hearControls, sourceOf, type Hearing } from './collect-evidence.ts';
import { isFalse, namesOf, UNANSWERED, unchecked, type Source } from './evaluate/facts.ts';
import { describeClaim, weigh } from './evaluate/weigh.ts';
import type { Claim, ClaimReport } from './types.ts';
import { isUntouched } from './untouched.ts';

export interface Trial {
  claims: ClaimReport[];
  diagnostics: Diagnostic[];
}

interface Case {
  server: Server;
  claim: Claim;
  source: Source;
  /** The claim's own place in the config. */
  location: Location;
  doubts: DiagnosticDetails[];
  controlled?: true;
}

const NOT_THIS_CHANGE =
  'The server changes outside this repository and this change did not touch the claim, so it is only a warning here.';

/** A control is a command, so it has no name to be installed by. */
const needsControl = ({ server, claim, doubts }: Case) =>
  server.claims.control !== undefined && !doubts.length && claim.kind !== 'install';

/** `other` is a menu that shows which of a document's words are tools. */
function put(
  { claim, source }: Pick<Case, 'claim' | 'source'>,
  { facts, trouble }: Hearing = {},
  other: Menu = {},
): DiagnosticDetails[] {
  const doubts = facts
    ? weigh(claim, { ...facts, toolNames: namesOf(other) }, source)
    : unchecked('There is no whole menu.', 'Run again.');
  return doubts.flatMap((doubt) =>
    trouble && (!facts || doubt === UNANSWERED) ? unchecked(trouble.message, trouble.fix, trouble.quote) : doubt,
  );
}

function underControl(seen: Case, control: Hearing | undefined, real: Menu | undefined): Case {
  const doubts = put(seen, control, real);
  if (isFalse(doubts)) return { ...seen, controlled: true };
  if (doubts.length) {
    const prefix = 'The control could not be checked, so it proves nothing.';
    return { ...seen, doubts: doubts.map((doubt) => ({ ...doubt, message: `${prefix} ${doubt.message}` })) };
  }
  const message = `A claim holds of the control too, so it proves nothing. ${describeClaim(seen.claim, seen.source)}.`;
  const fix = 'Make the control break this claim, or make the claim stricter.';
  return { ...seen, doubts: [{ rule: 'claim/unproven', message, fix }] };
}

function stateOf(doubts: DiagnosticDetails[]): ClaimReport['state'] {
  if (!isFalse(doubts)) return doubts.length ? 'unchecked' : 'holds';
  return doubts[0]?.rule === 'claim/unproven' ? 'unproven' : 'false';
}

function observationsOf({ server, claim, source, location, doubts }: Case): Diagnostic[] {
  const place = code(`${location.file}:${location.line}`);
  return doubts.map(({ values = [], ...doubt }) => ({
    ...doubt,
    subject: { kind: 'server', name: server.name },
    path: claim.kind,
    // With no line and no place in the list, the id survives edits around the claim.
    values: [describeClaim(claim, source), 'pattern' in claim ? claim.pattern : undefined, ...values],
    message: doubt.location ? doubt.message : `${doubt.message} The claim is at ${place}.`,
    location: doubt.location ?? location,
  }));
}

/** One finding for each obstacle, however many claims it keeps from being checked. */
function obstaclesOf(cases: Case[], hasMenu: boolean): Diagnostic[] {
  const stopped = cases.flatMap(({ server, location, doubts }) =>
    doubts.filter(({ rule }) => rule === 'claim/unchecked').map((doubt) => ({ ...doubt, server, location })),
  );
  return groupBy(stopped, ({ message }) => message).map((alike) => {
    const [{ server, ...doubt }] = alike;
    const claims = count(alike.length, 'claim');
    // Why a server has no menu is a finding of its own.
    const cause = hasMenu ? doubt : { message: 'There is no whole menu.', fix: 'Run again once the server answers.' };
    return {
      rule: 'claim/unchecked',
      subject: { kind: 'server', name: server.name },
      location: doubt.location,
      ...cause,
      message: `${claims} could not be checked. ${cause.message}`,
      values: [cause.message],
    };
  });
}

function trialOf(cases: Case[], hasMenu: boolean): Trial {
  const decided = cases.map((one) => ({ ...one, doubts: one.doubts.filter(({ rule }) => rule !== 'claim/unchecked') }));
  return {
    claims: cases.map(({ claim, source, location, doubts, controlled }) => ({
      kind: claim.kind,
      claim: describeClaim(claim, source),
      state: stateOf(doubts),
      controlled,
      location,
    })),
    diagnostics: [...decided.flatMap(observationsOf), ...obstaclesOf(cases, hasMenu)],
  };
}

/** By server name. `context` is given in a check. */
export async function tryClaims(
  probedServers: ProbedServer[],
  config: Config,
  context?: CheckContext,
): Promise<Map<string, Trial>> {
  const file = relativePath(config.workspace, config.file);
  const bytes = readIfPresent(config.file, file) ?? Buffer.of();
  const lineOf = (await import('../../config/parse.ts')).lineFinder(bytes);
  const hearings = await hearAll(probedServers);

  async function hearCase(server: Server, claim: Claim): Promise<Case> {
    const source = sourceOf(claim, config.workspace);
    const location = { file, line: lineOf(['servers', withoutProfile(server.name), 'claims', claim.index]) };
    const doubts = put(
      { claim, source },
      hearings.get(server.name),
      context?.base.kind === 'commit' ? context.baselines.get(server.name) : undefined,
    );
    const seen = { server, claim, source, location, doubts };
    if (!context || !isFalse(doubts)) return seen;
    try {
      if (!(await isUntouched(claim, source, doubts, server, context))) return seen;
    } catch (error) {
      const reason = `A claim is false, and the base could not be read to tell since when: ${code(errorMessage(error))}.`;
      return { ...seen, doubts: unchecked(reason, 'Run the check again.') };
    }
    const excuse = (doubt: DiagnosticDetails): DiagnosticDetails => ({
      ...doubt,
      severity: 'warning',
      fix: `${NOT_THIS_CHANGE} ${doubt.fix}`,
    });
    return { ...seen, doubts: seen.doubts.map((doubt) => (isFalse([doubt]) ? excuse(doubt) : doubt)) };
  }

  const servers = probedServers.map(({ server }) => server);
  const heard = await Promise.all(servers.flatMap((server) => server.claims.list.map((one) => hearCase(server, one))));
  const wanted = heard.filter(needsControl).map(({ server }) => server.name);
  const controls = await hearControls(servers, wanted);
  const cases = heard.map((seen) => {
    const { name } = seen.server;
    return needsControl(seen) ? underControl(seen, controls.get(name), hearings.get(name)?.facts?.menu) : seen;
  });
  const casesOf = (name: string) => cases.filter(({ server }) => server.name === name);
  return new Map([...hearings].map(([name, { facts }]) => [name, trialOf(casesOf(name), facts !== undefined)]));
}
