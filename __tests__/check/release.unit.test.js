import { diff as diffFiles } from '../../src/commands/diff.ts';
import { loadFileConfig } from '../../src/config/load.ts';
import { hasDeprecationNotice } from '../../src/core/model/deprecation.ts';
import { getExitCode } from '../../src/core/model/report.ts';
import { renderChangelog } from '../../src/core/report/changelog.ts';
import { getReleaseSize } from '../../src/core/rules/release/release-size.ts';
import { Project, tool } from '../support/project.js';

const find = tool('find');

/** The report of `menulock diff`, with its exit code as `code`. */
async function diff(before, after, config = '', flags = {}) {
  const options = { cwd: new Project({ before, after, 'menulock.yml': config }).dir, environment: {}, ...flags };
  const report = await diffFiles('before', 'after', await loadFileConfig(options), options);
  return { ...report, code: getExitCode(report) };
}

test.each([
  ['1.4.2', '2.0.0', 'major'],
  ['1.4.2', '1.10.0', 'minor'],
  ['1.4.2', '1.4.3', 'patch'],
  ['0.4.2', '0.5.0', 'major'],
  ['0.4.2', '0.4.3', 'minor'],
  ['0.0.2', '0.0.3', 'major'],
  ['0.9.0', '1.0.0', 'major'],
  ['1.4', '2.0', 'major'],
  ['1.4.2', '2.0.0rc1', 'major'],
  ['2.0.0-beta.9', '2.0.0-beta.10', 'major'],
  ['2.1.0a1', '2.1.0', 'minor'],
  ['2.0.0', '2.0.0.post1', undefined],
  ['2.0.0', '1.9.0', undefined],
  ['2025.11.25', '2026.8.31', undefined],
  ['0.6.2', '2025.3.28', undefined],
  ['25.04', '26.04', undefined],
  ['latest', '2.0.0', undefined],
])('%s → %s is a %s release', (before, after, size) => expect(getReleaseSize(before, after)).toBe(size));

describe('deprecated and unstable tools', () => {
  test.each([
    ['Deprecated. Use find.', true],
    ['Reads a file. DEPRECATED: use read_text.', true],
    ['[Deprecated] Reads a file.', true],
    ['Read file (deprecated: use read_text)', true],
    ['This tool is deprecated.', true],
    ['Lists deprecated APIs.', false],
    ['Lists packages. Deprecated packages are skipped.', false],
    ['Says whether it is deprecated.', false],
    ['Lists versions (deprecated ones too).', false],
  ])('%j marks its subject as deprecated: %s', (text, marks) => expect(hasDeprecationNotice(text)).toBe(marks));

  test('removing what the base marked deprecated does not fail, and is still a major release', async () => {
    const closed = (properties) =>
      tool('find', {}, { inputSchema: { type: 'object', properties, additionalProperties: false } });
    const report = await diff(
      [closed({ q: { deprecated: true } }), tool('old', { a: {} }, { title: 'Old (Deprecated)' })],
      [closed({})],
    );
    expect(report).toMatchObject({ code: 0, servers: [{ bump: 'major' }] });
    expect(report.findings.map(({ impact, accepted }) => [impact, accepted.by])).toEqual(
      Array(2).fill(['breaking', 'deprecation']),
    );
  });

  test('no change to an unstable tool fails', async () => {
    const config = 'unstable: ["beta_*"]';
    expect(await diff([find, tool('beta_a/b')], [find], config, { failOn: 'warning' })).toMatchObject({
      code: 0,
      servers: [{ bump: 'minor' }],
    });
    expect((await diff([find, tool('beta_a')], [], config)).code).toBe(1);
  });
});

test('the changelog tells callers what to do', async () => {
  const required = { type: 'object', properties: { q: {} }, required: ['q'] };
  const changelog = renderChangelog(
    await diff(
      [tool('getNote', { id: {} }), tool('find', { q: {} })],
      [tool('get_note', { id: {} }), tool('find', {}, { inputSchema: required, description: 'Finds.' })],
    ),
  );
  expect(changelog).toMatch(
    /### Breaking changes\n\n- `getNote` was removed.*\n {2}\*\*To migrate:\*\* Call `get_note` instead/,
  );
  expect(changelog).toMatch(/- `find`: `q` is now required.\n {2}\*\*To migrate:\*\* /);
  expect(changelog).toContain('### Added\n\n- `get_note` was added.\n\n### Other\n\n- Reworded: `find`.');
});
