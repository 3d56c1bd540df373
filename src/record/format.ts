import type { Board } from '../core/model/board.ts';
import { formatCard } from '../core/model/card.ts';
import { formatMove, type Move } from '../core/model/move.ts';
import { legalMoves } from '../core/rules/legal-moves.ts';
import type { Position } from '../core/model/position.ts';
import { writtenOptions, type Variant } from '../core/rules/variant.ts';
import type { GameRecord } from '../core/play/game-record.ts';

function line(key: string, words: readonly (string | number)[]): string {
  return `${[`${key}:`, ...words].join(' ')}\n`;
}

function heading(variant: Variant): string {
  const options = writtenOptions(variant);
  return line('game', [variant.game.id]) + (options.length > 0 ? line('rules', options) : '');
}

export function formatMoves(variant: Variant, moves: readonly Move[]): string[] {
  return moves.map((move) => formatMove(variant, move));
}

/** Sorted as strings, so t10 comes before t2. */
export function formatLegalMoves(board: Board): string[] {
  return formatMoves(board.variant, legalMoves(board)).sort();
}

/** The canonical form. */
export function formatPosition({ variant, piles, rotations }: Position): string {
  return (
    heading(variant) +
    (variant.rules.rotations > 0 ? line('rotations', [rotations]) : '') +
    piles.map((cards, pile) => line(variant.piles[pile].name, cards.map(formatCard))).join('')
  );
}

export function formatRecord({ start, deal, moves }: GameRecord): string {
  const opening = deal === null ? formatPosition(start) : heading(start.variant) + line('deal', [deal]);
  return opening + (moves.length > 0 ? line('moves', formatMoves(start.variant, moves)) : '');
}
