import { findMenuChanges } from '../../src/core/rules/change/compare-menus.ts';
import { getImpact } from '../../src/core/rules/policy.ts';
import { allowsBreaks, isBreakingTitle, readChangesetBump } from '../../src/core/rules/release/declared-bump.ts';
import { parseReleaseTags, selectShippedReleases } from '../../src/core/rules/release/tags.ts';
import { filterUnshipped } from '../../src/core/rules/release/unreleased.ts';
import { findReleaseTool } from '../../src/io/project/release-tools.ts';

test.each([
  ['---\n"@acme/notes": major\n---\nText', 'major'],
  ["\n---\r\n'mail': major\r\n'@acme/notes': 'minor'\r\n---\r\n", 'minor'],
  ['---\n"@acme/notes-cli": major\n---\n', undefined],
  ['---\n# "@acme/notes": major\n---\n', undefined],
  ['---\n---\n"@acme/notes": major\n', undefined],
  ['Text\n---\n"@acme/notes": major\n---\n', undefined],
  ['---\n@acme/notes: major\n---\n', undefined],
])('the changeset %j declares %s', (text, bump) => expect(readChangesetBump(text, '@acme/notes')).toBe(bump));

test.each([
  ['major', '1.4.2', true],
  ['minor', '1.4.2', false],
  ['minor', '0.4.2', true],
  ['patch', '0.4.2', false],
  ['patch', '0.0.2', true],
  ['patch', '1.1.0-beta.1', false],
  ['major', '2026.8.31', false],
  ['major', undefined, true],
  ['minor', undefined, false],
])('a %s bump of %s allows breaks: %s', (bump, version, allows) => expect(allowsBreaks(bump, version)).toBe(allows));

test.each([
  ['feat!: remove archive', true],
  ['fix(api)!: require an id', true],
  ['feat: remove archive (BREAKING CHANGE)', true],
  ['feat: faster!', false],
  ['fix: handle a!: b', false],
  ['Revert "feat!: remove archive"', false],
  ['fix: avoid a breaking change', false],
  ['fix: NON-BREAKING CHANGE', false],
  ['fix: no BREAKING CHANGE', false],
])('the title %j declares a break: %s', (title, declares) => expect(isBreakingTitle(title)).toBe(declares));

test.each([
  [{ '.releaserc.yml': '' }, 'semantic-release'],
  [{ 'packages/notes/package.json': '{"release":{}}' }, 'semantic-release'],
  [{ '.github/workflows/a.yml': '  - run: npx semantic-release' }, 'semantic-release'],
  [{ '.github/workflows/a.yml': '  - uses: googleapis/release-please-action@v4' }, 'release-please'],
  [{ 'release-please-config.json': '{"packages":{"packages/notes":{}}}' }, 'release-please'],
  [{ 'release-please-config.json': '{"packages":{"mail":{}}}', '.release-please-manifest.json': '{}' }, undefined],
  [{ 'release-please-config.json': '{"versioning":"always-bump-patch"}' }, undefined],
  [{ '.github/workflows/a.yml': '# - uses: googleapis/release-please-action@v4' }, undefined],
  [{ 'packages/mail/.releaserc': '', 'package.json': '{"scripts":{"release":"np"}}' }, undefined],
])('in %j, packages/notes is released by %s', async (files, tool) => {
  const tree = { files: Object.keys(files), read: async (file) => Buffer.from(files[file]) };
  expect(await findReleaseTool(tree, 'packages/notes')).toBe(tool);
});

describe('what was shipped', () => {
  const menu = (properties, required = []) => ({
    tools: [{ name: 'find', inputSchema: { type: 'object', properties, required, additionalProperties: false } }],
  });
  const limit = (maximum) => ({ limit: { type: 'integer', maximum } });
  const q = { q: { type: 'string' } };
  const prompts = (...names) => ({ tools: [], prompts: names.map((name) => ({ name })) });

  test.each([
    ['removing a new tool', { tools: [] }, menu(q), { tools: [] }, true],
    ['removing a new parameter', menu({}), menu(q), menu({}), true],
    ['the same, after a merged break of another', menu(limit(9)), menu({ ...limit(5), ...q }), menu(limit(5)), true],
    ['restoring a released bound', menu(limit(5)), menu(limit(9)), menu(limit(5)), true],
    ['lowering it further', menu(limit(5)), menu(limit(9)), menu(limit(4)), false],
    ['requiring a new parameter of a released tool', menu({}), menu(q), menu(q, ['q']), false],
    ['removing a released tool that has changed since', menu({}), menu(q), { tools: [] }, false],
    ['removing a prompt, if the release recorded none', { tools: [] }, prompts('a'), prompts(), false],
  ])('%s', (_, released, before, after, isUnshipped) => {
    const breaks = findMenuChanges('menu', before, after).filter((change) => getImpact(change) === 'breaking');
    expect(breaks).not.toEqual([]);
    expect(filterUnshipped('menu', breaks, { released, before, after })).toEqual(isUnshipped ? breaks : []);
  });

  test("pre-releases and a maintenance branch's release count, and an untagged version is unknown", () => {
    const tags = parseReleaseTags(['v1.0.0', 'v1.1.0', 'v2.0.0', 'v2.1.0-rc.1']);
    const { current, older } = selectShippedReleases(tags, '1.1.0');
    expect([current, older].map((list) => list.map(({ tag }) => tag))).toEqual([
      ['v2.1.0-rc.1', 'v2.0.0', 'v1.1.0'],
      ['v1.0.0'],
    ]);
    expect(selectShippedReleases(tags, '2.1.0')).toHaveProperty('unknown');
    expect(selectShippedReleases([], undefined)).toHaveProperty('unknown');
  });
});
