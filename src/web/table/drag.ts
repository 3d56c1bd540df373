import type { Point } from '../layout/boxes.ts';
import { cardElement, flightTime } from './animate.ts';
import type { Geometry } from './geometry.ts';
import type { Selection } from './table.ts';

const EDGE = 36;

/** Cards in the player's grip. They stay in their pile and are only drawn elsewhere. */
export class Drag {
  readonly selection: Selection;
  offset: Point = { x: 0, y: 0 };
  private readonly elements: HTMLElement[];

  constructor(root: HTMLElement, geometry: Geometry, selection: Selection) {
    const size = geometry.position.piles[selection.pile].length;
    this.selection = selection;
    this.elements = Array.from({ length: selection.count }, (_, depth) =>
      cardElement(root, geometry, selection.pile, size - 1 - depth),
    ).filter((element) => element !== null);
    for (const element of this.elements) element.toggleAttribute('data-dragged', true);
  }

  follow(offset: Point): void {
    this.offset = offset;
    for (const element of this.elements) element.style.translate = `${offset.x}px ${offset.y}px`;
  }

  letGo(): void {
    for (const element of this.elements) {
      element.toggleAttribute('data-dragged', false);
      element.style.translate = '';
    }
  }

  /** Shows the cards sliding back to their pile. */
  fallBack(): void {
    const duration = flightTime();
    for (const element of duration > 0 ? this.elements : []) {
      const home = element.style.transform;
      const away = `translate(${this.offset.x}px, ${this.offset.y}px)`;
      element.animate(
        { transform: [`${home} ${away}`, `${home} translate(0px, 0px)`] },
        { duration, easing: 'ease-out' },
      );
    }
  }
}

/** Nudges a board that scrolls sideways when a drag nears its edge. */
export function scrollNear(scroller: HTMLElement, clientX: number): void {
  const { left, right } = scroller.getBoundingClientRect();
  if (clientX < left + EDGE) scroller.scrollLeft -= EDGE / 2;
  if (clientX > right - EDGE) scroller.scrollLeft += EDGE / 2;
}
