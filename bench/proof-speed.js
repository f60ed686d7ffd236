// A diff with a break in every tool, beside a script that only compiles the same schemas.
import { editsOf } from './edits.js';
import { CLI, formatRow, fromRoot, getRatio, race, run, save } from './support.js';

const TOOLS = 120;
const LIMITS = { ratio: 3, megabytes: 200 };

/** Returns whether the diff is within its limits. */
export async function proofSpeed(tools) {
  const breaks = tools.flatMap((tool) =>
    editsOf(tool.inputSchema).flatMap((edit) => (edit.breaks ? [{ tool, ...edit }] : [])),
  );
  const spread = Array.from({ length: TOOLS }, (_, index) => breaks[Math.floor((index * breaks.length) / TOOLS)]);
  // A property of its own makes each schema unique, so that no cache can help.
  const menu = (side) =>
    spread.map(({ tool, [side]: schema }, index) => ({
      ...tool,
      name: `${tool.name}_${index}`,
      inputSchema: { ...schema, properties: { ...schema.properties, [`option_${index}`]: { type: 'string' } } },
    }));
  const files = ['before', 'after'].map((side) => save(`${side}.json`, menu(side)));

  const diff = [CLI, 'diff', ...files, '--format', 'json'];
  const proved = new Set(
    JSON.parse((await run(diff)).stdout).findings.flatMap(({ subject, witness }) => (witness ? [subject.name] : [])),
  );
  const [yardstick, measured] = await race([[fromRoot('bench/compile-only.js'), ...files], diff]);
  console.log(`Two ${TOOLS}-tool menus, with a break proved in ${proved.size} tools`);
  console.table({
    'compile with Ajv': formatRow(yardstick, yardstick),
    'menulock diff': formatRow(measured, yardstick),
  });
  return proved.size === TOOLS && getRatio(measured, yardstick) < LIMITS.ratio && measured.megabytes < LIMITS.megabytes;
}
