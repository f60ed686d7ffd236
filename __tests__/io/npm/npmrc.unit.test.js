import { readProjectNpmrc } from '../../../src/io/npm/npmrc.ts';
import { Project } from '../../support/project.js';

test('a relative certificate path in `.npmrc` is made absolute', () => {
  const project = new Project({ '.npmrc': 'cafile = certs/ca.pem ; ours\n//host/:keyfile=~/key.pem\n' });
  expect(readProjectNpmrc(project.path('server'))).toBe(
    `cafile = ${JSON.stringify(project.path('certs/ca.pem'))}\n//host/:keyfile=~/key.pem\n`,
  );
});
