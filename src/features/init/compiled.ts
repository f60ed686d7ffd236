// Go and Rust. Both are built in a step of their own, so that compiling does not count against the server's time-out.
import { posix } from 'node:path';
import { shellWord } from '../../core/model/shell.ts';
import { foldersUp } from '../../io/files.ts';
import { findFile, relative, runIn, type Checkout, type Toolchain } from './project.ts';

/** The package that `binary` was built from: the one of that name, the module's own, or the only one. */
function mainPackage({ files, read }: Checkout, module: string, binary: string): string | undefined {
  const sources = files.filter((file) => file.endsWith('.go') && foldersUp(file).includes(module));
  const mains = [
    ...new Set(sources.filter((file) => /^package main\b/m.test(read(file) ?? '')).map((file) => posix.dirname(file))),
  ];
  return (
    mains.find((folder) => posix.basename(folder) === posix.basename(binary)) ??
    mains.find((folder) => folder === module || mains.length === 1)
  );
}

export const go: Toolchain = {
  programs: /^go$/,
  manifests: ['go.mod'],
  recipe(checkout, { words, ignored: [binary] }, folder) {
    const sums = folder && findFile(checkout, [folder], ['go.sum']);
    const settings = {
      ...(folder ? { 'go-version-file': posix.join(folder, 'go.mod') } : { 'go-version': 'stable' }),
      ...(sums ? { 'cache-dependency-path': sums } : { cache: false }),
    };
    const setUp = { uses: 'actions/setup-go@v7', with: settings };
    if (!folder) return { steps: [setUp], makes: [] };
    const main = binary && !words.includes('go') && mainPackage(checkout, folder, binary);
    if (!main)
      return { steps: [setUp, runIn(folder, `go ${words.includes('go') ? 'build' : 'install'} ./...`)], makes: [] };
    const source = main === folder ? '.' : `./${relative(folder, main)}`;
    const build = `go build -o ${shellWord(relative(folder, binary))} ${shellWord(source)}`;
    return { steps: [setUp, runIn(folder, build)], makes: [binary] };
  },
};

const IN_TARGET = /(?:^|\/)target\/([^/]+)\/(examples\/)?([^/]+)$/;

const takesValue = (flag = '') => /^(-[pFj]|--(package|bin|example|features|profile|target|manifest-path))$/.test(flag);

function cargoFlags(binary: string): string[] {
  const [, profile = 'debug', isExample, name = ''] = IN_TARGET.exec(binary) ?? [];
  const how = { debug: [], release: ['--release'] }[profile] ?? ['--profile', profile];
  return [...how, '--workspace', isExample ? '--example' : '--bin', name];
}

/** The runner comes with rustup, which fetches the toolchain that a `rust-toolchain.toml` names. */
export const rust: Toolchain = {
  programs: /^cargo$/,
  manifests: ['Cargo.toml'],
  recipe(checkout, { cwd, words, paths }, folder) {
    if (!folder) return { steps: [], makes: [] };
    const locked =
      findFile(checkout, foldersUp(folder), ['Cargo.lock']) && !words.includes('--locked') ? ['--locked'] : [];
    const build = (at: string, flags: string[]) => [
      runIn(at, ['cargo', 'build', ...locked, ...flags].map(shellWord).join(' ')),
    ];
    if (words.includes('cargo')) {
      const rest = [...words.slice(words.indexOf('run') + 1), '--'];
      // Cargo's own flags end at `--`, or at a word that is no flag's value.
      const end = rest.findIndex((word, at) => word === '--' || !(word.startsWith('-') || takesValue(rest[at - 1])));
      return { steps: build(cwd, rest.slice(0, end)), makes: [] };
    }
    const binary = paths.find((file) => IN_TARGET.test(file));
    return { steps: build(folder, binary ? cargoFlags(binary) : []), makes: binary ? [binary] : [] };
  },
};
