// A project whose server serves the menu in `served.json`.
import { pathToFileURL } from 'node:url';
import { fromRoot, Project } from './project.js';

export const SERVER = ['--', 'node', 'server.mjs'];

const SOURCE = `
import fs from 'node:fs';
import { serve, tool } from '${pathToFileURL(fromRoot('__tests__/servers/raw.js'))}';
const { banner, keyed, prompts, resources, ...menu } = JSON.parse(fs.readFileSync(process.argv[2] ?? 'served.json', 'utf8'));
fs.appendFileSync('boots.log', '.');
if (banner) console.log(banner);
if (keyed && process.env.NOTES_KEY) menu.tools.push(tool(keyed));
serve({
  capabilities: { tools: {}, ...(prompts && { prompts: {} }), ...(resources && { resources: {} }) },
  ...(prompts && { 'prompts/list': () => ({ prompts }) }),
  ...(resources && { 'resources/list': () => ({ resources }) }),
  ...menu,
});
`;

export class ServerProject extends Project {
  constructor(menu, files = {}) {
    super({ 'server.mjs': SOURCE, 'served.json': menu, '.gitignore': 'boots.log\n', ...files });
  }

  serve = (menu) => this.write({ 'served.json': menu });

  async record(...args) {
    const { code, stdout, stderr } = await this.run('snapshot', ...args);
    if (code !== 0) throw new Error(stdout + stderr);
  }

  /** Records the snapshot on main, and switches to a new branch. */
  async branch(...args) {
    await this.record(...args);
    this.base = this.commit();
    this.git('switch', '--create', 'change');
    return this;
  }
}
