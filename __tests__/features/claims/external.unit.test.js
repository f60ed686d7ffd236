import { findRelaxedSettings } from '../../../src/config/relaxed-settings.ts';

test('making a server external loosens the policy', () => {
  const file = (notes) => ({ servers: { notes } });
  const paths = (before, after) => findRelaxedSettings(file(before), file(after), ['notes']).map(([path]) => path);
  const [local, published] = [{ command: 'node server.mjs' }, { package: 'npm:notes' }];
  expect(paths(local, { ...local, external: true })).toEqual(['notes.external']);
  expect(paths({ ...published, external: false }, published)).toEqual(['notes.external']);
  expect(paths(published, { ...published, external: true })).toEqual([]);
  expect(paths({ ...local, external: true }, local)).toEqual([]);
});
