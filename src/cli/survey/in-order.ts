export interface Work<T> {
  readonly first: number;
  readonly last: number;
  /** How many numbers are worked on at a time. */
  readonly lanes: number;
  readonly start: (number: number) => Promise<T>;
  readonly deliver: (result: T) => Promise<void>;
  /** Once this resolves nothing more is started or awaited, but what has finished is delivered, gaps and all. */
  readonly interrupted: Promise<unknown>;
}

/** Works through a range of numbers side by side, and delivers each result as soon as those before it are delivered. */
export async function inOrder<T>({ first, last, lanes, start, deliver, interrupted }: Work<T>): Promise<void> {
  const finished = new Map<number, T>();
  let next = first;
  let due = first;
  let over = false;
  let delivered = Promise.resolve();

  const release = (number: number): void => {
    const result = finished.get(number) as T;
    finished.delete(number);
    delivered = delivered.then(() => deliver(result));
  };

  const lane = async (): Promise<void> => {
    while (!over && next <= last) {
      const number = next++;
      finished.set(number, await start(number));
      while (!over && finished.has(due)) release(due++);
      await delivered;
    }
  };

  try {
    await Promise.race([Promise.all(Array.from({ length: lanes }, lane)), interrupted]);
  } finally {
    over = true;
    [...finished.keys()].sort((a, b) => a - b).forEach(release);
    await delivered;
  }
}
