// A press belongs to what the player was aiming at. Whatever has only just taken that place must not act on it.

/** A second press this soon after the first was lifted is part of the same gesture, if it is in the same place. */
const SAME_GESTURE_MS = 500;
/** However long the tapping goes on, the player has seen the new control by now. */
const LONGEST_GUARD_MS = 1200;
/** A finger wanders between taps. A mouse that has moved has been aimed. */
const SAME_PLACE_PX = { finger: 24, mouse: 3 };

const CONTROLS = 'button, a[href], label, input, select, summary, [data-board]';

export interface Press<Control> {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  readonly mouse: boolean;
  readonly control: Control | null;
}

/** The last press that counted. */
export interface Earlier<Control> {
  readonly press: Press<Control>;
  /** Whether a control has come to the page since the press began. */
  readonly isNewcomer: (control: Control) => boolean;
  /** When its gesture last went on: it was lifted, it was repeated, or its dialog opened. */
  lastActive: number;
}

/** Whether the press repeats the earlier one, but has found another control under it. */
export function isStray<Control extends { isConnected: boolean }>(
  { x, y, time, mouse, control }: Press<Control>,
  { press, isNewcomer, lastActive }: Earlier<Control>,
): boolean {
  if (!control || control === press.control || time - lastActive > SAME_GESTURE_MS) return false;
  if (Math.hypot(x - press.x, y - press.y) > SAME_PLACE_PX[mouse ? 'mouse' : 'finger']) return false;
  return isNewcomer(control) || press.control?.isConnected === false;
}

/** A label and its input are one control. */
function controlAt(target: EventTarget | null): Element | null {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control instanceof HTMLInputElement ? (control.labels?.[0] ?? control) : control;
}

/** What has been added to the page since the last press that counted. Listing every control instead would slow a tap. */
let arrivals = new WeakSet<Node>();

function noteArrivals(changes: MutationRecord[]): void {
  for (const { addedNodes } of changes) addedNodes.forEach((node) => arrivals.add(node));
}

function hasArrived(node: Node | null): boolean {
  return node !== null && (arrivals.has(node) || hasArrived(node.parentNode));
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

let earlier: Earlier<Element> | null = null;

/** A dialog may be slow to load, and then arrives under an impatient second tap. */
export function noteDialogOpened(): void {
  if (earlier) earlier.lastActive = Math.max(earlier.lastActive, performance.now() - SAME_GESTURE_MS / 2);
}

function guardPointer(): void {
  /** The press in hand, or the last one. */
  let current: { control: Element | null; stray: boolean } | null = null;
  let lifted = 0;
  const listen = <Type extends keyof WindowEventMap>(type: Type, hear: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, hear, true);

  new MutationObserver(noteArrivals).observe(document.body, { subtree: true, childList: true });
  listen('pointerdown', (event) => {
    if (!event.isPrimary) return;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const press = { x, y, time, mouse: event.pointerType === 'mouse', control: controlAt(event.target) };
    current = { control: press.control, stray: earlier !== null && isStray(press, earlier) };
    if (current.stray) return swallow(event);
    arrivals = new WeakSet();
    earlier = { press, isNewcomer: hasArrived, lastActive: time };
  });
  listen('pointerup', (event) => {
    lifted = event.timeStamp;
    if (current?.stray) swallow(event);
    if (earlier && (!current?.stray || event.timeStamp - earlier.press.time < LONGEST_GUARD_MS - SAME_GESTURE_MS))
      earlier.lastActive = event.timeStamp;
  });
  listen('pointercancel', () => (current = earlier = null));
  listen('click', (event) => {
    // The keyboard, screen readers and scripts click without pressing anywhere.
    if (!current || event.detail === 0 || event.timeStamp - lifted > SAME_GESTURE_MS) return;
    // A finger's click is aimed anew once it has lifted, by which time the board may have put a button there.
    const control = controlAt(event.target);
    const newcomer = control !== null && control !== current.control && earlier?.isNewcomer(control);
    const leftBoard = current.control?.matches('[data-board]') && control !== current.control;
    if (current.stray || newcomer || leftBoard) swallow(event);
    current = null;
  });
}

/** An Enter that is held down repeats on whatever takes the focus next. */
function guardHeldKeys(): void {
  let pressedOn: EventTarget | null = null;
  const hear = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    if (!event.repeat) pressedOn = event.target;
    else if (event.target !== pressedOn) swallow(event);
  };
  addEventListener('keydown', hear, true);
}

/** Guards every control on the page, in dialogs too. */
export function guardAgainstStrayPresses(): void {
  guardPointer();
  guardHeldKeys();
}
