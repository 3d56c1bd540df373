import type { Point } from '../layout/boxes.ts';
import { settings } from '../storage/settings.ts';
import type { Flight } from './flights.ts';
import type { Geometry } from './geometry.ts';

const DURATIONS = { off: 0, fast: 110, normal: 220, slow: 480 };
/** However many cards go, the last sets off within this many durations of the first. */
const LONGEST_WAIT = 9;

export function flightTime(): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : DURATIONS[settings.peek().animation];
}

export function cardElement(
  root: HTMLElement,
  { position }: Geometry,
  pile: number,
  index: number,
): HTMLElement | null {
  return root.querySelector(`[data-pile="${position.variant.piles[pile].name}"][data-index="${index}"]`);
}

/** Cards are always drawn where they belong; an animation only shows them arriving, so dropping one loses nothing. */
export class Animator {
  private readonly running = new Map<HTMLElement, Animation>();

  /** Lands everything at once. */
  stop(): void {
    for (const [element, animation] of this.running) {
      animation.cancel();
      element.style.zIndex = '';
    }
    this.running.clear();
  }

  /** `head` says how far the player had already dragged a card. */
  fly(root: HTMLElement, geometry: Geometry, flights: readonly Flight[], head: (flight: Flight) => Point | null): void {
    const duration = flightTime();
    if (duration === 0) return;
    const pace = Math.min(0.4, LONGEST_WAIT / Math.max(1, ...flights.map(({ beat }) => beat)));
    for (const flight of flights) {
      const element = cardElement(root, geometry, flight.pile, flight.index);
      if (!element) continue;
      const dragged = head(flight) ?? { x: 0, y: 0 };
      const home = element.style.transform;
      const away = `translate(${flight.offset.x + dragged.x}px, ${flight.offset.y + dragged.y}px)`;
      const frames = [`${home} ${away} scaleX(${flight.turnsUp ? 0 : 1})`, `${home} translate(0px, 0px) scaleX(1)`];
      const delay = flight.beat * pace * duration;
      const animation = element.animate(
        { transform: frames },
        { duration, delay, easing: 'ease-out', fill: 'backwards' },
      );
      if (flight.altitude > 0) element.style.zIndex = String(10 + flight.altitude);
      this.running.set(element, animation);
      animation.onfinish = () => {
        element.style.zIndex = '';
        this.running.delete(element);
      };
    }
  }
}
