// Claims that are read out of a document.
import { lineAt } from '../../../core/model/decode.ts';
import { matchesGlob } from '../../../core/model/glob.ts';
import { entryName, LISTS, TOOL_SOURCES } from '../../../core/model/menu.ts';
import { code, count, number } from '../../../core/model/text.ts';
import { wordsOf } from '../../../core/rules/agents/words.ts';
import type { DiagnosticDetails } from '../../../core/rules/diagnostic.ts';
import type { ClaimOf } from '../types.ts';
import { named, namesOf, peersMissing, unchecked, type Facts, type Source } from './facts.ts';
import { COMPANIONS, meantAsServer } from './installed.ts';
import { meantAsTools } from './mentioned.ts';
import { passagesOf, type DocumentClaim, type Passage } from './passages.ts';

type Found = Required<Source>;

function at({ file, text }: Found, { start }: Passage, doubt: DiagnosticDetails): DiagnosticDetails {
  const line = lineAt(text, start);
  return { ...doubt, message: `${code(`${file}:${line}`)} ${doubt.message}`, location: { file, line } };
}

const unmatched = ({ file }: Source, lack: string, fix: string): DiagnosticDetails[] => [
  { rule: 'claim/unmatched', message: `${code(file)} ${lack}, so the claim could not fail.`, fix },
];

const nothingIn = (source: Source, { pattern }: DocumentClaim, sought: string): DiagnosticDetails[] =>
  unmatched(
    source,
    pattern ? `has no match for ${code(pattern)}` : `names no ${sought}`,
    'Give a `pattern` that matches the text as it is now, or remove the claim.',
  );

function counts(claim: ClaimOf<'count'>, { menu }: Facts, source: Found): DiagnosticDetails[] {
  const passages = passagesOf(claim, source.text);
  if (!passages.length) return nothingIn(source, claim, 'number');
  if (!menu[claim.list]) return unchecked(`${code(claim.list)} is in \`skip\`.`, 'Take it out, or remove the claim.');
  const names = namesOf(menu, claim.list);
  const served = count(names.length, LISTS[claim.list].kind);
  return passages.flatMap((passage, place) => {
    const { text, value } = passage;
    if (value === names.length) return [];
    if (value === undefined) {
      return at(source, passage, {
        rule: 'claim/unmatched',
        message: `has ${code(text)} where the pattern expects a number.`,
        fix: 'Write digits or an English number there, or narrow the `pattern`.',
        values: [place, text],
      });
    }
    const stated = /\d/.test(text) ? code(text) : `${code(text)} (${number(value)})`;
    return at(source, passage, {
      rule: 'claim/count',
      message: `says ${stated}, but the server serves ${served}.${names.length ? ` It serves ${named(names)}.` : ''}`,
      fix: 'If the server is right, run `menulock claims --fix`. For text that cannot be edited later, name the tools and claim them with `includes`.',
      values: [place, value, names.length],
    });
  });
}

function installs(claim: ClaimOf<'install' | 'mentions'>, { packageName }: Facts, source: Found): DiagnosticDetails[] {
  const isOther = (name: string) => [...COMPANIONS, ...claim.ignore].some((glob) => matchesGlob(name, glob));
  const passages = passagesOf(claim, source.text)
    .map((passage) => ({ ...passage, text: passage.text.replace(/(?<=.)@.*/, '') }))
    .filter(({ text }) => text === packageName || !isOther(text));
  if (!passages.length) return nothingIn(source, claim, 'package to install');
  if (packageName === undefined)
    return unchecked(
      'No package was probed.',
      "Give the server as `package`, or as a `command` in its package's folder.",
    );
  return (claim.pattern ? passages : meantAsServer(passages, source.text, packageName)).flatMap((passage, place) =>
    passage.text === packageName
      ? []
      : at(source, passage, {
          rule: 'claim/install',
          message: `installs ${code(passage.text)}, but the package that was probed is ${code(packageName)}.`,
          fix: "Correct the name. If it is another program's, list it in the claim's `ignore`.",
          values: [place, passage.text, packageName],
        }),
  );
}

function mentions(claim: ClaimOf<'install' | 'mentions'>, facts: Facts, source: Found): DiagnosticDetails[] {
  const menus = [facts.menu, ...claim.peers.flatMap((peer) => facts.peers.get(peer) ?? [])];
  const entries = menus.flatMap((menu) => TOOL_SOURCES.flatMap((shelf) => menu[shelf] ?? []));
  const served = new Set(entries.map((entry) => entryName('tools', entry)));
  const all = passagesOf(claim, source.text).filter(({ text }) => !claim.ignore.some((g) => matchesGlob(text, g)));
  const passages = claim.pattern ? all : meantAsTools(all, source.text, menus, facts.toolNames ?? []);
  const strangers = passages.filter(({ text }) => !served.has(text));
  if (passages.length && !strangers.length) return [];

  const unseen = claim.peers.filter((peer) => !facts.peers.has(peer));
  if (unseen.length) return peersMissing(unseen);
  if (facts.isPartial) return unchecked('The scenario or the crawl did not finish.', 'Mend that, and run again.');
  if (!passages.length) return nothingIn(source, claim, 'tool in backticks, in bold or as a heading');
  // The likeliest slips are another spelling and a lost prefix.
  const wordsIn = (name: string) => ` ${wordsOf(name).join(' ')}`;
  const hint = ({ text }: Passage) => {
    const twins = [...served].filter((tool) => wordsIn(tool).endsWith(wordsIn(text)));
    return twins.length ? ` It serves ${named(twins, 3)}.` : '';
  };
  return strangers.map((passage, place) =>
    at(source, passage, {
      rule: 'claim/mentions',
      message: `names ${code(passage.text)}, which the server does not serve.${hint(passage)}`,
      fix: "Name a tool that it serves. If this one needs a flag, a key or `clientCapabilities`, add a profile with that. If it is no tool, list it in the claim's `ignore`.",
      values: [place, passage.text],
      unsure: !claim.pattern,
    }),
  );
}

export function inDocument(claim: DocumentClaim, facts: Facts, { file, text }: Source): DiagnosticDetails[] {
  if (text === undefined)
    return unmatched({ file }, 'does not exist', "Correct the path, which starts at the config's folder.");
  if (claim.kind === 'count') return counts(claim, facts, { file, text });
  return (claim.kind === 'install' ? installs : mentions)(claim, facts, { file, text });
}
