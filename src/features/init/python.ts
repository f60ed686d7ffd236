// uv and pip.
import { posix } from 'node:path';
import { shellWord } from '../../core/model/shell.ts';
import { foldersUp } from '../../io/files.ts';
import { findFile, relative, runIn, type Checkout, type Launch, type Step, type Toolchain } from './project.ts';

/** A program of a virtual environment. */
export const IN_VENV = /^((?:.*\/)?(?:\.?env|[^/]*venv[^/]*))\/bin\/[^/]+$/;

const NO_PACKAGES =
  'Add a step to the workflow that installs the Python packages that the server needs: no `requirements.txt` or `pyproject.toml` lists them.';

/** What `pip install` is given. A `pyproject.toml` beside a requirements file often holds only the linter's settings. */
function requirementsOf({ read }: Checkout, folder: string | undefined): string {
  if (folder === undefined) return '';
  const [list, setup, project = ''] = ['requirements.txt', 'setup.py', 'pyproject.toml'].map((name) =>
    read(posix.join(folder, name)),
  );
  const isPackage =
    setup !== undefined || (list === undefined ? /^\[(project|build-system)\]/m : /^\[build-system\]/m).test(project);
  return `${list === undefined ? '' : ' -r requirements.txt'}${isPackage ? ' -e .' : ''}`;
}

function pipSteps(checkout: Checkout, launch: Launch, folder: string | undefined, venv: string | undefined): Step[] {
  const at = folder ?? launch.cwd;
  const named = launch.words.map((word) => /(?:^|\/)python(3\.\d+)$/.exec(word)?.[1]).find(Boolean);
  const file = named ? undefined : findFile(checkout, foldersUp(at), ['.python-version']);
  const version = file ? { 'python-version-file': file } : { 'python-version': named ?? '3.x' };
  const python = venv ? shellWord(`${relative(at, venv)}/bin/python`) : 'python';
  const requirements = requirementsOf(checkout, folder);
  return [
    { uses: 'actions/setup-python@v7', with: version },
    ...(venv ? [{ run: `python -m venv ${shellWord(venv)}` }] : []),
    ...(requirements ? [runIn(at, `${python} -m pip install${requirements}`)] : []),
  ];
}

function uvSteps(checkout: Checkout, folder: string, lock: string | undefined, venv: string): Step[] {
  const place = shellWord(relative(folder, venv));
  if (/^\[(project|tool\.uv\.workspace)\]/m.test(checkout.read(posix.join(folder, 'pyproject.toml')) ?? '')) {
    const home = lock ? posix.dirname(lock) : folder;
    const where = relative(home, venv) === '.venv' ? '' : `UV_PROJECT_ENVIRONMENT="$PWD"/${place} `;
    return [runIn(folder, `${where}uv sync${lock ? ' --locked' : ''}`)];
  }
  const requirements = requirementsOf(checkout, folder);
  return [runIn(folder, `uv venv ${place}${requirements && ` && uv pip install --python ${place}${requirements}`}`)];
}

export const python: Toolchain = {
  programs: /^(python[\d.]*|uvx?|pipx|fastmcp|mcp)$/,
  manifests: ['pyproject.toml', 'requirements.txt', 'setup.py'],
  recipe(checkout, launch, folder) {
    const makes = launch.paths.filter((file) => IN_VENV.test(file));
    const named = IN_VENV.exec(makes[0] ?? '')?.[1];
    const lock = findFile(checkout, foldersUp(folder ?? launch.cwd), ['uv.lock']);
    const startsUv = launch.words.some((word) => /^uvx?$/.test(word));
    if (!lock && !startsUv) {
      const isInstalled = requirementsOf(checkout, folder) || launch.words.includes('pipx');
      return { steps: pipSteps(checkout, launch, folder, named), makes, gap: isInstalled ? undefined : NO_PACKAGES };
    }

    // It has no moving major tag.
    const steps: Step[] = [{ uses: 'astral-sh/setup-uv@v9.0.0' }];
    if (folder === undefined) return { steps, makes: [] };
    const venv = named ?? posix.join(lock ? posix.dirname(lock) : folder, '.venv');
    steps.push(...uvSteps(checkout, folder, lock, venv));
    // A bare `python` ran here in an activated environment.
    if (!startsUv && !named) steps.push({ run: `echo "$PWD"/${shellWord(`${venv}/bin`)} >> "$GITHUB_PATH"` });
    return { steps, makes };
  },
};
