import { Project } from '../../support/project.js';

/** A project whose user has an empty home directory, and therefore no logins. */
export function createUser(env = {}, files = {}) {
  const project = new Project(files);
  const home = new Project();
  Object.assign(project.env, { HOME: home.dir, XDG_CONFIG_HOME: home.path('config') }, env);
  return Object.assign(project, { home, store: home.path('config/menulock/auth') });
}

/** Runs `auth login`. `visit` acts as the browser. */
export function logIn(project, args, visit = (page) => fetch(page)) {
  const run = project.run('auth', 'login', ...args);
  run.child.stderr.on('data', (text) => {
    const [page] = /^http\S+$/m.exec(text) ?? [];
    if (page) visit(new URL(page));
  });
  return run;
}

export const findLeaks = (secrets, ...outputs) => secrets.filter((secret) => JSON.stringify(outputs).includes(secret));

export const incomplete = (finding) => ({ code: 2, verdict: 'incomplete', findings: [finding] });
