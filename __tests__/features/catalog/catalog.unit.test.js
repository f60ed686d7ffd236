import { parseSearchReply } from '../../../src/features/catalog/search-reply.ts';
import { crawl } from '../../../src/features/catalog/crawl.ts';
import { planCrawl } from '../../../src/features/catalog/crawl-plan.ts';
import { findSearchTool } from '../../../src/features/catalog/search-tool.ts';
import { tool } from '../../support/project.js';

const text = { type: 'string' };
const readOnlyTool = (name, properties = { query: text }, rest) =>
  tool(name, properties, { annotations: { readOnlyHint: true }, ...rest });
const execute = tool('execute_tool', { name: text });

describe('the search tool', () => {
  test.each([
    ['search_acme_tools', execute],
    ['findActions', tool('runAction')],
    ['list_api_endpoints', tool('invoke_api_endpoint')],
    ['search', tool('execute'), { description: 'Search the available operations.' }],
  ])('%s is guessed', (name, sibling, rest = {}) => {
    expect(findSearchTool([sibling, readOnlyTool(name, undefined, rest)], {}).name).toBe(name);
  });

  test.each([
    [
      'a search of data',
      [readOnlyTool('search_notes'), tool('run_query', { query: text })],
      {},
      /no tool that searches/,
    ],
    ['a search of data, beside a runner', [readOnlyTool('search_notes'), execute], {}, /no tool that searches/],
    ['a shop', [readOnlyTool('search_catalog'), tool('run_query', { query: text })], {}, /no tool that searches/],
    ['one that also runs', [readOnlyTool('search_and_run_tool'), execute], {}, /no tool that searches/],
    ['one that could write', [tool('search_tools', { query: text }), execute], {}, /`search_tools`.*readOnlyHint/],
    ['one of two', [readOnlyTool('search_tools'), readOnlyTool('find_actions'), execute], {}, /only one/],
    ['the runner, by name', [execute], { search: 'execute_tool', query: 'name' }, /runs operations/],
    ['one that also runs, by name', [readOnlyTool('find_and_run')], { search: 'find_and_run' }, /runs operations/],
    ['a destructive one', [tool('x', {}, { annotations: { destructiveHint: true } })], { search: 'x' }, /destructive/],
    ['a misspelt name', [readOnlyTool('lookup')], { search: 'lookups' }, /`lookup`/],
    ['a misspelt parameter', [readOnlyTool('lookup')], { search: 'lookup', query: 'q' }, /no parameter `q`/],
  ])('is never %s', (_, tools, settings, problem) => {
    expect(findSearchTool(tools, settings)).toEqual({ problem: expect.stringMatching(problem) });
  });

  test('that the config names needs no annotations, and is asked for as much as it allows', () => {
    const topK = { anyOf: [{ type: 'integer', maximum: 20 }, { type: 'null' }] };
    const settings = { search: 'ask', query: 'needs', arguments: { detail: 'full' } };
    const { buildArguments } = findSearchTool([tool('ask', { needs: { type: 'array' }, topK })], settings);
    expect(buildArguments('tags')).toEqual({ needs: ['tags'], topK: 20, detail: 'full' });
  });
});

describe('a search reply', () => {
  const inputSchema = { type: 'object', properties: { id: text } };
  const [name, description] = ['get_note', 'Gets a note.'];
  const operation = { name, description, inputSchema };
  const json = JSON.stringify(operation);
  const textResult = (...texts) => ({ content: texts.map((message) => ({ type: 'text', text: message })) });
  const failing = (message) => ({ result: { ...textResult(message), isError: true } });

  test.each([
    [[{ ...operation, score: 0.3, matched: ['note'] }]],
    [{ query: 'note', results: [operation], categories: [{ name: 'notes', count: 1 }] }],
    [{ data: { tools: [{ tool_name: name, description, input_schema: inputSchema }] } }],
    [{ hits: [{ tool: operation, score: 2 }] }],
    [{ result: `[${json}]` }],
    [[{ type: 'function', function: { name, description, parameters: inputSchema } }]],
    [{ tool_schemas: { [name]: { description, schema: JSON.stringify(inputSchema) } } }],
    [
      {
        endpoints: [
          { operationId: name, summary: description, parameters: [{ name: 'id', in: 'path', schema: text }] },
        ],
      },
    ],
    [{ actions: [{ id: name, description, params: { id: text } }] }],
    [{ actions: [{ id: name, description, params: { id: 'string' } }] }],
    [{ tool: 'search_tools', parameters: { query: 'note' }, results: [operation] }],
  ])('is read from %j', (body) => {
    const printed = JSON.stringify(body, null, 2);
    const texts = [printed, `Found:\n${printed}`, `Found:\n\`\`\`json\n${printed}\n\`\`\`\nPick one.`];
    for (const result of [{ structuredContent: body }, ...texts.map((message) => textResult(message))])
      expect(parseSearchReply({ result })).toEqual({ kind: 'found', operations: [operation] });
  });

  test.each([
    [{ result: textResult(json, json) }, { operations: [operation, operation] }],
    [{ result: textResult('["rate_limit"]') }, { operations: [{ name: 'rate_limit' }] }],
    [{ result: textResult() }, { operations: [] }],
    [failing('No matching tools found.'), { operations: [] }],
    [failing('No tools found for "rate_limit".'), { operations: [] }],
    [failing('No results.'), { operations: [] }],
    [{ result: textResult('{"results":null}') }, { operations: [] }],
    [{ result: textResult('{"results":[],"errors":[],"error":null}') }, { operations: [] }],
    [{ result: textResult('{"results":[{"label":"x"}],"data":null}') }, { kind: 'unreadable' }],
    [{ result: textResult('{"data":null,"errors":[{"message":"Bad token"}]}') }, { kind: 'failed' }],
    [{ result: textResult('{"success":false,"message":"Bad token","data":[]}') }, { kind: 'failed' }],
    [failing('503: no healthy endpoints'), { kind: 'failed' }],
    [failing('This key has no access to tools.'), { kind: 'failed' }],
    [failing('No results: the index is offline.'), { kind: 'failed' }],
    [failing('Index not found.'), { kind: 'failed' }],
    [{ result: textResult('{"error":"Bad token","results":[]}') }, { kind: 'failed' }],
    [{ result: textResult('## get_note') }, { kind: 'unreadable' }],
    [{ result: textResult(`[${json}`) }, { kind: 'unreadable' }],
    [failing('No results: rate limit exceeded.'), { kind: 'rate-limited' }],
    [failing('Rate limited. Try again in 2 minutes.'), { kind: 'rate-limited', waitMs: 120_000 }],
    [{ error: { message: 'Too many requests', data: { retryAfterMs: 40 } } }, { kind: 'rate-limited', waitMs: 40 }],
    [{ error: { code: -32602, message: 'Unknown tool' } }, { kind: 'failed' }],
  ])('%j means %j', (reply, meaning) => expect(parseSearchReply(reply)).toMatchObject(meaning));

  test('that gives a map of parameters may say in each whether it is required', () => {
    const filter = { type: 'object', required: ['tag'] };
    const params = { id: { ...text, required: true }, tag: 'A tag.', filter };
    expect(parseSearchReply({ result: { structuredContent: [{ name, params }] } }).operations[0].inputSchema).toEqual({
      type: 'object',
      properties: { id: text, tag: { description: 'A tag.' }, filter },
      required: ['id'],
    });
  });
});

