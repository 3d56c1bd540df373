import type { Page } from '@playwright/test';
import { Attempt } from '../../src/core/play/attempt.ts';
import { ACE, faceOf, rankOf, suitOf } from '../../src/core/model/card.ts';
import { deal } from '../../src/core/rules/deal.ts';
import { formatMove, type Move } from '../../src/core/model/move.ts';
import { legalMoves } from '../../src/core/rules/legal-moves.ts';
import { formatPosition, formatRecord } from '../../src/record/format.ts';
import { variantsOf, type Variant } from '../../src/core/rules/variant.ts';
import type { Game } from '../../src/core/rules/game.ts';
import { games } from '../../src/games/index.ts';
import { recordOfSketch, type Sketch } from '../../src/games/common/sketch.ts';
import { solve } from '../../src/solver/solve.ts';
import { attemptFrom, variantNamed } from '../../src/testing/positions.ts';
import { openRecord } from './table.ts';

export { games };

/** For checks of code that all games share. Between them these have every kind of pile that cards are built on. */
export const sample = games.filter(({ id }) =>
  ['crescent', 'carousel', 'klondike', 'spider', 'freecell', 'canfield'].includes(id),
);

/** The end of the title of a test that is written for every game, and that `npm test` runs for one. */
export const quickFor = ({ id }: Game) => (id === 'crescent' ? ' @quick' : '');

export const standard = (game: Game) => variantsOf(game)[0];

/** The first shuffled deal that the solver wins quickly, with its line. Fewer suits make a quicker one. */
export function winnable(game: Game) {
  const variant = variantsOf(game).toSorted((a, b) => a.rules.pack.suits.length - b.rules.pack.suits.length)[0];
  for (let number = 1; ; number++) {
    const start = deal(variant, number);
    const { verdict, moves } = solve(start, { nodes: 100_000 });
    if (verdict !== 'winnable') continue;
    const record = (made: number) => formatRecord({ start, deal: number, moves: moves.slice(0, made) });
    return { variant, moves: written(variant, moves), record };
  }
}

export const written = (variant: Variant, moves: readonly Move[]) => moves.map((move) => formatMove(variant, move));

/** A position from random play in which a move of that kind is legal, with the move and what it leads to. */
export function findMove(variant: Variant, wanted: (move: string, attempt: Attempt) => boolean) {
  for (let number = 1; number < 300; number++) {
    const attempt = new Attempt(deal(variant, number), number);
    for (let turn = 0; turn < 250; turn++) {
      const legal = legalMoves(attempt.board);
      const found = legal.find((move) => wanted(formatMove(variant, move), attempt));
      if (found !== undefined) {
        const record = formatRecord(attempt.record);
        const before = attempt.position;
        attempt.play([found]);
        return { record, move: formatMove(variant, found), before, after: attempt.position };
      }
      if (legal.length === 0) break;
      attempt.play([legal[turn % 2 === 0 ? 0 : (turn * 7 + number) % legal.length]]);
    }
  }
  throw new Error(`no such move turned up in ${variant.game.id}`);
}

/** A record one move from the win, and that move. */
export function oneFromWinning(variant: Variant) {
  const { foundationPiles, tableauPiles, foundations, rules } = variant;
  const pack = [...variant.cards];
  const take = (wanted: (card: number) => boolean) => pack.splice(pack.findIndex(wanted), 1)[0];
  const piles = variant.piles.map((): number[] => []);
  for (const [index, { group, suit, build }] of foundations.entries()) {
    const base = group.base === 'dealt' ? ACE : group.base;
    const pile = piles[foundationPiles[index]];
    pile.push(take((card) => rankOf(card) === base && (suit === 'any' || suitOf(card) === suit)));
    while (pile.length < group.size)
      pile.push(take((card) => build.followers[faceOf(pile.at(-1))].includes(faceOf(card))));
  }
  const last = piles[foundationPiles.at(-1)!];
  const collects = rules.foundationMoves === 'collect';
  piles[tableauPiles[0]] = last.splice(-1);
  if (collects) piles[tableauPiles[1]] = last.splice(0);
  const move = collects ? 't1-t2' : `t1-f${foundations.length}`;
  return { record: formatPosition({ variant, piles, rotations: rules.rotations }), move };
}

/** Opens a position with these piles. Returns a function that gives the position after some moves from there. */
export async function openSketch(page: Page, id: string, sketch: Sketch, options = {}) {
  const variant = variantNamed(id, options);
  await openRecord(page, recordOfSketch(variant, sketch));
  return (moves = '') => attemptFrom(recordOfSketch(variant, sketch, moves)).position;
}

/** Starts every page with these settings, as a player who has been here before. */
export async function withSettings(page: Page, settings = {}) {
  const stored = {
    format: 1,
    introduced: games.map(({ id }) => id),
    suggested: ['oneTap', 'autoMove', 'deals', 'holding', 'tutor'],
    ...settings,
  };
  await page.addInitScript((text) => {
    if (location.protocol !== 'about:' && !localStorage.getItem('demilune.settings'))
      localStorage.setItem('demilune.settings', text);
  }, JSON.stringify(stored));
}
