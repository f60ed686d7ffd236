/** Resolves to the value of `work`, or to undefined after `ms`. Always clears its timer. */
export async function waitAtMost<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<undefined>((resolve) => {
    // `setImmediate` lets Node first read a reply that arrived while this process was busy.
    timer = setTimeout(() => setImmediate(resolve, undefined), ms);
  });
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearTimeout(timer);
  }
}

/** A one-time event that can be awaited. */
export class Latch {
  isOpen = false;
  private resolve?: () => void;
  readonly opened = new Promise<void>((resolve) => (this.resolve = resolve));

  open(): void {
    this.isOpen = true;
    this.resolve?.();
  }
}
