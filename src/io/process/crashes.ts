/**
 * Calls `fail`, which must set the exit code, if the program crashes or ends with no exit code. Node itself exits with 0
 * when it is left with only a promise that nothing can settle, and that would pass a check that never finished.
 */
export function handleCrashes(fail: (error: unknown) => void): void {
  process.on('uncaughtException', (error) => {
    fail(error);
    process.exit();
  });
  process.on('beforeExit', () => {
    if (process.exitCode === undefined) fail(new Error('it was waiting for something that can no longer finish'));
  });
}
