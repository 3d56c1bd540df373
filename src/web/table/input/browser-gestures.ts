/** The cards from which `board.css` lets no finger scroll. */
const HELD_BY_FINGER = '.felt:not(.scrolls) .slot > .card, .card[data-exposed], .card[data-selected]';

/** A browser that is left to make a gesture of a touch on a card looks for its target twice more before the frame. */
export function refuseGestures(root: HTMLElement): void {
  const refuse = (event: TouchEvent): void => {
    if (event.cancelable && event.target instanceof Element && event.target.matches(HELD_BY_FINGER)) {
      event.preventDefault();
    }
  };
  root.addEventListener('touchstart', refuse, { passive: false });
}
