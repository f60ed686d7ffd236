import fs from 'node:fs';
import { serve } from '../../notes/serve.js';
import { findItems, input, SITES, stockOf } from '../stock.js';

const place = {
  item_id: { type: 'string', description: 'An item id from find_items.' },
  site_id: { type: 'string', description: 'A site id from list_sites.' },
};
const reads = { readOnlyHint: true, openWorldHint: false };

function unitsAt({ item_id, site_id }) {
  if (!SITES.some((site) => site.site_id === site_id))
    throw new Error(`There is no site ${site_id}. Call list_sites for the valid ids.`);
  const units = stockOf(item_id, site_id);
  if (units === undefined) throw new Error(`There is no item ${item_id}. Call find_items to get its id.`);
  return units;
}

serve({
  name: 'depot',
  version: '1.0.0',
  instructions:
    'Looks up stock levels and reserves items at two depots. Start with find_items and list_sites, which give the ids ' +
    'that the other tools need. It does not ship anything or quote prices. The guide is at depot://guide.',
  resources: [
    {
      uri: 'depot://guide',
      name: 'guide',
      description: 'How to use the depot tools, and in which order.',
      mimeType: 'text/markdown',
      read: () => fs.readFileSync(new URL('README.md', import.meta.url), 'utf8'),
    },
  ],
  tools: [
    {
      name: 'find_items',
      description: 'Finds items by part of their name, and returns each with its item_id.',
      inputSchema: input({ query: { type: 'string', description: 'Part of the name, in any case.' } }),
      annotations: reads,
      run: ({ query }) => findItems(query),
    },
    {
      name: 'list_sites',
      description: 'Lists the depots, each with its site_id and city.',
      inputSchema: { type: 'object', properties: {} },
      annotations: reads,
      run: () => SITES,
    },
    {
      name: 'get_stock',
      description: 'Returns how many units of one item a site holds.',
      inputSchema: input(place),
      annotations: reads,
      run: (where) => ({ units: unitsAt(where) }),
    },
    {
      name: 'reserve',
      description: 'Reserves units of an item at a site. Call get_stock first: it fails when the site holds too few.',
      inputSchema: input({ ...place, units: { type: 'integer', minimum: 1, description: 'How many to reserve.' } }),
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
      run({ units, ...where }) {
        if (units > unitsAt(where)) throw new Error(`Only ${unitsAt(where)} are in stock. Try another site.`);
        return { reserved: units };
      },
    },
  ],
});
