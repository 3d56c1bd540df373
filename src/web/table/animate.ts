import { settings } from '../storage/settings.ts';

const DURATIONS = { off: 0, fast: 110, normal: 220, slow: 480 };
/** Above every card at rest, and above the marks on them. */
const FLYING = 100;
/**
 * An animation holds still for this long after its card has arrived, and a timer ends it. One that runs out by itself
 * wakes the main thread for each of its last three frames.
 */
const REST_MS = 100;
const FRAME_MS = 16;

let reducedMotion: MediaQueryList | undefined;

/** How long a card takes to reach its pile, in milliseconds. 0 where nothing should move. */
export function flightTime(): number {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return reducedMotion.matches ? 0 : DURATIONS[settings.peek().animation];
}

/** Cards are always drawn where they belong; an animation only shows them arriving, so dropping one loses nothing. */
export class Animator {
  private readonly running = new Map<HTMLElement, Animation>();

  /** Lands everything at once. */
  stop(): void {
    for (const element of this.running.keys()) this.land(element);
  }

  /** An altitude above 0 takes the element over the other cards, and over those of a lower altitude. */
  run(element: HTMLElement, from: string, altitude: number, delay = 0): void {
    this.land(element);
    const time = flightTime();
    const duration = time + REST_MS;
    const frames = { transform: [from, 'none', 'none'], offset: [0, time / duration], easing: 'ease-out' };
    const animation = element.animate(frames, { duration, delay, fill: 'backwards' });
    const watch = (): void => {
      if (this.running.get(element) !== animation) return;
      const left = delay + time - Number(animation.currentTime ?? Infinity);
      if (left > FRAME_MS) setTimeout(watch, left);
      else this.land(element);
    };
    if (altitude > 0) element.style.zIndex = String(FLYING + altitude);
    element.toggleAttribute('data-flying', true);
    animation.ready.then(watch, watch);
    this.running.set(element, animation);
  }

  private land(element: HTMLElement): void {
    this.running.get(element)?.finish();
    if (!this.running.delete(element)) return;
    element.style.zIndex = '';
    element.removeAttribute('data-flying');
  }
}
