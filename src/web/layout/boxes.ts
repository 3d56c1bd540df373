export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

/** Where a pile lies. The rectangle is all the room that its cards may cover. */
export interface Place extends Rect {
  readonly pile: number;
  readonly card: Size;
}

export interface Label extends Rect {
  readonly text: string;
}

/** Piles and labels, placed from the box's own corner. */
export interface Box extends Size {
  readonly places: readonly Place[];
  readonly labels: readonly Label[];
}

export const EMPTY: Box = { width: 0, height: 0, places: [], labels: [] };

export function shifted(box: Box, x: number, y: number): Box {
  const shift = <Item extends Point>(item: Item): Item => ({ ...item, x: item.x + x, y: item.y + y });
  return { ...box, places: box.places.map(shift), labels: box.labels.map(shift) };
}

export function merged(size: Size, boxes: readonly Box[]): Box {
  return { ...size, places: boxes.flatMap((box) => box.places), labels: boxes.flatMap((box) => box.labels) };
}

function lined(boxes: readonly Box[], gap: number, along: keyof Size): Box {
  const present = boxes.filter((box) => box.width > 0);
  const breadth = Math.max(0, ...present.map((box) => (along === 'width' ? box.height : box.width)));
  let length = 0;
  const placed = present.map((box, index) => {
    const offset = index === 0 ? 0 : length + gap;
    length = offset + box[along];
    return along === 'width' ? shifted(box, offset, 0) : shifted(box, (breadth - box.width) / 2, offset);
  });
  return merged(along === 'width' ? { width: length, height: breadth } : { width: breadth, height: length }, placed);
}

/** Side by side, level at the top. */
export function row(boxes: readonly Box[], gap: number): Box {
  return lined(boxes, gap, 'width');
}

/** One above another, centred. */
export function column(boxes: readonly Box[], gap: number): Box {
  return lined(boxes, gap, 'height');
}

export function grid(boxes: readonly Box[], columns: number, gap: number): Box {
  const rows = Array.from({ length: Math.ceil(boxes.length / columns) }, (_, index) =>
    row(boxes.slice(index * columns, (index + 1) * columns), gap),
  );
  return column(rows, gap);
}

export function pileBox(pile: number, card: Size, room: Size = card): Box {
  return { ...room, places: [{ pile, card, x: 0, y: 0, ...room }], labels: [] };
}

export function labelled(text: string, height: number, box: Box): Box {
  const label = { text, x: 0, y: 0, width: box.width, height };
  return column([{ width: box.width, height, places: [], labels: [label] }, box], 0);
}

/** How far a point lies outside a rectangle; 0 inside it. */
export function distanceTo(rect: Rect, { x, y }: Point): number {
  return Math.hypot(
    Math.max(rect.x - x, 0, x - rect.x - rect.width),
    Math.max(rect.y - y, 0, y - rect.y - rect.height),
  );
}

export function overlap(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}
