// What each client or model API refuses, and how that is known. docs/clients.md shows this table.
import type { Client } from '../../model/config.ts';

export const CLIENT_NAMES: Record<Client, string> = {
  'claude-code': 'Claude Code',
  'claude-desktop': 'Claude Desktop',
  anthropic: 'the Anthropic API',
  openai: 'OpenAI',
  codex: 'Codex',
  gemini: 'Gemini',
  vscode: 'VS Code',
  cursor: 'Cursor',
  windsurf: 'Windsurf',
  bedrock: 'Bedrock',
};

export const EFFECTS = {
  request: 'the whole request fails',
  server: 'every tool is lost',
  tool: 'the tool is left out',
  call: 'calls fail',
  rest: 'the other tools are left out',
  cut: 'the text is cut',
  rewritten: 'the schema loses detail',
};

export interface Limit {
  client: Client;
  effect: keyof typeof EFFECTS;
  source: string;
  /** When it was last reported, or its source last read. */
  date: string;
  /** Why it may not hold: it is stale, unconfirmed or depends on a mode. Such a limit alone is only info. */
  caveat?: string;
  /** Counts only when the client is named: another rule has the cause, or nearly every server does this. */
  onlyNamed?: true;
  /** Of a mode that must be asked for, so naming the client does not make it an error. */
  optIn?: true;
  most?: number;
  /** What the client puts before a tool's name. */
  prefix?: string;
  pattern?: RegExp;
  keywords?: string[];
}

const READ = '2026-12';
const STALE = 'probably no longer';
const UNCONFIRMED = 'unconfirmed';
const OPENAPI = 'when sent as `parameters`';
const MCP_PREFIX = 'mcp__<server>__';
const NAME = /^[a-zA-Z0-9_-]+$/;
const KEY = /^[a-zA-Z0-9_.-]{1,64}$/;
const UNIONS = ['oneOf', 'anyOf', 'allOf'];

const github = (path: string) => `https://github.com/${path}`;
const CLAUDE_CODE = 'https://code.claude.com/docs/en/mcp';
const ANTHROPIC = 'https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools';
const GENAI = 'https://www.npmjs.com/package/@google/genai/v/2.32.0';
const OPENAI = 'https://www.npmjs.com/package/openai/v/6.49.0';
const BEDROCK = 'https://pypi.org/project/botocore/1.43.107/';
const COPILOT = github(
  'microsoft/vscode-copilot-chat/blob/1700547f76f4a154cb27130be5b522fb27906648/src/extension/tools/common/toolSchemaNormalizer.ts',
);
const DESKTOP_NAMES = github('evoila/meho/issues/2745');
const CODEX_NAMES = github('openai/codex/issues/1289');

const limit = (client: Client, effect: Limit['effect'], source: string, rest: Partial<Limit> = {}): Limit => ({
  client,
  effect,
  source,
  date: READ,
  ...rest,
});

