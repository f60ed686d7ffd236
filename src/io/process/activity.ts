// Tracks what this process is waiting for, so that the progress line can show it.
const activities = new Set<{ label: string }>();

/** `label` uses the message format of `core/model/text.ts`, and must not contain secrets. */
export function withActivity<T>(label: string, work: () => Promise<T>): Promise<T> {
  const activity = { label };
  activities.add(activity);
  return work().finally(() => activities.delete(activity));
}

/** The most recently started activity, which is the most specific. */
export const getCurrentActivity = (): string | undefined => [...activities].at(-1)?.label;
