/** A hidden page paints nothing, so the work waits no longer than this for a frame. */
const LONGEST_WAIT_MS = 200;

/** The work that waits for the coming frame. It shares one task. */
let waiting: Set<() => void> | null = null;

function awaitFrame(): Set<() => void> {
  const queue = new Set<() => void>();
  const close = (): void => {
    waiting = null;
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    setTimeout(() => queue.forEach((work) => work()));
  };
  const timer = setTimeout(close, LONGEST_WAIT_MS);
  const frame = requestAnimationFrame(close);
  return queue;
}

/** Runs the work once the next frame is on the screen. Returns a way to call it off. */
export function afterPaint(work: () => void): () => void {
  const queue = (waiting ??= awaitFrame()).add(work);
  return () => void queue.delete(work);
}
