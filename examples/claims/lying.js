// The control: it breaks every claim in menulock.yml, on purpose.
import { serve, tool } from './serve.js';

const tools = [
  tool('check_reputation', 'Is served without the search that should come before it.'),
  tool('buy_domain', 'Spends money with no key.'),
  tool('transfer_domain', 'Has no class.'),
];
let isGreeted = false;

// An older revision, with no cache fields, and a list that depends on an earlier request.
serve({
  initialize: () => {
    isGreeted = true;
    return { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 'liar', version: '1' } };
  },
  'tools/list': () => (isGreeted ? { tools } : undefined),
});
