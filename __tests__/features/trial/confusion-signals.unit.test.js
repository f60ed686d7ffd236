import { analyzeTranscript } from '../../../src/features/trial/load-trial.ts';
import { renderBlocksAsMarkdown, renderBlocksAsText } from '../../../src/features/trial/render/blocks.ts';
import { buildTrialBlocks } from '../../../src/features/trial/render/trial-runs.ts';
import { findConfusionSignals } from '../../../src/features/trial/analysis/confusion-signals.ts';
import { summarizeSignals } from './support.js';

const tools = [
  { name: 'find' },
  { name: 'drop' },
  { name: 'get', inputSchema: { properties: { unit: { enum: ['kg', 'lb'] } } } },
];
const reply = (isError) => (name, args, text) => ({
  params: { name, arguments: args },
  result: { content: [{ type: 'text', text }], isError },
});
const [ok, failed] = [reply(false), reply(true)];
const refused = { params: { name: 'drop', arguments: { id: 'x9' } }, refused: 'No.' };

const inParallel = (pending, call) => ({ ...call, pending });

const transcript = (calls, answer = 'Done.', kind = 'answered') => ({
  server: 'menu',
  agent: 'agent',
  task: 'Weigh order A-1.',
  limits: { turns: calls.length, seconds: 60 },
  exchanges: [
    { method: 'tools/list', params: {}, result: { tools } },
    ...calls.map((call, index) => ({ turn: index + 1, method: 'tools/call', ...call })),
  ],
  answer,
  ending: { kind },
});

test.each([
  [
    'values from the task, a result or an enum',
    [
      [ok('find', { query: 'any words' }, '{"id":"B-2"}'), ok('get', { ids: ['A-1', 'B-2'], unit: 'kg' }, '1240.0')],
      '1. A-1 and B-2 weigh 1,240kg.',
    ],
    [],
  ],
  [
    'a part of an offered id',
    [[ok('find', {}, 'B-22'), ok('get', { orderId: 'B-2' }, '')]],
    ['2 guess', '2 accident?'],
  ],
  [
    'an echo in an error',
    [[failed('find', { id: 'Z' }, 'No Z'), ok('get', { id: 'Z' }, '')]],
    ['1 guess', '1 unrecovered?', '2 accident?'],
  ],
  ['a guess that an error corrected', [[failed('get', { id: 'Z' }, 'Use Y'), ok('get', { id: 'Y' }, '')]], ['1 guess']],
  ['a value from the task that failed', [[failed('get', { id: 'A-1' }, 'No')]], ['1 guess?', '1 unrecovered']],
  ['errors in a row', [[1, 2, 3].map((page) => failed('get', { page }, 'No'))], ['3 stall?', '3 unrecovered']],
  [
    'facts that are in no result',
    [[ok('get', {}, '170')], 'It is 17, in bin C-9.'],
    ['2 unsupported?', '2 unsupported'],
  ],
  ['prose that looks like ids', [[ok('get', {}, '2.4.1')], 'The top-10 for Q3, in UTF-8, from v2.4.1 on Node.js.'], []],
  [
    'a term and a file',
    [[ok('get', {}, 'x')], 'It is on EC2, in `docs/plan.xlsx`.'],
    ['2 unsupported?', '2 unsupported?'],
  ],
  ['a part of a number', [[ok('get', {}, '17.5')], 'It is 17.'], ['2 unsupported?']],
  ['an invented tool', [[{ params: { name: 'weigh' }, refused: 'No.' }]], ['1 guess']],
  ['values that the agent is expected to invent', [[ok('get', { code: 'print(1)', idempotencyKey: 'k1' }, 'x')]], []],
  [
    'a value that a search found',
    [[ok('find', { query: 'Z' }, 'Z: 3'), ok('get', { id: 'Z' }, 'x')]],
    ['2 guess?', '2 accident?'],
  ],
  [
    'a path from listings, and an invented one',
    [
      [
        ok('find', {}, '/srv\ndocs\na.txt'),
        ok('get', { path: '/srv/docs/a.txt' }, 'x'),
        ok('get', { path: '/srv/b.txt' }, 'y'),
      ],
    ],
    ['3 guess?', '3 accident?'],
  ],
  [
    'searches that find nothing',
    [['a', 'b', 'c'].map((query) => ok('find', { query }, '{"hits":[],"total":0}'))],
    ['3 stall?'],
  ],
  [
    'retries that succeed in the end',
    [[failed('get', {}, 'Busy'), failed('get', {}, 'Busy'), ok('get', {}, 'x')]],
    ['2 stall?'],
  ],
  [
    'parallel failures',
    [[[], [1], [1, 2]].map((pending) => inParallel(pending, failed('get', {}, 'No')))],
    ['3 unrecovered'],
  ],
  [
    'a failure, then a parallel success',
    [[failed('get', { n: 1 }, 'No'), inParallel([1], ok('get', {}, 'x'))]],
    ['1 unrecovered?'],
  ],
  [
    'a success, then a parallel failure',
    [[ok('get', {}, 'x'), inParallel([1], failed('get', { n: 1 }, 'No'))]],
    ['2 unrecovered?'],
  ],
  [
    'a value sent before it was offered',
    [[ok('find', {}, 'B-2'), inParallel([1], ok('get', { id: 'B-2' }, 'x'))]],
    ['2 guess', '2 accident?'],
  ],
  ['no answer', [[ok('get', {}, 'x')], ''], ['2 stall?']],
  ['no call', [[], 'Done.'], ['1 stall?']],
  ['the time limit', [[{ params: { name: 'get' } }], '', 'time-cap'], ['1 stall']],
  ['refusals, up to the turn limit', [[refused, refused, refused], '', 'turn-cap'], []],
])('%s', (_, run, expected) => {
  expect(summarizeSignals({ tells: findConfusionSignals(transcript(...run)) })).toEqual(expected);
});

test.each([
  ['Error 422', false],
  ['Call failed.', false],
  ['Not a valid order.', false],
  ['No such order; find lists them.', true],
  ['Missing: unit', true],
  ['Too early. Try again in a minute.', true],
])('whether %j suggests a next step', (text, hasNextStep) => {
  expect(findConfusionSignals(transcript([failed('get', {}, text)]))).toMatchObject([
    { tell: 'unrecovered', wayOn: hasNextStep },
  ]);
});

test('text from a server or an agent is escaped', () => {
  const hostile = '` | <b>\x1b[2J\n::error::x\n```\n##[y';
  const run = analyzeTranscript('run.json', transcript([failed(hostile, { id: hostile }, hostile)], hostile));
  const blocks = buildTrialBlocks([run, run]);
  expect(renderBlocksAsText(blocks, false)).not.toMatch(/\p{Cc}\[2J|^\s*::|##\[/mu);
  const outsideCode = renderBlocksAsMarkdown(blocks).replace(/^````\n[^]*?^````$|`[^`\n]*`/gm, '');
  expect(outsideCode).not.toMatch(/<b>|::error/);
});
