import { renderHistoryAsCsv } from '../../../src/features/history/render/csv.ts';

test.each([
  ['=1+1', "'=1+1"],
  [' @SUM(A1)', "' @SUM(A1)"],
  ['-2+3', "'-2+3"],
  ['\t+1', '\\t+1'],
  ['a;=b', `"a;'=b"`],
  ['a","=b\r\n=c', '"a"",""=b\\u000d\\n=c"'],
])('%j stays text in a spreadsheet', (integrity, cell) => {
  const version = { version: '1.0.0', installedAt: 'then', artifact: { integrity, dependencies: {} } };
  const csv = renderHistoryAsCsv({ versions: [{ ...version, hollow: [], changes: [], faults: [] }] });
  expect(csv.split('\n')[1]).toContain(`,${cell},then,`);
});
