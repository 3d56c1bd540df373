import type { Blocked, Need, Reason } from '../coach/reasons/reason.ts';
import { faceOf, isFaceDown, rankOf, suitOf, type Card, type Face } from '../core/model/card.ts';
import type { Position } from '../core/model/position.ts';
import { isFoundation } from '../core/rules/variant.ts';
import { capitalised, cardName, listed, pileName, rankName, suitName, withArticle } from './names.ts';

/** "the 9 of Clubs in pile 5". */
function placed({ variant, piles }: Position, card: Card): string {
  const pile = piles.findIndex((cards) => cards.includes(card));
  return `the ${isFaceDown(card) ? 'face-down ' : ''}${cardName(card)} in ${pileName(variant, pile)}`;
}

/** "the 9 of Clubs", and its pile too where a twin that is not home could be taken for it. */
function named(position: Position, card: Card): string {
  const loose = position.piles.filter((_, pile) => !isFoundation(position.variant, pile)).flat();
  const hasTwin = loose.some((other) => other !== card && faceOf(other) === faceOf(card));
  return hasTwin ? placed(position, card) : `the ${cardName(card)}`;
}

/** "a 6 or an 8 of Clubs", "a 9 of Hearts or a 9 of Diamonds". */
function anyOf(faces: readonly Face[]): string {
  const oneSuit = faces.every((face) => suitOf(face) === suitOf(faces[0]));
  const names = faces.map((face, at) => (oneSuit && at < faces.length - 1 ? rankName(rankOf(face)) : cardName(face)));
  return listed(names.map(withArticle), 'or');
}

/** "home", "under it", "under the 9 of Hearts". */
function placeOf({ held }: Need, self: Card): string {
  if (held.length === 0) return 'home';
  if (held.some(({ card, by }) => card === by)) return 'blocked too';
  const holders = [...new Set(held.map(({ by }) => by))].map((by) => (by === self ? 'it' : `the ${cardName(by)}`));
  return `under ${listed(holders, 'and')}`;
}

/** "both 6s are home", "the last 8 is under it". The suit is named only where the needs differ in it. */
function whereabouts({ variant }: Position, needs: readonly Need[], self: Card): string {
  const { copies } = variant.rules.pack;
  const countOf = ({ held }: Need): number => held.length || copies;
  const places = needs.map((need) => placeOf(need, self));
  if (needs.length > 1 && new Set(places).size === 1) {
    return `${places[0] === 'home' || copies === 1 ? 'they' : 'those that are left'} are all ${places[0]}`;
  }
  const oneSuit = needs.every(({ face }) => suitOf(face) === suitOf(needs[0].face));
  const clauses = needs.map((need, at) => {
    const [count, rank] = [countOf(need), rankName(rankOf(need.face))];
    const suit = oneSuit ? '' : ` of ${suitName(suitOf(need.face))}`;
    if (count === 1) return `the ${copies > 1 ? 'last ' : ''}${rank}${suit} is ${places[at]}`;
    return `${count === 2 ? 'both' : 'all the'} ${rank}s${suit}${count < copies ? ' that are left' : ''} are ${places[at]}`;
  });
  return listed(clauses, 'and');
}

/** What a blocked card waits for and why it cannot be had, to follow the card's name. */
function wordNeeds(position: Position, { card, needs }: Blocked): string {
  const faces = (as: Need['as']): Face[] => needs.filter((need) => need.as === as).map(({ face }) => face);
  const [trap] = faces('trap');
  const lacking = needs.filter(({ as }) => as === 'forerunner' || (as === 'base' && trap === undefined));
  const why = lacking.length > 0 ? `, but ${whereabouts(position, lacking, card)}` : '';
  const wait = faces('forerunner').length > 0 ? `${anyOf(faces('forerunner'))} home first` : '';
  if (trap !== undefined) {
    return `would bury the last ${cardName(trap)} for good by landing on it${wait && `, so it needs ${wait}${why}`}`;
  }
  const ways = [faces('base').length > 0 ? anyOf(faces('base')) : '', wait].filter(Boolean);
  return ways.length > 0 ? `needs ${ways.join(' to land on, or ')}${why}` : 'has nowhere to go';
}

function wordDeadlock(position: Position, blocked: readonly Blocked[], noRoom: boolean): string {
  const [first, second] = blocked;
  const about = (one: Blocked): string => `${cardName(one.card)} ${wordNeeds(position, one)}`;
  if (blocked.length === 1)
    return `${capitalised(placed(position, first.card))} is stuck for good. It ${wordNeeds(position, first)}.`;
  if (blocked.length === 2) {
    const both = `${capitalised(named(position, first.card))} and ${named(position, second.card)}`;
    return `${both} block each other for good. The ${about(first)}. The ${about(second)}.`;
  }
  const opening = noRoom
    ? 'No pile can ever be emptied, because each holds a card that is stuck for good.'
    : `${blocked.length} cards block one another for good.`;
  return `${opening} For one, ${placed(position, first.card)} ${wordNeeds(position, first)}.`;
}

/** Why the position is lost, in a sentence or two. */
export function wordReason(position: Position, reason: Reason): string {
  switch (reason.kind) {
    case 'deadlock':
      return wordDeadlock(position, reason.blocked, reason.noRoom);
    case 'buried':
      return `${capitalised(placed(position, reason.card))} can never be uncovered: whatever you play, there is never a place for the ${cardName(reason.under)} that lies over it.`;
    case 'out-of-reach':
      return `The foundations are ready for ${placed(position, reason.card)}, but whatever you play, you can never get at it.`;
    case 'tangle': {
      const suits = listed(reason.suits.map(suitName), 'and');
      const opening = `The ${suits} can no longer all get home, in any order of moves${position.rotations > 0 ? ' and rotations' : ''}`;
      if (reason.staying.length === 0) return `${opening}, even with the other suits out of the way.`;
      const staying =
        reason.staying.length > 2
          ? 'the marked cards'
          : listed(
              reason.staying.map((card) => named(position, card)),
              'and',
            );
      return `${opening}: some lie under ${staying}, which cannot safely move before the next rotation.`;
    }
  }
}
