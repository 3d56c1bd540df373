import { KING, SUITS } from '../../core/model/card.ts';
import { glyphsOf, hasFigure, type Deck, type Shape } from './face-image.ts';
import { loadFigure, type Figure } from './figures.ts';

/** Clear pixels between faces, so that a card that is scaled in flight shows nothing of its neighbour. */
const GUTTER = 2;
/** The widest image that every graphics processor takes whole. */
const WIDEST = 4096;

/** All 52 faces in one image, a suit to a row. Lengths are in CSS pixels. */
export interface FaceBitmap {
  readonly address: string;
  /** From one face to the next. Each is a whole number of the screen's pixels. */
  readonly across: number;
  readonly down: number;
}

/** Draws a court figure where `courts.css` would put it, with its edges on the screen's own pixels. */
function drawFigure(context: CanvasRenderingContext2D, figure: Figure, shape: Shape, ratio: number): void {
  const { width, height, strip } = shape;
  const margin = width * 0.05;
  if (height - strip - 2 * margin <= width * 0.55) return;
  const [left, top, right, bottom] = [margin, strip + margin, width - margin, height - margin].map(
    (length) => Math.round(length * ratio) / ratio,
  );
  const cover = Math.max((right - left) / figure.width, (bottom - top) / figure.height);
  context.save();
  context.beginPath();
  context.roundRect(left, top, right - left, bottom - top, margin);
  context.clip();
  context.transform(cover, 0, 0, cover, (left + right - figure.width * cover) / 2, top);
  figure.draw(context);
  context.restore();
}

/** By rank, from the Ace. */
function figuresOf(suit: number, { width }: Shape, deck: Deck): Promise<(Figure | null)[]> {
  const figureOf = async (rank: number): Promise<Figure | null> =>
    hasFigure(rank, width, deck) ? loadFigure(rank, suit) : null;
  return Promise.all(Array.from({ length: KING }, (_, index) => figureOf(index + 1)));
}

/** A `data:` address loads at once, so no card is blank for a frame when it changes to this image. */
function addressOf(image: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(image);
  });
}

/** The faces at that many of the screen's pixels to a CSS pixel. Null where the image would be too large. */
export async function faceBitmap(shape: Shape, deck: Deck, ratio: number): Promise<FaceBitmap | null> {
  const [across, down] = [shape.width, shape.height].map((length) => Math.ceil(length * ratio) + GUTTER);
  if (KING * across > WIDEST) return null;
  const figures = await Promise.all(SUITS.map((suit) => figuresOf(suit, shape, deck)));
  const canvas = Object.assign(document.createElement('canvas'), { width: KING * across, height: SUITS.length * down });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return null;
  for (const suit of SUITS) {
    context.fillStyle = deck.colours[suit];
    for (let rank = 1; rank <= KING; rank++) {
      context.setTransform(ratio, 0, 0, ratio, (rank - 1) * across, suit * down);
      for (const [name, x, y, scale] of glyphsOf(rank, suit, shape, deck.pips)) {
        context.save();
        context.transform(scale, 0, 0, scale, x, y);
        context.fill(new Path2D(deck.outline(name)));
        context.restore();
      }
      const figure = figures[suit][rank - 1];
      if (figure) drawFigure(context, figure, shape, ratio);
    }
    // A suit at a time, so that a tap never waits for the whole deck. A canvas puts off its drawing until it is read.
    context.getImageData(0, 0, 1, 1);
    await new Promise((resolve) => setTimeout(resolve));
  }
  const image = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return image && { address: await addressOf(image), across: across / ratio, down: down / ratio };
}
