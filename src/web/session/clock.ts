import { signal } from '@preact/signals';

/** A stopwatch. It reads a steady clock, so setting the device's time does not move it. */
export class Clock {
  readonly seconds = signal(0);
  private readonly holds = new Set<symbol>();
  private started = false;
  private banked = 0;
  private since: number | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  get milliseconds(): number {
    return Math.round(this.banked + (this.since === null ? 0 : performance.now() - this.since));
  }

  get running(): boolean {
    return this.since !== null;
  }

  /** Once started, it runs whenever nothing holds it. */
  set(milliseconds: number, started: boolean): void {
    this.banked = milliseconds;
    this.started = started;
    this.since = started && this.holds.size === 0 ? performance.now() : null;
    this.tick();
  }

  /** Stops it until the function returned is called. Calling that twice does no harm. */
  hold(): () => void {
    const hold = Symbol();
    this.holds.add(hold);
    this.set(this.milliseconds, this.started);
    return () => {
      this.holds.delete(hold);
      this.set(this.milliseconds, this.started);
    };
  }

  private tick(): void {
    const { milliseconds } = this;
    this.seconds.value = Math.floor(milliseconds / 1000);
    clearTimeout(this.timer);
    if (this.running) this.timer = setTimeout(() => this.tick(), 1000 - (milliseconds % 1000));
  }
}
