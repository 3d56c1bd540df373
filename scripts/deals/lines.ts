// The winning line of every Daily is kept, so that the catalogue can be verified by the rules alone, without the solver.
// A move is written as its place among the legal moves sorted as strings: a to Z for the first 52, then 1a to 1Z, and so on.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { apply } from '../../src/core/apply.ts';
import { Board } from '../../src/core/board.ts';
import { formatMove, type Move } from '../../src/core/move.ts';
import { legalMoves } from '../../src/core/moves.ts';
import type { Position } from '../../src/core/position.ts';
import type { Game } from '../../src/core/vocabulary.ts';
import { inProject } from './files.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

function sortedMoves(board: Board): Move[] {
  return legalMoves(board)
    .map((move) => ({ move, name: formatMove(board.variant, move) }))
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .map(({ move }) => move);
}

export function spellLine(start: Position, moves: readonly Move[]): string {
  const board = new Board(start);
  const spelt = moves.map((move) => {
    const place = sortedMoves(board).indexOf(move);
    apply(board, move);
    return `${Math.floor(place / LETTERS.length) || ''}${LETTERS[place % LETTERS.length]}`;
  });
  return spelt.join('');
}

export function spellsWin(start: Position, line: string): boolean {
  const board = new Board(start);
  for (const [, rounds, letter] of line.matchAll(/(\d*)([a-zA-Z])/g)) {
    const move = sortedMoves(board).at(Number(rounds) * LETTERS.length + LETTERS.indexOf(letter));
    if (move === undefined) return false;
    apply(board, move);
  }
  return board.won;
}

function fileOf(game: Game): string {
  return inProject(`scripts/deals/lines/${game.id}.txt`);
}

/** By deal number. */
export function readLines(game: Game): Map<number, string> {
  const text = existsSync(fileOf(game)) ? readFileSync(fileOf(game), 'utf8') : '';
  return new Map([...text.matchAll(/^(\d+) (\w+)/gm)].map(([, deal, line]) => [Number(deal), line]));
}

export function writeLines(game: Game, lines: readonly { deal: number; line: string }[]): void {
  mkdirSync(dirname(fileOf(game)), { recursive: true });
  writeFileSync(fileOf(game), lines.map(({ deal, line }) => `${deal} ${line}\n`).join(''));
}
