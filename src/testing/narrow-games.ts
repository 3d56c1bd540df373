import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { settle } from '../core/rules/apply.ts';
import { Board } from '../core/model/board.ts';
import { builds } from '../core/rules/build.ts';
import { FACE_DOWN, KING, faceOf, identityOf, makeCard, type Card, type Face } from '../core/model/card.ts';
import type { Position } from '../core/model/position.ts';
import { unwrap } from '../core/result.ts';
import { NO_PILE, pilesOf, variantOf, type Variant } from '../core/rules/variant.ts';
import type { Rules } from '../core/rules/vocabulary.ts';

/** The same rules on fewer piles and without weights, so that a handful of cards is enough to lose with. */
export function narrowed({ game, rules }: Variant, piles: number): Variant {
  const deal = Array<number>(piles).fill(1);
  const weights = { hint: { usual: {} }, solver: { usual: {} } };
  const narrow: Rules = {
    ...rules,
    piles: rules.piles.map((group) => (group.kind === 'tableau' ? { ...group, deal } : group)),
  };
  return unwrap(variantOf({ ...game, options: [], rules: () => narrow, weights }));
}

function fullFoundations(variant: Variant, dealtBase: number): Card[][] {
  const pack = [...variant.cards];
  const { suits } = variant.rules.pack;
  return variant.foundations.map(({ group, suit, build }, index) => {
    const base = group.base === 'dealt' ? dealtBase : group.base;
    const take = (faces: readonly Face[]): Card[] =>
      pack.splice(
        pack.findIndex((card) => faces.includes(faceOf(card))),
        1,
      );
    const cards = take([makeCard(base, suit === 'any' ? suits[index % suits.length] : suit)]);
    while (cards.length < group.size) cards.push(...take(build.followers[faceOf(cards[cards.length - 1])]));
    return cards;
  });
}

/** A won game with about `count` cards taken back and strewn over the table, often in runs. It need not be reachable. */
export function strewn(variant: Variant, count: number, seed: number): Position {
  const generator = mersenne(seed);
  const below = (limit: number): number => uniformInt(generator, 0, limit - 1);
  const foundations = fullFoundations(variant, 1 + below(KING));
  const loose: Card[] = [];
  // The first foundation keeps a card, which tells the base rank. Staying with one for a while brings low cards out too.
  const loyalty = 1 + below(6);
  for (let index = 0; loose.length < count;) {
    if (below(loyalty) === 0) index = below(foundations.length);
    const home = foundations[index];
    const kept = index === 0 || variant.foundations[index].group.seeded ? 1 : 0;
    const taken = home.splice(variant.rules.foundationMoves === 'collect' ? 0 : Math.max(kept, home.length - 1));
    for (const card of taken) loose.splice(below(loose.length + 1), 0, card);
  }

  const piles = variant.piles.map((_, pile): Card[] => foundations[variant.foundationPiles.indexOf(pile)] ?? []);
  const tableau = pilesOf(variant, 'tableau');
  const places = [...tableau, variant.stock, variant.waste, variant.reserve].filter((pile) => pile !== NO_PILE);
  for (const card of loose) {
    const base = tableau.find((pile) => piles[pile].length > 0 && builds(variant.build, piles[pile].at(-1) ?? 0, card));
    const pile = base !== undefined && below(4) > 0 ? base : places[below(places.length)];
    const covers = variant.rules.tableau.faceUp !== 'all' && tableau.includes(pile) && below(6) === 0;
    if (covers) piles[pile] = piles[pile].map((lower) => lower | FACE_DOWN);
    piles[pile].push(pile === variant.stock || pile === variant.reserve ? card | FACE_DOWN : card);
  }
  for (const cell of variant.cellPiles)
    if (below(3) > 0) piles[cell] = piles[tableau[below(tableau.length)]].splice(-1).map(identityOf);
  const board = new Board({ variant, piles, rotations: 0 });
  if (variant.reserve !== NO_PILE) settle(board, variant.reserve);
  for (const pile of tableau) settle(board, pile);
  return board.position();
}
