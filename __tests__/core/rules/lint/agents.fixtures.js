import { sound } from './support.js';

const menu = (...tools) => ({ tools });
const text = (description, rest) => ({ type: 'string', description, ...rest });
const input = (properties, rest) => ({ inputSchema: { type: 'object', properties, ...rest } });
const taking = (properties, rest) => menu(sound('find_notes', input(properties, rest)));
const saying = (description) => menu(sound('find_notes', { description }));
const instructing = (instructions) => ({ ...menu(sound()), instructions });
const named = (name, description, rest) => sound(name, { description, ...rest });
const needing = (name, id, schema = text('Which one.')) =>
  named(name, 'Gets one.', input({ [id]: schema }, { required: [id] }));
const several = (length, rest) => menu(...Array.from({ length }, (_, i) => sound(`find_${i}`, rest)));
const behindCut = (sentence) => ({
  ...saying(`Finds notes by their words. ${sentence}`),
  thresholds: { description: 28 },
});
const routing = (...routes) => ({
  ...menu(
    named('findNotes', 'Looks through the notebook.'),
    named('find_entries', 'Looks through the diary, which is no notebook of any kind.'),
  ),
  routes,
});
const WRITE = { annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false } };
const OPEN = { annotations: { readOnlyHint: true, openWorldHint: true } };

