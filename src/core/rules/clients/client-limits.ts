// The limits of each client and model API, with their sources. docs/lint.md shows those that have a value.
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
  'openai-apps': "ChatGPT's directory",
  'claude-directory': "Claude's directory",
};

export const EFFECTS = {
  request: 'the whole request fails',
  server: 'every tool is lost',
  tool: 'the tool is left out',
  call: 'calls fail',
  rest: 'the other tools are left out',
  cut: 'the text is truncated',
  rewritten: 'the schema loses detail',
  submission: 'the submission is refused',
};

export interface ClientLimit {
  client: Client;
  effect: keyof typeof EFFECTS;
  source: string;
  /** When the limit was last reported, or its source was last checked. */
  date: string;
  /** Why the limit may not apply: it is outdated, unconfirmed or depends on a mode. Makes the default severity info. */
  caveat?: string;
  /** Applies only to a client in `clients`, because another rule reports the cause or nearly every server has it. */
  onlyIfNamed?: true;
  /** Applies only in an opt-in mode, so listing the client does not make it an error. */
  optIn?: true;
  /** The maximum length or count. */
  max?: number;
  /** What the client puts before a tool's name. */
  prefix?: string;
  pattern?: RegExp;
  keywords?: string[];
}

const LAST_CHECKED = '2026-12';
const STALE = 'probably no longer';
const UNCONFIRMED = 'unconfirmed';
const OPENAPI = 'when sent as `parameters`';
const MCP_PREFIX = 'mcp__<server>__';
const NAME_PATTERN = /^[a-zA-Z0-9_-]+$/;
const KEY_PATTERN = /^[a-zA-Z0-9_.-]{1,64}$/;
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
const INT64 = github('RevenueCat/ai-toolkit/issues/26');
const CLAUDE_REVIEW = 'https://claude.com/docs/connectors/building/review-criteria';
const OPENAI_REVIEW = github(
  'openai/plugins/blob/3fdeeb4970a1fa176ccabf873ae64fd6053cb2b0/plugins/openai-developers/skills/chatgpt-app-submission/SKILL.md',
);
const CODEX_NAMES = github('openai/codex/issues/1289');

const limit = (
  client: Client,
  effect: ClientLimit['effect'],
  source: string,
  rest: Partial<ClientLimit> = {},
): ClientLimit => ({
  client,
  effect,
  source,
  date: LAST_CHECKED,
  ...rest,
});

