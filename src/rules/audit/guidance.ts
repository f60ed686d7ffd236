// The ordering rules and caveats that a document gives about a menu's tools.
import type { Guidance, Paper } from '../../model/audit.ts';
import { TOOL, type Names } from './names.ts';
import { blocksOf, sentencesIn, type Block } from './prose.ts';

export type Said = Omit<Guidance, 'wire'>;

/** Longer than this, it is data that happens to have no full stop. */
const LONGEST_SENTENCE = 600;
/** Sections for those who work on the server, or about its past. */
const ASIDE =
  /^[\W\d]{0,12}(?:change ?log|release notes|what's new|version history|v?\d+\.\d+\.\d|contribut|develop(?:ment|ing)\b|testing|running tests|roadmap|todo|licen[sc]e|acknowledg|adding (?:a )?(?:new )?tool)/i;
const ABOUT_CODE =
  /\b(?:unit tests?|test suite|pull request that|refactor\w*|implemented in|defined in|registered in)\b/i;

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
  /\b(?:never|do not|don't|does not|doesn't|will not|won't|cannot|can't|must|avoid|beware|caution|warning:|silently|no error|fails? (?:if|when|unless|on|for|with)|only (?:works?|returns?|supports?|accepts?|if|when)|(?:works?|returns?|supports?|accepts?) only|at most|limited to|capped at|truncate[sd]|irreversibl[ey]|permanently|not (?:idempotent|supported|checked|atomic)|rate.limit(?:ed|s)?)(?!\w)/i;
/** It sounds like a caveat, and puts the reader at ease. */
const RELIEF = /\b(?:do not|don't|does not|doesn't|never|won't) (?:need|require|have to)\b/i;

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
    const masked = names.masked(text);
    const said = { text, location: { file, line } };
    if (named.length > 1 && SEQUENCE.test(masked)) return [{ kind: 'order', tools: named, ...said }];
    if (tools.length && FIRST.test(masked)) return [{ kind: 'order', tools, ...said }];
    const isCaveat = tools.length > 0 && CAVEAT.test(masked) && !RELIEF.test(masked);
    return isCaveat ? [{ kind: 'caveat', tools, ...said }] : [];
  });
}

export const guidanceIn = ({ file, text }: Paper, names: Names): Said[] =>
  blocksOf(text).flatMap((block) => saidIn(block, file, names));
