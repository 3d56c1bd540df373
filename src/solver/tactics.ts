export { UNPRUNED, Walker, movesOf, type SearchSpace as Tactics, type Step } from './search/space.ts';
export { SAFE_MOVES, forceSafeMoves } from './pruning/safe-moves.ts';
