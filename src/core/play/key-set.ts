/** A set of 64-bit hashes in one typed array, which spares a search the garbage that a `Set` of them makes. */
export class KeySet {
  /** Pairs of a low half, made odd so that 0 marks a free place, and a high half. */
  private slots = new Int32Array(1024);
  private size = 0;

  /** Says whether the key is new. */
  add(low: number, high: number): boolean {
    const { slots } = this;
    const mask = slots.length - 2;
    let at = low & mask;
    for (; slots[at] !== 0; at = (at + 2) & mask) if (slots[at] === (low | 1) && slots[at + 1] === high) return false;
    slots[at] = low | 1;
    slots[at + 1] = high;
    if (++this.size * 4 > slots.length) this.grow();
    return true;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 4);
    this.size = 0;
    for (let at = 0; at < old.length; at += 2) if (old[at] !== 0) this.add(old[at], old[at + 1]);
  }
}
