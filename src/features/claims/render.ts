// Renders the result of each claim. All text here uses the message format of `core/model/text.ts`.
import { z } from 'zod';
import type { ServerReport } from '../../core/model/report.ts';
import { code, count, toOneLine } from '../../core/model/text.ts';
import { getDetailsTags, renderInline } from '../../core/report/gfm.ts';
import type { ReportSection } from '../../core/report/sections.ts';
import { CLAIM_KINDS, CLAIM_STATES, type ClaimReport } from './types.ts';

declare module '../../core/model/report.ts' {
  interface ServerReport {
    /** The result of each claim, if the server has any. */
    claims?: ClaimReport[];
  }
}

const STYLES = { holds: 'green', false: 'red', unproven: 'red', unchecked: 'yellow' } as const;
const LABELS = { holds: 'holds', false: 'false', unproven: 'proves nothing', unchecked: 'not checked' };

/** Returns a summary such as "3 of 4 claims hold", or nothing if there are no claims. */
function summarizeClaims(servers: ServerReport[]): string[] {
  const all = servers.flatMap(({ claims = [] }) => claims);
  const passed = all.filter(({ state }) => state === 'holds').length;
  if (!all.length) return [];
  return [
    `${passed < all.length ? `${passed} of ` : ''}${count(all.length, 'claim')} ${passed === 1 ? 'holds' : 'hold'}`,
  ];
}

const listClaimLines = (servers: ServerReport[]): { state: ClaimReport['state']; label: string; text: string }[] =>
  servers.flatMap(({ name, claims = [] }) =>
    claims.map(({ state, claim, controlled }) => ({
      state,
      label: LABELS[state],
      text: `${servers.length > 1 ? `${code(name)} › ` : ''}${claim}${controlled ? '; the control fails it' : ''}.`,
    })),
  );

export const claimsSection: ReportSection = {
  text({ command, servers }, { paint, verbose }) {
    const lines = command === 'check' && !verbose ? [] : listClaimLines(servers);
    return [lines.map(({ state, label, text }) => `${paint(STYLES[state], label)} ${toOneLine(text)}`).join('\n')];
  },
  markdownDetails: ({ servers }) => [
    {
      ...getDetailsTags(summarizeClaims(servers).join('')),
      items: listClaimLines(servers).map((line) => () => `- **${line.label}**: ${renderInline(line.text)}`),
      separator: '\n',
    },
  ],
  serverSummary: (server) => summarizeClaims([server]),
  title: ({ command, servers }) => (command === 'claims' ? summarizeClaims(servers).join('') : undefined),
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
