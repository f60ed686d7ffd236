// Each version, held against the last one before it that gave a menu.
import { DEFAULT_SERVER, type Policy } from '../../core/model/config.ts';
import { IMPACTS } from '../../core/model/finding.ts';
import { field } from '../../core/model/json.ts';
import { entryName, type Menu } from '../../core/model/menu.ts';
import { menuChanges } from '../../core/rules/change/compare.ts';
import type { Diagnostic } from '../../core/rules/diagnostic.ts';
import { isOrderUnstable } from '../../core/rules/faults.ts';
import { applyPolicy, sortFindings, suggestBump } from '../../core/rules/policy.ts';
import { inRelease } from '../../core/rules/release/bump.ts';
import { underContract } from '../../core/rules/release/contract.ts';
import { sizeOfRelease } from '../../core/rules/release/versions.ts';
import { isHollow } from '../../core/rules/validity/entries.ts';
import type { Published } from '../../io/npm/versions.ts';
import type { HistoryVersion, Installed } from './types.ts';

/** What one version showed by itself. */
export interface Reading extends Installed {
  /** Canonical. Absent unless it is whole. */
  menu?: Menu;
  tokens: number | null;
  /** Its faults, and why there is no menu. */
  diagnostics: Diagnostic[];
}

export type Stop = Published & Reading & { cached: boolean };

/** The package is anyone's, so the config of the folder that the command runs in has no say. */
const POLICY: Policy = { failOn: 'never', onIncomplete: 'fail', rules: {}, accept: [] };

const findingsOf = (diagnostics: Diagnostic[]) => sortFindings(applyPolicy(DEFAULT_SERVER, diagnostics, POLICY));

function alone({ menu, diagnostics, ...facts }: Stop): HistoryVersion {
  const findings = findingsOf(diagnostics);
  const errors = findings.filter(({ severity }) => severity === 'error');
  const failure = menu ? undefined : (errors.find(({ incomplete }) => incomplete) ?? errors[0] ?? findings[0]);
  const faults = errors.filter((finding) => finding !== failure);
  const hollow = (menu?.tools ?? [])
    .filter((tool) => isHollow(field(tool, 'inputSchema')))
    .map((tool) => entryName('tools', tool));
  return { ...facts, tools: menu ? (menu.tools?.length ?? 0) : null, hollow, failure, changes: [], faults };
}

function since(old: Stop, now: Stop): Partial<HistoryVersion> {
  if (!old.menu || !now.menu) return {};
  const isShuffled = isOrderUnstable([...old.diagnostics, ...now.diagnostics]);
  const differences = menuChanges(DEFAULT_SERVER, old.menu, now.menu).filter(
    ({ rule }) => rule !== 'list/reordered' || !isShuffled,
  );
  const changes = underContract(differences, old.menu, now.menu, [], POLICY);
  const judged = inRelease(DEFAULT_SERVER, changes, {
    before: old.version,
    after: now.version,
    source: 'package.json',
  });
  const findings = findingsOf(judged);
  return {
    previous: old.version,
    tokenDelta: (now.tokens ?? 0) - (old.tokens ?? 0),
    bump: {
      needed: suggestBump(changes),
      taken: sizeOfRelease(old.version, now.version) ?? null,
      tooSmall: judged.some(({ rule }) => rule === 'release/bump-too-small'),
    },
    changes: IMPACTS.flatMap((impact) => findings.filter((finding) => finding.impact === impact)),
  };
}

export function timelineOf(stops: Stop[]): HistoryVersion[] {
  let previous: Stop | undefined;
  return stops.map((stop) => {
    const version = { ...alone(stop), ...(previous && since(previous, stop)) };
    if (stop.menu) previous = stop;
    return version;
  });
}
