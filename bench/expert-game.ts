import { inProject, remembered } from '../scripts/deals/files.ts';
import { Attempt } from '../src/core/play/attempt.ts';
import { deal } from '../src/core/rules/deal.ts';
import { variantName, variantsOf, type Variant } from '../src/core/rules/variant.ts';
import { loadExpert, type Expert } from '../src/expert/expert.ts';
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

export interface Job {
  readonly name: string;
  readonly number: number;
  /** Names the file from which a stopped run resumes. */
  readonly run: string;
}

export default async function measure({ name, number, run }: Job): Promise<Measured> {
  const [variant] = games.flatMap(variantsOf).filter((other) => variantName(other) === name);
  const expert = await loadExpert(variant);
  return remembered(run, () => play(expert, variant, number), inProject('.cache/bench'))(number);
}

function play(expert: Expert, variant: Variant, number: number): Measured {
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
