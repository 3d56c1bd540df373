// Draws the court figures on a canvas from their SVG files. Loading them as images would be simpler, but each would
// stay behind as a running document until the browser's next full collection, and slow every tap until then.

import { JACK } from '../../core/model/card.ts';

const FILES = import.meta.glob<string>('./courts/*.svg', { query: '?url', import: 'default', eager: true });
const RANKS = ['jack', 'queen', 'king'];
const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'];

export interface Figure {
  readonly width: number;
  readonly height: number;
  readonly draw: (context: CanvasRenderingContext2D) => void;
}

function paint(context: CanvasRenderingContext2D, path: Element): void {
  const outline = new Path2D(path.getAttribute('d') ?? '');
  const [fill, stroke, width] = ['fill', 'stroke', 'stroke-width'].map((name) => path.getAttribute(name));
  if (fill !== 'none') Object.assign(context, { fillStyle: fill ?? '#000' }).fill(outline);
  if (!stroke) return;
  const [lineCap, lineJoin] = ['stroke-linecap', 'stroke-linejoin'].map((name) => path.getAttribute(name));
  Object.assign(context, { strokeStyle: stroke, lineWidth: Number(width ?? 1), lineCap, lineJoin }).stroke(outline);
}

/** Knows as much of SVG as the figures use: groups, references, transforms, and paths that carry their own colours. */
function draw(context: CanvasRenderingContext2D, element: Element | null): void {
  if (!(element instanceof SVGGraphicsElement) || element instanceof SVGDefsElement) return;
  context.save();
  const matrix = element.transform.baseVal.consolidate()?.matrix;
  if (matrix) context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  if (element instanceof SVGPathElement) paint(context, element);
  if (element instanceof SVGUseElement) draw(context, element.ownerDocument.querySelector(element.href.baseVal));
  for (const child of element.children) draw(context, child);
  context.restore();
}

export async function loadFigure(rank: number, suit: number): Promise<Figure> {
  const response = await fetch(FILES[`./courts/${RANKS[rank - JACK]}-${SUITS[suit]}.svg`]);
  const root = new DOMParser().parseFromString(await response.text(), 'image/svg+xml').documentElement;
  if (!(root instanceof SVGSVGElement)) throw new Error(`${response.url} is no figure`);
  const { width, height } = root.viewBox.baseVal;
  return { width, height, draw: (context) => draw(context, root) };
}
