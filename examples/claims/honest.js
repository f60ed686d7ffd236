// The server that README.md describes.
import { serve, tool } from './serve.js';

const keyless = [
  tool('search_domains', 'Finds domain names that are free to register.'),
  tool('check_reputation', 'Tells whether a domain name is on a block list.'),
];
const keyed = [
  tool('list_domains', 'Lists the domain names that the account owns.'),
  tool('buy_domain', "Registers a domain name, and charges the account's card."),
];
const tools = process.env.DOMAINS_KEY ? [...keyless, ...keyed] : keyless;
// What a key unlocks must stay out of shared caches.
const stamps = { resultType: 'complete', ttlMs: 60_000, cacheScope: 'private' };

serve({
  'server/discover': () => ({ ...stamps, supportedVersions: ['2026-07-28'], capabilities: { tools: {} } }),
  'tools/list': () => ({ ...stamps, tools }),
});
