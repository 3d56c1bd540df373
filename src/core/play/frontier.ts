import type { Board } from '../model/board.ts';
import type { Line } from './line.ts';

/** The lines that a search has yet to extend. One is added with the board at its end. */
export interface Frontier {
  add(line: Line): void;
  take(): Line | undefined;
}

/** The order in which a search extends its lines. */
export type Order = (board: Board) => Frontier;

export function shortestFirst(): Frontier {
  const lines: Line[] = [];
  let taken = 0;
  return {
    add: (line) => lines.push(line),
    take: () => (taken < lines.length ? lines[taken++] : undefined),
  };
}
