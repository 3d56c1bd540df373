/** Why a card is picked out while the player points at something else. */
export type Kinship = 'twin' | 'needed' | 'surfacing';

/** What is marked on one pile. The counts are of cards from the exposed end. */
export interface PileMarks {
  selected: number;
  hinted: number;
  hintedSlot: boolean;
  target: boolean;
  spotlit: boolean;
  refused: boolean;
  arrived: number;
  departed: boolean;
  /** By a card's index. */
  kin: Record<number, Kinship>;
  /** What advice adds to the pile's name, for a screen reader. */
  note: string;
}

export function unmarked(): PileMarks {
  const flags = { hintedSlot: false, target: false, spotlit: false, refused: false, departed: false };
  return { ...flags, selected: 0, hinted: 0, arrived: 0, kin: {}, note: '' };
}
