export type Shrinking = { saves: number } & (
  { kind: 'unused-definitions'; names: string[] } | { kind: 'repeated-block'; paths: string[] }
);

export type Saving = Shrinking & { tool: string };

/** Where a menu's tokens go. Each list has the largest first. */
export interface Costs {
  instructions: number;
  /** For a client that loads only the instructions and the tools' names at the start. */
  deferred: number;
  /** `total` also holds the name and the JSON around the parts. */
  tools: { name: string; total: number; description: number; schema: number }[];
  enums: { tool: string; path: string; values: number; tokens: number }[];
  savings: Saving[];
}
