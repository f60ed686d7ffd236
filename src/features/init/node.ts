// npm, pnpm, yarn and bun.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { parseDocument } from 'yaml';
import { field, textField } from '../../core/model/json.ts';
import { shellWord } from '../../core/model/shell.ts';
import { foldersUp } from '../../io/files.ts';
import { findFile, relative, runIn, type Checkout, type Launch, type Step, type Toolchain } from './project.ts';

const NODE = 24;
const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};
type Manager = keyof typeof LOCKFILES;
const MANAGERS = Object.keys(LOCKFILES) as Manager[];
/** By the first digit of `lockfileVersion`: a later pnpm refuses these. */
const OLD_PNPM: Record<string, number> = { 5: 7, 6: 8 };

/** The folder in which packages are installed, and how. */
interface Install {
  root: string;
  manager: Manager;
  /** Whether `packageManager` names it. */
  isDeclared: boolean;
  lock?: string;
}

/** JSON is YAML, and this parser makes what it can of a damaged file. */
const load = ({ read }: Checkout, folder: string, name = 'package.json'): unknown =>
  parseDocument(read(posix.join(folder, name)) ?? '').toJS();

function isMember(checkout: Checkout, root: string, folder: string): boolean {
  const workspaces = load(checkout, root, 'pnpm-workspace.yaml') ?? field(load(checkout, root), 'workspaces');
  const globs: unknown = field(workspaces, 'packages') ?? workspaces;
  const patterns = Array.isArray(globs) ? globs.map((glob) => String(glob).replace(/\/$/, '')).filter(Boolean) : [];
  const ignore = patterns.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  return patterns.some((glob) => !glob.startsWith('!') && picomatch(glob, { ignore })(relative(root, folder)));
}

const managersIn = ({ words }: Launch) => MANAGERS.filter((name) => words.includes(name) || words.includes(`${name}x`));

function installOf(checkout: Checkout, launch: Launch, folder: string): Install {
  const hasLock = findFile(checkout, [folder], Object.values(LOCKFILES).flat());
  const root = (hasLock ? [] : foldersUp(folder).slice(1)).find((above) => isMember(checkout, above, folder)) ?? folder;
  const declared = MANAGERS.find((name) => textField(load(checkout, root), 'packageManager')?.startsWith(`${name}@`));
  const having = (files: Partial<Record<Manager, string[]>>) =>
    MANAGERS.find((name) => findFile(checkout, [root], files[name] ?? []));
  const manager =
    declared ??
    having(LOCKFILES) ??
    having({ pnpm: ['pnpm-workspace.yaml'], yarn: ['.yarnrc.yml'], bun: ['bunfig.toml'] }) ??
    managersIn(launch)[0] ??
    'npm';
  const lock = findFile(checkout, [root], LOCKFILES[manager]);
  return { root, manager, isDeclared: Boolean(declared), lock: lock && checkout.read(lock) };
}

function setUpManager(manager: Manager, { root, isDeclared, lock = '' }: Install): Step[] {
  if (manager === 'bun') return [{ uses: 'oven-sh/setup-bun@v2' }];
  // The runner has yarn 1, which hands over to a `yarnPath`. Node comes without corepack from 25 on.
  if (manager === 'yarn' && isDeclared) return [{ run: 'corepack enable || npm install --global corepack' }];
  if (manager !== 'pnpm') return [];
  // This action fails when it is given no version, and when it is given two.
  const version = isDeclared ? undefined : (OLD_PNPM[/^lockfileVersion: '?(\d+)/.exec(lock)?.[1] ?? ''] ?? 10);
  const manifest = root === '.' ? undefined : `${root}/package.json`;
  return [{ uses: 'pnpm/action-setup@v6', with: { version, package_json_file: manifest } }];
}

function installLine(checkout: Checkout, { root, manager, lock }: Install): string {
  const isLocked = lock !== undefined;
  if (manager === 'npm') return isLocked ? 'npm ci' : 'npm install';
  const isBerry =
    /^__metadata:/m.test(lock ?? '') ||
    /^yarn@(?!1\.)/.test(textField(load(checkout, root), 'packageManager') ?? '') ||
    findFile(checkout, [root], ['.yarnrc.yml']);
  if (manager === 'yarn' && isBerry) return `yarn install ${isLocked ? '--immutable' : '--no-immutable'}`;
  return `${manager} install${isLocked ? ' --frozen-lockfile' : ''}`;
}

function buildSteps(checkout: Checkout, { root, manager }: Install, folder: string, built: string[]): Step[] {
  const folders = [...new Set([root, folder])].filter((at) => field(field(load(checkout, at), 'scripts'), 'build'));
  // With no script at the root to do it, pnpm can build what the package depends on first.
  if (manager === 'pnpm' && folders.length && !folders.includes(root))
    return [runIn(root, `pnpm --filter ${shellWord(`{./${relative(root, folder)}}...`)} run build`)];
  if (folders.length) return folders.map((at) => runIn(at, `${manager} run build`));
  const compiles = built.some((file) => /\.[cm]?js$/.test(file)) && findFile(checkout, [folder], ['tsconfig.json']);
  return compiles
    ? [runIn(folder, { npm: 'npx tsc', pnpm: 'pnpm tsc', yarn: 'yarn tsc', bun: 'bunx tsc' }[manager])]
    : [];
}

export const node: Toolchain = {
  programs: /^(node|npm|npx|pnpm|pnpx|yarn|bunx?|tsx|ts-node)$/,
  manifests: ['package.json'],
  recipe(checkout, launch, folder) {
    const install = installOf(checkout, launch, folder ?? launch.cwd);
    const versionFile = findFile(checkout, foldersUp(folder ?? launch.cwd), ['.nvmrc', '.node-version']);
    const settings = {
      ...(versionFile ? { 'node-version-file': versionFile } : { 'node-version': NODE }),
      // `packageManager` turns on a cache, which fails the step unless the root has a lockfile.
      'package-manager-cache': field(load(checkout, '.'), 'packageManager') ? false : undefined,
    };
    const managers = [...new Set([install.manager, ...managersIn(launch)])];
    const setUp = [
      { uses: 'actions/setup-node@v7', with: settings },
      ...managers.flatMap((manager) =>
        setUpManager(manager, manager === install.manager ? install : { ...install, isDeclared: false }),
      ),
    ];
    if (folder === undefined) return { steps: setUp, makes: [] };

    const installed = launch.ignored.filter((file) => file.split('/').includes('node_modules'));
    const built = launch.ignored.filter((file) => !installed.includes(file) && !/(^|\/)\.env[^/]*$/.test(file));
    const build = buildSteps(checkout, install, folder, built);
    return {
      steps: [...setUp, runIn(install.root, installLine(checkout, install)), ...build],
      makes: [...installed, ...(build.length ? built : [])],
    };
  },
};
