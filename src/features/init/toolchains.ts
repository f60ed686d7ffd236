// The steps that make a server startable on a fresh runner.
import { posix } from 'node:path';
import { stableText, type Json } from '../../core/model/json.ts';
import { code } from '../../core/model/text.ts';
import { foldersUp } from '../../io/files.ts';
import { go, rust } from './compiled.ts';
import { node } from './node.ts';
import { findFile, type Checkout, type Launch, type Recipe, type Step } from './project.ts';
import { IN_VENV, python } from './python.ts';

// A package.json beside another manifest is most often there for tooling, so it comes last.
const TOOLCHAINS = [rust, go, python, node];
const ON_THE_RUNNER = /^(sh|bash|env|cd|exec|docker|make)$/;

const programOf = ({ words }: Launch) => words.find((word) => !/^\w+=/.test(word)) ?? '';

function namedBy({ words, paths }: Launch) {
  if (paths.some((file) => IN_VENV.test(file))) return python;
  const byProgram = words.flatMap((word) => TOOLCHAINS.filter(({ programs }) => programs.test(word)));
  return byProgram[0] ?? (paths.some((file) => /\.[cm]?[jt]s$|node_modules\//.test(file)) ? node : undefined);
}

function recipeFor(checkout: Checkout, launch: Launch): Recipe {
  // The project is the one around the first file that the command names.
  const entry = launch.paths.find((file) => !IN_VENV.test(file)) ?? launch.paths[0] ?? launch.cwd;
  const folders = [...foldersUp(entry), ...foldersUp(launch.cwd)];
  const nearest = folders.flatMap((at) => TOOLCHAINS.filter(({ manifests }) => findFile(checkout, [at], manifests)));
  const toolchain = namedBy(launch) ?? (programOf(launch) === 'docker' ? undefined : nearest[0]);
  if (!toolchain) return { steps: [], makes: [] };
  const manifest = findFile(checkout, folders, toolchain.manifests);
  return toolchain.recipe(checkout, launch, manifest && posix.dirname(manifest));
}

/** What the steps are not known to provide. */
function gapsOf(launch: Launch, { makes, gap }: Recipe): string[] {
  const program = programOf(launch);
  const isKnown =
    program.includes('/') ||
    [ON_THE_RUNNER, ...TOOLCHAINS.map(({ programs }) => programs)].some((known) => known.test(program));
  const lacking = launch.ignored.filter((file) => !makes.includes(file));
  return [
    ...(isKnown ? [] : [`Make sure that a step of the workflow installs ${code(program)}.`]),
    ...(gap ? [gap] : []),
    ...lacking.map((file) => `Add a step to the workflow that makes ${code(file)}: git ignores it.`),
  ];
}

/** A step that several servers need comes once. */
export function setUp(checkout: Checkout, launches: Launch[]): { steps: Step[]; gaps: string[] } {
  const plans = launches.map((launch) => ({ launch, recipe: recipeFor(checkout, launch) }));
  const steps = plans.flatMap(({ recipe }) => recipe.steps);
  return {
    steps: [...new Map(steps.map((step) => [stableText(step as Json), step])).values()],
    gaps: [...new Set(plans.flatMap(({ launch, recipe }) => gapsOf(launch, recipe)))],
  };
}
