import { settings } from '../storage/settings.ts';

const DURATIONS = { off: 0, fast: 110, normal: 220, slow: 480 };
/** Above every card at rest. */
const FLYING = 100;
/**
 * An animation would hold still for this long after its card has arrived, but a timer ends it first. One that nears
 * its own end wakes the main thread for each of its last frames.
 */
const REST_MS = 10_000;
const FRAME_MS = 16;

let reducedMotion: MediaQueryList | undefined;

/** How long a card takes to reach its pile, in milliseconds. 0 where nothing should move. */
export function flightTime(): number {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return reducedMotion.matches ? 0 : DURATIONS[settings.peek().animation];
}

interface Course {
  /** Above 0, it takes the element over the other cards, and over those of a lower altitude. */
  readonly altitude: number;
  readonly delay?: number;
  /** Set for a card that lands on top of everything near it, so that its altitude cannot be seen once it is there. */
  readonly landsOnTop?: boolean;
}

/** Cards are always drawn where they belong; an animation only shows them arriving, so dropping one loses nothing. */
export class Animator {
  private readonly running = new Map<HTMLElement, Animation>();
  /** Cards that have landed and keep their altitude for now, since lowering one repaints the whole board. */
  private readonly perched = new Set<HTMLElement>();

  /** Lands everything at once. */
  stop(): void {
    for (const element of this.running.keys()) this.land(element);
    this.lower();
  }

  /** To be called whenever the board is to be repainted anyway. */
  lower(): void {
    for (const element of this.perched) element.style.zIndex = '';
    this.perched.clear();
  }

  run(element: HTMLElement, from: string, { altitude, delay = 0, landsOnTop }: Course): void {
    this.land(element);
    this.lower();
    const arrival = delay + flightTime();
    const duration = arrival + REST_MS;
    const offset = [0, delay / duration, arrival / duration];
    const animation = element.animate(
      { transform: [from, from, 'none', 'none'], offset, easing: 'ease-out' },
      duration,
    );
    const watch = (): void => {
      if (this.running.get(element) !== animation) return;
      const left = arrival - Number(animation.currentTime ?? Infinity);
      if (left > FRAME_MS) return void setTimeout(watch, left);
      this.land(element);
      if (!landsOnTop) this.lower();
    };
    if (altitude > 0) element.style.zIndex = String(FLYING + altitude);
    element.toggleAttribute('data-flying', true);
    // The animation starts a frame or two from now.
    setTimeout(watch, arrival + 2 * FRAME_MS);
    this.running.set(element, animation);
  }

  private land(element: HTMLElement): void {
    this.running.get(element)?.finish();
    if (!this.running.delete(element)) return;
    this.perched.add(element);
    element.removeAttribute('data-flying');
  }
}
