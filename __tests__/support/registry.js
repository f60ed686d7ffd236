// An npm registry on loopback, with real tarballs, for the real npm to install from.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import { fromRoot, Project } from './project.js';

/** The files of a server with no dependencies. It also serves the `keyed` tools when `NOTES_KEY` is set. */
export function serverFiles(tools, { keyed = [], prelude = '' } = {}) {
  const main = `#!/usr/bin/env node
import { serve } from './raw.js';
const tools = [...${JSON.stringify(tools)}, ...(process.env.NOTES_KEY ? ${JSON.stringify(keyed)} : [])];
${prelude}
serve({ tools });
`;
  return {
    files: { 'main.js': main, 'raw.js': fs.readFileSync(fromRoot('__tests__/servers/raw.js'), 'utf8') },
    manifest: { type: 'module', bin: { server: 'main.js' } },
  };
}

export class Registry {
  /** The path of each request. */
  requests = [];
  #documents = new Map();
  #tarballs = new Map();
  #server = http.createServer((request, response) => {
    const name = decodeURIComponent(request.url.slice(1));
    this.requests.push(`/${name}`);
    const body = this.#tarballs.get(name) ?? JSON.stringify(this.#documents.get(name));
    response.writeHead(body ? 200 : 404, { 'cache-control': 'public, max-age=300' });
    response.end(body ?? '{"error":"Not found"}');
  });

  static async start() {
    const registry = new Registry();
    await new Promise((resolve) => registry.#server.unref().listen(0, '127.0.0.1', resolve));
    registry.url = `http://127.0.0.1:${registry.#server.address().port}/`;
    const home = new Project({ npmrc: '' });
    registry.env = {
      npm_config_registry: registry.url,
      npm_config_cache: home.path('cache'),
      npm_config_prefix: home.path('global'),
      npm_config_userconfig: home.path('npmrc'),
      npm_config_fetch_retries: '0',
    };
    return registry;
  }

  /** Returns the tarball's digest. With no `time`, the registry gives no date for the version. */
  publish({ name, version, files = {}, manifest = {}, time, tag = 'latest' }) {
    const content = Object.entries({ ...files, 'package.json': { name, version, ...manifest } });
    const tree = new Project(Object.fromEntries(content.map(([file, text]) => [`package/${file}`, text])));
    const tarball = execFileSync('tar', ['-czf', '-', 'package'], { cwd: tree.dir });
    const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`;
    const file = `${name}/-/${version}.tgz`;
    this.#tarballs.set(file, tarball);

    const document = this.#documents.get(name) ?? { name, 'dist-tags': {}, versions: {} };
    document.versions[version] = { name, version, ...manifest, dist: { tarball: this.url + file, integrity } };
    document['dist-tags'][tag] = version;
    if (time) document.time = { ...document.time, [version]: new Date(time).toISOString() };
    this.#documents.set(name, document);
    return integrity;
  }

  stop() {
    this.#server.closeAllConnections();
    return new Promise((resolve) => this.#server.close(resolve));
  }
}
