import { apply } from '../core/rules/apply.ts';
import type { Attempt } from '../core/play/attempt.ts';
import { Board } from '../core/model/board.ts';
import { Hasher } from '../core/model/hash.ts';
import type { Move } from '../core/model/move.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import type { Position } from '../core/model/position.ts';
import { carryOver } from '../solver/carry-over.ts';
import type { Solution, Verdict } from '../solver/solve.ts';

/** A position, and the keys of those that led to it, ending with its own. */
export type Reached = Pick<Attempt, 'position' | 'visited'>;

/**
 * What has been proved about the positions of one deal. They are known by their keys, so a finding holds for every
 * position that plays alike, whichever order of moves or twin foundation led to it.
 */
export class Findings {
  /** How many moves each winnable position is from a win. Some move always leads to a smaller number. */
  private readonly distances = new Map<number, number>();
  private readonly losses = new Set<number>();
  /** The longest search, in seconds, that left each position undecided. */
  private readonly efforts = new Map<number, number>();

  verdictAt(key: number): Verdict {
    if (this.distances.has(key)) return 'winnable';
    return this.losses.has(key) ? 'unwinnable' : 'unknown';
  }

  /** The length of the shortest known win, or 0 where none is known. */
  movesToWin(key: number): number {
    return this.distances.get(key) ?? 0;
  }

  effortAt(key: number): number {
    return this.efforts.get(key) ?? 0;
  }

  learn(reached: Reached, { verdict, moves }: Pick<Solution, 'verdict' | 'moves'>, seconds = 0): void {
    const key = keyOf(reached);
    if (verdict === 'winnable') this.learnWin(reached, moves);
    else if (verdict === 'unwinnable') this.losses.add(key);
    else this.efforts.set(key, Math.max(seconds, this.effortAt(key)));
  }

  /** The verdict on the attempt's position, as far as it follows without a search. */
  infer(attempt: Attempt): Verdict {
    const key = keyOf(attempt);
    if (attempt.board.won) this.learnWin(attempt, []);
    if (this.distances.has(key)) return 'winnable';
    if (attempt.state === 'stuck' || attempt.visited.some((earlier) => this.losses.has(earlier))) this.losses.add(key);
    else this.rejoin(attempt);
    return this.verdictAt(key);
  }

  /** The shortest known win from the position, or only its first moves. Empty where none is known. */
  lineFrom(position: Position, most = Infinity): Move[] {
    const board = new Board(position);
    const hasher = new Hasher(board);
    const line: Move[] = [];
    let distance = this.movesToWin(hasher.key());
    while (distance > 0 && line.length < most) {
      const { mark } = board;
      const moves = legalMoves(board);
      const distances = moves.map((move) => {
        apply(board, move);
        const key = hasher.key();
        board.rewind(mark);
        return this.distances.get(key) ?? Infinity;
      });
      const least = Math.min(...distances);
      if (least >= distance) return [];
      const move = moves[distances.indexOf(least)];
      apply(board, move);
      line.push(move);
      distance = least;
    }
    return line;
  }

  private learnWin({ position, visited }: Reached, line: readonly Move[]): void {
    const board = new Board(position);
    const hasher = new Hasher(board);
    const onward = line.map((move) => {
      apply(board, move);
      return hasher.key();
    });
    let distance = -1;
    for (const key of [...visited, ...onward].reverse()) {
      distance = Math.min(distance + 1, this.distances.get(key) ?? Infinity);
      this.distances.set(key, distance);
    }
  }

  /** Tries the line of the last winnable position on the way here, which a harmless detour does not spoil. */
  private rejoin(attempt: Attempt): void {
    const left = attempt.visited.findLastIndex((key) => this.distances.has(key));
    if (left < 0) return;
    const board = new Board(attempt.start);
    for (const move of attempt.moves.slice(0, left)) apply(board, move);
    const origin = board.position();
    const line = carryOver(origin, this.lineFrom(origin), attempt.position);
    if (line) this.learnWin(attempt, line);
  }
}

export function keyOf({ visited }: Reached): number {
  return visited[visited.length - 1];
}
