import type { Variant } from '../../core/rules/variant.ts';
import type { PileGroup, PileKind } from '../../core/rules/vocabulary.ts';
import { capitalised } from '../../wording/names.ts';
import { shownCount } from './fan.ts';

/** Piles outside the tableau that stand together under one label. */
export interface Group {
  readonly kind: PileKind;
  readonly label: string;
  readonly piles: readonly number[];
  /** How many of a pile's cards are spread out. */
  readonly spread: number;
  /** Set for piles that are never played on and only keep the score, which can be small. */
  readonly small: boolean;
}

/** The order in which groups stand side by side. */
const ORDER: Readonly<Record<PileKind, number>> = {
  cell: 0,
  foundation: 1,
  reserve: 2,
  waste: 3,
  stock: 4,
  tableau: 5,
};

function labelOf(group: PileGroup): string {
  switch (group.kind) {
    case 'foundation':
      return group.accept === 'finished-run' ? 'runs' : group.label;
    case 'cell':
      return 'cells';
    case 'stock':
    case 'waste':
    case 'reserve':
    case 'tableau':
      return group.kind;
  }
}

export function groupsOf(variant: Variant): Group[] {
  return variant.rules.piles
    .filter(({ kind }) => kind !== 'tableau')
    .sort((a, b) => ORDER[a.kind] - ORDER[b.kind])
    .map((group) => {
      const piles = [...variant.piles.keys()].filter((pile) => variant.piles[pile].group === group);
      const label = capitalised(labelOf(group));
      const small = group.accept === 'finished-run';
      return { kind: group.kind, label, piles, spread: shownCount(variant, piles[0]), small };
    });
}

export function gapFor(width: number): number {
  return Math.max(2, Math.floor(width * (width < 90 ? 0.06 : 0.09)));
}

export function labelHeightFor(width: number): number {
  return width < 60 ? 17 : 24;
}