describe('a crawl', () => {
  const menu = { tools: [readOnlyTool('search_tools'), execute] };
  const names = ['get', 'set', 'drop', 'copy'].flatMap((verb) =>
    ['tag', 'pin', 'row'].map((noun) => `${verb}_${noun}`),
  );

  function run(recorded, budget) {
    const plan = planCrawl(menu, 'search_tools', recorded, budget);
    const queries = [];
    let step = plan.next();
    while (!step.done) {
      const query = step.value;
      queries.push(query);
      const hits = query === 'secret' ? ['secret', 'neighbour'] : names.filter((name) => name.includes(query));
      step = plan.next(hits.slice(0, 4).map((name) => tool(name)));
    }
    return { ...step.value, queries, names: [...step.value.found.keys()].sort() };
  }

  test('follows the names that it finds, and repeats no search', () => {
    const { names: found, queries, isTruncated } = run([], 500);
    expect([found, isTruncated]).toEqual([names.toSorted(), false]);
    expect(new Set(queries).size).toBe(queries.length);
  });

  test.each([10, 12, 15, 20, 500])('within a budget of %i, finds the same operations a second time', (budget) => {
    const first = run(['secret', 'gone'], budget);
    expect(first.queries.length).toBeLessThanOrEqual(budget);
    expect(first).toMatchObject({ foundByName: ['secret'], unconfirmed: [] });
    expect(run(first.names, budget)).toMatchObject({ names: first.names, unconfirmed: [] });
  });

  test('reports the names that the budget did not cover', () => {
    expect(run(['secret', 'gone'], 5)).toMatchObject({ isTruncated: true, searches: 5, unconfirmed: ['gone'] });
  });

  function runCrawl(answer, recorded, budget) {
    const call = async (_, { query }) => ({ result: { structuredContent: answer(query) } });
    const plan = planCrawl(menu, 'search_tools', recorded, budget);
    return crawl(async () => ({ call }), findSearchTool(menu.tools, {}), plan, 10);
  }

  test('removes nothing when the server starts to return empty lists', async () => {
    let quota = 2;
    const outcome = await runCrawl(() => (quota-- > 0 ? [tool('get_tag')] : []), ['secret'], 500);
    expect(outcome).toMatchObject({ kind: 'empty-on-repeat' });
  });

  test.each([
    ['is there', true, { kind: 'inconsistent', query: 'secret' }],
    ['is gone', false, { missed: ['secret'] }],
  ])('searches again for a name that an outage may have hidden, which %s', async (_, isThere, outcome) => {
    let asked = 0;
    const answer = (query) => (query !== 'secret' ? [tool('get_tag')] : asked++ && isThere ? [tool(query)] : []);
    expect(await runCrawl(answer, ['secret'], 500)).toMatchObject(outcome);
    expect(asked).toBe(2);
  });

  test('that runs out of budget still gets the schema of a recorded operation that it saw without one', async () => {
    const answer = (query) => (query === 'set_tag' ? [tool(query)] : [tool('get_tag'), { name: 'set_tag' }]);
    expect((await runCrawl(answer, ['set_tag'], 5)).found.get('set_tag')).toEqual(tool('set_tag'));
    expect([...(await runCrawl(answer, [], 5)).found.keys()]).toEqual(['get_tag']);
  });

  test('picks the same operation from two with one name, in either order', async () => {
    const duplicates = [tool('get_tag'), tool('get_tag', { id: text })];
    const [one, other] = await Promise.all(
      [duplicates, duplicates.toReversed()].map((hits) => runCrawl(() => hits, [], 20)),
    );
    expect(one.found).toEqual(other.found);
  });

  test('gives up on a rate limit that never ends', async () => {
    const connect = async () => ({ call: async () => ({ error: { message: 'Rate limit exceeded' } }) });
    const plan = planCrawl(menu, 'search_tools', [], 10);
    expect(await crawl(connect, findSearchTool(menu.tools, {}), plan, 10)).toMatchObject({ kind: 'rate-limited' });
  });
});
