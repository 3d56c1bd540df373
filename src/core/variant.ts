import { tabulate, type BuildTable } from './build.ts';
import { makeCard, type Card, type Suit } from './card.ts';
import { failure, success, type Result } from './result.ts';
import type { FoundationGroup, Game, Options, Pack, Rules } from './vocabulary.ts';

/** Stands for the number of a pile that the game does not have. */
export const NO_PILE = -1;

export interface Pile {
  /** As in the notation: `s`, `f2`, `t10`. */
  readonly name: string;
  readonly kind: 'stock' | 'waste' | 'reserve' | 'foundation' | 'tableau';
}

export interface Foundation {
  readonly group: FoundationGroup;
  readonly suit: Suit | 'any';
  readonly build: BuildTable;
}

/**
 * A game under one choice of options, with what the kernel works out from its rules.
 * Piles are numbered in the notation's order: stock, waste, reserve, foundations, tableau.
 */
export interface Variant {
  readonly game: Game;
  /** Every option, the defaults too. */
  readonly options: Options;
  readonly rules: Rules;
  /** The unshuffled pack. */
  readonly cards: readonly Card[];
  readonly piles: readonly Pile[];
  readonly stock: number;
  readonly waste: number;
  readonly reserve: number;
  readonly firstFoundation: number;
  readonly firstTableau: number;
  /** Indexed by a pile's number less `firstFoundation`. */
  readonly foundations: readonly Foundation[];
  readonly build: BuildTable;
  readonly run: BuildTable | null;
  readonly refillFrom: readonly number[];
}

function unpack({ copies, suits, highestRank }: Pack): Card[] {
  const cards: Card[] = [];
  for (let copy = 0; copy < copies; copy++) {
    for (const suit of suits) {
      for (let rank = 1; rank <= highestRank; rank++) cards.push(makeCard(rank, suit, copy));
    }
  }
  return cards;
}

function compile(game: Game, options: Options): Variant {
  const rules = game.rules(options);
  const piles: Pile[] = [];
  const add = (name: string, kind: Pile['kind']): number => piles.push({ name, kind }) - 1;
  const sources = {
    stock: rules.stock ? add('s', 'stock') : NO_PILE,
    waste: rules.stock?.to === 'waste' ? add('w', 'waste') : NO_PILE,
    reserve: rules.reserve > 0 ? add('r', 'reserve') : NO_PILE,
  };
  const foundations = rules.foundations.flatMap((group) => {
    const build = tabulate(group.build);
    return group.suits.map((suit) => ({ group, suit, build }));
  });
  const firstFoundation = piles.length;
  foundations.forEach((_, index) => add(`f${index + 1}`, 'foundation'));
  const firstTableau = piles.length;
  rules.tableau.deal.forEach((_, index) => add(`t${index + 1}`, 'tableau'));
  return {
    game,
    options: Object.freeze(options),
    rules,
    cards: unpack(rules.pack),
    piles,
    ...sources,
    firstFoundation,
    firstTableau,
    foundations,
    build: tabulate(rules.tableau.build),
    run: rules.tableau.run && tabulate(rules.tableau.run),
    refillFrom: rules.tableau.refill?.from.map((source) => sources[source]) ?? [],
  };
}

function checkOption(game: Game, name: string, value: string): string | null {
  const option = game.options.find((candidate) => candidate.name === name);
  const choices = (known: Game['options'][number]): string => known.values.map((choice) => choice.value).join(' or ');
  if (!option) {
    const valid = game.options.map((known) => `${known.name} (${choices(known)})`).join(', ');
    return `${game.title} has no rule option "${name}"; ${valid ? `it has ${valid}` : 'it has no options'}`;
  }
  if (option.values.some((choice) => choice.value === value)) return null;
  return `the rule option ${name} cannot be "${value}"; it is ${choices(option)}`;
}

const compiled = new WeakMap<Game, Map<string, Variant>>();

/** Options left out take their defaults. The same choice always gives the same object. */
export function variantOf(game: Game, chosen: Options = {}): Result<Variant> {
  for (const [name, value] of Object.entries(chosen)) {
    const fault = checkOption(game, name, value);
    if (fault) return failure(fault);
  }
  const options = Object.fromEntries(game.options.map(({ name, values }) => [name, chosen[name] ?? values[0].value]));
  const key = Object.values(options).join(' ');
  const known = compiled.get(game) ?? new Map<string, Variant>();
  const variant = known.get(key) ?? compile(game, options);
  compiled.set(game, known.set(key, variant));
  return success(variant);
}

/** Every choice of options, the default first. */
export function variantsOf(game: Game): Variant[] {
  const choices = game.options.reduce<Options[]>(
    (partial, { name, values }) =>
      partial.flatMap((options) => values.map(({ value }) => ({ ...options, [name]: value }))),
    [{}],
  );
  return choices.map((options) => variantOf(game, options)).flatMap((result) => (result.ok ? [result.value] : []));
}

/** The options that differ from the default, sorted by name. */
export function changedOptions({ game, options }: Variant): [name: string, value: string][] {
  return game.options
    .filter(({ name, values }) => options[name] !== values[0].value)
    .map(({ name }): [string, string] => [name, options[name]])
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The same, each written as a record writes it: `suits=2`. */
export function writtenOptions(variant: Variant): string[] {
  return changedOptions(variant).map((option) => option.join('='));
}

export function pileNamed(variant: Variant, name: string): number {
  return variant.piles.findIndex((pile) => pile.name === name);
}

/** The numbers of all piles of one kind. */
export function pilesOf(variant: Variant, kind: Pile['kind']): number[] {
  return variant.piles.flatMap((pile, number) => (pile.kind === kind ? [number] : []));
}

export function isFoundation(variant: Variant, pile: number): boolean {
  return pile >= variant.firstFoundation && pile < variant.firstTableau;
}

export function foundationAt(variant: Variant, pile: number): Foundation {
  return variant.foundations[pile - variant.firstFoundation];
}

/** Whether the stock can be turned over without limit. */
export function hasEndlessStock({ rules }: Variant): boolean {
  return rules.stock?.to === 'waste' && rules.stock.redeal;
}
