// Which of a package's versions a history covers.
import { compare, major, prerelease, satisfies, valid, validRange } from 'semver';
import { UsageError } from '../../core/model/errors.ts';
import { code, count, formatList } from '../../core/model/text.ts';
import type { Published } from '../../io/npm/versions.ts';

const DEFAULT_LAST = 10;
const FIRST_YEAR = 1000;

export interface Selection {
  range?: string;
  last: number;
}

/** `inSpec` is the range after the package's name, or empty. */
export function selectionOf(inSpec: string, flags: { range?: string; last?: string }): Selection {
  if (inSpec && flags.range !== undefined)
    throw new UsageError("A range stands both after the package's name and in `--range`. Leave one out.");
  const range = inSpec || flags.range;
  if (range !== undefined && (!range.trim() || validRange(range) === null))
    throw new UsageError(`${code(range)} is no range of versions. Write one as npm does: \`^2\` or \`>=1.4 <3\`.`);
  if (flags.last === undefined) return { range, last: range === undefined ? DEFAULT_LAST : Infinity };
  if (!/^[1-9]\d*$/.test(flags.last))
    throw new UsageError(`\`--last\` cannot be ${code(flags.last)}. Give a number of versions, 1 or more.`);
  return { range, last: Number(flags.last) };
}

const namesPrerelease = (range: string) => /\d-\w/.test(range);

/**
 * By version, so that a late fix to an old line follows the release that it fixes. But where a package went from
 * calendar versions to semantic ones, only the dates say which came first.
 */
function inReleaseOrder(all: Published[]): Published[] {
  const sorted = all.filter(({ version }) => valid(version)).sort((a, b) => compare(a.version, b.version));
  const calendar = sorted.filter(({ version }) => major(version) >= FIRST_YEAR);
  const semantic = sorted.slice(0, sorted.length - calendar.length);
  const lastDate = calendar.at(-1)?.published;
  const turn = semantic.findLastIndex(({ published }) => !lastDate || (published && published <= lastDate)) + 1;
  return semantic.slice(turn).some(({ published }) => published) ? semantic.toSpliced(turn, 0, ...calendar) : sorted;
}

export function selectVersions(
  name: string,
  all: Published[],
  { range = '*', last }: Selection,
): { chosen: Published[]; notes: string[] } {
  const sorted = inReleaseOrder(all);
  const inRange = sorted.filter(({ version }) => satisfies(version, range, { includePrerelease: true }));
  const finals = inRange.filter(({ version }) => !prerelease(version));
  const eligible = namesPrerelease(range) || !finals.length ? inRange : finals;
  const chosen = eligible.slice(-last);
  const [first] = chosen;
  if (!first) {
    const newest = sorted.slice(-5).map(({ version }) => code(version));
    const hint = newest.length ? `The newest: ${formatList(newest)}.` : 'It has none at all: check the name.';
    throw new UsageError(`${code(name)} has no version in ${code(range)}. ${hint}`);
  }
  const earlier = eligible.length - chosen.length;
  const passedOver = inRange.slice(inRange.indexOf(first)).filter((one) => !eligible.includes(one));
  const notes = [
    earlier > 0 && `Left out: ${count(earlier, 'earlier version')}. \`--last\` and \`--range\` choose others.`,
    passedOver.length > 0 &&
      `Left out: ${count(passedOver.length, 'pre-release')}. A range that names one, such as ${code('>=0.0.0-0')}, takes them in.`,
  ];
  return { chosen, notes: notes.filter((note) => note !== false) };
}
