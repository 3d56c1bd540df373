// Replaces the SVG faces with bitmaps of them, which cost a tap far less and hold every court figure ready.

import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { KING, SUITS, rankOf, suitOf } from '../../../core/model/card.ts';
import { faceBitmap } from '../../art/face-bitmap.ts';
import type { Deck } from '../../art/face-image.ts';
import type { Size } from '../../layout/boxes.ts';
import { fullStrip } from '../../layout/fan.ts';
import type { Bitmap, Cards } from './cards.ts';
import { addRule, removeRule } from './style-rules.ts';

/** A window that is being resized passes through many sizes, and only the last is worth drawing. */
const SETTLE_MS = 150;

/** How many of the screen's pixels make a CSS pixel. Null while the page is scaled, as by a pinch. */
function watchPixelRatio(): ReadonlySignal<number | null> {
  const read = (): number | null => (Math.abs((visualViewport?.scale ?? 1) - 1) > 0.01 ? null : devicePixelRatio);
  const ratio = signal(read());
  const update = (): void => void (ratio.value = read());
  const watchScreen = (): void => {
    update();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchScreen, { once: true });
  };
  watchScreen();
  visualViewport?.addEventListener('resize', update);
  return ratio;
}

/** A bitmap, and the style rule that holds its image. */
interface Drawn extends Bitmap {
  readonly rule: string;
}

async function bitmapFor(size: Size, deck: Deck, ratio: number): Promise<Drawn | null> {
  const faces = await faceBitmap({ ...size, strip: fullStrip(size.width) }, deck, ratio);
  if (!faces) return null;
  const { address, across, down } = faces;
  const name = `bitmap-${size.width}-${size.height}`;
  return {
    className: Number.isInteger(ratio) ? name : `${name} between-pixels`,
    rule: `.card.${name}{background-image:url("${address}")}`,
    face: (card) => [
      `${KING * across}px ${SUITS.length * down}px`,
      `${(1 - rankOf(card)) * across}px ${-suitOf(card) * down}px`,
    ],
  };
}

/** A rule loads its image when a card first calls for it. A stand-in calls now, so that no move has to. */
function load({ className }: Bitmap): void {
  const standIn = document.body.appendChild(
    Object.assign(document.createElement('i'), { className: `card ${className}` }),
  );
  getComputedStyle(standIn).getPropertyValue('opacity');
  standIn.remove();
}

/** Draws bitmaps for the sizes in use, and shows them. Returns a way to go back to SVG. */
function show(cards: Cards, ratio: number): () => void {
  const { deck, sizes } = cards.inUse.peek();
  let rules: CSSRule[] = [];
  let calledOff = false;
  const draw = async (): Promise<void> => {
    const drawn = new Map<string, Drawn>();
    for (const [sheet, size] of sizes) {
      // A size that cannot be drawn, as when a figure fails to arrive, keeps its SVG.
      const bitmap = await bitmapFor(size, deck, ratio).catch(() => null);
      if (calledOff) return;
      if (bitmap) drawn.set(sheet, bitmap);
    }
    rules = [...drawn.values()].map(({ rule }) => addRule(rule));
    if (rules.length > 0) cards.useBitmaps((sheet) => drawn.get(sheet));
    drawn.forEach(load);
  };
  const timer = setTimeout(() => void draw(), SETTLE_MS);
  return () => {
    calledOff = true;
    clearTimeout(timer);
    if (rules.length > 0) cards.useBitmaps(null);
    rules.forEach(removeRule);
  };
}

/** Keeps the bitmaps in step with the deck, the cards' sizes and the screen. */
export function keepBitmaps(cards: Cards): void {
  const ratio = watchPixelRatio();
  const wanted = computed(() => {
    const { deck, sizes } = cards.inUse.value;
    return [deck.colours, deck.pips, ...sizes.keys(), ratio.value].join();
  });
  effect(() => {
    const pixels = wanted.value && ratio.peek();
    return pixels ? show(cards, pixels) : undefined;
  });
}
