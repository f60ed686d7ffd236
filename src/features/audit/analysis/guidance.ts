// The ordering rules and caveats that a document gives about a menu's tools.
import type { Guidance, Paper } from '../types.ts';
import { TOOL, type Names } from './names.ts';
import { blocksOf, sentencesIn, type Block } from './prose.ts';

export type Said = Omit<Guidance, 'wire'>;

/** Longer than this, it is data that happens to have no full stop. */
const LONGEST_SENTENCE = 600;
/** Sections for those who work on the server, or about its past. */
const ASIDE =
  /^[\W\d]{0,12}(?:change ?log|release notes|what's new|version history|v?\d+\.\d+\.\d|contribut|develop(?:ment|ing)\b|testing|running tests|roadmap|todo|licen[sc]e|acknowledg|adding (?:a )?(?:new )?tool)/i;
/** For whoever builds or starts the server, which a caller cannot do. */
const ABOUT_CODE =
  /\b(?:unit tests?|test suite|pull request that|refactor\w*|implemented in|defined in|registered in)\b|`--[a-z]/i;

const cue = (pattern: string) => new RegExp(pattern.replaceAll('TOOL', TOOL), 'i');
const CALL = '(?:call|use|run|invoke|check)';
/** Between two tools. */
const SEQUENCE = cue(
  `TOOL[^;]{0,120}(?:\\b(?:before|after|then|first|followed by|prior to|until)\\b|→|->)[^;]{0,120}TOOL|\\b(?:before|after)\\b[^;]{0,40}TOOL[^;]{0,120}TOOL|TOOL[^;]{0,80}TOOL\\W{0,4} (?:first|beforehand)\\b`,
);
/** One tool that comes before or after the rest. */
const FIRST = cue(
  `\\b${CALL}(?: the)? \\W{0,3}(?:TOOL|this\\b|it\\b)\\W{0,4}(?: tool)?(?: once)? (?:first|before|after|last)\\b|\\b(?:start|begin) (?:with|by calling)(?: the)? \\W{0,3}TOOL|\\b(?:must|should) (?:always )?be (?:called|run|used) (?:first|before|after)\\b|\\b(?:first|before\\b[^;,]{0,60}),? (?:always )?${CALL}(?: the)? \\W{0,3}TOOL`,
);
const CAVEAT =
  /\b(?:never|do not|don't|does not|doesn't|will not|won't|cannot|can't|must|avoid|beware|caution|warning:|silent(?:ly)?|no error|fails? (?:if|when|unless|on|for|with)|only (?:works?|returns?|supports?|accepts?|if|when)|(?:works?|returns?|supports?|accepts?) only|at most|limited to|capped at|truncate[sd]|irreversibl[ey]|permanently|not (?:idempotent|supported|checked|atomic)|rate.limit(?:ed|s)?)(?!\w)/i;
/** It sounds like a caveat, and puts the reader at ease. */
const RELIEF = /\b(?:do not|don't|does not|doesn't|never|won't) (?:need|require|have to)\b/i;

/** "If the caller does not set one" is a condition and warns of nothing. The first word stays, for "fails if". */
const CONDITION = /\b(if|when|whenever|since|because|unless|that|which|where)\b(?:[^,;:.]|\.\S)*/gi;
const EXAMPLES = /\((?:e\.g\.|for example|such as|like)[^)]*\)/gi;

/** Where nothing else says which tool is meant, the clause with the warning must name it. */
function warns(masked: string, isImplied: boolean): boolean {
  const clauses = masked.split(';').filter((clause) => isImplied || clause.includes(TOOL));
  return clauses.some((clause) => CAVEAT.test(clause.replace(CONDITION, '$1')) && !RELIEF.test(clause));
}

function saidIn(block: Block, file: string, names: Names): Said[] {
  const own = names.leading(block.lines[0] ?? '');
  const topic = own ?? block.under.map((parent) => names.leading(parent)).findLast(Boolean);
  if (topic === undefined && !names.in(block.lines.join(' ')).length) return [];
  if (block.under.some((parent) => ASIDE.test(parent))) return [];

  let previous: string[] = [];
  return sentencesIn(block).flatMap(({ text, line }): Said[] => {
    const named = names.in(text);
    const implied = topic === undefined ? (/^(?:It|This tool)\b/.test(text) ? previous.slice(0, 1) : []) : [topic];
    previous = named;
    if (text.length > LONGEST_SENTENCE || text.endsWith('?') || ABOUT_CODE.test(text)) return [];
    const tools = [...new Set([...named, ...implied])];
    const masked = names.masked(text).replace(EXAMPLES, '');
    const said = { text, location: { file, line } };
    if (named.length > 1 && SEQUENCE.test(masked)) return [{ kind: 'order', tools: named, ...said }];
    if (tools.length && FIRST.test(masked)) return [{ kind: 'order', tools, ...said }];
    return warns(masked, implied.length > 0) ? [{ kind: 'caveat', tools, ...said }] : [];
  });
}

export const guidanceIn = ({ file, text }: Paper, names: Names): Said[] =>
  blocksOf(text).flatMap((block) => saidIn(block, file, names));
