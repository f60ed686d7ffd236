// The notes server as it is on main. snapshots/menu.json records it.
import { serve } from './serve.js';
import { createNote, deleteNote, exportNotes, instructions, searchNotes } from './tools.js';

serve({ version: '1.0.0', instructions, tools: [createNote, searchNotes, exportNotes, deleteNote] });
