// The cards are drawn before the code that plays them has arrived. Input waits here meanwhile, in one queue for the
// board, the buttons and the keys, so that it is acted on in the order in which it was given.

/** Acts on a piece of input, or returns false if its code is not here yet. */
type Task = () => boolean;

const waiting: Task[] = [];

export function inTurn(task: Task): void {
  if (waiting.length > 0 || !task()) waiting.push(task);
}

/** To be called when code has arrived. Each task waits for the redrawing that the one before it has queued. */
export function takeTurns(): void {
  if (!waiting[0]?.()) return;
  waiting.shift();
  queueMicrotask(takeTurns);
}
