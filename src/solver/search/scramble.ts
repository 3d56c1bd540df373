/** Mixes a value into 32 bits of hash, so that each bit of either changes about half of the result's. */
export function scramble(hash: number, value: number): number {
  let mixed = Math.imul(hash ^ (hash >>> 16) ^ value, 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return ((mixed ^ (mixed >>> 15)) + 0x3c6ef372) | 0;
}