export const FIXTURES = {
  'tool/description-missing': {
    fires: [saying(' \n'), menu({ name: 'find_notes', ...input({}), annotations: sound().annotations })],
    near: [saying('Finds.')],
  },
  'input/description-missing': {
    fires: [
      taking({ q: { type: 'string' } }),
      taking({ range: { type: 'object', properties: { from: text('A day.'), to: text(' ') } } }),
    ],
    near: [
      taking({ range: { type: 'object', properties: { from: text('A day.') } } }),
      taking({ tags: { type: 'array', items: text('A tag.') } }),
      menu(named('find_notes', 'Finds notes.\n\nArgs:\n    q (str): the words', input({ q: { type: 'string' } }))),
    ],
  },
  'input/untyped': {
    fires: [
      taking({ limit: { description: 'How many.' } }),
      taking({ limit: { description: 'How many.', anyOf: [{}, { type: 'null' }] } }),
    ],
    near: [
      taking({ order: { description: 'Which way.', enum: ['up', 'down'] } }),
      taking({ limit: { description: 'How many.', anyOf: [{ type: 'integer' }, { type: 'string' }] } }),
    ],
  },
  'input/id-bare': {
    fires: [taking({ id: text('The note.') })],
    near: [
      taking({ note_id: text('The note.') }),
      taking({ note: { type: 'object', properties: { id: text('Its ID.') } } }),
    ],
  },
  'input/id-unobtainable': {
    fires: [
      menu(sound(), needing('get_invoice', 'invoiceId')),
      menu(needing('list_pipelines', 'project_id'), needing('get_project', 'project_id')),
    ],
    near: [
      menu(named('list_invoices', 'Lists them.'), needing('get_invoice', 'invoiceId')),
      menu(named('billing_search', 'Finds anything.'), needing('billing_get_invoice', 'invoiceId')),
      menu(needing('get_invoice', 'invoiceId', text('From the top of the bill.'))),
      menu(needing('get_invoice', 'invoiceId', text('Which one.', { enum: ['a', 'b'] }))),
      menu(needing('get_invoice', 'grid')),
      menu(
        sound('find_notes', { outputSchema: input({ invoice_id: text('It.') }).inputSchema }),
        needing('get_invoice', 'invoiceId'),
      ),
    ],
  },
  'annotation/write-read-only': {
    fires: [
      menu(named('post_comment', 'A comment on a note.')),
      menu(named('notes_deleteList', 'For good.')),
      menu(named('tidy', 'Removes the empty notes. A dry run lists them without changing any.')),
    ],
    near: [
      menu(named('post_comment', 'A comment on a note.', WRITE)),
      ...['get_post', 'post_search', 'post-database-query', 'commit_history', 'preview_delete', 'add'].map((name) =>
        menu(named(name, 'For notes.')),
      ),
      menu(named('create_report', 'Builds a report, without saving it.')),
    ],
  },
  'annotation/write-unmarked': {
    fires: [menu(named('create_note', 'A new one.', { annotations: { title: 'Create' } }))],
    near: [
      menu(named('create_note', 'A new one.', WRITE)),
      menu(named('get_post', 'An old one.', { annotations: {} })),
    ],
  },
  'annotation/all-open-world': {
    fires: [several(3, OPEN)],
    near: [several(2, OPEN), menu(...several(3, OPEN).tools, sound())],
  },
  'text/cut': {
    fires: [saying('x'.repeat(4097)), instructing('x'.repeat(4097)), behindCut('It is quick.')],
    near: [
      saying('Finds notes. '.repeat(70)),
      instructing('x'.repeat(4096)),
      { ...instructing('x'.repeat(5000)), thresholds: { instructions: 5000 } },
    ],
  },
  'text/instruction-buried': {
    also: ['text/cut'],
    fires: [
      "Don't retry.",
      'If it times out, never retry.',
      '- **Always** pass a limit.',
      'You must ask the user first.',
      'Call `find_notes` before this.',
    ].map(behindCut),
    near: [
      ...[
        'Never throws.',
        'It never throws.',
        'Always sorted by day.',
        "Errors don't stop it.",
        'Never null.',
        'Good when you need to look.',
      ].map(behindCut),
      { ...saying("Don't retry. It finds notes. Don't retry."), thresholds: { description: 20 } },
    ],
  },
  'text/tool-unknown': {
    fires: [
      instructing('Call search_notes first.'),
      instructing('Start with the `openNotebook` tool.'),
      saying('Finds notes. For people, find_people is better.'),
    ],
    near: [
      instructing(
        'Call find_notes first, or mcp__notes__find_notes. The find_* tools and the read-only tool are free.',
      ),
      instructing('Use snake_case for tags, set NOTES_KEY, and see https://example.com/find_more or find_all.py.'),
      instructing('Use find_people if available. This replaces find_all.'),
      { ...taking({ find_mode: text('How.', { enum: ['find_all'] }) }), instructions: 'Use find_mode with find_all.' },
    ],
  },
  'text/machine-specific': {
    fires: [
      saying('Finds notes in ${workspace}/notes.'),
      instructing('Notes are kept in ~/notes.'),
      instructing('Allowed directories: ~'),
      instructing(String.raw`Notes are kept in C:\Users\build\notes.`),
      taking({ folder: text('Where to look.', { default: '/home/runner/notes' }) }),
    ],
    near: [
      saying('Finds notes in ~5 ms. ~~Slowly.~~ Put ~ before a word to leave it out.'),
      saying('Finds notes in /home/user/notes, or at https://example.com/home/notes.'),
      taking({ folder: text('Where to look, e.g. /Users/build/notes.') }),
    ],
  },
  'menu/too-many-tools': {
    fires: [{ ...several(4), thresholds: { tools: 3 } }],
    near: [{ ...several(3), thresholds: { tools: 3 } }],
  },
  'menu/too-large': {
    fires: [several(20, { description: 'é'.repeat(400) })],
    near: [several(20, { description: 'e'.repeat(400) })],
  },
  'route/not-first': {
    fires: [routing({ query: 'diary', first: 'findNotes' }), routing({ query: 'notebook', first: 'find_entries' })],
    near: [routing({ query: 'Find a note', first: 'findNotes' }, { query: 'entry', first: 'find_entries' })],
  },
  'route/found': {
    fires: [routing({ query: 'notebook', never: ['find_entries'] })],
    near: [routing({ query: 'the diary', never: ['findNotes'] })],
  },
  'route/tool-unknown': {
    fires: [routing({ query: 'notes', first: 'find_notes' }), routing({ query: 'notes', never: ['delete_notes'] })],
    near: [routing({ query: 'notes', first: 'findNotes' })],
  },
};
