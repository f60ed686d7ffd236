// The data behind both depot servers. They differ only in what they tell a caller.
export const SITES = [
  { site_id: 'RTM-2', city: 'Rotterdam' },
  { site_id: 'GDN-1', city: 'Gdansk' },
];

export const ITEMS = [
  { item_id: 'K-4410', name: 'Pallet jack', stock: { 'RTM-2': 17, 'GDN-1': 3 } },
  { item_id: 'K-7125', name: 'Strapping kit', stock: { 'RTM-2': 240, 'GDN-1': 0 } },
];

export const findItems = (words = '') =>
  ITEMS.filter(({ name }) => name.toLowerCase().includes(words.toLowerCase())).map(({ item_id, name }) => ({
    item_id,
    name,
  }));

export const stockOf = (item, site) => ITEMS.find(({ item_id }) => item_id === item)?.stock[site];

export const input = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });
