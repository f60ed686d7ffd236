// The shape of `menulock.yml` as a JSON Schema, for editors. The build writes it out.
import { z } from 'zod';
import { isObject, mapValues, type Json, type JsonObject } from '../core/model/json.ts';
import type { Rule } from '../core/rules/rule.ts';
import { RULES } from '../core/rules/table.ts';
import { shape, TEXT_UNDER, type ConfigFile } from './schema.ts';

type Key = keyof ConfigFile | keyof NonNullable<ConfigFile['servers']>[string];

const MEANINGS: Record<Exclude<Key, '$schema'>, string> = {
  servers: 'The servers to check, by name. Each has a snapshot.',
  profiles: 'The same server under other credentials or flags, with a snapshot each.',
  command: 'A command line for a shell, or a list of a program and its arguments.',
  url: 'An HTTP endpoint. With `command` or `package`, menulock starts the server.',
  package: 'In place of `command`: `npm:NAME@VERSION` or `npm:./path`.',
  args: "Arguments for the package's program.",
  bin: 'Which program of the package to start.',
  installScripts: 'Whether npm runs install scripts.',
  external: 'The server changes outside this repository, so its drift fails no pull request.',
  cwd: "Where the command runs, from this file's folder.",
  env: 'Variables for the server. `${NAME}` is filled in from the environment.',
  headers: 'Headers for the URL. `${NAME}` is filled in from the environment.',
  oauth: 'Client credentials for the URL.',
  snapshot: 'Another path for the snapshot.',
  previousSnapshot: 'The path of the snapshot in the base branch, or `none` for a new server.',
  renamedFrom: 'The name that the base branch knows this server by.',
  claims: 'What the documents say of the server, held to what it serves.',
  control: 'A deliberately broken server, which must fail every claim.',
  timeout: 'Seconds that the server has to boot and list its menu (60).',
  budget: 'The most tokens for the whole menu, for one change and for one tool.',
  clients: 'Clients whose limits are errors.',
  thresholds: 'Where a menu starts to be hard for an agent.',
  routes: 'What a keyword search over the tools must and must not find.',
  catalog: 'Crawl the operations behind a search tool.',
  audit: 'Add the findings of an audit to each check.',
  scenario: 'A scenario file to play in each check, or `auto`.',
  assumeReadOnly: 'Globs of tools that only read, though they do not say so.',
  openWorld: 'Let `auto` call tools that reach the outside world.',
  unstable: 'Globs of tools that promise nothing.',
  manifest: "The file that holds the server's release version, from this file's folder.",
  skip: 'Lists that are data rather than contract.',
  clientCapabilities: 'What menulock declares as a client.',
  failOn: 'The least severity that fails a run (error).',
  onIncomplete: 'Whether a run that could not check passes (fail).',
  rules: 'A level for each rule, or for each glob of tools under it.',
  accept: 'Findings that are meant, each with its id from the report and a reason.',
};

/** The reader takes `PORT: 8080` for text, so an editor must not mark it. */
function asRead(node: Json, isText = false): Json {
  if (Array.isArray(node)) return node.map((item) => asRead(item, isText));
  if (!isObject(node)) return node;
  const inner = mapValues(node, (value, key) => asRead(value, isText || TEXT_UNDER.has(key)));
  return isText && node.type === 'string' ? { ...inner, type: ['string', 'number', 'boolean'] } : inner;
}

/** For the top of the file, a server and a profile, where a key with nothing after it is an empty setting. */
function settings(node: Json | undefined): JsonObject {
  const { properties, ...rest } = node as { properties: Record<string, JsonObject> };
  const described = Object.entries(properties).map(([key, value]): [string, Json] => {
    const nested: JsonObject =
      key === 'servers' || key === 'profiles' ? { additionalProperties: settings(value.additionalProperties) } : {};
    const description = (MEANINGS as Record<string, string>)[key] ?? 'This schema.';
    return [
      key,
      { description, anyOf: [{ ...value, ...nested, ...(key === 'rules' && ruleLevels(value)) }, { type: 'null' }] },
    ];
  });
  return { ...rest, type: ['object', 'null'], properties: Object.fromEntries(described) };
}

function ruleLevels({ additionalProperties: level = {} }: JsonObject): JsonObject {
  const rules = Object.entries<Rule>(RULES).filter(([, { kind }]) => kind !== 'incomplete');
  return {
    properties: Object.fromEntries(rules.map(([id, { summary }]) => [id, { description: summary }])),
    propertyNames: { enum: rules.map(([id]) => id) },
    patternProperties: { '/': level },
  };
}

export const configSchema = (): JsonObject => ({
  title: 'menulock.yml',
  ...settings(asRead(z.toJSONSchema(shape, { io: 'input', target: 'draft-7' }) as Json)),
});
