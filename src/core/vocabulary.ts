import type { Suit } from './card.ts';

/** Which card may lie on which. */
export interface Build {
  /** The upper card's rank less the lower's: `[-1]` builds down, `[1, -1]` both ways. */
  readonly steps: readonly number[];
  readonly suit: 'same' | 'alternate' | 'any';
  /** Whether King and Ace are neighbours. */
  readonly wrap: boolean;
}

export interface Pack {
  /** How many there are of each card. */
  readonly copies: number;
  readonly suits: readonly Suit[];
  readonly highestRank: number;
}

export interface FoundationGroup {
  /** What players call the group. Groups are set apart on the table, and labelled where there are several. */
  readonly label: string;
  /** One entry a pile. */
  readonly suits: readonly (Suit | 'any')[];
  /** The rank that starts a pile; `dealt` turns up one card to choose it. */
  readonly base: number | 'dealt';
  readonly build: Build;
  readonly size: number;
  /** Whether each pile is given its first card before the shuffle. */
  readonly seeded: boolean;
}

export type FoundationMoves =
  /** A card on a foundation stays there. */
  | 'none'
  /** An exposed card, but never a pile's first, may cross to another foundation. */
  | 'transfer'
  /** An exposed card may come back to the tableau. */
  | 'return'
  /** Finished runs leave the tableau by themselves, and the player never moves a card to or from a foundation. */
  | 'collect';

export interface Refill {
  /** Each card comes from the first of these that holds one. */
  readonly from: readonly ('waste' | 'stock' | 'reserve')[];
  readonly count: number;
}

export interface Tableau {
  /** How many cards each pile is dealt. */
  readonly deal: readonly number[];
  readonly faceUp: 'all' | 'exposed';
  readonly build: Build;
  /** What makes cards a run that moves as a unit; null where they move one at a time. */
  readonly run: Build | null;
  /** What the player may put in an empty pile. */
  readonly gap: 'nothing' | 'any' | 'king';
  readonly refill: Refill | null;
  /** Whether no card may be placed on the tableau while the stock holds one. */
  readonly closedWhileStock: boolean;
  /** Whether nothing may be placed on a card of the base rank. */
  readonly closedOnBase: boolean;
}

export type Stock =
  | { readonly to: 'waste'; readonly count: number; readonly redeal: boolean }
  | { readonly to: 'tableau'; readonly needsNoGap: boolean };

/** A game's rules under one choice of options: plain data, with no hooks and no defaults. */
export interface Rules {
  readonly pack: Pack;
  readonly foundations: readonly FoundationGroup[];
  readonly foundationMoves: FoundationMoves;
  readonly tableau: Tableau;
  readonly stock: Stock | null;
  /** How many cards the reserve is dealt; 0 for no reserve. */
  readonly reserve: number;
  readonly rotations: number;
}

export interface RuleOption {
  /** As written in records and addresses. */
  readonly name: string;
  readonly label: string;
  /** The first is the default. */
  readonly values: readonly { readonly value: string; readonly label: string }[];
}

/** A value for each rule option, by name. */
export type Options = Readonly<Record<string, string>>;

/** Numbers that steer a search, by the name of what each one weighs. They never change what is legal. */
export type Weights = Readonly<Record<string, number>>;

export interface Game {
  readonly id: string;
  readonly title: string;
  readonly options: readonly RuleOption[];
  readonly rules: (options: Options) => Rules;
  readonly weights: { readonly hint: Weights; readonly solver: Weights };
}
