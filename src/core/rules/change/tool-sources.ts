// A tool can be in the menu, behind an unlock or in a catalog. Tools are matched by name across these sources.
import type { Json } from '../../model/json.ts';
import { getEntryName, TOOL_SOURCES, type Menu, type ToolSource } from '../../model/menu.ts';
import { code } from '../../model/text.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { NOTHING_TO_DO } from './rules.ts';

const SOURCE_LABELS: Record<ToolSource, string> = {
  tools: 'the menu',
  unlocked: 'the tools behind an unlock',
  catalog: 'the catalog',
};

/** Maps each tool name to the first source that contains it. */
function indexSources(menu: Menu): Map<string, ToolSource> {
  return new Map(
    TOOL_SOURCES.toReversed().flatMap((source) =>
      (menu[source] ?? []).map((tool) => [getEntryName('tools', tool), source] as const),
    ),
  );
}

function toolMoved(name: string, from: ToolSource, to: ToolSource): Diagnostic {
  const common = { subject: { kind: 'tool', name }, values: [from, to] } satisfies Partial<Diagnostic>;
  const message = `${code(name)} moved from ${SOURCE_LABELS[from]} into ${SOURCE_LABELS[to]}.`;
  if (to === 'tools') return { ...common, rule: 'tool/surfaced', message, fix: NOTHING_TO_DO };
  const fix = 'If prompts or allowlists name it, also keep it in its old location for one release.';
  return { ...common, rule: 'tool/moved', message: `${message} A call made in the old way fails.`, fix };
}

/** Returns one list of tools for each menu, and a diagnostic for each tool that moved to another source. */
export function mergeToolSources(before: Menu, after: Menu): { before: Json[]; after: Json[]; moves: Diagnostic[] } {
  const [oldSources, newSources] = [indexSources(before), indexSources(after)];
  // If the other menu did not record a source, the tools in it cannot be reported as added or removed.
  const listComparable = (
    menu: Menu,
    sources: Map<string, ToolSource>,
    other: Menu,
    otherSources: Map<string, ToolSource>,
  ) =>
    TOOL_SOURCES.flatMap((source) =>
      (menu[source] ?? []).filter((tool) => {
        const name = getEntryName('tools', tool);
        return sources.get(name) === source && (other[source] !== undefined || otherSources.has(name));
      }),
    );
  return {
    before: listComparable(before, oldSources, after, newSources),
    after: listComparable(after, newSources, before, oldSources),
    moves: [...oldSources].flatMap(([name, from]) => {
      const to = newSources.get(name) ?? from;
      return to === from ? [] : [toolMoved(name, from, to)];
    }),
  };
}
