import { cancel } from '../table/hand.ts';
import type { Controls } from './controls.ts';
import { fullScreen, toggleFullScreen } from './full-screen.ts';

function escape({ table }: Controls): void {
  if (table.remark.peek().selection) cancel(table);
  else if (table.inspected.peek()) table.inspected.value = null;
  else if (fullScreen.peek()) toggleFullScreen();
}

function actionFor(controls: Controls, event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey)
    return { z: event.shiftKey ? controls.redo : controls.undo, y: controls.redo }[key];
  const anywhere = { '?': () => controls.open('keys'), escape: () => escape(controls) }[key];
  // Single letters stay out of the way of someone reading the guide or dictating.
  if (anywhere || !document.activeElement?.closest('#table')) return anywhere;
  const { undo, redo, hint, draw, rotate, ask, deal } = controls;
  return { u: undo, y: redo, h: hint, d: draw, r: rotate, c: ask, n: event.repeat ? undefined : deal }[key];
}

export function listenForShortcuts(controls: Controls): void {
  document.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
    const action = actionFor(controls, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
