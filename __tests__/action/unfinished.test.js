// Node exits with 0 when it has nothing left to wait for, even if the check has not finished.
import { breakingPullRequest, SERVER } from '../support/github-scenario.js';
import { Project } from '../support/project.js';

test('the Action fails if a request is never settled', async () => {
  const preload = new Project({
    'stall.cjs': "require('node:http').request = () => new (require('node:stream').Writable)({ write() {} });",
  });
  const { repository, event } = await breakingPullRequest();
  const result = await repository.run(event, SERVER, {
    env: { NODE_OPTIONS: `--require ${preload.path('stall.cjs')}` },
  });
  expect(result).toMatchObject({ code: 2, outputs: { verdict: 'incomplete' } });
  expect(result.errors[0].message).toContain('can no longer finish');
});
