// A diff of two releases at three sizes of menu. One tool in five changes, in the same proportions at every size.
import { editsOf } from './edits.js';
import { CLI, getRatio, race, run, save } from './support.js';

const SIZES = [100, 1000, 10_000];
const ROUNDS = 3;
const LIMITS = { growth: 12, megabytes: { 100: 150, 10_000: 1024 } };

const broken = (tool, turn) => {
  const breaks = editsOf(tool.inputSchema).filter((edit) => edit.breaks);
  const { before, after } = breaks[turn % breaks.length];
  return [
    { ...tool, inputSchema: before },
    { ...tool, inputSchema: after },
  ];
};
const reworded = (tool) => [tool, { ...tool, description: `Use with care. ${tool.description}` }];
const renamed = (tool) => [tool, { ...tool, name: `${tool.name}_v2` }];
const removed = (tool) => [tool, undefined];
const added = (tool) => [undefined, tool];
const kept = (tool) => [tool, tool];

/** What happens to the first tools of every fifty. */
const FATES = [broken, broken, broken, reworded, reworded, reworded, reworded, renamed, removed, added];

/** A name, a sentence and a parameter of its own, so that no cache can answer for one tool with another. */
function distinct(tool, index) {
  const properties = { ...tool.inputSchema.properties, [`option_${index}`]: { type: 'string' } };
  return {
    ...tool,
    name: `${tool.name}_${index}`,
    description: `${tool.description} Works on collection ${index}.`,
    inputSchema: { ...tool.inputSchema, properties },
  };
}

/** The tools of two releases, and the names of those whose break a diff should prove. */
export function releases(tools, size) {
  const pairs = Array.from({ length: size }, (_, index) =>
    (FATES[index % 50] ?? kept)(distinct(tools[index % tools.length], index), index),
  );
  return {
    sides: [0, 1].map((side) => pairs.flatMap((pair) => pair[side] ?? [])),
    breaks: pairs.flatMap(([tool], index) => (FATES[index % 50] === broken ? tool.name : [])),
  };
}

/** Returns whether every break is proved, and time and memory are within their limits. */
export async function diffScale(tools) {
  const diffs = [];
  for (const size of SIZES) {
    const { sides, breaks } = releases(tools, size);
    const files = sides.map((menu, side) => save(`scale-${size}-${side}.json`, JSON.stringify(menu, null, 2)));
    const args = [CLI, 'diff', ...files];
    const { findings } = JSON.parse((await run([...args, '--format', 'json'])).stdout);
    const proved = new Set(findings.flatMap(({ subject, witness }) => (witness ? subject.name : [])));
    diffs.push({ size, args, findings: findings.length, unproved: breaks.filter((name) => !proved.has(name)).length });
  }
  const measured = (await race(diffs, ROUNDS)).map((result, index, all) => ({
    ...diffs[index],
    ...result,
    growth: getRatio(result, all[index - 1] ?? result),
  }));

  const row = ({ findings, unproved, ms, growth, megabytes }) => ({
    findings,
    'breaks not proved': unproved,
    'median ms': Math.round(ms),
    'times the last': Number(growth.toFixed(1)),
    'peak MB': Math.round(megabytes),
  });
  console.log('Two releases, with one tool in five broken, reworded, renamed, removed or added');
  console.table(Object.fromEntries(measured.map((result) => [`${result.size} tools`, row(result)])));
  return measured.every(
    ({ size, unproved, growth, megabytes }) =>
      !unproved && growth <= LIMITS.growth && megabytes < (LIMITS.megabytes[size] ?? Infinity),
  );
}
