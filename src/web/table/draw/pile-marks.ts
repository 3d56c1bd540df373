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
  kin: (Kinship | undefined)[];
  /** What advice adds to the pile's name, for a screen reader. */
  note: string;
}

export function unmarked(): PileMarks {
  return {
    selected: 0,
    hinted: 0,
    hintedSlot: false,
    target: false,
    spotlit: false,
    refused: false,
    arrived: 0,
    departed: false,
    kin: [],
    note: '',
  };
}

export function sameMarks(a: PileMarks, b: PileMarks): boolean {
  for (const name of Object.keys(a) as (keyof PileMarks)[]) if (name !== 'kin' && a[name] !== b[name]) return false;
  return a.kin.join() === b.kin.join();
}
