import type { JSX } from 'preact';
import type { Board } from '../../core/model/board.ts';
import { KING } from '../../core/model/card.ts';
import { LEGAL } from '../../core/rules/refusal-codes.ts';
import { baseRank, drawRefusal } from '../../core/rules/refusal.ts';
import { foundationAt, isFoundation, type Variant } from '../../core/rules/variant.ts';
import { capitalised, cardName, counted, pileName, rankName, withArticle } from '../../wording/names.ts';
import { RankMark, SuitMark } from '../art/card-face.tsx';
import { Icon } from '../ui/icon.tsx';

/** What an empty place has to say for itself. */
export interface Vacancy {
  readonly words: string;
  readonly rank?: number;
  readonly suit?: number;
  readonly sign?: 'redeal' | 'dead';
}

export function vacancyOf(board: Board, pile: number): Vacancy {
  const { variant } = board;
  const { gap } = variant.rules.tableau;
  if (isFoundation(variant, pile)) {
    const rank = baseRank(board, pile);
    const { suit } = foundationAt(variant, pile);
    if (variant.rules.foundationMoves === 'collect') return { words: 'empty, waiting for a finished run', rank };
    return {
      words: `empty, starts with ${withArticle(rankName(rank))}`,
      rank,
      suit: suit === 'any' ? undefined : suit,
    };
  }
  if (pile === variant.stock) {
    return drawRefusal(board) === LEGAL
      ? { words: 'empty, turns the waste over', sign: 'redeal' }
      : { words: 'empty', sign: 'dead' };
  }
  if (pile < variant.firstTableau || gap === 'any') return { words: 'empty' };
  return gap === 'king' ? { words: 'empty, takes a King', rank: KING } : { words: 'cleared for good', sign: 'dead' };
}

/** The name that a screen reader gives a pile. */
export function slotName(board: Board, pile: number): string {
  const { variant, sizes } = board;
  const name = capitalised(pileName(variant, pile).replace(/^the /, ''));
  if (sizes[pile] === 0) return `${name}: ${vacancyOf(board, pile).words}`;
  const count = counted(sizes[pile], 'card');
  return pile === variant.stock ? `${name}: ${count}` : `${name}: ${cardName(board.exposed(pile))}, ${count}`;
}

/** Which way a foundation builds, in a game whose foundations do not all go the same way. */
export function directionOf(variant: Variant, pile: number): 'up' | 'down' | null {
  const signs = variant.rules.foundations.map(({ build }) => Math.sign(build.steps[0]));
  if (!isFoundation(variant, pile) || !signs.includes(1) || !signs.includes(-1)) return null;
  return foundationAt(variant, pile).group.build.steps[0] > 0 ? 'up' : 'down';
}

export function SlotFace({ vacancy }: { vacancy: Vacancy | null }): JSX.Element {
  return (
    <span class="slot-face" data-sign={vacancy?.sign}>
      {vacancy?.rank !== undefined && <RankMark rank={vacancy.rank} />}
      {vacancy?.suit !== undefined && <SuitMark suit={vacancy.suit} />}
      {vacancy?.sign && <Icon name={vacancy.sign === 'redeal' ? 'redeal' : 'close'} />}
    </span>
  );
}
