// The tools of version 1, over notes that are kept in memory.
const notes = new Map();
let lastId = 0;

export function noteOf(id) {
  if (!notes.has(id)) throw new Error(`No note ${id}`);
  return notes.get(id);
}

export const object = (properties, required) => ({ type: 'object', properties, required });
export const string = (description, rest) => ({ type: 'string', description, ...rest });
export const noteId = { type: 'integer', description: 'The id that create_note or search_notes returned.' };

export const instructions = "Keeps the user's notes. Search before you create a note, to avoid duplicates.";

export const createNote = {
  name: 'create_note',
  description: 'Create a note, with a reminder if one is wanted.',
  inputSchema: object(
    {
      title: string('A short title.'),
      body: string('The text, in Markdown.'),
      reminder: object({ at: string('The local date and time, such as 2027-03-01 09:00.') }, ['at']),
    },
    ['title'],
  ),
  annotations: { destructiveHint: false },
  run: (note) => notes.set(++lastId, { ...note, id: lastId }).get(lastId),
};

export const searchNotes = {
  name: 'search_notes',
  description: 'Find the notes whose title or body contains the query.',
  inputSchema: object({ query: string('The text to look for.') }, ['query']),
  annotations: { readOnlyHint: true },
  run: ({ query }) => [...notes.values()].filter(({ title, body = '' }) => `${title}\n${body}`.includes(query)),
};

export const exportNotes = {
  name: 'export_notes',
  description: 'Return every note as one document.',
  inputSchema: object({ format: string('The format of the document.', { enum: ['markdown', 'json'] }) }, ['format']),
  annotations: { readOnlyHint: true },
  run: ({ format }) => {
    const all = [...notes.values()];
    return format === 'json' ? all : all.map(({ title, body = '' }) => `# ${title}\n\n${body}`).join('\n\n');
  },
};

export const deleteNote = {
  name: 'delete_note',
  description: 'Delete a note for good.',
  inputSchema: object({ note_id: noteId }, ['note_id']),
  annotations: { destructiveHint: true },
  run: ({ note_id }) => notes.delete(noteOf(note_id).id),
};
