import Ajv from 'ajv';
import fs from 'node:fs';
import { parse } from 'yaml';
import { configSchema } from '../../src/config/json-schema.ts';
import { parseConfig } from '../../src/config/parse.ts';
import '../../src/features/register.ts';
import { fromRoot } from '../support/project.js';

describe("the config's JSON Schema", () => {
  const validate = new Ajv({ strict: false, validateFormats: false }).compile(configSchema());
  function validateWithBoth(text) {
    try {
      parseConfig(Buffer.from(text), 'menulock.yml');
      return [true, validate(parse(text))];
    } catch {
      return [false, validate(parse(text))];
    }
  }
  const documented = fs
    .readdirSync(fromRoot('docs'))
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) => [
      ...fs.readFileSync(fromRoot('docs', file), 'utf8').matchAll(/```yaml\n((?:#.*\n)?servers:[^]*?)```/g),
    ])
    .map(([, text]) => text);

  test('accepts what menulock does', () => {
    expect(documented.length).toBeGreaterThan(4);
    const lenient =
      'servers:\n  a:\n    command: x\n    env: { PORT: 8080 }\n    budget:\n    profiles:\n      keyless:\naccept: [{ id: 12345678, reason: x }]';
    for (const text of [...documented, lenient, ''])
      expect([text, ...validateWithBoth(text)]).toEqual([text, true, true]);
  });

  test.each([
    'sevrers: {}',
    'servers: { a: { profiles: { b: { comand: x } } } }',
    'budget: { total: lots }',
    'clients: [emacs]',
    'rules: { tool/remvoed: off }',
    'rules: { tool/removed: never }',
    'rules: { probe/timeout: off }',
  ])('rejects %s, as menulock does', (text) => expect(validateWithBoth(text)).toEqual([false, false]));
});
