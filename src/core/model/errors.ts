/** Bad usage, config or input. The message names the cause and the next step, and is shown with no stack trace. */
export class UsageError extends Error {}

export const errorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The text to show for an error that ended the run. */
export function describeError(error: unknown, showStack: boolean): string {
  if (error instanceof UsageError) return error.message;
  const intro = 'The run stopped on an unexpected error:';
  if (showStack && error instanceof Error) return `${intro} ${error.stack ?? error.message}`;
  return `${intro} ${errorMessage(error)}\nFor a bug report, run it again with MENULOCK_DEBUG=1 to get the stack trace.`;
}
