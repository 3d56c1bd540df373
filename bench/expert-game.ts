import { Attempt } from '../src/core/play/attempt.ts';
import { deal } from '../src/core/rules/deal.ts';
import { variantName, variantsOf } from '../src/core/rules/variant.ts';
import { loadExpert } from '../src/expert/expert.ts';
import { playOut } from '../src/expert/play-out.ts';
import { games } from '../src/games/index.ts';
import { stopwatch } from './measuring.ts';

export interface Measured {
  readonly won: boolean;
  /** Processor time for the whole game. */
  readonly ms: number;
  /** What `odds` gave some of its positions. */
  readonly chances: readonly number[];
}

/** Asking at every position would take many times as long as playing. */
const ASK_EVERY = 41;

export default async function measure({ name, number }: { name: string; number: number }): Promise<Measured> {
  const [variant] = games.flatMap(variantsOf).filter((other) => variantName(other) === name);
  const expert = await loadExpert(variant);
  const attempt = new Attempt(deal(variant, number));
  const elapsed = stopwatch();
  const won = playOut(expert, attempt);
  const ms = elapsed();
  const chances: number[] = [];
  for (let cursor = attempt.cursor - (number % ASK_EVERY); cursor >= 0; cursor -= ASK_EVERY) {
    attempt.seek(cursor);
    chances.push(expert.odds(attempt, { only: [] }).chance);
  }
  return { won, ms, chances };
}
