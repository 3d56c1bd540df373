import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Numbers from -1 to 1, the same for the same seed, with which a restart varies its weights. */
export function jitter(seed: number): () => number {
  const random = mersenne(seed);
  return () => uniformFloat32(random) * 2 - 1;
}
