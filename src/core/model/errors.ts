/** Bad usage, config or input. The message names the cause and the next step, and is shown with no stack trace. */
export class UsageError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
