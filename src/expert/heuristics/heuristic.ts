/** Scores the position on a board: the more points, the better it looks. */
export interface Heuristic {
  /** Called at a position before those a move away are scored, so that piles which stay as they are need no new look. */
  focus?(): void;
  score(): number;
}
