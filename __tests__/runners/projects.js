// Sample projects whose servers start only after their dependencies are installed. Git ignores what that creates.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { text } from 'node:stream/consumers';
import { fromRoot } from '../support/project.js';
import { toProjectFiles } from '../support/python-index.js';

/** Unlike spawnSync, this lets the test's own servers answer. Resolves to the exit code and all output. */
export async function runProgram([program, ...args], { dir, env }) {
  const child = spawn(program, args, { cwd: dir, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const [[code], ...output] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { code, log: output.join('') };
}

export async function runOrThrow(command, project) {
  const { code, log } = await runProgram(command, project);
  if (code !== 0) throw new Error(`${command.join(' ')} exited with ${code}:\n${log}`);
}

export const NPM_SERVER = ['node', 'dist/server.js'];

/** Publishes the server's one dependency, and installs and builds the project. The server serves `tools.json`. */
export async function setUpNpmProject(project, registry) {
  registry.publish({
    name: 'notes-sdk',
    version: '1.0.0',
    files: { 'index.js': fs.readFileSync(fromRoot('__tests__/servers/raw.js'), 'utf8') },
    manifest: { type: 'module', main: 'index.js' },
  });
  project.write({
    '.gitignore': 'node_modules\ndist\n',
    '.npmrc': `registry=${registry.url}\naudit=false\nupdate-notifier=false\n`,
    'package.json': {
      private: true,
      type: 'module',
      scripts: { build: 'mkdir -p dist && cp src/server.js dist' },
      dependencies: { 'notes-sdk': '^1.0.0' },
    },
    'src/server.js': `import fs from 'node:fs';
import { serve } from 'notes-sdk';
serve({ tools: JSON.parse(fs.readFileSync('tools.json', 'utf8')) });
`,
  });
  Object.assign(project.env, registry.env);
  await runOrThrow(['sh', '-c', 'npm install && npm run build'], project);
}

const PYTHON_SDK = `
import json, sys
def serve(tools):
    info = {'protocolVersion': '2025-06-18', 'capabilities': {'tools': {}}, 'serverInfo': {'name': 'notes', 'version': '1'}}
    results = {'initialize': info, 'tools/list': {'tools': tools}}
    for request in map(json.loads, sys.stdin):
        if 'id' not in request: continue
        result = results.get(request['method'])
        reply = {'result': result} if result else {'error': {'code': -32601, 'message': 'Method not found'}}
        print(json.dumps({'jsonrpc': '2.0', 'id': request['id'], **reply}), flush=True)
`;

/** The same for uv. Returns the variables that uv needs. */
export async function setUpUvProject(project, index) {
  index.publish({ name: 'notes-sdk', version: '1.0.0', files: { 'notes_sdk.py': PYTHON_SDK } });
  project.write({
    '.gitignore': '.venv\n__pycache__\nleft-by-build\n',
    ...toProjectFiles({
      name: 'notes',
      version: '1.0.0',
      dependencies: ['notes-sdk'],
      scripts: { notes: 'notes:main' },
      files: {
        'notes.py': `import json
from notes_sdk import serve
def main(): serve(json.load(open('tools.json')))
if __name__ == '__main__': main()
`,
      },
    }),
  });
  const env = { UV_DEFAULT_INDEX: index.url, UV_PYTHON: index.python, UV_PYTHON_DOWNLOADS: 'never', UV_NO_CACHE: '1' };
  Object.assign(project.env, env);
  await runOrThrow(['uv', 'sync'], project);
  return env;
}
