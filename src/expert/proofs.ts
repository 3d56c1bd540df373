import type { Move } from '../core/model/move.ts';
import { askAfter } from '../core/play/questions.ts';
import { Knowledge } from '../solver/knowledge.ts';
import { solve } from '../solver/solve.ts';
import { FULL } from './budget.ts';
import { Ending } from './ending.ts';
import type { Judge } from './odds.ts';
import { endingSteps } from './plan.ts';
import type { World } from './world.ts';

/** Works out the chances of that many moves where it can. `winning` is a line that is known to win, or empty. */
export function prover(world: World, moves: number, winning: readonly Move[]): Judge {
  const { board } = world;
  if (world.unseenCount > 0) {
    const ending = new Ending(world, 2 * endingSteps(world, FULL));
    return (move) => {
      const worked = ending.after([move]);
      return worked && { chance: worked.chance, noise: 0, exact: true, line: [move, ...worked.line] };
    };
  }
  const knowledge = new Knowledge();
  knowledge.addWin(board.position(), winning);
  let [nodesLeft, movesLeft] = [2 * FULL.solverNodes, moves];
  return (move) => {
    const position = askAfter(board, [move], () => board.position());
    const nodes = Math.max(0, Math.min(FULL.solverNodes, Math.floor((2 * nodesLeft) / (1 + movesLeft--))));
    const solution = solve(position, { nodes, knowledge });
    nodesLeft -= solution.nodes;
    if (solution.verdict === 'unknown') return null;
    return { chance: Number(solution.verdict === 'winnable'), noise: 0, exact: true, line: [move, ...solution.moves] };
  };
}
