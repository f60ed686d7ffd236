/** A way to make a schema smaller. `saves` is in tokens. */
export type SchemaSaving = { saves: number } & (
  { kind: 'unused-definitions'; names: string[] } | { kind: 'repeated-block'; paths: string[] }
);

export type ToolSaving = SchemaSaving & { tool: string };

/** Where a menu's tokens go. Each list is sorted largest first. */
export interface TokenCosts {
  instructions: number;
  /** The cost in a client that initially loads only the instructions and the tool names. */
  deferred: number;
  /** `total` also includes the name and the surrounding JSON. */
  tools: { name: string; total: number; description: number; schema: number }[];
  enums: { tool: string; path: string; values: number; tokens: number }[];
  savings: ToolSaving[];
}
