// Finds the version and the README that a build backend would publish for a `pyproject.toml`, without running it.
import { posix } from 'node:path';
import { field, pickStrings, textField } from '../../core/model/json.ts';

/** Takes a path from the project's folder. */
type ReadText = (file: string) => string | undefined;

const getNested = (value: unknown, ...keys: string[]) => keys.reduce(field, value);
const isDynamic = (content: unknown, key: string) =>
  pickStrings(getNested(content, 'project', 'dynamic')).includes(key);

function readAssignment(read: ReadText, files: string[], variable = '(?:__version__|VERSION)'): string | undefined {
  const pattern = new RegExp(`^${variable}\\s*(?::\\s*[\\w.[\\]]+\\s*)?=\\s*["']([^"']+)["']\\s*(?:#.*)?$`, 'm');
  return files.map((file) => pattern.exec(read(file) ?? '')?.[1]).find(Boolean);
}

function listModuleFiles(module: string, roots: string[] = []): string[] {
  const base = module.replaceAll('.', '/');
  return [...roots, '.', 'src'].flatMap((root) =>
    [`${base}/__init__.py`, `${base}.py`].map((file) => posix.join(root, file)),
  );
}

/** Returns undefined for a version that comes from a git tag or from running code. */
export function findPythonPackageVersion(content: unknown, name: string, read: ReadText): string | undefined {
  const tool = field(content, 'tool');
  const stated = textField(field(content, 'project'), 'version') ?? textField(field(tool, 'poetry'), 'version');
  if (stated !== undefined || !isDynamic(content, 'version')) return stated;
  for (const table of [getNested(tool, 'hatch', 'version'), getNested(tool, 'pdm', 'version')]) {
    const file = textField(table, 'path');
    if (file) return textField(table, 'pattern') ? undefined : readAssignment(read, [file]);
  }
  const setuptools = getNested(tool, 'setuptools', 'dynamic', 'version');
  const [file] = pickStrings(field(setuptools, 'file'));
  if (file) return read(file)?.trim();
  const [, module, variable] = /^([\w.]+)\.(\w+)$/.exec(textField(setuptools, 'attr') ?? '') ?? [];
  const roots = pickStrings(getNested(tool, 'setuptools', 'package-dir', ''));
  if (module) return readAssignment(read, listModuleFiles(module, roots), variable);
  if (!textField(field(content, 'build-system'), 'build-backend')?.startsWith('flit')) return undefined;
  return readAssignment(
    read,
    listModuleFiles(textField(getNested(tool, 'flit', 'module'), 'name') ?? name.replaceAll('-', '_')),
  );
}

/** The files that become the package's description. Returns undefined if a plugin or a script writes it. */
export function listReadmeFiles(content: unknown): string[] | undefined {
  const readme =
    getNested(content, 'project', 'readme') ??
    getNested(content, 'tool', 'poetry', 'readme') ??
    getNested(content, 'tool', 'setuptools', 'dynamic', 'readme');
  if (readme === undefined) return isDynamic(content, 'readme') ? undefined : [];
  return textField(readme, 'text') === undefined ? pickStrings(field(readme, 'file') ?? readme) : ['pyproject.toml'];
}