// prettier-ignore
export const LIMITS = {
  'client/name-characters': [
    limit('claude-desktop', 'server', DESKTOP_NAMES, { pattern: NAME, date: '2026-08' }),
    limit('anthropic', 'request', ANTHROPIC, { pattern: NAME }),
    limit('openai', 'request', OPENAI, { pattern: NAME }),
    limit('gemini', 'request', GENAI, { pattern: /^[a-zA-Z_][a-zA-Z0-9_.:-]*$/ }),
    limit('bedrock', 'request', BEDROCK, { pattern: NAME }),
  ],
  'client/name-length': [
    limit('claude-code', 'tool', CLAUDE_CODE, { most: 128, prefix: MCP_PREFIX }),
    limit('claude-desktop', 'server', DESKTOP_NAMES, { most: 64, date: '2026-08' }),
    limit('anthropic', 'request', ANTHROPIC, { most: 128 }),
    limit('openai', 'request', OPENAI, { most: 64 }),
    limit('openai', 'request', CODEX_NAMES, { most: 64, prefix: MCP_PREFIX, caveat: 'behind a client that adds a prefix' }),
    limit('codex', 'request', CODEX_NAMES, { most: 64, prefix: MCP_PREFIX, caveat: STALE }),
    limit('gemini', 'request', GENAI, { most: 128 }),
    limit('gemini', 'cut', github('google-gemini/gemini-cli/pull/20987'), { most: 63, prefix: 'mcp_<server>_', caveat: 'in its CLI' }),
    limit('cursor', 'tool', github('ComposioHQ/composio/issues/2788'), { most: 59, prefix: '<server>', date: '2026-02' }),
    limit('bedrock', 'request', github('awslabs/mcp/issues/2395'), { most: 64, prefix: MCP_PREFIX }),
  ],
  'client/property-key': [
    limit('claude-code', 'tool', CLAUDE_CODE, { pattern: KEY }),
    limit('anthropic', 'request', CLAUDE_CODE, { pattern: KEY }),
    limit('gemini', 'request', GENAI, { pattern: /^[a-zA-Z_][a-zA-Z0-9_]{0,63}$/, caveat: UNCONFIRMED }),
  ],
  'client/root-combinator': [
    limit('claude-code', 'rewritten', CLAUDE_CODE, { keywords: UNIONS }),
    limit('anthropic', 'request', CLAUDE_CODE, { keywords: UNIONS }),
    limit('openai', 'request', github('langchain-ai/langchainjs/issues/9804'), { keywords: [...UNIONS, 'enum', 'not'] }),
    limit('vscode', 'rewritten', COPILOT, { keywords: [...UNIONS, 'not', 'if'] }),
  ],
  'client/properties-missing': [
    limit('openai', 'request', github('github/copilot-cli/issues/2223'), { date: '2026-03' }),
  ],
  'client/items-missing': [
    limit('openai', 'request', github('digitalocean-labs/mcp-digitalocean/issues/265')),
    limit('vscode', 'request', github('microsoft/vscode/issues/325618'), { date: '2026-07' }),
  ],
  'client/older-spelling': [
    limit('claude-code', 'tool', CLAUDE_CODE),
    limit('anthropic', 'request', github('hyperdxio/hyperdx/pull/2925')),
  ],
  'client/enum-duplicate': [
    limit('vscode', 'tool', github('postmanlabs/postman-mcp-server/issues/132')),
  ],
  'client/boolean-schema': [
    limit('claude-desktop', 'server', github('anthropics/claude-code/issues/82949'), { date: '2026-07' }),
  ],
  'client/pattern-syntax': [
    limit('openai', 'request', github('cline/cline/pull/14019'), { date: '2026-09', caveat: 'perhaps only in strict mode' }),
  ],
  'client/not-strict': [
    limit('openai', 'request', 'https://developers.openai.com/api/docs/guides/structured-outputs', { caveat: 'in strict mode', onlyNamed: true, optIn: true }),
  ],
  'client/keyword-unsupported': [
    limit('gemini', 'request', github('danny-avila/LibreChat/issues/14160'), { keywords: ['$ref'], caveat: OPENAPI }),
    limit('gemini', 'request', github('zed-industries/zed/issues/44875'), { keywords: ['type'], caveat: OPENAPI }),
    limit('gemini', 'request', github('router-for-me/CLIProxyAPI/pull/1076'), { keywords: ['enum'], caveat: OPENAPI }),
    limit('gemini', 'request', github('sbroenne/mcp-server-excel/issues/607'), { keywords: ['enum'], date: '2026-04', caveat: OPENAPI }),
    limit('gemini', 'request', github('anomalyco/opencode/issues/11889'), { keywords: ['properties'], date: '2026-02', caveat: OPENAPI }),
    limit('gemini', 'request', github('taylorwilsdon/google_workspace_mcp/issues/1099'), { keywords: ['const'], date: '2026-09', caveat: OPENAPI }),
    limit('gemini', 'request', github('rikkahub/rikkahub/issues/1935'), { keywords: ['propertyNames'], date: '2026-09', caveat: OPENAPI }),
    limit('gemini', 'request', github('promptfoo/promptfoo/pull/4200'), { keywords: ['$schema', 'additionalProperties', 'exclusiveMinimum', 'exclusiveMaximum'], date: '2025', caveat: OPENAPI, onlyNamed: true }),
  ],
  'client/schema-size': [
    limit('codex', 'rewritten', github('openai/codex/pull/31497'), { most: 5000, date: '2026-07' }),
  ],
  'client/output-dialect': [
    limit('claude-code', 'call', github('anthropics/claude-code/issues/90549'), { date: '2026-09', caveat: STALE }),
    limit('claude-desktop', 'call', github('anthropics/claude-code/issues/90549'), { date: '2026-09', caveat: STALE }),
  ],
  'client/description-length': [
    limit('claude-code', 'cut', CLAUDE_CODE, { most: 4096, caveat: 'with tool search off', onlyNamed: true }),
    limit('claude-code', 'cut', CLAUDE_CODE, { most: 16_384, onlyNamed: true }),
    limit('openai', 'request', github('getsentry/sentry-mcp/issues/106'), { most: 1024, date: '2025-04', caveat: STALE }),
  ],
  'client/parameter-description-length': [
    limit('vscode', 'cut', COPILOT, { most: 1024, caveat: 'with GPT-4 models' }),
  ],
  'client/description-empty': [
    limit('bedrock', 'request', BEDROCK, { onlyNamed: true }),
  ],
  'client/instructions-length': [
    limit('claude-code', 'cut', CLAUDE_CODE, { most: 4096, onlyNamed: true }),
  ],
  'client/tool-count': [
    limit('openai', 'request', github('musistudio/claude-code-router/issues/686'), { most: 128, date: '2025' }),
    limit('gemini', 'request', github('google-gemini/gemini-cli/issues/19083'), { most: 512 }),
    limit('vscode', 'request', 'https://code.visualstudio.com/docs/agents/run/tools', { most: 128, caveat: 'with virtual tools off' }),
    limit('cursor', 'rest', github('Snowflake-Labs/mcp/issues/77'), { most: 80, date: '2025-09', caveat: UNCONFIRMED }),
    limit('windsurf', 'rest', 'https://docs.windsurf.com/pt-BR/windsurf/cascade/mcp', { most: 100 }),
  ],
  'client/paging': [
    limit('cursor', 'rest', github('DeusData/codebase-memory-mcp/issues/971'), { date: '2026-07' }),
  ],
} satisfies Record<string, [Limit, ...Limit[]]>;

export type LimitId = keyof typeof LIMITS;

/** One cause, and which of its rule's limits it breaks: all of them, unless `breaks` says otherwise. */
export interface Breach {
  rule: LimitId;
  path?: string;
  /** The headline. What it does to whom is added from the table. */
  message: string;
  fix: string;
  /** What is too long, to show where a cut falls. */
  text?: string;
  breaks?: (limit: Limit) => boolean;
}

export const exceeds = (size: number) => (limit: Limit) => size > (limit.most ?? Infinity);
export const mismatches = (text: string) => (limit: Limit) => limit.pattern?.test(text) === false;
export const uses = (keyword: string) => (limit: Limit) => limit.keywords?.includes(keyword) === true;
