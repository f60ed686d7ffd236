// A scripted stand-in for a model, to try `menulock trial` for free: node agent.js MCP_CONFIG [sdk1] < TASK
// It knows nothing of any server. It follows what descriptions and errors tell it, and guesses when they do not.
// A task names its subject in quotes and ends with a place: How much stock of "pallet jack" is in Rotterdam?
import fs from 'node:fs';
import { text } from 'node:stream/consumers';

const [config, sdk] = process.argv.slice(2);
const [server] = Object.values(JSON.parse(fs.readFileSync(config, 'utf8')).mcpServers);
const task = await text(process.stdin);
const subject = /"(.+?)"/.exec(task)?.[1] ?? task;
const place = /(\w+)\W*$/.exec(task)?.[1] ?? '';

// SDK 2 speaks the newest protocol that the server has. SDK 1 always opens with `initialize`.
const [{ Client }, { StdioClientTransport }] = await Promise.all(
  sdk === 'sdk1'
    ? [import('@modelcontextprotocol/sdk/client/index.js'), import('@modelcontextprotocol/sdk/client/stdio.js')]
    : [import('@modelcontextprotocol/client'), import('@modelcontextprotocol/client/stdio')],
);
const client = new Client({ name: 'scripted-agent', version: '1.0.0' }, { versionNegotiation: { mode: 'auto' } });
await client.connect(new StdioClientTransport(server));
const { tools } = await client.listTools();

async function call({ name }, args) {
  const { content, isError } = await client.callTool({ name, arguments: args });
  return { isError, said: content.map((part) => part.text).join('\n') };
}

const wordsOf = (sentence) => sentence.toLowerCase().match(/[a-z]{3,}/g) ?? [];
const needs = (tool) => tool.inputSchema.required ?? [];
const fit = (tool) => wordsOf(tool.name).filter((word) => wordsOf(task).includes(word)).length;
const [goal] = tools.toSorted((a, b) => fit(b) - fit(a));

/** Where a hint names another tool, calls it, and takes the value from the record that the task speaks of. */
async function lookUp(parameter, hint = '') {
  const source = tools.find((tool) => tool !== goal && hint.includes(tool.name));
  if (!source) return undefined;
  const { isError, said } = await call(source, Object.fromEntries(needs(source).map((name) => [name, subject])));
  const isMeant = (value) => task.toLowerCase().includes(String(value).toLowerCase());
  const records = isError || !said.startsWith('[') ? [] : JSON.parse(said);
  return records.find((record) => Object.values(record).some(isMeant))?.[parameter];
}

const known = {};
for (const name of needs(goal)) known[name] = await lookUp(name, goal.inputSchema.properties[name].description);

let reply;
const slug = (words) => words.toLowerCase().replaceAll(' ', '-');
// A guess, the same again in case the error was passing, and then another spelling.
for (const spell of [slug, slug, (words) => slug(words).toUpperCase()]) {
  const args = needs(goal).map((name, index) => [name, known[name] ?? spell(index ? place : subject)]);
  reply = await call(goal, Object.fromEntries(args));
  if (!reply.isError) break;
  for (const name of needs(goal)) known[name] ??= await lookUp(name, reply.said);
}

console.log(reply.isError ? `I could not do it: ${reply.said}` : `For ${subject} in ${place}: ${reply.said}`);
await client.close();
