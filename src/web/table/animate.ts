import { settings } from '../storage/settings.ts';

const DURATIONS = { off: 0, fast: 110, normal: 220, slow: 480 };
/** Above every card at rest, and above the marks on them. */
const FLYING = 100;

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
  run(element: HTMLElement, transform: string[], timing: EffectTiming, altitude: number): void {
    this.land(element);
    const animation = element.animate({ transform }, { easing: 'ease-out', fill: 'backwards', ...timing });
    if (altitude > 0) element.style.zIndex = String(FLYING + altitude);
    animation.onfinish = () => this.running.get(element) === animation && this.land(element);
    this.running.set(element, animation);
  }

  private land(element: HTMLElement): void {
    this.running.get(element)?.cancel();
    if (this.running.delete(element)) element.style.zIndex = '';
  }
}
