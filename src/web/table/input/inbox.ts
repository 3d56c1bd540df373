const KINDS = [
  'pointerdown',
  'mousedown',
  'pointermove',
  'pointerup',
  'pointercancel',
  'pointerleave',
  'touchend',
  'click',
  'keydown',
  'focusin',
  'focusout',
] as const;

export type Handlers = { readonly [Kind in (typeof KINDS)[number]]: (event: HTMLElementEventMap[Kind]) => void };

/** Hears the board's events from its first cards on, and keeps them until the code that acts on them has arrived. */
export class Inbox {
  private readonly waiting: Event[] = [];
  private handlers: Handlers | null = null;

  constructor(root: HTMLElement) {
    for (const kind of KINDS) root.addEventListener(kind, (event) => this.hear(event));
    root.addEventListener('contextmenu', (event) => event.preventDefault());
    // A touch is acted on as it ends. The click that would follow goes to whatever has appeared under the finger.
    root.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  }

  /** Hands over what has waited, with a pause after each event for the board to catch up. */
  open(handlers: Handlers): void {
    const event = this.waiting.shift();
    if (!event) return void (this.handlers = handlers);
    deliver(handlers, event);
    setTimeout(() => this.open(handlers));
  }

  private hear(event: Event): void {
    if (this.handlers) return deliver(this.handlers, event);
    // Of several moves running only the last matters, so the queue cannot grow faster than it empties.
    if (event.type === 'pointermove' && this.waiting.at(-1)?.type === event.type) this.waiting.pop();
    this.waiting.push(event);
  }
}

function deliver(handlers: Handlers, event: Event): void {
  (handlers[event.type as keyof Handlers] as (event: Event) => void)(event);
}
