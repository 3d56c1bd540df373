import type { Point } from '../../layout/boxes.ts';
import { flightTime } from '../animate.ts';
import type { Painter } from '../draw/painter.ts';
import type { Geometry } from '../geometry.ts';
import type { Selection } from '../table.ts';

const EDGE = 36;

/** Cards that follow the pointer. They stay in their pile and are only drawn elsewhere. */
export class Drag {
  readonly selection: Selection;
  readonly geometry: Geometry;
  offset: Point = { x: 0, y: 0 };
  private readonly painter: Painter;
  private readonly elements: HTMLElement[];

  constructor(painter: Painter, selection: Selection) {
    this.painter = painter;
    this.selection = selection;
    this.geometry = painter.geometry;
    const cards = this.geometry.position.piles[selection.pile].slice(-selection.count);
    this.elements = cards.map((card) => painter.cards.elementOf(card));
    for (const element of this.elements) element.toggleAttribute('data-dragged', true);
  }

  follow(offset: Point): void {
    this.offset = offset;
    for (const element of this.elements) element.style.translate = `${offset.x}px ${offset.y}px`;
  }

  /** Lets go of cards that have been played, so that they fly on from where they are. */
  land(): void {
    this.letGo();
    this.painter.dropped = { elements: this.elements, offset: this.offset };
  }

  /** Lets go, and shows the cards sliding back to their pile. */
  fallBack(): void {
    this.letGo();
    const duration = this.painter.geometry === this.geometry ? flightTime() : 0;
    for (const element of duration > 0 ? this.elements : []) {
      const home = element.style.transform;
      const away = `${home} translate(${this.offset.x}px, ${this.offset.y}px)`;
      this.painter.animator.run(element, [away, `${home} translate(0px, 0px)`], { duration }, 1);
    }
  }

  private letGo(): void {
    for (const element of this.elements) {
      element.toggleAttribute('data-dragged', false);
      element.style.translate = '';
    }
  }
}

/** Nudges a board that scrolls sideways when a drag nears its edge. */
export function scrollNear(scroller: HTMLElement, clientX: number): void {
  const { left, right } = scroller.getBoundingClientRect();
  if (clientX < left + EDGE) scroller.scrollLeft -= EDGE / 2;
  if (clientX > right - EDGE) scroller.scrollLeft += EDGE / 2;
}
