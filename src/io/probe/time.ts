/** What `work` gives, or `undefined` once `ms` have passed. Leaves no timer behind. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    // A reply that arrived while this process was busy is read before the immediate runs, and so still counts.
    timer = setTimeout(() => setImmediate(resolve, undefined), ms);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Something that happens once, and can be awaited. */
export class Latch {
  isOpen = false;
  private resolve?: () => void;
  readonly opened = new Promise<void>((resolve) => (this.resolve = resolve));

  open(): void {
    this.isOpen = true;
    this.resolve?.();
  }
}
