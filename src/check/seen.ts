// What the rules make of one probe. Apart from `live.ts`, so that a server starts before they are loaded.
import { canonicalMenu } from '../core/menu/canonical.ts';
import type { Evidence } from '../core/model/evidence.ts';
import { recordFaults } from '../core/rules/faults.ts';
import { wireObservations } from '../core/rules/wire/observe.ts';
import type { Seen } from './probe-servers.ts';

export function seenIn(name: string, evidence: Evidence): Seen {
  const wire = wireObservations(name, evidence);
  const menu = evidence.menu && {
    ...canonicalMenu(evidence.menu),
    faults: recordFaults(wire),
    ownName: evidence.ownName,
  };
  return { menu, evidence, artifact: evidence.artifact, wire, notes: evidence.notes };
}
