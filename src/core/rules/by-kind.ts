import type { FoundationGroup, Pack, PileGroup, PileKind, Rules, StockGroup, TableauGroup } from './vocabulary.ts';

export type FoundationMoves =
  /** A card on a foundation stays there. */
  | 'none'
  /** An exposed card, but never a pile's first, may cross to another foundation. */
  | 'transfer'
  /** An exposed card may come back to the tableau. */
  | 'return'
  /** Finished runs leave the tableau by themselves, and the player never moves a card to or from a foundation. */
  | 'collect';

/** A game's rules with its groups of piles sorted by kind, for code that asks about one kind. */
export interface RulesByKind extends Rules {
  readonly pack: Pack;
  readonly stock: StockGroup | null;
  /** How many cards the reserve is dealt; 0 for no reserve. */
  readonly reserve: number;
  /** How many cells there are. */
  readonly cells: number;
  readonly foundations: readonly FoundationGroup[];
  readonly foundationMoves: FoundationMoves;
  readonly tableau: TableauGroup;
}

function foundationMovesOf({ take, accept }: FoundationGroup): FoundationMoves {
  if (accept === 'finished-run') return 'collect';
  return take === 'nothing' ? 'none' : take;
}

/** Throws where the groups do not make a game, which only a slip in a game's own folder can cause. */
export function byKind(rules: Rules): RulesByKind {
  const all = <Kind extends PileKind>(kind: Kind): Extract<PileGroup, { kind: Kind }>[] =>
    rules.piles.filter((group): group is Extract<PileGroup, { kind: Kind }> => group.kind === kind);
  const stock = all('stock').at(0) ?? null;
  const foundations = all('foundation');
  const [tableau] = all('tableau');
  const moves = new Set(foundations.map(foundationMovesOf));
  const repeats = rules.piles.some(({ kind }) => kind !== 'foundation' && all(kind).length > 1);
  if (!tableau || repeats || moves.size !== 1 || (stock?.to === 'waste') !== all('waste').length > 0) {
    throw new Error('a game has one tableau, foundations that move alike, and a waste just if its stock draws to one');
  }
  return {
    ...rules,
    stock,
    reserve: all('reserve').at(0)?.deal ?? 0,
    cells: all('cell').at(0)?.count ?? 0,
    foundations,
    foundationMoves: foundationMovesOf(foundations[0]),
    tableau,
  };
}
