import { tool } from '../../support/project.js';
import { ServerProject } from '../../support/served.js';

export const menu = (...names) => ({ tools: names.map((name) => tool(name)) });

/** Builds a config with one claim per line, starting at line 4. */
export const config = (claims, settings = {}) =>
  [
    'servers:\n  notes:\n    claims:',
    ...claims.map((claim) => `      - ${JSON.stringify(claim)}`),
    ...Object.entries({ command: 'node server.mjs', ...settings }).map(
      ([key, value]) => `    ${key}: ${JSON.stringify(value)}`,
    ),
    '',
  ].join('\n');

export const projectWithClaims = (served, claims, settings, files = {}) =>
  new ServerProject(served, { 'menulock.yml': config(claims, settings), ...files });

export const PROFILES = { keyless: {}, keyed: { env: { NOTES_KEY: 'not-a-real-key' } } };
export const COUNT = { count: 'tools', file: 'README.md', pattern: '(\\w+) tools' };

export const listStates = ({ servers }) => servers.flatMap(({ claims = [] }) => claims.map(({ state }) => state));
export const listLocations = ({ findings }) =>
  findings.map(({ rule, location }) => `${rule} ${location?.file}:${location?.line}`);
