// Remakes docs/comment.png: runs the built Action on the example against the tests' stand-in for GitHub, and has
// Chromium (on PATH, or named by CHROMIUM) draw the comment that it posts. Needs a font with colour emoji.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';

const WIDTH = 820;
const STYLE = `
  body { margin: 0; padding: 16px 16px 0; border: 1px solid #d1d9e0; border-radius: 6px; display: flow-root;
    background: #fff; color: #1f2328; font: 14px/1.5 Inter, system-ui, sans-serif, 'Noto Color Emoji'; }
  h3, p, pre, details { margin: 0 0 16px; }
  h3 { font-size: 1.25em; }
  h3, strong { font-weight: 600; }
  code { font: 85% 'Liberation Mono', monospace; font-weight: inherit; background: #eff1f3; padding: .2em .4em; border-radius: 6px; }
  pre { background: #f6f8fa; padding: 16px; border-radius: 6px; }
  pre code { background: none; padding: 0; }`;

// The stand-in cleans up through jest's hook.
const cleanUps = [];
globalThis.afterAll = (cleanUp) => cleanUps.push(cleanUp);
const { Repository } = await import('../__tests__/support/github-repository.js');
const { fromRoot, Project } = await import('../__tests__/support/project.js');

async function postedComment() {
  const repository = await Repository.create();
  fs.cpSync(fromRoot('examples/notes'), repository.author.dir, { recursive: true });
  const config = {
    'package.json': { type: 'module' },
    'menulock.yml': 'servers: { notes: { command: node server.js } }',
  };
  await repository.push('main', { ...config, 'server.js': "import './v1.js';" }, { record: [] });
  await repository.push('feature', { 'server.js': "import './v2.js';" }, { record: [] });
  const { log } = await repository.run(repository.pullRequest('feature'));
  const [comment] = repository.github.comments;
  if (!comment) throw new Error(`The Action posted no comment:\n${log}`);
  return comment.body;
}

function draw(markdown, file) {
  const body = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  const measure = '<script>document.title = Math.ceil(document.body.getBoundingClientRect().height)</script>';
  const folder = new Project({
    'page.html': `<!doctype html><meta charset="utf-8"><style>${STYLE}</style><body>${body}${measure}`,
  });
  const flags = [
    ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync', '--hide-scrollbars'],
    ...['--disable-background-networking', '--disable-component-update', '--disable-lcd-text'],
    `--user-data-dir=${folder.path('profile')}`,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    pathToFileURL(folder.path('page.html')).href,
  ];
  const chromium = (height, ...more) =>
    execFileSync(process.env.CHROMIUM ?? 'chromium', [`--window-size=${WIDTH},${height}`, ...more, ...flags], {
      encoding: 'utf8',
      stdio: 'pipe',
    });
  const [, height] = /<title>(\d+)/.exec(chromium(1000, '--dump-dom'));
  chromium(height, '--force-device-scale-factor=1.5', `--screenshot=${file}`);
}

try {
  draw(await postedComment(), fromRoot('docs/comment.png'));
} finally {
  for (const cleanUp of cleanUps) cleanUp();
}
