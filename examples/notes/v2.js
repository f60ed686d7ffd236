// The notes server after a pull request with four edits, two of which break its callers.
import { serve } from './serve.js';
import * as v1 from './tools.js';

const { noteId, noteOf, object, string } = v1;

const downloadNotes = { ...v1.exportNotes, name: 'download_notes' };

const { properties, required } = v1.createNote.inputSchema;
const timezone = string('An IANA time zone, such as Europe/Lisbon.');
const reminder = object({ ...properties.reminder.properties, timezone }, ['at', 'timezone']);
const createNote = { ...v1.createNote, inputSchema: object({ ...properties, reminder }, required) };

const searchNotes = {
  ...v1.searchNotes,
  description: 'Find the notes whose title or body contains the exact query, oldest first.',
};

const tagNote = {
  name: 'tag_note',
  description: 'Add tags to a note. Tags that it already has are kept.',
  inputSchema: object(
    { note_id: noteId, tags: { type: 'array', items: { type: 'string' }, description: 'The tags to add.' } },
    ['note_id', 'tags'],
  ),
  annotations: { destructiveHint: false, idempotentHint: true },
  run: ({ note_id: id, tags }) =>
    Object.assign(noteOf(id), { tags: [...new Set([...(noteOf(id).tags ?? []), ...tags])] }),
};

const tools = [createNote, searchNotes, downloadNotes, v1.deleteNote, tagNote];
serve({ version: '1.1.0', instructions: v1.instructions, tools });
