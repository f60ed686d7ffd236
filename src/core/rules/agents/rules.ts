import type { Observation, Rules } from '../rule.ts';

const SEARCH_REPORT = 'https://github.com/dust-tt/dust/pull/28188';

export const AGENT_RULES = {
  'route/not-first': {
    kind: 'gate',
    severity: 'error',
    summary: 'A search in `routes` does not rank its `first` tool above all others.',
    why: 'A client that loads tools by keyword search hands the agent another tool, or none.',
    source: SEARCH_REPORT,
  },
  'route/found': {
    kind: 'gate',
    severity: 'error',
    summary: 'A search in `routes` finds a tool that its `never` lists.',
    why: 'One shared word is enough for a keyword search to hand the agent the wrong tool.',
    source: 'https://github.com/NousResearch/hermes-agent/pull/106676',
  },
  'route/tool-unknown': {
    kind: 'gate',
    severity: 'error',
    summary: 'A route names a tool that the menu does not have.',
    why: 'After a rename, the route would guard nothing.',
    source: SEARCH_REPORT,
  },
  'annotation/write-read-only': {
    kind: 'fault',
    severity: 'warning',
    summary: 'A tool that reads like a write is marked read-only.',
    why: 'Clients run read-only tools without asking, side by side, and again after a dropped connection.',
    source: 'https://github.com/aovestdipaperino/tokensave/issues/94',
  },
  'tool/description-missing': {
    kind: 'fault',
    severity: 'warning',
    summary: 'A tool has no description, or a blank one.',
    why: 'An agent has only the name to choose by, and an empty description has failed every request in Amazon Q.',
    source: 'https://github.com/Amazon-Q-Developer/language-servers/pull/1612',
  },
  'input/untyped': {
    kind: 'fault',
    severity: 'warning',
    summary: 'A parameter does not say what type it takes.',
    why: 'Clients send it as a string, so a server that wants a number, a boolean or an object refuses the call.',
    source: 'https://github.com/webstudio-is/webstudio/issues/6009',
  },
  'text/cut': {
    kind: 'fault',
    severity: 'warning',
    summary: "A tool's description or the instructions are longer than their threshold.",
    why: 'Claude Code drops the rest without a word, and what is left can look complete.',
    source: 'https://github.com/anthropics/claude-code/issues/87650',
  },
  'text/instruction-buried': {
    kind: 'fault',
    severity: 'warning',
    summary: 'An instruction to the agent stands behind the cut.',
    why: 'The agent never reads it, and does what it forbids.',
    source: 'https://github.com/nexu-io/open-design/issues/7098',
  },
  'text/tool-unknown': {
    kind: 'fault',
    severity: 'warning',
    summary: "The instructions or a tool's description name a tool that the menu does not have.",
    why: 'The agent is sent after a tool that it cannot call.',
    source: 'https://github.com/mixelpixx/KiCAD-MCP-Server/pull/397',
  },
  'text/machine-specific': {
    kind: 'fault',
    severity: 'warning',
    summary: "The menu holds a path on one machine, such as the server's working or home directory.",
    why: 'A path that is written in is wrong for everyone else; one that is filled in changes the prompt from place to place, which defeats its cache.',
    source: 'https://github.com/netease-lcap/wave-agent/pull/1206',
  },
  'input/id-unobtainable': {
    kind: 'fault',
    severity: 'warning',
    summary: 'A tool requires an ID that nothing in the menu seems to return.',
    why: 'The agent must make one up, or send the user to look for it.',
    source: 'https://github.com/harness/mcp-server/issues/37',
  },
  'annotation/write-unmarked': {
    kind: 'fault',
    severity: 'warning',
    summary: 'A tool that reads like a write has neither `readOnlyHint` nor `destructiveHint`.',
    why: "Clients cannot tell a harmless addition from a deletion, and ChatGPT's app review refuses the tool.",
    source: 'https://github.com/olostep/olostep-mcp-server/pull/22',
  },
  'menu/too-many-tools': {
    kind: 'fault',
    severity: 'warning',
    summary: 'The menu has more tools than `thresholds.tools`.',
    why: "Agents choose worse among many tools, and a client's cap on tools is shared by all of a user's servers.",
    source: 'https://github.com/anyproto/anytype-mcp/issues/5',
  },
  'menu/too-large': {
    kind: 'fault',
    severity: 'warning',
    summary: "The tools' definitions take more bytes than `thresholds.bytes`.",
    why: 'A client that loads every tool spends that much of each conversation before its first word.',
    source: 'https://github.com/microsoft/azure-devops-mcp/issues/755',
  },
  'annotation/all-open-world': {
    kind: 'fault',
    severity: 'info',
    summary: 'Every tool is marked open-world.',
    why: 'Clients weigh the hint when they decide whether to ask first, and one that is on every tool is often a default.',
    source: 'https://github.com/kinotic-ai/kinotic/pull/373',
  },
  'input/id-bare': {
    kind: 'fault',
    severity: 'info',
    summary: 'A parameter is called just `id`.',
    why: 'It does not say which of several IDs it takes, and agents send a fuller name in place of a generic one.',
    source: 'https://github.com/sbroenne/mcp-server-excel/issues/473',
  },
  'input/description-missing': {
    kind: 'fault',
    severity: 'info',
    summary: 'A parameter has no description.',
    why: 'An agent must guess its units, its format and the values that it takes.',
    source: 'https://github.com/trsdn/mcp-server-visio/issues/11',
  },
} satisfies Rules;

export type Hurdle = Observation<keyof typeof AGENT_RULES>;
