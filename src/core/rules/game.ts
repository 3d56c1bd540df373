import type { Options, RuleOption, Rules } from './vocabulary.ts';

/** Numbers that steer a search, by the name of what each one weighs. They never change what is legal. */
export type Weights = Readonly<Record<string, number>>;

/** The weights in which a game differs from the defaults: `usual` always, and those under `suits=1` with that option. */
export type Tuning<Named = Weights> = { readonly usual: Partial<Named> } & {
  readonly [option: `${string}=${string}`]: Partial<Named>;
};

/** An entry for each choice of options, under the name that `choiceName` gives it. */
export type ByChoice<Entry> = Readonly<Record<string, Entry | undefined>>;

/** What the solver made of a run of deals, seeing every card. */
export interface Winnability {
  readonly deals: number;
  /** The time allowed for each deal. */
  readonly seconds: number;
  readonly winnable: number;
  readonly unwinnable: number;
  readonly unknown: number;
}

/** What the scripts have worked out about a game's deals. */
export interface Generated {
  /** The catalogues of Dailies, which src/games/daily.ts reads. */
  readonly dailies: ByChoice<string>;
  /** Where medium and hard begin. */
  readonly grades: ByChoice<readonly (readonly number[])[]>;
  readonly winnability: ByChoice<Winnability>;
  /** How many puzzles the game's `puzzles.json` holds, where it has one. */
  readonly puzzles?: number;
}

/** All that a game's folder declares. */
export interface Game {
  readonly id: string;
  readonly title: string;
  readonly options: readonly RuleOption[];
  readonly rules: (options: Options) => Rules;
  readonly weights: { readonly hint: Tuning; readonly solver: Tuning };
  readonly generated: Generated;
}
