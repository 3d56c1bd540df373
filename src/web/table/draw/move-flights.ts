import { identityOf, isFaceDown } from '../../../core/model/card.ts';
import type { Change } from '../../../core/model/journal.ts';
import type { Position } from '../../../core/model/position.ts';
import { isTableau } from '../../../core/rules/variant.ts';
import { cardRect, liesAlike, type Geometry } from '../geometry.ts';
import { journey, type Flight } from './flights.ts';

/** For each card that the changes move, the turn of the first of them to do so. */
function turnsOf(before: Position, changes: readonly Change[]): Map<number, number> {
  const piles = before.piles.map((cards) => cards.map(identityOf));
  const turns = new Map<number, number>();
  let turn = 0;
  for (const { kind, from, to, count } of changes) {
    if (from === to) continue;
    const moved = piles[from].splice(-count);
    const asUnit = kind === 'moved' || kind === 'collected';
    piles[to].push(...(asUnit ? moved : moved.reverse()));
    // A finished run waits for the card that finished it, then peels off from its exposed end.
    if (kind === 'collected') moved.forEach((card, index) => turns.set(card, turn + 1 + (count - 1 - index) / 2));
    else for (const card of moved) if (!turns.has(card)) turns.set(card, turn);
    turn += kind === 'moved' && changes.length < 12 ? 2 : 1;
  }
  return turns;
}

/** What has to fly for the board to go from one look to the next. */
export function flightsBetween(before: Geometry, after: Geometry, changes: readonly Change[]): Flight[] {
  const { variant, piles } = before.position;
  const turns = turnsOf(before.position, changes);
  const changed = [...piles.keys()].filter((pile) => !liesAlike(before, after, pile));
  const origins = new Map(
    changed.flatMap((pile) => piles[pile].map((card, index) => [identityOf(card), { pile, index, card }] as const)),
  );
  return changed.flatMap((pile) =>
    after.position.piles[pile].flatMap((card, index): Flight[] => {
      const origin = origins.get(identityOf(card));
      if (!origin) return [];
      const { offset, scale } = journey(cardRect(before, origin.pile, origin.index), cardRect(after, pile, index));
      const turnsUp = isFaceDown(origin.card) && !isFaceDown(card);
      if (offset.x === 0 && offset.y === 0 && !turnsUp) return [];
      const travels = origin.pile !== pile || index > origin.index;
      const altitude = travels ? 1 + (origin.pile === variant.stock ? index : origin.index) : 0;
      // A run that the rules carry a card at a time is still seen to go as one.
      const asRun = isTableau(variant, origin.pile) && isTableau(variant, pile);
      return [{ card, pile, offset, scale, turn: asRun ? 0 : (turns.get(identityOf(card)) ?? 0), altitude, turnsUp }];
    }),
  );
}
