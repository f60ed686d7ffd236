// An audit of a large repository, beside a script that only reads its files.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { CLI, formatRow, fromRoot, getRatio, race, run, scratch } from './support.js';

const LIMIT = 3;
const RULES = 20;

/** The contents of this project's own files, so that sizes and words are real. */
const samples = (folder, ending) =>
  fs
    .readdirSync(fromRoot(folder), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => fs.readFileSync(fromRoot(folder, file), 'utf8'));

function repository(tools) {
  const root = path.join(scratch, 'repository');
  function write(file, content) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), content);
  }
  const many = (count, nameOf, contents) => {
    for (let index = 0; index < count; index++)
      write(nameOf(`${Math.floor(index / 20)}/${index}`), contents[index % contents.length]);
  };
  const pages = samples('docs', '.md');
  many(6500, (name) => `src/${name}.ts`, samples('src', '.ts'));
  many(2000, (name) => `tests/${name}.test.js`, samples('__tests__', '.js'));
  many(698, (name) => `data/${name}.json`, [JSON.stringify(tools.slice(0, 8), null, 2)]);
  many(300, (name) => `assets/${name}.png`, [Buffer.alloc(20_000, '89504e470d0a1a0a00', 'hex')]);
  many(500 - RULES, (name) => `docs/${name}.md`, pages);
  for (const [index, { name }] of tools.slice(0, RULES).entries())
    write(
      `docs/tools/${index}.md`,
      `\`${name}\` never answers during backup window ${index}.\n\n${pages[index % pages.length]}`,
    );
  write('README.md', fs.readFileSync(fromRoot('README.md')));
  const serve = pathToFileURL(fromRoot('examples/notes/serve.js'));
  write('server.mjs', `import { serve } from '${serve}';\nserve({ version: '1', tools: ${JSON.stringify(tools)} });`);
  for (const args of [
    ['init', '--quiet'],
    ['add', '--all'],
  ])
    execFileSync('git', args, { cwd: root });
  return root;
}

/** Returns whether the audit is within its limit. */
export async function auditSpeed(allTools) {
  const tools = [...new Map(allTools.map((tool) => [tool.name, tool])).values()];
  const root = repository(tools);
  const audit = [CLI, 'audit', '--format', 'json', '--', process.execPath, 'server.mjs'];
  const { documents, guidance } = JSON.parse((await run(audit, root)).stdout).servers[0].audit;
  const found = guidance.filter(({ text, wire }) => wire === 'off' && text.includes('backup window')).length;
  const [yardstick, measured] = await race([[fromRoot('bench/read-only.js')], audit], 11, root);
  console.log(
    `10,000 files and ${tools.length} tools: ${documents.length} documents, ${found} of ${RULES} caveats found`,
  );
  console.table({
    'read every file': formatRow(yardstick, yardstick),
    'menulock audit': formatRow(measured, yardstick),
  });
  return found === RULES && getRatio(measured, yardstick) < LIMIT;
}
