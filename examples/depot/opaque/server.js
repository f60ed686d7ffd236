// Stock levels for two depots.
// Call find_items before get_stock: only an item id that it returned will work.
// The site_id is RTM-2 for Rotterdam and GDN-1 for Gdansk.
import { serve } from '../../notes/serve.js';
import { findItems, input, stockOf } from '../stock.js';

const text = { type: 'string' };

serve({
  name: 'depot',
  version: '1.0.0',
  tools: [
    {
      name: 'get_stock',
      description: 'Gets stock.',
      inputSchema: input({ item_id: text, site_id: text }),
      annotations: { readOnlyHint: true },
      run({ item_id, site_id }) {
        if (!/^[A-Z]{3}/.test(site_id)) throw new Error('Error 422');
        return { units: stockOf(item_id, site_id) ?? 0 };
      },
    },
    {
      name: 'reserve',
      description: 'Reserves.',
      inputSchema: input({ item_id: text, site_id: text, units: { type: 'integer' } }),
      run: ({ units }) => ({ reserved: units }),
    },
    {
      name: 'find_items',
      description: 'Finds items.',
      inputSchema: input({ query: text }),
      annotations: { readOnlyHint: true },
      run: ({ query }) => findItems(query),
    },
  ],
});
