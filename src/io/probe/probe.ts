import type { ProbeEvidence, Target, WireFault } from '../../core/model/evidence.ts';
import { entryName } from '../../core/model/menu.ts';
import { code, count } from '../../core/model/text.ts';
import type { Site } from './connection.ts';
import { OPENERS } from './handshake.ts';
import { scrub } from './scrub.ts';
import { startable, whereabouts, type Startable } from './startable.ts';
import { stdioSite } from './stdio.ts';
import { Survey, type Outcome } from './survey.ts';
import { runConcurrently } from './turns.ts';

/**
 * Starts or reaches a server and reads its menu. Whatever the server does, this resolves, and by then every
 * process that it started has ended.
 */
export async function probe(given: Target): Promise<ProbeEvidence> {
  const target = await startable(given);
  if ('cause' in target)
    return scrub({ repeats: [], faults: [], notes: [], failure: { ...target.cause, stderr: '' } }, given);
  const survey = async () => {
    const site = await siteOf(target);
    return new Survey(site, target).run().finally(() => site.close());
  };
  const outcome = await runConcurrently(target, survey, ({ anyCopyFailed }) => anyCopyFailed === true);
  return { ...scrub(evidenceOf(outcome, target), target), artifact: target.installed?.artifact };
}

export async function siteOf(target: Target): Promise<Site> {
  const { url, command = [] } = target;
  return url === undefined ? stdioSite({ ...target, command }) : (await import('./http-site.ts')).httpSite(target, url);
}

function evidenceOf(outcome: Outcome, target: Startable): ProbeEvidence {
  const { recorded, second, protocols } = outcome;
  const { halt, era, menus } = recorded;
  const seen = { faults: faultsOf(outcome), ownName: era && recorded.greetings[era]?.ownName, repeats: [], notes: [] };
  if (halt?.reason.kind === 'cursor-loop') return { ...seen, faults: [...seen.faults, halt.reason] };
  if (halt) {
    const where = { method: halt.method, wasServed: outcome.wasServed, ...whereabouts(target) };
    return { ...seen, failure: { ...halt.reason, ...where, stderr: recorded.log() } };
  }

  const [menu, again] = menus;
  const repeats: ProbeEvidence['repeats'] = [];
  if (again) repeats.push({ by: 'same-connection', menu: again });
  if (second) repeats.push({ by: 'second-copy', menu: second });
  return {
    ...seen,
    menu: { protocols, ...menu },
    repeats,
    notes: [...notesOn(outcome, target.url ? 'connection' : 'copy of the server'), ...notesOnEras(outcome)],
  };
}

function faultsOf({ recorded, elder }: Outcome): WireFault[] {
  const text = recorded.strayOutput() || elder?.strayOutput();
  return text ? [{ kind: 'stray-output', text }, ...recorded.resultFaults()] : recorded.resultFaults();
}

function notesOn({ second, crowded }: Outcome, copy: string): string[] {
  if (!second) return [`A second ${copy} gave no menu, so the menu was read from one alone.`];
  return crowded ? [`One ${copy} failed beside the other (a port or a lock?), so each ran alone.`] : [];
}

function notesOnEras({ recorded, elder, unanswered }: Outcome): string[] {
  if (unanswered) return [`${code(OPENERS[unanswered])} got no prompt answer, so that protocol counts as not served.`];
  const [newer = [], older = newer] = [recorded, elder].map((copy) =>
    copy?.menus[0]?.tools?.map((tool) => entryName('tools', tool)),
  );
  const served = new Set(older);
  const lacking = newer.filter((name) => !served.has(name)).length;
  return lacking
    ? [`Clients that open with \`initialize\` do not get ${count(lacking, 'tool')} of the recorded menu.`]
    : [];
}
