// Which of the names that a document sets apart are meant as tools.
import { THRESHOLDS } from '../../model/config.ts';
import { LIST_NAMES, nameOf, SHELVES, type Menu } from '../../model/menu.ts';
import { unknownTools } from '../agents/mentions.ts';
import { toolsOf } from '../agents/tool.ts';
import { isVerb } from '../agents/verbs.ts';
import { stemsOf, wordsOf } from '../agents/words.ts';
import type { Passage } from './passages.ts';

/** The line itself says that the tool is gone, or is not always served. */
const EXCUSED =
  /\b(?:removed|renamed|replace[sd]|formerly|no longer|(?:if|when|where) (?:it is )?(?:available|enabled)|requires? (?:the |a )?client)\b/i;

const jointOf = (name: string) => /[_-]/.exec(name)?.[0] ?? /[a-z][A-Z]/.test(name);

/** Another verb for a thing that a served tool acts on, spelled as that tool is: `delete_note` beside `find_notes`. */
function isSibling(name: string, tool: string): boolean {
  const things = stemsOf(tool).slice(1);
  const sharesThing = stemsOf(name).some((stem, place) => place > 0 && things.includes(stem));
  return sharesThing && /[a-z]/.test(name) && jointOf(name) === jointOf(tool) && isVerb(wordsOf(name)[0] ?? '');
}

/** `toolNames` are known to be tools' from elsewhere. */
export function meantAsTools(passages: Passage[], document: string, menus: Menu[], toolNames: string[]): Passage[] {
  const parts = [...LIST_NAMES, ...SHELVES].map((part) => [part, menus.flatMap((menu) => menu[part] ?? [])] as const);
  const all: Menu = Object.fromEntries(parts);
  const served = SHELVES.flatMap((shelf) => all[shelf] ?? []).map((entry) => nameOf('tools', entry));
  // The document is read as a server's own instructions are.
  const specimen = {
    menu: { ...all, instructions: document },
    server: '',
    clients: [],
    thresholds: THRESHOLDS,
    routes: [],
  };
  const unknown = unknownTools(toolsOf(all), specimen).filter(({ subject }) => subject.kind === 'instructions');
  const names = new Set([...toolNames, ...unknown.map(({ path }) => path)]);
  const json = JSON.stringify(all);

  return passages.filter(({ start, text }) => {
    if (served.includes(text)) return true;
    const line = document.slice(document.lastIndexOf('\n', start) + 1).split('\n', 1)[0] ?? '';
    if (EXCUSED.test(line)) return false;
    if (names.has(text) || /^` tool\b/.test(document.slice(start + text.length))) return true;
    // A parameter, a value or a prompt may look like a tool.
    return !json.includes(`"${text}"`) && !text.includes('__') && served.some((tool) => isSibling(text, tool));
  });
}
