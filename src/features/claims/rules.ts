import { spec, type Rules } from '../../core/rules/rule.ts';

const gate = (summary: string, why: string, source?: string) =>
  ({ kind: 'gate', severity: 'error', summary, why, source }) as const;

export const CLAIM_RULES = {
  'claim/count': gate(
    'A document gives a number of tools, prompts or resources that the server does not serve.',
    'People choose and set up a server by what its documents say.',
  ),
  'claim/includes': gate(
    'A tool that `includes` names is not served.',
    'Text that has been published, and cannot be edited, promises it.',
  ),
  'claim/classes': gate(
    'A tool has no class or several, or a class is not what is served.',
    'A tool that nobody has classed may need no key, or spend money, with nobody having decided so.',
  ),
  'claim/order': gate(
    'The tools are not served in the claimed order.',
    "Another order defeats clients' prompt caches.",
    spec('server/tools'),
  ),
  'claim/cache': gate(
    'The `ttlMs` or `cacheScope` of the tool list is not as claimed.',
    'Clients fetch the list again and again, or share one that is private.',
  ),
  'claim/protocol': gate('The server does not serve the claimed revision.', 'Clients of that revision cannot connect.'),
  'claim/stateless': gate(
    'A server that is claimed to be stateless needs a session or an opening request.',
    'Behind a load balancer, a request that reaches another instance fails.',
  ),
  'claim/headers': gate(
    'A header of the HTTP response is not as claimed.',
    'Browsers, caches and gateways act on it, and a proxy can change it with no change to the code.',
  ),
  'claim/install': gate(
    'A document tells people to install another package than the one that was probed.',
    "They get an old server, none, or a stranger's code.",
  ),
  'claim/mentions': gate(
    'A document names a tool that the server does not serve.',
    'People, and agents that read the document, call it and fail.',
  ),
  'claim/unmatched': gate(
    "A claim's document is missing, or holds nothing to check.",
    'A check that cannot fail is no check.',
  ),
  'claim/unproven': gate(
    'A claim also holds of the control, a server that is broken on purpose.',
    'Nothing shows that the claim would notice a real fault.',
  ),
  'claim/unchecked': {
    kind: 'incomplete',
    summary: 'A claim could not be put to the server, or to its control.',
    why: 'It is neither shown to hold nor shown to be false.',
  },
} satisfies Rules;

export type ClaimRule = keyof typeof CLAIM_RULES;
