import type { Move } from '../core/model/move.ts';
import { askAfter } from '../core/play/questions.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import type { Variant } from '../core/rules/variant.ts';
import { budgetFor, type Effort } from './budget.ts';
import { Estimates } from './estimates.ts';
import { isHopeless } from './hopeless.ts';
import { loadModel, type Model } from './model.ts';
import type { MoveOdds, Odds } from './odds.ts';
import { planFor } from './plan.ts';
import { Planner } from './planner.ts';
import { prover } from './proofs.ts';
import type { Played } from './situation.ts';
import { World } from './world.ts';

export type { Effort, MoveOdds, Odds, Played };

export interface OddsOptions {
  /** `full` by default. */
  readonly effort?: Effort;
  /** Rates the recommended move and these legal ones, in place of all. */
  readonly only?: readonly Move[];
}

/** Plays one set of rules from what the player has seen, and says what the chances are. It reads no clock. */
export class Expert {
  readonly model: Model;
  private readonly planners: Readonly<Record<Effort, Planner>>;

  constructor(model: Model) {
    const plannerFor = (effort: Effort): Planner =>
      new Planner((situation) => planFor(situation, model, budgetFor(situation.seen.variant, effort)));
    this.model = model;
    this.planners = { quick: plannerFor('quick'), full: plannerFor('full') };
  }

  /** The moves that it would make next, as far as it can foresee. Empty where it has nothing to play for. */
  line(game: Played, effort: Effort = 'full'): readonly Move[] {
    return this.planners[effort].follow(game).plan.line;
  }

  odds(game: Played, { effort = 'full', only }: OddsOptions = {}): Odds {
    const { plan, situation } = this.planners[effort].follow(game);
    const world = new World(situation.seen);
    const { board } = world;
    const legal = legalMoves(board);
    if (legal.length === 0) return { chance: Number(board.won), noise: 0, exact: true, moves: [] };
    // Where nothing can win, the move that gets furthest is still worth naming.
    const line = plan.exact === 0 ? this.line(game, 'quick') : plan.line;
    const first = line.at(0) ?? legal[0];
    const moves = [first, ...legal.filter((move) => move !== first && (only?.includes(move) ?? true))];
    const mayProve = effort === 'full' && (plan.exact !== null || world.unseenCount === 0);
    const prove = mayProve ? prover(world, moves.length, plan.exact === 1 ? line : []) : () => null;
    // The network still sees hope where a few cards can go home, though none can ever be turned up.
    const isLost = plan.exact === 0 || (effort === 'full' && !mayProve && isHopeless(situation.seen));
    let estimates: Estimates | undefined;
    const estimated = (): Estimates => (estimates ??= new Estimates(world, situation, this.model, effort, line));
    const judge = (move: Move): Omit<MoveOdds, 'move'> => {
      const own = move === first && line.length > 0 ? line : [move];
      if (isLost) return { chance: 0, noise: 0, exact: true, line: own };
      if (plan.exact !== null && move === first) return { chance: plan.exact, noise: 0, exact: true, line: own };
      const proved = prove(move);
      if (proved) return proved;
      if (move !== first) return estimated().of(move, moves.length - 1);
      return { chance: estimated().chance, noise: estimated().noise, exact: false, line: own };
    };
    return ranked(judgeAlike(world, moves, judge));
  }
}

/** Moves that lead to positions which the player cannot tell apart are judged once. */
function judgeAlike(world: World, moves: readonly Move[], judge: (move: Move) => Omit<MoveOdds, 'move'>): MoveOdds[] {
  const judged = new Map<number, Omit<MoveOdds, 'move'>>();
  return moves.map((move) => {
    const key = askAfter(world.board, [move], () => world.hasher.key());
    const alike = judged.get(key);
    if (alike) return { move, ...alike, line: [move] };
    const own = judge(move);
    judged.set(key, own);
    return { move, ...own };
  });
}

/** The first move has had the longest thought, so only a proof can unseat it, and no estimate stands above it. */
function ranked([planned, ...others]: readonly MoveOdds[]): Odds {
  const byChance = (one: MoveOdds, other: MoveOdds): number => other.chance - one.chance;
  const rivals = others.filter(({ exact }) => exact || (planned.exact && planned.chance === 0));
  const [best] = [planned, ...rivals].sort(byChance);
  const rest = [planned, ...others].filter((odds) => odds !== best);
  const moves = [best, ...rest.map((odds) => ({ ...odds, chance: Math.min(odds.chance, best.chance) })).sort(byChance)];
  return { chance: best.chance, noise: best.noise, exact: moves.every(({ exact }) => exact), moves };
}

const experts = new WeakMap<Variant, Expert>();

/** The expert of these rules. Its weights are loaded on first use. */
export async function loadExpert(variant: Variant): Promise<Expert> {
  const expert = experts.get(variant) ?? new Expert(await loadModel(variant));
  experts.set(variant, expert);
  return expert;
}
