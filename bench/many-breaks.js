// A check of a branch that breaks each of 1,000 tools, beside a script that only compiles the same schemas.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { editsOf } from './edits.js';
import {
  CLI,
  createGit,
  formatRow,
  fromRoot,
  getRatio,
  race,
  RELEASE,
  run,
  save,
  scratch,
  unpackRelease,
} from './support.js';

const TOOLS = 1000;
const ROUNDS = 5;
const LIMITS = { ratio: 2, againstRelease: 0.8, megabytes: 400 };

/** The tools before and after. Each has a name, a sentence and a parameter of its own, so no two schemas are equal. */
function brokenMenus(tools) {
  const breaks = tools.flatMap((tool) =>
    editsOf(tool.inputSchema).flatMap((edit) => (edit.breaks ? [{ tool, ...edit }] : [])),
  );
  return ['before', 'after'].map((side) =>
    Array.from({ length: TOOLS }, (_, index) => {
      const { tool, [side]: schema } = breaks[index % breaks.length];
      return {
        ...tool,
        name: `${tool.name}_${index}`,
        description: `${tool.description} Works on collection ${index}.`,
        inputSchema: { ...schema, properties: { ...schema.properties, [`option_${index}`]: { type: 'string' } } },
      };
    }),
  );
}

/** A main and a branch off it, which serve one of the menus each and have recorded it. */
async function repository([before, after], cli, server) {
  const cwd = path.join(scratch, 'many-breaks');
  fs.mkdirSync(cwd);
  const git = createGit(cwd);
  const serve = pathToFileURL(fromRoot('examples/notes/serve.js'));
  const record = async (tools) => {
    fs.writeFileSync(path.join(cwd, 'tools.json'), JSON.stringify(tools, null, 2));
    await run([cli, 'snapshot', '--', ...server], cwd);
    git('add', '.');
    git('commit', '--quiet', '--no-gpg-sign', '--message=Record');
  };
  fs.writeFileSync(
    path.join(cwd, 'server.mjs'),
    `import fs from 'node:fs';\nimport { serve } from '${serve}';\n` +
      `serve({ version: '1.0.0', tools: JSON.parse(fs.readFileSync('tools.json', 'utf8')) });`,
  );
  git('init', '--quiet', '--initial-branch=main');
  await record(before);
  git('switch', '--quiet', '--create', 'change');
  await record(after);
  return cwd;
}

/** Returns whether every break is proved within the limits. */
export async function manyBreaks(tools) {
  const release = unpackRelease();
  const menus = brokenMenus(tools);
  const server = [process.execPath, 'server.mjs'];
  const cwd = await repository(menus, release, server);
  const check = (cli, ...flags) => [cli, 'check', ...flags, '--', ...server];
  const { findings } = JSON.parse((await run(check(CLI, '--format', 'json'), cwd)).stdout);
  const proved = new Set(findings.flatMap(({ subject, witness }) => (witness ? [subject.name] : [])));

  const files = menus.map((menu, side) => save(`many-breaks-${side}.json`, menu));
  const contenders = {
    'compile with Ajv': [fromRoot('bench/compile-only.js'), ...files],
    'menulock check': check(CLI),
    [RELEASE]: check(release),
  };
  const results = await race(Object.values(contenders), ROUNDS, cwd);
  const [yardstick, measured, released] = results;
  console.log(`A branch that breaks ${TOOLS} tools, with a break proved in ${proved.size}`);
  console.table(
    Object.fromEntries(Object.keys(contenders).map((name, index) => [name, formatRow(results[index], yardstick)])),
  );
  return (
    proved.size === TOOLS &&
    getRatio(measured, yardstick) < LIMITS.ratio &&
    getRatio(measured, released) < LIMITS.againstRelease &&
    measured.megabytes < LIMITS.megabytes
  );
}
