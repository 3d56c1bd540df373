import { useMemo } from 'preact/hooks';

/** A press up to this long is a tap. A longer one opens a preview, where there is one. */
export const HOLD_MS = 800;

/** Listeners to spread on a button, beside its own `onClick`. */
export interface PreviewListeners {
  onPointerEnter(event: PointerEvent): void;
  onPointerLeave(): void;
  onPointerDown(): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(): void;
  onContextMenu(event: Event): void;
  onClickCapture(event: MouseEvent): void;
}

/** Shows a preview while a mouse is over a button or a press has lasted, and keeps such a press from clicking. */
export function holdToPreview(show: (shown: boolean) => void): PreviewListeners {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let held = false;
  const hide = (): void => {
    clearTimeout(timer);
    show(false);
  };
  return {
    onPointerEnter: ({ pointerType }) => show(pointerType !== 'touch'),
    onPointerLeave: hide,
    onPointerCancel: hide,
    onPointerDown() {
      held = false;
      clearTimeout(timer);
      timer = setTimeout(() => show((held = true)), HOLD_MS);
    },
    onPointerUp: ({ pointerType }) => (pointerType === 'touch' ? hide() : clearTimeout(timer)),
    onContextMenu: (event) => event.preventDefault(),
    onClickCapture(event) {
      // A click with no count comes from the keyboard or a screen reader, and ends no press.
      if (held && event.detail > 0) event.stopImmediatePropagation();
      held = false;
    },
  };
}

export function useHoldToPreview(shown: { value: boolean }): PreviewListeners {
  return useMemo(() => holdToPreview((on) => (shown.value = on)), [shown]);
}
