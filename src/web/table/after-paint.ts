/** A hidden page paints nothing, so the work waits no longer than this for a frame. */
const LONGEST_WAIT_MS = 200;

/** Runs the work once the next frame is on the screen. Returns a way to call it off. */
export function afterPaint(work: () => void): () => void {
  let timer = setTimeout(run, LONGEST_WAIT_MS);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = setTimeout(run);
  });
  function callOff(): void {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  }
  function run(): void {
    callOff();
    work();
  }
  return callOff;
}
