import { Attempt } from '../../core/play/attempt.ts';
import { deal } from '../../core/rules/deal.ts';
import { unwrap } from '../../core/result.ts';
import { variantOf, type Variant } from '../../core/rules/variant.ts';
import type { Game } from '../../core/rules/game.ts';

export function numberedAttempt(variant: Variant, number: number): Attempt {
  return new Attempt(deal(variant, number), number);
}

export function shuffledAttempt(variant: Variant): Attempt {
  // Deal numbers are the 32-bit numbers other than 0.
  const [number] = crypto.getRandomValues(new Uint32Array(1));
  return number === 0 ? shuffledAttempt(variant) : numberedAttempt(variant, number);
}

export async function dailyAttempt(game: Game, date: string): Promise<Attempt> {
  const { dailyDeal } = await import('../../games/daily.ts');
  const variant = unwrap(variantOf(game));
  return numberedAttempt(variant, dailyDeal(variant, date));
}