// prettier-ignore
export const CLIENT_LIMITS = {
  'client/name-characters': [
    limit('claude-desktop', 'server', DESKTOP_NAMES, { pattern: NAME_PATTERN, date: '2026-08' }),
    limit('anthropic', 'request', ANTHROPIC, { pattern: NAME_PATTERN }),
    limit('openai', 'request', OPENAI, { pattern: NAME_PATTERN }),
    limit('gemini', 'request', GENAI, { pattern: /^[a-zA-Z_][a-zA-Z0-9_.:-]*$/ }),
    limit('bedrock', 'request', BEDROCK, { pattern: NAME_PATTERN }),
  ],
  'client/name-length': [
    limit('claude-code', 'tool', CLAUDE_CODE, { max: 128, prefix: MCP_PREFIX }),
    limit('claude-desktop', 'server', DESKTOP_NAMES, { max: 64, date: '2026-08' }),
    limit('anthropic', 'request', ANTHROPIC, { max: 128 }),
    limit('openai', 'request', OPENAI, { max: 64 }),
    limit('openai', 'request', CODEX_NAMES, { max: 64, prefix: MCP_PREFIX, caveat: 'behind a client that adds a prefix' }),
    limit('codex', 'request', CODEX_NAMES, { max: 64, prefix: MCP_PREFIX, caveat: STALE }),
    limit('gemini', 'request', GENAI, { max: 128 }),
    limit('gemini', 'cut', github('google-gemini/gemini-cli/pull/20987'), { max: 63, prefix: 'mcp_<server>_', caveat: 'in its CLI' }),
    limit('cursor', 'tool', github('ComposioHQ/composio/issues/2788'), { max: 59, prefix: '<server>', date: '2026-02' }),
    limit('bedrock', 'request', github('awslabs/mcp/issues/2395'), { max: 64, prefix: MCP_PREFIX }),
    limit('openai-apps', 'submission', github('MCPJam/inspector/blob/f7507750d888f05bebfd35596b5fa8a790db30b6/sdk/src/openai-readiness/checks/annotations.ts'), { max: 64, onlyIfNamed: true }),
    limit('claude-directory', 'submission', CLAUDE_REVIEW, { max: 64, onlyIfNamed: true }),
  ],
  'client/property-key': [
    limit('claude-code', 'tool', CLAUDE_CODE, { pattern: KEY_PATTERN }),
    limit('anthropic', 'request', CLAUDE_CODE, { pattern: KEY_PATTERN }),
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
  'client/number-too-large': [
    limit('claude-code', 'request', INT64, { date: '2026-06' }),
    limit('claude-desktop', 'request', INT64, { date: '2026-06' }),
    limit('anthropic', 'request', INT64, { date: '2026-06' }),
  ],
  'client/boolean-schema': [
    limit('claude-desktop', 'server', github('anthropics/claude-code/issues/82949'), { date: '2026-07' }),
  ],
  'client/pattern-syntax': [
    limit('openai', 'request', github('cline/cline/pull/14019'), { date: '2026-09', caveat: 'perhaps only in strict mode' }),
  ],
  'client/not-strict': [
    limit('openai', 'request', 'https://developers.openai.com/api/docs/guides/structured-outputs', { caveat: 'in strict mode', onlyIfNamed: true, optIn: true }),
  ],
  'client/keyword-unsupported': [
    limit('gemini', 'request', github('danny-avila/LibreChat/issues/14160'), { keywords: ['$ref'], caveat: OPENAPI }),
    limit('gemini', 'request', github('zed-industries/zed/issues/44875'), { keywords: ['type'], caveat: OPENAPI }),
    limit('gemini', 'request', github('router-for-me/CLIProxyAPI/pull/1076'), { keywords: ['enum'], caveat: OPENAPI }),
    limit('gemini', 'request', github('sbroenne/mcp-server-excel/issues/607'), { keywords: ['enum'], date: '2026-04', caveat: OPENAPI }),
    limit('gemini', 'request', github('anomalyco/opencode/issues/11889'), { keywords: ['properties'], date: '2026-02', caveat: OPENAPI }),
    limit('gemini', 'request', github('taylorwilsdon/google_workspace_mcp/issues/1099'), { keywords: ['const'], date: '2026-09', caveat: OPENAPI }),
    limit('gemini', 'request', github('rikkahub/rikkahub/issues/1935'), { keywords: ['propertyNames'], date: '2026-09', caveat: OPENAPI }),
    limit('gemini', 'request', github('promptfoo/promptfoo/pull/4200'), { keywords: ['$schema', 'additionalProperties', 'exclusiveMinimum', 'exclusiveMaximum'], date: '2025', caveat: OPENAPI, onlyIfNamed: true }),
  ],
  'client/schema-size': [
    limit('codex', 'rewritten', github('openai/codex/pull/31497'), { max: 5000, date: '2026-07' }),
  ],
  'client/output-dialect': [
    limit('claude-code', 'call', github('anthropics/claude-code/issues/90549'), { date: '2026-09', caveat: STALE }),
    limit('claude-desktop', 'call', github('anthropics/claude-code/issues/90549'), { date: '2026-09', caveat: STALE }),
  ],
  'client/description-length': [
    limit('claude-code', 'cut', CLAUDE_CODE, { max: 4096, caveat: 'with tool search off', onlyIfNamed: true }),
    limit('claude-code', 'cut', CLAUDE_CODE, { max: 16_384, onlyIfNamed: true }),
    limit('openai', 'request', github('getsentry/sentry-mcp/issues/106'), { max: 1024, date: '2025-04', caveat: STALE }),
  ],
  'client/parameter-description-length': [
    limit('vscode', 'cut', COPILOT, { max: 1024, caveat: 'with GPT-4 models' }),
  ],
  'client/description-empty': [
    limit('bedrock', 'request', BEDROCK, { onlyIfNamed: true }),
  ],
  'client/instructions-length': [
    limit('claude-code', 'cut', CLAUDE_CODE, { max: 4096, onlyIfNamed: true }),
  ],
  'client/tool-count': [
    limit('openai', 'request', github('musistudio/claude-code-router/issues/686'), { max: 128, date: '2025' }),
    limit('gemini', 'request', github('google-gemini/gemini-cli/issues/19083'), { max: 512 }),
    limit('vscode', 'request', 'https://code.visualstudio.com/docs/agents/run/tools', { max: 128, caveat: 'with virtual tools off' }),
    limit('cursor', 'rest', github('Snowflake-Labs/mcp/issues/77'), { max: 80, date: '2025-09', caveat: UNCONFIRMED }),
    limit('windsurf', 'rest', 'https://docs.windsurf.com/pt-BR/windsurf/cascade/mcp', { max: 100 }),
  ],
  'client/paging': [
    limit('cursor', 'rest', github('DeusData/codebase-memory-mcp/issues/971'), { date: '2026-07' }),
  ],
  'client/hint-missing': [
    limit('openai-apps', 'submission', OPENAI_REVIEW, { onlyIfNamed: true }),
    limit('claude-directory', 'submission', CLAUDE_REVIEW, { onlyIfNamed: true }),
  ],
  'client/title-missing': [
    limit('claude-directory', 'submission', CLAUDE_REVIEW, { onlyIfNamed: true }),
  ],
  'client/methods-mixed': [
    limit('claude-directory', 'submission', CLAUDE_REVIEW, { onlyIfNamed: true }),
  ],
  'client/status-length': [
    limit('openai-apps', 'submission', 'https://developers.openai.com/apps-sdk/reference', { max: 64, onlyIfNamed: true }),
  ],
} satisfies Record<string, [ClientLimit, ...ClientLimit[]]>;

export type ClientRuleId = keyof typeof CLIENT_LIMITS;

/** A possible violation of a rule. It is reported if it violates at least one of the rule's limits. */
export interface Violation {
  rule: ClientRuleId;
  path?: string;
  /** The headline. The effect on each client is appended from the table. */
  message: string;
  fix: string;
  /** The text that is too long, used to show where it is truncated. */
  text?: string;
  /** True if the limit may not apply to this case. It is then never an error. */
  unsure?: boolean;
  /** Selects the limits that are violated. By default, all of them are. */
  violates?: (limit: ClientLimit) => boolean;
}

export const exceedsMax = (size: number) => (limit: ClientLimit) => size > (limit.max ?? Infinity);
export const failsPattern = (text: string) => (limit: ClientLimit) => limit.pattern?.test(text) === false;
export const rejectsKeyword = (keyword: string) => (limit: ClientLimit) => limit.keywords?.includes(keyword) === true;
