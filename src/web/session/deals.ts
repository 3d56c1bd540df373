import { Attempt } from '../../core/play/attempt.ts';
import { deal } from '../../core/rules/deal.ts';
import type { Variant } from '../../core/rules/variant.ts';

export function numberedAttempt(variant: Variant, number: number): Attempt {
  return new Attempt(deal(variant, number), number);
}

export function shuffledAttempt(variant: Variant): Attempt {
  // Deal numbers are the 32-bit numbers other than 0.
  const [number] = crypto.getRandomValues(new Uint32Array(1));
  return number === 0 ? shuffledAttempt(variant) : numberedAttempt(variant, number);
}
