import type { Evidence, Target } from '../model/evidence.ts';
import { commandLine } from './command.ts';
import type { Site } from './connection.ts';
import { httpSite } from './http-site.ts';
import { scrub } from './scrub.ts';
import { stdioSite } from './stdio.ts';
import { Survey, type Outcome } from './survey.ts';

/**
 * Starts or reaches a server and reads its menu. Whatever the server does, this resolves, and by then every
 * process that it started has ended.
 */
export async function probe(target: Target): Promise<Evidence> {
  const site = siteOf(target);
  const outcome = await new Survey(site, target).run().finally(() => site.close());
  return scrub(evidenceOf(outcome, target), target);
}

function siteOf(target: Target): Site {
  const { url, command = [] } = target;
  return url === undefined ? stdioSite({ ...target, command }) : httpSite(target, url);
}

function evidenceOf({ recorded, second, protocols, crowded }: Outcome, { command, url }: Target): Evidence {
  const { halt, era, menus } = recorded;
  const seen = { repeats: [], faults: recorded.faults(), ownName: era && recorded.greetings[era]?.ownName, notes: [] };
  if (halt) {
    const { reason, method } = halt;
    if (reason.kind === 'cursor-loop') return { ...seen, faults: [...seen.faults, reason] };
    return {
      ...seen,
      failure: { ...reason, method, command: command && commandLine(command), url, stderr: recorded.log() },
    };
  }

  const [menu, again] = menus;
  const repeats: Evidence['repeats'] = [];
  if (again) repeats.push({ by: 'same-connection', menu: again });
  if (second) repeats.push({ by: 'second-copy', menu: second });
  const copy = url === undefined ? 'copy of the server' : 'connection';
  const notes = [];
  if (!second) notes.push(`A second ${copy} gave no menu, so the menu was read from one alone.`);
  else if (crowded) notes.push(`One ${copy} failed beside the other (a port or a lock?), so each ran alone.`);
  return { ...seen, menu: { protocols, ...menu }, repeats, notes };
}
