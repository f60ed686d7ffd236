import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { parse } from 'yaml';
import { fromRoot, Project } from '../support/project.js';
import { MANIFEST } from '../support/runner.js';

const pages = ['README.md', 'docs/action.md', 'docs/daily-loop.md'].map((page) =>
  fs.readFileSync(fromRoot(page), 'utf8'),
);
const blocks = [...pages.join('').matchAll(/```yaml\n([^]*?)```/g)].map(([, text]) => text);
const workflows = blocks.filter((text) => text.startsWith('# .github/workflows/'));
const hasActionlint = !spawnSync('actionlint', ['-version']).error;

/** A block is a whole workflow, a list of steps, or some other file. */
function listSteps(text) {
  const value = parse(text);
  return Array.isArray(value) ? value : Object.values(value.jobs ?? {}).flatMap((job) => job.steps);
}

test('the documented workflows and steps use only inputs that the Action has', () => {
  const ours = blocks.flatMap(listSteps).filter(({ uses }) => uses === 'OWNER/menulock@REF');
  expect(ours.length).toBeGreaterThanOrEqual(4);
  const used = ours.flatMap((step) => Object.keys(step.with ?? {}));
  expect(Object.keys(MANIFEST.inputs)).toEqual(expect.arrayContaining(used));
});

test("the Action's page lists every input and output", () => {
  const page = fs.readFileSync(fromRoot('docs/action.md'), 'utf8');
  const listUnder = (heading) => {
    const [section] = page.split(`## ${heading}\n`)[1].split('\n## ');
    const firstColumn = section.match(/^\|[^|]*/gm).join('');
    return [...firstColumn.matchAll(/`(.*?)`/g)].map(([, name]) => name).sort();
  };
  expect(listUnder('Inputs')).toEqual(Object.keys(MANIFEST.inputs).sort());
  expect(listUnder('Outputs')).toEqual(Object.keys(MANIFEST.outputs).sort());
});

(hasActionlint ? test : test.skip)('the documented workflows pass actionlint', () => {
  const files = Object.fromEntries(workflows.map((text, index) => [`${index}.yml`, text]));
  const { status, stdout } = spawnSync('actionlint', Object.keys(files), {
    cwd: new Project(files).dir,
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([0, '']);
});
