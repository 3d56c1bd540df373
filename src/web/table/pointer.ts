import { pileNamed } from '../../core/rules/variant.ts';
import type { Point } from '../layout/boxes.ts';
import { Drag, scrollNear } from './drag.ts';
import { cardRect, landingOf, spotAt, type Geometry } from './geometry.ts';
import { aimedAt, boardOf, cancel, drop, select, sendHome, tap, targetsOf, type Outcome } from './hand.ts';
import type { Spot, Table } from './table.ts';

/** An unsteady hand may drift this many pixels and still be tapping. */
const DRIFT = 12;
const HOLD_MS = 420;

interface Press {
  readonly id: number;
  readonly start: Point;
  readonly spot: Spot | null;
  readonly geometry: Geometry;
  readonly timer: number;
  /** How many quick clicks a mouse has made, this one included. */
  clicks: number;
  drag?: Drag | 'refused';
}

/**
 * VoiceOver and TalkBack press the middle of a pile, with a pointer of no size or no pressure. They mean the pile,
 * not whichever card lies there.
 */
function isScreenReader({ width, pressure, pointerType }: PointerEvent): boolean {
  return pressure === 0 && (width < 1 || (pointerType === 'mouse' && navigator.userAgent.includes('Android')));
}

/** Turns mouse, pen and finger into taps and drags. */
export class Pointer {
  /** The drag that made the move now being drawn, if one did. */
  landed: Drag | null = null;
  private readonly table: Table;
  private readonly root: HTMLElement;
  private readonly geometry: () => Geometry;
  private press: Press | null = null;
  private previous: { pile: number; outcome: Outcome } | null = null;
  /** Whether the next click only echoes a press that was already handled. */
  private echo = false;

  constructor(table: Table, root: HTMLElement, geometry: () => Geometry) {
    this.table = table;
    this.root = root;
    this.geometry = geometry;
    root.addEventListener('pointerdown', (event) => this.down(event));
    root.addEventListener('mousedown', (event) => this.press && (this.press.clicks = event.detail));
    root.addEventListener('pointermove', (event) => this.move(event));
    root.addEventListener('pointerup', (event) => this.up(event));
    root.addEventListener('pointercancel', () => this.abandon());
    root.addEventListener('pointerleave', () => (table.inspected.value = null));
    root.addEventListener('contextmenu', (event) => event.preventDefault());
    root.addEventListener('click', (event) => this.click(event));
  }

  /** Ends the press without acting on it. */
  abandon(): void {
    if (!this.press) return;
    clearTimeout(this.press.timer);
    if (this.press.drag instanceof Drag) this.press.drag.letGo();
    this.press = null;
    this.table.inspected.value = null;
  }

  /** A drag cannot outlive the cards or the places that it began with; a tap can. */
  boardChanged(): void {
    if (this.press?.drag && this.press.geometry !== this.geometry()) this.abandon();
  }

  private pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.root.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private inspect(spot: Spot | null): void {
    const known = this.table.inspected.peek();
    if (spot?.pile !== known?.pile || spot?.index !== known?.index) this.table.inspected.value = spot;
  }

  private down(event: PointerEvent): void {
    // A palm or a second finger does not disturb the first.
    if (this.press && !event.isPrimary) return;
    this.abandon();
    const start = this.pointOf(event);
    const geometry = this.geometry();
    const aimed = spotAt(geometry, start);
    const spot = aimed && isScreenReader(event) ? { pile: aimed.pile } : aimed;
    const secondary = event.button === 2 || (event.pointerType === 'mouse' && event.ctrlKey);
    if (secondary && spot && event.pointerType === 'mouse') sendHome(this.table, spot.pile);
    if (secondary || event.button !== 0) return;
    const timer = window.setTimeout(() => this.inspect(spot), HOLD_MS);
    this.press = { id: event.pointerId, start, spot, geometry, timer, clicks: 1 };
  }

  private move(event: PointerEvent): void {
    const { press, table } = this;
    const point = this.pointOf(event);
    if (!press) return event.pointerType === 'touch' ? undefined : this.inspect(spotAt(this.geometry(), point));
    if (event.pointerId !== press.id || !press.spot || table.exhibit.peek()) return;
    const offset = { x: point.x - press.start.x, y: point.y - press.start.y };
    if (!press.drag && Math.hypot(offset.x, offset.y) > DRIFT && this.canLift(press.spot)) {
      clearTimeout(press.timer);
      this.inspect(null);
      this.root.setPointerCapture(event.pointerId);
      const selection = aimedAt(boardOf(table), press.spot);
      press.drag = select(table, selection) ? new Drag(this.root, this.geometry(), selection) : 'refused';
    }
    if (!(press.drag instanceof Drag)) return;
    press.drag.follow(offset);
    if (this.root.parentElement) scrollNear(this.root.parentElement, event.clientX);
  }

  /** A finger that slides on the stock or an empty place is still tapping it. */
  private canLift({ pile }: Spot): boolean {
    const { variant, sizes } = boardOf(this.table);
    return pile !== variant.stock && sizes[pile] > 0;
  }

  private up(event: PointerEvent): void {
    const { press, table } = this;
    if (press?.id !== event.pointerId) return;
    this.abandon();
    this.echo = true;
    if (press.drag === 'refused') return;
    if (press.drag) return this.release(press.drag, this.pointOf(event));
    if (!press.spot) return cancel(table);
    const { pile } = press.spot;
    const second = event.pointerType === 'mouse' && press.clicks > 1 && this.previous?.pile === pile;
    const first = second ? this.previous?.outcome : undefined;
    if (first === 'selected') sendHome(table, pile);
    // With one-tap moves the first click has moved the card, and the second must not move the next.
    this.previous = { pile, outcome: first === 'selected' || first === 'sent' ? 'other' : tap(table, press.spot) };
  }

  private release(drag: Drag, point: Point): void {
    const { table } = this;
    const { selection, offset } = drag;
    const geometry = this.geometry();
    const held = cardRect(geometry, selection.pile, geometry.position.piles[selection.pile].length - selection.count);
    const card = { ...held, x: held.x + offset.x, y: held.y + offset.y };
    const own = spotAt(geometry, point)?.pile === selection.pile;
    const to = own ? selection.pile : landingOf(geometry, point, card, targetsOf(boardOf(table), selection));
    this.previous = null;
    // Cards let go on their own pile stay selected, as after a tap.
    if (to === undefined) cancel(table);
    else if (to !== selection.pile) drop(table, selection, to);
    if (table.position.peek() === geometry.position) drag.fallBack();
    else this.landed = drag;
  }

  /** Screen readers and voice control click an element without pressing anywhere. */
  private click(event: MouseEvent): void {
    const echo = this.echo && event.detail > 0;
    this.echo = false;
    const { target } = event;
    if (echo || event.ctrlKey || !(target instanceof Element)) return;
    const slot = target.closest<HTMLElement>('[data-slot]')?.dataset.slot;
    if (!slot) return;
    const index = target.closest<HTMLElement>('[data-index]')?.dataset.index;
    tap(this.table, { pile: pileNamed(boardOf(this.table).variant, slot), index: index ? Number(index) : undefined });
  }
}
