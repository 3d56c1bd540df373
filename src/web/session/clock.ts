import { signal } from '@preact/signals';

/** A stopwatch. It reads a steady clock, so setting the device's time does not move it. */
export class Clock {
  readonly seconds = signal(0);
  private banked = 0;
  private since: number | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  get milliseconds(): number {
    return Math.round(this.banked + (this.since === null ? 0 : performance.now() - this.since));
  }

  get running(): boolean {
    return this.since !== null;
  }

  set(milliseconds: number, running: boolean): void {
    this.banked = milliseconds;
    this.since = running ? performance.now() : null;
    this.tick();
  }

  private tick(): void {
    const { milliseconds } = this;
    this.seconds.value = Math.floor(milliseconds / 1000);
    clearTimeout(this.timer);
    if (this.running) this.timer = setTimeout(() => this.tick(), 1000 - (milliseconds % 1000));
  }
}
