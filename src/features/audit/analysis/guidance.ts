// Finds the ordering rules and caveats that a document gives about a menu's tools.
import { parseBlocks, type MarkdownBlock } from '../../../core/model/markdown.ts';
import { getOrCreate } from '../../../core/schema/memo.ts';
import type { DocFile, Guidance } from '../types.ts';
import { listBlockSentences } from './block-sentences.ts';
import { TOOL_PLACEHOLDER, type ToolNameMatcher } from './tool-name-matcher.ts';

export type DocGuidance = Omit<Guidance, 'wire'>;

/** Anything longer is probably data, not a sentence. */
const MAX_SENTENCE_LENGTH = 600;
/** Matches the headings of sections for contributors, or about the server's history. */
const SKIPPED_SECTION =
  /^[\W\d]{0,12}(?:change ?log|release notes|what's new|version history|v?\d+\.\d+\.\d|contribut|develop(?:ment|ing)\b|testing|running tests|roadmap|todo|licen[sc]e|acknowledg|adding (?:a )?(?:new )?tool)/i;
/** Matches sentences about building or starting the server, which an agent cannot do. */
const ABOUT_CODE =
  /\b(?:unit tests?|test suite|pull request that|refactor\w*|implemented in|defined in|registered in)\b|`--[a-z]/i;

const toolPattern = (pattern: string) => new RegExp(pattern.replaceAll('TOOL', TOOL_PLACEHOLDER), 'i');
const CALL = '(?:call|use|run|invoke|check)';
/** Matches an order between two tools. */
const SEQUENCE = toolPattern(
  `TOOL[^;]{0,120}(?:\\b(?:before|after|then|first|followed by|prior to|until)\\b|→|->)[^;]{0,120}TOOL|\\b(?:before|after)\\b[^;]{0,40}TOOL[^;]{0,120}TOOL|TOOL[^;]{0,80}TOOL\\W{0,4} (?:first|beforehand)\\b`,
);
/** Matches one tool that must be called before or after the others. */
const FIRST = toolPattern(
  `\\b${CALL}(?: the)? \\W{0,3}(?:TOOL|this\\b|it\\b)\\W{0,4}(?: tool)?(?: once)? (?:first|before|after|last)\\b|\\b(?:start|begin) (?:with|by calling)(?: the)? \\W{0,3}TOOL|\\b(?:must|should) (?:always )?be (?:called|run|used) (?:first|before|after)\\b|\\b(?:first|before\\b[^;,]{0,60}),? (?:always )?${CALL}(?: the)? \\W{0,3}TOOL`,
);
const CAVEAT =
  /\b(?:never|do not|don't|does not|doesn't|will not|won't|cannot|can't|must|avoid|beware|caution|warning:|silent(?:ly)?|no error|fails? (?:if|when|unless|on|for|with)|only (?:works?|returns?|supports?|accepts?|if|when)|(?:works?|returns?|supports?|accepts?) only|at most|limited to|capped at|truncate[sd]|irreversibl[ey]|permanently|not (?:idempotent|supported|checked|atomic)|rate.limit(?:ed|s)?)(?!\w)/i;
/** Matches phrases such as "does not need", which look like caveats but are not. */
const REASSURANCE = /\b(?:do not|don't|does not|doesn't|never|won't) (?:need|require|have to)\b/i;

/** "If the caller does not set one" is a condition, not a caveat. The first word is kept so that "fails if" matches. */
const CONDITION = /\b(if|when|whenever|since|because|unless|that|which|where)\b(?:[^,;:.]|\.\S)*/gi;
const EXAMPLES = /\((?:e\.g\.|for example|such as|like)[^)]*\)/gi;

/** Unless the context implies a tool, the clause with the caveat must name one. */
function hasCaveat(masked: string, isImplied: boolean): boolean {
  const clauses = masked.split(';').filter((clause) => isImplied || clause.includes(TOOL_PLACEHOLDER));
  return clauses.some((clause) => CAVEAT.test(clause.replace(CONDITION, '$1')) && !REASSURANCE.test(clause));
}

/** `topic` is the tool that the block is about. */
function findGuidanceInBlock(
  block: MarkdownBlock,
  topic: string | undefined,
  file: string,
  matcher: ToolNameMatcher,
): DocGuidance[] {
  if (topic === undefined && !matcher.findAll(block.lines.join(' ')).length) return [];
  if (block.ancestors.some((parent) => SKIPPED_SECTION.test(parent))) return [];

  let previous: string[] = [];
  return listBlockSentences(block).flatMap(({ text, line }): DocGuidance[] => {
    const named = matcher.findAll(text);
    const implied = topic === undefined ? (/^(?:It|This tool)\b/.test(text) ? previous.slice(0, 1) : []) : [topic];
    previous = named;
    if (text.length > MAX_SENTENCE_LENGTH || text.endsWith('?') || ABOUT_CODE.test(text)) return [];
    const tools = [...new Set([...named, ...implied])];
    const masked = matcher.mask(text).replace(EXAMPLES, '');
    const sentence = { text, location: { file, line } };
    if (named.length > 1 && SEQUENCE.test(masked)) return [{ kind: 'order', tools: named, ...sentence }];
    if (tools.length && FIRST.test(masked)) return [{ kind: 'order', tools, ...sentence }];
    return hasCaveat(masked, implied.length > 0) ? [{ kind: 'caveat', tools, ...sentence }] : [];
  });
}

export function findGuidance({ file, text }: DocFile, matcher: ToolNameMatcher): DocGuidance[] {
  // A heading is an ancestor of every block below it.
  const subjects = new Map<string, string | undefined>();
  const findSubject = (line: string) => getOrCreate(subjects, line, () => matcher.findSubject(line));
  return parseBlocks(text).flatMap((block) => {
    const topic = matcher.findSubject(block.lines[0] ?? '') ?? block.ancestors.map(findSubject).findLast(Boolean);
    return findGuidanceInBlock(block, topic, file, matcher);
  });
}
