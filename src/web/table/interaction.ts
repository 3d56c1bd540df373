// All that it takes to play the cards, as against drawing them. It is fetched once the first cards are painted.

import { wordStep, wordUndone } from '../../wording/moves.ts';
import '../art/courts.css';
import { flightsBetween } from './draw/move-flights.ts';
import type { Painter } from './draw/painter.ts';
import { refuseGestures } from './input/browser-gestures.ts';
import type { Inbox } from './input/inbox.ts';
import { onFocusIn, onKeyDown } from './input/keyboard.ts';
import { Pointer } from './input/pointer.ts';
import './marks.css';
import type { Table } from './table.ts';

export { marksOf } from './marks.ts';
export { Overlays } from './overlay/overlays.tsx';

export function connect(table: Table, root: HTMLElement, painter: Painter, inbox: Inbox): Pointer {
  const pointer = new Pointer(table, root, painter);
  table.narrateWith({ wordStep, wordUndone });
  painter.flightsBetween = flightsBetween;
  // Other browsers are not known to gain by it, and Safari's pixel ratio leaves out the page's zoom.
  if ('userAgentData' in navigator) {
    import('./draw/bitmaps.ts').then(({ keepBitmaps }) => keepBitmaps(painter.cards)).catch(() => undefined);
  }
  refuseGestures(root);
  inbox.open({
    ...pointer.handlers,
    keydown: (event) => onKeyDown(table, painter, event),
    focusin: (event) => onFocusIn(table, painter, event),
    focusout: () => void (table.inspected.value = null),
  });
  // Says that input no longer waits for code.
  root.dataset.ready = '';
  return pointer;
}
