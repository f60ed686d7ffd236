// What became of each claim, for people. All text here is messages (`model/text.ts`).
import { z } from 'zod';
import type { ServerReport } from '../../core/model/report.ts';
import { code, count, oneLine } from '../../core/model/text.ts';
import { collapsed, inline } from '../../core/report/gfm.ts';
import type { ReportSection } from '../../core/report/sections.ts';
import { CLAIM_KINDS, CLAIM_STATES, type ClaimReport } from './types.ts';

declare module '../../core/model/report.ts' {
  interface ServerReport {
    /** The result of each claim, if the server has any. */
    claims?: ClaimReport[];
  }
}

const STYLES = { holds: 'green', false: 'red', unproven: 'red', unchecked: 'yellow' } as const;
const STATES = { holds: 'holds', false: 'false', unproven: 'proves nothing', unchecked: 'not checked' };

/** "3 of 4 claims hold", or nothing where there are none. */
function claimTally(servers: ServerReport[]): string[] {
  const all = servers.flatMap(({ claims = [] }) => claims);
  const held = all.filter(({ state }) => state === 'holds').length;
  if (!all.length) return [];
  return [`${held < all.length ? `${held} of ` : ''}${count(all.length, 'claim')} ${held === 1 ? 'holds' : 'hold'}`];
}

const claimLines = (servers: ServerReport[]): { state: ClaimReport['state']; label: string; text: string }[] =>
  servers.flatMap(({ name, claims = [] }) =>
    claims.map(({ state, claim, controlled }) => ({
      state,
      label: STATES[state],
      text: `${servers.length > 1 ? `${code(name)} › ` : ''}${claim}${controlled ? '; the control fails it' : ''}.`,
    })),
  );

export const claimsSection: ReportSection = {
  text({ command, servers }, { paint, verbose }) {
    const lines = command === 'check' && !verbose ? [] : claimLines(servers);
    return [lines.map(({ state, label, text }) => `${paint(STYLES[state], label)} ${oneLine(text)}`).join('\n')];
  },
  markdownDetails: ({ servers }) => [
    {
      ...collapsed(claimTally(servers).join('')),
      items: claimLines(servers).map((line) => () => `- **${line.label}**: ${inline(line.text)}`),
      gap: '\n',
    },
  ],
  serverSummary: (server) => claimTally([server]),
  title: ({ command, servers }) => (command === 'claims' ? claimTally(servers).join('') : undefined),
  savedFields() {
    const text = z.string().max(100_000);
    const claim = z.object({
      kind: z.enum(CLAIM_KINDS),
      claim: text,
      state: z.enum(CLAIM_STATES),
      controlled: z.literal(true).optional(),
      location: z.object({ file: text, line: z.int().min(1) }),
    });
    return { claims: z.array(claim).optional() };
  },
};
