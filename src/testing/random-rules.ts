// Games that nobody has declared: random combinations of the vocabulary, for testing what a shortcut assumes.

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { ACE, CLUBS, HEARTS, KING, SUITS } from '../core/model/card.ts';
import type { Position } from '../core/model/position.ts';
import { unwrap } from '../core/result.ts';
import { variantOf, type Variant } from '../core/rules/variant.ts';
import type { Build, FoundationGroup, Pack, PileGroup, Refill, Rules, TableauGroup } from '../core/rules/vocabulary.ts';
import { games } from '../games/index.ts';
import { downInSuit, foundation, stock, upInSuit, waste } from '../games/common/piles.ts';
import { strewn } from './narrow-games.ts';

/** Picks one of its arguments. Naming one twice makes it likelier. */
type Pick = <const Choice>(...choices: Choice[]) => Choice;

function picker(seed: number): Pick {
  const random = mersenne(seed);
  return (...choices) => choices[uniformInt(random, 0, choices.length - 1)];
}

function randomFoundations(pick: Pick, { copies, suits }: Pack): FoundationGroup[] {
  const each = suits.flatMap((suit) => Array.from({ length: copies }, () => suit));
  const take = pick('nothing', 'nothing', 'return', 'transfer');
  const common = { ...foundation, take, label: 'foundations', suits: each, size: KING, seeded: false };
  const fromAces = { ...common, base: ACE, build: upInSuit };
  const anySuit = each.map(() => 'any' as const);
  const byTwos: Build = { steps: [2], suit: 'same', wrap: false };
  const bothEnds = [
    { ...fromAces, suits, seeded: true },
    { ...common, suits, seeded: true, base: KING, build: downInSuit },
  ];
  return pick<FoundationGroup[]>(
    [fromAces],
    copies === 2 ? bothEnds : [fromAces],
    copies === 2 ? bothEnds : [{ ...common, base: 'dealt', build: { ...upInSuit, wrap: true } }],
    [
      { ...common, suits: pick<FoundationGroup['suits']>(each, anySuit), base: ACE, build: byTwos, size: 7 },
      { ...common, suits: pick<FoundationGroup['suits']>(each, anySuit), base: 2, build: byTwos, size: 6 },
    ],
    [{ ...common, take: 'nothing', accept: 'finished-run', suits: anySuit, base: KING, build: downInSuit }],
  );
}

function randomTableau(pick: Pick, others: readonly PileGroup[]): TableauGroup {
  const has = (kind: PileGroup['kind']): boolean => others.some((group) => group.kind === kind);
  const collects = others.some(({ accept }) => accept === 'finished-run');
  const build: Build = {
    steps: collects ? pick([-1], [-1], [1, -1]) : pick([-1], [-1], [1, -1], [1, -1], [-2], [1]),
    suit: collects ? pick('same', 'any') : pick('same', 'same', 'alternate', 'any'),
    wrap: pick(false, false, true),
  };
  const sources = pick<Refill['from']>([], [], ['stock'], ['reserve'], ['waste', 'stock'], ['waste', 'stock']).filter(
    has,
  );
  return {
    kind: 'tableau',
    accept: 'build',
    fan: 'column',
    deal: Array<number>(pick(2, 3, 3, 4, 5)).fill(1),
    faceUp: pick<'all' | 1>('all', 'all', 1),
    build,
    gap: pick('nothing', 'any', 'any', 'king'),
    refill: sources.length > 0 ? { from: sources, count: pick(1, 1, 2, 4) } : null,
    closedWhileStock: has('stock') && pick(false, false, false, true),
    closedOnBase: others.some((group) => group.kind === 'foundation' && group.base === 'dealt') && pick(false, true),
    ...pick<{ take: 'run'; run: Build } | { take: 'exposed' | 'face-up'; run: null }>(
      { take: 'exposed', run: null },
      { take: 'exposed', run: null },
      { take: 'face-up', run: null },
      { take: 'run', run: build },
      { take: 'run', run: { ...build, suit: build.suit === 'any' ? 'same' : build.suit } },
    ),
  };
}

function randomRules(pick: Pick): Rules {
  const pack: Pack = { copies: pick(1, 2), suits: pick(SUITS, [CLUBS, HEARTS]), highestRank: KING };
  const hand = { ...stock, place: 'to-hand' } as const;
  const others: PileGroup[] = [
    ...pick<PileGroup[]>(
      [],
      [],
      [{ ...hand, to: 'waste', count: pick(1, 1, 3), redeal: false }, waste],
      [{ ...hand, to: 'waste', count: pick(1, 3), redeal: true }, waste],
      [{ ...hand, to: 'tableau', needsNoGap: pick(false, true) }],
    ),
    ...pick<PileGroup[]>(
      [],
      [],
      [],
      [{ kind: 'reserve', take: 'exposed', accept: 'nothing', fan: 'squared', deal: 3 }],
    ),
    ...pick<PileGroup[]>(
      [],
      [],
      [],
      [{ kind: 'cell', take: 'exposed', accept: 'any-card', fan: 'squared', count: pick(1, 2) }],
    ),
    ...randomFoundations(pick, pack),
  ];
  return { pack, numbering: 'own', piles: [...others, randomTableau(pick, others)], rotations: pick(0, 0, 0, 3) };
}

function variantWith(rules: Rules, id: string): Variant {
  const generated = { dailies: {}, grades: {}, winnability: {} };
  const weights = { hint: { usual: {} }, solver: { usual: {} } };
  return unwrap(variantOf({ id, title: id, options: [], rules: () => rules, weights, generated }));
}

/** A declared game on few piles with one word changed, since a shortcut is likeliest to be misapplied close to home. */
function alteredRules(pick: Pick): Rules {
  const game = pick(...games);
  const rules = game.rules(Object.fromEntries(game.options.map(({ name, values }) => [name, pick(...values).value])));
  const others = rules.piles.filter(({ kind }) => kind !== 'tableau');
  const own = variantWith(rules, 'own').rules.tableau;
  const fresh = randomTableau(pick, others);
  const { gap, refill, build, closedWhileStock, faceUp, deal } = fresh;
  const lifting = fresh.take === 'run' ? { take: fresh.take, run: own.build } : { take: fresh.take, run: null };
  const tableau = {
    ...own,
    deal,
    ...pick<object>({ gap }, { refill }, { build }, { closedWhileStock }, { faceUp }, lifting, {}),
  };
  return {
    ...rules,
    piles: [...others, tableau],
    rotations: pick(rules.rotations, rules.rotations, rules.rotations, 3),
  };
}

/** The same rules for the same seed. */
export function randomVariant(seed: number): Variant {
  const pick = picker(seed);
  return variantWith(pick(randomRules, alteredRules)(pick), `random-${seed}`);
}

/** An ending under those rules, nearly always small enough for a search without pruning. */
export function randomEnding(variant: Variant, seed: number): Position {
  const pick = picker(seed);
  const position = strewn(variant, pick(6, 8, 10, 12, 14), seed);
  return { ...position, rotations: Math.min(variant.rules.rotations, pick(0, 1, 1, 2, 3)) };
}
