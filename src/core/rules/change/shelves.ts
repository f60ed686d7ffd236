// A tool may stand in the menu, behind an unlock, or in a catalog. It is the same tool wherever it stands.
import type { Json } from '../../model/json.ts';
import { entryName, TOOL_SOURCES, type Menu, type ToolSource } from '../../model/menu.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { NOTHING_TO_DO } from './rules.ts';

const PLACES: Record<ToolSource, string> = {
  tools: 'the menu',
  unlocked: 'the tools behind an unlock',
  catalog: 'the catalog',
};

/** By name, the first shelf that holds it. */
function shelvesOf(menu: Menu): Map<string, ToolSource> {
  return new Map(
    TOOL_SOURCES.toReversed().flatMap((shelf) =>
      (menu[shelf] ?? []).map((tool) => [entryName('tools', tool), shelf] as const),
    ),
  );
}

function move(name: string, from: ToolSource, to: ToolSource): Diagnostic {
  const about = { subject: { kind: 'tool', name }, values: [from, to] } satisfies Partial<Diagnostic>;
  const message = `${code(name)} moved from ${PLACES[from]} into ${PLACES[to]}.`;
  if (to === 'tools') return { ...about, rule: 'tool/surfaced', message, fix: NOTHING_TO_DO };
  const fix = 'Keep it where it was for one release too, if prompts or allowlists name it.';
  return { ...about, rule: 'tool/moved', message: `${message} A call made in the old way fails.`, fix };
}

/** Both sides' tools as one list each, and those that changed shelves. */
export function pooledTools(before: Menu, after: Menu): { old: Json[]; now: Json[]; moves: Diagnostic[] } {
  const [oldShelves, newShelves] = [shelvesOf(before), shelvesOf(after)];
  // A shelf that the other side never looked at says nothing of what is new or gone.
  const pool = (menu: Menu, own: Map<string, ToolSource>, other: Menu, theirs: Map<string, ToolSource>) =>
    TOOL_SOURCES.flatMap((shelf) =>
      (menu[shelf] ?? []).filter((tool) => {
        const name = entryName('tools', tool);
        return own.get(name) === shelf && (other[shelf] !== undefined || theirs.has(name));
      }),
    );
  return {
    old: pool(before, oldShelves, after, newShelves),
    now: pool(after, newShelves, before, oldShelves),
    moves: [...oldShelves].flatMap(([name, from]) => {
      const to = newShelves.get(name) ?? from;
      return to === from ? [] : [move(name, from, to)];
    }),
  };
}
