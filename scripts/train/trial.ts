import type { Move } from '../../src/core/model/move.ts';
import type { Position } from '../../src/core/model/position.ts';
import { Attempt } from '../../src/core/play/attempt.ts';
import { deal } from '../../src/core/rules/deal.ts';
import type { Variant } from '../../src/core/rules/variant.ts';
import { Expert } from '../../src/expert/expert.ts';
import { playOut } from '../../src/expert/play-out.ts';
import { rollOut, shufflesFor } from '../../src/expert/rollout.ts';
import { isFirstPass } from '../../src/expert/situation.ts';
import { UNCALIBRATED, circumstancesOf, type Circumstances } from '../../src/expert/value/calibration.ts';
import { Evaluator, type Judgement } from '../../src/expert/value/evaluator.ts';
import { World } from '../../src/expert/world.ts';
import { Random } from '../../src/solver/search/random.ts';

/** A position, by how many moves had been made, and its chance under brisk play. */
export interface Sighting {
  readonly at: number;
  readonly chance: number;
  readonly circumstances: Circumstances;
}

/** The position after a move that showed new cards, and the chances that others in their place would have brought. */
export interface Luck extends Sighting {
  readonly others: readonly number[];
}

/** One of the expert's own games, and some of the positions whose chance it had to estimate. */
export interface Trial {
  readonly won: boolean;
  readonly positions: readonly Sighting[];
  /** How many of the game's positions each stands for. */
  readonly weight: number;
  readonly luck: readonly Luck[];
}

const POSITIONS = 6;
const OTHERS = 5;

/** The chances under brisk play after the line, for that many random orders of the unseen cards. */
function chancesAfter(
  seen: Position,
  line: readonly Move[],
  count: number,
  judgement: Judgement,
  random: Random,
): number[] {
  const world = new World(seen);
  const evaluator = new Evaluator(world, judgement);
  return shufflesFor(world, count, random).map((guess) => rollOut(world, evaluator, guess, line, 1).win);
}

export function playTrial(variant: Variant, judgement: Judgement, number: number): Trial {
  const expert = new Expert({ ...judgement, calibration: UNCALIBRATED });
  const attempt = new Attempt(deal(variant, number));
  const won = playOut(expert, attempt);
  const moves = [...attempt.moves];
  const random = new Random(number);
  const weight = Math.ceil((moves.length + 1) / POSITIONS);
  const positions: Sighting[] = [];
  const luck: Luck[] = [];
  let before: { seen: Position; unseen: number } | null = null;
  for (let at = 0; at <= moves.length; at++) {
    attempt.seek(at);
    const { seen } = attempt;
    const unseen = attempt.unseen.length;
    const circumstances = circumstancesOf(seen, 'full');
    if ((number + at) % weight === 0) {
      const { chance, exact } = expert.odds(attempt, { only: [] });
      if (!exact) positions.push({ at, chance, circumstances });
    }
    if (before && unseen < before.unseen && !isFirstPass(before.seen)) {
      const [chance] = chancesAfter(seen, [], 1, judgement, random);
      const others = chancesAfter(before.seen, [moves[at - 1]], OTHERS, judgement, random);
      luck.push({ at, chance, circumstances: { ...circumstances, unsolved: false }, others });
    }
    before = { seen, unseen };
  }
  return { won, positions, weight, luck };
}
