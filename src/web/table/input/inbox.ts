import { inTurn, takeTurns } from '../../ui/in-turn.ts';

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
  private handlers: Handlers | null = null;

  constructor(root: HTMLElement) {
    for (const kind of KINDS) root.addEventListener(kind, (event) => this.hear(event));
    root.addEventListener('contextmenu', (event) => event.preventDefault());
    // A touch is acted on as it ends. The click that would follow goes to whatever has appeared under the finger.
    root.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  }

  open(handlers: Handlers): void {
    this.handlers = handlers;
    takeTurns();
  }

  private hear(event: Event): void {
    // A mouse that only passes over the board is not worth queueing.
    if (!this.handlers && event.type === 'pointermove' && (event as PointerEvent).buttons === 0) return;
    const width = this.handlers ? null : innerWidth;
    inTurn(() => {
      if (!this.handlers) return false;
      // If the window has turned meanwhile, the press's place means another pile, but its target is still right.
      const turned = width !== null && width !== innerWidth && event instanceof MouseEvent;
      if (!turned) deliver(this.handlers, event);
      else if (event.type === 'pointerup') this.handlers.click(event as PointerEvent);
      return true;
    });
  }
}

function deliver(handlers: Handlers, event: Event): void {
  (handlers[event.type as keyof Handlers] as (event: Event) => void)(event);
}
