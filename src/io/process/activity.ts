// What this process is waiting for, for whoever shows progress.
const underWay = new Set<{ label: string }>();

/** `label` is a message, as in `text.ts`, and holds no secret. */
export function withActivity<T>(label: string, work: () => Promise<T>): Promise<T> {
  const activity = { label };
  underWay.add(activity);
  return work().finally(() => underWay.delete(activity));
}

/** The latest to have begun, which is the most specific. */
export const currentActivity = (): string | undefined => [...underWay].at(-1)?.label;
