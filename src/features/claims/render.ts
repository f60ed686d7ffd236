// What became of each claim, for people. All text here is messages (`model/text.ts`).
import type { ClaimReport } from './types.ts';
import type { ServerReport } from '../../core/model/report.ts';
import { code, count } from '../../core/model/text.ts';

const STATES = { holds: 'holds', false: 'false', unproven: 'proves nothing', unchecked: 'not checked' };

/** "3 of 4 claims hold", or nothing where there are none. */
export function claimTally(servers: ServerReport[]): string[] {
  const all = servers.flatMap(({ claims = [] }) => claims);
  const held = all.filter(({ state }) => state === 'holds').length;
  if (!all.length) return [];
  return [`${held < all.length ? `${held} of ` : ''}${count(all.length, 'claim')} ${held === 1 ? 'holds' : 'hold'}`];
}

export const claimLines = (servers: ServerReport[]): { state: ClaimReport['state']; label: string; text: string }[] =>
  servers.flatMap(({ name, claims = [] }) =>
    claims.map(({ state, claim, controlled }) => ({
      state,
      label: STATES[state],
      text: `${servers.length > 1 ? `${code(name)} › ` : ''}${claim}${controlled ? '; the control fails it' : ''}.`,
    })),
  );
